cases:
  - input: {root: [20, 10, 30, 5, 15, null, 40, null, null, 12], p: 5, q: 12}
    output: 10
    sample: true
    note: The 5 is to the left of the 10, and the 12 to its right.
  - input: {root: [20, 10, 30, 5, 15, null, 40, null, null, 12], p: 40, q: 30}
    output: 30
    sample: true
    note: The subtree of 30 holds both 40 and 30 itself.
