cases:
  - name: one letter
    input: {s: "Z", t: "Z"}
    output: "Z"
  - name: too few copies
    input: {s: "a", t: "aa"}
    output: ""
  - name: whole text
    input: {s: "axxb", t: "ba"}
    output: "axxb"
  - name: repeats are needed
    input: {s: "abxa", t: "aab"}
    output: "abxa"
  - name: best comes last
    input: {s: "axxbxab", t: "ab"}
    output: "ab"
  - name: shrinks several places
    input: {s: "aaaab", t: "ab"}
    output: "ab"
  - name: case matters
    input: {s: "aAb", t: "ab"}
    output: "aAb"
