cases:
  - name: only zero
    input: "0"
    output: 0
  - name: spaces at both ends
    input: "  35 "
    output: 35
  - name: greatest number
    input: "2147483647"
    output: 2147483647
  - name: left to right
    input: "9-4-3"
    output: 2
  - name: leading minus
    input: "- 7+2"
    output: -5
  - name: minus after a bracket
    input: "5-( -8)"
    output: 13
  - name: needless brackets
    input: "(((4)))"
    output: 4
  - name: sign after a bracket closes
    input: "1-(2-(3-4)-5)+6"
    output: 9
