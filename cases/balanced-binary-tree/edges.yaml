cases:
  - name: empty tree
    input: {root: []}
    output: true
  - name: one link
    input: {root: [0, null, 0]}
    output: true
  - name: line of three
    input: {root: [1, null, 2, 3]}
    output: false
  - name: both sides fail alike
    input: {root: [1, 2, 3, 4, null, null, 5, 6, null, null, 7]}
    output: false
  - name: leaves two levels apart
    input: {root: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, null, 11, null, null, null, 12]}
    output: true
  - name: left side two taller
    input: {root: [1, 2, 3, 4, 5, null, null, 6]}
    output: false
