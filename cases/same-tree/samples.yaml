cases:
  - input: {p: [6, 3, 8, null, 4], q: [6, 3, 8, null, 4]}
    output: true
    sample: true
    note: Every node has its match.
  - input: {p: [6, 3, 8, null, 4], q: [6, 3, 8, 4]}
    output: false
    sample: true
    note: The 4 is a right child in one tree, and a left child in the other.
