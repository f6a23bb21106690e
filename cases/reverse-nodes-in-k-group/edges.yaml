cases:
  - name: one node
    input: {head: [0], k: 1}
    output: [0]
  - name: groups of one
    input: {head: [3, 8, 5], k: 1}
    output: [3, 8, 5]
  - name: the whole list is a group
    input: {head: [6, 7, 8, 9], k: 4}
    output: [9, 8, 7, 6]
  - name: one node left over
    input: {head: [6, 7, 8, 9], k: 3}
    output: [8, 7, 6, 9]
  - name: last group is one short
    input: {head: [1, 2, 3, 4, 5, 6, 7], k: 4}
    output: [4, 3, 2, 1, 5, 6, 7]
  - name: three groups
    input: {head: [9, 8, 7, 6, 5, 4], k: 2}
    output: [8, 9, 6, 7, 4, 5]
