cases:
  - input: [[X, X, X, X, X], [X, O, X, O, O], [X, X, X, X, X]]
    output: [[X, X, X, X, X], [X, X, X, O, O], [X, X, X, X, X]]
    sample: true
    note: The lone O is surrounded. The pair reaches the last column.
  - input: [[O, X, X], [X, O, X], [X, X, O]]
    output: [[O, X, X], [X, X, X], [X, X, O]]
    sample: true
    note: Touching at a corner does not save the middle cell.
