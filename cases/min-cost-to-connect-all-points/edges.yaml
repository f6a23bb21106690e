cases:
  - {name: one point, input: [[7, 7]], output: 0}
  - {name: opposite corners, input: [[-1000000, -1000000], [1000000, 1000000]], output: 4000000}
  - {name: middle point comes last, input: [[0, 0], [10, 0], [4, 0]], output: 10}
  - {name: two far pairs, input: [[0, 0], [0, 1], [50, 0], [50, 1]], output: 52}
  - {name: no junctions between points, input: [[0, 1], [1, 0], [0, -1], [-1, 0]], output: 6}
