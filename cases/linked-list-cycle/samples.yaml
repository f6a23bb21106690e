cases:
  - input: {head: [7, 4, 9, 5, 8], pos: 2}
    output: true
    sample: true
    note: The 8 links back to the 9, so the walk goes 9, 5, 8 for ever.
  - input: {head: [6, 2, 6, 2], pos: -1}
    output: false
    sample: true
    note: Values repeat, but these are four different nodes, and the last links to nothing.
