# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {head: [0], n: 1}
    output: []
  - name: "every-5-2"
    input: {head: [1], n: 1}
    output: []
  - name: "every-5-3"
    input: {head: [2], n: 1}
    output: []
  - name: "every-5-4"
    input: {head: [0, 0], n: 1}
    output: [0]
  - name: "every-5-5"
    input: {head: [0, 1], n: 1}
    output: [0]
  - name: "every-5-6"
    input: {head: [0, 2], n: 1}
    output: [0]
  - name: "every-5-7"
    input: {head: [1, 0], n: 1}
    output: [1]
  - name: "every-5-8"
    input: {head: [1, 1], n: 1}
    output: [1]
  - name: "every-5-9"
    input: {head: [1, 2], n: 1}
    output: [1]
  - name: "every-5-10"
    input: {head: [2, 0], n: 1}
    output: [2]
  - name: "every-5-11"
    input: {head: [2, 1], n: 1}
    output: [2]
  - name: "every-5-12"
    input: {head: [2, 2], n: 1}
    output: [2]
  - name: "every-5-13"
    input: {head: [0, 0], n: 2}
    output: [0]
  - name: "every-5-14"
    input: {head: [0, 1], n: 2}
    output: [1]
  - name: "every-5-15"
    input: {head: [0, 2], n: 2}
    output: [2]
  - name: "every-5-16"
    input: {head: [1, 0], n: 2}
    output: [0]
  - name: "every-5-17"
    input: {head: [1, 1], n: 2}
    output: [1]
  - name: "every-5-18"
    input: {head: [1, 2], n: 2}
    output: [2]
  - name: "every-5-19"
    input: {head: [2, 0], n: 2}
    output: [0]
  - name: "every-5-20"
    input: {head: [2, 1], n: 2}
    output: [1]
  - name: "every-5-21"
    input: {head: [2, 2], n: 2}
    output: [2]
  - name: "every-5-22"
    input: {head: [0, 0, 0], n: 1}
    output: [0, 0]
  - name: "every-5-23"
    input: {head: [0, 0, 1], n: 1}
    output: [0, 0]
  - name: "every-5-24"
    input: {head: [0, 0, 2], n: 1}
    output: [0, 0]
  - name: "every-5-25"
    input: {head: [0, 1, 0], n: 1}
    output: [0, 1]
  - name: "every-5-26"
    input: {head: [0, 1, 1], n: 1}
    output: [0, 1]
  - name: "every-5-27"
    input: {head: [0, 1, 2], n: 1}
    output: [0, 1]
  - name: "every-5-28"
    input: {head: [0, 2, 0], n: 1}
    output: [0, 2]
  - name: "every-5-29"
    input: {head: [0, 2, 1], n: 1}
    output: [0, 2]
  - name: "every-5-30"
    input: {head: [0, 2, 2], n: 1}
    output: [0, 2]
  - name: "every-5-31"
    input: {head: [1, 0, 0], n: 1}
    output: [1, 0]
  - name: "every-5-32"
    input: {head: [1, 0, 1], n: 1}
    output: [1, 0]
  - name: "every-5-33"
    input: {head: [1, 0, 2], n: 1}
    output: [1, 0]
  - name: "every-5-34"
    input: {head: [1, 1, 0], n: 1}
    output: [1, 1]
  - name: "every-5-35"
    input: {head: [1, 1, 1], n: 1}
    output: [1, 1]
  - name: "every-5-36"
    input: {head: [1, 1, 2], n: 1}
    output: [1, 1]
  - name: "every-5-37"
    input: {head: [1, 2, 0], n: 1}
    output: [1, 2]
  - name: "every-5-38"
    input: {head: [1, 2, 1], n: 1}
    output: [1, 2]
  - name: "every-5-39"
    input: {head: [1, 2, 2], n: 1}
    output: [1, 2]
  - name: "every-5-40"
    input: {head: [2, 0, 0], n: 1}
    output: [2, 0]
  - name: "every-5-41"
    input: {head: [2, 0, 1], n: 1}
    output: [2, 0]
  - name: "every-5-42"
    input: {head: [2, 0, 2], n: 1}
    output: [2, 0]
  - name: "every-5-43"
    input: {head: [2, 1, 0], n: 1}
    output: [2, 1]
  - name: "every-5-44"
    input: {head: [2, 1, 1], n: 1}
    output: [2, 1]
  - name: "every-5-45"
    input: {head: [2, 1, 2], n: 1}
    output: [2, 1]
  - name: "every-5-46"
    input: {head: [2, 2, 0], n: 1}
    output: [2, 2]
  - name: "every-5-47"
    input: {head: [2, 2, 1], n: 1}
    output: [2, 2]
  - name: "every-5-48"
    input: {head: [2, 2, 2], n: 1}
    output: [2, 2]
  - name: "every-5-49"
    input: {head: [0, 0, 0], n: 2}
    output: [0, 0]
  - name: "every-5-50"
    input: {head: [0, 0, 1], n: 2}
    output: [0, 1]
  - name: "every-5-51"
    input: {head: [0, 0, 2], n: 2}
    output: [0, 2]
  - name: "every-5-52"
    input: {head: [0, 1, 0], n: 2}
    output: [0, 0]
  - name: "every-5-53"
    input: {head: [0, 1, 1], n: 2}
    output: [0, 1]
  - name: "every-5-54"
    input: {head: [0, 1, 2], n: 2}
    output: [0, 2]
  - name: "every-5-55"
    input: {head: [0, 2, 0], n: 2}
    output: [0, 0]
  - name: "every-5-56"
    input: {head: [0, 2, 1], n: 2}
    output: [0, 1]
  - name: "every-5-57"
    input: {head: [0, 2, 2], n: 2}
    output: [0, 2]
  - name: "every-5-58"
    input: {head: [1, 0, 0], n: 2}
    output: [1, 0]
  - name: "every-5-59"
    input: {head: [1, 0, 1], n: 2}
    output: [1, 1]
  - name: "every-5-60"
    input: {head: [1, 0, 2], n: 2}
    output: [1, 2]
  - name: "every-5-61"
    input: {head: [1, 1, 0], n: 2}
    output: [1, 0]
  - name: "every-5-62"
    input: {head: [1, 1, 1], n: 2}
    output: [1, 1]
  - name: "every-5-63"
    input: {head: [1, 1, 2], n: 2}
    output: [1, 2]
  - name: "every-5-64"
    input: {head: [1, 2, 0], n: 2}
    output: [1, 0]
  - name: "every-5-65"
    input: {head: [1, 2, 1], n: 2}
    output: [1, 1]
  - name: "every-5-66"
    input: {head: [1, 2, 2], n: 2}
    output: [1, 2]
  - name: "every-5-67"
    input: {head: [2, 0, 0], n: 2}
    output: [2, 0]
  - name: "every-5-68"
    input: {head: [2, 0, 1], n: 2}
    output: [2, 1]
  - name: "every-5-69"
    input: {head: [2, 0, 2], n: 2}
    output: [2, 2]
  - name: "every-5-70"
    input: {head: [2, 1, 0], n: 2}
    output: [2, 0]
  - name: "every-5-71"
    input: {head: [2, 1, 1], n: 2}
    output: [2, 1]
  - name: "every-5-72"
    input: {head: [2, 1, 2], n: 2}
    output: [2, 2]
  - name: "every-5-73"
    input: {head: [2, 2, 0], n: 2}
    output: [2, 0]
  - name: "every-5-74"
    input: {head: [2, 2, 1], n: 2}
    output: [2, 1]
  - name: "every-5-75"
    input: {head: [2, 2, 2], n: 2}
    output: [2, 2]
  - name: "every-5-76"
    input: {head: [0, 0, 0], n: 3}
    output: [0, 0]
  - name: "every-5-77"
    input: {head: [0, 0, 1], n: 3}
    output: [0, 1]
  - name: "every-5-78"
    input: {head: [0, 0, 2], n: 3}
    output: [0, 2]
  - name: "every-5-79"
    input: {head: [0, 1, 0], n: 3}
    output: [1, 0]
  - name: "every-5-80"
    input: {head: [0, 1, 1], n: 3}
    output: [1, 1]
  - name: "dense-8-1"
    input: {head: [0, 10, 25, 30], n: 2}
    output: [0, 10, 30]
  - name: "dense-8-2"
    input: {head: [0, 0, 1, 3], n: 4}
    output: [0, 1, 3]
  - name: "dense-8-3"
    input: {head: [1, 0, 1, 4, 4, 5, 0], n: 2}
    output: [1, 0, 1, 4, 4, 0]
  - name: "dense-8-4"
    input: {head: [3, 3, 3, 3, 3], n: 4}
    output: [3, 3, 3, 3]
  - name: "dense-8-5"
    input: {head: [3, 2, 2, 0, 3, 1], n: 1}
    output: [3, 2, 2, 0, 3]
  - name: "dense-8-6"
    input: {head: [0, 0, 0, 0, 0, 0], n: 6}
    output: [0, 0, 0, 0, 0]
  - name: "dense-8-7"
    input: {head: [29, 29], n: 2}
    output: [29]
  - name: "dense-8-8"
    input: {head: [0, 0, 0, 0, 0, 3], n: 6}
    output: [0, 0, 0, 0, 3]
  - name: "dense-8-9"
    input: {head: [3, 3, 1, 1, 1, 1], n: 1}
    output: [3, 3, 1, 1, 1]
  - name: "dense-8-10"
    input: {head: [3, 1, 3, 1, 3], n: 3}
    output: [3, 1, 1, 3]
  - name: "dense-8-11"
    input: {head: [9, 6, 9, 6], n: 1}
    output: [9, 6, 9]
  - name: "dense-8-12"
    input: {head: [0, 16, 32, 48, 64, 80], n: 1}
    output: [0, 16, 32, 48, 64]
  - name: "dense-8-13"
    input: {head: [1, 1, 3, 3, 2, 0, 3, 2], n: 1}
    output: [1, 1, 3, 3, 2, 0, 3]
  - name: "dense-8-14"
    input: {head: [0, 1, 2, 3, 4, 5, 6, 7], n: 3}
    output: [0, 1, 2, 3, 4, 6, 7]
  - name: "dense-8-15"
    input: {head: [1, 4, 4, 8, 9], n: 5}
    output: [4, 4, 8, 9]
  - name: "dense-8-16"
    input: {head: [0, 0, 0, 0, 0, 0, 0], n: 4}
    output: [0, 0, 0, 0, 0, 0]
  - name: "dense-8-17"
    input: {head: [13, 14, 15, 15, 17, 24], n: 5}
    output: [13, 15, 15, 17, 24]
  - name: "dense-8-18"
    input: {head: [1, 1, 1, 1, 1, 4], n: 3}
    output: [1, 1, 1, 1, 4]
  - name: "dense-8-19"
    input: {head: [2, 2, 2, 2], n: 2}
    output: [2, 2, 2]
  - name: "dense-8-20"
    input: {head: [20, 3, 4, 1, 5, 3, 8, 6], n: 3}
    output: [20, 3, 4, 1, 5, 8, 6]
  - name: "dense-8-21"
    input: {head: [1, 2, 4, 4, 4, 4, 2, 1], n: 5}
    output: [1, 2, 4, 4, 4, 2, 1]
  - name: "dense-8-22"
    input: {head: [5, 7, 6, 4, 9, 8, 10, 2], n: 6}
    output: [5, 7, 4, 9, 8, 10, 2]
  - name: "dense-8-23"
    input: {head: [1, 1, 2, 5, 6, 7, 9, 9], n: 2}
    output: [1, 1, 2, 5, 6, 7, 9]
  - name: "dense-8-24"
    input: {head: [9, 0, 2, 9], n: 1}
    output: [9, 0, 2]
  - name: "dense-8-25"
    input: {head: [2, 5, 0, 4, 0, 0], n: 1}
    output: [2, 5, 0, 4, 0]
  - name: "dense-8-26"
    input: {head: [0, 0, 0, 1, 2, 2, 2, 3], n: 1}
    output: [0, 0, 0, 1, 2, 2, 2]
  - name: "dense-8-27"
    input: {head: [2, 2, 2, 2, 2, 0], n: 3}
    output: [2, 2, 2, 2, 0]
  - name: "dense-8-28"
    input: {head: [4, 0], n: 1}
    output: [4]
  - name: "dense-8-29"
    input: {head: [21, 21, 21, 21, 21, 21, 21], n: 6}
    output: [21, 21, 21, 21, 21, 21]
  - name: "dense-8-30"
    input: {head: [1, 0, 1, 1, 0, 1, 0], n: 2}
    output: [1, 0, 1, 1, 0, 0]
  - name: "dense-8-31"
    input: {head: [1, 0, 0, 1, 0], n: 1}
    output: [1, 0, 0, 1]
  - name: "dense-8-32"
    input: {head: [0, 1, 1, 1, 0, 1, 0, 1], n: 1}
    output: [0, 1, 1, 1, 0, 1, 0]
  - name: "dense-8-33"
    input: {head: [2, 2, 3, 2, 2, 1, 2, 0], n: 2}
    output: [2, 2, 3, 2, 2, 1, 0]
  - name: "dense-8-34"
    input: {head: [1, 1, 1, 1], n: 4}
    output: [1, 1, 1]
  - name: "dense-8-35"
    input: {head: [0, 1, 0, 0, 1, 1], n: 1}
    output: [0, 1, 0, 0, 1]
  - name: "dense-8-36"
    input: {head: [1, 2, 2, 1], n: 3}
    output: [1, 2, 1]
  - name: "dense-8-37"
    input: {head: [0, 8, 16, 24, 32, 40, 48, 56], n: 8}
    output: [8, 16, 24, 32, 40, 48, 56]
  - name: "dense-8-38"
    input: {head: [4, 4, 10, 5, 8], n: 5}
    output: [4, 10, 5, 8]
  - name: "dense-8-39"
    input: {head: [9, 11, 15, 21, 23, 23, 23, 25], n: 8}
    output: [11, 15, 21, 23, 23, 23, 25]
  - name: "dense-8-40"
    input: {head: [0, 1, 1, 1], n: 2}
    output: [0, 1, 1]
  - name: "dense-8-41"
    input: {head: [1, 4, 7, 7, 7, 7, 7, 10], n: 3}
    output: [1, 4, 7, 7, 7, 7, 10]
  - name: "dense-8-42"
    input: {head: [5, 5, 0, 0, 4, 3, 5], n: 4}
    output: [5, 5, 0, 4, 3, 5]
  - name: "dense-8-43"
    input: {head: [1, 1, 1, 2, 1, 1, 2, 2], n: 1}
    output: [1, 1, 1, 2, 1, 1, 2]
  - name: "dense-8-44"
    input: {head: [6, 2, 3, 0, 1], n: 2}
    output: [6, 2, 3, 1]
  - name: "dense-8-45"
    input: {head: [0, 0, 4, 5, 0, 1, 5, 2], n: 1}
    output: [0, 0, 4, 5, 0, 1, 5]
  - name: "dense-8-46"
    input: {head: [19, 19, 19, 19, 2], n: 2}
    output: [19, 19, 19, 2]
  - name: "dense-8-47"
    input: {head: [0, 16, 32, 48, 64], n: 2}
    output: [0, 16, 32, 64]
  - name: "dense-8-48"
    input: {head: [0, 32, 64], n: 1}
    output: [0, 32]
  - name: "dense-8-49"
    input: {head: [1, 3, 5, 3, 1], n: 3}
    output: [1, 3, 3, 1]
  - name: "dense-8-50"
    input: {head: [0, 16, 32, 48, 64], n: 5}
    output: [16, 32, 48, 64]
  - name: "dense-8-51"
    input: {head: [8, 1, 3, 6, 7, 8, 4, 4], n: 1}
    output: [8, 1, 3, 6, 7, 8, 4]
  - name: "dense-8-52"
    input: {head: [6, 14, 24, 5, 12], n: 3}
    output: [6, 14, 5, 12]
  - name: "dense-8-53"
    input: {head: [2, 1, 7, 8, 6, 4, 0], n: 3}
    output: [2, 1, 7, 8, 4, 0]
  - name: "dense-8-54"
    input: {head: [0, 2, 0, 3, 2, 0, 3, 0], n: 1}
    output: [0, 2, 0, 3, 2, 0, 3]
  - name: "dense-8-55"
    input: {head: [0, 8, 16, 24, 32, 40, 48, 56], n: 1}
    output: [0, 8, 16, 24, 32, 40, 48]
  - name: "dense-8-56"
    input: {head: [4, 3, 1], n: 3}
    output: [3, 1]
  - name: "dense-8-57"
    input: {head: [0, 1, 3, 1, 2, 3], n: 4}
    output: [0, 1, 1, 2, 3]
  - name: "dense-8-58"
    input: {head: [6, 10, 4, 0, 3, 9], n: 3}
    output: [6, 10, 4, 3, 9]
  - name: "dense-8-59"
    input: {head: [0, 0, 10, 10, 7, 6, 7], n: 4}
    output: [0, 0, 10, 7, 6, 7]
  - name: "dense-8-60"
    input: {head: [1, 1, 2, 1, 1, 2, 2], n: 3}
    output: [1, 1, 2, 1, 2, 2]
  - name: "dense-8-61"
    input: {head: [7, 10, 0, 3, 4, 5, 9, 1], n: 3}
    output: [7, 10, 0, 3, 4, 9, 1]
  - name: "dense-8-62"
    input: {head: [2, 2, 2, 2, 2, 2], n: 2}
    output: [2, 2, 2, 2, 2]
  - name: "dense-8-63"
    input: {head: [2, 2, 2, 2, 2, 2], n: 1}
    output: [2, 2, 2, 2, 2]
  - name: "dense-8-64"
    input: {head: [1, 1, 1, 1, 1, 1, 1, 0], n: 3}
    output: [1, 1, 1, 1, 1, 1, 0]
  - name: "dense-8-65"
    input: {head: [21, 1, 29, 3, 18, 13], n: 6}
    output: [1, 29, 3, 18, 13]
  - name: "dense-8-66"
    input: {head: [0, 1, 2, 3, 4, 5, 6, 7], n: 1}
    output: [0, 1, 2, 3, 4, 5, 6]
  - name: "dense-8-67"
    input: {head: [5, 1, 10, 1, 4, 5, 1, 3], n: 3}
    output: [5, 1, 10, 1, 4, 1, 3]
  - name: "dense-8-68"
    input: {head: [2, 0, 2, 2, 0], n: 2}
    output: [2, 0, 2, 0]
  - name: "dense-8-69"
    input: {head: [0, 4, 3, 5, 1, 2], n: 1}
    output: [0, 4, 3, 5, 1]
  - name: "dense-8-70"
    input: {head: [0, 2, 1, 2, 1, 1, 1, 2], n: 2}
    output: [0, 2, 1, 2, 1, 1, 2]
  - name: "dense-8-71"
    input: {head: [5, 9, 3, 4, 1, 7, 0], n: 1}
    output: [5, 9, 3, 4, 1, 7]
  - name: "dense-8-72"
    input: {head: [1, 2, 2, 2, 3, 4, 5], n: 5}
    output: [1, 2, 2, 3, 4, 5]
  - name: "dense-8-73"
    input: {head: [1, 1, 1, 1, 0, 0, 0], n: 2}
    output: [1, 1, 1, 1, 0, 0]
  - name: "dense-8-74"
    input: {head: [0, 8, 16, 24, 32, 40, 48, 56], n: 5}
    output: [0, 8, 16, 32, 40, 48, 56]
  - name: "dense-8-75"
    input: {head: [18, 5, 14, 15, 5, 22, 20], n: 6}
    output: [18, 14, 15, 5, 22, 20]
  - name: "dense-8-76"
    input: {head: [5, 3, 4, 4], n: 3}
    output: [5, 4, 4]
  - name: "dense-8-77"
    input: {head: [0, 2, 1, 0, 2, 0, 2], n: 4}
    output: [0, 2, 1, 2, 0, 2]
  - name: "dense-8-78"
    input: {head: [2, 1, 0, 2, 2, 1, 2, 2], n: 2}
    output: [2, 1, 0, 2, 2, 1, 2]
  - name: "dense-8-79"
    input: {head: [17, 4, 23, 4, 26, 10], n: 3}
    output: [17, 4, 23, 26, 10]
  - name: "dense-8-80"
    input: {head: [2, 2, 4, 1, 0, 5, 1], n: 4}
    output: [2, 2, 4, 0, 5, 1]
  - name: "dense-8-81"
    input: {head: [1, 1, 0, 0, 1, 1, 0, 1], n: 2}
    output: [1, 1, 0, 0, 1, 1, 1]
  - name: "dense-8-82"
    input: {head: [0, 8, 16, 24, 32, 40, 48], n: 4}
    output: [0, 8, 16, 32, 40, 48]
  - name: "dense-8-83"
    input: {head: [0, 4], n: 1}
    output: [0]
  - name: "dense-8-84"
    input: {head: [0, 0, 2, 3, 2, 0, 0], n: 4}
    output: [0, 0, 2, 2, 0, 0]
  - name: "dense-8-85"
    input: {head: [0, 0, 1, 1, 0, 0, 1], n: 3}
    output: [0, 0, 1, 1, 0, 1]
  - name: "dense-8-86"
    input: {head: [2, 2, 3, 4, 4, 4, 4, 5], n: 3}
    output: [2, 2, 3, 4, 4, 4, 5]
  - name: "dense-8-87"
    input: {head: [0, 0, 1, 0, 1, 3], n: 1}
    output: [0, 0, 1, 0, 1]
  - name: "dense-8-88"
    input: {head: [0, 16, 32, 48, 64, 80], n: 3}
    output: [0, 16, 32, 64, 80]
  - name: "dense-8-89"
    input: {head: [15, 3, 22, 30, 18, 4, 9], n: 7}
    output: [3, 22, 30, 18, 4, 9]
  - name: "dense-8-90"
    input: {head: [28, 16, 28, 8, 11, 30], n: 4}
    output: [28, 16, 8, 11, 30]
  - name: "dense-8-91"
    input: {head: [10, 3, 4, 6, 7, 20], n: 4}
    output: [10, 3, 6, 7, 20]
  - name: "dense-8-92"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0], n: 2}
    output: [0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-93"
    input: {head: [1, 1, 1, 1, 1, 1], n: 3}
    output: [1, 1, 1, 1, 1]
  - name: "dense-8-94"
    input: {head: [1, 0, 0, 1, 0, 0, 0], n: 4}
    output: [1, 0, 0, 0, 0, 0]
  - name: "dense-8-95"
    input: {head: [0, 3, 2, 1], n: 3}
    output: [0, 2, 1]
  - name: "dense-8-96"
    input: {head: [6, 7, 10, 6, 2, 9, 4], n: 1}
    output: [6, 7, 10, 6, 2, 9]
  - name: "dense-8-97"
    input: {head: [1, 1, 1, 2, 0, 1], n: 3}
    output: [1, 1, 1, 0, 1]
  - name: "dense-8-98"
    input: {head: [3, 0, 4, 2, 5, 0, 5, 1], n: 4}
    output: [3, 0, 4, 2, 0, 5, 1]
  - name: "dense-8-99"
    input: {head: [2, 3, 3, 0, 0, 0, 0], n: 3}
    output: [2, 3, 3, 0, 0, 0]
  - name: "dense-8-100"
    input: {head: [3, 3, 2, 1, 0, 0, 3, 1], n: 3}
    output: [3, 3, 2, 1, 0, 3, 1]
  - name: "dense-8-101"
    input: {head: [2, 2, 2, 2, 2, 1], n: 1}
    output: [2, 2, 2, 2, 2]
  - name: "dense-8-102"
    input: {head: [2, 1, 0, 2, 1, 0], n: 3}
    output: [2, 1, 0, 1, 0]
  - name: "dense-8-103"
    input: {head: [0, 2, 1, 2, 1, 0, 2], n: 1}
    output: [0, 2, 1, 2, 1, 0]
  - name: "dense-8-104"
    input: {head: [1, 3, 3, 2, 0], n: 3}
    output: [1, 3, 2, 0]
  - name: "dense-8-105"
    input: {head: [10, 5, 3, 3, 1, 2, 3], n: 6}
    output: [10, 3, 3, 1, 2, 3]
  - name: "dense-8-106"
    input: {head: [5, 3, 4, 5, 0, 10, 1], n: 5}
    output: [5, 3, 5, 0, 10, 1]
  - name: "dense-8-107"
    input: {head: [0, 8, 16, 24, 32, 40, 48, 56], n: 4}
    output: [0, 8, 16, 24, 40, 48, 56]
  - name: "dense-8-108"
    input: {head: [0, 1, 0, 1, 0, 0], n: 2}
    output: [0, 1, 0, 1, 0]
  - name: "dense-8-109"
    input: {head: [0, 1, 1, 1, 1, 3, 3, 3], n: 1}
    output: [0, 1, 1, 1, 1, 3, 3]
  - name: "dense-8-110"
    input: {head: [6, 4, 2, 0], n: 4}
    output: [4, 2, 0]
  - name: "edges-7-1"
    input: {head: [100, 0, 100, 100, 100, 0], n: 1}
    output: [100, 0, 100, 100, 100]
  - name: "edges-7-2"
    input: {head: [1, 1, 1, 1, 1, 0, 100], n: 1}
    output: [1, 1, 1, 1, 1, 0]
  - name: "edges-7-3"
    input: {head: [100, 0, 0, 0, 0, 0], n: 6}
    output: [0, 0, 0, 0, 0]
  - name: "edges-7-4"
    input: {head: [99, 99, 99, 99, 99, 99], n: 6}
    output: [99, 99, 99, 99, 99]
  - name: "edges-7-5"
    input: {head: [9, 99, 11], n: 2}
    output: [9, 11]
  - name: "edges-7-6"
    input: {head: [2, 2, 2, 2, 2, 2, 1], n: 3}
    output: [2, 2, 2, 2, 2, 1]
  - name: "edges-7-7"
    input: {head: [100], n: 1}
    output: []
  - name: "edges-7-8"
    input: {head: [100, 0, 100, 0, 100, 100], n: 6}
    output: [0, 100, 0, 100, 100]
  - name: "edges-7-9"
    input: {head: [46, 47, 99], n: 1}
    output: [46, 47]
  - name: "edges-7-10"
    input: {head: [100, 0, 0, 100], n: 4}
    output: [0, 0, 100]
  - name: "edges-7-11"
    input: {head: [0, 1, 2, 3], n: 3}
    output: [0, 2, 3]
  - name: "edges-7-12"
    input: {head: [1, 0, 0, 0, 2], n: 2}
    output: [1, 0, 0, 2]
  - name: "edges-7-13"
    input: {head: [10, 1, 1, 9, 1], n: 4}
    output: [10, 1, 9, 1]
  - name: "edges-7-14"
    input: {head: [0, 8, 16, 24, 32, 40, 48], n: 3}
    output: [0, 8, 16, 24, 40, 48]
  - name: "edges-7-15"
    input: {head: [100, 0, 64, 100, 64], n: 1}
    output: [100, 0, 64, 100]
  - name: "edges-7-16"
    input: {head: [0, 0, 0, 0, 0, 0], n: 1}
    output: [0, 0, 0, 0, 0]
  - name: "edges-7-17"
    input: {head: [99, 64, 1, 1, 1, 0, 0], n: 1}
    output: [99, 64, 1, 1, 1, 0]
  - name: "edges-7-18"
    input: {head: [0, 0, 50, 50, 0], n: 3}
    output: [0, 0, 50, 0]
  - name: "edges-7-19"
    input: {head: [100, 100, 99, 100, 99], n: 5}
    output: [100, 99, 100, 99]
  - name: "edges-7-20"
    input: {head: [0, 52, 0, 50, 50, 51, 51], n: 2}
    output: [0, 52, 0, 50, 50, 51]
  - name: "edges-7-21"
    input: {head: [64, 100], n: 1}
    output: [64]
  - name: "edges-7-22"
    input: {head: [0, 0, 0, 0, 1], n: 5}
    output: [0, 0, 0, 1]
  - name: "edges-7-23"
    input: {head: [99, 100, 100], n: 1}
    output: [99, 100]
  - name: "edges-7-24"
    input: {head: [1, 51, 51, 2], n: 3}
    output: [1, 51, 2]
  - name: "edges-7-25"
    input: {head: [100, 100, 99, 100, 100, 100, 100], n: 4}
    output: [100, 100, 99, 100, 100, 100]
  - name: "edges-7-26"
    input: {head: [0, 0, 0, 0, 0, 0, 0], n: 3}
    output: [0, 0, 0, 0, 0, 0]
  - name: "edges-7-27"
    input: {head: [0, 16, 32, 48, 64, 80], n: 4}
    output: [0, 16, 48, 64, 80]
  - name: "edges-7-28"
    input: {head: [1, 1, 1, 1, 1, 1], n: 6}
    output: [1, 1, 1, 1, 1]
  - name: "edges-7-29"
    input: {head: [2, 1, 0, 0, 2], n: 1}
    output: [2, 1, 0, 0]
  - name: "edges-7-30"
    input: {head: [89, 75, 8, 1, 1, 1], n: 4}
    output: [89, 75, 1, 1, 1]
  - name: "edges-7-31"
    input: {head: [99, 99, 99], n: 1}
    output: [99, 99]
  - name: "edges-7-32"
    input: {head: [98, 100, 98], n: 2}
    output: [98, 98]
  - name: "edges-7-33"
    input: {head: [81, 0, 0, 0], n: 4}
    output: [0, 0, 0]
  - name: "edges-7-34"
    input: {head: [0, 0, 2, 0, 0], n: 5}
    output: [0, 2, 0, 0]
  - name: "edges-7-35"
    input: {head: [0, 0, 0, 0, 0, 0, 0], n: 2}
    output: [0, 0, 0, 0, 0, 0]
  - name: "edges-7-36"
    input: {head: [99, 99, 99, 99, 99, 75], n: 2}
    output: [99, 99, 99, 99, 75]
  - name: "edges-7-37"
    input: {head: [0, 99, 99, 100, 100, 100], n: 3}
    output: [0, 99, 99, 100, 100]
  - name: "edges-7-38"
    input: {head: [99, 10, 99, 99, 98, 99, 99], n: 4}
    output: [99, 10, 99, 98, 99, 99]
  - name: "edges-7-39"
    input: {head: [0, 0, 0, 0, 0, 0], n: 4}
    output: [0, 0, 0, 0, 0]
  - name: "edges-7-40"
    input: {head: [100, 100, 100, 100, 0, 100], n: 1}
    output: [100, 100, 100, 100, 0]
  - name: "edges-7-41"
    input: {head: [1, 0, 2, 0, 1, 1], n: 4}
    output: [1, 0, 0, 1, 1]
  - name: "edges-7-42"
    input: {head: [0, 57, 0, 1, 1, 45, 0], n: 1}
    output: [0, 57, 0, 1, 1, 45]
  - name: "edges-7-43"
    input: {head: [0, 2, 100], n: 3}
    output: [2, 100]
  - name: "edges-7-44"
    input: {head: [100, 98, 97], n: 1}
    output: [100, 98]
  - name: "edges-7-45"
    input: {head: [3, 9, 11, 7, 6, 4], n: 1}
    output: [3, 9, 11, 7, 6]
  - name: "edges-7-46"
    input: {head: [10], n: 1}
    output: []
  - name: "edges-7-47"
    input: {head: [0, 51, 51, 1, 1, 51], n: 2}
    output: [0, 51, 51, 1, 51]
  - name: "edges-7-48"
    input: {head: [1, 1, 1], n: 3}
    output: [1, 1]
  - name: "edges-7-49"
    input: {head: [90, 69, 64], n: 2}
    output: [90, 64]
  - name: "edges-7-50"
    input: {head: [0, 2, 100, 0], n: 2}
    output: [0, 2, 0]
  - name: "dense-24-1"
    input: {head: [3, 2, 0, 0, 0, 1, 0, 2, 2, 2, 3, 2, 3, 3, 1, 1, 0], n: 7}
    output: [3, 2, 0, 0, 0, 1, 0, 2, 2, 2, 2, 3, 3, 1, 1, 0]
  - name: "dense-24-2"
    input: {head: [16, 16, 16, 16, 16, 16, 26, 16], n: 2}
    output: [16, 16, 16, 16, 16, 16, 16]
  - name: "dense-24-3"
    input: {head: [10, 1, 0, 8, 7, 10, 2, 8, 13, 5, 0, 6], n: 10}
    output: [10, 1, 8, 7, 10, 2, 8, 13, 5, 0, 6]
  - name: "dense-24-4"
    input: {head: [21, 18, 9, 16, 4, 16, 3, 12, 5, 18, 4, 9, 7, 19, 2, 23, 24, 10, 21, 26, 18, 12, 19], n: 7}
    output: [21, 18, 9, 16, 4, 16, 3, 12, 5, 18, 4, 9, 7, 19, 2, 23, 10, 21, 26, 18, 12, 19]
  - name: "dense-24-5"
    input: {head: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22], n: 1}
    output: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21]
  - name: "dense-24-6"
    input: {head: [1, 1, 1, 1, 1, 1, 1], n: 2}
    output: [1, 1, 1, 1, 1, 1]
  - name: "dense-24-7"
    input: {head: [1, 0, 0, 0, 0, 1, 0, 0, 1], n: 7}
    output: [1, 0, 0, 0, 1, 0, 0, 1]
  - name: "dense-24-8"
    input: {head: [10, 8, 11, 1, 6, 12, 0, 6, 3, 7, 5, 12, 9, 0, 2, 3, 3, 0, 13, 11, 7, 4, 4, 7], n: 5}
    output: [10, 8, 11, 1, 6, 12, 0, 6, 3, 7, 5, 12, 9, 0, 2, 3, 3, 0, 13, 7, 4, 4, 7]
  - name: "dense-24-9"
    input: {head: [19, 13, 18, 16, 3, 20, 10, 25, 21, 6, 9, 2, 23, 28, 27, 7, 24, 26, 15, 17, 8, 29], n: 2}
    output: [19, 13, 18, 16, 3, 20, 10, 25, 21, 6, 9, 2, 23, 28, 27, 7, 24, 26, 15, 17, 29]
  - name: "dense-24-10"
    input: {head: [26, 26, 23, 4, 12, 23, 12, 19, 3, 26, 13, 1, 9, 20, 3, 2, 7, 7, 7, 14], n: 3}
    output: [26, 26, 23, 4, 12, 23, 12, 19, 3, 26, 13, 1, 9, 20, 3, 2, 7, 7, 14]
  - name: "dense-24-11"
    input: {head: [13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13], n: 3}
    output: [13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 13, 12, 12, 13]
  - name: "dense-24-12"
    input: {head: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], n: 2}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-24-13"
    input: {head: [41, 41, 41, 41, 41, 41, 41, 41, 41, 41, 41, 41], n: 1}
    output: [41, 41, 41, 41, 41, 41, 41, 41, 41, 41, 41]
  - name: "dense-24-14"
    input: {head: [2, 20, 32, 27, 9, 38, 49, 1, 72, 56, 60, 55, 73, 17, 26, 47], n: 6}
    output: [2, 20, 32, 27, 9, 38, 49, 1, 72, 56, 55, 73, 17, 26, 47]
  - name: "dense-24-15"
    input: {head: [0, 1, 0, 1, 0, 1, 0], n: 1}
    output: [0, 1, 0, 1, 0, 1]
  - name: "dense-24-16"
    input: {head: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9], n: 2}
    output: [0, 1, 2, 3, 4, 5, 6, 7, 9]
  - name: "dense-24-17"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3], n: 5}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3]
  - name: "dense-24-18"
    input: {head: [0, 5, 6, 4, 10, 11, 10, 3, 12, 3, 13, 9, 8, 1, 4, 4, 3], n: 8}
    output: [0, 5, 6, 4, 10, 11, 10, 3, 12, 13, 9, 8, 1, 4, 4, 3]
  - name: "dense-24-19"
    input: {head: [22, 36, 33, 45, 67, 70, 63, 26, 31, 51, 63, 53, 74, 52, 8, 61, 68, 57, 37, 20, 0], n: 15}
    output: [22, 36, 33, 45, 67, 70, 26, 31, 51, 63, 53, 74, 52, 8, 61, 68, 57, 37, 20, 0]
  - name: "dense-24-20"
    input: {head: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], n: 1}
    output: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]
  - name: "dense-24-21"
    input: {head: [0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80, 84, 88], n: 1}
    output: [0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60, 64, 68, 72, 76, 80, 84]
  - name: "dense-24-22"
    input: {head: [1, 0, 2, 1, 1, 1, 1, 2, 2, 0, 0, 1, 2, 1, 1, 0, 2, 2, 1, 1, 1, 0], n: 3}
    output: [1, 0, 2, 1, 1, 1, 1, 2, 2, 0, 0, 1, 2, 1, 1, 0, 2, 2, 1, 1, 0]
  - name: "dense-24-23"
    input: {head: [1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0, 0], n: 1}
    output: [1, 1, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1, 1, 0, 1, 0, 0, 0]
  - name: "dense-24-24"
    input: {head: [3, 2, 2, 1, 1, 3, 1, 3, 0, 0, 1, 2, 3, 3, 3, 3, 2, 3, 0, 0], n: 4}
    output: [3, 2, 2, 1, 1, 3, 1, 3, 0, 0, 1, 2, 3, 3, 3, 3, 3, 0, 0]
  - name: "dense-24-25"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1], n: 2}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1]
  - name: "dense-24-26"
    input: {head: [4, 9, 10, 19, 27, 27, 28, 30, 30, 33, 36, 36, 39, 48, 53, 55, 58, 66], n: 12}
    output: [4, 9, 10, 19, 27, 27, 30, 30, 33, 36, 36, 39, 48, 53, 55, 58, 66]
  - name: "dense-24-27"
    input: {head: [2, 2, 1, 2, 1, 2, 1, 2, 2, 1, 1], n: 7}
    output: [2, 2, 1, 2, 2, 1, 2, 2, 1, 1]
  - name: "dense-24-28"
    input: {head: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 3], n: 3}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 3]
  - name: "dense-24-29"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], n: 1}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-30"
    input: {head: [3, 3, 3, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 1, 2, 2], n: 2}
    output: [3, 3, 3, 1, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 2, 1, 2]
  - name: "dense-24-31"
    input: {head: [63, 45, 17, 0, 72, 3, 18, 11, 74, 23, 17, 66, 1, 18, 42, 55, 41, 45, 78, 66, 18, 5, 78, 49], n: 20}
    output: [63, 45, 17, 0, 3, 18, 11, 74, 23, 17, 66, 1, 18, 42, 55, 41, 45, 78, 66, 18, 5, 78, 49]
  - name: "dense-24-32"
    input: {head: [0, 0, 1, 0, 0, 0, 0, 1, 1, 0], n: 1}
    output: [0, 0, 1, 0, 0, 0, 0, 1, 1]
  - name: "dense-24-33"
    input: {head: [76, 71, 71, 69, 68, 63, 62, 61, 58, 57, 55, 53, 50, 45, 41, 37, 37, 30, 28, 26, 21, 9, 7, 6], n: 24}
    output: [71, 71, 69, 68, 63, 62, 61, 58, 57, 55, 53, 50, 45, 41, 37, 37, 30, 28, 26, 21, 9, 7, 6]
  - name: "dense-24-34"
    input: {head: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 13], n: 6}
    output: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 13]
  - name: "dense-24-35"
    input: {head: [29, 48, 66, 61, 41, 43, 25, 26, 27, 61, 74, 24, 59, 9, 71, 22, 22, 21, 14, 49, 71, 20, 66], n: 22}
    output: [29, 66, 61, 41, 43, 25, 26, 27, 61, 74, 24, 59, 9, 71, 22, 22, 21, 14, 49, 71, 20, 66]
  - name: "dense-24-36"
    input: {head: [31, 2, 20, 32, 25, 16, 13, 10, 6, 28, 5, 27, 18, 12, 24, 11, 23, 17, 9, 19, 8, 26, 29, 22], n: 3}
    output: [31, 2, 20, 32, 25, 16, 13, 10, 6, 28, 5, 27, 18, 12, 24, 11, 23, 17, 9, 19, 8, 29, 22]
  - name: "dense-24-37"
    input: {head: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18], n: 12}
    output: [0, 1, 2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]
  - name: "dense-24-38"
    input: {head: [4, 18, 18, 14, 26, 5, 5, 18, 10, 24, 9, 25, 15, 9, 26, 0, 19, 17], n: 12}
    output: [4, 18, 18, 14, 26, 5, 18, 10, 24, 9, 25, 15, 9, 26, 0, 19, 17]
  - name: "dense-24-39"
    input: {head: [0, 0, 0, 0, 3, 3, 3, 3, 3, 3, 1, 1, 1], n: 3}
    output: [0, 0, 0, 0, 3, 3, 3, 3, 3, 3, 1, 1]
  - name: "dense-24-40"
    input: {head: [7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7], n: 13}
    output: [7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7]
  - name: "largest-30-1"
    input: {head: [45, 30, 99, 28, 59, 95, 95, 43, 99, 3, 69, 63, 54, 65, 66, 80, 14, 42, 100, 26, 43, 78, 84, 40, 45, 40, 53, 87, 39, 87], n: 30}
    output: [30, 99, 28, 59, 95, 95, 43, 99, 3, 69, 63, 54, 65, 66, 80, 14, 42, 100, 26, 43, 78, 84, 40, 45, 40, 53, 87, 39, 87]
  - name: "largest-30-2"
    input: {head: [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100], n: 15}
    output: [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100]
  - name: "largest-30-3"
    input: {head: [1, 2, 5, 14, 18, 23, 26, 33, 40, 40, 42, 48, 49, 52, 53, 53, 53, 54, 55, 55, 57, 61, 66, 68, 73, 77, 83, 91, 92, 100], n: 11}
    output: [1, 2, 5, 14, 18, 23, 26, 33, 40, 40, 42, 48, 49, 52, 53, 53, 53, 54, 55, 57, 61, 66, 68, 73, 77, 83, 91, 92, 100]
  - name: "largest-30-4"
    input: {head: [98, 97, 97, 93, 93, 89, 89, 84, 74, 71, 67, 59, 57, 55, 55, 55, 55, 50, 47, 44, 41, 38, 34, 33, 30, 28, 14, 9, 5, 1], n: 29}
    output: [98, 97, 93, 93, 89, 89, 84, 74, 71, 67, 59, 57, 55, 55, 55, 55, 50, 47, 44, 41, 38, 34, 33, 30, 28, 14, 9, 5, 1]
