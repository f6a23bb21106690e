cases:
  - name: two zeros
    input: {a: "0", b: "0"}
    output: "0"
  - name: zero and a number
    input: {a: "0", b: "101"}
    output: "101"
  - name: two ones
    input: {a: "1", b: "1"}
    output: "10"
  - name: carry through the first
    input: {a: "1111", b: "1"}
    output: "10000"
  - name: carry through the second
    input: {a: "1", b: "1011"}
    output: "1100"
  - name: columns that total three
    input: {a: "111", b: "111"}
    output: "1110"
