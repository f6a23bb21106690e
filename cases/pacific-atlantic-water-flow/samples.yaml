cases:
  - input: [[2, 3, 4], [3, 7, 2], [6, 1, 1]]
    output: [[0, 2], [1, 1], [2, 0]]
    sample: true
    note: Two corners touch both oceans, and the peak in the middle drains every way.
  - input: [[5, 5], [5, 1]]
    output: [[0, 0], [0, 1], [1, 0]]
    sample: true
    note: Water crosses level ground, but cannot climb out of the low corner.
