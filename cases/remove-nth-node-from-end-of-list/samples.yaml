cases:
  - input: {head: [12, 7, 30, 4, 9, 21], n: 3}
    output: [12, 7, 30, 9, 21]
    sample: true
    note: Counting backwards gives 21, 9 and then 4.
  - input: {head: [6, 8, 2], n: 3}
    output: [8, 2]
    sample: true
    note: The head itself is removed.
