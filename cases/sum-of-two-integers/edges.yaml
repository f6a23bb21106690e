cases:
  - name: two zeros
    input: {a: 0, b: 0}
    output: 0
  - name: negative and zero
    input: {a: -7, b: 0}
    output: -7
  - name: carry through every bit
    input: {a: -1, b: 1}
    output: 0
  - name: long carry
    input: {a: 511, b: 1}
    output: 512
  - name: positive wins
    input: {a: 12, b: -5}
    output: 7
  - name: both least
    input: {a: -1000, b: -1000}
    output: -2000
  - name: both greatest
    input: {a: 1000, b: 1000}
    output: 2000
