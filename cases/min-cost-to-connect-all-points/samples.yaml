cases:
  - input: [[1, 1], [1, 4], [6, 1], [-1, 0]]
    output: 11
    sample: true
    note: Link [1, 1] to each of the others, for 3 + 5 + 3.
  - input: [[-2, 3], [4, -1]]
    output: 10
    sample: true
    note: The link costs 6 + 4.
