cases:
  - input: {head: [10, 20, 30, 40, 50, 60]}
    output: [10, 60, 20, 50, 30, 40]
    sample: true
    note: The 10, 20 and 30 come from the front, and the 60, 50 and 40 from the back.
  - input: {head: [8, 3, 6, 1, 9]}
    output: [8, 9, 3, 1, 6]
    sample: true
    note: With an odd length, the middle node ends up last.
