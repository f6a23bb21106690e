cases:
  - name: the maximum leaves
    input: {nums: [8, 2, 5, 1, 0, 6], k: 3}
    output: [8, 5, 5, 6]
    sample: true
    note: The windows are [8, 2, 5], [2, 5, 1], [5, 1, 0] and [1, 0, 6].
  - name: all negative
    input: {nums: [-4, -7, -2], k: 2}
    output: [-4, -2]
    sample: true
    note: The windows are [-4, -7] and [-7, -2].
