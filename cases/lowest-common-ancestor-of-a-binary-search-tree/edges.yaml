cases:
  - name: root and its left child
    input: {root: [8, 3], p: 3, q: 8}
    output: 8
  - name: root and its right child
    input: {root: [3, null, 8], p: 3, q: 8}
    output: 3
  - name: p is the greater
    input: {root: [5, 2, 9], p: 9, q: 2}
    output: 5
  - name: close values far apart
    input: {root: [10, 2, 20, null, 9, 11], p: 9, q: 11}
    output: 10
  - name: answer is zero
    input: {root: [7, 0, null, -3, 4], p: -3, q: 4}
    output: 0
  - name: product of differences overflows
    input: {root: [1000000000, 5, null, -1000000000, 999999999], p: -1000000000, q: 5}
    output: 5
