cases:
  - name: one letter
    input: {s: "A", k: 0}
    output: 1
  - name: more changes than needed
    input: {s: "ZZZ", k: 3}
    output: 3
  - name: all different
    input: {s: "ABCDE", k: 1}
    output: 2
  - name: change the first
    input: {s: "ABBB", k: 1}
    output: 4
  - name: change both ends
    input: {s: "ABBC", k: 2}
    output: 4
  - name: commonest letter overall loses
    input: {s: "ACDAEFAGBBB", k: 1}
    output: 4
