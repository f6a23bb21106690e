cases:
  - input: {target: 20, position: [5, 14, 0], speed: [5, 1, 2]}
    output: 2
    sample: true
    note: The car from 5 catches the one from 14, and they arrive at time 6. The car from 0 arrives at time 10.
  - input: {target: 9, position: [3, 6], speed: [2, 1]}
    output: 1
    sample: true
    note: They meet exactly at the target, at time 3.
