cases:
  - input: {root: [7, null, 2, 9, 4, null, 6, null, null, 8, 1]}
    output: [[7], [2, 9, 4], [6, 8, 1]]
    sample: true
    note: The 7 has children 2, 9 and 4. The 2 has the child 6, the 9 has none, and the 4 has 8 and 1.
  - input: {root: [5, null, 3, null, 8]}
    output: [[5], [3], [8]]
    sample: true
    note: Each level has one node.
