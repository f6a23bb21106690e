# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {root: [1]}
    output: [[1]]
  - name: "every-5-2"
    input: {root: [2]}
    output: [[2]]
  - name: "every-5-3"
    input: {root: [0, null, 0]}
    output: [[0], [0]]
  - name: "every-5-4"
    input: {root: [0, null, 1]}
    output: [[0], [1]]
  - name: "every-5-5"
    input: {root: [0, null, 2]}
    output: [[0], [2]]
  - name: "every-5-6"
    input: {root: [1, null, 0]}
    output: [[1], [0]]
  - name: "every-5-7"
    input: {root: [1, null, 1]}
    output: [[1], [1]]
  - name: "every-5-8"
    input: {root: [1, null, 2]}
    output: [[1], [2]]
  - name: "every-5-9"
    input: {root: [2, null, 0]}
    output: [[2], [0]]
  - name: "every-5-10"
    input: {root: [2, null, 1]}
    output: [[2], [1]]
  - name: "every-5-11"
    input: {root: [2, null, 2]}
    output: [[2], [2]]
  - name: "every-5-12"
    input: {root: [0, null, 0, null, 0]}
    output: [[0], [0], [0]]
  - name: "every-5-13"
    input: {root: [0, null, 0, null, 1]}
    output: [[0], [0], [1]]
  - name: "every-5-14"
    input: {root: [0, null, 0, null, 2]}
    output: [[0], [0], [2]]
  - name: "every-5-15"
    input: {root: [0, null, 1, null, 0]}
    output: [[0], [1], [0]]
  - name: "every-5-16"
    input: {root: [0, null, 1, 1]}
    output: [[0], [1, 1]]
  - name: "every-5-17"
    input: {root: [0, null, 1, null, 2]}
    output: [[0], [1], [2]]
  - name: "every-5-18"
    input: {root: [0, null, 2, null, 0]}
    output: [[0], [2], [0]]
  - name: "every-5-19"
    input: {root: [0, null, 2, null, 1]}
    output: [[0], [2], [1]]
  - name: "every-5-20"
    input: {root: [0, null, 2, 2]}
    output: [[0], [2, 2]]
  - name: "every-5-21"
    input: {root: [1, null, 0, 0]}
    output: [[1], [0, 0]]
  - name: "every-5-22"
    input: {root: [1, null, 0, null, 1]}
    output: [[1], [0], [1]]
  - name: "every-5-23"
    input: {root: [1, null, 0, null, 2]}
    output: [[1], [0], [2]]
  - name: "every-5-24"
    input: {root: [1, null, 1, 0]}
    output: [[1], [1, 0]]
  - name: "every-5-25"
    input: {root: [1, null, 1, null, 1]}
    output: [[1], [1], [1]]
  - name: "every-5-26"
    input: {root: [1, null, 1, null, 2]}
    output: [[1], [1], [2]]
  - name: "every-5-27"
    input: {root: [1, null, 2, null, 0]}
    output: [[1], [2], [0]]
  - name: "every-5-28"
    input: {root: [1, null, 2, null, 1]}
    output: [[1], [2], [1]]
  - name: "every-5-29"
    input: {root: [1, null, 2, 2]}
    output: [[1], [2, 2]]
  - name: "every-5-30"
    input: {root: [2, null, 0, 0]}
    output: [[2], [0, 0]]
  - name: "every-5-31"
    input: {root: [2, null, 0, 1]}
    output: [[2], [0, 1]]
  - name: "every-5-32"
    input: {root: [2, null, 0, null, 2]}
    output: [[2], [0], [2]]
  - name: "every-5-33"
    input: {root: [2, null, 1, 0]}
    output: [[2], [1, 0]]
  - name: "every-5-34"
    input: {root: [2, null, 1, 1]}
    output: [[2], [1, 1]]
  - name: "every-5-35"
    input: {root: [2, null, 1, 2]}
    output: [[2], [1, 2]]
  - name: "every-5-36"
    input: {root: [2, null, 2, 0]}
    output: [[2], [2, 0]]
  - name: "every-5-37"
    input: {root: [2, null, 2, null, 1]}
    output: [[2], [2], [1]]
  - name: "every-5-38"
    input: {root: [2, null, 2, null, 2]}
    output: [[2], [2], [2]]
  - name: "every-5-39"
    input: {root: [0, null, 0, 0]}
    output: [[0], [0, 0]]
  - name: "every-5-40"
    input: {root: [0, null, 0, 2]}
    output: [[0], [0, 2]]
  - name: "every-5-41"
    input: {root: [0, null, 1, 0]}
    output: [[0], [1, 0]]
  - name: "every-5-42"
    input: {root: [0, null, 2, 1]}
    output: [[0], [2, 1]]
  - name: "every-5-43"
    input: {root: [0, null, 2, null, 2]}
    output: [[0], [2], [2]]
  - name: "every-5-44"
    input: {root: [1, null, 0, 1]}
    output: [[1], [0, 1]]
  - name: "every-5-45"
    input: {root: [1, null, 1, null, 0]}
    output: [[1], [1], [0]]
  - name: "every-5-46"
    input: {root: [1, null, 1, 2]}
    output: [[1], [1, 2]]
  - name: "every-5-47"
    input: {root: [1, null, 2, 0]}
    output: [[1], [2, 0]]
  - name: "every-5-48"
    input: {root: [1, null, 2, 1]}
    output: [[1], [2, 1]]
  - name: "every-5-49"
    input: {root: [2, null, 0, null, 0]}
    output: [[2], [0], [0]]
  - name: "every-5-50"
    input: {root: [2, null, 0, null, 1]}
    output: [[2], [0], [1]]
  - name: "every-5-51"
    input: {root: [2, null, 1, null, 0]}
    output: [[2], [1], [0]]
  - name: "every-5-52"
    input: {root: [2, null, 1, null, 1]}
    output: [[2], [1], [1]]
  - name: "every-5-53"
    input: {root: [2, null, 2, null, 0]}
    output: [[2], [2], [0]]
  - name: "every-5-54"
    input: {root: [2, null, 2, 1]}
    output: [[2], [2, 1]]
  - name: "every-5-55"
    input: {root: [0, null, 0, null, 0, 0]}
    output: [[0], [0], [0, 0]]
  - name: "every-5-56"
    input: {root: [0, null, 0, 0, null, 1]}
    output: [[0], [0, 0], [1]]
  - name: "every-5-57"
    input: {root: [0, null, 0, 0, null, 2]}
    output: [[0], [0, 0], [2]]
  - name: "every-5-58"
    input: {root: [0, null, 0, null, 1, null, 0]}
    output: [[0], [0], [1], [0]]
  - name: "every-5-59"
    input: {root: [0, null, 0, null, 1, null, 1]}
    output: [[0], [0], [1], [1]]
  - name: "every-5-60"
    input: {root: [0, null, 0, 1, null, 2]}
    output: [[0], [0, 1], [2]]
  - name: "dense-8-1"
    input: {root: [19, null, 13, null, 10]}
    output: [[19], [13], [10]]
  - name: "dense-8-2"
    input: {root: [1, null, 3, null, 1]}
    output: [[1], [3], [1]]
  - name: "dense-8-3"
    input: {root: [1, null, 1, 1, 4, null, 0, null, 1, null, 4]}
    output: [[1], [1, 1, 4], [0, 1, 4]]
  - name: "dense-8-4"
    input: {root: [2, null, 3, null, 3, null, 3, null, 3]}
    output: [[2], [3], [3], [3], [3]]
  - name: "dense-8-5"
    input: {root: [1, null, 8, null, 7, 0, null, 6, 5]}
    output: [[1], [8], [7, 0], [6, 5]]
  - name: "dense-8-6"
    input: {root: [3, null, 9, 9, null, 0, 4, null, 0]}
    output: [[3], [9, 9], [0, 4, 0]]
  - name: "dense-8-7"
    input: {root: [28]}
    output: [[28]]
  - name: "dense-8-8"
    input: {root: [3, null, 3, null, 3, null, 3, null, 3, null, 3]}
    output: [[3], [3], [3], [3], [3], [3]]
  - name: "dense-8-9"
    input: {root: [1, null, 1, 1, null, 1, null, null, 1]}
    output: [[1], [1, 1], [1], [1]]
  - name: "dense-8-10"
    input: {root: [2, null, 2, null, 3, null, 1]}
    output: [[2], [2], [3], [1]]
  - name: "dense-8-11"
    input: {root: [9, null, 9, null, 9, null, 6]}
    output: [[9], [9], [9], [6]]
  - name: "dense-8-12"
    input: {root: [1, null, 1, null, 1, null, 1, null, 1]}
    output: [[1], [1], [1], [1], [1]]
  - name: "dense-8-13"
    input: {root: [2, null, 0, null, 1, null, 1, null, 3, null, 3, null, 2, null, 0]}
    output: [[2], [0], [1], [1], [3], [3], [2], [0]]
  - name: "dense-8-14"
    input: {root: [8, null, 3, null, 2, 7, null, 10, null, 3, null, 9, 10]}
    output: [[8], [3], [2, 7], [10, 3], [9, 10]]
  - name: "dense-8-15"
    input: {root: [3, null, 10, 1, null, 4]}
    output: [[3], [10, 1], [4]]
  - name: "dense-8-16"
    input: {root: [1, null, 1, 0, null, null, 0, 0, null, 0, 0]}
    output: [[1], [1, 0], [0, 0], [0, 0]]
  - name: "dense-8-17"
    input: {root: [24, null, 21, 24, 24, null, null, 24, null, 21]}
    output: [[24], [21, 24, 24], [24, 21]]
  - name: "dense-8-18"
    input: {root: [1, null, 2, null, 1, 5, null, 4, 3]}
    output: [[1], [2], [1, 5], [4, 3]]
  - name: "dense-8-19"
    input: {root: [2, null, 2, null, 2, null, 2]}
    output: [[2], [2], [2], [2]]
  - name: "dense-8-20"
    input: {root: [5, null, 8, null, 8, null, 3, null, 3, null, 1, null, 5, null, 3]}
    output: [[5], [8], [8], [3], [3], [1], [5], [3]]
  - name: "dense-8-21"
    input: {root: [5, null, 4, null, 2, null, 4, null, 1, null, 4, null, 4, null, 4]}
    output: [[5], [4], [2], [4], [1], [4], [4], [4]]
  - name: "dense-8-22"
    input: {root: [0, null, 7, null, 7, 5, null, 6, null, 5, null, 1, null, null, 5]}
    output: [[0], [7], [7, 5], [6, 5], [1], [5]]
  - name: "dense-8-23"
    input: {root: [5, null, 2, 2, null, 9, 1, null, 1, null, 7, null, 6]}
    output: [[5], [2, 2], [9, 1, 1], [7, 6]]
  - name: "dense-8-24"
    input: {root: [9, null, 9, null, 9]}
    output: [[9], [9], [9]]
  - name: "dense-8-25"
    input: {root: [0, null, 0, 2, null, 5, null, 0]}
    output: [[0], [0, 2], [5, 0]]
  - name: "dense-8-26"
    input: {root: [0, null, 0, null, 0, 0, 0, null, null, 0, 0]}
    output: [[0], [0], [0, 0, 0], [0, 0]]
  - name: "dense-8-27"
    input: {root: [2, null, 2, 2, null, 2, null, null, 2, null, 1]}
    output: [[2], [2, 2], [2], [2], [1]]
  - name: "dense-8-28"
    input: {root: [4]}
    output: [[4]]
  - name: "dense-8-29"
    input: {root: [5, null, 23, 11, null, 21, 8, null, 22, null, null, 21]}
    output: [[5], [23, 11], [21, 8, 22], [21]]
  - name: "dense-8-30"
    input: {root: [1, null, 1, 1, 0, 1, 1, 0]}
    output: [[1], [1, 1, 0, 1, 1, 0]]
  - name: "dense-8-31"
    input: {root: [0, null, 1, 2, null, null, 3]}
    output: [[0], [1, 2], [3]]
  - name: "dense-8-32"
    input: {root: [1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1, null, 1]}
    output: [[1], [1], [1], [1], [1], [1], [1], [1]]
  - name: "dense-8-33"
    input: {root: [1, null, 2, null, 2, 2, 2, null, null, null, 2, null, 2, 3]}
    output: [[1], [2], [2, 2, 2], [2], [2, 3]]
  - name: "dense-8-34"
    input: {root: [7, null, 7, 10, null, 4]}
    output: [[7], [7, 10], [4]]
  - name: "dense-8-35"
    input: {root: [1, null, 0, 0, null, 1, 0]}
    output: [[1], [0, 0], [1, 0]]
  - name: "dense-8-36"
    input: {root: [1, null, 0, 3]}
    output: [[1], [0, 3]]
  - name: "dense-8-37"
    input: {root: [0, null, 2048, 4096]}
    output: [[0], [2048, 4096]]
  - name: "dense-8-38"
    input: {root: [1, null, 2, 2, null, 2, 0, 2, null, null, 1, null, 1]}
    output: [[1], [2, 2], [2, 0, 2], [1, 1]]
  - name: "dense-8-39"
    input: {root: [10, null, 10, 10, null, 10, 10]}
    output: [[10], [10, 10], [10, 10]]
  - name: "dense-8-40"
    input: {root: [9, null, 11, null, 21, null, 23, null, 23, null, 23, null, 3, null, 30]}
    output: [[9], [11], [21], [23], [23], [23], [3], [30]]
  - name: "dense-8-41"
    input: {root: [10, null, 9, null, 7, null, 7, null, 7, null, 7, null, 4, null, 3]}
    output: [[10], [9], [7], [7], [7], [7], [4], [3]]
  - name: "dense-8-42"
    input: {root: [8, null, 7, 2, null, 9, 6, null, null, 4, null, 1]}
    output: [[8], [7, 2], [9, 6], [4, 1]]
  - name: "dense-8-43"
    input: {root: [0, null, 0, null, 1, null, 0, null, 1, 2, null, 1, null, null, 2]}
    output: [[0], [0], [1], [0], [1, 2], [1], [2]]
  - name: "dense-8-44"
    input: {root: [0, null, 0, null, 0, null, 0]}
    output: [[0], [0], [0], [0]]
  - name: "dense-8-45"
    input: {root: [1, null, 0, null, 0, null, 0, null, 4, null, 5, null, 0, null, 1]}
    output: [[1], [0], [0], [0], [4], [5], [0], [1]]
  - name: "dense-8-46"
    input: {root: [0, null, 1, 2]}
    output: [[0], [1, 2]]
  - name: "dense-8-47"
    input: {root: [2, null, 11, null, 19, 17, null, 18]}
    output: [[2], [11], [19, 17], [18]]
  - name: "dense-8-48"
    input: {root: [1, null, 1, 1, null, 1, null, 1]}
    output: [[1], [1, 1], [1, 1]]
  - name: "dense-8-49"
    input: {root: [17, null, 3]}
    output: [[17], [3]]
  - name: "dense-8-50"
    input: {root: [3, null, 3, 3, null, 3]}
    output: [[3], [3, 3], [3]]
  - name: "dense-8-51"
    input: {root: [26, null, 1, null, 26, null, 26, null, 26]}
    output: [[26], [1], [26], [26], [26]]
  - name: "dense-8-52"
    input: {root: [0, null, 0, null, 0, 0, null, 0, 0, null, 0, null, 0]}
    output: [[0], [0], [0, 0], [0, 0, 0], [0]]
  - name: "dense-8-53"
    input: {root: [24, null, 24, null, 17, null, 14, null, 6]}
    output: [[24], [24], [17], [14], [6]]
  - name: "dense-8-54"
    input: {root: [0, null, 2, null, 3, null, 4, null, 5, null, 5, null, 5, null, 9]}
    output: [[0], [2], [3], [4], [5], [5], [5], [9]]
  - name: "dense-8-55"
    input: {root: [1, null, 1, null, 1, 1, null, 1, 1, null, 1]}
    output: [[1], [1], [1, 1], [1, 1, 1]]
  - name: "dense-8-56"
    input: {root: [3, null, 0, 3, null, 0, 2, null, null, 0, null, 0, null, null, 2]}
    output: [[3], [0, 3], [0, 2], [0, 0], [2]]
  - name: "dense-8-57"
    input: {root: [0, null, 0, 0, 2, null, null, 0, null, 2, null, 0, 0]}
    output: [[0], [0, 0, 2], [0, 2], [0, 0]]
  - name: "dense-8-58"
    input: {root: [1, null, 5]}
    output: [[1], [5]]
  - name: "dense-8-59"
    input: {root: [0, null, 1024, null, 2048, null, 3072, null, 4096, null, 5120]}
    output: [[0], [1024], [2048], [3072], [4096], [5120]]
  - name: "dense-8-60"
    input: {root: [9, null, 4, null, 4, null, 4, null, 4, null, 4]}
    output: [[9], [4], [4], [4], [4], [4]]
  - name: "dense-8-61"
    input: {root: [8, null, 5, null, 0, null, 0, null, 10, null, 10, null, 7]}
    output: [[8], [5], [0], [0], [10], [10], [7]]
  - name: "dense-8-62"
    input: {root: [2, null, 2, null, 1, null, 1, 2, null, 1, null, 1]}
    output: [[2], [2], [1], [1, 2], [1, 1]]
  - name: "dense-8-63"
    input: {root: [0, null, 2, null, 0, null, 2, null, 2, null, 2, null, 3, null, 1]}
    output: [[0], [2], [0], [2], [2], [2], [3], [1]]
  - name: "dense-8-64"
    input: {root: [2, null, 2, null, 2, null, 2, null, 2, null, 2]}
    output: [[2], [2], [2], [2], [2], [2]]
  - name: "dense-8-65"
    input: {root: [0, null, 0, null, 0, null, 0, null, 0, null, 0]}
    output: [[0], [0], [0], [0], [0], [0]]
  - name: "dense-8-66"
    input: {root: [0, null, 1, null, 2, 3, 7, null, null, 4, null, null, 5, 6]}
    output: [[0], [1], [2, 3, 7], [4], [5, 6]]
  - name: "dense-8-67"
    input: {root: [1, null, 26, null, 21, null, 1, null, 29, null, 3]}
    output: [[1], [26], [21], [1], [29], [3]]
  - name: "dense-8-68"
    input: {root: [10, null, 0, 10, null, 4, null, 2, 2, 10, null, null, null, null, 1]}
    output: [[10], [0, 10], [4, 2, 2, 10], [1]]
  - name: "dense-8-69"
    input: {root: [1, null, 4, null, 4, null, 4, null, 4, null, 1, null, 1]}
    output: [[1], [4], [4], [4], [4], [1], [1]]
  - name: "dense-8-70"
    input: {root: [0, null, 1, 2, null, null, 0]}
    output: [[0], [1, 2], [0]]
  - name: "dense-8-71"
    input: {root: [0, null, 1024, 2048, null, 3072, null, null, 4096, 5120]}
    output: [[0], [1024, 2048], [3072], [4096, 5120]]
  - name: "dense-8-72"
    input: {root: [1, null, 0, 0, null, null, 2, null, 1, 1, null, 2, null, 1]}
    output: [[1], [0, 0], [2], [1, 1], [2, 1]]
  - name: "dense-8-73"
    input: {root: [4, null, 4, 4, 4, null, null, null, 4, 0, null, 4]}
    output: [[4], [4, 4, 4], [4, 0], [4]]
  - name: "dense-8-74"
    input: {root: [0, null, 1, 3, null, 2, 4, null, null, 5, null, null, 6]}
    output: [[0], [1, 3], [2, 4], [5], [6]]
  - name: "dense-8-75"
    input: {root: [1, null, 1, null, 1, null, 0, null, 1, null, 0, null, 0]}
    output: [[1], [1], [1], [0], [1], [0], [0]]
  - name: "dense-8-76"
    input: {root: [0, null, 5, null, 5, 9, null, 5, 0, 0]}
    output: [[0], [5], [5, 9], [5, 0, 0]]
  - name: "dense-8-77"
    input: {root: [12, null, 25, 18, null, 5, null, null, 14, 15, null, 5]}
    output: [[12], [25, 18], [5], [14, 15], [5]]
  - name: "dense-8-78"
    input: {root: [18, null, 13, null, 16, 14, 17]}
    output: [[18], [13], [16, 14, 17]]
  - name: "dense-8-79"
    input: {root: [2, null, 3, 5, null, null, 3]}
    output: [[2], [3, 5], [3]]
  - name: "dense-8-80"
    input: {root: [2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2]}
    output: [[2], [2], [2], [2], [2], [2], [2]]
  - name: "dense-8-81"
    input: {root: [2, null, 1, 2, null, null, 1, 2, null, 0, null, 1, null, 2]}
    output: [[2], [1, 2], [1, 2], [0, 1], [2]]
  - name: "dense-8-82"
    input: {root: [16, null, 12, 17, null, 4, 4, null, null, 23]}
    output: [[16], [12, 17], [4, 4], [23]]
  - name: "dense-8-83"
    input: {root: [5, null, 3, 2, 0, null, 2, null, null, null, 4, 1]}
    output: [[5], [3, 2, 0], [2], [4, 1]]
  - name: "dense-8-84"
    input: {root: [0, null, 1, 2, 3, null, 4, null, 5, null, null, null, 6, 7]}
    output: [[0], [1, 2, 3], [4, 5], [6, 7]]
  - name: "dense-8-85"
    input: {root: [1, null, 4, null, 6, null, 7, 3, null, 8, null, 1]}
    output: [[1], [4], [6], [7, 3], [8, 1]]
  - name: "dense-8-86"
    input: {root: [3, null, 0]}
    output: [[3], [0]]
  - name: "dense-8-87"
    input: {root: [2, null, 3, null, 0, null, 2, null, 0, null, 3]}
    output: [[2], [3], [0], [2], [0], [3]]
  - name: "dense-8-88"
    input: {root: [1, null, 1, 1, 1, null, 1, null, 1]}
    output: [[1], [1, 1, 1], [1, 1]]
  - name: "dense-8-89"
    input: {root: [2, null, 1, 2, null, 2, null, 4, null, 3, null, 4, 4]}
    output: [[2], [1, 2], [2, 4], [3, 4, 4]]
  - name: "dense-8-90"
    input: {root: [3, null, 0, 0, null, 0, null, null, 3, null, 0]}
    output: [[3], [0, 0], [0], [3], [0]]
  - name: "edges-7-1"
    input: {root: [10000, null, 0, null, 0, null, 99, null, 10000, null, 10000]}
    output: [[10000], [0], [0], [99], [10000], [10000]]
  - name: "edges-7-2"
    input: {root: [0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0]}
    output: [[0], [0], [0], [0], [0], [0], [0]]
  - name: "edges-7-3"
    input: {root: [8192, null, 10000, 8192, null, 0, null, 10000, null, null, 0]}
    output: [[8192], [10000, 8192], [0, 10000], [0]]
  - name: "edges-7-4"
    input: {root: [9999, null, 256, 9998, null, 9998, null, 9998, null, 9998]}
    output: [[9999], [256, 9998], [9998, 9998], [9998]]
  - name: "edges-7-5"
    input: {root: [1001, null, 1001]}
    output: [[1001], [1001]]
  - name: "edges-7-6"
    input: {root: [2, null, 2, null, 2, 2, null, 2, null, null, 2, 2]}
    output: [[2], [2], [2, 2], [2], [2, 2]]
  - name: "edges-7-7"
    input: {root: [10000]}
    output: [[10000]]
  - name: "edges-7-8"
    input: {root: [10000, null, 10, 10000, 10, null, 10000, null, 10000]}
    output: [[10000], [10, 10000, 10], [10000, 10000]]
  - name: "edges-7-9"
    input: {root: [0, null, 3613]}
    output: [[0], [3613]]
  - name: "edges-7-10"
    input: {root: [10000, null, 0, null, 10000, 10000]}
    output: [[10000], [0], [10000, 10000]]
  - name: "edges-7-11"
    input: {root: [4, null, 1, null, 3]}
    output: [[4], [1], [3]]
  - name: "edges-7-12"
    input: {root: [1, null, 1, null, 2, null, 2]}
    output: [[1], [1], [2], [2]]
  - name: "edges-7-13"
    input: {root: [5000, null, 5000, 5000, 5000, 5000]}
    output: [[5000], [5000, 5000, 5000, 5000]]
  - name: "edges-7-14"
    input: {root: [127, null, 127, null, 127, null, 127, null, 127, null, 127, null, 127]}
    output: [[127], [127], [127], [127], [127], [127], [127]]
  - name: "edges-7-15"
    input: {root: [255, null, 10000, 10000, null, 10000, null, 10000]}
    output: [[255], [10000, 10000], [10000, 10000]]
  - name: "edges-7-16"
    input: {root: [0, null, 0, null, 1, null, 2, null, 100, null, 10000]}
    output: [[0], [0], [1], [2], [100], [10000]]
  - name: "edges-7-17"
    input: {root: [0, null, 0, null, 0, null, 2, null, 0, null, 0, null, 0]}
    output: [[0], [0], [0], [2], [0], [0], [0]]
  - name: "edges-7-18"
    input: {root: [2, null, 0, 0, null, 0, null, null, 0]}
    output: [[2], [0, 0], [0], [0]]
  - name: "edges-7-19"
    input: {root: [100, null, 9998, null, 10000, null, 9998, null, 100]}
    output: [[100], [9998], [10000], [9998], [100]]
  - name: "edges-7-20"
    input: {root: [0, null, 0, null, 0, 0, 9998, 10000, null, null, null, 10000]}
    output: [[0], [0], [0, 0, 9998, 10000], [10000]]
  - name: "edges-7-21"
    input: {root: [1, null, 1, null, 1, 1, null, 1]}
    output: [[1], [1], [1, 1], [1]]
  - name: "edges-7-22"
    input: {root: [9, null, 10000]}
    output: [[9], [10000]]
  - name: "edges-7-23"
    input: {root: [8191, null, 1, 8192, null, 1]}
    output: [[8191], [1, 8192], [1]]
  - name: "edges-7-24"
    input: {root: [10000, null, 10000, null, 10000, null, 10000, null, 127, 10000, 0]}
    output: [[10000], [10000], [10000], [10000], [127, 10000, 0]]
  - name: "edges-7-25"
    input: {root: [321, null, 6593, null, 256, null, 7902, null, 8192, null, 256, null, 8192]}
    output: [[321], [6593], [256], [7902], [8192], [256], [8192]]
  - name: "edges-7-26"
    input: {root: [5000, null, 10000, 0, null, 10000, null, null, 99, null, 99]}
    output: [[5000], [10000, 0], [10000], [99], [99]]
  - name: "edges-7-27"
    input: {root: [10000, null, 10000, 10000, 10000, null, null, null, 10000, 10000]}
    output: [[10000], [10000, 10000, 10000], [10000, 10000]]
  - name: "edges-7-28"
    input: {root: [0, null, 9999, 2, 1, null, null, null, 1]}
    output: [[0], [9999, 2, 1], [1]]
  - name: "edges-7-29"
    input: {root: [999, null, 999, 833, null, 6500, null, 7455, null, null, 8838]}
    output: [[999], [999, 833], [6500, 7455], [8838]]
  - name: "edges-7-30"
    input: {root: [0, null, 0, null, 10000]}
    output: [[0], [0], [10000]]
  - name: "generate-12-1"
    input: {root: [98, null, 77, 59, null, 65, 0, null, 32, null, null, null, 22]}
    output: [[98], [77, 59], [65, 0, 32], [22]]
  - name: "generate-12-2"
    input: {root: [3, null, 6, 1, null, null, 4]}
    output: [[3], [6, 1], [4]]
  - name: "generate-12-3"
    input: {root: [6, null, 9, null, 0, 7]}
    output: [[6], [9], [0, 7]]
  - name: "generate-12-4"
    input: {root: [84, null, 70, 42, null, 86, 15, 54, null, null, 65, 21]}
    output: [[84], [70, 42], [86, 15, 54], [65, 21]]
  - name: "generate-12-5"
    input: {root: [1, null, 0, null, 2, null, 8, 6, null, null, 4]}
    output: [[1], [0], [2], [8, 6], [4]]
  - name: "generate-12-6"
    input: {root: [18, null, 78, 91, 72, null, 42, 87, null, null, 9, null, 16]}
    output: [[18], [78, 91, 72], [42, 87, 9], [16]]
  - name: "generate-12-7"
    input: {root: [38, null, 37]}
    output: [[38], [37]]
  - name: "generate-12-8"
    input: {root: [0, null, 1, null, 2, 9, null, 1, null, 4, 5, null, 0, 2, null, 7, null, 3, null, null, 2]}
    output: [[0], [1], [2, 9], [1, 4, 5], [0, 2, 7, 3], [2]]
  - name: "generate-12-9"
    input: {root: [56, null, 38, 59, 69, null, 13, 85, null, 97, 28, null, 24, null, 94, null, null, 40]}
    output: [[56], [38, 59, 69], [13, 85, 97, 28, 24], [94, 40]]
  - name: "generate-12-10"
    input: {root: [2, null, 6, 0, null, 8, 6, null, 6, null, null, 4, null, 3, 5]}
    output: [[2], [6, 0], [8, 6, 6], [4, 3, 5]]
  - name: "generate-12-11"
    input: {root: [7, null, 9, null, 7, 8]}
    output: [[7], [9], [7, 8]]
  - name: "generate-12-12"
    input: {root: [7, null, 7]}
    output: [[7], [7]]
  - name: "generate-12-13"
    input: {root: [0, null, 2, 3, 6, 2, null, 2, 5, null, null, null, 3, null, 7]}
    output: [[0], [2, 3, 6, 2], [2, 5, 3], [7]]
  - name: "generate-12-14"
    input: {root: [6, null, 9, 2, null, 1]}
    output: [[6], [9, 2], [1]]
  - name: "generate-12-15"
    input: {root: [4, null, 6, 0, 3, 4, null, 3, 4, null, 2, null, null, null, null, null, 2, 8, null, null, 4]}
    output: [[4], [6, 0, 3, 4], [3, 4, 2], [2, 8], [4]]
  - name: "generate-12-16"
    input: {root: [72, null, 21]}
    output: [[72], [21]]
  - name: "generate-12-17"
    input: {root: [90, null, 10, 78, 2, null, 82, 3, null, null, 75, null, 7]}
    output: [[90], [10, 78, 2], [82, 3, 75], [7]]
  - name: "generate-12-18"
    input: {root: [2, null, 2, 2, 7, null, 6, null, null, 6]}
    output: [[2], [2, 2, 7], [6, 6]]
  - name: "generate-12-19"
    input: {root: [43, null, 62, 48, null, 16, 72]}
    output: [[43], [62, 48], [16, 72]]
  - name: "generate-12-20"
    input: {root: [0, null, 5, 1, null, 2, null, 4, null, 1]}
    output: [[0], [5, 1], [2, 4], [1]]
  - name: "generate-12-21"
    input: {root: [1, null, 8, 4, 0, null, 7, 8, null, null, 3]}
    output: [[1], [8, 4, 0], [7, 8, 3]]
  - name: "generate-12-22"
    input: {root: [6, null, 0, 2, null, 6, null, 9, 8, 8, null, 5, null, null, null, 5]}
    output: [[6], [0, 2], [6, 9, 8, 8], [5, 5]]
  - name: "generate-12-23"
    input: {root: [75, null, 29, 64, 64, 17, null, null, 55, null, 84, 69, null, 2, null, 19]}
    output: [[75], [29, 64, 64, 17], [55, 84, 69, 2], [19]]
  - name: "generate-12-24"
    input: {root: [1, null, 6, 0, 3, 4, null, 6, null, 5, null, 5, null, null, 2, null, 8, null, null, 9]}
    output: [[1], [6, 0, 3, 4], [6, 5, 5], [2, 8], [9]]
  - name: "generate-12-25"
    input: {root: [26, null, 8, 31, null, 47, null, 13, null, null, 66]}
    output: [[26], [8, 31], [47, 13], [66]]
  - name: "generate-12-26"
    input: {root: [48, null, 7, 68]}
    output: [[48], [7, 68]]
  - name: "generate-12-27"
    input: {root: [52, null, 74, 52, 44, null, 88, 77, null, 0, 77, null, 29, null, 78]}
    output: [[52], [74, 52, 44], [88, 77, 0, 77, 29], [78]]
  - name: "generate-12-28"
    input: {root: [4, null, 4, 3, 4, 0, null, 9, null, 6, null, 0, 0, null, null, 0, null, 5, 4]}
    output: [[4], [4, 3, 4, 0], [9, 6, 0, 0], [0, 5, 4]]
  - name: "generate-12-29"
    input: {root: [40, null, 18, 48, null, 27, 68, 74, 24, 76, null, 26, null, 36, null, null, 47, null, 18]}
    output: [[40], [18, 48], [27, 68, 74, 24, 76, 26], [36, 47, 18]]
  - name: "generate-12-30"
    input: {root: [84, null, 19, 25, 46, 20, null, 4, null, null, 28, null, null, null, 4]}
    output: [[84], [19, 25, 46, 20], [4, 28], [4]]
  - name: "generate-12-31"
    input: {root: [4, null, 0, 6, null, 1, 3, null, 1, null, 3, 6, null, 3]}
    output: [[4], [0, 6], [1, 3, 1], [3, 6, 3]]
  - name: "generate-12-32"
    input: {root: [76, null, 54, 83, null, 11, 29]}
    output: [[76], [54, 83], [11, 29]]
  - name: "generate-12-33"
    input: {root: [17, null, 91, 74, 82, null, 82, 72, 5, null, 97, null, 36, null, null, 62, 5]}
    output: [[17], [91, 74, 82], [82, 72, 5, 97, 36], [62, 5]]
  - name: "generate-12-34"
    input: {root: [49, null, 22, 13, null, 0]}
    output: [[49], [22, 13], [0]]
  - name: "generate-12-35"
    input: {root: [35, null, 6, 44, 81, null, 47, 30, null, 11, 24, null, 37, null, 7, 5, null, null, 73]}
    output: [[35], [6, 44, 81], [47, 30, 11, 24, 37], [7, 5, 73]]
  - name: "generate-12-36"
    input: {root: [3, null, 1, null, 9, 0, 7, 8, null, null, 0, null, 6, null, 3, null, null, null, 6]}
    output: [[3], [1], [9, 0, 7, 8], [0, 6, 3], [6]]
  - name: "generate-12-37"
    input: {root: [68, null, 71, 99, null, 51, 75]}
    output: [[68], [71, 99], [51, 75]]
  - name: "generate-12-38"
    input: {root: [9, null, 7, 3, null, 0, 8]}
    output: [[9], [7, 3], [0, 8]]
  - name: "generate-12-39"
    input: {root: [9, null, 5, 1, 8, null, null, 1]}
    output: [[9], [5, 1, 8], [1]]
  - name: "generate-12-40"
    input: {root: [5, null, 2]}
    output: [[5], [2]]
  - name: "generate-12-41"
    input: {root: [2, null, 42, 16, 33, null, null, 5, 43, null, 93, null, 72, 20, null, 96]}
    output: [[2], [42, 16, 33], [5, 43, 93], [72, 20, 96]]
  - name: "generate-12-42"
    input: {root: [83, null, 6, 88, null, 18, null, 83, 48, null, 28, null, null, 32, 23]}
    output: [[83], [6, 88], [18, 83, 48], [28, 32, 23]]
  - name: "generate-12-43"
    input: {root: [4, null, 36]}
    output: [[4], [36]]
  - name: "generate-12-44"
    input: {root: [9, null, 2, null, 2]}
    output: [[9], [2], [2]]
  - name: "generate-12-45"
    input: {root: [6, null, 4]}
    output: [[6], [4]]
  - name: "generate-12-46"
    input: {root: [8, null, 9, null, 3, 1, 2, null, 8, 6, null, null, 0, null, 6, null, null, null, 3]}
    output: [[8], [9], [3, 1, 2], [8, 6, 0], [6], [3]]
  - name: "generate-12-47"
    input: {root: [58]}
    output: [[58]]
  - name: "generate-12-48"
    input: {root: [4, null, 1, 6, 1, 6, 5, null, 5, null, 0, null, 0, null, 4, 2]}
    output: [[4], [1, 6, 1, 6, 5], [5, 0, 0, 4, 2]]
  - name: "generate-12-49"
    input: {root: [17, null, 3, 77, 24, null, 13, 11, 30, null, 49, null, null, 77]}
    output: [[17], [3, 77, 24], [13, 11, 30, 49], [77]]
  - name: "generate-12-50"
    input: {root: [1, null, 6, 6, 3, 3, null, 5, 0, null, 2, null, 3, null, null, null, null, 1]}
    output: [[1], [6, 6, 3, 3], [5, 0, 2, 3], [1]]
  - name: "generate-12-51"
    input: {root: [5, null, 87, 39, 92, 87, 19, null, null, null, 4, null, 41, 76, 0]}
    output: [[5], [87, 39, 92, 87, 19], [4, 41, 76, 0]]
  - name: "generate-12-52"
    input: {root: [82, null, 35, 94, 44, null, 66, 20, 0, 83, null, null, 54, null, null, null, 12]}
    output: [[82], [35, 94, 44], [66, 20, 0, 83, 54], [12]]
  - name: "generate-12-53"
    input: {root: [3, null, 3, 4, 3, 1, null, null, 8, 4, 9, null, null, 8, null, 8, null, null, null, 2]}
    output: [[3], [3, 4, 3, 1], [8, 4, 9, 8], [8, 2]]
  - name: "generate-12-54"
    input: {root: [41, null, 46, 33, null, 30, 67, 21, null, 40, null, 52, 58, null, 54, null, 33, 32]}
    output: [[41], [46, 33], [30, 67, 21, 40], [52, 58, 54, 33, 32]]
  - name: "generate-12-55"
    input: {root: [3, null, 7, 9, 7, null, 3, 7, null, 6, null, null, 0]}
    output: [[3], [7, 9, 7], [3, 7, 6], [0]]
  - name: "generate-12-56"
    input: {root: [5, null, 4, 8, null, 5, 7, 5, null, 9]}
    output: [[5], [4, 8], [5, 7, 5, 9]]
  - name: "generate-12-57"
    input: {root: [5]}
    output: [[5]]
  - name: "generate-12-58"
    input: {root: [59, null, 93, 49, 44, 38, null, 98, 24, null, 71, null, null, 5, null, null, null, null, 96, 90]}
    output: [[59], [93, 49, 44, 38], [98, 24, 71, 5], [96, 90]]
  - name: "generate-12-59"
    input: {root: [48, null, 67, 77, 16, 58, null, null, 43, 5, null, 50, 0, null, 60, 63, null, 40]}
    output: [[48], [67, 77, 16, 58], [43, 5, 50, 0, 60, 63], [40]]
  - name: "generate-12-60"
    input: {root: [6, null, 72]}
    output: [[6], [72]]
  - name: "generate-12-61"
    input: {root: [7, null, 6, 5, 2, null, 0, 0, null, 1, null, 0, 1, null, 3, 4]}
    output: [[7], [6, 5, 2], [0, 0, 1, 0, 1], [3, 4]]
  - name: "generate-12-62"
    input: {root: [3, null, 4, null, 8, 2]}
    output: [[3], [4], [8, 2]]
  - name: "generate-12-63"
    input: {root: [28, null, 57, 93, null, 81, 67, null, null, 55, 3, null, 15, 92, null, null, null, 68, 49, null, null, null, 18]}
    output: [[28], [57, 93], [81, 67], [55, 3, 15, 92], [68, 49], [18]]
  - name: "generate-12-64"
    input: {root: [4, null, 8, 7, 6, null, null, 5, 5, 0, null, 9]}
    output: [[4], [8, 7, 6], [5, 5, 0, 9]]
  - name: "generate-12-65"
    input: {root: [9, null, 2, null, 0, 8, 8, null, null, 2, 4, 2, 8, null, null, null, 1, null, 0]}
    output: [[9], [2], [0, 8, 8], [2, 4, 2, 8], [1, 0]]
  - name: "generate-12-66"
    input: {root: [39, null, 12, 76, 84, 36, null, null, 78, 25, null, 64, 30, null, 21, 76, null, null, null, 6]}
    output: [[39], [12, 76, 84, 36], [78, 25, 64, 30, 21, 76], [6]]
  - name: "generate-12-67"
    input: {root: [4, null, 3, 7, 5, null, null, 9]}
    output: [[4], [3, 7, 5], [9]]
  - name: "generate-12-68"
    input: {root: [6, null, 6, 0, null, 7, 2]}
    output: [[6], [6, 0], [7, 2]]
  - name: "generate-12-69"
    input: {root: [7, null, 0, 5, null, 0, null, 9, null, null, 9, null, 2, 7, null, null, 4]}
    output: [[7], [0, 5], [0, 9], [9], [2, 7], [4]]
  - name: "generate-12-70"
    input: {root: [0, null, 6, null, 8, 2, null, 1, null, 9, 1, null, 4]}
    output: [[0], [6], [8, 2], [1, 9, 1], [4]]
  - name: "generate-30-1"
    input: {root: [2, null, 68, 62, null, 54, 64, 65, null, null, null, 80, 14, 41, null, null, null, 99, null, 25]}
    output: [[2], [68, 62], [54, 64, 65], [80, 14, 41], [99, 25]]
  - name: "generate-30-2"
    input: {root: [3, null, 1, 6, null, 9, null, 3, 8, 9, null, 1, null, 2, null, null, 9, null, 6, 8, null, 9, null, null, null, 1]}
    output: [[3], [1, 6], [9, 3, 8, 9], [1, 2, 9], [6, 8, 9], [1]]
  - name: "generate-30-3"
    input: {root: [91, null, 33, 40, null, 53, 23, null, 2]}
    output: [[91], [33, 40], [53, 23, 2]]
  - name: "generate-30-4"
    input: {root: [5, null, 54, 30, null, 66, 84, null, 70, null, 47, 57, null, null, 9, null, null, 92]}
    output: [[5], [54, 30], [66, 84, 70], [47, 57, 9], [92]]
  - name: "generate-30-5"
    input: {root: [9, null, 2, 7, null, 3, 0, null, 8, null, 4, 7, 0, null, null, 9, null, 6, 5, 1, null, 2, 0, null, 3, 9, null, null, null, 8, null, 1]}
    output: [[9], [2, 7], [3, 0, 8], [4, 7, 0, 9], [6, 5, 1, 2, 0, 3, 9], [8, 1]]
  - name: "generate-30-6"
    input: {root: [52, null, 65, null, 95, 65, null, 78]}
    output: [[52], [65], [95, 65], [78]]
  - name: "generate-30-7"
    input: {root: [88, null, 27, 22, 24, 75, null, 53, 96, null, 3, null, 86, 92, null, 17, 7, 88, null, 88, null, 99, null, 18, null, 75, null, null, null, 1, null, 15, 18, 96, null, null, 10, null, 86, 62, 69, null, null, null, null, 61, 54, null, null, null, 80, 83]}
    output: [[88], [27, 22, 24, 75], [53, 96, 3, 86, 92, 17, 7, 88], [88, 99, 18, 75, 1, 15, 18, 96], [10, 86, 62, 69, 61, 54], [80, 83]]
  - name: "generate-30-8"
    input: {root: [70, null, 12, 76, 66, null, 20, 85, 15, null, 42, null, 59, null, 61, 44, 11, null, 42, null, 76, 36, 87, 75, 96, null, null, null, 77, null, 94, null, null, null, 90]}
    output: [[70], [12, 76, 66], [20, 85, 15, 42, 59], [61, 44, 11, 42, 76, 36, 87, 75, 96], [77, 94, 90]]
  - name: "generate-30-9"
    input: {root: [25, null, 26, 75, 10, null, 34, 69, null, 88, null, null, 74, null, null, 63, null, 92]}
    output: [[25], [26, 75, 10], [34, 69, 88], [74, 63], [92]]
  - name: "generate-30-10"
    input: {root: [15, null, 47, null, 89, 22, 8, null, 70, null, 25, 56, null, 95, null, null, 1, null, 94, 71, 76, 68, null, null, null, 63, null, null, null, 67]}
    output: [[15], [47], [89, 22, 8], [70, 25, 56, 95], [1, 94, 71, 76, 68], [63, 67]]
  - name: "generate-30-11"
    input: {root: [2, null, 5, 1, 5, 6, null, 8, 9, 7, null, 6, null, 4, null, 8, 6, null, 3, 7, null, 0, null, null, null, null, null, 8]}
    output: [[2], [5, 1, 5, 6], [8, 9, 7, 6, 4, 8, 6], [3, 7, 0, 8]]
  - name: "generate-30-12"
    input: {root: [8, null, 8, 2, 0, 9, null, 1, 5, null, 8, null, 5, null, 0, null, 1, 5, null, null, 1, null, 8, null, 1]}
    output: [[8], [8, 2, 0, 9], [1, 5, 8, 5, 0], [1, 5, 1, 8, 1]]
  - name: "generate-30-13"
    input: {root: [8, null, 5, 55, 37, null, 66, 92]}
    output: [[8], [5, 55, 37], [66, 92]]
  - name: "generate-30-14"
    input: {root: [3, null, 3, 3, null, 2, 9, null, 7, 5, 3, null, 4, 6, null, null, 6, 6, null, null, 4, null, null, null, null, 5, 9]}
    output: [[3], [3, 3], [2, 9, 7, 5, 3], [4, 6, 6, 6, 4], [5, 9]]
  - name: "generate-30-15"
    input: {root: [4, null, 28, 88, 32, 79, null, 62, 33, 13, null, 59, 57, null, 73, null, 82, null, 0, null, 14, 80, null, 35, null, 43, null, null, 9, 47, null, 31, null, null, 60, 38]}
    output: [[4], [28, 88, 32, 79], [62, 33, 13, 59, 57, 73, 82], [0, 14, 80, 35, 43, 9, 47, 31], [60, 38]]
  - name: "generate-30-16"
    input: {root: [6, null, 9]}
    output: [[6], [9]]
  - name: "generate-30-17"
    input: {root: [18, null, 95, 93, null, 8, null, null, 41, null, 77]}
    output: [[18], [95, 93], [8], [41], [77]]
  - name: "generate-30-18"
    input: {root: [84, null, 49, 68, 53, 8, null, 76, 7, 51, null, 81, null, 2, 15, null, 33, 58, null, 27, 46, 72, null, 37, 31, 29, 75, 65, null, 67, null, 22, null, 79, null, null, 56, null, 94, null, null, null, null, 51, null, 43, 6, null, null, null, null, null, null, null, 9]}
    output: [[84], [49, 68, 53, 8], [76, 7, 51, 81, 2, 15, 33, 58], [27, 46, 72, 37, 31, 29, 75, 65, 67, 22, 79, 56, 94], [51, 43, 6, 9]]
  - name: "generate-30-19"
    input: {root: [1, null, 7, null, 0, null, 1]}
    output: [[1], [7], [0], [1]]
  - name: "generate-30-20"
    input: {root: [3, null, 8, 9, 8, 3, null, 4, 8, null, 9, 1, 4, 7, 2, null, 6, 1, 3, 9, 2, null, null, 1, 1, null, 1, null, 0, 4, null, null, null, 3, 7, 8, null, 0, null, 7, null, null, null, null, null, 1]}
    output: [[3], [8, 9, 8, 3], [4, 8, 9, 1, 4, 7, 2, 6, 1, 3, 9, 2], [1, 1, 1, 0, 4, 3, 7, 8, 0, 7], [1]]
  - name: "generate-30-21"
    input: {root: [6, null, 5, 5, null, 3]}
    output: [[6], [5, 5], [3]]
  - name: "generate-30-22"
    input: {root: [82, null, 83]}
    output: [[82], [83]]
  - name: "generate-30-23"
    input: {root: [3, null, 9, 5, null, 2, 9, null, 4, null, 3, null, null, 7]}
    output: [[3], [9, 5], [2, 9, 4], [3, 7]]
  - name: "generate-30-24"
    input: {root: [50, null, 55]}
    output: [[50], [55]]
  - name: "generate-30-25"
    input: {root: [35, null, 16, 8, 61, 24, 19, 5, null, 5, 2, null, null, 55, null, 14, null, 37, 64, null, 85, null, 25, 55, null, null, 20, null, 63]}
    output: [[35], [16, 8, 61, 24, 19, 5], [5, 2, 55, 14, 37, 64, 85], [25, 55, 20, 63]]
  - name: "generate-30-26"
    input: {root: [3, null, 1, null, 8, null, 6]}
    output: [[3], [1], [8], [6]]
  - name: "generate-30-27"
    input: {root: [23, null, 28, 38, 36, 84, null, 35, 97, null, null, null, 8, null, 29]}
    output: [[23], [28, 38, 36, 84], [35, 97, 8], [29]]
  - name: "generate-30-28"
    input: {root: [47, null, 16, 99, 57, null, 19, 32, 27, null, 48, null, null, null, null, null, 43]}
    output: [[47], [16, 99, 57], [19, 32, 27, 48], [43]]
  - name: "generate-30-29"
    input: {root: [4, null, 7, 4, 5, 0, null, 0, null, 2, null, 9, null, null, 6, null, 9, null, 6]}
    output: [[4], [7, 4, 5, 0], [0, 2, 9], [6, 9, 6]]
  - name: "generate-30-30"
    input: {root: [8, null, 5, 9, 3, null, 6, 1, 2, 0, null, 6, 7, null, 8, null, 2, 9, 4, null, 2, null, 1, null, 0, null, 3, null, 1, 9, null, null, 4, null, null, 5, 4, null, null, null, null, null, 6]}
    output: [[8], [5, 9, 3], [6, 1, 2, 0, 6, 7, 8], [2, 9, 4, 2, 1, 0, 3, 1, 9], [4, 5, 4, 6]]
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: fd253b9867408a9f7f24c18579f0c766}
    output_digest: "9f1937d7631f0203f79f76b6e1676e08"
  - name: "star-10000-1"
    generate: {with: star, size: 10000, seed: 10000001, digest: af7837ffb62aab12925240ff47eee365}
    output_digest: "e4db88c7b388692cade0c546926cc5f3"
  - name: "bushy-10000-1"
    generate: {with: bushy, size: 10000, seed: 10000001, digest: 1fdbf571c6abf5b50e3e14b07dd305e5}
    output_digest: "e2ba8a939f7af3b93f96c657c9ccd802"
