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
    input: {nums: [0, 0, -1]}
    output: -1
  - name: "every-5-5"
    input: {nums: [-1, -1, 0]}
    output: 0
  - name: "every-5-6"
    input: {nums: [-1, -1, 1]}
    output: 1
  - name: "every-5-7"
    input: {nums: [-1, 0, -1]}
    output: 0
  - name: "every-5-8"
    input: {nums: [-1, 0, 0]}
    output: -1
  - name: "every-5-9"
    input: {nums: [-1, 1, -1]}
    output: 1
  - name: "every-5-10"
    input: {nums: [-1, 1, 1]}
    output: -1
  - name: "every-5-11"
    input: {nums: [0, -1, -1]}
    output: 0
  - name: "every-5-12"
    input: {nums: [1, 1, 0]}
    output: 0
  - name: "every-5-13"
    input: {nums: [0, 0, 1]}
    output: 1
  - name: "every-5-14"
    input: {nums: [1, 0, 1]}
    output: 0
  - name: "every-5-15"
    input: {nums: [0, 1, 0]}
    output: 1
  - name: "every-5-16"
    input: {nums: [0, 1, 1]}
    output: 0
  - name: "every-5-17"
    input: {nums: [1, -1, -1]}
    output: 1
  - name: "every-5-18"
    input: {nums: [1, 1, -1]}
    output: -1
  - name: "every-5-19"
    input: {nums: [1, -1, 1]}
    output: -1
  - name: "every-5-20"
    input: {nums: [1, 0, 0]}
    output: 1
  - name: "every-5-21"
    input: {nums: [-1, 0, 1, 0, 1]}
    output: -1
  - name: "every-5-22"
    input: {nums: [0, -1, 0, -1, 1]}
    output: 1
  - name: "every-5-23"
    input: {nums: [1, -1, 0, -1, 1]}
    output: 0
  - name: "every-5-24"
    input: {nums: [0, 0, 1, -1, -1]}
    output: 1
  - name: "every-5-25"
    input: {nums: [1, 0, 1, -1, -1]}
    output: 0
  - name: "every-5-26"
    input: {nums: [0, 1, -1, -1, 1]}
    output: 0
  - name: "every-5-27"
    input: {nums: [-1, -1, 0, 1, 0]}
    output: 1
  - name: "every-5-28"
    input: {nums: [0, 1, -1, 0, -1]}
    output: 1
  - name: "every-5-29"
    input: {nums: [1, -1, -1, 1, 0]}
    output: 0
  - name: "every-5-30"
    input: {nums: [1, 0, -1, -1, 1]}
    output: 0
  - name: "every-5-31"
    input: {nums: [0, -1, 0, 1, -1]}
    output: 1
  - name: "every-5-32"
    input: {nums: [-1, 1, 1, -1, 0]}
    output: 0
  - name: "every-5-33"
    input: {nums: [-1, 0, -1, 0, 1]}
    output: 1
  - name: "every-5-34"
    input: {nums: [1, -1, 1, 0, 0]}
    output: -1
  - name: "every-5-35"
    input: {nums: [-1, -1, 0, 0, 1]}
    output: 1
  - name: "every-5-36"
    input: {nums: [-1, 0, 0, -1, 1]}
    output: 1
  - name: "every-5-37"
    input: {nums: [-1, -1, 0, 1, 1]}
    output: 0
  - name: "every-5-38"
    input: {nums: [1, 1, 0, -1, -1]}
    output: 0
  - name: "every-5-39"
    input: {nums: [1, -1, -1, 0, 0]}
    output: 1
  - name: "every-5-40"
    input: {nums: [0, -1, -1, 0, 1]}
    output: 1
  - name: "every-5-41"
    input: {nums: [-1, -1, 1, 0, 0]}
    output: 1
  - name: "every-5-42"
    input: {nums: [-1, -1, 1, 0, 1]}
    output: 0
  - name: "every-5-43"
    input: {nums: [1, 0, -1, 1, 0]}
    output: -1
  - name: "every-5-44"
    input: {nums: [-1, -1, 1, 1, 0]}
    output: 0
  - name: "every-5-45"
    input: {nums: [0, -1, 1, -1, 1]}
    output: 0
  - name: "every-5-46"
    input: {nums: [1, 1, -1, -1, 0]}
    output: 0
  - name: "every-5-47"
    input: {nums: [-1, 1, 0, 1, -1]}
    output: 0
  - name: "every-5-48"
    input: {nums: [-1, 0, -1, 1, 0]}
    output: 1
  - name: "every-5-49"
    input: {nums: [-1, 0, -1, 1, 1]}
    output: 0
  - name: "every-5-50"
    input: {nums: [0, -1, 1, -1, 0]}
    output: 1
  - name: "every-5-51"
    input: {nums: [-1, 0, 0, 1, -1]}
    output: 1
  - name: "every-5-52"
    input: {nums: [0, -1, -1, 1, 0]}
    output: 1
  - name: "every-5-53"
    input: {nums: [0, 1, -1, 1, 0]}
    output: -1
  - name: "every-5-54"
    input: {nums: [-1, 0, 0, 1, 1]}
    output: -1
  - name: "every-5-55"
    input: {nums: [1, 1, 0, 0, -1]}
    output: -1
  - name: "every-5-56"
    input: {nums: [-1, 0, 1, -1, 0]}
    output: 1
  - name: "every-5-57"
    input: {nums: [-1, 0, 1, -1, 1]}
    output: 0
  - name: "every-5-58"
    input: {nums: [-1, 0, 1, 0, -1]}
    output: 1
  - name: "every-5-59"
    input: {nums: [1, 0, -1, 0, -1]}
    output: 1
  - name: "every-5-60"
    input: {nums: [-1, 0, 1, 1, -1]}
    output: 0
  - name: "dense-9-1"
    input: {nums: [1, 0, -2, 1, 0]}
    output: -2
  - name: "dense-9-2"
    input: {nums: [-9, -11, -11, -1, -7, -9, -7]}
    output: -1
  - name: "dense-9-3"
    input: {nums: [0, -5, 0]}
    output: -5
  - name: "dense-9-4"
    input: {nums: [-8]}
    output: -8
  - name: "dense-9-5"
    input: {nums: [-20, -26, -26, -21, -21, -20, -25]}
    output: -25
  - name: "dense-9-6"
    input: {nums: [1, -1, -1, 2, -2, 0, 1, 2, 0]}
    output: -2
  - name: "dense-9-7"
    input: {nums: [-24, -22, -20, -20, -22]}
    output: -24
  - name: "dense-9-8"
    input: {nums: [-1, 2, 1, 2, 1, 3, 3, -1, 0]}
    output: 0
  - name: "dense-9-9"
    input: {nums: [-1, 2, -1, 1, 1, 2, 0]}
    output: 0
  - name: "dense-9-10"
    input: {nums: [1, -4, 1]}
    output: -4
  - name: "dense-9-11"
    input: {nums: [2, 1, 0, -2, -1, -1, 1, -2, 0]}
    output: 2
  - name: "dense-9-12"
    input: {nums: [-3, 1, 1]}
    output: -3
  - name: "dense-9-13"
    input: {nums: [5]}
    output: 5
  - name: "dense-9-14"
    input: {nums: [1, 0, 0, 3, 3, 2, 2]}
    output: 1
  - name: "dense-9-15"
    input: {nums: [1, 2, 0, 1, 2]}
    output: 0
  - name: "dense-9-16"
    input: {nums: [3, 2, 3, -1, 0, 2, 0]}
    output: -1
  - name: "dense-9-17"
    input: {nums: [-23, -15, -21, -17, -21, -15, -1, -17, -1]}
    output: -23
  - name: "dense-9-18"
    input: {nums: [-2, -2, 0, 1, 0]}
    output: 1
  - name: "dense-9-19"
    input: {nums: [5, 5, 3, 9, 10, 10, 3]}
    output: 9
  - name: "dense-9-20"
    input: {nums: [-5, -2, 4, 3, -5, 4, 3]}
    output: -2
  - name: "dense-9-21"
    input: {nums: [0, 3, 3, 0, -1, 2, 1, 1, -1]}
    output: 2
  - name: "dense-9-22"
    input: {nums: [-2, -1, 2, 2, 1, 1, -2, 0, -1]}
    output: 0
  - name: "dense-9-23"
    input: {nums: [2, 1, 1]}
    output: 2
  - name: "dense-9-24"
    input: {nums: [0, -1, 2, 2, -1]}
    output: 0
  - name: "dense-9-25"
    input: {nums: [3, 5, 3, 5, -5, -1, -5, 0, -1]}
    output: 0
  - name: "dense-9-26"
    input: {nums: [31, 31, -21]}
    output: -21
  - name: "dense-9-27"
    input: {nums: [-4, 3, -4, 0, 4, 4, 0, 3, -1]}
    output: -1
  - name: "dense-9-28"
    input: {nums: [8, 5, 5, 19, 9, 9, 19]}
    output: 8
  - name: "dense-9-29"
    input: {nums: [5, 5, -3, 6, -9, -10, 6, -3, -10]}
    output: -9
  - name: "dense-9-30"
    input: {nums: [3, 3, -10]}
    output: -10
  - name: "dense-9-31"
    input: {nums: [3, 2, 3, -2, 2]}
    output: -2
  - name: "dense-9-32"
    input: {nums: [16384, 8192, 1, 1, 16384, 0, 8192]}
    output: 0
  - name: "dense-9-33"
    input: {nums: [5, 0, -3, 5, 0]}
    output: -3
  - name: "dense-9-34"
    input: {nums: [-3, 1, 0, 1, 4, 4, -3]}
    output: 0
  - name: "dense-9-35"
    input: {nums: [-26, 2, 6, 6, -2, -26, -2]}
    output: 2
  - name: "dense-9-36"
    input: {nums: [-1, -1, 0, 1, 1, 3, 3]}
    output: 0
  - name: "dense-9-37"
    input: {nums: [-4, 4, 2, 1, 1, 3, 3, 4, 2]}
    output: -4
  - name: "dense-9-38"
    input: {nums: [2, -1, 0, 1, -1, 2, 1]}
    output: 0
  - name: "dense-9-39"
    input: {nums: [1, 2, 0, 0, -1, 2, -1]}
    output: 1
  - name: "dense-9-40"
    input: {nums: [1, 5, 1, -1, -1, 5, -2]}
    output: -2
  - name: "dense-9-41"
    input: {nums: [-1, -2, -2]}
    output: -1
  - name: "dense-9-42"
    input: {nums: [2, 1, -1, -1, 2]}
    output: 1
  - name: "dense-9-43"
    input: {nums: [1, 3, -2, -2, 0, 3, 1]}
    output: 0
  - name: "dense-9-44"
    input: {nums: [-1, 0, -3, 1, -2, -3, -1, 1, 0]}
    output: -2
  - name: "dense-9-45"
    input: {nums: [5, 5, -10, -11, -10]}
    output: -11
  - name: "dense-9-46"
    input: {nums: [2, 2, -6, -6, 20]}
    output: 20
  - name: "dense-9-47"
    input: {nums: [-8, -9, -8, -9, -10]}
    output: -10
  - name: "dense-9-48"
    input: {nums: [0, 8192, 16384, 0, 8192]}
    output: 16384
  - name: "dense-9-49"
    input: {nums: [1, 8192, 0, 16384, 8192, 1, 16384]}
    output: 0
  - name: "dense-9-50"
    input: {nums: [-29, 3, -7, -29, 3, -14, -7]}
    output: -14
  - name: "dense-9-51"
    input: {nums: [22, 1, 22, 28, 1, -5, 28]}
    output: -5
  - name: "dense-9-52"
    input: {nums: [4, -5, 4, 5, -3, -5, 5]}
    output: -3
  - name: "dense-9-53"
    input: {nums: [-3, 5, -3, -4, 2, 0, -4, 2, 5]}
    output: 0
  - name: "dense-9-54"
    input: {nums: [-14, -11, -11, -12, -14]}
    output: -12
  - name: "dense-9-55"
    input: {nums: [0, -4, -1, -1, -4]}
    output: 0
  - name: "dense-9-56"
    input: {nums: [0, -1, -1, 1, 1]}
    output: 0
  - name: "dense-9-57"
    input: {nums: [-13, -15, -15, 1, 5, 1, 5]}
    output: -13
  - name: "dense-9-58"
    input: {nums: [-1, 0, 2, -1, 2, 1, 1]}
    output: 0
  - name: "dense-9-59"
    input: {nums: [2, 1, 0, -1, 2, 3, 1, 3, 0]}
    output: -1
  - name: "dense-9-60"
    input: {nums: [-6, -2, -1, -1, -2]}
    output: -6
  - name: "dense-9-61"
    input: {nums: [2, -3, 2, 1, -1, -1, -3]}
    output: 1
  - name: "dense-9-62"
    input: {nums: [-20, -19, 2, -19, -16, -20, -16]}
    output: 2
  - name: "dense-9-63"
    input: {nums: [1, -5, 3, -5, 3, 0, 1]}
    output: 0
  - name: "dense-9-64"
    input: {nums: [-4, -2, 3, 3, -2, -6, -4, -6, -3]}
    output: -3
  - name: "dense-9-65"
    input: {nums: [12288, 16384, 12288, 0, 0, 8192, 4096, 4096, 8192]}
    output: 16384
  - name: "dense-9-66"
    input: {nums: [-4, -6, -4]}
    output: -6
  - name: "dense-9-67"
    input: {nums: [14, 7, 14, -21, -26, 29, 29, -26, 7]}
    output: -21
  - name: "dense-9-68"
    input: {nums: [2, 1, 0, 0, 3, -1, 3, -1, 1]}
    output: 2
  - name: "dense-9-69"
    input: {nums: [-10, 28, 33, 28, -10]}
    output: 33
  - name: "dense-9-70"
    input: {nums: [1, -3, -11, -11, -3]}
    output: 1
  - name: "dense-9-71"
    input: {nums: [-2, 1, 1]}
    output: -2
  - name: "dense-9-72"
    input: {nums: [-3, -1, -1, 1, 1]}
    output: -3
  - name: "dense-9-73"
    input: {nums: [0, -4, 3, -1, -1, 3, 0]}
    output: -4
  - name: "dense-9-74"
    input: {nums: [2, -23, 16, 2, -23, 19, 16]}
    output: 19
  - name: "dense-9-75"
    input: {nums: [5, 5, 1, 1, -5]}
    output: -5
  - name: "dense-9-76"
    input: {nums: [1, -2, -1, 1, -2, 3, -1, -3, 3]}
    output: -3
  - name: "dense-9-77"
    input: {nums: [5, -5, 3, -5, 3]}
    output: 5
  - name: "dense-9-78"
    input: {nums: [1, 1, -1, 2, 0, 2, 0]}
    output: -1
  - name: "dense-9-79"
    input: {nums: [-26, 18, -18, -7, -13, 18, -18, -13, -26]}
    output: -7
  - name: "dense-9-80"
    input: {nums: [1, -1, 0, 0, -2, 1, -1]}
    output: -2
  - name: "dense-9-81"
    input: {nums: [-1, -1, 2]}
    output: 2
  - name: "dense-9-82"
    input: {nums: [-2, 6, -2, 6, -1, -11, -1]}
    output: -11
  - name: "dense-9-83"
    input: {nums: [-1, 1, 2, 2, 0, -1, 0]}
    output: 1
  - name: "dense-9-84"
    input: {nums: [3, 4, 4, -1, 3, -1, 5]}
    output: 5
  - name: "dense-9-85"
    input: {nums: [0, 0, 1, 1, -1]}
    output: -1
  - name: "dense-9-86"
    input: {nums: [-1, 1, 1, -1, 2, 0, 2]}
    output: 0
  - name: "dense-9-87"
    input: {nums: [-8, -11, 0, -6, -11, -6, 0, -2, -2]}
    output: -8
  - name: "dense-9-88"
    input: {nums: [25, 25, -31, -27, -31, -16, -16]}
    output: -27
  - name: "dense-9-89"
    input: {nums: [4, 2, 2, 7, 4]}
    output: 7
  - name: "dense-9-90"
    input: {nums: [5, 2, 2, 6, 5]}
    output: 6
  - name: "dense-9-91"
    input: {nums: [-5, -5, 3]}
    output: 3
  - name: "dense-9-92"
    input: {nums: [-3, -3, 5, -5, -2, 5, -5]}
    output: -2
  - name: "dense-9-93"
    input: {nums: [1, 3, -3, -3, 2, 0, 2, 1, 0]}
    output: 3
  - name: "dense-9-94"
    input: {nums: [-3, 3, 3, -5, -1, -1, -3, -2, -2]}
    output: -5
  - name: "dense-9-95"
    input: {nums: [-2, 1, -11, -11, 1, 4, 10, 10, -2]}
    output: 4
  - name: "dense-9-96"
    input: {nums: [31, 33, 33, 31, 32]}
    output: 32
  - name: "dense-9-97"
    input: {nums: [-4, 0, 0, -5, -2, 5, -2, -5, -4]}
    output: 5
  - name: "dense-9-98"
    input: {nums: [0, 2, 2, 3, 1, 1, -1, 3, 0]}
    output: -1
  - name: "dense-9-99"
    input: {nums: [4, 4, -5, 2, -5, -4, 2]}
    output: -4
  - name: "dense-9-100"
    input: {nums: [-3, -3, 1, 3, 3, -2, -2, 0, 0]}
    output: 1
  - name: "dense-9-101"
    input: {nums: [-7, 6, 6]}
    output: -7
  - name: "dense-9-102"
    input: {nums: [2, -4, 1, -1, -10, 2, -1, -10, -4]}
    output: 1
  - name: "dense-9-103"
    input: {nums: [-1, -2, 0, 0, 1, 2, 2, -2, 1]}
    output: -1
  - name: "dense-9-104"
    input: {nums: [0, 2, 2, -1, 1, -1, -2, 0, -2]}
    output: 1
  - name: "dense-9-105"
    input: {nums: [5, 0, -3, 5, -1, -1, -3]}
    output: 0
  - name: "dense-9-106"
    input: {nums: [-9, -7, -10, -8, -6, -9, -8, -7, -6]}
    output: -10
  - name: "dense-9-107"
    input: {nums: [30, 13, 18, 13, 30, 18, -5]}
    output: -5
  - name: "dense-9-108"
    input: {nums: [-2, 1, -1, -1, 2, 1, 2]}
    output: -2
  - name: "dense-9-109"
    input: {nums: [-1, 2, 2, -1, -3]}
    output: -3
  - name: "dense-9-110"
    input: {nums: [9, -10, 8, -10, -6, 8, -6]}
    output: 9
  - name: "dense-9-111"
    input: {nums: [1, 0, 0, -1, -1]}
    output: 1
  - name: "dense-9-112"
    input: {nums: [0, 2, 1, 3, 2, 0, 1, -1, -1]}
    output: 3
  - name: "dense-9-113"
    input: {nums: [-3, -2, -1, -3, -2]}
    output: -1
  - name: "dense-9-114"
    input: {nums: [-5, -5, -2, -4, -3, -2, -4]}
    output: -3
  - name: "dense-9-115"
    input: {nums: [-1, 1, -1, 0, 0]}
    output: 1
  - name: "dense-9-116"
    input: {nums: [-2, -2, -1, -1, 2]}
    output: 2
  - name: "dense-9-117"
    input: {nums: [9, 9, -7]}
    output: -7
  - name: "dense-9-118"
    input: {nums: [5, 7, -6, 5, 7]}
    output: -6
  - name: "dense-9-119"
    input: {nums: [1, -1, 1, 4, -1, -5, -5]}
    output: 4
  - name: "dense-9-120"
    input: {nums: [2, 2, -2, 0, 1, -2, 1]}
    output: 0
  - name: "edges-7-1"
    input: {nums: [-30000, 30000, -30000, -128, 30000]}
    output: -128
  - name: "edges-7-2"
    input: {nums: [-29997, 30000, -29997, -29998, -29999, -29999, -29998]}
    output: 30000
  - name: "edges-7-3"
    input: {nums: [0, 30000, 0, 30000, -30000]}
    output: -30000
  - name: "edges-7-4"
    input: {nums: [-256, 15001, 29998, 15001, -256]}
    output: 29998
  - name: "edges-7-5"
    input: {nums: [-1001, -1001, -999]}
    output: -999
  - name: "edges-7-6"
    input: {nums: [-29998, -29999, -29998, -30000, -30000, 30000, -29999]}
    output: 30000
  - name: "edges-7-7"
    input: {nums: [30000]}
    output: 30000
  - name: "edges-7-8"
    input: {nums: [30000, 9, -30000, 9, -30000]}
    output: 30000
  - name: "edges-7-9"
    input: {nums: [21678, 21678, -1]}
    output: -1
  - name: "edges-7-10"
    input: {nums: [30000, -30000, 30000]}
    output: -30000
  - name: "edges-7-11"
    input: {nums: [-29999, -29999, -29996]}
    output: -29996
  - name: "edges-7-12"
    input: {nums: [2, -1, -1, 2, 0]}
    output: 0
  - name: "edges-7-13"
    input: {nums: [-2, -2, 16384, 16385, 16384]}
    output: 16385
  - name: "edges-7-14"
    input: {nums: [127, 256, -30000, -29999, -30000, 256, -29999]}
    output: 127
  - name: "edges-7-15"
    input: {nums: [30000, 30000, 1000, -30000, 1000]}
    output: -30000
  - name: "edges-7-16"
    input: {nums: [30000, -29999, -29998, -29999, 30000]}
    output: -29998
  - name: "edges-7-17"
    input: {nums: [-30000, 0, -29998, -29999, -29999, -30000, 0]}
    output: -29998
  - name: "edges-7-18"
    input: {nums: [-2, 1, 1, -30000, -30000]}
    output: -2
  - name: "edges-7-19"
    input: {nums: [-100, 29998, 30000, 29998, -100]}
    output: 30000
  - name: "edges-7-20"
    input: {nums: [-1000]}
    output: -1000
  - name: "edges-7-21"
    input: {nums: [10000, -1, -1, 0, 10000, 9999, 0]}
    output: 9999
  - name: "edges-7-22"
    input: {nums: [-30000]}
    output: -30000
  - name: "edges-7-23"
    input: {nums: [-1, 29999, 0, 0, 29999]}
    output: -1
  - name: "edges-7-24"
    input: {nums: [100, 30000, 30000]}
    output: 100
  - name: "edges-7-25"
    input: {nums: [-3, 1, -3]}
    output: 1
  - name: "edges-7-26"
    input: {nums: [29999, -10000, 256, -10000, 29999, 30000, 30000]}
    output: 256
  - name: "edges-7-27"
    input: {nums: [-9559, -17412, -256, -17412, 1930, -9559, 1930]}
    output: -256
  - name: "edges-7-28"
    input: {nums: [16384, 30000, 30000, 99, 99]}
    output: 16384
  - name: "edges-7-29"
    input: {nums: [29999, 30000, 30000, 29999, 16384]}
    output: 16384
  - name: "edges-7-30"
    input: {nums: [9999, 0, 0, -2, 9999]}
    output: -2
  - name: "edges-7-31"
    input: {nums: [-14730, -22045, 16384, 16384, -22045]}
    output: -14730
  - name: "edges-7-32"
    input: {nums: [-1, -1, -10000]}
    output: -10000
  - name: "edges-7-33"
    input: {nums: [1, 998, 998]}
    output: 1
  - name: "edges-7-34"
    input: {nums: [30000, 0, 0]}
    output: 30000
  - name: "edges-7-35"
    input: {nums: [-2, 2, -30000, 2, -30000]}
    output: -2
  - name: "edges-7-36"
    input: {nums: [-30000, 30000, -29998, -29999, -29999, 30000, -30000]}
    output: -29998
  - name: "edges-7-37"
    input: {nums: [-28814, 14893, -28814, 14893, 30000]}
    output: 30000
  - name: "edges-7-38"
    input: {nums: [30000, 99, -1, -1, 30000]}
    output: 99
  - name: "edges-7-39"
    input: {nums: [1000, -2, -128, -1, -2, 1000, -128]}
    output: -1
  - name: "edges-7-40"
    input: {nums: [-256, -255, -257, -255, -256]}
    output: -257
  - name: "edges-7-41"
    input: {nums: [999, 30000, 999, 0, 0]}
    output: 30000
  - name: "edges-7-42"
    input: {nums: [-26097]}
    output: -26097
  - name: "edges-7-43"
    input: {nums: [0, 0, -100, -100, -30000]}
    output: -30000
  - name: "edges-7-44"
    input: {nums: [8192, 16384, 8192, 255, 0, 255, 0]}
    output: 16384
  - name: "edges-7-45"
    input: {nums: [-29998, -29998, -1000]}
    output: -1000
  - name: "edges-7-46"
    input: {nums: [-30000, -30000, 30000]}
    output: 30000
  - name: "edges-7-47"
    input: {nums: [30000, -1, 10000, 10000, -1]}
    output: 30000
  - name: "edges-7-48"
    input: {nums: [-29998]}
    output: -29998
  - name: "edges-7-49"
    input: {nums: [9999]}
    output: 9999
  - name: "edges-7-50"
    input: {nums: [99, -29998, -30000, 99, -30000]}
    output: -29998
  - name: "edges-7-51"
    input: {nums: [15001, 15001, 9998]}
    output: 9998
  - name: "edges-7-52"
    input: {nums: [-11419, 0, -11419]}
    output: 0
  - name: "edges-7-53"
    input: {nums: [0, 128, 128, 127, -2, 0, -2]}
    output: 127
  - name: "edges-7-54"
    input: {nums: [11, 11, 999]}
    output: 999
  - name: "edges-7-55"
    input: {nums: [-5, -4, -5, -4, -6]}
    output: -6
  - name: "edges-7-56"
    input: {nums: [-11891, -11891, 100, 101, 100, 10, 10]}
    output: 101
  - name: "edges-7-57"
    input: {nums: [11404, 26659, 19724, 11404, 19724]}
    output: 26659
  - name: "edges-7-58"
    input: {nums: [-1, -1, 999, 999, 29999]}
    output: 29999
  - name: "edges-7-59"
    input: {nums: [30000, 29998, 30000]}
    output: 29998
  - name: "edges-7-60"
    input: {nums: [-999, -29999, -1000, -999, -1000]}
    output: -29999
  - name: "dense-25-1"
    input: {nums: [-26, 25, 19, -26, 6, -3, 19, 6, 25]}
    output: -3
  - name: "dense-25-2"
    input: {nums: [-3, 11, 11, -7, -1, 0, -7, 4, -1, 4, 0]}
    output: -3
  - name: "dense-25-3"
    input: {nums: [-11, 1, 0, -4, -4, 0, -1, -10, 1, -11, -10]}
    output: -1
  - name: "dense-25-4"
    input: {nums: [3, -12, 15, 3, -19, -15, -26, 18, 4, -12, 4, 20, 18, 23, -19, -14, 15, -14, 23, -15, 20]}
    output: -26
  - name: "dense-25-5"
    input: {nums: [10240, 0, 16384, 6144, 12288, 4096, 14336, 8192, 4096, 0, 20480, 22528, 2048, 8192, 18432, 20480, 6144, 18432, 16384, 2048, 10240, 14336, 22528]}
    output: 12288
  - name: "dense-25-6"
    input: {nums: [-20, -20, -5, -15, -17, -4, -12, -19, 6, 8, -1, -10, -5, 8, -17, 10, -15, 6, -19, -1, 10, -12, -10]}
    output: -4
  - name: "dense-25-7"
    input: {nums: [7, 4, -1, 8, -1, 4, 7, 2, 6, 1, 2, 3, 0, 0, 6, 5, 8, 1, 3]}
    output: 5
  - name: "dense-25-8"
    input: {nums: [-5, -3, 1, -9, 7, 0, -2, -9, -4, 10, -2, 10, 7, 4, 4, -3, -4, 0, -5]}
    output: 1
  - name: "dense-25-9"
    input: {nums: [0, 3, 3]}
    output: 0
  - name: "dense-25-10"
    input: {nums: [-23, -4, 8, 4, -4, -8, 4, 21, 8, -23, -8]}
    output: 21
  - name: "dense-25-11"
    input: {nums: [0, 3, 7, 1, 6, 1, 5, 6, -1, 4, -2, -3, 5, -2, -3, 2, -1, 3, 0, 4, 2]}
    output: 7
  - name: "dense-25-12"
    input: {nums: [5, -1, -1, 2, 6, 7, 10, 10, 7, 4, 0, 9, 8, 1, 6, 0, 1, 9, 2, 5, 8, 3, 4]}
    output: 3
  - name: "dense-25-13"
    input: {nums: [-1, 2, 0, 0, -1]}
    output: 2
  - name: "dense-25-14"
    input: {nums: [29, 9, -5, -5, -64, 21, -39, -37, 29, 9, -39, -17, -37, 21, -41, -41, -64, 35, -33, -17, 35]}
    output: -33
  - name: "dense-25-15"
    input: {nums: [-1, 4, 3, 3, -2, 1, 2, 5, 4, -3, 2, 0, -3, 0, 5, 6, 1, 7, 6, -1, -2]}
    output: 7
  - name: "dense-25-16"
    input: {nums: [-1, -25, -16, -1, -25, -13, 19, -13, -22, -16, -17, 19, -17]}
    output: -22
  - name: "dense-25-17"
    input: {nums: [-11, -13, 5, 6, -10, -8, 6, -8, 5, -10, -5, -5, -11]}
    output: -13
  - name: "dense-25-18"
    input: {nums: [9, 12, 4, 23, 4, 11, 23, 9, 16, 12, 11]}
    output: 16
  - name: "dense-25-19"
    input: {nums: [7, 5, -1, 10, 5, 1, 3, 3, 4, 8, 6, 2, 1, 4, 2, 0, 7, 6, 9, 0, 9, -1, 10]}
    output: 8
  - name: "dense-25-20"
    input: {nums: [-22, 2, 21, 16, -22, 16, 1, -23, -23, 3, 19, 2, 3, 1, 5, 5, 27, 21, -26, 19, -26]}
    output: 27
  - name: "dense-25-21"
    input: {nums: [-10, 13, 2, -8, -12, 2, 9, -3, 7, -10, 10, -3, 13, -8, 9, 4, 10, 12, -12, 0, 0, 7, 12, -9, 4]}
    output: -9
  - name: "dense-25-22"
    input: {nums: [2, 23, 22, 26, 22, 23, 2, 26, 6]}
    output: 6
  - name: "dense-25-23"
    input: {nums: [-2, 3, 2, 0, 2, 1, -2, 4, 0, 3, -3, -1, -1, -3, 4]}
    output: 1
  - name: "dense-25-24"
    input: {nums: [0, -3, -1, 3, 1, 0, 3, 1, 2, -1, -3]}
    output: 2
  - name: "dense-25-25"
    input: {nums: [6, 12, 3, 12, 0, 8, 3, -8, -7, 1, 1, 8, -8, -2, 6, -2, 0]}
    output: -7
  - name: "dense-25-26"
    input: {nums: [0, 8, 4, 6, 2, 5, -2, 8, 7, -2, 7, 5, -1, 1, 3, 1, 2, 4, 0, -1, 3]}
    output: 6
  - name: "dense-25-27"
    input: {nums: [64, 55, -38, -2, 58, 10, 4, 59, 59, -16, 4, -38, -56, 69, -56, 10, 55, 64, 69, 58, -2, -76, -16]}
    output: -76
  - name: "dense-25-28"
    input: {nums: [22, -14, 8, 4, 4, 21, 22, 2, 2, -21, -6, 11, -15, -6, -15, 20, 21, 11, 20, -21, -14]}
    output: 8
  - name: "dense-25-29"
    input: {nums: [8, 7, 5, 0, 3, 2, 1, 7, 2, 6, 5, 8, -2, -1, -2, 3, 4, 1, 0, 6, 4]}
    output: -1
  - name: "dense-25-30"
    input: {nums: [-1, 26, 14, 14, 26, -4, 9, -21, -1, -4, -21]}
    output: 9
  - name: "dense-25-31"
    input: {nums: [2, -2, -1, -1, 1, 1, -2, 0, 0]}
    output: 2
  - name: "dense-25-32"
    input: {nums: [2, 2, 1]}
    output: 1
  - name: "dense-25-33"
    input: {nums: [-8, -6, -1, 7, -4, -7, -6, 6, 7, -1, 6, -13, -4, -7, -13]}
    output: -8
  - name: "dense-25-34"
    input: {nums: [5, 1, 4, 1, 3, 6, -1, 5, 0, -1, 6, 4, 0, 7, 7, 2, 2]}
    output: 3
  - name: "dense-25-35"
    input: {nums: [-6, -9, -7, -8, -6, -9, -8]}
    output: -7
  - name: "dense-25-36"
    input: {nums: [-28, -30, -31, -35, -33, -28, -33, -34, -29, -27, -26, -32, -29, -27, -35, -36, -31, -34, -32, -26, -30, -25, -36]}
    output: -25
  - name: "dense-25-37"
    input: {nums: [8, 1, 0, 2, 4, 6, 8, -1, 3, -2, 4, 3, -1, 6, 5, 9, 7, 0, -2, 5, 7, 1, 2]}
    output: 9
  - name: "dense-25-38"
    input: {nums: [10, 5, -2, -18, -2, -18, -20, 10, -20]}
    output: 5
  - name: "dense-25-39"
    input: {nums: [-62, -39, -62, -59, -39, 40, -71, -59, -46, 70, -46, -44, -71, -18, -44, 40, -18]}
    output: 70
  - name: "dense-25-40"
    input: {nums: [4, 0, -1, 3, -2, 3, 8, 2, 1, 8, 2, 7, -1, 4, 1, 5, 5, 6, -2, 6, 0]}
    output: 7
  - name: "dense-25-41"
    input: {nums: [2, 6, 4, 7, 5, 0, -1, 4, 1, 0, 6, 7, -1, 2, 3, 1, 3]}
    output: 5
  - name: "dense-25-42"
    input: {nums: [-2, 2, -1, 3, 1, 2, 1, -1, 3, 0, -2]}
    output: 0
  - name: "dense-25-43"
    input: {nums: [-8, 11, -9, 12, -5, -2, -6, -5, 5, -9, 4, -6, 12, 5, -8, -2, 4]}
    output: 11
  - name: "dense-25-44"
    input: {nums: [0, -8, -8]}
    output: 0
  - name: "dense-25-45"
    input: {nums: [0, -1, 3, 1, 0, -1, 2, 3, 1]}
    output: 2
  - name: "dense-25-46"
    input: {nums: [-6, -18, -18, -12, -6, -17, 21, 21, -12]}
    output: -17
  - name: "dense-25-47"
    input: {nums: [4, 0, -1, 3, -3, -2, 5, 7, 6, 2, 0, 2, 4, -1, 6, 3, 1, -3, 7, 5, -2]}
    output: 1
  - name: "dense-25-48"
    input: {nums: [-1, 5, 0, -2, 6, 4, 4, 7, 7, 2, 0, 1, 8, 3, 2, 5, -2, 8, 1, -1, 6]}
    output: 3
  - name: "dense-25-49"
    input: {nums: [6, -9, -1, 9, -5, 5, -4, -1, 5, -9, 3, -13, -12, -4, -13, 3, 9, -12, 6]}
    output: -5
  - name: "dense-25-50"
    input: {nums: [6, -18, -2, 23, -2, 6, -16, -16, -11, 23, -18, -3, -26, -26, -11]}
    output: -3
  - name: "largest-29999-1"
    generate: {with: largest, size: 29999, seed: 29999001, digest: eb6d698c21390ec2bf6ebcd39f70bde6}
    output: -20693
  - name: "largest-29999-2"
    generate: {with: largest, size: 29999, seed: 29999002, digest: 30f9f71d43259da62a95aa9d965c0c5b}
    output: 24105
  - name: "largest-29999-3"
    generate: {with: largest, size: 29999, seed: 29999003, digest: 6cfe4543513cf844a21f0d3daf83270d}
    output: 10827
  - name: "worst-29999-1"
    generate: {with: worst, size: 29999, seed: 29999001, digest: 793d6a3b5098ad29318a676dab65c331}
    output: 8096
