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
  - name: "generate-8-1"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "get", "put", "get", "get"], args: [[1], [1], [1, 4], [0, 9], [0], [0], [1, 2], [0], [0]]}
    output: [null, -1, null, null, 9, 9, null, -1, -1]
  - name: "generate-8-2"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get"], args: [[1], [0, 46119], [0], [0], [1], [1]]}
    output: [null, null, 46119, 46119, -1, -1]
  - name: "generate-8-3"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "put", "put"], args: [[2], [0], [3], [3], [1, 9], [1, 0], [3, 4]]}
    output: [null, -1, -1, -1, null, null, null]
  - name: "generate-8-4"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "get"], args: [[1], [2, 50812], [1, 75916], [0, 1796], [2, 29068], [2], [2]]}
    output: [null, null, null, null, null, 29068, 29068]
  - name: "generate-8-5"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "put", "get"], args: [[1], [10000, 9], [10000], [9999], [10000], [9998, 8], [10000]]}
    output: [null, null, 9, -1, 9, null, -1]
  - name: "generate-8-6"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "put", "get", "get"], args: [[1], [1], [1], [2, 80691], [0], [1, 53119], [2], [0]]}
    output: [null, -1, -1, null, -1, null, -1, -1]
  - name: "generate-8-7"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "put", "put", "put", "put"], args: [[1], [10000, 16931], [10000, 85860], [10000], [10000], [10000, 30065], [10000, 6334], [10000, 1736], [9999, 92253]]}
    output: [null, null, null, 85860, 85860, null, null, null, null]
  - name: "generate-8-8"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get", "put"], args: [[2], [0], [3, 36608], [1, 91971], [0, 84990], [1], [1, 72190]]}
    output: [null, -1, null, null, null, 91971, null]
  - name: "generate-8-9"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "put"], args: [[1], [2, 2], [0, 2], [2], [1], [2, 5]]}
    output: [null, null, null, -1, -1, null]
  - name: "generate-8-10"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "get", "get"], args: [[1], [0, 4], [2], [1, 5], [2], [0], [2]]}
    output: [null, null, -1, null, -1, -1, -1]
  - name: "generate-8-11"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get", "get", "put"], args: [[1], [9999, 3], [10000, 2], [10000], [10000], [9999], [9999], [9999, 1]]}
    output: [null, null, null, 2, 2, -1, -1, null]
  - name: "generate-8-12"
    input: {calls: ["LRUCache", "put", "put", "put", "get"], args: [[1], [9999, 8], [9999, 6], [9998, 7], [10000]]}
    output: [null, null, null, null, -1]
  - name: "generate-8-13"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "put", "get"], args: [[2], [2], [1], [2, 3], [2, 7], [0, 5], [2]]}
    output: [null, -1, -1, null, null, null, 7]
  - name: "generate-8-14"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put", "get", "put"], args: [[2], [10000], [9998, 2], [9997, 6], [9998, 5], [10000, 8], [9999], [10000, 4]]}
    output: [null, -1, null, null, null, null, -1, null]
  - name: "generate-8-15"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get", "put", "get"], args: [[1], [1], [2], [1, 39632], [2, 54259], [1], [1, 86059], [0]]}
    output: [null, -1, -1, null, null, -1, null, -1]
  - name: "generate-8-16"
    input: {calls: ["LRUCache", "get", "get", "get", "get", "get"], args: [[2], [2], [0], [0], [2], [0]]}
    output: [null, -1, -1, -1, -1, -1]
  - name: "generate-8-17"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "get", "get", "get", "put"], args: [[2], [2], [0, 39570], [2], [2, 58864], [2], [2], [2], [0, 18086]]}
    output: [null, -1, null, -1, null, 58864, 58864, 58864, null]
  - name: "generate-8-18"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get", "put"], args: [[2], [0], [1, 6], [1, 3], [1, 1], [2], [1, 0]]}
    output: [null, -1, null, null, null, -1, null]
  - name: "generate-8-19"
    input: {calls: ["LRUCache", "put", "put", "get", "get"], args: [[1], [9999, 0], [10000, 5], [9999], [10000]]}
    output: [null, null, null, -1, 5]
  - name: "generate-8-20"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "get", "get", "get"], args: [[2], [3, 6], [1], [2], [1], [2], [2], [3], [1]]}
    output: [null, null, -1, -1, -1, -1, -1, 6, -1]
  - name: "generate-8-21"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "put", "put"], args: [[1], [10000], [9999, 22280], [9999], [10000, 72918], [10000, 96423], [10000, 78344]]}
    output: [null, -1, null, 22280, null, null, null]
  - name: "generate-8-22"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "put", "get"], args: [[1], [0, 51886], [1, 92172], [1, 91789], [1, 8021], [1], [0, 83828], [2]]}
    output: [null, null, null, null, null, 8021, null, -1]
  - name: "generate-8-23"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "get", "put", "put", "get"], args: [[2], [2, 4], [1], [2, 7], [1], [3], [0, 5], [1, 8], [0]]}
    output: [null, null, -1, null, -1, -1, null, null, 5]
  - name: "generate-8-24"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "put", "put"], args: [[1], [1, 7], [1], [1], [1], [1], [1, 1], [0, 4]]}
    output: [null, null, 7, 7, 7, 7, null, null]
  - name: "generate-8-25"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "get", "get", "put"], args: [[1], [1], [1, 0], [0], [2, 1], [0], [0], [2, 9]]}
    output: [null, -1, null, -1, null, -1, -1, null]
  - name: "generate-8-26"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "get"], args: [[1], [2, 8], [1, 2], [0], [1, 5], [2], [1]]}
    output: [null, null, null, -1, null, -1, 5]
  - name: "generate-8-27"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "put"], args: [[2], [9998, 25568], [9998, 85084], [9998, 75833], [9998], [10000, 80326]]}
    output: [null, null, null, null, 75833, null]
  - name: "generate-8-28"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "get", "get", "put"], args: [[1], [0], [1], [1], [0, 6], [1], [0], [1, 2]]}
    output: [null, -1, -1, -1, null, -1, 6, null]
  - name: "generate-8-29"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put", "put", "get", "get"], args: [[1], [1, 81935], [1], [2], [0, 57284], [0, 61053], [0, 8826], [0], [1]]}
    output: [null, null, 81935, -1, null, null, null, 8826, -1]
  - name: "generate-8-30"
    input: {calls: ["LRUCache", "put", "get", "put", "put"], args: [[2], [1, 7], [3], [0, 8], [0, 8]]}
    output: [null, null, -1, null, null]
  - name: "generate-8-31"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "get", "put"], args: [[1], [10000], [10000], [10000, 4], [10000], [10000], [9999, 8]]}
    output: [null, -1, -1, null, 4, 4, null]
  - name: "generate-8-32"
    input: {calls: ["LRUCache", "put", "get", "get", "put"], args: [[2], [0, 0], [3], [0], [1, 1]]}
    output: [null, null, -1, 0, null]
  - name: "generate-8-33"
    input: {calls: ["LRUCache", "get", "put", "put", "put"], args: [[2], [9997], [10000, 2], [9998, 6], [10000, 7]]}
    output: [null, -1, null, null, null]
  - name: "generate-8-34"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "put", "get"], args: [[1], [1, 4], [0, 9], [2, 1], [2, 0], [1, 5], [1]]}
    output: [null, null, null, null, null, null, 5]
  - name: "generate-8-35"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get", "put", "put", "put"], args: [[1], [1], [0, 68665], [1], [0], [1], [1, 91586], [0, 21053], [1, 93324]]}
    output: [null, -1, null, -1, 68665, -1, null, null, null]
  - name: "generate-8-36"
    input: {calls: ["LRUCache", "get", "put", "get", "get"], args: [[2], [1], [2, 6], [0], [2]]}
    output: [null, -1, null, -1, 6]
  - name: "generate-8-37"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get"], args: [[1], [10000, 89478], [10000, 18243], [10000], [10000], [10000]]}
    output: [null, null, null, 18243, 18243, 18243]
  - name: "generate-8-38"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "put"], args: [[1], [1], [1], [0], [1, 5], [1, 3]]}
    output: [null, -1, -1, -1, null, null]
  - name: "generate-8-39"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put"], args: [[2], [1, 57650], [2], [0], [0, 68441], [0, 63275]]}
    output: [null, null, -1, -1, null, null]
  - name: "generate-8-40"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "put", "put", "put"], args: [[1], [1], [1], [2, 94714], [1], [2, 49983], [1, 59052], [2, 55789]]}
    output: [null, -1, -1, null, -1, null, null, null]
  - name: "generate-8-41"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "put", "put", "put"], args: [[1], [9998], [9999, 33475], [10000, 56593], [10000], [9998, 39303], [9998, 35834], [10000, 2087], [10000, 32342]]}
    output: [null, -1, null, null, 56593, null, null, null, null]
  - name: "generate-8-42"
    input: {calls: ["LRUCache", "put", "get", "put", "get"], args: [[1], [1, 2327], [0], [1, 52200], [1]]}
    output: [null, null, -1, null, 52200]
  - name: "generate-8-43"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get"], args: [[1], [0], [1, 8], [1, 9], [0, 3], [0]]}
    output: [null, -1, null, null, null, 3]
  - name: "generate-8-44"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "put", "get"], args: [[2], [9999, 2], [9997, 3], [10000, 7], [10000, 6], [9998], [10000, 7], [9998]]}
    output: [null, null, null, null, null, -1, null, -1]
  - name: "generate-8-45"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "put", "put", "put"], args: [[1], [2, 2], [0, 7], [2], [1], [1, 5], [1, 5], [2, 5]]}
    output: [null, null, null, -1, -1, null, null, null]
  - name: "generate-8-46"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get"], args: [[2], [3, 2], [3], [2], [1, 5], [0]]}
    output: [null, null, 2, -1, null, -1]
  - name: "generate-8-47"
    input: {calls: ["LRUCache", "get", "get", "get", "get", "put"], args: [[1], [1], [2], [0], [1], [2, 2]]}
    output: [null, -1, -1, -1, -1, null]
  - name: "generate-8-48"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get", "get", "put"], args: [[2], [1], [2], [0, 4], [3, 6], [2], [0], [1, 1]]}
    output: [null, -1, -1, null, null, -1, 4, null]
  - name: "generate-8-49"
    input: {calls: ["LRUCache", "put", "put", "put", "put"], args: [[1], [1, 5], [1, 3], [1, 5], [0, 5]]}
    output: [null, null, null, null, null]
  - name: "generate-8-50"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "get", "get", "get"], args: [[2], [1, 0], [0, 2], [1, 1], [0, 2], [1], [0], [2], [0]]}
    output: [null, null, null, null, null, 1, 2, -1, 2]
  - name: "generate-8-51"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "put"], args: [[2], [0, 3], [1, 9], [0], [0], [3, 7]]}
    output: [null, null, null, 3, 3, null]
  - name: "generate-8-52"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "get", "put", "get", "get"], args: [[1], [0], [0], [1, 8], [0], [1], [1, 7], [1], [0]]}
    output: [null, -1, -1, null, -1, 8, null, 7, -1]
  - name: "generate-8-53"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get", "get", "put"], args: [[2], [2, 3], [0, 6], [0], [2], [0], [1], [2, 5]]}
    output: [null, null, null, 6, 3, 6, -1, null]
  - name: "generate-8-54"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "get", "get", "put", "put"], args: [[2], [0, 72665], [1], [2, 93319], [0], [1], [1], [0, 17606], [0, 90428]]}
    output: [null, null, -1, null, 72665, -1, -1, null, null]
  - name: "generate-8-55"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put", "put", "get"], args: [[2], [1, 7], [3], [2], [0, 1], [0, 3], [3, 9], [3]]}
    output: [null, null, -1, -1, null, null, null, 9]
  - name: "generate-8-56"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "get", "put", "get", "get"], args: [[1], [10000], [10000], [10000, 8], [10000], [9999], [9998, 0], [9999], [10000]]}
    output: [null, -1, -1, null, 8, -1, null, -1, -1]
  - name: "generate-8-57"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get", "get", "get"], args: [[2], [1], [0, 18687], [3], [0], [3], [0], [2]]}
    output: [null, -1, null, -1, 18687, -1, 18687, -1]
  - name: "generate-8-58"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get"], args: [[2], [1], [3, 80259], [2], [1], [0]]}
    output: [null, -1, null, -1, -1, -1]
  - name: "generate-8-59"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "put", "get"], args: [[2], [10000], [9997, 2], [9999], [9997, 6], [9998, 2], [9997]]}
    output: [null, -1, null, -1, null, null, 6]
  - name: "generate-8-60"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put"], args: [[1], [1], [1, 2], [2, 9], [0, 0], [2, 6]]}
    output: [null, -1, null, null, null, null]
  - name: "generate-8-61"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "put", "put", "put"], args: [[1], [0, 36230], [1, 35822], [0], [0, 11981], [1, 32617], [1, 88659], [0, 47806]]}
    output: [null, null, null, -1, null, null, null, null]
  - name: "generate-8-62"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "get", "get"], args: [[1], [1, 42596], [0], [1], [1], [0], [1], [1]]}
    output: [null, null, -1, 42596, 42596, -1, 42596, 42596]
  - name: "generate-8-63"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "get"], args: [[2], [1, 6987], [1], [2], [2, 43543], [1], [2]]}
    output: [null, null, 6987, -1, null, 6987, 43543]
  - name: "generate-8-64"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get", "put", "put"], args: [[2], [9999, 9], [9998, 2], [9997], [9999], [9998], [9998, 7], [10000, 4]]}
    output: [null, null, null, -1, 9, 2, null, null]
  - name: "generate-8-65"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "put", "put", "put"], args: [[2], [2], [1], [0, 1], [1, 8], [2, 2], [0, 5], [0, 4]]}
    output: [null, -1, -1, null, null, null, null, null]
  - name: "generate-8-66"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get"], args: [[2], [2], [2], [2, 74829], [1, 47053], [0]]}
    output: [null, -1, -1, null, null, -1]
  - name: "generate-8-67"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put"], args: [[2], [1], [3, 6], [2, 0], [2, 1], [2, 1]]}
    output: [null, -1, null, null, null, null]
  - name: "generate-8-68"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get", "put"], args: [[2], [0], [3], [1, 4], [1, 4], [1], [2, 6]]}
    output: [null, -1, -1, null, null, 4, null]
  - name: "generate-8-69"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "get"], args: [[1], [1, 1], [0, 6], [2, 7], [2], [2]]}
    output: [null, null, null, null, 7, 7]
  - name: "generate-8-70"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "put"], args: [[2], [1, 62275], [1], [0, 16948], [0, 28263], [0, 85278]]}
    output: [null, null, 62275, null, null, null]
  - name: "generate-8-71"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "put", "get", "put", "put"], args: [[1], [0, 13063], [1], [2, 16246], [2], [0, 21605], [0], [0, 37417], [2, 76912]]}
    output: [null, null, -1, null, 16246, null, 21605, null, null]
  - name: "generate-8-72"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "put", "get", "put"], args: [[1], [9998], [9999, 1], [9998], [10000], [9998, 7], [9998], [9999, 9]]}
    output: [null, -1, null, -1, -1, null, 7, null]
  - name: "generate-8-73"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "get", "get", "get"], args: [[1], [0, 1], [2], [1, 0], [2], [0], [0], [1]]}
    output: [null, null, -1, null, -1, -1, -1, 0]
  - name: "generate-8-74"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "get"], args: [[2], [3, 0], [0], [0, 4], [2, 9], [1]]}
    output: [null, null, -1, null, null, -1]
  - name: "generate-8-75"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get", "get"], args: [[2], [2], [1, 7], [2, 3], [1, 8], [0], [1]]}
    output: [null, -1, null, null, null, -1, 8]
  - name: "generate-8-76"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put"], args: [[2], [2], [2, 2], [3, 1], [3, 7], [2, 0]]}
    output: [null, -1, null, null, null, null]
  - name: "generate-8-77"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get", "get"], args: [[1], [10000], [9999], [9999, 2], [10000, 7], [9998], [9998]]}
    output: [null, -1, -1, null, null, -1, -1]
  - name: "generate-8-78"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "get", "put"], args: [[2], [0, 87008], [0], [3], [3, 86811], [3], [0], [3, 9518]]}
    output: [null, null, 87008, -1, null, 86811, 87008, null]
  - name: "generate-8-79"
    input: {calls: ["LRUCache", "put", "get", "put", "get"], args: [[1], [9998, 92352], [10000], [9999, 30591], [9998]]}
    output: [null, null, -1, null, -1]
  - name: "generate-8-80"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "get", "get"], args: [[1], [2], [0, 3], [0, 1], [2], [2, 5], [1], [0]]}
    output: [null, -1, null, null, -1, null, -1, -1]
  - name: "generate-8-81"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "put", "put", "put"], args: [[2], [2, 44568], [2], [0], [2, 92639], [2], [2, 2950], [0, 80873], [3, 92575]]}
    output: [null, null, 44568, -1, null, 92639, null, null, null]
  - name: "generate-8-82"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put", "get", "get", "get"], args: [[2], [2, 9], [2], [1], [1, 2], [1, 1], [2], [3], [3]]}
    output: [null, null, 9, -1, null, null, 9, -1, -1]
  - name: "generate-8-83"
    input: {calls: ["LRUCache", "get", "get", "put", "put"], args: [[1], [1], [0], [1, 7], [0, 4]]}
    output: [null, -1, -1, null, null]
  - name: "generate-8-84"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "put", "put"], args: [[1], [0, 9], [1, 6], [1, 8], [1, 9], [1, 4], [1, 7]]}
    output: [null, null, null, null, null, null, null]
  - name: "generate-8-85"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "put", "get"], args: [[2], [1], [0, 37983], [2], [1], [2, 51048], [0]]}
    output: [null, -1, null, -1, -1, null, 37983]
  - name: "generate-8-86"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "put"], args: [[2], [9999, 2], [10000, 3], [10000], [10000, 5], [10000, 3]]}
    output: [null, null, null, 3, null, null]
  - name: "generate-8-87"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "put", "get", "put", "put"], args: [[1], [1, 6], [0], [2, 4], [2], [1, 8], [1], [1, 3], [0, 1]]}
    output: [null, null, -1, null, 4, null, 8, null, null]
  - name: "generate-8-88"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "get", "put"], args: [[2], [9998], [10000], [9998, 2], [10000], [9999], [9999, 8]]}
    output: [null, -1, -1, null, -1, -1, null]
  - name: "generate-8-89"
    input: {calls: ["LRUCache", "put", "put", "get", "get"], args: [[2], [10000, 74100], [10000, 58898], [9998], [10000]]}
    output: [null, null, null, -1, 58898]
  - name: "generate-8-90"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "put", "put", "get"], args: [[2], [0, 8], [0, 6], [1], [1, 2], [1], [1, 2], [3, 8], [0]]}
    output: [null, null, null, -1, null, 2, null, null, -1]
  - name: "generate-8-91"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "put"], args: [[1], [1, 53187], [0, 69492], [0, 35195], [1, 79342], [1, 26453]]}
    output: [null, null, null, null, null, null]
  - name: "generate-8-92"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "get"], args: [[1], [1, 8], [1], [1], [1, 8], [0], [1]]}
    output: [null, null, 8, 8, null, -1, 8]
  - name: "generate-8-93"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "put"], args: [[2], [1], [1, 38501], [1], [2, 53165], [1, 45301]]}
    output: [null, -1, null, 38501, null, null]
  - name: "generate-8-94"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "get"], args: [[2], [9998], [9999], [9999, 50513], [9999], [10000]]}
    output: [null, -1, -1, null, 50513, -1]
  - name: "generate-8-95"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "put", "put"], args: [[2], [2], [2], [2, 6], [2, 1], [1, 2], [0, 3]]}
    output: [null, -1, -1, null, null, null, null]
  - name: "generate-8-96"
    input: {calls: ["LRUCache", "get", "get", "get", "get", "get", "put"], args: [[1], [9998], [10000], [9999], [9998], [9998], [10000, 8]]}
    output: [null, -1, -1, -1, -1, -1, null]
  - name: "generate-8-97"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "get", "put", "get"], args: [[2], [1, 4], [1], [2, 4], [2], [2], [0, 0], [0]]}
    output: [null, null, 4, null, 4, 4, null, 0]
  - name: "generate-8-98"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "put", "put", "get"], args: [[2], [1, 7], [1, 9], [3], [0], [2, 1], [2, 0], [0]]}
    output: [null, null, null, -1, -1, null, null, -1]
  - name: "generate-8-99"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "put", "get", "get", "put"], args: [[2], [10000], [9998], [9998, 44895], [10000, 3963], [10000, 37477], [9999], [10000], [10000, 9637]]}
    output: [null, -1, -1, null, null, null, -1, 37477, null]
  - name: "generate-8-100"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "get", "put", "put", "get"], args: [[2], [0, 3], [2, 7], [1, 1], [0], [0], [2, 7], [3, 9], [2]]}
    output: [null, null, null, null, -1, -1, null, null, 7]
  - name: "generate-8-101"
    input: {calls: ["LRUCache", "get", "get", "get", "get", "get", "put", "get", "put"], args: [[1], [10000], [9998], [9998], [10000], [10000], [9998, 1], [10000], [10000, 7]]}
    output: [null, -1, -1, -1, -1, -1, null, -1, null]
  - name: "generate-8-102"
    input: {calls: ["LRUCache", "get", "get", "put", "put"], args: [[1], [1], [0], [0, 42510], [0, 32009]]}
    output: [null, -1, -1, null, null]
  - name: "generate-8-103"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get"], args: [[2], [9998], [9997, 7], [9999], [9997], [9999]]}
    output: [null, -1, null, -1, 7, -1]
  - name: "generate-8-104"
    input: {calls: ["LRUCache", "put", "get", "get", "put"], args: [[1], [0, 7], [0], [0], [2, 4]]}
    output: [null, null, 7, 7, null]
  - name: "generate-8-105"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "get"], args: [[1], [1], [1, 7], [1, 2], [1], [0, 4], [0]]}
    output: [null, -1, null, null, 2, null, 4]
  - name: "generate-8-106"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "put", "get", "put"], args: [[1], [0, 7], [0, 3], [0, 3], [2, 0], [1], [0, 1], [1], [1, 1]]}
    output: [null, null, null, null, null, -1, null, -1, null]
  - name: "generate-8-107"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get"], args: [[1], [1], [2, 23941], [2, 89530], [0, 90754], [1]]}
    output: [null, -1, null, null, null, -1]
  - name: "generate-8-108"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "put", "get"], args: [[2], [10000, 2], [9998], [10000, 6], [9999], [9998, 4], [9999]]}
    output: [null, null, -1, null, -1, null, -1]
  - name: "generate-8-109"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "get", "get"], args: [[2], [0, 84044], [2, 83094], [2, 70382], [0], [1], [1]]}
    output: [null, null, null, null, 84044, -1, -1]
  - name: "generate-8-110"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "get"], args: [[2], [9997, 2], [10000, 7], [9998, 4], [9997], [9997]]}
    output: [null, null, null, null, -1, -1]
  - name: "generate-8-111"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put", "get"], args: [[1], [0], [0, 3], [2, 3], [1, 8], [0, 4], [2]]}
    output: [null, -1, null, null, null, null, -1]
  - name: "generate-8-112"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "put", "put"], args: [[2], [1, 4], [3], [0], [3], [1, 6], [3, 8]]}
    output: [null, null, -1, -1, -1, null, null]
  - name: "generate-8-113"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put"], args: [[2], [0], [2, 5], [2, 0], [0, 9], [0, 8]]}
    output: [null, -1, null, null, null, null]
  - name: "generate-8-114"
    input: {calls: ["LRUCache", "get", "put", "put", "put"], args: [[1], [10000], [10000, 79018], [10000, 55057], [10000, 17732]]}
    output: [null, -1, null, null, null]
  - name: "generate-8-115"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "get", "put", "get"], args: [[1], [0], [1], [0, 2], [0], [0], [0, 5], [0]]}
    output: [null, -1, -1, null, 2, 2, null, 5]
  - name: "generate-8-116"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get"], args: [[1], [10000], [10000, 9], [10000, 6], [10000, 3], [10000]]}
    output: [null, -1, null, null, null, 3]
  - name: "generate-8-117"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "get", "get"], args: [[2], [2, 56549], [1], [0], [1], [1], [0], [0]]}
    output: [null, null, -1, -1, -1, -1, -1, -1]
  - name: "generate-8-118"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "put", "get", "put"], args: [[2], [0, 7], [0], [3], [0, 5], [2], [3, 9], [3], [0, 7]]}
    output: [null, null, 7, -1, null, -1, null, 9, null]
  - name: "generate-8-119"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "get", "put", "put", "get"], args: [[2], [0, 5], [0], [0, 5], [1], [0], [0, 3], [1, 1], [2]]}
    output: [null, null, 5, null, -1, 5, null, null, -1]
  - name: "generate-8-120"
    input: {calls: ["LRUCache", "get", "put", "get", "put"], args: [[2], [0], [0, 84250], [2], [2, 52133]]}
    output: [null, -1, null, -1, null]
  - name: "generate-14-1"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "put", "get", "put", "put", "put", "put"], args: [[1], [1, 1], [1], [2, 0], [2, 0], [2, 5], [0], [1, 7], [2, 5], [2, 1], [2, 4]]}
    output: [null, null, 1, null, null, null, -1, null, null, null, null]
  - name: "generate-14-2"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "put", "get", "put", "put", "put", "get", "put"], args: [[1], [9999], [9999], [10000], [10000, 1], [9999, 7], [9999], [9999, 5], [9999, 8], [10000, 3], [10000], [9999, 2]]}
    output: [null, -1, -1, -1, null, null, 7, null, null, null, 3, null]
  - name: "generate-14-3"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "get", "get", "put"], args: [[2], [1, 55383], [1], [2], [2], [1], [1], [0], [0, 10544]]}
    output: [null, null, 55383, -1, -1, 55383, 55383, -1, null]
  - name: "generate-14-4"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "put", "put", "get", "put", "put", "put", "get"], args: [[2], [9997, 3], [9999], [9999, 4], [9997, 6], [10000, 7], [9997, 6], [10000], [9997, 3], [10000, 0], [10000, 5], [9998]]}
    output: [null, null, -1, null, null, null, null, 7, null, null, null, -1]
  - name: "generate-14-5"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "get", "put", "put"], args: [[2], [9997], [9997, 38568], [9997], [9997, 50971], [9999], [10000, 86613], [9999, 37189]]}
    output: [null, -1, null, 38568, null, -1, null, null]
  - name: "generate-14-6"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get", "put", "put", "get", "get", "put", "get", "put"], args: [[2], [0], [1, 49696], [0, 97810], [0, 15972], [0], [2, 84986], [2, 99519], [0], [2], [1, 37676], [1], [1, 258]]}
    output: [null, -1, null, null, null, 15972, null, null, 15972, 99519, null, 37676, null]
  - name: "generate-14-7"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put", "put", "get", "get", "put"], args: [[1], [1, 5], [0], [0], [0, 9], [0, 1], [2, 6], [1], [0], [0, 7]]}
    output: [null, null, -1, -1, null, null, null, -1, -1, null]
  - name: "generate-14-8"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "put", "get", "get", "get", "put", "put"], args: [[1], [0, 33187], [1], [0, 43466], [2], [2, 44987], [1], [1], [0], [1, 59121], [2, 48043]]}
    output: [null, null, -1, null, -1, null, -1, -1, -1, null, null]
  - name: "generate-14-9"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "get", "get", "get", "get", "put", "get", "put", "put"], args: [[1], [0, 5], [2], [2], [0], [0], [0], [2], [2], [0], [1, 4], [2], [0, 7], [2, 4]]}
    output: [null, null, -1, -1, 5, 5, 5, -1, -1, 5, null, -1, null, null]
  - name: "generate-14-10"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "put", "get", "put", "get", "put", "get"], args: [[1], [10000, 8], [9999, 1], [9999, 5], [10000, 2], [10000, 1], [10000], [9999, 4], [9999], [10000, 9], [10000]]}
    output: [null, null, null, null, null, null, 1, null, 4, null, 9]
  - name: "generate-14-11"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "get", "put", "put", "get", "get", "get"], args: [[1], [0], [0, 25902], [0, 95332], [0], [2], [1, 97084], [1, 35332], [1], [1], [0]]}
    output: [null, -1, null, null, 95332, -1, null, null, 35332, 35332, -1]
  - name: "generate-14-12"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "put", "get", "get", "put", "put", "put", "put", "get", "put"], args: [[2], [1, 37133], [1, 95461], [0, 76653], [1], [0, 88941], [3], [0], [0, 68585], [1, 76678], [0, 86428], [1, 64316], [2], [1, 17140]]}
    output: [null, null, null, null, 95461, null, -1, 88941, null, null, null, null, -1, null]
  - name: "generate-14-13"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get", "put", "get", "get", "put"], args: [[2], [3, 2], [1, 8], [0], [0], [0], [1, 3], [1], [0], [0, 0]]}
    output: [null, null, null, -1, -1, -1, null, 3, -1, null]
  - name: "generate-14-14"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "get", "put"], args: [[1], [0, 1], [1, 9], [1, 2], [0, 9], [1], [1], [0, 9]]}
    output: [null, null, null, null, null, -1, -1, null]
  - name: "generate-14-15"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "put", "put", "get", "put"], args: [[1], [1], [2], [1, 72755], [0], [2, 6248], [2, 16919], [2], [2, 70668]]}
    output: [null, -1, -1, null, -1, null, null, 16919, null]
  - name: "generate-14-16"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "get", "put", "get", "get"], args: [[2], [1, 5], [0, 6], [2], [3, 1], [0], [1], [3, 2], [2], [0]]}
    output: [null, null, null, -1, null, 6, -1, null, -1, 6]
  - name: "generate-14-17"
    input: {calls: ["LRUCache", "get", "get", "get", "get", "put", "put", "put", "put", "put", "put", "put", "put", "put"], args: [[2], [2], [2], [1], [2], [0, 20617], [0, 39229], [0, 12745], [3, 15867], [1, 97745], [0, 38415], [1, 19528], [3, 26581], [1, 5188]]}
    output: [null, -1, -1, -1, -1, null, null, null, null, null, null, null, null, null]
  - name: "generate-14-18"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get", "put", "put", "get", "get"], args: [[1], [1], [0], [0, 17563], [1, 74916], [2], [2, 10088], [1, 35040], [0], [0]]}
    output: [null, -1, -1, null, null, -1, null, null, -1, -1]
  - name: "generate-14-19"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "put", "put", "get", "put", "get", "get", "put", "get", "get"], args: [[2], [1, 9], [0, 5], [2, 0], [2, 8], [0, 6], [2, 7], [3], [1, 8], [0], [0], [3, 2], [0], [0]]}
    output: [null, null, null, null, null, null, null, -1, null, -1, -1, null, -1, -1]
  - name: "generate-14-20"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "put", "put", "put", "put", "get", "get"], args: [[2], [9999, 9], [9997, 8], [10000], [10000, 8], [9997, 8], [10000, 8], [9997, 9], [9999, 4], [10000], [9999]]}
    output: [null, null, null, -1, null, null, null, null, null, -1, 4]
  - name: "generate-14-21"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "put", "get", "put", "put", "get", "get", "put"], args: [[2], [2, 0], [0, 5], [1], [0], [2, 0], [0], [0, 3], [0, 6], [1], [0], [1, 9]]}
    output: [null, null, null, -1, 5, null, 5, null, null, -1, 6, null]
  - name: "generate-14-22"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "get", "get", "get", "put", "put", "put"], args: [[1], [0, 36050], [1], [0], [1, 78515], [0], [1], [1], [1], [0, 89333], [0, 83767], [1, 90270]]}
    output: [null, null, -1, 36050, null, -1, 78515, 78515, 78515, null, null, null]
  - name: "generate-14-23"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "get", "put", "put", "get", "get", "put"], args: [[1], [0, 6], [2], [1], [0], [2], [1], [1, 6], [0, 7], [2], [0], [0, 4]]}
    output: [null, null, -1, -1, 6, -1, -1, null, null, -1, 7, null]
  - name: "generate-14-24"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put", "put", "put", "put", "put", "put", "get", "get"], args: [[1], [2], [0, 13264], [2, 37088], [0, 43409], [0, 81292], [1, 50452], [1, 73263], [2, 21123], [1, 76742], [1, 2462], [2], [1]]}
    output: [null, -1, null, null, null, null, null, null, null, null, null, -1, 2462]
  - name: "generate-14-25"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "put", "get", "get", "get", "get", "get", "put"], args: [[2], [2, 79924], [2], [2], [1], [1, 92580], [1], [2], [1], [2], [1], [2, 71219]]}
    output: [null, null, 79924, 79924, -1, null, 92580, 79924, 92580, 79924, 92580, null]
  - name: "generate-14-26"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "get", "get", "put"], args: [[1], [1], [0], [1], [0, 13949], [1], [1], [2, 1513]]}
    output: [null, -1, -1, -1, null, -1, -1, null]
  - name: "generate-14-27"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "put", "put", "put", "get", "get", "put", "get", "put", "get"], args: [[2], [9998, 84884], [9998], [10000, 34512], [10000, 96064], [9998, 28943], [10000, 35200], [9999, 73632], [9998], [9998], [10000, 64330], [9999], [9999, 42579], [10000]]}
    output: [null, null, 84884, null, null, null, null, null, -1, -1, null, 73632, null, 64330]
  - name: "generate-14-28"
    input: {calls: ["LRUCache", "get", "get", "get", "get", "put", "get", "put", "get", "put", "put", "get", "put"], args: [[1], [0], [1], [1], [0], [0, 96364], [0], [1, 62637], [1], [0, 21714], [0, 66530], [1], [1, 59255]]}
    output: [null, -1, -1, -1, -1, null, 96364, null, 62637, null, null, -1, null]
  - name: "generate-14-29"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get", "put", "get", "put", "put", "put"], args: [[2], [1], [1, 71268], [2], [2], [0], [2, 91471], [2], [2, 35612], [1, 58070], [0, 10567]]}
    output: [null, -1, null, -1, -1, -1, null, 91471, null, null, null]
  - name: "generate-14-30"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "get", "get", "get"], args: [[2], [9998], [9999, 4], [9998], [9999, 1], [9998], [9997], [10000]]}
    output: [null, -1, null, -1, null, -1, -1, -1]
  - name: "generate-14-31"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "put", "get", "get", "put", "put", "put", "get", "put"], args: [[1], [0, 1], [0, 0], [0], [0, 6], [1], [0, 8], [0], [0], [0, 6], [1, 6], [1, 2], [1], [1, 0]]}
    output: [null, null, null, 0, null, -1, null, 8, 8, null, null, null, 2, null]
  - name: "generate-14-32"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "put", "get", "put", "get"], args: [[1], [0], [0], [1, 2], [1, 1], [1, 3], [0], [0, 9], [2]]}
    output: [null, -1, -1, null, null, null, -1, null, -1]
  - name: "generate-14-33"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get", "get", "get", "get", "get", "get", "get", "put"], args: [[1], [0], [0, 7], [0], [0], [1], [2], [2], [2], [0], [2], [2], [2, 1]]}
    output: [null, -1, null, 7, 7, -1, -1, -1, -1, 7, -1, -1, null]
  - name: "generate-14-34"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get", "put", "get", "get", "put", "get", "get", "get"], args: [[2], [2], [1, 5], [2], [1], [1], [1, 9], [2], [1], [2, 2], [0], [0], [1]]}
    output: [null, -1, null, -1, 5, 5, null, -1, 9, null, -1, -1, 9]
  - name: "generate-14-35"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "put", "get", "get", "put", "put", "put", "put"], args: [[2], [2], [2, 9], [0], [3, 7], [0, 8], [1], [3], [2, 2], [1, 9], [1, 1], [0, 0]]}
    output: [null, -1, null, -1, null, null, -1, 7, null, null, null, null]
  - name: "generate-14-36"
    input: {calls: ["LRUCache", "put", "get", "put", "put", "get", "get", "get"], args: [[2], [10000, 1], [9999], [10000, 3], [9998, 5], [9997], [9999], [9999]]}
    output: [null, null, -1, null, null, -1, -1, -1]
  - name: "generate-14-37"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "get", "get", "put", "get"], args: [[2], [0, 6083], [3, 14138], [0], [2, 52392], [2], [0], [1], [3, 18610], [1]]}
    output: [null, null, null, 6083, null, 52392, 6083, -1, null, -1]
  - name: "generate-14-38"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "get", "get", "get", "get", "get", "put", "get", "get"], args: [[1], [0], [0], [0, 70865], [0], [0], [1], [1], [0], [1], [0, 78609], [1], [0]]}
    output: [null, -1, -1, null, 70865, 70865, -1, -1, 70865, -1, null, -1, 78609]
  - name: "generate-14-39"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "put", "get", "put", "put", "get", "get", "put", "get"], args: [[1], [1], [1], [1, 3], [0], [0, 0], [0], [1, 7], [1, 3], [1], [0], [1, 5], [1]]}
    output: [null, -1, -1, null, -1, null, 0, null, null, 3, -1, null, 5]
  - name: "generate-14-40"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "put", "get", "put"], args: [[2], [0], [0], [0, 7], [1], [2, 8], [0], [2, 6]]}
    output: [null, -1, -1, null, -1, null, 7, null]
  - name: "generate-14-41"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get", "put", "put", "put"], args: [[2], [2], [3, 1], [3, 8], [3, 3], [1], [3, 8], [3, 4], [0, 2]]}
    output: [null, -1, null, null, null, -1, null, null, null]
  - name: "generate-14-42"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get", "get", "put", "put", "put"], args: [[2], [9999], [9998, 3], [9999], [9999], [10000], [10000], [9998, 7], [10000, 3], [9998, 9]]}
    output: [null, -1, null, -1, -1, -1, -1, null, null, null]
  - name: "generate-14-43"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "get", "get", "get"], args: [[2], [1], [1, 78125], [0], [3], [1], [2], [1]]}
    output: [null, -1, null, -1, -1, 78125, -1, 78125]
  - name: "generate-14-44"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "get", "put", "get"], args: [[2], [0], [2], [2, 45119], [1], [1], [2, 15284], [1]]}
    output: [null, -1, -1, null, -1, -1, null, -1]
  - name: "generate-14-45"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "get", "get", "put", "get", "put", "put", "put"], args: [[1], [0], [0, 31570], [0, 67007], [2], [0, 87207], [1], [0], [2, 46927], [0], [0, 10080], [0, 90539], [0, 65490]]}
    output: [null, -1, null, null, -1, null, -1, 87207, null, -1, null, null, null]
  - name: "generate-14-46"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "get", "get", "put", "put", "get", "put", "put", "get", "put"], args: [[2], [1], [2, 4015], [1, 86818], [1], [0, 67201], [2], [2], [2, 26304], [1, 26658], [0], [2, 10548], [2, 36383], [1], [0, 88204]]}
    output: [null, -1, null, null, 86818, null, -1, -1, null, null, -1, null, null, 26658, null]
  - name: "generate-14-47"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "get", "get", "get", "put", "get", "get", "get"], args: [[2], [0], [0, 39809], [1, 38567], [0], [2, 80126], [0], [1], [1], [0, 742], [0], [0], [2]]}
    output: [null, -1, null, null, 39809, null, 39809, -1, -1, null, 742, 742, 80126]
  - name: "generate-14-48"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "put", "get", "get", "put", "put"], args: [[1], [0], [0], [0, 3], [0], [1, 8], [1], [1], [0, 8], [1, 0]]}
    output: [null, -1, -1, null, 3, null, 8, 8, null, null]
  - name: "generate-14-49"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "get", "get", "get", "put", "get", "get", "put", "get", "get", "put"], args: [[2], [1], [0, 0], [1], [3, 2], [3], [0], [3], [1, 1], [2], [3], [2, 0], [0], [1], [3, 4]]}
    output: [null, -1, null, -1, null, 2, 0, 2, null, -1, 2, null, -1, -1, null]
  - name: "generate-14-50"
    input: {calls: ["LRUCache", "get", "get", "get", "get", "put", "put", "put"], args: [[2], [10000], [9998], [9999], [9999], [10000, 1], [9999, 3], [9999, 4]]}
    output: [null, -1, -1, -1, -1, null, null, null]
  - name: "generate-14-51"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "get", "put", "put", "put", "get", "get"], args: [[2], [2, 6], [2], [2, 1], [3], [0], [1, 6], [1, 0], [0, 3], [1], [3]]}
    output: [null, null, 6, null, -1, -1, null, null, null, 0, -1]
  - name: "generate-14-52"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "get", "get", "get", "put", "get", "put"], args: [[2], [10000], [9997, 7], [9997], [10000, 1], [9997], [9998], [9999], [9999, 8], [10000], [9999, 7]]}
    output: [null, -1, null, 7, null, 7, -1, -1, null, -1, null]
  - name: "generate-14-53"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "put", "put", "get", "put", "put", "put", "get", "put", "get"], args: [[1], [9999], [10000], [9999, 7], [9999], [10000, 5], [10000, 6], [10000], [10000, 3], [9999, 2], [9999, 1], [9999], [10000, 0], [10000]]}
    output: [null, -1, -1, null, 7, null, null, 6, null, null, null, 1, null, 0]
  - name: "generate-14-54"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "put", "get"], args: [[2], [1, 11005], [0], [1], [1, 45045], [0], [2, 86850], [0]]}
    output: [null, null, -1, 11005, null, -1, null, -1]
  - name: "generate-14-55"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get", "get", "put", "get", "put", "put", "put"], args: [[2], [9998], [9999], [9999, 9], [9999, 0], [9999], [10000], [9999, 7], [9998], [9998, 1], [10000, 7], [9998, 2]]}
    output: [null, -1, -1, null, null, 0, -1, null, -1, null, null, null]
  - name: "generate-14-56"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "get", "put", "put", "get", "put"], args: [[1], [0, 98874], [0], [0, 69362], [0], [1], [1, 50807], [1, 55891], [0], [0, 87860]]}
    output: [null, null, 98874, null, 69362, -1, null, null, -1, null]
  - name: "generate-14-57"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "put", "put", "put", "get", "get", "put", "put", "put", "get", "put"], args: [[1], [0, 645], [1], [1], [0], [0, 74620], [0, 63354], [0, 71562], [1], [1], [0, 82766], [1, 1095], [0, 80233], [1], [0, 8116]]}
    output: [null, null, -1, -1, 645, null, null, null, -1, -1, null, null, null, -1, null]
  - name: "generate-14-58"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put", "put", "get", "get", "get"], args: [[1], [10000], [9999, 2], [9999, 4], [10000, 0], [9999, 4], [9999, 0], [9999], [9999], [9999]]}
    output: [null, -1, null, null, null, null, null, 0, 0, 0]
  - name: "generate-14-59"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "put", "get", "get", "get", "put", "get", "put", "put", "put"], args: [[2], [0, 2], [0, 3], [0, 6], [2, 1], [2], [0, 0], [0], [1], [1], [2, 3], [0], [0, 0], [0, 9], [0, 8]]}
    output: [null, null, null, null, null, 1, null, 0, -1, -1, null, 0, null, null, null]
  - name: "generate-14-60"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "put", "put", "get", "put", "put", "put", "get", "get"], args: [[1], [1], [0], [1, 44398], [2, 52701], [2, 34294], [0, 83778], [2], [0, 25872], [2, 30419], [2, 49651], [2], [1]]}
    output: [null, -1, -1, null, null, null, null, -1, null, null, null, 49651, -1]
  - name: "generate-14-61"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "put", "put", "put", "get"], args: [[2], [3], [0, 27246], [0, 22880], [3, 33636], [0, 34883], [2, 14087], [1, 67220], [0]]}
    output: [null, -1, null, null, null, null, null, null, -1]
  - name: "generate-14-62"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "put", "put"], args: [[2], [2, 22342], [2, 21330], [0, 88531], [0, 66670], [1], [2, 10943], [2, 16602]]}
    output: [null, null, null, null, null, -1, null, null]
  - name: "generate-14-63"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "put", "get", "put"], args: [[2], [10000], [9998], [9999, 5], [9999], [10000, 7], [10000], [9997, 6]]}
    output: [null, -1, -1, null, 5, null, 7, null]
  - name: "generate-14-64"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "put", "put", "get", "put", "get"], args: [[1], [10000, 68356], [10000, 686], [10000, 21081], [10000], [10000, 77035], [10000, 56063], [10000], [10000, 53108], [9999]]}
    output: [null, null, null, null, 21081, null, null, 56063, null, -1]
  - name: "generate-14-65"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "get", "get", "put", "get", "get"], args: [[1], [1], [2, 36395], [0, 61729], [0], [2, 24902], [2], [2], [1, 87587], [0], [0]]}
    output: [null, -1, null, null, 61729, null, 24902, 24902, null, -1, -1]
  - name: "generate-14-66"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "put", "get", "get", "get", "put"], args: [[2], [0, 1], [1], [3], [3], [3], [0, 2], [3], [2], [2], [1, 0]]}
    output: [null, null, -1, -1, -1, -1, null, -1, -1, -1, null]
  - name: "generate-14-67"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "get", "put", "put", "put", "get", "get", "put", "put"], args: [[2], [0, 9], [2, 1], [3], [3, 1], [2], [3], [2, 8], [0, 0], [1, 8], [3], [2], [0, 5], [2, 9]]}
    output: [null, null, null, -1, null, 1, 1, null, null, null, -1, -1, null, null]
  - name: "generate-14-68"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "get", "put", "get", "get", "get", "get", "get", "put", "get"], args: [[2], [2], [1, 2], [2, 8], [0], [2], [2, 6], [2], [2], [1], [2], [0], [2, 5], [2]]}
    output: [null, -1, null, null, -1, 8, null, 6, 6, 2, 6, -1, null, 5]
  - name: "generate-14-69"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "get", "get"], args: [[2], [2, 4], [1, 9], [1], [2, 2], [3], [2], [2]]}
    output: [null, null, null, 9, null, -1, 2, 2]
  - name: "generate-14-70"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "put", "put", "put", "put", "get", "get", "put"], args: [[2], [9998, 7], [9998, 4], [10000], [9997], [9999, 8], [9997, 4], [9997, 3], [9999, 7], [9999], [9999], [9997, 0]]}
    output: [null, null, null, -1, -1, null, null, null, null, 7, 7, null]
  - name: "generate-14-71"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "get", "get", "get", "get", "put", "get", "get", "get", "put", "get"], args: [[2], [9999, 20875], [10000, 5966], [10000], [10000, 85989], [9997], [9997], [10000], [9998], [9997, 58468], [9998], [10000], [9997], [9997, 97053], [9998]]}
    output: [null, null, null, 5966, null, -1, -1, 85989, -1, null, -1, 85989, 58468, null, -1]
  - name: "generate-14-72"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put", "get", "get", "get", "get", "put", "put", "get"], args: [[1], [9999, 0], [10000], [9999], [9999, 4], [10000, 0], [9999], [10000], [10000], [9999], [10000, 8], [10000, 2], [10000]]}
    output: [null, null, -1, 0, null, null, -1, 0, 0, -1, null, null, 2]
  - name: "generate-14-73"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put", "get", "put", "get", "put", "put", "get"], args: [[2], [9999, 29409], [9998], [9997], [9998, 34243], [10000, 6417], [9997], [9999, 45675], [10000], [9998, 60519], [9997, 1960], [9999]]}
    output: [null, null, -1, -1, null, null, -1, null, 6417, null, null, -1]
  - name: "generate-14-74"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "put", "get", "get", "get"], args: [[1], [0, 5], [1], [1], [0], [0, 5], [0], [1], [1]]}
    output: [null, null, -1, -1, 5, null, 5, -1, -1]
  - name: "generate-14-75"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "put", "get", "get", "put", "put", "put", "get"], args: [[1], [0, 74496], [1, 97446], [1, 10222], [0, 51861], [0, 13614], [1], [0], [1, 11613], [1, 40826], [1, 66197], [1]]}
    output: [null, null, null, null, null, null, -1, 13614, null, null, null, 66197]
  - name: "generate-14-76"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "put", "get", "get", "get", "put", "put", "put", "put", "get", "get"], args: [[1], [9998], [9998], [10000, 9], [9998, 5], [9999, 5], [9998], [10000], [9999], [9999, 9], [9999, 4], [9998, 6], [9999, 1], [9999], [9999]]}
    output: [null, -1, -1, null, null, null, -1, -1, 5, null, null, null, null, 1, 1]
  - name: "generate-14-77"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "put", "get", "put", "put", "put", "get", "get", "get", "get", "put"], args: [[2], [0, 93900], [3], [1], [1, 76469], [2, 78742], [3], [0, 4571], [0, 78174], [3, 93057], [1], [2], [2], [0], [3, 99182]]}
    output: [null, null, -1, -1, null, null, -1, null, null, null, -1, -1, -1, 78174, null]
  - name: "generate-14-78"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "put", "get", "put", "put", "get", "put"], args: [[2], [9998, 3], [10000, 7], [9998], [9997, 3], [9998, 5], [10000], [9999, 2], [10000, 6], [9998], [10000, 9]]}
    output: [null, null, null, 3, null, null, -1, null, null, -1, null]
  - name: "generate-14-79"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "put", "get", "get", "put", "get", "put"], args: [[1], [1], [2, 8], [0], [0, 2], [2, 9], [0], [0], [0, 1], [1], [0, 2]]}
    output: [null, -1, null, -1, null, null, -1, -1, null, -1, null]
  - name: "generate-14-80"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "put", "get", "get", "put", "put", "put", "get", "put", "get", "get"], args: [[2], [0, 1], [1, 2], [0, 9], [2, 2], [1, 3], [1], [0], [1, 8], [2, 5], [0, 3], [0], [2, 9], [0], [1]]}
    output: [null, null, null, null, null, null, 3, -1, null, null, null, 3, null, 3, -1]
  - name: "generate-14-81"
    input: {calls: ["LRUCache", "put", "put", "get", "put", "put", "get", "put", "get", "get", "put", "put", "put"], args: [[1], [0, 49586], [1, 32510], [1], [1, 83643], [1, 68961], [1], [0, 20393], [1], [0], [0, 56894], [1, 98973], [0, 57930]]}
    output: [null, null, null, 32510, null, null, 68961, null, -1, 20393, null, null, null]
  - name: "generate-14-82"
    input: {calls: ["LRUCache", "put", "get", "get", "put", "get", "put", "get", "put", "put"], args: [[1], [0, 2], [2], [1], [0, 8], [2], [1, 1], [0], [1, 1], [2, 3]]}
    output: [null, null, -1, -1, null, -1, null, -1, null, null]
  - name: "generate-14-83"
    input: {calls: ["LRUCache", "get", "put", "get", "put", "get", "put", "put", "get"], args: [[2], [0], [3, 8], [3], [3, 7], [3], [0, 7], [0, 6], [0]]}
    output: [null, -1, null, 8, null, 7, null, null, 6]
  - name: "generate-14-84"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "put", "put", "get", "put", "put", "get"], args: [[1], [1], [0, 1], [0, 3], [1], [0, 8], [0, 9], [0, 2], [1], [0, 2], [0, 3], [1]]}
    output: [null, -1, null, null, -1, null, null, null, -1, null, null, -1]
  - name: "generate-14-85"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "put", "put", "get"], args: [[2], [0, 0], [3], [0, 0], [3], [0, 0], [2, 1], [2]]}
    output: [null, null, -1, null, -1, null, null, 1]
  - name: "generate-14-86"
    input: {calls: ["LRUCache", "get", "put", "put", "put", "get", "put", "get", "put", "put", "get", "put", "get", "put", "put"], args: [[1], [9999], [9999, 37692], [10000, 932], [10000, 1303], [10000], [10000, 97567], [9999], [10000, 16965], [10000, 31550], [9999], [10000, 87685], [9999], [9999, 34109], [9999, 60402]]}
    output: [null, -1, null, null, null, 1303, null, -1, null, null, -1, null, -1, null, null]
  - name: "generate-14-87"
    input: {calls: ["LRUCache", "get", "get", "get", "get", "put", "put", "put"], args: [[1], [0], [1], [0], [1], [0, 1], [0, 0], [1, 7]]}
    output: [null, -1, -1, -1, -1, null, null, null]
  - name: "generate-14-88"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "put", "put", "get", "put", "get", "put"], args: [[1], [0, 5], [0], [1], [1], [1, 6], [1, 6], [1], [0, 9], [0], [1, 0]]}
    output: [null, null, 5, -1, -1, null, null, 6, null, 9, null]
  - name: "generate-14-89"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "put", "put", "put", "get", "get", "get", "get"], args: [[2], [2, 31466], [2, 49968], [2, 11449], [2], [0, 3383], [2, 94019], [1, 75561], [0], [2], [1], [3]]}
    output: [null, null, null, null, 11449, null, null, null, -1, 94019, 75561, -1]
  - name: "generate-14-90"
    input: {calls: ["LRUCache", "get", "get", "put", "get", "put", "get", "get", "put", "put", "put", "get", "get", "get", "put"], args: [[2], [0], [1], [3, 3], [3], [3, 3], [0], [1], [2, 5], [0, 0], [2, 5], [0], [1], [3], [2, 7]]}
    output: [null, -1, -1, null, 3, null, -1, -1, null, null, null, 0, -1, -1, null]
  - name: "generate-14-91"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "get", "put", "get", "put", "put"], args: [[1], [1], [0], [0, 3], [0, 1], [1], [1, 5], [0], [0, 8], [1, 7]]}
    output: [null, -1, -1, null, null, -1, null, -1, null, null]
  - name: "generate-14-92"
    input: {calls: ["LRUCache", "put", "put", "get", "get", "get", "put", "put", "get", "get", "get", "get", "get"], args: [[1], [9999, 97671], [9998, 121], [9998], [9999], [10000], [9999, 18770], [9998, 18226], [9998], [9999], [9998], [9998], [10000]]}
    output: [null, null, null, 121, -1, -1, null, null, 18226, -1, 18226, 18226, -1]
  - name: "generate-14-93"
    input: {calls: ["LRUCache", "get", "get", "put", "put", "put", "get", "get", "get"], args: [[1], [0], [1], [2, 33307], [0, 66683], [1, 4686], [2], [1], [1]]}
    output: [null, -1, -1, null, null, null, -1, 4686, 4686]
  - name: "generate-14-94"
    input: {calls: ["LRUCache", "get", "put", "put", "get", "put", "put", "put", "put", "get"], args: [[1], [9999], [9998, 3], [9998, 1], [9999], [9999, 2], [9998, 5], [9999, 6], [9999, 3], [9998]]}
    output: [null, -1, null, null, -1, null, null, null, null, -1]
  - name: "generate-14-95"
    input: {calls: ["LRUCache", "get", "get", "get", "put", "put", "get", "get", "get", "get", "put"], args: [[2], [9998], [9998], [10000], [10000, 9], [9998, 5], [9999], [10000], [9999], [10000], [10000, 2]]}
    output: [null, -1, -1, -1, null, null, -1, 9, -1, 9, null]
  - name: "generate-14-96"
    input: {calls: ["LRUCache", "put", "put", "put", "put", "get", "put", "put", "put", "get", "get", "put"], args: [[1], [2, 87397], [2, 63968], [2, 3906], [1, 85694], [2], [2, 53843], [1, 18717], [1, 73263], [1], [1], [1, 18900]]}
    output: [null, null, null, null, null, -1, null, null, null, 73263, 73263, null]
  - name: "generate-14-97"
    input: {calls: ["LRUCache", "put", "get", "get", "get", "get", "get", "put", "put", "get", "put", "put", "put"], args: [[2], [1, 5], [0], [2], [0], [0], [1], [1, 5], [0, 2], [1], [2, 5], [0, 2], [2, 6]]}
    output: [null, null, -1, -1, -1, -1, 5, null, null, 5, null, null, null]
  - name: "generate-14-98"
    input: {calls: ["LRUCache", "get", "put", "get", "get", "put", "put", "put", "put", "put", "get"], args: [[1], [2], [1, 80684], [0], [0], [2, 7401], [1, 45921], [0, 24748], [0, 60178], [0, 70156], [2]]}
    output: [null, -1, null, -1, -1, null, null, null, null, null, -1]
  - name: "generate-14-99"
    input: {calls: ["LRUCache", "put", "get", "put", "get", "put", "get", "put"], args: [[2], [9998, 0], [10000], [9997, 7], [9999], [9997, 1], [9999], [9999, 6]]}
    output: [null, null, -1, null, -1, null, -1, null]
  - name: "generate-14-100"
    input: {calls: ["LRUCache", "put", "put", "put", "get", "put", "get", "get"], args: [[1], [9999, 68234], [9999, 20745], [10000, 11283], [10000], [9999, 23094], [9999], [9999]]}
    output: [null, null, null, null, 11283, null, 23094, 23094]
