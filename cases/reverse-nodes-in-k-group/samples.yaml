cases:
  - input: {head: [10, 20, 30, 40, 50, 60, 70, 80], k: 3}
    output: [30, 20, 10, 60, 50, 40, 70, 80]
    sample: true
    note: Two groups are reversed. The 70 and the 80 are too few to make a third.
  - input: {head: [7, 2, 9, 4], k: 2}
    output: [2, 7, 4, 9]
    sample: true
    note: Nothing is left over.
