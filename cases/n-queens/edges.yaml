cases:
  - {name: one square, input: 1, output: [[Q]]}
  - {name: largest with no answer, input: 3, output: []}
  - {name: smallest with two answers, input: 4, output: [["..Q.", "Q...", "...Q", ".Q.."], [".Q..", "...Q", "Q...", "..Q."]]}
