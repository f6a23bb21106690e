cases:
  - name: one value
    input: {nums: [7]}
    output: 7
  - name: answer is zero
    input: {nums: [4, 0, 4]}
    output: 0
  - name: a pair of zeros
    input: {nums: [0, -1, 0]}
    output: -1
  - name: answer is the greatest and last
    input: {nums: [-30000, 2, 2, -30000, 30000]}
    output: 30000
  - name: answer is the least and first
    input: {nums: [-30000, 30000, 30000]}
    output: -30000
