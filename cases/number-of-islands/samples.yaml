cases:
  - input: {grid: [["1", "0", "0", "1"], ["1", "1", "0", "1"], ["0", "0", "1", "0"]]}
    output: 3
    sample: true
    note: There is an island on each side. The cell in the bottom row touches both, but only at corners.
  - input: {grid: [["1", "1", "1"], ["1", "0", "1"], ["1", "1", "1"]]}
    output: 1
    sample: true
    note: A ring of land is one island, whatever it encloses.
