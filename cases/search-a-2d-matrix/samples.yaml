cases:
  - input: {matrix: [[2, 4, 8], [9, 14, 21]], target: 14}
    output: true
    sample: true
    note: It is in the middle of the second row.
  - input: {matrix: [[-5, -1], [3, 3], [7, 12]], target: 5}
    output: false
    sample: true
    note: It would lie between the second and third rows.
