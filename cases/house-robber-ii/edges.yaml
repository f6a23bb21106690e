cases:
  - name: one house
    input: [9]
    output: 9
  - name: two houses
    input: [2, 5]
    output: 5
  - name: all empty
    input: [0, 0, 0]
    output: 0
  - name: first house needed
    input: [9, 1, 9, 1]
    output: 18
  - name: last house needed
    input: [1, 9, 1, 9]
    output: 18
  - name: neither end
    input: [1, 9, 1, 1, 9, 1]
    output: 18
  - name: odd ring
    input: [1000, 1000, 1000, 1000, 1000]
    output: 2000
