cases:
  - input: "noon"
    output: 6
    sample: true
    note: The four letters, "oo" and "noon".
  - input: "tent"
    output: 4
    sample: true
    note: Only the single letters. Each t counts.
