# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {root: [0], k: 1}
    output: 0
  - name: "every-4-2"
    input: {root: [1], k: 1}
    output: 1
  - name: "every-4-3"
    input: {root: [2], k: 1}
    output: 2
  - name: "every-4-4"
    input: {root: [0, null, 2], k: 1}
    output: 0
  - name: "every-4-5"
    input: {root: [2, 0], k: 1}
    output: 0
  - name: "every-4-6"
    input: {root: [0, null, 1], k: 1}
    output: 0
  - name: "every-4-7"
    input: {root: [1, 0], k: 1}
    output: 0
  - name: "every-4-8"
    input: {root: [2, 1], k: 1}
    output: 1
  - name: "every-4-9"
    input: {root: [1, null, 2], k: 1}
    output: 1
  - name: "every-4-10"
    input: {root: [0, null, 1], k: 2}
    output: 1
  - name: "every-4-11"
    input: {root: [1, 0], k: 2}
    output: 1
  - name: "every-4-12"
    input: {root: [0, null, 2], k: 2}
    output: 2
  - name: "every-4-13"
    input: {root: [2, 0], k: 2}
    output: 2
  - name: "every-4-14"
    input: {root: [1, null, 2], k: 2}
    output: 2
  - name: "every-4-15"
    input: {root: [2, 1], k: 2}
    output: 2
  - name: "every-4-16"
    input: {root: [3, 2], k: 1}
    output: 2
  - name: "every-4-17"
    input: {root: [0, null, 1, null, 2], k: 1}
    output: 0
  - name: "every-4-18"
    input: {root: [0, null, 2, 1], k: 1}
    output: 0
  - name: "every-4-19"
    input: {root: [1, 0, 2], k: 1}
    output: 0
  - name: "every-4-20"
    input: {root: [2, 0, null, null, 1], k: 1}
    output: 0
  - name: "every-4-21"
    input: {root: [2, 1, null, 0], k: 1}
    output: 0
  - name: "every-4-22"
    input: {root: [1, null, 3, 2], k: 1}
    output: 1
  - name: "every-4-23"
    input: {root: [3, 1, null, null, 2], k: 1}
    output: 1
  - name: "every-4-24"
    input: {root: [2, 1, 3], k: 1}
    output: 1
  - name: "every-4-25"
    input: {root: [1, null, 2, null, 3], k: 1}
    output: 1
  - name: "every-4-26"
    input: {root: [3, 2, null, 1], k: 1}
    output: 1
  - name: "every-4-27"
    input: {root: [3, 2, null, 0], k: 1}
    output: 0
  - name: "every-4-28"
    input: {root: [0, null, 1, null, 2], k: 2}
    output: 1
  - name: "every-4-29"
    input: {root: [0, null, 2, 1], k: 2}
    output: 1
  - name: "every-4-30"
    input: {root: [1, 0, 2], k: 2}
    output: 1
  - name: "every-4-31"
    input: {root: [2, 0, null, null, 1], k: 2}
    output: 1
  - name: "every-4-32"
    input: {root: [2, 1, null, 0], k: 2}
    output: 1
  - name: "every-4-33"
    input: {root: [1, null, 3, 2], k: 2}
    output: 2
  - name: "every-4-34"
    input: {root: [3, 2, null, 1], k: 2}
    output: 2
  - name: "every-4-35"
    input: {root: [1, null, 2, null, 3], k: 2}
    output: 2
  - name: "every-4-36"
    input: {root: [2, 1, 3], k: 2}
    output: 2
  - name: "every-4-37"
    input: {root: [3, 1, null, null, 2], k: 2}
    output: 2
  - name: "every-4-38"
    input: {root: [0, null, 3, 2], k: 2}
    output: 2
  - name: "every-4-39"
    input: {root: [2, 0, 3], k: 2}
    output: 2
  - name: "every-4-40"
    input: {root: [0, null, 1, null, 2], k: 3}
    output: 2
  - name: "every-4-41"
    input: {root: [0, null, 2, 1], k: 3}
    output: 2
  - name: "every-4-42"
    input: {root: [1, 0, 2], k: 3}
    output: 2
  - name: "every-4-43"
    input: {root: [2, 0, null, null, 1], k: 3}
    output: 2
  - name: "every-4-44"
    input: {root: [2, 1, null, 0], k: 3}
    output: 2
  - name: "every-4-45"
    input: {root: [2, 1, 3], k: 3}
    output: 3
  - name: "every-4-46"
    input: {root: [3, 1, null, null, 2], k: 3}
    output: 3
  - name: "every-4-47"
    input: {root: [3, 2, null, 1], k: 3}
    output: 3
  - name: "every-4-48"
    input: {root: [1, null, 2, null, 3], k: 3}
    output: 3
  - name: "every-4-49"
    input: {root: [1, null, 3, 2], k: 3}
    output: 3
  - name: "every-4-50"
    input: {root: [0, null, 3, 2], k: 1}
    output: 0
  - name: "every-4-51"
    input: {root: [0, null, 1, null, 2, null, 3], k: 1}
    output: 0
  - name: "every-4-52"
    input: {root: [0, null, 1, null, 3, 2], k: 1}
    output: 0
  - name: "every-4-53"
    input: {root: [0, null, 2, 1, 3], k: 1}
    output: 0
  - name: "every-4-54"
    input: {root: [0, null, 3, 1, null, null, 2], k: 1}
    output: 0
  - name: "every-4-55"
    input: {root: [0, null, 3, 2, null, 1], k: 1}
    output: 0
  - name: "every-4-56"
    input: {root: [1, 0, 2, null, null, null, 3], k: 1}
    output: 0
  - name: "every-4-57"
    input: {root: [1, 0, 3, null, null, 2], k: 1}
    output: 0
  - name: "every-4-58"
    input: {root: [2, 0, 3, null, 1], k: 1}
    output: 0
  - name: "every-4-59"
    input: {root: [2, 1, 3, 0], k: 1}
    output: 0
  - name: "every-4-60"
    input: {root: [3, 0, null, null, 1, null, 2], k: 1}
    output: 0
  - name: "dense-8-1"
    input: {root: [25, 10, 30, 0], k: 2}
    output: 10
  - name: "dense-8-2"
    input: {root: [3, 2, null, 1, null, 0], k: 4}
    output: 3
  - name: "dense-8-3"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5, null, 6], k: 2}
    output: 1
  - name: "dense-8-4"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4], k: 4}
    output: 3
  - name: "dense-8-5"
    input: {root: [4, 3, 5, 0, null, null, null, null, 1, null, 2], k: 1}
    output: 0
  - name: "dense-8-6"
    input: {root: [1, 0, 8, null, null, 4, null, null, 7, 5], k: 6}
    output: 8
  - name: "dense-8-7"
    input: {root: [29, 26], k: 2}
    output: 29
  - name: "dense-8-8"
    input: {root: [1, 0, 2, null, null, null, 3, null, 4, null, 5], k: 6}
    output: 5
  - name: "dense-8-9"
    input: {root: [5, 4, null, 3, null, 2, null, 1, null, 0], k: 1}
    output: 0
  - name: "dense-8-10"
    input: {root: [2, 1, 4, 0, null, 3], k: 3}
    output: 2
  - name: "dense-8-11"
    input: {root: [0, null, 2, null, 6, null, 9], k: 1}
    output: 0
  - name: "dense-8-12"
    input: {root: [5120, 0, null, null, 4096, 1024, null, null, 3072, 2048], k: 1}
    output: 0
  - name: "dense-8-13"
    input: {root: [5, 4, 7, 1, null, 6, null, 0, 2, null, null, null, null, null, 3], k: 1}
    output: 0
  - name: "dense-8-14"
    input: {root: [4, 3, 6, 0, null, 5, 7, null, 1, null, null, null, null, null, 2], k: 3}
    output: 2
  - name: "dense-8-15"
    input: {root: [9, 1, null, null, 3, null, 8, 4], k: 5}
    output: 9
  - name: "dense-8-16"
    input: {root: [5, 2, 6, 0, 3, null, null, null, 1, null, 4], k: 4}
    output: 3
  - name: "dense-8-17"
    input: {root: [25, 14, null, 13, 17, null, null, 15, 24], k: 5}
    output: 24
  - name: "dense-8-18"
    input: {root: [4, 2, 6, 1, 3, 5], k: 3}
    output: 3
  - name: "dense-8-19"
    input: {root: [4, 1, null, null, 3, 2], k: 2}
    output: 2
  - name: "dense-8-20"
    input: {root: [1, null, 2, null, 3, null, 4, null, 5, null, 6, null, 8, null, 20], k: 3}
    output: 3
  - name: "dense-8-21"
    input: {root: [7, 0, null, null, 6, 1, null, null, 5, 2, null, null, 4, 3], k: 5}
    output: 4
  - name: "dense-8-22"
    input: {root: [8, 7, 9, 4, null, null, 10, 2, 6, null, null, null, null, 5], k: 6}
    output: 8
  - name: "dense-8-23"
    input: {root: [9, 7, null, 6, null, 5, null, 4, null, 2, null, 1, null, 0], k: 2}
    output: 1
  - name: "dense-8-24"
    input: {root: [5, 2, 9, 0], k: 1}
    output: 0
  - name: "dense-8-25"
    input: {root: [5, 3, null, 0, 4, null, 1, null, null, null, 2], k: 1}
    output: 0
  - name: "dense-8-26"
    input: {root: [7, 0, null, null, 6, 1, null, null, 5, 2, null, null, 4, 3], k: 1}
    output: 0
  - name: "dense-8-27"
    input: {root: [5, 0, null, null, 1, null, 4, 2, null, null, 3], k: 3}
    output: 2
  - name: "dense-8-28"
    input: {root: [4, 0], k: 1}
    output: 0
  - name: "dense-8-29"
    input: {root: [23, 7, 25, 2, 21, null, null, null, 6, 14], k: 6}
    output: 23
  - name: "dense-8-30"
    input: {root: [6, 5, null, 4, null, 3, null, 2, null, 1, null, 0], k: 2}
    output: 1
  - name: "dense-8-31"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4], k: 1}
    output: 0
  - name: "dense-8-32"
    input: {root: [2, 0, 6, null, 1, 3, 7, null, null, null, 5, null, null, 4], k: 2}
    output: 1
  - name: "dense-8-33"
    input: {root: [1, null, 6, 3, 10], k: 4}
    output: 10
  - name: "dense-8-34"
    input: {root: [5, 4, null, 0, null, null, 2, 1, 3], k: 1}
    output: 0
  - name: "dense-8-35"
    input: {root: [2, 1, 3, 0], k: 3}
    output: 2
  - name: "dense-8-36"
    input: {root: [1, 0, 3], k: 2}
    output: 1
  - name: "dense-8-37"
    input: {root: [7168, 5120, null, 4096, 6144, 1024, null, null, null, 0, 2048, null, null, null, 3072], k: 8}
    output: 7168
  - name: "dense-8-38"
    input: {root: [10, 4, null, null, 8, 5, null, null, 6], k: 5}
    output: 10
  - name: "dense-8-39"
    input: {root: [25, 1, null, null, 23, 5, null, null, 21, 9, null, null, 15, 11], k: 8}
    output: 25
  - name: "dense-8-40"
    input: {root: [1, 0, 3, null, null, 2], k: 2}
    output: 1
  - name: "dense-8-41"
    input: {root: [10, 8, null, 7, null, 5, null, 4, null, 3, null, 2, null, 1], k: 3}
    output: 3
  - name: "dense-8-42"
    input: {root: [3, 2, 5, 1, null, 4, 6, 0], k: 4}
    output: 3
  - name: "dense-8-43"
    input: {root: [4, 3, 7, 2, null, 6, null, 0, null, 5, null, null, 1], k: 1}
    output: 0
  - name: "dense-8-44"
    input: {root: [6, 0, null, null, 3, 1, null, null, 2], k: 2}
    output: 1
  - name: "dense-8-45"
    input: {root: [4, 2, 6, 1, 3, 5, 7, 0], k: 1}
    output: 0
  - name: "dense-8-46"
    input: {root: [2, 1, 3, 0], k: 2}
    output: 1
  - name: "dense-8-47"
    input: {root: [17, 5, 19, 2, null, 18], k: 2}
    output: 5
  - name: "dense-8-48"
    input: {root: [1024, 0, 2048, null, null, null, 4096, 3072], k: 2}
    output: 1024
  - name: "dense-8-49"
    input: {root: [4096, 2048, null, 0], k: 1}
    output: 0
  - name: "dense-8-50"
    input: {root: [3, 2, 5, 1, null, 4], k: 3}
    output: 3
  - name: "dense-8-51"
    input: {root: [2048, 1024, 4096, 0, null, 3072], k: 5}
    output: 4096
  - name: "dense-8-52"
    input: {root: [8, 1, 10, null, 4, 9, null, 3, 7, null, null, null, null, 6], k: 1}
    output: 1
  - name: "dense-8-53"
    input: {root: [24, 14, null, 12, null, 6, null, 5], k: 3}
    output: 12
  - name: "dense-8-54"
    input: {root: [2048, 0, 7168, null, 1024, 5120, null, null, null, 4096, 6144, 3072], k: 8}
    output: 7168
  - name: "dense-8-55"
    input: {root: [8, 0, null, null, 7, 1, null, null, 6, 2, null, null, 4], k: 3}
    output: 2
  - name: "dense-8-56"
    input: {root: [0, null, 1024, null, 2048, null, 3072, null, 4096, null, 5120, null, 6144, null, 7168], k: 1}
    output: 0
  - name: "dense-8-57"
    input: {root: [4, 3, null, 1], k: 3}
    output: 4
  - name: "dense-8-58"
    input: {root: [9], k: 1}
    output: 9
  - name: "dense-8-59"
    input: {root: [1, 0, 5, null, null, 3, null, 2, 4], k: 4}
    output: 3
  - name: "dense-8-60"
    input: {root: [9, 4, 10, 3, 6, null, null, 0], k: 3}
    output: 4
  - name: "dense-8-61"
    input: {root: [10, 7, null, 6, null, 5, null, 3, null, 1, null, 0], k: 4}
    output: 5
  - name: "dense-8-62"
    input: {root: [3, 1, 5, 0, 2, 4, 6], k: 3}
    output: 2
  - name: "dense-8-63"
    input: {root: [0, null, 1, null, 3, null, 4, null, 5, null, 7, null, 9, null, 10], k: 3}
    output: 3
  - name: "dense-8-64"
    input: {root: [5, 0, null, null, 4, 1, null, null, 3, 2], k: 2}
    output: 1
  - name: "dense-8-65"
    input: {root: [5, 0, null, null, 4, 1, null, null, 3, 2], k: 1}
    output: 0
  - name: "dense-8-66"
    input: {root: [6, 2, 7, 1, 4, null, null, 0, null, 3, 5], k: 3}
    output: 2
  - name: "dense-8-67"
    input: {root: [29, 21, null, 18, null, 13, null, 3, null, 1], k: 6}
    output: 29
  - name: "dense-8-68"
    input: {root: [7, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0], k: 1}
    output: 0
  - name: "dense-8-69"
    input: {root: [4, 2, 8, 1, 3, 5, 10, 0], k: 3}
    output: 2
  - name: "dense-8-70"
    input: {root: [1, 0, 3, null, null, 2, 4], k: 2}
    output: 1
  - name: "dense-8-71"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5], k: 1}
    output: 0
  - name: "dense-8-72"
    input: {root: [7, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0], k: 2}
    output: 1
  - name: "dense-8-73"
    input: {root: [0, null, 1, null, 3, null, 4, null, 5, null, 7, null, 9], k: 1}
    output: 0
  - name: "dense-8-74"
    input: {root: [6, 0, null, null, 5, 4, null, 3, null, 2, null, 1], k: 5}
    output: 4
  - name: "dense-8-75"
    input: {root: [4096, 2048, 6144, 1024, 3072, 5120, 7168, 0], k: 5}
    output: 4096
  - name: "dense-8-76"
    input: {root: [15, 5, 18, 1, 14, null, 20, null, null, null, null, null, 22], k: 6}
    output: 20
  - name: "dense-8-77"
    input: {root: [27, 6, 30, 1, null, null, null, null, 5, 2], k: 2}
    output: 2
  - name: "dense-8-78"
    input: {root: [5, 4, 6, 3], k: 3}
    output: 5
  - name: "dense-8-79"
    input: {root: [5, 1, 6, 0, 3, null, null, null, null, 2, 4], k: 4}
    output: 3
  - name: "dense-8-80"
    input: {root: [4, 2, 6, 1, 3, 5, 7, 0], k: 2}
    output: 1
  - name: "dense-8-81"
    input: {root: [17, 10, 26, 4, 14, 23], k: 3}
    output: 14
  - name: "dense-8-82"
    input: {root: [6, 5, null, 4, null, 3, null, 2, null, 1, null, 0], k: 4}
    output: 3
  - name: "dense-8-83"
    input: {root: [7, 0, null, null, 6, 1, null, null, 5, 2, null, null, 4, 3], k: 2}
    output: 1
  - name: "dense-8-84"
    input: {root: [2048, 1024, 4096, 0, null, 3072, 6144, null, null, null, null, 5120], k: 4}
    output: 3072
  - name: "dense-8-85"
    input: {root: [2, 0, 3, null, 1, null, 6, null, null, 4, null, null, 5], k: 3}
    output: 2
  - name: "dense-8-86"
    input: {root: [6, 1, 7, 0, 4, null, null, null, null, 2, 5, null, 3], k: 3}
    output: 2
  - name: "dense-8-87"
    input: {root: [3072, 0, 4096, null, 1024, null, 5120, null, 2048], k: 3}
    output: 2048
  - name: "dense-8-88"
    input: {root: [5, 1, 7, 0, 4, 6, null, null, null, 2, null, null, null, null, 3], k: 1}
    output: 0
  - name: "dense-8-89"
    input: {root: [15, 4, 22, 3, 9, 18, 30], k: 7}
    output: 30
  - name: "dense-8-90"
    input: {root: [21, 11, 30, 8, 16, 28], k: 4}
    output: 21
  - name: "dense-8-91"
    input: {root: [4, 3, 20, null, null, 10, null, 7, null, 6], k: 4}
    output: 7
  - name: "dense-8-92"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5, null, 6, null, 7], k: 2}
    output: 1
  - name: "dense-8-93"
    input: {root: [5, 0, null, null, 4, 1, null, null, 3, 2], k: 3}
    output: 2
  - name: "dense-8-94"
    input: {root: [3, 2, 4, 0, null, null, 6, null, 1, 5], k: 4}
    output: 3
  - name: "dense-8-95"
    input: {root: [3, 0, null, null, 1, null, 2], k: 3}
    output: 2
  - name: "dense-8-96"
    input: {root: [2, null, 3, null, 7, 4, 9, null, 6, null, 10], k: 1}
    output: 2
  - name: "dense-8-97"
    input: {root: [1, 0, 3, null, null, 2, 5, null, null, 4], k: 3}
    output: 2
  - name: "dense-8-98"
    input: {root: [7, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0], k: 4}
    output: 3
  - name: "dense-8-99"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5, null, 6], k: 3}
    output: 2
  - name: "dense-8-100"
    input: {root: [7, 0, null, null, 6, 1, null, null, 5, 2, null, null, 4, 3], k: 3}
    output: 2
  - name: "dense-8-101"
    input: {root: [3, 1, 5, 0, 2, 4], k: 1}
    output: 0
  - name: "dense-8-102"
    input: {root: [4, 0, 5, null, 3, null, null, 2, null, 1], k: 3}
    output: 2
  - name: "dense-8-103"
    input: {root: [2, 0, 3, null, 1, null, 4, null, null, null, 5, null, 6], k: 1}
    output: 0
  - name: "dense-8-104"
    input: {root: [0, null, 5], k: 1}
    output: 0
  - name: "dense-8-105"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4], k: 3}
    output: 2
  - name: "dense-8-106"
    input: {root: [10, 1, null, null, 7, 2, null, null, 5, 3, null, null, 4], k: 6}
    output: 7
  - name: "dense-8-107"
    input: {root: [3, 2, 5, 0, null, 4, 10, null, 1], k: 5}
    output: 4
  - name: "dense-8-108"
    input: {root: [4096, 2048, 6144, 1024, 3072, 5120, 7168, 0], k: 4}
    output: 3072
  - name: "dense-8-109"
    input: {root: [1, 0, 5, null, null, 3, null, 2, 4], k: 2}
    output: 1
  - name: "dense-8-110"
    input: {root: [4, 2, 6, 0], k: 4}
    output: 6
  - name: "edges-7-1"
    input: {root: [1000, 1, 10000, 0, 3, null, null, null, null, 2], k: 1}
    output: 0
  - name: "edges-7-2"
    input: {root: [3, 1, 8192, 0, 2, 256, 10000], k: 1}
    output: 0
  - name: "edges-7-3"
    input: {root: [0, null, 1, null, 2, null, 3, null, 127, null, 10000], k: 6}
    output: 10000
  - name: "edges-7-4"
    input: {root: [0, null, 8192, null, 9997, null, 9998, null, 9999, null, 10000], k: 6}
    output: 10000
  - name: "edges-7-5"
    input: {root: [5000, 126, null, null, 128], k: 2}
    output: 128
  - name: "edges-7-6"
    input: {root: [3, 2, 4, 0, null, null, 10000, null, 1, 5], k: 3}
    output: 2
  - name: "edges-7-7"
    input: {root: [127, 1, 10000, 0, 2, 8192], k: 6}
    output: 10000
  - name: "edges-7-8"
    input: {root: [4600, null, 4678, null, 5000], k: 1}
    output: 4600
  - name: "edges-7-9"
    input: {root: [10, 0, 1000, null, null, null, 10000], k: 4}
    output: 10000
  - name: "edges-7-10"
    input: {root: [0, null, 1, null, 2, null, 3], k: 3}
    output: 2
  - name: "edges-7-11"
    input: {root: [8192, 0, null, null, 3, 1, null, null, 2], k: 2}
    output: 1
  - name: "edges-7-12"
    input: {root: [257, 256, 5000, 254, null, null, null, null, 255], k: 4}
    output: 257
  - name: "edges-7-13"
    input: {root: [3072, 1024, 5120, 0, 2048, 4096, 6144], k: 3}
    output: 2048
  - name: "edges-7-14"
    input: {root: [10000, 0, null, null, 1, null, 2, null, 255], k: 1}
    output: 0
  - name: "edges-7-15"
    input: {root: [10, 0, null, null, 4, 1, null, null, 3, 2], k: 1}
    output: 0
  - name: "edges-7-16"
    input: {root: [10000, 0, null, null, 5, 1, null, null, 4, 2, null, null, 3], k: 1}
    output: 0
  - name: "edges-7-17"
    input: {root: [0, null, 1, null, 2, null, 8192, null, 10000], k: 3}
    output: 2
  - name: "edges-7-18"
    input: {root: [1000], k: 1}
    output: 1000
  - name: "edges-7-19"
    input: {root: [5000, null, 10000, 5001, null, null, 5002, null, 9999], k: 5}
    output: 10000
  - name: "edges-7-20"
    input: {root: [5000], k: 1}
    output: 5000
  - name: "edges-7-21"
    input: {root: [4, 3, 10, 1, null, null, 255, 0, 2], k: 2}
    output: 1
  - name: "edges-7-22"
    input: {root: [999, 0], k: 1}
    output: 0
  - name: "edges-7-23"
    input: {root: [2, 1, 4, 0, null, 3], k: 5}
    output: 4
  - name: "edges-7-24"
    input: {root: [10000, 1, null, null, 5001], k: 1}
    output: 1
  - name: "edges-7-25"
    input: {root: [5001, 1, null, null, 5000, 4999], k: 3}
    output: 5000
  - name: "edges-7-26"
    input: {root: [5001, null, 5003, 5002, 5005, null, null, 5004, 10000, null, null, 5006], k: 4}
    output: 5004
  - name: "edges-7-27"
    input: {root: [3591, 2729, null, 1217, null, 12, null, 11, null, 10, null, 0], k: 3}
    output: 11
  - name: "edges-7-28"
    input: {root: [5120, 4096, null, 3072, null, 2048, null, 1024, null, 0], k: 4}
    output: 3072
  - name: "edges-7-29"
    input: {root: [10000, 0, null, null, 102, 99, null, null, 101, 100], k: 6}
    output: 10000
  - name: "edges-7-30"
    input: {root: [3, 2, 9999, 1, null, 100], k: 1}
    output: 1
  - name: "edges-7-31"
    input: {root: [9999, 99, null, null, 8838, 833, null, null, 8653, 7455], k: 4}
    output: 8653
  - name: "edges-7-32"
    input: {root: [10000, 9999, null, 100], k: 1}
    output: 100
  - name: "edges-7-33"
    input: {root: [4999, null, 5001, null, 8192], k: 2}
    output: 5001
  - name: "edges-7-34"
    input: {root: [8046, 6180, null, 10, null, 0], k: 4}
    output: 8046
  - name: "edges-7-35"
    input: {root: [10000, 3, null, 0, null, null, 1, null, 2], k: 5}
    output: 10000
  - name: "edges-7-36"
    input: {root: [10000, 999, null, 4, null, 3, null, 2, null, 1, null, 0], k: 2}
    output: 1
  - name: "edges-7-37"
    input: {root: [7499, 5002, 7925, 3593, null, null, null, 0, 5001], k: 2}
    output: 3593
  - name: "edges-7-38"
    input: {root: [1, null, 9999], k: 1}
    output: 1
  - name: "edges-7-39"
    input: {root: [3, 2], k: 2}
    output: 3
  - name: "edges-7-40"
    input: {root: [10000, 9999, null, 102, null, 100, 9998, null, 101], k: 3}
    output: 102
  - name: "edges-7-41"
    input: {root: [258, 257, 10000, 256, null, 260, null, null, null, 259, 9999], k: 4}
    output: 259
  - name: "edges-7-42"
    input: {root: [127, 10, 256, null, 126, 128, null, null, null, null, 129], k: 4}
    output: 128
  - name: "edges-7-43"
    input: {root: [10000, 999, null, 3, null, 2, null, 1, null, 0], k: 1}
    output: 0
  - name: "edges-7-44"
    input: {root: [587, null, 2941], k: 2}
    output: 2941
  - name: "edges-7-45"
    input: {root: [99, null, 100, null, 101, null, 9998, null, 9999, null, 10000], k: 4}
    output: 9998
  - name: "edges-7-46"
    input: {root: [9999, 8207, null, 6743, null, 5742, null, 4460, null, 1323, null, 127], k: 1}
    output: 127
  - name: "edges-7-47"
    input: {root: [0, null, 2, null, 999], k: 3}
    output: 999
  - name: "edges-7-48"
    input: {root: [9997, null, 9998, null, 10000], k: 1}
    output: 9997
  - name: "edges-7-49"
    input: {root: [995, 994, 997, null, null, null, 998, null, 1000, null, 1002], k: 1}
    output: 994
  - name: "edges-7-50"
    input: {root: [255], k: 1}
    output: 255
  - name: "dense-24-1"
    input: {root: [11, 10, 12, 7, null, null, 13, 2, 8, null, 15, 0, 3, null, 9, 14, 16, null, 1, null, 4, null, null, null, null, null, null, null, null, null, 5, null, 6], k: 7}
    output: 6
  - name: "dense-24-2"
    input: {root: [26, 20, null, 18, null, 17, null, 16, null, 14, null, 6, null, 4], k: 2}
    output: 6
  - name: "dense-24-3"
    input: {root: [1, 0, 10, null, null, 8, 13, 7, 9, null, null, 3, null, null, null, 2, 5, null, null, 4, 6], k: 10}
    output: 9
  - name: "dense-24-4"
    input: {root: [0, null, 2, null, 3, null, 4, null, 5, null, 6, null, 7, null, 8, null, 9, null, 10, null, 11, null, 12, null, 13, null, 14, null, 15, null, 16, null, 17, null, 18, null, 19, null, 21, null, 23, null, 24, null, 26], k: 7}
    output: 7
  - name: "dense-24-5"
    input: {root: [22, 0, null, null, 21, 1, null, null, 20, 2, null, null, 19, 3, null, null, 18, 4, null, null, 17, 5, null, null, 16, 6, null, null, 15, 7, null, null, 14, 8, null, null, 13, 9, null, null, 12, 10, null, null, 11], k: 1}
    output: 0
  - name: "dense-24-6"
    input: {root: [3, 1, 5, 0, 2, 4, 6], k: 2}
    output: 1
  - name: "dense-24-7"
    input: {root: [8, 6, null, 1, 7, 0, 3, null, null, null, null, 2, 5, null, null, 4], k: 7}
    output: 6
  - name: "dense-24-8"
    input: {root: [7, 2, 23, 0, 3, 10, null, null, 1, null, 5, 8, 11, null, null, 4, 6, null, 9, null, 15, null, null, null, null, null, null, 12, 22, null, 14, 19, null, 13, null, 17, 20, null, null, 16, 18, null, 21], k: 5}
    output: 4
  - name: "dense-24-9"
    input: {root: [29, 28, null, 27, null, 26, null, 25, null, 24, null, 23, null, 21, null, 20, null, 19, null, 18, null, 17, null, 16, null, 15, null, 13, null, 10, null, 9, null, 8, null, 7, null, 6, null, 3, null, 2], k: 2}
    output: 3
  - name: "dense-24-10"
    input: {root: [13, 6, 21, 3, 9, 19, 25, 2, 5, 8, 12, 16, 20, 24, 26, 1, null, 4, null, 7, null, null, null, 14, null, null, null, 23], k: 3}
    output: 3
  - name: "dense-24-11"
    input: {root: [21, 10, 22, 8, 20, null, 23, 5, 9, 12, null, null, 24, 2, 7, null, null, null, 15, null, null, 0, 3, 6, null, 13, 18, null, null, null, 4, null, null, null, 14, 17, 19, null, null, null, null, 16], k: 3}
    output: 3
  - name: "dense-24-12"
    input: {root: [4, 0, 12, null, 2, 10, null, 1, 3, 8, 11, null, null, null, null, 6, 9, null, null, 5, 7], k: 2}
    output: 1
  - name: "dense-24-13"
    input: {root: [71, 0, null, null, 66, 10, null, null, 59, 13, null, null, 53, 30, null, null, 50, 39, null, null, 44, 41], k: 1}
    output: 0
  - name: "dense-24-14"
    input: {root: [38, 20, 56, 9, 27, 49, 72, 2, 17, 26, 32, 47, 55, 60, 73, 1], k: 6}
    output: 26
  - name: "dense-24-15"
    input: {root: [6, 0, null, null, 2, 1, 3, null, null, null, 5, 4], k: 1}
    output: 0
  - name: "dense-24-16"
    input: {root: [6, 0, 8, null, 1, 7, 9, null, 2, null, null, null, null, null, 5, 3, null, null, 4], k: 2}
    output: 1
  - name: "dense-24-17"
    input: {root: [11, 0, 17, null, 10, 13, null, 5, null, 12, 14, 4, 7, null, null, null, 15, 3, null, 6, 8, null, 16, 1, null, null, null, null, 9, null, null, null, 2], k: 5}
    output: 4
  - name: "dense-24-18"
    input: {root: [15, 8, 16, 0, 9, null, null, null, 6, null, 11, 5, 7, 10, 12, 4, null, null, null, null, null, null, 14, 1, null, 13, null, null, 3, null, null, 2], k: 8}
    output: 7
  - name: "dense-24-19"
    input: {root: [61, 31, 70, 30, 52, 63, 74, 22, null, 37, 53, null, 68, null, null, 20, 26, 36, 51, null, 57, 67, null, 0, null, null, null, 33, null, 45, null, null, null, null, null, null, 8], k: 15}
    output: 57
  - name: "dense-24-20"
    input: {root: [6, 3, 10, 1, 5, 8, 12, 0, 2, 4, null, 7, 9, 11], k: 1}
    output: 0
  - name: "dense-24-21"
    input: {root: [0, null, 256, null, 512, null, 768, null, 1024, null, 1280, null, 1536, null, 1792, null, 2048, null, 2304, null, 2560, null, 2816, null, 3072, null, 3328, null, 3584, null, 3840, null, 4096, null, 4352, null, 4608, null, 4864, null, 5120, null, 5376, null, 5632], k: 1}
    output: 0
  - name: "dense-24-22"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5, null, 6, null, 7, null, 8, null, 9, null, 10, null, 11, null, 12, null, 13, null, 14, null, 15, null, 16, null, 17, null, 18, null, 19, null, 20, null, 21], k: 3}
    output: 2
  - name: "dense-24-23"
    input: {root: [20, 19, null, 18, null, 17, null, 16, null, 15, null, 14, null, 13, null, 12, null, 11, null, 10, null, 9, null, 8, null, 7, null, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0], k: 1}
    output: 0
  - name: "dense-24-24"
    input: {root: [10, 5, 15, 2, 8, 13, 18, 1, 4, 7, 9, 12, 14, 17, 19, 0, null, 3, null, 6, null, null, null, 11, null, null, null, 16], k: 4}
    output: 3
  - name: "dense-24-25"
    input: {root: [0, null, 1024, null, 2048, null, 3072, null, 4096, null, 5120], k: 3}
    output: 2048
  - name: "dense-24-26"
    input: {root: [13, 0, null, null, 12, 1, null, null, 11, 2, null, null, 10, 3, null, null, 9, 4, null, null, 8, 5, null, null, 7, 6], k: 2}
    output: 1
  - name: "dense-24-27"
    input: {root: [68, 66, null, 58, null, 55, null, 53, null, 48, null, 46, null, 39, null, 36, null, 33, null, 30, null, 28, null, 27, null, 19, null, 10, null, 9, null, 4, null, 3], k: 12}
    output: 46
  - name: "dense-24-28"
    input: {root: [8, 2, 10, 0, 4, 9, null, null, 1, 3, 5, null, null, null, null, null, null, null, 7, 6], k: 7}
    output: 6
  - name: "dense-24-29"
    input: {root: [8, 3, 10, 1, 5, 9, null, 0, 2, 4, 7, null, null, null, null, null, null, null, null, 6], k: 3}
    output: 2
  - name: "dense-24-30"
    input: {root: [18, 17, null, 16, null, 15, null, 14, null, 13, null, 12, null, 11, null, 10, null, 9, null, 8, null, 7, null, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0], k: 1}
    output: 0
  - name: "dense-24-31"
    input: {root: [11, 5, 17, 2, 8, 14, 20, 1, 4, 7, 10, 13, 16, 19, 21, 0, null, 3, null, 6, null, 9, null, 12, null, 15, null, 18], k: 2}
    output: 1
  - name: "dense-24-32"
    input: {root: [0, null, 1, null, 3, null, 5, null, 7, null, 11, null, 12, null, 17, null, 18, null, 23, null, 26, null, 41, null, 42, null, 43, null, 44, null, 45, null, 49, null, 55, null, 63, null, 66, null, 69, null, 72, null, 74, null, 78], k: 20}
    output: 66
  - name: "dense-24-33"
    input: {root: [9, 0, null, null, 8, 1, null, null, 7, 2, null, null, 6, 3, null, null, 5, 4], k: 1}
    output: 0
  - name: "dense-24-34"
    input: {root: [30, 7, 50, 6, 28, 45, 71, 2, null, 26, null, 41, null, 61, 76, null, null, 9, null, 37, null, 57, 62, null, null, null, 21, null, null, 55, 58, null, 68, null, null, 53, null, null, null, 63, 69, null, 54], k: 24}
    output: 76
  - name: "dense-24-35"
    input: {root: [1, null, 12, 6, 16, 5, 7, 15, 25, 4, null, null, 10, 13, null, 22, null, null, null, 9, 11, null, 14, 19, 24, null, null, null, null, null, null, 17, null, 23], k: 6}
    output: 9
  - name: "dense-24-36"
    input: {root: [49, 41, 71, 21, 43, 61, 74, 9, 26, null, 47, 59, 66, 73, null, null, 20, 25, 29, null, 48, null, null, null, null, null, null, 14, null, 24, null, 28, 30, null, null, null, null, 22, null, 27], k: 22}
    output: 73
  - name: "dense-24-37"
    input: {root: [32, 31, null, 29, null, 28, null, 27, null, 26, null, 25, null, 24, null, 23, null, 22, null, 20, null, 19, null, 18, null, 17, null, 16, null, 13, null, 12, null, 11, null, 10, null, 9, null, 8, null, 6, null, 5, null, 2], k: 3}
    output: 6
  - name: "dense-24-38"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5, null, 6, null, 7, null, 8, null, 9, null, 10, null, 11, null, 12, null, 13, null, 14, null, 15, null, 16, null, 17, null, 18], k: 12}
    output: 11
  - name: "dense-24-39"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5, null, 6, null, 9, null, 10, null, 14, null, 15, null, 16, null, 17, null, 18, null, 19, null, 24, null, 25, null, 26], k: 12}
    output: 16
  - name: "dense-24-40"
    input: {root: [12, 0, null, null, 11, 1, null, null, 10, 2, null, null, 9, 3, null, null, 8, 4, null, null, 7, 5, null, null, 6], k: 3}
    output: 2
  - name: "dense-24-41"
    input: {root: [17, 7, 19, 0, 14, 18, null, null, 6, 13, 16, null, null, 1, null, 10, null, 15, null, null, 3, 8, 12, null, null, 2, 4, null, 9, 11], k: 13}
    output: 13
  - name: "dense-24-42"
    input: {root: [5, 3, 17, 1, 4, 13, 18, 0, 2, null, null, 6, 14, null, null, null, null, null, null, null, 10, null, 15, 9, 12, null, 16, 8, null, 11, null, null, null, 7], k: 2}
    output: 1
  - name: "dense-24-43"
    input: {root: [3, 1, 5, null, 2, 4], k: 5}
    output: 5
  - name: "dense-24-44"
    input: {root: [13, 12, null, 11, null, 10, null, 9, null, 8, null, 7, null, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0], k: 4}
    output: 3
  - name: "dense-24-45"
    input: {root: [12, 6], k: 1}
    output: 6
  - name: "dense-24-46"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5, null, 6, null, 7, null, 8, null, 9, null, 10, null, 11, null, 12, null, 13, null, 14, null, 15, null, 16, null, 17, null, 18, null, 19, null, 20, null, 21], k: 2}
    output: 1
  - name: "dense-24-47"
    input: {root: [23, 0, null, null, 22, 1, null, null, 21, 2, null, null, 20, 3, null, null, 19, 4, null, null, 18, 5, null, null, 17, 6, null, null, 16, 7, null, null, 15, 8, null, null, 14, 9, null, null, 13, 10, null, null, 12, 11], k: 17}
    output: 16
  - name: "dense-24-48"
    input: {root: [6, 2, 9, 0, 5, 7, 15, null, 1, 4, null, null, 8, 14, null, null, null, 3, null, null, null, 10, null, null, null, null, 11, null, 13, 12], k: 2}
    output: 1
  - name: "dense-24-49"
    input: {root: [12, 8, 13, 0, null, null, 15, null, 2, null, 24, null, null, 17, null, null, 23, 18], k: 1}
    output: 0
  - name: "dense-24-50"
    input: {root: [26, 25, null, 24, null, 23, null, 22, null, 21, null, 16, null, 14, null, 13, null, 12, null, 8, null, 7, null, 6, null, 5, null, 4, null, 3, null, 2, null, 1], k: 11}
    output: 14
  - name: "dense-24-51"
    input: {root: [1, 0, 5, null, null, 4, 10, 2, null, 6, 11, null, 3, null, 8, null, null, null, null, 7, 9], k: 3}
    output: 2
  - name: "dense-24-52"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5, null, 6, null, 7, null, 8], k: 1}
    output: 0
  - name: "dense-24-53"
    input: {root: [26, 0, null, null, 24, 1, null, null, 23, 2, null, null, 21, 3, null, null, 20, 5, null, null, 18, 6, null, null, 16, 7, null, null, 15, 10, null, null, 13, 11], k: 14}
    output: 20
  - name: "dense-24-54"
    input: {root: [16, 11, 19, 7, 15, 18, 21, 2, 8, 13, null, 17, null, 20, null, 1, 5, null, 9, 12, 14, null, null, null, null, 0, null, 3, 6, null, 10, null, null, null, null, null, null, null, 4], k: 2}
    output: 1
  - name: "dense-24-55"
    input: {root: [0, null, 5, 4, 9, 2, null, 6, 10, 1, 3, null, 8, null, 13, null, null, null, null, 7, null, 11, null, null, null, null, 12], k: 9}
    output: 8
  - name: "dense-24-56"
    input: {root: [20, 1, 21, 0, 7, null, 22, null, null, 4, 15, null, null, 3, 6, 13, 17, null, null, 5, null, 8, 14, 16, 18, null, null, null, 11, null, null, null, null, null, 19, 9, 12, null, null, null, 10], k: 14}
    output: 14
  - name: "dense-24-57"
    input: {root: [20, 19, null, 18, null, 17, null, 16, null, 15, null, 14, null, 13, null, 12, null, 11, null, 10, null, 9, null, 8, null, 7, null, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0], k: 3}
    output: 2
  - name: "dense-24-58"
    input: {root: [23, 0, null, null, 22, 1, null, null, 21, 2, null, null, 20, 3, null, null, 19, 4, null, null, 18, 5, null, null, 17, 6, null, null, 16, 7, null, null, 15, 8, null, null, 14, 9, null, null, 13, 10, null, null, 12, 11], k: 1}
    output: 0
  - name: "dense-24-59"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4, null, 5, null, 6, null, 7, null, 8, null, 9, null, 10, null, 11, null, 12, null, 13], k: 9}
    output: 8
  - name: "dense-24-60"
    input: {root: [26, 1, null, null, 25, 2, null, null, 23, 3, null, null, 22, 4, null, null, 21, 7, null, null, 19, 9, null, null, 18, 10, null, null, 17, 11, null, null, 16, 12, null, null, 15, 13, null, null, 14], k: 16}
    output: 19
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: e1e6e5afa41873afa3451461c84020ae}
    output: 10000
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: a20a555829621535beeec00bb4d575d3}
    output: 5000
  - name: "largest-10000-3"
    generate: {with: largest, size: 10000, seed: 10000003, digest: d902b5d93d027a0223b796167d3ca677}
    output: 728
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 7152115bc14cda65f2b06cffc3257a2b}
    output: 10000
