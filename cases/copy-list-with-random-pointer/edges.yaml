cases:
  - name: empty list
    input: {head: []}
    output: []
  - name: one node with no link
    input: {head: [[0, null]]}
    output: [[0, null]]
  - name: one node that points at itself
    input: {head: [[-8, 0]]}
    output: [[-8, 0]]
  - name: all links point back
    input: {head: [[1, null], [2, 0], [3, 1], [4, 0]]}
    output: [[1, null], [2, 0], [3, 1], [4, 0]]
  - name: all links point ahead
    input: {head: [[1, 3], [2, 3], [3, 3], [4, null]]}
    output: [[1, 3], [2, 3], [3, 3], [4, null]]
  - name: equal values in a ring
    input: {head: [[7, 1], [7, 2], [7, 0]]}
    output: [[7, 1], [7, 2], [7, 0]]
