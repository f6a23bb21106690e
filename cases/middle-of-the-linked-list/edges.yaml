cases:
  - name: one node
    input: {head: [7]}
    output: [7]
  - name: two nodes
    input: {head: [3, 8]}
    output: [8]
  - name: three nodes
    input: {head: [100, 1, 50]}
    output: [1, 50]
  - name: all values equal
    input: {head: [2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2]
  - name: the middle value also comes earlier
    input: {head: [4, 9, 4, 1, 6]}
    output: [4, 1, 6]
