cases:
  - name: only element
    input: {nums: [4], target: 4}
    output: 0
  - name: one element and a miss
    input: {nums: [4], target: 5}
    output: -1
  - name: first of two
    input: {nums: [1, 3], target: 1}
    output: 0
  - name: second of two
    input: {nums: [1, 3], target: 3}
    output: 1
  - name: below all
    input: {nums: [2, 4, 6], target: -9999}
    output: -1
  - name: above all
    input: {nums: [2, 4, 6], target: 9999}
    output: -1
