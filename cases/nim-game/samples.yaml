cases:
  - name: take them all
    input: {n: 3}
    output: true
    sample: true
    note: Take all three stones.
  - name: no good move
    input: {n: 8}
    output: false
    sample: true
    note: The opponent answers your move so that four stones remain, and then does it again.
  - name: one good move
    input: {n: 10}
    output: true
    sample: true
    note: Take two, and the opponent faces the losing heap of eight.
