cases:
  - name: one interval
    input: {intervals: [[2, 8]]}
    output: [[2, 8]]
  - name: one point
    input: {intervals: [[0, 0]]}
    output: [[0, 0]]
  - name: nested
    input: {intervals: [[1, 10], [2, 3], [4, 5]]}
    output: [[1, 10]]
  - name: the last covers all
    input: {intervals: [[3, 4], [8, 9], [6, 6], [1, 10]]}
    output: [[1, 10]]
  - name: same start
    input: {intervals: [[1, 6], [1, 2]]}
    output: [[1, 6]]
  - name: same end
    input: {intervals: [[3, 6], [1, 6]]}
    output: [[1, 6]]
  - name: identical
    input: {intervals: [[4, 5], [4, 5]]}
    output: [[4, 5]]
  - name: a point on an end
    input: {intervals: [[1, 4], [4, 4], [1, 1]]}
    output: [[1, 4]]
  - name: a point beside an interval
    input: {intervals: [[1, 4], [0, 0], [5, 5]]}
    output: [[0, 0], [1, 4], [5, 5]]
  - name: a bridge comes last
    input: {intervals: [[1, 2], [5, 6], [2, 5]]}
    output: [[1, 6]]
  - name: order as numbers and not as text
    input: {intervals: [[10, 11], [9, 9], [100, 101], [2, 3]]}
    output: [[2, 3], [9, 9], [10, 11], [100, 101]]
  - name: extremes
    input: {intervals: [[10000, 10000], [0, 0]]}
    output: [[0, 0], [10000, 10000]]
  - name: the whole line
    input: {intervals: [[0, 10000], [10000, 10000]]}
    output: [[0, 10000]]
  - name: a merge in the second group
    input: {intervals: [[0, 1], [4, 9], [5, 6], [8, 12]]}
    output: [[0, 1], [4, 12]]
  - name: an inner interval ends the second group
    input: {intervals: [[0, 1], [4, 9], [5, 6]]}
    output: [[0, 1], [4, 9]]
