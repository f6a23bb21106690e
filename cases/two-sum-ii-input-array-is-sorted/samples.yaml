cases:
  - input: {numbers: [1, 4, 6, 9, 13], target: 13}
    output: [2, 4]
    sample: true
    note: 4 + 9 = 13, and they stand second and fourth.
  - input: {numbers: [-5, 3, 3, 8], target: 6}
    output: [2, 3]
    sample: true
    note: The two 3s are different elements.
