cases:
  - name: one bar
    input: [6]
    output: 6
  - name: no height
    input: [0, 0]
    output: 0
  - name: level
    input: [3, 3, 3]
    output: 9
  - name: rising
    input: [1, 2, 3, 4]
    output: 6
  - name: falling
    input: [4, 3, 2, 1]
    output: 6
  - name: lowest bar spans both ways
    input: [3, 2, 3]
    output: 6
  - name: tall bar between equals
    input: [2, 5, 2, 2]
    output: 8
