cases:
  - input: {n: 4}
    output: [0, 1, 1, 2, 1]
    sample: true
    note: In binary, the numbers are 0, 1, 10, 11 and 100.
  - input: {n: 7}
    output: [0, 1, 1, 2, 1, 2, 2, 3]
    sample: true
    note: The counts for 4 to 7 are those for 0 to 3, each with one more.
