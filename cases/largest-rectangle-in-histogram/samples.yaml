cases:
  - input: [1, 4, 3, 5, 2]
    output: 9
    sample: true
    note: The three middle bars hold a rectangle of height 3.
  - input: [2, 0, 7]
    output: 7
    sample: true
    note: The last bar alone is best.
