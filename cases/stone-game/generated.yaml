# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {piles: [2, 3, 3, 1]}
    output: true
  - name: "generate-6-2"
    input: {piles: [5, 1, 10, 3]}
    output: true
  - name: "generate-6-3"
    input: {piles: [9, 327, 265, 312]}
    output: true
  - name: "generate-6-4"
    input: {piles: [7, 6, 4, 4, 4, 8]}
    output: true
  - name: "generate-6-5"
    input: {piles: [81, 400]}
    output: true
  - name: "generate-6-6"
    input: {piles: [6, 9, 2, 6, 8, 10]}
    output: true
  - name: "generate-6-7"
    input: {piles: [5, 6]}
    output: true
  - name: "generate-6-8"
    input: {piles: [6, 8, 7, 3, 6, 11]}
    output: true
  - name: "generate-6-9"
    input: {piles: [9, 9, 8, 9]}
    output: true
  - name: "generate-6-10"
    input: {piles: [6, 2, 9, 2, 1, 5]}
    output: true
  - name: "generate-6-11"
    input: {piles: [167, 494, 82, 171, 67, 202]}
    output: true
  - name: "generate-6-12"
    input: {piles: [2, 1, 3, 1, 2, 4]}
    output: true
  - name: "generate-6-13"
    input: {piles: [8, 1]}
    output: true
  - name: "generate-6-14"
    input: {piles: [3, 4, 6, 4, 9, 9]}
    output: true
  - name: "generate-6-15"
    input: {piles: [256, 291, 103, 459]}
    output: true
  - name: "generate-6-16"
    input: {piles: [2, 3, 2, 2]}
    output: true
  - name: "generate-6-17"
    input: {piles: [3, 4]}
    output: true
  - name: "generate-6-18"
    input: {piles: [10, 1, 9, 3, 3, 3]}
    output: true
  - name: "generate-6-19"
    input: {piles: [6, 7]}
    output: true
  - name: "generate-6-20"
    input: {piles: [4, 3]}
    output: true
  - name: "generate-14-1"
    input: {piles: [3, 1, 1, 3, 1, 4]}
    output: true
  - name: "generate-14-2"
    input: {piles: [2, 9, 2, 4, 1, 1, 9, 9]}
    output: true
  - name: "generate-14-3"
    input: {piles: [216, 235, 387, 263]}
    output: true
  - name: "generate-14-4"
    input: {piles: [9, 9, 3, 9, 3, 8, 7, 8, 6, 5]}
    output: true
  - name: "generate-14-5"
    input: {piles: [7, 10]}
    output: true
  - name: "generate-14-6"
    input: {piles: [7, 338, 441, 60, 400, 372, 309, 163, 326, 327, 40, 10]}
    output: true
  - name: "generate-14-7"
    input: {piles: [9, 5, 6, 7]}
    output: true
  - name: "generate-14-8"
    input: {piles: [3, 2, 3, 2, 1, 3, 1, 4]}
    output: true
  - name: "generate-14-9"
    input: {piles: [10, 6, 7, 9, 1, 2, 4, 2, 1, 2, 4, 1]}
    output: true
  - name: "generate-14-10"
    input: {piles: [2, 3, 1, 3, 3, 2, 2, 3]}
    output: true
  - name: "generate-14-11"
    input: {piles: [6, 6, 10, 5, 6, 8, 2, 4]}
    output: true
  - name: "generate-14-12"
    input: {piles: [7, 6, 8, 9, 8, 9, 4, 8, 5, 3, 7, 9]}
    output: true
  - name: "generate-14-13"
    input: {piles: [494, 332, 197, 452, 364, 108]}
    output: true
  - name: "generate-14-14"
    input: {piles: [3, 3, 3, 2]}
    output: true
  - name: "generate-14-15"
    input: {piles: [9, 5, 2, 9]}
    output: true
  - name: "generate-14-16"
    input: {piles: [423, 80, 481, 101, 87, 122, 115, 435, 350, 486, 284, 323, 437, 451]}
    output: true
  - name: "generate-14-17"
    input: {piles: [3, 2, 3, 1]}
    output: true
  - name: "generate-14-18"
    input: {piles: [6, 4, 1, 7, 9, 8, 6, 9, 9, 5, 6, 1, 5, 11]}
    output: true
  - name: "generate-14-19"
    input: {piles: [364, 409, 228, 371, 446, 99, 455, 477]}
    output: true
  - name: "generate-14-20"
    input: {piles: [481, 4, 322, 427, 473, 231, 131, 260]}
    output: true
  - name: "generate-80-1"
    input: {piles: [1, 6, 7, 10, 6, 2, 7, 5, 5, 6, 4, 3, 7, 3, 5, 3, 1, 10, 7, 6, 8, 4, 9, 2, 5, 7, 3, 8, 1, 9, 10, 3, 2, 10, 5, 3, 1, 1, 6, 7, 4, 3, 3, 3, 8, 6, 9, 3, 10, 9, 3, 6, 2, 7, 5, 10, 6, 6, 4, 4]}
    output: true
  - name: "generate-80-2"
    input: {piles: [1, 2, 1, 3, 2, 2, 2, 1, 3, 2]}
    output: true
  - name: "generate-80-3"
    input: {piles: [10, 2, 10, 7, 5, 6, 6, 9, 2, 2, 1, 3, 7, 3, 10, 2, 2, 3, 4, 6, 10, 9, 8, 4, 4, 7, 1, 7, 6, 5, 10, 3, 1, 10, 8, 4, 10, 10, 3, 9, 3, 2, 7, 10, 7, 10, 3, 4, 9, 10, 6, 1, 1, 10, 10, 10, 8, 5, 8, 3, 8, 10, 7, 4]}
    output: true
  - name: "generate-80-4"
    input: {piles: [312, 316, 220, 496, 443, 236, 421, 352, 164, 131, 463, 440, 124, 25, 219, 229]}
    output: true
  - name: "generate-80-5"
    input: {piles: [3, 1, 3, 2, 1, 3, 3, 3, 2, 1, 2, 2, 3, 1, 3, 3, 2, 1, 3, 3, 3, 1, 3, 3, 2, 2, 1, 1, 3, 3, 2, 3, 2, 1, 1, 1, 2, 1, 2, 3, 2, 3, 2, 1, 3, 1, 1, 2, 2, 3, 1, 2, 3, 4]}
    output: true
  - name: "generate-80-6"
    input: {piles: [8, 10, 6, 8, 7, 3, 2, 5, 4, 6, 4, 4, 2, 7, 7, 9, 8, 6, 5, 8, 8, 2, 9, 3, 1, 2, 1, 1, 8, 8, 10, 9, 4, 8]}
    output: true
  - name: "generate-80-7"
    input: {piles: [1, 2, 3, 7, 1, 2, 9, 8, 6, 2, 6, 1, 7, 6, 6, 7, 1, 8, 7, 9, 8, 9, 4, 4, 2, 3]}
    output: true
  - name: "generate-80-8"
    input: {piles: [2, 3, 1, 3, 1, 2, 2, 1, 3, 2, 2, 1, 3, 1, 3, 2, 3, 1, 2, 1, 3, 3, 3, 2, 1, 3, 1, 2, 1, 2, 1, 3, 2, 2, 2, 2, 3, 2, 3, 3, 2, 1, 2, 1, 2, 3, 2, 3]}
    output: true
  - name: "generate-80-9"
    input: {piles: [6, 9, 9, 1, 4, 2, 2, 5, 9, 8, 3, 6, 10, 4, 9, 9, 3, 10, 2, 3, 10, 3, 7, 11]}
    output: true
  - name: "generate-80-10"
    input: {piles: [2, 2, 1, 3, 3, 3, 3, 2, 3, 3, 1, 3, 3, 1, 1, 3, 2, 4]}
    output: true
  - name: "worst-500-1"
    generate: {with: worst, size: 500, seed: 500001, digest: 906fc6608f7a47b48f7316439a604f7c}
    output: true
  - name: "worst-500-2"
    generate: {with: worst, size: 500, seed: 500002, digest: ab75de9bc7701934da6f93cdfdd9b72a}
    output: true
  - name: "worst-500-3"
    generate: {with: worst, size: 500, seed: 500003, digest: 9bb1398d3d8f24bc2954f76d182df740}
    output: true
  - name: "bait-500-1"
    generate: {with: bait, size: 500, seed: 500001, digest: fd5320cbab476c82ab5710dc9bd3f116}
    output: true
  - name: "every-6-1"
    input: {piles: [2, 3]}
    output: true
  - name: "every-6-2"
    input: {piles: [3, 2]}
    output: true
  - name: "every-6-3"
    input: {piles: [4, 5]}
    output: true
  - name: "every-6-4"
    input: {piles: [4, 1]}
    output: true
  - name: "every-6-5"
    input: {piles: [1, 4]}
    output: true
  - name: "every-6-6"
    input: {piles: [5, 8]}
    output: true
  - name: "every-6-7"
    input: {piles: [2, 1, 1, 1]}
    output: true
  - name: "every-6-8"
    input: {piles: [7, 9, 1, 4]}
    output: true
  - name: "every-6-9"
    input: {piles: [1, 1, 2, 1]}
    output: true
  - name: "every-6-10"
    input: {piles: [1, 2, 2, 2]}
    output: true
  - name: "every-6-11"
    input: {piles: [1, 1, 2, 3]}
    output: true
  - name: "every-6-12"
    input: {piles: [1, 1, 3, 2]}
    output: true
  - name: "every-6-13"
    input: {piles: [2, 3, 3, 3]}
    output: true
  - name: "every-6-14"
    input: {piles: [1, 2, 1, 1]}
    output: true
  - name: "every-6-15"
    input: {piles: [1, 2, 5, 3]}
    output: true
  - name: "every-6-16"
    input: {piles: [1, 2, 1, 3]}
    output: true
  - name: "every-6-17"
    input: {piles: [1, 2, 3, 1]}
    output: true
  - name: "every-6-18"
    input: {piles: [1, 2, 3, 3]}
    output: true
  - name: "every-6-19"
    input: {piles: [1, 3, 1, 2]}
    output: true
  - name: "every-6-20"
    input: {piles: [1, 3, 2, 1]}
    output: true
  - name: "every-6-21"
    input: {piles: [1, 4, 2, 2]}
    output: true
  - name: "every-6-22"
    input: {piles: [1, 3, 2, 3]}
    output: true
  - name: "every-6-23"
    input: {piles: [1, 3, 3, 2]}
    output: true
  - name: "every-6-24"
    input: {piles: [1, 5, 2, 3]}
    output: true
  - name: "every-6-25"
    input: {piles: [2, 2, 1, 2]}
    output: true
  - name: "every-6-26"
    input: {piles: [2, 1, 1, 3]}
    output: true
  - name: "every-6-27"
    input: {piles: [2, 1, 2, 2]}
    output: true
  - name: "every-6-28"
    input: {piles: [2, 1, 3, 1]}
    output: true
  - name: "every-6-29"
    input: {piles: [2, 1, 4, 2]}
    output: true
  - name: "every-6-30"
    input: {piles: [2, 1, 3, 3]}
    output: true
  - name: "every-6-31"
    input: {piles: [2, 2, 2, 1]}
    output: true
  - name: "every-6-32"
    input: {piles: [3, 2, 1, 3]}
    output: true
  - name: "every-6-33"
    input: {piles: [3, 2, 2, 2]}
    output: true
  - name: "every-6-34"
    input: {piles: [2, 2, 2, 3]}
    output: true
  - name: "every-6-35"
    input: {piles: [4, 2, 4, 1]}
    output: true
  - name: "every-6-36"
    input: {piles: [2, 2, 3, 2]}
    output: true
  - name: "every-6-37"
    input: {piles: [2, 3, 1, 1]}
    output: true
  - name: "every-6-38"
    input: {piles: [2, 3, 1, 3]}
    output: true
  - name: "every-6-39"
    input: {piles: [3, 6, 3, 1]}
    output: true
  - name: "every-6-40"
    input: {piles: [3, 3, 2, 3]}
    output: true
  - name: "every-6-41"
    input: {piles: [2, 5, 3, 3]}
    output: true
  - name: "every-6-42"
    input: {piles: [3, 2, 1, 1]}
    output: true
  - name: "every-6-43"
    input: {piles: [3, 1, 1, 2]}
    output: true
  - name: "every-6-44"
    input: {piles: [3, 1, 2, 3]}
    output: true
  - name: "every-6-45"
    input: {piles: [3, 1, 2, 1]}
    output: true
  - name: "every-6-46"
    input: {piles: [3, 1, 3, 2]}
    output: true
  - name: "every-6-47"
    input: {piles: [4, 1, 5, 3]}
    output: true
  - name: "every-6-48"
    input: {piles: [4, 2, 2, 1]}
    output: true
  - name: "every-6-49"
    input: {piles: [3, 2, 3, 3]}
    output: true
  - name: "every-6-50"
    input: {piles: [3, 4, 1, 1]}
    output: true
  - name: "every-6-51"
    input: {piles: [3, 3, 1, 2]}
    output: true
  - name: "every-6-52"
    input: {piles: [3, 3, 2, 1]}
    output: true
  - name: "every-6-53"
    input: {piles: [4, 3, 2, 2]}
    output: true
  - name: "every-6-54"
    input: {piles: [3, 3, 3, 4]}
    output: true
  - name: "every-6-55"
    input: {piles: [7, 4]}
    output: true
  - name: "every-6-56"
    input: {piles: [1, 1, 1, 4]}
    output: true
  - name: "every-6-57"
    input: {piles: [2, 2, 3, 6]}
    output: true
  - name: "every-6-58"
    input: {piles: [5, 1, 2, 1]}
    output: true
  - name: "every-6-59"
    input: {piles: [4, 1, 3, 3]}
    output: true
  - name: "every-6-60"
    input: {piles: [1, 6, 7, 1]}
    output: true
  - name: "dense-10-1"
    input: {piles: [14, 9, 15, 3, 15, 5, 20, 2, 3, 27]}
    output: true
  - name: "dense-10-2"
    input: {piles: [4, 27, 29, 29, 18, 18]}
    output: true
  - name: "dense-10-3"
    input: {piles: [1, 1, 1, 1, 1, 1, 1, 2]}
    output: true
  - name: "dense-10-4"
    input: {piles: [1, 1, 1, 2, 2, 2]}
    output: true
  - name: "dense-10-5"
    input: {piles: [1, 3, 4, 3, 3, 1]}
    output: true
  - name: "dense-10-6"
    input: {piles: [1, 1, 1, 2, 1, 1, 3, 1]}
    output: true
  - name: "dense-10-7"
    input: {piles: [7, 1, 4, 5, 11, 8, 9, 6]}
    output: true
  - name: "dense-10-8"
    input: {piles: [2, 4, 6, 3]}
    output: true
  - name: "dense-10-9"
    input: {piles: [3, 2, 2, 2, 3, 1]}
    output: true
  - name: "dense-10-10"
    input: {piles: [1, 1, 1, 2, 1, 1, 1, 1, 1, 1]}
    output: true
  - name: "dense-10-11"
    input: {piles: [1, 128]}
    output: true
  - name: "dense-10-12"
    input: {piles: [2, 3, 3, 1, 1, 3]}
    output: true
  - name: "dense-10-13"
    input: {piles: [1, 5, 4, 7, 1, 5, 2, 4]}
    output: true
  - name: "dense-10-14"
    input: {piles: [3, 2, 2, 2, 2, 2, 1, 1]}
    output: true
  - name: "dense-10-15"
    input: {piles: [11, 11, 11, 12, 11, 11, 11, 11, 11, 11]}
    output: true
  - name: "dense-10-16"
    input: {piles: [2, 3, 1, 1, 1, 1]}
    output: true
  - name: "dense-10-17"
    input: {piles: [15, 11, 7, 10, 11, 6, 6, 5, 3, 1]}
    output: true
  - name: "dense-10-18"
    input: {piles: [1, 2, 2, 1, 2, 2, 1, 2, 3, 1]}
    output: true
  - name: "dense-10-19"
    input: {piles: [3, 4, 3, 4, 2, 1]}
    output: true
  - name: "dense-10-20"
    input: {piles: [4, 5, 6, 6, 4, 4]}
    output: true
  - name: "dense-10-21"
    input: {piles: [5, 7, 4, 4, 3, 8]}
    output: true
  - name: "dense-10-22"
    input: {piles: [9, 4, 5, 14, 14, 7]}
    output: true
  - name: "dense-10-23"
    input: {piles: [1, 1, 7, 8, 1, 1]}
    output: true
  - name: "dense-10-24"
    input: {piles: [2, 1, 2, 1, 1, 2]}
    output: true
  - name: "dense-10-25"
    input: {piles: [7, 10, 4, 12, 9, 2, 3, 2]}
    output: true
  - name: "dense-10-26"
    input: {piles: [2, 2, 2, 2, 2, 2, 2, 7]}
    output: true
  - name: "dense-10-27"
    input: {piles: [1, 6, 1, 6, 1, 7, 1, 6]}
    output: true
  - name: "dense-10-28"
    input: {piles: [7, 6, 2, 3, 1, 6, 5, 7]}
    output: true
  - name: "dense-10-29"
    input: {piles: [19, 8, 22, 18, 7, 1, 32, 10]}
    output: true
  - name: "dense-10-30"
    input: {piles: [30, 30, 28, 29]}
    output: true
  - name: "dense-10-31"
    input: {piles: [5, 5, 6, 5, 5, 6, 5, 6, 6, 4]}
    output: true
  - name: "dense-10-32"
    input: {piles: [12, 14, 10, 3, 13, 9, 3, 13]}
    output: true
  - name: "dense-10-33"
    input: {piles: [3, 3, 2, 2, 2, 1]}
    output: true
  - name: "dense-10-34"
    input: {piles: [2, 1, 1, 1, 1, 1]}
    output: true
  - name: "dense-10-35"
    input: {piles: [2, 2, 2, 2, 1, 2, 2, 1, 1, 2]}
    output: true
  - name: "dense-10-36"
    input: {piles: [3, 6, 6, 8, 12, 12, 7, 6, 6, 3]}
    output: true
  - name: "dense-10-37"
    input: {piles: [19, 29, 5, 1, 27, 30, 20, 2]}
    output: true
  - name: "dense-10-38"
    input: {piles: [5, 6, 2, 1, 5, 4, 3, 1]}
    output: true
  - name: "dense-10-39"
    input: {piles: [38, 8, 10, 33]}
    output: true
  - name: "dense-10-40"
    input: {piles: [6, 6, 3, 4, 4, 10]}
    output: true
  - name: "dense-10-41"
    input: {piles: [2, 66, 130, 193]}
    output: true
  - name: "dense-10-42"
    input: {piles: [21, 10, 2, 10]}
    output: true
  - name: "dense-10-43"
    input: {piles: [2, 11, 10, 5, 12, 3, 5, 3, 1, 1]}
    output: true
  - name: "dense-10-44"
    input: {piles: [6, 8, 7, 8, 13, 6, 11, 4, 13, 9]}
    output: true
  - name: "dense-10-45"
    input: {piles: [2, 2, 2, 2, 1, 2, 1, 1, 1, 1]}
    output: true
  - name: "dense-10-46"
    input: {piles: [37, 36, 34, 30, 22, 16, 13, 11, 3, 1]}
    output: true
  - name: "dense-10-47"
    input: {piles: [2, 3, 2, 3, 3, 3, 1, 2]}
    output: true
  - name: "dense-10-48"
    input: {piles: [2, 7, 3, 12, 4, 9, 11, 7]}
    output: true
  - name: "dense-10-49"
    input: {piles: [2, 3, 1, 1, 2, 1, 2, 2, 2, 1]}
    output: true
  - name: "dense-10-50"
    input: {piles: [2, 3, 1, 4, 10, 2, 7, 6, 6, 8]}
    output: true
  - name: "dense-10-51"
    input: {piles: [1, 2, 2, 3, 2, 1]}
    output: true
  - name: "dense-10-52"
    input: {piles: [3, 1, 1, 3, 6, 3]}
    output: true
  - name: "dense-10-53"
    input: {piles: [2, 2, 2, 1, 3, 3]}
    output: true
  - name: "dense-10-54"
    input: {piles: [2, 1, 1, 1, 1, 1, 1, 1]}
    output: true
  - name: "dense-10-55"
    input: {piles: [2, 3, 1, 2, 1, 1, 1, 2, 3, 3]}
    output: true
  - name: "dense-10-56"
    input: {piles: [4, 4, 1, 2]}
    output: true
  - name: "dense-10-57"
    input: {piles: [29, 6, 11, 35, 19, 15]}
    output: true
  - name: "dense-10-58"
    input: {piles: [3, 4, 4, 4, 4, 4]}
    output: true
  - name: "dense-10-59"
    input: {piles: [7, 5, 3, 4, 2, 6, 6, 6]}
    output: true
  - name: "dense-10-60"
    input: {piles: [1, 66, 129, 193, 257, 321]}
    output: true
  - name: "dense-10-61"
    input: {piles: [1, 1, 2, 2, 2, 1, 1, 3, 1, 1]}
    output: true
  - name: "dense-10-62"
    input: {piles: [2, 2, 1, 2, 2, 2, 2, 2]}
    output: true
  - name: "dense-10-63"
    input: {piles: [1, 2, 1, 2, 1, 1, 2, 1, 1, 1]}
    output: true
  - name: "dense-10-64"
    input: {piles: [1, 1, 1, 1, 3, 3, 2, 1, 1, 1]}
    output: true
  - name: "dense-10-65"
    input: {piles: [2, 3, 1, 2, 2, 1]}
    output: true
  - name: "dense-10-66"
    input: {piles: [2, 1, 2, 2, 2, 2, 1, 1]}
    output: true
  - name: "dense-10-67"
    input: {piles: [1, 33, 66, 97, 129, 161, 193, 225]}
    output: true
  - name: "dense-10-68"
    input: {piles: [26, 26, 26, 27, 26, 30]}
    output: true
  - name: "dense-10-69"
    input: {piles: [2, 1, 3, 2, 3, 2]}
    output: true
  - name: "dense-10-70"
    input: {piles: [2, 2, 1, 2, 2, 2, 1, 1]}
    output: true
  - name: "dense-10-71"
    input: {piles: [25, 25, 22, 25, 25, 25]}
    output: true
  - name: "dense-10-72"
    input: {piles: [1, 1, 1, 1, 2, 1, 1, 1, 1, 1]}
    output: true
  - name: "dense-10-73"
    input: {piles: [1, 3, 1, 1, 1, 1, 3, 2]}
    output: true
  - name: "dense-10-74"
    input: {piles: [3, 2, 3, 3, 3, 3, 3, 3]}
    output: true
  - name: "dense-10-75"
    input: {piles: [2, 3, 2, 2, 3, 3]}
    output: true
  - name: "dense-10-76"
    input: {piles: [1, 1, 2, 1, 2, 1, 1, 2]}
    output: true
  - name: "dense-10-77"
    input: {piles: [5, 5, 5, 5, 5, 5, 5, 8]}
    output: true
  - name: "dense-10-78"
    input: {piles: [2, 1, 1, 1, 2, 2]}
    output: true
  - name: "dense-10-79"
    input: {piles: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
    output: true
  - name: "dense-10-80"
    input: {piles: [1, 2, 2, 4]}
    output: true
  - name: "dense-10-81"
    input: {piles: [1, 1, 1, 2, 7, 1]}
    output: true
  - name: "dense-10-82"
    input: {piles: [4, 11, 6, 9, 3, 7, 11, 2]}
    output: true
  - name: "dense-10-83"
    input: {piles: [4, 4, 4, 4, 4, 4, 4, 3, 4, 4]}
    output: true
  - name: "dense-10-84"
    input: {piles: [1, 2, 3, 4, 4, 6, 5, 6, 7, 7]}
    output: true
  - name: "dense-10-85"
    input: {piles: [2, 1, 2, 2, 2, 1, 2, 2, 2, 1]}
    output: true
  - name: "dense-10-86"
    input: {piles: [10, 5, 13, 5]}
    output: true
  - name: "dense-10-87"
    input: {piles: [1, 1, 4, 4, 4, 2, 4, 3]}
    output: true
  - name: "dense-10-88"
    input: {piles: [3, 6, 4, 4, 5, 5]}
    output: true
  - name: "dense-10-89"
    input: {piles: [4, 4, 2, 1, 3, 4, 4, 3]}
    output: true
  - name: "dense-10-90"
    input: {piles: [13, 15, 18, 27]}
    output: true
  - name: "dense-10-91"
    input: {piles: [10, 4, 4, 13, 11, 1, 8, 11, 4, 11]}
    output: true
  - name: "dense-10-92"
    input: {piles: [3, 1, 2, 3, 2, 2, 1, 1, 3, 1]}
    output: true
  - name: "dense-10-93"
    input: {piles: [3, 7, 3, 5, 2, 1]}
    output: true
  - name: "dense-10-94"
    input: {piles: [3, 1, 7, 4, 7, 5, 5, 7, 5, 7]}
    output: true
  - name: "dense-10-95"
    input: {piles: [2, 2, 1, 2, 2, 1, 2, 2, 1, 2]}
    output: true
  - name: "dense-10-96"
    input: {piles: [8, 12, 6, 9, 1, 1]}
    output: true
  - name: "dense-10-97"
    input: {piles: [3, 4, 6, 7, 8, 12, 12, 13]}
    output: true
  - name: "dense-10-98"
    input: {piles: [4, 4, 3, 2, 3, 3]}
    output: true
  - name: "dense-10-99"
    input: {piles: [1, 2, 2, 2, 4, 5, 3, 4]}
    output: true
  - name: "dense-10-100"
    input: {piles: [4, 3, 2, 2, 2, 4]}
    output: true
  - name: "edges-8-1"
    input: {piles: [251, 500, 3, 499]}
    output: true
  - name: "edges-8-2"
    input: {piles: [499, 499, 499, 499, 500, 499, 499, 499]}
    output: true
  - name: "edges-8-3"
    input: {piles: [255, 500, 3, 1, 255, 255]}
    output: true
  - name: "edges-8-4"
    input: {piles: [209, 209, 209, 209, 209, 10]}
    output: true
  - name: "edges-8-5"
    input: {piles: [251, 251, 251, 251, 252, 1]}
    output: true
  - name: "edges-8-6"
    input: {piles: [500, 255, 255, 500, 256, 255]}
    output: true
  - name: "edges-8-7"
    input: {piles: [500, 3, 500, 2, 1, 1]}
    output: true
  - name: "edges-8-8"
    input: {piles: [3, 1, 1, 10]}
    output: true
  - name: "edges-8-9"
    input: {piles: [499, 127, 127, 126]}
    output: true
  - name: "edges-8-10"
    input: {piles: [499, 499, 498, 255, 255, 255]}
    output: true
  - name: "edges-8-11"
    input: {piles: [3, 2, 2, 3, 2, 3, 2, 2]}
    output: true
  - name: "edges-8-12"
    input: {piles: [499, 498, 496, 499, 497, 494, 495, 491]}
    output: true
  - name: "edges-8-13"
    input: {piles: [252, 253, 255, 251]}
    output: true
  - name: "edges-8-14"
    input: {piles: [10, 10, 10, 10, 11, 10, 10, 10]}
    output: true
  - name: "edges-8-15"
    input: {piles: [500, 500, 500, 2, 500, 1]}
    output: true
  - name: "edges-8-16"
    input: {piles: [499, 1, 1, 292, 500, 446]}
    output: true
  - name: "edges-8-17"
    input: {piles: [500, 500, 500, 500, 500, 499, 500, 500]}
    output: true
  - name: "edges-8-18"
    input: {piles: [100, 250, 251, 100, 251, 251, 475, 251]}
    output: true
  - name: "edges-8-19"
    input: {piles: [99, 99, 99, 99, 99, 98, 99, 99]}
    output: true
  - name: "edges-8-20"
    input: {piles: [2, 1, 127, 2, 1, 2, 1, 1]}
    output: true
  - name: "edges-8-21"
    input: {piles: [9, 10, 127, 127]}
    output: true
  - name: "edges-8-22"
    input: {piles: [500, 500, 306, 237, 416, 62]}
    output: true
  - name: "edges-8-23"
    input: {piles: [1, 1, 2, 1, 4, 2, 1, 9]}
    output: true
  - name: "edges-8-24"
    input: {piles: [128, 3, 1, 1, 500, 128]}
    output: true
  - name: "edges-8-25"
    input: {piles: [2, 129]}
    output: true
  - name: "edges-8-26"
    input: {piles: [500, 498, 499, 500, 500, 500]}
    output: true
  - name: "edges-8-27"
    input: {piles: [495, 498, 495, 496, 493, 500]}
    output: true
  - name: "edges-8-28"
    input: {piles: [463, 248]}
    output: true
  - name: "edges-8-29"
    input: {piles: [499, 499, 499, 500]}
    output: true
  - name: "edges-8-30"
    input: {piles: [242, 243, 243, 247, 246, 247, 248, 249]}
    output: true
  - name: "edges-8-31"
    input: {piles: [2, 10, 12, 4, 6, 9, 7, 11]}
    output: true
  - name: "edges-8-32"
    input: {piles: [101, 126, 125, 97]}
    output: true
  - name: "edges-8-33"
    input: {piles: [499, 500, 500, 500, 500, 500]}
    output: true
  - name: "edges-8-34"
    input: {piles: [1, 1, 128, 99]}
    output: true
  - name: "edges-8-35"
    input: {piles: [1, 250, 10, 2]}
    output: true
  - name: "edges-8-36"
    input: {piles: [3, 94, 100, 1, 1, 2, 255, 99]}
    output: true
  - name: "edges-8-37"
    input: {piles: [2, 2, 256, 1, 256, 256]}
    output: true
  - name: "edges-8-38"
    input: {piles: [255, 500, 255, 255, 500, 255, 255, 500]}
    output: true
  - name: "edges-8-39"
    input: {piles: [500, 499, 498, 500]}
    output: true
  - name: "edges-8-40"
    input: {piles: [498, 499]}
    output: true
  - name: "edges-8-41"
    input: {piles: [99, 250, 250, 250, 99, 128, 125, 128]}
    output: true
  - name: "edges-8-42"
    input: {piles: [9, 356, 127, 9, 9, 247]}
    output: true
  - name: "edges-8-43"
    input: {piles: [498, 2, 499, 499, 499, 499, 499, 2]}
    output: true
  - name: "edges-8-44"
    input: {piles: [343, 500, 434, 337, 387, 500, 414, 210]}
    output: true
  - name: "edges-8-45"
    input: {piles: [255, 251, 255, 254]}
    output: true
  - name: "edges-8-46"
    input: {piles: [256, 1, 500, 500, 500, 500]}
    output: true
  - name: "edges-8-47"
    input: {piles: [1, 2, 2, 1, 500, 1]}
    output: true
  - name: "edges-8-48"
    input: {piles: [500, 500, 499, 500]}
    output: true
  - name: "edges-8-49"
    input: {piles: [35, 256, 255, 423]}
    output: true
  - name: "edges-8-50"
    input: {piles: [500, 500, 499, 500, 500, 500]}
    output: true
  - name: "edges-8-51"
    input: {piles: [1, 1, 1, 2, 2, 128, 128, 128]}
    output: true
  - name: "edges-8-52"
    input: {piles: [1, 9, 499, 500, 500, 500]}
    output: true
  - name: "edges-8-53"
    input: {piles: [256, 1, 1, 1, 256, 256, 256, 2]}
    output: true
  - name: "edges-8-54"
    input: {piles: [500, 1, 2, 500, 500, 500]}
    output: true
  - name: "edges-8-55"
    input: {piles: [1, 1, 3, 3, 2, 3, 2, 500]}
    output: true
  - name: "edges-8-56"
    input: {piles: [1, 2, 3, 4, 6, 6, 7, 8]}
    output: true
  - name: "edges-8-57"
    input: {piles: [256, 128, 129, 128]}
    output: true
  - name: "edges-8-58"
    input: {piles: [249, 250]}
    output: true
  - name: "edges-8-59"
    input: {piles: [1, 1, 2, 1, 1, 1]}
    output: true
  - name: "edges-8-60"
    input: {piles: [252, 128, 100, 253, 128, 128]}
    output: true
