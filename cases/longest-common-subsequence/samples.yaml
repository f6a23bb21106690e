cases:
  - input: {text1: "chalkboard", text2: "clipboard"}
    output: 7
    sample: true
    note: Both can be cut down to "clboard".
  - input: {text1: "stop", text2: "pots"}
    output: 1
    sample: true
    note: They share every letter, but no two in the same order.
  - input: {text1: "ink", text2: "paper"}
    output: 0
    sample: true
    note: No letter is shared, so everything is erased.
