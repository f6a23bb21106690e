cases:
  - input: {head: [14, 3, 27, 8, 50, 6, 31]}
    output: [8, 50, 6, 31]
    sample: true
    note: The 8 has three nodes on each side.
  - input: {head: [9, 40, 12, 5]}
    output: [12, 5]
    sample: true
    note: The 40 and the 12 share the middle, and the 12 is the later.
