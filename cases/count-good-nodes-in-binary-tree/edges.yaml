cases:
  - name: lone least value
    input: {root: [-10000]}
    output: 1
  - name: all equal
    input: {root: [0, 0, 0, 0]}
    output: 4
  - name: root is the greatest
    input: {root: [9, 1, 2, 3, null, null, 4]}
    output: 1
  - name: great value in another branch
    input: {root: [1, 10000, 2, null, null, 3]}
    output: 4
  - name: good beneath bad
    input: {root: [4, 1, null, null, 2, 4]}
    output: 2
