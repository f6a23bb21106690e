cases:
  - input: {s: "banana", t: "ban"}
    output: 3
    sample: true
    note: Keep positions 0, 1 and 2; or 0, 1 and 4; or 0, 3 and 4.
  - input: {s: "stop", t: "pot"}
    output: 0
    sample: true
    note: The letters are there, but in the wrong order.
