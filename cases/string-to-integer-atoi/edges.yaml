cases:
  - name: empty
    input: ""
    output: 0
  - name: only spaces
    input: "   "
    output: 0
  - name: only a sign
    input: "-"
    output: 0
  - name: two signs
    input: "+-3"
    output: 0
  - name: space after the sign
    input: "- 3"
    output: 0
  - name: decimal point
    input: "6.9"
    output: 6
  - name: least value
    input: "-2147483648"
    output: -2147483648
  - name: just above the least
    input: "-2147483647"
    output: -2147483647
  - name: just above the greatest
    input: "2147483648"
    output: 2147483647
  - name: many leading zeros
    input: "000000000000000000000000017"
    output: 17
  - name: hexadecimal
    input: {s: "0x1A"}
    output: 0
  - name: binary
    input: {s: "0b11"}
    output: 0
  - name: the name of a number
    input: {s: "Infinity"}
    output: 0
