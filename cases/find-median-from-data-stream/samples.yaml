cases:
  - input: {calls: [MedianFinder, addNum, findMedian, addNum, findMedian, addNum, findMedian], args: [[], [9], [], [4], [], [20], []]}
    output: [null, null, 9.0, null, 6.5, null, 9.0]
    sample: true
    note: With 4 and 9, the median is their mean. Once 20 arrives, 9 is in the middle.
  - input: {calls: [MedianFinder, addNum, addNum, addNum, findMedian], args: [[], [5], [-8], [5], []]}
    output: [null, null, null, null, 5.0]
    sample: true
    note: In order, the numbers are -8, 5 and 5.
