cases:
  - input: {nums: [4, -2, 7]}
    output: [[], [4], [-2], [7], [4, -2], [4, 7], [-2, 7], [4, -2, 7]]
    sample: true
    note: Each of three elements is in or out, which makes eight selections.
  - input: {nums: [5]}
    output: [[], [5]]
    sample: true
    note: Taking nothing counts.
