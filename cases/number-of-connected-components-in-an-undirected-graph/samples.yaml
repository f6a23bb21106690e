cases:
  - input: {n: 6, edges: [[0, 4], [2, 4], [1, 5]]}
    output: 3
    sample: true
    note: The components are {0, 2, 4}, {1, 5} and {3}.
  - input: {n: 4, edges: [[0, 3], [1, 2], [2, 3], [0, 1]]}
    output: 1
    sample: true
    note: The four nodes form a ring.
