# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {root: [-1]}
    output: -1
  - name: "every-4-2"
    input: {root: [0]}
    output: 0
  - name: "every-4-3"
    input: {root: [1]}
    output: 1
  - name: "every-4-4"
    input: {root: [-1, null, -1]}
    output: -1
  - name: "every-4-5"
    input: {root: [-1, -1]}
    output: -1
  - name: "every-4-6"
    input: {root: [-1, null, 0]}
    output: 0
  - name: "every-4-7"
    input: {root: [0, -1]}
    output: 0
  - name: "every-4-8"
    input: {root: [-1, null, 1]}
    output: 1
  - name: "every-4-9"
    input: {root: [1, -1]}
    output: 1
  - name: "every-4-10"
    input: {root: [0, null, -1]}
    output: 0
  - name: "every-4-11"
    input: {root: [-1, 0]}
    output: 0
  - name: "every-4-12"
    input: {root: [0, null, 0]}
    output: 0
  - name: "every-4-13"
    input: {root: [0, 0]}
    output: 0
  - name: "every-4-14"
    input: {root: [0, null, 1]}
    output: 1
  - name: "every-4-15"
    input: {root: [1, 0]}
    output: 1
  - name: "every-4-16"
    input: {root: [1, null, -1]}
    output: 1
  - name: "every-4-17"
    input: {root: [-1, 1]}
    output: 1
  - name: "every-4-18"
    input: {root: [1, null, 0]}
    output: 1
  - name: "every-4-19"
    input: {root: [0, 1]}
    output: 1
  - name: "every-4-20"
    input: {root: [1, null, 1]}
    output: 2
  - name: "every-4-21"
    input: {root: [1, 1]}
    output: 2
  - name: "every-4-22"
    input: {root: [-1, null, -1, null, -1]}
    output: -1
  - name: "every-4-23"
    input: {root: [-1, null, -1, -1]}
    output: -1
  - name: "every-4-24"
    input: {root: [-1, -1, -1]}
    output: -1
  - name: "every-4-25"
    input: {root: [-1, -1, null, null, -1]}
    output: -1
  - name: "every-4-26"
    input: {root: [-1, -1, null, -1]}
    output: -1
  - name: "every-4-27"
    input: {root: [-1, null, -1, null, 0]}
    output: 0
  - name: "every-4-28"
    input: {root: [-1, null, 0, -1]}
    output: 0
  - name: "every-4-29"
    input: {root: [-1, -1, 0]}
    output: 0
  - name: "every-4-30"
    input: {root: [0, -1, null, null, -1]}
    output: 0
  - name: "every-4-31"
    input: {root: [0, -1, null, -1]}
    output: 0
  - name: "every-4-32"
    input: {root: [-1, null, -1, null, 1]}
    output: 1
  - name: "every-4-33"
    input: {root: [-1, null, 1, -1]}
    output: 1
  - name: "every-4-34"
    input: {root: [-1, -1, 1]}
    output: 1
  - name: "every-4-35"
    input: {root: [1, -1, null, null, -1]}
    output: 1
  - name: "every-4-36"
    input: {root: [1, -1, null, -1]}
    output: 1
  - name: "every-4-37"
    input: {root: [-1, null, 0, null, -1]}
    output: 0
  - name: "every-4-38"
    input: {root: [-1, null, -1, 0]}
    output: 0
  - name: "every-4-39"
    input: {root: [0, -1, -1]}
    output: 0
  - name: "every-4-40"
    input: {root: [-1, -1, null, null, 0]}
    output: 0
  - name: "every-4-41"
    input: {root: [-1, 0, null, -1]}
    output: 0
  - name: "every-4-42"
    input: {root: [-1, null, 0, null, 0]}
    output: 0
  - name: "every-4-43"
    input: {root: [-1, null, 0, 0]}
    output: 0
  - name: "every-4-44"
    input: {root: [0, -1, 0]}
    output: 0
  - name: "every-4-45"
    input: {root: [0, -1, null, null, 0]}
    output: 0
  - name: "every-4-46"
    input: {root: [0, 0, null, -1]}
    output: 0
  - name: "every-4-47"
    input: {root: [-1, null, 0, null, 1]}
    output: 1
  - name: "every-4-48"
    input: {root: [-1, null, 1, 0]}
    output: 1
  - name: "every-4-49"
    input: {root: [0, -1, 1]}
    output: 1
  - name: "every-4-50"
    input: {root: [1, -1, null, null, 0]}
    output: 1
  - name: "every-4-51"
    input: {root: [1, 0, null, -1]}
    output: 1
  - name: "every-4-52"
    input: {root: [-1, null, 1, null, -1]}
    output: 1
  - name: "every-4-53"
    input: {root: [-1, null, -1, 1]}
    output: 1
  - name: "every-4-54"
    input: {root: [1, -1, -1]}
    output: 1
  - name: "every-4-55"
    input: {root: [-1, -1, null, null, 1]}
    output: 1
  - name: "every-4-56"
    input: {root: [-1, 1, null, -1]}
    output: 1
  - name: "every-4-57"
    input: {root: [-1, null, 1, null, 0]}
    output: 1
  - name: "every-4-58"
    input: {root: [-1, null, 0, 1]}
    output: 1
  - name: "every-4-59"
    input: {root: [1, -1, 0]}
    output: 1
  - name: "every-4-60"
    input: {root: [0, -1, null, null, 1]}
    output: 1
  - name: "dense-8-1"
    input: {root: [-8, null, 20, 26, -19]}
    output: 46
  - name: "dense-8-2"
    input: {root: [2, 2, null, -2, null, -3]}
    output: 4
  - name: "dense-8-3"
    input: {root: [-3, 1, -2, 3, 1, null, null, null, 2, null, null, null, 1]}
    output: 8
  - name: "dense-8-4"
    input: {root: [-1, null, -3, null, -3, null, -3, null, -3]}
    output: -1
  - name: "dense-8-5"
    input: {root: [-6, -10, null, null, -3, null, -11, -5, null, -4]}
    output: -3
  - name: "dense-8-6"
    input: {root: [-8, 6, 1, null, null, 0, null, null, -7, 8]}
    output: 8
  - name: "dense-8-7"
    input: {root: [-25, null, -28]}
    output: -25
  - name: "dense-8-8"
    input: {root: [5, 5, null, null, 5, 5, null, null, 5, 5]}
    output: 30
  - name: "dense-8-9"
    input: {root: [0, 2, null, -2, null, -3, null, 1, null, 0]}
    output: 2
  - name: "dense-8-10"
    input: {root: [512, 256, 256, 0, null, 0]}
    output: 1024
  - name: "dense-8-11"
    input: {root: [-8, null, -8, null, -8, null, -1]}
    output: -1
  - name: "dense-8-12"
    input: {root: [1, 1, null, null, 1, -1, null, null, 1, 1]}
    output: 4
  - name: "dense-8-13"
    input: {root: [-2, -2, 0, 1, null, -1, null, -1, 1, null, null, null, null, null, 2]}
    output: 4
  - name: "dense-8-14"
    input: {root: [-4, -9, -10, -7, null, -8, 7, null, 6, null, null, null, null, null, 5]}
    output: 11
  - name: "dense-8-15"
    input: {root: [-7, 7, null, null, -10, null, 8, 2]}
    output: 10
  - name: "dense-8-16"
    input: {root: [2, null, 1, 2, 0, null, 0, null, null, 0, 0]}
    output: 5
  - name: "dense-8-17"
    input: {root: [-11, -17, -17, -17, null, null, null, null, -17, -11]}
    output: -11
  - name: "dense-8-18"
    input: {root: [5, 2, -2, null, null, -4, -1, 2]}
    output: 7
  - name: "dense-8-19"
    input: {root: [-2, -2, -2, -2]}
    output: -2
  - name: "dense-8-20"
    input: {root: [11, null, 16, null, 16, null, 7, null, 7, null, 3, null, 10, null, 6]}
    output: 76
  - name: "dense-8-21"
    input: {root: [-3, -4, null, null, -3, -2, null, null, -3, 3, null, null, 2, -2]}
    output: 5
  - name: "dense-8-22"
    input: {root: [-1, -1, 2, -5, null, null, 10, 1, -2, null, null, null, null, -5]}
    output: 12
  - name: "dense-8-23"
    input: {root: [-3, 3, null, 5, null, -4, null, 3, null, -7, null, 3, null, 9]}
    output: 12
  - name: "dense-8-24"
    input: {root: [-7, -1, 0, -1]}
    output: 0
  - name: "dense-8-25"
    input: {root: [0, -2, 1, -5, 0, null, 5]}
    output: 6
  - name: "dense-8-26"
    input: {root: [0, -1, null, null, 1, 1, null, null, -1, -1, null, null, 0, -2]}
    output: 2
  - name: "dense-8-27"
    input: {root: [-2, -2, -1, null, null, null, 2, -1, null, null, -2]}
    output: 2
  - name: "dense-8-28"
    input: {root: [7, 6]}
    output: 13
  - name: "dense-8-29"
    input: {root: [-14, -12, null, 23, null, 17, null, -12, null, -16, null, 11]}
    output: 40
  - name: "dense-8-30"
    input: {root: [1, -1, null, 1, null, 0, null, 1, null, 1, null, -1]}
    output: 3
  - name: "dense-8-31"
    input: {root: [-4]}
    output: -4
  - name: "dense-8-32"
    input: {root: [0, null, 1, null, -1, null, 0, null, 1]}
    output: 1
  - name: "dense-8-33"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1, null, null, -1, -1]}
    output: -1
  - name: "dense-8-34"
    input: {root: [-1, -2, 2, null, -1, -1, 3, null, null, null, 2, null, null, -1]}
    output: 6
  - name: "dense-8-35"
    input: {root: [-3, null, 7, -3, -10]}
    output: 7
  - name: "dense-8-36"
    input: {root: [1, 1, null, 1, null, null, 1, 0, 1]}
    output: 5
  - name: "dense-8-37"
    input: {root: [-2, -2, 2, null, null, -2]}
    output: 2
  - name: "dense-8-38"
    input: {root: [0, 0, 0]}
    output: 0
  - name: "dense-8-39"
    input: {root: [-2, 2, -1, null, null, -1, 2, null, 2, -2, null, 1]}
    output: 3
  - name: "dense-8-40"
    input: {root: [-10, -10, null, null, -10, -10, null, null, -10]}
    output: -10
  - name: "dense-8-41"
    input: {root: [-15, -15, 5, -27, -15, -11, 23, -29]}
    output: 28
  - name: "dense-8-42"
    input: {root: [-1, 0, 0, null, null, 1]}
    output: 1
  - name: "dense-8-43"
    input: {root: [2]}
    output: 2
  - name: "dense-8-44"
    input: {root: [-10, -7, null, -4, null, -4, null, -4, null, -3, null, 6, null, 8]}
    output: 14
  - name: "dense-8-45"
    input: {root: [5, 6, 4, null, null, 7, -1, 0, null, 2]}
    output: 22
  - name: "dense-8-46"
    input: {root: [-2, 0, null, null, 1, 1, null, null, -2, 2, null, null, 2, 1]}
    output: 5
  - name: "dense-8-47"
    input: {root: [-1, -5, null, null, -2, -4, null, null, -3]}
    output: -1
  - name: "dense-8-48"
    input: {root: [3, null, 1, null, 1, null, 0, null, -2, null, -4, null, 1, null, 3]}
    output: 5
  - name: "dense-8-49"
    input: {root: [-2, 1, -2, 0]}
    output: 1
  - name: "dense-8-50"
    input: {root: [5, null, 22, null, -7, null, -4, -6]}
    output: 27
  - name: "edges-7-1"
    input: {root: [1000, null, -1000, null, -1000, null, 99, null, 1000, null, 1000]}
    output: 2099
  - name: "edges-7-2"
    input: {root: [-998, null, -998, null, -998, null, -998, null, -998, null, -998, null, -998]}
    output: -998
  - name: "edges-7-3"
    input: {root: [-1000, 0, -998, 1000, 1000, null, null, 0]}
    output: 2000
  - name: "edges-7-4"
    input: {root: [0, null, 127, null, 998, null, 998, null, 998, null, 998]}
    output: 4119
  - name: "edges-7-5"
    input: {root: [-255, -257, null, null, -257]}
    output: -255
  - name: "edges-7-6"
    input: {root: [-1000, -1000, -1000, null, -1000, -1000, -1000, null, null, null, null, null, -1000]}
    output: -1000
  - name: "edges-7-7"
    input: {root: [1000]}
    output: 1000
  - name: "edges-7-8"
    input: {root: [-10, 1000, 1000, null, null, null, 1000, -10, null, 1000]}
    output: 3980
  - name: "edges-7-9"
    input: {root: [1, null, 722, null, 920]}
    output: 1643
  - name: "edges-7-10"
    input: {root: [1000, 1000, null, null, -1000, null, 1000]}
    output: 2000
  - name: "edges-7-11"
    input: {root: [-999, null, -999, null, -999, null, -999]}
    output: -999
  - name: "edges-7-12"
    input: {root: [0, 2, null, null, 2, -1, null, null, -1]}
    output: 4
  - name: "edges-7-13"
    input: {root: [501, 501, 501, 501, null, null, null, null, 501]}
    output: 2505
  - name: "edges-7-14"
    input: {root: [-128, -128, null, null, -128, -128, null, null, -128, -128, null, null, -128]}
    output: -128
  - name: "edges-7-15"
    input: {root: [1000, 1000, null, 1000, null, 1000, null, -256]}
    output: 4000
  - name: "edges-7-16"
    input: {root: [-1000, null, -1000, null, -999, null, -998, null, 100, null, 1000]}
    output: 1100
  - name: "edges-7-17"
    input: {root: [1, -1000, -1000, -1000, -998, -998, -1000]}
    output: 1
  - name: "edges-7-18"
    input: {root: [-2, null, 1, null, 1, null, -1000, null, -1000]}
    output: 2
  - name: "edges-7-19"
    input: {root: [100, null, 100, 998, null, null, 1000, null, 998]}
    output: 3196
  - name: "edges-7-20"
    input: {root: [255]}
    output: 255
  - name: "edges-7-21"
    input: {root: [998, 1, 1000, 1, null, null, 1000, 1, 1]}
    output: 3001
  - name: "edges-7-22"
    input: {root: [-1000, -1000]}
    output: -1000
  - name: "edges-7-23"
    input: {root: [-999, -999, -999, -999, null, -999]}
    output: -999
  - name: "edges-7-24"
    input: {root: [1000, -10, 1000]}
    output: 2000
  - name: "edges-7-25"
    input: {root: [-999, 0, null, null, 1, -999]}
    output: 1
  - name: "edges-7-26"
    input: {root: [-128, 1000, 1000, 1000, 1000, null, -1000, null, null, 1000]}
    output: 4000
  - name: "edges-7-27"
    input: {root: [64, null, -319, null, 127, null, -581, null, 0, null, 127, null, 0]}
    output: 127
  - name: "edges-7-28"
    input: {root: [1000, 501, 1000, null, null, null, -100, null, -1000, -100]}
    output: 2501
  - name: "edges-7-29"
    input: {root: [1000, 1000, 1000, 1000, 1000, 1000]}
    output: 5000
  - name: "edges-7-30"
    input: {root: [-2, 999, -1, 0, null, 1]}
    output: 999
  - name: "edges-7-31"
    input: {root: [-768, -491, null, 166, null, -300, null, 255, null, 255]}
    output: 510
  - name: "edges-7-32"
    input: {root: [-1000, 1, null, null, 1]}
    output: 2
  - name: "edges-7-33"
    input: {root: [-1, null, 254, null, 255]}
    output: 509
  - name: "edges-7-34"
    input: {root: [1000, 918, -609, 872]}
    output: 2790
  - name: "edges-7-35"
    input: {root: [-1000, -2, null, -1000, null, null, -1000, null, -2]}
    output: -2
  - name: "edges-7-36"
    input: {root: [1000, -1000, -1000, -1000, 1000, -1000, -1000]}
    output: 1000
  - name: "edges-7-37"
    input: {root: [1000, null, -961, null, 496, null, -10, null, -62, null, 1000]}
    output: 1463
  - name: "edges-7-38"
    input: {root: [1000, null, -1000]}
    output: 1000
  - name: "edges-7-39"
    input: {root: [-1000, 1]}
    output: 1
  - name: "edges-7-40"
    input: {root: [-100, 0, null, 1000, null, -100, 1000, null, 0]}
    output: 2000
  - name: "generate-10-1"
    input: {root: [4, -3, 4, null, null, 3]}
    output: 11
  - name: "generate-10-2"
    input: {root: [1, 0, 6, null, null, 9, null, -1, null, 9]}
    output: 24
  - name: "generate-10-3"
    input: {root: [2, -9, 2, -5, null, 9, 6, null, 5, null, 3, 9]}
    output: 29
  - name: "generate-10-4"
    input: {root: [0, null, -7, 1, null, 5, null, 4, -3, null, 6]}
    output: 16
  - name: "generate-10-5"
    input: {root: [8, null, 1, -8, null, null, -1]}
    output: 9
  - name: "generate-10-6"
    input: {root: [3]}
    output: 3
  - name: "generate-10-7"
    input: {root: [0, 3, 2, -6, 4, -3, 4]}
    output: 13
  - name: "generate-10-8"
    input: {root: [-6, -7, -7, 3, 0, -4, -7]}
    output: 3
  - name: "generate-10-9"
    input: {root: [3, 1, -3]}
    output: 4
  - name: "generate-10-10"
    input: {root: [8, 9, -3, -6, 8, null, null, 1]}
    output: 25
  - name: "generate-10-11"
    input: {root: [3, 6, 1, null, null, 1, 4, -5, -8, 5, null, null, null, -3]}
    output: 19
  - name: "generate-10-12"
    input: {root: [2, 7, 5]}
    output: 14
  - name: "generate-10-13"
    input: {root: [2, -2, 2, 3]}
    output: 5
  - name: "generate-10-14"
    input: {root: [2, null, -4]}
    output: 2
  - name: "generate-10-15"
    input: {root: [-1, 4, 8, 7]}
    output: 18
  - name: "generate-10-16"
    input: {root: [-6, 0, 3, -7, -8, -8]}
    output: 3
  - name: "generate-10-17"
    input: {root: [1, 6, 9, 5, 8, null, -3, null, null, null, -4, null, null, null, 2, 9]}
    output: 31
  - name: "generate-10-18"
    input: {root: [-7, -8]}
    output: -7
  - name: "generate-10-19"
    input: {root: [-4, 1, 3, null, 5, null, 8, null, null, -8]}
    output: 13
  - name: "generate-10-20"
    input: {root: [-7, -1, -6, null, null, null, -6, -5, 2, null, -2, -9, -1, null, null, null, null, null, -2]}
    output: 2
  - name: "generate-10-21"
    input: {root: [8, 2, -2, 8, 7, -5, 2, null, null, null, null, 4, null, null, -2, null, 2]}
    output: 18
  - name: "generate-10-22"
    input: {root: [-5, -5, -1, -1]}
    output: -1
  - name: "generate-10-23"
    input: {root: [-1, -4, -2, null, null, null, -5, -7, -2, 3]}
    output: 3
  - name: "generate-10-24"
    input: {root: [3, 4, 3, 1, 6]}
    output: 16
  - name: "generate-10-25"
    input: {root: [4, 7, 2, 4, null, null, -3, null, 3]}
    output: 20
  - name: "generate-10-26"
    input: {root: [0, 6, 0, 8, 0, 1]}
    output: 15
  - name: "generate-10-27"
    input: {root: [-1, -2]}
    output: -1
  - name: "generate-10-28"
    input: {root: [5, 9]}
    output: 14
  - name: "generate-10-29"
    input: {root: [-2, 2, null, -2, -4, null, null, null, -5, -8, null, -6]}
    output: 2
  - name: "generate-10-30"
    input: {root: [0, 4, 9, null, null, 9, 1, -2, null, 5, null, 5, 6]}
    output: 28
  - name: "generate-10-31"
    input: {root: [-1, -6, -5, -9, 1, -8, -9, -5, null, null, null, 1]}
    output: 1
  - name: "generate-10-32"
    input: {root: [6, 2, -1, 6, 7, 0, 3, 7, null, null, null, 2]}
    output: 23
  - name: "generate-10-33"
    input: {root: [3, null, 6, 1, 6, -1]}
    output: 15
  - name: "generate-10-34"
    input: {root: [-2, -2, 2, -9, null, 0]}
    output: 2
  - name: "generate-10-35"
    input: {root: [2, -9, -4, -8, -6, -9, 1, -3]}
    output: 2
  - name: "generate-10-36"
    input: {root: [-7, -5, 7, 7, null, 3]}
    output: 10
  - name: "generate-10-37"
    input: {root: [-2, -2, -4]}
    output: -2
  - name: "generate-10-38"
    input: {root: [-9, -3, -2, -9, -4, -5, -4]}
    output: -2
  - name: "generate-10-39"
    input: {root: [2, 6, -2, -2, 5]}
    output: 13
  - name: "generate-10-40"
    input: {root: [-1, 6, 6, 2, 1, null, null, null, null, -1, 0, null, null, null, 9]}
    output: 21
  - name: "generate-10-41"
    input: {root: [-3, 1, -2, null, -4, null, null, null, 1, 1, -5, -7]}
    output: 2
  - name: "generate-10-42"
    input: {root: [2, 3, 2]}
    output: 7
  - name: "generate-10-43"
    input: {root: [6, null, -2, 6, 1]}
    output: 10
  - name: "generate-10-44"
    input: {root: [1, null, 3, 7]}
    output: 11
  - name: "generate-10-45"
    input: {root: [1, -9]}
    output: 1
  - name: "generate-10-46"
    input: {root: [7, 7, -1, 5, 6, 5, 3, -3, null, null, null, -3]}
    output: 24
  - name: "generate-10-47"
    input: {root: [-9, -9, -8, null, -1, -7, 8, null, null, null, null, null, -7]}
    output: 8
  - name: "generate-10-48"
    input: {root: [0, 7, -3, null, null, 0, null, 3, -1, null, null, 5, -3, null, null, 7, null, null, -2]}
    output: 8
  - name: "generate-10-49"
    input: {root: [-9, 1, -5, null, 8, -9, null, null, 9, null, null, -4]}
    output: 18
  - name: "generate-10-50"
    input: {root: [9, null, 1]}
    output: 10
  - name: "generate-10-51"
    input: {root: [-5, 6, 6, -8, null, 5]}
    output: 12
  - name: "generate-10-52"
    input: {root: [9, 2, 5, 1, 3, 6, 5, 5, null, 1, null, 1]}
    output: 29
  - name: "generate-10-53"
    input: {root: [2, 1, -4, 2, -1, -1]}
    output: 5
  - name: "generate-10-54"
    input: {root: [6, null, 4, 2]}
    output: 12
  - name: "generate-10-55"
    input: {root: [6, -3, -9, 5, -2, 0, -5]}
    output: 8
  - name: "generate-10-56"
    input: {root: [4, -5]}
    output: 4
  - name: "generate-10-57"
    input: {root: [8, -8, -6]}
    output: 8
  - name: "generate-10-58"
    input: {root: [3, -1, -6]}
    output: 3
  - name: "generate-10-59"
    input: {root: [-3, 6, 6, null, 9, null, null, null, 3, 1]}
    output: 22
  - name: "generate-10-60"
    input: {root: [2, -6, -7, -1, -9, -9]}
    output: 2
  - name: "generate-10-61"
    input: {root: [-1, -5, -6, -8, -1, -7, -6, -8, null, null, null, 2]}
    output: 2
  - name: "generate-10-62"
    input: {root: [-7, 3, null, 2, null, -6, null, -1, null, null, -2, -9]}
    output: 5
  - name: "generate-10-63"
    input: {root: [6, 4, -8]}
    output: 10
  - name: "generate-10-64"
    input: {root: [-3, -9, 3, null, -6, null, null, 2, -5, null, 3]}
    output: 5
  - name: "generate-10-65"
    input: {root: [2, 9, -2, 0, -3, null, null, null, null, null, -6, 8]}
    output: 11
  - name: "generate-10-66"
    input: {root: [-3, -7]}
    output: -3
  - name: "generate-10-67"
    input: {root: [-5, 0, 5, 9, null, null, 2, null, -7, null, null, 5, -9, null, null, 7, -2]}
    output: 11
  - name: "generate-10-68"
    input: {root: [2, 8, 6, 3, 1, -4, 5, 2, null, -9, null, 0]}
    output: 26
  - name: "generate-10-69"
    input: {root: [7, -2, 0, null, null, -1]}
    output: 7
  - name: "generate-10-70"
    input: {root: [-7, 0, 2, -6, 6, -4, 2]}
    output: 6
  - name: "generate-10-71"
    input: {root: [1, 5, 6, -2, 4, 5]}
    output: 21
  - name: "generate-10-72"
    input: {root: [7, 9, 2, 4, null, -2]}
    output: 22
  - name: "generate-10-73"
    input: {root: [-4, -3, -8, 2, 2, -3]}
    output: 2
  - name: "generate-10-74"
    input: {root: [-7, -9, 3, -2, -9, -8, null, 8, null, 0]}
    output: 8
  - name: "generate-10-75"
    input: {root: [7, 7, 7, 5, 7, 7]}
    output: 35
  - name: "generate-10-76"
    input: {root: [-5, null, -3, 0, -2, null, null, null, -9, -2, 3, null, 0, null, null, null, -3, -9]}
    output: 3
  - name: "generate-10-77"
    input: {root: [1, 9, 1, 0, -6, 1, 5]}
    output: 16
  - name: "generate-10-78"
    input: {root: [6, -5, 3, null, -9]}
    output: 9
  - name: "generate-10-79"
    input: {root: [7, -2, -5, 1, -9, 7, -8]}
    output: 9
  - name: "generate-10-80"
    input: {root: [0, -9, 5, -7, null, -4]}
    output: 5
  - name: "generate-10-81"
    input: {root: [-7, -1, -6, 1, 0, null, -5, null, null, 0, -8, null, null, null, -7]}
    output: 1
  - name: "generate-10-82"
    input: {root: [3, -9, -3, 6, 6, 3]}
    output: 6
  - name: "generate-10-83"
    input: {root: [2, 8, -2, null, 4, 1, -7, 1, 4, null, 5, null, -5]}
    output: 22
  - name: "generate-10-84"
    input: {root: [5, 3, -9, 7, null, 6]}
    output: 15
  - name: "generate-10-85"
    input: {root: [1, 1, -8, 0, 0, 2]}
    output: 2
  - name: "generate-10-86"
    input: {root: [0, -6, 2]}
    output: 2
  - name: "generate-10-87"
    input: {root: [1, -9, 6, -8, 1, 5, -7, -3, null, 7, null, 5]}
    output: 17
  - name: "generate-10-88"
    input: {root: [-2, -7, null, 2, null, -9, -7, null, null, -7, null, -4]}
    output: 2
  - name: "generate-10-89"
    input: {root: [-2, 4, 1, 8, -6, null, null, null, null, 7, -1]}
    output: 13
  - name: "generate-10-90"
    input: {root: [-9, -2, null, 0, 7, -8, null, null, null, null, -5]}
    output: 7
  - name: "generate-26-1"
    input: {root: [-3, 6, 0, 2, 2, 5, 9, 2, 7, 6, -2, 2, 1, -1, -3, 2, -2, 3, null, 4, 9, -2, null, 0, 6, -1, null, 8, null, 4]}
    output: 36
  - name: "generate-26-2"
    input: {root: [-1, 3, -8, -5, -9, 2, -9, null, null, 0, -6, null, null, -5, null, null, 2, 0, null, null, -6, -7, -1, null, null, null, -8, null, -8]}
    output: 3
  - name: "generate-26-3"
    input: {root: [-5, null, 3, 7, 3, 9]}
    output: 22
  - name: "generate-26-4"
    input: {root: [1, 7, 5, -3, 3, null, 0, -1, -2, null, 6, null, 2, 7, null, null, null, null, null, null, 3]}
    output: 27
  - name: "generate-26-5"
    input: {root: [-5, -4, 1, 1, -5, null, -3, null, null, -6, -4, null, null, -9, -2, 1, 2, -3, null, -4, 0, null, null, null, null, null, null, null, -5, null, null, -2]}
    output: 2
  - name: "generate-26-6"
    input: {root: [2, -1, 9, 8, 7, -3, 4, 0, 1, 0, 0, 1, 8, 1, -3, -2, null, 2, null, 2, null, null, null, 1, null, null, null, 2]}
    output: 28
  - name: "generate-26-7"
    input: {root: [-7, -6, -8, 3, -2, null, null, null, null, -7]}
    output: 3
  - name: "generate-26-8"
    input: {root: [0, -5, 0, -7, 1, -2, -4, -4, -8, 2, -3, 0, -9, 1, -5, -1, null, null, null, -5, null, null, null, 3]}
    output: 3
  - name: "generate-26-9"
    input: {root: [-8, -2, 1, 3, -1, -5, 0, -5, 3, -4, -1, -3, -2, -3, 0, -5, -4, -2, null, -4, -2, -7, null, 1, -1, 2, null, -2, null, 3]}
    output: 6
  - name: "generate-26-10"
    input: {root: [5, 8, 3, 1, 2, -1, 7, 4, 9, 2, 3, 8, 2, 2, -3, -2, null, null, null, 0, null, null, null, 2, null, null, null, -1]}
    output: 35
  - name: "generate-26-11"
    input: {root: [-7, 6, -5, 2, 7, -6, -1, 6, 6, 9, 4, -5, 9, -7, 6, -6, null, null, null, 6, null, null, null, 7, null, null, null, 3]}
    output: 36
  - name: "generate-26-12"
    input: {root: [0, 8, null, 7, 6, 1, 0, 0, -2, null, null, null, null, 6, 1, null, 1, null, 7, -2, 2, 9, -3, -2, null, null, -2, null, null, null, null, null, null, null, null, null, 1]}
    output: 35
  - name: "generate-26-13"
    input: {root: [-7, -4, -5, -1, -8, -9, 3, -2, -2, -8, -5, -2, -4, -7, -8, 2, null, 0, null, -4, null, null, null, -3, null, 2, null, -8]}
    output: 3
  - name: "generate-26-14"
    input: {root: [-2, -1, -1, 3]}
    output: 3
  - name: "generate-26-15"
    input: {root: [4, -8, -2, 7, 1, null, null, null, null, null, -5, 8, 5]}
    output: 8
  - name: "generate-26-16"
    input: {root: [2, -7, -8, 2, -3, 0, -6, -8, -5, -1, -1, -4, -7, 0, -2]}
    output: 2
  - name: "generate-26-17"
    input: {root: [-8, -5]}
    output: -5
  - name: "generate-26-18"
    input: {root: [7, -9, -3, 7, -2, null, 4, 6, 6, null, null, null, null, 6, null, -7, -8, null, null, -9, 3]}
    output: 25
  - name: "generate-26-19"
    input: {root: [8, 8, 5, 9, -1, 6, null, 2, 4, null, null, null, 5, 8, null, 4, 0, null, null, 8, 9, 2]}
    output: 60
  - name: "generate-26-20"
    input: {root: [-9, 0, 0, -4, -9, -5, null, null, -1, null, 0, null, null, null, -5, null, -7]}
    output: 0
  - name: "generate-26-21"
    input: {root: [-1, 5, -2, null, 5, -3, -3, null, 1, null, null, 0, null, 5, 3, 3, -1, null, -3, null, null, null, null, null, 4]}
    output: 16
  - name: "generate-26-22"
    input: {root: [-8, -5, -7, -9, null, -8, 0, 0, 1, -4, null, 1, null, null, null, -5, -5, null, 3, null, -9, -8, null, -5, -9, -6]}
    output: 3
  - name: "generate-26-23"
    input: {root: [1, 7, 7, 7, -3, 5, 0, -6, 3, 4, -9, -9, 1, -7, 8, 7, null, null, null, 0, null, null, null, 2]}
    output: 33
  - name: "generate-26-24"
    input: {root: [2, -2, 1, -2, null, 8, 0, -1, 9, null, null, null, null, null, -6]}
    output: 16
  - name: "generate-26-25"
    input: {root: [7, null, -6, -4]}
    output: 7
  - name: "generate-26-26"
    input: {root: [-3, -8, 9, 0, 1, null, null, null, 0, 0, null, null, -9, -5, 8, null, null, 8, -1, -6, -6, null, null, 7, null, -6, 0, null, 1, 3, null, -7, 7, null, null, null, null, null, 6, null, 2]}
    output: 18
  - name: "generate-26-27"
    input: {root: [5, -2, 1, 1, null, 6, null, 3, -1, -1, null, 8, 8, 8, null, null, null, -3]}
    output: 22
  - name: "generate-26-28"
    input: {root: [-7, -2, 2, null, 2, -1, -1, 1, null, null, null, null, -6, null, null, 3, -2, -4, null, -2, -3, 3, 1, 2, 3, null, -3, null, null, 0, null, null, null, -2, 0, null, null, null, null, null, -3]}
    output: 3
  - name: "generate-26-29"
    input: {root: [3, -6, 2, 1, 2, -3, 3, 2, 2, -4, -1, -7, -1, -2, -3, -1, null, null, null, 2, null, null, null, -7]}
    output: 8
  - name: "generate-26-30"
    input: {root: [-7, 7, -4, -8, -4, 6, -1, 9, 1, -2, 2, 1, 0, 8, -1, 3, null, null, null, null, null, null, null, -9]}
    output: 12
  - name: "generate-26-31"
    input: {root: [-6, 6, -2, -9, 0, 4, -5, null, null, -6, 1, null, null, -5, -5, null, null, null, 7, null, null, null, null, 4]}
    output: 18
  - name: "generate-26-32"
    input: {root: [2, -7, 1, -7, 3, -8, -4, 0, -8, -7, -7, -1, -7, 3, 3, -5, null, null, null, -5, null, null, null, -2]}
    output: 3
  - name: "generate-26-33"
    input: {root: [2, -3, null, -2, -4, -3, -9, -8, -2, -6, -1, null, -2, -8, null, -1, null, null, -3, -6, null, null, null, null, 3, -8]}
    output: 3
  - name: "generate-26-34"
    input: {root: [1, -9, -6, -5]}
    output: 1
  - name: "generate-26-35"
    input: {root: [5, 8, 0, 7, 0, 7, null, -6, -1, -1, null, null, 6, null, null, null, 7, null, null, 2, -7]}
    output: 41
  - name: "generate-26-36"
    input: {root: [-2, -5, 1, null, 0, null, -5]}
    output: 1
  - name: "generate-26-37"
    input: {root: [9, 5, 4, 2, -3, 6, 0, 6]}
    output: 32
  - name: "generate-26-38"
    input: {root: [-2, -7]}
    output: -2
  - name: "generate-26-39"
    input: {root: [-7, 7, 2, -7, 2, 6, -4, -4, null, -5, null, -1, null, 9]}
    output: 13
  - name: "generate-26-40"
    input: {root: [-2, 7, 9, -1, -5, 1, 3, 0, 0, 0, -4, 4, -7, 4, -7, -8, 7, 6, null, 4, null, 9, null, 4, 8, 3, null, -9, null, -6]}
    output: 33
  - name: "generate-26-41"
    input: {root: [3, 2, 5]}
    output: 10
  - name: "generate-26-42"
    input: {root: [8, 4, 4, 7, -2, 7, 1, 1, null, 5, null, -3, null, -1]}
    output: 31
  - name: "generate-26-43"
    input: {root: [-7, 1, 4, 4, -7, 1, -3, null, -1, null, null, null, -9, 1, null, null, null, null, -8, 7, 8, null, null, 8, null, -7]}
    output: 24
  - name: "generate-26-44"
    input: {root: [-5, -8, -7, -1, 0, -1, 1, null, 3, null, null, -5, null, -8, -6, null, null, null, null, null, -7, null, 0, -9, -8, null, null, null, -6, -6]}
    output: 3
  - name: "generate-26-45"
    input: {root: [3, 3, -5, -1, -1, -6, -2, -6, 2, -2, null, 0, null, 2]}
    output: 7
  - name: "generate-26-46"
    input: {root: [6, -8, -6, 8, -4, -3, -5, 2, 7, -7, -9, -7, -8, 4, -3, -2, null, null, null, null, null, null, null, 4]}
    output: 17
  - name: "generate-26-47"
    input: {root: [2, 2, 1, 1, 5, 4, 3, 3, 7, 2, 8, 4, 9, 2, 1, 6, null, -2, null, 3, null, 3, null, 9, null, 6, null, -2, null, 1]}
    output: 40
  - name: "generate-26-48"
    input: {root: [-9, -9]}
    output: -9
  - name: "generate-26-49"
    input: {root: [0, 8, 1]}
    output: 9
  - name: "generate-26-50"
    input: {root: [8, 8, 9, null, null, 2, 1, 1, 9, 3, 6, null, -2, null, 0, null, null, -3, 9, 7, null, 6, null, 7, 9, null, 8, null, null, null, null, 9, null, 1, null, 3, null, null, -2]}
    output: 53
  - name: "largest-30000-1"
    generate: {with: largest, size: 30000, seed: 30000001, digest: 82f7d4e6d44334e63ae099e28080a6fd}
    output: 19378
  - name: "largest-30000-2"
    generate: {with: largest, size: 30000, seed: 30000002, digest: de960f75212c622ac5512e540d0a4ab7}
    output: 30000000
  - name: "worst-30000-1"
    generate: {with: worst, size: 30000, seed: 30000001, digest: c9791157bbc6f504456d6a042ecc6a02}
    output: 150189
