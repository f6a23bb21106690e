# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {root: [-1]}
    output: 1
  - name: "every-5-2"
    input: {root: [0]}
    output: 1
  - name: "every-5-3"
    input: {root: [1]}
    output: 1
  - name: "every-5-4"
    input: {root: [-1, null, -1]}
    output: 2
  - name: "every-5-5"
    input: {root: [-1, -1]}
    output: 2
  - name: "every-5-6"
    input: {root: [-1, null, 0]}
    output: 2
  - name: "every-5-7"
    input: {root: [0, -1]}
    output: 1
  - name: "every-5-8"
    input: {root: [-1, null, 1]}
    output: 2
  - name: "every-5-9"
    input: {root: [1, -1]}
    output: 1
  - name: "every-5-10"
    input: {root: [0, null, -1]}
    output: 1
  - name: "every-5-11"
    input: {root: [-1, 0]}
    output: 2
  - name: "every-5-12"
    input: {root: [0, null, 0]}
    output: 2
  - name: "every-5-13"
    input: {root: [0, 0]}
    output: 2
  - name: "every-5-14"
    input: {root: [0, null, 1]}
    output: 2
  - name: "every-5-15"
    input: {root: [1, 0]}
    output: 1
  - name: "every-5-16"
    input: {root: [1, null, -1]}
    output: 1
  - name: "every-5-17"
    input: {root: [-1, 1]}
    output: 2
  - name: "every-5-18"
    input: {root: [1, null, 0]}
    output: 1
  - name: "every-5-19"
    input: {root: [0, 1]}
    output: 2
  - name: "every-5-20"
    input: {root: [1, null, 1]}
    output: 2
  - name: "every-5-21"
    input: {root: [1, 1]}
    output: 2
  - name: "every-5-22"
    input: {root: [-1, null, -1, null, -1]}
    output: 3
  - name: "every-5-23"
    input: {root: [-1, null, -1, -1]}
    output: 3
  - name: "every-5-24"
    input: {root: [-1, -1, -1]}
    output: 3
  - name: "every-5-25"
    input: {root: [-1, -1, null, null, -1]}
    output: 3
  - name: "every-5-26"
    input: {root: [-1, -1, null, -1]}
    output: 3
  - name: "every-5-27"
    input: {root: [-1, null, -1, null, 0]}
    output: 3
  - name: "every-5-28"
    input: {root: [-1, null, 0, -1]}
    output: 2
  - name: "every-5-29"
    input: {root: [-1, -1, 0]}
    output: 3
  - name: "every-5-30"
    input: {root: [0, -1, null, null, -1]}
    output: 1
  - name: "every-5-31"
    input: {root: [0, -1, null, -1]}
    output: 1
  - name: "every-5-32"
    input: {root: [-1, null, -1, null, 1]}
    output: 3
  - name: "every-5-33"
    input: {root: [-1, null, 1, -1]}
    output: 2
  - name: "every-5-34"
    input: {root: [-1, -1, 1]}
    output: 3
  - name: "every-5-35"
    input: {root: [1, -1, null, null, -1]}
    output: 1
  - name: "every-5-36"
    input: {root: [1, -1, null, -1]}
    output: 1
  - name: "every-5-37"
    input: {root: [-1, null, 0, null, -1]}
    output: 2
  - name: "every-5-38"
    input: {root: [-1, null, -1, 0]}
    output: 3
  - name: "every-5-39"
    input: {root: [0, -1, -1]}
    output: 1
  - name: "every-5-40"
    input: {root: [-1, -1, null, null, 0]}
    output: 3
  - name: "every-5-41"
    input: {root: [-1, 0, null, -1]}
    output: 2
  - name: "every-5-42"
    input: {root: [-1, null, 0, null, 0]}
    output: 3
  - name: "every-5-43"
    input: {root: [-1, null, 0, 0]}
    output: 3
  - name: "every-5-44"
    input: {root: [0, -1, 0]}
    output: 2
  - name: "every-5-45"
    input: {root: [0, -1, null, null, 0]}
    output: 2
  - name: "every-5-46"
    input: {root: [0, 0, null, -1]}
    output: 2
  - name: "every-5-47"
    input: {root: [-1, null, 0, null, 1]}
    output: 3
  - name: "every-5-48"
    input: {root: [-1, null, 1, 0]}
    output: 2
  - name: "every-5-49"
    input: {root: [0, -1, 1]}
    output: 2
  - name: "every-5-50"
    input: {root: [1, -1, null, null, 0]}
    output: 1
  - name: "every-5-51"
    input: {root: [1, 0, null, -1]}
    output: 1
  - name: "every-5-52"
    input: {root: [-1, null, 1, null, -1]}
    output: 2
  - name: "every-5-53"
    input: {root: [-1, null, -1, 1]}
    output: 3
  - name: "every-5-54"
    input: {root: [1, -1, -1]}
    output: 1
  - name: "every-5-55"
    input: {root: [-1, -1, null, null, 1]}
    output: 3
  - name: "every-5-56"
    input: {root: [-1, 1, null, -1]}
    output: 2
  - name: "every-5-57"
    input: {root: [-1, null, 1, null, 0]}
    output: 2
  - name: "every-5-58"
    input: {root: [-1, null, 0, 1]}
    output: 3
  - name: "every-5-59"
    input: {root: [1, -1, 0]}
    output: 1
  - name: "every-5-60"
    input: {root: [0, -1, null, null, 1]}
    output: 2
  - name: "every-5-61"
    input: {root: [0, 1, null, -1]}
    output: 2
  - name: "every-5-62"
    input: {root: [-1, null, 1, null, 1]}
    output: 3
  - name: "every-5-63"
    input: {root: [-1, null, 1, 1]}
    output: 3
  - name: "every-5-64"
    input: {root: [1, -1, 1]}
    output: 2
  - name: "every-5-65"
    input: {root: [1, -1, null, null, 1]}
    output: 2
  - name: "every-5-66"
    input: {root: [1, 1, null, -1]}
    output: 2
  - name: "every-5-67"
    input: {root: [0, null, -1, null, -1]}
    output: 1
  - name: "every-5-68"
    input: {root: [0, null, -1, -1]}
    output: 1
  - name: "every-5-69"
    input: {root: [-1, 0, -1]}
    output: 3
  - name: "every-5-70"
    input: {root: [-1, 0, null, null, -1]}
    output: 2
  - name: "every-5-71"
    input: {root: [-1, -1, null, 0]}
    output: 3
  - name: "every-5-72"
    input: {root: [0, null, -1, null, 0]}
    output: 2
  - name: "every-5-73"
    input: {root: [0, null, 0, -1]}
    output: 2
  - name: "every-5-74"
    input: {root: [-1, 0, 0]}
    output: 3
  - name: "every-5-75"
    input: {root: [0, 0, null, null, -1]}
    output: 2
  - name: "every-5-76"
    input: {root: [0, -1, null, 0]}
    output: 2
  - name: "every-5-77"
    input: {root: [0, null, -1, null, 1]}
    output: 2
  - name: "every-5-78"
    input: {root: [0, null, 1, -1]}
    output: 2
  - name: "every-5-79"
    input: {root: [-1, 0, 1]}
    output: 3
  - name: "every-5-80"
    input: {root: [1, 0, null, null, -1]}
    output: 1
  - name: "dense-8-1"
    input: {root: [-8, null, 20, 26, -19]}
    output: 3
  - name: "dense-8-2"
    input: {root: [2, 2, null, -2, null, -3]}
    output: 2
  - name: "dense-8-3"
    input: {root: [-3, 1, -2, 3, 1, null, null, null, 2, null, null, null, 1]}
    output: 5
  - name: "dense-8-4"
    input: {root: [-1, null, -3, null, -3, null, -3, null, -3]}
    output: 1
  - name: "dense-8-5"
    input: {root: [-6, -10, null, null, -3, null, -11, -5, null, -4]}
    output: 2
  - name: "dense-8-6"
    input: {root: [-8, 6, 1, null, null, 0, null, null, -7, 8]}
    output: 4
  - name: "dense-8-7"
    input: {root: [-25, null, -28]}
    output: 1
  - name: "dense-8-8"
    input: {root: [5, 5, null, null, 5, 5, null, null, 5, 5]}
    output: 6
  - name: "dense-8-9"
    input: {root: [0, 2, null, -2, null, -3, null, 1, null, 0]}
    output: 2
  - name: "dense-8-10"
    input: {root: [4096, 2048, 0, 0, null, 6144]}
    output: 2
  - name: "dense-8-11"
    input: {root: [-8, null, -8, null, -8, null, -1]}
    output: 4
  - name: "dense-8-12"
    input: {root: [1, 1, null, null, 1, -1, null, null, 1, 1]}
    output: 5
  - name: "dense-8-13"
    input: {root: [-2, -2, 0, 1, null, -1, null, -1, 1, null, null, null, null, null, 2]}
    output: 6
  - name: "dense-8-14"
    input: {root: [-4, -9, -10, -7, null, -8, 7, null, 6, null, null, null, null, null, 5]}
    output: 3
  - name: "dense-8-15"
    input: {root: [-7, 7, null, null, -10, null, 8, 2]}
    output: 3
  - name: "dense-8-16"
    input: {root: [2, null, 1, 2, 0, null, 0, null, null, 0, 0]}
    output: 2
  - name: "dense-8-17"
    input: {root: [-11, -17, -17, -17, null, null, null, null, -17, -11]}
    output: 2
  - name: "dense-8-18"
    input: {root: [5, 2, -2, null, null, -4, -1, 2]}
    output: 1
  - name: "dense-8-19"
    input: {root: [-2, -2, -2, -2]}
    output: 4
  - name: "dense-8-20"
    input: {root: [11, null, 16, null, 16, null, 7, null, 7, null, 3, null, 10, null, 6]}
    output: 3
  - name: "dense-8-21"
    input: {root: [-3, -4, null, null, -3, -2, null, null, -3, 3, null, null, 2, -2]}
    output: 4
  - name: "dense-8-22"
    input: {root: [-1, -1, 2, -5, null, null, 10, 1, -2, null, null, null, null, -5]}
    output: 5
  - name: "dense-8-23"
    input: {root: [-3, 3, null, 5, null, -4, null, 3, null, -7, null, 3, null, 9]}
    output: 4
  - name: "dense-8-24"
    input: {root: [-7, -1, 0, -1]}
    output: 4
  - name: "dense-8-25"
    input: {root: [0, -2, 1, -5, 0, null, 5]}
    output: 4
  - name: "dense-8-26"
    input: {root: [0, -1, null, null, 1, 1, null, null, -1, -1, null, null, 0, -2]}
    output: 3
  - name: "dense-8-27"
    input: {root: [-2, -2, -1, null, null, null, 2, -1, null, null, -2]}
    output: 4
  - name: "dense-8-28"
    input: {root: [7, 6]}
    output: 1
  - name: "dense-8-29"
    input: {root: [-14, -12, null, 23, null, 17, null, -12, null, -16, null, 11]}
    output: 3
  - name: "dense-8-30"
    input: {root: [1, -1, null, 1, null, 0, null, 1, null, 1, null, -1]}
    output: 4
  - name: "dense-8-31"
    input: {root: [-4]}
    output: 1
  - name: "dense-8-32"
    input: {root: [0, null, 1, null, -1, null, 0, null, 1]}
    output: 3
  - name: "dense-8-33"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1, null, null, -1, -1]}
    output: 8
  - name: "dense-8-34"
    input: {root: [-1, -2, 2, null, -1, -1, 3, null, null, null, 2, null, null, -1]}
    output: 5
  - name: "dense-8-35"
    input: {root: [-3, null, 7, -3, -10]}
    output: 2
  - name: "dense-8-36"
    input: {root: [1, 1, null, 1, null, null, 1, 0, 1]}
    output: 5
  - name: "dense-8-37"
    input: {root: [-2, -2, 2, null, null, -2]}
    output: 3
  - name: "dense-8-38"
    input: {root: [4096, 0, 0]}
    output: 1
  - name: "dense-8-39"
    input: {root: [-2, 2, -1, null, null, -1, 2, null, 2, -2, null, 1]}
    output: 6
  - name: "dense-8-40"
    input: {root: [-10, -10, null, null, -10, -10, null, null, -10]}
    output: 5
  - name: "dense-8-41"
    input: {root: [-15, -15, 5, -27, -15, -11, 23, -29]}
    output: 5
  - name: "dense-8-42"
    input: {root: [-1, 0, 0, null, null, 1]}
    output: 4
  - name: "dense-8-43"
    input: {root: [2]}
    output: 1
  - name: "dense-8-44"
    input: {root: [-10, -7, null, -4, null, -4, null, -4, null, -3, null, 6, null, 8]}
    output: 8
  - name: "dense-8-45"
    input: {root: [5, 6, 4, null, null, 7, -1, 0, null, 2]}
    output: 3
  - name: "dense-8-46"
    input: {root: [-2, 0, null, null, 1, 1, null, null, -2, 2, null, null, 2, 1]}
    output: 6
  - name: "dense-8-47"
    input: {root: [-1, -5, null, null, -2, -4, null, null, -3]}
    output: 1
  - name: "dense-8-48"
    input: {root: [3, null, 1, null, 1, null, 0, null, -2, null, -4, null, 1, null, 3]}
    output: 2
  - name: "dense-8-49"
    input: {root: [-2, 1, -2, 0]}
    output: 3
  - name: "dense-8-50"
    input: {root: [5, null, 22, null, -7, null, -4, -6]}
    output: 2
  - name: "dense-8-51"
    input: {root: [2, 2, 2, null, null, null, 2, 2]}
    output: 5
  - name: "dense-8-52"
    input: {root: [17, 7, null, -5]}
    output: 1
  - name: "dense-8-53"
    input: {root: [2, 2, null, 5, 2, null, null, 2]}
    output: 5
  - name: "dense-8-54"
    input: {root: [-22, 2, -22, -22, null, -22]}
    output: 4
  - name: "dense-8-55"
    input: {root: [0, 0, 0, null, 0, 0, null, 0, 0, null, null, null, null, 0]}
    output: 8
  - name: "dense-8-56"
    input: {root: [-4, 12, -18, 28, null, -17]}
    output: 3
  - name: "dense-8-57"
    input: {root: [1, -9, 9, null, -1, 7, null, null, null, 5, 9, 5]}
    output: 3
  - name: "dense-8-58"
    input: {root: [-1, -1, -1, null, -1, null, -1, -1, null, -1]}
    output: 7
  - name: "dense-8-59"
    input: {root: [1, 0, -1, 1, -1, -2, 0, -3]}
    output: 2
  - name: "dense-8-60"
    input: {root: [0, null, 0, null, 0, null, 3, null, 3, null, 0, null, 0, null, 0]}
    output: 5
  - name: "dense-8-61"
    input: {root: [3, 0, null, null, 2]}
    output: 1
  - name: "dense-8-62"
    input: {root: [6]}
    output: 1
  - name: "dense-8-63"
    input: {root: [2048, 0, 2048, null, null, 6144, null, 4096, 0]}
    output: 3
  - name: "dense-8-64"
    input: {root: [7, 7, 7, 7, 7, null, null, -8]}
    output: 5
  - name: "dense-8-65"
    input: {root: [-4, -9, null, -9, null, 1, null, 0, null, 10, null, -5]}
    output: 3
  - name: "dense-8-66"
    input: {root: [1, -1, null, null, 2, -2, null, null, -2, 1, null, null, 1]}
    output: 2
  - name: "dense-8-67"
    input: {root: [1, null, -1, null, 0, null, -2, null, -1, null, -1, null, -3, null, 2]}
    output: 2
  - name: "dense-8-68"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1]}
    output: 6
  - name: "dense-8-69"
    input: {root: [1, 1, null, null, 1, 1, null, null, 1, 1]}
    output: 6
  - name: "dense-8-70"
    input: {root: [-7, -8, -3, null, null, -6, -2, null, -5, null, -1, null, -4]}
    output: 4
  - name: "dense-8-71"
    input: {root: [2, null, -21, null, -12, null, 2, null, -28, null, 6]}
    output: 3
  - name: "dense-8-72"
    input: {root: [2, -10, null, 5, null, 4, null, -9, null, 7, null, 1, null, -9]}
    output: 3
  - name: "dense-8-73"
    input: {root: [3, 3, 3, 3, 3, 3, 10, 3]}
    output: 8
  - name: "dense-8-74"
    input: {root: [-1, 2, -1, 0, null, 1]}
    output: 4
  - name: "dense-8-75"
    input: {root: [4096, 2048, 0, 0, null, 6144, 2048]}
    output: 2
  - name: "dense-8-76"
    input: {root: [2, -1, null, 0, 2, 1, 2, null, null, null, null, 0, null, null, -1]}
    output: 3
  - name: "dense-8-77"
    input: {root: [-4, -4, 0, -4, -4, -4, null, null, null, null, null, -4]}
    output: 5
  - name: "dense-8-78"
    input: {root: [-7, null, -6, null, -1, -2, null, -3, null, -5, null, null, -4]}
    output: 3
  - name: "dense-8-79"
    input: {root: [0, 0, null, 1, null, 0, null, -1, null, -1, null, -1]}
    output: 3
  - name: "dense-8-80"
    input: {root: [1, 5, -7, 10, 1, 0, -8, 10]}
    output: 4
  - name: "dense-8-81"
    input: {root: [11, 25, null, null, -1, -20, null, null, 28, -6, null, null, 10]}
    output: 3
  - name: "dense-8-82"
    input: {root: [-26, -3, 13, null, 10, 7, -3]}
    output: 4
  - name: "dense-8-83"
    input: {root: [1, 1, 1]}
    output: 3
  - name: "dense-8-84"
    input: {root: [5, 3, null, null, -5, -1]}
    output: 1
  - name: "dense-8-85"
    input: {root: [-1, -1, -1, -1, -1, null, null, null, null, -1, -1]}
    output: 7
  - name: "dense-8-86"
    input: {root: [-2, 0, -1, 2, -2, null, null, -1, -1, null, null, null, null, null, -1]}
    output: 4
  - name: "dense-8-87"
    input: {root: [8, 25, 7, -2, -4, -16]}
    output: 2
  - name: "dense-8-88"
    input: {root: [1, 2, null, -2, null, 4, null, 4, null, -1, null, -4]}
    output: 4
  - name: "dense-8-89"
    input: {root: [-2, -9, null, null, -3, -8, null, null, -4, -7, null, null, -5, -6]}
    output: 1
  - name: "dense-8-90"
    input: {root: [-1, 9, 7, 2, null, -4, 2, null, null, null, null, -5]}
    output: 3
  - name: "dense-8-91"
    input: {root: [-2, -9, null, -8, null, -3, null, -1, null, -5, null, -6]}
    output: 2
  - name: "dense-8-92"
    input: {root: [4096, 0, null, null, 2048, 2048, null, null, 0, 4096, null, null, 6144]}
    output: 3
  - name: "dense-8-93"
    input: {root: [-3, -3, null, 4, null, 4, -2, null, 3, -1, null, null, null, 5]}
    output: 5
  - name: "dense-8-94"
    input: {root: [0, -3, null, null, 0, 0, null, null, -3, 0]}
    output: 4
  - name: "dense-8-95"
    input: {root: [-1, -4, 0, null, -3, null, 1, null, -2]}
    output: 3
  - name: "dense-8-96"
    input: {root: [-6, -6, -6, -6, -6, 8, null, null, null, -6, null, null, null, null, 8]}
    output: 8
  - name: "dense-8-97"
    input: {root: [-14, 6, -26, 29, -5, -24, -29]}
    output: 3
  - name: "dense-8-98"
    input: {root: [-25, -2, null, null, -4, -4, null, null, -2, -25]}
    output: 3
  - name: "dense-8-99"
    input: {root: [7, -24, null, -24, 7, null, null, 7, null, 19]}
    output: 4
  - name: "dense-8-100"
    input: {root: [-1, null, -1, null, 0, null, 0, null, 1, null, 1, null, 1, null, 1]}
    output: 8
  - name: "dense-8-101"
    input: {root: [2, -3, null, null, 2, -1, null, null, 0, -1]}
    output: 2
  - name: "dense-8-102"
    input: {root: [1, -1, 0, 1, null, null, 0, null, 1, -1]}
    output: 3
  - name: "dense-8-103"
    input: {root: [-2, 3, null, null, 3, null, 1]}
    output: 3
  - name: "dense-8-104"
    input: {root: [0, null, 0, null, -9, -2, -2, null, -4, null, 4]}
    output: 3
  - name: "dense-8-105"
    input: {root: [0, 2048, 2048, 0, 4096, null, null, null, null, null, 6144]}
    output: 5
  - name: "dense-8-106"
    input: {root: [-3, -2, -5, 5, 1, 4, 0, -3]}
    output: 6
  - name: "dense-8-107"
    input: {root: [1, null, 1, null, 0, null, -1, null, -1, null, -2, null, -3]}
    output: 2
  - name: "dense-8-108"
    input: {root: [1, -3, null, null, 0, -1, null, null, 2, -3, null, null, -1, -2]}
    output: 2
  - name: "dense-8-109"
    input: {root: [-3, -4, null, -5, null, 4, null, 0, null, 4]}
    output: 3
  - name: "dense-8-110"
    input: {root: [4, 1, 2, null, 0, null, null, 3, null, -1]}
    output: 1
  - name: "edges-7-1"
    input: {root: [10000, null, -10000, null, -10000, null, -128, null, 10000, null, 10000]}
    output: 3
  - name: "edges-7-2"
    input: {root: [-9998, null, -9998, null, -9998, null, -9998, null, -9998, null, -9998, null, -9998]}
    output: 7
  - name: "edges-7-3"
    input: {root: [-10000, 0, -9998, 10000, 10000, null, null, 0]}
    output: 5
  - name: "edges-7-4"
    input: {root: [5001, null, -256, null, 9998, null, 9998, null, 9998, null, 9998]}
    output: 5
  - name: "edges-7-5"
    input: {root: [-999, -1001, null, null, -1001]}
    output: 1
  - name: "edges-7-6"
    input: {root: [-10000, -10000, -10000, null, -10000, -10000, -10000, null, null, null, null, null, -10000]}
    output: 7
  - name: "edges-7-7"
    input: {root: [10000]}
    output: 1
  - name: "edges-7-8"
    input: {root: [9, 10000, 10000, null, null, null, 10000, 9, null, 10000]}
    output: 5
  - name: "edges-7-9"
    input: {root: [-1, null, 7226, null, 9200]}
    output: 3
  - name: "edges-7-10"
    input: {root: [10000, 10000, null, null, -10000, null, 10000]}
    output: 3
  - name: "edges-7-11"
    input: {root: [-9999, null, -9999, null, -9999, null, 9999]}
    output: 4
  - name: "edges-7-12"
    input: {root: [0, 2, null, null, 2, -1, null, null, -1]}
    output: 3
  - name: "edges-7-13"
    input: {root: [8192, 8192, 8192, 8192, null, null, null, null, 8192]}
    output: 5
  - name: "edges-7-14"
    input: {root: [256, 256, null, null, 256, 256, null, null, 256, 256, null, null, 256]}
    output: 7
  - name: "edges-7-15"
    input: {root: [10000, 10000, null, 10000, null, 10000, null, 1000]}
    output: 4
  - name: "edges-7-16"
    input: {root: [-10000, null, -10000, null, -9999, null, -9998, null, 99, null, 10000]}
    output: 6
  - name: "edges-7-17"
    input: {root: [0, -10000, -10000, -10000, -9998, -9998, -10000]}
    output: 1
  - name: "edges-7-18"
    input: {root: [-2, null, 1, null, 1, null, -10000, null, -10000]}
    output: 3
  - name: "edges-7-19"
    input: {root: [-100, null, -100, 9998, null, null, 10000, null, 9998]}
    output: 4
  - name: "edges-7-20"
    input: {root: [-1000]}
    output: 1
  - name: "edges-7-21"
    input: {root: [9998, -1, 10000, -1, null, null, 10000, -1, -1]}
    output: 3
  - name: "edges-7-22"
    input: {root: [-10000, -10000]}
    output: 2
  - name: "edges-7-23"
    input: {root: [9999, 9999, 9999, 9999, null, 9999]}
    output: 5
  - name: "edges-7-24"
    input: {root: [10000, 100, 10000]}
    output: 2
  - name: "edges-7-25"
    input: {root: [9999, 0, null, null, -1, 9999]}
    output: 2
  - name: "edges-7-26"
    input: {root: [256, 10000, 10000, 10000, 10000, null, -10000, null, null, 10000]}
    output: 6
  - name: "edges-7-27"
    input: {root: [643, null, -3186, null, -256, null, -5804, null, -1, null, -256, null, -1]}
    output: 1
  - name: "edges-7-28"
    input: {root: [10000, 8192, 10000, null, null, null, 99, null, -10000, 99]}
    output: 2
  - name: "edges-7-29"
    input: {root: [10000, 10000, 10000, 10000, 10000, 10000]}
    output: 6
  - name: "edges-7-30"
    input: {root: [-2, 9999, 0, 0, null, 1]}
    output: 4
  - name: "edges-7-31"
    input: {root: [-7676, -4910, null, 1665, null, -2999, null, 999, null, 999]}
    output: 3
  - name: "edges-7-32"
    input: {root: [-10000, -1, null, null, -1]}
    output: 3
  - name: "edges-7-33"
    input: {root: [1, null, 998, null, 999]}
    output: 3
  - name: "edges-7-34"
    input: {root: [10000, 9183, -6091, 8716]}
    output: 1
  - name: "edges-7-35"
    input: {root: [-10000, -2, null, -10000, null, null, -10000, null, -2]}
    output: 3
  - name: "edges-7-36"
    input: {root: [10000, -10000, -10000, -10000, 10000, -10000, -10000]}
    output: 2
  - name: "edges-7-37"
    input: {root: [10000, null, -9605, null, 4964, null, 100, null, -618, null, 10000]}
    output: 2
  - name: "edges-7-38"
    input: {root: [10000, null, -10000]}
    output: 1
  - name: "edges-7-39"
    input: {root: [-10000, 1]}
    output: 2
  - name: "edges-7-40"
    input: {root: [-1, 99, null, 10000, null, -1, 10000, null, 99]}
    output: 4
  - name: "edges-7-41"
    input: {root: [1000, -2, 1000, 1000, null, 1000, null, null, null, -2, -2]}
    output: 4
  - name: "edges-7-42"
    input: {root: [-257, -257, -255, null, -257, -257, null, null, null, null, -257]}
    output: 4
  - name: "edges-7-43"
    input: {root: [10000, 10000, null, null, 999, 0, 10000, 10000]}
    output: 4
  - name: "edges-7-44"
    input: {root: [-10, -8699]}
    output: 1
  - name: "edges-7-45"
    input: {root: [-100, null, 0, null, -100, null, 0, null, -100, null, 0]}
    output: 4
  - name: "edges-7-46"
    input: {root: [4096, 0, null, 2048, 2048, 0, 4096, null, null, null, null, null, 6144]}
    output: 3
  - name: "edges-7-47"
    input: {root: [-1000, -9998, null, -9998]}
    output: 1
  - name: "edges-7-48"
    input: {root: [-10000, -10000, null, null, -10000]}
    output: 3
  - name: "edges-7-49"
    input: {root: [10000, 9997, 9996, null, null, null, 10000, null, 9998, null, 9995]}
    output: 2
  - name: "edges-7-50"
    input: {root: [-10000, -9998]}
    output: 2
  - name: "dense-24-1"
    input: {root: [2, 3, 2, 2, null, null, 2, 2, 3, null, 2, 3, 3, null, 2, 2, 2, null, 2, null, 3, null, null, null, null, null, null, null, null, null, 2, null, 3]}
    output: 12
  - name: "dense-24-2"
    input: {root: [6, 23, null, 14, null, -7, null, -8, null, -25, null, 8, null, 14]}
    output: 2
  - name: "dense-24-3"
    input: {root: [-11, null, -8, null, -7, null, 2, null, 0, null, -4, null, -2, null, -6, null, 4, null, -2, null, -13, null, 10]}
    output: 6
  - name: "dense-24-4"
    input: {root: [-11, null, -11, null, -11, null, -11, null, -11, null, -11, null, -11, null, -11, null, 10, null, -11, null, -11, null, 10, null, -11, null, -11, null, -11, null, -11, null, -11, null, -11, null, -11, null, -11, null, -11, null, -11, null, -11]}
    output: 10
  - name: "dense-24-5"
    input: {root: [1, -1, null, null, 0, 0, null, null, -1, 2, null, null, 1, 0, null, null, 0, 0, null, null, 2, 1, null, null, -2, -1, null, null, -2, -2, null, null, 2, 1, null, null, 0, -1, null, null, 3, -1, null, null, -3]}
    output: 5
  - name: "dense-24-6"
    input: {root: [-1, 0, -2, null, -1, -2, 1, null, null, 2]}
    output: 4
  - name: "dense-24-7"
    input: {root: [1, 1, null, -1, -1, 1, 1, null, null, null, null, 1, 1, null, null, -1]}
    output: 6
  - name: "dense-24-8"
    input: {root: [2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2]}
    output: 24
  - name: "dense-24-9"
    input: {root: [2, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0]}
    output: 1
  - name: "dense-24-10"
    input: {root: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, null, 3, null, 3, null, null, null, 3, null, null, null, 3]}
    output: 20
  - name: "dense-24-11"
    input: {root: [1, -10, -1, -10, 5, 11, 0, null, -12, 5, null, null, -2, 7, -4, 4, null, 0, null, null, 9, -8, -5, -2, 0, null, null, null, null, null, 11, null, null, null, null, 10, 7, null, null, -3]}
    output: 9
  - name: "dense-24-12"
    input: {root: [-2, -1, 1, 0, 0, 2, 2, 1, 0, -2, null, 1, 0, 0]}
    output: 9
  - name: "dense-24-13"
    input: {root: [-4, -4, null, null, -4, -4, null, null, 0, 0, null, null, 2, 2, null, null, 28, 28, null, null, 59, 59]}
    output: 12
  - name: "dense-24-14"
    input: {root: [5, 59, 56, 5, 56, 59, 59, 59, null, null, 56, null, null, 5, null, null, 56, 5, 56, null, null, null, null, null, 59, 5, null, null, null, null, 59]}
    output: 8
  - name: "dense-24-15"
    input: {root: [0, 1, null, null, 1, 1, -1, null, null, null, -1, 1]}
    output: 5
  - name: "dense-24-16"
    input: {root: [-12, -4, -9, 5, null, -4, 13, -9, 0, -5, -3]}
    output: 7
  - name: "dense-24-17"
    input: {root: [13, 12, null, 11, null, 10, null, 9, null, 8, null, 7, null, 4, null, 3, null, 3, null, 2, null, 0, null, 0, null, -1, null, -6, null, -8, null, -9, null, -13]}
    output: 1
  - name: "dense-24-18"
    input: {root: [7, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7, null, 7]}
    output: 17
  - name: "dense-24-19"
    input: {root: [74, -35, null, -58, null, -43, null, 17, null, -70, null, -70, null, -27, null, 62, null, 62, null, 62, null, 51, null, -48, null, -56, null, -56, null, -12, null, -28, null, -28, null, -28, null, -28, null, 31]}
    output: 1
  - name: "dense-24-20"
    input: {root: [-12, 1, 6, 7, 0, 3, 1, null, null, 2, null, null, -2, -8, 13, -4, null, null, null, null, null, -2]}
    output: 6
  - name: "dense-24-21"
    input: {root: [1, 0, null, -1, null, 2, null, 0, null, -1, null, 0, null, -2, null, -2, null, 2, null, 2, null, 0, null, 0, null, -2, null, 2, null, -2, null, -2, null, -2, null, 2, null, 0, null, 2, null, 1, null, 0]}
    output: 7
  - name: "dense-24-22"
    input: {root: [1, -1, null, -1, null, -1, null, 1, null, -1, null, 2, null, -1, null, 2, null, 1, null, 0, null, -2, null, -1, null, 2, null, 2, null, -1, null, 1, null, -2, null, 0, null, 2, null, -2, null, 0]}
    output: 7
  - name: "dense-24-23"
    input: {root: [0, 1, null, -1, null, 0, null, -1, null, -1, null, 1, null, 0, null, 1, null, 0, null, 0, null, 1, null, 1, null, 0, null, 0, null, 0, null, -1, null, -1, null, -1, null, 0, null, -1]}
    output: 6
  - name: "dense-24-24"
    input: {root: [-2, 1, -3, 3, -1, -2, -3, 3, 1, 0, -2, -2, -2, -3, -3, 3, null, 2, null, 0, null, null, null, -2, null, null, null, -3]}
    output: 9
  - name: "dense-24-25"
    input: {root: [-22, null, -22, null, -22, null, -22, null, -22, null, -22]}
    output: 6
  - name: "dense-24-26"
    input: {root: [-1, -1, null, null, -1, -1, null, null, 0, 0, null, null, 0, 0, null, null, 1, 1, null, null, 1, 1, null, null, 1, 1]}
    output: 14
  - name: "dense-24-27"
    input: {root: [-66, -71, -61, -73, -68, -63, -59, -74, -72, -69, -67, -64, -62, -60, -58, -75, null, null, null, -70, null, null, null, -65]}
    output: 4
  - name: "dense-24-28"
    input: {root: [2, null, -1, null, -2, null, 1, null, 1, null, 1, null, 0, null, 0, null, -1, null, -2, null, 0]}
    output: 1
  - name: "dense-24-29"
    input: {root: [3, 3, 3, 3, 3, 3, null, 3, 3, 3, 3, null, null, null, null, null, null, null, null, 3]}
    output: 11
  - name: "dense-24-30"
    input: {root: [-2, -2, null, -2, null, -2, null, -2, null, -2, null, -2, null, -2, null, 2, null, 2, null, 2, null, 2, null, -3, null, -3, null, 0, null, 0, null, 0, null, 0, null, 0]}
    output: 12
  - name: "dense-24-31"
    input: {root: [-3, 2, 3, -2, 2, 1, -2, 2, 2, 1, 3, 2, -2, 3, 3, -1, null, -3, null, -1, null, 2, null, 2, null, -3, null, -1]}
    output: 9
  - name: "dense-24-32"
    input: {root: [10, -68, null, null, 35, -50, null, null, -53, -47, null, null, -78, -12, null, null, -12, 34, null, null, -4, 0, null, null, -31, -66, null, null, -6, 6, null, null, 37, 35, null, null, 2, 22, null, null, -53, -69, null, null, 35, 47]}
    output: 4
  - name: "dense-24-33"
    input: {root: [1, -1, null, null, 1, 0, null, null, 1, -1, null, null, 0, 0, null, null, 0, 0]}
    output: 3
  - name: "dense-24-34"
    input: {root: [-48, -44, -39, 74, -57, 18, 74, -72, -29, 60, 56, -60, -21, -37, -3, -56, -64, 15, null, 42, null, -13, null, -74, null, 12, null, -32, null, -63]}
    output: 8
  - name: "dense-24-35"
    input: {root: [-25, null, -12, -21, 6, -22, -17, 5, 25, -23, null, null, -15, 0, null, 21, null, null, null, -16, -13, null, 4, 19, 25, null, null, null, null, null, null, 15, null, 23]}
    output: 5
  - name: "dense-24-36"
    input: {root: [-43, -43, null, -43, null, -43, null, -43, null, -43, null, -43, null, -43, null, -43, null, -43, null, -43, null, -43, null, 55, null, 30, null, 30, null, 30, null, 30, null, 30, null, 30, null, 30, null, 30, null, 30, null, 30]}
    output: 13
  - name: "dense-24-37"
    input: {root: [5, -2, null, -19, null, -25, null, -10, null, 9, null, 21, null, -10, null, 16, null, 5, null, 26, null, -3, null, -15, null, -18, null, -18, null, -1, null, 15, null, 5, null, -11, null, -24, null, 3, null, -2, null, 5, null, -9]}
    output: 4
  - name: "dense-24-38"
    input: {root: [69, 43, -35, -19, -13, 68, -21, -23, 2, 17, -3, -55, 31, -13, -44, null, null, null, null, null, -67, null, null, null, null, null, null, null, null, null, 67, null, null, 23, -67]}
    output: 1
  - name: "dense-24-39"
    input: {root: [-15, null, -7, null, 8, null, -10, null, -9, null, -2, null, -26, null, 11, null, 10, null, -9, null, 20, null, -22, null, 19, null, -24, null, -4, null, 18, null, -25, null, 1]}
    output: 5
  - name: "dense-24-40"
    input: {root: [2, 0, null, null, -3, 0, null, null, -3, 0, null, null, -3, -3, null, null, -3, -3, null, null, -3, -3, null, null, -3]}
    output: 1
  - name: "dense-24-41"
    input: {root: [-13, null, -12, null, -1, null, -10, null, 3, null, -4, null, 11, null, 13, null, 6, null, 2, null, -12, null, 9, null, 3, null, 4, null, 12, null, 11, null, 7, null, 6, null, 13]}
    output: 7
  - name: "dense-24-42"
    input: {root: [-1, -1, 3, -3, 0, 2, 3, -3, -3, null, null, 0, 3, null, null, null, null, null, null, null, 1, null, 3, 1, 2, null, 3, 0, null, 2, null, null, null, 0]}
    output: 8
  - name: "dense-24-43"
    input: {root: [-3, 2, -3, null, -3, -1]}
    output: 4
  - name: "dense-24-44"
    input: {root: [2, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2, null, 2]}
    output: 14
  - name: "dense-24-45"
    input: {root: [-1, 1, -1, -1, -1, -1]}
    output: 4
  - name: "dense-24-46"
    input: {root: [9, null, 9]}
    output: 2
  - name: "dense-24-47"
    input: {root: [7, 10, 12, -7, -6, null, 4, 3, -13, 8, -4, 10, 0, -6, 10, 12, 9, null, null, null, null, null, null, 4, null, null, null, null, 6, null, 2, null, null, null, -8, null, null, null, null, -4, null, null, -5]}
    output: 5
  - name: "dense-24-48"
    input: {root: [2, -2, -13, -1, null, -13, -6, -5, -5, -12, 7, null, -11, 9, -12, 1, -6, null, null, null, null, -5, null, null, null, null, null, null, -11, -10, -1, -10, 10, 9, null, -8, null, null, 7]}
    output: 6
  - name: "dense-24-49"
    input: {root: [-1, -1, -1, -1, -1, -1, 1, null, -1, -1, null, null, -1, -1, null, null, null, -1, null, null, null, -1, null, null, null, null, -1, null, -1, -1]}
    output: 11
  - name: "dense-24-50"
    input: {root: [-23, -23, 1, 1, null, null, 1, null, 1, null, 1, null, null, 1, null, null, 1, 1]}
    output: 10
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: 6bbf7fa97b42a5b9335c7072b70cbd6c}
    output: 4320
  - name: "worst-20000-1"
    generate: {with: worst, size: 20000, seed: 20000001, digest: 8c8f38b5857ed99be917fb12f016d80a}
    output: 20000
  - name: "largest-5000-1"
    generate: {with: largest, size: 5000, seed: 5000001, digest: f32b14feb796257aa8622bf7232bccee}
    output: 193
  - name: "largest-5000-2"
    generate: {with: largest, size: 5000, seed: 5000002, digest: 0f61999bf7a00bf8869b6f8cf34566df}
    output: 5000
