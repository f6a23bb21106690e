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
