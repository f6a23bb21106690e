cases:
  - input: 5094
    output: 4905
    sample: true
    note: The digits are read from the right.
  - input: -8600
    output: -68
    sample: true
    note: The sign stays, and the zeros are dropped.
  - input: 1000000007
    output: 0
    sample: true
    note: 7000000001 does not fit in 32 bits.
