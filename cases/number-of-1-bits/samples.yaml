cases:
  - input: {n: 45}
    output: 4
    sample: true
    note: In binary, 45 is 101101.
  - input: {n: 520}
    output: 2
    sample: true
    note: In binary, 520 is 1000001000.
