cases:
  - input: {amount: 8, coins: [2, 3, 5]}
    output: 3
    sample: true
    note: The handfuls are 2 + 2 + 2 + 2, 2 + 3 + 3 and 3 + 5.
  - input: {amount: 7, coins: [4, 6]}
    output: 0
    sample: true
    note: Even coins never make an odd amount.
