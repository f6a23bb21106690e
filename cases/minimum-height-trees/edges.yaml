cases:
  - {name: one node, input: {n: 1, edges: []}, output: [0]}
  - {name: two nodes, input: {n: 2, edges: [[1, 0]]}, output: [0, 1]}
  - {name: three nodes, input: {n: 3, edges: [[0, 2], [1, 2]]}, output: [2]}
  - {name: star, input: {n: 5, edges: [[3, 0], [3, 1], [2, 3], [4, 3]]}, output: [3]}
  - {name: hub is off centre, input: {n: 8, edges: [[0, 1], [0, 2], [0, 3], [0, 4], [4, 5], [5, 6], [6, 7]]}, output: [4, 5]}
