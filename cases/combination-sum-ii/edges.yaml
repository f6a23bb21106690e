cases:
  - {name: smallest, input: {candidates: [1], target: 1}, output: [[1]]}
  - {name: too large, input: {candidates: [50, 31], target: 30}, output: []}
  - {name: needs everything, input: {candidates: [2, 1, 2], target: 5}, output: [[1, 2, 2]]}
  - {name: target occurs twice, input: {candidates: [7, 1, 7], target: 7}, output: [[7]]}
  - {name: large element first, input: {candidates: [40, 10, 2], target: 12}, output: [[2, 10]]}
