cases:
  - name: one coin is the amount
    input: {coins: [7], amount: 7}
    output: 1
  - name: smallest amount
    input: {coins: [1], amount: 1}
    output: 1
  - name: every coin too large
    input: {coins: [5, 9], amount: 4}
    output: -1
  - name: amount of one cannot be paid
    input: {coins: [2], amount: 1}
    output: -1
  - name: only ones
    input: {coins: [1], amount: 2}
    output: 2
  - name: greedy gets stuck
    input: {coins: [5, 3], amount: 9}
    output: 3
  - name: first handful found is not the best
    input: {coins: [1, 7, 10], amount: 14}
    output: 2
  - name: unsorted coins
    input: {coins: [9, 1, 12, 5], amount: 22}
    output: 3
  - name: largest coin
    input: {coins: [2147483647], amount: 2}
    output: -1
  - name: largest coin beside a small one
    input: {coins: [1, 2147483647], amount: 3}
    output: 3
  - name: largest coin and nothing to pay
    input: {coins: [2147483647], amount: 0}
    output: 0
  - name: most coins handed over
    input: {coins: [1], amount: 10000}
    output: 10000
  - name: one coin pays the largest amount
    input: {coins: [9999, 10000, 10001], amount: 10000}
    output: 1
  - name: later coin saves exactly one
    input: {coins: [1, 2], amount: 2}
    output: 1
  - name: later coin costs exactly one more
    input: {coins: [2, 1], amount: 2}
    output: 1
