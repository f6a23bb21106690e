cases:
  - name: one element
    input: {nums: [0], k: 1}
    output: [0]
  - name: one value fills the array
    input: {nums: [6, 6, 6], k: 1}
    output: [6]
  - name: all are wanted
    input: {nums: [3, 1, 2], k: 3}
    output: [1, 2, 3]
  - name: tie inside the answer
    input: {nums: [1, 2, 1, 2, 3], k: 2}
    output: [1, 2]
  - name: tie outside the answer
    input: {nums: [8, 9, 4, 4], k: 1}
    output: [4]
  - name: extreme values
    input: {nums: [-10000, 10000, 0, 10000, -10000], k: 2}
    output: [-10000, 10000]
