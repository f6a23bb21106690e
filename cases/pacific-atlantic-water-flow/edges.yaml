cases:
  - {name: one cell, input: [[0]], output: [[0, 0]]}
  - {name: one row, input: [[9, 0, 100000]], output: [[0, 0], [0, 1], [0, 2]]}
  - {name: one column, input: [[4], [1]], output: [[0, 0], [1, 0]]}
  - {name: all level, input: [[0, 0], [0, 0]], output: [[0, 0], [0, 1], [1, 0], [1, 1]]}
  - {name: pit, input: [[3, 3, 3], [3, 0, 3], [3, 3, 3]], output: [[0, 0], [0, 1], [0, 2], [1, 0], [1, 2], [2, 0], [2, 1], [2, 2]]}
  - {name: spiral, input: [[11, 12, 13], [18, 19, 14], [17, 16, 15]], output: [[0, 2], [1, 0], [1, 1], [1, 2], [2, 0], [2, 1], [2, 2]]}
