# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {intervals: [[-2, -1]]}
    output: 0
  - name: "every-4-2"
    input: {intervals: [[-1, 0]]}
    output: 0
  - name: "every-4-3"
    input: {intervals: [[-1, 1]]}
    output: 0
  - name: "every-4-4"
    input: {intervals: [[0, 1]]}
    output: 0
  - name: "every-4-5"
    input: {intervals: [[-6, -1], [-2, -1]]}
    output: 1
  - name: "every-4-6"
    input: {intervals: [[-2, -1], [-1, 0]]}
    output: 0
  - name: "every-4-7"
    input: {intervals: [[-2, -1], [-1, 1]]}
    output: 0
  - name: "every-4-8"
    input: {intervals: [[-1, 0], [-2, -1]]}
    output: 0
  - name: "every-4-9"
    input: {intervals: [[-1, 0], [-1, 0]]}
    output: 1
  - name: "every-4-10"
    input: {intervals: [[-1, 0], [-1, 1]]}
    output: 1
  - name: "every-4-11"
    input: {intervals: [[-1, 1], [-2, -1]]}
    output: 0
  - name: "every-4-12"
    input: {intervals: [[-1, 1], [-1, 0]]}
    output: 1
  - name: "every-4-13"
    input: {intervals: [[-1, 1], [-1, 1]]}
    output: 1
  - name: "every-4-14"
    input: {intervals: [[-5, -1], [-1, 0]]}
    output: 0
  - name: "every-4-15"
    input: {intervals: [[-4, -1], [-1, 0]]}
    output: 0
  - name: "every-4-16"
    input: {intervals: [[-4, -1], [0, 1]]}
    output: 0
  - name: "every-4-17"
    input: {intervals: [[-1, 0], [0, 1]]}
    output: 0
  - name: "every-4-18"
    input: {intervals: [[-1, 1], [0, 1]]}
    output: 1
  - name: "every-4-19"
    input: {intervals: [[-2, -1], [0, 1]]}
    output: 0
  - name: "every-4-20"
    input: {intervals: [[-3, 0], [-2, -1]]}
    output: 1
  - name: "every-4-21"
    input: {intervals: [[-5, 0], [-1, 0]]}
    output: 1
  - name: "every-4-22"
    input: {intervals: [[-4, 0], [-1, 1]]}
    output: 1
  - name: "every-4-23"
    input: {intervals: [[0, 1], [-2, -1]]}
    output: 0
  - name: "every-4-24"
    input: {intervals: [[0, 1], [-1, 0]]}
    output: 0
  - name: "every-4-25"
    input: {intervals: [[0, 1], [-1, 1]]}
    output: 1
  - name: "every-4-26"
    input: {intervals: [[0, 1], [0, 1]]}
    output: 1
  - name: "every-4-27"
    input: {intervals: [[-2, 0], [-1, 1]]}
    output: 1
  - name: "every-4-28"
    input: {intervals: [[0, 1], [-3, 1]]}
    output: 1
  - name: "every-4-29"
    input: {intervals: [[-3, 1], [-1, 0]]}
    output: 1
  - name: "every-4-30"
    input: {intervals: [[-3, 1], [-1, 1]]}
    output: 1
  - name: "every-4-31"
    input: {intervals: [[-1, 1], [-3, 0]]}
    output: 1
  - name: "every-4-32"
    input: {intervals: [[-3, 1], [0, 1]]}
    output: 1
  - name: "every-4-33"
    input: {intervals: [[-6, -1]]}
    output: 0
  - name: "every-4-34"
    input: {intervals: [[-2, -1], [-2, -1]]}
    output: 1
  - name: "every-4-35"
    input: {intervals: [[-1, 1], [-6, -1]]}
    output: 0
  - name: "every-4-36"
    input: {intervals: [[-6, -1], [-1, 0]]}
    output: 0
  - name: "every-4-37"
    input: {intervals: [[-6, -1], [-3, 0]]}
    output: 1
  - name: "every-4-38"
    input: {intervals: [[-6, -1], [0, 1]]}
    output: 0
  - name: "every-4-39"
    input: {intervals: [[-1, 1], [-5, 0]]}
    output: 1
  - name: "every-4-40"
    input: {intervals: [[-3, -1], [-1, 1]]}
    output: 0
  - name: "every-4-41"
    input: {intervals: [[-3, -1], [0, 1]]}
    output: 0
  - name: "every-4-42"
    input: {intervals: [[-1, 0], [-6, -1]]}
    output: 0
  - name: "every-4-43"
    input: {intervals: [[-1, 0], [-4, -1]]}
    output: 0
  - name: "every-4-44"
    input: {intervals: [[-4, 0], [-1, 0]]}
    output: 1
  - name: "every-4-45"
    input: {intervals: [[0, 1], [-4, -1]]}
    output: 0
  - name: "every-4-46"
    input: {intervals: [[-1, 0], [-2, 0]]}
    output: 1
  - name: "every-4-47"
    input: {intervals: [[-3, 0], [-1, 1]]}
    output: 1
  - name: "every-4-48"
    input: {intervals: [[-1, 1], [-4, 1]]}
    output: 1
  - name: "every-4-49"
    input: {intervals: [[0, 1], [-4, 1]]}
    output: 1
  - name: "every-4-50"
    input: {intervals: [[-2, -1], [-2, -1], [-2, -1]]}
    output: 2
  - name: "every-4-51"
    input: {intervals: [[-6, -1], [-6, -1], [-1, 0]]}
    output: 1
  - name: "every-4-52"
    input: {intervals: [[-6, -1], [-2, -1], [-1, 1]]}
    output: 1
  - name: "every-4-53"
    input: {intervals: [[-4, -1], [-1, 0], [-4, -1]]}
    output: 1
  - name: "every-4-54"
    input: {intervals: [[-3, -1], [-1, 0], [-1, 0]]}
    output: 1
  - name: "every-4-55"
    input: {intervals: [[-5, -1], [-1, 0], [-1, 1]]}
    output: 1
  - name: "every-4-56"
    input: {intervals: [[-5, -1], [-1, 1], [-2, -1]]}
    output: 1
  - name: "every-4-57"
    input: {intervals: [[-2, -1], [-1, 1], [-1, 0]]}
    output: 1
  - name: "every-4-58"
    input: {intervals: [[-2, -1], [-1, 1], [-1, 1]]}
    output: 1
  - name: "every-4-59"
    input: {intervals: [[-1, 0], [-2, -1], [-2, -1]]}
    output: 1
  - name: "every-4-60"
    input: {intervals: [[-1, 0], [-2, -1], [-1, 0]]}
    output: 1
  - name: "dense-8-1"
    input: {intervals: [[-8, 1], [6, 26], [20, 30], [-19, 11]]}
    output: 2
  - name: "dense-8-2"
    input: {intervals: [[-3, 1], [-2, 0], [0, 2], [0, 2]]}
    output: 2
  - name: "dense-8-3"
    input: {intervals: [[1, 3], [-4, 2], [-3, 1], [1, 5], [1, 2], [-5, -3], [-2, 0]]}
    output: 4
  - name: "dense-8-4"
    input: {intervals: [[-1, 0], [-4, -3], [-4, -3], [-4, -3], [-4, -3]]}
    output: 3
  - name: "dense-8-5"
    input: {intervals: [[-10, -6], [-11, -3], [-5, -4], [-5, -4], [-11, -3], [-10, -6]]}
    output: 4
  - name: "dense-8-6"
    input: {intervals: [[1, 6], [-8, 10], [0, 8], [-2, 8], [-7, -6], [-1, 1]]}
    output: 3
  - name: "dense-8-7"
    input: {intervals: [[-27, -25], [-28, 3]]}
    output: 1
  - name: "dense-8-8"
    input: {intervals: [[4, 5], [4, 5], [4, 5], [4, 5], [4, 5], [4, 5]]}
    output: 5
  - name: "dense-8-9"
    input: {intervals: [[-2, 0], [-2, 1], [-3, -2], [-3, -2], [-2, 2], [-2, 0]]}
    output: 4
  - name: "dense-8-10"
    input: {intervals: [[0, 2], [1, 16384], [-1, 32768], [-1, 0], [-2, 16384]]}
    output: 3
  - name: "dense-8-11"
    input: {intervals: [[-9, -8], [-9, -8], [-9, -8], [-9, -1]]}
    output: 3
  - name: "dense-8-12"
    input: {intervals: [[0, 1], [-1, 1], [0, 1], [0, 1], [-1, 1], [0, 1]]}
    output: 5
  - name: "dense-8-13"
    input: {intervals: [[-1, 1], [-1, 1], [0, 1], [1, 2], [-5, -2], [-2, 2], [-2, -1], [-1, 0]]}
    output: 3
  - name: "dense-8-14"
    input: {intervals: [[-8, -7], [6, 8], [1, 5], [-9, 6], [-7, -4], [-8, 10], [-14, -10], [-6, 7]]}
    output: 3
  - name: "dense-8-15"
    input: {intervals: [[4, 7], [-10, 10], [2, 8], [-1, 8], [-7, -6]]}
    output: 3
  - name: "dense-8-16"
    input: {intervals: [[0, 2], [0, 2], [-1, 0], [-1, 0], [0, 1], [-1, 1], [0, 2]]}
    output: 5
  - name: "dense-8-17"
    input: {intervals: [[-18, -17], [-20, -11], [-29, -17], [-21, -17], [-11, 20], [-26, -17]]}
    output: 4
  - name: "dense-8-18"
    input: {intervals: [[-3, 2], [2, 5], [2, 4], [-4, -1], [-2, -1], [-4, -1]]}
    output: 4
  - name: "dense-8-19"
    input: {intervals: [[-8, -2], [-7, -2], [-5, -2], [-3, -2]]}
    output: 3
  - name: "dense-8-20"
    input: {intervals: [[-23, 11], [-20, 16], [-18, 16], [-9, 7], [7, 10], [3, 14], [10, 27], [-5, 6]]}
    output: 5
  - name: "dense-8-21"
    input: {intervals: [[-5, -4], [-4, -2], [-3, 3], [-5, -2], [-4, 2], [-4, -3], [-9, -3], [-4, -3]]}
    output: 5
  - name: "dense-8-22"
    input: {intervals: [[-16, 1], [-14, -5], [-17, -5], [-8, -2], [-15, -1], [-13, -1], [-9, 2], [-11, 10]]}
    output: 7
  - name: "dense-8-23"
    input: {intervals: [[-4, 9], [-3, 3], [-7, -2], [-1, 3], [-4, 0], [1, 5], [2, 3], [-3, 3]]}
    output: 6
  - name: "dense-8-24"
    input: {intervals: [[-7, -1], [-1, 0], [-8, -7], [-1, 0]]}
    output: 1
  - name: "dense-8-25"
    input: {intervals: [[-5, -4], [-2, -1], [-2, 0], [0, 3], [1, 5], [-1, 5]]}
    output: 3
  - name: "dense-8-26"
    input: {intervals: [[-3, -1], [-2, 1], [-2, -1], [-3, -2], [-6, 0], [-2, -1], [-1, 1], [-8, 0]]}
    output: 5
  - name: "dense-8-27"
    input: {intervals: [[-2, 2], [-9, -2], [-9, -1], [-2, -1], [-3, -2], [-2, 2]]}
    output: 4
  - name: "dense-8-28"
    input: {intervals: [[6, 7], [6, 7]]}
    output: 1
  - name: "dense-8-29"
    input: {intervals: [[11, 12], [-16, 12], [-12, 12], [12, 17], [12, 23], [-12, 12], [-14, 12]]}
    output: 5
  - name: "dense-8-30"
    input: {intervals: [[-1, 0], [1, 8192], [1, 16384], [0, 24576], [1, 32768], [-1, 40960], [0, 1]]}
    output: 4
  - name: "dense-8-31"
    input: {intervals: [[-4, 0]]}
    output: 0
  - name: "dense-8-32"
    input: {intervals: [[-1, 0], [-1, 1], [-1, 0], [0, 1], [0, 1]]}
    output: 3
  - name: "dense-8-33"
    input: {intervals: [[-1, 1], [-1, 1], [-1, 1], [-1, 0], [-1, 0], [-1, 1], [-3, -1], [-1, 0]]}
    output: 6
  - name: "dense-8-34"
    input: {intervals: [[-3, -2], [-1, 2], [-1, 2], [-1, 2], [-3, -1], [1, 2], [0, 2], [-1, 3]]}
    output: 6
  - name: "dense-8-35"
    input: {intervals: [[-4, -3], [-6, -3], [7, 8], [-10, -9]]}
    output: 1
  - name: "dense-8-36"
    input: {intervals: [[-1, 1], [-1, 0], [-1, 1], [0, 1], [-1, 1], [0, 1]]}
    output: 4
  - name: "dense-8-37"
    input: {intervals: [[-3, -2], [-3, -2], [-9, -2], [0, 2]]}
    output: 2
  - name: "dense-8-38"
    input: {intervals: [[-1, 0], [0, 2], [-1, 0]]}
    output: 1
  - name: "dense-8-39"
    input: {intervals: [[1, 2], [-11, -2], [-2, -1], [-1, 1], [-2, 2], [-2, -1], [-2, 2], [-1, 2]]}
    output: 4
  - name: "dense-8-40"
    input: {intervals: [[-10, -5], [-10, -5], [-10, -5], [-10, -5], [-10, -5]]}
    output: 4
  - name: "dense-8-41"
    input: {intervals: [[-29, 25], [-27, 19], [-15, 20], [-15, 18], [-15, 21], [-11, 22], [5, 24], [17, 23]]}
    output: 7
  - name: "dense-8-42"
    input: {intervals: [[-6, 0], [-1, 0], [0, 1], [-1, 0]]}
    output: 2
  - name: "dense-8-43"
    input: {intervals: [[1, 2]]}
    output: 0
  - name: "dense-8-44"
    input: {intervals: [[-3, 8], [1, 6], [-9, -3], [-8, -4], [-4, 5], [-7, -4], [-7, 6], [-10, 5]]}
    output: 6
  - name: "dense-8-45"
    input: {intervals: [[-3, 6], [5, 6], [-31, 0], [-5, 7], [-3, 4], [0, 2], [-7, -1]]}
    output: 4
  - name: "dense-8-46"
    input: {intervals: [[0, 2], [-2, 1], [1, 2], [1, 2], [-2, 2], [-2, 0], [-2, 1], [-2, 1]]}
    output: 6
  - name: "dense-8-47"
    input: {intervals: [[-6, -5], [-7, -4], [-11, -3], [-3, -2], [-9, -1]]}
    output: 3
  - name: "dense-8-48"
    input: {intervals: [[-4, 3], [-3, 1], [-2, 1], [-1, 0], [-2, 0], [-4, 1], [1, 2], [1, 3]]}
    output: 6
  - name: "dense-8-49"
    input: {intervals: [[-2, 0], [1, 2], [-2, -1], [-2, 2]]}
    output: 2
  - name: "dense-8-50"
    input: {intervals: [[4, 5], [11, 22], [-7, 0], [-6, 15], [-5, -4]]}
    output: 2
  - name: "dense-8-51"
    input: {intervals: [[1, 2], [0, 2], [1, 2], [-1, 2], [-2, 2]]}
    output: 4
  - name: "dense-8-52"
    input: {intervals: [[-23, -5], [7, 14], [17, 24]]}
    output: 0
  - name: "dense-8-53"
    input: {intervals: [[1, 5], [-5, 2], [2, 3], [2, 4], [-2, 2]]}
    output: 3
  - name: "dense-8-54"
    input: {intervals: [[-22, -11], [-8, 2], [-22, 15], [-22, 24], [-22, 26]]}
    output: 3
  - name: "dense-8-55"
    input: {intervals: [[-1, 0], [-1, 0], [-2, 0], [-5, 0], [-6, 0], [-1, 0], [0, 1], [-31, 0]]}
    output: 6
  - name: "dense-8-56"
    input: {intervals: [[-22, 28], [-9, 12], [-18, -4], [-23, -17], [-21, -18]]}
    output: 3
  - name: "dense-8-57"
    input: {intervals: [[-9, 8], [-1, 5], [-8, 1], [3, 5], [-7, 5], [2, 7], [-4, 9], [-5, 9]]}
    output: 6
  - name: "dense-8-58"
    input: {intervals: [[-1, 1], [-1, 1], [-1, 1], [-1, 1], [-1, 1], [-1, 1], [-1, 1]]}
    output: 6
  - name: "dense-8-59"
    input: {intervals: [[-9, -3], [-6, 1], [-6, 0], [-4, -1], [-8, 1], [-3, -2], [-2, -1], [-6, 0]]}
    output: 5
  - name: "dense-8-60"
    input: {intervals: [[-1, 0], [-7, 0], [-5, 0], [2, 3], [1, 3], [-4, 0], [-2, 0], [0, 1]]}
    output: 5
  - name: "dense-8-61"
    input: {intervals: [[0, 3], [-1, 2], [0, 3]]}
    output: 2
  - name: "dense-8-62"
    input: {intervals: [[-8, 6]]}
    output: 0
  - name: "dense-8-63"
    input: {intervals: [[-3, 0], [2, 16384], [3, 32768], [0, 3], [2, 16384], [-3, 32768]]}
    output: 3
  - name: "dense-8-64"
    input: {intervals: [[-9, -8], [-8, 7], [6, 7], [-6, 7], [7, 8], [-24, 7]]}
    output: 3
  - name: "dense-8-65"
    input: {intervals: [[-9, -5], [-6, 10], [-3, 0], [1, 4], [-9, 3], [-9, 6], [-4, 7]]}
    output: 4
  - name: "dense-8-66"
    input: {intervals: [[-1, 0], [-2, 8192], [1, 16384], [1, 24576], [-2, 32768], [2, 40960], [0, 1]]}
    output: 4
  - name: "dense-8-67"
    input: {intervals: [[-3, 1], [-3, -1], [-3, 0], [-3, -2], [-3, -1], [-2, -1], [-4, -3], [0, 2]]}
    output: 4
  - name: "dense-8-68"
    input: {intervals: [[-4, -1], [-2, -1], [-3, -1], [-3, -1], [-3, -1], [-2, -1]]}
    output: 5
  - name: "dense-8-69"
    input: {intervals: [[-2, 1], [-1, 1], [-4, 1], [-5, 1], [-2, 1], [-1, 1]]}
    output: 5
  - name: "dense-8-70"
    input: {intervals: [[-8, -2], [-13, -7], [-7, -6], [-7, -5], [-5, -4], [-5, -3], [-5, -2], [-6, -1]]}
    output: 5
  - name: "dense-8-71"
    input: {intervals: [[2, 6], [-28, -21], [-12, 2], [-12, 2], [-28, -21], [2, 6]]}
    output: 3
  - name: "dense-8-72"
    input: {intervals: [[-9, 0], [0, 1], [0, 7], [-9, 0], [0, 4], [0, 5], [-10, 0], [0, 2]]}
    output: 6
  - name: "dense-8-73"
    input: {intervals: [[2, 3], [-7, 3], [0, 3], [-6, 3], [2, 3], [-4, 3], [2, 3], [5, 10]]}
    output: 6
  - name: "dense-8-74"
    input: {intervals: [[0, 2], [-1, 2], [-1, 2], [1, 2], [-1, 2]]}
    output: 4
  - name: "dense-8-75"
    input: {intervals: [[-3, 0], [4, 16384], [-4, 32768], [0, 5], [3, 16384], [4, 32768]]}
    output: 4
  - name: "dense-8-76"
    input: {intervals: [[-2, 1], [-2, 0], [-1, 0], [-1, 1], [1, 2], [-1, 0], [-1, 2], [0, 2]]}
    output: 6
  - name: "dense-8-77"
    input: {intervals: [[-10, -4], [-7, -4], [-4, 2], [-5, -4], [-5, -4], [-9, -4], [-5, 0]]}
    output: 5
  - name: "dense-8-78"
    input: {intervals: [[-8, -7], [-13, -6], [-12, -5], [-9, -4], [-7, -3], [-3, -2], [-2, -1]]}
    output: 3
  - name: "dense-8-79"
    input: {intervals: [[-1, 1], [-1, 0], [-9, -1], [-4, 0], [0, 1], [-1, 0], [-1, 0]]}
    output: 4
  - name: "dense-8-80"
    input: {intervals: [[-5, 10], [-5, 10], [-5, 5], [-5, 1], [-5, 1], [-5, 0], [-7, -5], [-8, 5]]}
    output: 6
  - name: "dense-8-81"
    input: {intervals: [[-19, 25], [-21, -20], [-6, -5], [-17, 10], [-27, 28], [-5, -1], [10, 11]]}
    output: 3
  - name: "dense-8-82"
    input: {intervals: [[-3, 5], [10, 19], [-26, 28], [7, 28], [13, 19], [-3, 5]]}
    output: 4
  - name: "dense-8-83"
    input: {intervals: [[-1, 1], [-1, 1], [-1, 1]]}
    output: 2
  - name: "dense-8-84"
    input: {intervals: [[-2, 3], [-5, -1], [-5, -1], [2, 5]]}
    output: 2
  - name: "dense-8-85"
    input: {intervals: [[-6, -1], [-1, 0], [-3, -1], [-2, -1], [-2, -1], [-1, 0], [-2, -1]]}
    output: 5
  - name: "dense-8-86"
    input: {intervals: [[-1, 0], [2, 8192], [-1, 16384], [-1, 24576], [0, 32768], [-2, 40960], [-2, 0], [-1, 8192]]}
    output: 6
  - name: "dense-8-87"
    input: {intervals: [[-16, -2], [7, 25], [-5, -4], [-2, 8], [-16, 8], [7, 25]]}
    output: 4
  - name: "dense-8-88"
    input: {intervals: [[-6, -4], [-4, -1], [-4, 4], [3, 4], [-11, -2], [-4, 2], [0, 1]]}
    output: 3
  - name: "dense-8-89"
    input: {intervals: [[-9, -1], [-8, -1], [-7, 1], [-6, -1], [-5, -1], [-4, -1], [-3, 0], [-2, 1]]}
    output: 7
  - name: "dense-8-90"
    input: {intervals: [[-9, 2], [4, 9], [-1, 0], [-4, 2], [7, 9], [-5, 7], [2, 8]]}
    output: 5
  - name: "edges-6-1"
    input: {intervals: [[9913, 41598], [-5526, 41599], [32767, 41600]]}
    output: 2
  - name: "edges-6-2"
    input: {intervals: [[-1, 2], [-1, 46340], [46340, 50000]]}
    output: 1
  - name: "edges-6-3"
    input: {intervals: [[-32030, 25001], [-34627, 25001], [-256, 25001], [-30451, 25001], [-709, 25001]]}
    output: 4
  - name: "edges-6-4"
    input: {intervals: [[0, 128], [9, 10], [10, 129], [10, 128]]}
    output: 2
  - name: "edges-6-5"
    input: {intervals: [[-1, 0], [-1, 49998], [-1, 49998], [-1, 0], [-1, 49997], [-1, 49998]]}
    output: 5
  - name: "edges-6-6"
    input: {intervals: [[-50000, -29]]}
    output: 0
  - name: "edges-6-7"
    input: {intervals: [[-49999, 99], [49999, 50000], [49999, 50000], [32768, 50000]]}
    output: 2
  - name: "edges-6-8"
    input: {intervals: [[-49999, -49998], [-10000, 49999], [-49998, -10000], [-49999, 49999]]}
    output: 1
  - name: "edges-6-9"
    input: {intervals: [[-50000, 0], [0, 9999]]}
    output: 0
  - name: "edges-6-10"
    input: {intervals: [[0, 32767], [0, 32767], [0, 32767], [0, 50000]]}
    output: 3
  - name: "edges-6-11"
    input: {intervals: [[0, 2], [-2, 2], [-4, 2], [-50000, 49999], [-50000, -1]]}
    output: 3
  - name: "edges-6-12"
    input: {intervals: [[49996, 50000], [49997, 50000], [49995, 50000], [49999, 50000]]}
    output: 3
  - name: "edges-6-13"
    input: {intervals: [[-49998, 49999], [49999, 50000], [-49998, 49999], [-1, 49999], [49999, 50000]]}
    output: 3
  - name: "edges-6-14"
    input: {intervals: [[-49999, 25000], [24999, 25000], [24999, 25000], [-50000, 25000]]}
    output: 3
  - name: "edges-6-15"
    input: {intervals: [[49994, 49999], [-49999, -49998], [-50000, -49997], [-50000, -49999], [-46371, -46341]]}
    output: 1
  - name: "edges-6-16"
    input: {intervals: [[-11, -10], [-128, -10], [-13, -10], [-128, -10]]}
    output: 3
  - name: "edges-6-17"
    input: {intervals: [[3768, 3773], [32762, 32767], [-42997, -42996], [-31019, -31018], [-22148, 32767], [32763, 32767]]}
    output: 2
  - name: "edges-6-18"
    input: {intervals: [[-50000, 0], [-1, 9], [0, 9], [-50000, 50000]]}
    output: 2
  - name: "edges-6-19"
    input: {intervals: [[-10, 50000], [-10, 50000], [-10, 32768], [-10, 32768], [-10, 32768], [128, 32768]]}
    output: 5
  - name: "edges-6-20"
    input: {intervals: [[-49999, 49999], [49999, 50000], [-1, 50000], [49999, 50000], [-50000, 50000], [-50000, 50000]]}
    output: 4
  - name: "edges-6-21"
    input: {intervals: [[49990, 49997], [0, 256], [255, 256], [0, 256]]}
    output: 2
  - name: "edges-6-22"
    input: {intervals: [[49996, 49999], [-50000, 49999], [-50000, 255], [-50000, 99]]}
    output: 2
  - name: "edges-6-23"
    input: {intervals: [[-50000, -49999], [-50000, -49998]]}
    output: 1
  - name: "edges-6-24"
    input: {intervals: [[5, 9], [6, 9], [100, 101], [49968, 49999], [9, 49999]]}
    output: 2
  - name: "edges-6-25"
    input: {intervals: [[49996, 49998], [49998, 49999]]}
    output: 0
  - name: "edges-6-26"
    input: {intervals: [[-50000, -49998], [-49999, -49998], [-50000, -49998], [-50000, -49998], [-50000, -49999]]}
    output: 3
  - name: "edges-6-27"
    input: {intervals: [[0, 100], [0, 100], [0, 41640]]}
    output: 2
  - name: "edges-6-28"
    input: {intervals: [[-38924, -28950], [-43363, -1]]}
    output: 1
  - name: "edges-6-29"
    input: {intervals: [[10, 11], [-49998, 10], [-50000, -49999]]}
    output: 0
  - name: "edges-6-30"
    input: {intervals: [[0, 49999], [16384, 49999], [32768, 46341], [0, 49999], [16384, 49999]]}
    output: 4
  - name: "edges-6-31"
    input: {intervals: [[-1000, 0], [-1000, -1], [-1000, -1], [-1000, 1], [0, 9]]}
    output: 3
  - name: "edges-6-32"
    input: {intervals: [[0, 99], [0, 16384], [-49998, 32768], [-49998, 0], [-49999, 16384]]}
    output: 3
  - name: "edges-6-33"
    input: {intervals: [[15783, 49999], [10204, 10211], [98, 99]]}
    output: 0
  - name: "edges-6-34"
    input: {intervals: [[-10, 256], [-2, 256], [1, 256], [1, 2], [1, 2], [0, 1]]}
    output: 4
  - name: "edges-6-35"
    input: {intervals: [[-1, 998], [1, 998], [-49999, 128], [-49999, 128], [-49999, -1], [128, 999]]}
    output: 4
  - name: "edges-6-36"
    input: {intervals: [[-46341, 23029], [-46341, -5349], [-46348, -46341], [-5349, 23029], [256, 28097]]}
    output: 2
  - name: "edges-6-37"
    input: {intervals: [[-50000, -49997], [-49999, 49999], [-49999, -49998], [-50000, 1], [1, 127], [-50000, -49999]]}
    output: 3
  - name: "edges-6-38"
    input: {intervals: [[-2, 49999], [-1, 1], [0, 999], [-50000, -1], [-1, 1], [49969, 49999]]}
    output: 3
  - name: "edges-6-39"
    input: {intervals: [[-49999, 0], [-49998, 9], [0, 9]]}
    output: 1
  - name: "edges-6-40"
    input: {intervals: [[-46341, 10000], [-50000, -10000]]}
    output: 1
  - name: "short-10-1"
    input: {intervals: [[-10, -9], [7, 8], [-10, -5], [7, 12], [4, 8], [7, 8], [1, 3], [8, 14], [2, 7], [-1, 1]]}
    output: 5
  - name: "short-10-2"
    input: {intervals: [[-10, -4], [10, 15], [0, 5], [1, 5], [-4, 2], [-6, -4], [-5, -3], [10, 15], [4, 8], [5, 11]]}
    output: 6
  - name: "short-10-3"
    input: {intervals: [[0, 2], [-8, -7], [-6, -3], [6, 11], [-10, -6], [2, 4], [9, 12], [3, 7], [3, 6], [10, 16]]}
    output: 5
  - name: "short-10-4"
    input: {intervals: [[1, 2], [-3, 3], [0, 5], [4, 8], [7, 8], [6, 11], [-3, 2], [1, 2], [-7, -6], [5, 10]]}
    output: 7
  - name: "short-10-5"
    input: {intervals: [[8, 10], [7, 11], [9, 11], [-8, -5], [-1, 3], [1, 7], [4, 7], [3, 4], [-10, -9], [7, 8]]}
    output: 3
  - name: "short-10-6"
    input: {intervals: [[7, 13], [1, 3], [3, 4], [8, 13], [-9, -6], [8, 14], [-9, -3], [10, 16], [0, 3], [4, 6]]}
    output: 5
  - name: "short-10-7"
    input: {intervals: [[5, 8], [-3, 1], [-7, -2], [3, 5], [4, 6], [0, 3], [-3, 0], [2, 5], [5, 7], [-9, -8]]}
    output: 5
  - name: "short-10-8"
    input: {intervals: [[-3, 1], [-4, 0], [6, 10], [-7, -3], [0, 1], [-5, -3], [-2, 4], [-6, -3], [-7, -3], [-5, -4]]}
    output: 6
  - name: "short-10-9"
    input: {intervals: [[-3, 1], [5, 11], [1, 6], [5, 9], [10, 12], [-7, -5], [-4, -3], [7, 8], [-7, -1], [-3, 2]]}
    output: 4
  - name: "short-10-10"
    input: {intervals: [[6, 10], [10, 14], [1, 7], [-6, -4], [10, 14], [9, 12], [8, 12], [-4, 0], [4, 7], [-5, -3]]}
    output: 6
  - name: "short-10-11"
    input: {intervals: [[6, 8], [-8, -7], [6, 8], [3, 4], [-5, 0], [1, 4], [-4, 0], [-9, -8], [1, 7], [5, 10]]}
    output: 5
  - name: "short-10-12"
    input: {intervals: [[6, 11], [5, 10], [7, 12], [2, 3], [5, 8], [-1, 5], [-6, -2], [-2, -1], [0, 4], [10, 16]]}
    output: 5
  - name: "short-10-13"
    input: {intervals: [[7, 10], [6, 11], [4, 6], [-2, 4], [2, 4], [2, 6], [-5, -3], [7, 13], [-1, 0], [-8, -7]]}
    output: 4
  - name: "short-10-14"
    input: {intervals: [[-5, -4], [3, 7], [4, 9], [-1, 0], [3, 5], [4, 7], [8, 9], [9, 14], [3, 8], [2, 3]]}
    output: 4
  - name: "short-10-15"
    input: {intervals: [[5, 9], [0, 1], [-1, 5], [7, 9], [-4, -1], [-8, -3], [5, 9], [2, 7], [-5, -2], [-8, -3]]}
    output: 6
  - name: "short-10-16"
    input: {intervals: [[10, 12], [7, 11], [8, 9], [4, 9], [-1, 2], [8, 14], [-3, 2], [-6, 0], [6, 11], [-5, -3]]}
    output: 6
  - name: "short-10-17"
    input: {intervals: [[-2, 2], [-1, 4], [-7, -2], [0, 2], [-8, -4], [-5, 0], [-8, -7], [5, 6], [-6, -5], [6, 12]]}
    output: 4
  - name: "short-10-18"
    input: {intervals: [[6, 10], [-8, -7], [6, 11], [7, 9], [9, 12], [-5, 1], [10, 11], [2, 6], [1, 3], [10, 15]]}
    output: 5
  - name: "short-10-19"
    input: {intervals: [[-5, 0], [3, 6], [-8, -2], [-7, -5], [9, 14], [-4, 1], [5, 9], [6, 11], [9, 13], [-7, -4]]}
    output: 6
  - name: "short-10-20"
    input: {intervals: [[7, 10], [1, 5], [3, 6], [-9, -7], [-5, 1], [9, 15], [6, 12], [0, 5], [4, 8], [6, 9]]}
    output: 5
  - name: "short-10-21"
    input: {intervals: [[8, 9], [10, 11], [2, 6], [5, 10], [-4, 0], [3, 7], [-9, -5], [9, 14], [4, 7], [10, 16]]}
    output: 5
  - name: "short-10-22"
    input: {intervals: [[-5, -3], [-10, -7], [6, 7], [-7, -6], [-6, -2], [-3, -2], [9, 12], [-6, -3], [-10, -7], [4, 9]]}
    output: 4
  - name: "short-10-23"
    input: {intervals: [[9, 10], [-10, -6], [9, 12], [2, 5], [8, 12], [9, 13], [5, 8], [2, 8], [-5, 1], [-2, 1]]}
    output: 5
  - name: "short-10-24"
    input: {intervals: [[9, 13], [8, 12], [-2, 1], [-5, -4], [-6, 0], [-1, 2], [-9, -7], [5, 6], [4, 8], [-9, -5]]}
    output: 5
  - name: "short-10-25"
    input: {intervals: [[-5, -4], [-2, 2], [-1, 0], [7, 12], [9, 14], [6, 12], [-6, -3], [-4, 0], [9, 15], [7, 11]]}
    output: 7
  - name: "short-10-26"
    input: {intervals: [[-7, -1], [9, 11], [1, 3], [6, 11], [10, 14], [5, 11], [6, 10], [4, 7], [-3, 2], [-2, 3]]}
    output: 6
  - name: "short-10-27"
    input: {intervals: [[-7, -1], [-1, 0], [6, 7], [5, 8], [-2, 4], [6, 8], [4, 9], [-10, -5], [1, 5], [-1, 3]]}
    output: 6
  - name: "short-10-28"
    input: {intervals: [[-6, -4], [-1, 3], [-3, 3], [10, 15], [1, 2], [1, 6], [2, 3], [1, 2], [-8, -6], [8, 12]]}
    output: 5
  - name: "short-10-29"
    input: {intervals: [[1, 3], [4, 7], [-2, 0], [-1, 2], [-6, -5], [-6, 0], [3, 6], [9, 10], [-6, -3], [-5, 1]]}
    output: 5
  - name: "short-10-30"
    input: {intervals: [[-6, -5], [3, 7], [-4, 0], [9, 14], [-5, 1], [5, 10], [-8, -2], [-4, -2], [1, 7], [4, 7]]}
    output: 6
  - name: "short-10-31"
    input: {intervals: [[-2, 4], [-4, -2], [8, 14], [3, 4], [-2, 4], [-5, -1], [-8, -2], [-3, -2], [9, 13], [7, 11]]}
    output: 7
  - name: "short-10-32"
    input: {intervals: [[-6, -5], [-8, -5], [7, 8], [1, 7], [8, 12], [-8, -2], [10, 15], [-5, -1], [-5, -4], [8, 12]]}
    output: 5
  - name: "short-10-33"
    input: {intervals: [[-1, 5], [-7, -2], [-3, 1], [-9, -7], [-5, -4], [3, 6], [7, 9], [2, 4], [-7, -1], [-3, -2]]}
    output: 5
  - name: "short-10-34"
    input: {intervals: [[-9, -7], [-7, -2], [-1, 4], [10, 11], [4, 8], [-2, 2], [10, 15], [3, 7], [0, 1], [-7, -1]]}
    output: 5
  - name: "short-10-35"
    input: {intervals: [[-7, -3], [8, 14], [5, 6], [-6, -1], [2, 8], [-1, 5], [10, 12], [6, 10], [3, 9], [-1, 0]]}
    output: 5
  - name: "short-10-36"
    input: {intervals: [[-5, 1], [8, 14], [-10, -8], [8, 10], [8, 9], [0, 6], [3, 6], [-1, 4], [-2, 2], [-6, -5]]}
    output: 5
  - name: "short-10-37"
    input: {intervals: [[-5, 1], [-6, -1], [-1, 3], [-8, -6], [-9, -5], [-5, -2], [3, 9], [-9, -4], [-1, 2], [2, 4]]}
    output: 6
  - name: "short-10-38"
    input: {intervals: [[4, 9], [10, 15], [8, 14], [-5, 1], [-8, -2], [3, 9], [8, 9], [10, 13], [6, 11], [-6, -5]]}
    output: 6
  - name: "short-10-39"
    input: {intervals: [[2, 5], [5, 10], [-2, 0], [-2, 2], [-4, 1], [-6, -3], [-1, 1], [3, 8], [2, 8], [1, 4]]}
    output: 6
  - name: "short-10-40"
    input: {intervals: [[1, 4], [-4, -2], [-10, -6], [-3, 2], [-4, -3], [-10, -8], [-5, -2], [-2, 4], [-5, -3], [-7, -3]]}
    output: 7
  - name: "short-10-41"
    input: {intervals: [[-6, -1], [9, 14], [-8, -6], [9, 12], [8, 13], [3, 4], [-8, -2], [9, 14], [-3, 3], [9, 15]]}
    output: 6
  - name: "short-10-42"
    input: {intervals: [[-8, -7], [-6, -1], [4, 6], [10, 11], [-6, -2], [2, 5], [0, 4], [-4, -3], [-6, -1], [-1, 5]]}
    output: 5
  - name: "short-10-43"
    input: {intervals: [[-2, -1], [-5, 0], [2, 3], [-2, 2], [-7, -6], [3, 7], [1, 6], [-4, 1], [10, 11], [8, 13]]}
    output: 5
  - name: "short-10-44"
    input: {intervals: [[-10, -6], [6, 9], [6, 11], [4, 8], [3, 5], [-8, -7], [5, 8], [10, 14], [1, 2], [-10, -4]]}
    output: 5
  - name: "short-10-45"
    input: {intervals: [[-5, -3], [1, 3], [-2, 1], [9, 11], [9, 11], [3, 5], [5, 7], [5, 6], [-4, 1], [0, 1]]}
    output: 4
  - name: "short-10-46"
    input: {intervals: [[5, 11], [7, 10], [7, 10], [7, 13], [-2, 3], [2, 7], [2, 5], [4, 10], [7, 12], [0, 4]]}
    output: 8
  - name: "short-10-47"
    input: {intervals: [[-8, -3], [5, 8], [1, 5], [-1, 2], [5, 9], [0, 4], [5, 7], [-5, 1], [-1, 2], [-5, 0]]}
    output: 7
  - name: "short-10-48"
    input: {intervals: [[-5, -3], [2, 3], [-9, -8], [2, 7], [-9, -5], [-6, -1], [7, 11], [-8, -3], [4, 7], [6, 7]]}
    output: 5
  - name: "short-10-49"
    input: {intervals: [[-7, -5], [-8, -2], [-9, -5], [8, 14], [-2, -1], [10, 15], [-2, -1], [-9, -6], [8, 9], [-7, -2]]}
    output: 6
  - name: "short-10-50"
    input: {intervals: [[1, 4], [-2, 0], [-10, -7], [-1, 0], [-10, -9], [-8, -5], [-8, -5], [9, 10], [-8, -4], [6, 8]]}
    output: 4
  - name: "short-10-51"
    input: {intervals: [[-8, -2], [-9, -3], [-1, 2], [0, 1], [6, 12], [1, 7], [8, 10], [-6, -4], [-2, 0], [-8, -3]]}
    output: 5
  - name: "short-10-52"
    input: {intervals: [[4, 8], [-4, -3], [1, 6], [8, 9], [-4, 0], [10, 15], [-10, -8], [-10, -4], [-5, -1], [1, 5]]}
    output: 5
  - name: "short-10-53"
    input: {intervals: [[-6, -2], [3, 8], [-5, -3], [2, 5], [9, 14], [4, 10], [-9, -3], [5, 7], [-3, 2], [-7, -2]]}
    output: 5
  - name: "short-10-54"
    input: {intervals: [[5, 7], [9, 12], [-9, -7], [7, 11], [-6, -2], [5, 8], [6, 11], [-2, 3], [6, 11], [-1, 1]]}
    output: 5
  - name: "short-10-55"
    input: {intervals: [[-6, -3], [-9, -6], [8, 12], [2, 8], [3, 6], [2, 5], [5, 6], [-5, -2], [2, 5], [9, 10]]}
    output: 5
  - name: "short-10-56"
    input: {intervals: [[-2, 1], [-1, 1], [3, 5], [2, 6], [6, 7], [4, 6], [6, 8], [-1, 3], [-6, -4], [7, 13]]}
    output: 5
  - name: "short-10-57"
    input: {intervals: [[5, 10], [5, 11], [7, 8], [2, 4], [5, 7], [2, 3], [0, 2], [-7, -1], [1, 6], [-5, -2]]}
    output: 5
  - name: "short-10-58"
    input: {intervals: [[1, 3], [3, 6], [-1, 0], [1, 6], [-9, -4], [7, 9], [4, 5], [9, 14], [2, 5], [10, 11]]}
    output: 4
  - name: "short-10-59"
    input: {intervals: [[5, 9], [-3, -2], [5, 8], [-3, 3], [-3, 2], [7, 13], [0, 2], [-10, -6], [-6, -3], [-9, -8]]}
    output: 5
  - name: "short-10-60"
    input: {intervals: [[2, 3], [3, 5], [-6, -2], [5, 9], [-1, 1], [8, 11], [2, 3], [0, 4], [3, 5], [-6, -1]]}
    output: 5
  - name: "short-10-61"
    input: {intervals: [[4, 8], [6, 11], [-9, -3], [9, 15], [-6, -1], [3, 8], [-1, 3], [0, 1], [3, 8], [0, 1]]}
    output: 6
  - name: "short-10-62"
    input: {intervals: [[-5, 0], [5, 6], [7, 10], [5, 6], [-5, 0], [0, 1], [9, 14], [5, 10], [7, 12], [3, 7]]}
    output: 6
  - name: "short-10-63"
    input: {intervals: [[-9, -8], [-1, 4], [10, 12], [-5, 0], [2, 7], [5, 10], [-9, -7], [10, 13], [8, 9], [-4, 1]]}
    output: 5
  - name: "short-10-64"
    input: {intervals: [[9, 15], [-1, 3], [-1, 2], [-6, -5], [-10, -9], [2, 8], [-10, -6], [-7, -5], [-6, -5], [10, 14]]}
    output: 5
  - name: "short-10-65"
    input: {intervals: [[-1, 4], [-7, -1], [-8, -6], [-8, -2], [-4, -1], [7, 11], [6, 11], [4, 5], [-7, -6], [-5, 0]]}
    output: 5
  - name: "short-10-66"
    input: {intervals: [[-1, 5], [-3, 3], [7, 13], [-10, -4], [8, 9], [-5, 0], [3, 6], [6, 9], [-6, -2], [4, 6]]}
    output: 6
  - name: "short-10-67"
    input: {intervals: [[3, 5], [5, 10], [4, 9], [6, 7], [-8, -5], [-6, -1], [0, 4], [-10, -7], [-1, 1], [-9, -3]]}
    output: 5
  - name: "short-10-68"
    input: {intervals: [[1, 6], [-3, -2], [-10, -8], [2, 7], [3, 6], [-6, -2], [-5, -4], [-4, 0], [3, 4], [9, 12]]}
    output: 5
  - name: "short-10-69"
    input: {intervals: [[0, 6], [-4, -2], [1, 2], [10, 11], [-3, -1], [9, 15], [-7, -1], [2, 4], [-3, -1], [9, 10]]}
    output: 5
  - name: "short-10-70"
    input: {intervals: [[5, 8], [2, 4], [-8, -3], [-3, 0], [-3, -2], [3, 5], [-4, 2], [-5, -1], [-2, -1], [6, 12]]}
    output: 5
  - name: "short-10-71"
    input: {intervals: [[2, 4], [-10, -9], [10, 11], [6, 11], [-7, -1], [8, 9], [-10, -9], [-2, 1], [0, 2], [-5, 1]]}
    output: 4
  - name: "short-10-72"
    input: {intervals: [[4, 7], [-9, -7], [3, 7], [3, 6], [9, 11], [-10, -8], [1, 2], [2, 8], [0, 5], [-4, -3]]}
    output: 5
  - name: "short-10-73"
    input: {intervals: [[8, 11], [6, 9], [-2, -1], [8, 12], [-1, 2], [0, 3], [9, 13], [9, 13], [0, 2], [-4, -1]]}
    output: 6
  - name: "short-10-74"
    input: {intervals: [[5, 9], [-3, 0], [-7, -5], [0, 2], [7, 13], [-8, -6], [-4, 1], [3, 9], [2, 3], [-1, 0]]}
    output: 5
  - name: "short-10-75"
    input: {intervals: [[-8, -7], [-1, 1], [-8, -3], [8, 13], [7, 13], [2, 7], [9, 11], [10, 14], [-6, -5], [5, 11]]}
    output: 5
  - name: "short-10-76"
    input: {intervals: [[-9, -4], [10, 11], [7, 12], [-4, -3], [-2, 3], [-9, -3], [3, 4], [-8, -4], [-6, -5], [4, 9]]}
    output: 4
  - name: "short-10-77"
    input: {intervals: [[6, 8], [-1, 1], [3, 5], [-4, 2], [3, 7], [-5, 0], [-3, 1], [-9, -6], [-2, 3], [-6, -2]]}
    output: 5
  - name: "short-10-78"
    input: {intervals: [[3, 5], [-4, 0], [9, 12], [-2, 4], [-10, -4], [0, 6], [-10, -7], [-8, -4], [-9, -5], [3, 7]]}
    output: 6
  - name: "short-10-79"
    input: {intervals: [[-9, -7], [10, 15], [8, 10], [-1, 3], [-1, 5], [-2, 3], [-2, 0], [-2, -1], [-4, -3], [9, 12]]}
    output: 4
  - name: "short-10-80"
    input: {intervals: [[-5, 1], [-9, -7], [-3, -2], [0, 1], [9, 10], [8, 12], [9, 10], [1, 6], [-10, -9], [10, 15]]}
    output: 3
  - name: "short-10-81"
    input: {intervals: [[5, 8], [-4, 1], [0, 6], [10, 15], [-6, -4], [1, 4], [2, 5], [1, 3], [6, 12], [-9, -7]]}
    output: 4
  - name: "short-10-82"
    input: {intervals: [[6, 9], [8, 10], [-6, 0], [-10, -5], [7, 9], [3, 5], [0, 2], [10, 13], [5, 6], [-3, -1]]}
    output: 3
  - name: "short-10-83"
    input: {intervals: [[4, 8], [-3, 0], [1, 6], [-2, 0], [-10, -6], [8, 13], [8, 13], [-5, -1], [-9, -6], [-6, -1]]}
    output: 6
  - name: "short-10-84"
    input: {intervals: [[1, 5], [9, 15], [-8, -6], [-10, -6], [0, 3], [-5, -3], [6, 9], [-6, -5], [4, 10], [1, 6]]}
    output: 4
  - name: "short-10-85"
    input: {intervals: [[-4, 0], [-7, -5], [3, 8], [7, 9], [0, 2], [-6, 0], [1, 5], [-7, -1], [-7, -4], [-4, -1]]}
    output: 6
  - name: "short-10-86"
    input: {intervals: [[3, 6], [-1, 4], [7, 10], [-10, -8], [7, 8], [4, 10], [4, 5], [-3, -2], [-9, -7], [-2, 3]]}
    output: 5
  - name: "short-10-87"
    input: {intervals: [[3, 9], [-10, -5], [9, 10], [1, 4], [5, 7], [5, 9], [3, 7], [1, 3], [5, 8], [-2, 2]]}
    output: 6
  - name: "short-10-88"
    input: {intervals: [[10, 16], [8, 9], [8, 9], [3, 7], [6, 8], [7, 12], [-10, -7], [-2, 2], [10, 16], [9, 11]]}
    output: 5
  - name: "short-10-89"
    input: {intervals: [[-1, 3], [-2, 4], [1, 3], [2, 5], [1, 2], [2, 7], [3, 6], [-8, -6], [2, 3], [-3, 0]]}
    output: 5
  - name: "short-10-90"
    input: {intervals: [[4, 7], [4, 8], [-6, -4], [0, 6], [2, 5], [-1, 3], [-10, -8], [10, 12], [1, 6], [7, 13]]}
    output: 5
  - name: "short-10-91"
    input: {intervals: [[5, 10], [0, 2], [1, 4], [-8, -3], [8, 11], [-8, -2], [-4, -1], [-9, -5], [8, 14], [-10, -9]]}
    output: 5
  - name: "short-10-92"
    input: {intervals: [[9, 11], [-10, -4], [-4, 1], [-9, -7], [-10, -7], [8, 11], [1, 2], [1, 6], [5, 11], [6, 10]]}
    output: 6
  - name: "short-10-93"
    input: {intervals: [[-1, 5], [-2, 4], [-10, -8], [4, 8], [-1, 4], [-6, -1], [-6, 0], [-6, -1], [9, 11], [0, 4]]}
    output: 5
  - name: "short-10-94"
    input: {intervals: [[0, 5], [-3, -1], [9, 14], [4, 5], [8, 11], [-6, -4], [-1, 0], [-2, 0], [1, 7], [1, 7]]}
    output: 5
  - name: "short-10-95"
    input: {intervals: [[2, 7], [-1, 4], [-9, -8], [-6, -5], [0, 3], [-2, 1], [8, 14], [-10, -7], [9, 13], [-10, -9]]}
    output: 4
  - name: "short-10-96"
    input: {intervals: [[-5, 1], [7, 11], [1, 2], [-5, -4], [5, 7], [-9, -6], [8, 10], [0, 3], [-2, 4], [4, 8]]}
    output: 5
  - name: "short-10-97"
    input: {intervals: [[9, 13], [4, 8], [-4, 1], [0, 3], [4, 10], [-7, -2], [-6, -3], [-6, -3], [3, 8], [-9, -8]]}
    output: 5
  - name: "short-10-98"
    input: {intervals: [[-2, 0], [10, 15], [3, 4], [8, 13], [9, 11], [9, 15], [-2, 1], [8, 10], [-2, 1], [-1, 5]]}
    output: 6
  - name: "short-10-99"
    input: {intervals: [[10, 13], [-8, -3], [8, 11], [-7, -5], [10, 14], [8, 10], [1, 7], [10, 12], [10, 14], [-2, 4]]}
    output: 6
  - name: "short-10-100"
    input: {intervals: [[-8, -6], [5, 6], [8, 14], [6, 8], [8, 13], [9, 11], [-5, 0], [-4, 2], [-10, -5], [-1, 1]]}
    output: 5
  - name: "short-10-101"
    input: {intervals: [[-4, 1], [-3, -1], [-9, -3], [-5, 0], [5, 6], [5, 11], [-10, -9], [-7, -1], [0, 5], [-2, 4]]}
    output: 5
  - name: "short-10-102"
    input: {intervals: [[4, 5], [-10, -4], [-1, 2], [-7, -2], [0, 5], [10, 12], [-9, -7], [-1, 1], [-1, 1], [3, 7]]}
    output: 5
  - name: "short-10-103"
    input: {intervals: [[-3, 3], [9, 11], [5, 10], [6, 12], [-9, -4], [8, 14], [-4, 0], [4, 5], [0, 3], [-10, -9]]}
    output: 4
  - name: "short-10-104"
    input: {intervals: [[-3, 3], [-4, 0], [-8, -2], [6, 7], [0, 3], [-9, -4], [9, 10], [-8, -6], [-3, -2], [-5, -2]]}
    output: 5
  - name: "short-10-105"
    input: {intervals: [[2, 8], [-7, -6], [-9, -4], [-2, -1], [-6, -5], [7, 13], [-5, 0], [-4, 2], [1, 5], [-5, -2]]}
    output: 4
  - name: "short-10-106"
    input: {intervals: [[9, 14], [4, 6], [3, 8], [7, 11], [8, 14], [10, 13], [-2, 2], [-4, -1], [10, 14], [8, 13]]}
    output: 7
  - name: "short-10-107"
    input: {intervals: [[10, 15], [-9, -6], [-9, -4], [2, 5], [3, 5], [5, 9], [8, 13], [1, 7], [-6, -1], [-1, 4]]}
    output: 5
  - name: "short-10-108"
    input: {intervals: [[-4, 0], [5, 10], [9, 14], [-2, 4], [-8, -4], [9, 13], [-3, -2], [0, 3], [0, 4], [-3, -2]]}
    output: 6
  - name: "short-10-109"
    input: {intervals: [[-5, -1], [2, 3], [-7, -1], [-9, -4], [-8, -4], [4, 9], [-8, -3], [6, 11], [8, 10], [10, 14]]}
    output: 6
  - name: "short-10-110"
    input: {intervals: [[9, 10], [-3, 0], [9, 15], [-8, -4], [5, 6], [10, 16], [-3, -2], [-10, -4], [-4, -3], [5, 9]]}
    output: 4
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: 31416304e7a7b7c01242e32191b7838c}
    output: 99633
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: e287dbca12dc64201f84352600ce9521}
    output: 99999
  - name: "short-100000-1"
    generate: {with: short, size: 100000, seed: 100000001, digest: 7cdccf7c36f14891c97056824dc309fb}
    output: 68074
