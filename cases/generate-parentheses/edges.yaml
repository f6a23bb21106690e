cases:
  - name: one pair
    input: 1
    output: ["()"]
  - name: three pairs
    input: 3
    output: ["((()))", "(()())", "(())()", "()(())", "()()()"]
