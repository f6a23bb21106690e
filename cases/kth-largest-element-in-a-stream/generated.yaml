# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-4-1"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [0, 4, -3, -2]], [-3], [-2]]}
    output: [null, -3, -2]
  - name: "dense-4-2"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[2, [-1, -2]], [1], [-1], [-1], [1]]}
    output: [null, -1, -1, -1, 1]
  - name: "dense-4-3"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-3, -1, -3, 1]], [0], [2], [0], [-2]]}
    output: [null, -3, -1, 0, 0]
  - name: "dense-4-4"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[2, [2, 2, 2]], [2], [16], [2], [3]]}
    output: [null, 2, 2, 2, 3]
  - name: "dense-4-5"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [-6, -4, 6]], [-3], [-5], [-6]]}
    output: [null, -4, -4, -4]
  - name: "dense-4-6"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [17, 6, -12]], [18], [-16]]}
    output: [null, -12, -12]
  - name: "dense-4-7"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [0, 0, 0, 1]], [2], [1], [1]]}
    output: [null, 0, 1, 1]
  - name: "dense-4-8"
    input: {calls: ["KthLargest", "add"], args: [[1, [-5, -10, 11, 11]], [2]]}
    output: [null, 11]
  - name: "dense-4-9"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[2, [17, -9, 1]], [1], [0], [17]]}
    output: [null, 1, 1, 17]
  - name: "dense-4-10"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[1, [1]], [1], [1], [4], [1]]}
    output: [null, 1, 1, 4, 4]
  - name: "dense-4-11"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[2, [0, 1]], [1], [0], [0]]}
    output: [null, 1, 1, 1]
  - name: "dense-4-12"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [-1, 0]], [1], [-1], [1]]}
    output: [null, -1, -1, 0]
  - name: "dense-4-13"
    input: {calls: ["KthLargest", "add", "add"], args: [[2, [4, -6]], [-10], [-13]]}
    output: [null, -6, -6]
  - name: "dense-4-14"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[2, [3, 3, 3, 3]], [2], [1], [4], [3]]}
    output: [null, 3, 3, 3, 3]
  - name: "dense-4-15"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[2, [-2, 0, 1]], [8], [-1], [-1]]}
    output: [null, 1, 1, 1]
  - name: "dense-4-16"
    input: {calls: ["KthLargest", "add", "add"], args: [[2, [2, -3, 2, 2]], [3], [3]]}
    output: [null, 2, 3]
  - name: "dense-4-17"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [-3, -2]], [-2], [-1], [-1]]}
    output: [null, -3, -2, -2]
  - name: "dense-4-18"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [3, -3, 3]], [3], [3], [-6], [-1]]}
    output: [null, 3, 3, 3, 3]
  - name: "dense-4-19"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-16, 10, 5, 5]], [-11], [-15], [-2], [2]]}
    output: [null, -11, -11, -2, 2]
  - name: "dense-4-20"
    input: {calls: ["KthLargest", "add"], args: [[1, [-2, -1, -1]], [-2]]}
    output: [null, -1]
  - name: "dense-4-21"
    input: {calls: ["KthLargest", "add", "add"], args: [[3, [5, 8, 10, 6]], [5], [-13]]}
    output: [null, 6, 6]
  - name: "dense-4-22"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[1, [0, 2]], [2], [0], [-2]]}
    output: [null, 2, 2, 2]
  - name: "dense-4-23"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[2, [-6, 11, 12, 7]], [-13], [16], [-3], [-13]]}
    output: [null, 11, 12, 12, 12]
  - name: "dense-4-24"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-1, 0, 1, 2]], [-7], [-7], [-5], [3]]}
    output: [null, -1, -1, -1, 0]
  - name: "dense-4-25"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [1, 2, -2]], [2], [-2], [2], [3]]}
    output: [null, 1, 1, 2, 2]
  - name: "dense-4-26"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-7, -6, -5, -4]], [-1], [1], [1], [-1]]}
    output: [null, -6, -5, -4, -1]
  - name: "dense-4-27"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [0, 1, 0]], [1], [0], [0]]}
    output: [null, 0, 0, 0]
  - name: "dense-4-28"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[2, [7, 8, 9, 10]], [11], [4], [-7], [4]]}
    output: [null, 10, 10, 10, 10]
  - name: "dense-4-29"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-1, -2, -2]], [-13], [-2], [-1], [2]]}
    output: [null, -13, -2, -2, -2]
  - name: "dense-4-30"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[4, [2, 1, 2, -2]], [1], [2], [3]]}
    output: [null, 1, 1, 2]
  - name: "dense-4-31"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [-1, 0, 3]], [3], [6], [1]]}
    output: [null, 0, 3, 3]
  - name: "dense-4-32"
    input: {calls: ["KthLargest", "add", "add"], args: [[3, [-1, 1, -1]], [0], [-1]]}
    output: [null, -1, -1]
  - name: "dense-4-33"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[2, [-1, -12, 12]], [17], [3], [16]]}
    output: [null, 12, 12, 16]
  - name: "dense-4-34"
    input: {calls: ["KthLargest", "add", "add"], args: [[1, [-1, 1]], [-2], [-13]]}
    output: [null, 1, 1]
  - name: "dense-4-35"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[4, [3, 2, 3, 3]], [1], [-3], [2]]}
    output: [null, 2, 2, 2]
  - name: "dense-4-36"
    input: {calls: ["KthLargest", "add", "add"], args: [[2, [1, -4]], [14], [11]]}
    output: [null, 1, 11]
  - name: "dense-4-37"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[2, [1, 1]], [2], [1], [1]]}
    output: [null, 1, 1, 1]
  - name: "dense-4-38"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[4, [1, 1, 1, -1]], [1], [-1], [12]]}
    output: [null, 1, 1, 1]
  - name: "dense-4-39"
    input: {calls: ["KthLargest", "add", "add"], args: [[3, [-1, -1, -1, -1]], [-1], [-1]]}
    output: [null, -1, -1]
  - name: "dense-4-40"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [0, -2, -2, -2]], [-3], [0], [1], [3]]}
    output: [null, -2, -2, -2, 0]
  - name: "dense-4-41"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[4, [3, 3, 3, -2]], [3], [2], [-4]]}
    output: [null, 3, 3, 3]
  - name: "dense-4-42"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [-2, -3, -1, -2]], [1], [1]]}
    output: [null, -2, -2]
  - name: "dense-4-43"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[2, [1, -2]], [-2], [-1], [-1]]}
    output: [null, -2, -1, -1]
  - name: "dense-4-44"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [-3, -3, -3]], [0], [11], [0]]}
    output: [null, -3, -3, 0]
  - name: "dense-4-45"
    input: {calls: ["KthLargest", "add", "add"], args: [[2, [-1, 1, 1, -1]], [0], [-1]]}
    output: [null, 1, 1]
  - name: "dense-4-46"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [-2, -2, 1, 2]], [2], [1]]}
    output: [null, -2, 1]
  - name: "dense-4-47"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [6, 0, -4, 5]], [1], [2], [4], [2]]}
    output: [null, 1, 2, 4, 4]
  - name: "dense-4-48"
    input: {calls: ["KthLargest", "add", "add"], args: [[1, [0, 3, 1, 1]], [2], [1]]}
    output: [null, 3, 3]
  - name: "dense-4-49"
    input: {calls: ["KthLargest", "add"], args: [[2, [0, -1]], [-6]]}
    output: [null, -1]
  - name: "dense-4-50"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [2, 2, 2]], [2], [-11], [2], [2]]}
    output: [null, 2, 2, 2, 2]
  - name: "dense-4-51"
    input: {calls: ["KthLargest", "add"], args: [[3, [-1, 0, -1, 0]], [1]]}
    output: [null, 0]
  - name: "dense-4-52"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[4, [-2, -3, 1]], [1], [-2], [1]]}
    output: [null, -3, -2, -2]
  - name: "dense-4-53"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [-6, -6, 4]], [3], [-3], [-7], [-6]]}
    output: [null, -6, -3, -3, -3]
  - name: "dense-4-54"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [0, 0, -1]], [-1], [4]]}
    output: [null, -1, -1]
  - name: "dense-4-55"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [0, -14, 7, 2]], [2], [14], [16]]}
    output: [null, 2, 2, 7]
  - name: "dense-4-56"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [1, 2, -1, 1]], [14], [1], [0]]}
    output: [null, 1, 1, 1]
  - name: "dense-4-57"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-4, -3, -3, 1]], [-3], [5], [-3], [-4]]}
    output: [null, -3, -3, -3, -3]
  - name: "dense-4-58"
    input: {calls: ["KthLargest", "add"], args: [[4, [1, 1, 1, 1]], [-15]]}
    output: [null, 1]
  - name: "dense-4-59"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[2, [-1, -1, 1, 0]], [0], [0], [1], [-14]]}
    output: [null, 0, 0, 1, 1]
  - name: "dense-4-60"
    input: {calls: ["KthLargest", "add", "add"], args: [[2, [2, 2]], [2], [3]]}
    output: [null, 2, 2]
  - name: "dense-4-61"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[2, [-1, -2]], [-1], [-2], [0]]}
    output: [null, -1, -1, -1]
  - name: "dense-4-62"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[2, [2, 2, 2, -2]], [4], [3], [2], [5]]}
    output: [null, 2, 3, 3, 4]
  - name: "dense-4-63"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-1, -1, -1, -1]], [-2], [-1], [0], [-1]]}
    output: [null, -1, -1, -1, -1]
  - name: "dense-4-64"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [-3, -1, 1, -3]], [1], [0], [2], [-3]]}
    output: [null, -1, 0, 1, 1]
  - name: "dense-4-65"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [4, -3, -2]], [4], [4], [2], [2]]}
    output: [null, -2, 4, 4, 4]
  - name: "dense-4-66"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [-15, -13, -17, -14]], [-15], [-17]]}
    output: [null, -15, -15]
  - name: "dense-4-67"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [-4, 6, -4]], [-5], [-4], [-11], [8]]}
    output: [null, -4, -4, -4, -4]
  - name: "dense-4-68"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-15, -15, -15, -15]], [3], [15], [-11], [15]]}
    output: [null, -15, -15, -15, -11]
  - name: "dense-4-69"
    input: {calls: ["KthLargest", "add"], args: [[1, [10]], [1]]}
    output: [null, 10]
  - name: "dense-4-70"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[1, [0, 0, -1]], [0], [0], [0], [-1]]}
    output: [null, 0, 0, 0, 0]
  - name: "dense-4-71"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[2, [-2, -1]], [0], [3], [-2], [3]]}
    output: [null, -1, 0, 0, 3]
  - name: "dense-4-72"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [1, -2, 0, -1]], [4], [-2]]}
    output: [null, -1, -1]
  - name: "dense-4-73"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [0, 1, -3, -4]], [1], [2]]}
    output: [null, -3, 0]
  - name: "dense-4-74"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[4, [2, 2, 2, 2]], [3], [2], [2]]}
    output: [null, 2, 2, 2]
  - name: "dense-4-75"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [0, 0, 0, 0]], [2], [0], [14], [1]]}
    output: [null, 0, 0, 0, 0]
  - name: "dense-4-76"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-2, 1, 1, -1]], [1], [-2], [0], [-14]]}
    output: [null, -1, -1, 0, 0]
  - name: "dense-4-77"
    input: {calls: ["KthLargest", "add", "add"], args: [[2, [0, 3]], [3], [6]]}
    output: [null, 3, 3]
  - name: "dense-4-78"
    input: {calls: ["KthLargest", "add"], args: [[4, [0, 0, 0, -2]], [-2]]}
    output: [null, -2]
  - name: "dense-4-79"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [0, -1, -1, 0]], [1], [0], [0], [0]]}
    output: [null, 0, 0, 0, 0]
  - name: "dense-4-80"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [1, 0, -2]], [-2], [-1], [0], [-2]]}
    output: [null, -2, -1, 0, 0]
  - name: "dense-8-1"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-19, -19, -19, -19, 30]], [-19], [-19], [-19], [-15]]}
    output: [null, -19, -19, -19, -19]
  - name: "dense-8-2"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[4, [2, 0, 1, 0, 0, 0, 0, -3]], [23], [4], [0], [-4], [1]]}
    output: [null, 0, 1, 1, 1, 1]
  - name: "dense-8-3"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [1, 1, -3, -2, -5, 1]], [3], [1], [-1], [-2], [-2], [1], [-4], [1]]}
    output: [null, -5, -3, -2, -2, -2, -1, -1, 1]
  - name: "dense-8-4"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[5, [-3, -3, -3, 3, 2, -2, 3, 2]], [-3], [-4], [3], [-2], [-2], [-1], [-6]]}
    output: [null, -2, -2, 2, 2, 2, 2, 2]
  - name: "dense-8-5"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [5, 4, 4, 0, -1, 2]], [6], [1], [2], [-1], [0], [2]]}
    output: [null, 0, 1, 2, 2, 2, 2]
  - name: "dense-8-6"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [8, -7, 1, -7, 1, 10, 8, -2]], [8], [2], [-7], [-9], [0], [1]]}
    output: [null, 1, 1, 1, 1, 1, 1]
  - name: "dense-8-7"
    input: {calls: ["KthLargest", "add", "add"], args: [[2, [-27, -27]], [-26], [-28]]}
    output: [null, -27, -27]
  - name: "dense-8-8"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [3, 3, 3, 3, 3, 3, 3, 3]], [3], [0], [-1], [0], [4], [-4], [3], [4]]}
    output: [null, 3, 3, 3, 3, 3, 3, 3, 3]
  - name: "dense-8-9"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [-2, 2, 0, -2, -2, 1, -2, -1]], [-2], [-1], [6], [-2], [1], [1]]}
    output: [null, -2, -2, -1, -1, -1, 0]
  - name: "dense-8-10"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[5, [3, -2, 1, 1, 2, 1, -1, -1]], [-1], [0], [1], [5], [-1]]}
    output: [null, 1, 1, 1, 1, 1]
  - name: "dense-8-11"
    input: {calls: ["KthLargest", "add"], args: [[4, [-8, -1, -8, -1]], [-13]]}
    output: [null, -8]
  - name: "dense-8-12"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [0, 2048, 4096, 6144, 0, 2048]], [4096], [18], [6143], [-1], [-23], [1], [0], [-1]]}
    output: [null, 0, 18, 2048, 2048, 2048, 2048, 2048, 2048]
  - name: "dense-8-13"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [2, -2, -2, -1, 0, -3, 3]], [-2], [2], [6], [10], [-1], [-2], [7]]}
    output: [null, -3, -2, -2, -2, -1, -1, -1]
  - name: "dense-8-14"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-3, -2, -1, 0, 1, 2, 3, 4]], [-3], [4], [-3], [0], [6], [0], [1], [-5]]}
    output: [null, -3, -2, -2, -1, 0, 0, 0, 0]
  - name: "dense-8-15"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[5, [-7, -6, -6, 4, 8, 8, 9, 10]], [-5], [2], [-4], [-6], [-5], [14], [0], [8]]}
    output: [null, 4, 4, 4, 4, 4, 8, 8, 8]
  - name: "dense-8-16"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[7, [0, 0, 1, 0, -2, 0, 0]], [1], [1], [0], [1]]}
    output: [null, 0, 0, 0, 0]
  - name: "dense-8-17"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [0, 2048, 4096, 6144, 0, 2048, 4096, 6144]], [0], [-15], [0], [23], [0], [2]]}
    output: [null, 2048, 2048, 2048, 2048, 2048, 2048]
  - name: "dense-8-18"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[6, [-4, -2, -1, -1, -2, -4]], [-2], [-2], [20]]}
    output: [null, -4, -2, -2]
  - name: "dense-8-19"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[4, [-2, -2, -2, -2]], [3], [3], [-2], [-14], [-2], [-2], [-19]]}
    output: [null, -2, -2, -2, -2, -2, -2, -2]
  - name: "dense-8-20"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[8, [-1, 0, 1, 2, 3, 4, 5, 6]], [11], [12], [22], [-12], [-12], [-1]]}
    output: [null, 0, 1, 2, 2, 2, 2]
  - name: "dense-8-21"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-3, -2, 2, 3, 3, 2, -2, -3]], [8], [-2], [-1], [8], [-3], [0], [-3], [2]]}
    output: [null, -3, -2, -2, -2, -2, -1, -1, 0]
  - name: "dense-8-22"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-2, -1, -3, 2, 10, 5, 2, -1, 10]], [-7], [-1], [2], [-7], [4], [5], [3], [-7]]}
    output: [null, -2, -1, -1, -1, -1, 2, 2, 2]
  - name: "dense-8-23"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[8, [-7, -4, -3, -8, 3, 4, 5, 10, 10]], [-1], [-4], [-7], [8], [4]]}
    output: [null, -4, -4, -4, -3, -1]
  - name: "dense-8-24"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[4, [0, 5, 9, 7, -1, -8, -4]], [6], [-8], [3], [-2], [-5], [-24], [3]]}
    output: [null, 5, 5, 5, 5, 5, 5, 5]
  - name: "dense-8-25"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [-1, -1, -1, -5, -5, -1]], [6], [10], [-14], [3], [0], [3], [-1], [-1]]}
    output: [null, -5, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-8-26"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-10, -9, -8, -7, -6, -5, -4, -3]], [12], [-10], [-6], [-6], [-7], [-2], [-12], [-2]]}
    output: [null, -9, -9, -8, -7, -7, -6, -6, -6]
  - name: "dense-8-27"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [-1, -1, -2, -2, -1, 0]], [1], [1], [15], [-2], [0], [1], [5], [0]]}
    output: [null, -2, -1, -1, -1, -1, 0, 0, 0]
  - name: "dense-8-28"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[2, [0, 4096, 0, 4096]], [0], [2], [4098], [-1], [1]]}
    output: [null, 4096, 4096, 4096, 4096, 4096]
  - name: "dense-8-29"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [-14, -12, -10, 9, 17, 19, 15, 29]], [18], [-9], [2], [23], [44], [29], [19]]}
    output: [null, -10, -9, 2, 9, 15, 17, 18]
  - name: "dense-8-30"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[7, [0, 1, -1, 1, -1, 0, 0]], [-2], [0], [0], [0], [1]]}
    output: [null, -1, -1, 0, 0, 0]
  - name: "dense-8-31"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[1, [0]], [4], [24], [28], [0], [0], [0]]}
    output: [null, 4, 24, 28, 28, 28, 28]
  - name: "dense-8-32"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[5, [0, 0, 0, 0, 0, 0, 0, 0]], [-1], [0], [5], [19], [1], [6], [0], [5]]}
    output: [null, 0, 0, 0, 0, 0, 0, 0, 1]
  - name: "dense-8-33"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [0, -1, -1, -1, 0, -1, 1, -1]], [-1], [-1], [-1], [0], [9], [1], [0], [-1]]}
    output: [null, -1, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-8-34"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-1, -2, -1, -1, 2, 3, 0, -1]], [-2], [2], [-1], [2], [-1], [-2], [9], [-2]]}
    output: [null, -2, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-8-35"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[4, [-10, 1, 3, 5, 5, 3, 1, -10]], [-7], [-10], [5], [4], [-1], [5]]}
    output: [null, 3, 3, 3, 4, 4, 5]
  - name: "dense-8-36"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[6, [1, 1, 1, 1, -1, 0]], [1], [-1], [-1]]}
    output: [null, 0, 0, 0]
  - name: "dense-8-37"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-1, 2, 2, -1]], [2], [-2], [-1], [2]]}
    output: [null, -1, -1, -1, 2]
  - name: "dense-8-38"
    input: {calls: ["KthLargest", "add", "add"], args: [[3, [-1, 0, 2, 1, -4]], [-1], [-1]]}
    output: [null, 0, 0]
  - name: "dense-8-39"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-7, 4, 1, -6, 3, -8, -4, -3, -2]], [-1], [0], [0], [-2], [-3], [-3], [6]]}
    output: [null, -6, -4, -3, -2, -2, -2, -2]
  - name: "dense-8-40"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[5, [7, -10, 10, -6, -8, -4, 9, 8]], [-6], [3], [3], [9], [21], [7], [20], [20]]}
    output: [null, -4, 3, 3, 7, 8, 8, 9, 9]
  - name: "dense-8-41"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-21, -15, -15, -15, -11, 18, 23, 30]], [-7], [17], [18], [8], [-22], [18], [-1], [16]]}
    output: [null, -15, -15, -15, -11, -11, -7, -1, 8]
  - name: "dense-8-42"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [0, -1, 1, 1, 1, 1, 1, 0]], [-1], [1], [0], [5]]}
    output: [null, 1, 1, 1, 1]
  - name: "dense-8-43"
    input: {calls: ["KthLargest", "add"], args: [[1, [2, -2, -2, 1, 2]], [3]]}
    output: [null, 3]
  - name: "dense-8-44"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[8, [-10, -4, -4, -4, -3, -3, 2, 8]], [-11], [-4], [-4], [7], [-4], [1]]}
    output: [null, -10, -4, -4, -4, -4, -4]
  - name: "dense-8-45"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [-5, 1, 0, -2, -1, -4, -3, 0]], [-2], [0], [-4], [-3], [3], [0], [-3], [-4]]}
    output: [null, -3, -2, -2, -2, -2, -1, -1, -1]
  - name: "dense-8-46"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[8, [0, 2048, 4096, 6144, 0, 2048, 4096, 6144]], [0], [2], [1], [2047], [4096], [2]]}
    output: [null, 0, 0, 1, 2, 2047, 2047]
  - name: "dense-8-47"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[5, [0, 2, 3, -1, 3, 3]], [5], [-3], [-3], [3], [0], [0]]}
    output: [null, 2, 2, 2, 3, 3, 3]
  - name: "dense-8-48"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[8, [0, -2, -4, 1, 3, -4, 4]], [-9], [-1], [3], [-4]]}
    output: [null, -9, -4, -4, -4]
  - name: "dense-8-49"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[4, [-2, -2, -2, -2, -2, -2, -2, -2]], [-2], [-2], [-3], [-2], [3], [12], [-1], [-2]]}
    output: [null, -2, -2, -2, -2, -2, -2, -2, -2]
  - name: "dense-8-50"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[5, [-12, -7, -9, -8, -11, -4, -6]], [5], [12], [23], [2], [-11]]}
    output: [null, -8, -7, -6, -4, -4]
  - name: "dense-8-51"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[5, [2, 2, 2, 2, 2, 2]], [4], [1], [2], [-2], [3], [2], [2], [1]]}
    output: [null, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-8-52"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[3, [20, -7, 14, 24]], [2], [3], [14], [14], [-5]]}
    output: [null, 14, 14, 14, 14, 14]
  - name: "dense-8-53"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[5, [-4, -3, -2, 0, 2, 3, 4, 5]], [1], [-2], [0], [-2], [-3], [3], [-2]]}
    output: [null, 1, 1, 1, 1, 1, 2, 2]
  - name: "dense-8-54"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[5, [-22, 19, 29, 30, 30, 29, 19, -22]], [7], [29], [19], [10], [8], [-23]]}
    output: [null, 19, 29, 29, 29, 29, 29]
  - name: "dense-8-55"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-5, -5, -5, -5, -5, -5, -5, -5, -5]], [6], [7], [4], [-23], [-2], [-4], [1], [-5]]}
    output: [null, -5, -5, -5, -5, -5, -5, -5, -5]
  - name: "dense-8-56"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[5, [12, 28, -17, 9, 24]], [11], [-18], [11], [24], [9]]}
    output: [null, 9, 9, 11, 11, 11]
  - name: "dense-8-57"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[8, [-1, -1, -1, -1, -1, -1, -1, -1, -8]], [-1], [-1], [-6], [-7], [21], [-1]]}
    output: [null, -1, -1, -1, -1, -1, -1]
  - name: "dense-8-58"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[7, [-2, 0, 1, 1, 1, 2, 2, 2]], [3], [1], [-1], [-1], [-2], [4]]}
    output: [null, 1, 1, 1, 1, 1, 1]
  - name: "dense-8-59"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [0, -1, 1, -2, -1, 0, -3, 0]], [-3], [2], [3], [0], [7], [0], [2], [1]]}
    output: [null, -3, -2, -1, -1, 0, 0, 0, 0]
  - name: "dense-8-60"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[8, [0, 2048, 4096, 6144, 0, 2048, 4096]], [6144], [2], [8], [6145], [2049], [-3]]}
    output: [null, 0, 0, 2, 8, 2048, 2048]
  - name: "dense-8-61"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[3, [-1, 2, -1, -1, -1, -1, 0, 0]], [2], [-2], [-3], [-4], [-1]]}
    output: [null, 0, 0, 0, 0, 0]
  - name: "dense-8-62"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[1, [2, 3, 2, 9, 10, 4, -8, 6]], [-8], [10], [-8], [3], [4], [-2], [3], [4]]}
    output: [null, 10, 10, 10, 10, 10, 10, 10, 10]
  - name: "dense-8-63"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[6, [2, 2, -1, 1, 2, 3, 2, -3]], [2], [-2], [5], [3]]}
    output: [null, 2, 2, 2, 2]
  - name: "dense-8-64"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [-3, -10, 8, 1, 5, -7]], [6], [-10], [-6], [6], [-9], [6], [5], [-15]]}
    output: [null, -7, -7, -6, -3, -3, 1, 5, 5]
  - name: "dense-8-65"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [1, -9, 1, -9, 1, -9, 1]], [-6], [-7], [6], [4], [2], [-9], [-9]]}
    output: [null, -9, -9, -7, -6, 1, 1, 1]
  - name: "dense-8-66"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[7, [2, 2, 1, 1, -1, -1, -2, -2]], [-2], [0], [21], [-2]]}
    output: [null, -2, -1, -1, -1]
  - name: "dense-8-67"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-2, -1, -1, -3, 2, -3, -1, 3]], [1], [1], [2], [0], [0], [0], [0]]}
    output: [null, -3, -2, -1, -1, -1, 0, 0]
  - name: "dense-8-68"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [2, -2, -1, 0, -1, 0]], [-13], [-13], [0], [-2], [3], [-3]]}
    output: [null, -2, -2, -1, -1, -1, -1]
  - name: "dense-8-69"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [-1, -1, 0, 1, -1, 1, -2]], [7], [2], [-6], [12], [-2], [-1], [0]]}
    output: [null, -1, -1, -1, 0, 0, 0, 0]
  - name: "dense-8-70"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [2, -2, -1, -2, 1, 2, 0, 0, 1]], [2], [7], [1], [0], [2], [2], [9]]}
    output: [null, -1, 0, 0, 0, 1, 1, 1]
  - name: "dense-8-71"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [2, -28, 6, -6, 26, -15, -7, 0]], [-28], [-14], [-6], [-21], [5], [-2]]}
    output: [null, -7, -7, -6, -6, -6, -2]
  - name: "dense-8-72"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[8, [-1, 0, 1, 2, 3, 4, 5, 6]], [6], [6], [0], [-8]]}
    output: [null, 0, 1, 1, 1]
  - name: "dense-8-73"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-10, -8, 2, 2, 3, 6, 8, 1]], [15], [-6], [2], [-6], [-8], [5], [8], [1]]}
    output: [null, -8, -6, 1, 1, 1, 2, 2, 2]
  - name: "dense-8-74"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[5, [-4, -5, 3, 0, -6, -3, -1]], [0], [-1], [1], [-9], [-9], [-10], [-1], [1]]}
    output: [null, -3, -1, -1, -1, -1, -1, -1, 0]
  - name: "dense-8-75"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[6, [-4, -1, -4, 2, 5]], [-3], [22], [6], [-3]]}
    output: [null, -4, -4, -3, -3]
  - name: "dense-8-76"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-1, 2, -1, 2, 2, -1, -2]], [1], [2], [0], [-2], [-1], [0], [2]]}
    output: [null, -2, -1, -1, -1, -1, -1, 0]
  - name: "dense-8-77"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[7, [-1, 3, -3, -2, -5, 1, -6]], [-6], [-10], [2]]}
    output: [null, -6, -6, -5]
  - name: "dense-8-78"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [4, 4, -1, 2, 5, -3, 1, 1]], [-3], [-1], [6], [6], [5], [5], [0]]}
    output: [null, -1, -1, 1, 1, 2, 4, 4]
  - name: "dense-8-79"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[7, [1, 1, 0, 0, 0, -1, -1]], [0], [1], [8], [2], [0], [-1]]}
    output: [null, -1, 0, 0, 0, 0, 0]
  - name: "dense-8-80"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[8, [4, 4, 4, 4, 4, 4, 4, 4]], [8], [-6], [7], [7], [5]]}
    output: [null, 4, 4, 4, 4, 4]
  - name: "dense-8-81"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [-29, -6, -12, -11, -1, 10, 11, 28]], [7], [11], [-7], [21], [19], [7], [11], [4]]}
    output: [null, -11, -6, -6, -1, 7, 7, 10, 10]
  - name: "dense-8-82"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [7, 13, -3, -30, 5, 28, 19, -2]], [6], [4], [7], [7], [-24], [2], [23]]}
    output: [null, 5, 5, 6, 7, 7, 7, 7]
  - name: "dense-8-83"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[3, [0, 0, 0, -1]], [-1], [0], [3], [0], [0], [8], [18], [0]]}
    output: [null, 0, 0, 0, 0, 0, 0, 3, 3]
  - name: "dense-8-84"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [5, -3, -2, -5, -1, 2, 5, -5]], [-23], [-4], [-5], [4]]}
    output: [null, -1, -1, -1, 2]
  - name: "dense-8-85"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [-1, 1, 0, -1, 0, -1, 0, -3]], [0], [2], [1], [3], [0], [3], [-2]]}
    output: [null, -1, -1, 0, 0, 0, 0, 0]
  - name: "dense-8-86"
    input: {calls: ["KthLargest", "add", "add"], args: [[8, [-1, -1, 0, -2, -2, -1, -1, -2]], [0], [-3]]}
    output: [null, -2, -2]
  - name: "dense-8-87"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [8, -16, 7, -22, 20, -20, -11]], [-7], [-12], [17], [6], [-22], [8], [2]]}
    output: [null, -16, -12, -11, -7, -7, 6, 6]
  - name: "dense-8-88"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [4, 4, -2, 2, 1, -4, 2]], [2], [3], [-3], [-2], [-4], [14], [2], [2]]}
    output: [null, -2, 1, 1, 1, 1, 2, 2, 2]
  - name: "dense-8-89"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [1, -1, 0, 1, -1, -1, 1, -1]], [1], [2], [-1], [-2], [-1], [-1], [-1]]}
    output: [null, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-8-90"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[7, [-4, 7, -5, 2, -5, -9, 4]], [-9], [-6], [-8], [-6]]}
    output: [null, -9, -6, -6, -6]
  - name: "dense-8-91"
    input: {calls: ["KthLargest", "add", "add"], args: [[2, [2, 2, 2, 2, 2, 2]], [4], [3]]}
    output: [null, 2, 3]
  - name: "dense-8-92"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[2, [1, 5, -2, 1, 4, -1]], [3], [18], [4], [-4], [18], [0]]}
    output: [null, 4, 5, 5, 5, 18, 18]
  - name: "dense-8-93"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [-1, -2, -2, -2, -2, -2, -2, -2]], [16], [1], [-2], [8], [7], [-2], [20], [-2]]}
    output: [null, -2, -2, -2, -2, -2, -2, -2, -2]
  - name: "dense-8-94"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[7, [0, 1, 2, 1, 0, 1, 2]], [1], [1], [0], [1], [1]]}
    output: [null, 0, 1, 1, 1, 1]
  - name: "dense-8-95"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[8, [5, -1, -2, -3, -3, -2, -5, -5]], [-2], [-4], [1], [6], [-3], [2]]}
    output: [null, -5, -4, -3, -3, -3, -2]
  - name: "dense-8-96"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [0, 1, 2, 0, 2, -3]], [-3], [0], [-3], [-3], [2], [1], [-4]]}
    output: [null, -3, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-97"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[6, [8, -4, 5, 9, -1, 5, 8]], [-7], [7], [5], [8], [-4]]}
    output: [null, -1, 5, 5, 5, 5]
  - name: "dense-8-98"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[8, [-8, 2, 0, -4, -6, 10, 8, 8]], [2], [-5], [9], [-11], [9], [-4]]}
    output: [null, -6, -5, -4, -4, 0, 0]
  - name: "dense-8-99"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [29, 6, -14, -29, -5, 8, 17]], [1], [-12], [8], [-23], [3], [1], [18], [18]]}
    output: [null, -14, -12, -5, -5, 1, 1, 3, 6]
  - name: "dense-8-100"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [-2, -25, 16, 21, -29, -6, 11, 3]], [-25], [11], [-25], [-2], [-25], [11], [-15]]}
    output: [null, -6, -2, -2, -2, -2, 3, 3]
  - name: "dense-8-101"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [19, 7, 8, 12, 15, -9]], [6], [-4], [-12], [-9], [6], [-1]]}
    output: [null, 6, 6, 6, 6, 6, 6]
  - name: "dense-8-102"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-8, -7, -6, -5, -4, -3, -2, -1, 0]], [0], [0], [-6], [-1], [1], [-1], [-1], [-1]]}
    output: [null, -6, -5, -5, -4, -3, -2, -1, -1]
  - name: "dense-8-103"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[6, [2, 2, 2, 2, 2, 3]], [3], [2], [2], [5], [-1]]}
    output: [null, 2, 2, 2, 2, 2]
  - name: "dense-8-104"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[7, [1, 0, 1, 0, 1, 0, 1, 0]], [0], [1], [0], [1], [1], [-1]]}
    output: [null, 0, 0, 0, 0, 1, 1]
  - name: "dense-8-105"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-2, -1, 2, -1, 2, -3]], [-4], [0], [20], [20]]}
    output: [null, -1, -1, 0, 2]
  - name: "dense-8-106"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [-2, -2, -2, -2, -2, -2, -2]], [-11], [0], [-2], [-2], [-3], [-1], [-2]]}
    output: [null, -2, -2, -2, -2, -2, -2, -2]
  - name: "dense-8-107"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [2, 2, 2, 1, 2, -2, -1]], [-13], [0], [2], [0], [-1], [1]]}
    output: [null, -1, 0, 1, 1, 1, 1]
  - name: "dense-8-108"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[8, [-2, 1, -3, 4, -5, 0, -5, 3]], [-3], [4], [-5], [-5]]}
    output: [null, -5, -3, -3, -3]
  - name: "dense-8-109"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[7, [-3, -3, -2, -1, 0, 1, 1, 1]], [19], [7], [0], [2], [-2], [5]]}
    output: [null, -2, -1, 0, 0, 0, 1]
  - name: "dense-8-110"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [-3, -2, -1, 2, 0, 1, -2, 2]], [3], [-5], [-3], [-3], [-1], [-1], [-5]]}
    output: [null, -2, -2, -2, -2, -2, -1, -1]
  - name: "dense-8-111"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [-5, -5, -5, -4, -4, -4]], [-9], [-3], [4], [-2], [-9], [-12]]}
    output: [null, -5, -5, -5, -4, -4, -4]
  - name: "dense-8-112"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [0, 2048, 4096, 6144, 0, 2048, 4096]], [4097], [4095], [1], [2], [4095], [-2], [0], [-3]]}
    output: [null, 2048, 2048, 2048, 2048, 4095, 4095, 4095, 4095]
  - name: "dense-8-113"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[7, [-2, 2, -1, -1, 0, -2]], [-1], [1], [1], [0], [-2]]}
    output: [null, -2, -2, -1, -1, -1]
  - name: "dense-8-114"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [1, 1, -1]], [2], [15], [2]]}
    output: [null, 1, 1, 2]
  - name: "dense-8-115"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[2, [-3, -2, -1]], [2], [0], [-5], [-3]]}
    output: [null, -1, 0, 0, 0]
  - name: "dense-8-116"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[5, [3, -3, -2, -1, 1]], [-3], [-2], [-3], [-3], [-2]]}
    output: [null, -3, -2, -2, -2, -2]
  - name: "dense-8-117"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[7, [9, 9, 9, 9, 9, 9, 9, 9]], [18], [8], [-1], [18], [0]]}
    output: [null, 9, 9, 9, 9, 9]
  - name: "dense-8-118"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[7, [10, 8, 6, 3, 0, -3, -10]], [0], [-10], [-8], [-8], [-8], [10], [-7], [1]]}
    output: [null, -3, -3, -3, -3, -3, 0, 0, 0]
  - name: "dense-8-119"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[8, [17, 17, 17, 17, 17, 17, 17, 17, 17]], [17], [17], [34], [18], [9], [9]]}
    output: [null, 17, 17, 17, 17, 17, 17]
  - name: "dense-8-120"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[6, [-1, 0, -1, 0, 0, -1, -1, 1]], [1], [-1], [0], [17], [-1], [-1], [1], [3]]}
    output: [null, -1, -1, 0, 0, 0, 0, 0, 0]
  - name: "edges-6-1"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[3, [10, -3844, -8723, 3492, -6697, 9398]], [-1], [2080], [-1], [-8720], [-8722], [-1]]}
    output: [null, 10, 2080, 2080, 2080, 2080, 2080]
  - name: "edges-6-2"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[3, [-1000, -1000, -1, -10000, -10000, -100]], [2], [-38], [1749], [-10000], [10000], [-100]]}
    output: [null, -100, -38, -1, -1, 2, 2]
  - name: "edges-6-3"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[5, [-9999, -9999, 1000, 1000, 1000]], [874], [-1], [-742], [-6277], [-742], [4]]}
    output: [null, -9999, -1, -1, -1, -1, 4]
  - name: "edges-6-4"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[4, [0, 128, 0, 128]], [128], [127], [9999], [15], [-1], [4]]}
    output: [null, 0, 127, 128, 128, 128, 128]
  - name: "edges-6-5"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[6, [9999, 9999, 9999, 9999, 9999, 9999]], [108], [-1091], [-6], [9999]]}
    output: [null, 9999, 9999, 9999, 9999]
  - name: "edges-6-6"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[1, [-9998, 10000, 0, 10000, -10000, 10000]], [-10000], [-10000], [-10000], [10000], [-9998], [-9999]]}
    output: [null, 10000, 10000, 10000, 10000, 10000, 10000]
  - name: "edges-6-7"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [10000, 10000, 10000, 10000]], [256], [10000], [10000], [256]]}
    output: [null, 10000, 10000, 10000, 10000]
  - name: "edges-6-8"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[4, [-10000, -10000, -10000, -9998, -10000, -10000]], [10000], [10000], [10000], [-9998], [-75]]}
    output: [null, -10000, -10000, -9998, -9998, -75]
  - name: "edges-6-9"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[2, [0, 2048, 4096, 6144, 0]], [25], [24], [4096], [24], [6143]]}
    output: [null, 4096, 4096, 4096, 4096, 6143]
  - name: "edges-6-10"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[4, [99, -10000, 10000, 10000]], [127], [-10000], [128], [0], [3], [0]]}
    output: [null, 99, 99, 127, 127, 127, 127]
  - name: "edges-6-11"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[5, [-2, -10000, 10000, -10000, -10000]], [-10000], [-10000], [-10000], [8], [16], [-10000]]}
    output: [null, -10000, -10000, -10000, -10000, -10000, -10000]
  - name: "edges-6-12"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[4, [10000, 10000, 10000, 10000, 10000, 10000]], [-31], [10], [4], [10000], [10000], [8552]]}
    output: [null, 10000, 10000, 10000, 10000, 10000, 10000]
  - name: "edges-6-13"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[5, [10000, 10000, 10000, 10000, -10000]], [10000], [10000], [-1626], [-1]]}
    output: [null, 10000, 10000, 10000, 10000]
  - name: "edges-6-14"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [10000, 10000, 10000, 10000, 10000]], [10], [5], [10000], [-13]]}
    output: [null, 10000, 10000, 10000, 10000]
  - name: "edges-6-15"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[5, [0, 2048, 4096, 6144, 0, 2048]], [5], [25], [0], [8], [-10000]]}
    output: [null, 5, 25, 25, 25, 25]
  - name: "edges-6-16"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [256, 256, 254, 254, 1000]], [9], [-28]]}
    output: [null, 254, 254]
  - name: "edges-6-17"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[6, [10000, 10000, 999, 999, 999, 10000, -5683]], [6515], [999], [6], [69], [489]]}
    output: [null, 999, 999, 999, 999, 999]
  - name: "edges-6-18"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[4, [0, 4096, 0, 4096]], [-15], [4], [-1], [4], [-1849]]}
    output: [null, 0, 0, 0, 4, 4]
  - name: "edges-6-19"
    input: {calls: ["KthLargest", "add", "add"], args: [[6, [255, 255, 255, 255, 255, 255]], [255], [254]]}
    output: [null, 255, 255]
  - name: "edges-6-20"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [10000, 9999, 10000, 10000, 10000, 10000, 10000]], [19], [-15], [0], [6], [-10000], [-3]]}
    output: [null, 10000, 10000, 10000, 10000, 10000, 10000]
  - name: "edges-6-21"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[4, [9998, 9998, 9998, 9998, 9998]], [3450], [9999], [9998], [-10], [9999]]}
    output: [null, 9998, 9998, 9998, 9998, 9998]
  - name: "edges-6-22"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-2, 10000, -2, 10000]], [-1], [-1], [-1], [-2]]}
    output: [null, -2, -1, -1, -1]
  - name: "edges-6-23"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[2, [-10000, -10000, -10000, -10000, -9998, -9999]], [-10000], [-9999], [-9998]]}
    output: [null, -9999, -9999, -9998]
  - name: "edges-6-24"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[5, [11, 99, 99, 100, 100]], [3336], [3336], [6], [3336], [101]]}
    output: [null, 99, 99, 99, 100, 100]
  - name: "edges-6-25"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[2, [0, 0, 0, 10000, 9999, 9999]], [-6], [0], [-22], [6877], [0], [0]]}
    output: [null, 9999, 9999, 9999, 9999, 9999, 9999]
  - name: "edges-6-26"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[5, [-9998, -10000, -10000, -10000, -10000]], [-2], [-9999], [10000], [1], [1]]}
    output: [null, -10000, -10000, -10000, -9999, -9998]
  - name: "edges-6-27"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [1, 1, 1, 1, 1, 1]], [3], [5], [-3464]]}
    output: [null, 1, 1, 1]
  - name: "edges-6-28"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[2, [-4, -3, -2, -1]], [-1], [756], [755]]}
    output: [null, -1, -1, 755]
  - name: "edges-6-29"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[3, [1000, -9998, -10000]], [-10000], [1001], [-9998]]}
    output: [null, -10000, -9998, -9998]
  - name: "edges-6-30"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[5, [-255, -257, 256, -255, -255]], [-256], [4], [-255], [127], [8], [10]]}
    output: [null, -256, -255, -255, -255, -255, 4]
  - name: "edges-6-31"
    input: {calls: ["KthLargest", "add", "add"], args: [[5, [10, 1, 257, 1, 255, 1]], [-5], [-256]]}
    output: [null, 1, 1]
  - name: "edges-6-32"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[5, [10, 10, 11, 0, 0]], [0], [6], [-10], [0]]}
    output: [null, 0, 0, 0, 0]
  - name: "edges-6-33"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[3, [-2408, -2408, -2408, -2408]], [-4], [-3574], [629], [-3574]]}
    output: [null, -2408, -2408, -2408, -2408]
  - name: "edges-6-34"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[6, [1, 1, 1, 1, 1, 1]], [-329], [0], [0]]}
    output: [null, 1, 1, 1]
  - name: "edges-6-35"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [-9999, -9998, 0, -10000, 0, 9999]], [9998], [1], [1], [7216], [-2], [7235]]}
    output: [null, -9999, -9998, 0, 0, 0, 1]
  - name: "edges-6-36"
    input: {calls: ["KthLargest", "add", "add"], args: [[5, [2370, 2370, 2370, 2370, 2370, 2370]], [2370], [2370]]}
    output: [null, 2370, 2370]
  - name: "edges-6-37"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [-10000, -10000, -9999, -9998, -128, -128]], [-9999], [-9998], [-9998], [-9998], [-9999], [-10000]]}
    output: [null, -10000, -9999, -9999, -9998, -9998, -9998]
  - name: "edges-6-38"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [-1, 1, 2, 5001, 2, 1, -1]], [0], [9521], [0], [-63], [10000], [2]]}
    output: [null, 0, 1, 1, 1, 1, 2]
  - name: "edges-6-39"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[3, [-10000, -10000, -10000, -10000]], [9], [-10000], [-10000], [-3], [3], [5]]}
    output: [null, -10000, -10000, -10000, -10000, -3, 3]
  - name: "edges-6-40"
    input: {calls: ["KthLargest", "add", "add"], args: [[2, [-10000, 99]], [4], [-10000]]}
    output: [null, 4, 4]
  - name: "edges-6-41"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [10000, 10000, 0, -10000]], [0], [-4], [4], [10000]]}
    output: [null, 0, 0, 0, 4]
  - name: "edges-6-42"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[4, [9998, 10000, 10000, 9998]], [10], [-10], [10], [9999], [-10]]}
    output: [null, 9998, 9998, 9998, 9998, 9998]
  - name: "edges-6-43"
    input: {calls: ["KthLargest", "add", "add"], args: [[4, [-10000, -9998, -9999, 10000]], [-113], [4]]}
    output: [null, -9999, -9998]
  - name: "edges-6-44"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[5, [-9998, -10000, 255, 10000, -10000]], [255], [4], [5], [-10000], [256]]}
    output: [null, -10000, -9998, 4, 4, 5]
  - name: "edges-6-45"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [-9998, 0, 0, -10000, -9998]], [-9998], [10000], [-10000], [0], [-6769], [-9998]]}
    output: [null, -10000, -9998, -9998, -9998, -9998, -9998]
  - name: "edges-6-46"
    input: {calls: ["KthLargest", "add", "add", "add"], args: [[4, [0, 0, 0, 0, 0, 0]], [-2993], [0], [1]]}
    output: [null, 0, 0, 0]
  - name: "edges-6-47"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [-100, -10000, -2, -10000]], [1], [2], [3], [-72]]}
    output: [null, -10000, -100, -2, -2]
  - name: "edges-6-48"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [-10000, -10000, -10000, -9998, -9999, -9999]], [-10000], [-9999], [-9999], [-9999], [999], [-10000]]}
    output: [null, -10000, -10000, -10000, -9999, -9999, -9999]
  - name: "edges-6-49"
    input: {calls: ["KthLargest", "add", "add", "add", "add"], args: [[4, [0, 0, 0, 0, 0]], [1], [1], [9999], [-1]]}
    output: [null, 0, 0, 0, 0]
  - name: "edges-6-50"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add"], args: [[6, [0, 10000, 10000, 10000, 9998, 9998]], [9999], [9998], [0], [10000], [9997], [-10]]}
    output: [null, 9998, 9998, 9998, 9998, 9998, 9998]
  - name: "dense-20-1"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[3, [-1, 1, -1]], [2], [-2], [0], [1], [0], [1], [0], [-2], [0], [2], [1], [2], [0], [0], [1], [1], [2], [-10], [-1], [-2]]}
    output: [null, -1, -1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-20-2"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add"], args: [[19, [-10, -5, -12, -6, -9, -15, -30, -25, -11, -13, -22, -14, -8, -17, -4, -18, -19, -27, -29, -23]], [-28], [13], [-9], [18], [-3], [-18], [3]]}
    output: [null, -28, -27, -25, -23, -22, -19, -18]
  - name: "dense-20-3"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[10, [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]], [-4], [17], [-2], [-1], [-2], [3], [-1], [3], [-1], [9], [-19], [-2], [-2], [-4], [2]]}
    output: [null, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-20-4"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[15, [-2, -1, -2, -1, -1, 1, 0, 1, 1, 2, -1, -1, -1, -2, -1, 0, 2, -1, 2]], [-1], [-2], [-2], [-4], [12], [14], [10], [15], [0], [-2], [2], [2], [2], [4], [-1]]}
    output: [null, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0]
  - name: "dense-20-5"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[17, [-1, -1, -1, 2, 1, 3, 1, 2, 1, 2, 2, -3, 0, 2, 0, 0, -1]], [17], [2], [1], [-3], [-1], [0], [2], [0], [1], [0], [-3], [-3], [-1], [2], [1], [1], [0]]}
    output: [null, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1]
  - name: "dense-20-6"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[18, [-3, 2, -1, 0, 0, 3, 1, -2, 1, -3, 3, -3, 0, -3, 1, -1, -2, -1]], [3], [-3], [1], [8], [2], [-2], [1], [-4], [-3], [18], [-7], [0], [-3], [14], [1], [14]]}
    output: [null, -3, -3, -3, -3, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, 0, 0]
  - name: "dense-20-7"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[19, [-2, -1, -2, 0, -2, 0, -2, 0, 0, 1, -1, -1, 2, -2, -1, -1, 1, 0, -2]], [-2], [-19], [-22], [-1], [1], [-1], [1], [-4], [-1], [0], [20], [0], [0], [-2], [-2], [2], [-3], [-1], [-2], [1]]}
    output: [null, -2, -2, -2, -2, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-20-8"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[9, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]], [0], [0], [0], [0], [-1], [1], [1], [0], [-1]]}
    output: [null, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-9"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[20, [-33, -27, -10, 5, 11, 13, 20, 47, 48, 49, 49, 48, 47, 20, 13, 11, 5, -10, -27, -33]], [-7], [-40], [-10], [-8], [49]]}
    output: [null, -33, -33, -27, -27, -10]
  - name: "dense-20-10"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[20, [2, -2, -2, -2, 1, -1, 1, -1, -1, 2, -2, 0, 2, 2, 0, 2, -1, 1, 2, 2]], [9], [-2], [2], [0], [0], [0], [-1], [1], [-3], [-1], [-2], [-1]]}
    output: [null, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-20-11"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[16, [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]], [2], [2], [2], [12], [0], [0], [2], [1], [2], [2], [2], [2]]}
    output: [null, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-20-12"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[8, [2, -2, 1, 2, -2, 3, 1, 2]], [1], [1], [-21], [7], [3], [2], [-21], [3], [2], [-3], [2]]}
    output: [null, -2, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2]
  - name: "dense-20-13"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[18, [-2, -2, 1, -2, -1, -1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2]], [2], [0], [2], [1], [2], [2], [0], [17], [3], [1], [-2], [-23], [0], [1], [0], [2], [-1], [0]]}
    output: [null, -2, -2, -1, -1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-20-14"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[16, [-58, -44, -39, -38, -23, -14, -12, -7, -7, 8, 12, 23, 23, 24, 43, 59]], [-11], [-3], [42], [-17], [-18], [12], [13], [-7], [5], [4]]}
    output: [null, -44, -39, -38, -23, -18, -17, -14, -12, -11, -7]
  - name: "dense-20-15"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[12, [-6, -1, -21, 3, 8, 13, -7, -12, -4, -12, 15, 19, 13, -14, 12, -8, -19, 13, 5]], [1], [8], [8], [-18], [0], [19], [-3], [12], [20], [-18], [-18], [-12], [20], [-12], [-18], [4], [-17], [-18], [-13]]}
    output: [null, -4, -1, 1, 1, 1, 3, 3, 5, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]
  - name: "dense-20-16"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[18, [-10, 8, 1, 6, 4, 9, -4, 6, 4, -3, 8, 11, 10, -3, -9, -3, -9, 5, 9]], [-8], [2], [17], [-4], [-13], [3], [-3], [-9], [4], [-9], [1], [2]]}
    output: [null, -9, -8, -4, -4, -4, -3, -3, -3, -3, -3, -3, 1]
  - name: "dense-20-17"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[17, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]], [-1], [0], [-1], [0], [17], [1], [17], [0], [34], [-1], [0], [34], [0], [0], [1], [0], [0]]}
    output: [null, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-18"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[16, [47, 57, -7, 36, -9, -4, 14, -49, 30, 31, 25, -31, 16, 62, -46, -5, -7, -23, 26]], [31], [30], [-2], [-20], [-47], [-14], [6], [38], [-14], [-8], [-49], [-12]]}
    output: [null, -9, -7, -7, -7, -7, -7, -5, -4, -4, -4, -4, -4]
  - name: "dense-20-19"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[16, [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]], [5], [5], [0], [-1], [21], [4], [4], [5], [5], [5], [5], [2], [20], [3], [2], [-1], [-1], [20], [20]]}
    output: [null, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]
  - name: "dense-20-20"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[13, [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 0, 0, 1]], [0], [0], [-24], [0], [-1], [0], [1], [1], [0], [0], [1], [0], [1], [0], [-24], [0], [0]]}
    output: [null, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-21"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[18, [4, 4, 4, 6, 6, 6, 6, 6, 6, 6, -3, -3, -3, 11, -3, -3, -3, -8, -11]], [-4], [2], [4], [21], [2], [2], [-1], [3], [-12], [-3], [12], [-3], [-3], [1], [-1]]}
    output: [null, -4, -3, -3, -3, -3, -3, -3, -1, -1, -1, 2, 2, 2, 2, 2]
  - name: "dense-20-22"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[17, [-64, 43, -35, -33, -28, 17, 9, 43, 11, 24, 10, -31, -27, -65, -25, 24, 8, 1, 18]], [17], [18], [24], [0], [43], [-11], [18], [19], [-25], [18], [-9], [19], [20], [37], [6], [-8], [27]]}
    output: [null, -33, -31, -28, -27, -25, -11, 0, 1, 1, 8, 8, 9, 10, 11, 11, 11, 17]
  - name: "dense-20-23"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[11, [3, -3, -2, 2, 0, -2, 0, 2, -1, 1, 0]], [0], [-1], [2], [0], [-2], [4], [-2], [2], [-3], [15], [-3], [-3]]}
    output: [null, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-24"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[18, [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]], [2], [2], [2], [-2], [2], [4], [2], [-2], [-21], [-4], [1], [18], [2], [1], [-1], [18], [3]]}
    output: [null, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-20-25"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[19, [0, -1, 1, 0, 0, 1, 1, 1, 0, 1, -1, 0, 1, -1, 1, -1, 1, 0]], [0], [0], [1], [-18], [-1], [-1], [-1], [0], [-1], [1], [0], [1], [0], [18], [1], [-1], [1], [1]]}
    output: [null, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-26"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[9, [0, 0, 0, 0, -1, 1, 1, -1, 1, -1, 1, -1, -1, 0, 0, 1, -1, 0, 1, -1]], [1], [2], [1], [1], [-1], [1], [1], [0], [1], [1]]}
    output: [null, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-20-27"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[13, [-18, -17, -12, -11, -9, -5, -4, -2, -1, 0, 1, 4, 7, 9, 13, 17, 21]], [-13], [-13], [7], [5], [1], [2], [7], [-3], [7], [-8], [-8], [-6], [-4], [3], [-3], [13], [1], [-13], [22], [-7]]}
    output: [null, -9, -9, -5, -4, -2, -1, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 3, 3]
  - name: "dense-20-28"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[16, [-5, 2, -10, -5, 8, 5, -11, 6, 11, 8, 4, 0, 2, 1, -9, 2, 1, -11, -10]], [2], [0], [3], [-10], [2], [4], [8], [1], [6], [-20], [3], [1], [-4], [2], [-2], [-6], [-3], [1], [3], [4]]}
    output: [null, -9, -5, -5, -5, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-20-29"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add", "add"], args: [[12, [7, 4, 8, -2, -11, 1, -7, 12, 9, 10, -10, 5, -8, -5, -12, -4, -13, 0, 3, 2]], [5], [6], [18], [4], [-4], [-2], [-4], [-3], [-11], [-8], [-16], [8], [1], [-3], [3], [-3], [9], [7], [-7], [18]]}
    output: [null, 0, 1, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5]
  - name: "dense-20-30"
    input: {calls: ["KthLargest", "add", "add", "add", "add", "add"], args: [[5, [-15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2]], [-16], [-15], [-2], [-3], [-16]]}
    output: [null, -2, -2, -2, -2, -2]
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: b2f0afdc1af9ce3683ea5218d2dd6f19}
    output_digest: "54be9462f95d6d579225a5df390fe070"
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: 2facc8f8abd07f1829fbb840dc826c55}
    output_digest: "b4baaee6b394835d2a068e5f45704d12"
  - name: "largest-10000-3"
    generate: {with: largest, size: 10000, seed: 10000003, digest: 903b5cb41042adca017f9577b47e0066}
    output_digest: "3bd7495a73b2f829096edf9ab1fa1014"
  - name: "largest-10000-4"
    generate: {with: largest, size: 10000, seed: 10000004, digest: b94671c0091aeb0ff274c63fffdbf0b4}
    output_digest: "45a0171449c73ae7c3a0c1869983e15c"
