cases:
  - input: "14 - (3 + 5) + 2"
    output: 8
    sample: true
    note: The bracket is 8, and 14 - 8 + 2 is 8.
  - input: "-(6-(10 - 1))"
    output: 3
    sample: true
    note: The outer bracket is -3, and the minus negates it.
