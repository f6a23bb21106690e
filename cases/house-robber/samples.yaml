cases:
  - input: [3, 8, 4]
    output: 8
    sample: true
    note: The middle house holds more than the outer two together.
  - input: [6, 1, 2, 7, 3]
    output: 13
    sample: true
    note: Rob the houses with 6 and 7, skipping two between them.
