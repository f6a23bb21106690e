cases:
  - name: both empty
    input: {p: [], q: []}
    output: true
  - name: first empty
    input: {p: [], q: [0]}
    output: false
  - name: second empty
    input: {p: [0], q: []}
    output: false
  - name: mirror images
    input: {p: [5, 7, 9], q: [5, 9, 7]}
    output: false
  - name: equal values in different shapes
    input: {p: [3, 3], q: [3, null, 3]}
    output: false
  - name: large values
    input: {p: [10000, -10000], q: [10000, -10000]}
    output: true
  - name: digits run together
    input: {p: [1, 23], q: [12, 3]}
    output: false
