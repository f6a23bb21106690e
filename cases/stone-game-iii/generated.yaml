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
  - name: "every-6-1"
    input: {stoneValue: [-1, 0]}
    output: "Bob"
  - name: "every-6-2"
    input: {stoneValue: [-1, 1]}
    output: "Tie"
  - name: "every-6-3"
    input: {stoneValue: [0, -1]}
    output: "Alice"
  - name: "every-6-4"
    input: {stoneValue: [0, 0]}
    output: "Tie"
  - name: "every-6-5"
    input: {stoneValue: [1, -1]}
    output: "Alice"
  - name: "every-6-6"
    input: {stoneValue: [1, 0]}
    output: "Alice"
  - name: "every-6-7"
    input: {stoneValue: [-1, -1, -1]}
    output: "Bob"
  - name: "every-6-8"
    input: {stoneValue: [-1, -1, 0]}
    output: "Tie"
  - name: "every-6-9"
    input: {stoneValue: [-1, -1, 1]}
    output: "Bob"
  - name: "every-6-10"
    input: {stoneValue: [-1, 0, -1]}
    output: "Tie"
  - name: "every-6-11"
    input: {stoneValue: [-1, 0, 0]}
    output: "Bob"
  - name: "every-6-12"
    input: {stoneValue: [-1, 0, 1]}
    output: "Tie"
  - name: "every-6-13"
    input: {stoneValue: [-1, 1, -1]}
    output: "Alice"
  - name: "every-6-14"
    input: {stoneValue: [-1, 1, 0]}
    output: "Tie"
  - name: "every-6-15"
    input: {stoneValue: [-1, 1, 1]}
    output: "Alice"
  - name: "every-6-16"
    input: {stoneValue: [0, -1, -1]}
    output: "Tie"
  - name: "every-6-17"
    input: {stoneValue: [0, -1, 0]}
    output: "Alice"
  - name: "every-6-18"
    input: {stoneValue: [0, -1, 1]}
    output: "Tie"
  - name: "every-6-19"
    input: {stoneValue: [0, 0, -1]}
    output: "Alice"
  - name: "every-6-20"
    input: {stoneValue: [0, 0, 0]}
    output: "Tie"
  - name: "every-6-21"
    input: {stoneValue: [0, 0, 1]}
    output: "Alice"
  - name: "every-6-22"
    input: {stoneValue: [0, 1, -1]}
    output: "Alice"
  - name: "every-6-23"
    input: {stoneValue: [0, 1, 0]}
    output: "Alice"
  - name: "every-6-24"
    input: {stoneValue: [0, 1, 1]}
    output: "Alice"
  - name: "every-6-25"
    input: {stoneValue: [1, -1, -1]}
    output: "Alice"
  - name: "every-6-26"
    input: {stoneValue: [1, -1, 0]}
    output: "Alice"
  - name: "every-6-27"
    input: {stoneValue: [1, -1, 1]}
    output: "Alice"
  - name: "every-6-28"
    input: {stoneValue: [1, 0, -1]}
    output: "Alice"
  - name: "every-6-29"
    input: {stoneValue: [1, 0, 0]}
    output: "Alice"
  - name: "every-6-30"
    input: {stoneValue: [1, 0, 1]}
    output: "Alice"
  - name: "every-6-31"
    input: {stoneValue: [1, 1, -1]}
    output: "Alice"
  - name: "every-6-32"
    input: {stoneValue: [1, 1, 0]}
    output: "Alice"
  - name: "every-6-33"
    input: {stoneValue: [1, 1, 1]}
    output: "Alice"
  - name: "every-6-34"
    input: {stoneValue: [-1, -1, -1, -1]}
    output: "Tie"
  - name: "every-6-35"
    input: {stoneValue: [-1, -1, -1, 0]}
    output: "Bob"
  - name: "every-6-36"
    input: {stoneValue: [-1, -1, -1, 1]}
    output: "Tie"
  - name: "every-6-37"
    input: {stoneValue: [-1, -1, 0, -1]}
    output: "Bob"
  - name: "every-6-38"
    input: {stoneValue: [-1, -1, 0, 0]}
    output: "Tie"
  - name: "every-6-39"
    input: {stoneValue: [-1, -1, 0, 1]}
    output: "Bob"
  - name: "every-6-40"
    input: {stoneValue: [-1, -1, 1, -1]}
    output: "Tie"
  - name: "every-6-41"
    input: {stoneValue: [-1, -1, 1, 0]}
    output: "Bob"
  - name: "every-6-42"
    input: {stoneValue: [-1, -1, 1, 1]}
    output: "Bob"
  - name: "every-6-43"
    input: {stoneValue: [-1, 0, -1, -1]}
    output: "Bob"
  - name: "every-6-44"
    input: {stoneValue: [-1, 0, -1, 1]}
    output: "Bob"
  - name: "every-6-45"
    input: {stoneValue: [-1, 0, 0, -1]}
    output: "Tie"
  - name: "every-6-46"
    input: {stoneValue: [-1, 0, 0, 0]}
    output: "Bob"
  - name: "every-6-47"
    input: {stoneValue: [-1, 0, 0, 1]}
    output: "Bob"
  - name: "every-6-48"
    input: {stoneValue: [-1, 0, 1, -1]}
    output: "Alice"
  - name: "every-6-49"
    input: {stoneValue: [-1, 0, 1, 0]}
    output: "Tie"
  - name: "every-6-50"
    input: {stoneValue: [-1, 0, 1, 1]}
    output: "Bob"
  - name: "every-6-51"
    input: {stoneValue: [-1, 1, -1, -1]}
    output: "Tie"
  - name: "every-6-52"
    input: {stoneValue: [-1, 1, -1, 0]}
    output: "Alice"
  - name: "every-6-53"
    input: {stoneValue: [-1, 1, -1, 1]}
    output: "Tie"
  - name: "every-6-54"
    input: {stoneValue: [-1, 1, 0, -1]}
    output: "Alice"
  - name: "every-6-55"
    input: {stoneValue: [-1, 1, 0, 0]}
    output: "Tie"
  - name: "every-6-56"
    input: {stoneValue: [-1, 1, 0, 1]}
    output: "Bob"
  - name: "every-6-57"
    input: {stoneValue: [-1, 1, 1, -1]}
    output: "Alice"
  - name: "every-6-58"
    input: {stoneValue: [-1, 1, 1, 0]}
    output: "Alice"
  - name: "every-6-59"
    input: {stoneValue: [-1, 1, 1, 1]}
    output: "Tie"
  - name: "every-6-60"
    input: {stoneValue: [0, -1, -1, -1]}
    output: "Alice"
  - name: "every-6-61"
    input: {stoneValue: [0, -1, -1, 0]}
    output: "Tie"
  - name: "every-6-62"
    input: {stoneValue: [0, -1, -1, 1]}
    output: "Alice"
  - name: "every-6-63"
    input: {stoneValue: [0, -1, 0, -1]}
    output: "Tie"
  - name: "every-6-64"
    input: {stoneValue: [0, -1, 0, 0]}
    output: "Alice"
  - name: "every-6-65"
    input: {stoneValue: [0, -1, 0, 1]}
    output: "Tie"
  - name: "every-6-66"
    input: {stoneValue: [0, -1, 1, -1]}
    output: "Alice"
  - name: "every-6-67"
    input: {stoneValue: [0, -1, 1, 0]}
    output: "Tie"
  - name: "every-6-68"
    input: {stoneValue: [0, -1, 1, 1]}
    output: "Bob"
  - name: "every-6-69"
    input: {stoneValue: [0, 0, -1, -1]}
    output: "Tie"
  - name: "every-6-70"
    input: {stoneValue: [0, 0, -1, 0]}
    output: "Alice"
  - name: "every-6-71"
    input: {stoneValue: [0, 0, -1, 1]}
    output: "Tie"
  - name: "every-6-72"
    input: {stoneValue: [0, 0, 0, -1]}
    output: "Alice"
  - name: "every-6-73"
    input: {stoneValue: [0, 0, 0, 0]}
    output: "Tie"
  - name: "every-6-74"
    input: {stoneValue: [0, 0, 1, -1]}
    output: "Alice"
  - name: "every-6-75"
    input: {stoneValue: [0, 0, 1, 0]}
    output: "Alice"
  - name: "every-6-76"
    input: {stoneValue: [0, 0, 1, 1]}
    output: "Tie"
  - name: "every-6-77"
    input: {stoneValue: [0, 1, -1, -1]}
    output: "Alice"
  - name: "every-6-78"
    input: {stoneValue: [0, 1, -1, 0]}
    output: "Alice"
  - name: "every-6-79"
    input: {stoneValue: [0, 1, -1, 1]}
    output: "Alice"
  - name: "every-6-80"
    input: {stoneValue: [0, 1, 0, -1]}
    output: "Alice"
  - name: "dense-9-1"
    input: {stoneValue: [-2, 0, 1, 1, -1]}
    output: "Bob"
  - name: "dense-9-2"
    input: {stoneValue: [1, 1, 1, 1]}
    output: "Alice"
  - name: "dense-9-3"
    input: {stoneValue: [-11, -9, -9, -7, -5, -4, -3, -1]}
    output: "Bob"
  - name: "dense-9-4"
    input: {stoneValue: [-7, 4, -3, 10]}
    output: "Bob"
  - name: "dense-9-5"
    input: {stoneValue: [-8, -2]}
    output: "Bob"
  - name: "dense-9-6"
    input: {stoneValue: [-25, -21, -26, -20, -17, -23, -24]}
    output: "Bob"
  - name: "dense-9-7"
    input: {stoneValue: [-2, -1, -1, -1, 1, 2, 1, 2, 2]}
    output: "Bob"
  - name: "dense-9-8"
    input: {stoneValue: [-22, -24, -24, -1, -2, 24]}
    output: "Bob"
  - name: "dense-9-9"
    input: {stoneValue: [-1, -1, -1, -1, -1, -1, -1, -1, -1]}
    output: "Bob"
  - name: "dense-9-10"
    input: {stoneValue: [0, 1, -7, -2, -1, -3, -4, 2]}
    output: "Alice"
  - name: "dense-9-11"
    input: {stoneValue: [7, -4, 1, 11]}
    output: "Bob"
  - name: "dense-9-12"
    input: {stoneValue: [-1, -2, -1, -2, -1, -2, -1, -2, -1]}
    output: "Alice"
  - name: "dense-9-13"
    input: {stoneValue: [-3, -3, 1, 1]}
    output: "Bob"
  - name: "dense-9-14"
    input: {stoneValue: [5]}
    output: "Alice"
  - name: "dense-9-15"
    input: {stoneValue: [2, 2, 2, 2, 2, 2, 2, 1]}
    output: "Alice"
  - name: "dense-9-16"
    input: {stoneValue: [2, 1, 0, 0, -2]}
    output: "Alice"
  - name: "dense-9-17"
    input: {stoneValue: [0, 0, 0, 0, 0, 0, -3]}
    output: "Alice"
  - name: "dense-9-18"
    input: {stoneValue: [-1, -1, -1, -1, -1, -1, -1, -1, -23]}
    output: "Bob"
  - name: "dense-9-19"
    input: {stoneValue: [-2, 0, 1, 1, 0, -2]}
    output: "Bob"
  - name: "dense-9-20"
    input: {stoneValue: [9, 10, 3, 5, 7, 4, 8]}
    output: "Alice"
  - name: "dense-9-21"
    input: {stoneValue: [-5, -5, -5, -5, 1, 1, 1]}
    output: "Bob"
  - name: "dense-9-22"
    input: {stoneValue: [-1, 1, -1, -1, -1, 1, -1, 0, -1]}
    output: "Tie"
  - name: "dense-9-23"
    input: {stoneValue: [-2, -1, 2, 1, 1, 2, -2, 2, -1]}
    output: "Bob"
  - name: "dense-9-24"
    input: {stoneValue: [2, 1, 7]}
    output: "Alice"
  - name: "dense-9-25"
    input: {stoneValue: [2, 2, 2, 2, 2]}
    output: "Alice"
  - name: "dense-9-26"
    input: {stoneValue: [0, 3, 3, 5, 3, 3, 3, 1, 4]}
    output: "Alice"
  - name: "dense-9-27"
    input: {stoneValue: [-21, 31, -32]}
    output: "Alice"
  - name: "dense-9-28"
    input: {stoneValue: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: "Tie"
  - name: "dense-9-29"
    input: {stoneValue: [0, 3, 2, 10, 5, 6, 9, 4]}
    output: "Alice"
  - name: "dense-9-30"
    input: {stoneValue: [-10, -9, -3, 5, 6, -7, -4, 7, -11]}
    output: "Bob"
  - name: "dense-9-31"
    input: {stoneValue: [11, -10, 3, 8]}
    output: "Alice"
  - name: "dense-9-32"
    input: {stoneValue: [-2, 3, 2, 0, -3, -1]}
    output: "Alice"
  - name: "dense-9-33"
    input: {stoneValue: [0, 256, 512, 0, 256, 512, 0]}
    output: "Tie"
  - name: "dense-9-34"
    input: {stoneValue: [0, 5, -2, 0, 1, 2]}
    output: "Alice"
  - name: "dense-9-35"
    input: {stoneValue: [-3, 2, 0, 3, -3, 5, -5, 2]}
    output: "Alice"
  - name: "dense-9-36"
    input: {stoneValue: [-17, -13, -3, -2, 0, 21, 23, 29]}
    output: "Bob"
  - name: "dense-9-37"
    input: {stoneValue: [-1, -1, 0, 0, 0, -1, -1]}
    output: "Tie"
  - name: "dense-9-38"
    input: {stoneValue: [4, 4, 3, 3, 1, 0, 0, -3, -5]}
    output: "Alice"
  - name: "dense-9-39"
    input: {stoneValue: [0, 1, 0, 0, -1, 0, -1]}
    output: "Alice"
  - name: "dense-9-40"
    input: {stoneValue: [1, 1, 1, 1, 0, -1, -1, 1]}
    output: "Alice"
  - name: "dense-9-41"
    input: {stoneValue: [-2, -2, -2, -1, 0, 1, 3, 5]}
    output: "Bob"
  - name: "dense-9-42"
    input: {stoneValue: [-5, -4, -3, -2]}
    output: "Bob"
  - name: "dense-9-43"
    input: {stoneValue: [1, 1, 1, 1, 1]}
    output: "Alice"
  - name: "dense-9-44"
    input: {stoneValue: [0, 0, 0, 0, 0, 0, 0]}
    output: "Tie"
  - name: "dense-9-45"
    input: {stoneValue: [-3, -2, -1, 0, 1, 2, 3, 4, 5]}
    output: "Bob"
  - name: "dense-9-46"
    input: {stoneValue: [5, -10, -11, -3, 3]}
    output: "Alice"
  - name: "dense-9-47"
    input: {stoneValue: [2, 20, -6, 0, -14, -28]}
    output: "Alice"
  - name: "dense-9-48"
    input: {stoneValue: [-10, -9, -8, -7, -6]}
    output: "Bob"
  - name: "dense-9-49"
    input: {stoneValue: [0, 256, 512, 0, 256]}
    output: "Alice"
  - name: "dense-9-50"
    input: {stoneValue: [-7, -8, -6, 0, -1, -2, -9, -10]}
    output: "Bob"
  - name: "dense-9-51"
    input: {stoneValue: [-31, -33, -30, -28, -32, -34, -29, -35]}
    output: "Bob"
  - name: "dense-9-52"
    input: {stoneValue: [28, 22, 1, -5, -11, -14, -29]}
    output: "Alice"
  - name: "dense-9-53"
    input: {stoneValue: [5, -5, -3, 4, -4, -1, 1]}
    output: "Alice"
  - name: "dense-9-54"
    input: {stoneValue: [-3, 0, -3, 5, -4, 5, 5, 5, -1]}
    output: "Bob"
  - name: "dense-9-55"
    input: {stoneValue: [-12, -14, -11, -10, -15]}
    output: "Bob"
  - name: "dense-9-56"
    input: {stoneValue: [-1, 0, -4, -1, -1, -2]}
    output: "Alice"
  - name: "dense-9-57"
    input: {stoneValue: [-1, 0, 0, 0, -1]}
    output: "Bob"
  - name: "dense-9-58"
    input: {stoneValue: [-13, 1, 5, -15, -13, 3, -33]}
    output: "Bob"
  - name: "dense-9-59"
    input: {stoneValue: [1, 1, 1, -2, -2, -2, -2, 1]}
    output: "Alice"
  - name: "dense-9-60"
    input: {stoneValue: [1, 2, -1, 2, 0, 2, -1, -2, 1]}
    output: "Alice"
  - name: "dense-9-61"
    input: {stoneValue: [-1, -2, -6, 0, -4]}
    output: "Bob"
  - name: "dense-9-62"
    input: {stoneValue: [1, 1, 1, 1, 1, 1, 1, 1]}
    output: "Alice"
  - name: "dense-9-63"
    input: {stoneValue: [-20, -19, -16, 2, 7, 10, 17]}
    output: "Bob"
  - name: "dense-9-64"
    input: {stoneValue: [1, 1, 1, 1, 1, 1, 1]}
    output: "Alice"
  - name: "dense-9-65"
    input: {stoneValue: [-3, -2, -6, -4, 3, 0, 4, -5, 5]}
    output: "Bob"
  - name: "dense-9-66"
    input: {stoneValue: [0, 128, 256, 384, 512, 640, 768, 0, 128]}
    output: "Alice"
  - name: "dense-9-67"
    input: {stoneValue: [-11, -8, -6, -7]}
    output: "Bob"
  - name: "dense-9-68"
    input: {stoneValue: [7, 29, 14, -21, -26, -4, -13, 16, -20]}
    output: "Alice"
  - name: "dense-9-69"
    input: {stoneValue: [-1, -1, 1, 0, -1, -1, -1, -1, -1]}
    output: "Bob"
  - name: "dense-9-70"
    input: {stoneValue: [28, -10, 33, -10, 25]}
    output: "Alice"
  - name: "dense-9-71"
    input: {stoneValue: [-3, -3, -11, -3, -11]}
    output: "Bob"
  - name: "dense-9-72"
    input: {stoneValue: [-2, 1, 1, -2]}
    output: "Alice"
  - name: "dense-9-73"
    input: {stoneValue: [-3, -3, 1, 2, 3, 4]}
    output: "Alice"
  - name: "dense-9-74"
    input: {stoneValue: [-1, -1, -1, -1, -1, -1, 0]}
    output: "Tie"
  - name: "dense-9-75"
    input: {stoneValue: [16, 16, 16, 16, 16, 16, 16, 16]}
    output: "Alice"
  - name: "dense-9-76"
    input: {stoneValue: [1, 5, -5, 5, 3]}
    output: "Alice"
  - name: "dense-9-77"
    input: {stoneValue: [-3, -2, 3, -2, -1, 0, 0, 3, 3]}
    output: "Bob"
  - name: "dense-9-78"
    input: {stoneValue: [3, 3, 3, 3, 2]}
    output: "Alice"
  - name: "dense-9-79"
    input: {stoneValue: [0, 1, -1, 2, 1, 1, -1, -2]}
    output: "Alice"
  - name: "dense-9-80"
    input: {stoneValue: [-26, 18, -7, -13, -18, 19, 18, -29, -30]}
    output: "Alice"
  - name: "dense-9-81"
    input: {stoneValue: [2, 1, 0, 0, -1, -1, -2, -2]}
    output: "Alice"
  - name: "dense-9-82"
    input: {stoneValue: [-1, -1, 2, -1]}
    output: "Alice"
  - name: "dense-9-83"
    input: {stoneValue: [-2, -2, -2, -2, -2, -2, -2, 4]}
    output: "Bob"
  - name: "dense-9-84"
    input: {stoneValue: [5, 5, 5, 5, 5, 5, 5]}
    output: "Alice"
  - name: "dense-9-85"
    input: {stoneValue: [1, 1, 1, 0, 0, -1]}
    output: "Alice"
  - name: "dense-9-86"
    input: {stoneValue: [-1, 1, 1, 1, 1, 1, -1]}
    output: "Bob"
  - name: "dense-9-87"
    input: {stoneValue: [-11, -8, -6, -2, 0, 2, 6, -3, 9]}
    output: "Bob"
  - name: "dense-9-88"
    input: {stoneValue: [-16, -27, -31, 25, -13, 31, 23]}
    output: "Alice"
  - name: "dense-9-89"
    input: {stoneValue: [-1, 7, 10, 10, 7, -1]}
    output: "Bob"
  - name: "dense-9-90"
    input: {stoneValue: [2, 5, 6, 11, -1, -9]}
    output: "Bob"
  - name: "dense-9-91"
    input: {stoneValue: [-5, 4, 3, 2]}
    output: "Tie"
  - name: "dense-9-92"
    input: {stoneValue: [-3, 4, -1, 4, 5, 1, -5, 5]}
    output: "Bob"
  - name: "dense-9-93"
    input: {stoneValue: [-1, 2, -5, 0]}
    output: "Alice"
  - name: "dense-9-94"
    input: {stoneValue: [0, -3, 0, -3, -3, 1, 1, 1, -3]}
    output: "Alice"
  - name: "dense-9-95"
    input: {stoneValue: [-3, -3, 3, -3, -3, 3, -3, -3, 3]}
    output: "Bob"
  - name: "dense-9-96"
    input: {stoneValue: [1, -11, -2, 10, 4, 6, -5, 10, 8]}
    output: "Alice"
  - name: "dense-9-97"
    input: {stoneValue: [31, 32, 33, 9, 4]}
    output: "Alice"
  - name: "dense-9-98"
    input: {stoneValue: [-5, -2, 5, 0, -4, -2, -5, -2, 5]}
    output: "Bob"
  - name: "dense-9-99"
    input: {stoneValue: [-1, 0, 1, -1, -1, 1, 1, 1, 1]}
    output: "Tie"
  - name: "dense-9-100"
    input: {stoneValue: [-5, -5, -4, 2, 2, -4, -5, -5]}
    output: "Alice"
  - name: "edges-7-1"
    input: {stoneValue: [1000, -1000, -1000, 99, 1000, 1000]}
    output: "Alice"
  - name: "edges-7-2"
    input: {stoneValue: [-998, -998, -998, -998, -998, -998, -998]}
    output: "Bob"
  - name: "edges-7-3"
    input: {stoneValue: [0, 1000, 0, 1000, -1000, -998]}
    output: "Bob"
  - name: "edges-7-4"
    input: {stoneValue: [0, 127, 998, 998, 998, 998]}
    output: "Bob"
  - name: "edges-7-5"
    input: {stoneValue: [-257, -257, -255]}
    output: "Bob"
  - name: "edges-7-6"
    input: {stoneValue: [-1000, -1000, -1000, -1000, -1000, -1000, -1000]}
    output: "Bob"
  - name: "edges-7-7"
    input: {stoneValue: [1000]}
    output: "Alice"
  - name: "edges-7-8"
    input: {stoneValue: [1000, -10, 1000, 1000, -10, 1000]}
    output: "Tie"
  - name: "edges-7-9"
    input: {stoneValue: [1, 722, 920]}
    output: "Alice"
  - name: "edges-7-10"
    input: {stoneValue: [1000, -1000, 1000, 1000]}
    output: "Tie"
  - name: "edges-7-11"
    input: {stoneValue: [-999, -999, -999, -999]}
    output: "Tie"
  - name: "edges-7-12"
    input: {stoneValue: [2, -1, -1, 2, 0]}
    output: "Alice"
  - name: "edges-7-13"
    input: {stoneValue: [501, 501, 501, 501, 501]}
    output: "Alice"
  - name: "edges-7-14"
    input: {stoneValue: [-128, -128, -128, -128, -128, -128, -128]}
    output: "Bob"
  - name: "edges-7-15"
    input: {stoneValue: [-256, 1000, 1000, 1000, 1000]}
    output: "Bob"
  - name: "edges-7-16"
    input: {stoneValue: [-1000, -1000, -999, -998, 100, 1000]}
    output: "Bob"
  - name: "edges-7-17"
    input: {stoneValue: [-1000, -1000, -998, 1, -998, -1000, -1000]}
    output: "Bob"
  - name: "edges-7-18"
    input: {stoneValue: [-2, 1, 1, -1000, -1000]}
    output: "Tie"
  - name: "edges-7-19"
    input: {stoneValue: [100, 998, 1000, 998, 100]}
    output: "Alice"
  - name: "edges-7-20"
    input: {stoneValue: [255]}
    output: "Alice"
  - name: "edges-7-21"
    input: {stoneValue: [1, 1, 1, 1, 998, 1000, 1000]}
    output: "Alice"
  - name: "edges-7-22"
    input: {stoneValue: [-1000, -1000]}
    output: "Tie"
  - name: "edges-7-23"
    input: {stoneValue: [-999, -999, -999, -999, -999]}
    output: "Bob"
  - name: "edges-7-24"
    input: {stoneValue: [-10, 1000, 1000]}
    output: "Alice"
  - name: "edges-7-25"
    input: {stoneValue: [0, -999, 1, -999]}
    output: "Alice"
  - name: "edges-7-26"
    input: {stoneValue: [1000, 1000, 1000, 1000, -128, 1000, -1000]}
    output: "Alice"
  - name: "edges-7-27"
    input: {stoneValue: [64, -319, 127, -581, 0, 127, 0]}
    output: "Alice"
  - name: "edges-7-28"
    input: {stoneValue: [501, 1000, 1000, -100, -100, -1000]}
    output: "Alice"
  - name: "edges-7-29"
    input: {stoneValue: [1000, 1000, 1000, 1000, 1000, 1000]}
    output: "Tie"
  - name: "edges-7-30"
    input: {stoneValue: [0, 999, -2, 1, -1]}
    output: "Alice"
  - name: "edges-7-31"
    input: {stoneValue: [255, 255, -300, 166, -491, -768]}
    output: "Alice"
  - name: "edges-7-32"
    input: {stoneValue: [1, 1, -1000]}
    output: "Alice"
  - name: "edges-7-33"
    input: {stoneValue: [-1, 254, 255]}
    output: "Alice"
  - name: "edges-7-34"
    input: {stoneValue: [872, 918, 1000, -609]}
    output: "Alice"
  - name: "edges-7-35"
    input: {stoneValue: [-1000, -1000, -2, -2, -1000]}
    output: "Bob"
  - name: "edges-7-36"
    input: {stoneValue: [-1000, -1000, 1000, 1000, -1000, -1000, -1000]}
    output: "Bob"
  - name: "edges-7-37"
    input: {stoneValue: [1000, -961, 496, -10, -62, 1000]}
    output: "Alice"
  - name: "edges-7-38"
    input: {stoneValue: [1000, -1000]}
    output: "Alice"
  - name: "edges-7-39"
    input: {stoneValue: [1, -1000]}
    output: "Alice"
  - name: "edges-7-40"
    input: {stoneValue: [-100, 0, 1000, 1000, 0, -100]}
    output: "Bob"
  - name: "generate-10-1"
    input: {stoneValue: [-994, -369, -231, -380]}
    output: "Bob"
  - name: "generate-10-2"
    input: {stoneValue: [-37, -94, -713, -781, -731, -481]}
    output: "Alice"
  - name: "generate-10-3"
    input: {stoneValue: [-1, 0, -1, 0, 1, 0, 0, 1, 0]}
    output: "Tie"
  - name: "generate-10-4"
    input: {stoneValue: [0, 0, 1, 0, 1, 0, -1]}
    output: "Alice"
  - name: "generate-10-5"
    input: {stoneValue: [-1, -3, -2, 0]}
    output: "Tie"
  - name: "generate-10-6"
    input: {stoneValue: [-2, 1, 1, 0, -1, 0, 1]}
    output: "Tie"
  - name: "generate-10-7"
    input: {stoneValue: [1, 4, 0, 3, 3, 3, 4]}
    output: "Alice"
  - name: "generate-10-8"
    input: {stoneValue: [0, 1, 2]}
    output: "Alice"
  - name: "generate-10-9"
    input: {stoneValue: [0, -3, -1, -1, -1, -2]}
    output: "Alice"
  - name: "generate-10-10"
    input: {stoneValue: [-1, 0, -3, 0, -2, -3, 0, -1, 0]}
    output: "Alice"
  - name: "generate-10-11"
    input: {stoneValue: [0, -2, 0, 0]}
    output: "Alice"
  - name: "generate-10-12"
    input: {stoneValue: [415, -81]}
    output: "Alice"
  - name: "generate-10-13"
    input: {stoneValue: [3]}
    output: "Alice"
  - name: "generate-10-14"
    input: {stoneValue: [-1, 2, -3, -1]}
    output: "Alice"
  - name: "generate-10-15"
    input: {stoneValue: [4, 0, 4, 3, 4, 1]}
    output: "Alice"
  - name: "generate-10-16"
    input: {stoneValue: [-1, -1, -1, -2, -2, 0, 0, -1, -2]}
    output: "Tie"
  - name: "generate-10-17"
    input: {stoneValue: [-786, -685]}
    output: "Bob"
  - name: "generate-10-18"
    input: {stoneValue: [0, -1, -2, 0, -3, -1]}
    output: "Alice"
  - name: "generate-10-19"
    input: {stoneValue: [617, -648, -530, -273, 884, -534, -965, 443, 623, 833]}
    output: "Alice"
  - name: "generate-10-20"
    input: {stoneValue: [-2, 1, -1, -2, 3, 1, -6, -4, 1, -4]}
    output: "Alice"
  - name: "generate-10-21"
    input: {stoneValue: [-4, -6, -6, -3]}
    output: "Bob"
  - name: "generate-10-22"
    input: {stoneValue: [-134, 690, 877, 575, -542, -373, 910]}
    output: "Alice"
  - name: "generate-10-23"
    input: {stoneValue: [166, 645, -20, 558, 583]}
    output: "Bob"
  - name: "generate-10-24"
    input: {stoneValue: [619, 540, -158, 658, 419, -961]}
    output: "Alice"
  - name: "generate-10-25"
    input: {stoneValue: [-333, 974, 105, 104, 260, 127]}
    output: "Alice"
  - name: "generate-10-26"
    input: {stoneValue: [-391, 919]}
    output: "Alice"
  - name: "generate-10-27"
    input: {stoneValue: [2, 0, 2, 3, 4, 3, 2]}
    output: "Alice"
  - name: "generate-10-28"
    input: {stoneValue: [747, 135, 772, -769, 1000, -458, -444, 853, 252]}
    output: "Alice"
  - name: "generate-10-29"
    input: {stoneValue: [-5, -9, -6, 2, 4, 1, -7, -4, -9]}
    output: "Alice"
  - name: "generate-10-30"
    input: {stoneValue: [-540, -491, -199, -584, -486, -174, -14, -842, -265]}
    output: "Bob"
  - name: "generate-10-31"
    input: {stoneValue: [502, -606, 275, -49, -40]}
    output: "Alice"
  - name: "generate-10-32"
    input: {stoneValue: [-953, 803, 826, 31, 373]}
    output: "Alice"
  - name: "generate-10-33"
    input: {stoneValue: [-74, -719, -899, -514, 352, -853, -94, 215]}
    output: "Alice"
  - name: "generate-10-34"
    input: {stoneValue: [2, -2, -3, 1, 2]}
    output: "Alice"
  - name: "generate-10-35"
    input: {stoneValue: [-1, 1, -1, -1, -1, 1, -1]}
    output: "Alice"
  - name: "generate-10-36"
    input: {stoneValue: [-805, 946, 816, 349, -715]}
    output: "Bob"
  - name: "generate-10-37"
    input: {stoneValue: [-223, -506, -772, -121, -23, -713, -803, -532]}
    output: "Bob"
  - name: "generate-10-38"
    input: {stoneValue: [0, 2, 4, 0, 0, 3, 2, 1]}
    output: "Alice"
  - name: "generate-10-39"
    input: {stoneValue: [-286, -199, -175]}
    output: "Bob"
  - name: "generate-10-40"
    input: {stoneValue: [-198]}
    output: "Bob"
  - name: "generate-10-41"
    input: {stoneValue: [2, 2, -1, 0]}
    output: "Alice"
  - name: "generate-10-42"
    input: {stoneValue: [-87, -542, -249]}
    output: "Alice"
  - name: "generate-10-43"
    input: {stoneValue: [-864, 205]}
    output: "Bob"
  - name: "generate-10-44"
    input: {stoneValue: [-887, 850, -200, -45, -186, -857, 818, -638, 495]}
    output: "Alice"
  - name: "generate-10-45"
    input: {stoneValue: [-540, -14, -294, -60, -408, -806, -577, -898, -996, -948]}
    output: "Bob"
  - name: "generate-10-46"
    input: {stoneValue: [0, 2, -1, 3, -3, -3, -2]}
    output: "Bob"
  - name: "generate-10-47"
    input: {stoneValue: [-463, 214]}
    output: "Bob"
  - name: "generate-10-48"
    input: {stoneValue: [-3, 2, -2, 1, 2]}
    output: "Bob"
  - name: "generate-10-49"
    input: {stoneValue: [775, 276, 333, 248, 543, -475, 251, 951, 917, 881]}
    output: "Alice"
  - name: "generate-10-50"
    input: {stoneValue: [0, 0, 1, 1, 1, 2]}
    output: "Alice"
