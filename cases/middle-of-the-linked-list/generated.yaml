# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {head: [1]}
    output: [1]
  - name: "every-5-2"
    input: {head: [2]}
    output: [2]
  - name: "every-5-3"
    input: {head: [3]}
    output: [3]
  - name: "every-5-4"
    input: {head: [1, 1]}
    output: [1]
  - name: "every-5-5"
    input: {head: [1, 2]}
    output: [2]
  - name: "every-5-6"
    input: {head: [1, 3]}
    output: [3]
  - name: "every-5-7"
    input: {head: [2, 1]}
    output: [1]
  - name: "every-5-8"
    input: {head: [2, 2]}
    output: [2]
  - name: "every-5-9"
    input: {head: [2, 3]}
    output: [3]
  - name: "every-5-10"
    input: {head: [3, 1]}
    output: [1]
  - name: "every-5-11"
    input: {head: [3, 2]}
    output: [2]
  - name: "every-5-12"
    input: {head: [3, 3]}
    output: [3]
  - name: "every-5-13"
    input: {head: [1, 1, 1]}
    output: [1, 1]
  - name: "every-5-14"
    input: {head: [1, 1, 2]}
    output: [1, 2]
  - name: "every-5-15"
    input: {head: [1, 1, 3]}
    output: [1, 3]
  - name: "every-5-16"
    input: {head: [1, 2, 1]}
    output: [2, 1]
  - name: "every-5-17"
    input: {head: [1, 2, 2]}
    output: [2, 2]
  - name: "every-5-18"
    input: {head: [1, 2, 3]}
    output: [2, 3]
  - name: "every-5-19"
    input: {head: [1, 3, 1]}
    output: [3, 1]
  - name: "every-5-20"
    input: {head: [1, 3, 2]}
    output: [3, 2]
  - name: "every-5-21"
    input: {head: [1, 3, 3]}
    output: [3, 3]
  - name: "every-5-22"
    input: {head: [2, 1, 1]}
    output: [1, 1]
  - name: "every-5-23"
    input: {head: [2, 1, 2]}
    output: [1, 2]
  - name: "every-5-24"
    input: {head: [2, 1, 3]}
    output: [1, 3]
  - name: "every-5-25"
    input: {head: [2, 2, 1]}
    output: [2, 1]
  - name: "every-5-26"
    input: {head: [2, 2, 2]}
    output: [2, 2]
  - name: "every-5-27"
    input: {head: [2, 2, 3]}
    output: [2, 3]
  - name: "every-5-28"
    input: {head: [2, 3, 1]}
    output: [3, 1]
  - name: "every-5-29"
    input: {head: [2, 3, 2]}
    output: [3, 2]
  - name: "every-5-30"
    input: {head: [2, 3, 3]}
    output: [3, 3]
  - name: "every-5-31"
    input: {head: [3, 1, 1]}
    output: [1, 1]
  - name: "every-5-32"
    input: {head: [3, 1, 2]}
    output: [1, 2]
  - name: "every-5-33"
    input: {head: [3, 1, 3]}
    output: [1, 3]
  - name: "every-5-34"
    input: {head: [3, 2, 1]}
    output: [2, 1]
  - name: "every-5-35"
    input: {head: [3, 2, 2]}
    output: [2, 2]
  - name: "every-5-36"
    input: {head: [3, 2, 3]}
    output: [2, 3]
  - name: "every-5-37"
    input: {head: [3, 3, 1]}
    output: [3, 1]
  - name: "every-5-38"
    input: {head: [3, 3, 2]}
    output: [3, 2]
  - name: "every-5-39"
    input: {head: [3, 3, 3]}
    output: [3, 3]
  - name: "every-5-40"
    input: {head: [1, 1, 1, 1]}
    output: [1, 1]
  - name: "every-5-41"
    input: {head: [1, 1, 1, 2]}
    output: [1, 2]
  - name: "every-5-42"
    input: {head: [1, 1, 1, 3]}
    output: [1, 3]
  - name: "every-5-43"
    input: {head: [1, 1, 2, 1]}
    output: [2, 1]
  - name: "every-5-44"
    input: {head: [1, 1, 2, 2]}
    output: [2, 2]
  - name: "every-5-45"
    input: {head: [1, 1, 2, 3]}
    output: [2, 3]
  - name: "every-5-46"
    input: {head: [1, 1, 3, 1]}
    output: [3, 1]
  - name: "every-5-47"
    input: {head: [1, 1, 3, 2]}
    output: [3, 2]
  - name: "every-5-48"
    input: {head: [1, 1, 3, 3]}
    output: [3, 3]
  - name: "every-5-49"
    input: {head: [1, 2, 1, 1]}
    output: [1, 1]
  - name: "every-5-50"
    input: {head: [1, 2, 1, 2]}
    output: [1, 2]
  - name: "every-5-51"
    input: {head: [1, 2, 1, 3]}
    output: [1, 3]
  - name: "every-5-52"
    input: {head: [1, 2, 2, 1]}
    output: [2, 1]
  - name: "every-5-53"
    input: {head: [1, 2, 2, 2]}
    output: [2, 2]
  - name: "every-5-54"
    input: {head: [1, 2, 2, 3]}
    output: [2, 3]
  - name: "every-5-55"
    input: {head: [1, 2, 3, 1]}
    output: [3, 1]
  - name: "every-5-56"
    input: {head: [1, 2, 3, 2]}
    output: [3, 2]
  - name: "every-5-57"
    input: {head: [1, 2, 3, 3]}
    output: [3, 3]
  - name: "every-5-58"
    input: {head: [1, 3, 1, 1]}
    output: [1, 1]
  - name: "every-5-59"
    input: {head: [1, 3, 1, 2]}
    output: [1, 2]
  - name: "every-5-60"
    input: {head: [1, 3, 1, 3]}
    output: [1, 3]
  - name: "every-5-61"
    input: {head: [1, 3, 2, 1]}
    output: [2, 1]
  - name: "every-5-62"
    input: {head: [1, 3, 2, 2]}
    output: [2, 2]
  - name: "every-5-63"
    input: {head: [1, 3, 2, 3]}
    output: [2, 3]
  - name: "every-5-64"
    input: {head: [1, 3, 3, 1]}
    output: [3, 1]
  - name: "every-5-65"
    input: {head: [1, 3, 3, 2]}
    output: [3, 2]
  - name: "every-5-66"
    input: {head: [1, 3, 3, 3]}
    output: [3, 3]
  - name: "every-5-67"
    input: {head: [2, 1, 1, 1]}
    output: [1, 1]
  - name: "every-5-68"
    input: {head: [2, 1, 1, 2]}
    output: [1, 2]
  - name: "every-5-69"
    input: {head: [2, 1, 1, 3]}
    output: [1, 3]
  - name: "every-5-70"
    input: {head: [2, 1, 2, 1]}
    output: [2, 1]
  - name: "every-5-71"
    input: {head: [2, 1, 2, 2]}
    output: [2, 2]
  - name: "every-5-72"
    input: {head: [2, 1, 2, 3]}
    output: [2, 3]
  - name: "every-5-73"
    input: {head: [2, 1, 3, 1]}
    output: [3, 1]
  - name: "every-5-74"
    input: {head: [2, 1, 3, 2]}
    output: [3, 2]
  - name: "every-5-75"
    input: {head: [2, 1, 3, 3]}
    output: [3, 3]
  - name: "every-5-76"
    input: {head: [2, 2, 1, 1]}
    output: [1, 1]
  - name: "every-5-77"
    input: {head: [2, 2, 1, 2]}
    output: [1, 2]
  - name: "every-5-78"
    input: {head: [2, 2, 1, 3]}
    output: [1, 3]
  - name: "every-5-79"
    input: {head: [2, 2, 2, 1]}
    output: [2, 1]
  - name: "every-5-80"
    input: {head: [2, 2, 2, 2]}
    output: [2, 2]
  - name: "dense-8-1"
    input: {head: [20, 14, 11, 26]}
    output: [11, 26]
  - name: "dense-8-2"
    input: {head: [2, 2, 4, 4]}
    output: [4, 4]
  - name: "dense-8-3"
    input: {head: [2, 2, 2, 1, 2, 5, 5]}
    output: [1, 2, 5, 5]
  - name: "dense-8-4"
    input: {head: [3, 4, 4, 4, 4]}
    output: [4, 4, 4]
  - name: "dense-8-5"
    input: {head: [2, 9, 8, 7, 1, 6]}
    output: [7, 1, 6]
  - name: "dense-8-6"
    input: {head: [4, 10, 1, 5, 10, 1]}
    output: [5, 10, 1]
  - name: "dense-8-7"
    input: {head: [29, 30]}
    output: [30]
  - name: "dense-8-8"
    input: {head: [4, 4, 4, 4, 4, 4]}
    output: [4, 4, 4]
  - name: "dense-8-9"
    input: {head: [1, 1, 4, 4, 2, 1]}
    output: [4, 2, 1]
  - name: "dense-8-10"
    input: {head: [1, 17, 33, 49, 65]}
    output: [33, 49, 65]
  - name: "dense-8-11"
    input: {head: [10, 10, 10, 7]}
    output: [10, 7]
  - name: "dense-8-12"
    input: {head: [1, 2, 1, 1, 1, 1]}
    output: [1, 1, 1]
  - name: "dense-8-13"
    input: {head: [3, 1, 2, 2, 4, 4, 3, 1]}
    output: [4, 4, 3, 1]
  - name: "dense-8-14"
    input: {head: [9, 4, 3, 11, 8, 10, 11, 4]}
    output: [8, 10, 11, 4]
  - name: "dense-8-15"
    input: {head: [4, 11, 2, 5, 10]}
    output: [2, 5, 10]
  - name: "dense-8-16"
    input: {head: [2, 2, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1]
  - name: "dense-8-17"
    input: {head: [25, 22, 25, 25, 22, 25]}
    output: [25, 22, 25]
  - name: "dense-8-18"
    input: {head: [2, 3, 2, 6, 5, 4]}
    output: [6, 5, 4]
  - name: "dense-8-19"
    input: {head: [3, 3, 3, 3]}
    output: [3, 3]
  - name: "dense-8-20"
    input: {head: [6, 9, 9, 4, 4, 2, 6, 4]}
    output: [4, 2, 6, 4]
  - name: "dense-8-21"
    input: {head: [6, 5, 3, 5, 2, 5, 5, 5]}
    output: [2, 5, 5, 5]
  - name: "dense-8-22"
    input: {head: [1, 8, 8, 7, 6, 6, 2, 6]}
    output: [6, 6, 2, 6]
  - name: "dense-8-23"
    input: {head: [6, 3, 10, 2, 8, 3, 2, 7]}
    output: [8, 3, 2, 7]
  - name: "dense-8-24"
    input: {head: [7, 7, 10, 1]}
    output: [10, 1]
  - name: "dense-8-25"
    input: {head: [1, 1, 1, 3, 5, 6]}
    output: [3, 5, 6]
  - name: "dense-8-26"
    input: {head: [3, 1, 3, 4, 1, 3, 1, 1]}
    output: [1, 3, 1, 1]
  - name: "dense-8-27"
    input: {head: [3, 3, 3, 3, 3, 2]}
    output: [3, 3, 2]
  - name: "dense-8-28"
    input: {head: [3, 4]}
    output: [4]
  - name: "dense-8-29"
    input: {head: [6, 24, 22, 9, 12, 22, 23]}
    output: [9, 12, 22, 23]
  - name: "dense-8-30"
    input: {head: [2, 2, 2, 1, 2, 2, 1]}
    output: [1, 2, 2, 1]
  - name: "dense-8-31"
    input: {head: [6]}
    output: [6]
  - name: "dense-8-32"
    input: {head: [1, 1, 2, 1, 1]}
    output: [2, 1, 1]
  - name: "dense-8-33"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2]
  - name: "dense-8-34"
    input: {head: [2, 3, 3, 3, 3, 3, 3, 4]}
    output: [3, 3, 3, 4]
  - name: "dense-8-35"
    input: {head: [8, 8, 5, 11]}
    output: [5, 11]
  - name: "dense-8-36"
    input: {head: [2, 1, 1, 2, 1, 1]}
    output: [2, 1, 1]
  - name: "dense-8-37"
    input: {head: [3, 3, 3, 2]}
    output: [3, 2]
  - name: "dense-8-38"
    input: {head: [1, 33, 65]}
    output: [33, 65]
  - name: "dense-8-39"
    input: {head: [2, 3, 3, 1, 2, 3, 3, 2]}
    output: [2, 3, 3, 2]
  - name: "dense-8-40"
    input: {head: [11, 11, 11, 11, 11]}
    output: [11, 11, 11]
  - name: "dense-8-41"
    input: {head: [10, 12, 22, 24, 24, 24, 4, 31]}
    output: [24, 24, 4, 31]
  - name: "dense-8-42"
    input: {head: [11, 10, 8, 8, 8, 8, 5, 4]}
    output: [8, 8, 5, 4]
  - name: "dense-8-43"
    input: {head: [9, 8, 3, 10, 7, 5, 2]}
    output: [10, 7, 5, 2]
  - name: "dense-8-44"
    input: {head: [1, 1, 2, 1, 2, 3, 2, 3]}
    output: [2, 3, 2, 3]
  - name: "dense-8-45"
    input: {head: [1, 2, 3, 4, 5]}
    output: [3, 4, 5]
  - name: "dense-8-46"
    input: {head: [2, 1, 1, 1, 5, 6, 1, 2]}
    output: [5, 6, 1, 2]
  - name: "dense-8-47"
    input: {head: [3, 12, 20, 19, 18]}
    output: [20, 19, 18]
  - name: "dense-8-48"
    input: {head: [2, 2, 2, 2, 2]}
    output: [2, 2, 2]
  - name: "dense-8-49"
    input: {head: [18, 4, 9]}
    output: [4, 9]
  - name: "dense-8-50"
    input: {head: [4, 2, 2, 2, 2]}
    output: [2, 2, 2]
  - name: "dense-8-51"
    input: {head: [27, 2, 27, 27, 27]}
    output: [27, 27, 27]
  - name: "dense-8-52"
    input: {head: [1, 1, 1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1]
  - name: "dense-8-53"
    input: {head: [25, 25, 18, 15, 7]}
    output: [18, 15, 7]
  - name: "dense-8-54"
    input: {head: [1, 3, 4, 5, 6, 6, 6, 10]}
    output: [6, 6, 6, 10]
  - name: "dense-8-55"
    input: {head: [2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2]
  - name: "dense-8-56"
    input: {head: [4, 1, 1, 3, 1, 4, 3, 1]}
    output: [1, 4, 3, 1]
  - name: "dense-8-57"
    input: {head: [1, 1, 1, 3, 3, 1, 1, 1]}
    output: [3, 1, 1, 1]
  - name: "dense-8-58"
    input: {head: [2, 4, 5]}
    output: [4, 5]
  - name: "dense-8-59"
    input: {head: [4]}
    output: [4]
  - name: "dense-8-60"
    input: {head: [1, 17, 33, 49, 65, 81]}
    output: [49, 65, 81]
  - name: "dense-8-61"
    input: {head: [10, 5, 5, 5, 5, 5]}
    output: [5, 5, 5]
  - name: "dense-8-62"
    input: {head: [9, 6, 1, 1, 11, 11, 8]}
    output: [1, 11, 11, 8]
  - name: "dense-8-63"
    input: {head: [3, 3, 2, 2, 3, 2, 2]}
    output: [2, 3, 2, 2]
  - name: "dense-8-64"
    input: {head: [1, 3, 1, 3, 3, 3, 4, 2]}
    output: [3, 3, 4, 2]
  - name: "dense-8-65"
    input: {head: [3, 3, 3, 3, 3, 3]}
    output: [3, 3, 3]
  - name: "dense-8-66"
    input: {head: [1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1]
  - name: "dense-8-67"
    input: {head: [1, 2, 3, 4, 5, 6, 7, 8]}
    output: [5, 6, 7, 8]
  - name: "dense-8-68"
    input: {head: [2, 27, 22, 2, 30, 4]}
    output: [2, 30, 4]
  - name: "dense-8-69"
    input: {head: [11, 1, 5, 11, 3, 3, 11, 2]}
    output: [3, 3, 11, 2]
  - name: "dense-8-70"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 6]}
    output: [2, 2, 2, 6]
  - name: "dense-8-71"
    input: {head: [1, 2, 3, 1, 3]}
    output: [3, 1, 3]
  - name: "dense-8-72"
    input: {head: [2, 1, 1, 3, 2, 3, 2, 2]}
    output: [2, 3, 2, 2]
  - name: "dense-8-73"
    input: {head: [5, 5, 5, 5, 5, 5, 1]}
    output: [5, 5, 5, 1]
  - name: "dense-8-74"
    input: {head: [1, 2, 3, 4, 5, 6, 7]}
    output: [4, 5, 6, 7]
  - name: "dense-8-75"
    input: {head: [2, 2, 2, 1, 2, 1, 1]}
    output: [1, 2, 1, 1]
  - name: "dense-8-76"
    input: {head: [10, 10, 6, 6, 3, 1, 1, 1]}
    output: [3, 1, 1, 1]
  - name: "dense-8-77"
    input: {head: [13, 26, 19, 6, 15, 16, 6]}
    output: [6, 15, 16, 6]
  - name: "dense-8-78"
    input: {head: [18, 6, 29, 5, 7, 18]}
    output: [5, 7, 18]
  - name: "dense-8-79"
    input: {head: [3, 4, 6, 4]}
    output: [6, 4]
  - name: "dense-8-80"
    input: {head: [3, 3, 3, 3, 3, 3, 3]}
    output: [3, 3, 3, 3]
  - name: "dense-8-81"
    input: {head: [3, 2, 3, 2, 1, 3, 3, 2]}
    output: [1, 3, 3, 2]
  - name: "dense-8-82"
    input: {head: [17, 13, 18, 5, 24, 5]}
    output: [5, 24, 5]
  - name: "dense-8-83"
    input: {head: [6, 4, 3, 3, 5, 2, 1]}
    output: [3, 5, 2, 1]
  - name: "dense-8-84"
    input: {head: [2, 5, 7, 8, 4, 9, 2]}
    output: [8, 4, 9, 2]
  - name: "dense-8-85"
    input: {head: [4, 1]}
    output: [1]
  - name: "dense-8-86"
    input: {head: [4, 5, 9, 7, 2, 1, 8]}
    output: [7, 2, 1, 8]
  - name: "dense-8-87"
    input: {head: [1, 9, 17, 25, 33, 41, 49]}
    output: [25, 33, 41, 49]
  - name: "dense-8-88"
    input: {head: [3, 2, 3, 3, 4, 5, 5, 5]}
    output: [4, 5, 5, 5]
  - name: "dense-8-89"
    input: {head: [4, 1, 1, 4, 1, 1]}
    output: [4, 1, 1]
  - name: "dense-8-90"
    input: {head: [1, 2, 3, 4, 5, 6]}
    output: [4, 5, 6]
  - name: "dense-8-91"
    input: {head: [9, 9, 9, 5, 9, 9, 5, 9]}
    output: [9, 9, 5, 9]
  - name: "dense-8-92"
    input: {head: [31, 29, 28, 23, 19, 16, 4]}
    output: [23, 19, 16, 4]
  - name: "dense-8-93"
    input: {head: [17, 18, 29, 17, 18, 29]}
    output: [17, 18, 29]
  - name: "dense-8-94"
    input: {head: [28, 28, 11, 4, 4, 4]}
    output: [4, 4, 4]
  - name: "dense-8-95"
    input: {head: [1, 1, 1, 1, 2, 2, 2, 2]}
    output: [2, 2, 2, 2]
  - name: "dense-8-96"
    input: {head: [1, 2, 2, 3, 3, 4]}
    output: [3, 3, 4]
  - name: "dense-8-97"
    input: {head: [1, 2, 2, 1, 1, 2, 1]}
    output: [1, 1, 2, 1]
  - name: "dense-8-98"
    input: {head: [3, 3, 1, 4]}
    output: [1, 4]
  - name: "dense-8-99"
    input: {head: [1, 1, 7, 8, 11, 7, 3]}
    output: [8, 11, 7, 3]
  - name: "dense-8-100"
    input: {head: [5, 4, 4, 1, 5, 3, 6, 1]}
    output: [5, 3, 6, 1]
  - name: "dense-8-101"
    input: {head: [4, 4, 3, 3, 1, 1, 1]}
    output: [3, 1, 1, 1]
  - name: "dense-8-102"
    input: {head: [4, 3, 4, 4, 3, 2, 1, 1]}
    output: [3, 2, 1, 1]
  - name: "dense-8-103"
    input: {head: [3, 1, 3, 6, 6, 5]}
    output: [6, 6, 5]
  - name: "dense-8-104"
    input: {head: [6, 4, 8, 5, 9, 7]}
    output: [5, 9, 7]
  - name: "dense-8-105"
    input: {head: [1, 1, 2, 2, 3, 3, 3]}
    output: [2, 3, 3, 3]
  - name: "dense-8-106"
    input: {head: [4, 3, 2, 4, 4]}
    output: [2, 4, 4]
  - name: "dense-8-107"
    input: {head: [6, 10, 10, 10, 10, 4, 4]}
    output: [10, 10, 4, 4]
  - name: "dense-8-108"
    input: {head: [7, 7, 6, 4, 5, 6, 1]}
    output: [4, 5, 6, 1]
  - name: "dense-8-109"
    input: {head: [7, 14, 30, 9, 18, 12, 14, 27]}
    output: [18, 12, 14, 27]
  - name: "dense-8-110"
    input: {head: [1, 2, 6, 4]}
    output: [6, 4]
  - name: "edges-7-1"
    input: {head: [100, 1, 1, 1, 100, 100]}
    output: [1, 100, 100]
  - name: "edges-7-2"
    input: {head: [1, 1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1]
  - name: "edges-7-3"
    input: {head: [99, 100, 99, 100, 1, 1]}
    output: [100, 1, 1]
  - name: "edges-7-4"
    input: {head: [100, 9, 98, 98, 98, 98]}
    output: [98, 98, 98]
  - name: "edges-7-5"
    input: {head: [100, 100, 99]}
    output: [100, 99]
  - name: "edges-7-6"
    input: {head: [100]}
    output: [100]
  - name: "edges-7-7"
    input: {head: [100, 64, 100, 100, 64, 100]}
    output: [100, 64, 100]
  - name: "edges-7-8"
    input: {head: [50, 37, 46]}
    output: [37, 46]
  - name: "edges-7-9"
    input: {head: [100, 1, 100, 100]}
    output: [100, 100]
  - name: "edges-7-10"
    input: {head: [2, 2, 2, 100]}
    output: [2, 100]
  - name: "edges-7-11"
    input: {head: [2, 3, 3, 2, 1]}
    output: [3, 2, 1]
  - name: "edges-7-12"
    input: {head: [10, 10, 10, 10, 10, 10, 10]}
    output: [10, 10, 10, 10]
  - name: "edges-7-13"
    input: {head: [9, 100, 100, 100, 100]}
    output: [100, 100, 100]
  - name: "edges-7-14"
    input: {head: [1, 1, 2, 3, 64, 100]}
    output: [3, 64, 100]
  - name: "edges-7-15"
    input: {head: [1, 1, 3, 50, 3, 1, 1]}
    output: [50, 3, 1, 1]
  - name: "edges-7-16"
    input: {head: [3, 1, 1, 1, 1]}
    output: [1, 1, 1]
  - name: "edges-7-17"
    input: {head: [64, 98, 100, 98, 64]}
    output: [100, 98, 64]
  - name: "edges-7-18"
    input: {head: [50, 50, 50, 50, 98, 100, 100]}
    output: [50, 98, 100, 100]
  - name: "edges-7-19"
    input: {head: [100, 100, 100, 100, 100]}
    output: [100, 100, 100]
  - name: "edges-7-20"
    input: {head: [64, 100, 100]}
    output: [100, 100]
  - name: "edges-7-21"
    input: {head: [98, 100, 99, 100]}
    output: [99, 100]
  - name: "edges-7-22"
    input: {head: [100, 100, 100, 100, 10, 100, 1]}
    output: [100, 10, 100, 1]
  - name: "edges-7-23"
    input: {head: [4, 66, 9, 80, 99, 9, 99]}
    output: [80, 99, 9, 99]
  - name: "edges-7-24"
    input: {head: [2, 100, 100, 1, 1, 1]}
    output: [1, 1, 1]
  - name: "edges-7-25"
    input: {head: [100, 100, 100, 100, 100, 100]}
    output: [100, 100, 100]
  - name: "edges-7-26"
    input: {head: [1, 99, 3, 2, 50]}
    output: [3, 2, 50]
  - name: "edges-7-27"
    input: {head: [100, 100, 65, 9, 75, 89]}
    output: [9, 75, 89]
  - name: "edges-7-28"
    input: {head: [50, 50, 99]}
    output: [50, 99]
  - name: "edges-7-29"
    input: {head: [99, 99, 99]}
    output: [99, 99]
  - name: "edges-7-30"
    input: {head: [44, 46, 1, 81]}
    output: [1, 81]
  - name: "edges-7-31"
    input: {head: [1, 1, 3, 3, 1]}
    output: [3, 3, 1]
  - name: "edges-7-32"
    input: {head: [1, 1, 100, 100, 1, 1, 1]}
    output: [100, 1, 1, 1]
  - name: "edges-7-33"
    input: {head: [1, 99, 25, 64, 54, 1]}
    output: [64, 54, 1]
  - name: "edges-7-34"
    input: {head: [100, 3]}
    output: [3]
  - name: "edges-7-35"
    input: {head: [1, 99, 100, 100, 99, 1]}
    output: [100, 99, 1]
  - name: "edges-7-36"
    input: {head: [9, 51, 9, 51, 9, 51, 9]}
    output: [51, 9, 51, 9]
  - name: "edges-7-37"
    input: {head: [11, 11, 11, 11, 11, 9]}
    output: [11, 11, 9]
  - name: "edges-7-38"
    input: {head: [100, 100, 99, 100, 100, 100]}
    output: [100, 100, 100]
  - name: "edges-7-39"
    input: {head: [94, 51]}
    output: [51]
  - name: "edges-7-40"
    input: {head: [64, 49, 64, 49, 64, 49]}
    output: [49, 64, 49]
  - name: "edges-7-41"
    input: {head: [1, 1, 100]}
    output: [1, 100]
  - name: "edges-7-42"
    input: {head: [97, 100, 96, 100, 98, 95]}
    output: [100, 98, 95]
  - name: "edges-7-43"
    input: {head: [99]}
    output: [99]
  - name: "edges-7-44"
    input: {head: [1, 1, 1, 1, 3, 2]}
    output: [1, 3, 2]
  - name: "edges-7-45"
    input: {head: [100, 100, 98]}
    output: [100, 98]
  - name: "edges-7-46"
    input: {head: [2, 3, 2, 3]}
    output: [2, 3]
  - name: "edges-7-47"
    input: {head: [10, 10, 10, 100, 100, 98, 98]}
    output: [100, 100, 98, 98]
  - name: "edges-7-48"
    input: {head: [52, 52, 100]}
    output: [52, 100]
  - name: "edges-7-49"
    input: {head: [100, 100, 100, 99, 99, 1]}
    output: [99, 99, 1]
  - name: "edges-7-50"
    input: {head: [64, 64, 64, 64, 64, 64, 64]}
    output: [64, 64, 64, 64]
  - name: "dense-24-1"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-2"
    input: {head: [8, 5, 27, 18, 18, 8, 12, 4]}
    output: [18, 8, 12, 4]
  - name: "dense-24-3"
    input: {head: [13, 12, 11, 2, 1, 9, 8, 11, 3, 9, 14, 6]}
    output: [8, 11, 3, 9, 14, 6]
  - name: "dense-24-4"
    input: {head: [19, 19, 19, 19, 19, 19, 19, 19, 6, 19, 19, 6, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19]}
    output: [6, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19]
  - name: "dense-24-5"
    input: {head: [3, 1, 2, 1, 1, 2, 3, 4, 1, 3, 3, 4, 2, 1, 2, 4, 3, 2, 1, 2, 3, 1, 2]}
    output: [4, 2, 1, 2, 4, 3, 2, 1, 2, 3, 1, 2]
  - name: "dense-24-6"
    input: {head: [1, 2, 2, 2, 3, 3, 1]}
    output: [2, 3, 3, 1]
  - name: "dense-24-7"
    input: {head: [1, 2, 2, 1, 2, 2, 1, 2, 2]}
    output: [2, 2, 1, 2, 2]
  - name: "dense-24-8"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-9"
    input: {head: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2]
  - name: "dense-24-10"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-11"
    input: {head: [13, 3, 14, 13, 1, 3, 3, 1, 7, 8, 6, 9, 7, 8, 11, 4, 10, 1, 6, 9, 4, 9, 1]}
    output: [9, 7, 8, 11, 4, 10, 1, 6, 9, 4, 9, 1]
  - name: "dense-24-12"
    input: {head: [1, 1, 1, 2, 3, 1, 3, 2, 2, 1, 1, 1, 2]}
    output: [3, 2, 2, 1, 1, 1, 2]
  - name: "dense-24-13"
    input: {head: [1, 2, 15, 30, 42, 42, 42, 42, 30, 15, 2, 1]}
    output: [42, 42, 30, 15, 2, 1]
  - name: "dense-24-14"
    input: {head: [30, 29, 3, 30, 29, 3, 30, 29, 3, 30, 29, 3, 30, 29, 3, 30]}
    output: [3, 30, 29, 3, 30, 29, 3, 30]
  - name: "dense-24-15"
    input: {head: [2, 1, 1, 2, 1, 2, 1]}
    output: [2, 1, 2, 1]
  - name: "dense-24-16"
    input: {head: [12, 3, 1, 9, 14, 10, 10, 9, 12, 7]}
    output: [10, 10, 9, 12, 7]
  - name: "dense-24-17"
    input: {head: [1, 1, 2, 2, 3, 3, 5, 5, 6, 6, 6, 7, 7, 8, 11, 11, 12, 14]}
    output: [6, 6, 7, 7, 8, 11, 11, 12, 14]
  - name: "dense-24-18"
    input: {head: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
    output: [4, 4, 4, 4, 4, 4, 4, 4, 4]
  - name: "dense-24-19"
    input: {head: [16, 54, 54, 54, 54, 46, 68, 68, 64, 27, 32, 32, 32, 54, 75, 75, 9, 62, 69, 58, 38]}
    output: [32, 32, 32, 54, 75, 75, 9, 62, 69, 58, 38]
  - name: "dense-24-20"
    input: {head: [4, 1, 10, 2, 1, 14, 3, 9, 4, 12, 1, 9, 8]}
    output: [3, 9, 4, 12, 1, 9, 8]
  - name: "dense-24-21"
    input: {head: [1, 1, 2, 1, 2, 3, 3, 3, 2, 3, 1, 1, 2, 2, 3, 3, 1, 3, 1, 2, 3, 1, 2]}
    output: [1, 2, 2, 3, 3, 1, 3, 1, 2, 3, 1, 2]
  - name: "dense-24-22"
    input: {head: [1, 3, 2, 1, 3, 2, 2, 2, 2, 3, 3, 1, 1, 2, 3, 2, 2, 1, 3, 3, 2, 2]}
    output: [1, 1, 2, 3, 2, 2, 1, 3, 3, 2, 2]
  - name: "dense-24-23"
    input: {head: [2, 1, 2, 2, 2, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 2, 2, 1, 2, 1, 1]}
    output: [1, 1, 1, 1, 1, 2, 2, 1, 2, 1, 1]
  - name: "dense-24-24"
    input: {head: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1]}
    output: [3, 3, 3, 3, 2, 2, 2, 2, 1, 1]
  - name: "dense-24-25"
    input: {head: [25, 25, 25, 25, 25, 25]}
    output: [25, 25, 25]
  - name: "dense-24-26"
    input: {head: [1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1]}
    output: [2, 2, 2, 1, 1, 1, 1]
  - name: "dense-24-27"
    input: {head: [51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68]}
    output: [60, 61, 62, 63, 64, 65, 66, 67, 68]
  - name: "dense-24-28"
    input: {head: [2, 2, 3, 1, 1, 1, 1, 1, 3, 3, 1]}
    output: [1, 1, 1, 3, 3, 1]
  - name: "dense-24-29"
    input: {head: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
    output: [3, 3, 3, 3, 3, 3]
  - name: "dense-24-30"
    input: {head: [1, 1, 1, 1, 1, 4, 4, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4]}
    output: [2, 2, 4, 4, 4, 4, 4, 4, 4, 4]
  - name: "dense-24-31"
    input: {head: [3, 2, 4, 4, 2, 2, 3, 1, 2, 2, 2, 4, 2, 2, 1, 4, 3, 3, 3, 3, 4, 2]}
    output: [4, 2, 2, 1, 4, 3, 3, 3, 3, 4, 2]
  - name: "dense-24-32"
    input: {head: [74, 65, 64, 46, 18, 1, 73, 4, 19, 12, 75, 24, 18, 67, 2, 19, 43, 56, 42, 46, 79, 67, 19, 6]}
    output: [18, 67, 2, 19, 43, 56, 42, 46, 79, 67, 19, 6]
  - name: "dense-24-33"
    input: {head: [1, 1, 2, 1, 1, 1, 1, 2, 2, 2]}
    output: [1, 1, 2, 2, 2]
  - name: "dense-24-34"
    input: {head: [68, 76, 72, 38, 8, 54, 62, 22, 31, 69, 46, 29, 64, 77, 70, 10, 7, 51, 59, 56, 58, 38, 72, 42]}
    output: [64, 77, 70, 10, 7, 51, 59, 56, 58, 38, 72, 42]
  - name: "dense-24-35"
    input: {head: [1, 3, 3, 4, 9, 10, 12, 12, 13, 14, 20, 21, 21, 22, 23, 25, 25, 26, 27]}
    output: [14, 20, 21, 21, 22, 23, 25, 25, 26, 27]
  - name: "dense-24-36"
    input: {head: [16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 28, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62]}
    output: [62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62]
  - name: "dense-24-37"
    input: {head: [19, 4, 15, 2, 26, 20, 3, 8, 14, 23, 23, 22, 16, 14, 3, 9, 19, 11, 5, 19, 27, 24, 15, 3]}
    output: [16, 14, 3, 9, 19, 11, 5, 19, 27, 24, 15, 3]
  - name: "dense-24-38"
    input: {head: [52, 49, 2, 23, 9, 74, 47, 42, 36, 68, 35, 16, 58, 46, 50, 62, 12, 35, 74]}
    output: [68, 35, 16, 58, 46, 50, 62, 12, 35, 74]
  - name: "dense-24-39"
    input: {head: [21, 17, 5, 19, 19, 15, 27, 6, 6, 19, 11, 25, 10, 26, 16, 10, 27, 1]}
    output: [19, 11, 25, 10, 26, 16, 10, 27, 1]
  - name: "dense-24-40"
    input: {head: [1, 1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 2]}
    output: [4, 4, 4, 4, 4, 4, 2]
  - name: "largest-100-1"
    input: {head: [3, 73, 23, 39, 94, 56, 41, 41, 96, 39, 59, 17, 41, 10, 26, 60, 55, 33, 28, 50, 49, 2, 40, 1, 53, 38, 22, 52, 70, 52, 56, 80, 15, 30, 10, 14, 59, 89, 98, 58, 14, 61, 26, 29, 37, 3, 49, 78, 72, 12, 20, 83, 6, 55, 81, 33, 24, 97, 24, 66, 42, 29, 38, 69, 1, 89, 34, 72, 21, 34, 31, 75, 92, 70, 28, 22, 18, 92, 38, 8, 33, 33, 64, 70, 72, 70, 37, 6, 16, 5, 80, 49, 79, 78, 17, 22, 2, 40, 16, 60]}
    output: [20, 83, 6, 55, 81, 33, 24, 97, 24, 66, 42, 29, 38, 69, 1, 89, 34, 72, 21, 34, 31, 75, 92, 70, 28, 22, 18, 92, 38, 8, 33, 33, 64, 70, 72, 70, 37, 6, 16, 5, 80, 49, 79, 78, 17, 22, 2, 40, 16, 60]
  - name: "largest-100-2"
    input: {head: [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100]}
    output: [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100]
  - name: "largest-100-3"
    input: {head: [1, 1, 3, 3, 4, 6, 7, 8, 8, 8, 10, 11, 11, 12, 13, 13, 13, 13, 14, 15, 16, 16, 17, 18, 18, 19, 20, 21, 22, 22, 22, 26, 28, 29, 30, 31, 32, 33, 33, 34, 35, 38, 39, 41, 41, 41, 42, 42, 44, 45, 45, 48, 51, 52, 53, 54, 56, 57, 61, 61, 62, 62, 64, 64, 64, 66, 66, 67, 68, 69, 71, 72, 72, 72, 72, 74, 75, 79, 80, 84, 84, 85, 85, 85, 86, 86, 88, 90, 92, 92, 92, 92, 93, 94, 95, 95, 97, 98, 98, 98]}
    output: [45, 48, 51, 52, 53, 54, 56, 57, 61, 61, 62, 62, 64, 64, 64, 66, 66, 67, 68, 69, 71, 72, 72, 72, 72, 74, 75, 79, 80, 84, 84, 85, 85, 85, 86, 86, 88, 90, 92, 92, 92, 92, 93, 94, 95, 95, 97, 98, 98, 98]
  - name: "largest-100-4"
    input: {head: [100, 100, 100, 99, 97, 97, 95, 94, 93, 93, 92, 91, 90, 90, 89, 88, 87, 85, 84, 83, 82, 80, 79, 79, 78, 76, 76, 75, 74, 73, 73, 73, 70, 70, 68, 67, 66, 65, 64, 63, 62, 61, 60, 60, 57, 56, 56, 55, 55, 52, 51, 51, 49, 48, 47, 47, 43, 43, 42, 40, 39, 38, 38, 37, 37, 35, 35, 35, 32, 32, 31, 31, 30, 27, 25, 25, 24, 24, 23, 18, 16, 15, 14, 14, 14, 11, 11, 10, 10, 9, 9, 9, 8, 8, 6, 3, 3, 3, 2, 1]}
    output: [51, 51, 49, 48, 47, 47, 43, 43, 42, 40, 39, 38, 38, 37, 37, 35, 35, 35, 32, 32, 31, 31, 30, 27, 25, 25, 24, 24, 23, 18, 16, 15, 14, 14, 14, 11, 11, 10, 10, 9, 9, 9, 8, 8, 6, 3, 3, 3, 2, 1]
