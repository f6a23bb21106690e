cases:
  - name: one house
    input: [9]
    output: 9
  - name: one empty house
    input: [0]
    output: 0
  - name: first of two
    input: [5, 2]
    output: 5
  - name: second of two
    input: [2, 5]
    output: 5
  - name: richest house is a trap
    input: [4, 5, 4]
    output: 8
  - name: both ends
    input: [400, 1, 1, 400]
    output: 800
