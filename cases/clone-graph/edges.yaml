cases:
  - name: empty graph
    input: {node: []}
    output: []
  - name: lone node
    input: {node: [[]]}
    output: [[]]
  - name: start in the middle of a path
    input: {node: [[2, 3], [1], [1]]}
    output: [[2, 3], [1], [1]]
  - name: star entered from a tip
    input: {node: [[4], [4], [4], [1, 2, 3]]}
    output: [[4], [4], [4], [1, 2, 3]]
  - name: ring of five
    input: {node: [[2, 5], [1, 3], [2, 4], [3, 5], [1, 4]]}
    output: [[2, 5], [1, 3], [2, 4], [3, 5], [1, 4]]
  - name: every pair linked
    input: {node: [[2, 3, 4], [1, 3, 4], [1, 2, 4], [1, 2, 3]]}
    output: [[2, 3, 4], [1, 3, 4], [1, 2, 4], [1, 2, 3]]
