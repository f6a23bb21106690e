cases:
  - name: one meeting
    input: [[0, 1000000]]
    output: 1
  - name: back to back
    input: [[4, 6], [2, 4], [6, 7]]
    output: 1
  - name: identical
    input: [[1, 2], [1, 2], [1, 2]]
    output: 3
  - name: one long and many short
    input: [[0, 9], [1, 2], [3, 4], [5, 6]]
    output: 2
  - name: chain of overlaps
    input: [[0, 3], [2, 5], [4, 7], [6, 9]]
    output: 2
  - name: busiest at the start
    input: [[0, 2], [0, 2], [1, 2], [8, 9]]
    output: 3
