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
    output: [1, 1]
  - name: "every-5-5"
    input: {head: [1, 2]}
    output: [1, 2]
  - name: "every-5-6"
    input: {head: [1, 3]}
    output: [1, 3]
  - name: "every-5-7"
    input: {head: [2, 1]}
    output: [2, 1]
  - name: "every-5-8"
    input: {head: [2, 2]}
    output: [2, 2]
  - name: "every-5-9"
    input: {head: [2, 3]}
    output: [2, 3]
  - name: "every-5-10"
    input: {head: [3, 1]}
    output: [3, 1]
  - name: "every-5-11"
    input: {head: [3, 2]}
    output: [3, 2]
  - name: "every-5-12"
    input: {head: [3, 3]}
    output: [3, 3]
  - name: "every-5-13"
    input: {head: [1, 1, 1]}
    output: [1, 1, 1]
  - name: "every-5-14"
    input: {head: [1, 1, 2]}
    output: [1, 2, 1]
  - name: "every-5-15"
    input: {head: [1, 1, 3]}
    output: [1, 3, 1]
  - name: "every-5-16"
    input: {head: [1, 2, 1]}
    output: [1, 1, 2]
  - name: "every-5-17"
    input: {head: [1, 2, 2]}
    output: [1, 2, 2]
  - name: "every-5-18"
    input: {head: [1, 2, 3]}
    output: [1, 3, 2]
  - name: "every-5-19"
    input: {head: [1, 3, 1]}
    output: [1, 1, 3]
  - name: "every-5-20"
    input: {head: [1, 3, 2]}
    output: [1, 2, 3]
  - name: "every-5-21"
    input: {head: [1, 3, 3]}
    output: [1, 3, 3]
  - name: "every-5-22"
    input: {head: [2, 1, 1]}
    output: [2, 1, 1]
  - name: "every-5-23"
    input: {head: [2, 1, 2]}
    output: [2, 2, 1]
  - name: "every-5-24"
    input: {head: [2, 1, 3]}
    output: [2, 3, 1]
  - name: "every-5-25"
    input: {head: [2, 2, 1]}
    output: [2, 1, 2]
  - name: "every-5-26"
    input: {head: [2, 2, 2]}
    output: [2, 2, 2]
  - name: "every-5-27"
    input: {head: [2, 2, 3]}
    output: [2, 3, 2]
  - name: "every-5-28"
    input: {head: [2, 3, 1]}
    output: [2, 1, 3]
  - name: "every-5-29"
    input: {head: [2, 3, 2]}
    output: [2, 2, 3]
  - name: "every-5-30"
    input: {head: [2, 3, 3]}
    output: [2, 3, 3]
  - name: "every-5-31"
    input: {head: [3, 1, 1]}
    output: [3, 1, 1]
  - name: "every-5-32"
    input: {head: [3, 1, 2]}
    output: [3, 2, 1]
  - name: "every-5-33"
    input: {head: [3, 1, 3]}
    output: [3, 3, 1]
  - name: "every-5-34"
    input: {head: [3, 2, 1]}
    output: [3, 1, 2]
  - name: "every-5-35"
    input: {head: [3, 2, 2]}
    output: [3, 2, 2]
  - name: "every-5-36"
    input: {head: [3, 2, 3]}
    output: [3, 3, 2]
  - name: "every-5-37"
    input: {head: [3, 3, 1]}
    output: [3, 1, 3]
  - name: "every-5-38"
    input: {head: [3, 3, 2]}
    output: [3, 2, 3]
  - name: "every-5-39"
    input: {head: [3, 3, 3]}
    output: [3, 3, 3]
  - name: "every-5-40"
    input: {head: [1, 1, 1, 1]}
    output: [1, 1, 1, 1]
  - name: "every-5-41"
    input: {head: [1, 1, 1, 2]}
    output: [1, 2, 1, 1]
  - name: "every-5-42"
    input: {head: [1, 1, 1, 3]}
    output: [1, 3, 1, 1]
  - name: "every-5-43"
    input: {head: [1, 1, 2, 1]}
    output: [1, 1, 1, 2]
  - name: "every-5-44"
    input: {head: [1, 1, 2, 2]}
    output: [1, 2, 1, 2]
  - name: "every-5-45"
    input: {head: [1, 1, 2, 3]}
    output: [1, 3, 1, 2]
  - name: "every-5-46"
    input: {head: [1, 1, 3, 1]}
    output: [1, 1, 1, 3]
  - name: "every-5-47"
    input: {head: [1, 1, 3, 2]}
    output: [1, 2, 1, 3]
  - name: "every-5-48"
    input: {head: [1, 1, 3, 3]}
    output: [1, 3, 1, 3]
  - name: "every-5-49"
    input: {head: [1, 2, 1, 1]}
    output: [1, 1, 2, 1]
  - name: "every-5-50"
    input: {head: [1, 2, 1, 2]}
    output: [1, 2, 2, 1]
  - name: "every-5-51"
    input: {head: [1, 2, 1, 3]}
    output: [1, 3, 2, 1]
  - name: "every-5-52"
    input: {head: [1, 2, 2, 1]}
    output: [1, 1, 2, 2]
  - name: "every-5-53"
    input: {head: [1, 2, 2, 2]}
    output: [1, 2, 2, 2]
  - name: "every-5-54"
    input: {head: [1, 2, 2, 3]}
    output: [1, 3, 2, 2]
  - name: "every-5-55"
    input: {head: [1, 2, 3, 1]}
    output: [1, 1, 2, 3]
  - name: "every-5-56"
    input: {head: [1, 2, 3, 2]}
    output: [1, 2, 2, 3]
  - name: "every-5-57"
    input: {head: [1, 2, 3, 3]}
    output: [1, 3, 2, 3]
  - name: "every-5-58"
    input: {head: [1, 3, 1, 1]}
    output: [1, 1, 3, 1]
  - name: "every-5-59"
    input: {head: [1, 3, 1, 2]}
    output: [1, 2, 3, 1]
  - name: "every-5-60"
    input: {head: [1, 3, 1, 3]}
    output: [1, 3, 3, 1]
  - name: "dense-8-1"
    input: {head: [20, 14, 11, 26]}
    output: [20, 26, 14, 11]
  - name: "dense-8-2"
    input: {head: [2, 2, 4, 4]}
    output: [2, 4, 2, 4]
  - name: "dense-8-3"
    input: {head: [2, 2, 2, 1, 2, 5, 5]}
    output: [2, 5, 2, 5, 2, 2, 1]
  - name: "dense-8-4"
    input: {head: [3, 4, 4, 4, 4]}
    output: [3, 4, 4, 4, 4]
  - name: "dense-8-5"
    input: {head: [2, 9, 8, 7, 1, 6]}
    output: [2, 6, 9, 1, 8, 7]
  - name: "dense-8-6"
    input: {head: [4, 10, 1, 5, 10, 1]}
    output: [4, 1, 10, 10, 1, 5]
  - name: "dense-8-7"
    input: {head: [29, 30]}
    output: [29, 30]
  - name: "dense-8-8"
    input: {head: [4, 4, 4, 4, 4, 4]}
    output: [4, 4, 4, 4, 4, 4]
  - name: "dense-8-9"
    input: {head: [1, 1, 4, 4, 2, 1]}
    output: [1, 1, 1, 2, 4, 4]
  - name: "dense-8-10"
    input: {head: [1, 129, 257, 385, 513]}
    output: [1, 513, 129, 385, 257]
  - name: "dense-8-11"
    input: {head: [10, 10, 10, 7]}
    output: [10, 7, 10, 10]
  - name: "dense-8-12"
    input: {head: [1, 2, 1, 1, 1, 1]}
    output: [1, 1, 2, 1, 1, 1]
  - name: "dense-8-13"
    input: {head: [3, 1, 2, 2, 4, 4, 3, 1]}
    output: [3, 1, 1, 3, 2, 4, 2, 4]
  - name: "dense-8-14"
    input: {head: [9, 4, 3, 11, 8, 10, 11, 4]}
    output: [9, 4, 4, 11, 3, 10, 11, 8]
  - name: "dense-8-15"
    input: {head: [4, 11, 2, 5, 10]}
    output: [4, 10, 11, 5, 2]
  - name: "dense-8-16"
    input: {head: [2, 2, 1, 1, 1, 1, 1]}
    output: [2, 1, 2, 1, 1, 1, 1]
  - name: "dense-8-17"
    input: {head: [25, 22, 25, 25, 22, 25]}
    output: [25, 25, 22, 22, 25, 25]
  - name: "dense-8-18"
    input: {head: [2, 3, 2, 6, 5, 4]}
    output: [2, 4, 3, 5, 2, 6]
  - name: "dense-8-19"
    input: {head: [3, 3, 3, 3]}
    output: [3, 3, 3, 3]
  - name: "dense-8-20"
    input: {head: [6, 9, 9, 4, 4, 2, 6, 4]}
    output: [6, 4, 9, 6, 9, 2, 4, 4]
  - name: "dense-8-21"
    input: {head: [6, 5, 3, 5, 2, 5, 5, 5]}
    output: [6, 5, 5, 5, 3, 5, 5, 2]
  - name: "dense-8-22"
    input: {head: [1, 8, 8, 7, 6, 6, 2, 6]}
    output: [1, 6, 8, 2, 8, 6, 7, 6]
  - name: "dense-8-23"
    input: {head: [6, 3, 10, 2, 8, 3, 2, 7]}
    output: [6, 7, 3, 2, 10, 3, 2, 8]
  - name: "dense-8-24"
    input: {head: [7, 7, 10, 1]}
    output: [7, 1, 7, 10]
  - name: "dense-8-25"
    input: {head: [1, 1, 1, 3, 5, 6]}
    output: [1, 6, 1, 5, 1, 3]
  - name: "dense-8-26"
    input: {head: [3, 1, 3, 4, 1, 3, 1, 1]}
    output: [3, 1, 1, 1, 3, 3, 4, 1]
  - name: "dense-8-27"
    input: {head: [3, 3, 3, 3, 3, 2]}
    output: [3, 2, 3, 3, 3, 3]
  - name: "dense-8-28"
    input: {head: [3, 4]}
    output: [3, 4]
  - name: "dense-8-29"
    input: {head: [6, 24, 22, 9, 12, 22, 23]}
    output: [6, 23, 24, 22, 22, 12, 9]
  - name: "dense-8-30"
    input: {head: [2, 2, 2, 1, 2, 2, 1]}
    output: [2, 1, 2, 2, 2, 2, 1]
  - name: "dense-8-31"
    input: {head: [6]}
    output: [6]
  - name: "dense-8-32"
    input: {head: [1, 1, 2, 1, 1]}
    output: [1, 1, 1, 1, 2]
  - name: "dense-8-33"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-8-34"
    input: {head: [2, 3, 3, 3, 3, 3, 3, 4]}
    output: [2, 4, 3, 3, 3, 3, 3, 3]
  - name: "dense-8-35"
    input: {head: [8, 8, 5, 11]}
    output: [8, 11, 8, 5]
  - name: "dense-8-36"
    input: {head: [2, 1, 1, 2, 1, 1]}
    output: [2, 1, 1, 1, 1, 2]
  - name: "dense-8-37"
    input: {head: [3, 3, 3, 2]}
    output: [3, 2, 3, 3]
  - name: "dense-8-38"
    input: {head: [1, 257, 513]}
    output: [1, 513, 257]
  - name: "dense-8-39"
    input: {head: [2, 3, 3, 1, 2, 3, 3, 2]}
    output: [2, 2, 3, 3, 3, 3, 1, 2]
  - name: "dense-8-40"
    input: {head: [11, 11, 11, 11, 11]}
    output: [11, 11, 11, 11, 11]
  - name: "dense-8-41"
    input: {head: [10, 12, 22, 24, 24, 24, 4, 31]}
    output: [10, 31, 12, 4, 22, 24, 24, 24]
  - name: "dense-8-42"
    input: {head: [11, 10, 8, 8, 8, 8, 5, 4]}
    output: [11, 4, 10, 5, 8, 8, 8, 8]
  - name: "dense-8-43"
    input: {head: [9, 8, 3, 10, 7, 5, 2]}
    output: [9, 2, 8, 5, 3, 7, 10]
  - name: "dense-8-44"
    input: {head: [1, 1, 2, 1, 2, 3, 2, 3]}
    output: [1, 3, 1, 2, 2, 3, 1, 2]
  - name: "dense-8-45"
    input: {head: [1, 2, 3, 4, 5]}
    output: [1, 5, 2, 4, 3]
  - name: "dense-8-46"
    input: {head: [2, 1, 1, 1, 5, 6, 1, 2]}
    output: [2, 2, 1, 1, 1, 6, 1, 5]
  - name: "dense-8-47"
    input: {head: [3, 12, 20, 19, 18]}
    output: [3, 18, 12, 19, 20]
  - name: "dense-8-48"
    input: {head: [2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2]
  - name: "dense-8-49"
    input: {head: [18, 4, 9]}
    output: [18, 9, 4]
  - name: "dense-8-50"
    input: {head: [4, 2, 2, 2, 2]}
    output: [4, 2, 2, 2, 2]
  - name: "dense-8-51"
    input: {head: [27, 2, 27, 27, 27]}
    output: [27, 27, 2, 27, 27]
  - name: "dense-8-52"
    input: {head: [1, 1, 1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-8-53"
    input: {head: [25, 25, 18, 15, 7]}
    output: [25, 7, 25, 15, 18]
  - name: "dense-8-54"
    input: {head: [1, 3, 4, 5, 6, 6, 6, 10]}
    output: [1, 10, 3, 6, 4, 6, 5, 6]
  - name: "dense-8-55"
    input: {head: [2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2]
  - name: "dense-8-56"
    input: {head: [4, 1, 1, 3, 1, 4, 3, 1]}
    output: [4, 1, 1, 3, 1, 4, 3, 1]
  - name: "dense-8-57"
    input: {head: [1, 1, 1, 3, 3, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1, 3, 3]
  - name: "dense-8-58"
    input: {head: [2, 4, 5]}
    output: [2, 5, 4]
  - name: "dense-8-59"
    input: {head: [4]}
    output: [4]
  - name: "dense-8-60"
    input: {head: [1, 129, 257, 385, 513, 641]}
    output: [1, 641, 129, 513, 257, 385]
  - name: "dense-8-61"
    input: {head: [10, 5, 5, 5, 5, 5]}
    output: [10, 5, 5, 5, 5, 5]
  - name: "dense-8-62"
    input: {head: [9, 6, 1, 1, 11, 11, 8]}
    output: [9, 8, 6, 11, 1, 11, 1]
  - name: "dense-8-63"
    input: {head: [3, 3, 2, 2, 3, 2, 2]}
    output: [3, 2, 3, 2, 2, 3, 2]
  - name: "dense-8-64"
    input: {head: [1, 3, 1, 3, 3, 3, 4, 2]}
    output: [1, 2, 3, 4, 1, 3, 3, 3]
  - name: "dense-8-65"
    input: {head: [3, 3, 3, 3, 3, 3]}
    output: [3, 3, 3, 3, 3, 3]
  - name: "dense-8-66"
    input: {head: [1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1]
  - name: "dense-8-67"
    input: {head: [1, 2, 3, 4, 5, 6, 7, 8]}
    output: [1, 8, 2, 7, 3, 6, 4, 5]
  - name: "dense-8-68"
    input: {head: [2, 27, 22, 2, 30, 4]}
    output: [2, 4, 27, 30, 22, 2]
  - name: "dense-8-69"
    input: {head: [11, 1, 5, 11, 3, 3, 11, 2]}
    output: [11, 2, 1, 11, 5, 3, 11, 3]
  - name: "dense-8-70"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 6]}
    output: [2, 6, 2, 2, 2, 2, 2, 2]
  - name: "dense-8-71"
    input: {head: [1, 2, 3, 1, 3]}
    output: [1, 3, 2, 1, 3]
  - name: "dense-8-72"
    input: {head: [2, 1, 1, 3, 2, 3, 2, 2]}
    output: [2, 2, 1, 2, 1, 3, 3, 2]
  - name: "dense-8-73"
    input: {head: [5, 5, 5, 5, 5, 5, 1]}
    output: [5, 1, 5, 5, 5, 5, 5]
  - name: "dense-8-74"
    input: {head: [1, 2, 3, 4, 5, 6, 7]}
    output: [1, 7, 2, 6, 3, 5, 4]
  - name: "dense-8-75"
    input: {head: [2, 2, 2, 1, 2, 1, 1]}
    output: [2, 1, 2, 1, 2, 2, 1]
  - name: "dense-8-76"
    input: {head: [10, 10, 6, 6, 3, 1, 1, 1]}
    output: [10, 1, 10, 1, 6, 1, 6, 3]
  - name: "dense-8-77"
    input: {head: [13, 26, 19, 6, 15, 16, 6]}
    output: [13, 6, 26, 16, 19, 15, 6]
  - name: "dense-8-78"
    input: {head: [18, 6, 29, 5, 7, 18]}
    output: [18, 18, 6, 7, 29, 5]
  - name: "dense-8-79"
    input: {head: [3, 4, 6, 4]}
    output: [3, 4, 4, 6]
  - name: "dense-8-80"
    input: {head: [3, 3, 3, 3, 3, 3, 3]}
    output: [3, 3, 3, 3, 3, 3, 3]
  - name: "dense-8-81"
    input: {head: [3, 2, 3, 2, 1, 3, 3, 2]}
    output: [3, 2, 2, 3, 3, 3, 2, 1]
  - name: "dense-8-82"
    input: {head: [17, 13, 18, 5, 24, 5]}
    output: [17, 5, 13, 24, 18, 5]
  - name: "dense-8-83"
    input: {head: [6, 4, 3, 3, 5, 2, 1]}
    output: [6, 1, 4, 2, 3, 5, 3]
  - name: "dense-8-84"
    input: {head: [2, 5, 7, 8, 4, 9, 2]}
    output: [2, 2, 5, 9, 7, 4, 8]
  - name: "dense-8-85"
    input: {head: [4, 1]}
    output: [4, 1]
  - name: "dense-8-86"
    input: {head: [4, 5, 9, 7, 2, 1, 8]}
    output: [4, 8, 5, 1, 9, 2, 7]
  - name: "dense-8-87"
    input: {head: [1, 129, 257, 385, 513, 641, 769]}
    output: [1, 769, 129, 641, 257, 513, 385]
  - name: "dense-8-88"
    input: {head: [3, 2, 3, 3, 4, 5, 5, 5]}
    output: [3, 5, 2, 5, 3, 5, 3, 4]
  - name: "dense-8-89"
    input: {head: [4, 1, 1, 4, 1, 1]}
    output: [4, 1, 1, 1, 1, 4]
  - name: "dense-8-90"
    input: {head: [1, 2, 3, 4, 5, 6]}
    output: [1, 6, 2, 5, 3, 4]
  - name: "dense-8-91"
    input: {head: [9, 9, 9, 5, 9, 9, 5, 9]}
    output: [9, 9, 9, 5, 9, 9, 5, 9]
  - name: "dense-8-92"
    input: {head: [31, 29, 28, 23, 19, 16, 4]}
    output: [31, 4, 29, 16, 28, 19, 23]
  - name: "dense-8-93"
    input: {head: [17, 18, 29, 17, 18, 29]}
    output: [17, 29, 18, 18, 29, 17]
  - name: "dense-8-94"
    input: {head: [28, 28, 11, 4, 4, 4]}
    output: [28, 4, 28, 4, 11, 4]
  - name: "dense-8-95"
    input: {head: [1, 1, 1, 1, 2, 2, 2, 2]}
    output: [1, 2, 1, 2, 1, 2, 1, 2]
  - name: "dense-8-96"
    input: {head: [1, 2, 2, 3, 3, 4]}
    output: [1, 4, 2, 3, 2, 3]
  - name: "dense-8-97"
    input: {head: [1, 2, 2, 1, 1, 2, 1]}
    output: [1, 1, 2, 2, 2, 1, 1]
  - name: "dense-8-98"
    input: {head: [3, 3, 1, 4]}
    output: [3, 4, 3, 1]
  - name: "dense-8-99"
    input: {head: [1, 1, 7, 8, 11, 7, 3]}
    output: [1, 3, 1, 7, 7, 11, 8]
  - name: "dense-8-100"
    input: {head: [5, 4, 4, 1, 5, 3, 6, 1]}
    output: [5, 1, 4, 6, 4, 3, 1, 5]
  - name: "dense-8-101"
    input: {head: [4, 4, 3, 3, 1, 1, 1]}
    output: [4, 1, 4, 1, 3, 1, 3]
  - name: "dense-8-102"
    input: {head: [4, 3, 4, 4, 3, 2, 1, 1]}
    output: [4, 1, 3, 1, 4, 2, 4, 3]
  - name: "dense-8-103"
    input: {head: [3, 1, 3, 6, 6, 5]}
    output: [3, 5, 1, 6, 3, 6]
  - name: "dense-8-104"
    input: {head: [6, 4, 8, 5, 9, 7]}
    output: [6, 7, 4, 9, 8, 5]
  - name: "dense-8-105"
    input: {head: [1, 1, 2, 2, 3, 3, 3]}
    output: [1, 3, 1, 3, 2, 3, 2]
  - name: "dense-8-106"
    input: {head: [4, 3, 2, 4, 4]}
    output: [4, 4, 3, 4, 2]
  - name: "dense-8-107"
    input: {head: [6, 10, 10, 10, 10, 4, 4]}
    output: [6, 4, 10, 4, 10, 10, 10]
  - name: "dense-8-108"
    input: {head: [7, 7, 6, 4, 5, 6, 1]}
    output: [7, 1, 7, 6, 6, 5, 4]
  - name: "dense-8-109"
    input: {head: [7, 14, 30, 9, 18, 12, 14, 27]}
    output: [7, 27, 14, 14, 30, 12, 9, 18]
  - name: "dense-8-110"
    input: {head: [1, 2, 6, 4]}
    output: [1, 4, 2, 6]
  - name: "edges-7-1"
    input: {head: [1000, 1, 1, 99, 1000, 1000]}
    output: [1000, 1000, 1, 1000, 1, 99]
  - name: "edges-7-2"
    input: {head: [1, 1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1, 1]
  - name: "edges-7-3"
    input: {head: [500, 1000, 500, 1000, 1, 1]}
    output: [500, 1, 1000, 1, 500, 1000]
  - name: "edges-7-4"
    input: {head: [2, 127, 998, 998, 998, 998]}
    output: [2, 998, 127, 998, 998, 998]
  - name: "edges-7-5"
    input: {head: [256, 256, 254]}
    output: [256, 254, 256]
  - name: "edges-7-6"
    input: {head: [1000]}
    output: [1000]
  - name: "edges-7-7"
    input: {head: [1000, 9, 1000, 1000, 9, 1000]}
    output: [1000, 1000, 9, 9, 1000, 1000]
  - name: "edges-7-8"
    input: {head: [512, 362, 460]}
    output: [512, 460, 362]
  - name: "edges-7-9"
    input: {head: [1000, 1, 1000, 1000]}
    output: [1000, 1000, 1, 1000]
  - name: "edges-7-10"
    input: {head: [2, 2, 2, 1000]}
    output: [2, 1000, 2, 2]
  - name: "edges-7-11"
    input: {head: [2, 3, 3, 2, 1]}
    output: [2, 1, 3, 2, 3]
  - name: "edges-7-12"
    input: {head: [999, 999, 999, 999, 999]}
    output: [999, 999, 999, 999, 999]
  - name: "edges-7-13"
    input: {head: [127, 127, 127, 127, 127, 127, 127]}
    output: [127, 127, 127, 127, 127, 127, 127]
  - name: "edges-7-14"
    input: {head: [256, 1000, 1000, 1000, 1000]}
    output: [256, 1000, 1000, 1000, 1000]
  - name: "edges-7-15"
    input: {head: [1, 1, 2, 3, 100, 1000]}
    output: [1, 1000, 1, 100, 2, 3]
  - name: "edges-7-16"
    input: {head: [1, 1, 3, 512, 3, 1, 1]}
    output: [1, 1, 1, 1, 3, 3, 512]
  - name: "edges-7-17"
    input: {head: [3, 1, 1, 1, 1]}
    output: [3, 1, 1, 1, 1]
  - name: "edges-7-18"
    input: {head: [100, 998, 1000, 998, 100]}
    output: [100, 100, 998, 998, 1000]
  - name: "edges-7-19"
    input: {head: [255]}
    output: [255]
  - name: "edges-7-20"
    input: {head: [512, 512, 512, 512, 998, 1000, 1000]}
    output: [512, 1000, 512, 1000, 512, 998, 512]
  - name: "edges-7-21"
    input: {head: [1000, 1000, 1000, 1000, 1000]}
    output: [1000, 1000, 1000, 1000, 1000]
  - name: "edges-7-22"
    input: {head: [9, 1000, 1000]}
    output: [9, 1000, 1000]
  - name: "edges-7-23"
    input: {head: [500, 1000, 501, 1000]}
    output: [500, 1000, 1000, 501]
  - name: "edges-7-24"
    input: {head: [1000, 1000, 1000, 1000, 128, 1000, 1]}
    output: [1000, 1, 1000, 1000, 1000, 128, 1000]
  - name: "edges-7-25"
    input: {head: [33, 660, 127, 791, 501, 127, 501]}
    output: [33, 501, 660, 127, 127, 501, 791]
  - name: "edges-7-26"
    input: {head: [999, 1000, 1000, 100, 100, 1]}
    output: [999, 1, 1000, 100, 1000, 100]
  - name: "edges-7-27"
    input: {head: [1000, 1000, 1000, 1000, 1000, 1000]}
    output: [1000, 1000, 1000, 1000, 1000, 1000]
  - name: "edges-7-28"
    input: {head: [1, 999, 3, 2, 1]}
    output: [1, 1, 999, 2, 3]
  - name: "edges-7-29"
    input: {head: [255, 255, 650, 84, 746, 884]}
    output: [255, 884, 255, 746, 650, 84]
  - name: "edges-7-30"
    input: {head: [512, 512, 999]}
    output: [512, 999, 512]
  - name: "edges-7-31"
    input: {head: [254, 255, 501]}
    output: [254, 501, 255]
  - name: "edges-7-32"
    input: {head: [436, 460, 1000, 805]}
    output: [436, 805, 460, 1000]
  - name: "edges-7-33"
    input: {head: [1, 1, 3, 3, 1]}
    output: [1, 1, 1, 3, 3]
  - name: "edges-7-34"
    input: {head: [1, 1, 1000, 1000, 1, 1, 1]}
    output: [1, 1, 1, 1, 1000, 1, 1000]
  - name: "edges-7-35"
    input: {head: [1, 981, 249, 9, 531, 1]}
    output: [1, 1, 981, 531, 249, 9]
  - name: "edges-7-36"
    input: {head: [1000, 3]}
    output: [1000, 3]
  - name: "edges-7-37"
    input: {head: [100, 501, 1000, 1000, 501, 100]}
    output: [100, 100, 501, 501, 1000, 1000]
  - name: "edges-7-38"
    input: {head: [256, 513, 256, 513, 256, 513, 256]}
    output: [256, 256, 513, 513, 256, 256, 513]
  - name: "edges-7-39"
    input: {head: [128, 128, 128, 128, 128, 126]}
    output: [128, 126, 128, 128, 128, 128]
  - name: "edges-7-40"
    input: {head: [1000, 1000, 500, 255, 1000, 1000]}
    output: [1000, 1000, 1000, 1000, 500, 255]
  - name: "edges-7-41"
    input: {head: [935, 10]}
    output: [935, 10]
  - name: "edges-7-42"
    input: {head: [100, 1, 100, 1, 100, 1]}
    output: [100, 1, 1, 100, 100, 1]
  - name: "edges-7-43"
    input: {head: [1, 1, 255]}
    output: [1, 255, 1]
  - name: "edges-7-44"
    input: {head: [997, 1000, 996, 1000, 998, 995]}
    output: [997, 995, 1000, 998, 996, 1000]
  - name: "edges-7-45"
    input: {head: [999]}
    output: [999]
  - name: "edges-7-46"
    input: {head: [100, 1, 1, 100, 3, 999]}
    output: [100, 999, 1, 3, 1, 100]
  - name: "edges-7-47"
    input: {head: [2, 2, 998]}
    output: [2, 998, 2]
  - name: "edges-7-48"
    input: {head: [999, 3, 999, 3]}
    output: [999, 3, 3, 999]
  - name: "edges-7-49"
    input: {head: [128, 128, 128, 502, 1000, 500, 500]}
    output: [128, 500, 128, 500, 128, 1000, 502]
  - name: "edges-7-50"
    input: {head: [11, 11, 1000]}
    output: [11, 1000, 11]
  - name: "dense-24-1"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-2"
    input: {head: [8, 5, 27, 18, 18, 8, 12, 4]}
    output: [8, 4, 5, 12, 27, 8, 18, 18]
  - name: "dense-24-3"
    input: {head: [13, 12, 11, 2, 1, 9, 8, 11, 3, 9, 14, 6]}
    output: [13, 6, 12, 14, 11, 9, 2, 3, 1, 11, 9, 8]
  - name: "dense-24-4"
    input: {head: [19, 19, 19, 19, 19, 19, 19, 19, 6, 19, 19, 6, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19]}
    output: [19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 6, 19, 19, 19, 19, 19, 6]
  - name: "dense-24-5"
    input: {head: [3, 1, 2, 1, 1, 2, 3, 4, 1, 3, 3, 4, 2, 1, 2, 4, 3, 2, 1, 2, 3, 1, 2]}
    output: [3, 2, 1, 1, 2, 3, 1, 2, 1, 1, 2, 2, 3, 3, 4, 4, 1, 2, 3, 1, 3, 2, 4]
  - name: "dense-24-6"
    input: {head: [1, 2, 2, 2, 3, 3, 1]}
    output: [1, 1, 2, 3, 2, 3, 2]
  - name: "dense-24-7"
    input: {head: [1, 2, 2, 1, 2, 2, 1, 2, 2]}
    output: [1, 2, 2, 2, 2, 1, 1, 2, 2]
  - name: "dense-24-8"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-9"
    input: {head: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2]}
    output: [1, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-24-10"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-11"
    input: {head: [13, 3, 14, 13, 1, 3, 3, 1, 7, 8, 6, 9, 7, 8, 11, 4, 10, 1, 6, 9, 4, 9, 1]}
    output: [13, 1, 3, 9, 14, 4, 13, 9, 1, 6, 3, 1, 3, 10, 1, 4, 7, 11, 8, 8, 6, 7, 9]
  - name: "dense-24-12"
    input: {head: [1, 1, 1, 2, 3, 1, 3, 2, 2, 1, 1, 1, 2]}
    output: [1, 2, 1, 1, 1, 1, 2, 1, 3, 2, 1, 2, 3]
  - name: "dense-24-13"
    input: {head: [1, 2, 15, 30, 42, 42, 42, 42, 30, 15, 2, 1]}
    output: [1, 1, 2, 2, 15, 15, 30, 30, 42, 42, 42, 42]
  - name: "dense-24-14"
    input: {head: [30, 29, 3, 30, 29, 3, 30, 29, 3, 30, 29, 3, 30, 29, 3, 30]}
    output: [30, 30, 29, 3, 3, 29, 30, 30, 29, 3, 3, 29, 30, 30, 29, 3]
  - name: "dense-24-15"
    input: {head: [2, 1, 1, 2, 1, 2, 1]}
    output: [2, 1, 1, 2, 1, 1, 2]
  - name: "dense-24-16"
    input: {head: [12, 3, 1, 9, 14, 10, 10, 9, 12, 7]}
    output: [12, 7, 3, 12, 1, 9, 9, 10, 14, 10]
  - name: "dense-24-17"
    input: {head: [1, 1, 2, 2, 3, 3, 5, 5, 6, 6, 6, 7, 7, 8, 11, 11, 12, 14]}
    output: [1, 14, 1, 12, 2, 11, 2, 11, 3, 8, 3, 7, 5, 7, 5, 6, 6, 6]
  - name: "dense-24-18"
    input: {head: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]}
    output: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
  - name: "dense-24-19"
    input: {head: [16, 54, 54, 54, 54, 46, 68, 68, 64, 27, 32, 32, 32, 54, 75, 75, 9, 62, 69, 58, 38]}
    output: [16, 38, 54, 58, 54, 69, 54, 62, 54, 9, 46, 75, 68, 75, 68, 54, 64, 32, 27, 32, 32]
  - name: "dense-24-20"
    input: {head: [4, 1, 10, 2, 1, 14, 3, 9, 4, 12, 1, 9, 8]}
    output: [4, 8, 1, 9, 10, 1, 2, 12, 1, 4, 14, 9, 3]
  - name: "dense-24-21"
    input: {head: [1, 1, 2, 1, 2, 3, 3, 3, 2, 3, 1, 1, 2, 2, 3, 3, 1, 3, 1, 2, 3, 1, 2]}
    output: [1, 2, 1, 1, 2, 3, 1, 2, 2, 1, 3, 3, 3, 1, 3, 3, 2, 3, 3, 2, 1, 2, 1]
  - name: "dense-24-22"
    input: {head: [1, 3, 2, 1, 3, 2, 2, 2, 2, 3, 3, 1, 1, 2, 3, 2, 2, 1, 3, 3, 2, 2]}
    output: [1, 2, 3, 2, 2, 3, 1, 3, 3, 1, 2, 2, 2, 2, 2, 3, 2, 2, 3, 1, 3, 1]
  - name: "dense-24-23"
    input: {head: [2, 1, 2, 2, 2, 1, 1, 1, 2, 1, 1, 1, 1, 1, 1, 2, 2, 1, 2, 1, 1]}
    output: [2, 1, 1, 1, 2, 2, 2, 1, 2, 2, 1, 2, 1, 1, 1, 1, 2, 1, 1, 1, 1]
  - name: "dense-24-24"
    input: {head: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1]}
    output: [4, 1, 4, 1, 4, 2, 4, 2, 4, 2, 4, 2, 4, 3, 4, 3, 4, 3, 4, 3]
  - name: "dense-24-25"
    input: {head: [25, 25, 25, 25, 25, 25]}
    output: [25, 25, 25, 25, 25, 25]
  - name: "dense-24-26"
    input: {head: [1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-27"
    input: {head: [51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68]}
    output: [51, 68, 52, 67, 53, 66, 54, 65, 55, 64, 56, 63, 57, 62, 58, 61, 59, 60]
  - name: "dense-24-28"
    input: {head: [2, 2, 3, 1, 1, 1, 1, 1, 3, 3, 1]}
    output: [2, 1, 2, 3, 3, 3, 1, 1, 1, 1, 1]
  - name: "dense-24-29"
    input: {head: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
    output: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
  - name: "dense-24-30"
    input: {head: [1, 1, 1, 1, 1, 4, 4, 2, 2, 2, 2, 4, 4, 4, 4, 4, 4, 4, 4]}
    output: [1, 4, 1, 4, 1, 4, 1, 4, 1, 4, 4, 4, 4, 4, 2, 4, 2, 2, 2]
  - name: "dense-24-31"
    input: {head: [3, 2, 4, 4, 2, 2, 3, 1, 2, 2, 2, 4, 2, 2, 1, 4, 3, 3, 3, 3, 4, 2]}
    output: [3, 2, 2, 4, 4, 3, 4, 3, 2, 3, 2, 3, 3, 4, 1, 1, 2, 2, 2, 2, 2, 4]
  - name: "dense-24-32"
    input: {head: [74, 65, 64, 46, 18, 1, 73, 4, 19, 12, 75, 24, 18, 67, 2, 19, 43, 56, 42, 46, 79, 67, 19, 6]}
    output: [74, 6, 65, 19, 64, 67, 46, 79, 18, 46, 1, 42, 73, 56, 4, 43, 19, 19, 12, 2, 75, 67, 24, 18]
  - name: "dense-24-33"
    input: {head: [1, 1, 2, 1, 1, 1, 1, 2, 2, 2]}
    output: [1, 2, 1, 2, 2, 2, 1, 1, 1, 1]
  - name: "dense-24-34"
    input: {head: [68, 76, 72, 38, 8, 54, 62, 22, 31, 69, 46, 29, 64, 77, 70, 10, 7, 51, 59, 56, 58, 38, 72, 42]}
    output: [68, 42, 76, 72, 72, 38, 38, 58, 8, 56, 54, 59, 62, 51, 22, 7, 31, 10, 69, 70, 46, 77, 29, 64]
  - name: "dense-24-35"
    input: {head: [1, 3, 3, 4, 9, 10, 12, 12, 13, 14, 20, 21, 21, 22, 23, 25, 25, 26, 27]}
    output: [1, 27, 3, 26, 3, 25, 4, 25, 9, 23, 10, 22, 12, 21, 12, 21, 13, 20, 14]
  - name: "dense-24-36"
    input: {head: [16, 16, 16, 16, 16, 16, 16, 16, 16, 16, 28, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62, 62]}
    output: [16, 62, 16, 62, 16, 62, 16, 62, 16, 62, 16, 62, 16, 62, 16, 62, 16, 62, 16, 62, 28, 62, 62]
  - name: "dense-24-37"
    input: {head: [19, 4, 15, 2, 26, 20, 3, 8, 14, 23, 23, 22, 16, 14, 3, 9, 19, 11, 5, 19, 27, 24, 15, 3]}
    output: [19, 3, 4, 15, 15, 24, 2, 27, 26, 19, 20, 5, 3, 11, 8, 19, 14, 9, 23, 3, 23, 14, 22, 16]
  - name: "dense-24-38"
    input: {head: [52, 49, 2, 23, 9, 74, 47, 42, 36, 68, 35, 16, 58, 46, 50, 62, 12, 35, 74]}
    output: [52, 74, 49, 35, 2, 12, 23, 62, 9, 50, 74, 46, 47, 58, 42, 16, 36, 35, 68]
  - name: "dense-24-39"
    input: {head: [21, 17, 5, 19, 19, 15, 27, 6, 6, 19, 11, 25, 10, 26, 16, 10, 27, 1]}
    output: [21, 1, 17, 27, 5, 10, 19, 16, 19, 26, 15, 10, 27, 25, 6, 11, 6, 19]
  - name: "dense-24-40"
    input: {head: [1, 1, 1, 4, 4, 4, 4, 4, 4, 4, 4, 4, 2]}
    output: [1, 2, 1, 4, 1, 4, 4, 4, 4, 4, 4, 4, 4]
  - name: "dense-24-41"
    input: {head: [14, 13, 8, 13, 2, 9, 7, 8, 4, 2, 14, 5, 2, 3, 7, 7, 4, 4, 7]}
    output: [14, 7, 13, 4, 8, 4, 13, 7, 2, 7, 9, 3, 7, 2, 8, 5, 4, 14, 2]
  - name: "dense-24-42"
    input: {head: [1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4, 4]}
    output: [1, 4, 1, 4, 1, 4, 1, 3, 1, 3, 2, 3, 2, 3, 2, 2, 2, 2, 2]
  - name: "dense-24-43"
    input: {head: [2, 4, 4, 3, 4]}
    output: [2, 4, 4, 3, 4]
  - name: "dense-24-44"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-45"
    input: {head: [2, 1, 2, 2, 2, 2]}
    output: [2, 2, 1, 2, 2, 2]
  - name: "dense-24-46"
    input: {head: [6, 6]}
    output: [6, 6]
  - name: "dense-24-47"
    input: {head: [10, 2, 6, 4, 11, 7, 2, 14, 6, 6, 5, 11, 10, 4, 7, 6, 3, 3, 9, 10, 12, 1]}
    output: [10, 1, 2, 12, 6, 10, 4, 9, 11, 3, 7, 3, 2, 6, 14, 7, 6, 4, 6, 10, 5, 11]
  - name: "dense-24-48"
    input: {head: [5, 10, 14, 8, 1, 6, 13, 10, 11, 13, 11, 8, 5, 8, 2, 14, 14, 4, 14, 11, 12, 10, 6, 13]}
    output: [5, 13, 10, 6, 14, 10, 8, 12, 1, 11, 6, 14, 13, 4, 10, 14, 11, 14, 13, 2, 11, 8, 8, 5]
  - name: "dense-24-49"
    input: {head: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1]}
    output: [2, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-24-50"
    input: {head: [1, 1, 26, 26, 1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 26, 1, 26, 1, 1, 1]
  - name: "largest-50000-1"
    generate: {with: largest, size: 50000, seed: 50000001, digest: ee5552b82be0d10f89478a09fc2bb670}
    output_digest: "76ecc32a04393096a0360a316935623a"
  - name: "largest-50000-2"
    generate: {with: largest, size: 50000, seed: 50000002, digest: 81d4d71aa9f0548518b40e2983f69c62}
    output_digest: "81d4d71aa9f0548518b40e2983f69c62"
  - name: "largest-50000-3"
    generate: {with: largest, size: 50000, seed: 50000003, digest: 9a1d1cbcf407152815f800afe8e5e37a}
    output_digest: "a21e4ba9c87734a085fde6447b347830"
  - name: "largest-49999-1"
    generate: {with: largest, size: 49999, seed: 49999001, digest: 8516963b43e2e5067ddd02e900712ab9}
    output_digest: "6655fbffe02cc988461c491fa236cf1f"
