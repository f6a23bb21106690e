cases:
  - input: 2
    output: ["(())", "()()"]
    sample: true
    note: The second pair lies inside the first, or after it.
  - input: 4
    output: ["(((())))", "((()()))", "((())())", "((()))()", "(()(()))", "(()()())", "(()())()", "(())(())", "(())()()", "()((()))", "()(()())", "()(())()", "()()(())", "()()()()"]
    sample: true
    note: Four pairs can be arranged in 14 ways.
