# On each of these, a memo goes wrong if its key confuses two states of the recursion.
cases:
  - name: states that look alike 1
    input: {nums: [0, 17, 14, 16, 1, 9, 10, 12, 19, 20, 1, 6, 5, 5, 4, 12, 7, 13]}
    output: 7
  - name: states that look alike 2
    input: {nums: [18, 18, 12, 4, 15, 17, 20, 8, 0, 15, 9, 3, 9, 4, 2, 17, 5, 14, 6]}
    output: 5
  - name: states that look alike 3
    input: {nums: [8, 4, 4, 13, 7, 20, 18, 19, 14, 8, 19, 13, 6, 19, 13, 17, 3, 10, 1, 10, 0, 20, 0]}
    output: 6
