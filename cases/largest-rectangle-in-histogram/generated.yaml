# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {heights: [0]}
    output: 0
  - name: "every-6-2"
    input: {heights: [1]}
    output: 1
  - name: "every-6-3"
    input: {heights: [2]}
    output: 2
  - name: "every-6-4"
    input: {heights: [0, 1]}
    output: 1
  - name: "every-6-5"
    input: {heights: [0, 2]}
    output: 2
  - name: "every-6-6"
    input: {heights: [1, 0]}
    output: 1
  - name: "every-6-7"
    input: {heights: [1, 1]}
    output: 2
  - name: "every-6-8"
    input: {heights: [1, 2]}
    output: 2
  - name: "every-6-9"
    input: {heights: [2, 0]}
    output: 2
  - name: "every-6-10"
    input: {heights: [2, 1]}
    output: 2
  - name: "every-6-11"
    input: {heights: [2, 2]}
    output: 4
  - name: "every-6-12"
    input: {heights: [0, 0, 0]}
    output: 0
  - name: "every-6-13"
    input: {heights: [0, 0, 1]}
    output: 1
  - name: "every-6-14"
    input: {heights: [0, 0, 2]}
    output: 2
  - name: "every-6-15"
    input: {heights: [0, 1, 0]}
    output: 1
  - name: "every-6-16"
    input: {heights: [0, 1, 1]}
    output: 2
  - name: "every-6-17"
    input: {heights: [0, 1, 2]}
    output: 2
  - name: "every-6-18"
    input: {heights: [0, 2, 0]}
    output: 2
  - name: "every-6-19"
    input: {heights: [0, 2, 1]}
    output: 2
  - name: "every-6-20"
    input: {heights: [0, 2, 2]}
    output: 4
  - name: "every-6-21"
    input: {heights: [1, 0, 0]}
    output: 1
  - name: "every-6-22"
    input: {heights: [1, 0, 1]}
    output: 1
  - name: "every-6-23"
    input: {heights: [1, 0, 2]}
    output: 2
  - name: "every-6-24"
    input: {heights: [1, 1, 0]}
    output: 2
  - name: "every-6-25"
    input: {heights: [1, 1, 1]}
    output: 3
  - name: "every-6-26"
    input: {heights: [1, 1, 2]}
    output: 3
  - name: "every-6-27"
    input: {heights: [1, 2, 0]}
    output: 2
  - name: "every-6-28"
    input: {heights: [1, 2, 1]}
    output: 3
  - name: "every-6-29"
    input: {heights: [1, 2, 2]}
    output: 4
  - name: "every-6-30"
    input: {heights: [2, 0, 0]}
    output: 2
  - name: "every-6-31"
    input: {heights: [2, 0, 1]}
    output: 2
  - name: "every-6-32"
    input: {heights: [2, 0, 2]}
    output: 2
  - name: "every-6-33"
    input: {heights: [2, 1, 0]}
    output: 2
  - name: "every-6-34"
    input: {heights: [2, 1, 1]}
    output: 3
  - name: "every-6-35"
    input: {heights: [2, 1, 2]}
    output: 3
  - name: "every-6-36"
    input: {heights: [2, 2, 0]}
    output: 4
  - name: "every-6-37"
    input: {heights: [2, 2, 1]}
    output: 4
  - name: "every-6-38"
    input: {heights: [2, 2, 2]}
    output: 6
  - name: "every-6-39"
    input: {heights: [0, 0, 0, 0]}
    output: 0
  - name: "every-6-40"
    input: {heights: [0, 0, 0, 1]}
    output: 1
  - name: "every-6-41"
    input: {heights: [0, 0, 0, 2]}
    output: 2
  - name: "every-6-42"
    input: {heights: [0, 0, 1, 0]}
    output: 1
  - name: "every-6-43"
    input: {heights: [0, 0, 1, 1]}
    output: 2
  - name: "every-6-44"
    input: {heights: [0, 0, 1, 2]}
    output: 2
  - name: "every-6-45"
    input: {heights: [0, 0, 2, 0]}
    output: 2
  - name: "every-6-46"
    input: {heights: [0, 0, 2, 1]}
    output: 2
  - name: "every-6-47"
    input: {heights: [0, 0, 2, 2]}
    output: 4
  - name: "every-6-48"
    input: {heights: [0, 1, 0, 0]}
    output: 1
  - name: "every-6-49"
    input: {heights: [0, 1, 0, 1]}
    output: 1
  - name: "every-6-50"
    input: {heights: [0, 1, 0, 2]}
    output: 2
  - name: "every-6-51"
    input: {heights: [0, 1, 1, 0]}
    output: 2
  - name: "every-6-52"
    input: {heights: [0, 1, 1, 1]}
    output: 3
  - name: "every-6-53"
    input: {heights: [0, 1, 1, 2]}
    output: 3
  - name: "every-6-54"
    input: {heights: [0, 1, 2, 0]}
    output: 2
  - name: "every-6-55"
    input: {heights: [0, 1, 2, 1]}
    output: 3
  - name: "every-6-56"
    input: {heights: [0, 1, 2, 2]}
    output: 4
  - name: "every-6-57"
    input: {heights: [0, 2, 0, 0]}
    output: 2
  - name: "every-6-58"
    input: {heights: [0, 2, 0, 1]}
    output: 2
  - name: "every-6-59"
    input: {heights: [0, 2, 0, 2]}
    output: 2
  - name: "every-6-60"
    input: {heights: [0, 2, 1, 0]}
    output: 2
  - name: "every-6-61"
    input: {heights: [0, 2, 1, 1]}
    output: 3
  - name: "every-6-62"
    input: {heights: [0, 2, 1, 2]}
    output: 3
  - name: "every-6-63"
    input: {heights: [0, 2, 2, 0]}
    output: 4
  - name: "every-6-64"
    input: {heights: [0, 2, 2, 1]}
    output: 4
  - name: "every-6-65"
    input: {heights: [0, 2, 2, 2]}
    output: 6
  - name: "every-6-66"
    input: {heights: [1, 0, 0, 0]}
    output: 1
  - name: "every-6-67"
    input: {heights: [1, 0, 0, 1]}
    output: 1
  - name: "every-6-68"
    input: {heights: [1, 0, 0, 2]}
    output: 2
  - name: "every-6-69"
    input: {heights: [1, 0, 1, 0]}
    output: 1
  - name: "every-6-70"
    input: {heights: [1, 0, 1, 1]}
    output: 2
  - name: "every-6-71"
    input: {heights: [1, 0, 1, 2]}
    output: 2
  - name: "every-6-72"
    input: {heights: [1, 0, 2, 0]}
    output: 2
  - name: "every-6-73"
    input: {heights: [1, 0, 2, 1]}
    output: 2
  - name: "every-6-74"
    input: {heights: [1, 0, 2, 2]}
    output: 4
  - name: "every-6-75"
    input: {heights: [1, 1, 0, 0]}
    output: 2
  - name: "every-6-76"
    input: {heights: [1, 1, 0, 1]}
    output: 2
  - name: "every-6-77"
    input: {heights: [1, 1, 0, 2]}
    output: 2
  - name: "every-6-78"
    input: {heights: [1, 1, 1, 0]}
    output: 3
  - name: "every-6-79"
    input: {heights: [1, 1, 1, 1]}
    output: 4
  - name: "every-6-80"
    input: {heights: [1, 1, 1, 2]}
    output: 4
  - name: "dense-8-1"
    input: {heights: [19, 13, 10, 25]}
    output: 40
  - name: "dense-8-2"
    input: {heights: [1, 1, 3, 3]}
    output: 6
  - name: "dense-8-3"
    input: {heights: [1, 1, 1, 0, 1, 4, 4]}
    output: 8
  - name: "dense-8-4"
    input: {heights: [2, 3, 3, 3, 3]}
    output: 12
  - name: "dense-8-5"
    input: {heights: [1, 8, 7, 6, 0, 5]}
    output: 18
  - name: "dense-8-6"
    input: {heights: [3, 9, 0, 4, 9, 0]}
    output: 9
  - name: "dense-8-7"
    input: {heights: [28, 29]}
    output: 56
  - name: "dense-8-8"
    input: {heights: [3, 3, 3, 3, 3, 3]}
    output: 18
  - name: "dense-8-9"
    input: {heights: [0, 0, 3, 3, 1, 0]}
    output: 6
  - name: "dense-8-10"
    input: {heights: [0, 1024, 2048, 3072, 4096]}
    output: 6144
  - name: "dense-8-11"
    input: {heights: [9, 9, 9, 6]}
    output: 27
  - name: "dense-8-12"
    input: {heights: [0, 1, 0, 0, 0, 0]}
    output: 1
  - name: "dense-8-13"
    input: {heights: [2, 0, 1, 1, 3, 3, 2, 0]}
    output: 6
  - name: "dense-8-14"
    input: {heights: [8, 3, 2, 10, 7, 9, 10, 3]}
    output: 28
  - name: "dense-8-15"
    input: {heights: [3, 10, 1, 4, 9]}
    output: 10
  - name: "dense-8-16"
    input: {heights: [1, 1, 0, 0, 0, 0, 0]}
    output: 2
  - name: "dense-8-17"
    input: {heights: [24, 21, 24, 24, 21, 24]}
    output: 126
  - name: "dense-8-18"
    input: {heights: [1, 2, 1, 5, 4, 3]}
    output: 9
  - name: "dense-8-19"
    input: {heights: [2, 2, 2, 2]}
    output: 8
  - name: "dense-8-20"
    input: {heights: [5, 8, 8, 3, 3, 1, 5, 3]}
    output: 16
  - name: "dense-8-21"
    input: {heights: [5, 4, 2, 4, 1, 4, 4, 4]}
    output: 12
  - name: "dense-8-22"
    input: {heights: [0, 7, 7, 6, 5, 5, 1, 5]}
    output: 25
  - name: "dense-8-23"
    input: {heights: [5, 2, 9, 1, 7, 2, 1, 6]}
    output: 9
  - name: "dense-8-24"
    input: {heights: [6, 6, 9, 0]}
    output: 18
  - name: "dense-8-25"
    input: {heights: [0, 0, 0, 2, 4, 5]}
    output: 8
  - name: "dense-8-26"
    input: {heights: [2, 0, 2, 3, 0, 2, 0, 0]}
    output: 4
  - name: "dense-8-27"
    input: {heights: [2, 2, 2, 2, 2, 1]}
    output: 10
  - name: "dense-8-28"
    input: {heights: [2, 3]}
    output: 4
  - name: "dense-8-29"
    input: {heights: [5, 23, 21, 8, 11, 21, 22]}
    output: 48
  - name: "dense-8-30"
    input: {heights: [1, 1, 1, 0, 1, 1, 0]}
    output: 3
  - name: "dense-8-31"
    input: {heights: [5]}
    output: 5
  - name: "dense-8-32"
    input: {heights: [0, 0, 1, 0, 0]}
    output: 1
  - name: "dense-8-33"
    input: {heights: [1, 1, 1, 1, 1, 1, 1, 1]}
    output: 8
  - name: "dense-8-34"
    input: {heights: [1, 2, 2, 2, 2, 2, 2, 3]}
    output: 14
  - name: "dense-8-35"
    input: {heights: [7, 7, 4, 10]}
    output: 16
  - name: "dense-8-36"
    input: {heights: [1, 0, 0, 1, 0, 0]}
    output: 1
  - name: "dense-8-37"
    input: {heights: [2, 2, 2, 1]}
    output: 6
  - name: "dense-8-38"
    input: {heights: [0, 2048, 4096]}
    output: 4096
  - name: "dense-8-39"
    input: {heights: [1, 2, 2, 0, 1, 2, 2, 1]}
    output: 4
  - name: "dense-8-40"
    input: {heights: [10, 10, 10, 10, 10]}
    output: 50
  - name: "dense-8-41"
    input: {heights: [9, 11, 21, 23, 23, 23, 3, 30]}
    output: 84
  - name: "dense-8-42"
    input: {heights: [10, 9, 7, 7, 7, 7, 4, 3]}
    output: 42
  - name: "dense-8-43"
    input: {heights: [8, 7, 2, 9, 6, 4, 1]}
    output: 14
  - name: "dense-8-44"
    input: {heights: [0, 0, 1, 0, 1, 2, 1, 2]}
    output: 4
  - name: "dense-8-45"
    input: {heights: [0, 1, 2, 3, 4]}
    output: 6
  - name: "dense-8-46"
    input: {heights: [1, 0, 0, 0, 4, 5, 0, 1]}
    output: 8
  - name: "dense-8-47"
    input: {heights: [2, 11, 19, 18, 17]}
    output: 51
  - name: "dense-8-48"
    input: {heights: [1, 1, 1, 1, 1]}
    output: 5
  - name: "dense-8-49"
    input: {heights: [17, 3, 8]}
    output: 17
  - name: "dense-8-50"
    input: {heights: [3, 1, 1, 1, 1]}
    output: 5
  - name: "dense-8-51"
    input: {heights: [26, 1, 26, 26, 26]}
    output: 78
  - name: "dense-8-52"
    input: {heights: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-53"
    input: {heights: [24, 24, 17, 14, 6]}
    output: 56
  - name: "dense-8-54"
    input: {heights: [0, 2, 3, 4, 5, 5, 5, 9]}
    output: 20
  - name: "dense-8-55"
    input: {heights: [1, 1, 1, 1, 1, 1, 1]}
    output: 7
  - name: "dense-8-56"
    input: {heights: [3, 0, 0, 2, 0, 3, 2, 0]}
    output: 4
  - name: "dense-8-57"
    input: {heights: [0, 0, 0, 2, 2, 0, 0, 0]}
    output: 4
  - name: "dense-8-58"
    input: {heights: [1, 3, 4]}
    output: 6
  - name: "dense-8-59"
    input: {heights: [3]}
    output: 3
  - name: "dense-8-60"
    input: {heights: [0, 1024, 2048, 3072, 4096, 5120]}
    output: 9216
  - name: "dense-8-61"
    input: {heights: [9, 4, 4, 4, 4, 4]}
    output: 24
  - name: "dense-8-62"
    input: {heights: [8, 5, 0, 0, 10, 10, 7]}
    output: 21
  - name: "dense-8-63"
    input: {heights: [2, 2, 1, 1, 2, 1, 1]}
    output: 7
  - name: "dense-8-64"
    input: {heights: [0, 2, 0, 2, 2, 2, 3, 1]}
    output: 8
  - name: "dense-8-65"
    input: {heights: [2, 2, 2, 2, 2, 2]}
    output: 12
  - name: "dense-8-66"
    input: {heights: [0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-67"
    input: {heights: [0, 1, 2, 3, 4, 5, 6, 7]}
    output: 16
  - name: "dense-8-68"
    input: {heights: [1, 26, 21, 1, 29, 3]}
    output: 42
  - name: "dense-8-69"
    input: {heights: [10, 0, 4, 10, 2, 2, 10, 1]}
    output: 10
  - name: "dense-8-70"
    input: {heights: [1, 1, 1, 1, 1, 1, 1, 5]}
    output: 8
  - name: "dense-8-71"
    input: {heights: [0, 1, 2, 0, 2]}
    output: 2
  - name: "dense-8-72"
    input: {heights: [1, 0, 0, 2, 1, 2, 1, 1]}
    output: 5
  - name: "dense-8-73"
    input: {heights: [4, 4, 4, 4, 4, 4, 0]}
    output: 24
  - name: "dense-8-74"
    input: {heights: [0, 1, 2, 3, 4, 5, 6]}
    output: 12
  - name: "dense-8-75"
    input: {heights: [1, 1, 1, 0, 1, 0, 0]}
    output: 3
  - name: "dense-8-76"
    input: {heights: [9, 9, 5, 5, 2, 0, 0, 0]}
    output: 20
  - name: "dense-8-77"
    input: {heights: [12, 25, 18, 5, 14, 15, 5]}
    output: 36
  - name: "dense-8-78"
    input: {heights: [17, 5, 28, 4, 6, 17]}
    output: 28
  - name: "dense-8-79"
    input: {heights: [2, 3, 5, 3]}
    output: 9
  - name: "dense-8-80"
    input: {heights: [2, 2, 2, 2, 2, 2, 2]}
    output: 14
  - name: "dense-8-81"
    input: {heights: [2, 1, 2, 1, 0, 2, 2, 1]}
    output: 4
  - name: "dense-8-82"
    input: {heights: [16, 12, 17, 4, 23, 4]}
    output: 36
  - name: "dense-8-83"
    input: {heights: [5, 3, 2, 2, 4, 1, 0]}
    output: 10
  - name: "dense-8-84"
    input: {heights: [1, 4, 6, 7, 3, 8, 1]}
    output: 15
  - name: "dense-8-85"
    input: {heights: [3, 0]}
    output: 3
  - name: "dense-8-86"
    input: {heights: [3, 4, 8, 6, 1, 0, 7]}
    output: 12
  - name: "dense-8-87"
    input: {heights: [0, 1024, 2048, 3072, 4096, 5120, 6144]}
    output: 12288
  - name: "dense-8-88"
    input: {heights: [2, 1, 2, 2, 3, 4, 4, 4]}
    output: 12
  - name: "dense-8-89"
    input: {heights: [3, 0, 0, 3, 0, 0]}
    output: 3
  - name: "dense-8-90"
    input: {heights: [0, 1, 2, 3, 4, 5]}
    output: 9
  - name: "dense-8-91"
    input: {heights: [8, 8, 8, 4, 8, 8, 4, 8]}
    output: 32
  - name: "dense-8-92"
    input: {heights: [30, 28, 27, 22, 18, 15, 3]}
    output: 90
  - name: "dense-8-93"
    input: {heights: [16, 17, 28, 16, 17, 28]}
    output: 96
  - name: "dense-8-94"
    input: {heights: [27, 27, 10, 3, 3, 3]}
    output: 54
  - name: "dense-8-95"
    input: {heights: [0, 0, 0, 0, 1, 1, 1, 1]}
    output: 4
  - name: "dense-8-96"
    input: {heights: [0, 1, 1, 2, 2, 3]}
    output: 6
  - name: "dense-8-97"
    input: {heights: [0, 1, 1, 0, 0, 1, 0]}
    output: 2
  - name: "dense-8-98"
    input: {heights: [2, 2, 0, 3]}
    output: 4
  - name: "dense-8-99"
    input: {heights: [0, 0, 6, 7, 10, 6, 2]}
    output: 24
  - name: "dense-8-100"
    input: {heights: [4, 3, 3, 0, 4, 2, 5, 0]}
    output: 9
  - name: "edges-6-1"
    input: {heights: [991, 5553, 999]}
    output: 5553
  - name: "edges-6-2"
    input: {heights: [1, 9999, 9999]}
    output: 19998
  - name: "edges-6-3"
    input: {heights: [8203, 8463, 99, 8045, 5071]}
    output: 16406
  - name: "edges-6-4"
    input: {heights: [10, 0, 11, 10]}
    output: 20
  - name: "edges-6-5"
    input: {heights: [0, 9999, 9999, 0, 9998, 9999]}
    output: 19998
  - name: "edges-6-6"
    input: {heights: [10, 10000, 10000, 9999]}
    output: 29997
  - name: "edges-6-7"
    input: {heights: [1, 255, 0, 10000]}
    output: 10000
  - name: "edges-6-8"
    input: {heights: [0, 255]}
    output: 255
  - name: "edges-6-9"
    input: {heights: [5001, 5001, 5001, 5001]}
    output: 20004
  - name: "edges-6-10"
    input: {heights: [1, 1, 1, 10000, 0]}
    output: 10000
  - name: "edges-6-11"
    input: {heights: [9997, 9998, 9996, 10000]}
    output: 39984
  - name: "edges-6-12"
    input: {heights: [10000, 10000, 10000, 10000, 10000]}
    output: 50000
  - name: "edges-6-13"
    input: {heights: [9999, 9999, 9999, 0]}
    output: 29997
  - name: "edges-6-14"
    input: {heights: [10000, 0, 2, 2, 10000]}
    output: 10000
  - name: "edges-6-15"
    input: {heights: [1, 1, 1, 9]}
    output: 9
  - name: "edges-6-16"
    input: {heights: [377, 10000, 9300, 8102, 10000, 10000]}
    output: 40510
  - name: "edges-6-17"
    input: {heights: [1, 1, 1, 1, 1, 10]}
    output: 10
  - name: "edges-6-18"
    input: {heights: [10000, 10000, 5001, 10000, 0, 0]}
    output: 20004
  - name: "edges-6-19"
    input: {heights: [9998, 5000, 99, 99]}
    output: 10000
  - name: "edges-6-20"
    input: {heights: [10000, 10000, 0, 0]}
    output: 20000
  - name: "edges-6-21"
    input: {heights: [1, 1, 0, 10000, 10000]}
    output: 20000
  - name: "edges-6-22"
    input: {heights: [9999, 10000]}
    output: 19998
  - name: "edges-6-23"
    input: {heights: [0, 0, 0, 2, 2]}
    output: 4
  - name: "edges-6-24"
    input: {heights: [0, 4164, 9105]}
    output: 9105
  - name: "edges-6-25"
    input: {heights: [7895, 9337]}
    output: 15790
  - name: "edges-6-26"
    input: {heights: [127, 127, 127, 127, 1]}
    output: 508
  - name: "edges-6-27"
    input: {heights: [9999, 9999, 9999, 5000, 10]}
    output: 29997
  - name: "edges-6-28"
    input: {heights: [0, 1021, 10]}
    output: 1021
  - name: "edges-6-29"
    input: {heights: [99, 99, 99, 1, 1, 0]}
    output: 297
  - name: "edges-6-30"
    input: {heights: [255, 255, 10000, 10000, 10000, 256]}
    output: 30000
  - name: "edges-6-31"
    input: {heights: [927, 2303, 10000, 5535, 10000]}
    output: 16605
  - name: "edges-6-32"
    input: {heights: [2, 10000, 1, 2, 100, 0]}
    output: 10000
  - name: "edges-6-33"
    input: {heights: [10000, 0, 127, 0, 0, 10000]}
    output: 10000
  - name: "edges-6-34"
    input: {heights: [5001, 0, 5001]}
    output: 5001
  - name: "edges-6-35"
    input: {heights: [256, 2]}
    output: 256
  - name: "edges-6-36"
    input: {heights: [10000, 10000, 9998, 1]}
    output: 29994
  - name: "edges-6-37"
    input: {heights: [0, 0, 2, 8192]}
    output: 8192
  - name: "edges-6-38"
    input: {heights: [1, 0, 0, 1, 10000]}
    output: 10000
  - name: "edges-6-39"
    input: {heights: [0, 0, 0, 1, 1, 1]}
    output: 3
  - name: "edges-6-40"
    input: {heights: [999, 2, 2, 2, 0, 0]}
    output: 999
  - name: "edges-6-41"
    input: {heights: [9999, 9, 9999, 9, 9999, 9]}
    output: 9999
  - name: "edges-6-42"
    input: {heights: [9998, 9998, 10000, 10000]}
    output: 39992
  - name: "edges-6-43"
    input: {heights: [0, 10000, 1, 2, 2]}
    output: 10000
  - name: "edges-6-44"
    input: {heights: [9999, 9998]}
    output: 19996
  - name: "edges-6-45"
    input: {heights: [10000, 0]}
    output: 10000
  - name: "edges-6-46"
    input: {heights: [8192, 8192, 8192, 8192]}
    output: 32768
  - name: "edges-6-47"
    input: {heights: [99, 255, 9999, 10000, 99]}
    output: 19998
  - name: "edges-6-48"
    input: {heights: [1, 10000, 9998, 9999]}
    output: 29994
  - name: "edges-6-49"
    input: {heights: [9998, 10000, 10000, 10000, 9998]}
    output: 49990
  - name: "edges-6-50"
    input: {heights: [9996, 9997, 10000, 10000]}
    output: 39984
  - name: "dense-20-1"
    input: {heights: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 38
  - name: "dense-20-2"
    input: {heights: [8, 0, 11, 4, 3, 1, 4, 8, 11, 6]}
    output: 18
  - name: "dense-20-3"
    input: {heights: [2, 2, 2, 2, 2, 2, 2, 1, 1, 0, 0, 0, 1, 2, 2]}
    output: 14
  - name: "dense-20-4"
    input: {heights: [0, 0, 1, 2, 2, 2, 1, 0, 1, 0, 1, 0, 1, 1, 3, 0, 1]}
    output: 6
  - name: "dense-20-5"
    input: {heights: [2, 1, 0, 3, 1, 2, 0, 0, 1, 0, 3, 0, 3, 2, 3, 0, 3, 0]}
    output: 6
  - name: "dense-20-6"
    input: {heights: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 19
  - name: "dense-20-7"
    input: {heights: [0, 0, 1, 0, 1, 0, 0, 1, 1]}
    output: 2
  - name: "dense-20-8"
    input: {heights: [39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 26]}
    output: 741
  - name: "dense-20-9"
    input: {heights: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]}
    output: 100
  - name: "dense-20-10"
    input: {heights: [2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0]}
    output: 12
  - name: "dense-20-11"
    input: {heights: [3, 3, 3, 3, 3, 3, 3, 1]}
    output: 21
  - name: "dense-20-12"
    input: {heights: [0, 0, 0, 2, 0, 2, 1, 2, 1, 1, 0, 1, 0, 2, 0, 0, 0, 1]}
    output: 5
  - name: "dense-20-13"
    input: {heights: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 36]}
    output: 80
  - name: "dense-20-14"
    input: {heights: [9, 20, 1, 14, 11, 22, 1, 4, 6, 15, 17, 13]}
    output: 39
  - name: "dense-20-15"
    input: {heights: [8, 8, 7, 11, 4, 0, 3, 2, 4, 7, 3, 2, 7, 4, 6, 5, 7, 10]}
    output: 28
  - name: "dense-20-16"
    input: {heights: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-20-17"
    input: {heights: [8, 8, 8, 8, 32, 8, 8, 8, 8, 8, 8, 32, 8, 32, 32, 32]}
    output: 128
  - name: "dense-20-18"
    input: {heights: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
    output: 64
  - name: "dense-20-19"
    input: {heights: [1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 11
  - name: "dense-20-20"
    input: {heights: [7, 7, 2, 2, 3, 6, 3, 10, 10, 6, 3, 9, 1, 7, 2, 3, 6, 7]}
    output: 24
  - name: "dense-20-21"
    input: {heights: [39, 15, 51, 65, 21, 51, 50, 47, 8, 4, 22, 5, 12, 5, 49, 47, 66]}
    output: 141
  - name: "dense-20-22"
    input: {heights: [3, 1, 2, 2, 2, 1, 1, 1, 0, 0, 2]}
    output: 8
  - name: "dense-20-23"
    input: {heights: [2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1]}
    output: 18
  - name: "dense-20-24"
    input: {heights: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]}
    output: 5
  - name: "dense-20-25"
    input: {heights: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: 20
  - name: "dense-20-26"
    input: {heights: [3, 14, 11, 16, 4, 2, 6, 0, 13, 11, 14, 17, 3]}
    output: 44
  - name: "dense-20-27"
    input: {heights: [0, 1, 1, 1, 2, 3, 3, 4, 4, 5, 6, 8, 8, 8, 10, 11]}
    output: 40
  - name: "dense-20-28"
    input: {heights: [15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 4]}
    output: 165
  - name: "dense-20-29"
    input: {heights: [1, 2, 0, 0, 1, 2, 0, 0, 1, 0, 2, 1]}
    output: 2
  - name: "dense-20-30"
    input: {heights: [2, 1, 2, 1, 2, 1, 2, 1, 2]}
    output: 9
  - name: "dense-20-31"
    input: {heights: [16, 0, 15, 0, 5, 0, 8, 19]}
    output: 19
  - name: "dense-20-32"
    input: {heights: [0, 512, 1024, 1536, 2048, 2560, 3072, 3584, 4096, 4608, 5120, 5632, 6144]}
    output: 21504
  - name: "dense-20-33"
    input: {heights: [2, 0, 3, 4, 0]}
    output: 6
  - name: "dense-20-34"
    input: {heights: [47, 32, 60, 31, 28, 13, 5, 52, 66, 14, 65, 65, 3, 48, 50]}
    output: 140
  - name: "dense-20-35"
    input: {heights: [2, 0, 9, 8, 7, 3, 10, 1]}
    output: 21
  - name: "dense-20-36"
    input: {heights: [0, 8, 5, 3, 1, 2, 11, 1, 8, 2, 7]}
    output: 11
  - name: "dense-20-37"
    input: {heights: [8, 8, 8, 8, 8, 8, 10, 10, 10, 7, 7, 7, 8, 8, 8, 8, 8]}
    output: 119
  - name: "dense-20-38"
    input: {heights: [0, 1, 2, 2, 1, 0, 0, 1, 2, 0, 1, 2, 1, 0, 1, 0, 1, 1, 2]}
    output: 4
  - name: "dense-20-39"
    input: {heights: [17, 4, 20, 20, 16, 10, 20, 0, 16, 8, 22, 8]}
    output: 50
  - name: "dense-20-40"
    input: {heights: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]}
    output: 90
  - name: "dense-100-1"
    input: {heights: [0, 128, 256, 384, 512, 640, 768, 896, 1024, 1152, 1280, 1408, 1536, 1664, 1792, 1920, 2048, 2176, 2304, 2432, 2560, 2688, 2816, 2944, 3072, 3200, 3328, 3456, 3584, 3712, 3840, 3968, 4096, 4224, 4352, 4480, 4608, 4736, 4864, 4992, 5120, 5248, 5376, 5504, 5632, 5760, 5888, 6016, 6144, 6272, 6400, 6528, 6656, 6784, 6912, 7040, 7168, 7296, 7424, 7552, 7680, 7808, 7936, 8064, 8192, 8320, 8448, 8576, 8704, 8832, 8960, 9088, 9216]}
    output: 170496
  - name: "dense-100-2"
    input: {heights: [1, 1, 1, 2, 1, 2, 0, 1, 0, 2, 0, 0, 0, 1, 2, 2, 0, 2, 0, 1, 2, 2, 0, 0]}
    output: 6
  - name: "dense-100-3"
    input: {heights: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 60
  - name: "dense-100-4"
    input: {heights: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 198
  - name: "dense-100-5"
    input: {heights: [38, 9, 0, 10, 13, 46, 21, 44, 46, 42, 42, 32, 6, 49, 19, 22, 50, 44, 26, 33, 38, 9, 28, 15, 1, 17, 3, 25, 45, 50, 17, 6, 5, 22, 11, 42, 31, 26, 31, 14, 46, 50, 20, 1, 28, 40, 42, 41, 45, 18, 42, 44, 1, 37, 18, 43, 23, 20, 50, 23, 30, 25, 45, 29, 25, 40]}
    output: 234
  - name: "dense-100-6"
    input: {heights: [0, 1, 2, 3, 12, 13, 14, 14, 18, 19, 19, 20, 20, 21, 24, 25, 32, 34, 34, 35, 35, 37, 37, 37, 37, 38, 39, 39, 40, 41, 41, 42, 42, 43, 45, 45, 47, 48, 49, 49, 51, 51, 54, 54, 54, 59, 61, 61, 61, 62, 63, 63, 64, 65, 66, 67, 70, 71, 75, 76, 76, 77, 78, 78, 79, 82, 83, 84, 86, 89, 94, 96, 97, 98, 99, 100, 102]}
    output: 2072
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: 7de82d58d11fea70d6d9b3bf53334dd2}
    output: 177905
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: 792fa7fdd63e72fb71439c29fb616edd}
    output: 1000000000
  - name: "largest-100000-3"
    generate: {with: largest, size: 100000, seed: 100000003, digest: 783a09424d55a05f9976a08aeec4645b}
    output: 249517636
  - name: "largest-100000-4"
    generate: {with: largest, size: 100000, seed: 100000004, digest: 1b3466b9842239bd8bbee4b53604e83d}
    output: 249704923
