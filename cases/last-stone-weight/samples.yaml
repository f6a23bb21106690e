cases:
  - input: [9, 4, 12, 7]
    output: 0
    sample: true
    note: 12 and 9 leave 3. Then 7 and 4 leave 3, and the two threes crumble.
  - input: [5, 20, 6]
    output: 9
    sample: true
    note: 20 and 6 leave 14. Then 14 and 5 leave 9.
