cases:
  - name: one element
    input: [2]
    output: [2]
  - name: two exchanged
    input: [1, 0]
    output: [0, 1]
  - name: one color
    input: [1, 1, 1]
    output: [1, 1, 1]
  - name: in order
    input: [0, 1, 2]
    output: [0, 1, 2]
  - name: a zero comes back from the end
    input: [1, 2, 0]
    output: [0, 1, 2]
  - name: a two comes back from the end
    input: [2, 1, 2]
    output: [1, 2, 2]
