cases:
  - name: one zero
    input: {stoneValue: [0]}
    output: "Tie"
  - name: one positive
    input: {stoneValue: [1]}
    output: "Alice"
  - name: one negative
    input: {stoneValue: [-1]}
    output: "Bob"
  - name: two negatives
    input: {stoneValue: [-1, -1]}
    output: "Tie"
  - name: take a loss to force a larger one
    input: {stoneValue: [-2, -3, -5]}
    output: "Tie"
  - name: needs all three
    input: {stoneValue: [-1, -1, 9]}
    output: "Alice"
  - name: a fourth would win
    input: {stoneValue: [0, 0, 0, 1]}
    output: "Bob"
  - name: extremes
    input: {stoneValue: [1000, -1000, 1000, -1000, 1000]}
    output: "Alice"
  - name: six equal
    input: {stoneValue: [7, 7, 7, 7, 7, 7]}
    output: "Tie"
  - name: seven equal
    input: {stoneValue: [7, 7, 7, 7, 7, 7, 7]}
    output: "Alice"
  - name: sixty stones
    input: {stoneValue: [-5, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, -5, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, -5, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, -5, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, -5, 2, -2, 5, 1, -3, 4, 0, -4, 3, -1, -5, 2, -2, 5, 1]}
    output: "Bob"
  - name: a margin below the lowest stone
    input: {stoneValue: [-1000, -500, -1000, 0, 0, 1000]}
    output: "Alice"
