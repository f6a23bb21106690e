cases:
  - name: same letter
    input: {s: "z", t: "z"}
    output: true
  - name: different letters
    input: {s: "a", t: "z"}
    output: false
  - name: second is longer
    input: {s: "ab", t: "abb"}
    output: false
  - name: first is longer
    input: {s: "abc", t: "ab"}
    output: false
  - name: equal sums
    input: {s: "ad", t: "bc"}
    output: false
  - name: equal XOR
    input: {s: "aa", t: "bb"}
    output: false
  - name: equal products of codes
    input: {s: "bx", t: "ip"}
    output: false
  - name: counts exchanged
    input: {s: "aab", t: "abb"}
    output: false
