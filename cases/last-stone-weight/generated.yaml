# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {stones: [1]}
    output: 1
  - name: "every-4-2"
    input: {stones: [2]}
    output: 2
  - name: "every-4-3"
    input: {stones: [3]}
    output: 3
  - name: "every-4-4"
    input: {stones: [1, 1]}
    output: 0
  - name: "every-4-5"
    input: {stones: [1, 2]}
    output: 1
  - name: "every-4-6"
    input: {stones: [1, 3]}
    output: 2
  - name: "every-4-7"
    input: {stones: [2, 1]}
    output: 1
  - name: "every-4-8"
    input: {stones: [2, 2]}
    output: 0
  - name: "every-4-9"
    input: {stones: [2, 3]}
    output: 1
  - name: "every-4-10"
    input: {stones: [3, 1]}
    output: 2
  - name: "every-4-11"
    input: {stones: [3, 2]}
    output: 1
  - name: "every-4-12"
    input: {stones: [3, 3]}
    output: 0
  - name: "every-4-13"
    input: {stones: [1, 1, 1]}
    output: 1
  - name: "every-4-14"
    input: {stones: [1, 1, 2]}
    output: 0
  - name: "every-4-15"
    input: {stones: [1, 1, 3]}
    output: 1
  - name: "every-4-16"
    input: {stones: [1, 2, 1]}
    output: 0
  - name: "every-4-17"
    input: {stones: [1, 2, 2]}
    output: 1
  - name: "every-4-18"
    input: {stones: [1, 2, 3]}
    output: 0
  - name: "every-4-19"
    input: {stones: [1, 3, 1]}
    output: 1
  - name: "every-4-20"
    input: {stones: [1, 3, 2]}
    output: 0
  - name: "every-4-21"
    input: {stones: [1, 3, 3]}
    output: 1
  - name: "every-4-22"
    input: {stones: [2, 1, 1]}
    output: 0
  - name: "every-4-23"
    input: {stones: [2, 1, 2]}
    output: 1
  - name: "every-4-24"
    input: {stones: [2, 1, 3]}
    output: 0
  - name: "every-4-25"
    input: {stones: [2, 2, 1]}
    output: 1
  - name: "every-4-26"
    input: {stones: [2, 2, 2]}
    output: 2
  - name: "every-4-27"
    input: {stones: [2, 2, 3]}
    output: 1
  - name: "every-4-28"
    input: {stones: [2, 3, 1]}
    output: 0
  - name: "every-4-29"
    input: {stones: [2, 3, 2]}
    output: 1
  - name: "every-4-30"
    input: {stones: [2, 3, 3]}
    output: 2
  - name: "every-4-31"
    input: {stones: [3, 1, 1]}
    output: 1
  - name: "every-4-32"
    input: {stones: [3, 1, 2]}
    output: 0
  - name: "every-4-33"
    input: {stones: [3, 1, 3]}
    output: 1
  - name: "every-4-34"
    input: {stones: [3, 2, 1]}
    output: 0
  - name: "every-4-35"
    input: {stones: [3, 2, 2]}
    output: 1
  - name: "every-4-36"
    input: {stones: [3, 2, 3]}
    output: 2
  - name: "every-4-37"
    input: {stones: [3, 3, 1]}
    output: 1
  - name: "every-4-38"
    input: {stones: [3, 3, 2]}
    output: 2
  - name: "every-4-39"
    input: {stones: [3, 3, 3]}
    output: 3
  - name: "every-4-40"
    input: {stones: [1, 1, 1, 1]}
    output: 0
  - name: "every-4-41"
    input: {stones: [1, 1, 1, 2]}
    output: 1
  - name: "every-4-42"
    input: {stones: [1, 1, 1, 3]}
    output: 0
  - name: "every-4-43"
    input: {stones: [1, 1, 2, 1]}
    output: 1
  - name: "every-4-44"
    input: {stones: [1, 1, 2, 2]}
    output: 0
  - name: "every-4-45"
    input: {stones: [1, 1, 2, 3]}
    output: 1
  - name: "every-4-46"
    input: {stones: [1, 1, 3, 1]}
    output: 0
  - name: "every-4-47"
    input: {stones: [1, 1, 3, 2]}
    output: 1
  - name: "every-4-48"
    input: {stones: [1, 1, 3, 3]}
    output: 0
  - name: "every-4-49"
    input: {stones: [1, 2, 1, 1]}
    output: 1
  - name: "every-4-50"
    input: {stones: [1, 2, 1, 2]}
    output: 0
  - name: "every-4-51"
    input: {stones: [1, 2, 1, 3]}
    output: 1
  - name: "every-4-52"
    input: {stones: [1, 2, 2, 1]}
    output: 0
  - name: "every-4-53"
    input: {stones: [1, 2, 2, 2]}
    output: 1
  - name: "every-4-54"
    input: {stones: [1, 2, 2, 3]}
    output: 0
  - name: "every-4-55"
    input: {stones: [1, 2, 3, 1]}
    output: 1
  - name: "every-4-56"
    input: {stones: [1, 2, 3, 2]}
    output: 0
  - name: "every-4-57"
    input: {stones: [1, 2, 3, 3]}
    output: 1
  - name: "every-4-58"
    input: {stones: [1, 3, 1, 1]}
    output: 0
  - name: "every-4-59"
    input: {stones: [1, 3, 1, 2]}
    output: 1
  - name: "every-4-60"
    input: {stones: [1, 3, 1, 3]}
    output: 0
  - name: "dense-8-1"
    input: {stones: [20, 14, 11, 26]}
    output: 3
  - name: "dense-8-2"
    input: {stones: [2, 2, 4, 4]}
    output: 0
  - name: "dense-8-3"
    input: {stones: [2, 2, 2, 1, 2, 5, 5]}
    output: 1
  - name: "dense-8-4"
    input: {stones: [3, 4, 4, 4, 4]}
    output: 3
  - name: "dense-8-5"
    input: {stones: [2, 9, 8, 7, 1, 6]}
    output: 1
  - name: "dense-8-6"
    input: {stones: [4, 10, 1, 5, 10, 1]}
    output: 1
  - name: "dense-8-7"
    input: {stones: [29, 30]}
    output: 1
  - name: "dense-8-8"
    input: {stones: [4, 4, 4, 4, 4, 4]}
    output: 0
  - name: "dense-8-9"
    input: {stones: [1, 1, 4, 4, 2, 1]}
    output: 1
  - name: "dense-8-10"
    input: {stones: [1, 129, 257, 385, 513]}
    output: 1
  - name: "dense-8-11"
    input: {stones: [10, 10, 10, 7]}
    output: 3
  - name: "dense-8-12"
    input: {stones: [1, 2, 1, 1, 1, 1]}
    output: 1
  - name: "dense-8-13"
    input: {stones: [3, 1, 2, 2, 4, 4, 3, 1]}
    output: 0
  - name: "dense-8-14"
    input: {stones: [9, 4, 3, 11, 8, 10, 11, 4]}
    output: 2
  - name: "dense-8-15"
    input: {stones: [4, 11, 2, 5, 10]}
    output: 0
  - name: "dense-8-16"
    input: {stones: [2, 2, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-8-17"
    input: {stones: [25, 22, 25, 25, 22, 25]}
    output: 0
  - name: "dense-8-18"
    input: {stones: [2, 3, 2, 6, 5, 4]}
    output: 0
  - name: "dense-8-19"
    input: {stones: [3, 3, 3, 3]}
    output: 0
  - name: "dense-8-20"
    input: {stones: [6, 9, 9, 4, 4, 2, 6, 4]}
    output: 2
  - name: "dense-8-21"
    input: {stones: [6, 5, 3, 5, 2, 5, 5, 5]}
    output: 0
  - name: "dense-8-22"
    input: {stones: [1, 8, 8, 7, 6, 6, 2, 6]}
    output: 0
  - name: "dense-8-23"
    input: {stones: [6, 3, 10, 2, 8, 3, 2, 7]}
    output: 1
  - name: "dense-8-24"
    input: {stones: [7, 7, 10, 1]}
    output: 3
  - name: "dense-8-25"
    input: {stones: [1, 1, 1, 3, 5, 6]}
    output: 1
  - name: "dense-8-26"
    input: {stones: [3, 1, 3, 4, 1, 3, 1, 1]}
    output: 1
  - name: "dense-8-27"
    input: {stones: [3, 3, 3, 3, 3, 2]}
    output: 1
  - name: "dense-8-28"
    input: {stones: [3, 4]}
    output: 1
  - name: "dense-8-29"
    input: {stones: [6, 24, 22, 9, 12, 22, 23]}
    output: 2
  - name: "dense-8-30"
    input: {stones: [2, 2, 2, 1, 2, 2, 1]}
    output: 0
  - name: "dense-8-31"
    input: {stones: [6]}
    output: 6
  - name: "dense-8-32"
    input: {stones: [1, 1, 2, 1, 1]}
    output: 0
  - name: "dense-8-33"
    input: {stones: [2, 2, 2, 2, 2, 2, 2, 2]}
    output: 0
  - name: "dense-8-34"
    input: {stones: [2, 3, 3, 3, 3, 3, 3, 4]}
    output: 0
  - name: "dense-8-35"
    input: {stones: [8, 8, 5, 11]}
    output: 0
  - name: "dense-8-36"
    input: {stones: [2, 1, 1, 2, 1, 1]}
    output: 0
  - name: "dense-8-37"
    input: {stones: [3, 3, 3, 2]}
    output: 1
  - name: "dense-8-38"
    input: {stones: [1, 257, 513]}
    output: 255
  - name: "dense-8-39"
    input: {stones: [2, 3, 3, 1, 2, 3, 3, 2]}
    output: 1
  - name: "dense-8-40"
    input: {stones: [11, 11, 11, 11, 11]}
    output: 11
  - name: "dense-8-41"
    input: {stones: [10, 12, 22, 24, 24, 24, 4, 31]}
    output: 3
  - name: "dense-8-42"
    input: {stones: [11, 10, 8, 8, 8, 8, 5, 4]}
    output: 0
  - name: "dense-8-43"
    input: {stones: [9, 8, 3, 10, 7, 5, 2]}
    output: 0
  - name: "dense-8-44"
    input: {stones: [1, 1, 2, 1, 2, 3, 2, 3]}
    output: 1
  - name: "dense-8-45"
    input: {stones: [1, 2, 3, 4, 5]}
    output: 1
  - name: "dense-8-46"
    input: {stones: [2, 1, 1, 1, 5, 6, 1, 2]}
    output: 1
  - name: "dense-8-47"
    input: {stones: [3, 12, 20, 19, 18]}
    output: 2
  - name: "dense-8-48"
    input: {stones: [2, 2, 2, 2, 2]}
    output: 2
  - name: "dense-8-49"
    input: {stones: [18, 4, 9]}
    output: 5
  - name: "dense-8-50"
    input: {stones: [4, 2, 2, 2, 2]}
    output: 0
  - name: "dense-8-51"
    input: {stones: [27, 2, 27, 27, 27]}
    output: 2
  - name: "dense-8-52"
    input: {stones: [1, 1, 1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-53"
    input: {stones: [25, 25, 18, 15, 7]}
    output: 4
  - name: "dense-8-54"
    input: {stones: [1, 3, 4, 5, 6, 6, 6, 10]}
    output: 1
  - name: "dense-8-55"
    input: {stones: [2, 2, 2, 2, 2, 2, 2]}
    output: 2
  - name: "dense-8-56"
    input: {stones: [4, 1, 1, 3, 1, 4, 3, 1]}
    output: 0
  - name: "dense-8-57"
    input: {stones: [1, 1, 1, 3, 3, 1, 1, 1]}
    output: 0
  - name: "dense-8-58"
    input: {stones: [2, 4, 5]}
    output: 1
  - name: "dense-8-59"
    input: {stones: [4]}
    output: 4
  - name: "dense-8-60"
    input: {stones: [1, 129, 257, 385, 513, 641]}
    output: 126
  - name: "dense-8-61"
    input: {stones: [10, 5, 5, 5, 5, 5]}
    output: 5
  - name: "dense-8-62"
    input: {stones: [9, 6, 1, 1, 11, 11, 8]}
    output: 3
  - name: "dense-8-63"
    input: {stones: [3, 3, 2, 2, 3, 2, 2]}
    output: 1
  - name: "dense-8-64"
    input: {stones: [1, 3, 1, 3, 3, 3, 4, 2]}
    output: 0
  - name: "dense-8-65"
    input: {stones: [3, 3, 3, 3, 3, 3]}
    output: 0
  - name: "dense-8-66"
    input: {stones: [1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-67"
    input: {stones: [1, 2, 3, 4, 5, 6, 7, 8]}
    output: 0
  - name: "dense-8-68"
    input: {stones: [2, 27, 22, 2, 30, 4]}
    output: 11
  - name: "dense-8-69"
    input: {stones: [11, 1, 5, 11, 3, 3, 11, 2]}
    output: 1
  - name: "dense-8-70"
    input: {stones: [2, 2, 2, 2, 2, 2, 2, 6]}
    output: 0
  - name: "dense-8-71"
    input: {stones: [1, 2, 3, 1, 3]}
    output: 0
  - name: "dense-8-72"
    input: {stones: [2, 1, 1, 3, 2, 3, 2, 2]}
    output: 0
  - name: "dense-8-73"
    input: {stones: [5, 5, 5, 5, 5, 5, 1]}
    output: 1
  - name: "dense-8-74"
    input: {stones: [1, 2, 3, 4, 5, 6, 7]}
    output: 0
  - name: "dense-8-75"
    input: {stones: [2, 2, 2, 1, 2, 1, 1]}
    output: 1
  - name: "dense-8-76"
    input: {stones: [10, 10, 6, 6, 3, 1, 1, 1]}
    output: 0
  - name: "dense-8-77"
    input: {stones: [13, 26, 19, 6, 15, 16, 6]}
    output: 5
  - name: "dense-8-78"
    input: {stones: [18, 6, 29, 5, 7, 18]}
    output: 1
  - name: "dense-8-79"
    input: {stones: [3, 4, 6, 4]}
    output: 1
  - name: "dense-8-80"
    input: {stones: [3, 3, 3, 3, 3, 3, 3]}
    output: 3
  - name: "edges-6-1"
    input: {stones: [100, 556, 1000]}
    output: 344
  - name: "edges-6-2"
    input: {stones: [2, 999, 999]}
    output: 2
  - name: "edges-6-3"
    input: {stones: [821, 847, 99, 805, 508]}
    output: 172
  - name: "edges-6-4"
    input: {stones: [9, 512, 10, 9]}
    output: 484
  - name: "edges-6-5"
    input: {stones: [512, 999, 999, 512, 998, 999]}
    output: 1
  - name: "edges-6-6"
    input: {stones: [9, 1000, 1000, 2]}
    output: 7
  - name: "edges-6-7"
    input: {stones: [2, 256, 1, 1000]}
    output: 741
  - name: "edges-6-8"
    input: {stones: [1, 256]}
    output: 255
  - name: "edges-6-9"
    input: {stones: [500, 500, 500, 500]}
    output: 0
  - name: "edges-6-10"
    input: {stones: [2, 2, 2, 1000, 1]}
    output: 993
  - name: "edges-6-11"
    input: {stones: [997, 998, 996, 1000]}
    output: 1
  - name: "edges-6-12"
    input: {stones: [1000, 1000, 1000, 1000, 1000]}
    output: 1000
  - name: "edges-6-13"
    input: {stones: [2, 2, 2, 1]}
    output: 1
  - name: "edges-6-14"
    input: {stones: [1000, 1, 3, 3, 999]}
    output: 0
  - name: "edges-6-15"
    input: {stones: [1, 1, 1, 100]}
    output: 97
  - name: "edges-6-16"
    input: {stones: [38, 1000, 930, 811, 1000, 1000]}
    output: 703
  - name: "edges-6-17"
    input: {stones: [1, 1, 1, 1, 1, 9]}
    output: 4
  - name: "edges-6-18"
    input: {stones: [1000, 1000, 500, 1000, 1, 1]}
    output: 498
  - name: "edges-6-19"
    input: {stones: [999, 998, 99, 99]}
    output: 1
  - name: "edges-6-20"
    input: {stones: [1000, 1000, 1, 1]}
    output: 0
  - name: "edges-6-21"
    input: {stones: [1, 1, 10, 2, 2]}
    output: 4
  - name: "edges-6-22"
    input: {stones: [999, 1000]}
    output: 1
  - name: "edges-6-23"
    input: {stones: [1, 1, 1, 3, 3]}
    output: 1
  - name: "edges-6-24"
    input: {stones: [1, 417, 911]}
    output: 493
  - name: "edges-6-25"
    input: {stones: [790, 934]}
    output: 144
  - name: "edges-6-26"
    input: {stones: [512, 512, 2]}
    output: 2
  - name: "edges-6-27"
    input: {stones: [127, 127, 127, 127, 1]}
    output: 1
  - name: "edges-6-28"
    input: {stones: [999, 999, 999, 999, 10]}
    output: 10
  - name: "edges-6-29"
    input: {stones: [1, 103, 9]}
    output: 93
  - name: "edges-6-30"
    input: {stones: [99, 99, 99, 2, 2, 1]}
    output: 94
  - name: "edges-6-31"
    input: {stones: [126, 126, 1000, 1000, 1000, 127]}
    output: 621
  - name: "edges-6-32"
    input: {stones: [93, 231, 999, 554, 999]}
    output: 230
  - name: "edges-6-33"
    input: {stones: [3, 1000, 2, 3, 100, 1]}
    output: 891
  - name: "edges-6-34"
    input: {stones: [1000, 1, 127, 1, 1, 1000]}
    output: 124
  - name: "edges-6-35"
    input: {stones: [500, 1, 500]}
    output: 1
  - name: "edges-6-36"
    input: {stones: [127, 3]}
    output: 124
  - name: "edges-6-37"
    input: {stones: [1000, 1000, 1, 10]}
    output: 9
  - name: "edges-6-38"
    input: {stones: [1000, 1000, 998, 2]}
    output: 996
  - name: "edges-6-39"
    input: {stones: [1, 1, 3, 500]}
    output: 495
  - name: "edges-6-40"
    input: {stones: [2, 1, 1, 2, 1000]}
    output: 994
  - name: "edges-6-41"
    input: {stones: [1, 1, 1, 2, 2, 2]}
    output: 1
  - name: "edges-6-42"
    input: {stones: [2, 1, 1, 1]}
    output: 1
  - name: "edges-6-43"
    input: {stones: [501, 501, 501, 2]}
    output: 499
  - name: "edges-6-44"
    input: {stones: [1000, 3, 3, 3, 1, 1]}
    output: 989
  - name: "edges-6-45"
    input: {stones: [2, 2, 2, 2]}
    output: 0
  - name: "edges-6-46"
    input: {stones: [999, 9, 999, 9, 999, 9]}
    output: 972
  - name: "edges-6-47"
    input: {stones: [998, 998, 1000, 1000]}
    output: 0
  - name: "edges-6-48"
    input: {stones: [1, 1000, 2, 3, 3]}
    output: 991
  - name: "edges-6-49"
    input: {stones: [999, 998]}
    output: 1
  - name: "edges-6-50"
    input: {stones: [999, 1]}
    output: 998
  - name: "generate-6-1"
    input: {stones: [11, 1, 5]}
    output: 5
  - name: "generate-6-2"
    input: {stones: [1, 11, 2]}
    output: 8
  - name: "generate-6-3"
    input: {stones: [4, 4, 11, 2]}
    output: 1
  - name: "generate-6-4"
    input: {stones: [554, 837, 165, 507]}
    output: 59
  - name: "generate-6-5"
    input: {stones: [7, 9, 4]}
    output: 2
  - name: "generate-6-6"
    input: {stones: [568, 787, 612, 233]}
    output: 160
  - name: "generate-6-7"
    input: {stones: [10, 9, 10, 5, 6]}
    output: 2
  - name: "generate-6-8"
    input: {stones: [507, 120, 817]}
    output: 190
  - name: "generate-6-9"
    input: {stones: [333, 988, 163, 342, 134]}
    output: 16
  - name: "generate-6-10"
    input: {stones: [507, 108]}
    output: 399
  - name: "generate-6-11"
    input: {stones: [1, 3, 3, 2, 2]}
    output: 1
  - name: "generate-6-12"
    input: {stones: [245, 376, 564, 398]}
    output: 35
  - name: "generate-6-13"
    input: {stones: [3, 1, 10, 5]}
    output: 1
  - name: "generate-6-14"
    input: {stones: [10, 7, 5, 6]}
    output: 2
  - name: "generate-6-15"
    input: {stones: [3, 2, 2, 3, 3, 3]}
    output: 0
  - name: "generate-6-16"
    input: {stones: [933, 100, 897]}
    output: 64
  - name: "generate-6-17"
    input: {stones: [2, 1, 2, 1]}
    output: 0
  - name: "generate-6-18"
    input: {stones: [10, 10, 1, 8]}
    output: 7
  - name: "generate-6-19"
    input: {stones: [6, 5, 6, 3]}
    output: 2
  - name: "generate-6-20"
    input: {stones: [10, 10, 6, 8, 2]}
    output: 0
  - name: "generate-6-21"
    input: {stones: [5, 1000, 1]}
    output: 994
  - name: "generate-6-22"
    input: {stones: [8, 1]}
    output: 7
  - name: "generate-6-23"
    input: {stones: [6, 1]}
    output: 5
  - name: "generate-6-24"
    input: {stones: [801, 879, 531]}
    output: 453
  - name: "generate-6-25"
    input: {stones: [8, 8]}
    output: 0
  - name: "generate-6-26"
    input: {stones: [134, 77, 490, 208, 425]}
    output: 62
  - name: "generate-6-27"
    input: {stones: [6, 8, 4]}
    output: 2
  - name: "generate-6-28"
    input: {stones: [5, 3, 7, 7, 10, 5]}
    output: 1
  - name: "generate-6-29"
    input: {stones: [979, 755]}
    output: 224
  - name: "generate-6-30"
    input: {stones: [7, 1000, 5, 2, 1]}
    output: 985
  - name: "generate-6-31"
    input: {stones: [2, 2, 1, 2, 3, 2]}
    output: 0
  - name: "generate-6-32"
    input: {stones: [8, 9, 4, 11, 6, 2]}
    output: 2
  - name: "generate-6-33"
    input: {stones: [11, 9]}
    output: 2
  - name: "generate-6-34"
    input: {stones: [367, 998, 448, 289]}
    output: 106
  - name: "generate-6-35"
    input: {stones: [2, 2, 4]}
    output: 0
  - name: "generate-6-36"
    input: {stones: [9, 4, 2]}
    output: 3
  - name: "generate-6-37"
    input: {stones: [5, 1, 1]}
    output: 3
  - name: "generate-6-38"
    input: {stones: [1, 7, 11, 2]}
    output: 1
  - name: "generate-6-39"
    input: {stones: [5, 4]}
    output: 1
  - name: "generate-6-40"
    input: {stones: [10, 9, 10, 8, 1, 6]}
    output: 4
  - name: "generate-6-41"
    input: {stones: [3, 2, 1, 2, 2]}
    output: 0
  - name: "generate-6-42"
    input: {stones: [1, 8]}
    output: 7
  - name: "generate-6-43"
    input: {stones: [959, 523]}
    output: 436
  - name: "generate-6-44"
    input: {stones: [160, 842]}
    output: 682
  - name: "generate-6-45"
    input: {stones: [3, 6, 7, 11]}
    output: 1
  - name: "generate-6-46"
    input: {stones: [7]}
    output: 7
  - name: "generate-6-47"
    input: {stones: [570, 166]}
    output: 404
  - name: "generate-6-48"
    input: {stones: [10]}
    output: 10
  - name: "generate-6-49"
    input: {stones: [697, 756, 51, 978]}
    output: 424
  - name: "generate-6-50"
    input: {stones: [11, 7]}
    output: 4
  - name: "generate-6-51"
    input: {stones: [7, 3, 9]}
    output: 1
  - name: "generate-6-52"
    input: {stones: [683, 631]}
    output: 52
  - name: "generate-6-53"
    input: {stones: [2, 4, 8, 8]}
    output: 2
  - name: "generate-6-54"
    input: {stones: [7, 7, 7]}
    output: 7
  - name: "generate-6-55"
    input: {stones: [6, 3, 11, 3, 4, 7]}
    output: 0
  - name: "generate-6-56"
    input: {stones: [8, 5]}
    output: 3
  - name: "generate-6-57"
    input: {stones: [265, 474, 769]}
    output: 30
  - name: "generate-6-58"
    input: {stones: [536]}
    output: 536
  - name: "generate-6-59"
    input: {stones: [1, 1, 3, 4, 4, 7]}
    output: 0
  - name: "generate-6-60"
    input: {stones: [1, 11, 10, 11, 9, 7]}
    output: 5
  - name: "generate-6-61"
    input: {stones: [3, 10, 11, 6]}
    output: 2
  - name: "generate-6-62"
    input: {stones: [590]}
    output: 590
  - name: "generate-6-63"
    input: {stones: [8, 9, 9]}
    output: 8
  - name: "generate-6-64"
    input: {stones: [1, 7, 7, 10]}
    output: 3
  - name: "generate-6-65"
    input: {stones: [3, 4, 5, 8, 4]}
    output: 0
  - name: "generate-6-66"
    input: {stones: [102, 412, 662, 302, 770, 270]}
    output: 50
  - name: "generate-6-67"
    input: {stones: [8, 11, 6, 4]}
    output: 1
  - name: "generate-6-68"
    input: {stones: [7, 2]}
    output: 5
  - name: "generate-6-69"
    input: {stones: [2, 2, 1, 2]}
    output: 1
  - name: "generate-6-70"
    input: {stones: [8, 4]}
    output: 4
  - name: "generate-30-1"
    input: {stones: [16, 11, 35]}
    output: 8
  - name: "generate-30-2"
    input: {stones: [27, 2, 21, 28, 12, 32, 34, 11, 25, 35, 19, 17, 13, 7, 24, 34, 12, 29]}
    output: 0
  - name: "generate-30-3"
    input: {stones: [2, 2, 1, 2, 3, 1, 2, 2, 1, 1, 2]}
    output: 1
  - name: "generate-30-4"
    input: {stones: [35, 34, 13, 33, 1, 32, 15, 26, 2, 20, 11, 24, 30, 25, 17, 20]}
    output: 0
  - name: "generate-30-5"
    input: {stones: [2, 2, 2, 2, 2, 3, 2, 3, 2, 2, 3, 2, 1, 1, 2, 2, 1, 1, 2, 3, 2, 1, 1]}
    output: 0
  - name: "generate-30-6"
    input: {stones: [603, 438, 232, 110, 11, 928, 898, 625, 214, 734, 992]}
    output: 7
  - name: "generate-30-7"
    input: {stones: [10, 9, 30, 24]}
    output: 5
  - name: "generate-30-8"
    input: {stones: [13]}
    output: 13
  - name: "generate-30-9"
    input: {stones: [1000, 1, 34, 1, 1000, 35, 1000, 17, 1, 25, 20, 1, 1000, 1000, 24, 1, 20, 15, 16, 1000, 1, 1000, 12, 1]}
    output: 775
  - name: "generate-30-10"
    input: {stones: [1, 1000, 4, 17, 6, 16, 1, 18, 20, 30, 1000, 16, 1000, 27, 29, 27, 6, 20, 16, 29, 20, 30, 32, 14, 1, 20, 32]}
    output: 568
  - name: "generate-30-11"
    input: {stones: [20, 2, 20]}
    output: 2
  - name: "generate-30-12"
    input: {stones: [2, 1, 2, 3, 1, 1, 2, 2, 2, 3]}
    output: 1
  - name: "generate-30-13"
    input: {stones: [22, 31, 4, 23, 26, 26, 9, 26, 9, 9, 33, 28, 9, 14, 12, 12, 9, 32, 27, 21]}
    output: 0
  - name: "generate-30-14"
    input: {stones: [1, 16, 33, 1, 35, 1, 4, 14, 1, 18, 11, 1]}
    output: 0
  - name: "generate-30-15"
    input: {stones: [1, 3, 3, 3, 1, 3, 3, 1, 2, 3, 3, 2, 2, 2, 2, 1, 2, 1, 1, 1, 3, 2, 2, 3, 3, 3, 2]}
    output: 0
  - name: "generate-30-16"
    input: {stones: [808, 314, 85, 389]}
    output: 20
  - name: "generate-30-17"
    input: {stones: [3, 1, 1, 3, 1, 1, 3, 2, 1, 2, 1, 2, 1, 2, 3, 3, 1, 1, 1, 3, 1]}
    output: 1
  - name: "generate-30-18"
    input: {stones: [310, 761, 804, 332, 304, 288, 736, 316, 687, 5, 293, 438, 731, 159, 495, 177, 987, 610, 169, 477, 554, 478, 3, 133, 114, 283, 291, 335, 895, 944]}
    output: 1
  - name: "generate-30-19"
    input: {stones: [1, 2, 3, 2, 2, 2, 2, 1, 2, 3, 2, 1, 3, 2, 3, 3, 2, 1, 1, 3, 1, 2, 2, 1, 1, 1, 2]}
    output: 1
  - name: "generate-30-20"
    input: {stones: [3, 3, 3, 2, 2, 3, 1, 2, 2, 3, 3, 1, 1, 2, 3, 3, 1, 2, 2]}
    output: 0
  - name: "generate-30-21"
    input: {stones: [14, 29, 17, 33, 5, 12, 11, 33, 20, 10, 33, 15, 13, 28, 24, 32, 30, 20, 1]}
    output: 0
  - name: "generate-30-22"
    input: {stones: [2, 2, 1, 1, 2, 2, 1, 3, 1, 2, 3, 3, 1, 2, 3, 1, 1, 3, 3, 3, 2, 3, 1, 3, 2, 3, 1]}
    output: 1
  - name: "generate-30-23"
    input: {stones: [35, 31, 5, 19, 14]}
    output: 4
  - name: "generate-30-24"
    input: {stones: [3, 2, 2, 1, 3, 3, 2, 1, 3, 1, 2, 2, 3, 1, 3, 3, 2, 2, 2, 1, 2]}
    output: 0
  - name: "generate-30-25"
    input: {stones: [3, 12, 2, 33, 2, 19, 29, 9, 10, 14, 13, 30, 13, 34, 3, 11, 11, 20, 24, 8, 13, 4, 1, 6, 33]}
    output: 1
  - name: "generate-30-26"
    input: {stones: [23, 15, 4, 5, 12, 32, 35, 17, 6, 35, 21, 7, 12, 10, 17, 16, 29, 6, 10, 28, 34, 21]}
    output: 1
  - name: "generate-30-27"
    input: {stones: [17, 5, 17, 19, 2]}
    output: 8
  - name: "generate-30-28"
    input: {stones: [566, 200, 177]}
    output: 189
  - name: "generate-30-29"
    input: {stones: [14, 5, 31]}
    output: 12
  - name: "generate-30-30"
    input: {stones: [3, 1, 1, 3, 2, 2, 1, 2, 1, 2, 3, 2, 3, 1, 1, 1, 1, 1, 2, 1, 3, 3]}
    output: 0
  - name: "generate-30-31"
    input: {stones: [31, 1, 4, 5, 16]}
    output: 5
  - name: "generate-30-32"
    input: {stones: [597, 832, 709, 164, 69, 77, 653, 996, 507, 820, 997, 913, 981, 92, 735, 704, 751, 873, 585, 973, 967, 570, 356, 945]}
    output: 0
  - name: "generate-30-33"
    input: {stones: [1000, 17, 1, 25, 35, 14, 28, 1, 22, 32, 1, 1000, 3, 1000, 1, 21, 16, 20, 11]}
    output: 752
  - name: "generate-30-34"
    input: {stones: [2, 16, 33, 1000, 1000, 26, 17, 1, 25, 1, 4, 27, 35, 23, 29, 20, 1, 33]}
    output: 1
  - name: "generate-30-35"
    input: {stones: [21, 1, 34, 19, 33, 27, 31, 11]}
    output: 3
  - name: "generate-30-36"
    input: {stones: [2, 18, 19, 30, 18, 25, 14, 35, 1, 16, 9, 24, 14, 19, 33, 32, 24, 7, 15, 30, 13, 2, 7, 24, 6, 28, 24, 24, 20, 34]}
    output: 1
  - name: "generate-30-37"
    input: {stones: [954, 350, 356, 657, 289, 661, 321, 120, 480, 455, 694, 753, 656, 141, 150, 623, 551, 901, 208, 911, 820, 565, 399, 326, 192, 40, 995, 363, 840]}
    output: 1
  - name: "generate-30-38"
    input: {stones: [9, 17, 16, 1, 19, 6, 9, 35, 1000, 28, 25, 1, 20, 1000, 15, 19, 1, 1, 1000, 1000, 27, 1000]}
    output: 751
  - name: "generate-30-39"
    input: {stones: [117, 593, 67, 966, 214, 157, 260, 76, 191, 234, 497, 840, 808, 618, 550, 730, 565, 105, 260, 870, 562, 597, 915]}
    output: 0
  - name: "generate-30-40"
    input: {stones: [27, 19, 34, 17, 22, 25, 35, 2, 29, 12, 4, 13, 3, 25, 6, 1, 7, 20, 7, 11, 15, 22, 4, 20, 25, 21, 18, 16, 8, 25]}
    output: 1
  - name: "largest-30-1"
    input: {stones: [686, 87, 454, 299, 989, 279, 589, 948, 950, 432, 990, 30, 685, 627, 541, 649, 658, 802, 145, 418, 991, 260, 427, 777, 837, 401, 453, 405, 528, 862]}
    output: 1
  - name: "largest-30-2"
    input: {stones: [1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000, 1000]}
    output: 0
  - name: "largest-30-3"
    input: {stones: [13, 24, 51, 146, 186, 237, 258, 332, 350, 403, 404, 422, 480, 489, 525, 528, 532, 534, 543, 553, 566, 605, 663, 675, 731, 771, 828, 919, 979, 1000]}
    output: 1
  - name: "largest-30-4"
    input: {stones: [975, 969, 966, 930, 928, 887, 884, 842, 736, 707, 664, 591, 572, 550, 550, 548, 514, 497, 474, 407, 378, 344, 327, 306, 283, 146, 99, 54, 22, 11]}
    output: 1
  - name: "largest-30-5"
    input: {stones: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1000]}
    output: 971
