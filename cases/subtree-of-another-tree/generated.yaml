# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-5-1"
    input: {root: [-1, -2, null, -2], subRoot: [-2, -1, null, -2]}
    output: false
  - name: "dense-5-2"
    input: {root: [-1, 3, null, 3, null, -1], subRoot: [3, -1, null, -1, null, 3]}
    output: false
  - name: "dense-5-3"
    input: {root: [0, -1, -2, -1, null, 1], subRoot: [0, -1, null, null, -1]}
    output: false
  - name: "dense-5-4"
    input: {root: [3, 2, -2, 0], subRoot: [2, null, 4, null, -3]}
    output: false
  - name: "dense-5-5"
    input: {root: [-2, -2, null, -2, -2, -2], subRoot: [-2, -2, null, -2]}
    output: false
  - name: "dense-5-6"
    input: {root: [6, 9], subRoot: [-11, 20, 1]}
    output: false
  - name: "dense-5-7"
    input: {root: [0, -1, null, 0, null, null, -1], subRoot: [0, -1, null, 0, null, null, -1]}
    output: true
  - name: "dense-5-8"
    input: {root: [-3, -1, 2, -1], subRoot: [2]}
    output: true
  - name: "dense-5-9"
    input: {root: [-12, null, 19, null, 15, null, -17, null, 11], subRoot: [4, -4, -20, null, null, -17, 17]}
    output: false
  - name: "dense-5-10"
    input: {root: [1, 1], subRoot: [0, 2]}
    output: false
  - name: "dense-5-11"
    input: {root: [-7, null, -7, null, -7, null, 0, null, 0], subRoot: [4, null, 6, null, 7]}
    output: false
  - name: "dense-5-12"
    input: {root: [-3, 1], subRoot: [4096, 0, null, null, 0, 4096]}
    output: false
  - name: "dense-5-13"
    input: {root: [0, null, -2], subRoot: [0, null, -2, null, -3, null, -2]}
    output: false
  - name: "dense-5-14"
    input: {root: [1, 0, -1, 2, null, null, null, null, 2], subRoot: [2, 2, 2]}
    output: false
  - name: "dense-5-15"
    input: {root: [-5, 1, null, null, -4], subRoot: [-5, 1, null, null, -4]}
    output: true
  - name: "dense-5-16"
    input: {root: [1, 1, null, 0, 1], subRoot: [0, 1, null, 1, null, 0, 1]}
    output: false
  - name: "dense-5-17"
    input: {root: [-2, 0, 0, 2, null, 2], subRoot: [-5, -6, -3, -7, null, -4]}
    output: false
  - name: "dense-5-18"
    input: {root: [2, 2, 2, null, null, null, -2, null, -2], subRoot: [2, null, -2, null, 2]}
    output: false
  - name: "dense-5-19"
    input: {root: [1, 0, null, null, 1], subRoot: [0, -1, null, null, -1]}
    output: false
  - name: "dense-5-20"
    input: {root: [3, 3, 1, 3, null, 3], subRoot: [3, 3, null, 3, null, 3, null, 1]}
    output: false
  - name: "dense-5-21"
    input: {root: [-14, 0, null, null, 9, -20], subRoot: [15, -20, null, null, 0, -10, null, null, -7]}
    output: false
  - name: "dense-5-22"
    input: {root: [-1, -1, -1], subRoot: [-1, -1, -5, -1, null, null, null, null, -1]}
    output: false
  - name: "dense-5-23"
    input: {root: [1, -2, null, 0, null, 2, null, 0], subRoot: [-2, 0, null, 0, null, 0, null, 0]}
    output: false
  - name: "dense-5-24"
    input: {root: [-2, 1, -2, -1, null, 2], subRoot: [0, 0]}
    output: false
  - name: "dense-5-25"
    input: {root: [1, null, 1, null, -1], subRoot: [-13, null, 18, null, 19]}
    output: false
  - name: "dense-5-26"
    input: {root: [3, 3, null, -2], subRoot: [-3, 0, null, null, 3]}
    output: false
  - name: "dense-5-27"
    input: {root: [-1, null, 3, null, -2, -2], subRoot: [-2, 3, -2, 3]}
    output: false
  - name: "dense-5-28"
    input: {root: [5, 3], subRoot: [-6, -4, null, -1, null, null, 7]}
    output: false
  - name: "dense-5-29"
    input: {root: [2, -1, null, null, -2], subRoot: [2, -1, null, null, 2]}
    output: false
  - name: "dense-5-30"
    input: {root: [17], subRoot: [17, null, 17, null, 17, 17, 17]}
    output: false
  - name: "dense-5-31"
    input: {root: [-8, -9, -20, null, null, 5], subRoot: [-20, -9, null, null, -26, -7]}
    output: false
  - name: "dense-5-32"
    input: {root: [21, -14, 0], subRoot: [-4, null, -21, null, -6]}
    output: false
  - name: "dense-5-33"
    input: {root: [-6, null, -2, null, 20], subRoot: [-13, 19, null, null, 14]}
    output: false
  - name: "dense-5-34"
    input: {root: [0, 1, null, null, -2, 2, null, null, -1], subRoot: [0, 0, null, null, -1, 1, null, null, 0]}
    output: false
  - name: "dense-5-35"
    input: {root: [-9, -17, -9, null, null, 5, -17], subRoot: [-17, null, -10, null, 5, null, -8, null, -17]}
    output: false
  - name: "dense-5-36"
    input: {root: [1, -1, null, 1, null, null, -1, null, -1], subRoot: [-1, 1]}
    output: false
  - name: "dense-5-37"
    input: {root: [3, 2, null, -2], subRoot: [-3, -3, null, -1, null, 1, null, 2]}
    output: false
  - name: "dense-5-38"
    input: {root: [0, 0, 0, 0], subRoot: [0, -1, -1, 0, null, 0]}
    output: false
  - name: "dense-5-39"
    input: {root: [5, null, 7, null, 4, null, 4], subRoot: [7, null, 4, null, 4, null, 5]}
    output: false
  - name: "dense-5-40"
    input: {root: [-3, -2], subRoot: [-33, -2, null, null, -2]}
    output: false
  - name: "generate-7-1"
    input: {root: [3, 7, 6, null, null, 8], subRoot: [3, 7, 6, null, null, 8]}
    output: true
  - name: "generate-7-2"
    input: {root: [1, 1, 1, null, 1, 1, null, null, 1, 1], subRoot: [1, 1, null, 1]}
    output: true
  - name: "generate-7-3"
    input: {root: [1, 1, 1, 1, null, 1, 1, null, null, null, 1], subRoot: [1, 1, 1, 1, null, 1, 1, null, null, null, 1]}
    output: true
  - name: "generate-7-4"
    input: {root: [1, 1, null, 1, null, 1, 1], subRoot: [1, 1, 1, null, 1, 1]}
    output: false
  - name: "generate-7-5"
    input: {root: [12, 1, 2, null, -2, null, null, null, 12], subRoot: [12, -2, 2, null, -2, null, null, null, 12]}
    output: false
  - name: "generate-7-6"
    input: {root: [1, 1, 1, null, 1, 1, null, null, 1, 1], subRoot: [1, null, 1]}
    output: true
  - name: "generate-7-7"
    input: {root: [7, 8, null, 1, 0], subRoot: [1]}
    output: true
  - name: "generate-7-8"
    input: {root: [1, 4, 3, 7, 5, 4], subRoot: [0]}
    output: false
  - name: "generate-7-9"
    input: {root: [2, 1, -2, null, -2, null, null, null, 2], subRoot: [2, 1, -2, null, -2, null, null, null, 2]}
    output: true
  - name: "generate-7-10"
    input: {root: [2, 2, 9, null, 2, null, null, 6, null, 6], subRoot: [2, 2, 9, null, 2, null, null, 6, null, 6]}
    output: true
  - name: "generate-7-11"
    input: {root: [1, 1, 1, null, null, null, 1], subRoot: [1]}
    output: true
  - name: "generate-7-12"
    input: {root: [0, 1, 0, null, null, null, 1], subRoot: [1]}
    output: true
  - name: "generate-7-13"
    input: {root: [3, 3, 1, null, null, null, 8, 2, 7], subRoot: [1, null, 8, 2]}
    output: false
  - name: "generate-7-14"
    input: {root: [1, null, 1, 1, null, null, 1, 1], subRoot: [1, 1]}
    output: true
  - name: "generate-7-15"
    input: {root: [9, 7, 8, 0, null, null, 9, null, null, 5], subRoot: [8, null, 9, 6]}
    output: false
  - name: "generate-7-16"
    input: {root: [1, null, 1, 1, 1], subRoot: [1, 1, 1]}
    output: true
  - name: "generate-7-17"
    input: {root: [1, null, 1, 1, 1, null, null, 1], subRoot: [1, 1, 1, null, 1, null, 1]}
    output: false
  - name: "generate-7-18"
    input: {root: [0, 1, null, 1, 1, null, null, null, 0], subRoot: [0, 1, null, 1, 1, null, null, null, 0]}
    output: true
  - name: "generate-7-19"
    input: {root: [1, 1, 2, null, null, null, 12], subRoot: [12]}
    output: true
  - name: "generate-7-20"
    input: {root: [1, 1, null, 1, null, 1], subRoot: [1, 1, null, 1, null, 1]}
    output: true
  - name: "generate-7-21"
    input: {root: [1, 1, null, 1, 1], subRoot: [1, 1]}
    output: false
  - name: "generate-7-22"
    input: {root: [3, 6, 5, null, 9, 5, null, null, null, 3, 2], subRoot: [6]}
    output: false
  - name: "generate-7-23"
    input: {root: [1, null, 12, 1, null, 12, 1], subRoot: [1, null, 12, 1, null, 12]}
    output: false
  - name: "generate-7-24"
    input: {root: [0, 1, 1, null, 0, 1], subRoot: [1, null, 0, 0, 1, null, null, 1]}
    output: false
  - name: "generate-7-25"
    input: {root: [7, 4, null, 2, 4, null, null, null, 5], subRoot: [8]}
    output: false
  - name: "generate-7-26"
    input: {root: [2, 2, 1, null, 1, null, null, 2, 1], subRoot: [1]}
    output: true
  - name: "generate-7-27"
    input: {root: [2, 2, 1, null, null, 7, 6, null, 9, null, 2], subRoot: [7, null, 6, 1, 2, 9]}
    output: false
  - name: "generate-7-28"
    input: {root: [2, -2, 1, 12, 2, null, 2, null, 2], subRoot: [1, null, 2]}
    output: true
  - name: "generate-7-29"
    input: {root: [8, 1, 3, null, 8, null, null, 6, null, 9, 2], subRoot: [8, 1, 3, null, 8, null, null, 6, null, 9, 2]}
    output: true
  - name: "generate-7-30"
    input: {root: [2, 1, 9, null, 9, 3, 6, null, null, 4], subRoot: [2, 1, 4, null, 9, 3, 6, null, null, 4]}
    output: false
  - name: "generate-7-31"
    input: {root: [0, 1, null, 0, 0, null, 0, 0], subRoot: [0]}
    output: true
  - name: "generate-7-32"
    input: {root: [1, -2, -2, null, -2, null, 1, -2], subRoot: [-2]}
    output: true
  - name: "generate-7-33"
    input: {root: [2, 12, null, 2, -2], subRoot: [2, 12, null, 12, -2]}
    output: false
  - name: "generate-7-34"
    input: {root: [3, 8, null, 3, 6], subRoot: [3, 8, null, 3]}
    output: false
  - name: "generate-7-35"
    input: {root: [1, 12, 12, null, 2, null, 1], subRoot: [12, null, 2]}
    output: true
  - name: "generate-7-36"
    input: {root: [1, 1, 1, null, null, null, 0], subRoot: [1, 1, 1, null, null, null, 0]}
    output: true
  - name: "generate-7-37"
    input: {root: [1, 1, 1, 1, null, null, 1, null, 1, 1], subRoot: [1, null, 1]}
    output: true
  - name: "generate-7-38"
    input: {root: [1, 1, null, null, 1, 1, 1, null, null, 12, null, null, 12], subRoot: [1, 1, null, null, 1, 1, 1, null, null, 12, null, null, 12]}
    output: true
  - name: "generate-7-39"
    input: {root: [1, 0, 1, null, 0], subRoot: [1, 0, 1, null, 0]}
    output: true
  - name: "generate-7-40"
    input: {root: [1, 0, 1, null, null, null, 1, null, 0], subRoot: [0]}
    output: true
  - name: "generate-7-41"
    input: {root: [1, 1, 1, 1, null, 1, null, null, 1], subRoot: [1, null, 1]}
    output: true
  - name: "generate-7-42"
    input: {root: [4, 8, null, 8, null, 4, 8, null, 6, null, null, 3], subRoot: [4, 8, null, 8, null, 4, 8, null, 6, null, null, 3]}
    output: true
  - name: "generate-7-43"
    input: {root: [-2, 12, 2, -2, null, null, null, null, 12], subRoot: [-2, 12, 2, -2, null, null, null, null, 12]}
    output: true
  - name: "generate-7-44"
    input: {root: [4, null, 7, 2, null, 2, null, 8, null, 8], subRoot: [4, null, 7, 2, null, 2, null, 8]}
    output: false
  - name: "generate-7-45"
    input: {root: [1, null, 2, 2, null, 12], subRoot: [1, null, 2, 12, 2]}
    output: false
  - name: "generate-7-46"
    input: {root: [2, null, 2, null, -2, 1, 1, 12], subRoot: [2, null, 2, null, -2, 1, 1]}
    output: false
  - name: "generate-7-47"
    input: {root: [-2, -2, 1, -2, -2, 1, null, null, 1], subRoot: [-2, -2, -2, null, 1]}
    output: true
  - name: "generate-7-48"
    input: {root: [0, 0, 0, null, null, null, 0, 1], subRoot: [0, 0, 0, null, null, null, 0]}
    output: false
  - name: "generate-7-49"
    input: {root: [0, 0, 0, null, null, 1], subRoot: [1]}
    output: true
  - name: "generate-7-50"
    input: {root: [0, 1, 0, 1, null, null, null, 0, 1, 0], subRoot: [0, 0, 1, null, null, null, 1, 1]}
    output: false
  - name: "generate-7-51"
    input: {root: [1, null, 1, null, 1, 1], subRoot: [1, 1, 1, null, null, 1]}
    output: false
  - name: "generate-7-52"
    input: {root: [-2, 1, 12, null, 2], subRoot: [2]}
    output: true
  - name: "generate-7-53"
    input: {root: [1, 0, 1, null, null, null, 1, 1, 0, 0], subRoot: [1, 0]}
    output: true
  - name: "generate-7-54"
    input: {root: [2, -2, 1, 2], subRoot: [2, -2, 1, 2]}
    output: true
  - name: "generate-7-55"
    input: {root: [2, 2, 12, null, null, 2, 2], subRoot: [2]}
    output: true
  - name: "generate-7-56"
    input: {root: [1, 1, 1, null, 1], subRoot: [1, 1, 1, null, 1]}
    output: true
  - name: "generate-7-57"
    input: {root: [0, 1, 1, 0, null, 0, null, null, null, null, 1], subRoot: [1, 0, null, null, 1]}
    output: true
  - name: "generate-7-58"
    input: {root: [7, 9, null, 8, null, 2, null, null, 7, 1, null, 3], subRoot: [7, 9, null, 8, null, 2, null, null, 7, 1]}
    output: false
  - name: "generate-7-59"
    input: {root: [1, 2, 1, null, -2, null, null, 2], subRoot: [2]}
    output: true
  - name: "generate-7-60"
    input: {root: [8, 9, 3, 2, null, null, 7, null, null, 9, null, 6], subRoot: [8, 9, 3, 2, null, null, 7, null, null, 9]}
    output: false
  - name: "generate-7-61"
    input: {root: [-2, null, 1, 2, 1, 12, -2, null, null, 2], subRoot: [1, 2, 1, 12, -2, null, null, 2]}
    output: true
  - name: "generate-7-62"
    input: {root: [1, 2, -2, null, 1, null, 2, null, null, null, 2], subRoot: [1]}
    output: true
  - name: "generate-7-63"
    input: {root: [2, 12, -2, null, 1], subRoot: [2, 12, -2, null, 1]}
    output: true
  - name: "generate-7-64"
    input: {root: [1, null, 1, 1, null, null, 1, 1], subRoot: [1, null, 1, 1]}
    output: true
  - name: "generate-7-65"
    input: {root: [1, 1, 1, 1, 1, null, null, null, null, 1, 1], subRoot: [1, 1, 1, null, null, 1, 1]}
    output: true
  - name: "generate-7-66"
    input: {root: [1, 1, 1, 1, 1, null, null, 1, null, null, null, 1], subRoot: [1, 1, 1, 1, null, null, null, 1]}
    output: true
  - name: "generate-7-67"
    input: {root: [2, 2, 1, 12, null, null, null, null, 1], subRoot: [2, 1, 1, 12, 2]}
    output: false
  - name: "generate-7-68"
    input: {root: [0, 0, null, 1, null, 1, null, null, 0, 0, 0], subRoot: [1, null, 0, 0, 0]}
    output: true
  - name: "generate-7-69"
    input: {root: [6, 4, null, null, 2, 3], subRoot: [6, 4, null, null, 2, 3]}
    output: true
  - name: "generate-7-70"
    input: {root: [0, 1, 1, null, 1, null, 0], subRoot: [1]}
    output: true
  - name: "generate-7-71"
    input: {root: [1, null, 0, 0, 0], subRoot: [1, null, 0, 0, 0]}
    output: true
  - name: "generate-7-72"
    input: {root: [1, 1, 1, 1, null, 1, 1, 1], subRoot: [1, 1, 1, 1, null, 1, 1, 1]}
    output: true
  - name: "generate-7-73"
    input: {root: [1, 1, null, 1, null, null, 1, null, 1], subRoot: [1, null, 1]}
    output: true
  - name: "generate-7-74"
    input: {root: [1, 1, 1, null, 1, null, null, 1, 1, 1], subRoot: [1, 1, 1, 1, 1, 1, null, 1]}
    output: false
  - name: "generate-7-75"
    input: {root: [0, 0, null, null, 1, null, 1, null, 1], subRoot: [0, 0, null, null, 1, null, 1, null, 1]}
    output: true
  - name: "generate-7-76"
    input: {root: [1, 1, 1, null, null, 1, 1], subRoot: [1]}
    output: true
  - name: "generate-7-77"
    input: {root: [0, 0, 3, null, null, 3, 0, null, null, 7], subRoot: [0]}
    output: true
  - name: "generate-7-78"
    input: {root: [1, 1, 1, 1, 1, null, null, 1], subRoot: [1, 1, 1]}
    output: false
  - name: "generate-7-79"
    input: {root: [1, 1, 1, 1, null, 1, null, null, 1, 1], subRoot: [1, 1, 1, null, null, 1, 1, null, null, null, 1, null, 1]}
    output: false
  - name: "generate-7-80"
    input: {root: [3, 8, 0, null, 9, null, 6, null, 9], subRoot: [0, 3, 6, 9, null, null, null, 9, null, 8]}
    output: false
  - name: "generate-7-81"
    input: {root: [1, 0, 1, null, 1], subRoot: [1, 0, 1, null, 1]}
    output: true
  - name: "generate-7-82"
    input: {root: [1, 2, null, 2, null, null, 2, -2], subRoot: [2, 2, null, null, 2, -2]}
    output: true
  - name: "generate-7-83"
    input: {root: [1, 1, 1, null, null, null, 1, 1, null, 1], subRoot: [1, 1]}
    output: true
  - name: "generate-7-84"
    input: {root: [1, 1, null, 2, null, 1, null, -2, null, 12], subRoot: [1, 1, null, 2, null, 1, null, -2, null, 12]}
    output: true
  - name: "generate-7-85"
    input: {root: [2, 12, -2, null, 1, null, null, 2, 2], subRoot: [12, null, 1, 2, 2]}
    output: true
  - name: "generate-7-86"
    input: {root: [-2, null, 12, null, -2, 12, 1, null, null, null, 2], subRoot: [-2, 12, 1, null, null, null, 2]}
    output: true
  - name: "generate-7-87"
    input: {root: [0, 1, 1, null, null, null, 1, 1, 1, null, null, null, 0], subRoot: [1, null, 1, 1, 1, null, null, null, 0]}
    output: true
  - name: "generate-7-88"
    input: {root: [0, 1, 1, 0, null, null, 0, null, null, 1], subRoot: [0]}
    output: true
  - name: "generate-7-89"
    input: {root: [0, 4, 9, 9, null, null, 3, null, null, 3, null, null, 2], subRoot: [0, 4, 9, 9, null, null, 3, null, null, 3]}
    output: false
  - name: "generate-7-90"
    input: {root: [2, null, 2, 12, null, -2, null, 12], subRoot: [12, null, -2]}
    output: false
  - name: "generate-7-91"
    input: {root: [5, 2, 2, null, null, 9, 0, null, 1, null, 3], subRoot: [2]}
    output: true
  - name: "generate-7-92"
    input: {root: [2, 1, 12, -2, null, -2], subRoot: [-2]}
    output: true
  - name: "generate-7-93"
    input: {root: [8, 3, 5, null, null, null, 8, 9, null, null, 1], subRoot: [4]}
    output: false
  - name: "generate-7-94"
    input: {root: [1, 0, 1, null, null, 0, null, null, 1], subRoot: [1]}
    output: true
  - name: "generate-7-95"
    input: {root: [1, 1, 1, 1, null, 1], subRoot: [1, 1]}
    output: true
  - name: "generate-7-96"
    input: {root: [9, 2, 1, null, null, 1, null, 7], subRoot: [2]}
    output: true
  - name: "generate-7-97"
    input: {root: [1, 0, 1, 1, 1, null, null, null, 1], subRoot: [1, 1, 1, 1, 0, null, null, null, null, null, 1]}
    output: false
  - name: "generate-7-98"
    input: {root: [1, null, 1, 1, 1, null, 1, 1, null, null, null, 1], subRoot: [1, 1, 1, null, 1, 1]}
    output: false
  - name: "generate-7-99"
    input: {root: [1, null, 2, -2, null, 12, null, 2], subRoot: [2, -2, null, 12, null, 2]}
    output: true
  - name: "generate-7-100"
    input: {root: [1, 1, null, 1, null, 1, 1], subRoot: [1, 1]}
    output: false
  - name: "generate-7-101"
    input: {root: [2, 3, 4, null, 1, 7, null, 7, null, null, 2], subRoot: [3, null, 1, 3]}
    output: false
  - name: "generate-7-102"
    input: {root: [0, null, 0, 1, 0, null, 0, null, 0, null, 1], subRoot: [1, null, 0, null, 0]}
    output: false
  - name: "generate-7-103"
    input: {root: [1, 1, 1, null, null, 1, null, 1], subRoot: [1, 1, 1, 1, null, null, 1]}
    output: false
  - name: "generate-7-104"
    input: {root: [6, 5, 5, null, 9, null, null, null, 2, 2], subRoot: [6, 4, 5, null, 9, null, null, null, 2, 2]}
    output: false
  - name: "generate-7-105"
    input: {root: [12, -2, 2, null, 12], subRoot: [-2, null, 12]}
    output: true
  - name: "generate-7-106"
    input: {root: [1, 1, null, null, 1, null, 1], subRoot: [1, null, 1]}
    output: true
  - name: "generate-7-107"
    input: {root: [7, null, 1, 8, null, 7, null, null, 8, null, 1], subRoot: [1, 8, null, 7, null, null, 8, null, 1]}
    output: true
  - name: "generate-7-108"
    input: {root: [0, 0, 1, null, null, 0], subRoot: [0, 0, 1, null, null, 0]}
    output: true
  - name: "generate-7-109"
    input: {root: [1, 0, 1, 0, null, null, 0, null, null, null, 0], subRoot: [0, 0]}
    output: true
  - name: "generate-7-110"
    input: {root: [0, 1, 1, null, 0, null, null, 1], subRoot: [0, 1, 1, null, 0, null, null, 1]}
    output: true
  - name: "generate-7-111"
    input: {root: [0, 0, 1, 0, 0, null, 1], subRoot: [0]}
    output: true
  - name: "generate-7-112"
    input: {root: [1, 1, 1, null, 1, 1, 1, null, null, null, null, null, 1], subRoot: [1, 1, 1, null, 1, 1, 1, null, null, null, null, null, 1]}
    output: true
  - name: "generate-7-113"
    input: {root: [0, 4, 8, null, null, 3, 9, null, 9, null, null, null, 4], subRoot: [3, null, 9]}
    output: false
  - name: "generate-7-114"
    input: {root: [7, 0, 6, 2, null, 3, 1, 7], subRoot: [0, 2, null, 7]}
    output: true
  - name: "generate-7-115"
    input: {root: [2, null, -2, 12, null, -2, 1, null, null, 2, null, null, 2], subRoot: [2, null, -2, 12, null, -2, 1, null, null, 2, null, null, 2]}
    output: true
  - name: "generate-7-116"
    input: {root: [0, 1, 1, null, 0, null, 0, 1], subRoot: [0, 1, 1, null, 0, null, 0, 1]}
    output: true
  - name: "generate-7-117"
    input: {root: [2, 3, 5, null, 5, null, 5, 7, null, 8], subRoot: [5, 7]}
    output: true
  - name: "generate-7-118"
    input: {root: [0, 0, 0, 1, null, 0, null, null, null, null, 0], subRoot: [1, null, 0]}
    output: false
  - name: "generate-7-119"
    input: {root: [4, 9, 5, null, null, 4, 6, null, 0], subRoot: [4, 9, 5, null, null, 4, 6, null, 0]}
    output: true
  - name: "generate-7-120"
    input: {root: [6, 9, 1, 1, null, 1, null, null, null, 8, 9], subRoot: [1, 1, null, 8, 9]}
    output: true
  - name: "generate-7-121"
    input: {root: [4, 2, null, 8, 2, null, null, null, 6, 4], subRoot: [4, 2, null, 8, 2, null, null, null, 4, 4]}
    output: false
  - name: "generate-7-122"
    input: {root: [1, 1, 1, 1, 1, null, null, 1, 1], subRoot: [1]}
    output: true
  - name: "generate-7-123"
    input: {root: [-2, 2, 2, null, null, 12], subRoot: [-2, 2, 2, null, null, 12]}
    output: true
  - name: "generate-7-124"
    input: {root: [12, null, -2, 12, null, 1], subRoot: [-2, 12, null, 1]}
    output: true
  - name: "generate-7-125"
    input: {root: [1, null, 0, 0, 1, null, null, 1, 0], subRoot: [0, 0, 1, null, null, 1, 0]}
    output: true
  - name: "generate-7-126"
    input: {root: [1, null, 1, 1, 1, null, null, 1], subRoot: [1, null, 1, 1, 1, null, null, 1]}
    output: true
  - name: "generate-7-127"
    input: {root: [1, null, 1, 1, null, 1, null, 1], subRoot: [1, 1, null, 1, null, 1]}
    output: true
  - name: "generate-7-128"
    input: {root: [1, 1, 1, null, null, 1, 1, null, null, null, 1], subRoot: [1]}
    output: true
  - name: "generate-7-129"
    input: {root: [2, null, 12, 12, null, 1, 2, null, null, 2, null, null, 12], subRoot: [1, null, 12, 12, 2, null, 2]}
    output: false
  - name: "generate-7-130"
    input: {root: [1, 2, 12, null, null, null, 12, null, 2, 1], subRoot: [12, null, 12, null, 2]}
    output: false
  - name: "generate-7-131"
    input: {root: [0, 0, 1, 0], subRoot: [0, 0, 1, 0]}
    output: true
  - name: "generate-7-132"
    input: {root: [1, null, 1, null, 0, 1, 9, 5, null, null, null, 8], subRoot: [1, null, 1, null, 0, 1, 9, 5, null, null, null, 8]}
    output: true
  - name: "generate-7-133"
    input: {root: [12, 2, 1, null, null, 2], subRoot: [12, 2, 1]}
    output: false
  - name: "generate-7-134"
    input: {root: [1, 0, 0, 1, null, 1], subRoot: [1, null, 0]}
    output: false
  - name: "generate-7-135"
    input: {root: [5, null, 3, 6, null, 5], subRoot: [3, 6, null, 5]}
    output: true
  - name: "generate-7-136"
    input: {root: [1, 1, null, 1, null, 1], subRoot: [1, 1, 1, null, 1]}
    output: false
  - name: "generate-7-137"
    input: {root: [0, 0, null, null, 0, 0, null, 1], subRoot: [0, null, 0, 0, null, 1]}
    output: true
  - name: "generate-7-138"
    input: {root: [1, 0, 1, 0, null, null, 1], subRoot: [1]}
    output: true
  - name: "generate-7-139"
    input: {root: [1, 0, 1, null, null, 0], subRoot: [1, 0, 1, null, null, 0]}
    output: true
  - name: "generate-7-140"
    input: {root: [1, 1, 1, 1], subRoot: [1, 1, 1, 1]}
    output: true
  - name: "generate-20-1"
    input: {root: [1, 1, 1, 1, 1, null, null, 1, null, 1, 1, null, 1, 1, null, null, 1], subRoot: [1, 1, 1, 1]}
    output: false
  - name: "generate-20-2"
    input: {root: [1, 1, 1, null, null, 1, null, -2, 1, 1, 12, -2, 1, -2, null, -2, 1, 1, null, null, null, -2, -2, null, null, null, null, 12, -2, null, null, -2, null, null, 1], subRoot: [1, 1, 1, null, null, 1, null, -2, 1, 1, 12, -2, 1, -2, null, -2, 1, 1, null, null, null, -2, -2, null, null, null, null, 12, -2, null, null, -2, null, null, 1]}
    output: true
  - name: "generate-20-3"
    input: {root: [-2, 1, -2, 2, -2, null, 1, -2, null, -2, null, null, null, 12, 2, 2, 12, 1, 1, null, null, null, 12], subRoot: [1, 2, -2, -2, null, -2, null, 12, 2, 2, 12, 1, 1, null, null, null, 12]}
    output: true
  - name: "generate-20-4"
    input: {root: [1, 1, 1, 1, 1, 1, null, 1, 1, null, 1, 1, 1, 1, 1, null, null, null, null, null, null, null, null, 1, 1], subRoot: [1, 1, 1]}
    output: true
  - name: "generate-20-5"
    input: {root: [0, 0, 0, null, null, null, 0, 0, 0, 0, null, 1, null, 0, 0, 0, 0, 1, null, 0, 0, null, null, null, 0, 1, null, null, null, null, null, null, null, 0, 1], subRoot: [0, 0, 0, 0, null, 1, null, 0, 0, 0, 0, 1, null, 0, 0, null, null, null, 0, 1, null, null, null, null, null, null, null, 0]}
    output: false
  - name: "generate-20-6"
    input: {root: [0, 1, null, 0, 0, 1, null, null, 0, 0, null, null, 1, 1, 0, 0, null, 1, null, null, null, 0], subRoot: [0, 1, null, 0, null, 1, 0, 1]}
    output: true
  - name: "generate-20-7"
    input: {root: [1, 1, 1, null, 1, 1, 1, 1, null, 1, 1, null, null, 1, 1, 1, 1, null, 1, null, null, 1, 1, 1, null, 1, null, null, null, null, null, null, null, null, null, null, 1], subRoot: [1, 1, 1, 1, 1, null, 1, 1, null, 1, null, null, null, null, null, null, 1]}
    output: true
  - name: "generate-20-8"
    input: {root: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, null, 1, null, null, 1, null, null, null, 1, null, 1], subRoot: [1, 1]}
    output: true
  - name: "generate-20-9"
    input: {root: [5, 5, 3, 5, 0, 1, 6, null, null, 6, 1, 7, 0, 9, 6, null, null, null, 7, null, null, null, null, 0, 7, null, null, 3, null, 3, null, 3, null, null, null, 0], subRoot: [6, 5, 1, null, 5, 0, 7, null, null, null, null, 3]}
    output: false
  - name: "generate-20-10"
    input: {root: [1, 1, 0, 1, 1, 1, 1, 1, null, 0, null, 0, 1, 1, 1, null, null, null, 1, null, 0, null, null, 1, 0, null, null, null, null, 1, 1, null, null, null, null, null, null, 1], subRoot: [0]}
    output: true
  - name: "generate-20-11"
    input: {root: [1, 1, 1, 1, 1, null, 1, null, 1, 1, 1, 1, 1, null, null, 1, null, 1, null, 1, 1, null, 1, null, null, null, 1, null, null, null, null, 1], subRoot: [1, null, 1, 1, 1, 1, 1, null, 1]}
    output: false
  - name: "generate-20-12"
    input: {root: [1, 1, 1, 0, null, 0, 0, null, null, 0, 0, 0, 1, null, 1, null, null, null, 0, null, 0, null, null, null, null, 1], subRoot: [1, 0]}
    output: true
  - name: "generate-20-13"
    input: {root: [0, 0, null, 1, 0, 0, 0, 1, 0, null, 0, 1, 1, 0, null, 0, null, 0, null, 0, null, null, 0, null, null, null, null, 0, null, null, null, 0, 0], subRoot: [0]}
    output: true
  - name: "generate-20-14"
    input: {root: [1, 2, 3, 7, null, 6, 6, null, 0, null, null, 1, 7, null, null, 5, 9, null, 1, null, 0, null, 0, 5, null, null, null, 8, 4, null, null, null, null, 5], subRoot: [3]}
    output: false
  - name: "generate-20-15"
    input: {root: [-2, 12, 1, 2, 12, 1, 2, 12, 1, null, null, null, null, null, 12, null, null, -2, null, null, -2], subRoot: [-2, 12, 1, -2, null, 1, 2, 12, 1, null, null, null, -2, null, 2, null, 12, 12]}
    output: false
  - name: "generate-20-16"
    input: {root: [2, 2, 12, 12, 12, 1, 2, 12, -2, null, null, null, null, null, 12, 12, null, null, 2, 2, -2, 1, null, null, 1, 12, null, null, null, null, null, 2, null, null, null, 1], subRoot: [12, 12, -2, 12, null, null, 2, 1, null, null, 1, null, null, 2, null, 1]}
    output: true
  - name: "generate-20-17"
    input: {root: [1, 1, 1, 1, 1, 1, null, 1, 1, null, 1, 1, 1, null, null, 1, 1, null, null, null, null, 1, 1, null, null, null, null, 1, null, null, 1, null, null, 1], subRoot: [1, 1, null, 1, 1, null, null, 1, 1, 1, null, null, 1, null, null, 1]}
    output: true
  - name: "generate-20-18"
    input: {root: [1, 4, 3, 7, null, 7, 5, null, null, null, null, 2, 2, 4, 5, 8, 2, null, 5, null, null, 1], subRoot: [7, null, 4, null, 3, 7, 5, 1, null, 4, 8, null, null, null, 5, 1, 2, 2, null, null, null, 2, null, 5]}
    output: false
  - name: "generate-20-19"
    input: {root: [1, 12, 2, 1, 1, null, null, 1, 12, null, 2, null, null, 12, null, 2, 1, 2, null, null, -2, null, -2, null, null, 2, null, null, 2, null, 12, null, null, 2], subRoot: [-2, 1, 12, null, null, 12, null, 2]}
    output: false
  - name: "generate-20-20"
    input: {root: [1, 1, 1, null, null, 1, 1, 1, 1, 1, 1, null, null, null, null, 1, null, 1, 1, 1, null, 1, 1, null, 1], subRoot: [1, 1, 1, 1, 1, 1, 1, 1, null, null, null, null, null, null, null, 1, null, null, 1]}
    output: false
  - name: "generate-20-21"
    input: {root: [2, 12, 12, 12, 2, 1, null, 2, null, 1, -2, -2, 12, null, null, null, 1, 12, -2, null, null, null, 2, null, null, null, 2, null, 12, 1, 12], subRoot: [2]}
    output: true
  - name: "generate-20-22"
    input: {root: [3, 0, 0, 5, null, 0, 7, 8, 7, null, 1, null, null, null, null, 7, 7, null, null, 2, 3, null, 1, null, null, 9, null, 7], subRoot: [9, null, 3]}
    output: false
  - name: "generate-20-23"
    input: {root: [0, 1, 1, 1, 1, null, 0, 1, null, 0, 0, null, 0, null, 1, 0, null, null, null, null, null, 1, null, null, null, null, 0], subRoot: [0, 1, 1, 1, 1, null, 0, 1, null, 0, 0, null, 0, null, 1, 0, null, null, null, null, null, 1, null, null, null, null, 0]}
    output: true
  - name: "generate-20-24"
    input: {root: [1, 1, 1, 1, null, 1, 1, 1, null, 1, null, null, 1, 1, null, 1, 1, 1, 1, 1, 1, null, null, null, null, null, 1, null, null, null, null, null, null, 1, 1], subRoot: [1, 1, 1, 1, null, 1, 1, 1, null, 1, null, null, 1, 1, null, 1, 1, 1, 1, 1, 1, null, null, null, null, null, 1, null, null, null, null, null, null, 1, 1]}
    output: true
  - name: "generate-20-25"
    input: {root: [1, 1, 1, 1, 1, 1, 1, null, null, 1, 1, 1, 1, null, 1, null, null, 1, 1, null, 1, 1, null, null, 1, null, null, null, 1, null, null, 1, 1], subRoot: [1]}
    output: true
  - name: "generate-20-26"
    input: {root: [1, 1, 1, 1, 1, 1, null, null, 1, null, null, 1, 1, 1, null, null, 1, 1, 1, null, null, null, null, 1], subRoot: [1, 1, 1, 1, 1, 1, null, null, 1, null, null, 1, 1, 1, null, null, 1, 1, 1]}
    output: false
  - name: "generate-20-27"
    input: {root: [2, 1, 12, 12, 2, null, 1, 12, null, 1, 1, -2, null, 1, null, null, null, null, 12, null, null, 12, 12], subRoot: [12, 1, null, 2, 12]}
    output: false
  - name: "generate-20-28"
    input: {root: [1, 12, 1, 1, 1, null, 1, null, null, 2, null, null, null, 12, 2, 1, -2, -2, 2, 12, null, 1, 12, 2, 2], subRoot: [12, 1, 1, null, null, 2, null, 12, 2, 1, -2, -2, 2, 12, null, 1, 12, 2]}
    output: false
  - name: "generate-20-29"
    input: {root: [2, 1, 12, 12, 1, null, null, 12, null, 12, 1, 1, -2, 1, -2, 1, null, null, null, null, null, -2, null, 12, null, null, null, null, null, null, -2], subRoot: [-2, 12, null, null, -2]}
    output: true
  - name: "generate-20-30"
    input: {root: [0, 1, 0, 0, null, 1, 0, 0, null, null, 1, 0, 1], subRoot: [0, null, 1, 0, 0, 1, null, 0, 1, 0, null, 1, null, 0]}
    output: false
  - name: "generate-20-31"
    input: {root: [1, 1, 1, null, null, 0, 1, 0, 0, null, null, 1, 0, 0, 1, null, null, 1, null, null, null, 1, null, 1, null, null, null, 0], subRoot: [0, 0, 1, null, null, 1]}
    output: true
  - name: "generate-20-32"
    input: {root: [1, 1, 0, 0, null, 1, 0, 1, null, 1, null, 1, 0, 0, null, null, 0], subRoot: [1, 0, null, 1, null, 0]}
    output: true
  - name: "generate-20-33"
    input: {root: [12, 1, 2, null, null, 1, 12, 1, null, -2, -2, null, 12, null, null, 1, 12, null, 1, null, null, null, 12, null, 2], subRoot: [1]}
    output: true
  - name: "generate-20-34"
    input: {root: [1, 1, null, 1, null, 1, 1, 1, 1, null, 1, null, null, null, 1, null, null, null, 1], subRoot: [1, 1, 1, 1, 1, null, null, 1, 1, null, null, null, 1, 1, null, 1]}
    output: false
  - name: "generate-20-35"
    input: {root: [1, 1, -2, null, 1, -2, 2, null, 2, -2, null, null, null, 2, null, 2, null, 1, null, -2], subRoot: [2, -2, null, null, 2, null, -2, null, -2, -2]}
    output: false
  - name: "generate-20-36"
    input: {root: [7, 0, 8, 7, 7, null, 0, 6, 0, null, null, null, null, null, null, 4, 9, null, 4, 7, 2, 8, 4, null, null, null, 9, null, null, null, 2, 9], subRoot: [7, 6, 0, null, null, 4, 9, null, 4, 7, 2, 8, 4, null, null, null, 9, null, null, null, 2, 9]}
    output: true
  - name: "generate-20-37"
    input: {root: [1, 1, 1, 1, 1, 0, null, 0, 0, 1, null, 1, 1, 0, null, null, null, null, null, null, 0, null, null, null, null, 1], subRoot: [1, 1, 1, 0, 0, 1, null, 0]}
    output: true
  - name: "generate-20-38"
    input: {root: [12, 1, 12, 1, -2, null, null, 12, 2, null, 12, null, null, 12, 1, 1, 1, null, null, 2], subRoot: [-2, null, 12, 1, 1]}
    output: true
  - name: "generate-20-39"
    input: {root: [-2, 1, 2, 12, -2, -2, null, -2, 12, null, 2, 12, 12, null, null, -2, 1, null, null, null, null, 1, null, null, null, null, 2], subRoot: [-2, 12, 12, null, null, 1]}
    output: true
  - name: "generate-20-40"
    input: {root: [1, 1, 0, 0, 0, 1, null, 1, 1, 1, 1, 1, null, null, 0, null, null, null, 0, null, null, 0, 0, null, null, null, null, 0, 1], subRoot: [1, null, 0]}
    output: true
  - name: "generate-20-41"
    input: {root: [2, 4, 8, null, 7, 4, 7, null, null, 9, null, 0, 9, null, 7, null, null, 3, 0, 8, null, null, null, 3, null, null, null, null, 4, 9], subRoot: [0]}
    output: true
  - name: "generate-20-42"
    input: {root: [4, 2, 5, 1, 4, 3, 3, null, null, null, 4, null, 8, 4, 1, null, null, 2, 3, null, null, null, null, 4, null, 3, 6, null, null, null, 6, null, null, null, 3, 3], subRoot: [1]}
    output: true
  - name: "generate-20-43"
    input: {root: [0, 1, 0, 0, 1, 1, null, null, 0, 0, 1, null, null, null, 1, 1, 0, null, null, null, 0, null, null, null, null, 1, 1, null, 0], subRoot: [0, 1, 0]}
    output: true
  - name: "generate-20-44"
    input: {root: [0, 0, 0, 1, null, 1, 0, 1, 0, 1, 1, null, 1, 1, 0, 1, null, null, null, null, 1, null, null, null, 0, null, null, null, null, null, null, 1], subRoot: [0, 1, null, 1, 0, 1, 0, 1, null, null, 0, null, null, null, null, 1]}
    output: true
  - name: "generate-20-45"
    input: {root: [12, 2, -2, 12, 12, -2, 2, null, 12, 1, 12, null, null, -2, null, 2, null, null, null, -2, -2, -2, null, -2, null, null, -2, 2], subRoot: [-2, -2, 2, null, null, -2, null, -2]}
    output: true
  - name: "generate-20-46"
    input: {root: [2, 9, 4, 4, 8, 7, 2, null, 4, null, 6, 7, null, 3, null, null, null, 9, 6, null, null, 8, 6, 8, null, null, 3, null, null, 9, null, null, null, 9], subRoot: [4]}
    output: true
  - name: "generate-20-47"
    input: {root: [1, 1, 2, -2, 1, 1, -2, 2, 2, null, null, -2, null, null, 2, null, null, null, -2, null, null, 1], subRoot: [-2]}
    output: true
  - name: "generate-20-48"
    input: {root: [1, 0, 0, 0, null, 0, 1, 1, null, null, null, 0, 1, 1, null, 1, 0], subRoot: [1, 1]}
    output: true
  - name: "generate-20-49"
    input: {root: [1, 0, 1, null, null, 0, 0, 1, 0, null, 1, null, 0, null, null, null, 1, null, 0], subRoot: [1, null, 0]}
    output: false
  - name: "generate-20-50"
    input: {root: [1, 1, 1, null, 1, 1, 1, 1, 1, null, 1, 1, 1, null, 1, 1, null, null, null, null, 1, 1, 1, null, null, null, 1, null, null, 1, null, null, null, null, 1, null, 1], subRoot: [1, 1, 1, 1]}
    output: false
  - name: "generate-20-51"
    input: {root: [0, 0, 1, 1, null, 1, 1, null, 0, null, null, 0, 0, null, null, null, 1, 1, 0, 1, null, 0, 1, 0, null, null, 0, null, null, 0, null, null, 0], subRoot: [1, 0, 1, null, null, 0]}
    output: true
  - name: "generate-20-52"
    input: {root: [1, 12, -2, 1, -2, -2, 12, null, 2, null, null, null, 2, null, null, null, null, -2, null, null, 1], subRoot: [12, 1, -2]}
    output: false
  - name: "generate-20-53"
    input: {root: [1, 1, 1, 1, 1, null, null, 1, null, 1, 1, null, null, 1, 1], subRoot: [1, 1, 1, 1, 1, null, 1, null, 1, null, null, 1, 1, null, 1]}
    output: false
  - name: "generate-20-54"
    input: {root: [8, 2, 0, 6, 9, null, 8, 0, 0, 7, 5, 2, null, null, 7, 2, 6, null, null, null, 4, null, null, 1, 3], subRoot: [6, 2, null, null, 0]}
    output: false
  - name: "generate-20-55"
    input: {root: [9, 2, 0, 5, 4, 9, 9, null, null, null, 3, 8, null, 4, 0, null, null, null, null, 2, 0, 1, 7, null, 9, null, 0, null, null, null, null, 2, null, null, 8, null, null, null, 1], subRoot: [1]}
    output: true
  - name: "generate-20-56"
    input: {root: [0, 0, 1, null, 1, null, 1, 1, 0, null, 0, null, null, 0, 1, null, 0, null, 0, null, 1, null, null, 0, 1], subRoot: [0, 0, 1, null, 1, null, 1, 1, 0, null, 0, null, null, 0, 0, null, 0, null, 0, null, 1, null, null, 0, 1]}
    output: false
  - name: "generate-20-57"
    input: {root: [1, 1, 1, null, 1, null, 1, 1, null, 1, 1, null, null, null, 1, 1, 1, 1, null, null, null, 1, 1, 1, null, 1], subRoot: [1]}
    output: true
  - name: "generate-20-58"
    input: {root: [1, 0, 0, null, 0, 1, null, 1, 0, 1, null, 0, 1, 1, null, null, null, null, null, null, null, null, 0, null, 0], subRoot: [1, 0, 0, null, 0, 1, null, 1, 0, 1, null, 0, 1, 1, null, null, null, null, null, null, null, null, 0, null, 0]}
    output: true
  - name: "generate-20-59"
    input: {root: [2, 1, -2, 1, 2, 1, 2, null, null, null, null, null, -2, 2, null, -2, null, null, 12, 2, null, 1, null, 12, 1, 12], subRoot: [1, -2, 12, 2, -2, null, 2, 2, 1, -2, 2, null, null, 1, null, null, 2, null, null, null, 12, 1, null, 12, 1]}
    output: false
  - name: "generate-20-60"
    input: {root: [1, 1, 1, 1, 1, 1, 1, null, null, null, 1, null, null, 1, 1, null, 1, 1, null, 1, 1, null, null, 1, 1, null, null, null, 1], subRoot: [1, 1, 1, null, null, 1, 1, 1, null, 1, 1, 1, 1, null, null, null, 1]}
    output: true
  - name: "generate-20-61"
    input: {root: [1, -2, 2, 12, null, -2, 12, 12, 12, null, 12, 2, 1, -2, null, 1, null, null, null, -2, null, null, 2, null, null, 2], subRoot: [1, -2, 2, 12, null, -2, 12, 12, 12, null, 12, 2, 1, -2, null, 1, null, null, null, -2, null, null, 2, null, null, 2]}
    output: true
  - name: "generate-20-62"
    input: {root: [1, 1, 1, 1, 1, null, 1, 1, 1, 1, null, null, null, 1, null, 1, null, 1, null, null, 1, null, null, 1, 1, 1], subRoot: [1]}
    output: true
  - name: "generate-20-63"
    input: {root: [1, 1, 1, null, 1, 1, 1, 1, null, 1, null, 1, 1, null, null, null, null, 1, 1, 1, null, null, null, null, 1, null, 1, null, 1, null, null, 1, 1], subRoot: [1, 1, 1, null, 1, 1, 1, 1, null, 1, null, 1, 1, null, null, null, null, 1, 1, 1, null, null, null, null, 1, null, 1, null, 1, null, null, 1, 1]}
    output: true
  - name: "generate-20-64"
    input: {root: [1, 1, 1, 1, 1, null, 1, 1, 1, 1, 1, null, null, 1, 1, null, null, 1, null, null, null, 1, null, null, null, null, null, 1], subRoot: [1]}
    output: true
  - name: "generate-20-65"
    input: {root: [1, 1, 1, 1, 1, null, null, 1, 1, 1, null, 1, null, 1, null, null, null, null, null, null, 1], subRoot: [1, 1, 1, 1, 1, null, null, 1, 1, 1, null, 1, null, 1, null, null, null, null, null, null, 1]}
    output: true
  - name: "generate-20-66"
    input: {root: [1, 1, null, 1, 1, null, 1, null, null, 1, 1, 1, null, 1, null, null, null, 1], subRoot: [1, null, 1, 1, 1, 1, null, 1, null, null, null, 1]}
    output: true
  - name: "generate-20-67"
    input: {root: [1, 1, 1, 1, 1, 0, 1, 1, 1, null, 1, null, null, null, null, null, null, null, null, null, 0], subRoot: [1, 1, 1, 1, 1, 0, 1, 1, 1, null, 1, null, null, null, null, null, null, null, null, null, 0]}
    output: true
  - name: "generate-20-68"
    input: {root: [1, 1, null, 1, 1, 0, 1, 0, 1, 1, 1, 0, 1, null, null, null, null, null, 1, null, 1, null, 1], subRoot: [1, 0, 1, 1, 1, 0, 1, null, 1, null, 1, null, 1]}
    output: true
  - name: "generate-20-69"
    input: {root: [0, 0, 1, null, null, 0, 1, 1, 0, 1, 0, null, null, 0, 1, 1, null, 0, null, 0, 1, 1, null, 1, null, null, null, null, null, 1, null, 1], subRoot: [0, 0, 1, 0, 1, 1, null, null, null, 1, null, 1]}
    output: true
  - name: "generate-20-70"
    input: {root: [0, 1, 0, 0, 1, null, 0, 1, 1, 0, null, null, 1, null, 0, 1, null, 0, null, 1, 0, 1, 1, null, null, null, null, 1, null, null, null, null, 0, null, null, null, 0], subRoot: [1, 1, 0, 1, null, null, null, null, 0]}
    output: true
  - name: "generate-20-71"
    input: {root: [0, 1, 0, 0, 1, 1, 0, null, 1, null, null, null, 1, null, 1, 0, 0, 1, 0, null, 0, null, null, null, null, null, 0, null, 0, 1, null, null, 1, null, null, null, null, null, 1], subRoot: [1, 0, 1, null, 1, null, null, 0, 0]}
    output: true
  - name: "generate-20-72"
    input: {root: [12, 2, -2, -2, -2, null, null, -2, null, 2, -2, null, null, 2, 12, 12, 2, 1, 2, -2, null, null, 1, null, null, null, 12, null, null, 12, null, null, null, -2, null, null, null, 12], subRoot: [12, 2, -2, -2, -2, null, null, -2, null, 2, -2, null, null, 2, 12, 12, 2, 1, 2, -2, null, null, 1, null, null, null, 12, null, null, 12, null, null, null, -2, null, null, null, 12]}
    output: true
  - name: "generate-20-73"
    input: {root: [5, 3, 9, 7, 3, 4, 1, 2, null, null, null, null, 0, 6, 9, null, null, null, null, 7, 9, null, null, null, null, null, 8], subRoot: [3, 7, 3]}
    output: false
  - name: "generate-20-74"
    input: {root: [1, 1, null, 1, 1, 1, 1, 1, 1, null, null, 1, 1, null, 1, null, 1, null, null, null, 1, null, null, null, null, 1, 1], subRoot: [1, 1, null, 1, 1, 1, 1, 1, 1, null, null, 1, 1, null, 1, null, 1, null, null, null, 1, null, null, null, null, 1, 1]}
    output: true
  - name: "generate-20-75"
    input: {root: [1, 1, 1, 1, 1, null, 1, 1, 1, 1, 1, null, null, null, 1, 1, 1, null, null, 1, null, 1, 1, 1, null, 1, null, null, null, null, null, null, null, 1], subRoot: [1, null, 1, 1]}
    output: false
  - name: "generate-20-76"
    input: {root: [1, 1, 1, null, 0, 0, 0, null, 0, 1, 0, 1, 1, null, null, null, 0, null, null, null, 0, null, null, 0], subRoot: [1, 1, 1, null, 0, 0, 0, null, 0, 1, 0, 1, 1, null, null, null, 0, null, null, null, 0, null, null, 0]}
    output: true
  - name: "generate-20-77"
    input: {root: [2, 4, 9, null, 9, 0, null, 5, null, null, null, 9, 4, 9, 1, 5, 8, 3, null, 6, 6, null, null, null, null, null, null, null, null, 7, 1, null, null, null, 7], subRoot: [0]}
    output: true
  - name: "generate-20-78"
    input: {root: [1, 0, 1, 1, 1, null, null, 1, 0, 0, null, 1, null, 1, null, 1, 0, null, null, null, null, null, null, 1, 0, 1, null, null, 1, 1, null, null, null, 0], subRoot: [1, 0]}
    output: true
  - name: "generate-20-79"
    input: {root: [1, 1, null, 1, 1, 1, 1, 1, 1, 1, 1, null, null, 1, 1, null, 1], subRoot: [1, 1, 1, 1, 1]}
    output: true
  - name: "generate-20-80"
    input: {root: [2, -2, 1, 1, 2, null, null, 12, null, 12, 12, 12, null, null, 2, null, null, null, null, 2], subRoot: [12, 12, null, null, -2, 1, 2, 12, null, 12, 2, null, null, null, 2]}
    output: false
  - name: "generate-20-81"
    input: {root: [1, 1, 1, null, null, 1, 1, 1, null, 1, 1, 1, null, 1, 1, 1, 1, null, null, 1, null, null, 1, 1, 1, null, null, null, null, 1], subRoot: [1]}
    output: true
  - name: "generate-20-82"
    input: {root: [2, null, 1, -2, 12, 1, 2, 12, -2, 2, null, 12, 12, null, null, 2, 2, -2, null, null, null, null, -2, null, null, null, null, null, 2, null, 1, null, -2, null, null, null, 1], subRoot: [2, null, 1, -2, 12, 2, 2, 12, -2, 2, null, 12, 12, null, null, 2, 2, -2, null, null, null, null, -2, null, null, null, null, null, 2, null, 1, null, -2, null, null, null, 1]}
    output: false
  - name: "generate-20-83"
    input: {root: [1, 1, 1, null, 1, 1, 1, null, null, 1, 1, 1, 1, 1, null, 1, null, 1, null, 1, 1, null, null, null, null, null, 1], subRoot: [1, 1, 1, null, 1, 1, 1, null, null, 1, 1, 1, 1, 1, null, 1, null, 1, null, 1, 1, null, null, null, null, null, 1]}
    output: true
  - name: "generate-20-84"
    input: {root: [1, 0, 1, 0, 0, 1, null, null, null, 0, 1, 1, null, 1, null, 0, 1, null, null, 1, null, 1, 0, 0, null, null, null, null, 0, null, 1, null, 0], subRoot: [0]}
    output: true
  - name: "generate-20-85"
    input: {root: [-2, 2, 2, 2, 12, 2, 1, null, null, null, null, -2, null, 1, 12, -2, 1, null, 2, 2, 12, null, null, null, null, null, 2, null, null, null, -2], subRoot: [1, 12, 12, 2, -2, 2, -2, null, 2, null, -2, null, 12, null, null, null, null, -2, 2, null, null, null, null, 1, 2, null, 2, 2, null, null, null, 1]}
    output: false
  - name: "generate-20-86"
    input: {root: [0, 0, 0, 1, 1, 1, 1, null, 0, 0, null, 1, null, 1, null, null, null, null, null, null, null, null, 0, null, 0], subRoot: [0, 1, 0, null, 0, 0]}
    output: false
  - name: "generate-20-87"
    input: {root: [12, 2, 2, null, null, 12, 12, null, null, 2, -2, 12, null, 1, 1, 2, 2, null, 2], subRoot: [12, 2, -2, 12, null, 1, 1, 2, 2, null, 2]}
    output: true
  - name: "generate-20-88"
    input: {root: [0, 0, 0, 0, 0, 1, 0, null, 1, null, null, null, 1, 1, 0, 1, null, null, null, null, 0, null, 1, null, null, null, 1, null, null, null, 1], subRoot: [0, 0, 0, 0, 0, 1, 0, null, 1, null, null, null, 1, 1, 0, 1, null, null, null, null, 0, null, 1, null, null, null, 1, null, null, null, 1]}
    output: true
  - name: "generate-20-89"
    input: {root: [1, -2, -2, -2, 12, null, null, 12, -2, 12, 2, null, null, 1, 12, 1, -2, 12, null, 2, null, -2, null, null, null, null, null, null, 12], subRoot: [12, null, 12]}
    output: true
  - name: "generate-20-90"
    input: {root: [1, 1, 1, 1, 1, null, null, 1, 1, 1, 1, null, 1, null, null, 1, null, 1, 1, null, null, null, null, 1, null, 1, null, null, null, null, 1], subRoot: [1, 1, 1, 1, 1, 1, 1, null, null, null, null, 1, null, null, 1, 1, 1, null, 1, null, 1, null, 1, 1, null, 1]}
    output: false
  - name: "generate-20-91"
    input: {root: [1, null, 1, 0, 1, 0, 0, 0, 1, null, null, null, 0, 1], subRoot: [0]}
    output: true
  - name: "generate-20-92"
    input: {root: [1, 12, 1, null, -2, 1, null, 2, 2, null, 12, 1, null, null, -2, null, null, null, null, 2], subRoot: [12, null, 12, 2, 2, 1, null, null, -2, null, null, 2]}
    output: false
  - name: "generate-20-93"
    input: {root: [4, null, 2, 9, 0, 1, 9, null, 4, null, 3, 9, 1, null, null, null, 5, null, null, null, 4, 1], subRoot: [2, 9, 0, 1, 9, null, 4, null, 3, 9, 1, null, null, null, 5, null, null, null, 4, 1]}
    output: true
  - name: "generate-20-94"
    input: {root: [0, 1, 1, 0, 1, 1, 0, null, null, 0, null, 0, null, 1, 0, 1, 0, null, null, null, null, null, null, null, 1], subRoot: [0, 1, 0]}
    output: true
  - name: "generate-20-95"
    input: {root: [5, 3, 2, 6, 8, null, 9, null, null, 6, 2, null, 5, 1, 8, null, 4, 7, null, 6, null, null, 9, 4, 5, null, null, null, null, null, null, 9, null, null, null, 9, null, 1], subRoot: [5, 3, 2, 6, 8, null, 9, null, null, 6, 2, null, 5, 1, 8, null, 4, 7, null, 6, null, null, 9, 4, 5, null, null, null, null, null, null, 9, null, null, null, 9, null, 1]}
    output: true
  - name: "generate-20-96"
    input: {root: [2, 7, 0, 5, null, null, 0, 6, 5, null, null, 3, null, 8, 2, null, null, null, 2, null, null, 7], subRoot: [9]}
    output: false
  - name: "generate-20-97"
    input: {root: [1, 1, 1, null, 1, null, 1, null, null, 1, 1, 1, 1, 1, 1, null, 1, 1, 1, null, 1, null, null, null, null, null, null, null, null, 1, null, 1], subRoot: [1]}
    output: true
  - name: "generate-20-98"
    input: {root: [12, 2, -2, -2, 12, 2, null, 12, null, 12, 12, null, null, 2, -2, null, 1, null, null, null, 1, null, null, null, null, 2, 2], subRoot: [12, -2, 12, 12, 2, null, null, 2, null, -2, 12, 2, null, null, null, null, 1, 2, 1]}
    output: false
  - name: "generate-20-99"
    input: {root: [1, 12, 2, null, 12, 1, null, null, null, 1, 12, 2, 12, 2, 12, -2, 2, null, 12, -2, -2, null, 2, null, 2, null, null, null, null, null, -2], subRoot: [-2, -2, 2, null, null, null, -2]}
    output: false
  - name: "generate-20-100"
    input: {root: [0, 1, 1, 1, 1, 1, 0, null, 1, 0, 0, null, null, null, 0, null, null, 1, 1, 1, null, null, null, 0, null, null, null, 1, null, 0], subRoot: [1]}
    output: true
  - name: "generate-20-101"
    input: {root: [1, 1, 1, null, 1, null, 1, null, 1, 1, 1, 1, null, 1, 1, 1, 1, null, null, 1, null, null, null, 1, null, null, null, 1, 1, null, 1], subRoot: [1, 1, null, null, 1]}
    output: true
  - name: "generate-20-102"
    input: {root: [2, 5, 5, 1, 1, null, 0, null, 8, null, null, 0, 0, null, 7, null, null, null, null, null, 7, 6, null, null, 8], subRoot: [1]}
    output: true
  - name: "generate-20-103"
    input: {root: [5, 6, 3, 6, 8, 2, null, null, 8, 1, 7, 1, null, null, null, 6, null, 8, null, 7, null, 1, null, null, null, null, null, null, 0], subRoot: [1, 6, null, 1, null, null, 0]}
    output: true
  - name: "generate-20-104"
    input: {root: [1, 9, 2, 6, 2, null, 8, 6, null, 0, null, 0, 3, 8, null, 7], subRoot: [2, 0, null, 7]}
    output: true
  - name: "generate-20-105"
    input: {root: [2, 9, 3, null, null, 7, 7, null, 8, 2, 8, null, 1, 4, null, 2, 8], subRoot: [9]}
    output: true
  - name: "generate-20-106"
    input: {root: [2, null, 2, -2, 12, 1, 2, 2, null, -2, null, 2, -2, -2], subRoot: [-2, 1, 2, -2, null, 2, -2]}
    output: true
  - name: "generate-20-107"
    input: {root: [1, 1, -2, 1, 2, null, null, 1, 2, 1, null, 12, null, null, null, null, 12], subRoot: [2]}
    output: true
  - name: "generate-20-108"
    input: {root: [1, 1, 0, 0, 0, 1, 0, 1, null, 0, 0, 1, null, null, null, null, 1, null, null, null, null, null, 1], subRoot: [1, 1, 0, 0, 0, 1, 0, 1, null, 0, 0, 1, null, null, null, null, 1, null, null, null, null, null, 1]}
    output: true
  - name: "generate-20-109"
    input: {root: [1, 1, 1, 1, 1, null, 1, 1, 1, 1, 1, null, null, 1, 1, null, 1, 1, null, null, null, 1, 1, 1, 1, null, null, null, null, null, null, null, null, null, null, null, 1], subRoot: [1, 1]}
    output: true
  - name: "generate-20-110"
    input: {root: [1, 2, 2, null, 1, 2, -2, -2, 1, -2, null, 2, -2, 1, null, null, 1, null, null, null, null, -2, 12, null, 1, null, null, null, null, null, -2, 1, null, 12], subRoot: [2, null, 1, -2, 1, 1, null, null, 1, null, 1]}
    output: false
  - name: "generate-2000-1"
    generate: {with: generate, size: 2000, seed: 2000001, digest: cf6e13207f2c0f19ca34734334072a68}
    output: true
  - name: "generate-2000-2"
    generate: {with: generate, size: 2000, seed: 2000002, digest: 8827373a8ece405ed92b399a42a695dc}
    output: true
  - name: "worst-2000-1"
    generate: {with: worst, size: 2000, seed: 2000001, digest: 56fdb370879b94c605697423e073c3f4}
    output: false
