# On each of these, a memo goes wrong if its key confuses two states of the recursion.
cases:
  - name: states that look alike 1
    input: {nums: [18, 2, 19, 0, 5, 0, 0, 10, 12, 20, 12, 19], target: 11}
    output: 64
  - name: states that look alike 2
    input: {nums: [12, 46, 7, 25, 53, 8, 47, 53, 5, 54, 20, 11], target: 177}
    output: 7
