cases:
  - input: {root: [2, 6, -1, -4, 3, null, 5]}
    output: 15
    sample: true
    note: The path 3, 6, 2, -1, 5 is worth crossing the -1 for.
  - input: {root: [-8, 7, 1, 4, 5]}
    output: 16
    sample: true
    note: The path 4, 7, 5 stays clear of the root.
  - input: {root: [-6, -2, -9]}
    output: -2
    sample: true
    note: A path cannot be empty, so the best is the -2 alone.
