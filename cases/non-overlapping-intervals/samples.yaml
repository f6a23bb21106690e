cases:
  - input: [[0, 9], [1, 3], [4, 6], [6, 8]]
    output: 1
    sample: true
    note: Remove [0, 9].
  - input: [[2, 6], [3, 7], [5, 8]]
    output: 2
    sample: true
    note: Every two of them overlap, so only one can stay.
