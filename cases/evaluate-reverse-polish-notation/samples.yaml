cases:
  - input: ["9", "4", "-", "2", "*"]
    output: 10
    sample: true
    note: This is (9 - 4) * 2.
  - input: ["20", "-7", "2", "/", "+"]
    output: 17
    sample: true
    note: -7 / 2 is -3, and 20 + -3 is 17.
