cases:
  - input: {head: [8, 3, 6, 1]}
    output: [1, 6, 3, 8]
    sample: true
    note: The old tail, 1, is the new head.
  - input: {head: []}
    output: []
    sample: true
    note: An empty list stays empty.
