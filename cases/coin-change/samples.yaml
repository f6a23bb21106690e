cases:
  - input: {coins: [1, 5, 6], amount: 10}
    output: 2
    sample: true
    note: Two fives. Starting with the six would take five coins.
  - input: {coins: [4, 6], amount: 9}
    output: -1
    sample: true
    note: Even coins never make an odd amount.
  - input: {coins: [3, 7], amount: 0}
    output: 0
    sample: true
    note: There is nothing to pay.
