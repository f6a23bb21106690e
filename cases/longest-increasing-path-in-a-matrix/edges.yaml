cases:
  - name: one cell
    input: [[0]]
    output: 1
  - name: all equal
    input: [[4, 4], [4, 4]]
    output: 1
  - name: falling row
    input: [[4, 3, 2, 1]]
    output: 4
  - name: no wrapping round
    input: [[2], [3], [0], [1]]
    output: 2
  - name: no diagonals
    input: [[1, 0], [0, 2]]
    output: 2
  - name: extreme values
    input: [[0, 2147483647], [2147483647, 2147483646]]
    output: 2
  - name: spiral
    input: [[9, 8, 7], [2, 1, 6], [3, 4, 5]]
    output: 9
