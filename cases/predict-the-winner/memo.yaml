# On each of these, a memo goes wrong if its key confuses two states of the recursion.
cases:
  - name: states that look alike 1
    input: {nums: [1, 3, 2, 0, 0, 2, 2, 0, 1, 2, 2, 1, 1, 1, 1, 1, 1, 0, 3, 1]}
    output: true
  - name: states that look alike 2
    input: {nums: [2, 9, 0, 0, 7, 9, 8, 8, 2, 0, 0, 7, 9, 7, 5, 5, 5, 1, 5, 7]}
    output: true
