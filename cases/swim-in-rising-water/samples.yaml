cases:
  - input: [[1, 7, 3], [4, 2, 8], [6, 5, 0]]
    output: 5
    sample: true
    note: The route over the heights 1, 4, 2, 5 and 0 is the first to open.
  - input: [[3, 0], [1, 2]]
    output: 3
    sample: true
    note: The starting cell must be under water too.
