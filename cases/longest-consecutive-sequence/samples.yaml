cases:
  - input: [12, 30, 10, 31, 11, 7]
    output: 3
    sample: true
    note: The longest run is 10, 11, 12.
  - input: [0, -1, 0, 1, -2]
    output: 4
    sample: true
    note: The run goes from -2 to 1. The second 0 adds nothing.
