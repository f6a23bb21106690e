cases:
  - name: one cell
    input: [[5]]
    output: [[5]]
  - name: one row
    input: [[1, 0, 2]]
    output: [[0, 0, 0]]
  - name: one column
    input: [[1], [0], [2]]
    output: [[0], [0], [0]]
  - name: corner
    input: [[0, 1], [2, 3]]
    output: [[0, 0], [0, 3]]
  - name: first row only
    input: [[1, 0], [2, 3]]
    output: [[0, 0], [2, 0]]
  - name: first column only
    input: [[1, 2], [0, 3]]
    output: [[0, 2], [0, 0]]
  - name: values that look like marks
    input: [[-2147483648, 2147483647, -1, 1], [1, 1, 1, 0]]
    output: [[-2147483648, 2147483647, -1, 0], [0, 0, 0, 0]]
