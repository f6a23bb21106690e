cases:
  - input: "bananas"
    output: 5
    sample: true
    note: One such palindrome is anbna.
  - input: "Noon"
    output: 3
    sample: true
    note: N and n differ, so the best is three letters, as in oNo.
