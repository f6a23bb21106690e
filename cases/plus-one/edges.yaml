cases:
  - name: zero
    input: [0]
    output: [1]
  - name: eight
    input: [8]
    output: [9]
  - name: all nines
    input: [9, 9, 9]
    output: [1, 0, 0, 0]
  - name: nines that get no carry
    input: [9, 9, 8, 9]
    output: [9, 9, 9, 0]
  - name: largest 32-bit integer
    input: [2, 1, 4, 7, 4, 8, 3, 6, 4, 7]
    output: [2, 1, 4, 7, 4, 8, 3, 6, 4, 8]
  - name: ends in zero
    input: [1, 0]
    output: [1, 1]
