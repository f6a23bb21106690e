cases:
  - name: one stone
    input: {n: 1}
    output: true
  - name: smallest loss
    input: {n: 2}
    output: false
  - name: three stones
    input: {n: 3}
    output: true
  - name: smallest square above one
    input: {n: 4}
    output: true
  - name: the period of five breaks
    input: {n: 25}
    output: true
  - name: and breaks again
    input: {n: 27}
    output: true
  - name: a loss outside the period
    input: {n: 34}
    output: false
  - name: three hundred
    input: {n: 300}
    output: true
  - name: largest square
    input: {n: 99856}
    output: true
  - name: one below the largest
    input: {n: 99999}
    output: true
  - name: largest
    input: {n: 100000}
    output: true
