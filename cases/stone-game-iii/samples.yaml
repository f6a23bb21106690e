cases:
  - name: out of reach
    input: {stoneValue: [2, 1, 2, 9]}
    output: "Bob"
    sample: true
    note: Alice cannot reach the 9, and Bob always can.
  - name: leave the bad stone
    input: {stoneValue: [4, -1, -6]}
    output: "Alice"
    sample: true
    note: Alice takes two stones for 3, and Bob has to take the -6.
  - name: level
    input: {stoneValue: [3, 1, 1, 5]}
    output: "Tie"
    sample: true
    note: Alice takes three stones for 5, and Bob takes the other 5. Taking fewer would lose.
