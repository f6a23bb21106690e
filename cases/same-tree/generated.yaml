# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-4-1"
    input: {p: [-3, 4, -2, 0], q: [5, -1]}
    output: false
  - name: "dense-4-2"
    input: {p: [0], q: [1, 1]}
    output: false
  - name: "dense-4-3"
    input: {p: [-3, -1, 1, -3], q: [-3, -1, 1, -3]}
    output: true
  - name: "dense-4-4"
    input: {p: [2, null, -2], q: [1, null, 1]}
    output: false
  - name: "dense-4-5"
    input: {p: [6, -6], q: [-4, -4]}
    output: false
  - name: "dense-4-6"
    input: {p: [16, 15, null, 14, null, 13], q: [-1, null, 0]}
    output: false
  - name: "dense-4-7"
    input: {p: [0, 0], q: [0, 0, null, 0, null, null, -1]}
    output: false
  - name: "dense-4-8"
    input: {p: [], q: [-5, null, -10, null, 11, null, 11]}
    output: false
  - name: "dense-4-9"
    input: {p: [-9, 17], q: [-9, -9, -9]}
    output: false
  - name: "dense-4-10"
    input: {p: [], q: [1]}
    output: false
  - name: "dense-4-11"
    input: {p: [0, null, 1], q: [-1, null, 0]}
    output: false
  - name: "dense-4-12"
    input: {p: [-1, -1, null, null, -1], q: [1]}
    output: false
  - name: "dense-4-13"
    input: {p: [-6, 4], q: [1, -6]}
    output: false
  - name: "dense-4-14"
    input: {p: [3], q: [4, 1, -6]}
    output: false
  - name: "dense-4-15"
    input: {p: [1], q: [1, 0, null, null, 1]}
    output: false
  - name: "dense-4-16"
    input: {p: [-3, 2], q: [3, 3, null, 3, null, -2]}
    output: false
  - name: "dense-4-17"
    input: {p: [-2, -3], q: []}
    output: false
  - name: "dense-4-18"
    input: {p: [3, null, -3], q: [3, null, -3]}
    output: true
  - name: "dense-4-19"
    input: {p: [5, 10, null, -16, 5], q: [5, 5, null, 10, null, 6]}
    output: false
  - name: "dense-4-20"
    input: {p: [-2], q: [-1, -1, 1]}
    output: false
  - name: "dense-4-21"
    input: {p: [6, 9, null, null, 7], q: [-18, -3, null, 1, null, -2]}
    output: false
  - name: "dense-4-22"
    input: {p: [], q: [2, 0]}
    output: false
  - name: "dense-4-23"
    input: {p: [-6, -6], q: [18, -10, 7, 7]}
    output: false
  - name: "dense-4-24"
    input: {p: [1, 0, 2, -1], q: [1, -1, 1]}
    output: false
  - name: "dense-4-25"
    input: {p: [1, null, 2, null, -2], q: [-1, null, 2, null, -2]}
    output: false
  - name: "dense-4-26"
    input: {p: [-4, -7, null, null, -5, -6], q: [0, 2, null, null, -1]}
    output: false
  - name: "dense-4-27"
    input: {p: [1, 1], q: [0, -1]}
    output: false
  - name: "dense-4-28"
    input: {p: [11], q: [6, null, 15, null, 12, null, -6]}
    output: false
  - name: "dense-4-29"
    input: {p: [-2, -1, -1, -2], q: []}
    output: false
  - name: "dense-4-30"
    input: {p: [-2, 2, null, 1, null, 2], q: [2, 1, null, 2, null, -2]}
    output: false
  - name: "dense-4-31"
    input: {p: [0, -1, 3], q: [3, 0, null, -1]}
    output: false
  - name: "dense-4-32"
    input: {p: [1, null, -1], q: [1, null, -1]}
    output: true
  - name: "dense-4-33"
    input: {p: [-1, -1], q: [-1, null, -6]}
    output: false
  - name: "dense-4-34"
    input: {p: [], q: [-1, null, 1]}
    output: false
  - name: "dense-4-35"
    input: {p: [3, null, 3, 2, 3], q: [1, null, 1, 2, -1]}
    output: false
  - name: "dense-4-36"
    input: {p: [-4, 1], q: [1, null, -4]}
    output: false
  - name: "dense-4-37"
    input: {p: [1], q: [-29]}
    output: false
  - name: "dense-4-38"
    input: {p: [1, 1, 1], q: [1, 1]}
    output: false
  - name: "dense-4-39"
    input: {p: [1, null, 1, null, -1], q: [0, null, 1, null, -1, null, 0]}
    output: false
  - name: "dense-4-40"
    input: {p: [-2, 0, -2, null, null, -2], q: [-3, null, 3, null, 2, null, 2]}
    output: false
  - name: "dense-4-41"
    input: {p: [-2, 3, null, 3, null, 3], q: [-1, -1, null, -1, null, 2]}
    output: false
  - name: "dense-4-42"
    input: {p: [-2, null, -1, -3], q: [-4, -5, -2, null, null, -3]}
    output: false
  - name: "dense-4-43"
    input: {p: [1, null, -2], q: [2, null, 2]}
    output: false
  - name: "dense-4-44"
    input: {p: [-2, -2], q: [-2, -2]}
    output: true
  - name: "dense-4-45"
    input: {p: [1, 1], q: [1, 1, 1, 1]}
    output: false
  - name: "dense-4-46"
    input: {p: [-2, null, -2, null, 1, null, 2], q: [0, null, 0, null, 0]}
    output: false
  - name: "dense-4-47"
    input: {p: [5, 3, null, null, 4], q: [5, 2, null, null, 5]}
    output: false
  - name: "dense-4-48"
    input: {p: [], q: [0, null, 1, 1, null, 3]}
    output: false
  - name: "dense-4-49"
    input: {p: [0], q: [1]}
    output: false
  - name: "dense-4-50"
    input: {p: [2, null, 2], q: [-1, null, 3]}
    output: false
  - name: "generate-5-1"
    input: {p: [7416, 8906, 1168], q: [7416, 8906]}
    output: false
  - name: "generate-5-2"
    input: {p: [0, null, 0, -1, 1], q: [0, -1, 1, 0]}
    output: false
  - name: "generate-5-3"
    input: {p: [0, 0, 0, null, 0, null, null, 0], q: [0, 0, 0, null, 0, null, null, 0]}
    output: true
  - name: "generate-5-4"
    input: {p: [6, null, -2, 9, 3], q: [6, null, -2, 9, 3]}
    output: true
  - name: "generate-5-5"
    input: {p: [0, 0, 0], q: [0, 0]}
    output: false
  - name: "generate-5-6"
    input: {p: [6325], q: []}
    output: false
  - name: "generate-5-7"
    input: {p: [0, -1, 1, 0], q: [1, -1, 1, 0]}
    output: false
  - name: "generate-5-8"
    input: {p: [-4], q: [-5]}
    output: false
  - name: "generate-5-9"
    input: {p: [-8203], q: [-8203]}
    output: true
  - name: "generate-5-10"
    input: {p: [-1, 0], q: [-1, 0]}
    output: true
  - name: "generate-5-11"
    input: {p: [7, -7, 1], q: [7, -7, 0]}
    output: false
  - name: "generate-5-12"
    input: {p: [6, null, 9], q: [6, null, 8]}
    output: false
  - name: "generate-5-13"
    input: {p: [4, 7], q: [4, 6]}
    output: false
  - name: "generate-5-14"
    input: {p: [0, 1, 1, null, null, null, 1], q: [0, 1, 1, null, null, null, 1, 0]}
    output: false
  - name: "generate-5-15"
    input: {p: [5, 7, -1], q: [5, 7, -1]}
    output: true
  - name: "generate-5-16"
    input: {p: [1, 1, 0, null, null, null, -1], q: [1, null, 1, null, 0, null, -1]}
    output: false
  - name: "generate-5-17"
    input: {p: [0, -1], q: [0]}
    output: false
  - name: "generate-5-18"
    input: {p: [-1, null, 0], q: [-1, null, 0]}
    output: true
  - name: "generate-5-19"
    input: {p: [0, null, 0], q: [1, null, 0]}
    output: false
  - name: "generate-5-20"
    input: {p: [-5, -6, 8, null, null, 8, 4], q: [8, -5, 8, -6, null, null, 4]}
    output: false
  - name: "generate-5-21"
    input: {p: [-5961], q: [-5961]}
    output: true
  - name: "generate-5-22"
    input: {p: [-3881, 8226, null, 2004], q: [-3881, 8226]}
    output: false
  - name: "generate-5-23"
    input: {p: [-1], q: [-1]}
    output: true
  - name: "generate-5-24"
    input: {p: [0, 0, 0, null, null, 0, 0], q: [0, 0, 1, null, null, 0, 0]}
    output: false
  - name: "generate-5-25"
    input: {p: [8998], q: []}
    output: false
  - name: "generate-5-26"
    input: {p: [-3, 0], q: [-3, 0, 2]}
    output: false
  - name: "generate-5-27"
    input: {p: [5, -7, -3, 3], q: [6, -7, -3, 3]}
    output: false
  - name: "generate-5-28"
    input: {p: [7204, null, 4146], q: [7204, null, 4146]}
    output: true
  - name: "generate-5-29"
    input: {p: [-1, 1, -1], q: [-1, 1, -1]}
    output: true
  - name: "generate-5-30"
    input: {p: [2432], q: [2432]}
    output: true
  - name: "generate-5-31"
    input: {p: [3633, -2888], q: [3633, -2888]}
    output: true
  - name: "generate-5-32"
    input: {p: [-9739, -177], q: [-9739]}
    output: false
  - name: "generate-5-33"
    input: {p: [-462, 6636, 3046], q: [-462, 6636]}
    output: false
  - name: "generate-5-34"
    input: {p: [4509, null, -7767, null, -4214, -5312, -7685], q: [4510, null, -7767, null, -4214, -5312, -7685]}
    output: false
  - name: "generate-5-35"
    input: {p: [0, null, 0], q: [0, null, 0]}
    output: true
  - name: "generate-5-36"
    input: {p: [1], q: [1]}
    output: true
  - name: "generate-5-37"
    input: {p: [1, 0, 0, null, null, null, 0], q: [0, 0, 0, null, null, null, 0]}
    output: false
  - name: "generate-5-38"
    input: {p: [7442, -6724, null, -4192, 8940], q: [-6724, -4192, 7442, null, null, 8940]}
    output: false
  - name: "generate-5-39"
    input: {p: [4349, null, 1000], q: [4349, null, 1000]}
    output: true
  - name: "generate-5-40"
    input: {p: [-1, 1, 0, null, null, null, 1], q: [-1, 1, 0, null, null, null, 1]}
    output: true
  - name: "generate-5-41"
    input: {p: [-8], q: [-8]}
    output: true
  - name: "generate-5-42"
    input: {p: [-1, 0, 0], q: [0, 0, 0]}
    output: false
  - name: "generate-5-43"
    input: {p: [0, -1, -1], q: [0, -1, -1]}
    output: true
  - name: "generate-5-44"
    input: {p: [0, 0, null, null, 0, null, 0, 0], q: [0, 0, 0, 0, 0]}
    output: false
  - name: "generate-5-45"
    input: {p: [9, 0, null, null, -4, 1], q: [9, 0, null, null, -4, 1]}
    output: true
  - name: "generate-5-46"
    input: {p: [-2034, 7756, 8616, null, 6282], q: [-2034, 7756, 8616, null, 6282, 1933]}
    output: false
  - name: "generate-5-47"
    input: {p: [-1, null, 1, null, 1, null, 1], q: [1, -1, 1, null, null, null, 1]}
    output: false
  - name: "generate-5-48"
    input: {p: [-3, 2], q: [-3, 2]}
    output: true
  - name: "generate-5-49"
    input: {p: [0], q: [0]}
    output: true
  - name: "generate-5-50"
    input: {p: [2], q: [2]}
    output: true
  - name: "generate-5-51"
    input: {p: [0, 0, null, 0, 0, null, 0], q: [0, 0, null, 0, 0, null, 1]}
    output: false
  - name: "generate-5-52"
    input: {p: [-8778], q: [-8778]}
    output: true
  - name: "generate-5-53"
    input: {p: [1, 1, -1, null, -1, null, null, null, 1], q: [1, 1, -1, null, -1, null, null, null, 1]}
    output: true
  - name: "generate-5-54"
    input: {p: [0, null, 0, null, 0], q: [0, null, 0]}
    output: false
  - name: "generate-5-55"
    input: {p: [0], q: [0, 0]}
    output: false
  - name: "generate-5-56"
    input: {p: [-1], q: []}
    output: false
  - name: "generate-5-57"
    input: {p: [3, 8, 6, null, null, -8, null, 7], q: [-8, 3, 6, 8, 7]}
    output: false
  - name: "generate-5-58"
    input: {p: [0, null, 0], q: [0, null, 0, 0]}
    output: false
  - name: "generate-5-59"
    input: {p: [0, 0], q: [0, 0, null, 0]}
    output: false
  - name: "generate-5-60"
    input: {p: [-5813], q: [-5812]}
    output: false
  - name: "generate-5-61"
    input: {p: [0, null, -6, -4, null, null, 7], q: [7, -4, -6, 0]}
    output: false
  - name: "generate-5-62"
    input: {p: [-8973, null, 2235, -1558, null, -2291], q: [-8973, null, 2235, -1558, null, -2291]}
    output: true
  - name: "generate-5-63"
    input: {p: [-7917], q: [-7917]}
    output: true
  - name: "generate-5-64"
    input: {p: [-1, 0, 1], q: [-1, 0]}
    output: false
  - name: "generate-5-65"
    input: {p: [0, 0, 0, null, 0, null, 0], q: [0, 0, 0, null, 0, null, 0]}
    output: true
  - name: "generate-5-66"
    input: {p: [0, 0, null, null, 0], q: [0, 0, null, null, 0]}
    output: true
  - name: "generate-5-67"
    input: {p: [1, 0, null, 0], q: [1, 0, null, 0]}
    output: true
  - name: "generate-5-68"
    input: {p: [4], q: [4]}
    output: true
  - name: "generate-5-69"
    input: {p: [-1, 1, null, null, -1], q: [1, null, -1, null, -1]}
    output: false
  - name: "generate-5-70"
    input: {p: [-6571, 3033, -5030], q: [-6571, 3033, -5030]}
    output: true
  - name: "generate-5-71"
    input: {p: [-4630, null, -5153, 8028, 4799, null, 4901], q: [-4630, null, -5153, 8028, 4799, null, 4901]}
    output: true
  - name: "generate-5-72"
    input: {p: [-9354, 535, 6675], q: [-9354, 535]}
    output: false
  - name: "generate-5-73"
    input: {p: [-9, null, -9], q: [-9, -9]}
    output: false
  - name: "generate-5-74"
    input: {p: [-2], q: [-2]}
    output: true
  - name: "generate-5-75"
    input: {p: [0, -1, null, null, 0, -1, null, 1], q: [0, -1, null, null, 0, -1, null, 1]}
    output: true
  - name: "generate-5-76"
    input: {p: [-1, 1, null, null, -1, 0, null, 1], q: [-1, 1, null, null, -1, 0, null, 1]}
    output: true
  - name: "generate-5-77"
    input: {p: [-9023, -8002, null, -698, null, null, -8103, null, 1796], q: [-9023, -8002, null, -698, null, null, -8103, null, 1797]}
    output: false
  - name: "generate-5-78"
    input: {p: [-7143, 3013, 29], q: [-7143, 3013, 29, null, null, 1007]}
    output: false
  - name: "generate-5-79"
    input: {p: [1, -1, null, 0, 1], q: [1, -1, null, 1, 1]}
    output: false
  - name: "generate-5-80"
    input: {p: [0, null, 0, 0], q: [0, 0, 0]}
    output: false
  - name: "generate-5-81"
    input: {p: [-2761, 2786, null, -3868, null, null, -8125], q: [2786, -3868, -2761, null, -8125]}
    output: false
  - name: "generate-5-82"
    input: {p: [-5814, null, -5911, -1489, -3945], q: [-5814, null, -5911, -1489, -3945, null, null, null, 5167]}
    output: false
  - name: "generate-5-83"
    input: {p: [0, 0, 0, null, null, 0], q: [0, 0, 0, 0]}
    output: false
  - name: "generate-5-84"
    input: {p: [-1, 0, 0, 1], q: [-1, 0, 0]}
    output: false
  - name: "generate-5-85"
    input: {p: [0, 0, 0, null, null, null, 0], q: [0, 0, 0, null, null, null, 0]}
    output: true
  - name: "generate-5-86"
    input: {p: [4502, 2310, null, null, -9498, 4751], q: [4502, 2310, null, null, -9498, 4751]}
    output: true
  - name: "generate-5-87"
    input: {p: [1, null, 0, 1], q: [0, null, 0, 1]}
    output: false
  - name: "generate-5-88"
    input: {p: [0, null, -1], q: [0, null, -1]}
    output: true
  - name: "generate-5-89"
    input: {p: [-1047, null, -8821], q: [-1047]}
    output: false
  - name: "generate-5-90"
    input: {p: [-5, null, -7, -2], q: [-5, null, -6, -2]}
    output: false
  - name: "generate-5-91"
    input: {p: [3162, 5918], q: [3161, 5918]}
    output: false
  - name: "generate-5-92"
    input: {p: [0, 0, null, 0, null, 0], q: [0, 1, null, 0, null, 0]}
    output: false
  - name: "generate-5-93"
    input: {p: [5202, -6002, 9746, null, null, -275, null, 8187], q: [5202, -6002, 8187, null, null, null, -275, null, 9746]}
    output: false
  - name: "generate-5-94"
    input: {p: [5, 8, 1], q: [5, 8, 1]}
    output: true
  - name: "generate-5-95"
    input: {p: [], q: [-9546]}
    output: false
  - name: "generate-5-96"
    input: {p: [1, 0, -1], q: [1, 0, -1]}
    output: true
  - name: "generate-5-97"
    input: {p: [4, 4, 8, null, null, 4], q: [5, 4, 8, null, null, 4]}
    output: false
  - name: "generate-5-98"
    input: {p: [8567, 8075], q: [8567, 8075]}
    output: true
  - name: "generate-5-99"
    input: {p: [9845, -8117, -7491, null, null, -492], q: [-7491, 9845, null, -8117, -492]}
    output: false
  - name: "generate-5-100"
    input: {p: [0, null, 0, null, 0], q: [0, null, 0, null, 0]}
    output: true
  - name: "generate-5-101"
    input: {p: [9, 8, -8, null, -4, null, null, 0], q: [0, 8, -4, null, null, null, -8, 9]}
    output: false
  - name: "generate-5-102"
    input: {p: [-3281, -7300], q: [-3281, -7300]}
    output: true
  - name: "generate-5-103"
    input: {p: [0, 0, 0, null, null, 0, null, 0], q: [0, 0, 0, null, null, 0, null, 0]}
    output: true
  - name: "generate-5-104"
    input: {p: [-4, 2], q: [-3, 2]}
    output: false
  - name: "generate-5-105"
    input: {p: [-1], q: [0]}
    output: false
  - name: "generate-5-106"
    input: {p: [], q: [-3431]}
    output: false
  - name: "generate-5-107"
    input: {p: [7, 0, null, 6, null, null, -1], q: [0, -1, 7, 6]}
    output: false
  - name: "generate-5-108"
    input: {p: [6, null, -4, null, 0, -8], q: [6, null, -4, null, 0, -8]}
    output: true
  - name: "generate-5-109"
    input: {p: [], q: [-605]}
    output: false
  - name: "generate-5-110"
    input: {p: [0, null, 0, null, 0, 0], q: [0, null, 0, null, 0, 0]}
    output: true
  - name: "generate-5-111"
    input: {p: [8308, 4368, 8401, 6910, null, 9023], q: [8308, 4368, 8401, 6910, null, 9022]}
    output: false
  - name: "generate-5-112"
    input: {p: [7846, null, -8261, 2513], q: [7846, null, -8261, 2513]}
    output: true
  - name: "generate-5-113"
    input: {p: [0, 1, 0, null, null, null, -1], q: [-1, 1, null, null, 0, 0]}
    output: false
  - name: "generate-5-114"
    input: {p: [-3519, null, -4049], q: [-4049, -3519]}
    output: false
  - name: "generate-5-115"
    input: {p: [2, null, -1, 8], q: [3, null, -1, 8]}
    output: false
  - name: "generate-5-116"
    input: {p: [0, 0, 0, 0], q: [0, 0, 0, null, null, null, 0]}
    output: false
  - name: "generate-5-117"
    input: {p: [0, 1, -1, null, null, null, 1], q: [0, 1, -1, null, null, null, 1]}
    output: true
  - name: "generate-5-118"
    input: {p: [2, null, -4], q: [2, null, -4]}
    output: true
  - name: "generate-5-119"
    input: {p: [7], q: []}
    output: false
  - name: "generate-5-120"
    input: {p: [7887, null, 9629], q: [7887, null, 9629]}
    output: true
  - name: "generate-5-121"
    input: {p: [-1, 1, 1, null, null, 1, 1], q: [-1, 1, 1, null, null, 1, 1]}
    output: true
  - name: "generate-5-122"
    input: {p: [0, 0, 0, 0, null, null, 1], q: [0, 0, 0, 0, null, null, 0]}
    output: false
  - name: "generate-5-123"
    input: {p: [7, -5, 1], q: [7, -5, 1, null, null, 0]}
    output: false
  - name: "generate-5-124"
    input: {p: [7, -3, 1], q: [7, -3, 1]}
    output: true
  - name: "generate-5-125"
    input: {p: [-1, 0, 0], q: [-1, 0, 0, null, -1]}
    output: false
  - name: "generate-5-126"
    input: {p: [0, 0, 0, null, null, 0, 0], q: [0, 0, 0, null, null, 0, 0]}
    output: true
  - name: "generate-5-127"
    input: {p: [7, 8, 0], q: [7, 8]}
    output: false
  - name: "generate-5-128"
    input: {p: [1, 0, null, null, -1], q: [1, 0, null, null, 0]}
    output: false
  - name: "generate-5-129"
    input: {p: [0, 1, null, null, 0], q: [0, 0, null, null, 0]}
    output: false
  - name: "generate-5-130"
    input: {p: [3], q: []}
    output: false
  - name: "generate-14-1"
    input: {p: [3, null, 0, 5, null, -6, null, null, 3], q: [3, null, 0, 5, null, -6, null, null, 3]}
    output: true
  - name: "generate-14-2"
    input: {p: [0, 0, 0, 0, null, 0, 0, 0, 0, 0, 0, null, null, null, null, null, null, 0, null, 0], q: [0, 0, 0, 0, null, 0, 0, 0, 0, 0, 0, null, null, null, null, null, null, 0, null, 0]}
    output: true
  - name: "generate-14-3"
    input: {p: [-5, -4, 6, -7, null, 9, null, null, 3, null, null, -6, -5, 4, null, null, null, -6], q: [-5, -4, 6, -7, null, 9, null, null, 3, null, null, -6, -5, 4, null, null, null, -6]}
    output: true
  - name: "generate-14-4"
    input: {p: [0, 0, 0, 0, 0, null, 0, null, null, null, 0, null, null, 0, null, 0], q: [0, 0, 0, 0, 0, 0, null, null, null, null, null, 0, 0, null, null, null, 0]}
    output: false
  - name: "generate-14-5"
    input: {p: [1, -3, 0, 0, -2, null, null, null, null, 2, 6, -7, -5, null, -3, null, null, -6], q: [1, -3, 0, 0, -2, null, null, null, null, 2, 6, -7, -5, null, -3, null, null, -6, null, -3]}
    output: false
  - name: "generate-14-6"
    input: {p: [1, 1, 1, -1, null, 1, -1, null, 1], q: [1, -1, 1, null, null, 1, -1, 1, 1]}
    output: false
  - name: "generate-14-7"
    input: {p: [1, -1], q: [1, 0]}
    output: false
  - name: "generate-14-8"
    input: {p: [-1594, -9267, -2683, null, null, null, 1043, -7317, 6809, null, null, 2111], q: [-1594, -9267, -2683, null, null, null, 1043, -7317, 6809, null, null, 2111]}
    output: true
  - name: "generate-14-9"
    input: {p: [1, 1, -1, null, null, 1, null, -1, 1], q: [1, 0, -1, null, null, 1, null, -1, 1]}
    output: false
  - name: "generate-14-10"
    input: {p: [7484, -7003, 8226, -5382, null, -5335, 4484, -3410, -6296, null, null, null, null, null, -847, null, -4053], q: [7484, -7003, 8226, -5382, null, -5335, 4484, -3410, -6296, null, null, null, null, null, -846, null, -4053]}
    output: false
  - name: "generate-14-11"
    input: {p: [-1, -1, -1, null, 1, null, -1, null, 1, 0, 0, null, null, null, 1, 0, 1, 0, null, null, null, null, -1, null, null, null, 1], q: [-1, -1, -1, null, 1, null, -1, null, 1, 0, 0, null, null, null, 1, 0, 1, 0, null, null, null, null, -1, null, null, null, 1]}
    output: true
  - name: "generate-14-12"
    input: {p: [0, null, 0, null, 1], q: [0, null, 0, null, 0]}
    output: false
  - name: "generate-14-13"
    input: {p: [0, 1, 0, -1, null, null, 1, null, null, 1, 0, null, null, 1], q: [0, 1, -1, -1, null, null, 1, null, null, 1, 0, null, null, 1]}
    output: false
  - name: "generate-14-14"
    input: {p: [-1342, -9439, -2891, 4871, null, null, null, 4002, -3995, -6903, 3472, 4584, null, null, 3193, null, null, null, -7397, null, -9234], q: [-1342, -9439, -2891, 4871, null, null, null, 4002, -3995, -6903, 3472, 4584, null, null, 3193, null, null, null, -7397]}
    output: false
  - name: "generate-14-15"
    input: {p: [-6472, 7, null, 7780, -2894, -1734, null, null, -877, null, null, -6240, null, null, -5548], q: [-1734, null, -6240, -2894, -5548, 7, null, null, -6472, 7780, null, -877]}
    output: false
  - name: "generate-14-16"
    input: {p: [-1, -1, 1, null, null, -1, null, -1, -1, 1, null, 0, 1, null, null, null, null, 1, 1, -1, null, 1, null, null, -1], q: [-1, -1, 1, null, null, -1, null, -1, -1, 1, null, 0, 1, null, null, null, null, 1, 1, -1, null, 1, null, null, -1]}
    output: true
  - name: "generate-14-17"
    input: {p: [4, -7, 9, 0, -8, null, 3, -9, -3, null, 8, 0, 2, null, null, null, null, null, null, null, -9, null, null, null, -8], q: [4, -7, 9, 0, -8, null, 3, -9, -3, null, 8, 0, 2, null, null, null, null, null, null, null, -9]}
    output: false
  - name: "generate-14-18"
    input: {p: [-6, -3, -5, 6], q: [-6, -3, -5, 6, null, null, 3]}
    output: false
  - name: "generate-14-19"
    input: {p: [-3, -4, 4, null, null, null, -8], q: [-3, -4, 5, null, null, null, -8]}
    output: false
  - name: "generate-14-20"
    input: {p: [-9, null, -7, 5], q: [-9, null, -7, 5]}
    output: true
  - name: "generate-14-21"
    input: {p: [0, null, -6, -4, 6, null, null, 2, null, 0, null, 4, -8, -4, null, null, null, null, 8], q: [0, null, -6, -4, 6, null, null, 2, null, 0, null, 4, -8, -4, null, null, null, null, 8]}
    output: true
  - name: "generate-14-22"
    input: {p: [0, 0, 0, null, null, 0], q: [0, 0, null, 0, 0]}
    output: false
  - name: "generate-14-23"
    input: {p: [-3161, -8602, null, -7532, null, 7674, -7678, null, null, -4501, null, null, 5454, -311], q: [-3161, -8603, null, -7532, null, 7674, -7678, null, null, -4501, null, null, 5454, -311]}
    output: false
  - name: "generate-14-24"
    input: {p: [7, 6, null, 6, null, 8, -4], q: [6, 8, 6, null, null, -4, 7]}
    output: false
  - name: "generate-14-25"
    input: {p: [1, -1, -1, 0, 1, 0, -1, 1, null, -1, null, null, 0, null, null, null, null, 1, null, -1], q: [1, -1, -1, 0, 1, 0, -1, 1, null, -1, null, null, 0, null, null, null, null, 1, null, -1]}
    output: true
  - name: "generate-14-26"
    input: {p: [0, 0, 0, null, 0, 0, 0, null, null, 0, 0, null, 0], q: [0, 0, 0, null, 0, 0, 0, null, null, 0, 0]}
    output: false
  - name: "generate-14-27"
    input: {p: [8603, 9754, null, 1355, -3768, 2106, null, null, -4805], q: [8603, 9754, null, 1355, -3768, 2106, null, null, -4805]}
    output: true
  - name: "generate-14-28"
    input: {p: [0, null, 1], q: [0, null, 0]}
    output: false
  - name: "generate-14-29"
    input: {p: [-8, null, 8], q: [-8, null, 8]}
    output: true
  - name: "generate-14-30"
    input: {p: [5, -2, -2, 1, 2, null, 9, null, 6, -5, null, null, 9, null, null, 0], q: [5, -2, -2, 1, 2, null, 9, null, 6, -5, null, null, 9, null, null, 0, 1]}
    output: false
  - name: "generate-14-31"
    input: {p: [-2, 1, 0, 7, null, 2, -1, 2, -6, -5, null, null, null, 6, null, null, null, null, null, -1], q: [2, -1, 1, null, 6, 7, 0, null, null, null, -6, -5, -1, null, null, -2, 2]}
    output: false
  - name: "generate-14-32"
    input: {p: [0, 0, null, 0, 0, null, null, 0, 0, 0, null, 0, 0, null, 0, null, 0, null, null, 0], q: [0, 0, 0, 0, 0, null, 0, 0, null, 0, 0, null, null, null, 0, 0, 0]}
    output: false
  - name: "generate-14-33"
    input: {p: [1, -1, 1, null, 0, -1, null, null, -1, null, 0, null, null, null, -1], q: [1, -1, 1, null, 0, -1, null, null, -1, null, 0, null, null, null, -1]}
    output: true
  - name: "generate-14-34"
    input: {p: [5, null, -8, 3, 4, null, null, null, 8, null, -6], q: [5, null, -8, 3, 4, null, null, null, 8, null, -6]}
    output: true
  - name: "generate-14-35"
    input: {p: [6], q: []}
    output: false
  - name: "generate-14-36"
    input: {p: [0, null, 0, 0, 0, null, null, 0, 0, 0, 0, null, 0, 0], q: [0, null, 0, 0, 0, null, null, 0, 0, 0, 0, null, 0, 0]}
    output: true
  - name: "generate-14-37"
    input: {p: [0, 0, 0, 0, 0, null, null, 0, 0, null, null, 0, null, null, 0, 0, null, null, 0, null, null, null, 0], q: [0, 0, 0, 0, 0, null, null, 0, 0, null, null, 0, null, null, 0, 0, null, null, 0, null, null, null, 0]}
    output: true
  - name: "generate-14-38"
    input: {p: [-1, 1, 0, null, null, 1, 1, 1, null, 1, null, null, 1, 0, null, null, -1, null, 1, null, 0], q: [-1, 1, 0, null, null, 1, 1, 1, null, 1, null, null, 1, 0, null, null, -1, null, 1, null, 0, null, -1]}
    output: false
  - name: "generate-14-39"
    input: {p: [0, 0, 0, 0, 0, 0, 0, null, null, 0, 0, 0, 0], q: [0, 0, 0, 0, 0, 0, 0, null, null, 0, 0, 0]}
    output: false
  - name: "generate-14-40"
    input: {p: [0, 0, 0, 0, 0, 0, null, null, 0, 0, 0, 0, null, null, null, null, null, null, null, null, 0, 0, null, null, 0], q: [0, 0, 0, 0, 0, 0, null, null, 0, 0, 0, 0, null, null, null, null, null, null, null, null, 0, 0, null, null, 0]}
    output: true
  - name: "generate-14-41"
    input: {p: [-2199, 6052, -3820, 4935, -4621, 156, null, null, -8387, null, null, 4730, 2213, -1771, null, null, -857, null, -5239], q: [-2199, 6052, -3820, 4935, -4621, 156, null, null, -8387, null, null, 4730, 2213, -1771, null, null, -857, null, -5239]}
    output: true
  - name: "generate-14-42"
    input: {p: [7, 7, 9, null, null, -7, 1, null, null, -3, -8, null, -2, null, 6, null, null, null, 4], q: [7, 7, 9, null, null, -8, 1, null, null, -3, -8, null, -2, null, 6, null, null, null, 4]}
    output: false
  - name: "generate-14-43"
    input: {p: [1, 0, 0, 0, 1, null, null, null, null, 1, null, null, 1], q: [1, 0, 0, 0, 1, null, null, null, null, 1]}
    output: false
  - name: "generate-14-44"
    input: {p: [1482, 6158, 4282, -9093, 6578, 1671, 7224, null, null, null, null, -2228, null, null, -7101, null, -2154, null, null, 6197], q: [1482, 6158, 4282, -9093, 6578, 1671, 7224, null, null, null, null, -2228, null, null, -7101, null, -2153, null, null, 6197]}
    output: false
  - name: "generate-14-45"
    input: {p: [0, 0, 0, 0, 0, 0, null, null, 0, 0, 0, null, null, null, 0, null, 0, null, 0, null, 0, null, 0], q: [0, 0, 0, 0, 0, 0, null, null, 0, 0, 0, null, null, null, 0, null, 0, null, 0, null, 0, null, 0]}
    output: true
  - name: "generate-14-46"
    input: {p: [-1, 1, 1, null, null, -1, -1, -1, 0, null, -1, 1, 0, null, null, null, 1, null, null, null, null, null, 1], q: [0, 1, -1, -1, -1, -1, 1, 1, null, null, null, null, 0, null, 1, null, null, null, -1, null, null, 1]}
    output: false
  - name: "generate-14-47"
    input: {p: [-1, null, 1, 0, 0, 0, null, null, 0, -1, null, -1], q: [-1, null, 1, 0, 0, 0, null, null, 0, -1, null, -1]}
    output: true
  - name: "generate-14-48"
    input: {p: [6636, null, -7881], q: [6636, null, -7880]}
    output: false
  - name: "generate-14-49"
    input: {p: [0, 0, null, 0, 0, null, 0, null, 0, null, null, 0, 0], q: [1, 0, null, 0, 0, null, 0, null, 0, null, null, 0, 0]}
    output: false
  - name: "generate-14-50"
    input: {p: [8, null, -1, -3, 3, -6, 7, null, null, null, null, 1, -9], q: [-3, -6, -1, 8, null, 1, 3, null, null, null, -9, null, null, 7]}
    output: false
  - name: "generate-14-51"
    input: {p: [-8211, -5566, 7839, 6625, null, 7311, 3796, null, 3736], q: [-8211, -5566, 7839, 6625, null, 7311, 3796, null, 3736]}
    output: true
  - name: "generate-14-52"
    input: {p: [1, null, 1], q: [1, null, 1, -1]}
    output: false
  - name: "generate-14-53"
    input: {p: [8768, 811, -5192, null, 4723, -9887, 8538, null, null, null, -5090, -672, -4846], q: [8768, 811, -5193, null, 4723, -9887, 8538, null, null, null, -5090, -672, -4846]}
    output: false
  - name: "generate-14-54"
    input: {p: [-6, 5, -2, -9, null, null, null, 9, 3, -2], q: [3, -2, -6, null, -9, 5, -2, 9]}
    output: false
  - name: "generate-14-55"
    input: {p: [0, 0, 0, 0, 0, null, 0, null, null, 0, 0, null, null, null, null, null, 0, 0, 0], q: [0, 0, 0, null, 0, 0, 0, null, 0, null, 0, null, 0, null, null, 0, 0]}
    output: false
  - name: "generate-14-56"
    input: {p: [0, 0, 0, 0, 0, null, null, null, null, 0, null, 0, null, 0, 0, null, null, 0, null, 0], q: [0, 1, 0, 0, 0, null, null, null, null, 0, null, 0, null, 0, 0, null, null, 0, null, 0]}
    output: false
  - name: "generate-14-57"
    input: {p: [0, 0, 0, 0, 0, null, 0, 0, 0, null, null, null, null, 0, 0, null, null, null, null, 0, 0, 0, 0], q: [0, 0, 0, 0, 0, null, 0, 0, 0, null, null, null, null, 0, 0, null, null, null, null, 0, 0, 0]}
    output: false
  - name: "generate-14-58"
    input: {p: [-1, 0, -1, null, -1, -1], q: [-1, 0, -1, null, -1, -1]}
    output: true
  - name: "generate-14-59"
    input: {p: [-1, 0, null, 1, -1, null, null, null, 0], q: [-1, 0, null, 1, -1, null, null, null, 0]}
    output: true
  - name: "generate-14-60"
    input: {p: [1, -1, 0, null, null, 1, -1, 0, 0, null, 0, null, null, 0, null, null, null, null, 0], q: [1, -1, 0, null, null, 1, -1, 0, 0, null, 0, null, null, 0, null, null, null, null, 0]}
    output: true
  - name: "generate-14-61"
    input: {p: [-4889, -3153, null, -2307, 9330, null, null, -4966, -1212, -1635, 1635, null, null, -7029, 3400, null, null, -1017], q: [-4889, -3153, null, -2307, 9330, null, null, -4966, -1212, -1635, 1635, null, null, -7029, 3400, null, null, -1017]}
    output: true
  - name: "generate-14-62"
    input: {p: [4813, 1079, -3270, 8188, -4517, 5327, 3329, 5009, null, -1342, null, null, null, null, 3983, 8469, null, null, null, 9811, null, null, null, 5240], q: [4813, 1079, -3270, 8188, -4517, 5327, 3329, 5009, null, -1342, null, null, null, null, 3983, 8469, null, null, null, 9812, null, null, null, 5240]}
    output: false
  - name: "generate-14-63"
    input: {p: [0, 0, 0, 0, null, 0, null, 0, null, 0, 0, null, null, 0, null, null, null, null, 0, 0, 0], q: [0, 0, 0, 0, null, 0, null, 0, null, 0, 0, null, null, 0, null, null, null, null, 0, 0, 0]}
    output: true
  - name: "generate-14-64"
    input: {p: [9, 0, -7, -6, -9, -4, -6, -5, null, null, 4, null, null, null, 2, null, null, -5, null, -9], q: [9, 0, -7, -6, -9, -4, -6, -5, null, null, 4, null, null, null, 2, null, null, -5, null, -9, 0]}
    output: false
  - name: "generate-14-65"
    input: {p: [4403, -4342, 8800, -573, -6309, 2199, 187, null, -6401, -1225, null, -9202, null, -9069, null, null, null, null, null, null, 7687], q: [4403, -4342, 8800, -573, -6309, 2199, 187, null, -6401, -1225, null, -9202, null, -9069, null, null, null, null, null, null, 7687, 5294]}
    output: false
  - name: "generate-14-66"
    input: {p: [-7, 4, 2, null, null, 9, -2, null, -1, 5], q: [-2, -7, null, 4, -1, null, null, 9, 5, null, null, 2]}
    output: false
  - name: "generate-14-67"
    input: {p: [-7, -6, 9, null, null, -4, -8, null, null, 1, null, null, -1, 5], q: [-7, -6, 9, null, null, -5, -8, null, null, 1, null, null, -1, 5]}
    output: false
  - name: "generate-14-68"
    input: {p: [0, null, 0, null, 1, 0, 0], q: [0, null, 0, null, 0, 0, 0]}
    output: false
  - name: "generate-14-69"
    input: {p: [-5, -1, null, 3, -7, null, -3, null, null, -4], q: [-5, -1, null, 3, -7, null, -3, null, null, -4]}
    output: true
  - name: "generate-14-70"
    input: {p: [-4601, -8826, -601, -3487, 7417, null, null, null, null, 2875, 1331], q: [-4601, -8826, -601, -3487, 7417, null, null, null, null, 2875, 1331]}
    output: true
  - name: "generate-14-71"
    input: {p: [-2025, null, -6512, -184, 6213, null, null, 5529, 6490, -6610, 4749, -7808, null, null, null, null, -7271, -4399, -4489], q: [-2025, null, -6512, -184, 6213, null, null, 5529, 6490, -6610, 4749, -7808, null, null, null, null, -7271, -4399, -4489, -772]}
    output: false
  - name: "generate-14-72"
    input: {p: [1, 1, 0, -1, 1, -1, null, null, -1, -1, -1, null, -1, null, null, null, null, -1, null, null, null, 0], q: [1, 1, 0, -1, 1, -1, null, null, -1, -1, -1, null, -1, null, null, null, null, -1, null, null, null, 0]}
    output: true
  - name: "generate-14-73"
    input: {p: [0, -1, -1, null, 1, null, 0, 0, null, null, -1], q: [0, -1, -1, null, 1, null, 0, 0, null, null, -1]}
    output: true
  - name: "generate-14-74"
    input: {p: [2995, 9798, -887, 4714, null, null, -9997, null, null, -4458, -7824, null, null, -5116, -316, null, null, 8899, -1564, null, 2842, null, -1955], q: [2995, 9798, -888, 4714, null, null, -9997, null, null, -4458, -7824, null, null, -5116, -316, null, null, 8899, -1564, null, 2842, null, -1955]}
    output: false
  - name: "generate-14-75"
    input: {p: [6], q: [6]}
    output: true
  - name: "generate-14-76"
    input: {p: [0, 0, null, 0, null, 0, null, 0, 0, null, 0, null, null, 0, 0, null, null, 0, null, null, 0, 0], q: [0, 0, null, 0, null, 0, null, 0, 0, null, 0, null, null, 0, 0, null, null, 0, null, null, 0, 0]}
    output: true
  - name: "generate-14-77"
    input: {p: [9, 5, -3, 4, null, 0, null, null, null, null, -7], q: [9, 5, -3, 4, null, 0, null, null, null, null, -7]}
    output: true
  - name: "generate-14-78"
    input: {p: [0, 0, 0, null, null, null, 0, 0, 0, 0, 0, null, 0, 0, 0, null, null, null, null, null, null, null, 0], q: [0, 0, 0, null, null, null, 0, 0, 0, 0, 1, null, 0, 0, 0, null, null, null, null, null, null, null, 0]}
    output: false
  - name: "generate-14-79"
    input: {p: [-7665, -7072, -3598, 2405, 8167, null, -7907, null, -9794], q: [2405, null, -3598, -9794, -7907, null, -7665, null, null, -7072, null, null, 8167]}
    output: false
  - name: "generate-14-80"
    input: {p: [0, 0, 0, 0, null, 0, null, null, 0, 0], q: [0, null, 0, 0, null, 0, 0, null, null, 0, 0]}
    output: false
  - name: "generate-14-81"
    input: {p: [1, 0, 0, null, null, 1, 0, null, 1], q: [1, 0, 0, null, null, 1, 0, null, 1]}
    output: true
  - name: "generate-14-82"
    input: {p: [0, -2, -1, null, null, -7, 3, -7, 5, -7, 5, -7, null, null, -5, null, null, null, null, null, -3], q: [0, -2, -1, null, null, -7, 3, -7, 5, -7, 5, -7, null, null, -5, null, null, null, null, null, -3]}
    output: true
  - name: "generate-14-83"
    input: {p: [3733, -6349, -1633, null, 1336, null, -5654, -1676, -4780, null, null, null, 6534, 9993, 3582, null, null, null, null, 2075, null, null, -578], q: [3733, -6349, -1633, null, 1336, null, -5654, -1676, -4780, null, null, null, 6534, 9993, 3582, null, null, null, null, 2075, null, null, -578]}
    output: true
  - name: "generate-14-84"
    input: {p: [0, null, 1, 0, 0], q: [0, null, 1, 0, 0]}
    output: true
  - name: "generate-14-85"
    input: {p: [-1, null, -1], q: [-1, null, -1]}
    output: true
  - name: "generate-14-86"
    input: {p: [1, 0, 0, null, 1, null, 0, -1, 1, null, null, null, 1, null, null, 0, -1, 0, 0], q: [1, 0, 0, null, 1, null, 0, -1, 1, null, null, null, 1, null, null, 0, -1, 0, 1]}
    output: false
  - name: "generate-14-87"
    input: {p: [-9, -2, 9], q: [-9, -2, 9, -2]}
    output: false
  - name: "generate-14-88"
    input: {p: [5, 3, 7, 4, null, null, 1, 7, null, null, null, 8, -2, null, 1], q: [5, 4, 7, 4, null, null, 1, 7, null, null, null, 8, -2, null, 1]}
    output: false
  - name: "generate-14-89"
    input: {p: [-1, null, 1, null, 0, -1, 1], q: [-1, null, 1, null, 0, -1, 1]}
    output: true
  - name: "generate-14-90"
    input: {p: [0, 0, 0, 0, 0, null, null, null, null, 0, 0, 0, null, null, 0, null, 0, 0], q: [0, 0, 0, 0, 0, null, null, null, null, 0, 0, 0, null, null, 0, null, 0, 0]}
    output: true
  - name: "generate-14-91"
    input: {p: [0, 0, null, 0, null, null, 0], q: [1, 0, null, 0, null, null, 0]}
    output: false
  - name: "generate-14-92"
    input: {p: [0, -1, 0, -1, null, null, 0, null, null, -1, 0, null, null, 0, null, 0, 1], q: [0, -1, 0, -1, null, null, 0, null, null, -1, 0, null, null, 0, null, 0, 0]}
    output: false
  - name: "generate-14-93"
    input: {p: [-6, 7, 5, null, 4, 4, null, -4, null, -2, 9, null, null, null, 5, null, -2], q: [-6, -4, 4, 7, 4, 5, 9, null, null, null, null, -2, null, null, 5, null, null, -2]}
    output: false
  - name: "generate-14-94"
    input: {p: [7, -6, -7, 8, 8, 5, 5, null, null, null, -3, null, null, -8, null, null, 8, null, null, -9, 7, null, null, null, 9], q: [7, -6, -7, 8, 8, 5, 5, null, null, null, -3, null, null, -8, null, null, 8, null, null, -9, 7, null, null, null, 9, -4]}
    output: false
  - name: "generate-14-95"
    input: {p: [0, 0, null, 0], q: [0, 0]}
    output: false
  - name: "generate-14-96"
    input: {p: [7759, 4674, 8629, null, -1319, 4551, 1943, -3855, 4809, 4115, null, 9741, null, -3914, null, null, null, 5508, null, null, null, null, null, -9714], q: [7759, 4674, 8629, null, -1319, 4551, 1943, -3855, 4809, 4115, null, 9741, null, -3914, null, null, null, 5508, null, null, null, null, null, -9714]}
    output: true
  - name: "generate-14-97"
    input: {p: [-5232, 7018], q: [-5233, 7018]}
    output: false
  - name: "generate-14-98"
    input: {p: [5, -4, 6, null, -5, 0, null, 4, null, 1, null, -8, -1, null, null, -3, null, -6, 9], q: [5, -4, 6, null, -5, 1, null, 4, null, 1, null, -8, -1, null, null, -3, null, -6, 9]}
    output: false
  - name: "generate-14-99"
    input: {p: [1, -1, null, -1, 1, null, null, null, 1], q: [1, -1, null, -1, 1, null, null, null, 1, -1]}
    output: false
  - name: "generate-14-100"
    input: {p: [-9652, -9538, 1742, -994, null, -1743, -2421, 5028, null, -7566, null, null, 6704, null, null, null, null, null, 8226], q: [-9652, -9538, 1742, -994, null, -1743, -2421, 5028, null, -7566, null, null, 6704, null, null, null, null, null, 8226]}
    output: true
  - name: "generate-14-101"
    input: {p: [-1, -1, null, null, 0], q: [0, -1, -1]}
    output: false
  - name: "generate-14-102"
    input: {p: [-6, 0, 1, null, -3, 2, -3, null, null, null, null, -7], q: [-6, 0, 1, null, -3, 2, -3]}
    output: false
  - name: "generate-14-103"
    input: {p: [0, 0, 1, 0, -1, 0, -1, null, null, -1, 1, null, null, -1, 1, null, null, null, 0], q: [-1, 0, -1, 0, -1, null, 1, null, null, null, 0, null, null, 0, 1, 1, 0, null, null, -1]}
    output: false
  - name: "generate-14-104"
    input: {p: [0, 0, 0, null, 0, 0, 0, null, null, 0, null, 0, null, 0, null, null, 0], q: [0, 0, 0, null, 0, 0, 0, null, null, 0, null, 0, null, 0, null, null, 0]}
    output: true
  - name: "generate-14-105"
    input: {p: [0, 0, 0, 0, 0, 0, 0, null, null, 0, 0, null, null, 0], q: [0, 0, 0, 0, 0, null, 0, 0, null, 0, 0, null, null, null, null, null, null, 0]}
    output: false
  - name: "generate-14-106"
    input: {p: [0, 0, 0, null, 0, 0, null, null, 0], q: [0, 0, 0, null, 0, 0]}
    output: false
  - name: "generate-14-107"
    input: {p: [9189, 1558, -9234, -5545, null, 8418, -387], q: [9189, 1558, -9234, -5545, null, 8418, -387]}
    output: true
  - name: "generate-14-108"
    input: {p: [1, 1, 1, -1, 1, 0, null, null, null, 0, 1, -1, null, null, null, 0, null, 1, 1, null, null, 1], q: [1, 1, null, 1, 0, 1, 1, null, null, -1, null, 1, -1, null, 1, null, null, null, null, null, 1, 0, 0]}
    output: false
  - name: "generate-14-109"
    input: {p: [1, 0, -1, -1, 1, 1, 1, 0, null, null, null, 1, null, 1, null, null, null, 0, 0, null, null, null, null, 1, null, null, -1], q: [1, 0, -1, -1, 1, 1, 1, -1, null, null, null, 1, null, 1, null, null, null, 0, 0, null, null, null, null, 1, null, null, -1]}
    output: false
  - name: "generate-14-110"
    input: {p: [-2415, null, 7330, 5770, 7890, null, null, 8127], q: [-2415, null, 7330, 5770, 7890, null, null, 8127]}
    output: true
  - name: "generate-100-1"
    input: {p: [7, 4], q: [7, 4, null, -4]}
    output: false
  - name: "generate-100-2"
    input: {p: [0, null, -1, 1, -1, 1, 0, 0, 0, null, null, -1, -1, null, 1, -1, null, 1, 0, null, 0, null, null, null, null, null, null, 1, 1, 0, -1, null, -1, null, null, null, 0, 1, 0, null, null, null, null, null, -1], q: [-1, 0, -1, 1, 0, 1, 0, 0, 1, -1, 1, -1, -1, null, null, null, null, -1, -1, null, null, 0, null, null, 0, null, null, 1, null, null, 1, null, 0, null, 0, null, 1, 0, null, null, null, -1]}
    output: false
  - name: "generate-100-3"
    generate: {with: generate, size: 100, seed: 100003, digest: da1b8151f92f2a51f1f51bda19f29689}
    output: false
  - name: "generate-100-4"
    generate: {with: generate, size: 100, seed: 100004, digest: cb0f57712c78e4cfa231f77fe2b5ff33}
    output: true
  - name: "worst-100-1"
    generate: {with: worst, size: 100, seed: 100001, digest: db8d4ca117faf0dc2388bfbf03e7d3c5}
    output: true
