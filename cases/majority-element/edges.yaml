cases:
  - name: one element
    input: [9]
    output: 9
  - name: majority is zero
    input: [1, 0, 0]
    output: 0
  - name: never adjacent
    input: [4, 1, 4, 2, 4]
    output: 4
  - name: rival comes first
    input: [1, 1, 2, 2, 2]
    output: 2
  - name: rival comes last
    input: [2, 2, 2, 1, 1]
    output: 2
  - name: extreme values
    input: [-1000000000, 1000000000, -1000000000]
    output: -1000000000
