cases:
  - input: {s: "lemon", t: "melon"}
    output: true
    sample: true
    note: Each word has one e, l, m, n and o.
  - input: {s: "peep", t: "pepp"}
    output: false
    sample: true
    note: The letters are the same, but their counts are not.
