cases:
  - name: lone least value
    input: {root: [-1000]}
    output: -1000
  - name: zero among negatives
    input: {root: [-1, 0, -1]}
    output: 0
  - name: both children lose
    input: {root: [5, -1, -2]}
    output: 5
  - name: a path cannot fork
    input: {root: [1, 1, 1, 1, 1, 1, 1]}
    output: 5
  - name: ends above the leaves
    input: {root: [-5, 4, null, 6, null, -7]}
    output: 10
  - name: negative at the turn
    input: {root: [-3, 8, 9]}
    output: 14
