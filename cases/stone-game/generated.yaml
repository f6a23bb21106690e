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
