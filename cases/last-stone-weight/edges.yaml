cases:
  - {name: one stone, input: [8], output: 8}
  - {name: equal pair, input: [6, 6], output: 0}
  - {name: three equal, input: [6, 6, 6], output: 6}
  - {name: remainder sinks, input: [10, 9, 5, 4, 2], output: 0}
  - {name: sorted as numbers, input: [100, 9, 20], output: 71}
  - {name: extremes, input: [1, 1000], output: 999}
