# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-8-1"
    input: {root: [863, -255, null, 789]}
    output: [[863], [-255], [789]]
  - name: "generate-8-2"
    input: {root: [-6, 8, null, null, 7]}
    output: [[-6], [8], [7]]
  - name: "generate-8-3"
    input: {root: [-5, 3, null, 1, null, 3, null, 3, null, 5, null, -3]}
    output: [[-5], [3], [1], [3], [3], [5], [-3]]
  - name: "generate-8-4"
    input: {root: [-9, -2, null, null, -3]}
    output: [[-9], [-2], [-3]]
  - name: "generate-8-5"
    input: {root: [-3]}
    output: [[-3]]
  - name: "generate-8-6"
    input: {root: [-470]}
    output: [[-470]]
  - name: "generate-8-7"
    input: {root: [-3, null, 1, null, -9, null, 1]}
    output: [[-3], [1], [-9], [1]]
  - name: "generate-8-8"
    input: {root: [2, -3]}
    output: [[2], [-3]]
  - name: "generate-8-9"
    input: {root: [-1, -2, -8, 9]}
    output: [[-1], [-2, -8], [9]]
  - name: "generate-8-10"
    input: {root: [429, -747, -736, 223]}
    output: [[429], [-747, -736], [223]]
  - name: "generate-8-11"
    input: {root: [-1, 1]}
    output: [[-1], [1]]
  - name: "generate-8-12"
    input: {root: [-3, 4, null, 2, -5, 5, null, -5, null, null, -2, 6]}
    output: [[-3], [4], [2, -5], [5, -5], [-2, 6]]
  - name: "generate-8-13"
    input: {root: [-732, -412, -994, -385, null, null, null, null, 602, -629, -854, null, null, 495]}
    output: [[-732], [-412, -994], [-385], [602], [-629, -854], [495]]
  - name: "generate-8-14"
    input: {root: [-13]}
    output: [[-13]]
  - name: "generate-8-15"
    input: {root: [0, 1, 0, null, 0, null, null, 1, 0, null, 1]}
    output: [[0], [1, 0], [0], [1, 0], [1]]
  - name: "generate-8-16"
    input: {root: [928, null, -358, null, -502, null, 909, null, -131, null, 973]}
    output: [[928], [-358], [-502], [909], [-131], [973]]
  - name: "generate-8-17"
    input: {root: [3, 4, -4, 7, 8, -7]}
    output: [[3], [4, -4], [7, 8, -7]]
  - name: "generate-8-18"
    input: {root: [362, -875, -303, null, null, 528, 292, null, null, 247]}
    output: [[362], [-875, -303], [528, 292], [247]]
  - name: "generate-8-19"
    input: {root: [-3, -8, null, null, -7]}
    output: [[-3], [-8], [-7]]
  - name: "generate-8-20"
    input: {root: [-898]}
    output: [[-898]]
  - name: "generate-8-21"
    input: {root: [-979, null, 348, -658, -348, 374, null, null, null, 929]}
    output: [[-979], [348], [-658, -348], [374], [929]]
  - name: "generate-8-22"
    input: {root: [790, null, -113, null, 57]}
    output: [[790], [-113], [57]]
  - name: "generate-8-23"
    input: {root: [-3, -7]}
    output: [[-3], [-7]]
  - name: "generate-8-24"
    input: {root: [-1, -1, -1, 1, -1, -1]}
    output: [[-1], [-1, -1], [1, -1, -1]]
  - name: "generate-8-25"
    input: {root: [134]}
    output: [[134]]
  - name: "generate-8-26"
    input: {root: [-617]}
    output: [[-617]]
  - name: "generate-8-27"
    input: {root: [1, -1, 1, 1, 1, 0, -1]}
    output: [[1], [-1, 1], [1, 1, 0, -1]]
  - name: "generate-8-28"
    input: {root: [0, 1, 1, null, null, null, -1]}
    output: [[0], [1, 1], [-1]]
  - name: "generate-8-29"
    input: {root: [-1, null, -1, null, 0, null, 0, null, -1]}
    output: [[-1], [-1], [0], [0], [-1]]
  - name: "generate-8-30"
    input: {root: [-3, -9]}
    output: [[-3], [-9]]
  - name: "generate-40-1"
    input: {root: [-1, 0, 1, 1, -1, 1]}
    output: [[-1], [0, 1], [1, -1, 1]]
  - name: "generate-40-2"
    input: {root: [-995, null, -315, null, 279, null, 802, null, 493, null, 500, null, -761, null, -105, null, -842, null, 311, null, -929, null, 713, null, 334, null, 135, null, -3, null, -570, null, 952, null, -134, null, 925, null, 496, null, -211, null, 668, null, -179, null, 649, null, 779, null, -623, null, -174, null, -852, null, 477, null, 124, null, -797, null, 630, null, 286, null, 302, null, -493]}
    output: [[-995], [-315], [279], [802], [493], [500], [-761], [-105], [-842], [311], [-929], [713], [334], [135], [-3], [-570], [952], [-134], [925], [496], [-211], [668], [-179], [649], [779], [-623], [-174], [-852], [477], [124], [-797], [630], [286], [302], [-493]]
  - name: "generate-40-3"
    input: {root: [-257, 37, -459, 670, -351, -328, -717, -505, 156, 317, null, null, 508, null, null, 183, 970, -659, null, null, null, null, -841, null, null, 319, 216, null, null, null, null, -203, -698, null, null, null, null, 60, -804, 3]}
    output: [[-257], [37, -459], [670, -351, -328, -717], [-505, 156, 317, 508], [183, 970, -659, -841], [319, 216], [-203, -698], [60, -804], [3]]
  - name: "generate-40-4"
    input: {root: [-7, -7, -1, -3, 5, -4, -6, 1, 8, 9, -2, 7, -5, -8, -8, 6, -7, 0, 9, -1, -4, 8, -7, -9, 7, 3, -2, 0, -6, 1, 9, 0, null, null, null, 8, null, null, null, -7, null, null, null, null, null, null, null, -5, null, null, null, -3, null, null, null, -6]}
    output: [[-7], [-7, -1], [-3, 5, -4, -6], [1, 8, 9, -2, 7, -5, -8, -8], [6, -7, 0, 9, -1, -4, 8, -7, -9, 7, 3, -2, 0, -6, 1, 9], [0, 8, -7, -5, -3, -6]]
  - name: "generate-40-5"
    input: {root: [0, 1]}
    output: [[0], [1]]
  - name: "generate-40-6"
    input: {root: [1, -1, null, 1, null, 0, null, -1, null, 0, null, 1, null, -1, null, 1, null, 0, null, 0, null, 1, null, 1, null, 0, null, 1, null, 0, null, 1, null, 0, null, 1]}
    output: [[1], [-1], [1], [0], [-1], [0], [1], [-1], [1], [0], [0], [1], [1], [0], [1], [0], [1], [0], [1]]
  - name: "generate-40-7"
    input: {root: [-1, null, -1, null, 1, null, 1, null, -1, null, -1, null, 1, null, -1, null, 1, null, 0, null, -1, null, -1, null, -1, null, 1, null, 1, null, 1, null, -1]}
    output: [[-1], [-1], [1], [1], [-1], [-1], [1], [-1], [1], [0], [-1], [-1], [-1], [1], [1], [1], [-1]]
  - name: "generate-40-8"
    input: {root: [-93, 385, -942, 248]}
    output: [[-93], [385, -942], [248]]
  - name: "generate-40-9"
    input: {root: [-5, -6, 2, -8]}
    output: [[-5], [-6, 2], [-8]]
  - name: "generate-40-10"
    input: {root: [-784, 789, 780, -906, -530, -778, 271, 174, null, -78, null, -844]}
    output: [[-784], [789, 780], [-906, -530, -778, 271], [174, -78, -844]]
  - name: "generate-40-11"
    input: {root: [8, 0, 4, 1, -1, 0, -1, 9, -2, 6, 5, -4, -2, 4, 4, 1, 3, 6, 5, -3, -6, 9, -2, 2, 9, 3, 9, -4, 0, 4, 7, 0, null, 8, null, -4, null, null, null, 7, null, null, null, -5, null, null, null, -4, null, null, null, -4, null, null, null, -5, null, null, null, -7]}
    output: [[8], [0, 4], [1, -1, 0, -1], [9, -2, 6, 5, -4, -2, 4, 4], [1, 3, 6, 5, -3, -6, 9, -2, 2, 9, 3, 9, -4, 0, 4, 7], [0, 8, -4, 7, -5, -4, -4, -5, -7]]
  - name: "generate-40-12"
    input: {root: [0, 1, -1, 1, 1, -1, 0, 1, 0, null, 1, 1, -1, 0, null, null, 1, -1, null, null, null, 1, -1, null, 1, null, 0, null, null, null, -1, null, null, null, 0, -1, null, null, null, null, null, null, -1, null, null, 1, -1]}
    output: [[0], [1, -1], [1, 1, -1, 0], [1, 0, 1, 1, -1, 0], [1, -1, 1, -1, 1, 0], [-1, 0, -1], [-1], [1, -1]]
  - name: "generate-40-13"
    input: {root: [517, null, 897, 258, -943, 370, -997, 682, null, -524, 120, -471, 80, -56, null, 302, -742, null, -355, 973, 951, 193, -934, 699, -367, 426, -607, 415, null, null, null, null, null, null, null, 599, null, null, null, -664, null, 948, null, null, null, 803, null, null, null, -982]}
    output: [[517], [897], [258, -943], [370, -997, 682], [-524, 120, -471, 80, -56], [302, -742, -355, 973, 951, 193, -934, 699, -367], [426, -607, 415, 599, -664, 948], [803, -982]]
  - name: "generate-40-14"
    input: {root: [-3, -9, -7, 5, -2, -4, null, 2, null, 4, -7, -3, 7, null, null, null, null, -7, null, 7, -5, null, null, null, null, -9, 6, null, null, -6, -6, 9]}
    output: [[-3], [-9, -7], [5, -2, -4], [2, 4, -7, -3, 7], [-7, 7, -5], [-9, 6], [-6, -6, 9]]
  - name: "generate-40-15"
    input: {root: [827, 870, -967, -670, -27, 136, 303, -931, -505, -235, 123, 69, 417, -456, 332, -946, null, 59, null, 793, null, -633, null, 597, null, 547, null, 797, null, -836]}
    output: [[827], [870, -967], [-670, -27, 136, 303], [-931, -505, -235, 123, 69, 417, -456, 332], [-946, 59, 793, -633, 597, 547, 797, -836]]
  - name: "generate-40-16"
    input: {root: [-1, -1, null, -1, null, 0, null, 0, null, 1, null, -1, null, -1, null, -1, null, 1, null, -1, null, -1, null, 1, null, 1, null, 1, null, 1, null, 0, null, 1, null, 0, null, 1, null, -1, null, -1, null, 0, null, 0, null, 0, null, 0, null, 1, null, -1, null, 0, null, -1, null, -1, null, 1, null, 1, null, 1, null, 1, null, -1, null, -1, null, 0, null, 0]}
    output: [[-1], [-1], [-1], [0], [0], [1], [-1], [-1], [-1], [1], [-1], [-1], [1], [1], [1], [1], [0], [1], [0], [1], [-1], [-1], [0], [0], [0], [0], [1], [-1], [0], [-1], [-1], [1], [1], [1], [1], [-1], [-1], [0], [0]]
  - name: "generate-40-17"
    input: {root: [-782, null, 829, null, -377, null, 368, null, -306, null, -661, null, -655, null, -621, null, 714, null, -635, null, -522, null, -855, null, -527, null, -64, null, -812, null, 618, null, 717, null, 943, null, -166, null, 701, null, -775, null, 59, null, -401, null, 370, null, 93, null, 310, null, -235, null, -855, null, -474, null, -82]}
    output: [[-782], [829], [-377], [368], [-306], [-661], [-655], [-621], [714], [-635], [-522], [-855], [-527], [-64], [-812], [618], [717], [943], [-166], [701], [-775], [59], [-401], [370], [93], [310], [-235], [-855], [-474], [-82]]
  - name: "generate-40-18"
    input: {root: [0, 1, 0, 1, -1, -1, 0, 1, null, -1, null, -1, 1, -1, -1, null, null, null, null, 0, -1, null, null, -1, 1, null, null, null, null, null, null, 0, null, null, null, 1, 1]}
    output: [[0], [1, 0], [1, -1, -1, 0], [1, -1, -1, 1, -1, -1], [0, -1, -1, 1], [0], [1, 1]]
  - name: "generate-40-19"
    input: {root: [-5, -7, 6, 8, -6, -1, 9, -4, -8, null, null, -8, -4, null, 8, 4, null, null, null, -3, null, null, 8, -9, null, null, 8, 7, null, null, null, null, -6, null, null, 2, 2, null, 2, 0, null, -9, null, null, -3, null, null, 3, null, null, null, -8]}
    output: [[-5], [-7, 6], [8, -6, -1, 9], [-4, -8, -8, -4, 8], [4, -3, 8, -9], [8, 7, -6], [2, 2, 2], [0, -9, -3], [3], [-8]]
  - name: "generate-40-20"
    input: {root: [0, -6, 2, -1, 4, -3, 8, -6, 9, 7, 8, -8, 2, -7, 3, -5, 3, 8, null, 7, null, 6, null, 4, -9, -8, null, -9, null, 8]}
    output: [[0], [-6, 2], [-1, 4, -3, 8], [-6, 9, 7, 8, -8, 2, -7, 3], [-5, 3, 8, 7, 6, 4, -9, -8, -9, 8]]
  - name: "worst-2000-1"
    generate: {with: worst, size: 2000, seed: 2000001, digest: 65bc0aa1dd3d41dc15f795e34d1e441e}
    output_digest: "4214bf9c8f0d62a3127729220c0851a2"
  - name: "balanced-2000-1"
    generate: {with: balanced, size: 2000, seed: 2000001, digest: fa1d3001350cb569377bf82a00c9c881}
    output_digest: "6629ab47b44c710578113901d0d82bb4"
  - name: "bushy-2000-1"
    generate: {with: bushy, size: 2000, seed: 2000001, digest: d4b58b8892fde994a375ab4475bb09b0}
    output_digest: "2aaeb442b15c44a0db86165d8e925eac"
  - name: "bushy-2000-2"
    generate: {with: bushy, size: 2000, seed: 2000002, digest: fff65b567b55c39d36cf66ea33f820bd}
    output_digest: "883ef00686db3e55c04627d7d4473d4f"
  - name: "every-4-1"
    input: {root: [-1]}
    output: [[-1]]
  - name: "every-4-2"
    input: {root: [1]}
    output: [[1]]
  - name: "every-4-3"
    input: {root: [-1, null, -1]}
    output: [[-1], [-1]]
  - name: "every-4-4"
    input: {root: [-1, -1]}
    output: [[-1], [-1]]
  - name: "every-4-5"
    input: {root: [-1, null, 0]}
    output: [[-1], [0]]
  - name: "every-4-6"
    input: {root: [0, -1]}
    output: [[0], [-1]]
  - name: "every-4-7"
    input: {root: [-1, null, 1]}
    output: [[-1], [1]]
  - name: "every-4-8"
    input: {root: [1, -1]}
    output: [[1], [-1]]
  - name: "every-4-9"
    input: {root: [0, null, -1]}
    output: [[0], [-1]]
  - name: "every-4-10"
    input: {root: [-1, 0]}
    output: [[-1], [0]]
  - name: "every-4-11"
    input: {root: [0, null, 0]}
    output: [[0], [0]]
  - name: "every-4-12"
    input: {root: [0, 0]}
    output: [[0], [0]]
  - name: "every-4-13"
    input: {root: [0, null, 1]}
    output: [[0], [1]]
  - name: "every-4-14"
    input: {root: [1, 0]}
    output: [[1], [0]]
  - name: "every-4-15"
    input: {root: [1, null, -1]}
    output: [[1], [-1]]
  - name: "every-4-16"
    input: {root: [1, null, 0]}
    output: [[1], [0]]
  - name: "every-4-17"
    input: {root: [1, null, 1]}
    output: [[1], [1]]
  - name: "every-4-18"
    input: {root: [1, 1]}
    output: [[1], [1]]
  - name: "every-4-19"
    input: {root: [-1, null, -1, null, -1]}
    output: [[-1], [-1], [-1]]
  - name: "every-4-20"
    input: {root: [-1, null, -1, -1]}
    output: [[-1], [-1], [-1]]
  - name: "every-4-21"
    input: {root: [-1, -1, -1]}
    output: [[-1], [-1, -1]]
  - name: "every-4-22"
    input: {root: [-1, -1, null, null, -1]}
    output: [[-1], [-1], [-1]]
  - name: "every-4-23"
    input: {root: [-1, -1, null, -1]}
    output: [[-1], [-1], [-1]]
  - name: "every-4-24"
    input: {root: [-1, null, -1, null, 0]}
    output: [[-1], [-1], [0]]
  - name: "every-4-25"
    input: {root: [-1, null, 0, -1]}
    output: [[-1], [0], [-1]]
  - name: "every-4-26"
    input: {root: [-1, -1, 0]}
    output: [[-1], [-1, 0]]
  - name: "every-4-27"
    input: {root: [0, -1, null, null, -1]}
    output: [[0], [-1], [-1]]
  - name: "every-4-28"
    input: {root: [0, -1, null, -1]}
    output: [[0], [-1], [-1]]
  - name: "every-4-29"
    input: {root: [-1, null, -1, null, 1]}
    output: [[-1], [-1], [1]]
  - name: "every-4-30"
    input: {root: [-1, null, 1, -1]}
    output: [[-1], [1], [-1]]
  - name: "every-4-31"
    input: {root: [-1, -1, 1]}
    output: [[-1], [-1, 1]]
  - name: "every-4-32"
    input: {root: [1, -1, null, null, -1]}
    output: [[1], [-1], [-1]]
  - name: "every-4-33"
    input: {root: [1, -1, null, -1]}
    output: [[1], [-1], [-1]]
  - name: "every-4-34"
    input: {root: [-1, null, 0, null, -1]}
    output: [[-1], [0], [-1]]
  - name: "every-4-35"
    input: {root: [-1, null, -1, 0]}
    output: [[-1], [-1], [0]]
  - name: "every-4-36"
    input: {root: [0, -1, -1]}
    output: [[0], [-1, -1]]
  - name: "every-4-37"
    input: {root: [-1, -1, null, null, 0]}
    output: [[-1], [-1], [0]]
  - name: "every-4-38"
    input: {root: [-1, 0, null, -1]}
    output: [[-1], [0], [-1]]
  - name: "every-4-39"
    input: {root: [-1, null, 0, null, 0]}
    output: [[-1], [0], [0]]
  - name: "every-4-40"
    input: {root: [-1, null, 0, 0]}
    output: [[-1], [0], [0]]
  - name: "every-4-41"
    input: {root: [0, -1, 0]}
    output: [[0], [-1, 0]]
  - name: "every-4-42"
    input: {root: [0, -1, null, null, 0]}
    output: [[0], [-1], [0]]
  - name: "every-4-43"
    input: {root: [0, 0, null, -1]}
    output: [[0], [0], [-1]]
  - name: "every-4-44"
    input: {root: [-1, null, 0, null, 1]}
    output: [[-1], [0], [1]]
  - name: "every-4-45"
    input: {root: [-1, null, 1, 0]}
    output: [[-1], [1], [0]]
  - name: "every-4-46"
    input: {root: [0, -1, 1]}
    output: [[0], [-1, 1]]
  - name: "every-4-47"
    input: {root: [1, -1, null, null, 0]}
    output: [[1], [-1], [0]]
  - name: "every-4-48"
    input: {root: [1, 0, null, -1]}
    output: [[1], [0], [-1]]
  - name: "every-4-49"
    input: {root: [-1, null, 1, null, -1]}
    output: [[-1], [1], [-1]]
  - name: "every-4-50"
    input: {root: [-1, null, -1, 1]}
    output: [[-1], [-1], [1]]
  - name: "dense-8-1"
    input: {root: [-8, null, 26, null, 20]}
    output: [[-8], [26], [20]]
  - name: "dense-8-2"
    input: {root: [-2, 2, null, -2]}
    output: [[-2], [2], [-2]]
  - name: "dense-8-3"
    input: {root: [-3, 1, -2, 3, 1, null, null, null, 2, null, null, null, 1]}
    output: [[-3], [1, -2], [3, 1], [2], [1]]
  - name: "dense-8-4"
    input: {root: [-1, null, -3, null, -3, null, -3, null, -3]}
    output: [[-1], [-3], [-3], [-3], [-3]]
  - name: "dense-8-5"
    input: {root: [-6, -10, null, null, -3, null, -11, -5, null, -4]}
    output: [[-6], [-10], [-3], [-11], [-5], [-4]]
  - name: "dense-8-6"
    input: {root: [-8, 6, 1, null, null, 0, null, null, -7, 8]}
    output: [[-8], [6, 1], [0], [-7], [8]]
  - name: "dense-8-7"
    input: {root: [-25]}
    output: [[-25]]
  - name: "dense-8-8"
    input: {root: [5, 5, null, null, 5, 5, null, null, 5, 5]}
    output: [[5], [5], [5], [5], [5], [5]]
  - name: "dense-8-9"
    input: {root: [2, 2, null, 2, null, 2, null, 2]}
    output: [[2], [2], [2], [2], [2]]
  - name: "dense-8-10"
    input: {root: [-3, 3, 3, -1]}
    output: [[-3], [3, 3], [-1]]
  - name: "dense-8-11"
    input: {root: [-8, null, -8, null, -8, null, -1]}
    output: [[-8], [-8], [-8], [-1]]
  - name: "dense-8-12"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1]}
    output: [[-1], [-1], [-1], [-1], [-1]]
  - name: "dense-8-13"
    input: {root: [-2, -2, 0, 1, null, -1, null, -1, 1, null, null, null, null, null, 2]}
    output: [[-2], [-2, 0], [1, -1], [-1, 1], [2]]
  - name: "dense-8-14"
    input: {root: [-4, -9, -10, -7, null, -8, 7, null, 6, null, null, null, null, null, 5]}
    output: [[-4], [-9, -10], [-7, -8, 7], [6], [5]]
  - name: "dense-8-15"
    input: {root: [8, 7, null, null, -10, null, 2]}
    output: [[8], [7], [-10], [2]]
  - name: "dense-8-16"
    input: {root: [2, null, 1, 2, 0, null, 0, null, null, 0, 0]}
    output: [[2], [1], [2, 0], [0], [0, 0]]
  - name: "dense-8-17"
    input: {root: [-11, -17, -17, -17, null, null, null, null, -17, -11]}
    output: [[-11], [-17, -17], [-17], [-17], [-11]]
  - name: "dense-8-18"
    input: {root: [5, 2, -2, null, null, -4, -1, 2]}
    output: [[5], [2, -2], [-4, -1], [2]]
  - name: "dense-8-19"
    input: {root: [-2, -2, -2, -2]}
    output: [[-2], [-2, -2], [-2]]
  - name: "dense-8-20"
    input: {root: [11, null, 16, null, 16, null, 7, null, 7, null, 3, null, 10, null, 6]}
    output: [[11], [16], [16], [7], [7], [3], [10], [6]]
  - name: "dense-8-21"
    input: {root: [-3, -4, null, null, -3, -2, null, null, -3, 3, null, null, 2, -2]}
    output: [[-3], [-4], [-3], [-2], [-3], [3], [2], [-2]]
  - name: "dense-8-22"
    input: {root: [-1, -1, 2, -5, null, null, 10, 1, -2, null, null, null, null, -5]}
    output: [[-1], [-1, 2], [-5, 10], [1, -2], [-5]]
  - name: "dense-8-23"
    input: {root: [-3, 3, null, 5, null, -4, null, 3, null, -7, null, 3, null, 9]}
    output: [[-3], [3], [5], [-4], [3], [-7], [3], [9]]
  - name: "dense-8-24"
    input: {root: [-7, -7, -7]}
    output: [[-7], [-7, -7]]
  - name: "dense-8-25"
    input: {root: [0, null, -5, 1, 0, null, 5]}
    output: [[0], [-5], [1, 0], [5]]
  - name: "dense-8-26"
    input: {root: [1, 1, null, null, 1, 1, null, null, 1, 1, null, null, 1]}
    output: [[1], [1], [1], [1], [1], [1], [1]]
  - name: "dense-8-27"
    input: {root: [-2, -2, -1, null, null, null, 2, -1, null, null, -2]}
    output: [[-2], [-2, -1], [2], [-1], [-2]]
  - name: "dense-8-28"
    input: {root: [8]}
    output: [[8]]
  - name: "dense-8-29"
    input: {root: [-14, -12, null, 23, null, 17, null, -12, null, -16, null, 11]}
    output: [[-14], [-12], [23], [17], [-12], [-16], [11]]
  - name: "dense-8-30"
    input: {root: [1, -1, null, 1, null, 0, null, 1, null, 1, null, -1]}
    output: [[1], [-1], [1], [0], [1], [1], [-1]]
  - name: "dense-8-31"
    input: {root: [-4, null, -3, null, -2, null, -1]}
    output: [[-4], [-3], [-2], [-1]]
  - name: "dense-8-32"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1, null, null, -1, -1]}
    output: [[-1], [-1], [-1], [-1], [-1], [-1], [-1], [-1]]
  - name: "dense-8-33"
    input: {root: [-1, -2, 2, null, -1, -1, 3, null, null, null, 2, null, null, -1]}
    output: [[-1], [-2, 2], [-1, -1, 3], [2], [-1]]
  - name: "dense-8-34"
    input: {root: [-3, null, 7, -3, -10]}
    output: [[-3], [7], [-3, -10]]
  - name: "dense-8-35"
    input: {root: [0, 1, null, 1, null, null, 0, null, 1]}
    output: [[0], [1], [1], [0], [1]]
  - name: "dense-8-36"
    input: {root: [-5, -4, -2]}
    output: [[-5], [-4, -2]]
  - name: "dense-8-37"
    input: {root: [0, 0, 0]}
    output: [[0], [0, 0]]
  - name: "dense-8-38"
    input: {root: [-2, 2, -1, null, null, -1, 2, null, 2, -2, null, 1]}
    output: [[-2], [2, -1], [-1, 2], [2, -2], [1]]
  - name: "dense-8-39"
    input: {root: [-10, -10, null, null, -10, -10, null, null, -10]}
    output: [[-10], [-10], [-10], [-10], [-10]]
  - name: "dense-8-40"
    input: {root: [-15, -15, 5, -27, -15, -11, 23, -29]}
    output: [[-15], [-15, 5], [-27, -15, -11, 23], [-29]]
  - name: "dense-8-41"
    input: {root: [0, null, 1, 0]}
    output: [[0], [1], [0]]
  - name: "dense-8-42"
    input: {root: [-10, -7, null, -4, null, -4, null, -4, null, -3, null, 6, null, 8]}
    output: [[-10], [-7], [-4], [-4], [-4], [-3], [6], [8]]
  - name: "dense-8-43"
    input: {root: [5, 6, 4, null, null, 7, -1, 0, null, 2]}
    output: [[5], [6, 4], [7, -1], [0, 2]]
  - name: "dense-8-44"
    input: {root: [-2, 0, null, null, 1, 1, null, null, -2, 2, null, null, 2, 1]}
    output: [[-2], [0], [1], [1], [-2], [2], [2], [1]]
  - name: "dense-8-45"
    input: {root: [0, 0, null, null, 0, 0]}
    output: [[0], [0], [0], [0]]
  - name: "dense-8-46"
    input: {root: [3, null, 1, null, 1, null, 0, null, -2, null, -4, null, 1, null, 3]}
    output: [[3], [1], [1], [0], [-2], [-4], [1], [3]]
  - name: "dense-8-47"
    input: {root: [-2, 1, null, 0]}
    output: [[-2], [1], [0]]
  - name: "dense-8-48"
    input: {root: [5, null, 22, null, -7, null, -4, -6]}
    output: [[5], [22], [-7], [-4], [-6]]
  - name: "dense-8-49"
    input: {root: [2, 2, 2, null, null, null, 2, 2]}
    output: [[2], [2, 2], [2], [2]]
  - name: "dense-8-50"
    input: {root: [7, -5]}
    output: [[7], [-5]]
  - name: "dense-8-51"
    input: {root: [5, 5, -2, null, null, 5]}
    output: [[5], [5, -2], [5]]
  - name: "dense-8-52"
    input: {root: [-22, 2, -22, -22, null, -22]}
    output: [[-22], [2, -22], [-22, -22]]
  - name: "dense-8-53"
    input: {root: [0, 0, 0, null, 0, 0, null, 0, 0, null, null, null, null, 0]}
    output: [[0], [0, 0], [0, 0], [0, 0], [0]]
  - name: "dense-8-54"
    input: {root: [-4, 12, -18, 28, null, -17]}
    output: [[-4], [12, -18], [28, -17]]
  - name: "dense-8-55"
    input: {root: [1, -9, 9, null, -1, 7, null, null, null, 5, 9, 5]}
    output: [[1], [-9, 9], [-1, 7], [5, 9], [5]]
  - name: "dense-8-56"
    input: {root: [-1, -1, -1, null, -1, null, -1, -1, null, -1]}
    output: [[-1], [-1, -1], [-1, -1], [-1, -1]]
  - name: "dense-8-57"
    input: {root: [1, 0, -1, 1, -1, -2, 0, -3]}
    output: [[1], [0, -1], [1, -1, -2, 0], [-3]]
  - name: "dense-8-58"
    input: {root: [0, null, 0, null, 0, null, 3, null, 3, null, 0, null, 0, null, 0]}
    output: [[0], [0], [0], [3], [3], [0], [0], [0]]
  - name: "dense-8-59"
    input: {root: [2, null, -4]}
    output: [[2], [-4]]
  - name: "dense-8-60"
    input: {root: [256, 0, 512, null, null, 0, null, 512, 256]}
    output: [[256], [0, 512], [0], [512, 256]]
  - name: "dense-8-61"
    input: {root: [7, 7, 7, 7, 7, null, null, -8]}
    output: [[7], [7, 7], [7, 7], [-8]]
  - name: "dense-8-62"
    input: {root: [-4, -9, null, -9, null, 1, null, 0, null, 10, null, -5]}
    output: [[-4], [-9], [-9], [1], [0], [10], [-5]]
  - name: "dense-8-63"
    input: {root: [1, -1, null, null, 2, -2, null, null, -2, 1, null, null, 1]}
    output: [[1], [-1], [2], [-2], [-2], [1], [1]]
  - name: "dense-8-64"
    input: {root: [1, null, -1, null, 0, null, -2, null, -1, null, -1, null, -3, null, 2]}
    output: [[1], [-1], [0], [-2], [-1], [-1], [-3], [2]]
  - name: "dense-8-65"
    input: {root: [-1, -1, null, null, -1, -1, null, null, -1, -1]}
    output: [[-1], [-1], [-1], [-1], [-1], [-1]]
  - name: "dense-8-66"
    input: {root: [1, 1, null, null, 1, 1, null, null, 1, 1]}
    output: [[1], [1], [1], [1], [1], [1]]
  - name: "dense-8-67"
    input: {root: [-7, -8, -3, null, null, -6, -2, null, -5, null, -1, null, -4]}
    output: [[-7], [-8, -3], [-6, -2], [-5, -1], [-4]]
  - name: "dense-8-68"
    input: {root: [2, null, -21, null, -12, null, 2, null, -28, null, 6]}
    output: [[2], [-21], [-12], [2], [-28], [6]]
  - name: "dense-8-69"
    input: {root: [2, -10, null, 5, null, 4, null, -9, null, 7, null, 1, null, -9]}
    output: [[2], [-10], [5], [4], [-9], [7], [1], [-9]]
  - name: "dense-8-70"
    input: {root: [8, 8, 3, 3, 8, 8, 3]}
    output: [[8], [8, 3], [3, 8, 8, 3]]
  - name: "edges-7-1"
    input: {root: [1000, null, -1000, null, -1000, null, 99, null, 1000, null, 1000]}
    output: [[1000], [-1000], [-1000], [99], [1000], [1000]]
  - name: "edges-7-2"
    input: {root: [-998, null, -998, null, -998, null, -998, null, -998, null, -998, null, -998]}
    output: [[-998], [-998], [-998], [-998], [-998], [-998], [-998]]
  - name: "edges-7-3"
    input: {root: [-1000, 0, -998, 1000, 1000, null, null, 0]}
    output: [[-1000], [0, -998], [1000, 1000], [0]]
  - name: "edges-7-4"
    input: {root: [0, null, 127, null, 998, null, 998, null, 998, null, 998]}
    output: [[0], [127], [998], [998], [998], [998]]
  - name: "edges-7-5"
    input: {root: [-257, -257]}
    output: [[-257], [-257]]
  - name: "edges-7-6"
    input: {root: [-1000, -1000, -1000, null, -1000, -1000, -1000, null, null, null, null, null, -1000]}
    output: [[-1000], [-1000, -1000], [-1000, -1000, -1000], [-1000]]
  - name: "edges-7-7"
    input: {root: [1000]}
    output: [[1000]]
  - name: "edges-7-8"
    input: {root: [-10, 1000, 1000, null, null, null, 1000, -10, null, 1000]}
    output: [[-10], [1000, 1000], [1000], [-10], [1000]]
  - name: "edges-7-9"
    input: {root: [1, null, 722]}
    output: [[1], [722]]
  - name: "edges-7-10"
    input: {root: [1000, 1000, null, null, -1000, null, 1000]}
    output: [[1000], [1000], [-1000], [1000]]
  - name: "edges-7-11"
    input: {root: [-999, -996, -997]}
    output: [[-999], [-996, -997]]
  - name: "edges-7-12"
    input: {root: [2, -1, null, null, 2, -1]}
    output: [[2], [-1], [2], [-1]]
  - name: "edges-7-13"
    input: {root: [501, 501, 501, 501, null, null, null, null, 501]}
    output: [[501], [501, 501], [501], [501]]
  - name: "edges-7-14"
    input: {root: [-128, -128, null, null, -128, -128, null, null, -128, -128, null, null, -128]}
    output: [[-128], [-128], [-128], [-128], [-128], [-128], [-128]]
  - name: "edges-7-15"
    input: {root: [1000, 1000, null, 1000, null, 1000, null, -256]}
    output: [[1000], [1000], [1000], [1000], [-256]]
  - name: "edges-7-16"
    input: {root: [-1000, null, -1000, null, -999, null, -998, null, 100, null, 1000]}
    output: [[-1000], [-1000], [-999], [-998], [100], [1000]]
  - name: "edges-7-17"
    input: {root: [1, -1000, -1000, -1000, -998, -998, -1000]}
    output: [[1], [-1000, -1000], [-1000, -998, -998, -1000]]
  - name: "edges-7-18"
    input: {root: [-2, null, 1, null, 1, null, -1000, null, -1000]}
    output: [[-2], [1], [1], [-1000], [-1000]]
  - name: "edges-7-19"
    input: {root: [100, null, 100, 998, null, null, 1000, null, 998]}
    output: [[100], [100], [998], [1000], [998]]
  - name: "edges-7-20"
    input: {root: [998, 1, 1000, 1, null, null, 1000, 1, 1]}
    output: [[998], [1, 1000], [1, 1000], [1, 1]]
  - name: "edges-7-21"
    input: {root: [-1000, -1000]}
    output: [[-1000], [-1000]]
  - name: "edges-7-22"
    input: {root: [-999, -999, -999, -999, null, -999]}
    output: [[-999], [-999, -999], [-999, -999]]
  - name: "edges-7-23"
    input: {root: [1000, -10]}
    output: [[1000], [-10]]
  - name: "edges-7-24"
    input: {root: [-999, 0, null, null, 1, -999]}
    output: [[-999], [0], [1], [-999]]
  - name: "edges-7-25"
    input: {root: [-128, 1000, 1000, 1000, 1000, null, -1000, null, null, 1000]}
    output: [[-128], [1000, 1000], [1000, 1000, -1000], [1000]]
  - name: "edges-7-26"
    input: {root: [64, null, -319, null, 127, null, -581, null, 0, null, 127, null, 0]}
    output: [[64], [-319], [127], [-581], [0], [127], [0]]
  - name: "edges-7-27"
    input: {root: [1000, 501, 1000, null, null, null, -100, null, -1000, -100]}
    output: [[1000], [501, 1000], [-100], [-1000], [-100]]
  - name: "edges-7-28"
    input: {root: [1000, 1000, 1000, 1000, 1000, 1000]}
    output: [[1000], [1000, 1000], [1000, 1000, 1000]]
  - name: "edges-7-29"
    input: {root: [-2, 999, -1, 0, null, 1]}
    output: [[-2], [999, -1], [0, 1]]
  - name: "edges-7-30"
    input: {root: [-768, -491, null, 166, null, -300, null, 255, null, 255]}
    output: [[-768], [-491], [166], [-300], [255], [255]]
  - name: "edges-7-31"
    input: {root: [-1000, 1, null, null, 1]}
    output: [[-1000], [1], [1]]
  - name: "edges-7-32"
    input: {root: [-1, null, 254, null, 255]}
    output: [[-1], [254], [255]]
  - name: "edges-7-33"
    input: {root: [1000, 918, -609, 872]}
    output: [[1000], [918, -609], [872]]
  - name: "edges-7-34"
    input: {root: [1, -1000, null, -2, null, null, 2]}
    output: [[1], [-1000], [-2], [2]]
  - name: "edges-7-35"
    input: {root: [-1000, 1000, -1000, null, 1000, -1000, null, null, null, null, -999]}
    output: [[-1000], [1000, -1000], [1000, -1000], [-999]]
  - name: "edges-7-36"
    input: {root: [1000, null, -961, null, 496, null, -10, null, -62, null, 1000]}
    output: [[1000], [-961], [496], [-10], [-62], [1000]]
  - name: "edges-7-37"
    input: {root: [-1000, 1]}
    output: [[-1000], [1]]
  - name: "edges-7-38"
    input: {root: [-100, 0, null, 1000, null, -100, 1000, null, 0]}
    output: [[-100], [0], [1000], [-100, 1000], [0]]
  - name: "edges-7-39"
    input: {root: [-256, 2, -256, -256, null, -256, null, null, null, 2, 2]}
    output: [[-256], [2, -256], [-256, -256], [2, 2]]
  - name: "edges-7-40"
    input: {root: [-129, -129, -127, null, -129, -129, null, null, null, null, -129]}
    output: [[-129], [-129, -127], [-129, -129], [-129]]
  - name: "generate-12-1"
    input: {root: [1, 0, null, -1, null, 1, null, 0, null, -1, null, 0]}
    output: [[1], [0], [-1], [1], [0], [-1], [0]]
  - name: "generate-12-2"
    input: {root: [-6, 5, null, 0, null, 2, null, 1, null, -7, null, -1, null, -4, null, -2]}
    output: [[-6], [5], [0], [2], [1], [-7], [-1], [-4], [-2]]
  - name: "generate-12-3"
    input: {root: [3, -4, null, 8, null, 4, null, 0]}
    output: [[3], [-4], [8], [4], [0]]
  - name: "generate-12-4"
    input: {root: [1, 1, 0, -1]}
    output: [[1], [1, 0], [-1]]
  - name: "generate-12-5"
    input: {root: [-884, -819, null, -582]}
    output: [[-884], [-819], [-582]]
  - name: "generate-12-6"
    input: {root: [19, 200, -366, -706, -813, 218, 770, -386, -329, -60, null, -62, null, -132]}
    output: [[19], [200, -366], [-706, -813, 218, 770], [-386, -329, -60, -62, -132]]
  - name: "generate-12-7"
    input: {root: [154, null, 762, null, 549, null, 920, null, -336, null, -437, null, -428, null, 478, null, 438, null, -284, null, 150]}
    output: [[154], [762], [549], [920], [-336], [-437], [-428], [478], [438], [-284], [150]]
  - name: "generate-12-8"
    input: {root: [-1, 1, null, null, 1, 1, null, null, 0, 0, null, null, 0, -1, null, null, -1, -1, null, null, -1]}
    output: [[-1], [1], [1], [1], [0], [0], [0], [-1], [-1], [-1], [-1]]
  - name: "generate-12-9"
    input: {root: [823, 186, null, null, 532]}
    output: [[823], [186], [532]]
  - name: "generate-12-10"
    input: {root: [1, null, 0, 0, 0, null, null, 0, 1, -1, null, 1, -1, -1, null, 0]}
    output: [[1], [0], [0, 0], [0, 1], [-1, 1, -1], [-1, 0]]
  - name: "generate-12-11"
    input: {root: [-313, null, 390, null, 60, null, 180, null, 527, null, 760, null, -824]}
    output: [[-313], [390], [60], [180], [527], [760], [-824]]
  - name: "generate-12-12"
    input: {root: [1, -1, 1, -1, -1, null, null, null, null, 0, 0]}
    output: [[1], [-1, 1], [-1, -1], [0, 0]]
  - name: "generate-12-13"
    input: {root: [-5, 6, 0, null, 1, null, -6, -1, -6, null, null, null, 5, null, -8, null, -3, null, 2, -2]}
    output: [[-5], [6, 0], [1, -6], [-1, -6], [5, -8], [-3, 2], [-2]]
  - name: "generate-12-14"
    input: {root: [2, 0, 6, null, null, 3, 4, -7]}
    output: [[2], [0, 6], [3, 4], [-7]]
  - name: "generate-12-15"
    input: {root: [5, -8, null, null, 3]}
    output: [[5], [-8], [3]]
  - name: "generate-12-16"
    input: {root: [1, 1, -1, 1]}
    output: [[1], [1, -1], [1]]
  - name: "generate-12-17"
    input: {root: [3]}
    output: [[3]]
  - name: "generate-12-18"
    input: {root: [761, -62, -724, -627, 31, -121, 80, -686]}
    output: [[761], [-62, -724], [-627, 31, -121, 80], [-686]]
  - name: "generate-12-19"
    input: {root: [-679, -651, null, 973]}
    output: [[-679], [-651], [973]]
  - name: "generate-12-20"
    input: {root: [126, 201, null, 481]}
    output: [[126], [201], [481]]
  - name: "generate-12-21"
    input: {root: [-3, 2, 1, -9, -6, 4, 6, -1]}
    output: [[-3], [2, 1], [-9, -6, 4, 6], [-1]]
  - name: "generate-12-22"
    input: {root: [1, 0, null, 1, null, 1, null, -1, null, 0, null, 0, null, -1, null, 0, null, 1, null, 1, null, 0]}
    output: [[1], [0], [1], [1], [-1], [0], [0], [-1], [0], [1], [1], [0]]
  - name: "generate-12-23"
    input: {root: [606, -926, -379]}
    output: [[606], [-926, -379]]
  - name: "generate-12-24"
    input: {root: [-90, 455, -804, 307, -983, -849, -574]}
    output: [[-90], [455, -804], [307, -983, -849, -574]]
  - name: "generate-12-25"
    input: {root: [-121, 523, 615, -809, 5, null, null, null, 891, 469, -983, null, null, null, null, null, 747]}
    output: [[-121], [523, 615], [-809, 5], [891, 469, -983], [747]]
  - name: "generate-12-26"
    input: {root: [-1, 1, null, null, 7, 2, null, null, 1]}
    output: [[-1], [1], [7], [2], [1]]
  - name: "generate-12-27"
    input: {root: [772]}
    output: [[772]]
  - name: "generate-12-28"
    input: {root: [-3, 4, -5, 1, null, null, -1, -2, null, null, 2, null, null, -6]}
    output: [[-3], [4, -5], [1, -1], [-2, 2], [-6]]
  - name: "generate-12-29"
    input: {root: [346, -482, null, null, -548, 533, null, null, -143, 540, null, null, 740, 851, null, null, -483, 562, null, null, 186]}
    output: [[346], [-482], [-548], [533], [-143], [540], [740], [851], [-483], [562], [186]]
  - name: "generate-12-30"
    input: {root: [1, 0, 1]}
    output: [[1], [0, 1]]
  - name: "generate-12-31"
    input: {root: [-16, -928, null, null, 993]}
    output: [[-16], [-928], [993]]
  - name: "generate-12-32"
    input: {root: [-804]}
    output: [[-804]]
  - name: "generate-12-33"
    input: {root: [-9, -2, 4, 7, -4, -5, 8, 9, 1, -4, null, 9, null, -4]}
    output: [[-9], [-2, 4], [7, -4, -5, 8], [9, 1, -4, 9, -4]]
  - name: "generate-12-34"
    input: {root: [6, 2, null, -2]}
    output: [[6], [2], [-2]]
  - name: "generate-12-35"
    input: {root: [-2, -3, 2, 6, -9, -7, 4, 4, null, 1, null, 2, null, 6]}
    output: [[-2], [-3, 2], [6, -9, -7, 4], [4, 1, 2, 6]]
  - name: "generate-12-36"
    input: {root: [-508, -567, -160, -477, -468, -30, 46, 63, null, 16, null, 707]}
    output: [[-508], [-567, -160], [-477, -468, -30, 46], [63, 16, 707]]
  - name: "generate-12-37"
    input: {root: [-620, 995]}
    output: [[-620], [995]]
  - name: "generate-12-38"
    input: {root: [0, 0, null, 1, -1, 0, 0, null, null, -1, null, 1]}
    output: [[0], [0], [1, -1], [0, 0], [-1, 1]]
  - name: "generate-12-39"
    input: {root: [0, 0, -1, 1, null, -1, -1, -1, -1, null, null, null, null, null, null, null, 0]}
    output: [[0], [0, -1], [1, -1, -1], [-1, -1], [0]]
  - name: "generate-12-40"
    input: {root: [1, null, 1, -1]}
    output: [[1], [1], [-1]]
  - name: "generate-12-41"
    input: {root: [-983, -870, null, null, 758, -297]}
    output: [[-983], [-870], [758], [-297]]
  - name: "generate-12-42"
    input: {root: [1, -1, 0, 1, null, 0, null, -1, null, -1, null, -1, null, 1, null, 1, -1]}
    output: [[1], [-1, 0], [1, 0], [-1, -1], [-1, 1], [1, -1]]
  - name: "generate-12-43"
    input: {root: [262, -761, null, 205, null, -578, null, -43]}
    output: [[262], [-761], [205], [-578], [-43]]
  - name: "generate-12-44"
    input: {root: [530, 958, -96, -222, 127, null, 354, null, null, 668, 238, null, null, null, null, null, -357]}
    output: [[530], [958, -96], [-222, 127, 354], [668, 238], [-357]]
  - name: "generate-12-45"
    input: {root: [445, null, 595, 596, 141, 26, -123, null, -712, null, 706]}
    output: [[445], [595], [596, 141], [26, -123, -712], [706]]
  - name: "generate-12-46"
    input: {root: [-416, 536, -335, 15, 192, 160, -41]}
    output: [[-416], [536, -335], [15, 192, 160, -41]]
  - name: "generate-12-47"
    input: {root: [710, 399, null, null, -641, -83, null, null, -887, -581, null, null, 247, 567, null, null, 270, 102, null, null, -771]}
    output: [[710], [399], [-641], [-83], [-887], [-581], [247], [567], [270], [102], [-771]]
  - name: "generate-12-48"
    input: {root: [159, -754, -128, 18, -249, 19, 256, null, null, null, null, null, 709, -624, null, null, null, -320]}
    output: [[159], [-754, -128], [18, -249, 19, 256], [709, -624], [-320]]
  - name: "generate-12-49"
    input: {root: [-124, null, -174, 483, -172, null, -638]}
    output: [[-124], [-174], [483, -172], [-638]]
  - name: "generate-12-50"
    input: {root: [-6, null, -9]}
    output: [[-6], [-9]]
  - name: "generate-12-51"
    input: {root: [-1, 2, null, null, -5, -7, null, null, -1, 8, null, null, -6, 3, null, null, 7, 3, null, null, -1, 7]}
    output: [[-1], [2], [-5], [-7], [-1], [8], [-6], [3], [7], [3], [-1], [7]]
  - name: "generate-12-52"
    input: {root: [-356, 128, -845, -986, 534, 266, -730, 608, null, null, null, 80]}
    output: [[-356], [128, -845], [-986, 534, 266, -730], [608, 80]]
  - name: "generate-12-53"
    input: {root: [290]}
    output: [[290]]
  - name: "generate-12-54"
    input: {root: [1, 1, null, 0, null, 0, null, 1, null, 0, null, 0, null, 0]}
    output: [[1], [1], [0], [0], [1], [0], [0], [0]]
  - name: "generate-12-55"
    input: {root: [-604, -715]}
    output: [[-604], [-715]]
  - name: "generate-12-56"
    input: {root: [-440, -253, null, null, -705, 334, null, null, 785, 700, null, null, -34, -885, null, null, -446]}
    output: [[-440], [-253], [-705], [334], [785], [700], [-34], [-885], [-446]]
  - name: "generate-12-57"
    input: {root: [-643, -145, 467, -152]}
    output: [[-643], [-145, 467], [-152]]
  - name: "generate-12-58"
    input: {root: [877, -94, 411, 603, -518, 196, -111, 457, null, -581, null, -243, null, -356]}
    output: [[877], [-94, 411], [603, -518, 196, -111], [457, -581, -243, -356]]
  - name: "generate-12-59"
    input: {root: [6, null, -6, null, 3, null, 1, null, 9, null, 6, null, -5, null, -1, null, -9, null, 9, null, 0]}
    output: [[6], [-6], [3], [1], [9], [6], [-5], [-1], [-9], [9], [0]]
  - name: "generate-12-60"
    input: {root: [-4, null, 8]}
    output: [[-4], [8]]
  - name: "generate-12-61"
    input: {root: [53, -70, null, null, -13, 53, null, null, 92, -307, null, null, -454, -611, null, null, 76, -936, null, null, -930, -441]}
    output: [[53], [-70], [-13], [53], [92], [-307], [-454], [-611], [76], [-936], [-930], [-441]]
  - name: "generate-12-62"
    input: {root: [-3, -4, null, -2, null, -2, null, -7]}
    output: [[-3], [-4], [-2], [-2], [-7]]
  - name: "generate-12-63"
    input: {root: [220, null, 99]}
    output: [[220], [99]]
  - name: "generate-12-64"
    input: {root: [707, -239]}
    output: [[707], [-239]]
  - name: "generate-12-65"
    input: {root: [9, -5, 7, -2, null, null, null, 5]}
    output: [[9], [-5, 7], [-2], [5]]
  - name: "generate-12-66"
    input: {root: [1, 0, -1, 1, -1, null, 1, null, null, 1, null, null, 0, null, null, null, 0]}
    output: [[1], [0, -1], [1, -1, 1], [1, 0], [0]]
  - name: "generate-12-67"
    input: {root: [208, 473, -825, null, null, 866, -496, null, null, 817]}
    output: [[208], [473, -825], [866, -496], [817]]
  - name: "generate-12-68"
    input: {root: [9, null, 0]}
    output: [[9], [0]]
  - name: "generate-12-69"
    input: {root: [-7, null, -9, null, 3, null, -3, null, 5, null, 3, null, -2, null, 0, null, -1]}
    output: [[-7], [-9], [3], [-3], [5], [3], [-2], [0], [-1]]
  - name: "generate-12-70"
    input: {root: [0, 1, -1, null, -1, null, 1]}
    output: [[0], [1, -1], [-1, 1]]
  - name: "generate-12-71"
    input: {root: [-1, -1, -1, -1, null, -1]}
    output: [[-1], [-1, -1], [-1, -1]]
  - name: "generate-12-72"
    input: {root: [0, 0, null, null, 1, -1, null, null, 1, -1, null, null, -1, -1, null, null, 1, -1, null, null, 0, 1]}
    output: [[0], [0], [1], [-1], [1], [-1], [-1], [-1], [1], [-1], [0], [1]]
  - name: "generate-12-73"
    input: {root: [672, null, 515, null, 978, null, 869, null, -734, null, -750, null, 550, null, -135]}
    output: [[672], [515], [978], [869], [-734], [-750], [550], [-135]]
  - name: "generate-12-74"
    input: {root: [0, -6, -2, -7, -9, -5, 2, -3, null, 1, null, 9]}
    output: [[0], [-6, -2], [-7, -9, -5, 2], [-3, 1, 9]]
  - name: "generate-12-75"
    input: {root: [-5, -2, -2, null, null, -7, -6, null, -8, null, null, null, 7]}
    output: [[-5], [-2, -2], [-7, -6], [-8], [7]]
  - name: "generate-12-76"
    input: {root: [92, -575, null, null, -807, -769]}
    output: [[92], [-575], [-807], [-769]]
  - name: "generate-12-77"
    input: {root: [-1, null, 0, -1, -1]}
    output: [[-1], [0], [-1, -1]]
  - name: "generate-12-78"
    input: {root: [-1, 7, 3, -2, null, -3]}
    output: [[-1], [7, 3], [-2, -3]]
  - name: "generate-12-79"
    input: {root: [663, -824, -750, -678, -254, 107, -1, -796, null, -548, null, -753]}
    output: [[663], [-824, -750], [-678, -254, 107, -1], [-796, -548, -753]]
  - name: "generate-12-80"
    input: {root: [1, null, -6, null, 1, null, 8]}
    output: [[1], [-6], [1], [8]]
  - name: "generate-12-81"
    input: {root: [389, -741, -82, 184, -385, 978, 728, 142]}
    output: [[389], [-741, -82], [184, -385, 978, 728], [142]]
  - name: "generate-12-82"
    input: {root: [-1, null, 0, null, -1, null, 1]}
    output: [[-1], [0], [-1], [1]]
  - name: "generate-12-83"
    input: {root: [0, null, 7, null, 7, null, -6, null, -5, null, -5, null, 0, null, 7, null, 8]}
    output: [[0], [7], [7], [-6], [-5], [-5], [0], [7], [8]]
  - name: "generate-12-84"
    input: {root: [85, 90, null, -203, null, -526, null, -759, null, 813, null, 371, null, -786]}
    output: [[85], [90], [-203], [-526], [-759], [813], [371], [-786]]
  - name: "generate-12-85"
    input: {root: [5, -4, 1, null, null, -7, -1, 2, 2, null, -1, null, null, -2, 3, null, 6, null, null, -7]}
    output: [[5], [-4, 1], [-7, -1], [2, 2, -1], [-2, 3, 6], [-7]]
  - name: "generate-12-86"
    input: {root: [-151, 483]}
    output: [[-151], [483]]
  - name: "generate-12-87"
    input: {root: [-266, -890, 456, -805, 787, 626]}
    output: [[-266], [-890, 456], [-805, 787, 626]]
  - name: "generate-12-88"
    input: {root: [214, -511, -365, -214, 129, 271, -320, -832, null, -171, null, -352]}
    output: [[214], [-511, -365], [-214, 129, 271, -320], [-832, -171, -352]]
  - name: "generate-12-89"
    input: {root: [0, 1, null, null, 0]}
    output: [[0], [1], [0]]
  - name: "generate-12-90"
    input: {root: [988, null, -700]}
    output: [[988], [-700]]
