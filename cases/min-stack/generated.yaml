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
  - name: "every-6-1"
    input: {calls: ["MinStack", "push"], args: [[], [-1]]}
    output: [null, null]
  - name: "every-6-2"
    input: {calls: ["MinStack", "push"], args: [[], [0]]}
    output: [null, null]
  - name: "dense-10-1"
    input: {calls: ["MinStack", "push", "push", "push", "getMin", "top", "push", "pop", "push", "pop", "pop"], args: [[], [1], [1], [0], [], [], [-1], [], [2], [], []]}
    output: [null, null, null, null, 0, 0, null, null, null, null, null]
  - name: "dense-10-2"
    input: {calls: ["MinStack", "push", "pop", "push", "top", "getMin", "top"], args: [[], [-5], [], [5], [], [], []]}
    output: [null, null, null, null, 5, 5, 5]
  - name: "dense-10-3"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "pop", "push", "push", "pop"], args: [[], [1], [], [-12], [], [-7], [], [0], [24], []]}
    output: [null, null, null, null, null, null, null, null, null, null]
  - name: "dense-10-4"
    input: {calls: ["MinStack", "push", "push", "getMin", "getMin", "push", "pop", "pop"], args: [[], [0], [0], [], [], [-1], [], []]}
    output: [null, null, null, 0, 0, null, null, null]
  - name: "dense-10-5"
    input: {calls: ["MinStack", "push", "push", "top", "push", "push"], args: [[], [2], [4], [], [0], [-3]]}
    output: [null, null, null, 4, null, null]
  - name: "dense-10-6"
    input: {calls: ["MinStack", "push", "pop"], args: [[], [-2], []]}
    output: [null, null, null]
  - name: "dense-10-7"
    input: {calls: ["MinStack", "push", "top", "getMin", "getMin", "pop", "push", "push", "getMin", "pop"], args: [[], [-2], [], [], [], [], [-2], [-1], [], []]}
    output: [null, null, -2, -2, -2, null, null, null, -2, null]
  - name: "dense-10-8"
    input: {calls: ["MinStack", "push", "top", "top", "push", "getMin", "push", "push"], args: [[], [-4], [], [], [-5], [], [-3], [-10]]}
    output: [null, null, -4, -4, null, -5, null, null]
  - name: "dense-10-9"
    input: {calls: ["MinStack", "push", "getMin", "getMin"], args: [[], [-4], [], []]}
    output: [null, null, -4, -4]
  - name: "dense-10-10"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "getMin"], args: [[], [2], [], [4], [], [1], []]}
    output: [null, null, null, null, null, null, 1]
  - name: "dense-10-11"
    input: {calls: ["MinStack", "push", "push", "getMin", "pop", "pop", "push", "pop", "push", "getMin"], args: [[], [1], [0], [], [], [], [0], [], [0], []]}
    output: [null, null, null, 0, null, null, null, null, null, 0]
  - name: "dense-10-12"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "push"], args: [[], [-2], [], [], [-17]]}
    output: [null, null, -2, -2, null]
  - name: "dense-10-13"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin"], args: [[], [-3], [], [-3], []]}
    output: [null, null, null, null, -3]
  - name: "dense-10-14"
    input: {calls: ["MinStack", "push", "top", "getMin"], args: [[], [1], [], []]}
    output: [null, null, 1, 1]
  - name: "dense-10-15"
    input: {calls: ["MinStack", "push", "top", "push", "top", "top", "pop"], args: [[], [-2], [], [-1], [], [], []]}
    output: [null, null, -2, null, -1, -1, null]
  - name: "dense-10-16"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "getMin", "getMin"], args: [[], [2], [], [], [], []]}
    output: [null, null, 2, 2, 2, 2]
  - name: "dense-10-17"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "pop", "push", "getMin", "top", "getMin"], args: [[], [0], [], [], [0], [], [-1], [], [], []]}
    output: [null, null, 0, null, null, null, null, -1, -1, -1]
  - name: "dense-10-18"
    input: {calls: ["MinStack", "push", "top", "push", "push", "top", "top", "push", "top", "getMin"], args: [[], [2], [], [1], [2], [], [], [-1], [], []]}
    output: [null, null, 2, null, null, 2, 2, null, -1, -1]
  - name: "dense-10-19"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "top", "push", "top", "top", "push"], args: [[], [-16], [], [], [-15], [], [-16], [], [], [-15]]}
    output: [null, null, -16, null, null, -15, null, -16, -16, null]
  - name: "dense-10-20"
    input: {calls: ["MinStack", "push", "pop"], args: [[], [2], []]}
    output: [null, null, null]
  - name: "dense-10-21"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "top", "top", "getMin"], args: [[], [-1], [], [], [], [], []]}
    output: [null, null, -1, -1, -1, -1, -1]
  - name: "dense-10-22"
    input: {calls: ["MinStack", "push", "push", "push", "pop", "top", "top", "push", "getMin", "push", "push"], args: [[], [30], [-1], [7], [], [], [], [11], [], [-7], [-22]]}
    output: [null, null, null, null, null, -1, -1, null, -1, null, null]
  - name: "dense-10-23"
    input: {calls: ["MinStack", "push", "push", "top", "top", "getMin", "getMin", "pop", "pop", "push", "push"], args: [[], [-1], [-2], [], [], [], [], [], [], [1], [-2]]}
    output: [null, null, null, -2, -2, -2, -2, null, null, null, null]
  - name: "dense-10-24"
    input: {calls: ["MinStack", "push", "push", "top", "pop", "push", "pop"], args: [[], [2], [3], [], [], [3], []]}
    output: [null, null, null, 3, null, null, null]
  - name: "dense-10-25"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "getMin", "top", "top", "getMin"], args: [[], [2], [], [], [], [], [], []]}
    output: [null, null, 2, 2, 2, 2, 2, 2]
  - name: "dense-10-26"
    input: {calls: ["MinStack", "push", "getMin", "push", "top", "getMin"], args: [[], [-2], [], [-5], [], []]}
    output: [null, null, -2, null, -5, -5]
  - name: "dense-10-27"
    input: {calls: ["MinStack", "push", "push", "getMin", "push", "push", "top"], args: [[], [-17], [23], [], [46], [-16], []]}
    output: [null, null, null, -17, null, null, -16]
  - name: "dense-10-28"
    input: {calls: ["MinStack", "push", "push", "top", "push", "pop", "top", "top"], args: [[], [6], [6], [], [3], [], [], []]}
    output: [null, null, null, 6, null, null, 6, 6]
  - name: "dense-10-29"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "getMin", "pop"], args: [[], [16], [], [16], [], [], []]}
    output: [null, null, null, null, 16, 16, null]
  - name: "dense-10-30"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "getMin", "getMin", "getMin", "getMin"], args: [[], [2], [], [], [], [], [], []]}
    output: [null, null, 2, 2, 2, 2, 2, 2]
  - name: "dense-10-31"
    input: {calls: ["MinStack", "push", "getMin", "push", "top", "top", "pop", "getMin"], args: [[], [-1], [], [-2], [], [], [], []]}
    output: [null, null, -1, null, -2, -2, null, -1]
  - name: "dense-10-32"
    input: {calls: ["MinStack", "push", "push", "pop", "top", "top", "getMin", "top", "top", "top"], args: [[], [-4], [-22], [], [], [], [], [], [], []]}
    output: [null, null, null, null, -4, -4, -4, -4, -4, -4]
  - name: "dense-10-33"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "push", "push", "pop", "push", "getMin"], args: [[], [-1], [], [], [4], [-3], [-2], [], [-23], []]}
    output: [null, null, -1, null, null, null, null, null, null, -23]
  - name: "dense-10-34"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "push", "pop", "push", "push", "getMin"], args: [[], [-17], [], [-34], [-17], [-6], [], [15], [-22], []]}
    output: [null, null, null, null, null, null, null, null, null, -34]
  - name: "dense-10-35"
    input: {calls: ["MinStack", "push", "top", "getMin", "push", "top"], args: [[], [-1], [], [], [-1], []]}
    output: [null, null, -1, -1, null, -1]
  - name: "dense-10-36"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "getMin", "push", "top", "top", "pop", "pop"], args: [[], [1], [], [], [1], [], [1], [], [], [], []]}
    output: [null, null, 1, null, null, 1, null, 1, 1, null, null]
  - name: "dense-10-37"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "top", "top", "push", "top"], args: [[], [-5], [], [], [-7], [], [], [-5], []]}
    output: [null, null, -5, null, null, -7, -7, null, -5]
  - name: "dense-10-38"
    input: {calls: ["MinStack", "push", "top", "getMin", "getMin", "getMin"], args: [[], [-1], [], [], [], []]}
    output: [null, null, -1, -1, -1, -1]
  - name: "dense-10-39"
    input: {calls: ["MinStack", "push", "pop", "push", "top", "top", "top", "top"], args: [[], [0], [], [0], [], [], [], []]}
    output: [null, null, null, null, 0, 0, 0, 0]
  - name: "dense-10-40"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "pop", "push", "pop", "push", "getMin", "top"], args: [[], [1], [], [], [1], [], [1], [], [2], [], []]}
    output: [null, null, 1, null, null, null, null, null, null, 2, 2]
  - name: "dense-10-41"
    input: {calls: ["MinStack", "push", "push", "getMin", "getMin", "push", "pop", "getMin", "pop", "getMin", "pop"], args: [[], [-12], [-13], [], [], [15], [], [], [], [], []]}
    output: [null, null, null, -13, -13, null, null, -13, null, -12, null]
  - name: "dense-10-42"
    input: {calls: ["MinStack", "push", "push", "pop", "getMin", "pop", "push", "push", "pop"], args: [[], [9], [9], [], [], [], [8], [9], []]}
    output: [null, null, null, null, 9, null, null, null, null]
  - name: "dense-10-43"
    input: {calls: ["MinStack", "push", "pop", "push", "top", "pop", "push", "top", "push"], args: [[], [0], [], [0], [], [], [2], [], [2]]}
    output: [null, null, null, null, 0, null, null, 2, null]
  - name: "dense-10-44"
    input: {calls: ["MinStack", "push", "top", "top"], args: [[], [-2], [], []]}
    output: [null, null, -2, -2]
  - name: "dense-10-45"
    input: {calls: ["MinStack", "push", "push", "pop", "push", "push", "push"], args: [[], [0], [8], [], [2], [0], [0]]}
    output: [null, null, null, null, null, null, null]
  - name: "dense-10-46"
    input: {calls: ["MinStack", "push", "top", "pop", "push"], args: [[], [1], [], [], [2]]}
    output: [null, null, 1, null, null]
  - name: "dense-10-47"
    input: {calls: ["MinStack", "push", "pop", "push"], args: [[], [23], [], [24]]}
    output: [null, null, null, null]
  - name: "dense-10-48"
    input: {calls: ["MinStack", "push", "top", "top", "top", "top", "pop", "push", "pop", "push", "pop"], args: [[], [-5], [], [], [], [], [], [-6], [], [-5], []]}
    output: [null, null, -5, -5, -5, -5, null, null, null, null, null]
  - name: "dense-10-49"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "top", "top", "pop", "push", "push", "pop"], args: [[], [0], [], [0], [], [], [], [], [0], [-8], []]}
    output: [null, null, null, null, 0, 0, 0, null, null, null, null]
  - name: "dense-10-50"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "pop", "getMin", "getMin", "top", "push", "pop"], args: [[], [1], [], [2], [1], [], [], [], [], [1], []]}
    output: [null, null, null, null, null, null, 2, 2, 2, null, null]
  - name: "dense-10-51"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "pop", "push", "pop", "push", "getMin"], args: [[], [-21], [], [11], [], [18], [], [0], [], [20], []]}
    output: [null, null, null, null, null, null, null, null, null, null, 20]
  - name: "dense-10-52"
    input: {calls: ["MinStack", "push", "getMin", "push", "top", "top", "getMin", "getMin"], args: [[], [0], [], [-1], [], [], [], []]}
    output: [null, null, 0, null, -1, -1, -1, -1]
  - name: "dense-10-53"
    input: {calls: ["MinStack", "push", "push", "top", "getMin", "getMin", "getMin", "getMin", "top"], args: [[], [5], [6], [], [], [], [], [], []]}
    output: [null, null, null, 6, 5, 5, 5, 5, 6]
  - name: "dense-10-54"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "getMin", "pop", "push", "pop", "push", "top"], args: [[], [10], [], [], [-2], [], [], [-1], [], [-1], []]}
    output: [null, null, 10, null, null, -2, null, null, null, null, -1]
  - name: "dense-10-55"
    input: {calls: ["MinStack", "push", "top", "top", "getMin", "top", "top", "push", "push", "top", "top"], args: [[], [22], [], [], [], [], [], [7], [-3], [], []]}
    output: [null, null, 22, 22, 22, 22, 22, null, null, -3, -3]
  - name: "dense-10-56"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "pop", "push"], args: [[], [1], [], [], [3], [], [3]]}
    output: [null, null, 1, null, null, null, null]
  - name: "dense-10-57"
    input: {calls: ["MinStack", "push", "getMin", "push", "push"], args: [[], [-1], [], [1], [-2]]}
    output: [null, null, -1, null, null]
  - name: "dense-10-58"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "getMin", "top"], args: [[], [-1], [], [-2], [], [], []]}
    output: [null, null, null, null, -2, -2, -2]
  - name: "dense-10-59"
    input: {calls: ["MinStack", "push", "top", "getMin", "push", "push", "pop", "pop"], args: [[], [-19], [], [], [-38], [-38], [], []]}
    output: [null, null, -19, -19, null, null, null, null]
  - name: "dense-10-60"
    input: {calls: ["MinStack", "push", "push", "pop", "pop", "push", "getMin", "getMin", "pop"], args: [[], [-1], [1], [], [], [-1], [], [], []]}
    output: [null, null, null, null, null, null, -1, -1, null]
  - name: "edges-10-1"
    input: {calls: ["MinStack", "push", "top", "push", "pop", "getMin", "getMin", "getMin", "push", "push", "pop"], args: [[], [-3084792], [], [-1236494754], [], [], [], [], [2147483647], [-1236494753], []]}
    output: [null, null, -3084792, null, null, -3084792, -3084792, -3084792, null, null, null]
  - name: "edges-10-2"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "pop", "push"], args: [[], [2147483647], [], [618796], [], [], [2147483647]]}
    output: [null, null, null, null, 618796, null, null]
  - name: "edges-10-3"
    input: {calls: ["MinStack", "push", "top", "push", "getMin", "push", "pop", "pop", "push", "getMin"], args: [[], [-3953], [], [0], [], [407], [], [], [57], []]}
    output: [null, null, -3953, null, -3953, null, null, null, null, -3953]
  - name: "edges-10-4"
    input: {calls: ["MinStack", "push", "push", "top", "pop", "top", "getMin", "pop"], args: [[], [99], [99], [], [], [], [], []]}
    output: [null, null, null, 99, null, 99, 99, null]
  - name: "edges-10-5"
    input: {calls: ["MinStack", "push", "top", "getMin", "pop", "push"], args: [[], [1], [], [], [], [3]]}
    output: [null, null, 1, 1, null, null]
  - name: "edges-10-6"
    input: {calls: ["MinStack", "push", "getMin"], args: [[], [14756557], []]}
    output: [null, null, 14756557]
  - name: "edges-10-7"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "pop", "push", "getMin", "top", "pop", "push"], args: [[], [2147483647], [], [], [], [-2147483647], [], [], [], [-2147483647]]}
    output: [null, null, 2147483647, 2147483647, null, null, -2147483647, -2147483647, null, null]
  - name: "edges-10-8"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "push", "top", "top"], args: [[], [902115340], [], [902115339], [], [18296720], [], []]}
    output: [null, null, null, null, 902115339, null, 18296720, 18296720]
  - name: "edges-10-9"
    input: {calls: ["MinStack", "push", "getMin", "pop"], args: [[], [-1053376045], [], []]}
    output: [null, null, -1053376045, null]
  - name: "edges-10-10"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "top"], args: [[], [-2147483647], [], [-1233], [], [999], []]}
    output: [null, null, null, null, null, null, 999]
  - name: "edges-10-11"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "getMin", "pop", "push", "pop"], args: [[], [-2], [], [-2], [], [-3], [], [], [-1612168], []]}
    output: [null, null, null, null, null, null, -3, null, null, null]
  - name: "edges-10-12"
    input: {calls: ["MinStack", "push", "push", "getMin", "pop"], args: [[], [32767], [65534], [], []]}
    output: [null, null, null, 32767, null]
  - name: "edges-10-13"
    input: {calls: ["MinStack", "push", "push", "push", "top"], args: [[], [-1], [-1], [-2147483648], []]}
    output: [null, null, null, null, -2147483648]
  - name: "edges-10-14"
    input: {calls: ["MinStack", "push", "push", "pop"], args: [[], [-10], [2], []]}
    output: [null, null, null, null]
  - name: "edges-10-15"
    input: {calls: ["MinStack", "push", "getMin", "top", "getMin", "top", "getMin"], args: [[], [-2147483647], [], [], [], [], []]}
    output: [null, null, -2147483647, -2147483647, -2147483647, -2147483647, -2147483647]
  - name: "edges-10-16"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "getMin", "pop"], args: [[], [-2], [], [], [], []]}
    output: [null, null, -2, -2, -2, null]
  - name: "edges-10-17"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "top", "getMin", "getMin", "getMin"], args: [[], [-2], [], [-2], [], [-1639816], [], [], [], []]}
    output: [null, null, null, null, null, null, -1639816, -1639816, -1639816, -1639816]
  - name: "edges-10-18"
    input: {calls: ["MinStack", "push", "getMin", "push", "pop", "top", "push", "getMin", "push", "top"], args: [[], [-2147483647], [], [-2147483647], [], [], [7657272], [], [-2147483648], []]}
    output: [null, null, -2147483647, null, null, -2147483647, null, -2147483647, null, -2147483648]
  - name: "edges-10-19"
    input: {calls: ["MinStack", "push", "getMin", "top", "pop", "push", "push", "getMin", "getMin", "top"], args: [[], [9], [], [], [], [10], [9], [], [], []]}
    output: [null, null, 9, 9, null, null, null, 9, 9, 9]
  - name: "edges-10-20"
    input: {calls: ["MinStack", "push", "getMin"], args: [[], [1], []]}
    output: [null, null, 1]
  - name: "edges-10-21"
    input: {calls: ["MinStack", "push", "top", "top", "top", "getMin", "pop"], args: [[], [-905182], [], [], [], [], []]}
    output: [null, null, -905182, -905182, -905182, -905182, null]
  - name: "edges-10-22"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "pop", "getMin", "top", "push", "push", "push"], args: [[], [39054], [], [16777216], [100000], [], [], [], [39054], [1685], [100000]]}
    output: [null, null, null, null, null, null, 16777216, 16777216, null, null, null]
  - name: "edges-10-23"
    input: {calls: ["MinStack", "push", "top", "getMin", "top", "getMin", "getMin", "top", "top", "getMin", "pop"], args: [[], [1], [], [], [], [], [], [], [], [], []]}
    output: [null, null, 1, 1, 1, 1, 1, 1, 1, 1, null]
  - name: "edges-10-24"
    input: {calls: ["MinStack", "push", "push", "getMin", "top", "top", "push"], args: [[], [0], [0], [], [], [], [-89]]}
    output: [null, null, null, 0, 0, 0, null]
  - name: "edges-10-25"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "pop", "push", "getMin", "pop"], args: [[], [1000], [], [], [], [1000], [], []]}
    output: [null, null, 1000, 1000, null, null, 1000, null]
  - name: "edges-10-26"
    input: {calls: ["MinStack", "push", "getMin", "top", "top", "getMin"], args: [[], [-4024482], [], [], [], []]}
    output: [null, null, -4024482, -4024482, -4024482, -4024482]
  - name: "edges-10-27"
    input: {calls: ["MinStack", "push", "push", "push", "getMin", "getMin", "pop"], args: [[], [-32117], [-64234], [10], [], [], []]}
    output: [null, null, null, null, -64234, -64234, null]
  - name: "edges-10-28"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "getMin", "push"], args: [[], [2147483645], [], [0], [], [0], [], [2147483646]]}
    output: [null, null, null, null, null, null, 0, null]
  - name: "edges-10-29"
    input: {calls: ["MinStack", "push", "push", "getMin", "getMin", "top", "top"], args: [[], [2147483646], [2147483646], [], [], [], []]}
    output: [null, null, null, 2147483646, 2147483646, 2147483646, 2147483646]
  - name: "edges-10-30"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "getMin", "getMin", "push"], args: [[], [-1061109567], [], [], [-1061109567], [], [], [94]]}
    output: [null, null, -1061109567, null, null, -1061109567, -1061109567, null]
  - name: "edges-10-31"
    input: {calls: ["MinStack", "push", "push", "pop", "top", "pop", "push", "top"], args: [[], [1061109567], [2122219134], [], [], [], [1061109567], []]}
    output: [null, null, null, null, 1061109567, null, null, 1061109567]
  - name: "edges-10-32"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "top", "getMin", "getMin", "push"], args: [[], [1061109567], [], [1061109567], [], [], [], [], [1061109568]]}
    output: [null, null, null, null, 1061109567, 1061109567, 1061109567, 1061109567, null]
  - name: "edges-10-33"
    input: {calls: ["MinStack", "push", "push", "push", "getMin", "getMin", "top", "top", "top", "getMin"], args: [[], [7093], [7093], [7093], [], [], [], [], [], []]}
    output: [null, null, null, null, 7093, 7093, 7093, 7093, 7093, 7093]
  - name: "edges-10-34"
    input: {calls: ["MinStack", "push", "getMin", "push", "push", "push", "push", "getMin", "getMin", "getMin"], args: [[], [9999], [], [9999], [526076], [2147483647], [2147483647], [], [], []]}
    output: [null, null, 9999, null, null, null, null, 9999, 9999, 9999]
  - name: "edges-10-35"
    input: {calls: ["MinStack", "push", "push", "getMin", "pop", "getMin"], args: [[], [-32768], [-32768], [], [], []]}
    output: [null, null, null, -32768, null, -32768]
  - name: "edges-10-36"
    input: {calls: ["MinStack", "push", "top", "push", "pop", "getMin", "top", "top", "pop", "push", "getMin"], args: [[], [-1001], [], [-8], [], [], [], [], [], [-1001], []]}
    output: [null, null, -1001, null, null, -1001, -1001, -1001, null, null, -1001]
  - name: "edges-10-37"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "top", "top", "push", "top"], args: [[], [-1073741825], [], [], [-1073741826], [], [], [-1073741825], []]}
    output: [null, null, -1073741825, null, null, -1073741826, -1073741826, null, -1073741825]
  - name: "edges-10-38"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "getMin"], args: [[], [-2147483648], [], [-2147483648], [], []]}
    output: [null, null, null, null, -2147483648, -2147483648]
  - name: "edges-10-39"
    input: {calls: ["MinStack", "push", "top", "push", "push", "top", "top", "push"], args: [[], [2147483646], [], [-13439883], [-456776], [], [], [16777215]]}
    output: [null, null, 2147483646, null, null, -456776, -456776, null]
  - name: "edges-10-40"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "pop", "push", "getMin", "top", "push"], args: [[], [-13050], [], [-13050], [], [-13050], [], [-26100], [], [], [111]]}
    output: [null, null, null, null, null, null, null, null, -26100, -26100, null]
  - name: "edges-10-41"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "getMin", "getMin", "getMin", "getMin", "push", "getMin", "pop"], args: [[], [-1], [], [], [], [], [], [], [999], [], []]}
    output: [null, null, -1, -1, -1, -1, -1, -1, null, -1, null]
  - name: "edges-10-42"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "getMin", "top", "getMin", "push"], args: [[], [2147483647], [], [], [2147483647], [], [], [], [2147483646]]}
    output: [null, null, 2147483647, null, null, 2147483647, 2147483647, 2147483647, null]
  - name: "edges-10-43"
    input: {calls: ["MinStack", "push", "push", "getMin", "top", "pop", "top", "top", "getMin"], args: [[], [-474613528], [-474613528], [], [], [], [], [], []]}
    output: [null, null, null, -474613528, -474613528, null, -474613528, -474613528, -474613528]
  - name: "edges-10-44"
    input: {calls: ["MinStack", "push", "getMin", "getMin"], args: [[], [-2147483648], [], []]}
    output: [null, null, -2147483648, -2147483648]
  - name: "edges-10-45"
    input: {calls: ["MinStack", "push", "push", "top", "push", "top", "push"], args: [[], [20726], [9999], [], [9999], [], [-1326160]]}
    output: [null, null, null, 9999, null, 9999, null]
  - name: "edges-10-46"
    input: {calls: ["MinStack", "push", "top", "top", "top"], args: [[], [1073741824], [], [], []]}
    output: [null, null, 1073741824, 1073741824, 1073741824]
  - name: "edges-10-47"
    input: {calls: ["MinStack", "push", "push", "pop"], args: [[], [105], [104], []]}
    output: [null, null, null, null]
  - name: "edges-10-48"
    input: {calls: ["MinStack", "push", "getMin", "top", "top", "pop", "push", "push", "pop", "pop", "push"], args: [[], [-21384826], [], [], [], [], [87185854], [-21384826], [], [], [-1]]}
    output: [null, null, -21384826, -21384826, -21384826, null, null, null, null, null, null]
  - name: "edges-10-49"
    input: {calls: ["MinStack", "push", "push", "getMin", "top", "pop", "pop", "push", "push", "push", "getMin"], args: [[], [65536], [65536], [], [], [], [], [65536], [-32768], [-32768], []]}
    output: [null, null, null, 65536, 65536, null, null, null, null, null, -32768]
  - name: "edges-10-50"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "push", "pop", "getMin", "getMin", "top", "push"], args: [[], [2147483645], [], [], [2147483646], [2147483645], [], [], [], [], [1038]]}
    output: [null, null, 2147483645, null, null, null, null, 2147483646, 2147483646, 2147483646, null]
  - name: "generate-12-1"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "top", "getMin", "getMin", "pop"], args: [[], [1], [], [0], [], [0], [], [], [], []]}
    output: [null, null, null, null, null, null, 0, 0, 0, null]
  - name: "generate-12-2"
    input: {calls: ["MinStack", "push", "top", "push", "push", "top", "push", "pop", "top"], args: [[], [-1], [], [3], [-7], [], [-4], [], []]}
    output: [null, null, -1, null, null, -7, null, null, -7]
  - name: "generate-12-3"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "push", "getMin", "push"], args: [[], [1], [], [1], [], [0], [1], [], [1]]}
    output: [null, null, null, null, null, null, null, 0, null]
  - name: "generate-12-4"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "pop", "push", "top", "getMin", "top", "pop"], args: [[], [1], [], [1], [1], [], [1], [], [], [], []]}
    output: [null, null, null, null, null, null, null, 1, 1, 1, null]
  - name: "generate-12-5"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "push", "push", "push", "push", "getMin"], args: [[], [2147483647], [], [], [-2147483648], [-2147483648], [2147483647], [2147483647], [-2147483648], []]}
    output: [null, null, 2147483647, null, null, null, null, null, null, -2147483648]
  - name: "generate-12-6"
    input: {calls: ["MinStack", "push", "push", "pop", "top", "push", "top", "getMin", "push", "getMin", "getMin"], args: [[], [4], [-2], [], [], [-6], [], [], [-1], [], []]}
    output: [null, null, null, null, 4, null, -6, -6, null, -6, -6]
  - name: "generate-12-7"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "pop", "top"], args: [[], [1], [], [0], [-1], [], []]}
    output: [null, null, null, null, null, null, 0]
  - name: "generate-12-8"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "top", "push", "pop", "pop", "push", "pop", "push", "push", "push"], args: [[], [-1], [], [], [], [0], [], [], [-1], [], [0], [-1], [-1]]}
    output: [null, null, -1, -1, -1, null, null, null, null, null, null, null, null]
  - name: "generate-12-9"
    input: {calls: ["MinStack", "push", "getMin", "top", "push", "pop", "getMin", "push", "pop", "push", "top", "pop", "pop"], args: [[], [1001], [], [], [1001], [], [], [1000], [], [1000], [], [], []]}
    output: [null, null, 1001, 1001, null, null, 1001, null, null, null, 1000, null, null]
  - name: "generate-12-10"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "top", "top", "push", "push", "top"], args: [[], [1000], [], [1001], [], [1000], [], [], [1000], [1000], []]}
    output: [null, null, null, null, null, null, 1000, 1000, null, null, 1000]
  - name: "generate-12-11"
    input: {calls: ["MinStack", "push", "push", "push", "getMin", "getMin", "getMin", "getMin"], args: [[], [1000], [1000], [1000], [], [], [], []]}
    output: [null, null, null, null, 1000, 1000, 1000, 1000]
  - name: "generate-12-12"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "push", "getMin", "getMin", "pop"], args: [[], [0], [], [], [0], [], [], []]}
    output: [null, null, 0, 0, null, 0, 0, null]
  - name: "generate-12-13"
    input: {calls: ["MinStack", "push", "push", "pop", "getMin", "getMin", "push", "push", "push", "push", "push"], args: [[], [0], [0], [], [], [], [-1], [1], [1], [0], [1]]}
    output: [null, null, null, null, 0, 0, null, null, null, null, null]
  - name: "generate-12-14"
    input: {calls: ["MinStack", "push", "push", "push", "top", "getMin", "push", "push", "push"], args: [[], [1000], [1001], [1001], [], [], [1000], [1001], [1000]]}
    output: [null, null, null, null, 1001, 1000, null, null, null]
  - name: "generate-12-15"
    input: {calls: ["MinStack", "push", "push", "push", "push", "push", "pop", "getMin", "getMin", "getMin", "push", "pop", "top"], args: [[], [-9], [-2], [0], [-4], [-1], [], [], [], [], [4], [], []]}
    output: [null, null, null, null, null, null, null, -9, -9, -9, null, null, -4]
  - name: "generate-12-16"
    input: {calls: ["MinStack", "push", "top", "push", "getMin", "push", "pop"], args: [[], [1], [], [5], [], [-6], []]}
    output: [null, null, 1, null, 1, null, null]
  - name: "generate-12-17"
    input: {calls: ["MinStack", "push", "pop", "push", "top", "top", "push", "getMin", "getMin", "push", "getMin"], args: [[], [1000], [], [1000], [], [], [1000], [], [], [1000], []]}
    output: [null, null, null, null, 1000, 1000, null, 1000, 1000, null, 1000]
  - name: "generate-12-18"
    input: {calls: ["MinStack", "push", "push", "getMin", "push", "push", "push", "push", "push", "top"], args: [[], [2], [3], [], [1], [0], [9], [-9], [-9], []]}
    output: [null, null, null, 2, null, null, null, null, null, -9]
  - name: "generate-12-19"
    input: {calls: ["MinStack", "push", "push", "push", "getMin", "pop", "top", "pop", "push"], args: [[], [1], [0], [1], [], [], [], [], [1]]}
    output: [null, null, null, null, 0, null, 0, null, null]
  - name: "generate-12-20"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "pop", "push"], args: [[], [0], [], [-1], [], [], [-1]]}
    output: [null, null, null, null, -1, null, null]
  - name: "generate-12-21"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "pop", "push", "pop", "push", "push"], args: [[], [0], [], [], [0], [], [1], [], [0], [1]]}
    output: [null, null, 0, null, null, null, null, null, null, null]
  - name: "generate-12-22"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "top", "push", "push", "getMin", "pop", "push"], args: [[], [1], [], [0], [1], [], [0], [1], [], [], [0]]}
    output: [null, null, null, null, null, 1, null, null, 0, null, null]
  - name: "generate-12-23"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "pop", "push", "getMin", "push", "pop", "push"], args: [[], [-2147483648], [], [], [0], [], [2147483647], [], [-2147483648], [], [2147483647]]}
    output: [null, null, -2147483648, null, null, null, null, 2147483647, null, null, null]
  - name: "generate-12-24"
    input: {calls: ["MinStack", "push", "getMin", "getMin", "push", "getMin", "getMin", "push", "push", "getMin", "getMin", "push"], args: [[], [0], [], [], [0], [], [], [-1], [-1], [], [], [-1]]}
    output: [null, null, 0, 0, null, 0, 0, null, null, -1, -1, null]
  - name: "generate-12-25"
    input: {calls: ["MinStack", "push", "push", "push", "top", "getMin", "getMin", "push", "getMin", "push", "pop", "push", "pop"], args: [[], [-1], [0], [0], [], [], [], [-1], [], [1], [], [1], []]}
    output: [null, null, null, null, 0, -1, -1, null, -1, null, null, null, null]
  - name: "generate-12-26"
    input: {calls: ["MinStack", "push", "getMin", "push", "getMin", "top", "push", "push", "push", "pop"], args: [[], [-2147483648], [], [0], [], [], [-2147483648], [0], [-2147483648], []]}
    output: [null, null, -2147483648, null, -2147483648, 0, null, null, null, null]
  - name: "generate-12-27"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "top", "push", "push"], args: [[], [1001], [], [], [1000], [], [1001], [1001]]}
    output: [null, null, 1001, null, null, 1000, null, null]
  - name: "generate-12-28"
    input: {calls: ["MinStack", "push", "push", "top", "push", "pop", "push", "pop", "pop", "getMin", "pop", "push"], args: [[], [0], [0], [], [1], [], [1], [], [], [], [], [-1]]}
    output: [null, null, null, 0, null, null, null, null, null, 0, null, null]
  - name: "generate-12-29"
    input: {calls: ["MinStack", "push", "push", "getMin", "pop", "getMin", "getMin", "getMin", "pop", "push", "push", "pop", "pop"], args: [[], [2147483647], [2147483647], [], [], [], [], [], [], [-2147483648], [2147483647], [], []]}
    output: [null, null, null, 2147483647, null, 2147483647, 2147483647, 2147483647, null, null, null, null, null]
  - name: "generate-12-30"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "push", "getMin", "push", "pop", "push", "push", "getMin", "pop"], args: [[], [-2147483648], [], [-2147483648], [0], [0], [], [0], [], [2147483647], [2147483647], [], []]}
    output: [null, null, null, null, null, null, -2147483648, null, null, null, null, -2147483648, null]
  - name: "generate-12-31"
    input: {calls: ["MinStack", "push", "push", "push", "pop", "pop", "getMin", "top", "getMin", "push", "push"], args: [[], [-1], [-6], [-9], [], [], [], [], [], [-8], [4]]}
    output: [null, null, null, null, null, null, -1, -1, -1, null, null]
  - name: "generate-12-32"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "pop", "push", "pop", "push", "pop", "push"], args: [[], [1], [], [0], [], [], [1], [], [1], [], [1]]}
    output: [null, null, null, null, 0, null, null, null, null, null, null]
  - name: "generate-12-33"
    input: {calls: ["MinStack", "push", "push", "push", "top", "getMin", "pop", "getMin", "push"], args: [[], [-2147483648], [2147483647], [0], [], [], [], [], [0]]}
    output: [null, null, null, null, 0, -2147483648, null, -2147483648, null]
  - name: "generate-12-34"
    input: {calls: ["MinStack", "push", "push", "push", "pop", "push", "push", "top", "push", "pop", "getMin", "push", "getMin"], args: [[], [1001], [1001], [1001], [], [1000], [1001], [], [1001], [], [], [1000], []]}
    output: [null, null, null, null, null, null, null, 1001, null, null, 1000, null, 1000]
  - name: "generate-12-35"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "push", "push", "pop"], args: [[], [1], [], [0], [], [1], [0], [0], []]}
    output: [null, null, null, null, null, null, null, null, null]
  - name: "generate-12-36"
    input: {calls: ["MinStack", "push", "pop", "push", "getMin", "push", "pop", "getMin", "push", "push", "pop", "pop", "push"], args: [[], [-1], [], [1], [], [-1], [], [], [0], [-1], [], [], [1]]}
    output: [null, null, null, null, 1, null, null, 1, null, null, null, null, null]
  - name: "generate-12-37"
    input: {calls: ["MinStack", "push", "getMin", "top", "getMin", "pop", "push"], args: [[], [1], [], [], [], [], [1]]}
    output: [null, null, 1, 1, 1, null, null]
  - name: "generate-12-38"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "pop", "getMin", "pop", "push", "push", "push", "push"], args: [[], [1], [], [1], [1], [], [], [], [1], [1], [0], [1]]}
    output: [null, null, null, null, null, null, 1, null, null, null, null, null]
  - name: "generate-12-39"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "top", "getMin", "pop"], args: [[], [1001], [], [1001], [], [1001], [], [], []]}
    output: [null, null, null, null, null, null, 1001, 1001, null]
  - name: "generate-12-40"
    input: {calls: ["MinStack", "push", "push", "push", "push", "getMin", "getMin", "push", "push"], args: [[], [1], [-1], [0], [-1], [], [], [-1], [-1]]}
    output: [null, null, null, null, null, -1, -1, null, null]
  - name: "generate-12-41"
    input: {calls: ["MinStack", "push", "push", "top", "push", "getMin", "pop", "push", "getMin"], args: [[], [1000], [1000], [], [1001], [], [], [1000], []]}
    output: [null, null, null, 1000, null, 1000, null, null, 1000]
  - name: "generate-12-42"
    input: {calls: ["MinStack", "push", "pop", "push", "pop", "push", "getMin", "push"], args: [[], [0], [], [0], [], [1], [], [1]]}
    output: [null, null, null, null, null, null, 1, null]
  - name: "generate-12-43"
    input: {calls: ["MinStack", "push", "top", "getMin", "push", "top", "getMin", "push", "pop", "pop", "push", "pop"], args: [[], [-2147483648], [], [], [2147483647], [], [], [-2147483648], [], [], [2147483647], []]}
    output: [null, null, -2147483648, -2147483648, null, 2147483647, -2147483648, null, null, null, null, null]
  - name: "generate-12-44"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "getMin", "getMin", "pop", "push", "getMin", "push"], args: [[], [1], [], [], [0], [], [], [], [1], [], [0]]}
    output: [null, null, 1, null, null, 0, 0, null, null, 1, null]
  - name: "generate-12-45"
    input: {calls: ["MinStack", "push", "push", "push", "push", "push", "push", "getMin"], args: [[], [-2147483648], [-2147483648], [0], [0], [2147483647], [-2147483648], []]}
    output: [null, null, null, null, null, null, null, -2147483648]
  - name: "generate-12-46"
    input: {calls: ["MinStack", "push", "push", "getMin", "push", "push", "push", "getMin"], args: [[], [0], [0], [], [2147483647], [0], [2147483647], []]}
    output: [null, null, null, 0, null, null, null, 0]
  - name: "generate-12-47"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "push", "getMin", "top"], args: [[], [0], [], [], [0], [0], [], []]}
    output: [null, null, 0, null, null, null, 0, 0]
  - name: "generate-12-48"
    input: {calls: ["MinStack", "push", "top", "pop", "push", "getMin", "push", "push", "getMin", "push", "getMin", "getMin"], args: [[], [0], [], [], [1], [], [-1], [0], [], [1], [], []]}
    output: [null, null, 0, null, null, 1, null, null, -1, null, -1, -1]
  - name: "generate-12-49"
    input: {calls: ["MinStack", "push", "getMin", "top", "getMin", "pop", "push"], args: [[], [1000], [], [], [], [], [1000]]}
    output: [null, null, 1000, 1000, 1000, null, null]
  - name: "generate-12-50"
    input: {calls: ["MinStack", "push", "getMin", "push", "getMin", "push", "top", "push", "pop", "push", "push", "pop"], args: [[], [-6], [], [-6], [], [1], [], [-8], [], [-1], [-5], []]}
    output: [null, null, -6, null, -6, null, 1, null, null, null, null, null]
  - name: "generate-12-51"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "push", "top", "push", "pop", "push", "push"], args: [[], [0], [], [-2147483648], [-2147483648], [-2147483648], [], [0], [], [-2147483648], [-2147483648]]}
    output: [null, null, null, null, null, null, -2147483648, null, null, null, null]
  - name: "generate-12-52"
    input: {calls: ["MinStack", "push", "push", "push", "push", "pop", "push", "push", "getMin", "push", "push", "top"], args: [[], [2147483647], [2147483647], [2147483647], [2147483647], [], [-2147483648], [2147483647], [], [-2147483648], [2147483647], []]}
    output: [null, null, null, null, null, null, null, null, -2147483648, null, null, 2147483647]
  - name: "generate-12-53"
    input: {calls: ["MinStack", "push", "push", "push", "top", "push", "top", "pop", "pop", "getMin", "push", "getMin"], args: [[], [-2], [8], [7], [], [-9], [], [], [], [], [-5], []]}
    output: [null, null, null, null, 7, null, -9, null, null, -2, null, -5]
  - name: "generate-12-54"
    input: {calls: ["MinStack", "push", "pop", "push", "push", "push", "getMin", "push", "push", "getMin", "getMin", "push"], args: [[], [1001], [], [1001], [1000], [1000], [], [1001], [1000], [], [], [1000]]}
    output: [null, null, null, null, null, null, 1000, null, null, 1000, 1000, null]
  - name: "generate-12-55"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "push", "push", "pop", "top", "getMin", "push", "push", "push"], args: [[], [1000], [], [], [1001], [1000], [1001], [], [], [], [1000], [1001], [1001]]}
    output: [null, null, 1000, null, null, null, null, null, 1000, 1000, null, null, null]
  - name: "generate-12-56"
    input: {calls: ["MinStack", "push", "push", "getMin", "pop", "pop", "push", "push", "pop", "pop", "push", "getMin", "pop"], args: [[], [0], [-1], [], [], [], [0], [0], [], [], [0], [], []]}
    output: [null, null, null, -1, null, null, null, null, null, null, null, 0, null]
  - name: "generate-12-57"
    input: {calls: ["MinStack", "push", "getMin", "push", "push", "getMin", "push", "push", "pop", "top", "getMin"], args: [[], [1], [], [1], [1], [], [0], [0], [], [], []]}
    output: [null, null, 1, null, null, 1, null, null, null, 0, 0]
  - name: "generate-12-58"
    input: {calls: ["MinStack", "push", "getMin", "pop", "push", "push", "pop", "pop", "push", "getMin"], args: [[], [1001], [], [], [1001], [1000], [], [], [1000], []]}
    output: [null, null, 1001, null, null, null, null, null, null, 1000]
  - name: "generate-12-59"
    input: {calls: ["MinStack", "push", "push", "push", "push", "getMin", "pop"], args: [[], [0], [0], [0], [1], [], []]}
    output: [null, null, null, null, null, 0, null]
  - name: "generate-12-60"
    input: {calls: ["MinStack", "push", "getMin", "push", "push", "top", "push", "push", "getMin", "getMin", "pop", "pop", "getMin"], args: [[], [2147483647], [], [2147483647], [0], [], [0], [-2147483648], [], [], [], [], []]}
    output: [null, null, 2147483647, null, null, 0, null, null, -2147483648, -2147483648, null, null, 0]
