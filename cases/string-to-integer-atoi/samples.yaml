cases:
  - input: "  -075 apples"
    output: -75
    sample: true
    note: The spaces are skipped, and reading stops after the 5.
  - input: "room 12"
    output: 0
    sample: true
    note: A letter comes before any digit.
  - input: "+5000000000"
    output: 2147483647
    sample: true
    note: The number is above 2³¹ - 1.
