cases:
  - {name: one cell, input: [[0]], output: [[0]]}
  - {name: all zeros, input: [[0, 0], [0, 0]], output: [[0, 0], [0, 0]]}
  - {name: no wrapping, input: [[1, 1, 1, 0]], output: [[3, 2, 1, 0]]}
  - {name: one column, input: [[0], [1], [1]], output: [[0], [1], [2]]}
  - {name: zero at the top right, input: [[1, 1, 0], [1, 1, 1], [1, 1, 1]], output: [[2, 1, 0], [3, 2, 1], [4, 3, 2]]}
