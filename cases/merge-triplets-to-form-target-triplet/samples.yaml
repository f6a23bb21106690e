cases:
  - input: {triplets: [[4, 1, 2], [9, 6, 1], [3, 6, 5]], target: [4, 6, 5]}
    output: true
    sample: true
    note: Merge the first and the last.
  - input: {triplets: [[4, 1, 2], [5, 6, 2]], target: [4, 6, 2]}
    output: false
    sample: true
    note: The only 6 comes with a 5, which is too large for the first position.
