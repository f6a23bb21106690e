cases:
  - name: one even number
    input: [2]
    output: false
  - name: equal pair
    input: [100, 100]
    output: true
  - name: odd total
    input: [1, 2]
    output: false
  - name: number used twice
    input: [1, 3]
    output: false
  - name: greedy fails
    input: [3, 3, 2, 2, 2]
    output: true
  - name: one number exceeds half
    input: [1, 1, 100]
    output: false
