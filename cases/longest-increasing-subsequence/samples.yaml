cases:
  - input: {nums: [6, 1, 4, 9, 5, 8, 2]}
    output: 4
    sample: true
    note: Keep 1, 4, 5 and 8.
  - input: {nums: [3, 3, 5, 5]}
    output: 2
    sample: true
    note: Equal elements do not rise, so only one 3 and one 5 can stay.
