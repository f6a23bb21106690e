# On each of these, a memo goes wrong if its key confuses two states of the recursion.
cases:
  - name: states that look alike 1
    input: {s: "abbbaaaaaababbbba", p: ".*b.aa*ba*b*a"}
    output: true
  - name: states that look alike 2
    input: {s: "bbbaaaabaaa", p: "b*a*a*a*b*.ba*a*aa*"}
    output: true
  - name: states that look alike 3
    input: {s: "babaaaaaabbbbbbbbbaa", p: "b*a.*a*.*b*ba*"}
    output: true
  - name: states that look alike 4
    input: {s: "baabbaaaaaaaaabbbbbb", p: ".*.baaa*a*aa.*.b*.*"}
    output: true
  - name: states that look alike 5
    input: {s: "abbabaaaaaaaaabaaaab", p: "a.*.*a*a*a*.*a*.*.a*"}
    output: true
