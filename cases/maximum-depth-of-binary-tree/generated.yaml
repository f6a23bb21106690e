# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-8-1"
    input: {root: [86, -26, null, 79]}
    output: 3
  - name: "generate-8-2"
    input: {root: [-6, 8, null, null, 7]}
    output: 3
  - name: "generate-8-3"
    input: {root: [-5, 3, null, 1, null, 3, null, 3, null, 5, null, -3]}
    output: 7
  - name: "generate-8-4"
    input: {root: [-9, -2, null, null, -3]}
    output: 3
  - name: "generate-8-5"
    input: {root: [-3]}
    output: 1
  - name: "generate-8-6"
    input: {root: [-47]}
    output: 1
  - name: "generate-8-7"
    input: {root: [-3, null, 1, null, -9, null, 1]}
    output: 4
  - name: "generate-8-8"
    input: {root: [2, -3]}
    output: 2
  - name: "generate-8-9"
    input: {root: [-1, 9, -8, null, -2]}
    output: 3
  - name: "generate-8-10"
    input: {root: [43, -75, -74, 22]}
    output: 3
  - name: "generate-8-11"
    input: {root: [-1, 1]}
    output: 2
  - name: "generate-8-12"
    input: {root: [-3, 4, null, 2, -5, 5, null, -5, null, null, -2, 6]}
    output: 5
  - name: "generate-8-13"
    input: {root: [-73, -41, -100, -39, null, null, null, null, 60, -63, -86, null, null, 49]}
    output: 6
  - name: "generate-8-14"
    input: {root: [-1]}
    output: 1
  - name: "generate-8-15"
    input: {root: [0, 1, 0, null, 0, null, null, 1, 0, null, 1]}
    output: 5
  - name: "generate-8-16"
    input: {root: [93, null, -36, null, -50, null, 91, null, -13, null, 97]}
    output: 6
  - name: "generate-8-17"
    input: {root: [3, 4, -4, 7, 8, -7]}
    output: 3
  - name: "generate-8-18"
    input: {root: [36, -88, -30, null, null, 53, 29, null, null, 24]}
    output: 4
  - name: "generate-8-19"
    input: {root: [-3, -8, null, null, -7]}
    output: 3
  - name: "generate-8-20"
    input: {root: [-90]}
    output: 1
  - name: "generate-8-21"
    input: {root: [-98, null, 35, -66, -35, 37, null, null, null, 93]}
    output: 5
  - name: "generate-8-22"
    input: {root: [79, null, -11, null, 5]}
    output: 3
  - name: "generate-8-23"
    input: {root: [-3, -7]}
    output: 2
  - name: "generate-8-24"
    input: {root: [-1, 1, -1, null, -1, null, null, null, -1, null, -1]}
    output: 5
  - name: "generate-8-25"
    input: {root: [13]}
    output: 1
  - name: "generate-8-26"
    input: {root: [-62]}
    output: 1
  - name: "generate-8-27"
    input: {root: [1, 1, -1, null, 1, null, null, 1, 0, -1]}
    output: 5
  - name: "generate-8-28"
    input: {root: [0, 1, 1, null, null, null, -1]}
    output: 3
  - name: "generate-8-29"
    input: {root: [-1, null, -1, null, 0, null, 0, null, -1]}
    output: 5
  - name: "generate-8-30"
    input: {root: [-3, -9]}
    output: 2
  - name: "generate-40-1"
    input: {root: [-1, 0, 1, 1, -1, 1]}
    output: 3
  - name: "generate-40-2"
    input: {root: [-100, null, -32, null, 28, null, 80, null, 49, null, 50, null, -76, null, -11, null, -85, null, 31, null, -93, null, 71, null, 33, null, 13, null, 100, null, -57, null, 95, null, -13, null, 92, null, 49, null, -21, null, 67, null, -18, null, 65, null, 78, null, -63, null, -17, null, -86, null, 47, null, 12, null, -80, null, 63, null, 28, null, 30, null, -50]}
    output: 35
  - name: "generate-40-3"
    input: {root: [-26, 3, -46, 67, -35, -33, -72, -51, 15, 31, null, null, 51, null, null, 18, 97, -66, null, null, null, null, -84, null, null, 32, 21, null, null, null, null, -20, -70, null, null, null, null, 6, -81, 0]}
    output: 9
  - name: "generate-40-4"
    input: {root: [-3, 1, -1, 6, -7, 0, 1, 0, null, null, null, 8, -7, 3, 9, null, null, null, null, 8, -7, -9, -8, -8, null, null, 9, null, null, -2, 7, -1, -6, null, null, null, null, 8, -7, 7, -3, -2, -6, -6, null, 5, null, -7, -5, null, null, -4, null, -5, null, null, 0, null, null, 9, null, null, null, null, null, null, null, null, null, null, null, null, -4]}
    output: 10
  - name: "generate-40-5"
    input: {root: [0, 1]}
    output: 2
  - name: "generate-40-6"
    input: {root: [1, -1, null, 1, null, 0, null, -1, null, 0, null, 1, null, -1, null, 1, null, 0, null, 0, null, 1, null, 1, null, 0, null, 1, null, 0, null, 1, null, 0, null, 1]}
    output: 19
  - name: "generate-40-7"
    input: {root: [-1, null, -1, null, 1, null, 1, null, -1, null, -1, null, 1, null, -1, null, 1, null, 0, null, -1, null, -1, null, -1, null, 1, null, 1, null, 1, null, -1]}
    output: 17
  - name: "generate-40-8"
    input: {root: [-9, 38, -95, 24]}
    output: 3
  - name: "generate-40-9"
    input: {root: [-5, -6, 2, -8]}
    output: 3
  - name: "generate-40-10"
    input: {root: [-79, 79, 78, -91, -53, -78, 27, 17, null, -8, null, -85]}
    output: 4
  - name: "generate-40-11"
    input: {root: [-4, 5, 7, -4, 9, 0, null, 0, 6, 9, 4, 4, -1, null, 9, null, -2, -3, 5, 0, -5, null, null, null, 4, 1, 1, null, null, 7, -5, null, -2, null, 9, null, null, -7, null, null, null, 8, null, 0, null, 6, null, null, -4, 3, null, null, 4, null, 3, null, null, null, -1, -4, null, -4, -2, null, null, null, null, -6, null, 8, 2]}
    output: 9
  - name: "generate-40-12"
    input: {root: [0, 1, -1, 1, 1, -1, 0, 1, 0, null, 1, 1, -1, 0, null, null, 1, -1, null, null, null, 1, -1, null, 1, null, 0, null, null, null, -1, null, null, null, 0, -1, null, null, null, null, null, null, -1, null, null, 1, -1]}
    output: 8
  - name: "generate-40-13"
    input: {root: [51, null, 90, 25, -95, 37, -100, 68, null, -53, 12, -47, 8, -6, null, 30, -75, null, -36, 97, 95, 19, -94, 70, -37, 42, -61, 41, null, null, null, null, null, null, null, 60, null, null, null, -67, null, 95, null, null, null, 80, null, null, null, -99]}
    output: 8
  - name: "generate-40-14"
    input: {root: [-3, -9, -7, 5, -2, -4, null, 2, null, 4, -7, -3, 7, null, null, null, null, -7, null, 7, -5, null, null, null, null, -9, 6, null, null, -6, -6, 9]}
    output: 7
  - name: "generate-40-15"
    input: {root: [83, 87, -97, -67, -3, 13, 30, -94, -51, -24, 12, 6, 41, -46, 33, -95, null, 5, null, 79, null, -64, null, 60, null, 54, null, 80, null, -84]}
    output: 5
  - name: "generate-40-16"
    input: {root: [-1, -1, null, -1, null, 0, null, 0, null, 1, null, -1, null, -1, null, -1, null, 1, null, -1, null, -1, null, 1, null, 1, null, 1, null, 1, null, 0, null, 1, null, 0, null, 1, null, -1, null, -1, null, 0, null, 0, null, 0, null, 0, null, 1, null, -1, null, 0, null, -1, null, -1, null, 1, null, 1, null, 1, null, 1, null, -1, null, -1, null, 0, null, 0]}
    output: 39
  - name: "generate-40-17"
    input: {root: [-79, null, 83, null, -38, null, 37, null, -31, null, -66, null, -66, null, -62, null, 71, null, -64, null, -52, null, -86, null, -53, null, -6, null, -82, null, 62, null, 72, null, 94, null, -17, null, 70, null, -78, null, 5, null, -40, null, 37, null, 9, null, 31, null, -24, null, -86, null, -48, null, -8]}
    output: 30
  - name: "generate-40-18"
    input: {root: [0, 1, 0, 1, -1, -1, 0, 1, null, -1, null, -1, 1, -1, -1, null, null, null, null, 0, -1, null, null, -1, 1, null, null, null, null, null, null, 0, null, null, null, 1, 1]}
    output: 7
  - name: "generate-40-19"
    input: {root: [-5, -7, 6, 8, -6, -1, 9, -4, -8, null, null, -8, -4, null, 8, 4, null, null, null, -3, null, null, 8, -9, null, null, 8, 7, null, null, null, null, -6, null, null, 2, 2, null, 2, 0, null, -9, null, null, -3, null, null, 3, null, null, null, -8]}
    output: 10
  - name: "generate-40-20"
    input: {root: [3, -6, 3, -5, null, 9, null, null, null, -1, 4, null, 8, -6, 4, null, null, null, 7, 6, -9, 7, null, null, 0, -8, 8, null, null, 8, null, null, null, 2, null, null, null, 2, -7, -8, null, -9, 8, -3]}
    output: 11
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 283d9d00b836f918c4d4d2e00aac9c5f}
    output: 10000
  - name: "left_chain-10000-1"
    generate: {with: left_chain, size: 10000, seed: 10000001, digest: cb7f6613c1fdbda6340809add6b888d8}
    output: 10000
  - name: "balanced-10000-1"
    generate: {with: balanced, size: 10000, seed: 10000001, digest: 0d43deaab20f9e1c0a6a7c5b4b11a827}
    output: 14
  - name: "bushy-10000-1"
    generate: {with: bushy, size: 10000, seed: 10000001, digest: e3f1ea6cf9fea6c5c90e5c9c0c9425a9}
    output: 32
  - name: "every-4-1"
    input: {root: [1]}
    output: 1
  - name: "every-4-2"
    input: {root: [-1, null, -1]}
    output: 2
  - name: "every-4-3"
    input: {root: [-1, -1]}
    output: 2
  - name: "every-4-4"
    input: {root: [-1, null, 0]}
    output: 2
  - name: "every-4-5"
    input: {root: [0, -1]}
    output: 2
  - name: "every-4-6"
    input: {root: [-1, null, 1]}
    output: 2
  - name: "every-4-7"
    input: {root: [1, -1]}
    output: 2
  - name: "every-4-8"
    input: {root: [0, null, -1]}
    output: 2
  - name: "every-4-9"
    input: {root: [-1, 0]}
    output: 2
  - name: "every-4-10"
    input: {root: [0, null, 0]}
    output: 2
  - name: "every-4-11"
    input: {root: [0, 0]}
    output: 2
  - name: "every-4-12"
    input: {root: [0, null, 1]}
    output: 2
  - name: "every-4-13"
    input: {root: [1, 0]}
    output: 2
  - name: "every-4-14"
    input: {root: [1, null, -1]}
    output: 2
  - name: "every-4-15"
    input: {root: [1, null, 0]}
    output: 2
  - name: "every-4-16"
    input: {root: [1, null, 1]}
    output: 2
  - name: "every-4-17"
    input: {root: [1, 1]}
    output: 2
  - name: "every-4-18"
    input: {root: [-1, null, -1, null, -1]}
    output: 3
  - name: "every-4-19"
    input: {root: [-1, null, -1, -1]}
    output: 3
  - name: "every-4-20"
    input: {root: [-1, -1, -1]}
    output: 2
  - name: "every-4-21"
    input: {root: [-1, -1, null, null, -1]}
    output: 3
  - name: "every-4-22"
    input: {root: [-1, -1, null, -1]}
    output: 3
  - name: "every-4-23"
    input: {root: [-1, null, -1, null, 0]}
    output: 3
  - name: "every-4-24"
    input: {root: [-1, null, 0, -1]}
    output: 3
  - name: "every-4-25"
    input: {root: [-1, -1, 0]}
    output: 2
  - name: "every-4-26"
    input: {root: [0, -1, null, null, -1]}
    output: 3
  - name: "every-4-27"
    input: {root: [0, -1, null, -1]}
    output: 3
  - name: "every-4-28"
    input: {root: [-1, null, -1, null, 1]}
    output: 3
  - name: "every-4-29"
    input: {root: [-1, null, 1, -1]}
    output: 3
  - name: "every-4-30"
    input: {root: [-1, -1, 1]}
    output: 2
  - name: "every-4-31"
    input: {root: [1, -1, null, null, -1]}
    output: 3
  - name: "every-4-32"
    input: {root: [1, -1, null, -1]}
    output: 3
  - name: "every-4-33"
    input: {root: [-1, null, 0, null, -1]}
    output: 3
  - name: "every-4-34"
    input: {root: [-1, null, -1, 0]}
    output: 3
  - name: "every-4-35"
    input: {root: [0, -1, -1]}
    output: 2
  - name: "every-4-36"
    input: {root: [-1, -1, null, null, 0]}
    output: 3
  - name: "every-4-37"
    input: {root: [-1, 0, null, -1]}
    output: 3
  - name: "every-4-38"
    input: {root: [-1, null, 0, null, 0]}
    output: 3
  - name: "every-4-39"
    input: {root: [-1, null, 0, 0]}
    output: 3
  - name: "every-4-40"
    input: {root: [0, -1, 0]}
    output: 2
  - name: "every-4-41"
    input: {root: [0, -1, null, null, 0]}
    output: 3
  - name: "every-4-42"
    input: {root: [0, 0, null, -1]}
    output: 3
  - name: "every-4-43"
    input: {root: [-1, null, 0, null, 1]}
    output: 3
  - name: "every-4-44"
    input: {root: [-1, null, 1, 0]}
    output: 3
  - name: "every-4-45"
    input: {root: [0, -1, 1]}
    output: 2
  - name: "every-4-46"
    input: {root: [1, -1, null, null, 0]}
    output: 3
  - name: "every-4-47"
    input: {root: [1, 0, null, -1]}
    output: 3
  - name: "every-4-48"
    input: {root: [-1, null, 1, null, -1]}
    output: 3
  - name: "every-4-49"
    input: {root: [-1, null, -1, 1]}
    output: 3
  - name: "every-4-50"
    input: {root: [1, -1, -1]}
    output: 2
  - name: "dense-8-1"
    input: {root: [-8, null, 26, null, 20]}
    output: 3
  - name: "dense-8-2"
    input: {root: [-2, 2, null, -2]}
    output: 3
  - name: "dense-8-3"
    input: {root: [-3, 1, -2, 3, 1, null, null, null, 2, null, null, null, 1]}
    output: 5
  - name: "dense-8-4"
    input: {root: [-1, null, -3, null, -3, null, -3, null, -3]}
    output: 5
  - name: "dense-8-5"
    input: {root: [-6, -10, null, null, -3, null, -11, -5, null, -4]}
    output: 6
  - name: "dense-8-6"
    input: {root: [-8, 6, 1, null, null, 0, null, null, -7, 8]}
    output: 5
  - name: "dense-8-7"
    input: {root: [-25]}
    output: 1
  - name: "dense-8-8"
    input: {root: [5, 5, null, null, 5, 5, null, null, 5, 5]}
    output: 6
  - name: "dense-8-9"
    input: {root: [2, 2, null, 2, null, 2, null, 2]}
    output: 5
  - name: "dense-8-10"
    input: {root: [-3, 3, 3, -1]}
    output: 3
  - name: "dense-8-11"
    input: {root: [-8, null, -8, null, -8, null, -1]}
    output: 4
  - name: "dense-8-12"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1]}
    output: 5
  - name: "dense-8-13"
    input: {root: [-2, -2, 0, 1, null, -1, null, -1, 1, null, null, null, null, null, 2]}
    output: 5
  - name: "dense-8-14"
    input: {root: [-4, -9, -10, -7, null, -8, 7, null, 6, null, null, null, null, null, 5]}
    output: 5
  - name: "dense-8-15"
    input: {root: [8, 7, null, null, -10, null, 2]}
    output: 4
  - name: "dense-8-16"
    input: {root: [2, null, 1, 2, 0, null, 0, null, null, 0, 0]}
    output: 5
  - name: "dense-8-17"
    input: {root: [-11, -17, -17, -17, null, null, null, null, -17, -11]}
    output: 5
  - name: "dense-8-18"
    input: {root: [5, 2, -2, null, null, -4, -1, 2]}
    output: 4
  - name: "dense-8-19"
    input: {root: [-2, -2, -2, -2]}
    output: 3
  - name: "dense-8-20"
    input: {root: [11, null, 16, null, 16, null, 7, null, 7, null, 3, null, 10, null, 6]}
    output: 8
  - name: "dense-8-21"
    input: {root: [-3, -4, null, null, -3, -2, null, null, -3, 3, null, null, 2, -2]}
    output: 8
  - name: "dense-8-22"
    input: {root: [-1, -1, 2, -5, null, null, 10, 1, -2, null, null, null, null, -5]}
    output: 5
  - name: "dense-8-23"
    input: {root: [-3, 3, null, 5, null, -4, null, 3, null, -7, null, 3, null, 9]}
    output: 8
  - name: "dense-8-24"
    input: {root: [-7, -7, -7]}
    output: 2
  - name: "dense-8-25"
    input: {root: [0, null, -5, 1, 0, null, 5]}
    output: 4
  - name: "dense-8-26"
    input: {root: [1, 1, null, null, 1, 1, null, null, 1, 1, null, null, 1]}
    output: 7
  - name: "dense-8-27"
    input: {root: [-2, -2, -1, null, null, null, 2, -1, null, null, -2]}
    output: 5
  - name: "dense-8-28"
    input: {root: [8]}
    output: 1
  - name: "dense-8-29"
    input: {root: [-14, -12, null, 23, null, 17, null, -12, null, -16, null, 11]}
    output: 7
  - name: "dense-8-30"
    input: {root: [1, -1, null, 1, null, 0, null, 1, null, 1, null, -1]}
    output: 7
  - name: "dense-8-31"
    input: {root: [-4, null, -3, null, -2, null, -1]}
    output: 4
  - name: "dense-8-32"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1, null, null, -1, -1]}
    output: 8
  - name: "dense-8-33"
    input: {root: [-1, -2, 2, null, -1, -1, 3, null, null, null, 2, null, null, -1]}
    output: 5
  - name: "dense-8-34"
    input: {root: [-3, null, 7, -3, -10]}
    output: 3
  - name: "dense-8-35"
    input: {root: [0, 1, null, 1, null, null, 0, null, 1]}
    output: 5
  - name: "dense-8-36"
    input: {root: [-5, -4, -2]}
    output: 2
  - name: "dense-8-37"
    input: {root: [0, 0, 0]}
    output: 2
  - name: "dense-8-38"
    input: {root: [-2, 2, -1, null, null, -1, 2, null, 2, -2, null, 1]}
    output: 5
  - name: "dense-8-39"
    input: {root: [-10, -10, null, null, -10, -10, null, null, -10]}
    output: 5
  - name: "dense-8-40"
    input: {root: [-15, -15, 5, -27, -15, -11, 23, -29]}
    output: 4
  - name: "dense-8-41"
    input: {root: [0, null, 1, 0]}
    output: 3
  - name: "dense-8-42"
    input: {root: [-10, -7, null, -4, null, -4, null, -4, null, -3, null, 6, null, 8]}
    output: 8
  - name: "dense-8-43"
    input: {root: [5, 6, 4, null, null, 7, -1, 0, null, 2]}
    output: 4
  - name: "dense-8-44"
    input: {root: [-2, 0, null, null, 1, 1, null, null, -2, 2, null, null, 2, 1]}
    output: 8
  - name: "dense-8-45"
    input: {root: [0, 0, null, null, 0, 0]}
    output: 4
  - name: "dense-8-46"
    input: {root: [3, null, 1, null, 1, null, 0, null, -2, null, -4, null, 1, null, 3]}
    output: 8
  - name: "dense-8-47"
    input: {root: [-2, 1, null, 0]}
    output: 3
  - name: "dense-8-48"
    input: {root: [5, null, 22, null, -7, null, -4, -6]}
    output: 5
  - name: "dense-8-49"
    input: {root: [2, 2, 2, null, null, null, 2, 2]}
    output: 4
  - name: "dense-8-50"
    input: {root: [7, -5]}
    output: 2
  - name: "dense-8-51"
    input: {root: [5, 5, -2, null, null, 5]}
    output: 3
  - name: "dense-8-52"
    input: {root: [-22, 2, -22, -22, null, -22]}
    output: 3
  - name: "dense-8-53"
    input: {root: [0, 0, 0, null, 0, 0, null, 0, 0, null, null, null, null, 0]}
    output: 5
  - name: "dense-8-54"
    input: {root: [-4, 12, -18, 28, null, -17]}
    output: 3
  - name: "dense-8-55"
    input: {root: [1, -9, 9, null, -1, 7, null, null, null, 5, 9, 5]}
    output: 5
  - name: "dense-8-56"
    input: {root: [-1, -1, -1, null, -1, null, -1, -1, null, -1]}
    output: 4
  - name: "dense-8-57"
    input: {root: [1, 0, -1, 1, -1, -2, 0, -3]}
    output: 4
  - name: "dense-8-58"
    input: {root: [0, null, 0, null, 0, null, 3, null, 3, null, 0, null, 0, null, 0]}
    output: 8
  - name: "dense-8-59"
    input: {root: [2, null, -4]}
    output: 2
  - name: "dense-8-60"
    input: {root: [32, 0, 64, null, null, 0, null, 64, 32]}
    output: 4
  - name: "dense-8-61"
    input: {root: [7, 7, 7, 7, 7, null, null, -8]}
    output: 4
  - name: "dense-8-62"
    input: {root: [-4, -9, null, -9, null, 1, null, 0, null, 10, null, -5]}
    output: 7
  - name: "dense-8-63"
    input: {root: [1, -1, null, null, 2, -2, null, null, -2, 1, null, null, 1]}
    output: 7
  - name: "dense-8-64"
    input: {root: [1, null, -1, null, 0, null, -2, null, -1, null, -1, null, -3, null, 2]}
    output: 8
  - name: "dense-8-65"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1]}
    output: 6
  - name: "dense-8-66"
    input: {root: [1, 1, null, null, 1, 1, null, null, 1, 1]}
    output: 6
  - name: "dense-8-67"
    input: {root: [-7, -8, -3, null, null, -6, -2, null, -5, null, -1, null, -4]}
    output: 5
  - name: "dense-8-68"
    input: {root: [2, null, -21, null, -12, null, 2, null, -28, null, 6]}
    output: 6
  - name: "dense-8-69"
    input: {root: [2, -10, null, 5, null, 4, null, -9, null, 7, null, 1, null, -9]}
    output: 8
  - name: "dense-8-70"
    input: {root: [8, 8, 3, 3, 8, 8, 3]}
    output: 3
  - name: "edges-7-1"
    input: {root: [100, null, -100, null, -100, null, 0, null, 100, null, 100]}
    output: 6
  - name: "edges-7-2"
    input: {root: [-98, null, -98, null, -98, null, -98, null, -98, null, -98, null, -98]}
    output: 7
  - name: "edges-7-3"
    input: {root: [-100, 51, -98, 100, 100, null, null, 51]}
    output: 4
  - name: "edges-7-4"
    input: {root: [99, null, -10, null, 98, null, 98, null, 98, null, 98]}
    output: 6
  - name: "edges-7-5"
    input: {root: [100, 100]}
    output: 2
  - name: "edges-7-6"
    input: {root: [-100, -100, -100, null, -100, -100, -100, null, null, null, null, null, -100]}
    output: 4
  - name: "edges-7-7"
    input: {root: [100]}
    output: 1
  - name: "edges-7-8"
    input: {root: [-1, 100, 100, null, null, null, 100, -1, null, 100]}
    output: 5
  - name: "edges-7-9"
    input: {root: [0, null, 72]}
    output: 2
  - name: "edges-7-10"
    input: {root: [100, 100, null, null, -100, null, 100]}
    output: 4
  - name: "edges-7-11"
    input: {root: [-99, -96, -97]}
    output: 2
  - name: "edges-7-12"
    input: {root: [2, -1, null, null, 2, -1]}
    output: 4
  - name: "edges-7-13"
    input: {root: [99, 99, 99, 99, null, null, null, null, 99]}
    output: 4
  - name: "edges-7-14"
    input: {root: [10, 10, null, null, 10, 10, null, null, 10, 10, null, null, 10]}
    output: 7
  - name: "edges-7-15"
    input: {root: [100, 100, null, 100, null, 100, null, 9]}
    output: 5
  - name: "edges-7-16"
    input: {root: [-100, null, -100, null, -99, null, -98, null, -1, null, 100]}
    output: 6
  - name: "edges-7-17"
    input: {root: [0, -100, -100, -100, -98, -98, -100]}
    output: 3
  - name: "edges-7-18"
    input: {root: [-2, null, 1, null, 1, null, -100, null, -100]}
    output: 5
  - name: "edges-7-19"
    input: {root: [1, null, 1, 98, null, null, 100, null, 98]}
    output: 5
  - name: "edges-7-20"
    input: {root: [98, 64, 100, 64, null, null, 100, 64, 64]}
    output: 4
  - name: "edges-7-21"
    input: {root: [-100, -100]}
    output: 2
  - name: "edges-7-22"
    input: {root: [100, 100, 100, 100, null, 100]}
    output: 3
  - name: "edges-7-23"
    input: {root: [100, 1]}
    output: 2
  - name: "edges-7-24"
    input: {root: [-99, 50, null, null, 51, -99]}
    output: 4
  - name: "edges-7-25"
    input: {root: [10, 100, 100, 100, 100, null, -100, null, null, 100]}
    output: 4
  - name: "edges-7-26"
    input: {root: [6, null, -32, null, -10, null, -58, null, 51, null, -10, null, 51]}
    output: 7
  - name: "edges-7-27"
    input: {root: [100, 99, 100, null, null, null, -1, null, -100, -1]}
    output: 5
  - name: "edges-7-28"
    input: {root: [100, 100, 100, 100, 100, 100]}
    output: 3
  - name: "edges-7-29"
    input: {root: [-2, 99, 0, 0, null, 1]}
    output: 3
  - name: "edges-7-30"
    input: {root: [-77, -49, null, 16, null, -30, null, 100, null, 100]}
    output: 6
  - name: "edges-7-31"
    input: {root: [99, 64, null, null, 64]}
    output: 3
  - name: "edges-7-32"
    input: {root: [64, null, 99, null, 99]}
    output: 3
  - name: "edges-7-33"
    input: {root: [100, 92, -61, 87]}
    output: 3
  - name: "edges-7-34"
    input: {root: [1, -100, null, -2, null, null, 2]}
    output: 4
  - name: "edges-7-35"
    input: {root: [-100, 100, -100, null, 100, -100, null, null, null, null, -99]}
    output: 4
  - name: "edges-7-36"
    input: {root: [-100, null, -97, null, 49, null, 1, null, -6, null, -100]}
    output: 6
  - name: "edges-7-37"
    input: {root: [-100, 1]}
    output: 2
  - name: "edges-7-38"
    input: {root: [-1, 51, null, 100, null, -1, 100, null, 51]}
    output: 5
  - name: "edges-7-39"
    input: {root: [9, 65, 9, 9, null, 9, null, null, null, 65, 65]}
    output: 4
  - name: "edges-7-40"
    input: {root: [-11, -11, -9, null, -11, -11, null, null, null, null, -11]}
    output: 4
  - name: "generate-12-1"
    input: {root: [1, 0, null, -1, null, 1, null, 0, null, -1, null, 0]}
    output: 7
  - name: "generate-12-2"
    input: {root: [-6, 5, null, 0, null, 2, null, 1, null, -7, null, -1, null, -4, null, -2]}
    output: 9
  - name: "generate-12-3"
    input: {root: [3, -4, null, 8, null, 4, null, 0]}
    output: 5
  - name: "generate-12-4"
    input: {root: [1, 1, 0, -1]}
    output: 3
  - name: "generate-12-5"
    input: {root: [-89, -82, null, -58]}
    output: 3
  - name: "generate-12-6"
    input: {root: [1, 20, -37, -71, -82, 21, 77, -39, -33, -6, null, -6, null, -13]}
    output: 4
  - name: "generate-12-7"
    input: {root: [15, null, 76, null, 55, null, 92, null, -34, null, -44, null, -43, null, 48, null, 44, null, -29, null, 15]}
    output: 11
  - name: "generate-12-8"
    input: {root: [-1, 1, null, null, 1, 1, null, null, 0, 0, null, null, 0, -1, null, null, -1, -1, null, null, -1]}
    output: 11
  - name: "generate-12-9"
    input: {root: [82, 18, null, null, 53]}
    output: 3
  - name: "generate-12-10"
    input: {root: [1, null, 0, 0, 0, null, null, 0, 1, -1, null, 1, -1, -1, null, 0]}
    output: 6
  - name: "generate-12-11"
    input: {root: [-31, null, 39, null, 6, null, 18, null, 52, null, 76, null, -83]}
    output: 7
  - name: "generate-12-12"
    input: {root: [1, -1, 1, -1, -1, null, null, null, null, 0, 0]}
    output: 4
  - name: "generate-12-13"
    input: {root: [-5, 6, 0, null, 1, null, -6, -1, -6, null, null, null, 5, null, -8, null, -3, null, 2, -2]}
    output: 7
  - name: "generate-12-14"
    input: {root: [2, 0, 6, null, null, 3, 4, -7]}
    output: 4
  - name: "generate-12-15"
    input: {root: [5, -8, null, null, 3]}
    output: 3
  - name: "generate-12-16"
    input: {root: [1, 1, 1, null, null, null, -1]}
    output: 3
  - name: "generate-12-17"
    input: {root: [3]}
    output: 1
  - name: "generate-12-18"
    input: {root: [76, -6, -73, -63, 3, -12, 8, -69]}
    output: 4
  - name: "generate-12-19"
    input: {root: [-68, -65, null, 97]}
    output: 3
  - name: "generate-12-20"
    input: {root: [12, 20, null, 48]}
    output: 3
  - name: "generate-12-21"
    input: {root: [-9, -1, 6, null, null, -3, null, 2, 4, null, -6, null, 1]}
    output: 5
  - name: "generate-12-22"
    input: {root: [1, 0, null, 1, null, 1, null, -1, null, 0, null, 0, null, -1, null, 0, null, 1, null, 1, null, 0]}
    output: 12
  - name: "generate-12-23"
    input: {root: [60, -93, -38]}
    output: 2
  - name: "generate-12-24"
    input: {root: [30, null, 45, null, -85, -99, -81, null, -9, null, -58]}
    output: 5
  - name: "generate-12-25"
    input: {root: [-12, 52, 61, -81, 0, null, null, null, 89, 47, -99, null, null, null, null, null, 75]}
    output: 5
  - name: "generate-12-26"
    input: {root: [-1, 1, null, null, 7, 2, null, null, 1]}
    output: 5
  - name: "generate-12-27"
    input: {root: [77]}
    output: 1
  - name: "generate-12-28"
    input: {root: [-3, 4, -5, 1, null, null, -1, -2, null, null, 2, null, null, -6]}
    output: 5
  - name: "generate-12-29"
    input: {root: [34, -48, null, null, -55, 53, null, null, -14, 54, null, null, 74, 85, null, null, -48, 56, null, null, 18]}
    output: 11
  - name: "generate-12-30"
    input: {root: [0, null, 1, null, 1]}
    output: 3
  - name: "generate-12-31"
    input: {root: [-2, -93, null, null, 99]}
    output: 3
  - name: "generate-12-32"
    input: {root: [-81]}
    output: 1
  - name: "generate-12-33"
    input: {root: [-9, -2, 4, 7, -4, -5, 8, 9, 1, -4, null, 9, null, -4]}
    output: 4
  - name: "generate-12-34"
    input: {root: [6, 2, null, -2]}
    output: 3
  - name: "generate-12-35"
    input: {root: [-2, -3, 2, 6, -9, -7, 4, 4, null, 1, null, 2, null, 6]}
    output: 4
  - name: "generate-12-36"
    input: {root: [-48, 6, -57, null, null, null, 71, -51, 4, 1, null, -16, null, null, -47, -3]}
    output: 6
  - name: "generate-12-37"
    input: {root: [-62, 100]}
    output: 2
  - name: "generate-12-38"
    input: {root: [0, 0, null, 1, -1, 0, 0, null, null, -1, null, 1]}
    output: 5
  - name: "generate-12-39"
    input: {root: [0, 0, -1, 1, null, -1, -1, -1, -1, null, null, null, null, null, null, null, 0]}
    output: 5
  - name: "generate-12-40"
    input: {root: [1, null, 1, -1]}
    output: 3
  - name: "generate-12-41"
    input: {root: [-99, -87, null, null, 76, -30]}
    output: 4
  - name: "generate-12-42"
    input: {root: [1, -1, 0, 1, null, 0, null, -1, null, -1, null, -1, null, 1, null, 1, -1]}
    output: 6
  - name: "generate-12-43"
    input: {root: [26, -76, null, 20, null, -58, null, -4]}
    output: 5
  - name: "generate-12-44"
    input: {root: [53, 96, -10, -22, 12, null, 35, null, null, 67, 23, null, null, null, null, null, -36]}
    output: 5
  - name: "generate-12-45"
    input: {root: [44, null, 59, 59, 14, 2, -12, null, -71, null, 71]}
    output: 5
  - name: "generate-12-46"
    input: {root: [-42, 53, -34, 1, 19, 16, -4]}
    output: 3
  - name: "generate-12-47"
    input: {root: [71, 40, null, null, -64, -8, null, null, -89, -58, null, null, 24, 57, null, null, 27, 10, null, null, -77]}
    output: 11
  - name: "generate-12-48"
    input: {root: [16, -76, -13, 1, -25, 1, 25, null, null, null, null, null, 71, -63, null, null, null, -32]}
    output: 5
  - name: "generate-12-49"
    input: {root: [-12, null, -18, 48, -17, null, -64]}
    output: 4
  - name: "generate-12-50"
    input: {root: [-6, null, -9]}
    output: 2
  - name: "generate-12-51"
    input: {root: [-1, 2, null, null, -5, -7, null, null, -1, 8, null, null, -6, 3, null, null, 7, 3, null, null, -1, 7]}
    output: 12
  - name: "generate-12-52"
    input: {root: [-36, 12, -85, -99, 53, 26, -73, 61, null, null, null, 8]}
    output: 4
  - name: "generate-12-53"
    input: {root: [29]}
    output: 1
  - name: "generate-12-54"
    input: {root: [1, 1, null, 0, null, 0, null, 1, null, 0, null, 0, null, 0]}
    output: 8
  - name: "generate-12-55"
    input: {root: [-61, -72]}
    output: 2
  - name: "generate-12-56"
    input: {root: [-44, -25, null, null, -71, 33, null, null, 78, 70, null, null, -3, -89, null, null, -45]}
    output: 9
  - name: "generate-12-57"
    input: {root: [-65, -15, 46, -15]}
    output: 3
  - name: "generate-12-58"
    input: {root: [60, 45, -36, null, null, -52, -11, -9, 19, null, null, null, -58, 88, 41, null, null, null, -24]}
    output: 6
  - name: "generate-12-59"
    input: {root: [6, null, -6, null, 3, null, 1, null, 9, null, 6, null, -5, null, -1, null, -9, null, 9, null, 0]}
    output: 11
  - name: "generate-12-60"
    input: {root: [-4, null, 8]}
    output: 2
  - name: "generate-12-61"
    input: {root: [5, -7, null, null, -1, 5, null, null, 9, -31, null, null, -46, -61, null, null, 7, -94, null, null, -93, -44]}
    output: 12
  - name: "generate-12-62"
    input: {root: [-3, -4, null, -2, null, -2, null, -7]}
    output: 5
  - name: "generate-12-63"
    input: {root: [22, null, 9]}
    output: 2
  - name: "generate-12-64"
    input: {root: [71, -24]}
    output: 2
  - name: "generate-12-65"
    input: {root: [9, -5, 7, -2, null, null, null, 5]}
    output: 4
  - name: "generate-12-66"
    input: {root: [1, 0, -1, 1, -1, null, 1, null, null, 1, null, null, 0, null, null, null, 0]}
    output: 5
  - name: "generate-12-67"
    input: {root: [20, 47, -83, null, null, 87, -50, null, null, 82]}
    output: 4
  - name: "generate-12-68"
    input: {root: [9, null, 0]}
    output: 2
  - name: "generate-12-69"
    input: {root: [-7, null, -9, null, 3, null, -3, null, 5, null, 3, null, -2, null, 0, null, -1]}
    output: 9
  - name: "generate-12-70"
    input: {root: [0, 1, -1, null, -1, null, 1]}
    output: 3
  - name: "generate-12-71"
    input: {root: [-1, -1, null, -1, null, -1, -1]}
    output: 4
  - name: "generate-12-72"
    input: {root: [0, 0, null, null, 1, -1, null, null, 1, -1, null, null, -1, -1, null, null, 1, -1, null, null, 0, 1]}
    output: 12
  - name: "generate-12-73"
    input: {root: [67, null, 51, null, 98, null, 87, null, -74, null, -75, null, 55, null, -14]}
    output: 8
  - name: "generate-12-74"
    input: {root: [-6, -3, -2, null, -7, 9, 2, null, null, -9, -5, null, null, 1, 0]}
    output: 5
  - name: "generate-12-75"
    input: {root: [-5, -2, -2, null, null, -7, -6, null, -8, null, null, null, 7]}
    output: 5
  - name: "generate-12-76"
    input: {root: [9, -58, null, null, -81, -77]}
    output: 4
  - name: "generate-12-77"
    input: {root: [-1, null, 0, -1, -1]}
    output: 3
  - name: "generate-12-78"
    input: {root: [-1, -2, -3, null, 7, null, 3]}
    output: 3
  - name: "generate-12-79"
    input: {root: [66, -83, -75, -68, -26, 10, 100, -80, null, -55, null, -76]}
    output: 4
  - name: "generate-12-80"
    input: {root: [1, null, -6, null, 1, null, 8]}
    output: 4
  - name: "generate-12-81"
    input: {root: [73, 18, null, 14, 39, null, null, -74, -8, null, -39, 98]}
    output: 5
  - name: "generate-12-82"
    input: {root: [-1, null, 0, null, -1, null, 1]}
    output: 4
  - name: "generate-12-83"
    input: {root: [0, null, 7, null, 7, null, -6, null, -5, null, -5, null, 0, null, 7, null, 8]}
    output: 9
  - name: "generate-12-84"
    input: {root: [8, 9, null, -20, null, -53, null, -76, null, 81, null, 37, null, -79]}
    output: 8
  - name: "generate-12-85"
    input: {root: [5, -4, 1, null, null, -7, -1, 2, 2, null, -1, null, null, -2, 3, null, 6, null, null, -7]}
    output: 6
  - name: "generate-12-86"
    input: {root: [-15, 48]}
    output: 2
  - name: "generate-12-87"
    input: {root: [-27, -89, 45, -81, 79, 62]}
    output: 3
  - name: "generate-12-88"
    input: {root: [21, -51, -37, -21, 12, 27, -32, -84, null, -17, null, -35]}
    output: 4
  - name: "generate-12-89"
    input: {root: [0, 1, null, null, 0]}
    output: 3
  - name: "generate-12-90"
    input: {root: [99, null, -70]}
    output: 2
