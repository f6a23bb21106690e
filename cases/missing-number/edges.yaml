cases:
  - name: only zero
    input: [0]
    output: 1
  - name: only one
    input: [1]
    output: 0
  - name: zero is missing
    input: [3, 1, 2]
    output: 0
  - name: last is missing in order
    input: [0, 1, 2, 3]
    output: 4
  - name: next to last is missing
    input: [0, 1, 2, 4]
    output: 3
  - name: falling
    input: [5, 4, 3, 2, 0]
    output: 1
