cases:
  - input: {root: [8, 4, 6, null, 5]}
    output: true
    sample: true
    note: The root's sides have heights 2 and 1, and those of the 4 have heights 0 and 1.
  - input: {root: [8, 4, 6, 2, null, null, 7, 1]}
    output: false
    sample: true
    note: The root's sides differ by only 1, but those of the 4 have heights 2 and 0.
