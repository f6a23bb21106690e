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
  - name: "every-4-1"
    input: {root: [-1]}
    output: [-1]
  - name: "every-4-2"
    input: {root: [-1, null, -1]}
    output: [-1, -1]
  - name: "every-4-3"
    input: {root: [-1, -1]}
    output: [-1, null, -1]
  - name: "every-4-4"
    input: {root: [-1, null, 0]}
    output: [-1, 0]
  - name: "every-4-5"
    input: {root: [0, -1]}
    output: [0, null, -1]
  - name: "every-4-6"
    input: {root: [-1, null, 1]}
    output: [-1, 1]
  - name: "every-4-7"
    input: {root: [1, -1]}
    output: [1, null, -1]
  - name: "every-4-8"
    input: {root: [0, null, -1]}
    output: [0, -1]
  - name: "every-4-9"
    input: {root: [-1, 0]}
    output: [-1, null, 0]
  - name: "every-4-10"
    input: {root: [0, null, 0]}
    output: [0, 0]
  - name: "every-4-11"
    input: {root: [0, 0]}
    output: [0, null, 0]
  - name: "every-4-12"
    input: {root: [0, null, 1]}
    output: [0, 1]
  - name: "every-4-13"
    input: {root: [1, 0]}
    output: [1, null, 0]
  - name: "every-4-14"
    input: {root: [1, null, -1]}
    output: [1, -1]
  - name: "every-4-15"
    input: {root: [-1, 1]}
    output: [-1, null, 1]
  - name: "every-4-16"
    input: {root: [1, null, 0]}
    output: [1, 0]
  - name: "every-4-17"
    input: {root: [0, 1]}
    output: [0, null, 1]
  - name: "every-4-18"
    input: {root: [1, null, 1]}
    output: [1, 1]
  - name: "every-4-19"
    input: {root: [1, 1]}
    output: [1, null, 1]
  - name: "every-4-20"
    input: {root: [-1, null, -1, null, -1]}
    output: [-1, -1, null, -1]
  - name: "every-4-21"
    input: {root: [-1, null, -1, -1]}
    output: [-1, -1, null, null, -1]
  - name: "every-4-22"
    input: {root: [-1, -1, -1]}
    output: [-1, -1, -1]
  - name: "every-4-23"
    input: {root: [-1, -1, null, null, -1]}
    output: [-1, null, -1, -1]
  - name: "every-4-24"
    input: {root: [-1, -1, null, -1]}
    output: [-1, null, -1, null, -1]
  - name: "every-4-25"
    input: {root: [-1, null, -1, null, 0]}
    output: [-1, -1, null, 0]
  - name: "every-4-26"
    input: {root: [-1, null, 0, -1]}
    output: [-1, 0, null, null, -1]
  - name: "every-4-27"
    input: {root: [-1, -1, 0]}
    output: [-1, 0, -1]
  - name: "every-4-28"
    input: {root: [0, -1, null, null, -1]}
    output: [0, null, -1, -1]
  - name: "every-4-29"
    input: {root: [0, -1, null, -1]}
    output: [0, null, -1, null, -1]
  - name: "every-4-30"
    input: {root: [-1, null, -1, null, 1]}
    output: [-1, -1, null, 1]
  - name: "every-4-31"
    input: {root: [-1, null, 1, -1]}
    output: [-1, 1, null, null, -1]
  - name: "every-4-32"
    input: {root: [-1, -1, 1]}
    output: [-1, 1, -1]
  - name: "every-4-33"
    input: {root: [1, -1, null, null, -1]}
    output: [1, null, -1, -1]
  - name: "every-4-34"
    input: {root: [1, -1, null, -1]}
    output: [1, null, -1, null, -1]
  - name: "every-4-35"
    input: {root: [-1, null, 0, null, -1]}
    output: [-1, 0, null, -1]
  - name: "every-4-36"
    input: {root: [-1, null, -1, 0]}
    output: [-1, -1, null, null, 0]
  - name: "every-4-37"
    input: {root: [0, -1, -1]}
    output: [0, -1, -1]
  - name: "every-4-38"
    input: {root: [-1, -1, null, null, 0]}
    output: [-1, null, -1, 0]
  - name: "every-4-39"
    input: {root: [-1, 0, null, -1]}
    output: [-1, null, 0, null, -1]
  - name: "every-4-40"
    input: {root: [-1, null, 0, null, 0]}
    output: [-1, 0, null, 0]
  - name: "every-4-41"
    input: {root: [-1, null, 0, 0]}
    output: [-1, 0, null, null, 0]
  - name: "every-4-42"
    input: {root: [0, -1, 0]}
    output: [0, 0, -1]
  - name: "every-4-43"
    input: {root: [0, -1, null, null, 0]}
    output: [0, null, -1, 0]
  - name: "every-4-44"
    input: {root: [0, 0, null, -1]}
    output: [0, null, 0, null, -1]
  - name: "every-4-45"
    input: {root: [-1, null, 0, null, 1]}
    output: [-1, 0, null, 1]
  - name: "every-4-46"
    input: {root: [-1, null, 1, 0]}
    output: [-1, 1, null, null, 0]
  - name: "every-4-47"
    input: {root: [0, -1, 1]}
    output: [0, 1, -1]
  - name: "every-4-48"
    input: {root: [1, -1, null, null, 0]}
    output: [1, null, -1, 0]
  - name: "every-4-49"
    input: {root: [1, 0, null, -1]}
    output: [1, null, 0, null, -1]
  - name: "every-4-50"
    input: {root: [-1, null, 1, null, -1]}
    output: [-1, 1, null, -1]
  - name: "dense-8-1"
    input: {root: [-8, null, 26, null, 20]}
    output: [-8, 26, null, 20]
  - name: "dense-8-2"
    input: {root: [-2, 2, null, -2]}
    output: [-2, null, 2, null, -2]
  - name: "dense-8-3"
    input: {root: [-3, 1, -2, 3, 1, null, null, null, 2, null, null, null, 1]}
    output: [-3, -2, 1, null, null, 1, 3, null, null, 2, null, 1]
  - name: "dense-8-4"
    input: {root: [-1, null, -3, null, -3, null, -3, null, -3]}
    output: [-1, -3, null, -3, null, -3, null, -3]
  - name: "dense-8-5"
    input: {root: [-6, -10, null, null, -3, null, -11, -5, null, -4]}
    output: [-6, null, -10, -3, null, -11, null, null, -5, null, -4]
  - name: "dense-8-6"
    input: {root: [-8, 6, 1, null, null, 0, null, null, -7, 8]}
    output: [-8, 1, 6, null, 0, null, null, -7, null, null, 8]
  - name: "dense-8-7"
    input: {root: [-25]}
    output: [-25]
  - name: "dense-8-8"
    input: {root: [5, 5, null, null, 5, 5, null, null, 5, 5]}
    output: [5, null, 5, 5, null, null, 5, 5, null, null, 5]
  - name: "dense-8-9"
    input: {root: [2, 2, null, 2, null, 2, null, 2]}
    output: [2, null, 2, null, 2, null, 2, null, 2]
  - name: "dense-8-10"
    input: {root: [-3, 3, 3, -1]}
    output: [-3, 3, 3, null, null, null, -1]
  - name: "dense-8-11"
    input: {root: [-8, null, -8, null, -8, null, -1]}
    output: [-8, -8, null, -8, null, -1]
  - name: "dense-8-12"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1]}
    output: [-1, null, -1, -1, null, null, -1, -1]
  - name: "dense-8-13"
    input: {root: [-2, -2, 0, 1, null, -1, null, -1, 1, null, null, null, null, null, 2]}
    output: [-2, 0, -2, null, -1, null, 1, null, null, 1, -1, 2]
  - name: "dense-8-14"
    input: {root: [-4, -9, -10, -7, null, -8, 7, null, 6, null, null, null, null, null, 5]}
    output: [-4, -10, -9, 7, -8, null, -7, null, null, null, null, 6, null, 5]
  - name: "dense-8-15"
    input: {root: [8, 7, null, null, -10, null, 2]}
    output: [8, null, 7, -10, null, 2]
  - name: "dense-8-16"
    input: {root: [2, null, 1, 2, 0, null, 0, null, null, 0, 0]}
    output: [2, 1, null, 0, 2, null, null, 0, null, 0, 0]
  - name: "dense-8-17"
    input: {root: [-11, -17, -17, -17, null, null, null, null, -17, -11]}
    output: [-11, -17, -17, null, null, null, -17, -17, null, null, -11]
  - name: "dense-8-18"
    input: {root: [5, 2, -2, null, null, -4, -1, 2]}
    output: [5, -2, 2, -1, -4, null, null, null, null, null, 2]
  - name: "dense-8-19"
    input: {root: [-2, -2, -2, -2]}
    output: [-2, -2, -2, null, null, null, -2]
  - name: "dense-8-20"
    input: {root: [11, null, 16, null, 16, null, 7, null, 7, null, 3, null, 10, null, 6]}
    output: [11, 16, null, 16, null, 7, null, 7, null, 3, null, 10, null, 6]
  - name: "dense-8-21"
    input: {root: [-3, -4, null, null, -3, -2, null, null, -3, 3, null, null, 2, -2]}
    output: [-3, null, -4, -3, null, null, -2, -3, null, null, 3, 2, null, null, -2]
  - name: "dense-8-22"
    input: {root: [-1, -1, 2, -5, null, null, 10, 1, -2, null, null, null, null, -5]}
    output: [-1, 2, -1, 10, null, null, -5, null, null, -2, 1, null, -5]
  - name: "dense-8-23"
    input: {root: [-3, 3, null, 5, null, -4, null, 3, null, -7, null, 3, null, 9]}
    output: [-3, null, 3, null, 5, null, -4, null, 3, null, -7, null, 3, null, 9]
  - name: "dense-8-24"
    input: {root: [-7, -7, -7]}
    output: [-7, -7, -7]
  - name: "dense-8-25"
    input: {root: [0, null, -5, 1, 0, null, 5]}
    output: [0, -5, null, 0, 1, null, null, 5]
  - name: "dense-8-26"
    input: {root: [1, 1, null, null, 1, 1, null, null, 1, 1, null, null, 1]}
    output: [1, null, 1, 1, null, null, 1, 1, null, null, 1, 1]
  - name: "dense-8-27"
    input: {root: [-2, -2, -1, null, null, null, 2, -1, null, null, -2]}
    output: [-2, -1, -2, 2, null, null, null, null, -1, -2]
  - name: "dense-8-28"
    input: {root: [8]}
    output: [8]
  - name: "dense-8-29"
    input: {root: [-14, -12, null, 23, null, 17, null, -12, null, -16, null, 11]}
    output: [-14, null, -12, null, 23, null, 17, null, -12, null, -16, null, 11]
  - name: "dense-8-30"
    input: {root: [1, -1, null, 1, null, 0, null, 1, null, 1, null, -1]}
    output: [1, null, -1, null, 1, null, 0, null, 1, null, 1, null, -1]
  - name: "dense-8-31"
    input: {root: [-4, null, -3, null, -2, null, -1]}
    output: [-4, -3, null, -2, null, -1]
  - name: "dense-8-32"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1, null, null, -1, -1]}
    output: [-1, null, -1, -1, null, null, -1, -1, null, null, -1, -1, null, null, -1]
  - name: "dense-8-33"
    input: {root: [-1, -2, 2, null, -1, -1, 3, null, null, null, 2, null, null, -1]}
    output: [-1, 2, -2, 3, -1, -1, null, null, null, 2, null, null, null, null, -1]
  - name: "dense-8-34"
    input: {root: [-3, null, 7, -3, -10]}
    output: [-3, 7, null, -10, -3]
  - name: "dense-8-35"
    input: {root: [0, 1, null, 1, null, null, 0, null, 1]}
    output: [0, null, 1, null, 1, 0, null, 1]
  - name: "dense-8-36"
    input: {root: [-5, -4, -2]}
    output: [-5, -2, -4]
  - name: "dense-8-37"
    input: {root: [0, 0, 0]}
    output: [0, 0, 0]
  - name: "dense-8-38"
    input: {root: [-2, 2, -1, null, null, -1, 2, null, 2, -2, null, 1]}
    output: [-2, -1, 2, 2, -1, null, null, null, -2, 2, null, null, null, null, 1]
  - name: "dense-8-39"
    input: {root: [-10, -10, null, null, -10, -10, null, null, -10]}
    output: [-10, null, -10, -10, null, null, -10, -10]
  - name: "dense-8-40"
    input: {root: [-15, -15, 5, -27, -15, -11, 23, -29]}
    output: [-15, 5, -15, 23, -11, -15, -27, null, null, null, null, null, null, null, -29]
  - name: "dense-8-41"
    input: {root: [0, null, 1, 0]}
    output: [0, 1, null, null, 0]
  - name: "dense-8-42"
    input: {root: [-10, -7, null, -4, null, -4, null, -4, null, -3, null, 6, null, 8]}
    output: [-10, null, -7, null, -4, null, -4, null, -4, null, -3, null, 6, null, 8]
  - name: "dense-8-43"
    input: {root: [5, 6, 4, null, null, 7, -1, 0, null, 2]}
    output: [5, 4, 6, -1, 7, null, null, null, 2, null, 0]
  - name: "dense-8-44"
    input: {root: [-2, 0, null, null, 1, 1, null, null, -2, 2, null, null, 2, 1]}
    output: [-2, null, 0, 1, null, null, 1, -2, null, null, 2, 2, null, null, 1]
  - name: "dense-8-45"
    input: {root: [0, 0, null, null, 0, 0]}
    output: [0, null, 0, 0, null, null, 0]
  - name: "dense-8-46"
    input: {root: [3, null, 1, null, 1, null, 0, null, -2, null, -4, null, 1, null, 3]}
    output: [3, 1, null, 1, null, 0, null, -2, null, -4, null, 1, null, 3]
  - name: "dense-8-47"
    input: {root: [-2, 1, null, 0]}
    output: [-2, null, 1, null, 0]
  - name: "dense-8-48"
    input: {root: [5, null, 22, null, -7, null, -4, -6]}
    output: [5, 22, null, -7, null, -4, null, null, -6]
  - name: "dense-8-49"
    input: {root: [2, 2, 2, null, null, null, 2, 2]}
    output: [2, 2, 2, 2, null, null, null, null, 2]
  - name: "dense-8-50"
    input: {root: [7, -5]}
    output: [7, null, -5]
  - name: "dense-8-51"
    input: {root: [5, 5, -2, null, null, 5]}
    output: [5, -2, 5, null, 5]
  - name: "dense-8-52"
    input: {root: [-22, 2, -22, -22, null, -22]}
    output: [-22, -22, 2, null, -22, null, -22]
  - name: "dense-8-53"
    input: {root: [0, 0, 0, null, 0, 0, null, 0, 0, null, null, null, null, 0]}
    output: [0, 0, 0, null, 0, 0, null, null, null, 0, 0, null, 0]
  - name: "dense-8-54"
    input: {root: [-4, 12, -18, 28, null, -17]}
    output: [-4, -18, 12, null, -17, null, 28]
  - name: "dense-8-55"
    input: {root: [1, -9, 9, null, -1, 7, null, null, null, 5, 9, 5]}
    output: [1, 9, -9, null, 7, -1, null, 9, 5, null, null, null, null, null, 5]
  - name: "dense-8-56"
    input: {root: [-1, -1, -1, null, -1, null, -1, -1, null, -1]}
    output: [-1, -1, -1, -1, null, -1, null, null, -1, null, -1]
  - name: "dense-8-57"
    input: {root: [1, 0, -1, 1, -1, -2, 0, -3]}
    output: [1, -1, 0, 0, -2, -1, 1, null, null, null, null, null, null, null, -3]
  - name: "dense-8-58"
    input: {root: [0, null, 0, null, 0, null, 3, null, 3, null, 0, null, 0, null, 0]}
    output: [0, 0, null, 0, null, 3, null, 3, null, 0, null, 0, null, 0]
  - name: "dense-8-59"
    input: {root: [2, null, -4]}
    output: [2, -4]
  - name: "dense-8-60"
    input: {root: [32, 0, 64, null, null, 0, null, 64, 32]}
    output: [32, 64, 0, null, 0, null, null, 32, 64]
  - name: "dense-8-61"
    input: {root: [7, 7, 7, 7, 7, null, null, -8]}
    output: [7, 7, 7, null, null, 7, 7, null, null, null, -8]
  - name: "dense-8-62"
    input: {root: [-4, -9, null, -9, null, 1, null, 0, null, 10, null, -5]}
    output: [-4, null, -9, null, -9, null, 1, null, 0, null, 10, null, -5]
  - name: "dense-8-63"
    input: {root: [1, -1, null, null, 2, -2, null, null, -2, 1, null, null, 1]}
    output: [1, null, -1, 2, null, null, -2, -2, null, null, 1, 1]
  - name: "dense-8-64"
    input: {root: [1, null, -1, null, 0, null, -2, null, -1, null, -1, null, -3, null, 2]}
    output: [1, -1, null, 0, null, -2, null, -1, null, -1, null, -3, null, 2]
  - name: "dense-8-65"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1]}
    output: [-1, null, -1, -1, null, null, -1, -1, null, null, -1]
  - name: "dense-8-66"
    input: {root: [1, 1, null, null, 1, 1, null, null, 1, 1]}
    output: [1, null, 1, 1, null, null, 1, 1, null, null, 1]
  - name: "dense-8-67"
    input: {root: [-7, -8, -3, null, null, -6, -2, null, -5, null, -1, null, -4]}
    output: [-7, -3, -8, -2, -6, null, null, -1, null, -5, null, null, null, -4]
  - name: "dense-8-68"
    input: {root: [2, null, -21, null, -12, null, 2, null, -28, null, 6]}
    output: [2, -21, null, -12, null, 2, null, -28, null, 6]
  - name: "dense-8-69"
    input: {root: [2, -10, null, 5, null, 4, null, -9, null, 7, null, 1, null, -9]}
    output: [2, null, -10, null, 5, null, 4, null, -9, null, 7, null, 1, null, -9]
  - name: "dense-8-70"
    input: {root: [8, 8, 3, 3, 8, 8, 3]}
    output: [8, 3, 8, 3, 8, 8, 3]
  - name: "edges-7-1"
    input: {root: [100, null, -100, null, -100, null, 0, null, 100, null, 100]}
    output: [100, -100, null, -100, null, 0, null, 100, null, 100]
  - name: "edges-7-2"
    input: {root: [-98, null, -98, null, -98, null, -98, null, -98, null, -98, null, -98]}
    output: [-98, -98, null, -98, null, -98, null, -98, null, -98, null, -98]
  - name: "edges-7-3"
    input: {root: [-100, 51, -98, 100, 100, null, null, 51]}
    output: [-100, -98, 51, null, null, 100, 100, null, null, null, 51]
  - name: "edges-7-4"
    input: {root: [99, null, -10, null, 98, null, 98, null, 98, null, 98]}
    output: [99, -10, null, 98, null, 98, null, 98, null, 98]
  - name: "edges-7-5"
    input: {root: [100, 100]}
    output: [100, null, 100]
  - name: "edges-7-6"
    input: {root: [-100, -100, -100, null, -100, -100, -100, null, null, null, null, null, -100]}
    output: [-100, -100, -100, -100, -100, -100, null, -100]
  - name: "edges-7-7"
    input: {root: [100]}
    output: [100]
  - name: "edges-7-8"
    input: {root: [-1, 100, 100, null, null, null, 100, -1, null, 100]}
    output: [-1, 100, 100, 100, null, null, null, null, -1, null, 100]
  - name: "edges-7-9"
    input: {root: [0, null, 72]}
    output: [0, 72]
  - name: "edges-7-10"
    input: {root: [100, 100, null, null, -100, null, 100]}
    output: [100, null, 100, -100, null, 100]
  - name: "edges-7-11"
    input: {root: [-99, -96, -97]}
    output: [-99, -97, -96]
  - name: "edges-7-12"
    input: {root: [2, -1, null, null, 2, -1]}
    output: [2, null, -1, 2, null, null, -1]
  - name: "edges-7-13"
    input: {root: [99, 99, 99, 99, null, null, null, null, 99]}
    output: [99, 99, 99, null, null, null, 99, 99]
  - name: "edges-7-14"
    input: {root: [10, 10, null, null, 10, 10, null, null, 10, 10, null, null, 10]}
    output: [10, null, 10, 10, null, null, 10, 10, null, null, 10, 10]
  - name: "edges-7-15"
    input: {root: [100, 100, null, 100, null, 100, null, 9]}
    output: [100, null, 100, null, 100, null, 100, null, 9]
  - name: "edges-7-16"
    input: {root: [-100, null, -100, null, -99, null, -98, null, -1, null, 100]}
    output: [-100, -100, null, -99, null, -98, null, -1, null, 100]
  - name: "edges-7-17"
    input: {root: [0, -100, -100, -100, -98, -98, -100]}
    output: [0, -100, -100, -100, -98, -98, -100]
  - name: "edges-7-18"
    input: {root: [-2, null, 1, null, 1, null, -100, null, -100]}
    output: [-2, 1, null, 1, null, -100, null, -100]
  - name: "edges-7-19"
    input: {root: [1, null, 1, 98, null, null, 100, null, 98]}
    output: [1, 1, null, null, 98, 100, null, 98]
  - name: "edges-7-20"
    input: {root: [98, 64, 100, 64, null, null, 100, 64, 64]}
    output: [98, 100, 64, 100, null, null, 64, null, null, 64, 64]
  - name: "edges-7-21"
    input: {root: [-100, -100]}
    output: [-100, null, -100]
  - name: "edges-7-22"
    input: {root: [100, 100, 100, 100, null, 100]}
    output: [100, 100, 100, null, 100, null, 100]
  - name: "edges-7-23"
    input: {root: [100, 1]}
    output: [100, null, 1]
  - name: "edges-7-24"
    input: {root: [-99, 50, null, null, 51, -99]}
    output: [-99, null, 50, 51, null, null, -99]
  - name: "edges-7-25"
    input: {root: [10, 100, 100, 100, 100, null, -100, null, null, 100]}
    output: [10, 100, 100, -100, null, 100, 100, null, null, null, 100]
  - name: "edges-7-26"
    input: {root: [6, null, -32, null, -10, null, -58, null, 51, null, -10, null, 51]}
    output: [6, -32, null, -10, null, -58, null, 51, null, -10, null, 51]
  - name: "edges-7-27"
    input: {root: [100, 99, 100, null, null, null, -1, null, -100, -1]}
    output: [100, 100, 99, -1, null, null, null, -100, null, null, -1]
  - name: "edges-7-28"
    input: {root: [100, 100, 100, 100, 100, 100]}
    output: [100, 100, 100, null, 100, 100, 100]
  - name: "edges-7-29"
    input: {root: [-2, 99, 0, 0, null, 1]}
    output: [-2, 0, 99, null, 1, null, 0]
  - name: "edges-7-30"
    input: {root: [-77, -49, null, 16, null, -30, null, 100, null, 100]}
    output: [-77, null, -49, null, 16, null, -30, null, 100, null, 100]
  - name: "edges-7-31"
    input: {root: [99, 64, null, null, 64]}
    output: [99, null, 64, 64]
  - name: "edges-7-32"
    input: {root: [64, null, 99, null, 99]}
    output: [64, 99, null, 99]
  - name: "edges-7-33"
    input: {root: [100, 92, -61, 87]}
    output: [100, -61, 92, null, null, null, 87]
  - name: "edges-7-34"
    input: {root: [1, -100, null, -2, null, null, 2]}
    output: [1, null, -100, null, -2, 2]
  - name: "edges-7-35"
    input: {root: [-100, 100, -100, null, 100, -100, null, null, null, null, -99]}
    output: [-100, -100, 100, null, -100, 100, null, -99]
  - name: "edges-7-36"
    input: {root: [-100, null, -97, null, 49, null, 1, null, -6, null, -100]}
    output: [-100, -97, null, 49, null, 1, null, -6, null, -100]
  - name: "edges-7-37"
    input: {root: [-100, 1]}
    output: [-100, null, 1]
  - name: "edges-7-38"
    input: {root: [-1, 51, null, 100, null, -1, 100, null, 51]}
    output: [-1, null, 51, null, 100, 100, -1, null, null, 51]
  - name: "edges-7-39"
    input: {root: [9, 65, 9, 9, null, 9, null, null, null, 65, 65]}
    output: [9, 9, 65, null, 9, null, 9, 65, 65]
  - name: "edges-7-40"
    input: {root: [-11, -11, -9, null, -11, -11, null, null, null, null, -11]}
    output: [-11, -9, -11, null, -11, -11, null, -11]
  - name: "generate-12-1"
    input: {root: [1, 1, null, null, -1, 1, null, null, 1, 0]}
    output: [1, null, 1, -1, null, null, 1, 1, null, null, 0]
  - name: "generate-12-2"
    input: {root: [2, 3, null, null, -4]}
    output: [2, null, 3, -4]
  - name: "generate-12-3"
    input: {root: [1, 1, 0]}
    output: [1, 0, 1]
  - name: "generate-12-4"
    input: {root: [-1, 1, null, 0, null, 1, null, 0, null, -1, null, 1, null, 1]}
    output: [-1, null, 1, null, 0, null, 1, null, 0, null, -1, null, 1, null, 1]
  - name: "generate-12-5"
    input: {root: [-25, null, -14, -41, 16, null, null, -79]}
    output: [-25, -14, null, 16, -41, null, -79]
  - name: "generate-12-6"
    input: {root: [-4, 3, -8, 4, null, null, null, 0, 8, null, null, null, -4]}
    output: [-4, -8, 3, null, null, null, 4, 8, 0, -4]
  - name: "generate-12-7"
    input: {root: [-5]}
    output: [-5]
  - name: "generate-12-8"
    input: {root: [-1, -1, 0, -1, null, null, -1, null, -1, 1, 0, null, null, null, 1, 0, null, 1, 1]}
    output: [-1, 0, -1, -1, null, null, -1, 0, 1, -1, null, null, 0, 1, null, null, null, null, null, 1, 1]
  - name: "generate-12-9"
    input: {root: [1, -6, -6, 20, -82, null, 21, -39, null, null, null, null, -13, null, -71, -37, null, null, -33]}
    output: [1, -6, -6, 21, null, -82, 20, -13, null, null, null, null, -39, null, -37, -71, null, null, null, -33]
  - name: "generate-12-10"
    input: {root: [-44, 15, 48, null, 92, -43, null, 76, -34, null, null, null, 55]}
    output: [-44, 48, 15, null, -43, 92, null, null, null, -34, 76, null, null, 55]
  - name: "generate-12-11"
    input: {root: [-5, null, 74, null, 36]}
    output: [-5, 74, null, 36]
  - name: "generate-12-12"
    input: {root: [-1, 0, 0, 0, 1, -1, 0, null, null, null, null, null, null, 0, null, 0]}
    output: [-1, 0, 0, 0, -1, 1, 0, null, 0, null, null, null, null, null, null, null, 0]
  - name: "generate-12-13"
    input: {root: [16, 4, null, -3]}
    output: [16, null, 4, null, -3]
  - name: "generate-12-14"
    input: {root: [9, 5, null, -9, null, -7, null, -8, null, 7, null, 5, null, 1, null, 0, null, 3, null, -3]}
    output: [9, null, 5, null, -9, null, -7, null, -8, null, 7, null, 5, null, 1, null, 0, null, 3, null, -3]
  - name: "generate-12-15"
    input: {root: [-7]}
    output: [-7]
  - name: "generate-12-16"
    input: {root: [-66, 65, -81, null, -16, null, null, null, 14, 56, null, null, -25, null, -34]}
    output: [-66, -81, 65, null, null, -16, null, 14, null, null, 56, -25, null, -34]
  - name: "generate-12-17"
    input: {root: [2, 0, 6, null, null, 3, null, -7]}
    output: [2, 6, 0, null, 3, null, null, null, -7]
  - name: "generate-12-18"
    input: {root: [1, -1, null, 0, null, 0, null, -1]}
    output: [1, null, -1, null, 0, null, 0, null, -1]
  - name: "generate-12-19"
    input: {root: [-1, -1, 0, 0, 1, 1]}
    output: [-1, 0, -1, null, 1, 1, 0]
  - name: "generate-12-20"
    input: {root: [0, null, 1, null, 1, null, 0, null, 1, null, 0, null, 0]}
    output: [0, 1, null, 1, null, 0, null, 1, null, 0, null, 0]
  - name: "generate-12-21"
    input: {root: [7, -1, -7, -6, 0, -1, 0, -7]}
    output: [7, -7, -1, 0, -1, 0, -6, null, null, null, null, null, null, null, -7]
  - name: "generate-12-22"
    input: {root: [0, 0, 1, -1, -1, null, -1, 1, -1, -1, null, -1]}
    output: [0, 1, 0, -1, null, -1, -1, null, -1, null, -1, -1, 1]
  - name: "generate-12-23"
    input: {root: [-1, 0, 0, 0, -1, -1, 0, 0, null, 1, null, 0, null, 1]}
    output: [-1, 0, 0, 0, -1, -1, 0, null, 1, null, 0, null, 1, null, 0]
  - name: "generate-12-24"
    input: {root: [-9, -1, 2, null, null, null, -3, -6, 4]}
    output: [-9, 2, -1, -3, null, null, null, 4, -6]
  - name: "generate-12-25"
    input: {root: [57, null, -28]}
    output: [57, -28]
  - name: "generate-12-26"
    input: {root: [1, -1, null, 1, null, 1, null, 0, null, 1, null, 0, null, -1, null, 0, null, -1]}
    output: [1, null, -1, null, 1, null, 1, null, 0, null, 1, null, 0, null, -1, null, 0, null, -1]
  - name: "generate-12-27"
    input: {root: [-8, 4, -8, 2, -1, null, -5, null, null, -9, null, null, 7, null, null, null, 7, 1, 8, null, 2]}
    output: [-8, -8, 4, -5, null, -1, 2, 7, null, null, -9, null, null, 7, null, null, null, 8, 1, null, null, 2]
  - name: "generate-12-28"
    input: {root: [-99, 89, -75, -81, 52, 30, 81, null, null, null, 47, -12, null, null, null, null, 0, 75, 61]}
    output: [-99, -75, 89, 81, 30, 52, -81, null, null, null, -12, 47, null, null, null, 61, 75, 0]
  - name: "generate-12-29"
    input: {root: [1, 1, -1, null, 2, 7, -8, null, null, null, null, null, -3, null, -6]}
    output: [1, -1, 1, -8, 7, 2, null, -3, null, null, null, null, null, -6]
  - name: "generate-12-30"
    input: {root: [0, 1, 1, null, 1, 1, 1, null, -1, null, null, null, null, 1, 1]}
    output: [0, 1, 1, 1, 1, 1, null, null, null, null, null, -1, null, 1, 1]
  - name: "generate-12-31"
    input: {root: [-2, null, 1, null, 4, null, -3]}
    output: [-2, 1, null, 4, null, -3]
  - name: "generate-12-32"
    input: {root: [34, -48, null, null, -55, 53, null, null, -14, 54, null, null, 74, 85, null, null, -48, 56, null, null, 18]}
    output: [34, null, -48, -55, null, null, 53, -14, null, null, 54, 74, null, null, 85, -48, null, null, 56, 18]
  - name: "generate-12-33"
    input: {root: [0, null, 1, null, 1]}
    output: [0, 1, null, 1]
  - name: "generate-12-34"
    input: {root: [1, 0, 0, 1, null, -1, 1, -1, 1, null, 0, null, 1, null, null, null, -1, null, null, 1]}
    output: [1, 0, 0, 1, -1, null, 1, 1, null, 0, null, 1, -1, null, 1, null, null, -1]
  - name: "generate-12-35"
    input: {root: [0, -1, null, null, -1, -1, 0, 0, 1, null, null, 0, 1, null, null, 1]}
    output: [0, null, -1, -1, null, 0, -1, null, null, 1, 0, null, null, 1, 0, null, null, null, 1]
  - name: "generate-12-36"
    input: {root: [-37, -17, null, 12, null, 82, null, -4]}
    output: [-37, null, -17, null, 12, null, 82, null, -4]
  - name: "generate-12-37"
    input: {root: [1, null, 0, null, 1, null, 0, null, -1]}
    output: [1, 0, null, 1, null, 0, null, -1]
  - name: "generate-12-38"
    input: {root: [-30, 64, -99, 43, null, 18]}
    output: [-30, -99, 64, null, 18, null, 43]
  - name: "generate-12-39"
    input: {root: [-48, 6, -57, null, null, null, 71, -51, 4, 1, null, -16, null, null, -47, -3]}
    output: [-48, -57, 6, 71, null, null, null, 4, -51, null, -16, null, 1, null, -3, -47]
  - name: "generate-12-40"
    input: {root: [1, null, -1, null, 1, null, 0, null, -1, null, -1, null, 1, null, -1]}
    output: [1, -1, null, 1, null, 0, null, -1, null, -1, null, 1, null, -1]
  - name: "generate-12-41"
    input: {root: [-37]}
    output: [-37]
  - name: "generate-12-42"
    input: {root: [71, -48]}
    output: [71, null, -48]
  - name: "generate-12-43"
    input: {root: [-6, -8, null, null, 1, -3, null, null, -8, 7, null, null, 4, -9, null, null, 5, -9]}
    output: [-6, null, -8, 1, null, null, -3, -8, null, null, 7, 4, null, null, -9, 5, null, null, -9]
  - name: "generate-12-44"
    input: {root: [-5, 9, -7, null, null, 1, 7, null, null, -4, 1, 2, 1, null, 6]}
    output: [-5, -7, 9, 7, 1, null, null, 1, -4, null, null, 6, null, 1, 2]
  - name: "generate-12-45"
    input: {root: [53, 96, -10, -22, 12, null, 35, null, null, 67, 23, null, null, null, null, null, -36]}
    output: [53, -10, 96, 35, null, 12, -22, null, null, 23, 67, null, null, -36]
  - name: "generate-12-46"
    input: {root: [2, 2, null, -7, null, 1, null, 5, null, -1, null, 5, null, 6, null, 0, null, 4]}
    output: [2, null, 2, null, -7, null, 1, null, 5, null, -1, null, 5, null, 6, null, 0, null, 4]
  - name: "generate-12-47"
    input: {root: [0, null, 5, null, 1, null, -4, null, 1, null, -3, null, 9, null, 9, null, -6, null, 1]}
    output: [0, 5, null, 1, null, -4, null, 1, null, -3, null, 9, null, 9, null, -6, null, 1]
  - name: "generate-12-48"
    input: {root: [40, null, -8, null, -58, null, 57, null, 10, null, -77, null, 27, null, 24, null, -89]}
    output: [40, -8, null, -58, null, 57, null, 10, null, -77, null, 27, null, 24, null, -89]
  - name: "generate-12-49"
    input: {root: [71, -76, -13, 1, 16, null, 63, null, null, -25, 1, -32, null, null, null, null, null, null, -63, null, 25]}
    output: [71, -13, -76, 63, null, 16, 1, null, -32, 1, -25, null, null, -63, null, null, null, null, null, 25]
  - name: "generate-12-50"
    input: {root: [-2, -1, 9, null, 4, 2, 7, null, -6, 3, -2, -8, null, null, null, -2, null, null, 8]}
    output: [-2, 9, -1, 7, 2, 4, null, null, -8, -2, 3, -6, null, null, null, 8, null, null, -2]
  - name: "generate-12-51"
    input: {root: [0, -1, 0, -1, null, null, null, -1, 0, null, null, 0]}
    output: [0, 0, -1, null, null, null, -1, 0, -1, null, 0]
  - name: "generate-12-52"
    input: {root: [76, 91, -9, -71, 36, null, null, 28, null, 41]}
    output: [76, -9, 91, null, null, 36, -71, null, 41, null, 28]
  - name: "generate-12-53"
    input: {root: [-19, 61, null, null, -21, -99, null, null, -73, 12, null, null, -85, 53, null, null, 26, -36, null, null, 8]}
    output: [-19, null, 61, -21, null, null, -99, -73, null, null, 12, -85, null, null, 53, 26, null, null, -36, 8]
  - name: "generate-12-54"
    input: {root: [1, -1, null, 1, null, 1, null, 0, null, 1, null, 1, null, 1, null, 0, null, -1, null, 0, null, 0]}
    output: [1, null, -1, null, 1, null, 1, null, 0, null, 1, null, 1, null, 1, null, 0, null, -1, null, 0, null, 0]
  - name: "generate-12-55"
    input: {root: [-1, 0, null, 0, null, 0, null, 1, null, 1, null, -1, null, -1, null, 0, null, -1, null, -1]}
    output: [-1, null, 0, null, 0, null, 0, null, 1, null, 1, null, -1, null, -1, null, 0, null, -1, null, -1]
  - name: "generate-12-56"
    input: {root: [78, -89, -86, 33, -3, -44, 56, -25, 70, -45, null, -71, null, -89]}
    output: [78, -86, -89, 56, -44, -3, 33, null, -89, null, -71, null, -45, 70, -25]
  - name: "generate-12-57"
    input: {root: [0, null, -1, null, -1, null, 1, null, 0, null, 1, null, 0, null, 1]}
    output: [0, -1, null, -1, null, 1, null, 0, null, 1, null, 0, null, 1]
  - name: "generate-12-58"
    input: {root: [1, 1, 0, null, null, 0, -1, -1, 1, null, null, null, null, 1, null, null, 1, null, -1, 1]}
    output: [1, 0, 1, -1, 0, null, null, null, null, 1, -1, null, 1, null, null, 1, null, -1, null, null, 1]
  - name: "generate-12-59"
    input: {root: [-36, 19, -11, 88, 41, null, 78, 60, -24, null, null, null, null, 45, -9, null, null, null, null, null, -52, -58]}
    output: [-36, -11, 19, 78, null, 41, 88, null, null, null, null, -24, 60, null, null, -9, 45, -52, null, null, null, null, -58]
  - name: "generate-12-60"
    input: {root: [14, -68, 97, 71, 41]}
    output: [14, 97, -68, null, null, 41, 71]
  - name: "generate-12-61"
    input: {root: [1, 0, null, 0, null, 1, null, -1]}
    output: [1, null, 0, null, 0, null, 1, null, -1]
  - name: "generate-12-62"
    input: {root: [7, -93, null, -44, null, -94, null, -61, null, -31, null, 5, null, -7]}
    output: [7, null, -93, null, -44, null, -94, null, -61, null, -31, null, 5, null, -7]
  - name: "generate-12-63"
    input: {root: [1, 1, null, -4, null, -3, null, -4, null, -2, null, -2, null, -7]}
    output: [1, null, 1, null, -4, null, -3, null, -4, null, -2, null, -2, null, -7]
  - name: "generate-12-64"
    input: {root: [0, 1, 1, 0, 1, -1, 1, 0, null, null, null, 1]}
    output: [0, 1, 1, 1, -1, 1, 0, null, null, null, 1, null, null, null, 0]
  - name: "generate-12-65"
    input: {root: [-1, 1, null, null, 0, 1, 0, 0, -1, -1, null, 1, null, null, null, null, null, null, -1]}
    output: [-1, null, 1, 0, null, 0, 1, null, -1, -1, 0, null, null, null, null, null, 1, -1]
  - name: "generate-12-66"
    input: {root: [-2, 5, 9, null, null, -5]}
    output: [-2, 9, 5, null, -5]
  - name: "generate-12-67"
    input: {root: [-9, 9, null, 7, null, -2, null, 5, null, 5, null, -5, null, 7, null, -8, null, 8, null, 1, null, 4]}
    output: [-9, null, 9, null, 7, null, -2, null, 5, null, 5, null, -5, null, 7, null, -8, null, 8, null, 1, null, 4]
  - name: "generate-12-68"
    input: {root: [-1, -1, null, 0, null, 1]}
    output: [-1, null, -1, null, 0, null, 1]
  - name: "generate-12-69"
    input: {root: [63, 34, -26, -91, -37, 38, 8, -76]}
    output: [63, -26, 34, 8, 38, -37, -91, null, null, null, null, null, null, null, -76]
  - name: "generate-12-70"
    input: {root: [-4, null, -8, null, -5, null, -6]}
    output: [-4, -8, null, -5, null, -6]
  - name: "generate-12-71"
    input: {root: [-51, 32, null, null, -75]}
    output: [-51, null, 32, -75]
  - name: "generate-12-72"
    input: {root: [27, -11, null, -70, null, -14, null, 55, null, -75, null, -74, null, 87, null, 98, null, 51, null, 67]}
    output: [27, null, -11, null, -70, null, -14, null, 55, null, -75, null, -74, null, 87, null, 98, null, 51, null, 67]
  - name: "generate-12-73"
    input: {root: [-65, -70, -97, -29, null, 17]}
    output: [-65, -97, -70, null, 17, null, -29]
  - name: "generate-12-74"
    input: {root: [-5, -2, -2, null, null, -7, -6, null, -8, null, null, null, 7]}
    output: [-5, -2, -2, -6, -7, null, null, null, null, -8, null, 7]
  - name: "generate-12-75"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1, null, null, 0, 0, null, null, 1, -1]}
    output: [-1, null, -1, -1, null, null, -1, -1, null, null, -1, 0, null, null, 0, 1, null, null, -1]
  - name: "generate-12-76"
    input: {root: [7, -2, -1, null, null, null, -3]}
    output: [7, -1, -2, -3]
  - name: "generate-12-77"
    input: {root: [-26, -83, 10, -68, -55, -76, -75, -80, null, null, null, 66]}
    output: [-26, 10, -83, -75, -76, -55, -68, null, null, null, 66, null, null, null, -80]
  - name: "generate-12-78"
    input: {root: [8, 1, 0, 1, null, -2, -9, null, -6, -7]}
    output: [8, 0, 1, -9, -2, null, 1, null, null, null, -7, -6]
  - name: "generate-12-79"
    input: {root: [14, null, 18, null, -74, null, -39, null, 39, null, 98, null, -8, null, 73, null, 84, null, -86, null, 55]}
    output: [14, 18, null, -74, null, -39, null, 39, null, 98, null, -8, null, 73, null, 84, null, -86, null, 55]
  - name: "generate-12-80"
    input: {root: [10, -58, 76, 79, null, null, null, 6, 80, null, null, null, -60, null, -49]}
    output: [10, 76, -58, null, null, null, 79, 80, 6, -60, null, null, null, -49]
  - name: "generate-12-81"
    input: {root: [8, 9, null, -20, null, -53, null, -76, null, 81, null, 37, null, -79]}
    output: [8, null, 9, null, -20, null, -53, null, -76, null, 81, null, 37, null, -79]
  - name: "generate-12-82"
    input: {root: [29, 57, -78, -44]}
    output: [29, -78, 57, null, null, null, -44]
  - name: "generate-12-83"
    input: {root: [0, null, 1, null, 1, null, 1, null, 0, null, -1, null, 1, null, 1, null, 0, null, 0, null, -1]}
    output: [0, 1, null, 1, null, 1, null, 0, null, -1, null, 1, null, 1, null, 0, null, 0, null, -1]
  - name: "generate-12-84"
    input: {root: [4, 7, -5, -8, 5, -3, 5, -8, null, -3, null, -1]}
    output: [4, -5, 7, 5, -3, 5, -8, null, null, null, -1, null, -3, null, -8]
  - name: "generate-12-85"
    input: {root: [-32, -84, -1, null, 12, null, null, -17, 27, -21, null, -35, -37, null, -51, 21]}
    output: [-32, -1, -84, null, null, 12, null, 27, -17, -37, -35, null, -21, null, null, null, 21, -51]
  - name: "generate-12-86"
    input: {root: [1, 1, null, null, 1, -1, null, null, -1, 0, null, null, -1, 1, null, null, -1, 0, null, null, -1, -1]}
    output: [1, null, 1, 1, null, null, -1, -1, null, null, 0, -1, null, null, 1, -1, null, null, 0, -1, null, null, -1]
  - name: "generate-12-87"
    input: {root: [8, 9, 8, 1, null, -2]}
    output: [8, 8, 9, null, -2, null, 1]
  - name: "generate-12-88"
    input: {root: [0, 0, -1, null, -1, 1, 0, null, null, null, -1, null, null, -1, -1]}
    output: [0, -1, 0, 0, 1, -1, null, null, null, -1, null, null, null, -1, -1]
  - name: "generate-12-89"
    input: {root: [2]}
    output: [2]
  - name: "generate-12-90"
    input: {root: [68]}
    output: [68]
