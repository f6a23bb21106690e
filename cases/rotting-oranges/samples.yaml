cases:
  - input: [[2, 1, 1, 1], [0, 1, 0, 1], [1, 1, 0, 2]]
    output: 4
    sample: true
    note: The last to turn is in the bottom left corner, four steps from the top left one.
  - input: [[2, 0], [0, 1]]
    output: -1
    sample: true
    note: Rot does not pass across a corner.
