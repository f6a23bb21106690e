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
