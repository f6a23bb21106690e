cases:
  - input: {n: 4}
    output: 5
    sample: true
    note: The climbs are 1+1+1+1, 1+1+2, 1+2+1, 2+1+1 and 2+2.
  - input: {n: 1}
    output: 1
    sample: true
    note: Only a short move fits.
  - input: {n: 6}
    output: 13
    sample: true
    note: Eight climbs arrive from step 5, and five from step 4.
