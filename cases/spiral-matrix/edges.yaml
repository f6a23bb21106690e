cases:
  - name: one cell
    input: [[-100]]
    output: [-100]
  - name: one row
    input: [[1, 2, 3]]
    output: [1, 2, 3]
  - name: one column
    input: [[1], [2], [3]]
    output: [1, 2, 3]
  - name: inner row
    input: [[1, 2, 3, 4], [10, 11, 12, 5], [9, 8, 7, 6]]
    output: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]
  - name: inner column
    input: [[1, 2, 3], [12, 13, 4], [11, 14, 5], [10, 15, 6], [9, 8, 7]]
    output: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]
  - name: values that look like marks
    input: [[100, 0], [-100, -1]]
    output: [100, 0, -1, -100]
