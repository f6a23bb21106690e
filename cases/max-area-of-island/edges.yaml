cases:
  - {name: no land, input: [[0]], output: 0}
  - {name: all land, input: [[1, 1], [1, 1]], output: 4}
  - {name: no wrapping, input: [[1, 0, 1]], output: 1}
  - {name: bends back up, input: [[1, 0, 1], [1, 1, 1]], output: 5}
  - {name: branches, input: [[0, 1, 0], [1, 1, 1], [0, 1, 0]], output: 5}
  - {name: largest comes first, input: [[1], [1], [0], [1]], output: 2}
