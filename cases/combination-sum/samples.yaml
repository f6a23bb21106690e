cases:
  - input: {candidates: [5, 3, 4], target: 12}
    output: [[3, 3, 3, 3], [3, 4, 5], [4, 4, 4]]
    sample: true
    note: A candidate may be used many times, or not at all.
  - input: {candidates: [4, 6], target: 11}
    output: []
    sample: true
    note: Even numbers never add up to an odd one.
