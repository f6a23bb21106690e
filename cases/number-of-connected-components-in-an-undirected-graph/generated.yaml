# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {n: 3, edges: [[0, 1]]}
    output: 2
  - name: "every-4-2"
    input: {n: 3, edges: [[0, 2]]}
    output: 2
  - name: "every-4-3"
    input: {n: 3, edges: [[1, 2]]}
    output: 2
  - name: "every-4-4"
    input: {n: 3, edges: [[0, 1], [0, 2]]}
    output: 1
  - name: "every-4-5"
    input: {n: 3, edges: [[0, 2], [0, 1]]}
    output: 1
  - name: "every-4-6"
    input: {n: 3, edges: [[1, 2], [0, 2]]}
    output: 1
  - name: "every-4-7"
    input: {n: 3, edges: [[0, 1], [1, 2]]}
    output: 1
  - name: "every-4-8"
    input: {n: 3, edges: [[1, 2], [0, 1]]}
    output: 1
  - name: "every-4-9"
    input: {n: 3, edges: [[0, 1], [1, 2], [0, 2]]}
    output: 1
  - name: "every-4-10"
    input: {n: 3, edges: [[1, 2], [0, 1], [0, 2]]}
    output: 1
  - name: "every-4-11"
    input: {n: 3, edges: [[0, 2], [1, 2], [0, 1]]}
    output: 1
  - name: "every-4-12"
    input: {n: 3, edges: [[0, 2], [0, 1], [1, 2]]}
    output: 1
  - name: "every-4-13"
    input: {n: 3, edges: [[0, 1], [0, 2], [1, 2]]}
    output: 1
  - name: "every-4-14"
    input: {n: 3, edges: [[1, 2], [0, 2], [0, 1]]}
    output: 1
  - name: "every-4-15"
    input: {n: 4, edges: [[0, 1]]}
    output: 3
  - name: "every-4-16"
    input: {n: 4, edges: [[0, 2]]}
    output: 3
  - name: "every-4-17"
    input: {n: 4, edges: [[0, 3]]}
    output: 3
  - name: "every-4-18"
    input: {n: 4, edges: [[1, 2]]}
    output: 3
  - name: "every-4-19"
    input: {n: 4, edges: [[1, 3]]}
    output: 3
  - name: "every-4-20"
    input: {n: 4, edges: [[2, 3]]}
    output: 3
  - name: "every-4-21"
    input: {n: 4, edges: [[0, 2], [2, 3]]}
    output: 2
  - name: "every-4-22"
    input: {n: 4, edges: [[0, 1], [0, 2]]}
    output: 2
  - name: "every-4-23"
    input: {n: 4, edges: [[0, 1], [0, 3]]}
    output: 2
  - name: "every-4-24"
    input: {n: 4, edges: [[0, 2], [0, 1]]}
    output: 2
  - name: "every-4-25"
    input: {n: 4, edges: [[2, 3], [1, 2]]}
    output: 2
  - name: "every-4-26"
    input: {n: 4, edges: [[0, 2], [0, 3]]}
    output: 2
  - name: "every-4-27"
    input: {n: 4, edges: [[0, 3], [0, 1]]}
    output: 2
  - name: "every-4-28"
    input: {n: 4, edges: [[0, 3], [0, 2]]}
    output: 2
  - name: "every-4-29"
    input: {n: 4, edges: [[1, 2], [2, 3]]}
    output: 2
  - name: "every-4-30"
    input: {n: 4, edges: [[0, 1], [1, 2]]}
    output: 2
  - name: "every-4-31"
    input: {n: 4, edges: [[0, 1], [1, 3]]}
    output: 2
  - name: "every-4-32"
    input: {n: 4, edges: [[0, 2], [1, 2]]}
    output: 2
  - name: "every-4-33"
    input: {n: 4, edges: [[0, 2], [1, 3]]}
    output: 2
  - name: "every-4-34"
    input: {n: 4, edges: [[0, 3], [1, 2]]}
    output: 2
  - name: "every-4-35"
    input: {n: 4, edges: [[0, 3], [1, 3]]}
    output: 2
  - name: "every-4-36"
    input: {n: 4, edges: [[0, 1], [2, 3]]}
    output: 2
  - name: "every-4-37"
    input: {n: 4, edges: [[2, 3], [0, 3]]}
    output: 2
  - name: "every-4-38"
    input: {n: 4, edges: [[0, 3], [2, 3]]}
    output: 2
  - name: "every-4-39"
    input: {n: 4, edges: [[1, 2], [1, 3]]}
    output: 2
  - name: "every-4-40"
    input: {n: 4, edges: [[1, 2], [0, 1]]}
    output: 2
  - name: "every-4-41"
    input: {n: 4, edges: [[1, 2], [0, 2]]}
    output: 2
  - name: "every-4-42"
    input: {n: 4, edges: [[1, 2], [0, 3]]}
    output: 2
  - name: "every-4-43"
    input: {n: 4, edges: [[1, 3], [0, 1]]}
    output: 2
  - name: "every-4-44"
    input: {n: 4, edges: [[1, 3], [0, 2]]}
    output: 2
  - name: "every-4-45"
    input: {n: 4, edges: [[1, 3], [0, 3]]}
    output: 2
  - name: "every-4-46"
    input: {n: 4, edges: [[2, 3], [1, 3]]}
    output: 2
  - name: "every-4-47"
    input: {n: 4, edges: [[1, 3], [1, 2]]}
    output: 2
  - name: "every-4-48"
    input: {n: 4, edges: [[1, 3], [2, 3]]}
    output: 2
  - name: "every-4-49"
    input: {n: 4, edges: [[2, 3], [0, 1]]}
    output: 2
  - name: "every-4-50"
    input: {n: 4, edges: [[2, 3], [0, 2]]}
    output: 2
  - name: "dense-7-1"
    input: {n: 6, edges: [[0, 2], [0, 4], [1, 5], [0, 1], [3, 5], [0, 3], [2, 5]]}
    output: 1
  - name: "dense-7-2"
    input: {n: 7, edges: [[0, 1], [0, 4], [3, 5], [1, 6], [0, 3], [2, 3], [3, 4]]}
    output: 1
  - name: "dense-7-3"
    input: {n: 6, edges: [[4, 5], [3, 5]]}
    output: 4
  - name: "dense-7-4"
    input: {n: 6, edges: [[4, 5], [0, 1], [1, 2], [1, 3], [1, 5], [0, 4]]}
    output: 1
  - name: "dense-7-5"
    input: {n: 7, edges: [[5, 6], [3, 5], [2, 4], [0, 2], [1, 6], [1, 3], [3, 4]]}
    output: 1
  - name: "dense-7-6"
    input: {n: 6, edges: [[1, 3], [0, 1], [0, 2], [1, 4]]}
    output: 2
  - name: "dense-7-7"
    input: {n: 5, edges: [[0, 1], [0, 3], [1, 4], [1, 2], [0, 2]]}
    output: 1
  - name: "dense-7-8"
    input: {n: 4, edges: [[0, 2], [0, 3], [1, 2], [0, 1]]}
    output: 1
  - name: "dense-7-9"
    input: {n: 5, edges: [[0, 3], [1, 2], [3, 4], [2, 3], [0, 4], [0, 1]]}
    output: 1
  - name: "dense-7-10"
    input: {n: 6, edges: [[0, 5], [0, 3]]}
    output: 4
  - name: "dense-7-11"
    input: {n: 7, edges: [[2, 5], [1, 4], [4, 6], [2, 4], [3, 4], [2, 3]]}
    output: 2
  - name: "dense-7-12"
    input: {n: 6, edges: [[1, 3], [3, 5], [3, 4], [2, 4], [0, 2], [0, 3], [1, 2]]}
    output: 1
  - name: "dense-7-13"
    input: {n: 6, edges: [[0, 5], [4, 5], [2, 5], [1, 2], [3, 4], [1, 3], [2, 3]]}
    output: 1
  - name: "dense-7-14"
    input: {n: 7, edges: [[3, 4], [1, 3], [2, 5]]}
    output: 4
  - name: "dense-7-15"
    input: {n: 5, edges: [[0, 1], [3, 4], [0, 3], [1, 4], [2, 4], [0, 4]]}
    output: 1
  - name: "dense-7-16"
    input: {n: 6, edges: [[1, 4], [0, 5], [0, 3], [1, 5], [3, 4], [1, 2]]}
    output: 1
  - name: "dense-7-17"
    input: {n: 7, edges: [[2, 6], [1, 5], [2, 3], [1, 2], [4, 6], [3, 6], [0, 5]]}
    output: 1
  - name: "dense-7-18"
    input: {n: 6, edges: [[0, 5], [3, 5], [2, 5], [3, 4], [2, 4], [0, 1]]}
    output: 1
  - name: "dense-7-19"
    input: {n: 4, edges: [[0, 1], [0, 2], [2, 3], [1, 2]]}
    output: 1
  - name: "dense-7-20"
    input: {n: 5, edges: [[2, 4]]}
    output: 4
  - name: "dense-7-21"
    input: {n: 7, edges: [[0, 1], [1, 3], [3, 6], [4, 6], [2, 4], [2, 5], [1, 2]]}
    output: 1
  - name: "dense-7-22"
    input: {n: 7, edges: [[0, 3], [2, 6], [1, 4], [3, 5], [0, 1], [2, 3]]}
    output: 1
  - name: "dense-7-23"
    input: {n: 7, edges: [[0, 5], [4, 6], [0, 3], [1, 3], [4, 5], [5, 6], [2, 5]]}
    output: 1
  - name: "dense-7-24"
    input: {n: 6, edges: [[0, 4], [0, 1], [0, 2], [1, 5], [3, 5], [3, 4]]}
    output: 1
  - name: "dense-7-25"
    input: {n: 6, edges: [[1, 2], [3, 4], [1, 5], [0, 1], [4, 5], [1, 3], [0, 4]]}
    output: 1
  - name: "dense-7-26"
    input: {n: 6, edges: [[1, 5], [2, 5], [0, 3], [0, 4], [1, 3], [4, 5]]}
    output: 1
  - name: "dense-7-27"
    input: {n: 4, edges: [[0, 1], [1, 3], [0, 2], [1, 2], [2, 3], [0, 3]]}
    output: 1
  - name: "dense-7-28"
    input: {n: 4, edges: [[1, 2], [0, 1], [0, 3], [0, 2]]}
    output: 1
  - name: "dense-7-29"
    input: {n: 5, edges: [[2, 3], [0, 4], [1, 3], [1, 2], [3, 4], [1, 4]]}
    output: 1
  - name: "dense-7-30"
    input: {n: 5, edges: [[1, 3], [1, 4], [0, 1], [0, 3]]}
    output: 2
  - name: "dense-7-31"
    input: {n: 7, edges: [[2, 4], [5, 6], [4, 5], [1, 4], [0, 5], [0, 4], [3, 5]]}
    output: 1
  - name: "dense-7-32"
    input: {n: 6, edges: [[0, 5], [4, 5], [3, 4], [2, 5]]}
    output: 2
  - name: "dense-7-33"
    input: {n: 7, edges: [[4, 6], [5, 6], [2, 4], [2, 3], [1, 5]]}
    output: 2
  - name: "dense-7-34"
    input: {n: 7, edges: [[4, 6], [2, 5], [2, 3], [3, 5], [1, 3], [1, 6]]}
    output: 2
  - name: "dense-7-35"
    input: {n: 7, edges: [[3, 4], [2, 5], [0, 4], [0, 2], [2, 6], [1, 6], [3, 6]]}
    output: 1
  - name: "dense-7-36"
    input: {n: 6, edges: [[0, 3], [1, 3], [1, 2], [4, 5], [1, 4], [0, 2]]}
    output: 1
  - name: "dense-7-37"
    input: {n: 6, edges: [[2, 5], [3, 5], [2, 3], [1, 2], [1, 4]]}
    output: 2
  - name: "dense-7-38"
    input: {n: 7, edges: [[4, 5], [0, 4], [1, 5], [0, 2], [1, 6], [0, 6]]}
    output: 2
  - name: "dense-7-39"
    input: {n: 4, edges: [[0, 2], [2, 3], [1, 3], [0, 3], [1, 2], [0, 1]]}
    output: 1
  - name: "dense-7-40"
    input: {n: 4, edges: [[1, 2], [0, 3], [0, 2], [0, 1], [2, 3]]}
    output: 1
  - name: "dense-7-41"
    input: {n: 6, edges: [[1, 5], [0, 3], [0, 1], [1, 4], [4, 5], [1, 2], [2, 4]]}
    output: 1
  - name: "dense-7-42"
    input: {n: 7, edges: [[3, 5], [1, 5], [0, 5], [4, 5], [2, 3], [0, 6], [1, 3]]}
    output: 1
  - name: "dense-7-43"
    input: {n: 4, edges: [[1, 2], [0, 3], [2, 3], [0, 2]]}
    output: 1
  - name: "dense-7-44"
    input: {n: 5, edges: [[3, 4], [0, 1]]}
    output: 3
  - name: "dense-7-45"
    input: {n: 7, edges: [[1, 2], [3, 4], [2, 6], [4, 6], [0, 5]]}
    output: 2
  - name: "dense-7-46"
    input: {n: 4, edges: [[1, 2], [0, 3], [2, 3], [0, 2], [1, 3], [0, 1]]}
    output: 1
  - name: "dense-7-47"
    input: {n: 6, edges: [[1, 5], [2, 3], [4, 5], [1, 4], [0, 3], [3, 5]]}
    output: 1
  - name: "dense-7-48"
    input: {n: 7, edges: [[1, 2], [2, 4], [0, 1], [1, 3]]}
    output: 3
  - name: "dense-7-49"
    input: {n: 5, edges: [[2, 3], [1, 3], [0, 4], [0, 3], [1, 2], [1, 4]]}
    output: 1
  - name: "dense-7-50"
    input: {n: 5, edges: [[3, 4], [0, 3], [0, 1], [1, 2], [1, 4], [0, 2], [1, 3]]}
    output: 1
  - name: "dense-7-51"
    input: {n: 4, edges: [[0, 2], [1, 3], [1, 2], [0, 3]]}
    output: 1
  - name: "dense-7-52"
    input: {n: 6, edges: [[2, 5], [2, 3], [0, 1], [3, 4], [0, 4], [0, 5], [1, 4]]}
    output: 1
  - name: "dense-7-53"
    input: {n: 7, edges: [[3, 5], [1, 2], [4, 5], [2, 4], [5, 6]]}
    output: 2
  - name: "dense-7-54"
    input: {n: 6, edges: [[3, 5], [0, 1], [1, 4], [3, 4]]}
    output: 2
  - name: "dense-7-55"
    input: {n: 7, edges: [[1, 5], [4, 6], [0, 2]]}
    output: 4
  - name: "dense-7-56"
    input: {n: 4, edges: [[2, 3], [0, 2], [1, 3], [0, 3]]}
    output: 1
  - name: "dense-7-57"
    input: {n: 7, edges: [[3, 4], [2, 6], [0, 1], [0, 2], [2, 4], [1, 5]]}
    output: 1
  - name: "dense-7-58"
    input: {n: 7, edges: [[0, 1], [3, 6], [2, 3], [4, 5]]}
    output: 3
  - name: "dense-7-59"
    input: {n: 7, edges: [[3, 4], [2, 3], [2, 4]]}
    output: 5
  - name: "dense-7-60"
    input: {n: 7, edges: [[0, 3], [5, 6], [0, 4], [1, 6], [0, 5], [1, 4]]}
    output: 2
  - name: "dense-7-61"
    input: {n: 7, edges: [[2, 3], [1, 3], [0, 3], [2, 4], [2, 5], [0, 2], [1, 5]]}
    output: 2
  - name: "dense-7-62"
    input: {n: 4, edges: [[2, 3], [1, 3], [0, 3], [1, 2]]}
    output: 1
  - name: "dense-7-63"
    input: {n: 4, edges: [[0, 1], [2, 3], [0, 2]]}
    output: 1
  - name: "dense-7-64"
    input: {n: 5, edges: [[0, 2], [2, 4], [2, 3]]}
    output: 2
  - name: "dense-7-65"
    input: {n: 5, edges: [[0, 4], [0, 2], [2, 3], [1, 4], [0, 1], [0, 3]]}
    output: 1
  - name: "dense-7-66"
    input: {n: 7, edges: [[0, 4], [0, 6], [0, 2], [0, 5], [0, 3], [0, 1], [1, 4]]}
    output: 1
  - name: "dense-7-67"
    input: {n: 7, edges: [[0, 1], [0, 2], [1, 5], [3, 4], [0, 5], [1, 3], [3, 6]]}
    output: 1
  - name: "dense-7-68"
    input: {n: 4, edges: [[0, 1], [0, 2], [1, 2], [0, 3]]}
    output: 1
  - name: "dense-7-69"
    input: {n: 6, edges: [[2, 3], [3, 4]]}
    output: 4
  - name: "dense-7-70"
    input: {n: 6, edges: [[0, 3], [2, 3], [1, 3], [1, 5], [2, 4], [3, 5]]}
    output: 1
  - name: "dense-7-71"
    input: {n: 5, edges: [[2, 4], [3, 4]]}
    output: 3
  - name: "dense-7-72"
    input: {n: 7, edges: [[3, 5], [1, 4], [3, 6], [2, 5], [4, 6], [0, 5], [0, 2]]}
    output: 1
  - name: "dense-7-73"
    input: {n: 6, edges: [[2, 4], [0, 4], [1, 3], [0, 2], [1, 5], [0, 1], [1, 2]]}
    output: 1
  - name: "dense-7-74"
    input: {n: 5, edges: [[3, 4], [0, 3], [0, 1], [1, 3]]}
    output: 2
  - name: "dense-7-75"
    input: {n: 7, edges: [[0, 3], [2, 4], [1, 3], [1, 6], [3, 4], [2, 5], [0, 6]]}
    output: 1
  - name: "dense-7-76"
    input: {n: 4, edges: [[1, 2], [0, 3], [0, 1], [1, 3], [2, 3], [0, 2]]}
    output: 1
  - name: "dense-7-77"
    input: {n: 7, edges: [[1, 6], [1, 3], [2, 3], [0, 2], [0, 3], [0, 6], [0, 4]]}
    output: 2
  - name: "dense-7-78"
    input: {n: 7, edges: [[1, 5], [4, 6], [1, 4], [2, 5], [0, 3], [3, 4]]}
    output: 1
  - name: "dense-7-79"
    input: {n: 5, edges: [[0, 2], [2, 4], [0, 1], [2, 3], [0, 3]]}
    output: 1
  - name: "dense-7-80"
    input: {n: 4, edges: [[0, 2], [0, 3], [1, 3], [2, 3], [1, 2]]}
    output: 1
  - name: "dense-7-81"
    input: {n: 4, edges: [[1, 3], [2, 3], [0, 1], [0, 2], [1, 2]]}
    output: 1
  - name: "dense-7-82"
    input: {n: 4, edges: [[1, 3], [0, 3], [0, 2], [0, 1]]}
    output: 1
  - name: "dense-7-83"
    input: {n: 7, edges: [[0, 2], [1, 6], [3, 6], [0, 4], [0, 3]]}
    output: 2
  - name: "dense-7-84"
    input: {n: 7, edges: [[0, 2], [0, 1], [2, 5], [2, 6]]}
    output: 3
  - name: "dense-7-85"
    input: {n: 6, edges: [[3, 4], [0, 5], [0, 2], [1, 2], [0, 1], [2, 3]]}
    output: 1
  - name: "dense-7-86"
    input: {n: 7, edges: [[0, 2], [2, 5]]}
    output: 5
  - name: "dense-7-87"
    input: {n: 7, edges: [[5, 6], [4, 5], [3, 6], [2, 4], [1, 3], [0, 2], [0, 3]]}
    output: 1
  - name: "dense-7-88"
    input: {n: 5, edges: [[2, 3], [0, 3], [0, 4], [1, 4], [0, 2]]}
    output: 1
  - name: "dense-7-89"
    input: {n: 6, edges: [[2, 5], [2, 3], [1, 4], [3, 4], [0, 2]]}
    output: 1
  - name: "dense-7-90"
    input: {n: 6, edges: [[0, 2], [1, 2], [1, 4], [1, 5], [0, 3], [0, 4], [4, 5]]}
    output: 1
  - name: "dense-7-91"
    input: {n: 6, edges: [[3, 5], [1, 2], [2, 4], [2, 3], [0, 1], [4, 5], [3, 4]]}
    output: 1
  - name: "dense-7-92"
    input: {n: 4, edges: [[2, 3], [1, 2], [0, 1], [0, 3], [0, 2]]}
    output: 1
  - name: "dense-7-93"
    input: {n: 6, edges: [[0, 5], [0, 4], [0, 3], [0, 2], [0, 1], [1, 4]]}
    output: 1
  - name: "dense-7-94"
    input: {n: 7, edges: [[0, 1], [0, 2]]}
    output: 5
  - name: "dense-7-95"
    input: {n: 5, edges: [[0, 1], [0, 4], [2, 4]]}
    output: 2
  - name: "dense-7-96"
    input: {n: 7, edges: [[0, 6], [2, 6], [1, 4], [0, 5], [3, 4]]}
    output: 2
  - name: "dense-7-97"
    input: {n: 6, edges: [[0, 4], [1, 4], [0, 3], [1, 2], [1, 3], [2, 3], [2, 5]]}
    output: 1
  - name: "dense-7-98"
    input: {n: 6, edges: [[2, 3], [2, 4], [3, 5], [1, 3], [1, 2]]}
    output: 2
  - name: "dense-7-99"
    input: {n: 7, edges: [[4, 5], [3, 6], [4, 6], [1, 3], [1, 2], [2, 5], [3, 5]]}
    output: 2
  - name: "dense-7-100"
    input: {n: 5, edges: [[2, 3], [1, 4], [0, 1], [1, 3], [0, 3]]}
    output: 1
  - name: "dense-7-101"
    input: {n: 6, edges: [[3, 4], [2, 5], [3, 5], [4, 5], [2, 3], [1, 3]]}
    output: 2
  - name: "dense-7-102"
    input: {n: 5, edges: [[1, 3]]}
    output: 4
  - name: "dense-7-103"
    input: {n: 7, edges: [[3, 5], [2, 5], [2, 4], [1, 5]]}
    output: 3
  - name: "dense-7-104"
    input: {n: 6, edges: [[3, 5], [0, 1], [4, 5], [1, 5], [0, 3], [2, 4]]}
    output: 1
  - name: "dense-7-105"
    input: {n: 7, edges: [[3, 6], [0, 2], [0, 6], [2, 5]]}
    output: 3
  - name: "dense-7-106"
    input: {n: 6, edges: [[2, 4], [2, 3], [0, 1], [2, 5], [3, 4], [0, 5]]}
    output: 1
  - name: "dense-7-107"
    input: {n: 4, edges: [[1, 3], [1, 2], [2, 3], [0, 1]]}
    output: 1
  - name: "dense-7-108"
    input: {n: 5, edges: [[0, 1], [0, 4], [1, 2], [3, 4], [2, 4], [1, 3]]}
    output: 1
  - name: "dense-7-109"
    input: {n: 7, edges: [[0, 3], [4, 5], [2, 5], [0, 6], [2, 3]]}
    output: 2
  - name: "dense-7-110"
    input: {n: 6, edges: [[4, 5], [1, 5], [0, 5], [2, 4], [2, 5], [3, 5]]}
    output: 1
  - name: "dense-7-111"
    input: {n: 4, edges: [[0, 3], [0, 2], [2, 3], [1, 2], [0, 1]]}
    output: 1
  - name: "dense-7-112"
    input: {n: 5, edges: [[3, 4], [0, 4], [1, 3], [0, 2], [0, 3]]}
    output: 1
  - name: "dense-7-113"
    input: {n: 7, edges: [[0, 2], [1, 4], [0, 3], [1, 2], [0, 1]]}
    output: 3
  - name: "dense-7-114"
    input: {n: 6, edges: [[2, 5], [2, 4], [0, 1], [1, 4], [4, 5], [0, 4]]}
    output: 2
  - name: "dense-7-115"
    input: {n: 7, edges: [[1, 3], [3, 6], [2, 4], [2, 3], [0, 1], [1, 2]]}
    output: 2
  - name: "dense-7-116"
    input: {n: 4, edges: [[1, 2], [0, 3], [0, 2]]}
    output: 1
  - name: "dense-7-117"
    input: {n: 6, edges: [[0, 2], [0, 1], [1, 2], [1, 4], [2, 5], [4, 5], [3, 5]]}
    output: 1
  - name: "dense-7-118"
    input: {n: 5, edges: [[0, 1], [0, 2], [0, 4], [2, 3], [1, 3]]}
    output: 1
  - name: "dense-7-119"
    input: {n: 4, edges: [[0, 1], [0, 2], [2, 3], [1, 2], [0, 3]]}
    output: 1
  - name: "dense-7-120"
    input: {n: 4, edges: [[0, 2], [2, 3], [1, 3], [1, 2], [0, 1], [0, 3]]}
    output: 1
  - name: "dense-14-1"
    input: {n: 13, edges: [[1, 12], [2, 8], [5, 8], [6, 11], [5, 6], [1, 5], [1, 10], [5, 7], [0, 8], [4, 8]]}
    output: 3
  - name: "dense-14-2"
    input: {n: 6, edges: [[4, 5], [3, 4], [2, 3], [1, 2], [0, 2], [0, 1]]}
    output: 1
  - name: "dense-14-3"
    input: {n: 13, edges: [[0, 4], [7, 8], [1, 4], [1, 3], [3, 11], [1, 2], [0, 1], [4, 6], [7, 10], [5, 12], [4, 9]]}
    output: 3
  - name: "dense-14-4"
    input: {n: 13, edges: [[9, 12], [4, 8], [8, 10], [1, 5], [1, 12], [2, 11], [5, 7], [0, 12], [8, 12], [5, 9], [1, 8], [11, 12], [5, 12]]}
    output: 3
  - name: "dense-14-5"
    input: {n: 10, edges: [[1, 7], [0, 2], [3, 5], [2, 7], [4, 6], [0, 6], [3, 4], [2, 8], [4, 9], [4, 8]]}
    output: 1
  - name: "dense-14-6"
    input: {n: 12, edges: [[0, 11], [1, 11], [9, 11], [6, 9], [3, 10], [1, 8], [1, 9], [5, 6], [1, 6], [3, 8], [0, 2], [1, 5], [3, 7]]}
    output: 2
  - name: "dense-14-7"
    input: {n: 12, edges: [[0, 8], [4, 6], [0, 6], [1, 10], [1, 2], [7, 10], [0, 11], [2, 3], [2, 8], [3, 9]]}
    output: 2
  - name: "dense-14-8"
    input: {n: 12, edges: [[1, 3], [0, 2], [5, 7], [6, 11], [0, 1], [5, 9], [0, 6], [1, 4], [2, 10], [3, 8], [1, 5], [7, 8], [6, 9]]}
    output: 1
  - name: "dense-14-9"
    input: {n: 14, edges: [[6, 11], [8, 12], [5, 6], [10, 12], [1, 8], [6, 10], [7, 11], [1, 2], [4, 12], [0, 1], [0, 7], [3, 9], [9, 13]]}
    output: 2
  - name: "dense-14-10"
    input: {n: 6, edges: [[0, 1], [2, 4], [1, 5], [0, 3], [2, 5], [3, 5]]}
    output: 1
  - name: "dense-14-11"
    input: {n: 9, edges: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [2, 7], [5, 7], [0, 7], [0, 8], [0, 2], [1, 6]]}
    output: 1
  - name: "dense-14-12"
    input: {n: 10, edges: [[3, 5], [5, 7], [2, 7], [2, 6], [1, 2], [5, 6], [2, 8], [0, 2], [4, 6], [4, 5], [0, 3], [2, 9]]}
    output: 1
  - name: "dense-14-13"
    input: {n: 14, edges: [[8, 9], [11, 13], [2, 3], [0, 5], [2, 7], [5, 10], [1, 3], [10, 13], [4, 11], [4, 12], [6, 8], [1, 12], [7, 9]]}
    output: 1
  - name: "dense-14-14"
    input: {n: 7, edges: [[2, 4], [1, 4], [0, 1], [1, 5], [1, 2], [0, 4], [2, 5], [4, 6], [2, 3], [3, 5], [3, 4], [3, 6]]}
    output: 1
  - name: "dense-14-15"
    input: {n: 14, edges: [[12, 13], [0, 13], [1, 8], [2, 11], [2, 6], [0, 7], [2, 9], [2, 10], [2, 5], [2, 8], [1, 12]]}
    output: 3
  - name: "dense-14-16"
    input: {n: 12, edges: [[8, 9], [5, 6], [0, 1], [2, 3], [1, 2], [7, 8], [9, 10], [6, 7], [10, 11], [4, 5], [3, 4]]}
    output: 1
  - name: "dense-14-17"
    input: {n: 13, edges: [[8, 12], [7, 10], [0, 7], [3, 9], [7, 12], [1, 8], [4, 6], [3, 10], [6, 11], [4, 10], [5, 10], [5, 11], [11, 12], [2, 10]]}
    output: 1
  - name: "dense-14-18"
    input: {n: 13, edges: [[2, 10], [2, 7], [4, 11], [3, 6], [1, 12], [9, 10], [2, 6], [4, 12], [0, 11], [11, 12]]}
    output: 4
  - name: "dense-14-19"
    input: {n: 9, edges: [[3, 4], [5, 8], [3, 6], [1, 5], [0, 2], [3, 5], [2, 4], [7, 8], [5, 6], [5, 7]]}
    output: 1
  - name: "dense-14-20"
    input: {n: 14, edges: [[3, 10], [2, 10], [10, 12], [6, 10], [7, 10], [9, 10], [5, 10], [0, 10], [1, 10], [4, 10], [10, 13], [10, 11], [8, 10], [4, 9]]}
    output: 1
  - name: "dense-14-21"
    input: {n: 14, edges: [[1, 4], [8, 10], [2, 12], [0, 1], [2, 6], [3, 8], [3, 6], [6, 13], [2, 9], [1, 8], [7, 10], [5, 10]]}
    output: 2
  - name: "dense-14-22"
    input: {n: 6, edges: [[0, 1], [1, 2], [1, 3], [2, 4], [3, 5], [0, 3], [0, 4], [3, 4], [2, 3], [0, 5], [4, 5], [0, 2]]}
    output: 1
  - name: "dense-14-23"
    input: {n: 11, edges: [[7, 9], [1, 9], [1, 5], [6, 7], [0, 3], [1, 2], [1, 4], [1, 10], [5, 7], [0, 6], [8, 10], [3, 7], [3, 5], [2, 8]]}
    output: 1
  - name: "dense-14-24"
    input: {n: 14, edges: [[0, 9], [10, 12], [0, 8], [0, 4], [3, 10], [11, 13], [0, 1], [8, 10], [5, 8], [4, 13], [8, 11], [4, 8]]}
    output: 4
  - name: "dense-14-25"
    input: {n: 10, edges: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9], [0, 2], [4, 9], [3, 5]]}
    output: 1
  - name: "dense-14-26"
    input: {n: 11, edges: [[0, 10], [2, 5], [1, 5], [0, 5], [4, 6], [2, 4], [0, 1], [1, 3], [7, 9], [6, 8], [3, 9]]}
    output: 1
  - name: "dense-14-27"
    input: {n: 8, edges: [[1, 6], [2, 7], [5, 6], [0, 4], [2, 3], [3, 6], [3, 7], [0, 7]]}
    output: 1
  - name: "dense-14-28"
    input: {n: 8, edges: [[0, 1], [0, 6], [0, 5], [1, 2], [2, 7], [3, 5], [4, 7], [2, 6], [0, 7], [1, 5]]}
    output: 1
  - name: "dense-14-29"
    input: {n: 12, edges: [[2, 6], [6, 7], [1, 3], [6, 11], [0, 10], [6, 9], [4, 9], [5, 6], [0, 1], [6, 8], [3, 10], [4, 6], [1, 4], [2, 11]]}
    output: 1
  - name: "dense-14-30"
    input: {n: 14, edges: [[6, 9], [7, 9], [6, 8], [3, 12], [2, 3], [2, 12], [3, 11], [6, 7], [1, 10], [5, 12], [7, 8], [4, 7], [1, 2], [4, 12]]}
    output: 3
  - name: "dense-14-31"
    input: {n: 6, edges: [[1, 4], [1, 3], [2, 3], [0, 3], [0, 1], [2, 5], [4, 5], [0, 2], [1, 2], [1, 5]]}
    output: 1
  - name: "dense-14-32"
    input: {n: 14, edges: [[1, 10], [6, 10], [2, 12], [4, 10], [4, 9]]}
    output: 9
  - name: "dense-14-33"
    input: {n: 13, edges: [[2, 5], [5, 6], [3, 4], [1, 2], [0, 1], [0, 3]]}
    output: 7
  - name: "dense-14-34"
    input: {n: 11, edges: [[6, 10], [1, 7], [6, 9], [2, 9], [4, 5], [0, 3], [2, 7], [1, 5], [3, 4]]}
    output: 2
  - name: "dense-14-35"
    input: {n: 11, edges: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6]]}
    output: 5
  - name: "dense-14-36"
    input: {n: 13, edges: [[9, 11], [0, 2], [6, 7], [0, 8], [4, 8], [4, 7], [7, 12], [3, 9], [1, 10], [0, 6], [0, 7], [1, 4], [3, 12]]}
    output: 2
  - name: "dense-14-37"
    input: {n: 11, edges: [[3, 6], [0, 2], [8, 9], [4, 7], [3, 4], [9, 10], [4, 10], [5, 9], [1, 9], [5, 6], [0, 7]]}
    output: 1
  - name: "dense-14-38"
    input: {n: 7, edges: [[3, 6], [5, 6], [0, 6], [3, 4], [0, 1], [0, 4], [2, 6], [2, 4], [1, 4], [0, 3], [1, 2], [2, 3], [4, 5]]}
    output: 1
  - name: "dense-14-39"
    input: {n: 6, edges: [[1, 4], [1, 2], [0, 4], [2, 4], [1, 3], [3, 5], [0, 2], [4, 5]]}
    output: 1
  - name: "dense-14-40"
    input: {n: 10, edges: [[0, 1], [1, 2], [2, 3]]}
    output: 7
  - name: "dense-14-41"
    input: {n: 13, edges: [[7, 9], [6, 9], [4, 5], [1, 3], [9, 12], [3, 6], [9, 10], [1, 4]]}
    output: 5
  - name: "dense-14-42"
    input: {n: 14, edges: [[12, 13], [10, 12], [6, 13], [2, 9], [0, 12], [1, 2], [6, 9], [0, 6], [8, 9], [10, 13], [0, 8], [4, 5], [0, 4], [11, 12]]}
    output: 3
  - name: "dense-14-43"
    input: {n: 12, edges: [[0, 7], [7, 10], [1, 10], [1, 8], [8, 11], [9, 11], [3, 9], [2, 3], [2, 4], [4, 6], [5, 6], [9, 10]]}
    output: 1
  - name: "dense-14-44"
    input: {n: 13, edges: [[0, 3], [3, 7], [5, 7], [4, 5], [4, 8], [8, 10], [9, 10], [9, 12], [2, 12], [2, 11]]}
    output: 3
  - name: "dense-14-45"
    input: {n: 14, edges: [[0, 1], [1, 6], [5, 6], [5, 11], [4, 11], [4, 8], [8, 9], [2, 9], [9, 13], [9, 10], [7, 9], [3, 9], [9, 12], [6, 13]]}
    output: 1
  - name: "dense-14-46"
    input: {n: 12, edges: [[1, 4], [3, 5], [7, 9], [8, 10], [8, 9], [2, 3], [6, 7], [1, 2], [6, 8], [1, 6], [4, 11], [0, 1], [2, 5]]}
    output: 1
  - name: "dense-14-47"
    input: {n: 10, edges: [[2, 5], [4, 9], [1, 7], [4, 6], [3, 8], [0, 8], [2, 9], [3, 9], [5, 9], [0, 7], [0, 2], [2, 3], [2, 6]]}
    output: 1
  - name: "dense-14-48"
    input: {n: 8, edges: [[0, 7], [4, 6], [3, 4], [0, 2], [0, 3], [5, 7], [1, 3], [0, 1]]}
    output: 1
  - name: "dense-14-49"
    input: {n: 14, edges: [[5, 13], [0, 7], [5, 12], [1, 3], [6, 8]]}
    output: 9
  - name: "dense-14-50"
    input: {n: 14, edges: [[3, 10], [0, 9], [10, 13], [5, 10], [1, 10], [11, 12], [12, 13], [1, 3], [6, 10], [7, 8], [9, 13], [2, 9], [4, 8], [8, 10]]}
    output: 1
  - name: "dense-14-51"
    input: {n: 12, edges: [[0, 10], [0, 6], [2, 6], [3, 9], [4, 8], [0, 2], [1, 3], [1, 8], [5, 6], [5, 11], [0, 4], [1, 7], [2, 3], [0, 8]]}
    output: 1
  - name: "dense-14-52"
    input: {n: 14, edges: [[0, 1], [6, 13], [2, 3], [0, 2], [0, 11], [3, 10], [5, 9], [0, 6], [5, 12], [1, 5], [0, 4], [2, 8], [3, 7], [2, 11]]}
    output: 1
  - name: "dense-14-53"
    input: {n: 6, edges: [[2, 5], [0, 2], [0, 1], [2, 3], [1, 3], [1, 4]]}
    output: 1
  - name: "dense-14-54"
    input: {n: 8, edges: [[0, 1], [2, 6], [5, 6], [0, 4], [6, 7], [5, 7], [3, 7], [3, 4], [4, 7], [1, 3], [2, 7], [2, 5], [1, 4]]}
    output: 1
  - name: "dense-14-55"
    input: {n: 9, edges: [[7, 8], [3, 7], [5, 8], [4, 6], [5, 6], [3, 8], [0, 8], [1, 7], [1, 8]]}
    output: 2
  - name: "dense-14-56"
    input: {n: 7, edges: [[2, 5], [0, 3], [2, 3], [4, 6], [1, 3], [3, 5], [0, 2], [2, 6], [5, 6], [1, 2], [3, 6], [0, 1], [1, 4]]}
    output: 1
  - name: "dense-14-57"
    input: {n: 7, edges: [[0, 4], [0, 5], [1, 5], [1, 6], [3, 5], [1, 2], [1, 4]]}
    output: 1
  - name: "dense-14-58"
    input: {n: 9, edges: [[2, 7], [6, 7], [3, 7], [0, 6], [1, 4], [6, 8], [2, 5], [7, 8], [1, 2], [0, 3], [1, 3], [1, 6], [5, 8], [3, 4]]}
    output: 1
  - name: "dense-14-59"
    input: {n: 9, edges: [[6, 8], [0, 6], [0, 3], [3, 4], [4, 7], [2, 3], [5, 6], [6, 7], [1, 3], [4, 6], [0, 7], [4, 8], [3, 5], [1, 7]]}
    output: 1
  - name: "dense-14-60"
    input: {n: 11, edges: [[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [5, 6], [6, 7], [7, 8], [8, 9], [9, 10], [1, 3]]}
    output: 1
  - name: "dense-14-61"
    input: {n: 11, edges: [[7, 8], [4, 9], [0, 2], [2, 9], [2, 7], [4, 8], [3, 10], [0, 8], [2, 10], [0, 5], [2, 5], [9, 10]]}
    output: 3
  - name: "dense-14-62"
    input: {n: 14, edges: [[5, 11], [4, 9], [3, 8], [11, 13], [1, 12], [3, 6], [0, 4], [2, 8], [3, 11], [6, 8], [2, 5], [0, 9], [0, 12], [1, 10]]}
    output: 3
  - name: "dense-14-63"
    input: {n: 6, edges: [[3, 5], [2, 5], [2, 3], [0, 3], [0, 4], [1, 4]]}
    output: 1
  - name: "dense-14-64"
    input: {n: 8, edges: [[0, 2], [4, 6], [0, 1], [2, 3], [1, 4], [2, 6], [1, 3], [2, 5], [0, 3], [3, 7]]}
    output: 1
  - name: "dense-14-65"
    input: {n: 14, edges: [[1, 5], [6, 7], [4, 10], [4, 6], [5, 10], [1, 13], [8, 9], [8, 13], [6, 9]]}
    output: 6
  - name: "dense-14-66"
    input: {n: 11, edges: [[0, 1], [1, 2], [2, 3], [1, 4], [0, 5], [0, 6], [5, 7], [5, 8], [2, 9], [6, 10], [4, 8], [0, 4]]}
    output: 1
  - name: "dense-14-67"
    input: {n: 14, edges: [[2, 4], [2, 3], [2, 10], [2, 7], [10, 12], [0, 12]]}
    output: 8
  - name: "dense-14-68"
    input: {n: 12, edges: [[3, 5], [3, 11], [1, 7], [5, 9], [2, 5], [0, 9], [8, 11], [9, 11], [4, 11], [6, 9]]}
    output: 3
  - name: "dense-14-69"
    input: {n: 13, edges: [[1, 3], [2, 3], [2, 11], [2, 8], [2, 6], [3, 6], [0, 7], [7, 9], [1, 2], [4, 10], [0, 5], [6, 7], [2, 9]]}
    output: 3
  - name: "dense-14-70"
    input: {n: 13, edges: [[0, 1], [0, 9], [0, 12], [0, 5], [0, 2], [0, 4], [0, 6], [0, 11], [0, 10], [0, 7], [0, 8], [3, 8], [0, 3]]}
    output: 1
  - name: "dense-14-71"
    input: {n: 8, edges: [[1, 6], [0, 6], [1, 5], [4, 7], [2, 4], [0, 1], [2, 3], [3, 5]]}
    output: 1
  - name: "dense-14-72"
    input: {n: 12, edges: [[9, 10], [0, 4], [0, 8], [1, 11], [1, 2], [4, 6], [4, 11], [4, 7], [3, 5], [0, 7], [2, 3], [2, 9]]}
    output: 1
  - name: "dense-14-73"
    input: {n: 6, edges: [[2, 5], [3, 5], [3, 4], [0, 4], [1, 3], [4, 5], [2, 3], [1, 4], [0, 1], [1, 5], [1, 2]]}
    output: 1
  - name: "dense-14-74"
    input: {n: 6, edges: [[0, 4], [1, 4], [0, 5], [1, 3], [4, 5], [1, 2], [0, 1], [1, 5], [2, 5], [2, 4]]}
    output: 1
  - name: "dense-14-75"
    input: {n: 10, edges: [[2, 6], [1, 3], [1, 4], [2, 5], [3, 8], [0, 3], [4, 9], [0, 2], [0, 1], [3, 7]]}
    output: 1
  - name: "dense-14-76"
    input: {n: 13, edges: [[1, 7], [0, 6], [0, 2], [4, 8], [9, 10], [7, 9], [5, 11], [3, 4], [0, 3], [8, 12], [0, 5], [0, 1]]}
    output: 1
  - name: "dense-14-77"
    input: {n: 12, edges: [[0, 11], [1, 4], [1, 8], [2, 7], [0, 1], [1, 11], [4, 7], [1, 7], [0, 8], [5, 6], [4, 5], [7, 10]]}
    output: 3
  - name: "dense-14-78"
    input: {n: 12, edges: [[0, 4], [0, 2], [4, 9], [1, 4], [2, 6], [2, 11]]}
    output: 6
  - name: "dense-14-79"
    input: {n: 14, edges: [[6, 7], [3, 4], [5, 6], [7, 8], [2, 3], [0, 1], [1, 2], [4, 5]]}
    output: 6
  - name: "dense-14-80"
    input: {n: 6, edges: [[2, 5], [0, 3], [2, 4], [3, 4], [1, 2], [3, 5], [4, 5], [0, 1], [1, 4], [0, 2], [2, 3], [1, 3]]}
    output: 1
  - name: "dense-14-81"
    input: {n: 13, edges: [[0, 1], [1, 2], [1, 3], [1, 4], [2, 5], [5, 6], [6, 7], [7, 8], [6, 9], [9, 10], [9, 11], [10, 12], [2, 12], [0, 6]]}
    output: 1
  - name: "dense-14-82"
    input: {n: 12, edges: [[0, 7], [4, 10], [6, 11], [1, 5], [8, 9], [4, 7], [5, 11], [7, 10], [2, 6]]}
    output: 4
  - name: "dense-14-83"
    input: {n: 7, edges: [[0, 4], [0, 2], [0, 5], [0, 3], [1, 5], [0, 1], [4, 5], [0, 6]]}
    output: 1
  - name: "dense-14-84"
    input: {n: 14, edges: [[6, 7], [3, 6], [1, 6], [5, 10], [10, 12], [4, 11], [2, 7], [10, 11], [9, 13], [4, 8], [0, 10]]}
    output: 3
  - name: "dense-14-85"
    input: {n: 8, edges: [[5, 6], [4, 7], [0, 1], [2, 3], [4, 6], [2, 4], [0, 7], [1, 6]]}
    output: 1
  - name: "dense-14-86"
    input: {n: 8, edges: [[2, 4], [3, 5], [1, 2], [6, 7], [0, 3], [1, 4], [2, 3]]}
    output: 2
  - name: "dense-14-87"
    input: {n: 7, edges: [[0, 6], [3, 5], [3, 6], [1, 3], [5, 6], [2, 3], [0, 4], [2, 5]]}
    output: 1
  - name: "dense-14-88"
    input: {n: 12, edges: [[0, 11], [6, 8], [3, 5], [6, 10], [2, 8], [5, 9], [8, 10], [0, 9], [2, 4], [9, 11], [4, 8], [0, 1], [0, 10]]}
    output: 2
  - name: "dense-14-89"
    input: {n: 12, edges: [[9, 10], [6, 7], [8, 9], [10, 11], [7, 10]]}
    output: 7
  - name: "dense-14-90"
    input: {n: 5, edges: [[1, 2], [0, 1], [0, 2], [1, 3], [0, 3], [0, 4], [1, 4]]}
    output: 1
  - name: "dense-14-91"
    input: {n: 13, edges: [[1, 8], [2, 10], [4, 9], [5, 11], [0, 12], [5, 6], [7, 11], [1, 2], [0, 11], [1, 12], [0, 8], [3, 12], [4, 11]]}
    output: 1
  - name: "dense-14-92"
    input: {n: 11, edges: [[1, 7], [3, 7], [5, 6], [0, 1], [0, 8], [7, 10], [5, 7], [3, 4], [2, 8], [3, 5], [2, 7]]}
    output: 2
  - name: "dense-14-93"
    input: {n: 11, edges: [[0, 5], [4, 5], [4, 7], [2, 7], [2, 6], [6, 9], [3, 6], [1, 6], [6, 10], [6, 8], [0, 4]]}
    output: 1
  - name: "dense-14-94"
    input: {n: 12, edges: [[3, 7], [4, 6], [2, 7], [4, 10], [5, 10], [1, 9], [1, 8], [0, 10], [0, 1], [2, 4], [2, 5], [6, 8]]}
    output: 2
  - name: "dense-14-95"
    input: {n: 10, edges: [[0, 8], [5, 7], [1, 8], [1, 2], [2, 8], [8, 9], [3, 6], [1, 9], [6, 8], [1, 4], [7, 8], [1, 3], [0, 7], [2, 5]]}
    output: 1
  - name: "dense-14-96"
    input: {n: 10, edges: [[3, 5], [4, 5], [4, 8], [1, 8], [1, 7], [0, 7], [6, 7], [2, 7], [7, 9]]}
    output: 1
  - name: "dense-14-97"
    input: {n: 14, edges: [[12, 13], [11, 13], [10, 11], [9, 10], [8, 11], [7, 9], [6, 7], [5, 7], [4, 7], [3, 6], [2, 4], [1, 2], [0, 3]]}
    output: 1
  - name: "dense-14-98"
    input: {n: 12, edges: [[4, 7], [3, 10], [5, 11], [0, 9], [6, 11], [9, 10], [3, 5], [4, 5], [1, 5], [1, 7], [3, 7], [9, 11]]}
    output: 3
  - name: "dense-14-99"
    input: {n: 5, edges: [[0, 3], [3, 4], [1, 3], [2, 3], [1, 2]]}
    output: 1
  - name: "dense-14-100"
    input: {n: 14, edges: [[2, 9], [12, 13], [1, 11], [5, 6], [0, 4], [6, 10], [8, 10], [4, 5], [6, 7], [1, 12], [1, 9], [3, 8], [7, 8], [9, 12]]}
    output: 2
  - name: "edges-8-1"
    input: {n: 4, edges: [[0, 1], [1, 3], [0, 2]]}
    output: 1
  - name: "edges-8-2"
    input: {n: 5, edges: [[1, 2], [2, 4], [0, 4], [3, 4], [0, 1], [0, 2], [2, 3], [1, 4]]}
    output: 1
  - name: "edges-8-3"
    input: {n: 8, edges: [[5, 7], [2, 5]]}
    output: 6
  - name: "edges-8-4"
    input: {n: 6, edges: [[2, 4], [4, 5], [2, 3], [3, 4], [2, 5], [3, 5], [1, 2], [0, 3]]}
    output: 1
  - name: "edges-8-5"
    input: {n: 6, edges: [[0, 4], [0, 5], [1, 5], [3, 5], [2, 4], [3, 4]]}
    output: 1
  - name: "edges-8-6"
    input: {n: 7, edges: [[1, 3], [0, 3], [0, 4], [0, 5], [0, 2], [2, 5], [0, 1], [0, 6]]}
    output: 1
  - name: "edges-8-7"
    input: {n: 6, edges: [[1, 4], [0, 1], [0, 4], [3, 4], [0, 2], [2, 4], [1, 3], [0, 3]]}
    output: 2
  - name: "edges-8-8"
    input: {n: 6, edges: [[0, 4], [1, 4], [3, 4], [0, 3], [0, 1], [0, 2], [2, 4], [1, 5]]}
    output: 1
  - name: "edges-8-9"
    input: {n: 5, edges: [[0, 1], [0, 4], [1, 2], [2, 3], [3, 4], [1, 3], [0, 2], [0, 3]]}
    output: 1
  - name: "edges-8-10"
    input: {n: 5, edges: [[2, 4], [1, 2], [0, 4], [3, 4], [0, 1]]}
    output: 1
  - name: "edges-8-11"
    input: {n: 6, edges: [[4, 5], [1, 4], [2, 5], [0, 5], [1, 3], [1, 5]]}
    output: 1
  - name: "edges-8-12"
    input: {n: 8, edges: [[6, 7], [2, 3], [3, 5]]}
    output: 5
  - name: "edges-8-13"
    input: {n: 8, edges: [[0, 5], [1, 3], [4, 5], [2, 5], [1, 2], [0, 2], [2, 3], [5, 6]]}
    output: 2
  - name: "edges-8-14"
    input: {n: 5, edges: [[3, 4], [2, 3], [1, 4], [2, 4], [0, 4], [0, 1], [0, 3], [1, 2]]}
    output: 1
  - name: "edges-8-15"
    input: {n: 8, edges: [[1, 6], [2, 5], [0, 3], [1, 2], [1, 5]]}
    output: 4
  - name: "edges-8-16"
    input: {n: 6, edges: [[0, 1], [2, 4], [2, 3], [3, 5], [3, 4], [0, 3], [0, 4]]}
    output: 1
  - name: "edges-8-17"
    input: {n: 6, edges: [[0, 2], [0, 3], [3, 4], [2, 4]]}
    output: 3
  - name: "edges-8-18"
    input: {n: 5, edges: [[0, 1], [0, 2], [1, 2], [2, 4], [2, 3]]}
    output: 1
  - name: "edges-8-19"
    input: {n: 8, edges: [[2, 3], [3, 6], [1, 2], [3, 5], [3, 4], [0, 1]]}
    output: 2
  - name: "edges-8-20"
    input: {n: 8, edges: [[0, 6], [0, 4], [0, 3], [0, 7], [0, 1], [0, 2], [0, 5], [5, 6]]}
    output: 1
  - name: "edges-8-21"
    input: {n: 8, edges: [[1, 6], [1, 2], [6, 7], [1, 3], [5, 7], [5, 6]]}
    output: 3
  - name: "edges-8-22"
    input: {n: 8, edges: [[0, 5], [2, 4], [1, 5], [1, 4], [2, 3], [1, 7], [0, 3]]}
    output: 2
  - name: "edges-8-23"
    input: {n: 4, edges: [[1, 3], [0, 2], [1, 2], [2, 3], [0, 1]]}
    output: 1
  - name: "edges-8-24"
    input: {n: 6, edges: [[1, 5], [1, 3], [3, 5], [2, 4]]}
    output: 3
  - name: "edges-8-25"
    input: {n: 8, edges: [[0, 5], [0, 3], [0, 1], [0, 4], [0, 2]]}
    output: 3
  - name: "edges-8-26"
    input: {n: 6, edges: [[0, 4], [0, 3], [2, 4], [0, 5], [3, 4], [3, 5]]}
    output: 2
  - name: "edges-8-27"
    input: {n: 7, edges: [[3, 6], [1, 2], [3, 5], [1, 5], [0, 2], [0, 3], [0, 6]]}
    output: 2
  - name: "edges-8-28"
    input: {n: 7, edges: [[0, 3], [0, 4], [0, 2], [0, 5], [0, 1]]}
    output: 2
  - name: "edges-8-29"
    input: {n: 5, edges: [[0, 1], [1, 2], [2, 3], [3, 4], [1, 3], [2, 4], [1, 4], [0, 2]]}
    output: 1
  - name: "edges-8-30"
    input: {n: 8, edges: [[1, 2], [1, 4], [4, 5], [0, 2], [1, 3], [0, 3], [3, 6], [0, 1]]}
    output: 2
  - name: "largest-5000-1"
    generate: {with: largest, size: 5000, seed: 5000001, digest: 0d6fc03f6c7ed1835528c7abaf334f8f}
    output: 1
  - name: "largest-5000-2"
    generate: {with: largest, size: 5000, seed: 5000002, digest: 3aedcafffd3e54e4030fb9d7a309944a}
    output: 1
  - name: "largest-5000-3"
    generate: {with: largest, size: 5000, seed: 5000003, digest: 4c58e09abb18b6b883e59e9db08f8f13}
    output: 1
  - name: "largest-1500-1"
    generate: {with: largest, size: 1500, seed: 1500001, digest: b589a2afa07225dc08391c60bb053cf0}
    output: 267
  - name: "largest-1500-2"
    generate: {with: largest, size: 1500, seed: 1500002, digest: 3087ff4c5e4fa370350b6e81a48a7cf3}
    output: 240
