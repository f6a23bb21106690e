cases:
  - name: empty tree
    input: {root: []}
    output: []
  - name: lone zero
    input: {root: [0]}
    output: [[0]]
  - name: one wide level
    input: {root: [1, null, 6, 5, 4, 3, 2]}
    output: [[1], [6, 5, 4, 3, 2]]
  - name: only the last child goes on
    input: {root: [1, null, 2, 3, 4, null, null, null, 5]}
    output: [[1], [2, 3, 4], [5]]
  - name: equal values
    input: {root: [0, null, 0, 0, null, 0, null, 0]}
    output: [[0], [0, 0], [0, 0]]
