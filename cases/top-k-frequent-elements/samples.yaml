cases:
  - input: {nums: [7, 4, 9, 4, 7, 4, 2], k: 2}
    output: [4, 7]
    sample: true
    note: 4 occurs three times and 7 twice. The others occur once.
  - input: {nums: [5, -3, -3], k: 1}
    output: [-3]
    sample: true
    note: The count matters, not the size of the value.
