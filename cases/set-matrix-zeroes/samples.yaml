cases:
  - input: [[4, 2, 7], [5, 8, 0], [3, 6, 9]]
    output: [[4, 2, 0], [0, 0, 0], [3, 6, 0]]
    sample: true
    note: The zero clears the middle row and the last column.
  - input: [[2, 0, 6, 0], [7, 5, 1, 8]]
    output: [[0, 0, 0, 0], [7, 0, 1, 0]]
    sample: true
    note: The two zeros share a row.
