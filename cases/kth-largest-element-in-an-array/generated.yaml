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
  - name: "every-4-1"
    input: {nums: [-1], k: 1}
    output: -1
  - name: "every-4-2"
    input: {nums: [1], k: 1}
    output: 1
  - name: "every-4-3"
    input: {nums: [-1, -1], k: 1}
    output: -1
  - name: "every-4-4"
    input: {nums: [-1, 0], k: 1}
    output: 0
  - name: "every-4-5"
    input: {nums: [-1, 1], k: 1}
    output: 1
  - name: "every-4-6"
    input: {nums: [0, -1], k: 1}
    output: 0
  - name: "every-4-7"
    input: {nums: [0, 0], k: 1}
    output: 0
  - name: "every-4-8"
    input: {nums: [0, 1], k: 1}
    output: 1
  - name: "every-4-9"
    input: {nums: [1, -1], k: 1}
    output: 1
  - name: "every-4-10"
    input: {nums: [1, 0], k: 1}
    output: 1
  - name: "every-4-11"
    input: {nums: [1, 1], k: 1}
    output: 1
  - name: "every-4-12"
    input: {nums: [-1, -1], k: 2}
    output: -1
  - name: "every-4-13"
    input: {nums: [-1, 0], k: 2}
    output: -1
  - name: "every-4-14"
    input: {nums: [-1, 1], k: 2}
    output: -1
  - name: "every-4-15"
    input: {nums: [0, -1], k: 2}
    output: -1
  - name: "every-4-16"
    input: {nums: [0, 0], k: 2}
    output: 0
  - name: "every-4-17"
    input: {nums: [0, 1], k: 2}
    output: 0
  - name: "every-4-18"
    input: {nums: [1, -1], k: 2}
    output: -1
  - name: "every-4-19"
    input: {nums: [1, 0], k: 2}
    output: 0
  - name: "every-4-20"
    input: {nums: [1, 1], k: 2}
    output: 1
  - name: "every-4-21"
    input: {nums: [-1, -1, -1], k: 1}
    output: -1
  - name: "every-4-22"
    input: {nums: [-1, -1, 0], k: 1}
    output: 0
  - name: "every-4-23"
    input: {nums: [-1, -1, 1], k: 1}
    output: 1
  - name: "every-4-24"
    input: {nums: [-1, 0, -1], k: 1}
    output: 0
  - name: "every-4-25"
    input: {nums: [-1, 0, 0], k: 1}
    output: 0
  - name: "every-4-26"
    input: {nums: [-1, 0, 1], k: 1}
    output: 1
  - name: "every-4-27"
    input: {nums: [-1, 1, -1], k: 1}
    output: 1
  - name: "every-4-28"
    input: {nums: [-1, 1, 0], k: 1}
    output: 1
  - name: "every-4-29"
    input: {nums: [-1, 1, 1], k: 1}
    output: 1
  - name: "every-4-30"
    input: {nums: [0, -1, -1], k: 1}
    output: 0
  - name: "every-4-31"
    input: {nums: [0, -1, 0], k: 1}
    output: 0
  - name: "every-4-32"
    input: {nums: [0, -1, 1], k: 1}
    output: 1
  - name: "every-4-33"
    input: {nums: [0, 0, -1], k: 1}
    output: 0
  - name: "every-4-34"
    input: {nums: [0, 0, 0], k: 1}
    output: 0
  - name: "every-4-35"
    input: {nums: [0, 0, 1], k: 1}
    output: 1
  - name: "every-4-36"
    input: {nums: [0, 1, -1], k: 1}
    output: 1
  - name: "every-4-37"
    input: {nums: [0, 1, 0], k: 1}
    output: 1
  - name: "every-4-38"
    input: {nums: [0, 1, 1], k: 1}
    output: 1
  - name: "every-4-39"
    input: {nums: [1, -1, -1], k: 1}
    output: 1
  - name: "every-4-40"
    input: {nums: [1, -1, 0], k: 1}
    output: 1
  - name: "every-4-41"
    input: {nums: [1, -1, 1], k: 1}
    output: 1
  - name: "every-4-42"
    input: {nums: [1, 0, -1], k: 1}
    output: 1
  - name: "every-4-43"
    input: {nums: [1, 0, 1], k: 1}
    output: 1
  - name: "every-4-44"
    input: {nums: [1, 1, -1], k: 1}
    output: 1
  - name: "every-4-45"
    input: {nums: [1, 1, 0], k: 1}
    output: 1
  - name: "every-4-46"
    input: {nums: [1, 1, 1], k: 1}
    output: 1
  - name: "every-4-47"
    input: {nums: [-1, -1, -1], k: 2}
    output: -1
  - name: "every-4-48"
    input: {nums: [-1, -1, 0], k: 2}
    output: -1
  - name: "every-4-49"
    input: {nums: [-1, -1, 1], k: 2}
    output: -1
  - name: "every-4-50"
    input: {nums: [-1, 0, -1], k: 2}
    output: -1
  - name: "every-4-51"
    input: {nums: [-1, 0, 0], k: 2}
    output: 0
  - name: "every-4-52"
    input: {nums: [-1, 0, 1], k: 2}
    output: 0
  - name: "every-4-53"
    input: {nums: [-1, 1, -1], k: 2}
    output: -1
  - name: "every-4-54"
    input: {nums: [-1, 1, 0], k: 2}
    output: 0
  - name: "every-4-55"
    input: {nums: [-1, 1, 1], k: 2}
    output: 1
  - name: "every-4-56"
    input: {nums: [0, -1, -1], k: 2}
    output: -1
  - name: "every-4-57"
    input: {nums: [0, -1, 0], k: 2}
    output: 0
  - name: "every-4-58"
    input: {nums: [0, -1, 1], k: 2}
    output: 0
  - name: "every-4-59"
    input: {nums: [0, 0, -1], k: 2}
    output: 0
  - name: "every-4-60"
    input: {nums: [0, 0, 0], k: 2}
    output: 0
  - name: "every-4-61"
    input: {nums: [0, 0, 1], k: 2}
    output: 0
  - name: "every-4-62"
    input: {nums: [0, 1, -1], k: 2}
    output: 0
  - name: "every-4-63"
    input: {nums: [0, 1, 0], k: 2}
    output: 0
  - name: "every-4-64"
    input: {nums: [0, 1, 1], k: 2}
    output: 1
  - name: "every-4-65"
    input: {nums: [1, -1, -1], k: 2}
    output: -1
  - name: "every-4-66"
    input: {nums: [1, -1, 0], k: 2}
    output: 0
  - name: "every-4-67"
    input: {nums: [1, -1, 1], k: 2}
    output: 1
  - name: "every-4-68"
    input: {nums: [1, 0, -1], k: 2}
    output: 0
  - name: "every-4-69"
    input: {nums: [1, 0, 0], k: 2}
    output: 0
  - name: "every-4-70"
    input: {nums: [1, 0, 1], k: 2}
    output: 1
  - name: "every-4-71"
    input: {nums: [1, 1, -1], k: 2}
    output: 1
  - name: "every-4-72"
    input: {nums: [1, 1, 0], k: 2}
    output: 1
  - name: "every-4-73"
    input: {nums: [1, 1, 1], k: 2}
    output: 1
  - name: "every-4-74"
    input: {nums: [-1, -1, -1], k: 3}
    output: -1
  - name: "every-4-75"
    input: {nums: [-1, -1, 0], k: 3}
    output: -1
  - name: "every-4-76"
    input: {nums: [-1, -1, 1], k: 3}
    output: -1
  - name: "every-4-77"
    input: {nums: [-1, 0, -1], k: 3}
    output: -1
  - name: "every-4-78"
    input: {nums: [-1, 0, 0], k: 3}
    output: -1
  - name: "every-4-79"
    input: {nums: [-1, 0, 1], k: 3}
    output: -1
  - name: "every-4-80"
    input: {nums: [-1, 1, -1], k: 3}
    output: -1
  - name: "dense-8-1"
    input: {nums: [-30, -19, 1, 20], k: 2}
    output: 1
  - name: "dense-8-2"
    input: {nums: [-3, 0, 1, 2], k: 4}
    output: -3
  - name: "dense-8-3"
    input: {nums: [1, 1, 1, -3, -2, -5, 1], k: 2}
    output: 1
  - name: "dense-8-4"
    input: {nums: [-3, -3, -3, -3, -3], k: 4}
    output: -3
  - name: "dense-8-5"
    input: {nums: [5, 4, 4, 0, -1, 2], k: 1}
    output: 5
  - name: "dense-8-6"
    input: {nums: [1, 1, 1, 0, 1, 1], k: 6}
    output: 0
  - name: "dense-8-7"
    input: {nums: [-27, -27], k: 2}
    output: -27
  - name: "dense-8-8"
    input: {nums: [0, 0, 0, 0, 0, -2], k: 6}
    output: -2
  - name: "dense-8-9"
    input: {nums: [-3, -3, 2, 2, 2, 2], k: 1}
    output: 2
  - name: "dense-8-10"
    input: {nums: [-3, 3, -3, 3, -3], k: 3}
    output: -3
  - name: "dense-8-11"
    input: {nums: [-8, -1, -8, -1], k: 1}
    output: -1
  - name: "dense-8-12"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048], k: 1}
    output: 6144
  - name: "dense-8-13"
    input: {nums: [1, 2, -2, -2, -1, 0, -3, 3], k: 1}
    output: 3
  - name: "dense-8-14"
    input: {nums: [-3, -2, -1, 0, 1, 2, 3, 4], k: 3}
    output: 2
  - name: "dense-8-15"
    input: {nums: [-7, 8, 2, 4, 8], k: 5}
    output: -7
  - name: "dense-8-16"
    input: {nums: [0, 0, 0, 0, 0, 0, 0], k: 4}
    output: 0
  - name: "dense-8-17"
    input: {nums: [-17, -4, 26, 27, 29, 29], k: 5}
    output: -4
  - name: "dense-8-18"
    input: {nums: [2, 2, 2, 2, 2, -3], k: 3}
    output: 2
  - name: "dense-8-19"
    input: {nums: [-2, -2, -2, -2], k: 2}
    output: -2
  - name: "dense-8-20"
    input: {nums: [-9, 7, 8, 3, 10, 6, 17, 12], k: 3}
    output: 10
  - name: "dense-8-21"
    input: {nums: [-3, -2, 2, 3, 3, 2, -2, -3], k: 5}
    output: -2
  - name: "dense-8-22"
    input: {nums: [-8, -6, -7, -9, -4, -5, -3, -11], k: 6}
    output: -8
  - name: "dense-8-23"
    input: {nums: [-7, -7, -4, 10, 3, 3, 4, 5], k: 2}
    output: 5
  - name: "dense-8-24"
    input: {nums: [-7, 0, 5, -7], k: 1}
    output: 5
  - name: "dense-8-25"
    input: {nums: [5, -5, 0, -2, 1, 0], k: 1}
    output: 5
  - name: "dense-8-26"
    input: {nums: [-2, -2, -1, -1, 0, 0, 1, 2], k: 1}
    output: 2
  - name: "dense-8-27"
    input: {nums: [-1, -1, -2, -2, -1, 0], k: 3}
    output: -1
  - name: "dense-8-28"
    input: {nums: [9, 1], k: 1}
    output: 9
  - name: "dense-8-29"
    input: {nums: [-12, -12, -12, -12, -12, -12, -12], k: 6}
    output: -12
  - name: "dense-8-30"
    input: {nums: [1, 0, 1, -1, 1, -1, 0], k: 2}
    output: 1
  - name: "dense-8-31"
    input: {nums: [-1, 0, 1, -1, 0], k: 1}
    output: 1
  - name: "dense-8-32"
    input: {nums: [0, -1, -1, -1, 0, -1, 1, -1], k: 1}
    output: 1
  - name: "dense-8-33"
    input: {nums: [3, -1, -2, -1, -1, 2, 3, 0], k: 2}
    output: 3
  - name: "dense-8-34"
    input: {nums: [3, 3, 3, 3], k: 4}
    output: 3
  - name: "dense-8-35"
    input: {nums: [1, 1, 1, 1, 1, -1], k: 1}
    output: 1
  - name: "dense-8-36"
    input: {nums: [-1, 2, 2, -1], k: 3}
    output: -1
  - name: "dense-8-37"
    input: {nums: [1, 1, 3], k: 2}
    output: 1
  - name: "dense-8-38"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096, 6144], k: 8}
    output: 0
  - name: "dense-8-39"
    input: {nums: [8, 7, -10, 10, -6], k: 5}
    output: -10
  - name: "dense-8-40"
    input: {nums: [-21, -15, -15, -15, -11, 18, 23, 30], k: 8}
    output: -21
  - name: "dense-8-41"
    input: {nums: [-1, 1, 1, 1], k: 2}
    output: 1
  - name: "dense-8-42"
    input: {nums: [-10, -4, -4, -4, -3, -3, 2, 8], k: 3}
    output: -3
  - name: "dense-8-43"
    input: {nums: [-4, -5, 1, 0, -2, -1, -4], k: 4}
    output: -2
  - name: "dense-8-44"
    input: {nums: [2, 2, 2, -2, 1, 1, -2, -1], k: 1}
    output: 2
  - name: "dense-8-45"
    input: {nums: [2, -2, -1, -4, -3], k: 2}
    output: -1
  - name: "dense-8-46"
    input: {nums: [1, 0, -2, -4, 1, 3, -4, 4], k: 1}
    output: 4
  - name: "dense-8-47"
    input: {nums: [-7, -7, -7, -7, 4], k: 2}
    output: -7
  - name: "dense-8-48"
    input: {nums: [0, 2048, 4096, 6144, 0], k: 2}
    output: 4096
  - name: "dense-8-49"
    input: {nums: [0, 4096, 0], k: 1}
    output: 4096
  - name: "dense-8-50"
    input: {nums: [-5, -2, 2, -2, -5], k: 3}
    output: -2
  - name: "dense-8-51"
    input: {nums: [0, 2048, 4096, 6144, 0], k: 5}
    output: 0
  - name: "dense-8-52"
    input: {nums: [-6, 2, 7, -3, -4, -5, 7, 7], k: 1}
    output: 7
  - name: "dense-8-53"
    input: {nums: [12, 28, -17, 9, 24], k: 3}
    output: 12
  - name: "dense-8-54"
    input: {nums: [-4, -5, 1, 2, 0, -2, -6], k: 3}
    output: 0
  - name: "dense-8-55"
    input: {nums: [0, -1, 1, -2, -1, 0, -3, 0], k: 1}
    output: 1
  - name: "dense-8-56"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096, 6144], k: 1}
    output: 6144
  - name: "dense-8-57"
    input: {nums: [-3, -1, 2], k: 3}
    output: -3
  - name: "dense-8-58"
    input: {nums: [-8], k: 1}
    output: -8
  - name: "dense-8-59"
    input: {nums: [-2, -1, -3, 2, 2, 2], k: 4}
    output: -1
  - name: "dense-8-60"
    input: {nums: [-3, -10, 8, 1, 5, -7], k: 3}
    output: 1
  - name: "dense-8-61"
    input: {nums: [0, 1, -9, -9, -4, -2, -3], k: 4}
    output: -3
  - name: "dense-8-62"
    input: {nums: [1, 1, -2, 2, 1, -1, -1], k: 3}
    output: 1
  - name: "dense-8-63"
    input: {nums: [-1, 2, -8, -5, -4, -3, 1, -7], k: 3}
    output: -1
  - name: "dense-8-64"
    input: {nums: [-1, -1, -1, -1, -1, -1], k: 2}
    output: -1
  - name: "dense-8-65"
    input: {nums: [-1, -1, -1, -1, -1, -1], k: 1}
    output: -1
  - name: "dense-8-66"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 0], k: 3}
    output: 2
  - name: "dense-8-67"
    input: {nums: [-12, 2, -28, 6, -6, 26], k: 6}
    output: -28
  - name: "dense-8-68"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5, 6], k: 1}
    output: 6
  - name: "dense-8-69"
    input: {nums: [-1, 2, -10, 2, 8, 10, 3, 6], k: 3}
    output: 6
  - name: "dense-8-70"
    input: {nums: [-1, 1, -1, -1, 1], k: 2}
    output: 1
  - name: "dense-8-71"
    input: {nums: [1, -4, -1, -4, 2, 5], k: 1}
    output: 5
  - name: "dense-8-72"
    input: {nums: [0, -1, 2, -1, 2, 2, -1, -2], k: 2}
    output: 2
  - name: "dense-8-73"
    input: {nums: [-1, 3, -3, -2, -5, 1, -6], k: 1}
    output: 3
  - name: "dense-8-74"
    input: {nums: [-5, -3, -1, 2, 4, 4, 5], k: 5}
    output: -1
  - name: "dense-8-75"
    input: {nums: [1, 1, 0, 0, 0, -1, -1], k: 2}
    output: 1
  - name: "dense-8-76"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096, 6144], k: 5}
    output: 2048
  - name: "dense-8-77"
    input: {nums: [-6, 10, 28, -1, 11, -14, -11], k: 6}
    output: -11
  - name: "dense-8-78"
    input: {nums: [5, 5, 5, 5, 5, 5], k: 2}
    output: 5
  - name: "dense-8-79"
    input: {nums: [-5, 5, -3, -2], k: 3}
    output: -3
  - name: "dense-8-80"
    input: {nums: [0, -1, 1, 0, -1, 0, -1], k: 4}
    output: 0
  - name: "dense-8-81"
    input: {nums: [-1, -1, 0, -2, -2, -1, -1, -2], k: 2}
    output: -1
  - name: "dense-8-82"
    input: {nums: [-4, 8, -16, 7, -22, 20], k: 3}
    output: 7
  - name: "dense-8-83"
    input: {nums: [4, 4, -2, 2, 1, -4, 2], k: 4}
    output: 2
  - name: "dense-8-84"
    input: {nums: [1, -1, 0, 1, -1, -1, 1, -1], k: 2}
    output: 1
  - name: "dense-8-85"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096], k: 4}
    output: 2048
  - name: "dense-8-86"
    input: {nums: [-1, 2], k: 2}
    output: -1
  - name: "dense-8-87"
    input: {nums: [1, -3], k: 1}
    output: 1
  - name: "dense-8-88"
    input: {nums: [-3, -1, 0, 1, 0, -1, -3], k: 4}
    output: -1
  - name: "dense-8-89"
    input: {nums: [0, 1, 2, 1, 0, 1, 2], k: 3}
    output: 1
  - name: "dense-8-90"
    input: {nums: [4, 5, -1, -2, -3, -3, -2, -5], k: 3}
    output: -1
  - name: "dense-8-91"
    input: {nums: [0, 1, 2, 0, 2, -3], k: 1}
    output: 2
  - name: "dense-8-92"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048], k: 3}
    output: 2048
  - name: "dense-8-93"
    input: {nums: [-10, -9, -8, -7, -6, -5, -4, -3], k: 1}
    output: -3
  - name: "dense-8-94"
    input: {nums: [29, 6, -14, -29, -5, 8, 17], k: 7}
    output: -29
  - name: "dense-8-95"
    input: {nums: [-25, -2, -25, 16, 21, -29], k: 4}
    output: -25
  - name: "dense-8-96"
    input: {nums: [19, 7, 8, 12, 15, -9], k: 4}
    output: 8
  - name: "dense-8-97"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0], k: 2}
    output: 0
  - name: "dense-8-98"
    input: {nums: [2, 2, 2, 2, 2, 3], k: 3}
    output: 2
  - name: "dense-8-99"
    input: {nums: [-1, 1, 0, -1, 0, 0, 0], k: 4}
    output: 0
  - name: "dense-8-100"
    input: {nums: [1, -2, -1, 2], k: 3}
    output: -1
  - name: "edges-6-1"
    input: {nums: [10, 10, 10], k: 1}
    output: 10
  - name: "edges-6-2"
    input: {nums: [-10000, -9999, -9998], k: 3}
    output: -10000
  - name: "edges-6-3"
    input: {nums: [-9999, -1000, -1000, -142, 2497], k: 5}
    output: -9999
  - name: "edges-6-4"
    input: {nums: [8192, -9999, -9999, 8193], k: 3}
    output: -9999
  - name: "edges-6-5"
    input: {nums: [9999, 10, 9998, 9999, 9999, 10000], k: 2}
    output: 9999
  - name: "edges-6-6"
    input: {nums: [9996, 9998, 9999, 9997], k: 3}
    output: 9997
  - name: "edges-6-7"
    input: {nums: [10000, -10000, -9999, -9998], k: 4}
    output: -10000
  - name: "edges-6-8"
    input: {nums: [10000, 128], k: 1}
    output: 10000
  - name: "edges-6-9"
    input: {nums: [10000, 10000, 10000, -10000], k: 4}
    output: -10000
  - name: "edges-6-10"
    input: {nums: [-10000, 10000, -10000, -1, 2], k: 3}
    output: -1
  - name: "edges-6-11"
    input: {nums: [10000, 10000, 10000, 10000], k: 3}
    output: 10000
  - name: "edges-6-12"
    input: {nums: [10000, 10000, 10000, -10000, 10000], k: 4}
    output: 10000
  - name: "edges-6-13"
    input: {nums: [0, 10000, 128, 10000], k: 3}
    output: 128
  - name: "edges-6-14"
    input: {nums: [-10000, -10000, -10000, -10000, -10000], k: 1}
    output: -10000
  - name: "edges-6-15"
    input: {nums: [0, 4096, 0, 4096], k: 2}
    output: 4096
  - name: "edges-6-16"
    input: {nums: [-8600, -6204, -128, -128, -128, 1588], k: 1}
    output: 1588
  - name: "edges-6-17"
    input: {nums: [-10000, 10000, 10000, -10000], k: 2}
    output: 10000
  - name: "edges-6-18"
    input: {nums: [10000, 9999, 10000, -1000, 10000, 9998], k: 6}
    output: -1000
  - name: "edges-6-19"
    input: {nums: [-10000, -10000, -10000, -10000, -10000, -10000], k: 1}
    output: -10000
  - name: "edges-6-20"
    input: {nums: [9999, 256, 9998, 9999], k: 2}
    output: 9999
  - name: "edges-6-21"
    input: {nums: [-1, -1, -2, -10000], k: 3}
    output: -2
  - name: "edges-6-22"
    input: {nums: [0, -10000], k: 1}
    output: 0
  - name: "edges-6-23"
    input: {nums: [8192, 129, 8192, 8192, 127], k: 4}
    output: 129
  - name: "edges-6-24"
    input: {nums: [1000, 10000], k: 1}
    output: 10000
  - name: "edges-6-25"
    input: {nums: [-10000, -10000, -10000, -10000, -9999], k: 2}
    output: -10000
  - name: "edges-6-26"
    input: {nums: [-8210, -9999, -8210], k: 2}
    output: -8210
  - name: "edges-6-27"
    input: {nums: [8010, -7785], k: 1}
    output: 8010
  - name: "edges-6-28"
    input: {nums: [9, -9998, -9998], k: 2}
    output: -9998
  - name: "edges-6-29"
    input: {nums: [9, 8191, 8191, 9, 8191], k: 1}
    output: 8191
  - name: "edges-6-30"
    input: {nums: [1000, 0, 1000, 0, 1000], k: 1}
    output: 1000
  - name: "edges-6-31"
    input: {nums: [-9999, -10000, -10000, -10000, -10000], k: 2}
    output: -10000
  - name: "edges-6-32"
    input: {nums: [1, 1, -5087], k: 1}
    output: 1
  - name: "edges-6-33"
    input: {nums: [2, 2, 2, 2, 2, 2], k: 6}
    output: 2
  - name: "edges-6-34"
    input: {nums: [9999, 9999, 9999, 1, -10000, 9999], k: 6}
    output: -10000
  - name: "edges-6-35"
    input: {nums: [5619, 4606, 9999, -100, 9999], k: 2}
    output: 9999
  - name: "edges-6-36"
    input: {nums: [-128, -128, -9998, -9999, -10000, -10000], k: 2}
    output: -128
  - name: "edges-6-37"
    input: {nums: [-10000, 1, 10000, -100, 1, 1], k: 1}
    output: 10000
  - name: "edges-6-38"
    input: {nums: [-10000, -10000, -9998], k: 2}
    output: -10000
  - name: "edges-6-39"
    input: {nums: [-10000, 10000], k: 1}
    output: 10000
  - name: "edges-6-40"
    input: {nums: [-10000, -1000, 10000, 10000], k: 2}
    output: 10000
  - name: "edges-6-41"
    input: {nums: [0, 4096, 0, 4096], k: 4}
    output: 0
  - name: "edges-6-42"
    input: {nums: [-9998, -9998, 256, -10000], k: 3}
    output: -9998
  - name: "edges-6-43"
    input: {nums: [-10000, -9999, 10000, -9999, -10000], k: 5}
    output: -10000
  - name: "edges-6-44"
    input: {nums: [-9999, -9999, -9999, -9998, -9998, -10000], k: 4}
    output: -9999
  - name: "edges-6-45"
    input: {nums: [0, 4096, 0, 4096], k: 1}
    output: 4096
  - name: "edges-6-46"
    input: {nums: [-100, 1, -128, -2], k: 1}
    output: 1
  - name: "edges-6-47"
    input: {nums: [-9998, -9998, -9998, -9998, -9998, -9998], k: 2}
    output: -9998
  - name: "edges-6-48"
    input: {nums: [-10000, -10000, -10000, -10000], k: 1}
    output: -10000
  - name: "edges-6-49"
    input: {nums: [10000, 10000, 9998, 9998, 10000, 9999], k: 6}
    output: 9998
  - name: "edges-6-50"
    input: {nums: [10000, 10000, 10000, 1000], k: 4}
    output: 1000
  - name: "dense-24-1"
    input: {nums: [-3, -1, 0, 0, 0, 3, 1, -1, -1, 3, -2, -2, -2, -3, 2, 3, 1], k: 7}
    output: 0
  - name: "dense-24-2"
    input: {nums: [-7, -7, -7, -7, -7, -7, -25, -7], k: 2}
    output: -7
  - name: "dense-24-3"
    input: {nums: [-7, 2, 0, -4, -2, -6, 4, -2, -13, 10, 0, 11], k: 10}
    output: -6
  - name: "dense-24-4"
    input: {nums: [-15, -10, 19, -5, 7, -6, 6, 24, 10, -9, 8, 18, 14, -12, 5, -20, -23, 20, -16, -25, -11, 24, -11], k: 7}
    output: 10
  - name: "dense-24-5"
    input: {nums: [-21, -20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1], k: 1}
    output: 1
  - name: "dense-24-6"
    input: {nums: [-1, 2, -1, 2, -1, 2, -1], k: 2}
    output: 2
  - name: "dense-24-7"
    input: {nums: [1, 0, 0, 0, 0, 1, 0, 1, -1], k: 7}
    output: 0
  - name: "dense-24-8"
    input: {nums: [-7, -3, -10, 3, 11, -11, 0, 11, 6, -2, 11, -11, -6, 1, 4, 6, 6, 0, -13, -9, 13, 9, 7, -1], k: 5}
    output: 9
  - name: "dense-24-9"
    input: {nums: [-1, -7, -2, -4, -17, 0, -10, 5, 1, -14, -11, -18, 3, 8, 7, -13, 4, 6, -5, -3, -12, 9], k: 2}
    output: 8
  - name: "dense-24-10"
    input: {nums: [-26, -25, -20, 8, 25, -20, 24, -11, 6, -26, 25, 2, 18, -14, 6, 4, 14, 14, 15, -2], k: 3}
    output: 24
  - name: "dense-24-11"
    input: {nums: [-12, -10, -12, -10, -12, -10, -12, -10, -12, -10, -12, -10, -12, -10, -12, -10, -12, -10, -12, -10, -12, -10, -12], k: 3}
    output: -10
  - name: "dense-24-12"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], k: 2}
    output: 2
  - name: "dense-24-13"
    input: {nums: [-4, -4, -4, -4, -4, -4, -4, -4, -4, -4, -4, -4], k: 1}
    output: -4
  - name: "dense-24-14"
    input: {nums: [5, 40, 64, 53, 18, 76, -19, 2, -66, -33, -42, -31, -67, 34, 52, -16], k: 6}
    output: 34
  - name: "dense-24-15"
    input: {nums: [1, -1, 1, -1, 0, -1, 1], k: 1}
    output: 1
  - name: "dense-24-16"
    input: {nums: [-10, -9, -8, -7, -6, -5, -4, -3, -2, -1], k: 2}
    output: -2
  - name: "dense-24-17"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 6], k: 5}
    output: 0
  - name: "dense-24-18"
    input: {nums: [0, 10, 12, 9, -7, -8, -7, 6, -10, 7, -12, -5, -4, 3, 8, 8, 6], k: 8}
    output: 6
  - name: "dense-24-19"
    input: {nums: [44, 72, 67, -12, -56, -62, -48, 51, 62, -24, -48, -27, -70, -27, 17, -43, -58, -35, 74, 41, 1], k: 15}
    output: -43
  - name: "dense-24-20"
    input: {nums: [-17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5], k: 1}
    output: -5
  - name: "dense-24-21"
    input: {nums: [0, 512, 1024, 1536, 2048, 2560, 3072, 3584, 4096, 4608, 5120, 5632, 6144, 6656, 7168, 7680, 8192, 8704, 9216, 0, 512, 1024, 1536], k: 1}
    output: 9216
  - name: "dense-24-22"
    input: {nums: [2, 0, -2, 1, -1, 2, 2, -1, -2, 0, 1, 2, -1, 2, -1, 1, -1, -1, -1, 1, -1, 1], k: 3}
    output: 2
  - name: "dense-24-23"
    input: {nums: [-1, -1, -1, 0, 0, 0, 1, 1, 0, 0, 1, 0, 1, -1, -1, 0, -1, 1, 0, 0, 0], k: 1}
    output: 1
  - name: "dense-24-24"
    input: {nums: [-3, -1, 3, 3, 2, -2, 1, -2, 0, 0, 1, 3, -3, -3, -2, -3, -2, -3, 1, 0], k: 4}
    output: 2
  - name: "dense-24-25"
    input: {nums: [-1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1], k: 2}
    output: 1
  - name: "dense-24-26"
    input: {nums: [-54, -37, -32, -29, -18, 9, 19, 20, 38, 54, 55, 57, 60, 60, 67, 72, 73, 78], k: 12}
    output: 19
  - name: "dense-24-27"
    input: {nums: [-2, -2, 2, -2, 2, -2, 2, -2, -2, 2, 2], k: 7}
    output: -2
  - name: "dense-24-28"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, -3], k: 3}
    output: 3
  - name: "dense-24-29"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1], k: 1}
    output: -1
  - name: "dense-24-30"
    input: {nums: [-2, -3, -3, 2, -1, 1, 1, 1, 1, 1, 1, 1, 1, 1, -2, -2, -2, -2, -2, 3, -1, -1], k: 2}
    output: 2
  - name: "dense-24-31"
    input: {nums: [-47, -12, 34, 0, -66, 6, 35, 22, -69, 47, 35, -53, 2, 37, -6, -31, -4, -12, -78, -53, 35, 10, -77, -20], k: 20}
    output: -53
  - name: "dense-24-32"
    input: {nums: [0, 0, 1, 0, 0, 0, 0, -1, 1, 0], k: 1}
    output: 1
  - name: "dense-24-33"
    input: {nums: [74, 74, 60, 56, 53, 42, 18, 15, 12, -3, -13, -21, -29, -32, -37, -39, -44, -46, -48, -57, -60, -63, -64, -74], k: 24}
    output: -74
  - name: "dense-24-34"
    input: {nums: [19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 19, 26], k: 6}
    output: 19
  - name: "dense-24-35"
    input: {nums: [58, -19, -53, -45, -4, -9, 51, 52, 55, -43, -69, 49, -39, 18, -65, 43, 45, 42, 29, -19, -64, 41, -54], k: 22}
    output: -65
  - name: "dense-24-36"
    input: {nums: [5, -24, -6, 6, -1, -10, -13, -16, -20, 2, -21, 1, -8, -14, -2, -15, -3, -9, -17, -7, -18, 0, 3, -4], k: 3}
    output: 3
  - name: "dense-24-37"
    input: {nums: [-17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1], k: 12}
    output: -10
  - name: "dense-24-38"
    input: {nums: [8, -10, -9, -2, -26, 11, 10, -9, 20, -22, 19, -24, -4, 18, -25, 1, -12, -8], k: 12}
    output: -9
  - name: "dense-24-39"
    input: {nums: [0, 0, 0, 0, -3, -3, -3, -3, -3, -3, 2, 2, 2], k: 3}
    output: 2
  - name: "dense-24-40"
    input: {nums: [13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13], k: 13}
    output: 13
