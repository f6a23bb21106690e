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
    output: 2
  - name: "every-6-8"
    input: {nums: [1, 2]}
    output: 4
  - name: "every-6-9"
    input: {nums: [2, 0]}
    output: 2
  - name: "every-6-10"
    input: {nums: [2, 1]}
    output: 4
  - name: "every-6-11"
    input: {nums: [2, 2]}
    output: 6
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
    output: 2
  - name: "every-6-17"
    input: {nums: [0, 1, 2]}
    output: 4
  - name: "every-6-18"
    input: {nums: [0, 2, 0]}
    output: 2
  - name: "every-6-19"
    input: {nums: [0, 2, 1]}
    output: 4
  - name: "every-6-20"
    input: {nums: [0, 2, 2]}
    output: 6
  - name: "every-6-21"
    input: {nums: [1, 0, 0]}
    output: 1
  - name: "every-6-22"
    input: {nums: [1, 0, 1]}
    output: 2
  - name: "every-6-23"
    input: {nums: [1, 0, 2]}
    output: 4
  - name: "every-6-24"
    input: {nums: [1, 1, 0]}
    output: 2
  - name: "every-6-25"
    input: {nums: [1, 1, 1]}
    output: 3
  - name: "every-6-26"
    input: {nums: [1, 1, 2]}
    output: 6
  - name: "every-6-27"
    input: {nums: [1, 2, 0]}
    output: 4
  - name: "every-6-28"
    input: {nums: [1, 2, 1]}
    output: 6
  - name: "every-6-29"
    input: {nums: [1, 2, 2]}
    output: 8
  - name: "every-6-30"
    input: {nums: [2, 0, 0]}
    output: 2
  - name: "every-6-31"
    input: {nums: [2, 0, 1]}
    output: 4
  - name: "every-6-32"
    input: {nums: [2, 0, 2]}
    output: 6
  - name: "every-6-33"
    input: {nums: [2, 1, 0]}
    output: 4
  - name: "every-6-34"
    input: {nums: [2, 1, 1]}
    output: 6
  - name: "every-6-35"
    input: {nums: [2, 1, 2]}
    output: 10
  - name: "every-6-36"
    input: {nums: [2, 2, 0]}
    output: 6
  - name: "every-6-37"
    input: {nums: [2, 2, 1]}
    output: 8
  - name: "every-6-38"
    input: {nums: [2, 2, 2]}
    output: 14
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
    output: 2
  - name: "every-6-44"
    input: {nums: [0, 0, 1, 2]}
    output: 4
  - name: "every-6-45"
    input: {nums: [0, 0, 2, 0]}
    output: 2
  - name: "every-6-46"
    input: {nums: [0, 0, 2, 1]}
    output: 4
  - name: "every-6-47"
    input: {nums: [0, 0, 2, 2]}
    output: 6
  - name: "every-6-48"
    input: {nums: [0, 1, 0, 0]}
    output: 1
  - name: "every-6-49"
    input: {nums: [0, 1, 0, 1]}
    output: 2
  - name: "every-6-50"
    input: {nums: [0, 1, 0, 2]}
    output: 4
  - name: "every-6-51"
    input: {nums: [0, 1, 1, 0]}
    output: 2
  - name: "every-6-52"
    input: {nums: [0, 1, 1, 1]}
    output: 3
  - name: "every-6-53"
    input: {nums: [0, 1, 1, 2]}
    output: 6
  - name: "every-6-54"
    input: {nums: [0, 1, 2, 0]}
    output: 4
  - name: "every-6-55"
    input: {nums: [0, 1, 2, 1]}
    output: 6
  - name: "every-6-56"
    input: {nums: [0, 1, 2, 2]}
    output: 8
  - name: "every-6-57"
    input: {nums: [0, 2, 0, 0]}
    output: 2
  - name: "every-6-58"
    input: {nums: [0, 2, 0, 1]}
    output: 4
  - name: "every-6-59"
    input: {nums: [0, 2, 0, 2]}
    output: 6
  - name: "every-6-60"
    input: {nums: [0, 2, 1, 0]}
    output: 4
  - name: "every-6-61"
    input: {nums: [0, 2, 1, 1]}
    output: 6
  - name: "every-6-62"
    input: {nums: [0, 2, 1, 2]}
    output: 10
  - name: "every-6-63"
    input: {nums: [0, 2, 2, 0]}
    output: 6
  - name: "every-6-64"
    input: {nums: [0, 2, 2, 1]}
    output: 8
  - name: "every-6-65"
    input: {nums: [0, 2, 2, 2]}
    output: 14
  - name: "every-6-66"
    input: {nums: [1, 0, 0, 0]}
    output: 1
  - name: "every-6-67"
    input: {nums: [1, 0, 0, 1]}
    output: 2
  - name: "every-6-68"
    input: {nums: [1, 0, 0, 2]}
    output: 4
  - name: "every-6-69"
    input: {nums: [1, 0, 1, 0]}
    output: 2
  - name: "every-6-70"
    input: {nums: [1, 0, 1, 1]}
    output: 3
  - name: "every-6-71"
    input: {nums: [1, 0, 1, 2]}
    output: 6
  - name: "every-6-72"
    input: {nums: [1, 0, 2, 0]}
    output: 4
  - name: "every-6-73"
    input: {nums: [1, 0, 2, 1]}
    output: 6
  - name: "every-6-74"
    input: {nums: [1, 0, 2, 2]}
    output: 8
  - name: "every-6-75"
    input: {nums: [1, 1, 0, 0]}
    output: 2
  - name: "every-6-76"
    input: {nums: [1, 1, 0, 1]}
    output: 3
  - name: "every-6-77"
    input: {nums: [1, 1, 0, 2]}
    output: 6
  - name: "every-6-78"
    input: {nums: [1, 1, 1, 0]}
    output: 3
  - name: "every-6-79"
    input: {nums: [1, 1, 1, 2]}
    output: 8
  - name: "every-6-80"
    input: {nums: [1, 1, 2, 0]}
    output: 6
  - name: "dense-5-1"
    input: {nums: [2, 0, 4]}
    output: 12
  - name: "dense-5-2"
    input: {nums: [3, 0, 2, 2]}
    output: 21
  - name: "dense-5-3"
    input: {nums: [2, 2, 2, 2, 2]}
    output: 30
  - name: "dense-5-4"
    input: {nums: [1, 2, 1, 2]}
    output: 12
  - name: "dense-5-5"
    input: {nums: [0, 0, 1, 1, 2]}
    output: 6
  - name: "dense-5-6"
    input: {nums: [13, 14]}
    output: 196
  - name: "dense-5-7"
    input: {nums: [1, 0, 0, 4]}
    output: 8
  - name: "dense-5-8"
    input: {nums: [7, 21, 6, 7, 21]}
    output: 7224
  - name: "dense-5-9"
    input: {nums: [3, 2]}
    output: 9
  - name: "dense-5-10"
    input: {nums: [2, 0, 3, 0, 2]}
    output: 18
  - name: "dense-5-11"
    input: {nums: [4, 3]}
    output: 16
  - name: "dense-5-12"
    input: {nums: [0, 1, 1, 1, 2]}
    output: 8
  - name: "dense-5-13"
    input: {nums: [0, 2, 3, 1, 0]}
    output: 12
  - name: "dense-5-14"
    input: {nums: [0, 0, 1, 2, 0]}
    output: 4
  - name: "dense-5-15"
    input: {nums: [3, 1, 1, 0, 2]}
    output: 18
  - name: "dense-5-16"
    input: {nums: [3, 20, 1, 0]}
    output: 100
  - name: "dense-5-17"
    input: {nums: [3, 4, 7]}
    output: 112
  - name: "dense-5-18"
    input: {nums: [0, 1, 1, 2, 3]}
    output: 15
  - name: "dense-5-19"
    input: {nums: [1, 0, 1, 2, 0]}
    output: 6
  - name: "dense-5-20"
    input: {nums: [0, 11, 1]}
    output: 22
  - name: "dense-5-21"
    input: {nums: [3, 1, 2, 2]}
    output: 27
  - name: "dense-5-22"
    input: {nums: [3, 3, 2]}
    output: 27
  - name: "dense-5-23"
    input: {nums: [3]}
    output: 3
  - name: "dense-5-24"
    input: {nums: [3, 17, 16, 15]}
    output: 4905
  - name: "dense-5-25"
    input: {nums: [16, 18, 21]}
    output: 6405
  - name: "dense-5-26"
    input: {nums: [11, 3, 9]}
    output: 407
  - name: "dense-5-27"
    input: {nums: [2, 2, 0, 1, 2]}
    output: 18
  - name: "dense-5-28"
    input: {nums: [1, 0, 0, 1, 1]}
    output: 3
  - name: "dense-5-29"
    input: {nums: [1, 2, 3]}
    output: 12
  - name: "dense-5-30"
    input: {nums: [6, 6, 6, 6]}
    output: 474
  - name: "dense-5-31"
    input: {nums: [0, 5]}
    output: 5
  - name: "dense-5-32"
    input: {nums: [3, 0, 1, 1]}
    output: 9
  - name: "dense-5-33"
    input: {nums: [3, 7, 1, 2, 6]}
    output: 248
  - name: "dense-5-34"
    input: {nums: [3, 0, 1]}
    output: 6
  - name: "dense-5-35"
    input: {nums: [0, 3, 1, 0]}
    output: 6
  - name: "dense-5-36"
    input: {nums: [1, 1, 0, 0, 0]}
    output: 2
  - name: "dense-5-37"
    input: {nums: [0, 1, 1, 0, 0]}
    output: 2
  - name: "dense-5-38"
    input: {nums: [0, 1, 2, 3]}
    output: 12
  - name: "dense-5-39"
    input: {nums: [0, 1, 2, 3, 4]}
    output: 40
  - name: "dense-5-40"
    input: {nums: [1, 1, 1, 0, 1]}
    output: 4
  - name: "dense-5-41"
    input: {nums: [1, 2, 3, 4, 5]}
    output: 110
  - name: "dense-5-42"
    input: {nums: [3, 3, 3, 3, 3]}
    output: 93
  - name: "dense-5-43"
    input: {nums: [1, 2, 1, 1]}
    output: 8
  - name: "dense-5-44"
    input: {nums: [1, 2, 2, 1]}
    output: 10
  - name: "dense-5-45"
    input: {nums: [0, 1, 3, 1, 2]}
    output: 18
  - name: "dense-5-46"
    input: {nums: [0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-5-47"
    input: {nums: [0, 16, 32, 48]}
    output: 25392
  - name: "dense-5-48"
    input: {nums: [20, 3, 3, 7]}
    output: 760
  - name: "dense-5-49"
    input: {nums: [2, 1, 3, 0]}
    output: 15
  - name: "dense-5-50"
    input: {nums: [13, 12, 2, 1, 18]}
    output: 3528
  - name: "dense-9-1"
    input: {nums: [0, 0, 0, 1, 2]}
    output: 4
  - name: "dense-9-2"
    input: {nums: [6, 7, 8, 8, 9, 10, 10, 11]}
    output: 4741
  - name: "dense-9-3"
    input: {nums: [2, 3, 7, 9]}
    output: 270
  - name: "dense-9-4"
    input: {nums: [10, 7]}
    output: 80
  - name: "dense-9-5"
    input: {nums: [20, 24, 19, 25, 28, 22, 21]}
    output: 66777
  - name: "dense-9-6"
    input: {nums: [0, 0, 1, 1, 1, 1, 2, 2, 2]}
    output: 22
  - name: "dense-9-7"
    input: {nums: [28, 29, 29, 17, 18, 12]}
    output: 53450
  - name: "dense-9-8"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 9
  - name: "dense-9-9"
    input: {nums: [7, 8, 0, 5, 6, 4, 3, 9]}
    output: 1572
  - name: "dense-9-10"
    input: {nums: [3, 8, 0, 6]}
    output: 168
  - name: "dense-9-11"
    input: {nums: [1, 2, 1, 2, 1, 2, 1, 2, 1]}
    output: 38
  - name: "dense-9-12"
    input: {nums: [0, 0, 4, 4]}
    output: 20
  - name: "dense-9-13"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 0]}
    output: 7
  - name: "dense-9-14"
    input: {nums: [2, 1, 0, 0, 0]}
    output: 4
  - name: "dense-9-15"
    input: {nums: [0, 0, 0, 0, 0, 0, 3]}
    output: 3
  - name: "dense-9-16"
    input: {nums: [17, 17, 17, 17, 17, 17, 17, 17, 28]}
    output: 57148
  - name: "dense-9-17"
    input: {nums: [0, 1, 2, 2, 1, 0]}
    output: 10
  - name: "dense-9-18"
    input: {nums: [7, 8, 1, 3, 5, 2, 6]}
    output: 829
  - name: "dense-9-19"
    input: {nums: [5, 5, 5, 5, 0, 0, 0]}
    output: 280
  - name: "dense-9-20"
    input: {nums: [1, 0, 1, 1, 1, 0, 1, 0, 1]}
    output: 6
  - name: "dense-9-21"
    input: {nums: [2, 2, 1, 0, 0, 1, 2, 1, 1]}
    output: 24
  - name: "dense-9-22"
    input: {nums: [1, 1, 4]}
    output: 12
  - name: "dense-9-23"
    input: {nums: [1, 1, 1, 1, 1]}
    output: 5
  - name: "dense-9-24"
    input: {nums: [0, 2, 1, 2, 2, 1, 1, 1, 2]}
    output: 34
  - name: "dense-9-25"
    input: {nums: [27, 16, 33]}
    output: 15180
  - name: "dense-9-26"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-27"
    input: {nums: [0, 3, 2, 10, 5, 6, 9, 4]}
    output: 1396
  - name: "dense-9-28"
    input: {nums: [11, 10, 7, 2, 3, 9, 8, 3, 11]}
    output: 4249
  - name: "dense-9-29"
    input: {nums: [5, 22, 1, 4]}
    output: 553
  - name: "dense-9-30"
    input: {nums: [2, 2, 1, 0, 3, 2]}
    output: 36
  - name: "dense-9-31"
    input: {nums: [0, 8, 16, 24, 32, 40, 48]}
    output: 123312
  - name: "dense-9-32"
    input: {nums: [0, 3, 4, 0, 0, 1]}
    output: 20
  - name: "dense-9-33"
    input: {nums: [4, 1, 0, 2, 4, 2, 5, 1]}
    output: 190
  - name: "dense-9-34"
    input: {nums: [0, 11, 12, 14, 18, 18, 23, 25]}
    output: 32550
  - name: "dense-9-35"
    input: {nums: [0, 0, 2, 2, 2, 0, 0]}
    output: 14
  - name: "dense-9-36"
    input: {nums: [5, 4, 2, 2, 2, 1, 0, 0, 0]}
    output: 100
  - name: "dense-9-37"
    input: {nums: [0, 1, 0, 0, 1, 0, 1]}
    output: 3
  - name: "dense-9-38"
    input: {nums: [1, 0, 1, 0, 0, 1, 1, 0]}
    output: 4
  - name: "dense-9-39"
    input: {nums: [0, 0, 2, 2, 3, 3, 3, 4]}
    output: 124
  - name: "dense-9-40"
    input: {nums: [0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-41"
    input: {nums: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: 912
  - name: "dense-9-42"
    input: {nums: [3, 11, 11, 7, 1]}
    output: 1113
  - name: "dense-9-43"
    input: {nums: [1, 10, 19, 0, 24, 31]}
    output: 20398
  - name: "dense-9-44"
    input: {nums: [3, 4, 5, 6, 7]}
    output: 462
  - name: "dense-9-45"
    input: {nums: [0, 16, 32, 48, 64]}
    output: 132160
  - name: "dense-9-46"
    input: {nums: [3, 2, 4, 10, 9, 8, 1, 0]}
    output: 1200
  - name: "dense-9-47"
    input: {nums: [29, 27, 30, 32, 28, 26, 31, 25]}
    output: 153793
  - name: "dense-9-48"
    input: {nums: [31, 24, 22, 19, 14, 11, 0]}
    output: 42718
  - name: "dense-9-49"
    input: {nums: [3, 5, 4, 2, 5, 3, 0]}
    output: 272
  - name: "dense-9-50"
    input: {nums: [4, 0, 4, 3, 5, 3, 2, 3, 3]}
    output: 324
  - name: "dense-9-51"
    input: {nums: [9, 7, 10, 11, 6]}
    output: 2277
  - name: "dense-9-52"
    input: {nums: [3, 0, 5, 3, 3, 4]}
    output: 181
  - name: "dense-9-53"
    input: {nums: [2, 0, 0, 0, 1]}
    output: 4
  - name: "dense-9-54"
    input: {nums: [23, 0, 2, 24, 23, 1, 33]}
    output: 39087
  - name: "dense-9-55"
    input: {nums: [0, 0, 0, 2, 2, 2, 2, 0]}
    output: 22
  - name: "dense-9-56"
    input: {nums: [0, 1, 2, 1, 0, 1, 1, 2, 0]}
    output: 16
  - name: "dense-9-57"
    input: {nums: [5, 4, 0, 6, 2]}
    output: 195
  - name: "dense-9-58"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-9-59"
    input: {nums: [1, 3, 5, 8, 25, 26, 27]}
    output: 24570
  - name: "dense-9-60"
    input: {nums: [4, 5, 1, 3, 10, 7, 11, 2, 12]}
    output: 3419
  - name: "dense-9-61"
    input: {nums: [0, 8, 16, 24, 32, 40, 48, 56, 64]}
    output: 459328
  - name: "dense-9-62"
    input: {nums: [8, 9, 10, 9]}
    output: 1539
  - name: "dense-9-63"
    input: {nums: [3, 15, 7, 27, 30, 19, 23, 8, 27]}
    output: 73671
  - name: "dense-9-64"
    input: {nums: [1, 1, 1, 0, 1, 1, 1, 1, 1]}
    output: 8
  - name: "dense-9-65"
    input: {nums: [14, 22, 16, 21, 13]}
    output: 17878
  - name: "dense-9-66"
    input: {nums: [7, 7, 11, 7, 11]}
    output: 2321
  - name: "dense-9-67"
    input: {nums: [2, 1, 1, 2]}
    output: 12
  - name: "dense-9-68"
    input: {nums: [4, 4, 0, 1, 1, 2]}
    output: 56
  - name: "dense-9-69"
    input: {nums: [3, 3, 3, 3, 3, 3, 0]}
    output: 120
  - name: "dense-9-70"
    input: {nums: [8, 8, 8, 8, 8, 8, 8, 8]}
    output: 3144
  - name: "dense-9-71"
    input: {nums: [1, 3, 5, 2, 2]}
    output: 62
  - name: "dense-9-72"
    input: {nums: [0, 0, 2, 2, 2, 2, 3, 3, 3]}
    output: 90
  - name: "dense-9-73"
    input: {nums: [2, 2, 2, 2, 1]}
    output: 24
  - name: "dense-9-74"
    input: {nums: [0, 0, 2, 1, 1, 0, 2, 2]}
    output: 20
  - name: "dense-9-75"
    input: {nums: [29, 9, 20, 23, 26, 10, 9, 31, 32]}
    output: 99854
  - name: "dense-9-76"
    input: {nums: [2, 2, 1, 1, 1, 1, 0, 0]}
    output: 14
  - name: "dense-9-77"
    input: {nums: [6, 6, 6, 6, 6, 6, 6, 2]}
    output: 1170
  - name: "dense-9-78"
    input: {nums: [2, 2, 2, 2, 2, 2, 2]}
    output: 46
  - name: "dense-9-79"
    input: {nums: [1, 0, 0, 0, 0, 0]}
    output: 1
  - name: "dense-9-80"
    input: {nums: [0, 1, 1, 1, 1, 1, 0]}
    output: 5
  - name: "dense-9-81"
    input: {nums: [0, 1, 3, 4, 4, 6, 8, 7, 11]}
    output: 1771
  - name: "dense-9-82"
    input: {nums: [24, 30, 32, 13, 23, 15, 11]}
    output: 62800
  - name: "dense-9-83"
    input: {nums: [3, 5, 6, 6, 5, 3]}
    output: 462
  - name: "dense-9-84"
    input: {nums: [1, 2, 3, 6, 6, 10]}
    output: 640
  - name: "dense-9-85"
    input: {nums: [5, 2, 2, 1]}
    output: 40
  - name: "dense-9-86"
    input: {nums: [4, 2, 3, 2, 2, 0, 5, 2]}
    output: 186
  - name: "dense-9-87"
    input: {nums: [3, 1, 5, 0]}
    output: 35
  - name: "dense-9-88"
    input: {nums: [0, 3, 0, 3, 3, 1, 1, 0, 3]}
    output: 78
  - name: "dense-9-89"
    input: {nums: [4, 4, 2, 4, 4, 2, 4, 4, 2]}
    output: 364
  - name: "dense-9-90"
    input: {nums: [0, 11, 7, 5, 2, 3, 8, 5, 4]}
    output: 1761
  - name: "dense-9-91"
    input: {nums: [16, 16, 17, 4, 2]}
    output: 5616
  - name: "dense-9-92"
    input: {nums: [5, 3, 2, 0, 5, 4, 5, 4, 2]}
    output: 485
  - name: "dense-9-93"
    input: {nums: [1, 0, 1, 1, 1, 1, 1, 1, 0]}
    output: 7
  - name: "dense-9-94"
    input: {nums: [1, 5, 5, 5, 5, 5, 5, 1]}
    output: 540
  - name: "dense-9-95"
    input: {nums: [0, 3, 0, 1, 2, 2, 2, 3, 3]}
    output: 87
  - name: "dense-9-96"
    input: {nums: [9, 3, 3, 7]}
    output: 342
  - name: "dense-9-97"
    input: {nums: [11, 12, 9, 0, 6, 7, 10, 4, 2]}
    output: 3969
  - name: "dense-9-98"
    input: {nums: [0, 2, 0, 0, 1, 0, 1, 2, 2]}
    output: 20
  - name: "dense-9-99"
    input: {nums: [5, 1, 9, 6, 7, 2, 8, 10]}
    output: 2269
  - name: "dense-9-100"
    input: {nums: [25, 25, 25, 25, 25, 25, 25, 25]}
    output: 94400
  - name: "edges-7-1"
    input: {nums: [100, 0, 0, 1, 100, 100]}
    output: 1020100
  - name: "edges-7-2"
    input: {nums: [50, 100, 50, 100, 0, 0]}
    output: 1005100
  - name: "edges-7-3"
    input: {nums: [1, 10, 98, 98, 98, 98]}
    output: 1979600
  - name: "edges-7-4"
    input: {nums: [10, 10, 8]}
    output: 890
  - name: "edges-7-5"
    input: {nums: [100, 0, 100, 100, 0, 100]}
    output: 2010100
  - name: "edges-7-6"
    input: {nums: [51, 36, 46]}
    output: 86853
  - name: "edges-7-7"
    input: {nums: [100, 0, 100, 100]}
    output: 1010100
  - name: "edges-7-8"
    input: {nums: [1, 1, 1, 100]}
    output: 400
  - name: "edges-7-9"
    input: {nums: [1, 2, 2, 1, 0]}
    output: 10
  - name: "edges-7-10"
    input: {nums: [99, 99, 99, 99, 99]}
    output: 2920797
  - name: "edges-7-11"
    input: {nums: [10, 10, 10, 10, 10, 10, 10]}
    output: 5110
  - name: "edges-7-12"
    input: {nums: [9, 100, 100, 100, 100]}
    output: 2091000
  - name: "edges-7-13"
    input: {nums: [0, 0, 0, 1, 2, 100]}
    output: 400
  - name: "edges-7-14"
    input: {nums: [0, 0, 2, 51, 2, 0, 0]}
    output: 255
  - name: "edges-7-15"
    input: {nums: [2, 0, 0, 0, 0]}
    output: 2
  - name: "edges-7-16"
    input: {nums: [0, 98, 100, 98, 0]}
    output: 970102
  - name: "edges-7-17"
    input: {nums: [9]}
    output: 9
  - name: "edges-7-18"
    input: {nums: [51, 51, 51, 51, 98, 100, 100]}
    output: 2265300
  - name: "edges-7-19"
    input: {nums: [100, 100, 100, 100, 100]}
    output: 3010100
  - name: "edges-7-20"
    input: {nums: [0, 100, 100]}
    output: 10100
  - name: "edges-7-21"
    input: {nums: [49, 100, 50, 100]}
    output: 995000
  - name: "edges-7-22"
    input: {nums: [100, 100, 100, 100, 0, 100, 0]}
    output: 3010100
  - name: "edges-7-23"
    input: {nums: [3, 66, 10, 79, 50, 10, 50]}
    output: 545440
  - name: "edges-7-24"
    input: {nums: [99, 100, 100, 1, 1, 0]}
    output: 1000200
  - name: "edges-7-25"
    input: {nums: [100, 100, 100, 100, 100, 100]}
    output: 4010100
  - name: "edges-7-26"
    input: {nums: [0, 99, 2, 1, 64]}
    output: 19235
  - name: "edges-7-27"
    input: {nums: [100, 100, 65, 8, 75, 89]}
    output: 2093000
  - name: "edges-7-28"
    input: {nums: [51, 51, 99]}
    output: 262647
  - name: "edges-7-29"
    input: {nums: [50, 99, 99]}
    output: 495099
  - name: "edges-7-30"
    input: {nums: [44, 46, 0, 81]}
    output: 167589
  - name: "edges-7-31"
    input: {nums: [0, 0, 2, 2, 0]}
    output: 6
  - name: "edges-7-32"
    input: {nums: [0, 0, 100, 100, 0, 0, 0]}
    output: 10100
  - name: "edges-7-33"
    input: {nums: [0, 99, 25, 0, 53, 0]}
    output: 136521
  - name: "edges-7-34"
    input: {nums: [100, 2]}
    output: 300
  - name: "edges-7-35"
    input: {nums: [1, 50, 100, 100, 50, 1]}
    output: 752650
  - name: "edges-7-36"
    input: {nums: [9, 52, 9, 52, 9, 52, 9]}
    output: 217918
  - name: "edges-7-37"
    input: {nums: [11, 11, 11, 11, 11, 9]}
    output: 5192
  - name: "edges-7-38"
    input: {nums: [100, 100, 99, 100, 100, 100]}
    output: 4000100
  - name: "edges-7-39"
    input: {nums: [94, 0]}
    output: 94
  - name: "edges-7-40"
    input: {nums: [0, 50, 0, 50, 0, 50]}
    output: 127550
  - name: "edges-7-41"
    input: {nums: [0, 0, 9]}
    output: 9
  - name: "edges-7-42"
    input: {nums: [97, 100, 96, 100, 98, 95]}
    output: 3802982
  - name: "edges-7-43"
    input: {nums: [99]}
    output: 99
  - name: "edges-7-44"
    input: {nums: [0, 0, 0, 0, 2, 1]}
    output: 4
  - name: "edges-7-45"
    input: {nums: [1, 1, 98]}
    output: 294
  - name: "edges-7-46"
    input: {nums: [0, 32, 64]}
    output: 2112
  - name: "edges-7-47"
    input: {nums: [0, 0, 0, 51, 100, 49, 49]}
    output: 492550
  - name: "edges-7-48"
    input: {nums: [65, 65, 100]}
    output: 429100
  - name: "edges-7-49"
    input: {nums: [100, 100, 100, 50, 50, 0]}
    output: 1755100
  - name: "edges-7-50"
    input: {nums: [33, 19, 44, 7, 10]}
    output: 45551
  - name: "dense-16-1"
    input: {nums: [0, 4, 8, 12, 16, 20, 24, 28, 32, 36, 40, 44, 48, 52, 56, 60]}
    output: 873900
  - name: "dense-16-2"
    input: {nums: [1, 2, 3, 2, 1, 1, 0]}
    output: 24
  - name: "dense-16-3"
    input: {nums: [4, 0, 2, 14, 16, 7, 8, 13, 12, 15, 5, 11]}
    output: 15298
  - name: "dense-16-4"
    input: {nums: [2, 2, 3, 2, 2, 3, 2, 2, 2, 2, 3, 3]}
    output: 177
  - name: "dense-16-5"
    input: {nums: [4, 9]}
    output: 45
  - name: "dense-16-6"
    input: {nums: [4, 3, 1, 6, 3, 9, 2, 3, 0, 5, 0, 6, 5]}
    output: 1402
  - name: "dense-16-7"
    input: {nums: [8, 8, 8, 8, 8, 8, 8, 8, 8, 8]}
    output: 4168
  - name: "dense-16-8"
    input: {nums: [3, 1, 3, 2, 3, 3, 3, 3, 3, 1, 0]}
    output: 177
  - name: "dense-16-9"
    input: {nums: [1, 1, 1, 2, 2, 3, 4, 6, 6, 7, 7, 13, 13, 15]}
    output: 6585
  - name: "dense-16-10"
    input: {nums: [0, 0, 0, 5, 5, 6, 6, 5, 5, 0, 0, 0]}
    output: 660
  - name: "dense-16-11"
    input: {nums: [12, 15, 14, 1, 9]}
    output: 4278
  - name: "dense-16-12"
    input: {nums: [0, 1, 2, 0, 1, 2, 0, 1, 2, 0, 1, 2, 0]}
    output: 36
  - name: "dense-16-13"
    input: {nums: [3, 3, 0, 2, 3, 2, 0, 3, 1, 1, 0, 1, 2]}
    output: 129
  - name: "dense-16-14"
    input: {nums: [5, 18]}
    output: 108
  - name: "dense-16-15"
    input: {nums: [6, 1, 6]}
    output: 78
  - name: "dense-16-16"
    input: {nums: [1, 0, 1, 1, 0, 1, 1, 0]}
    output: 5
  - name: "dense-16-17"
    input: {nums: [1, 0, 0, 2, 0, 0, 0, 0, 0]}
    output: 4
  - name: "dense-16-18"
    input: {nums: [2, 0, 1, 2, 2, 0, 1, 0]}
    output: 20
  - name: "dense-16-19"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 16
  - name: "dense-16-20"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 0, 0, 0]}
    output: 7
  - name: "dense-16-21"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 3]}
    output: 174
  - name: "dense-16-22"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]}
    output: 2
  - name: "dense-16-23"
    input: {nums: [12, 9, 14, 4, 17, 16, 6, 8, 15, 13, 5]}
    output: 18907
  - name: "dense-16-24"
    input: {nums: [0, 0, 0, 2, 2, 2, 2, 2, 2, 2]}
    output: 46
  - name: "dense-16-25"
    input: {nums: [0, 0, 1, 1, 1, 0, 2, 1, 2, 1, 1, 1]}
    output: 22
  - name: "dense-16-26"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 1, 3, 3, 3, 3]}
    output: 264
  - name: "dense-16-27"
    input: {nums: [8, 5, 2, 0, 4, 4, 6, 5, 9, 5, 7, 2, 5]}
    output: 2439
  - name: "dense-16-28"
    input: {nums: [1, 1, 1, 1, 0]}
    output: 4
  - name: "dense-16-29"
    input: {nums: [0, 4, 9, 6, 6, 6, 9, 8, 8, 9, 9, 9]}
    output: 4914
  - name: "dense-16-30"
    input: {nums: [15, 8, 8, 2, 4, 11, 15, 9, 1, 1, 17, 18, 3, 7, 7]}
    output: 19546
  - name: "dense-16-31"
    input: {nums: [10, 10, 10, 10, 10]}
    output: 3110
  - name: "dense-16-32"
    input: {nums: [8, 24, 1, 12, 30, 15, 24, 12, 4, 43, 41, 16]}
    output: 166506
  - name: "dense-16-33"
    input: {nums: [14, 7, 12, 15, 7, 15, 5, 14, 5, 17, 2, 8, 10, 5, 2]}
    output: 23370
  - name: "dense-16-34"
    input: {nums: [3, 6, 4, 9, 7, 5, 7, 0, 3, 4, 7, 8, 7, 1, 3, 6]}
    output: 3612
  - name: "dense-16-35"
    input: {nums: [2, 1, 0, 0, 0, 0, 0, 0, 0]}
    output: 4
  - name: "dense-16-36"
    input: {nums: [7, 7, 8, 1, 3, 7, 5, 3, 4, 2, 7, 9, 7, 6, 2, 4]}
    output: 3590
  - name: "dense-16-37"
    input: {nums: [8, 8, 0, 4, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 0, 0]}
    output: 6628
  - name: "dense-16-38"
    input: {nums: [4, 7, 4, 1, 7, 2, 8, 4, 2, 4, 4, 5, 2, 5, 9]}
    output: 2661
  - name: "dense-16-39"
    input: {nums: [0, 1, 1, 0, 0, 1, 1, 1, 0]}
    output: 5
  - name: "dense-16-40"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0]}
    output: 13
  - name: "largest-300-1"
    generate: {with: largest, size: 300, seed: 300001, digest: 94edf820a4d456d3f89c7f17633b1071}
    output: 120528937
  - name: "largest-300-2"
    generate: {with: largest, size: 300, seed: 300002, digest: 09813144ac17bbfa1f19007b63c74103}
    output: 298010100
