cases:
  - name: a cube
    input: {x: 1.5, n: 3}
    output: 3.375
    sample: true
    note: 1.5 · 1.5 · 1.5 = 3.375.
  - name: a negative exponent
    input: {x: -4.0, n: -2}
    output: 0.0625
    sample: true
    note: This is 1 / ((-4) · (-4)).
