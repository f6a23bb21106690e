cases:
  - name: one day
    input: [5]
    output: 0
  - name: widest rise
    input: [0, 1000]
    output: 1000
  - name: flat
    input: [3, 3, 3]
    output: 0
  - name: cooldown blocks the second trade
    input: [1, 5, 1, 5]
    output: 4
  - name: one day of rest is enough
    input: [1, 5, 3, 1, 5]
    output: 8
  - name: hold through a dip
    input: [1, 4, 3, 9]
    output: 8
  - name: buy on the second day
    input: [8, 1, 6]
    output: 5
