cases:
  - input: [8, 3, 5, 3]
    output: true
    sample: true
    note: The value 3 occurs twice.
  - input: [6, -6, 0]
    output: false
    sample: true
    note: 6 and -6 are different values.
