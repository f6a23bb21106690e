cases:
  - input: [5, 6, 4]
    output: 6
    sample: true
    note: Any two of three houses are neighbours.
  - input: [7, 1, 3, 2, 8]
    output: 11
    sample: true
    note: Rob the houses with 3 and 8. Those with 7 and 8 are neighbours.
