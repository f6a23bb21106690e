cases:
  - name: one interval
    input: [[-50000, 50000]]
    output: 0
  - name: touching
    input: [[5, 8], [2, 5]]
    output: 0
  - name: identical
    input: [[3, 4], [3, 4], [3, 4], [3, 4]]
    output: 3
  - name: all negative
    input: [[-50000, -49999], [-9, -5], [-5, -1]]
    output: 0
  - name: shortest is the one to remove
    input: [[0, 5], [4, 6], [5, 10]]
    output: 1
  - name: nested
    input: [[0, 9], [1, 8], [2, 7]]
    output: 2
