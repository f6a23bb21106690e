cases:
  - input: [5, 0, 7]
    output: [5, 0, 8]
    sample: true
    note: "507 + 1 = 508."
  - input: [3, 9, 9]
    output: [4, 0, 0]
    sample: true
    note: The carry passes through both nines.
