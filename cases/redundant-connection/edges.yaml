cases:
  - {name: triangle, input: [[2, 3], [1, 2], [1, 3]], output: [1, 3]}
  - {name: tail comes first, input: [[1, 4], [2, 3], [3, 4], [2, 4]], output: [2, 4]}
  - {name: two groups join before the cycle, input: [[1, 2], [4, 5], [2, 4], [1, 5], [3, 5]], output: [1, 5]}
  - {name: star with a chord, input: [[1, 5], [2, 5], [3, 5], [4, 5], [2, 3]], output: [2, 3]}
  - {name: bridge comes last, input: [[1, 2], [2, 3], [1, 3], [4, 5], [3, 4]], output: [1, 3]}
