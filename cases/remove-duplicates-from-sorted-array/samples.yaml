cases:
  - input: {nums: [-2, -2, 3, 5, 5, 5, 8]}
    output: [-2, 3, 5, 8]
    sample: true
    note: Return 4, with these values at the front of nums. The last three positions may hold anything.
  - input: {nums: [4, 6, 9]}
    output: [4, 6, 9]
    sample: true
    note: Nothing repeats, so return 3.
