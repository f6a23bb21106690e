cases:
  - name: one cell
    input: {m: 1, n: 1}
    output: 1
  - name: one row
    input: {m: 1, n: 100}
    output: 1
  - name: one column
    input: {m: 100, n: 1}
    output: 1
  - name: two columns
    input: {m: 100, n: 2}
    output: 100
  - name: largest square
    input: {m: 17, n: 17}
    output: 601080390
  - name: over a billion
    input: {m: 18, n: 17}
    output: 1166803110
