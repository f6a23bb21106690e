cases:
  - name: empty
    input: {root: []}
    output: []
  - name: one node
    input: {root: [0]}
    output: [0]
  - name: right child only
    input: {root: [1, null, 2]}
    output: [1, 2]
  - name: two children
    input: {root: [1, 2, 3]}
    output: [1, 3, 2]
  - name: full tree
    input: {root: [1, 2, 3, 4, 5, 6, 7]}
    output: [1, 3, 2, 7, 6, 5, 4]
  - name: its own reflection
    input: {root: [1, 2, 2, 3, 4, 4, 3]}
    output: [1, 2, 2, 3, 4, 4, 3]
  - name: left chain
    input: {root: [1, 2, null, 3, null, 4]}
    output: [1, null, 2, null, 3, null, 4]
  - name: equal values in an uneven shape
    input: {root: [0, 0, 0, 0, null, 0]}
    output: [0, 0, 0, null, 0, null, 0]
  - name: extremes
    input: {root: [-1, -100, 100]}
    output: [-1, 100, -100]
