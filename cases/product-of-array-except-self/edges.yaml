cases:
  - name: two elements
    input: {nums: [-30, 30]}
    output: [30, -30]
  - name: zero first
    input: {nums: [0, 7]}
    output: [7, 0]
  - name: zero last
    input: {nums: [7, 0]}
    output: [0, 7]
  - name: only zeros
    input: {nums: [0, 0]}
    output: [0, 0]
  - name: two zeros apart
    input: {nums: [3, 0, 5, 0, 2]}
    output: [0, 0, 0, 0, 0]
  - name: all ones
    input: {nums: [1, 1, 1, 1]}
    output: [1, 1, 1, 1]
  - name: odd number of negatives
    input: {nums: [-1, -2, -3]}
    output: [6, 3, 2]
  - name: even number of negatives
    input: {nums: [-1, -2, -3, -4]}
    output: [-24, -12, -8, -6]
  - name: equal values
    input: {nums: [3, 3, 2, 3]}
    output: [18, 18, 27, 18]
  - name: large products
    input: {nums: [30, 30, 30, 30, 30, 30, 2, 1]}
    output: [48600000, 48600000, 48600000, 48600000, 48600000, 48600000, 729000000, 1458000000]
  - name: past exact single precision
    input: {nums: [29, 23, 19, 17, 13, 11, 7, -1]}
    output: [-7436429, -9376367, -11350339, -12685673, -16588957, -19605131, -30808063, 215656441]
