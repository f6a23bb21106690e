cases:
  - input: {head: [[4, 2], [9, null], [6, 0]]}
    output: [[4, 2], [9, null], [6, 0]]
    sample: true
    note: The first and last nodes point at each other, and so do their copies.
  - input: {head: [[5, 1], [5, 1]]}
    output: [[5, 1], [5, 1]]
    sample: true
    note: Both random links point at the second node. Equal values do not make two nodes the same.
