cases:
  - input: {tasks: [P, Q, P, R, P], n: 2}
    output: 7
    sample: true
    note: One best schedule is P, Q, R, P, idle, idle, P.
  - input: {tasks: [K, K, L, M, L], n: 1}
    output: 5
    sample: true
    note: K, L, M, K, L needs no idle slot.
