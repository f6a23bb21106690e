cases:
  - input: 23
    output: true
    sample: true
    note: It goes to 13, then 10, then 1.
  - input: 24
    output: false
    sample: true
    note: It goes to 20, 4, 16, 37, 58, 89, 145, 42, and then 20 again.
