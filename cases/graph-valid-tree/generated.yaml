# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {n: 2, edges: [[1, 0]]}
    output: true
  - name: "every-4-2"
    input: {n: 2, edges: [[0, 1]]}
    output: true
  - name: "every-4-3"
    input: {n: 3, edges: []}
    output: false
  - name: "every-4-4"
    input: {n: 3, edges: [[1, 0]]}
    output: false
  - name: "every-4-5"
    input: {n: 3, edges: [[0, 1]]}
    output: false
  - name: "every-4-6"
    input: {n: 3, edges: [[0, 2]]}
    output: false
  - name: "every-4-7"
    input: {n: 3, edges: [[1, 2]]}
    output: false
  - name: "every-4-8"
    input: {n: 3, edges: [[2, 0]]}
    output: false
  - name: "every-4-9"
    input: {n: 3, edges: [[2, 1]]}
    output: false
  - name: "every-4-10"
    input: {n: 3, edges: [[0, 1], [0, 2]]}
    output: true
  - name: "every-4-11"
    input: {n: 3, edges: [[2, 0], [2, 1]]}
    output: true
  - name: "every-4-12"
    input: {n: 3, edges: [[0, 1], [1, 2]]}
    output: true
  - name: "every-4-13"
    input: {n: 3, edges: [[2, 0], [0, 1]]}
    output: true
  - name: "every-4-14"
    input: {n: 3, edges: [[0, 2], [0, 1]]}
    output: true
  - name: "every-4-15"
    input: {n: 3, edges: [[0, 1], [2, 1]]}
    output: true
  - name: "every-4-16"
    input: {n: 3, edges: [[2, 1], [1, 0]]}
    output: true
  - name: "every-4-17"
    input: {n: 3, edges: [[0, 2], [1, 2]]}
    output: true
  - name: "every-4-18"
    input: {n: 3, edges: [[2, 0], [1, 0]]}
    output: true
  - name: "every-4-19"
    input: {n: 3, edges: [[0, 2], [1, 0]]}
    output: true
  - name: "every-4-20"
    input: {n: 3, edges: [[1, 0], [2, 1]]}
    output: true
  - name: "every-4-21"
    input: {n: 3, edges: [[2, 1], [2, 0]]}
    output: true
  - name: "every-4-22"
    input: {n: 3, edges: [[1, 2], [1, 0]]}
    output: true
  - name: "every-4-23"
    input: {n: 3, edges: [[0, 1], [2, 0]]}
    output: true
  - name: "every-4-24"
    input: {n: 3, edges: [[1, 0], [0, 2]]}
    output: true
  - name: "every-4-25"
    input: {n: 3, edges: [[0, 2], [2, 1]]}
    output: true
  - name: "every-4-26"
    input: {n: 3, edges: [[1, 2], [2, 0]]}
    output: true
  - name: "every-4-27"
    input: {n: 3, edges: [[1, 2], [0, 1]]}
    output: true
  - name: "every-4-28"
    input: {n: 3, edges: [[1, 2], [0, 2]]}
    output: true
  - name: "every-4-29"
    input: {n: 3, edges: [[1, 0], [1, 2]]}
    output: true
  - name: "every-4-30"
    input: {n: 3, edges: [[2, 1], [0, 1]]}
    output: true
  - name: "every-4-31"
    input: {n: 3, edges: [[2, 1], [0, 2]]}
    output: true
  - name: "every-4-32"
    input: {n: 3, edges: [[2, 0], [1, 2]]}
    output: true
  - name: "every-4-33"
    input: {n: 3, edges: [[0, 1], [1, 2], [0, 2]]}
    output: false
  - name: "every-4-34"
    input: {n: 3, edges: [[1, 2], [0, 2], [1, 0]]}
    output: false
  - name: "every-4-35"
    input: {n: 3, edges: [[0, 1], [2, 1], [2, 0]]}
    output: false
  - name: "every-4-36"
    input: {n: 3, edges: [[2, 1], [1, 0], [2, 0]]}
    output: false
  - name: "every-4-37"
    input: {n: 3, edges: [[1, 2], [2, 0], [0, 1]]}
    output: false
  - name: "every-4-38"
    input: {n: 3, edges: [[0, 2], [0, 1], [2, 1]]}
    output: false
  - name: "every-4-39"
    input: {n: 3, edges: [[0, 1], [2, 1], [0, 2]]}
    output: false
  - name: "every-4-40"
    input: {n: 3, edges: [[1, 2], [2, 0], [1, 0]]}
    output: false
  - name: "every-4-41"
    input: {n: 3, edges: [[2, 1], [0, 2], [1, 0]]}
    output: false
  - name: "every-4-42"
    input: {n: 3, edges: [[2, 0], [0, 1], [2, 1]]}
    output: false
  - name: "every-4-43"
    input: {n: 3, edges: [[2, 0], [0, 1], [1, 2]]}
    output: false
  - name: "every-4-44"
    input: {n: 3, edges: [[1, 2], [0, 1], [0, 2]]}
    output: false
  - name: "every-4-45"
    input: {n: 3, edges: [[0, 1], [2, 0], [2, 1]]}
    output: false
  - name: "every-4-46"
    input: {n: 3, edges: [[2, 1], [1, 0], [0, 2]]}
    output: false
  - name: "every-4-47"
    input: {n: 3, edges: [[1, 0], [1, 2], [0, 2]]}
    output: false
  - name: "every-4-48"
    input: {n: 3, edges: [[0, 2], [0, 1], [1, 2]]}
    output: false
  - name: "every-4-49"
    input: {n: 3, edges: [[1, 2], [0, 2], [0, 1]]}
    output: false
  - name: "every-4-50"
    input: {n: 3, edges: [[2, 1], [0, 1], [0, 2]]}
    output: false
  - name: "dense-6-1"
    input: {n: 3, edges: [[1, 2], [0, 1], [2, 0]]}
    output: false
  - name: "dense-6-2"
    input: {n: 5, edges: [[3, 1], [2, 1], [3, 4], [2, 0]]}
    output: true
  - name: "dense-6-3"
    input: {n: 4, edges: [[3, 1], [3, 0]]}
    output: false
  - name: "dense-6-4"
    input: {n: 6, edges: [[4, 0], [2, 4], [3, 2], [1, 4], [2, 0], [1, 5]]}
    output: false
  - name: "dense-6-5"
    input: {n: 4, edges: [[3, 1], [0, 3], [1, 0], [2, 1]]}
    output: false
  - name: "dense-6-6"
    input: {n: 4, edges: [[1, 2], [3, 1], [0, 2], [2, 3], [3, 0]]}
    output: false
  - name: "dense-6-7"
    input: {n: 4, edges: [[1, 2], [2, 3], [0, 2], [0, 1]]}
    output: false
  - name: "dense-6-8"
    input: {n: 5, edges: [[0, 1], [0, 2], [3, 0], [3, 1], [0, 4]]}
    output: false
  - name: "dense-6-9"
    input: {n: 4, edges: [[0, 2], [2, 1], [0, 1], [0, 3], [3, 1]]}
    output: false
  - name: "dense-6-10"
    input: {n: 5, edges: [[0, 2], [0, 3], [1, 0], [1, 4], [1, 3]]}
    output: false
  - name: "dense-6-11"
    input: {n: 4, edges: [[0, 3], [1, 3], [1, 2], [2, 3]]}
    output: false
  - name: "dense-6-12"
    input: {n: 5, edges: [[2, 0], [0, 1], [4, 3], [2, 1], [1, 4], [4, 2]]}
    output: false
  - name: "dense-6-13"
    input: {n: 4, edges: [[0, 3], [0, 1], [3, 2]]}
    output: true
  - name: "dense-6-14"
    input: {n: 6, edges: [[1, 0], [2, 3], [3, 4], [5, 2], [0, 4], [5, 3]]}
    output: false
  - name: "dense-6-15"
    input: {n: 4, edges: [[1, 0], [3, 0], [3, 1], [3, 2]]}
    output: false
  - name: "dense-6-16"
    input: {n: 6, edges: [[0, 5], [3, 2], [4, 2]]}
    output: false
  - name: "dense-6-17"
    input: {n: 6, edges: [[0, 2], [3, 5], [1, 2], [3, 2], [2, 4], [0, 1]]}
    output: false
  - name: "dense-6-18"
    input: {n: 4, edges: [[3, 1], [2, 3], [0, 3], [2, 0]]}
    output: false
  - name: "dense-6-19"
    input: {n: 4, edges: [[3, 0], [0, 2], [1, 3], [0, 1]]}
    output: false
  - name: "dense-6-20"
    input: {n: 5, edges: [[1, 2], [1, 4], [3, 4]]}
    output: false
  - name: "dense-6-21"
    input: {n: 5, edges: [[2, 3], [0, 2], [1, 2], [3, 1], [0, 1]]}
    output: false
  - name: "dense-6-22"
    input: {n: 3, edges: [[0, 1], [0, 2], [2, 1]]}
    output: false
  - name: "dense-6-23"
    input: {n: 5, edges: [[3, 4], [0, 1], [2, 3], [3, 1], [0, 3]]}
    output: false
  - name: "dense-6-24"
    input: {n: 5, edges: [[3, 4], [2, 1], [1, 3], [2, 4], [4, 1]]}
    output: false
  - name: "dense-6-25"
    input: {n: 5, edges: [[2, 4], [0, 1], [1, 3]]}
    output: false
  - name: "dense-6-26"
    input: {n: 6, edges: [[1, 0], [5, 1], [5, 4], [4, 3]]}
    output: false
  - name: "dense-6-27"
    input: {n: 6, edges: [[2, 4], [4, 1], [4, 3], [2, 1], [0, 3], [5, 1]]}
    output: false
  - name: "dense-6-28"
    input: {n: 5, edges: [[3, 2], [2, 0], [0, 4], [1, 4], [3, 1], [4, 2]]}
    output: false
  - name: "dense-6-29"
    input: {n: 6, edges: [[0, 1], [0, 3], [5, 1]]}
    output: false
  - name: "dense-6-30"
    input: {n: 6, edges: [[5, 3], [3, 4], [1, 0], [2, 4], [0, 3]]}
    output: true
  - name: "dense-6-31"
    input: {n: 4, edges: [[0, 3], [3, 2], [2, 1], [0, 1]]}
    output: false
  - name: "dense-6-32"
    input: {n: 4, edges: [[0, 2], [0, 1]]}
    output: false
  - name: "dense-6-33"
    input: {n: 4, edges: [[0, 2]]}
    output: false
  - name: "dense-6-34"
    input: {n: 5, edges: [[0, 2], [0, 4], [3, 4], [2, 3], [0, 3]]}
    output: false
  - name: "dense-6-35"
    input: {n: 6, edges: []}
    output: false
  - name: "dense-6-36"
    input: {n: 4, edges: [[0, 3], [2, 1], [2, 3], [1, 0], [1, 3], [0, 2]]}
    output: false
  - name: "dense-6-37"
    input: {n: 4, edges: [[0, 3], [2, 1]]}
    output: false
  - name: "dense-6-38"
    input: {n: 6, edges: [[4, 5], [2, 1], [4, 1], [0, 1], [3, 0], [2, 5]]}
    output: false
  - name: "dense-6-39"
    input: {n: 4, edges: [[0, 1], [3, 2], [1, 3]]}
    output: true
  - name: "dense-6-40"
    input: {n: 6, edges: [[1, 5], [4, 5], [1, 4], [1, 0], [4, 0], [3, 5]]}
    output: false
  - name: "generate-7-1"
    input: {n: 7, edges: [[6, 4], [0, 2], [2, 1], [6, 2], [5, 2], [6, 3], [2, 3]]}
    output: false
  - name: "generate-7-2"
    input: {n: 4, edges: [[1, 2], [1, 3], [3, 0]]}
    output: true
  - name: "generate-7-3"
    input: {n: 4, edges: [[3, 0], [2, 1], [3, 1]]}
    output: true
  - name: "generate-7-4"
    input: {n: 6, edges: [[4, 3], [3, 0], [0, 1], [3, 5], [5, 2]]}
    output: true
  - name: "generate-7-5"
    input: {n: 7, edges: [[0, 6], [3, 4], [5, 4], [1, 2], [4, 1]]}
    output: false
  - name: "generate-7-6"
    input: {n: 7, edges: [[0, 1], [5, 2], [4, 6], [5, 3], [4, 2], [1, 6], [2, 1]]}
    output: false
  - name: "generate-7-7"
    input: {n: 6, edges: [[0, 2], [4, 0], [2, 3], [3, 0], [3, 1]]}
    output: false
  - name: "generate-7-8"
    input: {n: 7, edges: [[6, 1], [6, 5], [2, 4], [5, 3], [6, 4], [5, 1]]}
    output: false
  - name: "generate-7-9"
    input: {n: 5, edges: [[2, 3], [2, 0], [3, 1], [4, 3]]}
    output: true
  - name: "generate-7-10"
    input: {n: 6, edges: [[2, 5], [1, 2], [0, 4], [2, 0]]}
    output: false
  - name: "generate-7-11"
    input: {n: 7, edges: [[4, 3], [6, 1], [3, 5], [6, 4], [2, 1], [0, 5]]}
    output: true
  - name: "generate-7-12"
    input: {n: 4, edges: [[1, 0], [1, 3], [3, 0]]}
    output: false
  - name: "generate-7-13"
    input: {n: 5, edges: [[2, 1], [4, 3], [0, 4], [2, 3]]}
    output: true
  - name: "generate-7-14"
    input: {n: 6, edges: [[4, 3], [0, 1], [5, 4], [5, 2], [5, 0], [2, 1]]}
    output: false
  - name: "generate-7-15"
    input: {n: 6, edges: [[4, 2], [1, 5], [4, 3], [4, 0]]}
    output: false
  - name: "generate-7-16"
    input: {n: 6, edges: [[3, 0], [5, 1], [5, 4], [2, 5]]}
    output: false
  - name: "generate-7-17"
    input: {n: 5, edges: [[3, 0], [3, 2], [3, 1], [2, 0]]}
    output: false
  - name: "generate-7-18"
    input: {n: 7, edges: [[1, 4], [1, 5], [6, 4], [3, 2], [6, 2]]}
    output: false
  - name: "generate-7-19"
    input: {n: 6, edges: [[5, 4], [4, 2], [3, 4], [0, 4]]}
    output: false
  - name: "generate-7-20"
    input: {n: 7, edges: [[2, 1], [3, 0], [6, 1], [4, 0], [2, 0], [5, 3]]}
    output: true
  - name: "generate-7-21"
    input: {n: 6, edges: [[2, 5], [0, 3], [2, 0], [4, 0], [1, 3], [1, 0]]}
    output: false
  - name: "generate-7-22"
    input: {n: 7, edges: [[4, 3], [3, 5], [0, 1], [4, 0], [5, 2]]}
    output: false
  - name: "generate-7-23"
    input: {n: 7, edges: [[5, 2], [4, 5], [5, 0], [4, 2], [1, 5], [5, 6]]}
    output: false
  - name: "generate-7-24"
    input: {n: 5, edges: [[0, 4], [1, 0], [4, 3], [4, 2]]}
    output: true
  - name: "generate-7-25"
    input: {n: 6, edges: [[3, 2], [5, 4], [1, 2], [3, 4]]}
    output: false
  - name: "generate-7-26"
    input: {n: 5, edges: [[4, 3], [0, 4], [1, 2], [1, 3]]}
    output: true
  - name: "generate-7-27"
    input: {n: 6, edges: [[3, 1], [2, 0], [1, 2], [5, 3]]}
    output: false
  - name: "generate-7-28"
    input: {n: 5, edges: [[0, 3], [1, 2], [0, 2], [2, 4]]}
    output: true
  - name: "generate-7-29"
    input: {n: 4, edges: [[3, 2], [0, 3]]}
    output: false
  - name: "generate-7-30"
    input: {n: 4, edges: [[2, 0], [3, 1], [0, 3]]}
    output: true
  - name: "generate-7-31"
    input: {n: 5, edges: [[0, 1], [2, 0], [4, 0]]}
    output: false
  - name: "generate-7-32"
    input: {n: 4, edges: [[2, 0], [3, 0]]}
    output: false
  - name: "generate-7-33"
    input: {n: 4, edges: [[2, 0], [1, 2]]}
    output: false
  - name: "generate-7-34"
    input: {n: 6, edges: [[2, 5], [4, 1], [2, 3], [0, 2], [4, 5]]}
    output: true
  - name: "generate-7-35"
    input: {n: 6, edges: [[2, 3], [4, 3], [0, 5], [1, 2]]}
    output: false
  - name: "generate-7-36"
    input: {n: 7, edges: [[0, 6], [5, 6], [2, 3], [1, 4], [4, 0], [3, 5]]}
    output: true
  - name: "generate-7-37"
    input: {n: 5, edges: [[4, 0], [2, 3], [0, 2], [4, 1], [4, 2]]}
    output: false
  - name: "generate-7-38"
    input: {n: 6, edges: [[3, 5], [5, 4], [0, 1], [3, 2], [3, 1]]}
    output: true
  - name: "generate-7-39"
    input: {n: 6, edges: [[0, 4], [0, 1], [4, 1], [3, 5], [2, 0]]}
    output: false
  - name: "generate-7-40"
    input: {n: 4, edges: [[0, 3], [3, 1], [2, 3]]}
    output: true
  - name: "generate-7-41"
    input: {n: 4, edges: [[0, 2], [3, 1]]}
    output: false
  - name: "generate-7-42"
    input: {n: 5, edges: [[4, 3], [0, 2], [1, 3]]}
    output: false
  - name: "generate-7-43"
    input: {n: 4, edges: [[3, 0], [0, 2], [1, 0]]}
    output: true
  - name: "generate-7-44"
    input: {n: 5, edges: [[3, 2], [0, 4], [0, 2], [4, 1]]}
    output: true
  - name: "generate-7-45"
    input: {n: 4, edges: [[2, 3], [1, 3]]}
    output: false
  - name: "generate-7-46"
    input: {n: 6, edges: [[3, 2], [2, 0], [5, 3], [4, 3]]}
    output: false
  - name: "generate-7-47"
    input: {n: 5, edges: [[1, 2], [0, 2], [1, 4]]}
    output: false
  - name: "generate-7-48"
    input: {n: 4, edges: [[1, 0], [0, 3], [2, 3]]}
    output: true
  - name: "generate-7-49"
    input: {n: 6, edges: [[3, 4], [5, 0], [5, 2], [5, 3], [5, 1]]}
    output: true
  - name: "generate-7-50"
    input: {n: 6, edges: [[5, 4], [0, 3], [1, 4], [1, 0], [2, 4]]}
    output: true
  - name: "generate-7-51"
    input: {n: 7, edges: [[2, 5], [2, 1], [0, 6], [0, 1], [3, 5], [5, 1]]}
    output: false
  - name: "generate-7-52"
    input: {n: 5, edges: [[2, 1], [1, 0], [4, 1]]}
    output: false
  - name: "generate-7-53"
    input: {n: 5, edges: [[3, 1], [0, 1], [2, 0], [4, 0]]}
    output: true
  - name: "generate-7-54"
    input: {n: 6, edges: [[3, 5], [4, 1], [2, 1], [3, 0], [0, 2]]}
    output: true
  - name: "generate-7-55"
    input: {n: 4, edges: [[2, 0], [2, 1], [3, 1]]}
    output: true
  - name: "generate-7-56"
    input: {n: 4, edges: [[1, 0], [3, 0], [0, 2]]}
    output: true
  - name: "generate-7-57"
    input: {n: 5, edges: [[3, 2], [0, 4], [0, 1]]}
    output: false
  - name: "generate-7-58"
    input: {n: 4, edges: [[3, 2], [2, 1], [1, 0]]}
    output: true
  - name: "generate-7-59"
    input: {n: 6, edges: [[0, 5], [3, 0], [4, 3], [1, 5], [2, 3]]}
    output: true
  - name: "generate-7-60"
    input: {n: 4, edges: [[3, 0], [2, 0], [1, 0]]}
    output: true
  - name: "generate-7-61"
    input: {n: 4, edges: [[1, 3], [3, 0], [1, 2]]}
    output: true
  - name: "generate-7-62"
    input: {n: 4, edges: [[0, 2], [3, 0], [1, 0]]}
    output: true
  - name: "generate-7-63"
    input: {n: 5, edges: [[3, 2], [3, 4], [4, 1], [2, 0]]}
    output: true
  - name: "generate-7-64"
    input: {n: 7, edges: [[6, 1], [5, 4], [1, 0], [4, 1], [3, 2], [4, 3]]}
    output: true
  - name: "generate-7-65"
    input: {n: 7, edges: [[3, 6], [6, 0], [2, 5], [1, 0], [5, 6]]}
    output: false
  - name: "generate-7-66"
    input: {n: 5, edges: [[1, 3], [2, 0], [2, 1], [0, 3]]}
    output: false
  - name: "generate-7-67"
    input: {n: 6, edges: [[4, 3], [4, 1], [0, 2], [5, 2], [4, 5]]}
    output: true
  - name: "generate-7-68"
    input: {n: 5, edges: [[1, 0], [4, 1], [3, 0], [2, 4]]}
    output: true
  - name: "generate-7-69"
    input: {n: 6, edges: [[0, 1], [0, 5], [3, 2], [1, 4], [0, 2], [1, 3]]}
    output: false
  - name: "generate-7-70"
    input: {n: 6, edges: [[1, 0], [4, 5], [2, 1], [5, 0], [3, 1]]}
    output: true
  - name: "generate-7-71"
    input: {n: 4, edges: [[1, 0], [2, 3], [0, 2]]}
    output: true
  - name: "generate-7-72"
    input: {n: 5, edges: [[4, 0], [1, 2], [2, 0]]}
    output: false
  - name: "generate-7-73"
    input: {n: 7, edges: [[0, 5], [2, 4], [4, 6], [1, 5], [0, 3], [2, 0]]}
    output: true
  - name: "generate-7-74"
    input: {n: 6, edges: [[0, 2], [5, 4], [4, 0], [1, 5], [1, 3], [4, 2]]}
    output: false
  - name: "generate-7-75"
    input: {n: 7, edges: [[3, 4], [2, 5], [6, 2], [2, 1], [1, 0], [1, 4]]}
    output: true
  - name: "generate-7-76"
    input: {n: 6, edges: [[4, 3], [3, 2], [4, 0], [2, 5], [2, 0]]}
    output: false
  - name: "generate-7-77"
    input: {n: 7, edges: [[5, 2], [3, 4], [1, 5], [6, 4], [6, 0]]}
    output: false
  - name: "generate-7-78"
    input: {n: 4, edges: [[2, 3], [1, 2]]}
    output: false
  - name: "generate-7-79"
    input: {n: 7, edges: [[6, 1], [5, 1], [5, 2], [1, 3], [4, 5], [0, 1]]}
    output: true
  - name: "generate-7-80"
    input: {n: 4, edges: [[0, 2], [1, 0], [3, 0]]}
    output: true
  - name: "generate-7-81"
    input: {n: 4, edges: [[1, 0], [3, 2]]}
    output: false
  - name: "generate-7-82"
    input: {n: 6, edges: [[3, 0], [1, 5], [2, 1], [4, 5]]}
    output: false
  - name: "generate-7-83"
    input: {n: 7, edges: [[0, 1], [6, 4], [3, 2], [0, 3], [2, 5], [6, 3]]}
    output: true
  - name: "generate-7-84"
    input: {n: 5, edges: [[1, 2], [0, 2], [0, 4], [2, 3]]}
    output: true
  - name: "generate-7-85"
    input: {n: 7, edges: [[4, 2], [0, 5], [1, 6], [2, 5], [1, 4]]}
    output: false
  - name: "generate-7-86"
    input: {n: 5, edges: [[2, 0], [1, 0], [4, 3], [4, 0]]}
    output: true
  - name: "generate-7-87"
    input: {n: 4, edges: [[1, 3], [3, 0], [0, 2]]}
    output: true
  - name: "generate-7-88"
    input: {n: 7, edges: [[0, 6], [0, 5], [3, 1], [4, 2], [4, 3], [1, 6]]}
    output: true
  - name: "generate-7-89"
    input: {n: 5, edges: [[1, 3], [4, 3], [4, 0], [1, 4]]}
    output: false
  - name: "generate-7-90"
    input: {n: 5, edges: [[4, 1], [0, 1], [3, 0]]}
    output: false
  - name: "generate-7-91"
    input: {n: 5, edges: [[2, 4], [0, 3], [3, 2], [3, 1]]}
    output: true
  - name: "generate-7-92"
    input: {n: 5, edges: [[3, 4], [2, 3], [2, 1], [2, 0]]}
    output: true
  - name: "generate-7-93"
    input: {n: 4, edges: [[2, 1], [2, 3], [1, 0]]}
    output: true
  - name: "generate-7-94"
    input: {n: 7, edges: [[0, 2], [1, 4], [1, 2], [4, 6], [4, 3]]}
    output: false
  - name: "generate-7-95"
    input: {n: 7, edges: [[5, 2], [0, 4], [2, 1], [3, 0], [4, 6]]}
    output: false
  - name: "generate-7-96"
    input: {n: 6, edges: [[0, 5], [0, 4], [4, 5], [0, 2], [2, 3], [2, 1]]}
    output: false
  - name: "generate-7-97"
    input: {n: 4, edges: [[0, 2], [1, 2], [3, 1], [0, 1]]}
    output: false
  - name: "generate-7-98"
    input: {n: 7, edges: [[1, 0], [1, 6], [4, 0], [3, 4], [2, 6]]}
    output: false
  - name: "generate-7-99"
    input: {n: 4, edges: [[0, 2], [1, 2], [3, 0]]}
    output: true
  - name: "generate-7-100"
    input: {n: 7, edges: [[0, 3], [3, 5], [5, 1], [0, 2], [2, 5], [3, 4]]}
    output: false
  - name: "generate-7-101"
    input: {n: 7, edges: [[0, 1], [5, 4], [3, 2], [2, 4], [4, 0], [6, 4]]}
    output: true
  - name: "generate-7-102"
    input: {n: 6, edges: [[0, 4], [2, 4], [2, 1], [5, 2]]}
    output: false
  - name: "generate-7-103"
    input: {n: 5, edges: [[2, 4], [0, 1], [3, 1], [1, 4]]}
    output: true
  - name: "generate-7-104"
    input: {n: 6, edges: [[1, 5], [4, 2], [0, 3], [2, 3], [4, 5]]}
    output: true
  - name: "generate-7-105"
    input: {n: 5, edges: [[0, 3], [1, 4], [1, 0]]}
    output: false
  - name: "generate-7-106"
    input: {n: 4, edges: [[1, 2], [0, 3]]}
    output: false
  - name: "generate-7-107"
    input: {n: 6, edges: [[2, 3], [1, 5], [2, 1], [5, 2], [0, 4]]}
    output: false
  - name: "generate-7-108"
    input: {n: 5, edges: [[4, 2], [4, 0], [1, 2], [3, 2]]}
    output: true
  - name: "generate-7-109"
    input: {n: 4, edges: [[2, 3], [0, 2]]}
    output: false
  - name: "generate-7-110"
    input: {n: 7, edges: [[4, 6], [6, 0], [2, 6], [5, 2], [0, 3], [1, 6]]}
    output: true
  - name: "generate-7-111"
    input: {n: 5, edges: [[1, 0], [2, 1], [3, 4], [3, 2]]}
    output: true
  - name: "generate-7-112"
    input: {n: 5, edges: [[3, 0], [1, 4], [1, 0], [3, 1]]}
    output: false
  - name: "generate-7-113"
    input: {n: 7, edges: [[6, 5], [3, 0], [5, 0], [2, 5], [5, 1], [6, 4]]}
    output: true
  - name: "generate-7-114"
    input: {n: 5, edges: [[4, 2], [1, 3], [3, 0], [0, 4], [2, 0]]}
    output: false
  - name: "generate-7-115"
    input: {n: 4, edges: [[1, 2], [0, 3], [0, 2]]}
    output: true
  - name: "generate-7-116"
    input: {n: 5, edges: [[1, 3], [2, 4], [0, 1]]}
    output: false
  - name: "generate-7-117"
    input: {n: 5, edges: [[4, 3], [0, 4], [0, 2]]}
    output: false
  - name: "generate-7-118"
    input: {n: 5, edges: [[3, 0], [2, 3], [0, 2], [1, 4], [4, 2]]}
    output: false
  - name: "generate-7-119"
    input: {n: 7, edges: [[4, 5], [5, 1], [5, 2], [6, 0], [6, 3]]}
    output: false
  - name: "generate-7-120"
    input: {n: 7, edges: [[1, 4], [6, 3], [3, 1], [1, 0], [5, 1], [3, 5]]}
    output: false
  - name: "generate-7-121"
    input: {n: 6, edges: [[3, 0], [4, 2], [5, 0], [2, 1], [0, 4]]}
    output: true
  - name: "generate-7-122"
    input: {n: 4, edges: [[1, 3], [0, 3], [3, 2]]}
    output: true
  - name: "generate-7-123"
    input: {n: 5, edges: [[4, 1], [1, 3], [4, 0], [2, 1]]}
    output: true
  - name: "generate-7-124"
    input: {n: 7, edges: [[5, 1], [2, 0], [0, 1], [0, 6], [4, 5]]}
    output: false
  - name: "generate-7-125"
    input: {n: 4, edges: [[0, 1], [0, 2], [0, 3]]}
    output: true
  - name: "generate-7-126"
    input: {n: 6, edges: [[2, 3], [2, 4], [0, 5], [2, 0], [5, 3]]}
    output: false
  - name: "generate-7-127"
    input: {n: 4, edges: [[2, 1], [1, 3], [0, 3]]}
    output: true
  - name: "generate-7-128"
    input: {n: 6, edges: [[2, 1], [3, 4], [4, 1], [2, 0], [5, 1]]}
    output: true
  - name: "generate-7-129"
    input: {n: 7, edges: [[0, 3], [2, 1], [4, 1], [1, 0], [4, 3], [0, 5]]}
    output: false
  - name: "generate-7-130"
    input: {n: 7, edges: [[6, 5], [3, 4], [4, 1], [3, 0], [2, 3], [5, 3]]}
    output: true
  - name: "generate-16-1"
    input: {n: 13, edges: [[1, 9], [1, 10], [8, 7], [2, 1], [3, 1], [1, 0], [5, 4], [5, 11], [1, 6], [11, 12], [7, 6]]}
    output: false
  - name: "generate-16-2"
    input: {n: 12, edges: [[4, 3], [1, 4], [5, 1], [1, 8], [8, 3], [6, 0], [11, 4], [6, 7], [3, 9], [6, 1], [0, 2]]}
    output: false
  - name: "generate-16-3"
    input: {n: 10, edges: [[7, 9], [8, 5], [1, 3], [0, 2], [2, 3], [2, 8], [7, 8], [3, 6], [4, 3]]}
    output: true
  - name: "generate-16-4"
    input: {n: 11, edges: [[10, 6], [5, 10], [1, 0], [0, 4], [8, 5], [1, 2], [5, 4], [7, 3], [2, 3], [5, 7]]}
    output: false
  - name: "generate-16-5"
    input: {n: 14, edges: [[4, 6], [12, 4], [3, 10], [5, 11], [9, 4], [11, 2], [9, 1], [3, 11], [0, 6], [11, 9], [8, 4], [4, 7], [5, 13]]}
    output: true
  - name: "generate-16-6"
    input: {n: 13, edges: [[5, 6], [8, 7], [5, 3], [7, 4], [9, 7], [2, 6], [1, 7], [8, 12], [11, 7], [0, 10], [9, 0], [7, 6]]}
    output: true
  - name: "generate-16-7"
    input: {n: 12, edges: [[3, 9], [5, 6], [0, 6], [6, 2], [7, 3], [4, 5], [8, 11], [4, 10], [10, 8], [4, 3]]}
    output: false
  - name: "generate-16-8"
    input: {n: 12, edges: [[2, 3], [4, 10], [9, 0], [2, 7], [10, 2], [1, 11], [3, 6], [6, 8], [10, 9], [5, 2], [0, 6], [6, 11]]}
    output: false
  - name: "generate-16-9"
    input: {n: 14, edges: [[7, 6], [6, 11], [7, 12], [9, 1], [1, 6], [4, 8], [13, 7], [7, 4], [7, 0], [2, 9], [5, 8], [6, 10], [7, 3], [1, 0]]}
    output: false
  - name: "generate-16-10"
    input: {n: 14, edges: [[7, 1], [0, 8], [7, 10], [6, 13], [2, 9], [0, 9], [5, 12], [7, 9], [8, 4], [9, 5], [9, 11], [3, 4], [9, 13]]}
    output: true
  - name: "generate-16-11"
    input: {n: 14, edges: [[7, 9], [12, 3], [2, 0], [3, 6], [3, 2], [1, 10], [2, 9], [10, 9], [12, 8], [3, 13], [11, 9], [1, 5], [13, 12], [4, 9]]}
    output: false
  - name: "generate-16-12"
    input: {n: 10, edges: [[5, 3], [2, 5], [8, 0], [7, 0], [6, 7], [1, 8], [6, 4], [0, 4], [4, 2]]}
    output: false
  - name: "generate-16-13"
    input: {n: 12, edges: [[4, 10], [4, 8], [0, 3], [3, 2], [3, 10], [2, 7], [11, 3], [10, 6], [6, 9], [0, 5], [6, 1]]}
    output: true
  - name: "generate-16-14"
    input: {n: 15, edges: [[9, 1], [13, 11], [8, 9], [3, 1], [12, 7], [10, 4], [6, 9], [12, 0], [13, 5], [9, 4], [2, 10], [13, 1], [14, 9]]}
    output: false
  - name: "generate-16-15"
    input: {n: 11, edges: [[2, 1], [0, 7], [10, 1], [7, 3], [7, 6], [5, 7], [9, 8], [4, 7], [6, 9]]}
    output: false
  - name: "generate-16-16"
    input: {n: 9, edges: [[3, 7], [6, 4], [4, 2], [1, 6], [0, 2], [4, 5], [7, 2], [4, 8]]}
    output: true
  - name: "generate-16-17"
    input: {n: 12, edges: [[2, 11], [5, 11], [10, 8], [6, 8], [6, 0], [10, 5], [1, 9], [8, 3], [4, 7], [5, 1], [5, 7]]}
    output: true
  - name: "generate-16-18"
    input: {n: 8, edges: [[7, 5], [2, 5], [5, 4], [2, 3], [5, 6], [4, 1]]}
    output: false
  - name: "generate-16-19"
    input: {n: 10, edges: [[1, 0], [2, 4], [1, 5], [1, 8], [1, 3], [2, 1], [9, 1], [9, 7], [6, 1]]}
    output: true
  - name: "generate-16-20"
    input: {n: 10, edges: [[6, 9], [3, 9], [4, 5], [7, 6], [1, 6], [7, 5], [2, 7], [8, 6], [9, 0]]}
    output: true
  - name: "generate-16-21"
    input: {n: 12, edges: [[5, 7], [5, 4], [8, 1], [5, 6], [0, 2], [0, 1], [1, 3], [8, 11], [3, 9], [1, 10]]}
    output: false
  - name: "generate-16-22"
    input: {n: 8, edges: [[5, 4], [4, 1], [6, 7], [6, 4], [1, 2], [7, 3], [7, 0]]}
    output: true
  - name: "generate-16-23"
    input: {n: 13, edges: [[8, 2], [8, 3], [5, 11], [8, 4], [8, 11], [8, 10], [8, 1], [11, 6], [6, 1], [10, 0], [9, 4], [7, 11]]}
    output: false
  - name: "generate-16-24"
    input: {n: 11, edges: [[9, 10], [4, 8], [1, 8], [6, 2], [0, 4], [9, 7], [8, 3], [4, 10], [7, 6], [10, 5], [2, 10]]}
    output: false
  - name: "generate-16-25"
    input: {n: 15, edges: [[8, 12], [5, 14], [12, 11], [4, 6], [14, 9], [1, 8], [8, 10], [7, 2], [3, 13], [5, 12], [2, 12], [0, 2], [13, 12], [11, 2]]}
    output: false
  - name: "generate-16-26"
    input: {n: 10, edges: [[9, 4], [5, 9], [4, 7], [0, 9], [8, 3], [2, 4], [2, 7], [8, 1], [9, 3]]}
    output: false
  - name: "generate-16-27"
    input: {n: 10, edges: [[6, 5], [8, 6], [4, 2], [0, 7], [9, 6], [4, 5], [3, 6], [1, 5]]}
    output: false
  - name: "generate-16-28"
    input: {n: 12, edges: [[10, 7], [1, 2], [8, 2], [0, 2], [9, 8], [3, 9], [6, 3], [10, 11], [4, 5], [1, 7], [7, 5]]}
    output: true
  - name: "generate-16-29"
    input: {n: 12, edges: [[9, 10], [6, 0], [2, 3], [10, 3], [0, 7], [7, 3], [8, 10], [11, 9], [4, 6], [5, 9]]}
    output: false
  - name: "generate-16-30"
    input: {n: 8, edges: [[6, 0], [0, 2], [1, 6], [7, 6], [3, 6], [5, 4]]}
    output: false
  - name: "generate-16-31"
    input: {n: 12, edges: [[11, 8], [7, 1], [6, 7], [0, 8], [3, 8], [5, 4], [1, 10], [10, 3], [2, 3], [6, 10], [5, 3]]}
    output: false
  - name: "generate-16-32"
    input: {n: 13, edges: [[0, 9], [12, 0], [3, 1], [4, 3], [11, 9], [8, 5], [6, 12], [4, 6], [8, 10], [6, 2], [7, 12], [6, 3], [4, 8]]}
    output: false
  - name: "generate-16-33"
    input: {n: 15, edges: [[11, 13], [2, 11], [8, 5], [12, 4], [6, 13], [7, 9], [4, 6], [7, 6], [1, 9], [6, 5], [3, 13], [6, 0], [6, 14], [10, 0]]}
    output: true
  - name: "generate-16-34"
    input: {n: 14, edges: [[11, 6], [12, 2], [2, 9], [7, 0], [13, 7], [4, 2], [3, 1], [11, 4], [1, 13], [8, 3], [13, 3], [5, 11], [13, 2]]}
    output: false
  - name: "generate-16-35"
    input: {n: 15, edges: [[9, 13], [7, 5], [11, 9], [13, 3], [6, 4], [4, 13], [9, 0], [8, 2], [12, 1], [8, 12], [13, 14], [10, 12], [4, 8], [13, 7]]}
    output: true
  - name: "generate-16-36"
    input: {n: 15, edges: [[9, 7], [6, 8], [9, 13], [1, 12], [6, 4], [2, 4], [4, 12], [2, 10], [9, 11], [5, 12], [14, 8], [2, 0], [3, 4]]}
    output: false
  - name: "generate-16-37"
    input: {n: 12, edges: [[3, 9], [8, 6], [10, 3], [9, 11], [7, 0], [8, 10], [3, 0], [4, 10], [0, 1], [6, 2]]}
    output: false
  - name: "generate-16-38"
    input: {n: 8, edges: [[4, 6], [7, 2], [5, 6], [5, 0], [6, 7], [1, 4], [3, 2]]}
    output: true
  - name: "generate-16-39"
    input: {n: 12, edges: [[10, 7], [1, 11], [10, 9], [8, 0], [10, 11], [4, 3], [0, 3], [8, 6], [10, 5], [2, 1], [10, 8]]}
    output: true
  - name: "generate-16-40"
    input: {n: 12, edges: [[9, 11], [9, 0], [7, 5], [9, 6], [5, 0], [8, 10], [0, 3], [1, 7], [11, 8], [2, 5], [4, 7]]}
    output: true
  - name: "generate-16-41"
    input: {n: 10, edges: [[4, 2], [2, 8], [1, 3], [2, 7], [7, 6], [5, 9], [0, 4], [1, 7], [5, 7]]}
    output: true
  - name: "generate-16-42"
    input: {n: 13, edges: [[2, 1], [9, 7], [5, 4], [10, 9], [11, 2], [12, 0], [0, 1], [7, 8], [7, 3], [4, 7], [11, 9], [6, 10]]}
    output: true
  - name: "generate-16-43"
    input: {n: 13, edges: [[11, 2], [3, 10], [8, 9], [0, 5], [6, 2], [12, 5], [3, 7], [7, 12], [4, 12], [7, 1], [7, 11]]}
    output: false
  - name: "generate-16-44"
    input: {n: 8, edges: [[3, 2], [3, 4], [6, 1], [5, 1], [7, 3], [5, 7], [5, 2]]}
    output: false
  - name: "generate-16-45"
    input: {n: 8, edges: [[4, 6], [3, 5], [0, 7], [2, 1], [0, 1], [1, 5], [6, 7]]}
    output: true
  - name: "generate-16-46"
    input: {n: 13, edges: [[6, 12], [5, 10], [5, 6], [5, 8], [2, 4], [9, 5], [1, 8], [11, 2], [6, 4], [0, 11], [12, 7]]}
    output: false
  - name: "generate-16-47"
    input: {n: 13, edges: [[5, 2], [6, 1], [8, 9], [4, 12], [6, 3], [7, 5], [0, 10], [6, 2], [10, 6], [11, 4], [12, 8], [2, 8]]}
    output: true
  - name: "generate-16-48"
    input: {n: 12, edges: [[7, 2], [10, 9], [9, 11], [1, 8], [9, 6], [10, 6], [2, 4], [2, 1], [0, 6], [9, 5], [9, 2]]}
    output: false
  - name: "generate-16-49"
    input: {n: 13, edges: [[3, 8], [1, 6], [0, 7], [6, 9], [4, 9], [4, 2], [11, 8], [3, 10], [12, 4], [4, 5], [8, 7], [8, 6]]}
    output: true
  - name: "generate-16-50"
    input: {n: 10, edges: [[3, 2], [0, 7], [5, 8], [8, 6], [9, 4], [0, 1], [1, 8], [6, 4], [4, 8], [3, 8]]}
    output: false
  - name: "generate-16-51"
    input: {n: 12, edges: [[6, 3], [8, 6], [9, 3], [5, 10], [11, 6], [4, 8], [3, 8], [7, 11], [3, 0], [4, 1], [8, 10]]}
    output: false
  - name: "generate-16-52"
    input: {n: 14, edges: [[2, 0], [4, 10], [8, 5], [6, 11], [8, 7], [1, 9], [4, 2], [4, 6], [6, 3], [5, 13], [8, 12], [6, 13], [9, 6]]}
    output: true
  - name: "generate-16-53"
    input: {n: 9, edges: [[8, 5], [3, 5], [7, 0], [8, 7], [1, 4], [6, 5], [8, 6], [3, 2]]}
    output: false
  - name: "generate-16-54"
    input: {n: 8, edges: [[7, 0], [6, 0], [3, 0], [2, 7], [3, 2], [6, 1], [5, 6]]}
    output: false
  - name: "generate-16-55"
    input: {n: 13, edges: [[9, 10], [3, 4], [3, 5], [7, 8], [12, 0], [8, 2], [3, 6], [6, 8], [11, 0], [4, 10], [0, 4], [11, 12]]}
    output: false
  - name: "generate-16-56"
    input: {n: 13, edges: [[7, 6], [11, 9], [12, 10], [2, 11], [6, 4], [8, 6], [6, 3], [5, 4], [4, 10], [2, 8], [1, 9], [8, 0]]}
    output: true
  - name: "generate-16-57"
    input: {n: 14, edges: [[13, 2], [3, 4], [5, 10], [4, 0], [7, 0], [11, 10], [12, 5], [5, 8], [1, 9], [0, 9], [10, 9], [2, 0]]}
    output: false
  - name: "generate-16-58"
    input: {n: 11, edges: [[8, 6], [3, 7], [10, 2], [1, 8], [4, 5], [0, 10], [5, 10], [9, 7], [8, 10], [8, 7]]}
    output: true
  - name: "generate-16-59"
    input: {n: 10, edges: [[4, 8], [8, 0], [9, 1], [9, 3], [7, 3], [8, 9], [2, 9], [3, 5]]}
    output: false
  - name: "generate-16-60"
    input: {n: 12, edges: [[6, 5], [10, 2], [4, 3], [6, 1], [3, 10], [0, 9], [8, 3], [3, 9], [9, 1], [11, 3], [10, 6]]}
    output: false
  - name: "generate-16-61"
    input: {n: 10, edges: [[7, 9], [4, 9], [0, 5], [2, 0], [6, 8], [6, 5], [4, 0], [1, 2], [6, 4]]}
    output: false
  - name: "generate-16-62"
    input: {n: 12, edges: [[10, 0], [7, 6], [2, 0], [0, 1], [1, 11], [8, 1], [7, 11], [9, 7], [1, 5], [3, 11], [4, 6]]}
    output: true
  - name: "generate-16-63"
    input: {n: 11, edges: [[8, 4], [9, 10], [7, 5], [7, 3], [10, 8], [10, 5], [6, 9], [3, 8], [1, 10], [0, 10]]}
    output: false
  - name: "generate-16-64"
    input: {n: 14, edges: [[8, 7], [2, 1], [9, 1], [8, 10], [4, 13], [2, 4], [8, 1], [5, 9], [13, 12], [6, 8], [8, 3], [11, 2], [4, 0]]}
    output: true
  - name: "generate-16-65"
    input: {n: 16, edges: [[10, 7], [3, 10], [9, 6], [14, 0], [14, 9], [8, 14], [14, 2], [9, 15], [8, 5], [9, 12], [4, 10], [11, 9], [13, 8], [8, 12], [8, 4]]}
    output: false
  - name: "generate-16-66"
    input: {n: 15, edges: [[13, 9], [4, 2], [10, 6], [6, 7], [10, 14], [5, 6], [4, 9], [6, 9], [11, 6], [2, 6], [11, 0], [2, 12], [12, 1], [8, 6], [3, 2]]}
    output: false
  - name: "generate-16-67"
    input: {n: 15, edges: [[7, 3], [12, 10], [6, 8], [14, 13], [4, 0], [0, 13], [6, 13], [10, 13], [7, 10], [5, 2], [11, 5], [9, 10], [14, 5]]}
    output: false
  - name: "generate-16-68"
    input: {n: 10, edges: [[4, 1], [2, 3], [9, 3], [0, 5], [9, 8], [1, 7], [6, 5], [3, 5], [1, 3]]}
    output: true
  - name: "generate-16-69"
    input: {n: 13, edges: [[12, 9], [5, 1], [2, 8], [9, 2], [5, 6], [10, 5], [4, 6], [8, 7], [0, 12], [11, 2], [9, 3], [3, 5]]}
    output: true
  - name: "generate-16-70"
    input: {n: 10, edges: [[6, 3], [6, 2], [4, 3], [5, 1], [9, 2], [3, 5], [3, 7], [9, 3], [6, 0]]}
    output: false
  - name: "generate-16-71"
    input: {n: 11, edges: [[3, 1], [1, 9], [10, 4], [0, 6], [3, 6], [5, 1], [2, 5], [1, 8], [2, 3], [5, 7]]}
    output: false
  - name: "generate-16-72"
    input: {n: 13, edges: [[11, 10], [7, 0], [0, 10], [12, 9], [8, 3], [4, 5], [9, 10], [10, 3], [1, 11], [6, 11], [2, 9], [4, 0]]}
    output: true
  - name: "generate-16-73"
    input: {n: 16, edges: [[8, 12], [11, 0], [14, 11], [4, 7], [2, 10], [11, 12], [11, 4], [14, 6], [15, 12], [3, 0], [1, 10], [2, 0], [13, 3], [11, 9]]}
    output: false
  - name: "generate-16-74"
    input: {n: 12, edges: [[6, 0], [0, 2], [3, 4], [10, 4], [2, 5], [10, 2], [7, 10], [8, 2], [6, 11], [9, 5], [1, 8]]}
    output: true
  - name: "generate-16-75"
    input: {n: 13, edges: [[7, 5], [6, 1], [6, 8], [3, 6], [9, 0], [9, 8], [7, 8], [2, 8], [11, 9], [12, 10], [4, 9], [0, 10]]}
    output: true
  - name: "generate-16-76"
    input: {n: 11, edges: [[0, 10], [5, 1], [10, 8], [5, 7], [9, 10], [9, 3], [4, 10], [5, 2], [6, 7]]}
    output: false
  - name: "generate-16-77"
    input: {n: 16, edges: [[6, 4], [13, 3], [0, 13], [7, 14], [12, 8], [12, 2], [5, 3], [13, 12], [3, 7], [15, 4], [3, 9], [3, 11], [10, 4], [1, 13], [5, 4]]}
    output: true
  - name: "generate-16-78"
    input: {n: 14, edges: [[7, 9], [1, 9], [13, 2], [2, 4], [0, 11], [11, 13], [12, 3], [7, 6], [9, 12], [2, 10], [9, 8], [3, 5], [11, 12]]}
    output: true
  - name: "generate-16-79"
    input: {n: 9, edges: [[0, 7], [6, 3], [2, 3], [7, 3], [5, 1], [8, 6], [1, 8], [4, 6]]}
    output: true
  - name: "generate-16-80"
    input: {n: 15, edges: [[14, 13], [11, 12], [6, 5], [8, 3], [8, 11], [11, 4], [7, 3], [9, 14], [11, 13], [8, 5], [6, 8], [4, 1], [10, 14], [13, 2]]}
    output: false
  - name: "worst-2000-1"
    generate: {with: worst, size: 2000, seed: 2000001, digest: d00d3da2bd2df19b3f4022317e76e4e6}
    output: true
  - name: "ring_and_stray-2000-1"
    generate: {with: ring_and_stray, size: 2000, seed: 2000001, digest: 485cf101812bc53af14a8fab235e7d20}
    output: false
  - name: "largest-5000-1"
    generate: {with: largest, size: 5000, seed: 5000001, digest: 710748c8662245190744dac3a7849da7}
    output: false
  - name: "largest-5000-2"
    generate: {with: largest, size: 5000, seed: 5000002, digest: bef46dd0bec1716b9d966b4132100fd2}
    output: false
