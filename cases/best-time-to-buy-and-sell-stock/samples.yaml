cases:
  - name: wait out a dip
    input: {prices: [12, 4, 8, 6, 11, 9]}
    output: 7
    sample: true
    note: Buy at 4 and sell at 11. The 12 comes too early.
  - name: only falling
    input: {prices: [9, 5, 5, 2]}
    output: 0
    sample: true
    note: No trade gains anything.
