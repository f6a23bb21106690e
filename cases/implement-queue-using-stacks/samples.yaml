cases:
  - input: {calls: ["MyQueue", "push", "push", "pop", "push", "peek", "empty"], args: [[], [7], [3], [], [5], [], []]}
    output: [null, null, null, 7, null, 3, false]
    sample: true
    note: The 7 leaves first. The 3 is then at the front, ahead of the 5.
  - input: {calls: ["MyQueue", "push", "peek", "pop", "empty"], args: [[], [8], [], [], []]}
    output: [null, null, 8, 8, true]
    sample: true
    note: Peeking leaves the 8 in place, and popping removes it.
