cases:
  - name: one stone
    input: {n: 1}
    output: true
  - name: two stones
    input: {n: 2}
    output: true
  - name: smallest loss
    input: {n: 4}
    output: false
  - name: just past a loss
    input: {n: 5}
    output: true
  - name: even but winning
    input: {n: 6}
    output: true
  - name: three past a loss
    input: {n: 7}
    output: true
  - name: one hundred
    input: {n: 100}
    output: false
  - name: past 16 bits
    input: {n: 65536}
    output: false
  - name: past exact single precision
    input: {n: 16777217}
    output: true
  - name: largest loss
    input: {n: 2147483644}
    output: false
  - name: one past the largest loss
    input: {n: 2147483645}
    output: true
  - name: largest even
    input: {n: 2147483646}
    output: true
  - name: largest
    input: {n: 2147483647}
    output: true
