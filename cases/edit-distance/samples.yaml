cases:
  - input: {word1: "chalk", word2: "talks"}
    output: 3
    sample: true
    note: Delete c, replace h with t, and add s.
  - input: {word1: "board", word2: "bard"}
    output: 1
    sample: true
    note: Delete the o.
