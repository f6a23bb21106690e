cases:
  - name: one station with just enough
    input: {gas: [3], cost: [3]}
    output: 0
  - name: one station with too little
    input: {gas: [2], cost: [3]}
    output: -1
  - name: nothing needed
    input: {gas: [0], cost: [0]}
    output: 0
  - name: last station
    input: {gas: [0, 0, 3], cost: [1, 1, 1]}
    output: 2
  - name: empty tank on the way
    input: {gas: [1, 0, 0], cost: [0, 0, 1]}
    output: 0
  - name: best station is not the start
    input: {gas: [5, 0, 3, 3, 0], cost: [0, 10, 0, 0, 1]}
    output: 2
