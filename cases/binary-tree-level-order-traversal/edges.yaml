cases:
  - name: one node
    input: {root: [0]}
    output: [[0]]
  - name: left child only
    input: {root: [1, 2]}
    output: [[1], [2]]
  - name: right child only
    input: {root: [1, null, 2]}
    output: [[1], [2]]
  - name: full tree
    input: {root: [1, 2, 3, 4, 5, 6, 7]}
    output: [[1], [2, 3], [4, 5, 6, 7]]
  - name: left chain
    input: {root: [1, 2, null, 3, null, 4]}
    output: [[1], [2], [3], [4]]
  - name: gap in a level
    input: {root: [1, 2, 3, 4, null, null, 5]}
    output: [[1], [2, 3], [4, 5]]
  - name: right side deeper
    input: {root: [1, 2, 3, null, null, 4, 5, 6]}
    output: [[1], [2, 3], [4, 5], [6]]
  - name: all zeros
    input: {root: [0, 0, 0, null, 0]}
    output: [[0], [0, 0], [0]]
  - name: extremes
    input: {root: [-1, 1000, -1000]}
    output: [[-1], [1000, -1000]]
