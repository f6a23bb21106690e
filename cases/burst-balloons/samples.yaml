cases:
  - input: [2, 7, 4]
    output: 68
    sample: true
    note: Burst 7 for 2 × 7 × 4 = 56, then 2 for 8, then 4 for 4.
  - input: [6, 3]
    output: 24
    sample: true
    note: Burst 3 for 18, then 6 for 6.
