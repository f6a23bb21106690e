cases:
  - input: {lists: [[2, 8, 9], [-1, 8], [3, 5, 12]]}
    output: [-1, 2, 3, 5, 8, 8, 9, 12]
    sample: true
    note: Both of the 8s are kept.
  - input: {lists: [[6], [], [0, 7]]}
    output: [0, 6, 7]
    sample: true
    note: An empty list adds nothing.
