cases:
  - name: a plain pair
    input: {nums: [8, 1, 12, 5], target: 6}
    output: [1, 3]
    sample: true
    note: 1 + 5 = 6.
  - name: half of the target
    input: {nums: [5, 14, -4], target: 10}
    output: [1, 2]
    sample: true
    note: 14 + (-4) = 10. The 5 cannot be used twice.
  - name: equal values
    input: {nums: [7, 2, 7], target: 14}
    output: [0, 2]
    sample: true
    note: The two sevens are different elements.
