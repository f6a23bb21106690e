cases:
  - input: {s: "bookkeeper", t: "eko"}
    output: "okke"
    sample: true
    note: The second o, a k and the first e. Nothing shorter has all three.
  - input: {s: "Banana", t: "nab"}
    output: ""
    sample: true
    note: There is no small b.
