cases:
  - name: nothing to pay
    input: {amount: 0, coins: [9]}
    output: 1
  - name: coin too large
    input: {amount: 1, coins: [5000]}
    output: 0
  - name: one coin is the amount
    input: {amount: 5000, coins: [5000]}
    output: 1
  - name: only ones
    input: {amount: 5000, coins: [1]}
    output: 1
  - name: order does not count
    input: {amount: 3, coins: [1, 2]}
    output: 2
  - name: unsorted coins
    input: {amount: 4, coins: [7, 2, 9, 1]}
    output: 3
