cases:
  - name: one element
    input: [0]
    output: false
  - name: two zeros
    input: [0, 0]
    output: true
  - name: first and last
    input: [9, 1, 2, 4, 9]
    output: true
  - name: three of a kind
    input: [5, 5, 5]
    output: true
  - name: negative repeat
    input: [-7, 2, -7]
    output: true
  - name: both extremes
    input: [-1000000000, 1000000000]
    output: false
  - name: equal in the low bits
    input: [1, 65537, 257, 33]
    output: false
