cases:
  - name: one element
    input: {nums: [7]}
    output: 7
  - name: lowest element alone
    input: {nums: [-10000]}
    output: -10000
  - name: only zero
    input: {nums: [0]}
    output: 0
  - name: zero among negatives
    input: {nums: [-4, 0, -2]}
    output: 0
  - name: best is first
    input: {nums: [9, -10, 3, 4]}
    output: 9
  - name: best is last
    input: {nums: [3, 4, -10, 9]}
    output: 9
  - name: best negative is first
    input: {nums: [-1, -2, -3]}
    output: -1
  - name: best negative is last
    input: {nums: [-3, -2, -1]}
    output: -1
  - name: whole array
    input: {nums: [2, -1, 2, -1, 2]}
    output: 4
  - name: prefix of minus one
    input: {nums: [-1, 5]}
    output: 5
  - name: prefix of one
    input: {nums: [1, 5]}
    output: 6
  - name: extremes
    input: {nums: [10000, -10000, 10000, 10000, -10000]}
    output: 20000
