cases:
  - input: [12, 15, 20, 3, 8]
    output: 3
    sample: true
    note: The values drop from 20 to 3.
  - input: [-4, 0, 6]
    output: -4
    sample: true
    note: Nothing was moved.
