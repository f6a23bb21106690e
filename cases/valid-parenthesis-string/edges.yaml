cases:
  - name: lone star
    input: "*"
    output: true
  - name: lone opening
    input: "("
    output: false
  - name: lone closing
    input: ")"
    output: false
  - name: star opens
    input: "*)"
    output: true
  - name: star closes
    input: "(*"
    output: true
  - name: star too early
    input: "*("
    output: false
  - name: star too late
    input: ")*"
    output: false
  - name: bracket left open at the end
    input: "(()*())("
    output: false
  - name: too few stars
    input: "(((**"
    output: false
