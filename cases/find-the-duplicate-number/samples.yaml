cases:
  - input: {nums: [5, 2, 4, 1, 4, 3]}
    output: 4
    sample: true
    note: Here n is 5, and the 4 appears twice.
  - input: {nums: [2, 6, 2, 5, 2, 1, 2]}
    output: 2
    sample: true
    note: The 2 appears four times, while 3 and 4 are absent.
