cases:
  - input: [1, 2, 0, 1, 0]
    output: [0, 0, 1, 1, 2]
    sample: true
    note: There are two 0s, two 1s and one 2.
  - input: [2, 2, 0]
    output: [0, 2, 2]
    sample: true
    note: A color may be absent.
