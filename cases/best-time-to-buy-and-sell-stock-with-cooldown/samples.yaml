cases:
  - input: [2, 6, 7, 1, 5]
    output: 8
    sample: true
    note: Buy at 2 and sell at 6, rest, then buy at 1 and sell at 5. Selling at 7 would rule out buying at 1.
  - input: [9, 6, 4]
    output: 0
    sample: true
    note: Every trade loses money.
