cases:
  - name: one job
    input: {startTime: [1], endTime: [1000000000], profit: [10000]}
    output: 10000
  - name: back to back
    input: {startTime: [2, 1], endTime: [3, 2], profit: [4, 5]}
    output: 9
  - name: same times
    input: {startTime: [1, 1, 1], endTime: [2, 2, 2], profit: [3, 8, 5]}
    output: 8
  - name: last job is skipped
    input: {startTime: [1, 2], endTime: [3, 4], profit: [9, 1]}
    output: 9
  - name: tied ends before a start
    input: {startTime: [1, 2, 3, 4], endTime: [4, 4, 4, 5], profit: [1, 2, 7, 1]}
    output: 8
  - name: latest fitting job is not the best
    input: {startTime: [1, 2, 5], endTime: [3, 4, 6], profit: [9, 1, 2]}
    output: 11
