cases:
  - name: one zero
    input: {nums: [0]}
    output: true
  - name: one largest
    input: {nums: [10000000]}
    output: true
  - name: two equal
    input: {nums: [4, 4]}
    output: true
  - name: larger on the right
    input: {nums: [0, 1]}
    output: true
  - name: larger on the left
    input: {nums: [1, 0]}
    output: true
  - name: lost by one
    input: {nums: [0, 1, 0]}
    output: false
  - name: lost by one with large numbers
    input: {nums: [5000000, 10000000, 4999999]}
    output: false
  - name: odd places hold more but lose
    input: {nums: [1, 5, 40, 6, 3]}
    output: false
  - name: all zero
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: true
  - name: all largest
    input: {nums: [10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000, 10000000]}
    output: true
  - name: long and lost
    input: {nums: [0, 10000000, 0, 10000000, 0, 10000000, 0, 10000000, 0, 10000000, 0, 10000000, 0, 10000000, 0, 10000000, 0, 10000000, 0]}
    output: false
