cases:
  - name: already there
    input: [0]
    output: 0
  - name: already there with a jump to spare
    input: [5]
    output: 0
  - name: one step
    input: [1, 0]
    output: 1
  - name: far past the end
    input: [1000, 0, 0]
    output: 1
  - name: only single steps
    input: [1, 1, 1, 1]
    output: 3
  - name: largest value is not the best landing
    input: [3, 4, 1, 3, 1, 1, 0]
    output: 2
