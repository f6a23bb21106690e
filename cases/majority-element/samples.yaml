cases:
  - input: [8, 5, 5, 1, 5]
    output: 5
    sample: true
    note: It fills three of the five places.
  - input: [-2, -2, 7, -2]
    output: -2
    sample: true
    note: It fills three of the four places.
