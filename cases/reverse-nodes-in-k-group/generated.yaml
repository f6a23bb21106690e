# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {head: [4, 6, 9, 2], k: 1}
    output: [4, 6, 9, 2]
  - name: "generate-6-2"
    input: {head: [4, 0, 9], k: 1}
    output: [4, 0, 9]
  - name: "generate-6-3"
    input: {head: [1, 65, 52, 62], k: 4}
    output: [62, 52, 65, 1]
  - name: "generate-6-4"
    input: {head: [6, 5, 3, 3, 3], k: 5}
    output: [3, 3, 3, 5, 6]
  - name: "generate-6-5"
    input: {head: [16], k: 1}
    output: [16]
  - name: "generate-6-6"
    input: {head: [0, 4], k: 2}
    output: [4, 0]
  - name: "generate-6-7"
    input: {head: [55, 83, 16, 50, 78, 87], k: 3}
    output: [16, 83, 55, 87, 78, 50]
  - name: "generate-6-8"
    input: {head: [46, 57], k: 1}
    output: [46, 57]
  - name: "generate-6-9"
    input: {head: [2, 4], k: 2}
    output: [4, 2]
  - name: "generate-6-10"
    input: {head: [56, 78, 61, 23, 59, 96], k: 4}
    output: [23, 61, 78, 56, 59, 96]
  - name: "generate-6-11"
    input: {head: [8, 8, 7], k: 2}
    output: [8, 8, 7]
  - name: "generate-6-12"
    input: {head: [5, 1, 8, 1, 0, 3], k: 5}
    output: [0, 1, 8, 1, 5, 3]
  - name: "generate-6-13"
    input: {head: [33, 98, 16, 34, 13, 40], k: 2}
    output: [98, 33, 34, 16, 40, 13]
  - name: "generate-6-14"
    input: {head: [5, 1, 7, 1, 6, 9], k: 5}
    output: [6, 1, 7, 1, 5, 9]
  - name: "generate-6-15"
    input: {head: [7, 0], k: 2}
    output: [0, 7]
  - name: "generate-6-16"
    input: {head: [24, 37, 56, 39, 80], k: 2}
    output: [37, 24, 39, 56, 80]
  - name: "generate-6-17"
    input: {head: [51, 58, 20, 91], k: 1}
    output: [51, 58, 20, 91]
  - name: "generate-6-18"
    input: {head: [5, 8, 6], k: 2}
    output: [8, 5, 6]
  - name: "generate-6-19"
    input: {head: [8], k: 1}
    output: [8]
  - name: "generate-6-20"
    input: {head: [9, 0, 8, 2, 2, 1], k: 2}
    output: [0, 9, 2, 8, 1, 2]
  - name: "generate-6-21"
    input: {head: [5], k: 1}
    output: [5]
  - name: "generate-6-22"
    input: {head: [5, 8, 8], k: 3}
    output: [8, 8, 5]
  - name: "generate-6-23"
    input: {head: [3, 1], k: 2}
    output: [1, 3]
  - name: "generate-6-24"
    input: {head: [56, 5, 45, 42, 44], k: 3}
    output: [45, 5, 56, 42, 44]
  - name: "generate-6-25"
    input: {head: [8, 8], k: 2}
    output: [8, 8]
  - name: "generate-6-26"
    input: {head: [3, 3, 4, 9], k: 2}
    output: [3, 3, 9, 4]
  - name: "generate-6-27"
    input: {head: [2, 6, 6, 1], k: 4}
    output: [1, 6, 6, 2]
  - name: "generate-6-28"
    input: {head: [3, 5], k: 1}
    output: [3, 5]
  - name: "generate-6-29"
    input: {head: [8, 8, 5, 7, 7], k: 1}
    output: [8, 8, 5, 7, 7]
  - name: "generate-6-30"
    input: {head: [20, 43, 72, 40, 71], k: 2}
    output: [43, 20, 40, 72, 71]
  - name: "generate-6-31"
    input: {head: [13, 7, 48, 20, 42], k: 4}
    output: [20, 48, 7, 13, 42]
  - name: "generate-6-32"
    input: {head: [4, 3, 5, 0], k: 3}
    output: [5, 3, 4, 0]
  - name: "generate-6-33"
    input: {head: [9, 3, 2], k: 2}
    output: [3, 9, 2]
  - name: "generate-6-34"
    input: {head: [9, 7, 9, 0, 1], k: 1}
    output: [9, 7, 9, 0, 1]
  - name: "generate-6-35"
    input: {head: [71, 13, 62, 94], k: 3}
    output: [62, 13, 71, 94]
  - name: "generate-6-36"
    input: {head: [9, 5], k: 1}
    output: [9, 5]
  - name: "generate-6-37"
    input: {head: [95, 69, 73], k: 3}
    output: [73, 69, 95]
  - name: "generate-6-38"
    input: {head: [1, 1], k: 1}
    output: [1, 1]
  - name: "generate-6-39"
    input: {head: [2, 9], k: 2}
    output: [9, 2]
  - name: "generate-6-40"
    input: {head: [36, 99, 44, 28, 38, 67], k: 3}
    output: [44, 99, 36, 67, 38, 28]
  - name: "generate-6-41"
    input: {head: [6], k: 1}
    output: [6]
  - name: "generate-6-42"
    input: {head: [39, 13], k: 1}
    output: [39, 13]
  - name: "generate-6-43"
    input: {head: [36, 77], k: 1}
    output: [36, 77]
  - name: "generate-6-44"
    input: {head: [36, 45], k: 1}
    output: [36, 45]
  - name: "generate-6-45"
    input: {head: [53, 7, 56], k: 1}
    output: [53, 7, 56]
  - name: "generate-6-46"
    input: {head: [32, 36, 31], k: 3}
    output: [31, 36, 32]
  - name: "generate-6-47"
    input: {head: [9, 8], k: 2}
    output: [8, 9]
  - name: "generate-6-48"
    input: {head: [17, 30], k: 1}
    output: [17, 30]
  - name: "generate-6-49"
    input: {head: [82], k: 1}
    output: [82]
  - name: "generate-6-50"
    input: {head: [31], k: 1}
    output: [31]
  - name: "generate-6-51"
    input: {head: [21, 62], k: 1}
    output: [21, 62]
  - name: "generate-6-52"
    input: {head: [2, 0, 6], k: 1}
    output: [2, 0, 6]
  - name: "generate-6-53"
    input: {head: [1], k: 1}
    output: [1]
  - name: "generate-6-54"
    input: {head: [9, 5, 9, 0, 7, 3], k: 3}
    output: [9, 5, 9, 3, 7, 0]
  - name: "generate-6-55"
    input: {head: [1, 8, 0, 9, 5, 8], k: 1}
    output: [1, 8, 0, 9, 5, 8]
  - name: "generate-6-56"
    input: {head: [5, 2, 2, 5], k: 2}
    output: [2, 5, 5, 2]
  - name: "generate-6-57"
    input: {head: [13], k: 1}
    output: [13]
  - name: "generate-6-58"
    input: {head: [1, 5, 9], k: 2}
    output: [5, 1, 9]
  - name: "generate-6-59"
    input: {head: [15], k: 1}
    output: [15]
  - name: "generate-6-60"
    input: {head: [53, 15, 10, 86, 10], k: 1}
    output: [53, 15, 10, 86, 10]
  - name: "generate-6-61"
    input: {head: [5, 1, 4, 5, 0, 7], k: 3}
    output: [4, 1, 5, 7, 0, 5]
  - name: "generate-6-62"
    input: {head: [9, 86, 8], k: 3}
    output: [8, 86, 9]
  - name: "generate-6-63"
    input: {head: [69, 75, 5, 97, 59, 95], k: 3}
    output: [5, 75, 69, 95, 59, 97]
  - name: "generate-6-64"
    input: {head: [1, 6, 9, 5, 6], k: 2}
    output: [6, 1, 5, 9, 6]
  - name: "generate-6-65"
    input: {head: [0, 3], k: 2}
    output: [3, 0]
  - name: "generate-6-66"
    input: {head: [34, 59, 19], k: 1}
    output: [34, 59, 19]
  - name: "generate-6-67"
    input: {head: [22, 13, 14], k: 1}
    output: [22, 13, 14]
  - name: "generate-6-68"
    input: {head: [6, 6, 2, 0, 5], k: 1}
    output: [6, 6, 2, 0, 5]
  - name: "generate-6-69"
    input: {head: [0, 8, 5], k: 3}
    output: [5, 8, 0]
  - name: "generate-6-70"
    input: {head: [57, 17, 32], k: 3}
    output: [32, 17, 57]
  - name: "generate-6-71"
    input: {head: [4, 5], k: 2}
    output: [5, 4]
  - name: "generate-6-72"
    input: {head: [9, 5], k: 2}
    output: [5, 9]
  - name: "generate-6-73"
    input: {head: [1, 6, 4], k: 1}
    output: [1, 6, 4]
  - name: "generate-6-74"
    input: {head: [2, 4, 7, 6, 6, 1], k: 1}
    output: [2, 4, 7, 6, 6, 1]
  - name: "generate-6-75"
    input: {head: [4], k: 1}
    output: [4]
  - name: "generate-6-76"
    input: {head: [5, 4, 0, 7, 1, 8], k: 1}
    output: [5, 4, 0, 7, 1, 8]
  - name: "generate-6-77"
    input: {head: [88, 63, 5, 45], k: 2}
    output: [63, 88, 45, 5]
  - name: "generate-6-78"
    input: {head: [96, 8, 99], k: 3}
    output: [99, 8, 96]
  - name: "generate-6-79"
    input: {head: [63, 26, 82], k: 2}
    output: [26, 63, 82]
  - name: "generate-6-80"
    input: {head: [5, 7, 1, 5, 0], k: 2}
    output: [7, 5, 5, 1, 0]
  - name: "generate-6-81"
    input: {head: [0, 0], k: 1}
    output: [0, 0]
  - name: "generate-6-82"
    input: {head: [54], k: 1}
    output: [54]
  - name: "generate-6-83"
    input: {head: [45, 25], k: 1}
    output: [45, 25]
  - name: "generate-6-84"
    input: {head: [39, 5, 69, 44, 75], k: 4}
    output: [44, 69, 5, 39, 75]
  - name: "generate-6-85"
    input: {head: [5, 2, 0, 2], k: 1}
    output: [5, 2, 0, 2]
  - name: "generate-6-86"
    input: {head: [72, 21, 35], k: 3}
    output: [35, 21, 72]
  - name: "generate-6-87"
    input: {head: [10, 41, 66, 30, 76, 26], k: 1}
    output: [10, 41, 66, 30, 76, 26]
  - name: "generate-6-88"
    input: {head: [5, 7, 9], k: 1}
    output: [5, 7, 9]
  - name: "generate-6-89"
    input: {head: [17, 55, 15], k: 3}
    output: [15, 55, 17]
  - name: "generate-6-90"
    input: {head: [6, 6], k: 1}
    output: [6, 6]
  - name: "generate-12-1"
    input: {head: [5, 4, 1, 5, 9, 6, 9], k: 5}
    output: [9, 5, 1, 4, 5, 6, 9]
  - name: "generate-12-2"
    input: {head: [16, 72, 13, 34], k: 1}
    output: [16, 72, 13, 34]
  - name: "generate-12-3"
    input: {head: [6, 4, 1, 6], k: 1}
    output: [6, 4, 1, 6]
  - name: "generate-12-4"
    input: {head: [6, 4, 9, 2, 6, 1, 6, 8], k: 4}
    output: [2, 9, 4, 6, 8, 6, 1, 6]
  - name: "generate-12-5"
    input: {head: [62, 70, 56, 89, 8, 15], k: 2}
    output: [70, 62, 89, 56, 15, 8]
  - name: "generate-12-6"
    input: {head: [0, 2, 4, 7, 1, 7, 9, 1], k: 8}
    output: [1, 9, 7, 1, 7, 4, 2, 0]
  - name: "generate-12-7"
    input: {head: [7, 3], k: 1}
    output: [7, 3]
  - name: "generate-12-8"
    input: {head: [7, 9, 9, 6, 3, 6, 5, 5, 6, 8, 3, 0], k: 2}
    output: [9, 7, 6, 9, 6, 3, 5, 5, 8, 6, 0, 3]
  - name: "generate-12-9"
    input: {head: [69, 85, 66, 9, 53, 90, 0, 53, 10, 68, 56], k: 3}
    output: [66, 85, 69, 90, 53, 9, 10, 53, 0, 68, 56]
  - name: "generate-12-10"
    input: {head: [7, 38, 27, 46, 66, 71, 71, 23, 21], k: 1}
    output: [7, 38, 27, 46, 66, 71, 71, 23, 21]
  - name: "generate-12-11"
    input: {head: [52, 36, 18, 76], k: 4}
    output: [76, 18, 36, 52]
  - name: "generate-12-12"
    input: {head: [1, 7], k: 1}
    output: [1, 7]
  - name: "generate-12-13"
    input: {head: [0, 2, 4, 9, 8, 2, 0, 0, 0], k: 2}
    output: [2, 0, 9, 4, 2, 8, 0, 0, 0]
  - name: "generate-12-14"
    input: {head: [51, 2, 7, 69], k: 1}
    output: [51, 2, 7, 69]
  - name: "generate-12-15"
    input: {head: [65, 19, 3, 9, 26, 38, 91, 84, 97, 29, 49], k: 1}
    output: [65, 19, 3, 9, 26, 38, 91, 84, 97, 29, 49]
  - name: "generate-12-16"
    input: {head: [88, 72], k: 2}
    output: [72, 88]
  - name: "generate-12-17"
    input: {head: [32, 57, 27, 62, 67, 7, 83, 90], k: 4}
    output: [62, 27, 57, 32, 90, 83, 7, 67]
  - name: "generate-12-18"
    input: {head: [1, 12, 88, 20, 32, 21], k: 2}
    output: [12, 1, 20, 88, 21, 32]
  - name: "generate-12-19"
    input: {head: [9, 1, 3, 9, 4], k: 3}
    output: [3, 1, 9, 9, 4]
  - name: "generate-12-20"
    input: {head: [2, 9, 4, 7, 4, 0], k: 2}
    output: [9, 2, 7, 4, 0, 4]
  - name: "generate-12-21"
    input: {head: [2, 4, 3, 1, 6, 0, 1], k: 4}
    output: [1, 3, 4, 2, 6, 0, 1]
  - name: "generate-12-22"
    input: {head: [84, 81, 53, 1, 38, 56, 86, 4, 60], k: 2}
    output: [81, 84, 1, 53, 56, 38, 4, 86, 60]
  - name: "generate-12-23"
    input: {head: [4, 8, 8, 0, 7, 8, 0, 3, 9, 7], k: 3}
    output: [8, 8, 4, 8, 7, 0, 9, 3, 0, 7]
  - name: "generate-12-24"
    input: {head: [2, 1, 0, 6, 8, 9, 2, 9, 2, 4, 1], k: 2}
    output: [1, 2, 6, 0, 9, 8, 9, 2, 4, 2, 1]
  - name: "generate-12-25"
    input: {head: [55, 97, 11, 80, 67, 26], k: 2}
    output: [97, 55, 80, 11, 26, 67]
  - name: "generate-12-26"
    input: {head: [28, 64, 48], k: 3}
    output: [48, 64, 28]
  - name: "generate-12-27"
    input: {head: [9, 3, 6, 0, 4, 2, 5, 4, 9, 5], k: 6}
    output: [2, 4, 0, 6, 3, 9, 5, 4, 9, 5]
  - name: "generate-12-28"
    input: {head: [15, 22, 99, 54, 92, 90, 78, 37, 7, 13, 41, 45], k: 2}
    output: [22, 15, 54, 99, 90, 92, 37, 78, 13, 7, 45, 41]
  - name: "generate-12-29"
    input: {head: [90, 44, 26, 23, 0, 99, 37, 56, 30, 15, 87, 40], k: 2}
    output: [44, 90, 23, 26, 99, 0, 56, 37, 15, 30, 40, 87]
  - name: "generate-12-30"
    input: {head: [0, 1, 0, 3, 5, 9, 6, 8], k: 2}
    output: [1, 0, 3, 0, 9, 5, 8, 6]
  - name: "generate-12-31"
    input: {head: [3, 5, 6, 7, 6, 1, 5, 4, 4], k: 3}
    output: [6, 5, 3, 1, 6, 7, 4, 4, 5]
  - name: "generate-12-32"
    input: {head: [62, 10, 25, 66, 76], k: 5}
    output: [76, 66, 25, 10, 62]
  - name: "generate-12-33"
    input: {head: [74, 26, 27, 42, 28, 9, 74, 37, 57, 77, 17], k: 9}
    output: [57, 37, 74, 9, 28, 42, 27, 26, 74, 77, 17]
  - name: "generate-12-34"
    input: {head: [0, 6, 5, 4], k: 1}
    output: [0, 6, 5, 4]
  - name: "generate-12-35"
    input: {head: [9, 4, 5, 9, 1, 5, 7, 0, 2, 4, 6, 3], k: 2}
    output: [4, 9, 9, 5, 5, 1, 0, 7, 4, 2, 3, 6]
  - name: "generate-12-36"
    input: {head: [9, 4, 2, 2, 5, 7, 5, 9, 2, 3], k: 4}
    output: [2, 2, 4, 9, 9, 5, 7, 5, 2, 3]
  - name: "generate-12-37"
    input: {head: [51, 40, 6, 58, 68], k: 5}
    output: [68, 58, 6, 40, 51]
  - name: "generate-12-38"
    input: {head: [5, 1, 3, 2, 9], k: 2}
    output: [1, 5, 2, 3, 9]
  - name: "generate-12-39"
    input: {head: [21, 32, 64, 9, 99], k: 1}
    output: [21, 32, 64, 9, 99]
  - name: "generate-12-40"
    input: {head: [1, 5], k: 2}
    output: [5, 1]
  - name: "generate-12-41"
    input: {head: [3, 73, 78, 0, 73, 75, 35, 51, 57, 2], k: 1}
    output: [3, 73, 78, 0, 73, 75, 35, 51, 57, 2]
  - name: "generate-12-42"
    input: {head: [4, 8, 5, 2, 9, 8, 3, 8, 8], k: 4}
    output: [2, 5, 8, 4, 8, 3, 8, 9, 8]
  - name: "generate-12-43"
    input: {head: [68, 4], k: 1}
    output: [68, 4]
  - name: "generate-12-44"
    input: {head: [73, 35, 93], k: 1}
    output: [73, 35, 93]
  - name: "generate-12-45"
    input: {head: [4, 6], k: 1}
    output: [4, 6]
  - name: "generate-12-46"
    input: {head: [9, 6, 3, 9, 9, 3, 2, 9, 1, 8], k: 4}
    output: [9, 3, 6, 9, 9, 2, 3, 9, 1, 8]
  - name: "generate-12-47"
    input: {head: [58], k: 1}
    output: [58]
  - name: "generate-12-48"
    input: {head: [5, 7, 1, 8, 1, 7, 1, 3, 0, 3, 4], k: 3}
    output: [1, 7, 5, 7, 1, 8, 0, 3, 1, 3, 4]
  - name: "generate-12-49"
    input: {head: [61, 47, 33, 6, 11, 67, 26, 54, 17], k: 4}
    output: [6, 33, 47, 61, 54, 26, 67, 11, 17]
  - name: "generate-12-50"
    input: {head: [22, 1, 35, 29, 56, 29, 7, 85, 12, 11], k: 7}
    output: [7, 29, 56, 29, 35, 1, 22, 85, 12, 11]
  - name: "generate-12-51"
    input: {head: [0, 26, 9, 70, 8, 66, 52, 50, 81, 5], k: 4}
    output: [70, 9, 26, 0, 50, 52, 66, 8, 81, 5]
  - name: "generate-12-52"
    input: {head: [19, 54, 79, 28, 5, 88, 13, 12, 94, 82], k: 4}
    output: [28, 79, 54, 19, 12, 13, 88, 5, 94, 82]
  - name: "generate-12-53"
    input: {head: [0, 87, 62, 7, 0, 35, 56, 66, 81, 12, 31], k: 2}
    output: [87, 0, 7, 62, 35, 0, 66, 56, 12, 81, 31]
  - name: "generate-12-54"
    input: {head: [5, 2, 8, 5, 5, 2, 1, 6, 4, 5, 9, 4], k: 2}
    output: [2, 5, 5, 8, 2, 5, 6, 1, 5, 4, 4, 9]
  - name: "generate-12-55"
    input: {head: [8, 9, 0, 1, 7, 2, 3, 3], k: 8}
    output: [3, 3, 2, 7, 1, 0, 9, 8]
  - name: "generate-12-56"
    input: {head: [14, 85, 45, 20, 18, 38, 54], k: 4}
    output: [20, 45, 85, 14, 18, 38, 54]
  - name: "generate-12-57"
    input: {head: [30, 99, 6, 26, 67, 4, 13, 92, 86, 60, 59], k: 6}
    output: [4, 67, 26, 6, 99, 30, 13, 92, 86, 60, 59]
  - name: "generate-12-58"
    input: {head: [1, 2, 7, 0, 3, 4, 5, 2, 5, 4, 7, 4], k: 10}
    output: [4, 5, 2, 5, 4, 3, 0, 7, 2, 1, 7, 4]
  - name: "generate-12-59"
    input: {head: [2], k: 1}
    output: [2]
  - name: "generate-12-60"
    input: {head: [9, 0], k: 1}
    output: [9, 0]
  - name: "generate-12-61"
    input: {head: [8, 8, 0, 7, 7, 4, 5, 1, 0, 1, 7], k: 7}
    output: [5, 4, 7, 7, 0, 8, 8, 1, 0, 1, 7]
  - name: "generate-12-62"
    input: {head: [6, 5, 1, 3], k: 4}
    output: [3, 1, 5, 6]
  - name: "generate-12-63"
    input: {head: [62, 16, 34, 94, 72, 51, 39, 85, 71, 92, 94, 28], k: 12}
    output: [28, 94, 92, 71, 85, 39, 51, 72, 94, 34, 16, 62]
  - name: "generate-12-64"
    input: {head: [1, 9, 8, 4, 0, 4, 3, 4], k: 6}
    output: [4, 0, 4, 8, 9, 1, 3, 4]
  - name: "generate-12-65"
    input: {head: [5, 5, 8, 2, 5, 5, 4, 7, 6, 1, 9], k: 1}
    output: [5, 5, 8, 2, 5, 5, 4, 7, 6, 1, 9]
  - name: "generate-12-66"
    input: {head: [22, 30, 54, 79, 75, 43, 62, 9, 20, 67, 55, 39], k: 4}
    output: [79, 54, 30, 22, 9, 62, 43, 75, 39, 55, 67, 20]
  - name: "generate-12-67"
    input: {head: [35, 84, 20, 7, 48], k: 3}
    output: [20, 84, 35, 7, 48]
  - name: "generate-12-68"
    input: {head: [7, 4, 0, 1, 6], k: 1}
    output: [7, 4, 0, 1, 6]
  - name: "generate-12-69"
    input: {head: [53, 2, 65, 80, 96, 72, 96, 3, 72], k: 3}
    output: [65, 2, 53, 72, 96, 80, 72, 3, 96]
  - name: "generate-12-70"
    input: {head: [8, 6, 6, 7, 6, 7, 0, 0], k: 7}
    output: [0, 7, 6, 7, 6, 6, 8, 0]
  - name: "generate-12-71"
    input: {head: [1, 0, 3, 3, 2, 4, 6, 5, 3], k: 7}
    output: [6, 4, 2, 3, 3, 0, 1, 5, 3]
  - name: "generate-12-72"
    input: {head: [6, 3, 9, 0, 4, 8, 3, 8, 2, 8, 0], k: 1}
    output: [6, 3, 9, 0, 4, 8, 3, 8, 2, 8, 0]
  - name: "generate-12-73"
    input: {head: [2, 5, 7, 4, 4], k: 3}
    output: [7, 5, 2, 4, 4]
  - name: "generate-12-74"
    input: {head: [49, 15], k: 2}
    output: [15, 49]
  - name: "generate-12-75"
    input: {head: [23, 10, 43, 91, 40, 74, 26, 29, 62, 37, 52, 96], k: 10}
    output: [37, 62, 29, 26, 74, 40, 91, 43, 10, 23, 52, 96]
  - name: "generate-12-76"
    input: {head: [5, 0, 8, 9, 6], k: 3}
    output: [8, 0, 5, 9, 6]
  - name: "generate-12-77"
    input: {head: [87, 95, 16, 68, 31, 19, 62, 4], k: 7}
    output: [62, 19, 31, 68, 16, 95, 87, 4]
  - name: "generate-12-78"
    input: {head: [6, 9, 7, 8], k: 2}
    output: [9, 6, 8, 7]
  - name: "generate-12-79"
    input: {head: [16, 87, 75, 92], k: 2}
    output: [87, 16, 92, 75]
  - name: "generate-12-80"
    input: {head: [33, 25, 48, 43, 86, 87, 27, 56, 84, 55, 13], k: 3}
    output: [48, 25, 33, 87, 86, 43, 84, 56, 27, 55, 13]
  - name: "generate-12-81"
    input: {head: [64, 84, 82, 8, 98, 0], k: 4}
    output: [8, 82, 84, 64, 98, 0]
  - name: "generate-12-82"
    input: {head: [61, 74, 86, 91, 38, 58, 82, 25], k: 1}
    output: [61, 74, 86, 91, 38, 58, 82, 25]
  - name: "generate-12-83"
    input: {head: [7, 8, 9, 0, 8, 6, 1, 8, 9, 8, 9], k: 8}
    output: [8, 1, 6, 8, 0, 9, 8, 7, 9, 8, 9]
  - name: "generate-12-84"
    input: {head: [8, 9, 0, 6], k: 1}
    output: [8, 9, 0, 6]
  - name: "generate-12-85"
    input: {head: [6, 4, 5, 6, 1], k: 2}
    output: [4, 6, 6, 5, 1]
  - name: "generate-12-86"
    input: {head: [89, 83, 91, 77, 62, 33, 87, 5, 87], k: 6}
    output: [33, 62, 77, 91, 83, 89, 87, 5, 87]
  - name: "generate-12-87"
    input: {head: [0, 8, 0, 4, 8, 6, 0, 9], k: 2}
    output: [8, 0, 4, 0, 6, 8, 9, 0]
  - name: "generate-12-88"
    input: {head: [7, 9, 87, 69, 19, 48, 54, 36, 42, 92, 27], k: 6}
    output: [48, 19, 69, 87, 9, 7, 54, 36, 42, 92, 27]
  - name: "generate-12-89"
    input: {head: [9], k: 1}
    output: [9]
  - name: "generate-12-90"
    input: {head: [3, 39, 39, 80, 74, 78, 5, 38], k: 4}
    output: [80, 39, 39, 3, 38, 5, 78, 74]
  - name: "generate-12-91"
    input: {head: [89, 18, 40, 87, 76, 60, 4, 4, 68], k: 1}
    output: [89, 18, 40, 87, 76, 60, 4, 4, 68]
  - name: "generate-12-92"
    input: {head: [71, 28, 14, 88, 60], k: 4}
    output: [88, 14, 28, 71, 60]
  - name: "generate-12-93"
    input: {head: [2, 5, 5, 3, 3, 8, 4, 6, 2, 0, 8], k: 9}
    output: [2, 6, 4, 8, 3, 3, 5, 5, 2, 0, 8]
  - name: "generate-12-94"
    input: {head: [90, 94, 39, 63, 31, 22, 53, 65, 74, 27], k: 10}
    output: [27, 74, 65, 53, 22, 31, 63, 39, 94, 90]
  - name: "generate-12-95"
    input: {head: [91, 60, 75, 58, 6, 10, 67, 13, 68, 65, 50], k: 4}
    output: [58, 75, 60, 91, 13, 67, 10, 6, 68, 65, 50]
  - name: "generate-12-96"
    input: {head: [3, 0, 0], k: 3}
    output: [0, 0, 3]
  - name: "generate-12-97"
    input: {head: [4, 8, 3, 4, 1, 6, 7, 6, 9, 6, 4, 3], k: 8}
    output: [6, 7, 6, 1, 4, 3, 8, 4, 9, 6, 4, 3]
  - name: "generate-12-98"
    input: {head: [6, 51, 45, 58, 46, 55], k: 1}
    output: [6, 51, 45, 58, 46, 55]
  - name: "generate-12-99"
    input: {head: [2, 7, 2, 4, 7, 7, 9, 8, 2], k: 1}
    output: [2, 7, 2, 4, 7, 7, 9, 8, 2]
  - name: "generate-12-100"
    input: {head: [0, 1, 6], k: 3}
    output: [6, 1, 0]
  - name: "generate-12-101"
    input: {head: [15, 89], k: 1}
    output: [15, 89]
  - name: "generate-12-102"
    input: {head: [34, 78], k: 1}
    output: [34, 78]
  - name: "generate-12-103"
    input: {head: [76, 15, 13], k: 1}
    output: [76, 15, 13]
  - name: "generate-12-104"
    input: {head: [30, 90, 54, 49, 46], k: 5}
    output: [46, 49, 54, 90, 30]
  - name: "generate-12-105"
    input: {head: [6, 2, 5, 4, 6, 6, 1, 1, 3], k: 3}
    output: [5, 2, 6, 6, 6, 4, 3, 1, 1]
  - name: "generate-12-106"
    input: {head: [86, 74, 64, 11, 27, 93, 27], k: 4}
    output: [11, 64, 74, 86, 27, 93, 27]
  - name: "generate-12-107"
    input: {head: [2, 2], k: 1}
    output: [2, 2]
  - name: "generate-12-108"
    input: {head: [44, 46, 45, 34, 33, 42, 39, 76], k: 6}
    output: [42, 33, 34, 45, 46, 44, 39, 76]
  - name: "generate-12-109"
    input: {head: [47, 21, 20], k: 2}
    output: [21, 47, 20]
  - name: "generate-12-110"
    input: {head: [4, 6, 0], k: 2}
    output: [6, 4, 0]
  - name: "generate-12-111"
    input: {head: [4, 1, 0, 6, 7, 2, 1, 2, 7], k: 9}
    output: [7, 2, 1, 2, 7, 6, 0, 1, 4]
  - name: "generate-12-112"
    input: {head: [7, 0, 1, 1, 3, 0, 5, 4, 0], k: 2}
    output: [0, 7, 1, 1, 0, 3, 4, 5, 0]
  - name: "generate-12-113"
    input: {head: [95, 99, 52, 8, 33], k: 3}
    output: [52, 99, 95, 8, 33]
  - name: "generate-12-114"
    input: {head: [1, 9, 0, 3, 4, 8, 5, 8], k: 8}
    output: [8, 5, 8, 4, 3, 0, 9, 1]
  - name: "generate-12-115"
    input: {head: [20, 17, 59, 9, 54, 89], k: 2}
    output: [17, 20, 9, 59, 89, 54]
  - name: "generate-12-116"
    input: {head: [29, 80, 79, 90], k: 4}
    output: [90, 79, 80, 29]
  - name: "generate-12-117"
    input: {head: [60, 35, 45, 4, 36, 20, 92, 30, 50, 13], k: 2}
    output: [35, 60, 4, 45, 20, 36, 30, 92, 13, 50]
  - name: "generate-12-118"
    input: {head: [0, 8, 3, 4, 7, 4, 5], k: 4}
    output: [4, 3, 8, 0, 7, 4, 5]
  - name: "generate-12-119"
    input: {head: [0, 6, 3, 4, 6, 8, 2], k: 2}
    output: [6, 0, 4, 3, 8, 6, 2]
  - name: "generate-12-120"
    input: {head: [69, 64, 35, 15], k: 4}
    output: [15, 35, 64, 69]
  - name: "edges-7-1"
    input: {head: [1000, 0, 1000, 1000, 1000, 0], k: 1}
    output: [1000, 0, 1000, 1000, 1000, 0]
  - name: "edges-7-2"
    input: {head: [1, 1, 1, 1, 1, 0, 1000], k: 1}
    output: [1, 1, 1, 1, 1, 0, 1000]
  - name: "edges-7-3"
    input: {head: [1000, 128, 128, 0, 0, 0], k: 6}
    output: [0, 0, 0, 128, 128, 1000]
  - name: "edges-7-4"
    input: {head: [999, 999, 999, 999, 999, 999], k: 6}
    output: [999, 999, 999, 999, 999, 999]
  - name: "edges-7-5"
    input: {head: [127, 500, 129], k: 2}
    output: [500, 127, 129]
  - name: "edges-7-6"
    input: {head: [2, 2, 2, 2, 2, 2, 1], k: 3}
    output: [2, 2, 2, 2, 2, 2, 1]
  - name: "edges-7-7"
    input: {head: [1000], k: 1}
    output: [1000]
  - name: "edges-7-8"
    input: {head: [1000, 128, 1000, 0, 1000, 1000], k: 6}
    output: [1000, 1000, 0, 1000, 128, 1000]
  - name: "edges-7-9"
    input: {head: [460, 468, 500], k: 1}
    output: [460, 468, 500]
  - name: "edges-7-10"
    input: {head: [1000, 0, 0, 1000], k: 4}
    output: [1000, 0, 0, 1000]
  - name: "edges-7-11"
    input: {head: [0, 1, 2, 3], k: 3}
    output: [2, 1, 0, 3]
  - name: "edges-7-12"
    input: {head: [1, 0, 0, 0, 2], k: 2}
    output: [0, 1, 0, 0, 2]
  - name: "edges-7-13"
    input: {head: [127, 999, 999, 126, 999], k: 4}
    output: [126, 999, 999, 127, 999]
  - name: "edges-7-14"
    input: {head: [0, 128, 256, 384, 512, 640, 768], k: 3}
    output: [256, 128, 0, 640, 512, 384, 768]
  - name: "edges-7-15"
    input: {head: [1000, 0, 1, 1000, 1], k: 1}
    output: [1000, 0, 1, 1000, 1]
  - name: "edges-7-16"
    input: {head: [0, 0, 0, 0, 0, 0], k: 1}
    output: [0, 0, 0, 0, 0, 0]
  - name: "edges-7-17"
    input: {head: [1000, 1, 1, 1, 0, 0, 0], k: 1}
    output: [1000, 1, 1, 1, 0, 0, 0]
  - name: "edges-7-18"
    input: {head: [0, 0, 501, 501, 0], k: 3}
    output: [501, 0, 0, 501, 0]
  - name: "edges-7-19"
    input: {head: [256], k: 1}
    output: [256]
  - name: "edges-7-20"
    input: {head: [1000, 1000, 999, 1000, 500], k: 5}
    output: [500, 1000, 999, 1000, 1000]
  - name: "edges-7-21"
    input: {head: [500], k: 1}
    output: [500]
  - name: "edges-7-22"
    input: {head: [0, 1, 0, 0, 0, 0, 1], k: 2}
    output: [1, 0, 0, 0, 0, 0, 1]
  - name: "edges-7-23"
    input: {head: [1, 255], k: 1}
    output: [1, 255]
  - name: "edges-7-24"
    input: {head: [0, 0, 0, 0, 1], k: 5}
    output: [1, 0, 0, 0, 0]
  - name: "edges-7-25"
    input: {head: [500, 1000, 1000], k: 1}
    output: [500, 1000, 1000]
  - name: "edges-7-26"
    input: {head: [999, 0, 0, 1000], k: 3}
    output: [0, 0, 999, 1000]
  - name: "edges-7-27"
    input: {head: [1000, 1000, 500, 1000, 1000, 1000, 1000], k: 4}
    output: [1000, 500, 1000, 1000, 1000, 1000, 1000]
  - name: "edges-7-28"
    input: {head: [0, 0, 0, 0, 0, 0, 0], k: 3}
    output: [0, 0, 0, 0, 0, 0, 0]
  - name: "edges-7-29"
    input: {head: [0, 128, 256, 384, 512, 640], k: 4}
    output: [384, 256, 128, 0, 512, 640]
  - name: "edges-7-30"
    input: {head: [9, 9, 9, 9, 9, 9], k: 6}
    output: [9, 9, 9, 9, 9, 9]
  - name: "edges-7-31"
    input: {head: [2, 1, 10, 10, 2], k: 1}
    output: [2, 1, 10, 10, 2]
  - name: "edges-7-32"
    input: {head: [884, 746, 83, 1, 1, 1], k: 4}
    output: [1, 83, 746, 884, 1, 1]
  - name: "edges-7-33"
    input: {head: [999, 999, 999], k: 1}
    output: [999, 999, 999]
  - name: "edges-7-34"
    input: {head: [499, 501, 499], k: 2}
    output: [501, 499, 499]
  - name: "edges-7-35"
    input: {head: [805, 0, 0, 0], k: 4}
    output: [0, 0, 0, 805]
  - name: "edges-7-36"
    input: {head: [0, 0, 2, 0, 0], k: 5}
    output: [0, 0, 2, 0, 0]
  - name: "edges-7-37"
    input: {head: [0, 0, 0, 0, 0, 0, 0], k: 2}
    output: [0, 0, 0, 0, 0, 0, 0]
  - name: "edges-7-38"
    input: {head: [501, 501, 501, 501, 501, 750], k: 2}
    output: [501, 501, 501, 501, 750, 501]
  - name: "edges-7-39"
    input: {head: [1, 999], k: 1}
    output: [1, 999]
  - name: "edges-7-40"
    input: {head: [2, 2], k: 2}
    output: [2, 2]
  - name: "generate-30-1"
    input: {head: [8, 45, 29, 98, 27, 58, 94, 94, 43, 98, 2], k: 7}
    output: [94, 58, 27, 98, 29, 45, 8, 94, 43, 98, 2]
  - name: "generate-30-2"
    input: {head: [5, 7, 0, 5, 7, 3, 8, 9, 3, 7, 9, 5, 4, 3], k: 3}
    output: [0, 7, 5, 3, 7, 5, 3, 9, 8, 5, 9, 7, 4, 3]
  - name: "generate-30-3"
    input: {head: [34, 40, 55, 25, 60, 91], k: 2}
    output: [40, 34, 25, 55, 91, 60]
  - name: "generate-30-4"
    input: {head: [5, 9, 9, 3, 9, 0, 8, 4, 7, 0], k: 4}
    output: [3, 9, 9, 5, 4, 8, 0, 9, 7, 0]
  - name: "generate-30-5"
    input: {head: [0, 7, 4, 7, 5, 7, 7, 4, 7, 7, 5, 6, 8, 4, 7, 1, 3, 3, 9], k: 3}
    output: [4, 7, 0, 7, 5, 7, 7, 4, 7, 6, 5, 7, 7, 4, 8, 3, 3, 1, 9]
  - name: "generate-30-6"
    input: {head: [7, 3, 5, 5, 5], k: 5}
    output: [5, 5, 5, 3, 7]
  - name: "generate-30-7"
    input: {head: [6, 4, 2, 1, 0, 9, 8, 6, 2, 7, 9, 9, 2, 8, 3, 9, 8, 6, 2, 6, 1, 9, 1, 9, 7, 7, 5, 5, 8], k: 1}
    output: [6, 4, 2, 1, 0, 9, 8, 6, 2, 7, 9, 9, 2, 8, 3, 9, 8, 6, 2, 6, 1, 9, 1, 9, 7, 7, 5, 5, 8]
  - name: "generate-30-8"
    input: {head: [10, 3, 27, 46, 24, 64, 84, 14, 66, 99, 36, 53, 28, 91, 39, 36, 24, 51, 25, 76, 70], k: 4}
    output: [46, 27, 3, 10, 14, 84, 64, 24, 53, 36, 99, 66, 36, 39, 91, 28, 76, 25, 51, 24, 70]
  - name: "generate-30-9"
    input: {head: [1, 36, 25, 83, 47, 87, 1, 81, 65, 25], k: 4}
    output: [83, 25, 36, 1, 81, 1, 87, 47, 65, 25]
  - name: "generate-30-10"
    input: {head: [79, 86, 93, 99, 32, 50, 95, 87, 19, 70, 66, 49, 97, 70, 59, 15], k: 4}
    output: [99, 93, 86, 79, 87, 95, 50, 32, 49, 66, 70, 19, 15, 59, 70, 97]
  - name: "generate-30-11"
    input: {head: [8, 3, 0, 9, 8, 0, 1, 3, 4, 2, 1, 4, 4, 7, 0, 2], k: 3}
    output: [0, 3, 8, 0, 8, 9, 4, 3, 1, 4, 1, 2, 0, 7, 4, 2]
  - name: "generate-30-12"
    input: {head: [9, 56, 3, 55, 84, 23, 74, 49, 34, 1, 59, 66, 70, 12, 83], k: 4}
    output: [55, 3, 56, 9, 49, 74, 23, 84, 66, 59, 1, 34, 70, 12, 83]
  - name: "generate-30-13"
    input: {head: [30, 58, 13, 37, 99, 8], k: 3}
    output: [13, 58, 30, 8, 99, 37]
  - name: "generate-30-14"
    input: {head: [6, 6, 8, 1, 6, 7, 7, 2, 7, 2, 2, 9, 7, 2, 3], k: 2}
    output: [6, 6, 1, 8, 7, 6, 2, 7, 2, 7, 9, 2, 2, 7, 3]
  - name: "generate-30-15"
    input: {head: [3, 7, 3, 3, 4, 4, 9, 7, 0, 4, 9, 8, 2, 5, 0, 6, 3, 6, 0, 6, 5, 0], k: 4}
    output: [3, 3, 7, 3, 7, 9, 4, 4, 8, 9, 4, 0, 6, 0, 5, 2, 6, 0, 6, 3, 5, 0]
  - name: "generate-30-16"
    input: {head: [6, 66], k: 2}
    output: [66, 6]
  - name: "generate-30-17"
    input: {head: [87, 30, 95, 92, 94, 18], k: 6}
    output: [18, 94, 92, 95, 30, 87]
  - name: "generate-30-18"
    input: {head: [8, 3, 0, 3, 6, 0, 6, 4, 6, 5, 6, 1, 4, 3, 2, 3, 3, 6, 2, 1, 5, 7, 6, 2, 3, 3, 6, 8, 9, 8], k: 3}
    output: [0, 3, 8, 0, 6, 3, 6, 4, 6, 1, 6, 5, 2, 3, 4, 6, 3, 3, 5, 1, 2, 2, 6, 7, 6, 3, 3, 8, 9, 8]
  - name: "generate-30-19"
    input: {head: [68, 94, 21, 15], k: 1}
    output: [68, 94, 21, 15]
  - name: "generate-30-20"
    input: {head: [30, 76, 80, 33, 30, 28, 73, 31, 68, 0, 29, 43, 73, 15, 49, 17, 98, 60, 16, 47, 55, 47, 0, 13, 11, 28, 29, 33], k: 27}
    output: [29, 28, 11, 13, 0, 47, 55, 47, 16, 60, 98, 17, 49, 15, 73, 43, 29, 0, 68, 31, 73, 28, 30, 33, 80, 76, 30, 33]
  - name: "generate-30-21"
    input: {head: [89, 11, 38, 67], k: 3}
    output: [38, 11, 89, 67]
  - name: "generate-30-22"
    input: {head: [60, 82], k: 2}
    output: [82, 60]
  - name: "generate-30-23"
    input: {head: [62, 37, 81, 48, 92, 13, 32, 30], k: 5}
    output: [92, 48, 81, 37, 62, 13, 32, 30]
  - name: "generate-30-24"
    input: {head: [8, 5], k: 1}
    output: [8, 5]
  - name: "generate-30-25"
    input: {head: [13, 44, 99, 18, 87, 6, 11, 14, 53, 67, 39, 51, 69, 70, 4, 43, 89, 35], k: 1}
    output: [13, 44, 99, 18, 87, 6, 11, 14, 53, 67, 39, 51, 69, 70, 4, 43, 89, 35]
  - name: "generate-30-26"
    input: {head: [6, 8, 4, 3], k: 4}
    output: [3, 4, 8, 6]
  - name: "generate-30-27"
    input: {head: [81, 7, 33, 4, 93, 4, 54, 81, 23], k: 2}
    output: [7, 81, 4, 33, 4, 93, 81, 54, 23]
  - name: "generate-30-28"
    input: {head: [7, 6, 4, 0, 1, 3, 8, 9, 4], k: 4}
    output: [0, 4, 6, 7, 9, 8, 3, 1, 4]
  - name: "generate-30-29"
    input: {head: [1, 4, 1, 4, 5, 0, 6, 7, 7, 0, 4], k: 6}
    output: [0, 5, 4, 1, 4, 1, 6, 7, 7, 0, 4]
  - name: "generate-30-30"
    input: {head: [5, 1, 1, 8, 3, 7, 1, 1, 9, 8, 5, 3, 3, 1, 2, 7, 3, 9, 6, 1, 5, 3, 4, 8], k: 24}
    output: [8, 4, 3, 5, 1, 6, 9, 3, 7, 2, 1, 3, 3, 5, 8, 9, 1, 1, 7, 3, 8, 1, 1, 5]
  - name: "generate-30-31"
    input: {head: [0, 3, 8, 4], k: 2}
    output: [3, 0, 4, 8]
  - name: "generate-30-32"
    input: {head: [7, 31, 39, 49, 13, 5, 85, 80, 92, 24, 21, 77, 51, 39, 35, 45, 39], k: 2}
    output: [31, 7, 49, 39, 5, 13, 80, 85, 24, 92, 77, 21, 39, 51, 45, 35, 39]
  - name: "generate-30-33"
    input: {head: [70, 87], k: 1}
    output: [70, 87]
  - name: "generate-30-34"
    input: {head: [13, 32, 87, 87, 3, 0, 10, 42, 13, 0, 43, 26, 23, 42, 83, 15, 79], k: 4}
    output: [87, 87, 32, 13, 42, 10, 0, 3, 26, 43, 0, 13, 15, 83, 42, 23, 79]
  - name: "generate-30-35"
    input: {head: [59, 83, 70, 16, 6, 7, 65, 99, 50, 81, 99, 91, 98, 9, 73, 70, 75, 87, 58, 97, 96, 56, 35, 94, 24, 93, 73], k: 1}
    output: [59, 83, 70, 16, 6, 7, 65, 99, 50, 81, 99, 91, 98, 9, 73, 70, 75, 87, 58, 97, 96, 56, 35, 94, 24, 93, 73]
  - name: "generate-30-36"
    input: {head: [61, 91, 93, 5, 48, 1, 2, 55, 70, 57, 97, 43, 37, 7, 78, 71, 1, 58, 60, 68], k: 17}
    output: [1, 71, 78, 7, 37, 43, 97, 57, 70, 55, 2, 1, 48, 5, 93, 91, 61, 58, 60, 68]
  - name: "generate-30-37"
    input: {head: [5, 5, 0, 6, 4, 2, 9, 8, 9, 7, 7, 0, 7, 0, 4, 7], k: 1}
    output: [5, 5, 0, 6, 4, 2, 9, 8, 9, 7, 7, 0, 7, 0, 4, 7]
  - name: "generate-30-38"
    input: {head: [25, 57, 2, 95, 53, 93, 75, 88], k: 2}
    output: [57, 25, 95, 2, 93, 53, 88, 75]
  - name: "generate-30-39"
    input: {head: [9, 0, 5, 5, 8, 5, 6, 3, 9, 0, 4, 2, 6, 3, 5], k: 14}
    output: [3, 6, 2, 4, 0, 9, 3, 6, 5, 8, 5, 5, 0, 9, 5]
  - name: "generate-30-40"
    input: {head: [95, 34, 35, 65, 28, 66, 32, 11, 47, 45, 69, 75, 65, 14, 14, 62, 55, 90, 20, 91, 81, 56, 39, 32, 19], k: 4}
    output: [65, 35, 34, 95, 11, 32, 66, 28, 75, 69, 45, 47, 62, 14, 14, 65, 91, 20, 90, 55, 32, 39, 56, 81, 19]
  - name: "worst-5000-1"
    generate: {with: worst, size: 5000, seed: 5000001, digest: 739475a4fc4b2c54348ce0ad2adbcbc0}
    output_digest: "19dddb8d8e827a2d28d315bec6bcca64"
  - name: "largest-5000-1"
    generate: {with: largest, size: 5000, seed: 5000001, digest: 52eaaf621d5ef3f4d9fada053f251eb4}
    output_digest: "18bbe0ca4012f6d3253ed444a36b410f"
  - name: "largest-5000-2"
    generate: {with: largest, size: 5000, seed: 5000002, digest: 4d76e6866b637c4a453eab84ed122862}
    output_digest: "91afc279f48edc533bc0b117af7ca77d"
  - name: "largest-5000-3"
    generate: {with: largest, size: 5000, seed: 5000003, digest: af37adb4426dc205f123bb5b14ecf9ad}
    output_digest: "26d9234e36f19994fbef2fb1c5fbaee4"
