cases:
  - name: second place
    input: {nums: [10, 40, 20, 50, 30], k: 2}
    output: 40
    sample: true
    note: The order is 50, 40, 30, 20, 10.
  - name: equal values
    input: {nums: [7, 9, 1, 9, 4], k: 3}
    output: 7
    sample: true
    note: The two nines fill the first two places.
