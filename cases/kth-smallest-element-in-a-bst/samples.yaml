cases:
  - input: {root: [20, 8, 31, 3, 14, null, null, null, null, 11], k: 3}
    output: 11
    sample: true
    note: In order, the values are 3, 8, 11, 14, 20 and 31.
  - input: {root: [6, null, 15, 9], k: 1}
    output: 6
    sample: true
    note: Nothing is to the left of the root, so it is the smallest.
