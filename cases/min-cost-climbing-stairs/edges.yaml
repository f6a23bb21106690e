cases:
  - name: first of two is cheaper
    input: [3, 5]
    output: 3
  - name: second of two is cheaper
    input: [5, 3]
    output: 3
  - name: all free
    input: [0, 0, 0, 0]
    output: 0
  - name: cheap step leads to dear ones
    input: [0, 1, 2, 2]
    output: 2
  - name: last step skipped
    input: [1, 1, 1, 999]
    output: 2
  - name: highest costs
    input: [999, 999, 999, 999, 999]
    output: 1998
