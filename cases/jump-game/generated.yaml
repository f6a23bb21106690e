# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {nums: [1]}
    output: true
  - name: "every-5-2"
    input: {nums: [2]}
    output: true
  - name: "every-5-3"
    input: {nums: [0, 0]}
    output: false
  - name: "every-5-4"
    input: {nums: [0, 1]}
    output: false
  - name: "every-5-5"
    input: {nums: [0, 2]}
    output: false
  - name: "every-5-6"
    input: {nums: [1, 1]}
    output: true
  - name: "every-5-7"
    input: {nums: [1, 2]}
    output: true
  - name: "every-5-8"
    input: {nums: [2, 0]}
    output: true
  - name: "every-5-9"
    input: {nums: [2, 1]}
    output: true
  - name: "every-5-10"
    input: {nums: [2, 2]}
    output: true
  - name: "every-5-11"
    input: {nums: [0, 0, 0]}
    output: false
  - name: "every-5-12"
    input: {nums: [0, 0, 1]}
    output: false
  - name: "every-5-13"
    input: {nums: [0, 0, 2]}
    output: false
  - name: "every-5-14"
    input: {nums: [0, 1, 0]}
    output: false
  - name: "every-5-15"
    input: {nums: [0, 1, 1]}
    output: false
  - name: "every-5-16"
    input: {nums: [0, 1, 2]}
    output: false
  - name: "every-5-17"
    input: {nums: [0, 2, 0]}
    output: false
  - name: "every-5-18"
    input: {nums: [0, 2, 1]}
    output: false
  - name: "every-5-19"
    input: {nums: [0, 2, 2]}
    output: false
  - name: "every-5-20"
    input: {nums: [1, 0, 0]}
    output: false
  - name: "every-5-21"
    input: {nums: [1, 0, 1]}
    output: false
  - name: "every-5-22"
    input: {nums: [1, 0, 2]}
    output: false
  - name: "every-5-23"
    input: {nums: [1, 1, 0]}
    output: true
  - name: "every-5-24"
    input: {nums: [1, 1, 1]}
    output: true
  - name: "every-5-25"
    input: {nums: [1, 1, 2]}
    output: true
  - name: "every-5-26"
    input: {nums: [1, 2, 0]}
    output: true
  - name: "every-5-27"
    input: {nums: [1, 2, 1]}
    output: true
  - name: "every-5-28"
    input: {nums: [1, 2, 2]}
    output: true
  - name: "every-5-29"
    input: {nums: [2, 0, 0]}
    output: true
  - name: "every-5-30"
    input: {nums: [2, 0, 1]}
    output: true
  - name: "every-5-31"
    input: {nums: [2, 0, 2]}
    output: true
  - name: "every-5-32"
    input: {nums: [2, 1, 0]}
    output: true
  - name: "every-5-33"
    input: {nums: [2, 1, 1]}
    output: true
  - name: "every-5-34"
    input: {nums: [2, 1, 2]}
    output: true
  - name: "every-5-35"
    input: {nums: [2, 2, 0]}
    output: true
  - name: "every-5-36"
    input: {nums: [2, 2, 1]}
    output: true
  - name: "every-5-37"
    input: {nums: [2, 2, 2]}
    output: true
  - name: "every-5-38"
    input: {nums: [0, 0, 0, 0]}
    output: false
  - name: "every-5-39"
    input: {nums: [0, 0, 0, 1]}
    output: false
  - name: "every-5-40"
    input: {nums: [0, 0, 0, 2]}
    output: false
  - name: "every-5-41"
    input: {nums: [0, 0, 1, 0]}
    output: false
  - name: "every-5-42"
    input: {nums: [0, 0, 1, 1]}
    output: false
  - name: "every-5-43"
    input: {nums: [0, 0, 1, 2]}
    output: false
  - name: "every-5-44"
    input: {nums: [0, 0, 2, 0]}
    output: false
  - name: "every-5-45"
    input: {nums: [0, 0, 2, 1]}
    output: false
  - name: "every-5-46"
    input: {nums: [0, 0, 2, 2]}
    output: false
  - name: "every-5-47"
    input: {nums: [0, 1, 0, 0]}
    output: false
  - name: "every-5-48"
    input: {nums: [0, 1, 0, 1]}
    output: false
  - name: "every-5-49"
    input: {nums: [0, 1, 0, 2]}
    output: false
  - name: "every-5-50"
    input: {nums: [0, 1, 1, 0]}
    output: false
  - name: "every-5-51"
    input: {nums: [0, 1, 1, 1]}
    output: false
  - name: "every-5-52"
    input: {nums: [0, 1, 1, 2]}
    output: false
  - name: "every-5-53"
    input: {nums: [0, 1, 2, 0]}
    output: false
  - name: "every-5-54"
    input: {nums: [0, 1, 2, 1]}
    output: false
  - name: "every-5-55"
    input: {nums: [0, 1, 2, 2]}
    output: false
  - name: "every-5-56"
    input: {nums: [0, 2, 0, 0]}
    output: false
  - name: "every-5-57"
    input: {nums: [0, 2, 0, 1]}
    output: false
  - name: "every-5-58"
    input: {nums: [0, 2, 0, 2]}
    output: false
  - name: "every-5-59"
    input: {nums: [0, 2, 1, 0]}
    output: false
  - name: "every-5-60"
    input: {nums: [0, 2, 1, 1]}
    output: false
  - name: "every-5-61"
    input: {nums: [0, 2, 1, 2]}
    output: false
  - name: "every-5-62"
    input: {nums: [0, 2, 2, 0]}
    output: false
  - name: "every-5-63"
    input: {nums: [0, 2, 2, 1]}
    output: false
  - name: "every-5-64"
    input: {nums: [0, 2, 2, 2]}
    output: false
  - name: "every-5-65"
    input: {nums: [1, 0, 0, 0]}
    output: false
  - name: "every-5-66"
    input: {nums: [1, 0, 0, 1]}
    output: false
  - name: "every-5-67"
    input: {nums: [1, 0, 0, 2]}
    output: false
  - name: "every-5-68"
    input: {nums: [1, 0, 1, 0]}
    output: false
  - name: "every-5-69"
    input: {nums: [1, 0, 1, 1]}
    output: false
  - name: "every-5-70"
    input: {nums: [1, 0, 1, 2]}
    output: false
  - name: "every-5-71"
    input: {nums: [1, 0, 2, 0]}
    output: false
  - name: "every-5-72"
    input: {nums: [1, 0, 2, 1]}
    output: false
  - name: "every-5-73"
    input: {nums: [1, 0, 2, 2]}
    output: false
  - name: "every-5-74"
    input: {nums: [1, 1, 0, 0]}
    output: false
  - name: "every-5-75"
    input: {nums: [1, 1, 0, 1]}
    output: false
  - name: "every-5-76"
    input: {nums: [1, 1, 0, 2]}
    output: false
  - name: "every-5-77"
    input: {nums: [1, 1, 1, 0]}
    output: true
  - name: "every-5-78"
    input: {nums: [1, 1, 1, 1]}
    output: true
  - name: "every-5-79"
    input: {nums: [1, 1, 1, 2]}
    output: true
  - name: "every-5-80"
    input: {nums: [1, 1, 2, 0]}
    output: true
  - name: "every-5-81"
    input: {nums: [1, 1, 2, 1]}
    output: true
  - name: "every-5-82"
    input: {nums: [1, 1, 2, 2]}
    output: true
  - name: "every-5-83"
    input: {nums: [1, 2, 0, 0]}
    output: true
  - name: "every-5-84"
    input: {nums: [1, 2, 0, 1]}
    output: true
  - name: "every-5-85"
    input: {nums: [1, 2, 0, 2]}
    output: true
  - name: "every-5-86"
    input: {nums: [1, 2, 1, 0]}
    output: true
  - name: "every-5-87"
    input: {nums: [1, 2, 1, 1]}
    output: true
  - name: "every-5-88"
    input: {nums: [1, 2, 1, 2]}
    output: true
  - name: "every-5-89"
    input: {nums: [1, 2, 2, 0]}
    output: true
  - name: "every-5-90"
    input: {nums: [1, 2, 2, 1]}
    output: true
  - name: "every-5-91"
    input: {nums: [1, 2, 2, 2]}
    output: true
  - name: "every-5-92"
    input: {nums: [2, 0, 0, 1]}
    output: false
  - name: "every-5-93"
    input: {nums: [2, 0, 0, 2]}
    output: false
  - name: "every-5-94"
    input: {nums: [2, 0, 1, 0]}
    output: true
  - name: "every-5-95"
    input: {nums: [2, 0, 1, 1]}
    output: true
  - name: "every-5-96"
    input: {nums: [2, 0, 1, 2]}
    output: true
  - name: "every-5-97"
    input: {nums: [2, 0, 2, 0]}
    output: true
  - name: "every-5-98"
    input: {nums: [2, 0, 2, 1]}
    output: true
  - name: "every-5-99"
    input: {nums: [2, 0, 2, 2]}
    output: true
  - name: "every-5-100"
    input: {nums: [2, 1, 0, 0]}
    output: false
  - name: "dense-9-1"
    input: {nums: [0, 0, 0, 1, 2]}
    output: false
  - name: "dense-9-2"
    input: {nums: [6, 7, 8, 8, 9, 10, 10, 11]}
    output: true
  - name: "dense-9-3"
    input: {nums: [2, 3, 7, 9]}
    output: true
  - name: "dense-9-4"
    input: {nums: [10, 7]}
    output: true
  - name: "dense-9-5"
    input: {nums: [20, 24, 19, 25, 28, 22, 21]}
    output: true
  - name: "dense-9-6"
    input: {nums: [0, 0, 1, 1, 1, 1, 2, 2, 2]}
    output: false
  - name: "dense-9-7"
    input: {nums: [28, 29, 29, 17, 18, 12]}
    output: true
  - name: "dense-9-8"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: true
  - name: "dense-9-9"
    input: {nums: [7, 8, 0, 5, 6, 4, 3, 9]}
    output: true
  - name: "dense-9-10"
    input: {nums: [3, 8, 0, 6]}
    output: true
  - name: "dense-9-11"
    input: {nums: [1, 2, 1, 2, 1, 2, 1, 2, 1]}
    output: true
  - name: "dense-9-12"
    input: {nums: [0, 0, 4, 4]}
    output: false
  - name: "dense-9-13"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 0]}
    output: true
  - name: "dense-9-14"
    input: {nums: [2, 1, 0, 0, 0]}
    output: false
  - name: "dense-9-15"
    input: {nums: [0, 0, 0, 0, 0, 0, 3]}
    output: false
  - name: "dense-9-16"
    input: {nums: [17, 17, 17, 17, 17, 17, 17, 17, 28]}
    output: true
  - name: "dense-9-17"
    input: {nums: [0, 1, 2, 2, 1, 0]}
    output: false
  - name: "dense-9-18"
    input: {nums: [7, 8, 1, 3, 5, 2, 6]}
    output: true
  - name: "dense-9-19"
    input: {nums: [5, 5, 5, 5, 0, 0, 0]}
    output: true
  - name: "dense-9-20"
    input: {nums: [1, 0, 1, 1, 1, 0, 1, 0, 1]}
    output: false
  - name: "dense-9-21"
    input: {nums: [2, 2, 1, 0, 0, 1, 2, 1, 1]}
    output: false
  - name: "dense-9-22"
    input: {nums: [1, 1, 4]}
    output: true
  - name: "dense-9-23"
    input: {nums: [1, 1, 1, 1, 1]}
    output: true
  - name: "dense-9-24"
    input: {nums: [0, 2, 1, 2, 2, 1, 1, 1, 2]}
    output: false
  - name: "dense-9-25"
    input: {nums: [27, 16, 33]}
    output: true
  - name: "dense-9-26"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: false
  - name: "dense-9-27"
    input: {nums: [0, 3, 2, 10, 5, 6, 9, 4]}
    output: false
  - name: "dense-9-28"
    input: {nums: [11, 10, 7, 2, 3, 9, 8, 3, 11]}
    output: true
  - name: "dense-9-29"
    input: {nums: [5, 22, 1, 4]}
    output: true
  - name: "dense-9-30"
    input: {nums: [2, 2, 1, 0, 3, 2]}
    output: false
  - name: "dense-9-31"
    input: {nums: [0, 8192, 16384, 24576, 32768, 40960, 49152]}
    output: false
  - name: "dense-9-32"
    input: {nums: [0, 3, 4, 0, 0, 1]}
    output: false
  - name: "dense-9-33"
    input: {nums: [4, 1, 0, 2, 4, 2, 5, 1]}
    output: true
  - name: "dense-9-34"
    input: {nums: [0, 11, 12, 14, 18, 18, 23, 25]}
    output: false
  - name: "dense-9-35"
    input: {nums: [0, 0, 2, 2, 2, 0, 0]}
    output: false
  - name: "dense-9-36"
    input: {nums: [5, 4, 2, 2, 2, 1, 0, 0, 0]}
    output: false
  - name: "dense-9-37"
    input: {nums: [0, 1, 0, 0, 1, 0, 1]}
    output: false
  - name: "dense-9-38"
    input: {nums: [1, 0, 1, 0, 0, 1, 1, 0]}
    output: false
  - name: "dense-9-39"
    input: {nums: [0, 0, 2, 2, 3, 3, 3, 4]}
    output: false
  - name: "dense-9-40"
    input: {nums: [0, 1, 2, 3]}
    output: false
  - name: "dense-9-41"
    input: {nums: [0, 0, 0, 0, 0]}
    output: false
  - name: "dense-9-42"
    input: {nums: [0, 0, 0, 0, 0, 0, 0]}
    output: false
  - name: "dense-9-43"
    input: {nums: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: false
  - name: "dense-9-44"
    input: {nums: [3, 11, 11, 7, 1]}
    output: true
  - name: "dense-9-45"
    input: {nums: [1, 10, 19, 0, 24, 31]}
    output: true
  - name: "dense-9-46"
    input: {nums: [3, 4, 5, 6, 7]}
    output: true
  - name: "dense-9-47"
    input: {nums: [0, 16384, 32768, 49152, 65536]}
    output: false
  - name: "dense-9-48"
    input: {nums: [3, 2, 4, 10, 9, 8, 1, 0]}
    output: true
  - name: "dense-9-49"
    input: {nums: [29, 27, 30, 32, 28, 26, 31, 25]}
    output: true
  - name: "dense-9-50"
    input: {nums: [31, 24, 22, 19, 14, 11, 0]}
    output: true
  - name: "dense-9-51"
    input: {nums: [3, 5, 4, 2, 5, 3, 0]}
    output: true
  - name: "dense-9-52"
    input: {nums: [4, 0, 4, 3, 5, 3, 2, 3, 3]}
    output: true
  - name: "dense-9-53"
    input: {nums: [9, 7, 10, 11, 6]}
    output: true
  - name: "dense-9-54"
    input: {nums: [3, 0, 5, 3, 3, 4]}
    output: true
  - name: "dense-9-55"
    input: {nums: [2, 0, 0, 0, 1]}
    output: false
  - name: "dense-9-56"
    input: {nums: [23, 0, 2, 24, 23, 1, 33]}
    output: true
  - name: "dense-9-57"
    input: {nums: [0, 0, 0, 2, 2, 2, 2, 0]}
    output: false
  - name: "dense-9-58"
    input: {nums: [0, 1, 2, 1, 0, 1, 1, 2, 0]}
    output: false
  - name: "dense-9-59"
    input: {nums: [5, 4, 0, 6, 2]}
    output: true
  - name: "dense-9-60"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: false
  - name: "edges-7-1"
    input: {nums: [100000, 0, 0, 999, 100000, 100000]}
    output: true
  - name: "edges-7-2"
    input: {nums: [0, 100000, 0, 100000, 0, 0]}
    output: false
  - name: "edges-7-3"
    input: {nums: [50001, 32768, 99998, 99998, 99998, 99998]}
    output: true
  - name: "edges-7-4"
    input: {nums: [46341, 46341, 46339]}
    output: true
  - name: "edges-7-5"
    input: {nums: [2, 2, 2, 2, 2, 2, 2]}
    output: true
  - name: "edges-7-6"
    input: {nums: [100000]}
    output: true
  - name: "edges-7-7"
    input: {nums: [100000, 128, 100000, 100000, 128, 100000]}
    output: true
  - name: "edges-7-8"
    input: {nums: [10, 36130, 45998]}
    output: true
  - name: "edges-7-9"
    input: {nums: [100000, 0, 100000, 100000]}
    output: true
  - name: "edges-7-10"
    input: {nums: [1, 1, 1, 99999]}
    output: true
  - name: "edges-7-11"
    input: {nums: [1, 2, 2, 1, 0]}
    output: true
  - name: "edges-7-12"
    input: {nums: [65536, 65536, 65536, 65536, 65536]}
    output: true
  - name: "edges-7-13"
    input: {nums: [9999, 9999, 9999, 9999, 9999, 9999, 9999]}
    output: true
  - name: "edges-7-14"
    input: {nums: [46341, 100000, 100000, 100000, 100000]}
    output: true
  - name: "edges-7-15"
    input: {nums: [0, 0, 1, 2, 255, 100000]}
    output: false
  - name: "edges-7-16"
    input: {nums: [0, 0, 2, 9, 2, 0, 0]}
    output: false
  - name: "edges-7-17"
    input: {nums: [2, 0, 0, 0, 0]}
    output: false
  - name: "edges-7-18"
    input: {nums: [256, 99998, 100000, 99998, 256]}
    output: true
  - name: "edges-7-19"
    input: {nums: [46340]}
    output: true
  - name: "edges-7-20"
    input: {nums: [10, 10, 10, 10, 99998, 100000, 100000]}
    output: true
  - name: "edges-7-21"
    input: {nums: [99999, 99999, 99999, 99999, 99999]}
    output: true
  - name: "edges-7-22"
    input: {nums: [127, 100000, 100000]}
    output: true
  - name: "edges-7-23"
    input: {nums: [0, 99999, 1, 99999]}
    output: false
  - name: "edges-7-24"
    input: {nums: [100000, 100000, 100000, 100000, 9999, 100000, 0]}
    output: true
  - name: "edges-7-25"
    input: {nums: [3217, 65931, 32768, 79020, 1, 32768, 1]}
    output: true
  - name: "edges-7-26"
    input: {nums: [65536, 100000, 100000, 255, 255, 0]}
    output: true
  - name: "edges-7-27"
    input: {nums: [100000, 100000, 100000, 100000, 100000, 100000]}
    output: true
  - name: "edges-7-28"
    input: {nums: [0, 99999, 2, 1, 9]}
    output: false
  - name: "edges-7-29"
    input: {nums: [65536, 65536, 64996, 8329, 74550, 88378]}
    output: true
  - name: "edges-7-30"
    input: {nums: [10, 10, 100000]}
    output: true
  - name: "generate-12-1"
    input: {nums: [0, 2, 1, 0, 2, 4, 2]}
    output: false
  - name: "generate-12-2"
    input: {nums: [0, 2, 1, 4, 0, 2, 0, 2]}
    output: false
  - name: "generate-12-3"
    input: {nums: [3, 2, 2, 2, 4, 0]}
    output: true
  - name: "generate-12-4"
    input: {nums: [1, 0, 0, 1, 2, 0, 2, 4]}
    output: false
  - name: "generate-12-5"
    input: {nums: [1, 3]}
    output: true
  - name: "generate-12-6"
    input: {nums: [1, 3, 4, 4, 2, 1, 2, 2, 2, 2, 3, 1]}
    output: true
  - name: "generate-12-7"
    input: {nums: [4, 2, 3, 2, 0, 2, 4, 0, 2, 0, 2]}
    output: true
  - name: "generate-12-8"
    input: {nums: [3, 0, 1, 1, 1, 2, 2, 2, 0]}
    output: true
  - name: "generate-12-9"
    input: {nums: [4, 2, 1, 0]}
    output: true
  - name: "generate-12-10"
    input: {nums: [1, 0, 1, 1, 4, 3, 0, 0, 0]}
    output: false
  - name: "generate-12-11"
    input: {nums: [4, 2, 0, 0]}
    output: true
  - name: "generate-12-12"
    input: {nums: [2, 2, 0, 0, 0, 1, 1, 4, 3, 4, 1]}
    output: false
  - name: "generate-12-13"
    input: {nums: [2, 4]}
    output: true
  - name: "generate-12-14"
    input: {nums: [4, 1, 2, 1, 2, 2, 0, 3]}
    output: true
  - name: "generate-12-15"
    input: {nums: [2, 0, 0, 4, 0, 1]}
    output: false
  - name: "generate-12-16"
    input: {nums: [0, 4, 0, 1, 4]}
    output: false
  - name: "generate-12-17"
    input: {nums: [0, 1, 4, 1, 3, 1]}
    output: false
  - name: "generate-12-18"
    input: {nums: [0, 0, 1, 1, 0, 2, 0]}
    output: false
  - name: "generate-12-19"
    input: {nums: [2, 3, 3, 2, 0, 1, 2, 3, 0]}
    output: true
  - name: "generate-12-20"
    input: {nums: [1, 1, 3, 3, 0, 3, 3, 0, 1, 4]}
    output: true
  - name: "generate-12-21"
    input: {nums: [1, 0, 0, 0, 2, 4, 4, 0, 4, 0, 1]}
    output: false
  - name: "generate-12-22"
    input: {nums: [2, 2, 4, 0, 3, 2]}
    output: true
  - name: "generate-12-23"
    input: {nums: [4, 1, 2]}
    output: true
  - name: "generate-12-24"
    input: {nums: [1, 4, 1, 2, 0, 1, 0, 2, 1, 4]}
    output: false
  - name: "generate-12-25"
    input: {nums: [2, 0, 0, 4, 2, 4, 4, 3, 1, 0, 0, 1]}
    output: false
  - name: "generate-12-26"
    input: {nums: [2, 4, 1, 1, 0, 0, 4, 1, 2, 1, 0, 3]}
    output: false
  - name: "generate-12-27"
    input: {nums: [1, 0, 0, 0, 1, 2, 4, 2]}
    output: false
  - name: "generate-12-28"
    input: {nums: [0, 1, 2, 2, 3, 2, 0, 2, 1]}
    output: false
  - name: "generate-12-29"
    input: {nums: [2, 2, 0, 1, 2]}
    output: true
  - name: "generate-12-30"
    input: {nums: [3, 2, 1, 1, 1, 1, 0, 2, 1, 2, 3]}
    output: false
  - name: "generate-12-31"
    input: {nums: [1, 4, 1, 2, 4, 0, 2, 3, 0, 1, 1, 2]}
    output: true
  - name: "generate-12-32"
    input: {nums: [0, 4, 1, 1, 0, 2, 3, 2, 4, 0]}
    output: false
  - name: "generate-12-33"
    input: {nums: [4, 2, 1, 0, 2]}
    output: true
  - name: "generate-12-34"
    input: {nums: [1, 2, 0, 1, 1]}
    output: true
  - name: "generate-12-35"
    input: {nums: [4, 0, 1, 2, 0]}
    output: true
  - name: "generate-12-36"
    input: {nums: [3, 0, 2, 3, 0, 2, 3, 1, 2, 2]}
    output: true
  - name: "generate-12-37"
    input: {nums: [0, 1, 3, 2, 0, 4, 3, 1, 4]}
    output: false
  - name: "generate-12-38"
    input: {nums: [3, 2, 1]}
    output: true
  - name: "generate-12-39"
    input: {nums: [1, 4, 2, 1, 4, 4, 1, 1, 4, 0]}
    output: true
  - name: "generate-12-40"
    input: {nums: [3]}
    output: true
  - name: "generate-12-41"
    input: {nums: [1, 2, 3, 0, 4, 0, 2, 0, 1, 0, 1]}
    output: false
  - name: "generate-12-42"
    input: {nums: [2, 2, 1, 1, 0, 0, 2, 1, 2]}
    output: false
  - name: "generate-12-43"
    input: {nums: [2, 0, 0, 1, 1, 2, 1, 0, 3, 0]}
    output: false
  - name: "generate-12-44"
    input: {nums: [2, 0, 1, 0, 2, 0, 2, 2, 2, 3]}
    output: false
  - name: "generate-12-45"
    input: {nums: [4, 0, 2, 3, 1, 0, 4, 0, 0, 4]}
    output: true
  - name: "generate-12-46"
    input: {nums: [3, 0, 4, 2, 0, 0, 1, 2, 2, 3, 0]}
    output: true
  - name: "generate-12-47"
    input: {nums: [1, 2, 0, 3, 2, 2, 0, 0, 2, 1, 2, 4]}
    output: false
  - name: "generate-12-48"
    input: {nums: [0, 3, 4, 0, 0, 3, 0, 1]}
    output: false
  - name: "generate-12-49"
    input: {nums: [4, 0, 3, 1, 0, 0, 1]}
    output: false
  - name: "generate-12-50"
    input: {nums: [2, 1, 4, 0, 1, 2, 0, 0, 4, 3, 2]}
    output: false
  - name: "generate-12-51"
    input: {nums: [0, 0, 0, 3, 0, 1, 1, 2, 1, 2, 1, 3]}
    output: false
  - name: "generate-12-52"
    input: {nums: [0, 4]}
    output: false
  - name: "generate-12-53"
    input: {nums: [0, 3, 3, 0, 3, 2, 1, 2, 0, 0, 0]}
    output: false
  - name: "generate-12-54"
    input: {nums: [2, 2, 0, 1, 4, 2, 2, 1, 3, 2, 4, 4]}
    output: true
  - name: "generate-12-55"
    input: {nums: [0, 0, 4, 4, 1, 0, 1, 1]}
    output: false
  - name: "generate-12-56"
    input: {nums: [1, 2, 2, 3, 0, 2, 2, 1, 3, 2, 0]}
    output: true
  - name: "generate-12-57"
    input: {nums: [3, 0, 1, 2, 3, 3, 1, 2, 0, 0, 2, 2]}
    output: false
  - name: "generate-12-58"
    input: {nums: [3, 1, 3, 0, 0]}
    output: true
  - name: "generate-12-59"
    input: {nums: [0, 2, 1, 0, 0]}
    output: false
  - name: "generate-12-60"
    input: {nums: [4, 2, 0, 2, 3, 4, 2, 4, 0]}
    output: true
  - name: "generate-12-61"
    input: {nums: [1, 4, 2, 2, 2, 2, 2, 0]}
    output: true
  - name: "generate-12-62"
    input: {nums: [0, 0, 0, 1, 1, 0, 1, 2, 2]}
    output: false
  - name: "generate-12-63"
    input: {nums: [0, 2, 1, 4, 0, 1, 3, 1, 3, 1, 3]}
    output: false
  - name: "generate-12-64"
    input: {nums: [1, 1, 2, 2, 1]}
    output: true
  - name: "generate-12-65"
    input: {nums: [3, 1]}
    output: true
  - name: "generate-12-66"
    input: {nums: [2, 0, 0, 1, 4, 1, 2, 1, 1, 2, 1, 2]}
    output: false
  - name: "generate-12-67"
    input: {nums: [0, 2, 0, 3, 4]}
    output: false
  - name: "generate-12-68"
    input: {nums: [2, 4, 4, 0, 2, 1, 0, 2]}
    output: false
  - name: "generate-12-69"
    input: {nums: [1, 2, 4, 2]}
    output: true
  - name: "generate-12-70"
    input: {nums: [4, 0, 3, 3]}
    output: true
  - name: "generate-12-71"
    input: {nums: [2, 1, 1, 1, 1, 3, 3, 1, 2, 3, 2]}
    output: true
  - name: "generate-12-72"
    input: {nums: [3, 2, 3, 3, 0, 4]}
    output: true
  - name: "generate-12-73"
    input: {nums: [2, 2, 2, 3, 4, 1, 2, 3]}
    output: true
  - name: "generate-12-74"
    input: {nums: [1, 3, 4, 4, 0, 4, 2, 0, 3, 4, 3]}
    output: true
  - name: "generate-12-75"
    input: {nums: [1, 3, 4, 0]}
    output: true
  - name: "generate-12-76"
    input: {nums: [1, 2, 1, 2, 2]}
    output: true
  - name: "generate-12-77"
    input: {nums: [3, 4, 3, 4, 3, 2, 1, 4, 0]}
    output: true
  - name: "generate-12-78"
    input: {nums: [1, 0, 3, 0, 1, 3, 2, 0]}
    output: false
  - name: "generate-12-79"
    input: {nums: [2, 0, 0, 3, 2, 0, 1, 2, 1, 1, 4]}
    output: false
  - name: "generate-12-80"
    input: {nums: [2, 0, 1, 1, 3, 2, 3, 0]}
    output: true
  - name: "generate-12-81"
    input: {nums: [2, 4, 0, 1, 4, 3, 2, 0, 0]}
    output: true
  - name: "generate-12-82"
    input: {nums: [4, 2, 1, 0, 4]}
    output: true
  - name: "generate-12-83"
    input: {nums: [0, 0, 2, 2, 1, 1, 3, 1, 2, 1, 0]}
    output: false
  - name: "generate-12-84"
    input: {nums: [2, 4, 4, 1, 2, 1, 0, 2, 2, 2]}
    output: false
  - name: "generate-12-85"
    input: {nums: [3, 4, 2, 3, 2, 0, 0, 2, 0, 2, 2]}
    output: false
  - name: "generate-12-86"
    input: {nums: [0, 1, 3, 1, 1, 0, 2, 3, 2, 4, 2, 1]}
    output: false
  - name: "generate-12-87"
    input: {nums: [2, 0, 2, 1, 2, 1]}
    output: true
  - name: "generate-12-88"
    input: {nums: [0, 0, 3, 1, 1, 3, 2, 4, 3]}
    output: false
  - name: "generate-12-89"
    input: {nums: [2, 3, 0]}
    output: true
  - name: "generate-12-90"
    input: {nums: [4, 1, 4, 2, 1]}
    output: true
  - name: "generate-12-91"
    input: {nums: [0, 2, 1, 2, 1, 2, 2, 0, 0]}
    output: false
  - name: "generate-12-92"
    input: {nums: [2, 3, 2, 2, 0, 1, 4]}
    output: true
  - name: "generate-12-93"
    input: {nums: [4, 1, 1, 1, 1, 1, 1, 1]}
    output: true
  - name: "generate-12-94"
    input: {nums: [1, 1, 0, 0, 2, 3, 1, 0, 0]}
    output: false
  - name: "generate-12-95"
    input: {nums: [0, 2, 0, 0, 0, 1, 0, 2, 1]}
    output: false
  - name: "generate-12-96"
    input: {nums: [3, 4, 4, 2, 0]}
    output: true
  - name: "generate-12-97"
    input: {nums: [0, 0, 4, 0, 1, 1, 3, 2]}
    output: false
  - name: "generate-12-98"
    input: {nums: [3, 0, 0, 2, 0, 2]}
    output: true
  - name: "generate-12-99"
    input: {nums: [4, 1, 3, 3]}
    output: true
  - name: "generate-12-100"
    input: {nums: [2, 2, 1, 1, 0, 1, 0, 4, 1, 2]}
    output: false
  - name: "generate-30-1"
    input: {nums: [2, 0, 1, 1, 4, 1, 2, 4, 4, 1, 4]}
    output: true
  - name: "generate-30-2"
    input: {nums: [0, 2, 2, 0, 2, 3, 1, 4, 4, 1, 2, 4, 2, 1]}
    output: false
  - name: "generate-30-3"
    input: {nums: [4, 1, 1, 2, 1, 2]}
    output: true
  - name: "generate-30-4"
    input: {nums: [0, 2, 4, 4, 1, 4, 0, 4, 1, 2]}
    output: false
  - name: "generate-30-5"
    input: {nums: [0, 0, 3, 1, 2, 2, 3, 3, 1, 3, 3, 2, 2, 3, 1, 3, 0, 1, 1]}
    output: false
  - name: "generate-30-6"
    input: {nums: [0, 3, 1, 2, 2]}
    output: false
  - name: "generate-30-7"
    input: {nums: [1, 2, 1, 0, 0, 0, 4, 4, 2, 0, 2, 4, 4, 0, 3, 1, 4, 3, 2, 0, 2, 0, 4, 0, 4, 3, 2, 2, 2]}
    output: false
  - name: "generate-30-8"
    input: {nums: [2, 0, 0, 1, 1, 0, 2, 3, 0, 2, 4, 1, 2, 1, 4, 1, 1, 0, 2, 1, 3]}
    output: false
  - name: "generate-30-9"
    input: {nums: [2, 0, 1, 1, 3, 1, 3, 0, 3, 2]}
    output: true
  - name: "generate-30-10"
    input: {nums: [2, 3, 3, 4, 4, 1, 2, 4, 4, 0, 2, 2, 1, 4, 2, 2]}
    output: true
  - name: "generate-30-11"
    input: {nums: [1, 3, 1, 0, 4, 3, 0, 0, 1, 1, 1, 0, 1, 1, 2, 0]}
    output: false
  - name: "generate-30-12"
    input: {nums: [2, 0, 2, 0, 2, 3, 0, 2, 1, 1, 0, 2, 2, 2, 0]}
    output: false
  - name: "generate-30-13"
    input: {nums: [2, 1, 2, 0, 1, 4]}
    output: true
  - name: "generate-30-14"
    input: {nums: [1, 2, 2, 3, 0, 2, 2, 2, 0, 2, 0, 0, 4, 3, 1]}
    output: false
  - name: "generate-30-15"
    input: {nums: [1, 1, 2, 1, 1, 1, 1, 4, 3, 0, 1, 4, 3, 1, 2, 0, 2, 1, 2, 0, 2, 2]}
    output: true
  - name: "generate-30-16"
    input: {nums: [4, 0]}
    output: true
  - name: "generate-30-17"
    input: {nums: [4, 3, 1, 4, 4, 4]}
    output: true
  - name: "generate-30-18"
    input: {nums: [0, 3, 1, 0, 1, 2, 0, 2, 1, 2, 2, 2, 0, 1, 1, 1, 1, 1, 2, 1, 0, 2, 3, 2, 1, 1, 1, 2, 3, 4]}
    output: false
  - name: "generate-30-19"
    input: {nums: [2, 2, 4, 0]}
    output: true
  - name: "generate-30-20"
    input: {nums: [4, 1, 3, 3, 1, 1, 1, 2, 1, 2, 0, 1, 1, 2, 0, 1, 0, 4, 2, 0, 1, 2, 1, 0, 0, 0, 1, 1]}
    output: false
  - name: "generate-30-21"
    input: {nums: [2, 4, 0, 1]}
    output: true
  - name: "generate-30-22"
    input: {nums: [2, 2, 1, 3, 1, 4, 0, 1]}
    output: true
  - name: "generate-30-23"
    input: {nums: [0, 3]}
    output: false
  - name: "generate-30-24"
    input: {nums: [3, 0, 1, 4, 0, 3, 0, 0, 0, 2, 2, 1, 2, 2, 2, 0, 1, 4]}
    output: false
  - name: "generate-30-25"
    input: {nums: [1, 2, 3, 1]}
    output: true
  - name: "generate-30-26"
    input: {nums: [3, 3, 0, 1, 0, 4, 0, 2, 3]}
    output: false
  - name: "generate-30-27"
    input: {nums: [0, 2, 2, 1, 0, 0, 1, 4, 4]}
    output: false
  - name: "generate-30-28"
    input: {nums: [0, 0, 1, 0, 1, 2, 0, 2, 2, 2, 0]}
    output: false
  - name: "generate-30-29"
    input: {nums: [0, 2, 0, 0, 3, 1, 2, 0, 0, 4, 4, 2, 1, 1, 0, 0, 3, 1, 4, 2, 0, 2, 1, 1]}
    output: false
  - name: "generate-30-30"
    input: {nums: [0, 0, 1, 3]}
    output: false
  - name: "generate-30-31"
    input: {nums: [3, 0, 1, 1, 1, 0, 0, 3, 3, 4, 0, 0, 3, 2, 1, 1, 1]}
    output: false
  - name: "generate-30-32"
    input: {nums: [3, 0, 1, 4, 4, 0, 0, 0, 1, 0, 0, 1, 1, 0, 1, 3, 0]}
    output: false
  - name: "generate-30-33"
    input: {nums: [3, 2, 3, 2, 0, 0, 0, 2, 4, 2, 3, 4, 4, 4, 0, 2, 2, 3, 3, 2, 4, 4, 2, 1, 4, 0, 4]}
    output: false
  - name: "generate-30-34"
    input: {nums: [3, 2, 4, 4, 0, 1, 0, 0, 2, 2, 2, 4, 1, 1, 0, 3, 2, 0, 2, 2]}
    output: false
  - name: "generate-30-35"
    input: {nums: [1, 2, 2, 0, 2, 1, 0, 4, 3, 4, 2, 3, 0, 2, 0, 1]}
    output: false
  - name: "generate-30-36"
    input: {nums: [2, 1, 2, 0, 4, 2, 4, 3]}
    output: true
  - name: "generate-30-37"
    input: {nums: [0, 4, 0, 2, 2, 3, 2, 2, 1, 4, 0, 1, 0, 2, 1]}
    output: false
  - name: "generate-30-38"
    input: {nums: [4, 4, 1, 1, 2, 1, 2, 1, 0, 1, 1, 2, 3, 2, 0, 0, 2, 2, 4, 0, 4, 3, 2, 1, 1]}
    output: false
  - name: "generate-30-39"
    input: {nums: [1, 2, 2, 0, 0, 1, 1, 1, 3, 0, 2, 2, 0, 0, 0, 0, 1, 4, 3]}
    output: false
  - name: "generate-30-40"
    input: {nums: [2, 0, 2, 0, 4, 0, 0, 1, 0, 0, 0, 1, 3, 3, 2, 2, 2, 2, 0, 1, 3, 2, 2, 4]}
    output: false
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: fbf04dbf08144cdd50db0e9a89b9a9b2}
    output: true
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: 9a982830412cb5c34e4f46ae00bea8f9}
    output: true
  - name: "largest-10000-3"
    generate: {with: largest, size: 10000, seed: 10000003, digest: 4ec546787c0c7d4a4ba5c01fe3d24af5}
    output: true
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: d6c4d204729e36c380891298a0a8bd52}
    output: false
  - name: "one_leap-10000-1"
    generate: {with: one_leap, size: 10000, seed: 10000001, digest: 81214da539935ac31626ee7a4f7d3dc5}
    output: true
  - name: "one_leap-10000-2"
    generate: {with: one_leap, size: 10000, seed: 10000003, digest: 2e2f31ab616bc12d9970872f34de686d}
    output: false
