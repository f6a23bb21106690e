# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {gas: [0], cost: [1]}
    output: -1
  - name: "every-3-2"
    input: {gas: [1], cost: [0]}
    output: 0
  - name: "every-3-3"
    input: {gas: [1], cost: [1]}
    output: 0
  - name: "every-3-4"
    input: {gas: [0], cost: [2]}
    output: -1
  - name: "every-3-5"
    input: {gas: [1], cost: [2]}
    output: -1
  - name: "every-3-6"
    input: {gas: [2], cost: [0]}
    output: 0
  - name: "every-3-7"
    input: {gas: [2], cost: [1]}
    output: 0
  - name: "every-3-8"
    input: {gas: [2], cost: [2]}
    output: 0
  - name: "every-3-9"
    input: {gas: [0, 0], cost: [0, 1]}
    output: -1
  - name: "every-3-10"
    input: {gas: [0, 0], cost: [0, 2]}
    output: -1
  - name: "every-3-11"
    input: {gas: [0, 0], cost: [1, 0]}
    output: -1
  - name: "every-3-12"
    input: {gas: [0, 0], cost: [1, 1]}
    output: -1
  - name: "every-3-13"
    input: {gas: [0, 0], cost: [1, 2]}
    output: -1
  - name: "every-3-14"
    input: {gas: [0, 0], cost: [2, 0]}
    output: -1
  - name: "every-3-15"
    input: {gas: [0, 0], cost: [2, 1]}
    output: -1
  - name: "every-3-16"
    input: {gas: [0, 0], cost: [2, 2]}
    output: -1
  - name: "every-3-17"
    input: {gas: [0, 1], cost: [0, 2]}
    output: -1
  - name: "every-3-18"
    input: {gas: [0, 1], cost: [1, 0]}
    output: 1
  - name: "every-3-19"
    input: {gas: [0, 1], cost: [1, 1]}
    output: -1
  - name: "every-3-20"
    input: {gas: [0, 1], cost: [1, 2]}
    output: -1
  - name: "every-3-21"
    input: {gas: [0, 1], cost: [2, 0]}
    output: -1
  - name: "every-3-22"
    input: {gas: [0, 1], cost: [2, 1]}
    output: -1
  - name: "every-3-23"
    input: {gas: [0, 1], cost: [2, 2]}
    output: -1
  - name: "every-3-24"
    input: {gas: [0, 2], cost: [1, 0]}
    output: 1
  - name: "every-3-25"
    input: {gas: [0, 2], cost: [1, 1]}
    output: 1
  - name: "every-3-26"
    input: {gas: [0, 2], cost: [1, 2]}
    output: -1
  - name: "every-3-27"
    input: {gas: [0, 2], cost: [2, 0]}
    output: 1
  - name: "every-3-28"
    input: {gas: [0, 2], cost: [2, 1]}
    output: -1
  - name: "every-3-29"
    input: {gas: [0, 2], cost: [2, 2]}
    output: -1
  - name: "every-3-30"
    input: {gas: [1, 0], cost: [0, 1]}
    output: 0
  - name: "every-3-31"
    input: {gas: [1, 0], cost: [0, 2]}
    output: -1
  - name: "every-3-32"
    input: {gas: [1, 0], cost: [1, 1]}
    output: -1
  - name: "every-3-33"
    input: {gas: [1, 0], cost: [1, 2]}
    output: -1
  - name: "every-3-34"
    input: {gas: [1, 0], cost: [2, 0]}
    output: -1
  - name: "every-3-35"
    input: {gas: [1, 0], cost: [2, 1]}
    output: -1
  - name: "every-3-36"
    input: {gas: [1, 0], cost: [2, 2]}
    output: -1
  - name: "every-3-37"
    input: {gas: [1, 1], cost: [0, 2]}
    output: 0
  - name: "every-3-38"
    input: {gas: [1, 1], cost: [1, 2]}
    output: -1
  - name: "every-3-39"
    input: {gas: [1, 1], cost: [2, 0]}
    output: 1
  - name: "every-3-40"
    input: {gas: [1, 1], cost: [2, 1]}
    output: -1
  - name: "every-3-41"
    input: {gas: [1, 1], cost: [2, 2]}
    output: -1
  - name: "every-3-42"
    input: {gas: [1, 2], cost: [2, 0]}
    output: 1
  - name: "every-3-43"
    input: {gas: [1, 2], cost: [2, 1]}
    output: 1
  - name: "every-3-44"
    input: {gas: [1, 2], cost: [2, 2]}
    output: -1
  - name: "every-3-45"
    input: {gas: [2, 0], cost: [0, 1]}
    output: 0
  - name: "every-3-46"
    input: {gas: [2, 0], cost: [0, 2]}
    output: 0
  - name: "every-3-47"
    input: {gas: [2, 0], cost: [1, 1]}
    output: 0
  - name: "every-3-48"
    input: {gas: [2, 0], cost: [1, 2]}
    output: -1
  - name: "every-3-49"
    input: {gas: [2, 0], cost: [2, 1]}
    output: -1
  - name: "every-3-50"
    input: {gas: [2, 0], cost: [2, 2]}
    output: -1
  - name: "dense-6-1"
    input: {gas: [3, 4, 1], cost: [1, 4, 3]}
    output: 0
  - name: "dense-6-2"
    input: {gas: [0, 0, 3], cost: [0, 0, 4]}
    output: -1
  - name: "dense-6-3"
    input: {gas: [1, 1, 5, 2, 2], cost: [3, 1, 0, 5, 4]}
    output: -1
  - name: "dense-6-4"
    input: {gas: [4, 3, 3, 2], cost: [8, 8, 8, 8]}
    output: -1
  - name: "dense-6-5"
    input: {gas: [1, 1, 1], cost: [1, 0, 3]}
    output: -1
  - name: "dense-6-6"
    input: {gas: [4, 2, 0], cost: [0, 1, 4]}
    output: 0
  - name: "dense-6-7"
    input: {gas: [0, 2, 1], cost: [4, 2, 3]}
    output: -1
  - name: "dense-6-8"
    input: {gas: [19, 15, 5, 14], cost: [19, 14, 12, 0]}
    output: 3
  - name: "dense-6-9"
    input: {gas: [2, 8, 6, 7, 5, 4], cost: [8, 6, 7, 5, 4, 2]}
    output: 1
  - name: "dense-6-10"
    input: {gas: [2, 20, 4, 2], cost: [17, 18, 16, 20]}
    output: -1
  - name: "dense-6-11"
    input: {gas: [24, 10, 8, 4, 3], cost: [25, 10, 8, 5, 3]}
    output: -1
  - name: "dense-6-12"
    input: {gas: [0, 1024, 2048, 3072, 4096, 5120], cost: [0, 1024, 2048, 3072, 4097, 5089]}
    output: 5
  - name: "dense-6-13"
    input: {gas: [0, 2, 2, 2, 0], cost: [2, 0, 2, 2, 0]}
    output: 1
  - name: "dense-6-14"
    input: {gas: [3, 5, 3, 7], cost: [2, 5, 3, 8]}
    output: 0
  - name: "dense-6-15"
    input: {gas: [2, 1, 4, 1, 0, 4], cost: [1, 4, 2, 4, 4, 4]}
    output: -1
  - name: "dense-6-16"
    input: {gas: [6, 0, 4, 4, 3, 2], cost: [8, 7, 4, 4, 4, 6]}
    output: -1
  - name: "dense-6-17"
    input: {gas: [1, 1, 3, 5, 6], cost: [7, 7, 7, 7, 7]}
    output: -1
  - name: "dense-6-18"
    input: {gas: [0, 0, 1, 0], cost: [0, 1, 0, 0]}
    output: 2
  - name: "dense-6-19"
    input: {gas: [1, 0, 1, 0], cost: [1, 1, 1, 1]}
    output: -1
  - name: "dense-6-20"
    input: {gas: [17, 17, 17, 22], cost: [17, 17, 22, 17]}
    output: 3
  - name: "dense-6-21"
    input: {gas: [0, 3, 4, 1, 5], cost: [1, 6, 5, 3, 7]}
    output: -1
  - name: "dense-6-22"
    input: {gas: [0, 0, 23, 9, 12, 23], cost: [16, 16, 16, 16, 16, 16]}
    output: -1
  - name: "dense-6-23"
    input: {gas: [2, 0, 2, 2, 0], cost: [0, 1024, 2048, 3072, 4096]}
    output: -1
  - name: "dense-6-24"
    input: {gas: [1, 0, 3], cost: [0, 4, 2]}
    output: -1
  - name: "dense-6-25"
    input: {gas: [3, 3], cost: [7, 3]}
    output: -1
  - name: "dense-6-26"
    input: {gas: [0, 3, 3], cost: [3, 0, 3]}
    output: 1
  - name: "dense-6-27"
    input: {gas: [0, 2, 2, 0, 0, 1], cost: [0, 2, 2, 0, 1, 0]}
    output: 5
  - name: "dense-6-28"
    input: {gas: [0, 4, 1, 3, 2], cost: [0, 4, 1, 3, 7]}
    output: -1
  - name: "dense-6-29"
    input: {gas: [1, 2, 0], cost: [2, 0, 1]}
    output: 1
  - name: "dense-6-30"
    input: {gas: [0, 0, 1, 1, 6, 8], cost: [7, 4, 7, 7, 4, 7]}
    output: -1
  - name: "dense-6-31"
    input: {gas: [0, 3, 4, 3, 0], cost: [0, 1024, 2048, 3072, 4096]}
    output: -1
  - name: "dense-6-32"
    input: {gas: [10, 21, 15, 6, 12], cost: [22, 19, 17, 9, 3]}
    output: -1
  - name: "dense-6-33"
    input: {gas: [2, 3], cost: [8, 8]}
    output: -1
  - name: "dense-6-34"
    input: {gas: [2, 4, 2, 3], cost: [4, 2, 2, 3]}
    output: 1
  - name: "dense-6-35"
    input: {gas: [4, 3, 3, 3, 2], cost: [3, 3, 2, 4, 3]}
    output: 0
  - name: "dense-6-36"
    input: {gas: [2, 8, 6, 1], cost: [1, 6, 8, 2]}
    output: 0
  - name: "dense-6-37"
    input: {gas: [0, 4, 7, 3], cost: [4, 0, 3, 7]}
    output: 1
  - name: "dense-6-38"
    input: {gas: [0, 1, 2, 3, 4, 5], cost: [5, 4, 3, 2, 1, 0]}
    output: 3
  - name: "dense-6-39"
    input: {gas: [2, 0, 2, 0, 2], cost: [2, 0, 1, 2, 2]}
    output: -1
  - name: "dense-6-40"
    input: {gas: [10, 18, 12, 1], cost: [13, 14, 15, 16]}
    output: -1
  - name: "edges-5-1"
    input: {gas: [0, 10000, 0, 0, 1], cost: [1, 9999, 9999, 10000, 10000]}
    output: -1
  - name: "edges-5-2"
    input: {gas: [9, 1, 0, 1], cost: [1, 0, 1, 9]}
    output: 0
  - name: "edges-5-3"
    input: {gas: [2540, 206, 9066, 10, 1], cost: [10, 1, 2540, 206, 9066]}
    output: 0
  - name: "edges-5-4"
    input: {gas: [3620, 8166, 100, 100], cost: [0, 0, 5000, 5570]}
    output: 0
  - name: "edges-5-5"
    input: {gas: [2, 0, 0, 0, 1], cost: [2, 1, 0, 0, 1]}
    output: -1
  - name: "edges-5-6"
    input: {gas: [9999, 9999, 9998, 8192, 1], cost: [1, 9998, 8192, 9999, 9999]}
    output: 0
  - name: "edges-5-7"
    input: {gas: [9998, 9998, 10000, 10000, 5000], cost: [9998, 9999, 10, 10000, 10000]}
    output: 2
  - name: "edges-5-8"
    input: {gas: [0, 2, 0, 0, 2], cost: [2, 2, 0, 0, 2]}
    output: -1
  - name: "edges-5-9"
    input: {gas: [8193, 0, 0, 8191], cost: [9999, 9999, 9999, 9999]}
    output: -1
  - name: "edges-5-10"
    input: {gas: [10000, 1], cost: [0, 8192]}
    output: 0
  - name: "edges-5-11"
    input: {gas: [9, 9, 10000], cost: [9999, 10000, 127]}
    output: -1
  - name: "edges-5-12"
    input: {gas: [999, 999, 255, 98], cost: [8193, 8191, 8191, 8193]}
    output: -1
  - name: "edges-5-13"
    input: {gas: [128], cost: [5001]}
    output: -1
  - name: "edges-5-14"
    input: {gas: [10000, 2, 2, 0], cost: [0, 2, 2, 10000]}
    output: 0
  - name: "edges-5-15"
    input: {gas: [1000, 1000, 10000, 10000], cost: [5001, 9999, 5001, 10000]}
    output: -1
  - name: "edges-5-16"
    input: {gas: [0, 0, 0, 0], cost: [0, 0, 1000, 0]}
    output: -1
  - name: "edges-5-17"
    input: {gas: [5, 2, 1, 0, 3], cost: [8192, 2, 1, 2, 0]}
    output: -1
  - name: "edges-5-18"
    input: {gas: [0], cost: [10000]}
    output: -1
  - name: "edges-5-19"
    input: {gas: [9999, 10000, 10000], cost: [10000, 9999, 10000]}
    output: 1
  - name: "edges-5-20"
    input: {gas: [5040, 1, 7396, 3356, 5632], cost: [9518, 99, 2831, 7205, 10000]}
    output: -1
  - name: "edges-5-21"
    input: {gas: [0, 99, 10000, 99, 0], cost: [9998, 9999, 9999, 10000, 10000]}
    output: -1
  - name: "edges-5-22"
    input: {gas: [128, 128, 2], cost: [2, 128, 128]}
    output: 0
  - name: "edges-5-23"
    input: {gas: [0, 127, 10000, 10000, 10000], cost: [0, 128, 9969, 10000, 10000]}
    output: 2
  - name: "edges-5-24"
    input: {gas: [10000, 255], cost: [255, 10000]}
    output: 0
  - name: "edges-5-25"
    input: {gas: [2, 1, 2], cost: [5000, 256, 1]}
    output: -1
  - name: "edges-5-26"
    input: {gas: [99, 99, 187, 0], cost: [0, 187, 99, 99]}
    output: 0
  - name: "edges-5-27"
    input: {gas: [127, 211, 128, 7289, 128], cost: [9999, 9999, 9999, 9999, 9999]}
    output: -1
  - name: "edges-5-28"
    input: {gas: [10000, 0, 0], cost: [0, 0, 10000]}
    output: 0
  - name: "edges-5-29"
    input: {gas: [10000], cost: [10000]}
    output: 0
  - name: "edges-5-30"
    input: {gas: [0, 0, 5633, 5230, 10000], cost: [0, 5633, 0, 10000, 5230]}
    output: 2
  - name: "generate-6-1"
    input: {gas: [0, 2, 4, 1], cost: [2, 0, 4, 1]}
    output: 1
  - name: "generate-6-2"
    input: {gas: [5, 8, 7], cost: [8, 5, 8]}
    output: -1
  - name: "generate-6-3"
    input: {gas: [0, 20, 16, 19], cost: [20, 19, 16, 1]}
    output: -1
  - name: "generate-6-4"
    input: {gas: [6, 5, 3, 3, 3], cost: [3, 4, 3, 6, 5]}
    output: -1
  - name: "generate-6-5"
    input: {gas: [4], cost: [4]}
    output: 0
  - name: "generate-6-6"
    input: {gas: [3, 5], cost: [4, 3]}
    output: 1
  - name: "generate-6-7"
    input: {gas: [4, 0], cost: [0, 5]}
    output: -1
  - name: "generate-6-8"
    input: {gas: [15, 20, 12, 21], cost: [19, 12, 15, 20]}
    output: 1
  - name: "generate-6-9"
    input: {gas: [6, 3, 3, 0, 8, 7], cost: [7, 8, 6, 3, 0, 3]}
    output: 4
  - name: "generate-6-10"
    input: {gas: [10, 8, 7], cost: [7, 8, 8]}
    output: 0
  - name: "generate-6-11"
    input: {gas: [13, 5, 25, 0], cost: [5, 0, 25, 13]}
    output: 0
  - name: "generate-6-12"
    input: {gas: [25, 25, 7, 12, 28, 17], cost: [12, 25, 25, 7, 17, 28]}
    output: 3
  - name: "generate-6-13"
    input: {gas: [2, 0, 3, 0, 3, 4], cost: [2, 4, 3, 2, 0, 3]}
    output: -1
  - name: "generate-6-14"
    input: {gas: [7, 0], cost: [0, 8]}
    output: -1
  - name: "generate-6-15"
    input: {gas: [3, 10, 3, 2, 4], cost: [8, 4, 3, 3, 2]}
    output: 1
  - name: "generate-6-16"
    input: {gas: [15, 20, 6, 28], cost: [18, 15, 28, 6]}
    output: 3
  - name: "generate-6-17"
    input: {gas: [2, 6, 3], cost: [4, 3, 2]}
    output: 1
  - name: "generate-6-18"
    input: {gas: [4], cost: [5]}
    output: -1
  - name: "generate-6-19"
    input: {gas: [9, 0, 8, 2, 2, 1], cost: [9, 2, 1, 8, 0, 2]}
    output: 2
  - name: "generate-6-20"
    input: {gas: [3], cost: [2]}
    output: 0
  - name: "generate-6-21"
    input: {gas: [5, 0, 0], cost: [0, 0, 4]}
    output: 0
  - name: "generate-6-22"
    input: {gas: [17, 1, 14, 14, 13], cost: [14, 13, 1, 17, 13]}
    output: 2
  - name: "generate-6-23"
    input: {gas: [4, 0], cost: [0, 2]}
    output: 0
  - name: "generate-6-24"
    input: {gas: [2, 0, 4, 2], cost: [2, 4, 0, 2]}
    output: 2
  - name: "generate-6-25"
    input: {gas: [4, 3, 1, 1], cost: [3, 2, 1, 4]}
    output: -1
  - name: "generate-6-26"
    input: {gas: [3, 6], cost: [5, 3]}
    output: 1
  - name: "generate-6-27"
    input: {gas: [1, 2, 7, 7, 4], cost: [2, 1, 4, 7, 7]}
    output: 1
  - name: "generate-6-28"
    input: {gas: [10, 2, 15, 8, 28], cost: [10, 15, 8, 0, 28]}
    output: 2
  - name: "generate-6-29"
    input: {gas: [7, 3, 7, 6, 10], cost: [6, 7, 3, 7, 12]}
    output: -1
  - name: "generate-6-30"
    input: {gas: [27, 1, 24, 26, 25, 7], cost: [27, 24, 1, 25, 7, 26]}
    output: 2
  - name: "generate-6-31"
    input: {gas: [4, 1, 1], cost: [1, 1, 4]}
    output: 0
  - name: "generate-6-32"
    input: {gas: [4, 3, 0, 3, 0], cost: [0, 0, 2, 3, 3]}
    output: 0
  - name: "generate-6-33"
    input: {gas: [8, 1, 6, 9], cost: [9, 6, 1, 7]}
    output: 2
  - name: "generate-6-34"
    input: {gas: [6, 2], cost: [2, 4]}
    output: 0
  - name: "generate-6-35"
    input: {gas: [9, 6, 7], cost: [9, 7, 6]}
    output: 2
  - name: "generate-6-36"
    input: {gas: [4, 7], cost: [7, 2]}
    output: 1
  - name: "generate-6-37"
    input: {gas: [1, 4], cost: [4, 2]}
    output: -1
  - name: "generate-6-38"
    input: {gas: [3, 9, 4, 2, 3, 6], cost: [6, 2, 3, 9, 4, 4]}
    output: -1
  - name: "generate-6-39"
    input: {gas: [7, 2], cost: [0, 7]}
    output: 0
  - name: "generate-6-40"
    input: {gas: [5, 17], cost: [17, 3]}
    output: 1
  - name: "generate-6-41"
    input: {gas: [19, 27], cost: [27, 19]}
    output: 1
  - name: "generate-6-42"
    input: {gas: [6, 7, 2], cost: [2, 6, 7]}
    output: 0
  - name: "generate-6-43"
    input: {gas: [8, 4, 2], cost: [4, 2, 8]}
    output: 0
  - name: "generate-6-44"
    input: {gas: [5, 1], cost: [1, 3]}
    output: 0
  - name: "generate-6-45"
    input: {gas: [2, 3], cost: [3, 1]}
    output: 1
  - name: "generate-6-46"
    input: {gas: [25], cost: [25]}
    output: 0
  - name: "generate-6-47"
    input: {gas: [4], cost: [3]}
    output: 0
  - name: "generate-6-48"
    input: {gas: [6, 19], cost: [19, 6]}
    output: 1
  - name: "generate-6-49"
    input: {gas: [0, 0, 1], cost: [0, 3, 0]}
    output: -1
  - name: "generate-6-50"
    input: {gas: [5, 0, 1, 1, 0, 4], cost: [0, 0, 1, 4, 4, 1]}
    output: 5
  - name: "generate-6-51"
    input: {gas: [0, 4, 2, 4, 2, 4], cost: [2, 4, 4, 0, 0, 4]}
    output: 3
  - name: "generate-6-52"
    input: {gas: [2, 1, 1, 2], cost: [1, 2, 2, 1]}
    output: 3
  - name: "generate-6-53"
    input: {gas: [6], cost: [4]}
    output: 0
  - name: "generate-6-54"
    input: {gas: [1, 2, 4], cost: [2, 0, 4]}
    output: 1
  - name: "generate-6-55"
    input: {gas: [8, 26, 1, 7, 0], cost: [26, 0, 8, 1, 7]}
    output: 1
  - name: "generate-6-56"
    input: {gas: [2, 0, 2, 2, 0, 3], cost: [0, 2, 2, 2, 3, 0]}
    output: 5
  - name: "generate-6-57"
    input: {gas: [0, 8, 1], cost: [8, 0, 0]}
    output: 1
  - name: "generate-6-58"
    input: {gas: [6, 7, 0, 9, 5, 9], cost: [0, 5, 7, 9, 9, 6]}
    output: 5
  - name: "generate-6-59"
    input: {gas: [3, 0, 1, 2, 0], cost: [0, 3, 2, 1, 0]}
    output: 3
  - name: "generate-6-60"
    input: {gas: [5, 0], cost: [0, 7]}
    output: -1
  - name: "generate-6-61"
    input: {gas: [10, 18, 6], cost: [6, 18, 10]}
    output: 0
  - name: "generate-6-62"
    input: {gas: [6, 21, 10], cost: [21, 7, 10]}
    output: -1
  - name: "generate-6-63"
    input: {gas: [4, 2, 0], cost: [0, 2, 4]}
    output: 0
  - name: "generate-6-64"
    input: {gas: [2, 4, 0], cost: [0, 2, 4]}
    output: 0
  - name: "generate-6-65"
    input: {gas: [17, 5, 10], cost: [5, 12, 17]}
    output: -1
  - name: "generate-6-66"
    input: {gas: [4, 7], cost: [5, 4]}
    output: 1
  - name: "generate-6-67"
    input: {gas: [3, 1, 2, 0, 1, 1], cost: [1, 2, 5, 1, 0, 1]}
    output: -1
  - name: "generate-6-68"
    input: {gas: [1, 6, 4], cost: [6, 1, 4]}
    output: 1
  - name: "generate-6-69"
    input: {gas: [2, 4, 7, 6, 6, 1], cost: [4, 2, 1, 6, 6, 7]}
    output: 1
  - name: "generate-6-70"
    input: {gas: [5], cost: [4]}
    output: 0
  - name: "generate-6-71"
    input: {gas: [0, 2, 2, 1, 3], cost: [2, 3, 0, 2, 1]}
    output: 2
  - name: "generate-6-72"
    input: {gas: [9, 24, 23, 20], cost: [24, 9, 19, 23]}
    output: 1
  - name: "generate-6-73"
    input: {gas: [9, 0, 9], cost: [9, 10, 0]}
    output: -1
  - name: "generate-6-74"
    input: {gas: [19, 8, 25], cost: [25, 19, 8]}
    output: 2
  - name: "generate-6-75"
    input: {gas: [2, 2, 0, 1, 0], cost: [0, 1, 0, 2, 2]}
    output: 0
  - name: "generate-6-76"
    input: {gas: [6, 0], cost: [0, 4]}
    output: 0
  - name: "generate-6-77"
    input: {gas: [18], cost: [16]}
    output: 0
  - name: "generate-6-78"
    input: {gas: [2], cost: [4]}
    output: -1
  - name: "generate-6-79"
    input: {gas: [4, 3], cost: [2, 4]}
    output: 0
  - name: "generate-6-80"
    input: {gas: [12, 1, 21, 14, 23], cost: [21, 23, 12, 1, 13]}
    output: 2
  - name: "generate-6-81"
    input: {gas: [1, 4, 0, 3, 1], cost: [4, 1, 0, 3, 1]}
    output: 1
  - name: "generate-6-82"
    input: {gas: [7, 2, 4], cost: [2, 3, 7]}
    output: 0
  - name: "generate-6-83"
    input: {gas: [3, 12, 20, 9, 23, 8], cost: [8, 12, 23, 20, 9, 3]}
    output: 4
  - name: "generate-6-84"
    input: {gas: [2, 3, 4], cost: [3, 2, 4]}
    output: 1
  - name: "generate-6-85"
    input: {gas: [4, 8, 5], cost: [8, 4, 5]}
    output: 1
  - name: "generate-6-86"
    input: {gas: [2, 6, 3], cost: [3, 2, 6]}
    output: 1
  - name: "generate-6-87"
    input: {gas: [1, 2, 2, 4, 3], cost: [3, 1, 2, 3, 4]}
    output: -1
  - name: "generate-6-88"
    input: {gas: [5, 8], cost: [8, 5]}
    output: 1
  - name: "generate-6-89"
    input: {gas: [0, 0, 4, 2], cost: [0, 4, 2, 0]}
    output: 2
  - name: "generate-6-90"
    input: {gas: [3, 2, 1, 1], cost: [1, 2, 2, 3]}
    output: -1
  - name: "generate-6-91"
    input: {gas: [21, 15, 28], cost: [21, 28, 13]}
    output: 2
  - name: "generate-6-92"
    input: {gas: [0, 2, 6], cost: [0, 4, 2]}
    output: 2
  - name: "generate-6-93"
    input: {gas: [4, 0, 3, 0, 2, 1], cost: [0, 1, 2, 0, 1, 4]}
    output: 0
  - name: "generate-6-94"
    input: {gas: [3, 4], cost: [4, 1]}
    output: 1
  - name: "generate-6-95"
    input: {gas: [2, 4, 2, 4, 0], cost: [1, 4, 2, 4, 2]}
    output: -1
  - name: "generate-6-96"
    input: {gas: [7], cost: [7]}
    output: 0
  - name: "generate-6-97"
    input: {gas: [4, 2, 0, 2], cost: [2, 2, 4, 0]}
    output: 3
  - name: "generate-6-98"
    input: {gas: [14], cost: [13]}
    output: 0
  - name: "generate-6-99"
    input: {gas: [5, 6, 7], cost: [5, 7, 6]}
    output: 2
  - name: "generate-6-100"
    input: {gas: [7, 0, 3, 6, 1, 6], cost: [5, 3, 0, 7, 1, 6]}
    output: 2
  - name: "generate-16-1"
    input: {gas: [29, 17, 25, 11, 25, 5, 10, 15, 3], cost: [10, 15, 5, 24, 3, 25, 17, 11, 29]}
    output: 0
  - name: "generate-16-2"
    input: {gas: [0, 5, 6, 9, 5, 4, 3, 1], cost: [5, 1, 4, 6, 0, 4, 9, 3]}
    output: 1
  - name: "generate-16-3"
    input: {gas: [12, 17, 6, 21], cost: [6, 10, 21, 17]}
    output: 3
  - name: "generate-16-4"
    input: {gas: [21, 18, 14, 30, 17, 0], cost: [14, 30, 21, 0, 17, 18]}
    output: 3
  - name: "generate-16-5"
    input: {gas: [11, 19, 28], cost: [21, 11, 28]}
    output: -1
  - name: "generate-16-6"
    input: {gas: [7, 4, 3, 1, 6, 3, 9, 2, 3], cost: [7, 3, 3, 2, 9, 1, 4, 6, 3]}
    output: 5
  - name: "generate-16-7"
    input: {gas: [1, 1, 2, 0, 7, 5, 5, 7, 6], cost: [5, 0, 2, 1, 7, 6, 1, 7, 5]}
    output: 6
  - name: "generate-16-8"
    input: {gas: [3, 3, 2, 4, 2, 4, 3, 4], cost: [4, 3, 4, 2, 3, 2, 5, 4]}
    output: -1
  - name: "generate-16-9"
    input: {gas: [8, 10, 21, 9, 1, 4, 2, 12, 12, 2, 4, 21], cost: [1, 4, 9, 12, 21, 2, 8, 2, 10, 4, 21, 12]}
    output: 11
  - name: "generate-16-10"
    input: {gas: [11, 3, 9, 0, 9, 11, 1, 14, 6, 27, 8, 1, 24], cost: [11, 1, 11, 8, 27, 6, 14, 9, 24, 1, 1, 9, 0]}
    output: 9
  - name: "generate-16-11"
    input: {gas: [1, 1, 4, 1, 1, 4, 1, 4, 3, 1, 4, 0], cost: [4, 0, 1, 4, 1, 1, 1, 3, 1, 3, 4, 4]}
    output: -1
  - name: "generate-16-12"
    input: {gas: [6, 4, 9, 2, 6, 7, 4, 0, 8, 5, 3, 3], cost: [8, 2, 6, 4, 0, 5, 4, 9, 6, 7, 4, 3]}
    output: -1
  - name: "generate-16-13"
    input: {gas: [10, 28, 27, 2, 18, 26, 17, 7], cost: [8, 2, 18, 28, 26, 17, 27, 10]}
    output: -1
  - name: "generate-16-14"
    input: {gas: [0, 1, 4, 0, 2, 3, 0, 2, 4, 1, 2, 1, 2], cost: [0, 0, 4, 4, 1, 2, 1, 0, 2, 2, 2, 3, 1]}
    output: 4
  - name: "generate-16-15"
    input: {gas: [0, 0, 4, 0, 1, 2, 4, 0], cost: [2, 1, 4, 4, 0, 0, 0, 0]}
    output: 4
  - name: "generate-16-16"
    input: {gas: [0, 5, 4], cost: [3, 0, 4]}
    output: 1
  - name: "generate-16-17"
    input: {gas: [0, 3, 2, 3, 1, 0, 2, 3, 4], cost: [1, 3, 3, 2, 0, 3, 4, 0, 0]}
    output: 7
  - name: "generate-16-18"
    input: {gas: [1, 9, 4, 6, 3], cost: [6, 1, 3, 9, 4]}
    output: 1
  - name: "generate-16-19"
    input: {gas: [1, 0, 0, 1], cost: [0, 1, 1, 0]}
    output: 3
  - name: "generate-16-20"
    input: {gas: [3, 11, 0, 19, 16, 0, 0, 15], cost: [0, 3, 16, 19, 0, 11, 15, 0]}
    output: 7
  - name: "generate-16-21"
    input: {gas: [2, 0, 1, 0, 0, 0, 4, 3, 1, 0], cost: [0, 0, 0, 3, 0, 1, 2, 4, 1, 1]}
    output: -1
  - name: "generate-16-22"
    input: {gas: [3, 3, 0, 3, 3, 2, 2], cost: [3, 3, 3, 2, 3, 0, 2]}
    output: 3
  - name: "generate-16-23"
    input: {gas: [5, 8, 5, 2, 9, 1, 8, 0, 1, 1, 9, 9, 5], cost: [0, 9, 1, 5, 9, 8, 5, 1, 9, 8, 2, 1, 5]}
    output: 10
  - name: "generate-16-24"
    input: {gas: [7, 7, 3, 9], cost: [3, 7, 9, 8]}
    output: -1
  - name: "generate-16-25"
    input: {gas: [4, 2, 3, 3], cost: [4, 3, 3, 4]}
    output: -1
  - name: "generate-16-26"
    input: {gas: [1, 8, 6, 5, 8, 1, 2, 4], cost: [9, 1, 2, 4, 6, 8, 5, 1]}
    output: -1
  - name: "generate-16-27"
    input: {gas: [1, 27, 17, 9, 1, 13, 13, 20, 16], cost: [16, 13, 20, 1, 13, 1, 28, 9, 17]}
    output: -1
  - name: "generate-16-28"
    input: {gas: [0, 1, 3, 0, 2, 0, 0, 4], cost: [3, 0, 4, 1, 0, 1, 2, 0]}
    output: -1
  - name: "generate-16-29"
    input: {gas: [23, 0, 15, 10, 4, 22, 18, 0, 23, 9, 30], cost: [22, 5, 0, 18, 23, 10, 0, 15, 23, 30, 9]}
    output: -1
  - name: "generate-16-30"
    input: {gas: [18, 25, 13, 13, 4, 7, 17, 25, 16, 3, 3, 28, 30], cost: [13, 7, 17, 28, 4, 25, 3, 16, 18, 13, 25, 30, 3]}
    output: 12
  - name: "generate-16-31"
    input: {gas: [3, 3, 4, 3, 0, 2, 3, 4, 0, 1, 4, 4], cost: [0, 0, 3, 3, 3, 4, 4, 1, 2, 4, 2, 4]}
    output: 10
  - name: "generate-16-32"
    input: {gas: [12, 4, 13, 0, 7, 17, 8, 13, 6, 2, 24, 23, 10, 1], cost: [9, 0, 2, 13, 4, 7, 8, 17, 23, 6, 1, 24, 13, 12]}
    output: 10
  - name: "generate-16-33"
    input: {gas: [3, 3, 1, 2, 2, 2, 2, 3, 4, 1, 0, 4], cost: [3, 4, 3, 0, 3, 1, 2, 4, 2, 1, 2, 2]}
    output: 3
  - name: "generate-16-34"
    input: {gas: [8, 10, 20, 15, 28, 23, 17, 21, 1], cost: [20, 28, 21, 1, 8, 23, 10, 15, 17]}
    output: 3
  - name: "generate-16-35"
    input: {gas: [11], cost: [9]}
    output: 0
  - name: "generate-16-36"
    input: {gas: [5, 7, 4, 0, 0, 2, 7, 3], cost: [7, 7, 0, 5, 3, 0, 2, 3]}
    output: 5
  - name: "generate-16-37"
    input: {gas: [27, 21, 23, 25, 3, 12, 22, 18, 9], cost: [25, 27, 18, 9, 23, 3, 23, 12, 21]}
    output: -1
  - name: "generate-16-38"
    input: {gas: [0, 2, 0, 0, 4, 3], cost: [3, 4, 0, 2, 0, 0]}
    output: 4
  - name: "generate-16-39"
    input: {gas: [27, 25, 16, 0, 15, 25, 27, 28, 14, 3, 29], cost: [16, 29, 14, 27, 15, 25, 28, 28, 3, 25, 0]}
    output: -1
  - name: "generate-16-40"
    input: {gas: [24, 12, 24, 12, 5, 22, 6, 26, 13], cost: [14, 5, 22, 6, 24, 26, 13, 12, 24]}
    output: -1
  - name: "generate-16-41"
    input: {gas: [7], cost: [5]}
    output: 0
  - name: "generate-16-42"
    input: {gas: [9, 8], cost: [8, 11]}
    output: -1
  - name: "generate-16-43"
    input: {gas: [3, 2, 20, 14, 25, 15, 22, 6, 18, 25], cost: [22, 25, 2, 15, 18, 6, 3, 14, 20, 25]}
    output: 2
  - name: "generate-16-44"
    input: {gas: [7, 2, 0, 8, 7, 8, 7, 7, 0, 8, 9], cost: [0, 9, 8, 2, 7, 8, 8, 0, 7, 7, 9]}
    output: -1
  - name: "generate-16-45"
    input: {gas: [3, 1, 1, 1, 6, 2, 2, 1], cost: [1, 3, 2, 4, 1, 2, 1, 1]}
    output: 4
  - name: "generate-16-46"
    input: {gas: [10, 23, 20, 8, 3, 24, 10, 16, 25, 15, 14], cost: [23, 10, 25, 16, 15, 8, 24, 20, 9, 14, 3]}
    output: 8
  - name: "generate-16-47"
    input: {gas: [0, 0, 4, 2, 1], cost: [4, 1, 0, 2, 0]}
    output: 2
  - name: "generate-16-48"
    input: {gas: [9, 4, 1, 6, 7, 1, 6, 0], cost: [9, 6, 4, 7, 5, 1, 0, 1]}
    output: 4
  - name: "generate-16-49"
    input: {gas: [6, 2, 6, 7, 4, 4, 2, 9, 8, 8, 6, 1], cost: [6, 7, 2, 6, 1, 8, 4, 2, 4, 9, 8, 7]}
    output: -1
  - name: "generate-16-50"
    input: {gas: [25, 7, 19, 10], cost: [25, 10, 7, 19]}
    output: 2
  - name: "generate-16-51"
    input: {gas: [2, 9, 6, 0, 9, 1, 4, 2, 8, 6, 6], cost: [8, 2, 6, 0, 4, 9, 1, 2, 9, 6, 6]}
    output: 1
  - name: "generate-16-52"
    input: {gas: [2, 4, 4, 2, 4, 0, 7, 9, 5], cost: [5, 4, 4, 7, 2, 0, 4, 9, 2]}
    output: 4
  - name: "generate-16-53"
    input: {gas: [4, 1, 0, 1, 0, 2, 2, 3, 3, 3, 1, 3], cost: [2, 3, 3, 0, 4, 1, 0, 1, 2, 1, 3, 3]}
    output: 5
  - name: "generate-16-54"
    input: {gas: [8, 1, 4, 5, 4, 1, 0], cost: [4, 0, 5, 1, 8, 4, 1]}
    output: 0
  - name: "generate-16-55"
    input: {gas: [4, 1, 1, 1, 3, 4], cost: [4, 1, 3, 4, 1, 2]}
    output: -1
  - name: "generate-16-56"
    input: {gas: [28, 0, 16, 10, 26, 6, 17, 10, 15, 23, 5, 14], cost: [16, 26, 10, 10, 17, 5, 15, 14, 23, 28, 0, 6]}
    output: 2
  - name: "generate-16-57"
    input: {gas: [28, 3, 4, 26, 28], cost: [28, 4, 28, 28, 3]}
    output: -1
  - name: "generate-16-58"
    input: {gas: [7, 2, 2, 9, 0, 1, 3, 5, 2], cost: [2, 2, 9, 7, 3, 5, 2, 1, 0]}
    output: 6
  - name: "generate-16-59"
    input: {gas: [4, 9, 0, 1, 8, 3], cost: [6, 4, 0, 3, 1, 9]}
    output: 1
  - name: "generate-16-60"
    input: {gas: [4, 25, 21, 3, 20, 7, 12, 3, 15, 8, 9, 24], cost: [4, 21, 20, 7, 3, 8, 9, 25, 3, 15, 22, 12]}
    output: 11
  - name: "generate-16-61"
    input: {gas: [3, 1, 3, 3, 5, 8, 0, 5, 1, 4, 4, 5, 0, 2, 5, 5], cost: [5, 3, 4, 5, 2, 8, 4, 1, 5, 5, 0, 5, 3, 1, 0, 3]}
    output: 10
  - name: "generate-16-62"
    input: {gas: [18, 10, 8, 23, 20, 13, 7, 4, 3, 14, 0, 7, 21], cost: [13, 8, 7, 14, 4, 23, 18, 3, 7, 10, 0, 21, 20]}
    output: 12
  - name: "generate-16-63"
    input: {gas: [2, 1, 0, 4, 3, 0, 2, 2, 0, 3, 2, 4, 4], cost: [2, 0, 3, 1, 0, 4, 4, 3, 1, 2, 4, 0, 2]}
    output: 11
  - name: "generate-16-64"
    input: {gas: [9, 6, 16, 9, 4], cost: [16, 11, 6, 4, 9]}
    output: -1
  - name: "generate-16-65"
    input: {gas: [0, 5, 8, 2, 7, 3, 3, 9, 3, 2], cost: [6, 2, 5, 9, 3, 3, 3, 2, 0, 8]}
    output: 4
  - name: "generate-16-66"
    input: {gas: [0, 0, 28, 20, 8], cost: [0, 28, 2, 8, 20]}
    output: -1
  - name: "generate-16-67"
    input: {gas: [27, 5, 20, 23, 24, 2, 4], cost: [2, 5, 4, 26, 20, 23, 24]}
    output: 0
  - name: "generate-16-68"
    input: {gas: [5, 5, 5, 7, 7, 1, 0, 0, 5, 2], cost: [0, 0, 5, 5, 1, 7, 2, 5, 5, 7]}
    output: 0
  - name: "generate-16-69"
    input: {gas: [2, 3, 2, 2, 3, 4, 3, 0, 1, 2, 0, 2, 4, 3, 3, 0], cost: [3, 2, 3, 3, 3, 2, 2, 4, 0, 0, 0, 1, 2, 2, 3, 4]}
    output: 8
  - name: "generate-16-70"
    input: {gas: [0, 4, 3, 3, 4, 2, 1, 2, 4], cost: [4, 1, 2, 2, 3, 4, 4, 3, 2]}
    output: -1
  - name: "generate-16-71"
    input: {gas: [5, 4, 9, 6, 2, 1, 5, 5, 7, 9, 0], cost: [9, 5, 5, 1, 0, 7, 5, 9, 2, 6, 4]}
    output: 2
  - name: "generate-16-72"
    input: {gas: [9, 25, 0, 11, 26, 7], cost: [26, 7, 9, 11, 0, 25]}
    output: 1
  - name: "generate-16-73"
    input: {gas: [8, 4, 3, 7, 8, 6, 1, 4, 8, 10, 7, 4, 4, 3, 1, 7], cost: [3, 8, 8, 3, 7, 7, 8, 1, 4, 1, 4, 4, 4, 7, 6, 8]}
    output: 7
  - name: "generate-16-74"
    input: {gas: [23, 16, 29, 6, 0, 13, 1, 19, 15, 6, 26, 26], cost: [16, 15, 26, 6, 26, 29, 19, 23, 6, 13, 0, 0]}
    output: 8
  - name: "generate-16-75"
    input: {gas: [26, 29, 13], cost: [13, 29, 24]}
    output: 0
  - name: "generate-16-76"
    input: {gas: [4, 0, 0, 3, 2, 4, 0, 3, 4, 1, 4, 4, 4, 0], cost: [4, 2, 4, 4, 1, 0, 4, 3, 0, 0, 0, 4, 3, 4]}
    output: 4
  - name: "generate-16-77"
    input: {gas: [0, 1, 0, 4, 4, 2, 0, 1, 3, 0, 1, 2, 4], cost: [1, 0, 2, 2, 1, 3, 3, 4, 4, 0, 0, 4, 0]}
    output: -1
  - name: "generate-16-78"
    input: {gas: [6, 0], cost: [0, 6]}
    output: 0
  - name: "generate-16-79"
    input: {gas: [4], cost: [6]}
    output: -1
  - name: "generate-16-80"
    input: {gas: [7, 4, 5, 6, 3, 8, 1], cost: [1, 6, 7, 5, 3, 4, 8]}
    output: 0
  - name: "generate-16-81"
    input: {gas: [2, 4, 8, 7, 8, 3, 1, 1, 5, 0, 1, 2, 9], cost: [10, 2, 3, 5, 4, 1, 8, 2, 1, 7, 9, 1, 0]}
    output: -1
  - name: "generate-16-82"
    input: {gas: [4, 3, 3, 3, 2, 2, 0, 2, 3], cost: [2, 3, 2, 2, 3, 3, 3, 0, 3]}
    output: 7
  - name: "generate-16-83"
    input: {gas: [7, 3, 2, 1, 4, 0, 3, 4, 7, 3, 1, 0, 5], cost: [3, 4, 4, 5, 1, 2, 1, 7, 7, 3, 1, 0, 3]}
    output: -1
  - name: "generate-16-84"
    input: {gas: [22, 26, 6, 13, 26, 9, 19, 23, 30, 14, 12, 0], cost: [13, 19, 14, 9, 23, 0, 6, 26, 30, 22, 12, 26]}
    output: 0
  - name: "generate-16-85"
    input: {gas: [0, 2, 1, 3, 1, 4, 1], cost: [1, 1, 0, 2, 1, 3, 4]}
    output: 1
  - name: "generate-16-86"
    input: {gas: [3, 15, 0, 24, 19, 11, 20, 18, 27, 5, 18, 12], cost: [27, 11, 15, 20, 5, 0, 3, 18, 24, 19, 18, 12]}
    output: 3
  - name: "generate-16-87"
    input: {gas: [3, 2, 3, 6, 4, 4, 7, 7, 6, 3, 9, 1, 5, 2, 8], cost: [3, 3, 7, 2, 3, 6, 8, 6, 1, 2, 7, 5, 4, 4, 9]}
    output: 3
  - name: "generate-16-88"
    input: {gas: [2, 3, 6, 11, 5, 26, 0, 25, 19, 8, 24, 27, 7, 9], cost: [6, 3, 24, 19, 7, 11, 0, 26, 9, 5, 24, 27, 2, 8]}
    output: 5
  - name: "generate-16-89"
    input: {gas: [4, 1, 0, 4, 4, 2, 4, 0, 4, 1, 2, 4, 2], cost: [1, 2, 0, 4, 1, 2, 5, 0, 2, 4, 4, 4, 4]}
    output: -1
  - name: "generate-16-90"
    input: {gas: [2, 1, 2, 2, 3, 0, 3, 3, 3, 4, 1, 1], cost: [2, 4, 1, 1, 1, 2, 3, 3, 3, 2, 3, 0]}
    output: 2
  - name: "balanced-100000-1"
    generate: {with: balanced, size: 100000, seed: 100000001, digest: 9b462a0fe428c3c6ddd651e12936e39b}
    output: 36013
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: d03190265733a9677071bc84c44689d7}
    output: 99999
  - name: "one_short-100000-1"
    generate: {with: one_short, size: 100000, seed: 100000001, digest: f14c881f22381795a5bba3e5ca756e4b}
    output: -1
