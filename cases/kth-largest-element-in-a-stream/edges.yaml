cases:
  - {name: starts empty, input: {calls: [KthLargest, add, add], args: [[1, []], [-5], [-7]]}, output: [null, -5, -5]}
  - {name: one short and a large value, input: {calls: [KthLargest, add], args: [[2, [1]], [9]]}, output: [null, 1]}
  - {name: all equal, input: {calls: [KthLargest, add, add], args: [[2, [3, 3, 3]], [3], [4]]}, output: [null, 3, 3]}
  - {name: many to trim, input: {calls: [KthLargest, add], args: [[1, [1, 2, 3, 4, 5]], [0]]}, output: [null, 5]}
  - {name: extremes, input: {calls: [KthLargest, add, add], args: [[2, [-10000]], [10000], [10000]]}, output: [null, -10000, 10000]}
