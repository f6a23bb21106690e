cases:
  - input: {nums: [7, -3, 5]}
    output: [[7, -3, 5], [7, 5, -3], [-3, 7, 5], [-3, 5, 7], [5, 7, -3], [5, -3, 7]]
    sample: true
    note: Three elements can come first, and each leaves two ways to finish.
  - input: {nums: [9]}
    output: [[9]]
    sample: true
    note: One element has one arrangement.
