cases:
  - input: {n: 5, edges: [[4, 0], [0, 2], [2, 1], [1, 3]]}
    output: [2]
    sample: true
    note: The tree is a path. From its middle node, the height is 2.
  - input: {n: 5, edges: [[0, 1], [1, 2], [1, 4], [4, 3]]}
    output: [1, 4]
    sample: true
    note: Both give a height of 2, and the other nodes give 3.
