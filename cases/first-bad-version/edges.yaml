cases:
  - name: first of two
    input: {n: 2, bad: 1}
    output: 1
  - name: second of two
    input: {n: 2, bad: 2}
    output: 2
  - name: answer is the first middle
    input: {n: 7, bad: 4}
    output: 4
  - name: too many to test in turn
    input: {n: 10000, bad: 5003}
    output: 5003
  - name: last of the most versions
    input: {n: 2147483647, bad: 2147483647}
    output: 2147483647
  - name: first of the most versions
    input: {n: 2147483647, bad: 1}
    output: 1
  - name: sum of the ends overflows
    input: {n: 2000000000, bad: 1500000001}
    output: 1500000001
