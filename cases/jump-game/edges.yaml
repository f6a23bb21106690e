cases:
  - name: already there
    input: [0]
    output: true
  - name: stuck at the start
    input: [0, 9]
    output: false
  - name: zero at the goal
    input: [1, 0]
    output: true
  - name: just clears the zeros
    input: [3, 0, 0, 0]
    output: true
  - name: one short
    input: [2, 0, 0, 0]
    output: false
  - name: far past the end
    input: [100000, 0]
    output: true
