cases:
  - input: {root: [5, 8, 2, null, 4, 7, 1]}
    output: [[5], [8, 2], [4, 7, 1]]
    sample: true
    note: The 4 has a different parent from the 7 and the 1, but the same depth.
  - input: {root: []}
    output: []
    sample: true
    note: There are no lines, not one empty line.
