cases:
  - input: [4, 7, 9]
    output: 7
    sample: true
    note: Begin on step 1 and move two places to the landing.
  - input: [2, 8, 3, 3, 9, 1]
    output: 9
    sample: true
    note: Stand on steps 0, 2, 3 and 5.
