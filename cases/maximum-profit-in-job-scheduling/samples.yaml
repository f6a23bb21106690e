cases:
  - input: {startTime: [1, 2, 4, 6], endTime: [4, 7, 6, 9], profit: [5, 11, 3, 4]}
    output: 12
    sample: true
    note: The first, third and fourth jobs together beat the second.
  - input: {startTime: [3, 1, 5], endTime: [5, 8, 7], profit: [2, 9, 4]}
    output: 9
    sample: true
    note: The long job pays more than both short ones.
