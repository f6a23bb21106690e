cases:
  - name: after the drop
    input: {nums: [20, 30, 45, 60, 5, 10], target: 5}
    output: 4
    sample: true
    note: The 5 is at index 4, counting from 0.
  - name: missing
    input: {nums: [20, 30, 45, 60, 5, 10], target: 15}
    output: -1
    sample: true
    note: No element is 15.
