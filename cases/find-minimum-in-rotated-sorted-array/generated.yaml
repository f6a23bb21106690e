# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {nums: [-1]}
    output: -1
  - name: "every-5-2"
    input: {nums: [0]}
    output: 0
  - name: "every-5-3"
    input: {nums: [1]}
    output: 1
  - name: "every-5-4"
    input: {nums: [-1, 0]}
    output: -1
  - name: "every-5-5"
    input: {nums: [-1, 1]}
    output: -1
  - name: "every-5-6"
    input: {nums: [0, -1]}
    output: -1
  - name: "every-5-7"
    input: {nums: [0, 1]}
    output: 0
  - name: "every-5-8"
    input: {nums: [1, -1]}
    output: -1
  - name: "every-5-9"
    input: {nums: [1, 0]}
    output: 0
  - name: "every-5-10"
    input: {nums: [-1, 0, 1]}
    output: -1
  - name: "every-5-11"
    input: {nums: [1, -1, 0]}
    output: -1
  - name: "every-5-12"
    input: {nums: [0, 1, -1]}
    output: -1
  - name: "every-5-13"
    input: {nums: [0, 1, 2]}
    output: 0
  - name: "every-5-14"
    input: {nums: [1, 2, 0]}
    output: 0
  - name: "every-5-15"
    input: {nums: [2, 0, 1]}
    output: 0
  - name: "every-5-16"
    input: {nums: [2, -1, 1]}
    output: -1
  - name: "every-5-17"
    input: {nums: [1, 2, -1]}
    output: -1
  - name: "every-5-18"
    input: {nums: [-1, 0, 1, 2]}
    output: -1
  - name: "every-5-19"
    input: {nums: [1, 2, -1, 0]}
    output: -1
  - name: "every-5-20"
    input: {nums: [0, 1, 2, -1]}
    output: -1
  - name: "every-5-21"
    input: {nums: [2, -1, 0, 1]}
    output: -1
  - name: "every-5-22"
    input: {nums: [0, 1, 2, 3]}
    output: 0
  - name: "every-5-23"
    input: {nums: [-1, 1, 2, 3]}
    output: -1
  - name: "every-5-24"
    input: {nums: [-1, 1, 2]}
    output: -1
  - name: "every-5-25"
    input: {nums: [1, 2, 3, 0]}
    output: 0
  - name: "every-5-26"
    input: {nums: [2, 3, -1, 1]}
    output: -1
  - name: "every-5-27"
    input: {nums: [-1, 0, 1, 2, 3]}
    output: -1
  - name: "every-5-28"
    input: {nums: [0, 1, 2, 3, -1]}
    output: -1
  - name: "every-5-29"
    input: {nums: [1, 2, 3, -1, 0]}
    output: -1
  - name: "every-5-30"
    input: {nums: [3, -1, 0, 1, 2]}
    output: -1
  - name: "dense-8-1"
    input: {nums: [-19, -8, 20, 26]}
    output: -19
  - name: "dense-8-2"
    input: {nums: [-3, -2, 1, 2]}
    output: -3
  - name: "dense-8-3"
    input: {nums: [-3, -2, 1, 2, 3, 5, -4]}
    output: -4
  - name: "dense-8-4"
    input: {nums: [-2, -1, 2, 3, -3]}
    output: -3
  - name: "dense-8-5"
    input: {nums: [-10, -6, -5, -4, -3, -11]}
    output: -11
  - name: "dense-8-6"
    input: {nums: [8, -8, -7, 0, 1, 6]}
    output: -8
  - name: "dense-8-7"
    input: {nums: [-25, -28]}
    output: -28
  - name: "dense-8-8"
    input: {nums: [0, 2, 3, 5, -5, -2]}
    output: -5
  - name: "dense-8-9"
    input: {nums: [1, 2, 3, -3, -2, 0]}
    output: -3
  - name: "dense-8-10"
    input: {nums: [0, 2, 1024, 2048, 3072]}
    output: 0
  - name: "dense-8-11"
    input: {nums: [-2, -1, 8, -8]}
    output: -8
  - name: "dense-8-12"
    input: {nums: [-1, 0, 1, 2, 3, 4]}
    output: -1
  - name: "dense-8-13"
    input: {nums: [4, -3, -2, -1, 0, 1, 2, 3]}
    output: -3
  - name: "dense-8-14"
    input: {nums: [6, 7, -10, -9, -8, -7, -4, 5]}
    output: -10
  - name: "dense-8-15"
    input: {nums: [8, -10, -7, 2, 7]}
    output: -10
  - name: "dense-8-16"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5]}
    output: -1
  - name: "dense-8-17"
    input: {nums: [-11, -29, -21, -20, -18, -17]}
    output: -29
  - name: "dense-8-18"
    input: {nums: [-4, -3, -2, -1, 2, 5]}
    output: -4
  - name: "dense-8-19"
    input: {nums: [-2, -1, 1, 2]}
    output: -2
  - name: "dense-8-20"
    input: {nums: [16, 27, -9, 3, 6, 7, 10, 11]}
    output: -9
  - name: "dense-8-21"
    input: {nums: [-3, -2, -1, 0, 2, 3, 4, -4]}
    output: -4
  - name: "dense-8-22"
    input: {nums: [-5, -2, -1, 1, 2, 3, 10, -9]}
    output: -9
  - name: "dense-8-23"
    input: {nums: [10, -7, -4, -3, 3, 4, 5, 9]}
    output: -7
  - name: "dense-8-24"
    input: {nums: [-7, -4, -1, 0]}
    output: -7
  - name: "dense-8-25"
    input: {nums: [-2, -1, 0, 1, 5, -5]}
    output: -5
  - name: "dense-8-26"
    input: {nums: [2, 3, 4, 5, -2, -1, 0, 1]}
    output: -2
  - name: "dense-8-27"
    input: {nums: [-1, 0, 1, 2, 3, -2]}
    output: -2
  - name: "dense-8-28"
    input: {nums: [6, 7]}
    output: 6
  - name: "dense-8-29"
    input: {nums: [-16, -14, -12, 9, 11, 17, 23]}
    output: -16
  - name: "dense-8-30"
    input: {nums: [-4]}
    output: -4
  - name: "dense-8-31"
    input: {nums: [1, 2, 3, 4, 5, 6, -1, 0]}
    output: -1
  - name: "dense-8-32"
    input: {nums: [1, 2, 3, 4, -3, -2, -1, 0]}
    output: -3
  - name: "dense-8-33"
    input: {nums: [-4, -3, 7, -10]}
    output: -10
  - name: "dense-8-34"
    input: {nums: [0, 1, 2, 3, 4, -1]}
    output: -1
  - name: "dense-8-35"
    input: {nums: [-2, 0, 1, 2]}
    output: -2
  - name: "dense-8-36"
    input: {nums: [0, 2048, -3]}
    output: -3
  - name: "dense-8-37"
    input: {nums: [4, 5, -2, -1, 0, 1, 2, 3]}
    output: -2
  - name: "dense-8-38"
    input: {nums: [-7, -5, -2, -1, -10]}
    output: -10
  - name: "dense-8-39"
    input: {nums: [-15, -11, 5, 23, -29, -27, -19, -16]}
    output: -29
  - name: "dense-8-40"
    input: {nums: [2]}
    output: 2
  - name: "dense-8-41"
    input: {nums: [-7, -4, -3, 1, 6, 8, -10, -9]}
    output: -10
  - name: "dense-8-42"
    input: {nums: [4, 5, 6, 7, -1, 0, 2]}
    output: -1
  - name: "dense-8-43"
    input: {nums: [-2, -1, 0, 1, 2, 3, 4, 5]}
    output: -2
  - name: "dense-8-44"
    input: {nums: [-5, -4, -3, -2, -1]}
    output: -5
  - name: "dense-8-45"
    input: {nums: [5, -4, -3, -2, 0, 1, 3, 4]}
    output: -4
  - name: "dense-8-46"
    input: {nums: [0, 1, -2, -1]}
    output: -2
  - name: "dense-8-47"
    input: {nums: [5, 22, -7, -6, -4]}
    output: -7
  - name: "dense-8-48"
    input: {nums: [1, 2, -2, -1, 0]}
    output: -2
  - name: "dense-8-49"
    input: {nums: [-5, 7, 17]}
    output: -5
  - name: "dense-8-50"
    input: {nums: [5, -5, 1, 2, 3]}
    output: -5
  - name: "dense-8-51"
    input: {nums: [-11, 2, 15, 24, -22]}
    output: -22
  - name: "dense-8-52"
    input: {nums: [0, 1, 2, 3, -10, -8, -7, -5]}
    output: -10
  - name: "dense-8-53"
    input: {nums: [-4, 12, 28, -18, -17]}
    output: -18
  - name: "dense-8-54"
    input: {nums: [-8, -1, 1, 5, 7, 8, 9, -9]}
    output: -9
  - name: "dense-8-55"
    input: {nums: [4, -2, -1, 0, 1, 2, 3]}
    output: -2
  - name: "dense-8-56"
    input: {nums: [-3, -2, -1, 0, 1, 2, 3, 4]}
    output: -3
  - name: "dense-8-57"
    input: {nums: [0, 2, 3]}
    output: 0
  - name: "dense-8-58"
    input: {nums: [6]}
    output: 6
  - name: "dense-8-59"
    input: {nums: [3072, 0, 2, 3, 1024, 2048]}
    output: 0
  - name: "dense-8-60"
    input: {nums: [9, -9, -8, -7, 5, 7]}
    output: -9
  - name: "dense-8-61"
    input: {nums: [1, 10, -9, -5, -4, -3, 0]}
    output: -9
  - name: "dense-8-62"
    input: {nums: [-1, 0, 1, 2, 3, 4, -2]}
    output: -2
  - name: "dense-8-63"
    input: {nums: [3, -2, -1, 0, 1, 2]}
    output: -2
  - name: "dense-8-64"
    input: {nums: [-2, -1, 0, 1, 2, 3]}
    output: -2
  - name: "dense-8-65"
    input: {nums: [-8, -7, -6, -5, -4, -3, -2, -1]}
    output: -8
  - name: "dense-8-66"
    input: {nums: [6, 26, -28, -21, -12, 2]}
    output: -28
  - name: "dense-8-67"
    input: {nums: [0, 1, 2, 4, 5, 7, -10, -9]}
    output: -10
  - name: "dense-8-68"
    input: {nums: [-9, -8, 0, 1, 3, 6, 8, 10]}
    output: -9
  - name: "dense-8-69"
    input: {nums: [-2, -1, 0, 1, 2]}
    output: -2
  - name: "dense-8-70"
    input: {nums: [0, 4, 1024, 2048, 3072, -3]}
    output: -3
  - name: "dense-8-71"
    input: {nums: [-4, -3, -1, 0, 1, 2, 5]}
    output: -4
  - name: "dense-8-72"
    input: {nums: [-7, -6, -5, -4, -3, -2, -1]}
    output: -7
  - name: "dense-8-73"
    input: {nums: [5, -1, 0, 1, 2, 3, 4]}
    output: -1
  - name: "dense-8-74"
    input: {nums: [1, 4, 5, 10, -8, -7, -5, 0]}
    output: -8
  - name: "dense-8-75"
    input: {nums: [10, 11, 25, 28, -20, -6, -1]}
    output: -20
  - name: "dense-8-76"
    input: {nums: [-26, -3, 5, 7, 10, 13]}
    output: -26
  - name: "dense-8-77"
    input: {nums: [-5, -1, 3, 5]}
    output: -5
  - name: "dense-8-78"
    input: {nums: [-3, -2, -1, 0, 1, 2, 3]}
    output: -3
  - name: "dense-8-79"
    input: {nums: [7, 8, 25, -16, -4, -2]}
    output: -16
  - name: "dense-8-80"
    input: {nums: [4, -5, -4, -2, -1, 1, 2]}
    output: -5
  - name: "dense-8-81"
    input: {nums: [-9, -8, -7, -6, -5, -4, -3, -2]}
    output: -9
  - name: "dense-8-82"
    input: {nums: [-5, -4, -1, 2, 7, 9, -9]}
    output: -9
  - name: "dense-8-83"
    input: {nums: [-1, 2]}
    output: -1
  - name: "dense-8-84"
    input: {nums: [-5, -3, -2, -1, -9, -8, -6]}
    output: -9
  - name: "dense-8-85"
    input: {nums: [-2, -1, 0, 1, 1024, 2048, 3072]}
    output: -2
  - name: "dense-8-86"
    input: {nums: [3, 4, 5, 6, -5, -3, -2, -1]}
    output: -5
  - name: "dense-8-87"
    input: {nums: [-1, 0, 1, 2, -3, -2]}
    output: -3
  - name: "dense-8-88"
    input: {nums: [-4, -3, -2, -1, 0, 1]}
    output: -4
  - name: "dense-8-89"
    input: {nums: [8, -9, -7, -6, 0, 1, 3, 6]}
    output: -9
  - name: "dense-8-90"
    input: {nums: [-14, -5, 6, 29, -29, -26, -24]}
    output: -29
  - name: "dense-8-91"
    input: {nums: [3, 11, -25, -6, -4, -2]}
    output: -25
  - name: "dense-8-92"
    input: {nums: [20, -27, -25, -24, 7, 19]}
    output: -27
  - name: "dense-8-93"
    input: {nums: [6, -1, 0, 1, 2, 3, 4, 5]}
    output: -1
  - name: "dense-8-94"
    input: {nums: [1, 2, 3, -3, -1, 0]}
    output: -3
  - name: "dense-8-95"
    input: {nums: [2, 3, 4, 5, -1, 0, 1]}
    output: -1
  - name: "dense-8-96"
    input: {nums: [1, 2, 3, -2]}
    output: -2
  - name: "dense-8-97"
    input: {nums: [-4, -2, 0, 1, 4, 9, -9]}
    output: -9
  - name: "dense-8-98"
    input: {nums: [0, 1024, 2048, 3072, -2, -1]}
    output: -2
  - name: "dense-8-99"
    input: {nums: [5, -5, -3, -2, 0, 1, 3, 4]}
    output: -5
  - name: "dense-8-100"
    input: {nums: [0, 1, 2, 3, -3, -2, -1]}
    output: -3
  - name: "dense-8-101"
    input: {nums: [0, 1, 4, -5, -4, -3]}
    output: -5
  - name: "dense-8-102"
    input: {nums: [1, 2, 3, 4, -1, 0]}
    output: -1
  - name: "dense-8-103"
    input: {nums: [1, 2, 3, 4, -2, -1, 0]}
    output: -2
  - name: "dense-8-104"
    input: {nums: [3, 2]}
    output: 2
  - name: "dense-8-105"
    input: {nums: [1, 3, -3, -2, -1]}
    output: -3
  - name: "dense-8-106"
    input: {nums: [10, -7, -5, -3, -1, 0, 5]}
    output: -7
  - name: "dense-8-107"
    input: {nums: [6, 8, 10, -2, -1, 0, 3]}
    output: -2
  - name: "dense-8-108"
    input: {nums: [-21, -4, 13, 17, 23, 26, 27, -28]}
    output: -28
  - name: "dense-8-109"
    input: {nums: [-1, 0, 1, 1024, 2048, 3072]}
    output: -1
  - name: "dense-8-110"
    input: {nums: [-7, -6, -5, -4, -3, -2, -1, 0]}
    output: -7
  - name: "edges-6-1"
    input: {nums: [991, 1000, -553]}
    output: -553
  - name: "edges-6-2"
    input: {nums: [2, 999, -1]}
    output: -1
  - name: "edges-6-3"
    input: {nums: [-100, -71, -3463, -3203, -3045]}
    output: -3463
  - name: "edges-6-4"
    input: {nums: [-1, -11, -10, -9]}
    output: -11
  - name: "edges-6-5"
    input: {nums: [0, 1, 4998, 4999, 5000, -1]}
    output: -1
  - name: "edges-6-6"
    input: {nums: [-5000]}
    output: -5000
  - name: "edges-6-7"
    input: {nums: [-9, 0, 5000, -10]}
    output: -10
  - name: "edges-6-8"
    input: {nums: [-4999, -4998, 256, 5000]}
    output: -4999
  - name: "edges-6-9"
    input: {nums: [-5000, -256]}
    output: -5000
  - name: "edges-6-10"
    input: {nums: [4096, 4097, 5000, -100]}
    output: -100
  - name: "edges-6-11"
    input: {nums: [1, 2, 5000, -5000, 0]}
    output: -5000
  - name: "edges-6-12"
    input: {nums: [4997, 4998, 5000, 4996]}
    output: 4996
  - name: "edges-6-13"
    input: {nums: [-5000, -1, 0, 4999, 5000]}
    output: -5000
  - name: "edges-6-14"
    input: {nums: [0, 128, 5000, -5000]}
    output: -5000
  - name: "edges-6-15"
    input: {nums: [-4999, -4998, -1000, 5000, -5000]}
    output: -5000
  - name: "edges-6-16"
    input: {nums: [-1, 0, 1, 9]}
    output: -1
  - name: "edges-6-17"
    input: {nums: [-4300, -3102, -2842, 377, 1000, 2501]}
    output: -4300
  - name: "edges-6-18"
    input: {nums: [-4999, -1, 0, -5000]}
    output: -5000
  - name: "edges-6-19"
    input: {nums: [-1, 0, 1, 4999, 5000, -10]}
    output: -10
  - name: "edges-6-20"
    input: {nums: [0, 1000, 4998, 4999, 5000, -5000]}
    output: -5000
  - name: "edges-6-21"
    input: {nums: [-100, 2501, 4998, 4999]}
    output: -100
  - name: "edges-6-22"
    input: {nums: [-5000, -2, 4999, 5000]}
    output: -5000
  - name: "edges-6-23"
    input: {nums: [-5000, -4999]}
    output: -5000
  - name: "edges-6-24"
    input: {nums: [1, 4999, 5000, -1, 0]}
    output: -1
  - name: "edges-6-25"
    input: {nums: [4999, 5000]}
    output: 4999
  - name: "edges-6-26"
    input: {nums: [255, -5000, -4999, -4998, -4997]}
    output: -5000
  - name: "edges-6-27"
    input: {nums: [0, 3488, 4164]}
    output: 0
  - name: "edges-6-28"
    input: {nums: [-2895, -4337]}
    output: -4337
  - name: "edges-6-29"
    input: {nums: [-4998, 1, -4999]}
    output: -4999
  - name: "edges-6-30"
    input: {nums: [0, 1024, 2048, 3072, -10]}
    output: -10
  - name: "edges-6-31"
    input: {nums: [-1, 0, 1, -128, -127]}
    output: -128
  - name: "edges-6-32"
    input: {nums: [2502, -4999, -4998, 10, 2501]}
    output: -4999
  - name: "edges-6-33"
    input: {nums: [-10, 1021, -5000]}
    output: -5000
  - name: "edges-6-34"
    input: {nums: [-100, 0, 1, 2, 3, -5000]}
    output: -5000
  - name: "edges-6-35"
    input: {nums: [126, 127, 128, 129, 1000, -4999]}
    output: -4999
  - name: "edges-6-36"
    input: {nums: [-1000, -535, -100, 2303, 2810]}
    output: -1000
  - name: "edges-6-37"
    input: {nums: [-4997, 9, 5000, -5000, -4999, -4998]}
    output: -5000
  - name: "edges-6-38"
    input: {nums: [5000, -5000, -128, 1, 2, 4999]}
    output: -5000
  - name: "edges-6-39"
    input: {nums: [-4998, 4096, 5000]}
    output: -4998
  - name: "edges-6-40"
    input: {nums: [127, -5000]}
    output: -5000
  - name: "edges-6-41"
    input: {nums: [5000, -5000, 0, 4999]}
    output: -5000
  - name: "edges-6-42"
    input: {nums: [4997, 4998, 4999, 5000]}
    output: 4997
  - name: "edges-6-43"
    input: {nums: [-4998, 0, -5000, -4999]}
    output: -5000
  - name: "edges-6-44"
    input: {nums: [-4998, 4998, 4999, 5000, -5000]}
    output: -5000
  - name: "edges-6-45"
    input: {nums: [-4997, -4996, 5000, -5000, -4999, -4998]}
    output: -5000
  - name: "edges-6-46"
    input: {nums: [-2, 0, 2, -5000]}
    output: -5000
  - name: "edges-6-47"
    input: {nums: [1, 2, -5000, 0]}
    output: -5000
  - name: "edges-6-48"
    input: {nums: [1002, 1003, -5000, -4998, 1000, 1001]}
    output: -5000
  - name: "edges-6-49"
    input: {nums: [5000, -4999, -4998, -10]}
    output: -4999
  - name: "edges-6-50"
    input: {nums: [2501, 4997, 4998, 4999, 5000, 9]}
    output: 9
  - name: "dense-24-1"
    input: {nums: [5, 6, 7, 8, 9, 10, 11, 12, 13, -3, -2, -1, 0, 1, 2, 3, 4]}
    output: -3
  - name: "dense-24-2"
    input: {nums: [26, -25, -8, -7, 6, 8, 14, 23]}
    output: -25
  - name: "dense-24-3"
    input: {nums: [11, -13, -11, -8, -7, -6, -4, -2, 0, 2, 4, 10]}
    output: -13
  - name: "dense-24-4"
    input: {nums: [-24, -23, -19, -18, -14, -11, -10, -9, -8, -7, -6, -4, -1, 4, 5, 8, 10, 13, 14, 17, 20, 22, 26]}
    output: -24
  - name: "dense-24-5"
    input: {nums: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6]}
    output: -3
  - name: "dense-24-6"
    input: {nums: [2, 3, 4, 5, 6, 7, -1, 0, 1]}
    output: -1
  - name: "dense-24-7"
    input: {nums: [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, -13, -12, -11, -9, -8, -5, -4, -3, -1, 1, 2, 3, 4]}
    output: -13
  - name: "dense-24-8"
    input: {nums: [4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, -3, -2, -1, 0, 1, 2, 3]}
    output: -3
  - name: "dense-24-9"
    input: {nums: [8, 11, 13, 15, 25, -25, -24, -22, -17, -15, -10, -8, -7, -6, -2, 2, 3, 4, 5, 7]}
    output: -25
  - name: "dense-24-10"
    input: {nums: [-13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 3, 4, 5, 7, 9, 10, 11, 12]}
    output: -13
  - name: "dense-24-11"
    input: {nums: [5, 6, 7, 8, 9, 10, -2, -1, 0, 1, 2, 3, 4]}
    output: -2
  - name: "dense-24-12"
    input: {nums: [-30, -28, -9, -4, 0, 2, 22, 28, 44, 49, 59, 78]}
    output: -30
  - name: "dense-24-13"
    input: {nums: [-52, -44, -35, 5, 7, 8, 9, 40, 41, 46, 53, 55, 56, 59, 65, -56]}
    output: -56
  - name: "dense-24-14"
    input: {nums: [-12, -9, -5, -4, -3, 0, 3, 5, 12, 13]}
    output: -12
  - name: "dense-24-15"
    input: {nums: [-13, -9, -8, -6, -1, 0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]}
    output: -13
  - name: "dense-24-16"
    input: {nums: [-11, -10, -8, -7, -4, -2, 0, 3, 4, 6, 7, 8, 9, 11, 12, 13, -12]}
    output: -12
  - name: "dense-24-17"
    input: {nums: [-70, -58, -56, -48, -43, -35, -28, -27, -21, -12, 2, 12, 13, 17, 31, 32, 35, 42, 51, 62, 74]}
    output: -70
  - name: "dense-24-18"
    input: {nums: [13, -12, -8, -7, -4, -2, 0, 1, 2, 3, 6, 7, 12]}
    output: -12
  - name: "dense-24-19"
    input: {nums: [20, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]}
    output: -2
  - name: "dense-24-20"
    input: {nums: [9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: -2
  - name: "dense-24-21"
    input: {nums: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, -1]}
    output: -1
  - name: "dense-24-22"
    input: {nums: [-3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
    output: -3
  - name: "dense-24-23"
    input: {nums: [-18, 7, 10, 11, 23, -22]}
    output: -22
  - name: "dense-24-24"
    input: {nums: [12, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]}
    output: -1
  - name: "dense-24-25"
    input: {nums: [-75, -74, -73, -72, -71, -70, -69, -68, -67, -66, -65, -64, -63, -62, -61, -60, -59, -58]}
    output: -75
  - name: "dense-24-26"
    input: {nums: [4, 5, 6, 7, 8, -2, -1, 0, 1, 2, 3]}
    output: -2
  - name: "dense-24-27"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5, 6, 7, -3, -2]}
    output: -3
  - name: "dense-24-28"
    input: {nums: [15, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14]}
    output: -3
  - name: "dense-24-29"
    input: {nums: [8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7]}
    output: -3
  - name: "dense-24-30"
    input: {nums: [-78, -69, -68, -66, -53, -50, -47, -37, -31, -25, -20, -12, -6, -4, 0, 2, 6, 10, 22, 34, 35, 37, 47, 52]}
    output: -78
  - name: "dense-24-31"
    input: {nums: [5, 6, 7, 8, -1, 0, 1, 2, 3, 4]}
    output: -1
  - name: "dense-24-32"
    input: {nums: [74, -74, -72, -64, -63, -60, -57, -56, -48, -44, -39, -37, -32, -29, -21, -13, -3, 12, 15, 18, 42, 53, 56, 60]}
    output: -74
  - name: "dense-24-33"
    input: {nums: [-25, -23, -22, -21, -17, -16, -15, -13, -12, 0, 4, 5, 6, 15, 19, 21, 23, 25, 26]}
    output: -25
  - name: "dense-24-34"
    input: {nums: [-71, -69, -67, -63, -55, -43, -37, -30, -27, -19, -5, -4, 0, 6, 14, 30, 41, 42, 46, 55, 67, 69, 70]}
    output: -71
  - name: "dense-24-35"
    input: {nums: [-5, -4, -3, -2, -1, 2, 3, 5, 9, 15, 16, 21, 24, 26, -26, -25, -24, -19, -18, -15, -12, -11, -10, -9]}
    output: -26
  - name: "dense-24-36"
    input: {nums: [70, -67, -59, -55, -44, -35, -23, -21, -19, -13, -3, 2, 17, 23, 31, 43, 67, 68, 69]}
    output: -67
  - name: "dense-24-37"
    input: {nums: [20, -26, -25, -24, -22, -15, -10, -9, -8, -7, -4, -2, 1, 8, 10, 11, 18, 19]}
    output: -26
  - name: "dense-24-38"
    input: {nums: [3, 4, 5, 6, 7, 8, 9, -3, -2, -1, 0, 1, 2]}
    output: -3
  - name: "dense-24-39"
    input: {nums: [-12, -11, -10, -9, -8, -7, -4, -1, 1, 2, 3, 4, 6, 7, 9, 11, 12, 13, -13]}
    output: -13
  - name: "dense-24-40"
    input: {nums: [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, -3, -2, -1, 0, 1, 2]}
    output: -3
  - name: "dense-24-41"
    input: {nums: [2, 3, 4, -3, -1]}
    output: -3
  - name: "dense-24-42"
    input: {nums: [3, 4, 5, 6, 7, 8, 9, 10, -3, -2, -1, 0, 1, 2]}
    output: -3
  - name: "dense-24-43"
    input: {nums: [9, -10]}
    output: -10
  - name: "dense-24-44"
    input: {nums: [-11, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, -13]}
    output: -13
  - name: "dense-24-45"
    input: {nums: [14, 15, 16, 17, -13, -12, -11, -10, -8, -7, -6, -5, -2, -1, 1, 2, 5, 7, 8, 9, 10, 11, 12, 13]}
    output: -13
  - name: "dense-24-46"
    input: {nums: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, -1]}
    output: -1
  - name: "dense-24-47"
    input: {nums: [-19, -17, -13, -12, -1, 1, 18, 20, -23, -22]}
    output: -23
  - name: "dense-24-48"
    input: {nums: [-2, 3, 4, 8, 9, 11, 14, 16, 25, -25, -23, -20, -18, -17, -9, -6, -5, -3]}
    output: -25
  - name: "dense-24-49"
    input: {nums: [4, 5, 6, 7, 8, 9, -2, -1, 0, 1, 2, 3]}
    output: -2
  - name: "dense-24-50"
    input: {nums: [3, 4, 5, 6, 7, -1, 0, 1, 2]}
    output: -1
  - name: "dense-24-51"
    input: {nums: [1, 2, 4, 5, 6, 12, 13, 15, 21, -25, -22, -19, -16, -15, -13, -2, -1, 0]}
    output: -25
  - name: "dense-24-52"
    input: {nums: [-13, -11, -10, -9, -8, -7, -6, -5, -4, -3, -1, 1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 13]}
    output: -13
  - name: "dense-24-53"
    input: {nums: [-9, -7, -6, -4, -3, -2, -1, 0, 1, 2, 3, 6, 7, 13]}
    output: -9
  - name: "dense-24-54"
    input: {nums: [13, -12, -10, -8, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    output: -12
  - name: "dense-24-55"
    input: {nums: [7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6]}
    output: -3
  - name: "dense-24-56"
    input: {nums: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, -2, -1, 0]}
    output: -2
  - name: "dense-24-57"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    output: -1
  - name: "dense-24-58"
    input: {nums: [-28, -27, -26, -25, -24, -23, -22, -21, -20, -19, -18, -17, -16, -15, -14, -13, -12, -11, -10, -9, -8]}
    output: -28
  - name: "dense-24-59"
    input: {nums: [-3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
    output: -3
  - name: "dense-24-60"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, -2]}
    output: -2
  - name: "dense-24-61"
    input: {nums: [-25, -23, -21, -18, -15, -13, -8, -6, -2, 0, 2, 3, 4, 14, 18, 19, 23, 24, 26]}
    output: -25
  - name: "dense-24-62"
    input: {nums: [4, 5, 7, 9, 10, 11, 14, 15, 17, 21, 23, 26, -24, -22, -19, -18, -14, -13, -11, -10, -9, -4, 0, 2]}
    output: -24
  - name: "dense-24-63"
    input: {nums: [-3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13]}
    output: -3
  - name: "dense-24-64"
    input: {nums: [75, -42, -38, -28, -21, -20, -17, -7, -6, -3, 22, 34, 41, 48, 54, 58, 61, 71]}
    output: -42
  - name: "dense-24-65"
    input: {nums: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, -2, -1, 0]}
    output: -2
  - name: "dense-24-66"
    input: {nums: [5, 6, 7, 8, 9, 10, 11, 12, -3, -2, -1, 0, 1, 2, 3, 4]}
    output: -3
  - name: "dense-24-67"
    input: {nums: [3, -3, -2, -1, 0]}
    output: -3
  - name: "dense-24-68"
    input: {nums: [10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]}
    output: -1
  - name: "dense-24-69"
    input: {nums: [-9, -4, 4, 5, 39, 43, 46, 50, 55, 60, -75, -71, -51, -50, -47, -42, -37, -16]}
    output: -75
  - name: "dense-24-70"
    input: {nums: [11, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
    output: -1
  - name: "dense-24-71"
    input: {nums: [-65, -54, -44, -32, -21, -20, -16, -13, -1, 16, 21, 23, 27, 36, 38, 59, 63, 64, 70, -77, -68]}
    output: -77
  - name: "dense-24-72"
    input: {nums: [9, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: -1
  - name: "dense-24-73"
    input: {nums: [20, -26, -25, -22, -14, -13, -12, -9, -7, -4, 5, 11, 14, 17]}
    output: -26
  - name: "dense-24-74"
    input: {nums: [7, 8, 10, 11, 12, 13, -13, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 2, 4, 5, 6]}
    output: -13
  - name: "dense-24-75"
    input: {nums: [5, 6, 7, 8, 9, 10, 11, 12, 13, 14, -2, -1, 0, 1, 2, 3, 4]}
    output: -2
  - name: "dense-24-76"
    input: {nums: [2, 3, 4, 5, 6, -3, -2, -1, 0, 1]}
    output: -3
  - name: "dense-24-77"
    input: {nums: [2, 3, 5, 6, 9, 12, -10, -9, -8, -7, -5, -4]}
    output: -10
  - name: "dense-24-78"
    input: {nums: [-12, -11, -9, -6, -3, -2, 0, 1, 2, 3, 4, 5, 6, 7, 12, -13]}
    output: -13
  - name: "dense-24-79"
    input: {nums: [6, 11, 22, 30, 31, 36, 42, 46, 47, 50, 65, -71, -68, -60, -54, -39, -32, -30, -27, -11, -10, 5]}
    output: -71
  - name: "dense-24-80"
    input: {nums: [2, -2, -1, 0, 1]}
    output: -2
  - name: "dense-24-81"
    input: {nums: [-2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]}
    output: -2
  - name: "dense-24-82"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17]}
    output: -1
  - name: "dense-24-83"
    input: {nums: [-10, -8, -7, -6, -5, -4, -3, -2, -1, 1, 2, 4, 5, 6, 8, -12]}
    output: -12
  - name: "dense-24-84"
    input: {nums: [2, 3, 4, -1, 0, 1]}
    output: -1
  - name: "dense-24-85"
    input: {nums: [11, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]}
    output: -3
  - name: "dense-24-86"
    input: {nums: [512, 1024, 1536, 2048, 2560, 3072, 3584, 4096, -1, 0, 1, 2, 3, 4, 5]}
    output: -1
  - name: "dense-24-87"
    input: {nums: [12, -13, -11, -10, -7, -6, -5, -1, 0, 3, 5, 10]}
    output: -13
  - name: "dense-24-88"
    input: {nums: [-3, -2, 0, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, -12, -11, -10, -9, -8, -7, -5]}
    output: -12
  - name: "dense-24-89"
    input: {nums: [13, -13, -9, -8, -5, 1, 2, 3, 4, 6, 7, 8, 9, 10, 11]}
    output: -13
  - name: "dense-24-90"
    input: {nums: [13, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}
    output: -3
  - name: "worst-5000-1"
    generate: {with: worst, size: 5000, seed: 5000001, digest: 8c5caf8e42da776bd51d7222b4cd326e}
    output: -5000
  - name: "worst-5000-2"
    generate: {with: worst, size: 5000, seed: 5000002, digest: f74c9ab9a822d0829757895e15b77e5a}
    output: -5000
  - name: "largest-5000-1"
    generate: {with: largest, size: 5000, seed: 5000001, digest: d5a274871c522304286e1039be2b166c}
    output: -4996
  - name: "largest-5000-2"
    generate: {with: largest, size: 5000, seed: 5000002, digest: 07d01e4e8a1a916d48ae4b3abc996691}
    output: -5000
  - name: "largest-5000-3"
    generate: {with: largest, size: 5000, seed: 5000003, digest: 9f4a0fcee5ac6cbb668f619008366ea7}
    output: -5000
