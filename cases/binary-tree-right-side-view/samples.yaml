cases:
  - input: {root: [7, 2, 9, 5, 8, 4]}
    output: [7, 9, 4]
    sample: true
    note: The 4 is a left child, but nothing on its level is further right.
  - input: {root: [6, 3, 8, null, 1, null, null, 5]}
    output: [6, 8, 1, 5]
    sample: true
    note: The right side ends at the 8, so the 1 and the 5 show beneath it.
