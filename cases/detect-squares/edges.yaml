cases:
  - {name: nothing stored, input: {calls: [DetectSquares, count], args: [[], [[0, 0]]]}, output: [null, 0]}
  - {name: no area, input: {calls: [DetectSquares, add, add, add, count], args: [[], [[2, 2]], [[2, 2]], [[2, 2]], [[2, 2]]]}, output: [null, null, null, null, 0]}
  - {name: rectangle, input: {calls: [DetectSquares, add, add, add, count], args: [[], [[0, 1]], [[2, 0]], [[2, 1]], [[0, 0]]]}, output: [null, null, null, null, 0]}
  - {name: tilted, input: {calls: [DetectSquares, add, add, add, count], args: [[], [[0, 1]], [[1, 0]], [[2, 1]], [[1, 2]]]}, output: [null, null, null, null, 0]}
  - name: a query is not stored
    input: {calls: [DetectSquares, add, add, add, count, count], args: [[], [[0, 0]], [[1000, 1000]], [[0, 1000]], [[1000, 0]], [[0, 0]]]}
    output: [null, null, null, null, 1, 0]
