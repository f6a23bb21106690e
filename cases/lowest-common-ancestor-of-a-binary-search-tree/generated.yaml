# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {root: [-1, null, 0], p: 0, q: -1}
    output: -1
  - name: "every-4-2"
    input: {root: [0, -1], p: 0, q: -1}
    output: 0
  - name: "every-4-3"
    input: {root: [-1, null, 1], p: 1, q: -1}
    output: -1
  - name: "every-4-4"
    input: {root: [-1, null, 1], p: -1, q: 1}
    output: -1
  - name: "every-4-5"
    input: {root: [1, -1], p: 1, q: -1}
    output: 1
  - name: "every-4-6"
    input: {root: [-1, null, 0], p: -1, q: 0}
    output: -1
  - name: "every-4-7"
    input: {root: [0, -1], p: -1, q: 0}
    output: 0
  - name: "every-4-8"
    input: {root: [1, -1], p: -1, q: 1}
    output: 1
  - name: "every-4-9"
    input: {root: [0, null, 1], p: 1, q: 0}
    output: 0
  - name: "every-4-10"
    input: {root: [1, 0], p: 1, q: 0}
    output: 1
  - name: "every-4-11"
    input: {root: [0, null, 1], p: 0, q: 1}
    output: 0
  - name: "every-4-12"
    input: {root: [1, 0], p: 0, q: 1}
    output: 1
  - name: "every-4-13"
    input: {root: [2, 1], p: 2, q: 1}
    output: 2
  - name: "every-4-14"
    input: {root: [2, 1], p: 1, q: 2}
    output: 2
  - name: "every-4-15"
    input: {root: [1, null, 2], p: 2, q: 1}
    output: 1
  - name: "every-4-16"
    input: {root: [1, null, 2], p: 1, q: 2}
    output: 1
  - name: "every-4-17"
    input: {root: [-1, null, 0, null, 1], p: 0, q: -1}
    output: -1
  - name: "every-4-18"
    input: {root: [-1, null, 1, 0], p: 1, q: -1}
    output: -1
  - name: "every-4-19"
    input: {root: [0, -1, 1], p: 1, q: -1}
    output: 0
  - name: "every-4-20"
    input: {root: [1, -1, null, null, 0], p: 1, q: -1}
    output: 1
  - name: "every-4-21"
    input: {root: [1, 0, null, -1], p: 1, q: -1}
    output: 1
  - name: "every-4-22"
    input: {root: [-1, null, 0, null, 1], p: 1, q: -1}
    output: -1
  - name: "every-4-23"
    input: {root: [-1, null, 1, 0], p: 0, q: -1}
    output: -1
  - name: "every-4-24"
    input: {root: [1, -1, null, null, 0], p: 0, q: -1}
    output: -1
  - name: "every-4-25"
    input: {root: [1, 0, null, -1], p: 0, q: -1}
    output: 0
  - name: "every-4-26"
    input: {root: [0, -1, 1], p: 0, q: -1}
    output: 0
  - name: "every-4-27"
    input: {root: [-1, null, 0, null, 1], p: -1, q: 0}
    output: -1
  - name: "every-4-28"
    input: {root: [1, -1, null, null, 0], p: -1, q: 0}
    output: -1
  - name: "every-4-29"
    input: {root: [-1, null, 1, 0], p: -1, q: 0}
    output: -1
  - name: "every-4-30"
    input: {root: [0, -1, 1], p: -1, q: 0}
    output: 0
  - name: "every-4-31"
    input: {root: [1, 0, null, -1], p: -1, q: 0}
    output: 0
  - name: "every-4-32"
    input: {root: [-1, null, 1, 0], p: 1, q: 0}
    output: 1
  - name: "every-4-33"
    input: {root: [0, -1, 1], p: 1, q: 0}
    output: 0
  - name: "every-4-34"
    input: {root: [1, -1, null, null, 0], p: 1, q: 0}
    output: 1
  - name: "every-4-35"
    input: {root: [-1, null, 0, null, 1], p: 1, q: 0}
    output: 0
  - name: "every-4-36"
    input: {root: [1, 0, null, -1], p: 1, q: 0}
    output: 1
  - name: "every-4-37"
    input: {root: [0, -1, 1], p: -1, q: 1}
    output: 0
  - name: "every-4-38"
    input: {root: [1, -1, null, null, 0], p: -1, q: 1}
    output: 1
  - name: "every-4-39"
    input: {root: [-1, null, 0, null, 1], p: -1, q: 1}
    output: -1
  - name: "every-4-40"
    input: {root: [-1, null, 1, 0], p: 0, q: 1}
    output: 1
  - name: "every-4-41"
    input: {root: [1, -1, null, null, 0], p: 0, q: 1}
    output: 1
  - name: "every-4-42"
    input: {root: [1, 0, null, -1], p: -1, q: 1}
    output: 1
  - name: "every-4-43"
    input: {root: [0, -1, 1], p: 0, q: 1}
    output: 0
  - name: "every-4-44"
    input: {root: [-1, null, 1, 0], p: -1, q: 1}
    output: -1
  - name: "every-4-45"
    input: {root: [1, 0, null, -1], p: 0, q: 1}
    output: 1
  - name: "every-4-46"
    input: {root: [-1, null, 0, null, 1], p: 0, q: 1}
    output: 0
  - name: "dense-9-1"
    input: {root: [1, -1, 3, -2, 0, 2], p: 0, q: 2}
    output: 1
  - name: "dense-9-2"
    input: {root: [3, 2, null, 1, null, 0], p: 0, q: 1}
    output: 1
  - name: "dense-9-3"
    input: {root: [-2, -7, 4, -8, -5, 0, 5, -9, null, null, null, -1], p: -2, q: -9}
    output: -2
  - name: "dense-9-4"
    input: {root: [-7, null, -3, null, 4, null, 10], p: 10, q: -3}
    output: -3
  - name: "dense-9-5"
    input: {root: [4, -8, null, null, -2], p: -8, q: -2}
    output: -8
  - name: "dense-9-6"
    input: {root: [-25, -26, -17, null, null, -23, null, -24, -20, null, null, -21], p: -17, q: -23}
    output: -17
  - name: "dense-9-7"
    input: {root: [6, -2, null, null, 5, -1, null, null, 4, 0, null, null, 3, 1, null, null, 2], p: 0, q: -2}
    output: -2
  - name: "dense-9-8"
    input: {root: [-2, -22, 24, -24, -17, -1], p: -24, q: -2}
    output: -2
  - name: "dense-9-9"
    input: {root: [7, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0, null, -1], p: 1, q: -1}
    output: 1
  - name: "dense-9-10"
    input: {root: [-1, -3, 1, -4, -2, 0, 2, -7], p: 0, q: 1}
    output: 1
  - name: "dense-9-11"
    input: {root: [-11, null, -4, null, 1, null, 7, null, 11], p: 1, q: -4}
    output: -4
  - name: "dense-9-12"
    input: {root: [-1, -2, 3, null, null, 0, 6, null, 1, 5, null, null, 2, 4], p: 0, q: -2}
    output: -1
  - name: "dense-9-13"
    input: {root: [5, -3, null, null, -1, null, 1], p: -3, q: 1}
    output: -3
  - name: "dense-9-14"
    input: {root: [5, -1], p: 5, q: -1}
    output: 5
  - name: "dense-9-15"
    input: {root: [0, -1, 1, -2, null, null, 4, null, null, 3, 5, 2], p: 0, q: 2}
    output: 0
  - name: "dense-9-16"
    input: {root: [3, -2, null, null, 2, -1, null, null, 1, 0], p: -2, q: 0}
    output: -2
  - name: "dense-9-17"
    input: {root: [0, -2, 2, -3, -1, 1, 3], p: 0, q: -3}
    output: 0
  - name: "dense-9-18"
    input: {root: [10, -30, 12, null, -10, null, null, -14, -7, -23, null, null, -6, null, null, null, -1], p: 12, q: -1}
    output: 10
  - name: "dense-9-19"
    input: {root: [5, 4, 8, 3, null, 7, 9, null, null, null, null, null, 10], p: 3, q: 5}
    output: 5
  - name: "dense-9-20"
    input: {root: [1, -2, 4, -5, 0, 2, 5], p: -5, q: 1}
    output: 1
  - name: "dense-9-21"
    input: {root: [4, 3, 6, 0, null, 5, 7, -1, 2, null, null, null, null, null, null, 1], p: -1, q: 0}
    output: 0
  - name: "dense-9-22"
    input: {root: [1, -2, 2, null, 0, null, 4, -1, null, 3, 6, null, null, null, null, 5], p: -2, q: 1}
    output: 1
  - name: "dense-9-23"
    input: {root: [131072, 65536, 196608, 0], p: 131072, q: 65536}
    output: 131072
  - name: "dense-9-24"
    input: {root: [-2, null, -1, null, 1, null, 2, null, 3], p: -2, q: 2}
    output: -2
  - name: "dense-9-25"
    input: {root: [215794, 0, null, null, 107897], p: 107897, q: 215794}
    output: 215794
  - name: "dense-9-26"
    input: {root: [5, 4, null, 3, null, 2, null, 1, null, 0, null, -3, null, -4, null, -5], p: 1, q: 3}
    output: 3
  - name: "dense-9-27"
    input: {root: [10, 8, 11, -21], p: 11, q: -21}
    output: 10
  - name: "dense-9-28"
    input: {root: [2, 0, 4, -3, 1, 3, null, -4, -2, null, null, null, null, null, null, null, -1], p: 2, q: 0}
    output: 2
  - name: "dense-9-29"
    input: {root: [10, 0, null, null, 9, 2, null, null, 6, 3, null, null, 5, 4], p: 4, q: 6}
    output: 6
  - name: "dense-9-30"
    input: {root: [-11, null, -10, null, -9, null, -7, null, -4, null, -3, null, 5, null, 6, null, 7], p: -4, q: 7}
    output: -4
  - name: "dense-9-31"
    input: {root: [3, -5, 11, -10, null, null, null, null, -9], p: 11, q: -10}
    output: 3
  - name: "dense-9-32"
    input: {root: [-2, -3, 3, null, null, 0, null, -1, 2], p: -1, q: 0}
    output: 0
  - name: "dense-9-33"
    input: {root: [0, null, 323691, 107897, 539485, null, 215794, 431588, 647382], p: 107897, q: 215794}
    output: 107897
  - name: "dense-9-34"
    input: {root: [5, -2, null, null, 3, 0, null, null, 2, 1], p: 1, q: 5}
    output: 5
  - name: "dense-9-35"
    input: {root: [-1, -12, null, null, -3, -11, null, null, -4, -9, null, null, -5, -8, null, null, -6], p: -4, q: -3}
    output: -3
  - name: "dense-9-36"
    input: {root: [14, 6, null, -4, null, -8, null, -9, null, -10, null, -17, null, -22, null, -32], p: 6, q: -32}
    output: 6
  - name: "dense-9-37"
    input: {root: [-1, null, 0, null, 1, null, 2, null, 3], p: -1, q: 1}
    output: -1
  - name: "dense-9-38"
    input: {root: [458752, 0, null, null, 393216, 65536, null, null, 327680, 131072, null, null, 262144, 196608], p: 131072, q: 0}
    output: 0
  - name: "dense-9-39"
    input: {root: [5, 4, null, 3, null, 2, null, 1, null, 0, null, -2, null, -3, null, -5], p: 4, q: 3}
    output: 4
  - name: "dense-9-40"
    input: {root: [1, 0, 6, -1, null, 3, null, null, null, 2, 4, null, null, null, 5], p: 0, q: -1}
    output: 0
  - name: "dense-9-41"
    input: {root: [2, 0, 6, -1, 1, 5, null, null, null, null, null, 3, null, null, 4], p: 0, q: 1}
    output: 0
  - name: "dense-9-42"
    input: {root: [-4, null, -3, null, -2, null, -1, null, 0, null, 1, null, 3, null, 5], p: -2, q: 5}
    output: -2
  - name: "dense-9-43"
    input: {root: [-2, -5, null, null, -3, -4], p: -2, q: -5}
    output: -2
  - name: "dense-9-44"
    input: {root: [0, null, 1, null, 2, null, 3, null, 4], p: 2, q: 1}
    output: 1
  - name: "dense-9-45"
    input: {root: [-4, null, 0, -2, 2, -3, -1, 1], p: 2, q: 0}
    output: 0
  - name: "dense-9-46"
    input: {root: [-3, null, 4, 2, 5, -2, 3, null, null, null, 0, null, null, -1, 1], p: 3, q: 0}
    output: 2
  - name: "dense-9-47"
    input: {root: [-10, -11, -3, null, null, null, 3, null, 5], p: 3, q: -3}
    output: -3
  - name: "dense-9-48"
    input: {root: [2, -16, 21, -26, -6, 7, 28], p: -16, q: -6}
    output: -16
  - name: "dense-9-49"
    input: {root: [-6, -7, null, -8, null, -9, null, -10], p: -6, q: -10}
    output: -6
  - name: "dense-9-50"
    input: {root: [0, -2, 8, -6, -1, 5], p: 0, q: 5}
    output: 0
  - name: "dense-9-51"
    input: {root: [-6, -8, -1, -9, -7, -2, 0, -10], p: 0, q: -2}
    output: -1
  - name: "dense-9-52"
    input: {root: [-31, -33, -29, -34, -32, -30, -28, -35], p: -29, q: -35}
    output: -31
  - name: "dense-9-53"
    input: {root: [28, 22, null, 8, null, 1, null, -5, null, -11, null, -14, null, -29], p: -11, q: -5}
    output: -5
  - name: "dense-9-54"
    input: {root: [5, -5, null, null, 4, -4, null, null, 1, -3, null, null, -1], p: -1, q: 5}
    output: 5
  - name: "dense-9-55"
    input: {root: [-1, -3, 3, -4, -2, 0, 4, null, null, null, null, null, 2, null, 5], p: 5, q: -3}
    output: -1
  - name: "dense-9-56"
    input: {root: [-11, -12, null, -13, null, -14, null, -15, null, -16], p: -13, q: -11}
    output: -11
  - name: "dense-9-57"
    input: {root: [0, -4, 4, -5, -1, null, null, null, null, -2], p: 0, q: -1}
    output: 0
  - name: "dense-9-58"
    input: {root: [-2, null, -1, null, 0, null, 1, null, 2], p: 0, q: -1}
    output: -1
  - name: "dense-9-59"
    input: {root: [-33, null, -15, null, -13, null, 1, null, 3, null, 5, null, 20], p: 5, q: 3}
    output: 3
  - name: "dense-9-60"
    input: {root: [-1, -2, 1, null, null, 0, 4, null, null, 2, 5, null, 3], p: -1, q: -2}
    output: -1
  - name: "dense-9-61"
    input: {root: [5, -2, 6, null, 4, null, null, 3, null, -1, null, null, 2, 1, null, 0], p: 2, q: 1}
    output: 2
  - name: "dense-9-62"
    input: {root: [3, 1, 4, 0, 2, null, null, -1], p: -1, q: 1}
    output: 1
  - name: "dense-9-63"
    input: {root: [5, 4, null, 3, null, 2, null, 1, null, -1, null, -2, null, -3], p: -3, q: 1}
    output: 1
  - name: "dense-9-64"
    input: {root: [-16, -19, 2, -20, null, null, 10, null, null, 7, 17], p: -19, q: 10}
    output: -16
  - name: "dense-9-65"
    input: {root: [5, 4, null, 1, null, 0, null, -1, null, -2, null, -3, null, -4], p: 5, q: 4}
    output: 5
  - name: "dense-9-66"
    input: {root: [5, -6, null, null, 4, -5, null, null, 3, -4, null, null, 0, -3, null, null, -2], p: -3, q: 3}
    output: 3
  - name: "dense-9-67"
    input: {root: [0, null, 107897, null, 215794, null, 323691, null, 431588, null, 539485, null, 647382, null, 755279, null, 863176], p: 431588, q: 0}
    output: 0
  - name: "dense-9-68"
    input: {root: [-1, -8, null, -11, -4, null, null, -6], p: -6, q: -8}
    output: -8
  - name: "dense-9-69"
    input: {root: [29, 16, null, 14, null, 7, null, -4, null, -13, null, -20, null, -21, null, -26], p: 16, q: 29}
    output: 29
  - name: "dense-9-70"
    input: {root: [3, 2, null, 1, null, 0, null, -1], p: 1, q: -1}
    output: 1
  - name: "dense-9-71"
    input: {root: [3, 1, 6, 0, 2, 5, 7, -1, null, null, null, 4], p: 0, q: -1}
    output: 0
  - name: "dense-9-72"
    input: {root: [25, -15, 33, null, -10, 28, null, -14], p: -14, q: 25}
    output: 25
  - name: "dense-9-73"
    input: {root: [10, -11, null, null, 7, -7, null, null, -3], p: -7, q: -3}
    output: -7
  - name: "dense-9-74"
    input: {root: [0, -1, 2, -2, null, 1], p: 1, q: -2}
    output: 0
  - name: "dense-9-75"
    input: {root: [4, 3, null, 2, null, 1, null, -2, null, -3], p: -2, q: 4}
    output: 4
  - name: "dense-9-76"
    input: {root: [5, -5, null, null, 2, -3, null, null, 0, -2, null, null, -1], p: 0, q: -1}
    output: 0
  - name: "dense-9-77"
    input: {root: [16, -23, 24, null, -2, 22, 26, null, 7, 19, null, null, null, 2], p: 7, q: 26}
    output: 16
  - name: "dense-9-78"
    input: {root: [-5, null, -2, null, 0, null, 1, null, 3, null, 5], p: 3, q: 1}
    output: 1
  - name: "dense-9-79"
    input: {root: [5, -3, null, null, 4, -2, null, null, 3, -1, null, null, 2, 0, null, null, 1], p: -1, q: -2}
    output: -2
  - name: "dense-9-80"
    input: {root: [4, 3, null, 2, null, -4, null, null, 1], p: 2, q: 3}
    output: 3
  - name: "dense-9-81"
    input: {root: [5, 3, null, 0, 4, -1, 1, null, null, -2, null, null, 2], p: -1, q: 0}
    output: 0
  - name: "dense-9-82"
    input: {root: [19, -30, null, null, 18, -29, null, null, -7, -26, null, null, -13, -23, null, null, -18], p: -13, q: -30}
    output: -30
  - name: "dense-9-83"
    input: {root: [-1, -2, 0, null, null, null, 3, 1, 4, null, 2, null, 5], p: -1, q: 1}
    output: -1
  - name: "dense-9-84"
    input: {root: [3, 2, null, 1, null, 0, null, -1], p: -1, q: 2}
    output: 2
  - name: "dense-9-85"
    input: {root: [-9, null, -5, null, -2, null, 1, null, 4, null, 5, null, 6, null, 9, null, 10], p: 6, q: 4}
    output: 4
  - name: "dense-9-86"
    input: {root: [3, -3, null, null, 2, -2, null, null, 1, -1, null, null, 0], p: 3, q: 0}
    output: 3
  - name: "dense-9-87"
    input: {root: [-5, null, -1, -2, 2, null, null, 1, 3, null, null, null, 5], p: 3, q: 5}
    output: 3
  - name: "dense-9-88"
    input: {root: [-1, null, 0, null, 1, null, 4, 3, null, 2], p: 0, q: 1}
    output: 0
  - name: "dense-9-89"
    input: {root: [3, 2, 4, 0, null, null, 5, -1, 1], p: 0, q: 1}
    output: 0
  - name: "dense-9-90"
    input: {root: [9, 6, null, 2, null, 0, null, -2, null, -3, null, -6, null, -8, null, -11], p: 6, q: 0}
    output: 6
  - name: "dense-9-91"
    input: {root: [31, 23, null, -31, 25, null, -16, null, null, -27, -13], p: 25, q: -31}
    output: 23
  - name: "dense-9-92"
    input: {root: [-9, null, -5, null, -1, null, 5, null, 7, null, 10], p: 7, q: 10}
    output: 7
  - name: "dense-9-93"
    input: {root: [11, -9, null, null, 6, -7, null, null, 5, -1, null, null, 2], p: 6, q: 11}
    output: 11
  - name: "dense-9-94"
    input: {root: [3, 2, 4, -5], p: 3, q: 2}
    output: 3
  - name: "dense-9-95"
    input: {root: [-5, null, -3, null, -2, null, -1, null, 0, null, 1, null, 4, null, 5], p: 1, q: 5}
    output: 1
  - name: "dense-9-96"
    input: {root: [-5, null, -4, null, -1, null, 0, null, 2], p: -5, q: -1}
    output: -5
  - name: "dense-9-97"
    input: {root: [5, 4, null, 3, null, 2, null, 1, null, 0, null, -1, null, -2, null, -3], p: 0, q: -3}
    output: 0
  - name: "dense-9-98"
    input: {root: [5, -5, null, null, 3, -4, null, null, 2, -3, null, null, 0, -2, null, null, -1], p: -2, q: -3}
    output: -3
  - name: "dense-9-99"
    input: {root: [-11, null, -10, null, -5, null, -2, null, 1, null, 4, null, 6, null, 8, null, 10], p: 4, q: 10}
    output: 4
  - name: "dense-9-100"
    input: {root: [30, 25, null, null, 27, 26, 29, null, null, 28], p: 27, q: 29}
    output: 27
  - name: "dense-9-101"
    input: {root: [3, -3, 5, -5, 1, null, null, null, -4, -1, null, null, null, -2, 0], p: 0, q: 5}
    output: 3
  - name: "dense-9-102"
    input: {root: [7, -1, null, null, 0, null, 5, 1, 6, null, 4, null, null, 3, null, 2], p: 1, q: 0}
    output: 0
  - name: "dense-9-103"
    input: {root: [-4, -5, 0, null, null, -2, 2, -3, -1, 1, 4], p: -1, q: -4}
    output: -4
  - name: "dense-9-104"
    input: {root: [1, -1, 4, -2, 0, 3, 5, -3, null, null, null, 2], p: 0, q: -2}
    output: -1
  - name: "dense-9-105"
    input: {root: [-12, null, -11, null, -10, null, -9, null, -8], p: -10, q: -8}
    output: -10
  - name: "dense-9-106"
    input: {root: [2, -10, null, null, 1, -8, null, null, 0, -6, null, null, -1, -4, null, null, -3], p: 0, q: -1}
    output: 0
  - name: "dense-9-107"
    input: {root: [1, 0, 5, -1, null, 4, 6, -2, null, 2, null, null, null, null, null, null, 3], p: 0, q: 2}
    output: 1
  - name: "dense-9-108"
    input: {root: [6, -2, null, null, 5, -1, null, null, 4, 0, null, null, 3, 1, null, null, 2], p: 0, q: 2}
    output: 0
  - name: "dense-9-109"
    input: {root: [3, -6, null, null, 2, -5, null, null, 1, -2, null, null, 0, -1], p: 3, q: -6}
    output: 3
  - name: "dense-9-110"
    input: {root: [-2, -3, null, -4, null, -5, null, -6, null, -7, null, -8, null, -9, null, -10], p: -2, q: -9}
    output: -2
  - name: "dense-9-111"
    input: {root: [18, 5, 28, -5, 6, 23, 30, -8, null, null, null, 21], p: 30, q: -5}
    output: 18
  - name: "dense-9-112"
    input: {root: [5, 4, null, 3, null, 2, null, 1, null, 0, null, -1, null, -2], p: 1, q: -2}
    output: 1
  - name: "dense-9-113"
    input: {root: [9, -6, null, null, 2, -3, null, null, -1], p: -3, q: -1}
    output: -3
  - name: "dense-9-114"
    input: {root: [-2, -3, 2, -10, null, -1, 11, null, -9, null, null, 8, null, null, -6], p: 8, q: -3}
    output: -2
  - name: "dense-9-115"
    input: {root: [0, -1, 3, null, null, 1, 5, null, 2, 4], p: -1, q: 1}
    output: 0
  - name: "dense-9-116"
    input: {root: [0, -1, 7, null, null, 4, null, 1, 6, null, 2, 5, null, null, 3], p: -1, q: 1}
    output: 0
  - name: "dense-9-117"
    input: {root: [9, 2, null, -6, null, -7, null, -8, null, -11], p: -7, q: 9}
    output: 9
  - name: "dense-9-118"
    input: {root: [4, 3, null, 2, null, 0, null, -2, null, -3, null, -4, null, -6], p: -2, q: 4}
    output: 4
  - name: "dense-9-119"
    input: {root: [-1, null, 0, null, 1, null, 2, null, 3, null, 4], p: 1, q: 0}
    output: 0
  - name: "dense-9-120"
    input: {root: [3, 2, null, 0, null, -1, 1, -2], p: 2, q: -2}
    output: 2
  - name: "edges-7-1"
    input: {root: [-999999997, -999999999, 1000000000, -1000000000, -999999998, 32767], p: 1000000000, q: -1000000000}
    output: -999999997
  - name: "edges-7-2"
    input: {root: [-999999996, -999999998, 100000, -999999999, -999999997, null, 1000000000, -1000000000], p: -1000000000, q: -999999998}
    output: -999999998
  - name: "edges-7-3"
    input: {root: [1000000000, -999999997, null, -1000000000, -10, null, -999999998, null, null, -999999999], p: -999999998, q: -1000000000}
    output: -1000000000
  - name: "edges-7-4"
    input: {root: [0, null, 1, null, 65535, null, 999999998, null, 999999999, null, 1000000000], p: 999999999, q: 999999998}
    output: 999999998
  - name: "edges-7-5"
    input: {root: [1000001, 46340, null, null, 999999], p: 1000001, q: 999999}
    output: 1000001
  - name: "edges-7-6"
    input: {root: [1000000000, -999999995, null, -999999996, null, -999999997, null, -999999998, null, -999999999, null, -1000000000], p: 1000000000, q: -1000000000}
    output: 1000000000
  - name: "edges-7-7"
    input: {root: [1000000000, -999999999], p: 1000000000, q: -999999999}
    output: 1000000000
  - name: "edges-7-8"
    input: {root: [1000000000, 1, null, -997, null, -998, null, -999, null, -1000], p: 1, q: 1000000000}
    output: 1000000000
  - name: "edges-7-9"
    input: {root: [-128, null, 919958698, 722600024], p: 919958698, q: 722600024}
    output: 919958698
  - name: "edges-7-10"
    input: {root: [-999999999, -1000000000, 0, null, null, -999999998, 1000000000], p: -999999999, q: 1000000000}
    output: -999999999
  - name: "edges-7-11"
    input: {root: [-999999999, null, -999999998, null, 1000000000, 500000001], p: 500000001, q: -999999999}
    output: -999999999
  - name: "edges-7-12"
    input: {root: [1000000000, -1, null, null, 2, 0, null, null, 1], p: 0, q: 2}
    output: 2
  - name: "edges-7-13"
    input: {root: [99, 98, 100, 1, null, null, null, 0, 2], p: 99, q: 1}
    output: 99
  - name: "edges-7-14"
    input: {root: [-1000000000, null, -65535, -65536, -65534, -999999999, null, null, 1000000000, null, null, -65533], p: -65534, q: -65536}
    output: -65535
  - name: "edges-7-15"
    input: {root: [-999999999, -1000000000, -999999998, null, null, null, -16777216, null, 1000000000, 99999], p: -1000000000, q: 1000000000}
    output: -999999999
  - name: "edges-7-16"
    input: {root: [-1000000000, null, -999999999, null, -999999998, null, -999999997, null, 9999, null, 1000000000], p: -1000000000, q: -999999999}
    output: -1000000000
  - name: "edges-7-17"
    input: {root: [-128, -999999996, null, -999999999, -999999995, -1000000000, -999999997, null, null, null, null, -999999998], p: -999999998, q: -1000000000}
    output: -999999999
  - name: "edges-7-18"
    input: {root: [-1000000000, null, -999999999, null, -2, null, 1, null, 1000000000], p: 1, q: -2}
    output: -2
  - name: "edges-7-19"
    input: {root: [-683625672, -942132479], p: -683625672, q: -942132479}
    output: -683625672
  - name: "edges-7-20"
    input: {root: [9999, null, 1000000000, 999999996, null, null, 999999997, null, 999999999, 999999998], p: 999999998, q: 999999999}
    output: 999999999
  - name: "edges-7-21"
    input: {root: [-1000000, null, 1000000000], p: 1000000000, q: -1000000}
    output: -1000000
  - name: "edges-7-22"
    input: {root: [102, 101, 999999998, 99, null, null, 1000000000, -128, 100], p: 99, q: 1000000000}
    output: 102
  - name: "edges-7-23"
    input: {root: [0, -977758543, 1000000000], p: 1000000000, q: 0}
    output: 0
  - name: "edges-7-24"
    input: {root: [65535, -1, 1000000000, -1000000000, 0, 500000001], p: -1, q: 500000001}
    output: 65535
  - name: "edges-7-25"
    input: {root: [1000000000, -1000000000, null, null, 1000, 999], p: 1000, q: 999}
    output: 1000
  - name: "edges-7-26"
    input: {root: [500000001, -1000000000, null, null, 9, -999999999, null, null, 8], p: 8, q: 500000001}
    output: 500000001
  - name: "edges-7-27"
    input: {root: [-1000000000, null, -999999999, null, -999999998, null, -999999997, null, -999999996, null, 65536, null, 1000000000], p: -999999996, q: 1000000000}
    output: -999999996
  - name: "edges-7-28"
    input: {root: [-580389393, -908923237, 65535, null, null, 9, 243383976, -318625375, null, 64342718], p: -580389393, q: 9}
    output: -580389393
  - name: "edges-7-29"
    input: {root: [393216, 327680, null, 262144, null, 196608, null, 131072, null, 65536, null, 0], p: 196608, q: 262144}
    output: 262144
  - name: "edges-7-30"
    input: {root: [999999998, 1, 1000000000, -1000000000, 255, 999999999], p: 1, q: 1000000000}
    output: 999999998
  - name: "edges-7-31"
    input: {root: [-2, -999999999, 2, -1000000000, -999999998, 0], p: 0, q: -1000000000}
    output: -2
  - name: "edges-7-32"
    input: {root: [-767546513, null, -64071215, -299909608, 999999, -490996541, null, null, 166591335], p: -490996541, q: 166591335}
    output: -64071215
  - name: "edges-7-33"
    input: {root: [1000000000, -192898216, null, null, 99, -192898215], p: -192898216, q: 99}
    output: -192898216
  - name: "edges-7-34"
    input: {root: [101, 100, 999999, null, null, 46341], p: 999999, q: 100}
    output: 101
  - name: "edges-7-35"
    input: {root: [-999999999, null, -894874229, null, -609085459, null, 871618662, null, 918340304], p: -894874229, q: 871618662}
    output: -894874229
  - name: "edges-7-36"
    input: {root: [1000000000, 2, null, -1000000000, null, null, -999999999, null, -2], p: -2, q: -1000000000}
    output: -1000000000
  - name: "edges-7-37"
    input: {root: [1000000000, -1000000000, null, null, 16777215, -999999999, null, null, -999999996, -999999998, null, null, -999999997], p: 1000000000, q: -1000000000}
    output: 1000000000
  - name: "edges-7-38"
    input: {root: [999, -960439911, 718687234, -999999999, -61819575, 496437490], p: -999999999, q: -960439911}
    output: -960439911
  - name: "edges-7-39"
    input: {root: [-1000000000, null, -999999999, null, 1000000000], p: 1000000000, q: -999999999}
    output: -999999999
  - name: "edges-7-40"
    input: {root: [2, -1000000000, null, null, 1], p: 2, q: 1}
    output: 2
  - name: "edges-7-41"
    input: {root: [1000000000, 999999999, null, 11, null, 9, 999999998, null, 10, 32768], p: 1000000000, q: 32768}
    output: 1000000000
  - name: "edges-7-42"
    input: {root: [101, 100, 1000000, 99, null, 103, null, null, null, 102, 32767], p: 99, q: 1000000}
    output: 101
  - name: "edges-7-43"
    input: {root: [-65534, -65536, 16777216, -65537, -65535, -1000, null, null, null, null, null, -65533], p: -65537, q: 16777216}
    output: -65534
  - name: "edges-7-44"
    input: {root: [13, 10, 999999, null, 11, null, 1000000000, null, 12], p: 999999, q: 10}
    output: 13
  - name: "edges-7-45"
    input: {root: [588239980, 255, null, -869884293], p: 588239980, q: -869884293}
    output: 588239980
  - name: "edges-7-46"
    input: {root: [-1000000000, null, -10000, null, -9999, null, -9998, null, -128, null, -127], p: -10000, q: -127}
    output: -10000
  - name: "edges-7-47"
    input: {root: [65536, 0, 393216, null, null, 131072, null, null, 196608, null, 327680, 262144], p: 327680, q: 131072}
    output: 131072
  - name: "edges-7-48"
    input: {root: [-999999998, null, -1000000, null, 0, null, 1000000000], p: 1000000000, q: -1000000}
    output: -1000000
  - name: "edges-7-49"
    input: {root: [1000000000, -999999998, null, -999999999, null, -1000000000], p: -1000000000, q: 1000000000}
    output: 1000000000
  - name: "edges-7-50"
    input: {root: [999999995, 2, 999999996, null, null, null, 999999997, null, 999999998, null, 1000000000], p: 999999995, q: 999999996}
    output: 999999995
  - name: "dense-24-1"
    input: {root: [8, 7, 9, 4, null, null, 10, -1, 5, null, 12, -3, 0, null, 6, 11, 13, null, -2, null, 1, null, null, null, null, null, null, null, null, null, 2, null, 3], p: 3, q: 2}
    output: 2
  - name: "dense-24-2"
    input: {root: [23, 14, null, 8, null, 6, null, -7, null, -8, null, -24, null, -25], p: 6, q: -25}
    output: 6
  - name: "dense-24-3"
    input: {root: [-12, -13, null, -14, null, -15, null, -16, null, -17, null, -18, null, -19, null, -20, null, -21, null, -22, null, -23, null, -24], p: -24, q: -21}
    output: -21
  - name: "dense-24-4"
    input: {root: [-24, null, -19, null, -18, null, -14, null, -11, null, -10, null, -9, null, -8, null, -7, null, -4, null, -2, null, -1, null, 0, null, 1, null, 4, null, 8, null, 10, null, 14, null, 15, null, 17, null, 20, null, 22, null, 26], p: -1, q: -11}
    output: -11
  - name: "dense-24-5"
    input: {root: [19, -3, null, null, 18, -2, null, null, 17, -1, null, null, 16, 0, null, null, 15, 1, null, null, 14, 2, null, null, 13, 3, null, null, 12, 4, null, null, 11, 5, null, null, 10, 6, null, null, 9, 7, null, null, 8], p: 2, q: -2}
    output: -2
  - name: "dense-24-6"
    input: {root: [1, 0, 2, -1, null, null, 4, -2, null, 3], p: 0, q: -1}
    output: 0
  - name: "dense-24-7"
    input: {root: [8, 6, null, 1, 7, 0, 3, null, null, -1, null, 2, 5, null, null, null, null, 4], p: 0, q: 1}
    output: 1
  - name: "dense-24-8"
    input: {root: [-13, null, 15, 5, 16, -12, 12, null, 17, null, -5, 10, 13, null, null, -11, -1, 6, 11, null, 14, null, -9, -3, 3, null, 9, null, null, null, null, null, null, null, null, 1, 4, 7, null, null, 2, null, null, null, 8], p: -11, q: 2}
    output: -5
  - name: "dense-24-9"
    input: {root: [18, 17, null, 16, null, 15, null, 14, null, 13, null, 12, null, 11, null, 10, null, 9, null, 8, null, 7, null, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0, null, -1, null, -2, null, -3], p: -1, q: 0}
    output: 0
  - name: "dense-24-10"
    input: {root: [4, -13, 11, -19, 2, 7, 22, -22, -15, -7, 3, 6, 8, 18, 25, -24, null, -17, null, -8, null, null, null, 5, null, null, null, 14], p: 25, q: 3}
    output: 4
  - name: "dense-24-11"
    input: {root: [-13, null, -12, null, -11, null, -10, null, -9, null, -8, null, -7, null, -6, null, -5, null, -4, null, -3, null, -2, null, -1, null, 0, null, 1, null, 4, null, 5, null, 6, null, 7, null, 9, null, 10, null, 11, null, 12], p: 5, q: 0}
    output: 0
  - name: "dense-24-12"
    input: {root: [-12, -13, -7, null, null, -8, 0, -11, null, -5, null, null, -10, -6, -2, null, -9, null, null, -4, -1, null, null, null, -3], p: 0, q: -8}
    output: -7
  - name: "dense-24-13"
    input: {root: [41, -4, 72, -48, 28, 59, null, null, -22, 2, null, 57, 61, null, -10, 0, 20], p: 72, q: -4}
    output: 41
  - name: "dense-24-14"
    input: {root: [18, -31, 56, -42, 2, 52, 64, -66, -33, -19, 5, 40, 53, 59, 76, -67, null, null, null, null, null, null, null, 34], p: -66, q: 59}
    output: 18
  - name: "dense-24-15"
    input: {root: [6, 0, null, -1, 4, null, null, 1, 5, null, 3, null, null, 2], p: -1, q: 1}
    output: 0
  - name: "dense-24-16"
    input: {root: [13, 9, null, 5, null, 2, null, 0, null, -3, null, -4, null, -5, null, -9, null, -11, null, -12], p: -12, q: -9}
    output: -9
  - name: "dense-24-17"
    input: {root: [13, 12, null, 11, null, 10, null, 9, null, 8, null, 7, null, 4, null, 3, null, 2, null, 0, null, -1, null, -3, null, -5, null, -6, null, -8, null, -9, null, -13], p: 4, q: 3}
    output: 4
  - name: "dense-24-18"
    input: {root: [-4, -10, 0, -12, -7, -2, 12, null, null, -8, null, null, null, 6, 14, null, null, 4, 8, 13, null, null, null, 7, 10, null, null, null, null, 9, 11], p: 14, q: 7}
    output: 12
  - name: "dense-24-19"
    input: {root: [74, 69, null, 62, null, 51, null, 35, null, 31, null, 20, null, 17, null, 14, null, 13, null, -5, null, -12, null, -27, null, -28, null, -35, null, -43, null, -48, null, -56, null, -58, null, -61, null, -70], p: -12, q: -28}
    output: -12
  - name: "dense-24-20"
    input: {root: [-4, -13, 12, null, -12, 7, 13, null, -8, 3, null, null, null, null, null, 1, 6, 0, 2, null, null, -2], p: 7, q: 0}
    output: 7
  - name: "dense-24-21"
    input: {root: [20, -2, null, null, 19, -1, null, null, 18, 0, null, null, 17, 1, null, null, 16, 2, null, null, 15, 3, null, null, 14, 4, null, null, 13, 5, null, null, 12, 6, null, null, 11, 7, null, null, 10, 8, null, null, 9], p: 1, q: 2}
    output: 1
  - name: "dense-24-22"
    input: {root: [12, 6, 13, 2, 10, null, 14, 1, 4, 9, 11, null, 20, -1, null, 3, 5, 8, null, null, null, 16, null, -2, 0, null, null, null, null, 7, null, 15, 19, null, null, null, null, null, null, null, null, 17, null, null, 18], p: 1, q: 0}
    output: 1
  - name: "dense-24-23"
    input: {root: [19, 18, null, 17, null, 16, null, 15, null, 14, null, 13, null, 12, null, 11, null, 10, null, 9, null, 8, null, 7, null, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0, null, -1], p: 1, q: -1}
    output: 1
  - name: "dense-24-24"
    input: {root: [7, 2, 12, -1, 5, 10, 15, -2, 1, 4, 6, 9, 11, 14, 16, -3, null, 0, null, 3, null, null, null, 8, null, null, null, 13], p: -2, q: -1}
    output: -1
  - name: "dense-24-25"
    input: {root: [-23, null, -22, null, -21, null, -20, null, -19, null, -18, null, -17], p: -18, q: -22}
    output: -22
  - name: "dense-24-26"
    input: {root: [12, -1, null, null, 11, 0, null, null, 10, 1, null, null, 9, 2, null, null, 8, 3, null, null, 7, 4, null, null, 6, 5], p: 0, q: 1}
    output: 0
  - name: "dense-24-27"
    input: {root: [-58, -75, null, null, -59, -74, null, null, -60, -73, null, null, -61, -72, null, null, -62, -71, null, null, -63, -70, null, null, -64, -69, null, null, -65, -68, null, null, -66, -67], p: -64, q: -65}
    output: -64
  - name: "dense-24-28"
    input: {root: [-2, null, 8, 0, null, -1, 6, null, null, 5, 7, 4, null, null, null, 3, null, 2, null, 1], p: -2, q: 0}
    output: -2
  - name: "dense-24-29"
    input: {root: [5, 0, 7, -2, 2, 6, null, -3, -1, 1, 4, null, null, null, null, null, null, null, null, 3], p: -1, q: 3}
    output: 0
  - name: "dense-24-30"
    input: {root: [15, 14, null, 13, null, 12, null, 11, null, 10, null, 9, null, 8, null, 7, null, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0, null, -1, null, -2, null, -3], p: -3, q: 0}
    output: 0
  - name: "dense-24-31"
    input: {root: [8, 2, 14, -1, 5, 11, 17, -2, 1, 4, 7, 10, 13, 16, 18, -3, null, 0, null, 3, null, 6, null, 9, null, 12, null, 15], p: 3, q: -1}
    output: 2
  - name: "dense-24-32"
    input: {root: [6, -47, 37, -68, -31, 24, 47, -69, -53, null, -4, 22, 35, null, 53, -78, null, -66, -50, -12, 0, 11, null, 34, null, null, null, null, null, null, null, null, null, null, -6, null, 2, 10, 15], p: -12, q: -53}
    output: -47
  - name: "dense-24-33"
    input: {root: [8, -1, null, null, 7, 0, null, null, 6, 1, null, null, 5, 2, null, null, 4, 3], p: -1, q: 0}
    output: -1
  - name: "dense-24-34"
    input: {root: [-48, -64, -32, -72, -56, -37, 60, -74, null, -57, null, -39, null, 12, 74, null, null, -63, null, -44, null, -3, 15, null, null, null, -60, null, null, -13, 5, null, 42, null, null, -29, null, null, null, 18, 56, null, -21], p: 12, q: -21}
    output: 12
  - name: "dense-24-35"
    input: {root: [-25, null, -13, -21, 5, -22, -18, 4, 25, -23, null, null, -16, -12, null, 19, null, null, null, -17, -15, null, 0, 15, 23, null, null, null, null, null, null, 6, null, 21], p: -25, q: -21}
    output: -25
  - name: "dense-24-36"
    input: {root: [-71, null, -69, null, -63, null, -61, null, -55, null, -43, null, -38, null, -37, null, -30, null, -27, null, -23, null, -15, null, -4, null, 0, null, 6, null, 14, null, 30, null, 53, null, 55, null, 67, null, 69, null, 70, null, 74], p: -27, q: -43}
    output: -43
  - name: "dense-24-37"
    input: {root: [26, 22, null, 21, null, 16, null, 15, null, 14, null, 11, null, 9, null, 6, null, 5, null, 3, null, -1, null, -2, null, -3, null, -9, null, -10, null, -11, null, -12, null, -15, null, -17, null, -18, null, -19, null, -24, null, -25], p: -15, q: -10}
    output: -10
  - name: "dense-24-38"
    input: {root: [-21, -55, 69, -64, -44, -13, null, -67, null, null, -35, -19, 2, null, null, null, -23, null, null, -3, 17, null, null, null, null, null, 23, null, 68, 31, null, null, 67, 43, null, null, 47], p: -3, q: 31}
    output: 2
  - name: "dense-24-39"
    input: {root: [-26, null, -25, null, -24, null, -22, null, -15, null, -10, null, -9, null, -7, null, -4, null, -2, null, -1, null, 1, null, 8, null, 10, null, 11, null, 18, null, 19, null, 20], p: 18, q: -7}
    output: -7
  - name: "dense-24-40"
    input: {root: [9, -3, null, null, 8, -2, null, null, 7, -1, null, null, 6, 0, null, null, 5, 1, null, null, 4, 2, null, null, 3], p: 0, q: 2}
    output: 0
  - name: "dense-24-41"
    input: {root: [-11, -13, 12, null, -12, -7, 13, null, null, -9, -2, null, null, -10, -8, -6, 11, null, null, null, null, null, -4, 3, null, null, null, 2, 4, -1, null, null, 7, null, null, 6, 9], p: 11, q: 2}
    output: 11
  - name: "dense-24-42"
    input: {root: [2, 0, 14, -2, 1, 10, 15, -3, -1, null, null, 3, 11, null, null, null, null, null, null, null, 7, null, 12, 6, 9, null, 13, 5, null, 8, null, null, null, 4], p: 1, q: 2}
    output: 2
  - name: "dense-24-43"
    input: {root: [-1, -3, 2, null, -2, 0, null, null, null, null, 1], p: -1, q: -3}
    output: -1
  - name: "dense-24-44"
    input: {root: [10, 9, null, 8, null, 7, null, 6, null, 5, null, 4, null, 3, null, 2, null, 1, null, 0, null, -1, null, -2, null, -3], p: 1, q: 2}
    output: 2
  - name: "dense-24-45"
    input: {root: [2, 0, 4, -1, 1, 3, 5], p: -1, q: 1}
    output: 0
  - name: "dense-24-46"
    input: {root: [9, -13, 13], p: 13, q: 9}
    output: 9
  - name: "dense-24-47"
    input: {root: [12, 10, null, 9, null, 8, null, 7, null, 6, null, 4, null, 3, null, 2, null, 0, null, -2, null, -3, null, -4, null, -5, null, -6, null, -7, null, -8, null, -9, null, -10, null, -11, null, -12, null, -13], p: -6, q: 6}
    output: 6
  - name: "dense-24-48"
    input: {root: [-4, -12, 0, -13, -8, -2, 7, null, null, -10, -5, -3, -1, 5, 13, -11, -9, -7, null, null, null, null, null, 1, 6, 10, null, null, null, null, null, null, -6, null, 2, null, null, 9, null, null, null, null, 3, null, null, null, 4], p: -2, q: -10}
    output: -4
  - name: "dense-24-49"
    input: {root: [5, 1, 8, -1, 4, 6, 14, null, 0, 3, null, null, 7, 13, null, null, null, 2, null, null, null, 9, null, null, null, null, 10, null, 12, 11], p: 0, q: -1}
    output: -1
  - name: "dense-24-50"
    input: {root: [-7, -9, -4, -23, null, null, 1, null, -15, null, 16, null, null, 3, 24, null, 5, null, null, 4], p: 3, q: 1}
    output: 1
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: bbd0a34acb5d3064362f5e40e6cce5bc}
    output: 481302806
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: 0820024022d124c24c87958795285e46}
    output: 1000000000
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: cacf706b6fecd769ff1ebd5b9dccd2d1}
    output: -999818795
  - name: "worst-20000-1"
    generate: {with: worst, size: 20000, seed: 20000001, digest: 7ba4235e3e17f2d18587fb51737da150}
    output: -999978080
