# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {target: 1, position: [0], speed: [2]}
    output: 1
  - name: "every-4-2"
    input: {target: 1, position: [0], speed: [3]}
    output: 1
  - name: "every-4-3"
    input: {target: 2, position: [0], speed: [1]}
    output: 1
  - name: "every-4-4"
    input: {target: 2, position: [0], speed: [2]}
    output: 1
  - name: "every-4-5"
    input: {target: 2, position: [0], speed: [3]}
    output: 1
  - name: "every-4-6"
    input: {target: 2, position: [1], speed: [1]}
    output: 1
  - name: "every-4-7"
    input: {target: 2, position: [1], speed: [2]}
    output: 1
  - name: "every-4-8"
    input: {target: 2, position: [1], speed: [3]}
    output: 1
  - name: "every-4-9"
    input: {target: 2, position: [0, 1], speed: [1, 1]}
    output: 2
  - name: "every-4-10"
    input: {target: 2, position: [0, 1], speed: [1, 2]}
    output: 2
  - name: "every-4-11"
    input: {target: 2, position: [0, 1], speed: [1, 3]}
    output: 2
  - name: "every-4-12"
    input: {target: 2, position: [0, 1], speed: [2, 1]}
    output: 1
  - name: "every-4-13"
    input: {target: 2, position: [0, 1], speed: [2, 2]}
    output: 2
  - name: "every-4-14"
    input: {target: 2, position: [0, 1], speed: [2, 3]}
    output: 2
  - name: "every-4-15"
    input: {target: 2, position: [0, 1], speed: [3, 1]}
    output: 1
  - name: "every-4-16"
    input: {target: 2, position: [0, 1], speed: [3, 2]}
    output: 2
  - name: "every-4-17"
    input: {target: 2, position: [0, 1], speed: [3, 3]}
    output: 2
  - name: "every-4-18"
    input: {target: 2, position: [1, 0], speed: [1, 1]}
    output: 2
  - name: "every-4-19"
    input: {target: 2, position: [1, 0], speed: [1, 2]}
    output: 1
  - name: "every-4-20"
    input: {target: 2, position: [1, 0], speed: [1, 3]}
    output: 1
  - name: "every-4-21"
    input: {target: 2, position: [1, 0], speed: [2, 1]}
    output: 2
  - name: "every-4-22"
    input: {target: 2, position: [1, 0], speed: [2, 2]}
    output: 2
  - name: "every-4-23"
    input: {target: 2, position: [1, 0], speed: [2, 3]}
    output: 2
  - name: "every-4-24"
    input: {target: 2, position: [1, 0], speed: [3, 1]}
    output: 2
  - name: "every-4-25"
    input: {target: 2, position: [1, 0], speed: [3, 2]}
    output: 2
  - name: "every-4-26"
    input: {target: 2, position: [1, 0], speed: [3, 3]}
    output: 2
  - name: "every-4-27"
    input: {target: 3, position: [0], speed: [1]}
    output: 1
  - name: "every-4-28"
    input: {target: 3, position: [0], speed: [2]}
    output: 1
  - name: "every-4-29"
    input: {target: 3, position: [0], speed: [3]}
    output: 1
  - name: "every-4-30"
    input: {target: 3, position: [1], speed: [1]}
    output: 1
  - name: "every-4-31"
    input: {target: 3, position: [1], speed: [2]}
    output: 1
  - name: "every-4-32"
    input: {target: 3, position: [1], speed: [3]}
    output: 1
  - name: "every-4-33"
    input: {target: 3, position: [2], speed: [1]}
    output: 1
  - name: "every-4-34"
    input: {target: 3, position: [2], speed: [2]}
    output: 1
  - name: "every-4-35"
    input: {target: 3, position: [2], speed: [3]}
    output: 1
  - name: "every-4-36"
    input: {target: 3, position: [0, 1], speed: [1, 1]}
    output: 2
  - name: "every-4-37"
    input: {target: 3, position: [0, 2], speed: [1, 2]}
    output: 2
  - name: "every-4-38"
    input: {target: 3, position: [0, 2], speed: [1, 3]}
    output: 2
  - name: "every-4-39"
    input: {target: 3, position: [0, 2], speed: [2, 1]}
    output: 2
  - name: "every-4-40"
    input: {target: 3, position: [0, 2], speed: [2, 2]}
    output: 2
  - name: "edges-6-1"
    input: {target: 3, position: [1, 2, 0], speed: [529728, 65535, 65535]}
    output: 2
  - name: "edges-6-2"
    input: {target: 1000000, position: [65536, 999999, 1, 0, 65537, 255], speed: [65536, 65536, 1, 2, 999999, 255]}
    output: 5
  - name: "edges-6-3"
    input: {target: 5, position: [0, 1, 2, 3], speed: [503858, 503859, 503860, 503861]}
    output: 4
  - name: "edges-6-4"
    input: {target: 4, position: [0, 1, 2], speed: [999999, 1000, 998]}
    output: 2
  - name: "edges-6-5"
    input: {target: 1000000, position: [999998, 32767, 999999, 999997, 999996, 999995], speed: [999998, 999997, 999998, 999998, 999998, 999999]}
    output: 6
  - name: "edges-6-6"
    input: {target: 1, position: [0], speed: [46340]}
    output: 1
  - name: "edges-6-7"
    input: {target: 4, position: [3, 0, 2, 1], speed: [1000000, 1000000, 1000000, 10]}
    output: 3
  - name: "edges-6-8"
    input: {target: 1000000, position: [0, 2, 1, 127, 999999], speed: [3, 100000, 2, 2, 2]}
    output: 3
  - name: "edges-6-9"
    input: {target: 4, position: [2, 0, 3, 1], speed: [999999, 999999, 1000000, 1000000]}
    output: 4
  - name: "edges-6-10"
    input: {target: 1000000, position: [2, 0, 999999, 127, 1], speed: [1, 3, 999999, 1, 2]}
    output: 3
  - name: "edges-6-11"
    input: {target: 4, position: [3, 2, 0, 1], speed: [3, 3, 3, 3]}
    output: 4
  - name: "edges-6-12"
    input: {target: 5, position: [4, 3, 2, 1, 0], speed: [1000000, 1000000, 1000000, 1000000, 1000000]}
    output: 5
  - name: "edges-6-13"
    input: {target: 1000000, position: [999999, 0, 999998, 999997, 999996], speed: [10, 1000000, 1000000, 1, 999]}
    output: 2
  - name: "edges-6-14"
    input: {target: 5, position: [0, 1, 2, 3, 4], speed: [3, 3, 1, 3, 2]}
    output: 3
  - name: "edges-6-15"
    input: {target: 4, position: [1, 2, 0, 3], speed: [2, 2, 2, 46341]}
    output: 4
  - name: "edges-6-16"
    input: {target: 1000000, position: [999999, 368951, 999998, 64490, 361114, 65535], speed: [999999, 999999, 999999, 999999, 999999, 999999]}
    output: 6
  - name: "edges-6-17"
    input: {target: 4, position: [0, 1, 2, 3], speed: [2, 1, 3, 3]}
    output: 3
  - name: "edges-6-18"
    input: {target: 6, position: [1, 4, 2, 3], speed: [999999, 999999, 999999, 999999]}
    output: 4
  - name: "edges-6-19"
    input: {target: 1000000, position: [999998, 999999, 999997, 999996, 999995, 999994], speed: [1, 1, 1, 1, 1, 1]}
    output: 6
  - name: "edges-6-20"
    input: {target: 4, position: [0, 1, 2, 3], speed: [65535, 1, 1000000, 1]}
    output: 2
  - name: "edges-6-21"
    input: {target: 4, position: [2, 3, 0, 1], speed: [2, 3, 2, 3]}
    output: 3
  - name: "edges-6-22"
    input: {target: 1000000, position: [2, 0, 999999, 3, 4, 1], speed: [3, 3, 2, 1000000, 1, 1]}
    output: 3
  - name: "edges-6-23"
    input: {target: 5, position: [4, 3, 2], speed: [5, 2, 4]}
    output: 2
  - name: "edges-6-24"
    input: {target: 2, position: [1, 0], speed: [999994, 999995]}
    output: 2
  - name: "edges-6-25"
    input: {target: 1000000, position: [0, 1, 2, 32768, 3], speed: [1000000, 2, 2, 2, 3]}
    output: 3
  - name: "edges-6-26"
    input: {target: 3, position: [1, 2, 0], speed: [1, 1, 1]}
    output: 3
  - name: "edges-6-27"
    input: {target: 2, position: [0, 1], speed: [835863, 65536]}
    output: 1
  - name: "edges-6-28"
    input: {target: 1000000, position: [46341, 0, 2], speed: [1000000, 9999, 1]}
    output: 2
  - name: "edges-6-29"
    input: {target: 5, position: [0, 1, 2, 3, 4], speed: [524288, 1, 2, 524288, 999999]}
    output: 4
  - name: "edges-6-30"
    input: {target: 5, position: [2, 3, 1, 4, 0], speed: [101, 100, 1, 99, 255]}
    output: 4
  - name: "edges-6-31"
    input: {target: 1000000, position: [97, 100, 99], speed: [97, 100, 99]}
    output: 3
  - name: "edges-6-32"
    input: {target: 3, position: [1, 2, 0], speed: [1, 65537, 131073]}
    output: 2
  - name: "edges-6-33"
    input: {target: 6, position: [1, 0, 5, 2], speed: [2, 2, 2, 1]}
    output: 2
  - name: "edges-6-34"
    input: {target: 1000000, position: [0, 1, 499999, 2, 3, 999998], speed: [2, 2, 2, 2, 2, 2]}
    output: 6
  - name: "edges-6-35"
    input: {target: 5, position: [0, 4, 2, 1, 3], speed: [402774, 402774, 402774, 402774, 402774]}
    output: 5
  - name: "edges-6-36"
    input: {target: 6, position: [0, 1, 2, 3], speed: [1, 1, 2, 3]}
    output: 4
  - name: "edges-6-37"
    input: {target: 1000000, position: [1, 500000, 0, 2, 99], speed: [1, 500000, 1, 2, 1]}
    output: 4
  - name: "edges-6-38"
    input: {target: 3, position: [2, 1, 0], speed: [2, 2, 2]}
    output: 3
  - name: "edges-6-39"
    input: {target: 2, position: [1, 0], speed: [1, 65537]}
    output: 1
  - name: "edges-6-40"
    input: {target: 1000000, position: [999999, 10000, 9, 0], speed: [999999, 999999, 9, 1000000]}
    output: 3
  - name: "edges-6-41"
    input: {target: 4, position: [1, 3], speed: [1, 3]}
    output: 2
  - name: "edges-6-42"
    input: {target: 4, position: [0, 1], speed: [32767, 1]}
    output: 1
  - name: "edges-6-43"
    input: {target: 1000000, position: [0, 2, 46341, 999999, 1], speed: [1, 3, 46341, 999999, 2]}
    output: 5
  - name: "edges-6-44"
    input: {target: 6, position: [0], speed: [1]}
    output: 1
  - name: "edges-6-45"
    input: {target: 4, position: [0, 1, 3, 2], speed: [2, 1, 2, 500001]}
    output: 2
  - name: "edges-6-46"
    input: {target: 1000000, position: [256, 0, 2], speed: [32768, 2, 1]}
    output: 2
  - name: "edges-6-47"
    input: {target: 6, position: [2, 3, 5, 0, 4, 1], speed: [2, 2, 2, 1, 3, 1]}
    output: 6
  - name: "edges-6-48"
    input: {target: 4, position: [1, 2, 3, 0], speed: [1, 3, 999999, 3]}
    output: 3
  - name: "edges-6-49"
    input: {target: 1000000, position: [100, 999999, 1000, 999998, 999997, 101], speed: [1000000, 999998, 9999, 1000000, 128, 9999]}
    output: 5
  - name: "edges-6-50"
    input: {target: 4, position: [3, 2, 1, 0], speed: [998, 999, 1001, 1000]}
    output: 4
  - name: "generate-6-1"
    input: {target: 5, position: [2, 3, 4, 1], speed: [1, 1, 2, 2]}
    output: 3
  - name: "generate-6-2"
    input: {target: 6, position: [2, 1, 5], speed: [1, 2, 2]}
    output: 2
  - name: "generate-6-3"
    input: {target: 13, position: [0, 8, 7, 9], speed: [4, 1, 4, 4]}
    output: 2
  - name: "generate-6-4"
    input: {target: 10, position: [6, 5, 4, 1, 3], speed: [4, 1, 1, 4, 2]}
    output: 3
  - name: "generate-6-5"
    input: {target: 6, position: [0], speed: [4]}
    output: 1
  - name: "generate-6-6"
    input: {target: 16, position: [8, 13, 4, 9, 1, 14], speed: [4, 1, 3, 6, 5, 6]}
    output: 3
  - name: "generate-6-7"
    input: {target: 6, position: [2, 3], speed: [3, 4]}
    output: 2
  - name: "generate-6-8"
    input: {target: 2, position: [0, 1], speed: [8, 7]}
    output: 2
  - name: "generate-6-9"
    input: {target: 15, position: [8, 12, 9, 5, 10, 14], speed: [6, 5, 1, 2, 7, 3]}
    output: 4
  - name: "generate-6-10"
    input: {target: 7, position: [5, 6, 0], speed: [5, 5, 2]}
    output: 3
  - name: "generate-6-11"
    input: {target: 12, position: [6, 2, 10, 4, 3, 7], speed: [8, 5, 4, 2, 1, 5]}
    output: 4
  - name: "generate-6-12"
    input: {target: 19, position: [6, 18, 4, 8, 0, 10], speed: [1, 1, 2, 1, 2, 2]}
    output: 4
  - name: "generate-6-13"
    input: {target: 9, position: [4, 1, 6, 3, 7, 8], speed: [4, 3, 1, 4, 4, 1]}
    output: 2
  - name: "generate-6-14"
    input: {target: 5, position: [3, 1], speed: [9, 6]}
    output: 2
  - name: "generate-6-15"
    input: {target: 12, position: [2, 5, 7, 6, 10], speed: [2, 4, 8, 4, 8]}
    output: 5
  - name: "generate-6-16"
    input: {target: 15, position: [7, 9, 4, 13], speed: [1, 2, 2, 1]}
    output: 3
  - name: "generate-6-17"
    input: {target: 4, position: [2, 3, 1], speed: [3, 1, 3]}
    output: 1
  - name: "generate-6-18"
    input: {target: 1, position: [0], speed: [5]}
    output: 1
  - name: "generate-6-19"
    input: {target: 12, position: [11, 2, 10, 5, 6, 3], speed: [1, 2, 2, 2, 1, 2]}
    output: 2
  - name: "generate-6-20"
    input: {target: 3, position: [1, 2, 0], speed: [2, 1, 2]}
    output: 2
  - name: "generate-6-21"
    input: {target: 4, position: [1, 0], speed: [4, 2]}
    output: 2
  - name: "generate-6-22"
    input: {target: 16, position: [9, 1, 8, 2, 0], speed: [3, 3, 1, 1, 3]}
    output: 3
  - name: "generate-6-23"
    input: {target: 2, position: [0], speed: [4]}
    output: 1
  - name: "generate-6-24"
    input: {target: 3, position: [2, 0], speed: [5, 7]}
    output: 2
  - name: "generate-6-25"
    input: {target: 6, position: [2, 0, 3, 5], speed: [2, 1, 2, 1]}
    output: 4
  - name: "generate-6-26"
    input: {target: 5, position: [1, 3, 0, 2], speed: [2, 1, 2, 2]}
    output: 2
  - name: "generate-6-27"
    input: {target: 5, position: [1, 3], speed: [1, 2]}
    output: 2
  - name: "generate-6-28"
    input: {target: 9, position: [7, 8, 5, 0, 3], speed: [1, 1, 2, 4, 3]}
    output: 3
  - name: "generate-6-29"
    input: {target: 15, position: [3, 7, 11, 1, 2], speed: [2, 4, 4, 4, 2]}
    output: 4
  - name: "generate-6-30"
    input: {target: 14, position: [1, 0, 7, 5, 8], speed: [2, 1, 1, 1, 1]}
    output: 4
  - name: "generate-6-31"
    input: {target: 7, position: [3, 2, 4, 0], speed: [3, 2, 1, 3]}
    output: 1
  - name: "generate-6-32"
    input: {target: 3, position: [2, 1, 0], speed: [3, 4, 2]}
    output: 3
  - name: "generate-6-33"
    input: {target: 8, position: [7, 6, 0, 3, 4], speed: [1, 1, 2, 2, 2]}
    output: 4
  - name: "generate-6-34"
    input: {target: 10, position: [7, 2, 6, 9], speed: [6, 4, 1, 2]}
    output: 2
  - name: "generate-6-35"
    input: {target: 9, position: [8, 6, 7], speed: [2, 1, 1]}
    output: 3
  - name: "generate-6-36"
    input: {target: 5, position: [0, 1], speed: [1, 4]}
    output: 2
  - name: "generate-6-37"
    input: {target: 3, position: [0, 2], speed: [9, 6]}
    output: 2
  - name: "generate-6-38"
    input: {target: 14, position: [5, 13, 7, 6, 2, 11], speed: [5, 5, 1, 9, 7, 8]}
    output: 3
  - name: "generate-6-39"
    input: {target: 6, position: [2, 1], speed: [1, 1]}
    output: 2
  - name: "generate-6-40"
    input: {target: 7, position: [2, 5], speed: [1, 2]}
    output: 2
  - name: "generate-6-41"
    input: {target: 9, position: [3, 4], speed: [1, 1]}
    output: 2
  - name: "generate-6-42"
    input: {target: 8, position: [4, 1, 5], speed: [2, 1, 4]}
    output: 3
  - name: "generate-6-43"
    input: {target: 8, position: [2, 3, 1], speed: [4, 3, 3]}
    output: 2
  - name: "generate-6-44"
    input: {target: 2, position: [1, 0], speed: [9, 7]}
    output: 2
  - name: "generate-6-45"
    input: {target: 7, position: [1, 2], speed: [2, 1]}
    output: 1
  - name: "generate-6-46"
    input: {target: 6, position: [4], speed: [5]}
    output: 1
  - name: "generate-6-47"
    input: {target: 4, position: [1], speed: [2]}
    output: 1
  - name: "generate-6-48"
    input: {target: 8, position: [1, 5], speed: [4, 8]}
    output: 2
  - name: "generate-6-49"
    input: {target: 7, position: [1, 0, 5], speed: [3, 1, 1]}
    output: 2
  - name: "generate-6-50"
    input: {target: 9, position: [8, 5, 0, 3, 7, 6], speed: [2, 1, 2, 1, 2, 1]}
    output: 5
  - name: "generate-6-51"
    input: {target: 11, position: [1, 9, 2, 10, 8, 3], speed: [1, 9, 8, 2, 1, 4]}
    output: 3
  - name: "generate-6-52"
    input: {target: 6, position: [3, 2, 0, 4], speed: [2, 3, 2, 4]}
    output: 3
  - name: "generate-6-53"
    input: {target: 5, position: [0], speed: [3]}
    output: 1
  - name: "generate-6-54"
    input: {target: 6, position: [0, 3, 5], speed: [2, 1, 1]}
    output: 2
  - name: "generate-6-55"
    input: {target: 4, position: [0], speed: [2]}
    output: 1
  - name: "generate-6-56"
    input: {target: 14, position: [7, 3, 1, 12, 5], speed: [1, 7, 3, 3, 8]}
    output: 2
  - name: "generate-6-57"
    input: {target: 10, position: [5, 2, 0, 7, 4, 8], speed: [5, 6, 5, 7, 1, 5]}
    output: 4
  - name: "generate-6-58"
    input: {target: 9, position: [0, 7, 2], speed: [4, 3, 4]}
    output: 3
  - name: "generate-6-59"
    input: {target: 14, position: [9, 10, 2, 13, 0, 3], speed: [3, 3, 3, 3, 4, 3]}
    output: 5
  - name: "generate-6-60"
    input: {target: 5, position: [0, 3, 4, 2, 1], speed: [1, 2, 2, 2, 1]}
    output: 5
  - name: "generate-6-61"
    input: {target: 5, position: [0, 2], speed: [3, 1]}
    output: 1
  - name: "generate-6-62"
    input: {target: 12, position: [4, 7, 3], speed: [3, 6, 3]}
    output: 3
  - name: "generate-6-63"
    input: {target: 12, position: [2, 0, 3], speed: [1, 1, 2]}
    output: 3
  - name: "generate-6-64"
    input: {target: 9, position: [6, 0, 3, 2, 1], speed: [2, 5, 7, 2, 7]}
    output: 2
  - name: "generate-6-65"
    input: {target: 4, position: [0, 3, 1], speed: [2, 1, 1]}
    output: 2
  - name: "generate-6-66"
    input: {target: 10, position: [5, 2, 4], speed: [3, 4, 3]}
    output: 2
  - name: "generate-6-67"
    input: {target: 5, position: [2, 3], speed: [3, 4]}
    output: 2
  - name: "generate-6-68"
    input: {target: 6, position: [1, 4, 3], speed: [2, 2, 1]}
    output: 2
  - name: "generate-6-69"
    input: {target: 13, position: [3, 6, 10, 9, 0, 5], speed: [1, 2, 1, 1, 1, 1]}
    output: 5
  - name: "generate-6-70"
    input: {target: 7, position: [3, 0, 2, 6, 4, 1], speed: [1, 3, 2, 4, 3, 3]}
    output: 3
  - name: "generate-6-71"
    input: {target: 12, position: [10, 8, 2, 7], speed: [1, 1, 2, 1]}
    output: 3
  - name: "generate-6-72"
    input: {target: 8, position: [7, 1, 0], speed: [9, 8, 6]}
    output: 3
  - name: "generate-6-73"
    input: {target: 12, position: [7, 3, 10], speed: [5, 1, 5]}
    output: 3
  - name: "generate-6-74"
    input: {target: 5, position: [2, 3, 0, 4, 1], speed: [1, 1, 2, 2, 1]}
    output: 4
  - name: "generate-6-75"
    input: {target: 3, position: [0, 1], speed: [1, 2]}
    output: 2
  - name: "generate-6-76"
    input: {target: 6, position: [3], speed: [1]}
    output: 1
  - name: "generate-6-77"
    input: {target: 6, position: [2, 0], speed: [3, 9]}
    output: 1
  - name: "generate-6-78"
    input: {target: 16, position: [6, 1, 11, 8, 13], speed: [4, 1, 4, 2, 3]}
    output: 4
  - name: "generate-6-79"
    input: {target: 4, position: [2, 1, 0, 3], speed: [1, 3, 2, 4]}
    output: 2
  - name: "generate-6-80"
    input: {target: 8, position: [5, 2, 4], speed: [3, 2, 4]}
    output: 2
  - name: "generate-6-81"
    input: {target: 20, position: [2, 8, 13, 1, 16, 9], speed: [2, 7, 6, 2, 7, 1]}
    output: 3
  - name: "generate-6-82"
    input: {target: 3, position: [1, 2, 0], speed: [2, 2, 1]}
    output: 3
  - name: "generate-6-83"
    input: {target: 9, position: [1, 5, 3], speed: [2, 1, 2]}
    output: 1
  - name: "generate-6-84"
    input: {target: 3, position: [1, 2], speed: [1, 3]}
    output: 2
  - name: "generate-6-85"
    input: {target: 8, position: [2, 5, 4], speed: [7, 6, 4]}
    output: 2
  - name: "generate-6-86"
    input: {target: 10, position: [6, 7, 0, 3, 5, 8], speed: [9, 2, 7, 8, 5, 2]}
    output: 2
  - name: "generate-6-87"
    input: {target: 7, position: [1, 2], speed: [4, 4]}
    output: 2
  - name: "generate-6-88"
    input: {target: 6, position: [0, 1, 5, 4], speed: [2, 2, 2, 1]}
    output: 4
  - name: "generate-6-89"
    input: {target: 6, position: [5, 3, 0, 2], speed: [1, 1, 2, 2]}
    output: 2
  - name: "generate-6-90"
    input: {target: 11, position: [2, 3, 5], speed: [2, 7, 6]}
    output: 3
  - name: "generate-6-91"
    input: {target: 6, position: [3, 4, 5], speed: [2, 1, 1]}
    output: 2
  - name: "generate-6-92"
    input: {target: 9, position: [2, 0, 8, 6, 7, 3], speed: [2, 1, 1, 4, 4, 1]}
    output: 3
  - name: "generate-6-93"
    input: {target: 5, position: [1, 2], speed: [1, 1]}
    output: 2
  - name: "generate-6-94"
    input: {target: 8, position: [3, 7, 4, 1, 2], speed: [6, 2, 5, 8, 2]}
    output: 4
  - name: "generate-6-95"
    input: {target: 4, position: [3], speed: [2]}
    output: 1
  - name: "generate-6-96"
    input: {target: 6, position: [5, 2, 0, 1], speed: [2, 1, 2, 1]}
    output: 3
  - name: "generate-6-97"
    input: {target: 5, position: [2], speed: [2]}
    output: 1
  - name: "generate-6-98"
    input: {target: 8, position: [7, 5, 0], speed: [2, 1, 1]}
    output: 3
  - name: "generate-6-99"
    input: {target: 14, position: [13, 8, 0, 7, 3, 12], speed: [7, 6, 6, 5, 7, 1]}
    output: 3
  - name: "generate-6-100"
    input: {target: 12, position: [10, 5, 2, 3, 7], speed: [1, 1, 1, 1, 1]}
    output: 5
  - name: "generate-6-101"
    input: {target: 8, position: [0, 2, 3, 4, 1], speed: [1, 4, 4, 4, 4]}
    output: 5
  - name: "generate-6-102"
    input: {target: 16, position: [7, 15, 8, 4, 0], speed: [6, 4, 4, 2, 8]}
    output: 3
  - name: "generate-6-103"
    input: {target: 12, position: [11, 9, 5], speed: [9, 3, 5]}
    output: 3
  - name: "generate-6-104"
    input: {target: 6, position: [4], speed: [2]}
    output: 1
  - name: "generate-6-105"
    input: {target: 14, position: [4, 0, 9, 7, 5], speed: [3, 1, 4, 4, 4]}
    output: 5
  - name: "generate-6-106"
    input: {target: 10, position: [1, 3, 2], speed: [1, 2, 1]}
    output: 3
  - name: "generate-6-107"
    input: {target: 5, position: [4], speed: [1]}
    output: 1
  - name: "generate-6-108"
    input: {target: 6, position: [3], speed: [2]}
    output: 1
  - name: "generate-6-109"
    input: {target: 6, position: [0, 3], speed: [2, 1]}
    output: 1
  - name: "generate-6-110"
    input: {target: 5, position: [3], speed: [2]}
    output: 1
  - name: "generate-15-1"
    input: {target: 25, position: [6, 10, 24, 19, 21, 14, 11, 7, 22, 8, 4, 16], speed: [4, 3, 2, 2, 4, 4, 1, 3, 4, 2, 2, 2]}
    output: 6
  - name: "generate-15-2"
    input: {target: 4, position: [2, 1, 0], speed: [2, 1, 1]}
    output: 3
  - name: "generate-15-3"
    input: {target: 7, position: [6, 3, 1, 5, 0], speed: [2, 1, 2, 4, 9]}
    output: 2
  - name: "generate-15-4"
    input: {target: 19, position: [1, 7, 11, 12, 4, 17, 8, 6, 2, 10, 18, 5, 3], speed: [3, 8, 2, 7, 1, 5, 4, 1, 1, 9, 4, 3, 5]}
    output: 7
  - name: "generate-15-5"
    input: {target: 32, position: [31, 8, 24, 25, 0, 19, 15, 16, 5, 27, 18, 21, 12, 30], speed: [1, 2, 2, 3, 1, 4, 3, 4, 3, 4, 1, 4, 2, 3]}
    output: 6
  - name: "generate-15-6"
    input: {target: 48, position: [20, 30, 1, 0, 7, 10, 22, 39, 9, 12, 25, 24, 14, 47, 45], speed: [1, 2, 2, 2, 3, 1, 3, 2, 1, 4, 4, 2, 1, 4, 3]}
    output: 9
  - name: "generate-15-7"
    input: {target: 30, position: [15, 16, 25, 26, 0, 24, 18, 1, 4, 27, 13], speed: [2, 2, 2, 1, 1, 1, 1, 2, 2, 1, 1]}
    output: 6
  - name: "generate-15-8"
    input: {target: 34, position: [8, 6, 10, 2, 20, 23, 19, 15, 30, 16, 31, 1, 22, 18, 17], speed: [1, 1, 2, 1, 2, 2, 2, 2, 2, 1, 1, 1, 1, 2, 2]}
    output: 8
  - name: "generate-15-9"
    input: {target: 30, position: [12, 28, 19, 22, 27, 8, 3, 29, 4, 13], speed: [1, 1, 3, 4, 3, 4, 2, 2, 4, 3]}
    output: 5
  - name: "generate-15-10"
    input: {target: 25, position: [22, 14, 17, 10, 13, 4, 7, 6, 11, 23, 21, 0], speed: [2, 4, 3, 7, 6, 2, 8, 3, 6, 1, 5, 4]}
    output: 5
  - name: "generate-15-11"
    input: {target: 6, position: [5, 2], speed: [6, 9]}
    output: 2
  - name: "generate-15-12"
    input: {target: 12, position: [11, 6, 2, 3], speed: [4, 1, 7, 1]}
    output: 3
  - name: "generate-15-13"
    input: {target: 25, position: [23, 13, 0, 20, 5, 12, 11, 4], speed: [1, 1, 2, 1, 2, 1, 2, 1]}
    output: 5
  - name: "generate-15-14"
    input: {target: 13, position: [0, 2, 12, 7, 1, 11], speed: [1, 1, 2, 1, 1, 1]}
    output: 6
  - name: "generate-15-15"
    input: {target: 8, position: [0, 6, 5], speed: [1, 2, 2]}
    output: 3
  - name: "generate-15-16"
    input: {target: 10, position: [7, 0, 3, 2, 4, 6], speed: [1, 5, 4, 9, 9, 8]}
    output: 1
  - name: "generate-15-17"
    input: {target: 24, position: [9, 4, 11, 3, 6, 21, 8, 5], speed: [2, 1, 2, 1, 1, 2, 2, 2]}
    output: 7
  - name: "generate-15-18"
    input: {target: 28, position: [23, 2, 22, 26, 14, 3, 11, 9, 16, 8, 10, 19, 13, 15], speed: [1, 1, 1, 1, 2, 2, 1, 1, 2, 2, 2, 2, 1, 1]}
    output: 8
  - name: "generate-15-19"
    input: {target: 15, position: [1, 0, 2, 14, 13, 11], speed: [1, 2, 1, 2, 1, 2]}
    output: 4
  - name: "generate-15-20"
    input: {target: 6, position: [2, 3, 4, 0, 1], speed: [2, 8, 4, 7, 8]}
    output: 2
  - name: "generate-15-21"
    input: {target: 6, position: [1, 5, 0, 4, 2], speed: [1, 1, 1, 2, 2]}
    output: 4
  - name: "generate-15-22"
    input: {target: 11, position: [5, 7, 9, 2], speed: [1, 3, 2, 2]}
    output: 3
  - name: "generate-15-23"
    input: {target: 31, position: [3, 7, 8, 4, 25, 30, 1, 17, 14, 0, 9], speed: [4, 1, 3, 3, 4, 4, 2, 4, 4, 1, 1]}
    output: 7
  - name: "generate-15-24"
    input: {target: 14, position: [2, 5, 6, 12, 0, 9, 10, 3, 11, 8, 4], speed: [2, 1, 4, 7, 2, 8, 2, 4, 3, 4, 2]}
    output: 4
  - name: "generate-15-25"
    input: {target: 27, position: [14, 4, 15, 12, 25, 9, 26, 13, 20, 6, 0, 7, 21, 22], speed: [1, 7, 6, 7, 5, 7, 2, 4, 8, 7, 4, 3, 4, 9]}
    output: 5
  - name: "generate-15-26"
    input: {target: 26, position: [13, 16, 3, 8, 15, 4, 10, 23, 5, 24], speed: [2, 6, 1, 1, 4, 9, 1, 5, 6, 2]}
    output: 7
  - name: "generate-15-27"
    input: {target: 7, position: [3, 2, 0, 1, 5, 6, 4], speed: [6, 8, 8, 7, 6, 2, 4]}
    output: 4
  - name: "generate-15-28"
    input: {target: 13, position: [2, 9, 12, 8, 7, 10, 0, 4, 1, 5], speed: [2, 2, 1, 1, 2, 2, 2, 1, 2, 1]}
    output: 6
  - name: "generate-15-29"
    input: {target: 13, position: [12, 4, 9, 0, 8, 6, 11, 1, 7, 2, 3], speed: [6, 1, 7, 1, 4, 5, 7, 4, 1, 2, 1]}
    output: 8
  - name: "generate-15-30"
    input: {target: 14, position: [13, 5, 6, 10, 8, 1, 4], speed: [2, 3, 3, 2, 2, 2, 1]}
    output: 4
  - name: "generate-15-31"
    input: {target: 21, position: [4, 2, 0, 7, 11, 1, 3, 5, 13, 18, 19, 15, 17, 20, 12], speed: [1, 2, 1, 1, 1, 2, 1, 1, 2, 1, 1, 1, 1, 2, 1]}
    output: 12
  - name: "generate-15-32"
    input: {target: 13, position: [12, 4, 3, 10, 0, 5, 2], speed: [3, 4, 2, 1, 4, 3, 2]}
    output: 4
  - name: "generate-15-33"
    input: {target: 2, position: [1], speed: [9]}
    output: 1
  - name: "generate-15-34"
    input: {target: 19, position: [16, 2, 9, 0, 1, 17, 15], speed: [2, 4, 4, 4, 4, 2, 3]}
    output: 6
  - name: "generate-15-35"
    input: {target: 22, position: [19, 3, 16, 0, 12, 15, 13], speed: [4, 6, 1, 9, 3, 8, 9]}
    output: 2
  - name: "generate-15-36"
    input: {target: 15, position: [7, 6, 5, 14, 11, 8], speed: [4, 7, 9, 4, 8, 2]}
    output: 3
  - name: "generate-15-37"
    input: {target: 38, position: [37, 35, 28, 3, 22, 4, 33, 19, 23, 27, 8, 24, 25], speed: [8, 1, 4, 2, 1, 1, 6, 7, 6, 2, 7, 2, 9]}
    output: 6
  - name: "generate-15-38"
    input: {target: 18, position: [1, 16, 14, 11, 3, 13, 12, 17, 8, 6, 15], speed: [4, 1, 3, 4, 1, 3, 4, 4, 4, 4, 1]}
    output: 4
  - name: "generate-15-39"
    input: {target: 10, position: [6, 0, 9, 2], speed: [4, 3, 4, 1]}
    output: 3
  - name: "generate-15-40"
    input: {target: 29, position: [8, 28, 19, 13, 3, 22, 11, 20, 10, 9], speed: [7, 8, 5, 3, 9, 2, 9, 3, 1, 6]}
    output: 4
  - name: "generate-15-41"
    input: {target: 7, position: [0, 3, 6], speed: [3, 4, 4]}
    output: 3
  - name: "generate-15-42"
    input: {target: 13, position: [6, 3, 5, 12, 9, 0, 7, 4, 1], speed: [1, 2, 2, 1, 1, 2, 2, 2, 2]}
    output: 3
  - name: "generate-15-43"
    input: {target: 16, position: [6, 8, 4, 11, 5], speed: [4, 1, 2, 1, 1]}
    output: 3
  - name: "generate-15-44"
    input: {target: 6, position: [4, 2, 5, 0, 1], speed: [4, 1, 2, 1, 1]}
    output: 4
  - name: "generate-15-45"
    input: {target: 7, position: [0, 5], speed: [1, 1]}
    output: 2
  - name: "generate-15-46"
    input: {target: 21, position: [10, 16, 11, 5, 4, 18, 9, 17, 15, 1, 6, 7, 20, 3], speed: [1, 2, 2, 1, 1, 1, 1, 2, 1, 2, 2, 1, 1, 1]}
    output: 9
  - name: "generate-15-47"
    input: {target: 14, position: [3, 5, 8, 4, 1, 9, 7, 6], speed: [3, 2, 4, 1, 2, 2, 2, 4]}
    output: 4
  - name: "generate-15-48"
    input: {target: 11, position: [0, 10, 3], speed: [4, 2, 3]}
    output: 3
  - name: "generate-15-49"
    input: {target: 5, position: [4, 2, 0, 1], speed: [2, 4, 4, 2]}
    output: 3
  - name: "generate-15-50"
    input: {target: 41, position: [37, 33, 27, 24, 13, 30, 40, 4, 22, 3, 14, 8, 10, 11, 16], speed: [1, 2, 2, 2, 2, 2, 2, 2, 1, 2, 1, 1, 2, 1, 2]}
    output: 9
  - name: "generate-15-51"
    input: {target: 2, position: [1], speed: [7]}
    output: 1
  - name: "generate-15-52"
    input: {target: 21, position: [19, 14, 10, 13, 2, 4, 15, 16, 12, 9, 7, 20, 0], speed: [2, 1, 1, 1, 2, 2, 1, 1, 2, 1, 2, 2, 2]}
    output: 8
  - name: "generate-15-53"
    input: {target: 38, position: [24, 8, 36, 35, 31, 32, 22, 23, 7, 17, 0, 27, 5], speed: [2, 4, 4, 4, 4, 2, 2, 3, 4, 2, 3, 3, 4]}
    output: 8
  - name: "generate-15-54"
    input: {target: 21, position: [1, 11, 9, 3, 10, 19, 17, 7, 6, 12, 0, 13, 18, 2], speed: [2, 1, 2, 2, 2, 2, 2, 2, 1, 2, 1, 2, 2, 2]}
    output: 8
  - name: "generate-15-55"
    input: {target: 39, position: [25, 23, 29, 4, 21, 1, 8, 16, 17, 27, 20, 12, 10], speed: [1, 2, 2, 1, 1, 2, 1, 2, 2, 1, 1, 1, 1]}
    output: 9
  - name: "generate-15-56"
    input: {target: 10, position: [9, 0, 4, 1, 5], speed: [4, 2, 1, 3, 3]}
    output: 3
  - name: "generate-15-57"
    input: {target: 30, position: [29, 18, 8, 13, 4, 27, 3, 26, 9, 11, 7, 10], speed: [1, 2, 2, 1, 2, 2, 1, 1, 2, 2, 1, 2]}
    output: 7
  - name: "generate-15-58"
    input: {target: 27, position: [0, 7, 11, 19, 4, 9, 15, 25, 17, 26], speed: [1, 2, 2, 2, 1, 2, 1, 1, 1, 2]}
    output: 7
  - name: "generate-15-59"
    input: {target: 13, position: [4, 5, 2, 8, 10, 7, 11, 6], speed: [2, 2, 3, 3, 1, 4, 2, 3]}
    output: 4
  - name: "generate-15-60"
    input: {target: 14, position: [5, 7, 1, 12, 2], speed: [1, 1, 1, 2, 1]}
    output: 5
  - name: "generate-15-61"
    input: {target: 8, position: [3, 6, 7, 5], speed: [1, 4, 4, 4]}
    output: 4
  - name: "generate-15-62"
    input: {target: 32, position: [20, 26, 27, 23, 19, 6, 22, 8, 9, 7, 25, 2], speed: [1, 1, 1, 1, 2, 2, 1, 1, 2, 2, 1, 2]}
    output: 7
  - name: "generate-15-63"
    input: {target: 40, position: [7, 28, 14, 19, 4, 21, 26, 16, 0, 34, 22, 24, 30, 38, 27], speed: [1, 8, 2, 2, 5, 5, 8, 7, 8, 3, 5, 9, 4, 3, 3]}
    output: 7
  - name: "generate-15-64"
    input: {target: 10, position: [7, 8, 4], speed: [1, 1, 1]}
    output: 3
  - name: "generate-15-65"
    input: {target: 20, position: [17, 0, 14, 5, 12, 13, 10, 8, 3], speed: [3, 1, 6, 7, 4, 3, 8, 8, 4]}
    output: 4
  - name: "generate-15-66"
    input: {target: 21, position: [8, 7, 12, 3, 18, 4], speed: [2, 2, 1, 1, 2, 2]}
    output: 3
  - name: "generate-15-67"
    input: {target: 9, position: [1, 5, 7, 3, 2, 8, 0], speed: [2, 2, 1, 1, 2, 2, 1]}
    output: 4
  - name: "generate-15-68"
    input: {target: 39, position: [21, 9, 7, 20, 19, 33, 24, 37, 25, 10, 1, 31], speed: [1, 2, 1, 4, 1, 4, 1, 1, 4, 1, 3, 3]}
    output: 8
  - name: "generate-15-69"
    input: {target: 11, position: [7, 10, 1, 6, 5], speed: [2, 2, 1, 4, 2]}
    output: 4
  - name: "generate-15-70"
    input: {target: 7, position: [3, 6, 5, 4, 0, 2, 1], speed: [1, 1, 2, 1, 1, 2, 1]}
    output: 5
  - name: "generate-15-71"
    input: {target: 29, position: [9, 24, 10, 25, 12, 14, 23, 2, 17], speed: [2, 1, 1, 2, 1, 1, 1, 2, 2]}
    output: 6
  - name: "generate-15-72"
    input: {target: 20, position: [10, 9, 3, 4, 14, 13, 2, 8, 0], speed: [5, 8, 8, 2, 5, 9, 4, 6, 7]}
    output: 3
  - name: "generate-15-73"
    input: {target: 5, position: [2, 1], speed: [7, 4]}
    output: 2
  - name: "generate-15-74"
    input: {target: 40, position: [17, 22, 9, 5, 26, 32, 6, 16, 25, 33, 13, 11, 0], speed: [2, 1, 1, 2, 2, 1, 2, 2, 2, 2, 1, 1, 1]}
    output: 7
  - name: "generate-15-75"
    input: {target: 5, position: [0], speed: [4]}
    output: 1
  - name: "generate-15-76"
    input: {target: 5, position: [2, 4, 0], speed: [1, 1, 1]}
    output: 3
  - name: "generate-15-77"
    input: {target: 14, position: [5, 6, 8, 9, 12, 10, 1, 7, 11, 3, 4, 13, 2, 0], speed: [2, 1, 2, 1, 1, 1, 1, 2, 2, 1, 1, 1, 2, 1]}
    output: 9
  - name: "generate-15-78"
    input: {target: 30, position: [20, 12, 10, 3, 7, 23, 28, 5, 21], speed: [6, 7, 9, 8, 2, 4, 9, 2, 7]}
    output: 5
  - name: "generate-15-79"
    input: {target: 5, position: [1, 0, 3, 4, 2], speed: [6, 1, 3, 7, 5]}
    output: 3
  - name: "generate-15-80"
    input: {target: 20, position: [3, 15, 6, 19, 14, 0, 16, 12, 4, 13, 11], speed: [2, 2, 2, 1, 1, 1, 2, 1, 1, 2, 1]}
    output: 8
  - name: "near_tie-2-1"
    input: {target: 689026, position: [1, 0], speed: [689026, 689027]}
    output: 2
  - name: "near_tie-2-2"
    input: {target: 141227, position: [1, 0], speed: [141227, 141228]}
    output: 2
  - name: "near_tie-2-3"
    input: {target: 763249, position: [1, 0], speed: [763249, 763250]}
    output: 2
  - name: "near_tie-2-4"
    input: {target: 336725, position: [1, 0], speed: [336723, 336724]}
    output: 1
  - name: "near_tie-2-5"
    input: {target: 440408, position: [1, 0], speed: [440408, 440409]}
    output: 2
  - name: "near_tie-2-6"
    input: {target: 313063, position: [1, 0], speed: [313063, 313064]}
    output: 2
  - name: "near_tie-2-7"
    input: {target: 525222, position: [1, 0], speed: [525220, 525221]}
    output: 1
  - name: "near_tie-2-8"
    input: {target: 601875, position: [1, 0], speed: [601875, 601876]}
    output: 2
  - name: "near_tie-2-9"
    input: {target: 872170, position: [1, 0], speed: [872168, 872169]}
    output: 1
  - name: "near_tie-2-10"
    input: {target: 223676, position: [1, 0], speed: [223674, 223675]}
    output: 1
  - name: "near_tie-2-11"
    input: {target: 200882, position: [1, 0], speed: [200882, 200883]}
    output: 2
  - name: "near_tie-2-12"
    input: {target: 564641, position: [1, 0], speed: [564641, 564642]}
    output: 2
  - name: "near_tie-2-13"
    input: {target: 290300, position: [1, 0], speed: [290300, 290301]}
    output: 2
  - name: "near_tie-2-14"
    input: {target: 839211, position: [1, 0], speed: [839211, 839212]}
    output: 2
  - name: "near_tie-2-15"
    input: {target: 846668, position: [1, 0], speed: [846668, 846669]}
    output: 2
  - name: "near_tie-2-16"
    input: {target: 279946, position: [1, 0], speed: [279946, 279947]}
    output: 2
  - name: "near_tie-2-17"
    input: {target: 744520, position: [1, 0], speed: [744518, 744519]}
    output: 1
  - name: "near_tie-2-18"
    input: {target: 281020, position: [1, 0], speed: [281020, 281021]}
    output: 2
  - name: "near_tie-2-19"
    input: {target: 618621, position: [1, 0], speed: [618621, 618622]}
    output: 2
  - name: "near_tie-2-20"
    input: {target: 324764, position: [1, 0], speed: [324764, 324765]}
    output: 2
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: c329171f171abfdce5728aba44dc289f}
    output: 28
  - name: "one_speed-100000-1"
    generate: {with: one_speed, size: 100000, seed: 100000001, digest: e2e1690e6ed4f4123fbde614a7d97be4}
    output: 100000
  - name: "generate-100000-1"
    generate: {with: generate, size: 100000, seed: 100000001, digest: 99ca5a077860eae21a2509ecf4a4f20a}
    output: 2964
