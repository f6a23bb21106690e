cases:
  - input: {calls: [DetectSquares, add, add, add, count, count], args: [[], [[1, 4]], [[4, 4]], [[4, 7]], [[1, 7]], [[1, 6]]]}
    output: [null, null, null, null, 1, 0]
    sample: true
    note: The point [1, 7] completes a square of side 3.
  - input: {calls: [DetectSquares, add, add, add, add, count], args: [[], [[5, 5]], [[5, 7]], [[7, 5]], [[5, 7]], [[7, 7]]]}
    output: [null, null, null, null, null, 2]
    sample: true
    note: Either copy of [5, 7] can be chosen.
