# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "edges-6-1"
    input: {calls: ["DetectSquares", "add", "count", "count"], args: [[], [[1, 692]], [[997, 998]], [[692, 1]]]}
    output: [null, null, 0, 0]
  - name: "edges-6-2"
    input: {calls: ["DetectSquares", "add", "count", "count"], args: [[], [[255, 255]], [[2, 1000]], [[2, 1000]]]}
    output: [null, null, 0, 0]
  - name: "edges-6-3"
    input: {calls: ["DetectSquares", "count", "add", "count", "add", "add"], args: [[], [[1000, 256]], [[125, 127]], [[254, 255]], [[31, 692]], [[124, 128]]]}
    output: [null, 0, null, 0, null, null]
  - name: "edges-6-4"
    input: {calls: ["DetectSquares", "add", "add", "add", "add"], args: [[], [[100, 100]], [[511, 1000]], [[511, 100]], [[1000, 511]]]}
    output: [null, null, null, null, null]
  - name: "edges-6-5"
    input: {calls: ["DetectSquares", "add", "add", "count", "add", "count", "add"], args: [[], [[10, 10]], [[999, 999]], [[999, 999]], [[999, 1000]], [[1000, 1000]], [[1000, 1000]]]}
    output: [null, null, null, 0, null, 0, null]
  - name: "edges-6-6"
    input: {calls: ["DetectSquares", "count"], args: [[], [[0, 1000]]]}
    output: [null, 0]
  - name: "edges-6-7"
    input: {calls: ["DetectSquares", "add", "add", "add", "add"], args: [[], [[1000, 1000]], [[0, 1]], [[1000, 1000]], [[0, 0]]]}
    output: [null, null, null, null, null]
  - name: "edges-6-8"
    input: {calls: ["DetectSquares", "add", "add", "count", "add"], args: [[], [[0, 0]], [[0, 0]], [[0, 1]], [[2, 10]]]}
    output: [null, null, null, 0, null]
  - name: "edges-6-9"
    input: {calls: ["DetectSquares", "count", "add"], args: [[], [[8, 9]], [[0, 0]]]}
    output: [null, 0, null]
  - name: "edges-6-10"
    input: {calls: ["DetectSquares", "add", "add", "add", "count"], args: [[], [[999, 1000]], [[1000, 999]], [[1000, 1000]], [[1000, 1000]]]}
    output: [null, null, null, null, 0]
  - name: "edges-6-11"
    input: {calls: ["DetectSquares", "count", "count", "count", "count", "add"], args: [[], [[0, 1]], [[0, 1000]], [[0, 0]], [[0, 2]], [[1000, 1000]]]}
    output: [null, 0, 0, 0, 0, null]
  - name: "edges-6-12"
    input: {calls: ["DetectSquares", "add", "count", "add", "add"], args: [[], [[1000, 1000]], [[1000, 1000]], [[1000, 1000]], [[1000, 1000]]]}
    output: [null, null, 0, null, null]
  - name: "edges-6-13"
    input: {calls: ["DetectSquares", "add", "count", "count", "add", "add"], args: [[], [[1000, 0]], [[1000, 0]], [[999, 1]], [[1000, 0]], [[0, 0]]]}
    output: [null, null, 0, 0, null, null]
  - name: "edges-6-14"
    input: {calls: ["DetectSquares", "add", "add", "count", "count"], args: [[], [[999, 1000]], [[999, 1000]], [[1000, 999]], [[999, 999]]]}
    output: [null, null, null, 0, 0]
  - name: "edges-6-15"
    input: {calls: ["DetectSquares", "count", "count", "count", "count", "count"], args: [[], [[0, 1000]], [[0, 0]], [[1000, 0]], [[1000, 0]], [[0, 1]]]}
    output: [null, 0, 0, 0, 0, 0]
  - name: "edges-6-16"
    input: {calls: ["DetectSquares", "add", "add", "count", "count"], args: [[], [[128, 128]], [[127, 129]], [[128, 128]], [[998, 998]]]}
    output: [null, null, null, 0, 0]
  - name: "edges-6-17"
    input: {calls: ["DetectSquares", "count", "count", "add", "add", "add", "add"], args: [[], [[0, 0]], [[1, 1]], [[2, 0]], [[1, 1]], [[207, 208]], [[0, 0]]]}
    output: [null, 0, 0, null, null, null, null]
  - name: "edges-6-18"
    input: {calls: ["DetectSquares", "add", "count", "add", "count"], args: [[], [[0, 2]], [[1000, 1000]], [[1000, 1000]], [[1, 1]]]}
    output: [null, null, 0, null, 0]
  - name: "edges-6-19"
    input: {calls: ["DetectSquares", "add", "count", "add", "count", "add", "count"], args: [[], [[125, 126]], [[126, 126]], [[998, 998]], [[998, 10]], [[1000, 998]], [[998, 10]]]}
    output: [null, null, 0, null, 0, null, 0]
  - name: "edges-6-20"
    input: {calls: ["DetectSquares", "count", "count", "count", "count", "count", "count"], args: [[], [[1000, 1000]], [[1000, 1000]], [[1000, 1000]], [[1000, 1]], [[1000, 1000]], [[1, 2]]]}
    output: [null, 0, 0, 0, 0, 0, 0]
  - name: "generate-8-1"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[667, 667]], [[667, 334]], [[334, 334]], [[334, 667]], [[667, 667]], [[1000, 667]], [[1000, 1000]], [[667, 1000]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-2"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[2, 2]], [[1, 3]], [[1, 2]], [[2, 3]], [[3, 1]], [[3, 1]], [[2, 1]], [[3, 3]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-3"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 7]], [[7, 7]], [[7, 3]], [[7, 3]], [[7, 7]], [[3, 3]], [[3, 5]], [[3, 7]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-4"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[5, 7]], [[7, 7]], [[5, 9]], [[5, 7]], [[5, 7]], [[7, 9]], [[9, 9]], [[5, 9]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-5"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[7, 5]], [[7, 3]], [[9, 5]], [[9, 3]], [[9, 9]], [[9, 5]], [[5, 9]], [[5, 5]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-6"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[997, 1000]], [[998, 1000]], [[998, 999]], [[997, 999]], [[999, 1000]], [[998, 1000]], [[999, 999]], [[998, 999]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-7"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[667, 1000]], [[667, 667]], [[1000, 667]], [[1000, 1000]], [[1000, 1000]], [[334, 1000]], [[334, 1000]], [[334, 334]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-8"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[7, 5]], [[3, 9]], [[3, 5]], [[7, 9]], [[3, 5]], [[7, 7]], [[5, 7]], [[7, 7]]]}
    output: [null, null, null, null, null, 1, null, null, 0]
  - name: "generate-8-9"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[0, 1]], [[0, 0]], [[1, 0]], [[1, 1]], [[2, 2]], [[1, 3]], [[1, 3]], [[2, 3]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-10"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[7, 5]], [[5, 5]], [[5, 7]], [[7, 7]], [[7, 7]], [[5, 7]], [[7, 9]], [[5, 9]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-11"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[999, 999]], [[1000, 997]], [[999, 997]], [[1000, 999]], [[998, 1000]], [[1000, 998]], [[998, 998]], [[1000, 1000]]]}
    output: [null, null, null, null, 0, null, null, null, 1]
  - name: "generate-8-12"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[2, 1]], [[2, 0]], [[2, 0]], [[3, 0]], [[3, 1]], [[1, 2]], [[3, 2]], [[1, 2]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-13"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[5, 7]], [[9, 7]], [[9, 3]], [[5, 3]], [[9, 7]], [[5, 7]], [[9, 7]], [[7, 5]]]}
    output: [null, null, null, null, null, null, 2, null, 0]
  - name: "generate-8-14"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1000, 997]], [[1000, 999]], [[1000, 999]], [[1000, 997]], [[998, 999]], [[998, 997]], [[999, 999]], [[998, 1000]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-15"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[999, 1000]], [[998, 1000]], [[999, 1000]], [[999, 999]], [[998, 999]], [[998, 999]], [[998, 997]], [[998, 997]]]}
    output: [null, null, null, null, null, null, 2, null, 0]
  - name: "generate-8-16"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[0, 3]], [[2, 3]], [[2, 1]], [[0, 1]], [[2, 0]], [[3, 2]], [[3, 0]], [[2, 2]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-17"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1000, 334]], [[1000, 334]], [[334, 334]], [[1000, 334]], [[1000, 1000]], [[334, 1000]], [[1000, 334]], [[1000, 334]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-18"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[3, 3]], [[3, 7]], [[7, 3]], [[7, 7]], [[3, 3]], [[9, 3]], [[5, 3]], [[5, 7]]]}
    output: [null, null, null, null, null, 1, null, null, 0]
  - name: "generate-8-19"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[2, 2]], [[3, 1]], [[2, 1]], [[2, 1]], [[3, 2]], [[0, 0]], [[1, 0]], [[0, 0]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-20"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1, 667]], [[1, 1]], [[667, 667]], [[667, 1]], [[1000, 667]], [[667, 334]], [[667, 667]], [[667, 334]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-21"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[7, 7]], [[9, 7]], [[9, 7]], [[9, 9]], [[7, 7]], [[7, 9]], [[5, 3]], [[5, 7]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-22"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[997, 1000]], [[998, 1000]], [[997, 999]], [[998, 999]], [[998, 999]], [[1000, 1000]], [[998, 998]], [[1000, 998]]]}
    output: [null, null, null, null, null, 1, null, null, 1]
  - name: "generate-8-23"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1, 667]], [[667, 1]], [[1, 1]], [[667, 667]], [[1000, 667]], [[334, 1]], [[334, 667]], [[1000, 1]]]}
    output: [null, null, null, null, 1, null, null, null, 1]
  - name: "generate-8-24"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[998, 997]], [[998, 998]], [[999, 997]], [[998, 998]], [[999, 998]], [[998, 1000]], [[998, 1000]], [[998, 998]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-25"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[997, 998]], [[997, 997]], [[998, 998]], [[998, 997]], [[997, 998]], [[997, 998]], [[999, 1000]], [[997, 999]]]}
    output: [null, null, null, null, null, null, 1, null, 0]
  - name: "generate-8-26"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[9, 5]], [[9, 3]], [[7, 5]], [[7, 3]], [[9, 3]], [[7, 5]], [[7, 7]], [[7, 5]]]}
    output: [null, null, null, null, null, 1, null, null, 1]
  - name: "generate-8-27"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 1]], [[1, 3]], [[3, 1]], [[1, 3]], [[3, 3]], [[0, 2]], [[0, 3]], [[0, 2]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-28"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[998, 999]], [[999, 997]], [[998, 999]], [[999, 999]], [[998, 997]], [[998, 999]], [[999, 999]], [[998, 1000]]]}
    output: [null, null, null, null, null, null, 0, null, 0]
  - name: "generate-8-29"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 1000]], [[334, 1000]], [[1, 667]], [[1, 667]], [[1, 667]], [[334, 667]], [[667, 667]], [[667, 667]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-30"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 3]], [[3, 3]], [[1, 1]], [[1, 1]], [[1, 3]], [[3, 1]], [[3, 3]], [[1, 3]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-31"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[9, 7]], [[9, 3]], [[7, 7]], [[7, 3]], [[5, 9]], [[9, 9]], [[5, 5]], [[5, 5]]]}
    output: [null, null, null, null, 0, null, null, null, 0]
  - name: "generate-8-32"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[0, 2]], [[0, 0]], [[2, 0]], [[2, 2]], [[0, 0]], [[2, 2]], [[3, 1]], [[3, 2]]]}
    output: [null, null, null, null, null, null, 2, null, 0]
  - name: "generate-8-33"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 0]], [[3, 0]], [[1, 0]], [[1, 2]], [[3, 2]], [[1, 2]], [[1, 1]], [[1, 3]]]}
    output: [null, null, null, null, null, null, 2, null, 0]
  - name: "generate-8-34"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[7, 7]], [[5, 7]], [[5, 5]], [[7, 7]], [[7, 5]], [[7, 3]], [[3, 3]], [[7, 7]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-35"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[667, 1000]], [[334, 334]], [[667, 334]], [[334, 1000]], [[334, 667]], [[334, 667]], [[334, 1]], [[334, 1]]]}
    output: [null, null, null, null, 0, null, null, null, 0]
  - name: "generate-8-36"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 0]], [[1, 0]], [[3, 0]], [[3, 2]], [[1, 2]], [[2, 2]], [[2, 2]], [[0, 0]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-37"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[2, 3]], [[3, 3]], [[2, 1]], [[3, 1]], [[3, 1]], [[1, 3]], [[1, 1]], [[3, 3]]]}
    output: [null, null, null, null, 0, null, null, null, 1]
  - name: "generate-8-38"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 2]], [[1, 1]], [[2, 2]], [[2, 2]], [[2, 1]], [[1, 2]], [[1, 1]], [[1, 3]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-39"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[0, 1]], [[0, 1]], [[2, 3]], [[2, 3]], [[0, 3]], [[2, 1]], [[1, 2]], [[1, 3]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-40"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[998, 999]], [[999, 999]], [[998, 999]], [[999, 1000]], [[998, 1000]], [[998, 999]], [[998, 1000]], [[999, 1000]]]}
    output: [null, null, null, null, null, 2, null, null, 3]
  - name: "generate-8-41"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1000, 667]], [[1000, 1000]], [[667, 667]], [[667, 1000]], [[1, 667]], [[1, 1]], [[667, 1]], [[667, 667]]]}
    output: [null, null, null, null, 1, null, null, null, 1]
  - name: "generate-8-42"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 3]], [[0, 2]], [[1, 3]], [[0, 3]], [[1, 2]], [[2, 3]], [[2, 2]], [[1, 2]]]}
    output: [null, null, null, null, null, 2, null, null, 4]
  - name: "generate-8-43"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 1]], [[2, 1]], [[1, 3]], [[1, 1]], [[2, 3]], [[1, 1]], [[3, 2]], [[1, 0]]]}
    output: [null, null, null, null, null, null, 0, null, 0]
  - name: "generate-8-44"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[998, 997]], [[998, 999]], [[1000, 999]], [[1000, 999]], [[1000, 997]], [[999, 997]], [[999, 998]], [[1000, 997]]]}
    output: [null, null, null, null, null, 2, null, null, 2]
  - name: "generate-8-45"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[998, 999]], [[998, 998]], [[999, 998]], [[999, 999]], [[999, 1000]], [[999, 1000]], [[997, 1000]], [[997, 998]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-46"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 2]], [[0, 2]], [[2, 2]], [[0, 0]], [[0, 2]], [[2, 0]], [[2, 3]], [[2, 1]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-47"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 2]], [[1, 1]], [[0, 2]], [[1, 1]], [[0, 1]], [[3, 3]], [[2, 3]], [[3, 3]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-48"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[997, 999]], [[999, 997]], [[997, 999]], [[997, 997]], [[999, 999]], [[997, 997]], [[999, 997]], [[997, 999]]]}
    output: [null, null, null, null, null, null, 2, null, 2]
  - name: "generate-8-49"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[0, 2]], [[1, 0]], [[0, 2]], [[0, 2]], [[0, 0]], [[1, 2]], [[1, 2]], [[3, 2]]]}
    output: [null, null, null, null, null, null, 0, null, 0]
  - name: "generate-8-50"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 1]], [[667, 667]], [[667, 1]], [[1, 667]], [[667, 1]], [[667, 1]], [[1, 667]], [[667, 1]]]}
    output: [null, null, null, null, null, null, 1, null, 2]
  - name: "generate-8-51"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[3, 3]], [[1, 3]], [[1, 1]], [[3, 1]], [[0, 1]], [[1, 3]], [[1, 1]], [[0, 1]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-52"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[667, 334]], [[334, 1]], [[667, 1]], [[334, 334]], [[1, 1]], [[334, 667]], [[1, 1]], [[1, 667]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-53"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[998, 999]], [[1000, 999]], [[1000, 998]], [[998, 998]], [[1000, 999]], [[1000, 997]], [[1000, 999]], [[999, 997]]]}
    output: [null, null, null, null, null, 0, null, null, 0]
  - name: "generate-8-54"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 1000]], [[1, 1000]], [[1, 667]], [[667, 667]], [[667, 1000]], [[1000, 334]], [[667, 1]], [[1000, 1]]]}
    output: [null, null, null, null, null, 0, null, null, 0]
  - name: "generate-8-55"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[999, 997]], [[997, 997]], [[999, 997]], [[997, 999]], [[999, 999]], [[997, 999]], [[999, 999]], [[997, 997]]]}
    output: [null, null, null, null, null, 2, null, null, 4]
  - name: "generate-8-56"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1000, 667]], [[667, 667]], [[1000, 334]], [[667, 334]], [[667, 1000]], [[1000, 667]], [[667, 667]], [[1000, 1000]]]}
    output: [null, null, null, null, 1, null, null, null, 4]
  - name: "generate-8-57"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[997, 998]], [[999, 998]], [[999, 1000]], [[997, 1000]], [[998, 1000]], [[998, 1000]], [[997, 999]], [[997, 1000]]]}
    output: [null, null, null, null, 1, null, null, null, 1]
  - name: "generate-8-58"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[3, 1]], [[1, 1]], [[3, 3]], [[1, 3]], [[0, 0]], [[0, 2]], [[2, 2]], [[2, 0]]]}
    output: [null, null, null, null, 1, null, null, null, 1]
  - name: "generate-8-59"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[5, 3]], [[5, 7]], [[9, 3]], [[5, 7]], [[9, 7]], [[5, 3]], [[7, 7]], [[9, 3]]]}
    output: [null, null, null, null, null, null, 2, null, 2]
  - name: "generate-8-60"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[0, 1]], [[1, 1]], [[1, 0]], [[1, 1]], [[1, 1]], [[0, 0]], [[1, 2]], [[3, 0]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-61"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[997, 999]], [[998, 999]], [[997, 999]], [[997, 1000]], [[998, 1000]], [[997, 1000]], [[999, 998]], [[997, 998]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-62"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[998, 998]], [[997, 1000]], [[997, 998]], [[998, 1000]], [[997, 1000]], [[997, 1000]], [[997, 999]], [[998, 999]]]}
    output: [null, null, null, null, 0, null, null, null, 1]
  - name: "generate-8-63"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[7, 7]], [[3, 7]], [[3, 9]], [[7, 9]], [[7, 9]], [[3, 5]], [[7, 5]], [[7, 9]]]}
    output: [null, null, null, null, null, 0, null, null, 1]
  - name: "generate-8-64"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1000, 999]], [[998, 999]], [[998, 997]], [[1000, 997]], [[997, 999]], [[997, 997]], [[997, 997]], [[999, 999]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-65"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1000, 999]], [[1000, 999]], [[998, 999]], [[1000, 997]], [[1000, 999]], [[998, 997]], [[999, 999]], [[997, 997]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-66"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[3, 1]], [[3, 1]], [[3, 3]], [[1, 1]], [[1, 3]], [[1, 2]], [[1, 0]], [[2, 2]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-67"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[0, 3]], [[2, 1]], [[2, 3]], [[2, 1]], [[0, 1]], [[3, 3]], [[1, 3]], [[3, 1]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-68"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[3, 7]], [[7, 7]], [[3, 3]], [[7, 3]], [[3, 3]], [[7, 9]], [[5, 9]], [[7, 9]]]}
    output: [null, null, null, null, null, 1, null, null, 0]
  - name: "generate-8-69"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1, 1]], [[0, 0]], [[0, 1]], [[1, 0]], [[2, 3]], [[3, 3]], [[3, 3]], [[3, 2]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-70"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[2, 3]], [[0, 3]], [[0, 1]], [[0, 3]], [[2, 1]], [[2, 1]], [[1, 0]], [[2, 0]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-71"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[334, 1000]], [[1, 1000]], [[1, 667]], [[334, 667]], [[1, 334]], [[1, 1000]], [[667, 334]], [[667, 1000]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-72"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[999, 997]], [[1000, 997]], [[1000, 998]], [[999, 998]], [[997, 998]], [[999, 997]], [[997, 997]], [[999, 998]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-73"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[998, 998]], [[997, 998]], [[997, 997]], [[998, 997]], [[1000, 999]], [[1000, 998]], [[999, 998]], [[999, 999]]]}
    output: [null, null, null, null, 1, null, null, null, 1]
  - name: "generate-8-74"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 3]], [[0, 3]], [[0, 3]], [[0, 1]], [[0, 1]], [[2, 1]], [[1, 2]], [[2, 3]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-75"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 3]], [[7, 3]], [[7, 5]], [[3, 5]], [[7, 5]], [[3, 3]], [[7, 9]], [[7, 9]]]}
    output: [null, null, null, null, null, null, 0, null, 0]
  - name: "generate-8-76"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[0, 2]], [[0, 2]], [[0, 2]], [[2, 0]], [[2, 2]], [[0, 0]], [[1, 2]], [[0, 3]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-77"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[7, 3]], [[7, 3]], [[9, 5]], [[7, 5]], [[9, 3]], [[7, 3]], [[7, 5]], [[9, 9]]]}
    output: [null, null, null, null, null, null, 1, null, 0]
  - name: "generate-8-78"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[997, 1000]], [[999, 998]], [[997, 998]], [[999, 998]], [[999, 1000]], [[1000, 999]], [[1000, 1000]], [[999, 1000]]]}
    output: [null, null, null, null, null, 2, null, null, 2]
  - name: "generate-8-79"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[2, 3]], [[2, 2]], [[3, 3]], [[3, 2]], [[3, 0]], [[3, 1]], [[1, 0]], [[1, 1]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-80"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[997, 999]], [[998, 999]], [[998, 998]], [[997, 998]], [[997, 997]], [[998, 997]], [[997, 998]], [[998, 998]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-81"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[667, 1000]], [[667, 334]], [[1, 334]], [[1, 1000]], [[667, 334]], [[1, 334]], [[1, 334]], [[667, 1000]]]}
    output: [null, null, null, null, null, 1, null, null, 3]
  - name: "generate-8-82"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[334, 667]], [[334, 1]], [[1000, 1]], [[334, 1]], [[1000, 667]], [[1, 1]], [[1, 1]], [[667, 1]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-83"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 2]], [[2, 0]], [[1, 2]], [[1, 0]], [[2, 2]], [[1, 0]], [[1, 1]], [[1, 3]]]}
    output: [null, null, null, null, null, null, 0, null, 0]
  - name: "generate-8-84"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[5, 5]], [[5, 9]], [[5, 5]], [[5, 9]], [[7, 5]], [[7, 9]], [[5, 5]], [[9, 5]]]}
    output: [null, null, null, null, null, null, 0, null, 0]
  - name: "generate-8-85"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[5, 9]], [[9, 5]], [[9, 9]], [[5, 5]], [[5, 5]], [[9, 5]], [[9, 7]], [[5, 7]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-86"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 2]], [[1, 2]], [[1, 2]], [[3, 2]], [[1, 0]], [[3, 0]], [[2, 1]], [[2, 1]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-87"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[334, 334]], [[667, 667]], [[334, 667]], [[667, 334]], [[1000, 667]], [[334, 1]], [[334, 667]], [[1000, 667]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-88"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[9, 5]], [[5, 5]], [[9, 7]], [[5, 7]], [[5, 9]], [[5, 7]], [[3, 7]], [[5, 9]]]}
    output: [null, null, null, null, 0, null, null, null, 0]
  - name: "generate-8-89"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 3]], [[1, 3]], [[3, 3]], [[1, 1]], [[3, 1]], [[3, 1]], [[1, 3]], [[1, 1]]]}
    output: [null, null, null, null, null, 2, null, null, 3]
  - name: "generate-8-90"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 1]], [[1, 1]], [[1, 667]], [[667, 1]], [[667, 667]], [[667, 1]], [[334, 667]], [[667, 334]]]}
    output: [null, null, null, null, null, null, 2, null, 0]
  - name: "generate-8-91"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 3]], [[2, 3]], [[2, 3]], [[2, 1]], [[3, 3]], [[3, 1]], [[2, 1]], [[0, 1]]]}
    output: [null, null, null, null, null, null, 0, null, 0]
  - name: "generate-8-92"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[5, 3]], [[7, 5]], [[7, 3]], [[5, 5]], [[7, 3]], [[3, 5]], [[3, 9]], [[7, 5]]]}
    output: [null, null, null, null, null, 1, null, null, 1]
  - name: "generate-8-93"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 3]], [[3, 3]], [[1, 3]], [[1, 3]], [[3, 1]], [[1, 1]], [[0, 1]], [[0, 2]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-94"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 3]], [[3, 1]], [[1, 1]], [[3, 3]], [[1, 1]], [[2, 2]], [[1, 2]], [[1, 1]]]}
    output: [null, null, null, null, null, 1, null, null, 1]
  - name: "generate-8-95"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 3]], [[7, 5]], [[7, 5]], [[3, 3]], [[7, 3]], [[3, 5]], [[9, 7]], [[7, 7]]]}
    output: [null, null, null, null, null, null, 0, null, 0]
  - name: "generate-8-96"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[9, 3]], [[9, 5]], [[7, 5]], [[7, 3]], [[7, 3]], [[7, 5]], [[7, 3]], [[5, 3]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-97"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[999, 999]], [[997, 999]], [[997, 997]], [[999, 997]], [[999, 999]], [[998, 1000]], [[998, 999]], [[999, 1000]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-98"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[997, 999]], [[999, 999]], [[997, 997]], [[999, 997]], [[998, 1000]], [[999, 999]], [[999, 1000]], [[998, 999]]]}
    output: [null, null, null, null, 1, null, null, null, 2]
  - name: "generate-8-99"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1000, 1000]], [[334, 1000]], [[334, 334]], [[1000, 1000]], [[1000, 334]], [[334, 1000]], [[667, 334]], [[1000, 667]]]}
    output: [null, null, null, null, null, null, 2, null, 0]
  - name: "generate-8-100"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[334, 334]], [[334, 1000]], [[1000, 334]], [[1000, 1000]], [[667, 667]], [[667, 667]], [[667, 1000]], [[1, 667]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-8-101"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[667, 334]], [[1000, 667]], [[1000, 334]], [[667, 667]], [[1000, 1]], [[1000, 334]], [[667, 334]], [[667, 1]]]}
    output: [null, null, null, null, 1, null, null, null, 4]
  - name: "generate-8-102"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[3, 2]], [[3, 3]], [[2, 3]], [[3, 2]], [[2, 2]], [[2, 1]], [[1, 1]], [[2, 1]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-103"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[3, 1]], [[1, 1]], [[3, 3]], [[1, 3]], [[1, 3]], [[0, 3]], [[1, 2]], [[1, 3]]]}
    output: [null, null, null, null, 1, null, null, null, 1]
  - name: "generate-8-104"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 2]], [[2, 1]], [[1, 1]], [[2, 1]], [[2, 2]], [[2, 1]], [[3, 2]], [[2, 1]]]}
    output: [null, null, null, null, null, null, 1, null, 1]
  - name: "generate-8-105"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[5, 9]], [[5, 9]], [[7, 9]], [[7, 5]], [[5, 5]], [[3, 7]], [[3, 3]], [[3, 3]]]}
    output: [null, null, null, null, null, 0, null, null, 0]
  - name: "generate-8-106"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[334, 1]], [[1, 1]], [[334, 334]], [[1, 334]], [[334, 1]], [[1, 334]], [[334, 1000]], [[1, 1000]]]}
    output: [null, null, null, null, null, 1, null, null, 0]
  - name: "generate-8-107"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 3]], [[2, 3]], [[2, 2]], [[3, 3]], [[3, 2]], [[2, 3]], [[3, 3]], [[1, 3]]]}
    output: [null, null, null, null, null, null, 2, null, 0]
  - name: "generate-8-108"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[5, 9]], [[5, 5]], [[5, 5]], [[9, 9]], [[9, 5]], [[7, 9]], [[3, 9]], [[7, 5]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-109"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[7, 9]], [[3, 9]], [[3, 5]], [[7, 5]], [[9, 5]], [[7, 3]], [[9, 5]], [[7, 5]]]}
    output: [null, null, null, null, 1, null, null, null, 1]
  - name: "generate-8-110"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 1]], [[3, 3]], [[3, 1]], [[1, 3]], [[3, 3]], [[1, 2]], [[1, 3]], [[0, 2]]]}
    output: [null, null, null, null, null, 1, null, null, 0]
  - name: "generate-8-111"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[7, 5]], [[7, 3]], [[5, 5]], [[5, 3]], [[7, 3]], [[5, 5]], [[3, 3]], [[5, 5]]]}
    output: [null, null, null, null, null, null, 2, null, 2]
  - name: "generate-8-112"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[7, 7]], [[3, 3]], [[3, 7]], [[3, 7]], [[7, 3]], [[5, 7]], [[5, 9]], [[3, 7]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-113"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 1]], [[3, 1]], [[3, 0]], [[1, 0]], [[1, 0]], [[1, 1]], [[2, 1]], [[0, 1]]]}
    output: [null, null, null, null, null, null, 0, null, 0]
  - name: "generate-8-114"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 3]], [[3, 3]], [[2, 2]], [[3, 2]], [[3, 3]], [[2, 3]], [[0, 2]], [[0, 3]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-115"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[998, 999]], [[998, 997]], [[997, 999]], [[997, 997]], [[999, 998]], [[1000, 998]], [[1000, 999]], [[999, 999]]]}
    output: [null, null, null, null, 0, null, null, null, 1]
  - name: "generate-8-116"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 1]], [[2, 2]], [[3, 2]], [[3, 1]], [[2, 1]], [[2, 2]], [[3, 2]], [[1, 0]]]}
    output: [null, null, null, null, null, null, 2, null, 0]
  - name: "generate-8-117"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1000, 999]], [[998, 1000]], [[998, 999]], [[1000, 1000]], [[998, 997]], [[999, 998]], [[999, 997]], [[998, 998]]]}
    output: [null, null, null, null, 0, null, null, null, 1]
  - name: "generate-8-118"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1000, 334]], [[334, 334]], [[334, 1000]], [[1000, 1000]], [[1000, 334]], [[667, 1]], [[1000, 667]], [[667, 667]]]}
    output: [null, null, null, null, null, 1, null, null, 0]
  - name: "generate-8-119"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 667]], [[1, 667]], [[667, 1]], [[1, 1]], [[667, 667]], [[334, 334]], [[334, 667]], [[1, 334]]]}
    output: [null, null, null, null, null, 2, null, null, 2]
  - name: "generate-8-120"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 3]], [[1, 3]], [[3, 3]], [[3, 1]], [[1, 1]], [[1, 3]], [[2, 2]], [[2, 1]]]}
    output: [null, null, null, null, null, null, 1, null, 0]
  - name: "generate-8-121"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 1]], [[1, 1]], [[1, 0]], [[0, 0]], [[0, 0]], [[0, 1]], [[0, 3]], [[0, 1]]]}
    output: [null, null, null, null, null, null, 4, null, 4]
  - name: "generate-8-122"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[997, 998]], [[998, 998]], [[998, 1000]], [[997, 1000]], [[998, 999]], [[998, 998]], [[997, 999]], [[997, 999]]]}
    output: [null, null, null, null, 0, null, null, null, 2]
  - name: "generate-8-123"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 1]], [[1, 1]], [[1, 1]], [[1, 3]], [[3, 3]], [[3, 1]], [[3, 0]], [[3, 2]]]}
    output: [null, null, null, null, null, null, 3, null, 0]
  - name: "generate-8-124"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 1]], [[3, 3]], [[3, 1]], [[1, 1]], [[3, 3]], [[1, 3]], [[3, 1]], [[3, 1]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-125"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[3, 5]], [[3, 7]], [[7, 5]], [[7, 7]], [[7, 7]], [[9, 5]], [[7, 9]], [[9, 9]]]}
    output: [null, null, null, null, null, 0, null, null, 0]
  - name: "generate-8-126"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 0]], [[2, 1]], [[3, 1]], [[2, 0]], [[3, 0]], [[2, 1]], [[2, 1]], [[2, 2]]]}
    output: [null, null, null, null, null, null, 2, null, 0]
  - name: "generate-8-127"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 2]], [[1, 1]], [[2, 2]], [[1, 1]], [[2, 1]], [[1, 2]], [[0, 2]], [[2, 0]]]}
    output: [null, null, null, null, null, null, 4, null, 0]
  - name: "generate-8-128"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[667, 334]], [[667, 667]], [[1, 667]], [[1, 334]], [[1, 334]], [[334, 1]], [[334, 334]], [[667, 334]]]}
    output: [null, null, null, null, null, 0, null, null, 0]
  - name: "generate-8-129"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[3, 7]], [[7, 3]], [[7, 7]], [[7, 7]], [[3, 3]], [[9, 7]], [[9, 3]], [[5, 7]]]}
    output: [null, null, null, null, null, 2, null, null, 0]
  - name: "generate-8-130"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[2, 2]], [[0, 2]], [[0, 0]], [[2, 0]], [[3, 1]], [[3, 3]], [[3, 3]], [[1, 1]]]}
    output: [null, null, null, null, 1, null, null, null, 0]
  - name: "generate-18-1"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "count"], args: [[], [[7, 3]], [[3, 7]], [[7, 7]], [[3, 7]], [[3, 3]], [[7, 3]], [[5, 3]], [[7, 5]], [[5, 5]], [[5, 3]], [[7, 3]], [[9, 5]], [[9, 5]], [[5, 7]], [[9, 5]], [[9, 7]], [[5, 5]], [[7, 3]]]}
    output: [null, null, null, null, null, null, 2, null, null, null, null, 4, null, null, null, null, null, 3, 4]
  - name: "generate-18-2"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[999, 999]], [[999, 1000]], [[999, 999]], [[1000, 1000]], [[1000, 999]], [[997, 999]], [[999, 997]], [[997, 997]], [[999, 999]], [[997, 997]], [[997, 999]], [[998, 998]], [[1000, 998]], [[998, 1000]], [[1000, 1000]], [[1000, 998]], [[998, 999]], [[1000, 999]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, null, 6, null, null, null, 1, null, null, 3]
  - name: "generate-18-3"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[0, 0]], [[2, 0]], [[2, 2]], [[0, 2]], [[3, 1]], [[2, 1]], [[3, 2]], [[2, 2]], [[2, 1]], [[1, 3]], [[1, 3]], [[1, 2]], [[2, 2]], [[2, 3]], [[1, 2]], [[1, 2]], [[2, 1]], [[1, 1]]]}
    output: [null, null, null, null, 1, null, null, null, null, 2, null, null, null, null, 6, null, null, null, 18]
  - name: "generate-18-4"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[998, 999]], [[997, 1000]], [[998, 1000]], [[997, 999]], [[998, 998]], [[999, 997]], [[999, 998]], [[998, 997]], [[1000, 1000]], [[1000, 1000]], [[1000, 999]], [[999, 1000]], [[999, 999]], [[1000, 999]], [[999, 998]], [[997, 998]], [[997, 998]], [[999, 999]]]}
    output: [null, null, null, null, 1, null, null, null, 1, null, null, null, null, null, 2, null, null, null, 5]
  - name: "generate-18-5"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[0, 3]], [[0, 3]], [[0, 1]], [[2, 1]], [[2, 3]], [[2, 2]], [[3, 3]], [[3, 2]], [[2, 2]], [[2, 3]], [[1, 1]], [[0, 2]], [[1, 2]], [[0, 2]], [[1, 1]], [[0, 1]], [[2, 0]], [[0, 0]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, 4, null, null, null, null, null, 4, null, 4]
  - name: "generate-18-6"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[998, 998]], [[998, 1000]], [[1000, 998]], [[1000, 998]], [[998, 998]], [[1000, 1000]], [[998, 997]], [[998, 997]], [[1000, 997]], [[998, 998]], [[1000, 998]], [[999, 999]], [[997, 997]], [[999, 999]], [[997, 999]], [[999, 997]], [[1000, 999]], [[998, 999]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, null, 0, null, null, null, null, 2, null, 2]
  - name: "generate-18-7"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count"], args: [[], [[2, 2]], [[1, 1]], [[1, 1]], [[1, 2]], [[2, 2]], [[2, 1]], [[0, 1]], [[0, 1]], [[0, 0]], [[1, 0]], [[0, 0]], [[1, 1]], [[1, 1]], [[1, 3]], [[3, 1]], [[3, 3]], [[1, 3]], [[1, 1]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, null, null, 4, null, null, null, null, null, 6]
  - name: "generate-18-8"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 1]], [[2, 1]], [[2, 0]], [[1, 0]], [[1, 0]], [[1, 1]], [[2, 2]], [[2, 3]], [[2, 2]], [[2, 3]], [[3, 2]], [[3, 3]], [[3, 0]], [[2, 0]], [[3, 1]], [[2, 1]], [[0, 2]], [[2, 0]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, null, null, 4, null, null, null, 4, null, 2]
  - name: "generate-18-9"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count"], args: [[], [[3, 0]], [[2, 2]], [[2, 0]], [[2, 2]], [[3, 2]], [[3, 1]], [[1, 1]], [[3, 3]], [[1, 3]], [[1, 3]], [[3, 3]], [[1, 1]], [[3, 1]], [[2, 1]], [[2, 3]], [[2, 1]], [[0, 3]], [[0, 1]]]}
    output: [null, null, null, null, null, 0, null, null, null, 1, null, null, null, 4, null, null, null, null, 2]
  - name: "generate-18-10"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[2, 2]], [[2, 3]], [[1, 3]], [[1, 3]], [[1, 3]], [[1, 2]], [[3, 0]], [[2, 0]], [[3, 1]], [[2, 0]], [[2, 1]], [[1, 2]], [[2, 3]], [[1, 3]], [[2, 2]], [[2, 0]], [[1, 1]], [[2, 1]]]}
    output: [null, null, null, null, null, null, 3, null, null, null, null, 2, null, null, null, 8, null, null, 4]
  - name: "generate-18-11"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 1]], [[667, 667]], [[667, 1]], [[667, 667]], [[1, 667]], [[1000, 667]], [[667, 334]], [[1000, 334]], [[667, 334]], [[667, 667]], [[334, 667]], [[334, 1]], [[1000, 667]], [[1000, 1]], [[334, 667]], [[1000, 667]], [[334, 1]], [[334, 1]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, 2, null, null, null, null, 2, null, null, 3]
  - name: "generate-18-12"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count"], args: [[], [[2, 3]], [[3, 2]], [[2, 2]], [[3, 3]], [[3, 0]], [[1, 0]], [[3, 2]], [[1, 2]], [[1, 1]], [[0, 1]], [[0, 2]], [[1, 2]], [[2, 2]], [[0, 2]], [[0, 2]], [[0, 0]], [[2, 2]], [[2, 0]]]}
    output: [null, null, null, null, 1, null, null, null, 2, null, null, null, 3, null, null, null, null, null, 9]
  - name: "generate-18-13"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[667, 334]], [[667, 1]], [[1000, 1]], [[1000, 1]], [[667, 334]], [[1000, 334]], [[667, 667]], [[667, 667]], [[667, 334]], [[334, 334]], [[334, 667]], [[334, 334]], [[334, 1]], [[1000, 334]], [[1000, 1]], [[667, 667]], [[667, 1]], [[667, 1]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, null, 6, null, null, null, 3, null, null, 12]
  - name: "generate-18-14"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[999, 998]], [[998, 998]], [[999, 997]], [[998, 998]], [[998, 997]], [[997, 999]], [[997, 997]], [[998, 999]], [[998, 997]], [[997, 1000]], [[999, 1000]], [[997, 998]], [[997, 998]], [[999, 998]], [[998, 999]], [[1000, 999]], [[998, 999]], [[998, 1000]]]}
    output: [null, null, null, null, null, 2, null, null, null, 2, null, null, null, null, 2, null, null, null, 3]
  - name: "generate-18-15"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 3]], [[2, 1]], [[0, 1]], [[0, 3]], [[0, 3]], [[0, 2]], [[1, 2]], [[0, 2]], [[1, 2]], [[1, 3]], [[2, 1]], [[2, 2]], [[2, 1]], [[0, 2]], [[2, 2]], [[0, 1]], [[1, 3]], [[2, 1]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 4, null, null, null, null, null, 3, null, 1]
  - name: "generate-18-16"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count"], args: [[], [[998, 999]], [[998, 999]], [[997, 999]], [[998, 1000]], [[997, 1000]], [[997, 997]], [[997, 999]], [[999, 997]], [[999, 999]], [[1000, 999]], [[999, 999]], [[1000, 998]], [[999, 998]], [[999, 998]], [[997, 998]], [[999, 997]], [[999, 997]], [[997, 997]]]}
    output: [null, null, null, null, null, 2, null, null, null, 2, null, null, null, 1, null, null, null, null, 6]
  - name: "generate-18-17"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[9, 9]], [[7, 9]], [[9, 7]], [[7, 7]], [[3, 7]], [[3, 3]], [[7, 3]], [[7, 3]], [[7, 7]], [[7, 3]], [[9, 5]], [[5, 9]], [[9, 9]], [[9, 5]], [[5, 5]], [[5, 5]], [[3, 9]], [[7, 9]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 1, null, null, null, null, null, 4, null, 2]
  - name: "generate-18-18"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[0, 3]], [[1, 3]], [[1, 2]], [[0, 2]], [[0, 3]], [[3, 1]], [[1, 3]], [[3, 3]], [[1, 1]], [[3, 3]], [[1, 1]], [[3, 1]], [[1, 1]], [[1, 3]], [[1, 1]], [[0, 1]], [[1, 0]], [[0, 0]]]}
    output: [null, null, null, null, null, 1, null, null, null, 2, null, null, null, null, 9, null, null, null, 3]
  - name: "generate-18-19"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[997, 997]], [[998, 997]], [[998, 997]], [[998, 998]], [[998, 998]], [[997, 998]], [[997, 1000]], [[997, 1000]], [[997, 998]], [[999, 998]], [[999, 1000]], [[999, 1000]], [[1000, 1000]], [[999, 1000]], [[1000, 999]], [[999, 999]], [[999, 998]], [[1000, 997]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, null, 2, null, null, null, null, 2, null, 2]
  - name: "generate-18-20"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[5, 9]], [[5, 5]], [[9, 9]], [[9, 5]], [[5, 9]], [[3, 9]], [[3, 7]], [[5, 7]], [[3, 7]], [[3, 7]], [[7, 7]], [[7, 7]], [[5, 3]], [[7, 3]], [[5, 7]], [[7, 3]], [[3, 7]], [[7, 7]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 2, null, null, null, null, 4, null, null, 0]
  - name: "generate-18-21"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[667, 334]], [[667, 1000]], [[1, 334]], [[1, 1000]], [[334, 667]], [[667, 667]], [[667, 1]], [[334, 667]], [[334, 1]], [[667, 1]], [[667, 667]], [[667, 667]], [[1000, 1000]], [[1000, 667]], [[667, 1000]], [[334, 1]], [[1000, 667]], [[1000, 1]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 0, null, null, null, null, 3, null, null, 8]
  - name: "generate-18-22"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[5, 3]], [[9, 3]], [[5, 7]], [[9, 7]], [[5, 7]], [[5, 5]], [[5, 7]], [[7, 5]], [[5, 5]], [[7, 7]], [[7, 7]], [[5, 9]], [[7, 7]], [[7, 9]], [[5, 7]], [[7, 7]], [[7, 3]], [[3, 7]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 6, null, null, null, null, 6, null, null, 0]
  - name: "generate-18-23"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "count"], args: [[], [[1, 2]], [[1, 2]], [[2, 3]], [[2, 2]], [[1, 3]], [[0, 3]], [[2, 3]], [[2, 1]], [[0, 1]], [[0, 1]], [[0, 1]], [[2, 1]], [[2, 1]], [[0, 1]], [[0, 1]], [[0, 3]], [[2, 3]], [[2, 1]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, null, 2, null, null, null, null, null, 24, 16]
  - name: "generate-18-24"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "count"], args: [[], [[7, 9]], [[5, 7]], [[7, 7]], [[7, 9]], [[7, 7]], [[5, 9]], [[7, 9]], [[5, 7]], [[5, 9]], [[5, 7]], [[5, 7]], [[7, 7]], [[7, 5]], [[7, 3]], [[7, 5]], [[5, 3]], [[5, 5]], [[5, 5]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, null, null, 12, null, null, null, null, 18, 18]
  - name: "generate-18-25"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[998, 997]], [[1000, 999]], [[1000, 997]], [[998, 999]], [[998, 998]], [[998, 999]], [[999, 998]], [[999, 999]], [[998, 998]], [[999, 998]], [[999, 997]], [[998, 998]], [[999, 997]], [[999, 998]], [[998, 997]], [[997, 997]], [[997, 998]], [[997, 998]]]}
    output: [null, null, null, null, 1, null, null, null, null, 1, null, null, null, null, null, 13, null, null, 2]
  - name: "generate-18-26"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "count"], args: [[], [[2, 3]], [[2, 3]], [[1, 2]], [[1, 3]], [[1, 3]], [[2, 2]], [[1, 1]], [[1, 1]], [[0, 1]], [[1, 0]], [[0, 0]], [[1, 1]], [[0, 0]], [[1, 2]], [[0, 2]], [[1, 0]], [[0, 0]], [[3, 3]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, null, null, 1, null, null, null, null, 4, 0]
  - name: "generate-18-27"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[999, 1000]], [[999, 1000]], [[999, 1000]], [[999, 998]], [[998, 998]], [[998, 1000]], [[1000, 1000]], [[999, 999]], [[999, 1000]], [[1000, 999]], [[997, 998]], [[999, 998]], [[997, 1000]], [[999, 1000]], [[1000, 999]], [[1000, 998]], [[999, 998]], [[1000, 998]]]}
    output: [null, null, null, null, null, null, 0, null, null, null, 4, null, null, null, 2, null, null, null, 3]
  - name: "generate-18-28"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "count"], args: [[], [[998, 999]], [[998, 997]], [[1000, 999]], [[1000, 999]], [[1000, 997]], [[998, 997]], [[997, 998]], [[997, 1000]], [[999, 998]], [[999, 1000]], [[997, 1000]], [[997, 998]], [[1000, 999]], [[999, 999]], [[999, 998]], [[1000, 998]], [[1000, 999]], [[1000, 997]]]}
    output: [null, null, null, null, null, null, 2, null, null, null, null, null, 2, null, null, null, 6, null, 4]
  - name: "generate-18-29"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[9, 5]], [[5, 3]], [[5, 5]], [[9, 3]], [[5, 5]], [[9, 5]], [[9, 9]], [[5, 9]], [[3, 9]], [[7, 9]], [[3, 9]], [[3, 5]], [[3, 5]], [[7, 5]], [[5, 7]], [[3, 7]], [[5, 5]], [[3, 5]]]}
    output: [null, null, null, null, 0, null, null, null, 4, null, null, null, null, null, 4, null, null, null, 3]
  - name: "generate-18-30"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 7]], [[3, 7]], [[3, 7]], [[3, 5]], [[5, 5]], [[5, 7]], [[5, 7]], [[5, 5]], [[3, 5]], [[3, 7]], [[9, 9]], [[9, 5]], [[5, 5]], [[5, 5]], [[9, 5]], [[5, 9]], [[7, 7]], [[7, 5]]]}
    output: [null, null, null, null, null, null, 3, null, null, null, 4, null, null, null, null, null, 8, null, 4]
  - name: "generate-18-31"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[334, 667]], [[667, 1000]], [[334, 1000]], [[667, 1000]], [[334, 667]], [[667, 667]], [[334, 667]], [[667, 334]], [[334, 667]], [[334, 334]], [[667, 667]], [[1, 1000]], [[334, 1000]], [[1, 667]], [[334, 667]], [[334, 667]], [[1, 334]], [[1, 667]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, null, 12, null, null, null, 2, null, null, 15]
  - name: "generate-18-32"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 1]], [[0, 0]], [[0, 1]], [[0, 0]], [[1, 0]], [[1, 3]], [[1, 1]], [[3, 3]], [[1, 1]], [[3, 1]], [[1, 2]], [[0, 0]], [[0, 0]], [[0, 2]], [[1, 0]], [[1, 0]], [[1, 1]], [[0, 1]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, 3, null, null, null, null, 12, null, null, 20]
  - name: "generate-18-33"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[2, 2]], [[2, 3]], [[1, 2]], [[2, 3]], [[1, 3]], [[1, 2]], [[0, 3]], [[2, 1]], [[2, 1]], [[0, 1]], [[2, 3]], [[2, 2]], [[3, 3]], [[2, 3]], [[3, 2]], [[2, 2]], [[0, 2]], [[2, 2]]]}
    output: [null, null, null, null, null, null, 2, null, null, null, null, 3, null, null, null, 6, null, null, 3]
  - name: "generate-18-34"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "count"], args: [[], [[0, 1]], [[0, 1]], [[1, 2]], [[1, 1]], [[0, 2]], [[0, 1]], [[2, 1]], [[2, 0]], [[3, 0]], [[2, 0]], [[2, 1]], [[3, 1]], [[1, 0]], [[0, 1]], [[1, 1]], [[0, 1]], [[0, 0]], [[3, 3]]]}
    output: [null, null, null, null, null, null, 1, null, null, null, null, null, 4, null, null, null, null, 8, 0]
  - name: "generate-18-35"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1, 3]], [[0, 3]], [[1, 2]], [[0, 2]], [[0, 1]], [[0, 1]], [[2, 1]], [[2, 3]], [[0, 3]], [[0, 3]], [[1, 1]], [[1, 0]], [[0, 1]], [[0, 0]], [[2, 0]], [[2, 2]], [[0, 0]], [[0, 2]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 2, null, null, null, 3, null, null, null, 6]
  - name: "generate-18-36"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[999, 1000]], [[1000, 1000]], [[999, 999]], [[1000, 999]], [[1000, 1000]], [[998, 1000]], [[1000, 1000]], [[998, 1000]], [[998, 998]], [[1000, 998]], [[999, 998]], [[999, 998]], [[998, 997]], [[998, 998]], [[999, 997]], [[997, 998]], [[997, 1000]], [[998, 998]]]}
    output: [null, null, null, null, null, 1, null, null, null, null, 4, null, null, null, null, 4, null, null, 0]
  - name: "generate-18-37"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "count"], args: [[], [[5, 7]], [[5, 9]], [[3, 9]], [[5, 7]], [[3, 9]], [[3, 7]], [[5, 9]], [[5, 9]], [[7, 7]], [[5, 7]], [[7, 9]], [[9, 5]], [[9, 7]], [[9, 5]], [[7, 5]], [[7, 7]], [[9, 7]], [[5, 3]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, null, 9, null, null, null, null, null, 4, 0]
  - name: "generate-18-38"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 1]], [[1, 2]], [[1, 1]], [[3, 2]], [[3, 1]], [[3, 1]], [[0, 0]], [[2, 2]], [[2, 2]], [[2, 0]], [[2, 0]], [[0, 2]], [[0, 2]], [[1, 2]], [[0, 0]], [[1, 0]], [[1, 2]], [[1, 2]]]}
    output: [null, null, null, null, null, null, 0, null, null, null, null, null, 4, null, null, null, 0, null, 0]
  - name: "generate-18-39"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[2, 1]], [[3, 1]], [[2, 3]], [[3, 3]], [[3, 3]], [[2, 1]], [[0, 2]], [[0, 0]], [[2, 2]], [[2, 0]], [[2, 1]], [[0, 1]], [[2, 3]], [[0, 3]], [[0, 0]], [[0, 0]], [[0, 1]], [[0, 0]]]}
    output: [null, null, null, null, null, null, 0, null, null, null, 1, null, null, null, 4, null, null, null, 0]
  - name: "generate-18-40"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[334, 667]], [[1000, 667]], [[1000, 1]], [[334, 1]], [[667, 1]], [[1, 1]], [[667, 667]], [[1, 667]], [[1, 1]], [[667, 667]], [[667, 1000]], [[1000, 667]], [[667, 667]], [[667, 667]], [[1000, 1000]], [[1000, 1000]], [[1000, 1000]], [[334, 1000]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 2, null, null, null, null, 6, null, null, 3]
  - name: "generate-18-41"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1, 1]], [[0, 0]], [[0, 1]], [[1, 0]], [[3, 2]], [[2, 3]], [[3, 3]], [[2, 2]], [[2, 3]], [[0, 1]], [[2, 1]], [[2, 3]], [[0, 3]], [[0, 3]], [[2, 1]], [[3, 3]], [[2, 3]], [[3, 1]]]}
    output: [null, null, null, null, 1, null, null, null, 1, null, null, null, null, null, 6, null, null, null, 0]
  - name: "generate-18-42"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "count"], args: [[], [[999, 999]], [[998, 999]], [[999, 1000]], [[998, 1000]], [[999, 999]], [[997, 997]], [[997, 999]], [[999, 997]], [[999, 999]], [[997, 999]], [[999, 997]], [[997, 997]], [[998, 1000]], [[1000, 1000]], [[998, 998]], [[1000, 998]], [[997, 998]], [[998, 998]]]}
    output: [null, null, null, null, 1, null, null, null, 2, null, null, null, 6, null, null, null, 1, null, 2]
  - name: "generate-18-43"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count"], args: [[], [[1000, 334]], [[1000, 334]], [[334, 334]], [[334, 1000]], [[1000, 1000]], [[667, 1000]], [[1000, 667]], [[667, 667]], [[1000, 1000]], [[667, 1000]], [[667, 334]], [[334, 334]], [[334, 1000]], [[1, 1000]], [[667, 334]], [[1, 334]], [[667, 334]], [[667, 334]]]}
    output: [null, null, null, null, null, 2, null, null, null, 3, null, null, null, 0, null, null, null, null, 4]
  - name: "generate-18-44"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[667, 1]], [[667, 334]], [[1000, 1]], [[1000, 334]], [[1, 1000]], [[1, 334]], [[667, 1000]], [[1, 334]], [[667, 1000]], [[667, 334]], [[667, 667]], [[334, 334]], [[667, 667]], [[667, 334]], [[334, 667]], [[334, 334]], [[334, 1]], [[334, 1]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 4, null, null, null, null, 4, null, null, 4]
  - name: "generate-18-45"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1000, 667]], [[1000, 334]], [[334, 667]], [[334, 667]], [[334, 334]], [[1, 1]], [[1, 667]], [[667, 667]], [[667, 1]], [[334, 334]], [[667, 1]], [[667, 334]], [[334, 334]], [[334, 1]], [[1, 1]], [[1, 667]], [[667, 1]], [[667, 667]]]}
    output: [null, null, null, null, null, 0, null, null, null, 1, null, null, null, null, 2, null, null, null, 13]
  - name: "generate-18-46"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[0, 2]], [[1, 2]], [[0, 3]], [[1, 3]], [[1, 1]], [[0, 2]], [[1, 1]], [[0, 1]], [[0, 2]], [[1, 2]], [[1, 0]], [[3, 1]], [[3, 0]], [[3, 0]], [[1, 0]], [[1, 1]], [[2, 0]], [[3, 2]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 6, null, null, null, null, null, 3, null, 4]
  - name: "generate-18-47"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1, 1]], [[3, 2]], [[1, 2]], [[3, 1]], [[0, 2]], [[1, 2]], [[0, 1]], [[1, 1]], [[0, 1]], [[0, 1]], [[1, 3]], [[0, 3]], [[0, 1]], [[1, 1]], [[3, 2]], [[3, 0]], [[2, 0]], [[3, 2]]]}
    output: [null, null, null, null, 0, null, null, null, 2, null, null, null, null, null, 8, null, null, null, 0]
  - name: "generate-18-48"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "count"], args: [[], [[1000, 999]], [[998, 997]], [[998, 999]], [[1000, 997]], [[1000, 1000]], [[1000, 999]], [[998, 999]], [[1000, 999]], [[998, 1000]], [[998, 1000]], [[1000, 998]], [[1000, 1000]], [[998, 998]], [[998, 1000]], [[997, 999]], [[998, 999]], [[997, 1000]], [[997, 998]]]}
    output: [null, null, null, null, 1, null, null, null, null, 0, null, null, null, 2, null, null, null, 6, 0]
  - name: "generate-18-49"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[3, 3]], [[3, 2]], [[2, 2]], [[3, 2]], [[3, 3]], [[2, 3]], [[1, 3]], [[3, 1]], [[3, 3]], [[1, 1]], [[1, 1]], [[0, 1]], [[1, 3]], [[0, 3]], [[1, 2]], [[2, 1]], [[1, 1]], [[2, 2]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, 3, null, null, null, 0, null, null, null, 4]
  - name: "generate-18-50"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1, 2]], [[3, 2]], [[3, 2]], [[1, 0]], [[3, 0]], [[1, 0]], [[0, 1]], [[0, 1]], [[1, 1]], [[0, 0]], [[0, 0]], [[1, 0]], [[0, 2]], [[1, 2]], [[2, 2]], [[0, 0]], [[0, 2]], [[0, 2]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, 4, null, null, null, 2, null, null, null, 2]
  - name: "generate-18-51"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[667, 334]], [[334, 667]], [[667, 667]], [[334, 334]], [[1000, 334]], [[667, 667]], [[1000, 667]], [[667, 667]], [[667, 334]], [[334, 1000]], [[334, 334]], [[1000, 1000]], [[334, 334]], [[334, 1000]], [[1000, 334]], [[1000, 1000]], [[334, 334]], [[1000, 334]]]}
    output: [null, null, null, null, 1, null, null, null, null, 3, null, null, null, null, null, 7, null, null, 15]
  - name: "generate-18-52"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "count"], args: [[], [[1000, 1000]], [[334, 667]], [[334, 1000]], [[1000, 667]], [[1000, 667]], [[334, 1000]], [[667, 1000]], [[667, 334]], [[1, 1000]], [[1, 334]], [[1, 334]], [[1, 1000]], [[334, 667]], [[1, 334]], [[334, 334]], [[1, 667]], [[667, 334]], [[667, 1]]]}
    output: [null, null, null, null, null, null, 0, null, null, null, null, null, 2, null, null, null, 8, null, 0]
  - name: "generate-18-53"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[0, 0]], [[2, 2]], [[0, 2]], [[2, 0]], [[3, 0]], [[2, 2]], [[3, 0]], [[2, 0]], [[3, 2]], [[3, 3]], [[3, 1]], [[3, 1]], [[3, 3]], [[1, 1]], [[1, 3]], [[0, 3]], [[2, 3]], [[2, 2]]]}
    output: [null, null, null, null, 1, null, null, null, null, 0, null, null, null, null, null, 4, null, null, 1]
  - name: "generate-18-54"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[1, 1]], [[1, 3]], [[0, 3]], [[0, 1]], [[2, 2]], [[2, 0]], [[3, 0]], [[3, 2]], [[3, 0]], [[1, 1]], [[1, 1]], [[1, 2]], [[1, 2]], [[3, 2]], [[3, 1]], [[1, 2]], [[3, 3]], [[1, 3]]]}
    output: [null, null, null, null, 0, null, null, null, null, 0, null, null, null, null, null, 0, null, null, 0]
  - name: "generate-18-55"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[999, 997]], [[999, 999]], [[997, 999]], [[999, 999]], [[997, 997]], [[998, 999]], [[999, 999]], [[999, 1000]], [[998, 1000]], [[998, 999]], [[998, 999]], [[998, 998]], [[999, 998]], [[999, 999]], [[1000, 998]], [[1000, 1000]], [[998, 1000]], [[998, 998]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, 3, null, null, null, 4, null, null, null, 8]
  - name: "generate-18-56"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[5, 7]], [[5, 9]], [[9, 9]], [[9, 7]], [[3, 5]], [[5, 7]], [[5, 5]], [[3, 7]], [[5, 5]], [[5, 5]], [[5, 7]], [[5, 5]], [[5, 5]], [[7, 5]], [[7, 7]], [[5, 7]], [[3, 3]], [[7, 7]]]}
    output: [null, null, null, null, 0, null, null, null, null, null, 2, null, null, null, null, null, 8, null, 12]
  - name: "generate-18-57"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 334]], [[1, 1000]], [[334, 1000]], [[1, 334]], [[334, 334]], [[1, 1000]], [[1, 1000]], [[334, 334]], [[334, 1000]], [[1, 334]], [[334, 334]], [[667, 1]], [[667, 1]], [[667, 334]], [[334, 1]], [[334, 1]], [[1, 667]], [[334, 334]]]}
    output: [null, null, null, null, null, 0, null, null, null, null, 0, null, null, null, null, null, 4, null, 2]
  - name: "generate-18-58"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[3, 2]], [[1, 0]], [[1, 2]], [[1, 2]], [[3, 0]], [[1, 3]], [[1, 1]], [[3, 1]], [[3, 3]], [[3, 3]], [[2, 2]], [[3, 3]], [[3, 2]], [[2, 2]], [[2, 3]], [[3, 1]], [[1, 1]], [[1, 3]]]}
    output: [null, null, null, null, null, 2, null, null, null, 1, null, null, null, null, null, 12, null, null, 8]
  - name: "generate-18-59"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[0, 2]], [[2, 0]], [[2, 2]], [[0, 0]], [[2, 0]], [[0, 2]], [[2, 0]], [[2, 2]], [[0, 0]], [[1, 2]], [[1, 2]], [[0, 1]], [[1, 1]], [[0, 2]], [[0, 3]], [[2, 3]], [[0, 1]], [[2, 1]]]}
    output: [null, null, null, null, 1, null, null, null, null, 12, null, null, null, null, 2, null, null, null, 6]
  - name: "generate-18-60"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[0, 0]], [[2, 0]], [[2, 2]], [[0, 2]], [[2, 1]], [[3, 1]], [[2, 0]], [[3, 0]], [[2, 0]], [[2, 0]], [[3, 3]], [[2, 1]], [[2, 3]], [[3, 1]], [[1, 2]], [[3, 2]], [[1, 0]], [[1, 0]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 1, null, null, null, 6, null, null, null, 1]
  - name: "generate-18-61"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count"], args: [[], [[667, 1000]], [[667, 667]], [[334, 1000]], [[334, 667]], [[1, 1]], [[1, 667]], [[667, 667]], [[667, 1]], [[1, 667]], [[667, 1000]], [[667, 667]], [[667, 1000]], [[1, 1000]], [[334, 667]], [[334, 1]], [[1000, 1]], [[1000, 667]], [[1000, 667]]]}
    output: [null, null, null, null, 1, null, null, null, 2, null, null, null, null, 0, null, null, null, null, 1]
  - name: "generate-18-62"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 1]], [[1, 1]], [[1, 3]], [[3, 1]], [[3, 3]], [[1, 2]], [[1, 2]], [[1, 0]], [[3, 2]], [[3, 2]], [[3, 0]], [[1, 2]], [[3, 1]], [[3, 2]], [[3, 2]], [[1, 1]], [[2, 2]], [[2, 3]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, null, 4, null, null, null, null, 0, null, 3]
  - name: "generate-18-63"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count"], args: [[], [[334, 1]], [[1000, 334]], [[1000, 334]], [[334, 334]], [[1000, 1]], [[334, 1]], [[334, 667]], [[1000, 1]], [[1000, 667]], [[1000, 667]], [[1000, 1000]], [[667, 1000]], [[667, 667]], [[667, 1000]], [[1000, 1000]], [[667, 667]], [[667, 667]], [[667, 667]]]}
    output: [null, null, null, null, null, 0, null, null, null, 2, null, null, null, 1, null, null, null, null, 4]
  - name: "generate-18-64"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count"], args: [[], [[7, 3]], [[3, 7]], [[7, 3]], [[7, 7]], [[7, 3]], [[3, 3]], [[3, 3]], [[3, 7]], [[7, 3]], [[7, 7]], [[7, 7]], [[7, 7]], [[7, 7]], [[7, 5]], [[5, 7]], [[5, 5]], [[5, 7]], [[5, 5]]]}
    output: [null, null, null, null, null, null, 3, null, null, null, null, null, 8, null, null, null, null, null, 8]
  - name: "generate-18-65"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[2, 3]], [[1, 2]], [[2, 2]], [[1, 3]], [[1, 3]], [[2, 3]], [[3, 0]], [[3, 2]], [[1, 0]], [[1, 2]], [[1, 0]], [[1, 2]], [[3, 2]], [[3, 2]], [[3, 0]], [[1, 1]], [[2, 1]], [[1, 2]]]}
    output: [null, null, null, null, null, null, 2, null, null, null, 3, null, null, null, null, 12, null, null, 9]
  - name: "generate-18-66"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count"], args: [[], [[1, 1]], [[1, 1]], [[1, 0]], [[0, 1]], [[0, 0]], [[2, 2]], [[0, 0]], [[0, 2]], [[2, 0]], [[3, 0]], [[3, 2]], [[1, 0]], [[1, 2]], [[1, 1]], [[0, 2]], [[0, 2]], [[1, 2]], [[1, 1]]]}
    output: [null, null, null, null, null, 2, null, null, null, 1, null, null, null, 4, null, null, null, null, 5]
  - name: "generate-18-67"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "count"], args: [[], [[997, 998]], [[997, 998]], [[998, 998]], [[997, 999]], [[997, 998]], [[998, 999]], [[997, 999]], [[999, 997]], [[999, 999]], [[997, 997]], [[999, 997]], [[999, 997]], [[1000, 997]], [[1000, 999]], [[998, 999]], [[998, 997]], [[999, 998]], [[999, 997]]]}
    output: [null, null, null, null, null, null, 3, null, null, null, null, null, 2, null, null, null, 4, null, 2]
  - name: "generate-18-68"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1000, 998]], [[999, 998]], [[999, 999]], [[1000, 999]], [[998, 998]], [[1000, 1000]], [[1000, 998]], [[998, 1000]], [[999, 999]], [[999, 999]], [[999, 1000]], [[998, 999]], [[998, 1000]], [[998, 999]], [[1000, 1000]], [[998, 1000]], [[1000, 998]], [[1000, 998]]]}
    output: [null, null, null, null, 1, null, null, null, 2, null, null, null, null, null, 6, null, null, null, 4]
  - name: "generate-18-69"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 3]], [[5, 5]], [[3, 5]], [[5, 3]], [[7, 5]], [[9, 5]], [[9, 3]], [[9, 5]], [[7, 3]], [[7, 5]], [[9, 5]], [[9, 3]], [[5, 5]], [[9, 5]], [[5, 3]], [[9, 3]], [[9, 5]], [[9, 5]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 2, null, null, null, null, null, 4, null, 2]
  - name: "generate-18-70"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 1]], [[1, 1]], [[2, 1]], [[2, 0]], [[1, 0]], [[0, 2]], [[2, 3]], [[2, 3]], [[0, 3]], [[2, 2]], [[2, 2]], [[3, 2]], [[3, 3]], [[2, 2]], [[2, 2]], [[2, 3]], [[2, 2]], [[0, 0]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, null, 0, null, null, null, null, 3, null, 4]
  - name: "generate-18-71"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 2]], [[2, 1]], [[2, 2]], [[3, 1]], [[2, 2]], [[0, 1]], [[2, 1]], [[2, 0]], [[0, 1]], [[0, 0]], [[2, 0]], [[3, 1]], [[1, 1]], [[3, 1]], [[3, 3]], [[1, 3]], [[3, 2]], [[2, 2]]]}
    output: [null, null, null, null, null, 1, null, null, null, null, null, 0, null, null, null, null, 3, null, 12]
  - name: "generate-18-72"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 3]], [[1, 1]], [[3, 1]], [[3, 3]], [[2, 0]], [[1, 0]], [[2, 1]], [[1, 1]], [[2, 2]], [[3, 2]], [[3, 1]], [[2, 1]], [[0, 2]], [[2, 0]], [[0, 0]], [[2, 2]], [[0, 3]], [[1, 2]]]}
    output: [null, null, null, null, 1, null, null, null, 1, null, null, null, 3, null, null, null, 4, null, 2]
  - name: "generate-18-73"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count"], args: [[], [[3, 3]], [[2, 2]], [[3, 2]], [[2, 3]], [[1, 1]], [[2, 1]], [[2, 2]], [[1, 2]], [[2, 1]], [[1, 2]], [[1, 1]], [[2, 2]], [[2, 1]], [[0, 1]], [[2, 3]], [[0, 1]], [[2, 1]], [[0, 3]]]}
    output: [null, null, null, null, 1, null, null, null, 2, null, null, null, 4, null, null, null, null, null, 8]
  - name: "generate-18-74"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "count"], args: [[], [[1, 3]], [[3, 3]], [[3, 2]], [[1, 2]], [[1, 0]], [[3, 0]], [[3, 2]], [[1, 0]], [[1, 2]], [[0, 0]], [[0, 2]], [[1, 0]], [[1, 2]], [[3, 1]], [[3, 0]], [[2, 1]], [[2, 0]], [[3, 2]]]}
    output: [null, null, null, null, 0, null, null, null, null, 4, null, null, null, 6, null, null, null, 2, 0]
  - name: "generate-18-75"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "count"], args: [[], [[334, 1000]], [[1, 1000]], [[1, 667]], [[334, 667]], [[1, 1]], [[334, 334]], [[1, 334]], [[334, 1]], [[334, 334]], [[334, 334]], [[667, 667]], [[334, 667]], [[667, 334]], [[1, 1000]], [[667, 1000]], [[1, 334]], [[667, 334]], [[667, 1000]]]}
    output: [null, null, null, null, 1, null, null, null, null, 1, null, null, null, 2, null, null, null, 6, 1]
  - name: "generate-18-76"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[3, 7]], [[3, 7]], [[3, 9]], [[5, 9]], [[3, 7]], [[5, 7]], [[7, 7]], [[7, 5]], [[9, 5]], [[9, 7]], [[9, 5]], [[7, 9]], [[3, 9]], [[3, 5]], [[3, 5]], [[7, 5]], [[7, 5]], [[5, 5]]]}
    output: [null, null, null, null, null, null, 3, null, null, null, null, 1, null, null, null, null, 5, null, 0]
  - name: "generate-18-77"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[0, 0]], [[1, 0]], [[0, 1]], [[1, 1]], [[2, 1]], [[2, 3]], [[2, 3]], [[2, 3]], [[0, 1]], [[0, 3]], [[3, 3]], [[1, 1]], [[3, 1]], [[3, 3]], [[1, 3]], [[3, 1]], [[2, 0]], [[3, 1]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 6, null, null, null, null, null, 2, null, 2]
  - name: "generate-18-78"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[1, 0]], [[1, 2]], [[3, 2]], [[3, 2]], [[3, 0]], [[2, 2]], [[2, 2]], [[2, 1]], [[3, 2]], [[3, 1]], [[0, 1]], [[0, 0]], [[1, 1]], [[1, 0]], [[3, 3]], [[3, 3]], [[1, 3]], [[3, 1]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, 6, null, null, null, 1, null, null, null, 8]
  - name: "generate-18-79"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count"], args: [[], [[999, 999]], [[999, 998]], [[998, 999]], [[998, 998]], [[999, 1000]], [[1000, 1000]], [[1000, 1000]], [[999, 999]], [[1000, 999]], [[997, 998]], [[997, 999]], [[998, 999]], [[998, 998]], [[998, 1000]], [[998, 998]], [[1000, 1000]], [[998, 998]], [[1000, 998]]]}
    output: [null, null, null, null, 1, null, null, null, null, 4, null, null, null, 6, null, null, null, null, 6]
  - name: "generate-18-80"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[2, 3]], [[2, 2]], [[0, 2]], [[2, 3]], [[0, 3]], [[3, 0]], [[3, 1]], [[1, 0]], [[3, 1]], [[1, 1]], [[3, 2]], [[3, 0]], [[1, 2]], [[1, 0]], [[0, 0]], [[2, 2]], [[2, 0]], [[0, 2]]]}
    output: [null, null, null, null, null, 0, null, null, null, null, 0, null, null, null, 2, null, null, null, 2]
  - name: "generate-18-81"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[9, 5]], [[9, 5]], [[9, 7]], [[7, 7]], [[9, 5]], [[7, 5]], [[7, 5]], [[3, 5]], [[7, 7]], [[3, 7]], [[9, 9]], [[7, 7]], [[7, 9]], [[7, 7]], [[9, 9]], [[9, 7]], [[7, 3]], [[9, 5]]]}
    output: [null, null, null, null, null, null, 3, null, null, null, 0, null, null, null, null, null, 20, null, 4]
  - name: "generate-18-82"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[7, 3]], [[5, 5]], [[7, 5]], [[5, 3]], [[5, 7]], [[5, 9]], [[5, 9]], [[3, 7]], [[3, 9]], [[5, 9]], [[3, 7]], [[5, 7]], [[5, 7]], [[5, 9]], [[3, 9]], [[3, 7]], [[3, 9]], [[3, 9]]]}
    output: [null, null, null, null, 1, null, null, null, null, 2, null, null, null, null, null, 24, null, null, 36]
  - name: "generate-18-83"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[2, 2]], [[0, 2]], [[2, 3]], [[2, 2]], [[0, 3]], [[1, 1]], [[2, 1]], [[2, 0]], [[1, 0]], [[1, 0]], [[0, 0]], [[0, 0]], [[0, 2]], [[2, 0]], [[2, 0]], [[2, 2]], [[1, 1]], [[2, 0]]]}
    output: [null, null, null, null, null, 0, null, null, null, null, 1, null, null, null, null, null, 12, null, 10]
  - name: "generate-18-84"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "count"], args: [[], [[998, 998]], [[997, 998]], [[998, 997]], [[997, 997]], [[997, 998]], [[999, 998]], [[999, 1000]], [[1000, 998]], [[1000, 1000]], [[1000, 999]], [[1000, 998]], [[999, 998]], [[1000, 998]], [[1000, 998]], [[999, 999]], [[999, 1000]], [[999, 998]], [[997, 998]]]}
    output: [null, null, null, null, null, 1, null, null, null, 0, null, null, null, null, null, 8, null, null, 1]
  - name: "generate-18-85"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "count"], args: [[], [[999, 997]], [[999, 999]], [[1000, 999]], [[1000, 997]], [[999, 997]], [[1000, 999]], [[1000, 999]], [[1000, 997]], [[998, 999]], [[1000, 999]], [[998, 997]], [[999, 999]], [[998, 997]], [[999, 997]], [[998, 997]], [[999, 999]], [[998, 999]], [[998, 997]]]}
    output: [null, null, null, null, null, 0, null, null, null, null, null, 8, null, null, null, null, null, 16, 8]
  - name: "generate-18-86"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count"], args: [[], [[0, 2]], [[0, 0]], [[2, 0]], [[2, 2]], [[2, 0]], [[3, 1]], [[2, 0]], [[3, 0]], [[3, 1]], [[2, 1]], [[3, 2]], [[3, 0]], [[1, 2]], [[1, 0]], [[2, 2]], [[3, 2]], [[3, 3]], [[2, 3]]]}
    output: [null, null, null, null, 1, null, null, null, null, null, 6, null, null, null, 2, null, null, null, 2]
  - name: "generate-18-87"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[5, 7]], [[9, 7]], [[5, 3]], [[9, 7]], [[9, 3]], [[5, 3]], [[7, 9]], [[3, 5]], [[7, 5]], [[7, 9]], [[3, 9]], [[7, 7]], [[7, 7]], [[5, 5]], [[7, 5]], [[5, 7]], [[3, 3]], [[3, 7]]]}
    output: [null, null, null, null, null, null, 2, null, null, null, null, 2, null, null, null, null, 6, null, 1]
  - name: "generate-18-88"
    input: {calls: ["DetectSquares", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "count", "count"], args: [[], [[2, 1]], [[2, 2]], [[1, 1]], [[1, 2]], [[3, 2]], [[2, 1]], [[2, 2]], [[3, 1]], [[2, 3]], [[3, 2]], [[2, 2]], [[3, 3]], [[2, 2]], [[2, 0]], [[2, 0]], [[0, 2]], [[0, 0]], [[1, 1]]]}
    output: [null, null, null, null, 1, null, null, null, 4, null, null, null, 6, null, null, null, null, 8, 0]
  - name: "generate-18-89"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "count", "add", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1, 1]], [[3, 3]], [[3, 1]], [[3, 3]], [[1, 3]], [[0, 1]], [[0, 1]], [[2, 1]], [[2, 3]], [[0, 3]], [[1, 2]], [[1, 2]], [[1, 0]], [[1, 2]], [[0, 2]], [[0, 0]], [[2, 1]], [[3, 2]]]}
    output: [null, null, null, null, null, 2, null, null, null, null, 2, null, null, null, null, null, 2, null, 0]
  - name: "generate-18-90"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "count", "add", "add", "add", "count", "add", "add", "add", "add", "add", "count", "add", "count"], args: [[], [[1000, 997]], [[1000, 999]], [[998, 999]], [[1000, 999]], [[998, 999]], [[998, 997]], [[998, 999]], [[998, 997]], [[1000, 999]], [[1000, 997]], [[999, 1000]], [[999, 1000]], [[997, 998]], [[999, 998]], [[999, 1000]], [[997, 1000]], [[1000, 998]], [[1000, 998]]]}
    output: [null, null, null, null, null, null, 4, null, null, null, 9, null, null, null, null, null, 3, null, 0]
  - name: "generate-60-1"
    generate: {with: generate, size: 60, seed: 60001, digest: acdf635095a311213797b78c541113df}
    output: "[null,null,null,null,null,2,null,null,null,null,null,4,null,null,null,null,3,null,null,null,null,null,6,null,null,null,null,42,null,null,null,null,9,null,null,null,null,null,54,null,null,null,null,32,null,null,null,18,null,null,null,null,182,null,null,null,90,null,null,null,144]\n"
  - name: "generate-60-2"
    generate: {with: generate, size: 60, seed: 60002, digest: f4d06843efa1c403f14c24d1d026e6c0}
    output: "[null,null,null,null,null,0,null,null,null,null,null,2,null,null,null,null,null,4,null,null,null,null,8,null,null,null,null,null,27,null,null,null,null,null,66,null,null,null,null,72,null,null,null,null,12,null,null,null,null,106,null,null,null,212,null,null,null,null,null,248,33]\n"
  - name: "generate-60-3"
    generate: {with: generate, size: 60, seed: 60003, digest: 084033566a64783407410222950d76ec}
    output: "[null,null,null,null,0,null,null,null,null,2,null,null,null,null,12,null,null,null,null,null,0,null,null,null,0,null,null,null,null,null,20,null,null,null,40,null,null,null,64,null,null,null,48,null,null,null,null,null,48,null,null,null,66,null,null,null,null,128,null,null,121]\n"
  - name: "generate-60-4"
    generate: {with: generate, size: 60, seed: 60004, digest: 60ae9f7a5da21b09be591b0131140fa2}
    output: "[null,null,null,null,null,null,2,null,null,null,6,null,null,null,1,null,null,null,null,null,9,null,null,null,null,23,null,null,null,null,11,null,null,null,null,27,null,null,null,null,null,26,null,null,null,null,null,17,null,null,null,null,80,null,null,null,null,null,128,null,223]\n"
  - name: "generate-60-5"
    generate: {with: generate, size: 60, seed: 60005, digest: 33fe1b14ecb05a94ac4d004ebdebf42f}
    output: "[null,null,null,null,null,0,null,null,null,1,null,null,null,0,null,null,null,2,null,null,null,null,null,8,null,null,null,null,16,null,null,null,null,null,48,null,null,null,null,null,43,null,null,null,32,null,null,null,null,80,null,null,null,null,83,null,null,null,null,null,249]\n"
  - name: "generate-60-6"
    generate: {with: generate, size: 60, seed: 60006, digest: 5b5f38d1537996d304cf9a926f6ff8cd}
    output: "[null,null,null,null,null,null,0,null,null,null,null,0,null,null,null,0,null,null,null,null,null,15,null,null,null,null,14,null,null,null,9,null,null,null,null,29,null,null,null,null,null,126,null,null,null,null,null,123,null,null,null,null,44,null,null,null,null,207,null,null,406]\n"
  - name: "generate-60-7"
    generate: {with: generate, size: 60, seed: 60007, digest: 2b0a48e3e0db1247e993bb6db5b73fd0}
    output: "[null,null,null,null,null,0,null,null,null,null,null,6,null,null,null,null,8,null,null,null,null,null,8,null,null,null,null,10,null,null,null,17,null,null,null,null,48,null,null,null,null,36,null,null,null,null,79,null,null,null,null,null,84,null,null,null,null,null,201,null,106]\n"
  - name: "generate-60-8"
    generate: {with: generate, size: 60, seed: 60008, digest: 9659ca13ed8d72ee440fd4f8abf1d66b}
    output: "[null,null,null,null,null,null,1,null,null,null,null,null,0,null,null,null,null,null,4,null,null,null,null,24,null,null,null,null,null,20,null,null,null,null,0,null,null,null,null,null,92,null,null,null,null,46,null,null,null,null,null,104,null,null,null,null,155,null,null,null,66]\n"
  - name: "generate-60-9"
    generate: {with: generate, size: 60, seed: 60009, digest: d29e4ef9fd01030ab715aa60aea91a46}
    output: "[null,null,null,null,null,null,4,null,null,null,null,null,4,null,null,null,null,null,36,null,null,null,20,null,null,null,null,12,null,null,null,null,63,null,null,null,null,0,null,null,null,20,null,null,null,144,null,null,null,null,null,119,null,null,null,86,null,null,null,null,14]\n"
  - name: "generate-60-10"
    generate: {with: generate, size: 60, seed: 60010, digest: 7cdc793daa273b19c6550217e343ab70}
    output: "[null,null,null,null,1,null,null,null,1,null,null,null,2,null,null,null,null,2,null,null,null,null,null,39,null,null,null,null,32,null,null,null,null,18,null,null,null,null,null,33,null,null,null,null,null,76,null,null,null,71,null,null,null,74,null,null,null,null,null,136,163]\n"
  - name: "worst-3000-1"
    generate: {with: worst, size: 3000, seed: 3000001, digest: dbfd796a7bdda2812700af5afeb347f4}
    output_digest: "ae8661d99c28abaaf54b55aecc60a849"
  - name: "worst-3000-2"
    generate: {with: worst, size: 3000, seed: 3000002, digest: b67a4356930e5d2475964acfac4b4827}
    output_digest: "692296f4cd15406eb1613f2b59c8f14b"
  - name: "stacked-3000-1"
    generate: {with: stacked, size: 3000, seed: 3000001, digest: 93854e7880c7c63683b9ca006fe64912}
    output_digest: "462803be4370e9db4d50a39fcc97480c"
  - name: "borders-30-1"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[1, 999]], [[0, 1]], [[1, 1000]], [[1, 999]], [[1000, 1000]], [[1, 1000]], [[0, 999]], [[999, 999]], [[999, 999]], [[1000, 0]], [[1, 1000]], [[1, 1]], [[1000, 1000]], [[1, 1]], [[1, 999]], [[1000, 1]], [[1000, 999]], [[999, 0]], [[999, 0]], [[1000, 0]], [[999, 0]], [[0, 999]], [[0, 999]], [[999, 0]], [[0, 0]], [[999, 0]], [[1000, 999]], [[999, 1000]], [[0, 1]], [[1, 0]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0, 0, 0, 0, 4, 0, 0, 4, 0, 6]
  - name: "borders-30-2"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[1, 0]], [[999, 999]], [[0, 999]], [[1000, 1]], [[1000, 1000]], [[1, 999]], [[1000, 999]], [[1, 1]], [[0, 999]], [[1000, 1]], [[1000, 1000]], [[0, 0]], [[1000, 999]], [[1000, 1000]], [[0, 1]], [[1000, 999]], [[1000, 1]], [[0, 1]], [[1000, 999]], [[1000, 1000]], [[1, 999]], [[1000, 1000]], [[0, 1000]], [[999, 1000]], [[0, 0]], [[0, 1]], [[0, 0]], [[0, 1]], [[999, 999]], [[1, 0]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0, 0, 0, 16, 2, 1, 2, 1, 0, 2]
  - name: "borders-30-3"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[0, 1000]], [[1, 1]], [[999, 1]], [[999, 1000]], [[1, 1]], [[999, 0]], [[0, 1]], [[0, 999]], [[1, 999]], [[999, 999]], [[999, 999]], [[1000, 1000]], [[1, 1000]], [[999, 0]], [[0, 999]], [[0, 999]], [[1000, 999]], [[1, 999]], [[1, 999]], [[999, 999]], [[1000, 0]], [[1000, 999]], [[1, 1000]], [[0, 1000]], [[1, 999]], [[0, 999]], [[1, 0]], [[1, 999]], [[999, 0]], [[1, 0]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0, 3, 9, 10, 9, 3, 0, 9, 0, 0]
  - name: "borders-30-4"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[1, 0]], [[999, 1000]], [[1000, 1]], [[1000, 0]], [[1000, 1]], [[999, 0]], [[999, 1]], [[999, 1000]], [[999, 1]], [[999, 0]], [[1000, 1]], [[1, 999]], [[999, 1]], [[1000, 1000]], [[0, 999]], [[1, 999]], [[1, 999]], [[1000, 1000]], [[1, 999]], [[1000, 999]], [[1, 999]], [[999, 1]], [[0, 0]], [[0, 1]], [[0, 1]], [[999, 1]], [[1, 0]], [[1, 1000]], [[1, 0]], [[0, 999]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 1, 6, 0, 0, 0, 6, 4, 0, 4, 0]
  - name: "borders-30-5"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[999, 0]], [[0, 1000]], [[1, 999]], [[999, 1000]], [[1000, 1]], [[1000, 1000]], [[999, 999]], [[1000, 1]], [[1000, 0]], [[1, 1]], [[1000, 0]], [[999, 1]], [[0, 1000]], [[1, 1000]], [[0, 1000]], [[999, 999]], [[0, 0]], [[0, 1]], [[1000, 1000]], [[0, 999]], [[0, 0]], [[1, 1]], [[0, 999]], [[0, 999]], [[999, 999]], [[999, 1000]], [[999, 999]], [[0, 0]], [[1, 1]], [[999, 1]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 14, 6, 5, 5, 2, 3, 2, 14, 6, 9]
  - name: "borders-30-6"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[0, 0]], [[1000, 1]], [[999, 999]], [[999, 999]], [[1000, 999]], [[1000, 999]], [[999, 1000]], [[1, 0]], [[0, 999]], [[999, 0]], [[0, 999]], [[1000, 999]], [[0, 0]], [[999, 1]], [[1000, 1000]], [[1000, 0]], [[1, 999]], [[1, 1]], [[1, 1000]], [[1, 0]], [[999, 999]], [[1, 999]], [[1, 1]], [[1, 0]], [[1, 1]], [[1000, 999]], [[1000, 999]], [[1000, 1000]], [[0, 1000]], [[0, 1]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 8, 8, 3, 3, 3, 4, 4, 7, 4, 4]
  - name: "borders-30-7"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[1000, 1]], [[999, 1]], [[0, 0]], [[0, 1000]], [[1000, 999]], [[0, 999]], [[1000, 1000]], [[0, 1000]], [[1, 1000]], [[1000, 999]], [[0, 999]], [[0, 1000]], [[0, 1000]], [[1000, 999]], [[999, 999]], [[1000, 1]], [[0, 0]], [[1000, 999]], [[1000, 0]], [[1000, 1000]], [[0, 0]], [[1000, 1000]], [[1000, 0]], [[1000, 0]], [[0, 0]], [[1000, 0]], [[1000, 999]], [[999, 999]], [[999, 1000]], [[1000, 1000]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 8, 8, 16, 16, 8, 16, 0, 0, 8, 8]
  - name: "borders-30-8"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[999, 999]], [[0, 0]], [[1, 1]], [[0, 999]], [[1000, 0]], [[999, 1000]], [[1, 999]], [[1, 1000]], [[1, 1]], [[0, 999]], [[1, 1000]], [[999, 0]], [[1000, 999]], [[0, 1000]], [[0, 1]], [[999, 999]], [[1, 0]], [[1, 1000]], [[1, 1000]], [[1000, 1000]], [[1000, 1000]], [[1000, 0]], [[1, 1000]], [[999, 1000]], [[1, 999]], [[1000, 0]], [[999, 1]], [[0, 999]], [[1000, 1]], [[1000, 0]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 3, 2, 2, 2, 9, 2, 5, 6, 8, 2]
  - name: "borders-30-9"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[1, 999]], [[0, 1]], [[1, 1000]], [[1, 1000]], [[0, 1000]], [[999, 1]], [[1, 1000]], [[0, 1]], [[999, 1000]], [[999, 999]], [[1000, 0]], [[999, 999]], [[1, 0]], [[999, 0]], [[999, 999]], [[0, 1000]], [[1, 1000]], [[0, 1]], [[1, 1000]], [[999, 1]], [[1, 999]], [[999, 1000]], [[1, 999]], [[999, 999]], [[1000, 999]], [[999, 0]], [[999, 999]], [[1, 1000]], [[1000, 0]], [[999, 0]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0, 12, 0, 0, 1, 0, 0, 0, 0, 0]
  - name: "borders-30-10"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[999, 999]], [[1000, 1000]], [[1000, 1000]], [[1, 999]], [[1000, 1000]], [[0, 999]], [[999, 1]], [[1000, 999]], [[999, 0]], [[1, 1000]], [[0, 0]], [[999, 1]], [[999, 1000]], [[0, 1000]], [[999, 1000]], [[999, 999]], [[999, 1000]], [[1, 999]], [[999, 1]], [[1, 1]], [[1, 999]], [[999, 1000]], [[1, 1000]], [[1000, 1]], [[1, 1000]], [[0, 1]], [[1000, 1000]], [[0, 1000]], [[1000, 1]], [[1000, 999]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 7, 6, 2, 3, 2, 9, 6, 2, 3, 18]
  - name: "borders-30-11"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[999, 1]], [[1000, 1]], [[0, 1000]], [[1000, 0]], [[0, 1]], [[1, 1]], [[0, 1]], [[1, 999]], [[0, 1]], [[999, 0]], [[999, 999]], [[1000, 1000]], [[999, 999]], [[1, 1000]], [[999, 1]], [[999, 0]], [[1000, 0]], [[1000, 0]], [[0, 1]], [[999, 1]], [[1, 1]], [[1000, 0]], [[999, 999]], [[1000, 1]], [[1000, 1]], [[1, 1000]], [[1, 0]], [[999, 999]], [[1000, 0]], [[0, 1]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 7, 6, 3, 19, 19, 1, 0, 3, 6, 0]
  - name: "borders-30-12"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[1, 999]], [[0, 999]], [[0, 999]], [[1000, 0]], [[999, 1]], [[1, 0]], [[999, 999]], [[999, 0]], [[1000, 1000]], [[0, 0]], [[1000, 0]], [[999, 1000]], [[999, 0]], [[0, 999]], [[0, 1000]], [[0, 1]], [[1, 1]], [[999, 999]], [[1, 1000]], [[999, 1000]], [[999, 999]], [[1, 1000]], [[999, 999]], [[0, 0]], [[999, 1000]], [[0, 1]], [[0, 999]], [[1, 0]], [[1, 0]], [[1000, 0]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 7, 3, 7, 15, 1, 3, 5, 1, 1, 1]
  - name: "borders-30-13"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[0, 999]], [[1, 999]], [[0, 1]], [[1000, 0]], [[0, 999]], [[1, 999]], [[1000, 1]], [[999, 0]], [[1, 999]], [[1, 1000]], [[1, 0]], [[0, 1000]], [[1, 1000]], [[0, 1]], [[0, 999]], [[0, 999]], [[999, 1000]], [[1, 1]], [[1000, 1]], [[0, 1]], [[999, 1]], [[1, 0]], [[999, 1000]], [[0, 0]], [[1000, 0]], [[999, 1]], [[999, 1]], [[999, 999]], [[999, 1]], [[999, 1]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 5, 0, 0, 3, 0, 5, 5, 0, 5, 5]
  - name: "borders-30-14"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[1, 1]], [[999, 999]], [[1000, 0]], [[999, 999]], [[999, 0]], [[999, 0]], [[0, 1000]], [[1000, 1]], [[1, 1]], [[1, 0]], [[1000, 999]], [[999, 1]], [[1, 999]], [[999, 999]], [[1, 999]], [[1000, 1]], [[0, 1]], [[1, 1000]], [[0, 1000]], [[1000, 0]], [[1, 999]], [[1000, 1]], [[1, 1000]], [[1, 999]], [[1, 1]], [[999, 1]], [[1000, 1000]], [[1, 0]], [[1, 1000]], [[1, 0]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 8, 4, 0, 8, 6, 20, 4, 4, 0, 4]
  - name: "borders-30-15"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[999, 1]], [[1, 999]], [[1, 1]], [[1, 1]], [[1000, 1000]], [[0, 1]], [[1000, 1000]], [[1, 999]], [[0, 999]], [[1, 999]], [[0, 999]], [[999, 0]], [[1, 1000]], [[1, 1000]], [[999, 1]], [[0, 999]], [[999, 999]], [[1000, 0]], [[0, 1000]], [[1, 1]], [[0, 1]], [[1, 999]], [[1, 1000]], [[999, 1000]], [[1000, 999]], [[1, 1000]], [[0, 1000]], [[1, 1]], [[1000, 1000]], [[999, 0]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0, 12, 9, 2, 0, 9, 18, 6, 0, 0]
  - name: "borders-30-16"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[0, 1000]], [[0, 999]], [[1000, 999]], [[0, 1000]], [[0, 0]], [[1, 0]], [[1, 1000]], [[1, 1]], [[1, 999]], [[0, 1]], [[1000, 999]], [[1, 1]], [[999, 1000]], [[0, 1000]], [[1000, 999]], [[999, 999]], [[1000, 999]], [[1000, 1]], [[1000, 1000]], [[1, 0]], [[1, 1000]], [[0, 0]], [[0, 1000]], [[999, 1]], [[0, 1000]], [[0, 0]], [[1000, 1000]], [[1000, 999]], [[0, 999]], [[1000, 999]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 5, 4, 1, 5, 1, 4, 6, 1, 3, 1]
  - name: "borders-30-17"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[0, 1000]], [[1000, 1]], [[1000, 1000]], [[1000, 0]], [[1000, 1000]], [[0, 1]], [[1000, 1000]], [[999, 999]], [[999, 999]], [[0, 1]], [[0, 0]], [[0, 1000]], [[999, 1]], [[1000, 1000]], [[999, 999]], [[0, 999]], [[1, 1]], [[1, 1]], [[999, 0]], [[999, 999]], [[999, 1]], [[0, 0]], [[0, 1000]], [[999, 0]], [[1000, 1000]], [[0, 0]], [[0, 1000]], [[999, 1]], [[1000, 0]], [[1, 1]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 1, 12, 4, 5, 2, 12, 4, 1, 9, 0]
  - name: "borders-30-18"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[1000, 0]], [[1000, 1]], [[0, 1]], [[999, 0]], [[999, 1]], [[999, 999]], [[999, 0]], [[1, 1]], [[1, 1]], [[1, 999]], [[1, 0]], [[999, 1000]], [[999, 1]], [[1, 1]], [[999, 1000]], [[1000, 1000]], [[1, 999]], [[999, 0]], [[1000, 0]], [[999, 1000]], [[0, 0]], [[1, 999]], [[1, 1]], [[999, 1]], [[1, 1]], [[1000, 999]], [[999, 0]], [[1000, 999]], [[1000, 999]], [[1, 0]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 3, 6, 4, 12, 4, 7, 4, 7, 7, 0]
  - name: "borders-30-19"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[0, 999]], [[999, 1000]], [[0, 0]], [[1000, 0]], [[0, 1000]], [[1, 0]], [[1, 0]], [[1, 0]], [[999, 999]], [[1000, 0]], [[1, 0]], [[1000, 0]], [[999, 1000]], [[0, 999]], [[0, 1]], [[1000, 0]], [[0, 1]], [[1, 0]], [[1000, 1]], [[999, 1]], [[0, 0]], [[1, 999]], [[1, 999]], [[1000, 1000]], [[999, 1000]], [[0, 1000]], [[0, 999]], [[1000, 999]], [[1, 999]], [[1, 999]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0, 0, 0, 4, 2, 4, 0, 0, 0, 0]
  - name: "borders-30-20"
    input: {calls: ["DetectSquares", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "count", "count", "count", "count", "count", "count", "count", "count", "count", "count"], args: [[], [[1000, 1000]], [[1, 1000]], [[1000, 1]], [[1, 1]], [[999, 1]], [[999, 0]], [[1, 1]], [[999, 0]], [[1, 0]], [[1000, 999]], [[0, 1]], [[999, 1]], [[0, 0]], [[0, 1]], [[1, 1]], [[1000, 1000]], [[1000, 1]], [[1, 1000]], [[1000, 0]], [[1, 1000]], [[0, 999]], [[0, 1]], [[1000, 1]], [[0, 0]], [[0, 0]], [[1, 1]], [[1000, 1000]], [[0, 1000]], [[0, 1000]], [[999, 1000]]]}
    output: [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 0, 3, 22, 6, 6, 14, 18, 2, 2, 0]
