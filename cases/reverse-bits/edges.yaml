cases:
  - name: zero
    input: {n: 0}
    output: 0
  - name: lowest bit allowed
    input: {n: 2}
    output: 1073741824
  - name: highest bit allowed
    input: {n: 1073741824}
    output: 2
  - name: largest reads the same both ways
    input: {n: 2147483646}
    output: 2147483646
  - name: just below the middle
    input: {n: 32768}
    output: 65536
  - name: one whole byte
    input: {n: 65280}
    output: 16711680
