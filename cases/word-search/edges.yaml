cases:
  - {name: one cell, input: {board: [[a]], word: a}, output: true}
  - {name: case matters, input: {board: [[a]], word: A}, output: false}
  - {name: longer than the board, input: {board: [[a, a], [a, a]], word: aaaaa}, output: false}
  - {name: no diagonals, input: {board: [[a, x], [x, b]], word: ab}, output: false}
  - {name: no wrapping, input: {board: [[a, x, b]], word: ab}, output: false}
  - {name: first start fails, input: {board: [[b], [a], [a]], word: aab}, output: true}
  - {name: longest word, input: {board: [[a, b, c, d, e], [j, i, h, g, f], [k, l, m, p, o]], word: abcdefghijklmpo}, output: true}
