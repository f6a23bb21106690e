cases:
  - name: only node
    input: {head: [9], n: 1}
    output: []
  - name: first of two
    input: {head: [4, 7], n: 2}
    output: [7]
  - name: last of two
    input: {head: [4, 7], n: 1}
    output: [4]
  - name: just after the head
    input: {head: [5, 6, 7, 8], n: 3}
    output: [5, 7, 8]
  - name: the value also comes earlier
    input: {head: [3, 0, 3, 1], n: 2}
    output: [3, 0, 1]
