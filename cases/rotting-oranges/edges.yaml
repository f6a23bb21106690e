cases:
  - {name: empty crate, input: [[0]], output: 0}
  - {name: already rotten, input: [[2, 2]], output: 0}
  - {name: nothing rotten, input: [[1]], output: -1}
  - {name: from both ends, input: [[2, 1, 1, 1, 2]], output: 2}
  - {name: spreads upward, input: [[1], [1], [2]], output: 2}
  - {name: one orange between two, input: [[2, 1, 2, 0, 1]], output: -1}
