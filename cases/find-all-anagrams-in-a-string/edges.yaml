cases:
  - name: one letter
    input: {s: "z", p: "z"}
    output: [0]
  - name: pattern is longer
    input: {s: "ab", p: "abc"}
    output: []
  - name: every window
    input: {s: "aaaa", p: "aa"}
    output: [0, 1, 2]
  - name: only the last window
    input: {s: "xxba", p: "ab"}
    output: [2]
  - name: wrong counts
    input: {s: "abb", p: "aab"}
    output: []
  - name: equal sums
    input: {s: "bcxda", p: "ad"}
    output: [3]
  - name: counts that wrap in a byte
    input: {s: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", p: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}
    output: []
