cases:
  - name: one node
    input: {head: [5]}
    output: [5]
  - name: two nodes
    input: {head: [7, 2]}
    output: [7, 2]
  - name: three nodes
    input: {head: [4, 5, 6]}
    output: [4, 6, 5]
  - name: four nodes
    input: {head: [9, 7, 5, 3]}
    output: [9, 3, 7, 5]
  - name: ends are equal
    input: {head: [2, 8, 6, 8, 2]}
    output: [2, 2, 8, 8, 6]
