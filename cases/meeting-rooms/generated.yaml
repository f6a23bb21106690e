# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {intervals: [[0, 1]]}
    output: true
  - name: "every-3-2"
    input: {intervals: [[0, 2]]}
    output: true
  - name: "every-3-3"
    input: {intervals: [[1, 2]]}
    output: true
  - name: "every-3-4"
    input: {intervals: [[0, 3]]}
    output: true
  - name: "every-3-5"
    input: {intervals: [[1, 3]]}
    output: true
  - name: "every-3-6"
    input: {intervals: [[2, 3]]}
    output: true
  - name: "every-3-7"
    input: {intervals: [[0, 1], [0, 1]]}
    output: false
  - name: "every-3-8"
    input: {intervals: [[0, 1], [0, 2]]}
    output: false
  - name: "every-3-9"
    input: {intervals: [[0, 1], [0, 3]]}
    output: false
  - name: "every-3-10"
    input: {intervals: [[0, 2], [0, 1]]}
    output: false
  - name: "every-3-11"
    input: {intervals: [[0, 2], [0, 2]]}
    output: false
  - name: "every-3-12"
    input: {intervals: [[0, 2], [0, 3]]}
    output: false
  - name: "every-3-13"
    input: {intervals: [[0, 3], [0, 1]]}
    output: false
  - name: "every-3-14"
    input: {intervals: [[0, 3], [0, 2]]}
    output: false
  - name: "every-3-15"
    input: {intervals: [[0, 3], [0, 3]]}
    output: false
  - name: "every-3-16"
    input: {intervals: [[0, 1], [1, 2]]}
    output: true
  - name: "every-3-17"
    input: {intervals: [[0, 1], [1, 3]]}
    output: true
  - name: "every-3-18"
    input: {intervals: [[0, 2], [1, 2]]}
    output: false
  - name: "every-3-19"
    input: {intervals: [[0, 2], [1, 3]]}
    output: false
  - name: "every-3-20"
    input: {intervals: [[0, 3], [1, 2]]}
    output: false
  - name: "every-3-21"
    input: {intervals: [[0, 3], [1, 3]]}
    output: false
  - name: "every-3-22"
    input: {intervals: [[0, 1], [2, 3]]}
    output: true
  - name: "every-3-23"
    input: {intervals: [[0, 2], [2, 3]]}
    output: true
  - name: "every-3-24"
    input: {intervals: [[0, 3], [2, 3]]}
    output: false
  - name: "every-3-25"
    input: {intervals: [[1, 2], [0, 1]]}
    output: true
  - name: "every-3-26"
    input: {intervals: [[1, 2], [0, 2]]}
    output: false
  - name: "every-3-27"
    input: {intervals: [[1, 2], [0, 3]]}
    output: false
  - name: "every-3-28"
    input: {intervals: [[1, 3], [0, 1]]}
    output: true
  - name: "every-3-29"
    input: {intervals: [[1, 3], [0, 2]]}
    output: false
  - name: "every-3-30"
    input: {intervals: [[1, 3], [0, 3]]}
    output: false
  - name: "every-3-31"
    input: {intervals: [[1, 2], [1, 2]]}
    output: false
  - name: "every-3-32"
    input: {intervals: [[1, 2], [1, 3]]}
    output: false
  - name: "every-3-33"
    input: {intervals: [[1, 3], [1, 2]]}
    output: false
  - name: "every-3-34"
    input: {intervals: [[1, 3], [1, 3]]}
    output: false
  - name: "every-3-35"
    input: {intervals: [[1, 2], [2, 3]]}
    output: true
  - name: "every-3-36"
    input: {intervals: [[1, 3], [2, 3]]}
    output: false
  - name: "every-3-37"
    input: {intervals: [[2, 3], [0, 1]]}
    output: true
  - name: "every-3-38"
    input: {intervals: [[2, 3], [0, 2]]}
    output: true
  - name: "every-3-39"
    input: {intervals: [[2, 3], [0, 3]]}
    output: false
  - name: "every-3-40"
    input: {intervals: [[2, 3], [1, 2]]}
    output: true
  - name: "every-3-41"
    input: {intervals: [[2, 3], [1, 3]]}
    output: false
  - name: "every-3-42"
    input: {intervals: [[0, 1], [0, 1], [0, 1]]}
    output: false
  - name: "every-3-43"
    input: {intervals: [[0, 1], [0, 1], [0, 2]]}
    output: false
  - name: "every-3-44"
    input: {intervals: [[0, 1], [0, 1], [0, 3]]}
    output: false
  - name: "every-3-45"
    input: {intervals: [[0, 1], [0, 2], [0, 1]]}
    output: false
  - name: "every-3-46"
    input: {intervals: [[0, 1], [0, 2], [0, 2]]}
    output: false
  - name: "every-3-47"
    input: {intervals: [[0, 1], [0, 2], [0, 3]]}
    output: false
  - name: "every-3-48"
    input: {intervals: [[0, 1], [0, 3], [0, 1]]}
    output: false
  - name: "every-3-49"
    input: {intervals: [[0, 1], [0, 3], [0, 2]]}
    output: false
  - name: "every-3-50"
    input: {intervals: [[0, 1], [0, 3], [0, 3]]}
    output: false
  - name: "dense-4-1"
    input: {intervals: [[3, 4], [2, 3], [2, 3], [3, 4]]}
    output: false
  - name: "dense-4-2"
    input: {intervals: [[3, 4], [0, 4], [2, 4], [0, 4]]}
    output: false
  - name: "dense-4-3"
    input: {intervals: [[2, 4], [0, 4]]}
    output: false
  - name: "dense-4-4"
    input: {intervals: [[0, 4], [5, 7]]}
    output: true
  - name: "dense-4-5"
    input: {intervals: [[4, 6], [0, 4], [7, 8], [7, 8]]}
    output: false
  - name: "dense-4-6"
    input: {intervals: [[5, 9], [8, 14]]}
    output: false
  - name: "dense-4-7"
    input: {intervals: [[3, 5], [4, 5]]}
    output: false
  - name: "dense-4-8"
    input: {intervals: [[3, 6]]}
    output: true
  - name: "dense-4-9"
    input: {intervals: [[4, 6], [5, 6]]}
    output: false
  - name: "dense-4-10"
    input: {intervals: [[5, 17], [12, 16], [12, 16], [5, 17]]}
    output: false
  - name: "dense-4-11"
    input: {intervals: [[1, 12], [0, 1], [1, 12]]}
    output: false
  - name: "dense-4-12"
    input: {intervals: [[4, 13], [6, 18]]}
    output: false
  - name: "dense-4-13"
    input: {intervals: [[1, 3], [3, 4], [0, 1], [1, 2]]}
    output: false
  - name: "dense-4-14"
    input: {intervals: [[3, 4], [3, 4], [1, 3]]}
    output: false
  - name: "dense-4-15"
    input: {intervals: [[1, 2], [0, 2], [0, 2], [1, 3]]}
    output: false
  - name: "dense-4-16"
    input: {intervals: [[8, 11]]}
    output: true
  - name: "dense-4-17"
    input: {intervals: [[0, 3], [0, 3], [0, 2], [2, 3]]}
    output: false
  - name: "dense-4-18"
    input: {intervals: [[0, 2], [0, 2], [0, 2], [1, 2]]}
    output: false
  - name: "dense-4-19"
    input: {intervals: [[0, 3], [0, 3], [2, 3]]}
    output: false
  - name: "dense-4-20"
    input: {intervals: [[0, 1], [4, 15]]}
    output: true
  - name: "dense-4-21"
    input: {intervals: [[1, 3], [0, 1], [0, 1], [0, 2]]}
    output: false
  - name: "dense-4-22"
    input: {intervals: [[0, 17], [6, 7]]}
    output: false
  - name: "dense-4-23"
    input: {intervals: [[0, 4], [1, 3], [0, 1], [0, 4]]}
    output: false
  - name: "dense-4-24"
    input: {intervals: [[2, 3], [1, 3], [0, 4], [0, 5]]}
    output: false
  - name: "dense-4-25"
    input: {intervals: [[0, 3], [3, 4], [1, 3]]}
    output: false
  - name: "dense-4-26"
    input: {intervals: [[0, 1], [65537, 107897]]}
    output: true
  - name: "dense-4-27"
    input: {intervals: [[0, 2], [2, 65536]]}
    output: true
  - name: "dense-4-28"
    input: {intervals: [[0, 1], [0, 1], [0, 1], [1, 2]]}
    output: false
  - name: "dense-4-29"
    input: {intervals: [[3, 4], [5, 6], [2, 5]]}
    output: false
  - name: "dense-4-30"
    input: {intervals: [[0, 1], [1, 2], [0, 1]]}
    output: false
  - name: "dense-4-31"
    input: {intervals: [[0, 1], [0, 1], [0, 1], [0, 4]]}
    output: false
  - name: "dense-4-32"
    input: {intervals: [[1, 4], [0, 4], [0, 1]]}
    output: false
  - name: "dense-4-33"
    input: {intervals: [[0, 2], [0, 2], [0, 2], [0, 1]]}
    output: false
  - name: "dense-4-34"
    input: {intervals: [[11, 14], [3, 14], [11, 14]]}
    output: false
  - name: "dense-4-35"
    input: {intervals: [[0, 1], [2, 5], [2, 4]]}
    output: false
  - name: "dense-4-36"
    input: {intervals: [[5, 6], [1, 5], [4, 7], [1, 3]]}
    output: false
  - name: "dense-4-37"
    input: {intervals: [[0, 18], [0, 13], [0, 10], [0, 6]]}
    output: false
  - name: "dense-4-38"
    input: {intervals: [[3, 4], [0, 1]]}
    output: true
  - name: "dense-4-39"
    input: {intervals: [[1, 4]]}
    output: true
  - name: "dense-4-40"
    input: {intervals: [[0, 1], [3, 107898], [1, 215795], [2, 323692]]}
    output: false
  - name: "edges-4-1"
    input: {intervals: [[99, 9999], [256, 257], [255, 256], [255, 256]]}
    output: false
  - name: "edges-4-2"
    input: {intervals: [[999997, 999998]]}
    output: true
  - name: "edges-4-3"
    input: {intervals: [[1, 2], [65537, 500000], [255, 131073], [0, 196609]]}
    output: false
  - name: "edges-4-4"
    input: {intervals: [[0, 1], [65536, 107898]]}
    output: true
  - name: "edges-4-5"
    input: {intervals: [[1, 127], [1, 127]]}
    output: false
  - name: "edges-4-6"
    input: {intervals: [[999995, 999999], [999996, 1000000], [999997, 1000000], [999998, 1000000]]}
    output: false
  - name: "edges-4-7"
    input: {intervals: [[999997, 999998], [999967, 999998]]}
    output: false
  - name: "edges-4-8"
    input: {intervals: [[999998, 999999], [10000, 999999]]}
    output: false
  - name: "edges-4-9"
    input: {intervals: [[0, 999998], [1000, 107897]]}
    output: false
  - name: "edges-4-10"
    input: {intervals: [[0, 999999], [999997, 999999], [999997, 999998]]}
    output: false
  - name: "edges-4-11"
    input: {intervals: [[46341, 999998], [46342, 999998]]}
    output: false
  - name: "edges-4-12"
    input: {intervals: [[99, 100]]}
    output: true
  - name: "edges-4-13"
    input: {intervals: [[9, 999997]]}
    output: true
  - name: "edges-4-14"
    input: {intervals: [[0, 3], [1, 65535]]}
    output: false
  - name: "edges-4-15"
    input: {intervals: [[1, 2], [65504, 65535]]}
    output: true
  - name: "edges-4-16"
    input: {intervals: [[0, 999999], [999995, 999999], [0, 1000000], [0, 1000000]]}
    output: false
  - name: "edges-4-17"
    input: {intervals: [[9997, 9999]]}
    output: true
  - name: "edges-4-18"
    input: {intervals: [[999999, 1000000], [999997, 1000000], [1, 999996]]}
    output: false
  - name: "edges-4-19"
    input: {intervals: [[100, 999999], [1, 999999]]}
    output: false
  - name: "edges-4-20"
    input: {intervals: [[9, 128], [129, 46340], [128, 46340], [9, 500000]]}
    output: false
  - name: "edges-4-21"
    input: {intervals: [[1, 807298], [1, 366188], [366188, 807298]]}
    output: false
  - name: "edges-4-22"
    input: {intervals: [[0, 100], [96, 107897], [97, 215794], [99, 323691]]}
    output: false
  - name: "edges-4-23"
    input: {intervals: [[999994, 999999], [999997, 999999]]}
    output: false
  - name: "edges-4-24"
    input: {intervals: [[999998, 1000000]]}
    output: true
  - name: "edges-4-25"
    input: {intervals: [[1, 2], [1, 2], [1, 2], [1, 2]]}
    output: false
  - name: "edges-4-26"
    input: {intervals: [[0, 2], [0, 224], [1, 2], [999, 999999]]}
    output: false
  - name: "edges-4-27"
    input: {intervals: [[0, 668023], [9999, 500483], [9999, 100000]]}
    output: false
  - name: "edges-4-28"
    input: {intervals: [[1, 9999], [999995, 999998]]}
    output: true
  - name: "edges-4-29"
    input: {intervals: [[256, 500000], [1, 999999]]}
    output: false
  - name: "edges-4-30"
    input: {intervals: [[1, 999999], [1, 999999], [0, 1], [0, 1]]}
    output: false
  - name: "generate-5-1"
    input: {intervals: [[10, 13], [5, 10], [1, 3], [5, 6]]}
    output: false
  - name: "generate-5-2"
    input: {intervals: [[7, 10], [14, 18], [5, 6], [1, 5], [11, 14]]}
    output: true
  - name: "generate-5-3"
    input: {intervals: [[4, 5], [6, 9], [11, 14], [1, 4], [16, 20]]}
    output: true
  - name: "generate-5-4"
    input: {intervals: [[13, 15], [12, 13], [1, 3], [4, 7], [6, 10]]}
    output: false
  - name: "generate-5-5"
    input: {intervals: [[3, 5], [10, 13], [7, 9], [13, 15]]}
    output: true
  - name: "generate-5-6"
    input: {intervals: [[1, 4], [3, 7]]}
    output: false
  - name: "generate-5-7"
    input: {intervals: [[0, 4], [6, 7], [11, 14], [7, 10]]}
    output: true
  - name: "generate-5-8"
    input: {intervals: [[2, 3], [2, 4]]}
    output: false
  - name: "generate-5-9"
    input: {intervals: [[4, 9], [3, 5]]}
    output: false
  - name: "generate-5-10"
    input: {intervals: [[0, 4], [4, 7]]}
    output: true
  - name: "generate-5-11"
    input: {intervals: [[3, 5], [5, 6], [6, 8], [7, 11]]}
    output: false
  - name: "generate-5-12"
    input: {intervals: [[3, 6], [8, 11], [1, 4]]}
    output: false
  - name: "generate-5-13"
    input: {intervals: [[7, 10], [2, 5], [1, 2]]}
    output: true
  - name: "generate-5-14"
    input: {intervals: [[6, 8], [10, 12], [2, 3], [3, 6], [12, 14]]}
    output: true
  - name: "generate-5-15"
    input: {intervals: [[8, 10], [1, 3], [2, 6]]}
    output: false
  - name: "generate-5-16"
    input: {intervals: [[4, 5], [11, 12], [5, 9], [1, 4]]}
    output: true
  - name: "generate-5-17"
    input: {intervals: [[3, 4], [6, 9]]}
    output: true
  - name: "generate-5-18"
    input: {intervals: [[7, 10], [6, 7], [3, 4]]}
    output: true
  - name: "generate-5-19"
    input: {intervals: [[6, 9], [3, 5], [2, 3]]}
    output: true
  - name: "generate-5-20"
    input: {intervals: [[9, 11], [3, 7], [13, 14], [16, 19], [11, 13]]}
    output: true
  - name: "generate-5-21"
    input: {intervals: [[3, 8], [3, 4]]}
    output: false
  - name: "generate-5-22"
    input: {intervals: [[5, 11], [0, 2], [3, 6]]}
    output: false
  - name: "generate-5-23"
    input: {intervals: [[3, 6], [6, 10]]}
    output: true
  - name: "generate-5-24"
    input: {intervals: [[7, 9], [5, 6], [1, 3], [11, 14], [16, 18]]}
    output: true
  - name: "generate-5-25"
    input: {intervals: [[1, 2], [1, 5]]}
    output: false
  - name: "generate-5-26"
    input: {intervals: [[4, 5], [11, 15], [6, 9], [0, 3]]}
    output: true
  - name: "generate-5-27"
    input: {intervals: [[0, 4], [7, 13], [6, 8], [14, 17]]}
    output: false
  - name: "generate-5-28"
    input: {intervals: [[1, 6], [1, 2]]}
    output: false
  - name: "generate-5-29"
    input: {intervals: [[2, 6], [16, 20], [13, 16], [7, 11]]}
    output: true
  - name: "generate-5-30"
    input: {intervals: [[0, 6], [0, 1]]}
    output: false
  - name: "generate-5-31"
    input: {intervals: [[2, 3], [8, 14], [5, 9]]}
    output: false
  - name: "generate-5-32"
    input: {intervals: [[7, 10], [9, 14], [2, 6]]}
    output: false
  - name: "generate-5-33"
    input: {intervals: [[8, 12], [5, 6], [7, 9], [1, 4]]}
    output: false
  - name: "generate-5-34"
    input: {intervals: [[7, 11], [3, 7]]}
    output: true
  - name: "generate-5-35"
    input: {intervals: [[9, 12], [17, 18], [0, 4], [3, 8], [13, 17]]}
    output: false
  - name: "generate-5-36"
    input: {intervals: [[10, 12], [3, 6], [7, 8]]}
    output: true
  - name: "generate-5-37"
    input: {intervals: [[1, 3], [5, 8]]}
    output: true
  - name: "generate-5-38"
    input: {intervals: [[0, 3], [12, 14], [8, 12], [4, 8]]}
    output: true
  - name: "generate-5-39"
    input: {intervals: [[12, 14], [6, 8], [2, 6], [7, 12]]}
    output: false
  - name: "generate-5-40"
    input: {intervals: [[5, 8], [0, 3], [0, 1]]}
    output: false
  - name: "generate-5-41"
    input: {intervals: [[7, 8], [9, 11], [1, 5], [12, 14]]}
    output: true
  - name: "generate-5-42"
    input: {intervals: [[9, 12], [6, 7], [0, 4], [7, 9]]}
    output: true
  - name: "generate-5-43"
    input: {intervals: [[3, 7], [9, 11], [2, 3]]}
    output: true
  - name: "generate-5-44"
    input: {intervals: [[11, 13], [2, 4], [15, 19], [4, 6], [6, 9]]}
    output: true
  - name: "generate-5-45"
    input: {intervals: [[3, 4], [5, 7]]}
    output: true
  - name: "generate-5-46"
    input: {intervals: [[17, 18], [3, 6], [11, 15], [0, 1], [7, 9]]}
    output: true
  - name: "generate-5-47"
    input: {intervals: [[14, 17], [4, 7], [10, 12], [1, 3], [6, 10]]}
    output: false
  - name: "generate-5-48"
    input: {intervals: [[4, 6], [2, 4], [6, 9], [10, 11]]}
    output: true
  - name: "generate-5-49"
    input: {intervals: [[9, 12], [3, 7]]}
    output: true
  - name: "generate-5-50"
    input: {intervals: [[5, 9], [0, 3], [8, 12]]}
    output: false
  - name: "generate-5-51"
    input: {intervals: [[3, 5], [7, 11]]}
    output: true
  - name: "generate-5-52"
    input: {intervals: [[19, 23], [9, 12], [3, 7], [13, 16], [18, 19]]}
    output: true
  - name: "generate-5-53"
    input: {intervals: [[3, 5], [4, 10]]}
    output: false
  - name: "generate-5-54"
    input: {intervals: [[11, 15], [5, 7], [16, 19], [7, 10], [1, 5]]}
    output: true
  - name: "generate-5-55"
    input: {intervals: [[2, 5], [9, 11], [6, 7]]}
    output: true
  - name: "generate-5-56"
    input: {intervals: [[10, 12], [5, 8], [2, 4]]}
    output: true
  - name: "generate-5-57"
    input: {intervals: [[3, 5], [6, 9]]}
    output: true
  - name: "generate-5-58"
    input: {intervals: [[3, 5], [6, 10], [16, 19], [1, 2], [12, 14]]}
    output: true
  - name: "generate-5-59"
    input: {intervals: [[10, 13], [7, 8], [5, 6], [3, 4]]}
    output: true
  - name: "generate-5-60"
    input: {intervals: [[14, 17], [2, 6], [6, 7], [8, 12]]}
    output: true
  - name: "generate-5-61"
    input: {intervals: [[6, 9], [3, 7]]}
    output: false
  - name: "generate-5-62"
    input: {intervals: [[5, 7], [0, 3], [6, 11], [13, 14]]}
    output: false
  - name: "generate-5-63"
    input: {intervals: [[15, 16], [8, 11], [13, 14], [15, 20], [3, 6]]}
    output: false
  - name: "generate-5-64"
    input: {intervals: [[5, 10], [3, 6]]}
    output: false
  - name: "generate-5-65"
    input: {intervals: [[7, 10], [0, 4], [4, 6], [11, 15]]}
    output: true
  - name: "generate-5-66"
    input: {intervals: [[1, 4], [5, 8], [4, 5], [9, 11], [13, 16]]}
    output: true
  - name: "generate-5-67"
    input: {intervals: [[4, 6], [8, 11], [11, 12], [0, 3]]}
    output: true
  - name: "generate-5-68"
    input: {intervals: [[11, 15], [0, 1], [6, 10], [1, 4]]}
    output: true
  - name: "generate-5-69"
    input: {intervals: [[2, 7], [0, 3]]}
    output: false
  - name: "generate-5-70"
    input: {intervals: [[2, 5], [5, 9], [9, 13]]}
    output: true
  - name: "generate-5-71"
    input: {intervals: [[0, 4], [15, 16], [8, 14], [5, 9]]}
    output: false
  - name: "generate-5-72"
    input: {intervals: [[7, 11], [10, 14], [2, 4], [14, 15], [5, 6]]}
    output: false
  - name: "generate-5-73"
    input: {intervals: [[3, 8], [12, 14], [0, 4], [9, 11]]}
    output: false
  - name: "generate-5-74"
    input: {intervals: [[11, 14], [7, 10], [3, 7]]}
    output: true
  - name: "generate-5-75"
    input: {intervals: [[7, 11], [2, 5]]}
    output: true
  - name: "generate-5-76"
    input: {intervals: [[15, 19], [11, 13], [3, 5], [5, 9], [14, 15]]}
    output: true
  - name: "generate-5-77"
    input: {intervals: [[9, 12], [2, 5], [14, 18], [19, 23], [5, 7]]}
    output: true
  - name: "generate-5-78"
    input: {intervals: [[9, 13], [8, 9], [17, 21], [12, 17], [2, 6]]}
    output: false
  - name: "generate-5-79"
    input: {intervals: [[3, 6], [11, 13], [8, 9], [0, 4]]}
    output: false
  - name: "generate-5-80"
    input: {intervals: [[7, 9], [5, 7], [0, 4], [10, 14]]}
    output: true
  - name: "generate-5-81"
    input: {intervals: [[1, 3], [8, 9], [5, 8], [3, 5]]}
    output: true
  - name: "generate-5-82"
    input: {intervals: [[12, 16], [2, 6], [10, 13], [7, 8]]}
    output: false
  - name: "generate-5-83"
    input: {intervals: [[17, 18], [3, 6], [5, 11], [12, 15], [15, 17]]}
    output: false
  - name: "generate-5-84"
    input: {intervals: [[5, 8], [9, 12], [12, 15], [0, 3]]}
    output: true
  - name: "generate-5-85"
    input: {intervals: [[3, 4], [1, 3]]}
    output: true
  - name: "generate-5-86"
    input: {intervals: [[11, 14], [5, 9], [9, 10], [15, 18], [2, 4]]}
    output: true
  - name: "generate-5-87"
    input: {intervals: [[6, 8], [0, 4], [9, 12], [13, 15]]}
    output: true
  - name: "generate-5-88"
    input: {intervals: [[7, 12], [0, 1], [7, 8], [1, 5]]}
    output: false
  - name: "generate-5-89"
    input: {intervals: [[3, 5], [4, 8]]}
    output: false
  - name: "generate-5-90"
    input: {intervals: [[0, 2], [7, 8], [4, 6]]}
    output: true
  - name: "generate-5-91"
    input: {intervals: [[2, 3], [5, 8]]}
    output: true
  - name: "generate-5-92"
    input: {intervals: [[6, 7], [1, 5], [7, 10]]}
    output: true
  - name: "generate-5-93"
    input: {intervals: [[5, 9], [2, 6], [9, 13]]}
    output: false
  - name: "generate-5-94"
    input: {intervals: [[11, 13], [7, 11], [3, 6], [14, 17]]}
    output: true
  - name: "generate-5-95"
    input: {intervals: [[2, 5], [1, 2], [4, 9]]}
    output: false
  - name: "generate-5-96"
    input: {intervals: [[3, 6], [8, 12], [13, 17], [7, 8], [1, 2]]}
    output: true
  - name: "generate-5-97"
    input: {intervals: [[10, 13], [6, 8], [8, 11], [13, 14], [3, 5]]}
    output: false
  - name: "generate-5-98"
    input: {intervals: [[1, 3], [4, 5], [5, 7]]}
    output: true
  - name: "generate-5-99"
    input: {intervals: [[3, 7], [6, 11]]}
    output: false
  - name: "generate-5-100"
    input: {intervals: [[9, 12], [5, 9], [1, 3]]}
    output: true
  - name: "generate-12-1"
    input: {intervals: [[5, 6], [2, 4]]}
    output: true
  - name: "generate-12-2"
    input: {intervals: [[5, 7], [19, 21], [7, 10], [3, 4], [11, 13], [10, 11], [14, 17], [0, 3]]}
    output: true
  - name: "generate-12-3"
    input: {intervals: [[2, 4], [7, 10], [6, 7]]}
    output: true
  - name: "generate-12-4"
    input: {intervals: [[9, 10], [3, 9], [2, 4]]}
    output: false
  - name: "generate-12-5"
    input: {intervals: [[14, 15], [8, 12], [16, 17], [2, 5], [24, 27], [12, 13], [29, 31], [20, 24], [17, 19], [5, 8]]}
    output: true
  - name: "generate-12-6"
    input: {intervals: [[14, 17], [0, 1], [3, 5], [12, 13], [19, 23], [7, 10], [23, 24]]}
    output: true
  - name: "generate-12-7"
    input: {intervals: [[14, 17], [7, 9], [3, 5], [11, 14], [9, 10]]}
    output: true
  - name: "generate-12-8"
    input: {intervals: [[13, 16], [17, 19], [3, 7], [6, 12], [21, 24]]}
    output: false
  - name: "generate-12-9"
    input: {intervals: [[23, 24], [43, 46], [36, 39], [2, 6], [8, 11], [31, 34], [19, 23], [11, 12], [29, 30], [39, 41], [23, 27], [14, 17]]}
    output: false
  - name: "generate-12-10"
    input: {intervals: [[17, 20], [0, 2], [7, 9], [10, 13], [33, 37], [26, 29], [30, 31], [23, 24], [21, 22], [1, 5], [13, 16]]}
    output: false
  - name: "generate-12-11"
    input: {intervals: [[31, 33], [22, 26], [13, 17], [26, 28], [9, 13], [17, 21], [35, 39], [6, 7], [29, 30], [2, 4], [41, 45]]}
    output: true
  - name: "generate-12-12"
    input: {intervals: [[4, 8], [0, 4]]}
    output: true
  - name: "generate-12-13"
    input: {intervals: [[1, 4], [4, 8], [0, 2], [8, 12]]}
    output: false
  - name: "generate-12-14"
    input: {intervals: [[3, 4], [18, 19], [25, 28], [8, 12], [21, 23], [2, 3], [28, 31], [4, 7], [32, 33], [16, 17], [13, 14]]}
    output: true
  - name: "generate-12-15"
    input: {intervals: [[2, 4], [7, 9], [5, 6], [21, 25], [2, 3], [9, 11], [17, 21], [12, 16]]}
    output: false
  - name: "generate-12-16"
    input: {intervals: [[3, 6], [7, 11], [16, 19], [21, 22], [11, 12], [13, 16], [6, 7], [22, 26]]}
    output: true
  - name: "generate-12-17"
    input: {intervals: [[11, 14], [16, 20], [3, 8], [8, 11], [20, 24], [1, 4], [30, 31], [37, 38], [32, 36], [25, 29], [24, 25], [15, 16]]}
    output: false
  - name: "generate-12-18"
    input: {intervals: [[0, 1], [3, 7], [20, 22], [17, 19], [8, 9], [11, 13], [15, 16]]}
    output: true
  - name: "generate-12-19"
    input: {intervals: [[8, 12], [12, 14], [5, 7], [3, 4]]}
    output: true
  - name: "generate-12-20"
    input: {intervals: [[1, 4], [5, 7], [15, 17], [7, 11], [11, 13]]}
    output: true
  - name: "generate-12-21"
    input: {intervals: [[1, 5], [7, 9]]}
    output: true
  - name: "generate-12-22"
    input: {intervals: [[5, 6], [3, 5], [0, 2]]}
    output: true
  - name: "generate-12-23"
    input: {intervals: [[22, 26], [3, 7], [13, 15], [17, 20], [30, 33], [9, 11], [7, 10], [28, 29]]}
    output: false
  - name: "generate-12-24"
    input: {intervals: [[1, 5], [10, 12], [13, 17], [7, 11]]}
    output: false
  - name: "generate-12-25"
    input: {intervals: [[0, 4], [4, 7], [9, 13], [0, 1]]}
    output: false
  - name: "generate-12-26"
    input: {intervals: [[25, 27], [23, 25], [28, 29], [15, 18], [2, 6], [20, 21], [18, 20], [7, 8], [10, 14]]}
    output: true
  - name: "generate-12-27"
    input: {intervals: [[8, 9], [28, 30], [1, 4], [17, 20], [20, 23], [5, 7], [14, 15], [10, 13], [25, 27], [32, 35], [15, 16], [23, 25]]}
    output: true
  - name: "generate-12-28"
    input: {intervals: [[11, 13], [3, 5], [7, 10], [5, 8]]}
    output: false
  - name: "generate-12-29"
    input: {intervals: [[10, 14], [1, 5], [13, 19], [6, 9], [27, 28], [0, 1], [25, 27], [20, 24]]}
    output: false
  - name: "generate-12-30"
    input: {intervals: [[21, 24], [24, 26], [11, 15], [17, 19], [28, 33], [10, 11], [28, 29], [8, 9], [6, 8], [3, 5]]}
    output: false
  - name: "generate-12-31"
    input: {intervals: [[10, 14], [6, 9], [0, 1], [4, 6], [14, 17], [0, 4]]}
    output: false
  - name: "generate-12-32"
    input: {intervals: [[3, 8], [1, 4], [8, 12]]}
    output: false
  - name: "generate-12-33"
    input: {intervals: [[16, 19], [5, 7], [29, 31], [20, 24], [31, 33], [12, 16], [2, 3], [26, 27], [7, 10]]}
    output: true
  - name: "generate-12-34"
    input: {intervals: [[14, 16], [19, 22], [34, 36], [24, 26], [10, 12], [27, 30], [36, 40], [6, 8], [2, 4], [31, 35], [18, 19]]}
    output: false
  - name: "generate-12-35"
    input: {intervals: [[3, 6], [6, 8], [9, 10], [0, 3]]}
    output: true
  - name: "generate-12-36"
    input: {intervals: [[4, 9], [15, 16], [11, 15], [3, 5]]}
    output: false
  - name: "generate-12-37"
    input: {intervals: [[6, 9], [0, 4]]}
    output: true
  - name: "generate-12-38"
    input: {intervals: [[4, 7], [3, 5]]}
    output: false
  - name: "generate-12-39"
    input: {intervals: [[39, 42], [6, 7], [2, 4], [13, 16], [22, 26], [17, 20], [32, 36], [42, 44], [44, 47], [28, 31], [36, 38], [8, 11]]}
    output: true
  - name: "generate-12-40"
    input: {intervals: [[2, 3], [8, 10], [5, 7], [10, 14]]}
    output: true
  - name: "generate-12-41"
    input: {intervals: [[16, 17], [7, 11], [2, 5], [27, 29], [25, 26], [35, 39], [6, 7], [19, 23], [0, 2], [32, 35], [11, 14], [31, 32]]}
    output: true
  - name: "generate-12-42"
    input: {intervals: [[0, 3], [10, 12], [5, 7], [7, 10]]}
    output: true
  - name: "generate-12-43"
    input: {intervals: [[20, 26], [3, 7], [0, 3], [26, 29], [13, 17], [19, 21], [31, 32], [9, 12], [32, 34], [8, 9]]}
    output: false
  - name: "generate-12-44"
    input: {intervals: [[7, 10], [1, 5], [11, 12], [11, 18]]}
    output: false
  - name: "generate-12-45"
    input: {intervals: [[23, 27], [20, 22], [5, 7], [2, 3], [19, 20], [10, 11], [8, 10], [15, 19], [12, 14]]}
    output: true
  - name: "generate-12-46"
    input: {intervals: [[31, 32], [22, 26], [15, 16], [2, 4], [16, 20], [13, 15], [11, 12], [33, 36], [27, 31], [6, 10]]}
    output: true
  - name: "generate-12-47"
    input: {intervals: [[8, 9], [1, 4], [5, 7], [13, 17], [11, 12]]}
    output: true
  - name: "generate-12-48"
    input: {intervals: [[22, 24], [9, 14], [16, 20], [25, 27], [8, 10], [3, 6]]}
    output: false
  - name: "generate-12-49"
    input: {intervals: [[12, 16], [37, 41], [23, 27], [29, 31], [18, 21], [2, 6], [48, 49], [33, 35], [42, 44], [46, 47], [7, 10]]}
    output: true
  - name: "generate-12-50"
    input: {intervals: [[6, 7], [12, 13], [2, 6], [17, 18], [13, 16], [6, 11], [18, 20]]}
    output: false
  - name: "generate-12-51"
    input: {intervals: [[10, 13], [6, 8], [9, 10], [14, 19], [13, 15], [22, 23], [21, 22], [8, 9], [2, 4]]}
    output: false
  - name: "generate-12-52"
    input: {intervals: [[20, 21], [14, 15], [1, 3], [7, 10], [0, 1], [14, 20], [11, 13], [4, 6]]}
    output: false
  - name: "generate-12-53"
    input: {intervals: [[2, 3], [17, 20], [9, 15], [5, 8], [9, 10], [20, 23], [23, 27], [0, 2]]}
    output: false
  - name: "generate-12-54"
    input: {intervals: [[4, 8], [18, 19], [11, 12], [9, 11], [21, 25], [32, 34], [12, 16], [26, 30], [18, 21], [0, 3], [34, 38]]}
    output: false
  - name: "generate-12-55"
    input: {intervals: [[9, 10], [35, 37], [26, 30], [5, 8], [0, 4], [32, 33], [21, 24], [10, 11], [10, 15], [16, 19], [33, 35]]}
    output: false
  - name: "generate-12-56"
    input: {intervals: [[11, 16], [2, 3], [4, 8], [9, 12], [20, 21], [18, 19]]}
    output: false
  - name: "generate-12-57"
    input: {intervals: [[10, 14], [3, 7], [8, 9], [7, 8]]}
    output: true
  - name: "generate-12-58"
    input: {intervals: [[19, 23], [29, 33], [9, 11], [5, 7], [8, 9], [17, 19], [12, 15], [7, 8], [37, 41], [33, 36], [25, 28], [0, 4]]}
    output: true
  - name: "generate-12-59"
    input: {intervals: [[2, 4], [6, 7], [8, 10]]}
    output: true
  - name: "generate-12-60"
    input: {intervals: [[1, 5], [18, 19], [6, 7], [12, 15], [9, 11], [16, 17], [24, 29], [21, 25], [31, 34]]}
    output: false
  - name: "generate-12-61"
    input: {intervals: [[7, 8], [0, 6], [0, 1]]}
    output: false
  - name: "generate-12-62"
    input: {intervals: [[20, 23], [15, 18], [0, 1], [10, 13], [7, 8], [1, 2], [4, 6], [6, 7]]}
    output: true
  - name: "generate-12-63"
    input: {intervals: [[3, 4], [4, 7]]}
    output: true
  - name: "generate-12-64"
    input: {intervals: [[3, 7], [8, 9], [8, 14], [14, 17]]}
    output: false
  - name: "generate-12-65"
    input: {intervals: [[34, 38], [29, 34], [22, 24], [12, 15], [7, 11], [17, 20], [2, 3], [26, 30], [5, 7]]}
    output: false
  - name: "generate-12-66"
    input: {intervals: [[0, 4], [3, 9]]}
    output: false
  - name: "generate-12-67"
    input: {intervals: [[12, 13], [4, 10], [17, 20], [14, 17], [2, 5]]}
    output: false
  - name: "generate-12-68"
    input: {intervals: [[13, 17], [25, 26], [27, 31], [31, 34], [2, 5], [22, 25], [0, 2], [7, 11], [18, 20], [36, 38], [27, 28]]}
    output: false
  - name: "generate-12-69"
    input: {intervals: [[26, 28], [5, 6], [30, 31], [11, 13], [17, 20], [21, 25], [1, 5], [7, 9], [32, 36], [14, 17], [6, 7]]}
    output: true
  - name: "generate-12-70"
    input: {intervals: [[4, 7], [2, 4]]}
    output: true
  - name: "generate-12-71"
    input: {intervals: [[9, 12], [5, 6], [2, 4], [6, 7]]}
    output: true
  - name: "generate-12-72"
    input: {intervals: [[33, 36], [40, 43], [46, 50], [19, 22], [24, 28], [5, 8], [8, 12], [11, 18], [30, 31], [2, 3], [45, 46], [37, 38]]}
    output: false
  - name: "generate-12-73"
    input: {intervals: [[3, 6], [11, 14], [16, 19], [19, 22], [21, 23], [6, 9]]}
    output: false
  - name: "generate-12-74"
    input: {intervals: [[2, 4], [6, 8], [0, 1], [7, 10]]}
    output: false
  - name: "generate-12-75"
    input: {intervals: [[10, 11], [2, 4], [13, 15], [3, 10]]}
    output: false
  - name: "generate-12-76"
    input: {intervals: [[1, 4], [6, 9], [13, 15], [18, 21], [15, 17], [10, 12]]}
    output: true
  - name: "generate-12-77"
    input: {intervals: [[3, 6], [31, 34], [1, 2], [29, 30], [10, 12], [22, 24], [6, 9], [25, 27], [14, 18], [18, 20]]}
    output: true
  - name: "generate-12-78"
    input: {intervals: [[2, 4], [22, 24], [11, 17], [10, 12], [5, 9], [0, 1], [18, 20]]}
    output: false
  - name: "generate-12-79"
    input: {intervals: [[5, 9], [11, 15], [2, 3]]}
    output: true
  - name: "generate-12-80"
    input: {intervals: [[20, 21], [15, 18], [24, 28], [21, 24], [14, 15], [8, 11], [11, 13], [28, 29], [6, 8], [3, 7]]}
    output: false
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: 31ebe0c74a3f09aea91d1e42a951f73b}
    output: false
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 3dd16229c48ae10fa751d0156795263b}
    output: true
  - name: "one_clash-10000-1"
    generate: {with: one_clash, size: 10000, seed: 10000001, digest: 17d6cbf6b90bc6c50c6ff562b7fbf261}
    output: false
