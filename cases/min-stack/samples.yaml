cases:
  - input: {calls: ["MinStack", "push", "push", "push", "top", "getMin", "pop", "pop", "getMin"], args: [[], [6], [2], [9], [], [], [], [], []]}
    output: [null, null, null, null, 9, 2, null, null, 6]
    sample: true
    note: Once the 9 and the 2 are gone, 6 is the smallest again.
  - input: {calls: ["MinStack", "push", "push", "push", "pop", "getMin"], args: [[], [7], [4], [4], [], []]}
    output: [null, null, null, null, null, 4]
    sample: true
    note: One 4 is popped, and the other remains.
