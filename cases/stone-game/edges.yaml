cases:
  - name: smallest
    input: {piles: [1, 2]}
    output: true
  - name: larger on the left
    input: {piles: [2, 1]}
    output: true
  - name: extremes
    input: {piles: [1, 500]}
    output: true
  - name: largest piles
    input: {piles: [500, 499]}
    output: true
  - name: won by one stone
    input: {piles: [1, 1, 1, 2]}
    output: true
  - name: equal ends
    input: {piles: [1, 2, 9, 1]}
    output: true
  - name: rising
    input: {piles: [1, 2, 3, 4, 5, 6]}
    output: true
  - name: falling
    input: {piles: [6, 5, 4, 3, 2, 1]}
    output: true
  - name: prize in the middle
    input: {piles: [1, 1, 500, 1, 1, 1]}
    output: true
