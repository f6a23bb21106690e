cases:
  - name: the whole tree
    input: {root: [4, 1, 7], subRoot: [4, 1, 7]}
    output: true
  - name: second try succeeds
    input: {root: [5, 5], subRoot: [5]}
    output: true
  - name: larger than the tree
    input: {root: [5], subRoot: [5, 5]}
    output: false
  - name: one value ends another
    input: {root: [12], subRoot: [2]}
    output: false
  - name: only the sign differs
    input: {root: [1, -3], subRoot: [3]}
    output: false
  - name: child on the wrong side
    input: {root: [1, 2, null, 3], subRoot: [2, null, 3]}
    output: false
  - name: match with a gap in it
    input: {root: [4, 1, 9, null, null, 7], subRoot: [4, 1, 7]}
    output: false
