cases:
  - {name: one cell, input: [[0]], output: 0}
  - {name: goal is highest, input: [[1, 0], [2, 3]], output: 3}
  - {name: no diagonals, input: [[0, 3], [2, 1]], output: 2}
  - {name: lowest first step is a dead end, input: [[0, 1, 7], [4, 8, 6], [3, 5, 2]], output: 5}
  - name: must swim upward
    input: [[0, 17, 8, 9, 10], [1, 18, 7, 21, 11], [2, 19, 6, 22, 12], [3, 20, 16, 23, 13], [4, 5, 15, 24, 14]]
    output: 16
