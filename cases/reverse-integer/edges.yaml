cases:
  - name: zero
    input: 0
    output: 0
  - name: one negative digit
    input: -4
    output: -4
  - name: power of ten
    input: 1000000000
    output: 1
  - name: greatest value
    input: 2147483647
    output: 0
  - name: least value
    input: -2147483648
    output: 0
  - name: largest result
    input: 1463847412
    output: 2147483641
  - name: smallest result
    input: -1463847412
    output: -2147483641
  - name: just too large
    input: 1563847412
    output: 0
