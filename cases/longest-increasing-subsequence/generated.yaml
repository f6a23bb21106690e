# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-8-1"
    input: {nums: [2, -1, 3, 2, -2, -3, 0, 0]}
    output: 2
  - name: "generate-8-2"
    input: {nums: [-2, 2, 3]}
    output: 3
  - name: "generate-8-3"
    input: {nums: [-2788, 5770, 3939, 3346, 1862]}
    output: 2
  - name: "generate-8-4"
    input: {nums: [-4, -4, -1, -1]}
    output: 2
  - name: "generate-8-5"
    input: {nums: [-1, -3, 0, 3, 2]}
    output: 3
  - name: "generate-8-6"
    input: {nums: [-1, 0, -1, 0, 1, -1]}
    output: 3
  - name: "generate-8-7"
    input: {nums: [0, -1, -1, -1, -1, 0, 0, -1]}
    output: 2
  - name: "generate-8-8"
    input: {nums: [-2, 0, -5, 0, -3]}
    output: 2
  - name: "generate-8-9"
    input: {nums: [-1, 0, 1, -3]}
    output: 3
  - name: "generate-8-10"
    input: {nums: [4, -1, 4, -4]}
    output: 2
  - name: "generate-8-11"
    input: {nums: [1, -5, 2, -5, -1, 3]}
    output: 3
  - name: "generate-8-12"
    input: {nums: [-1]}
    output: 1
  - name: "generate-8-13"
    input: {nums: [5353, -2172, 3141, 5078]}
    output: 3
  - name: "generate-8-14"
    input: {nums: [-8533, -6288, -4122, -3847, 4951, 6026]}
    output: 6
  - name: "generate-8-15"
    input: {nums: [3, 2, -3, 0, 2, -2]}
    output: 3
  - name: "generate-8-16"
    input: {nums: [8999, 9258, -872]}
    output: 2
  - name: "generate-8-17"
    input: {nums: [6, -3, -4, 6, -1, 7, -4]}
    output: 3
  - name: "generate-8-18"
    input: {nums: [4, 2, 5, 2, -4]}
    output: 2
  - name: "generate-8-19"
    input: {nums: [1, -1]}
    output: 1
  - name: "generate-8-20"
    input: {nums: [-7, 3, 4, -3, 2, 2, 1, 2]}
    output: 4
  - name: "generate-8-21"
    input: {nums: [-3, -2, -1, 2, -2]}
    output: 4
  - name: "generate-8-22"
    input: {nums: [-1, 0, -1, -1, 1, 1]}
    output: 3
  - name: "generate-8-23"
    input: {nums: [-7, 6, 2, -5, 2, -3, 3]}
    output: 4
  - name: "generate-8-24"
    input: {nums: [5, -1, 0, -4, 0, 3]}
    output: 3
  - name: "generate-8-25"
    input: {nums: [1, 0, 0, 1, -1]}
    output: 2
  - name: "generate-16-1"
    input: {nums: [-9221, -996, -6349, 7668, -6039, 3530, 6954, 9922, 2264]}
    output: 6
  - name: "generate-16-2"
    input: {nums: [0, 7, -2, -7, -2, 8, 5, 3]}
    output: 3
  - name: "generate-16-3"
    input: {nums: [3, -1, 1, -2]}
    output: 2
  - name: "generate-16-4"
    input: {nums: [2, -4, -5, 1, -6, -2]}
    output: 2
  - name: "generate-16-5"
    input: {nums: [0, 0, 1, -1, -1, 1, -1, 1, 0, 0, -1, 1]}
    output: 3
  - name: "generate-16-6"
    input: {nums: [-5, 8, 6, 3, -2, 5, -8, 4, 7]}
    output: 4
  - name: "generate-16-7"
    input: {nums: [6, -3, -8, -6, -2, -5, -6, -3, 0]}
    output: 5
  - name: "generate-16-8"
    input: {nums: [-1, -1, -1, -1, -1, 1, 1, 1]}
    output: 2
  - name: "generate-16-9"
    input: {nums: [5181, 6825, -3709, 6294, 1218, 2635, 1338, 8325, 8381, 1398, 3057, -3929]}
    output: 5
  - name: "generate-16-10"
    input: {nums: [10, 1, 8, 0, 8, 9, 0, 12, 5, -10, 7, 1, -7]}
    output: 4
  - name: "generate-16-11"
    input: {nums: [0, -1, -1, -1, 0, 1, -1, -1, 0, 1, 0, 0]}
    output: 3
  - name: "generate-16-12"
    input: {nums: [-3, 2, -1, -5, 3]}
    output: 3
  - name: "generate-16-13"
    input: {nums: [-7, -6, -6, -1, -1, 1, 3, 5]}
    output: 6
  - name: "generate-16-14"
    input: {nums: [0, 0, -1, 0, 1, -1, 0, 1, -1, 0, 1, 1, 1]}
    output: 3
  - name: "generate-16-15"
    input: {nums: [0, 2, -1, 3, 2, 1, 2, 3]}
    output: 4
  - name: "generate-16-16"
    input: {nums: [0, 0, 3]}
    output: 2
  - name: "generate-16-17"
    input: {nums: [0, 1, 0, 1, 1, 0, 1, 1, -1]}
    output: 2
  - name: "generate-16-18"
    input: {nums: [2, -1, 0, 1, -3]}
    output: 3
  - name: "generate-16-19"
    input: {nums: [1, -1, 0, 1]}
    output: 3
  - name: "generate-16-20"
    input: {nums: [1948, 7175, 568, -2739, -651, 505, 266, 9896]}
    output: 4
  - name: "generate-200-1"
    generate: {with: generate, size: 200, seed: 200001, digest: a097c9430f34b412debaf6c9230a594b}
    output: 27
  - name: "generate-200-2"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 3
  - name: "generate-200-3"
    input: {nums: [-2, 0, 2, -3, -1, 0, 3, -1, -1, 1, 0, 0, 3, 0, -2, -1, -1, 0, -2, -1, 0, 0, -1, 1, 0, -2, 1, -1, -2, 1, 1, -3, 0, 3, 3, -2, 2, 1, 3, -3, -1, 3, 1, -1, -1, -2, 1, 3, 3, 2, -2, -1, -3, 2, 1, -3, 0, 1, 2, 2, -3, 2, 2, -2, 0, -2, 1, 3, 3, -3, -1, -2, -1, 1, -1, -1, -3, 3, 3, -3, 1, 1, 0]}
    output: 7
  - name: "generate-200-4"
    input: {nums: [-1, 2, -2, 3, 0, 3, 2, -3, 0, 2, -3, 0, 3, 1, 0, -2, 2, -1, 3, 3, 1, -2, 3, 1, -1, 3, -3, -2, 1, -3, 0, 0, 2, -1, 3, -2, 1, -2, 0, 3, -1, 1, 0, -1, 3, -1, -2, -2, 1, 0, 2, -2, 1, -1, -3, -1, 2, 3, 2, -3, 3, 3, -2, 2, 0, -1, 2, 3, 3, 0, 1, 0, 1, -3, -3, 0, 1, 3, 2, -1, 2, 1, 3, -1, 0, 3, 1, -3, -3, 1, 1, 3, 2, -2, 2, 1, -2, -3, -2, -2, 0, 3, 2, 2, -2, -3, 1, 0, 3, 3, -2, -1, 3, -2, -3, -3, -2, -2, -2, -1, -2, 1, -3, 2, 2, 2, 0, 1, 2, 2, 2, 0, 0, 1, 3, 0, 0, 1, 0, 2]}
    output: 7
  - name: "generate-200-5"
    input: {nums: [13, 15, -66, -68, 0, -51, 47, 60, 16, 2, -96, 94, 85, 65, -37, -98, 82, -14, 94, 99, -55, 74, 70, -25, 63, 33, -86, -92, 94, -65, -56, 68, 99, -81, -20, 87, -27, 99, 2, -37, -10, 3, 51, -56, 98, -74, -29, -69, -93, 100, 9, -29, -25, -24, -93, -89, 22, -15, 60, 61, -41, 3, -20, 30, -92, 1, -7, 85, -37, 11, -27, 53, 52, -26, 23, -31, -90, -65, -91, -77, 54, -20, -26, -48, 34, -35, -81, 18, -58, -9, -45, -92, 13, 26, 80, 21, 52, -24, -46, 52]}
    output: 14
  - name: "worst-2500-1"
    generate: {with: worst, size: 2500, seed: 2500001, digest: 0f4f16a1359d459b23aa11e981142962}
    output: 2363
  - name: "scattered-2500-1"
    generate: {with: scattered, size: 2500, seed: 2500001, digest: a151643732f5ccbb58c9298139afc28c}
    output: 97
  - name: "rising-2500-1"
    generate: {with: rising, size: 2500, seed: 2500001, digest: 5548d81ece7d7dc6840a2d000eddbb74}
    output: 2500
  - name: "falling-2500-1"
    generate: {with: falling, size: 2500, seed: 2500001, digest: 27c69dac1bd60e9ed3344e2eb12d511e}
    output: 1
  - name: "every-6-1"
    input: {nums: [1]}
    output: 1
  - name: "every-6-2"
    input: {nums: [-1, -1]}
    output: 1
  - name: "every-6-3"
    input: {nums: [-1, 0]}
    output: 2
  - name: "every-6-4"
    input: {nums: [-1, 1]}
    output: 2
  - name: "every-6-5"
    input: {nums: [0, -1]}
    output: 1
  - name: "every-6-6"
    input: {nums: [0, 0]}
    output: 1
  - name: "every-6-7"
    input: {nums: [0, 1]}
    output: 2
  - name: "every-6-8"
    input: {nums: [1, 0]}
    output: 1
  - name: "every-6-9"
    input: {nums: [1, 1]}
    output: 1
  - name: "every-6-10"
    input: {nums: [-1, -1, -1]}
    output: 1
  - name: "every-6-11"
    input: {nums: [-1, -1, 0]}
    output: 2
  - name: "every-6-12"
    input: {nums: [-1, -1, 1]}
    output: 2
  - name: "every-6-13"
    input: {nums: [-1, 0, -1]}
    output: 2
  - name: "every-6-14"
    input: {nums: [-1, 0, 0]}
    output: 2
  - name: "every-6-15"
    input: {nums: [-1, 0, 1]}
    output: 3
  - name: "every-6-16"
    input: {nums: [-1, 1, -1]}
    output: 2
  - name: "every-6-17"
    input: {nums: [-1, 1, 0]}
    output: 2
  - name: "every-6-18"
    input: {nums: [-1, 1, 1]}
    output: 2
  - name: "every-6-19"
    input: {nums: [0, -1, -1]}
    output: 1
  - name: "every-6-20"
    input: {nums: [0, -1, 0]}
    output: 2
  - name: "every-6-21"
    input: {nums: [0, -1, 1]}
    output: 2
  - name: "every-6-22"
    input: {nums: [0, 0, -1]}
    output: 1
  - name: "every-6-23"
    input: {nums: [0, 0, 0]}
    output: 1
  - name: "every-6-24"
    input: {nums: [0, 0, 1]}
    output: 2
  - name: "every-6-25"
    input: {nums: [0, 1, -1]}
    output: 2
  - name: "every-6-26"
    input: {nums: [0, 1, 0]}
    output: 2
  - name: "every-6-27"
    input: {nums: [0, 1, 1]}
    output: 2
  - name: "every-6-28"
    input: {nums: [1, -1, -1]}
    output: 1
  - name: "every-6-29"
    input: {nums: [1, -1, 0]}
    output: 2
  - name: "every-6-30"
    input: {nums: [1, -1, 1]}
    output: 2
  - name: "every-6-31"
    input: {nums: [1, 0, -1]}
    output: 1
  - name: "every-6-32"
    input: {nums: [1, 0, 0]}
    output: 1
  - name: "every-6-33"
    input: {nums: [1, 0, 1]}
    output: 2
  - name: "every-6-34"
    input: {nums: [1, 1, -1]}
    output: 1
  - name: "every-6-35"
    input: {nums: [1, 1, 0]}
    output: 1
  - name: "every-6-36"
    input: {nums: [1, 1, 1]}
    output: 1
  - name: "every-6-37"
    input: {nums: [-1, -1, -1, -1]}
    output: 1
  - name: "every-6-38"
    input: {nums: [-1, -1, -1, 0]}
    output: 2
  - name: "every-6-39"
    input: {nums: [-1, -1, -1, 1]}
    output: 2
  - name: "every-6-40"
    input: {nums: [-1, -1, 0, -1]}
    output: 2
  - name: "every-6-41"
    input: {nums: [-1, -1, 0, 0]}
    output: 2
  - name: "every-6-42"
    input: {nums: [-1, -1, 0, 1]}
    output: 3
  - name: "every-6-43"
    input: {nums: [-1, -1, 1, -1]}
    output: 2
  - name: "every-6-44"
    input: {nums: [-1, -1, 1, 0]}
    output: 2
  - name: "every-6-45"
    input: {nums: [-1, -1, 1, 1]}
    output: 2
  - name: "every-6-46"
    input: {nums: [-1, 0, -1, -1]}
    output: 2
  - name: "every-6-47"
    input: {nums: [-1, 0, -1, 0]}
    output: 2
  - name: "every-6-48"
    input: {nums: [-1, 0, -1, 1]}
    output: 3
  - name: "every-6-49"
    input: {nums: [-1, 0, 0, -1]}
    output: 2
  - name: "every-6-50"
    input: {nums: [-1, 0, 0, 0]}
    output: 2
  - name: "every-6-51"
    input: {nums: [-1, 0, 0, 1]}
    output: 3
  - name: "every-6-52"
    input: {nums: [-1, 0, 1, -1]}
    output: 3
  - name: "every-6-53"
    input: {nums: [-1, 0, 1, 0]}
    output: 3
  - name: "every-6-54"
    input: {nums: [-1, 0, 1, 1]}
    output: 3
  - name: "every-6-55"
    input: {nums: [-1, 1, -1, -1]}
    output: 2
  - name: "every-6-56"
    input: {nums: [-1, 1, -1, 0]}
    output: 2
  - name: "every-6-57"
    input: {nums: [-1, 1, -1, 1]}
    output: 2
  - name: "every-6-58"
    input: {nums: [-1, 1, 0, -1]}
    output: 2
  - name: "every-6-59"
    input: {nums: [-1, 1, 0, 0]}
    output: 2
  - name: "every-6-60"
    input: {nums: [-1, 1, 0, 1]}
    output: 3
  - name: "every-6-61"
    input: {nums: [-1, 1, 1, -1]}
    output: 2
  - name: "every-6-62"
    input: {nums: [-1, 1, 1, 0]}
    output: 2
  - name: "every-6-63"
    input: {nums: [-1, 1, 1, 1]}
    output: 2
  - name: "every-6-64"
    input: {nums: [0, -1, -1, -1]}
    output: 1
  - name: "every-6-65"
    input: {nums: [0, -1, -1, 0]}
    output: 2
  - name: "every-6-66"
    input: {nums: [0, -1, -1, 1]}
    output: 2
  - name: "every-6-67"
    input: {nums: [0, -1, 0, -1]}
    output: 2
  - name: "every-6-68"
    input: {nums: [0, -1, 0, 0]}
    output: 2
  - name: "every-6-69"
    input: {nums: [0, -1, 0, 1]}
    output: 3
  - name: "every-6-70"
    input: {nums: [0, -1, 1, -1]}
    output: 2
  - name: "every-6-71"
    input: {nums: [0, -1, 1, 0]}
    output: 2
  - name: "every-6-72"
    input: {nums: [0, -1, 1, 1]}
    output: 2
  - name: "every-6-73"
    input: {nums: [0, 0, -1, -1]}
    output: 1
  - name: "every-6-74"
    input: {nums: [0, 0, -1, 0]}
    output: 2
  - name: "every-6-75"
    input: {nums: [0, 0, -1, 1]}
    output: 2
  - name: "every-6-76"
    input: {nums: [0, 0, 0, -1]}
    output: 1
  - name: "every-6-77"
    input: {nums: [0, 0, 0, 0]}
    output: 1
  - name: "every-6-78"
    input: {nums: [0, 0, 0, 1]}
    output: 2
  - name: "every-6-79"
    input: {nums: [0, 0, 1, -1]}
    output: 2
  - name: "every-6-80"
    input: {nums: [0, 0, 1, 0]}
    output: 2
  - name: "dense-9-1"
    input: {nums: [-2, 0, 1, 1, -1]}
    output: 3
  - name: "dense-9-2"
    input: {nums: [1, 1, 1, 1]}
    output: 1
  - name: "dense-9-3"
    input: {nums: [-11, -9, -9, -7, -5, -4, -3, -1]}
    output: 7
  - name: "dense-9-4"
    input: {nums: [-7, 4, -3, 10]}
    output: 3
  - name: "dense-9-5"
    input: {nums: [-8, -2]}
    output: 2
  - name: "dense-9-6"
    input: {nums: [-25, -21, -26, -20, -17, -23, -24]}
    output: 4
  - name: "dense-9-7"
    input: {nums: [-2, -1, -1, -1, 1, 2, 1, 2, 2]}
    output: 4
  - name: "dense-9-8"
    input: {nums: [-22, -24, -24, -1, -2, 24]}
    output: 3
  - name: "dense-9-9"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1, -1]}
    output: 1
  - name: "dense-9-10"
    input: {nums: [0, 1, -7, -2, -1, -3, -4, 2]}
    output: 4
  - name: "dense-9-11"
    input: {nums: [7, -4, 1, 11]}
    output: 3
  - name: "dense-9-12"
    input: {nums: [-1, -2, -1, -2, -1, -2, -1, -2, -1]}
    output: 2
  - name: "dense-9-13"
    input: {nums: [-3, -3, 1, 1]}
    output: 2
  - name: "dense-9-14"
    input: {nums: [5]}
    output: 1
  - name: "dense-9-15"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 1]}
    output: 1
  - name: "dense-9-16"
    input: {nums: [2, 1, 0, 0, -2]}
    output: 1
  - name: "dense-9-17"
    input: {nums: [0, 0, 0, 0, 0, 0, -3]}
    output: 1
  - name: "dense-9-18"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1, -23]}
    output: 1
  - name: "dense-9-19"
    input: {nums: [-2, 0, 1, 1, 0, -2]}
    output: 3
  - name: "dense-9-20"
    input: {nums: [9, 10, 3, 5, 7, 4, 8]}
    output: 4
  - name: "dense-9-21"
    input: {nums: [-5, -5, -5, -5, 1, 1, 1]}
    output: 2
  - name: "dense-9-22"
    input: {nums: [-1, 1, -1, -1, -1, 1, -1, 0, -1]}
    output: 2
  - name: "dense-9-23"
    input: {nums: [-2, -1, 2, 1, 1, 2, -2, 2, -1]}
    output: 4
  - name: "dense-9-24"
    input: {nums: [2, 1, 7]}
    output: 2
  - name: "dense-9-25"
    input: {nums: [2, 2, 2, 2, 2]}
    output: 1
  - name: "dense-9-26"
    input: {nums: [0, 3, 3, 5, 3, 3, 3, 1, 4]}
    output: 3
  - name: "dense-9-27"
    input: {nums: [-21, 31, -32]}
    output: 2
  - name: "dense-9-28"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 1
  - name: "dense-9-29"
    input: {nums: [0, 3, 2, 10, 5, 6, 9, 4]}
    output: 5
  - name: "dense-9-30"
    input: {nums: [-10, -9, -3, 5, 6, -7, -4, 7, -11]}
    output: 6
  - name: "dense-9-31"
    input: {nums: [11, -10, 3, 8]}
    output: 3
  - name: "dense-9-32"
    input: {nums: [-2, 3, 2, 0, -3, -1]}
    output: 2
  - name: "dense-9-33"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096]}
    output: 4
  - name: "dense-9-34"
    input: {nums: [0, 5, -2, 0, 1, 2]}
    output: 4
  - name: "dense-9-35"
    input: {nums: [-3, 2, 0, 3, -3, 5, -5, 2]}
    output: 4
  - name: "dense-9-36"
    input: {nums: [-17, -13, -3, -2, 0, 21, 23, 29]}
    output: 8
  - name: "dense-9-37"
    input: {nums: [-1, -1, 0, 0, 0, -1, -1]}
    output: 2
  - name: "dense-9-38"
    input: {nums: [4, 4, 3, 3, 1, 0, 0, -3, -5]}
    output: 1
  - name: "dense-9-39"
    input: {nums: [0, 1, 0, 0, -1, 0, -1]}
    output: 2
  - name: "dense-9-40"
    input: {nums: [1, 1, 1, 1, 0, -1, -1, 1]}
    output: 2
  - name: "dense-9-41"
    input: {nums: [-2, -2, -2, -1, 0, 1, 3, 5]}
    output: 6
  - name: "dense-9-42"
    input: {nums: [-5, -4, -3, -2]}
    output: 4
  - name: "dense-9-43"
    input: {nums: [1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-9-44"
    input: {nums: [0, 0, 0, 0, 0, 0, 0]}
    output: 1
  - name: "dense-9-45"
    input: {nums: [-3, -2, -1, 0, 1, 2, 3, 4, 5]}
    output: 9
  - name: "dense-9-46"
    input: {nums: [5, -10, -11, -3, 3]}
    output: 3
  - name: "dense-9-47"
    input: {nums: [2, 20, -6, 0, -14, -28]}
    output: 2
  - name: "dense-9-48"
    input: {nums: [-10, -9, -8, -7, -6]}
    output: 5
  - name: "dense-9-49"
    input: {nums: [0, 2048, 4096, 6144, 0]}
    output: 4
  - name: "dense-9-50"
    input: {nums: [-7, -8, -6, 0, -1, -2, -9, -10]}
    output: 3
  - name: "dense-9-51"
    input: {nums: [-31, -33, -30, -28, -32, -34, -29, -35]}
    output: 3
  - name: "dense-9-52"
    input: {nums: [28, 22, 1, -5, -11, -14, -29]}
    output: 1
  - name: "dense-9-53"
    input: {nums: [5, -5, -3, 4, -4, -1, 1]}
    output: 4
  - name: "dense-9-54"
    input: {nums: [-3, 0, -3, 5, -4, 5, 5, 5, -1]}
    output: 3
  - name: "dense-9-55"
    input: {nums: [-12, -14, -11, -10, -15]}
    output: 3
  - name: "dense-9-56"
    input: {nums: [-1, 0, -4, -1, -1, -2]}
    output: 2
  - name: "dense-9-57"
    input: {nums: [-1, 0, 0, 0, -1]}
    output: 2
  - name: "dense-9-58"
    input: {nums: [-13, 1, 5, -15, -13, 3, -33]}
    output: 3
  - name: "dense-9-59"
    input: {nums: [1, 1, 1, -2, -2, -2, -2, 1]}
    output: 2
  - name: "dense-9-60"
    input: {nums: [1, 2, -1, 2, 0, 2, -1, -2, 1]}
    output: 3
  - name: "dense-9-61"
    input: {nums: [-1, -2, -6, 0, -4]}
    output: 2
  - name: "dense-9-62"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-9-63"
    input: {nums: [-20, -19, -16, 2, 7, 10, 17]}
    output: 7
  - name: "dense-9-64"
    input: {nums: [1, 1, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-9-65"
    input: {nums: [-3, -2, -6, -4, 3, 0, 4, -5, 5]}
    output: 5
  - name: "dense-9-66"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096, 6144, 0]}
    output: 4
  - name: "dense-9-67"
    input: {nums: [-11, -8, -6, -7]}
    output: 3
  - name: "dense-9-68"
    input: {nums: [7, 29, 14, -21, -26, -4, -13, 16, -20]}
    output: 3
  - name: "dense-9-69"
    input: {nums: [-1, -1, 1, 0, -1, -1, -1, -1, -1]}
    output: 2
  - name: "dense-9-70"
    input: {nums: [28, -10, 33, -10, 25]}
    output: 2
  - name: "dense-9-71"
    input: {nums: [-3, -3, -11, -3, -11]}
    output: 2
  - name: "dense-9-72"
    input: {nums: [-2, 1, 1, -2]}
    output: 2
  - name: "dense-9-73"
    input: {nums: [-3, -3, 1, 2, 3, 4]}
    output: 5
  - name: "dense-9-74"
    input: {nums: [-1, -1, -1, -1, -1, -1, 0]}
    output: 2
  - name: "dense-9-75"
    input: {nums: [16, 16, 16, 16, 16, 16, 16, 16]}
    output: 1
  - name: "dense-9-76"
    input: {nums: [1, 5, -5, 5, 3]}
    output: 2
  - name: "dense-9-77"
    input: {nums: [-3, -2, 3, -2, -1, 0, 0, 3, 3]}
    output: 5
  - name: "dense-9-78"
    input: {nums: [3, 3, 3, 3, 2]}
    output: 1
  - name: "dense-9-79"
    input: {nums: [0, 1, -1, 2, 1, 1, -1, -2]}
    output: 3
  - name: "dense-9-80"
    input: {nums: [-26, 18, -7, -13, -18, 19, 18, -29, -30]}
    output: 3
  - name: "dense-9-81"
    input: {nums: [2, 1, 0, 0, -1, -1, -2, -2]}
    output: 1
  - name: "dense-9-82"
    input: {nums: [-1, -1, 2, -1]}
    output: 2
  - name: "dense-9-83"
    input: {nums: [-2, -2, -2, -2, -2, -2, -2, 4]}
    output: 2
  - name: "dense-9-84"
    input: {nums: [5, 5, 5, 5, 5, 5, 5]}
    output: 1
  - name: "dense-9-85"
    input: {nums: [1, 1, 1, 0, 0, -1]}
    output: 1
  - name: "dense-9-86"
    input: {nums: [-1, 1, 1, 1, 1, 1, -1]}
    output: 2
  - name: "dense-9-87"
    input: {nums: [-11, -8, -6, -2, 0, 2, 6, -3, 9]}
    output: 8
  - name: "dense-9-88"
    input: {nums: [-16, -27, -31, 25, -13, 31, 23]}
    output: 3
  - name: "dense-9-89"
    input: {nums: [-1, 7, 10, 10, 7, -1]}
    output: 3
  - name: "dense-9-90"
    input: {nums: [2, 5, 6, 11, -1, -9]}
    output: 4
  - name: "dense-9-91"
    input: {nums: [-5, 4, 3, 2]}
    output: 2
  - name: "dense-9-92"
    input: {nums: [-3, 4, -1, 4, 5, 1, -5, 5]}
    output: 4
  - name: "dense-9-93"
    input: {nums: [-1, 2, -5, 0]}
    output: 2
  - name: "dense-9-94"
    input: {nums: [0, -3, 0, -3, -3, 1, 1, 1, -3]}
    output: 3
  - name: "dense-9-95"
    input: {nums: [-3, -3, 3, -3, -3, 3, -3, -3, 3]}
    output: 2
  - name: "dense-9-96"
    input: {nums: [1, -11, -2, 10, 4, 6, -5, 10, 8]}
    output: 5
  - name: "dense-9-97"
    input: {nums: [31, 32, 33, 9, 4]}
    output: 3
  - name: "dense-9-98"
    input: {nums: [-5, -2, 5, 0, -4, -2, -5, -2, 5]}
    output: 4
  - name: "dense-9-99"
    input: {nums: [-1, 0, 1, -1, -1, 1, 1, 1, 1]}
    output: 3
  - name: "dense-9-100"
    input: {nums: [-5, -5, -4, 2, 2, -4, -5, -5]}
    output: 3
  - name: "dense-9-101"
    input: {nums: [-3, -3, -2, -2, -2, 0, 0, 0, 2]}
    output: 4
  - name: "dense-9-102"
    input: {nums: [-7, 6, 6, -2]}
    output: 2
  - name: "dense-9-103"
    input: {nums: [1, 2, -1, -10, -4, -3, 0, -6, -8]}
    output: 4
  - name: "dense-9-104"
    input: {nums: [0, -2, 1, 0, -1, 0, 2, -2, -1]}
    output: 4
  - name: "dense-9-105"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 1
  - name: "dense-9-106"
    input: {nums: [-2, -6, 2, -1, 0, -5, 1, 3]}
    output: 5
  - name: "dense-9-107"
    input: {nums: [-10, -9, -8, -7, -6, -5, -4, -3, -2]}
    output: 9
  - name: "dense-9-108"
    input: {nums: [-17, -17, -17, -17, -17, -17, -17, -17]}
    output: 1
  - name: "dense-9-109"
    input: {nums: [2, 0, 1, 1, 0, 0, -2, 2]}
    output: 3
  - name: "dense-9-110"
    input: {nums: [-3, -1, 2, -6, 9]}
    output: 4
  - name: "edges-7-1"
    input: {nums: [10000, -10000, -10000, -128, 10000, 10000]}
    output: 3
  - name: "edges-7-2"
    input: {nums: [-9998, -9998, -9998, -9998, -9998, -9998, -9998]}
    output: 1
  - name: "edges-7-3"
    input: {nums: [0, 10000, 0, 10000, -10000, -9998]}
    output: 2
  - name: "edges-7-4"
    input: {nums: [5001, -256, 9998, 9998, 9998, 9998]}
    output: 2
  - name: "edges-7-5"
    input: {nums: [-1001, -1001, -999]}
    output: 2
  - name: "edges-7-6"
    input: {nums: [-10000, -10000, -10000, -10000, -10000, -10000, -10000]}
    output: 1
  - name: "edges-7-7"
    input: {nums: [10000]}
    output: 1
  - name: "edges-7-8"
    input: {nums: [10000, 9, 10000, 10000, 9, 10000]}
    output: 2
  - name: "edges-7-9"
    input: {nums: [-1, 7226, 9200]}
    output: 3
  - name: "edges-7-10"
    input: {nums: [10000, -10000, 10000, 10000]}
    output: 2
  - name: "edges-7-11"
    input: {nums: [-9999, -9999, -9999, 9999]}
    output: 2
  - name: "edges-7-12"
    input: {nums: [2, -1, -1, 2, 0]}
    output: 2
  - name: "edges-7-13"
    input: {nums: [8192, 8192, 8192, 8192, 8192]}
    output: 1
  - name: "edges-7-14"
    input: {nums: [256, 256, 256, 256, 256, 256, 256]}
    output: 1
  - name: "edges-7-15"
    input: {nums: [1000, 10000, 10000, 10000, 10000]}
    output: 2
  - name: "edges-7-16"
    input: {nums: [-10000, -10000, -9999, -9998, 99, 10000]}
    output: 5
  - name: "edges-7-17"
    input: {nums: [-10000, -10000, -9998, 0, -9998, -10000, -10000]}
    output: 3
  - name: "edges-7-18"
    input: {nums: [-2, 1, 1, -10000, -10000]}
    output: 2
  - name: "edges-7-19"
    input: {nums: [-100, 9998, 10000, 9998, -100]}
    output: 3
  - name: "edges-7-20"
    input: {nums: [-1000]}
    output: 1
  - name: "edges-7-21"
    input: {nums: [-1, -1, -1, -1, 9998, 10000, 10000]}
    output: 3
  - name: "edges-7-22"
    input: {nums: [-10000, -10000]}
    output: 1
  - name: "edges-7-23"
    input: {nums: [9999, 9999, 9999, 9999, 9999]}
    output: 1
  - name: "edges-7-24"
    input: {nums: [100, 10000, 10000]}
    output: 2
  - name: "edges-7-25"
    input: {nums: [0, 9999, -1, 9999]}
    output: 2
  - name: "edges-7-26"
    input: {nums: [10000, 10000, 10000, 10000, 256, 10000, -10000]}
    output: 2
  - name: "edges-7-27"
    input: {nums: [643, -3186, -256, -5804, -1, -256, -1]}
    output: 3
  - name: "edges-7-28"
    input: {nums: [8192, 10000, 10000, 99, 99, -10000]}
    output: 2
  - name: "edges-7-29"
    input: {nums: [10000, 10000, 10000, 10000, 10000, 10000]}
    output: 1
  - name: "edges-7-30"
    input: {nums: [0, 9999, -2, 1, 0]}
    output: 2
  - name: "edges-7-31"
    input: {nums: [999, 999, -2999, 1665, -4910, -7676]}
    output: 2
  - name: "edges-7-32"
    input: {nums: [-1, -1, -10000]}
    output: 1
  - name: "edges-7-33"
    input: {nums: [1, 998, 999]}
    output: 3
  - name: "edges-7-34"
    input: {nums: [8716, 9183, 10000, -6091]}
    output: 3
  - name: "edges-7-35"
    input: {nums: [-10000, -10000, -2, -2, -10000]}
    output: 2
  - name: "edges-7-36"
    input: {nums: [-10000, -10000, 10000, 10000, -10000, -10000, -10000]}
    output: 2
  - name: "edges-7-37"
    input: {nums: [10000, -9605, 4964, 100, -618, 10000]}
    output: 3
  - name: "edges-7-38"
    input: {nums: [10000, -10000]}
    output: 1
  - name: "edges-7-39"
    input: {nums: [1, -10000]}
    output: 1
  - name: "edges-7-40"
    input: {nums: [-1, 99, 10000, 10000, 99, -1]}
    output: 3
  - name: "edges-7-41"
    input: {nums: [1000, -2, 1000, -2, 1000, -2, 1000]}
    output: 2
  - name: "edges-7-42"
    input: {nums: [-257, -257, -257, -257, -257, -255]}
    output: 2
  - name: "edges-7-43"
    input: {nums: [10000, 10000, 0, 999, 10000, 10000]}
    output: 3
  - name: "edges-7-44"
    input: {nums: [-8699, -10]}
    output: 2
  - name: "edges-7-45"
    input: {nums: [-100, 0, -100, 0, -100, 0]}
    output: 2
  - name: "edges-7-46"
    input: {nums: [-9998, -9998, -1000]}
    output: 2
  - name: "edges-7-47"
    input: {nums: [-10000, -10000, -10000]}
    output: 1
  - name: "edges-7-48"
    input: {nums: [9997, 10000, 9996, 10000, 9998, 9995]}
    output: 2
  - name: "edges-7-49"
    input: {nums: [-9998, -10000]}
    output: 1
  - name: "edges-7-50"
    input: {nums: [9999]}
    output: 1
  - name: "dense-14-1"
    input: {nums: [-3, -3, -2, -2, -1, -1, -1, 0, 0, 0, -2, 3, 3]}
    output: 5
  - name: "dense-14-2"
    input: {nums: [-6, 2, 5, 0, 1]}
    output: 3
  - name: "dense-14-3"
    input: {nums: [1, -1, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1]}
    output: 3
  - name: "dense-14-4"
    input: {nums: [-8, -6, -5, -5, -5, -4, -4, -3, 3, 3, 5, 8]}
    output: 8
  - name: "dense-14-5"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 1
  - name: "dense-14-6"
    input: {nums: [-6, -6, -6, -6, -6, -6, -6, -6, -6, -6, -6, -13]}
    output: 1
  - name: "dense-14-7"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 1, -1, -1, -1, -2]}
    output: 1
  - name: "dense-14-8"
    input: {nums: [-3, -2, -1, -1, -1, 0, 0, 0, 0, 2, 3, 3]}
    output: 6
  - name: "dense-14-9"
    input: {nums: [-8, -13, -35, 5, 10, 33, 18, 4, 9, 31, 0, -26, 34, -48]}
    output: 6
  - name: "dense-14-10"
    input: {nums: [-3, 1, -3, -2, -1]}
    output: 3
  - name: "dense-14-11"
    input: {nums: [-3, -2, 2, 1, 2, 2, 3, 3]}
    output: 5
  - name: "dense-14-12"
    input: {nums: [-1, -9, -10, -7, -12, 12, -9, 13, 7, -4]}
    output: 4
  - name: "dense-14-13"
    input: {nums: [-1, 1, -2, -1, 1, 0, 1, -2, 0, 0, 2, -2, 2, 1]}
    output: 5
  - name: "dense-14-14"
    input: {nums: [0, 0, 0, 0, 0, 0]}
    output: 1
  - name: "dense-14-15"
    input: {nums: [-1, -1, 0, 0, -1, 0, -1, -1, 1, -1, 1, -1, 1, 0]}
    output: 3
  - name: "dense-14-16"
    input: {nums: [2, 2, 2, 2, 1, 1, 0, 0, 0, 0, -1, -1]}
    output: 1
  - name: "dense-14-17"
    input: {nums: [15, -45, 19, 16, 23, 22, -36, -19, -46, -7, -14, -36]}
    output: 4
  - name: "dense-14-18"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]}
    output: 1
  - name: "dense-14-19"
    input: {nums: [43, -31, -30, -27, -14, -4, 0, 37, 41]}
    output: 8
  - name: "dense-14-20"
    input: {nums: [-2, 3, -2, -3, 1, -3, -3, -3, 3, -1, 2, 3, 3, 0]}
    output: 4
  - name: "dense-14-21"
    input: {nums: [8, 8, 7, 4, 3, 2, 0, 0, -1, -2, -6, -7, -8, -8]}
    output: 1
  - name: "dense-14-22"
    input: {nums: [-2, -5, -4, 3, 7]}
    output: 4
  - name: "dense-14-23"
    input: {nums: [-7, -3, -3, -3, 0, 2, 4, 4, 8, 8]}
    output: 6
  - name: "dense-14-24"
    input: {nums: [10, -12, 10, -13, -6, -6, -2, -13, -16, -16, -2, -14, 6, 8]}
    output: 5
  - name: "dense-14-25"
    input: {nums: [-4, -4, -4, -4, -4, -4, -4, -4, -4, 1]}
    output: 2
  - name: "dense-14-26"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 1
  - name: "dense-14-27"
    input: {nums: [-37, -22, -2, 26, -37, -42, -15, -40]}
    output: 4
  - name: "dense-14-28"
    input: {nums: [-1, 11, -1, -1, -1, -1, -1]}
    output: 2
  - name: "dense-14-29"
    input: {nums: [-11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0]}
    output: 12
  - name: "dense-14-30"
    input: {nums: [-1, 1, 1, 1, 0, -1, 1, 1, 0, 0, 1, 1, 1, 1]}
    output: 3
  - name: "dense-14-31"
    input: {nums: [-13, -13, -13, -13, -13, -13]}
    output: 1
  - name: "dense-14-32"
    input: {nums: [1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0]}
    output: 2
  - name: "dense-14-33"
    input: {nums: [14, 10, 14, -12, 10, 3, 6, 3, 2, 5, 2, 12, 5]}
    output: 4
  - name: "dense-14-34"
    input: {nums: [11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11]}
    output: 1
  - name: "dense-14-35"
    input: {nums: [5, 2, 7, -5, 1, -2, -4, 1, 0, -1, -1]}
    output: 3
  - name: "dense-14-36"
    input: {nums: [-1, 1, -1, 0, -1, -1, 0, 0, 0, -1, 1, -1, 1]}
    output: 3
  - name: "dense-14-37"
    input: {nums: [-10, -9, -8, -7, -6, -5, -4, -3, -2, -1]}
    output: 10
  - name: "dense-14-38"
    input: {nums: [-13, 6, 7, 7, 6, -13]}
    output: 3
  - name: "dense-14-39"
    input: {nums: [6, 7, 8, 9, 10]}
    output: 5
  - name: "dense-14-40"
    input: {nums: [1, 1, 1, 0, 0, 0, 0, 0, 0, -1]}
    output: 1
