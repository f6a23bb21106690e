cases:
  - input: {root: [9, 4, 12, 20, 1, null, 7, null, null, 15], p: 20, q: 15}
    output: 4
    sample: true
    note: The 20 is in the left subtree of the 4, and the 15 in its right.
  - input: {root: [9, 4, 12, 20, 1, null, 7, null, null, 15], p: 7, q: 12}
    output: 12
    sample: true
    note: The subtree of 12 holds both 7 and 12 itself.
