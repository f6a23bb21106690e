cases:
  - {name: no flights, input: {n: 2, flights: [], src: 0, dst: 1, k: 1}, output: -1}
  - {name: wrong direction, input: {n: 2, flights: [[1, 0, 4]], src: 0, dst: 1, k: 1}, output: -1}
  - {name: direct with no stops, input: {n: 2, flights: [[1, 0, 10000]], src: 1, dst: 0, k: 0}, output: 10000}
  - {name: exactly k stops, input: {n: 4, flights: [[2, 3, 10000], [1, 2, 10000], [0, 1, 10000]], src: 0, dst: 3, k: 2}, output: 30000}
  - {name: stops to spare, input: {n: 3, flights: [[0, 1, 1], [1, 2, 9], [0, 2, 3]], src: 0, dst: 2, k: 2}, output: 3}
  - {name: cycle, input: {n: 4, flights: [[0, 1, 1], [1, 2, 1], [2, 0, 1]], src: 0, dst: 3, k: 3}, output: -1}
