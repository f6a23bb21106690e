# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {root: [-1]}
    output: [-1]
  - name: "every-4-2"
    input: {root: [1]}
    output: [1]
  - name: "every-4-3"
    input: {root: [-1, null, -1]}
    output: [-1, -1]
  - name: "every-4-4"
    input: {root: [-1, -1]}
    output: [-1, -1]
  - name: "every-4-5"
    input: {root: [-1, null, 0]}
    output: [-1, 0]
  - name: "every-4-6"
    input: {root: [0, -1]}
    output: [0, -1]
  - name: "every-4-7"
    input: {root: [-1, null, 1]}
    output: [-1, 1]
  - name: "every-4-8"
    input: {root: [1, -1]}
    output: [1, -1]
  - name: "every-4-9"
    input: {root: [0, null, -1]}
    output: [0, -1]
  - name: "every-4-10"
    input: {root: [-1, 0]}
    output: [-1, 0]
  - name: "every-4-11"
    input: {root: [0, null, 0]}
    output: [0, 0]
  - name: "every-4-12"
    input: {root: [0, 0]}
    output: [0, 0]
  - name: "every-4-13"
    input: {root: [0, null, 1]}
    output: [0, 1]
  - name: "every-4-14"
    input: {root: [1, 0]}
    output: [1, 0]
  - name: "every-4-15"
    input: {root: [1, null, -1]}
    output: [1, -1]
  - name: "every-4-16"
    input: {root: [-1, 1]}
    output: [-1, 1]
  - name: "every-4-17"
    input: {root: [1, null, 0]}
    output: [1, 0]
  - name: "every-4-18"
    input: {root: [0, 1]}
    output: [0, 1]
  - name: "every-4-19"
    input: {root: [1, null, 1]}
    output: [1, 1]
  - name: "every-4-20"
    input: {root: [1, 1]}
    output: [1, 1]
  - name: "every-4-21"
    input: {root: [-1, null, -1, null, -1]}
    output: [-1, -1, -1]
  - name: "every-4-22"
    input: {root: [-1, null, -1, -1]}
    output: [-1, -1, -1]
  - name: "every-4-23"
    input: {root: [-1, -1, -1]}
    output: [-1, -1]
  - name: "every-4-24"
    input: {root: [-1, -1, null, null, -1]}
    output: [-1, -1, -1]
  - name: "every-4-25"
    input: {root: [-1, -1, null, -1]}
    output: [-1, -1, -1]
  - name: "every-4-26"
    input: {root: [-1, null, -1, null, 0]}
    output: [-1, -1, 0]
  - name: "every-4-27"
    input: {root: [-1, null, 0, -1]}
    output: [-1, 0, -1]
  - name: "every-4-28"
    input: {root: [-1, -1, 0]}
    output: [-1, 0]
  - name: "every-4-29"
    input: {root: [0, -1, null, null, -1]}
    output: [0, -1, -1]
  - name: "every-4-30"
    input: {root: [0, -1, null, -1]}
    output: [0, -1, -1]
  - name: "every-4-31"
    input: {root: [-1, null, -1, null, 1]}
    output: [-1, -1, 1]
  - name: "every-4-32"
    input: {root: [-1, null, 1, -1]}
    output: [-1, 1, -1]
  - name: "every-4-33"
    input: {root: [-1, -1, 1]}
    output: [-1, 1]
  - name: "every-4-34"
    input: {root: [1, -1, null, null, -1]}
    output: [1, -1, -1]
  - name: "every-4-35"
    input: {root: [1, -1, null, -1]}
    output: [1, -1, -1]
  - name: "every-4-36"
    input: {root: [-1, null, 0, null, -1]}
    output: [-1, 0, -1]
  - name: "every-4-37"
    input: {root: [-1, null, -1, 0]}
    output: [-1, -1, 0]
  - name: "every-4-38"
    input: {root: [0, -1, -1]}
    output: [0, -1]
  - name: "every-4-39"
    input: {root: [-1, -1, null, null, 0]}
    output: [-1, -1, 0]
  - name: "every-4-40"
    input: {root: [-1, 0, null, -1]}
    output: [-1, 0, -1]
  - name: "edges-7-1"
    input: {root: [100, null, -100, null, -100, null, 0, null, 100, null, 100]}
    output: [100, -100, -100, 0, 100, 100]
  - name: "edges-7-2"
    input: {root: [-98, null, -98, null, -98, null, -98, null, -98, null, -98, null, -98]}
    output: [-98, -98, -98, -98, -98, -98, -98]
  - name: "edges-7-3"
    input: {root: [-100, 51, -98, 100, 100, null, null, 51]}
    output: [-100, -98, 100, 51]
  - name: "edges-7-4"
    input: {root: [99, null, -10, null, 98, null, 98, null, 98, null, 98]}
    output: [99, -10, 98, 98, 98, 98]
  - name: "edges-7-5"
    input: {root: [100, 100]}
    output: [100, 100]
  - name: "edges-7-6"
    input: {root: [-100, -100, -100, null, -100, -100, -100, null, null, null, null, null, -100]}
    output: [-100, -100, -100, -100]
  - name: "edges-7-7"
    input: {root: [100]}
    output: [100]
  - name: "edges-7-8"
    input: {root: [-1, 100, 100, null, null, null, 100, -1, null, 100]}
    output: [-1, 100, 100, -1, 100]
  - name: "edges-7-9"
    input: {root: [0, null, 72]}
    output: [0, 72]
  - name: "edges-7-10"
    input: {root: [100, 100, null, null, -100, null, 100]}
    output: [100, 100, -100, 100]
  - name: "edges-7-11"
    input: {root: [-99, -96, -97]}
    output: [-99, -97]
  - name: "edges-7-12"
    input: {root: [2, -1, null, null, 2, -1]}
    output: [2, -1, 2, -1]
  - name: "edges-7-13"
    input: {root: [99, 99, 99, 99, null, null, null, null, 99]}
    output: [99, 99, 99, 99]
  - name: "edges-7-14"
    input: {root: [10, 10, null, null, 10, 10, null, null, 10, 10, null, null, 10]}
    output: [10, 10, 10, 10, 10, 10, 10]
  - name: "edges-7-15"
    input: {root: [100, 100, null, 100, null, 100, null, 9]}
    output: [100, 100, 100, 100, 9]
  - name: "edges-7-16"
    input: {root: [-100, null, -100, null, -99, null, -98, null, -1, null, 100]}
    output: [-100, -100, -99, -98, -1, 100]
  - name: "edges-7-17"
    input: {root: [0, -100, -100, -100, -98, -98, -100]}
    output: [0, -100, -100]
  - name: "edges-7-18"
    input: {root: [-2, null, 1, null, 1, null, -100, null, -100]}
    output: [-2, 1, 1, -100, -100]
  - name: "edges-7-19"
    input: {root: [1, null, 1, 98, null, null, 100, null, 98]}
    output: [1, 1, 98, 100, 98]
  - name: "edges-7-20"
    input: {root: [98, 64, 100, 64, null, null, 100, 64, 64]}
    output: [98, 100, 100, 64]
  - name: "edges-7-21"
    input: {root: [-100, -100]}
    output: [-100, -100]
  - name: "edges-7-22"
    input: {root: [100, 100, 100, 100, null, 100]}
    output: [100, 100, 100]
  - name: "edges-7-23"
    input: {root: [100, 1]}
    output: [100, 1]
  - name: "edges-7-24"
    input: {root: [-99, 50, null, null, 51, -99]}
    output: [-99, 50, 51, -99]
  - name: "edges-7-25"
    input: {root: [10, 100, 100, 100, 100, null, -100, null, null, 100]}
    output: [10, 100, -100, 100]
  - name: "edges-7-26"
    input: {root: [6, null, -32, null, -10, null, -58, null, 51, null, -10, null, 51]}
    output: [6, -32, -10, -58, 51, -10, 51]
  - name: "edges-7-27"
    input: {root: [100, 99, 100, null, null, null, -1, null, -100, -1]}
    output: [100, 100, -1, -100, -1]
  - name: "edges-7-28"
    input: {root: [100, 100, 100, 100, 100, 100]}
    output: [100, 100, 100]
  - name: "edges-7-29"
    input: {root: [-2, 99, 0, 0, null, 1]}
    output: [-2, 0, 1]
  - name: "edges-7-30"
    input: {root: [-77, -49, null, 16, null, -30, null, 100, null, 100]}
    output: [-77, -49, 16, -30, 100, 100]
  - name: "edges-7-31"
    input: {root: [99, 64, null, null, 64]}
    output: [99, 64, 64]
  - name: "edges-7-32"
    input: {root: [64, null, 99, null, 99]}
    output: [64, 99, 99]
  - name: "edges-7-33"
    input: {root: [100, 92, -61, 87]}
    output: [100, -61, 87]
  - name: "edges-7-34"
    input: {root: [1, -100, null, -2, null, null, 2]}
    output: [1, -100, -2, 2]
  - name: "edges-7-35"
    input: {root: [-100, 100, -100, null, 100, -100, null, null, null, null, -99]}
    output: [-100, -100, -100, -99]
  - name: "edges-7-36"
    input: {root: [-100, null, -97, null, 49, null, 1, null, -6, null, -100]}
    output: [-100, -97, 49, 1, -6, -100]
  - name: "edges-7-37"
    input: {root: [-100, 1]}
    output: [-100, 1]
  - name: "edges-7-38"
    input: {root: [-1, 51, null, 100, null, -1, 100, null, 51]}
    output: [-1, 51, 100, 100, 51]
  - name: "edges-7-39"
    input: {root: [9, 65, 9, 9, null, 9, null, null, null, 65, 65]}
    output: [9, 9, 9, 65]
  - name: "edges-7-40"
    input: {root: [-11, -11, -9, null, -11, -11, null, null, null, null, -11]}
    output: [-11, -9, -11, -11]
  - name: "generate-9-1"
    input: {root: [27, -4, null, null, 40]}
    output: [27, -4, 40]
  - name: "generate-9-2"
    input: {root: [35, null, 18]}
    output: [35, 18]
  - name: "generate-9-3"
    input: {root: [-44, -36, -8, 20, -29, null, -33, -39, -5]}
    output: [-44, -8, -33, -5]
  - name: "generate-9-4"
    input: {root: [31, 44, 50, 33, -27, 20, null, 22]}
    output: [31, 50, 20, 22]
  - name: "generate-9-5"
    input: {root: [-29, -35, null, 9, -38, 17, null, -7, 27]}
    output: [-29, -35, -38, 27]
  - name: "generate-9-6"
    input: {root: [20, -20, 30, null, -26, -18, 13, 11, 12, null, null, -39]}
    output: [20, 30, 13, -39]
  - name: "generate-9-7"
    input: {root: [-41, -39]}
    output: [-41, -39]
  - name: "generate-9-8"
    input: {root: [-11, null, 50, -34, 34, 33, -33, null, null, null, -32, null, 48]}
    output: [-11, 50, 34, -33, 48]
  - name: "generate-9-9"
    input: {root: [-46, -48]}
    output: [-46, -48]
  - name: "generate-9-10"
    input: {root: [-36, -30]}
    output: [-36, -30]
  - name: "generate-9-11"
    input: {root: [5, 41, 4, null, null, -15, -44, 31, null, 49, -10]}
    output: [5, 4, -44, -10]
  - name: "generate-9-12"
    input: {root: [-11, -43, null, -18]}
    output: [-11, -43, -18]
  - name: "generate-9-13"
    input: {root: [14, null, 9, 15, -48, -24, null, null, null, 34]}
    output: [14, 9, -48, -24, 34]
  - name: "generate-9-14"
    input: {root: [-38, 0, null, null, 2, null, -11, 47]}
    output: [-38, 0, 2, -11, 47]
  - name: "generate-9-15"
    input: {root: [-16, null, 46, -37]}
    output: [-16, 46, -37]
  - name: "generate-9-16"
    input: {root: [-1, 1, -31]}
    output: [-1, -31]
  - name: "generate-9-17"
    input: {root: [13, -18, 23, 3]}
    output: [13, 23, 3]
  - name: "generate-9-18"
    input: {root: [17, -46, 4, null, null, 50, null, null, -29, -12, -21, 25]}
    output: [17, 4, 50, -29, -21, 25]
  - name: "generate-9-19"
    input: {root: [-7, -2]}
    output: [-7, -2]
  - name: "generate-9-20"
    input: {root: [14, -9, -24, 13, -33, 44, null, -20, null, null, null, null, 33, 3]}
    output: [14, -24, 44, 33, 3]
  - name: "generate-9-21"
    input: {root: [-22, null, -42, 17, -47, null, null, null, 24, 35]}
    output: [-22, -42, -47, 24, 35]
  - name: "generate-9-22"
    input: {root: [-3]}
    output: [-3]
  - name: "generate-9-23"
    input: {root: [-36, 5, null, null, -40]}
    output: [-36, 5, -40]
  - name: "generate-9-24"
    input: {root: [18, null, -49, 32, -41, null, 8, null, 22, 12]}
    output: [18, -49, -41, 22, 12]
  - name: "generate-9-25"
    input: {root: [23]}
    output: [23]
  - name: "generate-9-26"
    input: {root: [34, 44, -50]}
    output: [34, -50]
  - name: "generate-9-27"
    input: {root: [16, null, 10]}
    output: [16, 10]
  - name: "generate-9-28"
    input: {root: [8, -30, 34, null, -43, null, 27, null, null, null, 44]}
    output: [8, 34, 27, 44]
  - name: "generate-9-29"
    input: {root: [-30, 25, 30, 13, null, -44, -21, null, null, 46, -40, 47]}
    output: [-30, 30, -21, 47]
  - name: "generate-9-30"
    input: {root: [-43, 37, 28, null, null, -3, 16]}
    output: [-43, 28, 16]
  - name: "generate-9-31"
    input: {root: [12, -32, -49, null, null, null, 27, -2, 50, null, null, 8, null, null, -11, null, 13]}
    output: [12, -49, 27, 50, 8, -11, 13]
  - name: "generate-9-32"
    input: {root: [21, -39, 27, -49, -10, null, null, -45, null, null, null, null, -41]}
    output: [21, 27, -10, -45, -41]
  - name: "generate-9-33"
    input: {root: [49, 11, null, 28, 3, 40, -13, null, 34, null, null, 16, 5]}
    output: [49, 11, 3, 34, 5]
  - name: "generate-9-34"
    input: {root: [-9, 40, 50, null, null, -24]}
    output: [-9, 50, -24]
  - name: "generate-9-35"
    input: {root: [-14]}
    output: [-14]
  - name: "generate-9-36"
    input: {root: [28, null, -7, null, 0, -2, null, 1, -19]}
    output: [28, -7, 0, -2, -19]
  - name: "generate-9-37"
    input: {root: [8, -38, 32, 2, 21, null, null, null, null, -29]}
    output: [8, 32, 21, -29]
  - name: "generate-9-38"
    input: {root: [-38, null, 34, -50, -23, null, -3, null, -14, null, null, 41, null, -2]}
    output: [-38, 34, -23, -14, 41, -2]
  - name: "generate-9-39"
    input: {root: [19]}
    output: [19]
  - name: "generate-9-40"
    input: {root: [8, -27, 10, -21]}
    output: [8, 10, -21]
  - name: "generate-9-41"
    input: {root: [-30, -3, 35, null, -43, 32, null, null, null, null, 37]}
    output: [-30, 35, 32, 37]
  - name: "generate-9-42"
    input: {root: [39, null, -26]}
    output: [39, -26]
  - name: "generate-9-43"
    input: {root: [-29, -9]}
    output: [-29, -9]
  - name: "generate-9-44"
    input: {root: [13, -37, -3, -4, -14, null, null, null, null, null, 45]}
    output: [13, -3, -14, 45]
  - name: "generate-9-45"
    input: {root: [18, 35]}
    output: [18, 35]
  - name: "generate-9-46"
    input: {root: [48]}
    output: [48]
  - name: "generate-9-47"
    input: {root: [-17, 6, 1, null, null, 2, null, null, -43, 0]}
    output: [-17, 1, 2, -43, 0]
  - name: "generate-9-48"
    input: {root: [-40, 28, 16, -42, -19, -49, null, 46]}
    output: [-40, 16, -49, 46]
  - name: "generate-9-49"
    input: {root: [13, 23, 2, 48, -46, null, null, null, null, -41, -10, 25]}
    output: [13, 2, -46, -10, 25]
  - name: "generate-9-50"
    input: {root: [-6, -13, 1, 4, 29, null, -36, null, null, 3, null, -18]}
    output: [-6, 1, -36, -18]
  - name: "generate-9-51"
    input: {root: [-28, 45, 17, null, 14, -44, 50, null, -21]}
    output: [-28, 17, 50, -21]
  - name: "generate-9-52"
    input: {root: [-5, 27, -49, null, null, 37, 3, null, null, null, -47, -22, 22]}
    output: [-5, -49, 3, -47, 22]
  - name: "generate-9-53"
    input: {root: [-35, -37, null, null, 35]}
    output: [-35, -37, 35]
  - name: "generate-9-54"
    input: {root: [-18, 5, 9, 1, null, -7, -47, -28, -42]}
    output: [-18, 9, -47, -42]
  - name: "generate-9-55"
    input: {root: [-27, null, 32, null, -4, -49, 39, -14, null, null, null, -42, -19]}
    output: [-27, 32, -4, 39, -14, -19]
  - name: "generate-9-56"
    input: {root: [36, -3, null, -19, -25, null, -13, -43]}
    output: [36, -3, -25, -43]
  - name: "generate-9-57"
    input: {root: [-28, 12, -23, -47, null, 4]}
    output: [-28, -23, 4]
  - name: "generate-9-58"
    input: {root: [-16, -42, -10, 20, -31, null, -29, -1]}
    output: [-16, -10, -29, -1]
  - name: "generate-9-59"
    input: {root: [-11, -10, -34, -8, null, 5]}
    output: [-11, -34, 5]
  - name: "generate-9-60"
    input: {root: [2, null, 47, null, -25]}
    output: [2, 47, -25]
  - name: "generate-9-61"
    input: {root: [-42, -16, null, -23, -49, null, null, -19, 4, null, -48, null, null, 1, null, null, 8]}
    output: [-42, -16, -49, 4, -48, 1, 8]
  - name: "generate-9-62"
    input: {root: [35, null, 23, -32]}
    output: [35, 23, -32]
  - name: "generate-9-63"
    input: {root: [5, -46, 28]}
    output: [5, 28]
  - name: "generate-9-64"
    input: {root: [36]}
    output: [36]
  - name: "generate-9-65"
    input: {root: [40, 18, 15, -33, null, null, null, 25]}
    output: [40, 15, -33, 25]
  - name: "generate-9-66"
    input: {root: [-19, null, 15, -9, -24, null, 10, null, null, 25, null, null, -20, -27, null, null, 2]}
    output: [-19, 15, -24, 10, 25, -20, -27, 2]
  - name: "generate-9-67"
    input: {root: [-13, 6, -30, -26, 48, null, null, null, null, null, 38]}
    output: [-13, -30, 48, 38]
  - name: "generate-9-68"
    input: {root: [-47, 37, 16, -49, null, null, null, null, 46]}
    output: [-47, 16, -49, 46]
  - name: "generate-9-69"
    input: {root: [34, null, -40, null, -23]}
    output: [34, -40, -23]
  - name: "generate-9-70"
    input: {root: [-31, -45, 50, 6, null, null, null, null, 43, null, -18, null, -24]}
    output: [-31, 50, 6, 43, -18, -24]
  - name: "generate-9-71"
    input: {root: [11, 45, -2, -43, null, -28, -14, null, null, 20, -34, null, null, 43]}
    output: [11, -2, -14, -34, 43]
  - name: "generate-9-72"
    input: {root: [41]}
    output: [41]
  - name: "generate-9-73"
    input: {root: [-50]}
    output: [-50]
  - name: "generate-9-74"
    input: {root: [39, null, -13, 41, -16, -3, null, -11, -29, null, null, 48, 36]}
    output: [39, -13, -16, -29, 36]
  - name: "generate-9-75"
    input: {root: [6, 33, -41, null, -11, -48, 26, 47, null, -46]}
    output: [6, -41, 26, -46]
  - name: "generate-9-76"
    input: {root: [2, 41, -42]}
    output: [2, -42]
  - name: "generate-9-77"
    input: {root: [-8, 50, -22, null, null, -23, 9]}
    output: [-8, -22, 9]
  - name: "generate-9-78"
    input: {root: [-21, 42, -5, null, null, null, -25, null, 39]}
    output: [-21, -5, -25, 39]
  - name: "generate-9-79"
    input: {root: [-38, -24, 39, null, null, 23, 37, null, null, -31, 3, null, null, 34]}
    output: [-38, 39, 37, 3, 34]
  - name: "generate-9-80"
    input: {root: [16, -3, 45, -2, null, -41, null, null, null, -50]}
    output: [16, 45, -41, -50]
  - name: "generate-9-81"
    input: {root: [-10, -43, null, 40, -34]}
    output: [-10, -43, -34]
  - name: "generate-9-82"
    input: {root: [47, 17, -5, null, null, -40, null, 34, 28]}
    output: [47, -5, -40, 28]
  - name: "generate-9-83"
    input: {root: [-29, null, 14, 24]}
    output: [-29, 14, 24]
  - name: "generate-9-84"
    input: {root: [25, 27, null, -23, null, 26, null, -40, -8, -46, -37, null, -17]}
    output: [25, 27, -23, 26, -8, -17]
  - name: "generate-9-85"
    input: {root: [-35, 8, -14]}
    output: [-35, -14]
  - name: "generate-9-86"
    input: {root: [20, 44, -18]}
    output: [20, -18]
  - name: "generate-9-87"
    input: {root: [2, -39, 46, null, null, -7, 7, null, null, -20, -34, 40]}
    output: [2, 46, 7, -34, 40]
  - name: "generate-9-88"
    input: {root: [-1, -22, -49, null, null, -20]}
    output: [-1, -49, -20]
  - name: "generate-9-89"
    input: {root: [-1, null, -17, -16, 32, null, 46, null, 19]}
    output: [-1, -17, 32, 19]
  - name: "generate-9-90"
    input: {root: [34]}
    output: [34]
  - name: "generate-9-91"
    input: {root: [27]}
    output: [27]
  - name: "generate-9-92"
    input: {root: [-43, -44, 32, 40, 2, null, null, null, null, -34, 26]}
    output: [-43, 32, 2, 26]
  - name: "generate-9-93"
    input: {root: [-22, -24, -43, 29, null, -38, 36, null, null, null, null, null, 44, -15]}
    output: [-22, -43, 36, 44, -15]
  - name: "generate-9-94"
    input: {root: [-4, -12, 39, -3, 46, null, -44, null, null, 31]}
    output: [-4, 39, -44, 31]
  - name: "generate-9-95"
    input: {root: [-3, 28, null, 23, 48, -13, null, null, null, null, 8, 11]}
    output: [-3, 28, 48, -13, 8, 11]
  - name: "generate-9-96"
    input: {root: [19, -44, null, 34, -50, null, 0, 38]}
    output: [19, -44, -50, 38]
  - name: "generate-9-97"
    input: {root: [-27, 6, 38, null, -28, -11, null, null, null, 41]}
    output: [-27, 38, -11, 41]
  - name: "generate-9-98"
    input: {root: [43, null, -44, 18, null, 5, null, null, -9]}
    output: [43, -44, 18, 5, -9]
  - name: "generate-9-99"
    input: {root: [38, null, -49, 6, null, -43]}
    output: [38, -49, 6, -43]
  - name: "generate-9-100"
    input: {root: [-43, 4, 34, null, null, -27, null, null, -23]}
    output: [-43, 34, -27, -23]
  - name: "generate-9-101"
    input: {root: [6, -42, -7, 26, null, -47, 20, null, null, null, null, 45]}
    output: [6, -7, 20, 45]
  - name: "generate-9-102"
    input: {root: [46, 27, 48, null, -3, 47, 41, null, null, null, null, -8, null, 6, null, 13]}
    output: [46, 48, 41, -8, 6, 13]
  - name: "generate-9-103"
    input: {root: [7, -13, null, -43, 47, 40, null, null, null, null, -46]}
    output: [7, -13, 47, 40, -46]
  - name: "generate-9-104"
    input: {root: [-48]}
    output: [-48]
  - name: "generate-9-105"
    input: {root: [-39, 23, -49, 24, null, null, -42, null, -37]}
    output: [-39, -49, -42, -37]
  - name: "generate-9-106"
    input: {root: [5]}
    output: [5]
  - name: "generate-9-107"
    input: {root: [-8, -46, -22, null, null, null, -44, 13]}
    output: [-8, -22, -44, 13]
  - name: "generate-9-108"
    input: {root: [-31, 10, 27, 38, null, 28, -10, null, null, null, null, -6]}
    output: [-31, 27, -10, -6]
  - name: "generate-9-109"
    input: {root: [-13, -49, 18, -4]}
    output: [-13, 18, -4]
  - name: "generate-9-110"
    input: {root: [-41, null, 6]}
    output: [-41, 6]
  - name: "generate-9-111"
    input: {root: [-47, -37, 44]}
    output: [-47, 44]
  - name: "generate-9-112"
    input: {root: [-46, 14, null, -39, null, 24, null, null, 16, -36]}
    output: [-46, 14, -39, 24, 16, -36]
  - name: "generate-9-113"
    input: {root: [-46, -7]}
    output: [-46, -7]
  - name: "generate-9-114"
    input: {root: [-41, 16, 36, null, 20, null, 7, -6, 26, null, null, -37, null, null, 43]}
    output: [-41, 36, 7, 26, 43]
  - name: "generate-9-115"
    input: {root: [-35, null, 18, null, -2]}
    output: [-35, 18, -2]
  - name: "generate-9-116"
    input: {root: [17, -12, 9, 25, null, -4, null, null, 44, null, 40]}
    output: [17, 9, -4, 40]
  - name: "generate-9-117"
    input: {root: [15, -39, null, null, 6, -14, 16, -23, 10, null, null, null, null, 35]}
    output: [15, -39, 6, 16, 10, 35]
  - name: "generate-9-118"
    input: {root: [-16]}
    output: [-16]
  - name: "generate-9-119"
    input: {root: [-24]}
    output: [-24]
  - name: "generate-9-120"
    input: {root: [10, -2, -25, 37, null, -22, null, null, null, -32, null, -44]}
    output: [10, -25, -22, -32, -44]
  - name: "generate-26-1"
    input: {root: [-24, -19, -16, -38, -31, -41, 8, 17, 27, -46, null, 3, 34, null, 4, -48, 18, 20, 31, null, null, -33, -50, null, null, null, null, null, null, null, null, null, null, 48, 44, null, null, null, null, -1]}
    output: [-24, -16, 8, 4, -50, 44, -1]
  - name: "generate-26-2"
    input: {root: [-17, 3, -6, 7, null, 15, null, -14, -31, 32, -28, null, 27, -29, 16, null, null, null, null, -12, null, null, null, null, 34, null, null, null, -37]}
    output: [-17, -6, 15, -28, 16, 34, -37]
  - name: "generate-26-3"
    input: {root: [16]}
    output: [16]
  - name: "generate-26-4"
    input: {root: [-38, -11, -49, 44, 39, -45, -25, null, null, -43, 15, -36, 26, null, null, -26, 50, 3, 24, -3, 18, null, 25, null, null, -1, 9, null, null, null, null, null, null, null, null, null, null, -34, 29]}
    output: [-38, -49, -25, 26, 25, 9, 29]
  - name: "generate-26-5"
    input: {root: [-5, 14, -41, -15, null, -2, 11, null, null, null, null, -16, 48, null, 39, null, null, -4, -13, null, null, null, -43, null, -9, 3]}
    output: [-5, -41, 11, 48, 39, -13, -43, -9, 3]
  - name: "generate-26-6"
    input: {root: [-11, 11, 18, 3, -7, null, 30, -41, -29, 10, null, 7, -28, -24, null, 21, -6, null, -30, null, null, null, null, null, null, -14, 8, 1, 19, null, null, null, null, null, null, 15, null, -48]}
    output: [-11, 18, 30, -28, -30, 19, -48]
  - name: "generate-26-7"
    input: {root: [-20, 23, -28, 20, null, null, 4, null, null, 43, 19, null, 33, -26, 34, -18, null, 36, null, -14, 39, -30, null, null, null, null, null, null, null, -24, 1]}
    output: [-20, -28, 4, 19, 34, 39, -30, 1]
  - name: "generate-26-8"
    input: {root: [11, 37, -1, 14, -34, null, -6, -13, 5, null, 2, null, null, -33, null, 1, null, null, null, -19, -14, 12, 26, null, 36, null, null, null, 48, null, null, null, -31, null, null, -3]}
    output: [11, -1, -6, 2, 1, 26, 48, -31, -3]
  - name: "generate-26-9"
    input: {root: [50, -13, 31, -48, 38, 49, -27, null, -12, -5, 24, null, -43, null, 10, null, null, null, 25, null, 36, null, 34, null, null, null, null, null, null, null, -25]}
    output: [50, 31, -27, 10, 34, -25]
  - name: "generate-26-10"
    input: {root: [-20, null, -50, 7, -14, 36, null, 16, 24, -39, null, -11, -27, null, 34, null, null, null, 1, -7, null, null, 37, null, null, -42, -36, null, null, 38, null, 20, 47, 15, null, -19, -46, null, null, null, 23, null, 17]}
    output: [-20, -50, -14, 24, 34, 37, -36, 47, -46, 17]
  - name: "generate-26-11"
    input: {root: [12, -30, 34, -21, 33, null, 32, null, null, null, null, -46]}
    output: [12, 34, 32, -46]
  - name: "generate-26-12"
    input: {root: [-48, 8, -13, -21, -10, -34, 11, null, null, null, 3, 6, 16, null, -33, null, null, 45, null, 12, 46, -27, -32, null, -36, -31, 9, null, -24, null, 0, null, null, null, -7]}
    output: [-48, -13, 11, -33, -32, 0, -7]
  - name: "generate-26-13"
    input: {root: [39, 38, null, 21, -30, -28, null, -3, -9, null, null, -5, -50, null, 46, 31, null, null, null, -25, null, null, 2, null, null, null, 43]}
    output: [39, 38, -30, -9, 46, -25, 2, 43]
  - name: "generate-26-14"
    input: {root: [-10, -29, -25, 13, 47, null, 17, null, -26, null, -21, -8, 46, 29, 48, null, null, 11, -35, 25, 5, null, -48, null, null, null, null, null, null, -7, null, 6, 38, -32]}
    output: [-10, -25, 17, 46, 5, 38, -32]
  - name: "generate-26-15"
    input: {root: [38, 28, 18, null, null, -50, -8, -22, -5, -28, null, -40, null, 23, null, null, 27, null, 44, null, null, null, null, 7]}
    output: [38, 18, -8, -28, 27, 44, 7]
  - name: "generate-26-16"
    input: {root: [50, -6, -10, null, 18, -28, 38, -35, -27, -25, 1, null, null, null, null, -17, 48, 4, null, null, null, null, null, 31, 20, null, null, null, null, 33]}
    output: [50, -10, 38, 1, 4, 20, 33]
  - name: "generate-26-17"
    input: {root: [-32, -29, 32, 14, null, null, null, -6, 28, -36, 22, null, null, 6, null, 25, -46, null, -15, -34, 38, null, null, null, null, -50, 10, null, null, -47, -49, null, null, null, null, -42, null, null, 19]}
    output: [-32, 32, 14, 28, 22, -46, 38, 10, -49, -42, 19]
  - name: "generate-26-18"
    input: {root: [-34, 35, -36, 48, 39, -49, -39, null, 31, null, -43, 18]}
    output: [-34, -36, -39, 18]
  - name: "generate-26-19"
    input: {root: [39, -20, -13, 17, -9, -44, -45, -24, -43, null, 46, -36, null, -7, -15, -6, null, -17, -8, null, null, null, null, -18, -32, -2, null, null, -16, null, 15, 1, null, null, null, 44, 24, null, null, null, -14, null, 31]}
    output: [39, -13, -45, -15, -2, 24, 31]
  - name: "generate-26-20"
    input: {root: [-38, 1, 44, null, 47, null, -47, 13, -6, null, -32]}
    output: [-38, 44, -47, -32]
  - name: "generate-26-21"
    input: {root: [39, -45, 13, 5, -22, -13, 1, 32, null, -46, 6, -39, 8, 36, null, 37, -11, null, null, -47, null, -16, null, null, null, null, 10, null, -6, null, null, -41]}
    output: [39, 13, 1, 36, 10, -41]
  - name: "generate-26-22"
    input: {root: [2, -31, 1, -49, 21, 15, -46, 45, -27, null, null, 0, null, -26, null, -1, null, 23, -41, -18, null, 46, -3, null, null, 11, null, null, null, null, 32, null, null, null, null, 44, null, null, -33, null, -40, null, 12, null, null, null, 37]}
    output: [2, 1, -46, -26, -3, 32, -33, 12, 37]
  - name: "generate-26-23"
    input: {root: [-16, null, -32, -12, -22, -45, null, -28, 5, 3, 12, -1, null, 9, null, null, null, -11, -7, null, 20, null, -27, -33, null, -9, -36, -50]}
    output: [-16, -32, -22, 5, 9, -27, -50]
  - name: "generate-26-24"
    input: {root: [-30, -18, 41, null, 39, null, 19]}
    output: [-30, 41, 19]
  - name: "generate-26-25"
    input: {root: [50, -32, 28, 34, -9, -7, -2, null, -4, null, null, null, 12, null, -21, null, null, null, 0, null, null, 7, null, 40]}
    output: [50, 28, -2, -21, 0, 7, 40]
  - name: "generate-26-26"
    input: {root: [-25, -45, -12, 24, 49, null, null, 41, 43, 2, null, 10, -20, -31, null, null, null, null, null, null, 7, null, null, -29]}
    output: [-25, -12, 49, 2, -31, 7, -29]
  - name: "generate-26-27"
    input: {root: [3, -38, -23, null, null, 43, 16, -45, null, null, -28, 2, -50, 48, null, null, null, null, null, 37, -48, 32]}
    output: [3, -23, 16, -28, 48, -48, 32]
  - name: "generate-26-28"
    input: {root: [-21, 28, 40, -45, -32, 7, -6, 45, -15, 11, 35, -50, null, -11, 33, null, null, null, null, -16, -48, null, null, null, null, null, -29, -5, 9, null, null, null, -26, null, -17, -23, -2, -1]}
    output: [-21, 40, -6, 33, 9, -1]
  - name: "generate-26-29"
    input: {root: [-34, null, -3, 30, 19, 13, 17, 3, 33, 45, 18, null, 31, null, 9, null, 40, null, null, null, -29, null, 27, null, 26, 36, 22, null, null, null, null, null, -15]}
    output: [-34, -3, 19, 33, 40, 22, -15]
  - name: "generate-26-30"
    input: {root: [30, -23, 43, 22, 16, 27, 28, 20, null, -3, null, null, -18, null, -42, -17, 14, -48, null, -25, null, null, 23, null, 32, null, null, null, null, null, null, 35]}
    output: [30, 43, 28, -42, 23, 35]
  - name: "generate-26-31"
    input: {root: [-15]}
    output: [-15]
  - name: "generate-26-32"
    input: {root: [23, 50, -16, null, -27, -4, -18, -46, 20, null, null, null, null, null, 32, 1, 37, null, null, null, 5, null, -28]}
    output: [23, -16, -18, 20, 37, -28]
  - name: "generate-26-33"
    input: {root: [16, -18, 40, -17, -37, null, -45, null, null, 4, -10, 28, null, null, -31, -24, -23, null, null, null, null, null, null, 23, null, -27]}
    output: [16, 40, -45, 28, -23, 23, -27]
  - name: "generate-26-34"
    input: {root: [-1, -22, -29, -13, null, 37, -46, null, null, -48, 47, 48, -45, null, 35, 41, null, 24, null, 31, 17, -24, null, -37, null, null, -26]}
    output: [-1, -29, -46, -45, 17, -26]
  - name: "generate-26-35"
    input: {root: [13, null, -46, -14, -6, null, null, -23, -16, -50, null, -25, 2, null, null, null, null, null, 39, 4, 21, null, -34, null, null, 37, 34, null, 28]}
    output: [13, -46, -6, -16, 2, 39, 21, -34, 34, 28]
  - name: "generate-26-36"
    input: {root: [-33, 49, 37]}
    output: [-33, 37]
  - name: "generate-26-37"
    input: {root: [5, 41, 2, 18, -14, 22, 46, null, -11, 11, null, 50, null, -6, 4, null, 6, null, null, null, null, null, null, 19, -50, null, null, null, 25, null, 14, null, null, null, 38]}
    output: [5, 2, 46, 4, -50, 14, 38]
  - name: "generate-26-38"
    input: {root: [39, 30, 3, null, 21, -49, -33, 48, null, -43, -34, 24, -31, null, null, null, -22, 33, 34, null, null, 28, 18, null, null, null, 5, -18, null, 31, -8, null, null, null, null, null, null, -2]}
    output: [39, 3, -33, -31, 18, -8, -2]
  - name: "generate-26-39"
    input: {root: [31, -34, -40, 4, -8, null, -26, null, null, null, null, -46]}
    output: [31, -40, -26, -46]
  - name: "generate-26-40"
    input: {root: [-3, -23, 12, -19, 10, 30, -13, 41, -34, null, -33, null, null, 45, null, null, null, null, -50]}
    output: [-3, 12, -13, 45, -50]
  - name: "generate-26-41"
    input: {root: [-43, null, 0, 40, 24, 2, -5, 37, null, -50, null, null, 33]}
    output: [-43, 0, 24, 37, 33]
  - name: "generate-26-42"
    input: {root: [42, 38, -24, 26, null, -9, -37, 11, null, null, null, 19, 25, null, 18, 34, -28, null, -43, null, null, null, -44, null, null, null, null, 44, 35, 48, 5, 30, null, null, 12, 3, -49, null, null, null, null, null, null, 50, -8]}
    output: [42, -24, -37, 25, -43, -44, 35, 30, -49, -8]
  - name: "generate-26-43"
    input: {root: [-37, 42, 11, null, -4, -20, 28, 8, -10, 35, null, -42, -38, null, null, 36, null, -48, null, -40, 49, -19, null, null, -35, null, null, null, 31, 50, null, null, null, 39, null, 13, -44]}
    output: [-37, 11, 28, -38, -19, 50, -44]
  - name: "generate-26-44"
    input: {root: [-4, null, -35, -32, null, 24, null, null, -3, null, 10]}
    output: [-4, -35, -32, 24, -3, 10]
  - name: "generate-26-45"
    input: {root: [7, 37, -22, -15, 30, -48, 1, null, null, null, -39, -14, -34, -17, null, null, null, -13, null, -24, -47, null, -25, null, null, null, null, null, -50, null, -8, null, null, 13]}
    output: [7, -22, 1, -17, -25, -8, 13]
  - name: "generate-26-46"
    input: {root: [-11, 37, 0, -22, 4, -17, -12, 42, null, 15, -14, 16, null, null, null, null, null, null, 35, null, null, null, -24, 22, 23, 40, null, null, 39]}
    output: [-11, 0, -12, 16, -24, 40, 39]
  - name: "generate-26-47"
    input: {root: [-10, -12, 14]}
    output: [-10, 14]
  - name: "generate-26-48"
    input: {root: [25, 50, -13, -39, null, 17, 7, null, null, -7, 26, null, -30, 8, null, null, 39, -22, -32, null, -33, 16, 20, null, 18, null, null, null, null, null, null, -8, 41, null, null, 27, null, -14, null, null, null, null, 30, null, -40]}
    output: [25, -13, 7, -30, -32, 18, 41, -14, 30, -40]
  - name: "generate-26-49"
    input: {root: [47, -44, 16, -48, -2, 25, 24, 5, null, -13, null, null, -46, -25, 46, null, null, null, -40, -9, -20]}
    output: [47, 16, 24, 46, -20]
  - name: "generate-26-50"
    input: {root: [38, 13, null, -16, -6, 11, 49, -35, -20, null, 7, null, -17, -22, 16, null, 8, -12, -50, null, null, -45, -46, 28, -25, 41, null, null, null, null, null, 10, 43, null, null, 12, null, null, -34, -24]}
    output: [38, 13, -6, -20, 8, 41, -24]
  - name: "generate-26-51"
    input: {root: [-24, -10, 46, 1, 18, null, 23, null, -30, -26, -7, null, 13, 11, -35, null, null, 41, null, null, null, 32, null, 19, null, null, 20, null, null, -46, null, null, null, null, -16]}
    output: [-24, 46, 23, 13, 41, 20, -46, -16]
  - name: "generate-26-52"
    input: {root: [-17, -34, -16, null, null, -32, 7, -18, 15, 22, -7, null, -8, null, 0, null, null, -28, 20, 10, null, 47, null, -42, -9, null, 28, null, null, -49, null, -15, null, -38, 41, 50, null, null, null, null, -26]}
    output: [-17, -16, 7, -7, 20, 28, 50, -26]
  - name: "generate-26-53"
    input: {root: [12, 13, -42, null, 22, null, null, -22, null, 30]}
    output: [12, -42, 22, -22, 30]
  - name: "generate-26-54"
    input: {root: [9]}
    output: [9]
  - name: "generate-26-55"
    input: {root: [24, -20, -50, null, -14]}
    output: [24, -50, -14]
  - name: "generate-26-56"
    input: {root: [-38, -23, 15, 48, null, null, null, 43, 19, 27, -26, -22, null, null, null, null, null, -33]}
    output: [-38, 15, 48, 19, -22, -33]
  - name: "generate-26-57"
    input: {root: [-10, -28, null, 19, -24, -29, -38, -31, 17, -44, null, null, -12, 44, 29, 9, -43, 16, -34, null, null, -48, null, null, null, null, null, null, null, 13, 5, null, null, null, null, null, -27, 45]}
    output: [-10, -28, -24, 17, -43, -48, 5, 45]
  - name: "generate-26-58"
    input: {root: [19, 15, -37, null, null, 44, null, -35, -4, null, -9, 6, null, null, -46, null, 42]}
    output: [19, -37, 44, -4, 6, 42]
  - name: "generate-26-59"
    input: {root: [21, -35, -37, 9, -15, 35, -25, -50, -41]}
    output: [21, -37, -25, -41]
  - name: "generate-26-60"
    input: {root: [-2, 26, 28, null, 24, 9, 8, 43, 41, -28, -14, -32, 47, -49, -8, null, null, null, -29, -38, null, null, null, 3, null, null, -15, 20, null, null, null, null, null, null, null, null, -30]}
    output: [-2, 28, 8, 47, 3, 20, -30]
  - name: "generate-26-61"
    input: {root: [-18, null, -7, 7]}
    output: [-18, -7, 7]
  - name: "generate-26-62"
    input: {root: [-41, null, 2, 27, -30]}
    output: [-41, 2, -30]
  - name: "generate-26-63"
    input: {root: [2, -9, 42, -47, -50, null, null, null, -21, -37]}
    output: [2, 42, -50, -37]
  - name: "generate-26-64"
    input: {root: [5, 0, null, 50, -7, null, 3, 41, -15, null, -5, 36, -32, 12, null, null, null, 37, null, -23, 28, null, 32, null, null, null, -36, -25, 22, null, null, null, null, null, 9]}
    output: [5, 0, -7, -15, 12, 32, 22, 9]
  - name: "generate-26-65"
    input: {root: [-39, -33, -8, null, null, null, -47]}
    output: [-39, -8, -47]
  - name: "generate-26-66"
    input: {root: [-16, -35, 41, null, -6, 48, null, -19, -22, null, null, null, null, null, -7]}
    output: [-16, 41, 48, -22, -7]
  - name: "generate-26-67"
    input: {root: [38, 6, -36, -18, -29, 8, -5, null, null, null, null, -49, null, 17, -19, 13, 40, null, -1, null, -27, null, null, -7, -11, null, -34, 1, 20, 42, null, 36, null, null, null, null, null, null, null, null, 22, 39]}
    output: [38, -36, -5, -19, -27, 20, 36, 39]
  - name: "generate-26-68"
    input: {root: [-23, 5, null, -29]}
    output: [-23, 5, -29]
  - name: "generate-26-69"
    input: {root: [15, 43, -37, -36, -40, -12, 0, -7, null, 37, 49, 6, 21, -14, null, null, 13, -20, 12, 39, null, null, null, null, null, null, -15, null, null, 28, null, null, null, null, 16, -17, -28, null, null, -39]}
    output: [15, -37, 0, -14, -15, -28, -39]
  - name: "generate-26-70"
    input: {root: [12, -38, null, -47, -24, -42, null, -13, -2, -37, -33, 27, null, null, null, null, null, null, 45]}
    output: [12, -38, -24, -2, 27, 45]
  - name: "generate-26-71"
    input: {root: [-39, 22, -16, 11, -32, -35, 8, -7, 4, -1, null, null, -9, null, null, null, null, null, null, null, -23, -25]}
    output: [-39, -16, 8, -9, -25]
  - name: "generate-26-72"
    input: {root: [18, -23, 33, -12, 44, null, null, null, 41, null, -21, 3, -10, -9, -37, null, 11]}
    output: [18, 33, 44, -21, -37, 11]
  - name: "generate-26-73"
    input: {root: [26, 17, 38, -31, 3, null, 5, null, -29, 29, null, 45, 49, null, null, 6, null, -37, -28, -36, 23, 40, null, -16, -49, 33, null, -26, 48, null, null, null, -11, -46, null, null, null, null, null, -8, null, null, null, 10]}
    output: [26, 38, 5, 49, 23, 48, -8, 10]
  - name: "generate-26-74"
    input: {root: [-31, 13, 50, null, 44, -44, -45, null, null, null, -35, 25, 49, null, null, -13, 21, -48, 45, null, null, null, null, 23]}
    output: [-31, 50, -45, 49, 45, 23]
  - name: "generate-26-75"
    input: {root: [45, -31, null, 38, -12, 19, 26, 23, null, null, null, null, 35, null, null, 18, null, -48, null, null, -42, null, 46]}
    output: [45, -31, -12, 23, 35, 18, -48, -42, 46]
  - name: "generate-26-76"
    input: {root: [-35, 40, 0, -33, null, -28, 41, null, 3, -5, -41, null, 19, -37, -2, 35, 1, null, null, null, null, 45, -8, -22, -47, 43, null, null, 10, 20, null, -43, null, null, null, null, null, null, -9, null, 18, null, null, -1, -20]}
    output: [-35, 0, 41, 19, 1, 10, 18, -20]
  - name: "generate-26-77"
    input: {root: [-18, -12, -9, null, 2, 25, 41, -27, 35, null, null, 23, null, null, null, null, null, null, 26, -22]}
    output: [-18, -9, 41, 23, 26, -22]
  - name: "generate-26-78"
    input: {root: [19, null, 3, null, 21, null, 20]}
    output: [19, 3, 21, 20]
  - name: "generate-26-79"
    input: {root: [3, null, -34]}
    output: [3, -34]
  - name: "generate-26-80"
    input: {root: [22, -50, 9, 47, -36, null, 21, null, null, -35, -49, -41, null, null, -25, null, -4, null, null, null, 2]}
    output: [22, 9, 21, -41, -4, 2]
  - name: "largest-100-1"
    generate: {with: largest, size: 100, seed: 100001, digest: 4a037853f9fd4202ae1061df8b73a401}
    output: [-18, -15, 27, -43, -60, -19, -56, 42, 78, 30, 72, 11, 31]
  - name: "largest-100-2"
    generate: {with: largest, size: 100, seed: 100002, digest: e8364d58a3f499a1453a8146b89165c4}
    output: [100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100, 100]
  - name: "largest-100-3"
    input: {root: [4, -44, 41, -80, -24, 24, 69, -88, -68, -33, -7, 15, 31, 60, 83, -94, -84, -69, -57, -41, -28, -21, -1, 12, 21, 26, 35, 50, 64, 81, 90, -96, -90, -84, -83, -72, -69, -58, -48, -43, -35, -30, -27, -21, -12, -3, 0, 7, 14, 20, 24, 26, 30, 34, 38, 42, 56, 63, 67, 76, 82, 86, 94, -96, -95, -90, null, -85, null, -83, null, -75, -71, -69, null, -67, null, -49, null, -43, -42, -36, null, -31, null, -28, null, -23, null, -14, null, -5, null, 0, null, 6, 11, 14, null, 18, null, 23, null, 25, null, 28, null, 32, null, 37, null, 42, 43, 54, null, 60, null, 64, null, 75, null, 82, null, 83, null, 90]}
    output: [4, 41, 69, 83, 90, 94, 90]
  - name: "largest-100-4"
    generate: {with: largest, size: 100, seed: 100004, digest: 01a8c0a1035247c051b076198300f7ad}
    output: [97, 96, 93, 93, 84, 84, 83, 78, 77, 75, 74, 73, 72, 70, 68, 68, 63, 62, 62, 61, 59, 52, 50, 48, 47, 47, 44, 35, 32, 29, 27, 26, 26, 21, 21, 19, 19, 16, 16, 16, 15, 15, 10, 5, 5, 5, 3, 1, -1, -1, -2, -8, -9, -11, -11, -14, -20, -20, -20, -22, -26, -27, -29, -32, -32, -35, -39, -40, -44, -45, -45, -48, -49, -52, -52, -56, -58, -58, -60, -63, -66, -67, -70, -74, -75, -78, -79, -80, -82, -83, -85, -85, -88, -89, -93, -94, -97, -99, -99, -99]
