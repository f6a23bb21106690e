cases:
  - name: one letter
    input: "q"
    output: 1
  - name: equal pair
    input: "zz"
    output: 3
  - name: different pair
    input: "az"
    output: 2
  - name: one letter repeated
    input: "bbbbb"
    output: 15
  - name: alternating
    input: "ababa"
    output: 9
  - name: ends match around a mismatch
    input: "abcdba"
    output: 6
