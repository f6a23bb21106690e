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
