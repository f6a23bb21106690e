cases:
  - input: {nums: [1, 2, 3, 4], target: 2}
    output: 2
    sample: true
    note: They are +1 +2 +3 -4 and -1 +2 -3 +4.
  - input: {nums: [2, 4], target: 3}
    output: 0
    sample: true
    note: The possible totals are -6, -2, 2 and 6.
