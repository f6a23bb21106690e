cases:
  - {name: one pixel, input: {image: [[0]], sr: 0, sc: 0, color: 65535}, output: [[65535]]}
  - {name: no wrapping, input: {image: [[1, 0, 1]], sr: 0, sc: 0, color: 2}, output: [[2, 0, 1]]}
  - {name: new colour is a barrier, input: {image: [[1], [2], [1]], sr: 2, sc: 0, color: 2}, output: [[1], [2], [2]]}
  - {name: round a bend, input: {image: [[1, 0, 1], [1, 1, 1]], sr: 0, sc: 2, color: 0}, output: [[0, 0, 0], [0, 0, 0]]}
  - {name: same large colour, input: {image: [[1000, 1000]], sr: 0, sc: 0, color: 1000}, output: [[1000, 1000]]}
