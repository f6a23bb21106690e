cases:
  - name: one day
    input: [30]
    output: [0]
  - name: all equal
    input: [70, 70, 70]
    output: [0, 0, 0]
  - name: rising
    input: [30, 31, 100]
    output: [1, 1, 0]
  - name: falling
    input: [100, 99, 30]
    output: [0, 0, 0]
  - name: last day answers all
    input: [50, 40, 30, 100]
    output: [3, 2, 1, 0]
  - name: first warmer is not the closest in value
    input: [50, 90, 51]
    output: [1, 0, 0]
