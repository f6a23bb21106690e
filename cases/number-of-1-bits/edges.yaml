cases:
  - name: smallest
    input: {n: 1}
    output: 1
  - name: one full byte
    input: {n: 255}
    output: 8
  - name: just past sixteen bits
    input: {n: 65536}
    output: 1
  - name: only the highest bit
    input: {n: 1073741824}
    output: 1
  - name: every other bit
    input: {n: 1431655765}
    output: 16
  - name: all but the lowest bit
    input: {n: 2147483646}
    output: 30
