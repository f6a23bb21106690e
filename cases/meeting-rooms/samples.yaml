cases:
  - input: [[13, 15], [9, 11], [11, 12]]
    output: true
    sample: true
    note: The meeting at 11 starts just as the one at 9 ends.
  - input: [[8, 12], [14, 16], [11, 13]]
    output: false
    sample: true
    note: Two meetings need the time from 11 to 12.
