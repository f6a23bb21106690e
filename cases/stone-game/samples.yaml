cases:
  - name: two piles
    input: {piles: [2, 7]}
    output: true
    sample: true
    note: Alice takes the 7.
  - name: the smaller end
    input: {piles: [4, 9, 2, 2]}
    output: true
    sample: true
    note: Taking the 4 would give Bob the 9. Alice takes the 2 at the right, and Bob must uncover the 9 for her.
