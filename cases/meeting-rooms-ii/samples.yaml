cases:
  - input: [[9, 12], [10, 11], [11, 14], [13, 15]]
    output: 2
    sample: true
    note: One room holds [9, 12] and [13, 15], and the other holds the rest.
  - input: [[3, 8], [1, 6], [5, 7]]
    output: 3
    sample: true
    note: All three are under way at time 5.
