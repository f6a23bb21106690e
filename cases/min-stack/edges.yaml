cases:
  - name: only a push
    input: {calls: ["MinStack", "push"], args: [[], [1]]}
    output: [null, null]
  - name: one value
    input: {calls: ["MinStack", "push", "top", "getMin"], args: [[], [0], [], []]}
    output: [null, null, 0, 0]
  - name: reads remove nothing
    input: {calls: ["MinStack", "push", "push", "getMin", "getMin", "top", "top"], args: [[], [3], [1], [], [], [], []]}
    output: [null, null, null, 1, 1, 1, 1]
  - name: emptied and refilled
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "top"], args: [[], [1], [], [5], [], []]}
    output: [null, null, null, null, 5, 5]
  - name: zero as the minimum
    input: {calls: ["MinStack", "push", "push", "getMin", "push", "pop", "getMin"], args: [[], [0], [3], [], [-1], [], []]}
    output: [null, null, null, 0, null, null, 0]
  - name: falling values
    input: {calls: ["MinStack", "push", "push", "push", "getMin", "pop", "getMin", "pop", "getMin"], args: [[], [3], [2], [1], [], [], [], [], []]}
    output: [null, null, null, null, 1, null, 2, null, 3]
  - name: tie with a value between
    input: {calls: ["MinStack", "push", "push", "push", "pop", "getMin", "top"], args: [[], [1], [5], [1], [], [], []]}
    output: [null, null, null, null, null, 1, 5]
  - name: large equal values
    input: {calls: ["MinStack", "push", "push", "push", "pop", "getMin", "pop", "getMin"], args: [[], [900], [-700], [-700], [], [], [], []]}
    output: [null, null, null, null, null, -700, null, 900]
  - name: highest value
    input: {calls: ["MinStack", "push", "push", "pop", "getMin", "top"], args: [[], [2147483647], [2147483647], [], [], []]}
    output: [null, null, null, null, 2147483647, 2147483647]
  - name: lowest over highest
    input: {calls: ["MinStack", "push", "push", "top", "getMin", "pop", "getMin"], args: [[], [2147483647], [-2147483648], [], [], [], []]}
    output: [null, null, null, -2147483648, -2147483648, null, 2147483647]
  - name: highest over lowest
    input: {calls: ["MinStack", "push", "push", "top", "getMin", "pop", "top"], args: [[], [-2147483648], [2147483647], [], [], [], []]}
    output: [null, null, null, 2147483647, -2147483648, null, -2147483648]
