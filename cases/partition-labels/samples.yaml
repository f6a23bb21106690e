cases:
  - input: "dadseenoon"
    output: [3, 1, 2, 4]
    sample: true
    note: The pieces are dad, s, ee and noon.
  - input: "stats"
    output: [5]
    sample: true
    note: The first letter is also the last, so no cut is allowed.
