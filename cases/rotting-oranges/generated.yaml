# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {grid: [[2]]}
    output: 0
  - name: "every-3-2"
    input: {grid: [[0, 0]]}
    output: 0
  - name: "every-3-3"
    input: {grid: [[0, 1]]}
    output: -1
  - name: "every-3-4"
    input: {grid: [[0, 2]]}
    output: 0
  - name: "every-3-5"
    input: {grid: [[1, 0]]}
    output: -1
  - name: "every-3-6"
    input: {grid: [[1, 1]]}
    output: -1
  - name: "every-3-7"
    input: {grid: [[1, 2]]}
    output: 1
  - name: "every-3-8"
    input: {grid: [[2, 0]]}
    output: 0
  - name: "every-3-9"
    input: {grid: [[2, 1]]}
    output: 1
  - name: "every-3-10"
    input: {grid: [[0], [0]]}
    output: 0
  - name: "every-3-11"
    input: {grid: [[0], [1]]}
    output: -1
  - name: "every-3-12"
    input: {grid: [[0], [2]]}
    output: 0
  - name: "every-3-13"
    input: {grid: [[1], [0]]}
    output: -1
  - name: "every-3-14"
    input: {grid: [[1], [1]]}
    output: -1
  - name: "every-3-15"
    input: {grid: [[1], [2]]}
    output: 1
  - name: "every-3-16"
    input: {grid: [[2], [0]]}
    output: 0
  - name: "every-3-17"
    input: {grid: [[2], [1]]}
    output: 1
  - name: "every-3-18"
    input: {grid: [[2], [2]]}
    output: 0
  - name: "every-3-19"
    input: {grid: [[0, 0], [0, 0]]}
    output: 0
  - name: "every-3-20"
    input: {grid: [[0, 0], [0, 1]]}
    output: -1
  - name: "every-3-21"
    input: {grid: [[0, 0], [0, 2]]}
    output: 0
  - name: "every-3-22"
    input: {grid: [[0, 0], [1, 0]]}
    output: -1
  - name: "every-3-23"
    input: {grid: [[0, 0], [1, 1]]}
    output: -1
  - name: "every-3-24"
    input: {grid: [[0, 0], [1, 2]]}
    output: 1
  - name: "every-3-25"
    input: {grid: [[0, 0], [2, 0]]}
    output: 0
  - name: "every-3-26"
    input: {grid: [[0, 0], [2, 1]]}
    output: 1
  - name: "every-3-27"
    input: {grid: [[0, 0], [2, 2]]}
    output: 0
  - name: "every-3-28"
    input: {grid: [[0, 1], [0, 0]]}
    output: -1
  - name: "every-3-29"
    input: {grid: [[0, 1], [0, 1]]}
    output: -1
  - name: "every-3-30"
    input: {grid: [[0, 1], [0, 2]]}
    output: 1
  - name: "every-3-31"
    input: {grid: [[0, 1], [1, 0]]}
    output: -1
  - name: "every-3-32"
    input: {grid: [[0, 1], [1, 1]]}
    output: -1
  - name: "every-3-33"
    input: {grid: [[0, 1], [1, 2]]}
    output: 1
  - name: "every-3-34"
    input: {grid: [[0, 1], [2, 0]]}
    output: -1
  - name: "every-3-35"
    input: {grid: [[0, 1], [2, 1]]}
    output: 2
  - name: "every-3-36"
    input: {grid: [[0, 1], [2, 2]]}
    output: 1
  - name: "every-3-37"
    input: {grid: [[0, 2], [0, 0]]}
    output: 0
  - name: "every-3-38"
    input: {grid: [[0, 2], [0, 1]]}
    output: 1
  - name: "every-3-39"
    input: {grid: [[0, 2], [0, 2]]}
    output: 0
  - name: "every-3-40"
    input: {grid: [[0, 2], [1, 0]]}
    output: -1
  - name: "every-3-41"
    input: {grid: [[0, 2], [1, 1]]}
    output: 2
  - name: "every-3-42"
    input: {grid: [[0, 2], [1, 2]]}
    output: 1
  - name: "every-3-43"
    input: {grid: [[0, 2], [2, 0]]}
    output: 0
  - name: "every-3-44"
    input: {grid: [[0, 2], [2, 1]]}
    output: 1
  - name: "every-3-45"
    input: {grid: [[0, 2], [2, 2]]}
    output: 0
  - name: "every-3-46"
    input: {grid: [[1, 0], [0, 0]]}
    output: -1
  - name: "every-3-47"
    input: {grid: [[1, 0], [0, 1]]}
    output: -1
  - name: "every-3-48"
    input: {grid: [[1, 0], [0, 2]]}
    output: -1
  - name: "every-3-49"
    input: {grid: [[1, 0], [1, 0]]}
    output: -1
  - name: "every-3-50"
    input: {grid: [[1, 0], [1, 1]]}
    output: -1
  - name: "every-3-51"
    input: {grid: [[1, 0], [1, 2]]}
    output: 2
  - name: "every-3-52"
    input: {grid: [[1, 0], [2, 0]]}
    output: 1
  - name: "every-3-53"
    input: {grid: [[1, 0], [2, 1]]}
    output: 1
  - name: "every-3-54"
    input: {grid: [[1, 0], [2, 2]]}
    output: 1
  - name: "every-3-55"
    input: {grid: [[1, 1], [0, 0]]}
    output: -1
  - name: "every-3-56"
    input: {grid: [[1, 1], [0, 1]]}
    output: -1
  - name: "every-3-57"
    input: {grid: [[1, 1], [0, 2]]}
    output: 2
  - name: "every-3-58"
    input: {grid: [[1, 1], [1, 0]]}
    output: -1
  - name: "every-3-59"
    input: {grid: [[1, 1], [1, 1]]}
    output: -1
  - name: "every-3-60"
    input: {grid: [[1, 1], [1, 2]]}
    output: 2
  - name: "dense-4-1"
    input: {grid: [[1, 2, 1], [1, 2, 1], [1, 2, 2], [1, 1, 2]]}
    output: 2
  - name: "dense-4-2"
    input: {grid: [[0, 0, 1, 1], [1, 1, 2, 2], [2, 2, 1, 1], [1, 1, 0, 0]]}
    output: 1
  - name: "dense-4-3"
    input: {grid: [[2, 1, 0], [0, 0, 1]]}
    output: -1
  - name: "dense-4-4"
    input: {grid: [[2, 1, 2], [1, 2, 1], [1, 1, 2]]}
    output: 2
  - name: "dense-4-5"
    input: {grid: [[2, 2], [2, 2], [2, 2], [2, 1]]}
    output: 1
  - name: "dense-4-6"
    input: {grid: [[0, 1, 0, 1], [0, 0, 1, 0], [1, 1, 1, 1]]}
    output: -1
  - name: "dense-4-7"
    input: {grid: [[0, 2, 2, 0]]}
    output: 0
  - name: "dense-4-8"
    input: {grid: [[1, 1, 1], [1, 1, 1]]}
    output: -1
  - name: "dense-4-9"
    input: {grid: [[0, 0], [0, 0], [0, 0]]}
    output: 0
  - name: "dense-4-10"
    input: {grid: [[2, 0], [2, 2]]}
    output: 0
  - name: "dense-4-11"
    input: {grid: [[1, 0, 0, 0], [1, 1, 0, 0]]}
    output: -1
  - name: "dense-4-12"
    input: {grid: [[0, 1, 1], [0, 0, 1]]}
    output: -1
  - name: "dense-4-13"
    input: {grid: [[2, 0, 0, 0], [0, 0, 0, 0]]}
    output: 0
  - name: "dense-4-14"
    input: {grid: [[0], [2], [2]]}
    output: 0
  - name: "dense-4-15"
    input: {grid: [[0, 1, 2], [0, 1, 0], [0, 1, 2]]}
    output: 2
  - name: "dense-4-16"
    input: {grid: [[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 1]]}
    output: -1
  - name: "dense-4-17"
    input: {grid: [[0, 1, 0]]}
    output: -1
  - name: "dense-4-18"
    input: {grid: [[1, 1, 1, 1], [1, 2, 0, 2], [1, 1, 1, 1]]}
    output: 2
  - name: "dense-4-19"
    input: {grid: [[0, 0, 0, 2], [1, 0, 1, 2]]}
    output: -1
  - name: "dense-4-20"
    input: {grid: [[0, 1, 2], [2, 0, 1], [2, 1, 1], [2, 2, 1]]}
    output: 2
  - name: "dense-4-21"
    input: {grid: [[0, 1, 0], [1, 2, 1], [2, 0, 1]]}
    output: 2
  - name: "dense-4-22"
    input: {grid: [[0, 1, 2], [1, 1, 1], [0, 0, 2], [2, 1, 1]]}
    output: 3
  - name: "dense-4-23"
    input: {grid: [[0, 1, 0], [1, 0, 0], [0, 1, 2]]}
    output: -1
  - name: "dense-4-24"
    input: {grid: [[1, 1, 0, 1], [1, 0, 1, 1]]}
    output: -1
  - name: "dense-4-25"
    input: {grid: [[2], [2], [2], [1]]}
    output: 1
  - name: "dense-4-26"
    input: {grid: [[0, 1, 2, 2], [0, 0, 0, 0], [2, 1, 1, 0], [0, 2, 1, 1]]}
    output: 2
  - name: "dense-4-27"
    input: {grid: [[0, 0, 1], [0, 0, 2], [1, 0, 2]]}
    output: -1
  - name: "dense-4-28"
    input: {grid: [[0, 0, 1], [1, 1, 1], [1, 0, 0]]}
    output: -1
  - name: "dense-4-29"
    input: {grid: [[0, 0, 0], [0, 0, 0]]}
    output: 0
  - name: "dense-4-30"
    input: {grid: [[0, 0, 1]]}
    output: -1
  - name: "dense-4-31"
    input: {grid: [[2, 2, 2, 2], [2, 2, 2, 2], [2, 2, 2, 2], [2, 2, 2, 2]]}
    output: 0
  - name: "dense-4-32"
    input: {grid: [[1, 2], [1, 2]]}
    output: 1
  - name: "dense-4-33"
    input: {grid: [[1, 0, 1], [1, 1, 1], [0, 1, 0], [1, 0, 1]]}
    output: -1
  - name: "dense-4-34"
    input: {grid: [[0, 1, 1, 0], [0, 1, 0, 0], [0, 1, 1, 1]]}
    output: -1
  - name: "dense-4-35"
    input: {grid: [[1, 1, 2, 2], [2, 2, 2, 2], [1, 0, 2, 0], [2, 2, 1, 1]]}
    output: 2
  - name: "dense-4-36"
    input: {grid: [[2, 1, 1, 0], [1, 1, 1, 1], [1, 0, 0, 0], [0, 0, 2, 1]]}
    output: 4
  - name: "dense-4-37"
    input: {grid: [[2, 1, 2, 1], [0, 1, 1, 0], [1, 1, 1, 2], [2, 1, 1, 1]]}
    output: 2
  - name: "dense-4-38"
    input: {grid: [[2, 2], [0, 1]]}
    output: 1
  - name: "dense-4-39"
    input: {grid: [[0, 1], [0, 1], [0, 1]]}
    output: -1
  - name: "dense-4-40"
    input: {grid: [[1, 0, 0, 0], [1, 1, 0, 1]]}
    output: -1
  - name: "dense-4-41"
    input: {grid: [[0, 1, 2, 2], [1, 2, 0, 2], [1, 2, 0, 2], [2, 0, 2, 1]]}
    output: 1
  - name: "dense-4-42"
    input: {grid: [[0, 2, 2, 2], [2, 2, 2, 2], [2, 2, 2, 2]]}
    output: 0
  - name: "dense-4-43"
    input: {grid: [[0, 0, 0, 2]]}
    output: 0
  - name: "dense-4-44"
    input: {grid: [[0, 1], [2, 2], [2, 2]]}
    output: 1
  - name: "dense-4-45"
    input: {grid: [[0, 1, 0, 1], [0, 1, 0, 1], [0, 1, 0, 1]]}
    output: -1
  - name: "dense-4-46"
    input: {grid: [[1], [1], [2], [0]]}
    output: 2
  - name: "dense-4-47"
    input: {grid: [[1, 2, 1], [1, 2, 0], [1, 2, 2]]}
    output: 1
  - name: "dense-4-48"
    input: {grid: [[0, 1], [1, 0], [1, 0], [1, 1]]}
    output: -1
  - name: "dense-4-49"
    input: {grid: [[2, 0, 0, 1], [2, 0, 0, 2], [2, 1, 1, 2]]}
    output: 1
  - name: "dense-4-50"
    input: {grid: [[2, 2, 2, 0], [2, 2, 2, 0], [2, 0, 2, 2]]}
    output: 0
  - name: "generate-5-1"
    input: {grid: [[1, 2, 1], [2, 0, 1], [1, 1, 0], [1, 0, 1], [0, 1, 0]]}
    output: -1
  - name: "generate-5-2"
    input: {grid: [[1, 1, 1, 1], [0, 1, 2, 1], [2, 2, 1, 1]]}
    output: 3
  - name: "generate-5-3"
    input: {grid: [[1, 2, 1, 2, 1], [1, 1, 1, 1, 1]]}
    output: 2
  - name: "generate-5-4"
    input: {grid: [[1, 1, 1, 1], [1, 1, 0, 1], [1, 1, 1, 0], [1, 2, 2, 0]]}
    output: 6
  - name: "generate-5-5"
    input: {grid: [[1, 1, 1], [2, 0, 1]]}
    output: 4
  - name: "generate-5-6"
    input: {grid: [[1], [1], [2], [1], [1]]}
    output: 2
  - name: "generate-5-7"
    input: {grid: [[2, 1, 1, 1], [1, 2, 1, 1], [1, 1, 2, 1]]}
    output: 3
  - name: "generate-5-8"
    input: {grid: [[1], [1], [2], [1]]}
    output: 2
  - name: "generate-5-9"
    input: {grid: [[1], [0], [1], [0], [2]]}
    output: -1
  - name: "generate-5-10"
    input: {grid: [[1, 2], [1, 1]]}
    output: 2
  - name: "generate-5-11"
    input: {grid: [[2, 1, 1], [1, 1, 1], [0, 0, 1], [1, 0, 0]]}
    output: -1
  - name: "generate-5-12"
    input: {grid: [[1, 1], [1, 2], [1, 1], [1, 1]]}
    output: 3
  - name: "generate-5-13"
    input: {grid: [[1, 1], [2, 1], [1, 2]]}
    output: 2
  - name: "generate-5-14"
    input: {grid: [[1, 1, 1, 2, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 0]]}
    output: 5
  - name: "generate-5-15"
    input: {grid: [[1, 1, 1], [1, 2, 0], [1, 1, 1], [1, 1, 1]]}
    output: 3
  - name: "generate-5-16"
    input: {grid: [[1, 1, 0, 1], [1, 2, 1, 1]]}
    output: 3
  - name: "generate-5-17"
    input: {grid: [[2, 1], [0, 2], [1, 2]]}
    output: 1
  - name: "generate-5-18"
    input: {grid: [[0, 2, 1, 1, 1], [0, 1, 1, 0, 1], [1, 1, 1, 2, 1]]}
    output: 3
  - name: "generate-5-19"
    input: {grid: [[1], [0], [1], [1], [2]]}
    output: -1
  - name: "generate-5-20"
    input: {grid: [[1, 1, 1], [1, 1, 1], [2, 1, 1], [1, 0, 2]]}
    output: 3
  - name: "generate-5-21"
    input: {grid: [[1], [2], [1]]}
    output: 1
  - name: "generate-5-22"
    input: {grid: [[1, 2, 1, 1, 1], [0, 1, 0, 0, 1]]}
    output: 4
  - name: "generate-5-23"
    input: {grid: [[2], [1], [2], [1], [1]]}
    output: 2
  - name: "generate-5-24"
    input: {grid: [[1, 1, 2], [2, 1, 1], [1, 1, 2]]}
    output: 1
  - name: "generate-5-25"
    input: {grid: [[1, 1, 2, 1], [1, 1, 1, 1], [1, 0, 1, 1], [1, 1, 1, 1]]}
    output: 5
  - name: "generate-5-26"
    input: {grid: [[1, 1], [1, 1], [1, 0], [2, 2]]}
    output: 4
  - name: "generate-5-27"
    input: {grid: [[0, 0, 2], [0, 1, 2], [2, 1, 1]]}
    output: 1
  - name: "generate-5-28"
    input: {grid: [[1], [2], [1], [2], [1]]}
    output: 1
  - name: "generate-5-29"
    input: {grid: [[1, 2], [2, 1], [1, 1], [0, 0], [0, 1]]}
    output: -1
  - name: "generate-5-30"
    input: {grid: [[0, 1], [2, 2], [1, 1], [1, 0], [1, 1]]}
    output: 4
  - name: "generate-5-31"
    input: {grid: [[1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1], [0, 1, 2]]}
    output: 6
  - name: "generate-5-32"
    input: {grid: [[1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 2, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]}
    output: 4
  - name: "generate-5-33"
    input: {grid: [[2], [2], [2]]}
    output: 0
  - name: "generate-5-34"
    input: {grid: [[2, 1, 1, 1]]}
    output: 3
  - name: "generate-5-35"
    input: {grid: [[0, 1, 2, 1], [1, 0, 1, 1], [0, 1, 1, 1], [0, 1, 0, 0]]}
    output: -1
  - name: "generate-5-36"
    input: {grid: [[1, 1], [1, 1], [1, 1], [2, 1]]}
    output: 4
  - name: "generate-5-37"
    input: {grid: [[0, 1, 1, 1], [0, 1, 1, 1], [1, 2, 1, 0]]}
    output: 4
  - name: "generate-5-38"
    input: {grid: [[1], [2], [2], [1]]}
    output: 1
  - name: "generate-5-39"
    input: {grid: [[1, 1, 2], [1, 1, 1]]}
    output: 3
  - name: "generate-5-40"
    input: {grid: [[1, 0, 1], [2, 2, 1]]}
    output: 2
  - name: "generate-5-41"
    input: {grid: [[1, 1, 1, 1, 2]]}
    output: 4
  - name: "generate-5-42"
    input: {grid: [[2], [1], [1]]}
    output: 2
  - name: "generate-5-43"
    input: {grid: [[1, 1, 2, 1], [1, 1, 1, 2], [1, 1, 0, 1]]}
    output: 4
  - name: "generate-5-44"
    input: {grid: [[1, 1, 1, 1, 1], [2, 1, 1, 1, 1], [2, 0, 1, 1, 1], [0, 1, 1, 1, 1], [1, 1, 0, 1, 1]]}
    output: 7
  - name: "generate-5-45"
    input: {grid: [[2, 1, 1, 1], [1, 1, 1, 1]]}
    output: 4
  - name: "generate-5-46"
    input: {grid: [[2, 1], [2, 2], [1, 1], [1, 1]]}
    output: 2
  - name: "generate-5-47"
    input: {grid: [[1], [2], [1], [1]]}
    output: 2
  - name: "generate-5-48"
    input: {grid: [[2, 2, 1, 1, 2]]}
    output: 1
  - name: "generate-5-49"
    input: {grid: [[2], [0], [1], [0], [0]]}
    output: -1
  - name: "generate-5-50"
    input: {grid: [[0, 1, 1, 2, 1], [1, 1, 1, 1, 1], [1, 2, 0, 0, 1]]}
    output: 3
  - name: "generate-5-51"
    input: {grid: [[1, 2, 2]]}
    output: 1
  - name: "generate-5-52"
    input: {grid: [[1, 2], [2, 2]]}
    output: 1
  - name: "generate-5-53"
    input: {grid: [[2], [2], [1]]}
    output: 1
  - name: "generate-5-54"
    input: {grid: [[1, 2, 2, 1, 1], [1, 1, 0, 0, 1], [1, 1, 0, 2, 1]]}
    output: 3
  - name: "generate-5-55"
    input: {grid: [[0, 2, 2]]}
    output: 0
  - name: "generate-5-56"
    input: {grid: [[0], [1], [1], [2], [1]]}
    output: 2
  - name: "generate-5-57"
    input: {grid: [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 2], [1, 1, 1, 1]]}
    output: 5
  - name: "generate-5-58"
    input: {grid: [[2, 1, 1, 1], [0, 0, 0, 1], [1, 2, 0, 1], [1, 1, 0, 1], [2, 1, 0, 1]]}
    output: 7
  - name: "generate-5-59"
    input: {grid: [[2], [2], [1], [1]]}
    output: 2
  - name: "generate-5-60"
    input: {grid: [[1, 1, 2], [2, 1, 1]]}
    output: 1
  - name: "generate-5-61"
    input: {grid: [[1, 2, 1, 1, 1]]}
    output: 3
  - name: "generate-5-62"
    input: {grid: [[1, 2, 1], [1, 1, 1]]}
    output: 2
  - name: "generate-5-63"
    input: {grid: [[1], [1], [2], [2]]}
    output: 2
  - name: "generate-5-64"
    input: {grid: [[1, 0, 2], [1, 1, 1]]}
    output: 4
  - name: "generate-5-65"
    input: {grid: [[1, 1, 1], [1, 1, 1], [1, 0, 1], [2, 1, 2], [2, 1, 1]]}
    output: 4
  - name: "generate-5-66"
    input: {grid: [[1, 1, 0, 1, 1], [2, 1, 0, 1, 1], [0, 0, 1, 1, 1], [1, 0, 2, 0, 2]]}
    output: -1
  - name: "generate-5-67"
    input: {grid: [[0, 1, 1], [2, 1, 1], [2, 1, 1], [1, 1, 2], [1, 1, 1]]}
    output: 3
  - name: "generate-5-68"
    input: {grid: [[0, 2], [2, 1], [1, 2]]}
    output: 1
  - name: "generate-5-69"
    input: {grid: [[1], [0], [2]]}
    output: -1
  - name: "generate-5-70"
    input: {grid: [[1, 0, 1, 1, 2], [1, 2, 1, 2, 0]]}
    output: 2
  - name: "generate-5-71"
    input: {grid: [[1, 2, 1, 0, 0], [1, 0, 1, 1, 2]]}
    output: 2
  - name: "generate-5-72"
    input: {grid: [[0, 1, 2, 0, 0], [1, 1, 1, 1, 1], [0, 0, 1, 1, 1], [1, 1, 0, 1, 1]]}
    output: -1
  - name: "generate-5-73"
    input: {grid: [[1, 1, 1, 1], [1, 2, 0, 1], [1, 1, 1, 1], [1, 2, 1, 1], [1, 1, 2, 1]]}
    output: 4
  - name: "generate-5-74"
    input: {grid: [[2, 1, 1, 1], [1, 2, 1, 1], [1, 1, 1, 1]]}
    output: 3
  - name: "generate-5-75"
    input: {grid: [[2, 1, 1]]}
    output: 2
  - name: "generate-5-76"
    input: {grid: [[0, 1, 1, 2], [2, 0, 1, 1], [0, 0, 1, 0], [0, 0, 1, 1], [1, 0, 1, 1]]}
    output: -1
  - name: "generate-5-77"
    input: {grid: [[1, 0, 1, 2, 1], [1, 1, 1, 1, 1], [0, 2, 1, 0, 1], [0, 0, 1, 1, 0], [0, 1, 1, 0, 0]]}
    output: 4
  - name: "generate-5-78"
    input: {grid: [[2, 2, 2, 1]]}
    output: 1
  - name: "generate-5-79"
    input: {grid: [[2, 1, 1, 1], [1, 1, 2, 1]]}
    output: 2
  - name: "generate-5-80"
    input: {grid: [[1, 2, 2, 1]]}
    output: 1
  - name: "generate-5-81"
    input: {grid: [[1, 0, 2, 0], [1, 2, 1, 1], [1, 1, 1, 0], [1, 0, 1, 1], [1, 1, 1, 1]]}
    output: 5
  - name: "generate-5-82"
    input: {grid: [[1], [2], [1], [0]]}
    output: 1
  - name: "generate-5-83"
    input: {grid: [[1, 1, 1], [1, 2, 1]]}
    output: 2
  - name: "generate-5-84"
    input: {grid: [[0, 1], [2, 1], [1, 1], [0, 0], [1, 1]]}
    output: -1
  - name: "generate-5-85"
    input: {grid: [[1, 2, 1], [0, 1, 1], [1, 1, 1]]}
    output: 3
  - name: "generate-5-86"
    input: {grid: [[1, 2], [2, 1], [1, 1], [1, 1], [1, 1]]}
    output: 4
  - name: "generate-5-87"
    input: {grid: [[1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 0, 1, 2], [1, 1, 2, 1, 1], [1, 1, 1, 1, 0]]}
    output: 5
  - name: "generate-5-88"
    input: {grid: [[1, 2, 2], [1, 1, 0], [1, 1, 0]]}
    output: 3
  - name: "generate-5-89"
    input: {grid: [[0], [2], [0], [0], [2]]}
    output: 0
  - name: "generate-5-90"
    input: {grid: [[1, 1, 1], [1, 2, 1], [1, 1, 2]]}
    output: 2
  - name: "generate-5-91"
    input: {grid: [[1, 1, 1, 1], [2, 1, 1, 1], [1, 1, 1, 1], [1, 2, 1, 1]]}
    output: 4
  - name: "generate-5-92"
    input: {grid: [[1, 1], [1, 0], [2, 1], [1, 1], [1, 2]]}
    output: 3
  - name: "generate-5-93"
    input: {grid: [[2, 1, 0, 0], [1, 1, 1, 1], [1, 1, 0, 0], [1, 1, 2, 1]]}
    output: 4
  - name: "generate-5-94"
    input: {grid: [[1, 1, 2]]}
    output: 2
  - name: "generate-5-95"
    input: {grid: [[1, 1, 1, 2, 1], [1, 1, 0, 1, 1], [1, 1, 1, 1, 0]]}
    output: 5
  - name: "generate-5-96"
    input: {grid: [[2, 0], [1, 0], [0, 1], [0, 1], [1, 1]]}
    output: -1
  - name: "generate-5-97"
    input: {grid: [[2, 2, 0, 1, 1], [1, 1, 1, 2, 1]]}
    output: 2
  - name: "generate-5-98"
    input: {grid: [[1, 1], [1, 1], [2, 2]]}
    output: 2
  - name: "generate-5-99"
    input: {grid: [[1], [2], [0]]}
    output: 1
  - name: "generate-5-100"
    input: {grid: [[0], [1], [2], [1], [2]]}
    output: 1
  - name: "generate-5-101"
    input: {grid: [[1, 1, 1, 0], [0, 1, 1, 1], [1, 1, 1, 1], [2, 2, 1, 1]]}
    output: 4
  - name: "generate-5-102"
    input: {grid: [[1, 2, 1, 1], [2, 1, 1, 1], [1, 1, 1, 1]]}
    output: 4
  - name: "generate-5-103"
    input: {grid: [[1], [1], [2], [2], [2]]}
    output: 2
  - name: "generate-5-104"
    input: {grid: [[1, 1, 1, 1, 1], [0, 2, 1, 0, 1], [0, 1, 1, 1, 0], [1, 0, 1, 1, 1], [1, 1, 1, 1, 0]]}
    output: 7
  - name: "generate-5-105"
    input: {grid: [[1, 0, 1], [2, 0, 0], [1, 1, 1], [1, 1, 1]]}
    output: -1
  - name: "generate-5-106"
    input: {grid: [[1, 1, 1, 0], [2, 0, 1, 2], [1, 1, 1, 1]]}
    output: 2
  - name: "generate-5-107"
    input: {grid: [[2, 1], [0, 1], [1, 0], [0, 0], [1, 2]]}
    output: -1
  - name: "generate-5-108"
    input: {grid: [[2, 1, 1], [1, 2, 1], [1, 0, 1], [1, 1, 1]]}
    output: 4
  - name: "generate-5-109"
    input: {grid: [[0, 1, 1, 2]]}
    output: 2
  - name: "generate-5-110"
    input: {grid: [[1, 2, 1, 1], [0, 1, 1, 0]]}
    output: 2
  - name: "generate-5-111"
    input: {grid: [[1, 2], [1, 1], [1, 2]]}
    output: 2
  - name: "generate-5-112"
    input: {grid: [[1, 1], [1, 0], [2, 1], [1, 2], [1, 1]]}
    output: 3
  - name: "generate-5-113"
    input: {grid: [[1, 1, 1, 2, 1], [0, 1, 1, 0, 2], [0, 1, 1, 1, 1]]}
    output: 4
  - name: "generate-5-114"
    input: {grid: [[2, 1, 2, 1, 1], [1, 2, 1, 0, 1]]}
    output: 3
  - name: "generate-5-115"
    input: {grid: [[1, 1, 1, 1], [1, 0, 1, 1], [2, 1, 1, 2]]}
    output: 3
  - name: "generate-5-116"
    input: {grid: [[1, 1, 2], [2, 1, 1], [1, 1, 1]]}
    output: 2
  - name: "generate-5-117"
    input: {grid: [[1, 1, 1, 2], [1, 2, 1, 1]]}
    output: 2
  - name: "generate-5-118"
    input: {grid: [[1, 0, 1, 2, 2]]}
    output: -1
  - name: "generate-5-119"
    input: {grid: [[1, 1, 1], [1, 1, 1], [2, 2, 1], [1, 1, 1]]}
    output: 3
  - name: "generate-5-120"
    input: {grid: [[2, 2, 1], [1, 2, 1]]}
    output: 1
  - name: "generate-5-121"
    input: {grid: [[1, 1, 0], [2, 1, 2]]}
    output: 2
  - name: "generate-5-122"
    input: {grid: [[2], [2], [1], [2]]}
    output: 1
  - name: "generate-5-123"
    input: {grid: [[2, 1, 1, 1], [1, 0, 1, 1], [2, 2, 1, 1]]}
    output: 3
  - name: "generate-5-124"
    input: {grid: [[0, 1, 0, 2], [1, 1, 1, 0]]}
    output: -1
  - name: "generate-5-125"
    input: {grid: [[2, 0, 0, 2]]}
    output: 0
  - name: "generate-5-126"
    input: {grid: [[2, 2, 1, 1]]}
    output: 2
  - name: "generate-5-127"
    input: {grid: [[2, 2, 0], [1, 0, 1], [0, 0, 1]]}
    output: -1
  - name: "generate-5-128"
    input: {grid: [[0, 1, 1, 1, 1], [0, 1, 1, 1, 2], [1, 1, 1, 0, 1]]}
    output: 5
  - name: "generate-5-129"
    input: {grid: [[1, 1, 1], [1, 1, 1], [2, 1, 1], [1, 1, 1], [1, 1, 2]]}
    output: 4
  - name: "generate-5-130"
    input: {grid: [[2], [2], [1], [0], [2]]}
    output: 1
  - name: "generate-5-131"
    input: {grid: [[0, 1, 1, 2, 0]]}
    output: 2
  - name: "generate-5-132"
    input: {grid: [[1, 1, 1, 1, 1], [0, 1, 0, 0, 0], [1, 1, 1, 2, 2], [1, 0, 0, 0, 0]]}
    output: 7
  - name: "generate-5-133"
    input: {grid: [[1, 2, 1]]}
    output: 1
  - name: "generate-5-134"
    input: {grid: [[2, 1, 1], [1, 1, 2], [1, 1, 0]]}
    output: 2
  - name: "generate-5-135"
    input: {grid: [[2, 1, 1, 1], [1, 1, 0, 1], [1, 0, 1, 1], [0, 1, 2, 1], [0, 1, 1, 1]]}
    output: 3
  - name: "generate-5-136"
    input: {grid: [[1, 2, 2, 2, 0], [1, 1, 1, 0, 1]]}
    output: -1
  - name: "generate-5-137"
    input: {grid: [[1, 0], [1, 1], [1, 2], [2, 2]]}
    output: 3
  - name: "generate-5-138"
    input: {grid: [[1, 1, 2, 2, 1]]}
    output: 2
  - name: "generate-5-139"
    input: {grid: [[0, 1, 2, 0, 1]]}
    output: -1
  - name: "generate-5-140"
    input: {grid: [[1, 1, 1, 1, 2], [1, 1, 2, 1, 1], [1, 0, 1, 1, 1], [0, 1, 1, 2, 0]]}
    output: 3
  - name: "generate-10-1"
    input: {grid: [[1, 1, 1, 1], [1, 1, 1, 1], [1, 2, 1, 1], [1, 1, 0, 0], [1, 2, 0, 0], [1, 1, 1, 1], [2, 1, 1, 1], [0, 1, 1, 1], [1, 1, 1, 1], [1, 0, 1, 1]]}
    output: 6
  - name: "generate-10-2"
    input: {grid: [[1, 1, 1, 1, 1, 1], [1, 0, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 0, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 2], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 2, 1, 1, 1], [1, 1, 1, 1, 1, 1]]}
    output: 10
  - name: "generate-10-3"
    input: {grid: [[1, 0, 1, 2, 1, 2, 1, 1, 1]]}
    output: -1
  - name: "generate-10-4"
    input: {grid: [[1, 1, 1, 1, 1, 2, 1]]}
    output: 5
  - name: "generate-10-5"
    input: {grid: [[0, 1, 1, 2], [1, 0, 2, 1], [1, 1, 2, 1], [0, 1, 1, 1], [1, 1, 0, 1]]}
    output: 4
  - name: "generate-10-6"
    input: {grid: [[2], [1], [1], [2]]}
    output: 1
  - name: "generate-10-7"
    input: {grid: [[1, 1, 1, 1, 1, 1, 0], [1, 1, 1, 2, 1, 2, 1], [1, 2, 1, 1, 0, 1, 1]]}
    output: 3
  - name: "generate-10-8"
    input: {grid: [[1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 2, 1, 1], [1, 1, 1, 0, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 0, 1, 1], [1, 2, 0, 1, 1, 1, 2]]}
    output: 5
  - name: "generate-10-9"
    input: {grid: [[1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1], [0, 1, 2], [2, 1, 1]]}
    output: 7
  - name: "generate-10-10"
    input: {grid: [[1, 1, 2, 1, 1, 1], [1, 1, 1, 0, 1, 1], [1, 1, 1, 2, 1, 1]]}
    output: 3
  - name: "generate-10-11"
    input: {grid: [[1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1], [2, 1, 1, 1, 1, 1, 1, 1, 1]]}
    output: 10
  - name: "generate-10-12"
    input: {grid: [[1, 2, 1], [1, 1, 1], [1, 2, 1]]}
    output: 2
  - name: "generate-10-13"
    input: {grid: [[1, 1, 1, 1], [2, 1, 1, 1], [1, 1, 0, 1], [1, 1, 1, 1]]}
    output: 5
  - name: "generate-10-14"
    input: {grid: [[1, 1], [1, 1], [1, 1], [1, 1], [1, 2], [1, 1], [1, 1], [1, 1]]}
    output: 5
  - name: "generate-10-15"
    input: {grid: [[2], [1], [0]]}
    output: 1
  - name: "generate-10-16"
    input: {grid: [[1, 1, 1, 1], [0, 1, 1, 1], [1, 1, 1, 1], [0, 1, 0, 1], [1, 1, 2, 2]]}
    output: 6
  - name: "generate-10-17"
    input: {grid: [[1, 0, 0, 0, 1, 0], [1, 1, 0, 0, 1, 1], [0, 1, 2, 1, 0, 1], [1, 1, 0, 1, 1, 1], [1, 1, 1, 2, 1, 1], [1, 1, 1, 0, 1, 1], [1, 2, 0, 1, 0, 0]]}
    output: -1
  - name: "generate-10-18"
    input: {grid: [[1, 1, 2, 2, 1, 1, 1, 1, 1], [1, 2, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 0, 1, 1, 1, 1, 1]]}
    output: 8
  - name: "generate-10-19"
    input: {grid: [[0, 1], [1, 1], [1, 1], [0, 0], [2, 0], [2, 0], [0, 1], [0, 1]]}
    output: -1
  - name: "generate-10-20"
    input: {grid: [[2], [1], [1], [1]]}
    output: 3
  - name: "generate-10-21"
    input: {grid: [[1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 0, 2], [1, 1, 2, 1, 1, 1], [1, 1, 1, 1, 1, 1]]}
    output: 5
  - name: "generate-10-22"
    input: {grid: [[1, 1, 1, 1, 1, 0, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 0], [1, 1, 2, 1, 1, 1, 1, 1, 1, 1]]}
    output: 14
  - name: "generate-10-23"
    input: {grid: [[1, 1, 1, 1, 1, 2, 1, 1, 1, 1], [1, 1, 1, 1, 0, 0, 1, 1, 0, 1], [1, 1, 1, 1, 1, 1, 0, 1, 1, 2], [0, 1, 0, 1, 1, 2, 1, 1, 0, 1], [1, 0, 1, 0, 1, 1, 1, 0, 0, 1]]}
    output: -1
  - name: "generate-10-24"
    input: {grid: [[1, 1, 1, 0], [1, 2, 0, 1], [2, 1, 1, 0], [1, 1, 1, 1], [1, 1, 1, 0]]}
    output: -1
  - name: "generate-10-25"
    input: {grid: [[1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 0, 1], [1, 0, 1, 1, 1, 1, 0], [0, 1, 0, 0, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1], [2, 1, 1, 1, 1, 0, 1], [1, 1, 1, 2, 1, 1, 2], [1, 0, 1, 1, 1, 1, 1]]}
    output: 11
  - name: "generate-10-26"
    input: {grid: [[1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 0, 1, 1], [1, 1, 1, 0, 1], [1, 1, 1, 1, 2], [0, 1, 1, 1, 0], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1]]}
    output: 8
  - name: "generate-10-27"
    input: {grid: [[1, 1, 1, 1, 0, 1], [1, 1, 1, 1, 1, 0], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 2, 1, 1, 1], [1, 1, 1, 1, 0, 1], [1, 1, 1, 0, 0, 1], [1, 1, 1, 1, 1, 1]]}
    output: -1
  - name: "generate-10-28"
    input: {grid: [[1, 1, 1, 1, 1, 0], [1, 1, 1, 0, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1], [1, 1, 0, 1, 1, 1], [1, 1, 1, 0, 1, 1], [2, 1, 1, 1, 0, 0], [1, 1, 1, 1, 1, 1]]}
    output: 10
  - name: "generate-10-29"
    input: {grid: [[1, 0], [1, 0], [1, 1], [1, 1], [1, 1], [0, 0], [1, 0], [1, 2], [1, 1]]}
    output: -1
  - name: "generate-10-30"
    input: {grid: [[1, 1, 1, 0, 2, 1, 1], [0, 1, 0, 1, 0, 1, 0], [1, 1, 1, 1, 1, 1, 1], [1, 0, 1, 0, 1, 2, 1], [1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 2, 1, 1, 1]]}
    output: 8
  - name: "generate-10-31"
    input: {grid: [[1, 1, 0, 1, 1, 1, 1, 1, 1], [1, 0, 1, 0, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 0, 1, 1, 1], [0, 1, 1, 1, 1, 1, 0, 1, 1], [1, 1, 1, 1, 0, 1, 1, 1, 0], [1, 1, 1, 1, 1, 0, 1, 1, 1], [1, 1, 1, 1, 1, 1, 0, 2, 0], [1, 0, 0, 1, 1, 1, 1, 1, 0]]}
    output: 14
  - name: "generate-10-32"
    input: {grid: [[0, 1, 1, 1, 1, 0, 1, 0, 1], [1, 1, 1, 1, 1, 1, 0, 2, 1], [1, 1, 1, 1, 1, 1, 0, 0, 1], [1, 1, 0, 1, 1, 1, 1, 2, 1], [0, 0, 1, 1, 2, 1, 1, 1, 1], [1, 0, 1, 1, 1, 0, 1, 1, 1]]}
    output: -1
  - name: "generate-10-33"
    input: {grid: [[1, 1, 1, 1, 1, 1, 0, 1, 1], [1, 1, 1, 1, 1, 1, 1, 0, 2], [0, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 0, 1, 0, 1, 1, 1, 1], [1, 0, 1, 1, 1, 1, 1, 0, 1], [1, 1, 0, 1, 1, 1, 1, 1, 0], [1, 1, 1, 0, 1, 1, 1, 0, 0], [1, 1, 0, 0, 1, 1, 0, 1, 1], [1, 0, 0, 0, 1, 1, 1, 1, 1], [0, 0, 1, 1, 1, 0, 1, 1, 1]]}
    output: 15
  - name: "generate-10-34"
    input: {grid: [[1, 1, 2, 2, 1], [1, 1, 1, 1, 1], [1, 0, 0, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 1, 1, 1], [1, 1, 0, 1, 1]]}
    output: 10
  - name: "generate-10-35"
    input: {grid: [[1, 1, 1, 1, 1], [1, 0, 0, 0, 1], [1, 1, 0, 2, 0], [1, 1, 1, 1, 2], [1, 0, 1, 1, 1], [1, 0, 1, 1, 1], [1, 1, 1, 1, 0], [0, 0, 1, 1, 1]]}
    output: 12
  - name: "generate-10-36"
    input: {grid: [[0, 0, 1, 1, 0, 2, 1, 0], [1, 1, 1, 1, 1, 0, 0, 1], [1, 0, 1, 1, 0, 1, 1, 1], [0, 1, 1, 1, 0, 0, 0, 1], [1, 1, 1, 1, 1, 1, 1, 1], [0, 1, 1, 0, 1, 1, 1, 1], [1, 1, 1, 1, 0, 0, 1, 0], [2, 1, 1, 1, 0, 1, 0, 1]]}
    output: -1
  - name: "generate-10-37"
    input: {grid: [[1, 0, 2, 2, 2], [1, 1, 1, 1, 0], [0, 0, 0, 1, 1]]}
    output: 4
  - name: "generate-10-38"
    input: {grid: [[1, 2, 0, 2, 1, 0, 0]]}
    output: 1
  - name: "generate-10-39"
    input: {grid: [[1, 1, 1, 0, 1], [1, 1, 0, 0, 1], [1, 2, 1, 0, 0], [0, 0, 0, 0, 1], [1, 1, 1, 0, 1], [1, 1, 0, 0, 2], [1, 2, 1, 1, 1], [1, 1, 1, 1, 1], [0, 1, 1, 1, 1]]}
    output: -1
  - name: "generate-10-40"
    input: {grid: [[1, 1, 1, 1, 1, 1, 1, 2], [1, 1, 1, 1, 1, 1, 1, 1], [0, 1, 1, 1, 1, 0, 1, 1], [1, 1, 1, 1, 0, 1, 1, 1], [1, 1, 1, 2, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 0, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 0, 1, 1, 1, 1, 1]]}
    output: 8
  - name: "generate-10-41"
    input: {grid: [[1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 0, 1], [1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 2, 1]]}
    output: 11
  - name: "generate-10-42"
    input: {grid: [[1, 1, 2], [1, 1, 1], [0, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 1], [1, 1, 2], [1, 1, 0], [1, 1, 1], [0, 1, 2]]}
    output: 5
  - name: "generate-10-43"
    input: {grid: [[1], [1], [1], [2], [1], [1], [1], [1]]}
    output: 4
  - name: "generate-10-44"
    input: {grid: [[1, 1, 1, 1], [1, 1, 1, 2], [1, 1, 2, 2]]}
    output: 4
  - name: "generate-10-45"
    input: {grid: [[1, 1, 1], [2, 1, 1], [1, 1, 1], [1, 1, 1], [1, 2, 2], [1, 1, 1], [1, 1, 1], [1, 1, 1], [0, 1, 1]]}
    output: 4
  - name: "generate-10-46"
    input: {grid: [[1, 2], [0, 1], [0, 1], [1, 1], [1, 1], [0, 1], [0, 1], [0, 1]]}
    output: 7
  - name: "generate-10-47"
    input: {grid: [[1, 1, 1, 1, 0, 1, 0, 1, 0], [1, 0, 1, 0, 1, 1, 1, 0, 1], [1, 1, 0, 1, 1, 1, 1, 1, 0], [1, 0, 1, 1, 1, 0, 1, 1, 1], [0, 1, 0, 1, 1, 1, 0, 1, 1], [1, 1, 0, 1, 0, 1, 1, 1, 1], [1, 1, 1, 1, 1, 0, 1, 1, 0], [1, 0, 1, 1, 2, 0, 0, 1, 1], [1, 1, 1, 1, 1, 1, 0, 0, 1]]}
    output: -1
  - name: "generate-10-48"
    input: {grid: [[2, 0, 2, 0, 1, 0, 1]]}
    output: -1
  - name: "generate-10-49"
    input: {grid: [[1, 1, 1, 1, 0, 1, 0, 0, 0, 1], [1, 0, 0, 1, 1, 1, 0, 0, 1, 1], [1, 1, 0, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 0], [1, 0, 1, 1, 1, 1, 1, 1, 1, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 0, 0, 1, 1], [2, 1, 1, 1, 1, 1, 1, 0, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 0, 1]]}
    output: 16
  - name: "generate-10-50"
    input: {grid: [[1, 1, 1, 0, 0, 2, 1], [1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 2, 0, 1, 1]]}
    output: 5
  - name: "worst-10-1"
    input: {grid: [[2, 1, 1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 0, 0, 0, 0, 0, 0, 0, 0, 0], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 0, 0, 0, 1]]}
    output: 54
  - name: "largest-10-1"
    input: {grid: [[2, 1, 0, 1, 0, 1, 0, 1, 0, 0], [2, 2, 1, 0, 0, 2, 2, 0, 2, 2], [2, 0, 1, 1, 1, 0, 1, 1, 0, 2], [1, 1, 1, 0, 0, 1, 1, 1, 2, 1], [1, 2, 1, 0, 0, 0, 1, 1, 2, 1], [2, 0, 0, 0, 2, 1, 1, 2, 2, 2], [1, 2, 0, 1, 1, 2, 0, 2, 2, 2], [0, 2, 2, 1, 0, 2, 1, 0, 1, 2], [1, 1, 2, 0, 0, 2, 2, 1, 0, 2], [2, 2, 0, 2, 1, 1, 0, 2, 2, 0]]}
    output: -1
  - name: "largest-10-2"
    input: {grid: [[2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]]}
    output: 0
  - name: "largest-10-3"
    input: {grid: [[0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 0, 0, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 1, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]]}
    output: 4
