# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-8-1"
    input: {root: [-6, 8, 0, -2, 6, -9, 1, 7]}
    output: [-6, 0, 8, 1, -9, 6, -2, null, null, null, null, null, null, null, 7]
  - name: "generate-8-2"
    input: {root: [-6, 8, null, null, 7]}
    output: [-6, null, 8, 7]
  - name: "generate-8-3"
    input: {root: [33, 39, 18, -28, null, null, null, null, 57]}
    output: [33, 18, 39, null, null, null, -28, 57]
  - name: "generate-8-4"
    input: {root: [-9, -2, null, null, -9, -3]}
    output: [-9, null, -2, -9, null, null, -3]
  - name: "generate-8-5"
    input: {root: [-1, null, 1, -1, 1, null, 0]}
    output: [-1, 1, null, 1, -1, null, null, 0]
  - name: "generate-8-6"
    input: {root: [1, -1, -1, null, -1, null, null, 0, 0]}
    output: [1, -1, -1, null, null, -1, null, 0, 0]
  - name: "generate-8-7"
    input: {root: [0, null, -1, null, -1, null, -1, null, -1, null, 0, null, 0, null, -1]}
    output: [0, -1, null, -1, null, -1, null, -1, null, 0, null, 0, null, -1]
  - name: "generate-8-8"
    input: {root: [-3, null, 1, null, -9, null, 1]}
    output: [-3, 1, null, -9, null, 1]
  - name: "generate-8-9"
    input: {root: [0, 1, null, null, 0]}
    output: [0, null, 1, 0]
  - name: "generate-8-10"
    input: {root: [-1, 9, null, null, -2]}
    output: [-1, null, 9, -2]
  - name: "generate-8-11"
    input: {root: [4, 2, -1, null, -7, -7, 5]}
    output: [4, -1, 2, 5, -7, -7]
  - name: "generate-8-12"
    input: {root: [1]}
    output: [1]
  - name: "generate-8-13"
    input: {root: [-22, 53, 31]}
    output: [-22, 31, 53]
  - name: "generate-8-14"
    input: {root: [-39, null, -63, null, 60, null, 49, null, -86, null, -41]}
    output: [-39, -63, null, 60, null, 49, null, -86, null, -41]
  - name: "generate-8-15"
    input: {root: [1, null, 1, null, -1, null, 0, null, 1, null, -1]}
    output: [1, 1, null, -1, null, 0, null, 1, null, -1]
  - name: "generate-8-16"
    input: {root: [93, 90]}
    output: [93, null, 90]
  - name: "generate-8-17"
    input: {root: [91, 93, -56, null, -50, -13, null, -36, null, null, 97]}
    output: [91, -56, 93, null, -13, -50, null, 97, null, null, -36]
  - name: "generate-8-18"
    input: {root: [-76, 37, null, 92, null, 50, null, 74]}
    output: [-76, null, 37, null, 92, null, 50, null, 74]
  - name: "generate-8-19"
    input: {root: [-88, null, 53, 36, 12, null, null, 24, null, -30, 29]}
    output: [-88, 53, null, 12, 36, null, 24, null, null, 29, -30]
  - name: "generate-8-20"
    input: {root: [6, -3, null, -7, null, -8]}
    output: [6, null, -3, null, -7, null, -8]
  - name: "generate-8-21"
    input: {root: [1, 1, null, -1, null, -1, null, 0, null, -1]}
    output: [1, null, 1, null, -1, null, -1, null, 0, null, -1]
  - name: "generate-8-22"
    input: {root: [35, -66, -35, 93, null, null, 53, -98, 37]}
    output: [35, -35, -66, 53, null, null, 93, null, null, 37, -98]
  - name: "generate-8-23"
    input: {root: [0, -1, 5, 7, null, 0, null, null, null, -6]}
    output: [0, 5, -1, null, 0, null, 7, null, -6]
  - name: "generate-8-24"
    input: {root: [1, 1, -1, null, 0, null, null, 0]}
    output: [1, -1, 1, null, null, 0, null, null, 0]
  - name: "generate-8-25"
    input: {root: [-1, null, -1, null, 0, null, 1]}
    output: [-1, -1, null, 0, null, 1]
  - name: "generate-8-26"
    input: {root: [-82, 70]}
    output: [-82, null, 70]
  - name: "generate-8-27"
    input: {root: [1, 0, 1, null, null, 0, -1, null, null, 0, null, null, 0]}
    output: [1, 1, 0, -1, 0, null, null, null, 0, null, null, 0]
  - name: "generate-8-28"
    input: {root: [-1, -1, null, 1, null, 0, null, -1, null, -1, null, 0, null, -1]}
    output: [-1, null, -1, null, 1, null, 0, null, -1, null, -1, null, 0, null, -1]
  - name: "generate-8-29"
    input: {root: [0, 0, null, null, -1, null, 0]}
    output: [0, null, 0, -1, null, 0]
  - name: "generate-8-30"
    input: {root: [1, -1, 1]}
    output: [1, 1, -1]
  - name: "generate-30-1"
    input: {root: [5, -98, null, 86, null, -90, null, -90, null, -18, null, 56, null, -98, null, 59, null, 91, null, 17]}
    output: [5, null, -98, null, 86, null, -90, null, -90, null, -18, null, 56, null, -98, null, 59, null, 91, null, 17]
  - name: "generate-30-2"
    input: {root: [-1, 0, 1, -1, null, -1, 1, -1, -1, null, null, null, 1, 1, 1, null, null, null, null, null, null, 0, null, null, 1, null, -1]}
    output: [-1, 1, 0, 1, -1, null, -1, 1, null, null, null, -1, -1, null, null, null, null, 1, 1, null, 0, null, null, 1, null, -1]
  - name: "generate-30-3"
    input: {root: [-21, 70, null, null, 51, 81, null, null, -11]}
    output: [-21, null, 70, 51, null, null, 81, -11]
  - name: "generate-30-4"
    input: {root: [-1, -1, 1, 1, 1, 0, -1, null, null, -1, null, null, -1]}
    output: [-1, 1, -1, -1, 0, 1, 1, null, null, -1, null, null, -1]
  - name: "generate-30-5"
    input: {root: [1, 0, null, null, 1, -1, null, null, 0, 1, null, null, -1, -1, null, null, 1, 1, null, null, -1, -1, null, null, 1, -1, null, null, 1, 1, null, null, -1, -1]}
    output: [1, null, 0, 1, null, null, -1, 0, null, null, 1, -1, null, null, -1, 1, null, null, 1, -1, null, null, -1, 1, null, null, -1, 1, null, null, 1, -1, null, null, -1]
  - name: "generate-30-6"
    input: {root: [1, 1, 1, -1]}
    output: [1, 1, 1, null, null, null, -1]
  - name: "generate-30-7"
    input: {root: [-8, 8, -8, -2, -8, -2, -7, null, null, 0, null, null, -9, -5, null, 2, null, -4, 3, null, -4, 4, null, 4, null, 4, null, null, -1, null, null, null, null, -8, -6, null, 9, null, null, null, 3, null, null, -7, 2, -8, -3, -4, -9, 5]}
    output: [-8, -8, 8, -7, -2, -8, -2, null, -5, -9, null, null, 0, null, null, -4, null, 3, -4, null, 2, -1, null, null, 4, null, 4, null, 4, 9, null, -6, -8, null, null, null, null, null, null, 3, null, null, null, 2, -7, -9, -4, -3, -8, null, null, null, null, null, null, null, 5]
  - name: "generate-30-8"
    input: {root: [4, 6, 9, -3, -1, null, -5, 4, -9, null, -8, 4, -4, 8, -7, null, null, 5, 6, null, null, null, null, 5, null, -3, 2, null, null, 7, null, 1, null, null, null, null, null, null, null, null, 0]}
    output: [4, 9, 6, -5, null, -1, -3, -4, 4, -8, null, -9, 4, null, null, null, null, 6, 5, null, null, -7, 8, null, 7, null, null, 2, -3, null, 5, null, null, null, null, null, null, null, 1, 0]
  - name: "generate-30-9"
    input: {root: [4, 6, -6, 0, null, null, -6, null, null, 0, -3, -7, null, null, null, 8]}
    output: [4, -6, 6, -6, null, null, 0, -3, 0, null, null, null, null, null, -7, null, 8]
  - name: "generate-30-10"
    input: {root: [-7, -9, -4, -6, null, 3, 9, null, -9, null, null, -3, -9, -8, 9, null, null, null, -2, -7, null, 6, null, -4]}
    output: [-7, -4, -9, 9, 3, null, -6, -9, -3, null, null, -9, null, -2, null, null, null, 9, -8, null, -4, null, 6, null, -7]
  - name: "generate-30-11"
    input: {root: [1, 1, 1, -1, 0, 0, 0, null, null, -1, null, 1, null, -1, null, -1, 0, null, 0, 1, null, 0]}
    output: [1, 1, 1, 0, 0, 0, -1, null, -1, null, 1, null, -1, null, null, null, 1, 0, null, 0, -1, null, null, null, null, null, null, null, 0]
  - name: "generate-30-12"
    input: {root: [-6, 1, null, null, 2, -1, null, null, -4, 0, null, null, -3, -1, null, null, -2, -6, null, null, 0, 4, null, null, 6, -5, null, null, 9]}
    output: [-6, null, 1, 2, null, null, -1, -4, null, null, 0, -3, null, null, -1, -2, null, null, -6, 0, null, null, 4, 6, null, null, -5, 9]
  - name: "generate-30-13"
    input: {root: [62, null, 75, -18, -99, null, 27]}
    output: [62, 75, null, -99, -18, null, null, 27]
  - name: "generate-30-14"
    input: {root: [-3, -2, 4, -3, 2, -4, 4, null, null, -7, null, -4, null, -4, -6, null, null, null, null, null, null, 4, 4, null, -8]}
    output: [-3, 4, -2, 4, -4, 2, -3, -6, -4, null, -4, null, -7, null, null, 4, 4, null, null, null, null, null, null, null, null, -8]
  - name: "generate-30-15"
    input: {root: [-2, -8, 0, 7, -9, 9, null, -4, 9, 8, -4, null, null, 7, 6, 8, null, -5, null, -1, 0, null, null, null, null, null, null, null, 1, -7, -3, null, null, null, null, null, 5, 1, 7]}
    output: [-2, 0, -8, null, 9, -9, 7, null, null, -4, 8, 9, -4, 0, -1, null, -5, null, 8, 6, 7, null, null, -3, -7, 1, null, null, null, null, null, null, null, 7, 1, 5]
  - name: "generate-30-16"
    input: {root: [13]}
    output: [13]
  - name: "generate-30-17"
    input: {root: [-89, -85, null, -75, null, null, 61, null, -91]}
    output: [-89, null, -85, null, -75, 61, null, -91]
  - name: "generate-30-18"
    input: {root: [1, 1, -1, 1, 0, null, 1, 0, 1, null, 1, 0, -1, 0, 1, null, 1, 1, 1, -1, 1, -1, -1, -1, 1, null, null, null, null, null, null, 0, 0, null, null, 0, null, null, null, null, null, null, null, 0, null, null, null, 0, null, null, null, null, 1, null, 0, null, null, 1]}
    output: [1, -1, 1, 1, null, 0, 1, -1, 0, 1, null, 1, 0, -1, -1, 1, -1, 1, 1, 1, null, 1, 0, null, null, null, null, null, 0, null, null, 0, 0, null, null, null, null, null, null, 1, -1, null, null, null, 0, null, null, null, 0, null, null, 0, null, 1, null, null, 1]
  - name: "generate-30-19"
    input: {root: [4, -4, null, null, -8]}
    output: [4, null, -4, -8]
  - name: "generate-30-20"
    input: {root: [67, 62, null, null, 58, -52, null, null, 56, -61, null, null, 22, 66, null, null, 26, 61, null, null, 0, 57, null, null, 95, -47, null, null, -11, 63, null, null, 95, -37, null, null, 33, 0, null, null, -22, 58, null, null, -98, 87, null, null, 35, -46, null, null, 99, 31]}
    output: [67, null, 62, 58, null, null, -52, 56, null, null, -61, 22, null, null, 66, 26, null, null, 61, 0, null, null, 57, 95, null, null, -47, -11, null, null, 63, 95, null, null, -37, 33, null, null, 0, -22, null, null, 58, -98, null, null, 87, 35, null, null, -46, 99, null, null, 31]
  - name: "worst-100-1"
    generate: {with: worst, size: 100, seed: 100001, digest: 0c0b31f919cfea342fba3a74b2b2d797}
    output: [30, null, -11, 78, null, null, 4, 2, null, null, -45, 42, null, null, 45, 33, null, null, 76, -56, null, null, -87, -57, null, null, -10, 96, null, null, 80, -60, null, null, 81, 9, null, null, -91, 31, null, null, 76, 11, null, null, -18, 72, null, null, 33, -39, null, null, 82, -42, null, null, 19, -40, null, null, 51, -27, null, null, -20, 65, null, null, -9, 64, null, null, 65, 14, null, null, 55, 75, null, null, 99, -84, null, null, 97, 36, null, null, 3, 42, null, null, 79, 54, null, null, 1, -39, null, null, -4, -84, null, null, 74, -48, null, null, 42, 60, null, null, -3, 67, null, null, -39, 42, null, null, -3, -43, null, null, -10, 66, null, null, -59, -78, null, null, 29, 0, null, null, 58, -37, null, null, 20, 75, null, null, 26, 58, null, null, -17, 82, null, null, -78, -32, null, null, -96, 46, null, null, -15, -94, null, null, 27, 47, null, null, -20, 65, null, null, 51, -62, null, null, 56, -8, null, null, 73, 10, null, null, 4, -64, null, null, 96, 39, null, null, -56, 22, null, null, -43]
  - name: "any_shape-100-1"
    generate: {with: any_shape, size: 100, seed: 100001, digest: bf4a98f19f1f88935e7a080088a86df2}
    output: [-2, -1, -4, 2, 7, 7, 0, -4, null, 1, 3, null, 7, null, null, -6, -9, 0, null, null, null, -9, -1, -2, 4, 7, -5, -7, 4, null, null, 7, 4, null, -5, 7, 5, 6, 4, 2, -2, -9, -2, 5, null, null, null, -8, null, 4, -5, -4, -8, null, 6, null, 0, -3, null, -6, -4, 9, null, null, null, null, 9, 7, -2, null, 7, 7, 3, null, 9, 0, 6, null, 3, -5, 3, -7, -4, 5, null, 0, 3, null, null, null, 6, -1, null, null, 9, 6, null, null, null, 2, 0, null, null, null, null, null, -4, -3, 1, null, null, -4, 5, null, null, null, null, null, null, null, 7, 6, null, null, null, 0, 5, 2, -4, 0, null, null, -1, null, null, null, null, 6, null, null, 6, null, null, null, -8, null, null, null, null, 4, -1, null, null, null, 4, 2, -6, 9, 4, null, 9, null, null, 1, -4, null, null, null, null, null, null, -6, null, null, null, null, 1, null, null, null, null, 9, 7, null, null, 3, null, null, null, null, null, null, 5]
  - name: "any_shape-100-2"
    input: {root: [1, 0, 0, 0, 1, -1, 1, 1, -1, 1, 0, 0, -1, 0, 1, 1, 1, -1, -1, 0, 0, 0, -1, 0, -1, 0, -1, 1, 1, -1, 0, 0, -1, 0, -1, 0, 0, 1, 0, 0, 1, 0, 0, 0, 1, 1, 0, -1, 1, 0, 1, 0, -1, 1, 1, 0, 0, 1, 1, -1, -1, -1, 1, 0, 1, 1, null, -1, null, 0, null, 0, 1, -1, null, 0, null, -1, null, -1, 1, 1, null, 0, null, 1, null, 0, null, 0, null, -1, null, 0, null, 1, 0, -1, null, 1, null, 0, null, 0, null, 0, null, -1, null, 0, null, -1, -1, -1, null, 0, null, 0, null, 1, null, 0, null, -1, null, 0]}
    output: [1, 0, 0, 1, -1, 1, 0, 1, 0, -1, 0, 0, 1, -1, 1, 0, -1, 1, 1, -1, 0, -1, 0, -1, 0, 0, 0, -1, -1, 1, 1, 1, -1, -1, -1, 1, 1, 0, 0, 1, 1, -1, 0, 1, 0, 1, -1, 0, 1, 1, 0, 0, 0, 1, 0, 0, 1, 0, 0, -1, 0, -1, 0, null, 0, null, -1, null, 0, null, 1, null, 0, null, 0, null, -1, -1, -1, null, 0, null, -1, null, 0, null, 0, null, 0, null, 1, null, -1, 0, 1, null, 0, null, -1, null, 0, null, 0, null, 1, null, 0, null, 1, 1, -1, null, -1, null, 0, null, -1, 1, 0, null, 0, null, -1, null, 1, 1, 0]
  - name: "any_shape-100-3"
    generate: {with: any_shape, size: 100, seed: 100003, digest: 81c319f729671ed40185e4524cddcc02}
    output: [-1, 0, 0, 0, 0, -1, 1, -1, 0, -1, -1, null, 0, -1, -1, 0, null, null, null, -1, 0, 1, -1, null, 0, -1, 0, null, 1, null, null, -1, 0, 0, -1, null, 1, 1, 1, null, 0, -1, -1, -1, 1, -1, -1, 1, 0, 0, null, null, -1, -1, null, 1, 0, 1, 0, null, null, null, null, 0, 1, null, null, 1, 1, null, null, 1, 0, null, null, 0, null, 0, 1, 0, null, 1, 0, null, null, 0, null, 1, null, 0, null, null, null, null, null, null, null, null, 1, 1, 1, null, -1, -1, 1, 1, 0, -1, null, -1, null, 0, null, 0, null, 0, null, null, null, null, null, 1, null, null, -1, 1, 1, -1, 1, -1, null, -1, null, 0, null, 0, 0, null, null, null, 0, null, null, null, -1, -1, null, 0, null, null, null, null, null, null, null, null, null, null, 1, 1, null, -1, null, null, null, null, null, null, 0, null, null, null, null, null, null, -1, null, 1, 0, null, null, null, -1, null, null, null, null, null, null, null, null, 0, null, 0, null, 0]
  - name: "any_shape-100-4"
    generate: {with: any_shape, size: 100, seed: 100004, digest: 1e6856a7fa3c012155702eff7906ea33}
    output: [-1, null, -1, 1, null, null, -1, 1, null, null, -1, 0, null, null, -1, 0, null, null, 1, 1, null, null, 1, -1, null, null, 0, 1, null, null, 1, 1, null, null, -1, 1, null, null, 0, -1, null, null, -1, 0, null, null, 1, 1, null, null, 0, 0, null, null, -1, -1, null, null, 0, 1, null, null, 0, 1, null, null, 0, -1, null, null, -1, -1, null, null, 1, -1, null, null, 0, -1, null, null, 0, -1, null, null, -1, 0, null, null, -1, 1, null, null, -1, 0, null, null, 1, -1, null, null, 1, 1, null, null, -1, 1, null, null, 1, 1, null, null, 1, 0, null, null, -1, -1, null, null, 0, 0, null, null, 0, 0, null, null, 1, 1, null, null, 0, 1, null, null, -1, -1, null, null, 0, -1, null, null, 0, 0, null, null, 0, 1, null, null, -1, 1, null, null, 0, 1, null, null, 1, 1, null, null, 0, 0, null, null, -1, 0, null, null, 1, -1, null, null, -1, -1, null, null, -1, 1, null, null, 1, 0, null, null, -1, 0, null, null, -1, 0, null, null, 0]
