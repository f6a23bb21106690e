# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-8-1"
    input: {coins: [10000, 6, 2, 10], amount: 2}
    output: 1
  - name: "generate-8-2"
    input: {coins: [10000, 10], amount: 2}
    output: -1
  - name: "generate-8-3"
    input: {coins: [4, 3, 1, 2], amount: 19}
    output: 5
  - name: "generate-8-4"
    input: {coins: [2147483647, 11], amount: 21}
    output: -1
  - name: "generate-8-5"
    input: {coins: [11], amount: 13}
    output: -1
  - name: "generate-8-6"
    input: {coins: [4, 11], amount: 9}
    output: -1
  - name: "generate-8-7"
    input: {coins: [2147483647], amount: 23}
    output: -1
  - name: "generate-8-8"
    input: {coins: [2, 11, 4], amount: 19}
    output: 3
  - name: "generate-8-9"
    input: {coins: [2, 3], amount: 20}
    output: 7
  - name: "generate-8-10"
    input: {coins: [10000, 1], amount: 17}
    output: 17
  - name: "generate-8-11"
    input: {coins: [10, 4, 1, 8], amount: 6}
    output: 3
  - name: "generate-8-12"
    input: {coins: [10], amount: 24}
    output: -1
  - name: "generate-8-13"
    input: {coins: [7, 3, 5, 6], amount: 19}
    output: 3
  - name: "generate-8-14"
    input: {coins: [10, 5, 3, 11, 2, 4, 7, 6], amount: 21}
    output: 2
  - name: "generate-8-15"
    input: {coins: [4, 11], amount: 10}
    output: -1
  - name: "generate-8-16"
    input: {coins: [6, 7, 4], amount: 1}
    output: -1
  - name: "generate-8-17"
    input: {coins: [8, 9, 7, 1, 4, 10], amount: 10}
    output: 1
  - name: "generate-8-18"
    input: {coins: [3, 6, 4], amount: 17}
    output: 4
  - name: "generate-8-19"
    input: {coins: [9], amount: 23}
    output: -1
  - name: "generate-8-20"
    input: {coins: [3, 5, 9, 2, 6, 7], amount: 2}
    output: 1
  - name: "generate-8-21"
    input: {coins: [10, 9], amount: 18}
    output: 2
  - name: "generate-8-22"
    input: {coins: [2], amount: 18}
    output: 9
  - name: "generate-8-23"
    input: {coins: [6, 4, 10, 2, 3, 8], amount: 15}
    output: 3
  - name: "generate-8-24"
    input: {coins: [7, 2, 10, 4], amount: 10}
    output: 1
  - name: "generate-8-25"
    input: {coins: [1], amount: 12}
    output: 12
  - name: "generate-8-26"
    input: {coins: [8], amount: 15}
    output: -1
  - name: "generate-8-27"
    input: {coins: [10, 11, 9], amount: 24}
    output: -1
  - name: "generate-8-28"
    input: {coins: [5, 2], amount: 2}
    output: 1
  - name: "generate-8-29"
    input: {coins: [3, 9], amount: 7}
    output: -1
  - name: "generate-8-30"
    input: {coins: [8, 7, 2], amount: 15}
    output: 2
  - name: "generate-30-1"
    input: {coins: [15, 11, 33], amount: 53}
    output: -1
  - name: "generate-30-2"
    input: {coins: [25], amount: 52}
    output: -1
  - name: "generate-30-3"
    input: {coins: [14, 19, 10], amount: 83}
    output: 7
  - name: "generate-30-4"
    input: {coins: [10000], amount: 84}
    output: -1
  - name: "generate-30-5"
    input: {coins: [26], amount: 63}
    output: -1
  - name: "generate-30-6"
    input: {coins: [14], amount: 51}
    output: -1
  - name: "generate-30-7"
    input: {coins: [15, 9, 6, 4, 31], amount: 56}
    output: 4
  - name: "generate-30-8"
    input: {coins: [10000, 10, 17, 11, 23, 29, 1, 25], amount: 48}
    output: 2
  - name: "generate-30-9"
    input: {coins: [13, 10], amount: 42}
    output: -1
  - name: "generate-30-10"
    input: {coins: [29, 31, 33], amount: 46}
    output: -1
  - name: "generate-30-11"
    input: {coins: [2147483647, 3], amount: 2}
    output: -1
  - name: "generate-30-12"
    input: {coins: [19, 3, 20], amount: 21}
    output: 7
  - name: "generate-30-13"
    input: {coins: [10000, 6, 14], amount: 4}
    output: -1
  - name: "generate-30-14"
    input: {coins: [21, 29], amount: 59}
    output: -1
  - name: "generate-30-15"
    input: {coins: [25, 12, 14, 17, 19, 31], amount: 5}
    output: -1
  - name: "generate-500-1"
    input: {coins: [131, 379, 69], amount: 690}
    output: 10
  - name: "generate-500-2"
    input: {coins: [237, 340], amount: 897}
    output: -1
  - name: "generate-500-3"
    input: {coins: [351, 290, 269], amount: 65}
    output: -1
  - name: "generate-500-4"
    input: {coins: [131, 69], amount: 316}
    output: -1
  - name: "generate-500-5"
    input: {coins: [258, 20, 77, 14, 321, 252, 400, 372, 188, 74], amount: 683}
    output: 5
  - name: "worst-10000-1"
    input: {coins: [4, 7, 10, 12, 3, 8, 2, 5, 6, 9, 1, 11], amount: 10000}
    output: 834
  - name: "unreachable-9999-1"
    input: {coins: [58, 44, 10, 12, 36, 30, 56, 78, 74, 18, 38, 34], amount: 9999}
    output: -1
  - name: "close_coins-10000-1"
    input: {coins: [406, 413, 422, 430, 397, 410, 403, 414, 415, 412, 398, 426], amount: 9978}
    output: 24
  - name: "close_coins-10000-2"
    input: {coins: [402, 424, 408, 409, 404, 416, 422, 397, 430, 401, 415, 406], amount: 9866}
    output: 23
  - name: "every-4-1"
    input: {coins: [1], amount: 0}
    output: 0
  - name: "every-4-2"
    input: {coins: [2], amount: 0}
    output: 0
  - name: "every-4-3"
    input: {coins: [2], amount: 2}
    output: 1
  - name: "every-4-4"
    input: {coins: [3], amount: 0}
    output: 0
  - name: "every-4-5"
    input: {coins: [3], amount: 1}
    output: -1
  - name: "every-4-6"
    input: {coins: [3], amount: 2}
    output: -1
  - name: "every-4-7"
    input: {coins: [1, 3], amount: 0}
    output: 0
  - name: "every-4-8"
    input: {coins: [1, 3], amount: 1}
    output: 1
  - name: "every-4-9"
    input: {coins: [1, 3], amount: 2}
    output: 2
  - name: "every-4-10"
    input: {coins: [1, 2], amount: 0}
    output: 0
  - name: "every-4-11"
    input: {coins: [1, 2], amount: 1}
    output: 1
  - name: "every-4-12"
    input: {coins: [2, 1], amount: 0}
    output: 0
  - name: "every-4-13"
    input: {coins: [2, 1], amount: 1}
    output: 1
  - name: "every-4-14"
    input: {coins: [2, 3], amount: 2}
    output: 1
  - name: "every-4-15"
    input: {coins: [2, 3], amount: 0}
    output: 0
  - name: "every-4-16"
    input: {coins: [2, 3], amount: 1}
    output: -1
  - name: "every-4-17"
    input: {coins: [3, 1], amount: 0}
    output: 0
  - name: "every-4-18"
    input: {coins: [3, 1], amount: 1}
    output: 1
  - name: "every-4-19"
    input: {coins: [3, 1], amount: 2}
    output: 2
  - name: "every-4-20"
    input: {coins: [3, 2], amount: 0}
    output: 0
  - name: "every-4-21"
    input: {coins: [3, 2], amount: 1}
    output: -1
  - name: "every-4-22"
    input: {coins: [3, 2], amount: 2}
    output: 1
  - name: "every-4-23"
    input: {coins: [1], amount: 3}
    output: 3
  - name: "every-4-24"
    input: {coins: [2], amount: 3}
    output: -1
  - name: "every-4-25"
    input: {coins: [3], amount: 3}
    output: 1
  - name: "every-4-26"
    input: {coins: [1, 3], amount: 3}
    output: 1
  - name: "every-4-27"
    input: {coins: [1, 2], amount: 3}
    output: 2
  - name: "every-4-28"
    input: {coins: [2, 1], amount: 3}
    output: 2
  - name: "every-4-29"
    input: {coins: [2, 3], amount: 3}
    output: 1
  - name: "every-4-30"
    input: {coins: [3, 1], amount: 3}
    output: 1
  - name: "every-4-31"
    input: {coins: [3, 2], amount: 3}
    output: 1
  - name: "every-4-32"
    input: {coins: [1, 2, 3], amount: 0}
    output: 0
  - name: "every-4-33"
    input: {coins: [1, 2, 3], amount: 1}
    output: 1
  - name: "every-4-34"
    input: {coins: [1, 3, 2], amount: 2}
    output: 1
  - name: "every-4-35"
    input: {coins: [1, 3, 2], amount: 3}
    output: 1
  - name: "every-4-36"
    input: {coins: [1, 3, 2], amount: 0}
    output: 0
  - name: "every-4-37"
    input: {coins: [1, 3, 2], amount: 1}
    output: 1
  - name: "every-4-38"
    input: {coins: [1, 2, 3], amount: 2}
    output: 1
  - name: "every-4-39"
    input: {coins: [1, 2, 3], amount: 3}
    output: 1
  - name: "every-4-40"
    input: {coins: [2, 1, 3], amount: 0}
    output: 0
  - name: "every-4-41"
    input: {coins: [2, 1, 3], amount: 1}
    output: 1
  - name: "every-4-42"
    input: {coins: [2, 1, 3], amount: 2}
    output: 1
  - name: "every-4-43"
    input: {coins: [2, 1, 3], amount: 3}
    output: 1
  - name: "every-4-44"
    input: {coins: [2, 3, 1], amount: 0}
    output: 0
  - name: "every-4-45"
    input: {coins: [2, 3, 1], amount: 1}
    output: 1
  - name: "every-4-46"
    input: {coins: [2, 3, 1], amount: 2}
    output: 1
  - name: "every-4-47"
    input: {coins: [2, 3, 1], amount: 3}
    output: 1
  - name: "every-4-48"
    input: {coins: [2, 3, 4], amount: 3}
    output: 1
  - name: "every-4-49"
    input: {coins: [2, 4, 3], amount: 1}
    output: -1
  - name: "every-4-50"
    input: {coins: [2, 4, 3], amount: 3}
    output: 1
  - name: "every-4-51"
    input: {coins: [2, 3, 4], amount: 0}
    output: 0
  - name: "every-4-52"
    input: {coins: [3, 1, 4], amount: 0}
    output: 0
  - name: "every-4-53"
    input: {coins: [3, 1, 2], amount: 1}
    output: 1
  - name: "every-4-54"
    input: {coins: [3, 1, 2], amount: 2}
    output: 1
  - name: "every-4-55"
    input: {coins: [3, 1, 2], amount: 3}
    output: 1
  - name: "every-4-56"
    input: {coins: [3, 1, 2], amount: 0}
    output: 0
  - name: "every-4-57"
    input: {coins: [3, 1, 4], amount: 3}
    output: 1
  - name: "every-4-58"
    input: {coins: [3, 2, 1], amount: 0}
    output: 0
  - name: "every-4-59"
    input: {coins: [3, 2, 1], amount: 1}
    output: 1
  - name: "every-4-60"
    input: {coins: [3, 2, 1], amount: 2}
    output: 1
  - name: "dense-6-1"
    input: {coins: [4, 5, 2], amount: 2}
    output: 1
  - name: "dense-6-2"
    input: {coins: [1, 3, 4], amount: 5}
    output: 2
  - name: "dense-6-3"
    input: {coins: [5, 3, 4, 1, 6], amount: 5}
    output: 1
  - name: "dense-6-4"
    input: {coins: [5, 4, 6, 3], amount: 4}
    output: 1
  - name: "dense-6-5"
    input: {coins: [2, 1, 3, 4, 5, 6], amount: 13}
    output: 3
  - name: "dense-6-6"
    input: {coins: [21, 5, 13, 20], amount: 5}
    output: 1
  - name: "dense-6-7"
    input: {coins: [1, 2, 3, 4], amount: 0}
    output: 0
  - name: "dense-6-8"
    input: {coins: [2, 3], amount: 5}
    output: 2
  - name: "dense-6-9"
    input: {coins: [20, 16, 6, 15], amount: 6}
    output: 1
  - name: "dense-6-10"
    input: {coins: [4, 5, 1, 3, 2], amount: 6}
    output: 2
  - name: "dense-6-11"
    input: {coins: [3, 21, 5, 1], amount: 21}
    output: 1
  - name: "dense-6-12"
    input: {coins: [25, 11, 9, 5, 4], amount: 5}
    output: 1
  - name: "dense-6-13"
    input: {coins: [3, 18, 4, 16], amount: 16}
    output: 1
  - name: "dense-6-14"
    input: {coins: [1, 3, 2, 4, 5], amount: 0}
    output: 0
  - name: "dense-6-15"
    input: {coins: [4, 6, 5, 8], amount: 3}
    output: -1
  - name: "dense-6-16"
    input: {coins: [3, 2, 5, 4, 1, 6], amount: 4}
    output: 1
  - name: "dense-6-17"
    input: {coins: [4, 3, 2, 1], amount: 3}
    output: 1
  - name: "dense-6-18"
    input: {coins: [2, 3, 1, 4, 5, 6], amount: 2}
    output: 1
  - name: "dense-6-19"
    input: {coins: [1, 2, 3, 4, 5, 6], amount: 6}
    output: 1
  - name: "dense-6-20"
    input: {coins: [2, 1, 3, 4], amount: 2}
    output: 1
  - name: "dense-6-21"
    input: {coins: [4, 2, 1, 3], amount: 3}
    output: 1
  - name: "dense-6-22"
    input: {coins: [1, 2], amount: 19}
    output: 10
  - name: "dense-6-23"
    input: {coins: [1, 4, 5, 2, 6], amount: 6}
    output: 1
  - name: "dense-6-24"
    input: {coins: [3, 1, 4, 5, 2], amount: 18}
    output: 4
  - name: "dense-6-25"
    input: {coins: [2, 1, 4], amount: 4}
    output: 1
  - name: "dense-6-26"
    input: {coins: [4, 2], amount: 3}
    output: -1
  - name: "dense-6-27"
    input: {coins: [5, 2, 4], amount: 4}
    output: 1
  - name: "dense-6-28"
    input: {coins: [4, 5, 7, 6, 8], amount: 4}
    output: 1
  - name: "dense-6-29"
    input: {coins: [1, 2, 3, 4, 5], amount: 4}
    output: 1
  - name: "dense-6-30"
    input: {coins: [1, 5, 2, 4, 3], amount: 4}
    output: 1
  - name: "dense-6-31"
    input: {coins: [2, 3, 1], amount: 4}
    output: 2
  - name: "dense-6-32"
    input: {coins: [4, 3, 5, 2, 6, 1], amount: 6}
    output: 1
  - name: "dense-6-33"
    input: {coins: [1, 8, 2, 5, 7, 9], amount: 1}
    output: 1
  - name: "dense-6-34"
    input: {coins: [1, 4, 5, 3, 2], amount: 0}
    output: 0
  - name: "dense-6-35"
    input: {coins: [2, 1, 4, 5, 3, 6], amount: 4}
    output: 1
  - name: "dense-6-36"
    input: {coins: [1, 107898, 215795, 323692, 431589, 539486], amount: 0}
    output: 0
  - name: "dense-6-37"
    input: {coins: [3, 2], amount: 4}
    output: 2
  - name: "dense-6-38"
    input: {coins: [25, 12, 8, 10], amount: 12}
    output: 1
  - name: "dense-6-39"
    input: {coins: [1, 2, 3, 4], amount: 1}
    output: 1
  - name: "dense-6-40"
    input: {coins: [1, 107898, 215795, 323692], amount: 1}
    output: 1
  - name: "dense-6-41"
    input: {coins: [3, 1, 2, 4, 5], amount: 2}
    output: 1
  - name: "dense-6-42"
    input: {coins: [1, 2, 3, 4, 5, 6], amount: 1}
    output: 1
  - name: "dense-6-43"
    input: {coins: [2, 1, 3, 4], amount: 3}
    output: 1
  - name: "dense-6-44"
    input: {coins: [3, 4, 5, 6, 1, 2], amount: 2}
    output: 1
  - name: "dense-6-45"
    input: {coins: [1, 2, 3, 4], amount: 4}
    output: 1
  - name: "dense-6-46"
    input: {coins: [2, 3, 4, 5, 1], amount: 1}
    output: 1
  - name: "dense-6-47"
    input: {coins: [1, 4, 2], amount: 3}
    output: 2
  - name: "dense-6-48"
    input: {coins: [14, 24, 1, 19, 10, 7], amount: 13}
    output: 4
  - name: "dense-6-49"
    input: {coins: [22, 3], amount: 3}
    output: 1
  - name: "dense-6-50"
    input: {coins: [1, 2, 3, 4], amount: 2}
    output: 1
  - name: "dense-6-51"
    input: {coins: [2, 3, 1, 4, 5], amount: 2}
    output: 1
  - name: "dense-6-52"
    input: {coins: [9, 1, 3, 4, 8], amount: 8}
    output: 1
  - name: "dense-6-53"
    input: {coins: [5, 11, 15, 2], amount: 26}
    output: 2
  - name: "dense-6-54"
    input: {coins: [4, 1, 2, 5], amount: 1}
    output: 1
  - name: "dense-6-55"
    input: {coins: [19, 2, 25, 15, 1], amount: 20}
    output: 2
  - name: "dense-6-56"
    input: {coins: [5, 4], amount: 7}
    output: -1
  - name: "dense-6-57"
    input: {coins: [3, 1, 4, 2, 5, 6], amount: 10}
    output: 2
  - name: "dense-6-58"
    input: {coins: [1, 2, 3, 4, 5, 6], amount: 3}
    output: 1
  - name: "dense-6-59"
    input: {coins: [6, 2, 8, 4, 7], amount: 18}
    output: 3
  - name: "dense-6-60"
    input: {coins: [4, 3], amount: 4}
    output: 1
  - name: "generate-12-1"
    input: {coins: [8], amount: 19}
    output: -1
  - name: "generate-12-2"
    input: {coins: [11, 3], amount: 24}
    output: 8
  - name: "generate-12-3"
    input: {coins: [8], amount: 22}
    output: -1
  - name: "generate-12-4"
    input: {coins: [10000], amount: 22}
    output: -1
  - name: "generate-12-5"
    input: {coins: [11, 9, 14, 4], amount: 1}
    output: -1
  - name: "generate-12-6"
    input: {coins: [4, 8], amount: 7}
    output: -1
  - name: "generate-12-7"
    input: {coins: [7, 2], amount: 19}
    output: 7
  - name: "generate-12-8"
    input: {coins: [14, 15, 12, 8], amount: 19}
    output: -1
  - name: "generate-12-9"
    input: {coins: [13, 11, 5, 10, 15, 7, 12, 9, 14, 2, 3, 4], amount: 5}
    output: 1
  - name: "generate-12-10"
    input: {coins: [6, 5, 8, 12, 4, 13, 9, 7, 1, 10, 15], amount: 25}
    output: 2
  - name: "generate-12-11"
    input: {coins: [2147483647, 4, 12], amount: 29}
    output: -1
  - name: "generate-12-12"
    input: {coins: [12], amount: 10}
    output: -1
  - name: "generate-12-13"
    input: {coins: [4, 7, 15, 14], amount: 3}
    output: -1
  - name: "generate-12-14"
    input: {coins: [10000, 3, 12], amount: 5}
    output: -1
  - name: "generate-12-15"
    input: {coins: [3, 2, 4, 7, 9, 15, 14, 6], amount: 18}
    output: 2
  - name: "generate-12-16"
    input: {coins: [12, 5], amount: 5}
    output: 1
  - name: "generate-12-17"
    input: {coins: [9, 5, 11, 12], amount: 30}
    output: 3
  - name: "generate-12-18"
    input: {coins: [2, 14, 5], amount: 7}
    output: 2
  - name: "generate-12-19"
    input: {coins: [4], amount: 34}
    output: -1
  - name: "generate-12-20"
    input: {coins: [10, 7], amount: 16}
    output: -1
  - name: "generate-12-21"
    input: {coins: [14], amount: 27}
    output: -1
  - name: "generate-12-22"
    input: {coins: [7], amount: 4}
    output: -1
  - name: "generate-12-23"
    input: {coins: [13, 9, 4, 3, 11, 14, 8, 2], amount: 9}
    output: 1
  - name: "generate-12-24"
    input: {coins: [13, 1, 3, 2], amount: 2}
    output: 1
  - name: "generate-12-25"
    input: {coins: [10000, 1, 11, 14], amount: 35}
    output: 5
  - name: "generate-12-26"
    input: {coins: [15, 3, 13], amount: 9}
    output: 3
  - name: "generate-12-27"
    input: {coins: [10, 8, 3], amount: 0}
    output: 0
  - name: "generate-12-28"
    input: {coins: [6, 11, 4, 9], amount: 20}
    output: 2
  - name: "generate-12-29"
    input: {coins: [4, 15, 10, 2, 14, 13, 3, 8], amount: 15}
    output: 1
  - name: "generate-12-30"
    input: {coins: [8, 6, 3, 5, 15, 10, 12, 11, 7], amount: 14}
    output: 2
  - name: "generate-12-31"
    input: {coins: [2, 3], amount: 21}
    output: 7
  - name: "generate-12-32"
    input: {coins: [9, 11], amount: 22}
    output: 2
  - name: "generate-12-33"
    input: {coins: [2, 5, 11], amount: 20}
    output: 4
  - name: "generate-12-34"
    input: {coins: [5, 6, 9, 8, 3, 13, 10, 7, 14, 11, 15], amount: 30}
    output: 2
  - name: "generate-12-35"
    input: {coins: [10], amount: 18}
    output: -1
  - name: "generate-12-36"
    input: {coins: [8, 9, 14, 6], amount: 27}
    output: 3
  - name: "generate-12-37"
    input: {coins: [12], amount: 29}
    output: -1
  - name: "generate-12-38"
    input: {coins: [8], amount: 8}
    output: 1
  - name: "generate-12-39"
    input: {coins: [7, 2, 10, 12], amount: 36}
    output: 3
  - name: "generate-12-40"
    input: {coins: [2, 6], amount: 35}
    output: -1
  - name: "generate-12-41"
    input: {coins: [5, 11, 4, 15], amount: 5}
    output: 1
  - name: "generate-12-42"
    input: {coins: [12, 1, 3, 2, 13, 9, 11, 4, 6, 8], amount: 12}
    output: 1
  - name: "generate-12-43"
    input: {coins: [2147483647, 9, 5], amount: 14}
    output: 2
  - name: "generate-12-44"
    input: {coins: [2, 7, 8], amount: 11}
    output: 3
  - name: "generate-12-45"
    input: {coins: [6, 15, 2], amount: 0}
    output: 0
  - name: "generate-12-46"
    input: {coins: [11], amount: 5}
    output: -1
  - name: "generate-12-47"
    input: {coins: [11, 7, 15, 4, 9], amount: 33}
    output: 3
  - name: "generate-12-48"
    input: {coins: [15, 11, 1], amount: 32}
    output: 4
  - name: "generate-12-49"
    input: {coins: [12, 3, 14, 5, 1, 7], amount: 2}
    output: 2
  - name: "generate-12-50"
    input: {coins: [8, 6, 3, 5, 12, 1, 11, 9, 2], amount: 9}
    output: 1
  - name: "generate-12-51"
    input: {coins: [1, 6, 2, 10, 8, 3, 14, 5], amount: 23}
    output: 3
  - name: "generate-12-52"
    input: {coins: [5, 3, 12, 4, 2, 11, 6], amount: 2}
    output: 1
  - name: "generate-12-53"
    input: {coins: [9, 13, 6, 4, 14, 7, 8, 15, 5, 12, 3], amount: 24}
    output: 2
  - name: "generate-12-54"
    input: {coins: [14, 10, 4, 3, 8, 11, 12, 1, 9, 6], amount: 17}
    output: 2
  - name: "generate-12-55"
    input: {coins: [4, 13, 10, 11, 7], amount: 22}
    output: 2
  - name: "generate-12-56"
    input: {coins: [15], amount: 7}
    output: -1
  - name: "generate-12-57"
    input: {coins: [13, 8, 5, 6], amount: 20}
    output: 3
  - name: "generate-12-58"
    input: {coins: [5], amount: 9}
    output: -1
  - name: "generate-12-59"
    input: {coins: [15, 2, 6, 12, 5, 7, 1, 14, 13], amount: 34}
    output: 3
  - name: "generate-12-60"
    input: {coins: [4, 12], amount: 12}
    output: 1
  - name: "generate-12-61"
    input: {coins: [4, 2], amount: 8}
    output: 2
  - name: "generate-12-62"
    input: {coins: [2], amount: 8}
    output: 4
  - name: "generate-12-63"
    input: {coins: [13, 3, 2], amount: 18}
    output: 3
  - name: "generate-12-64"
    input: {coins: [8], amount: 13}
    output: -1
  - name: "generate-12-65"
    input: {coins: [10000, 6, 15, 12, 10, 9, 14, 13, 1], amount: 21}
    output: 2
  - name: "generate-12-66"
    input: {coins: [15], amount: 15}
    output: 1
  - name: "generate-12-67"
    input: {coins: [9, 13, 6, 11], amount: 18}
    output: 2
  - name: "generate-12-68"
    input: {coins: [5, 9, 13, 3, 2, 12, 7, 1, 4, 8, 6], amount: 28}
    output: 3
  - name: "generate-12-69"
    input: {coins: [13, 4, 3, 9], amount: 27}
    output: 3
  - name: "generate-12-70"
    input: {coins: [5], amount: 5}
    output: 1
  - name: "generate-12-71"
    input: {coins: [8], amount: 3}
    output: -1
  - name: "generate-12-72"
    input: {coins: [10000, 11, 13, 15, 12, 4, 7, 3, 9, 8, 2, 6], amount: 26}
    output: 2
  - name: "generate-12-73"
    input: {coins: [10, 11], amount: 23}
    output: -1
  - name: "generate-12-74"
    input: {coins: [1, 7, 2], amount: 17}
    output: 4
  - name: "generate-12-75"
    input: {coins: [6, 14, 4], amount: 32}
    output: 3
  - name: "generate-12-76"
    input: {coins: [9, 12], amount: 15}
    output: -1
  - name: "generate-12-77"
    input: {coins: [3, 9, 11], amount: 29}
    output: 3
  - name: "generate-12-78"
    input: {coins: [2, 8, 14, 1, 13, 4, 9], amount: 13}
    output: 1
  - name: "generate-12-79"
    input: {coins: [1], amount: 34}
    output: 34
  - name: "generate-12-80"
    input: {coins: [15, 5, 12], amount: 7}
    output: -1
  - name: "generate-12-81"
    input: {coins: [14, 3], amount: 17}
    output: 2
  - name: "generate-12-82"
    input: {coins: [15, 12], amount: 28}
    output: -1
  - name: "generate-12-83"
    input: {coins: [14, 12, 15], amount: 16}
    output: -1
  - name: "generate-12-84"
    input: {coins: [4, 8, 2, 14, 1, 3, 12, 5, 7], amount: 23}
    output: 3
  - name: "generate-12-85"
    input: {coins: [13, 1, 4, 15], amount: 17}
    output: 2
  - name: "generate-12-86"
    input: {coins: [12, 14, 2], amount: 21}
    output: -1
  - name: "generate-12-87"
    input: {coins: [14, 2, 4, 3], amount: 6}
    output: 2
  - name: "generate-12-88"
    input: {coins: [15], amount: 25}
    output: -1
  - name: "generate-12-89"
    input: {coins: [7, 9], amount: 6}
    output: -1
  - name: "generate-12-90"
    input: {coins: [2147483647, 14, 2, 11, 9, 3, 8, 15, 4, 10], amount: 6}
    output: 2
  - name: "generate-12-91"
    input: {coins: [13, 3], amount: 31}
    output: 7
  - name: "generate-12-92"
    input: {coins: [2, 14, 12, 6, 10, 11, 5, 4, 15], amount: 28}
    output: 2
  - name: "generate-12-93"
    input: {coins: [3], amount: 12}
    output: 4
  - name: "generate-12-94"
    input: {coins: [6, 7, 13], amount: 29}
    output: -1
  - name: "generate-12-95"
    input: {coins: [4, 8, 14, 13, 12, 7, 3, 5, 10], amount: 20}
    output: 2
  - name: "generate-12-96"
    input: {coins: [5, 4, 14, 11], amount: 31}
    output: 4
  - name: "generate-12-97"
    input: {coins: [9, 1], amount: 11}
    output: 3
  - name: "generate-12-98"
    input: {coins: [15, 8, 11, 3, 5, 4, 13], amount: 10}
    output: 2
  - name: "generate-12-99"
    input: {coins: [10, 12, 11, 5, 7, 13, 9, 6, 8, 2], amount: 31}
    output: 3
  - name: "generate-12-100"
    input: {coins: [13, 6, 8], amount: 25}
    output: 3
  - name: "generate-12-101"
    input: {coins: [8, 1, 10], amount: 20}
    output: 2
  - name: "generate-12-102"
    input: {coins: [12], amount: 16}
    output: -1
  - name: "generate-12-103"
    input: {coins: [3], amount: 14}
    output: -1
  - name: "generate-12-104"
    input: {coins: [14, 4], amount: 7}
    output: -1
  - name: "generate-12-105"
    input: {coins: [12, 8, 5], amount: 3}
    output: -1
  - name: "generate-12-106"
    input: {coins: [4, 2], amount: 5}
    output: -1
  - name: "generate-12-107"
    input: {coins: [8, 6], amount: 35}
    output: -1
  - name: "generate-12-108"
    input: {coins: [14, 9, 2, 3], amount: 32}
    output: 3
  - name: "generate-12-109"
    input: {coins: [5, 10], amount: 24}
    output: -1
  - name: "generate-12-110"
    input: {coins: [12, 11, 5], amount: 34}
    output: 3
  - name: "generate-12-111"
    input: {coins: [5], amount: 4}
    output: -1
  - name: "generate-12-112"
    input: {coins: [7, 8, 1, 2], amount: 14}
    output: 2
  - name: "generate-12-113"
    input: {coins: [4, 1], amount: 19}
    output: 7
  - name: "generate-12-114"
    input: {coins: [10], amount: 27}
    output: -1
  - name: "generate-12-115"
    input: {coins: [3, 1, 10, 13], amount: 5}
    output: 3
  - name: "generate-12-116"
    input: {coins: [2, 4, 6], amount: 3}
    output: -1
  - name: "generate-12-117"
    input: {coins: [15, 9, 5, 8], amount: 20}
    output: 2
  - name: "generate-12-118"
    input: {coins: [5], amount: 25}
    output: 5
  - name: "generate-12-119"
    input: {coins: [15], amount: 12}
    output: -1
  - name: "generate-12-120"
    input: {coins: [3, 10, 4, 2], amount: 29}
    output: 5
  - name: "generate-20-1"
    input: {coins: [18], amount: 46}
    output: -1
  - name: "generate-20-2"
    input: {coins: [5, 21, 2, 22], amount: 10}
    output: 2
  - name: "generate-20-3"
    input: {coins: [10000, 2], amount: 15}
    output: -1
  - name: "generate-20-4"
    input: {coins: [18, 2], amount: 59}
    output: -1
  - name: "generate-20-5"
    input: {coins: [4, 2, 9, 16], amount: 36}
    output: 3
  - name: "generate-20-6"
    input: {coins: [17, 12], amount: 55}
    output: -1
  - name: "generate-20-7"
    input: {coins: [20, 2, 23], amount: 53}
    output: 7
  - name: "generate-20-8"
    input: {coins: [10, 7], amount: 18}
    output: -1
  - name: "generate-20-9"
    input: {coins: [14, 15, 4, 6, 11, 18, 16, 19, 5, 9, 2, 12], amount: 2}
    output: 1
  - name: "generate-20-10"
    input: {coins: [21, 16, 11], amount: 49}
    output: 4
  - name: "generate-20-11"
    input: {coins: [13, 11, 22], amount: 35}
    output: 2
  - name: "generate-20-12"
    input: {coins: [20, 17], amount: 49}
    output: -1
  - name: "generate-20-13"
    input: {coins: [3, 8, 7], amount: 0}
    output: 0
  - name: "generate-20-14"
    input: {coins: [3, 7, 6, 17, 11, 16, 9, 4, 23, 21], amount: 33}
    output: 2
  - name: "generate-20-15"
    input: {coins: [10, 21, 4], amount: 31}
    output: 2
  - name: "generate-20-16"
    input: {coins: [16, 18, 1, 22], amount: 3}
    output: 3
  - name: "generate-20-17"
    input: {coins: [6, 19, 20], amount: 29}
    output: -1
  - name: "generate-20-18"
    input: {coins: [12, 6, 19, 11, 13, 16], amount: 34}
    output: 3
  - name: "generate-20-19"
    input: {coins: [1, 9, 13, 15], amount: 2}
    output: 2
  - name: "generate-20-20"
    input: {coins: [3, 15], amount: 26}
    output: -1
  - name: "generate-20-21"
    input: {coins: [16, 1, 7, 8], amount: 33}
    output: 3
  - name: "generate-20-22"
    input: {coins: [14, 7, 19, 23, 11, 4, 3], amount: 8}
    output: 2
  - name: "generate-20-23"
    input: {coins: [22, 9], amount: 53}
    output: 3
  - name: "generate-20-24"
    input: {coins: [20, 14, 15], amount: 28}
    output: 2
  - name: "generate-20-25"
    input: {coins: [8, 2, 5], amount: 51}
    output: 9
  - name: "generate-20-26"
    input: {coins: [10000, 4], amount: 10}
    output: -1
  - name: "generate-20-27"
    input: {coins: [4, 15, 13, 18, 8, 7], amount: 2}
    output: -1
  - name: "generate-20-28"
    input: {coins: [13, 17, 6, 18], amount: 55}
    output: 4
  - name: "generate-20-29"
    input: {coins: [16, 23, 14, 7, 22, 10, 19], amount: 55}
    output: 3
  - name: "generate-20-30"
    input: {coins: [8], amount: 20}
    output: -1
  - name: "generate-20-31"
    input: {coins: [14, 20], amount: 1}
    output: -1
  - name: "generate-20-32"
    input: {coins: [21], amount: 30}
    output: -1
  - name: "generate-20-33"
    input: {coins: [17, 2, 1, 4, 9], amount: 23}
    output: 3
  - name: "generate-20-34"
    input: {coins: [10], amount: 37}
    output: -1
  - name: "generate-20-35"
    input: {coins: [5], amount: 16}
    output: -1
  - name: "generate-20-36"
    input: {coins: [17, 13, 21, 3, 5, 10, 9, 20, 23], amount: 59}
    output: 3
  - name: "generate-20-37"
    input: {coins: [3, 16], amount: 43}
    output: 10
  - name: "generate-20-38"
    input: {coins: [2, 17], amount: 16}
    output: 8
  - name: "generate-20-39"
    input: {coins: [18, 19, 14], amount: 23}
    output: -1
  - name: "generate-20-40"
    input: {coins: [2147483647, 12], amount: 34}
    output: -1
