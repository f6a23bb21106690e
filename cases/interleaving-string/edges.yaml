cases:
  - name: all empty
    input: {s1: "", s2: "", s3: ""}
    output: true
  - name: first is empty
    input: {s1: "", s2: "ab", s3: "ab"}
    output: true
  - name: second is empty
    input: {s1: "ab", s2: "", s3: "ba"}
    output: false
  - name: result too long
    input: {s1: "a", s2: "b", s3: "abc"}
    output: false
  - name: result too short
    input: {s1: "a", s2: "b", s3: "a"}
    output: false
  - name: tie goes to the first
    input: {s1: "ab", s2: "ac", s3: "abac"}
    output: true
  - name: tie goes to the second
    input: {s1: "ab", s2: "ac", s3: "acab"}
    output: true
  - name: one letter claimed twice
    input: {s1: "ab", s2: "ab", s3: "abba"}
    output: false
