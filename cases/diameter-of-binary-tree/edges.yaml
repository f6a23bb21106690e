cases:
  - name: one node
    input: {root: [0]}
    output: 0
  - name: one link
    input: {root: [4, null, 4]}
    output: 1
  - name: straight line
    input: {root: [1, 2, null, 3, null, 4]}
    output: 3
  - name: full tree
    input: {root: [1, 2, 3, 4, 5, 6, 7]}
    output: 4
  - name: turns below a root with two children
    input: {root: [1, 2, 3, null, null, 4, 5, 6, null, null, 7, 8, null, null, 9]}
    output: 6
