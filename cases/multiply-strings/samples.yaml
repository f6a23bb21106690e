cases:
  - input: {num1: "47", num2: "36"}
    output: "1692"
    sample: true
    note: The rows are 47 × 6 = 282 and 47 × 30 = 1410.
  - input: {num1: "205", num2: "4"}
    output: "820"
    sample: true
    note: The product may have fewer digits than the two numbers together.
