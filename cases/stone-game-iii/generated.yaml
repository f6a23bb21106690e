# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {stoneValue: [2]}
    output: "Alice"
  - name: "generate-6-2"
    input: {stoneValue: [-1, 0, -3]}
    output: "Alice"
  - name: "generate-6-3"
    input: {stoneValue: [0, 3, 2, 3, 2]}
    output: "Tie"
  - name: "generate-6-4"
    input: {stoneValue: [3, 2, 1]}
    output: "Alice"
  - name: "generate-6-5"
    input: {stoneValue: [0, -1, 1, 0, -1, 1]}
    output: "Tie"
  - name: "generate-6-6"
    input: {stoneValue: [-553, -836, -164, -507]}
    output: "Bob"
  - name: "generate-6-7"
    input: {stoneValue: [3, -1, -2, 2]}
    output: "Alice"
  - name: "generate-6-8"
    input: {stoneValue: [-134, -574, -223, 465]}
    output: "Alice"
  - name: "generate-6-9"
    input: {stoneValue: [-7, -8, -6]}
    output: "Bob"
  - name: "generate-6-10"
    input: {stoneValue: [-506, -119, -817]}
    output: "Alice"
  - name: "generate-6-11"
    input: {stoneValue: [-332, -988, -163, -342, -133]}
    output: "Alice"
  - name: "generate-6-12"
    input: {stoneValue: [-506, -107]}
    output: "Bob"
  - name: "generate-6-13"
    input: {stoneValue: [-1, 0, -2]}
    output: "Alice"
  - name: "generate-6-14"
    input: {stoneValue: [489, 751, -127, 795]}
    output: "Alice"
  - name: "generate-6-15"
    input: {stoneValue: [2, 2, 1, 4, 1, 0]}
    output: "Tie"
  - name: "generate-6-16"
    input: {stoneValue: [-2, -3]}
    output: "Alice"
  - name: "generate-6-17"
    input: {stoneValue: [-2]}
    output: "Bob"
  - name: "generate-6-18"
    input: {stoneValue: [-933, -99, -897]}
    output: "Bob"
  - name: "generate-6-19"
    input: {stoneValue: [1, 1]}
    output: "Alice"
  - name: "generate-6-20"
    input: {stoneValue: [-3]}
    output: "Bob"
  - name: "generate-6-21"
    input: {stoneValue: [2, 1]}
    output: "Alice"
  - name: "generate-6-22"
    input: {stoneValue: [2, 0, 2, 2, 2]}
    output: "Tie"
  - name: "generate-6-23"
    input: {stoneValue: [0, 1]}
    output: "Alice"
  - name: "generate-6-24"
    input: {stoneValue: [2, 3, 0]}
    output: "Alice"
  - name: "generate-6-25"
    input: {stoneValue: [-602, -757, -62]}
    output: "Alice"
  - name: "generate-14-1"
    input: {stoneValue: [2, -7, 2, 4, 0]}
    output: "Alice"
  - name: "generate-14-2"
    input: {stoneValue: [3, 3, -2, 3, 3, 3, 1, 2, 2, 0, 3, 2]}
    output: "Alice"
  - name: "generate-14-3"
    input: {stoneValue: [4, 4, 1, 4, 1, 3, 3, 3, 2, 1]}
    output: "Alice"
  - name: "generate-14-4"
    input: {stoneValue: [1, -1, -1, 1, -1, 1, 1, 0, 1]}
    output: "Alice"
  - name: "generate-14-5"
    input: {stoneValue: [26, -349, -762, 237, -597, -488, -235, 650, -300, -306, 157, 37]}
    output: "Alice"
  - name: "generate-14-6"
    input: {stoneValue: [-2, 3, -1, -1, 3, 3, -3]}
    output: "Alice"
  - name: "generate-14-7"
    input: {stoneValue: [-7, -2]}
    output: "Bob"
  - name: "generate-14-8"
    input: {stoneValue: [-927, -159, -268, -732, 104, 211, 681]}
    output: "Bob"
  - name: "generate-14-9"
    input: {stoneValue: [4]}
    output: "Alice"
  - name: "generate-14-10"
    input: {stoneValue: [-3, -3, -9, -1, -3, -6]}
    output: "Alice"
  - name: "generate-14-11"
    input: {stoneValue: [-341, -85, -538, -630, -405, -701, 748, -534, 823, 448]}
    output: "Bob"
  - name: "generate-14-12"
    input: {stoneValue: [-3, -2, -1, -3, -2, 0, 0, -1, -3, 0, 0, -2, -3, -1]}
    output: "Bob"
  - name: "generate-14-13"
    input: {stoneValue: [-3, -1, -2]}
    output: "Bob"
  - name: "generate-14-14"
    input: {stoneValue: [-2, 3, 1, -2, -1, 3, -1, 0]}
    output: "Alice"
  - name: "generate-14-15"
    input: {stoneValue: [-845, -159, -962, -200, -173, -243, -229, -870, -700, -972, -567, -645]}
    output: "Bob"
  - name: "generate-14-16"
    input: {stoneValue: [-587, -389, 0, -645, -812, -778, -544, -824]}
    output: "Bob"
  - name: "generate-14-17"
    input: {stoneValue: [-6, -7, -2, -6, -8, 2, -8, -9, -8, -3, -4, 4, -2, -3]}
    output: "Tie"
  - name: "generate-14-18"
    input: {stoneValue: [-9, 0, -5, -7, -9, -2, 3, -3, 0, -9, -8, 2, 1]}
    output: "Bob"
  - name: "generate-14-19"
    input: {stoneValue: [4, -5, -7, -6, 2]}
    output: "Alice"
  - name: "generate-14-20"
    input: {stoneValue: [-5, -5, 3, -9]}
    output: "Alice"
  - name: "generate-14-21"
    input: {stoneValue: [4, 1, 4]}
    output: "Alice"
  - name: "generate-14-22"
    input: {stoneValue: [0, 3, 4, 3, 2, 1, 0, 4, 0, 1]}
    output: "Alice"
  - name: "generate-14-23"
    input: {stoneValue: [-1, 0, -1, 0]}
    output: "Tie"
  - name: "generate-14-24"
    input: {stoneValue: [-384, -877, -725, -516, -272, -884, -931, -658]}
    output: "Bob"
  - name: "generate-14-25"
    input: {stoneValue: [2, 1, 3, 1, 1]}
    output: "Alice"
  - name: "generate-14-26"
    input: {stoneValue: [-1, 2, -9, 4, -9, -2, -2, 3, -6, 3, -9, -6]}
    output: "Bob"
  - name: "generate-14-27"
    input: {stoneValue: [-1, -1, 1, 1, 1, 0, -1, 1, 1]}
    output: "Tie"
  - name: "generate-14-28"
    input: {stoneValue: [210, 135, 975, -377, -481, 860]}
    output: "Alice"
  - name: "generate-14-29"
    input: {stoneValue: [-3, 2]}
    output: "Bob"
  - name: "generate-14-30"
    input: {stoneValue: [4, 2]}
    output: "Alice"
  - name: "generate-14-31"
    input: {stoneValue: [147, 721, -202, 16, -513, 186, 273, 559, -225, 994, 969]}
    output: "Alice"
  - name: "generate-14-32"
    input: {stoneValue: [-3, 4, 1, -1, -7, 1, -4, -6, 1, 0, -3]}
    output: "Bob"
  - name: "generate-14-33"
    input: {stoneValue: [-1, -1, 1, -1, 0, -1, -1, 0, 0, 0, -1, 1]}
    output: "Tie"
  - name: "generate-14-34"
    input: {stoneValue: [-2, 0, -3, -2, -3, 0, -2, -1]}
    output: "Alice"
  - name: "generate-14-35"
    input: {stoneValue: [594, 402, -807, 443, 874, -674]}
    output: "Alice"
  - name: "generate-200-1"
    generate: {with: generate, size: 200, seed: 200001, digest: 0c42c083696d40a36745705778a21ac8}
    output: "Alice"
  - name: "generate-200-2"
    input: {stoneValue: [-3, 0, 0, -1, -2, 0, 0, -2, -2, -1, -2, -3, -1, 0, -2, -3, -2, 0, -1, -2, 0, -2, 0, -1, -1, -3]}
    output: "Bob"
  - name: "generate-200-3"
    input: {stoneValue: [-3, 0, -1, -3, -2, 0, -1, -2, -2, -1, 0, 0, -2, 0, -3, -2, -2, 0, -3, -2, 0, 0, -2, -1, 0, -3, 0, -2, -3, 0, 0, -3, 0, -1, -1, -2, -1, 0, -1, -3, -2, -1, -1, -2, -2, -3, -1, -2, -1, -1, -3, -2, -3, -1, -1, -3, 0, 0, -1, -1, -3]}
    output: "Bob"
  - name: "generate-200-4"
    input: {stoneValue: [3, 1, 4, 2, 0, 2, 1, 4, 0, 1, 4, 0, 2, 0, 0, 4, 1, 3, 2, 2, 0, 3, 2, 0, 3, 2, 4, 4, 0, 4, 0, 0, 2, 3, 2, 4, 1, 3, 0, 2, 3, 0, 0, 3, 2, 2, 3, 3, 0, 0, 1, 4, 1, 3, 4, 3, 1, 2, 1, 4, 2, 2, 4, 2, 0, 3, 2, 2, 2, 0, 1, 0]}
    output: "Alice"
  - name: "generate-200-5"
    input: {stoneValue: [0, 1, -7, -7, 0, -6, 3, 4, 1, 0, -9, -2, -1, 4, -5, -9, -1, -3, -2, -2, -6, -1, 4, -4, 4, 2, -8, -9, -2, -7, -6, 4, -2, -8, -4, -2, -4, -2, 0, -5, -3, 0, 3, -6, -2, -8, -5, -7, -9, -3, 0, -5, -4, -4, -9, -9, 1, -4, 4, 4, -5, 0, -4, 2, -9, 0, -3, -1, -5, 0, -4, 3, 3, -4, 1, -5, -9, -7, -9, -8, 3, -4, -4, -6, 2, -5, -8, 1, -7, -3, -6, -9, 0, 1, -1]}
    output: "Alice"
  - name: "generate-200-6"
    input: {stoneValue: [2, 1, 3, 4, 1, 1, 1, 2, 2, 1, 2, 0, 1, 2, 3, 4, 4, 1, 3, 3, 1, 0, 2, 0, 1, 2, 0, 1, 4, 0, 2, 3, 1, 0, 2, 0, 0, 2, 0, 0, 3, 3, 3, 4, 4, 3, 3, 3, 2, 2, 0, 2, 2, 0, 4, 3, 2, 2, 0, 0, 0, 4, 4, 4, 3, 3, 2, 3, 3, 1, 2, 2, 3, 0, 2, 3, 3, 0, 2]}
    output: "Alice"
  - name: "generate-200-7"
    input: {stoneValue: [-3, -2, -2, 0, 0, 0, 0, 0, -3, -1, -1, 0, -1, -3, 0, 0, -3, -2, -2, -2, -3, -3, -2, -1, -3, -1, -2, -1, 0, -1, -1, -3, -1, -3, -3, 0, -2, -1, 0, -2, -3, -3, 0, -2, -2, -3, -2, -3, -2, -2, 0, -3, -3, 0, 0, -1, -2, -2, 0, -1, 0, 0, -3, -2, -2, 0, -2, -1, 0, 0, -1, 0, -1, 0, -2, -3, 0, 0, -2, -1, 0, -2, -1, -2, -2, -2, -3, -3, -1, -3, -3, -2, -1, 0, -2, -2, 0, -2, 0, -1, -2, -2, -3, -1, 0, 0, -2, -1, -1, -3, -1, -3, -1, 0, 0, 0, -2, -3, -2, -3, 0, -2, 0, -3, -3, 0, -2, -2, 0, -2, -2, -2, -1, -2, -2, -1, 0, -1, -1, -3, -1, 0, -1, 0, -1, 0, -2, -2, 0, -3, -1, -3, -1, -1, -3, -1, 0, -3, -1, -1]}
    output: "Bob"
  - name: "generate-200-8"
    input: {stoneValue: [-4, 1, -2, -6, -6, -8, -7, 4, -8, 3, -7, -1, -9, -8, -9, -6, 3, -3, -6, -1, -1, -1, -1, -8, 3, 4, 1, 2, -6, -6, -5, 3, 0, -2, 1, 3, 0, 1, -4, -4, -8, -8, -7, -5, -1, -3, 2, 0, 2, 3, -7, 2, 4, 3, -4, -3, 4, -8, -7, -8, 2, -1, 4, -3, -8, 0, -7, -8, -7, 3, 1, -6, -1, -1, -7, -5, -7, 2, -8, -5, 3, -1, 2, -3, 2, 2, -7, -7, 4, 3, -3, -6, -8, -2, -4, 4, -2, -8, -7, 0]}
    output: "Alice"
  - name: "worst-50000-1"
    generate: {with: worst, size: 50000, seed: 50000001, digest: f0e66cf9dca35462f0e603ff24aef8a6}
    output: "Alice"
  - name: "worst-50000-2"
    generate: {with: worst, size: 50000, seed: 50000002, digest: 9cccb85a29d5f99cee8474d5976d9e5b}
    output: "Alice"
  - name: "all_lowest-49999-1"
    generate: {with: all_lowest, size: 49999, seed: 49999001, digest: 8a303f76629bf62024859ef1605df8b8}
    output: "Bob"
  - name: "all_highest-49998-1"
    generate: {with: all_highest, size: 49998, seed: 49998001, digest: c95bc7b29d07f58834d6d219ab9d8c0b}
    output: "Tie"
  - name: "all_zero-50000-1"
    generate: {with: all_zero, size: 50000, seed: 50000001, digest: 5bee1f964c1c9e9513a26180ab096f91}
    output: "Tie"
