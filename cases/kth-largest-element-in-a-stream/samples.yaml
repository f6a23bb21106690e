cases:
  - input: {calls: [KthLargest, add, add, add], args: [[2, [7, 1, 4]], [3], [9], [8]]}
    output: [null, 4, 7, 8]
    sample: true
    note: The two largest are 7 and 4, then 9 and 7, then 9 and 8.
  - input: {calls: [KthLargest, add, add], args: [[3, [6, 6]], [2], [6]]}
    output: [null, 2, 6]
    sample: true
    note: The three sixes fill the first three places.
