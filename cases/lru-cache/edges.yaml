cases:
  - name: only a miss
    input: {calls: ["LRUCache", "get"], args: [[1], [0]]}
    output: [null, -1]
  - name: only a put
    input: {calls: ["LRUCache", "put"], args: [[1], [1, 1]]}
    output: [null, null]
  - name: zero key and value
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "get"], args: [[2], [0, 0], [1, 1], [0], [2, 2], [0], [1]]}
    output: [null, null, null, 0, null, 0, -1]
  - name: room for one
    input: {calls: ["LRUCache", "put", "put", "get", "get"], args: [[1], [1, 10], [2, 20], [1], [2]]}
    output: [null, null, null, -1, 20]
  - name: exactly full
    input: {calls: ["LRUCache", "put", "put", "put", "get", "get", "get"], args: [[3], [1, 10], [2, 20], [3, 30], [1], [2], [3]]}
    output: [null, null, null, null, 10, 20, 30]
  - name: overwrite is a use
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "get"], args: [[2], [1, 10], [2, 20], [1, 11], [3, 30], [1], [2]]}
    output: [null, null, null, null, null, 11, -1]
  - name: same value is still a use
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "get"], args: [[2], [1, 10], [2, 20], [1, 10], [3, 30], [1], [2]]}
    output: [null, null, null, null, null, 10, -1]
  - name: overwrite evicts nothing
    input: {calls: ["LRUCache", "put", "put", "put", "get", "get"], args: [[2], [1, 10], [2, 20], [2, 21], [1], [2]]}
    output: [null, null, null, null, 10, 21]
  - name: miss takes no room
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get"], args: [[2], [1, 10], [2, 20], [9], [1], [2]]}
    output: [null, null, null, -1, 10, 20]
  - name: recent beats frequent
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put", "get", "get"], args: [[2], [1, 10], [1], [1], [2, 20], [3, 30], [1], [2]]}
    output: [null, null, 10, 10, null, null, -1, 20]
  - name: use from the middle
    input: {calls: ["LRUCache", "put", "put", "put", "get", "put", "put", "get", "get", "get"], args: [[3], [1, 10], [2, 20], [3, 30], [2], [4, 40], [5, 50], [1], [2], [3]]}
    output: [null, null, null, null, 20, null, null, -1, 20, -1]
  - name: evicted key returns
    input: {calls: ["LRUCache", "put", "put", "put", "get", "get"], args: [[1], [1, 10], [2, 20], [1, 11], [1], [2]]}
    output: [null, null, null, null, 11, -1]
  - name: extremes
    input: {calls: ["LRUCache", "put", "get", "get"], args: [[3000], [10000, 100000], [10000], [0]]}
    output: [null, null, 100000, -1]
