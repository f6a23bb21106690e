# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-2-1"
    input: {l1: [5], l2: [4, 5]}
    output: [9, 5]
  - name: "generate-2-2"
    input: {l1: [8, 7], l2: [2, 6]}
    output: [0, 4, 1]
  - name: "generate-2-3"
    input: {l1: [5, 4], l2: [5]}
    output: [0, 5]
  - name: "generate-2-4"
    input: {l1: [7], l2: [9]}
    output: [6, 1]
  - name: "generate-2-5"
    input: {l1: [3, 9], l2: [5]}
    output: [8, 9]
  - name: "generate-2-6"
    input: {l1: [3, 6], l2: [8]}
    output: [1, 7]
  - name: "generate-2-7"
    input: {l1: [9], l2: [9, 9]}
    output: [8, 0, 1]
  - name: "generate-2-8"
    input: {l1: [0], l2: [0]}
    output: [0]
  - name: "generate-2-9"
    input: {l1: [9], l2: [9]}
    output: [8, 1]
  - name: "generate-2-10"
    input: {l1: [5], l2: [7]}
    output: [2, 1]
  - name: "generate-2-11"
    input: {l1: [2], l2: [5]}
    output: [7]
  - name: "generate-2-12"
    input: {l1: [0, 6], l2: [0, 9]}
    output: [0, 5, 1]
  - name: "generate-2-13"
    input: {l1: [7, 6], l2: [1]}
    output: [8, 6]
  - name: "generate-2-14"
    input: {l1: [9], l2: [9, 5]}
    output: [8, 6]
  - name: "generate-2-15"
    input: {l1: [0], l2: [5]}
    output: [5]
  - name: "generate-2-16"
    input: {l1: [5], l2: [4, 4]}
    output: [9, 4]
  - name: "generate-2-17"
    input: {l1: [0, 6], l2: [6]}
    output: [6, 6]
  - name: "generate-2-18"
    input: {l1: [9, 9], l2: [9]}
    output: [8, 0, 1]
  - name: "generate-2-19"
    input: {l1: [0, 5], l2: [2, 3]}
    output: [2, 8]
  - name: "generate-2-20"
    input: {l1: [5], l2: [8]}
    output: [3, 1]
  - name: "generate-2-21"
    input: {l1: [0, 8], l2: [9, 9]}
    output: [9, 7, 1]
  - name: "generate-2-22"
    input: {l1: [8], l2: [1, 2]}
    output: [9, 2]
  - name: "generate-2-23"
    input: {l1: [9], l2: [0, 9]}
    output: [9, 9]
  - name: "generate-2-24"
    input: {l1: [3], l2: [7]}
    output: [0, 1]
  - name: "generate-2-25"
    input: {l1: [1], l2: [9]}
    output: [0, 1]
  - name: "generate-2-26"
    input: {l1: [4, 1], l2: [5]}
    output: [9, 1]
  - name: "generate-2-27"
    input: {l1: [1], l2: [5, 3]}
    output: [6, 3]
  - name: "generate-2-28"
    input: {l1: [4], l2: [4]}
    output: [8]
  - name: "generate-2-29"
    input: {l1: [2, 7], l2: [6, 6]}
    output: [8, 3, 1]
  - name: "generate-2-30"
    input: {l1: [0], l2: [0, 8]}
    output: [0, 8]
  - name: "generate-2-31"
    input: {l1: [9], l2: [4, 5]}
    output: [3, 6]
  - name: "generate-2-32"
    input: {l1: [3, 3], l2: [8]}
    output: [1, 4]
  - name: "generate-2-33"
    input: {l1: [0], l2: [9]}
    output: [9]
  - name: "generate-2-34"
    input: {l1: [0, 9], l2: [9, 9]}
    output: [9, 8, 1]
  - name: "generate-2-35"
    input: {l1: [5], l2: [4]}
    output: [9]
  - name: "generate-2-36"
    input: {l1: [0, 8], l2: [0, 5]}
    output: [0, 3, 1]
  - name: "generate-2-37"
    input: {l1: [0, 1], l2: [0]}
    output: [0, 1]
  - name: "generate-2-38"
    input: {l1: [9, 1], l2: [1]}
    output: [0, 2]
  - name: "generate-2-39"
    input: {l1: [9], l2: [0]}
    output: [9]
  - name: "generate-2-40"
    input: {l1: [0, 2], l2: [5, 1]}
    output: [5, 3]
  - name: "generate-2-41"
    input: {l1: [9, 1], l2: [3]}
    output: [2, 2]
  - name: "generate-2-42"
    input: {l1: [0, 8], l2: [0]}
    output: [0, 8]
  - name: "generate-2-43"
    input: {l1: [9], l2: [9, 1]}
    output: [8, 2]
  - name: "generate-2-44"
    input: {l1: [0, 5], l2: [9]}
    output: [9, 5]
  - name: "generate-2-45"
    input: {l1: [0, 5], l2: [9, 4]}
    output: [9, 9]
  - name: "generate-2-46"
    input: {l1: [3, 5], l2: [2, 9]}
    output: [5, 4, 1]
  - name: "generate-2-47"
    input: {l1: [0, 3], l2: [9]}
    output: [9, 3]
  - name: "generate-2-48"
    input: {l1: [0, 1], l2: [9]}
    output: [9, 1]
  - name: "generate-2-49"
    input: {l1: [5, 4], l2: [4, 4]}
    output: [9, 8]
  - name: "generate-2-50"
    input: {l1: [8], l2: [5]}
    output: [3, 1]
  - name: "generate-2-51"
    input: {l1: [9, 2], l2: [0]}
    output: [9, 2]
  - name: "generate-2-52"
    input: {l1: [4], l2: [2, 1]}
    output: [6, 1]
  - name: "generate-2-53"
    input: {l1: [3], l2: [7, 8]}
    output: [0, 9]
  - name: "generate-2-54"
    input: {l1: [0, 6], l2: [8, 3]}
    output: [8, 9]
  - name: "generate-2-55"
    input: {l1: [8, 4], l2: [6]}
    output: [4, 5]
  - name: "generate-2-56"
    input: {l1: [3], l2: [1, 1]}
    output: [4, 1]
  - name: "generate-2-57"
    input: {l1: [1], l2: [1, 9]}
    output: [2, 9]
  - name: "generate-2-58"
    input: {l1: [7, 5], l2: [7]}
    output: [4, 6]
  - name: "generate-2-59"
    input: {l1: [5, 4], l2: [5, 4]}
    output: [0, 9]
  - name: "generate-2-60"
    input: {l1: [5, 5], l2: [4]}
    output: [9, 5]
  - name: "generate-5-1"
    input: {l1: [9, 1, 6], l2: [9, 9, 0, 9]}
    output: [8, 1, 7, 9]
  - name: "generate-5-2"
    input: {l1: [0, 9, 0, 9], l2: [9, 0, 0, 2]}
    output: [9, 9, 0, 1, 1]
  - name: "generate-5-3"
    input: {l1: [2, 5, 2, 5, 6], l2: [0, 3, 8, 7]}
    output: [2, 8, 0, 3, 7]
  - name: "generate-5-4"
    input: {l1: [4, 4, 5, 4], l2: [4]}
    output: [8, 4, 5, 4]
  - name: "generate-5-5"
    input: {l1: [8, 2, 3], l2: [3, 8, 5]}
    output: [1, 1, 9]
  - name: "generate-5-6"
    input: {l1: [1], l2: [9, 9, 1, 1]}
    output: [0, 0, 2, 1]
  - name: "generate-5-7"
    input: {l1: [0, 9, 0, 9], l2: [9, 0, 9, 2]}
    output: [9, 9, 9, 1, 1]
  - name: "generate-5-8"
    input: {l1: [2, 9], l2: [1, 8, 3]}
    output: [3, 7, 4]
  - name: "generate-5-9"
    input: {l1: [5, 4, 4], l2: [4, 4, 4]}
    output: [9, 8, 8]
  - name: "generate-5-10"
    input: {l1: [4, 5], l2: [5, 4]}
    output: [9, 9]
  - name: "generate-5-11"
    input: {l1: [0, 6], l2: [0, 9, 8]}
    output: [0, 5, 9]
  - name: "generate-5-12"
    input: {l1: [9, 0, 9, 0, 3], l2: [0]}
    output: [9, 0, 9, 0, 3]
  - name: "generate-5-13"
    input: {l1: [4, 4, 5], l2: [4, 5, 5]}
    output: [8, 9, 0, 1]
  - name: "generate-5-14"
    input: {l1: [3, 5, 1, 9], l2: [2]}
    output: [5, 5, 1, 9]
  - name: "generate-5-15"
    input: {l1: [9, 6], l2: [0, 0, 9, 9, 4]}
    output: [9, 6, 9, 9, 4]
  - name: "generate-5-16"
    input: {l1: [8, 1], l2: [5, 9]}
    output: [3, 1, 1]
  - name: "generate-5-17"
    input: {l1: [5, 1], l2: [5, 0, 3]}
    output: [0, 2, 3]
  - name: "generate-5-18"
    input: {l1: [9, 9, 0, 0, 5], l2: [0, 0, 9, 0, 2]}
    output: [9, 9, 9, 0, 7]
  - name: "generate-5-19"
    input: {l1: [4, 4, 5], l2: [5, 4, 5, 4, 4]}
    output: [9, 8, 0, 5, 4]
  - name: "generate-5-20"
    input: {l1: [9], l2: [9, 0, 0, 2]}
    output: [8, 1, 0, 2]
  - name: "generate-5-21"
    input: {l1: [3, 4, 1, 3, 6], l2: [8, 5]}
    output: [1, 0, 2, 3, 6]
  - name: "generate-5-22"
    input: {l1: [0, 9, 5], l2: [0, 9, 9, 0, 9]}
    output: [0, 8, 5, 1, 9]
  - name: "generate-5-23"
    input: {l1: [4, 5, 4, 5], l2: [5, 5, 5]}
    output: [9, 0, 0, 6]
  - name: "generate-5-24"
    input: {l1: [4, 4], l2: [5, 4]}
    output: [9, 8]
  - name: "generate-5-25"
    input: {l1: [9, 9, 9], l2: [9, 0, 9]}
    output: [8, 0, 9, 1]
  - name: "generate-5-26"
    input: {l1: [9, 8], l2: [9, 9, 0, 9]}
    output: [8, 8, 1, 9]
  - name: "generate-5-27"
    input: {l1: [9, 9], l2: [9, 9, 7]}
    output: [8, 9, 8]
  - name: "generate-5-28"
    input: {l1: [1, 9, 4], l2: [9, 9, 0, 9]}
    output: [0, 9, 5, 9]
  - name: "generate-5-29"
    input: {l1: [9], l2: [7, 2, 4, 7, 8]}
    output: [6, 3, 4, 7, 8]
  - name: "generate-5-30"
    input: {l1: [1, 9, 9, 9, 9], l2: [0]}
    output: [1, 9, 9, 9, 9]
  - name: "generate-5-31"
    input: {l1: [8, 6], l2: [2, 6]}
    output: [0, 3, 1]
  - name: "generate-5-32"
    input: {l1: [0], l2: [9, 9]}
    output: [9, 9]
  - name: "generate-5-33"
    input: {l1: [0, 6, 9, 9], l2: [5, 1]}
    output: [5, 7, 9, 9]
  - name: "generate-5-34"
    input: {l1: [5, 5, 4, 4], l2: [4, 5, 4]}
    output: [9, 0, 9, 4]
  - name: "generate-5-35"
    input: {l1: [4, 4], l2: [5]}
    output: [9, 4]
  - name: "generate-5-36"
    input: {l1: [0, 9, 0, 3], l2: [0, 9, 9, 0, 2]}
    output: [0, 8, 0, 4, 2]
  - name: "generate-5-37"
    input: {l1: [5], l2: [5, 4]}
    output: [0, 5]
  - name: "generate-5-38"
    input: {l1: [0, 7, 2], l2: [5, 8]}
    output: [5, 5, 3]
  - name: "generate-5-39"
    input: {l1: [7, 1, 9], l2: [0, 8, 2]}
    output: [7, 9, 1, 1]
  - name: "generate-5-40"
    input: {l1: [5, 4, 4, 6, 3], l2: [1, 0, 8, 6, 3]}
    output: [6, 4, 2, 3, 7]
  - name: "generate-5-41"
    input: {l1: [0, 0, 9, 8], l2: [9]}
    output: [9, 0, 9, 8]
  - name: "generate-5-42"
    input: {l1: [1, 1, 9, 0, 9], l2: [9, 9, 7]}
    output: [0, 1, 7, 1, 9]
  - name: "generate-5-43"
    input: {l1: [7, 4, 3, 5], l2: [2]}
    output: [9, 4, 3, 5]
  - name: "generate-5-44"
    input: {l1: [9], l2: [5, 8, 1, 7, 7]}
    output: [4, 9, 1, 7, 7]
  - name: "generate-5-45"
    input: {l1: [4, 5], l2: [4, 5, 5, 4, 5]}
    output: [8, 0, 6, 4, 5]
  - name: "generate-5-46"
    input: {l1: [7], l2: [8, 9]}
    output: [5, 0, 1]
  - name: "generate-5-47"
    input: {l1: [4], l2: [5]}
    output: [9]
  - name: "generate-5-48"
    input: {l1: [8, 8, 7, 5, 9], l2: [4, 8, 0, 1]}
    output: [2, 7, 8, 6, 9]
  - name: "generate-5-49"
    input: {l1: [0, 9, 0, 9, 9], l2: [0, 0, 0, 7]}
    output: [0, 9, 0, 6, 0, 1]
  - name: "generate-5-50"
    input: {l1: [5, 6, 3], l2: [8, 4, 2]}
    output: [3, 1, 6]
  - name: "generate-5-51"
    input: {l1: [6, 4], l2: [4, 5, 7, 9]}
    output: [0, 0, 8, 9]
  - name: "generate-5-52"
    input: {l1: [9], l2: [9, 0, 9]}
    output: [8, 1, 9]
  - name: "generate-5-53"
    input: {l1: [0, 0, 0, 9, 6], l2: [9, 9, 9, 3]}
    output: [9, 9, 9, 2, 7]
  - name: "generate-5-54"
    input: {l1: [9, 0, 1], l2: [6, 6]}
    output: [5, 7, 1]
  - name: "generate-5-55"
    input: {l1: [6, 8, 9], l2: [2, 5, 9]}
    output: [8, 3, 9, 1]
  - name: "generate-5-56"
    input: {l1: [9], l2: [0, 1, 1, 1, 7]}
    output: [9, 1, 1, 1, 7]
  - name: "generate-5-57"
    input: {l1: [4, 5, 4, 5], l2: [5]}
    output: [9, 5, 4, 5]
  - name: "generate-5-58"
    input: {l1: [9, 9, 9, 1], l2: [9, 9, 9, 1, 1]}
    output: [8, 9, 9, 3, 1]
  - name: "generate-5-59"
    input: {l1: [5], l2: [5, 4, 4, 4]}
    output: [0, 5, 4, 4]
  - name: "generate-5-60"
    input: {l1: [1, 9, 4], l2: [7, 3, 4, 4]}
    output: [8, 2, 9, 4]
  - name: "generate-5-61"
    input: {l1: [4, 5, 2, 5, 4], l2: [0, 0, 3]}
    output: [4, 5, 5, 5, 4]
  - name: "generate-5-62"
    input: {l1: [0, 5, 4], l2: [0, 5, 8, 2]}
    output: [0, 0, 3, 3]
  - name: "generate-5-63"
    input: {l1: [2, 1, 5], l2: [7, 2, 9, 6, 2]}
    output: [9, 3, 4, 7, 2]
  - name: "generate-5-64"
    input: {l1: [4], l2: [5, 4, 5]}
    output: [9, 4, 5]
  - name: "generate-5-65"
    input: {l1: [5, 6, 9], l2: [0, 2, 3, 2]}
    output: [5, 8, 2, 3]
  - name: "generate-5-66"
    input: {l1: [0, 9, 9], l2: [0, 9, 9]}
    output: [0, 8, 9, 1]
  - name: "generate-5-67"
    input: {l1: [5, 4, 4, 5, 4], l2: [5]}
    output: [0, 5, 4, 5, 4]
  - name: "generate-5-68"
    input: {l1: [0, 9, 1], l2: [9, 9]}
    output: [9, 8, 2]
  - name: "generate-5-69"
    input: {l1: [9, 9], l2: [9, 0, 7]}
    output: [8, 0, 8]
  - name: "generate-5-70"
    input: {l1: [9], l2: [9, 9, 0, 9]}
    output: [8, 0, 1, 9]
  - name: "generate-5-71"
    input: {l1: [7, 4, 7, 2, 1], l2: [1, 7, 5, 3, 9]}
    output: [8, 1, 3, 6, 0, 1]
  - name: "generate-5-72"
    input: {l1: [6, 6, 3, 7, 9], l2: [2, 8, 7, 4, 6]}
    output: [8, 4, 1, 2, 6, 1]
  - name: "generate-5-73"
    input: {l1: [5, 5, 4, 5, 5], l2: [5, 4, 4, 4, 4]}
    output: [0, 0, 9, 9, 9]
  - name: "generate-5-74"
    input: {l1: [0, 9, 0, 3], l2: [9, 9, 9]}
    output: [9, 8, 0, 4]
  - name: "generate-5-75"
    input: {l1: [0, 9, 0, 7], l2: [0, 9, 7]}
    output: [0, 8, 8, 7]
  - name: "generate-5-76"
    input: {l1: [4, 4, 3], l2: [2, 3, 2]}
    output: [6, 7, 5]
  - name: "generate-5-77"
    input: {l1: [9, 9, 0, 9], l2: [9, 9, 3]}
    output: [8, 9, 4, 9]
  - name: "generate-5-78"
    input: {l1: [9, 9, 9, 9, 1], l2: [9]}
    output: [8, 0, 0, 0, 2]
  - name: "generate-5-79"
    input: {l1: [1, 5, 6, 6], l2: [6, 5, 1, 2]}
    output: [7, 0, 8, 8]
  - name: "generate-5-80"
    input: {l1: [3], l2: [0, 0, 6]}
    output: [3, 0, 6]
  - name: "generate-5-81"
    input: {l1: [5, 3, 7, 5], l2: [4, 2, 5, 3]}
    output: [9, 5, 2, 9]
  - name: "generate-5-82"
    input: {l1: [1, 8, 2, 6], l2: [7, 4]}
    output: [8, 2, 3, 6]
  - name: "generate-5-83"
    input: {l1: [0, 1, 9, 1], l2: [1, 9, 1, 9, 7]}
    output: [1, 0, 1, 1, 8]
  - name: "generate-5-84"
    input: {l1: [5], l2: [5, 4, 5]}
    output: [0, 5, 5]
  - name: "generate-5-85"
    input: {l1: [0, 3, 3], l2: [9]}
    output: [9, 3, 3]
  - name: "generate-5-86"
    input: {l1: [6], l2: [7]}
    output: [3, 1]
  - name: "generate-5-87"
    input: {l1: [3, 8], l2: [6]}
    output: [9, 8]
  - name: "generate-5-88"
    input: {l1: [9, 9], l2: [9, 9, 5]}
    output: [8, 9, 6]
  - name: "generate-5-89"
    input: {l1: [9, 9, 9], l2: [9, 1]}
    output: [8, 1, 0, 1]
  - name: "generate-5-90"
    input: {l1: [1, 7], l2: [0, 0, 1, 9, 9]}
    output: [1, 7, 1, 9, 9]
  - name: "generate-5-91"
    input: {l1: [4, 0, 6, 1], l2: [8, 5, 6, 4]}
    output: [2, 6, 2, 6]
  - name: "generate-5-92"
    input: {l1: [9, 1, 9, 9, 9], l2: [9, 1]}
    output: [8, 3, 9, 9, 9]
  - name: "generate-5-93"
    input: {l1: [0, 0, 4], l2: [0, 9, 0, 9]}
    output: [0, 9, 4, 9]
  - name: "generate-5-94"
    input: {l1: [9], l2: [9, 9, 9, 9]}
    output: [8, 0, 0, 0, 1]
  - name: "generate-5-95"
    input: {l1: [0, 0, 9], l2: [9, 0, 9]}
    output: [9, 0, 8, 1]
  - name: "generate-5-96"
    input: {l1: [4, 4, 4, 4], l2: [5, 5, 5]}
    output: [9, 9, 9, 4]
  - name: "generate-5-97"
    input: {l1: [9, 9], l2: [9, 9, 9]}
    output: [8, 9, 0, 1]
  - name: "generate-5-98"
    input: {l1: [5, 4, 5, 5], l2: [5, 4, 4, 4, 4]}
    output: [0, 9, 9, 9, 4]
  - name: "generate-5-99"
    input: {l1: [5, 6, 3], l2: [1]}
    output: [6, 6, 3]
  - name: "generate-5-100"
    input: {l1: [0, 0, 9, 9, 9], l2: [0, 0, 9, 4]}
    output: [0, 0, 8, 4, 0, 1]
  - name: "generate-5-101"
    input: {l1: [9, 9], l2: [9, 9, 9, 1, 9]}
    output: [8, 9, 0, 2, 9]
  - name: "generate-5-102"
    input: {l1: [1, 2, 5, 9, 3], l2: [8, 6]}
    output: [9, 8, 5, 9, 3]
  - name: "generate-5-103"
    input: {l1: [0, 9], l2: [9, 0, 3]}
    output: [9, 9, 3]
  - name: "generate-5-104"
    input: {l1: [4], l2: [4, 4, 4, 5]}
    output: [8, 4, 4, 5]
  - name: "generate-5-105"
    input: {l1: [9], l2: [9, 9, 1, 0, 1]}
    output: [8, 0, 2, 0, 1]
  - name: "generate-5-106"
    input: {l1: [4, 5, 4, 4], l2: [5, 4, 5, 4, 5]}
    output: [9, 9, 9, 8, 5]
  - name: "generate-5-107"
    input: {l1: [0, 9, 9, 3], l2: [9, 9]}
    output: [9, 8, 0, 4]
  - name: "generate-5-108"
    input: {l1: [9], l2: [9, 9, 9]}
    output: [8, 0, 0, 1]
  - name: "generate-5-109"
    input: {l1: [4, 9, 1, 1], l2: [9]}
    output: [3, 0, 2, 1]
  - name: "generate-5-110"
    input: {l1: [1, 1, 9, 9, 9], l2: [9, 9, 9]}
    output: [0, 1, 9, 0, 0, 1]
  - name: "generate-5-111"
    input: {l1: [4, 4, 5], l2: [5]}
    output: [9, 4, 5]
  - name: "generate-5-112"
    input: {l1: [0, 0, 0, 9], l2: [0, 9, 9, 0, 3]}
    output: [0, 9, 9, 9, 3]
  - name: "generate-5-113"
    input: {l1: [9, 9], l2: [9, 1, 1]}
    output: [8, 1, 2]
  - name: "generate-5-114"
    input: {l1: [4, 4, 5], l2: [5, 4]}
    output: [9, 8, 5]
  - name: "generate-5-115"
    input: {l1: [5, 9, 3, 3], l2: [0, 1, 9]}
    output: [5, 0, 3, 4]
  - name: "generate-5-116"
    input: {l1: [4, 0, 6, 4], l2: [9, 0, 1]}
    output: [3, 1, 7, 4]
  - name: "generate-5-117"
    input: {l1: [0, 9], l2: [9]}
    output: [9, 9]
  - name: "generate-5-118"
    input: {l1: [0], l2: [0, 2]}
    output: [0, 2]
  - name: "generate-5-119"
    input: {l1: [1, 9], l2: [1]}
    output: [2, 9]
  - name: "generate-5-120"
    input: {l1: [9, 9, 0, 9, 4], l2: [9, 0, 9, 9, 9]}
    output: [8, 0, 0, 9, 4, 1]
  - name: "generate-5-121"
    input: {l1: [9, 8, 1, 6, 6], l2: [5, 1, 4]}
    output: [4, 0, 6, 6, 6]
  - name: "generate-5-122"
    input: {l1: [9, 0, 0, 4], l2: [9, 4]}
    output: [8, 5, 0, 4]
  - name: "generate-5-123"
    input: {l1: [9, 0, 5], l2: [0, 9]}
    output: [9, 9, 5]
  - name: "generate-5-124"
    input: {l1: [3, 9, 7, 1], l2: [1, 4, 0, 4]}
    output: [4, 3, 8, 5]
  - name: "generate-5-125"
    input: {l1: [5, 4, 9, 4, 9], l2: [5, 5]}
    output: [0, 0, 0, 5, 9]
  - name: "generate-5-126"
    input: {l1: [4, 4, 4], l2: [4, 5, 4]}
    output: [8, 9, 8]
  - name: "generate-5-127"
    input: {l1: [8], l2: [2, 9, 5, 3]}
    output: [0, 0, 6, 3]
  - name: "generate-5-128"
    input: {l1: [3], l2: [8, 4]}
    output: [1, 5]
  - name: "generate-5-129"
    input: {l1: [2, 9, 4], l2: [2, 7, 0, 7, 3]}
    output: [4, 6, 5, 7, 3]
  - name: "generate-5-130"
    input: {l1: [9, 6, 6], l2: [0, 6, 0, 4]}
    output: [9, 2, 7, 4]
  - name: "generate-5-131"
    input: {l1: [4], l2: [4, 4, 5]}
    output: [8, 4, 5]
  - name: "generate-5-132"
    input: {l1: [0, 9, 0, 9], l2: [0]}
    output: [0, 9, 0, 9]
  - name: "generate-5-133"
    input: {l1: [9, 9, 6, 9], l2: [1, 4]}
    output: [0, 4, 7, 9]
  - name: "generate-5-134"
    input: {l1: [8, 0, 9, 7], l2: [5, 0, 9, 4]}
    output: [3, 1, 8, 2, 1]
  - name: "generate-5-135"
    input: {l1: [5, 9, 5, 2], l2: [4, 1, 3, 7]}
    output: [9, 0, 9, 9]
  - name: "generate-5-136"
    input: {l1: [6], l2: [9, 5]}
    output: [5, 6]
  - name: "generate-5-137"
    input: {l1: [9, 0, 8], l2: [9, 0, 9]}
    output: [8, 1, 7, 1]
  - name: "generate-5-138"
    input: {l1: [0, 9, 0, 0, 7], l2: [0, 0, 0, 9, 9]}
    output: [0, 9, 0, 9, 6, 1]
  - name: "generate-5-139"
    input: {l1: [0, 9, 9], l2: [1, 0, 9, 3]}
    output: [1, 9, 8, 4]
  - name: "generate-5-140"
    input: {l1: [3], l2: [5, 1]}
    output: [8, 1]
  - name: "generate-5-141"
    input: {l1: [9], l2: [1, 0, 9]}
    output: [0, 1, 9]
  - name: "generate-5-142"
    input: {l1: [5, 8, 5, 1, 5], l2: [2, 3, 7, 0, 3]}
    output: [7, 1, 3, 2, 8]
  - name: "generate-5-143"
    input: {l1: [5, 4, 5, 4, 4], l2: [5]}
    output: [0, 5, 5, 4, 4]
  - name: "generate-5-144"
    input: {l1: [7, 3, 6], l2: [1, 4, 4, 5]}
    output: [8, 7, 0, 6]
  - name: "generate-5-145"
    input: {l1: [7, 7], l2: [2, 3]}
    output: [9, 0, 1]
  - name: "generate-5-146"
    input: {l1: [9, 0, 3], l2: [0]}
    output: [9, 0, 3]
  - name: "generate-5-147"
    input: {l1: [9, 9, 0, 1], l2: [9, 9, 9]}
    output: [8, 9, 0, 2]
  - name: "generate-5-148"
    input: {l1: [5, 3, 1, 9, 8], l2: [5, 5, 9]}
    output: [0, 9, 0, 0, 9]
  - name: "generate-5-149"
    input: {l1: [1], l2: [9, 0, 6, 6]}
    output: [0, 1, 6, 6]
  - name: "generate-5-150"
    input: {l1: [5, 4], l2: [4, 4, 5, 5]}
    output: [9, 8, 5, 5]
  - name: "generate-5-151"
    input: {l1: [9, 6, 6, 6, 5], l2: [4, 3, 6, 5]}
    output: [3, 0, 3, 2, 6]
  - name: "generate-5-152"
    input: {l1: [7, 9, 2, 6, 7], l2: [0, 1, 4]}
    output: [7, 0, 7, 6, 7]
  - name: "generate-5-153"
    input: {l1: [5, 1], l2: [7, 4, 3]}
    output: [2, 6, 3]
  - name: "generate-5-154"
    input: {l1: [5, 4, 4, 5, 5], l2: [4, 4, 5, 5]}
    output: [9, 8, 9, 0, 6]
  - name: "generate-5-155"
    input: {l1: [6, 3, 1, 3, 8], l2: [6, 9, 1, 9, 7]}
    output: [2, 3, 3, 2, 6, 1]
  - name: "generate-5-156"
    input: {l1: [0, 9, 6, 8], l2: [8]}
    output: [8, 9, 6, 8]
  - name: "generate-5-157"
    input: {l1: [1, 2, 1, 3, 9], l2: [0, 7, 6]}
    output: [1, 9, 7, 3, 9]
  - name: "generate-5-158"
    input: {l1: [1, 3, 5], l2: [9, 8, 9, 5, 3]}
    output: [0, 2, 5, 6, 3]
  - name: "generate-5-159"
    input: {l1: [9, 9], l2: [9, 0, 9]}
    output: [8, 0, 0, 1]
  - name: "generate-5-160"
    input: {l1: [3, 1], l2: [1, 4, 8]}
    output: [4, 5, 8]
  - name: "generate-5-161"
    input: {l1: [9, 0, 9], l2: [0, 0, 0, 9, 9]}
    output: [9, 0, 9, 9, 9]
  - name: "generate-5-162"
    input: {l1: [0, 9, 9], l2: [0, 9, 9, 0, 2]}
    output: [0, 8, 9, 1, 2]
  - name: "generate-5-163"
    input: {l1: [5, 5, 4, 0, 4], l2: [8, 7]}
    output: [3, 3, 5, 0, 4]
  - name: "generate-5-164"
    input: {l1: [4, 7], l2: [0, 8, 9, 4]}
    output: [4, 5, 0, 5]
  - name: "generate-5-165"
    input: {l1: [0, 9], l2: [0, 0, 9, 9, 2]}
    output: [0, 9, 9, 9, 2]
  - name: "generate-5-166"
    input: {l1: [7, 8, 3, 6, 4], l2: [5, 9, 3, 2]}
    output: [2, 8, 7, 8, 4]
  - name: "generate-5-167"
    input: {l1: [0, 0, 9], l2: [9, 9, 9, 9, 9]}
    output: [9, 9, 8, 0, 0, 1]
  - name: "generate-5-168"
    input: {l1: [2, 6, 7], l2: [7, 1, 9, 3]}
    output: [9, 7, 6, 4]
  - name: "generate-5-169"
    input: {l1: [5, 6, 8, 1], l2: [8, 0, 7]}
    output: [3, 7, 5, 2]
  - name: "generate-5-170"
    input: {l1: [9, 9, 9], l2: [1, 9, 9, 2]}
    output: [0, 9, 9, 3]
  - name: "generate-24-1"
    input: {l1: [0, 0, 0, 9, 9, 0, 0, 0, 0, 0, 9, 9, 9, 9, 9, 9, 9], l2: [0, 0, 9, 0, 0, 0, 9, 0, 9, 8]}
    output: [0, 0, 9, 9, 9, 0, 9, 0, 9, 8, 9, 9, 9, 9, 9, 9, 9]
  - name: "generate-24-2"
    input: {l1: [4], l2: [4, 5, 5, 5, 4, 4, 4]}
    output: [8, 5, 5, 5, 4, 4, 4]
  - name: "generate-24-3"
    input: {l1: [0], l2: [9, 9, 0, 0, 9, 9, 9, 0, 9, 9, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 1]}
    output: [9, 9, 0, 0, 9, 9, 9, 0, 9, 9, 0, 0, 0, 9, 0, 0, 0, 0, 0, 0, 0, 1]
  - name: "generate-24-4"
    input: {l1: [4, 4, 4, 5, 5, 4, 5, 4, 5, 4, 4, 4, 5, 4, 4, 4, 5, 4, 5, 5, 4, 5, 5], l2: [4, 5, 5, 5, 4, 4, 4, 5, 4, 4, 5, 4, 4, 5, 5, 5, 5]}
    output: [8, 9, 9, 0, 0, 9, 9, 9, 9, 8, 9, 8, 9, 9, 9, 9, 0, 5, 5, 5, 4, 5, 5]
  - name: "generate-24-5"
    input: {l1: [9, 9, 0, 0, 0, 0, 0, 9, 9, 0, 9, 9, 9, 0, 4], l2: [9, 0, 0, 0, 9, 0, 0, 0, 9, 0, 0, 9, 0, 9, 0, 9, 9, 0, 9]}
    output: [8, 0, 1, 0, 9, 0, 0, 9, 8, 1, 9, 8, 0, 0, 5, 9, 9, 0, 9]
  - name: "generate-24-6"
    input: {l1: [2], l2: [6, 6, 4, 9]}
    output: [8, 6, 4, 9]
  - name: "generate-24-7"
    input: {l1: [1, 4, 6, 6, 2, 2, 2, 1, 6], l2: [3, 9, 9, 7, 1, 5, 6]}
    output: [4, 3, 6, 4, 4, 7, 8, 1, 6]
  - name: "generate-24-8"
    input: {l1: [9, 0, 0, 9, 9, 9, 0, 0, 9, 0, 0, 0, 9, 0, 9, 9, 0, 0, 0, 0, 0, 9, 9], l2: [0, 0, 9, 9, 0, 9, 9, 9, 0, 0, 0, 0, 9]}
    output: [9, 0, 9, 8, 0, 9, 0, 0, 0, 1, 0, 0, 8, 1, 9, 9, 0, 0, 0, 0, 0, 9, 9]
  - name: "generate-24-9"
    input: {l1: [8, 0, 2, 4, 7, 8, 1, 8, 2, 6, 0, 3, 5, 8, 8, 6, 6, 1, 7], l2: [3, 9, 3, 1, 9, 5, 6, 4, 5, 4, 4, 6, 2, 8, 6, 0, 0, 3, 6, 8, 8, 6]}
    output: [1, 0, 6, 5, 6, 4, 8, 2, 8, 0, 5, 9, 7, 6, 5, 7, 6, 4, 3, 9, 8, 6]
  - name: "generate-24-10"
    input: {l1: [4, 4, 4, 5, 5, 5, 4, 4, 5, 4, 5, 4, 5, 4, 4, 4, 5, 4, 4, 4], l2: [4, 5, 5, 4, 5, 5, 5]}
    output: [8, 9, 9, 9, 0, 1, 0, 5, 5, 4, 5, 4, 5, 4, 4, 4, 5, 4, 4, 4]
  - name: "generate-24-11"
    input: {l1: [4, 5, 4, 5, 5, 4, 4, 4, 4, 4, 5, 4, 5, 4, 5, 5, 4, 5, 4, 4, 5, 4, 5], l2: [5]}
    output: [9, 5, 4, 5, 5, 4, 4, 4, 4, 4, 5, 4, 5, 4, 5, 5, 4, 5, 4, 4, 5, 4, 5]
  - name: "generate-24-12"
    input: {l1: [5, 3, 1, 0, 6, 8, 1, 9, 3, 4, 0, 2], l2: [5, 0, 4]}
    output: [0, 4, 5, 0, 6, 8, 1, 9, 3, 4, 0, 2]
  - name: "generate-24-13"
    input: {l1: [0, 9, 0, 9, 0, 0, 1, 9, 9, 9, 1, 9], l2: [1, 9, 1, 1, 0, 9, 9]}
    output: [1, 8, 2, 0, 1, 9, 0, 0, 0, 0, 2, 9]
  - name: "generate-24-14"
    input: {l1: [0, 1, 1, 0, 1, 9, 1, 0, 9, 9, 0, 9, 9, 9, 9, 9], l2: [1, 9, 9, 9, 1, 1]}
    output: [1, 0, 1, 0, 3, 0, 2, 0, 9, 9, 0, 9, 9, 9, 9, 9]
  - name: "generate-24-15"
    input: {l1: [0, 5, 3, 3, 8, 4, 7], l2: [8, 3, 6, 3, 9, 3, 4]}
    output: [8, 8, 9, 6, 7, 8, 1, 1]
  - name: "generate-24-16"
    input: {l1: [0, 9, 0, 0, 9, 9, 9], l2: [9, 9, 0, 9, 0, 0, 9, 9, 9, 0, 9, 9, 9, 0, 0, 6]}
    output: [9, 8, 1, 9, 9, 9, 8, 0, 0, 1, 9, 9, 9, 0, 0, 6]
  - name: "generate-24-17"
    input: {l1: [0, 0, 0, 0, 0, 9, 0, 0, 9, 0, 0, 0, 9, 9, 9, 0, 0, 4], l2: [0, 0, 2]}
    output: [0, 0, 2, 0, 0, 9, 0, 0, 9, 0, 0, 0, 9, 9, 9, 0, 0, 4]
  - name: "generate-24-18"
    input: {l1: [9, 0, 9, 0, 5], l2: [9, 9, 9, 0, 9, 0, 9, 9, 9]}
    output: [8, 0, 9, 1, 4, 1, 9, 9, 9]
  - name: "generate-24-19"
    input: {l1: [9, 1, 9, 1, 9, 9, 9, 9, 9, 9, 1, 1, 9, 9, 9, 9, 9, 7], l2: [9, 9, 1, 0, 9, 0, 1, 1, 9, 9, 9, 9, 9, 9, 0, 1, 9, 9, 1, 9, 9]}
    output: [8, 1, 1, 2, 8, 0, 1, 1, 9, 9, 1, 1, 9, 9, 0, 1, 9, 7, 2, 9, 9]
  - name: "generate-24-20"
    input: {l1: [4, 4, 4, 5, 4, 4, 5, 4, 5, 4, 5, 4, 5], l2: [5, 5, 4, 4, 4, 4, 5, 4, 4, 5, 5, 5, 5]}
    output: [9, 9, 8, 9, 8, 8, 0, 9, 9, 9, 0, 0, 1, 1]
  - name: "generate-24-21"
    input: {l1: [9, 1, 2, 4, 0, 4, 9, 8, 9, 5, 9, 1, 0, 5, 5, 8, 9, 0, 7, 1], l2: [6, 0, 3, 7, 1, 2, 5, 5, 7, 6, 1, 4, 4]}
    output: [5, 2, 5, 1, 2, 6, 4, 4, 7, 2, 1, 6, 4, 5, 5, 8, 9, 0, 7, 1]
  - name: "generate-24-22"
    input: {l1: [9, 1], l2: [5, 1, 8, 3, 6, 4, 5, 6, 8, 0, 2, 5, 7, 4, 6, 2, 7, 7, 6, 3, 6, 2]}
    output: [4, 3, 8, 3, 6, 4, 5, 6, 8, 0, 2, 5, 7, 4, 6, 2, 7, 7, 6, 3, 6, 2]
  - name: "generate-24-23"
    input: {l1: [8, 6, 2, 8, 9, 6, 2, 1, 0, 6, 3], l2: [2]}
    output: [0, 7, 2, 8, 9, 6, 2, 1, 0, 6, 3]
  - name: "generate-24-24"
    input: {l1: [8, 7, 7, 9, 7, 5, 4, 3, 7, 2, 7, 0, 0, 2, 5, 9, 8], l2: [8, 7, 9, 1, 1, 6, 8, 9, 8, 1, 1, 7, 0, 6, 0, 0, 8, 3, 9]}
    output: [6, 5, 7, 1, 9, 1, 3, 3, 6, 4, 8, 7, 0, 8, 5, 9, 6, 4, 9]
  - name: "generate-24-25"
    input: {l1: [4, 5, 4, 4, 4, 5], l2: [4, 4, 4, 5, 4, 4, 4, 4, 4, 4, 4, 5, 4, 5, 4, 5, 4, 4, 4, 4, 4, 4]}
    output: [8, 9, 8, 9, 8, 9, 4, 4, 4, 4, 4, 5, 4, 5, 4, 5, 4, 4, 4, 4, 4, 4]
  - name: "generate-24-26"
    input: {l1: [3, 1, 8, 1, 9, 4, 4, 5, 0, 0, 0, 5, 9, 8], l2: [4, 3, 0, 5, 2, 2, 7, 7]}
    output: [7, 4, 8, 6, 1, 7, 1, 3, 1, 0, 0, 5, 9, 8]
  - name: "generate-24-27"
    input: {l1: [9, 9], l2: [0, 0, 0, 9, 1, 9, 1, 1, 9, 1, 9, 9, 9, 9, 9]}
    output: [9, 9, 0, 9, 1, 9, 1, 1, 9, 1, 9, 9, 9, 9, 9]
  - name: "generate-24-28"
    input: {l1: [4, 4, 6, 8, 2, 2, 2], l2: [0, 6, 9, 1]}
    output: [4, 0, 6, 0, 3, 2, 2]
  - name: "generate-24-29"
    input: {l1: [0, 0, 9, 3], l2: [9, 0, 0, 9, 9, 9, 0, 9, 0, 0, 9, 4]}
    output: [9, 0, 9, 2, 0, 0, 1, 9, 0, 0, 9, 4]
  - name: "generate-24-30"
    input: {l1: [0, 0, 0, 0, 0, 0, 9, 9, 0, 0, 0, 9, 9, 9, 9, 0, 0, 0, 9], l2: [0, 9, 0, 9, 9, 0, 9, 0, 9]}
    output: [0, 9, 0, 9, 9, 0, 8, 0, 0, 1, 0, 9, 9, 9, 9, 0, 0, 0, 9]
  - name: "generate-24-31"
    input: {l1: [0, 9, 0, 9, 9, 0, 0, 9, 0, 0, 0, 0, 9, 0, 0, 0, 9, 9, 9, 9, 9, 9], l2: [9, 0, 0, 9, 9, 0, 9, 9, 9, 0, 3]}
    output: [9, 9, 0, 8, 9, 1, 9, 8, 0, 1, 3, 0, 9, 0, 0, 0, 9, 9, 9, 9, 9, 9]
  - name: "generate-24-32"
    input: {l1: [9, 9, 9, 9, 9, 1, 0, 9, 0, 1, 0, 9, 1, 1, 9, 0, 1, 9, 9, 9, 9, 9, 9, 1], l2: [9, 9]}
    output: [8, 9, 0, 0, 0, 2, 0, 9, 0, 1, 0, 9, 1, 1, 9, 0, 1, 9, 9, 9, 9, 9, 9, 1]
  - name: "generate-24-33"
    input: {l1: [3, 5, 3, 0, 1, 5, 2, 0, 0, 1], l2: [5, 2, 8, 7, 4, 9, 8, 4, 6, 6, 6, 2, 6, 3, 0, 8, 1, 8, 6, 9, 1]}
    output: [8, 7, 1, 8, 5, 4, 1, 5, 6, 7, 6, 2, 6, 3, 0, 8, 1, 8, 6, 9, 1]
  - name: "generate-24-34"
    input: {l1: [9, 9, 9, 9, 9, 0, 9, 9, 1, 1, 9, 9, 1, 9, 9, 9, 0, 0, 9, 9, 9, 9, 9, 9], l2: [9, 1, 0, 1, 9, 9, 9, 0, 9, 1, 1, 1, 9]}
    output: [8, 1, 0, 1, 9, 0, 9, 0, 1, 3, 0, 1, 1, 0, 0, 0, 1, 0, 9, 9, 9, 9, 9, 9]
  - name: "generate-24-35"
    input: {l1: [9, 0, 1, 1, 0, 9, 9, 9, 0, 9, 9, 9, 9, 9], l2: [9, 9, 0, 9, 9, 0, 9, 0, 1, 9]}
    output: [8, 0, 2, 0, 0, 0, 9, 0, 2, 8, 0, 0, 0, 0, 1]
  - name: "generate-24-36"
    input: {l1: [9, 0, 9, 1, 9, 9, 9, 9, 9, 1, 1, 1, 9, 9, 1, 9, 0, 9, 1], l2: [1, 0, 9, 9, 1, 9, 9]}
    output: [0, 1, 8, 1, 1, 9, 9, 0, 0, 2, 1, 1, 9, 9, 1, 9, 0, 9, 1]
  - name: "generate-24-37"
    input: {l1: [4, 5, 4, 5, 4, 5, 5, 4, 4, 5, 5, 5, 5, 5, 5, 4, 4, 5, 4, 4, 5, 5, 5, 5], l2: [5, 4, 5]}
    output: [9, 9, 9, 5, 4, 5, 5, 4, 4, 5, 5, 5, 5, 5, 5, 4, 4, 5, 4, 4, 5, 5, 5, 5]
  - name: "generate-24-38"
    input: {l1: [9, 9, 9, 0, 1, 0, 9, 9, 9, 9], l2: [9, 0, 9, 9, 9, 9, 0, 9, 9, 9, 9, 9, 9, 1, 9, 9, 9, 1, 9, 9, 1]}
    output: [8, 0, 9, 0, 1, 0, 0, 9, 9, 9, 0, 0, 0, 2, 9, 9, 9, 1, 9, 9, 1]
  - name: "generate-24-39"
    input: {l1: [9, 9, 9, 0, 9, 9, 9, 9, 1, 0, 9, 1, 9, 1, 9, 9, 1, 9], l2: [9]}
    output: [8, 0, 0, 1, 9, 9, 9, 9, 1, 0, 9, 1, 9, 1, 9, 9, 1, 9]
  - name: "generate-24-40"
    input: {l1: [5, 0, 6, 0, 9, 3, 5], l2: [2, 9, 4, 8, 5, 3, 2, 6, 2, 9, 7, 0, 2, 8, 2, 4, 5, 3, 4, 9, 3, 1]}
    output: [7, 9, 0, 9, 4, 7, 7, 6, 2, 9, 7, 0, 2, 8, 2, 4, 5, 3, 4, 9, 3, 1]
  - name: "generate-24-41"
    input: {l1: [0, 9, 9, 9, 9, 0, 9, 0, 9, 0, 0, 9, 0, 0, 0, 0, 0, 0, 5], l2: [9, 0, 0, 9, 9, 0, 0, 9, 0, 0, 0, 9, 0, 0, 0, 9]}
    output: [9, 9, 9, 8, 9, 1, 9, 9, 9, 0, 0, 8, 1, 0, 0, 9, 0, 0, 5]
  - name: "generate-24-42"
    input: {l1: [9, 0, 0, 9], l2: [0, 9, 0, 0, 0, 9, 0, 0, 9, 0, 9, 0, 0, 0, 9, 9, 0, 0, 9, 0, 0, 9, 9]}
    output: [9, 9, 0, 9, 0, 9, 0, 0, 9, 0, 9, 0, 0, 0, 9, 9, 0, 0, 9, 0, 0, 9, 9]
  - name: "generate-24-43"
    input: {l1: [0], l2: [9, 9, 9, 9, 9, 9, 0, 9, 9, 9]}
    output: [9, 9, 9, 9, 9, 9, 0, 9, 9, 9]
  - name: "generate-24-44"
    input: {l1: [5, 2, 8, 3, 5], l2: [2, 0, 0, 7, 1, 5, 9, 1, 9, 2, 4, 7, 5, 7, 1, 9, 8, 2, 0, 1]}
    output: [7, 2, 8, 0, 7, 5, 9, 1, 9, 2, 4, 7, 5, 7, 1, 9, 8, 2, 0, 1]
  - name: "generate-24-45"
    input: {l1: [2, 7], l2: [9, 7, 6, 7, 8, 0, 7, 5, 6, 9]}
    output: [1, 5, 7, 7, 8, 0, 7, 5, 6, 9]
  - name: "generate-24-46"
    input: {l1: [0], l2: [0, 0, 9, 9, 9, 0, 0, 9, 0, 9, 9, 9, 0, 0, 9, 0, 0, 9, 9, 9, 0, 0, 0, 9]}
    output: [0, 0, 9, 9, 9, 0, 0, 9, 0, 9, 9, 9, 0, 0, 9, 0, 0, 9, 9, 9, 0, 0, 0, 9]
  - name: "generate-24-47"
    input: {l1: [5, 5, 4, 4, 4, 5, 4, 4, 5, 4, 4, 4, 5, 5, 4, 4, 4, 4, 4, 5, 5, 5], l2: [5]}
    output: [0, 6, 4, 4, 4, 5, 4, 4, 5, 4, 4, 4, 5, 5, 4, 4, 4, 4, 4, 5, 5, 5]
  - name: "generate-24-48"
    input: {l1: [9, 0, 9, 9, 9, 0, 0, 9, 9, 9, 9, 9, 9, 0, 9, 0, 9, 9, 0, 9, 9, 9], l2: [0, 9, 9, 0, 9, 9, 0, 0, 0, 0, 0, 0, 0, 0, 9, 9, 9]}
    output: [9, 9, 8, 0, 9, 0, 1, 9, 9, 9, 9, 9, 9, 0, 8, 0, 9, 0, 1, 9, 9, 9]
  - name: "generate-24-49"
    input: {l1: [6, 8, 6, 3, 8, 3, 2, 3, 1, 4, 1, 8, 7, 0, 2, 3], l2: [1, 8, 2, 0, 1, 1, 7, 5, 7, 3, 7]}
    output: [7, 6, 9, 3, 9, 4, 9, 8, 8, 7, 8, 8, 7, 0, 2, 3]
  - name: "generate-24-50"
    input: {l1: [4, 5, 4, 5, 4, 4, 4, 5, 4, 5], l2: [4]}
    output: [8, 5, 4, 5, 4, 4, 4, 5, 4, 5]
  - name: "generate-24-51"
    input: {l1: [5, 5, 5], l2: [5, 5, 5, 4, 5, 4, 4]}
    output: [0, 1, 1, 5, 5, 4, 4]
  - name: "generate-24-52"
    input: {l1: [2, 7, 7, 4, 5, 2, 0, 5, 6, 8, 0, 1], l2: [6, 6, 0, 2, 3, 5, 4]}
    output: [8, 3, 8, 6, 8, 7, 4, 5, 6, 8, 0, 1]
  - name: "generate-24-53"
    input: {l1: [3, 8, 1, 9, 0, 4, 8, 6, 8], l2: [5, 5, 2, 3, 1, 7, 5, 6, 2, 4, 2, 3, 2, 1, 7, 7, 1, 7, 3]}
    output: [8, 3, 4, 2, 2, 1, 4, 3, 1, 5, 2, 3, 2, 1, 7, 7, 1, 7, 3]
  - name: "generate-24-54"
    input: {l1: [4, 5, 5, 5, 4, 5, 5, 4, 5, 4, 4, 5, 4, 5, 4, 4, 4, 5], l2: [5, 5]}
    output: [9, 0, 6, 5, 4, 5, 5, 4, 5, 4, 4, 5, 4, 5, 4, 4, 4, 5]
  - name: "generate-24-55"
    input: {l1: [9, 0, 0, 9, 0, 9, 9, 0, 9, 0, 9], l2: [0, 0, 9, 0, 9, 9, 9, 9, 9, 9, 0, 0, 0, 0, 9, 9, 9, 0, 9, 9, 0, 9, 9, 8]}
    output: [9, 0, 9, 9, 9, 8, 9, 0, 9, 0, 0, 1, 0, 0, 9, 9, 9, 0, 9, 9, 0, 9, 9, 8]
  - name: "generate-24-56"
    input: {l1: [9, 9, 9, 0, 0, 9, 0, 0, 0, 9, 9], l2: [0, 9, 0, 0, 9, 0, 9, 9, 0, 9, 0, 9, 0, 9, 0, 9, 0, 9, 6]}
    output: [9, 8, 0, 1, 9, 9, 9, 9, 0, 8, 0, 0, 1, 9, 0, 9, 0, 9, 6]
  - name: "generate-24-57"
    input: {l1: [0, 9, 9, 0, 0, 9, 9, 0, 0, 0, 0, 0, 0, 9, 0, 0, 9, 0, 9, 9, 0, 6], l2: [0, 0, 0, 0, 9, 9, 0, 0, 9, 9, 0, 0, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [0, 9, 9, 0, 9, 8, 0, 1, 9, 9, 0, 0, 9, 8, 0, 0, 9, 0, 9, 9, 0, 6, 1]
  - name: "generate-24-58"
    input: {l1: [9, 9], l2: [0, 9, 9, 0, 0, 9, 0, 9, 9, 0, 0, 9, 9, 7]}
    output: [9, 8, 0, 1, 0, 9, 0, 9, 9, 0, 0, 9, 9, 7]
  - name: "generate-24-59"
    input: {l1: [8, 8, 0, 9, 1, 9, 1, 3, 0, 0, 4, 2, 8, 8, 0, 8, 8, 3, 3, 3, 5, 4, 1, 3], l2: [1, 5, 3, 3, 7, 3, 6, 1, 1, 9, 3, 6]}
    output: [9, 3, 4, 2, 9, 2, 8, 4, 1, 9, 7, 8, 8, 8, 0, 8, 8, 3, 3, 3, 5, 4, 1, 3]
  - name: "generate-24-60"
    input: {l1: [5, 4, 6, 4, 0, 7, 2, 7, 6, 4, 2], l2: [5, 3, 4, 0, 9, 7, 5, 8, 7, 5, 7, 4, 6, 6, 8, 3, 3, 4, 9, 7, 5, 6, 9, 8]}
    output: [0, 8, 0, 5, 9, 4, 8, 5, 4, 0, 0, 5, 6, 6, 8, 3, 3, 4, 9, 7, 5, 6, 9, 8]
  - name: "generate-100-1"
    input: {l1: [9, 0, 9], l2: [0, 0, 9, 0, 9, 0, 0, 0, 0, 9, 9, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 9, 9, 9, 9, 9, 0, 0, 0, 0, 9, 9, 9, 9, 0, 9, 0, 0, 0, 0, 0, 9, 9, 0, 0, 9, 0, 9, 9, 0, 0, 9, 0, 9, 0, 4]}
    output: [9, 0, 8, 1, 9, 0, 0, 0, 0, 9, 9, 0, 0, 0, 0, 0, 0, 0, 9, 0, 0, 9, 9, 9, 9, 9, 0, 0, 0, 0, 9, 9, 9, 9, 0, 9, 0, 0, 0, 0, 0, 9, 9, 0, 0, 9, 0, 9, 9, 0, 0, 9, 0, 9, 0, 4]
  - name: "generate-100-2"
    input: {l1: [0, 6, 6, 4, 9, 5, 9, 3, 5, 1, 9, 2, 0, 2, 4, 8, 6, 0, 8, 1, 6, 9, 8, 2], l2: [7, 0, 4]}
    output: [7, 6, 0, 5, 9, 5, 9, 3, 5, 1, 9, 2, 0, 2, 4, 8, 6, 0, 8, 1, 6, 9, 8, 2]
  - name: "generate-100-3"
    input: {l1: [5, 5, 1, 2, 9, 7, 9, 8, 9, 8, 6, 9, 4, 3, 0, 4, 7, 1, 4, 4, 3, 8, 6, 4, 5, 6, 8, 8, 4, 6, 7, 9, 8, 3, 8, 2, 0, 0, 0, 1, 9, 7, 6, 8, 0, 6, 6, 1, 3, 6, 1, 4, 6, 5, 1, 6, 1, 9, 9, 1, 2, 0, 3, 2, 1, 1, 5, 7, 5, 0, 7, 6, 2, 9, 1, 1, 0, 9, 2, 7, 6, 7, 1, 1, 3, 7, 8, 4, 2, 1, 2, 4, 0, 3], l2: [0, 1, 9, 3, 4, 4, 9]}
    output: [5, 6, 0, 6, 3, 2, 9, 9, 9, 8, 6, 9, 4, 3, 0, 4, 7, 1, 4, 4, 3, 8, 6, 4, 5, 6, 8, 8, 4, 6, 7, 9, 8, 3, 8, 2, 0, 0, 0, 1, 9, 7, 6, 8, 0, 6, 6, 1, 3, 6, 1, 4, 6, 5, 1, 6, 1, 9, 9, 1, 2, 0, 3, 2, 1, 1, 5, 7, 5, 0, 7, 6, 2, 9, 1, 1, 0, 9, 2, 7, 6, 7, 1, 1, 3, 7, 8, 4, 2, 1, 2, 4, 0, 3]
  - name: "worst-100-1"
    input: {l1: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9], l2: [5, 1, 7, 3, 4, 9, 5, 4, 4, 9, 4, 6, 2, 4, 1, 3, 6, 5, 3, 3, 5, 5, 1, 4, 1, 5, 4, 2, 5, 7, 5, 5, 8, 2, 3, 1, 2, 6, 8, 9, 6, 2, 6, 3, 3, 4, 1, 5, 7, 7, 2, 2, 8, 1, 5, 8, 3, 3, 9, 3, 6, 4, 3, 4, 7, 1, 8, 3, 7, 2, 4, 3, 7, 9, 7, 3, 2, 2, 9, 4, 1, 3, 3, 6, 7, 7, 7, 4, 1, 2, 1, 8, 5, 8, 8, 2, 2, 1, 4, 2]}
    output: [4, 1, 7, 3, 4, 9, 5, 4, 4, 9, 4, 6, 2, 4, 1, 3, 6, 5, 3, 3, 5, 5, 1, 4, 1, 5, 4, 2, 5, 7, 5, 5, 8, 2, 3, 1, 2, 6, 8, 9, 6, 2, 6, 3, 3, 4, 1, 5, 7, 7, 2, 2, 8, 1, 5, 8, 3, 3, 9, 3, 6, 4, 3, 4, 7, 1, 8, 3, 7, 2, 4, 3, 7, 9, 7, 3, 2, 2, 9, 4, 1, 3, 3, 6, 7, 7, 7, 4, 1, 2, 1, 8, 5, 8, 8, 2, 2, 1, 4, 2, 1]
