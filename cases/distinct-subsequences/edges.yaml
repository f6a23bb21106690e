cases:
  - name: one equal letter
    input: {s: "x", t: "x"}
    output: 1
  - name: case matters
    input: {s: "aA", t: "A"}
    output: 1
  - name: target is longer
    input: {s: "a", t: "aa"}
    output: 0
  - name: one letter repeated
    input: {s: "aaaaa", t: "aa"}
    output: 10
  - name: independent choices
    input: {s: "aabbcc", t: "abc"}
    output: 8
  - name: last letter missing
    input: {s: "aabb", t: "abc"}
    output: 0
