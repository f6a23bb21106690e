cases:
  - input: {root: [6, 2, 9, null, 4]}
    output: 3
    sample: true
    note: The path 4, 2, 6, 9 uses three links.
  - input: {root: [1, 8, null, 3, 5, 7, null, null, 2]}
    output: 4
    sample: true
    note: The path 7, 3, 8, 5, 2 turns at the 8, and misses the root.
