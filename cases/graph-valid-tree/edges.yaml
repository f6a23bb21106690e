cases:
  - {name: one node, input: {n: 1, edges: []}, output: true}
  - {name: two nodes apart, input: {n: 2, edges: []}, output: false}
  - {name: edges point inward, input: {n: 3, edges: [[1, 0], [2, 0]]}, output: true}
  - {name: connected with a cycle, input: {n: 3, edges: [[0, 1], [0, 2], [1, 2]]}, output: false}
  - {name: forest, input: {n: 4, edges: [[0, 1], [2, 3]]}, output: false}
  - {name: right count and no lone node, input: {n: 5, edges: [[0, 1], [2, 3], [3, 4], [4, 2]]}, output: false}
