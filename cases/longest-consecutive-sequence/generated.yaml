# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {nums: [-1]}
    output: 1
  - name: "every-6-2"
    input: {nums: [0]}
    output: 1
  - name: "every-6-3"
    input: {nums: [1]}
    output: 1
  - name: "every-6-4"
    input: {nums: [-1, -1]}
    output: 1
  - name: "every-6-5"
    input: {nums: [-1, 0]}
    output: 2
  - name: "every-6-6"
    input: {nums: [-1, 1]}
    output: 1
  - name: "every-6-7"
    input: {nums: [0, -1]}
    output: 2
  - name: "every-6-8"
    input: {nums: [0, 0]}
    output: 1
  - name: "every-6-9"
    input: {nums: [0, 1]}
    output: 2
  - name: "every-6-10"
    input: {nums: [1, -1]}
    output: 1
  - name: "every-6-11"
    input: {nums: [1, 0]}
    output: 2
  - name: "every-6-12"
    input: {nums: [1, 1]}
    output: 1
  - name: "every-6-13"
    input: {nums: [-1, -1, -1]}
    output: 1
  - name: "every-6-14"
    input: {nums: [-1, -1, 0]}
    output: 2
  - name: "every-6-15"
    input: {nums: [-1, -1, 1]}
    output: 1
  - name: "every-6-16"
    input: {nums: [-1, 0, -1]}
    output: 2
  - name: "every-6-17"
    input: {nums: [-1, 0, 0]}
    output: 2
  - name: "every-6-18"
    input: {nums: [-1, 0, 1]}
    output: 3
  - name: "every-6-19"
    input: {nums: [-1, 1, -1]}
    output: 1
  - name: "every-6-20"
    input: {nums: [-1, 1, 0]}
    output: 3
  - name: "every-6-21"
    input: {nums: [-1, 1, 1]}
    output: 1
  - name: "every-6-22"
    input: {nums: [0, -1, -1]}
    output: 2
  - name: "every-6-23"
    input: {nums: [0, -1, 0]}
    output: 2
  - name: "every-6-24"
    input: {nums: [0, -1, 1]}
    output: 3
  - name: "every-6-25"
    input: {nums: [0, 0, -1]}
    output: 2
  - name: "every-6-26"
    input: {nums: [0, 0, 0]}
    output: 1
  - name: "every-6-27"
    input: {nums: [0, 0, 1]}
    output: 2
  - name: "every-6-28"
    input: {nums: [0, 1, -1]}
    output: 3
  - name: "every-6-29"
    input: {nums: [0, 1, 0]}
    output: 2
  - name: "every-6-30"
    input: {nums: [0, 1, 1]}
    output: 2
  - name: "every-6-31"
    input: {nums: [1, -1, -1]}
    output: 1
  - name: "every-6-32"
    input: {nums: [1, -1, 0]}
    output: 3
  - name: "every-6-33"
    input: {nums: [1, -1, 1]}
    output: 1
  - name: "every-6-34"
    input: {nums: [1, 0, -1]}
    output: 3
  - name: "every-6-35"
    input: {nums: [1, 0, 0]}
    output: 2
  - name: "every-6-36"
    input: {nums: [1, 0, 1]}
    output: 2
  - name: "every-6-37"
    input: {nums: [1, 1, -1]}
    output: 1
  - name: "every-6-38"
    input: {nums: [1, 1, 0]}
    output: 2
  - name: "every-6-39"
    input: {nums: [1, 1, 1]}
    output: 1
  - name: "every-6-40"
    input: {nums: [-1, -1, -1, -1]}
    output: 1
  - name: "every-6-41"
    input: {nums: [-1, -1, -1, 0]}
    output: 2
  - name: "every-6-42"
    input: {nums: [-1, -1, -1, 1]}
    output: 1
  - name: "every-6-43"
    input: {nums: [-1, -1, 0, -1]}
    output: 2
  - name: "every-6-44"
    input: {nums: [-1, -1, 0, 0]}
    output: 2
  - name: "every-6-45"
    input: {nums: [-1, -1, 0, 1]}
    output: 3
  - name: "every-6-46"
    input: {nums: [-1, -1, 1, -1]}
    output: 1
  - name: "every-6-47"
    input: {nums: [-1, -1, 1, 0]}
    output: 3
  - name: "every-6-48"
    input: {nums: [-1, -1, 1, 1]}
    output: 1
  - name: "every-6-49"
    input: {nums: [-1, 0, -1, -1]}
    output: 2
  - name: "every-6-50"
    input: {nums: [-1, 0, -1, 0]}
    output: 2
  - name: "every-6-51"
    input: {nums: [-1, 0, -1, 1]}
    output: 3
  - name: "every-6-52"
    input: {nums: [-1, 0, 0, -1]}
    output: 2
  - name: "every-6-53"
    input: {nums: [-1, 0, 0, 0]}
    output: 2
  - name: "every-6-54"
    input: {nums: [-1, 0, 0, 1]}
    output: 3
  - name: "every-6-55"
    input: {nums: [-1, 0, 1, -1]}
    output: 3
  - name: "every-6-56"
    input: {nums: [-1, 0, 1, 0]}
    output: 3
  - name: "every-6-57"
    input: {nums: [-1, 0, 1, 1]}
    output: 3
  - name: "every-6-58"
    input: {nums: [-1, 1, -1, -1]}
    output: 1
  - name: "every-6-59"
    input: {nums: [-1, 1, -1, 0]}
    output: 3
  - name: "every-6-60"
    input: {nums: [-1, 1, -1, 1]}
    output: 1
  - name: "every-6-61"
    input: {nums: [-1, 1, 0, -1]}
    output: 3
  - name: "every-6-62"
    input: {nums: [-1, 1, 0, 0]}
    output: 3
  - name: "every-6-63"
    input: {nums: [-1, 1, 0, 1]}
    output: 3
  - name: "every-6-64"
    input: {nums: [-1, 1, 1, -1]}
    output: 1
  - name: "every-6-65"
    input: {nums: [-1, 1, 1, 0]}
    output: 3
  - name: "every-6-66"
    input: {nums: [-1, 1, 1, 1]}
    output: 1
  - name: "every-6-67"
    input: {nums: [0, -1, -1, -1]}
    output: 2
  - name: "every-6-68"
    input: {nums: [0, -1, -1, 0]}
    output: 2
  - name: "every-6-69"
    input: {nums: [0, -1, -1, 1]}
    output: 3
  - name: "every-6-70"
    input: {nums: [0, -1, 0, -1]}
    output: 2
  - name: "every-6-71"
    input: {nums: [0, -1, 0, 0]}
    output: 2
  - name: "every-6-72"
    input: {nums: [0, -1, 0, 1]}
    output: 3
  - name: "every-6-73"
    input: {nums: [0, -1, 1, -1]}
    output: 3
  - name: "every-6-74"
    input: {nums: [0, -1, 1, 0]}
    output: 3
  - name: "every-6-75"
    input: {nums: [0, -1, 1, 1]}
    output: 3
  - name: "every-6-76"
    input: {nums: [0, 0, -1, -1]}
    output: 2
  - name: "every-6-77"
    input: {nums: [0, 0, -1, 0]}
    output: 2
  - name: "every-6-78"
    input: {nums: [0, 0, -1, 1]}
    output: 3
  - name: "every-6-79"
    input: {nums: [0, 0, 0, -1]}
    output: 2
  - name: "every-6-80"
    input: {nums: [0, 0, 0, 0]}
    output: 1
  - name: "dense-8-1"
    input: {nums: [-8, 26, 20]}
    output: 1
  - name: "dense-8-2"
    input: {nums: [-2, 2, -2]}
    output: 1
  - name: "dense-8-3"
    input: {nums: [3, 2, 1, 1, 1, -3, -2]}
    output: 3
  - name: "dense-8-4"
    input: {nums: [-1, -3, -3, -3, -3]}
    output: 1
  - name: "dense-8-5"
    input: {nums: [-10, -3, -4, -5, -11, -6]}
    output: 4
  - name: "dense-8-6"
    input: {nums: [6, -8, 0, 8, -7, 1]}
    output: 2
  - name: "dense-8-7"
    input: {nums: [-25]}
    output: 1
  - name: "dense-8-8"
    input: {nums: [5, 5, 5, 5, 5, 5]}
    output: 1
  - name: "dense-8-9"
    input: {nums: [2, 2, 2, 2, 2]}
    output: 1
  - name: "dense-8-10"
    input: {nums: [-1, 3, -3, 3]}
    output: 1
  - name: "dense-8-11"
    input: {nums: [-8, -8, -8, -1]}
    output: 1
  - name: "dense-8-12"
    input: {nums: [-1, -1, -1, -1, -1]}
    output: 1
  - name: "dense-8-13"
    input: {nums: [-1, 1, 1, 2, -2, -2, -1, 0]}
    output: 5
  - name: "dense-8-14"
    input: {nums: [-7, 6, 5, -9, -4, -8, -10, 7]}
    output: 4
  - name: "dense-8-15"
    input: {nums: [7, -10, 2, 8]}
    output: 2
  - name: "dense-8-16"
    input: {nums: [2, 2, 0, 0, 0, 1, 0]}
    output: 3
  - name: "dense-8-17"
    input: {nums: [-17, -11, -17, -17, -11, -17]}
    output: 1
  - name: "dense-8-18"
    input: {nums: [2, 5, 2, -4, -2, -1]}
    output: 2
  - name: "dense-8-19"
    input: {nums: [-2, -2, -2, -2]}
    output: 1
  - name: "dense-8-20"
    input: {nums: [11, 16, 16, 7, 7, 3, 10, 6]}
    output: 2
  - name: "dense-8-21"
    input: {nums: [-4, -2, 3, -2, 2, -3, -3, -3]}
    output: 3
  - name: "dense-8-22"
    input: {nums: [1, -5, -5, -2, -1, -1, 2, 10]}
    output: 2
  - name: "dense-8-23"
    input: {nums: [9, 3, -7, 3, -4, 5, 3, -3]}
    output: 2
  - name: "dense-8-24"
    input: {nums: [-7, -7, -7]}
    output: 1
  - name: "dense-8-25"
    input: {nums: [0, 1, 5, -5, 0]}
    output: 2
  - name: "dense-8-26"
    input: {nums: [1, 1, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-8-27"
    input: {nums: [-2, -2, -1, -1, -2, 2]}
    output: 2
  - name: "dense-8-28"
    input: {nums: [8]}
    output: 1
  - name: "dense-8-29"
    input: {nums: [11, -16, -12, 17, 23, -12, -14]}
    output: 1
  - name: "dense-8-30"
    input: {nums: [-1, 1, 1, 0, 1, -1, 1]}
    output: 3
  - name: "dense-8-31"
    input: {nums: [-4, -3, -2, -1]}
    output: 4
  - name: "dense-8-32"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1]}
    output: 1
  - name: "dense-8-33"
    input: {nums: [-2, -1, -1, -1, -1, 2, 2, 3]}
    output: 2
  - name: "dense-8-34"
    input: {nums: [-3, -3, 7, -10]}
    output: 1
  - name: "dense-8-35"
    input: {nums: [1, 0, 1, 1, 0]}
    output: 2
  - name: "dense-8-36"
    input: {nums: [-4, -5, -2]}
    output: 2
  - name: "dense-8-37"
    input: {nums: [0, 65536, 131072]}
    output: 1
  - name: "dense-8-38"
    input: {nums: [2, -2, -1, 1, 2, -1, -2, 2]}
    output: 2
  - name: "dense-8-39"
    input: {nums: [-10, -10, -10, -10, -10]}
    output: 1
  - name: "dense-8-40"
    input: {nums: [-29, -27, -15, -15, -15, -11, 5, 23]}
    output: 1
  - name: "dense-8-41"
    input: {nums: [8, 6, -3, -4, -4, -4, -7, -10]}
    output: 2
  - name: "dense-8-42"
    input: {nums: [6, 5, 0, 7, 4, 2, -1]}
    output: 4
  - name: "dense-8-43"
    input: {nums: [0, 1, 2, 1, 2, -2, 1, -2]}
    output: 3
  - name: "dense-8-44"
    input: {nums: [3, 1, 1, 0, -2, -4, 1, 3]}
    output: 2
  - name: "dense-8-45"
    input: {nums: [0, 1, -2]}
    output: 2
  - name: "dense-8-46"
    input: {nums: [5, 22, -7, -6, -4]}
    output: 2
  - name: "dense-8-47"
    input: {nums: [-5, 7]}
    output: 1
  - name: "dense-8-48"
    input: {nums: [5, 5, 5, -2]}
    output: 1
  - name: "dense-8-49"
    input: {nums: [-22, 2, -22, -22, -22]}
    output: 1
  - name: "dense-8-50"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: 1
  - name: "dense-8-51"
    input: {nums: [28, 12, -4, -17, -18]}
    output: 2
  - name: "dense-8-52"
    input: {nums: [-9, -1, 1, 5, 5, 7, 9, 9]}
    output: 1
  - name: "dense-8-53"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1]}
    output: 1
  - name: "dense-8-54"
    input: {nums: [-3, 1, 0, -1, 1, -2, -1, 0]}
    output: 5
  - name: "dense-8-55"
    input: {nums: [0, 0, 0, 3, 3, 0, 0, 0]}
    output: 1
  - name: "dense-8-56"
    input: {nums: [2, -4]}
    output: 1
  - name: "dense-8-57"
    input: {nums: [0, 65536, 131072, 196608, 262144, 327680]}
    output: 1
  - name: "dense-8-58"
    input: {nums: [-8, 7, 7, 7, 7, 7]}
    output: 1
  - name: "dense-8-59"
    input: {nums: [-5, 10, 0, 1, -9, -9, -4]}
    output: 2
  - name: "dense-8-60"
    input: {nums: [-1, -2, 1, 1, -2, 2, 1]}
    output: 2
  - name: "dense-8-61"
    input: {nums: [1, -1, 0, -2, -1, -1, -3, 2]}
    output: 6
  - name: "dense-8-62"
    input: {nums: [-1, -1, -1, -1, -1, -1]}
    output: 1
  - name: "dense-8-63"
    input: {nums: [1, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-8-64"
    input: {nums: [-8, -7, -6, -5, -4, -3, -2, -1]}
    output: 8
  - name: "dense-8-65"
    input: {nums: [2, -21, -12, 2, -28, 6]}
    output: 1
  - name: "dense-8-66"
    input: {nums: [-9, 1, 7, -9, 4, 5, -10, 2]}
    output: 2
  - name: "dense-8-67"
    input: {nums: [3, 8, 8, 8, 8, 3, 3]}
    output: 1
  - name: "dense-8-68"
    input: {nums: [0, 2, -1, 1]}
    output: 4
  - name: "dense-8-69"
    input: {nums: [1, 0, 0, -1, 2, -1, 2, 2]}
    output: 4
  - name: "dense-8-70"
    input: {nums: [-4, -4, -4, -4, -4, -4, 0]}
    output: 1
  - name: "dense-8-71"
    input: {nums: [-7, -6, -5, -4, -3, -2, -1]}
    output: 7
  - name: "dense-8-72"
    input: {nums: [-1, -1, -1, 0, 1, 0, 0]}
    output: 3
  - name: "dense-8-73"
    input: {nums: [0, 10, 10, 10, -8, 1, 1]}
    output: 2
  - name: "dense-8-74"
    input: {nums: [25, -20, -6, 10, 28, -1, 11]}
    output: 2
  - name: "dense-8-75"
    input: {nums: [-2, -7, -4, -6, -3]}
    output: 3
  - name: "dense-8-76"
    input: {nums: [3, -1, -5, 5]}
    output: 1
  - name: "dense-8-77"
    input: {nums: [-1, 2, -1, -1, 0, -2, -2, -1]}
    output: 3
  - name: "dense-8-78"
    input: {nums: [-2, 25, -4, 8, -16, 7]}
    output: 2
  - name: "dense-8-79"
    input: {nums: [-4, -1, 4, 4, -2, 2, 1]}
    output: 2
  - name: "dense-8-80"
    input: {nums: [-9, -8, -7, -6, -5, -4, -3, -2]}
    output: 8
  - name: "dense-8-81"
    input: {nums: [2, 9, -1, -4, 7, -5, 2]}
    output: 2
  - name: "dense-8-82"
    input: {nums: [-2, -2, 1, -1, 0, -3]}
    output: 5
  - name: "dense-8-83"
    input: {nums: [4, 3, 4, 5, -1, -2, -3, -3]}
    output: 3
  - name: "dense-8-84"
    input: {nums: [-3, 0, 0, -3, 0, 0]}
    output: 1
  - name: "dense-8-85"
    input: {nums: [0, 65536, 131072, 196608, 262144]}
    output: 1
  - name: "dense-8-86"
    input: {nums: [-6, -6, -6, 8, -6, -6, 8, -6]}
    output: 1
  - name: "dense-8-87"
    input: {nums: [29, 6, -5, -14, -24, -26, -29]}
    output: 1
  - name: "dense-8-88"
    input: {nums: [-2, -4, -25, -2, -4, -25]}
    output: 1
  - name: "dense-8-89"
    input: {nums: [-24, -24, 19, 7, 7, 7]}
    output: 1
  - name: "dense-8-90"
    input: {nums: [-1, -1, 0, 0, 1, 1, 1, 1]}
    output: 3
  - name: "dense-8-91"
    input: {nums: [-3, -1, -1, 0, 2, 2]}
    output: 2
  - name: "dense-8-92"
    input: {nums: [1, 1, -1, 1, 0, -1, 0]}
    output: 3
  - name: "dense-8-93"
    input: {nums: [3, 3, 1]}
    output: 1
  - name: "dense-8-94"
    input: {nums: [0, 0, -2, -4, -9, -2, 4]}
    output: 1
  - name: "dense-8-95"
    input: {nums: [0, 107897, 215794, 323691, 431588, 539485]}
    output: 1
  - name: "dense-8-96"
    input: {nums: [-3, 5, -2, 1, -3, 4, -5, 0]}
    output: 2
  - name: "dense-8-97"
    input: {nums: [-3, -3, -3, -3, -3, -3, 0]}
    output: 1
  - name: "dense-8-98"
    input: {nums: [4, 0, 4, -5, -4, -3]}
    output: 3
  - name: "dense-8-99"
    input: {nums: [1, -1, 3, 0, 4, 2]}
    output: 6
  - name: "dense-8-100"
    input: {nums: [-2, -1, -1, -1, 0, 1, 2]}
    output: 5
  - name: "edges-6-1"
    input: {nums: [198260328, -110515662, -16777216]}
    output: 1
  - name: "edges-6-2"
    input: {nums: [2, 999999999, 999999999]}
    output: 1
  - name: "edges-6-3"
    input: {nums: [-640587858, -692531793, -32768, -609018460, -14179538]}
    output: 1
  - name: "edges-6-4"
    input: {nums: [-1000, 99, -1001, -1000]}
    output: 2
  - name: "edges-6-5"
    input: {nums: [-100, 999999999, 999999999, -100, 999999998, 999999999]}
    output: 2
  - name: "edges-6-6"
    input: {nums: [-1000, 1000000000, 1000000000, 0]}
    output: 1
  - name: "edges-6-7"
    input: {nums: [-999999999, -100000, -999999998]}
    output: 2
  - name: "edges-6-8"
    input: {nums: [-1000000000, 99999]}
    output: 1
  - name: "edges-6-9"
    input: {nums: [2, 2, 2, 1000000000, -1000000000]}
    output: 1
  - name: "edges-6-10"
    input: {nums: [1000000000, 1000000000, 1000000000, 1000000000, 1000000000]}
    output: 1
  - name: "edges-6-11"
    input: {nums: [0, 0, -1000000000]}
    output: 1
  - name: "edges-6-12"
    input: {nums: [1000000000, -999999998, -1000000000, -1000000000]}
    output: 1
  - name: "edges-6-13"
    input: {nums: [-128, 128, -10000]}
    output: 1
  - name: "edges-6-14"
    input: {nums: [75463444, -16777216, -859913534, -620356067, -16777216, -16777216]}
    output: 1
  - name: "edges-6-15"
    input: {nums: [-1000000000, 127, 0]}
    output: 1
  - name: "edges-6-16"
    input: {nums: [-128, -128, -128, 999999999, -128]}
    output: 1
  - name: "edges-6-17"
    input: {nums: [1000000000, 1000000000, 10, 1000000000, -1000000000, -1000000000]}
    output: 1
  - name: "edges-6-18"
    input: {nums: [999999998, -32768, -32768]}
    output: 1
  - name: "edges-6-19"
    input: {nums: [1000000000, 1000000000, -1000000000]}
    output: 1
  - name: "edges-6-20"
    input: {nums: [-1000000000, -1000000000]}
    output: 1
  - name: "edges-6-21"
    input: {nums: [-1000000000, -999999999, -256, 127, 127]}
    output: 2
  - name: "edges-6-22"
    input: {nums: [999999999]}
    output: 1
  - name: "edges-6-23"
    input: {nums: [-1000000000, -999999998, -1000000000, -1000000000, -1000000000]}
    output: 1
  - name: "edges-6-24"
    input: {nums: [-256, 832810482]}
    output: 1
  - name: "edges-6-25"
    input: {nums: [-578996221]}
    output: 1
  - name: "edges-6-26"
    input: {nums: [-999999999, -999999998]}
    output: 2
  - name: "edges-6-27"
    input: {nums: [65536, 65536, 65536, 65536, 127]}
    output: 1
  - name: "edges-6-28"
    input: {nums: [999999998, 1000, 999999998, 999999999]}
    output: 2
  - name: "edges-6-29"
    input: {nums: [1000000000, 204222296, -1000]}
    output: 1
  - name: "edges-6-30"
    input: {nums: [32768, 32768, 32768, 2, 2, 0]}
    output: 1
  - name: "edges-6-31"
    input: {nums: [65534, 65534, 999999999, 999999999, 999999999, 65535]}
    output: 2
  - name: "edges-6-32"
    input: {nums: [-106960353, 185489225, 1000000000, 561953215, 1000000000]}
    output: 1
  - name: "edges-6-33"
    input: {nums: [-1000000000, 1000000000, -999999999, -1000000000, -10000, -1000000000]}
    output: 2
  - name: "edges-6-34"
    input: {nums: [1000000000, 1, -65536, -1000000000, 1, 1000000000]}
    output: 1
  - name: "edges-6-35"
    input: {nums: [-1, -999999998, -1]}
    output: 1
  - name: "edges-6-36"
    input: {nums: [100000]}
    output: 1
  - name: "edges-6-37"
    input: {nums: [1000000000, 1000000000, 999999998, 536870912]}
    output: 1
  - name: "edges-6-38"
    input: {nums: [-999999998, -999999998, -999999998]}
    output: 1
  - name: "edges-6-39"
    input: {nums: [500000001, -999999998, -1000000000, 500000001, 1000000000]}
    output: 1
  - name: "edges-6-40"
    input: {nums: [-1000000000, -1000000000, -999999999, -999999999, -999999999, -999999998]}
    output: 3
  - name: "edges-6-41"
    input: {nums: [100, 100, 100]}
    output: 1
  - name: "edges-6-42"
    input: {nums: [-16777216, -999999998, -1000000000, -1000000000, -1000000000, -1000000000]}
    output: 1
  - name: "edges-6-43"
    input: {nums: [-999999999, -999999999, -999999999, -999999999]}
    output: 1
  - name: "edges-6-44"
    input: {nums: [999999999, 10000, 999999999, 10000, 999999999, 10000]}
    output: 1
  - name: "edges-6-45"
    input: {nums: [999999995, 999999996, 999999997]}
    output: 3
  - name: "edges-6-46"
    input: {nums: [-1000000000, 1000000000, -999999999, -1000000000, -1000000000]}
    output: 2
  - name: "edges-6-47"
    input: {nums: [0, 0, -2]}
    output: 1
  - name: "edges-6-48"
    input: {nums: [1000000000, -1000000000]}
    output: 1
  - name: "edges-6-49"
    input: {nums: [10, 10, 10]}
    output: 1
  - name: "edges-6-50"
    input: {nums: [32768, -100000, 999999999, 1000000000]}
    output: 2
  - name: "dense-20-1"
    input: {nums: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5]}
    output: 1
  - name: "dense-20-2"
    input: {nums: [-3, -4, -13, -10, -14, -5, -6, -2, -7]}
    output: 6
  - name: "dense-20-3"
    input: {nums: [-1, -1, -2, -2, -1, -2, -1, -1, 1, 0, 1, 1, 2, -1, -1]}
    output: 5
  - name: "dense-20-4"
    input: {nums: [1, 0, 2, -1, -1, -1, 2, 1, 3, 1, 2, 1, 2, 2, -3, 0, 2]}
    output: 5
  - name: "dense-20-5"
    input: {nums: [-2, 3, 1, -3, 2, -1, 0, 0, 3, 1, -2, 1, -3, 3, -3, 0, -3, 1]}
    output: 7
  - name: "dense-20-6"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-20-7"
    input: {nums: [1, 0, -1, 0, -1, 0, 0, -1]}
    output: 3
  - name: "dense-20-8"
    input: {nums: [-33, -27, -17, -12, -10, 8, 11, 13, 20, 47, 20, 13, 11, 8, -10, -12, -17, -27, -33]}
    output: 1
  - name: "dense-20-9"
    input: {nums: [-22, -21, -20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3]}
    output: 20
  - name: "dense-20-10"
    input: {nums: [2, 2, -2, 1, 2, 1, -1, -2, -1, 0, 0, -2, 1, 2, -1]}
    output: 5
  - name: "dense-20-11"
    input: {nums: [-3, -3, -3, -3, -3, -3, -3, 3]}
    output: 1
  - name: "dense-20-12"
    input: {nums: [0, 1, 1, -1, 0, -2, 1, -2, 2, 1, 0, 1, 0, -2, 1, 1, 1, 1]}
    output: 5
  - name: "dense-20-13"
    input: {nums: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, -7]}
    output: 1
  - name: "dense-20-14"
    input: {nums: [19, 13, 15, 14, 20, 10, 12, 22, 18, 17, 9]}
    output: 4
  - name: "dense-20-15"
    input: {nums: [-4, -5, -3, -10, 8, 1, 6, 4, 9, -4, 6, 4, -3, 8, 11, 10, -3, -9]}
    output: 4
  - name: "dense-20-16"
    input: {nums: [1, 1, 1, 0, 0, 0, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1]}
    output: 2
  - name: "dense-20-17"
    input: {nums: [16, 16, 16, 16, 65, 16, 16, 16, 16, 16, 16, 65, 16, 65, 65, 65]}
    output: 1
  - name: "dense-20-18"
    input: {nums: [-16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1]}
    output: 16
  - name: "dense-20-19"
    input: {nums: [-1, 0, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]}
    output: 2
  - name: "dense-20-20"
    input: {nums: [-4, -3, 4, 4, 5, -1, 6, -9, -9, 11, 7, -7, 3, -3, 4, 5, 11, -3]}
    output: 5
  - name: "dense-20-21"
    input: {nums: [-12, 29, -36, -64, 43, -35, -33, -28, 17, 9, 43, 11, 24, 10, -31, -27, -65]}
    output: 3
  - name: "dense-20-22"
    input: {nums: [-3, 2, 3, 3, -2, 2, 2, 2, 0, 0, -1]}
    output: 4
  - name: "dense-20-23"
    input: {nums: [-2, 2, 2, -2, 2, 2, -2, 2, 2, -2, 2, 2, -2, 2, 2, -2, 2, 2]}
    output: 1
  - name: "dense-20-24"
    input: {nums: [-1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, -1]}
    output: 3
  - name: "dense-20-25"
    input: {nums: [-8, -7, -6, -5, -4, -3, -2, -1, 0]}
    output: 9
  - name: "dense-20-26"
    input: {nums: [21, 13, 9, 6, 4, 1, -1, -4, -5, -6, -9, -11]}
    output: 3
  - name: "dense-20-27"
    input: {nums: [-11, -10, -5, -5, -5, -1, 0, 2, 2, 3, 4, 5, 6, 8, 8, 11]}
    output: 5
  - name: "dense-20-28"
    input: {nums: [-8, -8, -8, -8, -8, -8, -8, -8, -8, -8, 8]}
    output: 1
  - name: "dense-20-29"
    input: {nums: [-1, -2, 1, 0, 2, -1, 1, 1, 1, 0, -1, -1]}
    output: 5
  - name: "dense-20-30"
    input: {nums: [-2, 2, -2, 2, -2, 2, -2, 2, -2]}
    output: 1
  - name: "dense-20-31"
    input: {nums: [-11, 1, -8, 1, 11, 0, 17, -16]}
    output: 2
  - name: "dense-20-32"
    input: {nums: [1, -1, 1, -1, 1, -1, 1, -1, 1, -1, 1, -1]}
    output: 1
  - name: "dense-20-33"
    input: {nums: [4, 1, 6, 8]}
    output: 1
  - name: "dense-20-34"
    input: {nums: [-28, 65, -53, 61, 56, 26, 10, -37, -66, 27, -63, -63, 7, -30, -33]}
    output: 2
  - name: "dense-20-35"
    input: {nums: [0, -1, 3, -1, -2, -2, -1]}
    output: 3
  - name: "dense-20-36"
    input: {nums: [1, -5, 11, 6, 3, 4, -10, 2, -4, 4, -4]}
    output: 4
  - name: "dense-20-37"
    input: {nums: [-5, -5, -5, -5, -5, -5, -9, -9, -9, -4, -4, -4, -4, -4, -4, -4, -4]}
    output: 2
  - name: "dense-20-38"
    input: {nums: [1, 2, -2, -1, 2, 1, 1, 2, -2, 1, 2, -2, 2, 0, 2, 0, 2, 2, -2]}
    output: 5
  - name: "dense-20-39"
    input: {nums: [-18, -18, -11, -10, 9, 21, 9, -10, -11, -18, -18]}
    output: 2
  - name: "dense-20-40"
    input: {nums: [0, 65536, 131072, 196608, 262144, 327680, 393216, 458752, 524288, 589824, 655360, 720896, 786432, 851968, 917504, 983040, 1048576, 1114112]}
    output: 1
  - name: "dense-100-1"
    input: {nums: [23, 23, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, -44, 15, 15, 15, 15, -9, -9, -9, -9, -9, -9, -9, -9, -9, 2, 2, -28, -28, -28, -28, -33, 5, 5, -32, -32, -32, -32, -32, -16, 42, 42, 42, -19, -19, -19, -19, -22, -22, -22, -22, -22, -22, -20]}
    output: 2
  - name: "dense-100-2"
    input: {nums: [-1, -1, 2, -2, 2, -2, 1, 2, 0, -2, 1, 0, 1, 2, -2, -1, 0, -2, 0, -1, -2, -2, 1]}
    output: 5
  - name: "dense-100-3"
    input: {nums: [-2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 5
  - name: "dense-100-4"
    input: {nums: [-2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2]}
    output: 1
  - name: "dense-100-5"
    input: {nums: [-26, 19, 0, 21, 26, -41, 41, -36, -41, -34, -32, -14, 12, -46, 37, 44, -48, -36, -2, -14, -24, 18, -4, 30, 3, 35, 7, 51, -39, -48, 34, 13, 11, 43, 22, -32, -11, -1, -11, 28, -40, -49, 39, 2, -5, -29, -33, -31, -39, 36, -32, -37, 2, -23, 37, -34, 46, 40, -48, 46, -8, 49, -39, -8, 49, -28]}
    output: 4
  - name: "dense-100-6"
    input: {nums: [-102, -98, -95, -93, -92, -90, -86, -76, -70, -66, -65, -61, -56, -54, -53, -51, -50, -50, -48, -40, -39, -32, -29, -27, -26, -25, -23, -22, -20, -19, -19, -17, -7, -6, -5, -1, 0, 3, 5, 7, 24, 27, 29, 29, 36, 38, 39, 40, 41, 42, 49, 50, 64, 68, 68, 70, 71, 74, 74, 74, 74, 75, 77, 78, 80, 82, 83, 83, 85, 85, 89, 91, 93, 97, 98, 99, 102]}
    output: 5
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: bd799a27258a707e8007877054d6e660}
    output: 100000
  - name: "repeated_start-100000-1"
    generate: {with: repeated_start, size: 100000, seed: 100000001, digest: 1e6ab9f4537bac267de360020dc7c5b5}
    output: 50000
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: 17843b306aff028c2243f94c662fd954}
    output: 2
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: 57da95bd5e18f98252406083f0a85095}
    output: 1
  - name: "largest-100000-3"
    generate: {with: largest, size: 100000, seed: 100000003, digest: 1f9ad584c3e2e311eed911864db08a8f}
    output: 2
