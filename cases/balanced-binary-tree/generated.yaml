# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-6-1"
    input: {root: [-4, -2, 2]}
    output: true
  - name: "dense-6-2"
    input: {root: [0, 0, null, -3]}
    output: false
  - name: "dense-6-3"
    input: {root: [-3, -3, null, -3, -3, null, -3]}
    output: false
  - name: "dense-6-4"
    input: {root: [8, null, 5, null, 6, null, 5]}
    output: false
  - name: "dense-6-5"
    input: {root: [1, -1, null, null, 1, 1, null, null, -1, 0]}
    output: false
  - name: "dense-6-6"
    input: {root: [8, -16, 24, null, null, null, -14]}
    output: true
  - name: "dense-6-7"
    input: {root: [-1, null, 0, null, 1]}
    output: false
  - name: "dense-6-8"
    input: {root: [-2, 2]}
    output: true
  - name: "dense-6-9"
    input: {root: [11, -5, -5, -14]}
    output: true
  - name: "dense-6-10"
    input: {root: [3, null, 3, null, -2, null, -2, null, -3]}
    output: false
  - name: "dense-6-11"
    input: {root: [8, 8, 8]}
    output: true
  - name: "dense-6-12"
    input: {root: [19, null, 16, null, 7, null, 6, null, -24]}
    output: false
  - name: "dense-6-13"
    input: {root: [-10, 5, 7]}
    output: true
  - name: "dense-6-14"
    input: {root: [-2, -3, -1, -4]}
    output: true
  - name: "dense-6-15"
    input: {root: [6, -1, null, 6]}
    output: false
  - name: "dense-6-16"
    input: {root: [2, 1, -4, -1, -4, 0]}
    output: true
  - name: "dense-6-17"
    input: {root: [3, null, -1, null, 2]}
    output: false
  - name: "dense-6-18"
    input: {root: [-1, -1, null, null, -1, 1, null, null, 1]}
    output: false
  - name: "dense-6-19"
    input: {root: [3, 2, null, -1, null, -2, 0, null, null, null, 1]}
    output: false
  - name: "dense-6-20"
    input: {root: [4096, 0, 0]}
    output: true
  - name: "dense-6-21"
    input: {root: [-3, -3, 0]}
    output: true
  - name: "dense-6-22"
    input: {root: [0, null, 2]}
    output: true
  - name: "dense-6-23"
    input: {root: [7, 0, 7, -1, null, 3]}
    output: true
  - name: "dense-6-24"
    input: {root: [1]}
    output: true
  - name: "dense-6-25"
    input: {root: [-2, null, 0, null, -2, null, -2, null, 0]}
    output: false
  - name: "dense-6-26"
    input: {root: [3, null, 3]}
    output: true
  - name: "dense-6-27"
    input: {root: [-1]}
    output: true
  - name: "dense-6-28"
    input: {root: [2, null, 0]}
    output: true
  - name: "dense-6-29"
    input: {root: [5, -1, null, -4, null, -5, null, -6]}
    output: false
  - name: "dense-6-30"
    input: {root: [4, 3, 6, 2, null, 5]}
    output: true
  - name: "dense-6-31"
    input: {root: [1, null, 1, null, 1, null, 1]}
    output: false
  - name: "dense-6-32"
    input: {root: [0, 2, null, null, 4]}
    output: false
  - name: "dense-6-33"
    input: {root: [2, 2, -2, null, null, -1, null, 1, -1]}
    output: false
  - name: "dense-6-34"
    input: {root: [-7, null, 1, -4, 2, null, 0, null, 2]}
    output: false
  - name: "dense-6-35"
    input: {root: [-4, null, -1, -1, -4, null, 1]}
    output: false
  - name: "dense-6-36"
    input: {root: [2, 2, -1, null, null, 2, -1, null, 2]}
    output: false
  - name: "dense-6-37"
    input: {root: [6144, 2048, 2048, 0, 4096, 0]}
    output: true
  - name: "dense-6-38"
    input: {root: [0, null, 2, null, 1]}
    output: false
  - name: "dense-6-39"
    input: {root: [-2]}
    output: true
  - name: "dense-6-40"
    input: {root: [-24, -24, null, null, 21]}
    output: false
  - name: "dense-6-41"
    input: {root: [0, 0, 0, null, null, 0]}
    output: true
  - name: "dense-6-42"
    input: {root: [1, 0, null, 0]}
    output: false
  - name: "dense-6-43"
    input: {root: [-1, -1, null, null, 1, 1, null, null, -1]}
    output: false
  - name: "dense-6-44"
    input: {root: [1, 0, null, -1, null, -2, null, -3, null, -4]}
    output: false
  - name: "dense-6-45"
    input: {root: [3, null, 0, null, -3]}
    output: false
  - name: "dense-6-46"
    input: {root: [2, 2, null, null, 2]}
    output: false
  - name: "dense-6-47"
    input: {root: [2, 0, null, -1, null, -2, null, -2, null, -2]}
    output: false
  - name: "dense-6-48"
    input: {root: [-3, null, -2, null, -1, null, 0]}
    output: false
  - name: "dense-6-49"
    input: {root: [-1, -1, 0, null, null, null, 1, null, 1, null, 1]}
    output: false
  - name: "dense-6-50"
    input: {root: [0, 4096, null, 0]}
    output: false
  - name: "dense-6-51"
    input: {root: [1, -1, null, 1, null, -1, null, -1]}
    output: false
  - name: "dense-6-52"
    input: {root: [0, null, 0, null, 0]}
    output: false
  - name: "dense-6-53"
    input: {root: [0]}
    output: true
  - name: "dense-6-54"
    input: {root: [11, 18, null, -12, null, 1, null, -21, null, -1]}
    output: false
  - name: "dense-6-55"
    input: {root: [4, -17]}
    output: true
  - name: "dense-6-56"
    input: {root: [4, -1, null, 2]}
    output: false
  - name: "dense-6-57"
    input: {root: [-2, -1, null, -3, null, 1]}
    output: false
  - name: "dense-6-58"
    input: {root: [-2, -3]}
    output: true
  - name: "dense-6-59"
    input: {root: [1, 2, null, null, -6, 1]}
    output: false
  - name: "dense-6-60"
    input: {root: [-4, -4, null, null, -4]}
    output: false
  - name: "edges-7-1"
    input: {root: [10000, null, -10000, null, -10000, null, -128, null, 10000, null, 10000]}
    output: false
  - name: "edges-7-2"
    input: {root: [-9998, null, -9998, null, -9998, null, -9998, null, -9998, null, -9998, null, -9998]}
    output: false
  - name: "edges-7-3"
    input: {root: [-10000, 0, -9998, 10000, 10000, null, null, 0]}
    output: false
  - name: "edges-7-4"
    input: {root: [5001, null, -256, null, 9998, null, 9998, null, 9998, null, 9998]}
    output: false
  - name: "edges-7-5"
    input: {root: [-1001, -1001]}
    output: true
  - name: "edges-7-6"
    input: {root: [-10000, -10000, -10000, null, -10000, -10000, -10000, null, null, null, null, null, -10000]}
    output: true
  - name: "edges-7-7"
    input: {root: [10000]}
    output: true
  - name: "edges-7-8"
    input: {root: [9, 10000, 10000, null, null, null, 10000, 9, null, 10000]}
    output: false
  - name: "edges-7-9"
    input: {root: [-1, null, 7226]}
    output: true
  - name: "edges-7-10"
    input: {root: [10000, 10000, null, null, -10000, null, 10000]}
    output: false
  - name: "edges-7-11"
    input: {root: [-9999, -9996, -9997]}
    output: true
  - name: "edges-7-12"
    input: {root: [2, -1, null, null, 2, -1]}
    output: false
  - name: "edges-7-13"
    input: {root: [8192, 8192, 8192, 8192, null, null, null, null, 8192]}
    output: false
  - name: "edges-7-14"
    input: {root: [256, 256, null, null, 256, 256, null, null, 256, 256, null, null, 256]}
    output: false
  - name: "edges-7-15"
    input: {root: [10000, 10000, null, 10000, null, 10000, null, 1000]}
    output: false
  - name: "edges-7-16"
    input: {root: [-10000, null, -10000, null, -9999, null, -9998, null, 99, null, 10000]}
    output: false
  - name: "edges-7-17"
    input: {root: [0, -10000, -10000, -10000, -9998, -9998, -10000]}
    output: true
  - name: "edges-7-18"
    input: {root: [-2, null, 1, null, 1, null, -10000, null, -10000]}
    output: false
  - name: "edges-7-19"
    input: {root: [-100, null, -100, 9998, null, null, 10000, null, 9998]}
    output: false
  - name: "edges-7-20"
    input: {root: [9998, -1, 10000, -1, null, null, 10000, -1, -1]}
    output: false
  - name: "edges-7-21"
    input: {root: [-10000, -10000]}
    output: true
  - name: "edges-7-22"
    input: {root: [9999, 9999, 9999, 9999, null, 9999]}
    output: true
  - name: "edges-7-23"
    input: {root: [10000, 100]}
    output: true
  - name: "edges-7-24"
    input: {root: [9999, 0, null, null, -1, 9999]}
    output: false
  - name: "edges-7-25"
    input: {root: [256, 10000, 10000, 10000, 10000, null, -10000, null, null, 10000]}
    output: true
  - name: "edges-7-26"
    input: {root: [643, null, -3186, null, -256, null, -5804, null, -1, null, -256, null, -1]}
    output: false
  - name: "edges-7-27"
    input: {root: [10000, 8192, 10000, null, null, null, 99, null, -10000, 99]}
    output: false
  - name: "edges-7-28"
    input: {root: [10000, 10000, 10000, 10000, 10000, 10000]}
    output: true
  - name: "edges-7-29"
    input: {root: [-2, 9999, 0, 0, null, 1]}
    output: true
  - name: "edges-7-30"
    input: {root: [-7676, -4910, null, 1665, null, -2999, null, 999, null, 999]}
    output: false
  - name: "generate-12-1"
    input: {root: [5, 1, 9, 9]}
    output: true
  - name: "generate-12-2"
    input: {root: [1, 1, 6, 4, null, 4, 6, null, null, 1, 6, 7, 9]}
    output: true
  - name: "generate-12-3"
    input: {root: [6, 1, 9, 7]}
    output: true
  - name: "generate-12-4"
    input: {root: [6, 9, 6, null, null, 6, 7]}
    output: true
  - name: "generate-12-5"
    input: {root: [6, 5, 0, null, 0, 8, 4, null, null, 1, null, 4, 0]}
    output: true
  - name: "generate-12-6"
    input: {root: [0, 4, 1, null, 9]}
    output: true
  - name: "generate-12-7"
    input: {root: [7, 3, 5, 9, 3]}
    output: true
  - name: "generate-12-8"
    input: {root: [7, null, 9, null, 3]}
    output: false
  - name: "generate-12-9"
    input: {root: [6, 6, 5, 0, 1, null, null, 5, null, null, 5]}
    output: false
  - name: "generate-12-10"
    input: {root: [0, 2, 6, 7, null, 2, null, null, null, null, 0]}
    output: false
  - name: "generate-12-11"
    input: {root: [5, 1, 9, 8, 1, null, 9, null, null, 9]}
    output: true
  - name: "generate-12-12"
    input: {root: [1, 7, 9, null, null, null, 3]}
    output: true
  - name: "generate-12-13"
    input: {root: [0, 4, 8, null, 0]}
    output: true
  - name: "generate-12-14"
    input: {root: [5, 0, 9, 1, 3, 7, 0, null, null, 6, null, 7, 6, 1, 4]}
    output: true
  - name: "generate-12-15"
    input: {root: [6, 0, 2, 9, 9, null, 4, 0, null, null, 4]}
    output: true
  - name: "generate-12-16"
    input: {root: [8, 2, 1, null, 5, 7, 1, null, null, 5, 9]}
    output: true
  - name: "generate-12-17"
    input: {root: [3, 2, 6, null, 8, 1, 0, null, null, 0, null, 0]}
    output: true
  - name: "generate-12-18"
    input: {root: [0, 8, 3, 2, 7, 6, 5, 9, 0, 5, null, null, 4, 2]}
    output: true
  - name: "generate-12-19"
    input: {root: [9, 3, 4, null, 4, 7]}
    output: true
  - name: "generate-12-20"
    input: {root: [4, 3, 4, null, 6]}
    output: true
  - name: "generate-12-21"
    input: {root: [2, 4, 4, null, null, 5, 2]}
    output: true
  - name: "generate-12-22"
    input: {root: [2, 3, 6, 1, 4]}
    output: true
  - name: "generate-12-23"
    input: {root: [8, 5, 3, 8, 6, null, null, 2, 9, 8, 5]}
    output: false
  - name: "generate-12-24"
    input: {root: [4, 8, null, 7, 0]}
    output: false
  - name: "generate-12-25"
    input: {root: [2, 0, 8, null, 2, null, 2]}
    output: true
  - name: "generate-12-26"
    input: {root: [5, 1, 6, null, 0, 4, 6, null, null, 4, 2, null, 2]}
    output: true
  - name: "generate-12-27"
    input: {root: [2, 4, 6, 0, 5, 2, 7, null, 6, 4]}
    output: true
  - name: "generate-12-28"
    input: {root: [9, 6, 4, null, null, 5]}
    output: true
  - name: "generate-12-29"
    input: {root: [1, 9, 9, 7, 0, null, 4, null, 4]}
    output: true
  - name: "generate-12-30"
    input: {root: [9, 2, 0, 3, 3, null, 8, 1]}
    output: true
  - name: "generate-12-31"
    input: {root: [0, 0, 5, null, 6, null, 1]}
    output: true
  - name: "generate-12-32"
    input: {root: [3, 6, 6, null, null, 5]}
    output: true
  - name: "generate-12-33"
    input: {root: [6, 2, 7, 8, 2, 7, 9, 3, 7, null, null, 1, 0]}
    output: true
  - name: "generate-12-34"
    input: {root: [7, 2, 2, 7, 5, 1, 7, null, null, 8]}
    output: true
  - name: "generate-12-35"
    input: {root: [0, 5, 2, 0]}
    output: true
  - name: "generate-12-36"
    input: {root: [9, 5, 1, null, 7]}
    output: true
  - name: "generate-12-37"
    input: {root: [1, 6, 3, null, null, 8]}
    output: true
  - name: "generate-12-38"
    input: {root: [9, 2, 5, 5]}
    output: true
  - name: "generate-12-39"
    input: {root: [5, 0, 6, 9, 7, null, 7, 5]}
    output: true
  - name: "generate-12-40"
    input: {root: [5, 3, 9, 3, 8, null, 5]}
    output: true
  - name: "generate-12-41"
    input: {root: [2, 6, 9, 1, 1, 2, 9, null, 4, 2, 8, 4]}
    output: true
  - name: "generate-12-42"
    input: {root: [1, 2, 4, 2]}
    output: true
  - name: "generate-12-43"
    input: {root: [0, 7, 7, 3, 5, null, null, 4, null, 3, 4]}
    output: false
  - name: "generate-12-44"
    input: {root: [4, 5, null, 9]}
    output: false
  - name: "generate-12-45"
    input: {root: [6, 3, 1, 9, 3, 7, 0, 5, 1, null, null, 2, null, 8]}
    output: true
  - name: "generate-12-46"
    input: {root: [7, 9, 2, 7, 8, 6, 5, null, 3, 7, 1]}
    output: true
  - name: "generate-12-47"
    input: {root: [4, 4, 2, null, null, null, 6]}
    output: true
  - name: "generate-12-48"
    input: {root: [9, 3, 9, null, null, null, 2]}
    output: true
  - name: "generate-12-49"
    input: {root: [5, 7, 5, null, 3, 9, 2, null, null, null, null, 5, 9]}
    output: true
  - name: "generate-12-50"
    input: {root: [5, 1, null, null, 1]}
    output: false
  - name: "generate-12-51"
    input: {root: [6, 3, 1, 2, 1, null, 7, 1, null, 3, 7]}
    output: true
  - name: "generate-12-52"
    input: {root: [2, 3, 5, 0, 1, 6, 3, null, null, 5, 2, null, null, null, 1]}
    output: true
  - name: "generate-12-53"
    input: {root: [0, 0, 0, 5, 8, null, 8, null, null, 9, 1]}
    output: true
  - name: "generate-12-54"
    input: {root: [1, 7, 0, 1, 9, null, 3, 4, 2]}
    output: true
  - name: "generate-12-55"
    input: {root: [0, 6, 0, null, null, 5, 8, null, null, 3, 4]}
    output: false
  - name: "generate-12-56"
    input: {root: [5, 8, 5, null, 1]}
    output: true
  - name: "generate-12-57"
    input: {root: [8, null, 0, 7]}
    output: false
  - name: "generate-12-58"
    input: {root: [1, 4, 1, 5, 8, null, null, null, 7]}
    output: false
  - name: "generate-12-59"
    input: {root: [5, 1, 9, 0, 0, 6]}
    output: true
  - name: "generate-12-60"
    input: {root: [3, 0, 6, null, null, 1, 8, null, 5, null, 4]}
    output: false
  - name: "generate-12-61"
    input: {root: [1, 7, 3, 5, 5]}
    output: true
  - name: "generate-12-62"
    input: {root: [0, 0, 2, 6, 6, 9, 3, 7, null, null, null, 6, 8, null, 5]}
    output: true
  - name: "generate-12-63"
    input: {root: [9, 7, 3, 0, 4, 2, 9]}
    output: true
  - name: "generate-12-64"
    input: {root: [8, 0, null, 7]}
    output: false
  - name: "generate-12-65"
    input: {root: [6, 1, 4, 2]}
    output: true
  - name: "generate-12-66"
    input: {root: [6, 3, 7, null, 3, 7, null, 9]}
    output: false
  - name: "generate-12-67"
    input: {root: [1, null, 8, null, 0]}
    output: false
  - name: "generate-12-68"
    input: {root: [5, 8, 5, null, null, 4]}
    output: true
  - name: "generate-12-69"
    input: {root: [2, 5, 7, 6, null, 2, 5, null, null, null, 1]}
    output: true
  - name: "generate-12-70"
    input: {root: [3, 2, 4, 7, 9, 0, 3, null, null, null, null, null, 0, 4, 4]}
    output: true
  - name: "generate-12-71"
    input: {root: [5, 5, 5, 5, 8, null, 9]}
    output: true
  - name: "generate-12-72"
    input: {root: [7, 0, 6, 0, 2]}
    output: true
  - name: "generate-12-73"
    input: {root: [5, 6, 9, 9, null, 7, null, 5, 9, 2, 4]}
    output: false
  - name: "generate-12-74"
    input: {root: [8, 6, 6, null, null, null, 0]}
    output: true
  - name: "generate-12-75"
    input: {root: [1, 3, 2, null, 6, 3]}
    output: true
  - name: "generate-12-76"
    input: {root: [6, 9, 4, null, null, null, 3]}
    output: true
  - name: "generate-12-77"
    input: {root: [2, 7, 4, 6]}
    output: true
  - name: "generate-12-78"
    input: {root: [4, 5, 4, 3, 3, 5, 0, null, null, 8, 6, null, null, 8]}
    output: true
  - name: "generate-12-79"
    input: {root: [2, 4, 4, null, 2, 6, null, null, 5, null, 6]}
    output: false
  - name: "generate-12-80"
    input: {root: [5, 8, 6, null, 5, null, 9]}
    output: true
  - name: "generate-12-81"
    input: {root: [8, 1, 3, null, null, 6, 5, 1, 0]}
    output: false
  - name: "generate-12-82"
    input: {root: [4, 0, 4, null, null, 5, 4]}
    output: true
  - name: "generate-12-83"
    input: {root: [6, 7, 7, null, null, 8]}
    output: true
  - name: "generate-12-84"
    input: {root: [1, 7, 7, null, 0, 7, 5, null, null, 9]}
    output: true
  - name: "generate-12-85"
    input: {root: [3, 4, 8, 2, 8, null, 1, 2]}
    output: true
  - name: "generate-12-86"
    input: {root: [6, 8, 9, 4, 5, 4, 1, null, null, null, null, 6, 2, null, 2]}
    output: true
  - name: "generate-12-87"
    input: {root: [6, 8, 3, null, 8, null, null, 1]}
    output: false
  - name: "generate-12-88"
    input: {root: [7, null, 9, 8, 1]}
    output: false
  - name: "generate-12-89"
    input: {root: [8, 0, 1, null, null, 4, 0]}
    output: true
  - name: "generate-12-90"
    input: {root: [6, 5, 1, null, 4]}
    output: true
  - name: "generate-12-91"
    input: {root: [8, 9, 6, 8, null, null, null, 8, 5]}
    output: false
  - name: "generate-12-92"
    input: {root: [0, 0, null, 8]}
    output: false
  - name: "generate-12-93"
    input: {root: [0, 8, 1, 5, 4, 2, 4, null, null, null, 7, 3]}
    output: true
  - name: "generate-12-94"
    input: {root: [9, 7, 7, 6, null, 7, 7]}
    output: true
  - name: "generate-12-95"
    input: {root: [0, 3, 7, 0, null, 4, null, null, null, null, 8]}
    output: false
  - name: "generate-12-96"
    input: {root: [8, 4, 7, null, 0, null, 6, 1, 7]}
    output: false
  - name: "generate-12-97"
    input: {root: [7, 1, 6, 8, 0, 5, 1, null, null, 3, null, 2, 8, 0, 5]}
    output: true
  - name: "generate-12-98"
    input: {root: [2, 5, 3, null, null, 4]}
    output: true
  - name: "generate-12-99"
    input: {root: [9, 3, 3, null, null, 5, 7, null, 6]}
    output: false
  - name: "generate-12-100"
    input: {root: [9, 7, 0, null, 6, 6, 5, null, null, null, 8, 0]}
    output: true
  - name: "generate-12-101"
    input: {root: [3, 0, 9, null, 9, 2, 5]}
    output: true
  - name: "generate-12-102"
    input: {root: [4, 3, null, 1]}
    output: false
  - name: "generate-12-103"
    input: {root: [0, 4, 4, 9, 2, 5, null, 9, 7]}
    output: true
  - name: "generate-12-104"
    input: {root: [2, 2, null, 7]}
    output: false
  - name: "generate-12-105"
    input: {root: [0, 6, 9, 5, null, 9]}
    output: true
  - name: "generate-12-106"
    input: {root: [1, 1, 2, 6, null, 4, 8, null, null, 2, 9]}
    output: true
  - name: "generate-12-107"
    input: {root: [3, 4, 2, 1, 6, 6, 3, null, null, null, null, 5, null, null, 2]}
    output: true
  - name: "generate-12-108"
    input: {root: [7, 1, 1, 4, 3, 3, 3, 1, null, null, 0, null, null, 4, 7]}
    output: true
  - name: "generate-12-109"
    input: {root: [0, 3, 9, null, 8]}
    output: true
  - name: "generate-12-110"
    input: {root: [3, 5, 4, 8, null, 8, 4, null, null, 1]}
    output: true
  - name: "generate-40-1"
    input: {root: [5, 7, 3, 5, 1, 3, 3, null, 4, 5, 3, 0, 4, 7, 4, null, null, 1, null, null, null, 7, 4, 0, 3]}
    output: true
  - name: "generate-40-2"
    input: {root: [0, 1, 2, 5, 0, 9, 4, 4, null, 1, 5, null, null, 4, 5, null, null, 5]}
    output: true
  - name: "generate-40-3"
    input: {root: [9, 1, 2, 8, 9, 9, 1, 5, null, 4, 4, 6, 5, 3, 5, null, null, 2, null, null, null, null, 8, 1, 7, 8, null, null, 6, null, null, null, null, null, null, null, 5]}
    output: true
  - name: "generate-40-4"
    input: {root: [0, 6, 0, 8, 4, 3, 0, 1, 6, 2, 7, 1, null, 8, 8, null, null, 2, 1, null, 8, null, 8, null, null, null, null, null, null, null, null, null, 6]}
    output: false
  - name: "generate-40-5"
    input: {root: [0, 0, 6, 0, 5, 8, 4, null, null, null, 3, 6, 8, 9, null, 3, null, null, 6, 7, null, null, 5, null, null, 0]}
    output: false
  - name: "generate-40-6"
    input: {root: [5, 9, 3, 5, 1, 6, 6, 9, 6, 5, 5, 5, 9, null, 1, 1, 1, null, 9, null, 2, null, null, 9, 7]}
    output: true
  - name: "generate-40-7"
    input: {root: [4, 3, 4, 5, 2, 4, 6, 7, 3, 5, 4, 3, 8, 6, 1, 3, 7, null, null, null, 4, 6, 3, null, null, null, 5, 2, null, 8, 8]}
    output: true
  - name: "generate-40-8"
    input: {root: [8, 4, 8, 4, 3, 9, 8, null, 6, null, null, null, 9, 5, 6, null, null, null, null, 3, 2]}
    output: true
  - name: "generate-40-9"
    input: {root: [1, 5, 4, 9, 0, 0, 0, null, null, 4, 8, null, null, 5, null, null, null, null, 9]}
    output: false
  - name: "generate-40-10"
    input: {root: [8, 7, 6, 2, 0, 3, 9, 7, null, 2, 0, 0, 4, 5, 5, null, null, null, null, null, null, 9, 3, null, 3, 5, 9, null, 2]}
    output: true
  - name: "generate-40-11"
    input: {root: [0, 3, 7, 9, null, 3, 6, null, null, null, null, null, 4, 2]}
    output: false
  - name: "generate-40-12"
    input: {root: [0, 4, 1, 7, 5, 0, 6, 8, 7, 3, 4, 1, 5, 7, 5, 2, 6, 0, null, 8, null, null, 2, 4, 2, 6, 2, 3, 7, 0, 7, null, 1, null, null, null, null, null, null, null, null, null, null, null, 4, null, null, null, null, 5, null, 7, null, 1, 4]}
    output: true
  - name: "generate-40-13"
    input: {root: [5, 3, 9, 3, 4, 5, 9, 4, 7, 9, 6, 2, 0, 3, 7, null, 2, null, null, 7, 7, 2, 1, 4, 1, null, null, null, 0, 0, null, null, null, null, null, null, 6, null, null, null, 6]}
    output: true
  - name: "generate-40-14"
    input: {root: [2, 1, 8, 2, 1, 6, 4, null, 4, 9, 0, 9, 8, null, null, null, 5, 6, 9, 0, 5, 7, null, null, 8, null, null, null, null, null, 4, 7, null, null, 3]}
    output: false
  - name: "generate-40-15"
    input: {root: [1, 9, 5, 8, 7, null, 8, 4, 6, null, 7, null, 8, null, null, 3]}
    output: false
  - name: "generate-40-16"
    input: {root: [9, 8, 7, 3, 5, 0, 2, null, 0, 2, null, 3, 1, 1, 8, null, null, null, null, 4, null, null, 9, null, 3, null, 4, null, null, 4]}
    output: false
  - name: "generate-40-17"
    input: {root: [2, 9, 4, 6, 9, 3, 6, 1, 1, 9, 1, 1, 3, 5, 9, 6, 7, null, null, 2, null, 9, 8, 7, null, 7, 2, null, 6, 7, null, null, null, null, null, null, null, null, 2, null, null, null, null, null, 1]}
    output: true
  - name: "generate-40-18"
    input: {root: [2, 9, 9, 2, 8, 8, 7, 6, 7, 1, null, 2, 0, 5, 3, 6, 8, 0, null, null, null, 0, null, 6, 4, 8, 8]}
    output: true
  - name: "generate-40-19"
    input: {root: [8, 6, 6, 8, 3, 7, 7, 9, null, 3, null, 5, 8, 7, null, null, 0, null, null, null, null, 6, 7, null, null, null, null, null, 8, 9]}
    output: false
  - name: "generate-40-20"
    input: {root: [6, 3, 8, 1, 7, 3, 5, 4, 8, 0, 2, 5, 7, 6, 9, null, null, 3, null, null, 7, 2, 9, 4, null, null, 3, null, 2, 5, null, null, null, null, null, null, 7, null, 7]}
    output: true
  - name: "generate-40-21"
    input: {root: [2, 7, 9, 7, 0, 4, 1, 1, 9, 6, 3, null, 9, 1, 4, null, 2, 6, 1, 0, null, 2, null, null, null, null, null, 3, 3, null, null, 1]}
    output: true
  - name: "generate-40-22"
    input: {root: [7, 1, 4, 8, 3, 3, 0, 9, 6, 1, 9, 4, null, null, null, null, 2, null, 1, 9, null, null, null, null, null, null, null, 1]}
    output: false
  - name: "generate-40-23"
    input: {root: [0, 1, 2, 5, 5, 2, 2, 7, 7, 7, 7, 0, 7, 8, 4, null, 2, null, null, null, 4, 5, 6, null, null, 5, null, 0, 2, 2, null, null, null, null, null, null, null, null, 2, null, null, null, 4]}
    output: true
  - name: "generate-40-24"
    input: {root: [6, 1, 5, 5, 2, 9, 0, 3, 9, 4, 2, 2, 6, null, null, 3, null, null, null, 4, 9, 6, 4, null, 9, null, 4, null, null, null, null, null, null, null, 0]}
    output: false
  - name: "generate-40-25"
    input: {root: [8, 0, 8, 9, 5, 2, 2, null, 1, null, null, 8, 3, 3, null, null, null, 4, 5, 4, null, null, 7, null, null, null, 3]}
    output: false
  - name: "generate-40-26"
    input: {root: [4, 3, 1, 3, null, 9, 9, 8, null, 7, null, 1, 8, null, null, null, 2]}
    output: false
  - name: "generate-40-27"
    input: {root: [5, 5, 5, 7, 8, 3, 5, 7, 6, 3, 1, 6, 6, 7, 1, 8, 0, 6, 5, 4, 2, 6, 2, null, 4, null, null, null, null, null, null, 5, 2, 8, 4, null, null, 7, 9]}
    output: true
  - name: "generate-40-28"
    input: {root: [6, 7, 1, 1, 6, 1, 8, 6, 3, 6, 8, 9, 7, 1, 6, 7, 5, 4, null, 6, 9, 7, null, 8, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, 1]}
    output: true
  - name: "generate-40-29"
    input: {root: [9, 7, 0, 1, 4, 9, 9, 1, 8, null, null, null, 0, 8, 4, 2, null, null, null, null, null, null, null, 1, 6, null, null, null, null, null, 4]}
    output: false
  - name: "generate-40-30"
    input: {root: [2, 9, 4, 8, 6, 5, 1, 9, 8, 7, 3, 6, 7, 3, 7, null, null, 2, 9, 9, 8, 8, 2, null, null, 7, null, 4, null, 2, 8, null, null, null, null, null, null, 2, 1, null, null, null, null, null, null, null, null, null, 0, 9, 7]}
    output: true
  - name: "generate-40-31"
    input: {root: [1, 0, 7, 7, 7, 5, 7, 1, 9, null, 6, 4, 0, 0, 9, null, null, null, 5, null, null, 3, 0, null, 6, null, null, 7, 4, null, null, null, null, 1]}
    output: true
  - name: "generate-40-32"
    input: {root: [2, 4, 8, 6, 1, 2, 5, 1, 9, 0, 4, null, 9, 1, 5, null, null, null, 5, null, 2, null, null, null, null, null, null, 6]}
    output: true
  - name: "generate-40-33"
    input: {root: [0, 8, 1, 4, 1, 0, 1, 7, 1, null, 2, 9, 1, null, null, null, 4, null, null, null, null, 0, null, null, null, null, 7]}
    output: false
  - name: "generate-40-34"
    input: {root: [0, 6, 7, 6, 7, 7, 8, null, 5, 0, 6, null, 6, null, null, null, 9]}
    output: false
  - name: "generate-40-35"
    input: {root: [4, 9, 8, 0, 0, 3, 4, 8, 8, 8, 6, 7, 4, 3, 4, 6, null, null, 3, 0, 1, 6, null, null, null, 7, 0, 8, null, 7, 9, 3, null, null, null, null, null, null, 6, null, null, null, null, null, null, 3]}
    output: false
  - name: "generate-40-36"
    input: {root: [7, 6, 8, 5, 1, 0, 9, null, null, 3, null, 2, 8, 6, 9, null, null, null, null, 3, 0, null, 4, 1, 7, 8, null, null, 3]}
    output: false
  - name: "generate-40-37"
    input: {root: [1, 0, 9, 9, 6, 5, 9, 7, null, null, null, 4, 3, 0, null, 4]}
    output: false
  - name: "generate-40-38"
    input: {root: [6, 6, 6, 2, 8, 1, 3, 8, 9, 8, 7, 5, 4, 2, 3, null, null, null, null, null, null, null, null, null, null, 0, 5]}
    output: true
  - name: "generate-40-39"
    input: {root: [0, 5, 4, 0, 1, 9, 5, null, null, 9, null, 8, 7, 1, 2, null, null, 6, 0, null, null, null, 5]}
    output: true
  - name: "generate-40-40"
    input: {root: [6, 0, 4, 2, 8, 3, 1, 2, 3, 2, 6, null, 3, 1, 2, null, null, null, null, 0, 9, null, 1, null, null, 2, 3, 0, null, null, 4, null, null, null, null, null, 9]}
    output: false
  - name: "generate-40-41"
    input: {root: [5, 2, 4, 5, 2, 3, 3, 4, 7, null, 1, null, 7, 0, 2, null, 4]}
    output: true
  - name: "generate-40-42"
    input: {root: [9, 3, 1, 6, 8, 9, 6, null, 4, null, null, 1, null, 6, 8, null, null, null, null, null, null, null, 6]}
    output: true
  - name: "generate-40-43"
    input: {root: [7, 7, 3, 7, 4, 1, 9, 8, 4, 1, 7, 6, 3, 3, 4, 5, 9, null, 8, 1, 4, 0, 8, null, null, 5, 0, null, 8, 2, 2, null, null, 1, null, null, null, 1]}
    output: true
  - name: "generate-40-44"
    input: {root: [8, 7, 1, 2, 5, 2, 4, 7, 4, 5, 4, 7, 2, 9, 3, null, null, null, null, 2, 0, null, null, null, null, 4, 0, 4, 3, 7, 4, null, null, null, null, null, null, null, null, null, null, null, null, null, 7]}
    output: true
  - name: "generate-40-45"
    input: {root: [2, 0, 8, null, 7, 2, 8, null, null, 5, 8, 9, 9, 6, null, 8]}
    output: false
  - name: "generate-40-46"
    input: {root: [5, 3, 9, 9, 1, 4, 8, 9, 2, 1, 3, 7, 6, 0, 6, 8, null, 9, 7, 6, 2, 8, 1, null, null, 7, 8, null, 2, null, null, null, null, 5, 3, null, 3, 1, 3, null, null, null, null, 7, 1]}
    output: true
  - name: "generate-40-47"
    input: {root: [9, 2, 9, 6, 9, 7, 2, 1, 1, null, 8, 2, 0, 1, null, null, 6, 0, 9, null, null, 5, null, 3, null, null, 4, null, null, null, null, null, 6, 7]}
    output: false
  - name: "generate-40-48"
    input: {root: [2, 3, 0, 3, 6, 9, 8, 3, 1, 9, 8, null, null, null, 3, null, null, 5, 0, 9, 0, 0, 7, null, null, null, 6, null, null, 2, null, 1, null, 6]}
    output: false
  - name: "generate-40-49"
    input: {root: [0, 7, 3, 2, 3, 7, 7, 8, 6, 2, 9, 9, 2, 7, 8, null, 8, null, null, null, null, null, null, 0, 6, 7, null, null, null, null, 4, null, null, null, null, 3]}
    output: true
  - name: "generate-40-50"
    input: {root: [0, 8, 5, 7, 8, 5, 3, 9, 8, 4, 9, 9, 3, 5, 8, null, 0, 8, 1, null, null, 1, null, 1, 5, 9, null, null, null, 6, null, null, null, 9, 6]}
    output: true
  - name: "generate-40-51"
    input: {root: [5, 4, 7, 4, 4, 1, 3, 8, 0, 3, null, null, null, null, null, 8]}
    output: false
  - name: "generate-40-52"
    input: {root: [2, 4, 2, 1, 3, 2, 5, 7, 4, null, null, 4, 2, 7, 2, null, 4, null, 1, null, null, null, 4, 0, 7, 5, null, null, null, null, null, null, null, 8]}
    output: false
  - name: "generate-40-53"
    input: {root: [9, 3, 7, 6, 9, 4, 1, 4, 3, 6, 4, 7, 9, 1, 5, 4, 2, 9, null, 5, 8, 6, 5, null, null, null, null, 1, null, null, null, null, null, 6, 0, null, null, null, null, null, null, 1, 4]}
    output: true
  - name: "generate-40-54"
    input: {root: [6, 4, 0, 0, 1, 4, 1, 3, null, null, 1, 7, 6, 0, 3, null, null, null, 3]}
    output: false
  - name: "generate-40-55"
    input: {root: [9, 3, 5, 3, 2, 6, 9, 7, 0, 8, 1, null, 2, 4, 0, 6, 5, 7, 9, null, 8, 8, 2, null, null, 3, 8, 0, 7, 9, 7, 4, null, null, null, null, 5, null, null, 4, 5, 5, 9]}
    output: true
  - name: "generate-40-56"
    input: {root: [9, 6, 1, 8, 3, 6, 1, 1, 4, 8, 8, 1, 8, 2, 4, 3, 6, 0, null, 0, 9, 1, 7, null, null, 4, null, null, 8, 3, 7, null, null, 8, null, null, null, null, null, null, 2, null, null, 1, 0, null, null, null, null, 7, null, 1]}
    output: true
  - name: "generate-40-57"
    input: {root: [2, 8, 9, 1, 1, 2, 7, 2, 5, null, 7, null, null, null, 3, 8]}
    output: true
  - name: "generate-40-58"
    input: {root: [0, 5, 4, 8, 5, 6, 5, 0, 0, 4, 5, 1, 4, 6, 8, 9, 9, 6, 9, null, null, 9, 0, 0, 5, 8, 7, 0, 8, 0, null, null, null, null, null, 5, null, null, null, null, null, null, null, null, null, null, null, 6, null, null, null, null, null, null, 4]}
    output: true
  - name: "generate-40-59"
    input: {root: [4, 8, 9, 5, 7, 3, 4, 9, 3, 6, 9, 7, 0, 2, 4, null, null, null, 9, 1, 9, 9, 2, 7, 4, 1, 2, null, null, 1, null, null, null, null, null, null, null, null, null, 8, 0, 3, 8, null, null, 2]}
    output: true
  - name: "generate-40-60"
    input: {root: [4, 6, 0, 0, 4, 1, 9, 6, 4, 1, 7, 8, 8, 1, 8, 5, 7, 2, 2, 0, 4, 2, null, null, null, 2, null, null, null, null, 1, 7, 8, 2, 7, 2, null, null, null, 3, 1, null, 3]}
    output: true
  - name: "generate-40-61"
    input: {root: [9, 8, 4, 7, 7, 9, 4, 6, 1, 9, null, 7, 0, 6, 3, 8, 9, 8, null, null, null, 0, 8, 4, 2, 6, 0, 7, 3, null, null, null, null, null, null, 8, 6, 5, 7, 7, 5]}
    output: true
  - name: "generate-40-62"
    input: {root: [8, 9, 6, 5, 5, 1, 6, 8, 8, 3, 6, 0, 9, 0, 3, 1, null, 4, 3, 0, 2, null, 7, 2, 3, null, 8, 4, 7, 4, 9, null, null, 4, null, null, null, 0, 2, 3, null, null, null, 8, null, 2, 6, null, null, null, null, 8, 6, 9, 1]}
    output: true
  - name: "generate-40-63"
    input: {root: [6, 8, 3, 6, 9, 0, 5, null, null, 8, null, 4, 8, 5, 2, null, 6, null, null, 3, 7, 9, null, null, 4, null, null, null, null, null, null, null, null, null, 2]}
    output: false
  - name: "generate-40-64"
    input: {root: [1, 9, 9, 4, 5, 9, 0, 8, 1, 1, null, null, null, 5, 7, 0]}
    output: true
  - name: "generate-40-65"
    input: {root: [3, 3, 0, 7, 5, 2, 6, 9, 8, 6, null, 0, null, 6, 1, null, 3, 3]}
    output: true
  - name: "generate-40-66"
    input: {root: [5, 6, 9, 3, 7, 7, 0, 0, 2, 0, 2, 8, 4, 8, 3, 6, 3, null, 1, null, 6, 4, 6, null, 9, 0, 4, 9, 5, 5, 7, null, null, null, null, null, null, null, null, null, null, 6, 5, null, null, 8, 8, null, null, null, null, 1, 0]}
    output: true
  - name: "generate-40-67"
    input: {root: [9, 7, 2, 7, 0, 8, 3, null, null, null, null, 6, 5, 1, null, null, 0]}
    output: false
  - name: "generate-40-68"
    input: {root: [6, 1, 5, 8, 3, 3, 3, 4, 7, null, 3, null, 1, 2, 6, 8, 4, 6, 3, null, 5, null, null, 6, 5, 3, null, null, 6, null, null, null, null, null, 6, null, null, null, null, null, 8]}
    output: false
  - name: "generate-40-69"
    input: {root: [6, 4, 2, 6, 2, 5, 6, 8, 5, null, 6, 9, null, null, null, 7, 5, 1, 7, null, null, null, null, null, 0]}
    output: false
  - name: "generate-40-70"
    input: {root: [6, 8, 4, 8, 3, 7, 6, 2, 4, 8, 6, 2, null, 2, null, null, null, null, null, null, 5]}
    output: true
  - name: "generate-40-71"
    input: {root: [9, 5, 9, 7, 7, 1, 3, 9, 0, 3, null, 4, 8, null, null, null, null, null, 2]}
    output: true
  - name: "generate-40-72"
    input: {root: [7, 3, 5, 9, 0, 3, 9, 7, 0, 2, 1, null, null, 3, 0, null, null, null, 6, 1, 5, null, null, 8, 3, null, null, null, null, null, null, 3]}
    output: false
  - name: "generate-40-73"
    input: {root: [5, 9, 0, 8, 4, 8, 5, 3, 1, 8, 3, 8, 4, 8, 8, null, null, null, null, 8, 1, null, null, 4, null, 4, 8, 6, 3, 4, 1, null, null, null, null, null, null, null, null, 1, 8, 5, null, null, null, null, null, 1, 2]}
    output: true
  - name: "generate-40-74"
    input: {root: [1, 3, 0, null, 3, 6, 5, null, null, null, 7, 8, 7, null, null, null, null, null, 9]}
    output: false
  - name: "generate-40-75"
    input: {root: [8, 4, 0, 8, 0, 7, 5, 0, 3, 0, 2, 4, 7, 0, 1, 3, 1, 7, 9, 0, null, 2, null, 7, 9, 6, 4, 8, 8, 8, 5, null, null, null, null, null, null, null, null, null, null, null, null, null, 1, null, null, null, null, 0, null, null, 7]}
    output: true
  - name: "generate-40-76"
    input: {root: [5, 4, 1, 1, 3, 2, null, null, 6, 4, 4, null, 5, null, null, null, null, null, 7]}
    output: false
  - name: "generate-40-77"
    input: {root: [9, 8, 9, 2, 8, 2, 1, 1, null, 6, 6, 1, null, 0, 0, null, 3, null, null, null, null, null, null, 8, null, null, 8, null, null, null, 9]}
    output: false
  - name: "generate-40-78"
    input: {root: [4, 2, 0, 7, 9, 0, 9, 6, null, 1, 3, 9, null, null, 1, null, null, null, null, null, 1]}
    output: true
  - name: "generate-40-79"
    input: {root: [5, 8, 0, 6, 1, 7, 1, 0, 5, 2, 5, 9, 3, 9, 4, null, 7, null, null, null, null, 7, null, 1, 6, null, 1, 9, null, 9, null, null, null, null, null, null, null, 0, null, null, null, null, 4]}
    output: false
  - name: "generate-40-80"
    input: {root: [3, 0, 5, 4, 7, 9, 0, null, 2, 5, 7, 6, 0, 0, null, null, null, null, null, 9, null, null, 6]}
    output: true
  - name: "generate-40-81"
    input: {root: [1, 9, 8, 0, 6, 5, 7, 7, 3, 0, 0, 6, 6, 7, 2, 9, 3, null, null, 1, 2, 6, null, 6, 5, 0, 3, null, 6, 7, 5, null, null, null, null, 0, 2, null, 9, null, null, null, null, null, null, null, null, null, 6, null, null, 7, 6, null, 5]}
    output: true
  - name: "generate-40-82"
    input: {root: [4, 8, 2, 7, 6, 8, 4, 7, 8, 1, null, 2, 1, 7, 9, 2, 3, null, 8, null, null, null, 9, 9, 1, 9, 3, null, 9, 8, 0, null, null, null, null, null, null, null, null, 1, null, null, 8]}
    output: false
  - name: "generate-40-83"
    input: {root: [4, 7, 1, 0, 3, 2, 1, 0, 3, 0, 6, 4, 6, null, 1, 6, 7, 4, 0, 6, 7, null, null, null, 7, null, null, null, null, 8, null, 4, null, null, null, 2]}
    output: true
  - name: "generate-40-84"
    input: {root: [2, 9, 0, 1, 4, 1, 5, 0, 4, 3, 0, 9, 7, 1, 8, 5, 2, 4, 6, 6, 8, 3, 9, 9, null, 1, null, 5, 5, 2, 0, null, null, null, null, null, null, null, 0, null, null, null, 2, null, null, null, null, null, null, null, null, 2, null, 8, null, null, null, 2, 6]}
    output: true
  - name: "generate-40-85"
    input: {root: [7, 5, 4, 0, 9, 4, 5, null, 3, 8, 6, null, 0, 8, 2, null, null, null, 3, null, null, null, null, null, null, 7, null, null, null, null, 7]}
    output: false
  - name: "generate-40-86"
    input: {root: [2, 1, 1, 1, 8, 6, 4, null, null, 7, 8, 9, null, 5, 1, null, null, null, null, null, null, 2, null, 8]}
    output: true
  - name: "generate-40-87"
    input: {root: [1, 7, 0, 0, 1, 3, 3, 5, 5, 9, 7, 8, 1, 1, 9, null, null, 3, null, 8, 9, 8, 2, null, null, 0, 8, 2, 0, 1, 8, null, null, null, null, null, null, 1, 2, null, null, null, null, null, null, null, null, null, null, null, 1, null, 6]}
    output: true
  - name: "generate-40-88"
    input: {root: [5, 4, 2, 0, 9, 0, null, null, 5, 8, 4, null, null, null, null, null, 2]}
    output: false
  - name: "generate-40-89"
    input: {root: [4, 3, 9, 9, 4, 7, 3, null, null, null, null, 2, 1, null, null, null, 5]}
    output: false
  - name: "generate-40-90"
    input: {root: [1, 8, 3, 8, 2, 2, 4, 9, 6, null, null, null, 1, 4, 8, null, null, null, null, null, null, 1, null, null, 4]}
    output: true
  - name: "worst-5000-1"
    generate: {with: worst, size: 5000, seed: 5000001, digest: 8f759ceaea6230d304b597a96651b113}
    output: true
  - name: "leaning-16-1"
    generate: {with: leaning, size: 16, seed: 16001, digest: 76899d9e3435d6a9fa7a2a5fbb1f4755}
    output: true
  - name: "largest-5000-1"
    generate: {with: largest, size: 5000, seed: 5000001, digest: f32b14feb796257aa8622bf7232bccee}
    output: false
  - name: "largest-5000-2"
    generate: {with: largest, size: 5000, seed: 5000002, digest: 0f61999bf7a00bf8869b6f8cf34566df}
    output: false
  - name: "largest-5000-3"
    generate: {with: largest, size: 5000, seed: 5000003, digest: 3044bab4b94ee06e8182ec9ddd79a569}
    output: true
