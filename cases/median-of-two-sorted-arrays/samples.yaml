cases:
  - input: {nums1: [2, 9, 11], nums2: [4, 20]}
    output: 9.0
    sample: true
    note: Together they are 2, 4, 9, 11, 20.
  - input: {nums1: [7], nums2: [1, 4, 10]}
    output: 5.5
    sample: true
    note: The two middle values are 4 and 7.
