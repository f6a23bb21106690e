cases:
  - name: empty
    input: []
    output: 0
  - name: one element
    input: [5]
    output: 1
  - name: all equal
    input: [3, 3, 3]
    output: 1
  - name: repeat inside a run
    input: [1, 2, 2, 3]
    output: 3
  - name: gaps of two
    input: [2, 4, 6]
    output: 1
  - name: last value joins two runs
    input: [1, 2, 4, 5, 3]
    output: 5
  - name: at both extremes
    input: [1000000000, -1000000000, 999999999]
    output: 2
