cases:
  - input: {root: [6, 3, 8, 1, 5, null, 9]}
    output: [6, 8, 3, 9, null, 5, 1]
    sample: true
    note: The bottom level reads 1, 5, 9 before, and 9, 5, 1 after.
  - input: {root: [7, 4]}
    output: [7, null, 4]
    sample: true
    note: An only child changes sides too.
