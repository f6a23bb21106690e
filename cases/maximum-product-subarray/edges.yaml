cases:
  - name: lone negative
    input: [-7]
    output: -7
  - name: lone zero
    input: [0]
    output: 0
  - name: zero is the best
    input: [-3, 0, -4]
    output: 0
  - name: drop the first negative
    input: [-2, -3, -4]
    output: 12
  - name: drop the last negative
    input: [-4, -3, -2]
    output: 12
  - name: restart after a negative
    input: [2, -1, 5]
    output: 5
  - name: near the largest integer
    input: [2, 10, 10, 10, 10, 10, 10, 10, -10, -10]
    output: 2000000000
