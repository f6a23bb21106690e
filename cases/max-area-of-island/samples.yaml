cases:
  - input: [[1, 1, 0, 1], [0, 0, 0, 1], [1, 0, 1, 1]]
    output: 4
    sample: true
    note: The islands have 2, 1 and 4 cells.
  - input: [[0, 1], [1, 0]]
    output: 1
    sample: true
    note: These two cells touch only at a corner.
