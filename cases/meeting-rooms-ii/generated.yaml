# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {intervals: [[0, 1]]}
    output: 1
  - name: "every-4-2"
    input: {intervals: [[0, 2]]}
    output: 1
  - name: "every-4-3"
    input: {intervals: [[1, 2]]}
    output: 1
  - name: "every-4-4"
    input: {intervals: [[0, 3]]}
    output: 1
  - name: "every-4-5"
    input: {intervals: [[1, 3]]}
    output: 1
  - name: "every-4-6"
    input: {intervals: [[2, 3]]}
    output: 1
  - name: "every-4-7"
    input: {intervals: [[0, 1], [0, 1]]}
    output: 2
  - name: "every-4-8"
    input: {intervals: [[0, 1], [0, 2]]}
    output: 2
  - name: "every-4-9"
    input: {intervals: [[0, 1], [0, 3]]}
    output: 2
  - name: "every-4-10"
    input: {intervals: [[0, 2], [0, 1]]}
    output: 2
  - name: "every-4-11"
    input: {intervals: [[0, 2], [0, 2]]}
    output: 2
  - name: "every-4-12"
    input: {intervals: [[0, 2], [0, 3]]}
    output: 2
  - name: "every-4-13"
    input: {intervals: [[0, 3], [0, 1]]}
    output: 2
  - name: "every-4-14"
    input: {intervals: [[0, 3], [0, 2]]}
    output: 2
  - name: "every-4-15"
    input: {intervals: [[0, 3], [0, 3]]}
    output: 2
  - name: "every-4-16"
    input: {intervals: [[0, 1], [1, 2]]}
    output: 1
  - name: "every-4-17"
    input: {intervals: [[0, 1], [1, 3]]}
    output: 1
  - name: "every-4-18"
    input: {intervals: [[0, 2], [1, 2]]}
    output: 2
  - name: "every-4-19"
    input: {intervals: [[0, 2], [1, 3]]}
    output: 2
  - name: "every-4-20"
    input: {intervals: [[0, 3], [1, 2]]}
    output: 2
  - name: "every-4-21"
    input: {intervals: [[0, 3], [1, 3]]}
    output: 2
  - name: "every-4-22"
    input: {intervals: [[0, 1], [2, 3]]}
    output: 1
  - name: "every-4-23"
    input: {intervals: [[0, 2], [2, 3]]}
    output: 1
  - name: "every-4-24"
    input: {intervals: [[0, 3], [2, 3]]}
    output: 2
  - name: "every-4-25"
    input: {intervals: [[1, 2], [0, 1]]}
    output: 1
  - name: "every-4-26"
    input: {intervals: [[1, 2], [0, 2]]}
    output: 2
  - name: "every-4-27"
    input: {intervals: [[1, 2], [0, 3]]}
    output: 2
  - name: "every-4-28"
    input: {intervals: [[1, 3], [0, 1]]}
    output: 1
  - name: "every-4-29"
    input: {intervals: [[1, 3], [0, 2]]}
    output: 2
  - name: "every-4-30"
    input: {intervals: [[1, 3], [0, 3]]}
    output: 2
  - name: "every-4-31"
    input: {intervals: [[1, 2], [1, 2]]}
    output: 2
  - name: "every-4-32"
    input: {intervals: [[1, 2], [1, 3]]}
    output: 2
  - name: "every-4-33"
    input: {intervals: [[1, 3], [1, 2]]}
    output: 2
  - name: "every-4-34"
    input: {intervals: [[1, 3], [1, 3]]}
    output: 2
  - name: "every-4-35"
    input: {intervals: [[1, 2], [2, 3]]}
    output: 1
  - name: "every-4-36"
    input: {intervals: [[1, 3], [2, 3]]}
    output: 2
  - name: "every-4-37"
    input: {intervals: [[2, 3], [0, 1]]}
    output: 1
  - name: "every-4-38"
    input: {intervals: [[2, 3], [0, 2]]}
    output: 1
  - name: "every-4-39"
    input: {intervals: [[2, 3], [0, 3]]}
    output: 2
  - name: "every-4-40"
    input: {intervals: [[2, 3], [1, 2]]}
    output: 1
  - name: "every-4-41"
    input: {intervals: [[2, 3], [1, 3]]}
    output: 2
  - name: "every-4-42"
    input: {intervals: [[2, 3], [2, 3]]}
    output: 2
  - name: "every-4-43"
    input: {intervals: [[0, 1], [0, 1], [0, 1]]}
    output: 3
  - name: "every-4-44"
    input: {intervals: [[0, 1], [0, 1], [0, 2]]}
    output: 3
  - name: "every-4-45"
    input: {intervals: [[0, 1], [0, 1], [0, 3]]}
    output: 3
  - name: "every-4-46"
    input: {intervals: [[0, 1], [0, 2], [0, 1]]}
    output: 3
  - name: "every-4-47"
    input: {intervals: [[0, 1], [0, 2], [0, 2]]}
    output: 3
  - name: "every-4-48"
    input: {intervals: [[0, 1], [0, 2], [0, 3]]}
    output: 3
  - name: "every-4-49"
    input: {intervals: [[0, 1], [0, 3], [0, 1]]}
    output: 3
  - name: "every-4-50"
    input: {intervals: [[0, 1], [0, 3], [0, 2]]}
    output: 3
  - name: "every-4-51"
    input: {intervals: [[0, 1], [0, 3], [0, 3]]}
    output: 3
  - name: "every-4-52"
    input: {intervals: [[0, 2], [0, 1], [0, 1]]}
    output: 3
  - name: "every-4-53"
    input: {intervals: [[0, 2], [0, 1], [0, 2]]}
    output: 3
  - name: "every-4-54"
    input: {intervals: [[0, 2], [0, 1], [0, 3]]}
    output: 3
  - name: "every-4-55"
    input: {intervals: [[0, 2], [0, 2], [0, 1]]}
    output: 3
  - name: "every-4-56"
    input: {intervals: [[0, 2], [0, 2], [0, 2]]}
    output: 3
  - name: "every-4-57"
    input: {intervals: [[0, 2], [0, 2], [0, 3]]}
    output: 3
  - name: "every-4-58"
    input: {intervals: [[0, 2], [0, 3], [0, 1]]}
    output: 3
  - name: "every-4-59"
    input: {intervals: [[0, 2], [0, 3], [0, 2]]}
    output: 3
  - name: "every-4-60"
    input: {intervals: [[0, 2], [0, 3], [0, 3]]}
    output: 3
  - name: "every-4-61"
    input: {intervals: [[0, 3], [0, 1], [0, 1]]}
    output: 3
  - name: "every-4-62"
    input: {intervals: [[0, 3], [0, 1], [0, 2]]}
    output: 3
  - name: "every-4-63"
    input: {intervals: [[0, 3], [0, 1], [0, 3]]}
    output: 3
  - name: "every-4-64"
    input: {intervals: [[0, 3], [0, 2], [0, 1]]}
    output: 3
  - name: "every-4-65"
    input: {intervals: [[0, 3], [0, 2], [0, 2]]}
    output: 3
  - name: "every-4-66"
    input: {intervals: [[0, 3], [0, 2], [0, 3]]}
    output: 3
  - name: "every-4-67"
    input: {intervals: [[0, 3], [0, 3], [0, 1]]}
    output: 3
  - name: "every-4-68"
    input: {intervals: [[0, 3], [0, 3], [0, 2]]}
    output: 3
  - name: "every-4-69"
    input: {intervals: [[0, 3], [0, 3], [0, 3]]}
    output: 3
  - name: "every-4-70"
    input: {intervals: [[0, 1], [0, 1], [1, 2]]}
    output: 2
  - name: "dense-6-1"
    input: {intervals: [[1, 3], [0, 4], [1, 3]]}
    output: 3
  - name: "dense-6-2"
    input: {intervals: [[0, 2], [0, 4], [3, 4]]}
    output: 2
  - name: "dense-6-3"
    input: {intervals: [[1, 4], [0, 4], [4, 5], [0, 4], [4, 5]]}
    output: 3
  - name: "dense-6-4"
    input: {intervals: [[4, 9], [3, 9], [3, 9], [2, 9]]}
    output: 4
  - name: "dense-6-5"
    input: {intervals: [[0, 1], [0, 2], [0, 2], [1, 2], [0, 1], [0, 1]]}
    output: 5
  - name: "dense-6-6"
    input: {intervals: [[6, 20], [1, 4], [11, 12], [15, 19]]}
    output: 2
  - name: "dense-6-7"
    input: {intervals: [[0, 1], [0, 1], [0, 2], [1, 2]]}
    output: 3
  - name: "dense-6-8"
    input: {intervals: [[19, 20], [7, 15], [5, 13], [1, 14]]}
    output: 3
  - name: "dense-6-9"
    input: {intervals: [[0, 3], [0, 3], [2, 3], [1, 2], [0, 1]]}
    output: 3
  - name: "dense-6-10"
    input: {intervals: [[2, 18], [19, 20], [4, 17], [2, 21]]}
    output: 3
  - name: "dense-6-11"
    input: {intervals: [[24, 25], [8, 10], [5, 8], [4, 5], [2, 3]]}
    output: 1
  - name: "dense-6-12"
    input: {intervals: [[1, 2], [5, 17], [2, 3], [11, 15]]}
    output: 2
  - name: "dense-6-13"
    input: {intervals: [[0, 2], [1, 2], [1, 2], [1, 2], [0, 3]]}
    output: 5
  - name: "dense-6-14"
    input: {intervals: [[2, 3], [3, 5], [0, 3], [7, 8]]}
    output: 2
  - name: "dense-6-15"
    input: {intervals: [[1, 2], [1, 5], [3, 4], [1, 5], [0, 5], [4, 5]]}
    output: 4
  - name: "dense-6-16"
    input: {intervals: [[1, 3], [0, 2], [0, 1], [1, 2]]}
    output: 3
  - name: "dense-6-17"
    input: {intervals: [[0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 6
  - name: "dense-6-18"
    input: {intervals: [[0, 25], [0, 1], [1, 2], [1, 3], [3, 4], [4, 5]]}
    output: 3
  - name: "dense-6-19"
    input: {intervals: [[1, 2], [0, 2], [1, 2], [0, 2]]}
    output: 4
  - name: "dense-6-20"
    input: {intervals: [[3, 4], [1, 3], [0, 1], [0, 4]]}
    output: 2
  - name: "dense-6-21"
    input: {intervals: [[0, 2], [3, 7], [4, 6], [1, 4], [5, 8]]}
    output: 3
  - name: "dense-6-22"
    input: {intervals: [[1, 2], [0, 65537], [2, 131073], [2, 196609], [0, 262145]]}
    output: 4
  - name: "dense-6-23"
    input: {intervals: [[0, 1], [0, 5], [2, 3]]}
    output: 2
  - name: "dense-6-24"
    input: {intervals: [[1, 3], [3, 4]]}
    output: 1
  - name: "dense-6-25"
    input: {intervals: [[1, 4], [1, 2], [2, 3]]}
    output: 2
  - name: "dense-6-26"
    input: {intervals: [[2, 3], [2, 4], [6, 8], [6, 8], [7, 8]]}
    output: 3
  - name: "dense-6-27"
    input: {intervals: [[0, 8], [0, 1], [1, 2], [2, 3], [3, 4]]}
    output: 2
  - name: "dense-6-28"
    input: {intervals: [[0, 1], [3, 4], [0, 1], [2, 3], [2, 8]]}
    output: 2
  - name: "dense-6-29"
    input: {intervals: [[1, 2], [1, 2], [0, 1]]}
    output: 2
  - name: "dense-6-30"
    input: {intervals: [[2, 3], [1, 2], [1, 2], [1, 3], [1, 2], [0, 1]]}
    output: 4
  - name: "dense-6-31"
    input: {intervals: [[0, 8], [0, 5], [1, 8], [1, 8], [5, 6], [5, 8]]}
    output: 5
  - name: "dense-6-32"
    input: {intervals: [[0, 1], [3, 107898], [4, 215795], [3, 323692], [0, 431589]]}
    output: 4
  - name: "dense-6-33"
    input: {intervals: [[1, 3], [0, 1], [0, 1], [0, 1], [1, 2], [0, 1]]}
    output: 4
  - name: "dense-6-34"
    input: {intervals: [[0, 3], [4, 107897], [1, 215794], [2, 323691], [1, 431588], [3, 539485]]}
    output: 5
  - name: "dense-6-35"
    input: {intervals: [[12, 24], [6, 11], [6, 7], [3, 9]]}
    output: 3
  - name: "dense-6-36"
    input: {intervals: [[0, 2], [0, 1], [0, 1], [0, 1]]}
    output: 4
  - name: "dense-6-37"
    input: {intervals: [[0, 1], [1, 107897], [1, 215794], [3, 323691]]}
    output: 3
  - name: "dense-6-38"
    input: {intervals: [[2, 3], [0, 1], [0, 2], [0, 3], [2, 3]]}
    output: 3
  - name: "dense-6-39"
    input: {intervals: [[0, 1], [1, 2], [0, 2], [2, 3], [2, 4], [2, 5]]}
    output: 3
  - name: "dense-6-40"
    input: {intervals: [[0, 1], [0, 2], [0, 6], [0, 3]]}
    output: 4
  - name: "dense-6-41"
    input: {intervals: [[1, 3], [1, 3], [1, 3], [2, 3]]}
    output: 4
  - name: "dense-6-42"
    input: {intervals: [[1, 2], [1, 2], [0, 2], [1, 2], [0, 2], [0, 1]]}
    output: 5
  - name: "dense-6-43"
    input: {intervals: [[0, 2], [1, 3], [1, 2], [0, 3]]}
    output: 4
  - name: "dense-6-44"
    input: {intervals: [[1, 2], [1, 2], [1, 2], [0, 1]]}
    output: 3
  - name: "dense-6-45"
    input: {intervals: [[0, 1], [0, 2], [1, 2], [1, 2], [0, 3]]}
    output: 4
  - name: "dense-6-46"
    input: {intervals: [[0, 1], [0, 4], [0, 4]]}
    output: 3
  - name: "dense-6-47"
    input: {intervals: [[6, 13], [16, 23], [0, 18], [9, 18], [9, 12], [6, 13]]}
    output: 5
  - name: "dense-6-48"
    input: {intervals: [[15, 21], [1, 2]]}
    output: 1
  - name: "dense-6-49"
    input: {intervals: [[0, 3], [0, 1], [2, 3], [2, 3]]}
    output: 3
  - name: "dense-6-50"
    input: {intervals: [[0, 1], [0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 5
  - name: "dense-6-51"
    input: {intervals: [[0, 1], [0, 2], [0, 2], [0, 1]]}
    output: 4
  - name: "dense-6-52"
    input: {intervals: [[7, 8], [3, 8], [3, 8], [7, 8], [1, 8]]}
    output: 5
  - name: "dense-6-53"
    input: {intervals: [[3, 4], [5, 10], [10, 14], [1, 23]]}
    output: 2
  - name: "dense-6-54"
    input: {intervals: [[2, 3], [0, 2], [1, 2], [3, 4]]}
    output: 2
  - name: "dense-6-55"
    input: {intervals: [[16, 18], [1, 17], [15, 24], [18, 21], [1, 15]]}
    output: 3
  - name: "dense-6-56"
    input: {intervals: [[4, 5], [2, 3]]}
    output: 1
  - name: "dense-6-57"
    input: {intervals: [[1, 2], [0, 2], [2, 3], [1, 4], [2, 5], [1, 6]]}
    output: 4
  - name: "dense-6-58"
    input: {intervals: [[1, 5], [5, 7], [2, 5], [5, 7], [0, 6]]}
    output: 3
  - name: "dense-6-59"
    input: {intervals: [[3, 4], [2, 4]]}
    output: 2
  - name: "dense-6-60"
    input: {intervals: [[0, 3], [1, 2], [1, 2], [1, 2], [3, 4]]}
    output: 4
  - name: "dense-6-61"
    input: {intervals: [[0, 1], [0, 1], [2, 3], [0, 1], [0, 2], [1, 3]]}
    output: 4
  - name: "dense-6-62"
    input: {intervals: [[0, 2], [1, 2], [0, 2]]}
    output: 3
  - name: "dense-6-63"
    input: {intervals: [[11, 19], [11, 19], [13, 15]]}
    output: 3
  - name: "dense-6-64"
    input: {intervals: [[0, 2], [1, 65536], [1, 131072]]}
    output: 3
  - name: "dense-6-65"
    input: {intervals: [[7, 12], [0, 1], [10, 19], [3, 4]]}
    output: 2
  - name: "dense-6-66"
    input: {intervals: [[2, 3], [0, 1], [1, 2], [0, 1], [1, 3], [1, 4]]}
    output: 3
  - name: "dense-6-67"
    input: {intervals: [[0, 2], [2, 3], [3, 4], [2, 3], [1, 3], [0, 2]]}
    output: 3
  - name: "dense-6-68"
    input: {intervals: [[0, 3], [1, 3], [0, 2], [1, 2], [1, 3], [1, 3]]}
    output: 6
  - name: "dense-6-69"
    input: {intervals: [[0, 4], [0, 3], [0, 9], [0, 7]]}
    output: 4
  - name: "dense-6-70"
    input: {intervals: [[0, 1], [0, 2], [0, 1], [0, 1], [1, 2], [0, 2]]}
    output: 5
  - name: "dense-6-71"
    input: {intervals: [[0, 2], [0, 3], [4, 5], [2, 3]]}
    output: 2
  - name: "dense-6-72"
    input: {intervals: [[0, 3], [6, 8], [3, 5], [6, 7], [4, 5]]}
    output: 2
  - name: "dense-6-73"
    input: {intervals: [[1, 3], [2, 3], [1, 3], [0, 3]]}
    output: 4
  - name: "dense-6-74"
    input: {intervals: [[0, 3], [1, 3], [1, 3], [2, 3], [1, 2]]}
    output: 4
  - name: "dense-6-75"
    input: {intervals: [[18, 24], [14, 19], [4, 16], [10, 18], [2, 7], [1, 6]]}
    output: 3
  - name: "dense-6-76"
    input: {intervals: [[1, 2], [0, 2], [1, 2], [1, 2]]}
    output: 4
  - name: "dense-6-77"
    input: {intervals: [[1, 3], [0, 3], [1, 3], [2, 3]]}
    output: 4
  - name: "dense-6-78"
    input: {intervals: [[0, 1], [1, 2], [0, 2], [1, 3]]}
    output: 3
  - name: "dense-6-79"
    input: {intervals: [[1, 2], [0, 1], [1, 2], [1, 2]]}
    output: 3
  - name: "dense-6-80"
    input: {intervals: [[4, 16], [2, 13], [1, 2], [3, 7]]}
    output: 3
  - name: "dense-6-81"
    input: {intervals: [[0, 2], [0, 1], [0, 1], [0, 1], [0, 2]]}
    output: 5
  - name: "dense-6-82"
    input: {intervals: [[0, 5], [2, 5]]}
    output: 2
  - name: "dense-6-83"
    input: {intervals: [[2, 5], [0, 3], [2, 3], [0, 5], [0, 2], [0, 1]]}
    output: 4
  - name: "dense-6-84"
    input: {intervals: [[1, 3], [0, 1], [0, 3], [3, 4], [2, 4], [2, 4]]}
    output: 4
  - name: "dense-6-85"
    input: {intervals: [[0, 2], [2, 4], [1, 2], [2, 4]]}
    output: 2
  - name: "dense-6-86"
    input: {intervals: [[5, 11], [8, 11]]}
    output: 2
  - name: "dense-6-87"
    input: {intervals: [[0, 2], [0, 1], [2, 3]]}
    output: 2
  - name: "dense-6-88"
    input: {intervals: [[7, 8], [3, 6], [2, 7]]}
    output: 2
  - name: "dense-6-89"
    input: {intervals: [[0, 1], [1, 107897], [1, 215794], [2, 323691], [2, 431588]]}
    output: 4
  - name: "dense-6-90"
    input: {intervals: [[1, 3], [0, 3], [2, 4], [0, 1], [2, 3], [0, 1]]}
    output: 4
  - name: "edges-6-1"
    input: {intervals: [[99130, 416015], [416016, 555257], [100000, 416017]]}
    output: 2
  - name: "edges-6-2"
    input: {intervals: [[1, 3], [3, 999999], [999999, 1000000]]}
    output: 1
  - name: "edges-6-3"
    input: {intervals: [[500000, 820293], [500000, 846265], [1000, 500000], [500000, 804509], [500000, 507089]]}
    output: 4
  - name: "edges-6-4"
    input: {intervals: [[100, 127], [9, 10], [10, 128], [10, 127]]}
    output: 3
  - name: "edges-6-5"
    input: {intervals: [[0, 9], [9, 999998], [9, 999998], [0, 9], [9, 999997], [9, 999998]]}
    output: 4
  - name: "edges-6-6"
    input: {intervals: [[0, 10]]}
    output: 1
  - name: "edges-6-7"
    input: {intervals: [[1, 127], [999999, 1000000], [999999, 1000000], [500000, 1000000]]}
    output: 3
  - name: "edges-6-8"
    input: {intervals: [[0, 1], [46341, 999999], [0, 46341], [1, 999999]]}
    output: 2
  - name: "edges-6-9"
    input: {intervals: [[0, 1], [46340, 107898]]}
    output: 1
  - name: "edges-6-10"
    input: {intervals: [[0, 100000], [0, 100000], [0, 100000], [0, 1000000]]}
    output: 4
  - name: "edges-6-11"
    input: {intervals: [[0, 1], [0, 1], [0, 1], [2, 999999], [0, 3]]}
    output: 4
  - name: "edges-6-12"
    input: {intervals: [[999996, 1000000], [999997, 1000000], [999995, 1000000], [999999, 1000000]]}
    output: 4
  - name: "edges-6-13"
    input: {intervals: [[1, 999999], [999999, 1000000], [2, 999999], [2, 999999], [999999, 1000000]]}
    output: 3
  - name: "edges-6-14"
    input: {intervals: [[1, 500000], [499999, 500000], [499999, 500000], [0, 500000]]}
    output: 4
  - name: "edges-6-15"
    input: {intervals: [[999994, 999999], [0, 1000000], [1, 2], [1, 2], [99969, 99999]]}
    output: 3
  - name: "edges-6-16"
    input: {intervals: [[8, 9], [9, 255], [7, 9], [9, 255]]}
    output: 2
  - name: "edges-6-17"
    input: {intervals: [[37726, 37731], [99995, 100000], [218473, 929956], [524288, 810178], [99999, 100000], [99999, 100000]]}
    output: 3
  - name: "edges-6-18"
    input: {intervals: [[0, 2], [3, 100], [0, 100], [0, 1000000]]}
    output: 3
  - name: "edges-6-19"
    input: {intervals: [[9, 1000000], [9, 1000000], [9, 500001], [9, 500001], [9, 500001], [127, 500001]]}
    output: 6
  - name: "edges-6-20"
    input: {intervals: [[1, 999999], [999999, 1000000], [0, 1000000], [999999, 1000000], [0, 1000000], [0, 1000000]]}
    output: 5
  - name: "edges-6-21"
    input: {intervals: [[999990, 999997], [1000, 524288], [999, 1000], [1000, 524288]]}
    output: 2
  - name: "edges-6-22"
    input: {intervals: [[999996, 999999], [0, 999999], [0, 9999], [0, 256]]}
    output: 3
  - name: "edges-6-23"
    input: {intervals: [[96, 100], [97, 100], [99, 100], [999968, 999999], [100, 999999]]}
    output: 3
  - name: "edges-6-24"
    input: {intervals: [[999996, 999998], [999998, 999999]]}
    output: 1
  - name: "edges-6-25"
    input: {intervals: [[0, 2], [0, 3], [0, 2], [1, 2], [2, 3]]}
    output: 4
  - name: "edges-6-26"
    input: {intervals: [[99, 100], [100, 416405], [100, 910466]]}
    output: 2
  - name: "edges-6-27"
    input: {intervals: [[789498, 889246], [9, 933623]]}
    output: 2
  - name: "edges-6-28"
    input: {intervals: [[10, 11], [0, 10], [0, 1]]}
    output: 2
  - name: "edges-6-29"
    input: {intervals: [[0, 999999], [65536, 999999], [131072, 1000000], [196608, 999999], [262144, 999999]]}
    output: 5
  - name: "edges-6-30"
    input: {intervals: [[9, 32768], [1, 32768], [1, 32768], [10, 32768], [3, 9]]}
    output: 4
  - name: "edges-6-31"
    input: {intervals: [[1, 524288], [128, 65537], [1, 131073], [0, 196609], [0, 262145]]}
    output: 5
  - name: "edges-6-32"
    input: {intervals: [[157838, 999999], [102104, 102111], [126, 127]]}
    output: 1
  - name: "edges-6-33"
    input: {intervals: [[1, 1000], [1, 1000], [2, 1000], [1, 2], [1, 3], [0, 99]]}
    output: 5
  - name: "edges-6-34"
    input: {intervals: [[32766, 524289], [32766, 524288], [1, 255], [1, 255], [1, 524289], [255, 32767]]}
    output: 4
  - name: "edges-6-35"
    input: {intervals: [[92744, 280976], [1000, 99999], [92744, 99999], [99999, 280976], [1000, 553480]]}
    output: 4
  - name: "edges-6-36"
    input: {intervals: [[1, 2], [3, 999999], [1, 2], [2, 999999], [255, 999999], [0, 3]]}
    output: 3
  - name: "edges-6-37"
    input: {intervals: [[2, 999999], [0, 1], [1, 32768], [0, 2], [0, 2], [999969, 999999]]}
    output: 3
  - name: "edges-6-38"
    input: {intervals: [[0, 1], [0, 128], [0, 128]]}
    output: 3
  - name: "edges-6-39"
    input: {intervals: [[32765, 32767], [1, 2]]}
    output: 1
  - name: "edges-6-40"
    input: {intervals: [[1, 999999], [999999, 1000000], [0, 1], [99, 500000]]}
    output: 2
  - name: "dense-14-1"
    input: {intervals: [[0, 4], [0, 1], [0, 3], [0, 1], [1, 2], [1, 2], [0, 2], [1, 2], [1, 2], [1, 3], [0, 2], [0, 3], [2, 3]]}
    output: 10
  - name: "dense-14-2"
    input: {intervals: [[2, 7], [1, 2], [2, 9], [0, 7], [0, 7]]}
    output: 4
  - name: "dense-14-3"
    input: {intervals: [[0, 2], [1, 2], [1, 2], [0, 2], [0, 2], [0, 2], [0, 2], [0, 2], [0, 2], [1, 2], [0, 2], [0, 2]]}
    output: 12
  - name: "dense-14-4"
    input: {intervals: [[1, 4], [2, 4], [3, 4], [3, 4], [4, 6], [2, 6], [4, 6], [4, 6], [4, 7], [4, 7], [4, 7], [4, 8]]}
    output: 8
  - name: "dense-14-5"
    input: {intervals: [[0, 1], [0, 1], [0, 2], [0, 2], [0, 2], [0, 1], [0, 1], [0, 1], [0, 2], [0, 2]]}
    output: 10
  - name: "dense-14-6"
    input: {intervals: [[10, 11], [0, 11], [10, 11], [8, 11], [3, 11], [6, 11], [9, 11], [2, 11], [7, 11], [9, 11], [4, 11], [2, 15]]}
    output: 12
  - name: "dense-14-7"
    input: {intervals: [[0, 2], [0, 2], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 12
  - name: "dense-14-8"
    input: {intervals: [[0, 1], [0, 2], [0, 3], [0, 4], [1, 5], [1, 6], [2, 7], [2, 8], [2, 9], [2, 10], [3, 11], [3, 12]]}
    output: 9
  - name: "dense-14-9"
    input: {intervals: [[9, 28], [28, 31], [42, 48], [0, 2], [5, 37], [16, 31], [2, 9], [2, 17], [4, 48], [13, 16], [0, 4], [37, 42], [5, 17], [16, 48]]}
    output: 7
  - name: "dense-14-10"
    input: {intervals: [[3, 4], [0, 2], [3, 4], [2, 3], [2, 4]]}
    output: 3
  - name: "dense-14-11"
    input: {intervals: [[0, 3], [1, 3], [1, 2], [1, 2], [0, 2], [1, 2], [1, 3], [1, 3]]}
    output: 8
  - name: "dense-14-12"
    input: {intervals: [[9, 15], [13, 15], [13, 15], [11, 15], [14, 15], [6, 15], [13, 15], [6, 15], [3, 15], [10, 15]]}
    output: 10
  - name: "dense-14-13"
    input: {intervals: [[0, 1], [0, 1], [0, 2], [1, 2], [0, 1], [0, 3], [0, 1], [1, 2], [0, 1], [0, 2], [0, 1], [1, 2], [0, 1], [0, 1]]}
    output: 11
  - name: "dense-14-14"
    input: {intervals: [[0, 2], [0, 1], [0, 2], [0, 1], [0, 1], [0, 3]]}
    output: 6
  - name: "dense-14-15"
    input: {intervals: [[1, 2], [1, 2], [0, 2], [0, 1], [1, 2], [0, 2], [0, 1], [0, 1], [0, 1], [0, 1], [1, 2], [0, 1], [0, 1], [0, 1]]}
    output: 10
  - name: "dense-14-16"
    input: {intervals: [[1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [0, 2], [0, 2], [0, 2], [0, 2], [0, 1], [0, 2]]}
    output: 11
  - name: "dense-14-17"
    input: {intervals: [[7, 28], [31, 47], [9, 31], [8, 35], [11, 16], [11, 33], [12, 42], [2, 34], [6, 47], [27, 41], [22, 31], [4, 42]]}
    output: 10
  - name: "dense-14-18"
    input: {intervals: [[0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 13
  - name: "dense-14-19"
    input: {intervals: [[4, 21], [13, 19], [8, 20], [17, 26], [27, 31], [36, 38], [36, 39], [16, 40], [15, 43]]}
    output: 6
  - name: "dense-14-20"
    input: {intervals: [[3, 4], [0, 1], [2, 4], [1, 3], [0, 3], [3, 4], [0, 3], [3, 4], [2, 4], [1, 2], [1, 4], [1, 4], [2, 4], [0, 4]]}
    output: 9
  - name: "dense-14-21"
    input: {intervals: [[5, 8], [1, 8], [7, 8], [5, 7], [1, 5], [5, 7], [4, 5], [1, 4], [4, 7], [2, 5], [0, 1], [1, 7], [0, 5], [0, 1]]}
    output: 7
  - name: "dense-14-22"
    input: {intervals: [[4, 5], [4, 7], [4, 6], [0, 1], [2, 3]]}
    output: 3
  - name: "dense-14-23"
    input: {intervals: [[0, 8], [1, 6], [2, 5], [2, 5], [3, 4], [3, 4], [2, 5], [2, 5], [1, 6], [2, 8]]}
    output: 10
  - name: "dense-14-24"
    input: {intervals: [[4, 5], [14, 15], [2, 5], [6, 15], [11, 12], [10, 11], [9, 15], [7, 15], [7, 16], [13, 16], [9, 11], [5, 15], [0, 3], [4, 7]]}
    output: 7
  - name: "dense-14-25"
    input: {intervals: [[4, 6], [5, 6], [5, 6], [3, 6], [0, 6], [1, 6], [5, 6], [0, 6], [1, 6], [0, 4]]}
    output: 9
  - name: "dense-14-26"
    input: {intervals: [[0, 1], [0, 1], [0, 2], [0, 1], [0, 1], [0, 1], [0, 2], [0, 2], [0, 2], [0, 1], [0, 2]]}
    output: 11
  - name: "dense-14-27"
    input: {intervals: [[27, 42], [25, 35], [14, 25], [5, 13], [30, 43], [31, 45], [31, 32], [32, 44]]}
    output: 5
  - name: "dense-14-28"
    input: {intervals: [[9, 17], [5, 15], [9, 14], [9, 13], [7, 9], [5, 9], [1, 9]]}
    output: 4
  - name: "dense-14-29"
    input: {intervals: [[0, 1], [1, 3], [2, 4], [3, 4], [2, 4], [4, 5], [4, 6], [4, 7], [4, 8], [4, 9], [3, 10], [1, 11]]}
    output: 7
  - name: "dense-14-30"
    input: {intervals: [[1, 2], [0, 2], [0, 1], [0, 1], [0, 1], [1, 2], [0, 2], [0, 2], [0, 1], [0, 2], [1, 2], [0, 1], [1, 2], [0, 1]]}
    output: 10
  - name: "dense-14-31"
    input: {intervals: [[1, 15], [9, 15], [6, 15], [14, 15], [15, 16], [0, 15]]}
    output: 5
  - name: "dense-14-32"
    input: {intervals: [[0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 2], [0, 2], [0, 2], [0, 2], [0, 2], [0, 3], [0, 3], [0, 3]]}
    output: 14
  - name: "dense-14-33"
    input: {intervals: [[2, 7], [3, 5], [5, 7], [1, 14], [2, 5], [0, 1], [2, 3], [1, 2], [0, 1], [0, 2], [0, 1], [2, 6], [1, 2]]}
    output: 5
  - name: "dense-14-34"
    input: {intervals: [[3, 6], [3, 6], [3, 6], [3, 6], [6, 17], [6, 9], [6, 8], [6, 8], [6, 8], [6, 8], [6, 8]]}
    output: 7
  - name: "dense-14-35"
    input: {intervals: [[3, 7], [1, 7], [3, 6], [6, 7], [0, 7], [5, 6], [6, 7], [0, 7], [0, 6], [5, 7], [5, 7]]}
    output: 9
  - name: "dense-14-36"
    input: {intervals: [[1, 2], [0, 2], [0, 1], [0, 1], [0, 1], [1, 2], [0, 2], [0, 2], [0, 2], [0, 1], [1, 2], [0, 1], [0, 2]]}
    output: 10
  - name: "dense-14-37"
    input: {intervals: [[0, 1], [1, 4], [1, 2], [0, 3], [3, 4], [1, 5], [2, 6], [4, 7], [2, 8], [1, 9]]}
    output: 6
  - name: "dense-14-38"
    input: {intervals: [[3, 4], [3, 4], [4, 15], [4, 15], [3, 4], [1, 3]]}
    output: 3
  - name: "dense-14-39"
    input: {intervals: [[1, 5], [2, 14], [3, 10], [4, 11], [5, 12]]}
    output: 4
  - name: "dense-14-40"
    input: {intervals: [[1, 2], [1, 2], [1, 2], [0, 1], [0, 1], [0, 2], [0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 7
  - name: "dense-14-41"
    input: {intervals: [[1, 2], [1, 3], [1, 3], [1, 2], [1, 3], [1, 2], [0, 3], [1, 2], [0, 1], [1, 3], [1, 2], [1, 2], [0, 2]]}
    output: 12
  - name: "dense-14-42"
    input: {intervals: [[0, 3], [1, 4], [2, 4], [1, 3], [2, 4], [2, 5], [1, 6], [2, 7], [1, 8], [2, 9], [3, 10], [3, 11], [4, 12]]}
    output: 10
  - name: "dense-14-43"
    input: {intervals: [[0, 2], [0, 1], [0, 2], [0, 1], [0, 2], [0, 2], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 11
  - name: "dense-14-44"
    input: {intervals: [[0, 2], [0, 2], [0, 2], [0, 2], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 13
  - name: "dense-14-45"
    input: {intervals: [[1, 7], [1, 7], [7, 13], [5, 7], [4, 7], [4, 7], [7, 13], [2, 7], [6, 7], [2, 7], [2, 7], [1, 7], [6, 7], [10, 12]]}
    output: 11
  - name: "dense-14-46"
    input: {intervals: [[28, 48], [6, 45], [14, 31], [22, 35], [29, 43], [11, 22], [19, 26], [0, 9], [5, 36], [34, 37], [33, 35], [23, 28]]}
    output: 7
  - name: "dense-14-47"
    input: {intervals: [[6, 10], [4, 15], [5, 8], [8, 11], [10, 11], [0, 6], [1, 15], [5, 15], [4, 8], [1, 15]]}
    output: 7
  - name: "dense-14-48"
    input: {intervals: [[1, 3], [2, 3], [1, 3], [1, 3], [1, 3], [1, 3], [1, 3]]}
    output: 7
  - name: "dense-14-49"
    input: {intervals: [[16, 41], [4, 29], [20, 29], [28, 29], [17, 18], [17, 18], [16, 17], [13, 17], [8, 16], [15, 16], [5, 15], [9, 10], [3, 4], [2, 3]]}
    output: 4
  - name: "dense-14-50"
    input: {intervals: [[0, 2], [0, 1], [1, 2], [1, 3], [1, 4], [1, 5], [1, 6], [0, 7], [1, 8], [1, 9], [9, 10], [1, 11], [0, 12], [13, 14]]}
    output: 11
  - name: "dense-14-51"
    input: {intervals: [[1, 2], [0, 1], [1, 3], [0, 2], [2, 3], [0, 2], [1, 2], [1, 3], [0, 3], [2, 3], [1, 4], [1, 4]]}
    output: 9
  - name: "dense-14-52"
    input: {intervals: [[0, 3], [2, 3], [2, 3], [2, 3], [0, 3], [0, 2], [0, 1], [0, 1], [1, 2], [0, 2], [0, 1], [0, 3], [0, 2], [0, 1]]}
    output: 10
  - name: "dense-14-53"
    input: {intervals: [[10, 15], [1, 6], [0, 1], [0, 1], [10, 15]]}
    output: 2
  - name: "dense-14-54"
    input: {intervals: [[0, 5], [1, 8], [2, 10], [0, 3], [4, 11], [5, 9], [6, 7], [1, 7]]}
    output: 6
  - name: "dense-14-55"
    input: {intervals: [[4, 7], [5, 8], [0, 8], [3, 6], [2, 8], [4, 6], [1, 4], [0, 4]]}
    output: 6
  - name: "dense-14-56"
    input: {intervals: [[9, 17], [9, 38], [9, 44], [17, 38], [10, 19], [9, 27], [27, 44]]}
    output: 5
  - name: "dense-14-57"
    input: {intervals: [[1, 2], [0, 1], [0, 1], [0, 2], [1, 2], [1, 2], [1, 3]]}
    output: 5
  - name: "dense-14-58"
    input: {intervals: [[4, 11], [10, 21], [31, 48], [32, 36], [19, 37], [14, 26], [19, 20], [30, 36], [10, 12]]}
    output: 4
  - name: "dense-14-59"
    input: {intervals: [[1, 4], [1, 3], [2, 6], [1, 4], [5, 6], [6, 7], [5, 7], [1, 8], [0, 8]]}
    output: 6
  - name: "dense-14-60"
    input: {intervals: [[1, 2], [2, 3], [1, 2], [0, 2], [0, 2], [1, 2], [1, 2], [1, 2], [0, 1], [0, 2], [0, 2]]}
    output: 9
  - name: "dense-14-61"
    input: {intervals: [[0, 1], [1, 2], [1, 2], [1, 2], [0, 1], [0, 1], [1, 2], [1, 2], [1, 2], [0, 1], [0, 1]]}
    output: 6
  - name: "dense-14-62"
    input: {intervals: [[0, 1], [0, 2], [0, 1], [0, 2], [0, 1], [0, 2], [1, 2], [0, 2], [0, 1], [0, 1], [0, 2], [0, 1], [0, 1], [0, 1]]}
    output: 13
  - name: "dense-14-63"
    input: {intervals: [[2, 3], [0, 3], [0, 2], [0, 3], [0, 2]]}
    output: 4
  - name: "dense-14-64"
    input: {intervals: [[0, 1], [1, 65537], [1, 131073], [1, 196609], [3, 262145], [3, 327681], [3, 393217], [1, 458753]]}
    output: 7
  - name: "dense-14-65"
    input: {intervals: [[2, 4], [1, 4], [2, 4], [1, 4], [0, 4], [1, 4], [1, 4], [3, 4], [0, 4], [0, 4], [1, 4], [2, 4], [0, 4], [1, 4]]}
    output: 14
  - name: "dense-14-66"
    input: {intervals: [[1, 3], [2, 15], [7, 13], [1, 9], [9, 10], [9, 17], [11, 14], [9, 12], [12, 15], [12, 14], [2, 16]]}
    output: 7
  - name: "dense-14-67"
    input: {intervals: [[2, 3], [10, 14], [10, 11], [3, 13], [2, 4], [15, 16], [0, 1], [14, 15], [4, 5], [0, 19], [16, 17], [11, 12], [5, 10]]}
    output: 4
  - name: "dense-14-68"
    input: {intervals: [[0, 2], [0, 2], [1, 2], [0, 1], [0, 2], [0, 1], [0, 1], [0, 1], [0, 2], [1, 2], [0, 2], [0, 2]]}
    output: 10
  - name: "dense-14-69"
    input: {intervals: [[0, 3], [0, 1], [1, 2], [1, 3], [3, 4], [2, 5], [0, 6], [4, 7], [7, 8], [2, 9], [5, 10], [6, 11], [4, 12]]}
    output: 5
  - name: "dense-14-70"
    input: {intervals: [[11, 20], [40, 41], [19, 20], [13, 20], [19, 20], [6, 20], [25, 40], [39, 40], [19, 20], [12, 20], [1, 40], [14, 20], [19, 20]]}
    output: 10
  - name: "dense-14-71"
    input: {intervals: [[0, 4], [5, 65536], [9, 131072], [17, 196608], [9, 262144], [5, 327680], [4, 393216]]}
    output: 6
  - name: "dense-14-72"
    input: {intervals: [[0, 4], [1, 65536], [4, 131072], [1, 196608], [4, 262144], [1, 327680], [4, 393216], [1, 458752], [4, 524288], [1, 589824], [4, 655360], [1, 720896]]}
    output: 11
  - name: "dense-14-73"
    input: {intervals: [[0, 2], [0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 5
  - name: "dense-14-74"
    input: {intervals: [[2, 6], [4, 6], [5, 7], [7, 9], [7, 9], [2, 8]]}
    output: 4
  - name: "dense-14-75"
    input: {intervals: [[38, 46], [7, 39], [18, 40], [3, 6], [22, 35], [13, 25], [2, 41], [11, 45], [7, 13], [3, 18]]}
    output: 6
  - name: "dense-14-76"
    input: {intervals: [[2, 3], [6, 11], [0, 13], [9, 15], [14, 15], [23, 24], [20, 26], [27, 35], [35, 36], [9, 40], [5, 40], [2, 42], [22, 43]]}
    output: 6
  - name: "dense-14-77"
    input: {intervals: [[3, 17], [3, 5], [3, 12], [3, 15], [3, 16], [3, 10], [3, 8], [3, 14], [3, 11], [3, 4], [3, 9], [3, 6]]}
    output: 12
  - name: "dense-14-78"
    input: {intervals: [[0, 1], [0, 4], [0, 1], [0, 1], [0, 2], [0, 1], [0, 1], [1, 2], [1, 2], [3, 4], [0, 1], [2, 3]]}
    output: 8
  - name: "dense-14-79"
    input: {intervals: [[24, 35], [7, 37], [26, 29], [6, 35], [21, 48], [25, 37], [11, 43], [7, 21], [6, 24], [25, 48], [26, 28], [29, 43], [11, 28]]}
    output: 10
  - name: "dense-14-80"
    input: {intervals: [[4, 6], [6, 7], [5, 6], [6, 7], [4, 6], [2, 6]]}
    output: 4
  - name: "dense-14-81"
    input: {intervals: [[0, 4], [1, 2], [0, 2], [1, 2], [0, 3], [1, 2], [0, 3], [1, 4], [0, 4], [0, 1], [0, 1], [1, 4], [0, 1]]}
    output: 10
  - name: "dense-14-82"
    input: {intervals: [[0, 2], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 2], [0, 1], [0, 1], [0, 1], [0, 2], [0, 1]]}
    output: 12
  - name: "dense-14-83"
    input: {intervals: [[0, 2], [1, 4], [0, 1], [3, 7], [1, 6], [1, 3]]}
    output: 4
  - name: "dense-14-84"
    input: {intervals: [[1, 2], [0, 2], [1, 2], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 12
  - name: "dense-14-85"
    input: {intervals: [[33, 48], [5, 41], [18, 20], [41, 43], [33, 48], [0, 43], [5, 43]]}
    output: 5
  - name: "dense-14-86"
    input: {intervals: [[0, 2], [0, 1], [0, 2], [0, 1], [0, 2], [0, 1], [0, 1]]}
    output: 7
  - name: "dense-14-87"
    input: {intervals: [[0, 4], [0, 1], [0, 3], [1, 2], [0, 2], [0, 2]]}
    output: 5
  - name: "dense-14-88"
    input: {intervals: [[0, 1], [0, 2], [0, 3], [0, 3], [0, 4], [0, 5], [0, 6], [0, 6], [0, 6], [0, 6], [0, 7], [1, 9]]}
    output: 11
  - name: "dense-14-89"
    input: {intervals: [[28, 38], [16, 36], [3, 28], [5, 24], [9, 36], [5, 24], [25, 28], [7, 8], [9, 40], [16, 28], [25, 38], [3, 40]]}
    output: 8
  - name: "dense-14-90"
    input: {intervals: [[0, 1], [0, 3], [0, 2], [1, 3]]}
    output: 3
  - name: "dense-14-91"
    input: {intervals: [[1, 8], [1, 8], [1, 8], [1, 8], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [1, 2], [0, 2]]}
    output: 8
  - name: "dense-14-92"
    input: {intervals: [[0, 3], [0, 1], [1, 2], [2, 3], [2, 4], [2, 5], [2, 6], [2, 7], [1, 8], [3, 9], [1, 10]]}
    output: 8
  - name: "dense-14-93"
    input: {intervals: [[2, 3], [0, 1], [0, 3], [2, 3], [1, 2], [0, 3], [1, 2], [2, 3], [1, 2], [2, 3], [0, 1]]}
    output: 6
  - name: "dense-14-94"
    input: {intervals: [[0, 1], [0, 4], [0, 3], [0, 1], [0, 1], [0, 1], [0, 1], [0, 1], [2, 3], [1, 3], [1, 3], [0, 3]]}
    output: 9
  - name: "dense-14-95"
    input: {intervals: [[1, 5], [1, 8], [4, 7], [5, 7], [7, 9], [5, 7], [0, 7], [1, 4], [1, 6]]}
    output: 6
  - name: "dense-14-96"
    input: {intervals: [[0, 10], [5, 6], [8, 10], [0, 4], [3, 4], [3, 4], [3, 6], [0, 1], [10, 11]]}
    output: 5
  - name: "dense-14-97"
    input: {intervals: [[0, 5], [65535, 65536], [3, 131072], [2, 196608], [2, 262144], [2, 327680], [3, 393216], [3, 458752], [2, 524288], [3, 589824], [1, 655360], [1, 720896], [2, 786432], [0, 851968]]}
    output: 13
  - name: "dense-14-98"
    input: {intervals: [[0, 1], [0, 1], [0, 1], [1, 2], [1, 2], [1, 2], [0, 2], [0, 2], [0, 1], [0, 1], [0, 1]]}
    output: 8
  - name: "dense-14-99"
    input: {intervals: [[0, 1], [0, 1], [0, 1], [0, 1]]}
    output: 4
  - name: "dense-14-100"
    input: {intervals: [[3, 4], [0, 3], [0, 4], [2, 3], [0, 1], [0, 4], [1, 2], [0, 2], [1, 2], [0, 3], [2, 3], [0, 2], [1, 4], [1, 4]]}
    output: 10
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: 31ebe0c74a3f09aea91d1e42a951f73b}
    output: 5029
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: 2331f4a0d356ea69aa403eddc3041468}
    output: 10000
  - name: "largest-10000-3"
    generate: {with: largest, size: 10000, seed: 10000003, digest: 65145fbd404fa94d9fa2844d0a6644d3}
    output: 127
  - name: "largest-10000-4"
    generate: {with: largest, size: 10000, seed: 10000004, digest: 5abe6591f2c3637f1c1a79b84b43157e}
    output: 104
