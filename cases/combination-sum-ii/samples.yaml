cases:
  - input: {candidates: [3, 6, 3, 9, 3], target: 9}
    output: [[3, 3, 3], [3, 6], [9]]
    sample: true
    note: Any of the threes can go with the 6, but that is one combination.
  - input: {candidates: [4, 5], target: 8}
    output: []
    sample: true
    note: There is only one 4.
