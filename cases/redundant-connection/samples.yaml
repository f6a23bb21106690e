cases:
  - input: [[2, 4], [1, 4], [1, 2], [3, 4]]
    output: [1, 2]
    sample: true
    note: The first three edges form the cycle. Removing [3, 4] would cut node 3 off.
  - input: [[1, 3], [2, 4], [3, 4], [1, 2]]
    output: [1, 2]
    sample: true
    note: Any of the four could go, so the last is the answer.
