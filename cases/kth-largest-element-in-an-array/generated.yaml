# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-7-1"
    input: {nums: [2, 1, 2, 1, 0, 0], k: 6}
    output: 0
  - name: "generate-7-2"
    input: {nums: [228, -7152], k: 1}
    output: 228
  - name: "generate-7-3"
    input: {nums: [-18, 5], k: 1}
    output: 5
  - name: "generate-7-4"
    input: {nums: [-8, -9], k: 2}
    output: -9
  - name: "generate-7-5"
    input: {nums: [0, -3, -1, -2, 3, -2], k: 2}
    output: 0
  - name: "generate-7-6"
    input: {nums: [-4459, 4976], k: 2}
    output: -4459
  - name: "generate-7-7"
    input: {nums: [0, 2, 0, 2, 2, 1, 2], k: 5}
    output: 1
  - name: "generate-7-8"
    input: {nums: [-17, 26, 30, 11, 25, 20, -2], k: 5}
    output: 11
  - name: "generate-7-9"
    input: {nums: [1, -4, 3, 3, -4], k: 4}
    output: -4
  - name: "generate-7-10"
    input: {nums: [-3, -6, -7, -3, -2, -9, -8], k: 1}
    output: -2
  - name: "generate-7-11"
    input: {nums: [4, -3], k: 2}
    output: -3
  - name: "generate-7-12"
    input: {nums: [1, 1, 0, 2], k: 2}
    output: 1
  - name: "generate-7-13"
    input: {nums: [18, 22, 8, 12, -20, -17], k: 2}
    output: 18
  - name: "generate-7-14"
    input: {nums: [-4, -1], k: 2}
    output: -4
  - name: "generate-7-15"
    input: {nums: [1, -15, -25, -20, 30, -27, 27], k: 6}
    output: -25
  - name: "generate-7-16"
    input: {nums: [2, 1], k: 2}
    output: 1
  - name: "generate-7-17"
    input: {nums: [-4, 3], k: 1}
    output: 3
  - name: "generate-7-18"
    input: {nums: [-1, -2, -2, 1], k: 1}
    output: 1
  - name: "generate-7-19"
    input: {nums: [0, 0, 1, 2, 1], k: 5}
    output: 0
  - name: "generate-7-20"
    input: {nums: [-2], k: 1}
    output: -2
  - name: "generate-7-21"
    input: {nums: [0], k: 1}
    output: 0
  - name: "generate-7-22"
    input: {nums: [-2097, -9874, 7166, 7987, -1434, 5741], k: 4}
    output: -1434
  - name: "generate-15-1"
    input: {nums: [-3, -4, -9, -7, -8, -5, -3, -1, -8, -8, -7, -4], k: 8}
    output: -7
  - name: "generate-15-2"
    input: {nums: [1, 0, 0], k: 1}
    output: 1
  - name: "generate-15-3"
    input: {nums: [2, 1, 0, 1, 2], k: 4}
    output: 1
  - name: "generate-15-4"
    input: {nums: [0, 3, 4, -1, 0, -3, 1, 0, 2, 1, -4, -3, 0], k: 10}
    output: -1
  - name: "generate-15-5"
    input: {nums: [-9, -3, -7, -7, -9, -5, -4, -4, -5, -8, -4, -5, -1, -9], k: 9}
    output: -7
  - name: "generate-15-6"
    input: {nums: [8356, -2577, -2202, 7718, 1662, 2732, 7708, -6029, 989, 2050, 8101, 7047, 1476, -9530, -8448], k: 7}
    output: 2050
  - name: "generate-15-7"
    input: {nums: [-2, -3, -20, -23, 25, -18, -1, 24, 20, -24, 9], k: 1}
    output: 25
  - name: "generate-15-8"
    input: {nums: [-3, -2, -3, -3, -6, -6, -5, -3, -8, -3, -9, -4, -5, -3, -2], k: 5}
    output: -3
  - name: "generate-15-9"
    input: {nums: [8525, -8983, -2283, -4501, -8326, 3052, -4152, -9205, -7618, 4501], k: 6}
    output: -4501
  - name: "generate-15-10"
    input: {nums: [-9, -6, -7, -4, -4, -4, -1, -1, -2, -9, -7, -8], k: 9}
    output: -7
  - name: "generate-15-11"
    input: {nums: [-9, -4], k: 2}
    output: -9
  - name: "generate-15-12"
    input: {nums: [-27, 30, 0, 4], k: 4}
    output: -27
  - name: "generate-15-13"
    input: {nums: [-8750, -794, -8353, -5779, 1094, 7766, 6126, 5708], k: 3}
    output: 5708
  - name: "generate-15-14"
    input: {nums: [-1, -2, -9, -4, -9, -8], k: 2}
    output: -2
  - name: "generate-15-15"
    input: {nums: [-2, -8, -6], k: 1}
    output: -2
  - name: "generate-15-16"
    input: {nums: [-2, -2, 1, 0, 0, 2], k: 6}
    output: -2
  - name: "generate-15-17"
    input: {nums: [8073, 3010, 8448, 686, 2341, -7802, 3217, -6972], k: 1}
    output: 8448
  - name: "generate-15-18"
    input: {nums: [-8, -1, -8, -9, -4, -9, -3, -1, -4, -4, -1, -5, -1, -2], k: 4}
    output: -1
  - name: "generate-15-19"
    input: {nums: [7, 0, 2, -27, -23, -10], k: 2}
    output: 2
  - name: "generate-15-20"
    input: {nums: [1, 1, 1, 1, 1], k: 4}
    output: 1
  - name: "generate-15-21"
    input: {nums: [0, 2, 2, 1, 2], k: 2}
    output: 2
  - name: "generate-15-22"
    input: {nums: [-1, -10, -20, -17], k: 3}
    output: -17
  - name: "generate-200-1"
    generate: {with: generate, size: 200, seed: 200001, digest: d3541896a35365f0e8d104585bf30238}
    output: 7529
  - name: "generate-200-2"
    input: {nums: [2, 0, 0, 1, 1, 0, 0, 1, 1, 0, 2, 2, 0, 0, 1, 2, 2, 0, 1, 1, 0, 2, 0, 0, 0, 2, 2, 2, 1, 2, 2, 1, 0, 1, 2, 0, 2, 0, 1, 2, 0, 1, 0, 1, 0, 1, 2, 1, 0, 2, 2, 0, 1, 0, 0, 1, 2, 0, 2, 0, 2, 2, 1, 0, 1, 0, 1, 0, 2, 2, 1, 0, 0, 0, 2, 1, 1, 2, 0, 2, 0], k: 78}
    output: 0
  - name: "generate-200-3"
    input: {nums: [-3, 1, 3, -4, -1, 0, 3, -1, -2, 2, 0, 0, 4, 0, -3, -2, -1, 0, -3, -1, 0, 1, -1, 2, 0, -3, 1, -1, -3, 2, 1, -4, 0, 4, 4, -2, 3, 1, 4, -4, -1, 4, 2, -2, -1, -2, 2, -1, 4, 2, -3, -1, -4, 3, 2, -4, 0, 2, 3, 3, -4, 3, 2, -3, 0, -3, 2, -1, 3, -4, -2, -2, -1, 1, -1, -2, -3, 4, 3, -3, 2, 1, 0], k: 18}
    output: 2
  - name: "generate-200-4"
    input: {nums: [-1, 3, -3, 4, 1, -1, 2, -3, 1, 2, -3, 1, 4, 1, 0, -3, 3, -2, 4, 4, 1, -2, -1, 1, -2, 4, -4, -3, 1, -3, 1, 0, 3, -2, 4, -3, 2, -3, 0, 4, -1, 1, 0, -1, 4, -1, -2, -2, 1, 0, 3, -3, 2, -1, -4, -1, 2, 3, 3, -4, 4, 3, -3, 3, 0, -2, 3, 4, 4, 0, 2, 0, 2, -3, -3, 0, 1, 4, 3, -1, 3, 2, 4, -1, 0, 4, 1, -4, -4, 1, 1, 4, 3, -3, 2, 1, -3, -4, -3, -2, 0, 4, 3, 3, -2, -3, 2, 0, 4, -1, -2, -1, 4, -2, -4, -4, -2, -2, -3, -1, -2, 2, -3, 3, 2, 3, 0, 1, 3, 3, 2, 0, 1, 1, 4, 0, 0, 1, 1, 3], k: 64}
    output: 1
  - name: "generate-200-5"
    input: {nums: [-1, -1, -8, -8, -1, -7, -3, -3, -1, -1, -9, -5, -4, -3, -7, -9, -4, -6, -5, -5, -7, -4, -4, -6, -3, -2, -9, -9, -5, -8, -8, -4, -5, -9, -6, -4, -6, -5, -1, -7, -5, -1, -3, -8, -5, -8, -6, -8, -9, -5, -1, -6, -6, -6, -9, -9, -2, -6, -3, -3, -7, -1, -6, -2, -9, -1, -5, -4, -7, -1, -6, -3, -3, -6, -2, -6, -9, -8, -9, -8, -3, -6, -6, -7, -2, -7, -9, -1, -8, -5, -7, -9, -1, -2, -4, -1, -3, -6, -7, -3], k: 56}
    output: -6
  - name: "generate-200-6"
    input: {nums: [4, 3, -2, -3, 2, 3, 3, -1, 4, 1, -1, 0, 2, 4, -2, -4, -4, 2, -2, -3, 2, 1, 4, 0, 1, 4, 0, 2, -3, 0, -1, -2, 2, 0, 4, 0, 0, -1, 0, 0, -1, -1, -2, -4, -3, -1, -2, -2, 4, -1, 1, 4, 4, 0, -4, -1, 4, 4, 1, 0, 0, -3, -3, -4, -1, -1, 4, -2, -1, 2, 4, -1, -1, 1, 4, -1, -2, 1, 4, 3, 2, 2, -3, 2, 3, -4, 4, -3, -2, 3, 1, 1, -2, 3, 0, 2, -3, -3, -1, -1, -3, 3, -1, -2, 2, 3, -2, 3, 1, -4, -3, -3, -2, -2, 3, 4, -2, 0, 1, -1, 3, 1, -2, 4, 0, 2, -3, -3, -4, -2, 1, -4, -3, 0], k: 109}
    output: -2
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: 30bfe22647358fbbe03db6e4c1aff290}
    output: -7505
  - name: "worst-100000-2"
    generate: {with: worst, size: 100000, seed: 100000002, digest: f5ead62f8dfcbf2f3b0ef90bf5084121}
    output: -7497
  - name: "rising-100000-1"
    generate: {with: rising, size: 100000, seed: 100000001, digest: 39880c32a7e1b1a16cfc529efb9762ec}
    output: -10000
  - name: "falling-100000-1"
    generate: {with: falling, size: 100000, seed: 100000001, digest: 75620679e4a35486a20c16dc09738fc4}
    output: 1
  - name: "mostly_equal-100000-1"
    generate: {with: mostly_equal, size: 100000, seed: 100000001, digest: 5e0853e276232b8aea1f1543543203d5}
    output: 1
