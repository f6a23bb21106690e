cases:
  - input: "Step on no pets!"
    output: true
    sample: true
    note: What counts is steponnopets.
  - input: "1 level, 2"
    output: false
    sample: true
    note: Digits count, and 1 does not match 2.
