# On each of these, a memo goes wrong if its key confuses two states of the recursion.
cases:
  - name: states that look alike 1
    input: {s: "*(******()***))*)))))))))***))**"}
    output: true
  - name: states that look alike 2
    input: {s: "(**(((((()*(*(*(*((*)(***)*)**(***"}
    output: true
