cases:
  - name: two triples
    input: {nums: [4, -2, 6, -2, -4]}
    output: [[-4, -2, 6], [-2, -2, 4]]
    sample: true
    note: There are two ways to pick the -2 that goes with -4 and 6, but they make the same triple.
  - name: none
    input: {nums: [3, -6, 5]}
    output: []
    sample: true
    note: -6 + 3 + 3 would need a second 3.
