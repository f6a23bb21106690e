cases:
  - {name: only zero, input: {calls: [MedianFinder, addNum, findMedian], args: [[], [0], []]}, output: [null, null, 0.0]}
  - {name: negative half, input: {calls: [MedianFinder, addNum, addNum, findMedian], args: [[], [-1], [0], []]}, output: [null, null, null, -0.5]}
  - {name: extremes cancel, input: {calls: [MedianFinder, addNum, addNum, findMedian], args: [[], [100000], [-100000], []]}, output: [null, null, null, 0.0]}
  - {name: asked twice, input: {calls: [MedianFinder, addNum, addNum, findMedian, findMedian], args: [[], [2], [10], [], []]}, output: [null, null, null, 6.0, 6.0]}
  - {name: rising, input: {calls: [MedianFinder, addNum, addNum, addNum, findMedian], args: [[], [9], [10], [100], []]}, output: [null, null, null, null, 10.0]}
