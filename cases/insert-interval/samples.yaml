cases:
  - input: {intervals: [[0, 2], [4, 6], [9, 11], [14, 15]], newInterval: [5, 9]}
    output: [[0, 2], [4, 11], [14, 15]]
    sample: true
    note: It overlaps [4, 6], and shares the point 9 with [9, 11].
  - input: {intervals: [[1, 2], [7, 8]], newInterval: [3, 6]}
    output: [[1, 2], [3, 6], [7, 8]]
    sample: true
    note: It shares no point with either neighbour.
