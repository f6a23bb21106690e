cases:
  - name: a square
    input: {n: 9}
    output: true
    sample: true
    note: Alice takes all nine.
  - name: no good move
    input: {n: 5}
    output: false
    sample: true
    note: Alice leaves 4 or 1, and Bob takes all of either.
  - name: not the largest square
    input: {n: 8}
    output: true
    sample: true
    note: Taking 4 would lose. Alice takes 1, and every move from 7 loses for Bob.
