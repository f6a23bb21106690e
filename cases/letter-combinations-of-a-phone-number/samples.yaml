cases:
  - input: "84"
    output: [tg, th, ti, ug, uh, ui, vg, vh, vi]
    sample: true
    note: Each of t, u and v is followed by each of g, h and i.
  - input: "7"
    output: [p, q, r, s]
    sample: true
    note: This key has four letters.
