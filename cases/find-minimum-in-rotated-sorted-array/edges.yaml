cases:
  - name: one element
    input: [7]
    output: 7
  - name: two in order
    input: [1, 2]
    output: 1
  - name: two exchanged
    input: [2, 1]
    output: 1
  - name: minimum in the middle
    input: [9, 1, 5]
    output: 1
  - name: minimum last
    input: [2, 3, 4, 5, 1]
    output: 1
  - name: minimum second
    input: [5000, -5000, 0, 1, 2]
    output: -5000
