cases:
  - {name: only the origin, input: {points: [[0, 0]], k: 1}, output: [[0, 0]]}
  - {name: all points, input: {points: [[4, 3], [1, 0]], k: 2}, output: [[4, 3], [1, 0]]}
  - {name: repeated point, input: {points: [[1, 1], [3, 0], [1, 1]], k: 2}, output: [[1, 1], [1, 1]]}
  - {name: negative is not near, input: {points: [[-9, -9], [2, 2]], k: 1}, output: [[2, 2]]}
  - {name: roots differ by very little, input: {points: [[10000, 1], [10000, 0], [10000, 2]], k: 1}, output: [[10000, 0]]}
