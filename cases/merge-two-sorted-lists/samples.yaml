cases:
  - input: {list1: [2, 5, 9], list2: [-1, 5, 6, 12]}
    output: [-1, 2, 5, 5, 6, 9, 12]
    sample: true
    note: Both fives are kept.
  - input: {list1: [3, 8], list2: []}
    output: [3, 8]
    sample: true
    note: With one list empty, the other is the answer.
