cases:
  - input: [4, 0, 1, 3]
    output: 2
    sample: true
    note: Here n is 4, and of 0 to 4 only 2 is absent.
  - input: [2, 0, 1]
    output: 3
    sample: true
    note: The missing number may be n itself.
