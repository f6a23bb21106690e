cases:
  - input: {root: [8, 4, 12, null, 6, 10]}
    output: true
    sample: true
    note: From left to right the values read 4, 6, 8, 10, 12.
  - input: {root: [8, 4, 12, null, 9]}
    output: false
    sample: true
    note: The 9 is rightly placed under the 4, but it lies on the left of the 8.
