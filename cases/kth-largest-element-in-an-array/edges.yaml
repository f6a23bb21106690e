cases:
  - name: one element
    input: {nums: [-5], k: 1}
    output: -5
  - name: the largest
    input: {nums: [2, 8, 5], k: 1}
    output: 8
  - name: the smallest
    input: {nums: [2, 8, 5], k: 3}
    output: 2
  - name: all equal
    input: {nums: [4, 4, 4, 4], k: 3}
    output: 4
  - name: all negative
    input: {nums: [-3, -1, -2, -7], k: 2}
    output: -2
  - name: first of a run
    input: {nums: [1, 6, 6, 6, 9], k: 2}
    output: 6
  - name: last of a run
    input: {nums: [1, 6, 6, 6, 9], k: 4}
    output: 6
  - name: just past a run
    input: {nums: [1, 6, 6, 6, 9], k: 5}
    output: 1
  - name: order as numbers and not as text
    input: {nums: [9, 10, 100, 2], k: 1}
    output: 100
  - name: highest value
    input: {nums: [-10000, 10000, 0], k: 1}
    output: 10000
  - name: lowest value
    input: {nums: [-10000, 10000, 0], k: 3}
    output: -10000
