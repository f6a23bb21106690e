cases:
  - input: {root: [9, 2, 6, null, 8, 7, 3], subRoot: [6, 7, 3]}
    output: true
    sample: true
    note: The subtree of the 6 matches.
  - input: {root: [9, 2, 6, null, 8, 7, 3], subRoot: [6, 7]}
    output: false
    sample: true
    note: In the larger tree, the 6 also has a right child.
