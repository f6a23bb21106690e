cases:
  - name: one car
    input: {target: 1, position: [0], speed: [1]}
    output: 1
  - name: equal speeds
    input: {target: 10, position: [2, 0, 1], speed: [3, 3, 3]}
    output: 3
  - name: times differ by a fraction
    input: {target: 10, position: [7, 3], speed: [3, 5]}
    output: 2
  - name: slow leader holds up all
    input: {target: 10, position: [5, 4, 0], speed: [1, 6, 5]}
    output: 1
  - name: faster but too far back
    input: {target: 100, position: [99, 0], speed: [1, 50]}
    output: 2
  - name: times differ by a trillionth
    input: {target: 999999, position: [1, 0], speed: [999999, 1000000]}
    output: 2
