cases:
  - name: one node
    input: {root: [0]}
    output: 1
  - name: left child only
    input: {root: [1, 2]}
    output: 2
  - name: right child only
    input: {root: [1, null, 2]}
    output: 2
  - name: full tree
    input: {root: [1, 2, 3, 4, 5, 6, 7]}
    output: 3
  - name: left chain
    input: {root: [1, 2, null, 3, null, 4]}
    output: 4
  - name: right chain
    input: {root: [1, null, 2, null, 3, null, 4]}
    output: 4
  - name: deepest node on the inside
    input: {root: [1, 2, 3, null, null, 4, null, null, 5]}
    output: 4
  - name: all zeros
    input: {root: [0, 0, 0, 0]}
    output: 3
  - name: extremes
    input: {root: [-100, 100, -1, null, null, 100]}
    output: 3
