cases:
  - {name: smallest, input: {n: 2, edges: [[0, 1]]}, output: 1}
  - {name: nearly all alone, input: {n: 2000, edges: [[0, 1999]]}, output: 1999}
  - {name: cycle and a lone node, input: {n: 4, edges: [[1, 2], [2, 3], [1, 3]]}, output: 2}
  - {name: joined through the last node, input: {n: 3, edges: [[0, 2], [1, 2]]}, output: 1}
  - {name: groups merge late, input: {n: 6, edges: [[0, 1], [2, 3], [4, 5], [3, 5], [1, 5]]}, output: 1}
