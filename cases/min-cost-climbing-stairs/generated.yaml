# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {cost: [0, 0]}
    output: 0
  - name: "every-6-2"
    input: {cost: [0, 1]}
    output: 0
  - name: "every-6-3"
    input: {cost: [1, 0]}
    output: 0
  - name: "every-6-4"
    input: {cost: [1, 1]}
    output: 1
  - name: "every-6-5"
    input: {cost: [0, 2]}
    output: 0
  - name: "every-6-6"
    input: {cost: [1, 2]}
    output: 1
  - name: "every-6-7"
    input: {cost: [2, 0]}
    output: 0
  - name: "every-6-8"
    input: {cost: [2, 1]}
    output: 1
  - name: "every-6-9"
    input: {cost: [2, 2]}
    output: 2
  - name: "every-6-10"
    input: {cost: [0, 0, 0]}
    output: 0
  - name: "every-6-11"
    input: {cost: [0, 0, 1]}
    output: 0
  - name: "every-6-12"
    input: {cost: [0, 0, 2]}
    output: 0
  - name: "every-6-13"
    input: {cost: [0, 1, 0]}
    output: 0
  - name: "every-6-14"
    input: {cost: [0, 1, 1]}
    output: 1
  - name: "every-6-15"
    input: {cost: [0, 1, 2]}
    output: 1
  - name: "every-6-16"
    input: {cost: [0, 2, 0]}
    output: 0
  - name: "every-6-17"
    input: {cost: [0, 2, 1]}
    output: 1
  - name: "every-6-18"
    input: {cost: [0, 2, 2]}
    output: 2
  - name: "every-6-19"
    input: {cost: [1, 0, 0]}
    output: 0
  - name: "every-6-20"
    input: {cost: [1, 0, 1]}
    output: 0
  - name: "every-6-21"
    input: {cost: [1, 0, 2]}
    output: 0
  - name: "every-6-22"
    input: {cost: [1, 1, 0]}
    output: 1
  - name: "every-6-23"
    input: {cost: [1, 1, 1]}
    output: 1
  - name: "every-6-24"
    input: {cost: [1, 1, 2]}
    output: 1
  - name: "every-6-25"
    input: {cost: [1, 2, 0]}
    output: 1
  - name: "every-6-26"
    input: {cost: [1, 2, 1]}
    output: 2
  - name: "every-6-27"
    input: {cost: [1, 2, 2]}
    output: 2
  - name: "every-6-28"
    input: {cost: [2, 0, 0]}
    output: 0
  - name: "every-6-29"
    input: {cost: [2, 0, 1]}
    output: 0
  - name: "every-6-30"
    input: {cost: [2, 0, 2]}
    output: 0
  - name: "every-6-31"
    input: {cost: [2, 1, 0]}
    output: 1
  - name: "every-6-32"
    input: {cost: [2, 1, 1]}
    output: 1
  - name: "every-6-33"
    input: {cost: [2, 1, 2]}
    output: 1
  - name: "every-6-34"
    input: {cost: [2, 2, 0]}
    output: 2
  - name: "every-6-35"
    input: {cost: [2, 2, 1]}
    output: 2
  - name: "every-6-36"
    input: {cost: [2, 2, 2]}
    output: 2
  - name: "every-6-37"
    input: {cost: [0, 0, 0, 1]}
    output: 0
  - name: "every-6-38"
    input: {cost: [0, 0, 0, 2]}
    output: 0
  - name: "every-6-39"
    input: {cost: [0, 0, 1, 0]}
    output: 0
  - name: "every-6-40"
    input: {cost: [0, 0, 1, 1]}
    output: 1
  - name: "every-6-41"
    input: {cost: [0, 0, 1, 2]}
    output: 1
  - name: "every-6-42"
    input: {cost: [0, 0, 2, 0]}
    output: 0
  - name: "every-6-43"
    input: {cost: [0, 0, 2, 1]}
    output: 1
  - name: "every-6-44"
    input: {cost: [0, 0, 2, 2]}
    output: 2
  - name: "every-6-45"
    input: {cost: [0, 1, 0, 0]}
    output: 0
  - name: "every-6-46"
    input: {cost: [0, 1, 0, 1]}
    output: 0
  - name: "every-6-47"
    input: {cost: [0, 1, 0, 2]}
    output: 0
  - name: "every-6-48"
    input: {cost: [0, 1, 1, 0]}
    output: 1
  - name: "every-6-49"
    input: {cost: [0, 1, 1, 1]}
    output: 1
  - name: "every-6-50"
    input: {cost: [0, 1, 1, 2]}
    output: 1
  - name: "every-6-51"
    input: {cost: [0, 1, 2, 0]}
    output: 1
  - name: "every-6-52"
    input: {cost: [0, 1, 2, 1]}
    output: 2
  - name: "every-6-53"
    input: {cost: [0, 2, 0, 0]}
    output: 0
  - name: "every-6-54"
    input: {cost: [0, 2, 0, 1]}
    output: 0
  - name: "every-6-55"
    input: {cost: [0, 2, 0, 2]}
    output: 0
  - name: "every-6-56"
    input: {cost: [0, 2, 1, 0]}
    output: 1
  - name: "every-6-57"
    input: {cost: [0, 2, 1, 1]}
    output: 1
  - name: "every-6-58"
    input: {cost: [0, 2, 1, 2]}
    output: 1
  - name: "every-6-59"
    input: {cost: [0, 2, 2, 0]}
    output: 2
  - name: "every-6-60"
    input: {cost: [0, 2, 2, 1]}
    output: 2
  - name: "every-6-61"
    input: {cost: [0, 2, 2, 2]}
    output: 2
  - name: "every-6-62"
    input: {cost: [1, 0, 0, 0]}
    output: 0
  - name: "every-6-63"
    input: {cost: [1, 0, 0, 1]}
    output: 0
  - name: "every-6-64"
    input: {cost: [1, 0, 0, 2]}
    output: 0
  - name: "every-6-65"
    input: {cost: [1, 0, 1, 0]}
    output: 0
  - name: "every-6-66"
    input: {cost: [1, 0, 1, 1]}
    output: 1
  - name: "every-6-67"
    input: {cost: [1, 0, 1, 2]}
    output: 1
  - name: "every-6-68"
    input: {cost: [1, 0, 2, 0]}
    output: 0
  - name: "every-6-69"
    input: {cost: [1, 0, 2, 1]}
    output: 1
  - name: "every-6-70"
    input: {cost: [1, 0, 2, 2]}
    output: 2
  - name: "every-6-71"
    input: {cost: [1, 1, 0, 0]}
    output: 1
  - name: "every-6-72"
    input: {cost: [1, 1, 0, 1]}
    output: 1
  - name: "every-6-73"
    input: {cost: [1, 1, 0, 2]}
    output: 1
  - name: "every-6-74"
    input: {cost: [1, 1, 1, 0]}
    output: 1
  - name: "every-6-75"
    input: {cost: [1, 1, 1, 1]}
    output: 2
  - name: "every-6-76"
    input: {cost: [1, 1, 1, 2]}
    output: 2
  - name: "every-6-77"
    input: {cost: [1, 1, 2, 0]}
    output: 1
  - name: "every-6-78"
    input: {cost: [1, 1, 2, 1]}
    output: 2
  - name: "every-6-79"
    input: {cost: [1, 1, 2, 2]}
    output: 3
  - name: "every-6-80"
    input: {cost: [1, 2, 0, 0]}
    output: 1
  - name: "dense-5-1"
    input: {cost: [2, 0, 4, 5]}
    output: 4
  - name: "dense-5-2"
    input: {cost: [3, 3, 2, 2, 0]}
    output: 5
  - name: "dense-5-3"
    input: {cost: [2, 2, 2, 2, 2]}
    output: 4
  - name: "dense-5-4"
    input: {cost: [1, 1, 1, 1, 1]}
    output: 2
  - name: "dense-5-5"
    input: {cost: [0, 0, 1, 1, 2]}
    output: 1
  - name: "dense-5-6"
    input: {cost: [0, 256, 512]}
    output: 256
  - name: "dense-5-7"
    input: {cost: [3, 0, 2, 2]}
    output: 2
  - name: "dense-5-8"
    input: {cost: [1, 0, 0, 4]}
    output: 0
  - name: "dense-5-9"
    input: {cost: [7, 21, 6, 7, 21]}
    output: 20
  - name: "dense-5-10"
    input: {cost: [3, 2]}
    output: 2
  - name: "dense-5-11"
    input: {cost: [2, 0, 3, 0, 2]}
    output: 0
  - name: "dense-5-12"
    input: {cost: [5, 5, 5]}
    output: 5
  - name: "dense-5-13"
    input: {cost: [0, 1, 1, 1, 2]}
    output: 2
  - name: "dense-5-14"
    input: {cost: [2, 3, 4]}
    output: 3
  - name: "dense-5-15"
    input: {cost: [0, 2, 3, 1, 0]}
    output: 3
  - name: "dense-5-16"
    input: {cost: [0, 0, 1, 2, 0]}
    output: 1
  - name: "dense-5-17"
    input: {cost: [3, 1, 1, 0, 2]}
    output: 1
  - name: "dense-5-18"
    input: {cost: [0, 128, 256, 384, 512]}
    output: 512
  - name: "dense-5-19"
    input: {cost: [3, 4, 7]}
    output: 4
  - name: "dense-5-20"
    input: {cost: [0, 1, 1, 2, 3]}
    output: 3
  - name: "dense-5-21"
    input: {cost: [1, 0, 1, 2, 0]}
    output: 1
  - name: "dense-5-22"
    input: {cost: [0, 11, 1]}
    output: 1
  - name: "dense-5-23"
    input: {cost: [3, 3, 2, 3]}
    output: 5
  - name: "dense-5-24"
    input: {cost: [3, 1, 2, 2]}
    output: 3
  - name: "dense-5-25"
    input: {cost: [1, 1, 6]}
    output: 1
  - name: "dense-5-26"
    input: {cost: [3, 3, 3, 3]}
    output: 6
  - name: "dense-5-27"
    input: {cost: [3, 19]}
    output: 3
  - name: "dense-5-28"
    input: {cost: [3, 17, 16, 15]}
    output: 19
  - name: "dense-5-29"
    input: {cost: [21, 11, 18, 11]}
    output: 22
  - name: "dense-5-30"
    input: {cost: [9, 8, 10, 7]}
    output: 15
  - name: "dense-5-31"
    input: {cost: [2, 2, 0, 1, 2]}
    output: 3
  - name: "dense-5-32"
    input: {cost: [1, 0, 0, 1, 1]}
    output: 1
  - name: "dense-5-33"
    input: {cost: [1, 2, 3]}
    output: 2
  - name: "dense-5-34"
    input: {cost: [6, 6, 6, 6]}
    output: 12
  - name: "dense-5-35"
    input: {cost: [0, 0, 4]}
    output: 0
  - name: "dense-5-36"
    input: {cost: [3, 0, 1, 1]}
    output: 1
  - name: "dense-5-37"
    input: {cost: [3, 7, 1, 2, 6]}
    output: 6
  - name: "dense-5-38"
    input: {cost: [3, 0, 1, 2]}
    output: 1
  - name: "dense-5-39"
    input: {cost: [0, 3, 1, 0]}
    output: 1
  - name: "dense-5-40"
    input: {cost: [1, 1, 0, 0, 0]}
    output: 1
  - name: "dense-5-41"
    input: {cost: [0, 1, 1, 0, 0]}
    output: 1
  - name: "dense-5-42"
    input: {cost: [0, 2, 1, 3, 0]}
    output: 1
  - name: "dense-5-43"
    input: {cost: [0, 1, 2, 3, 4]}
    output: 4
  - name: "dense-5-44"
    input: {cost: [1, 1, 1, 0, 1]}
    output: 1
  - name: "dense-5-45"
    input: {cost: [2, 3, 0]}
    output: 2
  - name: "dense-5-46"
    input: {cost: [0, 2, 2, 0, 0]}
    output: 2
  - name: "dense-5-47"
    input: {cost: [1, 2, 3, 4, 5]}
    output: 6
  - name: "dense-5-48"
    input: {cost: [3, 3, 3, 3, 3]}
    output: 6
  - name: "dense-5-49"
    input: {cost: [1, 2, 1, 1]}
    output: 2
  - name: "dense-5-50"
    input: {cost: [0, 3, 4, 1, 5]}
    output: 4
  - name: "dense-9-1"
    input: {cost: [0, 2, 0, 0, 1, 1]}
    output: 1
  - name: "dense-9-2"
    input: {cost: [6, 10, 9, 6, 10, 9, 6, 10, 9]}
    output: 35
  - name: "dense-9-3"
    input: {cost: [2, 3, 7, 9]}
    output: 9
  - name: "dense-9-4"
    input: {cost: [10, 7, 7]}
    output: 7
  - name: "dense-9-5"
    input: {cost: [20, 24, 19, 25, 28, 22, 21]}
    output: 71
  - name: "dense-9-6"
    input: {cost: [0, 0, 1, 1, 1, 1, 2, 2, 2]}
    output: 4
  - name: "dense-9-7"
    input: {cost: [28, 29, 29, 17, 18, 12]}
    output: 58
  - name: "dense-9-8"
    input: {cost: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 4
  - name: "dense-9-9"
    input: {cost: [7, 8, 0, 5, 6, 4, 3, 9]}
    output: 16
  - name: "dense-9-10"
    input: {cost: [3, 8, 0, 6, 11]}
    output: 9
  - name: "dense-9-11"
    input: {cost: [1, 2, 1, 2, 1, 2, 1, 2, 1]}
    output: 5
  - name: "dense-9-12"
    input: {cost: [0, 0, 4, 4]}
    output: 4
  - name: "dense-9-13"
    input: {cost: [2, 3]}
    output: 2
  - name: "dense-9-14"
    input: {cost: [1, 1, 1, 1, 1, 1, 1, 0]}
    output: 3
  - name: "dense-9-15"
    input: {cost: [2, 1, 0, 0, 0, 0]}
    output: 1
  - name: "dense-9-16"
    input: {cost: [0, 0, 0, 0, 0, 0, 3]}
    output: 0
  - name: "dense-9-17"
    input: {cost: [17, 17, 17, 17, 17, 17, 17, 17, 28]}
    output: 68
  - name: "dense-9-18"
    input: {cost: [0, 1, 2, 2, 1, 0]}
    output: 3
  - name: "dense-9-19"
    input: {cost: [7, 8, 1, 3, 5, 2, 6]}
    output: 13
  - name: "dense-9-20"
    input: {cost: [5, 5, 5, 5, 0, 0, 0]}
    output: 10
  - name: "dense-9-21"
    input: {cost: [1, 0, 1, 1, 1, 0, 1, 0, 1]}
    output: 1
  - name: "dense-9-22"
    input: {cost: [2, 2, 1, 0, 0, 1, 2, 1, 1]}
    output: 4
  - name: "dense-9-23"
    input: {cost: [0, 128, 256, 384]}
    output: 256
  - name: "dense-9-24"
    input: {cost: [0, 2, 1, 2, 2, 1, 1, 1, 2]}
    output: 5
  - name: "dense-9-25"
    input: {cost: [27, 27, 27, 27]}
    output: 54
  - name: "dense-9-26"
    input: {cost: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-27"
    input: {cost: [0, 3, 2, 10, 5, 6, 9, 4]}
    output: 16
  - name: "dense-9-28"
    input: {cost: [11, 10, 7, 2, 3, 9, 8, 3, 11]}
    output: 24
  - name: "dense-9-29"
    input: {cost: [5, 22, 1, 5, 22]}
    output: 11
  - name: "dense-9-30"
    input: {cost: [2, 2, 1, 0, 3, 2]}
    output: 4
  - name: "dense-9-31"
    input: {cost: [0, 128, 256, 384, 512, 640, 768]}
    output: 1152
  - name: "dense-9-32"
    input: {cost: [0, 3, 4, 0, 0, 1]}
    output: 3
  - name: "dense-9-33"
    input: {cost: [9, 6, 1, 4, 7, 8, 3, 11, 0]}
    output: 17
  - name: "dense-9-34"
    input: {cost: [3, 3, 3, 3, 3, 3, 3, 3, 3]}
    output: 12
  - name: "dense-9-35"
    input: {cost: [1, 1, 1, 1, 0]}
    output: 2
  - name: "dense-9-36"
    input: {cost: [0, 64, 128, 192, 256, 320, 384, 448]}
    output: 768
  - name: "dense-9-37"
    input: {cost: [5, 4, 2, 2, 2, 1, 0, 0, 0]}
    output: 7
  - name: "dense-9-38"
    input: {cost: [0, 1, 0, 0, 1, 0, 1, 1]}
    output: 1
  - name: "dense-9-39"
    input: {cost: [1, 0, 1, 0, 0, 1, 1, 0]}
    output: 1
  - name: "dense-9-40"
    input: {cost: [0, 0, 2, 2, 3, 3, 3, 4]}
    output: 8
  - name: "dense-9-41"
    input: {cost: [0, 1, 2, 3]}
    output: 2
  - name: "dense-9-42"
    input: {cost: [0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-43"
    input: {cost: [0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-44"
    input: {cost: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: 16
  - name: "dense-9-45"
    input: {cost: [3, 11, 11, 7, 1]}
    output: 15
  - name: "dense-9-46"
    input: {cost: [1, 19, 19, 19, 19, 19, 1]}
    output: 40
  - name: "dense-9-47"
    input: {cost: [3, 4, 5, 6, 7]}
    output: 10
  - name: "dense-9-48"
    input: {cost: [9, 7, 6, 4, 2, 0]}
    output: 11
  - name: "dense-9-49"
    input: {cost: [3, 2, 4, 10, 9, 8, 1, 0]}
    output: 16
  - name: "dense-9-50"
    input: {cost: [29, 27, 30, 32, 28, 26, 31, 25]}
    output: 110
  - name: "dense-9-51"
    input: {cost: [31, 22, 24, 11, 19, 14, 0, 4]}
    output: 47
  - name: "dense-9-52"
    input: {cost: [3, 5, 4, 2, 5, 3, 0]}
    output: 10
  - name: "dense-9-53"
    input: {cost: [4, 0, 4, 3, 5, 3, 2, 3, 3]}
    output: 9
  - name: "dense-9-54"
    input: {cost: [5, 10, 6, 7, 9, 8]}
    output: 20
  - name: "dense-9-55"
    input: {cost: [3, 0, 5, 3, 3, 4]}
    output: 6
  - name: "dense-9-56"
    input: {cost: [2, 0, 0, 0, 1]}
    output: 0
  - name: "dense-9-57"
    input: {cost: [23, 0, 2, 24, 23, 1, 33]}
    output: 25
  - name: "dense-9-58"
    input: {cost: [0, 0, 0, 2, 2, 2, 2, 0]}
    output: 4
  - name: "dense-9-59"
    input: {cost: [0, 1, 2, 1, 0, 1, 1, 2, 0]}
    output: 3
  - name: "dense-9-60"
    input: {cost: [1, 0, 0, 0, 1, 1]}
    output: 1
  - name: "dense-9-61"
    input: {cost: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-62"
    input: {cost: [1, 3, 5, 8, 25, 26, 27]}
    output: 37
  - name: "dense-9-63"
    input: {cost: [5, 4, 3, 2, 2, 2, 0, 0]}
    output: 8
  - name: "dense-9-64"
    input: {cost: [4, 5, 1, 3, 10, 7, 11, 2, 12]}
    output: 17
  - name: "dense-9-65"
    input: {cost: [0, 64, 128, 192, 256, 320, 384, 448, 512]}
    output: 1024
  - name: "dense-9-66"
    input: {cost: [8, 9, 11, 10, 6]}
    output: 19
  - name: "dense-9-67"
    input: {cost: [3, 15, 7, 27, 30, 19, 23, 8, 27]}
    output: 64
  - name: "dense-9-68"
    input: {cost: [0, 1, 1, 1, 1]}
    output: 2
  - name: "dense-9-69"
    input: {cost: [1, 1, 1, 0, 1, 1, 1, 1, 1]}
    output: 3
  - name: "dense-9-70"
    input: {cost: [14, 22, 16, 21, 13, 24]}
    output: 43
  - name: "dense-9-71"
    input: {cost: [7, 7, 11, 7, 11]}
    output: 14
  - name: "dense-9-72"
    input: {cost: [4, 4, 0, 1, 1, 2]}
    output: 5
  - name: "dense-9-73"
    input: {cost: [3, 3, 3, 3, 3, 3, 0]}
    output: 9
  - name: "dense-9-74"
    input: {cost: [8, 13, 28, 13, 12, 1, 8, 3, 10]}
    output: 30
  - name: "dense-9-75"
    input: {cost: [1, 3, 5, 2, 2, 3]}
    output: 7
  - name: "dense-9-76"
    input: {cost: [0, 0, 2, 2, 2, 2, 3, 3, 3]}
    output: 7
  - name: "dense-9-77"
    input: {cost: [2, 2, 2, 2, 1]}
    output: 4
  - name: "dense-9-78"
    input: {cost: [0, 0, 2, 1, 1, 0, 2, 2]}
    output: 3
  - name: "dense-9-79"
    input: {cost: [29, 9, 20, 23, 26, 10, 9, 31, 32]}
    output: 73
  - name: "dense-9-80"
    input: {cost: [2, 2, 1, 1, 1, 1, 0, 0]}
    output: 4
  - name: "dense-9-81"
    input: {cost: [2, 1, 1, 2, 1]}
    output: 3
  - name: "dense-9-82"
    input: {cost: [6, 5, 4, 8, 0, 10, 2, 2, 3]}
    output: 13
  - name: "dense-9-83"
    input: {cost: [2, 2, 2, 2, 2, 2, 2]}
    output: 6
  - name: "dense-9-84"
    input: {cost: [1, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-85"
    input: {cost: [0, 1, 1, 1, 1, 1, 0]}
    output: 2
  - name: "dense-9-86"
    input: {cost: [0, 1, 3, 4, 4, 6, 8, 7, 11]}
    output: 18
  - name: "dense-9-87"
    input: {cost: [24, 30, 32, 13, 23, 15, 11]}
    output: 58
  - name: "dense-9-88"
    input: {cost: [3, 5, 6, 6, 5, 3]}
    output: 14
  - name: "dense-9-89"
    input: {cost: [1, 2, 3, 6, 6, 10, 9]}
    output: 18
  - name: "dense-9-90"
    input: {cost: [5, 2, 2, 1]}
    output: 3
  - name: "dense-9-91"
    input: {cost: [4, 2, 3, 2, 2, 0, 5, 2]}
    output: 6
  - name: "dense-9-92"
    input: {cost: [3, 1, 5, 0, 5]}
    output: 1
  - name: "dense-9-93"
    input: {cost: [0, 3, 0, 3, 3, 1, 1, 0, 3]}
    output: 4
  - name: "dense-9-94"
    input: {cost: [4, 4, 2, 4, 4, 2, 4, 4, 2]}
    output: 14
  - name: "dense-9-95"
    input: {cost: [0, 11, 7, 5, 2, 3, 8, 5, 4]}
    output: 17
  - name: "dense-9-96"
    input: {cost: [10, 11, 12, 13, 14, 15]}
    output: 36
  - name: "dense-9-97"
    input: {cost: [5, 3, 2, 0, 5, 4, 5, 4, 2]}
    output: 11
  - name: "dense-9-98"
    input: {cost: [1, 0, 1, 1, 1, 1, 1, 1, 0]}
    output: 3
  - name: "dense-9-99"
    input: {cost: [1, 5, 5, 5, 3, 5, 0, 0, 2]}
    output: 9
  - name: "dense-9-100"
    input: {cost: [0, 3, 0, 1, 2, 2, 2, 3, 3]}
    output: 6
  - name: "edges-7-1"
    input: {cost: [999, 0, 0, 9, 999, 999]}
    output: 999
  - name: "edges-7-2"
    input: {cost: [500, 999, 500, 999, 0, 0]}
    output: 1000
  - name: "edges-7-3"
    input: {cost: [998, 128, 997, 997, 997, 997]}
    output: 2122
  - name: "edges-7-4"
    input: {cost: [128, 128, 126]}
    output: 128
  - name: "edges-7-5"
    input: {cost: [999, 0]}
    output: 0
  - name: "edges-7-6"
    input: {cost: [999, 0, 999, 999, 0, 999]}
    output: 999
  - name: "edges-7-7"
    input: {cost: [0, 361, 459]}
    output: 361
  - name: "edges-7-8"
    input: {cost: [999, 0, 999, 999, 0]}
    output: 999
  - name: "edges-7-9"
    input: {cost: [1, 2, 2, 1, 0]}
    output: 3
  - name: "edges-7-10"
    input: {cost: [499, 0, 0, 499, 499, 0]}
    output: 499
  - name: "edges-7-11"
    input: {cost: [99, 99, 99, 99, 99, 99, 99]}
    output: 297
  - name: "edges-7-12"
    input: {cost: [127, 999, 999, 0, 255, 999]}
    output: 1254
  - name: "edges-7-13"
    input: {cost: [0, 0, 1, 2, 10, 999]}
    output: 11
  - name: "edges-7-14"
    input: {cost: [0, 0, 0, 2, 0, 0, 0]}
    output: 0
  - name: "edges-7-15"
    input: {cost: [2, 0, 0, 0, 0]}
    output: 0
  - name: "edges-7-16"
    input: {cost: [971, 841]}
    output: 841
  - name: "edges-7-17"
    input: {cost: [998, 998, 998, 998, 998, 998]}
    output: 2994
  - name: "edges-7-18"
    input: {cost: [256, 999]}
    output: 256
  - name: "edges-7-19"
    input: {cost: [0, 0, 0, 0, 998, 999, 999]}
    output: 999
  - name: "edges-7-20"
    input: {cost: [0, 0, 998]}
    output: 0
  - name: "edges-7-21"
    input: {cost: [999, 2, 0, 0, 0, 0]}
    output: 2
  - name: "edges-7-22"
    input: {cost: [0, 999, 999, 0]}
    output: 999
  - name: "edges-7-23"
    input: {cost: [511, 1, 512, 1, 0]}
    output: 2
  - name: "edges-7-24"
    input: {cost: [999, 999, 999, 999, 99, 999, 0]}
    output: 2097
  - name: "edges-7-25"
    input: {cost: [32, 659, 128, 790, 500, 128, 500]}
    output: 788
  - name: "edges-7-26"
    input: {cost: [999, 999, 999, 999, 999, 999]}
    output: 2997
  - name: "edges-7-27"
    input: {cost: [0, 999, 2, 0, 999, 2]}
    output: 4
  - name: "edges-7-28"
    input: {cost: [256, 256, 649, 83, 745, 883]}
    output: 1084
  - name: "edges-7-29"
    input: {cost: [0, 0, 999, 596]}
    output: 596
  - name: "edges-7-30"
    input: {cost: [512, 512, 512, 512]}
    output: 1024
  - name: "edges-7-31"
    input: {cost: [435, 459, 999, 804, 999]}
    output: 1263
  - name: "edges-7-32"
    input: {cost: [0, 0, 2, 2, 0]}
    output: 2
  - name: "edges-7-33"
    input: {cost: [0, 0, 999, 999, 0, 0, 0]}
    output: 999
  - name: "edges-7-34"
    input: {cost: [0, 980, 248, 0, 530, 0]}
    output: 248
  - name: "edges-7-35"
    input: {cost: [999, 2, 1]}
    output: 2
  - name: "edges-7-36"
    input: {cost: [9, 512, 999, 998, 9, 999, 999]}
    output: 2016
  - name: "edges-7-37"
    input: {cost: [127, 1, 127, 1, 127, 1, 127]}
    output: 3
  - name: "edges-7-38"
    input: {cost: [100, 256, 98, 99, 256, 98, 99]}
    output: 395
  - name: "edges-7-39"
    input: {cost: [999, 999, 500, 256, 999, 999]}
    output: 2254
  - name: "edges-7-40"
    input: {cost: [934, 294, 294]}
    output: 294
  - name: "edges-7-41"
    input: {cost: [10, 0, 10, 0, 10, 0]}
    output: 0
  - name: "edges-7-42"
    input: {cost: [0, 999, 127, 0]}
    output: 127
  - name: "edges-7-43"
    input: {cost: [2, 999, 999, 1]}
    output: 1000
  - name: "edges-7-44"
    input: {cost: [996, 999, 995, 999, 997, 994]}
    output: 2988
  - name: "edges-7-45"
    input: {cost: [999, 9]}
    output: 9
  - name: "edges-7-46"
    input: {cost: [0, 0, 2, 10, 1, 10, 998]}
    output: 13
  - name: "edges-7-47"
    input: {cost: [998, 998, 998, 998]}
    output: 1996
  - name: "edges-7-48"
    input: {cost: [0, 999]}
    output: 0
  - name: "edges-7-49"
    input: {cost: [998, 2, 998, 2, 999]}
    output: 4
  - name: "edges-7-50"
    input: {cost: [99, 99, 99, 513, 1, 511, 511]}
    output: 710
  - name: "dense-16-1"
    input: {cost: [0, 32, 64, 96, 128, 160, 192, 224, 256, 288, 320, 352, 384, 416, 448, 480]}
    output: 1792
  - name: "dense-16-2"
    input: {cost: [1, 2, 3, 2, 1, 1, 0, 2]}
    output: 5
  - name: "dense-16-3"
    input: {cost: [4, 0, 2, 14, 16, 7, 8, 13, 12, 15, 5, 11]}
    output: 43
  - name: "dense-16-4"
    input: {cost: [3, 3, 0, 3, 2, 1, 0, 0, 3, 3, 2, 2, 1]}
    output: 10
  - name: "dense-16-5"
    input: {cost: [4, 9, 12]}
    output: 9
  - name: "dense-16-6"
    input: {cost: [4, 3, 1, 6, 3, 9, 2, 3, 0, 5, 0, 6, 5]}
    output: 14
  - name: "dense-16-7"
    input: {cost: [8, 8, 8, 8, 8, 8, 8, 8, 8, 8]}
    output: 40
  - name: "dense-16-8"
    input: {cost: [3, 1, 3, 2, 3, 3, 3, 3, 3, 1, 0]}
    output: 10
  - name: "dense-16-9"
    input: {cost: [1, 1, 1, 2, 2, 3, 4, 6, 6, 7, 7, 13, 13, 15]}
    output: 34
  - name: "dense-16-10"
    input: {cost: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    output: 36
  - name: "dense-16-11"
    input: {cost: [12, 15, 14, 1, 9, 17]}
    output: 25
  - name: "dense-16-12"
    input: {cost: [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0]}
    output: 4
  - name: "dense-16-13"
    input: {cost: [3, 3, 0, 2, 3, 2, 0, 3, 1, 1, 0, 1, 2]}
    output: 8
  - name: "dense-16-14"
    input: {cost: [5, 18, 5]}
    output: 10
  - name: "dense-16-15"
    input: {cost: [0, 0, 0, 0, 0, 1]}
    output: 0
  - name: "dense-16-16"
    input: {cost: [1, 3, 6, 6]}
    output: 7
  - name: "dense-16-17"
    input: {cost: [1, 0, 1, 1, 0, 1, 1, 0]}
    output: 2
  - name: "dense-16-18"
    input: {cost: [1, 0, 0, 2, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-16-19"
    input: {cost: [2, 0, 1, 2, 2, 0, 1, 0, 1]}
    output: 2
  - name: "dense-16-20"
    input: {cost: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 8
  - name: "dense-16-21"
    input: {cost: [0, 1, 1, 1, 1, 0, 1, 0, 1, 1, 0]}
    output: 3
  - name: "dense-16-22"
    input: {cost: [3, 3, 3, 3, 3, 3, 3, 3]}
    output: 12
  - name: "dense-16-23"
    input: {cost: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]}
    output: 0
  - name: "dense-16-24"
    input: {cost: [12, 9, 14, 4, 17, 16, 6, 8, 15, 13, 5]}
    output: 50
  - name: "dense-16-25"
    input: {cost: [0, 0, 0, 2, 2, 2, 2, 2, 2, 2]}
    output: 6
  - name: "dense-16-26"
    input: {cost: [0, 0, 1, 1, 1, 0, 2, 1, 2, 1, 1, 1]}
    output: 4
  - name: "dense-16-27"
    input: {cost: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 6
  - name: "dense-16-28"
    input: {cost: [8, 5, 2, 0, 4, 4, 6, 5, 9, 5, 7, 2, 5]}
    output: 21
  - name: "dense-16-29"
    input: {cost: [0, 4, 9, 6, 6, 6, 9, 8, 8, 9, 9, 9]}
    output: 41
  - name: "dense-16-30"
    input: {cost: [15, 8, 8, 2, 4, 11, 15, 9, 1, 1, 17, 18, 3, 7, 7]}
    output: 56
  - name: "dense-16-31"
    input: {cost: [4, 5, 6, 7, 8, 9]}
    output: 18
  - name: "dense-16-32"
    input: {cost: [8, 24, 1, 12, 30, 15, 24, 12, 4, 43, 41, 16]}
    output: 93
  - name: "dense-16-33"
    input: {cost: [14, 7, 12, 15, 7, 15, 5, 14, 5, 17, 2, 8, 10, 5, 2]}
    output: 50
  - name: "dense-16-34"
    input: {cost: [3, 6, 4, 9, 7, 5, 7, 0, 3, 4, 7, 8, 7, 1, 3, 6]}
    output: 35
  - name: "dense-16-35"
    input: {cost: [2, 1, 0, 0, 0, 3, 1, 3, 0, 1]}
    output: 2
  - name: "dense-16-36"
    input: {cost: [7, 7, 8, 1, 3, 7, 5, 3, 4, 2, 7, 9, 7, 6, 2, 4]}
    output: 36
  - name: "dense-16-37"
    input: {cost: [8, 8, 0, 4, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 0, 0]}
    output: 50
  - name: "dense-16-38"
    input: {cost: [4, 7, 4, 1, 7, 2, 8, 4, 2, 4, 4, 5, 2, 5, 9]}
    output: 27
  - name: "dense-16-39"
    input: {cost: [0, 1, 1, 0, 0, 1, 1, 1, 0]}
    output: 2
  - name: "dense-16-40"
    input: {cost: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0]}
    output: 6
  - name: "largest-1000-1"
    generate: {with: largest, size: 1000, seed: 1000001, digest: dc6abbfe5687866586d020fc16cda777}
    output: 199703
  - name: "largest-1000-2"
    generate: {with: largest, size: 1000, seed: 1000002, digest: c3b0240c418c4cd72067df6a823b3d9e}
    output: 499500
  - name: "largest-1000-3"
    generate: {with: largest, size: 1000, seed: 1000003, digest: fe2ebee67972dfc3fb7fd5537da28d73}
    output: 251456
  - name: "largest-1000-4"
    generate: {with: largest, size: 1000, seed: 1000004, digest: 10510613906506bf237a471253158fc9}
    output: 248512
