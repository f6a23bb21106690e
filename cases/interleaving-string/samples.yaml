cases:
  - input: {s1: "cat", s2: "cow", s3: "cocawt"}
    output: true
    sample: true
    note: Take co from s2, ca from s1, w from s2, and t from s1.
  - input: {s1: "ab", s2: "cd", s3: "adcb"}
    output: false
    sample: true
    note: The d cannot come before the c.
