cases:
  - input: {piles: [9, 4, 14], h: 6}
    output: 5
    sample: true
    note: At speed 5 the piles take 2, 1 and 3 hours. At speed 4 they take 8 in all.
  - input: {piles: [2, 17, 6], h: 3}
    output: 17
    sample: true
    note: With one hour for each pile, the largest sets the speed.
