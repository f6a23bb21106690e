cases:
  - input: {points: [[0, 5], [3, -3], [6, 1]], k: 1}
    output: [[3, -3]]
    sample: true
    note: The squared distances are 25, 18 and 37.
  - input: {points: [[2, 1], [-4, 4], [-1, 2], [0, 7]], k: 2}
    output: [[2, 1], [-1, 2]]
    sample: true
    note: These two are equally near, and may come in either order.
