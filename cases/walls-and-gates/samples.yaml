cases:
  - input: [[0, -1, 2147483647], [2147483647, 2147483647, 2147483647]]
    output: [[0, -1, 4], [1, 2, 3]]
    sample: true
    note: From the top right room, the way leads round the wall.
  - input: [[0, 2147483647, 2147483647, 0, -1, 2147483647]]
    output: [[0, 1, 1, 0, -1, 2147483647]]
    sample: true
    note: Each room takes its nearer gate. The last is cut off.
