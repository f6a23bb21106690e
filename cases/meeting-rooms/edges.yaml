cases:
  - name: no meetings
    input: []
    output: true
  - name: one meeting
    input: [[0, 1000000]]
    output: true
  - name: identical
    input: [[2, 3], [2, 3]]
    output: false
  - name: same start
    input: [[2, 3], [2, 9]]
    output: false
  - name: nested
    input: [[4, 5], [1, 9]]
    output: false
  - name: times of different lengths
    input: [[100, 101], [20, 30], [3, 4]]
    output: true
