cases:
  - input: [61, 55, 58, 64, 60]
    output: [3, 1, 1, 0, 0]
    sample: true
    note: The first day waits three days, for 64. Nothing warmer follows the last two.
  - input: [45, 45, 46]
    output: [2, 1, 0]
    sample: true
    note: An equal reading is not warmer.
