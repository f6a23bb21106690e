cases:
  - input: [2, 7, 3, 9, 6, 1]
    output: 18
    sample: true
    note: The walls of heights 7 and 6 are 3 apart, and hold 3 × 6.
  - input: [4, 1, 1, 3]
    output: 9
    sample: true
    note: The outer walls hold 3 × 3.
