cases:
  - input: {nums: [8, 3, 6, 8, 3]}
    output: 6
    sample: true
    note: The 8 and the 3 each have a partner.
  - input: {nums: [5, -5, 5]}
    output: -5
    sample: true
    note: The two 5s are a pair, and -5 is a different value.
