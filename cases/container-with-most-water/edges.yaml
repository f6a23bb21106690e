cases:
  - name: two walls
    input: [5, 2]
    output: 2
  - name: no height
    input: [0, 0, 0]
    output: 0
  - name: only one wall has height
    input: [0, 9, 0]
    output: 0
  - name: tall neighbours win
    input: [1, 50, 50, 1]
    output: 50
  - name: width beats the tallest
    input: [4, 1, 9, 9, 1, 4]
    output: 20
  - name: rising
    input: [1, 2, 3, 4, 5]
    output: 6
  - name: tall walls hidden behind low ones
    input: [3, 1, 20, 20, 2, 2, 2]
    output: 20
