cases:
  - name: empty tree
    input: {root: []}
    output: []
  - name: lone zero
    input: {root: [0]}
    output: [0]
  - name: only left children
    input: {root: [4, 3, null, 2]}
    output: [4, 3, 2]
  - name: rightmost is not the greatest
    input: {root: [1, 100, -100]}
    output: [1, -100]
  - name: zero hides a node
    input: {root: [5, 6, 0]}
    output: [5, 0]
  - name: equal values on different levels
    input: {root: [2, 1, 2, 2]}
    output: [2, 2, 2]
