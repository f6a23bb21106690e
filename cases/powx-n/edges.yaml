cases:
  - name: exponent zero
    input: {x: 7.25, n: 0}
    output: 1.0
  - name: negative base and exponent zero
    input: {x: -3.0, n: 0}
    output: 1.0
  - name: exponent one
    input: {x: -99.99999, n: 1}
    output: -99.99999
  - name: exponent minus one
    input: {x: 8.0, n: -1}
    output: 0.125
  - name: base zero
    input: {x: 0.0, n: 5}
    output: 0.0
  - name: odd power of a negative
    input: {x: -3.0, n: 5}
    output: -243.0
  - name: largest answer
    input: {x: 10.0, n: 4}
    output: 10000.0
  - name: a small base inverted
    input: {x: 0.001, n: -1}
    output: 1000.0
  - name: largest square
    input: {x: 99.99, n: 2}
    output: 9998.0001
  - name: one to the lowest
    input: {x: 1.0, n: -2147483648}
    output: 1.0
  - name: minus one to the lowest
    input: {x: -1.0, n: -2147483648}
    output: 1.0
  - name: minus one to the highest
    input: {x: -1.0, n: 2147483647}
    output: -1.0
  - name: minus one to an odd negative
    input: {x: -1.0, n: -2147483647}
    output: -1.0
  - name: vanishes at the lowest
    input: {x: 2.0, n: -2147483648}
    output: 0.0
  - name: vanishes at the highest
    input: {x: 0.25, n: 2147483647}
    output: 0.0
  - name: zero to the highest
    input: {x: 0.0, n: 2147483647}
    output: 0.0
  - name: near one to the highest
    input: {x: 1.000000001, n: 2147483647}
    output: 8.563284388972392
  - name: near one to the lowest
    input: {x: 1.000000001, n: -2147483648}
    output: 0.1167776206901071
