# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {nums: [0], target: -1}
    output: 0
  - name: "every-4-2"
    input: {nums: [0], target: 1}
    output: 0
  - name: "every-4-3"
    input: {nums: [1], target: -1}
    output: 1
  - name: "every-4-4"
    input: {nums: [1], target: 0}
    output: 0
  - name: "every-4-5"
    input: {nums: [1], target: 1}
    output: 1
  - name: "every-4-6"
    input: {nums: [0], target: -2}
    output: 0
  - name: "every-4-7"
    input: {nums: [0], target: 2}
    output: 0
  - name: "every-4-8"
    input: {nums: [1], target: -2}
    output: 0
  - name: "every-4-9"
    input: {nums: [1], target: 2}
    output: 0
  - name: "every-4-10"
    input: {nums: [2], target: -2}
    output: 1
  - name: "every-4-11"
    input: {nums: [2], target: -1}
    output: 0
  - name: "every-4-12"
    input: {nums: [2], target: 0}
    output: 0
  - name: "every-4-13"
    input: {nums: [2], target: 1}
    output: 0
  - name: "every-4-14"
    input: {nums: [2], target: 2}
    output: 1
  - name: "every-4-15"
    input: {nums: [0, 0], target: -2}
    output: 0
  - name: "every-4-16"
    input: {nums: [0, 0], target: -1}
    output: 0
  - name: "every-4-17"
    input: {nums: [0, 0], target: 0}
    output: 4
  - name: "every-4-18"
    input: {nums: [0, 0], target: 1}
    output: 0
  - name: "every-4-19"
    input: {nums: [0, 0], target: 2}
    output: 0
  - name: "every-4-20"
    input: {nums: [0, 1], target: -2}
    output: 0
  - name: "every-4-21"
    input: {nums: [0, 1], target: -1}
    output: 2
  - name: "every-4-22"
    input: {nums: [0, 1], target: 0}
    output: 0
  - name: "every-4-23"
    input: {nums: [0, 1], target: 1}
    output: 2
  - name: "every-4-24"
    input: {nums: [0, 1], target: 2}
    output: 0
  - name: "every-4-25"
    input: {nums: [0, 2], target: -2}
    output: 2
  - name: "every-4-26"
    input: {nums: [0, 2], target: -1}
    output: 0
  - name: "every-4-27"
    input: {nums: [0, 2], target: 0}
    output: 0
  - name: "every-4-28"
    input: {nums: [0, 2], target: 1}
    output: 0
  - name: "every-4-29"
    input: {nums: [0, 2], target: 2}
    output: 2
  - name: "every-4-30"
    input: {nums: [1, 0], target: -2}
    output: 0
  - name: "every-4-31"
    input: {nums: [1, 0], target: -1}
    output: 2
  - name: "every-4-32"
    input: {nums: [1, 0], target: 0}
    output: 0
  - name: "every-4-33"
    input: {nums: [1, 0], target: 1}
    output: 2
  - name: "every-4-34"
    input: {nums: [1, 0], target: 2}
    output: 0
  - name: "every-4-35"
    input: {nums: [1, 1], target: -2}
    output: 1
  - name: "every-4-36"
    input: {nums: [1, 1], target: -1}
    output: 0
  - name: "every-4-37"
    input: {nums: [1, 1], target: 0}
    output: 2
  - name: "every-4-38"
    input: {nums: [1, 1], target: 2}
    output: 1
  - name: "every-4-39"
    input: {nums: [1, 2], target: -2}
    output: 0
  - name: "every-4-40"
    input: {nums: [1, 2], target: -1}
    output: 1
  - name: "every-4-41"
    input: {nums: [1, 2], target: 0}
    output: 0
  - name: "every-4-42"
    input: {nums: [1, 2], target: 1}
    output: 1
  - name: "every-4-43"
    input: {nums: [1, 2], target: 2}
    output: 0
  - name: "every-4-44"
    input: {nums: [2, 0], target: -2}
    output: 2
  - name: "every-4-45"
    input: {nums: [2, 0], target: -1}
    output: 0
  - name: "every-4-46"
    input: {nums: [2, 0], target: 0}
    output: 0
  - name: "every-4-47"
    input: {nums: [2, 0], target: 1}
    output: 0
  - name: "every-4-48"
    input: {nums: [2, 0], target: 2}
    output: 2
  - name: "every-4-49"
    input: {nums: [2, 1], target: -2}
    output: 0
  - name: "every-4-50"
    input: {nums: [2, 1], target: -1}
    output: 1
  - name: "every-4-51"
    input: {nums: [2, 1], target: 0}
    output: 0
  - name: "every-4-52"
    input: {nums: [2, 1], target: 1}
    output: 1
  - name: "every-4-53"
    input: {nums: [2, 1], target: 2}
    output: 0
  - name: "every-4-54"
    input: {nums: [2, 2], target: -2}
    output: 0
  - name: "every-4-55"
    input: {nums: [2, 2], target: -1}
    output: 0
  - name: "every-4-56"
    input: {nums: [2, 2], target: 0}
    output: 2
  - name: "every-4-57"
    input: {nums: [2, 2], target: 1}
    output: 0
  - name: "every-4-58"
    input: {nums: [2, 2], target: 2}
    output: 0
  - name: "every-4-59"
    input: {nums: [0], target: -3}
    output: 0
  - name: "every-4-60"
    input: {nums: [0], target: 3}
    output: 0
  - name: "dense-8-1"
    input: {nums: [19, 13, 10, 25], target: 6}
    output: 0
  - name: "dense-8-2"
    input: {nums: [1, 1, 3, 3], target: 0}
    output: 4
  - name: "dense-8-3"
    input: {nums: [1, 1, 1, 0, 1, 4, 4], target: -4}
    output: 6
  - name: "dense-8-4"
    input: {nums: [2, 3, 3, 3, 3], target: 19}
    output: 0
  - name: "dense-8-5"
    input: {nums: [1, 8, 7, 6, 0, 5], target: 5}
    output: 2
  - name: "dense-8-6"
    input: {nums: [3, 9, 0, 4, 9, 0], target: 10}
    output: 0
  - name: "dense-8-7"
    input: {nums: [28, 29], target: 29}
    output: 0
  - name: "dense-8-8"
    input: {nums: [3, 3, 3, 3, 3, 3], target: 3}
    output: 0
  - name: "dense-8-9"
    input: {nums: [0, 0, 3, 3, 1, 0], target: 1}
    output: 16
  - name: "dense-8-10"
    input: {nums: [0, 59, 159, 303, 479], target: 1}
    output: 0
  - name: "dense-8-11"
    input: {nums: [9, 9, 9, 6], target: -6}
    output: 0
  - name: "dense-8-12"
    input: {nums: [0, 1, 0, 0, 0, 0], target: 1}
    output: 32
  - name: "dense-8-13"
    input: {nums: [2, 0, 1, 1, 3, 3, 2, 0], target: 2}
    output: 32
  - name: "dense-8-14"
    input: {nums: [8, 3, 2, 10, 7, 9, 10, 3], target: 10}
    output: 9
  - name: "dense-8-15"
    input: {nums: [3, 10, 1, 4, 9], target: 10}
    output: 0
  - name: "dense-8-16"
    input: {nums: [1, 1, 0, 0, 0, 0, 0], target: 0}
    output: 64
  - name: "dense-8-17"
    input: {nums: [24, 21, 24, 24, 21, 24], target: 20}
    output: 0
  - name: "dense-8-18"
    input: {nums: [1, 2, 1, 5, 4, 3], target: 3}
    output: 0
  - name: "dense-8-19"
    input: {nums: [2, 2, 2, 2], target: 16}
    output: 0
  - name: "dense-8-20"
    input: {nums: [5, 8, 8, 3, 3, 1, 5, 3], target: -10}
    output: 7
  - name: "dense-8-21"
    input: {nums: [5, 4, 2, 4, 1, 4, 4, 4], target: 5}
    output: 0
  - name: "dense-8-22"
    input: {nums: [0, 7, 7, 6, 5, 5, 1, 5], target: 5}
    output: 0
  - name: "dense-8-23"
    input: {nums: [5, 2, 9, 1, 7, 2, 1, 6], target: 10}
    output: 0
  - name: "dense-8-24"
    input: {nums: [6, 6, 9, 0], target: 9}
    output: 4
  - name: "dense-8-25"
    input: {nums: [0, 0, 0, 2, 4, 5], target: -1}
    output: 8
  - name: "dense-8-26"
    input: {nums: [2, 0, 2, 3, 0, 2, 0, 0], target: 0}
    output: 0
  - name: "dense-8-27"
    input: {nums: [2, 2, 2, 2, 2, 1], target: 1}
    output: 10
  - name: "dense-8-28"
    input: {nums: [2, 3], target: 4}
    output: 0
  - name: "dense-8-29"
    input: {nums: [5, 23, 21, 8, 11, 21, 22], target: 19}
    output: 1
  - name: "dense-8-30"
    input: {nums: [1, 1, 1, 0, 1, 1, 0], target: 0}
    output: 0
  - name: "dense-8-31"
    input: {nums: [5], target: 1}
    output: 0
  - name: "dense-8-32"
    input: {nums: [0, 0, 1, 0, 0], target: -1}
    output: 16
  - name: "dense-8-33"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1], target: 1}
    output: 0
  - name: "dense-8-34"
    input: {nums: [1, 2, 2, 2, 2, 2, 2, 3], target: 2}
    output: 35
  - name: "dense-8-35"
    input: {nums: [7, 7, 4, 10], target: 9}
    output: 0
  - name: "dense-8-36"
    input: {nums: [1, 0, 0, 1, 0, 0], target: 1}
    output: 0
  - name: "dense-8-37"
    input: {nums: [2, 2, 2, 1], target: 1}
    output: 3
  - name: "dense-8-38"
    input: {nums: [0, 256, 512], target: 3}
    output: 0
  - name: "dense-8-39"
    input: {nums: [1, 2, 2, 0, 1, 2, 2, 1], target: 1}
    output: 44
  - name: "dense-8-40"
    input: {nums: [10, 10, 10, 10, 10], target: 20}
    output: 0
  - name: "dense-8-41"
    input: {nums: [9, 11, 21, 23, 23, 23, 3, 30], target: -16}
    output: 0
  - name: "dense-8-42"
    input: {nums: [0, 1, 1, 0], target: 1}
    output: 0
  - name: "dense-8-43"
    input: {nums: [10, 9, 7, 7, 7, 7, 4, 3], target: 9}
    output: 0
  - name: "dense-8-44"
    input: {nums: [8, 7, 2, 9, 6, 4, 1], target: 7}
    output: 6
  - name: "dense-8-45"
    input: {nums: [0, 0, 1, 0, 1, 2, 1, 2], target: 1}
    output: 56
  - name: "dense-8-46"
    input: {nums: [0, 1, 2, 3, 4], target: 2}
    output: 4
  - name: "dense-8-47"
    input: {nums: [1, 0, 0, 0, 4, 5, 0, 1], target: -11}
    output: 16
  - name: "dense-8-48"
    input: {nums: [0, 1, 2, 2], target: 1}
    output: 4
  - name: "dense-8-49"
    input: {nums: [2, 11, 19, 18, 17], target: 11}
    output: 1
  - name: "dense-8-50"
    input: {nums: [1, 1, 1, 1, 1], target: 1}
    output: 10
  - name: "dense-8-51"
    input: {nums: [17, 3, 8], target: 24}
    output: 0
  - name: "dense-8-52"
    input: {nums: [3, 1, 1, 1, 1], target: -5}
    output: 4
  - name: "dense-8-53"
    input: {nums: [26, 1, 26, 26, 26], target: -11}
    output: 0
  - name: "dense-8-54"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0], target: 0}
    output: 256
  - name: "dense-8-55"
    input: {nums: [24, 24, 17, 14, 6], target: -27}
    output: 0
  - name: "dense-8-56"
    input: {nums: [0, 2, 3, 4, 5, 5, 5, 9], target: 5}
    output: 20
  - name: "dense-8-57"
    input: {nums: [1, 1, 1, 1, 1, 1, 1], target: 1}
    output: 35
  - name: "dense-8-58"
    input: {nums: [3, 0, 0, 2, 0, 3, 2, 0], target: -1}
    output: 0
  - name: "dense-8-59"
    input: {nums: [0, 0, 0, 2, 2, 0, 0, 0], target: -1}
    output: 0
  - name: "dense-8-60"
    input: {nums: [1, 3, 4], target: 3}
    output: 0
  - name: "edges-5-1"
    input: {nums: [9, 9, 9], target: 0}
    output: 0
  - name: "edges-5-2"
    input: {nums: [10, 1, 0, 1], target: 0}
    output: 0
  - name: "edges-5-3"
    input: {nums: [0, 0, 0, 4, 993], target: 1000}
    output: 0
  - name: "edges-5-4"
    input: {nums: [326, 674, 0, 0], target: 9}
    output: 0
  - name: "edges-5-5"
    input: {nums: [2, 0, 0, 0, 1], target: 1}
    output: 8
  - name: "edges-5-6"
    input: {nums: [638, 362], target: 1000}
    output: 1
  - name: "edges-5-7"
    input: {nums: [0, 1, 0, 2], target: 0}
    output: 0
  - name: "edges-5-8"
    input: {nums: [1000, 0, 0, 0], target: -205}
    output: 0
  - name: "edges-5-9"
    input: {nums: [0, 0, 615, 382, 0], target: 1000}
    output: 0
  - name: "edges-5-10"
    input: {nums: [999, 1], target: -4}
    output: 0
  - name: "edges-5-11"
    input: {nums: [0, 0, 0, 1, 1], target: -237}
    output: 0
  - name: "edges-5-12"
    input: {nums: [392, 608], target: 738}
    output: 0
  - name: "edges-5-13"
    input: {nums: [0, 0, 0, 1, 1], target: -3}
    output: 0
  - name: "edges-5-14"
    input: {nums: [502, 0, 498], target: 999}
    output: 0
  - name: "edges-5-15"
    input: {nums: [0, 0, 0, 0], target: -1000}
    output: 0
  - name: "edges-5-16"
    input: {nums: [0, 28, 0, 972, 0], target: 1000}
    output: 8
  - name: "edges-5-17"
    input: {nums: [0, 0, 0, 0, 0], target: 0}
    output: 32
  - name: "edges-5-18"
    input: {nums: [366, 608, 26], target: 999}
    output: 0
  - name: "edges-5-19"
    input: {nums: [172, 0, 543, 263, 22], target: 1000}
    output: 2
  - name: "edges-5-20"
    input: {nums: [0, 33, 85, 882], target: 1000}
    output: 2
  - name: "edges-5-21"
    input: {nums: [99, 99, 1], target: 98}
    output: 0
  - name: "edges-5-22"
    input: {nums: [1, 2, 2, 0, 0], target: 1}
    output: 8
  - name: "edges-5-23"
    input: {nums: [418, 580, 0, 0, 0], target: 1000}
    output: 0
  - name: "edges-5-24"
    input: {nums: [594, 30, 376], target: 998}
    output: 0
  - name: "edges-5-25"
    input: {nums: [1, 10, 484], target: 484}
    output: 0
  - name: "edges-5-26"
    input: {nums: [100, 100, 18, 0], target: 0}
    output: 0
  - name: "edges-5-27"
    input: {nums: [128, 128], target: 127}
    output: 0
  - name: "edges-5-28"
    input: {nums: [1000, 0, 0], target: -17}
    output: 0
  - name: "edges-5-29"
    input: {nums: [1000], target: -74}
    output: 0
  - name: "edges-5-30"
    input: {nums: [104, 896, 0, 0], target: 24}
    output: 0
  - name: "generate-6-1"
    input: {nums: [1, 2, 2, 0], target: 5}
    output: 2
  - name: "generate-6-2"
    input: {nums: [2, 0, 5], target: -3}
    output: 2
  - name: "generate-6-3"
    input: {nums: [0, 8, 6, 8], target: -10}
    output: 2
  - name: "generate-6-4"
    input: {nums: [3, 3, 2, 2, 1], target: -3}
    output: 3
  - name: "generate-6-5"
    input: {nums: [3, 5, 0, 3, 4, 5], target: -4}
    output: 8
  - name: "generate-6-6"
    input: {nums: [2, 3], target: 1}
    output: 1
  - name: "generate-6-7"
    input: {nums: [3, 4, 3, 1, 3, 5], target: -11}
    output: 4
  - name: "generate-6-8"
    input: {nums: [4, 5, 4], target: -3}
    output: 1
  - name: "generate-6-9"
    input: {nums: [3, 0, 4, 1, 0, 2], target: 4}
    output: 8
  - name: "generate-6-10"
    input: {nums: [4, 12, 2, 4, 1, 5], target: 10}
    output: 3
  - name: "generate-6-11"
    input: {nums: [1, 0, 2, 0, 1, 2], target: -6}
    output: 4
  - name: "generate-6-12"
    input: {nums: [4, 0], target: -4}
    output: 2
  - name: "generate-6-13"
    input: {nums: [1, 2, 3, 2, 4], target: 6}
    output: 3
  - name: "generate-6-14"
    input: {nums: [6, 7, 2, 11], target: 0}
    output: 2
  - name: "generate-6-15"
    input: {nums: [1, 2, 1], target: 0}
    output: 2
  - name: "generate-6-16"
    input: {nums: [5, 0, 5, 1, 1, 0], target: -2}
    output: 8
  - name: "generate-6-17"
    input: {nums: [1, 2, 2], target: 1}
    output: 2
  - name: "generate-6-18"
    input: {nums: [7, 0, 5, 5, 5], target: -2}
    output: 6
  - name: "generate-6-19"
    input: {nums: [2, 2], target: -4}
    output: 1
  - name: "generate-6-20"
    input: {nums: [1, 1, 1, 2], target: 3}
    output: 3
  - name: "generate-6-21"
    input: {nums: [0, 1, 1, 0], target: 0}
    output: 8
  - name: "generate-6-22"
    input: {nums: [1, 3], target: 4}
    output: 1
  - name: "generate-6-23"
    input: {nums: [4, 5, 3, 4, 4], target: 12}
    output: 3
  - name: "generate-6-24"
    input: {nums: [2, 5, 9, 5, 9], target: -16}
    output: 2
  - name: "generate-6-25"
    input: {nums: [1, 0, 6, 2, 5], target: 14}
    output: 2
  - name: "generate-6-26"
    input: {nums: [1, 0, 1, 0], target: 0}
    output: 8
  - name: "generate-6-27"
    input: {nums: [2, 1, 0], target: -3}
    output: 2
  - name: "generate-6-28"
    input: {nums: [2, 2, 2, 0, 0], target: 6}
    output: 4
  - name: "generate-6-29"
    input: {nums: [4, 0, 3, 5], target: 4}
    output: 2
  - name: "generate-6-30"
    input: {nums: [5, 4, 4], target: 5}
    output: 2
  - name: "generate-6-31"
    input: {nums: [2, 5, 2, 1, 2, 4], target: -4}
    output: 5
  - name: "generate-6-32"
    input: {nums: [4, 10], target: 14}
    output: 1
  - name: "generate-6-33"
    input: {nums: [4, 5], target: 9}
    output: 1
  - name: "generate-6-34"
    input: {nums: [3, 0, 3], target: 0}
    output: 4
  - name: "generate-6-35"
    input: {nums: [1, 2, 1], target: -2}
    output: 2
  - name: "generate-6-36"
    input: {nums: [10], target: -10}
    output: 1
  - name: "generate-6-37"
    input: {nums: [2, 8], target: 6}
    output: 1
  - name: "generate-6-38"
    input: {nums: [1, 0, 3], target: 2}
    output: 2
  - name: "generate-6-39"
    input: {nums: [2, 1, 2, 0, 2, 1], target: 4}
    output: 8
  - name: "generate-6-40"
    input: {nums: [0, 2, 0, 2, 1, 2], target: 3}
    output: 12
  - name: "generate-6-41"
    input: {nums: [1, 0, 0, 1], target: 0}
    output: 8
  - name: "generate-6-42"
    input: {nums: [0, 1, 2], target: 3}
    output: 2
  - name: "generate-6-43"
    input: {nums: [6, 2, 1, 11, 1], target: 7}
    output: 2
  - name: "generate-6-44"
    input: {nums: [1, 0, 1, 1, 0, 2], target: -1}
    output: 16
  - name: "generate-6-45"
    input: {nums: [0, 5, 0], target: -5}
    output: 4
  - name: "generate-6-46"
    input: {nums: [4, 4, 0, 5, 3, 5], target: -13}
    output: 4
  - name: "generate-6-47"
    input: {nums: [0, 1, 2, 1, 1], target: -3}
    output: 6
  - name: "generate-6-48"
    input: {nums: [4, 7, 2], target: 1}
    output: 1
  - name: "generate-6-49"
    input: {nums: [2, 1, 1], target: 4}
    output: 1
  - name: "generate-6-50"
    input: {nums: [2, 1, 0, 0, 1], target: 0}
    output: 8
  - name: "generate-6-51"
    input: {nums: [0, 2, 1], target: -1}
    output: 2
  - name: "generate-6-52"
    input: {nums: [7, 2, 4], target: -13}
    output: 1
  - name: "generate-6-53"
    input: {nums: [2, 3], target: -5}
    output: 1
  - name: "generate-6-54"
    input: {nums: [1, 4, 2], target: 5}
    output: 1
  - name: "generate-6-55"
    input: {nums: [1, 2, 4, 3, 3, 0], target: 5}
    output: 6
  - name: "generate-6-56"
    input: {nums: [1, 1, 0, 2, 0, 2], target: 2}
    output: 12
  - name: "generate-6-57"
    input: {nums: [11, 8, 0, 5], target: 14}
    output: 2
  - name: "generate-6-58"
    input: {nums: [5, 0, 5], target: -10}
    output: 2
  - name: "generate-6-59"
    input: {nums: [8, 3, 10], target: -1}
    output: 1
  - name: "generate-6-60"
    input: {nums: [1, 2, 0, 1, 0], target: 2}
    output: 8
  - name: "generate-6-61"
    input: {nums: [7], target: 7}
    output: 1
  - name: "generate-6-62"
    input: {nums: [5, 0, 9, 5, 9], target: 18}
    output: 4
  - name: "generate-6-63"
    input: {nums: [1, 0, 0, 0], target: -1}
    output: 8
  - name: "generate-6-64"
    input: {nums: [4, 1, 2], target: 5}
    output: 1
  - name: "generate-6-65"
    input: {nums: [1, 5, 8, 3, 9, 3], target: -1}
    output: 3
  - name: "generate-6-66"
    input: {nums: [1, 2, 2], target: 3}
    output: 1
  - name: "generate-6-67"
    input: {nums: [1, 3, 0], target: -2}
    output: 2
  - name: "generate-6-68"
    input: {nums: [1, 4, 2], target: -7}
    output: 1
  - name: "generate-6-69"
    input: {nums: [1, 2, 1, 0, 0, 2], target: -4}
    output: 8
  - name: "generate-6-70"
    input: {nums: [0, 0, 2, 1], target: -3}
    output: 4
  - name: "generate-12-1"
    input: {nums: [1, 1, 0, 1, 2, 1, 2], target: 4}
    output: 16
  - name: "generate-12-2"
    input: {nums: [0, 4, 0, 2], target: 2}
    output: 4
  - name: "generate-12-3"
    input: {nums: [1, 1, 0, 1], target: 1}
    output: 6
  - name: "generate-12-4"
    input: {nums: [1, 1, 2, 0, 1, 0, 1, 2], target: -4}
    output: 32
  - name: "generate-12-5"
    input: {nums: [8, 9, 7, 11, 1, 2], target: 2}
    output: 4
  - name: "generate-12-6"
    input: {nums: [0, 1, 2, 4, 1, 4, 5, 1], target: 8}
    output: 16
  - name: "generate-12-7"
    input: {nums: [4, 2], target: 6}
    output: 1
  - name: "generate-12-8"
    input: {nums: [2, 2, 2, 2, 0, 1, 1, 1, 1, 2, 0, 0], target: 6}
    output: 328
  - name: "generate-12-9"
    input: {nums: [9, 11, 8, 1, 6, 11, 0, 6, 1, 8, 7], target: -20}
    output: 50
  - name: "generate-12-10"
    input: {nums: [1, 4, 3, 5, 8, 9, 9, 3, 2], target: 4}
    output: 22
  - name: "generate-12-11"
    input: {nums: [6, 4, 2, 9], target: -3}
    output: 1
  - name: "generate-12-12"
    input: {nums: [0, 0, 1, 2, 2, 0, 0, 0, 0], target: 3}
    output: 64
  - name: "generate-12-13"
    input: {nums: [6, 0, 1, 9], target: 4}
    output: 2
  - name: "generate-12-14"
    input: {nums: [3, 1, 0, 0, 1, 2, 5, 5, 5, 1, 2], target: 5}
    output: 136
  - name: "generate-12-15"
    input: {nums: [5, 4], target: 1}
    output: 1
  - name: "generate-12-16"
    input: {nums: [4, 7, 3, 8, 8, 0, 10, 11], target: 21}
    output: 10
  - name: "generate-12-17"
    input: {nums: [0, 0, 5, 1, 1, 1], target: -8}
    output: 4
  - name: "generate-12-18"
    input: {nums: [2, 0, 0, 2, 1], target: -5}
    output: 4
  - name: "generate-12-19"
    input: {nums: [0, 2, 1, 2, 1, 0], target: 6}
    output: 4
  - name: "generate-12-20"
    input: {nums: [0, 1, 1, 0, 1, 0, 0], target: 1}
    output: 48
  - name: "generate-12-21"
    input: {nums: [5, 4, 3, 0, 2, 3, 5, 0, 3], target: -1}
    output: 40
  - name: "generate-12-22"
    input: {nums: [1, 2, 2, 0, 2, 2, 0, 1, 2, 2], target: -2}
    output: 140
  - name: "generate-12-23"
    input: {nums: [0, 0, 0, 1, 2, 2, 0, 2, 0, 1, 0], target: -2}
    output: 384
  - name: "generate-12-24"
    input: {nums: [3, 5, 0, 4, 4, 1], target: 7}
    output: 6
  - name: "generate-12-25"
    input: {nums: [3, 8, 6], target: 1}
    output: 1
  - name: "generate-12-26"
    input: {nums: [2, 0, 2, 0, 1, 0, 1, 1, 2, 1], target: -2}
    output: 176
  - name: "generate-12-27"
    input: {nums: [0, 1, 5, 3, 5, 5, 4, 2, 0, 0, 2, 2], target: 9}
    output: 232
  - name: "generate-12-28"
    input: {nums: [11, 5, 3, 3, 0, 12, 4, 7, 3, 1, 11, 5], target: 51}
    output: 14
  - name: "generate-12-29"
    input: {nums: [0, 0, 0, 2, 3, 5, 3, 5], target: 18}
    output: 8
  - name: "generate-12-30"
    input: {nums: [1, 1, 1, 2, 1, 0, 1, 1, 1], target: 3}
    output: 84
  - name: "generate-12-31"
    input: {nums: [3, 0, 1, 3, 4], target: 5}
    output: 4
  - name: "generate-12-32"
    input: {nums: [9, 3, 3, 5, 3, 1, 9, 4, 7, 10, 2], target: -22}
    output: 46
  - name: "generate-12-33"
    input: {nums: [0, 1, 1, 1], target: 3}
    output: 2
  - name: "generate-12-34"
    input: {nums: [2, 1, 1, 2, 0, 1, 2, 0, 0, 1, 1, 1], target: 6}
    output: 304
  - name: "generate-12-35"
    input: {nums: [2, 1, 0, 0, 1, 2, 1, 2, 0, 0], target: 3}
    output: 160
  - name: "generate-12-36"
    input: {nums: [6, 5, 0, 7, 8], target: -10}
    output: 2
  - name: "generate-12-37"
    input: {nums: [1, 0, 1, 0, 2], target: 2}
    output: 8
  - name: "generate-12-38"
    input: {nums: [2, 4, 8, 1, 12], target: 7}
    output: 1
  - name: "generate-12-39"
    input: {nums: [0, 9, 10, 0, 9, 9, 4, 6, 7, 0], target: 14}
    output: 32
  - name: "generate-12-40"
    input: {nums: [1, 2, 1, 0, 2, 2, 1, 2, 2], target: 5}
    output: 50
  - name: "generate-12-41"
    input: {nums: [8, 0], target: 8}
    output: 2
  - name: "generate-12-42"
    input: {nums: [9, 4, 12], target: 25}
    output: 1
  - name: "generate-12-43"
    input: {nums: [1, 2], target: 3}
    output: 1
  - name: "generate-12-44"
    input: {nums: [5, 3, 2, 5, 5, 1, 1, 5, 0, 4], target: -9}
    output: 58
  - name: "generate-12-45"
    input: {nums: [7], target: -7}
    output: 1
  - name: "generate-12-46"
    input: {nums: [3, 4, 0, 5, 0, 4, 0, 2, 0, 1, 2], target: -5}
    output: 144
  - name: "generate-12-47"
    input: {nums: [7, 6, 4, 0, 1, 8, 3, 7, 2], target: 12}
    output: 20
  - name: "generate-12-48"
    input: {nums: [1, 0, 2, 1, 3, 1, 0, 5, 0, 0], target: 5}
    output: 96
  - name: "generate-12-49"
    input: {nums: [0, 1, 0, 4, 0, 4, 3, 3, 4, 0], target: 5}
    output: 112
  - name: "generate-12-50"
    input: {nums: [2, 7, 10, 3, 0, 11, 1, 1, 12, 10], target: 13}
    output: 36
  - name: "generate-12-51"
    input: {nums: [0, 11, 8, 1, 0, 4, 7, 8, 10, 1, 4], target: 4}
    output: 56
  - name: "generate-12-52"
    input: {nums: [3, 1, 4, 3, 3, 1, 0, 3, 2, 3, 5, 2], target: 10}
    output: 200
  - name: "generate-12-53"
    input: {nums: [2, 2, 0, 0, 2, 0, 0, 1], target: -5}
    output: 16
  - name: "generate-12-54"
    input: {nums: [1, 11, 5, 2, 2, 4, 7], target: -16}
    output: 4
  - name: "generate-12-55"
    input: {nums: [3, 12, 0, 3, 8, 0, 1, 11, 11, 7, 7], target: 3}
    output: 92
  - name: "generate-12-56"
    input: {nums: [0, 0, 2, 0, 1, 1, 1, 0, 1, 1, 2, 1], target: 4}
    output: 512
  - name: "generate-12-57"
    input: {nums: [2, 2, 0, 2, 2, 1, 1, 0, 0, 0, 2], target: 4}
    output: 240
  - name: "generate-12-58"
    input: {nums: [8, 2, 4, 12, 9, 6, 5, 11, 9, 12, 12, 3], target: -23}
    output: 89
  - name: "generate-12-59"
    input: {nums: [0, 2, 2, 1, 0, 1, 0, 1], target: -3}
    output: 40
  - name: "generate-12-60"
    input: {nums: [1, 1, 2, 0, 1, 1, 1, 2, 1, 0, 2], target: 0}
    output: 368
  - name: "generate-12-61"
    input: {nums: [2, 3, 7, 10, 9, 5, 8, 1, 2, 8, 7, 5], target: -13}
    output: 127
  - name: "generate-12-62"
    input: {nums: [4, 10, 2, 0, 6], target: -2}
    output: 4
  - name: "generate-12-63"
    input: {nums: [2, 1, 0, 0, 1], target: -2}
    output: 8
  - name: "generate-12-64"
    input: {nums: [6, 0, 8, 10, 12, 9, 12, 0, 9], target: -20}
    output: 8
  - name: "generate-12-65"
    input: {nums: [5, 3, 3, 4, 3, 4, 0, 0], target: 0}
    output: 24
  - name: "generate-12-66"
    input: {nums: [0, 0, 1, 1, 0, 1, 2, 1, 1], target: 1}
    output: 120
  - name: "generate-12-67"
    input: {nums: [1, 1, 2, 0, 1, 2, 0, 2, 0, 2, 0], target: -1}
    output: 352
  - name: "generate-12-68"
    input: {nums: [1, 3, 4, 2, 2], target: -10}
    output: 1
  - name: "generate-12-69"
    input: {nums: [6, 2], target: -8}
    output: 1
  - name: "generate-12-70"
    input: {nums: [1, 0, 2, 5, 2, 4, 1, 1, 3, 2, 3, 5], target: -11}
    output: 186
  - name: "generate-12-71"
    input: {nums: [1, 0, 2, 2, 2], target: -3}
    output: 6
  - name: "generate-12-72"
    input: {nums: [11, 12, 2, 8, 4, 2, 8, 0], target: -15}
    output: 10
  - name: "generate-12-73"
    input: {nums: [4, 5, 4, 4], target: -7}
    output: 1
  - name: "generate-12-74"
    input: {nums: [2, 11, 9, 12], target: 30}
    output: 1
  - name: "generate-12-75"
    input: {nums: [4, 3, 6, 5, 11, 11, 3, 7, 11, 7, 1], target: -23}
    output: 41
  - name: "generate-12-76"
    input: {nums: [8, 11, 10, 1, 12, 0], target: 0}
    output: 4
  - name: "generate-12-77"
    input: {nums: [3, 4, 5, 5, 2, 3, 4, 1], target: 13}
    output: 9
  - name: "generate-12-78"
    input: {nums: [2, 2, 2, 0, 2, 1, 0, 2, 2, 2, 2], target: -1}
    output: 280
  - name: "generate-12-79"
    input: {nums: [2, 2, 0, 2], target: 6}
    output: 2
  - name: "generate-12-80"
    input: {nums: [3, 2, 3, 4, 1], target: 11}
    output: 1
  - name: "generate-12-81"
    input: {nums: [11, 10, 11, 10, 8, 4, 11, 0, 11], target: -30}
    output: 8
  - name: "generate-12-82"
    input: {nums: [0, 4, 0, 2, 5, 3, 0, 5], target: 9}
    output: 24
  - name: "generate-12-83"
    input: {nums: [0, 1, 11, 9, 2, 6, 7, 4, 5, 12, 3], target: 42}
    output: 14
  - name: "generate-12-84"
    input: {nums: [0, 5, 5, 10, 9, 10, 0, 4], target: -17}
    output: 4
  - name: "generate-12-85"
    input: {nums: [11, 2, 5, 11, 9, 7, 0, 0, 8], target: 7}
    output: 12
  - name: "generate-12-86"
    input: {nums: [9, 3, 1, 11, 7], target: 11}
    output: 2
  - name: "generate-12-87"
    input: {nums: [0, 1, 1, 1, 0, 2, 1, 1, 0, 0, 2], target: -1}
    output: 416
  - name: "generate-12-88"
    input: {nums: [5, 5, 2, 3, 1, 1, 3, 3, 4, 1], target: -14}
    output: 33
  - name: "generate-12-89"
    input: {nums: [11, 7, 9, 7, 0, 1, 8, 1, 8, 8, 6], target: -10}
    output: 46
  - name: "generate-12-90"
    input: {nums: [1, 0, 0], target: -1}
    output: 4
  - name: "worst-20-1"
    input: {nums: [5, 1, 38, 14, 38, 27, 49, 0, 31, 27, 27, 27, 45, 18, 49, 36, 28, 14, 44, 0], target: 132}
    output: 3796
  - name: "worst-20-2"
    input: {nums: [50, 40, 42, 49, 49, 50, 49, 41, 49, 48, 48, 40, 42, 46, 41, 41, 50, 50, 41, 40], target: -208}
    output: 2124
  - name: "worst-20-3"
    input: {nums: [45, 41, 47, 40, 50, 44, 42, 41, 44, 47, 50, 46, 49, 49, 48, 41, 49, 45, 43, 50], target: 1}
    output: 9402
  - name: "worst-20-4"
    input: {nums: [24, 37, 37, 38, 43, 49, 39, 48, 39, 33, 18, 6, 11, 11, 21, 40, 35, 37, 45, 37], target: -224}
    output: 1944
