# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-5-1"
    input: {nums: [2, 3, 4, 2, 1]}
    output: 2
  - name: "generate-5-2"
    input: {nums: [1, 3, 3, 2]}
    output: 3
  - name: "generate-5-3"
    input: {nums: [1, 2, 2]}
    output: 2
  - name: "generate-5-4"
    input: {nums: [2, 1, 3, 2]}
    output: 2
  - name: "generate-5-5"
    input: {nums: [1, 1, 1]}
    output: 1
  - name: "generate-5-6"
    input: {nums: [3, 1, 4, 3, 2]}
    output: 3
  - name: "generate-5-7"
    input: {nums: [3, 4, 1, 1, 2]}
    output: 1
  - name: "generate-5-8"
    input: {nums: [3, 2, 2, 1, 4]}
    output: 2
  - name: "generate-5-9"
    input: {nums: [3, 1, 2, 3]}
    output: 3
  - name: "generate-5-10"
    input: {nums: [2, 1, 2, 2, 2]}
    output: 2
  - name: "generate-5-11"
    input: {nums: [2, 1, 4, 3, 3]}
    output: 3
  - name: "generate-5-12"
    input: {nums: [1, 1, 2, 3]}
    output: 1
  - name: "generate-5-13"
    input: {nums: [1, 1, 1, 1]}
    output: 1
  - name: "generate-5-14"
    input: {nums: [4, 2, 2, 1, 3]}
    output: 2
  - name: "generate-5-15"
    input: {nums: [2, 1, 2]}
    output: 2
  - name: "generate-5-16"
    input: {nums: [3, 1, 1, 2]}
    output: 1
  - name: "generate-5-17"
    input: {nums: [2, 1, 1]}
    output: 1
  - name: "generate-5-18"
    input: {nums: [3, 3, 3, 3]}
    output: 3
  - name: "generate-5-19"
    input: {nums: [1, 4, 1, 3, 2]}
    output: 1
  - name: "generate-5-20"
    input: {nums: [1, 3, 4, 2, 2]}
    output: 2
  - name: "generate-5-21"
    input: {nums: [2, 4, 1, 1, 3]}
    output: 1
  - name: "generate-5-22"
    input: {nums: [2, 3, 2, 1]}
    output: 2
  - name: "generate-5-23"
    input: {nums: [1, 3, 2, 3]}
    output: 3
  - name: "generate-5-24"
    input: {nums: [3, 1, 2, 4, 1]}
    output: 1
  - name: "generate-5-25"
    input: {nums: [3, 3, 3, 1]}
    output: 3
  - name: "generate-5-26"
    input: {nums: [4, 1, 3, 1, 2]}
    output: 1
  - name: "generate-5-27"
    input: {nums: [1, 1, 2, 1, 4]}
    output: 1
  - name: "generate-5-28"
    input: {nums: [1, 3, 4, 4, 4]}
    output: 4
  - name: "generate-5-29"
    input: {nums: [1, 3, 2, 4, 3]}
    output: 3
  - name: "generate-5-30"
    input: {nums: [4, 1, 3, 2, 4]}
    output: 4
  - name: "generate-5-31"
    input: {nums: [2, 2, 1]}
    output: 2
  - name: "generate-5-32"
    input: {nums: [1, 2, 1, 3]}
    output: 1
  - name: "generate-5-33"
    input: {nums: [3, 4, 4, 4, 4]}
    output: 4
  - name: "generate-5-34"
    input: {nums: [3, 1, 1, 4, 2]}
    output: 1
  - name: "generate-5-35"
    input: {nums: [2, 3, 1, 3]}
    output: 3
  - name: "generate-5-36"
    input: {nums: [2, 1, 2, 3, 4]}
    output: 2
  - name: "generate-5-37"
    input: {nums: [3, 1, 1, 1]}
    output: 1
  - name: "generate-5-38"
    input: {nums: [1, 3, 1, 2]}
    output: 1
  - name: "generate-5-39"
    input: {nums: [1, 2, 2, 4, 3]}
    output: 2
  - name: "generate-5-40"
    input: {nums: [2, 2, 1, 3]}
    output: 2
  - name: "generate-5-41"
    input: {nums: [1, 2, 1]}
    output: 1
  - name: "generate-5-42"
    input: {nums: [4, 3, 1, 2, 1]}
    output: 1
  - name: "generate-5-43"
    input: {nums: [2, 2, 2]}
    output: 2
  - name: "generate-5-44"
    input: {nums: [3, 1, 4, 2, 2]}
    output: 2
  - name: "generate-5-45"
    input: {nums: [3, 3, 1, 2]}
    output: 3
  - name: "generate-5-46"
    input: {nums: [1, 2, 2, 3]}
    output: 2
  - name: "generate-5-47"
    input: {nums: [2, 3, 1, 1]}
    output: 1
  - name: "generate-5-48"
    input: {nums: [2, 4, 4, 1, 3]}
    output: 4
  - name: "generate-5-49"
    input: {nums: [3, 3, 3, 3, 3]}
    output: 3
  - name: "generate-5-50"
    input: {nums: [1, 3, 3, 2, 4]}
    output: 3
  - name: "generate-5-51"
    input: {nums: [2, 3, 3, 4, 1]}
    output: 3
  - name: "generate-5-52"
    input: {nums: [2, 3, 1, 4, 4]}
    output: 4
  - name: "generate-5-53"
    input: {nums: [2, 2, 2, 2, 2]}
    output: 2
  - name: "generate-5-54"
    input: {nums: [1, 2, 4, 4, 3]}
    output: 4
  - name: "generate-5-55"
    input: {nums: [3, 2, 3, 1]}
    output: 3
  - name: "generate-5-56"
    input: {nums: [3, 2, 2, 1]}
    output: 2
  - name: "generate-5-57"
    input: {nums: [4, 4, 4, 4, 4]}
    output: 4
  - name: "generate-5-58"
    input: {nums: [3, 4, 2, 1, 4]}
    output: 4
  - name: "generate-5-59"
    input: {nums: [4, 4, 2, 4, 4]}
    output: 4
  - name: "generate-5-60"
    input: {nums: [2, 3, 1, 2]}
    output: 2
  - name: "generate-5-61"
    input: {nums: [1, 3, 2, 1]}
    output: 1
  - name: "generate-5-62"
    input: {nums: [2, 3, 3, 1]}
    output: 3
  - name: "generate-5-63"
    input: {nums: [3, 2, 2, 2]}
    output: 2
  - name: "generate-5-64"
    input: {nums: [1, 2, 3, 1, 4]}
    output: 1
  - name: "generate-5-65"
    input: {nums: [1, 1, 2]}
    output: 1
  - name: "generate-5-66"
    input: {nums: [3, 2, 1, 1]}
    output: 1
  - name: "generate-5-67"
    input: {nums: [2, 4, 1, 3, 4]}
    output: 4
  - name: "generate-5-68"
    input: {nums: [2, 1, 1, 3]}
    output: 1
  - name: "generate-5-69"
    input: {nums: [2, 1, 3, 2, 4]}
    output: 2
  - name: "generate-5-70"
    input: {nums: [2, 2, 2, 2, 3]}
    output: 2
  - name: "generate-5-71"
    input: {nums: [3, 2, 3, 1, 4]}
    output: 3
  - name: "generate-5-72"
    input: {nums: [3, 2, 1, 3]}
    output: 3
  - name: "generate-5-73"
    input: {nums: [1, 4, 2, 4, 3]}
    output: 4
  - name: "generate-5-74"
    input: {nums: [3, 1, 4, 2, 3]}
    output: 3
  - name: "generate-5-75"
    input: {nums: [3, 1, 3, 2]}
    output: 3
  - name: "generate-5-76"
    input: {nums: [4, 2, 3, 2, 1]}
    output: 2
  - name: "generate-5-77"
    input: {nums: [2, 1, 3, 1, 4]}
    output: 1
  - name: "generate-5-78"
    input: {nums: [1, 1, 2, 3, 4]}
    output: 1
  - name: "generate-5-79"
    input: {nums: [1, 3, 3, 4, 3]}
    output: 3
  - name: "generate-5-80"
    input: {nums: [1, 3, 2, 2, 4]}
    output: 2
  - name: "generate-5-81"
    input: {nums: [3, 4, 1, 2, 1]}
    output: 1
  - name: "generate-5-82"
    input: {nums: [3, 1, 2, 1]}
    output: 1
  - name: "generate-5-83"
    input: {nums: [1, 3, 2, 4, 2]}
    output: 2
  - name: "generate-5-84"
    input: {nums: [2, 2, 1, 2]}
    output: 2
  - name: "generate-5-85"
    input: {nums: [2, 1, 3, 3]}
    output: 3
  - name: "generate-5-86"
    input: {nums: [2, 2, 3, 1]}
    output: 2
  - name: "generate-5-87"
    input: {nums: [1, 1, 1, 2]}
    output: 1
  - name: "generate-5-88"
    input: {nums: [2, 4, 3, 1, 2]}
    output: 2
  - name: "generate-5-89"
    input: {nums: [2, 3, 1, 3, 4]}
    output: 3
  - name: "generate-5-90"
    input: {nums: [2, 3, 3, 3]}
    output: 3
  - name: "generate-5-91"
    input: {nums: [1, 2, 1, 1]}
    output: 1
  - name: "generate-5-92"
    input: {nums: [2, 3, 3, 3, 3]}
    output: 3
  - name: "generate-5-93"
    input: {nums: [1, 4, 3, 2, 1]}
    output: 1
  - name: "generate-5-94"
    input: {nums: [1, 2, 3, 4, 2]}
    output: 2
  - name: "generate-5-95"
    input: {nums: [1, 1, 3, 1]}
    output: 1
  - name: "generate-5-96"
    input: {nums: [2, 1, 2, 3]}
    output: 2
  - name: "generate-5-97"
    input: {nums: [3, 3, 2, 1]}
    output: 3
  - name: "generate-5-98"
    input: {nums: [1, 3, 2, 2]}
    output: 2
  - name: "generate-5-99"
    input: {nums: [2, 4, 2, 2, 2]}
    output: 2
  - name: "generate-5-100"
    input: {nums: [4, 1, 3, 2, 3]}
    output: 3
  - name: "generate-9-1"
    input: {nums: [4, 2, 1, 2, 3, 5]}
    output: 2
  - name: "generate-9-2"
    input: {nums: [3, 2, 1, 4, 2]}
    output: 2
  - name: "generate-9-3"
    input: {nums: [5, 2, 5, 6, 4, 1, 8, 3, 7]}
    output: 5
  - name: "generate-9-4"
    input: {nums: [4, 5, 1, 2, 4, 6, 3, 7]}
    output: 4
  - name: "generate-9-5"
    input: {nums: [3, 7, 5, 6, 4, 2, 1, 7]}
    output: 7
  - name: "generate-9-6"
    input: {nums: [2, 6, 7, 3, 7, 8, 1, 5, 4]}
    output: 7
  - name: "generate-9-7"
    input: {nums: [6, 8, 2, 7, 3, 1, 7, 4, 5]}
    output: 7
  - name: "generate-9-8"
    input: {nums: [8, 4, 6, 7, 1, 3, 2, 5, 3]}
    output: 3
  - name: "generate-9-9"
    input: {nums: [4, 4, 4, 4, 4, 5]}
    output: 4
  - name: "generate-9-10"
    input: {nums: [5, 6, 1, 4, 6, 2, 3, 7]}
    output: 6
  - name: "generate-9-11"
    input: {nums: [1, 3, 5, 6, 3, 4, 2]}
    output: 3
  - name: "generate-9-12"
    input: {nums: [3, 3, 3, 3, 3, 2]}
    output: 3
  - name: "generate-9-13"
    input: {nums: [5, 1, 3, 5, 4, 2]}
    output: 5
  - name: "generate-9-14"
    input: {nums: [1, 5, 6, 3, 2, 4, 1]}
    output: 1
  - name: "generate-9-15"
    input: {nums: [1, 6, 5, 3, 5, 4, 2, 8, 7]}
    output: 5
  - name: "generate-9-16"
    input: {nums: [5, 5, 5, 5, 2, 3]}
    output: 5
  - name: "generate-9-17"
    input: {nums: [3, 5, 6, 4, 7, 8, 2, 1, 2]}
    output: 2
  - name: "generate-9-18"
    input: {nums: [4, 2, 6, 3, 1, 7, 5, 7]}
    output: 7
  - name: "generate-9-19"
    input: {nums: [3, 3, 3, 1, 3]}
    output: 3
  - name: "generate-9-20"
    input: {nums: [4, 5, 2, 5, 1, 3]}
    output: 5
  - name: "generate-9-21"
    input: {nums: [2, 5, 3, 1, 4, 7, 1, 6]}
    output: 1
  - name: "generate-9-22"
    input: {nums: [3, 1, 2, 3, 4]}
    output: 3
  - name: "generate-9-23"
    input: {nums: [1, 2, 5, 4, 3, 3]}
    output: 3
  - name: "generate-9-24"
    input: {nums: [2, 1, 4, 3, 1]}
    output: 1
  - name: "generate-9-25"
    input: {nums: [1, 1, 4, 1, 1, 1, 1, 1]}
    output: 1
  - name: "generate-9-26"
    input: {nums: [4, 1, 6, 7, 3, 8, 2, 5, 7]}
    output: 7
  - name: "generate-9-27"
    input: {nums: [2, 4, 4, 4, 3, 4, 5]}
    output: 4
  - name: "generate-9-28"
    input: {nums: [7, 5, 3, 4, 2, 6, 8, 2, 1]}
    output: 2
  - name: "generate-9-29"
    input: {nums: [7, 7, 7, 7, 7, 7, 7, 7]}
    output: 7
  - name: "generate-9-30"
    input: {nums: [8, 3, 4, 6, 7, 5, 1, 2, 2]}
    output: 2
  - name: "generate-9-31"
    input: {nums: [5, 5, 2, 5, 5, 4, 3]}
    output: 5
  - name: "generate-9-32"
    input: {nums: [2, 2, 4, 2, 2]}
    output: 2
  - name: "generate-9-33"
    input: {nums: [4, 1, 3, 1, 5, 1, 2]}
    output: 1
  - name: "generate-9-34"
    input: {nums: [2, 4, 1, 3, 6, 5, 7, 6]}
    output: 6
  - name: "generate-9-35"
    input: {nums: [5, 5, 5, 5, 5, 5, 5, 5, 5]}
    output: 5
  - name: "generate-9-36"
    input: {nums: [3, 3, 4, 2, 1]}
    output: 3
  - name: "generate-9-37"
    input: {nums: [1, 1, 1, 1, 2, 1, 1]}
    output: 1
  - name: "generate-9-38"
    input: {nums: [4, 5, 5, 5, 5, 5, 3]}
    output: 5
  - name: "generate-9-39"
    input: {nums: [3, 1, 2, 1, 1]}
    output: 1
  - name: "generate-9-40"
    input: {nums: [3, 3, 1, 3, 3]}
    output: 3
  - name: "generate-9-41"
    input: {nums: [5, 6, 3, 5, 5, 5, 5, 4]}
    output: 5
  - name: "generate-9-42"
    input: {nums: [1, 4, 2, 3, 3]}
    output: 3
  - name: "generate-9-43"
    input: {nums: [2, 4, 2, 3, 1]}
    output: 2
  - name: "generate-9-44"
    input: {nums: [3, 6, 1, 4, 5, 2, 1]}
    output: 1
  - name: "generate-9-45"
    input: {nums: [6, 2, 2, 2, 2, 2, 7, 3]}
    output: 2
  - name: "generate-9-46"
    input: {nums: [7, 5, 3, 1, 2, 6, 2, 4]}
    output: 2
  - name: "generate-9-47"
    input: {nums: [4, 3, 1, 5, 6, 7, 1, 8, 2]}
    output: 1
  - name: "generate-9-48"
    input: {nums: [4, 2, 5, 6, 7, 3, 1, 6]}
    output: 6
  - name: "generate-9-49"
    input: {nums: [5, 4, 3, 1, 7, 3, 6, 3, 3]}
    output: 3
  - name: "generate-9-50"
    input: {nums: [3, 5, 5, 4, 2, 1]}
    output: 5
  - name: "generate-9-51"
    input: {nums: [4, 8, 5, 1, 3, 2, 8, 6, 7]}
    output: 8
  - name: "generate-9-52"
    input: {nums: [2, 1, 3, 8, 8, 7, 6, 4, 5]}
    output: 8
  - name: "generate-9-53"
    input: {nums: [4, 4, 4, 4, 4, 4, 6]}
    output: 4
  - name: "generate-9-54"
    input: {nums: [1, 3, 2, 5, 6, 4, 5]}
    output: 5
  - name: "generate-9-55"
    input: {nums: [7, 1, 5, 6, 3, 2, 7, 4]}
    output: 7
  - name: "generate-9-56"
    input: {nums: [4, 4, 4, 6, 2, 4, 4]}
    output: 4
  - name: "generate-9-57"
    input: {nums: [4, 2, 3, 5, 4, 1]}
    output: 4
  - name: "generate-9-58"
    input: {nums: [6, 6, 3, 6, 6, 6, 2, 6, 6]}
    output: 6
  - name: "generate-9-59"
    input: {nums: [2, 5, 1, 4, 2, 2]}
    output: 2
  - name: "generate-9-60"
    input: {nums: [5, 3, 2, 1, 2, 4]}
    output: 2
  - name: "generate-9-61"
    input: {nums: [2, 3, 1, 3, 3]}
    output: 3
  - name: "generate-9-62"
    input: {nums: [1, 2, 6, 4, 2, 2, 3]}
    output: 2
  - name: "generate-9-63"
    input: {nums: [3, 7, 3, 3, 3, 3, 3, 1, 3]}
    output: 3
  - name: "generate-9-64"
    input: {nums: [4, 6, 1, 2, 4, 3, 5, 7]}
    output: 4
  - name: "generate-9-65"
    input: {nums: [3, 2, 3, 5, 4, 6, 1]}
    output: 3
  - name: "generate-9-66"
    input: {nums: [4, 2, 4, 5, 4, 1]}
    output: 4
  - name: "generate-9-67"
    input: {nums: [6, 7, 5, 4, 2, 5, 3, 1]}
    output: 5
  - name: "generate-9-68"
    input: {nums: [6, 2, 5, 1, 7, 1, 8, 4, 3]}
    output: 1
  - name: "generate-9-69"
    input: {nums: [3, 2, 2, 4, 1]}
    output: 2
  - name: "generate-9-70"
    input: {nums: [4, 4, 1, 2, 3]}
    output: 4
  - name: "generate-9-71"
    input: {nums: [4, 4, 5, 2, 6, 7, 4, 4, 4]}
    output: 4
  - name: "generate-9-72"
    input: {nums: [6, 5, 2, 7, 4, 5, 3, 8, 1]}
    output: 5
  - name: "generate-9-73"
    input: {nums: [3, 4, 5, 2, 1, 5]}
    output: 5
  - name: "generate-9-74"
    input: {nums: [3, 4, 5, 1, 5, 5, 5]}
    output: 5
  - name: "generate-9-75"
    input: {nums: [3, 4, 2, 3, 1]}
    output: 3
  - name: "generate-9-76"
    input: {nums: [4, 5, 1, 3, 4, 4, 4]}
    output: 4
  - name: "generate-9-77"
    input: {nums: [2, 2, 8, 2, 4, 2, 2, 2, 2]}
    output: 2
  - name: "generate-9-78"
    input: {nums: [7, 2, 2, 5, 2, 2, 1, 2]}
    output: 2
  - name: "generate-9-79"
    input: {nums: [5, 4, 1, 5, 5, 5]}
    output: 5
  - name: "generate-9-80"
    input: {nums: [6, 3, 1, 3, 4, 5, 7, 2]}
    output: 3
  - name: "generate-9-81"
    input: {nums: [3, 4, 1, 5, 1, 2]}
    output: 1
  - name: "generate-9-82"
    input: {nums: [8, 8, 8, 8, 8, 8, 8, 8, 8]}
    output: 8
  - name: "generate-9-83"
    input: {nums: [4, 1, 4, 2, 5, 3]}
    output: 4
  - name: "generate-9-84"
    input: {nums: [3, 4, 2, 1, 5, 4]}
    output: 4
  - name: "generate-9-85"
    input: {nums: [4, 1, 5, 7, 2, 5, 6, 3]}
    output: 5
  - name: "generate-9-86"
    input: {nums: [4, 4, 4, 4, 1, 4]}
    output: 4
  - name: "generate-9-87"
    input: {nums: [6, 4, 4, 1, 4, 3, 4, 4]}
    output: 4
  - name: "generate-9-88"
    input: {nums: [3, 4, 2, 2, 2]}
    output: 2
  - name: "generate-9-89"
    input: {nums: [1, 4, 4, 4, 3]}
    output: 4
  - name: "generate-9-90"
    input: {nums: [6, 7, 4, 6, 6, 6, 2, 1]}
    output: 6
  - name: "generate-9-91"
    input: {nums: [5, 4, 7, 6, 6, 6, 2, 8, 6]}
    output: 6
  - name: "generate-9-92"
    input: {nums: [3, 3, 3, 5, 3, 1, 4, 3]}
    output: 3
  - name: "generate-9-93"
    input: {nums: [1, 1, 4, 7, 3, 5, 6, 2]}
    output: 1
  - name: "generate-9-94"
    input: {nums: [5, 6, 4, 2, 3, 7, 7, 1]}
    output: 7
  - name: "generate-9-95"
    input: {nums: [5, 6, 6, 1, 4, 7, 3, 2]}
    output: 6
  - name: "generate-9-96"
    input: {nums: [4, 6, 2, 4, 5, 3, 1]}
    output: 4
  - name: "generate-9-97"
    input: {nums: [1, 3, 2, 6, 1, 1, 1]}
    output: 1
  - name: "generate-9-98"
    input: {nums: [1, 3, 4, 6, 2, 5, 5]}
    output: 5
  - name: "generate-9-99"
    input: {nums: [6, 4, 7, 1, 3, 1, 1, 5]}
    output: 1
  - name: "generate-9-100"
    input: {nums: [1, 4, 2, 6, 4, 4, 4, 7, 5]}
    output: 4
  - name: "generate-9-101"
    input: {nums: [7, 7, 7, 7, 5, 2, 4, 1]}
    output: 7
  - name: "generate-9-102"
    input: {nums: [4, 3, 2, 4, 1]}
    output: 4
  - name: "generate-9-103"
    input: {nums: [2, 6, 1, 4, 2, 3, 2]}
    output: 2
  - name: "generate-9-104"
    input: {nums: [4, 1, 3, 2, 1]}
    output: 1
  - name: "generate-9-105"
    input: {nums: [5, 5, 5, 5, 5, 5, 5]}
    output: 5
  - name: "generate-9-106"
    input: {nums: [1, 7, 2, 6, 6, 5, 3, 4]}
    output: 6
  - name: "generate-9-107"
    input: {nums: [4, 4, 4, 2, 4, 1]}
    output: 4
  - name: "generate-9-108"
    input: {nums: [3, 3, 3, 3, 3, 3]}
    output: 3
  - name: "generate-9-109"
    input: {nums: [2, 2, 3, 6, 4, 1, 2]}
    output: 2
  - name: "generate-9-110"
    input: {nums: [4, 1, 4, 4, 4]}
    output: 4
  - name: "generate-9-111"
    input: {nums: [2, 3, 6, 5, 4, 5, 8, 7, 5]}
    output: 5
  - name: "generate-9-112"
    input: {nums: [3, 3, 4, 2, 1, 5]}
    output: 3
  - name: "generate-9-113"
    input: {nums: [7, 3, 1, 4, 5, 5, 6, 2]}
    output: 5
  - name: "generate-9-114"
    input: {nums: [6, 6, 6, 6, 6, 6, 6, 6, 6]}
    output: 6
  - name: "generate-9-115"
    input: {nums: [4, 3, 4, 2, 1]}
    output: 4
  - name: "generate-9-116"
    input: {nums: [1, 2, 1, 1, 1]}
    output: 1
  - name: "generate-9-117"
    input: {nums: [3, 1, 1, 4, 2, 1, 7, 1]}
    output: 1
  - name: "generate-9-118"
    input: {nums: [2, 2, 3, 2, 2, 2, 2]}
    output: 2
  - name: "generate-9-119"
    input: {nums: [3, 4, 4, 1, 2]}
    output: 4
  - name: "generate-9-120"
    input: {nums: [7, 3, 6, 5, 4, 3, 1, 2]}
    output: 3
  - name: "generate-9-121"
    input: {nums: [6, 2, 2, 1, 7, 3, 5, 4]}
    output: 2
  - name: "generate-9-122"
    input: {nums: [4, 6, 6, 6, 6, 6, 6]}
    output: 6
  - name: "generate-9-123"
    input: {nums: [3, 3, 2, 4, 1]}
    output: 3
  - name: "generate-9-124"
    input: {nums: [4, 3, 2, 1, 5, 3]}
    output: 3
  - name: "generate-9-125"
    input: {nums: [4, 1, 1, 2, 5, 3]}
    output: 1
  - name: "generate-9-126"
    input: {nums: [2, 5, 2, 2, 4, 2]}
    output: 2
  - name: "generate-9-127"
    input: {nums: [2, 1, 4, 2, 2]}
    output: 2
  - name: "generate-9-128"
    input: {nums: [2, 3, 1, 4, 1]}
    output: 1
  - name: "generate-9-129"
    input: {nums: [3, 4, 1, 4, 2]}
    output: 4
  - name: "generate-9-130"
    input: {nums: [6, 2, 5, 4, 5, 3, 1]}
    output: 5
  - name: "generate-9-131"
    input: {nums: [2, 2, 2, 2, 2, 1]}
    output: 2
  - name: "generate-9-132"
    input: {nums: [5, 5, 1, 4, 5, 5, 5, 7]}
    output: 5
  - name: "generate-9-133"
    input: {nums: [4, 3, 2, 7, 4, 6, 1, 5]}
    output: 4
  - name: "generate-9-134"
    input: {nums: [6, 2, 6, 5, 4, 3, 1]}
    output: 6
  - name: "generate-9-135"
    input: {nums: [1, 3, 2, 6, 1, 5, 4]}
    output: 1
  - name: "generate-9-136"
    input: {nums: [4, 3, 1, 2, 2]}
    output: 2
  - name: "generate-9-137"
    input: {nums: [7, 8, 3, 1, 8, 8, 4, 6, 8]}
    output: 8
  - name: "generate-9-138"
    input: {nums: [6, 1, 4, 5, 3, 5, 5, 5]}
    output: 5
  - name: "generate-9-139"
    input: {nums: [4, 1, 2, 1, 3]}
    output: 1
  - name: "generate-9-140"
    input: {nums: [5, 5, 5, 5, 5, 5, 5, 5]}
    output: 5
  - name: "generate-30-1"
    input: {nums: [2, 4, 19, 17, 11, 14, 18, 15, 6, 13, 9, 7, 12, 16, 8, 10, 3, 1, 10, 20, 5]}
    output: 10
  - name: "generate-30-2"
    input: {nums: [16, 16, 10, 12, 2, 5, 16, 13, 1, 15, 21, 16, 18, 9, 20, 11, 8, 16, 7, 16, 19, 4]}
    output: 16
  - name: "generate-30-3"
    input: {nums: [2, 15, 7, 17, 8, 12, 5, 13, 7, 4, 16, 11, 6, 9, 1, 10, 14, 3]}
    output: 7
  - name: "generate-30-4"
    input: {nums: [15, 17, 6, 9, 3, 19, 18, 7, 1, 14, 16, 2, 4, 8, 10, 5, 11, 13, 19, 12]}
    output: 19
  - name: "generate-30-5"
    input: {nums: [23, 18, 19, 5, 11, 6, 1, 8, 16, 13, 2, 12, 17, 22, 21, 24, 7, 20, 14, 15, 10, 4, 3, 19, 9]}
    output: 19
  - name: "generate-30-6"
    input: {nums: [6, 10, 13, 7, 16, 5, 15, 14, 12, 1, 7, 7, 3, 8, 7, 9, 11, 17]}
    output: 7
  - name: "generate-30-7"
    input: {nums: [28, 13, 12, 13, 13, 13, 26, 21, 4, 11, 29, 15, 13, 13, 8, 16, 13, 25, 13, 13, 20, 5, 3, 13, 13, 6, 13, 24, 18, 27]}
    output: 13
  - name: "generate-30-8"
    input: {nums: [18, 10, 21, 2, 5, 20, 11, 7, 4, 23, 16, 1, 19, 8, 6, 14, 3, 1, 15, 9, 22, 13, 12, 17, 24, 25]}
    output: 1
  - name: "generate-30-9"
    input: {nums: [8, 7, 12, 2, 5, 3, 16, 19, 4, 13, 15, 17, 6, 14, 11, 7, 9, 10, 1, 18]}
    output: 7
  - name: "generate-30-10"
    input: {nums: [19, 19, 19, 19, 2, 19, 19, 19, 9, 19, 3, 19, 21, 4, 19, 19, 14, 22, 19, 18, 10, 19, 19]}
    output: 19
  - name: "generate-30-11"
    input: {nums: [4, 17, 8, 8, 8, 8, 1, 8, 7, 2, 21, 10, 8, 13, 14, 19, 12, 16, 11, 5, 8, 15, 20]}
    output: 8
  - name: "generate-30-12"
    input: {nums: [14, 9, 21, 3, 8, 5, 7, 4, 22, 12, 16, 18, 20, 2, 19, 11, 10, 13, 13, 1, 15, 6, 17]}
    output: 13
  - name: "generate-30-13"
    input: {nums: [5, 6, 17, 9, 7, 10, 13, 16, 2, 12, 1, 8, 4, 11, 3, 15, 11, 14]}
    output: 11
  - name: "generate-30-14"
    input: {nums: [6, 12, 14, 14, 14, 14, 2, 17, 18, 20, 13, 14, 21, 14, 10, 14, 14, 15, 5, 14, 3, 14, 16]}
    output: 14
  - name: "generate-30-15"
    input: {nums: [3, 25, 24, 19, 14, 7, 2, 9, 23, 21, 1, 18, 5, 12, 8, 13, 20, 19, 6, 22, 15, 4, 17, 11, 16, 10]}
    output: 19
  - name: "generate-30-16"
    input: {nums: [11, 1, 5, 3, 12, 14, 13, 10, 2, 10, 8, 9, 15, 4, 7, 6]}
    output: 10
  - name: "generate-30-17"
    input: {nums: [6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6]}
    output: 6
  - name: "generate-30-18"
    input: {nums: [28, 10, 10, 24, 14, 7, 6, 26, 8, 25, 10, 9, 12, 2, 11, 16, 17, 3, 20, 18, 15, 4, 5, 27, 13, 10, 22, 10, 19, 21]}
    output: 10
  - name: "generate-30-19"
    input: {nums: [2, 1, 3, 16, 5, 16, 16, 16, 16, 7, 14, 16, 16, 11, 16, 16, 16]}
    output: 16
  - name: "generate-30-20"
    input: {nums: [16, 27, 10, 17, 26, 22, 15, 12, 4, 21, 8, 13, 19, 22, 2, 6, 3, 28, 11, 14, 5, 24, 18, 7, 20, 25, 1, 23, 9]}
    output: 22
  - name: "generate-30-21"
    input: {nums: [10, 2, 2, 11, 2, 2, 4, 2, 2, 2, 2, 7, 2, 12, 2, 13, 8]}
    output: 2
  - name: "generate-30-22"
    input: {nums: [15, 13, 13, 13, 13, 13, 13, 13, 9, 13, 13, 10, 1, 13, 14, 13]}
    output: 13
  - name: "generate-30-23"
    input: {nums: [3, 7, 7, 7, 15, 7, 7, 7, 7, 6, 7, 7, 7, 7, 7, 10, 7, 17, 7]}
    output: 7
  - name: "generate-30-24"
    input: {nums: [15, 6, 10, 7, 8, 9, 8, 2, 8, 13, 5, 11, 4, 8, 3, 14]}
    output: 8
  - name: "generate-30-25"
    input: {nums: [23, 11, 18, 9, 20, 10, 13, 3, 7, 12, 1, 14, 21, 2, 11, 5, 22, 16, 4, 15, 8, 17, 6, 19]}
    output: 11
  - name: "generate-30-26"
    input: {nums: [13, 15, 13, 13, 6, 11, 9, 3, 4, 13, 1, 13, 10, 14, 13, 8, 5]}
    output: 13
  - name: "generate-30-27"
    input: {nums: [2, 2, 2, 2, 2, 5, 2, 2, 2, 2, 2, 2, 8, 3, 2, 2, 2, 18, 2, 2]}
    output: 2
  - name: "generate-30-28"
    input: {nums: [5, 18, 14, 13, 12, 7, 15, 17, 2, 13, 16, 8, 13, 4, 13, 10, 3, 1, 9, 19]}
    output: 13
  - name: "generate-30-29"
    input: {nums: [20, 1, 3, 7, 15, 16, 9, 4, 18, 10, 8, 14, 5, 11, 6, 19, 17, 10, 12, 13, 2]}
    output: 10
  - name: "generate-30-30"
    input: {nums: [6, 19, 10, 2, 24, 9, 16, 14, 6, 15, 6, 22, 5, 7, 12, 23, 13, 6, 25, 8, 1, 17, 4, 11, 18, 26, 20]}
    output: 6
  - name: "generate-30-31"
    input: {nums: [5, 14, 12, 15, 7, 16, 1, 8, 2, 3, 9, 6, 10, 11, 6, 4, 13]}
    output: 6
  - name: "generate-30-32"
    input: {nums: [19, 22, 6, 12, 8, 17, 8, 13, 4, 21, 7, 1, 23, 18, 14, 20, 11, 16, 5, 3, 10, 9, 2, 15]}
    output: 8
  - name: "generate-30-33"
    input: {nums: [11, 14, 3, 2, 14, 14, 14, 12, 14, 14, 14, 5, 14, 14, 14, 14]}
    output: 14
  - name: "generate-30-34"
    input: {nums: [12, 20, 4, 5, 8, 10, 18, 19, 6, 2, 3, 14, 23, 17, 11, 7, 16, 8, 21, 9, 15, 22, 13, 1]}
    output: 8
  - name: "generate-30-35"
    input: {nums: [24, 24, 24, 24, 24, 5, 24, 24, 24, 7, 6, 24, 2, 24, 24, 24, 24, 21, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24]}
    output: 24
  - name: "generate-30-36"
    input: {nums: [22, 22, 22, 22, 22, 22, 22, 22, 22, 22, 23, 22, 22, 22, 22, 22, 5, 14, 22, 22, 4, 22, 6, 22, 22]}
    output: 22
  - name: "generate-30-37"
    input: {nums: [4, 13, 12, 20, 13, 13, 19, 13, 7, 1, 13, 8, 13, 13, 22, 21, 13, 13, 13, 16, 2, 10, 13]}
    output: 13
  - name: "generate-30-38"
    input: {nums: [8, 1, 17, 16, 14, 13, 15, 10, 5, 4, 11, 2, 12, 6, 7, 9, 3, 11, 18]}
    output: 11
  - name: "generate-30-39"
    input: {nums: [14, 10, 17, 4, 21, 5, 12, 1, 9, 2, 20, 16, 6, 7, 11, 8, 22, 18, 3, 1, 13, 19, 15]}
    output: 1
  - name: "generate-30-40"
    input: {nums: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 11, 10, 10, 10, 10, 10, 10, 10, 10, 10]}
    output: 10
  - name: "generate-30-41"
    input: {nums: [14, 9, 14, 11, 14, 14, 8, 23, 14, 14, 14, 6, 18, 1, 14, 14, 4, 12, 16, 20, 24, 2, 13, 19, 7]}
    output: 14
  - name: "generate-30-42"
    input: {nums: [4, 16, 18, 26, 19, 17, 25, 1, 23, 20, 13, 15, 3, 24, 8, 22, 11, 2, 5, 10, 16, 14, 7, 21, 12, 6, 9]}
    output: 16
  - name: "generate-30-43"
    input: {nums: [3, 12, 15, 14, 15, 8, 15, 20, 11, 15, 15, 18, 15, 15, 15, 15, 15, 15, 16, 15, 15]}
    output: 15
  - name: "generate-30-44"
    input: {nums: [8, 25, 23, 18, 22, 7, 11, 1, 6, 13, 3, 24, 21, 12, 16, 9, 2, 23, 4, 15, 20, 5, 14, 17, 19, 10]}
    output: 23
  - name: "generate-30-45"
    input: {nums: [1, 19, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 6, 1, 1, 1, 1]}
    output: 1
  - name: "generate-30-46"
    input: {nums: [18, 9, 5, 20, 13, 15, 14, 17, 4, 8, 6, 3, 1, 10, 16, 15, 2, 7, 12, 19, 11]}
    output: 15
  - name: "generate-30-47"
    input: {nums: [24, 12, 11, 2, 5, 22, 1, 19, 8, 9, 16, 23, 10, 6, 18, 21, 13, 17, 4, 14, 15, 25, 3, 20, 7, 16]}
    output: 16
  - name: "generate-30-48"
    input: {nums: [9, 12, 9, 1, 9, 4, 9, 9, 9, 9, 9, 9, 20, 9, 18, 9, 17, 9, 9, 7, 9]}
    output: 9
  - name: "generate-30-49"
    input: {nums: [7, 2, 13, 6, 24, 17, 8, 23, 16, 18, 5, 1, 19, 11, 4, 20, 12, 22, 9, 21, 15, 14, 7, 3, 10]}
    output: 7
  - name: "generate-30-50"
    input: {nums: [17, 15, 8, 10, 6, 12, 2, 5, 4, 11, 1, 13, 14, 9, 16, 3, 17, 7]}
    output: 17
  - name: "worst-100001-1"
    generate: {with: worst, size: 100001, seed: 100001001, digest: a2a91dc72a10dc8a5b582d7b8528371a}
    output: 36511
  - name: "late_pair-100001-1"
    generate: {with: late_pair, size: 100001, seed: 100001001, digest: c36b29b9794a584069e11eb196712385}
    output: 100000
  - name: "many_copies-100001-1"
    generate: {with: many_copies, size: 100001, seed: 100001001, digest: 375084768d22101dab57928276ee39a6}
    output: 56600
