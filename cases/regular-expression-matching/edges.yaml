cases:
  - name: one dot
    input: {s: "z", p: "."}
    output: true
  - name: pattern too long
    input: {s: "a", p: "a."}
    output: false
  - name: star gives a letter back
    input: {s: "aaa", p: "a*a"}
    output: true
  - name: stars left over
    input: {s: "a", p: "ab*.*"}
    output: true
  - name: stars at the start
    input: {s: "c", p: "a*b*c"}
    output: true
  - name: starred dot takes different letters
    input: {s: "xyz", p: ".*"}
    output: true
  - name: letter after a starred dot
    input: {s: "xyz", p: ".*y"}
    output: false
  - name: star is no wildcard
    input: {s: "ab", p: "a*"}
    output: false
  - name: only a suffix matches
    input: {s: "ab", p: "b"}
    output: false
