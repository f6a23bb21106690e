cases:
  - name: two elements
    input: {numbers: [-2, 7], target: 5}
    output: [1, 2]
  - name: two zeros
    input: {numbers: [0, 0, 5], target: 0}
    output: [1, 2]
  - name: half the target occurs once
    input: {numbers: [1, 4, 7, 9], target: 8}
    output: [1, 3]
  - name: last two
    input: {numbers: [1, 1, 1, 5, 6], target: 11}
    output: [4, 5]
  - name: all negative
    input: {numbers: [-9, -6, -4, -1], target: -7}
    output: [2, 4]
  - name: both extremes
    input: {numbers: [-1000, 2, 1000], target: 0}
    output: [1, 3]
