cases:
  - name: one letter
    input: "z"
    output: [1]
  - name: all equal
    input: "aaaa"
    output: [4]
  - name: all different
    input: "zyx"
    output: [1, 1, 1]
  - name: chain of overlaps
    input: "abacbdcd"
    output: [8]
  - name: nested
    input: "abbac"
    output: [4, 1]
  - name: lone letters at both ends
    input: "abcbd"
    output: [1, 3, 1]
