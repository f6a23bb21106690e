cases:
  - name: only a zero
    input: "0"
    output: 0
  - name: leading zero
    input: "012"
    output: 0
  - name: last letter
    input: "26"
    output: 2
  - name: just past the last letter
    input: "27"
    output: 1
  - name: nineteen
    input: "19"
    output: 2
  - name: twenty
    input: "20"
    output: 1
  - name: thirty
    input: "130"
    output: 0
  - name: two zeros
    input: "1001"
    output: 0
  - name: zero takes its neighbour
    input: "1110"
    output: 2
