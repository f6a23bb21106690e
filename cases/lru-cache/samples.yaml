cases:
  - input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "get"], args: [[2], [5, 50], [6, 60], [5], [7, 70], [6], [5]]}
    output: [null, null, null, 50, null, -1, 50]
    sample: true
    note: Reading key 5 leaves key 6 as the least recently used, so key 7 pushes it out.
  - input: {calls: ["LRUCache", "get", "put", "put", "get"], args: [[1], [3], [3, 8], [3, 9], [3]]}
    output: [null, -1, null, null, 9]
    sample: true
    note: The second put replaces the value and needs no more room.
