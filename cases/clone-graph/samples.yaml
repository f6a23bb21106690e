cases:
  - input: {node: [[2, 3], [1, 3], [1, 2, 4], [3]]}
    output: [[2, 3], [1, 3], [1, 2, 4], [3]]
    sample: true
    note: Nodes 1, 2 and 3 form a triangle, and 4 hangs from 3. The copy reads the same, but its four nodes are new.
  - input: {node: [[2], [1]]}
    output: [[2], [1]]
    sample: true
    note: The two new nodes link to each other, and not to the originals.
