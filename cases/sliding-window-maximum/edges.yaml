cases:
  - name: one element
    input: {nums: [3], k: 1}
    output: [3]
  - name: windows of one
    input: {nums: [2, -1, 5, 0], k: 1}
    output: [2, -1, 5, 0]
  - name: one window
    input: {nums: [2, 9, 4], k: 3}
    output: [9]
  - name: rising
    input: {nums: [1, 2, 3, 4, 5], k: 2}
    output: [2, 3, 4, 5]
  - name: falling
    input: {nums: [5, 4, 3, 2, 1], k: 2}
    output: [5, 4, 3, 2]
  - name: all equal
    input: {nums: [7, 7, 7, 7], k: 2}
    output: [7, 7, 7]
  - name: one of two maxima leaves
    input: {nums: [5, 5, 1, 0], k: 2}
    output: [5, 5, 1]
  - name: equal maxima apart
    input: {nums: [6, 1, 6, 2, 1, 0], k: 3}
    output: [6, 6, 6, 2]
  - name: the runner-up is in the middle
    input: {nums: [9, 1, 4, 2, 0], k: 4}
    output: [9, 4]
  - name: extremes
    input: {nums: [-10000, -10000, 10000, -10000, -10000], k: 2}
    output: [-10000, 10000, 10000, -10000]
