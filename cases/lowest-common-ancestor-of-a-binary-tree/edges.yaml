cases:
  - name: root and its left child
    input: {root: [3, 8], p: 8, q: 3}
    output: 3
  - name: root and its right child
    input: {root: [8, null, 3], p: 8, q: 3}
    output: 8
  - name: siblings
    input: {root: [1, 6, 4], p: 4, q: 6}
    output: 1
  - name: different depths
    input: {root: [1, 2, 3, null, 4, null, null, 5], p: 5, q: 3}
    output: 1
  - name: answer is zero
    input: {root: [7, 2, 0, null, null, -1, 4], p: -1, q: 4}
    output: 0
  - name: distant ancestor
    input: {root: [1, 2, null, null, 3, 4, null, null, 5], p: 5, q: 2}
    output: 2
