cases:
  - name: one balloon
    input: [100]
    output: 100
  - name: one zero
    input: [0]
    output: 0
  - name: zero goes first
    input: [5, 0, 5]
    output: 30
  - name: all ones
    input: [1, 1, 1, 1]
    output: 4
  - name: smallest should wait
    input: [2, 3, 4]
    output: 36
  - name: highest values
    input: [100, 100, 100]
    output: 1010100
