cases:
  - {name: target below every candidate, input: {candidates: [9, 3], target: 1}, output: []}
  - {name: candidate is the target, input: {candidates: [40], target: 40}, output: [[40]]}
  - {name: large candidate first, input: {candidates: [30, 3], target: 6}, output: [[3, 3]]}
  - {name: two orders, input: {candidates: [3, 4], target: 7}, output: [[3, 4]]}
  - {name: longest combination, input: {candidates: [2], target: 40}, output: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]]}
