cases:
  - {name: one cell, input: [[O]], output: [[O]]}
  - {name: one row, input: [[X, O, X]], output: [[X, O, X]]}
  - {name: all open, input: [[O, O, O], [O, O, O], [O, O, O]], output: [[O, O, O], [O, O, O], [O, O, O]]}
  - {name: way out at the bottom, input: [[X, X, X], [X, O, X], [X, O, X], [X, O, X]], output: [[X, X, X], [X, O, X], [X, O, X], [X, O, X]]}
  - {name: surrounded pair, input: [[X, X, X, X], [X, O, O, X], [X, X, X, X]], output: [[X, X, X, X], [X, X, X, X], [X, X, X, X]]}
