# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {nums: [-1]}
    output: -1
  - name: "every-5-2"
    input: {nums: [1]}
    output: 1
  - name: "every-5-3"
    input: {nums: [-1, -1]}
    output: 1
  - name: "every-5-4"
    input: {nums: [-1, 0]}
    output: 0
  - name: "every-5-5"
    input: {nums: [-1, 1]}
    output: 1
  - name: "every-5-6"
    input: {nums: [0, -1]}
    output: 0
  - name: "every-5-7"
    input: {nums: [0, 0]}
    output: 0
  - name: "every-5-8"
    input: {nums: [0, 1]}
    output: 1
  - name: "every-5-9"
    input: {nums: [1, -1]}
    output: 1
  - name: "every-5-10"
    input: {nums: [1, 0]}
    output: 1
  - name: "every-5-11"
    input: {nums: [1, 1]}
    output: 1
  - name: "every-5-12"
    input: {nums: [-1, -1, -1]}
    output: 1
  - name: "every-5-13"
    input: {nums: [-1, -1, 0]}
    output: 1
  - name: "every-5-14"
    input: {nums: [-1, -1, 1]}
    output: 1
  - name: "every-5-15"
    input: {nums: [-1, 0, -1]}
    output: 0
  - name: "every-5-16"
    input: {nums: [-1, 0, 0]}
    output: 0
  - name: "every-5-17"
    input: {nums: [-1, 0, 1]}
    output: 1
  - name: "every-5-18"
    input: {nums: [-1, 1, -1]}
    output: 1
  - name: "every-5-19"
    input: {nums: [-1, 1, 0]}
    output: 1
  - name: "every-5-20"
    input: {nums: [-1, 1, 1]}
    output: 1
  - name: "every-5-21"
    input: {nums: [0, -1, -1]}
    output: 1
  - name: "every-5-22"
    input: {nums: [0, -1, 0]}
    output: 0
  - name: "every-5-23"
    input: {nums: [0, -1, 1]}
    output: 1
  - name: "every-5-24"
    input: {nums: [0, 0, -1]}
    output: 0
  - name: "every-5-25"
    input: {nums: [0, 0, 0]}
    output: 0
  - name: "every-5-26"
    input: {nums: [0, 0, 1]}
    output: 1
  - name: "every-5-27"
    input: {nums: [0, 1, -1]}
    output: 1
  - name: "every-5-28"
    input: {nums: [0, 1, 0]}
    output: 1
  - name: "every-5-29"
    input: {nums: [0, 1, 1]}
    output: 1
  - name: "every-5-30"
    input: {nums: [1, -1, -1]}
    output: 1
  - name: "every-5-31"
    input: {nums: [1, -1, 0]}
    output: 1
  - name: "every-5-32"
    input: {nums: [1, -1, 1]}
    output: 1
  - name: "every-5-33"
    input: {nums: [1, 0, -1]}
    output: 1
  - name: "every-5-34"
    input: {nums: [1, 0, 0]}
    output: 1
  - name: "every-5-35"
    input: {nums: [1, 0, 1]}
    output: 1
  - name: "every-5-36"
    input: {nums: [1, 1, -1]}
    output: 1
  - name: "every-5-37"
    input: {nums: [1, 1, 0]}
    output: 1
  - name: "every-5-38"
    input: {nums: [1, 1, 1]}
    output: 1
  - name: "every-5-39"
    input: {nums: [-1, -1, -1, -1]}
    output: 1
  - name: "every-5-40"
    input: {nums: [-1, -1, -1, 0]}
    output: 1
  - name: "every-5-41"
    input: {nums: [-1, -1, -1, 1]}
    output: 1
  - name: "every-5-42"
    input: {nums: [-1, -1, 0, -1]}
    output: 1
  - name: "every-5-43"
    input: {nums: [-1, -1, 0, 0]}
    output: 1
  - name: "every-5-44"
    input: {nums: [-1, -1, 0, 1]}
    output: 1
  - name: "every-5-45"
    input: {nums: [-1, -1, 1, -1]}
    output: 1
  - name: "every-5-46"
    input: {nums: [-1, -1, 1, 0]}
    output: 1
  - name: "every-5-47"
    input: {nums: [-1, -1, 1, 1]}
    output: 1
  - name: "every-5-48"
    input: {nums: [-1, 0, -1, -1]}
    output: 1
  - name: "every-5-49"
    input: {nums: [-1, 0, -1, 0]}
    output: 0
  - name: "every-5-50"
    input: {nums: [-1, 0, -1, 1]}
    output: 1
  - name: "every-5-51"
    input: {nums: [-1, 0, 0, -1]}
    output: 0
  - name: "every-5-52"
    input: {nums: [-1, 0, 0, 0]}
    output: 0
  - name: "every-5-53"
    input: {nums: [-1, 0, 0, 1]}
    output: 1
  - name: "every-5-54"
    input: {nums: [-1, 0, 1, -1]}
    output: 1
  - name: "every-5-55"
    input: {nums: [-1, 0, 1, 0]}
    output: 1
  - name: "every-5-56"
    input: {nums: [-1, 0, 1, 1]}
    output: 1
  - name: "every-5-57"
    input: {nums: [-1, 1, -1, -1]}
    output: 1
  - name: "every-5-58"
    input: {nums: [-1, 1, -1, 0]}
    output: 1
  - name: "every-5-59"
    input: {nums: [-1, 1, -1, 1]}
    output: 1
  - name: "every-5-60"
    input: {nums: [-1, 1, 0, -1]}
    output: 1
  - name: "every-5-61"
    input: {nums: [-1, 1, 0, 0]}
    output: 1
  - name: "every-5-62"
    input: {nums: [-1, 1, 0, 1]}
    output: 1
  - name: "every-5-63"
    input: {nums: [-1, 1, 1, -1]}
    output: 1
  - name: "every-5-64"
    input: {nums: [-1, 1, 1, 0]}
    output: 1
  - name: "every-5-65"
    input: {nums: [-1, 1, 1, 1]}
    output: 1
  - name: "every-5-66"
    input: {nums: [0, -1, -1, -1]}
    output: 1
  - name: "every-5-67"
    input: {nums: [0, -1, -1, 0]}
    output: 1
  - name: "every-5-68"
    input: {nums: [0, -1, -1, 1]}
    output: 1
  - name: "every-5-69"
    input: {nums: [0, -1, 0, -1]}
    output: 0
  - name: "every-5-70"
    input: {nums: [0, -1, 0, 0]}
    output: 0
  - name: "every-5-71"
    input: {nums: [0, -1, 0, 1]}
    output: 1
  - name: "every-5-72"
    input: {nums: [0, -1, 1, -1]}
    output: 1
  - name: "every-5-73"
    input: {nums: [0, -1, 1, 0]}
    output: 1
  - name: "every-5-74"
    input: {nums: [0, -1, 1, 1]}
    output: 1
  - name: "every-5-75"
    input: {nums: [0, 0, -1, -1]}
    output: 1
  - name: "every-5-76"
    input: {nums: [0, 0, -1, 0]}
    output: 0
  - name: "every-5-77"
    input: {nums: [0, 0, -1, 1]}
    output: 1
  - name: "every-5-78"
    input: {nums: [0, 0, 0, -1]}
    output: 0
  - name: "every-5-79"
    input: {nums: [0, 0, 0, 0]}
    output: 0
  - name: "every-5-80"
    input: {nums: [0, 0, 0, 1]}
    output: 1
  - name: "dense-8-1"
    input: {nums: [-3, 9, 7, -6]}
    output: 1134
  - name: "dense-8-2"
    input: {nums: [-3, -2, 2, 2]}
    output: 24
  - name: "dense-8-3"
    input: {nums: [3, 2, 1, 1, 1, -3, -2]}
    output: 36
  - name: "dense-8-4"
    input: {nums: [-1, -3, -3, -3, -3]}
    output: 81
  - name: "dense-8-5"
    input: {nums: [-9, -2, -3, -4, -10, -5]}
    output: 10800
  - name: "dense-8-6"
    input: {nums: [6, -8, 0, 8, -7, 1]}
    output: 8
  - name: "dense-8-7"
    input: {nums: [-9, -10]}
    output: 90
  - name: "dense-8-8"
    input: {nums: [5, 5, 5, 5, 5, 5]}
    output: 15625
  - name: "dense-8-9"
    input: {nums: [0, 1, -3, -2, 2, 0]}
    output: 12
  - name: "dense-8-10"
    input: {nums: [0, 4, 0, 4, 0]}
    output: 4
  - name: "dense-8-11"
    input: {nums: [-8, -8, -8, -1]}
    output: 512
  - name: "dense-8-12"
    input: {nums: [1, -1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-8-13"
    input: {nums: [-1, 1, 1, 2, -2, -2, -1, 0]}
    output: 8
  - name: "dense-8-14"
    input: {nums: [-7, 6, 5, -9, -4, -8, -10, 7]}
    output: 604800
  - name: "dense-8-15"
    input: {nums: [7, -10, 2, 8, -7]}
    output: 7840
  - name: "dense-8-16"
    input: {nums: [2, 2, 0, 0, 0, 1, 0]}
    output: 4
  - name: "dense-8-17"
    input: {nums: [-6, -4, -6, -6, -4, -6]}
    output: 20736
  - name: "dense-8-18"
    input: {nums: [2, 5, 2, -4, -2, -1]}
    output: 160
  - name: "dense-8-19"
    input: {nums: [-2, -2, -2, -2]}
    output: 16
  - name: "dense-8-20"
    input: {nums: [3, 5, 5, 2, 2, 1, 3, 2]}
    output: 1800
  - name: "dense-8-21"
    input: {nums: [-4, -2, 3, -2, 2, -3, -3, -3]}
    output: 2592
  - name: "dense-8-22"
    input: {nums: [1, -5, -5, -2, -1, -1, 2, 10]}
    output: 200
  - name: "dense-8-23"
    input: {nums: [9, 3, -7, 3, -4, 5, 3, -3]}
    output: 34020
  - name: "dense-8-24"
    input: {nums: [-1, -1, -7, 0]}
    output: 7
  - name: "dense-8-25"
    input: {nums: [-5, -2, 0, 0, 1, 5]}
    output: 10
  - name: "dense-8-26"
    input: {nums: [-1, 1, -1, -2, 0, -1, 1, 0]}
    output: 2
  - name: "dense-8-27"
    input: {nums: [-2, -2, -1, -1, -2, 2]}
    output: 8
  - name: "dense-8-28"
    input: {nums: [6, 7]}
    output: 42
  - name: "dense-8-29"
    input: {nums: [3, -6, -4, 5, 8, -4, -5]}
    output: 57600
  - name: "dense-8-30"
    input: {nums: [-1, 1, 1, 0, 1, -1, 1]}
    output: 1
  - name: "dense-8-31"
    input: {nums: [-4]}
    output: -4
  - name: "dense-8-32"
    input: {nums: [0, 1, -1, 0, 1]}
    output: 1
  - name: "dense-8-33"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1]}
    output: 1
  - name: "dense-8-34"
    input: {nums: [-2, -1, -1, -1, -1, 2, 2, 3]}
    output: 12
  - name: "dense-8-35"
    input: {nums: [-3, -3, 7, -10]}
    output: 210
  - name: "dense-8-36"
    input: {nums: [1, 0, 1, 1, 1, 1]}
    output: 1
  - name: "dense-8-37"
    input: {nums: [-2, -2, -2, 2]}
    output: 8
  - name: "dense-8-38"
    input: {nums: [0, 4, 0]}
    output: 4
  - name: "dense-8-39"
    input: {nums: [2, -2, -1, 1, 2, -1, -2, 2]}
    output: 32
  - name: "dense-8-40"
    input: {nums: [-10, -10, -10, -10, -10]}
    output: 10000
  - name: "dense-8-41"
    input: {nums: [-10, -9, -5, -5, -5, -4, 2, 7]}
    output: 630000
  - name: "dense-8-42"
    input: {nums: [2]}
    output: 2
  - name: "dense-8-43"
    input: {nums: [8, 6, -3, -4, -4, -4, -7, -10]}
    output: 645120
  - name: "dense-8-44"
    input: {nums: [6, 5, 0, 7, 4, 2, -1]}
    output: 56
  - name: "dense-8-45"
    input: {nums: [0, 1, 2, 1, 2, -2, 1, -2]}
    output: 16
  - name: "dense-8-46"
    input: {nums: [-5, -4, -3, -2, -1]}
    output: 120
  - name: "dense-8-47"
    input: {nums: [3, 1, 1, 0, -2, -4, 1, 3]}
    output: 24
  - name: "dense-8-48"
    input: {nums: [0, 1, -2, -2]}
    output: 4
  - name: "dense-8-49"
    input: {nums: [1, 7, -3, -2, -1]}
    output: 42
  - name: "dense-8-50"
    input: {nums: [2, 2, 2, 2, 2]}
    output: 32
  - name: "dense-8-51"
    input: {nums: [-2, 2, 6]}
    output: 12
  - name: "dense-8-52"
    input: {nums: [5, 2, 2, 2, 2]}
    output: 80
  - name: "dense-8-53"
    input: {nums: [-8, 0, -8, -8, -8]}
    output: 64
  - name: "dense-8-54"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-55"
    input: {nums: [9, 4, -2, -6, -6]}
    output: 432
  - name: "dense-8-56"
    input: {nums: [-9, -1, 1, 5, 5, 7, 9, 9]}
    output: 127575
  - name: "dense-8-57"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1]}
    output: 1
  - name: "dense-8-58"
    input: {nums: [-3, 1, 0, -1, 1, -2, -1, 0]}
    output: 2
  - name: "dense-8-59"
    input: {nums: [0, 0, 0, 3, 3, 0, 0, 0]}
    output: 9
  - name: "dense-8-60"
    input: {nums: [0, 2, 3]}
    output: 6
  - name: "dense-8-61"
    input: {nums: [6]}
    output: 6
  - name: "dense-8-62"
    input: {nums: [0, 2, 4, 6, 8, 0]}
    output: 384
  - name: "dense-8-63"
    input: {nums: [-8, 7, 7, 7, 7, 7]}
    output: 16807
  - name: "dense-8-64"
    input: {nums: [-5, 10, 0, 1, -9, -9, -4]}
    output: 81
  - name: "dense-8-65"
    input: {nums: [-1, -2, 1, 1, -2, 2, 1]}
    output: 8
  - name: "dense-8-66"
    input: {nums: [1, -1, 0, -2, -1, -1, -3, 2]}
    output: 12
  - name: "dense-8-67"
    input: {nums: [-1, -1, -1, -1, -1, -1]}
    output: 1
  - name: "dense-8-68"
    input: {nums: [1, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-8-69"
    input: {nums: [-8, -7, -6, -5, -4, -3, -2, -1]}
    output: 40320
  - name: "dense-8-70"
    input: {nums: [0, -7, -4, 0, -10, 2]}
    output: 28
  - name: "dense-8-71"
    input: {nums: [-9, 1, 7, -9, 4, 5, -10, 2]}
    output: 25200
  - name: "dense-8-72"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 10]}
    output: 21870
  - name: "dense-8-73"
    input: {nums: [0, 2, -1, 1, -1]}
    output: 2
  - name: "dense-8-74"
    input: {nums: [1, 0, 0, -1, 2, -1, 2, 2]}
    output: 8
  - name: "dense-8-75"
    input: {nums: [-4, -4, -4, -4, -4, -4, 0]}
    output: 4096
  - name: "dense-8-76"
    input: {nums: [-7, -6, -5, -4, -3, -2, -1]}
    output: 5040
  - name: "dense-8-77"
    input: {nums: [-1, -1, -1, 0, 1, 0, 0]}
    output: 1
  - name: "dense-8-78"
    input: {nums: [10, 10, 5, 1, 1, 0, -7, -8]}
    output: 500
  - name: "dense-8-79"
    input: {nums: [8, -7, -2, 3, 9, 10, 3]}
    output: 90720
  - name: "dense-8-80"
    input: {nums: [-1, 3, -9, 2, 4, -1]}
    output: 216
  - name: "edges-7-1"
    input: {nums: [10, -10, -10, 1, 10, 10]}
    output: 100000
  - name: "edges-7-2"
    input: {nums: [-8, -8, -8, -8, -8, -8, -8]}
    output: 262144
  - name: "edges-7-3"
    input: {nums: [0, 10, 0, 10, -10, -8]}
    output: 800
  - name: "edges-7-4"
    input: {nums: [-9, 0, 8, 8, 8, 8]}
    output: 4096
  - name: "edges-7-5"
    input: {nums: [10, 10, 9]}
    output: 900
  - name: "edges-7-6"
    input: {nums: [-10, -10, -10, -10, -10, -10, -10]}
    output: 1000000
  - name: "edges-7-7"
    input: {nums: [10]}
    output: 10
  - name: "edges-7-8"
    input: {nums: [10, 0, 10, 10, 0, 10]}
    output: 100
  - name: "edges-7-9"
    input: {nums: [8, 7, 9]}
    output: 504
  - name: "edges-7-10"
    input: {nums: [10, -10, 10, 10]}
    output: 100
  - name: "edges-7-11"
    input: {nums: [-9, -9, -9, 10]}
    output: 810
  - name: "edges-7-12"
    input: {nums: [2, -1, -1, 2, 0]}
    output: 4
  - name: "edges-7-13"
    input: {nums: [9, 9, 9, 9, 9]}
    output: 59049
  - name: "edges-7-14"
    input: {nums: [10, 10, 10, 10, 10]}
    output: 100000
  - name: "edges-7-15"
    input: {nums: [-10, -10, -9, -8, -1, 10]}
    output: 7200
  - name: "edges-7-16"
    input: {nums: [-10, -10, -8, 8, -8, -10, -10]}
    output: 5120000
  - name: "edges-7-17"
    input: {nums: [-2, 1, 1, -10, -10]}
    output: 100
  - name: "edges-7-18"
    input: {nums: [-1, 8, 10, 8, -1]}
    output: 640
  - name: "edges-7-19"
    input: {nums: [6, 6, 6, 6, 8, 10, 10]}
    output: 1036800
  - name: "edges-7-20"
    input: {nums: [-10, -10]}
    output: 100
  - name: "edges-7-21"
    input: {nums: [0, 10, 10]}
    output: 100
  - name: "edges-7-22"
    input: {nums: [0, 10, 1, 10]}
    output: 100
  - name: "edges-7-23"
    input: {nums: [10, 10, 10, 10, -1, 10, -10]}
    output: 1000000
  - name: "edges-7-24"
    input: {nums: [0, -3, 0, -6, 0, 0, 0]}
    output: 0
  - name: "edges-7-25"
    input: {nums: [9, 10, 10, -1, -1, -10]}
    output: 900
  - name: "edges-7-26"
    input: {nums: [10, 10, 10, 10, 10, 10]}
    output: 1000000
  - name: "edges-7-27"
    input: {nums: [0, 9, -2, 1, 8]}
    output: 9
  - name: "edges-7-28"
    input: {nums: [10, 10, -3, 1, -5, -8]}
    output: 1500
  - name: "edges-7-29"
    input: {nums: [6, 6, 9]}
    output: 324
  - name: "edges-7-30"
    input: {nums: [6, 9, 9]}
    output: 486
  - name: "edges-7-31"
    input: {nums: [9, 9, -10, -6]}
    output: 4860
  - name: "edges-7-32"
    input: {nums: [-10, -10, -2, -2, -10]}
    output: 400
  - name: "edges-7-33"
    input: {nums: [-10, -10, 10, 10, -10, -10, -10]}
    output: 1000000
  - name: "edges-7-34"
    input: {nums: [-10, -10, 5, 0, -1, -10]}
    output: 500
  - name: "edges-7-35"
    input: {nums: [10, -10]}
    output: 10
  - name: "edges-7-36"
    input: {nums: [1, -10]}
    output: 1
  - name: "edges-7-37"
    input: {nums: [-1, 0, 10, 10, 0, -1]}
    output: 100
  - name: "edges-7-38"
    input: {nums: [10, 7, 10, 7, 10, 7, 10]}
    output: 3430000
  - name: "edges-7-39"
    input: {nums: [-2, -2, -2, -2, -2, 0]}
    output: 16
  - name: "edges-7-40"
    input: {nums: [10, 10, 0, -10, 10, 10]}
    output: 100
  - name: "generate-8-1"
    input: {nums: [8, -3, 9, 7]}
    output: 63
  - name: "generate-8-2"
    input: {nums: [3, 3, -3]}
    output: 9
  - name: "generate-8-3"
    input: {nums: [-1, 2, 1, 1, 0, 1, -3]}
    output: 2
  - name: "generate-8-4"
    input: {nums: [-1, -1, -4, -4]}
    output: 16
  - name: "generate-8-5"
    input: {nums: [-2, -4]}
    output: 8
  - name: "generate-8-6"
    input: {nums: [-5, 6]}
    output: 6
  - name: "generate-8-7"
    input: {nums: [4]}
    output: 4
  - name: "generate-8-8"
    input: {nums: [-2, 0, -4, 0, -3]}
    output: 0
  - name: "generate-8-9"
    input: {nums: [4, -1, 4, -4]}
    output: 64
  - name: "generate-8-10"
    input: {nums: [2, -8, 4, -8]}
    output: 512
  - name: "generate-8-11"
    input: {nums: [-1, -2, 0]}
    output: 2
  - name: "generate-8-12"
    input: {nums: [2, -1, 1, 2, 3, -2, -3, -2]}
    output: 144
  - name: "generate-8-13"
    input: {nums: [-4, -7, 6, 5, -9, -4, -8, -10]}
    output: 2419200
  - name: "generate-8-14"
    input: {nums: [10, 7]}
    output: 70
  - name: "generate-8-15"
    input: {nums: [2, 2, 2, 0, 0, 0, 1]}
    output: 8
  - name: "generate-8-16"
    input: {nums: [9, -4, -5, 9, -1, 10]}
    output: 1620
  - name: "generate-8-17"
    input: {nums: [3, 2, 4, 1, -3, -2]}
    output: 144
  - name: "generate-8-18"
    input: {nums: [-9, 3, 5, -3, 2, 3]}
    output: 2430
  - name: "generate-8-19"
    input: {nums: [-9]}
    output: -9
  - name: "generate-8-20"
    input: {nums: [-10, 9, 3, -7, 3, -4]}
    output: 5670
  - name: "generate-8-21"
    input: {nums: [8, -1, 0, -7]}
    output: 8
  - name: "generate-8-22"
    input: {nums: [-3, -2]}
    output: 6
  - name: "generate-8-23"
    input: {nums: [1, -2, -2, -1, -1, -2]}
    output: 4
  - name: "generate-8-24"
    input: {nums: [1, 8]}
    output: 8
  - name: "generate-8-25"
    input: {nums: [-6, 3]}
    output: 3
  - name: "generate-8-26"
    input: {nums: [-1, -1, 2, 2, 0, -1, -2]}
    output: 4
  - name: "generate-8-27"
    input: {nums: [2, 0, 2, -2, 0]}
    output: 2
  - name: "generate-8-28"
    input: {nums: [-2, -2, 0, 1, -1, -1]}
    output: 4
  - name: "generate-8-29"
    input: {nums: [-4, -1]}
    output: 4
  - name: "generate-8-30"
    input: {nums: [3, -3, -7, 7]}
    output: 441
  - name: "generate-8-31"
    input: {nums: [2, -1, 0, 1, 2, 2]}
    output: 4
  - name: "generate-8-32"
    input: {nums: [0, -2, -1, -1]}
    output: 2
  - name: "generate-8-33"
    input: {nums: [3]}
    output: 3
  - name: "generate-8-34"
    input: {nums: [1, 2, -2, -1, 1, 2, -1, -2]}
    output: 16
  - name: "generate-8-35"
    input: {nums: [-2, 10, -8, 8]}
    output: 1280
  - name: "generate-8-36"
    input: {nums: [-10, -9, -10, 7]}
    output: 630
  - name: "generate-8-37"
    input: {nums: [-5, -7, 6, -4, -10, -4, -3, 8]}
    output: 806400
  - name: "generate-8-38"
    input: {nums: [-3]}
    output: -3
  - name: "generate-8-39"
    input: {nums: [2, 0, 1, 2, 1, 2, -2, 1]}
    output: 4
  - name: "generate-8-40"
    input: {nums: [-3, 2, 1, 1, 0, -2, -3, 1]}
    output: 6
  - name: "generate-8-41"
    input: {nums: [0, 0, 1, -2]}
    output: 1
  - name: "generate-8-42"
    input: {nums: [5, 1, 7, -3, -2]}
    output: 210
  - name: "generate-8-43"
    input: {nums: [-1, 2, 2, 2, 2]}
    output: 16
  - name: "generate-8-44"
    input: {nums: [6, -2]}
    output: 6
  - name: "generate-8-45"
    input: {nums: [1, 4, 3, -4, -1]}
    output: 48
  - name: "generate-8-46"
    input: {nums: [3, 0, -8, -6, 6]}
    output: 288
  - name: "generate-8-47"
    input: {nums: [-10, 0, 0, -6, 2, 7]}
    output: 14
  - name: "generate-8-48"
    input: {nums: [-2]}
    output: -2
  - name: "generate-8-49"
    input: {nums: [-9, 9, -9, 5, -1, 9]}
    output: 3645
  - name: "generate-8-50"
    input: {nums: [-1, -1, -1, 1, 2]}
    output: 2
  - name: "generate-8-51"
    input: {nums: [-4, -4, 1, 0, -1]}
    output: 16
  - name: "generate-8-52"
    input: {nums: [-4, 0, 1]}
    output: 1
  - name: "generate-8-53"
    input: {nums: [2, 2, -3]}
    output: 4
  - name: "generate-8-54"
    input: {nums: [1, 2, -3, -3, 2, 2]}
    output: 72
  - name: "generate-8-55"
    input: {nums: [-2, -8, 7, -3, -10, 8]}
    output: 26880
  - name: "generate-8-56"
    input: {nums: [9, -5, 10, 0, 1, -9, -9]}
    output: 81
  - name: "generate-8-57"
    input: {nums: [1, -1, -2, 1, 1, -2, 2]}
    output: 8
  - name: "generate-8-58"
    input: {nums: [-4, 1, -1, 0, -2, -1, -1, -4]}
    output: 8
  - name: "generate-8-59"
    input: {nums: [-1, 2, 2, 1, 3, -2]}
    output: 24
  - name: "generate-8-60"
    input: {nums: [2, 0, -1, 2, 2, -2, -1, -2]}
    output: 16
  - name: "generate-8-61"
    input: {nums: [-5, 0, -7]}
    output: 0
  - name: "generate-8-62"
    input: {nums: [-10, -9]}
    output: 90
  - name: "generate-8-63"
    input: {nums: [-8, 3, 6]}
    output: 18
  - name: "generate-8-64"
    input: {nums: [2, 0, 2, -1, 1]}
    output: 2
  - name: "generate-8-65"
    input: {nums: [1, 2, 0, 1, -3, -1]}
    output: 3
  - name: "generate-8-66"
    input: {nums: [-2, 1, 0, 0, -1, 2, -1]}
    output: 2
  - name: "generate-8-67"
    input: {nums: [-3, -3, 0]}
    output: 9
  - name: "generate-8-68"
    input: {nums: [-2, 0, -2, -4, 3, 3, -1]}
    output: 72
  - name: "generate-8-69"
    input: {nums: [-8, 0, 10]}
    output: 10
  - name: "generate-8-70"
    input: {nums: [-6, 8, -7, -2, 3, 9, 10]}
    output: 30240
  - name: "generate-8-71"
    input: {nums: [-1, -1, 3, -9, 2, 4]}
    output: 216
  - name: "generate-8-72"
    input: {nums: [0, 2, 1]}
    output: 2
  - name: "generate-8-73"
    input: {nums: [0, 3, -1, -4]}
    output: 12
  - name: "generate-8-74"
    input: {nums: [2, -1, -3, 0, -1, 2, 0]}
    output: 6
  - name: "generate-8-75"
    input: {nums: [2, -1, 2, -1, -1, 0, -2, -2]}
    output: 4
  - name: "generate-8-76"
    input: {nums: [-4, -1, 8]}
    output: 32
  - name: "generate-8-77"
    input: {nums: [1, -3, -1, 4, 3, -2, 1]}
    output: 36
  - name: "generate-8-78"
    input: {nums: [-2, -2, -1, 2, -1, 1, 1, -2]}
    output: 8
  - name: "generate-8-79"
    input: {nums: [10, 2, 9, -1, -4, 7, -5]}
    output: 5040
  - name: "generate-8-80"
    input: {nums: [2, 4]}
    output: 8
  - name: "generate-30-1"
    input: {nums: [0, 4, 2, -4, 2, -1, -4, -4, 3, -4, 0, -2, -1, 4, -1, -1, -3, 1, 3, -4, 2]}
    output: 3072
  - name: "generate-30-2"
    input: {nums: [-1, -2, 0, -1, -3, 3, -4]}
    output: 36
  - name: "generate-30-3"
    input: {nums: [1, 2, 2, 1, -1, -2, 1, 2, 2, 1, 0, 2, 0, 2, 2, 2, -1, 2, 2, -1, -2, -2, 2, -1, -1, 0, 0, 2, 0, 2]}
    output: 256
  - name: "generate-30-4"
    input: {nums: [0, -2]}
    output: 0
  - name: "generate-30-5"
    input: {nums: [-1, 1, 2, 2, 2]}
    output: 8
  - name: "generate-30-6"
    input: {nums: [-2, 9, 4, 2, 0, -9, -8, -3, 4, -5, -10]}
    output: 4800
  - name: "generate-30-7"
    input: {nums: [2, 0, 5, 9, 5, -3, -7, 3, -4, -10, 7, -1, 5, -9, 8, 0, 5, 10]}
    output: 1428840000
  - name: "generate-30-8"
    input: {nums: [0, 1, 1, -2, 2, -2, 0, -2, -1, 1, 1, -1, 0, 1, -1, -2]}
    output: 8
  - name: "generate-30-9"
    input: {nums: [-3, -3, -4, -4, 2, 4, -4, -3, 1, -2, -1, 4, -4, -2, -1, 1, 4, -4]}
    output: 14155776
  - name: "generate-30-10"
    input: {nums: [-3, 3, 0, -4, -3, 0, 0, 3]}
    output: 12
  - name: "generate-30-11"
    input: {nums: [0, -1, 0, 4, -3, 2, -2, 4, 3, 0, -1, -1, -2, 1, -3, -4, 2, 0]}
    output: 576
  - name: "generate-30-12"
    input: {nums: [1, 2, 0, 1, -2, 0, 0, 2, 1, -1, -2, 1, -1, 0, 2, 2, 2, -2, 1, 1, 0]}
    output: 8
  - name: "generate-30-13"
    input: {nums: [-1, -1, -3, 0, -1, -2, -2, 2, -2, 2, 2, -4]}
    output: 256
  - name: "generate-30-14"
    input: {nums: [8, -5, 7, 8, 9, 10, -9, -5, 1, 9, -10, 0, 6, -1, 1]}
    output: 816480000
  - name: "generate-30-15"
    input: {nums: [0, -1, -2, -1, 0, -2, 0, 0, 1, 0, 2, -1, 1, 2, 1, -1, 0, 2, -2, -1, 2, 2, 2, -2, 1, -2, -2, 2]}
    output: 128
  - name: "generate-30-16"
    input: {nums: [-2, 1, -2, -2, -2, 0, -2, -2, 0, 2, -1, -1, 2, -1, 2, 2, 0, 1, 0, 1, 1, -2, 2, 2, -2, -2, -1, 2, 0]}
    output: 64
  - name: "generate-30-17"
    input: {nums: [-6, 6, 1, 8]}
    output: 48
  - name: "generate-30-18"
    input: {nums: [-1, -2, 1, 0, -1, 0, 0, -2, 2, 0, 1, 0, 2, 0, 2, -1, -2]}
    output: 4
  - name: "generate-30-19"
    input: {nums: [6, -5, -6, 6, 6, 6, -5, 6, -4, 0, 6, 9, -5, 3, 10, 3, -10, -2, 3, 10, -1, 10, 0, 2, 2, 5, 6, 7, -8, -9]}
    output: 145800000
  - name: "generate-30-20"
    input: {nums: [-2, 0, 1, -1, 2, 2, 1, -1, 0, 1, -2, 2, 0, -1, 2, -1]}
    output: 4
  - name: "generate-30-21"
    input: {nums: [-1, -2, -2, -2, 2, 2, -2, 0, -1, 2, -2, -1, 0, 0, -1, -1, -1, 1, 2, 2]}
    output: 64
  - name: "generate-30-22"
    input: {nums: [-1, 1, -2, 2, -2, 0, 1, 1, -2, 2, 1, -2, 2, 1, -1, -1, -2, -2, 2, 0, -1]}
    output: 128
  - name: "generate-30-23"
    input: {nums: [-2, 2, 2, 0, 0, -1]}
    output: 4
  - name: "generate-30-24"
    input: {nums: [1, 4, -4, 1, -3, 0, 1, 1, 4, -2, 3, 4, -2, -2, 0, 3, -4, 3, 1, 0, -1, 2, 1, 0, 0]}
    output: 192
  - name: "generate-30-25"
    input: {nums: [-1, -2, 2, 1, 0, -2, -1, 1, 0]}
    output: 4
  - name: "generate-30-26"
    input: {nums: [-2, 0, 1, 0, -2, 0, 2, -2, 1, 1, 1, 1, -2, 1, -2, 0, 1, 1, 2, -1, 1, 1, 0]}
    output: 8
  - name: "generate-30-27"
    input: {nums: [-1, -1, 2, 0, 0]}
    output: 2
  - name: "generate-30-28"
    input: {nums: [-1, 4, 3]}
    output: 12
  - name: "generate-30-29"
    input: {nums: [0, 1, -2, 2, 2, 2, 0]}
    output: 8
  - name: "generate-30-30"
    input: {nums: [0, 2, 3, 4, 1, 0, -3, -3, -4, 2, 1, -3, 4, 3, 3, 4, 3, 3, 3, 0, -1, 4, -2, -4, -1]}
    output: 839808
  - name: "generate-30-31"
    input: {nums: [-1, -2, 0, 0, -1, -1, 2, 1, 2, 0, 2, -2, -1, -2, 1, 1, 1, 0, 0]}
    output: 4
  - name: "generate-30-32"
    input: {nums: [1, 2, -3, -3, 0, 0, 0, 3, 1, 0, 3, 2, 2, 3, -3, 1, -3, 1, -4, 2, 0, -2, -3, -3, -1]}
    output: 324
  - name: "generate-30-33"
    input: {nums: [-2, -7, -4, 3, 1, 1, -3, -10, 10, -7, -10, -9, -10, 1, -5, 0, -5, -8, -2, -10, -10, -1, 7, -9]}
    output: 1587600000
  - name: "generate-30-34"
    input: {nums: [-1, -4, -4, 0, 4, 0, 0, 4, -2, -1, -4, 3, 3, 0, -3, -2, 0, -1, -1, -2, -4, -3, 2, -3]}
    output: 144
  - name: "generate-30-35"
    input: {nums: [-1, -1, 0, -1, 3, 1, -4, -3, -4, -2, -2, 0, -2]}
    output: 576
  - name: "generate-30-36"
    input: {nums: [1, 2, 0, -2, 2, -2, -1, -2, 1, 2, 2, -1, -1, -2, 2, 1, 0, 0, 1, -1, 1, 1]}
    output: 128
  - name: "generate-30-37"
    input: {nums: [-10, 7, 7, -3, 6, -3, 6, 2, 10, 9, -4, -5, -3, 0, 3, -3, -1, -8, 4, -9, -7, -1, 8, 6, 4, 0, -10, 7, -7]}
    output: 1714608000
  - name: "generate-30-38"
    input: {nums: [-2, 4, 2, 1, 4, 2, 4, -2, 0, -1]}
    output: 1024
  - name: "generate-30-39"
    input: {nums: [2, -2, 1, -10, 4, 3, 5, 1, 4, 4, 10, -7, -6, -2, -1, -5, -1, 2, 5, 0, -1, -2, -9]}
    output: 1612800000
  - name: "generate-30-40"
    input: {nums: [-4, -2, 4, -4, 4, -1, -2, -4, 0, -3, 2, 0, 3, 0, -2, 1, 0, 1]}
    output: 4096
  - name: "generate-30-41"
    input: {nums: [2, -8, -9, -7, 10, -2, 3, 5, -1, 10]}
    output: 302400
  - name: "generate-30-42"
    input: {nums: [-2, 0, 1, -2, 0, 0, 0, 1, -1, -2, 0, -1, 2, 0, -1, -2, -2, 1, -2, 0, 2, -2, 0, 1, 1, 0, -2]}
    output: 8
  - name: "generate-30-43"
    input: {nums: [0, -2, -2, -4]}
    output: 8
  - name: "generate-30-44"
    input: {nums: [9, -2, -6, -8, -4, -6, 4, 5, -5, 2, 2, 6, 1, -3, 0, 8, 9, -1]}
    output: 49766400
  - name: "generate-30-45"
    input: {nums: [-3, 3, -1, 3, -3, -3, 0, -4, -2, -2, 0, -4, -4, -1, -1, -3, -2, -2, 3]}
    output: 243
  - name: "generate-30-46"
    input: {nums: [0, 2, 4, -2, 2, -2, -3, 0, 4]}
    output: 64
  - name: "generate-30-47"
    input: {nums: [2, -2, 2, 2]}
    output: 4
  - name: "generate-30-48"
    input: {nums: [-2, 1, 1, 0, -1, 1, 2, 1, 0, -1, 1, -2, -1, 1, -1, 2, 2, -2, -2, 0]}
    output: 32
  - name: "generate-30-49"
    input: {nums: [-3, 0, -4, 2, 4, 0, -2, 2, 4, 1, 4, 0, 1, -3, 3, 3, 4, -4, 1, -2, 1, 2, -1, -4, 0]}
    output: 2304
  - name: "generate-30-50"
    input: {nums: [2, -3, -5, -2, -5, 8, -4, -4, 0, -8, 3, 5, -8]}
    output: 38400
  - name: "generate-20000-1"
    generate: {with: generate, size: 20000, seed: 20000001, digest: 7e81fe35bcfb12cb29876bc495a6afe2}
    output: 1048576
  - name: "generate-20000-2"
    generate: {with: generate, size: 20000, seed: 20000002, digest: b47c1db6e346e28582af8ee71439861e}
    output: 524288
  - name: "worst-20000-1"
    generate: {with: worst, size: 20000, seed: 20000001, digest: e3bfc8be4d630180f71968780300b149}
    output: 1073741824
  - name: "worst-20000-2"
    generate: {with: worst, size: 20000, seed: 20000002, digest: 4df8221ae81a69d20b52a32a4542bcb9}
    output: 1073741824
