cases:
  - input: {root: [5, 2, 8, null, 4, null, null, 3]}
    output: 4
    sample: true
    note: The path 5, 2, 4, 3 has a node on each of four levels.
  - input: {root: []}
    output: 0
    sample: true
    note: There are no nodes, and so no levels.
