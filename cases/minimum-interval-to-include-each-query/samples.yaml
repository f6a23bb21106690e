cases:
  - input: {intervals: [[2, 9], [4, 6], [6, 7]], queries: [6, 3, 10, 5]}
    output: [2, 8, -1, 3]
    sample: true
    note: The number 6 lies in all three, of which [6, 7] is the smallest. Nothing contains 10.
  - input: {intervals: [[5, 5], [1, 3]], queries: [5, 4, 5]}
    output: [1, -1, 1]
    sample: true
    note: A query may be repeated.
