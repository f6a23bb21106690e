cases:
  - input: {board: [[s, t, x], [e, o, r], [k, m, e]], word: store}
    output: true
    sample: true
    note: From the top left corner, go right, down, right and down.
  - input: {board: [[t, o], [a, p]], word: tot}
    output: false
    sample: true
    note: The only t cannot be used twice.
