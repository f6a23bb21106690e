cases:
  - name: one number
    input: ["42"]
    output: 42
  - name: one negative number
    input: ["-200"]
    output: -200
  - name: order of subtraction
    input: ["3", "8", "-"]
    output: -5
  - name: small negative quotient
    input: ["1", "-5", "/"]
    output: 0
  - name: two negatives divided
    input: ["-9", "-2", "/"]
    output: 4
  - name: fraction is dropped at once
    input: ["7", "2", "/", "2", "*"]
    output: 6
  - name: least 32-bit value
    input: ["-128", "128", "*", "128", "*", "128", "*", "8", "*"]
    output: -2147483648
