# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-6-1"
    input: {triplets: [[4, 2, 2], [5, 5, 5], [2, 4, 4]], target: [1, 1, 4]}
    output: false
  - name: "dense-6-2"
    input: {triplets: [[1, 1, 2], [1, 1, 3], [4, 5, 3]], target: [4, 3, 3]}
    output: false
  - name: "dense-6-3"
    input: {triplets: [[5, 1, 1], [5, 4, 1], [5, 5, 1], [5, 4, 1], [5, 5, 3]], target: [1, 5, 1]}
    output: false
  - name: "dense-6-4"
    input: {triplets: [[5, 9, 9], [4, 9, 9], [4, 9, 9], [3, 9, 9]], target: [5, 1, 4]}
    output: false
  - name: "dense-6-5"
    input: {triplets: [[2, 1, 1], [1, 2, 2], [1, 2, 2], [2, 2, 1], [2, 1, 1], [1, 1, 2]], target: [2, 1, 1]}
    output: true
  - name: "dense-6-6"
    input: {triplets: [[1, 3, 1]], target: [4, 3, 2]}
    output: false
  - name: "dense-6-7"
    input: {triplets: [[21, 21, 21], [5, 5, 5], [13, 13, 14], [20, 20, 19]], target: [5, 13, 13]}
    output: false
  - name: "dense-6-8"
    input: {triplets: [[1, 1, 3], [2, 3, 3], [3, 3, 2], [3, 2, 1]], target: [2, 3, 3]}
    output: true
  - name: "dense-6-9"
    input: {triplets: [[2, 2, 1], [3, 3, 257]], target: [1, 1, 2]}
    output: false
  - name: "dense-6-10"
    input: {triplets: [[20, 20, 16], [16, 15, 15], [6, 13, 6], [15, 1, 20]], target: [16, 16, 6]}
    output: false
  - name: "dense-6-11"
    input: {triplets: [[4, 4, 1], [4, 4, 2], [4, 4, 3], [3, 3, 4], [2, 2, 5]], target: [2, 4, 6]}
    output: false
  - name: "dense-6-12"
    input: {triplets: [[3, 18, 9], [21, 19, 8], [5, 17, 5], [3, 21, 2]], target: [5, 8, 9]}
    output: false
  - name: "dense-6-13"
    input: {triplets: [[25, 24, 13], [11, 11, 25], [9, 9, 21], [5, 4, 21], [4, 4, 7]], target: [13, 14, 15]}
    output: false
  - name: "dense-6-14"
    input: {triplets: [[3, 3, 3], [18, 18, 18], [4, 4, 4], [16, 16, 16]], target: [19, 5, 16]}
    output: false
  - name: "dense-6-15"
    input: {triplets: [[1, 3, 3], [3, 1, 2], [3, 3, 1], [3, 3, 3], [1, 1, 1]], target: [3, 3, 1]}
    output: true
  - name: "dense-6-16"
    input: {triplets: [[4, 3, 9], [6, 6, 4], [4, 4, 6], [8, 9, 3]], target: [6, 8, 8]}
    output: false
  - name: "dense-6-17"
    input: {triplets: [[3, 2, 2], [2, 5, 5], [5, 3, 2], [2, 5, 5], [1, 5, 5], [5, 5, 5]], target: [2, 5, 2]}
    output: false
  - name: "dense-6-18"
    input: {triplets: [[4, 4, 4], [3, 3, 3], [2, 2, 2], [3, 2, 3]], target: [3, 3, 2]}
    output: false
  - name: "dense-6-19"
    input: {triplets: [[2, 2, 1], [2, 2, 2], [1, 1, 2], [2, 2, 2], [2, 2, 2], [2, 2, 1]], target: [1, 1, 1]}
    output: false
  - name: "dense-6-20"
    input: {triplets: [[1, 1, 2], [2, 2, 15], [3, 3, 17], [4, 4, 9], [5, 5, 10], [6, 6, 20]], target: [1, 2, 3]}
    output: false
  - name: "dense-6-21"
    input: {triplets: [[2, 2, 1], [1, 2, 2], [2, 2, 2], [1, 2, 2]], target: [2, 1, 2]}
    output: false
  - name: "dense-6-22"
    input: {triplets: [[4, 4, 4], [4, 1, 4], [1, 1, 2], [1, 4, 1]], target: [4, 4, 3]}
    output: false
  - name: "dense-6-23"
    input: {triplets: [[1, 1, 1], [2, 3, 2]], target: [2, 2, 2]}
    output: false
  - name: "dense-6-24"
    input: {triplets: [[1, 2, 9], [4, 7, 2], [5, 6, 5], [2, 4, 1], [6, 8, 6]], target: [5, 3, 7]}
    output: false
  - name: "dense-6-25"
    input: {triplets: [[2, 1, 2], [2, 1, 2]], target: [1, 2, 2]}
    output: false
  - name: "dense-6-26"
    input: {triplets: [[3, 1, 3], [1, 129, 3], [3, 257, 1], [3, 385, 1], [1, 513, 3]], target: [257, 385, 513]}
    output: false
  - name: "dense-6-27"
    input: {triplets: [[2, 1, 2], [1, 5, 2], [4, 3, 2]], target: [2, 4, 1]}
    output: false
  - name: "dense-6-28"
    input: {triplets: [[4, 1, 4], [4, 4, 4]], target: [2, 5, 2]}
    output: false
  - name: "dense-6-29"
    input: {triplets: [[5, 1, 1], [2, 2, 2], [4, 3, 3]], target: [4, 5, 2]}
    output: false
  - name: "dense-6-30"
    input: {triplets: [[4, 2, 2], [5, 2, 7], [7, 8, 7], [7, 8, 5], [8, 8, 4]], target: [9, 9, 7]}
    output: false
  - name: "dense-6-31"
    input: {triplets: [[1, 1, 5], [2, 2, 5], [3, 3, 5], [4, 4, 5], [5, 5, 4]], target: [3, 4, 4]}
    output: false
  - name: "dense-6-32"
    input: {triplets: [[1, 1, 1], [5, 5, 4], [2, 2, 2], [4, 4, 4], [3, 8, 8]], target: [2, 8, 3]}
    output: false
  - name: "dense-6-33"
    input: {triplets: [[2, 3, 3], [3, 1, 2], [1, 2, 1]], target: [1, 5, 1]}
    output: false
  - name: "dense-6-34"
    input: {triplets: [[4, 3, 1], [3, 2, 1], [3, 2, 1], [2, 4, 2], [2, 3, 2], [2, 2, 1]], target: [3, 3, 1]}
    output: false
  - name: "dense-6-35"
    input: {triplets: [[1, 8, 1], [1, 5, 6], [2, 8, 8], [2, 8, 1], [7, 5, 6], [9, 8, 3]], target: [1, 3, 6]}
    output: false
  - name: "dense-6-36"
    input: {triplets: [[1, 1, 1], [4, 129, 129], [5, 257, 257], [4, 385, 385], [1, 513, 513]], target: [385, 257, 513]}
    output: false
  - name: "dense-6-37"
    input: {triplets: [[2, 3, 1], [2, 1, 1], [2, 1, 1], [2, 1, 3], [3, 1, 1], [2, 1, 1]], target: [1, 1, 3]}
    output: false
  - name: "dense-6-38"
    input: {triplets: [[1, 3, 2], [129, 4, 98], [257, 1, 257], [385, 2, 385], [513, 1, 513], [641, 3, 641]], target: [3, 3, 3]}
    output: false
  - name: "dense-6-39"
    input: {triplets: [[1, 1, 2], [2, 2, 2], [1, 1, 3]], target: [1, 2, 1]}
    output: false
  - name: "dense-6-40"
    input: {triplets: [[3, 2, 3], [3, 2, 3]], target: [1, 1, 1]}
    output: false
  - name: "dense-6-41"
    input: {triplets: [[25, 25, 10], [12, 12, 8], [8, 8, 12], [10, 10, 25]], target: [8, 8, 10]}
    output: false
  - name: "dense-6-42"
    input: {triplets: [[1, 1, 1], [1, 1, 2], [1, 1, 3], [1, 1, 4]], target: [1, 1, 1]}
    output: true
  - name: "dense-6-43"
    input: {triplets: [[1, 1, 385], [129, 1, 257], [257, 1, 129], [385, 3, 1]], target: [1, 129, 257]}
    output: false
  - name: "dense-6-44"
    input: {triplets: [[3, 3, 1], [1, 1, 129], [3, 2, 257], [1, 3, 385], [3, 3, 513]], target: [1, 3, 3]}
    output: false
  - name: "dense-6-45"
    input: {triplets: [[1, 1, 1], [2, 2, 2], [3, 2, 2], [4, 2, 2], [5, 2, 1], [6, 2, 2]], target: [2, 2, 2]}
    output: true
  - name: "dense-6-46"
    input: {triplets: [[1, 1, 1], [1, 2, 2], [1, 6, 6], [1, 3, 1]], target: [1, 2, 3]}
    output: false
  - name: "dense-6-47"
    input: {triplets: [[2, 3, 3], [2, 3, 3], [2, 3, 3], [4, 3, 3]], target: [3, 3, 3]}
    output: false
  - name: "dense-6-48"
    input: {triplets: [[3, 3, 1], [3, 3, 2], [3, 3, 3], [3, 3, 3], [1, 1, 1], [2, 2, 1]], target: [3, 1, 2]}
    output: false
  - name: "dense-6-49"
    input: {triplets: [[1, 2, 1], [2, 3, 2], [3, 2, 3], [4, 3, 4]], target: [1, 2, 3]}
    output: false
  - name: "dense-6-50"
    input: {triplets: [[1, 1, 1], [2, 1, 1], [2, 1, 1], [2, 1, 2], [2, 1, 2], [2, 1, 2]], target: [2, 2, 2]}
    output: false
  - name: "dense-6-51"
    input: {triplets: [[2, 2, 1], [2, 2, 2], [2, 2, 2], [2, 1, 1]], target: [2, 1, 2]}
    output: false
  - name: "dense-6-52"
    input: {triplets: [[2, 1, 3], [3, 2, 3], [2, 2, 2], [3, 1, 1], [1, 3, 2]], target: [3, 3, 3]}
    output: true
  - name: "dense-6-53"
    input: {triplets: [[1, 1, 3], [1, 4, 3], [1, 4, 1]], target: [2, 1, 2]}
    output: false
  - name: "dense-6-54"
    input: {triplets: [[1, 1, 2], [2, 1, 1]], target: [2, 2, 1]}
    output: false
  - name: "dense-6-55"
    input: {triplets: [[14, 7, 8], [24, 24, 17], [1, 19, 8], [19, 10, 17], [10, 1, 8], [7, 14, 17]], target: [24, 1, 19]}
    output: false
  - name: "dense-6-56"
    input: {triplets: [[22, 22, 23], [3, 3, 23]], target: [21, 17, 16]}
    output: false
  - name: "dense-6-57"
    input: {triplets: [[1, 1, 4], [2, 2, 5], [3, 4, 4], [4, 3, 5]], target: [1, 2, 2]}
    output: false
  - name: "dense-6-58"
    input: {triplets: [[2, 2, 2], [2, 2, 2], [2, 2, 2], [2, 2, 2], [2, 2, 2]], target: [2, 1, 2]}
    output: false
  - name: "dense-6-59"
    input: {triplets: [[1, 1, 2], [2, 2, 2]], target: [2, 2, 2]}
    output: true
  - name: "dense-6-60"
    input: {triplets: [[1, 1, 1], [1, 2, 1], [1, 2, 2], [1, 1, 1]], target: [1, 1, 2]}
    output: false
  - name: "edges-5-1"
    input: {triplets: [[100, 100, 1], [100, 100, 2], [100, 100, 3]], target: [99, 1000, 999]}
    output: false
  - name: "edges-5-2"
    input: {triplets: [[100, 2, 100], [2, 1, 2], [1, 2, 2], [2, 100, 2]], target: [2, 2, 2]}
    output: true
  - name: "edges-5-3"
    input: {triplets: [[2, 2, 501], [2, 2, 501], [100, 99, 2], [100, 101, 1], [1000, 1000, 1]], target: [2, 2, 99]}
    output: false
  - name: "edges-5-4"
    input: {triplets: [[363, 512, 1000], [817, 512, 1000], [100, 557, 36], [100, 999, 1000]], target: [512, 557, 512]}
    output: false
  - name: "edges-5-5"
    input: {triplets: [[3, 3, 1], [1, 2, 2], [1, 1, 1], [1, 1, 3], [2, 2, 2]], target: [256, 2, 1]}
    output: false
  - name: "edges-5-6"
    input: {triplets: [[1000, 1000, 1000], [1000, 1000, 1000]], target: [127, 127, 127]}
    output: false
  - name: "edges-5-7"
    input: {triplets: [[1, 2, 2], [2, 2, 2], [1, 1, 2], [3, 2, 1]], target: [2, 1, 2]}
    output: false
  - name: "edges-5-8"
    input: {triplets: [[1, 128, 1], [2, 99, 2], [2, 126, 2], [2, 1, 2]], target: [511, 9, 513]}
    output: false
  - name: "edges-5-9"
    input: {triplets: [[1000, 1000, 1000], [1000, 1000, 1000], [1000, 1000, 1000], [1000, 1000, 1000], [1000, 1000, 1000]], target: [1000, 1000, 1000]}
    output: true
  - name: "edges-5-10"
    input: {triplets: [[1000, 1, 2], [2, 501, 1000]], target: [512, 1, 1]}
    output: false
  - name: "edges-5-11"
    input: {triplets: [[1, 513, 100], [1, 513, 9], [511, 511, 9], [513, 1, 1], [513, 1, 1]], target: [99, 99, 99]}
    output: false
  - name: "edges-5-12"
    input: {triplets: [[10, 10, 9], [8, 8, 998]], target: [498, 499, 500]}
    output: false
  - name: "edges-5-13"
    input: {triplets: [[739, 127, 127], [739, 100, 127]], target: [739, 739, 127]}
    output: false
  - name: "edges-5-14"
    input: {triplets: [[1, 1, 1], [1, 1, 1], [1, 1, 1], [2, 1, 1], [2, 3, 3]], target: [1, 1, 1]}
    output: true
  - name: "edges-5-15"
    input: {triplets: [[502, 502, 256], [1, 1, 2], [501, 501, 2]], target: [257, 3, 2]}
    output: false
  - name: "edges-5-16"
    input: {triplets: [[1, 1, 1], [1, 1, 1], [1, 255, 1], [1, 1, 1]], target: [1, 1, 255]}
    output: false
  - name: "edges-5-17"
    input: {triplets: [[1, 2, 1], [99, 1000, 129], [2, 2, 257], [1000, 99, 385], [2, 1, 513]], target: [5, 1, 3]}
    output: false
  - name: "edges-5-18"
    input: {triplets: [[1, 1, 999], [1, 1, 1], [1, 1, 3], [1, 1, 1000], [1, 1, 3]], target: [1, 2, 3]}
    output: false
  - name: "edges-5-19"
    input: {triplets: [[999, 1000, 1000], [1000, 999, 999], [1000, 1000, 1000]], target: [999, 998, 1000]}
    output: false
  - name: "edges-5-20"
    input: {triplets: [[505, 952, 2], [1, 99, 2], [740, 284, 127], [336, 721, 127], [564, 1, 221]], target: [2, 2, 127]}
    output: false
  - name: "edges-5-21"
    input: {triplets: [[1000, 1000, 1000], [1000, 1000, 1000], [1000, 1000, 1000], [1000, 1000, 1000]], target: [1000, 99, 1000]}
    output: false
  - name: "edges-5-22"
    input: {triplets: [[128, 2, 128], [128, 128, 128], [2, 128, 1000]], target: [1, 257, 513]}
    output: false
  - name: "edges-5-23"
    input: {triplets: [[2, 501, 501], [3, 501, 501], [3, 501, 501], [1, 501, 501], [1, 1, 1]], target: [2, 500, 512]}
    output: false
  - name: "edges-5-24"
    input: {triplets: [[1000, 1, 1], [999, 1, 1], [512, 100, 100], [512, 100, 100], [512, 1, 1]], target: [1, 1, 100]}
    output: false
  - name: "edges-5-25"
    input: {triplets: [[997, 1, 996], [998, 1000, 999], [999, 1, 999]], target: [1000, 1000, 1]}
    output: false
  - name: "edges-5-26"
    input: {triplets: [[2, 485, 406], [9, 9, 756], [485, 2, 100]], target: [406, 756, 100]}
    output: false
  - name: "edges-5-27"
    input: {triplets: [[99, 512, 512], [99, 19, 20], [19, 99, 68], [512, 99, 99]], target: [1, 257, 513]}
    output: false
  - name: "edges-5-28"
    input: {triplets: [[127, 127, 253], [127, 127, 254]], target: [2, 127, 127]}
    output: false
  - name: "edges-5-29"
    input: {triplets: [[1000, 1, 2], [1, 1, 1000], [1, 1000, 1000]], target: [124, 125, 126]}
    output: false
  - name: "edges-5-30"
    input: {triplets: [[1000, 1000, 1000]], target: [1000, 1000, 1000]}
    output: true
  - name: "generate-5-1"
    input: {triplets: [[5, 4, 4], [6, 4, 3]], target: [6, 4, 4]}
    output: true
  - name: "generate-5-2"
    input: {triplets: [[3, 5, 3], [5, 4, 3], [4, 4, 3], [4, 5, 3]], target: [4, 5, 3]}
    output: true
  - name: "generate-5-3"
    input: {triplets: [[2, 6, 3], [3, 5, 3], [4, 6, 3]], target: [3, 6, 3]}
    output: true
  - name: "generate-5-4"
    input: {triplets: [[5, 4, 2], [5, 5, 3], [5, 4, 3]], target: [5, 5, 3]}
    output: true
  - name: "generate-5-5"
    input: {triplets: [[2, 4, 6], [3, 4, 5]], target: [3, 4, 6]}
    output: true
  - name: "generate-5-6"
    input: {triplets: [[6, 2, 2], [5, 1, 3], [6, 1, 2], [6, 2, 3]], target: [6, 2, 3]}
    output: true
  - name: "generate-5-7"
    input: {triplets: [[3, 5, 3], [4, 4, 3], [3, 4, 2], [5, 6, 4], [4, 4, 3]], target: [4, 5, 3]}
    output: true
  - name: "generate-5-8"
    input: {triplets: [[4, 1, 5]], target: [5, 2, 5]}
    output: false
  - name: "generate-5-9"
    input: {triplets: [[7, 1, 6], [6, 2, 7]], target: [6, 2, 6]}
    output: false
  - name: "generate-5-10"
    input: {triplets: [[3, 2, 4], [2, 3, 3], [4, 2, 2], [2, 2, 2], [3, 3, 2]], target: [3, 3, 3]}
    output: true
  - name: "generate-5-11"
    input: {triplets: [[4, 4, 5], [4, 3, 7]], target: [5, 4, 6]}
    output: false
  - name: "generate-5-12"
    input: {triplets: [[5, 3, 2], [5, 2, 2], [6, 2, 3]], target: [5, 3, 3]}
    output: false
  - name: "generate-5-13"
    input: {triplets: [[4, 3, 2], [4, 2, 3]], target: [4, 3, 3]}
    output: true
  - name: "generate-5-14"
    input: {triplets: [[4, 5, 4]], target: [4, 6, 4]}
    output: false
  - name: "generate-5-15"
    input: {triplets: [[5, 4, 3], [5, 5, 4]], target: [5, 4, 4]}
    output: false
  - name: "generate-5-16"
    input: {triplets: [[2, 6, 2], [2, 4, 3], [2, 4, 4]], target: [3, 5, 3]}
    output: false
  - name: "generate-5-17"
    input: {triplets: [[4, 4, 6], [3, 3, 6]], target: [4, 3, 6]}
    output: false
  - name: "generate-5-18"
    input: {triplets: [[2, 3, 7]], target: [3, 3, 6]}
    output: false
  - name: "generate-5-19"
    input: {triplets: [[2, 3, 3]], target: [2, 3, 4]}
    output: false
  - name: "generate-5-20"
    input: {triplets: [[4, 6, 5], [4, 7, 5], [3, 6, 5], [4, 5, 6]], target: [4, 6, 6]}
    output: true
  - name: "generate-5-21"
    input: {triplets: [[7, 1, 4]], target: [6, 2, 5]}
    output: false
  - name: "generate-5-22"
    input: {triplets: [[5, 5, 2], [5, 4, 2], [5, 5, 2]], target: [5, 4, 2]}
    output: true
  - name: "generate-5-23"
    input: {triplets: [[5, 1, 5], [4, 1, 6], [3, 3, 5], [3, 2, 5]], target: [4, 2, 6]}
    output: true
  - name: "generate-5-24"
    input: {triplets: [[2, 6, 3], [2, 7, 3], [4, 7, 2]], target: [3, 6, 3]}
    output: false
  - name: "generate-5-25"
    input: {triplets: [[6, 1, 3]], target: [6, 2, 4]}
    output: false
  - name: "generate-5-26"
    input: {triplets: [[3, 4, 2], [4, 4, 3], [3, 4, 3], [4, 3, 1]], target: [4, 4, 2]}
    output: true
  - name: "generate-5-27"
    input: {triplets: [[5, 5, 2], [6, 5, 2], [4, 4, 3], [4, 5, 1], [5, 4, 1]], target: [5, 5, 2]}
    output: true
  - name: "generate-5-28"
    input: {triplets: [[5, 3, 2], [5, 4, 3]], target: [5, 3, 3]}
    output: false
  - name: "generate-5-29"
    input: {triplets: [[5, 4, 5], [4, 4, 3], [3, 3, 5], [3, 4, 5], [3, 4, 4]], target: [4, 4, 4]}
    output: true
  - name: "generate-5-30"
    input: {triplets: [[7, 2, 2]], target: [6, 2, 2]}
    output: false
  - name: "generate-5-31"
    input: {triplets: [[6, 3, 5]], target: [6, 3, 5]}
    output: true
  - name: "generate-5-32"
    input: {triplets: [[6, 3, 4], [5, 3, 4], [7, 3, 4], [7, 3, 3], [5, 3, 3]], target: [6, 3, 4]}
    output: true
  - name: "generate-5-33"
    input: {triplets: [[5, 4, 3], [6, 4, 2], [6, 3, 3]], target: [6, 4, 3]}
    output: true
  - name: "generate-5-34"
    input: {triplets: [[3, 1, 6], [3, 3, 5], [3, 1, 5], [2, 2, 5], [3, 2, 6]], target: [3, 2, 6]}
    output: true
  - name: "generate-5-35"
    input: {triplets: [[6, 6, 4], [5, 5, 3], [6, 5, 2], [5, 6, 3], [7, 5, 3]], target: [6, 6, 3]}
    output: true
  - name: "generate-5-36"
    input: {triplets: [[1, 2, 6], [2, 4, 6], [2, 4, 6], [1, 3, 5]], target: [2, 3, 6]}
    output: false
  - name: "generate-5-37"
    input: {triplets: [[4, 3, 4], [4, 2, 3]], target: [4, 2, 4]}
    output: false
  - name: "generate-5-38"
    input: {triplets: [[3, 6, 1], [2, 4, 1], [1, 4, 2], [1, 4, 3]], target: [2, 5, 2]}
    output: false
  - name: "generate-5-39"
    input: {triplets: [[5, 5, 5], [4, 6, 4], [5, 6, 5], [4, 5, 6], [4, 5, 6]], target: [5, 5, 5]}
    output: true
  - name: "generate-5-40"
    input: {triplets: [[4, 3, 3]], target: [5, 3, 3]}
    output: false
  - name: "generate-5-41"
    input: {triplets: [[3, 5, 2], [4, 5, 3], [4, 5, 3], [3, 6, 3], [5, 4, 4]], target: [4, 5, 3]}
    output: true
  - name: "generate-5-42"
    input: {triplets: [[6, 1, 5], [5, 2, 6]], target: [5, 2, 6]}
    output: true
  - name: "generate-5-43"
    input: {triplets: [[2, 4, 2], [3, 3, 1], [2, 5, 1], [3, 3, 1]], target: [3, 4, 2]}
    output: true
  - name: "generate-5-44"
    input: {triplets: [[4, 4, 4]], target: [3, 4, 5]}
    output: false
  - name: "generate-5-45"
    input: {triplets: [[2, 6, 4], [2, 5, 3], [3, 6, 3]], target: [2, 6, 4]}
    output: true
  - name: "generate-5-46"
    input: {triplets: [[3, 2, 5]], target: [4, 2, 6]}
    output: false
  - name: "generate-5-47"
    input: {triplets: [[4, 5, 3]], target: [4, 5, 2]}
    output: false
  - name: "generate-5-48"
    input: {triplets: [[6, 5, 3], [6, 6, 3]], target: [6, 6, 3]}
    output: true
  - name: "generate-5-49"
    input: {triplets: [[3, 5, 4], [2, 4, 5], [3, 4, 4]], target: [3, 5, 5]}
    output: true
  - name: "generate-5-50"
    input: {triplets: [[2, 3, 5], [2, 2, 5], [1, 2, 7], [2, 1, 5], [1, 3, 5]], target: [2, 2, 6]}
    output: false
  - name: "generate-5-51"
    input: {triplets: [[6, 2, 3], [5, 2, 2], [6, 3, 2], [4, 3, 2]], target: [5, 3, 2]}
    output: true
  - name: "generate-5-52"
    input: {triplets: [[4, 3, 4], [2, 3, 5]], target: [3, 2, 5]}
    output: false
  - name: "generate-5-53"
    input: {triplets: [[6, 2, 2]], target: [5, 2, 2]}
    output: false
  - name: "generate-5-54"
    input: {triplets: [[2, 6, 5], [3, 6, 6], [2, 5, 5], [3, 5, 6], [2, 6, 5]], target: [2, 6, 6]}
    output: false
  - name: "generate-5-55"
    input: {triplets: [[7, 2, 6], [6, 2, 5]], target: [6, 2, 6]}
    output: false
  - name: "generate-5-56"
    input: {triplets: [[4, 6, 5], [4, 5, 3], [4, 6, 4], [4, 5, 5], [5, 5, 4]], target: [4, 6, 4]}
    output: true
  - name: "generate-5-57"
    input: {triplets: [[1, 3, 4], [3, 4, 3], [3, 3, 4], [3, 4, 3]], target: [2, 4, 4]}
    output: false
  - name: "generate-5-58"
    input: {triplets: [[3, 3, 5], [3, 4, 5], [2, 3, 5]], target: [3, 3, 5]}
    output: true
  - name: "generate-5-59"
    input: {triplets: [[4, 2, 5], [4, 2, 4], [4, 2, 4]], target: [4, 2, 5]}
    output: true
  - name: "generate-5-60"
    input: {triplets: [[4, 7, 4]], target: [4, 6, 4]}
    output: false
  - name: "generate-5-61"
    input: {triplets: [[1, 3, 6]], target: [2, 4, 6]}
    output: false
  - name: "generate-5-62"
    input: {triplets: [[1, 5, 5], [1, 4, 6], [3, 4, 6], [3, 4, 5], [2, 4, 6]], target: [2, 4, 5]}
    output: false
  - name: "generate-5-63"
    input: {triplets: [[5, 2, 5], [5, 1, 5], [6, 2, 4], [6, 2, 5], [5, 1, 5]], target: [6, 2, 5]}
    output: true
  - name: "generate-5-64"
    input: {triplets: [[5, 5, 1], [5, 4, 2], [4, 5, 2], [4, 5, 2]], target: [5, 5, 2]}
    output: true
  - name: "generate-5-65"
    input: {triplets: [[6, 4, 5], [6, 6, 6], [6, 4, 5], [7, 4, 5]], target: [6, 5, 6]}
    output: false
  - name: "generate-5-66"
    input: {triplets: [[6, 1, 5], [5, 2, 6], [4, 2, 5], [4, 3, 5]], target: [5, 2, 6]}
    output: true
  - name: "generate-5-67"
    input: {triplets: [[3, 4, 2], [2, 4, 2], [3, 4, 2], [2, 4, 2], [3, 4, 1]], target: [3, 4, 2]}
    output: true
  - name: "generate-5-68"
    input: {triplets: [[1, 6, 4], [2, 5, 3], [2, 7, 5]], target: [2, 6, 4]}
    output: true
  - name: "generate-5-69"
    input: {triplets: [[3, 4, 1], [3, 5, 1], [3, 4, 2]], target: [3, 4, 2]}
    output: true
  - name: "generate-5-70"
    input: {triplets: [[3, 5, 3]], target: [3, 4, 3]}
    output: false
  - name: "generate-5-71"
    input: {triplets: [[6, 1, 3], [5, 3, 3], [5, 2, 3]], target: [5, 2, 3]}
    output: true
  - name: "generate-5-72"
    input: {triplets: [[4, 4, 3], [2, 3, 3], [2, 4, 3], [2, 4, 4]], target: [3, 4, 4]}
    output: false
  - name: "generate-5-73"
    input: {triplets: [[6, 4, 1], [6, 4, 2], [7, 4, 3], [6, 4, 1], [6, 3, 3]], target: [6, 4, 2]}
    output: true
  - name: "generate-5-74"
    input: {triplets: [[4, 6, 4], [4, 6, 5], [5, 5, 5]], target: [5, 6, 5]}
    output: true
  - name: "generate-5-75"
    input: {triplets: [[6, 4, 2], [6, 4, 2], [6, 4, 2], [6, 3, 1], [7, 4, 2]], target: [6, 4, 2]}
    output: true
  - name: "generate-5-76"
    input: {triplets: [[4, 3, 5], [4, 3, 6], [3, 3, 7], [4, 3, 5], [4, 3, 7]], target: [4, 3, 6]}
    output: true
  - name: "generate-5-77"
    input: {triplets: [[5, 2, 3], [4, 2, 4], [4, 1, 4], [3, 2, 5]], target: [4, 2, 4]}
    output: true
  - name: "generate-5-78"
    input: {triplets: [[3, 5, 4], [3, 5, 5], [3, 5, 6]], target: [3, 6, 5]}
    output: false
  - name: "generate-5-79"
    input: {triplets: [[2, 6, 6], [3, 5, 6], [3, 6, 5], [3, 5, 5]], target: [3, 6, 5]}
    output: true
  - name: "generate-5-80"
    input: {triplets: [[4, 7, 5], [6, 6, 3], [4, 5, 3], [5, 7, 4], [5, 6, 4]], target: [5, 6, 4]}
    output: true
  - name: "generate-5-81"
    input: {triplets: [[5, 4, 1], [6, 6, 3], [6, 5, 2], [5, 4, 1], [6, 5, 3]], target: [6, 5, 2]}
    output: true
  - name: "generate-5-82"
    input: {triplets: [[4, 5, 3], [4, 4, 3], [3, 5, 2], [4, 5, 3], [3, 4, 3]], target: [4, 5, 3]}
    output: true
  - name: "generate-5-83"
    input: {triplets: [[1, 4, 3], [1, 3, 3], [2, 3, 5]], target: [2, 4, 4]}
    output: false
  - name: "generate-5-84"
    input: {triplets: [[5, 5, 5], [6, 5, 4], [5, 6, 5], [5, 6, 6], [7, 4, 5]], target: [6, 5, 5]}
    output: true
  - name: "generate-5-85"
    input: {triplets: [[6, 6, 4], [5, 6, 5], [5, 5, 5]], target: [6, 6, 5]}
    output: true
  - name: "generate-5-86"
    input: {triplets: [[2, 5, 2], [2, 5, 1], [1, 5, 2]], target: [2, 5, 2]}
    output: true
  - name: "generate-5-87"
    input: {triplets: [[2, 1, 2], [3, 2, 3], [2, 3, 2]], target: [3, 2, 3]}
    output: true
  - name: "generate-5-88"
    input: {triplets: [[3, 4, 4], [3, 5, 3]], target: [3, 5, 4]}
    output: true
  - name: "generate-5-89"
    input: {triplets: [[1, 5, 2], [2, 5, 2], [1, 5, 1], [1, 5, 3], [1, 5, 1]], target: [2, 5, 2]}
    output: true
  - name: "generate-5-90"
    input: {triplets: [[7, 4, 3], [5, 5, 1]], target: [6, 5, 2]}
    output: false
  - name: "generate-5-91"
    input: {triplets: [[5, 1, 7], [4, 1, 5], [5, 2, 5]], target: [5, 2, 6]}
    output: false
  - name: "generate-5-92"
    input: {triplets: [[2, 3, 3], [3, 3, 1]], target: [3, 4, 2]}
    output: false
  - name: "generate-5-93"
    input: {triplets: [[3, 3, 4]], target: [3, 2, 5]}
    output: false
  - name: "generate-5-94"
    input: {triplets: [[2, 3, 3], [2, 3, 3], [3, 3, 3], [3, 2, 3], [4, 3, 4]], target: [3, 3, 3]}
    output: true
  - name: "generate-5-95"
    input: {triplets: [[6, 3, 4], [5, 3, 5], [6, 2, 4], [5, 3, 3], [7, 3, 3]], target: [6, 3, 4]}
    output: true
  - name: "generate-5-96"
    input: {triplets: [[5, 3, 5], [4, 3, 5], [3, 4, 4], [3, 4, 5]], target: [4, 4, 5]}
    output: true
  - name: "generate-5-97"
    input: {triplets: [[6, 4, 2]], target: [6, 3, 3]}
    output: false
  - name: "generate-5-98"
    input: {triplets: [[2, 4, 4]], target: [2, 5, 4]}
    output: false
  - name: "generate-5-99"
    input: {triplets: [[6, 6, 6], [5, 6, 5]], target: [6, 6, 6]}
    output: true
  - name: "generate-5-100"
    input: {triplets: [[3, 4, 4], [3, 5, 3]], target: [4, 4, 4]}
    output: false
  - name: "generate-5-101"
    input: {triplets: [[6, 2, 7], [6, 2, 5], [5, 3, 5], [5, 2, 6]], target: [6, 2, 6]}
    output: true
  - name: "generate-5-102"
    input: {triplets: [[5, 4, 4], [3, 4, 4]], target: [4, 4, 3]}
    output: false
  - name: "generate-5-103"
    input: {triplets: [[4, 5, 3], [5, 5, 4]], target: [5, 5, 3]}
    output: false
  - name: "generate-5-104"
    input: {triplets: [[6, 3, 5], [7, 3, 4], [6, 2, 4]], target: [6, 3, 4]}
    output: false
  - name: "generate-5-105"
    input: {triplets: [[5, 6, 6], [5, 5, 6], [4, 5, 5]], target: [5, 5, 6]}
    output: true
  - name: "generate-5-106"
    input: {triplets: [[1, 3, 3], [1, 5, 5], [3, 4, 4], [1, 4, 4]], target: [2, 4, 4]}
    output: false
  - name: "generate-5-107"
    input: {triplets: [[4, 6, 5]], target: [4, 6, 4]}
    output: false
  - name: "generate-5-108"
    input: {triplets: [[6, 3, 7], [7, 3, 7], [5, 3, 6], [6, 2, 5]], target: [6, 3, 6]}
    output: true
  - name: "generate-5-109"
    input: {triplets: [[3, 7, 1], [2, 5, 3]], target: [3, 6, 2]}
    output: false
  - name: "generate-5-110"
    input: {triplets: [[4, 3, 1], [4, 2, 2], [4, 2, 2], [5, 3, 3]], target: [4, 3, 2]}
    output: true
  - name: "generate-10-1"
    input: {triplets: [[5, 3, 5], [6, 2, 6], [5, 2, 6], [6, 3, 5]], target: [6, 3, 6]}
    output: true
  - name: "generate-10-2"
    input: {triplets: [[6, 4, 2]], target: [6, 4, 2]}
    output: true
  - name: "generate-10-3"
    input: {triplets: [[3, 5, 5], [1, 5, 5], [1, 5, 5]], target: [2, 6, 5]}
    output: false
  - name: "generate-10-4"
    input: {triplets: [[2, 4, 2], [1, 6, 1], [1, 6, 2]], target: [2, 5, 2]}
    output: false
  - name: "generate-10-5"
    input: {triplets: [[4, 2, 3], [3, 4, 4], [3, 3, 3], [4, 3, 5], [4, 2, 3], [3, 2, 5], [4, 3, 3], [4, 2, 5], [4, 3, 3]], target: [4, 3, 4]}
    output: false
  - name: "generate-10-6"
    input: {triplets: [[4, 2, 3], [3, 1, 1], [4, 1, 1], [3, 2, 3]], target: [3, 2, 2]}
    output: false
  - name: "generate-10-7"
    input: {triplets: [[2, 4, 6], [2, 4, 7]], target: [3, 5, 6]}
    output: false
  - name: "generate-10-8"
    input: {triplets: [[4, 5, 3], [5, 5, 3], [5, 5, 3], [5, 4, 2], [6, 5, 3], [4, 6, 4], [5, 6, 4], [4, 4, 4], [4, 5, 3]], target: [5, 5, 3]}
    output: true
  - name: "generate-10-9"
    input: {triplets: [[5, 4, 2], [5, 3, 2], [5, 4, 2]], target: [5, 3, 2]}
    output: true
  - name: "generate-10-10"
    input: {triplets: [[3, 4, 2], [3, 3, 2], [3, 4, 3], [2, 4, 2], [3, 4, 2], [2, 3, 2], [3, 4, 1], [3, 4, 2], [3, 3, 2]], target: [3, 4, 2]}
    output: true
  - name: "generate-10-11"
    input: {triplets: [[3, 5, 3], [4, 5, 2]], target: [3, 6, 3]}
    output: false
  - name: "generate-10-12"
    input: {triplets: [[2, 3, 3], [3, 2, 3]], target: [3, 3, 3]}
    output: true
  - name: "generate-10-13"
    input: {triplets: [[2, 2, 2], [3, 3, 3], [3, 3, 1], [4, 2, 2], [2, 4, 1], [2, 3, 1]], target: [3, 3, 2]}
    output: true
  - name: "generate-10-14"
    input: {triplets: [[4, 1, 3], [5, 1, 2], [4, 2, 3], [4, 1, 3], [4, 2, 3], [4, 2, 4]], target: [5, 2, 3]}
    output: true
  - name: "generate-10-15"
    input: {triplets: [[3, 3, 3], [2, 2, 5], [3, 1, 5], [2, 2, 4]], target: [3, 2, 4]}
    output: false
  - name: "generate-10-16"
    input: {triplets: [[4, 3, 4], [4, 2, 4], [3, 3, 3]], target: [4, 3, 4]}
    output: true
  - name: "generate-10-17"
    input: {triplets: [[6, 4, 7]], target: [5, 4, 6]}
    output: false
  - name: "generate-10-18"
    input: {triplets: [[3, 6, 3], [2, 5, 3], [3, 5, 3], [2, 6, 4]], target: [3, 6, 3]}
    output: true
  - name: "generate-10-19"
    input: {triplets: [[5, 2, 5], [4, 2, 6], [5, 2, 7], [4, 2, 6], [5, 2, 6], [5, 2, 5], [5, 1, 7], [5, 1, 7], [5, 2, 5]], target: [5, 2, 6]}
    output: true
  - name: "generate-10-20"
    input: {triplets: [[3, 2, 1], [2, 1, 1], [3, 2, 2], [2, 3, 3], [4, 2, 2], [3, 3, 1], [3, 2, 2], [2, 1, 1], [4, 2, 1], [4, 2, 2]], target: [3, 2, 2]}
    output: true
  - name: "generate-10-21"
    input: {triplets: [[4, 3, 3], [4, 3, 2], [3, 3, 2]], target: [4, 4, 2]}
    output: false
  - name: "generate-10-22"
    input: {triplets: [[5, 6, 3], [5, 7, 2], [4, 6, 2], [4, 6, 2], [5, 6, 3], [5, 6, 2], [5, 5, 4], [4, 6, 4], [4, 6, 4]], target: [5, 6, 3]}
    output: true
  - name: "generate-10-23"
    input: {triplets: [[4, 6, 3], [3, 6, 4]], target: [4, 6, 4]}
    output: true
  - name: "generate-10-24"
    input: {triplets: [[4, 3, 5], [3, 2, 5], [4, 3, 4], [3, 4, 4], [3, 2, 4], [4, 2, 3], [5, 3, 4], [3, 2, 3]], target: [4, 3, 4]}
    output: true
  - name: "generate-10-25"
    input: {triplets: [[5, 4, 4], [5, 5, 4], [4, 5, 3], [5, 5, 5]], target: [5, 5, 4]}
    output: true
  - name: "generate-10-26"
    input: {triplets: [[6, 3, 1], [5, 4, 2], [7, 3, 1], [6, 4, 3]], target: [6, 4, 2]}
    output: true
  - name: "generate-10-27"
    input: {triplets: [[6, 3, 2], [7, 3, 3], [7, 3, 2]], target: [6, 4, 3]}
    output: false
  - name: "generate-10-28"
    input: {triplets: [[4, 3, 4], [4, 5, 5], [4, 4, 6], [5, 3, 5], [4, 3, 4]], target: [5, 4, 5]}
    output: false
  - name: "generate-10-29"
    input: {triplets: [[2, 2, 3], [2, 2, 4], [1, 2, 3], [2, 1, 5], [2, 1, 4], [3, 3, 4]], target: [2, 2, 4]}
    output: true
  - name: "generate-10-30"
    input: {triplets: [[6, 1, 6], [6, 1, 4], [5, 2, 5], [6, 3, 5], [7, 1, 6]], target: [6, 2, 5]}
    output: true
  - name: "generate-10-31"
    input: {triplets: [[4, 5, 5], [4, 5, 4]], target: [4, 5, 4]}
    output: true
  - name: "generate-10-32"
    input: {triplets: [[5, 7, 3]], target: [5, 6, 3]}
    output: false
  - name: "generate-10-33"
    input: {triplets: [[4, 5, 5], [3, 7, 5], [5, 6, 5], [3, 5, 5], [3, 5, 6], [3, 6, 4], [3, 6, 5], [3, 6, 6], [4, 6, 5], [4, 7, 4]], target: [4, 6, 5]}
    output: true
  - name: "generate-10-34"
    input: {triplets: [[5, 6, 4], [5, 5, 5], [5, 6, 4], [5, 6, 4], [6, 6, 3]], target: [6, 6, 4]}
    output: true
  - name: "generate-10-35"
    input: {triplets: [[5, 4, 3], [5, 3, 3], [6, 5, 2], [6, 5, 4], [5, 4, 4], [5, 3, 3], [6, 5, 2], [6, 4, 3], [5, 3, 3]], target: [6, 4, 3]}
    output: true
  - name: "generate-10-36"
    input: {triplets: [[5, 3, 5], [5, 4, 6], [6, 5, 5], [4, 3, 7], [5, 4, 6]], target: [5, 4, 6]}
    output: true
  - name: "generate-10-37"
    input: {triplets: [[6, 5, 3], [6, 5, 3], [6, 5, 4], [4, 5, 4], [6, 5, 4], [4, 5, 3], [4, 6, 4], [5, 4, 4], [5, 5, 4]], target: [5, 5, 4]}
    output: true
  - name: "generate-10-38"
    input: {triplets: [[4, 3, 3], [3, 3, 3], [3, 4, 4], [4, 5, 4], [2, 4, 3], [2, 4, 2], [3, 3, 4], [2, 4, 2]], target: [3, 4, 3]}
    output: true
  - name: "generate-10-39"
    input: {triplets: [[2, 3, 5], [1, 2, 4], [2, 3, 4], [2, 3, 5], [1, 3, 6], [2, 2, 5], [2, 3, 5]], target: [2, 3, 5]}
    output: true
  - name: "generate-10-40"
    input: {triplets: [[2, 6, 6], [2, 5, 7], [2, 4, 6], [2, 4, 5], [2, 6, 5], [2, 4, 5], [3, 5, 5]], target: [2, 5, 6]}
    output: false
  - name: "generate-10-41"
    input: {triplets: [[6, 3, 7], [6, 4, 6], [6, 4, 5], [6, 4, 5], [7, 4, 7]], target: [6, 4, 6]}
    output: true
  - name: "generate-10-42"
    input: {triplets: [[6, 4, 2], [6, 5, 3], [5, 5, 2], [5, 5, 3], [6, 4, 3], [7, 5, 3]], target: [6, 5, 3]}
    output: true
  - name: "generate-10-43"
    input: {triplets: [[5, 4, 1], [4, 5, 2], [3, 5, 1], [4, 4, 2], [4, 5, 1], [4, 5, 2]], target: [4, 5, 2]}
    output: true
  - name: "generate-10-44"
    input: {triplets: [[5, 4, 2], [6, 2, 4]], target: [6, 3, 3]}
    output: false
  - name: "generate-10-45"
    input: {triplets: [[5, 1, 3], [4, 2, 3], [4, 1, 4], [4, 1, 3], [4, 1, 4]], target: [5, 2, 4]}
    output: true
  - name: "generate-10-46"
    input: {triplets: [[3, 2, 2], [2, 3, 2], [4, 3, 3], [4, 3, 3]], target: [3, 3, 3]}
    output: false
  - name: "generate-10-47"
    input: {triplets: [[5, 2, 1], [6, 3, 2], [6, 3, 2], [6, 3, 2], [5, 4, 2], [6, 3, 1]], target: [6, 3, 2]}
    output: true
  - name: "generate-10-48"
    input: {triplets: [[6, 2, 6], [6, 1, 5]], target: [5, 2, 6]}
    output: false
  - name: "generate-10-49"
    input: {triplets: [[6, 6, 6], [7, 6, 6], [5, 7, 6], [7, 5, 6], [5, 6, 5]], target: [6, 6, 6]}
    output: true
  - name: "generate-10-50"
    input: {triplets: [[3, 6, 7], [2, 6, 5], [2, 4, 6], [1, 4, 6], [2, 4, 6], [1, 5, 6]], target: [2, 5, 6]}
    output: true
  - name: "generate-10-51"
    input: {triplets: [[5, 5, 4]], target: [6, 6, 4]}
    output: false
  - name: "generate-10-52"
    input: {triplets: [[3, 5, 3], [4, 5, 1], [3, 4, 2], [2, 5, 2], [2, 6, 2]], target: [3, 5, 2]}
    output: true
  - name: "generate-10-53"
    input: {triplets: [[5, 1, 6], [4, 2, 5]], target: [5, 2, 5]}
    output: false
  - name: "generate-10-54"
    input: {triplets: [[3, 3, 5], [3, 3, 6], [2, 4, 5], [3, 4, 6]], target: [3, 4, 6]}
    output: true
  - name: "generate-10-55"
    input: {triplets: [[4, 5, 2], [5, 5, 3]], target: [5, 6, 3]}
    output: false
  - name: "generate-10-56"
    input: {triplets: [[4, 3, 1], [5, 4, 2]], target: [5, 4, 2]}
    output: true
  - name: "generate-10-57"
    input: {triplets: [[2, 2, 2], [4, 2, 3]], target: [3, 3, 3]}
    output: false
  - name: "generate-10-58"
    input: {triplets: [[3, 2, 3]], target: [2, 2, 4]}
    output: false
  - name: "generate-10-59"
    input: {triplets: [[3, 5, 2], [4, 5, 4], [3, 4, 3], [4, 5, 4], [2, 5, 3], [2, 5, 2], [3, 6, 3]], target: [3, 5, 3]}
    output: true
  - name: "generate-10-60"
    input: {triplets: [[2, 2, 4], [1, 1, 5], [1, 1, 5]], target: [2, 2, 5]}
    output: true
  - name: "generate-10-61"
    input: {triplets: [[3, 2, 6], [2, 2, 5], [3, 3, 7], [4, 3, 6], [3, 2, 6]], target: [3, 3, 6]}
    output: false
  - name: "generate-10-62"
    input: {triplets: [[5, 2, 3], [4, 3, 2], [5, 2, 3]], target: [5, 3, 3]}
    output: true
  - name: "generate-10-63"
    input: {triplets: [[5, 3, 5], [6, 4, 4], [5, 4, 3], [6, 4, 4], [5, 4, 3], [6, 4, 3], [7, 3, 4], [7, 4, 3]], target: [6, 4, 4]}
    output: true
  - name: "generate-10-64"
    input: {triplets: [[5, 3, 5], [5, 4, 4], [5, 4, 4], [3, 3, 5], [4, 3, 3], [4, 3, 4], [3, 5, 3], [3, 3, 3], [3, 3, 3]], target: [4, 4, 4]}
    output: false
  - name: "generate-10-65"
    input: {triplets: [[4, 6, 5], [3, 6, 6], [4, 7, 5], [5, 6, 6], [4, 5, 5], [4, 6, 6], [3, 6, 5], [4, 5, 7], [3, 6, 6]], target: [4, 6, 6]}
    output: true
  - name: "generate-10-66"
    input: {triplets: [[4, 5, 2], [3, 5, 2], [5, 6, 4], [5, 4, 3], [4, 5, 3], [3, 5, 3], [4, 4, 3], [4, 5, 3], [4, 4, 2], [4, 5, 3]], target: [4, 5, 3]}
    output: true
  - name: "generate-10-67"
    input: {triplets: [[3, 3, 2], [3, 3, 4], [1, 3, 3], [1, 3, 3]], target: [2, 3, 3]}
    output: false
  - name: "generate-10-68"
    input: {triplets: [[1, 5, 6], [2, 4, 6]], target: [2, 5, 6]}
    output: true
  - name: "generate-10-69"
    input: {triplets: [[2, 5, 3], [1, 5, 2], [3, 4, 1], [1, 4, 3], [3, 4, 1]], target: [2, 5, 2]}
    output: false
  - name: "generate-10-70"
    input: {triplets: [[3, 1, 6], [3, 2, 5], [3, 1, 6], [3, 1, 5], [4, 2, 5], [4, 1, 5], [2, 2, 5]], target: [3, 2, 6]}
    output: true
  - name: "generate-10-71"
    input: {triplets: [[3, 6, 5], [2, 5, 4], [1, 5, 3], [2, 7, 3]], target: [2, 6, 4]}
    output: false
  - name: "generate-10-72"
    input: {triplets: [[3, 7, 1], [2, 5, 2]], target: [3, 6, 2]}
    output: false
  - name: "generate-10-73"
    input: {triplets: [[4, 2, 4], [4, 2, 4], [4, 3, 3], [4, 3, 4]], target: [4, 3, 4]}
    output: true
  - name: "generate-10-74"
    input: {triplets: [[3, 6, 6]], target: [3, 5, 6]}
    output: false
  - name: "generate-10-75"
    input: {triplets: [[6, 3, 6], [6, 4, 5], [5, 3, 6], [6, 5, 6], [5, 4, 5]], target: [6, 4, 6]}
    output: true
  - name: "generate-10-76"
    input: {triplets: [[6, 5, 2], [7, 4, 2], [6, 3, 3], [5, 4, 4], [5, 4, 2], [6, 4, 3], [6, 4, 3]], target: [6, 4, 3]}
    output: true
  - name: "generate-10-77"
    input: {triplets: [[2, 4, 2], [4, 4, 2], [2, 3, 1], [4, 4, 2], [3, 4, 2], [3, 3, 2], [3, 4, 1]], target: [3, 4, 2]}
    output: true
  - name: "generate-10-78"
    input: {triplets: [[3, 4, 5], [3, 6, 3], [1, 5, 4], [3, 6, 5], [2, 5, 4], [2, 6, 4], [2, 4, 3]], target: [2, 5, 4]}
    output: true
  - name: "generate-10-79"
    input: {triplets: [[6, 4, 4], [6, 4, 4], [5, 4, 3], [6, 5, 4], [5, 3, 3], [6, 4, 3]], target: [6, 4, 4]}
    output: true
  - name: "generate-10-80"
    input: {triplets: [[5, 6, 5]], target: [5, 6, 5]}
    output: true
  - name: "generate-10-81"
    input: {triplets: [[3, 4, 1], [2, 4, 3], [3, 5, 3], [3, 4, 2], [3, 4, 3]], target: [3, 5, 2]}
    output: false
  - name: "generate-10-82"
    input: {triplets: [[3, 2, 4], [3, 2, 5], [3, 2, 6], [3, 2, 4], [2, 3, 4], [2, 3, 5], [2, 4, 4], [3, 2, 5], [3, 2, 5], [3, 2, 6]], target: [3, 3, 5]}
    output: true
  - name: "generate-10-83"
    input: {triplets: [[4, 5, 2], [3, 6, 2], [3, 5, 2], [2, 5, 2], [3, 5, 2], [3, 5, 2]], target: [3, 5, 2]}
    output: true
  - name: "generate-10-84"
    input: {triplets: [[1, 4, 5], [2, 3, 5], [2, 5, 5], [2, 4, 5], [2, 3, 7], [2, 3, 6], [2, 4, 6], [2, 3, 5], [2, 4, 6], [2, 4, 7]], target: [2, 4, 6]}
    output: true
  - name: "generate-10-85"
    input: {triplets: [[4, 6, 1], [6, 6, 2], [5, 5, 2], [4, 5, 3]], target: [5, 6, 2]}
    output: true
  - name: "generate-10-86"
    input: {triplets: [[2, 3, 2], [2, 5, 3], [2, 4, 3], [1, 3, 4], [1, 3, 2], [2, 4, 3], [2, 4, 2], [2, 4, 3], [2, 4, 3], [1, 4, 4]], target: [2, 4, 3]}
    output: true
  - name: "generate-10-87"
    input: {triplets: [[1, 5, 3]], target: [2, 6, 4]}
    output: false
  - name: "generate-10-88"
    input: {triplets: [[3, 4, 5], [4, 4, 4]], target: [4, 4, 4]}
    output: true
  - name: "generate-10-89"
    input: {triplets: [[3, 3, 1], [5, 3, 2]], target: [4, 4, 2]}
    output: false
  - name: "generate-10-90"
    input: {triplets: [[3, 3, 2], [4, 2, 3], [3, 1, 2], [3, 2, 3], [3, 2, 3], [2, 1, 1], [3, 2, 3], [3, 2, 3], [2, 3, 2]], target: [3, 2, 2]}
    output: false
  - name: "generate-10-91"
    input: {triplets: [[5, 6, 4], [3, 5, 4], [3, 7, 5], [3, 6, 5], [3, 6, 6], [4, 5, 5], [4, 6, 6], [3, 6, 5], [5, 5, 4], [3, 5, 5]], target: [4, 6, 5]}
    output: true
  - name: "generate-10-92"
    input: {triplets: [[4, 5, 6], [4, 5, 5], [5, 6, 5]], target: [4, 5, 6]}
    output: true
  - name: "generate-10-93"
    input: {triplets: [[2, 5, 4], [2, 4, 3], [2, 4, 4]], target: [2, 5, 4]}
    output: true
  - name: "generate-10-94"
    input: {triplets: [[1, 4, 6], [3, 4, 7], [2, 4, 5], [1, 4, 6], [3, 4, 6], [1, 4, 6], [1, 4, 7], [3, 3, 7]], target: [2, 4, 6]}
    output: true
  - name: "generate-10-95"
    input: {triplets: [[4, 4, 2], [4, 3, 1], [6, 3, 1], [4, 2, 2], [4, 3, 3], [5, 3, 1], [5, 2, 2], [5, 3, 1]], target: [5, 3, 2]}
    output: true
  - name: "generate-10-96"
    input: {triplets: [[3, 4, 5]], target: [4, 3, 5]}
    output: false
  - name: "generate-10-97"
    input: {triplets: [[4, 4, 2], [4, 4, 2], [3, 4, 1], [4, 3, 3], [4, 3, 2]], target: [4, 4, 2]}
    output: true
  - name: "generate-10-98"
    input: {triplets: [[4, 6, 3], [4, 6, 4], [4, 6, 4], [3, 6, 3], [5, 5, 4], [5, 5, 4], [4, 5, 4], [3, 6, 4], [4, 6, 4]], target: [4, 6, 4]}
    output: true
  - name: "generate-10-99"
    input: {triplets: [[6, 3, 3], [6, 4, 3], [5, 2, 4], [5, 3, 2]], target: [6, 3, 3]}
    output: true
  - name: "generate-10-100"
    input: {triplets: [[4, 4, 7], [5, 4, 6], [5, 4, 7], [5, 4, 7], [4, 6, 6], [6, 5, 6], [4, 5, 6], [5, 4, 6]], target: [5, 5, 6]}
    output: true
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: da523eb3af893cb40e88d2c956b3c39a}
    output: true
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: f524bfada643cee0d1c182890050419d}
    output: true
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: e3f7512f79123ef84f4af501ce68ff29}
    output: true
