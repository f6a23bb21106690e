# On each of these, a memo goes wrong if its key confuses two states of the recursion.
cases:
  - name: states that look alike 1
    input: {amount: 77, coins: [10, 33, 1, 2, 39, 6, 20, 24, 32, 30, 17, 38, 3]}
    output: 25862
