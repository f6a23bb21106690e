cases:
  - name: empty tree
    input: {root: []}
    output: []
  - name: lone zero
    input: {root: [0]}
    output: [0]
  - name: minus one is a value
    input: {root: [-1, -1, -1]}
    output: [-1, -1, -1]
  - name: left child only
    input: {root: [2, 2]}
    output: [2, 2]
  - name: right child only
    input: {root: [2, null, 2]}
    output: [2, null, 2]
  - name: extreme values
    input: {root: [1000, -1000, 1000, null, -1000]}
    output: [1000, -1000, 1000, null, -1000]
  - name: values that are codes of separators
    input: {root: [44, 35, 32, 10, 0]}
    output: [44, 35, 32, 10, 0]
