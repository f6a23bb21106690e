cases:
  - name: two elements
    input: {nums: [1, 2], target: 3}
    output: [0, 1]
  - name: two zeros
    input: {nums: [0, 8, -5, 0], target: 0}
    output: [0, 3]
  - name: opposites
    input: {nums: [-6, 11, 6, 25], target: 0}
    output: [0, 2]
  - name: all negative
    input: {nums: [-2, -9, -20, -7, -30], target: -50}
    output: [2, 4]
  - name: first and last
    input: {nums: [9, 1, 2, 3, 20], target: 29}
    output: [0, 4]
  - name: repeats outside the pair
    input: {nums: [1, 1, 1, 4, 6, 1], target: 10}
    output: [3, 4]
  - name: a number above the target
    input: {nums: [50, 3, -45, 1], target: 5}
    output: [0, 2]
  - name: extremes cancel
    input: {nums: [1000000000, 5, -1000000000], target: 0}
    output: [0, 2]
  - name: largest target
    input: {nums: [-1000000000, 1000000000, 7, 0], target: 1000000000}
    output: [1, 3]
  - name: smallest target
    input: {nums: [1000000000, -500000000, 3, -500000000], target: -1000000000}
    output: [1, 3]
