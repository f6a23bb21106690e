cases:
  - name: smallest input
    input: {intervals: [[1, 1]], queries: [1]}
    output: [1]
  - name: both ends count
    input: {intervals: [[3, 6]], queries: [2, 3, 6, 7]}
    output: [-1, 4, 4, -1]
  - name: widest interval
    input: {intervals: [[1, 10000000]], queries: [10000000, 1]}
    output: [10000000, 10000000]
  - name: several expire at once
    input: {intervals: [[1, 2], [1, 3], [1, 4], [1, 9]], queries: [1, 8]}
    output: [2, 9]
  - name: start and end between queries
    input: {intervals: [[3, 4], [5, 6]], queries: [1, 9]}
    output: [-1, -1]
  - name: smallest ends last
    input: {intervals: [[1, 6], [5, 7]], queries: [5]}
    output: [3]
