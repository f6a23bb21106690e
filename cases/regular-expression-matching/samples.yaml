cases:
  - input: {s: "moon", p: "mo*k*."}
    output: true
    sample: true
    note: The starred o matches two letters, the starred k none, and the dot matches n.
  - input: {s: "moon", p: "mo."}
    output: false
    sample: true
    note: The pattern covers only three letters.
