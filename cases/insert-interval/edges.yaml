cases:
  - name: empty list
    input: {intervals: [], newInterval: [2, 4]}
    output: [[2, 4]]
  - name: before all
    input: {intervals: [[3, 4]], newInterval: [0, 0]}
    output: [[0, 0], [3, 4]]
  - name: after all
    input: {intervals: [[3, 4]], newInterval: [6, 100000]}
    output: [[3, 4], [6, 100000]]
  - name: inside one
    input: {intervals: [[1, 9]], newInterval: [3, 4]}
    output: [[1, 9]]
  - name: covers all
    input: {intervals: [[2, 3], [5, 6]], newInterval: [0, 8]}
    output: [[0, 8]]
  - name: touches both sides
    input: {intervals: [[1, 2], [5, 6]], newInterval: [2, 5]}
    output: [[1, 6]]
  - name: same point
    input: {intervals: [[4, 4]], newInterval: [4, 4]}
    output: [[4, 4]]
