cases:
  - input: {root: [5, 2, 8, 4, 6, null, 7]}
    output: 3
    sample: true
    note: The 5, the 8 and the 6 are good. The 4 is greater than its parent, but not than the 5.
  - input: {root: [-2, -2, -7]}
    output: 2
    sample: true
    note: A tie does no harm, so both nodes of -2 are good.
