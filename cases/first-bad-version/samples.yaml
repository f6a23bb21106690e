cases:
  - input: {n: 9, bad: 6}
    output: 6
    sample: true
    note: Version 5 tests good and version 6 tests bad, so the bug came in with 6.
  - input: {n: 4, bad: 1}
    output: 1
    sample: true
    note: Every version is bad.
