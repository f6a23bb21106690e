cases:
  - input: "125"
    output: 3
    sample: true
    note: The splits are 1 2 5, 12 5 and 1 25, which spell ABE, LE and AY.
  - input: "2104"
    output: 1
    sample: true
    note: The zero must belong to 10, which leaves only 2 10 4.
  - input: "405"
    output: 0
    sample: true
    note: None of 40, 0 and 05 is a letter.
