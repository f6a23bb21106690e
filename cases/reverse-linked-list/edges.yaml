cases:
  - name: one node
    input: {head: [4]}
    output: [4]
  - name: two nodes
    input: {head: [4, 9]}
    output: [9, 4]
  - name: three nodes
    input: {head: [2, 7, 5]}
    output: [5, 7, 2]
  - name: all equal
    input: {head: [6, 6, 6, 6]}
    output: [6, 6, 6, 6]
  - name: palindrome
    input: {head: [1, 2, 3, 2, 1]}
    output: [1, 2, 3, 2, 1]
  - name: zeros at the ends
    input: {head: [0, 1, 2, 0, 0]}
    output: [0, 0, 2, 1, 0]
  - name: extremes
    input: {head: [-5000, 0, 5000]}
    output: [5000, 0, -5000]
