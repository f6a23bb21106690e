cases:
  - input: {n: 4, edges: [[2, 0], [3, 2], [1, 3]]}
    output: true
    sample: true
    note: The nodes form the path 0, 2, 3, 1.
  - input: {n: 4, edges: [[0, 1], [1, 3], [3, 0]]}
    output: false
    sample: true
    note: Nodes 0, 1 and 3 form a cycle, and node 2 is cut off.
