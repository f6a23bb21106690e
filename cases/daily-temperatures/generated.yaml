# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {temperatures: [31]}
    output: [0]
  - name: "every-6-2"
    input: {temperatures: [32]}
    output: [0]
  - name: "every-6-3"
    input: {temperatures: [30, 30]}
    output: [0, 0]
  - name: "every-6-4"
    input: {temperatures: [30, 31]}
    output: [1, 0]
  - name: "every-6-5"
    input: {temperatures: [30, 32]}
    output: [1, 0]
  - name: "every-6-6"
    input: {temperatures: [31, 30]}
    output: [0, 0]
  - name: "every-6-7"
    input: {temperatures: [31, 31]}
    output: [0, 0]
  - name: "every-6-8"
    input: {temperatures: [31, 32]}
    output: [1, 0]
  - name: "every-6-9"
    input: {temperatures: [32, 30]}
    output: [0, 0]
  - name: "every-6-10"
    input: {temperatures: [32, 31]}
    output: [0, 0]
  - name: "every-6-11"
    input: {temperatures: [32, 32]}
    output: [0, 0]
  - name: "every-6-12"
    input: {temperatures: [30, 30, 30]}
    output: [0, 0, 0]
  - name: "every-6-13"
    input: {temperatures: [30, 30, 31]}
    output: [2, 1, 0]
  - name: "every-6-14"
    input: {temperatures: [30, 30, 32]}
    output: [2, 1, 0]
  - name: "every-6-15"
    input: {temperatures: [30, 31, 30]}
    output: [1, 0, 0]
  - name: "every-6-16"
    input: {temperatures: [30, 31, 31]}
    output: [1, 0, 0]
  - name: "every-6-17"
    input: {temperatures: [30, 31, 32]}
    output: [1, 1, 0]
  - name: "every-6-18"
    input: {temperatures: [30, 32, 30]}
    output: [1, 0, 0]
  - name: "every-6-19"
    input: {temperatures: [30, 32, 31]}
    output: [1, 0, 0]
  - name: "every-6-20"
    input: {temperatures: [30, 32, 32]}
    output: [1, 0, 0]
  - name: "every-6-21"
    input: {temperatures: [31, 30, 30]}
    output: [0, 0, 0]
  - name: "every-6-22"
    input: {temperatures: [31, 30, 31]}
    output: [0, 1, 0]
  - name: "every-6-23"
    input: {temperatures: [31, 30, 32]}
    output: [2, 1, 0]
  - name: "every-6-24"
    input: {temperatures: [31, 31, 30]}
    output: [0, 0, 0]
  - name: "every-6-25"
    input: {temperatures: [31, 31, 31]}
    output: [0, 0, 0]
  - name: "every-6-26"
    input: {temperatures: [31, 31, 32]}
    output: [2, 1, 0]
  - name: "every-6-27"
    input: {temperatures: [31, 32, 30]}
    output: [1, 0, 0]
  - name: "every-6-28"
    input: {temperatures: [31, 32, 31]}
    output: [1, 0, 0]
  - name: "every-6-29"
    input: {temperatures: [31, 32, 32]}
    output: [1, 0, 0]
  - name: "every-6-30"
    input: {temperatures: [32, 30, 30]}
    output: [0, 0, 0]
  - name: "every-6-31"
    input: {temperatures: [32, 30, 31]}
    output: [0, 1, 0]
  - name: "every-6-32"
    input: {temperatures: [32, 30, 32]}
    output: [0, 1, 0]
  - name: "every-6-33"
    input: {temperatures: [32, 31, 30]}
    output: [0, 0, 0]
  - name: "every-6-34"
    input: {temperatures: [32, 31, 31]}
    output: [0, 0, 0]
  - name: "every-6-35"
    input: {temperatures: [32, 31, 32]}
    output: [0, 1, 0]
  - name: "every-6-36"
    input: {temperatures: [32, 32, 30]}
    output: [0, 0, 0]
  - name: "every-6-37"
    input: {temperatures: [32, 32, 31]}
    output: [0, 0, 0]
  - name: "every-6-38"
    input: {temperatures: [32, 32, 32]}
    output: [0, 0, 0]
  - name: "every-6-39"
    input: {temperatures: [30, 30, 30, 30]}
    output: [0, 0, 0, 0]
  - name: "every-6-40"
    input: {temperatures: [30, 30, 30, 31]}
    output: [3, 2, 1, 0]
  - name: "every-6-41"
    input: {temperatures: [30, 30, 30, 32]}
    output: [3, 2, 1, 0]
  - name: "every-6-42"
    input: {temperatures: [30, 30, 31, 30]}
    output: [2, 1, 0, 0]
  - name: "every-6-43"
    input: {temperatures: [30, 30, 31, 31]}
    output: [2, 1, 0, 0]
  - name: "every-6-44"
    input: {temperatures: [30, 30, 31, 32]}
    output: [2, 1, 1, 0]
  - name: "every-6-45"
    input: {temperatures: [30, 30, 32, 30]}
    output: [2, 1, 0, 0]
  - name: "every-6-46"
    input: {temperatures: [30, 30, 32, 31]}
    output: [2, 1, 0, 0]
  - name: "every-6-47"
    input: {temperatures: [30, 30, 32, 32]}
    output: [2, 1, 0, 0]
  - name: "every-6-48"
    input: {temperatures: [30, 31, 30, 30]}
    output: [1, 0, 0, 0]
  - name: "every-6-49"
    input: {temperatures: [30, 31, 30, 31]}
    output: [1, 0, 1, 0]
  - name: "every-6-50"
    input: {temperatures: [30, 31, 30, 32]}
    output: [1, 2, 1, 0]
  - name: "every-6-51"
    input: {temperatures: [30, 31, 31, 30]}
    output: [1, 0, 0, 0]
  - name: "every-6-52"
    input: {temperatures: [30, 31, 31, 31]}
    output: [1, 0, 0, 0]
  - name: "every-6-53"
    input: {temperatures: [30, 31, 31, 32]}
    output: [1, 2, 1, 0]
  - name: "every-6-54"
    input: {temperatures: [30, 31, 32, 30]}
    output: [1, 1, 0, 0]
  - name: "every-6-55"
    input: {temperatures: [30, 31, 32, 31]}
    output: [1, 1, 0, 0]
  - name: "every-6-56"
    input: {temperatures: [30, 31, 32, 32]}
    output: [1, 1, 0, 0]
  - name: "every-6-57"
    input: {temperatures: [30, 32, 30, 30]}
    output: [1, 0, 0, 0]
  - name: "every-6-58"
    input: {temperatures: [30, 32, 30, 31]}
    output: [1, 0, 1, 0]
  - name: "every-6-59"
    input: {temperatures: [30, 32, 30, 32]}
    output: [1, 0, 1, 0]
  - name: "every-6-60"
    input: {temperatures: [30, 32, 31, 30]}
    output: [1, 0, 0, 0]
  - name: "every-6-61"
    input: {temperatures: [30, 32, 31, 31]}
    output: [1, 0, 0, 0]
  - name: "every-6-62"
    input: {temperatures: [30, 32, 31, 32]}
    output: [1, 0, 1, 0]
  - name: "every-6-63"
    input: {temperatures: [30, 32, 32, 30]}
    output: [1, 0, 0, 0]
  - name: "every-6-64"
    input: {temperatures: [30, 32, 32, 31]}
    output: [1, 0, 0, 0]
  - name: "every-6-65"
    input: {temperatures: [30, 32, 32, 32]}
    output: [1, 0, 0, 0]
  - name: "every-6-66"
    input: {temperatures: [31, 30, 30, 30]}
    output: [0, 0, 0, 0]
  - name: "every-6-67"
    input: {temperatures: [31, 30, 30, 31]}
    output: [0, 2, 1, 0]
  - name: "every-6-68"
    input: {temperatures: [31, 30, 30, 32]}
    output: [3, 2, 1, 0]
  - name: "every-6-69"
    input: {temperatures: [31, 30, 31, 30]}
    output: [0, 1, 0, 0]
  - name: "every-6-70"
    input: {temperatures: [31, 30, 31, 31]}
    output: [0, 1, 0, 0]
  - name: "every-6-71"
    input: {temperatures: [31, 30, 31, 32]}
    output: [3, 1, 1, 0]
  - name: "every-6-72"
    input: {temperatures: [31, 30, 32, 30]}
    output: [2, 1, 0, 0]
  - name: "every-6-73"
    input: {temperatures: [31, 30, 32, 31]}
    output: [2, 1, 0, 0]
  - name: "every-6-74"
    input: {temperatures: [31, 30, 32, 32]}
    output: [2, 1, 0, 0]
  - name: "every-6-75"
    input: {temperatures: [31, 31, 30, 30]}
    output: [0, 0, 0, 0]
  - name: "every-6-76"
    input: {temperatures: [31, 31, 30, 31]}
    output: [0, 0, 1, 0]
  - name: "every-6-77"
    input: {temperatures: [31, 31, 30, 32]}
    output: [3, 2, 1, 0]
  - name: "every-6-78"
    input: {temperatures: [31, 31, 31, 30]}
    output: [0, 0, 0, 0]
  - name: "every-6-79"
    input: {temperatures: [31, 31, 31, 31]}
    output: [0, 0, 0, 0]
  - name: "every-6-80"
    input: {temperatures: [31, 31, 31, 32]}
    output: [3, 2, 1, 0]
  - name: "dense-8-1"
    input: {temperatures: [49, 43, 40, 55]}
    output: [3, 2, 1, 0]
  - name: "dense-8-2"
    input: {temperatures: [31, 31, 33, 33]}
    output: [2, 1, 0, 0]
  - name: "dense-8-3"
    input: {temperatures: [31, 31, 31, 30, 31, 34, 34]}
    output: [5, 4, 3, 1, 1, 0, 0]
  - name: "dense-8-4"
    input: {temperatures: [32, 33, 33, 33, 33]}
    output: [1, 0, 0, 0, 0]
  - name: "dense-8-5"
    input: {temperatures: [31, 38, 37, 36, 30, 35]}
    output: [1, 0, 0, 0, 1, 0]
  - name: "dense-8-6"
    input: {temperatures: [33, 39, 30, 34, 39, 30]}
    output: [1, 0, 1, 1, 0, 0]
  - name: "dense-8-7"
    input: {temperatures: [58, 59]}
    output: [1, 0]
  - name: "dense-8-8"
    input: {temperatures: [33, 33, 33, 33, 33, 33]}
    output: [0, 0, 0, 0, 0, 0]
  - name: "dense-8-9"
    input: {temperatures: [30, 30, 33, 33, 31, 30]}
    output: [2, 1, 0, 0, 0, 0]
  - name: "dense-8-10"
    input: {temperatures: [30, 38, 46, 54, 62]}
    output: [1, 1, 1, 1, 0]
  - name: "dense-8-11"
    input: {temperatures: [39, 39, 39, 36]}
    output: [0, 0, 0, 0]
  - name: "dense-8-12"
    input: {temperatures: [30, 31, 30, 30, 30, 30]}
    output: [1, 0, 0, 0, 0, 0]
  - name: "dense-8-13"
    input: {temperatures: [32, 30, 31, 31, 33, 33, 32, 30]}
    output: [4, 1, 2, 1, 0, 0, 0, 0]
  - name: "dense-8-14"
    input: {temperatures: [38, 33, 32, 40, 37, 39, 40, 33]}
    output: [3, 2, 1, 0, 1, 1, 0, 0]
  - name: "dense-8-15"
    input: {temperatures: [33, 40, 31, 34, 39]}
    output: [1, 0, 1, 1, 0]
  - name: "dense-8-16"
    input: {temperatures: [31, 31, 30, 30, 30, 30, 30]}
    output: [0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-17"
    input: {temperatures: [54, 51, 54, 54, 51, 54]}
    output: [0, 1, 0, 0, 1, 0]
  - name: "dense-8-18"
    input: {temperatures: [31, 32, 31, 35, 34, 33]}
    output: [1, 2, 1, 0, 0, 0]
  - name: "dense-8-19"
    input: {temperatures: [32, 32, 32, 32]}
    output: [0, 0, 0, 0]
  - name: "dense-8-20"
    input: {temperatures: [35, 38, 38, 33, 33, 31, 35, 33]}
    output: [1, 0, 0, 3, 2, 1, 0, 0]
  - name: "dense-8-21"
    input: {temperatures: [35, 34, 32, 34, 31, 34, 34, 34]}
    output: [0, 0, 1, 0, 1, 0, 0, 0]
  - name: "dense-8-22"
    input: {temperatures: [30, 37, 37, 36, 35, 35, 31, 35]}
    output: [1, 0, 0, 0, 0, 0, 1, 0]
  - name: "dense-8-23"
    input: {temperatures: [35, 32, 39, 31, 37, 32, 31, 36]}
    output: [2, 1, 0, 1, 0, 2, 1, 0]
  - name: "dense-8-24"
    input: {temperatures: [36, 36, 39, 30]}
    output: [2, 1, 0, 0]
  - name: "dense-8-25"
    input: {temperatures: [30, 30, 30, 32, 34, 35]}
    output: [3, 2, 1, 1, 1, 0]
  - name: "dense-8-26"
    input: {temperatures: [32, 30, 32, 33, 30, 32, 30, 30]}
    output: [3, 1, 1, 0, 1, 0, 0, 0]
  - name: "dense-8-27"
    input: {temperatures: [32, 32, 32, 32, 32, 31]}
    output: [0, 0, 0, 0, 0, 0]
  - name: "dense-8-28"
    input: {temperatures: [32, 33]}
    output: [1, 0]
  - name: "dense-8-29"
    input: {temperatures: [35, 53, 51, 38, 41, 51, 52]}
    output: [1, 0, 4, 1, 1, 1, 0]
  - name: "dense-8-30"
    input: {temperatures: [31, 31, 31, 30, 31, 31, 30]}
    output: [0, 0, 0, 1, 0, 0, 0]
  - name: "dense-8-31"
    input: {temperatures: [35]}
    output: [0]
  - name: "dense-8-32"
    input: {temperatures: [30, 30, 31, 30, 30]}
    output: [2, 1, 0, 0, 0]
  - name: "dense-8-33"
    input: {temperatures: [31, 31, 31, 31, 31, 31, 31, 31]}
    output: [0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-34"
    input: {temperatures: [31, 32, 32, 32, 32, 32, 32, 33]}
    output: [1, 6, 5, 4, 3, 2, 1, 0]
  - name: "dense-8-35"
    input: {temperatures: [37, 37, 34, 40]}
    output: [3, 2, 1, 0]
  - name: "dense-8-36"
    input: {temperatures: [31, 30, 30, 31, 30, 30]}
    output: [0, 2, 1, 0, 0, 0]
  - name: "dense-8-37"
    input: {temperatures: [32, 32, 32, 31]}
    output: [0, 0, 0, 0]
  - name: "dense-8-38"
    input: {temperatures: [30, 46, 62]}
    output: [1, 1, 0]
  - name: "dense-8-39"
    input: {temperatures: [31, 32, 32, 30, 31, 32, 32, 31]}
    output: [1, 0, 0, 1, 1, 0, 0, 0]
  - name: "dense-8-40"
    input: {temperatures: [40, 40, 40, 40, 40]}
    output: [0, 0, 0, 0, 0]
  - name: "dense-8-41"
    input: {temperatures: [39, 41, 51, 53, 53, 53, 33, 60]}
    output: [1, 1, 1, 4, 3, 2, 1, 0]
  - name: "dense-8-42"
    input: {temperatures: [40, 39, 37, 37, 37, 37, 34, 33]}
    output: [0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-43"
    input: {temperatures: [38, 37, 32, 39, 36, 34, 31]}
    output: [3, 2, 1, 0, 0, 0, 0]
  - name: "dense-8-44"
    input: {temperatures: [30, 30, 31, 30, 31, 32, 31, 32]}
    output: [2, 1, 3, 1, 1, 0, 1, 0]
  - name: "dense-8-45"
    input: {temperatures: [30, 31, 32, 33, 34]}
    output: [1, 1, 1, 1, 0]
  - name: "dense-8-46"
    input: {temperatures: [31, 30, 30, 30, 34, 35, 30, 31]}
    output: [4, 3, 2, 1, 1, 0, 1, 0]
  - name: "dense-8-47"
    input: {temperatures: [32, 41, 49, 48, 47]}
    output: [1, 1, 0, 0, 0]
  - name: "dense-8-48"
    input: {temperatures: [31, 31, 31, 31, 31]}
    output: [0, 0, 0, 0, 0]
  - name: "dense-8-49"
    input: {temperatures: [47, 33, 38]}
    output: [0, 1, 0]
  - name: "dense-8-50"
    input: {temperatures: [33, 31, 31, 31, 31]}
    output: [0, 0, 0, 0, 0]
  - name: "dense-8-51"
    input: {temperatures: [56, 31, 56, 56, 56]}
    output: [0, 1, 0, 0, 0]
  - name: "dense-8-52"
    input: {temperatures: [30, 30, 30, 30, 30, 30, 30, 30]}
    output: [0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-53"
    input: {temperatures: [54, 54, 47, 44, 36]}
    output: [0, 0, 0, 0, 0]
  - name: "dense-8-54"
    input: {temperatures: [30, 32, 33, 34, 35, 35, 35, 39]}
    output: [1, 1, 1, 1, 3, 2, 1, 0]
  - name: "dense-8-55"
    input: {temperatures: [31, 31, 31, 31, 31, 31, 31]}
    output: [0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-56"
    input: {temperatures: [33, 30, 30, 32, 30, 33, 32, 30]}
    output: [0, 2, 1, 2, 1, 0, 0, 0]
  - name: "dense-8-57"
    input: {temperatures: [30, 30, 30, 32, 32, 30, 30, 30]}
    output: [3, 2, 1, 0, 0, 0, 0, 0]
  - name: "dense-8-58"
    input: {temperatures: [31, 33, 34]}
    output: [1, 1, 0]
  - name: "dense-8-59"
    input: {temperatures: [33]}
    output: [0]
  - name: "dense-8-60"
    input: {temperatures: [30, 38, 46, 54, 62, 70]}
    output: [1, 1, 1, 1, 1, 0]
  - name: "dense-8-61"
    input: {temperatures: [39, 34, 34, 34, 34, 34]}
    output: [0, 0, 0, 0, 0, 0]
  - name: "dense-8-62"
    input: {temperatures: [38, 35, 30, 30, 40, 40, 37]}
    output: [4, 3, 2, 1, 0, 0, 0]
  - name: "dense-8-63"
    input: {temperatures: [32, 32, 31, 31, 32, 31, 31]}
    output: [0, 0, 2, 1, 0, 0, 0]
  - name: "dense-8-64"
    input: {temperatures: [30, 32, 30, 32, 32, 32, 33, 31]}
    output: [1, 5, 1, 3, 2, 1, 0, 0]
  - name: "dense-8-65"
    input: {temperatures: [32, 32, 32, 32, 32, 32]}
    output: [0, 0, 0, 0, 0, 0]
  - name: "dense-8-66"
    input: {temperatures: [30, 30, 30, 30, 30, 30]}
    output: [0, 0, 0, 0, 0, 0]
  - name: "dense-8-67"
    input: {temperatures: [30, 31, 32, 33, 34, 35, 36, 37]}
    output: [1, 1, 1, 1, 1, 1, 1, 0]
  - name: "dense-8-68"
    input: {temperatures: [31, 56, 51, 31, 59, 33]}
    output: [1, 3, 2, 1, 0, 0]
  - name: "dense-8-69"
    input: {temperatures: [40, 30, 34, 40, 32, 32, 40, 31]}
    output: [0, 1, 1, 0, 2, 1, 0, 0]
  - name: "dense-8-70"
    input: {temperatures: [31, 31, 31, 31, 31, 31, 31, 35]}
    output: [7, 6, 5, 4, 3, 2, 1, 0]
  - name: "dense-8-71"
    input: {temperatures: [30, 31, 32, 30, 32]}
    output: [1, 1, 0, 1, 0]
  - name: "dense-8-72"
    input: {temperatures: [31, 30, 30, 32, 31, 32, 31, 31]}
    output: [3, 2, 1, 0, 1, 0, 0, 0]
  - name: "dense-8-73"
    input: {temperatures: [34, 34, 34, 34, 34, 34, 30]}
    output: [0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-74"
    input: {temperatures: [30, 31, 32, 33, 34, 35, 36]}
    output: [1, 1, 1, 1, 1, 1, 0]
  - name: "dense-8-75"
    input: {temperatures: [31, 31, 31, 30, 31, 30, 30]}
    output: [0, 0, 0, 1, 0, 0, 0]
  - name: "dense-8-76"
    input: {temperatures: [39, 39, 35, 35, 32, 30, 30, 30]}
    output: [0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-77"
    input: {temperatures: [42, 55, 48, 35, 44, 45, 35]}
    output: [1, 0, 0, 1, 1, 0, 0]
  - name: "dense-8-78"
    input: {temperatures: [47, 35, 58, 34, 36, 47]}
    output: [2, 1, 0, 1, 1, 0]
  - name: "dense-8-79"
    input: {temperatures: [32, 33, 35, 33]}
    output: [1, 1, 0, 0]
  - name: "dense-8-80"
    input: {temperatures: [32, 32, 32, 32, 32, 32, 32]}
    output: [0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-81"
    input: {temperatures: [32, 31, 32, 31, 30, 32, 32, 31]}
    output: [0, 1, 0, 2, 1, 0, 0, 0]
  - name: "dense-8-82"
    input: {temperatures: [46, 42, 47, 34, 53, 34]}
    output: [2, 1, 2, 1, 0, 0]
  - name: "dense-8-83"
    input: {temperatures: [35, 33, 32, 32, 34, 31, 30]}
    output: [0, 3, 2, 1, 0, 0, 0]
  - name: "dense-8-84"
    input: {temperatures: [31, 34, 36, 37, 33, 38, 31]}
    output: [1, 1, 1, 2, 1, 0, 0]
  - name: "dense-8-85"
    input: {temperatures: [33, 30]}
    output: [0, 0]
  - name: "dense-8-86"
    input: {temperatures: [33, 34, 38, 36, 31, 30, 37]}
    output: [1, 1, 0, 3, 2, 1, 0]
  - name: "dense-8-87"
    input: {temperatures: [30, 38, 46, 54, 62, 70, 78]}
    output: [1, 1, 1, 1, 1, 1, 0]
  - name: "dense-8-88"
    input: {temperatures: [32, 31, 32, 32, 33, 34, 34, 34]}
    output: [4, 1, 2, 1, 1, 0, 0, 0]
  - name: "dense-8-89"
    input: {temperatures: [33, 30, 30, 33, 30, 30]}
    output: [0, 2, 1, 0, 0, 0]
  - name: "dense-8-90"
    input: {temperatures: [30, 31, 32, 33, 34, 35]}
    output: [1, 1, 1, 1, 1, 0]
  - name: "dense-8-91"
    input: {temperatures: [38, 38, 38, 34, 38, 38, 34, 38]}
    output: [0, 0, 0, 1, 0, 0, 1, 0]
  - name: "dense-8-92"
    input: {temperatures: [60, 58, 57, 52, 48, 45, 33]}
    output: [0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-93"
    input: {temperatures: [46, 47, 58, 46, 47, 58]}
    output: [1, 1, 0, 1, 1, 0]
  - name: "dense-8-94"
    input: {temperatures: [57, 57, 40, 33, 33, 33]}
    output: [0, 0, 0, 0, 0, 0]
  - name: "dense-8-95"
    input: {temperatures: [30, 30, 30, 30, 31, 31, 31, 31]}
    output: [4, 3, 2, 1, 0, 0, 0, 0]
  - name: "dense-8-96"
    input: {temperatures: [30, 31, 31, 32, 32, 33]}
    output: [1, 2, 1, 2, 1, 0]
  - name: "dense-8-97"
    input: {temperatures: [30, 31, 31, 30, 30, 31, 30]}
    output: [1, 0, 0, 2, 1, 0, 0]
  - name: "dense-8-98"
    input: {temperatures: [32, 32, 30, 33]}
    output: [3, 2, 1, 0]
  - name: "dense-8-99"
    input: {temperatures: [30, 30, 36, 37, 40, 36, 32]}
    output: [2, 1, 1, 1, 0, 0, 0]
  - name: "dense-8-100"
    input: {temperatures: [34, 33, 33, 30, 34, 32, 35, 30]}
    output: [6, 3, 2, 1, 2, 1, 0, 0]
  - name: "edges-6-1"
    input: {temperatures: [37, 69, 99]}
    output: [1, 1, 0]
  - name: "edges-6-2"
    input: {temperatures: [31, 99, 99]}
    output: [1, 0, 0]
  - name: "edges-6-3"
    input: {temperatures: [88, 90, 51, 87, 66]}
    output: [1, 0, 1, 0, 0]
  - name: "edges-6-4"
    input: {temperatures: [65, 99, 66, 65]}
    output: [1, 0, 0, 0]
  - name: "edges-6-5"
    input: {temperatures: [99, 99, 99, 99, 98, 99]}
    output: [0, 0, 0, 0, 1, 0]
  - name: "edges-6-6"
    input: {temperatures: [65, 100, 100, 100]}
    output: [1, 0, 0, 0]
  - name: "edges-6-7"
    input: {temperatures: [31, 100, 30, 100]}
    output: [1, 0, 1, 0]
  - name: "edges-6-8"
    input: {temperatures: [30, 100]}
    output: [1, 0]
  - name: "edges-6-9"
    input: {temperatures: [31, 31, 31, 100, 30]}
    output: [3, 2, 1, 0, 0]
  - name: "edges-6-10"
    input: {temperatures: [97, 98, 96, 100]}
    output: [1, 2, 1, 0]
  - name: "edges-6-11"
    input: {temperatures: [100, 100, 100, 100, 100]}
    output: [0, 0, 0, 0, 0]
  - name: "edges-6-12"
    input: {temperatures: [100, 100, 100, 30]}
    output: [0, 0, 0, 0]
  - name: "edges-6-13"
    input: {temperatures: [100, 30, 32, 32, 99]}
    output: [0, 1, 2, 1, 0]
  - name: "edges-6-14"
    input: {temperatures: [99, 99, 99, 51]}
    output: [0, 0, 0, 0]
  - name: "edges-6-15"
    input: {temperatures: [32, 99, 96, 87, 99, 99]}
    output: [1, 0, 2, 1, 0, 0]
  - name: "edges-6-16"
    input: {temperatures: [30, 99, 30, 30]}
    output: [1, 0, 0, 0]
  - name: "edges-6-17"
    input: {temperatures: [99, 99, 99, 99, 99, 65]}
    output: [0, 0, 0, 0, 0, 0]
  - name: "edges-6-18"
    input: {temperatures: [100, 100, 31, 100, 30, 30]}
    output: [0, 0, 1, 0, 0, 0]
  - name: "edges-6-19"
    input: {temperatures: [100, 98, 51, 51]}
    output: [0, 0, 0, 0]
  - name: "edges-6-20"
    input: {temperatures: [100, 100, 30, 30]}
    output: [0, 0, 0, 0]
  - name: "edges-6-21"
    input: {temperatures: [30, 31, 65, 99, 99]}
    output: [1, 1, 1, 0, 0]
  - name: "edges-6-22"
    input: {temperatures: [99, 100]}
    output: [1, 0]
  - name: "edges-6-23"
    input: {temperatures: [30, 30, 30, 32, 32]}
    output: [3, 2, 1, 0, 0]
  - name: "edges-6-24"
    input: {temperatures: [99, 94, 99]}
    output: [0, 1, 0]
  - name: "edges-6-25"
    input: {temperatures: [86, 96]}
    output: [1, 0]
  - name: "edges-6-26"
    input: {temperatures: [99, 99, 31]}
    output: [0, 0, 0]
  - name: "edges-6-27"
    input: {temperatures: [64, 64, 64, 64, 99]}
    output: [4, 3, 2, 1, 0]
  - name: "edges-6-28"
    input: {temperatures: [100, 65, 30, 30, 30]}
    output: [0, 0, 0, 0, 0]
  - name: "edges-6-29"
    input: {temperatures: [30, 37, 65]}
    output: [1, 1, 0]
  - name: "edges-6-30"
    input: {temperatures: [51, 51, 51, 31, 31, 30]}
    output: [0, 0, 0, 0, 0, 0]
  - name: "edges-6-31"
    input: {temperatures: [63, 63, 30, 30, 30, 64]}
    output: [5, 4, 3, 2, 1, 0]
  - name: "edges-6-32"
    input: {temperatures: [36, 46, 99, 69, 99]}
    output: [1, 1, 0, 1, 0]
  - name: "edges-6-33"
    input: {temperatures: [32, 100, 31, 32, 51, 30]}
    output: [1, 0, 1, 1, 0, 0]
  - name: "edges-6-34"
    input: {temperatures: [100, 30, 64, 30, 30, 100]}
    output: [0, 1, 3, 2, 1, 0]
  - name: "edges-6-35"
    input: {temperatures: [64, 32]}
    output: [0, 0]
  - name: "edges-6-36"
    input: {temperatures: [100, 100, 30, 65]}
    output: [0, 0, 1, 0]
  - name: "edges-6-37"
    input: {temperatures: [100, 100, 100, 98]}
    output: [0, 0, 0, 0]
  - name: "edges-6-38"
    input: {temperatures: [100, 30, 30, 100, 100]}
    output: [0, 2, 1, 0, 0]
  - name: "edges-6-39"
    input: {temperatures: [30, 30, 30, 31, 31, 31]}
    output: [3, 2, 1, 0, 0, 0]
  - name: "edges-6-40"
    input: {temperatures: [99, 32, 32, 32, 30, 30]}
    output: [0, 0, 0, 0, 0, 0]
  - name: "edges-6-41"
    input: {temperatures: [99, 65, 99, 65, 99, 65]}
    output: [0, 1, 0, 1, 0, 0]
  - name: "edges-6-42"
    input: {temperatures: [98, 98, 100, 100]}
    output: [2, 1, 0, 0]
  - name: "edges-6-43"
    input: {temperatures: [30, 100, 31, 32, 32]}
    output: [1, 0, 1, 0, 0]
  - name: "edges-6-44"
    input: {temperatures: [99, 98]}
    output: [0, 0]
  - name: "edges-6-45"
    input: {temperatures: [99, 30]}
    output: [0, 0]
  - name: "edges-6-46"
    input: {temperatures: [51, 100, 99, 100, 51]}
    output: [1, 0, 1, 0, 0]
  - name: "edges-6-47"
    input: {temperatures: [30, 100, 99, 100]}
    output: [1, 0, 1, 0]
  - name: "edges-6-48"
    input: {temperatures: [99, 100, 100, 100, 99]}
    output: [1, 0, 0, 0, 0]
  - name: "edges-6-49"
    input: {temperatures: [96, 97, 100, 100]}
    output: [1, 1, 0, 0]
  - name: "edges-6-50"
    input: {temperatures: [30, 100, 31, 30]}
    output: [1, 0, 0, 0]
  - name: "dense-20-1"
    input: {temperatures: [32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-2"
    input: {temperatures: [38, 30, 41, 34, 33, 31, 34, 38, 41, 36]}
    output: [2, 1, 0, 4, 2, 1, 1, 1, 0, 0]
  - name: "dense-20-3"
    input: {temperatures: [32, 32, 32, 32, 32, 32, 32, 31, 31, 30, 30, 30, 31, 32, 32]}
    output: [0, 0, 0, 0, 0, 0, 0, 6, 5, 3, 2, 1, 1, 0, 0]
  - name: "dense-20-4"
    input: {temperatures: [30, 30, 31, 32, 32, 32, 31, 30, 31, 30, 31, 30, 31, 31, 33, 30, 31]}
    output: [2, 1, 1, 11, 10, 9, 8, 1, 6, 1, 4, 1, 2, 1, 0, 1, 0]
  - name: "dense-20-5"
    input: {temperatures: [32, 31, 30, 33, 31, 32, 30, 30, 31, 30, 33, 30, 33, 32, 33, 30, 33, 30]}
    output: [3, 2, 1, 0, 1, 5, 2, 1, 2, 1, 0, 1, 0, 1, 0, 1, 0, 0]
  - name: "dense-20-6"
    input: {temperatures: [31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-7"
    input: {temperatures: [30, 30, 31, 30, 31, 30, 30, 31, 31]}
    output: [2, 1, 0, 1, 0, 2, 1, 0, 0]
  - name: "dense-20-8"
    input: {temperatures: [69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 69, 56]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-9"
    input: {temperatures: [30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]
  - name: "dense-20-10"
    input: {temperatures: [32, 32, 32, 32, 32, 32, 31, 31, 31, 31, 31, 30, 30, 30, 30, 30]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-11"
    input: {temperatures: [33, 33, 33, 33, 33, 33, 33, 31]}
    output: [0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-12"
    input: {temperatures: [30, 30, 30, 32, 30, 32, 31, 32, 31, 31, 30, 31, 30, 32, 30, 30, 30, 31]}
    output: [3, 2, 1, 0, 1, 0, 1, 0, 5, 4, 1, 2, 1, 0, 3, 2, 1, 0]
  - name: "dense-20-13"
    input: {temperatures: [35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 35, 66]}
    output: [15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
  - name: "dense-20-14"
    input: {temperatures: [39, 50, 31, 44, 41, 52, 31, 34, 36, 45, 47, 43]}
    output: [1, 4, 1, 2, 1, 0, 1, 1, 1, 1, 0, 0]
  - name: "dense-20-15"
    input: {temperatures: [38, 38, 37, 41, 34, 30, 33, 32, 34, 37, 33, 32, 37, 34, 36, 35, 37, 40]}
    output: [3, 2, 1, 0, 5, 1, 2, 1, 1, 8, 2, 1, 5, 1, 2, 1, 1, 0]
  - name: "dense-20-16"
    input: {temperatures: [30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-17"
    input: {temperatures: [38, 38, 38, 38, 62, 38, 38, 38, 38, 38, 38, 62, 38, 62, 62, 62]}
    output: [4, 3, 2, 1, 0, 6, 5, 4, 3, 2, 1, 0, 1, 0, 0, 0]
  - name: "dense-20-18"
    input: {temperatures: [30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]
  - name: "dense-20-19"
    input: {temperatures: [31, 30, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31]}
    output: [0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-20"
    input: {temperatures: [37, 37, 32, 32, 33, 36, 33, 40, 40, 36, 33, 39, 31, 37, 32, 33, 36, 37]}
    output: [7, 6, 2, 1, 1, 2, 1, 0, 0, 2, 1, 0, 1, 0, 1, 1, 1, 0]
  - name: "dense-20-21"
    input: {temperatures: [69, 45, 81, 95, 51, 81, 80, 77, 38, 34, 52, 35, 42, 35, 79, 77, 96]}
    output: [2, 1, 1, 13, 1, 11, 10, 7, 2, 1, 4, 1, 2, 1, 2, 1, 0]
  - name: "dense-20-22"
    input: {temperatures: [33, 31, 32, 32, 32, 31, 31, 31, 30, 30, 32]}
    output: [0, 1, 0, 0, 0, 5, 4, 3, 2, 1, 0]
  - name: "dense-20-23"
    input: {temperatures: [32, 31, 31, 32, 31, 31, 32, 31, 31, 32, 31, 31, 32, 31, 31, 32, 31, 31]}
    output: [0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 0, 0, 0]
  - name: "dense-20-24"
    input: {temperatures: [30, 30, 30, 30, 30, 30, 30, 31, 31, 31, 31, 31, 30, 30, 30, 30, 30, 30, 30]}
    output: [7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-25"
    input: {temperatures: [30, 31, 32, 33, 34, 35, 36, 37, 38]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 0]
  - name: "dense-20-26"
    input: {temperatures: [33, 44, 41, 46, 34, 32, 36, 30, 43, 41, 44, 47, 33]}
    output: [1, 2, 1, 8, 2, 1, 2, 1, 2, 1, 1, 0, 0]
  - name: "dense-20-27"
    input: {temperatures: [30, 31, 31, 31, 32, 33, 33, 34, 34, 35, 36, 38, 38, 38, 40, 41]}
    output: [1, 3, 2, 1, 1, 2, 1, 2, 1, 1, 1, 3, 2, 1, 1, 0]
  - name: "dense-20-28"
    input: {temperatures: [45, 45, 45, 45, 45, 45, 45, 45, 45, 45, 45, 34]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-20-29"
    input: {temperatures: [31, 32, 30, 30, 31, 32, 30, 30, 31, 30, 32, 31]}
    output: [1, 0, 2, 1, 1, 0, 2, 1, 2, 1, 0, 0]
  - name: "dense-20-30"
    input: {temperatures: [32, 31, 32, 31, 32, 31, 32, 31, 32]}
    output: [0, 1, 0, 1, 0, 1, 0, 1, 0]
  - name: "dense-20-31"
    input: {temperatures: [46, 30, 45, 30, 35, 30, 38, 49]}
    output: [7, 1, 5, 1, 2, 1, 1, 0]
  - name: "dense-20-32"
    input: {temperatures: [30, 34, 38, 42, 46, 50, 54, 58, 62, 66, 70, 74, 78]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]
  - name: "dense-20-33"
    input: {temperatures: [32, 30, 33, 34, 30]}
    output: [2, 1, 1, 0, 0]
  - name: "dense-20-34"
    input: {temperatures: [77, 62, 90, 61, 58, 43, 35, 82, 96, 44, 95, 95, 33, 78, 80]}
    output: [2, 1, 6, 4, 3, 2, 1, 1, 0, 1, 0, 0, 1, 1, 0]
  - name: "dense-20-35"
    input: {temperatures: [32, 30, 39, 38, 37, 33, 40, 31]}
    output: [2, 1, 4, 3, 2, 1, 0, 0]
  - name: "dense-20-36"
    input: {temperatures: [30, 38, 35, 33, 31, 32, 41, 31, 38, 32, 37]}
    output: [1, 5, 4, 3, 1, 1, 0, 1, 0, 1, 0]
  - name: "dense-20-37"
    input: {temperatures: [38, 38, 38, 38, 38, 38, 40, 40, 40, 37, 37, 37, 38, 38, 38, 38, 38]}
    output: [6, 5, 4, 3, 2, 1, 0, 0, 0, 3, 2, 1, 0, 0, 0, 0, 0]
  - name: "dense-20-38"
    input: {temperatures: [30, 31, 32, 32, 31, 30, 30, 31, 32, 30, 31, 32, 31, 30, 31, 30, 31, 31, 32]}
    output: [1, 1, 0, 0, 4, 2, 1, 1, 0, 1, 1, 0, 6, 1, 4, 1, 2, 1, 0]
  - name: "dense-20-39"
    input: {temperatures: [47, 34, 50, 50, 46, 40, 50, 30, 46, 38, 52, 38]}
    output: [2, 1, 8, 7, 2, 1, 4, 1, 2, 1, 0, 0]
  - name: "dense-20-40"
    input: {temperatures: [30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0]
  - name: "dense-100-1"
    input: {temperatures: [30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 30, 31, 32]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 1, 1, 0]
  - name: "dense-100-2"
    input: {temperatures: [31, 31, 31, 32, 31, 32, 30, 31, 30, 32, 30, 30, 30, 31, 32, 32, 30, 32, 30, 31, 32, 32, 30, 30]}
    output: [3, 2, 1, 0, 1, 0, 1, 2, 1, 0, 3, 2, 1, 1, 0, 0, 1, 0, 1, 1, 0, 0, 0, 0]
  - name: "dense-100-3"
    input: {temperatures: [30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 31, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32]}
    output: [36, 35, 34, 33, 32, 31, 30, 29, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 28, 27, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-100-4"
    input: {temperatures: [32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32, 32]}
    output: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "dense-100-5"
    input: {temperatures: [68, 39, 30, 40, 43, 76, 51, 74, 76, 72, 72, 62, 36, 79, 49, 52, 80, 74, 56, 63, 68, 39, 58, 45, 31, 47, 33, 55, 75, 80, 47, 36, 35, 52, 41, 72, 61, 56, 61, 44, 76, 80, 50, 31, 58, 70, 72, 71, 75, 48, 72, 74, 31, 67, 48, 73, 53, 50, 80, 53, 60, 55, 75, 59, 55, 70]}
    output: [5, 2, 1, 1, 1, 8, 1, 1, 5, 4, 3, 2, 1, 3, 1, 1, 0, 11, 1, 1, 8, 1, 6, 2, 1, 2, 1, 1, 1, 0, 3, 2, 1, 2, 1, 5, 4, 1, 2, 1, 1, 0, 2, 1, 1, 1, 2, 1, 10, 1, 1, 7, 1, 2, 1, 3, 2, 1, 0, 1, 2, 1, 0, 2, 1, 0]
  - name: "dense-100-6"
    input: {temperatures: [30, 31, 31, 32, 38, 39, 40, 40, 42, 43, 43, 44, 44, 44, 47, 47, 52, 53, 53, 54, 54, 55, 55, 55, 55, 56, 56, 57, 57, 58, 58, 59, 59, 59, 61, 61, 62, 63, 64, 64, 65, 65, 67, 67, 67, 71, 72, 72, 72, 72, 73, 74, 74, 74, 75, 76, 78, 79, 81, 82, 82, 83, 84, 84, 84, 86, 87, 88, 89, 91, 95, 96, 97, 97, 98, 99, 100]}
    output: [1, 2, 1, 1, 1, 1, 2, 1, 1, 2, 1, 3, 2, 1, 2, 1, 1, 2, 1, 2, 1, 4, 3, 2, 1, 2, 1, 2, 1, 2, 1, 3, 2, 1, 2, 1, 1, 1, 2, 1, 2, 1, 3, 2, 1, 1, 4, 3, 2, 1, 1, 3, 2, 1, 1, 1, 1, 1, 1, 2, 1, 1, 3, 2, 1, 1, 1, 1, 1, 1, 1, 1, 2, 1, 1, 1, 0]
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: 0bbf668bb6049a51c1d0055a7bb72d7a}
    output_digest: "5893ff12db0c12a4cfc4c5599f437082"
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: 58e7b0467f171fd71ec39f3153faf5ed}
    output_digest: "9086168118d9fcd0fd801a35e4460b4d"
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: 2081dc8a705e7024d21a1ceff79e5b85}
    output_digest: "de96ea77e8674d652af0597494c5f860"
  - name: "largest-100000-3"
    generate: {with: largest, size: 100000, seed: 100000003, digest: 3875bf0ca2c81f7be8f62a98a2fe93ce}
    output_digest: "a3c1ce0a7379e32dd6620a52b9ce3ba4"
