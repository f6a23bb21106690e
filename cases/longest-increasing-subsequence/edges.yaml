cases:
  - name: one element
    input: {nums: [0]}
    output: 1
  - name: two rising
    input: {nums: [1, 2]}
    output: 2
  - name: two falling
    input: {nums: [2, 1]}
    output: 1
  - name: all equal
    input: {nums: [4, 4, 4, 4]}
    output: 1
  - name: all falling
    input: {nums: [5, 4, 3, 2, 1]}
    output: 1
  - name: all rising
    input: {nums: [-2, -1, 0, 1, 2]}
    output: 5
  - name: best ends early
    input: {nums: [1, 2, 3, 0]}
    output: 3
  - name: later start wins
    input: {nums: [7, 8, 9, 1, 2, 3, 4]}
    output: 4
  - name: tempting large element
    input: {nums: [1, 100, 2, 3, 4]}
    output: 4
  - name: repeat of a middle tail
    input: {nums: [2, 6, 9, 6, 7, 9]}
    output: 4
  - name: extremes
    input: {nums: [-10000, 10000, -10000, 0, 10000]}
    output: 3
