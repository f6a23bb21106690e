cases:
  - input: {gas: [2, 1, 6, 3], cost: [3, 4, 2, 3]}
    output: 2
    sample: true
    note: From station 2, you arrive at the next stations with 4, 4, 3 and 0 units.
  - input: {gas: [4, 1, 2], cost: [2, 3, 3]}
    output: -1
    sample: true
    note: A lap burns 8 units, and there are only 7.
