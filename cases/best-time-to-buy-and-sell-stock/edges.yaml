cases:
  - name: one day
    input: {prices: [5]}
    output: 0
  - name: one day at zero
    input: {prices: [0]}
    output: 0
  - name: two days up
    input: {prices: [1, 2]}
    output: 1
  - name: two days down
    input: {prices: [2, 1]}
    output: 0
  - name: flat
    input: {prices: [3, 3, 3]}
    output: 0
  - name: lowest price comes too late
    input: {prices: [3, 9, 1, 4]}
    output: 6
  - name: lowest price is last
    input: {prices: [6, 8, 3]}
    output: 2
  - name: a later trade is better
    input: {prices: [5, 7, 1, 6]}
    output: 5
  - name: buy at zero
    input: {prices: [2, 0, 1, 3]}
    output: 3
  - name: largest gain
    input: {prices: [0, 10000]}
    output: 10000
  - name: largest fall
    input: {prices: [10000, 0]}
    output: 0
  - name: always highest
    input: {prices: [10000, 10000]}
    output: 0
