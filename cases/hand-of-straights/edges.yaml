cases:
  - name: one card
    input: {hand: [0], groupSize: 1}
    output: true
  - name: groups of one
    input: {hand: [9, 9, 2], groupSize: 1}
    output: true
  - name: card left over
    input: {hand: [1, 2, 3], groupSize: 2}
    output: false
  - name: equal cards are no straight
    input: {hand: [4, 4], groupSize: 2}
    output: false
  - name: same straight twice
    input: {hand: [1, 1, 2, 2], groupSize: 2}
    output: true
  - name: too few copies
    input: {hand: [1, 1, 1, 2], groupSize: 2}
    output: false
  - name: extreme values
    input: {hand: [1000000000, 0, 999999999, 1], groupSize: 2}
    output: true
