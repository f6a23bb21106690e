# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {amount: 0, coins: [1]}
    output: 1
  - name: "every-4-2"
    input: {amount: 1, coins: [1]}
    output: 1
  - name: "every-4-3"
    input: {amount: 0, coins: [2]}
    output: 1
  - name: "every-4-4"
    input: {amount: 1, coins: [2]}
    output: 0
  - name: "every-4-5"
    input: {amount: 2, coins: [1]}
    output: 1
  - name: "every-4-6"
    input: {amount: 2, coins: [2]}
    output: 1
  - name: "every-4-7"
    input: {amount: 0, coins: [3]}
    output: 1
  - name: "every-4-8"
    input: {amount: 1, coins: [3]}
    output: 0
  - name: "every-4-9"
    input: {amount: 2, coins: [3]}
    output: 0
  - name: "every-4-10"
    input: {amount: 0, coins: [1, 3]}
    output: 1
  - name: "every-4-11"
    input: {amount: 1, coins: [1, 3]}
    output: 1
  - name: "every-4-12"
    input: {amount: 2, coins: [1, 3]}
    output: 1
  - name: "every-4-13"
    input: {amount: 0, coins: [1, 2]}
    output: 1
  - name: "every-4-14"
    input: {amount: 1, coins: [1, 2]}
    output: 1
  - name: "every-4-15"
    input: {amount: 2, coins: [1, 2]}
    output: 2
  - name: "every-4-16"
    input: {amount: 0, coins: [2, 1]}
    output: 1
  - name: "every-4-17"
    input: {amount: 1, coins: [2, 1]}
    output: 1
  - name: "every-4-18"
    input: {amount: 2, coins: [2, 1]}
    output: 2
  - name: "every-4-19"
    input: {amount: 2, coins: [2, 3]}
    output: 1
  - name: "every-4-20"
    input: {amount: 0, coins: [2, 3]}
    output: 1
  - name: "every-4-21"
    input: {amount: 1, coins: [2, 3]}
    output: 0
  - name: "every-4-22"
    input: {amount: 0, coins: [3, 1]}
    output: 1
  - name: "every-4-23"
    input: {amount: 1, coins: [3, 1]}
    output: 1
  - name: "every-4-24"
    input: {amount: 2, coins: [3, 1]}
    output: 1
  - name: "every-4-25"
    input: {amount: 0, coins: [3, 2]}
    output: 1
  - name: "every-4-26"
    input: {amount: 1, coins: [3, 2]}
    output: 0
  - name: "every-4-27"
    input: {amount: 2, coins: [3, 2]}
    output: 1
  - name: "every-4-28"
    input: {amount: 3, coins: [1]}
    output: 1
  - name: "every-4-29"
    input: {amount: 3, coins: [2]}
    output: 0
  - name: "every-4-30"
    input: {amount: 3, coins: [3]}
    output: 1
  - name: "every-4-31"
    input: {amount: 3, coins: [1, 3]}
    output: 2
  - name: "every-4-32"
    input: {amount: 3, coins: [2, 1]}
    output: 2
  - name: "every-4-33"
    input: {amount: 3, coins: [2, 3]}
    output: 1
  - name: "every-4-34"
    input: {amount: 3, coins: [3, 1]}
    output: 2
  - name: "every-4-35"
    input: {amount: 3, coins: [3, 2]}
    output: 1
  - name: "every-4-36"
    input: {amount: 0, coins: [1, 2, 3]}
    output: 1
  - name: "every-4-37"
    input: {amount: 1, coins: [1, 2, 3]}
    output: 1
  - name: "every-4-38"
    input: {amount: 2, coins: [1, 3, 2]}
    output: 2
  - name: "every-4-39"
    input: {amount: 3, coins: [1, 3, 2]}
    output: 3
  - name: "every-4-40"
    input: {amount: 0, coins: [1, 3, 2]}
    output: 1
  - name: "every-4-41"
    input: {amount: 1, coins: [1, 3, 2]}
    output: 1
  - name: "every-4-42"
    input: {amount: 2, coins: [1, 2, 3]}
    output: 2
  - name: "every-4-43"
    input: {amount: 3, coins: [1, 2, 3]}
    output: 3
  - name: "every-4-44"
    input: {amount: 0, coins: [2, 1, 3]}
    output: 1
  - name: "every-4-45"
    input: {amount: 1, coins: [2, 1, 3]}
    output: 1
  - name: "every-4-46"
    input: {amount: 2, coins: [2, 1, 3]}
    output: 2
  - name: "every-4-47"
    input: {amount: 3, coins: [2, 1, 3]}
    output: 3
  - name: "every-4-48"
    input: {amount: 0, coins: [2, 3, 1]}
    output: 1
  - name: "every-4-49"
    input: {amount: 1, coins: [2, 3, 1]}
    output: 1
  - name: "every-4-50"
    input: {amount: 2, coins: [2, 3, 1]}
    output: 2
  - name: "every-4-51"
    input: {amount: 3, coins: [2, 3, 1]}
    output: 3
  - name: "every-4-52"
    input: {amount: 3, coins: [2, 3, 4]}
    output: 1
  - name: "every-4-53"
    input: {amount: 1, coins: [2, 4, 3]}
    output: 0
  - name: "every-4-54"
    input: {amount: 3, coins: [2, 4, 3]}
    output: 1
  - name: "every-4-55"
    input: {amount: 0, coins: [2, 3, 4]}
    output: 1
  - name: "every-4-56"
    input: {amount: 0, coins: [3, 1, 4]}
    output: 1
  - name: "every-4-57"
    input: {amount: 1, coins: [3, 1, 2]}
    output: 1
  - name: "every-4-58"
    input: {amount: 2, coins: [3, 1, 2]}
    output: 2
  - name: "every-4-59"
    input: {amount: 3, coins: [3, 1, 2]}
    output: 3
  - name: "every-4-60"
    input: {amount: 0, coins: [3, 1, 2]}
    output: 1
  - name: "dense-6-1"
    input: {amount: 2, coins: [4, 5, 2]}
    output: 1
  - name: "dense-6-2"
    input: {amount: 5, coins: [1, 3, 4]}
    output: 3
  - name: "dense-6-3"
    input: {amount: 5, coins: [5, 3, 4, 1, 6]}
    output: 4
  - name: "dense-6-4"
    input: {amount: 4, coins: [5, 4, 6, 3]}
    output: 1
  - name: "dense-6-5"
    input: {amount: 13, coins: [2, 1, 3, 4, 5, 6]}
    output: 71
  - name: "dense-6-6"
    input: {amount: 5, coins: [21, 5, 13, 20]}
    output: 1
  - name: "dense-6-7"
    input: {amount: 0, coins: [1, 2, 3, 4]}
    output: 1
  - name: "dense-6-8"
    input: {amount: 5, coins: [2, 3]}
    output: 1
  - name: "dense-6-9"
    input: {amount: 6, coins: [20, 16, 6, 15]}
    output: 1
  - name: "dense-6-10"
    input: {amount: 6, coins: [4, 5, 1, 3, 2]}
    output: 10
  - name: "dense-6-11"
    input: {amount: 21, coins: [3, 21, 5, 1]}
    output: 23
  - name: "dense-6-12"
    input: {amount: 5, coins: [25, 11, 9, 5, 4]}
    output: 1
  - name: "dense-6-13"
    input: {amount: 16, coins: [3, 18, 4, 16]}
    output: 3
  - name: "dense-6-14"
    input: {amount: 0, coins: [1, 3, 2, 4, 5]}
    output: 1
  - name: "dense-6-15"
    input: {amount: 3, coins: [4, 6, 5, 8]}
    output: 0
  - name: "dense-6-16"
    input: {amount: 4, coins: [3, 2, 5, 4, 1, 6]}
    output: 5
  - name: "dense-6-17"
    input: {amount: 3, coins: [4, 3, 2, 1]}
    output: 3
  - name: "dense-6-18"
    input: {amount: 2, coins: [2, 3, 1, 4, 5, 6]}
    output: 2
  - name: "dense-6-19"
    input: {amount: 6, coins: [1, 2, 3, 4, 5, 6]}
    output: 11
  - name: "dense-6-20"
    input: {amount: 2, coins: [2, 1, 3, 4]}
    output: 2
  - name: "dense-6-21"
    input: {amount: 3, coins: [4, 2, 1, 3]}
    output: 3
  - name: "dense-6-22"
    input: {amount: 19, coins: [1, 2]}
    output: 10
  - name: "dense-6-23"
    input: {amount: 6, coins: [1, 4, 5, 2, 6]}
    output: 8
  - name: "dense-6-24"
    input: {amount: 18, coins: [3, 1, 4, 5, 2]}
    output: 141
  - name: "dense-6-25"
    input: {amount: 4, coins: [2, 1, 4]}
    output: 4
  - name: "dense-6-26"
    input: {amount: 3, coins: [4, 2]}
    output: 0
  - name: "dense-6-27"
    input: {amount: 4, coins: [5, 2, 4]}
    output: 2
  - name: "dense-6-28"
    input: {amount: 4, coins: [4, 5, 7, 6, 8]}
    output: 1
  - name: "dense-6-29"
    input: {amount: 4, coins: [1, 2, 3, 4, 5]}
    output: 5
  - name: "dense-6-30"
    input: {amount: 4, coins: [1, 5, 2, 4, 3]}
    output: 5
  - name: "dense-6-31"
    input: {amount: 4, coins: [2, 3, 1]}
    output: 4
  - name: "dense-6-32"
    input: {amount: 6, coins: [4, 3, 5, 2, 6, 1]}
    output: 11
  - name: "dense-6-33"
    input: {amount: 1, coins: [1, 8, 2, 5, 7, 9]}
    output: 1
  - name: "dense-6-34"
    input: {amount: 0, coins: [1, 4, 5, 3, 2]}
    output: 1
  - name: "dense-6-35"
    input: {amount: 4, coins: [2, 1, 4, 5, 3, 6]}
    output: 5
  - name: "dense-6-36"
    input: {amount: 2049, coins: [1, 513, 1025, 1537, 2049, 2561]}
    output: 8
  - name: "dense-6-37"
    input: {amount: 4, coins: [3, 2]}
    output: 1
  - name: "dense-6-38"
    input: {amount: 12, coins: [25, 12, 8, 10]}
    output: 1
  - name: "dense-6-39"
    input: {amount: 1, coins: [1, 2, 3, 4]}
    output: 1
  - name: "dense-6-40"
    input: {amount: 1, coins: [1, 1025, 2049, 3073]}
    output: 1
  - name: "dense-6-41"
    input: {amount: 2, coins: [3, 1, 2, 4, 5]}
    output: 2
  - name: "dense-6-42"
    input: {amount: 1, coins: [1, 2, 3, 4, 5, 6]}
    output: 1
  - name: "dense-6-43"
    input: {amount: 3, coins: [2, 1, 3, 4]}
    output: 3
  - name: "dense-6-44"
    input: {amount: 2, coins: [3, 4, 5, 6, 1, 2]}
    output: 2
  - name: "dense-6-45"
    input: {amount: 4, coins: [1, 2, 3, 4]}
    output: 5
  - name: "dense-6-46"
    input: {amount: 1, coins: [2, 3, 4, 5, 1]}
    output: 1
  - name: "dense-6-47"
    input: {amount: 3, coins: [1, 4, 2]}
    output: 2
  - name: "dense-6-48"
    input: {amount: 13, coins: [14, 24, 1, 19, 10, 7]}
    output: 3
  - name: "dense-6-49"
    input: {amount: 3, coins: [22, 3]}
    output: 1
  - name: "dense-6-50"
    input: {amount: 2, coins: [1, 2, 3, 4]}
    output: 2
  - name: "generate-6-1"
    input: {amount: 12, coins: [5]}
    output: 0
  - name: "generate-6-2"
    input: {amount: 7, coins: [5, 2, 9]}
    output: 1
  - name: "generate-6-3"
    input: {amount: 11, coins: [1, 7, 6, 2, 4]}
    output: 20
  - name: "generate-6-4"
    input: {amount: 12, coins: [6, 1, 5]}
    output: 6
  - name: "generate-6-5"
    input: {amount: 1, coins: [2, 8, 5, 4, 1, 3]}
    output: 1
  - name: "generate-6-6"
    input: {amount: 4, coins: [1]}
    output: 1
  - name: "generate-6-7"
    input: {amount: 16, coins: [5, 8, 4, 7]}
    output: 4
  - name: "generate-6-8"
    input: {amount: 4, coins: [5, 6, 8, 1]}
    output: 1
  - name: "generate-6-9"
    input: {amount: 16, coins: [6, 8, 7, 5]}
    output: 2
  - name: "generate-6-10"
    input: {amount: 9, coins: [8, 1, 2]}
    output: 6
  - name: "generate-6-11"
    input: {amount: 18, coins: [5, 2, 8]}
    output: 5
  - name: "generate-6-12"
    input: {amount: 16, coins: [3, 9, 4, 6, 5]}
    output: 8
  - name: "generate-6-13"
    input: {amount: 18, coins: [5, 2]}
    output: 2
  - name: "generate-6-14"
    input: {amount: 3, coins: [7, 2, 8]}
    output: 0
  - name: "generate-6-15"
    input: {amount: 15, coins: [3, 5, 6, 1]}
    output: 21
  - name: "generate-6-16"
    input: {amount: 11, coins: [5, 6, 4, 9, 2, 1]}
    output: 26
  - name: "generate-6-17"
    input: {amount: 7, coins: [5, 9]}
    output: 0
  - name: "generate-6-18"
    input: {amount: 2, coins: [8]}
    output: 0
  - name: "generate-6-19"
    input: {amount: 17, coins: [9, 2, 1]}
    output: 14
  - name: "generate-6-20"
    input: {amount: 0, coins: [6, 1]}
    output: 1
  - name: "generate-6-21"
    input: {amount: 9, coins: [6]}
    output: 0
  - name: "generate-6-22"
    input: {amount: 13, coins: [6, 2, 1, 3, 7]}
    output: 38
  - name: "generate-6-23"
    input: {amount: 0, coins: [1, 6]}
    output: 1
  - name: "generate-6-24"
    input: {amount: 5, coins: [8]}
    output: 0
  - name: "generate-6-25"
    input: {amount: 12, coins: [4, 5]}
    output: 1
  - name: "generate-6-26"
    input: {amount: 11, coins: [3]}
    output: 0
  - name: "generate-6-27"
    input: {amount: 5, coins: [3, 6, 1]}
    output: 2
  - name: "generate-6-28"
    input: {amount: 15, coins: [8, 9, 6]}
    output: 1
  - name: "generate-6-29"
    input: {amount: 13, coins: [2, 5, 8, 6, 3]}
    output: 9
  - name: "generate-6-30"
    input: {amount: 14, coins: [2, 1, 6, 5, 7]}
    output: 33
  - name: "generate-6-31"
    input: {amount: 9, coins: [5, 4]}
    output: 1
  - name: "generate-6-32"
    input: {amount: 8, coins: [9]}
    output: 0
  - name: "generate-6-33"
    input: {amount: 15, coins: [9, 8]}
    output: 0
  - name: "generate-6-34"
    input: {amount: 9, coins: [7, 3, 1, 9]}
    output: 6
  - name: "generate-6-35"
    input: {amount: 3, coins: [9]}
    output: 0
  - name: "generate-6-36"
    input: {amount: 8, coins: [9, 7, 8, 5]}
    output: 1
  - name: "generate-6-37"
    input: {amount: 4, coins: [2, 1, 6]}
    output: 3
  - name: "generate-6-38"
    input: {amount: 4, coins: [3, 9]}
    output: 0
  - name: "generate-6-39"
    input: {amount: 17, coins: [4, 9, 6, 5]}
    output: 3
  - name: "generate-6-40"
    input: {amount: 2, coins: [6]}
    output: 0
  - name: "generate-6-41"
    input: {amount: 4, coins: [4, 3, 1, 5]}
    output: 3
  - name: "generate-6-42"
    input: {amount: 5, coins: [4, 8, 5, 1, 7]}
    output: 3
  - name: "generate-6-43"
    input: {amount: 5, coins: [4, 5, 3, 1, 6, 7]}
    output: 4
  - name: "generate-6-44"
    input: {amount: 7, coins: [5, 2, 6, 9]}
    output: 1
  - name: "generate-6-45"
    input: {amount: 7, coins: [3, 4, 5, 6]}
    output: 1
  - name: "generate-6-46"
    input: {amount: 5, coins: [9]}
    output: 0
  - name: "generate-6-47"
    input: {amount: 4, coins: [2, 4, 6, 5]}
    output: 2
  - name: "generate-6-48"
    input: {amount: 0, coins: [8, 9, 6, 5, 7, 1]}
    output: 1
  - name: "generate-6-49"
    input: {amount: 3, coins: [3, 6, 4, 7]}
    output: 1
  - name: "generate-6-50"
    input: {amount: 4, coins: [2, 7, 8, 6, 3]}
    output: 1
  - name: "generate-6-51"
    input: {amount: 8, coins: [3, 2, 7]}
    output: 2
  - name: "generate-6-52"
    input: {amount: 2, coins: [2, 4]}
    output: 1
  - name: "generate-6-53"
    input: {amount: 18, coins: [9, 6]}
    output: 2
  - name: "generate-6-54"
    input: {amount: 17, coins: [2, 8]}
    output: 0
  - name: "generate-6-55"
    input: {amount: 12, coins: [5, 4]}
    output: 1
  - name: "generate-6-56"
    input: {amount: 0, coins: [2, 7, 1, 8, 4]}
    output: 1
  - name: "generate-6-57"
    input: {amount: 7, coins: [2, 6]}
    output: 0
  - name: "generate-6-58"
    input: {amount: 1, coins: [2, 3, 8, 4]}
    output: 0
  - name: "generate-6-59"
    input: {amount: 13, coins: [5, 3, 2, 9, 1]}
    output: 38
  - name: "generate-6-60"
    input: {amount: 18, coins: [6, 3]}
    output: 4
  - name: "generate-6-61"
    input: {amount: 9, coins: [1, 8, 3, 6]}
    output: 7
  - name: "generate-6-62"
    input: {amount: 17, coins: [7, 8, 3, 9]}
    output: 3
  - name: "generate-6-63"
    input: {amount: 13, coins: [2]}
    output: 0
  - name: "generate-6-64"
    input: {amount: 6, coins: [1, 4, 5]}
    output: 3
  - name: "generate-6-65"
    input: {amount: 6, coins: [4, 6, 1, 8, 2, 3]}
    output: 10
  - name: "generate-6-66"
    input: {amount: 6, coins: [2, 3, 1, 4, 6, 5]}
    output: 11
  - name: "generate-6-67"
    input: {amount: 15, coins: [7, 1]}
    output: 3
  - name: "generate-6-68"
    input: {amount: 9, coins: [1, 9]}
    output: 2
  - name: "generate-6-69"
    input: {amount: 6, coins: [6, 3, 5, 7, 8]}
    output: 2
  - name: "generate-6-70"
    input: {amount: 5, coins: [5, 6, 7]}
    output: 1
  - name: "generate-6-71"
    input: {amount: 6, coins: [9]}
    output: 0
  - name: "generate-6-72"
    input: {amount: 7, coins: [2, 7, 6]}
    output: 1
  - name: "generate-6-73"
    input: {amount: 18, coins: [3, 5, 8]}
    output: 3
  - name: "generate-6-74"
    input: {amount: 1, coins: [5, 2, 1]}
    output: 1
  - name: "generate-6-75"
    input: {amount: 16, coins: [5]}
    output: 0
  - name: "generate-6-76"
    input: {amount: 11, coins: [8, 7, 3, 6, 5]}
    output: 3
  - name: "generate-6-77"
    input: {amount: 6, coins: [9, 2, 1, 3]}
    output: 7
  - name: "generate-6-78"
    input: {amount: 9, coins: [6, 4, 8, 9, 7, 1]}
    output: 7
  - name: "generate-6-79"
    input: {amount: 15, coins: [6]}
    output: 0
  - name: "generate-6-80"
    input: {amount: 0, coins: [5, 2, 3, 8, 9, 1]}
    output: 1
  - name: "generate-15-1"
    input: {amount: 36, coins: [5, 8, 18]}
    output: 3
  - name: "generate-15-2"
    input: {amount: 7, coins: [12]}
    output: 0
  - name: "generate-15-3"
    input: {amount: 12, coins: [18, 8]}
    output: 0
  - name: "generate-15-4"
    input: {amount: 37, coins: [2, 7]}
    output: 3
  - name: "generate-15-5"
    input: {amount: 42, coins: [18, 6, 15, 3]}
    output: 25
  - name: "generate-15-6"
    input: {amount: 43, coins: [8, 12, 2, 9, 6, 7]}
    output: 113
  - name: "generate-15-7"
    input: {amount: 31, coins: [10, 11, 16, 17, 1]}
    output: 14
  - name: "generate-15-8"
    input: {amount: 43, coins: [5, 4, 7, 3]}
    output: 57
  - name: "generate-15-9"
    input: {amount: 28, coins: [8, 18, 12, 14, 17, 7]}
    output: 4
  - name: "generate-15-10"
    input: {amount: 34, coins: [17, 11, 14]}
    output: 1
  - name: "generate-15-11"
    input: {amount: 4, coins: [18, 8, 15, 13]}
    output: 0
  - name: "generate-15-12"
    input: {amount: 9, coins: [18, 10, 3, 5, 16]}
    output: 1
  - name: "generate-15-13"
    input: {amount: 23, coins: [17, 11, 1, 15, 5, 2]}
    output: 62
  - name: "generate-15-14"
    input: {amount: 18, coins: [1, 4, 17]}
    output: 6
  - name: "generate-15-15"
    input: {amount: 6, coins: [3, 15, 12, 6]}
    output: 2
  - name: "generate-15-16"
    input: {amount: 17, coins: [14, 13]}
    output: 0
  - name: "generate-15-17"
    input: {amount: 22, coins: [8, 4, 9, 2, 6]}
    output: 29
  - name: "generate-15-18"
    input: {amount: 40, coins: [16, 2, 15]}
    output: 4
  - name: "generate-15-19"
    input: {amount: 17, coins: [3, 2, 1, 18]}
    output: 33
  - name: "generate-15-20"
    input: {amount: 15, coins: [8]}
    output: 0
  - name: "generate-15-21"
    input: {amount: 13, coins: [5]}
    output: 0
  - name: "generate-15-22"
    input: {amount: 11, coins: [10, 13, 16, 15]}
    output: 0
  - name: "generate-15-23"
    input: {amount: 32, coins: [2, 5, 6, 4, 16]}
    output: 68
  - name: "generate-15-24"
    input: {amount: 33, coins: [3]}
    output: 1
  - name: "generate-15-25"
    input: {amount: 40, coins: [10, 4, 11]}
    output: 4
  - name: "generate-15-26"
    input: {amount: 28, coins: [10, 12, 4, 7, 2]}
    output: 33
  - name: "generate-15-27"
    input: {amount: 20, coins: [11]}
    output: 0
  - name: "generate-15-28"
    input: {amount: 29, coins: [4]}
    output: 0
  - name: "generate-15-29"
    input: {amount: 30, coins: [17]}
    output: 0
  - name: "generate-15-30"
    input: {amount: 20, coins: [18, 8, 2]}
    output: 4
  - name: "generate-15-31"
    input: {amount: 43, coins: [5, 2]}
    output: 4
  - name: "generate-15-32"
    input: {amount: 20, coins: [17, 7, 4]}
    output: 1
  - name: "generate-15-33"
    input: {amount: 1, coins: [17, 1]}
    output: 1
  - name: "generate-15-34"
    input: {amount: 20, coins: [16, 3, 10, 1, 9]}
    output: 20
  - name: "generate-15-35"
    input: {amount: 18, coins: [17, 3, 14, 16, 11, 13]}
    output: 1
  - name: "generate-15-36"
    input: {amount: 15, coins: [9, 8, 6, 18]}
    output: 1
  - name: "generate-15-37"
    input: {amount: 37, coins: [18, 17, 14, 4, 12, 5]}
    output: 12
  - name: "generate-15-38"
    input: {amount: 32, coins: [2, 17]}
    output: 1
  - name: "generate-15-39"
    input: {amount: 10, coins: [13, 1, 17, 18]}
    output: 1
  - name: "generate-15-40"
    input: {amount: 30, coins: [6, 18, 13, 10, 4]}
    output: 10
  - name: "generate-15-41"
    input: {amount: 7, coins: [2, 9, 15]}
    output: 0
  - name: "generate-15-42"
    input: {amount: 25, coins: [10, 5]}
    output: 3
  - name: "generate-15-43"
    input: {amount: 14, coins: [7, 10, 5, 14, 6, 2]}
    output: 8
  - name: "generate-15-44"
    input: {amount: 15, coins: [14]}
    output: 0
  - name: "generate-15-45"
    input: {amount: 5, coins: [1, 15, 5, 11]}
    output: 2
  - name: "generate-15-46"
    input: {amount: 40, coins: [9, 14]}
    output: 0
  - name: "generate-15-47"
    input: {amount: 23, coins: [5, 8]}
    output: 1
  - name: "generate-15-48"
    input: {amount: 8, coins: [1, 17, 6, 15, 11, 7]}
    output: 3
  - name: "generate-15-49"
    input: {amount: 9, coins: [18]}
    output: 0
  - name: "generate-15-50"
    input: {amount: 0, coins: [15, 11, 10]}
    output: 1
  - name: "generate-15-51"
    input: {amount: 44, coins: [17, 15, 13, 12, 8]}
    output: 4
  - name: "generate-15-52"
    input: {amount: 0, coins: [12, 18]}
    output: 1
  - name: "generate-15-53"
    input: {amount: 39, coins: [17, 13]}
    output: 1
  - name: "generate-15-54"
    input: {amount: 37, coins: [12, 5, 18, 17, 16, 2]}
    output: 21
  - name: "generate-15-55"
    input: {amount: 40, coins: [2, 10]}
    output: 5
  - name: "generate-15-56"
    input: {amount: 38, coins: [12, 11, 14, 4, 2, 1]}
    output: 396
  - name: "generate-15-57"
    input: {amount: 13, coins: [18, 1, 7]}
    output: 2
  - name: "generate-15-58"
    input: {amount: 36, coins: [18, 12, 6, 9]}
    output: 11
  - name: "generate-15-59"
    input: {amount: 27, coins: [1, 6, 9, 14, 5]}
    output: 39
  - name: "generate-15-60"
    input: {amount: 22, coins: [7, 1]}
    output: 4
  - name: "generate-15-61"
    input: {amount: 14, coins: [8, 10, 2, 16, 3]}
    output: 6
  - name: "generate-15-62"
    input: {amount: 9, coins: [9, 15, 17]}
    output: 1
  - name: "generate-15-63"
    input: {amount: 35, coins: [12, 16, 2, 14, 1]}
    output: 75
  - name: "generate-15-64"
    input: {amount: 43, coins: [4, 13, 8, 10, 5]}
    output: 29
  - name: "generate-15-65"
    input: {amount: 6, coins: [13, 16, 7, 5, 11]}
    output: 0
  - name: "generate-15-66"
    input: {amount: 26, coins: [16, 17, 13, 5]}
    output: 2
  - name: "generate-15-67"
    input: {amount: 17, coins: [8, 7, 11, 4, 16, 5]}
    output: 3
  - name: "generate-15-68"
    input: {amount: 19, coins: [4]}
    output: 0
  - name: "generate-15-69"
    input: {amount: 36, coins: [10, 5, 2, 11, 4, 17]}
    output: 82
  - name: "generate-15-70"
    input: {amount: 13, coins: [13, 18, 17]}
    output: 1
  - name: "generate-15-71"
    input: {amount: 19, coins: [10]}
    output: 0
  - name: "generate-15-72"
    input: {amount: 26, coins: [6, 16, 7, 2, 9, 11]}
    output: 19
  - name: "generate-15-73"
    input: {amount: 27, coins: [10, 9, 4, 5]}
    output: 6
  - name: "generate-15-74"
    input: {amount: 4, coins: [9, 3, 16]}
    output: 0
  - name: "generate-15-75"
    input: {amount: 38, coins: [8, 11, 6, 4, 13, 16]}
    output: 25
  - name: "generate-15-76"
    input: {amount: 1, coins: [1, 16, 9, 17, 11]}
    output: 1
  - name: "generate-15-77"
    input: {amount: 8, coins: [9, 18]}
    output: 0
  - name: "generate-15-78"
    input: {amount: 42, coins: [8]}
    output: 0
  - name: "generate-15-79"
    input: {amount: 27, coins: [13, 8, 2, 4, 6, 15]}
    output: 20
  - name: "generate-15-80"
    input: {amount: 12, coins: [7]}
    output: 0
  - name: "generate-15-81"
    input: {amount: 32, coins: [4, 15, 6]}
    output: 3
  - name: "generate-15-82"
    input: {amount: 37, coins: [7]}
    output: 0
  - name: "generate-15-83"
    input: {amount: 40, coins: [2, 14, 17, 3, 12, 5]}
    output: 111
  - name: "generate-15-84"
    input: {amount: 4, coins: [17, 10, 4, 11]}
    output: 1
  - name: "generate-15-85"
    input: {amount: 37, coins: [1, 6, 2, 16]}
    output: 99
  - name: "generate-15-86"
    input: {amount: 20, coins: [11, 7, 5, 16]}
    output: 1
  - name: "generate-15-87"
    input: {amount: 28, coins: [15, 6, 11, 14, 7, 16]}
    output: 6
  - name: "generate-15-88"
    input: {amount: 24, coins: [8, 10]}
    output: 1
  - name: "generate-15-89"
    input: {amount: 35, coins: [16, 10, 11, 13, 4]}
    output: 5
  - name: "generate-15-90"
    input: {amount: 4, coins: [16]}
    output: 0
  - name: "generate-100-1"
    input: {amount: 166, coins: [75]}
    output: 0
  - name: "generate-100-2"
    input: {amount: 100, coins: [10, 65]}
    output: 1
  - name: "generate-100-3"
    input: {amount: 87, coins: [58, 54, 16, 29, 98, 74]}
    output: 2
  - name: "generate-100-4"
    input: {amount: 68, coins: [94, 72, 103, 46, 41, 13]}
    output: 0
  - name: "generate-100-5"
    input: {amount: 186, coins: [68, 78, 22, 4]}
    output: 13
  - name: "generate-100-6"
    input: {amount: 227, coins: [11, 16, 95, 88, 22]}
    output: 16
  - name: "generate-100-7"
    input: {amount: 73, coins: [48]}
    output: 0
  - name: "generate-100-8"
    input: {amount: 272, coins: [49, 30]}
    output: 0
  - name: "generate-100-9"
    input: {amount: 25, coins: [62]}
    output: 0
  - name: "generate-100-10"
    input: {amount: 13, coins: [46, 51, 96, 52, 5, 103]}
    output: 0
  - name: "generate-100-11"
    input: {amount: 17, coins: [94, 99, 93, 95, 101]}
    output: 0
  - name: "generate-100-12"
    input: {amount: 297, coins: [66, 15, 23]}
    output: 3
  - name: "generate-100-13"
    input: {amount: 65, coins: [27, 100, 79, 99, 76]}
    output: 0
  - name: "generate-100-14"
    input: {amount: 232, coins: [89, 43, 76, 98, 79]}
    output: 0
  - name: "generate-100-15"
    input: {amount: 119, coins: [36, 62, 38, 22, 28, 3]}
    output: 19
  - name: "generate-100-16"
    input: {amount: 126, coins: [44, 15, 38, 70, 82, 52]}
    output: 3
  - name: "generate-100-17"
    input: {amount: 86, coins: [1, 45, 13, 90]}
    output: 11
  - name: "generate-100-18"
    input: {amount: 136, coins: [45, 16, 20, 13]}
    output: 7
  - name: "generate-100-19"
    input: {amount: 243, coins: [23, 7]}
    output: 1
  - name: "generate-100-20"
    input: {amount: 287, coins: [90]}
    output: 0
  - name: "generate-100-21"
    input: {amount: 21, coins: [49, 72, 23, 12]}
    output: 0
  - name: "generate-100-22"
    input: {amount: 150, coins: [77, 87]}
    output: 0
  - name: "generate-100-23"
    input: {amount: 153, coins: [47, 54, 4, 34, 61, 88]}
    output: 8
  - name: "generate-100-24"
    input: {amount: 166, coins: [101, 77, 17]}
    output: 0
  - name: "generate-100-25"
    input: {amount: 106, coins: [12]}
    output: 0
  - name: "generate-100-26"
    input: {amount: 40, coins: [11, 78, 99, 9, 3]}
    output: 3
  - name: "generate-100-27"
    input: {amount: 88, coins: [96, 83, 16, 51, 73]}
    output: 0
  - name: "generate-100-28"
    input: {amount: 285, coins: [96, 40, 90, 33, 78]}
    output: 3
  - name: "generate-100-29"
    input: {amount: 297, coins: [87, 103]}
    output: 0
  - name: "generate-100-30"
    input: {amount: 209, coins: [27, 37]}
    output: 1
  - name: "worst-5000-1"
    generate: {with: worst, size: 5000, seed: 5000001, digest: 9ef6db321db34df690d5ce328ec195c2}
    output: 2792
  - name: "small_coins-5000-1"
    input: {amount: 5000, coins: [3, 1, 2, 5]}
    output: 696738362
  - name: "small_coins-5000-2"
    input: {amount: 5000, coins: [2, 7, 1, 3]}
    output: 497968473
  - name: "past_modulus-5000-1"
    input: {amount: 4999, coins: [3, 5, 1, 2, 907]}
    output: 1340157270
  - name: "past_modulus-5000-2"
    input: {amount: 4976, coins: [2, 1164, 5, 3, 1]}
    output: 1118187001
