cases:
  - input: {board: [["s", "t", "o"], ["r", "a", "p"], ["e", "m", "l"]], words: ["stop", "star", "top", "sap", "mare"]}
    output: ["stop", "star", "top", "mare"]
    sample: true
    note: The s touches the a only at a corner, so sap cannot be traced.
  - input: {board: [["n", "o"], ["x", "w"]], words: ["now", "non", "won"]}
    output: ["now", "won"]
    sample: true
    note: There is only one n, and non would need it twice.
