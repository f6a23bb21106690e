cases:
  - name: one column
    input: {height: [5]}
    output: 0
  - name: two columns
    input: {height: [4, 2]}
    output: 0
  - name: flat at zero
    input: {height: [0, 0, 0]}
    output: 0
  - name: smallest pool
    input: {height: [1, 0, 1]}
    output: 1
  - name: lower right wall
    input: {height: [5, 1, 3]}
    output: 2
  - name: lower left wall
    input: {height: [3, 1, 5]}
    output: 2
  - name: rising
    input: {height: [0, 1, 2, 3]}
    output: 0
  - name: falling
    input: {height: [3, 2, 1, 0]}
    output: 0
  - name: a bump under water
    input: {height: [6, 1, 3, 1, 6]}
    output: 13
  - name: equal peaks
    input: {height: [4, 0, 4, 0, 4]}
    output: 8
  - name: pools down a slope
    input: {height: [9, 0, 7, 0, 5, 0, 3]}
    output: 15
  - name: open ends
    input: {height: [0, 0, 2, 0, 2, 0, 0]}
    output: 2
  - name: tallest walls
    input: {height: [100000, 0, 100000]}
    output: 100000
