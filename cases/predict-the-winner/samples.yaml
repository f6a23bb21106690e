cases:
  - name: prize in the middle
    input: {nums: [3, 9, 4]}
    output: false
    sample: true
    note: Either move uncovers the 9, and the starter loses by 7 to 9.
  - name: the smaller end
    input: {nums: [6, 20, 1, 2]}
    output: true
    sample: true
    note: Start with the 2. The other player must uncover the 20.
  - name: a tie
    input: {nums: [2, 5, 3]}
    output: true
    sample: true
    note: Both finish with 5, which counts for the starter.
