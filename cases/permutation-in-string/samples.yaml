cases:
  - input: {s1: "tea", s2: "skater"}
    output: true
    sample: true
    note: The stretch ate has the letters of tea.
  - input: {s1: "tea", s2: "treat"}
    output: true
    sample: true
    note: The stretch eat, at the very end, has the same letters.
  - input: {s1: "noon", s2: "nonsoon"}
    output: false
    sample: true
    note: No four letters in a row are two n and two o.
