cases:
  - name: two by two
    input: {matrix: [[5, 6], [8, 7]]}
    output: [[8, 5], [7, 6]]
    sample: true
    note: Each value moves to the next corner clockwise.
  - name: a letter L
    input: {matrix: [[1, 0, 0], [1, 0, 0], [1, 2, 3]]}
    output: [[1, 1, 1], [2, 0, 0], [3, 0, 0]]
    sample: true
    note: The left column becomes the top row, and the bottom row becomes the left column.
