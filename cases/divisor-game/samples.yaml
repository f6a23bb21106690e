cases:
  - name: n=2
    input: 2
    output: true
    sample: true
    note: Alice takes 1, and Bob has no move from 1.
  - name: n=3
    input: 3
    output: false
    sample: true
    note: Alice can only take 1. Bob does the same, and she has no move from 1.
  - name: n=4
    input: 4
    output: true
    sample: true
    note: Alice takes 1 and leaves Bob with 3, which loses. Taking 2 would let him win.
