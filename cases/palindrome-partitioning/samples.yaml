cases:
  - input: noon
    output: [["n", "o", "o", "n"], ["n", "oo", "n"], ["noon"]]
    sample: true
    note: Single letters always work, and the string may be left whole.
  - input: cat
    output: [["c", "a", "t"]]
    sample: true
    note: No longer piece is a palindrome.
