cases:
  - name: one element found
    input: {nums: [3], target: 3}
    output: 0
  - name: one element missing
    input: {nums: [3], target: 2}
    output: -1
  - name: two rotated, first
    input: {nums: [5, 2], target: 5}
    output: 0
  - name: two rotated, second
    input: {nums: [5, 2], target: 2}
    output: 1
  - name: two in order
    input: {nums: [2, 5], target: 5}
    output: 1
  - name: not rotated
    input: {nums: [1, 3, 5, 7, 9], target: 1}
    output: 0
  - name: largest comes first
    input: {nums: [9, 1, 3, 5, 7], target: 9}
    output: 0
  - name: last with the drop on the left
    input: {nums: [9, 1, 3, 5, 7], target: 7}
    output: 4
  - name: smallest comes last
    input: {nums: [3, 5, 7, 9, 1], target: 1}
    output: 4
  - name: drop in the middle
    input: {nums: [7, 9, 1, 3, 5], target: 9}
    output: 1
  - name: below everything
    input: {nums: [7, 9, 1, 3, 5], target: 0}
    output: -1
  - name: above everything
    input: {nums: [7, 9, 1, 3, 5], target: 10}
    output: -1
  - name: the target is minus one
    input: {nums: [4, -3, -1], target: -1}
    output: 2
  - name: extremes
    input: {nums: [0, 10000, -10000], target: -10000}
    output: 2
  - name: between the drop and the middle
    input: {nums: [9, 1, 3, 5, 7], target: 1}
    output: 1
