cases:
  - name: zero
    input: {n: 0}
    output: [0]
  - name: one
    input: {n: 1}
    output: [0, 1]
  - name: just below a power of two
    input: {n: 3}
    output: [0, 1, 1, 2]
  - name: a power of two
    input: {n: 8}
    output: [0, 1, 1, 2, 1, 2, 2, 3, 1]
  - name: just above a power of two
    input: {n: 9}
    output: [0, 1, 1, 2, 1, 2, 2, 3, 1, 2]
