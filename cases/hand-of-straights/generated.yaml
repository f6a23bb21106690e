# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {hand: [1], groupSize: 1}
    output: true
  - name: "every-4-2"
    input: {hand: [2], groupSize: 1}
    output: true
  - name: "every-4-3"
    input: {hand: [0, 0], groupSize: 1}
    output: true
  - name: "every-4-4"
    input: {hand: [0, 1], groupSize: 1}
    output: true
  - name: "every-4-5"
    input: {hand: [0, 2], groupSize: 1}
    output: true
  - name: "every-4-6"
    input: {hand: [1, 0], groupSize: 1}
    output: true
  - name: "every-4-7"
    input: {hand: [1, 1], groupSize: 1}
    output: true
  - name: "every-4-8"
    input: {hand: [1, 2], groupSize: 1}
    output: true
  - name: "every-4-9"
    input: {hand: [2, 0], groupSize: 1}
    output: true
  - name: "every-4-10"
    input: {hand: [2, 1], groupSize: 1}
    output: true
  - name: "every-4-11"
    input: {hand: [2, 2], groupSize: 1}
    output: true
  - name: "every-4-12"
    input: {hand: [0, 0], groupSize: 2}
    output: false
  - name: "every-4-13"
    input: {hand: [0, 1], groupSize: 2}
    output: true
  - name: "every-4-14"
    input: {hand: [0, 2], groupSize: 2}
    output: false
  - name: "every-4-15"
    input: {hand: [1, 0], groupSize: 2}
    output: true
  - name: "every-4-16"
    input: {hand: [1, 1], groupSize: 2}
    output: false
  - name: "every-4-17"
    input: {hand: [1, 2], groupSize: 2}
    output: true
  - name: "every-4-18"
    input: {hand: [2, 0], groupSize: 2}
    output: false
  - name: "every-4-19"
    input: {hand: [2, 1], groupSize: 2}
    output: true
  - name: "every-4-20"
    input: {hand: [2, 2], groupSize: 2}
    output: false
  - name: "every-4-21"
    input: {hand: [0, 0, 0], groupSize: 1}
    output: true
  - name: "every-4-22"
    input: {hand: [0, 0, 1], groupSize: 1}
    output: true
  - name: "every-4-23"
    input: {hand: [0, 0, 2], groupSize: 1}
    output: true
  - name: "every-4-24"
    input: {hand: [0, 1, 0], groupSize: 1}
    output: true
  - name: "every-4-25"
    input: {hand: [0, 1, 1], groupSize: 1}
    output: true
  - name: "every-4-26"
    input: {hand: [0, 1, 2], groupSize: 1}
    output: true
  - name: "every-4-27"
    input: {hand: [0, 2, 0], groupSize: 1}
    output: true
  - name: "every-4-28"
    input: {hand: [0, 2, 1], groupSize: 1}
    output: true
  - name: "every-4-29"
    input: {hand: [0, 2, 2], groupSize: 1}
    output: true
  - name: "every-4-30"
    input: {hand: [1, 0, 0], groupSize: 1}
    output: true
  - name: "every-4-31"
    input: {hand: [1, 0, 1], groupSize: 1}
    output: true
  - name: "every-4-32"
    input: {hand: [1, 0, 2], groupSize: 1}
    output: true
  - name: "every-4-33"
    input: {hand: [1, 1, 0], groupSize: 1}
    output: true
  - name: "every-4-34"
    input: {hand: [1, 1, 1], groupSize: 1}
    output: true
  - name: "every-4-35"
    input: {hand: [1, 1, 2], groupSize: 1}
    output: true
  - name: "every-4-36"
    input: {hand: [1, 2, 0], groupSize: 1}
    output: true
  - name: "every-4-37"
    input: {hand: [1, 2, 1], groupSize: 1}
    output: true
  - name: "every-4-38"
    input: {hand: [1, 2, 2], groupSize: 1}
    output: true
  - name: "every-4-39"
    input: {hand: [2, 0, 0], groupSize: 1}
    output: true
  - name: "every-4-40"
    input: {hand: [2, 0, 1], groupSize: 1}
    output: true
  - name: "every-4-41"
    input: {hand: [2, 0, 2], groupSize: 1}
    output: true
  - name: "every-4-42"
    input: {hand: [2, 1, 0], groupSize: 1}
    output: true
  - name: "every-4-43"
    input: {hand: [2, 1, 1], groupSize: 1}
    output: true
  - name: "every-4-44"
    input: {hand: [2, 1, 2], groupSize: 1}
    output: true
  - name: "every-4-45"
    input: {hand: [2, 2, 0], groupSize: 1}
    output: true
  - name: "every-4-46"
    input: {hand: [2, 2, 1], groupSize: 1}
    output: true
  - name: "every-4-47"
    input: {hand: [2, 2, 2], groupSize: 1}
    output: true
  - name: "every-4-48"
    input: {hand: [0, 0, 0], groupSize: 2}
    output: false
  - name: "every-4-49"
    input: {hand: [0, 0, 1], groupSize: 2}
    output: false
  - name: "every-4-50"
    input: {hand: [0, 0, 2], groupSize: 2}
    output: false
  - name: "every-4-51"
    input: {hand: [0, 1, 0], groupSize: 2}
    output: false
  - name: "every-4-52"
    input: {hand: [0, 1, 1], groupSize: 2}
    output: false
  - name: "every-4-53"
    input: {hand: [0, 1, 2], groupSize: 2}
    output: false
  - name: "every-4-54"
    input: {hand: [0, 2, 0], groupSize: 2}
    output: false
  - name: "every-4-55"
    input: {hand: [0, 2, 1], groupSize: 2}
    output: false
  - name: "every-4-56"
    input: {hand: [0, 2, 2], groupSize: 2}
    output: false
  - name: "every-4-57"
    input: {hand: [1, 0, 0], groupSize: 2}
    output: false
  - name: "every-4-58"
    input: {hand: [1, 0, 1], groupSize: 2}
    output: false
  - name: "every-4-59"
    input: {hand: [1, 0, 2], groupSize: 2}
    output: false
  - name: "every-4-60"
    input: {hand: [1, 1, 0], groupSize: 2}
    output: false
  - name: "dense-9-1"
    input: {hand: [0, 0, 1, 1, 2], groupSize: 3}
    output: false
  - name: "dense-9-2"
    input: {hand: [1, 1, 0, 0], groupSize: 2}
    output: true
  - name: "dense-9-3"
    input: {hand: [9, 11, 7, 10, 8, 8, 1, 4], groupSize: 8}
    output: false
  - name: "dense-9-4"
    input: {hand: [3, 2, 6, 8], groupSize: 4}
    output: false
  - name: "dense-9-5"
    input: {hand: [10, 3], groupSize: 2}
    output: false
  - name: "dense-9-6"
    input: {hand: [0, 1, 2, 3, 4, 5, 6], groupSize: 1}
    output: true
  - name: "dense-9-7"
    input: {hand: [0, 0, 1, 1, 1, 1, 2, 2, 0], groupSize: 3}
    output: false
  - name: "dense-9-8"
    input: {hand: [23, 24, 25, 26, 27, 28], groupSize: 6}
    output: true
  - name: "dense-9-9"
    input: {hand: [0, 0, 0, 0, 0, 1, 1, 1, 1], groupSize: 1}
    output: true
  - name: "dense-9-10"
    input: {hand: [1, 0, 1, 0, 0, 0, 1, 1], groupSize: 1}
    output: true
  - name: "dense-9-11"
    input: {hand: [0, 0, 0, 7], groupSize: 3}
    output: false
  - name: "dense-9-12"
    input: {hand: [2, 2, 0, 1, 1, 1, 1, 1, 0], groupSize: 3}
    output: false
  - name: "dense-9-13"
    input: {hand: [0, 4, 0, 4], groupSize: 1}
    output: true
  - name: "dense-9-14"
    input: {hand: [5], groupSize: 1}
    output: true
  - name: "dense-9-15"
    input: {hand: [2, 2, 2, 2, 2, 2, 2, 2], groupSize: 2}
    output: false
  - name: "dense-9-16"
    input: {hand: [0, 0, 0, 0, 2], groupSize: 2}
    output: false
  - name: "dense-9-17"
    input: {hand: [2, 2, 1, 3, 3, 0, 2], groupSize: 1}
    output: true
  - name: "dense-9-18"
    input: {hand: [21, 28, 25, 1, 4, 27, 28, 6, 24], groupSize: 3}
    output: false
  - name: "dense-9-19"
    input: {hand: [0, 2, 1, 2, 1, 1], groupSize: 2}
    output: true
  - name: "dense-9-20"
    input: {hand: [29, 4, 16, 11, 27, 19, 25], groupSize: 5}
    output: false
  - name: "dense-9-21"
    input: {hand: [3, 5, 8, 4, 6, 2, 7], groupSize: 6}
    output: false
  - name: "dense-9-22"
    input: {hand: [1, 1, 1, 1, 1, 1, 1, 1, 1], groupSize: 1}
    output: true
  - name: "dense-9-23"
    input: {hand: [0, 107897, 215794, 323691, 431588, 539485, 647382, 755279, 863176], groupSize: 3}
    output: false
  - name: "dense-9-24"
    input: {hand: [2, 2, 2, 2, 1], groupSize: 3}
    output: false
  - name: "dense-9-25"
    input: {hand: [1, 2, 2, 1, 1, 1, 2, 3, 3], groupSize: 3}
    output: false
  - name: "dense-9-26"
    input: {hand: [11, 31, 7], groupSize: 2}
    output: false
  - name: "dense-9-27"
    input: {hand: [1, 1, 2, 3, 4, 3, 2, 1, 1], groupSize: 2}
    output: false
  - name: "dense-9-28"
    input: {hand: [0, 65536, 131072, 196608, 262144, 327680, 393216, 458752], groupSize: 5}
    output: false
  - name: "dense-9-29"
    input: {hand: [11, 9, 9, 8, 7, 3, 3, 2, 2], groupSize: 9}
    output: false
  - name: "dense-9-30"
    input: {hand: [1, 1, 4, 23], groupSize: 3}
    output: false
  - name: "dense-9-31"
    input: {hand: [1, 0, 3, 2, 0, 2], groupSize: 3}
    output: false
  - name: "dense-9-32"
    input: {hand: [0, 1, 2, 3, 4, 5, 6], groupSize: 2}
    output: false
  - name: "dense-9-33"
    input: {hand: [4, 0, 0, 1, 4, 3], groupSize: 4}
    output: false
  - name: "dense-9-34"
    input: {hand: [0, 2, 4, 2, 5, 1, 4, 3], groupSize: 2}
    output: false
  - name: "dense-9-35"
    input: {hand: [25, 18, 14, 23, 0, 11, 3, 1], groupSize: 3}
    output: false
  - name: "dense-9-36"
    input: {hand: [1, 1, 0, 1], groupSize: 2}
    output: false
  - name: "dense-9-37"
    input: {hand: [2, 2, 2, 2, 2, 2, 2, 2, 5], groupSize: 2}
    output: false
  - name: "dense-9-38"
    input: {hand: [1, 1, 1, 1, 0, 0, 0], groupSize: 2}
    output: false
  - name: "dense-9-39"
    input: {hand: [0, 0, 0, 0, 1, 1, 1, 1], groupSize: 1}
    output: true
  - name: "dense-9-40"
    input: {hand: [0, 3, 4, 2, 0, 3, 0, 0], groupSize: 3}
    output: false
  - name: "edges-6-1"
    input: {hand: [128, 128, 128], groupSize: 1}
    output: true
  - name: "edges-6-2"
    input: {hand: [0, 1, 2], groupSize: 3}
    output: true
  - name: "edges-6-3"
    input: {hand: [999999999, 1000000, 124885308, 507089769, 804509230], groupSize: 5}
    output: false
  - name: "edges-6-4"
    input: {hand: [0, 999999999, 999999999, 1], groupSize: 3}
    output: false
  - name: "edges-6-5"
    input: {hand: [999999999, 127, 999999998, 999999999, 999999999, 1000000000], groupSize: 2}
    output: false
  - name: "edges-6-6"
    input: {hand: [999999996, 999999998, 999999999, 999999997], groupSize: 3}
    output: false
  - name: "edges-6-7"
    input: {hand: [1000000000, 0, 1, 0], groupSize: 4}
    output: false
  - name: "edges-6-8"
    input: {hand: [1000000000, 9999], groupSize: 1}
    output: true
  - name: "edges-6-9"
    input: {hand: [1000000000, 1000000000, 1000000000, 0], groupSize: 4}
    output: false
  - name: "edges-6-10"
    input: {hand: [0, 1000000000, 0, 1, 1], groupSize: 3}
    output: false
  - name: "edges-6-11"
    input: {hand: [1000000000, 1000000000, 1000000000, 1000000000], groupSize: 3}
    output: false
  - name: "edges-6-12"
    input: {hand: [1000000000, 1000000000, 1000000000, 0, 1000000000], groupSize: 4}
    output: false
  - name: "edges-6-13"
    input: {hand: [500000000, 1000000000, 32768, 1000000000], groupSize: 3}
    output: false
  - name: "edges-6-14"
    input: {hand: [0, 2, 2, 2, 0], groupSize: 1}
    output: true
  - name: "edges-6-15"
    input: {hand: [0, 65536, 131072, 196608], groupSize: 2}
    output: false
  - name: "edges-6-16"
    input: {hand: [929956767, 810178034, 32767, 32767, 32767, 79428897], groupSize: 1}
    output: true
  - name: "edges-6-17"
    input: {hand: [0, 1000000000, 1000000000, 0], groupSize: 2}
    output: false
  - name: "edges-6-18"
    input: {hand: [16777216, 999999999, 16777216, 1000000, 1000000000, 999999998], groupSize: 6}
    output: false
  - name: "edges-6-19"
    input: {hand: [0, 0, 0, 0, 0, 0], groupSize: 1}
    output: true
  - name: "edges-6-20"
    input: {hand: [999999999, 46340, 999999998, 999999999], groupSize: 2}
    output: false
  - name: "edges-6-21"
    input: {hand: [2, 1, 1, 0], groupSize: 3}
    output: false
  - name: "edges-6-22"
    input: {hand: [0, 10000, 0, 0, 9998], groupSize: 4}
    output: false
  - name: "edges-6-23"
    input: {hand: [99999, 1000000000], groupSize: 1}
    output: true
  - name: "edges-6-24"
    input: {hand: [2, 2, 2, 2, 1], groupSize: 2}
    output: false
  - name: "edges-6-25"
    input: {hand: [910466093, 1, 910466093], groupSize: 2}
    output: false
  - name: "edges-6-26"
    input: {hand: [400480552, 889245935], groupSize: 1}
    output: true
  - name: "edges-6-27"
    input: {hand: [255, 0, 0], groupSize: 2}
    output: false
  - name: "edges-6-28"
    input: {hand: [255, 0, 0, 255, 0], groupSize: 1}
    output: true
  - name: "edges-6-29"
    input: {hand: [99999, 99, 99999, 99, 99999], groupSize: 1}
    output: true
  - name: "edges-6-30"
    input: {hand: [0, 0, 1, 1, 1], groupSize: 2}
    output: false
  - name: "generate-9-1"
    input: {hand: [1, 2, 2, 3, 1, 4], groupSize: 2}
    output: true
  - name: "generate-9-2"
    input: {hand: [2, 2, 3, 3], groupSize: 2}
    output: true
  - name: "generate-9-3"
    input: {hand: [6, 5, 4, 6, 7, 5, 4, 6], groupSize: 4}
    output: false
  - name: "generate-9-4"
    input: {hand: [6, 4, 7, 6], groupSize: 4}
    output: false
  - name: "generate-9-5"
    input: {hand: [9, 6, 5, 7], groupSize: 4}
    output: false
  - name: "generate-9-6"
    input: {hand: [3, 4, 5, 2, 4, 1, 2, 3], groupSize: 4}
    output: true
  - name: "generate-9-7"
    input: {hand: [12, 10, 9, 10, 8, 11, 10, 11], groupSize: 2}
    output: false
  - name: "generate-9-8"
    input: {hand: [9, 9, 10, 12, 12, 11, 10, 11], groupSize: 4}
    output: true
  - name: "generate-9-9"
    input: {hand: [10, 11, 9, 8, 8, 12, 9, 8], groupSize: 2}
    output: false
  - name: "generate-9-10"
    input: {hand: [11, 10, 8, 9, 10, 11, 9, 10], groupSize: 2}
    output: true
  - name: "generate-9-11"
    input: {hand: [3, 4, 5, 3], groupSize: 4}
    output: false
  - name: "generate-9-12"
    input: {hand: [11, 11, 11, 12, 10, 12], groupSize: 2}
    output: true
  - name: "generate-9-13"
    input: {hand: [2, 4, 3], groupSize: 3}
    output: true
  - name: "generate-9-14"
    input: {hand: [5, 3, 4], groupSize: 3}
    output: true
  - name: "generate-9-15"
    input: {hand: [10, 10, 10, 11, 7, 8], groupSize: 2}
    output: false
  - name: "generate-9-16"
    input: {hand: [6, 7], groupSize: 2}
    output: true
  - name: "generate-9-17"
    input: {hand: [9, 7, 8], groupSize: 3}
    output: true
  - name: "generate-9-18"
    input: {hand: [4, 1, 3, 4, 6, 3, 2, 4], groupSize: 4}
    output: false
  - name: "generate-9-19"
    input: {hand: [1, 10, 2, 9, 5, 4], groupSize: 2}
    output: true
  - name: "generate-9-20"
    input: {hand: [11, 9, 10, 8], groupSize: 4}
    output: true
  - name: "generate-9-21"
    input: {hand: [11, 3, 4, 11, 3, 9, 5, 4, 2], groupSize: 3}
    output: false
  - name: "generate-9-22"
    input: {hand: [11, 16, 15, 12, 15, 11], groupSize: 2}
    output: false
  - name: "generate-9-23"
    input: {hand: [14, 15], groupSize: 2}
    output: true
  - name: "generate-9-24"
    input: {hand: [1, 3, 2, 0], groupSize: 4}
    output: true
  - name: "generate-9-25"
    input: {hand: [5, 3, 4, 5], groupSize: 2}
    output: false
  - name: "generate-9-26"
    input: {hand: [7, 8, 9, 8, 9, 9, 10, 10, 8], groupSize: 3}
    output: true
  - name: "generate-9-27"
    input: {hand: [5, 4, 6, 5], groupSize: 4}
    output: false
  - name: "generate-9-28"
    input: {hand: [10, 8, 8, 9, 7, 9], groupSize: 3}
    output: true
  - name: "generate-9-29"
    input: {hand: [1, 1, 3, 2, 0, 2, 4, 3], groupSize: 4}
    output: true
  - name: "generate-9-30"
    input: {hand: [17, 18, 15, 16, 14, 16, 13, 19], groupSize: 4}
    output: true
  - name: "generate-9-31"
    input: {hand: [1, 2, 3, 4], groupSize: 4}
    output: true
  - name: "generate-9-32"
    input: {hand: [8, 6, 5, 4, 7, 8], groupSize: 3}
    output: false
  - name: "generate-9-33"
    input: {hand: [9, 10, 10, 9, 10, 9], groupSize: 2}
    output: true
  - name: "generate-9-34"
    input: {hand: [4, 3, 2], groupSize: 3}
    output: true
  - name: "generate-9-35"
    input: {hand: [10, 10, 11], groupSize: 3}
    output: false
  - name: "generate-9-36"
    input: {hand: [13, 8, 12, 11, 11, 9, 10, 13], groupSize: 4}
    output: false
  - name: "generate-9-37"
    input: {hand: [12, 10], groupSize: 2}
    output: false
  - name: "generate-9-38"
    input: {hand: [8, 10, 10, 9, 8, 9, 8, 9, 11], groupSize: 3}
    output: false
  - name: "generate-9-39"
    input: {hand: [12, 10, 11, 12, 11, 10], groupSize: 3}
    output: true
  - name: "generate-9-40"
    input: {hand: [8, 8, 7, 8], groupSize: 2}
    output: false
  - name: "generate-9-41"
    input: {hand: [9, 8, 9, 10, 10, 11], groupSize: 2}
    output: true
  - name: "generate-9-42"
    input: {hand: [7, 8, 9, 11, 9, 10], groupSize: 3}
    output: true
  - name: "generate-9-43"
    input: {hand: [2, 0, 5, 4], groupSize: 2}
    output: false
  - name: "generate-9-44"
    input: {hand: [4, 4, 3, 4], groupSize: 2}
    output: false
  - name: "generate-9-45"
    input: {hand: [9, 8, 7], groupSize: 3}
    output: true
  - name: "generate-9-46"
    input: {hand: [10, 9, 11, 10], groupSize: 4}
    output: false
  - name: "generate-9-47"
    input: {hand: [5, 4, 3, 2], groupSize: 4}
    output: true
  - name: "generate-9-48"
    input: {hand: [1, 2, 4, 1], groupSize: 4}
    output: false
  - name: "generate-9-49"
    input: {hand: [11, 9, 8, 10], groupSize: 4}
    output: true
  - name: "generate-9-50"
    input: {hand: [3, 6, 4, 5], groupSize: 4}
    output: true
  - name: "generate-9-51"
    input: {hand: [11, 10, 10, 11, 2, 10, 9, 11], groupSize: 2}
    output: false
  - name: "generate-9-52"
    input: {hand: [7, 1, 2, 8, 10, 9, 0, 3], groupSize: 4}
    output: true
  - name: "generate-9-53"
    input: {hand: [8, 8, 7, 9, 6, 10, 7, 9], groupSize: 4}
    output: true
  - name: "generate-9-54"
    input: {hand: [3, 6, 7, 5, 2, 4, 5, 4, 6], groupSize: 3}
    output: true
  - name: "generate-9-55"
    input: {hand: [7, 9, 1, 5, 7, 0, 8, 6, 2], groupSize: 3}
    output: true
  - name: "generate-9-56"
    input: {hand: [7, 8, 8, 10, 6, 9, 9, 11], groupSize: 4}
    output: true
  - name: "generate-9-57"
    input: {hand: [5, 1, 6, 3, 2, 7], groupSize: 3}
    output: true
  - name: "generate-9-58"
    input: {hand: [9, 7, 9, 10, 10, 8, 9, 7], groupSize: 4}
    output: false
  - name: "generate-9-59"
    input: {hand: [9, 8, 8, 7], groupSize: 2}
    output: true
  - name: "generate-9-60"
    input: {hand: [4, 2, 0, 1, 2, 1, 2, 1], groupSize: 2}
    output: false
  - name: "generate-9-61"
    input: {hand: [4, 4, 5, 4], groupSize: 2}
    output: false
  - name: "generate-9-62"
    input: {hand: [9, 10, 9], groupSize: 3}
    output: false
  - name: "generate-9-63"
    input: {hand: [2, 4, 5, 3, 1, 4, 6, 3], groupSize: 4}
    output: true
  - name: "generate-9-64"
    input: {hand: [5, 4, 3, 3, 2, 5, 4, 6, 1], groupSize: 3}
    output: true
  - name: "generate-9-65"
    input: {hand: [5, 7, 6, 3, 6, 5, 4, 1, 2], groupSize: 3}
    output: true
  - name: "generate-9-66"
    input: {hand: [12, 8, 7, 12], groupSize: 2}
    output: false
  - name: "generate-9-67"
    input: {hand: [10, 8, 9, 10], groupSize: 4}
    output: false
  - name: "generate-9-68"
    input: {hand: [5, 4, 2, 2, 1, 3, 4, 5], groupSize: 4}
    output: false
  - name: "generate-9-69"
    input: {hand: [2, 2, 3, 2], groupSize: 2}
    output: false
  - name: "generate-9-70"
    input: {hand: [11, 3, 7, 6, 2, 10, 8, 7], groupSize: 2}
    output: true
  - name: "generate-9-71"
    input: {hand: [7, 6, 4, 7], groupSize: 4}
    output: false
  - name: "generate-9-72"
    input: {hand: [4, 3, 1, 2], groupSize: 4}
    output: true
  - name: "generate-9-73"
    input: {hand: [4, 3, 3, 4], groupSize: 2}
    output: true
  - name: "generate-9-74"
    input: {hand: [10, 10, 2, 3, 8, 4], groupSize: 3}
    output: false
  - name: "generate-9-75"
    input: {hand: [4, 3], groupSize: 2}
    output: true
  - name: "generate-9-76"
    input: {hand: [12, 10, 12, 9, 10, 11], groupSize: 3}
    output: false
  - name: "generate-9-77"
    input: {hand: [11, 8, 10, 9, 9, 10, 12, 11], groupSize: 4}
    output: true
  - name: "generate-9-78"
    input: {hand: [5, 2, 4, 5, 3, 3], groupSize: 3}
    output: false
  - name: "generate-9-79"
    input: {hand: [16, 14, 15, 17, 13, 16], groupSize: 3}
    output: false
  - name: "generate-9-80"
    input: {hand: [5, 7, 6], groupSize: 3}
    output: true
  - name: "generate-9-81"
    input: {hand: [2, 2, 2, 1, 1, 0, 1, 3], groupSize: 2}
    output: true
  - name: "generate-9-82"
    input: {hand: [14, 14, 12, 12, 15, 11, 9, 10], groupSize: 4}
    output: false
  - name: "generate-9-83"
    input: {hand: [11, 10], groupSize: 2}
    output: true
  - name: "generate-9-84"
    input: {hand: [5, 6, 5, 7], groupSize: 2}
    output: false
  - name: "generate-9-85"
    input: {hand: [4, 3, 5, 2, 5, 2, 4, 4], groupSize: 4}
    output: false
  - name: "generate-9-86"
    input: {hand: [7, 6, 8, 5, 6, 7, 6, 7, 7], groupSize: 3}
    output: false
  - name: "generate-9-87"
    input: {hand: [12, 10, 9, 12, 8, 10], groupSize: 3}
    output: false
  - name: "generate-9-88"
    input: {hand: [6, 5, 3, 4], groupSize: 2}
    output: true
  - name: "generate-9-89"
    input: {hand: [13, 12, 13, 12], groupSize: 2}
    output: true
  - name: "generate-9-90"
    input: {hand: [9, 10, 9, 7], groupSize: 4}
    output: false
  - name: "generate-9-91"
    input: {hand: [19, 18, 16, 17], groupSize: 4}
    output: true
  - name: "generate-9-92"
    input: {hand: [5, 5, 3, 2, 4, 3, 2, 4], groupSize: 4}
    output: true
  - name: "generate-9-93"
    input: {hand: [1, 0, 3, 2, 2, 1, 3, 1], groupSize: 4}
    output: false
  - name: "generate-9-94"
    input: {hand: [5, 5, 4, 3, 3, 5], groupSize: 3}
    output: false
  - name: "generate-9-95"
    input: {hand: [12, 11, 13], groupSize: 3}
    output: true
  - name: "generate-9-96"
    input: {hand: [0, 6, 1, 4, 5, 2], groupSize: 3}
    output: true
  - name: "generate-9-97"
    input: {hand: [10, 9, 7, 11, 8, 10], groupSize: 3}
    output: false
  - name: "generate-9-98"
    input: {hand: [16, 14, 16], groupSize: 3}
    output: false
  - name: "generate-9-99"
    input: {hand: [11, 9, 10, 12], groupSize: 4}
    output: true
  - name: "generate-9-100"
    input: {hand: [6, 4, 3, 6], groupSize: 4}
    output: false
  - name: "generate-20-1"
    input: {hand: [6, 16, 5, 6], groupSize: 2}
    output: false
  - name: "generate-20-2"
    input: {hand: [2, 2, 2, 4, 0, 2, 3, 4, 4, 3, 2, 3, 4, 3, 4, 3, 2, 2], groupSize: 3}
    output: false
  - name: "generate-20-3"
    input: {hand: [3, 0, 21, 8, 9, 20, 1, 7, 22], groupSize: 3}
    output: false
  - name: "generate-20-4"
    input: {hand: [26, 23, 27, 25, 28, 23, 22, 27, 24, 26], groupSize: 2}
    output: true
  - name: "generate-20-5"
    input: {hand: [3, 4, 3, 2, 2, 3, 3, 4, 1, 2, 4, 5, 3, 3, 1, 3, 2, 4], groupSize: 3}
    output: false
  - name: "generate-20-6"
    input: {hand: [11, 26, 16, 10, 17, 12, 28, 27, 11], groupSize: 3}
    output: false
  - name: "generate-20-7"
    input: {hand: [25, 25, 7, 24, 25, 10, 25, 24, 26, 11, 24, 11, 23, 26, 28, 27, 8, 10], groupSize: 2}
    output: true
  - name: "generate-20-8"
    input: {hand: [1, 2, 2, 1, 4, 4, 5, 1, 2, 5], groupSize: 2}
    output: true
  - name: "generate-20-9"
    input: {hand: [5, 5, 1, 6, 3, 2, 4, 4, 7, 3, 5, 4, 7, 5, 2, 3, 6, 4, 2, 1], groupSize: 4}
    output: false
  - name: "generate-20-10"
    input: {hand: [7, 16, 9, 7, 17, 19, 18, 9, 18, 17, 18, 15, 10, 20, 21, 14, 13, 14, 8, 15], groupSize: 2}
    output: false
  - name: "generate-20-11"
    input: {hand: [4, 5, 3, 3, 2, 4, 4, 1, 4, 3, 1, 2, 5, 2, 3, 4], groupSize: 2}
    output: true
  - name: "generate-20-12"
    input: {hand: [15, 9, 18, 10, 14, 17, 19, 8, 16], groupSize: 3}
    output: true
  - name: "generate-20-13"
    input: {hand: [1, 1, 1, 1, 1, 2, 3, 1, 2, 2, 3, 1, 2, 2, 0, 3, 0, 2], groupSize: 2}
    output: false
  - name: "generate-20-14"
    input: {hand: [10, 9, 7, 10, 8, 8, 12, 11, 7, 9, 8, 9, 9, 10, 7, 10], groupSize: 4}
    output: true
  - name: "generate-20-15"
    input: {hand: [6, 7, 8, 6], groupSize: 4}
    output: false
  - name: "generate-20-16"
    input: {hand: [13, 20, 1, 16, 19, 2, 8, 17, 15, 3, 8, 6, 14, 7, 9, 21, 7, 15], groupSize: 3}
    output: true
  - name: "generate-20-17"
    input: {hand: [8, 8, 9, 8, 10, 10, 9, 7, 9, 9, 9, 9, 10, 8, 8, 9], groupSize: 2}
    output: true
  - name: "generate-20-18"
    input: {hand: [11, 13, 10, 8, 10, 7, 11, 9, 8, 9, 12, 10], groupSize: 4}
    output: true
  - name: "generate-20-19"
    input: {hand: [2, 1, 1, 4, 2, 2, 3, 2, 3, 3, 0, 3, 1, 2, 1], groupSize: 3}
    output: true
  - name: "generate-20-20"
    input: {hand: [3, 4, 2, 3, 2, 4, 2, 2, 3, 3, 3, 2, 1, 3], groupSize: 2}
    output: true
  - name: "generate-20-21"
    input: {hand: [3, 2, 3, 3, 5, 2, 4, 2, 6, 2, 3, 4, 4, 4, 3, 4, 4, 5], groupSize: 3}
    output: true
  - name: "generate-20-22"
    input: {hand: [13, 12, 9, 10, 11, 10, 13, 12, 11, 8, 14, 13], groupSize: 4}
    output: false
  - name: "generate-20-23"
    input: {hand: [19, 12, 9, 20, 13, 7, 8, 14, 21], groupSize: 3}
    output: true
  - name: "generate-20-24"
    input: {hand: [12, 13, 12, 11, 17, 11, 0, 1, 6, 12, 16, 14, 13, 10, 5, 12, 9, 10], groupSize: 2}
    output: false
  - name: "generate-20-25"
    input: {hand: [1, 2, 3, 2, 3, 3, 2, 2, 1, 3, 4, 3, 2, 1, 2, 1, 2, 1, 2, 2], groupSize: 2}
    output: true
  - name: "generate-20-26"
    input: {hand: [6, 1, 1, 4, 1, 1, 0, 0, 0, 0], groupSize: 2}
    output: false
  - name: "generate-20-27"
    input: {hand: [4, 2, 2, 5, 3, 3, 4, 5, 3, 6, 4, 5], groupSize: 4}
    output: true
  - name: "generate-20-28"
    input: {hand: [2, 3, 2, 6, 4, 0, 5, 5, 1, 4, 3, 0, 4, 5, 2], groupSize: 3}
    output: false
  - name: "generate-20-29"
    input: {hand: [6, 23, 4, 3, 6, 11, 14, 21, 13, 22, 12, 20], groupSize: 4}
    output: false
  - name: "generate-20-30"
    input: {hand: [3, 4, 3], groupSize: 3}
    output: false
  - name: "generate-20-31"
    input: {hand: [4, 5, 1, 6, 4, 2, 5, 3, 2, 4], groupSize: 2}
    output: false
  - name: "generate-20-32"
    input: {hand: [12, 11, 20, 10, 21, 11], groupSize: 2}
    output: true
  - name: "generate-20-33"
    input: {hand: [3, 2, 1, 14, 17, 16, 15, 3], groupSize: 4}
    output: false
  - name: "generate-20-34"
    input: {hand: [7, 5], groupSize: 2}
    output: false
  - name: "generate-20-35"
    input: {hand: [1, 1, 2, 0, 0, 1], groupSize: 3}
    output: false
  - name: "generate-20-36"
    input: {hand: [20, 19, 15, 18, 27, 17, 26, 28, 16, 17, 25, 19, 18, 18, 17, 16], groupSize: 4}
    output: true
  - name: "generate-20-37"
    input: {hand: [3, 2, 2, 4, 4, 3, 2, 1, 3], groupSize: 3}
    output: true
  - name: "generate-20-38"
    input: {hand: [5, 3, 5, 4, 3, 2], groupSize: 3}
    output: false
  - name: "generate-20-39"
    input: {hand: [24, 15, 20, 16, 14, 18, 10, 24, 19, 11, 25, 12], groupSize: 3}
    output: false
  - name: "generate-20-40"
    input: {hand: [9, 10, 9, 8, 8, 8, 7, 9, 8, 7, 9, 10, 9, 9], groupSize: 2}
    output: false
  - name: "generate-20-41"
    input: {hand: [19, 22, 21, 8, 20, 23, 22, 5, 6, 7, 20, 21], groupSize: 4}
    output: true
  - name: "generate-20-42"
    input: {hand: [2, 2, 4, 3, 2, 3, 4, 4, 3, 1, 2, 1, 1, 1, 3, 3, 4, 2, 1, 4], groupSize: 4}
    output: true
  - name: "generate-20-43"
    input: {hand: [2, 1, 0, 4, 3, 4, 3, 1, 0, 2, 2, 2], groupSize: 3}
    output: true
  - name: "generate-20-44"
    input: {hand: [5, 3, 6, 5, 5, 1, 3, 7, 4, 2, 6, 5], groupSize: 3}
    output: false
  - name: "generate-20-45"
    input: {hand: [17, 10, 9, 20, 18, 12, 15, 11, 21, 14, 20, 22, 23, 16, 17, 19], groupSize: 4}
    output: true
  - name: "generate-20-46"
    input: {hand: [6, 7, 5, 7, 4, 5, 5, 5, 8, 6, 6, 7, 7, 7, 8, 8, 5, 6, 8, 6], groupSize: 4}
    output: true
  - name: "generate-20-47"
    input: {hand: [8, 9, 10, 18, 16, 11, 19, 17], groupSize: 4}
    output: true
  - name: "generate-20-48"
    input: {hand: [19, 17, 18, 11, 12, 19], groupSize: 2}
    output: false
  - name: "generate-20-49"
    input: {hand: [15, 16, 17], groupSize: 3}
    output: true
  - name: "generate-20-50"
    input: {hand: [10, 8, 10, 9, 8, 8, 8, 10, 9, 8, 8, 9, 7, 8, 9, 9, 7, 7, 7, 8], groupSize: 2}
    output: false
  - name: "generate-20-51"
    input: {hand: [8, 10, 10, 8, 8, 8, 7, 8, 9, 8, 9, 8, 9, 9, 7, 9, 7, 8], groupSize: 2}
    output: false
  - name: "generate-20-52"
    input: {hand: [7, 4, 3, 5], groupSize: 4}
    output: false
  - name: "generate-20-53"
    input: {hand: [3, 2], groupSize: 2}
    output: true
  - name: "generate-20-54"
    input: {hand: [2, 3, 2, 0, 2, 3, 4, 1, 1, 3, 3, 2, 4, 1, 4, 5], groupSize: 4}
    output: true
  - name: "generate-20-55"
    input: {hand: [3, 4, 5, 5, 6, 3, 4, 4, 4, 6, 2, 5, 3, 5, 3, 6, 3, 4, 3, 5], groupSize: 4}
    output: false
  - name: "generate-20-56"
    input: {hand: [1, 15, 7, 0, 19, 2, 9, 3, 8, 16, 8, 18], groupSize: 2}
    output: true
  - name: "generate-20-57"
    input: {hand: [4, 1, 2, 4, 2, 2, 1, 2, 3, 5, 2, 3], groupSize: 2}
    output: false
  - name: "generate-20-58"
    input: {hand: [3, 2, 4, 1, 2, 3], groupSize: 3}
    output: true
  - name: "generate-20-59"
    input: {hand: [2, 3, 3, 2, 4, 1, 1, 3, 0, 2, 2, 1], groupSize: 3}
    output: true
  - name: "generate-20-60"
    input: {hand: [10, 7, 8, 9, 10, 8, 8, 9, 9, 8, 8, 9, 7, 8], groupSize: 2}
    output: false
  - name: "generate-20-61"
    input: {hand: [11, 11, 11, 9, 7, 12, 9, 10, 10, 8, 12, 11], groupSize: 3}
    output: false
  - name: "generate-20-62"
    input: {hand: [8, 10, 9, 9, 8, 8, 9, 7, 7, 7, 8, 8, 9, 8], groupSize: 2}
    output: true
  - name: "generate-20-63"
    input: {hand: [13, 9, 8, 10, 11, 12, 8, 9, 7, 10, 7, 10, 11, 8, 11, 11], groupSize: 2}
    output: false
  - name: "generate-20-64"
    input: {hand: [4, 6, 5, 4, 3, 2, 6, 6, 5, 5, 2, 3], groupSize: 2}
    output: false
  - name: "generate-20-65"
    input: {hand: [1, 3, 4, 1], groupSize: 2}
    output: false
  - name: "generate-20-66"
    input: {hand: [21, 21], groupSize: 2}
    output: false
  - name: "generate-20-67"
    input: {hand: [28, 25, 26], groupSize: 3}
    output: false
  - name: "generate-20-68"
    input: {hand: [4, 5, 6, 4, 3, 6, 4, 7, 5, 7, 2, 5], groupSize: 3}
    output: false
  - name: "generate-20-69"
    input: {hand: [1, 3, 4, 3, 2, 3, 4, 3, 2, 2, 3, 1, 3, 4, 2, 2, 4, 1], groupSize: 2}
    output: true
  - name: "generate-20-70"
    input: {hand: [10, 24, 8, 23, 9, 11, 9, 26, 8, 25, 24, 23, 7, 10, 28, 9, 22, 27], groupSize: 3}
    output: true
  - name: "generate-20-71"
    input: {hand: [2, 0, 2, 3, 3, 3, 2, 1, 2, 2, 2, 1, 1, 1, 3, 4, 4, 3], groupSize: 3}
    output: true
  - name: "generate-20-72"
    input: {hand: [27, 21, 29, 22, 21, 15, 8, 20, 17, 18, 10, 16, 17, 9, 28, 20, 16, 27], groupSize: 3}
    output: false
  - name: "generate-20-73"
    input: {hand: [7, 7, 9, 9, 8, 8, 10, 7], groupSize: 4}
    output: false
  - name: "generate-20-74"
    input: {hand: [9, 6, 14, 7, 12, 7, 13, 8, 15, 7], groupSize: 2}
    output: false
  - name: "generate-20-75"
    input: {hand: [6, 2, 1, 3, 2, 4, 4, 1, 2, 5, 3, 2, 5, 6, 5, 1, 2, 6], groupSize: 2}
    output: false
  - name: "generate-20-76"
    input: {hand: [4, 3, 5, 1, 3, 4, 2, 2, 4], groupSize: 3}
    output: false
  - name: "generate-20-77"
    input: {hand: [6, 3, 6, 1, 4, 3, 5, 3, 4, 5, 4, 3, 4, 2, 5, 6], groupSize: 4}
    output: true
  - name: "generate-20-78"
    input: {hand: [13, 24, 13, 25, 26, 11, 19, 23, 18, 14, 20, 17, 10, 25, 12, 24], groupSize: 2}
    output: true
  - name: "generate-20-79"
    input: {hand: [7, 6, 1, 5, 4, 2, 5, 5], groupSize: 2}
    output: false
  - name: "generate-20-80"
    input: {hand: [15, 26, 14, 16, 19, 22, 23, 20, 20, 10, 21, 17, 27, 21, 20, 15], groupSize: 2}
    output: false
  - name: "generate-20-81"
    input: {hand: [10, 3, 1, 9, 2, 11, 24, 8, 12, 7, 4, 22, 2, 9, 23, 21, 5, 4, 10, 10], groupSize: 4}
    output: false
  - name: "generate-20-82"
    input: {hand: [2, 5, 1, 2, 4, 3, 3, 3, 2, 4, 5, 6], groupSize: 2}
    output: true
  - name: "generate-20-83"
    input: {hand: [3, 3, 4, 4, 6, 1, 4, 5, 6, 2, 5, 4, 2, 3, 3], groupSize: 3}
    output: false
  - name: "generate-20-84"
    input: {hand: [2, 2, 1, 4, 2, 4, 3, 4, 1, 3, 3, 0, 2, 3, 2], groupSize: 3}
    output: true
  - name: "generate-20-85"
    input: {hand: [9, 10, 11, 9, 7, 9, 10, 8, 8], groupSize: 3}
    output: true
  - name: "generate-20-86"
    input: {hand: [3, 2, 3, 3, 5, 4, 5, 4, 4], groupSize: 3}
    output: true
  - name: "generate-20-87"
    input: {hand: [3, 1, 2, 5, 1, 2, 6, 4, 1, 0, 0, 3], groupSize: 3}
    output: false
  - name: "generate-20-88"
    input: {hand: [15, 2, 23, 9, 22, 13, 11, 3, 21, 14, 10, 4, 17, 18, 16], groupSize: 3}
    output: true
  - name: "generate-20-89"
    input: {hand: [6, 5, 5, 2, 6, 6, 5, 1, 5, 6, 4, 4], groupSize: 2}
    output: false
  - name: "generate-20-90"
    input: {hand: [9, 7, 9], groupSize: 3}
    output: false
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: 140e6382c5819b38d351e8d7860752d4}
    output: false
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: 08ff05c0f514d7df2c57d128914ad613}
    output: false
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 79f1a0a2233310a7dcf55721a3989bd1}
    output: true
  - name: "one_run-10000-1"
    generate: {with: one_run, size: 10000, seed: 10000001, digest: 7de815cfe5417c20b18423cbce648382}
    output: true
