cases:
  - input: [[5, 8, 2], [7, 0, 4], [3, 9, 6]]
    output: [5, 8, 2, 4, 6, 9, 3, 7, 0]
    sample: true
    note: One lap of the border, and then the centre.
  - input: [[10, 20], [30, 40], [50, 60]]
    output: [10, 20, 40, 60, 50, 30]
    sample: true
    note: The grid need not be square.
