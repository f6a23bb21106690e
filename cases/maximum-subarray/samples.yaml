cases:
  - input: {nums: [3, -5, 4, -1, 6, -7, 2]}
    output: 9
    sample: true
    note: The stretch 4, -1, 6 is best. Crossing the -1 pays; crossing the -5 does not.
  - input: {nums: [-8, -3, -6]}
    output: -3
    sample: true
    note: Something must be chosen, and -3 alone costs least.
