cases:
  - input: [2, 4, 1, 1, 1, 3]
    output: 2
    sample: true
    note: Jump to index 1, and from there to the end.
  - input: [1, 1, 2, 0, 0]
    output: 3
    sample: true
    note: Land on indices 1, 2 and 4.
