cases:
  - input: {times: [[1, 2, 9], [1, 3, 2], [3, 2, 4], [3, 4, 1]], n: 4, k: 1}
    output: 6
    sample: true
    note: Machine 2 is last. It hears through machine 3 at time 6, before the direct link delivers at 9.
  - input: {times: [[1, 2, 5], [3, 2, 5]], n: 3, k: 1}
    output: -1
    sample: true
    note: Links run one way, and none leads to machine 3.
