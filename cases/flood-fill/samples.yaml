cases:
  - input: {image: [[4, 4, 7, 4], [7, 4, 4, 7]], sr: 0, sc: 1, color: 9}
    output: [[9, 9, 7, 4], [7, 9, 9, 7]]
    sample: true
    note: The 4 at the top right touches the painted area only at a corner.
  - input: {image: [[3, 3], [5, 3]], sr: 1, sc: 1, color: 3}
    output: [[3, 3], [5, 3]]
    sample: true
    note: The area already has that colour.
