cases:
  - name: lone zero
    input: {nums: [0], target: 0}
    output: 2
  - name: zeros double the count
    input: {nums: [0, 0, 5], target: 5}
    output: 4
  - name: lowest target
    input: {nums: [1000], target: -1000}
    output: 1
  - name: target above reach
    input: {nums: [2], target: 1000}
    output: 0
  - name: target below reach
    input: {nums: [2], target: -1000}
    output: 0
  - name: wrong parity
    input: {nums: [1, 1], target: 1}
    output: 0
  - name: all zeros
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], target: 0}
    output: 1048576
