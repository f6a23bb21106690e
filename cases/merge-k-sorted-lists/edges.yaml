cases:
  - name: no lists
    input: {lists: []}
    output: []
  - name: only empty lists
    input: {lists: [[], [], []]}
    output: []
  - name: one list
    input: {lists: [[-3, 0, 4]]}
    output: [-3, 0, 4]
  - name: empty lists at both ends
    input: {lists: [[], [2], [1], []]}
    output: [1, 2]
  - name: all values tie
    input: {lists: [[5, 5], [5], [5, 5]]}
    output: [5, 5, 5, 5, 5]
  - name: five lists in falling order
    input: {lists: [[10000], [10], [9], [-2], [-10000]]}
    output: [-10000, -2, 9, 10, 10000]
