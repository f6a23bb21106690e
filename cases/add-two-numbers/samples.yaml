cases:
  - input: {l1: [8, 5, 1], l2: [7, 2]}
    output: [5, 8, 1]
    sample: true
    note: 158 + 27 = 185.
  - input: {l1: [4, 6], l2: [6, 3]}
    output: [0, 0, 1]
    sample: true
    note: 64 + 36 = 100, which is longer than either.
