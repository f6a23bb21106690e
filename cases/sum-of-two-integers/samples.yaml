cases:
  - input: {a: 11, b: 6}
    output: 17
    sample: true
    note: In binary, 1011 and 110 make 10001.
  - input: {a: -9, b: 4}
    output: -5
    sample: true
    note: The sum may be negative.
