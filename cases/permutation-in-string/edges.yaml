cases:
  - name: same letter
    input: {s1: "z", s2: "z"}
    output: true
  - name: first is longer
    input: {s1: "abc", s2: "ab"}
    output: false
  - name: first window
    input: {s1: "ab", s2: "baxx"}
    output: true
  - name: letters are apart
    input: {s1: "ab", s2: "axb"}
    output: false
  - name: wrong counts
    input: {s1: "aab", s2: "abbb"}
    output: false
  - name: equal sums
    input: {s1: "ad", s2: "bc"}
    output: false
  - name: starts inside a failed attempt
    input: {s1: "abc", s2: "babc"}
    output: true
  - name: counts that wrap in a byte
    input: {s1: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", s2: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}
    output: false
