cases:
  - name: three zeros
    input: {nums: [0, 0, 0]}
    output: [[0, 0, 0]]
  - name: four zeros
    input: {nums: [0, 0, 0, 0]}
    output: [[0, 0, 0]]
  - name: two zeros
    input: {nums: [0, 1, 0]}
    output: []
  - name: all positive
    input: {nums: [1, 2, 3, 4]}
    output: []
  - name: all negative
    input: {nums: [-1, -2, -3, -4]}
    output: []
  - name: exactly one triple
    input: {nums: [2, -3, 1]}
    output: [[-3, 1, 2]]
  - name: equal larger pair
    input: {nums: [1, -2, 1]}
    output: [[-2, 1, 1]]
  - name: equal smaller pair
    input: {nums: [-1, 2, -1]}
    output: [[-1, -1, 2]]
  - name: repeated second and third
    input: {nums: [-7, 3, 3, 4, 4]}
    output: [[-7, 3, 4]]
  - name: several with one first number
    input: {nums: [-5, 0, 1, 2, 3, 4, 5]}
    output: [[-5, 0, 5], [-5, 1, 4], [-5, 2, 3]]
  - name: extremes
    input: {nums: [-100000, 100000, 0, 50000, 50000, -50000, -50000]}
    output: [[-100000, 0, 100000], [-100000, 50000, 50000], [-50000, -50000, 100000], [-50000, 0, 50000]]
  - name: sums just off zero
    input: {nums: [-7, 3, 5, -4, 0]}
    output: []
  - name: the partner is one step in
    input: {nums: [-5, 0, 2, 3]}
    output: [[-5, 2, 3]]
