# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {nums: [1]}
    output: false
  - name: "every-5-2"
    input: {nums: [3]}
    output: false
  - name: "every-5-3"
    input: {nums: [1, 1]}
    output: true
  - name: "every-5-4"
    input: {nums: [2, 1]}
    output: false
  - name: "every-5-5"
    input: {nums: [2, 2]}
    output: true
  - name: "every-5-6"
    input: {nums: [2, 3]}
    output: false
  - name: "every-5-7"
    input: {nums: [3, 1]}
    output: false
  - name: "every-5-8"
    input: {nums: [3, 2]}
    output: false
  - name: "every-5-9"
    input: {nums: [3, 3]}
    output: true
  - name: "every-5-10"
    input: {nums: [1, 1, 1]}
    output: false
  - name: "every-5-11"
    input: {nums: [1, 1, 2]}
    output: true
  - name: "every-5-12"
    input: {nums: [1, 1, 3]}
    output: false
  - name: "every-5-13"
    input: {nums: [1, 2, 1]}
    output: true
  - name: "every-5-14"
    input: {nums: [1, 2, 2]}
    output: false
  - name: "every-5-15"
    input: {nums: [1, 2, 3]}
    output: true
  - name: "every-5-16"
    input: {nums: [1, 3, 1]}
    output: false
  - name: "every-5-17"
    input: {nums: [1, 3, 2]}
    output: true
  - name: "every-5-18"
    input: {nums: [1, 3, 3]}
    output: false
  - name: "every-5-19"
    input: {nums: [2, 1, 1]}
    output: true
  - name: "every-5-20"
    input: {nums: [2, 1, 2]}
    output: false
  - name: "every-5-21"
    input: {nums: [2, 1, 3]}
    output: true
  - name: "every-5-22"
    input: {nums: [2, 2, 1]}
    output: false
  - name: "every-5-23"
    input: {nums: [2, 2, 2]}
    output: false
  - name: "every-5-24"
    input: {nums: [2, 2, 3]}
    output: false
  - name: "every-5-25"
    input: {nums: [2, 3, 1]}
    output: true
  - name: "every-5-26"
    input: {nums: [2, 3, 2]}
    output: false
  - name: "every-5-27"
    input: {nums: [2, 3, 3]}
    output: false
  - name: "every-5-28"
    input: {nums: [3, 1, 1]}
    output: false
  - name: "every-5-29"
    input: {nums: [3, 1, 2]}
    output: true
  - name: "every-5-30"
    input: {nums: [3, 1, 3]}
    output: false
  - name: "every-5-31"
    input: {nums: [3, 2, 1]}
    output: true
  - name: "every-5-32"
    input: {nums: [3, 2, 2]}
    output: false
  - name: "every-5-33"
    input: {nums: [3, 2, 3]}
    output: false
  - name: "every-5-34"
    input: {nums: [3, 3, 1]}
    output: false
  - name: "every-5-35"
    input: {nums: [3, 3, 2]}
    output: false
  - name: "every-5-36"
    input: {nums: [3, 3, 3]}
    output: false
  - name: "every-5-37"
    input: {nums: [1, 1, 1, 1]}
    output: true
  - name: "every-5-38"
    input: {nums: [1, 1, 1, 2]}
    output: false
  - name: "every-5-39"
    input: {nums: [1, 1, 1, 3]}
    output: true
  - name: "every-5-40"
    input: {nums: [1, 1, 2, 1]}
    output: false
  - name: "every-5-41"
    input: {nums: [1, 1, 2, 2]}
    output: true
  - name: "every-5-42"
    input: {nums: [1, 1, 2, 3]}
    output: false
  - name: "every-5-43"
    input: {nums: [1, 1, 3, 1]}
    output: true
  - name: "every-5-44"
    input: {nums: [1, 1, 3, 2]}
    output: false
  - name: "every-5-45"
    input: {nums: [1, 1, 3, 3]}
    output: true
  - name: "every-5-46"
    input: {nums: [1, 2, 1, 1]}
    output: false
  - name: "every-5-47"
    input: {nums: [1, 2, 1, 2]}
    output: true
  - name: "every-5-48"
    input: {nums: [1, 2, 1, 3]}
    output: false
  - name: "every-5-49"
    input: {nums: [1, 2, 2, 1]}
    output: true
  - name: "every-5-50"
    input: {nums: [1, 2, 2, 2]}
    output: false
  - name: "every-5-51"
    input: {nums: [1, 2, 2, 3]}
    output: true
  - name: "every-5-52"
    input: {nums: [1, 2, 3, 1]}
    output: false
  - name: "every-5-53"
    input: {nums: [1, 2, 3, 2]}
    output: true
  - name: "every-5-54"
    input: {nums: [1, 2, 3, 3]}
    output: false
  - name: "every-5-55"
    input: {nums: [1, 3, 1, 1]}
    output: true
  - name: "every-5-56"
    input: {nums: [1, 3, 1, 2]}
    output: false
  - name: "every-5-57"
    input: {nums: [1, 3, 1, 3]}
    output: true
  - name: "every-5-58"
    input: {nums: [1, 3, 2, 1]}
    output: false
  - name: "every-5-59"
    input: {nums: [1, 3, 2, 2]}
    output: true
  - name: "every-5-60"
    input: {nums: [1, 3, 2, 3]}
    output: false
  - name: "dense-9-1"
    input: {nums: [1, 1, 1, 2, 3]}
    output: true
  - name: "dense-9-2"
    input: {nums: [7, 8, 9, 9, 10, 11, 11, 12]}
    output: false
  - name: "dense-9-3"
    input: {nums: [3, 4, 8, 10]}
    output: false
  - name: "dense-9-4"
    input: {nums: [11, 8]}
    output: false
  - name: "dense-9-5"
    input: {nums: [21, 25, 20, 26, 29, 23, 22]}
    output: false
  - name: "dense-9-6"
    input: {nums: [1, 1, 2, 2, 2, 2, 3, 3, 3]}
    output: false
  - name: "dense-9-7"
    input: {nums: [29, 30, 30, 18, 19, 13]}
    output: false
  - name: "dense-9-8"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: false
  - name: "dense-9-9"
    input: {nums: [8, 9, 1, 6, 7, 5, 4, 10]}
    output: true
  - name: "dense-9-10"
    input: {nums: [4, 9, 1, 7]}
    output: false
  - name: "dense-9-11"
    input: {nums: [2, 3, 2, 3, 2, 3, 2, 3, 2]}
    output: true
  - name: "dense-9-12"
    input: {nums: [1, 1, 5, 5]}
    output: true
  - name: "dense-9-13"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 1]}
    output: false
  - name: "dense-9-14"
    input: {nums: [3, 2, 1, 1, 1]}
    output: true
  - name: "dense-9-15"
    input: {nums: [1, 1, 1, 1, 1, 1, 4]}
    output: true
  - name: "dense-9-16"
    input: {nums: [18, 18, 18, 18, 18, 18, 18, 18, 29]}
    output: false
  - name: "dense-9-17"
    input: {nums: [1, 2, 3, 3, 2, 1]}
    output: true
  - name: "dense-9-18"
    input: {nums: [8, 9, 2, 4, 6, 3, 7]}
    output: false
  - name: "dense-9-19"
    input: {nums: [6, 6, 6, 6, 1, 1, 1]}
    output: false
  - name: "dense-9-20"
    input: {nums: [2, 1, 2, 2, 2, 1, 2, 1, 2]}
    output: false
  - name: "dense-9-21"
    input: {nums: [3, 3, 2, 1, 1, 2, 3, 2, 2]}
    output: false
  - name: "dense-9-22"
    input: {nums: [2, 2, 5]}
    output: false
  - name: "dense-9-23"
    input: {nums: [2, 2, 2, 2, 2]}
    output: false
  - name: "dense-9-24"
    input: {nums: [1, 3, 2, 3, 3, 2, 2, 2, 3]}
    output: false
  - name: "dense-9-25"
    input: {nums: [28, 17, 34]}
    output: false
  - name: "dense-9-26"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: false
  - name: "dense-9-27"
    input: {nums: [1, 4, 3, 11, 6, 7, 10, 5]}
    output: false
  - name: "dense-9-28"
    input: {nums: [12, 11, 8, 3, 4, 10, 9, 4, 12]}
    output: false
  - name: "dense-9-29"
    input: {nums: [6, 23, 2, 5]}
    output: false
  - name: "dense-9-30"
    input: {nums: [3, 3, 2, 1, 4, 3]}
    output: true
  - name: "dense-9-31"
    input: {nums: [1, 9, 17, 25, 33, 41, 49]}
    output: false
  - name: "dense-9-32"
    input: {nums: [1, 4, 5, 1, 1, 2]}
    output: true
  - name: "dense-9-33"
    input: {nums: [5, 2, 1, 3, 5, 3, 6, 2]}
    output: false
  - name: "dense-9-34"
    input: {nums: [1, 12, 13, 15, 19, 19, 24, 26]}
    output: false
  - name: "dense-9-35"
    input: {nums: [2, 2, 2, 2]}
    output: true
  - name: "dense-9-36"
    input: {nums: [1, 1, 3, 3, 3, 1, 1]}
    output: false
  - name: "dense-9-37"
    input: {nums: [6, 5, 3, 3, 3, 2, 1, 1, 1]}
    output: false
  - name: "dense-9-38"
    input: {nums: [1, 2, 1, 1, 2, 1, 2]}
    output: true
  - name: "dense-9-39"
    input: {nums: [2, 1, 2, 1, 1, 2, 2, 1]}
    output: true
  - name: "dense-9-40"
    input: {nums: [1, 1, 3, 3, 4, 4, 4, 5]}
    output: false
  - name: "dense-9-41"
    input: {nums: [1, 2, 3, 4]}
    output: true
  - name: "dense-9-42"
    input: {nums: [1, 1, 1, 1, 1]}
    output: false
  - name: "dense-9-43"
    input: {nums: [1, 1, 1, 1, 1, 1, 1]}
    output: false
  - name: "dense-9-44"
    input: {nums: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    output: false
  - name: "dense-9-45"
    input: {nums: [4, 12, 12, 8, 2]}
    output: false
  - name: "dense-9-46"
    input: {nums: [2, 11, 20, 1, 25, 32]}
    output: false
  - name: "dense-9-47"
    input: {nums: [4, 5, 6, 7, 8]}
    output: true
  - name: "dense-9-48"
    input: {nums: [1, 17, 33, 49, 65]}
    output: false
  - name: "dense-9-49"
    input: {nums: [4, 3, 5, 11, 10, 9, 2, 1]}
    output: false
  - name: "dense-9-50"
    input: {nums: [30, 28, 31, 33, 29, 27, 32, 26]}
    output: true
  - name: "dense-9-51"
    input: {nums: [32, 25, 23, 20, 15, 12, 1]}
    output: true
  - name: "dense-9-52"
    input: {nums: [4, 6, 5, 3, 6, 4, 1]}
    output: false
  - name: "dense-9-53"
    input: {nums: [5, 1, 5, 4, 6, 4, 3, 4, 4]}
    output: true
  - name: "dense-9-54"
    input: {nums: [10, 8, 11, 12, 7]}
    output: false
  - name: "dense-9-55"
    input: {nums: [4, 1, 6, 4, 4, 5]}
    output: true
  - name: "dense-9-56"
    input: {nums: [3, 1, 1, 1, 2]}
    output: true
  - name: "dense-9-57"
    input: {nums: [24, 1, 3, 25, 24, 2, 34]}
    output: false
  - name: "dense-9-58"
    input: {nums: [1, 1, 1, 3, 3, 3, 3, 1]}
    output: true
  - name: "dense-9-59"
    input: {nums: [1, 2, 3, 2, 1, 2, 2, 3, 1]}
    output: false
  - name: "dense-9-60"
    input: {nums: [6, 5, 1, 7, 3]}
    output: true
  - name: "edges-7-1"
    input: {nums: [100, 1, 1, 1, 100, 100]}
    output: false
  - name: "edges-7-2"
    input: {nums: [99, 100, 99, 100, 1, 1]}
    output: true
  - name: "edges-7-3"
    input: {nums: [100, 9, 98, 98, 98, 98]}
    output: false
  - name: "edges-7-4"
    input: {nums: [100, 100, 99]}
    output: false
  - name: "edges-7-5"
    input: {nums: [3, 3, 3, 3, 3, 3, 3]}
    output: false
  - name: "edges-7-6"
    input: {nums: [100]}
    output: false
  - name: "edges-7-7"
    input: {nums: [100, 64, 100, 100, 64, 100]}
    output: true
  - name: "edges-7-8"
    input: {nums: [50, 37, 46]}
    output: false
  - name: "edges-7-9"
    input: {nums: [100, 1, 100, 100]}
    output: false
  - name: "edges-7-10"
    input: {nums: [2, 2, 2, 100]}
    output: false
  - name: "edges-7-11"
    input: {nums: [2, 3, 3, 2, 1]}
    output: false
  - name: "edges-7-12"
    input: {nums: [10, 10, 10, 10, 10, 10, 10]}
    output: false
  - name: "edges-7-13"
    input: {nums: [9, 100, 100, 100, 100]}
    output: false
  - name: "edges-7-14"
    input: {nums: [1, 1, 2, 3, 64, 100]}
    output: false
  - name: "edges-7-15"
    input: {nums: [1, 1, 3, 50, 3, 1, 1]}
    output: false
  - name: "edges-7-16"
    input: {nums: [3, 1, 1, 1, 1]}
    output: false
  - name: "edges-7-17"
    input: {nums: [64, 98, 100, 98, 64]}
    output: false
  - name: "edges-7-18"
    input: {nums: [50, 50, 50, 50, 98, 100, 100]}
    output: false
  - name: "edges-7-19"
    input: {nums: [100, 100, 100, 100, 100]}
    output: false
  - name: "edges-7-20"
    input: {nums: [64, 100, 100]}
    output: false
  - name: "edges-7-21"
    input: {nums: [98, 100, 99, 100]}
    output: false
  - name: "edges-7-22"
    input: {nums: [100, 100, 100, 100, 10, 100, 1]}
    output: false
  - name: "edges-7-23"
    input: {nums: [4, 66, 9, 80, 99, 9, 99]}
    output: true
  - name: "edges-7-24"
    input: {nums: [2, 100, 100, 1, 1, 1]}
    output: false
  - name: "edges-7-25"
    input: {nums: [100, 100, 100, 100, 100, 100]}
    output: true
  - name: "edges-7-26"
    input: {nums: [1, 99, 3, 2, 50]}
    output: false
  - name: "edges-7-27"
    input: {nums: [100, 100, 65, 9, 75, 89]}
    output: false
  - name: "edges-7-28"
    input: {nums: [50, 50, 99]}
    output: false
  - name: "edges-7-29"
    input: {nums: [99, 99, 99]}
    output: false
  - name: "edges-7-30"
    input: {nums: [44, 46, 1, 81]}
    output: false
  - name: "generate-7-1"
    input: {nums: [5, 3, 6, 4, 2, 2]}
    output: true
  - name: "generate-7-2"
    input: {nums: [3, 85]}
    output: false
  - name: "generate-7-3"
    input: {nums: [79, 9]}
    output: false
  - name: "generate-7-4"
    input: {nums: [12, 14]}
    output: false
  - name: "generate-7-5"
    input: {nums: [2, 13, 10, 11, 6, 12]}
    output: true
  - name: "generate-7-6"
    input: {nums: [73, 25]}
    output: false
  - name: "generate-7-7"
    input: {nums: [1, 5, 1, 5, 6, 3, 5]}
    output: true
  - name: "generate-7-8"
    input: {nums: [32, 18, 21, 8, 17, 14, 22]}
    output: false
  - name: "generate-7-9"
    input: {nums: [3, 14, 7, 6, 14]}
    output: false
  - name: "generate-7-10"
    input: {nums: [10, 26, 28, 10, 9, 37, 32]}
    output: false
  - name: "generate-7-11"
    input: {nums: [3, 5]}
    output: false
  - name: "generate-7-12"
    input: {nums: [4, 3, 1, 6]}
    output: true
  - name: "generate-7-13"
    input: {nums: [14, 15, 6, 9, 34, 32]}
    output: true
  - name: "generate-7-14"
    input: {nums: [15, 9]}
    output: false
  - name: "generate-7-15"
    input: {nums: [2, 30, 37, 33, 21, 38, 19]}
    output: true
  - name: "generate-7-16"
    input: {nums: [6, 4]}
    output: false
  - name: "generate-7-17"
    input: {nums: [16, 6]}
    output: false
  - name: "generate-7-18"
    input: {nums: [11, 12, 12, 3]}
    output: false
  - name: "generate-7-19"
    input: {nums: [2, 1, 3, 5, 3]}
    output: true
  - name: "generate-7-20"
    input: {nums: [6]}
    output: false
  - name: "generate-7-21"
    input: {nums: [61, 99, 36, 40, 57, 29]}
    output: false
  - name: "generate-7-22"
    input: {nums: [1, 9, 1, 3, 8]}
    output: true
  - name: "generate-7-23"
    input: {nums: [12, 4, 2, 12]}
    output: false
  - name: "generate-7-24"
    input: {nums: [6, 7, 8, 8, 11, 13, 7]}
    output: true
  - name: "generate-7-25"
    input: {nums: [18, 13, 5, 1, 20, 1]}
    output: false
  - name: "generate-7-26"
    input: {nums: [21, 23, 72, 95, 20, 67, 24]}
    output: false
  - name: "generate-7-27"
    input: {nums: [53, 38, 75, 30, 38]}
    output: false
  - name: "generate-7-28"
    input: {nums: [16, 92, 61, 20, 80, 87, 36]}
    output: false
  - name: "generate-7-29"
    input: {nums: [12, 99, 21, 46, 34, 98, 66]}
    output: false
  - name: "generate-7-30"
    input: {nums: [18, 14, 39, 17]}
    output: false
  - name: "generate-7-31"
    input: {nums: [34, 38, 35, 9, 32]}
    output: false
  - name: "generate-7-32"
    input: {nums: [3, 4, 6, 3]}
    output: false
  - name: "generate-7-33"
    input: {nums: [3, 6, 5, 2, 6, 4]}
    output: true
  - name: "generate-7-34"
    input: {nums: [9, 5, 1, 11]}
    output: false
  - name: "generate-7-35"
    input: {nums: [4, 4, 4]}
    output: false
  - name: "generate-7-36"
    input: {nums: [76, 24]}
    output: false
  - name: "generate-7-37"
    input: {nums: [22, 10, 4, 53, 55]}
    output: false
  - name: "generate-7-38"
    input: {nums: [3, 2, 5]}
    output: true
  - name: "generate-7-39"
    input: {nums: [3, 10, 15]}
    output: false
  - name: "generate-7-40"
    input: {nums: [34]}
    output: false
  - name: "generate-7-41"
    input: {nums: [49, 37, 65, 82, 89, 88]}
    output: false
  - name: "generate-7-42"
    input: {nums: [13, 12, 8, 14, 7]}
    output: true
  - name: "generate-7-43"
    input: {nums: [19, 34, 36, 11, 10, 30, 4]}
    output: false
  - name: "generate-7-44"
    input: {nums: [2, 4, 3, 3]}
    output: true
  - name: "generate-7-45"
    input: {nums: [11, 16, 23, 1, 31, 4]}
    output: true
  - name: "generate-7-46"
    input: {nums: [88, 12, 80, 78, 86]}
    output: false
  - name: "generate-7-47"
    input: {nums: [5, 4, 3]}
    output: false
  - name: "generate-7-48"
    input: {nums: [13, 36, 92, 97]}
    output: false
  - name: "generate-7-49"
    input: {nums: [1, 3, 6, 4]}
    output: true
  - name: "generate-7-50"
    input: {nums: [23, 83, 60]}
    output: true
  - name: "generate-7-51"
    input: {nums: [3, 6, 2, 1, 4]}
    output: true
  - name: "generate-7-52"
    input: {nums: [5, 5, 6, 8]}
    output: false
  - name: "generate-7-53"
    input: {nums: [2, 4]}
    output: false
  - name: "generate-7-54"
    input: {nums: [9, 23, 8]}
    output: false
  - name: "generate-7-55"
    input: {nums: [25, 30, 11, 70, 84, 98]}
    output: false
  - name: "generate-7-56"
    input: {nums: [5, 7, 14, 1, 4, 11]}
    output: true
  - name: "generate-7-57"
    input: {nums: [22, 91, 86, 31, 62, 92, 72]}
    output: false
  - name: "generate-7-58"
    input: {nums: [78, 41, 54, 45]}
    output: false
  - name: "generate-7-59"
    input: {nums: [14, 5, 4, 31]}
    output: false
  - name: "generate-7-60"
    input: {nums: [4, 1, 3, 6, 5, 3]}
    output: true
  - name: "generate-7-61"
    input: {nums: [21, 67]}
    output: false
  - name: "generate-7-62"
    input: {nums: [67, 41]}
    output: false
  - name: "generate-7-63"
    input: {nums: [11, 1, 8, 8]}
    output: false
  - name: "generate-7-64"
    input: {nums: [84, 9, 31]}
    output: false
  - name: "generate-7-65"
    input: {nums: [3, 3, 2, 4, 5, 1]}
    output: true
  - name: "generate-7-66"
    input: {nums: [15, 8, 5]}
    output: false
  - name: "generate-7-67"
    input: {nums: [6, 1, 3]}
    output: false
  - name: "generate-7-68"
    input: {nums: [25, 3]}
    output: false
  - name: "generate-7-69"
    input: {nums: [14]}
    output: false
  - name: "generate-7-70"
    input: {nums: [5, 14, 12, 11]}
    output: false
  - name: "generate-7-71"
    input: {nums: [4]}
    output: false
  - name: "generate-7-72"
    input: {nums: [4, 1, 13, 14, 31, 3]}
    output: false
  - name: "generate-7-73"
    input: {nums: [60]}
    output: false
  - name: "generate-7-74"
    input: {nums: [35, 37, 40, 13, 4, 26, 21]}
    output: true
  - name: "generate-7-75"
    input: {nums: [3, 6, 4, 5]}
    output: true
  - name: "generate-7-76"
    input: {nums: [5, 14, 5, 5, 3]}
    output: false
  - name: "generate-7-77"
    input: {nums: [20]}
    output: false
  - name: "generate-7-78"
    input: {nums: [28, 32, 5, 12, 5]}
    output: false
  - name: "generate-7-79"
    input: {nums: [26, 11, 8, 11, 17, 39]}
    output: true
  - name: "generate-7-80"
    input: {nums: [36, 27, 28, 39, 2, 16]}
    output: false
  - name: "generate-7-81"
    input: {nums: [62, 38]}
    output: false
  - name: "generate-7-82"
    input: {nums: [13, 22, 12, 23]}
    output: true
  - name: "generate-7-83"
    input: {nums: [99, 49, 8, 99, 37, 26, 34]}
    output: false
  - name: "generate-7-84"
    input: {nums: [9, 8, 14, 9, 6]}
    output: true
  - name: "generate-7-85"
    input: {nums: [29, 55, 90, 16, 27, 5]}
    output: true
  - name: "generate-7-86"
    input: {nums: [13, 4, 5, 13, 11]}
    output: false
  - name: "generate-7-87"
    input: {nums: [14, 34, 22, 39, 5, 33, 13]}
    output: true
  - name: "generate-7-88"
    input: {nums: [7, 10, 7]}
    output: false
  - name: "generate-7-89"
    input: {nums: [4, 15, 12, 2, 3, 4, 4]}
    output: true
  - name: "generate-7-90"
    input: {nums: [39, 27]}
    output: false
  - name: "generate-7-91"
    input: {nums: [55, 1]}
    output: false
  - name: "generate-7-92"
    input: {nums: [3, 6, 9, 14, 8]}
    output: true
  - name: "generate-7-93"
    input: {nums: [12]}
    output: false
  - name: "generate-7-94"
    input: {nums: [40, 75, 15, 28, 71, 26, 47]}
    output: false
  - name: "generate-7-95"
    input: {nums: [27, 82, 1, 58]}
    output: false
  - name: "generate-7-96"
    input: {nums: [21, 40, 10, 10, 26, 21, 30]}
    output: false
  - name: "generate-7-97"
    input: {nums: [6, 5, 5, 2, 4]}
    output: true
  - name: "generate-7-98"
    input: {nums: [5, 1]}
    output: false
  - name: "generate-7-99"
    input: {nums: [31, 29, 36, 7, 33, 5, 3]}
    output: true
  - name: "generate-7-100"
    input: {nums: [4, 3, 3]}
    output: false
  - name: "generate-12-1"
    input: {nums: [5, 3, 2, 4, 6, 4, 6]}
    output: true
  - name: "generate-12-2"
    input: {nums: [8, 30, 6, 14]}
    output: false
  - name: "generate-12-3"
    input: {nums: [4, 3, 1, 4]}
    output: false
  - name: "generate-12-4"
    input: {nums: [4, 3, 6, 2, 4, 1, 4, 6]}
    output: true
  - name: "generate-12-5"
    input: {nums: [63, 70, 57, 89, 9, 16]}
    output: true
  - name: "generate-12-6"
    input: {nums: [2, 4, 7, 11, 3, 11, 15, 3]}
    output: true
  - name: "generate-12-7"
    input: {nums: [12, 6]}
    output: false
  - name: "generate-12-8"
    input: {nums: [13, 14, 15, 11, 5, 10, 8, 9, 10, 13, 5, 1]}
    output: true
  - name: "generate-12-9"
    input: {nums: [70, 85, 66, 10, 53, 90, 1, 53, 11, 68, 57]}
    output: true
  - name: "generate-12-10"
    input: {nums: [8, 38, 28, 46, 67, 72, 71, 24, 22]}
    output: true
  - name: "generate-12-11"
    input: {nums: [52, 37, 19, 76]}
    output: false
  - name: "generate-12-12"
    input: {nums: [1, 5]}
    output: false
  - name: "generate-12-13"
    input: {nums: [3, 4, 7, 15, 13, 4, 2, 1, 1]}
    output: true
  - name: "generate-12-14"
    input: {nums: [51, 3, 8, 70]}
    output: false
  - name: "generate-12-15"
    input: {nums: [27, 8, 2, 4, 11, 16, 37, 34, 39, 12, 20]}
    output: true
  - name: "generate-12-16"
    input: {nums: [37, 29]}
    output: false
  - name: "generate-12-17"
    input: {nums: [34, 58, 28, 62, 67, 8, 83, 90]}
    output: true
  - name: "generate-12-18"
    input: {nums: [1, 6, 36, 9, 13, 9]}
    output: true
  - name: "generate-12-19"
    input: {nums: [7, 2, 2, 6, 3]}
    output: true
  - name: "generate-12-20"
    input: {nums: [8]}
    output: false
  - name: "generate-12-21"
    input: {nums: [2, 6, 3, 5, 3, 1]}
    output: true
  - name: "generate-12-22"
    input: {nums: [2, 3, 3, 1, 4, 1, 2]}
    output: true
  - name: "generate-12-23"
    input: {nums: [35, 33, 22, 1, 16, 23, 35, 2, 25]}
    output: true
  - name: "generate-12-24"
    input: {nums: [8, 13, 13, 2, 12, 13, 2, 6, 15, 12]}
    output: true
  - name: "generate-12-25"
    input: {nums: [5, 2, 1, 10, 14, 15, 4, 15, 4, 7, 3]}
    output: true
  - name: "generate-12-26"
    input: {nums: [24, 39, 5, 33, 28, 11]}
    output: false
  - name: "generate-12-27"
    input: {nums: [29, 64, 49]}
    output: false
  - name: "generate-12-28"
    input: {nums: [16, 5, 11, 1, 7, 4, 9, 7, 14, 8]}
    output: true
  - name: "generate-12-29"
    input: {nums: [7, 10, 40, 22, 37, 37, 32, 16, 3, 6, 17, 19]}
    output: true
  - name: "generate-12-30"
    input: {nums: [38, 18, 11, 10, 1, 40, 15, 23, 13, 7, 35, 17]}
    output: true
  - name: "generate-12-31"
    input: {nums: [2, 2, 2, 6, 9, 14, 10, 13]}
    output: true
  - name: "generate-12-32"
    input: {nums: [3, 4, 4, 5, 4, 2, 4, 3, 3]}
    output: true
  - name: "generate-12-33"
    input: {nums: [26, 5, 11, 27, 31]}
    output: false
  - name: "generate-12-34"
    input: {nums: [74, 27, 27, 43, 28, 10, 74, 37, 57, 77, 18]}
    output: true
  - name: "generate-12-35"
    input: {nums: [1, 10, 9, 8]}
    output: false
  - name: "generate-12-36"
    input: {nums: [16, 8, 8, 14, 2, 8, 12, 1, 4, 7, 10, 6]}
    output: true
  - name: "generate-12-37"
    input: {nums: [6, 3, 2, 2, 4, 5, 4, 6, 2, 2]}
    output: true
  - name: "generate-12-38"
    input: {nums: [53, 41, 6, 58, 68]}
    output: false
  - name: "generate-12-39"
    input: {nums: [9, 2, 6, 4, 15]}
    output: false
  - name: "generate-12-40"
    input: {nums: [22, 32, 65, 10, 99]}
    output: false
  - name: "generate-12-41"
    input: {nums: [4, 74, 78, 1, 73, 75, 36, 52, 58, 3]}
    output: true
  - name: "generate-12-42"
    input: {nums: [4, 5, 4, 2, 6, 6, 3, 6, 6]}
    output: true
  - name: "generate-12-43"
    input: {nums: [28, 2]}
    output: false
  - name: "generate-12-44"
    input: {nums: [75, 36, 93]}
    output: false
  - name: "generate-12-45"
    input: {nums: [7, 11]}
    output: false
  - name: "generate-12-46"
    input: {nums: [16, 10, 6, 15, 15, 5, 4, 14, 2, 13]}
    output: true
  - name: "generate-12-47"
    input: {nums: [58]}
    output: false
  - name: "generate-12-48"
    input: {nums: [8, 12, 2, 14, 2, 11, 2, 6, 2, 5, 8]}
    output: true
  - name: "generate-12-49"
    input: {nums: [25, 20, 14, 3, 5, 28, 11, 22, 8]}
    output: false
  - name: "generate-12-50"
    input: {nums: [9, 1, 15, 12, 23, 12, 3, 35, 5, 5]}
    output: true
  - name: "generate-12-51"
    input: {nums: [1, 11, 4, 29, 4, 27, 21, 21, 33, 3]}
    output: true
  - name: "generate-12-52"
    input: {nums: [21, 54, 79, 29, 6, 88, 14, 13, 94, 82]}
    output: true
  - name: "generate-12-53"
    input: {nums: [2, 87, 62, 8, 1, 36, 56, 66, 81, 13, 32]}
    output: true
  - name: "generate-12-54"
    input: {nums: [10, 4, 13, 9, 9, 4, 2, 10, 7, 8, 15, 7]}
    output: true
  - name: "generate-12-55"
    input: {nums: [5, 6, 1, 2, 5, 2, 2, 3]}
    output: true
  - name: "generate-12-56"
    input: {nums: [16, 85, 46, 21, 19, 38, 55]}
    output: true
  - name: "generate-12-57"
    input: {nums: [13, 40, 3, 11, 28, 2, 6, 37, 35, 25, 24]}
    output: true
  - name: "generate-12-58"
    input: {nums: [1, 2, 5, 1, 3, 3, 4, 2, 4, 3, 5, 3]}
    output: true
  - name: "generate-12-59"
    input: {nums: [7, 1]}
    output: false
  - name: "generate-12-60"
    input: {nums: [7, 5, 1, 5, 5, 3, 4, 1, 1, 1, 5]}
    output: true
  - name: "generate-12-61"
    input: {nums: [4, 4, 1, 3]}
    output: false
  - name: "generate-12-62"
    input: {nums: [27, 7, 14, 38, 29, 21, 16, 35, 29, 38, 38, 12]}
    output: true
  - name: "generate-12-63"
    input: {nums: [2, 6, 6, 3, 1, 3, 2, 3]}
    output: true
  - name: "generate-12-64"
    input: {nums: [10, 9, 13, 4, 9, 9, 8, 12, 10, 3, 15]}
    output: true
  - name: "generate-12-65"
    input: {nums: [23, 30, 55, 79, 76, 44, 62, 10, 21, 68, 55, 39]}
    output: true
  - name: "generate-12-66"
    input: {nums: [36, 84, 21, 8, 49]}
    output: false
  - name: "generate-12-67"
    input: {nums: [5, 3, 1, 1, 4]}
    output: true
  - name: "generate-12-68"
    input: {nums: [54, 3, 65, 80, 96, 72, 96, 4, 72]}
    output: true
  - name: "generate-12-69"
    input: {nums: [15, 10, 10, 12, 10, 11, 2, 2]}
    output: true
  - name: "generate-12-70"
    input: {nums: [2, 1, 3, 3, 2, 3, 5, 4, 3]}
    output: true
  - name: "largest-200-1"
    input: {nums: [87, 63, 46, 7, 3, 23, 97, 69, 11, 95, 38, 90, 7, 53, 90, 22, 67, 32, 39, 43, 52, 29, 34, 55, 99, 6, 94, 24, 73, 82, 43, 88, 92, 89, 14, 72, 96, 13, 21, 33, 53, 38, 3, 7, 3, 96, 32, 65, 9, 85, 47, 9, 47, 38, 80, 55, 6, 23, 95, 11, 78, 17, 52, 86, 47, 6, 41, 95, 53, 43, 53, 83, 32, 95, 76, 92, 97, 59, 28, 44, 40, 10, 45, 59, 14, 64, 27, 34, 3, 69, 68, 52, 18, 80, 51, 62, 74, 9, 6, 56, 69, 63, 40, 60, 3, 31, 62, 79, 100, 70, 59, 50, 26, 54, 90, 53, 57, 67, 78, 8, 92, 37, 3, 47, 24, 83, 12, 51, 90, 5, 97, 3, 7, 83, 36, 65, 82, 25, 88, 60, 73, 38, 24, 62, 87, 8, 99, 3, 96, 14, 10, 1, 10, 44, 50, 65, 35, 49, 63, 71, 80, 97, 67, 87, 74, 97, 32, 80, 1, 34, 36, 8, 99, 41, 31, 22, 83, 23, 37, 87, 70, 2, 38, 46, 95, 99, 5, 90, 77, 10, 25, 12, 31, 83, 16, 49, 77, 60, 37, 40]}
    output: true
  - name: "largest-200-2"
    generate: {with: largest, size: 200, seed: 200002, digest: 8fb1b45ea09a4e1e50e64a8787087d8c}
    output: true
  - name: "generate-200-1"
    input: {nums: [64, 46, 7, 3, 23, 96, 69, 11, 94, 38, 89, 7, 53, 89, 22, 66, 32, 39, 42, 52, 28, 34, 55, 98, 6, 93, 24, 72, 81, 42, 87, 91, 88, 14, 72, 95, 13, 21, 33, 53, 37, 3, 7, 3, 95, 32, 64, 9, 84, 47, 9, 46, 38, 79, 55, 6, 23, 95, 11, 77, 17, 51, 85, 46, 6, 41, 94, 53, 43, 52, 82, 31, 94, 75, 91, 96, 59, 28, 44, 39, 10, 45, 59, 14, 64, 26, 33, 3, 68, 68, 51, 18, 79, 50, 61, 74, 9, 6, 56, 68, 62, 39, 59, 3, 30, 62, 78, 99, 69, 58, 49, 25, 53, 89, 52, 57, 67, 78, 8, 91, 37, 3, 47, 24, 82, 12, 51, 89, 5, 96, 3, 7, 82, 35, 64, 81, 25, 87, 59, 72, 37, 24, 61, 87, 8, 98, 3, 95, 14, 10, 1, 9, 44, 49, 64, 34, 48, 62, 70, 79, 96, 66, 87, 73, 96, 31, 79, 1, 34, 36, 8, 98, 41, 31, 21, 82, 23, 36, 86, 69, 2, 37, 45, 94, 98, 5, 89, 76, 10, 25]}
    output: true
  - name: "generate-200-2"
    input: {nums: [6, 2, 1, 3, 4, 2, 1, 4, 4, 2, 5, 5, 2, 2, 4, 6, 5, 1, 3, 4, 1, 5, 1, 2, 2, 6, 5, 5, 3, 5, 5, 4, 2, 3, 5, 1, 6, 2, 4, 6, 2, 3, 1, 4, 1, 4, 5, 3, 2, 6, 6, 1, 3, 1, 2, 3, 5, 2, 6, 1, 5, 5, 3, 1, 3, 1, 4, 1, 6, 6, 3, 1, 1, 1, 6, 3, 4, 6, 2, 6, 2]}
    output: true
  - name: "worst-200-1"
    generate: {with: worst, size: 200, seed: 200001, digest: dd11f1a082697aad7f7e1a28f0712fdf}
    output: false
