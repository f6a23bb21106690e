# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {digits: [1]}
    output: [2]
  - name: "every-4-2"
    input: {digits: [2]}
    output: [3]
  - name: "every-4-3"
    input: {digits: [2, 0]}
    output: [2, 1]
  - name: "every-4-4"
    input: {digits: [2, 1]}
    output: [2, 2]
  - name: "every-4-5"
    input: {digits: [1, 2]}
    output: [1, 3]
  - name: "every-4-6"
    input: {digits: [1, 1]}
    output: [1, 2]
  - name: "every-4-7"
    input: {digits: [2, 2]}
    output: [2, 3]
  - name: "every-4-8"
    input: {digits: [1, 0, 0]}
    output: [1, 0, 1]
  - name: "every-4-9"
    input: {digits: [1, 0, 1]}
    output: [1, 0, 2]
  - name: "every-4-10"
    input: {digits: [2, 0, 2]}
    output: [2, 0, 3]
  - name: "every-4-11"
    input: {digits: [2, 1, 0]}
    output: [2, 1, 1]
  - name: "every-4-12"
    input: {digits: [1, 1, 1]}
    output: [1, 1, 2]
  - name: "every-4-13"
    input: {digits: [1, 1, 2]}
    output: [1, 1, 3]
  - name: "every-4-14"
    input: {digits: [1, 2, 0]}
    output: [1, 2, 1]
  - name: "every-4-15"
    input: {digits: [1, 2, 1]}
    output: [1, 2, 2]
  - name: "every-4-16"
    input: {digits: [5, 2, 2]}
    output: [5, 2, 3]
  - name: "every-4-17"
    input: {digits: [1, 0, 2]}
    output: [1, 0, 3]
  - name: "every-4-18"
    input: {digits: [1, 1, 0]}
    output: [1, 1, 1]
  - name: "every-4-19"
    input: {digits: [1, 2, 2]}
    output: [1, 2, 3]
  - name: "every-4-20"
    input: {digits: [2, 0, 0]}
    output: [2, 0, 1]
  - name: "every-4-21"
    input: {digits: [2, 0, 1]}
    output: [2, 0, 2]
  - name: "every-4-22"
    input: {digits: [2, 1, 1]}
    output: [2, 1, 2]
  - name: "every-4-23"
    input: {digits: [2, 1, 2]}
    output: [2, 1, 3]
  - name: "every-4-24"
    input: {digits: [2, 2, 0]}
    output: [2, 2, 1]
  - name: "every-4-25"
    input: {digits: [2, 2, 1]}
    output: [2, 2, 2]
  - name: "every-4-26"
    input: {digits: [2, 2, 2]}
    output: [2, 2, 3]
  - name: "every-4-27"
    input: {digits: [3, 2]}
    output: [3, 3]
  - name: "every-4-28"
    input: {digits: [3, 0, 1]}
    output: [3, 0, 2]
  - name: "every-4-29"
    input: {digits: [5, 2, 1]}
    output: [5, 2, 2]
  - name: "every-4-30"
    input: {digits: [1, 0, 0, 0]}
    output: [1, 0, 0, 1]
  - name: "every-4-31"
    input: {digits: [1, 0, 0, 1]}
    output: [1, 0, 0, 2]
  - name: "every-4-32"
    input: {digits: [2, 0, 0, 2]}
    output: [2, 0, 0, 3]
  - name: "every-4-33"
    input: {digits: [2, 0, 1, 0]}
    output: [2, 0, 1, 1]
  - name: "every-4-34"
    input: {digits: [1, 0, 1, 1]}
    output: [1, 0, 1, 2]
  - name: "every-4-35"
    input: {digits: [2, 0, 1, 2]}
    output: [2, 0, 1, 3]
  - name: "every-4-36"
    input: {digits: [4, 0, 2, 0]}
    output: [4, 0, 2, 1]
  - name: "every-4-37"
    input: {digits: [1, 0, 2, 1]}
    output: [1, 0, 2, 2]
  - name: "every-4-38"
    input: {digits: [1, 0, 2, 2]}
    output: [1, 0, 2, 3]
  - name: "every-4-39"
    input: {digits: [2, 1, 0, 0]}
    output: [2, 1, 0, 1]
  - name: "every-4-40"
    input: {digits: [1, 1, 0, 1]}
    output: [1, 1, 0, 2]
  - name: "every-4-41"
    input: {digits: [1, 1, 0, 2]}
    output: [1, 1, 0, 3]
  - name: "every-4-42"
    input: {digits: [3, 1, 1, 0]}
    output: [3, 1, 1, 1]
  - name: "every-4-43"
    input: {digits: [1, 1, 1, 1]}
    output: [1, 1, 1, 2]
  - name: "every-4-44"
    input: {digits: [3, 1, 1, 2]}
    output: [3, 1, 1, 3]
  - name: "every-4-45"
    input: {digits: [5, 1, 2, 0]}
    output: [5, 1, 2, 1]
  - name: "every-4-46"
    input: {digits: [2, 1, 2, 1]}
    output: [2, 1, 2, 2]
  - name: "every-4-47"
    input: {digits: [1, 1, 2, 2]}
    output: [1, 1, 2, 3]
  - name: "every-4-48"
    input: {digits: [1, 2, 0, 0]}
    output: [1, 2, 0, 1]
  - name: "every-4-49"
    input: {digits: [2, 2, 0, 1]}
    output: [2, 2, 0, 2]
  - name: "every-4-50"
    input: {digits: [1, 2, 0, 2]}
    output: [1, 2, 0, 3]
  - name: "edges-7-1"
    input: {digits: [9, 0, 0, 0, 9, 9]}
    output: [9, 0, 0, 1, 0, 0]
  - name: "edges-7-2"
    input: {digits: [3, 0, 0, 0, 0, 0, 0]}
    output: [3, 0, 0, 0, 0, 0, 1]
  - name: "edges-7-3"
    input: {digits: [8, 9, 8, 9, 0, 0]}
    output: [8, 9, 8, 9, 0, 1]
  - name: "edges-7-4"
    input: {digits: [9, 1, 7, 7, 7, 7]}
    output: [9, 1, 7, 7, 7, 8]
  - name: "edges-7-5"
    input: {digits: [2, 2, 2, 2, 2, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 3]
  - name: "edges-7-6"
    input: {digits: [9]}
    output: [1, 0]
  - name: "edges-7-7"
    input: {digits: [9, 8, 9, 9, 8, 9]}
    output: [9, 8, 9, 9, 9, 0]
  - name: "edges-7-8"
    input: {digits: [4, 3, 4]}
    output: [4, 3, 5]
  - name: "edges-7-9"
    input: {digits: [9, 0, 9, 9]}
    output: [9, 1, 0, 0]
  - name: "edges-7-10"
    input: {digits: [1, 1, 1, 9]}
    output: [1, 1, 2, 0]
  - name: "edges-7-11"
    input: {digits: [1, 2, 2, 1, 0]}
    output: [1, 2, 2, 1, 1]
  - name: "edges-7-12"
    input: {digits: [1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 2]
  - name: "edges-7-13"
    input: {digits: [6, 0, 0, 0, 0, 0, 0]}
    output: [6, 0, 0, 0, 0, 0, 1]
  - name: "edges-7-14"
    input: {digits: [1, 9, 9, 9, 9]}
    output: [2, 0, 0, 0, 0]
  - name: "edges-7-15"
    input: {digits: [9, 0, 1, 2, 8, 9]}
    output: [9, 0, 1, 2, 9, 0]
  - name: "edges-7-16"
    input: {digits: [9, 0, 2, 4, 2, 0, 0]}
    output: [9, 0, 2, 4, 2, 0, 1]
  - name: "edges-7-17"
    input: {digits: [2, 0, 0, 0, 0]}
    output: [2, 0, 0, 0, 1]
  - name: "edges-7-18"
    input: {digits: [7, 8, 9, 8, 7]}
    output: [7, 8, 9, 8, 8]
  - name: "edges-7-19"
    input: {digits: [4, 4, 4, 4, 8, 9, 9]}
    output: [4, 4, 4, 4, 9, 0, 0]
  - name: "edges-7-20"
    input: {digits: [9, 9, 9, 9, 9]}
    output: [1, 0, 0, 0, 0, 0]
  - name: "edges-7-21"
    input: {digits: [8, 9, 9]}
    output: [9, 0, 0]
  - name: "edges-7-22"
    input: {digits: [7, 9, 8, 9]}
    output: [7, 9, 9, 0]
  - name: "edges-7-23"
    input: {digits: [9, 9, 9, 9, 0, 9, 0]}
    output: [9, 9, 9, 9, 0, 9, 1]
  - name: "edges-7-24"
    input: {digits: [3, 6, 1, 7, 8, 1, 8]}
    output: [3, 6, 1, 7, 8, 1, 9]
  - name: "edges-7-25"
    input: {digits: [1, 9, 9, 0, 0, 0]}
    output: [1, 9, 9, 0, 0, 1]
  - name: "edges-7-26"
    input: {digits: [9, 9, 9, 9, 9, 9]}
    output: [1, 0, 0, 0, 0, 0, 0]
  - name: "edges-7-27"
    input: {digits: [2, 9, 2, 1, 4]}
    output: [2, 9, 2, 1, 5]
  - name: "edges-7-28"
    input: {digits: [2, 0, 6, 0, 7, 8]}
    output: [2, 0, 6, 0, 7, 9]
  - name: "edges-7-29"
    input: {digits: [4, 4, 9]}
    output: [4, 5, 0]
  - name: "edges-7-30"
    input: {digits: [1, 0, 8]}
    output: [1, 0, 9]
  - name: "edges-7-31"
    input: {digits: [4, 4, 0, 8]}
    output: [4, 4, 0, 9]
  - name: "edges-7-32"
    input: {digits: [8, 0, 2, 2, 0]}
    output: [8, 0, 2, 2, 1]
  - name: "edges-7-33"
    input: {digits: [1, 0, 9, 9, 0, 0, 0]}
    output: [1, 0, 9, 9, 0, 0, 1]
  - name: "edges-7-34"
    input: {digits: [8, 9, 2, 8, 5, 0]}
    output: [8, 9, 2, 8, 5, 1]
  - name: "edges-7-35"
    input: {digits: [9, 2]}
    output: [9, 3]
  - name: "edges-7-36"
    input: {digits: [8, 8, 9, 9, 8, 0]}
    output: [8, 8, 9, 9, 8, 1]
  - name: "edges-7-37"
    input: {digits: [1, 5, 1, 5, 1, 5, 1]}
    output: [1, 5, 1, 5, 1, 5, 2]
  - name: "edges-7-38"
    input: {digits: [1, 1, 1, 1, 1, 0]}
    output: [1, 1, 1, 1, 1, 1]
  - name: "edges-7-39"
    input: {digits: [9, 9, 8, 0, 9, 9]}
    output: [9, 9, 8, 1, 0, 0]
  - name: "edges-7-40"
    input: {digits: [9, 5]}
    output: [9, 6]
  - name: "edges-7-41"
    input: {digits: [8, 3, 8, 3, 8, 3]}
    output: [8, 3, 8, 3, 8, 4]
  - name: "edges-7-42"
    input: {digits: [1, 1, 2, 3, 4, 5, 6]}
    output: [1, 1, 2, 3, 4, 5, 7]
  - name: "edges-7-43"
    input: {digits: [9, 0, 0]}
    output: [9, 0, 1]
  - name: "edges-7-44"
    input: {digits: [6, 9, 5, 9, 7, 4]}
    output: [6, 9, 5, 9, 7, 5]
  - name: "edges-7-45"
    input: {digits: [9, 0]}
    output: [9, 1]
  - name: "edges-7-46"
    input: {digits: [1, 0, 0, 0, 2, 1]}
    output: [1, 0, 0, 0, 2, 2]
  - name: "edges-7-47"
    input: {digits: [9, 9, 8]}
    output: [9, 9, 9]
  - name: "edges-7-48"
    input: {digits: [4, 2, 4]}
    output: [4, 2, 5]
  - name: "edges-7-49"
    input: {digits: [1, 2, 1, 2]}
    output: [1, 2, 1, 3]
  - name: "edges-7-50"
    input: {digits: [9, 0, 0, 9, 9, 7, 7]}
    output: [9, 0, 0, 9, 9, 7, 8]
  - name: "edges-7-51"
    input: {digits: [6, 6, 0]}
    output: [6, 6, 1]
  - name: "edges-7-52"
    input: {digits: [9, 9, 9, 8, 8, 0]}
    output: [9, 9, 9, 8, 8, 1]
  - name: "edges-7-53"
    input: {digits: [8, 8, 8, 8, 8, 8, 8]}
    output: [8, 8, 8, 8, 8, 8, 9]
  - name: "edges-7-54"
    input: {digits: [3, 1, 4, 0, 1]}
    output: [3, 1, 4, 0, 2]
  - name: "edges-7-55"
    input: {digits: [1, 0, 0, 4, 4]}
    output: [1, 0, 0, 4, 5]
  - name: "edges-7-56"
    input: {digits: [7, 9, 8]}
    output: [7, 9, 9]
  - name: "edges-7-57"
    input: {digits: [1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 2]
  - name: "edges-7-58"
    input: {digits: [1, 0, 9, 0, 0, 2, 2]}
    output: [1, 0, 9, 0, 0, 2, 3]
  - name: "edges-7-59"
    input: {digits: [7, 5, 3, 3, 6]}
    output: [7, 5, 3, 3, 7]
  - name: "edges-7-60"
    input: {digits: [9, 9, 9, 9, 9, 9, 9]}
    output: [1, 0, 0, 0, 0, 0, 0, 0]
  - name: "edges-7-61"
    input: {digits: [1, 1, 1, 0]}
    output: [1, 1, 1, 1]
  - name: "edges-7-62"
    input: {digits: [2, 1, 1, 1, 1, 1, 0]}
    output: [2, 1, 1, 1, 1, 1, 1]
  - name: "edges-7-63"
    input: {digits: [7, 1, 4, 6, 8, 0]}
    output: [7, 1, 4, 6, 8, 1]
  - name: "edges-7-64"
    input: {digits: [3, 9, 9, 8, 1, 1, 9]}
    output: [3, 9, 9, 8, 1, 2, 0]
  - name: "edges-7-65"
    input: {digits: [9, 1, 2, 3, 4, 5]}
    output: [9, 1, 2, 3, 4, 6]
  - name: "edges-7-66"
    input: {digits: [8, 0, 8, 4, 9, 7, 8]}
    output: [8, 0, 8, 4, 9, 7, 9]
  - name: "edges-7-67"
    input: {digits: [8, 8, 9]}
    output: [8, 9, 0]
  - name: "edges-7-68"
    input: {digits: [2, 3, 1, 5]}
    output: [2, 3, 1, 6]
  - name: "edges-7-69"
    input: {digits: [7, 8, 8, 9, 8, 8, 9]}
    output: [7, 8, 8, 9, 8, 9, 0]
  - name: "edges-7-70"
    input: {digits: [9, 0, 9, 9, 0, 9, 9]}
    output: [9, 0, 9, 9, 1, 0, 0]
  - name: "nines-8-1"
    input: {digits: [3, 6, 4, 3, 8, 9, 9, 9]}
    output: [3, 6, 4, 3, 9, 0, 0, 0]
  - name: "nines-8-2"
    input: {digits: [6, 6, 9, 9]}
    output: [6, 7, 0, 0]
  - name: "nines-8-3"
    input: {digits: [6, 9, 1, 5, 9]}
    output: [6, 9, 1, 6, 0]
  - name: "nines-8-4"
    input: {digits: [7, 2, 9, 0, 3, 9]}
    output: [7, 2, 9, 0, 4, 0]
  - name: "nines-8-5"
    input: {digits: [2, 9, 9, 8, 9, 0, 2, 8]}
    output: [2, 9, 9, 8, 9, 0, 2, 9]
  - name: "nines-8-6"
    input: {digits: [6, 0, 9, 9, 9]}
    output: [6, 1, 0, 0, 0]
  - name: "nines-8-7"
    input: {digits: [6, 1, 1, 9]}
    output: [6, 1, 2, 0]
  - name: "nines-8-8"
    input: {digits: [5, 6, 9, 9]}
    output: [5, 7, 0, 0]
  - name: "nines-8-9"
    input: {digits: [1, 8, 2, 9, 9, 9]}
    output: [1, 8, 3, 0, 0, 0]
  - name: "nines-8-10"
    input: {digits: [6]}
    output: [7]
  - name: "nines-8-11"
    input: {digits: [9, 9, 9, 9]}
    output: [1, 0, 0, 0, 0]
  - name: "nines-8-12"
    input: {digits: [5, 3, 9, 1, 4, 9]}
    output: [5, 3, 9, 1, 5, 0]
  - name: "nines-8-13"
    input: {digits: [4, 6, 9, 9, 9, 9, 9]}
    output: [4, 7, 0, 0, 0, 0, 0]
  - name: "nines-8-14"
    input: {digits: [3, 9, 9, 9, 9]}
    output: [4, 0, 0, 0, 0]
  - name: "nines-8-15"
    input: {digits: [4, 8]}
    output: [4, 9]
  - name: "nines-8-16"
    input: {digits: [9, 1, 9, 9, 9, 9, 9, 9]}
    output: [9, 2, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-17"
    input: {digits: [9, 8, 6, 9, 9]}
    output: [9, 8, 7, 0, 0]
  - name: "nines-8-18"
    input: {digits: [9, 0, 7, 7, 5, 5]}
    output: [9, 0, 7, 7, 5, 6]
  - name: "nines-8-19"
    input: {digits: [9, 4, 9, 9, 9, 9, 9]}
    output: [9, 5, 0, 0, 0, 0, 0]
  - name: "nines-8-20"
    input: {digits: [3, 5, 0, 8, 9, 9]}
    output: [3, 5, 0, 9, 0, 0]
  - name: "nines-8-21"
    input: {digits: [6, 0, 0, 4, 9]}
    output: [6, 0, 0, 5, 0]
  - name: "nines-8-22"
    input: {digits: [8, 6, 1, 9]}
    output: [8, 6, 2, 0]
  - name: "nines-8-23"
    input: {digits: [9, 9]}
    output: [1, 0, 0]
  - name: "nines-8-24"
    input: {digits: [1, 3, 0, 4, 0, 2, 9]}
    output: [1, 3, 0, 4, 0, 3, 0]
  - name: "nines-8-25"
    input: {digits: [8, 1, 7, 6, 2, 3, 6, 9]}
    output: [8, 1, 7, 6, 2, 3, 7, 0]
  - name: "nines-8-26"
    input: {digits: [1, 8, 1, 0, 1]}
    output: [1, 8, 1, 0, 2]
  - name: "nines-8-27"
    input: {digits: [9, 6, 3, 9]}
    output: [9, 6, 4, 0]
  - name: "nines-8-28"
    input: {digits: [1, 6, 8, 3, 9, 9, 9]}
    output: [1, 6, 8, 4, 0, 0, 0]
  - name: "nines-8-29"
    input: {digits: [1, 9]}
    output: [2, 0]
  - name: "nines-8-30"
    input: {digits: [3, 4, 5]}
    output: [3, 4, 6]
  - name: "nines-8-31"
    input: {digits: [5, 4, 8, 9, 9, 9]}
    output: [5, 4, 9, 0, 0, 0]
  - name: "nines-8-32"
    input: {digits: [9, 9, 9, 3, 9, 9, 9]}
    output: [9, 9, 9, 4, 0, 0, 0]
  - name: "nines-8-33"
    input: {digits: [3]}
    output: [4]
  - name: "nines-8-34"
    input: {digits: [1, 4]}
    output: [1, 5]
  - name: "nines-8-35"
    input: {digits: [7, 4, 5, 8, 9, 1]}
    output: [7, 4, 5, 8, 9, 2]
  - name: "nines-8-36"
    input: {digits: [5, 0, 4, 1]}
    output: [5, 0, 4, 2]
  - name: "nines-8-37"
    input: {digits: [2, 0, 3, 9, 9, 9, 9, 9]}
    output: [2, 0, 4, 0, 0, 0, 0, 0]
  - name: "nines-8-38"
    input: {digits: [6, 9]}
    output: [7, 0]
  - name: "nines-8-39"
    input: {digits: [3, 5, 1, 2, 3, 6, 2, 9]}
    output: [3, 5, 1, 2, 3, 6, 3, 0]
  - name: "nines-8-40"
    input: {digits: [1, 5, 9, 9, 9]}
    output: [1, 6, 0, 0, 0]
  - name: "nines-8-41"
    input: {digits: [1, 0, 8, 9, 9, 9, 9]}
    output: [1, 0, 9, 0, 0, 0, 0]
  - name: "nines-8-42"
    input: {digits: [9, 0, 9, 9, 9, 9]}
    output: [9, 1, 0, 0, 0, 0]
  - name: "nines-8-43"
    input: {digits: [6, 7, 5, 2, 4, 7, 1, 4]}
    output: [6, 7, 5, 2, 4, 7, 1, 5]
  - name: "nines-8-44"
    input: {digits: [7, 9, 9]}
    output: [8, 0, 0]
  - name: "nines-8-45"
    input: {digits: [9, 0, 9]}
    output: [9, 1, 0]
  - name: "nines-8-46"
    input: {digits: [3, 2, 8, 8, 5, 9]}
    output: [3, 2, 8, 8, 6, 0]
  - name: "nines-8-47"
    input: {digits: [1, 3, 9, 9, 1, 1]}
    output: [1, 3, 9, 9, 1, 2]
  - name: "nines-8-48"
    input: {digits: [1, 9, 9, 9]}
    output: [2, 0, 0, 0]
  - name: "nines-8-49"
    input: {digits: [6, 8, 9, 9, 9, 9]}
    output: [6, 9, 0, 0, 0, 0]
  - name: "nines-8-50"
    input: {digits: [4, 9, 9, 9, 9, 9]}
    output: [5, 0, 0, 0, 0, 0]
  - name: "nines-8-51"
    input: {digits: [5, 9, 9, 9]}
    output: [6, 0, 0, 0]
  - name: "nines-8-52"
    input: {digits: [7, 9]}
    output: [8, 0]
  - name: "nines-8-53"
    input: {digits: [7, 0, 8, 7, 0, 9, 9, 9]}
    output: [7, 0, 8, 7, 1, 0, 0, 0]
  - name: "nines-8-54"
    input: {digits: [9, 9, 0, 3, 9, 2, 9]}
    output: [9, 9, 0, 3, 9, 3, 0]
  - name: "nines-8-55"
    input: {digits: [8, 1, 3, 5, 1, 9]}
    output: [8, 1, 3, 5, 2, 0]
  - name: "nines-8-56"
    input: {digits: [5, 9, 9]}
    output: [6, 0, 0]
  - name: "nines-8-57"
    input: {digits: [8, 8, 0, 1, 9]}
    output: [8, 8, 0, 2, 0]
  - name: "nines-8-58"
    input: {digits: [8, 0, 5, 0, 9, 9]}
    output: [8, 0, 5, 1, 0, 0]
  - name: "nines-8-59"
    input: {digits: [8, 9, 9, 9, 9, 9, 9, 9]}
    output: [9, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-60"
    input: {digits: [5, 5, 1, 9, 9, 9, 9, 9]}
    output: [5, 5, 2, 0, 0, 0, 0, 0]
  - name: "nines-8-61"
    input: {digits: [1, 3, 6, 9, 9]}
    output: [1, 3, 7, 0, 0]
  - name: "nines-8-62"
    input: {digits: [7, 5, 4, 5, 1, 7, 9, 9]}
    output: [7, 5, 4, 5, 1, 8, 0, 0]
  - name: "nines-8-63"
    input: {digits: [5, 9, 9, 9, 9, 9, 9]}
    output: [6, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-64"
    input: {digits: [1, 6]}
    output: [1, 7]
  - name: "nines-8-65"
    input: {digits: [2, 5, 1, 7, 1]}
    output: [2, 5, 1, 7, 2]
  - name: "nines-8-66"
    input: {digits: [7, 8, 9, 9]}
    output: [7, 9, 0, 0]
  - name: "nines-8-67"
    input: {digits: [4, 0, 9, 9, 9, 9]}
    output: [4, 1, 0, 0, 0, 0]
  - name: "nines-8-68"
    input: {digits: [2, 9, 9, 9, 9, 9, 9, 9]}
    output: [3, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-69"
    input: {digits: [6, 5, 5, 9, 9, 9, 9, 9]}
    output: [6, 5, 6, 0, 0, 0, 0, 0]
  - name: "nines-8-70"
    input: {digits: [7, 8, 5, 3, 1, 1, 1, 9]}
    output: [7, 8, 5, 3, 1, 1, 2, 0]
  - name: "nines-8-71"
    input: {digits: [6, 9, 9]}
    output: [7, 0, 0]
  - name: "nines-8-72"
    input: {digits: [1, 5, 9, 9]}
    output: [1, 6, 0, 0]
  - name: "nines-8-73"
    input: {digits: [7, 0, 0, 5, 6, 9, 6]}
    output: [7, 0, 0, 5, 6, 9, 7]
  - name: "nines-8-74"
    input: {digits: [6, 7, 9]}
    output: [6, 8, 0]
  - name: "nines-8-75"
    input: {digits: [4, 9, 9, 9]}
    output: [5, 0, 0, 0]
  - name: "nines-8-76"
    input: {digits: [7, 4, 0, 9, 9]}
    output: [7, 4, 1, 0, 0]
  - name: "nines-8-77"
    input: {digits: [7, 9, 9, 9]}
    output: [8, 0, 0, 0]
  - name: "nines-8-78"
    input: {digits: [1, 2, 3, 1, 0, 6]}
    output: [1, 2, 3, 1, 0, 7]
  - name: "nines-8-79"
    input: {digits: [1, 9, 9, 9, 9, 9, 9]}
    output: [2, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-80"
    input: {digits: [8, 5, 9, 9, 9, 9, 9]}
    output: [8, 6, 0, 0, 0, 0, 0]
  - name: "nines-8-81"
    input: {digits: [9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-82"
    input: {digits: [9, 1, 9]}
    output: [9, 2, 0]
  - name: "nines-8-83"
    input: {digits: [1, 1, 7, 9, 9, 9]}
    output: [1, 1, 8, 0, 0, 0]
  - name: "nines-8-84"
    input: {digits: [4, 6, 9]}
    output: [4, 7, 0]
  - name: "nines-8-85"
    input: {digits: [9, 6, 6, 3]}
    output: [9, 6, 6, 4]
  - name: "nines-8-86"
    input: {digits: [1, 9, 9, 9, 9, 9, 9, 9]}
    output: [2, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-87"
    input: {digits: [2, 5, 8, 8, 9]}
    output: [2, 5, 8, 9, 0]
  - name: "nines-8-88"
    input: {digits: [6, 9, 9, 9]}
    output: [7, 0, 0, 0]
  - name: "nines-8-89"
    input: {digits: [5, 1, 9, 3, 9, 9]}
    output: [5, 1, 9, 4, 0, 0]
  - name: "nines-8-90"
    input: {digits: [1, 0, 1, 9, 9, 9, 9, 9]}
    output: [1, 0, 2, 0, 0, 0, 0, 0]
  - name: "nines-8-91"
    input: {digits: [3, 9, 2, 8, 6]}
    output: [3, 9, 2, 8, 7]
  - name: "nines-8-92"
    input: {digits: [4, 9, 9]}
    output: [5, 0, 0]
  - name: "nines-8-93"
    input: {digits: [4, 9]}
    output: [5, 0]
  - name: "nines-8-94"
    input: {digits: [9, 7, 2, 9, 9]}
    output: [9, 7, 3, 0, 0]
  - name: "nines-8-95"
    input: {digits: [1, 0, 9, 9, 9, 9, 9]}
    output: [1, 1, 0, 0, 0, 0, 0]
  - name: "nines-8-96"
    input: {digits: [8, 9, 9, 3]}
    output: [8, 9, 9, 4]
  - name: "nines-8-97"
    input: {digits: [9, 8, 9, 9, 9, 9, 9, 9]}
    output: [9, 9, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-98"
    input: {digits: [8, 9, 9, 9, 9, 9, 9]}
    output: [9, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-99"
    input: {digits: [3, 4, 1, 9]}
    output: [3, 4, 2, 0]
  - name: "nines-8-100"
    input: {digits: [8, 2, 2, 9, 9, 9]}
    output: [8, 2, 3, 0, 0, 0]
  - name: "nines-8-101"
    input: {digits: [7, 9, 9, 9, 9, 9]}
    output: [8, 0, 0, 0, 0, 0]
  - name: "nines-8-102"
    input: {digits: [8, 7, 9, 9]}
    output: [8, 8, 0, 0]
  - name: "nines-8-103"
    input: {digits: [5, 6]}
    output: [5, 7]
  - name: "nines-8-104"
    input: {digits: [1, 2, 3, 8, 9, 9]}
    output: [1, 2, 3, 9, 0, 0]
  - name: "nines-8-105"
    input: {digits: [9, 7, 9]}
    output: [9, 8, 0]
  - name: "nines-8-106"
    input: {digits: [1, 4, 9, 9]}
    output: [1, 5, 0, 0]
  - name: "nines-8-107"
    input: {digits: [6, 4, 7, 7, 9, 9]}
    output: [6, 4, 7, 8, 0, 0]
  - name: "nines-8-108"
    input: {digits: [6, 3, 1, 0, 7, 9, 9]}
    output: [6, 3, 1, 0, 8, 0, 0]
  - name: "nines-8-109"
    input: {digits: [7, 9, 9, 9, 9, 9, 9, 9]}
    output: [8, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-8-110"
    input: {digits: [1, 9, 4, 8, 8, 7]}
    output: [1, 9, 4, 8, 8, 8]
  - name: "nines-30-1"
    input: {digits: [1, 4, 2, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 4, 3, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-2"
    input: {digits: [5, 7, 0, 5, 7, 3, 8, 9, 3, 7, 9, 9, 9, 9]}
    output: [5, 7, 0, 5, 7, 3, 8, 9, 3, 8, 0, 0, 0, 0]
  - name: "nines-30-3"
    input: {digits: [5, 9, 9, 3, 9, 0, 8, 4, 7, 0]}
    output: [5, 9, 9, 3, 9, 0, 8, 4, 7, 1]
  - name: "nines-30-4"
    input: {digits: [1, 7, 4, 7, 5, 7, 7, 4, 7, 7, 5, 6, 8, 4, 7, 1, 3, 3, 9]}
    output: [1, 7, 4, 7, 5, 7, 7, 4, 7, 7, 5, 6, 8, 4, 7, 1, 3, 4, 0]
  - name: "nines-30-5"
    input: {digits: [7, 3, 5, 5, 5]}
    output: [7, 3, 5, 5, 6]
  - name: "nines-30-6"
    input: {digits: [6, 4, 2, 1, 0, 9, 8, 6, 2, 7, 9, 9, 2, 8, 3, 9, 8, 6, 2, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [6, 4, 2, 1, 0, 9, 8, 6, 2, 7, 9, 9, 2, 8, 3, 9, 8, 6, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-7"
    input: {digits: [1, 0, 2, 4, 2, 6, 8, 1, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 0, 2, 4, 2, 6, 8, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-8"
    input: {digits: [1, 3, 2, 8, 4, 9, 9, 9, 9, 9]}
    output: [1, 3, 2, 8, 5, 0, 0, 0, 0, 0]
  - name: "nines-30-9"
    input: {digits: [7, 8, 9, 9, 3, 5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [7, 8, 9, 9, 3, 6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-10"
    input: {digits: [8, 3, 0, 9, 8, 0, 1, 3, 4, 2, 1, 4, 9, 9, 9, 9]}
    output: [8, 3, 0, 9, 8, 0, 1, 3, 4, 2, 1, 5, 0, 0, 0, 0]
  - name: "nines-30-11"
    input: {digits: [1, 5, 0, 5, 8, 2, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 5, 0, 5, 8, 3, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-12"
    input: {digits: [3, 5, 9, 9, 9, 9]}
    output: [3, 6, 0, 0, 0, 0]
  - name: "nines-30-13"
    input: {digits: [6, 6, 8, 1, 6, 7, 7, 2, 7, 2, 9, 9, 9, 9, 9]}
    output: [6, 6, 8, 1, 6, 7, 7, 2, 7, 3, 0, 0, 0, 0, 0]
  - name: "nines-30-14"
    input: {digits: [3, 7, 3, 3, 4, 4, 9, 7, 0, 4, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [3, 7, 3, 3, 4, 4, 9, 7, 0, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-15"
    input: {digits: [8, 3, 0, 3, 6, 0, 6, 4, 6, 5, 6, 1, 4, 3, 2, 3, 3, 6, 2, 1, 5, 7, 6, 2, 3, 3, 6, 9, 9, 9]}
    output: [8, 3, 0, 3, 6, 0, 6, 4, 6, 5, 6, 1, 4, 3, 2, 3, 3, 6, 2, 1, 5, 7, 6, 2, 3, 3, 7, 0, 0, 0]
  - name: "nines-30-16"
    input: {digits: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-17"
    input: {digits: [8, 1, 9, 9]}
    output: [8, 2, 0, 0]
  - name: "nines-30-18"
    input: {digits: [6, 3, 9, 9, 9, 9, 9, 9]}
    output: [6, 4, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-19"
    input: {digits: [8, 5]}
    output: [8, 6]
  - name: "nines-30-20"
    input: {digits: [1, 4, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-21"
    input: {digits: [6, 8, 4, 9]}
    output: [6, 8, 5, 0]
  - name: "nines-30-22"
    input: {digits: [8, 0, 9, 9, 9, 9, 9, 9, 9]}
    output: [8, 1, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-23"
    input: {digits: [7, 6, 4, 0, 1, 3, 8, 9, 9]}
    output: [7, 6, 4, 0, 1, 3, 9, 0, 0]
  - name: "nines-30-24"
    input: {digits: [1, 4, 1, 4, 5, 0, 6, 7, 7, 0, 4]}
    output: [1, 4, 1, 4, 5, 0, 6, 7, 7, 0, 5]
  - name: "nines-30-25"
    input: {digits: [5, 1, 1, 8, 3, 7, 1, 1, 9, 8, 5, 3, 3, 1, 2, 7, 3, 9, 6, 1, 5, 3, 9, 9]}
    output: [5, 1, 1, 8, 3, 7, 1, 1, 9, 8, 5, 3, 3, 1, 2, 7, 3, 9, 6, 1, 5, 4, 0, 0]
  - name: "nines-30-26"
    input: {digits: [1, 3, 8, 9]}
    output: [1, 3, 9, 0]
  - name: "nines-30-27"
    input: {digits: [1, 3, 3, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-28"
    input: {digits: [1, 3, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 3, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-29"
    input: {digits: [5, 8, 7, 1, 0, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [5, 8, 7, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-30"
    input: {digits: [6, 9, 9, 0, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [6, 9, 9, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-31"
    input: {digits: [5, 5, 0, 6, 4, 2, 9, 8, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [5, 5, 0, 6, 4, 2, 9, 9, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-32"
    input: {digits: [2, 5, 9, 9, 9, 9, 9, 9]}
    output: [2, 6, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-33"
    input: {digits: [9, 0, 5, 5, 8, 5, 6, 3, 9, 0, 4, 2, 6, 3, 5]}
    output: [9, 0, 5, 5, 8, 5, 6, 3, 9, 0, 4, 2, 6, 3, 6]
  - name: "nines-30-34"
    input: {digits: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-35"
    input: {digits: [7, 5, 2, 2, 4, 3, 4, 7, 0, 6, 5, 1, 1, 9, 9, 9, 9, 9, 9]}
    output: [7, 5, 2, 2, 4, 3, 4, 7, 0, 6, 5, 1, 2, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-36"
    input: {digits: [1, 5, 0, 9, 2, 1, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 5, 0, 9, 2, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-37"
    input: {digits: [9, 7, 5, 9, 4, 9, 9, 9, 9, 9, 9]}
    output: [9, 7, 5, 9, 5, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-38"
    input: {digits: [1, 8, 9, 8, 4, 6, 1, 2, 5, 4, 4, 7, 5, 0, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 8, 9, 8, 4, 6, 1, 2, 5, 4, 4, 7, 5, 1, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-39"
    input: {digits: [8, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [9, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-40"
    input: {digits: [1, 7, 7, 9, 7, 5, 1, 3, 1, 2, 9, 9]}
    output: [1, 7, 7, 9, 7, 5, 1, 3, 1, 3, 0, 0]
  - name: "nines-30-41"
    input: {digits: [4, 6, 8, 8, 6, 8, 2, 2, 7, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [4, 6, 8, 8, 6, 8, 2, 2, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-42"
    input: {digits: [8, 4, 5, 3, 9, 9, 9, 9, 9, 9, 9]}
    output: [8, 4, 5, 4, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-43"
    input: {digits: [1, 2, 4, 7, 2, 7, 8, 0, 4, 0, 8, 0, 3, 6, 1, 9, 9, 9, 9, 9]}
    output: [1, 2, 4, 7, 2, 7, 8, 0, 4, 0, 8, 0, 3, 6, 2, 0, 0, 0, 0, 0]
  - name: "nines-30-44"
    input: {digits: [4, 9, 5, 5, 3]}
    output: [4, 9, 5, 5, 4]
  - name: "nines-30-45"
    input: {digits: [8, 9]}
    output: [9, 0]
  - name: "nines-30-46"
    input: {digits: [8, 0, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [8, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-47"
    input: {digits: [1, 6, 7, 5, 7, 4, 6, 6, 0, 9, 1, 2, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 6, 7, 5, 7, 4, 6, 6, 0, 9, 1, 2, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-48"
    input: {digits: [8, 3, 4, 4, 7, 9, 8, 3, 1, 7, 0, 7, 2, 4, 5, 4, 6, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [8, 3, 4, 4, 7, 9, 8, 3, 1, 7, 0, 7, 2, 4, 5, 4, 7, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-49"
    input: {digits: [1, 5, 7, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 5, 8, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-30-50"
    input: {digits: [7, 9, 7, 9, 9, 9, 9]}
    output: [7, 9, 8, 0, 0, 0, 0]
  - name: "nines-100-1"
    input: {digits: [7, 2, 3, 9, 5, 4, 4, 9, 3, 5, 1, 4, 0, 2, 5, 5, 3, 2, 4, 4, 0, 3, 0, 5, 3, 2, 5, 6, 5, 5, 7, 1, 2, 0, 1, 5, 8, 9, 5, 1, 6, 2, 2, 3, 0, 4, 7, 7, 1, 1, 8, 0, 5, 8, 3, 9]}
    output: [7, 2, 3, 9, 5, 4, 4, 9, 3, 5, 1, 4, 0, 2, 5, 5, 3, 2, 4, 4, 0, 3, 0, 5, 3, 2, 5, 6, 5, 5, 7, 1, 2, 0, 1, 5, 8, 9, 5, 1, 6, 2, 2, 3, 0, 4, 7, 7, 1, 1, 8, 0, 5, 8, 4, 0]
  - name: "nines-100-2"
    input: {digits: [1, 6, 6, 4, 9, 5, 9, 3, 5, 1, 9, 2, 0, 2, 4, 8, 6, 0, 8, 1, 6, 9, 8, 2, 0, 7, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 6, 6, 4, 9, 5, 9, 3, 5, 1, 9, 2, 0, 2, 4, 8, 6, 0, 8, 1, 6, 9, 8, 2, 0, 8, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-100-3"
    input: {digits: [5, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [6, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "nines-100-4"
    input: {digits: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "largest-100-1"
    input: {digits: [1, 7, 2, 3, 9, 5, 4, 4, 9, 3, 5, 1, 4, 0, 2, 5, 5, 3, 2, 4, 4, 0, 3, 0, 5, 3, 2, 5, 6, 5, 5, 7, 1, 2, 0, 1, 5, 8, 9, 5, 1, 6, 2, 2, 3, 0, 4, 7, 7, 1, 1, 8, 0, 5, 8, 3, 2, 9, 2, 6, 4, 2, 3, 6, 0, 8, 3, 7, 2, 3, 3, 7, 9, 6, 2, 2, 1, 9, 3, 0, 3, 3, 6, 6, 7, 6, 3, 0, 1, 0, 7, 4, 7, 7, 1, 2, 0, 3, 1, 5]}
    output: [1, 7, 2, 3, 9, 5, 4, 4, 9, 3, 5, 1, 4, 0, 2, 5, 5, 3, 2, 4, 4, 0, 3, 0, 5, 3, 2, 5, 6, 5, 5, 7, 1, 2, 0, 1, 5, 8, 9, 5, 1, 6, 2, 2, 3, 0, 4, 7, 7, 1, 1, 8, 0, 5, 8, 3, 2, 9, 2, 6, 4, 2, 3, 6, 0, 8, 3, 7, 2, 3, 3, 7, 9, 6, 2, 2, 1, 9, 3, 0, 3, 3, 6, 6, 7, 6, 3, 0, 1, 0, 7, 4, 7, 7, 1, 2, 0, 3, 1, 6]
  - name: "largest-100-2"
    input: {digits: [9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "largest-100-3"
    input: {digits: [9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8, 8, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]}
    output: [9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 5, 5, 5, 5, 5, 5, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 7, 7, 7, 7, 7, 7, 7, 7, 7, 8, 8, 8, 8, 8, 8, 8, 8, 9, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
