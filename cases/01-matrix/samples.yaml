cases:
  - input: [[1, 1, 1, 0], [0, 1, 1, 1]]
    output: [[1, 2, 1, 0], [0, 1, 2, 1]]
    sample: true
    note: Each cell is measured to whichever zero is nearer.
  - input: [[1, 1], [1, 0]]
    output: [[2, 1], [1, 0]]
    sample: true
    note: A diagonal takes two steps.
