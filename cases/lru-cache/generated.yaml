# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-12-1"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "put", "put", "put", "get", "get"], args: [[1], [0, 4], [1, 0], [2, 2], [2, 3], [0, 5], [2, 9], [0, 3], [2], [1]]}
    output: [null, null, null, null, null, null, null, null, -1, -1]
  - name: "generate-12-2"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "put", "get", "get", "put"], args: [[2], [0], [0, 8], [0], [1], [2, 3], [2], [0], [2, 8]]}
    output: [null, -1, null, 8, -1, null, 3, 8, null]
  - name: "generate-12-3"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "put", "put", "put"], args: [[1], [0, 5], [0, 6], [1], [0, 5], [2], [1, 8], [2, 7], [1, 1]]}
    output: [null, null, null, -1, null, -1, null, null, null]
  - name: "generate-12-4"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "put", "put", "get", "put", "get", "put"], args: [[1], [1], [0, 17883], [2], [1, 60015], [2, 54584], [2, 54124], [2], [1, 56465], [1], [2, 64813]]}
    output: [null, -1, null, -1, null, null, null, 54124, null, 56465, null]
  - name: "generate-12-5"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "put", "put", "get", "get"], args: [[2], [0, 4], [0], [1], [1], [0], [1, 7], [0, 9], [3], [0]]}
    output: [null, null, 4, -1, -1, 4, null, null, -1, 9]
  - name: "generate-12-6"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "get", "put", "put", "put", "get", "put"], args: [[1], [0, 3], [0], [1, 2], [1, 6], [0], [0, 0], [0, 4], [0, 5], [1], [1, 3]]}
    output: [null, null, 3, null, null, -1, null, null, null, -1, null]
  - name: "generate-12-7"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get", "get"], args: [[1], [0], [0, 0], [2, 4], [0, 4], [2], [0]]}
    output: [null, -1, null, null, null, -1, 4]
  - name: "generate-12-8"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "put", "put", "put", "get", "get", "get", "get", "put"], args: [[1], [9998, 91636], [9999], [9999, 27595], [9998, 70947], [9998, 8546], [10000, 82101], [9999, 13011], [9998], [9998], [9999], [9999], [9998, 26901]]}
    output: [null, null, -1, null, null, null, null, null, -1, -1, 13011, 13011, null]
  - name: "generate-12-9"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "get", "put", "put", "get", "put", "put", "get"], args: [[2], [10000], [10000, 3], [9998, 0], [9997], [10000, 5], [9998], [10000, 3], [9997, 6], [10000], [9999, 5], [9997, 4], [9997]]}
    output: [null, -1, null, null, -1, null, 0, null, null, 3, null, null, 4]
  - name: "generate-12-10"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get", "get", "put", "get", "put", "put"], args: [[2], [2], [1, 6], [0, 0], [1, 7], [1], [1], [2, 9], [1], [2, 6], [1, 8]]}
    output: [null, -1, null, null, null, 7, 7, null, 7, null, null]
  - name: "generate-12-11"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "get", "get"], args: [[2], [3, 3], [3, 6], [3, 3], [2, 8], [0], [0], [2]]}
    output: [null, null, null, null, null, -1, -1, 8]
  - name: "generate-12-12"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "get", "put", "put"], args: [[1], [9999], [9999, 98], [10000, 5308], [9999], [9999], [9999, 302], [10000, 91622]]}
    output: [null, -1, null, null, -1, -1, null, null]
  - name: "generate-12-13"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get", "get", "get", "get", "put", "get"], args: [[1], [0, 4], [1, 3], [0], [1], [1], [1], [1], [1], [1, 5], [0]]}
    output: [null, null, null, -1, 3, 3, 3, 3, 3, null, -1]
  - name: "generate-12-14"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get", "get", "put", "put"], args: [[2], [0, 8], [0, 1], [0], [2], [1], [3], [2, 7], [2, 0]]}
    output: [null, null, null, 1, -1, -1, -1, null, null]
  - name: "generate-12-15"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "put", "put", "get", "get", "put", "get", "get", "get"], args: [[2], [1], [1], [0], [0, 8], [3, 4], [1, 3], [2], [2], [0, 1], [0], [0], [1]]}
    output: [null, -1, -1, -1, null, null, null, -1, -1, null, 1, 1, 3]
  - name: "generate-12-16"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "get", "put"], args: [[2], [1, 1], [0], [0, 0], [2, 1], [0], [3, 6]]}
    output: [null, null, -1, null, null, 0, null]
  - name: "generate-12-17"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "put", "get", "put", "get", "put", "get"], args: [[2], [2, 6], [0, 6], [0], [1, 6], [0, 8], [0], [0, 7], [0], [1, 8], [1]]}
    output: [null, null, null, 6, null, null, 8, null, 7, null, 8]
  - name: "generate-12-18"
    input: {calls: ["LRUCache", "get", "get", "get", "get", "get", "put", "put", "put", "put"], args: [[2], [1], [1], [2], [0], [0], [2, 39829], [1, 19127], [2, 50023], [1, 63730]]}
    output: [null, -1, -1, -1, -1, -1, null, null, null, null]
  - name: "generate-12-19"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "get", "put", "put", "put"], args: [[1], [2, 5], [0], [0, 4], [1], [2], [0, 2], [0, 8], [0, 4]]}
    output: [null, null, -1, null, -1, -1, null, null, null]
  - name: "generate-12-20"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "get"], args: [[1], [1, 1], [1], [0], [0, 3], [1], [1]]}
    output: [null, null, 1, -1, null, -1, -1]
  - name: "generate-12-21"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "get", "get", "get", "get"], args: [[1], [9999, 4], [9999], [10000], [9999, 6], [9999], [10000], [9999], [9999], [9999]]}
    output: [null, null, 4, -1, null, 6, -1, 6, 6, 6]
  - name: "generate-12-22"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "put", "get", "get", "put", "put", "get"], args: [[1], [1], [1, 6], [0], [1], [0, 0], [1], [0], [0, 1], [0, 5], [1]]}
    output: [null, -1, null, -1, 6, null, -1, 0, null, null, -1]
  - name: "generate-12-23"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get", "put", "get", "get", "put", "put"], args: [[2], [10000], [10000], [9999, 6], [9999, 6], [9998], [9999, 3], [9999], [10000], [10000, 5], [10000, 3]]}
    output: [null, -1, -1, null, null, -1, null, 3, -1, null, null]
  - name: "generate-12-24"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "get", "put", "put", "get", "put", "put", "get"], args: [[1], [10000], [10000, 50987], [10000, 85149], [9999], [9999], [9999, 91574], [10000, 19024], [9999], [10000, 2556], [9999, 16558], [9999]]}
    output: [null, -1, null, null, -1, -1, null, null, -1, null, null, 16558]
  - name: "generate-12-25"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "put", "get", "get", "get", "put", "get", "get", "get"], args: [[1], [1, 7], [1, 0], [1, 0], [0], [1, 7], [1], [0], [1], [0, 8], [1], [1], [1]]}
    output: [null, null, null, null, -1, null, 7, -1, 7, null, -1, -1, -1]
  - name: "generate-40-1"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put", "get", "put", "get", "get", "get", "get", "get", "put", "put", "put", "get", "get", "get", "get", "get", "get", "put", "put", "get", "get"], args: [[1], [0, 24462], [2], [2], [2, 26791], [1, 414], [0], [0, 56860], [2], [1], [2], [2], [2], [1, 70707], [2, 45690], [1, 53446], [2], [2], [1], [1], [0], [2], [0, 32767], [2, 5580], [2], [2]]}
    output: [null, null, -1, -1, null, null, -1, null, -1, -1, -1, -1, -1, null, null, null, -1, -1, 53446, 53446, -1, -1, null, null, 5580, 5580]
  - name: "generate-40-2"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "get", "get", "get", "put", "put", "get", "get", "get", "put", "get", "get", "put", "get", "get", "put", "put"], args: [[1], [0, 5], [1], [1, 0], [0, 2], [1], [1], [1], [1, 2], [0, 7], [0], [0], [0], [0, 5], [0], [1], [1, 4], [1], [1], [1, 8], [1, 9]]}
    output: [null, null, -1, null, null, -1, -1, -1, null, null, 7, 7, 7, null, 5, -1, null, 4, 4, null, null]
  - name: "generate-40-3"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "put", "put", "get", "put", "get", "get", "get", "put", "put", "get", "put", "get", "get", "put", "get", "put", "get", "get", "put", "put", "put", "get", "get", "put", "get", "get", "get", "put", "put", "put", "put", "put"], args: [[4], [3], [3], [6], [1, 3], [1, 3], [0, 6], [5], [2, 5], [0], [6], [3], [5, 2], [5, 2], [2], [1, 0], [6], [6], [6, 6], [3], [6, 6], [5], [5], [4, 3], [0, 1], [6, 5], [4], [1], [1, 4], [5], [2], [4], [5, 5], [3, 6], [6, 4], [1, 4], [3, 3]]}
    output: [null, -1, -1, -1, null, null, null, -1, null, 6, -1, -1, null, null, 5, null, -1, -1, null, -1, null, 2, 2, null, null, null, 3, -1, null, -1, -1, 3, null, null, null, null, null]
  - name: "generate-40-4"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "put", "get", "get", "get", "put", "get", "get", "get", "put", "put", "put", "get", "put", "put", "put", "get", "put", "put", "put", "put", "put", "get", "get", "get", "put", "put", "get", "put", "put", "put", "get", "get"], args: [[3], [9998], [9999], [9999], [9999, 1], [10000, 1], [9999], [9998], [9998], [9997, 1], [9999], [9998], [10000], [9999, 6], [9999, 5], [9999, 5], [10000], [10000, 9], [9997, 8], [10000, 0], [9998], [9998, 5], [10000, 8], [9998, 5], [9998, 4], [9999, 3], [9999], [10000], [9997], [9998, 7], [9999, 4], [10000], [9998, 0], [9999, 1], [9997, 8], [10000], [9998]]}
    output: [null, -1, -1, -1, null, null, 1, -1, -1, null, 1, -1, 1, null, null, null, 1, null, null, null, -1, null, null, null, null, null, 3, 8, -1, null, null, 8, null, null, null, -1, 0]
  - name: "generate-40-5"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get", "put", "put", "put", "put", "get", "put", "get", "get", "put", "put", "put", "put", "put", "get", "get", "put", "put", "get", "put", "put", "put", "put", "get", "put", "put"], args: [[4], [4, 8], [0, 6], [4], [2], [1], [0, 0], [3, 2], [1, 6], [4, 5], [1], [1, 1], [4], [2], [4, 9], [2, 5], [3, 0], [4, 7], [1, 0], [4], [3], [3, 7], [0, 8], [4], [2, 5], [2, 9], [2, 6], [3, 9], [4], [2, 9], [0, 8]]}
    output: [null, null, null, 8, -1, -1, null, null, null, null, 6, null, 5, -1, null, null, null, null, null, 7, 0, null, null, 7, null, null, null, null, 7, null, null]
  - name: "generate-40-6"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get", "get", "get", "put", "put", "put", "put", "put", "get", "put", "put", "put", "put", "put", "put", "put", "get", "put", "get", "get", "put"], args: [[1], [0], [1], [0, 80202], [0, 71039], [2], [2], [0], [1, 40395], [2, 40951], [0, 78646], [2, 20000], [2, 38748], [2], [1, 73776], [0, 86100], [2, 31776], [0, 91879], [2, 21075], [0, 87475], [1, 78113], [0], [1, 73144], [1], [2], [2, 74597]]}
    output: [null, -1, -1, null, null, -1, -1, 71039, null, null, null, null, null, 38748, null, null, null, null, null, null, null, -1, null, 73144, -1, null]
  - name: "generate-40-7"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "get", "get", "get", "get", "put", "put", "get", "put", "get", "get", "put", "put", "put", "get", "get", "get", "get", "put"], args: [[2], [2], [1], [1], [0, 2], [0], [0], [2], [2], [0, 7], [1, 7], [0], [1, 6], [0], [1], [0, 9], [1, 0], [1, 2], [0], [2], [2], [1], [2, 1]]}
    output: [null, -1, -1, -1, null, 2, 2, -1, -1, null, null, 7, null, 7, 6, null, null, null, 9, -1, -1, 2, null]
  - name: "generate-40-8"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "get", "get", "put", "put", "put", "get", "put", "put", "put", "put", "put", "get", "put", "put", "get", "put"], args: [[2], [0], [1, 6], [2, 4], [2], [2, 1], [0], [2], [1, 6], [3, 3], [1, 5], [0], [1, 6], [1, 1], [1, 0], [3, 5], [0, 2], [1], [3, 0], [3, 9], [1], [0, 3]]}
    output: [null, -1, null, null, 4, null, -1, 1, null, null, null, -1, null, null, null, null, null, -1, null, null, -1, null]
  - name: "generate-40-9"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "get", "get", "put", "get", "get", "get", "put", "get", "get", "put", "put", "put", "put", "put", "get", "put", "put", "put", "put", "put", "put", "put", "put", "put", "get", "put", "put", "get", "get", "put", "put", "get", "get", "put"], args: [[1], [0, 9], [0], [1, 9], [0, 4], [1], [0], [1, 9], [0], [1], [1], [1, 1], [1], [0], [0, 8], [0, 0], [1, 0], [0, 1], [1, 8], [0], [0, 0], [0, 0], [1, 9], [0, 0], [0, 6], [0, 7], [0, 3], [0, 8], [1, 9], [1], [1, 0], [0, 7], [1], [0], [0, 7], [1, 8], [0], [1], [1, 7]]}
    output: [null, null, 9, null, null, -1, 4, null, -1, 9, 9, null, 1, -1, null, null, null, null, null, -1, null, null, null, null, null, null, null, null, null, 9, null, null, -1, 7, null, null, -1, 8, null]
  - name: "generate-40-10"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "put", "get", "get", "get", "get", "put", "get", "put", "get", "get", "get", "get", "put", "get", "get", "get", "put", "put", "get", "put", "put", "put", "put"], args: [[1], [9999], [10000, 39582], [9998], [9998], [9999, 78067], [9998], [10000], [9998], [9998], [9998, 85652], [9998], [9999, 39021], [9998], [9998], [9998], [9998], [10000, 51207], [9998], [10000], [10000], [10000, 40732], [10000, 87377], [9999], [9999, 9330], [9998, 87409], [9999, 79177], [9998, 82537]]}
    output: [null, -1, null, -1, -1, null, -1, -1, -1, -1, null, 85652, null, -1, -1, -1, -1, null, -1, 51207, 51207, null, null, -1, null, null, null, null]
  - name: "generate-40-11"
    generate: {with: generate, size: 40, seed: 40011, digest: c4f9dec9397b270aa1f66732679fde2a}
    output: "[null,null,null,null,null,null,-1,-1,null,null,1,null,2,-1,null,null,null,null,6,null,null,-1,null,null,null,9,null,null,null,null,null,-1,-1,0,-1,null,4,-1,null,2,2]\n"
  - name: "generate-40-12"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "get", "put", "get", "get", "get", "put", "get", "put", "put", "put", "get", "get", "put", "get", "put", "get", "put", "put", "get", "put", "get", "put", "put"], args: [[3], [1], [3], [2], [0, 5], [0], [2, 7], [3], [0], [0], [1, 4], [1], [3, 5], [1, 0], [3, 9], [2], [2], [1, 3], [0], [1, 5], [2], [3, 5], [1, 7], [0], [1, 6], [3], [1, 8], [0, 4]]}
    output: [null, -1, -1, -1, null, 5, null, -1, 5, 5, null, 4, null, null, null, -1, -1, null, 5, null, -1, null, null, 5, null, 5, null, null]
  - name: "generate-40-13"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get", "get", "get", "put", "get", "put", "get", "get", "put", "put", "put", "put", "put", "put", "put", "get"], args: [[2], [0, 8], [0, 0], [0], [1], [2], [3], [1], [0, 6], [2], [2, 1], [1], [3], [3, 6], [0, 1], [1, 1], [0, 1], [3, 3], [1, 8], [1, 5], [0]]}
    output: [null, null, null, 0, -1, -1, -1, -1, null, -1, null, -1, -1, null, null, null, null, null, null, null, -1]
  - name: "generate-40-14"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "get", "get", "put", "get", "get", "put", "get", "put", "put", "get", "get", "get", "put", "get", "put", "get", "put", "get", "put", "get", "put", "get", "get", "put", "put", "put", "put", "get", "put", "put", "get", "get"], args: [[3], [3], [1, 7], [1, 2], [3], [1, 8], [0], [3], [2, 8], [2], [2], [2, 2], [3], [3, 1], [2, 3], [2], [0], [2], [1, 7], [3], [2, 4], [0], [0, 0], [1], [2, 0], [1], [0, 6], [1], [1], [1, 5], [0, 0], [0, 2], [2, 2], [0], [3, 5], [3, 3], [0], [1]]}
    output: [null, -1, null, null, -1, null, -1, -1, null, 8, 8, null, -1, null, null, 3, -1, 3, null, 1, null, -1, null, -1, null, -1, null, -1, -1, null, null, null, null, 2, null, null, 2, -1]
  - name: "generate-40-15"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put", "put", "put", "put", "get", "get", "get", "put", "put", "put", "get", "put", "get", "get", "get", "put", "put", "get", "put", "put", "put", "put", "put", "put", "get", "put", "put", "get", "put"], args: [[2], [2], [1, 19684], [2, 25961], [1, 12620], [0, 8238], [1, 46974], [2, 4182], [0, 43710], [0], [2], [0], [0, 87755], [2, 5472], [0, 89048], [0], [2, 19022], [2], [0], [1], [2, 43585], [1, 70879], [0], [0, 76939], [0, 47698], [0, 79092], [1, 79387], [1, 11232], [1, 4747], [1], [0, 92609], [1, 61918], [2], [0, 22365]]}
    output: [null, -1, null, null, null, null, null, null, null, 43710, 4182, 43710, null, null, null, 89048, null, 19022, 89048, -1, null, null, -1, null, null, null, null, null, null, 4747, null, null, -1, null]
  - name: "generate-40-16"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "put", "put", "put", "get", "get", "get", "get", "get", "get", "get", "put", "get", "put", "get", "put", "get", "put", "put", "put", "get", "put", "put", "put", "get", "get", "get", "get", "get", "put", "put", "get"], args: [[3], [9996], [9996, 29136], [9997], [10000], [9998, 85094], [9996, 34507], [9998, 61443], [10000], [9999], [9998], [9999], [9999], [9997], [10000], [9996, 31536], [9997], [10000, 43327], [9999], [9999, 81162], [9996], [9998, 69043], [9997, 68224], [9999, 51297], [9997], [9996, 69576], [9998, 94302], [9999, 32064], [9999], [9998], [10000], [10000], [9997], [9996, 65298], [10000, 71676], [9998]]}
    output: [null, -1, null, -1, -1, null, null, null, -1, -1, 61443, -1, -1, -1, -1, null, -1, null, -1, null, 31536, null, null, null, 68224, null, null, null, 32064, 94302, -1, -1, -1, null, null, 94302]
  - name: "generate-40-17"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "get", "put", "put", "get", "put", "put", "get", "get", "get", "get", "put", "put", "get", "get", "get", "get", "put", "get", "put"], args: [[3], [2, 29165], [3], [3, 23435], [1, 16732], [2], [3, 76971], [3, 10285], [2], [1, 47616], [0, 61506], [3], [3], [3], [2], [2, 98189], [0, 46608], [2], [3], [0], [1], [2, 25236], [1], [2, 59730]]}
    output: [null, null, -1, null, null, 29165, null, null, 29165, null, null, -1, -1, -1, 29165, null, null, 98189, -1, 46608, 47616, null, 47616, null]
  - name: "generate-40-18"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get", "put", "get", "put", "get", "put", "get", "put", "get", "put", "put", "get", "put", "get", "put", "get", "get", "put", "get", "get"], args: [[1], [1], [1, 53689], [0], [1], [0], [0, 9705], [0], [0, 44332], [0], [1, 37258], [1], [0, 94238], [1], [1, 22183], [1, 90674], [1], [1, 31566], [1], [1, 663], [0], [0], [1, 15306], [0], [1]]}
    output: [null, -1, null, -1, 53689, -1, null, 9705, null, 44332, null, 37258, null, -1, null, null, 90674, null, 31566, null, -1, -1, null, -1, 15306]
  - name: "generate-40-19"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put", "get", "put", "put", "put", "put", "put", "put", "get", "get", "get", "put", "get", "put", "get", "put", "get", "get", "get", "put", "put", "put", "put", "put", "put", "put", "get", "put", "put", "get", "put", "get", "get", "put", "put", "put"], args: [[3], [4], [2, 15891], [1, 8877], [4, 67385], [4, 52098], [4], [4, 18786], [3, 79581], [2, 73866], [4, 16716], [2, 21717], [1, 42438], [1], [1], [3], [3, 76597], [2], [2, 35718], [2], [1, 21398], [4], [2], [3], [0, 44350], [4, 85587], [4, 62208], [4, 70559], [4, 73051], [0, 28214], [4, 53851], [1], [4, 28597], [3, 72445], [0], [1, 79336], [4], [3], [4, 74922], [3, 82465], [3, 84386]]}
    output: [null, -1, null, null, null, null, 52098, null, null, null, null, null, null, 42438, 42438, -1, null, 21717, null, 35718, null, -1, 35718, 76597, null, null, null, null, null, null, null, -1, null, null, 28214, null, -1, 72445, null, null, null]
  - name: "generate-40-20"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "put", "put", "put", "get", "get", "put", "get", "get", "put", "put", "put", "get", "put", "get", "get", "put", "get", "put"], args: [[2], [3, 3], [2, 7], [3], [3], [1, 9], [1, 2], [2, 7], [3], [2], [1, 4], [2], [3], [2, 9], [1, 2], [1, 9], [1], [0, 8], [0], [2], [2, 9], [3], [3, 4]]}
    output: [null, null, null, 3, 3, null, null, null, -1, 7, null, 7, -1, null, null, null, 9, null, 8, -1, null, -1, null]
  - name: "generate-2000-1"
    generate: {with: generate, size: 2000, seed: 2000001, digest: f717317332d19fc4f0a923a680cd4925}
    output_digest: "4e4998380b15944367c1df76f4d3f856"
  - name: "generate-2000-2"
    generate: {with: generate, size: 2000, seed: 2000002, digest: 602f34f2cbdbea3035b4f6d53c9a02b7}
    output_digest: "708aec1219fe904f9ef15925ae0f672a"
  - name: "generate-2000-3"
    generate: {with: generate, size: 2000, seed: 2000003, digest: 4faefa4153d288afb1db15c9911e257b}
    output_digest: "58cae26be6d6f930c67dc3c1f2515175"
  - name: "worst-200001-1"
    generate: {with: worst, size: 200001, seed: 200001001, digest: f92bbad4c95b9254586b4c353de37aef}
    output_digest: "6c4433c887331269564d928c13ab3654"
  - name: "mixed-40000-1"
    generate: {with: mixed, size: 40000, seed: 40000001, digest: 4d395b174c99a1dac6b88610e8317dae}
    output_digest: "c31ef0b68f4756d2e8f7d2830c237c2d"
