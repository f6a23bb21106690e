# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {intervals: [[1, 1]], queries: [2]}
    output: [-1]
  - name: "every-3-2"
    input: {intervals: [[1, 2]], queries: [1]}
    output: [2]
  - name: "every-3-3"
    input: {intervals: [[1, 2]], queries: [2]}
    output: [2]
  - name: "every-3-4"
    input: {intervals: [[2, 2]], queries: [1]}
    output: [-1]
  - name: "every-3-5"
    input: {intervals: [[2, 2]], queries: [2]}
    output: [1]
  - name: "every-3-6"
    input: {intervals: [[1, 1]], queries: [3]}
    output: [-1]
  - name: "every-3-7"
    input: {intervals: [[1, 2]], queries: [3]}
    output: [-1]
  - name: "every-3-8"
    input: {intervals: [[1, 3]], queries: [1]}
    output: [3]
  - name: "every-3-9"
    input: {intervals: [[1, 3]], queries: [2]}
    output: [3]
  - name: "every-3-10"
    input: {intervals: [[1, 3]], queries: [3]}
    output: [3]
  - name: "every-3-11"
    input: {intervals: [[2, 2]], queries: [3]}
    output: [-1]
  - name: "every-3-12"
    input: {intervals: [[2, 3]], queries: [1]}
    output: [-1]
  - name: "every-3-13"
    input: {intervals: [[2, 3]], queries: [2]}
    output: [2]
  - name: "every-3-14"
    input: {intervals: [[2, 3]], queries: [3]}
    output: [2]
  - name: "every-3-15"
    input: {intervals: [[3, 3]], queries: [1]}
    output: [-1]
  - name: "every-3-16"
    input: {intervals: [[3, 3]], queries: [2]}
    output: [-1]
  - name: "every-3-17"
    input: {intervals: [[3, 3]], queries: [3]}
    output: [1]
  - name: "every-3-18"
    input: {intervals: [[1, 1]], queries: [1, 1]}
    output: [1, 1]
  - name: "every-3-19"
    input: {intervals: [[1, 1]], queries: [1, 2]}
    output: [1, -1]
  - name: "every-3-20"
    input: {intervals: [[1, 1]], queries: [1, 3]}
    output: [1, -1]
  - name: "every-3-21"
    input: {intervals: [[1, 1]], queries: [2, 1]}
    output: [-1, 1]
  - name: "every-3-22"
    input: {intervals: [[1, 1]], queries: [2, 2]}
    output: [-1, -1]
  - name: "every-3-23"
    input: {intervals: [[1, 1]], queries: [2, 3]}
    output: [-1, -1]
  - name: "every-3-24"
    input: {intervals: [[1, 1]], queries: [3, 1]}
    output: [-1, 1]
  - name: "every-3-25"
    input: {intervals: [[1, 1]], queries: [3, 2]}
    output: [-1, -1]
  - name: "every-3-26"
    input: {intervals: [[1, 1]], queries: [3, 3]}
    output: [-1, -1]
  - name: "every-3-27"
    input: {intervals: [[1, 2]], queries: [1, 1]}
    output: [2, 2]
  - name: "every-3-28"
    input: {intervals: [[1, 2]], queries: [1, 2]}
    output: [2, 2]
  - name: "every-3-29"
    input: {intervals: [[1, 2]], queries: [1, 3]}
    output: [2, -1]
  - name: "every-3-30"
    input: {intervals: [[1, 2]], queries: [2, 1]}
    output: [2, 2]
  - name: "every-3-31"
    input: {intervals: [[1, 2]], queries: [2, 2]}
    output: [2, 2]
  - name: "every-3-32"
    input: {intervals: [[1, 2]], queries: [2, 3]}
    output: [2, -1]
  - name: "every-3-33"
    input: {intervals: [[1, 2]], queries: [3, 1]}
    output: [-1, 2]
  - name: "every-3-34"
    input: {intervals: [[1, 2]], queries: [3, 2]}
    output: [-1, 2]
  - name: "every-3-35"
    input: {intervals: [[1, 2]], queries: [3, 3]}
    output: [-1, -1]
  - name: "every-3-36"
    input: {intervals: [[1, 3]], queries: [1, 1]}
    output: [3, 3]
  - name: "every-3-37"
    input: {intervals: [[1, 3]], queries: [1, 2]}
    output: [3, 3]
  - name: "every-3-38"
    input: {intervals: [[1, 3]], queries: [1, 3]}
    output: [3, 3]
  - name: "every-3-39"
    input: {intervals: [[1, 3]], queries: [2, 1]}
    output: [3, 3]
  - name: "every-3-40"
    input: {intervals: [[1, 3]], queries: [2, 2]}
    output: [3, 3]
  - name: "every-3-41"
    input: {intervals: [[1, 3]], queries: [2, 3]}
    output: [3, 3]
  - name: "every-3-42"
    input: {intervals: [[1, 3]], queries: [3, 1]}
    output: [3, 3]
  - name: "every-3-43"
    input: {intervals: [[1, 3]], queries: [3, 2]}
    output: [3, 3]
  - name: "every-3-44"
    input: {intervals: [[1, 3]], queries: [3, 3]}
    output: [3, 3]
  - name: "every-3-45"
    input: {intervals: [[2, 2]], queries: [1, 1]}
    output: [-1, -1]
  - name: "every-3-46"
    input: {intervals: [[2, 2]], queries: [1, 2]}
    output: [-1, 1]
  - name: "every-3-47"
    input: {intervals: [[2, 2]], queries: [1, 3]}
    output: [-1, -1]
  - name: "every-3-48"
    input: {intervals: [[2, 2]], queries: [2, 1]}
    output: [1, -1]
  - name: "every-3-49"
    input: {intervals: [[2, 2]], queries: [2, 2]}
    output: [1, 1]
  - name: "every-3-50"
    input: {intervals: [[2, 2]], queries: [2, 3]}
    output: [1, -1]
  - name: "dense-5-1"
    input: {intervals: [[6, 6], [5, 6], [5, 6]], queries: [6, 7, 4]}
    output: [1, -1, -1]
  - name: "dense-5-2"
    input: {intervals: [[3, 3], [3, 3], [3, 3], [3, 3]], queries: [1, 3, 3, 4]}
    output: [-1, 1, 1, -1]
  - name: "dense-5-3"
    input: {intervals: [[1, 3], [2, 3], [1, 2], [2, 2], [2, 3]], queries: [1, 3, 3]}
    output: [2, 2, 2]
  - name: "dense-5-4"
    input: {intervals: [[1, 1], [1, 2], [1, 2], [4, 4]], queries: [1, 1, 4]}
    output: [1, 1, 1]
  - name: "dense-5-5"
    input: {intervals: [[3, 3], [3, 3], [3, 3], [3, 3], [3, 3]], queries: [3, 2, 2]}
    output: [1, -1, -1]
  - name: "dense-5-6"
    input: {intervals: [[5, 11], [4, 17]], queries: [18, 9, 8]}
    output: [-1, 7, 7]
  - name: "dense-5-7"
    input: {intervals: [[1, 1], [3, 3], [3, 3], [3, 3]], queries: [1, 3, 3, 1]}
    output: [1, 1, 1, 1]
  - name: "dense-5-8"
    input: {intervals: [[5, 5], [5, 5], [6, 6], [2, 2]], queries: [5]}
    output: [1]
  - name: "dense-5-9"
    input: {intervals: [[14, 17], [3, 11], [8, 20], [20, 22], [6, 9]], queries: [17, 20, 6, 8, 11]}
    output: [4, 3, 4, 4, 9]
  - name: "dense-5-10"
    input: {intervals: [[1, 2], [1, 1]], queries: [1, 107898]}
    output: [1, -1]
  - name: "dense-5-11"
    input: {intervals: [[8, 8], [8, 9], [7, 8], [1, 1], [1, 1]], queries: [6, 6, 1]}
    output: [-1, -1, 1]
  - name: "dense-5-12"
    input: {intervals: [[1, 3], [3, 6]], queries: [5, 2, 2, 8]}
    output: [4, 3, 3, -1]
  - name: "dense-5-13"
    input: {intervals: [[3, 4], [1, 2]], queries: [4, 2, 3, 3]}
    output: [2, 2, 2, 2]
  - name: "dense-5-14"
    input: {intervals: [[2, 2], [1, 2], [1, 3], [1, 2], [1, 3]], queries: [3, 2, 2]}
    output: [3, 1, 1]
  - name: "dense-5-15"
    input: {intervals: [[1, 1], [7, 7], [7, 7]], queries: [7, 7, 3]}
    output: [1, 1, -1]
  - name: "dense-5-16"
    input: {intervals: [[1, 2], [1, 1], [1, 3], [1, 2]], queries: [2, 1, 3, 2, 2]}
    output: [2, 1, 3, 2, 2]
  - name: "dense-5-17"
    input: {intervals: [[1, 2], [1, 2], [3, 4], [2, 4], [1, 5]], queries: [1, 2, 3, 4, 5]}
    output: [2, 2, 2, 2, 5]
  - name: "dense-5-18"
    input: {intervals: [[1, 2], [2, 2], [2, 3], [3, 4], [3, 5]], queries: [4, 3, 2]}
    output: [2, 2, 1]
  - name: "dense-5-19"
    input: {intervals: [[1, 1], [1, 2], [1, 2]], queries: [1, 2, 2]}
    output: [1, 2, 2]
  - name: "dense-5-20"
    input: {intervals: [[1, 2], [2, 2], [2, 2], [2, 2], [1, 2]], queries: [2, 2, 2, 2, 1]}
    output: [1, 1, 1, 1, 2]
  - name: "dense-5-21"
    input: {intervals: [[1, 1], [22, 22], [6, 21], [19, 19]], queries: [1, 22, 22, 19, 1]}
    output: [1, 1, 1, 1, 1]
  - name: "dense-5-22"
    input: {intervals: [[5, 5], [5, 5], [5, 5]], queries: [8, 8, 8, 8, 8]}
    output: [-1, -1, -1, -1, -1]
  - name: "dense-5-23"
    input: {intervals: [[1, 1], [1, 2], [1, 1], [1, 4], [2, 4]], queries: [1, 2, 1, 4, 2]}
    output: [1, 2, 1, 3, 2]
  - name: "dense-5-24"
    input: {intervals: [[1, 3], [1, 2], [1, 3], [1, 2], [1, 3]], queries: [1, 1]}
    output: [2, 2]
  - name: "dense-5-25"
    input: {intervals: [[1, 10], [1, 10], [12, 18]], queries: [13, 16, 6]}
    output: [7, 7, 10]
  - name: "dense-5-26"
    input: {intervals: [[1, 4], [2, 2], [3, 4]], queries: [1, 2, 5]}
    output: [4, 1, -1]
  - name: "dense-5-27"
    input: {intervals: [[2, 3], [3, 3], [4, 4], [4, 4]], queries: [2, 3, 4, 4]}
    output: [2, 1, 1, 1]
  - name: "dense-5-28"
    input: {intervals: [[2, 2], [3, 3]], queries: [8, 7, 7, 6]}
    output: [-1, -1, -1, -1]
  - name: "dense-5-29"
    input: {intervals: [[3, 3], [2, 4], [2, 2]], queries: [3, 4, 2]}
    output: [1, 3, 1]
  - name: "dense-5-30"
    input: {intervals: [[9, 9]], queries: [20, 5, 7, 19, 21]}
    output: [-1, -1, -1, -1, -1]
  - name: "dense-5-31"
    input: {intervals: [[16, 16], [14, 15], [2, 3], [22, 22]], queries: [16, 11, 1, 12]}
    output: [1, -1, -1, -1]
  - name: "dense-5-32"
    input: {intervals: [[14, 19], [12, 22], [1, 15]], queries: [1, 107898, 215795]}
    output: [15, -1, -1]
  - name: "dense-5-33"
    input: {intervals: [[10, 14], [8, 12], [11, 18]], queries: [22, 2, 2]}
    output: [-1, -1, -1]
  - name: "dense-5-34"
    input: {intervals: [[1, 1], [1, 2], [1, 3], [3, 3], [1, 1]], queries: [1, 107898, 215795, 323692, 431589]}
    output: [1, -1, -1, -1, -1]
  - name: "dense-5-35"
    input: {intervals: [[3, 3], [15, 16], [20, 20], [16, 17], [3, 3]], queries: [3, 22, 7, 9, 11]}
    output: [1, -1, -1, -1, -1]
  - name: "dense-5-36"
    input: {intervals: [[1, 2], [1, 2], [2, 2], [1, 2], [1, 2]], queries: [1, 1]}
    output: [2, 2]
  - name: "dense-5-37"
    input: {intervals: [[3, 4], [2, 3], [3, 3]], queries: [1, 1, 2, 3, 4]}
    output: [-1, -1, 2, 1, 2]
  - name: "dense-5-38"
    input: {intervals: [[1, 1], [1, 1], [1, 1], [1, 1]], queries: [1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1]
  - name: "dense-5-39"
    input: {intervals: [[3, 4], [3, 4], [3, 3], [3, 3]], queries: [1, 3, 5, 6]}
    output: [-1, 1, -1, -1]
  - name: "dense-5-40"
    input: {intervals: [[5, 8], [5, 6]], queries: [5, 8, 8]}
    output: [2, 4, 4]
  - name: "dense-5-41"
    input: {intervals: [[2, 2], [2, 2], [4, 4], [2, 2]], queries: [1, 2, 2, 1]}
    output: [-1, 1, 1, -1]
  - name: "dense-5-42"
    input: {intervals: [[3, 4], [3, 5], [4, 6], [3, 6], [1, 7]], queries: [3, 3, 3, 3, 3]}
    output: [2, 2, 2, 2, 2]
  - name: "dense-5-43"
    input: {intervals: [[2, 4], [1, 4], [4, 4]], queries: [1, 1, 1]}
    output: [4, 4, 4]
  - name: "dense-5-44"
    input: {intervals: [[1, 1], [2, 4], [2, 3], [3, 4]], queries: [3, 1, 2, 2, 4]}
    output: [2, 1, 2, 2, 2]
  - name: "dense-5-45"
    input: {intervals: [[1, 1], [2, 3], [1, 1], [1, 1], [1, 2]], queries: [1, 2, 2, 1]}
    output: [1, 2, 2, 1]
  - name: "dense-5-46"
    input: {intervals: [[1, 5], [1, 3], [3, 4], [1, 1], [2, 3]], queries: [4, 1, 2]}
    output: [2, 1, 2]
  - name: "dense-5-47"
    input: {intervals: [[4, 4], [1, 1], [4, 4], [1, 2]], queries: [4, 1, 4, 1]}
    output: [1, 1, 1, 1]
  - name: "dense-5-48"
    input: {intervals: [[4, 5], [5, 5], [4, 8], [1, 6], [1, 5]], queries: [5, 8, 1, 5]}
    output: [1, 5, 5, 1]
  - name: "dense-5-49"
    input: {intervals: [[1, 1], [1, 1], [1, 1], [1, 1]], queries: [1, 1, 1]}
    output: [1, 1, 1]
  - name: "dense-5-50"
    input: {intervals: [[1, 1], [65537, 65537], [131073, 131073], [196609, 196609], [131073, 262145]], queries: [1, 65537, 131073, 196609, 262145]}
    output: [1, 1, 1, 1, 131073]
  - name: "dense-5-51"
    input: {intervals: [[4, 4], [3, 3]], queries: [2, 5, 3, 4, 2]}
    output: [-1, -1, 1, 1, -1]
  - name: "dense-5-52"
    input: {intervals: [[1, 1], [2, 107898], [1, 215795], [3, 323692]], queries: [2, 3, 3, 1, 1]}
    output: [107897, 107897, 107897, 1, 1]
  - name: "dense-5-53"
    input: {intervals: [[3, 3]], queries: [1, 4, 1, 1, 1]}
    output: [-1, -1, -1, -1, -1]
  - name: "dense-5-54"
    input: {intervals: [[2, 2], [1, 2], [1, 2], [2, 2], [1, 1]], queries: [1, 2, 1, 1, 1]}
    output: [1, 1, 1, 1, 1]
  - name: "dense-5-55"
    input: {intervals: [[13, 18], [10, 17], [3, 10], [3, 21], [14, 21]], queries: [21, 10, 16, 20, 7]}
    output: [8, 8, 6, 8, 8]
  - name: "dense-5-56"
    input: {intervals: [[1, 5], [2, 4], [3, 3], [2, 4], [1, 5]], queries: [5, 3, 3, 2, 2]}
    output: [5, 1, 1, 3, 3]
  - name: "dense-5-57"
    input: {intervals: [[1, 1], [1, 1], [1, 1]], queries: [1, 1]}
    output: [1, 1]
  - name: "dense-5-58"
    input: {intervals: [[2, 3], [2, 3], [2, 3], [2, 3]], queries: [3, 3, 3, 2]}
    output: [2, 2, 2, 2]
  - name: "dense-5-59"
    input: {intervals: [[1, 3], [1, 2], [3, 3], [3, 4]], queries: [1, 4, 4]}
    output: [2, 2, 2]
  - name: "dense-5-60"
    input: {intervals: [[1, 2], [2, 3], [2, 3], [3, 4], [4, 4]], queries: [1, 1, 1, 1, 1]}
    output: [2, 2, 2, 2, 2]
  - name: "dense-5-61"
    input: {intervals: [[2, 4], [2, 7], [1, 5], [2, 6], [2, 3]], queries: [1, 2]}
    output: [5, 2]
  - name: "dense-5-62"
    input: {intervals: [[2, 2], [2, 2], [1, 1], [1, 2]], queries: [2, 1, 1, 1]}
    output: [1, 1, 1, 1]
  - name: "dense-5-63"
    input: {intervals: [[8, 9], [8, 14], [2, 6], [3, 12]], queries: [1, 1, 1, 1]}
    output: [-1, -1, -1, -1]
  - name: "dense-5-64"
    input: {intervals: [[1, 3], [2, 107898], [2, 215795], [1, 323692]], queries: [3, 3, 2, 2, 1]}
    output: [3, 3, 3, 3, 3]
  - name: "dense-5-65"
    input: {intervals: [[1, 262145], [65537, 196609], [131073, 131073], [65537, 196609], [1, 262145]], queries: [10, 8, 2]}
    output: [262145, 262145, 262145]
  - name: "dense-5-66"
    input: {intervals: [[1, 8], [1, 5], [1, 8], [1, 5], [1, 8]], queries: [5, 8, 8, 5, 8]}
    output: [5, 8, 8, 5, 8]
  - name: "dense-5-67"
    input: {intervals: [[1, 1], [1, 1], [1, 1]], queries: [5, 1, 4]}
    output: [-1, 1, -1]
  - name: "dense-5-68"
    input: {intervals: [[1, 2], [1, 2], [1, 1], [1, 1], [1, 1]], queries: [2, 2, 2]}
    output: [2, 2, 2]
  - name: "dense-5-69"
    input: {intervals: [[1, 3], [1, 2], [1, 1]], queries: [3, 2, 1, 3]}
    output: [3, 2, 1, 3]
  - name: "dense-5-70"
    input: {intervals: [[1, 4], [1, 4], [4, 4]], queries: [4, 3, 3, 2, 4]}
    output: [1, 4, 4, 4, 1]
  - name: "dense-5-71"
    input: {intervals: [[5, 7], [5, 6]], queries: [3, 3, 3, 3, 3]}
    output: [-1, -1, -1, -1, -1]
  - name: "dense-5-72"
    input: {intervals: [[1, 1], [1, 2], [1, 2]], queries: [1, 2, 2, 1, 2]}
    output: [1, 2, 2, 1, 2]
  - name: "dense-5-73"
    input: {intervals: [[10, 13], [1, 1], [10, 10]], queries: [10, 1, 13]}
    output: [1, 1, 4]
  - name: "dense-5-74"
    input: {intervals: [[7, 7], [1, 5], [2, 3], [2, 5], [1, 3]], queries: [1, 4, 6, 8]}
    output: [3, 4, -1, -1]
  - name: "dense-5-75"
    input: {intervals: [[5, 5], [6, 7], [6, 7]], queries: [6, 7, 5]}
    output: [2, 2, 1]
  - name: "dense-5-76"
    input: {intervals: [[1, 4], [4, 4], [3, 3], [2, 2], [1, 1]], queries: [2, 2, 2, 3, 4]}
    output: [1, 1, 1, 1, 1]
  - name: "dense-5-77"
    input: {intervals: [[1, 2], [2, 3], [3, 3]], queries: [3, 3, 1, 2, 2]}
    output: [1, 1, 2, 2, 2]
  - name: "dense-5-78"
    input: {intervals: [[1, 1], [1, 1], [1, 1], [1, 1], [1, 1]], queries: [1, 65537, 131073, 196609]}
    output: [1, -1, -1, -1]
  - name: "dense-5-79"
    input: {intervals: [[1, 1], [1, 2], [3, 4], [4, 4], [5, 5]], queries: [5, 4, 3, 2]}
    output: [1, 1, 2, 2]
  - name: "dense-5-80"
    input: {intervals: [[1, 3], [1, 1], [1, 7], [1, 7], [1, 3]], queries: [2, 3, 3, 5, 7]}
    output: [3, 3, 3, 7, 7]
  - name: "edges-5-1"
    input: {intervals: [[9999, 9999], [65536, 65536], [999, 999]], queries: [4999997, 4999998, 4999999]}
    output: [-1, -1, -1]
  - name: "edges-5-2"
    input: {intervals: [[2, 3], [1, 1], [1, 2], [10000, 10000]], queries: [3, 1, 3, 10000]}
    output: [2, 1, 2, 1]
  - name: "edges-5-3"
    input: {intervals: [[3, 46341], [3, 3], [2, 3], [1, 3], [1, 10000000]], queries: [1, 3, 1]}
    output: [3, 1, 3]
  - name: "edges-5-4"
    input: {intervals: [[256, 8112442], [255, 5965406], [255, 5965406], [256, 5744764]], queries: [8112442, 255, 225]}
    output: [8112187, 5965152, -1]
  - name: "edges-5-5"
    input: {intervals: [[1, 10000000], [1, 10000000], [2, 9999999], [3, 100], [3, 999]], queries: [1, 1, 2]}
    output: [10000000, 10000000, 9999998]
  - name: "edges-5-6"
    input: {intervals: [[10000000, 10000000], [10000000, 10000000]], queries: [10000000, 10000000, 10000000]}
    output: [1, 1, 1]
  - name: "edges-5-7"
    input: {intervals: [[2, 2], [1, 1], [3, 32767], [32767, 32767]], queries: [3, 32767, 1, 2]}
    output: [32765, 1, 1, 1]
  - name: "edges-5-8"
    input: {intervals: [[1000, 1000], [1001, 5000000], [1001, 1001], [1000, 1000]], queries: [65536]}
    output: [4999000]
  - name: "edges-5-9"
    input: {intervals: [[9999995, 9999995], [9999996, 9999996], [9999997, 9999997], [9999998, 9999998], [9999999, 9999999]], queries: [10000000, 10000000, 10000000, 10000000, 10000000]}
    output: [-1, -1, -1, -1, -1]
  - name: "edges-5-10"
    input: {intervals: [[1, 2], [2, 107898]], queries: [999, 999]}
    output: [107897, 107897]
  - name: "edges-5-11"
    input: {intervals: [[1, 9], [1, 999999], [1, 1], [1, 1], [1, 1]], queries: [9, 999999, 256]}
    output: [9, 999999, 999999]
  - name: "edges-5-12"
    input: {intervals: [[1, 100], [2, 1000001]], queries: [128, 128, 10, 126]}
    output: [1000000, 1000000, 100, 1000000]
  - name: "edges-5-13"
    input: {intervals: [[46341, 10000000], [7291579, 10000000]], queries: [46340, 7291579, 10000000, 10000000]}
    output: [-1, 2708422, 2708422, 2708422]
  - name: "edges-5-14"
    input: {intervals: [[3, 3], [3, 3], [3, 3], [3, 3], [3, 3]], queries: [3, 3, 3]}
    output: [1, 1, 1]
  - name: "edges-5-15"
    input: {intervals: [[10000000, 10000000], [46340, 65535], [46340, 65535]], queries: [10000000, 46340, 65535]}
    output: [1, 19196, 19196]
  - name: "edges-5-16"
    input: {intervals: [[10000000, 10000000], [3, 3], [1, 1], [1, 1]], queries: [1, 2, 3, 4, 5]}
    output: [1, -1, 1, -1, -1]
  - name: "edges-5-17"
    input: {intervals: [[1, 1], [2, 10000000], [1, 3], [4, 9999], [3, 5]], queries: [3, 65535, 65535, 65535, 65535]}
    output: [3, 9999999, 9999999, 9999999, 9999999]
  - name: "edges-5-18"
    input: {intervals: [[1, 10000000], [2, 10000000], [2, 10000000], [99, 10000000], [10000000, 10000000]], queries: [10000000, 128, 1]}
    output: [1, 9999902, 10000000]
  - name: "edges-5-19"
    input: {intervals: [[9999997, 9999999], [9999998, 9999998], [9999999, 9999999]], queries: [9999999, 9999998, 9999999]}
    output: [1, 1, 1]
  - name: "edges-5-20"
    input: {intervals: [[8388608, 8388608], [7395506, 7395506], [3355963, 3355963], [1000000, 5631492], [8388608, 8388608]], queries: [969002, 3370863, 8388608, 2431395, 9999999]}
    output: [-1, 4631493, 1, 4631493, -1]
  - name: "edges-5-21"
    input: {intervals: [[1000000, 8388608], [8388608, 10000000], [1000000, 8388608], [8388608, 10000000]], queries: [10000000, 8388608, 10000000, 1000000, 8388608]}
    output: [1611393, 1611393, 1611393, 7388609, 1611393]
  - name: "edges-5-22"
    input: {intervals: [[255, 255], [999, 999], [127, 127]], queries: [10001, 10000, 65535, 46340, 65535]}
    output: [-1, -1, -1, -1, -1]
  - name: "edges-5-23"
    input: {intervals: [[10000000, 10000000], [10000000, 10000000], [10000000, 10000000], [2, 10000000], [10000000, 10000000]], queries: [1, 1, 1, 1, 1]}
    output: [-1, -1, -1, -1, -1]
  - name: "edges-5-24"
    input: {intervals: [[100000, 10000000], [1, 10000000], [1, 10000000], [1, 10000000], [2, 10000000]], queries: [2, 1]}
    output: [9999999, 10000000]
  - name: "edges-5-25"
    input: {intervals: [[10000000, 10000000], [9999998, 9999998], [9999997, 9999997]], queries: [10000000, 9999999, 9999996]}
    output: [1, -1, -1]
  - name: "edges-5-26"
    input: {intervals: [[256, 238251], [256, 256], [238251, 238251]], queries: [127, 128, 128]}
    output: [-1, -1, -1]
  - name: "edges-5-27"
    input: {intervals: [[65535, 65535], [187108, 187108], [65535, 65535], [187078, 187108]], queries: [9046133, 3004407, 999, 999]}
    output: [-1, -1, -1, -1]
  - name: "edges-5-28"
    input: {intervals: [[100, 100], [1000000, 1000000]], queries: [100, 1000000, 100, 100]}
    output: [1, 1, 1, 1]
  - name: "edges-5-29"
    input: {intervals: [[1, 1], [1, 1], [1, 1]], queries: [10000000, 2, 1]}
    output: [-1, -1, 1]
  - name: "edges-5-30"
    input: {intervals: [[65536, 65536]], queries: [65536, 10000000, 65536, 65536, 65536]}
    output: [1, -1, 1, 1, 1]
  - name: "edges-5-31"
    input: {intervals: [[9999999, 9999999], [1, 1], [9999999, 10000000], [1, 1]], queries: [1, 65537, 131073, 196609]}
    output: [1, -1, -1, -1]
  - name: "edges-5-32"
    input: {intervals: [[255, 256], [255, 255], [254, 255]], queries: [255, 255, 255]}
    output: [1, 1, 1]
  - name: "edges-5-33"
    input: {intervals: [[10000000, 10000000], [10000000, 10000000], [256, 256]], queries: [10000000, 10000000, 127]}
    output: [1, 1, -1]
  - name: "edges-5-34"
    input: {intervals: [[1, 7], [1, 4], [1, 3], [1, 2], [3, 6]], queries: [2, 6, 3, 4, 7]}
    output: [2, 4, 3, 4, 7]
  - name: "edges-5-35"
    input: {intervals: [[1, 10000000], [10000000, 10000000], [10000000, 10000000], [10000000, 10000000], [1, 10000000]], queries: [10000000, 10000000, 10000000, 10000000, 1]}
    output: [1, 1, 1, 1, 10000000]
  - name: "edges-5-36"
    input: {intervals: [[32767, 9999999], [9999999, 10000000], [9999999, 9999999], [9999999, 10000000], [9999999, 10000000]], queries: [1, 65537]}
    output: [-1, 9967233]
  - name: "edges-5-37"
    input: {intervals: [[1, 2], [128, 65537], [1, 131073]], queries: [3, 10000000, 2, 128, 128]}
    output: [131073, -1, 2, 65410, 65410]
  - name: "edges-5-38"
    input: {intervals: [[65536, 9999998], [65536, 10000000], [65536, 9999998], [9999999, 10000000]], queries: [9999995, 9999996, 9999997, 9999998, 9999999]}
    output: [9934463, 9934463, 9934463, 9934463, 2]
  - name: "edges-5-39"
    input: {intervals: [[256, 99999], [100, 46341], [256, 46341], [100, 46340]], queries: [9, 9, 9, 9]}
    output: [-1, -1, -1, -1]
  - name: "edges-5-40"
    input: {intervals: [[32767, 32767], [10001, 10001]], queries: [3, 32768, 9970]}
    output: [-1, -1, -1]
  - name: "dense-12-1"
    input: {intervals: [[8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8], [8, 8]], queries: [4, 4, 4, 4, 4, 4, 4]}
    output: [-1, -1, -1, -1, -1, -1, -1]
  - name: "dense-12-2"
    input: {intervals: [[1, 3], [2, 3], [2, 3], [2, 3], [1, 2], [1, 3], [1, 1], [1, 3]], queries: [2, 2, 1, 3, 3]}
    output: [2, 2, 1, 2, 2]
  - name: "dense-12-3"
    input: {intervals: [[3, 3], [2, 3], [1, 3], [3, 3], [2, 3], [1, 2], [2, 2], [2, 2]], queries: [1, 2, 3, 4, 5, 6, 7, 8]}
    output: [2, 1, 1, -1, -1, -1, -1, -1]
  - name: "dense-12-4"
    input: {intervals: [[1, 8], [2, 8], [4, 8], [5, 8], [6, 8], [2, 8], [7, 8], [7, 8]], queries: [10, 7, 12, 8, 9, 14, 1, 15, 11, 13, 16, 3]}
    output: [-1, 2, -1, 2, -1, -1, 8, -1, -1, -1, -1, 7]
  - name: "dense-12-5"
    input: {intervals: [[1, 4], [1, 4], [1, 4], [1, 4], [1, 4], [1, 4], [1, 4], [1, 4], [1, 4], [1, 4]], queries: [4, 1, 4, 4, 4, 1, 2, 1, 2, 1, 4]}
    output: [4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4]
  - name: "dense-12-6"
    input: {intervals: [[1, 2], [6, 65537], [8, 131073], [2, 196609], [7, 262145], [8, 327681]], queries: [10, 6, 5, 12, 2, 11, 4, 8, 13]}
    output: [65532, 65532, 196608, 65532, 2, 65532, 196608, 65532, 65532]
  - name: "dense-12-7"
    input: {intervals: [[1, 1], [1, 1], [1, 1], [1, 1], [1, 1], [1, 2], [1, 2], [1, 2], [1, 2], [1, 2]], queries: [1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1]
  - name: "dense-12-8"
    input: {intervals: [[29, 29], [29, 29], [29, 29], [29, 29], [29, 29], [29, 29], [29, 29], [29, 29], [29, 29], [29, 29]], queries: [29, 29, 29, 28, 29, 29, 29, 29, 29, 28]}
    output: [1, 1, 1, -1, 1, 1, 1, 1, 1, -1]
  - name: "dense-12-9"
    input: {intervals: [[5, 43], [13, 23], [11, 39], [1, 41], [18, 23], [5, 33], [9, 30], [25, 34], [17, 24], [7, 26], [8, 30], [6, 16]], queries: [26, 24, 8, 16, 28, 16, 22, 21, 40, 32, 11, 42]}
    output: [10, 8, 11, 11, 10, 11, 6, 6, 39, 10, 11, 39]
  - name: "dense-12-10"
    input: {intervals: [[11, 11], [11, 11], [11, 11], [11, 11], [11, 11], [11, 11], [11, 11], [11, 11], [7, 11], [11, 11], [11, 11]], queries: [1, 2, 15, 10, 11, 2]}
    output: [-1, -1, -1, 5, 1, -1]
  - name: "dense-12-11"
    input: {intervals: [[2, 3], [2, 3], [2, 3], [1, 2], [1, 2], [2, 2], [2, 3], [2, 3], [2, 3], [2, 3], [1, 2]], queries: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-12"
    input: {intervals: [[1, 2], [1, 2]], queries: [1, 1]}
    output: [2, 2]
  - name: "dense-12-13"
    input: {intervals: [[4, 13], [4, 11], [2, 6], [1, 10]], queries: [15, 15, 15, 12, 11, 9, 9, 8, 7, 6, 6, 3]}
    output: [-1, -1, -1, 10, 8, 8, 8, 8, 8, 5, 5, 5]
  - name: "dense-12-14"
    input: {intervals: [[1, 1], [1, 107898], [1, 215795], [2, 323692], [2, 431589], [3, 539486], [2, 647383], [2, 755280], [1, 863177], [1, 971074], [1, 1078971]], queries: [1078971, 971074, 863177, 755280, 647383, 539486, 431589, 323692, 215795]}
    output: [1078971, 971074, 863177, 755279, 647382, 539484, 431588, 323691, 215795]
  - name: "dense-12-15"
    input: {intervals: [[28, 29], [28, 28], [28, 29], [28, 28], [28, 28], [28, 28], [28, 28], [28, 28]], queries: [42, 37]}
    output: [-1, -1]
  - name: "dense-12-16"
    input: {intervals: [[1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [1, 1], [1, 2], [1, 2], [1, 2], [1, 2], [1, 2]], queries: [1, 1, 1, 1, 1, 2, 2, 3, 3, 2]}
    output: [1, 1, 1, 1, 1, 2, 2, -1, -1, 2]
  - name: "dense-12-17"
    input: {intervals: [[6, 6], [1, 1], [7, 7], [8, 8], [1, 1], [7, 7], [1, 1], [7, 7], [1, 1], [7, 7], [1, 1], [1, 1]], queries: [7, 8, 1, 7, 1, 7, 1, 7]}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-18"
    input: {intervals: [[1, 2], [1, 3], [2, 3], [2, 2], [3, 3], [2, 3], [2, 3]], queries: [2, 1, 2, 3, 1, 3, 2, 3, 2, 2, 2]}
    output: [1, 2, 1, 1, 2, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-19"
    input: {intervals: [[1, 720897], [65537, 655361], [131073, 589825], [196609, 524289], [262145, 458753], [327681, 393217], [327681, 393217], [262145, 458753], [196609, 524289], [131073, 589825], [65537, 655361], [1, 720897]], queries: [3, 4, 1, 3, 3, 3, 4, 4, 4, 2, 4, 4]}
    output: [720897, 720897, 720897, 720897, 720897, 720897, 720897, 720897, 720897, 720897, 720897, 720897]
  - name: "dense-12-20"
    input: {intervals: [[1, 1], [1, 1], [2, 2], [1, 1], [1, 1], [2, 2]], queries: [2, 1, 1, 2, 1, 1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-21"
    input: {intervals: [[1, 4], [2, 4], [1, 4], [1, 3]], queries: [1, 1, 1, 1]}
    output: [3, 3, 3, 3]
  - name: "dense-12-22"
    input: {intervals: [[6, 7], [1, 1], [2, 3]], queries: [1, 6, 2, 1, 6]}
    output: [1, 2, 2, 1, 2]
  - name: "dense-12-23"
    input: {intervals: [[1, 1], [6, 6], [9, 9], [13, 13], [1, 1], [10, 13], [1, 1], [4, 4], [11, 11], [14, 14], [14, 14]], queries: [1, 6, 9, 13, 1, 10, 1, 5, 11, 14, 13]}
    output: [1, 1, 1, 1, 1, 4, 1, -1, 1, 1, 1]
  - name: "dense-12-24"
    input: {intervals: [[2, 2], [12, 12], [13, 13], [2, 2], [6, 6], [15, 15]], queries: [2, 12, 13, 2, 6, 15]}
    output: [1, 1, 1, 1, 1, 1]
  - name: "dense-12-25"
    input: {intervals: [[1, 8], [27, 65537], [5, 131073], [17, 196609]], queries: [26, 26, 13, 1, 65537, 131074, 196578, 1]}
    output: [131069, 131069, 131069, 8, 65511, 196593, 196593, 8]
  - name: "dense-12-26"
    input: {intervals: [[3, 4], [3, 3], [2, 2], [1, 2], [2, 2], [2, 2], [1, 1], [3, 3]], queries: [3, 3, 2, 2, 2, 2, 1, 3]}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-27"
    input: {intervals: [[2, 3], [2, 3], [1, 2], [1, 2], [2, 3], [2, 3], [1, 2], [1, 2], [2, 3], [1, 2], [1, 3], [2, 2]], queries: [3, 1, 2, 1, 1, 1]}
    output: [2, 2, 1, 2, 2, 2]
  - name: "dense-12-28"
    input: {intervals: [[5, 7], [4, 12], [1, 9], [2, 7], [1, 14], [2, 8], [3, 12], [8, 9], [2, 7], [1, 14], [12, 14], [1, 10]], queries: [1, 1, 3, 6, 9, 8, 14, 14, 15]}
    output: [9, 9, 6, 3, 2, 2, 3, 3, -1]
  - name: "dense-12-29"
    input: {intervals: [[32, 39], [32, 33], [34, 34], [33, 35], [36, 38], [36, 37], [35, 38], [37, 39]], queries: [39, 32, 34, 33, 38, 36, 35, 37, 39, 32, 34, 33]}
    output: [3, 2, 1, 2, 3, 2, 3, 2, 3, 2, 1, 2]
  - name: "dense-12-30"
    input: {intervals: [[1, 21], [17, 43], [17, 18], [1, 25], [12, 14], [7, 7], [38, 38], [14, 18], [8, 43], [8, 21], [12, 25]], queries: [21, 17, 18, 1]}
    output: [14, 2, 2, 21]
  - name: "dense-12-31"
    input: {intervals: [[5, 5], [5, 5], [3, 3], [2, 5], [5, 5], [3, 3]], queries: [5, 5, 2, 3, 5]}
    output: [1, 1, 4, 1, 1]
  - name: "dense-12-32"
    input: {intervals: [[8, 10], [3, 8], [9, 10], [8, 9], [3, 8]], queries: [8, 3, 8, 8, 8, 9, 10, 3, 10, 9]}
    output: [2, 6, 2, 2, 2, 2, 2, 6, 2, 2]
  - name: "dense-12-33"
    input: {intervals: [[4, 4], [3, 3], [4, 4], [1, 1], [2, 2], [2, 2], [4, 4], [1, 1]], queries: [1, 2, 4, 1, 3, 3, 4, 1]}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-34"
    input: {intervals: [[3, 13], [5, 42], [16, 32], [16, 27], [3, 25], [14, 34], [7, 8], [29, 40], [24, 33], [9, 36], [36, 38]], queries: [28, 28, 6, 12, 39, 14]}
    output: [10, 10, 11, 11, 12, 21]
  - name: "dense-12-35"
    input: {intervals: [[1, 2], [1, 2], [1, 3], [2, 3]], queries: [3, 1, 2, 2, 3, 3, 3]}
    output: [2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-36"
    input: {intervals: [[5, 5], [5, 11], [5, 17], [4, 5], [3, 5], [5, 32], [5, 37], [5, 15], [5, 39], [5, 20], [5, 41], [5, 27]], queries: [1, 107898, 215795, 323692, 431589, 539486, 647383, 755280, 863177, 971074, 1078971]}
    output: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-12-37"
    input: {intervals: [[2, 2], [1, 1], [1, 2]], queries: [1, 1, 2]}
    output: [1, 1, 1]
  - name: "dense-12-38"
    input: {intervals: [[3, 9], [12, 15], [8, 15], [9, 15], [4, 13], [5, 5], [3, 12], [1, 15], [1, 12], [4, 12], [8, 13]], queries: [6, 5, 6, 1]}
    output: [7, 1, 7, 12]
  - name: "dense-12-39"
    input: {intervals: [[3, 4], [3, 4], [4, 4], [3, 4], [3, 4], [4, 4], [3, 4], [3, 4], [4, 4], [3, 4], [3, 4], [1, 4]], queries: [1, 1, 1, 1, 1, 1, 1]}
    output: [4, 4, 4, 4, 4, 4, 4]
  - name: "dense-12-40"
    input: {intervals: [[4, 4], [1, 1], [3, 3], [9, 9], [6, 6], [10, 10], [5, 5], [3, 7]], queries: [2, 9, 6, 11, 5]}
    output: [-1, 1, 1, -1, 1]
  - name: "dense-12-41"
    input: {intervals: [[1, 1], [65537, 65537], [131073, 131073], [196609, 196609], [262145, 262145], [327681, 327681], [393217, 393217], [458753, 458753], [524289, 524289], [589825, 589825], [655361, 655361]], queries: [393217, 196609, 1, 65537, 262145, 458753, 131073, 327681]}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-42"
    input: {intervals: [[1, 1], [1, 1], [2, 2]], queries: [1, 2, 2, 2, 2, 2, 1, 2]}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-43"
    input: {intervals: [[2, 2], [3, 3], [4, 4], [5, 5], [6, 6], [7, 7], [8, 8], [9, 9], [10, 10], [11, 11]], queries: [2, 3, 4, 5, 6, 8, 8, 9, 10, 10]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-44"
    input: {intervals: [[13, 14], [3, 13], [13, 13], [8, 13], [5, 13], [5, 13]], queries: [13, 13, 13, 13, 13, 13]}
    output: [1, 1, 1, 1, 1, 1]
  - name: "dense-12-45"
    input: {intervals: [[1, 2], [1, 2], [1, 1], [1, 1], [1, 1], [1, 2], [1, 2], [1, 2], [1, 2]], queries: [1, 1, 2, 2, 2]}
    output: [1, 1, 2, 2, 2]
  - name: "dense-12-46"
    input: {intervals: [[1, 1], [1, 3], [1, 2], [1, 1], [1, 2], [1, 1], [1, 3], [1, 2], [1, 1], [1, 3]], queries: [2, 3, 2, 2, 3, 3, 1, 1, 1, 3, 2, 2]}
    output: [2, 3, 2, 2, 3, 3, 1, 1, 1, 3, 2, 2]
  - name: "dense-12-47"
    input: {intervals: [[1, 1], [1, 1], [1, 2], [1, 1], [1, 1], [1, 2]], queries: [1, 1, 2, 2, 1, 2]}
    output: [1, 1, 2, 2, 1, 2]
  - name: "dense-12-48"
    input: {intervals: [[10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10], [10, 10]], queries: [10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10, 10]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-49"
    input: {intervals: [[1, 2], [2, 65537], [2, 131073], [1, 196609], [1, 262145], [2, 327681], [1, 393217], [1, 458753], [1, 524289], [2, 589825], [2, 655361]], queries: [1, 65537, 131073, 196609, 262145, 327681, 393217, 458753, 524289, 589825, 655361]}
    output: [2, 65536, 131072, 196609, 262145, 327680, 393217, 458753, 524289, 589824, 655360]
  - name: "dense-12-50"
    input: {intervals: [[38, 38], [15, 15], [15, 38], [15, 15], [15, 38], [15, 15], [38, 38]], queries: [14, 16, 14, 16, 14, 16, 14]}
    output: [-1, 24, -1, 24, -1, 24, -1]
  - name: "dense-12-51"
    input: {intervals: [[1, 12], [2, 11], [3, 9], [3, 4], [4, 4], [3, 4], [3, 9], [2, 11], [1, 12]], queries: [9, 9, 13, 9, 9]}
    output: [7, 7, -1, 7, 7]
  - name: "dense-12-52"
    input: {intervals: [[8, 9], [5, 5], [9, 9], [5, 5], [9, 9], [4, 5], [9, 9], [5, 5]], queries: [7, 9, 9, 3, 5]}
    output: [-1, 1, 1, -1, 1]
  - name: "dense-12-53"
    input: {intervals: [[2, 2], [8, 8], [8, 8], [8, 11], [8, 8], [8, 8], [2, 2]], queries: [6, 5, 4, 10, 14, 6, 5, 2, 9]}
    output: [-1, -1, -1, 4, -1, -1, -1, 1, 4]
  - name: "dense-12-54"
    input: {intervals: [[1, 13], [9, 14], [2, 3], [2, 9], [11, 15], [5, 13], [6, 9], [8, 15], [7, 12], [5, 10], [4, 13]], queries: [13, 9, 2, 9, 11, 5, 9, 8, 12, 5]}
    output: [5, 4, 2, 4, 5, 6, 4, 4, 5, 6]
  - name: "dense-12-55"
    input: {intervals: [[1, 1], [4, 4], [16, 29], [25, 25], [29, 29], [29, 29], [25, 25], [16, 16], [4, 4], [1, 1]], queries: [25, 4, 1, 16, 29, 1, 4, 25, 29, 16]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-56"
    input: {intervals: [[6, 26], [9, 9], [9, 26], [6, 26], [6, 26], [9, 26], [6, 26]], queries: [35, 35, 35, 35, 35, 35, 35, 35, 35, 11]}
    output: [-1, -1, -1, -1, -1, -1, -1, -1, -1, 18]
  - name: "dense-12-57"
    input: {intervals: [[2, 2], [7, 7], [2, 2], [3, 3], [4, 4], [6, 6], [8, 8], [6, 6], [3, 3], [6, 6]], queries: [3, 2, 4, 8, 4, 1, 8, 1, 8, 5]}
    output: [1, 1, 1, 1, 1, -1, 1, -1, 1, -1]
  - name: "dense-12-58"
    input: {intervals: [[1, 1], [65537, 65537], [131073, 131073], [196609, 196609], [262145, 262145], [8, 327681], [393217, 393217], [458753, 458753], [524289, 524289], [589825, 589825], [655361, 655361], [720897, 720897]], queries: [720897, 655361, 589825, 524289, 458753, 393217, 327681, 262145, 196609, 131073, 65537, 1]}
    output: [1, 1, 1, 1, 1, 1, 327674, 1, 1, 1, 1, 1]
  - name: "dense-12-59"
    input: {intervals: [[2, 2], [2, 2], [1, 2], [1, 2], [1, 2], [2, 2], [2, 2]], queries: [2, 2, 2, 2]}
    output: [1, 1, 1, 1]
  - name: "dense-12-60"
    input: {intervals: [[1, 41], [41, 65537], [41, 131073], [12, 196609], [41, 262145], [12, 327681], [41, 393217], [41, 458753], [12, 524289]], queries: [1, 65537, 131073, 196609, 262145, 327681, 393217, 458753, 524289]}
    output: [41, 65497, 131033, 196598, 262105, 327670, 393177, 458713, 524278]
  - name: "dense-12-61"
    input: {intervals: [[13, 19], [15, 34]], queries: [34, 8, 34, 8, 34, 8, 34, 8, 34, 8]}
    output: [20, -1, 20, -1, 20, -1, 20, -1, 20, -1]
  - name: "dense-12-62"
    input: {intervals: [[1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [1, 2]], queries: [2, 1, 2, 2, 2, 1]}
    output: [2, 2, 2, 2, 2, 2]
  - name: "dense-12-63"
    input: {intervals: [[1, 1], [2, 2], [2, 3], [2, 4], [2, 5], [2, 6], [2, 7], [2, 8], [2, 9], [2, 10], [2, 11], [1, 12]], queries: [1, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-64"
    input: {intervals: [[4, 4], [5, 5], [7, 7], [10, 10], [22, 23], [23, 23], [25, 25], [27, 27], [30, 31], [33, 33], [34, 34]], queries: [4, 5, 7, 10, 22, 23, 25, 27, 31, 33, 34]}
    output: [1, 1, 1, 1, 2, 1, 1, 1, 2, 1, 1]
  - name: "dense-12-65"
    input: {intervals: [[3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [2, 3], [3, 4], [3, 3]], queries: [1, 2, 1, 3, 1]}
    output: [-1, 2, -1, 1, -1]
  - name: "dense-12-66"
    input: {intervals: [[32, 32], [23, 23], [17, 17], [37, 37], [31, 31], [40, 40], [41, 41], [13, 13], [1, 25]], queries: [13, 10, 36, 39, 4, 10, 32, 8, 29, 17, 11, 42]}
    output: [1, 25, -1, -1, 25, 25, 1, 25, -1, 1, 25, -1]
  - name: "dense-12-67"
    input: {intervals: [[4, 4], [4, 4]], queries: [4, 4]}
    output: [1, 1]
  - name: "dense-12-68"
    input: {intervals: [[26, 37], [26, 37], [26, 37], [26, 37], [26, 37], [26, 37], [26, 37]], queries: [26, 27, 28, 29, 30, 31, 32, 33, 34, 35]}
    output: [12, 12, 12, 12, 12, 12, 12, 12, 12, 12]
  - name: "dense-12-69"
    input: {intervals: [[11, 33], [19, 28], [14, 27], [10, 33], [19, 33], [3, 27], [33, 40], [16, 19], [27, 39], [23, 33], [19, 24]], queries: [11, 28, 14, 10, 33, 3, 40, 16, 39, 23]}
    output: [23, 10, 14, 24, 8, 25, 8, 4, 8, 6]
  - name: "dense-12-70"
    input: {intervals: [[1, 3], [2, 2], [2, 3], [2, 3], [3, 3], [2, 4], [2, 3], [1, 2], [3, 4], [2, 2], [1, 3]], queries: [3, 3, 4, 4, 4, 4, 1, 1, 1, 4, 4]}
    output: [1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-71"
    input: {intervals: [[1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [1, 2], [1, 1]], queries: [1, 1, 1, 1, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-72"
    input: {intervals: [[1, 2], [1, 4], [1, 2], [1, 2], [2, 3], [3, 3], [1, 3], [3, 4], [1, 4]], queries: [3, 1]}
    output: [1, 2]
  - name: "dense-12-73"
    input: {intervals: [[1, 1], [1, 1], [11, 11], [11, 11], [15, 15], [15, 15], [15, 15], [15, 15], [11, 11], [11, 11], [1, 1], [1, 1]], queries: [9, 13, 14, 3, 3, 10, 14, 9, 14, 5]}
    output: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-12-74"
    input: {intervals: [[6, 6], [2, 6], [6, 8], [1, 6], [3, 6], [3, 6], [4, 6], [6, 7], [6, 7], [4, 6], [4, 5]], queries: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
    output: [6, 5, 4, 2, 2, 1, 2, 3, -1]
  - name: "dense-12-75"
    input: {intervals: [[2, 10], [4, 10], [5, 7]], queries: [9, 3, 7, 6, 11]}
    output: [7, 9, 3, 3, -1]
  - name: "dense-12-76"
    input: {intervals: [[40, 40], [40, 40], [40, 40], [40, 40], [40, 40], [40, 40], [40, 40], [40, 40]], queries: [27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38]}
    output: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]
  - name: "dense-12-77"
    input: {intervals: [[1, 2], [2, 2], [3, 4], [1, 3], [1, 3]], queries: [2, 2, 2, 4, 4, 1, 3, 1, 1]}
    output: [1, 1, 1, 2, 2, 2, 2, 2, 2]
  - name: "dense-12-78"
    input: {intervals: [[1, 1], [2, 2], [1, 1], [1, 2], [1, 1], [1, 1], [2, 2], [1, 1], [1, 1], [1, 1]], queries: [2, 1, 1, 1, 2, 2, 1, 1, 1]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-79"
    input: {intervals: [[18, 22], [23, 33], [12, 24], [13, 25], [26, 28], [17, 27], [23, 28]], queries: [28, 9, 42, 19, 6, 14, 27, 7, 15, 37, 8]}
    output: [3, -1, -1, 5, -1, 13, 3, -1, 13, -1, -1]
  - name: "dense-12-80"
    input: {intervals: [[2, 3], [3, 3], [1, 3], [3, 3], [1, 4], [1, 2], [3, 4]], queries: [4, 3, 3, 3, 3, 3, 2, 1, 3, 1, 3, 2]}
    output: [2, 1, 1, 1, 1, 1, 2, 2, 1, 2, 1, 2]
  - name: "dense-12-81"
    input: {intervals: [[1, 3], [3, 8], [1, 3], [1, 3], [2, 2], [2, 3], [2, 3], [1, 5], [2, 6], [1, 6], [5, 7]], queries: [1, 8, 1, 1, 2, 3, 3, 5, 6, 6, 7]}
    output: [3, 6, 3, 3, 1, 2, 2, 3, 3, 3, 3]
  - name: "dense-12-82"
    input: {intervals: [[1, 2], [1, 1], [2, 2], [1, 2], [1, 2], [1, 2]], queries: [2, 1, 2, 1, 2, 2]}
    output: [1, 1, 1, 1, 1, 1]
  - name: "dense-12-83"
    input: {intervals: [[2, 3], [3, 3], [3, 3], [3, 3], [2, 3], [2, 3], [3, 3], [3, 3], [2, 3]], queries: [3, 1, 1, 1, 3, 3, 1, 3, 2]}
    output: [1, -1, -1, -1, 1, 1, -1, 1, 2]
  - name: "dense-12-84"
    input: {intervals: [[3, 3], [3, 3], [3, 3], [2, 3], [2, 3], [2, 3], [1, 3], [1, 3], [1, 3], [1, 3], [1, 3], [1, 3]], queries: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-85"
    input: {intervals: [[38, 38], [38, 38], [12, 12], [25, 25], [37, 37], [24, 37], [6, 6], [28, 28], [10, 10]], queries: [22, 40, 34, 27, 38, 42]}
    output: [-1, -1, 14, 14, 1, -1]
  - name: "dense-12-86"
    input: {intervals: [[1, 4], [4, 4], [1, 4], [2, 4], [4, 4], [3, 4], [1, 4], [2, 4], [2, 4], [1, 4], [3, 4]], queries: [2, 1, 3, 4, 1, 3, 2, 4, 3, 2, 2]}
    output: [3, 4, 2, 1, 4, 2, 3, 1, 2, 3, 3]
  - name: "dense-12-87"
    input: {intervals: [[4, 4], [5, 5], [6, 7], [3, 3], [2, 2], [2, 2], [6, 7], [1, 1]], queries: [2, 7, 1, 7, 2, 6, 1, 1, 3, 7, 8]}
    output: [1, 2, 1, 2, 1, 2, 1, 1, 1, 2, -1]
  - name: "dense-12-88"
    input: {intervals: [[2, 2], [8, 8], [26, 26], [32, 32], [36, 36], [38, 38], [39, 39], [39, 39], [42, 42], [43, 43]], queries: [1, 14, 14, 31, 31, 31, 7, 7, 7, 2]}
    output: [-1, -1, -1, -1, -1, -1, -1, -1, -1, 1]
  - name: "dense-12-89"
    input: {intervals: [[3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3], [3, 3]], queries: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-90"
    input: {intervals: [[1, 1], [1, 1], [1, 1], [2, 3], [2, 3], [1, 2], [1, 3], [1, 4]], queries: [4, 3, 3, 3, 3, 3, 3, 1, 1]}
    output: [4, 2, 2, 2, 2, 2, 2, 1, 1]
  - name: "dense-12-91"
    input: {intervals: [[1, 1], [3, 3], [5, 5], [8, 8], [9, 9], [10, 10], [11, 11], [12, 12], [14, 14], [14, 14], [15, 15]], queries: [8, 14, 1, 15, 9, 14, 3, 10, 11, 5, 12]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-92"
    input: {intervals: [[4, 6], [4, 7], [5, 6], [3, 5], [2, 8]], queries: [1, 2, 6, 3, 5]}
    output: [-1, 7, 2, 3, 2]
  - name: "dense-12-93"
    input: {intervals: [[1, 34], [2, 8], [3, 14], [4, 11], [1, 5], [3, 6], [7, 20], [2, 8], [9, 33]], queries: [5, 16, 37, 11, 5, 22, 13, 4, 22, 17, 18]}
    output: [4, 14, -1, 8, 4, 25, 12, 4, 25, 14, 14]
  - name: "dense-12-94"
    input: {intervals: [[1, 2], [1, 2], [1, 2], [1, 1], [1, 2], [1, 2], [2, 2], [2, 2], [1, 1], [1, 2], [1, 2], [1, 2]], queries: [2, 2, 2, 2, 2, 2, 2, 1, 1, 2]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-95"
    input: {intervals: [[6, 6], [7, 7], [1, 1], [4, 4], [4, 4], [7, 7], [8, 8], [5, 5], [4, 4]], queries: [6, 6, 6, 6, 6, 6, 6, 6, 6, 4]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-96"
    input: {intervals: [[2, 12], [3, 10], [1, 4], [1, 5], [6, 11], [1, 7], [2, 8], [9, 9], [10, 12], [4, 11], [9, 12]], queries: [5, 10, 3, 14, 6, 10, 15, 9, 12, 15, 6]}
    output: [5, 3, 4, -1, 6, 3, -1, 1, 3, -1, 6]
  - name: "dense-12-97"
    input: {intervals: [[1, 3], [1, 1], [1, 3], [1, 3], [1, 3], [2, 3], [3, 3], [1, 2], [1, 1], [1, 1], [2, 2], [1, 3]], queries: [1, 1, 1, 2, 1, 3, 1, 2, 3, 1, 3]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-12-98"
    input: {intervals: [[14, 14], [36, 36], [21, 37]], queries: [14, 15, 3, 24, 32, 39, 35]}
    output: [1, -1, -1, 17, 17, -1, 17]
  - name: "dense-12-99"
    input: {intervals: [[4, 9], [5, 5], [5, 7], [8, 9], [9, 9], [8, 10], [6, 10], [10, 10], [2, 12], [7, 14], [7, 15]], queries: [13, 13, 13, 13, 13, 13, 13, 13, 13, 13, 13]}
    output: [8, 8, 8, 8, 8, 8, 8, 8, 8, 8, 8]
  - name: "dense-12-100"
    input: {intervals: [[2, 23], [2, 23], [2, 23], [2, 23], [2, 14], [2, 14], [3, 14], [3, 14], [2, 14], [1, 2], [1, 3]], queries: [2, 2, 2, 2, 2, 2, 3, 3, 2, 2]}
    output: [2, 2, 2, 2, 2, 2, 3, 3, 2, 2]
  - name: "dense-100-1"
    generate: {with: dense, size: 100, seed: 100001, digest: d9cebf230ed53e497ce04bb31acbe4b5}
    output: [7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 2, 2, 2, 10, 10, 10, 10, 10, 10, 10, 10, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9, 9]
  - name: "dense-100-2"
    input: {intervals: [[2, 3], [2, 2], [2, 3], [1, 1], [1, 2], [1, 1], [2, 3], [1, 1], [1, 2], [1, 1], [1, 2], [1, 3], [1, 3], [1, 2], [1, 3], [1, 3], [2, 2], [3, 3], [1, 3], [1, 1], [1, 2], [2, 3], [1, 3], [1, 2]], queries: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1]}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-100-3"
    generate: {with: dense, size: 100, seed: 100003, digest: ff39fccf4f8e8e14723b310aede96e34}
    output: [1, 2, 3, 2, 3, 2, 1, 1, 3, 3, 1, 2, 3, 2, 1, 2, 1, 3, 3, 3, 2, 2, 1, 1, 3, 1]
  - name: "dense-100-4"
    generate: {with: dense, size: 100, seed: 100004, digest: d32192b6997a31cdedff56a323bdff05}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: bd67f6e6bed967f419ec34bb18aff329}
    output_digest: "3aadbf261db822439b662e9d52d713f4"
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: facd9704d1101b12cb798992131b0178}
    output_digest: "97aae18daaab01fa500ab14a62759657"
