cases:
  - name: one node
    input: {root: [0]}
    output: true
  - name: equal left child
    input: {root: [1, 1]}
    output: false
  - name: equal right child
    input: {root: [1, null, 1]}
    output: false
  - name: left child too large
    input: {root: [1, 2]}
    output: false
  - name: right child too small
    input: {root: [2, null, 1]}
    output: false
  - name: small grandchild on the right
    input: {root: [5, 2, 8, null, null, 4]}
    output: false
  - name: grandchild equals the root
    input: {root: [5, 2, 8, null, null, 5]}
    output: false
  - name: fault three levels down
    input: {root: [10, 5, null, null, 7, null, 11]}
    output: false
  - name: zero as an upper limit
    input: {root: [0, -3, null, null, 1]}
    output: false
  - name: zero as a lower limit
    input: {root: [0, null, 3, -1]}
    output: false
  - name: lowest value alone
    input: {root: [-2147483648]}
    output: true
  - name: highest value alone
    input: {root: [2147483647]}
    output: true
  - name: both extremes
    input: {root: [0, -2147483648, 2147483647]}
    output: true
  - name: lowest value twice
    input: {root: [-2147483648, -2147483648]}
    output: false
  - name: highest value twice
    input: {root: [2147483647, null, 2147483647]}
    output: false
  - name: left of the lowest value
    input: {root: [-2147483648, 0]}
    output: false
  - name: right of the highest value
    input: {root: [2147483647, null, 0]}
    output: false
