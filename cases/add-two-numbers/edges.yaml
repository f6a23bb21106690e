cases:
  - name: zero on the left
    input: {l1: [0], l2: [3, 8]}
    output: [3, 8]
  - name: zero on the right
    input: {l1: [0, 0, 4], l2: [0]}
    output: [0, 0, 4]
  - name: exactly ten
    input: {l1: [5], l2: [5]}
    output: [0, 1]
  - name: carry runs through the first
    input: {l1: [9, 9, 9], l2: [1]}
    output: [0, 0, 0, 1]
  - name: carry stops inside the second
    input: {l1: [2], l2: [8, 9, 3, 7]}
    output: [0, 0, 4, 7]
  - name: largest column
    input: {l1: [9, 9], l2: [9, 9]}
    output: [8, 9, 1]
