cases:
  - input: {m: 2, n: 4}
    output: 4
    sample: true
    note: The one downward move can be made in any of the four columns.
  - input: {m: 3, n: 3}
    output: 6
    sample: true
    note: With D for down and R for right, they are DDRR, DRDR, DRRD, RDDR, RDRD and RRDD.
