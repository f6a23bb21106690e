cases:
  - input: {nums: [-8, -2, 4, 11, 15], target: 11}
    output: 3
    sample: true
    note: The element at index 3 is 11.
  - input: {nums: [1, 6, 10], target: 7}
    output: -1
    sample: true
    note: 7 would lie between 6 and 10.
