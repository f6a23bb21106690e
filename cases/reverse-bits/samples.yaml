cases:
  - input: {n: 22}
    output: 1744830464
    sample: true
    note: 22 is 27 zeros and then 10110. Backwards, that is 01101 and then 27 zeros.
  - input: {n: 805306368}
    output: 12
    sample: true
    note: The bits are 0011 and then 28 zeros, so the answer ends in 1100.
