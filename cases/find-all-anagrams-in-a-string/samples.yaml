cases:
  - input: {s: "stopspot", p: "pots"}
    output: [0, 1, 4]
    sample: true
    note: They are stop, tops and spot.
  - input: {s: "moon", p: "mno"}
    output: []
    sample: true
    note: Neither moo nor oon has all three letters.
