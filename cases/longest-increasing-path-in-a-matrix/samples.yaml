cases:
  - input: [[5, 4, 9], [6, 3, 2], [7, 7, 1]]
    output: 7
    sample: true
    note: From the bottom right corner, follow 1, 2, 3, 4, 5, 6 and 7.
  - input: [[1, 1], [1, 2]]
    output: 2
    sample: true
    note: A move between equal values is not allowed.
