cases:
  - name: one node
    input: {root: [10000], k: 1}
    output: 10000
  - name: answer is zero
    input: {root: [4, 0, 7], k: 1}
    output: 0
  - name: answer is the root
    input: {root: [5, 2, 9, 1, 3], k: 4}
    output: 5
  - name: just after the root
    input: {root: [5, 2, 9, null, null, 7], k: 3}
    output: 7
  - name: the greatest
    input: {root: [5, 2, 9, null, null, 7, 12], k: 5}
    output: 12
