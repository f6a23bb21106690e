cases:
  - name: in the middle
    input: {s: "chalkboard"}
    output: 7
    sample: true
    note: "\"chalkbo\" and \"lkboard\" both have 7 characters. Anything longer holds the letter a twice."
  - name: spaces count
    input: {s: "a b A"}
    output: 3
    sample: true
    note: "\"b A\" is one of the longest. A fourth character would bring in the other space."
