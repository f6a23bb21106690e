cases:
  - name: shortest
    input: {nums: [1, 1]}
    output: 1
  - name: all the same
    input: {nums: [2, 2, 2, 2]}
    output: 2
  - name: greatest value at both ends
    input: {nums: [4, 1, 2, 3, 4]}
    output: 4
  - name: least value last
    input: {nums: [4, 3, 2, 1, 1]}
    output: 1
  - name: another loop that the walk never enters
    input: {nums: [3, 2, 1, 4, 3]}
    output: 3
  - name: three copies
    input: {nums: [3, 3, 1, 5, 3, 2]}
    output: 3
