cases:
  - {name: one element, input: [10], output: [[], [10]]}
  - {name: no repeats, input: [10, -10], output: [[], [10], [-10], [-10, 10]]}
  - {name: three equal, input: [0, 0, 0], output: [[], [0], [0, 0], [0, 0, 0]]}
  - {name: repeat of minus one, input: [-1, 0, -1], output: [[], [-1], [0], [-1, 0], [-1, -1], [-1, -1, 0]]}
  - {name: two interleaved pairs, input: [1, 2, 1, 2], output: [[], [1], [2], [1, 1], [1, 2], [2, 2], [1, 1, 2], [1, 2, 2], [1, 1, 2, 2]]}
