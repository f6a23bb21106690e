# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {nums: [1]}
    output: 1
  - name: "every-6-2"
    input: {nums: [2]}
    output: 2
  - name: "every-6-3"
    input: {nums: [0, 0]}
    output: 0
  - name: "every-6-4"
    input: {nums: [0, 1]}
    output: 1
  - name: "every-6-5"
    input: {nums: [0, 2]}
    output: 2
  - name: "every-6-6"
    input: {nums: [1, 0]}
    output: 1
  - name: "every-6-7"
    input: {nums: [1, 1]}
    output: 1
  - name: "every-6-8"
    input: {nums: [1, 2]}
    output: 2
  - name: "every-6-9"
    input: {nums: [2, 0]}
    output: 2
  - name: "every-6-10"
    input: {nums: [2, 1]}
    output: 2
  - name: "every-6-11"
    input: {nums: [2, 2]}
    output: 2
  - name: "every-6-12"
    input: {nums: [0, 0, 0]}
    output: 0
  - name: "every-6-13"
    input: {nums: [0, 0, 1]}
    output: 1
  - name: "every-6-14"
    input: {nums: [0, 0, 2]}
    output: 2
  - name: "every-6-15"
    input: {nums: [0, 1, 0]}
    output: 1
  - name: "every-6-16"
    input: {nums: [0, 1, 1]}
    output: 1
  - name: "every-6-17"
    input: {nums: [0, 1, 2]}
    output: 2
  - name: "every-6-18"
    input: {nums: [0, 2, 0]}
    output: 2
  - name: "every-6-19"
    input: {nums: [0, 2, 1]}
    output: 2
  - name: "every-6-20"
    input: {nums: [0, 2, 2]}
    output: 2
  - name: "every-6-21"
    input: {nums: [1, 0, 0]}
    output: 1
  - name: "every-6-22"
    input: {nums: [1, 0, 1]}
    output: 2
  - name: "every-6-23"
    input: {nums: [1, 0, 2]}
    output: 3
  - name: "every-6-24"
    input: {nums: [1, 1, 0]}
    output: 1
  - name: "every-6-25"
    input: {nums: [1, 1, 1]}
    output: 2
  - name: "every-6-26"
    input: {nums: [1, 1, 2]}
    output: 3
  - name: "every-6-27"
    input: {nums: [1, 2, 0]}
    output: 2
  - name: "every-6-28"
    input: {nums: [1, 2, 1]}
    output: 2
  - name: "every-6-29"
    input: {nums: [1, 2, 2]}
    output: 3
  - name: "every-6-30"
    input: {nums: [2, 0, 0]}
    output: 2
  - name: "every-6-31"
    input: {nums: [2, 0, 1]}
    output: 3
  - name: "every-6-32"
    input: {nums: [2, 0, 2]}
    output: 4
  - name: "every-6-33"
    input: {nums: [2, 1, 0]}
    output: 2
  - name: "every-6-34"
    input: {nums: [2, 1, 1]}
    output: 3
  - name: "every-6-35"
    input: {nums: [2, 1, 2]}
    output: 4
  - name: "every-6-36"
    input: {nums: [2, 2, 0]}
    output: 2
  - name: "every-6-37"
    input: {nums: [2, 2, 1]}
    output: 3
  - name: "every-6-38"
    input: {nums: [2, 2, 2]}
    output: 4
  - name: "every-6-39"
    input: {nums: [0, 0, 0, 0]}
    output: 0
  - name: "every-6-40"
    input: {nums: [0, 0, 0, 1]}
    output: 1
  - name: "every-6-41"
    input: {nums: [0, 0, 0, 2]}
    output: 2
  - name: "every-6-42"
    input: {nums: [0, 0, 1, 0]}
    output: 1
  - name: "every-6-43"
    input: {nums: [0, 0, 1, 1]}
    output: 1
  - name: "every-6-44"
    input: {nums: [0, 0, 1, 2]}
    output: 2
  - name: "every-6-45"
    input: {nums: [0, 0, 2, 0]}
    output: 2
  - name: "every-6-46"
    input: {nums: [0, 0, 2, 1]}
    output: 2
  - name: "every-6-47"
    input: {nums: [0, 0, 2, 2]}
    output: 2
  - name: "every-6-48"
    input: {nums: [0, 1, 0, 0]}
    output: 1
  - name: "every-6-49"
    input: {nums: [0, 1, 0, 1]}
    output: 2
  - name: "every-6-50"
    input: {nums: [0, 1, 0, 2]}
    output: 3
  - name: "every-6-51"
    input: {nums: [0, 1, 1, 0]}
    output: 1
  - name: "every-6-52"
    input: {nums: [0, 1, 1, 1]}
    output: 2
  - name: "every-6-53"
    input: {nums: [0, 1, 1, 2]}
    output: 3
  - name: "every-6-54"
    input: {nums: [0, 1, 2, 0]}
    output: 2
  - name: "every-6-55"
    input: {nums: [0, 1, 2, 1]}
    output: 2
  - name: "every-6-56"
    input: {nums: [0, 1, 2, 2]}
    output: 3
  - name: "every-6-57"
    input: {nums: [0, 2, 0, 0]}
    output: 2
  - name: "every-6-58"
    input: {nums: [0, 2, 0, 1]}
    output: 3
  - name: "every-6-59"
    input: {nums: [0, 2, 0, 2]}
    output: 4
  - name: "every-6-60"
    input: {nums: [0, 2, 1, 0]}
    output: 2
  - name: "every-6-61"
    input: {nums: [0, 2, 1, 1]}
    output: 3
  - name: "every-6-62"
    input: {nums: [0, 2, 1, 2]}
    output: 4
  - name: "every-6-63"
    input: {nums: [0, 2, 2, 0]}
    output: 2
  - name: "every-6-64"
    input: {nums: [0, 2, 2, 1]}
    output: 3
  - name: "every-6-65"
    input: {nums: [0, 2, 2, 2]}
    output: 4
  - name: "every-6-66"
    input: {nums: [1, 0, 0, 0]}
    output: 1
  - name: "every-6-67"
    input: {nums: [1, 0, 0, 1]}
    output: 2
  - name: "every-6-68"
    input: {nums: [1, 0, 0, 2]}
    output: 3
  - name: "every-6-69"
    input: {nums: [1, 0, 1, 0]}
    output: 2
  - name: "every-6-70"
    input: {nums: [1, 0, 1, 1]}
    output: 2
  - name: "every-6-71"
    input: {nums: [1, 0, 1, 2]}
    output: 3
  - name: "every-6-72"
    input: {nums: [1, 0, 2, 0]}
    output: 3
  - name: "every-6-73"
    input: {nums: [1, 0, 2, 1]}
    output: 3
  - name: "every-6-74"
    input: {nums: [1, 0, 2, 2]}
    output: 3
  - name: "every-6-75"
    input: {nums: [1, 1, 0, 0]}
    output: 1
  - name: "every-6-76"
    input: {nums: [1, 1, 0, 1]}
    output: 2
  - name: "every-6-77"
    input: {nums: [1, 1, 0, 2]}
    output: 3
  - name: "every-6-78"
    input: {nums: [1, 1, 1, 0]}
    output: 2
  - name: "every-6-79"
    input: {nums: [1, 1, 1, 1]}
    output: 2
  - name: "every-6-80"
    input: {nums: [1, 1, 1, 2]}
    output: 3
  - name: "dense-5-1"
    input: {nums: [2, 0, 4]}
    output: 6
  - name: "dense-5-2"
    input: {nums: [3, 0, 2, 2]}
    output: 5
  - name: "dense-5-3"
    input: {nums: [2, 2, 2, 2, 2]}
    output: 6
  - name: "dense-5-4"
    input: {nums: [1, 2, 1, 2]}
    output: 4
  - name: "dense-5-5"
    input: {nums: [0, 0, 1, 1, 2]}
    output: 3
  - name: "dense-5-6"
    input: {nums: [13, 14]}
    output: 14
  - name: "dense-5-7"
    input: {nums: [1, 0, 0, 4]}
    output: 5
  - name: "dense-5-8"
    input: {nums: [7, 21, 6, 7, 21]}
    output: 42
  - name: "dense-5-9"
    input: {nums: [3, 2]}
    output: 3
  - name: "dense-5-10"
    input: {nums: [2, 0, 3, 0, 2]}
    output: 7
  - name: "dense-5-11"
    input: {nums: [4, 3]}
    output: 4
  - name: "dense-5-12"
    input: {nums: [0, 1, 1, 1, 2]}
    output: 3
  - name: "dense-5-13"
    input: {nums: [2, 3, 4]}
    output: 6
  - name: "dense-5-14"
    input: {nums: [0, 2, 3, 1, 0]}
    output: 3
  - name: "dense-5-15"
    input: {nums: [0, 0, 1, 2, 0]}
    output: 2
  - name: "dense-5-16"
    input: {nums: [3, 1, 1, 0, 2]}
    output: 6
  - name: "dense-5-17"
    input: {nums: [3, 20, 1, 0]}
    output: 20
  - name: "dense-5-18"
    input: {nums: [3, 4, 7]}
    output: 10
  - name: "dense-5-19"
    input: {nums: [0, 1, 1, 2, 3]}
    output: 4
  - name: "dense-5-20"
    input: {nums: [1, 0, 1, 2, 0]}
    output: 3
  - name: "dense-5-21"
    input: {nums: [0, 11, 1]}
    output: 11
  - name: "dense-5-22"
    input: {nums: [3, 1, 2, 2]}
    output: 5
  - name: "dense-5-23"
    input: {nums: [3, 3, 2]}
    output: 5
  - name: "dense-5-24"
    input: {nums: [3]}
    output: 3
  - name: "dense-5-25"
    input: {nums: [3, 17, 16, 15]}
    output: 32
  - name: "dense-5-26"
    input: {nums: [16, 18, 21]}
    output: 37
  - name: "dense-5-27"
    input: {nums: [11, 3, 9]}
    output: 20
  - name: "dense-5-28"
    input: {nums: [2, 2, 0, 1, 2]}
    output: 4
  - name: "dense-5-29"
    input: {nums: [1, 0, 0, 1, 1]}
    output: 2
  - name: "dense-5-30"
    input: {nums: [1, 2, 3]}
    output: 4
  - name: "dense-5-31"
    input: {nums: [6, 6, 6, 6]}
    output: 12
  - name: "dense-5-32"
    input: {nums: [0, 5]}
    output: 5
  - name: "dense-5-33"
    input: {nums: [3, 0, 1, 1]}
    output: 4
  - name: "dense-5-34"
    input: {nums: [3, 7, 1, 2, 6]}
    output: 13
  - name: "dense-5-35"
    input: {nums: [3, 0, 1]}
    output: 4
  - name: "dense-5-36"
    input: {nums: [0, 3, 1, 0]}
    output: 3
  - name: "dense-5-37"
    input: {nums: [1, 1, 0, 0, 0]}
    output: 1
  - name: "dense-5-38"
    input: {nums: [0, 1, 1, 0, 0]}
    output: 1
  - name: "dense-5-39"
    input: {nums: [0, 1, 2, 3]}
    output: 4
  - name: "dense-5-40"
    input: {nums: [0, 1, 2, 3, 4]}
    output: 6
  - name: "dense-5-41"
    input: {nums: [1, 1, 1, 0, 1]}
    output: 3
  - name: "dense-5-42"
    input: {nums: [1, 2, 3, 4, 5]}
    output: 9
  - name: "dense-5-43"
    input: {nums: [3, 3, 3, 3, 3]}
    output: 9
  - name: "dense-5-44"
    input: {nums: [1, 2, 1, 1]}
    output: 3
  - name: "dense-5-45"
    input: {nums: [1, 2, 2, 1]}
    output: 3
  - name: "dense-5-46"
    input: {nums: [0, 1, 3, 1, 2]}
    output: 5
  - name: "dense-5-47"
    input: {nums: [0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-5-48"
    input: {nums: [0, 64, 128, 192]}
    output: 256
  - name: "dense-5-49"
    input: {nums: [20, 3, 3, 7]}
    output: 27
  - name: "dense-5-50"
    input: {nums: [2, 1, 3, 0]}
    output: 5
  - name: "dense-9-1"
    input: {nums: [0, 0, 0, 1, 2]}
    output: 2
  - name: "dense-9-2"
    input: {nums: [6, 7, 8, 8, 9, 10, 10, 11]}
    output: 36
  - name: "dense-9-3"
    input: {nums: [2, 3, 7, 9]}
    output: 12
  - name: "dense-9-4"
    input: {nums: [10, 7]}
    output: 10
  - name: "dense-9-5"
    input: {nums: [20, 24, 19, 25, 28, 22, 21]}
    output: 88
  - name: "dense-9-6"
    input: {nums: [0, 0, 1, 1, 1, 1, 2, 2, 2]}
    output: 6
  - name: "dense-9-7"
    input: {nums: [28, 29, 29, 17, 18, 12]}
    output: 75
  - name: "dense-9-8"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 5
  - name: "dense-9-9"
    input: {nums: [7, 8, 0, 5, 6, 4, 3, 9]}
    output: 26
  - name: "dense-9-10"
    input: {nums: [3, 8, 0, 6]}
    output: 14
  - name: "dense-9-11"
    input: {nums: [1, 2, 1, 2, 1, 2, 1, 2, 1]}
    output: 8
  - name: "dense-9-12"
    input: {nums: [0, 0, 4, 4]}
    output: 4
  - name: "dense-9-13"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 0]}
    output: 4
  - name: "dense-9-14"
    input: {nums: [2, 1, 0, 0, 0]}
    output: 2
  - name: "dense-9-15"
    input: {nums: [0, 0, 0, 0, 0, 0, 3]}
    output: 3
  - name: "dense-9-16"
    input: {nums: [17, 17, 17, 17, 17, 17, 17, 17, 28]}
    output: 96
  - name: "dense-9-17"
    input: {nums: [0, 1, 2, 2, 1, 0]}
    output: 3
  - name: "dense-9-18"
    input: {nums: [7, 8, 1, 3, 5, 2, 6]}
    output: 19
  - name: "dense-9-19"
    input: {nums: [5, 5, 5, 5, 0, 0, 0]}
    output: 10
  - name: "dense-9-20"
    input: {nums: [1, 0, 1, 1, 1, 0, 1, 0, 1]}
    output: 5
  - name: "dense-9-21"
    input: {nums: [2, 2, 1, 0, 0, 1, 2, 1, 1]}
    output: 6
  - name: "dense-9-22"
    input: {nums: [1, 1, 4]}
    output: 5
  - name: "dense-9-23"
    input: {nums: [1, 1, 1, 1, 1]}
    output: 3
  - name: "dense-9-24"
    input: {nums: [0, 2, 1, 2, 2, 1, 1, 1, 2]}
    output: 7
  - name: "dense-9-25"
    input: {nums: [27, 16, 33]}
    output: 60
  - name: "dense-9-26"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-27"
    input: {nums: [0, 3, 2, 10, 5, 6, 9, 4]}
    output: 23
  - name: "dense-9-28"
    input: {nums: [11, 10, 7, 2, 3, 9, 8, 3, 11]}
    output: 40
  - name: "dense-9-29"
    input: {nums: [5, 22, 1, 4]}
    output: 26
  - name: "dense-9-30"
    input: {nums: [2, 2, 1, 0, 3, 2]}
    output: 6
  - name: "dense-9-31"
    input: {nums: [0, 32, 64, 96, 128, 160, 192]}
    output: 384
  - name: "dense-9-32"
    input: {nums: [0, 3, 4, 0, 0, 1]}
    output: 5
  - name: "dense-9-33"
    input: {nums: [4, 1, 0, 2, 4, 2, 5, 1]}
    output: 13
  - name: "dense-9-34"
    input: {nums: [0, 11, 12, 14, 18, 18, 23, 25]}
    output: 68
  - name: "dense-9-35"
    input: {nums: [0, 0, 2, 2, 2, 0, 0]}
    output: 4
  - name: "dense-9-36"
    input: {nums: [5, 4, 2, 2, 2, 1, 0, 0, 0]}
    output: 9
  - name: "dense-9-37"
    input: {nums: [0, 1, 0, 0, 1, 0, 1]}
    output: 3
  - name: "dense-9-38"
    input: {nums: [1, 0, 1, 0, 0, 1, 1, 0]}
    output: 3
  - name: "dense-9-39"
    input: {nums: [0, 0, 2, 2, 3, 3, 3, 4]}
    output: 9
  - name: "dense-9-40"
    input: {nums: [0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-41"
    input: {nums: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: 20
  - name: "dense-9-42"
    input: {nums: [3, 11, 11, 7, 1]}
    output: 18
  - name: "dense-9-43"
    input: {nums: [1, 10, 19, 0, 24, 31]}
    output: 51
  - name: "dense-9-44"
    input: {nums: [3, 4, 5, 6, 7]}
    output: 15
  - name: "dense-9-45"
    input: {nums: [0, 64, 128, 192, 256]}
    output: 384
  - name: "dense-9-46"
    input: {nums: [3, 2, 4, 10, 9, 8, 1, 0]}
    output: 21
  - name: "dense-9-47"
    input: {nums: [29, 27, 30, 32, 28, 26, 31, 25]}
    output: 118
  - name: "dense-9-48"
    input: {nums: [31, 24, 22, 19, 14, 11, 0]}
    output: 67
  - name: "dense-9-49"
    input: {nums: [3, 5, 4, 2, 5, 3, 0]}
    output: 12
  - name: "dense-9-50"
    input: {nums: [4, 0, 4, 3, 5, 3, 2, 3, 3]}
    output: 18
  - name: "dense-9-51"
    input: {nums: [9, 7, 10, 11, 6]}
    output: 25
  - name: "dense-9-52"
    input: {nums: [3, 0, 5, 3, 3, 4]}
    output: 12
  - name: "dense-9-53"
    input: {nums: [2, 0, 0, 0, 1]}
    output: 3
  - name: "dense-9-54"
    input: {nums: [23, 0, 2, 24, 23, 1, 33]}
    output: 81
  - name: "dense-9-55"
    input: {nums: [0, 0, 0, 2, 2, 2, 2, 0]}
    output: 4
  - name: "dense-9-56"
    input: {nums: [0, 1, 2, 1, 0, 1, 1, 2, 0]}
    output: 5
  - name: "dense-9-57"
    input: {nums: [5, 4, 0, 6, 2]}
    output: 11
  - name: "dense-9-58"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-59"
    input: {nums: [1, 3, 5, 8, 25, 26, 27]}
    output: 58
  - name: "dense-9-60"
    input: {nums: [4, 5, 1, 3, 10, 7, 11, 2, 12]}
    output: 38
  - name: "dense-9-61"
    input: {nums: [0, 32, 64, 96, 128, 160, 192, 224, 256]}
    output: 640
  - name: "dense-9-62"
    input: {nums: [8, 9, 10, 9]}
    output: 18
  - name: "dense-9-63"
    input: {nums: [3, 15, 7, 27, 30, 19, 23, 8, 27]}
    output: 95
  - name: "dense-9-64"
    input: {nums: [1, 1, 1, 0, 1, 1, 1, 1, 1]}
    output: 5
  - name: "dense-9-65"
    input: {nums: [14, 22, 16, 21, 13]}
    output: 43
  - name: "dense-9-66"
    input: {nums: [7, 7, 11, 7, 11]}
    output: 29
  - name: "dense-9-67"
    input: {nums: [2, 1, 1, 2]}
    output: 4
  - name: "dense-9-68"
    input: {nums: [4, 4, 0, 1, 1, 2]}
    output: 7
  - name: "dense-9-69"
    input: {nums: [3, 3, 3, 3, 3, 3, 0]}
    output: 9
  - name: "dense-9-70"
    input: {nums: [8, 8, 8, 8, 8, 8, 8, 8]}
    output: 32
  - name: "dense-9-71"
    input: {nums: [1, 3, 5, 2, 2]}
    output: 8
  - name: "dense-9-72"
    input: {nums: [0, 0, 2, 2, 2, 2, 3, 3, 3]}
    output: 10
  - name: "dense-9-73"
    input: {nums: [2, 2, 2, 2, 1]}
    output: 5
  - name: "dense-9-74"
    input: {nums: [0, 0, 2, 1, 1, 0, 2, 2]}
    output: 5
  - name: "dense-9-75"
    input: {nums: [29, 9, 20, 23, 26, 10, 9, 31, 32]}
    output: 116
  - name: "dense-9-76"
    input: {nums: [2, 2, 1, 1, 1, 1, 0, 0]}
    output: 4
  - name: "dense-9-77"
    input: {nums: [6, 6, 6, 6, 6, 6, 6, 2]}
    output: 24
  - name: "dense-9-78"
    input: {nums: [2, 2, 2, 2, 2, 2, 2]}
    output: 8
  - name: "dense-9-79"
    input: {nums: [1, 0, 0, 0, 0, 0]}
    output: 1
  - name: "dense-9-80"
    input: {nums: [0, 1, 1, 1, 1, 1, 0]}
    output: 3
  - name: "dense-9-81"
    input: {nums: [0, 1, 3, 4, 4, 6, 8, 7, 11]}
    output: 26
  - name: "dense-9-82"
    input: {nums: [24, 30, 32, 13, 23, 15, 11]}
    output: 90
  - name: "dense-9-83"
    input: {nums: [3, 5, 6, 6, 5, 3]}
    output: 14
  - name: "dense-9-84"
    input: {nums: [1, 2, 3, 6, 6, 10]}
    output: 18
  - name: "dense-9-85"
    input: {nums: [5, 2, 2, 1]}
    output: 7
  - name: "dense-9-86"
    input: {nums: [4, 2, 3, 2, 2, 0, 5, 2]}
    output: 14
  - name: "dense-9-87"
    input: {nums: [3, 1, 5, 0]}
    output: 8
  - name: "dense-9-88"
    input: {nums: [0, 3, 0, 3, 3, 1, 1, 0, 3]}
    output: 10
  - name: "dense-9-89"
    input: {nums: [4, 4, 2, 4, 4, 2, 4, 4, 2]}
    output: 16
  - name: "dense-9-90"
    input: {nums: [0, 11, 7, 5, 2, 3, 8, 5, 4]}
    output: 28
  - name: "dense-9-91"
    input: {nums: [16, 16, 17, 4, 2]}
    output: 35
  - name: "dense-9-92"
    input: {nums: [5, 3, 2, 0, 5, 4, 5, 4, 2]}
    output: 19
  - name: "dense-9-93"
    input: {nums: [1, 0, 1, 1, 1, 1, 1, 1, 0]}
    output: 4
  - name: "dense-9-94"
    input: {nums: [1, 5, 5, 5, 5, 5, 5, 1]}
    output: 16
  - name: "dense-9-95"
    input: {nums: [0, 3, 0, 1, 2, 2, 2, 3, 3]}
    output: 10
  - name: "dense-9-96"
    input: {nums: [9, 3, 3, 7]}
    output: 16
  - name: "dense-9-97"
    input: {nums: [11, 12, 9, 0, 6, 7, 10, 4, 2]}
    output: 38
  - name: "dense-9-98"
    input: {nums: [0, 2, 0, 0, 1, 0, 1, 2, 2]}
    output: 6
  - name: "dense-9-99"
    input: {nums: [5, 1, 9, 6, 7, 2, 8, 10]}
    output: 31
  - name: "dense-9-100"
    input: {nums: [25, 25, 25, 25, 25, 25, 25, 25]}
    output: 100
  - name: "edges-7-1"
    input: {nums: [400, 0, 0, 9, 400, 400]}
    output: 809
  - name: "edges-7-2"
    input: {nums: [201, 400, 201, 400, 0, 0]}
    output: 800
  - name: "edges-7-3"
    input: {nums: [399, 99, 398, 398, 398, 398]}
    output: 1195
  - name: "edges-7-4"
    input: {nums: [128, 128, 126]}
    output: 254
  - name: "edges-7-5"
    input: {nums: [400]}
    output: 400
  - name: "edges-7-6"
    input: {nums: [400, 1, 400, 400, 1, 400]}
    output: 1200
  - name: "edges-7-7"
    input: {nums: [0, 144, 184]}
    output: 184
  - name: "edges-7-8"
    input: {nums: [400, 0, 400, 400]}
    output: 800
  - name: "edges-7-9"
    input: {nums: [1, 1, 1, 400]}
    output: 401
  - name: "edges-7-10"
    input: {nums: [1, 2, 2, 1, 0]}
    output: 3
  - name: "edges-7-11"
    input: {nums: [399, 399, 399, 399, 399]}
    output: 1197
  - name: "edges-7-12"
    input: {nums: [100, 100, 100, 100, 100, 100, 100]}
    output: 400
  - name: "edges-7-13"
    input: {nums: [128, 400, 400, 400, 400]}
    output: 928
  - name: "edges-7-14"
    input: {nums: [0, 0, 1, 2, 10, 400]}
    output: 402
  - name: "edges-7-15"
    input: {nums: [0, 0, 0, 2, 0, 0, 0]}
    output: 2
  - name: "edges-7-16"
    input: {nums: [2, 0, 0, 0, 0]}
    output: 2
  - name: "edges-7-17"
    input: {nums: [0, 398, 400, 398, 0]}
    output: 796
  - name: "edges-7-18"
    input: {nums: [127]}
    output: 127
  - name: "edges-7-19"
    input: {nums: [254, 256, 256, 256, 256, 256, 256]}
    output: 1022
  - name: "edges-7-20"
    input: {nums: [400, 400, 400, 400, 400]}
    output: 1200
  - name: "edges-7-21"
    input: {nums: [0, 400, 400]}
    output: 400
  - name: "edges-7-22"
    input: {nums: [200, 1, 201, 1]}
    output: 401
  - name: "edges-7-23"
    input: {nums: [400, 400, 400, 400, 100, 400, 0]}
    output: 1200
  - name: "edges-7-24"
    input: {nums: [12, 264, 99, 316, 201, 99, 201]}
    output: 781
  - name: "edges-7-25"
    input: {nums: [399, 400, 400, 10, 10, 0]}
    output: 809
  - name: "edges-7-26"
    input: {nums: [400, 400, 400, 400, 400, 400]}
    output: 1200
  - name: "edges-7-27"
    input: {nums: [0, 255, 2, 1, 0]}
    output: 256
  - name: "edges-7-28"
    input: {nums: [127, 127, 260, 33, 298, 354]}
    output: 741
  - name: "edges-7-29"
    input: {nums: [256, 256, 255]}
    output: 511
  - name: "edges-7-30"
    input: {nums: [126, 127, 256]}
    output: 382
  - name: "edges-7-31"
    input: {nums: [174, 184, 400, 322]}
    output: 574
  - name: "edges-7-32"
    input: {nums: [0, 0, 2, 2, 0]}
    output: 2
  - name: "edges-7-33"
    input: {nums: [0, 0, 400, 400, 0, 0, 0]}
    output: 400
  - name: "edges-7-34"
    input: {nums: [0, 393, 99, 0, 212, 0]}
    output: 605
  - name: "edges-7-35"
    input: {nums: [400, 2]}
    output: 400
  - name: "edges-7-36"
    input: {nums: [10, 201, 400, 400, 201, 10]}
    output: 611
  - name: "edges-7-37"
    input: {nums: [128, 257, 128, 257, 128, 257, 128]}
    output: 771
  - name: "edges-7-38"
    input: {nums: [100, 100, 100, 100, 100, 98]}
    output: 300
  - name: "edges-7-39"
    input: {nums: [400, 400, 200, 127, 400, 400]}
    output: 1000
  - name: "edges-7-40"
    input: {nums: [374, 1]}
    output: 374
  - name: "edges-7-41"
    input: {nums: [0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "edges-7-42"
    input: {nums: [0, 0, 127]}
    output: 127
  - name: "edges-7-43"
    input: {nums: [397, 400, 396, 400, 398, 395]}
    output: 1195
  - name: "edges-7-44"
    input: {nums: [255]}
    output: 255
  - name: "edges-7-45"
    input: {nums: [10, 0, 0, 10, 2, 399]}
    output: 419
  - name: "edges-7-46"
    input: {nums: [399, 399, 254]}
    output: 653
  - name: "edges-7-47"
    input: {nums: [0, 128, 256]}
    output: 256
  - name: "edges-7-48"
    input: {nums: [399, 2, 399, 2]}
    output: 798
  - name: "edges-7-49"
    input: {nums: [100, 100, 100, 202, 1, 200, 200]}
    output: 502
  - name: "edges-7-50"
    input: {nums: [1, 1, 127]}
    output: 128
  - name: "dense-16-1"
    input: {nums: [0, 16, 32, 48, 64, 80, 96, 112, 128, 144, 160, 176, 192, 208, 224, 240]}
    output: 1024
  - name: "dense-16-2"
    input: {nums: [1, 2, 3, 2, 1, 1, 0]}
    output: 5
  - name: "dense-16-3"
    input: {nums: [4, 0, 2, 14, 16, 7, 8, 13, 12, 15, 5, 11]}
    output: 64
  - name: "dense-16-4"
    input: {nums: [2, 2, 3, 2, 2, 3, 2, 2, 2, 2, 3, 3]}
    output: 15
  - name: "dense-16-5"
    input: {nums: [4, 9]}
    output: 9
  - name: "dense-16-6"
    input: {nums: [4, 3, 1, 6, 3, 9, 2, 3, 0, 5, 0, 6, 5]}
    output: 33
  - name: "dense-16-7"
    input: {nums: [8, 8, 8, 8, 8, 8, 8, 8, 8, 8]}
    output: 40
  - name: "dense-16-8"
    input: {nums: [3, 1, 3, 2, 3, 3, 3, 3, 3, 1, 0]}
    output: 15
  - name: "dense-16-9"
    input: {nums: [1, 1, 1, 2, 2, 3, 4, 6, 6, 7, 7, 13, 13, 15]}
    output: 47
  - name: "dense-16-10"
    input: {nums: [0, 0, 0, 5, 5, 6, 6, 5, 5, 0, 0, 0]}
    output: 16
  - name: "dense-16-11"
    input: {nums: [12, 15, 14, 1, 9]}
    output: 35
  - name: "dense-16-12"
    input: {nums: [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0]}
    output: 8
  - name: "dense-16-13"
    input: {nums: [3, 3, 0, 2, 3, 2, 0, 3, 1, 1, 0, 1, 2]}
    output: 13
  - name: "dense-16-14"
    input: {nums: [5, 18]}
    output: 18
  - name: "dense-16-15"
    input: {nums: [6, 1, 6]}
    output: 12
  - name: "dense-16-16"
    input: {nums: [1, 0, 1, 1, 0, 1, 1, 0]}
    output: 3
  - name: "dense-16-17"
    input: {nums: [1, 0, 0, 2, 0, 0, 0, 0, 0]}
    output: 3
  - name: "dense-16-18"
    input: {nums: [2, 0, 1, 2, 2, 0, 1, 0]}
    output: 6
  - name: "dense-16-19"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 8
  - name: "dense-16-20"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 0, 0, 0]}
    output: 4
  - name: "dense-16-21"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 3]}
    output: 12
  - name: "dense-16-22"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]}
    output: 2
  - name: "dense-16-23"
    input: {nums: [12, 9, 14, 4, 17, 16, 6, 8, 15, 13, 5]}
    output: 69
  - name: "dense-16-24"
    input: {nums: [0, 0, 0, 2, 2, 2, 2, 2, 2, 2]}
    output: 8
  - name: "dense-16-25"
    input: {nums: [0, 0, 1, 1, 1, 0, 2, 1, 2, 1, 1, 1]}
    output: 7
  - name: "dense-16-26"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 1, 3, 3, 3, 3]}
    output: 18
  - name: "dense-16-27"
    input: {nums: [8, 5, 2, 0, 4, 4, 6, 5, 9, 5, 7, 2, 5]}
    output: 41
  - name: "dense-16-28"
    input: {nums: [1, 1, 1, 1, 0]}
    output: 2
  - name: "dense-16-29"
    input: {nums: [0, 4, 9, 6, 6, 6, 9, 8, 8, 9, 9, 9]}
    output: 42
  - name: "dense-16-30"
    input: {nums: [15, 8, 8, 2, 4, 11, 15, 9, 1, 1, 17, 18, 3, 7, 7]}
    output: 70
  - name: "dense-16-31"
    input: {nums: [10, 10, 10, 10, 10]}
    output: 30
  - name: "dense-16-32"
    input: {nums: [8, 24, 1, 12, 30, 15, 24, 12, 4, 43, 41, 16]}
    output: 137
  - name: "dense-16-33"
    input: {nums: [14, 7, 12, 15, 7, 15, 5, 14, 5, 17, 2, 8, 10, 5, 2]}
    output: 88
  - name: "dense-16-34"
    input: {nums: [3, 6, 4, 9, 7, 5, 7, 0, 3, 4, 7, 8, 7, 1, 3, 6]}
    output: 45
  - name: "dense-16-35"
    input: {nums: [2, 1, 0, 0, 0, 0, 0, 0, 0]}
    output: 2
  - name: "dense-16-36"
    input: {nums: [7, 7, 8, 1, 3, 7, 5, 3, 4, 2, 7, 9, 7, 6, 2, 4]}
    output: 46
  - name: "dense-16-37"
    input: {nums: [8, 8, 0, 4, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 0, 0]}
    output: 55
  - name: "dense-16-38"
    input: {nums: [4, 7, 4, 1, 7, 2, 8, 4, 2, 4, 4, 5, 2, 5, 9]}
    output: 41
  - name: "dense-16-39"
    input: {nums: [0, 1, 1, 0, 0, 1, 1, 1, 0]}
    output: 3
  - name: "dense-16-40"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0]}
    output: 7
  - name: "largest-100-1"
    input: {nums: [8, 289, 90, 152, 373, 221, 160, 163, 381, 152, 236, 67, 163, 38, 101, 240, 219, 130, 111, 198, 193, 6, 158, 3, 209, 149, 84, 206, 277, 207, 221, 319, 58, 117, 39, 53, 234, 355, 391, 229, 55, 241, 102, 113, 146, 9, 193, 311, 286, 45, 78, 329, 21, 217, 323, 131, 93, 387, 93, 264, 165, 116, 150, 275, 1, 356, 133, 285, 83, 133, 121, 296, 367, 277, 109, 84, 72, 368, 150, 28, 128, 130, 253, 279, 284, 278, 145, 22, 63, 19, 319, 193, 314, 312, 67, 84, 5, 157, 61, 238]}
    output: 10448
  - name: "largest-100-2"
    input: {nums: [400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400, 400]}
    output: 20000
  - name: "largest-100-3"
    input: {nums: [0, 1, 8, 12, 14, 23, 25, 28, 28, 30, 37, 41, 43, 47, 49, 49, 50, 52, 53, 57, 60, 62, 65, 68, 70, 75, 76, 83, 84, 85, 86, 100, 109, 112, 119, 120, 125, 129, 129, 134, 138, 149, 152, 161, 163, 164, 166, 167, 173, 179, 180, 189, 203, 206, 209, 213, 224, 227, 242, 242, 246, 248, 254, 256, 256, 260, 261, 267, 270, 273, 282, 284, 285, 286, 287, 296, 297, 313, 316, 333, 335, 337, 338, 338, 341, 344, 349, 359, 365, 367, 367, 367, 370, 375, 379, 379, 387, 389, 392, 392]}
    output: 9668
  - name: "largest-100-4"
    input: {nums: [398, 398, 398, 393, 387, 385, 378, 375, 371, 370, 366, 364, 359, 358, 355, 350, 348, 339, 334, 331, 326, 320, 316, 315, 312, 304, 303, 298, 296, 290, 289, 288, 279, 278, 271, 265, 264, 258, 255, 251, 245, 241, 240, 240, 228, 222, 221, 217, 217, 205, 201, 201, 193, 192, 185, 185, 169, 168, 165, 156, 155, 150, 149, 147, 145, 140, 137, 136, 127, 125, 123, 123, 118, 104, 100, 96, 94, 94, 88, 70, 63, 58, 54, 53, 53, 43, 43, 39, 39, 33, 33, 32, 30, 30, 21, 10, 10, 10, 6, 3]}
    output: 10257
  - name: "largest-100-5"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 400]}
    output: 400
