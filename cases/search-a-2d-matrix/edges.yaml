cases:
  - name: only cell
    input: {matrix: [[0]], target: 0}
    output: true
  - name: below all
    input: {matrix: [[1, 2], [3, 4]], target: 0}
    output: false
  - name: above all
    input: {matrix: [[1, 2], [3, 4]], target: 5}
    output: false
  - name: one row
    input: {matrix: [[1, 3, 5]], target: 5}
    output: true
  - name: one column
    input: {matrix: [[1], [3], [5]], target: 3}
    output: true
  - name: start of a row
    input: {matrix: [[1, 2, 3], [6, 7, 8]], target: 6}
    output: true
  - name: end of a row
    input: {matrix: [[1, 2], [4, 5], [7, 8]], target: 5}
    output: true
