cases:
  - name: both zero
    input: {num1: "0", num2: "0"}
    output: "0"
  - name: first is zero
    input: {num1: "0", num2: "987"}
    output: "0"
  - name: second is zero
    input: {num1: "987", num2: "0"}
    output: "0"
  - name: ones
    input: {num1: "1", num2: "1"}
    output: "1"
  - name: trailing zeros
    input: {num1: "500", num2: "20"}
    output: "10000"
  - name: carries everywhere
    input: {num1: "999", num2: "999"}
    output: "998001"
  - name: just past 64 bits
    input: {num1: "4294967296", num2: "4294967296"}
    output: "18446744073709551616"
