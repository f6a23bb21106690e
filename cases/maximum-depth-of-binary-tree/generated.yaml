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
