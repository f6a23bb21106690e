cases:
  - name: empty from the start
    input: {calls: ["MyQueue", "empty"], args: [[], []]}
    output: [null, true]
  - name: not empty after a peek
    input: {calls: ["MyQueue", "push", "empty", "peek", "empty"], args: [[], [4], [], [], []]}
    output: [null, null, false, 4, false]
  - name: drained and refilled
    input: {calls: ["MyQueue", "push", "pop", "push", "push", "peek"], args: [[], [9], [], [2], [6], []]}
    output: [null, null, 9, null, null, 2]
  - name: push between peeks
    input: {calls: ["MyQueue", "push", "peek", "push", "peek", "pop", "pop"], args: [[], [1], [], [9], [], [], []]}
    output: [null, null, 1, null, 1, 1, 9]
  - name: equal values
    input: {calls: ["MyQueue", "push", "push", "pop", "empty", "pop", "empty"], args: [[], [5], [5], [], [], [], []]}
    output: [null, null, null, 5, false, 5, true]
