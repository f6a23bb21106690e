# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {prices: [0]}
    output: 0
  - name: "every-6-2"
    input: {prices: [1]}
    output: 0
  - name: "every-6-3"
    input: {prices: [2]}
    output: 0
  - name: "every-6-4"
    input: {prices: [0, 0]}
    output: 0
  - name: "every-6-5"
    input: {prices: [0, 1]}
    output: 1
  - name: "every-6-6"
    input: {prices: [0, 2]}
    output: 2
  - name: "every-6-7"
    input: {prices: [1, 0]}
    output: 0
  - name: "every-6-8"
    input: {prices: [1, 1]}
    output: 0
  - name: "every-6-9"
    input: {prices: [1, 2]}
    output: 1
  - name: "every-6-10"
    input: {prices: [2, 0]}
    output: 0
  - name: "every-6-11"
    input: {prices: [2, 1]}
    output: 0
  - name: "every-6-12"
    input: {prices: [2, 2]}
    output: 0
  - name: "every-6-13"
    input: {prices: [0, 0, 0]}
    output: 0
  - name: "every-6-14"
    input: {prices: [0, 0, 1]}
    output: 1
  - name: "every-6-15"
    input: {prices: [0, 0, 2]}
    output: 2
  - name: "every-6-16"
    input: {prices: [0, 1, 0]}
    output: 1
  - name: "every-6-17"
    input: {prices: [0, 1, 1]}
    output: 1
  - name: "every-6-18"
    input: {prices: [0, 1, 2]}
    output: 2
  - name: "every-6-19"
    input: {prices: [0, 2, 0]}
    output: 2
  - name: "every-6-20"
    input: {prices: [0, 2, 1]}
    output: 2
  - name: "every-6-21"
    input: {prices: [0, 2, 2]}
    output: 2
  - name: "every-6-22"
    input: {prices: [1, 0, 0]}
    output: 0
  - name: "every-6-23"
    input: {prices: [1, 0, 1]}
    output: 1
  - name: "every-6-24"
    input: {prices: [1, 0, 2]}
    output: 2
  - name: "every-6-25"
    input: {prices: [1, 1, 0]}
    output: 0
  - name: "every-6-26"
    input: {prices: [1, 1, 1]}
    output: 0
  - name: "every-6-27"
    input: {prices: [1, 1, 2]}
    output: 1
  - name: "every-6-28"
    input: {prices: [1, 2, 0]}
    output: 1
  - name: "every-6-29"
    input: {prices: [1, 2, 1]}
    output: 1
  - name: "every-6-30"
    input: {prices: [1, 2, 2]}
    output: 1
  - name: "every-6-31"
    input: {prices: [2, 0, 0]}
    output: 0
  - name: "every-6-32"
    input: {prices: [2, 0, 1]}
    output: 1
  - name: "every-6-33"
    input: {prices: [2, 0, 2]}
    output: 2
  - name: "every-6-34"
    input: {prices: [2, 1, 0]}
    output: 0
  - name: "every-6-35"
    input: {prices: [2, 1, 1]}
    output: 0
  - name: "every-6-36"
    input: {prices: [2, 1, 2]}
    output: 1
  - name: "every-6-37"
    input: {prices: [2, 2, 0]}
    output: 0
  - name: "every-6-38"
    input: {prices: [2, 2, 1]}
    output: 0
  - name: "every-6-39"
    input: {prices: [2, 2, 2]}
    output: 0
  - name: "every-6-40"
    input: {prices: [0, 0, 0, 0]}
    output: 0
  - name: "every-6-41"
    input: {prices: [0, 0, 0, 1]}
    output: 1
  - name: "every-6-42"
    input: {prices: [0, 0, 0, 2]}
    output: 2
  - name: "every-6-43"
    input: {prices: [0, 0, 1, 0]}
    output: 1
  - name: "every-6-44"
    input: {prices: [0, 0, 1, 1]}
    output: 1
  - name: "every-6-45"
    input: {prices: [0, 0, 1, 2]}
    output: 2
  - name: "every-6-46"
    input: {prices: [0, 0, 2, 0]}
    output: 2
  - name: "every-6-47"
    input: {prices: [0, 0, 2, 1]}
    output: 2
  - name: "every-6-48"
    input: {prices: [0, 0, 2, 2]}
    output: 2
  - name: "every-6-49"
    input: {prices: [0, 1, 0, 0]}
    output: 1
  - name: "every-6-50"
    input: {prices: [0, 1, 0, 1]}
    output: 1
  - name: "every-6-51"
    input: {prices: [0, 1, 0, 2]}
    output: 2
  - name: "every-6-52"
    input: {prices: [0, 1, 1, 0]}
    output: 1
  - name: "every-6-53"
    input: {prices: [0, 1, 1, 1]}
    output: 1
  - name: "every-6-54"
    input: {prices: [0, 1, 1, 2]}
    output: 2
  - name: "every-6-55"
    input: {prices: [0, 1, 2, 0]}
    output: 2
  - name: "every-6-56"
    input: {prices: [0, 1, 2, 1]}
    output: 2
  - name: "every-6-57"
    input: {prices: [0, 1, 2, 2]}
    output: 2
  - name: "every-6-58"
    input: {prices: [0, 2, 0, 0]}
    output: 2
  - name: "every-6-59"
    input: {prices: [0, 2, 0, 1]}
    output: 2
  - name: "every-6-60"
    input: {prices: [0, 2, 0, 2]}
    output: 2
  - name: "every-6-61"
    input: {prices: [0, 2, 1, 0]}
    output: 2
  - name: "every-6-62"
    input: {prices: [0, 2, 1, 1]}
    output: 2
  - name: "every-6-63"
    input: {prices: [0, 2, 1, 2]}
    output: 2
  - name: "every-6-64"
    input: {prices: [0, 2, 2, 0]}
    output: 2
  - name: "every-6-65"
    input: {prices: [0, 2, 2, 1]}
    output: 2
  - name: "every-6-66"
    input: {prices: [0, 2, 2, 2]}
    output: 2
  - name: "every-6-67"
    input: {prices: [1, 0, 0, 0]}
    output: 0
  - name: "every-6-68"
    input: {prices: [1, 0, 0, 1]}
    output: 1
  - name: "every-6-69"
    input: {prices: [1, 0, 0, 2]}
    output: 2
  - name: "every-6-70"
    input: {prices: [1, 0, 1, 0]}
    output: 1
  - name: "every-6-71"
    input: {prices: [1, 0, 1, 1]}
    output: 1
  - name: "every-6-72"
    input: {prices: [1, 0, 1, 2]}
    output: 2
  - name: "every-6-73"
    input: {prices: [1, 0, 2, 0]}
    output: 2
  - name: "every-6-74"
    input: {prices: [1, 0, 2, 1]}
    output: 2
  - name: "every-6-75"
    input: {prices: [1, 0, 2, 2]}
    output: 2
  - name: "every-6-76"
    input: {prices: [1, 1, 0, 0]}
    output: 0
  - name: "every-6-77"
    input: {prices: [1, 1, 0, 1]}
    output: 1
  - name: "every-6-78"
    input: {prices: [1, 1, 0, 2]}
    output: 2
  - name: "every-6-79"
    input: {prices: [1, 1, 1, 0]}
    output: 0
  - name: "every-6-80"
    input: {prices: [1, 1, 1, 1]}
    output: 0
  - name: "dense-5-1"
    input: {prices: [2, 0, 4]}
    output: 4
  - name: "dense-5-2"
    input: {prices: [3, 0, 2, 2]}
    output: 2
  - name: "dense-5-3"
    input: {prices: [2, 2, 2, 2, 2]}
    output: 0
  - name: "dense-5-4"
    input: {prices: [1, 2, 1, 2]}
    output: 1
  - name: "dense-5-5"
    input: {prices: [0, 0, 1, 1, 2]}
    output: 2
  - name: "dense-5-6"
    input: {prices: [13, 14]}
    output: 1
  - name: "dense-5-7"
    input: {prices: [1, 0, 0, 4]}
    output: 4
  - name: "dense-5-8"
    input: {prices: [7, 21, 6, 7, 21]}
    output: 28
  - name: "dense-5-9"
    input: {prices: [3, 2]}
    output: 0
  - name: "dense-5-10"
    input: {prices: [2, 0, 3, 0, 2]}
    output: 3
  - name: "dense-5-11"
    input: {prices: [4, 3]}
    output: 0
  - name: "dense-5-12"
    input: {prices: [0, 1, 1, 1, 2]}
    output: 2
  - name: "dense-5-13"
    input: {prices: [2, 3, 4]}
    output: 2
  - name: "dense-5-14"
    input: {prices: [0, 2, 3, 1, 0]}
    output: 3
  - name: "dense-5-15"
    input: {prices: [0, 0, 1, 2, 0]}
    output: 2
  - name: "dense-5-16"
    input: {prices: [3, 1, 1, 0, 2]}
    output: 2
  - name: "dense-5-17"
    input: {prices: [3, 20, 1, 0]}
    output: 17
  - name: "dense-5-18"
    input: {prices: [3, 4, 7]}
    output: 4
  - name: "dense-5-19"
    input: {prices: [0, 1, 1, 2, 3]}
    output: 3
  - name: "dense-5-20"
    input: {prices: [1, 0, 1, 2, 0]}
    output: 2
  - name: "dense-5-21"
    input: {prices: [0, 11, 1]}
    output: 11
  - name: "dense-5-22"
    input: {prices: [3, 1, 2, 2]}
    output: 1
  - name: "dense-5-23"
    input: {prices: [3, 3, 2]}
    output: 0
  - name: "dense-5-24"
    input: {prices: [3]}
    output: 0
  - name: "dense-5-25"
    input: {prices: [3, 17, 16, 15]}
    output: 14
  - name: "dense-5-26"
    input: {prices: [16, 18, 21]}
    output: 5
  - name: "dense-5-27"
    input: {prices: [11, 3, 9]}
    output: 6
  - name: "dense-5-28"
    input: {prices: [2, 2, 0, 1, 2]}
    output: 2
  - name: "dense-5-29"
    input: {prices: [1, 0, 0, 1, 1]}
    output: 1
  - name: "dense-5-30"
    input: {prices: [1, 2, 3]}
    output: 2
  - name: "dense-5-31"
    input: {prices: [6, 6, 6, 6]}
    output: 0
  - name: "dense-5-32"
    input: {prices: [0, 5]}
    output: 5
  - name: "dense-5-33"
    input: {prices: [3, 0, 1, 1]}
    output: 1
  - name: "dense-5-34"
    input: {prices: [3, 7, 1, 2, 6]}
    output: 8
  - name: "dense-5-35"
    input: {prices: [3, 0, 1]}
    output: 1
  - name: "dense-5-36"
    input: {prices: [0, 3, 1, 0]}
    output: 3
  - name: "dense-5-37"
    input: {prices: [1, 1, 0, 0, 0]}
    output: 0
  - name: "dense-5-38"
    input: {prices: [0, 1, 1, 0, 0]}
    output: 1
  - name: "dense-5-39"
    input: {prices: [0, 1, 2, 3]}
    output: 3
  - name: "dense-5-40"
    input: {prices: [0, 1, 2, 3, 4]}
    output: 4
  - name: "dense-5-41"
    input: {prices: [1, 1, 1, 0, 1]}
    output: 1
  - name: "dense-5-42"
    input: {prices: [1, 2, 3, 4, 5]}
    output: 4
  - name: "dense-5-43"
    input: {prices: [3, 3, 3, 3, 3]}
    output: 0
  - name: "dense-5-44"
    input: {prices: [1, 2, 1, 1]}
    output: 1
  - name: "dense-5-45"
    input: {prices: [1, 2, 2, 1]}
    output: 1
  - name: "dense-5-46"
    input: {prices: [0, 1, 3, 1, 2]}
    output: 3
  - name: "dense-5-47"
    input: {prices: [0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-5-48"
    input: {prices: [0, 128, 256, 384]}
    output: 384
  - name: "dense-5-49"
    input: {prices: [20, 3, 3, 7]}
    output: 4
  - name: "dense-5-50"
    input: {prices: [2, 1, 3, 0]}
    output: 2
  - name: "dense-9-1"
    input: {prices: [0, 0, 0, 1, 2]}
    output: 2
  - name: "dense-9-2"
    input: {prices: [6, 7, 8, 8, 9, 10, 10, 11]}
    output: 5
  - name: "dense-9-3"
    input: {prices: [2, 3, 7, 9]}
    output: 7
  - name: "dense-9-4"
    input: {prices: [10, 7]}
    output: 0
  - name: "dense-9-5"
    input: {prices: [20, 24, 19, 25, 28, 22, 21]}
    output: 9
  - name: "dense-9-6"
    input: {prices: [0, 0, 1, 1, 1, 1, 2, 2, 2]}
    output: 2
  - name: "dense-9-7"
    input: {prices: [28, 29, 29, 17, 18, 12]}
    output: 2
  - name: "dense-9-8"
    input: {prices: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-9-9"
    input: {prices: [7, 8, 0, 5, 6, 4, 3, 9]}
    output: 12
  - name: "dense-9-10"
    input: {prices: [3, 8, 0, 6]}
    output: 6
  - name: "dense-9-11"
    input: {prices: [1, 2, 1, 2, 1, 2, 1, 2, 1]}
    output: 2
  - name: "dense-9-12"
    input: {prices: [0, 0, 4, 4]}
    output: 4
  - name: "dense-9-13"
    input: {prices: [1, 1, 1, 1, 1, 1, 1, 0]}
    output: 0
  - name: "dense-9-14"
    input: {prices: [2, 1, 0, 0, 0]}
    output: 0
  - name: "dense-9-15"
    input: {prices: [0, 0, 0, 0, 0, 0, 3]}
    output: 3
  - name: "dense-9-16"
    input: {prices: [17, 17, 17, 17, 17, 17, 17, 17, 28]}
    output: 11
  - name: "dense-9-17"
    input: {prices: [0, 1, 2, 2, 1, 0]}
    output: 2
  - name: "dense-9-18"
    input: {prices: [7, 8, 1, 3, 5, 2, 6]}
    output: 6
  - name: "dense-9-19"
    input: {prices: [5, 5, 5, 5, 0, 0, 0]}
    output: 0
  - name: "dense-9-20"
    input: {prices: [1, 0, 1, 1, 1, 0, 1, 0, 1]}
    output: 2
  - name: "dense-9-21"
    input: {prices: [2, 2, 1, 0, 0, 1, 2, 1, 1]}
    output: 2
  - name: "dense-9-22"
    input: {prices: [1, 1, 4]}
    output: 3
  - name: "dense-9-23"
    input: {prices: [1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-9-24"
    input: {prices: [0, 2, 1, 2, 2, 1, 1, 1, 2]}
    output: 3
  - name: "dense-9-25"
    input: {prices: [27, 16, 33]}
    output: 17
  - name: "dense-9-26"
    input: {prices: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-27"
    input: {prices: [0, 3, 2, 10, 5, 6, 9, 4]}
    output: 13
  - name: "dense-9-28"
    input: {prices: [11, 10, 7, 2, 3, 9, 8, 3, 11]}
    output: 15
  - name: "dense-9-29"
    input: {prices: [5, 22, 1, 4]}
    output: 17
  - name: "dense-9-30"
    input: {prices: [2, 2, 1, 0, 3, 2]}
    output: 3
  - name: "dense-9-31"
    input: {prices: [0, 128, 256, 384, 512, 640, 768]}
    output: 768
  - name: "dense-9-32"
    input: {prices: [0, 3, 4, 0, 0, 1]}
    output: 5
  - name: "dense-9-33"
    input: {prices: [4, 1, 0, 2, 4, 2, 5, 1]}
    output: 5
  - name: "dense-9-34"
    input: {prices: [0, 11, 12, 14, 18, 18, 23, 25]}
    output: 25
  - name: "dense-9-35"
    input: {prices: [0, 0, 2, 2, 2, 0, 0]}
    output: 2
  - name: "dense-9-36"
    input: {prices: [5, 4, 2, 2, 2, 1, 0, 0, 0]}
    output: 0
  - name: "dense-9-37"
    input: {prices: [0, 1, 0, 0, 1, 0, 1]}
    output: 2
  - name: "dense-9-38"
    input: {prices: [1, 0, 1, 0, 0, 1, 1, 0]}
    output: 2
  - name: "dense-9-39"
    input: {prices: [0, 0, 2, 2, 3, 3, 3, 4]}
    output: 4
  - name: "dense-9-40"
    input: {prices: [0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-41"
    input: {prices: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: 8
  - name: "dense-9-42"
    input: {prices: [3, 11, 11, 7, 1]}
    output: 8
  - name: "dense-9-43"
    input: {prices: [1, 10, 19, 0, 24, 31]}
    output: 40
  - name: "dense-9-44"
    input: {prices: [3, 4, 5, 6, 7]}
    output: 4
  - name: "dense-9-45"
    input: {prices: [0, 128, 256, 384, 512]}
    output: 512
  - name: "dense-9-46"
    input: {prices: [3, 2, 4, 10, 9, 8, 1, 0]}
    output: 8
  - name: "dense-9-47"
    input: {prices: [29, 27, 30, 32, 28, 26, 31, 25]}
    output: 10
  - name: "dense-9-48"
    input: {prices: [31, 24, 22, 19, 14, 11, 0]}
    output: 0
  - name: "dense-9-49"
    input: {prices: [3, 5, 4, 2, 5, 3, 0]}
    output: 5
  - name: "dense-9-50"
    input: {prices: [4, 0, 4, 3, 5, 3, 2, 3, 3]}
    output: 6
  - name: "dense-9-51"
    input: {prices: [9, 7, 10, 11, 6]}
    output: 4
  - name: "dense-9-52"
    input: {prices: [3, 0, 5, 3, 3, 4]}
    output: 6
  - name: "dense-9-53"
    input: {prices: [2, 0, 0, 0, 1]}
    output: 1
  - name: "dense-9-54"
    input: {prices: [23, 0, 2, 24, 23, 1, 33]}
    output: 56
  - name: "dense-9-55"
    input: {prices: [0, 0, 0, 2, 2, 2, 2, 0]}
    output: 2
  - name: "dense-9-56"
    input: {prices: [0, 1, 2, 1, 0, 1, 1, 2, 0]}
    output: 4
  - name: "dense-9-57"
    input: {prices: [5, 4, 0, 6, 2]}
    output: 6
  - name: "dense-9-58"
    input: {prices: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-59"
    input: {prices: [1, 3, 5, 8, 25, 26, 27]}
    output: 26
  - name: "dense-9-60"
    input: {prices: [4, 5, 1, 3, 10, 7, 11, 2, 12]}
    output: 19
  - name: "dense-9-61"
    input: {prices: [0, 64, 128, 192, 256, 320, 384, 448, 512]}
    output: 512
  - name: "dense-9-62"
    input: {prices: [8, 9, 10, 9]}
    output: 2
  - name: "dense-9-63"
    input: {prices: [3, 15, 7, 27, 30, 19, 23, 8, 27]}
    output: 46
  - name: "dense-9-64"
    input: {prices: [1, 1, 1, 0, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-9-65"
    input: {prices: [14, 22, 16, 21, 13]}
    output: 8
  - name: "dense-9-66"
    input: {prices: [7, 7, 11, 7, 11]}
    output: 4
  - name: "dense-9-67"
    input: {prices: [2, 1, 1, 2]}
    output: 1
  - name: "dense-9-68"
    input: {prices: [4, 4, 0, 1, 1, 2]}
    output: 2
  - name: "dense-9-69"
    input: {prices: [3, 3, 3, 3, 3, 3, 0]}
    output: 0
  - name: "dense-9-70"
    input: {prices: [8, 8, 8, 8, 8, 8, 8, 8]}
    output: 0
  - name: "dense-9-71"
    input: {prices: [1, 3, 5, 2, 2]}
    output: 4
  - name: "dense-9-72"
    input: {prices: [0, 0, 2, 2, 2, 2, 3, 3, 3]}
    output: 3
  - name: "dense-9-73"
    input: {prices: [2, 2, 2, 2, 1]}
    output: 0
  - name: "dense-9-74"
    input: {prices: [0, 0, 2, 1, 1, 0, 2, 2]}
    output: 4
  - name: "dense-9-75"
    input: {prices: [29, 9, 20, 23, 26, 10, 9, 31, 32]}
    output: 40
  - name: "dense-9-76"
    input: {prices: [2, 2, 1, 1, 1, 1, 0, 0]}
    output: 0
  - name: "dense-9-77"
    input: {prices: [6, 6, 6, 6, 6, 6, 6, 2]}
    output: 0
  - name: "dense-9-78"
    input: {prices: [2, 2, 2, 2, 2, 2, 2]}
    output: 0
  - name: "dense-9-79"
    input: {prices: [1, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-80"
    input: {prices: [0, 1, 1, 1, 1, 1, 0]}
    output: 1
  - name: "dense-9-81"
    input: {prices: [0, 1, 3, 4, 4, 6, 8, 7, 11]}
    output: 11
  - name: "dense-9-82"
    input: {prices: [24, 30, 32, 13, 23, 15, 11]}
    output: 16
  - name: "dense-9-83"
    input: {prices: [3, 5, 6, 6, 5, 3]}
    output: 3
  - name: "dense-9-84"
    input: {prices: [1, 2, 3, 6, 6, 10]}
    output: 9
  - name: "dense-9-85"
    input: {prices: [5, 2, 2, 1]}
    output: 0
  - name: "dense-9-86"
    input: {prices: [4, 2, 3, 2, 2, 0, 5, 2]}
    output: 6
  - name: "dense-9-87"
    input: {prices: [3, 1, 5, 0]}
    output: 4
  - name: "dense-9-88"
    input: {prices: [0, 3, 0, 3, 3, 1, 1, 0, 3]}
    output: 6
  - name: "dense-9-89"
    input: {prices: [4, 4, 2, 4, 4, 2, 4, 4, 2]}
    output: 4
  - name: "dense-9-90"
    input: {prices: [0, 11, 7, 5, 2, 3, 8, 5, 4]}
    output: 17
  - name: "dense-9-91"
    input: {prices: [16, 16, 17, 4, 2]}
    output: 1
  - name: "dense-9-92"
    input: {prices: [5, 3, 2, 0, 5, 4, 5, 4, 2]}
    output: 5
  - name: "dense-9-93"
    input: {prices: [1, 0, 1, 1, 1, 1, 1, 1, 0]}
    output: 1
  - name: "dense-9-94"
    input: {prices: [1, 5, 5, 5, 5, 5, 5, 1]}
    output: 4
  - name: "dense-9-95"
    input: {prices: [0, 3, 0, 1, 2, 2, 2, 3, 3]}
    output: 5
  - name: "dense-9-96"
    input: {prices: [9, 3, 3, 7]}
    output: 4
  - name: "dense-9-97"
    input: {prices: [11, 12, 9, 0, 6, 7, 10, 4, 2]}
    output: 11
  - name: "dense-9-98"
    input: {prices: [0, 2, 0, 0, 1, 0, 1, 2, 2]}
    output: 4
  - name: "dense-9-99"
    input: {prices: [5, 1, 9, 6, 7, 2, 8, 10]}
    output: 16
  - name: "dense-9-100"
    input: {prices: [25, 25, 25, 25, 25, 25, 25, 25]}
    output: 0
  - name: "edges-7-1"
    input: {prices: [1000, 0, 0, 100, 1000, 1000]}
    output: 1000
  - name: "edges-7-2"
    input: {prices: [501, 1000, 501, 1000, 0, 0]}
    output: 499
  - name: "edges-7-3"
    input: {prices: [999, 128, 998, 998, 998, 998]}
    output: 870
  - name: "edges-7-4"
    input: {prices: [257, 257, 255]}
    output: 0
  - name: "edges-7-5"
    input: {prices: [1000]}
    output: 0
  - name: "edges-7-6"
    input: {prices: [1000, 0, 1000, 1000, 0, 1000]}
    output: 2000
  - name: "edges-7-7"
    input: {prices: [0, 361, 460]}
    output: 460
  - name: "edges-7-8"
    input: {prices: [1000, 0, 1000, 1000]}
    output: 1000
  - name: "edges-7-9"
    input: {prices: [1, 2, 2, 1, 0]}
    output: 1
  - name: "edges-7-10"
    input: {prices: [500, 500, 500, 500, 500]}
    output: 0
  - name: "edges-7-11"
    input: {prices: [128, 128, 128, 128, 128, 128, 128]}
    output: 0
  - name: "edges-7-12"
    input: {prices: [256, 1000, 1000, 1000, 1000]}
    output: 744
  - name: "edges-7-13"
    input: {prices: [0, 0, 1, 2, 9, 1000]}
    output: 1000
  - name: "edges-7-14"
    input: {prices: [0, 0, 0, 2, 0, 0, 0]}
    output: 2
  - name: "edges-7-15"
    input: {prices: [2, 0, 0, 0, 0]}
    output: 0
  - name: "edges-7-16"
    input: {prices: [9, 998, 1000, 998, 9]}
    output: 991
  - name: "edges-7-17"
    input: {prices: [255]}
    output: 0
  - name: "edges-7-18"
    input: {prices: [0, 0, 0, 0, 998, 1000, 1000]}
    output: 1000
  - name: "edges-7-19"
    input: {prices: [10, 1000, 1000]}
    output: 990
  - name: "edges-7-20"
    input: {prices: [511, 1, 512, 1]}
    output: 511
  - name: "edges-7-21"
    input: {prices: [1000, 1000, 1000, 1000, 128, 1000, 0]}
    output: 872
  - name: "edges-7-22"
    input: {prices: [32, 659, 128, 790, 512, 128, 512]}
    output: 1142
  - name: "edges-7-23"
    input: {prices: [500, 1000, 1000, 9, 9, 0]}
    output: 500
  - name: "edges-7-24"
    input: {prices: [1000, 1000, 1000, 1000, 1000, 1000]}
    output: 0
  - name: "edges-7-25"
    input: {prices: [0, 999, 2, 1, 0]}
    output: 999
  - name: "edges-7-26"
    input: {prices: [255, 255, 650, 83, 746, 884]}
    output: 801
  - name: "edges-7-27"
    input: {prices: [0, 0, 1000]}
    output: 1000
  - name: "edges-7-28"
    input: {prices: [254, 255, 512]}
    output: 258
  - name: "edges-7-29"
    input: {prices: [436, 459, 1000, 805]}
    output: 564
  - name: "edges-7-30"
    input: {prices: [0, 0, 2, 2, 0]}
    output: 2
  - name: "edges-7-31"
    input: {prices: [0, 0, 1000, 1000, 0, 0, 0]}
    output: 1000
  - name: "edges-7-32"
    input: {prices: [0, 981, 248, 10, 531, 0]}
    output: 1502
  - name: "edges-7-33"
    input: {prices: [1000, 2]}
    output: 0
  - name: "edges-7-34"
    input: {prices: [9, 512, 1000, 1000, 512, 9]}
    output: 991
  - name: "edges-7-35"
    input: {prices: [256, 1, 256, 1, 256, 1, 256]}
    output: 510
  - name: "edges-7-36"
    input: {prices: [129, 129, 129, 129, 129, 127]}
    output: 0
  - name: "edges-7-37"
    input: {prices: [1000, 1000, 501, 255, 1000, 1000]}
    output: 745
  - name: "edges-7-38"
    input: {prices: [935, 0]}
    output: 0
  - name: "edges-7-39"
    input: {prices: [9, 0, 9, 0, 9, 0]}
    output: 9
  - name: "edges-7-40"
    input: {prices: [0, 0, 256]}
    output: 256
  - name: "edges-7-41"
    input: {prices: [997, 1000, 996, 1000, 998, 995]}
    output: 4
  - name: "edges-7-42"
    input: {prices: [999]}
    output: 0
  - name: "edges-7-43"
    input: {prices: [9, 0, 0, 9, 2, 999]}
    output: 999
  - name: "edges-7-44"
    input: {prices: [999, 999, 998]}
    output: 0
  - name: "edges-7-45"
    input: {prices: [0, 256, 512]}
    output: 512
  - name: "edges-7-46"
    input: {prices: [999, 2, 999, 2]}
    output: 997
  - name: "edges-7-47"
    input: {prices: [99, 99, 99, 513, 1, 511, 511]}
    output: 510
  - name: "edges-7-48"
    input: {prices: [2, 2, 255]}
    output: 253
  - name: "edges-7-49"
    input: {prices: [1000, 1000, 1000, 512, 512, 0]}
    output: 0
  - name: "edges-7-50"
    input: {prices: [10, 10, 10, 10, 10, 10, 10]}
    output: 0
  - name: "dense-16-1"
    input: {prices: [0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480]}
    output: 480
  - name: "dense-16-2"
    input: {prices: [1, 2, 3, 2, 1, 1, 0]}
    output: 2
  - name: "dense-16-3"
    input: {prices: [4, 0, 2, 14, 16, 7, 8, 13, 12, 15, 5, 11]}
    output: 27
  - name: "dense-16-4"
    input: {prices: [2, 2, 3, 2, 2, 3, 2, 2, 2, 2, 3, 3]}
    output: 3
  - name: "dense-16-5"
    input: {prices: [4, 9]}
    output: 5
  - name: "dense-16-6"
    input: {prices: [4, 3, 1, 6, 3, 9, 2, 3, 0, 5, 0, 6, 5]}
    output: 14
  - name: "dense-16-7"
    input: {prices: [8, 8, 8, 8, 8, 8, 8, 8, 8, 8]}
    output: 0
  - name: "dense-16-8"
    input: {prices: [3, 1, 3, 2, 3, 3, 3, 3, 3, 1, 0]}
    output: 2
  - name: "dense-16-9"
    input: {prices: [1, 1, 1, 2, 2, 3, 4, 6, 6, 7, 7, 13, 13, 15]}
    output: 14
  - name: "dense-16-10"
    input: {prices: [0, 0, 0, 5, 5, 6, 6, 5, 5, 0, 0, 0]}
    output: 6
  - name: "dense-16-11"
    input: {prices: [12, 15, 14, 1, 9]}
    output: 11
  - name: "dense-16-12"
    input: {prices: [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0]}
    output: 5
  - name: "dense-16-13"
    input: {prices: [3, 3, 0, 2, 3, 2, 0, 3, 1, 1, 0, 1, 2]}
    output: 8
  - name: "dense-16-14"
    input: {prices: [5, 18]}
    output: 13
  - name: "dense-16-15"
    input: {prices: [6, 1, 6]}
    output: 5
  - name: "dense-16-16"
    input: {prices: [1, 0, 1, 1, 0, 1, 1, 0]}
    output: 2
  - name: "dense-16-17"
    input: {prices: [1, 0, 0, 2, 0, 0, 0, 0, 0]}
    output: 2
  - name: "dense-16-18"
    input: {prices: [2, 0, 1, 2, 2, 0, 1, 0]}
    output: 3
  - name: "dense-16-19"
    input: {prices: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-16-20"
    input: {prices: [1, 1, 1, 1, 1, 1, 1, 0, 0, 0]}
    output: 0
  - name: "dense-16-21"
    input: {prices: [3, 3, 3, 3, 3, 3, 3, 3]}
    output: 0
  - name: "dense-16-22"
    input: {prices: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]}
    output: 2
  - name: "dense-16-23"
    input: {prices: [12, 9, 14, 4, 17, 16, 6, 8, 15, 13, 5]}
    output: 22
  - name: "dense-16-24"
    input: {prices: [0, 0, 0, 2, 2, 2, 2, 2, 2, 2]}
    output: 2
  - name: "dense-16-25"
    input: {prices: [0, 0, 1, 1, 1, 0, 2, 1, 2, 1, 1, 1]}
    output: 3
  - name: "dense-16-26"
    input: {prices: [3, 3, 3, 3, 3, 3, 3, 1, 3, 3, 3, 3]}
    output: 2
  - name: "dense-16-27"
    input: {prices: [8, 5, 2, 0, 4, 4, 6, 5, 9, 5, 7, 2, 5]}
    output: 12
  - name: "dense-16-28"
    input: {prices: [1, 1, 1, 1, 0]}
    output: 0
  - name: "dense-16-29"
    input: {prices: [0, 4, 9, 6, 6, 6, 9, 8, 8, 9, 9, 9]}
    output: 13
  - name: "dense-16-30"
    input: {prices: [15, 8, 8, 2, 4, 11, 15, 9, 1, 1, 17, 18, 3, 7, 7]}
    output: 33
  - name: "dense-16-31"
    input: {prices: [10, 10, 10, 10, 10]}
    output: 0
  - name: "dense-16-32"
    input: {prices: [8, 24, 1, 12, 30, 15, 24, 12, 4, 43, 41, 16]}
    output: 73
  - name: "dense-16-33"
    input: {prices: [14, 7, 12, 15, 7, 15, 5, 14, 5, 17, 2, 8, 10, 5, 2]}
    output: 27
  - name: "dense-16-34"
    input: {prices: [3, 6, 4, 9, 7, 5, 7, 0, 3, 4, 7, 8, 7, 1, 3, 6]}
    output: 19
  - name: "dense-16-35"
    input: {prices: [2, 1, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-16-36"
    input: {prices: [7, 7, 8, 1, 3, 7, 5, 3, 4, 2, 7, 9, 7, 6, 2, 4]}
    output: 15
  - name: "dense-16-37"
    input: {prices: [8, 8, 0, 4, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 0, 0]}
    output: 9
  - name: "dense-16-38"
    input: {prices: [4, 7, 4, 1, 7, 2, 8, 4, 2, 4, 4, 5, 2, 5, 9]}
    output: 19
  - name: "dense-16-39"
    input: {prices: [0, 1, 1, 0, 0, 1, 1, 1, 0]}
    output: 2
  - name: "dense-16-40"
    input: {prices: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0]}
    output: 0
  - name: "largest-5000-1"
    generate: {with: largest, size: 5000, seed: 5000001, digest: f095d3e5c53e17b6fa01250808e66c32}
    output: 654306
  - name: "largest-5000-2"
    generate: {with: largest, size: 5000, seed: 5000002, digest: 91afc279f48edc533bc0b117af7ca77d}
    output: 0
  - name: "largest-5000-3"
    generate: {with: largest, size: 5000, seed: 5000003, digest: 1f967b5ccb179c5d9ca7acb17814a8d4}
    output: 1000
  - name: "largest-5000-4"
    generate: {with: largest, size: 5000, seed: 5000004, digest: 088404c6eed73cf75965deeeca07e284}
    output: 0
