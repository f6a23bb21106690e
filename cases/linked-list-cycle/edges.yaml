cases:
  - name: empty
    input: {head: [], pos: -1}
    output: false
  - name: one node
    input: {head: [5], pos: -1}
    output: false
  - name: one node linked to itself
    input: {head: [5], pos: 0}
    output: true
  - name: two nodes
    input: {head: [1, 2], pos: -1}
    output: false
  - name: two nodes in a ring
    input: {head: [1, 2], pos: 0}
    output: true
  - name: three nodes
    input: {head: [1, 2, 3], pos: -1}
    output: false
  - name: last node linked to itself
    input: {head: [1, 2, 3], pos: 2}
    output: true
  - name: whole list is a ring
    input: {head: [1, 2, 3, 4, 5], pos: 0}
    output: true
  - name: equal values without a loop
    input: {head: [0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: equal values with a loop
    input: {head: [0, 0, 0, 0], pos: 1}
    output: true
  - name: extremes
    input: {head: [100000, -100000, 100000, -1], pos: -1}
    output: false
