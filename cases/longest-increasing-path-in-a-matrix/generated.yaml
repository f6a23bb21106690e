# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {matrix: [[1]]}
    output: 1
  - name: "every-3-2"
    input: {matrix: [[2]]}
    output: 1
  - name: "every-3-3"
    input: {matrix: [[0, 0]]}
    output: 1
  - name: "every-3-4"
    input: {matrix: [[0, 1]]}
    output: 2
  - name: "every-3-5"
    input: {matrix: [[0, 2]]}
    output: 2
  - name: "every-3-6"
    input: {matrix: [[1, 0]]}
    output: 2
  - name: "every-3-7"
    input: {matrix: [[1, 1]]}
    output: 1
  - name: "every-3-8"
    input: {matrix: [[1, 2]]}
    output: 2
  - name: "every-3-9"
    input: {matrix: [[2, 0]]}
    output: 2
  - name: "every-3-10"
    input: {matrix: [[2, 1]]}
    output: 2
  - name: "every-3-11"
    input: {matrix: [[2, 2]]}
    output: 1
  - name: "every-3-12"
    input: {matrix: [[0], [0]]}
    output: 1
  - name: "every-3-13"
    input: {matrix: [[0], [1]]}
    output: 2
  - name: "every-3-14"
    input: {matrix: [[0], [2]]}
    output: 2
  - name: "every-3-15"
    input: {matrix: [[1], [0]]}
    output: 2
  - name: "every-3-16"
    input: {matrix: [[1], [1]]}
    output: 1
  - name: "every-3-17"
    input: {matrix: [[1], [2]]}
    output: 2
  - name: "every-3-18"
    input: {matrix: [[2], [0]]}
    output: 2
  - name: "every-3-19"
    input: {matrix: [[2], [1]]}
    output: 2
  - name: "every-3-20"
    input: {matrix: [[2], [2]]}
    output: 1
  - name: "every-3-21"
    input: {matrix: [[0, 0], [0, 0]]}
    output: 1
  - name: "every-3-22"
    input: {matrix: [[0, 0], [0, 1]]}
    output: 2
  - name: "every-3-23"
    input: {matrix: [[0, 0], [0, 2]]}
    output: 2
  - name: "every-3-24"
    input: {matrix: [[0, 0], [1, 0]]}
    output: 2
  - name: "every-3-25"
    input: {matrix: [[0, 0], [1, 1]]}
    output: 2
  - name: "every-3-26"
    input: {matrix: [[0, 0], [1, 2]]}
    output: 3
  - name: "every-3-27"
    input: {matrix: [[0, 0], [2, 0]]}
    output: 2
  - name: "every-3-28"
    input: {matrix: [[0, 0], [2, 1]]}
    output: 3
  - name: "every-3-29"
    input: {matrix: [[0, 0], [2, 2]]}
    output: 2
  - name: "every-3-30"
    input: {matrix: [[0, 1], [0, 0]]}
    output: 2
  - name: "every-3-31"
    input: {matrix: [[0, 1], [0, 1]]}
    output: 2
  - name: "every-3-32"
    input: {matrix: [[0, 1], [0, 2]]}
    output: 3
  - name: "every-3-33"
    input: {matrix: [[0, 1], [1, 0]]}
    output: 2
  - name: "every-3-34"
    input: {matrix: [[0, 1], [1, 1]]}
    output: 2
  - name: "every-3-35"
    input: {matrix: [[0, 1], [1, 2]]}
    output: 3
  - name: "every-3-36"
    input: {matrix: [[0, 1], [2, 0]]}
    output: 2
  - name: "every-3-37"
    input: {matrix: [[0, 1], [2, 1]]}
    output: 2
  - name: "every-3-38"
    input: {matrix: [[0, 1], [2, 2]]}
    output: 3
  - name: "every-3-39"
    input: {matrix: [[0, 2], [0, 0]]}
    output: 2
  - name: "every-3-40"
    input: {matrix: [[0, 2], [0, 1]]}
    output: 3
  - name: "every-3-41"
    input: {matrix: [[0, 2], [0, 2]]}
    output: 2
  - name: "every-3-42"
    input: {matrix: [[0, 2], [1, 0]]}
    output: 2
  - name: "every-3-43"
    input: {matrix: [[0, 2], [1, 1]]}
    output: 2
  - name: "every-3-44"
    input: {matrix: [[0, 2], [1, 2]]}
    output: 3
  - name: "every-3-45"
    input: {matrix: [[0, 2], [2, 0]]}
    output: 2
  - name: "every-3-46"
    input: {matrix: [[0, 2], [2, 1]]}
    output: 2
  - name: "every-3-47"
    input: {matrix: [[0, 2], [2, 2]]}
    output: 2
  - name: "every-3-48"
    input: {matrix: [[1, 0], [0, 0]]}
    output: 2
  - name: "every-3-49"
    input: {matrix: [[1, 0], [0, 1]]}
    output: 2
  - name: "every-3-50"
    input: {matrix: [[1, 0], [1, 0]]}
    output: 2
  - name: "dense-4-1"
    input: {matrix: [[2, 5, 4], [4, 5, 2], [3, 6, 5], [4, 2, 5]]}
    output: 4
  - name: "dense-4-2"
    input: {matrix: [[0, 0, 1, 2], [2, 2, 3, 3], [3, 3, 2, 2], [2, 1, 0, 0]]}
    output: 4
  - name: "dense-4-3"
    input: {matrix: [[3, 1, 0], [0, 1, 1]]}
    output: 3
  - name: "dense-4-4"
    input: {matrix: [[5, 3, 6], [3, 5, 3], [3, 3, 5]]}
    output: 2
  - name: "dense-4-5"
    input: {matrix: [[15, 15], [15, 15], [15, 15], [15, 8]]}
    output: 2
  - name: "dense-4-6"
    input: {matrix: [[0, 107897, 215794, 323691], [0, 0, 1, 0], [1, 1, 1, 1]]}
    output: 4
  - name: "dense-4-7"
    input: {matrix: [[6, 14, 14, 6]]}
    output: 2
  - name: "dense-4-8"
    input: {matrix: [[10, 10, 10], [10, 10, 10]]}
    output: 1
  - name: "dense-4-9"
    input: {matrix: [[1, 1], [1, 1]]}
    output: 1
  - name: "dense-4-10"
    input: {matrix: [[0, 0], [0, 0], [0, 0]]}
    output: 1
  - name: "dense-4-11"
    input: {matrix: [[6, 0], [6, 6]]}
    output: 2
  - name: "dense-4-12"
    input: {matrix: [[3, 2, 2, 2], [3, 3, 2, 1]]}
    output: 3
  - name: "dense-4-13"
    input: {matrix: [[0, 1, 1], [0, 0, 1]]}
    output: 2
  - name: "dense-4-14"
    input: {matrix: [[3, 0, 0, 0], [0, 0, 0, 0]]}
    output: 2
  - name: "dense-4-15"
    input: {matrix: [[0], [2], [3]]}
    output: 3
  - name: "dense-4-16"
    input: {matrix: [[2, 3, 4], [2, 3, 0], [2, 3, 4]]}
    output: 3
  - name: "dense-4-17"
    input: {matrix: [[5, 5, 5, 5], [5, 5, 5, 5], [5, 5, 5, 5], [5, 5, 5, 9]]}
    output: 2
  - name: "dense-4-18"
    input: {matrix: [[0, 65536, 131072]]}
    output: 3
  - name: "dense-4-19"
    input: {matrix: [[10, 10, 10, 10], [10, 18, 0, 15], [9, 9, 9, 9]]}
    output: 3
  - name: "dense-4-20"
    input: {matrix: [[5, 6, 3, 14], [9, 3, 6, 13]]}
    output: 4
  - name: "dense-4-21"
    input: {matrix: [[1, 2, 3], [3, 1, 2], [6, 2, 2], [5, 6, 3]]}
    output: 3
  - name: "dense-4-22"
    input: {matrix: [[0, 65536, 131072], [1, 3, 2], [3, 1, 2]]}
    output: 5
  - name: "dense-4-23"
    input: {matrix: [[0, 2, 2], [1, 1, 2], [0, 0, 3], [3, 1, 1]]}
    output: 4
  - name: "dense-4-24"
    input: {matrix: [[0, 65536, 131072], [1, 0, 0], [0, 1, 2]]}
    output: 3
  - name: "dense-4-25"
    input: {matrix: [[8, 10, 3, 8], [8, 3, 10, 8]]}
    output: 2
  - name: "dense-4-26"
    input: {matrix: [[2], [2], [2], [1]]}
    output: 2
  - name: "dense-4-27"
    input: {matrix: [[0, 1, 3, 3], [1, 0, 0, 0], [2, 2, 2, 0], [0, 3, 2, 1]]}
    output: 4
  - name: "dense-4-28"
    input: {matrix: [[0, 1, 2], [0, 1, 3], [2, 1, 3]]}
    output: 4
  - name: "dense-4-29"
    input: {matrix: [[0, 0, 1], [1, 1, 1], [1, 0, 0]]}
    output: 2
  - name: "dense-4-30"
    input: {matrix: [[2, 2, 2], [2, 2, 2]]}
    output: 1
  - name: "dense-4-31"
    input: {matrix: [[0, 0, 1]]}
    output: 2
  - name: "dense-4-32"
    input: {matrix: [[3, 3, 3, 3], [3, 3, 3, 3], [3, 3, 3, 3], [3, 3, 3, 3]]}
    output: 1
  - name: "dense-4-33"
    input: {matrix: [[11, 16], [10, 17]]}
    output: 4
  - name: "dense-4-34"
    input: {matrix: [[1, 0, 1], [1, 1, 1], [0, 1, 0], [1, 0, 1]]}
    output: 2
  - name: "dense-4-35"
    input: {matrix: [[0, 1, 1, 0], [0, 1, 0, 0], [0, 1, 1, 1]]}
    output: 2
  - name: "dense-4-36"
    input: {matrix: [[1, 1, 3, 3], [3, 3, 3, 3], [1, 1, 3, 0], [3, 3, 1, 1]]}
    output: 2
  - name: "dense-4-37"
    input: {matrix: [[4, 2, 2, 1], [3, 3, 3, 3], [4, 0, 0, 1], [1, 1, 6, 3]]}
    output: 4
  - name: "dense-4-38"
    input: {matrix: [[3, 2, 3, 2], [0, 2, 2, 0], [1, 2, 1, 2], [3, 1, 2, 1]]}
    output: 3
  - name: "dense-4-39"
    input: {matrix: [[2, 2], [0, 1]]}
    output: 3
  - name: "dense-4-40"
    input: {matrix: [[0, 65536], [131072, 196608], [262144, 327680]]}
    output: 4
  - name: "dense-4-41"
    input: {matrix: [[1, 0, 0, 0], [1, 1, 0, 1]]}
    output: 2
  - name: "dense-4-42"
    input: {matrix: [[0, 1, 2, 2], [1, 2, 0, 2], [1, 2, 0, 2], [2, 0, 2, 1]]}
    output: 3
  - name: "dense-4-43"
    input: {matrix: [[0, 5, 5, 5], [5, 5, 5, 5], [5, 5, 5, 5]]}
    output: 2
  - name: "dense-4-44"
    input: {matrix: [[1, 0, 0, 5]]}
    output: 2
  - name: "dense-4-45"
    input: {matrix: [[1, 1], [0, 0]]}
    output: 2
  - name: "dense-4-46"
    input: {matrix: [[0, 1], [2, 3], [4, 5]]}
    output: 4
  - name: "dense-4-47"
    input: {matrix: [[0, 65536, 131072, 196608], [262144, 327680, 393216, 458752], [524288, 589824, 655360, 720896]]}
    output: 6
  - name: "dense-4-48"
    input: {matrix: [[1], [2], [2], [0]]}
    output: 2
  - name: "dense-4-49"
    input: {matrix: [[2, 6, 3], [4, 6, 2], [3, 4, 6]]}
    output: 3
  - name: "dense-4-50"
    input: {matrix: [[0, 1], [1, 0], [1, 0], [1, 1]]}
    output: 2
  - name: "dense-4-51"
    input: {matrix: [[16, 3, 1, 12], [16, 3, 1, 16], [16, 2, 0, 16]]}
    output: 4
  - name: "dense-4-52"
    input: {matrix: [[3, 3, 3, 1], [3, 3, 3, 1], [3, 1, 3, 3]]}
    output: 2
  - name: "dense-4-53"
    input: {matrix: [[1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 1], [1, 1, 1, 3]]}
    output: 2
  - name: "dense-4-54"
    input: {matrix: [[6, 9, 17, 5], [15, 11, 8, 2], [14, 10, 8, 2], [2, 3, 5, 6]]}
    output: 7
  - name: "dense-4-55"
    input: {matrix: [[1, 0, 0, 1], [1, 0, 0, 1]]}
    output: 2
  - name: "dense-4-56"
    input: {matrix: [[2, 1], [1, 2]]}
    output: 2
  - name: "dense-4-57"
    input: {matrix: [[0, 65536], [131072, 196608]]}
    output: 3
  - name: "dense-4-58"
    input: {matrix: [[2, 2, 2, 2], [3, 2, 3, 2]]}
    output: 2
  - name: "dense-4-59"
    input: {matrix: [[3, 3, 2, 3], [3, 2, 3, 3], [2, 3, 3, 2], [3, 3, 2, 3]]}
    output: 2
  - name: "dense-4-60"
    input: {matrix: [[2, 1, 3, 2], [1, 2, 3, 3], [0, 1, 1, 0]]}
    output: 4
  - name: "dense-4-61"
    input: {matrix: [[4, 4, 5], [0, 0, 3], [1, 6, 5]]}
    output: 4
  - name: "dense-4-62"
    input: {matrix: [[9, 0, 9], [0, 9, 0], [9, 0, 9], [0, 9, 0]]}
    output: 2
  - name: "dense-4-63"
    input: {matrix: [[5, 5, 5], [5, 5, 5], [5, 5, 5]]}
    output: 1
  - name: "dense-4-64"
    input: {matrix: [[9, 18, 8, 5], [3, 7, 0, 14], [5, 2, 16, 7], [1, 12, 1, 7]]}
    output: 3
  - name: "dense-4-65"
    input: {matrix: [[7]]}
    output: 1
  - name: "dense-4-66"
    input: {matrix: [[0, 0, 2]]}
    output: 2
  - name: "dense-4-67"
    input: {matrix: [[0, 2], [2, 3]]}
    output: 3
  - name: "dense-4-68"
    input: {matrix: [[2, 0, 1], [2, 0, 1], [2, 0, 2], [2, 0, 2]]}
    output: 3
  - name: "dense-4-69"
    input: {matrix: [[3, 4, 1], [3, 5, 0], [1, 2, 1], [3, 4, 1]]}
    output: 4
  - name: "dense-4-70"
    input: {matrix: [[1, 1, 1, 1], [1, 2, 0, 2], [1, 1, 2, 3], [1, 3, 2, 2]]}
    output: 3
  - name: "dense-4-71"
    input: {matrix: [[0, 0, 0, 0], [0, 1, 1, 2], [2, 1, 1, 0], [0, 0, 0, 0]]}
    output: 3
  - name: "dense-4-72"
    input: {matrix: [[1, 1, 2, 2], [1, 0, 0, 0], [2, 2, 1, 0], [0, 1, 0, 2]]}
    output: 3
  - name: "dense-4-73"
    input: {matrix: [[2, 3], [3, 3]]}
    output: 2
  - name: "dense-4-74"
    input: {matrix: [[2, 2, 2], [2, 1, 0], [2, 1, 1], [1, 1, 2]]}
    output: 3
  - name: "dense-4-75"
    input: {matrix: [[1, 1, 0, 1], [1, 0, 0, 1], [0, 0, 1, 0]]}
    output: 2
  - name: "dense-4-76"
    input: {matrix: [[0, 0, 1], [2, 2, 2], [1, 0, 0]]}
    output: 3
  - name: "dense-4-77"
    input: {matrix: [[2, 1, 2], [1, 1, 1], [2, 1, 2], [2, 2, 2]]}
    output: 2
  - name: "dense-4-78"
    input: {matrix: [[0, 2, 0], [2, 0, 2], [0, 2, 0], [2, 0, 2]]}
    output: 2
  - name: "dense-4-79"
    input: {matrix: [[3, 0, 3], [1, 2, 1], [3, 2, 3]]}
    output: 2
  - name: "dense-4-80"
    input: {matrix: [[1, 1, 2, 1], [0, 2, 2, 0], [2, 2, 1, 1], [0, 2, 2, 0]]}
    output: 3
  - name: "edges-3-1"
    input: {matrix: [[1, 1, 1], [1, 1, 1], [1, 1, 1]]}
    output: 1
  - name: "edges-3-2"
    input: {matrix: [[1000000006, 1073741823, 1073741823], [1073741823, 2147483646, 1000000006]]}
    output: 3
  - name: "edges-3-3"
    input: {matrix: [[2147483647]]}
    output: 1
  - name: "edges-3-4"
    input: {matrix: [[1061109567], [1]]}
    output: 2
  - name: "edges-3-5"
    input: {matrix: [[1, 2147483647, 46341], [2, 2147483647, 46341], [2, 46341, 2147483647]]}
    output: 3
  - name: "edges-3-6"
    input: {matrix: [[2147483647, 2147483647, 2147483645]]}
    output: 2
  - name: "edges-3-7"
    input: {matrix: [[2147483644, 2147483645, 2147483646], [2147483647, 2147483647, 127], [46340, 127, 2147483645]]}
    output: 3
  - name: "edges-3-8"
    input: {matrix: [[0, 65536, 131072], [196608, 262144, 327680]]}
    output: 4
  - name: "edges-3-9"
    input: {matrix: [[1000000, 680630391, 2147483647], [2147483647, 2147483647, 2147483647], [2147483647, 680630391, 1000000]]}
    output: 3
  - name: "edges-3-10"
    input: {matrix: [[10000, 2147483647, 2147483647], [10000, 2147483647, 2147483647], [2147483644, 2147483645, 2147483646]]}
    output: 5
  - name: "edges-3-11"
    input: {matrix: [[32767, 32767], [16777216, 32767], [16777216, 16777217]]}
    output: 2
  - name: "edges-3-12"
    input: {matrix: [[2147483647, 1], [2147483646, 255], [1, 2147483645]]}
    output: 4
  - name: "edges-3-13"
    input: {matrix: [[1233814167, 256, 256], [256, 256, 256], [10000, 256, 256]]}
    output: 2
  - name: "edges-3-14"
    input: {matrix: [[99, 0], [0, 0]]}
    output: 2
  - name: "edges-3-15"
    input: {matrix: [[3, 1, 0], [1, 3, 0]]}
    output: 3
  - name: "edges-3-16"
    input: {matrix: [[2], [0], [4]]}
    output: 2
  - name: "edges-3-17"
    input: {matrix: [[2, 2, 2], [2, 2, 2], [2, 2, 2]]}
    output: 1
  - name: "edges-3-18"
    input: {matrix: [[0, 0, 2], [99999, 1, 1073741824], [0, 99999, 2]]}
    output: 3
  - name: "edges-3-19"
    input: {matrix: [[2147483647, 2147483647], [2147483647, 2147483647], [2147483647, 2147483647]]}
    output: 1
  - name: "edges-3-20"
    input: {matrix: [[129, 122, 123], [128, 126, 127]]}
    output: 4
  - name: "edges-3-21"
    input: {matrix: [[1061109567, 2147483646, 2147483647], [2147483645, 2147483647, 2147483647]]}
    output: 3
  - name: "edges-3-22"
    input: {matrix: [[0, 65536], [10000, 1], [0, 0]]}
    output: 3
  - name: "edges-3-23"
    input: {matrix: [[2, 2], [2, 2], [2, 2]]}
    output: 1
  - name: "edges-3-24"
    input: {matrix: [[0, 107897], [215794, 323691]]}
    output: 3
  - name: "edges-3-25"
    input: {matrix: [[0, 65536]]}
    output: 2
  - name: "edges-3-26"
    input: {matrix: [[0, 2147483647, 0], [0, 0, 2147483647], [0, 0, 2147483647]]}
    output: 2
  - name: "edges-3-27"
    input: {matrix: [[2147483647], [2147483647], [2147483646]]}
    output: 2
  - name: "edges-3-28"
    input: {matrix: [[0, 0, 2], [0, 0, 2], [0, 0, 2]]}
    output: 2
  - name: "edges-3-29"
    input: {matrix: [[1, 2147483647, 0], [0, 0, 2], [1, 2, 0]]}
    output: 3
  - name: "edges-3-30"
    input: {matrix: [[999999999], [0], [999999999]]}
    output: 2
  - name: "edges-3-31"
    input: {matrix: [[0, 2147483647], [2, 2]]}
    output: 2
  - name: "edges-3-32"
    input: {matrix: [[2147483647], [2147483647], [0]]}
    output: 2
  - name: "edges-3-33"
    input: {matrix: [[0, 65536, 131072], [1, 2147483647, 256], [0, 65536, 131073]]}
    output: 3
  - name: "edges-3-34"
    input: {matrix: [[0, 0], [2, 2], [0, 0]]}
    output: 2
  - name: "edges-3-35"
    input: {matrix: [[1073741824, 1, 1], [1073741824, 2039563494, 1073741824], [1, 440919539, 1824111585]]}
    output: 3
  - name: "edges-3-36"
    input: {matrix: [[1073741823, 2147483646, 2147483645], [1073741823, 2147483647, 1073741823], [2147483645, 2147483647, 2147483645]]}
    output: 4
  - name: "edges-3-37"
    input: {matrix: [[2147483647, 2147483647, 2147483647], [2147483646, 65535, 1]]}
    output: 4
  - name: "edges-3-38"
    input: {matrix: [[2147483647, 0, 2147483646], [2147483646, 0, 2147483647], [2147483647, 2147483647, 2147483647]]}
    output: 3
  - name: "edges-3-39"
    input: {matrix: [[1073741824, 2147483647, 1], [2, 1, 1073741824], [0, 1, 0]]}
    output: 4
  - name: "edges-3-40"
    input: {matrix: [[2, 2147483647], [2147483647, 2]]}
    output: 2
  - name: "scattered-5-1"
    input: {matrix: [[3, 0, 5, 6, 8], [5, 1, 5, 9, 4], [8, 5, 8, 5, 9]]}
    output: 4
  - name: "scattered-5-2"
    input: {matrix: [[31, 4, 22], [25, 39, 5], [16, 14, 6]]}
    output: 6
  - name: "scattered-5-3"
    input: {matrix: [[20, 9], [23, 28], [30, 2]]}
    output: 4
  - name: "scattered-5-4"
    input: {matrix: [[20, 23, 6, 2], [14, 19, 33, 31], [9, 24, 16, 40]]}
    output: 4
  - name: "scattered-5-5"
    input: {matrix: [[2, 3], [5, 3], [8, 5], [0, 8], [0, 4]]}
    output: 3
  - name: "scattered-5-6"
    input: {matrix: [[4, 2, 2, 1, 0], [0, 2, 4, 0, 1], [4, 2, 2, 1, 4]]}
    output: 4
  - name: "scattered-5-7"
    input: {matrix: [[38, 0, 23], [26, 29, 3]]}
    output: 2
  - name: "scattered-5-8"
    input: {matrix: [[1, 0, 0, 3], [3, 4, 1, 4], [0, 3, 1, 4], [4, 3, 2, 0]]}
    output: 4
  - name: "scattered-5-9"
    input: {matrix: [[1, 5, 1, 4, 2], [2, 5, 1, 4, 3], [0, 5, 5, 2, 0], [0, 2, 4, 1, 1], [2, 3, 3, 0, 0]]}
    output: 4
  - name: "scattered-5-10"
    input: {matrix: [[5, 3, 1], [5, 1, 2]]}
    output: 3
  - name: "scattered-5-11"
    input: {matrix: [[3, 0, 4, 0], [2, 0, 9, 9], [4, 2, 7, 9], [2, 0, 2, 4], [4, 2, 7, 9]]}
    output: 4
  - name: "scattered-5-12"
    input: {matrix: [[5, 3, 7, 0], [7, 1, 2, 8], [1, 4, 5, 2]]}
    output: 4
  - name: "scattered-5-13"
    input: {matrix: [[2, 6, 5, 1], [7, 1, 8, 3], [1, 7, 6, 5]]}
    output: 5
  - name: "scattered-5-14"
    input: {matrix: [[3, 23, 11], [15, 12, 5], [6, 28, 0], [16, 23, 23]]}
    output: 4
  - name: "scattered-5-15"
    input: {matrix: [[2, 5, 4, 1], [7, 8, 6, 4], [4, 6, 7, 5]]}
    output: 4
  - name: "scattered-5-16"
    input: {matrix: [[22, 7, 38], [0, 10, 0], [27, 11, 12]]}
    output: 4
  - name: "scattered-5-17"
    input: {matrix: [[1, 3, 5], [2, 0, 4], [4, 0, 2], [5, 4, 2], [3, 5, 5]]}
    output: 4
  - name: "scattered-5-18"
    input: {matrix: [[1, 2, 5], [9, 2, 9], [8, 4, 4], [4, 5, 4], [2, 1, 8]]}
    output: 5
  - name: "scattered-5-19"
    input: {matrix: [[0, 2], [3, 0], [2, 2], [4, 1]]}
    output: 2
  - name: "scattered-5-20"
    input: {matrix: [[32, 17, 19, 9], [20, 35, 6, 8], [30, 12, 13, 7], [23, 24, 9, 26], [1, 13, 39, 30]]}
    output: 4
  - name: "scattered-5-21"
    input: {matrix: [[1, 5, 0, 0, 5], [1, 4, 5, 4, 5], [2, 0, 3, 3, 0], [3, 3, 3, 3, 2], [5, 1, 0, 4, 4]]}
    output: 4
  - name: "scattered-5-22"
    input: {matrix: [[4, 6, 8, 5, 4], [5, 4, 3, 8, 7]]}
    output: 4
  - name: "scattered-5-23"
    input: {matrix: [[3, 5, 1], [0, 2, 0], [4, 1, 5], [0, 1, 3], [0, 4, 1]]}
    output: 4
  - name: "scattered-5-24"
    input: {matrix: [[20, 7], [13, 27], [12, 36]]}
    output: 4
  - name: "scattered-5-25"
    input: {matrix: [[0, 3, 0, 0, 2], [3, 1, 4, 2, 2], [3, 0, 3, 4, 1]]}
    output: 3
  - name: "scattered-5-26"
    input: {matrix: [[6, 1, 5, 8], [4, 5, 8, 0]]}
    output: 3
  - name: "scattered-5-27"
    input: {matrix: [[8, 3, 6, 5], [8, 7, 6, 0]]}
    output: 4
  - name: "scattered-5-28"
    input: {matrix: [[1, 2, 4, 1, 2], [5, 3, 2, 4, 5], [1, 4, 5, 4, 0]]}
    output: 5
  - name: "scattered-5-29"
    input: {matrix: [[9, 8, 5], [8, 3, 6], [2, 2, 2], [9, 1, 7]]}
    output: 5
  - name: "scattered-5-30"
    input: {matrix: [[1, 5, 3, 2, 1], [4, 3, 5, 2, 0]]}
    output: 5
  - name: "scattered-5-31"
    input: {matrix: [[1, 4, 4, 4, 4], [0, 5, 5, 5, 1], [5, 0, 3, 2, 2], [1, 3, 2, 4, 4]]}
    output: 4
  - name: "scattered-5-32"
    input: {matrix: [[5, 3, 4, 3, 0], [4, 3, 5, 3, 2], [5, 2, 0, 1, 2], [1, 3, 5, 4, 5]]}
    output: 5
  - name: "scattered-5-33"
    input: {matrix: [[5, 1, 4, 6, 5], [4, 0, 4, 3, 7], [5, 8, 9, 0, 0]]}
    output: 5
  - name: "scattered-5-34"
    input: {matrix: [[5, 4, 1], [2, 4, 5], [0, 3, 0], [1, 0, 4], [0, 2, 4]]}
    output: 4
  - name: "scattered-5-35"
    input: {matrix: [[36, 31, 29, 36, 5], [1, 18, 16, 9, 2]]}
    output: 6
  - name: "scattered-5-36"
    input: {matrix: [[4, 1], [1, 3], [4, 5], [4, 3], [5, 2]]}
    output: 4
  - name: "scattered-5-37"
    input: {matrix: [[1, 3, 5], [4, 2, 3], [1, 3, 4]]}
    output: 3
  - name: "scattered-5-38"
    input: {matrix: [[26, 38], [38, 12]]}
    output: 2
  - name: "scattered-5-39"
    input: {matrix: [[8, 4, 3, 4, 2], [9, 2, 3, 9, 5], [0, 3, 9, 0, 7], [9, 0, 0, 6, 4]]}
    output: 4
  - name: "scattered-5-40"
    input: {matrix: [[0, 0, 3, 3, 4], [4, 5, 3, 1, 4]]}
    output: 3
  - name: "scattered-5-41"
    input: {matrix: [[38, 5, 18], [12, 33, 14], [25, 31, 17]]}
    output: 4
  - name: "scattered-5-42"
    input: {matrix: [[2, 5, 1, 1], [4, 3, 4, 4], [0, 2, 1, 2], [1, 0, 0, 4], [1, 1, 4, 4]]}
    output: 5
  - name: "scattered-5-43"
    input: {matrix: [[7, 2, 3], [5, 8, 0]]}
    output: 2
  - name: "scattered-5-44"
    input: {matrix: [[1, 9, 4], [0, 8, 2], [6, 8, 4], [8, 0, 6]]}
    output: 3
  - name: "scattered-5-45"
    input: {matrix: [[18, 17], [25, 14], [33, 5], [4, 35]]}
    output: 6
  - name: "scattered-5-46"
    input: {matrix: [[0, 1, 2, 0], [0, 3, 1, 3], [5, 2, 4, 0], [0, 2, 1, 3], [4, 1, 1, 2]]}
    output: 3
  - name: "scattered-5-47"
    input: {matrix: [[2, 28, 20, 35], [4, 37, 19, 30]]}
    output: 4
  - name: "scattered-5-48"
    input: {matrix: [[12, 24, 3, 17, 21], [18, 30, 1, 28, 24], [25, 38, 0, 22, 18]]}
    output: 7
  - name: "scattered-5-49"
    input: {matrix: [[18, 15, 22], [0, 11, 2], [20, 16, 11], [13, 9, 11]]}
    output: 4
  - name: "scattered-5-50"
    input: {matrix: [[4, 3], [5, 1], [4, 4], [0, 1], [2, 5]]}
    output: 4
  - name: "scattered-5-51"
    input: {matrix: [[3, 5, 0, 5], [4, 0, 4, 5]]}
    output: 3
  - name: "scattered-5-52"
    input: {matrix: [[1, 5], [5, 1], [1, 5], [3, 1], [4, 0]]}
    output: 4
  - name: "scattered-5-53"
    input: {matrix: [[0, 5, 2, 2], [1, 1, 4, 2]]}
    output: 2
  - name: "scattered-5-54"
    input: {matrix: [[35, 29], [22, 1], [40, 30], [17, 33], [2, 5]]}
    output: 3
  - name: "scattered-5-55"
    input: {matrix: [[1, 5, 3, 4, 4], [2, 0, 5, 0, 3], [2, 0, 5, 3, 1], [4, 5, 2, 4, 5], [1, 1, 5, 2, 2]]}
    output: 4
  - name: "scattered-5-56"
    input: {matrix: [[35, 15, 27], [35, 28, 13], [7, 17, 19]]}
    output: 4
  - name: "scattered-5-57"
    input: {matrix: [[6, 0], [3, 4], [8, 4], [2, 8]]}
    output: 2
  - name: "scattered-5-58"
    input: {matrix: [[4, 7], [4, 5], [7, 9], [6, 1]]}
    output: 4
  - name: "scattered-5-59"
    input: {matrix: [[2, 3, 2], [3, 2, 3], [0, 2, 3], [1, 3, 4], [0, 0, 5]]}
    output: 5
  - name: "scattered-5-60"
    input: {matrix: [[6, 16, 38, 14], [25, 27, 22, 36], [40, 9, 12, 12]]}
    output: 4
  - name: "scattered-5-61"
    input: {matrix: [[0, 1], [2, 6], [6, 4], [8, 8], [7, 6]]}
    output: 4
  - name: "scattered-5-62"
    input: {matrix: [[8, 0], [9, 5], [2, 5], [9, 9]]}
    output: 3
  - name: "scattered-5-63"
    input: {matrix: [[5, 0, 2, 2, 1], [0, 4, 2, 3, 0], [3, 2, 4, 0, 0], [3, 4, 0, 1, 1], [1, 0, 2, 5, 2]]}
    output: 4
  - name: "scattered-5-64"
    input: {matrix: [[7, 4, 8, 0], [8, 1, 7, 2]]}
    output: 4
  - name: "scattered-5-65"
    input: {matrix: [[25, 23, 4, 3, 33], [37, 31, 26, 9, 13], [39, 0, 7, 19, 36], [25, 7, 13, 33, 0], [38, 34, 7, 17, 14]]}
    output: 6
  - name: "scattered-5-66"
    input: {matrix: [[4, 5, 1, 0, 2], [2, 4, 0, 2, 0], [0, 5, 0, 5, 5], [3, 2, 0, 2, 1], [2, 2, 1, 1, 5]]}
    output: 4
  - name: "scattered-5-67"
    input: {matrix: [[9, 4, 6], [7, 3, 4]]}
    output: 3
  - name: "scattered-5-68"
    input: {matrix: [[24, 9], [21, 18], [24, 1]]}
    output: 4
  - name: "scattered-5-69"
    input: {matrix: [[5, 4], [7, 0]]}
    output: 4
  - name: "scattered-5-70"
    input: {matrix: [[1, 5, 8], [7, 2, 9]]}
    output: 4
  - name: "scattered-5-71"
    input: {matrix: [[3, 5, 1, 4], [4, 5, 3, 3]]}
    output: 3
  - name: "scattered-5-72"
    input: {matrix: [[6, 9, 7], [0, 2, 3], [2, 2, 7], [2, 1, 6]]}
    output: 5
  - name: "scattered-5-73"
    input: {matrix: [[8, 7, 5, 0, 4], [7, 4, 9, 4, 9]]}
    output: 4
  - name: "scattered-5-74"
    input: {matrix: [[16, 10, 31, 9, 2], [23, 14, 32, 6, 25], [35, 34, 18, 4, 26], [24, 29, 0, 34, 28]]}
    output: 6
  - name: "scattered-5-75"
    input: {matrix: [[9, 3, 3, 4, 7], [4, 4, 6, 3, 7]]}
    output: 3
  - name: "scattered-5-76"
    input: {matrix: [[5, 3, 3, 1], [2, 4, 4, 0], [4, 5, 3, 3], [0, 4, 4, 5], [5, 1, 1, 2]]}
    output: 4
  - name: "scattered-5-77"
    input: {matrix: [[3, 5, 4, 1], [4, 4, 4, 4], [1, 4, 1, 2], [5, 2, 4, 0]]}
    output: 3
  - name: "scattered-5-78"
    input: {matrix: [[18, 32, 10], [5, 33, 8], [31, 24, 12], [40, 33, 12], [40, 31, 28]]}
    output: 5
  - name: "scattered-5-79"
    input: {matrix: [[25, 12, 29], [37, 34, 10], [34, 32, 17], [24, 19, 10]]}
    output: 5
  - name: "scattered-5-80"
    input: {matrix: [[37, 3, 36, 38, 35], [31, 3, 1, 10, 3], [33, 34, 15, 20, 24], [21, 7, 34, 14, 14]]}
    output: 5
  - name: "scattered-5-81"
    input: {matrix: [[8, 0, 0, 3, 5], [9, 9, 4, 7, 5]]}
    output: 3
  - name: "scattered-5-82"
    input: {matrix: [[38, 15, 18], [31, 24, 0]]}
    output: 4
  - name: "scattered-5-83"
    input: {matrix: [[4, 3], [5, 2], [3, 2]]}
    output: 4
  - name: "scattered-5-84"
    input: {matrix: [[37, 5, 26, 21, 18], [33, 0, 9, 40, 29], [13, 36, 37, 35, 1], [14, 21, 30, 17, 21]]}
    output: 5
  - name: "scattered-5-85"
    input: {matrix: [[23, 32, 28, 10, 5], [16, 14, 1, 12, 19], [38, 19, 10, 29, 0], [39, 36, 28, 26, 31], [36, 1, 2, 31, 33]]}
    output: 5
  - name: "scattered-5-86"
    input: {matrix: [[5, 6], [6, 6]]}
    output: 2
  - name: "scattered-5-87"
    input: {matrix: [[2, 0, 0], [0, 3, 3], [3, 1, 5]]}
    output: 3
  - name: "scattered-5-88"
    input: {matrix: [[13, 30, 1], [21, 28, 16], [11, 21, 14], [28, 26, 10]]}
    output: 5
  - name: "scattered-5-89"
    input: {matrix: [[8, 2], [6, 3]]}
    output: 4
  - name: "scattered-5-90"
    input: {matrix: [[9, 39, 9, 40, 9], [33, 9, 32, 2, 28]]}
    output: 2
  - name: "scattered-5-91"
    input: {matrix: [[2, 3, 1, 5], [1, 1, 1, 4], [2, 0, 4, 1], [2, 5, 4, 3], [0, 0, 4, 5]]}
    output: 4
  - name: "scattered-5-92"
    input: {matrix: [[3, 3, 0], [9, 3, 1]]}
    output: 4
  - name: "scattered-5-93"
    input: {matrix: [[0, 4, 5], [0, 0, 1], [1, 1, 4], [5, 0, 3]]}
    output: 3
  - name: "scattered-5-94"
    input: {matrix: [[8, 1, 6], [3, 2, 5], [6, 4, 5]]}
    output: 4
  - name: "scattered-5-95"
    input: {matrix: [[5, 2, 4, 2, 0], [2, 5, 4, 0, 2], [0, 2, 1, 5, 4], [0, 0, 5, 4, 3]]}
    output: 4
  - name: "scattered-5-96"
    input: {matrix: [[6, 8, 2, 7], [4, 0, 5, 2], [6, 1, 0, 5], [6, 9, 9, 2], [8, 2, 3, 4]]}
    output: 4
  - name: "scattered-5-97"
    input: {matrix: [[0, 4, 5, 0, 0], [1, 2, 3, 4, 2], [2, 2, 0, 0, 4]]}
    output: 5
  - name: "scattered-5-98"
    input: {matrix: [[2, 27], [8, 31], [33, 21]]}
    output: 3
  - name: "scattered-5-99"
    input: {matrix: [[10, 16, 21, 19, 9], [22, 13, 11, 5, 14], [12, 18, 34, 26, 28], [27, 9, 12, 24, 22], [15, 5, 21, 10, 38]]}
    output: 6
  - name: "scattered-5-100"
    input: {matrix: [[3, 1, 3, 6], [3, 8, 1, 0], [9, 4, 1, 7]]}
    output: 4
  - name: "scattered-5-101"
    input: {matrix: [[4, 2, 4, 5, 4], [3, 1, 1, 5, 1], [1, 3, 3, 3, 5], [0, 3, 0, 5, 5], [0, 2, 5, 2, 4]]}
    output: 4
  - name: "scattered-5-102"
    input: {matrix: [[3, 8, 5], [8, 0, 7], [9, 4, 7]]}
    output: 3
  - name: "scattered-5-103"
    input: {matrix: [[10, 8, 18, 20], [31, 32, 35, 0], [0, 31, 37, 25]]}
    output: 6
  - name: "scattered-5-104"
    input: {matrix: [[2, 3, 4, 5, 5], [3, 3, 3, 1, 3], [3, 5, 3, 3, 2]]}
    output: 4
  - name: "scattered-5-105"
    input: {matrix: [[4, 5, 8, 8, 5], [4, 4, 2, 4, 1], [8, 9, 6, 5, 5], [0, 9, 8, 6, 1], [2, 8, 5, 4, 2]]}
    output: 6
  - name: "scattered-5-106"
    input: {matrix: [[6, 3], [0, 1], [1, 9], [8, 9]]}
    output: 4
  - name: "scattered-5-107"
    input: {matrix: [[1, 30, 21, 38], [29, 1, 8, 34], [7, 15, 15, 4]]}
    output: 4
  - name: "scattered-5-108"
    input: {matrix: [[3, 4, 4, 5, 5], [2, 5, 0, 3, 2], [3, 0, 0, 0, 2], [0, 5, 3, 2, 0], [3, 5, 2, 2, 4]]}
    output: 4
  - name: "scattered-5-109"
    input: {matrix: [[8, 22], [40, 1]]}
    output: 2
  - name: "scattered-5-110"
    input: {matrix: [[7, 5, 7, 1], [3, 2, 4, 7]]}
    output: 3
  - name: "scattered-5-111"
    input: {matrix: [[1, 0, 4, 0], [2, 4, 5, 2], [1, 1, 4, 5], [2, 3, 4, 3]]}
    output: 5
  - name: "scattered-5-112"
    input: {matrix: [[4, 0, 0, 2], [4, 4, 3, 4]]}
    output: 3
  - name: "scattered-5-113"
    input: {matrix: [[5, 2, 4, 1, 0], [2, 2, 1, 5, 0], [1, 0, 4, 1, 5], [2, 1, 2, 5, 2]]}
    output: 4
  - name: "scattered-5-114"
    input: {matrix: [[21, 0, 16, 38], [38, 18, 22, 11], [27, 25, 29, 23]]}
    output: 5
  - name: "scattered-5-115"
    input: {matrix: [[30, 38, 1, 9], [9, 21, 20, 37], [3, 10, 15, 10]]}
    output: 6
  - name: "scattered-5-116"
    input: {matrix: [[2, 2, 5, 4, 2], [5, 4, 3, 3, 0], [5, 4, 0, 0, 2], [0, 5, 2, 3, 4]]}
    output: 4
  - name: "scattered-5-117"
    input: {matrix: [[9, 1], [0, 0], [0, 9]]}
    output: 3
  - name: "scattered-5-118"
    input: {matrix: [[8, 17, 18, 17, 20], [35, 30, 26, 32, 2], [33, 14, 30, 8, 36]]}
    output: 6
  - name: "scattered-5-119"
    input: {matrix: [[1, 9, 1, 7, 8], [8, 5, 0, 1, 3], [1, 7, 2, 4, 1]]}
    output: 4
  - name: "scattered-5-120"
    input: {matrix: [[1, 1, 6], [8, 0, 8], [5, 2, 4]]}
    output: 4
  - name: "largest-200-1"
    generate: {with: largest, size: 200, seed: 200001, digest: 1b00d249ce2ab64bef43f5791e05160d}
    output: 12
  - name: "snake-50-1"
    generate: {with: snake, size: 50, seed: 50001, digest: 35be02dc490999904fc8d889315bd855}
    output: 2500
  - name: "worst-200-1"
    generate: {with: worst, size: 200, seed: 200001, digest: 5bd1d3af5dc181d1c93906eb2d7b23a3}
    output: 399
