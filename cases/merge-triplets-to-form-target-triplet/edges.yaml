cases:
  - name: already there
    input: {triplets: [[1, 1, 1]], target: [1, 1, 1]}
    output: true
  - name: too small
    input: {triplets: [[1, 1, 1]], target: [1, 1, 2]}
    output: false
  - name: three needed
    input: {triplets: [[1000, 1, 1], [1, 1000, 1], [1, 1, 1000]], target: [1000, 1000, 1000]}
    output: true
  - name: values in the wrong places
    input: {triplets: [[3, 1, 2]], target: [1, 2, 3]}
    output: false
  - name: one position matched three times
    input: {triplets: [[2, 1, 1], [2, 1, 1], [2, 1, 1]], target: [2, 2, 2]}
    output: false
  - name: too large in the last position
    input: {triplets: [[2, 2, 3], [1, 1, 2]], target: [2, 2, 2]}
    output: false
