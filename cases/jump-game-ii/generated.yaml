# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {nums: [1]}
    output: 0
  - name: "every-5-2"
    input: {nums: [2]}
    output: 0
  - name: "every-5-3"
    input: {nums: [1, 1]}
    output: 1
  - name: "every-5-4"
    input: {nums: [1, 2]}
    output: 1
  - name: "every-5-5"
    input: {nums: [2, 0]}
    output: 1
  - name: "every-5-6"
    input: {nums: [2, 1]}
    output: 1
  - name: "every-5-7"
    input: {nums: [2, 2]}
    output: 1
  - name: "every-5-8"
    input: {nums: [1, 1, 0]}
    output: 2
  - name: "every-5-9"
    input: {nums: [1, 1, 1]}
    output: 2
  - name: "every-5-10"
    input: {nums: [1, 1, 2]}
    output: 2
  - name: "every-5-11"
    input: {nums: [1, 2, 0]}
    output: 2
  - name: "every-5-12"
    input: {nums: [1, 2, 1]}
    output: 2
  - name: "every-5-13"
    input: {nums: [1, 2, 2]}
    output: 2
  - name: "every-5-14"
    input: {nums: [2, 0, 0]}
    output: 1
  - name: "every-5-15"
    input: {nums: [2, 0, 1]}
    output: 1
  - name: "every-5-16"
    input: {nums: [2, 0, 2]}
    output: 1
  - name: "every-5-17"
    input: {nums: [2, 1, 0]}
    output: 1
  - name: "every-5-18"
    input: {nums: [2, 1, 1]}
    output: 1
  - name: "every-5-19"
    input: {nums: [2, 1, 2]}
    output: 1
  - name: "every-5-20"
    input: {nums: [2, 2, 0]}
    output: 1
  - name: "every-5-21"
    input: {nums: [2, 2, 1]}
    output: 1
  - name: "every-5-22"
    input: {nums: [2, 2, 2]}
    output: 1
  - name: "every-5-23"
    input: {nums: [1, 1, 1, 0]}
    output: 3
  - name: "every-5-24"
    input: {nums: [1, 1, 1, 2]}
    output: 3
  - name: "every-5-25"
    input: {nums: [1, 1, 2, 0]}
    output: 3
  - name: "every-5-26"
    input: {nums: [1, 1, 2, 1]}
    output: 3
  - name: "every-5-27"
    input: {nums: [1, 1, 2, 2]}
    output: 3
  - name: "every-5-28"
    input: {nums: [1, 2, 0, 0]}
    output: 2
  - name: "every-5-29"
    input: {nums: [1, 2, 0, 1]}
    output: 2
  - name: "every-5-30"
    input: {nums: [1, 2, 0, 2]}
    output: 2
  - name: "every-5-31"
    input: {nums: [1, 2, 1, 0]}
    output: 2
  - name: "every-5-32"
    input: {nums: [1, 2, 1, 1]}
    output: 2
  - name: "every-5-33"
    input: {nums: [1, 2, 1, 2]}
    output: 2
  - name: "every-5-34"
    input: {nums: [1, 2, 2, 0]}
    output: 2
  - name: "every-5-35"
    input: {nums: [1, 2, 2, 1]}
    output: 2
  - name: "every-5-36"
    input: {nums: [1, 2, 2, 2]}
    output: 2
  - name: "every-5-37"
    input: {nums: [2, 0, 1, 0]}
    output: 2
  - name: "every-5-38"
    input: {nums: [2, 0, 1, 1]}
    output: 2
  - name: "every-5-39"
    input: {nums: [2, 0, 1, 2]}
    output: 2
  - name: "every-5-40"
    input: {nums: [2, 0, 2, 0]}
    output: 2
  - name: "every-5-41"
    input: {nums: [2, 0, 2, 1]}
    output: 2
  - name: "every-5-42"
    input: {nums: [2, 0, 2, 2]}
    output: 2
  - name: "every-5-43"
    input: {nums: [2, 1, 1, 0]}
    output: 2
  - name: "every-5-44"
    input: {nums: [2, 1, 1, 1]}
    output: 2
  - name: "every-5-45"
    input: {nums: [2, 1, 1, 2]}
    output: 2
  - name: "every-5-46"
    input: {nums: [2, 1, 2, 0]}
    output: 2
  - name: "every-5-47"
    input: {nums: [2, 1, 2, 1]}
    output: 2
  - name: "every-5-48"
    input: {nums: [2, 1, 2, 2]}
    output: 2
  - name: "every-5-49"
    input: {nums: [2, 2, 0, 0]}
    output: 2
  - name: "every-5-50"
    input: {nums: [2, 2, 0, 1]}
    output: 2
  - name: "every-5-51"
    input: {nums: [2, 2, 0, 2]}
    output: 2
  - name: "every-5-52"
    input: {nums: [2, 2, 1, 0]}
    output: 2
  - name: "every-5-53"
    input: {nums: [2, 2, 1, 1]}
    output: 2
  - name: "every-5-54"
    input: {nums: [2, 2, 1, 2]}
    output: 2
  - name: "every-5-55"
    input: {nums: [2, 2, 2, 0]}
    output: 2
  - name: "every-5-56"
    input: {nums: [2, 2, 2, 1]}
    output: 2
  - name: "every-5-57"
    input: {nums: [2, 2, 2, 2]}
    output: 2
  - name: "every-5-58"
    input: {nums: [1, 1, 1, 1, 0]}
    output: 4
  - name: "every-5-59"
    input: {nums: [1, 1, 1, 1, 1]}
    output: 4
  - name: "every-5-60"
    input: {nums: [1, 1, 1, 1, 2]}
    output: 4
  - name: "every-5-61"
    input: {nums: [1, 1, 1, 2, 0]}
    output: 4
  - name: "every-5-62"
    input: {nums: [1, 1, 1, 2, 1]}
    output: 4
  - name: "every-5-63"
    input: {nums: [1, 1, 1, 2, 2]}
    output: 4
  - name: "every-5-64"
    input: {nums: [1, 1, 2, 0, 1]}
    output: 3
  - name: "every-5-65"
    input: {nums: [1, 1, 2, 0, 2]}
    output: 3
  - name: "every-5-66"
    input: {nums: [1, 1, 2, 1, 0]}
    output: 3
  - name: "every-5-67"
    input: {nums: [1, 1, 2, 1, 1]}
    output: 3
  - name: "every-5-68"
    input: {nums: [1, 1, 2, 1, 2]}
    output: 3
  - name: "every-5-69"
    input: {nums: [1, 1, 2, 2, 0]}
    output: 3
  - name: "every-5-70"
    input: {nums: [1, 1, 2, 2, 1]}
    output: 3
  - name: "every-5-71"
    input: {nums: [1, 1, 2, 2, 2]}
    output: 3
  - name: "every-5-72"
    input: {nums: [1, 2, 0, 1, 0]}
    output: 3
  - name: "every-5-73"
    input: {nums: [1, 2, 0, 1, 1]}
    output: 3
  - name: "every-5-74"
    input: {nums: [1, 2, 0, 1, 2]}
    output: 3
  - name: "every-5-75"
    input: {nums: [1, 2, 0, 2, 0]}
    output: 3
  - name: "every-5-76"
    input: {nums: [1, 2, 0, 2, 1]}
    output: 3
  - name: "every-5-77"
    input: {nums: [1, 2, 0, 2, 2]}
    output: 3
  - name: "every-5-78"
    input: {nums: [1, 2, 1, 1, 0]}
    output: 3
  - name: "every-5-79"
    input: {nums: [1, 2, 1, 1, 1]}
    output: 3
  - name: "every-5-80"
    input: {nums: [1, 2, 1, 1, 2]}
    output: 3
  - name: "dense-9-1"
    input: {nums: [2, 2, 2, 2, 2, 1]}
    output: 3
  - name: "dense-9-2"
    input: {nums: [16, 27, 28, 16]}
    output: 1
  - name: "dense-9-3"
    input: {nums: [6, 7, 8, 8, 9, 10, 10, 11]}
    output: 2
  - name: "dense-9-4"
    input: {nums: [2, 3, 7, 9]}
    output: 2
  - name: "dense-9-5"
    input: {nums: [10, 7]}
    output: 1
  - name: "dense-9-6"
    input: {nums: [20, 24, 19, 25, 28, 22, 21]}
    output: 1
  - name: "dense-9-7"
    input: {nums: [3, 0, 30, 0, 16, 6, 30, 9]}
    output: 2
  - name: "dense-9-8"
    input: {nums: [28, 29, 29, 17, 18, 12]}
    output: 1
  - name: "dense-9-9"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 8
  - name: "dense-9-10"
    input: {nums: [7, 8, 0, 5, 6, 4, 3, 9]}
    output: 1
  - name: "dense-9-11"
    input: {nums: [3, 8, 0, 6]}
    output: 1
  - name: "dense-9-12"
    input: {nums: [1, 2, 1, 2, 1, 2, 1, 2, 1]}
    output: 5
  - name: "dense-9-13"
    input: {nums: [7, 4, 11, 3, 9, 12, 6]}
    output: 1
  - name: "dense-9-14"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 0]}
    output: 7
  - name: "dense-9-15"
    input: {nums: [1, 3, 7, 7, 7, 7, 3, 1]}
    output: 3
  - name: "dense-9-16"
    input: {nums: [4, 4, 9, 11, 11, 0, 3]}
    output: 2
  - name: "dense-9-17"
    input: {nums: [17, 17, 17, 17, 17, 17, 17, 17, 28]}
    output: 1
  - name: "dense-9-18"
    input: {nums: [1, 1, 2, 2, 1, 1]}
    output: 4
  - name: "dense-9-19"
    input: {nums: [7, 8, 1, 3, 5, 2, 6]}
    output: 1
  - name: "dense-9-20"
    input: {nums: [5, 5, 5, 5, 0, 0, 0]}
    output: 2
  - name: "dense-9-21"
    input: {nums: [1, 3, 1, 1, 3, 1, 1, 3]}
    output: 3
  - name: "dense-9-22"
    input: {nums: [17, 18, 19, 20, 21, 22, 23, 24, 25]}
    output: 1
  - name: "dense-9-23"
    input: {nums: [1, 1, 4]}
    output: 2
  - name: "dense-9-24"
    input: {nums: [28, 19, 18]}
    output: 1
  - name: "dense-9-25"
    input: {nums: [3, 4, 4, 1]}
    output: 1
  - name: "dense-9-26"
    input: {nums: [2, 0, 1, 1, 1]}
    output: 3
  - name: "dense-9-27"
    input: {nums: [27, 16, 33]}
    output: 1
  - name: "dense-9-28"
    input: {nums: [14, 16, 16, 14]}
    output: 1
  - name: "dense-9-29"
    input: {nums: [11, 10, 7, 2, 3, 9, 8, 3, 11]}
    output: 1
  - name: "dense-9-30"
    input: {nums: [5, 22, 1, 4]}
    output: 1
  - name: "dense-9-31"
    input: {nums: [5, 5, 5, 4, 3, 3, 1, 1, 0]}
    output: 2
  - name: "dense-9-32"
    input: {nums: [2, 5, 3, 4]}
    output: 2
  - name: "dense-9-33"
    input: {nums: [7, 0, 1, 6, 3, 5]}
    output: 1
  - name: "dense-9-34"
    input: {nums: [4, 1, 0, 2, 4, 2, 5, 1]}
    output: 2
  - name: "dense-9-35"
    input: {nums: [2, 6, 2, 6, 2, 6, 2, 6, 2]}
    output: 3
  - name: "dense-9-36"
    input: {nums: [29, 12]}
    output: 1
  - name: "dense-9-37"
    input: {nums: [6, 24, 32, 3]}
    output: 1
  - name: "dense-9-38"
    input: {nums: [2, 9, 8]}
    output: 1
  - name: "dense-9-39"
    input: {nums: [3]}
    output: 0
  - name: "dense-9-40"
    input: {nums: [6, 3, 3, 6, 6, 6]}
    output: 1
  - name: "dense-9-41"
    input: {nums: [9, 9, 9]}
    output: 1
  - name: "dense-9-42"
    input: {nums: [2, 2, 2, 2, 1, 1, 1, 0]}
    output: 5
  - name: "dense-9-43"
    input: {nums: [3, 11, 11, 7, 1]}
    output: 2
  - name: "dense-9-44"
    input: {nums: [1, 10, 19, 0, 24, 31]}
    output: 2
  - name: "dense-9-45"
    input: {nums: [3, 4, 5, 6, 7]}
    output: 2
  - name: "dense-9-46"
    input: {nums: [4, 8, 9, 9, 4, 8, 10]}
    output: 2
  - name: "dense-9-47"
    input: {nums: [3, 2, 4, 10, 9, 8, 1, 0]}
    output: 2
  - name: "dense-9-48"
    input: {nums: [29, 27, 30, 32, 28, 26, 31, 25]}
    output: 1
  - name: "dense-9-49"
    input: {nums: [31, 24, 22, 19, 14, 11, 0]}
    output: 1
  - name: "dense-9-50"
    input: {nums: [3, 5, 4, 2, 5, 3, 0]}
    output: 2
  - name: "edges-7-1"
    input: {nums: [1000, 0, 0, 100, 1000, 1000]}
    output: 1
  - name: "edges-7-2"
    input: {nums: [512, 308, 909]}
    output: 1
  - name: "edges-7-3"
    input: {nums: [501, 1000, 501, 1000, 0, 0]}
    output: 1
  - name: "edges-7-4"
    input: {nums: [999, 128, 998, 998, 998, 998]}
    output: 1
  - name: "edges-7-5"
    input: {nums: [257, 257, 255]}
    output: 1
  - name: "edges-7-6"
    input: {nums: [2, 2, 2, 2, 2, 2, 2]}
    output: 3
  - name: "edges-7-7"
    input: {nums: [1000]}
    output: 0
  - name: "edges-7-8"
    input: {nums: [1000, 0, 1000, 1000, 0, 1000]}
    output: 1
  - name: "edges-7-9"
    input: {nums: [313, 314, 315, 316, 317, 318, 319]}
    output: 1
  - name: "edges-7-10"
    input: {nums: [1000, 0, 1000, 1000]}
    output: 1
  - name: "edges-7-11"
    input: {nums: [1, 2, 2, 1, 0]}
    output: 3
  - name: "edges-7-12"
    input: {nums: [500, 500, 500, 500, 500]}
    output: 1
  - name: "edges-7-13"
    input: {nums: [128, 128, 128, 128, 128, 128, 128]}
    output: 1
  - name: "edges-7-14"
    input: {nums: [256, 1000, 1000, 1000, 1000]}
    output: 1
  - name: "edges-7-15"
    input: {nums: [932, 932, 932, 932, 932, 932, 932]}
    output: 1
  - name: "edges-7-16"
    input: {nums: [9, 9, 10, 10, 10, 9, 9]}
    output: 1
  - name: "edges-7-17"
    input: {nums: [9, 998, 1000, 998, 9]}
    output: 1
  - name: "edges-7-18"
    input: {nums: [255]}
    output: 0
  - name: "edges-7-19"
    input: {nums: [128, 128, 128]}
    output: 1
  - name: "edges-7-20"
    input: {nums: [1000, 1000, 127, 0, 1000]}
    output: 1
  - name: "edges-7-21"
    input: {nums: [10, 1000, 1000]}
    output: 1
  - name: "edges-7-22"
    input: {nums: [511, 1, 512, 1]}
    output: 1
  - name: "edges-7-23"
    input: {nums: [1000, 1000, 1000, 1000, 128, 1000, 0]}
    output: 1
  - name: "edges-7-24"
    input: {nums: [32, 659, 128, 790, 512, 128, 512]}
    output: 1
  - name: "edges-7-25"
    input: {nums: [500, 1000, 1000, 9, 9, 0]}
    output: 1
  - name: "edges-7-26"
    input: {nums: [1000, 1000, 1000, 1000, 1000, 1000]}
    output: 1
  - name: "edges-7-27"
    input: {nums: [1, 256, 1, 998, 256, 1]}
    output: 2
  - name: "edges-7-28"
    input: {nums: [255, 255, 650, 83, 746, 884]}
    output: 1
  - name: "edges-7-29"
    input: {nums: [184, 999, 747, 611]}
    output: 1
  - name: "edges-7-30"
    input: {nums: [254, 255, 512]}
    output: 1
  - name: "generate-12-1"
    input: {nums: [1, 1, 3, 1, 2, 1, 2]}
    output: 4
  - name: "generate-12-2"
    input: {nums: [3, 2, 0, 1]}
    output: 1
  - name: "generate-12-3"
    input: {nums: [1, 1, 3, 1]}
    output: 3
  - name: "generate-12-4"
    input: {nums: [1, 1, 2, 0, 1, 3, 1, 2]}
    output: 5
  - name: "generate-12-5"
    input: {nums: [3, 4, 3, 5, 0, 0]}
    output: 2
  - name: "generate-12-6"
    input: {nums: [3, 0, 1, 2, 0, 2, 3, 0]}
    output: 3
  - name: "generate-12-7"
    input: {nums: [3, 1]}
    output: 1
  - name: "generate-12-8"
    input: {nums: [2, 2, 2, 2, 0, 1, 1, 1, 1, 2, 0, 0]}
    output: 8
  - name: "generate-12-9"
    input: {nums: [4, 5, 3, 0, 3, 5, 0, 3, 0, 4, 3]}
    output: 3
  - name: "generate-12-10"
    input: {nums: [2, 2, 1, 2, 4, 4, 4, 1, 1]}
    output: 4
  - name: "generate-12-11"
    input: {nums: [3, 2, 1, 4]}
    output: 1
  - name: "generate-12-12"
    input: {nums: [3, 2]}
    output: 1
  - name: "generate-12-13"
    input: {nums: [1, 2, 1, 2, 2, 0, 2, 0, 0]}
    output: 5
  - name: "generate-12-14"
    input: {nums: [3, 0, 0, 4]}
    output: 1
  - name: "generate-12-15"
    input: {nums: [2, 0, 2, 0, 1, 1, 3, 3, 3, 1, 1]}
    output: 6
  - name: "generate-12-16"
    input: {nums: [1, 3, 1, 3, 4, 0, 4, 5]}
    output: 3
  - name: "generate-12-17"
    input: {nums: [1, 1, 3, 0, 1, 0]}
    output: 3
  - name: "generate-12-18"
    input: {nums: [2, 0, 2, 2, 1]}
    output: 2
  - name: "generate-12-19"
    input: {nums: [2, 2, 1, 2, 1, 0]}
    output: 3
  - name: "generate-12-20"
    input: {nums: [3, 1, 1, 2, 1, 1, 0]}
    output: 3
  - name: "generate-12-21"
    input: {nums: [3, 3, 2, 0, 1, 2, 3, 0, 2]}
    output: 5
  - name: "generate-12-22"
    input: {nums: [1, 2, 2, 0, 2, 2, 0, 1, 2, 2]}
    output: 7
  - name: "generate-12-23"
    input: {nums: [2, 0, 1, 1, 2, 2, 0, 2, 0, 1, 0]}
    output: 7
  - name: "generate-12-24"
    input: {nums: [2, 3, 0, 3, 2, 1]}
    output: 3
  - name: "generate-12-25"
    input: {nums: [1, 3, 2]}
    output: 2
  - name: "generate-12-26"
    input: {nums: [2, 0, 2, 0, 1, 3, 1, 1, 2, 1]}
    output: 5
  - name: "generate-12-27"
    input: {nums: [2, 0, 3, 2, 3, 3, 3, 1, 0, 2, 1, 1]}
    output: 5
  - name: "generate-12-28"
    input: {nums: [5, 2, 1, 1, 0, 5, 2, 3, 1, 0, 5, 2]}
    output: 3
  - name: "generate-12-29"
    input: {nums: [1, 1, 2, 1, 2, 3, 2, 3]}
    output: 5
  - name: "generate-12-30"
    input: {nums: [1, 1, 1, 2, 1, 1, 1, 1, 1]}
    output: 7
  - name: "generate-12-31"
    input: {nums: [2, 0, 1, 2, 3]}
    output: 3
  - name: "generate-12-32"
    input: {nums: [4, 1, 1, 2, 1, 3, 4, 2, 3, 4, 1]}
    output: 4
  - name: "generate-12-33"
    input: {nums: [2, 1, 1, 2, 0, 1, 2, 0, 1, 1, 1, 1]}
    output: 8
  - name: "generate-12-34"
    input: {nums: [2, 1, 1, 3, 1, 2, 1, 2, 0, 0]}
    output: 5
  - name: "generate-12-35"
    input: {nums: [3, 2, 0, 3, 4]}
    output: 2
  - name: "generate-12-36"
    input: {nums: [1, 3, 1, 0, 2]}
    output: 2
  - name: "generate-12-37"
    input: {nums: [1, 1, 3, 0, 5]}
    output: 3
  - name: "generate-12-38"
    input: {nums: [2, 4, 4, 0, 4, 4, 2, 3, 3, 0]}
    output: 3
  - name: "generate-12-39"
    input: {nums: [1, 2, 1, 1, 2, 2, 1, 2, 2]}
    output: 6
  - name: "generate-12-40"
    input: {nums: [4, 0]}
    output: 1
  - name: "generate-12-41"
    input: {nums: [4, 2, 5]}
    output: 1
  - name: "generate-12-42"
    input: {nums: [3, 2, 1, 3, 3, 1, 1, 3, 0, 3]}
    output: 4
  - name: "generate-12-43"
    input: {nums: [2, 3, 0, 3, 0, 2, 0, 1, 1, 1, 1]}
    output: 7
  - name: "generate-12-44"
    input: {nums: [3, 2, 2, 0, 1, 4, 1, 3, 1]}
    output: 4
  - name: "generate-12-45"
    input: {nums: [2, 0, 1, 1, 2, 1, 2, 3, 0, 0]}
    output: 6
  - name: "generate-12-46"
    input: {nums: [3, 1, 0, 2, 0, 2, 2, 2, 3, 0]}
    output: 4
  - name: "generate-12-47"
    input: {nums: [1, 3, 4, 1, 0, 5, 0, 0, 5, 4]}
    output: 4
  - name: "generate-12-48"
    input: {nums: [1, 5, 3, 0, 0, 2, 3, 3, 4, 0, 1]}
    output: 4
  - name: "generate-12-49"
    input: {nums: [2, 0, 3, 2, 2, 0, 2, 2, 1, 2, 3, 1]}
    output: 6
  - name: "generate-12-50"
    input: {nums: [2, 2, 0, 3, 2, 0, 3, 1]}
    output: 4
  - name: "generate-12-51"
    input: {nums: [2, 5, 2, 1, 1, 2, 3]}
    output: 2
  - name: "generate-12-52"
    input: {nums: [1, 5, 0, 1, 4, 0, 0, 5, 5, 3, 3]}
    output: 4
  - name: "generate-12-53"
    input: {nums: [3, 0, 2, 0, 1, 1, 1, 3, 1, 1, 2, 1]}
    output: 7
  - name: "generate-12-54"
    input: {nums: [2, 2, 0, 2, 2, 1, 1, 2, 0, 2, 2]}
    output: 7
  - name: "generate-12-55"
    input: {nums: [3, 1, 2, 5, 4, 3, 2, 5, 4, 5, 5, 1]}
    output: 3
  - name: "generate-12-56"
    input: {nums: [3, 2, 2, 1, 3, 1, 0, 1]}
    output: 3
  - name: "generate-12-57"
    input: {nums: [1, 1, 2, 0, 1, 1, 1, 2, 1, 1, 2]}
    output: 8
  - name: "generate-12-58"
    input: {nums: [1, 1, 3, 4, 4, 2, 3, 0, 1, 4, 3, 2]}
    output: 6
  - name: "generate-12-59"
    input: {nums: [2, 5, 1, 0, 2]}
    output: 2
  - name: "generate-12-60"
    input: {nums: [2, 1, 2, 0, 1]}
    output: 2
  - name: "generate-12-61"
    input: {nums: [3, 0, 3, 4, 5, 4, 5, 0, 4]}
    output: 3
  - name: "generate-12-62"
    input: {nums: [3, 2, 2, 2, 2, 2, 0, 0]}
    output: 3
  - name: "generate-12-63"
    input: {nums: [2, 0, 1, 1, 3, 1, 2, 1, 1]}
    output: 5
  - name: "generate-12-64"
    input: {nums: [1, 1, 2, 0, 1, 2, 0, 2, 0, 2, 0]}
    output: 7
  - name: "generate-12-65"
    input: {nums: [1, 2, 2, 1, 1]}
    output: 3
  - name: "generate-12-66"
    input: {nums: [2, 0, 1, 3, 1, 2, 1, 1, 2, 1, 2, 3]}
    output: 7
  - name: "generate-12-67"
    input: {nums: [1, 3, 2, 2, 2]}
    output: 2
  - name: "generate-12-68"
    input: {nums: [5, 5, 1, 4, 1, 1, 3, 0]}
    output: 2
  - name: "generate-12-69"
    input: {nums: [2, 3, 2, 3]}
    output: 2
  - name: "generate-12-70"
    input: {nums: [3, 5, 4, 5]}
    output: 1
  - name: "generate-12-71"
    input: {nums: [2, 1, 2, 2, 5, 5, 1, 3, 5, 3, 0]}
    output: 4
  - name: "generate-12-72"
    input: {nums: [3, 5, 4, 0, 5, 0]}
    output: 2
  - name: "generate-12-73"
    input: {nums: [2, 2, 3, 3, 1, 2, 3, 1]}
    output: 3
  - name: "generate-12-74"
    input: {nums: [2, 2, 2, 0, 2, 1, 3, 2, 2, 2, 2]}
    output: 5
  - name: "generate-12-75"
    input: {nums: [2, 1, 2, 2, 0]}
    output: 2
  - name: "generate-12-76"
    input: {nums: [5, 5, 5, 4, 3, 1, 5, 0, 5]}
    output: 3
  - name: "generate-12-77"
    input: {nums: [1, 3, 0, 1, 3, 2, 0, 3]}
    output: 3
  - name: "generate-12-78"
    input: {nums: [3, 0, 5, 4, 1, 2, 3, 2, 2, 5, 1]}
    output: 4
  - name: "generate-12-79"
    input: {nums: [2, 2, 2, 4, 4, 4, 0, 2]}
    output: 3
  - name: "generate-12-80"
    input: {nums: [5, 1, 2, 5, 4, 3, 0, 0, 4]}
    output: 2
  - name: "generate-12-81"
    input: {nums: [4, 1, 0, 5, 3]}
    output: 1
  - name: "generate-12-82"
    input: {nums: [3, 1, 1, 1, 3, 2, 1, 1, 3, 0, 2]}
    output: 5
  - name: "generate-12-83"
    input: {nums: [3, 3, 1, 2, 1, 2, 2, 2, 2, 1]}
    output: 4
  - name: "generate-12-84"
    input: {nums: [5, 3, 4, 3, 0, 0, 4, 0, 4, 3, 3]}
    output: 3
  - name: "generate-12-85"
    input: {nums: [1, 3, 0]}
    output: 2
  - name: "generate-12-86"
    input: {nums: [1, 2, 0, 1, 3, 2, 2, 2, 2, 2, 1, 1]}
    output: 6
  - name: "generate-12-87"
    input: {nums: [3, 2, 1, 2, 1, 2]}
    output: 2
  - name: "generate-12-88"
    input: {nums: [2, 2, 0, 1, 2, 2, 2, 2, 0]}
    output: 5
  - name: "generate-12-89"
    input: {nums: [1, 3]}
    output: 1
  - name: "generate-12-90"
    input: {nums: [2, 4]}
    output: 1
  - name: "generate-12-91"
    input: {nums: [3, 0, 0]}
    output: 1
  - name: "generate-12-92"
    input: {nums: [1, 5, 3, 2, 2]}
    output: 2
  - name: "generate-12-93"
    input: {nums: [1, 1, 1, 1, 2, 1, 2, 0, 1]}
    output: 6
  - name: "generate-12-94"
    input: {nums: [3, 2, 2, 0, 1, 3, 1]}
    output: 4
  - name: "generate-12-95"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 4]}
    output: 4
  - name: "generate-12-96"
    input: {nums: [1, 3, 0, 1, 2, 0, 3, 0, 2]}
    output: 4
  - name: "generate-12-97"
    input: {nums: [2, 0, 1, 2, 0, 3, 1, 1, 0]}
    output: 4
  - name: "generate-12-98"
    input: {nums: [5, 5, 3, 0, 2]}
    output: 1
  - name: "generate-12-99"
    input: {nums: [3, 2, 0, 1, 1, 2, 1, 2]}
    output: 4
  - name: "generate-12-100"
    input: {nums: [1, 1, 3, 0, 3, 5]}
    output: 3
  - name: "generate-12-101"
    input: {nums: [1, 4, 4, 5]}
    output: 2
  - name: "generate-12-102"
    input: {nums: [2, 1, 1, 1, 1, 2, 3, 1, 2, 0]}
    output: 6
  - name: "generate-12-103"
    input: {nums: [1, 2, 1, 1, 2, 1, 1]}
    output: 4
  - name: "generate-12-104"
    input: {nums: [3, 2, 1, 1, 2, 3, 1]}
    output: 3
  - name: "generate-12-105"
    input: {nums: [4, 3, 2, 0]}
    output: 1
  - name: "generate-12-106"
    input: {nums: [2, 0, 1, 2, 1, 2, 2]}
    output: 4
  - name: "generate-12-107"
    input: {nums: [3, 1, 2, 4, 3, 2, 1, 3, 5, 1, 4, 3]}
    output: 4
  - name: "generate-12-108"
    input: {nums: [3, 1, 0, 2, 2]}
    output: 2
  - name: "generate-12-109"
    input: {nums: [2, 3, 0, 1, 1, 1, 1, 3, 3, 1, 1, 3]}
    output: 7
  - name: "generate-12-110"
    input: {nums: [1, 1, 2, 4, 1, 5, 2, 1, 3, 1, 1]}
    output: 5
  - name: "generate-40-1"
    input: {nums: [1, 1, 2, 2, 1, 1, 1, 2, 0, 1, 0]}
    output: 8
  - name: "generate-40-2"
    input: {nums: [5, 3, 0, 2, 1, 1, 5, 3, 5, 0, 5, 2, 1, 0, 3, 4, 2, 3, 2, 1, 3, 2, 3, 1, 2, 4, 3, 5, 1, 0, 5, 1]}
    output: 10
  - name: "generate-40-3"
    input: {nums: [3, 3, 2, 0, 3, 0, 3, 3, 1, 0, 1, 3, 0, 0, 1, 2, 2, 2, 1, 3, 2, 3, 0, 2, 3, 2, 3, 3, 0, 0, 0]}
    output: 13
  - name: "generate-40-4"
    input: {nums: [2, 2, 0, 5, 3, 2, 0, 2, 3, 5, 5, 3, 2, 4, 1, 2, 3, 5, 5, 4, 5]}
    output: 7
  - name: "generate-40-5"
    input: {nums: [1, 2, 2, 0, 1, 1, 1, 3, 0, 1, 1, 1]}
    output: 8
  - name: "generate-40-6"
    input: {nums: [3, 2, 1]}
    output: 1
  - name: "generate-40-7"
    input: {nums: [3, 0, 1, 2, 1, 2, 2, 1, 2, 1, 1, 2, 0, 2, 1, 1, 2, 2, 1, 2, 2, 0, 2, 1, 2, 2, 1, 2, 2, 2, 2, 0, 2, 1, 1, 1]}
    output: 21
  - name: "generate-40-8"
    input: {nums: [2, 2, 2, 0, 1, 3, 0, 1, 1, 1, 1, 2, 2, 0]}
    output: 8
  - name: "generate-40-9"
    input: {nums: [2, 2, 1, 1, 2, 2, 2, 2, 1, 1, 1, 2, 1, 2, 0, 1, 2, 1, 1, 1, 2, 2, 2, 0, 2, 1, 2, 0, 2, 2, 2, 1, 2, 1, 1, 1, 2, 1, 1, 0]}
    output: 25
  - name: "generate-40-10"
    input: {nums: [3, 0, 2, 2, 1, 2, 4, 2, 3, 1, 0, 2, 3, 1]}
    output: 6
  - name: "generate-40-11"
    input: {nums: [1, 1, 3, 2, 4, 4, 1, 5, 1, 0, 4, 0, 2, 4, 2, 5, 5, 1, 0, 0, 5, 2, 4, 2, 3, 2, 4, 2, 5, 1, 0, 4, 3]}
    output: 12
  - name: "generate-40-12"
    input: {nums: [3, 1, 3, 0, 2, 3, 3, 2, 3, 3, 3, 1, 1, 1, 2, 3, 2, 1, 3, 1, 1, 1, 3, 2, 1, 3, 3]}
    output: 12
  - name: "generate-40-13"
    input: {nums: [3, 3, 3, 0, 3, 1, 1, 2, 2, 3, 0, 1, 1, 1, 1, 1, 2, 3, 1, 2, 0, 3, 0, 2, 3, 2, 1, 2, 3, 2]}
    output: 15
  - name: "generate-40-14"
    input: {nums: [1, 3, 5, 4, 2, 3, 3, 2]}
    output: 3
  - name: "generate-40-15"
    input: {nums: [3, 0, 2, 1, 2, 0, 1, 3, 2, 1]}
    output: 5
  - name: "generate-40-16"
    input: {nums: [5, 2, 4, 1, 3, 4, 4, 4, 2, 4, 4, 5, 4, 3, 5, 1, 2, 2, 3, 2, 5, 0, 4, 1, 0, 0, 3, 5, 4, 3, 5, 3, 5, 2, 4, 5, 0, 4, 1]}
    output: 12
  - name: "generate-40-17"
    input: {nums: [2, 1, 1, 3, 3]}
    output: 3
  - name: "generate-40-18"
    input: {nums: [1, 2, 4, 2, 5, 5, 4, 4, 0, 0, 2, 5, 1, 5, 0, 4]}
    output: 6
  - name: "generate-40-19"
    input: {nums: [3, 3, 0, 2, 1, 2, 3, 1, 1, 3, 1, 1, 2, 0, 3, 3, 2, 3, 0, 0, 3]}
    output: 8
  - name: "generate-40-20"
    input: {nums: [3, 1, 0, 4, 1, 4, 3, 2, 3, 5, 1, 4, 1, 2, 4, 4]}
    output: 5
  - name: "generate-40-21"
    input: {nums: [3, 1, 1, 3, 3, 4, 3, 3, 1, 3, 5, 0, 0, 3, 2, 4, 5, 4, 2, 0, 1, 1, 1, 5, 3, 3, 2, 3, 2, 5, 5, 2]}
    output: 12
  - name: "generate-40-22"
    input: {nums: [5, 5, 0, 1, 5, 1, 5, 5, 3, 2, 1, 3, 1, 4, 1, 2, 4, 1, 1, 1, 2, 5, 2, 2, 3, 4, 2, 2, 4, 1, 2, 4, 1, 1, 2]}
    output: 11
  - name: "generate-40-23"
    input: {nums: [1, 2, 1, 3, 0, 0, 1, 2, 3, 3, 3, 0, 3, 0, 2, 2, 0, 2, 3, 0, 1, 3, 0, 0, 2, 0, 3, 2, 0, 2, 1, 1, 2]}
    output: 15
  - name: "generate-40-24"
    input: {nums: [3, 2, 3, 2, 3, 2, 4, 1, 5, 1, 2, 2, 3]}
    output: 5
  - name: "generate-40-25"
    input: {nums: [4]}
    output: 0
  - name: "generate-40-26"
    input: {nums: [5, 2, 4, 4, 0, 5, 0, 2, 2, 3, 5, 2, 5, 5, 1, 4, 5, 4, 0, 3, 5, 4, 2, 4, 1, 3, 0, 5, 4, 5, 2, 2]}
    output: 8
  - name: "generate-40-27"
    input: {nums: [1, 5]}
    output: 1
  - name: "generate-40-28"
    input: {nums: [1, 3, 1]}
    output: 2
  - name: "generate-40-29"
    input: {nums: [1, 2, 3, 3, 0, 3, 1, 2, 0, 2, 0, 1, 2, 1, 3, 3, 0, 1, 3, 2, 3, 0, 0, 1, 1, 3, 0, 3, 3, 0, 2, 2, 0, 1, 1]}
    output: 18
  - name: "generate-40-30"
    input: {nums: [1, 1, 2, 1, 2, 0, 1, 2, 2, 0, 2, 0, 2, 1, 1, 2, 0, 1, 1, 1, 2, 2, 2, 2, 0, 1, 2, 2, 0]}
    output: 19
  - name: "generate-40-31"
    input: {nums: [2, 0, 5, 0, 5, 2, 0, 1, 0, 1, 2, 3, 2, 0, 5, 4, 5, 5, 4, 2, 4, 3, 4, 1, 2]}
    output: 9
  - name: "generate-40-32"
    input: {nums: [4, 5, 4, 3, 4, 2, 3, 1, 0, 2, 0, 5, 5, 0, 2, 4, 1, 3, 4, 0, 3, 5, 5, 0, 1, 4, 0, 5, 2, 0, 0, 5, 4, 3, 5, 5, 2, 4, 0]}
    output: 11
  - name: "generate-40-33"
    input: {nums: [3, 0, 0, 2, 2, 0, 2, 2, 1, 2, 1, 3, 2, 1, 2, 2, 1, 1, 1, 1, 1, 1, 1, 2, 1, 0]}
    output: 16
  - name: "generate-40-34"
    input: {nums: [1, 2, 1, 3, 1, 1, 2, 0, 2, 0, 2, 2, 0, 3, 2, 0, 2, 1, 2, 0]}
    output: 10
  - name: "generate-40-35"
    input: {nums: [2, 3, 2, 3, 1, 0, 3, 1, 0, 1, 3, 1, 2]}
    output: 6
  - name: "generate-40-36"
    input: {nums: [3, 0, 0, 5, 2, 5, 1, 0, 5, 2, 2, 1, 1, 1, 1, 3, 1, 2, 1, 1, 3, 5]}
    output: 9
  - name: "generate-40-37"
    input: {nums: [1, 1, 2, 1, 1, 1, 1]}
    output: 5
  - name: "generate-40-38"
    input: {nums: [4, 3, 4, 1, 2, 1, 4, 3, 2, 3, 0, 4, 5]}
    output: 4
  - name: "generate-40-39"
    input: {nums: [5, 4, 4, 4, 0, 5, 1, 0, 3, 3, 1, 4, 2, 5, 4, 4, 2, 0, 3, 0]}
    output: 5
  - name: "generate-40-40"
    input: {nums: [1, 2, 0, 1, 2, 0, 2, 1, 3, 0, 2, 0, 1, 1, 2, 0, 2, 1, 2, 1, 1, 2, 2, 0, 3, 1, 0, 2, 2, 0, 3, 1, 1, 1, 3, 0, 2]}
    output: 21
  - name: "generate-40-41"
    input: {nums: [5, 0, 1, 5, 5, 2, 3, 3, 5, 5, 4, 2, 1, 4, 0, 2, 0, 2, 5, 0, 1, 4, 0, 2, 0, 4, 4, 3, 0, 3, 5]}
    output: 9
  - name: "generate-40-42"
    input: {nums: [1, 4, 2, 0, 0, 3, 2, 5, 4, 0, 5, 0, 5, 2, 1, 4, 0, 3, 5, 0, 5, 2]}
    output: 7
  - name: "generate-40-43"
    input: {nums: [3, 3, 4, 1, 2, 2, 1, 3, 2, 0, 4, 3, 4, 2, 5, 2, 4, 1, 1, 0, 5, 1, 5]}
    output: 8
  - name: "generate-40-44"
    input: {nums: [1, 2, 5, 2, 3]}
    output: 3
  - name: "generate-40-45"
    input: {nums: [2, 3, 1, 1, 2, 0, 1, 1, 1, 3, 0, 2, 1, 2, 3, 1, 0, 1, 1, 1, 3]}
    output: 13
  - name: "generate-40-46"
    input: {nums: [1, 1, 2, 4, 1, 1, 0, 1, 1, 2, 1, 1, 3, 1, 4, 3, 2, 5, 2, 3, 1, 2, 4]}
    output: 11
  - name: "generate-40-47"
    input: {nums: [5, 2, 2, 0, 4, 5, 3, 3, 5, 4, 2, 0, 0, 3, 2, 5, 2, 2]}
    output: 5
  - name: "generate-40-48"
    input: {nums: [2, 1, 1, 1, 3, 0, 0, 2, 0, 2, 1, 2, 0, 2, 1, 2, 0, 1, 2, 2, 1, 1, 1, 1, 1]}
    output: 15
  - name: "generate-40-49"
    input: {nums: [3, 2, 1, 3, 2, 2, 1, 3, 1, 3, 2]}
    output: 4
  - name: "generate-40-50"
    input: {nums: [5, 0, 4, 1, 0, 5, 5, 2, 2, 0, 3, 5, 1, 4, 0, 4, 2, 2, 5]}
    output: 5
  - name: "generate-10000-1"
    generate: {with: generate, size: 10000, seed: 10000001, digest: 7affbb366037de1769c470820f68480c}
    output: 1522
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: daf13838d4d1ac6376d4e1c0939bf6fb}
    output: 11
  - name: "single_steps-10000-1"
    generate: {with: single_steps, size: 10000, seed: 10000001, digest: c874f4bf6dd5bfc3a101f22078c98dcd}
    output: 9999
