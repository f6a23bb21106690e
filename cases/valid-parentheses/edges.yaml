cases:
  - name: one opener
    input: {s: "["}
    output: false
  - name: one closer
    input: {s: "}"}
    output: false
  - name: round pair
    input: {s: "()"}
    output: true
  - name: square pair
    input: {s: "[]"}
    output: true
  - name: curly pair
    input: {s: "{}"}
    output: true
  - name: backwards
    input: {s: ")("}
    output: false
  - name: two openers
    input: {s: "(("}
    output: false
  - name: two closers
    input: {s: "]]"}
    output: false
  - name: a closer too many
    input: {s: "()]"}
    output: false
  - name: two closers too many
    input: {s: "{}))"}
    output: false
  - name: round closed by square
    input: {s: "(]"}
    output: false
  - name: round closed by curly
    input: {s: "(}"}
    output: false
  - name: square closed by round
    input: {s: "[)"}
    output: false
  - name: square closed by curly
    input: {s: "[}"}
    output: false
  - name: curly closed by round
    input: {s: "{)"}
    output: false
  - name: curly closed by square
    input: {s: "{]"}
    output: false
  - name: a stray closer inside
    input: {s: "(]])"}
    output: false
  - name: a mirror image but not valid
    input: {s: "())(()"}
    output: false
