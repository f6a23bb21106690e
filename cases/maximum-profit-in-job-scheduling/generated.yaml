# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {startTime: [1], endTime: [2], profit: [1]}
    output: 1
  - name: "every-3-2"
    input: {startTime: [1], endTime: [2], profit: [2]}
    output: 2
  - name: "every-3-3"
    input: {startTime: [1], endTime: [3], profit: [1]}
    output: 1
  - name: "every-3-4"
    input: {startTime: [1], endTime: [3], profit: [2]}
    output: 2
  - name: "every-3-5"
    input: {startTime: [2], endTime: [3], profit: [1]}
    output: 1
  - name: "every-3-6"
    input: {startTime: [2], endTime: [3], profit: [2]}
    output: 2
  - name: "every-3-7"
    input: {startTime: [1], endTime: [2], profit: [3]}
    output: 3
  - name: "every-3-8"
    input: {startTime: [1], endTime: [3], profit: [3]}
    output: 3
  - name: "every-3-9"
    input: {startTime: [1], endTime: [4], profit: [1]}
    output: 1
  - name: "every-3-10"
    input: {startTime: [1], endTime: [4], profit: [2]}
    output: 2
  - name: "every-3-11"
    input: {startTime: [1], endTime: [4], profit: [3]}
    output: 3
  - name: "every-3-12"
    input: {startTime: [2], endTime: [3], profit: [3]}
    output: 3
  - name: "every-3-13"
    input: {startTime: [2], endTime: [4], profit: [1]}
    output: 1
  - name: "every-3-14"
    input: {startTime: [2], endTime: [4], profit: [2]}
    output: 2
  - name: "every-3-15"
    input: {startTime: [2], endTime: [4], profit: [3]}
    output: 3
  - name: "every-3-16"
    input: {startTime: [3], endTime: [4], profit: [1]}
    output: 1
  - name: "every-3-17"
    input: {startTime: [3], endTime: [4], profit: [2]}
    output: 2
  - name: "every-3-18"
    input: {startTime: [3], endTime: [4], profit: [3]}
    output: 3
  - name: "every-3-19"
    input: {startTime: [1, 1], endTime: [2, 2], profit: [1, 1]}
    output: 1
  - name: "every-3-20"
    input: {startTime: [1, 1], endTime: [2, 2], profit: [1, 2]}
    output: 2
  - name: "every-3-21"
    input: {startTime: [1, 1], endTime: [2, 2], profit: [1, 3]}
    output: 3
  - name: "every-3-22"
    input: {startTime: [1, 1], endTime: [2, 2], profit: [2, 1]}
    output: 2
  - name: "every-3-23"
    input: {startTime: [1, 1], endTime: [2, 2], profit: [2, 2]}
    output: 2
  - name: "every-3-24"
    input: {startTime: [1, 1], endTime: [2, 2], profit: [2, 3]}
    output: 3
  - name: "every-3-25"
    input: {startTime: [1, 1], endTime: [2, 2], profit: [3, 1]}
    output: 3
  - name: "every-3-26"
    input: {startTime: [1, 1], endTime: [2, 2], profit: [3, 2]}
    output: 3
  - name: "every-3-27"
    input: {startTime: [1, 1], endTime: [2, 2], profit: [3, 3]}
    output: 3
  - name: "every-3-28"
    input: {startTime: [1, 1], endTime: [2, 3], profit: [1, 1]}
    output: 1
  - name: "every-3-29"
    input: {startTime: [1, 1], endTime: [2, 3], profit: [1, 2]}
    output: 2
  - name: "every-3-30"
    input: {startTime: [1, 1], endTime: [2, 3], profit: [1, 3]}
    output: 3
  - name: "every-3-31"
    input: {startTime: [1, 1], endTime: [2, 3], profit: [2, 1]}
    output: 2
  - name: "every-3-32"
    input: {startTime: [1, 1], endTime: [2, 3], profit: [2, 2]}
    output: 2
  - name: "every-3-33"
    input: {startTime: [1, 1], endTime: [2, 3], profit: [2, 3]}
    output: 3
  - name: "every-3-34"
    input: {startTime: [1, 1], endTime: [2, 3], profit: [3, 1]}
    output: 3
  - name: "every-3-35"
    input: {startTime: [1, 1], endTime: [2, 3], profit: [3, 2]}
    output: 3
  - name: "every-3-36"
    input: {startTime: [1, 1], endTime: [2, 3], profit: [3, 3]}
    output: 3
  - name: "every-3-37"
    input: {startTime: [1, 1], endTime: [2, 4], profit: [1, 1]}
    output: 1
  - name: "every-3-38"
    input: {startTime: [1, 1], endTime: [2, 4], profit: [1, 2]}
    output: 2
  - name: "every-3-39"
    input: {startTime: [1, 1], endTime: [2, 4], profit: [1, 3]}
    output: 3
  - name: "every-3-40"
    input: {startTime: [1, 1], endTime: [2, 4], profit: [2, 1]}
    output: 2
  - name: "dense-8-1"
    input: {startTime: [2, 5, 11, 7], endTime: [20, 14, 17, 26], profit: [7, 17, 5, 2]}
    output: 17
  - name: "dense-8-2"
    input: {startTime: [1, 1, 2, 2], endTime: [2, 2, 4, 4], profit: [2, 2, 2, 2]}
    output: 4
  - name: "dense-8-3"
    input: {startTime: [1, 2, 2, 1, 2, 5, 2], endTime: [2, 6, 6, 4, 3, 7, 5], profit: [5, 5, 2, 1, 2, 2, 2]}
    output: 10
  - name: "dense-8-4"
    input: {startTime: [3, 3, 3, 3, 2], endTime: [4, 4, 4, 4, 4], profit: [1, 2, 3, 4, 5]}
    output: 5
  - name: "dense-8-5"
    input: {startTime: [2, 6, 7, 7, 1, 2], endTime: [6, 9, 8, 8, 9, 6], profit: [2, 4, 5, 3, 2, 2]}
    output: 7
  - name: "dense-8-6"
    input: {startTime: [2, 7, 1, 5, 3, 1], endTime: [4, 10, 6, 8, 10, 2], profit: [1, 2, 3, 4, 5, 6]}
    output: 11
  - name: "dense-8-7"
    input: {startTime: [29, 3], endTime: [31, 30], profit: [29, 30]}
    output: 30
  - name: "dense-8-8"
    input: {startTime: [2, 3, 3, 2, 3, 2], endTime: [4, 4, 4, 4, 4, 4], profit: [3, 3, 3, 3, 3, 3]}
    output: 3
  - name: "dense-8-9"
    input: {startTime: [1, 1, 4, 4, 2, 1], endTime: [5, 5, 5, 5, 5, 5], profit: [1, 1025, 2049, 3073, 4097, 5121]}
    output: 5121
  - name: "dense-8-10"
    input: {startTime: [1, 2, 4, 4, 4], endTime: [3, 65537, 131073, 196609, 262145], profit: [1, 1, 3, 4, 4]}
    output: 5
  - name: "dense-8-11"
    input: {startTime: [10, 10, 10, 7], endTime: [12, 12, 12, 12], profit: [12, 12, 12, 12]}
    output: 12
  - name: "dense-8-12"
    input: {startTime: [1, 2, 1, 1, 1, 1], endTime: [2, 3, 2, 2, 3, 2], profit: [1, 2, 2, 1, 1, 1]}
    output: 4
  - name: "dense-8-13"
    input: {startTime: [2, 1, 2, 2, 1, 2, 3, 1], endTime: [3, 3, 3, 5, 4, 4, 4, 3], profit: [2, 3, 2, 5, 5, 2, 4, 3]}
    output: 7
  - name: "dense-8-14"
    input: {startTime: [9, 4, 2, 5, 8, 7, 11, 4], endTime: [11, 6, 3, 11, 11, 10, 12, 10], profit: [12, 6, 2, 7, 5, 11, 11, 10]}
    output: 31
  - name: "dense-8-15"
    input: {startTime: [1, 7, 2, 5, 7], endTime: [4, 11, 6, 6, 10], profit: [7, 1, 6, 3, 4]}
    output: 14
  - name: "dense-8-16"
    input: {startTime: [1, 1, 1, 1, 1, 1, 1], endTime: [2, 2, 4, 2, 2, 3, 3], profit: [1, 1, 1, 2, 2, 3, 3]}
    output: 3
  - name: "dense-8-17"
    input: {startTime: [25, 22, 25, 25, 12, 25], endTime: [26, 27, 32, 28, 22, 30], profit: [26, 27, 32, 28, 12, 30]}
    output: 44
  - name: "dense-8-18"
    input: {startTime: [2, 2, 2, 5, 2, 4], endTime: [6, 3, 4, 6, 5, 7], profit: [7, 5, 5, 4, 3, 6]}
    output: 11
  - name: "dense-8-19"
    input: {startTime: [1, 2, 2, 3], endTime: [3, 3, 3, 4], profit: [3, 3, 3, 4]}
    output: 7
  - name: "dense-8-20"
    input: {startTime: [6, 4, 9, 4, 4, 2, 6, 4], endTime: [7, 9, 16, 16, 22, 26, 27, 19], profit: [6, 9, 9, 4, 4, 2, 6, 4]}
    output: 18
  - name: "dense-8-21"
    input: {startTime: [3, 1, 1, 4, 1, 2, 4, 4], endTime: [6, 5, 3, 5, 2, 5, 5, 5], profit: [6, 5, 3, 5, 2, 5, 5, 5]}
    output: 9
  - name: "dense-8-22"
    input: {startTime: [1, 7, 4, 7, 1, 6, 2, 6], endTime: [5, 8, 8, 13, 6, 8, 12, 10], profit: [10, 9, 7, 5, 5, 4, 3, 2]}
    output: 19
  - name: "dense-8-23"
    input: {startTime: [2, 2, 4, 2, 6, 3, 2, 7], endTime: [6, 3, 10, 5, 8, 7, 8, 9], profit: [7, 7, 7, 7, 7, 7, 7, 8]}
    output: 22
  - name: "dense-8-24"
    input: {startTime: [5, 7, 9, 1], endTime: [7, 8, 10, 6], profit: [1, 10, 7, 7]}
    output: 24
  - name: "dense-8-25"
    input: {startTime: [1, 1, 1, 3, 4, 3], endTime: [2, 3, 4, 4, 5, 6], profit: [1, 1, 3, 1, 6, 5]}
    output: 9
  - name: "dense-8-26"
    input: {startTime: [2, 1, 2, 3, 1, 2, 1, 1], endTime: [3, 2, 3, 4, 3, 3, 3, 3], profit: [4, 4, 4, 4, 4, 4, 4, 2]}
    output: 12
  - name: "dense-8-27"
    input: {startTime: [2, 1, 1, 2, 2, 2], endTime: [3, 3, 3, 3, 3, 3], profit: [3, 2, 2, 3, 1, 1]}
    output: 3
  - name: "dense-8-28"
    input: {startTime: [3, 3], endTime: [4, 4], profit: [3, 10]}
    output: 10
  - name: "dense-8-29"
    input: {startTime: [6, 8, 8, 8, 8, 8, 8], endTime: [8, 24, 22, 9, 12, 22, 23], profit: [5, 25, 22, 9, 12, 22, 23]}
    output: 30
  - name: "dense-8-30"
    input: {startTime: [1, 2, 2, 1, 2, 2, 1], endTime: [2, 107899, 215796, 323693, 431590, 539487, 647384], profit: [1, 2, 2, 1, 2, 2, 2]}
    output: 3
  - name: "dense-8-31"
    input: {startTime: [2], endTime: [6], profit: [1]}
    output: 1
  - name: "dense-8-32"
    input: {startTime: [1, 1, 1, 1, 1], endTime: [2, 3, 2, 2, 2], profit: [1, 1025, 2049, 3073, 4097]}
    output: 4097
  - name: "dense-8-33"
    input: {startTime: [2, 2, 1, 1, 1, 2, 2, 1], endTime: [3, 3, 2, 2, 2, 3, 3, 2], profit: [2, 2, 2, 2, 2, 2, 2, 2]}
    output: 4
  - name: "dense-8-34"
    input: {startTime: [2, 2, 2, 1, 3, 2, 2, 1], endTime: [5, 3, 3, 3, 5, 3, 3, 4], profit: [2, 2, 2, 2, 2, 2, 2, 2]}
    output: 4
  - name: "dense-8-35"
    input: {startTime: [8, 8, 5, 11], endTime: [9, 10, 6, 12], profit: [8, 8, 5, 11]}
    output: 24
  - name: "dense-8-36"
    input: {startTime: [2, 1, 1, 2, 1, 1], endTime: [3, 2, 3, 3, 3, 2], profit: [2, 1, 1, 2, 2, 2]}
    output: 4
  - name: "dense-8-37"
    input: {startTime: [1, 1, 2, 1], endTime: [3, 3, 3, 2], profit: [2, 2, 2, 3]}
    output: 5
  - name: "dense-8-38"
    input: {startTime: [1, 3, 4], endTime: [5, 65537, 131073], profit: [1, 3, 3]}
    output: 3
  - name: "dense-8-39"
    input: {startTime: [2, 2, 1, 1, 1, 2, 2, 1], endTime: [3, 3, 3, 3, 2, 3, 3, 2], profit: [2, 3, 3, 3, 2, 3, 2, 2]}
    output: 5
  - name: "dense-8-40"
    input: {startTime: [10, 10, 10, 10, 10], endTime: [11, 11, 11, 11, 11], profit: [11, 5, 6, 7, 7]}
    output: 11
  - name: "dense-8-41"
    input: {startTime: [10, 10, 11, 9, 12, 13, 4, 8], endTime: [16, 12, 22, 24, 24, 24, 15, 31], profit: [11, 8, 12, 16, 10, 15, 9, 13]}
    output: 23
  - name: "dense-8-42"
    input: {startTime: [1, 2, 1, 1], endTime: [2, 3, 2, 3], profit: [1, 1, 1, 2]}
    output: 2
  - name: "dense-8-43"
    input: {startTime: [9, 2, 8, 8, 4, 8, 1, 4], endTime: [11, 10, 11, 11, 8, 11, 5, 5], profit: [8, 11, 9, 1, 10, 11, 9, 10]}
    output: 21
  - name: "dense-8-44"
    input: {startTime: [5, 8, 2, 4, 3, 2, 2], endTime: [9, 9, 3, 10, 7, 5, 3], profit: [1, 4, 5, 6, 5, 4, 1]}
    output: 14
  - name: "dense-8-45"
    input: {startTime: [1, 1, 1, 1, 2, 3, 2, 2], endTime: [2, 2, 2, 2, 3, 4, 3, 3], profit: [1, 1, 2, 1, 2, 2, 3, 3]}
    output: 7
  - name: "dense-8-46"
    input: {startTime: [1, 1, 2, 3, 4], endTime: [4, 2, 3, 4, 5], profit: [4, 2, 3, 4, 5]}
    output: 14
  - name: "dense-8-47"
    input: {startTime: [1, 1, 1, 1, 5, 6, 1, 2], endTime: [2, 3, 4, 5, 6, 7, 8, 9], profit: [5, 3, 4, 2, 6, 5, 3, 1]}
    output: 16
  - name: "dense-8-48"
    input: {startTime: [1, 2, 3, 3], endTime: [3, 3, 4, 4], profit: [2, 3, 2, 1]}
    output: 5
  - name: "dense-8-49"
    input: {startTime: [3, 7, 2, 9, 18], endTime: [4, 12, 20, 19, 19], profit: [1, 1025, 2049, 3073, 4097]}
    output: 5123
  - name: "dense-8-50"
    input: {startTime: [1, 1, 1, 1, 1], endTime: [2, 2, 2, 2, 2], profit: [1, 1, 1, 1, 3]}
    output: 3
  - name: "dense-8-51"
    input: {startTime: [9, 4, 9], endTime: [18, 14, 28], profit: [6, 9, 26]}
    output: 26
  - name: "dense-8-52"
    input: {startTime: [2, 2, 2, 2, 2], endTime: [4, 7, 3, 4, 6], profit: [1, 2, 3, 4, 5]}
    output: 5
  - name: "dense-8-53"
    input: {startTime: [9, 2, 15, 21, 22], endTime: [27, 14, 27, 27, 27], profit: [23, 23, 23, 23, 6]}
    output: 46
  - name: "dense-8-54"
    input: {startTime: [1, 1, 1, 1, 1, 1, 1, 1], endTime: [11, 11, 2, 2, 12, 11, 11, 11], profit: [11, 11, 2, 2, 12, 11, 11, 2]}
    output: 12
  - name: "dense-8-55"
    input: {startTime: [17, 24, 7, 1, 6], endTime: [25, 25, 18, 15, 7], profit: [11, 27, 6, 21, 2]}
    output: 48
  - name: "dense-8-56"
    input: {startTime: [1, 3, 4, 3, 6, 3, 6, 7], endTime: [6, 4, 11, 5, 11, 6, 9, 10], profit: [1, 3, 4, 5, 6, 6, 6, 10]}
    output: 16
  - name: "dense-8-57"
    input: {startTime: [2, 2, 2, 2, 2, 2, 2], endTime: [3, 3, 3, 3, 3, 3, 3], profit: [3, 3, 3, 3, 3, 3, 3]}
    output: 3
  - name: "dense-8-58"
    input: {startTime: [2, 1, 1, 1, 1, 3, 2, 1], endTime: [4, 4, 2, 3, 2, 4, 3, 4], profit: [3, 2, 2, 4, 3, 4, 4, 4]}
    output: 11
  - name: "dense-8-59"
    input: {startTime: [1, 1, 1, 2, 2, 1, 1, 1], endTime: [5, 2, 5, 3, 3, 5, 2, 5], profit: [2, 2, 1, 2, 2, 3, 4, 4]}
    output: 6
  - name: "dense-8-60"
    input: {startTime: [2, 1, 2], endTime: [5, 4, 5], profit: [6, 3, 4]}
    output: 6
  - name: "dense-8-61"
    input: {startTime: [4], endTime: [11], profit: [2]}
    output: 2
  - name: "dense-8-62"
    input: {startTime: [1, 4, 5, 5, 4, 3], endTime: [3, 65537, 131073, 196609, 262145, 327681], profit: [2, 2, 1, 4, 3, 1]}
    output: 6
  - name: "dense-8-63"
    input: {startTime: [10, 4, 1, 2, 4, 3], endTime: [11, 5, 5, 5, 5, 5], profit: [1, 2, 3, 4, 5, 6]}
    output: 7
  - name: "dense-8-64"
    input: {startTime: [3, 5, 1, 1, 9, 10, 8], endTime: [9, 6, 5, 4, 11, 11, 12], profit: [3, 5, 5, 4, 9, 10, 12]}
    output: 22
  - name: "dense-8-65"
    input: {startTime: [2, 3, 2, 2, 3, 2, 2], endTime: [3, 65538, 131074, 196610, 262146, 327682, 393218], profit: [1, 1, 1, 1, 1, 1, 1]}
    output: 2
  - name: "dense-8-66"
    input: {startTime: [1, 2, 1, 2, 1, 1, 3, 1], endTime: [4, 3, 2, 3, 3, 3, 4, 2], profit: [1, 3, 4, 2, 2, 1, 4, 1]}
    output: 11
  - name: "dense-8-67"
    input: {startTime: [2, 2, 1, 2, 1, 2], endTime: [3, 3, 3, 3, 3, 3], profit: [4, 3, 3, 2, 2, 1]}
    output: 4
  - name: "dense-8-68"
    input: {startTime: [1, 1, 1, 1, 1, 1], endTime: [3, 2, 4, 4, 4, 2], profit: [1, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-8-69"
    input: {startTime: [1, 1, 2, 1, 2, 2, 1, 3], endTime: [4, 2, 3, 4, 5, 6, 7, 8], profit: [1, 3, 3, 4, 5, 5, 7, 8]}
    output: 14
  - name: "dense-8-70"
    input: {startTime: [2, 27, 2, 2, 27, 2], endTime: [4, 30, 22, 22, 30, 4], profit: [2, 27, 22, 2, 30, 4]}
    output: 52
  - name: "edges-6-1"
    input: {startTime: [99130165, 416017469, 16777216], endTime: [416017468, 555257831, 416017470], profit: [100, 100, 278]}
    output: 278
  - name: "edges-6-2"
    input: {startTime: [2, 4, 999999999], endTime: [4, 999999999, 1000000000], profit: [2, 1, 2]}
    output: 5
  - name: "edges-6-3"
    input: {startTime: [500000001, 500000001, 32768, 500000001, 500000001], endTime: [820293928, 846265896, 500000001, 804509230, 507089769], profit: [7723, 7723, 5652, 9165, 9165]}
    output: 14817
  - name: "edges-6-4"
    input: {startTime: [128, 97, 999, 128], endTime: [999, 99, 1000, 999], profit: [999, 99, 1000, 999]}
    output: 2098
  - name: "edges-6-5"
    input: {startTime: [98, 99, 99, 98, 99, 99], endTime: [99, 999999998, 999999998, 99, 999999997, 999999998], profit: [9999, 10000, 9999, 10000, 10000, 10000]}
    output: 20000
  - name: "edges-6-6"
    input: {startTime: [1], endTime: [70], profit: [70]}
    output: 70
  - name: "edges-6-7"
    input: {startTime: [2, 999999999, 999999999, 500000000], endTime: [1000, 1000000000, 1000000000, 1000000000], profit: [10000, 10000, 9996, 9998]}
    output: 20000
  - name: "edges-6-8"
    input: {startTime: [1, 100000, 1, 2], endTime: [2, 999999999, 100000, 999999999], profit: [2, 1, 3, 2]}
    output: 4
  - name: "edges-6-9"
    input: {startTime: [1, 99999], endTime: [2, 107899], profit: [2, 3]}
    output: 5
  - name: "edges-6-10"
    input: {startTime: [1, 1, 1, 1], endTime: [16777216, 16777216, 16777216, 1000000000], profit: [5001, 5001, 10000, 5001]}
    output: 10000
  - name: "edges-6-11"
    input: {startTime: [1, 1, 1, 2, 1], endTime: [2, 2, 2, 999999999, 4], profit: [2, 1000, 10000, 1, 2]}
    output: 10001
  - name: "edges-6-12"
    input: {startTime: [999999996, 999999997, 999999995, 999999999], endTime: [1000000000, 1000000000, 1000000000, 1000000000], profit: [10000, 10000, 10000, 10000]}
    output: 10000
  - name: "edges-6-13"
    input: {startTime: [3, 999999999, 3, 9, 999999999], endTime: [999999999, 1000000000, 999999999, 999999999, 1000000000], profit: [3, 255, 2, 10, 10000]}
    output: 10010
  - name: "edges-6-14"
    input: {startTime: [2, 46340, 499999999, 1], endTime: [500000000, 500000000, 500000000, 500000000], profit: [10000, 10000, 10000, 10000]}
    output: 10000
  - name: "edges-6-15"
    input: {startTime: [3, 1, 2, 2, 16777185], endTime: [999999999, 1000000000, 3, 3, 16777215], profit: [1, 1025, 2049, 3073, 4097]}
    output: 7170
  - name: "edges-6-16"
    input: {startTime: [123, 127, 120, 127], endTime: [127, 10000, 127, 10000], profit: [127, 127, 10000, 127]}
    output: 10127
  - name: "edges-6-17"
    input: {startTime: [37731722, 16777210, 16777216, 507479163, 16777209, 16777215], endTime: [37731723, 16777216, 929956766, 810178033, 16777216, 16777216], profit: [99, 645, 3258, 6562, 7148, 9308]}
    output: 15969
  - name: "edges-6-18"
    input: {startTime: [1, 4, 1, 1], endTime: [3, 127, 127, 1000000000], profit: [3, 4, 127, 10000]}
    output: 10000
  - name: "edges-6-19"
    input: {startTime: [127, 127, 127, 127, 127, 999], endTime: [1000000000, 1000000000, 536870912, 536870912, 536870912, 536870912], profit: [9998, 10, 10000, 2, 10000, 9998]}
    output: 10000
  - name: "edges-6-20"
    input: {startTime: [2, 999999999, 10, 999999999, 1, 1], endTime: [999999999, 1000000000, 1000000000, 1000000000, 1000000000, 1000000000], profit: [9999, 1, 10, 10000, 1, 2]}
    output: 19999
  - name: "edges-6-21"
    input: {startTime: [999999995, 32768, 32767, 32768], endTime: [999999997, 536870912, 32768, 536870912], profit: [10000, 5001, 5001, 9999]}
    output: 25000
  - name: "edges-6-22"
    input: {startTime: [2, 999999996, 1, 1], endTime: [999999999, 999999999, 46341, 999], profit: [999, 3, 1, 3]}
    output: 999
  - name: "edges-6-23"
    input: {startTime: [2, 1], endTime: [3, 3], profit: [1, 3]}
    output: 3
  - name: "edges-6-24"
    input: {startTime: [122, 121, 255, 999999968, 127], endTime: [127, 127, 256, 999999999, 999999999], profit: [1000, 1000, 1000, 1000, 1000]}
    output: 3000
  - name: "edges-6-25"
    input: {startTime: [16777215, 999999998], endTime: [999999998, 999999999], profit: [10, 9998]}
    output: 10008
  - name: "edges-6-26"
    input: {startTime: [1, 1, 1, 1, 3], endTime: [3, 4, 3, 3, 4], profit: [3, 1, 128, 3, 2]}
    output: 130
  - name: "edges-6-27"
    input: {startTime: [128, 128, 128], endTime: [256, 416405241, 910466092], profit: [10000, 10000, 5000]}
    output: 10000
  - name: "edges-6-28"
    input: {startTime: [789498110, 99], endTime: [889245936, 933623442], profit: [1, 4097]}
    output: 4097
  - name: "edges-6-29"
    input: {startTime: [99, 1, 1], endTime: [100, 99, 2], profit: [99, 99, 2]}
    output: 198
  - name: "edges-6-30"
    input: {startTime: [1, 65537, 131073, 196609, 262145], endTime: [999999999, 999999999, 1000000000, 999999999, 999999999], profit: [127, 9999, 128, 128, 10000]}
    output: 10000
  - name: "edges-6-31"
    input: {startTime: [99, 9, 9, 100, 99], endTime: [46340, 46340, 46340, 46340, 127], profit: [10, 256, 10, 255, 255]}
    output: 256
  - name: "edges-6-32"
    input: {startTime: [2, 1000, 2, 1, 1], endTime: [536870912, 65538, 131074, 196610, 262146], profit: [128, 128, 128, 8191, 8192]}
    output: 8192
  - name: "edges-6-33"
    input: {startTime: [90340716, 102111142, 999], endTime: [999999999, 102111148, 1000], profit: [8193, 9213, 1000]}
    output: 10213
  - name: "edges-6-34"
    input: {startTime: [2, 2, 3, 2, 2, 1], endTime: [32768, 32768, 32768, 3, 4, 127], profit: [10, 1, 5001, 2, 10, 1]}
    output: 5003
  - name: "edges-6-35"
    input: {startTime: [11, 10, 2, 2, 2, 10000], endTime: [65535, 65535, 10000, 10000, 11, 65536], profit: [9999, 9999, 9999, 10000, 8192, 8192]}
    output: 18192
  - name: "edges-6-36"
    input: {startTime: [16777215, 16777215, 16777214, 92744613, 16777215], endTime: [280976608, 92744613, 16777215, 280976608, 553480176], profit: [2, 5019, 255, 2, 6027]}
    output: 6282
  - name: "edges-6-37"
    input: {startTime: [2, 4, 2, 3, 10000, 1], endTime: [3, 999999999, 3, 999999999, 999999999, 4], profit: [3, 1, 2, 3, 10000, 1]}
    output: 10003
  - name: "edges-6-38"
    input: {startTime: [1, 1, 1, 1, 1, 999999969], endTime: [999999999, 10, 65536, 3, 3, 999999999], profit: [2, 10, 9999, 3, 3, 10000]}
    output: 19999
  - name: "edges-6-39"
    input: {startTime: [1, 1, 1], endTime: [2, 255, 255], profit: [999, 999, 999]}
    output: 999
  - name: "edges-6-40"
    input: {startTime: [2, 2], endTime: [65535, 3], profit: [100, 3]}
    output: 100
  - name: "short-5-1"
    input: {startTime: [7, 5, 4, 3, 1], endTime: [10, 9, 9, 6, 2], profit: [6, 10, 5, 9, 6]}
    output: 21
  - name: "short-5-2"
    input: {startTime: [4, 7, 3, 7, 1], endTime: [7, 11, 8, 8, 3], profit: [4, 2, 4, 5, 9]}
    output: 18
  - name: "short-5-3"
    input: {startTime: [2, 8, 3, 5, 2], endTime: [5, 12, 7, 6, 4], profit: [9, 8, 7, 4, 5]}
    output: 21
  - name: "short-5-4"
    input: {startTime: [6, 7, 3, 4, 5], endTime: [7, 8, 5, 7, 10], profit: [8, 3, 6, 4, 10]}
    output: 17
  - name: "short-5-5"
    input: {startTime: [2, 5, 7, 3, 3], endTime: [5, 7, 12, 6, 4], profit: [9, 1, 5, 3, 3]}
    output: 15
  - name: "short-5-6"
    input: {startTime: [7, 2, 3, 6, 4], endTime: [10, 4, 4, 7, 7], profit: [8, 1, 3, 8, 5]}
    output: 19
  - name: "short-5-7"
    input: {startTime: [4, 6, 2, 8, 1], endTime: [7, 10, 6, 9, 4], profit: [1, 2, 2, 10, 10]}
    output: 21
  - name: "short-5-8"
    input: {startTime: [6, 2, 6, 2, 1], endTime: [7, 5, 9, 6, 2], profit: [8, 2, 6, 2, 8]}
    output: 18
  - name: "short-5-9"
    input: {startTime: [7, 2, 8, 3, 8], endTime: [9, 6, 11, 5, 13], profit: [3, 9, 6, 2, 10]}
    output: 19
  - name: "short-5-10"
    input: {startTime: [4, 2, 2, 8, 5], endTime: [5, 7, 4, 11, 9], profit: [9, 1, 3, 2, 1]}
    output: 14
  - name: "short-5-11"
    input: {startTime: [6, 5, 7, 3, 1], endTime: [9, 6, 9, 4, 6], profit: [10, 5, 3, 8, 10]}
    output: 23
  - name: "short-5-12"
    input: {startTime: [6, 3, 3, 5, 4], endTime: [10, 4, 7, 6, 6], profit: [9, 2, 5, 6, 3]}
    output: 17
  - name: "short-5-13"
    input: {startTime: [5, 4, 4, 2, 6], endTime: [8, 5, 8, 3, 11], profit: [4, 2, 8, 7, 6]}
    output: 15
  - name: "short-5-14"
    input: {startTime: [4, 8, 5, 1, 5], endTime: [6, 10, 7, 2, 6], profit: [7, 1, 5, 6, 6]}
    output: 14
  - name: "short-5-15"
    input: {startTime: [6, 4, 4, 3, 5], endTime: [9, 5, 8, 8, 9], profit: [5, 5, 7, 8, 6]}
    output: 11
  - name: "short-5-16"
    input: {startTime: [3, 6, 3, 5, 2], endTime: [8, 7, 5, 6, 6], profit: [3, 4, 9, 5, 4]}
    output: 18
  - name: "short-5-17"
    input: {startTime: [4, 2, 8, 2, 6], endTime: [9, 5, 9, 6, 10], profit: [1, 4, 9, 9, 5]}
    output: 18
  - name: "short-5-18"
    input: {startTime: [3, 3, 7, 2, 2], endTime: [6, 8, 9, 7, 7], profit: [5, 5, 5, 6, 5]}
    output: 11
  - name: "short-5-19"
    input: {startTime: [1, 3, 5, 1, 4], endTime: [4, 4, 7, 4, 8], profit: [3, 9, 9, 1, 2]}
    output: 18
  - name: "short-5-20"
    input: {startTime: [5, 8, 7, 7, 4], endTime: [8, 10, 10, 12, 5], profit: [2, 8, 4, 4, 2]}
    output: 12
  - name: "short-5-21"
    input: {startTime: [7, 1, 7, 2, 8], endTime: [8, 2, 12, 4, 13], profit: [10, 8, 10, 4, 1]}
    output: 23
  - name: "short-5-22"
    input: {startTime: [7, 4, 1, 4, 6], endTime: [12, 7, 4, 7, 9], profit: [4, 9, 8, 10, 4]}
    output: 22
  - name: "short-5-23"
    input: {startTime: [4, 2, 8, 6, 7], endTime: [6, 3, 10, 7, 12], profit: [3, 9, 1, 2, 7]}
    output: 21
  - name: "short-5-24"
    input: {startTime: [2, 8, 3, 4, 2], endTime: [4, 12, 5, 9, 5], profit: [9, 9, 2, 5, 1]}
    output: 18
  - name: "short-5-25"
    input: {startTime: [7, 2, 4, 1, 5], endTime: [8, 3, 7, 4, 6], profit: [8, 5, 5, 6, 2]}
    output: 19
  - name: "short-5-26"
    input: {startTime: [5, 5, 1, 6, 1], endTime: [8, 10, 4, 9, 6], profit: [1, 5, 10, 5, 1]}
    output: 15
  - name: "short-5-27"
    input: {startTime: [5, 5, 2, 8, 3], endTime: [9, 8, 7, 12, 7], profit: [1, 1, 10, 2, 7]}
    output: 12
  - name: "short-5-28"
    input: {startTime: [7, 2, 3, 2, 3], endTime: [11, 4, 5, 7, 6], profit: [5, 8, 10, 3, 8]}
    output: 15
  - name: "short-5-29"
    input: {startTime: [4, 5, 5, 8, 7], endTime: [7, 10, 7, 12, 9], profit: [3, 3, 10, 2, 8]}
    output: 18
  - name: "short-5-30"
    input: {startTime: [7, 2, 1, 2, 8], endTime: [10, 5, 3, 7, 12], profit: [10, 4, 1, 8, 8]}
    output: 18
  - name: "short-5-31"
    input: {startTime: [7, 3, 6, 2, 7], endTime: [11, 7, 10, 3, 12], profit: [10, 9, 2, 10, 1]}
    output: 29
  - name: "short-5-32"
    input: {startTime: [8, 3, 5, 8, 5], endTime: [13, 6, 6, 12, 9], profit: [10, 7, 4, 9, 4]}
    output: 17
  - name: "short-5-33"
    input: {startTime: [7, 5, 3, 5, 2], endTime: [10, 9, 6, 8, 3], profit: [5, 4, 8, 6, 9]}
    output: 22
  - name: "short-5-34"
    input: {startTime: [3, 2, 8, 8, 7], endTime: [5, 5, 12, 13, 8], profit: [7, 1, 3, 2, 8]}
    output: 18
  - name: "short-5-35"
    input: {startTime: [7, 8, 2, 8, 7], endTime: [11, 13, 3, 9, 10], profit: [5, 3, 1, 1, 8]}
    output: 9
  - name: "short-5-36"
    input: {startTime: [1, 3, 7, 6, 2], endTime: [3, 7, 12, 11, 6], profit: [6, 9, 5, 3, 8]}
    output: 20
  - name: "short-5-37"
    input: {startTime: [4, 2, 4, 3, 5], endTime: [9, 6, 7, 6, 7], profit: [6, 8, 6, 10, 2]}
    output: 10
  - name: "short-5-38"
    input: {startTime: [1, 6, 1, 6, 8], endTime: [6, 8, 4, 7, 9], profit: [2, 2, 7, 2, 3]}
    output: 12
  - name: "short-5-39"
    input: {startTime: [7, 5, 6, 7, 4], endTime: [9, 8, 8, 12, 6], profit: [4, 10, 6, 1, 4]}
    output: 10
  - name: "short-5-40"
    input: {startTime: [7, 3, 2, 1, 1], endTime: [10, 7, 6, 5, 6], profit: [6, 2, 8, 4, 1]}
    output: 14
  - name: "short-5-41"
    input: {startTime: [4, 6, 3, 8, 2], endTime: [7, 8, 8, 10, 6], profit: [8, 5, 4, 2, 9]}
    output: 16
  - name: "short-5-42"
    input: {startTime: [6, 2, 8, 4, 8], endTime: [8, 4, 13, 7, 12], profit: [7, 1, 5, 3, 5]}
    output: 13
  - name: "short-5-43"
    input: {startTime: [4, 5, 1, 7, 2], endTime: [6, 8, 6, 8, 4], profit: [3, 9, 1, 8, 2]}
    output: 13
  - name: "short-5-44"
    input: {startTime: [3, 4, 6, 2, 8], endTime: [6, 5, 11, 4, 12], profit: [9, 5, 9, 1, 7]}
    output: 18
  - name: "short-5-45"
    input: {startTime: [1, 8, 5, 4, 4], endTime: [5, 10, 10, 5, 5], profit: [9, 7, 4, 8, 6]}
    output: 16
  - name: "short-5-46"
    input: {startTime: [5, 1, 8, 2, 3], endTime: [8, 2, 9, 6, 4], profit: [7, 9, 5, 8, 2]}
    output: 23
  - name: "short-5-47"
    input: {startTime: [5, 7, 1, 1, 6], endTime: [8, 12, 2, 6, 9], profit: [8, 10, 2, 10, 2]}
    output: 20
  - name: "short-5-48"
    input: {startTime: [7, 8, 4, 3, 5], endTime: [8, 11, 7, 6, 9], profit: [1, 7, 6, 7, 10]}
    output: 15
  - name: "short-5-49"
    input: {startTime: [3, 6, 6, 4, 4], endTime: [6, 7, 8, 5, 7], profit: [4, 3, 4, 3, 3]}
    output: 8
  - name: "short-5-50"
    input: {startTime: [1, 1, 8, 7, 5], endTime: [6, 2, 12, 11, 6], profit: [3, 5, 9, 5, 1]}
    output: 15
  - name: "short-5-51"
    input: {startTime: [6, 3, 1, 6, 8], endTime: [7, 8, 5, 7, 12], profit: [9, 8, 4, 3, 5]}
    output: 18
  - name: "short-5-52"
    input: {startTime: [2, 1, 7, 3, 8], endTime: [7, 2, 9, 8, 11], profit: [3, 8, 1, 5, 3]}
    output: 16
  - name: "short-5-53"
    input: {startTime: [6, 1, 1, 2, 8], endTime: [9, 3, 3, 4, 12], profit: [4, 4, 9, 4, 3]}
    output: 13
  - name: "short-5-54"
    input: {startTime: [2, 8, 7, 7, 6], endTime: [5, 9, 12, 11, 9], profit: [9, 1, 2, 10, 3]}
    output: 19
  - name: "short-5-55"
    input: {startTime: [8, 2, 8, 3, 8], endTime: [11, 7, 12, 6, 9], profit: [10, 1, 6, 5, 1]}
    output: 15
  - name: "short-5-56"
    input: {startTime: [4, 8, 4, 7, 3], endTime: [8, 13, 8, 9, 4], profit: [5, 5, 8, 7, 2]}
    output: 15
  - name: "short-5-57"
    input: {startTime: [1, 4, 5, 6, 1], endTime: [3, 7, 10, 9, 3], profit: [9, 2, 7, 9, 8]}
    output: 18
  - name: "short-5-58"
    input: {startTime: [2, 3, 6, 4, 6], endTime: [5, 6, 10, 9, 10], profit: [2, 6, 8, 3, 10]}
    output: 16
  - name: "short-5-59"
    input: {startTime: [4, 1, 7, 4, 5], endTime: [6, 4, 9, 7, 6], profit: [5, 6, 3, 7, 8]}
    output: 17
  - name: "short-5-60"
    input: {startTime: [5, 7, 4, 2, 4], endTime: [10, 9, 8, 6, 7], profit: [10, 10, 3, 3, 3]}
    output: 13
  - name: "short-5-61"
    input: {startTime: [1, 5, 8, 1, 2], endTime: [3, 9, 12, 4, 7], profit: [9, 8, 7, 3, 2]}
    output: 17
  - name: "short-5-62"
    input: {startTime: [2, 5, 6, 7, 1], endTime: [7, 8, 8, 10, 6], profit: [10, 8, 10, 10, 6]}
    output: 20
  - name: "short-5-63"
    input: {startTime: [8, 2, 7, 8, 2], endTime: [10, 4, 9, 9, 6], profit: [4, 7, 1, 6, 5]}
    output: 13
  - name: "short-5-64"
    input: {startTime: [6, 6, 1, 6, 4], endTime: [11, 7, 6, 7, 8], profit: [3, 6, 7, 2, 5]}
    output: 13
  - name: "short-5-65"
    input: {startTime: [8, 7, 8, 5, 5], endTime: [9, 8, 13, 10, 9], profit: [7, 3, 4, 10, 1]}
    output: 10
  - name: "short-5-66"
    input: {startTime: [7, 2, 8, 6, 8], endTime: [8, 3, 11, 9, 12], profit: [1, 5, 1, 2, 9]}
    output: 15
  - name: "short-5-67"
    input: {startTime: [3, 5, 1, 8, 4], endTime: [7, 9, 3, 11, 7], profit: [4, 8, 6, 2, 4]}
    output: 14
  - name: "short-5-68"
    input: {startTime: [2, 8, 4, 5, 2], endTime: [5, 11, 7, 6, 3], profit: [4, 9, 9, 2, 4]}
    output: 22
  - name: "short-5-69"
    input: {startTime: [2, 5, 1, 5, 4], endTime: [6, 6, 4, 10, 6], profit: [4, 4, 5, 10, 7]}
    output: 15
  - name: "short-5-70"
    input: {startTime: [4, 5, 2, 2, 5], endTime: [9, 9, 4, 7, 9], profit: [3, 9, 10, 4, 9]}
    output: 19
  - name: "short-10-1"
    input: {startTime: [13, 5, 13, 5, 4, 5, 1, 6, 2, 7], endTime: [14, 6, 17, 9, 8, 6, 3, 11, 6, 9], profit: [18, 18, 16, 5, 10, 11, 8, 5, 14, 8]}
    output: 52
  - name: "short-10-2"
    input: {startTime: [13, 7, 1, 2, 10, 11, 10, 7, 3, 4], endTime: [18, 11, 5, 6, 15, 12, 12, 11, 6, 9], profit: [4, 11, 3, 7, 5, 20, 10, 18, 7, 8]}
    output: 49
  - name: "short-10-3"
    input: {startTime: [1, 12, 11, 4, 13, 2, 7, 3, 2, 7], endTime: [3, 13, 14, 8, 16, 4, 10, 7, 5, 12], profit: [4, 3, 7, 4, 9, 10, 6, 1, 5, 5]}
    output: 28
  - name: "short-10-4"
    input: {startTime: [1, 9, 1, 3, 5, 4, 9, 1, 12, 4], endTime: [2, 14, 6, 7, 6, 8, 14, 2, 13, 8], profit: [4, 6, 18, 5, 3, 9, 6, 17, 6, 5]}
    output: 32
  - name: "short-10-5"
    input: {startTime: [6, 5, 6, 12, 8, 1, 4, 3, 13, 5], endTime: [8, 9, 8, 14, 11, 6, 7, 4, 14, 6], profit: [5, 18, 16, 15, 6, 12, 1, 18, 12, 11]}
    output: 66
  - name: "short-10-6"
    input: {startTime: [5, 2, 3, 6, 12, 6, 12, 7, 1, 3], endTime: [10, 4, 4, 10, 15, 11, 17, 12, 4, 5], profit: [5, 4, 19, 4, 14, 14, 20, 19, 10, 3]}
    output: 58
  - name: "short-10-7"
    input: {startTime: [4, 9, 11, 3, 4, 1, 9, 2, 4, 12], endTime: [7, 13, 15, 5, 6, 3, 12, 5, 6, 13], profit: [7, 19, 2, 14, 17, 12, 16, 16, 5, 12]}
    output: 57
  - name: "short-10-8"
    input: {startTime: [9, 9, 4, 11, 1, 10, 8, 11, 11, 10], endTime: [12, 12, 7, 14, 2, 11, 13, 14, 14, 11], profit: [20, 19, 13, 19, 19, 2, 4, 18, 1, 11]}
    output: 62
  - name: "short-10-9"
    input: {startTime: [9, 4, 2, 4, 7, 11, 9, 5, 11, 9], endTime: [12, 9, 6, 7, 9, 13, 10, 6, 16, 13], profit: [18, 7, 10, 19, 13, 15, 20, 20, 2, 15]}
    output: 68
  - name: "short-10-10"
    input: {startTime: [4, 7, 2, 11, 7, 6, 6, 9, 4, 10], endTime: [7, 10, 7, 12, 10, 9, 10, 12, 7, 12], profit: [1, 7, 17, 13, 5, 7, 15, 12, 14, 7]}
    output: 37
  - name: "short-10-11"
    input: {startTime: [4, 12, 5, 3, 10, 2, 9, 13, 1, 4], endTime: [6, 13, 7, 4, 14, 5, 12, 14, 6, 8], profit: [14, 5, 6, 16, 5, 19, 12, 8, 11, 6]}
    output: 55
  - name: "short-10-12"
    input: {startTime: [4, 4, 5, 2, 4, 7, 11, 8, 1, 7], endTime: [9, 8, 10, 3, 7, 12, 15, 9, 5, 12], profit: [10, 12, 20, 7, 11, 5, 20, 11, 16, 2]}
    output: 56
  - name: "short-10-13"
    input: {startTime: [5, 4, 3, 8, 2, 2, 10, 5, 8, 12], endTime: [7, 8, 4, 13, 4, 6, 11, 10, 9, 13], profit: [9, 1, 7, 16, 5, 9, 1, 7, 20, 2]}
    output: 39
  - name: "short-10-14"
    input: {startTime: [10, 3, 3, 8, 3, 4, 6, 6, 3, 2], endTime: [11, 7, 7, 9, 5, 6, 7, 11, 7, 3], profit: [13, 20, 11, 17, 7, 15, 9, 10, 4, 6]}
    output: 60
  - name: "short-10-15"
    input: {startTime: [4, 1, 8, 5, 10, 12, 4, 2, 10, 12], endTime: [8, 2, 13, 7, 13, 16, 7, 7, 12, 16], profit: [14, 4, 2, 17, 1, 14, 8, 8, 10, 16]}
    output: 47
  - name: "short-10-16"
    input: {startTime: [7, 5, 6, 3, 8, 6, 9, 11, 4, 10], endTime: [9, 8, 7, 7, 11, 11, 13, 16, 8, 12], profit: [16, 3, 10, 8, 17, 12, 19, 17, 19, 1]}
    output: 53
  - name: "short-10-17"
    input: {startTime: [8, 7, 11, 1, 12, 10, 12, 4, 11, 5], endTime: [11, 11, 16, 3, 15, 14, 13, 5, 12, 10], profit: [7, 3, 5, 17, 6, 13, 3, 4, 7, 3]}
    output: 41
  - name: "short-10-18"
    input: {startTime: [5, 12, 5, 5, 6, 10, 7, 2, 2, 7], endTime: [9, 13, 9, 7, 9, 15, 8, 5, 4, 11], profit: [6, 10, 12, 3, 5, 15, 10, 17, 4, 9]}
    output: 45
  - name: "short-10-19"
    input: {startTime: [10, 3, 12, 11, 6, 9, 4, 4, 6, 11], endTime: [15, 6, 17, 13, 11, 13, 8, 8, 10, 13], profit: [13, 1, 11, 4, 18, 17, 4, 17, 10, 14]}
    output: 34
  - name: "short-10-20"
    input: {startTime: [5, 1, 3, 12, 10, 6, 5, 1, 3, 5], endTime: [7, 4, 6, 14, 15, 11, 10, 5, 6, 8], profit: [18, 6, 8, 14, 16, 5, 3, 5, 20, 10]}
    output: 40
  - name: "short-10-21"
    input: {startTime: [6, 7, 2, 4, 10, 3, 13, 7, 4, 7], endTime: [7, 8, 6, 8, 14, 6, 16, 12, 7, 12], profit: [9, 9, 12, 2, 6, 12, 18, 18, 15, 6]}
    output: 57
  - name: "short-10-22"
    input: {startTime: [10, 13, 5, 11, 10, 9, 6, 10, 13, 3], endTime: [12, 16, 6, 12, 13, 10, 8, 13, 16, 7], profit: [16, 2, 10, 5, 18, 3, 8, 19, 1, 10]}
    output: 42
  - name: "short-10-23"
    input: {startTime: [6, 13, 6, 2, 6, 7, 4, 2, 10, 8], endTime: [7, 17, 9, 4, 9, 11, 7, 7, 15, 11], profit: [8, 20, 5, 15, 1, 1, 6, 3, 8, 17]}
    output: 60
  - name: "short-10-24"
    input: {startTime: [6, 5, 8, 10, 11, 8, 12, 4, 3, 12], endTime: [10, 8, 10, 11, 16, 10, 13, 5, 6, 16], profit: [7, 1, 18, 11, 12, 2, 6, 6, 14, 3]}
    output: 55
  - name: "short-10-25"
    input: {startTime: [10, 8, 8, 5, 6, 4, 11, 9, 6, 5], endTime: [11, 11, 9, 9, 10, 9, 14, 12, 11, 8], profit: [5, 9, 8, 17, 18, 9, 19, 20, 3, 4]}
    output: 42
  - name: "short-10-26"
    input: {startTime: [11, 6, 2, 5, 7, 4, 4, 3, 9, 8], endTime: [16, 7, 4, 9, 10, 9, 7, 5, 13, 12], profit: [15, 20, 7, 17, 2, 14, 7, 14, 20, 8]}
    output: 54
  - name: "short-10-27"
    input: {startTime: [11, 8, 5, 4, 8, 5, 3, 13, 1, 8], endTime: [16, 9, 6, 7, 13, 6, 7, 17, 5, 12], profit: [4, 7, 17, 17, 16, 15, 9, 2, 6, 1]}
    output: 41
  - name: "short-10-28"
    input: {startTime: [11, 7, 9, 7, 1, 1, 2, 1, 12, 6], endTime: [13, 11, 14, 11, 2, 5, 3, 2, 14, 9], profit: [15, 16, 16, 8, 4, 7, 16, 12, 5, 17]}
    output: 61
  - name: "short-10-29"
    input: {startTime: [1, 3, 8, 8, 11, 11, 3, 6, 11, 10], endTime: [2, 5, 10, 11, 12, 16, 6, 7, 14, 15], profit: [20, 11, 15, 18, 4, 2, 20, 14, 3, 12]}
    output: 81
  - name: "short-10-30"
    input: {startTime: [11, 3, 10, 6, 10, 4, 12, 9, 2, 3], endTime: [12, 7, 14, 10, 15, 8, 17, 10, 7, 5], profit: [11, 5, 18, 20, 3, 3, 5, 8, 17, 6]}
    output: 44
  - name: "short-10-31"
    input: {startTime: [8, 9, 6, 3, 8, 10, 12, 9, 6, 5], endTime: [13, 10, 11, 4, 13, 13, 17, 10, 9, 8], profit: [14, 14, 9, 12, 5, 18, 6, 18, 2, 17]}
    output: 65
  - name: "short-10-32"
    input: {startTime: [11, 12, 5, 1, 6, 12, 7, 10, 10, 6], endTime: [12, 14, 6, 6, 9, 17, 11, 14, 11, 10], profit: [15, 1, 13, 15, 2, 9, 20, 6, 8, 14]}
    output: 61
  - name: "short-10-33"
    input: {startTime: [8, 12, 9, 13, 10, 2, 5, 2, 12, 9], endTime: [13, 16, 12, 15, 11, 5, 7, 3, 17, 10], profit: [13, 6, 7, 13, 13, 5, 9, 20, 17, 13]}
    output: 72
  - name: "short-10-34"
    input: {startTime: [13, 12, 8, 7, 3, 8, 7, 3, 1, 11], endTime: [15, 16, 12, 8, 6, 11, 11, 7, 2, 16], profit: [2, 18, 4, 3, 6, 13, 6, 5, 10, 7]}
    output: 50
  - name: "short-10-35"
    input: {startTime: [11, 6, 4, 11, 2, 7, 7, 4, 3, 7], endTime: [15, 11, 5, 15, 7, 12, 9, 8, 8, 8], profit: [6, 15, 10, 19, 5, 15, 11, 14, 5, 4]}
    output: 44
  - name: "short-10-36"
    input: {startTime: [10, 6, 13, 6, 6, 1, 3, 8, 8, 11], endTime: [15, 11, 15, 8, 7, 6, 6, 13, 11, 12], profit: [5, 3, 20, 6, 16, 10, 11, 6, 14, 15]}
    output: 76
  - name: "short-10-37"
    input: {startTime: [10, 11, 7, 12, 13, 10, 3, 13, 8, 2], endTime: [15, 15, 11, 14, 16, 13, 8, 18, 11, 4], profit: [17, 5, 2, 19, 15, 14, 3, 17, 8, 9]}
    output: 40
  - name: "short-10-38"
    input: {startTime: [3, 7, 6, 10, 12, 3, 6, 7, 4, 10], endTime: [7, 11, 11, 15, 17, 8, 7, 10, 8, 11], profit: [11, 7, 15, 2, 19, 3, 11, 1, 17, 19]}
    output: 55
  - name: "short-10-39"
    input: {startTime: [2, 4, 8, 8, 10, 11, 8, 3, 2, 1], endTime: [5, 8, 10, 12, 14, 14, 10, 7, 7, 4], profit: [1, 14, 12, 14, 15, 4, 9, 11, 9, 15]}
    output: 56
  - name: "short-10-40"
    input: {startTime: [1, 9, 13, 9, 10, 13, 10, 8, 10, 11], endTime: [4, 11, 16, 13, 11, 15, 13, 13, 12, 14], profit: [6, 4, 20, 11, 4, 4, 8, 14, 10, 14]}
    output: 40
  - name: "short-10-41"
    input: {startTime: [11, 6, 12, 7, 6, 3, 12, 6, 9, 6], endTime: [15, 10, 13, 10, 10, 4, 17, 11, 14, 11], profit: [18, 19, 2, 9, 7, 6, 18, 6, 14, 9]}
    output: 43
  - name: "short-10-42"
    input: {startTime: [12, 11, 3, 7, 11, 2, 1, 10, 11, 7], endTime: [13, 15, 4, 8, 14, 5, 4, 11, 15, 12], profit: [13, 12, 10, 11, 20, 12, 18, 2, 18, 11]}
    output: 51
  - name: "short-10-43"
    input: {startTime: [8, 10, 2, 8, 11, 2, 2, 9, 7, 6], endTime: [9, 15, 3, 12, 12, 5, 6, 14, 8, 11], profit: [13, 9, 16, 16, 17, 13, 5, 6, 6, 17]}
    output: 52
  - name: "short-10-44"
    input: {startTime: [13, 4, 4, 3, 3, 12, 4, 7, 1, 13], endTime: [16, 6, 8, 7, 5, 13, 7, 10, 2, 18], profit: [19, 3, 11, 16, 7, 15, 20, 10, 7, 12]}
    output: 71
  - name: "short-10-45"
    input: {startTime: [10, 1, 8, 6, 6, 3, 4, 4, 10, 1], endTime: [12, 3, 11, 8, 8, 5, 5, 5, 15, 2], profit: [9, 1, 3, 16, 5, 3, 13, 17, 13, 17]}
    output: 63
  - name: "short-10-46"
    input: {startTime: [4, 5, 5, 5, 8, 2, 2, 4, 5, 1], endTime: [9, 7, 7, 10, 12, 7, 5, 9, 9, 4], profit: [16, 18, 3, 14, 13, 17, 17, 16, 16, 15]}
    output: 48
  - name: "short-10-47"
    input: {startTime: [12, 4, 2, 8, 4, 1, 4, 10, 8, 10], endTime: [16, 6, 6, 11, 7, 4, 6, 15, 10, 15], profit: [15, 7, 3, 3, 5, 9, 2, 20, 12, 11]}
    output: 48
  - name: "short-10-48"
    input: {startTime: [10, 2, 13, 2, 12, 10, 5, 12, 3, 5], endTime: [11, 3, 14, 6, 16, 15, 9, 16, 5, 6], profit: [1, 18, 4, 1, 20, 7, 18, 10, 9, 9]}
    output: 66
  - name: "short-10-49"
    input: {startTime: [11, 12, 13, 6, 8, 7, 8, 13, 6, 11], endTime: [13, 17, 17, 11, 9, 11, 9, 15, 7, 15], profit: [10, 6, 9, 18, 12, 10, 5, 9, 1, 15]}
    output: 37
  - name: "short-10-50"
    input: {startTime: [1, 8, 13, 8, 13, 12, 12, 6, 12, 4], endTime: [3, 10, 15, 9, 14, 15, 14, 7, 16, 6], profit: [16, 16, 3, 20, 7, 12, 9, 9, 18, 20]}
    output: 83
  - name: "short-10-51"
    input: {startTime: [12, 13, 8, 1, 4, 1, 6, 11, 8, 12], endTime: [17, 18, 10, 2, 9, 6, 7, 13, 10, 17], profit: [17, 2, 4, 5, 6, 19, 14, 2, 7, 8]}
    output: 57
  - name: "short-10-52"
    input: {startTime: [3, 9, 1, 6, 10, 7, 13, 13, 10, 2], endTime: [7, 10, 6, 7, 13, 11, 15, 18, 13, 5], profit: [19, 20, 9, 15, 8, 15, 11, 6, 15, 12]}
    output: 73
  - name: "short-10-53"
    input: {startTime: [10, 2, 10, 2, 7, 3, 12, 4, 9, 11], endTime: [13, 6, 12, 5, 11, 8, 17, 6, 13, 15], profit: [15, 10, 16, 20, 13, 6, 5, 3, 17, 7]}
    output: 41
  - name: "short-10-54"
    input: {startTime: [4, 6, 12, 5, 11, 4, 5, 8, 5, 8], endTime: [5, 9, 14, 9, 14, 6, 9, 13, 9, 10], profit: [5, 16, 2, 5, 20, 19, 7, 4, 18, 13]}
    output: 55
  - name: "short-10-55"
    input: {startTime: [11, 13, 6, 2, 3, 2, 4, 10, 2, 7], endTime: [14, 16, 9, 7, 6, 5, 5, 12, 5, 8], profit: [10, 12, 11, 9, 2, 8, 5, 11, 8, 10]}
    output: 42
  - name: "short-10-56"
    input: {startTime: [8, 8, 3, 2, 5, 3, 5, 8, 11, 5], endTime: [11, 10, 5, 6, 6, 5, 7, 11, 13, 10], profit: [8, 5, 20, 8, 10, 4, 3, 7, 9, 10]}
    output: 47
  - name: "short-10-57"
    input: {startTime: [4, 4, 5, 2, 4, 2, 1, 11, 2, 10], endTime: [8, 9, 6, 4, 6, 3, 2, 16, 6, 13], profit: [6, 16, 17, 4, 19, 16, 7, 19, 4, 6]}
    output: 61
  - name: "short-10-58"
    input: {startTime: [2, 3, 8, 1, 12, 5, 3, 7, 2, 7], endTime: [4, 5, 9, 5, 16, 7, 4, 12, 5, 8], profit: [20, 20, 18, 16, 17, 4, 11, 3, 19, 7]}
    output: 66
  - name: "short-10-59"
    input: {startTime: [4, 9, 4, 9, 9, 5, 1, 13, 10, 13], endTime: [7, 10, 7, 14, 13, 10, 2, 16, 13, 14], profit: [12, 3, 16, 19, 13, 8, 13, 12, 4, 12]}
    output: 54
  - name: "short-10-60"
    input: {startTime: [2, 3, 11, 4, 8, 6, 2, 1, 3, 11], endTime: [3, 5, 15, 7, 10, 8, 3, 5, 4, 15], profit: [4, 20, 19, 10, 17, 11, 14, 15, 7, 17]}
    output: 81
  - name: "short-10-61"
    input: {startTime: [3, 4, 12, 6, 11, 3, 8, 1, 2, 1], endTime: [6, 8, 17, 11, 15, 8, 12, 2, 6, 2], profit: [13, 20, 9, 6, 4, 8, 15, 13, 7, 13]}
    output: 57
  - name: "short-10-62"
    input: {startTime: [10, 4, 5, 4, 10, 1, 6, 4, 5, 2], endTime: [14, 5, 8, 5, 14, 2, 10, 8, 10, 5], profit: [1, 20, 17, 16, 17, 6, 18, 4, 14, 6]}
    output: 61
  - name: "short-10-63"
    input: {startTime: [12, 8, 7, 10, 2, 4, 13, 7, 6, 10], endTime: [13, 12, 9, 14, 6, 8, 15, 10, 7, 14], profit: [12, 2, 20, 7, 10, 20, 13, 2, 1, 13]}
    output: 56
  - name: "short-10-64"
    input: {startTime: [6, 7, 8, 11, 13, 2, 13, 11, 11, 7], endTime: [11, 10, 11, 12, 14, 7, 16, 12, 12, 11], profit: [3, 9, 4, 19, 3, 4, 2, 7, 3, 6]}
    output: 35
  - name: "short-10-65"
    input: {startTime: [8, 11, 12, 12, 9, 5, 5, 3, 11, 10], endTime: [12, 16, 14, 17, 12, 8, 9, 4, 12, 14], profit: [12, 15, 6, 9, 5, 13, 5, 18, 7, 16]}
    output: 52
  - name: "short-10-66"
    input: {startTime: [8, 9, 5, 13, 6, 10, 3, 4, 11, 4], endTime: [13, 14, 10, 18, 7, 14, 5, 7, 14, 6], profit: [17, 12, 17, 1, 16, 15, 15, 11, 13, 4]}
    output: 49
  - name: "short-10-67"
    input: {startTime: [3, 4, 3, 5, 12, 10, 1, 13, 7, 13], endTime: [5, 8, 8, 6, 14, 14, 5, 15, 9, 18], profit: [8, 20, 11, 16, 12, 17, 6, 16, 5, 18]}
    output: 47
  - name: "short-10-68"
    input: {startTime: [1, 9, 13, 2, 3, 11, 10, 9, 3, 6], endTime: [5, 10, 14, 6, 5, 14, 11, 13, 4, 9], profit: [5, 14, 18, 5, 13, 12, 9, 13, 19, 20]}
    output: 80
  - name: "short-10-69"
    input: {startTime: [1, 9, 1, 7, 9, 6, 11, 2, 9, 7], endTime: [6, 11, 2, 8, 11, 11, 16, 4, 11, 8], profit: [11, 10, 8, 5, 7, 13, 12, 3, 19, 10]}
    output: 52
  - name: "short-10-70"
    input: {startTime: [4, 2, 12, 9, 9, 2, 9, 10, 8, 4], endTime: [7, 3, 17, 12, 10, 4, 14, 13, 9, 9], profit: [4, 5, 3, 12, 2, 16, 4, 20, 3, 5]}
    output: 45
  - name: "short-10-71"
    input: {startTime: [2, 13, 7, 4, 12, 6, 13, 8, 1, 10], endTime: [4, 14, 8, 8, 17, 7, 14, 10, 3, 15], profit: [7, 13, 7, 9, 7, 3, 17, 5, 17, 12]}
    output: 49
  - name: "short-10-72"
    input: {startTime: [3, 13, 2, 3, 7, 13, 2, 2, 1, 10], endTime: [5, 15, 5, 5, 9, 15, 3, 7, 5, 11], profit: [5, 20, 16, 2, 1, 8, 3, 4, 4, 14]}
    output: 51
  - name: "short-10-73"
    input: {startTime: [6, 5, 8, 6, 7, 1, 6, 6, 1, 10], endTime: [8, 8, 9, 9, 9, 4, 10, 9, 3, 12], profit: [18, 3, 4, 8, 16, 6, 1, 6, 12, 7]}
    output: 41
  - name: "short-10-74"
    input: {startTime: [4, 9, 11, 1, 5, 12, 9, 3, 2, 8], endTime: [7, 12, 13, 3, 10, 14, 14, 8, 3, 9], profit: [10, 3, 6, 3, 12, 14, 10, 10, 2, 13]}
    output: 43
  - name: "short-10-75"
    input: {startTime: [12, 7, 12, 6, 5, 2, 6, 7, 11, 4], endTime: [13, 9, 16, 10, 10, 6, 8, 11, 12, 9], profit: [12, 10, 6, 2, 17, 13, 10, 8, 19, 7]}
    output: 54
  - name: "short-10-76"
    input: {startTime: [12, 7, 5, 10, 8, 12, 3, 12, 11, 3], endTime: [16, 8, 9, 11, 12, 17, 4, 15, 12, 7], profit: [10, 7, 9, 13, 9, 8, 18, 15, 20, 10]}
    output: 75
  - name: "short-10-77"
    input: {startTime: [5, 7, 3, 9, 2, 10, 9, 13, 8, 11], endTime: [7, 8, 5, 14, 5, 14, 13, 15, 12, 14], profit: [7, 16, 16, 11, 3, 19, 6, 6, 13, 15]}
    output: 58
  - name: "short-10-78"
    input: {startTime: [2, 10, 6, 8, 13, 1, 13, 12, 13, 3], endTime: [4, 14, 9, 13, 18, 6, 16, 16, 17, 6], profit: [18, 16, 9, 4, 6, 5, 3, 13, 18, 9]}
    output: 45
  - name: "short-10-79"
    input: {startTime: [13, 7, 6, 8, 8, 8, 8, 8, 9, 6], endTime: [15, 11, 8, 12, 13, 13, 10, 9, 10, 8], profit: [12, 5, 11, 9, 2, 1, 7, 11, 4, 6]}
    output: 38
  - name: "short-10-80"
    input: {startTime: [10, 13, 9, 1, 7, 6, 6, 1, 13, 7], endTime: [15, 15, 10, 2, 8, 9, 7, 5, 14, 11], profit: [3, 17, 12, 11, 2, 20, 8, 10, 15, 4]}
    output: 60
  - name: "largest-50000-1"
    generate: {with: largest, size: 50000, seed: 50000001, digest: 7bc953c8f748f771087d49d2b566e6c0}
    output: 1510119
  - name: "largest-50000-2"
    generate: {with: largest, size: 50000, seed: 50000002, digest: 39ada70d65edbff433653450b693b91e}
    output: 10000
  - name: "short-50000-1"
    generate: {with: short, size: 50000, seed: 50000001, digest: d2f19ab68853720b7956ea8f0a143d30}
    output: 106898793
