cases:
  - name: out of order
    input: {intervals: [[10, 12], [2, 5], [4, 7]]}
    output: [[2, 7], [10, 12]]
    sample: true
    note: The last two overlap between 4 and 5.
  - name: touching and next door
    input: {intervals: [[0, 3], [3, 6], [7, 9]]}
    output: [[0, 6], [7, 9]]
    sample: true
    note: The first two share the point 3. Nothing covers the gap between 6 and 7.
