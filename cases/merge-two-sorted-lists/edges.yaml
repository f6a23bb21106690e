cases:
  - name: both empty
    input: {list1: [], list2: []}
    output: []
  - name: first empty
    input: {list1: [], list2: [0, 4]}
    output: [0, 4]
  - name: one each
    input: {list1: [1], list2: [2]}
    output: [1, 2]
  - name: one each, second smaller
    input: {list1: [2], list2: [1]}
    output: [1, 2]
  - name: one each, equal
    input: {list1: [0], list2: [0]}
    output: [0, 0]
  - name: first wholly before second
    input: {list1: [1, 2, 3], list2: [7, 8, 9]}
    output: [1, 2, 3, 7, 8, 9]
  - name: second wholly before first
    input: {list1: [7, 8, 9], list2: [1, 2, 3]}
    output: [1, 2, 3, 7, 8, 9]
  - name: one node inside a run
    input: {list1: [4], list2: [1, 2, 3, 5, 6]}
    output: [1, 2, 3, 4, 5, 6]
  - name: all equal
    input: {list1: [3, 3, 3], list2: [3, 3]}
    output: [3, 3, 3, 3, 3]
  - name: extremes
    input: {list1: [-100, 100], list2: [-100, 0, 100]}
    output: [-100, -100, 0, 100, 100]
