cases:
  - {name: only a wall, input: [[-1]], output: [[-1]]}
  - {name: no gate, input: [[2147483647, 2147483647]], output: [[2147483647, 2147483647]]}
  - {name: gates side by side, input: [[0, 0], [0, 2147483647]], output: [[0, 0], [0, 1]]}
  - {name: no diagonals, input: [[0, -1], [-1, 2147483647]], output: [[0, -1], [-1, 2147483647]]}
  - {name: gate at the bottom, input: [[2147483647], [2147483647], [0]], output: [[2], [1], [0]]}
