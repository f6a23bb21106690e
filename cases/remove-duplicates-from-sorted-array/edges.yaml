cases:
  - name: one value
    input: {nums: [7]}
    output: [7]
  - name: all equal
    input: {nums: [3, 3, 3, 3]}
    output: [3]
  - name: repeat at the end
    input: {nums: [1, 2, 2]}
    output: [1, 2]
  - name: new value at the end
    input: {nums: [4, 4, 4, 5]}
    output: [4, 5]
  - name: zero and minus one are values
    input: {nums: [-1, -1, 0, 0]}
    output: [-1, 0]
  - name: extremes
    input: {nums: [-100, -100, 100, 100]}
    output: [-100, 100]
