cases:
  - input: "bananas"
    output: "anana"
    sample: true
    note: It is centred on the middle a.
  - input: "coffee"
    output: "ff"
    sample: true
    note: The answer "ee" is accepted too.
