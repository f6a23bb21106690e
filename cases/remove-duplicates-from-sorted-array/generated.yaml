# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {nums: [-1]}
    output: [-1]
  - name: "every-5-2"
    input: {nums: [0]}
    output: [0]
  - name: "every-5-3"
    input: {nums: [1]}
    output: [1]
  - name: "every-5-4"
    input: {nums: [-1, -1]}
    output: [-1]
  - name: "every-5-5"
    input: {nums: [-1, 0]}
    output: [-1, 0]
  - name: "every-5-6"
    input: {nums: [-1, 1]}
    output: [-1, 1]
  - name: "every-5-7"
    input: {nums: [0, 0]}
    output: [0]
  - name: "every-5-8"
    input: {nums: [0, 1]}
    output: [0, 1]
  - name: "every-5-9"
    input: {nums: [1, 1]}
    output: [1]
  - name: "every-5-10"
    input: {nums: [-1, -1, -1]}
    output: [-1]
  - name: "every-5-11"
    input: {nums: [-1, -1, 0]}
    output: [-1, 0]
  - name: "every-5-12"
    input: {nums: [-1, -1, 1]}
    output: [-1, 1]
  - name: "every-5-13"
    input: {nums: [-1, 0, 0]}
    output: [-1, 0]
  - name: "every-5-14"
    input: {nums: [-1, 0, 1]}
    output: [-1, 0, 1]
  - name: "every-5-15"
    input: {nums: [-1, 1, 1]}
    output: [-1, 1]
  - name: "every-5-16"
    input: {nums: [0, 0, 0]}
    output: [0]
  - name: "every-5-17"
    input: {nums: [0, 0, 1]}
    output: [0, 1]
  - name: "every-5-18"
    input: {nums: [0, 1, 1]}
    output: [0, 1]
  - name: "every-5-19"
    input: {nums: [1, 1, 1]}
    output: [1]
  - name: "every-5-20"
    input: {nums: [-1, -1, -1, -1]}
    output: [-1]
  - name: "every-5-21"
    input: {nums: [-1, -1, -1, 0]}
    output: [-1, 0]
  - name: "every-5-22"
    input: {nums: [-1, -1, -1, 1]}
    output: [-1, 1]
  - name: "every-5-23"
    input: {nums: [-1, -1, 0, 1]}
    output: [-1, 0, 1]
  - name: "every-5-24"
    input: {nums: [-1, -1, 1, 1]}
    output: [-1, 1]
  - name: "every-5-25"
    input: {nums: [-1, 0, 0, 0]}
    output: [-1, 0]
  - name: "every-5-26"
    input: {nums: [-1, 0, 0, 1]}
    output: [-1, 0, 1]
  - name: "every-5-27"
    input: {nums: [-1, 0, 1, 1]}
    output: [-1, 0, 1]
  - name: "every-5-28"
    input: {nums: [-1, 1, 1, 1]}
    output: [-1, 1]
  - name: "every-5-29"
    input: {nums: [0, 0, 0, 0]}
    output: [0]
  - name: "every-5-30"
    input: {nums: [0, 0, 0, 1]}
    output: [0, 1]
  - name: "every-5-31"
    input: {nums: [0, 0, 1, 1]}
    output: [0, 1]
  - name: "every-5-32"
    input: {nums: [0, 1, 1, 1]}
    output: [0, 1]
  - name: "every-5-33"
    input: {nums: [1, 1, 1, 1]}
    output: [1]
  - name: "every-5-34"
    input: {nums: [-1, -1, -1, -1, -1]}
    output: [-1]
  - name: "every-5-35"
    input: {nums: [-1, -1, -1, -1, 0]}
    output: [-1, 0]
  - name: "every-5-36"
    input: {nums: [-1, -1, -1, -1, 1]}
    output: [-1, 1]
  - name: "every-5-37"
    input: {nums: [-1, -1, -1, 0, 0]}
    output: [-1, 0]
  - name: "every-5-38"
    input: {nums: [-1, -1, -1, 0, 1]}
    output: [-1, 0, 1]
  - name: "every-5-39"
    input: {nums: [-1, -1, -1, 1, 1]}
    output: [-1, 1]
  - name: "every-5-40"
    input: {nums: [-1, -1, 0, 0, 0]}
    output: [-1, 0]
  - name: "every-5-41"
    input: {nums: [-1, -1, 0, 0, 1]}
    output: [-1, 0, 1]
  - name: "every-5-42"
    input: {nums: [-1, -1, 0, 1, 1]}
    output: [-1, 0, 1]
  - name: "every-5-43"
    input: {nums: [-1, -1, 1, 1, 1]}
    output: [-1, 1]
  - name: "every-5-44"
    input: {nums: [-1, 0, 0, 0, 0]}
    output: [-1, 0]
  - name: "every-5-45"
    input: {nums: [-1, 0, 0, 0, 1]}
    output: [-1, 0, 1]
  - name: "every-5-46"
    input: {nums: [-1, 0, 0, 1, 1]}
    output: [-1, 0, 1]
  - name: "every-5-47"
    input: {nums: [-1, 0, 1, 1, 1]}
    output: [-1, 0, 1]
  - name: "every-5-48"
    input: {nums: [-1, 1, 1, 1, 1]}
    output: [-1, 1]
  - name: "every-5-49"
    input: {nums: [0, 0, 0, 0, 0]}
    output: [0]
  - name: "every-5-50"
    input: {nums: [0, 0, 0, 0, 1]}
    output: [0, 1]
  - name: "every-5-51"
    input: {nums: [0, 0, 0, 1, 1]}
    output: [0, 1]
  - name: "every-5-52"
    input: {nums: [0, 0, 1, 1, 1]}
    output: [0, 1]
  - name: "every-5-53"
    input: {nums: [0, 1, 1, 1, 1]}
    output: [0, 1]
  - name: "every-5-54"
    input: {nums: [1, 1, 1, 1, 1]}
    output: [1]
  - name: "dense-8-1"
    input: {nums: [-19, -8, 20, 26]}
    output: [-19, -8, 20, 26]
  - name: "dense-8-2"
    input: {nums: [-3, -2, 2, 2]}
    output: [-3, -2, 2]
  - name: "dense-8-3"
    input: {nums: [-3, -2, 1, 1, 1, 2, 3]}
    output: [-3, -2, 1, 2, 3]
  - name: "dense-8-4"
    input: {nums: [-3, -3, -3, -3, -1]}
    output: [-3, -1]
  - name: "dense-8-5"
    input: {nums: [-11, -10, -6, -5, -4, -3]}
    output: [-11, -10, -6, -5, -4, -3]
  - name: "dense-8-6"
    input: {nums: [-8, -7, 0, 1, 6, 8]}
    output: [-8, -7, 0, 1, 6, 8]
  - name: "dense-8-7"
    input: {nums: [-28, -25]}
    output: [-28, -25]
  - name: "dense-8-8"
    input: {nums: [5, 5, 5, 5, 5, 5]}
    output: [5]
  - name: "dense-8-9"
    input: {nums: [-3, -2, 0, 0, 1, 2]}
    output: [-3, -2, 0, 1, 2]
  - name: "dense-8-10"
    input: {nums: [0, 0, 32, 32, 64]}
    output: [0, 32, 64]
  - name: "dense-8-11"
    input: {nums: [-8, -8, -8, -1]}
    output: [-8, -1]
  - name: "dense-8-12"
    input: {nums: [-1, 1, 1, 1, 1, 1]}
    output: [-1, 1]
  - name: "dense-8-13"
    input: {nums: [-2, -2, -1, -1, 0, 1, 1, 2]}
    output: [-2, -1, 0, 1, 2]
  - name: "dense-8-14"
    input: {nums: [-10, -9, -8, -7, -4, 5, 6, 7]}
    output: [-10, -9, -8, -7, -4, 5, 6, 7]
  - name: "dense-8-15"
    input: {nums: [-10, -7, 2, 7, 8]}
    output: [-10, -7, 2, 7, 8]
  - name: "dense-8-16"
    input: {nums: [0, 0, 0, 0, 1, 2, 2]}
    output: [0, 1, 2]
  - name: "dense-8-17"
    input: {nums: [-17, -17, -17, -17, -11, -11]}
    output: [-17, -11]
  - name: "dense-8-18"
    input: {nums: [-4, -2, -1, 2, 2, 5]}
    output: [-4, -2, -1, 2, 5]
  - name: "dense-8-19"
    input: {nums: [-2, -2, -2, -2]}
    output: [-2]
  - name: "dense-8-20"
    input: {nums: [3, 6, 7, 7, 10, 11, 16, 16]}
    output: [3, 6, 7, 10, 11, 16]
  - name: "dense-8-21"
    input: {nums: [-4, -3, -3, -3, -2, -2, 2, 3]}
    output: [-4, -3, -2, 2, 3]
  - name: "dense-8-22"
    input: {nums: [-5, -5, -2, -1, -1, 1, 2, 10]}
    output: [-5, -2, -1, 1, 2, 10]
  - name: "dense-8-23"
    input: {nums: [-7, -4, -3, 3, 3, 3, 5, 9]}
    output: [-7, -4, -3, 3, 5, 9]
  - name: "dense-8-24"
    input: {nums: [-7, -1, -1, 0]}
    output: [-7, -1, 0]
  - name: "dense-8-25"
    input: {nums: [-5, -2, 0, 0, 1, 5]}
    output: [-5, -2, 0, 1, 5]
  - name: "dense-8-26"
    input: {nums: [-2, -1, -1, -1, 0, 0, 1, 1]}
    output: [-2, -1, 0, 1]
  - name: "dense-8-27"
    input: {nums: [-2, -2, -2, -1, -1, 2]}
    output: [-2, -1, 2]
  - name: "dense-8-28"
    input: {nums: [6, 7]}
    output: [6, 7]
  - name: "dense-8-29"
    input: {nums: [-16, -14, -12, -12, 11, 17, 23]}
    output: [-16, -14, -12, 11, 17, 23]
  - name: "dense-8-30"
    input: {nums: [-1, -1, 0, 1, 1, 1, 1]}
    output: [-1, 0, 1]
  - name: "dense-8-31"
    input: {nums: [-4]}
    output: [-4]
  - name: "dense-8-32"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1]}
    output: [-1]
  - name: "dense-8-33"
    input: {nums: [-2, -1, -1, -1, -1, 2, 2, 3]}
    output: [-2, -1, 2, 3]
  - name: "dense-8-34"
    input: {nums: [-10, -3, -3, 7]}
    output: [-10, -3, 7]
  - name: "dense-8-35"
    input: {nums: [0, 1, 1, 1, 1, 1]}
    output: [0, 1]
  - name: "dense-8-36"
    input: {nums: [-2, -2, -2, 2]}
    output: [-2, 2]
  - name: "dense-8-37"
    input: {nums: [-2, -2, -1, -1, 1, 2, 2, 2]}
    output: [-2, -1, 1, 2]
  - name: "dense-8-38"
    input: {nums: [-10, -10, -10, -10, -10]}
    output: [-10]
  - name: "dense-8-39"
    input: {nums: [-29, -27, -15, -15, -15, -11, 5, 23]}
    output: [-29, -27, -15, -11, 5, 23]
  - name: "dense-8-40"
    input: {nums: [2]}
    output: [2]
  - name: "dense-8-41"
    input: {nums: [-10, -7, -4, -4, -4, -3, 6, 8]}
    output: [-10, -7, -4, -3, 6, 8]
  - name: "dense-8-42"
    input: {nums: [-1, 0, 2, 4, 5, 6, 7]}
    output: [-1, 0, 2, 4, 5, 6, 7]
  - name: "dense-8-43"
    input: {nums: [-2, -2, 0, 1, 1, 1, 2, 2]}
    output: [-2, 0, 1, 2]
  - name: "dense-8-44"
    input: {nums: [-5, -4, -3, -2, -1]}
    output: [-5, -4, -3, -2, -1]
  - name: "dense-8-45"
    input: {nums: [-4, -2, 0, 1, 1, 1, 3, 3]}
    output: [-4, -2, 0, 1, 3]
  - name: "dense-8-46"
    input: {nums: [-2, -2, 0, 1]}
    output: [-2, 0, 1]
  - name: "dense-8-47"
    input: {nums: [-7, -6, -4, 5, 22]}
    output: [-7, -6, -4, 5, 22]
  - name: "dense-8-48"
    input: {nums: [2, 2, 2, 2, 2]}
    output: [2]
  - name: "dense-8-49"
    input: {nums: [-5, 7, 17]}
    output: [-5, 7, 17]
  - name: "dense-8-50"
    input: {nums: [2, 2, 2, 2, 5]}
    output: [2, 5]
  - name: "dense-8-51"
    input: {nums: [-22, -22, -22, -22, 2]}
    output: [-22, 2]
  - name: "dense-8-52"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: [0]
  - name: "dense-8-53"
    input: {nums: [-18, -17, -4, 12, 28]}
    output: [-18, -17, -4, 12, 28]
  - name: "dense-8-54"
    input: {nums: [-9, -1, 1, 5, 5, 7, 9, 9]}
    output: [-9, -1, 1, 5, 7, 9]
  - name: "dense-8-55"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1]}
    output: [-1]
  - name: "dense-8-56"
    input: {nums: [-3, -2, -1, -1, 0, 0, 1, 1]}
    output: [-3, -2, -1, 0, 1]
  - name: "dense-8-57"
    input: {nums: [0, 0, 0, 0, 0, 0, 3, 3]}
    output: [0, 3]
  - name: "dense-8-58"
    input: {nums: [0, 2, 3]}
    output: [0, 2, 3]
  - name: "dense-8-59"
    input: {nums: [6]}
    output: [6]
  - name: "dense-8-60"
    input: {nums: [0, 0, 32, 32, 64, 64]}
    output: [0, 32, 64]
  - name: "dense-8-61"
    input: {nums: [-8, 7, 7, 7, 7, 7]}
    output: [-8, 7]
  - name: "dense-8-62"
    input: {nums: [-9, -9, -5, -4, 0, 1, 10]}
    output: [-9, -5, -4, 0, 1, 10]
  - name: "dense-8-63"
    input: {nums: [-2, -2, -1, 1, 1, 1, 2]}
    output: [-2, -1, 1, 2]
  - name: "dense-8-64"
    input: {nums: [-3, -2, -1, -1, -1, 0, 1, 2]}
    output: [-3, -2, -1, 0, 1, 2]
  - name: "dense-8-65"
    input: {nums: [-1, -1, -1, -1, -1, -1]}
    output: [-1]
  - name: "dense-8-66"
    input: {nums: [1, 1, 1, 1, 1, 1]}
    output: [1]
  - name: "dense-8-67"
    input: {nums: [-8, -7, -6, -5, -4, -3, -2, -1]}
    output: [-8, -7, -6, -5, -4, -3, -2, -1]
  - name: "dense-8-68"
    input: {nums: [-28, -21, -12, 2, 2, 6]}
    output: [-28, -21, -12, 2, 6]
  - name: "dense-8-69"
    input: {nums: [-10, -9, -9, 1, 2, 4, 5, 7]}
    output: [-10, -9, 1, 2, 4, 5, 7]
  - name: "dense-8-70"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 10]}
    output: [3, 10]
  - name: "dense-8-71"
    input: {nums: [-1, -1, 0, 1, 2]}
    output: [-1, 0, 1, 2]
  - name: "dense-8-72"
    input: {nums: [-1, -1, 0, 0, 1, 2, 2, 2]}
    output: [-1, 0, 1, 2]
  - name: "dense-8-73"
    input: {nums: [-4, -4, -4, -4, -4, -4, 0]}
    output: [-4, 0]
  - name: "dense-8-74"
    input: {nums: [-7, -6, -5, -4, -3, -2, -1]}
    output: [-7, -6, -5, -4, -3, -2, -1]
  - name: "dense-8-75"
    input: {nums: [-1, -1, -1, 0, 0, 0, 1]}
    output: [-1, 0, 1]
  - name: "dense-8-76"
    input: {nums: [-8, -7, 0, 1, 1, 5, 10, 10]}
    output: [-8, -7, 0, 1, 5, 10]
  - name: "dense-8-77"
    input: {nums: [-20, -6, -1, 10, 11, 25, 28]}
    output: [-20, -6, -1, 10, 11, 25, 28]
  - name: "dense-8-78"
    input: {nums: [-26, -3, -3, 7, 10, 13]}
    output: [-26, -3, 7, 10, 13]
  - name: "dense-8-79"
    input: {nums: [-5, -1, 3, 5]}
    output: [-5, -1, 3, 5]
  - name: "dense-8-80"
    input: {nums: [-2, -2, -1, -1, -1, -1, 0, 2]}
    output: [-2, -1, 0, 2]
  - name: "dense-8-81"
    input: {nums: [-16, -4, -2, 7, 8, 25]}
    output: [-16, -4, -2, 7, 8, 25]
  - name: "dense-8-82"
    input: {nums: [-4, -2, -1, 1, 2, 4, 4]}
    output: [-4, -2, -1, 1, 2, 4]
  - name: "dense-8-83"
    input: {nums: [-9, -8, -7, -6, -5, -4, -3, -2]}
    output: [-9, -8, -7, -6, -5, -4, -3, -2]
  - name: "dense-8-84"
    input: {nums: [-5, -4, -1, 2, 2, 7, 9]}
    output: [-5, -4, -1, 2, 7, 9]
  - name: "dense-8-85"
    input: {nums: [-9, -8, -6, -5, -3, -2, -1]}
    output: [-9, -8, -6, -5, -3, -2, -1]
  - name: "dense-8-86"
    input: {nums: [0, 0, 16, 32, 48, 64, 80]}
    output: [0, 16, 32, 48, 64, 80]
  - name: "dense-8-87"
    input: {nums: [-3, -3, -2, -1, 3, 4, 4, 5]}
    output: [-3, -2, -1, 3, 4, 5]
  - name: "dense-8-88"
    input: {nums: [-3, -3, 0, 0, 0, 0]}
    output: [-3, 0]
  - name: "dense-8-89"
    input: {nums: [-4, -3, -2, -1, 0, 1]}
    output: [-4, -3, -2, -1, 0, 1]
  - name: "dense-8-90"
    input: {nums: [-6, -6, -6, -6, -6, -6, 8, 8]}
    output: [-6, 8]
  - name: "dense-8-91"
    input: {nums: [-29, -26, -24, -14, -5, 6, 29]}
    output: [-29, -26, -24, -14, -5, 6, 29]
  - name: "dense-8-92"
    input: {nums: [-25, -25, -4, -4, -2, -2]}
    output: [-25, -4, -2]
  - name: "dense-8-93"
    input: {nums: [-24, -24, 7, 7, 7, 19]}
    output: [-24, 7, 19]
  - name: "dense-8-94"
    input: {nums: [-1, -1, 0, 0, 1, 1, 1, 1]}
    output: [-1, 0, 1]
  - name: "dense-8-95"
    input: {nums: [-3, -1, -1, 0, 2, 2]}
    output: [-3, -1, 0, 2]
  - name: "dense-8-96"
    input: {nums: [-1, -1, 0, 0, 1, 1, 1]}
    output: [-1, 0, 1]
  - name: "dense-8-97"
    input: {nums: [-2, 1, 3, 3]}
    output: [-2, 1, 3]
  - name: "dense-8-98"
    input: {nums: [-9, -4, -2, -2, 0, 0, 4]}
    output: [-9, -4, -2, 0, 4]
  - name: "dense-8-99"
    input: {nums: [-5, -3, -3, -2, 0, 1, 4, 5]}
    output: [-5, -3, -2, 0, 1, 4, 5]
  - name: "dense-8-100"
    input: {nums: [-3, -2, -1, -1, 0, 1, 1]}
    output: [-3, -2, -1, 0, 1]
  - name: "dense-8-101"
    input: {nums: [-3, -3, -2, -1, -1, 0, 1, 2]}
    output: [-3, -2, -1, 0, 1, 2]
  - name: "dense-8-102"
    input: {nums: [-5, -4, -3, 0, 4, 4]}
    output: [-5, -4, -3, 0, 4]
  - name: "dense-8-103"
    input: {nums: [-1, 0, 1, 2, 3, 4]}
    output: [-1, 0, 1, 2, 3, 4]
  - name: "dense-8-104"
    input: {nums: [-2, -1, -1, -1, 0, 1, 2]}
    output: [-2, -1, 0, 1, 2]
  - name: "dense-8-105"
    input: {nums: [2, 3]}
    output: [2, 3]
  - name: "dense-8-106"
    input: {nums: [-3, -3, -2, 3, 3]}
    output: [-3, -2, 3]
  - name: "dense-8-107"
    input: {nums: [-7, -7, -7, -7, 5, 5, 10]}
    output: [-7, 5, 10]
  - name: "dense-8-108"
    input: {nums: [-2, -1, -1, 0, 6, 8, 10]}
    output: [-2, -1, 0, 6, 8, 10]
  - name: "dense-8-109"
    input: {nums: [-28, -21, -4, 13, 17, 23, 26, 27]}
    output: [-28, -21, -4, 13, 17, 23, 26, 27]
  - name: "dense-8-110"
    input: {nums: [-7, -6, -5, -4, -3, -2, -1, 0]}
    output: [-7, -6, -5, -4, -3, -2, -1, 0]
  - name: "edges-7-1"
    input: {nums: [-100, -100, 0, 100, 100, 100]}
    output: [-100, 0, 100]
  - name: "edges-7-2"
    input: {nums: [-98, -98, -98, -98, -98, -98, -98]}
    output: [-98]
  - name: "edges-7-3"
    input: {nums: [-100, -98, 51, 51, 100, 100]}
    output: [-100, -98, 51, 100]
  - name: "edges-7-4"
    input: {nums: [-10, 98, 98, 98, 98, 99]}
    output: [-10, 98, 99]
  - name: "edges-7-5"
    input: {nums: [99, 100, 100]}
    output: [99, 100]
  - name: "edges-7-6"
    input: {nums: [-100, -100, -100, -100, -100, -100, -100]}
    output: [-100]
  - name: "edges-7-7"
    input: {nums: [100]}
    output: [100]
  - name: "edges-7-8"
    input: {nums: [-1, -1, 100, 100, 100, 100]}
    output: [-1, 100]
  - name: "edges-7-9"
    input: {nums: [0, 72, 92]}
    output: [0, 72, 92]
  - name: "edges-7-10"
    input: {nums: [-100, 100, 100, 100]}
    output: [-100, 100]
  - name: "edges-7-11"
    input: {nums: [-99, -99, -99, 100]}
    output: [-99, 100]
  - name: "edges-7-12"
    input: {nums: [-1, -1, 0, 2, 2]}
    output: [-1, 0, 2]
  - name: "edges-7-13"
    input: {nums: [99, 99, 99, 99, 99]}
    output: [99]
  - name: "edges-7-14"
    input: {nums: [10, 10, 10, 10, 10, 10, 10]}
    output: [10]
  - name: "edges-7-15"
    input: {nums: [9, 100, 100, 100, 100]}
    output: [9, 100]
  - name: "edges-7-16"
    input: {nums: [-100, -100, -99, -98, -1, 100]}
    output: [-100, -99, -98, -1, 100]
  - name: "edges-7-17"
    input: {nums: [-100, -100, -100, -100, -98, -98, 0]}
    output: [-100, -98, 0]
  - name: "edges-7-18"
    input: {nums: [-100, -100, -2, 1, 1]}
    output: [-100, -2, 1]
  - name: "edges-7-19"
    input: {nums: [1, 1, 98, 98, 100]}
    output: [1, 98, 100]
  - name: "edges-7-20"
    input: {nums: [64, 64, 64, 64, 98, 100, 100]}
    output: [64, 98, 100]
  - name: "edges-7-21"
    input: {nums: [-100, -100]}
    output: [-100]
  - name: "edges-7-22"
    input: {nums: [100, 100, 100, 100, 100]}
    output: [100]
  - name: "edges-7-23"
    input: {nums: [1, 100, 100]}
    output: [1, 100]
  - name: "edges-7-24"
    input: {nums: [-99, -99, 50, 51]}
    output: [-99, 50, 51]
  - name: "edges-7-25"
    input: {nums: [-100, 10, 100, 100, 100, 100, 100]}
    output: [-100, 10, 100]
  - name: "edges-7-26"
    input: {nums: [-58, -32, -10, -10, 6, 51, 51]}
    output: [-58, -32, -10, 6, 51]
  - name: "edges-7-27"
    input: {nums: [-100, -1, -1, 99, 100, 100]}
    output: [-100, -1, 99, 100]
  - name: "edges-7-28"
    input: {nums: [100, 100, 100, 100, 100, 100]}
    output: [100]
  - name: "edges-7-29"
    input: {nums: [-2, 0, 0, 1, 99]}
    output: [-2, 0, 1, 99]
  - name: "edges-7-30"
    input: {nums: [-77, -49, -30, 16, 100, 100]}
    output: [-77, -49, -30, 16, 100]
  - name: "edges-7-31"
    input: {nums: [64, 64, 99]}
    output: [64, 99]
  - name: "edges-7-32"
    input: {nums: [64, 99, 99]}
    output: [64, 99]
  - name: "edges-7-33"
    input: {nums: [-61, 87, 92, 100]}
    output: [-61, 87, 92, 100]
  - name: "edges-7-34"
    input: {nums: [-100, -100, -100, -2, -2]}
    output: [-100, -2]
  - name: "edges-7-35"
    input: {nums: [-100, -100, -100, -100, -100, 100, 100]}
    output: [-100, 100]
  - name: "edges-7-36"
    input: {nums: [-100, -100, -97, -6, 1, 49]}
    output: [-100, -97, -6, 1, 49]
  - name: "edges-7-37"
    input: {nums: [-100, 100]}
    output: [-100, 100]
  - name: "edges-7-38"
    input: {nums: [-100, 1]}
    output: [-100, 1]
  - name: "edges-7-39"
    input: {nums: [-1, -1, 51, 51, 100, 100]}
    output: [-1, 51, 100]
  - name: "edges-7-40"
    input: {nums: [9, 9, 9, 9, 65, 65, 65]}
    output: [9, 65]
  - name: "edges-7-41"
    input: {nums: [-11, -11, -11, -11, -11, -9]}
    output: [-11, -9]
  - name: "edges-7-42"
    input: {nums: [0, 100, 100, 100, 100, 100]}
    output: [0, 100]
  - name: "edges-7-43"
    input: {nums: [-87, -1]}
    output: [-87, -1]
  - name: "edges-7-44"
    input: {nums: [0, 0, 0, 1, 1, 1]}
    output: [0, 1]
  - name: "edges-7-45"
    input: {nums: [-98, -98, 100]}
    output: [-98, 100]
  - name: "edges-7-46"
    input: {nums: [-100, -100, -100]}
    output: [-100]
  - name: "edges-7-47"
    input: {nums: [95, 96, 97, 98, 100, 100]}
    output: [95, 96, 97, 98, 100]
  - name: "edges-7-48"
    input: {nums: [-100, -98]}
    output: [-100, -98]
  - name: "edges-7-49"
    input: {nums: [99]}
    output: [99]
  - name: "edges-7-50"
    input: {nums: [-100, -100, -98, -1, -1, 99]}
    output: [-100, -98, -1, 99]
  - name: "dense-24-1"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3]}
    output: [2, 3]
  - name: "dense-24-2"
    input: {nums: [-25, -8, -7, 6, 8, 14, 14, 23]}
    output: [-25, -8, -7, 6, 8, 14, 23]
  - name: "dense-24-3"
    input: {nums: [-13, -11, -8, -7, -6, -4, -2, -2, 0, 2, 4, 10]}
    output: [-13, -11, -8, -7, -6, -4, -2, 0, 2, 4, 10]
  - name: "dense-24-4"
    input: {nums: [-11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, -11, 10, 10]}
    output: [-11, 10]
  - name: "dense-24-5"
    input: {nums: [-3, -2, -2, -2, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 3]}
    output: [-3, -2, -1, 0, 1, 2, 3]
  - name: "dense-24-6"
    input: {nums: [-2, -2, -1, -1, 0, 1, 2]}
    output: [-2, -1, 0, 1, 2]
  - name: "dense-24-7"
    input: {nums: [-1, -1, -1, 1, 1, 1, 1, 1, 1]}
    output: [-1, 1]
  - name: "dense-24-8"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: [2]
  - name: "dense-24-9"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2]}
    output: [0, 2]
  - name: "dense-24-10"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
    output: [3]
  - name: "dense-24-11"
    input: {nums: [-12, -10, -10, -8, -5, -4, -3, -2, -2, -1, 0, 0, 0, 1, 4, 5, 5, 7, 7, 9, 10, 11, 11]}
    output: [-12, -10, -8, -5, -4, -3, -2, -1, 0, 1, 4, 5, 7, 9, 10, 11]
  - name: "dense-24-12"
    input: {nums: [-2, -2, -1, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2]}
    output: [-2, -1, 0, 1, 2]
  - name: "dense-24-13"
    input: {nums: [-4, -4, -4, -4, 0, 0, 2, 2, 28, 28, 59, 59]}
    output: [-4, 0, 2, 28, 59]
  - name: "dense-24-14"
    input: {nums: [5, 5, 5, 5, 5, 56, 56, 56, 56, 56, 59, 59, 59, 59, 59, 59]}
    output: [5, 56, 59]
  - name: "dense-24-15"
    input: {nums: [-12, -9, -9, -5, -4, -4, -3, 0, 5, 13]}
    output: [-12, -9, -5, -4, -3, 0, 5, 13]
  - name: "dense-24-16"
    input: {nums: [-13, -9, -8, -6, -1, 0, 0, 2, 3, 3, 4, 7, 8, 9, 10, 11, 12, 13]}
    output: [-13, -9, -8, -6, -1, 0, 2, 3, 4, 7, 8, 9, 10, 11, 12, 13]
  - name: "dense-24-17"
    input: {nums: [7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7, 7]}
    output: [7]
  - name: "dense-24-18"
    input: {nums: [-70, -70, -58, -56, -56, -48, -43, -35, -28, -28, -28, -28, -27, -12, 17, 31, 51, 62, 62, 62, 74]}
    output: [-70, -58, -56, -48, -43, -35, -28, -27, -12, 17, 31, 51, 62, 74]
  - name: "dense-24-19"
    input: {nums: [-12, -8, -4, -2, -2, 0, 1, 1, 2, 3, 6, 7, 13]}
    output: [-12, -8, -4, -2, 0, 1, 2, 3, 6, 7, 13]
  - name: "dense-24-20"
    input: {nums: [-2, -2, -2, -2, -2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 2]}
    output: [-2, -1, 0, 1, 2]
  - name: "dense-24-21"
    input: {nums: [-2, -2, -2, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 2]}
    output: [-2, -1, 0, 1, 2]
  - name: "dense-24-22"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1]}
    output: [-1, 0, 1]
  - name: "dense-24-23"
    input: {nums: [-3, -3, -3, -3, -3, -2, -2, -2, -2, -2, -2, -1, 0, 0, 1, 1, 2, 3, 3, 3]}
    output: [-3, -2, -1, 0, 1, 2, 3]
  - name: "dense-24-24"
    input: {nums: [-22, -22, -22, -22, -22, -22]}
    output: [-22]
  - name: "dense-24-25"
    input: {nums: [-1, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]}
    output: [-1, 0, 1]
  - name: "dense-24-26"
    input: {nums: [-75, -74, -73, -72, -71, -70, -69, -68, -67, -66, -65, -64, -63, -62, -61, -60, -59, -58]}
    output: [-75, -74, -73, -72, -71, -70, -69, -68, -67, -66, -65, -64, -63, -62, -61, -60, -59, -58]
  - name: "dense-24-27"
    input: {nums: [-2, -2, -1, -1, 0, 0, 0, 1, 1, 1, 2]}
    output: [-2, -1, 0, 1, 2]
  - name: "dense-24-28"
    input: {nums: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]}
    output: [3]
  - name: "dense-24-29"
    input: {nums: [-3, -3, -2, -2, -2, -2, -2, -2, -2, -2, 0, 0, 0, 0, 0, 2, 2, 2, 2]}
    output: [-3, -2, 0, 2]
  - name: "dense-24-30"
    input: {nums: [-3, -3, -3, -2, -2, -2, -1, -1, -1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 3, 3, 3, 3]}
    output: [-3, -2, -1, 1, 2, 3]
  - name: "dense-24-31"
    input: {nums: [-78, -69, -68, -66, -53, -53, -50, -47, -31, -12, -12, -6, -4, 0, 2, 6, 10, 22, 34, 35, 35, 35, 37, 47]}
    output: [-78, -69, -68, -66, -53, -50, -47, -31, -12, -6, -4, 0, 2, 6, 10, 22, 34, 35, 37, 47]
  - name: "dense-24-32"
    input: {nums: [-1, -1, 0, 0, 0, 0, 0, 1, 1, 1]}
    output: [-1, 0, 1]
  - name: "dense-24-33"
    input: {nums: [-74, -72, -64, -63, -60, -57, -56, -48, -44, -39, -37, -32, -29, -21, -13, -3, 12, 15, 18, 42, 56, 60, 74, 74]}
    output: [-74, -72, -64, -63, -60, -57, -56, -48, -44, -39, -37, -32, -29, -21, -13, -3, 12, 15, 18, 42, 56, 60, 74]
  - name: "dense-24-34"
    input: {nums: [-25, -23, -22, -21, -17, -16, -15, -13, -12, 0, 4, 5, 6, 15, 19, 21, 23, 25, 25]}
    output: [-25, -23, -22, -21, -17, -16, -15, -13, -12, 0, 4, 5, 6, 15, 19, 21, 23, 25]
  - name: "dense-24-35"
    input: {nums: [-43, -43, -43, -43, -43, -43, -43, -43, -43, -43, -43, -43, 30, 30, 30, 30, 30, 30, 30, 30, 30, 30, 55]}
    output: [-43, 30, 55]
  - name: "dense-24-36"
    input: {nums: [-25, -24, -19, -18, -18, -15, -11, -10, -10, -9, -3, -2, -2, -1, 3, 5, 5, 5, 5, 9, 15, 16, 21, 26]}
    output: [-25, -24, -19, -18, -15, -11, -10, -9, -3, -2, -1, 3, 5, 9, 15, 16, 21, 26]
  - name: "dense-24-37"
    input: {nums: [-67, -67, -55, -44, -35, -23, -21, -19, -13, -13, -3, 2, 17, 23, 31, 43, 67, 68, 69]}
    output: [-67, -55, -44, -35, -23, -21, -19, -13, -3, 2, 17, 23, 31, 43, 67, 68, 69]
  - name: "dense-24-38"
    input: {nums: [-26, -25, -24, -22, -15, -10, -9, -9, -7, -4, -2, 1, 8, 10, 11, 18, 19, 20]}
    output: [-26, -25, -24, -22, -15, -10, -9, -7, -4, -2, 1, 8, 10, 11, 18, 19, 20]
  - name: "dense-24-39"
    input: {nums: [-3, -3, -3, -3, -3, -3, -3, -3, -3, 0, 0, 0, 2]}
    output: [-3, 0, 2]
  - name: "dense-24-40"
    input: {nums: [-13, -12, -12, -10, -4, -1, 2, 3, 3, 4, 6, 6, 7, 9, 11, 11, 12, 13, 13]}
    output: [-13, -12, -10, -4, -1, 2, 3, 4, 6, 7, 9, 11, 12, 13]
  - name: "largest-30000-1"
    generate: {with: largest, size: 30000, seed: 30000001, digest: be5a54d5a7557f6262a4fd45ed243701}
    output: [-100, -99, -98, -97, -96, -95, -94, -93, -92, -91, -90, -89, -88, -87, -86, -85, -84, -83, -82, -81, -80, -79, -78, -77, -76, -75, -74, -73, -72, -71, -70, -69, -68, -67, -66, -65, -64, -63, -62, -61, -60, -59, -58, -57, -56, -55, -54, -53, -52, -51, -50, -49, -48, -47, -46, -45, -44, -43, -42, -41, -40, -39, -38, -37, -36, -35, -34, -33, -32, -31, -30, -29, -28, -27, -26, -25, -24, -23, -22, -21, -20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100]
  - name: "largest-30000-2"
    generate: {with: largest, size: 30000, seed: 30000002, digest: 6a36e19e0f7d90fab2cef73e1d27c45f}
    output: [100]
  - name: "largest-30000-3"
    generate: {with: largest, size: 30000, seed: 30000003, digest: 88cd57bbdad8819d212eb232889e0f2e}
    output: [-100, -99, -98, -97, -96, -95, -94, -93, -92, -91, -90, -89, -88, -87, -86, -85, -84, -83, -82, -81, -80, -79, -78, -77, -76, -75, -74, -73, -72, -71, -70, -69, -68, -67, -66, -65, -64, -63, -62, -61, -60, -59, -58, -57, -56, -55, -54, -53, -52, -51, -50, -49, -48, -47, -46, -45, -44, -43, -42, -41, -40, -39, -38, -37, -36, -35, -34, -33, -32, -31, -30, -29, -28, -27, -26, -25, -24, -23, -22, -21, -20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100]
  - name: "largest-30000-4"
    generate: {with: largest, size: 30000, seed: 30000004, digest: 63d11f1c4d9a7658a5ec391a0b84e94d}
    output: [-100, -99, -98, -97, -96, -95, -94, -93, -92, -91, -90, -89, -88, -87, -86, -85, -84, -83, -82, -81, -80, -79, -78, -77, -76, -75, -74, -73, -72, -71, -70, -69, -68, -67, -66, -65, -64, -63, -62, -61, -60, -59, -58, -57, -56, -55, -54, -53, -52, -51, -50, -49, -48, -47, -46, -45, -44, -43, -42, -41, -40, -39, -38, -37, -36, -35, -34, -33, -32, -31, -30, -29, -28, -27, -26, -25, -24, -23, -22, -21, -20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24, 25, 26, 27, 28, 29, 30, 31, 32, 33, 34, 35, 36, 37, 38, 39, 40, 41, 42, 43, 44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 54, 55, 56, 57, 58, 59, 60, 61, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71, 72, 73, 74, 75, 76, 77, 78, 79, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89, 90, 91, 92, 93, 94, 95, 96, 97, 98, 99, 100]
