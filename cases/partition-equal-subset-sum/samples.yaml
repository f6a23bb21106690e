cases:
  - input: [3, 9, 2, 4]
    output: true
    sample: true
    note: The 9 balances 3, 2 and 4.
  - input: [2, 4, 8]
    output: false
    sample: true
    note: Each group would need a sum of 7.
