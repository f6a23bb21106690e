# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {grid: [[1]]}
    output: 1
  - name: "every-3-2"
    input: {grid: [[0, 0]]}
    output: 0
  - name: "every-3-3"
    input: {grid: [[0, 1]]}
    output: 1
  - name: "every-3-4"
    input: {grid: [[1, 0]]}
    output: 1
  - name: "every-3-5"
    input: {grid: [[1, 1]]}
    output: 2
  - name: "every-3-6"
    input: {grid: [[0], [0]]}
    output: 0
  - name: "every-3-7"
    input: {grid: [[0], [1]]}
    output: 1
  - name: "every-3-8"
    input: {grid: [[1], [0]]}
    output: 1
  - name: "every-3-9"
    input: {grid: [[1], [1]]}
    output: 2
  - name: "every-3-10"
    input: {grid: [[0, 0], [0, 0]]}
    output: 0
  - name: "every-3-11"
    input: {grid: [[0, 0], [0, 1]]}
    output: 1
  - name: "every-3-12"
    input: {grid: [[0, 0], [1, 0]]}
    output: 1
  - name: "every-3-13"
    input: {grid: [[0, 0], [1, 1]]}
    output: 2
  - name: "every-3-14"
    input: {grid: [[0, 1], [0, 0]]}
    output: 1
  - name: "every-3-15"
    input: {grid: [[0, 1], [0, 1]]}
    output: 2
  - name: "every-3-16"
    input: {grid: [[0, 1], [1, 1]]}
    output: 3
  - name: "every-3-17"
    input: {grid: [[1, 0], [0, 0]]}
    output: 1
  - name: "every-3-18"
    input: {grid: [[1, 0], [0, 1]]}
    output: 1
  - name: "every-3-19"
    input: {grid: [[1, 0], [1, 0]]}
    output: 2
  - name: "every-3-20"
    input: {grid: [[1, 0], [1, 1]]}
    output: 3
  - name: "every-3-21"
    input: {grid: [[1, 1], [0, 0]]}
    output: 2
  - name: "every-3-22"
    input: {grid: [[1, 1], [0, 1]]}
    output: 3
  - name: "every-3-23"
    input: {grid: [[1, 1], [1, 0]]}
    output: 3
  - name: "every-3-24"
    input: {grid: [[0, 0, 0]]}
    output: 0
  - name: "every-3-25"
    input: {grid: [[0, 0, 1]]}
    output: 1
  - name: "every-3-26"
    input: {grid: [[0, 1, 0]]}
    output: 1
  - name: "every-3-27"
    input: {grid: [[0, 1, 1]]}
    output: 2
  - name: "every-3-28"
    input: {grid: [[1, 0, 0]]}
    output: 1
  - name: "every-3-29"
    input: {grid: [[1, 1, 0]]}
    output: 2
  - name: "every-3-30"
    input: {grid: [[1, 1, 1]]}
    output: 3
  - name: "every-3-31"
    input: {grid: [[0, 0, 0], [0, 0, 0]]}
    output: 0
  - name: "every-3-32"
    input: {grid: [[0, 0, 0], [0, 0, 1]]}
    output: 1
  - name: "every-3-33"
    input: {grid: [[0, 0, 0], [0, 1, 0]]}
    output: 1
  - name: "every-3-34"
    input: {grid: [[0, 0, 0], [0, 1, 1]]}
    output: 2
  - name: "every-3-35"
    input: {grid: [[0, 0, 0], [1, 0, 0]]}
    output: 1
  - name: "every-3-36"
    input: {grid: [[0, 0, 0], [1, 0, 1]]}
    output: 1
  - name: "every-3-37"
    input: {grid: [[0, 0, 0], [1, 1, 0]]}
    output: 2
  - name: "every-3-38"
    input: {grid: [[0, 0, 0], [1, 1, 1]]}
    output: 3
  - name: "every-3-39"
    input: {grid: [[0, 0, 1], [0, 0, 0]]}
    output: 1
  - name: "every-3-40"
    input: {grid: [[0, 0, 1], [0, 0, 1]]}
    output: 2
  - name: "every-3-41"
    input: {grid: [[0, 0, 1], [0, 1, 0]]}
    output: 1
  - name: "every-3-42"
    input: {grid: [[0, 0, 1], [0, 1, 1]]}
    output: 3
  - name: "every-3-43"
    input: {grid: [[0, 0, 1], [1, 0, 0]]}
    output: 1
  - name: "every-3-44"
    input: {grid: [[0, 0, 1], [1, 0, 1]]}
    output: 2
  - name: "every-3-45"
    input: {grid: [[0, 0, 1], [1, 1, 0]]}
    output: 2
  - name: "every-3-46"
    input: {grid: [[0, 0, 1], [1, 1, 1]]}
    output: 4
  - name: "every-3-47"
    input: {grid: [[0, 1, 0], [0, 0, 0]]}
    output: 1
  - name: "every-3-48"
    input: {grid: [[0, 1, 0], [0, 0, 1]]}
    output: 1
  - name: "every-3-49"
    input: {grid: [[0, 1, 0], [0, 1, 0]]}
    output: 2
  - name: "every-3-50"
    input: {grid: [[0, 1, 0], [0, 1, 1]]}
    output: 3
  - name: "every-3-51"
    input: {grid: [[0, 1, 0], [1, 0, 0]]}
    output: 1
  - name: "every-3-52"
    input: {grid: [[0, 1, 0], [1, 0, 1]]}
    output: 1
  - name: "every-3-53"
    input: {grid: [[0, 1, 0], [1, 1, 0]]}
    output: 3
  - name: "every-3-54"
    input: {grid: [[0, 1, 0], [1, 1, 1]]}
    output: 4
  - name: "every-3-55"
    input: {grid: [[0, 1, 1], [0, 0, 0]]}
    output: 2
  - name: "every-3-56"
    input: {grid: [[0, 1, 1], [0, 0, 1]]}
    output: 3
  - name: "every-3-57"
    input: {grid: [[0, 1, 1], [0, 1, 0]]}
    output: 3
  - name: "every-3-58"
    input: {grid: [[0, 1, 1], [0, 1, 1]]}
    output: 4
  - name: "every-3-59"
    input: {grid: [[0, 1, 1], [1, 0, 0]]}
    output: 2
  - name: "every-3-60"
    input: {grid: [[0, 1, 1], [1, 0, 1]]}
    output: 3
  - name: "every-3-61"
    input: {grid: [[0, 1, 1], [1, 1, 0]]}
    output: 4
  - name: "every-3-62"
    input: {grid: [[0, 1, 1], [1, 1, 1]]}
    output: 5
  - name: "every-3-63"
    input: {grid: [[1, 0, 0], [0, 0, 0]]}
    output: 1
  - name: "every-3-64"
    input: {grid: [[1, 0, 0], [0, 0, 1]]}
    output: 1
  - name: "every-3-65"
    input: {grid: [[1, 0, 0], [0, 1, 0]]}
    output: 1
  - name: "every-3-66"
    input: {grid: [[1, 0, 0], [0, 1, 1]]}
    output: 2
  - name: "every-3-67"
    input: {grid: [[1, 0, 0], [1, 0, 0]]}
    output: 2
  - name: "every-3-68"
    input: {grid: [[1, 0, 0], [1, 0, 1]]}
    output: 2
  - name: "every-3-69"
    input: {grid: [[1, 0, 0], [1, 1, 0]]}
    output: 3
  - name: "every-3-70"
    input: {grid: [[1, 0, 0], [1, 1, 1]]}
    output: 4
  - name: "dense-5-1"
    input: {grid: [[0, 0, 1], [1, 1, 1], [1, 1, 0]]}
    output: 6
  - name: "dense-5-2"
    input: {grid: [[1, 1, 0, 0], [0, 0, 0, 0], [1, 1, 1, 0], [1, 1, 1, 0]]}
    output: 6
  - name: "dense-5-3"
    input: {grid: [[1, 1, 0], [1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1]]}
    output: 14
  - name: "dense-5-4"
    input: {grid: [[0, 0, 1], [1, 0, 0], [0, 0, 1], [0, 1, 1]]}
    output: 3
  - name: "dense-5-5"
    input: {grid: [[1, 1, 0], [1, 1, 0], [1, 1, 0], [1, 1, 0], [1, 1, 0]]}
    output: 10
  - name: "dense-5-6"
    input: {grid: [[0, 0, 0, 0], [0, 0, 0, 1], [1, 1, 1, 1], [1, 1, 1, 1]]}
    output: 9
  - name: "dense-5-7"
    input: {grid: [[1], [1], [1], [0]]}
    output: 3
  - name: "dense-5-8"
    input: {grid: [[0, 0, 1, 0, 1], [1, 0, 1, 1, 0], [0, 0, 0, 1, 0], [0, 0, 1, 1, 0], [0, 1, 0, 1, 0]]}
    output: 7
  - name: "dense-5-9"
    input: {grid: [[0, 0, 1], [0, 1, 1], [1, 1, 0], [0, 1, 1], [0, 0, 0]]}
    output: 7
  - name: "dense-5-10"
    input: {grid: [[1, 1, 1, 1], [1, 1, 1, 1]]}
    output: 8
  - name: "dense-5-11"
    input: {grid: [[1, 1, 1, 0], [1, 0, 1, 1]]}
    output: 6
  - name: "dense-5-12"
    input: {grid: [[0, 0, 0], [0, 0, 0], [1, 1, 1], [1, 1, 0], [0, 0, 0]]}
    output: 5
  - name: "dense-5-13"
    input: {grid: [[0, 1, 1], [1, 1, 0], [0, 1, 1]]}
    output: 6
  - name: "dense-5-14"
    input: {grid: [[0, 0, 1, 0, 0], [0, 0, 0, 1, 1], [0, 0, 0, 0, 1], [0, 1, 0, 1, 0]]}
    output: 3
  - name: "dense-5-15"
    input: {grid: [[0, 1, 1, 0, 0], [1, 1, 0, 1, 1], [1, 0, 0, 1, 1], [1, 0, 0, 1, 0], [0, 0, 1, 1, 0]]}
    output: 7
  - name: "dense-5-16"
    input: {grid: [[0, 1, 0], [1, 0, 1], [0, 1, 0], [1, 0, 1], [0, 1, 0]]}
    output: 1
  - name: "dense-5-17"
    input: {grid: [[0, 0, 0], [0, 0, 0], [0, 0, 0]]}
    output: 0
  - name: "dense-5-18"
    input: {grid: [[0, 1, 1, 0, 0], [1, 0, 0, 0, 1], [1, 0, 1, 0, 0], [1, 1, 0, 0, 0], [0, 1, 1, 1, 0]]}
    output: 7
  - name: "dense-5-19"
    input: {grid: [[1, 0, 1, 1, 1], [1, 1, 1, 0, 1], [1, 1, 1, 1, 1], [0, 0, 1, 1, 1]]}
    output: 16
  - name: "dense-5-20"
    input: {grid: [[0, 1, 0, 0, 1], [1, 1, 0, 1, 1], [0, 1, 1, 0, 0]]}
    output: 5
  - name: "dense-5-21"
    input: {grid: [[1, 1, 1, 1, 1], [0, 0, 0, 0, 0], [1, 1, 1, 1, 1], [0, 1, 1, 1, 1], [0, 0, 0, 0, 1]]}
    output: 10
  - name: "dense-5-22"
    input: {grid: [[0, 1], [1, 1], [1, 1], [1, 1], [1, 1]]}
    output: 9
  - name: "dense-5-23"
    input: {grid: [[0, 1, 0], [1, 1, 0], [1, 1, 0]]}
    output: 5
  - name: "dense-5-24"
    input: {grid: [[0, 1, 1], [0, 0, 1], [0, 0, 0]]}
    output: 3
  - name: "dense-5-25"
    input: {grid: [[0, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]}
    output: 15
  - name: "dense-5-26"
    input: {grid: [[0, 1, 1, 0], [0, 1, 1, 0]]}
    output: 4
  - name: "dense-5-27"
    input: {grid: [[1, 0, 1], [0, 0, 0], [1, 0, 1]]}
    output: 1
  - name: "dense-5-28"
    input: {grid: [[0, 1, 1, 1, 0]]}
    output: 3
  - name: "dense-5-29"
    input: {grid: [[1, 0, 1, 1], [1, 0, 1, 0], [1, 0, 0, 0], [1, 0, 1, 1]]}
    output: 4
  - name: "dense-5-30"
    input: {grid: [[1, 1, 1], [1, 1, 1], [1, 1, 1]]}
    output: 9
  - name: "dense-5-31"
    input: {grid: [[0, 0, 1, 1, 1], [1, 1, 1, 0, 0], [1, 1, 0, 0, 1], [0, 1, 1, 1, 1], [0, 1, 1, 1, 1]]}
    output: 17
  - name: "dense-5-32"
    input: {grid: [[1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 0, 0], [0, 0, 0, 0, 0]]}
    output: 18
  - name: "dense-5-33"
    input: {grid: [[1, 1], [1, 1], [1, 0], [0, 1], [0, 0]]}
    output: 5
  - name: "dense-5-34"
    input: {grid: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]}
    output: 0
  - name: "dense-5-35"
    input: {grid: [[1, 0, 0, 0, 0], [1, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 1, 1, 1, 1]]}
    output: 4
  - name: "dense-5-36"
    input: {grid: [[1, 1, 1], [1, 1, 1]]}
    output: 6
  - name: "dense-5-37"
    input: {grid: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]]}
    output: 0
  - name: "dense-5-38"
    input: {grid: [[0, 0, 0, 1, 1], [0, 0, 0, 1, 1], [0, 0, 1, 0, 1], [0, 1, 0, 1, 0], [0, 1, 0, 1, 0]]}
    output: 5
  - name: "dense-5-39"
    input: {grid: [[1, 0, 1, 1, 0], [1, 0, 0, 1, 0], [1, 0, 1, 0, 0], [1, 0, 0, 0, 0]]}
    output: 4
  - name: "dense-5-40"
    input: {grid: [[1, 0, 0, 1], [1, 0, 1, 1], [1, 0, 1, 0], [1, 0, 0, 0], [1, 1, 1, 0]]}
    output: 7
  - name: "dense-5-41"
    input: {grid: [[0, 1, 0], [0, 1, 1], [0, 1, 1], [1, 1, 0], [1, 1, 0]]}
    output: 9
  - name: "dense-5-42"
    input: {grid: [[1, 0, 1, 0], [1, 1, 1, 1], [0, 1, 0, 1], [0, 0, 1, 1], [1, 0, 1, 1]]}
    output: 12
  - name: "dense-5-43"
    input: {grid: [[0, 0, 0], [0, 0, 0], [0, 0, 0], [0, 0, 0]]}
    output: 0
  - name: "dense-5-44"
    input: {grid: [[0, 1, 1, 0, 0], [0, 1, 0, 0, 0], [0, 1, 0, 1, 0], [1, 1, 0, 1, 1], [1, 1, 1, 1, 1]]}
    output: 14
  - name: "dense-5-45"
    input: {grid: [[0, 1, 1, 1, 1], [1, 1, 1, 1, 0]]}
    output: 8
  - name: "dense-5-46"
    input: {grid: [[1, 1, 1, 1, 1], [0, 1, 1, 1, 1], [0, 1, 1, 1, 1], [0, 0, 1, 0, 0]]}
    output: 14
  - name: "dense-5-47"
    input: {grid: [[0, 0, 1, 0, 0]]}
    output: 1
  - name: "dense-5-48"
    input: {grid: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 0, 0]]}
    output: 0
  - name: "dense-5-49"
    input: {grid: [[1, 0, 0, 1, 0], [1, 0, 0, 1, 1], [0, 1, 1, 0, 1], [1, 0, 0, 1, 0], [0, 0, 0, 1, 1]]}
    output: 4
  - name: "dense-5-50"
    input: {grid: [[0, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]}
    output: 24
  - name: "dense-5-51"
    input: {grid: [[1, 0], [0, 1], [0, 1]]}
    output: 2
  - name: "dense-5-52"
    input: {grid: [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]}
    output: 16
  - name: "dense-5-53"
    input: {grid: [[0, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1]]}
    output: 11
  - name: "dense-5-54"
    input: {grid: [[1, 1, 1, 1, 1], [0, 0, 0, 1, 1], [0, 1, 0, 1, 1], [1, 0, 0, 0, 1], [0, 0, 0, 0, 1]]}
    output: 11
  - name: "dense-5-55"
    input: {grid: [[0, 0], [0, 0], [0, 1], [1, 0], [0, 0]]}
    output: 1
  - name: "dense-5-56"
    input: {grid: [[0, 0, 0, 1], [1, 1, 1, 1], [0, 1, 1, 0], [1, 1, 0, 0]]}
    output: 9
  - name: "dense-5-57"
    input: {grid: [[1, 0, 1, 0, 1], [0, 1, 1, 1, 1], [1, 0, 1, 1, 1], [1, 1, 1, 1, 1]]}
    output: 15
  - name: "dense-5-58"
    input: {grid: [[1, 1, 1], [0, 0, 1], [0, 0, 0], [0, 0, 0], [0, 0, 0]]}
    output: 4
  - name: "dense-5-59"
    input: {grid: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 0, 1, 1], [0, 0, 0, 0, 0], [1, 0, 0, 1, 0]]}
    output: 2
  - name: "dense-5-60"
    input: {grid: [[1, 1, 1], [1, 1, 1], [1, 0, 0], [0, 0, 0], [0, 0, 0]]}
    output: 7
  - name: "dense-5-61"
    input: {grid: [[1, 1, 1, 1], [0, 1, 1, 0], [0, 1, 1, 0]]}
    output: 8
  - name: "dense-5-62"
    input: {grid: [[0, 1, 1, 0, 1], [1, 0, 1, 1, 1], [1, 0, 1, 0, 1]]}
    output: 8
  - name: "dense-5-63"
    input: {grid: [[1, 1, 1, 1, 1], [1, 0, 0, 1, 0]]}
    output: 7
  - name: "dense-5-64"
    input: {grid: [[0, 0, 0, 0, 1], [1, 0, 0, 0, 0], [1, 0, 0, 0, 0]]}
    output: 2
  - name: "dense-5-65"
    input: {grid: [[1, 1, 1], [1, 1, 0], [0, 0, 0]]}
    output: 5
  - name: "dense-5-66"
    input: {grid: [[1, 1, 0, 0], [1, 1, 1, 0], [1, 1, 0, 0], [0, 0, 1, 1], [1, 1, 1, 1]]}
    output: 7
  - name: "dense-5-67"
    input: {grid: [[0, 0, 0], [0, 1, 1], [1, 1, 1]]}
    output: 5
  - name: "dense-5-68"
    input: {grid: [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, 0, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]}
    output: 13
  - name: "dense-5-69"
    input: {grid: [[1, 1, 1, 1, 0], [0, 0, 1, 0, 1], [0, 0, 0, 1, 1]]}
    output: 5
  - name: "dense-5-70"
    input: {grid: [[1, 1, 1, 1], [1, 1, 1, 1], [0, 0, 0, 0], [1, 1, 1, 1], [1, 0, 1, 0]]}
    output: 8
  - name: "generate-6-1"
    input: {grid: [[0, 0, 1, 0, 0], [0, 0, 0, 0, 0], [0, 1, 1, 0, 1]]}
    output: 2
  - name: "generate-6-2"
    input: {grid: [[1], [0], [0]]}
    output: 1
  - name: "generate-6-3"
    input: {grid: [[1, 1, 1, 1]]}
    output: 4
  - name: "generate-6-4"
    input: {grid: [[0, 1, 0, 1], [0, 0, 0, 1], [0, 0, 0, 0], [1, 0, 1, 1]]}
    output: 2
  - name: "generate-6-5"
    input: {grid: [[0, 0, 1, 1, 0]]}
    output: 2
  - name: "generate-6-6"
    input: {grid: [[1, 0, 1, 1], [1, 1, 0, 0], [0, 1, 1, 1], [1, 0, 0, 1]]}
    output: 7
  - name: "generate-6-7"
    input: {grid: [[1, 0, 0, 1], [1, 1, 0, 0], [1, 0, 1, 0]]}
    output: 4
  - name: "generate-6-8"
    input: {grid: [[1, 1, 1], [0, 1, 1]]}
    output: 5
  - name: "generate-6-9"
    input: {grid: [[1, 1, 0, 1], [1, 1, 1, 1], [0, 0, 1, 0], [0, 0, 1, 1]]}
    output: 10
  - name: "generate-6-10"
    input: {grid: [[1, 1, 0, 1, 0, 1], [1, 0, 1, 0, 1, 0], [0, 1, 0, 0, 1, 1], [1, 0, 0, 0, 0, 1], [0, 0, 0, 1, 1, 0]]}
    output: 4
  - name: "generate-6-11"
    input: {grid: [[0, 1, 0, 0], [0, 1, 1, 0], [0, 0, 0, 1]]}
    output: 3
  - name: "generate-6-12"
    input: {grid: [[1, 0], [0, 0], [0, 0], [0, 0], [1, 0]]}
    output: 1
  - name: "generate-6-13"
    input: {grid: [[0, 1, 0, 1], [1, 1, 1, 1]]}
    output: 6
  - name: "generate-6-14"
    input: {grid: [[1], [1], [1], [0], [0]]}
    output: 3
  - name: "generate-6-15"
    input: {grid: [[0, 1], [0, 1], [1, 0], [0, 1]]}
    output: 2
  - name: "generate-6-16"
    input: {grid: [[1, 0, 1, 1], [1, 1, 1, 1], [0, 0, 0, 1], [0, 1, 0, 1]]}
    output: 9
  - name: "generate-6-17"
    input: {grid: [[1, 0, 1, 0, 1, 1], [0, 0, 1, 0, 1, 1], [0, 1, 1, 0, 0, 0], [0, 0, 0, 1, 1, 0]]}
    output: 4
  - name: "generate-6-18"
    input: {grid: [[1, 0, 1, 1, 1], [1, 1, 1, 0, 0], [1, 1, 1, 1, 0], [1, 0, 0, 1, 0], [1, 0, 1, 0, 1], [1, 0, 0, 1, 0]]}
    output: 15
  - name: "generate-6-19"
    input: {grid: [[0, 1, 0, 0, 0, 0], [0, 1, 1, 1, 0, 1], [0, 1, 0, 1, 1, 0]]}
    output: 7
  - name: "generate-6-20"
    input: {grid: [[0, 1, 0, 0], [1, 1, 1, 1], [1, 1, 0, 0], [0, 0, 0, 0]]}
    output: 7
  - name: "generate-6-21"
    input: {grid: [[1, 0, 1, 0, 1, 0], [1, 0, 1, 0, 0, 1], [0, 1, 0, 1, 0, 0], [1, 1, 1, 1, 1, 1]]}
    output: 8
  - name: "generate-6-22"
    input: {grid: [[0], [1], [1], [0]]}
    output: 2
  - name: "generate-6-23"
    input: {grid: [[1, 1, 0, 0]]}
    output: 2
  - name: "generate-6-24"
    input: {grid: [[1, 1, 1, 0, 0, 0], [1, 0, 0, 1, 0, 1], [1, 0, 1, 0, 0, 0], [0, 1, 0, 1, 0, 1], [1, 0, 1, 0, 1, 0]]}
    output: 5
  - name: "generate-6-25"
    input: {grid: [[1, 0, 0], [1, 0, 0], [0, 1, 0]]}
    output: 2
  - name: "generate-6-26"
    input: {grid: [[0, 1, 1, 0], [0, 1, 0, 0]]}
    output: 3
  - name: "generate-6-27"
    input: {grid: [[0, 0, 1, 1], [0, 1, 1, 1]]}
    output: 5
  - name: "generate-6-28"
    input: {grid: [[1, 1, 1, 1, 0], [0, 0, 0, 1, 1], [0, 0, 0, 0, 0]]}
    output: 6
  - name: "generate-6-29"
    input: {grid: [[0], [0], [0], [0], [0]]}
    output: 0
  - name: "generate-6-30"
    input: {grid: [[0, 1], [0, 0], [0, 1]]}
    output: 1
  - name: "generate-6-31"
    input: {grid: [[0, 1, 1], [1, 0, 0], [1, 1, 0], [1, 0, 0], [1, 1, 0], [0, 0, 0]]}
    output: 6
  - name: "generate-6-32"
    input: {grid: [[1, 1, 0, 0, 0, 0], [0, 1, 1, 1, 1, 1]]}
    output: 7
  - name: "generate-6-33"
    input: {grid: [[1], [1], [0], [1], [0]]}
    output: 2
  - name: "generate-6-34"
    input: {grid: [[1, 0, 0, 1], [1, 0, 0, 1], [0, 1, 1, 1], [1, 0, 1, 1], [0, 0, 0, 0], [0, 1, 0, 0]]}
    output: 7
  - name: "generate-6-35"
    input: {grid: [[1, 0, 1, 0, 0], [0, 1, 1, 1, 0], [0, 0, 1, 0, 1], [1, 0, 0, 0, 0], [1, 1, 1, 0, 0], [1, 0, 0, 1, 1]]}
    output: 5
  - name: "generate-6-36"
    input: {grid: [[1, 1, 1, 1, 0, 1], [1, 1, 1, 1, 1, 0]]}
    output: 9
  - name: "generate-6-37"
    input: {grid: [[1, 0, 0], [0, 1, 1], [0, 1, 0], [1, 1, 1]]}
    output: 6
  - name: "generate-6-38"
    input: {grid: [[0, 0], [0, 1], [1, 0], [0, 0]]}
    output: 1
  - name: "generate-6-39"
    input: {grid: [[0], [0], [0]]}
    output: 0
  - name: "generate-6-40"
    input: {grid: [[0, 0, 1, 1, 0], [0, 1, 0, 1, 1], [1, 0, 1, 0, 1]]}
    output: 5
  - name: "generate-6-41"
    input: {grid: [[0, 0, 0], [0, 0, 0], [0, 1, 1]]}
    output: 2
  - name: "generate-6-42"
    input: {grid: [[1], [1], [0], [0]]}
    output: 2
  - name: "generate-6-43"
    input: {grid: [[1, 1, 1, 0, 0, 1], [0, 1, 0, 1, 0, 0], [1, 1, 0, 0, 1, 0], [0, 0, 0, 0, 1, 1], [0, 0, 0, 1, 1, 0], [0, 0, 1, 0, 1, 1]]}
    output: 7
  - name: "generate-6-44"
    input: {grid: [[1, 0, 0, 1, 1, 1], [0, 1, 0, 1, 1, 0], [0, 0, 0, 0, 1, 0], [0, 1, 1, 0, 0, 0], [1, 1, 0, 1, 1, 1]]}
    output: 6
  - name: "generate-6-45"
    input: {grid: [[0, 1, 0, 0], [1, 0, 1, 0]]}
    output: 1
  - name: "generate-6-46"
    input: {grid: [[1, 0, 1, 0], [1, 0, 0, 0]]}
    output: 2
  - name: "generate-6-47"
    input: {grid: [[1, 1, 0, 1, 0, 0], [1, 0, 1, 0, 1, 0]]}
    output: 3
  - name: "generate-6-48"
    input: {grid: [[1, 0], [0, 0], [0, 1], [1, 0]]}
    output: 1
  - name: "generate-6-49"
    input: {grid: [[1, 0, 0, 0]]}
    output: 1
  - name: "generate-6-50"
    input: {grid: [[0, 0, 1, 0], [1, 1, 0, 1]]}
    output: 2
  - name: "generate-6-51"
    input: {grid: [[0, 0, 1, 1, 1, 0]]}
    output: 3
  - name: "generate-6-52"
    input: {grid: [[1, 0, 1, 1, 1], [0, 1, 1, 1, 1], [1, 1, 0, 1, 1], [0, 1, 0, 0, 1]]}
    output: 13
  - name: "generate-6-53"
    input: {grid: [[1, 0, 1, 1], [0, 0, 1, 0]]}
    output: 3
  - name: "generate-6-54"
    input: {grid: [[0, 1, 0, 1], [0, 0, 0, 0], [1, 0, 1, 0]]}
    output: 1
  - name: "generate-6-55"
    input: {grid: [[1, 0, 0, 1, 1], [0, 0, 1, 0, 1]]}
    output: 3
  - name: "generate-6-56"
    input: {grid: [[1, 0, 1, 0, 0, 0]]}
    output: 1
  - name: "generate-6-57"
    input: {grid: [[0, 1], [1, 1], [1, 1], [1, 0]]}
    output: 6
  - name: "generate-6-58"
    input: {grid: [[1, 1, 1, 1], [0, 0, 1, 0], [1, 1, 0, 1]]}
    output: 5
  - name: "generate-6-59"
    input: {grid: [[0, 1, 0, 0], [1, 1, 1, 0], [0, 1, 1, 0], [1, 0, 0, 0], [0, 0, 1, 0], [1, 1, 1, 1]]}
    output: 6
  - name: "generate-6-60"
    input: {grid: [[0, 1, 0, 0, 0], [0, 0, 0, 0, 1]]}
    output: 1
  - name: "generate-6-61"
    input: {grid: [[0, 1], [1, 1], [0, 0]]}
    output: 3
  - name: "generate-6-62"
    input: {grid: [[0, 0, 1, 0]]}
    output: 1
  - name: "generate-6-63"
    input: {grid: [[0, 0, 1, 0], [0, 1, 1, 1], [1, 0, 1, 0], [1, 1, 0, 1], [1, 0, 0, 1], [0, 0, 0, 1]]}
    output: 5
  - name: "generate-6-64"
    input: {grid: [[1], [1], [1], [1], [1], [1]]}
    output: 6
  - name: "generate-6-65"
    input: {grid: [[1, 1], [1, 0], [1, 0], [0, 0]]}
    output: 4
  - name: "generate-6-66"
    input: {grid: [[1, 0, 1, 0]]}
    output: 1
  - name: "generate-6-67"
    input: {grid: [[0], [1], [1], [1]]}
    output: 3
  - name: "generate-6-68"
    input: {grid: [[0, 1, 0, 1, 1, 1], [1, 1, 1, 0, 1, 1], [1, 0, 1, 1, 1, 1]]}
    output: 14
  - name: "generate-6-69"
    input: {grid: [[1, 0], [1, 1], [0, 0]]}
    output: 3
  - name: "generate-6-70"
    input: {grid: [[0, 0], [0, 1], [0, 0], [0, 1]]}
    output: 1
  - name: "generate-6-71"
    input: {grid: [[0, 0], [1, 0], [1, 1], [0, 0], [0, 0]]}
    output: 3
  - name: "generate-6-72"
    input: {grid: [[0], [1], [0], [1], [0], [1]]}
    output: 1
  - name: "generate-6-73"
    input: {grid: [[1, 1, 0, 0, 0], [0, 1, 1, 1, 1], [1, 0, 1, 0, 0], [0, 0, 1, 1, 0]]}
    output: 9
  - name: "generate-6-74"
    input: {grid: [[0, 0, 1, 0], [1, 1, 0, 0]]}
    output: 2
  - name: "generate-6-75"
    input: {grid: [[1, 0, 1, 1], [0, 0, 1, 1], [0, 1, 0, 0], [1, 1, 0, 0]]}
    output: 4
  - name: "generate-6-76"
    input: {grid: [[0, 1, 1, 1, 0], [0, 0, 1, 1, 1]]}
    output: 6
  - name: "generate-6-77"
    input: {grid: [[1, 1, 0, 0], [1, 1, 1, 0]]}
    output: 5
  - name: "generate-6-78"
    input: {grid: [[1, 0, 1], [0, 1, 0], [1, 1, 0], [1, 0, 1], [1, 1, 1], [1, 1, 0]]}
    output: 10
  - name: "generate-6-79"
    input: {grid: [[1, 0, 1, 0, 0], [1, 0, 1, 0, 1], [1, 1, 1, 0, 0], [1, 1, 1, 1, 0]]}
    output: 11
  - name: "generate-6-80"
    input: {grid: [[1, 0, 1], [0, 1, 1]]}
    output: 3
  - name: "generate-6-81"
    input: {grid: [[1, 0], [0, 1], [0, 1], [0, 0], [0, 1]]}
    output: 2
  - name: "generate-6-82"
    input: {grid: [[0, 0, 0], [0, 0, 1], [1, 0, 0]]}
    output: 1
  - name: "generate-6-83"
    input: {grid: [[1, 1], [1, 0], [1, 1], [0, 0], [0, 1], [1, 0]]}
    output: 5
  - name: "generate-6-84"
    input: {grid: [[1, 0], [1, 1], [1, 1]]}
    output: 5
  - name: "generate-6-85"
    input: {grid: [[1, 1, 0, 0], [0, 1, 0, 0], [1, 1, 0, 0], [0, 1, 1, 1], [0, 1, 1, 1], [1, 0, 1, 0]]}
    output: 12
  - name: "generate-6-86"
    input: {grid: [[1, 1, 0, 0, 1, 1], [1, 1, 1, 0, 1, 0], [0, 1, 0, 1, 1, 0], [0, 0, 0, 1, 1, 0]]}
    output: 7
  - name: "generate-6-87"
    input: {grid: [[0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 1, 0], [0, 0, 1, 1, 0, 1], [0, 1, 0, 1, 0, 0]]}
    output: 3
  - name: "generate-6-88"
    input: {grid: [[0, 1, 0, 0, 0, 0], [1, 0, 0, 1, 0, 0], [0, 1, 0, 0, 1, 1]]}
    output: 2
  - name: "generate-6-89"
    input: {grid: [[0, 1, 1, 0, 1], [0, 1, 0, 1, 1], [0, 1, 0, 1, 1], [0, 1, 1, 0, 1], [0, 0, 1, 1, 1], [1, 0, 0, 1, 1]]}
    output: 17
  - name: "generate-6-90"
    input: {grid: [[1, 1], [0, 0], [1, 1], [0, 0], [0, 1]]}
    output: 2
  - name: "generate-6-91"
    input: {grid: [[0, 1], [0, 0], [1, 1], [0, 1], [1, 1]]}
    output: 5
  - name: "generate-6-92"
    input: {grid: [[0, 0], [0, 1], [0, 1], [0, 1], [1, 0], [0, 0]]}
    output: 3
  - name: "generate-6-93"
    input: {grid: [[0, 1, 0, 1]]}
    output: 1
  - name: "generate-6-94"
    input: {grid: [[0, 0, 1, 0], [0, 0, 0, 0], [0, 0, 1, 1], [0, 1, 1, 0], [0, 0, 0, 0]]}
    output: 4
  - name: "generate-6-95"
    input: {grid: [[0, 1, 0], [1, 1, 0], [1, 1, 1], [0, 0, 0], [1, 0, 1], [0, 1, 1]]}
    output: 6
  - name: "generate-6-96"
    input: {grid: [[1, 0, 1], [1, 0, 1], [0, 1, 1], [0, 0, 0], [1, 1, 1], [0, 0, 0]]}
    output: 4
  - name: "generate-6-97"
    input: {grid: [[0, 0], [0, 0], [1, 0], [1, 0]]}
    output: 2
  - name: "generate-6-98"
    input: {grid: [[0, 0, 0, 0, 0, 0], [1, 1, 1, 0, 1, 0], [1, 0, 1, 0, 0, 0], [0, 1, 0, 0, 1, 0], [0, 0, 1, 1, 1, 1], [0, 1, 1, 1, 1, 0]]}
    output: 9
  - name: "generate-6-99"
    input: {grid: [[0, 0, 1, 1, 0], [0, 1, 0, 1, 1], [1, 1, 0, 1, 0], [0, 0, 0, 0, 1], [0, 0, 0, 0, 0]]}
    output: 5
  - name: "generate-6-100"
    input: {grid: [[1, 0, 1, 1, 1, 1], [1, 0, 1, 1, 1, 1], [1, 0, 1, 1, 1, 0], [1, 0, 0, 1, 1, 0], [0, 1, 0, 1, 0, 0], [0, 1, 0, 1, 0, 1]]}
    output: 15
  - name: "generate-6-101"
    input: {grid: [[1, 1, 1], [1, 0, 1]]}
    output: 5
  - name: "generate-6-102"
    input: {grid: [[1, 1, 0], [1, 0, 1], [1, 0, 0], [0, 1, 0]]}
    output: 4
  - name: "generate-6-103"
    input: {grid: [[0, 0, 1, 0, 1, 0], [1, 0, 0, 1, 0, 0], [1, 1, 1, 1, 1, 1], [1, 1, 0, 0, 1, 0], [0, 0, 1, 1, 1, 1], [1, 1, 0, 0, 0, 0]]}
    output: 15
  - name: "generate-6-104"
    input: {grid: [[0, 0, 1], [1, 1, 1], [0, 1, 1]]}
    output: 6
  - name: "generate-6-105"
    input: {grid: [[1, 0, 1, 1, 0], [1, 1, 1, 0, 1], [0, 1, 0, 0, 0], [0, 0, 1, 0, 0]]}
    output: 7
  - name: "generate-6-106"
    input: {grid: [[0, 0, 1, 1], [0, 0, 1, 0], [1, 0, 0, 1], [1, 0, 1, 0], [1, 1, 0, 1]]}
    output: 4
  - name: "generate-6-107"
    input: {grid: [[1, 0, 1, 1], [1, 0, 0, 1], [0, 1, 1, 1], [0, 1, 1, 1]]}
    output: 9
  - name: "generate-6-108"
    input: {grid: [[1, 0, 1, 1], [1, 1, 1, 0]]}
    output: 6
  - name: "generate-6-109"
    input: {grid: [[1], [1], [1]]}
    output: 3
  - name: "generate-6-110"
    input: {grid: [[1, 1, 1, 1], [1, 1, 1, 1], [0, 0, 1, 0]]}
    output: 9
  - name: "generate-6-111"
    input: {grid: [[1, 0, 1], [0, 1, 0], [0, 0, 0]]}
    output: 1
  - name: "generate-6-112"
    input: {grid: [[0, 0, 1], [1, 0, 1], [1, 0, 0], [0, 1, 0]]}
    output: 2
  - name: "generate-6-113"
    input: {grid: [[0, 0, 1, 0, 0, 1], [0, 1, 1, 0, 0, 0]]}
    output: 3
  - name: "generate-6-114"
    input: {grid: [[0, 0, 0, 1], [1, 1, 1, 1], [1, 1, 1, 1], [0, 1, 0, 0]]}
    output: 10
  - name: "generate-6-115"
    input: {grid: [[1, 0, 1, 0, 0, 1], [0, 0, 0, 1, 1, 1], [1, 1, 1, 0, 1, 0], [1, 1, 0, 1, 0, 1], [0, 0, 1, 0, 0, 1], [0, 0, 1, 0, 1, 0]]}
    output: 5
  - name: "generate-6-116"
    input: {grid: [[1, 0, 1, 1]]}
    output: 2
  - name: "generate-6-117"
    input: {grid: [[1, 1, 0, 0, 1, 0], [0, 0, 1, 1, 1, 0]]}
    output: 4
  - name: "generate-6-118"
    input: {grid: [[0, 0, 1, 1], [1, 0, 1, 0], [0, 1, 0, 0], [1, 0, 0, 0], [0, 0, 0, 0]]}
    output: 3
  - name: "generate-6-119"
    input: {grid: [[1, 0, 0, 1, 1]]}
    output: 2
  - name: "generate-6-120"
    input: {grid: [[1, 1, 0, 1, 0]]}
    output: 2
  - name: "generate-6-121"
    input: {grid: [[0, 0, 0, 1, 0, 0], [1, 0, 0, 0, 0, 0], [0, 0, 1, 1, 0, 1], [1, 1, 0, 0, 0, 1]]}
    output: 2
  - name: "generate-6-122"
    input: {grid: [[0], [0], [1], [0]]}
    output: 1
  - name: "generate-6-123"
    input: {grid: [[0], [0], [0], [1]]}
    output: 1
  - name: "generate-6-124"
    input: {grid: [[1, 0, 0], [0, 0, 1], [0, 1, 0], [1, 0, 0], [1, 1, 0], [0, 1, 1]]}
    output: 5
  - name: "generate-6-125"
    input: {grid: [[0, 1], [0, 1], [0, 1], [1, 1], [0, 0], [0, 0]]}
    output: 5
  - name: "generate-6-126"
    input: {grid: [[1], [0], [0], [1]]}
    output: 1
  - name: "generate-6-127"
    input: {grid: [[1, 1, 0, 0, 1], [0, 1, 1, 0, 0], [0, 1, 0, 0, 0], [0, 1, 0, 0, 1], [1, 1, 1, 0, 1], [0, 0, 0, 1, 1]]}
    output: 9
  - name: "generate-6-128"
    input: {grid: [[0, 0, 0, 0, 0], [1, 0, 0, 1, 0], [0, 0, 1, 1, 1], [0, 1, 0, 1, 1]]}
    output: 6
  - name: "generate-6-129"
    input: {grid: [[1, 1, 0, 1], [1, 1, 1, 1], [1, 0, 1, 0], [0, 0, 0, 0]]}
    output: 9
  - name: "generate-6-130"
    input: {grid: [[1], [0], [1], [0], [0], [0]]}
    output: 1
  - name: "generate-10-1"
    input: {grid: [[0, 0, 0, 0, 0, 0, 1, 0, 0, 1], [1, 1, 0, 0, 1, 1, 0, 1, 1, 1], [0, 0, 1, 0, 0, 1, 0, 0, 1, 0], [0, 1, 0, 0, 1, 1, 0, 1, 1, 1]]}
    output: 8
  - name: "generate-10-2"
    input: {grid: [[0], [1], [1], [1], [0], [0]]}
    output: 3
  - name: "generate-10-3"
    input: {grid: [[1, 0, 0], [0, 0, 0], [0, 0, 0], [1, 1, 0], [0, 1, 0], [1, 0, 0], [0, 0, 0], [0, 0, 0]]}
    output: 3
  - name: "generate-10-4"
    input: {grid: [[1, 0, 0, 0, 1, 0, 0, 1, 0], [0, 1, 1, 0, 0, 0, 0, 0, 1], [1, 1, 0, 1, 0, 1, 1, 1, 0], [0, 0, 1, 0, 0, 0, 1, 1, 1], [0, 1, 0, 1, 1, 0, 1, 0, 1]]}
    output: 8
  - name: "generate-10-5"
    input: {grid: [[1, 0, 1, 0], [0, 0, 1, 0]]}
    output: 2
  - name: "generate-10-6"
    input: {grid: [[0, 0], [1, 0], [0, 1], [0, 1], [1, 0], [0, 0], [0, 0], [0, 0], [0, 1]]}
    output: 2
  - name: "generate-10-7"
    input: {grid: [[1, 1, 1, 1, 1, 0, 0, 0, 1], [1, 0, 1, 1, 1, 0, 1, 0, 1], [1, 1, 1, 1, 1, 0, 1, 0, 1], [1, 1, 0, 1, 0, 1, 1, 0, 0]]}
    output: 17
  - name: "generate-10-8"
    input: {grid: [[0, 0, 0, 1, 0, 1, 1, 1, 1]]}
    output: 4
  - name: "generate-10-9"
    input: {grid: [[1, 0], [1, 1], [0, 0], [0, 0]]}
    output: 3
  - name: "generate-10-10"
    input: {grid: [[0, 1], [1, 1], [0, 1], [1, 1]]}
    output: 6
  - name: "generate-10-11"
    input: {grid: [[0, 0, 1, 0, 1, 1], [0, 1, 0, 1, 0, 1]]}
    output: 3
  - name: "generate-10-12"
    input: {grid: [[0, 0, 0, 1, 0, 0], [1, 0, 1, 1, 1, 0], [0, 0, 1, 1, 0, 1]]}
    output: 6
  - name: "generate-10-13"
    input: {grid: [[1, 1, 0, 0], [1, 1, 1, 0], [1, 0, 0, 1], [1, 1, 0, 1], [1, 0, 0, 1], [0, 1, 0, 0]]}
    output: 9
  - name: "generate-10-14"
    input: {grid: [[1, 0, 1], [1, 0, 1], [0, 1, 0], [1, 0, 1], [1, 1, 1]]}
    output: 5
  - name: "generate-10-15"
    input: {grid: [[1], [0], [0], [1], [0], [1], [0], [1], [0]]}
    output: 1
  - name: "generate-10-16"
    input: {grid: [[0, 1, 1, 0], [0, 0, 1, 0], [1, 0, 0, 1], [0, 1, 0, 1]]}
    output: 3
  - name: "generate-10-17"
    input: {grid: [[1, 0, 1, 0, 0, 1, 1, 0, 0], [0, 1, 1, 1, 1, 1, 1, 1, 1], [1, 0, 0, 1, 1, 1, 0, 0, 0], [0, 0, 1, 1, 0, 0, 0, 0, 0], [0, 0, 1, 0, 0, 1, 1, 1, 1], [1, 1, 0, 0, 0, 0, 0, 0, 1], [1, 0, 0, 1, 0, 0, 0, 0, 0], [0, 1, 1, 0, 1, 0, 0, 1, 0], [1, 0, 0, 1, 0, 0, 0, 0, 1]]}
    output: 17
  - name: "generate-10-18"
    input: {grid: [[1, 0, 0, 0, 0, 0, 0, 1, 0, 0], [1, 1, 1, 1, 1, 0, 1, 0, 0, 1]]}
    output: 6
  - name: "generate-10-19"
    input: {grid: [[1, 1, 0, 0, 0, 0, 0, 1, 0], [0, 0, 1, 0, 1, 1, 0, 0, 0], [0, 1, 1, 0, 0, 1, 0, 1, 1], [1, 1, 0, 0, 0, 0, 1, 1, 0]]}
    output: 5
  - name: "generate-10-20"
    input: {grid: [[0, 0], [0, 0], [1, 1], [0, 1], [0, 0]]}
    output: 3
  - name: "generate-10-21"
    input: {grid: [[1, 1, 1, 0, 0, 1, 1, 1], [0, 0, 1, 0, 0, 0, 1, 1], [0, 0, 1, 1, 1, 0, 0, 0], [1, 0, 0, 0, 0, 0, 1, 0], [0, 0, 0, 0, 0, 1, 1, 1], [1, 1, 1, 1, 1, 1, 0, 0]]}
    output: 10
  - name: "generate-10-22"
    input: {grid: [[0, 1, 0, 1], [1, 1, 1, 1], [0, 1, 0, 1], [0, 0, 0, 1], [1, 0, 1, 1], [1, 0, 1, 0]]}
    output: 12
  - name: "generate-10-23"
    input: {grid: [[0], [1], [0], [0], [0]]}
    output: 1
  - name: "generate-10-24"
    input: {grid: [[0, 1, 0, 0], [1, 0, 1, 1], [0, 0, 0, 1], [0, 1, 1, 1], [1, 0, 0, 1], [1, 1, 1, 0]]}
    output: 7
  - name: "generate-10-25"
    input: {grid: [[0, 0, 0, 0, 0, 1, 0], [0, 1, 1, 1, 0, 1, 0], [0, 0, 1, 1, 1, 1, 0], [0, 0, 1, 1, 0, 1, 1], [0, 1, 1, 1, 0, 1, 0], [1, 0, 0, 1, 1, 1, 1]]}
    output: 21
  - name: "generate-10-26"
    input: {grid: [[1, 1, 0, 0, 1, 1], [0, 0, 0, 0, 0, 1], [0, 0, 0, 1, 1, 1], [1, 1, 0, 0, 1, 1], [0, 1, 0, 1, 0, 1], [1, 0, 0, 0, 1, 1]]}
    output: 11
  - name: "generate-10-27"
    input: {grid: [[0, 1, 0, 1, 1, 0, 0], [0, 1, 1, 1, 1, 1, 1]]}
    output: 9
  - name: "generate-10-28"
    input: {grid: [[1, 1], [0, 0], [0, 1], [0, 1], [1, 1]]}
    output: 4
  - name: "generate-10-29"
    input: {grid: [[0, 0, 1, 0], [1, 1, 0, 0], [0, 0, 1, 1], [1, 1, 1, 0], [1, 1, 0, 1], [1, 0, 0, 1], [0, 0, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1]]}
    output: 12
  - name: "generate-10-30"
    input: {grid: [[0, 0, 1, 1, 0, 0, 0, 0, 0, 1], [0, 1, 1, 1, 0, 1, 1, 1, 1, 1], [1, 0, 1, 0, 1, 1, 1, 1, 1, 1], [1, 1, 0, 1, 0, 0, 0, 0, 1, 0], [1, 0, 1, 1, 1, 0, 0, 1, 1, 1], [1, 0, 0, 1, 0, 1, 0, 1, 0, 0], [1, 1, 0, 1, 1, 0, 1, 0, 0, 1]]}
    output: 17
  - name: "largest-50-1"
    generate: {with: largest, size: 50, seed: 50001, digest: 2f0fae7a5d504c8626e6524d235743b0}
    output: 113
  - name: "largest-50-2"
    generate: {with: largest, size: 50, seed: 50002, digest: dfae9061eced7d25fb8933d8d39a9138}
    output: 2500
  - name: "largest-50-3"
    generate: {with: largest, size: 50, seed: 50003, digest: 5acd53bf25bcfc655cdfbec86c85dc1d}
    output: 1229
  - name: "largest-50-4"
    generate: {with: largest, size: 50, seed: 50004, digest: 4431f9abf1d8ad9fc62e325aac22f6da}
    output: 1252
  - name: "largest-50-5"
    generate: {with: largest, size: 50, seed: 50005, digest: 0c90374aee0c642b53203e510706c1e1}
    output: 50
