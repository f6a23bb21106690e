cases:
  - input: [3, -2, 4, -1]
    output: 24
    sample: true
    note: The two negative numbers cancel, so take everything.
  - input: [-5, 0, 2, 3, -4]
    output: 6
    sample: true
    note: The best is 2 and 3. The zero keeps the negative numbers apart.
