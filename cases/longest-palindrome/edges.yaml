cases:
  - name: one letter
    input: "z"
    output: 1
  - name: two cases
    input: "Aa"
    output: 1
  - name: only pairs
    input: "aabb"
    output: 4
  - name: all different
    input: "abcde"
    output: 1
  - name: one odd count
    input: "ZZZ"
    output: 3
  - name: two odd counts
    input: "aaabbb"
    output: 5
  - name: ends of both alphabets
    input: "AZazAZaz"
    output: 8
