# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-5-1"
    input: {edges: [[3, 4], [1, 4], [2, 3], [4, 5], [3, 5]]}
    output: [3, 5]
  - name: "generate-5-2"
    input: {edges: [[2, 4], [3, 4], [1, 4], [1, 3]]}
    output: [1, 3]
  - name: "generate-5-3"
    input: {edges: [[1, 3], [2, 3], [1, 2]]}
    output: [1, 2]
  - name: "generate-5-4"
    input: {edges: [[1, 2], [1, 3], [2, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-5"
    input: {edges: [[1, 3], [1, 4], [2, 3], [1, 2], [2, 5]]}
    output: [1, 2]
  - name: "generate-5-6"
    input: {edges: [[1, 4], [3, 4], [2, 4], [1, 3]]}
    output: [1, 3]
  - name: "generate-5-7"
    input: {edges: [[1, 4], [1, 5], [1, 2], [1, 3], [2, 4]]}
    output: [2, 4]
  - name: "generate-5-8"
    input: {edges: [[1, 3], [2, 4], [2, 5], [4, 5], [2, 3]]}
    output: [4, 5]
  - name: "generate-5-9"
    input: {edges: [[2, 4], [3, 4], [1, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-10"
    input: {edges: [[1, 3], [3, 5], [2, 3], [1, 4], [2, 4]]}
    output: [2, 4]
  - name: "generate-5-11"
    input: {edges: [[2, 5], [2, 3], [4, 5], [1, 2], [2, 4]]}
    output: [2, 4]
  - name: "generate-5-12"
    input: {edges: [[2, 3], [1, 2], [3, 4], [1, 3]]}
    output: [1, 3]
  - name: "generate-5-13"
    input: {edges: [[2, 3], [1, 3], [2, 4], [1, 4]]}
    output: [1, 4]
  - name: "generate-5-14"
    input: {edges: [[1, 3], [3, 5], [2, 3], [4, 5], [2, 5]]}
    output: [2, 5]
  - name: "generate-5-15"
    input: {edges: [[2, 3], [1, 3], [1, 2]]}
    output: [1, 2]
  - name: "generate-5-16"
    input: {edges: [[3, 4], [2, 3], [1, 4], [1, 3]]}
    output: [1, 3]
  - name: "generate-5-17"
    input: {edges: [[3, 4], [1, 2], [1, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-18"
    input: {edges: [[3, 4], [1, 2], [2, 5], [1, 5], [1, 4]]}
    output: [1, 5]
  - name: "generate-5-19"
    input: {edges: [[2, 5], [4, 5], [2, 3], [2, 4], [1, 4]]}
    output: [2, 4]
  - name: "generate-5-20"
    input: {edges: [[2, 3], [2, 4], [1, 2], [3, 4]]}
    output: [3, 4]
  - name: "generate-5-21"
    input: {edges: [[1, 2], [3, 4], [1, 5], [1, 4], [2, 4]]}
    output: [2, 4]
  - name: "generate-5-22"
    input: {edges: [[3, 4], [1, 4], [2, 3], [1, 3]]}
    output: [1, 3]
  - name: "generate-5-23"
    input: {edges: [[1, 4], [2, 4], [2, 3], [1, 2], [4, 5]]}
    output: [1, 2]
  - name: "generate-5-24"
    input: {edges: [[3, 4], [2, 3], [1, 4], [1, 2]]}
    output: [1, 2]
  - name: "generate-5-25"
    input: {edges: [[3, 5], [4, 5], [1, 3], [2, 3], [1, 2]]}
    output: [1, 2]
  - name: "generate-5-26"
    input: {edges: [[2, 3], [1, 4], [1, 5], [2, 4], [4, 5]]}
    output: [4, 5]
  - name: "generate-5-27"
    input: {edges: [[1, 3], [2, 3], [4, 5], [3, 5], [3, 4]]}
    output: [3, 4]
  - name: "generate-5-28"
    input: {edges: [[3, 4], [2, 3], [2, 4], [3, 5], [1, 4]]}
    output: [2, 4]
  - name: "generate-5-29"
    input: {edges: [[1, 3], [1, 2], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-30"
    input: {edges: [[3, 4], [4, 5], [3, 5], [1, 3], [1, 2]]}
    output: [3, 5]
  - name: "generate-5-31"
    input: {edges: [[2, 4], [2, 3], [3, 4], [1, 3]]}
    output: [3, 4]
  - name: "generate-5-32"
    input: {edges: [[1, 2], [1, 3], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-33"
    input: {edges: [[2, 5], [2, 4], [2, 3], [1, 3], [1, 4]]}
    output: [1, 4]
  - name: "generate-5-34"
    input: {edges: [[2, 3], [1, 3], [3, 5], [3, 4], [4, 5]]}
    output: [4, 5]
  - name: "generate-5-35"
    input: {edges: [[2, 4], [1, 2], [1, 3], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-36"
    input: {edges: [[1, 3], [2, 3], [2, 5], [3, 5], [1, 4]]}
    output: [3, 5]
  - name: "generate-5-37"
    input: {edges: [[2, 3], [1, 2], [1, 3], [2, 4]]}
    output: [1, 3]
  - name: "generate-5-38"
    input: {edges: [[1, 3], [2, 3], [3, 4], [1, 4]]}
    output: [1, 4]
  - name: "generate-5-39"
    input: {edges: [[1, 5], [4, 5], [2, 4], [2, 3], [1, 2]]}
    output: [1, 2]
  - name: "generate-5-40"
    input: {edges: [[1, 4], [1, 2], [2, 3], [2, 4]]}
    output: [2, 4]
  - name: "generate-5-41"
    input: {edges: [[1, 2], [2, 3], [1, 3]]}
    output: [1, 3]
  - name: "generate-5-42"
    input: {edges: [[3, 4], [2, 3], [1, 2], [4, 5], [1, 3]]}
    output: [1, 3]
  - name: "generate-5-43"
    input: {edges: [[3, 5], [1, 4], [2, 3], [2, 5], [3, 4]]}
    output: [2, 5]
  - name: "generate-5-44"
    input: {edges: [[2, 4], [3, 4], [2, 3], [1, 4]]}
    output: [2, 3]
  - name: "generate-5-45"
    input: {edges: [[1, 4], [3, 4], [1, 3], [1, 2]]}
    output: [1, 3]
  - name: "generate-5-46"
    input: {edges: [[1, 4], [1, 2], [2, 3], [1, 3], [2, 5]]}
    output: [1, 3]
  - name: "generate-5-47"
    input: {edges: [[1, 3], [3, 4], [2, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-48"
    input: {edges: [[4, 5], [1, 4], [1, 3], [2, 3], [2, 5]]}
    output: [2, 5]
  - name: "generate-5-49"
    input: {edges: [[3, 4], [2, 4], [1, 2], [1, 4], [3, 5]]}
    output: [1, 4]
  - name: "generate-5-50"
    input: {edges: [[3, 4], [1, 3], [2, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-51"
    input: {edges: [[1, 2], [3, 5], [1, 5], [3, 4], [2, 5]]}
    output: [2, 5]
  - name: "generate-5-52"
    input: {edges: [[3, 4], [1, 5], [4, 5], [2, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-53"
    input: {edges: [[2, 3], [1, 4], [2, 5], [1, 3], [4, 5]]}
    output: [4, 5]
  - name: "generate-5-54"
    input: {edges: [[2, 5], [4, 5], [3, 5], [1, 3], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-55"
    input: {edges: [[1, 2], [2, 4], [1, 3], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-56"
    input: {edges: [[3, 4], [1, 2], [1, 3], [1, 4]]}
    output: [1, 4]
  - name: "generate-5-57"
    input: {edges: [[2, 4], [1, 2], [1, 3], [3, 4]]}
    output: [3, 4]
  - name: "generate-5-58"
    input: {edges: [[1, 3], [2, 5], [2, 3], [1, 5], [3, 4]]}
    output: [1, 5]
  - name: "generate-5-59"
    input: {edges: [[1, 2], [1, 4], [1, 3], [3, 4], [4, 5]]}
    output: [3, 4]
  - name: "generate-5-60"
    input: {edges: [[1, 4], [3, 5], [2, 5], [1, 3], [2, 4]]}
    output: [2, 4]
  - name: "generate-5-61"
    input: {edges: [[3, 5], [2, 4], [1, 4], [2, 5], [1, 3]]}
    output: [1, 3]
  - name: "generate-5-62"
    input: {edges: [[1, 3], [1, 2], [2, 4], [3, 4]]}
    output: [3, 4]
  - name: "generate-5-63"
    input: {edges: [[3, 5], [1, 4], [2, 3], [2, 5], [1, 2]]}
    output: [2, 5]
  - name: "generate-5-64"
    input: {edges: [[2, 4], [2, 3], [3, 4], [1, 2]]}
    output: [3, 4]
  - name: "generate-5-65"
    input: {edges: [[1, 4], [1, 2], [2, 4], [1, 3]]}
    output: [2, 4]
  - name: "generate-5-66"
    input: {edges: [[3, 4], [1, 4], [1, 3], [2, 3]]}
    output: [1, 3]
  - name: "generate-5-67"
    input: {edges: [[1, 4], [1, 3], [2, 3], [3, 4]]}
    output: [3, 4]
  - name: "generate-5-68"
    input: {edges: [[3, 5], [3, 4], [2, 4], [1, 2], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-69"
    input: {edges: [[1, 2], [3, 4], [1, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-5-70"
    input: {edges: [[3, 5], [4, 5], [1, 3], [2, 3], [2, 5]]}
    output: [2, 5]
  - name: "generate-9-1"
    input: {edges: [[2, 3], [3, 4], [1, 4], [2, 4]]}
    output: [2, 4]
  - name: "generate-9-2"
    input: {edges: [[1, 7], [3, 7], [1, 2], [3, 5], [1, 4], [2, 6], [7, 8], [5, 8]]}
    output: [5, 8]
  - name: "generate-9-3"
    input: {edges: [[1, 7], [4, 7], [1, 8], [1, 2], [1, 6], [1, 3], [5, 7], [6, 8]]}
    output: [6, 8]
  - name: "generate-9-4"
    input: {edges: [[6, 8], [4, 8], [1, 2], [3, 6], [2, 6], [1, 5], [4, 7], [4, 6]]}
    output: [4, 6]
  - name: "generate-9-5"
    input: {edges: [[2, 6], [4, 6], [3, 4], [6, 8], [1, 4], [2, 4], [7, 9], [2, 7], [3, 5]]}
    output: [2, 4]
  - name: "generate-9-6"
    input: {edges: [[1, 2], [2, 4], [3, 4], [1, 3]]}
    output: [1, 3]
  - name: "generate-9-7"
    input: {edges: [[1, 7], [6, 9], [2, 8], [2, 4], [4, 6], [3, 5], [6, 8], [5, 6], [1, 5]]}
    output: [6, 8]
  - name: "generate-9-8"
    input: {edges: [[1, 7], [4, 8], [1, 3], [5, 6], [2, 6], [1, 6], [2, 4], [3, 6]]}
    output: [3, 6]
  - name: "generate-9-9"
    input: {edges: [[2, 3], [1, 2], [4, 7], [1, 6], [2, 6], [1, 7], [1, 5]]}
    output: [2, 6]
  - name: "generate-9-10"
    input: {edges: [[1, 4], [2, 6], [2, 3], [2, 5], [3, 6], [1, 3]]}
    output: [3, 6]
  - name: "generate-9-11"
    input: {edges: [[3, 4], [2, 3], [1, 2], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-12"
    input: {edges: [[2, 3], [1, 2], [1, 4], [1, 3]]}
    output: [1, 3]
  - name: "generate-9-13"
    input: {edges: [[3, 4], [1, 2], [1, 4], [2, 4], [4, 5]]}
    output: [2, 4]
  - name: "generate-9-14"
    input: {edges: [[2, 7], [4, 6], [8, 9], [1, 9], [5, 8], [2, 3], [1, 3], [3, 8], [4, 9]]}
    output: [3, 8]
  - name: "generate-9-15"
    input: {edges: [[1, 4], [1, 2], [3, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-9-16"
    input: {edges: [[6, 8], [1, 8], [1, 4], [1, 6], [3, 5], [2, 9], [3, 8], [1, 9], [7, 8]]}
    output: [1, 6]
  - name: "generate-9-17"
    input: {edges: [[2, 4], [5, 7], [3, 6], [4, 5], [1, 3], [2, 3], [3, 4]]}
    output: [3, 4]
  - name: "generate-9-18"
    input: {edges: [[5, 6], [1, 2], [3, 5], [1, 6], [4, 6], [1, 8], [6, 7], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-19"
    input: {edges: [[1, 2], [1, 4], [3, 4], [2, 4]]}
    output: [2, 4]
  - name: "generate-9-20"
    input: {edges: [[1, 5], [2, 4], [4, 6], [3, 6], [3, 7], [1, 3], [2, 5]]}
    output: [2, 5]
  - name: "generate-9-21"
    input: {edges: [[3, 6], [7, 8], [1, 8], [3, 7], [6, 9], [2, 6], [3, 8], [4, 8], [2, 5]]}
    output: [3, 8]
  - name: "generate-9-22"
    input: {edges: [[4, 6], [3, 4], [4, 5], [1, 3], [2, 3], [2, 5]]}
    output: [2, 5]
  - name: "generate-9-23"
    input: {edges: [[3, 6], [2, 8], [5, 9], [2, 6], [1, 3], [5, 6], [3, 5], [3, 7], [4, 5]]}
    output: [3, 5]
  - name: "generate-9-24"
    input: {edges: [[5, 6], [7, 8], [4, 7], [2, 3], [3, 5], [1, 6], [2, 4], [1, 8]]}
    output: [1, 8]
  - name: "generate-9-25"
    input: {edges: [[4, 5], [5, 8], [5, 7], [3, 5], [2, 7], [7, 9], [5, 9], [6, 7], [1, 5]]}
    output: [5, 9]
  - name: "generate-9-26"
    input: {edges: [[3, 5], [1, 2], [1, 3], [2, 4], [2, 5]]}
    output: [2, 5]
  - name: "generate-9-27"
    input: {edges: [[4, 5], [5, 6], [2, 5], [1, 3], [2, 3], [3, 4]]}
    output: [3, 4]
  - name: "generate-9-28"
    input: {edges: [[3, 6], [5, 7], [4, 6], [4, 7], [2, 6], [6, 7], [1, 7]]}
    output: [6, 7]
  - name: "generate-9-29"
    input: {edges: [[6, 7], [4, 7], [4, 5], [1, 5], [1, 3], [2, 6], [2, 8], [3, 8]]}
    output: [3, 8]
  - name: "generate-9-30"
    input: {edges: [[1, 2], [1, 3], [3, 5], [4, 5], [2, 4]]}
    output: [2, 4]
  - name: "generate-9-31"
    input: {edges: [[3, 4], [2, 4], [4, 5], [1, 7], [6, 7], [3, 7], [1, 2]]}
    output: [1, 2]
  - name: "generate-9-32"
    input: {edges: [[1, 4], [1, 3], [2, 3], [2, 4]]}
    output: [2, 4]
  - name: "generate-9-33"
    input: {edges: [[1, 5], [5, 6], [2, 7], [1, 4], [2, 4], [3, 6], [2, 6]]}
    output: [2, 6]
  - name: "generate-9-34"
    input: {edges: [[1, 2], [2, 4], [2, 3], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-35"
    input: {edges: [[1, 5], [2, 3], [1, 6], [1, 2], [4, 5], [1, 3]]}
    output: [1, 3]
  - name: "generate-9-36"
    input: {edges: [[4, 7], [4, 6], [1, 3], [4, 5], [3, 6], [1, 7], [1, 2]]}
    output: [1, 7]
  - name: "generate-9-37"
    input: {edges: [[1, 6], [5, 8], [1, 2], [3, 6], [4, 7], [1, 4], [6, 8], [1, 7]]}
    output: [1, 7]
  - name: "generate-9-38"
    input: {edges: [[1, 4], [6, 8], [5, 8], [5, 6], [2, 8], [6, 7], [1, 5], [3, 8]]}
    output: [5, 6]
  - name: "generate-9-39"
    input: {edges: [[1, 2], [3, 5], [5, 6], [1, 3], [1, 4], [6, 7], [3, 4]]}
    output: [3, 4]
  - name: "generate-9-40"
    input: {edges: [[5, 6], [2, 6], [1, 8], [1, 2], [3, 5], [2, 3], [3, 4], [5, 7]]}
    output: [2, 3]
  - name: "generate-9-41"
    input: {edges: [[1, 3], [1, 4], [2, 4], [1, 2]]}
    output: [1, 2]
  - name: "generate-9-42"
    input: {edges: [[6, 8], [1, 7], [1, 5], [2, 6], [1, 3], [1, 4], [6, 7], [5, 7]]}
    output: [5, 7]
  - name: "generate-9-43"
    input: {edges: [[1, 6], [4, 8], [2, 4], [3, 8], [1, 5], [3, 9], [2, 3], [7, 8], [1, 8]]}
    output: [2, 3]
  - name: "generate-9-44"
    input: {edges: [[5, 6], [3, 7], [1, 5], [4, 6], [4, 7], [1, 7], [2, 3]]}
    output: [1, 7]
  - name: "generate-9-45"
    input: {edges: [[3, 5], [1, 3], [4, 5], [2, 4], [4, 6], [5, 6]]}
    output: [5, 6]
  - name: "generate-9-46"
    input: {edges: [[1, 3], [4, 6], [2, 8], [6, 7], [2, 6], [3, 6], [3, 5], [1, 5]]}
    output: [1, 5]
  - name: "generate-9-47"
    input: {edges: [[4, 6], [4, 5], [3, 6], [1, 5], [2, 5], [1, 6]]}
    output: [1, 6]
  - name: "generate-9-48"
    input: {edges: [[1, 3], [3, 4], [1, 2], [2, 3]]}
    output: [2, 3]
  - name: "generate-9-49"
    input: {edges: [[1, 3], [2, 7], [4, 9], [8, 9], [1, 7], [1, 6], [5, 9], [2, 4], [3, 5]]}
    output: [3, 5]
  - name: "generate-9-50"
    input: {edges: [[2, 5], [1, 4], [4, 5], [1, 2], [1, 3]]}
    output: [1, 2]
  - name: "generate-9-51"
    input: {edges: [[3, 4], [1, 3], [2, 3], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-52"
    input: {edges: [[2, 6], [1, 5], [1, 4], [1, 6], [2, 3], [2, 5]]}
    output: [2, 5]
  - name: "generate-9-53"
    input: {edges: [[3, 8], [5, 6], [2, 4], [1, 9], [1, 3], [2, 7], [1, 2], [4, 8], [3, 6]]}
    output: [4, 8]
  - name: "generate-9-54"
    input: {edges: [[3, 6], [1, 7], [2, 4], [4, 6], [4, 5], [1, 2], [3, 4]]}
    output: [3, 4]
  - name: "generate-9-55"
    input: {edges: [[4, 6], [1, 3], [1, 5], [2, 4], [2, 5], [5, 6]]}
    output: [5, 6]
  - name: "generate-9-56"
    input: {edges: [[1, 3], [2, 5], [4, 5], [1, 4], [3, 5]]}
    output: [3, 5]
  - name: "generate-9-57"
    input: {edges: [[2, 3], [1, 7], [3, 5], [4, 5], [2, 6], [5, 8], [1, 4], [4, 7]]}
    output: [4, 7]
  - name: "generate-9-58"
    input: {edges: [[5, 8], [1, 3], [4, 9], [2, 8], [2, 3], [1, 6], [8, 9], [1, 7], [6, 9]]}
    output: [6, 9]
  - name: "generate-9-59"
    input: {edges: [[5, 9], [3, 6], [3, 5], [3, 8], [2, 8], [1, 2], [4, 5], [5, 7], [7, 8]]}
    output: [7, 8]
  - name: "generate-9-60"
    input: {edges: [[3, 8], [5, 7], [1, 4], [2, 8], [6, 7], [3, 5], [2, 5], [4, 8]]}
    output: [2, 5]
  - name: "generate-9-61"
    input: {edges: [[1, 4], [3, 4], [2, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-9-62"
    input: {edges: [[1, 3], [4, 6], [4, 5], [3, 4], [2, 5], [1, 5]]}
    output: [1, 5]
  - name: "generate-9-63"
    input: {edges: [[1, 2], [4, 6], [3, 4], [2, 4], [2, 5], [1, 3]]}
    output: [1, 3]
  - name: "generate-9-64"
    input: {edges: [[2, 4], [1, 3], [3, 6], [8, 9], [1, 7], [4, 8], [5, 8], [5, 6], [2, 7]]}
    output: [2, 7]
  - name: "generate-9-65"
    input: {edges: [[6, 7], [4, 7], [1, 6], [2, 5], [3, 4], [2, 6], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-66"
    input: {edges: [[4, 5], [2, 3], [3, 4], [1, 5], [1, 3]]}
    output: [1, 3]
  - name: "generate-9-67"
    input: {edges: [[2, 3], [3, 5], [2, 7], [5, 6], [3, 4], [1, 5], [3, 7]]}
    output: [3, 7]
  - name: "generate-9-68"
    input: {edges: [[1, 4], [2, 4], [2, 3], [1, 2]]}
    output: [1, 2]
  - name: "generate-9-69"
    input: {edges: [[5, 8], [4, 8], [3, 6], [1, 7], [1, 2], [6, 9], [2, 3], [4, 7], [5, 9]]}
    output: [5, 9]
  - name: "generate-9-70"
    input: {edges: [[1, 3], [1, 4], [3, 4], [2, 4]]}
    output: [3, 4]
  - name: "generate-9-71"
    input: {edges: [[3, 4], [2, 4], [1, 4], [1, 3]]}
    output: [1, 3]
  - name: "generate-9-72"
    input: {edges: [[4, 7], [1, 3], [3, 4], [1, 2], [6, 8], [4, 8], [3, 5], [3, 8]]}
    output: [3, 8]
  - name: "generate-9-73"
    input: {edges: [[4, 5], [1, 4], [1, 3], [2, 4], [3, 5]]}
    output: [3, 5]
  - name: "generate-9-74"
    input: {edges: [[4, 6], [1, 3], [3, 4], [2, 6], [1, 2], [4, 7], [2, 5]]}
    output: [1, 2]
  - name: "generate-9-75"
    input: {edges: [[3, 6], [2, 3], [3, 5], [4, 6], [4, 7], [2, 7], [1, 2]]}
    output: [2, 7]
  - name: "generate-9-76"
    input: {edges: [[1, 9], [1, 2], [5, 7], [4, 8], [1, 3], [1, 6], [8, 9], [2, 5], [6, 7]]}
    output: [6, 7]
  - name: "generate-9-77"
    input: {edges: [[5, 6], [1, 6], [3, 5], [5, 7], [6, 8], [3, 4], [4, 8], [2, 8]]}
    output: [4, 8]
  - name: "generate-9-78"
    input: {edges: [[2, 4], [2, 5], [3, 7], [4, 7], [1, 4], [6, 7], [4, 6]]}
    output: [4, 6]
  - name: "generate-9-79"
    input: {edges: [[2, 5], [5, 7], [3, 6], [3, 5], [3, 7], [1, 5], [4, 5]]}
    output: [3, 7]
  - name: "generate-9-80"
    input: {edges: [[2, 4], [1, 7], [5, 6], [4, 7], [2, 7], [2, 3], [5, 7]]}
    output: [2, 7]
  - name: "generate-9-81"
    input: {edges: [[1, 6], [1, 5], [4, 6], [1, 2], [3, 5], [2, 6]]}
    output: [2, 6]
  - name: "generate-9-82"
    input: {edges: [[1, 2], [1, 3], [2, 5], [4, 5], [3, 5]]}
    output: [3, 5]
  - name: "generate-9-83"
    input: {edges: [[4, 5], [2, 5], [3, 5], [4, 6], [1, 5], [2, 4]]}
    output: [2, 4]
  - name: "generate-9-84"
    input: {edges: [[1, 2], [6, 7], [4, 7], [5, 6], [1, 8], [3, 6], [2, 6], [2, 4]]}
    output: [2, 4]
  - name: "generate-9-85"
    input: {edges: [[6, 7], [5, 6], [1, 2], [2, 8], [1, 6], [6, 9], [1, 3], [4, 5], [2, 5]]}
    output: [2, 5]
  - name: "generate-9-86"
    input: {edges: [[3, 6], [1, 6], [3, 4], [6, 7], [2, 4], [3, 5], [2, 7]]}
    output: [2, 7]
  - name: "generate-9-87"
    input: {edges: [[2, 7], [4, 7], [1, 5], [2, 6], [3, 6], [5, 7], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-88"
    input: {edges: [[1, 5], [4, 6], [1, 6], [2, 4], [2, 5], [2, 3]]}
    output: [2, 5]
  - name: "generate-9-89"
    input: {edges: [[4, 5], [6, 8], [6, 7], [5, 8], [1, 8], [2, 3], [2, 5], [4, 8]]}
    output: [4, 8]
  - name: "generate-9-90"
    input: {edges: [[3, 4], [2, 3], [2, 4], [1, 4]]}
    output: [2, 4]
  - name: "generate-9-91"
    input: {edges: [[4, 5], [1, 5], [2, 3], [3, 4], [1, 2]]}
    output: [1, 2]
  - name: "generate-9-92"
    input: {edges: [[2, 3], [1, 7], [2, 6], [2, 5], [4, 5], [1, 3], [2, 7]]}
    output: [2, 7]
  - name: "generate-9-93"
    input: {edges: [[1, 4], [2, 3], [1, 2], [3, 4]]}
    output: [3, 4]
  - name: "generate-9-94"
    input: {edges: [[1, 8], [1, 4], [2, 6], [1, 9], [2, 3], [5, 8], [2, 4], [7, 9], [2, 8]]}
    output: [2, 8]
  - name: "generate-9-95"
    input: {edges: [[2, 5], [1, 2], [2, 3], [1, 3], [3, 4]]}
    output: [1, 3]
  - name: "generate-9-96"
    input: {edges: [[2, 7], [4, 7], [5, 7], [2, 5], [1, 5], [2, 6], [3, 5], [2, 8]]}
    output: [2, 5]
  - name: "generate-9-97"
    input: {edges: [[3, 7], [4, 5], [5, 8], [2, 3], [1, 2], [7, 8], [1, 4], [5, 6]]}
    output: [1, 4]
  - name: "generate-9-98"
    input: {edges: [[1, 4], [2, 3], [4, 7], [1, 8], [6, 7], [2, 5], [7, 8], [2, 6]]}
    output: [7, 8]
  - name: "generate-9-99"
    input: {edges: [[2, 5], [1, 5], [2, 3], [2, 4], [3, 6], [1, 6]]}
    output: [1, 6]
  - name: "generate-9-100"
    input: {edges: [[1, 4], [1, 2], [3, 4], [1, 3]]}
    output: [1, 3]
  - name: "generate-9-101"
    input: {edges: [[4, 6], [1, 7], [5, 7], [1, 4], [1, 5], [2, 5], [2, 3]]}
    output: [1, 5]
  - name: "generate-9-102"
    input: {edges: [[4, 7], [2, 4], [3, 6], [5, 6], [1, 4], [3, 7], [6, 8], [4, 6]]}
    output: [4, 6]
  - name: "generate-9-103"
    input: {edges: [[3, 6], [1, 3], [3, 5], [2, 5], [5, 7], [2, 4], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-104"
    input: {edges: [[1, 2], [3, 4], [2, 4], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-105"
    input: {edges: [[1, 4], [3, 4], [1, 3], [2, 4]]}
    output: [1, 3]
  - name: "generate-9-106"
    input: {edges: [[3, 4], [1, 3], [1, 4], [2, 3]]}
    output: [1, 4]
  - name: "generate-9-107"
    input: {edges: [[1, 3], [3, 4], [1, 4], [2, 3]]}
    output: [1, 4]
  - name: "generate-9-108"
    input: {edges: [[5, 6], [2, 6], [1, 4], [4, 5], [1, 6], [3, 4]]}
    output: [1, 6]
  - name: "generate-9-109"
    input: {edges: [[3, 6], [2, 7], [1, 7], [6, 7], [1, 3], [1, 4], [1, 5]]}
    output: [1, 3]
  - name: "generate-9-110"
    input: {edges: [[2, 8], [7, 8], [2, 4], [3, 8], [2, 7], [5, 7], [1, 6], [1, 8]]}
    output: [2, 7]
  - name: "generate-9-111"
    input: {edges: [[1, 7], [2, 4], [3, 6], [1, 2], [2, 7], [5, 7], [1, 6]]}
    output: [2, 7]
  - name: "generate-9-112"
    input: {edges: [[1, 3], [3, 4], [1, 6], [1, 2], [3, 5], [5, 6]]}
    output: [5, 6]
  - name: "generate-9-113"
    input: {edges: [[2, 7], [5, 9], [2, 4], [5, 8], [1, 2], [3, 4], [2, 8], [1, 5], [6, 7]]}
    output: [1, 5]
  - name: "generate-9-114"
    input: {edges: [[4, 6], [4, 7], [3, 5], [3, 6], [1, 4], [2, 6], [1, 8], [1, 3]]}
    output: [1, 3]
  - name: "generate-9-115"
    input: {edges: [[1, 2], [1, 3], [2, 4], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-116"
    input: {edges: [[3, 8], [1, 8], [2, 7], [2, 6], [1, 6], [5, 6], [4, 7], [3, 4]]}
    output: [3, 4]
  - name: "generate-9-117"
    input: {edges: [[1, 2], [1, 5], [4, 5], [2, 3], [2, 5]]}
    output: [2, 5]
  - name: "generate-9-118"
    input: {edges: [[2, 7], [3, 6], [1, 4], [3, 5], [1, 7], [2, 6], [4, 5]]}
    output: [4, 5]
  - name: "generate-9-119"
    input: {edges: [[5, 7], [3, 5], [2, 7], [1, 5], [4, 6], [5, 6], [1, 7]]}
    output: [1, 7]
  - name: "generate-9-120"
    input: {edges: [[1, 5], [2, 4], [1, 4], [3, 5], [2, 5]]}
    output: [2, 5]
  - name: "generate-9-121"
    input: {edges: [[2, 3], [1, 2], [3, 4], [4, 5], [1, 5]]}
    output: [1, 5]
  - name: "generate-9-122"
    input: {edges: [[2, 6], [2, 5], [3, 5], [1, 5], [2, 3], [2, 4]]}
    output: [2, 3]
  - name: "generate-9-123"
    input: {edges: [[1, 3], [1, 2], [4, 5], [2, 5], [3, 5]]}
    output: [3, 5]
  - name: "generate-9-124"
    input: {edges: [[4, 7], [5, 7], [1, 2], [3, 4], [1, 4], [1, 5], [5, 6]]}
    output: [1, 5]
  - name: "generate-9-125"
    input: {edges: [[3, 8], [3, 6], [5, 7], [1, 6], [2, 8], [1, 4], [1, 5], [7, 8]]}
    output: [7, 8]
  - name: "generate-9-126"
    input: {edges: [[2, 5], [1, 4], [1, 3], [5, 6], [4, 6], [2, 6]]}
    output: [2, 6]
  - name: "generate-9-127"
    input: {edges: [[3, 8], [4, 6], [4, 9], [1, 7], [1, 6], [3, 4], [5, 7], [3, 6], [2, 8]]}
    output: [3, 6]
  - name: "generate-9-128"
    input: {edges: [[2, 4], [1, 2], [3, 7], [4, 8], [3, 5], [4, 7], [1, 3], [1, 6]]}
    output: [1, 3]
  - name: "generate-9-129"
    input: {edges: [[1, 5], [5, 7], [4, 6], [3, 6], [2, 7], [5, 6], [4, 7]]}
    output: [4, 7]
  - name: "generate-9-130"
    input: {edges: [[2, 4], [6, 7], [1, 7], [1, 5], [1, 6], [2, 7], [3, 7]]}
    output: [1, 6]
  - name: "generate-9-131"
    input: {edges: [[1, 3], [1, 4], [4, 5], [2, 5], [2, 3]]}
    output: [2, 3]
  - name: "generate-9-132"
    input: {edges: [[2, 4], [3, 4], [3, 5], [1, 2], [4, 5]]}
    output: [4, 5]
  - name: "generate-9-133"
    input: {edges: [[4, 7], [5, 6], [2, 4], [3, 7], [3, 6], [6, 7], [1, 6]]}
    output: [6, 7]
  - name: "generate-9-134"
    input: {edges: [[1, 2], [1, 5], [1, 3], [2, 4], [3, 4]]}
    output: [3, 4]
  - name: "generate-9-135"
    input: {edges: [[3, 6], [6, 8], [4, 9], [2, 3], [6, 9], [2, 7], [1, 6], [5, 6], [5, 9]]}
    output: [5, 9]
  - name: "generate-9-136"
    input: {edges: [[3, 4], [6, 7], [7, 8], [1, 7], [2, 4], [3, 5], [4, 6], [3, 7]]}
    output: [3, 7]
  - name: "generate-9-137"
    input: {edges: [[4, 6], [2, 8], [6, 7], [2, 3], [3, 7], [5, 7], [1, 2], [1, 3]]}
    output: [1, 3]
  - name: "generate-9-138"
    input: {edges: [[2, 3], [2, 4], [1, 3], [3, 4]]}
    output: [3, 4]
  - name: "generate-9-139"
    input: {edges: [[3, 9], [1, 5], [2, 8], [3, 8], [1, 6], [7, 8], [4, 7], [5, 7], [1, 9]]}
    output: [1, 9]
  - name: "generate-9-140"
    input: {edges: [[1, 4], [2, 5], [3, 7], [1, 7], [1, 5], [3, 6], [2, 3]]}
    output: [2, 3]
  - name: "generate-9-141"
    input: {edges: [[1, 6], [5, 6], [4, 5], [1, 3], [3, 4], [5, 7], [2, 7]]}
    output: [3, 4]
  - name: "generate-9-142"
    input: {edges: [[3, 5], [2, 4], [2, 6], [1, 5], [5, 6], [2, 5]]}
    output: [2, 5]
  - name: "generate-9-143"
    input: {edges: [[6, 9], [2, 3], [2, 7], [2, 9], [5, 6], [1, 9], [7, 9], [2, 8], [4, 8]]}
    output: [7, 9]
  - name: "generate-9-144"
    input: {edges: [[7, 8], [1, 7], [3, 7], [3, 8], [1, 2], [1, 5], [6, 8], [4, 8]]}
    output: [3, 8]
  - name: "generate-9-145"
    input: {edges: [[3, 8], [4, 6], [1, 9], [2, 6], [2, 9], [5, 6], [5, 9], [2, 7], [7, 8]]}
    output: [5, 9]
  - name: "generate-9-146"
    input: {edges: [[4, 8], [3, 8], [5, 6], [8, 9], [6, 8], [2, 6], [1, 4], [2, 8], [1, 7]]}
    output: [2, 8]
  - name: "generate-9-147"
    input: {edges: [[6, 7], [3, 8], [2, 7], [1, 4], [7, 9], [1, 9], [5, 7], [7, 8], [1, 7]]}
    output: [1, 7]
  - name: "generate-9-148"
    input: {edges: [[1, 2], [2, 3], [1, 4], [2, 4]]}
    output: [2, 4]
  - name: "generate-9-149"
    input: {edges: [[1, 3], [1, 4], [3, 4], [1, 2]]}
    output: [3, 4]
  - name: "generate-9-150"
    input: {edges: [[6, 8], [2, 5], [7, 9], [1, 4], [2, 8], [1, 3], [5, 9], [3, 6], [4, 7]]}
    output: [4, 7]
  - name: "generate-9-151"
    input: {edges: [[5, 8], [4, 8], [3, 5], [5, 6], [2, 5], [4, 5], [7, 8], [1, 6]]}
    output: [4, 5]
  - name: "generate-9-152"
    input: {edges: [[1, 3], [1, 2], [1, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-9-153"
    input: {edges: [[4, 5], [2, 3], [1, 7], [4, 6], [4, 7], [2, 7], [2, 4]]}
    output: [2, 4]
  - name: "generate-9-154"
    input: {edges: [[1, 6], [2, 3], [1, 7], [2, 7], [2, 9], [2, 8], [4, 6], [1, 2], [3, 5]]}
    output: [1, 2]
  - name: "generate-9-155"
    input: {edges: [[7, 9], [4, 5], [2, 8], [1, 9], [1, 7], [2, 3], [6, 9], [1, 5], [3, 5]]}
    output: [1, 7]
  - name: "generate-9-156"
    input: {edges: [[3, 9], [4, 6], [1, 9], [5, 9], [4, 9], [4, 8], [2, 9], [4, 5], [4, 7]]}
    output: [4, 5]
  - name: "generate-9-157"
    input: {edges: [[1, 5], [1, 2], [1, 6], [1, 3], [2, 7], [3, 6], [4, 5]]}
    output: [3, 6]
  - name: "generate-9-158"
    input: {edges: [[1, 6], [2, 4], [1, 2], [3, 6], [4, 5], [1, 7], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-159"
    input: {edges: [[1, 5], [1, 4], [4, 6], [4, 5], [1, 3], [2, 6]]}
    output: [4, 5]
  - name: "generate-9-160"
    input: {edges: [[3, 4], [1, 6], [4, 7], [6, 7], [3, 7], [2, 4], [4, 5]]}
    output: [3, 7]
  - name: "generate-9-161"
    input: {edges: [[6, 7], [1, 2], [2, 5], [4, 5], [1, 4], [2, 6], [3, 7], [7, 8]]}
    output: [1, 4]
  - name: "generate-9-162"
    input: {edges: [[2, 5], [1, 4], [2, 4], [3, 5], [1, 2]]}
    output: [1, 2]
  - name: "generate-9-163"
    input: {edges: [[2, 5], [3, 7], [4, 5], [1, 6], [5, 7], [6, 7], [1, 7]]}
    output: [1, 7]
  - name: "generate-9-164"
    input: {edges: [[1, 6], [4, 9], [1, 8], [1, 5], [2, 7], [1, 7], [3, 7], [7, 9], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-165"
    input: {edges: [[2, 7], [3, 6], [6, 8], [2, 8], [1, 8], [5, 8], [4, 7], [1, 4]]}
    output: [1, 4]
  - name: "generate-9-166"
    input: {edges: [[1, 7], [4, 8], [2, 7], [1, 3], [2, 4], [1, 5], [5, 8], [4, 6]]}
    output: [5, 8]
  - name: "generate-9-167"
    input: {edges: [[4, 5], [1, 4], [1, 7], [2, 3], [5, 6], [3, 6], [1, 5]]}
    output: [1, 5]
  - name: "generate-9-168"
    input: {edges: [[1, 2], [2, 4], [3, 4], [2, 3]]}
    output: [2, 3]
  - name: "generate-9-169"
    input: {edges: [[4, 8], [6, 9], [3, 9], [1, 8], [3, 4], [2, 6], [2, 7], [5, 6], [1, 7]]}
    output: [1, 7]
  - name: "generate-9-170"
    input: {edges: [[5, 6], [7, 9], [7, 8], [4, 5], [3, 7], [1, 6], [2, 5], [4, 8], [1, 7]]}
    output: [1, 7]
  - name: "generate-30-1"
    input: {edges: [[4, 6], [4, 12], [1, 3], [4, 5], [5, 13], [2, 6], [1, 4], [7, 9], [1, 9], [1, 8], [8, 9], [1, 10], [11, 13]]}
    output: [8, 9]
  - name: "generate-30-2"
    input: {edges: [[5, 11], [8, 9], [6, 10], [4, 6], [3, 12], [8, 11], [3, 9], [5, 7], [5, 15], [10, 13], [5, 6], [1, 4], [7, 8], [2, 11], [11, 14]]}
    output: [7, 8]
  - name: "generate-30-3"
    input: {edges: [[6, 7], [4, 6], [3, 4], [4, 8], [1, 6], [2, 8], [5, 8], [5, 7]]}
    output: [5, 7]
  - name: "generate-30-4"
    input: {edges: [[9, 10], [3, 7], [3, 4], [1, 6], [1, 5], [6, 8], [5, 7], [5, 9], [9, 11], [2, 6], [1, 7]]}
    output: [1, 7]
  - name: "generate-30-5"
    input: {edges: [[8, 17], [6, 16], [16, 20], [17, 18], [3, 4], [9, 13], [11, 13], [1, 9], [9, 18], [6, 12], [7, 10], [6, 20], [2, 17], [9, 16], [13, 19], [4, 13], [5, 6], [3, 14], [4, 15], [7, 17]]}
    output: [6, 20]
  - name: "generate-30-6"
    input: {edges: [[1, 2], [2, 7], [5, 6], [6, 7], [4, 6], [5, 7], [3, 6]]}
    output: [5, 7]
  - name: "generate-30-7"
    input: {edges: [[23, 27], [16, 26], [19, 20], [2, 4], [17, 20], [7, 29], [2, 12], [7, 27], [3, 14], [20, 22], [8, 18], [7, 25], [16, 23], [10, 20], [22, 29], [15, 27], [9, 23], [5, 23], [10, 21], [4, 18], [6, 18], [9, 28], [1, 22], [11, 22], [14, 29], [6, 24], [4, 23], [13, 19], [3, 6]]}
    output: [3, 6]
  - name: "generate-30-8"
    input: {edges: [[2, 19], [5, 18], [10, 16], [9, 12], [2, 11], [4, 7], [4, 16], [2, 17], [9, 16], [3, 10], [21, 22], [2, 8], [1, 10], [13, 20], [9, 14], [3, 6], [17, 18], [15, 20], [10, 21], [5, 16], [5, 20], [16, 17]]}
    output: [16, 17]
  - name: "generate-30-9"
    input: {edges: [[4, 9], [6, 11], [3, 4], [9, 11], [4, 7], [3, 8], [2, 4], [5, 6], [3, 9], [7, 10], [1, 11]]}
    output: [3, 9]
  - name: "generate-30-10"
    input: {edges: [[4, 13], [6, 8], [11, 16], [15, 17], [10, 12], [14, 17], [10, 17], [8, 9], [3, 7], [2, 9], [4, 5], [5, 7], [7, 9], [2, 14], [1, 8], [12, 13], [3, 11]]}
    output: [12, 13]
  - name: "generate-30-11"
    input: {edges: [[11, 15], [1, 3], [1, 12], [7, 11], [7, 10], [7, 8], [8, 14], [5, 13], [1, 11], [2, 3], [14, 16], [8, 13], [4, 14], [8, 9], [3, 6], [14, 17], [3, 13]]}
    output: [3, 13]
  - name: "generate-30-12"
    input: {edges: [[7, 12], [6, 7], [7, 13], [1, 14], [4, 11], [2, 15], [8, 10], [2, 9], [14, 15], [5, 13], [10, 16], [6, 15], [3, 15], [6, 14], [4, 15], [14, 16]]}
    output: [6, 14]
  - name: "generate-30-13"
    input: {edges: [[1, 8], [2, 6], [6, 7], [1, 2], [1, 5], [3, 4], [4, 6], [5, 6]]}
    output: [5, 6]
  - name: "generate-30-14"
    input: {edges: [[3, 16], [4, 7], [2, 9], [3, 9], [8, 9], [13, 15], [14, 15], [9, 11], [4, 8], [4, 15], [6, 9], [10, 16], [5, 7], [12, 16], [1, 6], [6, 13]]}
    output: [6, 13]
  - name: "generate-30-15"
    input: {edges: [[5, 15], [11, 13], [16, 21], [2, 16], [4, 20], [11, 23], [2, 3], [5, 11], [10, 21], [15, 19], [9, 12], [12, 18], [5, 14], [1, 20], [11, 22], [1, 2], [7, 22], [16, 22], [1, 14], [7, 17], [8, 11], [14, 18], [6, 15]]}
    output: [1, 14]
  - name: "generate-30-16"
    input: {edges: [[1, 3], [2, 3], [2, 4], [3, 4]]}
    output: [3, 4]
  - name: "generate-30-17"
    input: {edges: [[3, 8], [1, 5], [6, 7], [1, 2], [2, 8], [4, 5], [3, 7], [4, 6]]}
    output: [4, 6]
  - name: "generate-30-18"
    input: {edges: [[7, 20], [1, 5], [17, 20], [3, 18], [19, 23], [24, 30], [10, 16], [10, 28], [10, 14], [13, 18], [20, 24], [11, 18], [17, 22], [4, 26], [25, 26], [5, 9], [11, 20], [14, 15], [6, 23], [8, 13], [3, 27], [11, 19], [19, 26], [18, 29], [3, 28], [26, 28], [21, 23], [2, 20], [5, 18], [11, 12]]}
    output: [26, 28]
  - name: "generate-30-19"
    input: {edges: [[3, 5], [4, 5], [4, 6], [2, 5], [1, 6], [1, 2]]}
    output: [1, 2]
  - name: "generate-30-20"
    input: {edges: [[4, 15], [19, 27], [14, 28], [7, 25], [6, 11], [1, 16], [5, 8], [11, 16], [8, 20], [14, 22], [8, 24], [18, 27], [7, 11], [4, 9], [5, 26], [8, 21], [5, 13], [14, 17], [8, 29], [1, 13], [16, 27], [7, 12], [3, 19], [2, 20], [8, 10], [15, 17], [27, 28], [4, 8], [5, 23]]}
    output: [4, 8]
  - name: "generate-30-21"
    input: {edges: [[1, 4], [2, 5], [3, 5], [3, 6], [3, 4], [1, 2]]}
    output: [1, 2]
  - name: "generate-30-22"
    input: {edges: [[7, 9], [1, 5], [3, 6], [3, 10], [2, 4], [2, 7], [5, 10], [4, 5], [8, 10], [7, 8]]}
    output: [7, 8]
  - name: "generate-30-23"
    input: {edges: [[1, 3], [2, 3], [1, 2], [2, 4]]}
    output: [1, 2]
  - name: "generate-30-24"
    input: {edges: [[7, 11], [8, 14], [4, 15], [2, 6], [2, 12], [13, 18], [8, 15], [9, 14], [8, 17], [2, 19], [3, 5], [8, 10], [16, 17], [3, 17], [6, 8], [1, 9], [9, 13], [7, 17], [5, 8]]}
    output: [5, 8]
  - name: "generate-30-25"
    input: {edges: [[2, 3], [1, 5], [1, 6], [2, 6], [4, 6], [1, 3]]}
    output: [1, 3]
  - name: "generate-30-26"
    input: {edges: [[5, 11], [2, 7], [3, 6], [3, 8], [9, 11], [4, 10], [7, 10], [1, 11], [8, 9], [6, 10], [2, 11]]}
    output: [2, 11]
  - name: "generate-30-27"
    input: {edges: [[3, 11], [6, 8], [10, 11], [2, 5], [8, 11], [4, 6], [1, 11], [2, 10], [6, 9], [3, 6], [7, 11]]}
    output: [3, 6]
  - name: "generate-30-28"
    input: {edges: [[1, 3], [5, 10], [4, 7], [4, 13], [3, 8], [12, 13], [10, 11], [7, 10], [7, 8], [9, 11], [2, 3], [8, 10], [6, 10]]}
    output: [8, 10]
  - name: "generate-30-29"
    input: {edges: [[1, 16], [20, 23], [7, 22], [18, 24], [10, 15], [15, 22], [2, 12], [8, 11], [9, 14], [10, 11], [6, 12], [3, 23], [4, 5], [10, 24], [17, 24], [11, 20], [5, 12], [13, 22], [1, 22], [10, 12], [11, 22], [16, 19], [8, 21], [1, 9]]}
    output: [11, 22]
  - name: "generate-30-30"
    input: {edges: [[1, 5], [3, 6], [2, 5], [3, 4], [1, 4], [1, 3]]}
    output: [1, 3]
  - name: "generate-1000-1"
    generate: {with: generate, size: 1000, seed: 1000001, digest: 24a047f22fc1aa72cefd7e46dd8e5450}
    output: [282, 682]
  - name: "generate-1000-2"
    input: {edges: [[24, 47], [27, 30], [33, 44], [22, 26], [45, 53], [28, 51], [28, 46], [13, 42], [20, 21], [11, 16], [4, 18], [37, 43], [1, 56], [8, 21], [36, 48], [33, 36], [13, 14], [41, 45], [12, 49], [7, 12], [10, 54], [35, 54], [5, 24], [12, 15], [22, 42], [15, 52], [15, 37], [25, 38], [2, 24], [21, 49], [13, 18], [3, 28], [18, 27], [13, 31], [25, 47], [3, 47], [15, 40], [24, 45], [32, 52], [32, 45], [14, 16], [35, 45], [29, 45], [24, 33], [15, 24], [22, 23], [17, 48], [6, 21], [7, 34], [1, 5], [45, 50], [9, 23], [13, 15], [1, 19], [45, 55], [29, 39]]}
    output: [15, 24]
  - name: "worst-1000-1"
    generate: {with: worst, size: 1000, seed: 1000001, digest: 63a3681a4574aac5e59190b660f15ede}
    output: [39, 430]
  - name: "worst-1000-2"
    generate: {with: worst, size: 1000, seed: 1000002, digest: 0cae2e4c18108bf9a272207c52d486fe}
    output: [506, 869]
