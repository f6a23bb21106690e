# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-10-1"
    input: {calls: ["MinStack", "push", "push", "push", "pop", "push", "pop", "push", "pop", "push", "push"], args: [[], [1], [1], [0], [], [-1], [], [1], [], [1], [1]]}
    output: [null, null, null, null, null, null, null, null, null, null, null]
  - name: "generate-10-2"
    input: {calls: ["MinStack", "push", "push", "top", "getMin", "top", "pop", "push", "push", "getMin", "getMin"], args: [[], [4], [3], [], [], [], [], [1], [8], [], []]}
    output: [null, null, null, 3, 3, 3, null, null, null, 1, 1]
  - name: "generate-10-3"
    input: {calls: ["MinStack", "push", "push", "getMin", "push", "pop"], args: [[], [1000], [1000], [], [1000], []]}
    output: [null, null, null, 1000, null, null]
  - name: "generate-10-4"
    input: {calls: ["MinStack", "push", "push", "push", "push", "top"], args: [[], [-2147483648], [0], [-2147483648], [-2147483648], []]}
    output: [null, null, null, null, null, -2147483648]
  - name: "generate-10-5"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "push", "push", "getMin"], args: [[], [0], [], [], [-1], [0], [0], []]}
    output: [null, null, 0, null, null, null, null, -1]
  - name: "generate-10-6"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "pop", "push"], args: [[], [0], [], [0], [], [1], [], [1]]}
    output: [null, null, null, null, null, null, null, null]
  - name: "generate-10-7"
    input: {calls: ["MinStack", "push", "push", "push", "push", "top", "push"], args: [[], [-2147483648], [0], [2147483647], [2147483647], [], [-2147483648]]}
    output: [null, null, null, null, null, 2147483647, null]
  - name: "generate-10-8"
    input: {calls: ["MinStack", "push", "getMin", "push", "getMin", "pop", "getMin", "getMin", "top"], args: [[], [2147483647], [], [2147483647], [], [], [], [], []]}
    output: [null, null, 2147483647, null, 2147483647, null, 2147483647, 2147483647, 2147483647]
  - name: "generate-10-9"
    input: {calls: ["MinStack", "push", "push", "pop", "getMin", "top", "push", "getMin", "pop"], args: [[], [0], [1], [], [], [], [-1], [], []]}
    output: [null, null, null, null, 0, 0, null, -1, null]
  - name: "generate-10-10"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "pop", "push"], args: [[], [-5], [], [], [0], [], [-6]]}
    output: [null, null, -5, null, null, null, null]
  - name: "generate-10-11"
    input: {calls: ["MinStack", "push", "push", "getMin", "push", "top", "getMin"], args: [[], [1000], [1000], [], [1000], [], []]}
    output: [null, null, null, 1000, null, 1000, 1000]
  - name: "generate-10-12"
    input: {calls: ["MinStack", "push", "push", "push", "pop", "getMin", "pop"], args: [[], [-1], [0], [1], [], [], []]}
    output: [null, null, null, null, null, -1, null]
  - name: "generate-10-13"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "top", "push", "pop"], args: [[], [1], [], [1], [-1], [], [-1], []]}
    output: [null, null, null, null, null, -1, null, null]
  - name: "generate-10-14"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "pop", "pop", "push", "push", "push"], args: [[], [1], [], [0], [0], [], [], [1], [1], [0]]}
    output: [null, null, null, null, null, null, null, null, null, null]
  - name: "generate-10-15"
    input: {calls: ["MinStack", "push", "push", "top", "getMin", "push", "push"], args: [[], [1], [1], [], [], [1], [0]]}
    output: [null, null, null, 1, 1, null, null]
  - name: "generate-10-16"
    input: {calls: ["MinStack", "push", "push", "pop", "pop", "push", "getMin", "push"], args: [[], [1], [-1], [], [], [1], [], [1]]}
    output: [null, null, null, null, null, null, 1, null]
  - name: "generate-10-17"
    input: {calls: ["MinStack", "push", "push", "getMin", "top", "getMin", "push", "getMin", "push"], args: [[], [0], [5], [], [], [], [4], [], [-8]]}
    output: [null, null, null, 0, 5, 0, null, 0, null]
  - name: "generate-10-18"
    input: {calls: ["MinStack", "push", "push", "pop", "top", "pop", "push"], args: [[], [1000], [1000], [], [], [], [1000]]}
    output: [null, null, null, null, 1000, null, null]
  - name: "generate-10-19"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "push", "push", "pop", "getMin", "getMin"], args: [[], [0], [], [], [1], [1], [1], [], [], []]}
    output: [null, null, 0, null, null, null, null, null, 1, 1]
  - name: "generate-10-20"
    input: {calls: ["MinStack", "push", "getMin", "top", "pop", "push", "push", "push"], args: [[], [0], [], [], [], [0], [1], [1]]}
    output: [null, null, 0, 0, null, null, null, null]
  - name: "generate-10-21"
    input: {calls: ["MinStack", "push", "push", "top", "push", "getMin", "pop", "push"], args: [[], [0], [-8], [], [3], [], [], [2]]}
    output: [null, null, null, -8, null, -8, null, null]
  - name: "generate-10-22"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "top", "pop", "push", "getMin", "push", "push"], args: [[], [1000], [], [], [], [], [1000], [], [1000], [1001]]}
    output: [null, null, 1000, 1000, 1000, null, null, 1000, null, null]
  - name: "generate-10-23"
    input: {calls: ["MinStack", "push", "push", "pop", "pop", "push", "push", "top"], args: [[], [1001], [1000], [], [], [1000], [1001], []]}
    output: [null, null, null, null, null, null, null, 1001]
  - name: "generate-10-24"
    input: {calls: ["MinStack", "push", "top", "getMin", "pop", "push", "push", "push"], args: [[], [1], [], [], [], [-1], [1], [0]]}
    output: [null, null, 1, 1, null, null, null, null]
  - name: "generate-10-25"
    input: {calls: ["MinStack", "push", "push", "pop", "push", "getMin", "top", "pop", "pop", "push"], args: [[], [2147483647], [-2147483648], [], [0], [], [], [], [], [2147483647]]}
    output: [null, null, null, null, null, 0, 0, null, null, null]
  - name: "generate-10-26"
    input: {calls: ["MinStack", "push", "push", "pop", "push", "push", "push", "top", "pop", "getMin"], args: [[], [-6], [-6], [], [1], [9], [1], [], [], []]}
    output: [null, null, null, null, null, null, null, 1, null, -6]
  - name: "generate-10-27"
    input: {calls: ["MinStack", "push", "push", "pop", "push", "push", "getMin", "push", "pop", "getMin", "push"], args: [[], [-8], [-1], [], [-6], [5], [], [3], [], [], [-3]]}
    output: [null, null, null, null, null, null, -8, null, null, -8, null]
  - name: "generate-10-28"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "push", "push", "getMin", "pop", "push"], args: [[], [2], [], [5], [-7], [5], [-8], [], [], [2]]}
    output: [null, null, null, null, null, null, null, -8, null, null]
  - name: "generate-10-29"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "push"], args: [[], [0], [], [1], [], [0]]}
    output: [null, null, null, null, 1, null]
  - name: "generate-10-30"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "getMin", "top", "push", "push", "push"], args: [[], [1], [], [1], [1], [], [], [0], [1], [0]]}
    output: [null, null, null, null, null, 1, 1, null, null, null]
  - name: "generate-40-1"
    input: {calls: ["MinStack", "push", "push", "top", "getMin", "pop", "pop", "push", "getMin", "push", "pop", "push", "push", "push", "push", "pop", "pop", "pop", "pop", "push", "push", "push", "push", "pop", "push", "top"], args: [[], [1], [0], [], [], [], [], [1], [], [0], [], [1], [0], [1], [1], [], [], [], [], [1], [1], [0], [1], [], [1], []]}
    output: [null, null, null, 0, 0, null, null, null, 1, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 1]
  - name: "generate-40-2"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "push", "getMin", "pop", "push", "push", "push", "getMin", "pop", "pop", "push", "pop", "top", "push", "push", "pop", "push"], args: [[], [0], [], [1], [], [1], [], [], [1], [1], [1], [], [], [], [0], [], [], [0], [1], [], [1]]}
    output: [null, null, null, null, 1, null, 1, null, null, null, null, 1, null, null, null, null, 1, null, null, null, null]
  - name: "generate-40-3"
    input: {calls: ["MinStack", "push", "top", "push", "pop", "push", "push", "getMin", "pop", "getMin", "push", "getMin", "push", "push", "push", "pop", "getMin", "pop", "pop", "pop", "push", "pop", "push", "pop", "push", "pop", "getMin", "pop", "getMin", "push", "push", "getMin", "push", "push", "push", "top", "getMin"], args: [[], [1001], [], [1001], [], [1001], [1001], [], [], [], [1001], [], [1000], [1001], [1000], [], [], [], [], [], [1001], [], [1001], [], [1001], [], [], [], [], [1001], [1000], [], [1001], [1000], [1001], [], []]}
    output: [null, null, 1001, null, null, null, null, 1001, null, 1001, null, 1001, null, null, null, null, 1000, null, null, null, null, null, null, null, null, null, 1001, null, 1001, null, null, 1000, null, null, null, 1001, 1000]
  - name: "generate-40-4"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "push", "push", "getMin", "getMin", "pop", "push", "push", "getMin", "push", "push", "push", "top", "top", "top", "push", "getMin", "top", "getMin", "push", "top", "getMin", "top", "getMin", "getMin", "push", "push", "push", "top", "getMin", "push", "getMin", "getMin"], args: [[], [2], [], [], [-2], [1], [2], [], [], [], [-3], [-3], [], [5], [-3], [5], [], [], [], [7], [], [], [], [-3], [], [], [], [], [], [1], [5], [-5], [], [], [7], [], []]}
    output: [null, null, 2, null, null, null, null, -2, -2, null, null, null, -3, null, null, null, 5, 5, 5, null, -3, 7, -3, null, -3, -3, -3, -3, -3, null, null, null, -5, -5, null, -5, -5]
  - name: "generate-40-5"
    input: {calls: ["MinStack", "push", "push", "push", "getMin", "top", "pop", "push", "pop", "pop", "getMin", "getMin", "pop", "push", "top", "push", "pop", "pop", "push", "getMin", "top", "getMin", "push", "pop", "top", "top", "push", "top", "pop", "pop", "push"], args: [[], [1000], [1001], [1001], [], [], [], [1001], [], [], [], [], [], [1000], [], [1001], [], [], [1001], [], [], [], [1001], [], [], [], [1001], [], [], [], [1001]]}
    output: [null, null, null, null, 1000, 1001, null, null, null, null, 1000, 1000, null, null, 1000, null, null, null, null, 1001, 1001, 1001, null, null, 1001, 1001, null, 1001, null, null, null]
  - name: "generate-40-6"
    input: {calls: ["MinStack", "push", "push", "getMin", "push", "push", "pop", "pop", "push", "push", "pop", "pop", "pop", "top", "getMin", "getMin", "push", "pop", "top", "pop", "push", "pop", "push", "pop", "push", "getMin"], args: [[], [0], [0], [], [0], [1], [], [], [1], [1], [], [], [], [], [], [], [1], [], [], [], [0], [], [0], [], [0], []]}
    output: [null, null, null, 0, null, null, null, null, null, null, null, null, null, 0, 0, 0, null, null, 0, null, null, null, null, null, null, 0]
  - name: "generate-40-7"
    input: {calls: ["MinStack", "push", "push", "pop", "push", "pop", "push", "pop", "push", "push", "push", "pop", "getMin", "top", "push", "top", "push", "push", "getMin", "pop", "top", "pop", "push"], args: [[], [-3], [-3], [], [5], [], [-1], [], [-7], [-3], [4], [], [], [], [-6], [], [-4], [-2], [], [], [], [], [6]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, -7, -3, null, -6, null, null, -7, null, -4, null, null]
  - name: "generate-40-8"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "getMin", "getMin", "pop", "push", "pop", "push", "getMin", "getMin", "getMin", "pop", "push", "top", "getMin", "getMin", "pop", "push", "top"], args: [[], [6], [], [], [-5], [], [], [], [1], [], [1], [], [], [], [], [-3], [], [], [], [], [-3], []]}
    output: [null, null, 6, null, null, -5, -5, null, null, null, null, 1, 1, 1, null, null, -3, -3, -3, null, null, -3]
  - name: "generate-40-9"
    input: {calls: ["MinStack", "push", "push", "pop", "getMin", "pop", "push", "getMin", "push", "push", "top", "push", "push", "push", "top", "pop", "pop", "getMin", "getMin", "pop", "top", "getMin", "push", "top", "pop", "top", "getMin", "top", "top", "getMin", "top", "getMin", "push", "getMin", "pop", "push", "pop", "getMin", "pop"], args: [[], [0], [0], [], [], [], [1], [], [1], [0], [], [0], [1], [1], [], [], [], [], [], [], [], [], [0], [], [], [], [], [], [], [], [], [], [1], [], [], [1], [], [], []]}
    output: [null, null, null, null, 0, null, null, 1, null, null, 0, null, null, null, 1, null, null, 0, 0, null, 0, 0, null, 0, null, 0, 0, 0, 0, 0, 0, 0, null, 0, null, null, null, 0, null]
  - name: "generate-40-10"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "push", "pop", "push", "push", "top", "push", "push", "push", "push", "getMin", "push", "getMin", "push", "push", "push", "push", "top", "push", "push", "pop", "getMin", "pop", "push", "pop"], args: [[], [1], [], [], [0], [], [0], [0], [], [0], [1], [0], [0], [], [0], [], [0], [0], [0], [0], [], [0], [1], [], [], [], [1], []]}
    output: [null, null, 1, 1, null, null, null, null, 0, null, null, null, null, 0, null, 0, null, null, null, null, 0, null, null, null, 0, null, null, null]
  - name: "generate-40-11"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "getMin", "getMin", "getMin", "getMin", "pop", "push", "pop", "push", "pop", "push", "push", "push", "getMin", "pop", "pop", "pop", "push", "top", "getMin", "push", "getMin", "pop", "getMin", "push", "top", "getMin", "top", "pop", "getMin", "pop", "push", "pop", "push", "pop", "push", "push"], args: [[], [0], [], [], [0], [], [], [], [], [], [0], [], [-1], [], [-1], [-1], [1], [], [], [], [], [1], [], [], [0], [], [], [], [1], [], [], [], [], [], [], [1], [], [1], [], [0], [-1]]}
    output: [null, null, 0, null, null, 0, 0, 0, 0, null, null, null, null, null, null, null, null, -1, null, null, null, null, 1, 1, null, 0, null, 1, null, 1, 1, 1, null, 1, null, null, null, null, null, null, null]
  - name: "generate-40-12"
    input: {calls: ["MinStack", "push", "push", "pop", "pop", "push", "push", "top", "push", "pop", "push", "push", "pop", "top", "push", "getMin", "pop", "getMin", "pop", "push", "pop", "pop", "top", "push", "top", "pop", "push", "top"], args: [[], [1000], [1001], [], [], [1001], [1001], [], [1000], [], [1001], [1000], [], [], [1000], [], [], [], [], [1001], [], [], [], [1001], [], [], [1000], []]}
    output: [null, null, null, null, null, null, null, 1001, null, null, null, null, null, 1001, null, 1000, null, 1001, null, null, null, null, 1001, null, 1001, null, null, 1000]
  - name: "generate-40-13"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "getMin", "push", "pop", "push", "pop", "push", "pop", "pop", "push", "push", "pop", "getMin", "top", "getMin", "getMin", "getMin"], args: [[], [2147483647], [], [-2147483648], [], [], [-2147483648], [], [0], [], [2147483647], [], [], [0], [2147483647], [], [], [], [], [], []]}
    output: [null, null, null, null, -2147483648, -2147483648, null, null, null, null, null, null, null, null, null, null, 0, 0, 0, 0, 0]
  - name: "generate-40-14"
    input: {calls: ["MinStack", "push", "push", "push", "pop", "getMin", "getMin", "push", "getMin", "push", "push", "top", "push", "pop", "top", "pop", "getMin", "getMin", "push", "push", "push", "getMin", "pop", "getMin", "push", "pop", "pop", "top", "push", "getMin", "push", "push", "top", "pop", "getMin", "top", "push", "getMin"], args: [[], [2147483647], [2147483647], [2147483647], [], [], [], [0], [], [-2147483648], [0], [], [2147483647], [], [], [], [], [], [2147483647], [-2147483648], [2147483647], [], [], [], [-2147483648], [], [], [], [2147483647], [], [2147483647], [-2147483648], [], [], [], [], [-2147483648], []]}
    output: [null, null, null, null, null, 2147483647, 2147483647, null, 0, null, null, 0, null, null, 0, null, -2147483648, -2147483648, null, null, null, -2147483648, null, -2147483648, null, null, null, 2147483647, null, -2147483648, null, null, -2147483648, null, -2147483648, 2147483647, null, -2147483648]
  - name: "generate-40-15"
    input: {calls: ["MinStack", "push", "push", "getMin", "push", "pop", "getMin", "getMin", "top", "getMin", "getMin", "getMin", "pop", "pop", "push", "top", "getMin", "top", "pop", "push", "push", "pop", "push", "getMin", "top", "push", "getMin", "getMin", "getMin", "top", "getMin", "getMin", "push", "pop"], args: [[], [1], [-2], [], [6], [], [], [], [], [], [], [], [], [], [-9], [], [], [], [], [3], [7], [], [-1], [], [], [-8], [], [], [], [], [], [], [-2], []]}
    output: [null, null, null, -2, null, null, -2, -2, -2, -2, -2, -2, null, null, null, -9, -9, -9, null, null, null, null, null, -1, -1, null, -8, -8, -8, -8, -8, -8, null, null]
  - name: "generate-40-16"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "push", "getMin", "pop", "pop", "push", "pop", "push", "push", "pop", "push", "push", "push", "push", "push", "getMin", "pop", "top", "push", "getMin", "push", "pop", "getMin", "top", "pop", "pop", "getMin", "pop", "push", "push", "pop", "push", "pop"], args: [[], [3], [], [], [-7], [], [], [], [0], [], [-2], [7], [], [-2], [3], [3], [-4], [9], [], [], [], [2], [], [-7], [], [], [], [], [], [], [], [2], [0], [], [9], []]}
    output: [null, null, 3, 3, null, -7, null, null, null, null, null, null, null, null, null, null, null, null, -4, null, -4, null, -4, null, null, -4, 2, null, null, -2, null, null, null, null, null, null]
  - name: "generate-40-17"
    input: {calls: ["MinStack", "push", "push", "getMin", "getMin", "pop", "top", "pop", "push", "getMin", "getMin", "push", "getMin", "top", "push", "push", "push", "push", "getMin", "getMin", "pop", "push", "pop", "push"], args: [[], [1001], [1000], [], [], [], [], [], [1001], [], [], [1001], [], [], [1001], [1001], [1001], [1001], [], [], [], [1001], [], [1000]]}
    output: [null, null, null, 1000, 1000, null, 1001, null, null, 1001, 1001, null, 1001, 1001, null, null, null, null, 1001, 1001, null, null, null, null]
  - name: "generate-40-18"
    input: {calls: ["MinStack", "push", "push", "getMin", "pop", "getMin", "push", "push", "push", "getMin", "pop", "getMin", "push", "top", "pop", "top", "push", "getMin", "top", "push", "pop", "push", "top", "push", "push"], args: [[], [1], [0], [], [], [], [0], [1], [0], [], [], [], [0], [], [], [], [1], [], [], [1], [], [1], [], [0], [0]]}
    output: [null, null, null, 0, null, 1, null, null, null, 0, null, 0, null, 0, null, 1, null, 0, 1, null, null, null, 1, null, null]
  - name: "generate-40-19"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "top", "getMin", "getMin", "getMin", "push", "getMin", "getMin", "getMin", "getMin", "pop", "getMin", "push", "push", "pop", "pop", "push", "getMin", "push", "top", "push", "push", "push", "pop", "getMin", "top", "pop", "getMin", "pop", "getMin", "pop", "top", "getMin", "push", "top", "push", "push"], args: [[], [0], [], [0], [0], [], [], [], [], [0], [], [], [], [], [], [], [-2147483648], [-2147483648], [], [], [2147483647], [], [2147483647], [], [0], [2147483647], [0], [], [], [], [], [], [], [], [], [], [], [-2147483648], [], [0], [0]]}
    output: [null, null, null, null, null, 0, 0, 0, 0, null, 0, 0, 0, 0, null, 0, null, null, null, null, null, 0, null, 2147483647, null, null, null, null, 0, 2147483647, null, 0, null, 0, null, 2147483647, 0, null, -2147483648, null, null]
  - name: "generate-40-20"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "getMin", "push", "push", "getMin", "top", "top", "push", "push", "pop", "push", "pop", "getMin", "getMin", "pop", "push", "getMin", "push", "push"], args: [[], [1], [], [4], [], [], [6], [8], [], [], [], [5], [3], [], [5], [], [], [], [], [-3], [], [-5], [3]]}
    output: [null, null, null, null, 4, 4, null, null, 4, 8, 8, null, null, null, null, null, 4, 4, null, null, -3, null, null]
  - name: "generate-1000-1"
    generate: {with: generate, size: 1000, seed: 1000001, digest: ca5c969c5d4ee2d7d1fccdcf85a3db47}
    output_digest: "a0707b639584755a35eb0db8512fe480"
  - name: "generate-1000-2"
    generate: {with: generate, size: 1000, seed: 1000002, digest: e671462dc784f056cf732927fcf6e9fb}
    output_digest: "49ec5051d4b2587053a2fa9e60ac6da6"
  - name: "worst-30001-1"
    generate: {with: worst, size: 30001, seed: 30001001, digest: 892fa004bffb0b3fef7d5b0db4d81d28}
    output_digest: "d1b14e7adb9c2c919e1f491f5a3ab5c4"
  - name: "fill_and_drain-30001-1"
    generate: {with: fill_and_drain, size: 30001, seed: 30001001, digest: f367a67c9aa2d71b215bfbfb4daf5c6d}
    output_digest: "95d18318b327b60724a15f0dd5b44999"
  - name: "wander-30000-1"
    generate: {with: wander, size: 30000, seed: 30000001, digest: 48f4efb3b6a8eb75472b1643a6c58693}
    output_digest: "7b776ab9314446c757b764a256b638d1"
