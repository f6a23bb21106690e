cases:
  - input: {s: "MNMMPMQ", k: 2}
    output: 6
    sample: true
    note: Change N and P to M.
  - input: {s: "XYYZ", k: 0}
    output: 2
    sample: true
    note: With no changes, YY is the longest.
