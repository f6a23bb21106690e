cases:
  - input: {s: "sunflowersun", wordDict: ["flower", "sun", "flow"]}
    output: true
    sample: true
    note: Cut it into sun, flower and sun.
  - input: {s: "carpetal", wordDict: ["carpet", "petal"]}
    output: false
    sample: true
    note: The two words would have to overlap.
