cases:
  - input: {a: "110", b: "11"}
    output: "1001"
    sample: true
    note: 6 + 3 = 9.
  - input: {a: "100", b: "10010"}
    output: "10110"
    sample: true
    note: 4 + 18 = 22, with no carry.
