cases:
  - name: already one
    input: 1
    output: true
  - name: happy single digit
    input: 7
    output: true
  - name: passes through seven
    input: 1112
    output: true
  - name: on the cycle
    input: 4
    output: false
  - name: leads into the cycle
    input: 3
    output: false
  - name: power of ten
    input: 1000000000
    output: true
  - name: largest
    input: 2147483647
    output: false
