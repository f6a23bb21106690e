cases:
  - name: one space
    input: " "
    output: true
  - name: only punctuation
    input: ".,!"
    output: true
  - name: codes 32 apart
    input: "0P"
    output: false
  - name: underscore
    input: "ab_a"
    output: true
  - name: two cases
    input: "zZ"
    output: true
  - name: marks at one end
    input: "a..."
    output: true
  - name: mismatch in the middle
    input: "abca"
    output: false
