cases:
  - input: [2, 4, 0, 0, 1]
    output: true
    sample: true
    note: Jump one place, and then three.
  - input: [1, 2, 1, 0, 5]
    output: false
    sample: true
    note: Every route stops at index 3.
