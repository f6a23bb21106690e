cases:
  - input: {hand: [6, 4, 5, 7, 5, 6], groupSize: 3}
    output: true
    sample: true
    note: The straights are 4, 5, 6 and 5, 6, 7.
  - input: {hand: [2, 3, 5, 7], groupSize: 2}
    output: false
    sample: true
    note: The 5 has neither a 4 nor a 6 to go with.
