cases:
  - name: one character
    input: "z"
    output: "z"
  - name: no repeats
    input: "abc"
    output: "a"
  - name: whole string of even length
    input: "noon"
    output: "noon"
  - name: at the start
    input: "aabcd"
    output: "aa"
  - name: at the end
    input: "xyz121"
    output: "121"
  - name: case matters
    input: "Abba"
    output: "bb"
  - name: mirrored piece is no palindrome
    input: "abcxycba"
    output: "a"
