cases:
  - input: [7, 3, 7]
    output: [[], [3], [7], [3, 7], [7, 7], [3, 7, 7]]
    sample: true
    note: It makes no difference which 7 is taken.
  - input: [-2, -2]
    output: [[], [-2], [-2, -2]]
    sample: true
    note: Take none, one or both.
