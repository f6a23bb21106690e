cases:
  - name: two pools
    input: {height: [3, 0, 1, 5, 1, 2]}
    output: 6
    sample: true
    note: The first pool stands at level 3 and holds 3 + 2. The second stands at level 2 and holds 1.
  - name: a hill
    input: {height: [1, 4, 6, 2]}
    output: 0
    sample: true
    note: Everything runs off.
