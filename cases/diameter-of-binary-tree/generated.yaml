# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-6-1"
    input: {root: [-4, -2, 2]}
    output: 2
  - name: "dense-6-2"
    input: {root: [0, 0, null, -3]}
    output: 2
  - name: "dense-6-3"
    input: {root: [-3, -3, null, -3, -3, null, -3]}
    output: 3
  - name: "dense-6-4"
    input: {root: [8, null, 5, null, 6, null, 5]}
    output: 3
  - name: "dense-6-5"
    input: {root: [1, -1, null, null, 1, 1, null, null, -1, 0]}
    output: 5
  - name: "dense-6-6"
    input: {root: [8, -16, 24, null, null, null, -14]}
    output: 3
  - name: "dense-6-7"
    input: {root: [-1, null, 2, 1, null, null, -1]}
    output: 3
  - name: "dense-6-8"
    input: {root: [-2, 2]}
    output: 1
  - name: "dense-6-9"
    input: {root: [11, -5, -5, -14]}
    output: 3
  - name: "dense-6-10"
    input: {root: [3, null, 3, null, -2, null, -2, null, -3]}
    output: 4
  - name: "dense-6-11"
    input: {root: [-16, 5, 8, null, null, null, 5]}
    output: 3
  - name: "dense-6-12"
    input: {root: [19, null, 16, null, 7, null, 6, null, -24]}
    output: 4
  - name: "dense-6-13"
    input: {root: [5, null, -10, null, 7, null, -5]}
    output: 3
  - name: "dense-6-14"
    input: {root: [-1, -2, -1, null, null, 0, -2]}
    output: 3
  - name: "dense-6-15"
    input: {root: [-5, 6, null, -1, null, 6]}
    output: 3
  - name: "dense-6-16"
    input: {root: [2, 1, -4, -1, -4, 0]}
    output: 4
  - name: "dense-6-17"
    input: {root: [-3, null, -1, null, 2, null, 3]}
    output: 3
  - name: "dense-6-18"
    input: {root: [-1, -1, null, null, -1, 1, null, null, -1, 1]}
    output: 5
  - name: "dense-6-19"
    input: {root: [3, 2, null, -1, null, -2, 0, null, null, null, 1]}
    output: 4
  - name: "dense-6-20"
    input: {root: [0, 1, 1, null, null, null, 0]}
    output: 3
  - name: "dense-6-21"
    input: {root: [0, -3, 0, -3]}
    output: 3
  - name: "dense-6-22"
    input: {root: [0, null, 2]}
    output: 1
  - name: "dense-6-23"
    input: {root: [7, 0, 7, -1, null, 3]}
    output: 4
  - name: "dense-6-24"
    input: {root: [1, null, -1]}
    output: 1
  - name: "dense-6-25"
    input: {root: [-2, null, 0, null, -2, null, -2, null, 0]}
    output: 4
  - name: "dense-6-26"
    input: {root: [3, 0, null, 1]}
    output: 2
  - name: "dense-6-27"
    input: {root: [-1, -1]}
    output: 1
  - name: "dense-6-28"
    input: {root: [3, null, 0, null, 2]}
    output: 2
  - name: "dense-6-29"
    input: {root: [5, -1, null, -4, null, -5, null, -6]}
    output: 4
  - name: "dense-6-30"
    input: {root: [4, 3, 6, 2, null, 5]}
    output: 4
  - name: "dense-6-31"
    input: {root: [1, null, 8, null, 3, null, 7, null, 4]}
    output: 4
  - name: "dense-6-32"
    input: {root: [0, 2, null, null, 4]}
    output: 2
  - name: "dense-6-33"
    input: {root: [2, 2, -2, null, null, -1, null, 1, -1]}
    output: 4
  - name: "dense-6-34"
    input: {root: [-7, null, 1, -4, 2, null, 0, null, 2]}
    output: 4
  - name: "dense-6-35"
    input: {root: [-4, null, -1, -1, -4, null, 1]}
    output: 3
  - name: "dense-6-36"
    input: {root: [2, 2, -1, null, null, 2, -1, null, 2]}
    output: 4
  - name: "dense-6-37"
    input: {root: [0, 32, 64, 0, 64, 32]}
    output: 4
  - name: "dense-6-38"
    input: {root: [0, null, 2, null, 1]}
    output: 2
  - name: "dense-6-39"
    input: {root: [-1, -2]}
    output: 1
  - name: "dense-6-40"
    input: {root: [21, -24, 14, null, null, null, 19]}
    output: 3
  - name: "dense-6-41"
    input: {root: [0, 0, 0, null, null, 0]}
    output: 3
  - name: "dense-6-42"
    input: {root: [0, null, 32, null, 64, null, 0]}
    output: 3
  - name: "dense-6-43"
    input: {root: [-1, -1, null, null, 1, 1, null, null, -1]}
    output: 4
  - name: "dense-6-44"
    input: {root: [1, 0, null, -1, null, -2, null, -3, null, -4]}
    output: 5
  - name: "dense-6-45"
    input: {root: [0, null, 0, null, 0, null, 0]}
    output: 3
  - name: "dense-6-46"
    input: {root: [-3, 2, null, null, 2, 2]}
    output: 3
  - name: "dense-6-47"
    input: {root: [2, 0, null, -1, null, -2, null, -2, null, -2]}
    output: 5
  - name: "dense-6-48"
    input: {root: [-3, null, -2, null, -1, null, 0]}
    output: 3
  - name: "dense-6-49"
    input: {root: [-1, -1, 0, null, null, null, 1, null, 1, null, 1]}
    output: 5
  - name: "dense-6-50"
    input: {root: [1, 1, null, 1, null, 1]}
    output: 3
  - name: "dense-6-51"
    input: {root: [1, -1, null, 1, null, -1, null, -1]}
    output: 4
  - name: "dense-6-52"
    input: {root: [0, null, 0, null, 0]}
    output: 2
  - name: "dense-6-53"
    input: {root: [1, 0]}
    output: 1
  - name: "dense-6-54"
    input: {root: [11, 18, null, -12, null, 1, null, -21, null, -1]}
    output: 5
  - name: "dense-6-55"
    input: {root: [4, -17]}
    output: 1
  - name: "dense-6-56"
    input: {root: [1, -2, null, null, 0, -1]}
    output: 3
  - name: "dense-6-57"
    input: {root: [1, -1, null, -1, null, 1, null, 1]}
    output: 4
  - name: "dense-6-58"
    input: {root: [-2, -3]}
    output: 1
  - name: "dense-6-59"
    input: {root: [-7, -7, null, null, -7, -7, null, null, -7]}
    output: 4
  - name: "dense-6-60"
    input: {root: [20, 8, 3, null, null, -4]}
    output: 3
  - name: "edges-7-1"
    input: {root: [100, null, -100, null, -100, null, 0, null, 100, null, 100]}
    output: 5
  - name: "edges-7-2"
    input: {root: [-98, null, -98, null, -98, null, -98, null, -98, null, -98, null, -98]}
    output: 6
  - name: "edges-7-3"
    input: {root: [-100, 51, -98, 100, 100, null, null, 51]}
    output: 4
  - name: "edges-7-4"
    input: {root: [99, null, -10, null, 98, null, 98, null, 98, null, 98]}
    output: 5
  - name: "edges-7-5"
    input: {root: [99, 100, null, null, 100]}
    output: 2
  - name: "edges-7-6"
    input: {root: [-100, -100, -100, null, -100, -100, -100, null, null, null, null, null, -100]}
    output: 5
  - name: "edges-7-7"
    input: {root: [100]}
    output: 0
  - name: "edges-7-8"
    input: {root: [-1, 100, 100, null, null, null, 100, -1, null, 100]}
    output: 5
  - name: "edges-7-9"
    input: {root: [0, null, 72, null, 92]}
    output: 2
  - name: "edges-7-10"
    input: {root: [100, 100, null, null, -100, null, 100]}
    output: 3
  - name: "edges-7-11"
    input: {root: [-99, null, -99, null, -99, null, 100]}
    output: 3
  - name: "edges-7-12"
    input: {root: [0, 2, null, null, 2, -1, null, null, -1]}
    output: 4
  - name: "edges-7-13"
    input: {root: [99, 99, 99, 99, null, null, null, null, 99]}
    output: 4
  - name: "edges-7-14"
    input: {root: [10, 10, null, null, 10, 10, null, null, 10, 10, null, null, 10]}
    output: 6
  - name: "edges-7-15"
    input: {root: [100, 100, null, 100, null, 100, null, 9]}
    output: 4
  - name: "edges-7-16"
    input: {root: [-100, null, -100, null, -99, null, -98, null, -1, null, 100]}
    output: 5
  - name: "edges-7-17"
    input: {root: [0, -100, -100, -100, -98, -98, -100]}
    output: 4
  - name: "edges-7-18"
    input: {root: [-2, null, 1, null, 1, null, -100, null, -100]}
    output: 4
  - name: "edges-7-19"
    input: {root: [1, null, 1, 98, null, null, 100, null, 98]}
    output: 4
  - name: "edges-7-20"
    input: {root: [98, 64, 100, 64, null, null, 100, 64, 64]}
    output: 5
  - name: "edges-7-21"
    input: {root: [-100, -100]}
    output: 1
  - name: "edges-7-22"
    input: {root: [100, 100, 100, 100, null, 100]}
    output: 4
  - name: "edges-7-23"
    input: {root: [100, 1, 100]}
    output: 2
  - name: "edges-7-24"
    input: {root: [-99, 50, null, null, 51, -99]}
    output: 3
  - name: "edges-7-25"
    input: {root: [10, 100, 100, 100, 100, null, -100, null, null, 100]}
    output: 5
  - name: "edges-7-26"
    input: {root: [6, null, -32, null, -10, null, -58, null, 51, null, -10, null, 51]}
    output: 6
  - name: "edges-7-27"
    input: {root: [100, 99, 100, null, null, null, -1, null, -100, -1]}
    output: 5
  - name: "edges-7-28"
    input: {root: [100, 100, 100, 100, 100, 100]}
    output: 4
  - name: "edges-7-29"
    input: {root: [-2, 99, 0, 0, null, 1]}
    output: 4
  - name: "edges-7-30"
    input: {root: [-77, -49, null, 16, null, -30, null, 100, null, 100]}
    output: 5
  - name: "generate-10-1"
    input: {root: [5, 0, 0, 9, 3, 0, null, null, 3, null, 1, null, null, 2, null, null, null, 3]}
    output: 7
  - name: "generate-10-2"
    input: {root: [2, 1, 9, 7, null, null, 6, 0, 4, 7, null, null, null, 7, null, null, null, 7]}
    output: 8
  - name: "generate-10-3"
    input: {root: [2]}
    output: 0
  - name: "generate-10-4"
    input: {root: [4, null, 2, 5, null, 8, 0]}
    output: 3
  - name: "generate-10-5"
    input: {root: [3, 3, null, 1, 9]}
    output: 2
  - name: "generate-10-6"
    input: {root: [6, 0, null, 1]}
    output: 2
  - name: "generate-10-7"
    input: {root: [6, 0, 8, 8, 7, 7, 7]}
    output: 4
  - name: "generate-10-8"
    input: {root: [6, 4, 8, 2, 8, 3, null, 0]}
    output: 5
  - name: "generate-10-9"
    input: {root: [4, 8, 4]}
    output: 2
  - name: "generate-10-10"
    input: {root: [0, 7, null, 1]}
    output: 2
  - name: "generate-10-11"
    input: {root: [1, 3, 2]}
    output: 2
  - name: "generate-10-12"
    input: {root: [1, 1, 1, null, 5]}
    output: 3
  - name: "generate-10-13"
    input: {root: [2, null, 4, 4, 1, 5, null, null, 1, null, 1, null, null, null, 2]}
    output: 6
  - name: "generate-10-14"
    input: {root: [6, 5, null, null, 3]}
    output: 2
  - name: "generate-10-15"
    input: {root: [6, 2, null, 4, 5, null, null, null, 4]}
    output: 3
  - name: "generate-10-16"
    input: {root: [5, 3, null, null, 2, 8, null, 0, 8, null, null, 7]}
    output: 5
  - name: "generate-10-17"
    input: {root: [3, null, 4, null, 7, null, 5]}
    output: 3
  - name: "generate-10-18"
    input: {root: [4, 4, 8, 8, 3, null, null, null, 8, 2, null, null, null, 6]}
    output: 5
  - name: "generate-10-19"
    input: {root: [9, 1, 7, null, null, null, 4]}
    output: 3
  - name: "generate-10-20"
    input: {root: [6, 2, 1, null, null, null, 9, null, 4]}
    output: 4
  - name: "generate-10-21"
    input: {root: [4, 8, 7, null, 6, null, 9, 7, null, null, 2, null, null, null, 3]}
    output: 7
  - name: "generate-10-22"
    input: {root: [6, 1, null, null, 2, 4, null, 4]}
    output: 4
  - name: "generate-10-23"
    input: {root: [7, 5, 9, null, null, 5, null, 7]}
    output: 4
  - name: "generate-10-24"
    input: {root: [5, null, 4, 3, 2, null, null, null, 4, 6, 3, 7]}
    output: 5
  - name: "generate-10-25"
    input: {root: [3, 0, 6, null, null, 2, 9, 2, 2, null, null, 5, null, null, 6]}
    output: 5
  - name: "generate-10-26"
    input: {root: [2, null, 9, 2, 0, 3, null, null, 0, 5, null, 8, null, null, null, 5]}
    output: 7
  - name: "generate-10-27"
    input: {root: [0, 0, null, 4, 3, null, null, 8, null, 0, null, null, 0, 1]}
    output: 6
  - name: "generate-10-28"
    input: {root: [5]}
    output: 0
  - name: "generate-10-29"
    input: {root: [6, 2, 1, 7, 9, 2, null, 6, null, null, null, 0, null, null, 4]}
    output: 7
  - name: "generate-10-30"
    input: {root: [0, null, 7, 1, 6, null, 5, 8]}
    output: 4
  - name: "generate-10-31"
    input: {root: [6, 0, null, null, 4, 3, 4, null, 8, 7, null, null, null, 7]}
    output: 5
  - name: "generate-10-32"
    input: {root: [2, 1, null, 1, null, 7, 3, 9]}
    output: 4
  - name: "generate-10-33"
    input: {root: [8, 8, null, 4, 7, null, 4, 2, null, 5, 1, null, null, 1, null, null, 0]}
    output: 6
  - name: "generate-10-34"
    input: {root: [6, 2, null, null, 2, 5, 5, 8, null, 1, null, null, 5, null, null, 1]}
    output: 6
  - name: "generate-10-35"
    input: {root: [7, 6, null, 4, null, 9, 4, null, null, null, 5, 0, null, null, 1]}
    output: 6
  - name: "generate-10-36"
    input: {root: [8, 1, null, 9, null, 7, 5, 9, 1, null, null, 8]}
    output: 5
  - name: "generate-10-37"
    input: {root: [3, null, 7, null, 8]}
    output: 2
  - name: "generate-10-38"
    input: {root: [6, 6]}
    output: 1
  - name: "generate-10-39"
    input: {root: [6]}
    output: 0
  - name: "generate-10-40"
    input: {root: [6, 4, 4, 9, 4, null, 7, null, null, null, 4, null, null, 8, null, 1]}
    output: 7
  - name: "generate-10-41"
    input: {root: [7, 5, 8, null, null, 0, 0, 1, 7, 5, 7]}
    output: 4
  - name: "generate-10-42"
    input: {root: [1, 5, 5, null, 8, 6, null, null, null, 0]}
    output: 5
  - name: "generate-10-43"
    input: {root: [0, 8, 9, 2, 2, null, 3, null, 1, null, 5, 5, null, null, 1]}
    output: 7
  - name: "generate-10-44"
    input: {root: [4, 5, 2, null, 4, 1, 7, null, null, null, 2, null, 0]}
    output: 5
  - name: "generate-10-45"
    input: {root: [3, null, 3, null, 5]}
    output: 2
  - name: "generate-10-46"
    input: {root: [0, 5, 5, 0, 2, 2, 6, null, null, null, null, null, 7, 7]}
    output: 5
  - name: "generate-10-47"
    input: {root: [1, 9, 9, null, null, null, 2, 3, 3, 7, 8]}
    output: 5
  - name: "generate-10-48"
    input: {root: [1, 3, null, null, 5, 4, 4, null, null, 9, 8, 5, null, null, null, 5]}
    output: 6
  - name: "generate-10-49"
    input: {root: [8, null, 9, 0, null, 0, 8, null, 2, 4, null, null, null, null, 8, null, 5]}
    output: 6
  - name: "generate-10-50"
    input: {root: [5, 7, null, 4]}
    output: 2
  - name: "generate-10-51"
    input: {root: [9, 2, 2, 1, null, null, 8, 7, 4, 6]}
    output: 6
  - name: "generate-10-52"
    input: {root: [9, null, 3, null, 7]}
    output: 2
  - name: "generate-10-53"
    input: {root: [3, 2, null, 1, 1, 1, 1, 7, 4]}
    output: 4
  - name: "generate-10-54"
    input: {root: [2, 1, 3, null, 3, null, 5, null, null, null, 7, null, 3]}
    output: 6
  - name: "generate-10-55"
    input: {root: [3, null, 1, null, 2]}
    output: 2
  - name: "generate-10-56"
    input: {root: [6, null, 3, 6]}
    output: 2
  - name: "generate-10-57"
    input: {root: [2, 7]}
    output: 1
  - name: "generate-10-58"
    input: {root: [9, null, 8, 4]}
    output: 2
  - name: "generate-10-59"
    input: {root: [3, 3, 1, null, 2, null, null, null, 2, 7, null, null, 4, 0]}
    output: 7
  - name: "generate-10-60"
    input: {root: [0, null, 2, 1, 0, 7, null, 9, 7, null, null, null, 5, null, null, null, 7, 3]}
    output: 7
  - name: "generate-10-61"
    input: {root: [5, 9, null, 1, null, 8, null, null, 9]}
    output: 4
  - name: "generate-10-62"
    input: {root: [2, 8, null, null, 8, null, 3, 3, null, 6]}
    output: 5
  - name: "generate-10-63"
    input: {root: [9, 1, null, 9, 3, null, 7, null, null, 3]}
    output: 4
  - name: "generate-10-64"
    input: {root: [3, 2]}
    output: 1
  - name: "generate-10-65"
    input: {root: [1]}
    output: 0
  - name: "generate-10-66"
    input: {root: [4]}
    output: 0
  - name: "generate-10-67"
    input: {root: [8, null, 6, 6]}
    output: 2
  - name: "generate-10-68"
    input: {root: [4, null, 3]}
    output: 1
  - name: "generate-10-69"
    input: {root: [1, null, 4, null, 9]}
    output: 2
  - name: "generate-10-70"
    input: {root: [5, 5, 4, null, 3, 0]}
    output: 4
  - name: "generate-10-71"
    input: {root: [6, 8, null, 0]}
    output: 2
  - name: "generate-10-72"
    input: {root: [0, null, 6, null, 4, null, 1, 3, 7, null, null, 5, 2, 4]}
    output: 6
  - name: "generate-10-73"
    input: {root: [8, 3, 1, null, 8, 1, null, 9, null, null, 6, 6, 1, null, null, 6]}
    output: 8
  - name: "generate-10-74"
    input: {root: [6, 1, null, 6, 7]}
    output: 2
  - name: "generate-10-75"
    input: {root: [6, null, 9]}
    output: 1
  - name: "generate-10-76"
    input: {root: [2, null, 5, 5, 7, null, null, 4, null, 5, 3, null, 6, null, null, null, 5, null, 6]}
    output: 7
  - name: "generate-10-77"
    input: {root: [6, 5, null, 4, null, 0, 3, null, null, null, 4, null, 9, 0]}
    output: 6
  - name: "generate-10-78"
    input: {root: [4, null, 8, null, 0]}
    output: 2
  - name: "generate-10-79"
    input: {root: [7, null, 3, 9, 1]}
    output: 2
  - name: "generate-10-80"
    input: {root: [9, 5, 4]}
    output: 2
  - name: "generate-10-81"
    input: {root: [8]}
    output: 0
  - name: "generate-10-82"
    input: {root: [8, 3, 7, null, 0, 8, null, null, 0, null, null, 7]}
    output: 6
  - name: "generate-10-83"
    input: {root: [9, null, 3]}
    output: 1
  - name: "generate-10-84"
    input: {root: [3, 1, 9, 4, 2]}
    output: 3
  - name: "generate-10-85"
    input: {root: [1, 0, 1, 1, 1, 8]}
    output: 4
  - name: "generate-10-86"
    input: {root: [0, 8, 1]}
    output: 2
  - name: "generate-10-87"
    input: {root: [3, 8, null, 0]}
    output: 2
  - name: "generate-10-88"
    input: {root: [3, null, 2, null, 9, null, 9, null, 3]}
    output: 4
  - name: "generate-10-89"
    input: {root: [3, null, 9, null, 7, 5, null, 2, 8]}
    output: 4
  - name: "generate-10-90"
    input: {root: [6, 7]}
    output: 1
  - name: "generate-10-91"
    input: {root: [2, 3, null, 0, 0, null, 7, null, 5, null, 2, null, null, null, 9]}
    output: 6
  - name: "generate-10-92"
    input: {root: [8, 6, 7, null, 2, null, null, 0]}
    output: 4
  - name: "generate-10-93"
    input: {root: [4, 4, 5, 1, 4, null, 4]}
    output: 4
  - name: "generate-10-94"
    input: {root: [7, 4, null, 4, 0, 8]}
    output: 3
  - name: "generate-10-95"
    input: {root: [3, 3, 7, null, null, 4, 6, 3, null, null, 1, null, null, 5, null, 9]}
    output: 6
  - name: "generate-10-96"
    input: {root: [0, null, 8, null, 9, 2, 8, 2, null, null, 0, 7]}
    output: 5
  - name: "generate-10-97"
    input: {root: [5, null, 8, null, 0]}
    output: 2
  - name: "generate-10-98"
    input: {root: [0, 1, null, 3, null, 2, 7, null, null, 4, null, 9]}
    output: 5
  - name: "generate-10-99"
    input: {root: [4, 0, null, null, 4, 9, 8, 0, null, null, null, 2]}
    output: 5
  - name: "generate-10-100"
    input: {root: [4, 3, 5, 1, 4]}
    output: 3
  - name: "generate-10-101"
    input: {root: [8, null, 5, 1, null, 1, 2]}
    output: 3
  - name: "generate-10-102"
    input: {root: [6, 8, 0, 5, 4, 0, null, 4]}
    output: 5
  - name: "generate-10-103"
    input: {root: [8, 8, 4, null, 2, 3, null, 8, null, 2, null, 9]}
    output: 7
  - name: "generate-10-104"
    input: {root: [4, null, 6, 5, null, 8, null, null, 2]}
    output: 4
  - name: "generate-10-105"
    input: {root: [6, null, 4, 2, null, 1]}
    output: 3
  - name: "generate-10-106"
    input: {root: [8, 4, 4, null, null, 4, null, 6]}
    output: 4
  - name: "generate-10-107"
    input: {root: [3, 1, null, null, 4, 7, null, null, 8]}
    output: 4
  - name: "generate-10-108"
    input: {root: [4, null, 9, null, 5, null, 3]}
    output: 3
  - name: "generate-10-109"
    input: {root: [8, null, 9, 8, null, 5, 7, null, null, 7, 3, 4, 0]}
    output: 5
  - name: "generate-10-110"
    input: {root: [2, 5]}
    output: 1
  - name: "generate-30-1"
    input: {root: [9, 2, 0, 2, 9, 4, 6, 4, 9, 5, null, null, 9]}
    output: 6
  - name: "generate-30-2"
    input: {root: [0, 7, 3, 5, null, 5, null, null, null, 9, 4, 7, null, null, null, 5, 3, null, null, 9, 7, 3, null, null, null, null, 8]}
    output: 10
  - name: "generate-30-3"
    input: {root: [4, 5, null, 4, 6, null, null, 2, 9]}
    output: 3
  - name: "generate-30-4"
    input: {root: [0, 9, 7, 5, 9, 8, 0, null, null, 9, null, null, 4, null, null, null, 3]}
    output: 7
  - name: "generate-30-5"
    input: {root: [5, 4, 7, 0, 7, 7, 3, null, 7, null, null, 7, 7, 4, 3, null, null, null, null, 4, null, 5, 7, null, 9, null, null, null, 8, null, 1, null, null, 6]}
    output: 9
  - name: "generate-30-6"
    input: {root: [5, 5, 5, 3, null, null, null, 7]}
    output: 4
  - name: "generate-30-7"
    input: {root: [2, 4, 8, 6, 9, 2, 3, null, null, 0, 6, 7, null, null, 8, 1, null, 8, null, null, 9, 9, 5, 2, null, null, null, 9, null, null, null, 2, 8, null, null, null, null, 6, 7, 5, null, null, null, 9, null, null, null, 9, 7, 1, 1, null, null, 6]}
    output: 15
  - name: "generate-30-8"
    input: {root: [5, 5, 2, 9, 2, null, 7, 6, 3, null, 3, 7, 1, 2, 1, null, null, 9, 2, null, null, null, null, 4, null, 8, 6, null, null, 3, null, 0, null, null, null, null, null, null, null, null, 2]}
    output: 10
  - name: "generate-30-9"
    input: {root: [6, 3, 2, null, 0, null, 2, 4, 8, null, null, 8, 8, null, null, 2]}
    output: 7
  - name: "generate-30-10"
    input: {root: [6, 6, null, null, 9, 8, 7, null, 9, 3, 5, null, null, null, 8, null, null, 9, 9, 5, null, 4, null, null, null, 6, null, 7, null, 1]}
    output: 10
  - name: "generate-30-11"
    input: {root: [4, 3, 4, 8, 3, 4, 2, null, null, 0, null, 2, null, 0, null, 9, 1, null, 1, 7, null, 0, 8]}
    output: 9
  - name: "generate-30-12"
    input: {root: [8, 5, 8, null, 0, 5, null, null, 5, 4, 6, null, null, 2, 0, null, 7, null, 7, 3, null, null, 1, null, null, null, null, null, 8]}
    output: 9
  - name: "generate-30-13"
    input: {root: [9, 1, 0, 5, 3, 0]}
    output: 4
  - name: "generate-30-14"
    input: {root: [6, 6, 2, 6, 1, 7, 2, null, null, 8, null, 7, null, 2, 2, null, null, null, null, 7, null, 7, 3, null, null, 9]}
    output: 8
  - name: "generate-30-15"
    input: {root: [9, 4, 8, 3, null, 4, 6, 3, 4, 0, 9, 0, 3, null, 7, null, null, 7, null, null, null, 2, null, null, 6, null, 3, null, null, null, 5, 6, 0, null, null, null, null, null, 0, 5]}
    output: 11
  - name: "generate-30-16"
    input: {root: [9, 6]}
    output: 1
  - name: "generate-30-17"
    input: {root: [7, null, 4, null, 3, null, 9, 9, null, 9]}
    output: 5
  - name: "generate-30-18"
    input: {root: [2, 5, 6, 8, 3, 3, 6, null, 4, 6, null, null, 3, 3, 9, 0, 6, null, 4, null, 2, 2, 3, 8, 8, 3, 3, null, null, 1, null, 6, 7, null, null, null, null, null, null, null, null, null, null, null, 0, null, null, null, null, 1, null, 6, 6, null, 5]}
    output: 14
  - name: "generate-30-19"
    input: {root: [1, 0, null, null, 9, null, 2]}
    output: 3
  - name: "generate-30-20"
    input: {root: [3, 1, 8, 4, 2, null, null, 2, 1, 2, null, 6, null, 7, 5, null, null, 8, 0, null, null, 4, 4, 7, 3, null, null, 4, null, null, 0, null, null, null, 2, null, 9, null, 1, 3, 7, 1, 6, null, null, null, null, null, 3, null, null, null, 1]}
    output: 14
  - name: "generate-30-21"
    input: {root: [3, 5, null, null, 3, 1]}
    output: 3
  - name: "generate-30-22"
    input: {root: [9, 8]}
    output: 1
  - name: "generate-30-23"
    input: {root: [6, null, 3, 9, null, 3, 3, null, 8, 1, null, null, 4]}
    output: 5
  - name: "generate-30-24"
    input: {root: [5, 8]}
    output: 1
  - name: "generate-30-25"
    input: {root: [9, 4, 1, null, null, 1, 1, null, 8, null, 5, null, 0, null, 3, null, null, 6, 8, null, null, 4, 3, 7, null, null, 1, 6, 0, null, null, 5]}
    output: 11
  - name: "generate-30-26"
    input: {root: [6, null, 3, 4, null, 8]}
    output: 3
  - name: "generate-30-27"
    input: {root: [2, null, 0, 3, null, 0, 9, null, null, 0, 8, null, null, 0, null, null, 5]}
    output: 6
  - name: "generate-30-28"
    input: {root: [6, 7, 8, null, null, 4, 9, null, 0, null, 4, null, 1, null, null, null, 3]}
    output: 6
  - name: "generate-30-29"
    input: {root: [7, 4, 0, 1, 5, 7, 4, null, 1, null, 6, null, null, null, null, 4, null, 0]}
    output: 6
  - name: "generate-30-30"
    input: {root: [3, 3, 3, 1, null, 1, 6, 5, 5, null, 7, 9, 5, null, 1, 9, null, 2, null, null, null, 1, 3, 1, null, null, 8, null, null, null, null, null, 8, 1, 3, null, null, 4, null, null, null, 8, 7]}
    output: 13
  - name: "generate-30-31"
    input: {root: [8, 0, 4, null, 3]}
    output: 3
  - name: "generate-30-32"
    input: {root: [8, 3, 3, null, 1, 5, 4, 4, 0, 8, 3, 3, null, 3, null, null, null, null, 2, null, null, 4, null, null, null, 9, 2, null, null, null, null, null, 7]}
    output: 10
  - name: "generate-30-33"
    input: {root: [0, null, 8]}
    output: 1
  - name: "generate-30-34"
    input: {root: [7, 0, 1, 8, 8, null, null, 8, null, 4, 1, 3, null, 0, 4, null, null, null, null, null, 1, 2, null, null, 0, 2, null, 1, null, null, null, 4]}
    output: 10
  - name: "generate-30-35"
    input: {root: [6, null, 9, 7, 0, 8, 5, 9, 8, null, null, 0, 8, null, null, 7, 3, 1, 9, null, 9, 7, 7, 5, 9, null, null, 0, null, null, null, null, null, null, null, 9, null, 9, 7, null, 6, 5, 9, null, 2]}
    output: 12
  - name: "generate-30-36"
    input: {root: [8, 6, null, 7, 6, 3, 5, null, null, 5, 0, 0, null, 4, 4, null, null, 7, null, 9, 0, 7, null, null, null, null, 9, 0, null, null, 9, null, 0, null, null, 5]}
    output: 9
  - name: "generate-30-37"
    input: {root: [5, null, 6, 0, 4, 5, null, 9, 7, null, null, 4, 7, null, null, null, 2, 0, 0, null, null, 7, null, null, null, 9, 7, 8]}
    output: 9
  - name: "generate-30-38"
    input: {root: [5, 0, 8, 5, 9, 9, 2, null, null, null, null, null, 7]}
    output: 5
  - name: "generate-30-39"
    input: {root: [5, 6, null, 9, 3, 5, 2, null, null, 0, 8, 0, null, 9, 5, null, 3, null, 4, null, null, null, null, 6, null, null, null, 5]}
    output: 8
  - name: "generate-30-40"
    input: {root: [7, null, 0, 6, null, 3, 3, null, 6, 8, null, 3, 2, 4, 5, null, null, null, null, 4, 6, null, 3, 3, null, 6, 5, null, null, null, 1, null, 7, 1, 9, null, null, null, null, null, 1, 9, null, null, 6, null, 2]}
    output: 11
  - name: "generate-30-41"
    input: {root: [4, 4, 7, 2, 3, null, 0, 5, 2, null, null, null, 8, 7, null, null, null, 6, 7, null, null, null, 2, null, null, 1, 9, 5, 0, 4, null, null, 1]}
    output: 12
  - name: "generate-30-42"
    input: {root: [2, 9, 5, 5, 1, 8, 4, null, 0, 2, 5, null, null, 9, null, null, null, 2, 0, 8, 1, 5, 2, null, 1, null, null, 8, 5, null, null, null, null, null, null, null, null, 2, null, 6, 7, null, 4]}
    output: 11
  - name: "generate-30-43"
    input: {root: [3, null, 1, 9, null, 7, 6, null, 5, 6, 9, null, null, 4, null, null, 0, null, null, null, 8]}
    output: 6
  - name: "generate-30-44"
    input: {root: [7, 4, 3, 1, 4, 9, 5, null, 8, null, null, 0, 2, null, null, 8, 2, 5, null, 0, null, null, 9, 4, 5, null, null, null, 7, null, null, null, 6, null, null, 3, null, null, 1]}
    output: 13
  - name: "generate-30-45"
    input: {root: [8, null, 9, 0, null, 1, 1, 2, null, null, 3, 0, 9]}
    output: 5
  - name: "generate-30-46"
    input: {root: [1, 7, 9, 1, 1, 2, 8, null, null, 7, 3, null, null, null, null, null, 7, null, null, 9, 5]}
    output: 7
  - name: "generate-30-47"
    input: {root: [6, 5, null, 7, null, 0, 9, 2, 0, null, null, 8, 2, 3, 4, 6, 8, null, 7, null, null, 6, 8, null, null, null, 6, null, 1, null, 4, 5, null, null, 8, null, null, 0]}
    output: 10
  - name: "generate-30-48"
    input: {root: [4, null, 4, null, 4, null, 7, 7, null, 8, null, 3, 9, 5, 8, 0]}
    output: 7
  - name: "generate-30-49"
    input: {root: [0, null, 2, 7, 9, 4, null, 8, 2, 2, null, 4, null, null, 6, null, null, 0, 0, null, null, 7, null, null, 0, null, 8, 8, 3, null, null, null, null, null, 6, null, 9, 1]}
    output: 12
  - name: "generate-30-50"
    input: {root: [5, 4, 5, null, 9, null, 3]}
    output: 4
  - name: "generate-30-51"
    input: {root: [1, null, 2]}
    output: 1
  - name: "generate-30-52"
    input: {root: [5, null, 6, 2, null, 6, 2, 5, null, 4, 0, 9, 0, null, null, 4, 8, 0, 2, null, null, null, null, 1, 3, null, null, null, null, null, null, null, 3]}
    output: 9
  - name: "generate-30-53"
    input: {root: [2, 6, 4, 1, 0, null, 9, null, 7, null, 2, 5, 0, 6, 7, 9, 8, null, 4, null, null, null, null, 5, 4, null, 1, null, 1, null, 4, null, null, null, 6, null, null, null, 1]}
    output: 11
  - name: "generate-30-54"
    input: {root: [3, 6, 6, 3, 8, 8, 5, 9, 0, null, null, null, 7, null, null, 3, 8, 1, 4, 9, 8, 8, 7, null, null, null, 7, 4, null, null, 7, null, null, null, null, 4, null, null, null, 7, 5, null, null, null, 4, null, 2]}
    output: 12
  - name: "generate-30-55"
    input: {root: [4, 8, 8, 7, 9, 5, null, null, null, null, null, null, 9]}
    output: 5
  - name: "generate-30-56"
    input: {root: [4, 6, null, 7, 4, 5, 2, null, 6, null, null, 3, null, 0, 5, null, null, 9, 5, null, 6]}
    output: 7
  - name: "generate-30-57"
    input: {root: [8, null, 3, null, 7, 9, 7, null, null, 3, 2]}
    output: 4
  - name: "generate-30-58"
    input: {root: [8, 4, 7, 1, null, 0, 4, null, 8, 6, 3, null, null, null, null, 7, 8, 8, null, null, null, null, 5, 0, null, 4, 7, null, null, 0]}
    output: 10
  - name: "generate-30-59"
    input: {root: [7, 9, null, null, 4, 6, 0, 9, null, 4, 0, null, null, 8, null, null, 8, 9, 4, null, null, 0, 9, 9, 8, 7, null, null, 6, 5, 8, null, 9, null, null, null, 5, null, null, null, null, 2]}
    output: 9
  - name: "generate-30-60"
    input: {root: [1, 1, 3, 9, 5, null, 2, 7, 0, null, 3, 6, 9, 4, 3, null, null, null, null, null, null, null, null, 6]}
    output: 8
  - name: "generate-30-61"
    input: {root: [3, 8, null, 0, 9, null, null, 6]}
    output: 3
  - name: "generate-30-62"
    input: {root: [4, 0, null, 0, 9, null, 9, 1, null, null, 0]}
    output: 5
  - name: "generate-30-63"
    input: {root: [0, 7, null, null, 5, 1, 4, 2, 9, null, null, 1, 0, null, 3, null, null, null, 3]}
    output: 6
  - name: "generate-30-64"
    input: {root: [5, 7, 1, 7, 2, null, 1, 5, 5, null, null, 7, 7, 4, 3, null, null, 1, 0, null, null, 2, 9, null, null, 1, null, 2, 6, null, null, 3, null, null, null, null, null, null, 4, null, 5, null, null, null, 9]}
    output: 14
  - name: "generate-30-65"
    input: {root: [9, 6, 8, 0, null, 2, 1, 4, null, null, null, 9, 8, null, 4, null, 7, null, 5, null, null, 6, 2, null, null, null, null, null, 5, 3]}
    output: 11
  - name: "generate-30-66"
    input: {root: [1, 5, 5, 0, 3, null, 6, 0, null, 2, null, 8]}
    output: 6
  - name: "generate-30-67"
    input: {root: [8, 2, 0, 7, 6, 7, 5, 2, null, 2, 9, 3, 2, null, null, 3, 8, 5, 4, null, 9, null, null, null, null, 6, null, 7, null, null, 1, 8, null, 2, 7, null, 7, null, null, null, 3, null, null, null, null, null, 3, null, null, null, null, 5, null, 3]}
    output: 12
  - name: "generate-30-68"
    input: {root: [1, null, 6, null, 7]}
    output: 2
  - name: "generate-30-69"
    input: {root: [5, 6, 6, 0, 0, 3, 6, 1, null, 4, 9, null, null, null, 8, 5, 9, 2, 8, 0, 8, null, null, null, null, null, 9, 7, null, 0, 2, null, null, null, null, 1, null, 3, null, null, null, null, 1, null, null, null, 2, 6]}
    output: 11
  - name: "generate-30-70"
    input: {root: [2, null, 2, 0, null, 9, 3, 0, null, 1, 8, null, null, 5, null, null, 0, null, null, 0, 6]}
    output: 6
  - name: "generate-30-71"
    input: {root: [1, 5, null, 7, null, 2, null, 9, 2, 1, 9, 2, 0, 2, 9, null, null, 2, 8, 7, null, 7, null, null, 1, null, null, 9, 0, null, 4, null, null, 7, 6, 6, null, null, 6, null, 6, null, null, null, null, 7, null, 2, 7, null, null, null, 0, null, null, null, null, null, 3]}
    output: 13
  - name: "generate-30-72"
    input: {root: [9, null, 0, 3, 4, 7, 1, 3, 1, null, 7, 9, null, null, 0, 3, 1, null, null, null, null, null, 6, 0, 6, null, 0, null, null, null, 7, 3, 9, null, null, null, null, 7, null, 5, 0, null, null, 6, null, null, null, 6]}
    output: 11
  - name: "generate-30-73"
    input: {root: [2, 4, 8, 3, 7, null, null, null, 4, 7, 2, 4, null, null, null, 5, 7, 0, 3, null, null, 5, 5, 1, 7, 0, 5, 0, null, 9, 5, null, 7, null, 8, null, null, null, null, 2, 9, null, 1, 6, null, null, null, 3, null, null, null, 9]}
    output: 14
  - name: "generate-30-74"
    input: {root: [2, null, 7, null, 7, 4, 2, null, null, null, 3, 2, 0]}
    output: 5
  - name: "generate-30-75"
    input: {root: [2, 1, 7, null, 5, 9, 6, 5, 5, 7, null, null, 9, 2, null, null, null, null, 3, null, 2, null, null, null, 4]}
    output: 9
  - name: "generate-30-76"
    input: {root: [9, 8, 5, 6, 9, null, 6, 2, 1, 1, 7, null, null, 2, 7, 5, null, null, null, null, null, 1, 3, 3, null, null, 8, 8, 6, 4, null, null, null, null, null, 5, null, null, null, 0]}
    output: 9
  - name: "generate-30-77"
    input: {root: [6, 1, null, 9, 8, 0, 1, 9, 7, null, 5, 1, 7, 6, null, 2, null, null, null, 8, null, null, null, null, 7, null, 7, null, null, null, 1, 7, 3, 1, 0, 5, null, 1]}
    output: 10
  - name: "generate-30-78"
    input: {root: [3, 2, 5, 5, 7, 8, 1, null, 9, 4, 9, null, 4, null, null, 7, 6, 7, null, 1, null, null, null, 7, null, null, null, 3, 2, 2, null, null, 2, null, 3, null, null, null, 7, null, null, null, null, null, 7, 7, null, 0]}
    output: 13
  - name: "generate-30-79"
    input: {root: [0, 0, null, 2, 5, 5, 5, 1, 5, null, 0, null, null, 2, 7, 5, 6, null, null, 2, 2, 7, 1, null, null, 9, null, null, 2, null, null, 4, 2, 5, 1, 9, 1, null, 3, null, null, null, null, null, null, null, null, 7]}
    output: 10
  - name: "generate-30-80"
    input: {root: [8, 2, 7, 4, null, 2, 6, 9, 8, null, 6, 9, 3, 1, null, null, 2, 1, 5, 2, null, null, 6, 2, 6, null, 9, null, 3, 9, 9, null, 6, null, null, null, null, 3, 4, 7]}
    output: 11
  - name: "generate-30-81"
    input: {root: [3, 5, 7, 2, 9, 8, 1, 4, 1, 9, 4, null, 9, 0, 1, 8, 8, null, null, null, null, null, null, null, 9, null, null, null, null, null, null, 9, 0, null, 7, 4, 8, 9, null, 1, null, 3]}
    output: 13
  - name: "generate-30-82"
    input: {root: [0, 5, 0, 5, null, 8, null, null, null, 7, null, 0, 7, null, null, 7, 0, null, null, 1, 9, null, 4]}
    output: 9
  - name: "generate-30-83"
    input: {root: [8, 8, 4, 3, 9, 2, 1, null, 4, null, null, 1, 5, 3, 2, null, null, 2, 8, null, 6, 4, null, null, 2, null, 4, 4, null, null, null, null, null, null, null, null, 5, 0, 9, null, null, 0, null, null, null, 4]}
    output: 11
  - name: "generate-30-84"
    input: {root: [4, 7, 2, 2, 0, 6, 0, 9, null, null, 0, 1, null, null, 5, 8, 3, 1, null, null, null, 4, null, 8, 4, 2, null, null, null, null, null, null, null, null, null, 9, 4, null, null, 5, null, 6, 1, null, 7]}
    output: 13
  - name: "generate-30-85"
    input: {root: [6, 6, null, 9, 9, 3, 0, null, 0, 0, 1, null, 0, 6, 4, 8, 1, null, null, null, 9, null, null, 9, 1, null, null, 2, null, null, null, null, null, null, 4, 2, null, null, 1, 1]}
    output: 13
  - name: "generate-30-86"
    input: {root: [5, 1, 7, null, null, 2, 3, null, null, 1, null, 6, 2, null, 2, 6, 0, null, null, null, null, null, 8]}
    output: 7
  - name: "generate-30-87"
    input: {root: [0, 4, 9, null, 6, null, 5, null, null, 5, 6, 2, null, 8, null, null, null, 5, null, null, 3]}
    output: 8
  - name: "generate-30-88"
    input: {root: [2, 3, null, 5, 9, 3, 7, 1, 4, null, 0, null, 7, 2, 1, null, null, 3, null, null, null, 6, 9, 9, 2, null, null, 8, null, 3, null, 4, 0, 6, 7, null, null, 6, null, null, null, 4, 6, null, null, 6, null, null, null, null, 7, null, null, 5]}
    output: 11
  - name: "generate-30-89"
    input: {root: [9, null, 3, 5, 3, 6, 0, 4, 7, 0, 7, 2, 6, 5, 8, 9, 9, 3, 1, null, 7, 1, null, 8, null, null, null, null, 8, null, null, null, null, 8, 4, null, null, null, null, null, 0, null, 2, null, null, null, null, 9]}
    output: 10
  - name: "generate-30-90"
    input: {root: [8, 4, null, 9, 5, 6, 1, 3, 8, 6, 2, null, null, null, 7, 7, null, 4, 2, 6, 8, null, null, null, null, 4, 3, 0, 6, null, 3, 0, 3, null, 6, null, 6, null, null, null, 7, 0, null, null, null, 3, null, null, null, 5, null, null, null, null, null, 6]}
    output: 10
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: 6eb1f04429d959dfd9c66572143fa491}
    output: 54
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: 7619b41e857c23f2d5f9eef8f8ddde14}
    output: 9999
  - name: "worst-5000-1"
    generate: {with: worst, size: 5000, seed: 5000001, digest: ac9a840b6c36180291d0afcb6b1ede16}
    output: 4999
