cases:
  - name: three factors
    input: {nums: [2, 5, 3]}
    output: [15, 6, 10]
    sample: true
    note: The products are 5·3, 2·3 and 2·5.
  - name: a zero
    input: {nums: [4, 0, -2, 3]}
    output: [0, -24, 0, 0]
    sample: true
    note: Only the product that leaves out the zero is not zero.
