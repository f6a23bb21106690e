cases:
  - input: {n: 4, flights: [[3, 1, 20], [1, 2, 15], [2, 0, 30], [3, 2, 60], [3, 0, 140]], src: 3, dst: 0, k: 1}
    output: 90
    sample: true
    note: Stop in city 2. Going through both 1 and 2 costs only 65, but makes two stops.
  - input: {n: 3, flights: [[0, 2, 8], [2, 1, 5]], src: 0, dst: 1, k: 0}
    output: -1
    sample: true
    note: There is no direct flight.
