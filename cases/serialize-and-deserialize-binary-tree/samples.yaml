cases:
  - input: {root: [8, -3, 12, null, 5]}
    output: [8, -3, 12, null, 5]
    sample: true
    note: 'One string that would do is "8 -3 # 5 # # 12 # #", but only the tree that comes back is judged.'
  - input: {root: [4, null, 4, 4]}
    output: [4, null, 4, 4]
    sample: true
    note: The values are all equal, so the string must record on which side each child hangs.
