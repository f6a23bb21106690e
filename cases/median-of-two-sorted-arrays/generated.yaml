# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {nums1: [], nums2: [-1]}
    output: -1.0
  - name: "every-6-2"
    input: {nums1: [], nums2: [0]}
    output: 0.0
  - name: "every-6-3"
    input: {nums1: [], nums2: [1]}
    output: 1.0
  - name: "every-6-4"
    input: {nums1: [-1], nums2: []}
    output: -1.0
  - name: "every-6-5"
    input: {nums1: [0], nums2: []}
    output: 0.0
  - name: "every-6-6"
    input: {nums1: [1], nums2: []}
    output: 1.0
  - name: "every-6-7"
    input: {nums1: [-1], nums2: [-1]}
    output: -1.0
  - name: "every-6-8"
    input: {nums1: [-1], nums2: [0]}
    output: -0.5
  - name: "every-6-9"
    input: {nums1: [-1], nums2: [1]}
    output: 0.0
  - name: "every-6-10"
    input: {nums1: [0], nums2: [-1]}
    output: -0.5
  - name: "every-6-11"
    input: {nums1: [0], nums2: [0]}
    output: 0.0
  - name: "every-6-12"
    input: {nums1: [0], nums2: [1]}
    output: 0.5
  - name: "every-6-13"
    input: {nums1: [1], nums2: [-1]}
    output: 0.0
  - name: "every-6-14"
    input: {nums1: [1], nums2: [0]}
    output: 0.5
  - name: "every-6-15"
    input: {nums1: [1], nums2: [1]}
    output: 1.0
  - name: "every-6-16"
    input: {nums1: [], nums2: [-1, -1]}
    output: -1.0
  - name: "every-6-17"
    input: {nums1: [], nums2: [-1, 0]}
    output: -0.5
  - name: "every-6-18"
    input: {nums1: [], nums2: [-1, 1]}
    output: 0.0
  - name: "every-6-19"
    input: {nums1: [], nums2: [0, 0]}
    output: 0.0
  - name: "every-6-20"
    input: {nums1: [], nums2: [0, 1]}
    output: 0.5
  - name: "every-6-21"
    input: {nums1: [], nums2: [1, 1]}
    output: 1.0
  - name: "every-6-22"
    input: {nums1: [-1], nums2: [-1, -1]}
    output: -1.0
  - name: "every-6-23"
    input: {nums1: [-1], nums2: [-1, 0]}
    output: -1.0
  - name: "every-6-24"
    input: {nums1: [-1], nums2: [-1, 1]}
    output: -1.0
  - name: "every-6-25"
    input: {nums1: [-1], nums2: [0, 0]}
    output: 0.0
  - name: "every-6-26"
    input: {nums1: [-1], nums2: [0, 1]}
    output: 0.0
  - name: "every-6-27"
    input: {nums1: [-1], nums2: [1, 1]}
    output: 1.0
  - name: "every-6-28"
    input: {nums1: [0], nums2: [-1, -1]}
    output: -1.0
  - name: "every-6-29"
    input: {nums1: [0], nums2: [-1, 0]}
    output: 0.0
  - name: "every-6-30"
    input: {nums1: [0], nums2: [-1, 1]}
    output: 0.0
  - name: "every-6-31"
    input: {nums1: [0], nums2: [0, 0]}
    output: 0.0
  - name: "every-6-32"
    input: {nums1: [0], nums2: [0, 1]}
    output: 0.0
  - name: "every-6-33"
    input: {nums1: [0], nums2: [1, 1]}
    output: 1.0
  - name: "every-6-34"
    input: {nums1: [1], nums2: [-1, -1]}
    output: -1.0
  - name: "every-6-35"
    input: {nums1: [1], nums2: [-1, 0]}
    output: 0.0
  - name: "every-6-36"
    input: {nums1: [1], nums2: [-1, 1]}
    output: 1.0
  - name: "every-6-37"
    input: {nums1: [1], nums2: [0, 0]}
    output: 0.0
  - name: "every-6-38"
    input: {nums1: [1], nums2: [0, 1]}
    output: 1.0
  - name: "every-6-39"
    input: {nums1: [1], nums2: [1, 1]}
    output: 1.0
  - name: "every-6-40"
    input: {nums1: [-1, -1], nums2: []}
    output: -1.0
  - name: "every-6-41"
    input: {nums1: [-1, 0], nums2: []}
    output: -0.5
  - name: "every-6-42"
    input: {nums1: [-1, 1], nums2: []}
    output: 0.0
  - name: "every-6-43"
    input: {nums1: [0, 0], nums2: []}
    output: 0.0
  - name: "every-6-44"
    input: {nums1: [0, 1], nums2: []}
    output: 0.5
  - name: "every-6-45"
    input: {nums1: [1, 1], nums2: []}
    output: 1.0
  - name: "every-6-46"
    input: {nums1: [-1, -1], nums2: [-1]}
    output: -1.0
  - name: "every-6-47"
    input: {nums1: [-1, -1], nums2: [0]}
    output: -1.0
  - name: "every-6-48"
    input: {nums1: [-1, -1], nums2: [1]}
    output: -1.0
  - name: "every-6-49"
    input: {nums1: [-1, 0], nums2: [-1]}
    output: -1.0
  - name: "every-6-50"
    input: {nums1: [-1, 0], nums2: [0]}
    output: 0.0
  - name: "every-6-51"
    input: {nums1: [-1, 0], nums2: [1]}
    output: 0.0
  - name: "every-6-52"
    input: {nums1: [-1, 1], nums2: [-1]}
    output: -1.0
  - name: "every-6-53"
    input: {nums1: [-1, 1], nums2: [0]}
    output: 0.0
  - name: "every-6-54"
    input: {nums1: [-1, 1], nums2: [1]}
    output: 1.0
  - name: "every-6-55"
    input: {nums1: [0, 0], nums2: [-1]}
    output: 0.0
  - name: "every-6-56"
    input: {nums1: [0, 0], nums2: [0]}
    output: 0.0
  - name: "every-6-57"
    input: {nums1: [0, 0], nums2: [1]}
    output: 0.0
  - name: "every-6-58"
    input: {nums1: [0, 1], nums2: [-1]}
    output: 0.0
  - name: "every-6-59"
    input: {nums1: [0, 1], nums2: [0]}
    output: 0.0
  - name: "every-6-60"
    input: {nums1: [0, 1], nums2: [1]}
    output: 1.0
  - name: "every-6-61"
    input: {nums1: [1, 1], nums2: [-1]}
    output: 1.0
  - name: "every-6-62"
    input: {nums1: [1, 1], nums2: [0]}
    output: 1.0
  - name: "every-6-63"
    input: {nums1: [1, 1], nums2: [1]}
    output: 1.0
  - name: "every-6-64"
    input: {nums1: [-1, -1], nums2: [-1, -1]}
    output: -1.0
  - name: "every-6-65"
    input: {nums1: [-1, -1], nums2: [-1, 0]}
    output: -1.0
  - name: "every-6-66"
    input: {nums1: [-1, -1], nums2: [-1, 1]}
    output: -1.0
  - name: "every-6-67"
    input: {nums1: [-1, -1], nums2: [0, 0]}
    output: -0.5
  - name: "every-6-68"
    input: {nums1: [-1, -1], nums2: [0, 1]}
    output: -0.5
  - name: "every-6-69"
    input: {nums1: [-1, -1], nums2: [1, 1]}
    output: 0.0
  - name: "every-6-70"
    input: {nums1: [-1, 0], nums2: [-1, -1]}
    output: -1.0
  - name: "every-6-71"
    input: {nums1: [-1, 0], nums2: [-1, 0]}
    output: -0.5
  - name: "every-6-72"
    input: {nums1: [-1, 0], nums2: [-1, 1]}
    output: -0.5
  - name: "every-6-73"
    input: {nums1: [-1, 0], nums2: [0, 0]}
    output: 0.0
  - name: "every-6-74"
    input: {nums1: [-1, 0], nums2: [0, 1]}
    output: 0.0
  - name: "every-6-75"
    input: {nums1: [-1, 0], nums2: [1, 1]}
    output: 0.5
  - name: "every-6-76"
    input: {nums1: [-1, 1], nums2: [-1, -1]}
    output: -1.0
  - name: "every-6-77"
    input: {nums1: [-1, 1], nums2: [-1, 0]}
    output: -0.5
  - name: "every-6-78"
    input: {nums1: [-1, 1], nums2: [-1, 1]}
    output: 0.0
  - name: "every-6-79"
    input: {nums1: [-1, 1], nums2: [0, 0]}
    output: 0.0
  - name: "every-6-80"
    input: {nums1: [-1, 1], nums2: [0, 1]}
    output: 0.5
  - name: "dense-8-1"
    input: {nums1: [-30, -19, 1], nums2: [-30, -19, 1]}
    output: -19.0
  - name: "dense-8-2"
    input: {nums1: [0, 1, 2], nums2: [-30, -3, 0, 0, 0, 0, 1, 2]}
    output: 0.0
  - name: "dense-8-3"
    input: {nums1: [-5, -4, -3, -2, 1, 1, 1], nums2: [5]}
    output: -0.5
  - name: "dense-8-4"
    input: {nums1: [-3, -3, -3, 2, 3], nums2: [-3, -2, -2, -2, 0, 2, 3, 3]}
    output: -2.0
  - name: "dense-8-5"
    input: {nums1: [-1, 0, 2, 4, 4, 5], nums2: [-5, -5, -4, -4, -1, 1]}
    output: -0.5
  - name: "dense-8-6"
    input: {nums1: [-7, -7, 1, 1, 8, 8], nums2: [-7, -7, -2, 1, 1, 1, 8, 8]}
    output: 1.0
  - name: "dense-8-7"
    input: {nums1: [-23], nums2: [3]}
    output: -10.0
  - name: "dense-8-8"
    input: {nums1: [-3, -3, -2, 0, 2, 5], nums2: [-4, -3, -3, -3, -2, 0, 2, 6]}
    output: -2.0
  - name: "dense-8-9"
    input: {nums1: [-2, -2, 0, 0, 0], nums2: [0, 107897, 215794, 323691, 431588, 539485, 647382]}
    output: 53948.5
  - name: "dense-8-10"
    input: {nums1: [-2, -2, 3, 3], nums2: [-2, -2, -2, -1, 2, 3, 3, 3]}
    output: 0.5
  - name: "dense-8-11"
    input: {nums1: [-8, -8, -1, -1], nums2: [-8, -7, -2, -1]}
    output: -4.5
  - name: "dense-8-12"
    input: {nums1: [-6, -5, -4, -3, -2], nums2: [-1, -1, 0, 0, 1]}
    output: -1.5
  - name: "dense-8-13"
    input: {nums1: [-3, -3, -2, -2, -1, 0, 2, 3], nums2: [-2, -1]}
    output: -1.5
  - name: "dense-8-14"
    input: {nums1: [-3, -2, -1, 0, 1, 2, 3, 4], nums2: [-3, -2, -1, 0, 1, 2, 3, 4]}
    output: 0.5
  - name: "dense-8-15"
    input: {nums1: [-7, 4, 8, 8], nums2: [-14, -13, -12, -10, -8, -7, -6, -5]}
    output: -7.0
  - name: "dense-8-16"
    input: {nums1: [-2, 0, 0, 0, 0, 0, 1], nums2: [0, 1, 1, 2]}
    output: 0.0
  - name: "dense-8-17"
    input: {nums1: [-17, -4, 6, 26, 29, 29], nums2: [-17, -4, 6, 26, 29, 29]}
    output: 16.0
  - name: "dense-8-18"
    input: {nums1: [-4, -4, -2, -2, -1, -1], nums2: [-4, -2, -1, -1]}
    output: -2.0
  - name: "dense-8-19"
    input: {nums1: [-2, -2, -2, -2], nums2: [-2, -2, -2, -2]}
    output: -2.0
  - name: "dense-8-20"
    input: {nums1: [-1, 0, 1, 2, 3, 4, 5, 6], nums2: [-22, -11, -7, -1, 17]}
    output: 1.0
  - name: "dense-8-21"
    input: {nums1: [-3, -3, -2, -2, 2, 2, 3, 3], nums2: [-3, -3, -2, -2, 2, 2, 3, 3]}
    output: 0.0
  - name: "dense-8-22"
    input: {nums1: [-3, -2, -1, -1, -1, 2, 5, 10], nums2: [-9, -9, -5, 1, 3, 10]}
    output: -1.0
  - name: "dense-8-23"
    input: {nums1: [3, 3, 10, 10, 10, 10, 10, 10], nums2: [-5, -4, -4, -4, -4, -4, -4]}
    output: 3.0
  - name: "dense-8-24"
    input: {nums1: [0, 5, 9], nums2: [-10, -8, -4, -3, -2, -2, -1]}
    output: -2.0
  - name: "dense-8-25"
    input: {nums1: [-5, -2, 0, 0, 1], nums2: [-4, 3, 5, 5]}
    output: 0.0
  - name: "dense-8-26"
    input: {nums1: [-2, -2, -1, 0, 0, 1, 2], nums2: [-2, -2, 1, 2, 3]}
    output: 0.0
  - name: "dense-8-27"
    input: {nums1: [-2, -2, -1, -1, -1, 0], nums2: [-33, -2, -1, -1, 0, 0]}
    output: -1.0
  - name: "dense-8-28"
    input: {nums1: [1], nums2: [-6, -4, 0, 4]}
    output: 0.0
  - name: "dense-8-29"
    input: {nums1: [17, 17, 17, 19, 19, 19, 19], nums2: [8, 17, 17, 19, 19, 19]}
    output: 19.0
  - name: "dense-8-30"
    input: {nums1: [-1, -1, 0, 0, 0, 1, 1], nums2: [-1, -1, -1, 0, 1]}
    output: 0.0
  - name: "dense-8-31"
    input: {nums1: [-1, 0, 0, 1], nums2: [0, 0, 1, 1, 1, 1, 1]}
    output: 1.0
  - name: "dense-8-32"
    input: {nums1: [-1, -1, -1, -1, -1, 0, 0, 1], nums2: [1, 1, 1, 1, 1, 1, 1, 1]}
    output: 1.0
  - name: "dense-8-33"
    input: {nums1: [-2, -1, -1, -1, -1, 0, 2, 3], nums2: [-3, 2, 2, 2]}
    output: -0.5
  - name: "dense-8-34"
    input: {nums1: [-10, 1, 3, 5], nums2: [-10, -10, 1, 3, 3, 5, 5]}
    output: 3.0
  - name: "dense-8-35"
    input: {nums1: [-1, 1, 1, 1, 1], nums2: [-1, -1, 1]}
    output: 1.0
  - name: "dense-8-36"
    input: {nums1: [-1, 1, 2], nums2: [-1, 1, 2]}
    output: 1.0
  - name: "dense-8-37"
    input: {nums1: [-3, 1, 3], nums2: [-3, -3, 2, 3]}
    output: 1.0
  - name: "dense-8-38"
    input: {nums1: [0, 107897, 215794, 323691, 431588, 539485, 647382, 755279], nums2: [0, 1, 107897, 215794, 323691, 431588, 539485, 755279]}
    output: 323691.0
  - name: "dense-8-39"
    input: {nums1: [-10, -8, -6, 7, 10], nums2: [9, 9, 9, 9, 9, 9, 9]}
    output: 9.0
  - name: "dense-8-40"
    input: {nums1: [-21, -15, -15, -15, -11, 18, 23, 30], nums2: [17, 18, 19, 20, 21, 22, 24, 25]}
    output: 18.5
  - name: "dense-8-41"
    input: {nums1: [-1, 1, 1], nums2: [-1, -1, -1, -1, -1, 1, 1, 1]}
    output: -1.0
  - name: "dense-8-42"
    input: {nums1: [], nums2: [-2, -2, 1, 2, 2]}
    output: 1.0
  - name: "dense-8-43"
    input: {nums1: [-10, -4, -4, -4, -3, -3, 2, 8], nums2: [-22, -10, -4, -4, -4, -3, -3, 2]}
    output: -4.0
  - name: "dense-8-44"
    input: {nums1: [-5, -4, -3, -2, -1, 0, 1], nums2: [-5, -4, -3, 2, 3, 4, 5]}
    output: -1.5
  - name: "dense-8-45"
    input: {nums1: [0, 65536, 131072, 196608, 262144, 327680, 393216, 458752], nums2: [-1, -1, -1, -1, 0]}
    output: 65536.0
  - name: "dense-8-46"
    input: {nums1: [-4, -2, -1, 1], nums2: [-3, -3, -3, -1]}
    output: -2.5
  - name: "dense-8-47"
    input: {nums1: [-4, -4, -2, -2, 0, 1, 3, 4], nums2: [-2]}
    output: -2.0
  - name: "dense-8-48"
    input: {nums1: [-2, -2, -2], nums2: [-2, -2, 1, 1, 2, 2, 2, 2]}
    output: 1.0
  - name: "dense-8-49"
    input: {nums1: [-13, -6, -4, 4, 11], nums2: [-7, -5, 10, 15, 18]}
    output: 0.0
  - name: "dense-8-50"
    input: {nums1: [0, 0, 1, 1, 2], nums2: [-2, -1, 0, 0, 1]}
    output: 0.0
  - name: "dense-8-51"
    input: {nums1: [0, 65536], nums2: [-23, 14]}
    output: 7.0
  - name: "dense-8-52"
    input: {nums1: [-2, -2, 2, 2], nums2: [-5, -4, -3, -2, 1, 3, 3, 4]}
    output: -0.5
  - name: "dense-8-53"
    input: {nums1: [-22, 13, 19, 29, 30], nums2: [-11, -8, -4, 15, 19, 24, 26]}
    output: 17.0
  - name: "dense-8-54"
    input: {nums1: [-8, -5, -4, -3, 2, 7, 7, 7], nums2: [-5, -4, -3, 7, 7, 7]}
    output: -0.5
  - name: "dense-8-55"
    input: {nums1: [-17, 9, 12, 24, 28], nums2: [-17, -7, 10, 12, 28]}
    output: 11.0
  - name: "dense-8-56"
    input: {nums1: [-1, 1, 2, 5, 5, 7, 8, 9], nums2: [-1, 1, 2, 5, 5, 7, 8, 9]}
    output: 5.0
  - name: "dense-8-57"
    input: {nums1: [1, 1, 1, 1, 2, 2, 2], nums2: [1, 1, 1, 1, 2, 2]}
    output: 1.0
  - name: "dense-8-58"
    input: {nums1: [-3, -2, -1, -1, 0, 0, 0, 1], nums2: [-3, -2, -1, -1, 0, 0, 0, 1]}
    output: -0.5
  - name: "dense-8-59"
    input: {nums1: [-3, -1, -1, -1, -1, 1, 2, 3], nums2: [-3]}
    output: -1.0
  - name: "dense-8-60"
    input: {nums1: [-1, 2], nums2: [-1, -1, -1, 2, 2, 2, 2]}
    output: 2.0
  - name: "dense-8-61"
    input: {nums1: [], nums2: [-8, 2, 2, 3, 4, 6, 9, 10]}
    output: 3.5
  - name: "dense-8-62"
    input: {nums1: [-1, -1, 2, 2, 2, 2], nums2: [-3, -2, 0, 2, 2, 3, 3]}
    output: 2.0
  - name: "dense-8-63"
    input: {nums1: [-10, -7, -3, 1, 5, 8], nums2: [-10, -7, -3, 1, 5, 8]}
    output: -1.0
  - name: "dense-8-64"
    input: {nums1: [-9, -9, -9, 1, 1, 1, 1], nums2: [-7, -3, 1, 6]}
    output: 1.0
  - name: "dense-8-65"
    input: {nums1: [-2, -2, -2, -2, 1, 1, 1], nums2: [-2, 0, 0, 0, 1, 1, 1, 2]}
    output: 0.0
  - name: "dense-8-66"
    input: {nums1: [-3, -3, -2, -1, -1, -1, 2, 3], nums2: [-3, -3, -1, 2, 3]}
    output: -1.0
  - name: "dense-8-67"
    input: {nums1: [-2, -1, -1, 0, 0, 2], nums2: [2, 2]}
    output: 0.0
  - name: "dense-8-68"
    input: {nums1: [-1, -1, -1, 0, 1, 1], nums2: [-1, -1, 0, 1, 1, 1]}
    output: 0.0
  - name: "dense-8-69"
    input: {nums1: [0, 107897, 215794, 323691, 431588, 539485, 647382, 755279], nums2: [0, 107897, 215794, 323691, 431588, 539455]}
    output: 323691.0
  - name: "dense-8-70"
    input: {nums1: [-28, -15, -6, 2, 6, 26], nums2: [-28, -15, -6, 2, 2, 5, 27]}
    output: 2.0
  - name: "dense-8-71"
    input: {nums1: [-1, 0, 1, 2, 3, 4, 5, 6], nums2: [-7, 2, 2, 2, 5, 6, 6, 8]}
    output: 2.5
  - name: "dense-8-72"
    input: {nums1: [-10, 2, 2, 3, 6, 8, 10], nums2: [-9, 0, 1, 10]}
    output: 2.0
  - name: "dense-8-73"
    input: {nums1: [-1, -1, 1, 1], nums2: [-2, 0, 0, 1, 1, 2]}
    output: 0.5
  - name: "dense-8-74"
    input: {nums1: [-10, -9, -8, -7, -6, -5], nums2: [-4]}
    output: -7.0
  - name: "dense-8-75"
    input: {nums1: [-2, -2, -1, -1, -1, 2, 2, 2], nums2: [1]}
    output: -1.0
  - name: "dense-8-76"
    input: {nums1: [-6, -5, -3, -2, -1, 1, 3], nums2: [-3, -3, -3, -3, -3, -3, 2]}
    output: -3.0
  - name: "dense-8-77"
    input: {nums1: [-3, -1, 1, 2, 4, 4, 5], nums2: [-3, -2, 1, 2, 4, 5, 5, 5]}
    output: 2.0
  - name: "dense-8-78"
    input: {nums1: [-1, -1, 0, 0, 0, 1, 1], nums2: [-1, -1, 0, 0, 0, 1, 1]}
    output: 0.0
  - name: "dense-8-79"
    input: {nums1: [0, 65536, 131072, 196608, 262144, 327680, 393216], nums2: [-7, -7, -6, -6]}
    output: 65536.0
  - name: "dense-8-80"
    input: {nums1: [-29, -14, -11, -1, 10, 11, 28], nums2: [-24, -14, -10, -6, -2, 3, 9]}
    output: -4.0
  - name: "dense-8-81"
    input: {nums1: [5, 5, 5, 5, 5], nums2: [-30, -27, -16, -16, -13, -3, 13, 24]}
    output: 5.0
  - name: "dense-8-82"
    input: {nums1: [-1, -1, 0], nums2: [-1, 0]}
    output: -1.0
  - name: "dense-8-83"
    input: {nums1: [-5, -3, -2, 5], nums2: [-5, -5, -3, -3, -2, -2, 5, 5]}
    output: -2.5
  - name: "dense-8-84"
    input: {nums1: [-1, -1, -1, 0, 0, 0, 1], nums2: [-2, -2, -1, 0, 0, 1, 2]}
    output: 0.0
  - name: "dense-8-85"
    input: {nums1: [-2, -2, -2, -1, -1, -1, -1, 0], nums2: [-2, -2, -2, -1, -1, -1, -1, 0]}
    output: -1.0
  - name: "dense-8-86"
    input: {nums1: [-22, -20, -16, 7, 8, 20], nums2: [-7, -7, -7, 7, 7]}
    output: -7.0
  - name: "dense-8-87"
    input: {nums1: [-4, -2, 1, 2, 2, 4, 4], nums2: [-4, -3, -2, 0, 2, 4, 5]}
    output: 1.5
  - name: "dense-8-88"
    input: {nums1: [-1, -1, -1, -1, 0, 1, 1, 1], nums2: [-1, -1, -1, -1, 0, 1, 1, 1]}
    output: -0.5
  - name: "dense-8-89"
    input: {nums1: [-9, -5, -5, -4, 2, 4, 7], nums2: [-9, -5, -5, 2, 4]}
    output: -4.5
  - name: "dense-8-90"
    input: {nums1: [2], nums2: [-1, 1, 2, 2, 2, 3]}
    output: 2.0
  - name: "dense-8-91"
    input: {nums1: [1, 5], nums2: [-5, -4, -3, 0, 1, 2]}
    output: 0.5
  - name: "dense-8-92"
    input: {nums1: [-3, -3, -1, -1, 0, 0], nums2: [-3, -3, -2, -2, -1, 0, 1]}
    output: -1.0
  - name: "dense-8-93"
    input: {nums1: [0, 0, 1, 1, 1, 2], nums2: [0, 0, 1, 1, 1, 2]}
    output: 1.0
  - name: "dense-8-94"
    input: {nums1: [-5, -5, -3, -3, -2, -2, -1, 5], nums2: [-3, 1, 4]}
    output: -2.0
  - name: "dense-8-95"
    input: {nums1: [-3, 0, 0, 1, 2, 2], nums2: [-3, 0, 0, 1, 2, 2]}
    output: 0.5
  - name: "dense-8-96"
    input: {nums1: [0, 65536, 131072, 196608, 262144], nums2: [-2, 6, 6, 6, 6]}
    output: 6.0
  - name: "dense-8-97"
    input: {nums1: [-8, -6, -4, 0, 2, 8, 8, 10], nums2: [-37, -8, -3, 0, 2]}
    output: 0.0
  - name: "dense-8-98"
    input: {nums1: [-29, -14, -5, 6, 8, 17, 29], nums2: [-29, -13, -5, 5, 8, 17, 29]}
    output: 5.5
  - name: "dense-8-99"
    input: {nums1: [-6, -2, -2, -2, -2, -2], nums2: [-21, -14, -13, -12, 2, 3, 6, 18]}
    output: -2.0
  - name: "dense-8-100"
    input: {nums1: [-9, 7, 8, 12, 15, 19], nums2: [-27, -25, -25, -23, 3, 13]}
    output: 5.0
  - name: "edges-6-1"
    input: {nums1: [0, 65536, 131072], nums2: [35070, 35071, 35072, 35073, 35076, 35077]}
    output: 35073.0
  - name: "edges-6-2"
    input: {nums1: [-1, 65535, 65535], nums2: [-32768, -32768, -32768, -32768, 0, 0]}
    output: -1.0
  - name: "edges-6-3"
    input: {nums1: [65536, 65536, 65536, 999999, 999999], nums2: [-42342, -42342, 0, 0]}
    output: 65536.0
  - name: "edges-6-4"
    input: {nums1: [-10000, -10000, -9, -9], nums2: [-10000, -9]}
    output: -5004.5
  - name: "edges-6-5"
    input: {nums1: [999999, 999999, 999999, 999999, 999999, 999999], nums2: [999998, 999999, 999999, 999999, 999999, 1000000]}
    output: 999999.0
  - name: "edges-6-6"
    input: {nums1: [], nums2: [-1000000, -1000000, -999998, 0, 0, 0]}
    output: -499999.0
  - name: "edges-6-7"
    input: {nums1: [1000000, 1000000, 1000000, 1000000], nums2: [0, 1000000, 1000000, 1000000]}
    output: 1000000.0
  - name: "edges-6-8"
    input: {nums1: [-1000000, -1000000, -1000000], nums2: [-1000000, -1000000, -1000000, -1000000, -1000000]}
    output: -1000000.0
  - name: "edges-6-9"
    input: {nums1: [9999, 10000], nums2: [-1000000, -999999, -999998, -999997, -999995]}
    output: -999997.0
  - name: "edges-6-10"
    input: {nums1: [-1000000, 999, 1000000, 1000000], nums2: [-1000000, -1000000, 1000000, 1000000]}
    output: 500499.5
  - name: "edges-6-11"
    input: {nums1: [-1000000, -1000000, -1000000, -2, 1000000], nums2: [-1000000, -1000000, -1000000, -2, 1000000]}
    output: -1000000.0
  - name: "edges-6-12"
    input: {nums1: [1000000, 1000000, 1000000], nums2: [1000000, 1000000, 1000000, 1000000, 1000000]}
    output: 1000000.0
  - name: "edges-6-13"
    input: {nums1: [-1000000, 1000000, 1000000, 1000000, 1000000], nums2: [1000000, 1000000, 1000000, 1000000, 1000000]}
    output: 1000000.0
  - name: "edges-6-14"
    input: {nums1: [-1000000, 999999, 1000000], nums2: [32767, 1000000, 1000000, 1000000]}
    output: 1000000.0
  - name: "edges-6-15"
    input: {nums1: [-1000000, -999998, 99, 1000000], nums2: [-1000000, -999999, -999999, -999998, 99, 1000000]}
    output: -999998.0
  - name: "edges-6-16"
    input: {nums1: [46338, 46339, 46340], nums2: [-1000000, 2, 65536]}
    output: 46338.5
  - name: "edges-6-17"
    input: {nums1: [1000000, 1000000, 1000000, 1000000, 1000000, 1000000], nums2: [1000000, 1000000, 1000000, 1000000, 1000000, 1000000]}
    output: 1000000.0
  - name: "edges-6-18"
    input: {nums1: [-1000000, 0, 1000000], nums2: [1, 1, 1000000]}
    output: 1.0
  - name: "edges-6-19"
    input: {nums1: [65536, 65536, 999999, 1000000, 1000000], nums2: [65536, 999999, 1000000]}
    output: 999999.0
  - name: "edges-6-20"
    input: {nums1: [500001, 500001, 1000000, 1000000, 1000000, 1000000], nums2: [-1000000, -1000000, -1000000, -1000000, -1000000, -1000000]}
    output: -249999.5
  - name: "edges-6-21"
    input: {nums1: [32767, 32767, 32767], nums2: [-1, -1, 1000000, 1000000]}
    output: 32767.0
  - name: "edges-6-22"
    input: {nums1: [-1000000, -1000000, 1000000], nums2: [-1000000, -1000000, 1000000]}
    output: -1000000.0
  - name: "edges-6-23"
    input: {nums1: [-1000000, -1000000], nums2: [-999999, -999999, -999998, -999998, 1000000, 1000000]}
    output: -999998.5
  - name: "edges-6-24"
    input: {nums1: [-1000, -1000, -129, 255, 255], nums2: [-10000, -1000, 255]}
    output: -564.5
  - name: "edges-6-25"
    input: {nums1: [0], nums2: [65535, 999999, 999999, 999999, 1000000, 1000000]}
    output: 999999.0
  - name: "edges-6-26"
    input: {nums1: [-1000000, -1000000, -1000000, -1000000, -999998], nums2: [-1000000, -1000000, -1000000, -1000000, -999998]}
    output: -1000000.0
  - name: "edges-6-27"
    input: {nums1: [242290, 999999], nums2: [10, 10, 10, 545751, 545751, 545751]}
    output: 394020.5
  - name: "edges-6-28"
    input: {nums1: [10], nums2: [10, 10, 10, 10]}
    output: 10.0
  - name: "edges-6-29"
    input: {nums1: [0, 65536], nums2: [1, 65535]}
    output: 32768.0
  - name: "edges-6-30"
    input: {nums1: [-46342, -46340, -46340, -46340, 32767], nums2: [-1, -1, 0, 999999, 1000000]}
    output: -1.0
  - name: "edges-6-31"
    input: {nums1: [-128, 100, 100, 32766, 32768], nums2: [-1000000, -256, 99, 100, 101]}
    output: 100.0
  - name: "edges-6-32"
    input: {nums1: [0, 128, 128, 129], nums2: [10, 999999, 999999]}
    output: 128.0
  - name: "edges-6-33"
    input: {nums1: [-684428, -240784, 535883], nums2: [127, 127, 127]}
    output: 127.0
  - name: "edges-6-34"
    input: {nums1: [1, 1, 1, 1, 1, 1], nums2: [-1000000, 1, 1, 1]}
    output: 1.0
  - name: "edges-6-35"
    input: {nums1: [500001, 524288, 524288, 999998, 999999, 1000000], nums2: [999999, 999999, 999999, 999999, 999999, 999999]}
    output: 999999.0
  - name: "edges-6-36"
    input: {nums1: [-180409, -50763, 10000, 237016, 304781], nums2: [-893425, 431914, 514964, 579027, 805546, 999999]}
    output: 304781.0
  - name: "edges-6-37"
    input: {nums1: [-1000000, -1000000, -999999, -999998, 9999, 9999], nums2: [-999998, 9999, 9999]}
    output: -999998.0
  - name: "edges-6-38"
    input: {nums1: [0, 65536, 131072, 196608, 262144, 327680], nums2: [-1000000, -1000, -1000, -1, -1]}
    output: 0.0
  - name: "edges-6-39"
    input: {nums1: [-1000000, -1000000, -1000000], nums2: [-1000000, -1000000, -1000000]}
    output: -1000000.0
  - name: "edges-6-40"
    input: {nums1: [-1000000], nums2: [-1000000]}
    output: -1000000.0
  - name: "edges-6-41"
    input: {nums1: [-1000000, -100, 1000000], nums2: [-1000000, -100, 1000000]}
    output: -100.0
  - name: "edges-6-42"
    input: {nums1: [999998, 999998, 1000000, 1000000], nums2: [-3, -2]}
    output: 999998.0
  - name: "edges-6-43"
    input: {nums1: [-1000000, -999999, -999998], nums2: [-1000000]}
    output: -999999.5
  - name: "edges-6-44"
    input: {nums1: [-1000000, -1000000, -999998, 46340, 1000000], nums2: [-1000000, -1000000, -999998, 46340, 1000000]}
    output: -999998.0
  - name: "edges-6-45"
    input: {nums1: [-1000000, -1000000, -999998, -999998, 128, 128], nums2: []}
    output: -999998.0
  - name: "edges-6-46"
    input: {nums1: [-1000000, 0, 2], nums2: [-1000000, -1000000, -1000000, -1, -1, -1]}
    output: -1.0
  - name: "edges-6-47"
    input: {nums1: [-1000000, -2, 1000], nums2: [1, 9999]}
    output: 1.0
  - name: "edges-6-48"
    input: {nums1: [-1000000, -1000000, -1000000, -999999, -999998, 999999], nums2: [-1000000, -1000000, -1000000, -999999, -999998, 999999]}
    output: -999999.5
  - name: "edges-6-49"
    input: {nums1: [124, 125, 126, 127], nums2: [-1000000, -999998, 500001]}
    output: 125.0
  - name: "edges-6-50"
    input: {nums1: [128, 999998, 999998, 1000000, 1000000, 1000000], nums2: [-10000, -10000, 128, 999998, 1000000, 1000000]}
    output: 999998.0
  - name: "dense-20-1"
    input: {nums1: [-11, -10, -10, -10, -8, -7, -6, -6, -5, -2, 1, 1, 2, 3, 3, 3, 3, 4, 5], nums2: [-11, -10, -9, -8, -6, -6, -4, -4, -4, -2, -2, -1, 1, 1, 7, 9, 10, 10]}
    output: -2.0
  - name: "dense-20-2"
    input: {nums1: [-11, -9, -8, -5, -2, 3, 5, 8, 8], nums2: [-17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2]}
    output: -6.0
  - name: "dense-20-3"
    input: {nums1: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1], nums2: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1]}
    output: -1.0
  - name: "dense-20-4"
    input: {nums1: [-3, -1, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 3], nums2: [-7, -6, -5, -4, -3, -2]}
    output: 0.0
  - name: "dense-20-5"
    input: {nums1: [-3, -3, -3, -3, -2, -2, -1, -1, -1, 0, 0, 0, 1, 1, 1, 2, 3, 3], nums2: [-3, -2, -1, -1, -1, 0, 1, 3, 3]}
    output: -1.0
  - name: "dense-20-6"
    input: {nums1: [-2, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 1, 1, 2], nums2: [-2, -2, -2, -2, -2, -1, -1, -1, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2]}
    output: -0.5
  - name: "dense-20-7"
    input: {nums1: [-1, -1, -1, -1, 0, 0, 0, 1], nums2: [-1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]}
    output: 0.0
  - name: "dense-20-8"
    input: {nums1: [-61, -33, -31, -27, -20, -17, -10, 5, 5, 11, 13, 20, 23, 35, 47, 48, 49, 51, 52], nums2: [-61, -61, -31, -20, -17, 5, 11, 23, 35, 48, 49, 51, 52]}
    output: 11.0
  - name: "dense-20-9"
    input: {nums1: [-2, -2, -2, -2, -1, -1, -1, -1, 0, 0, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2], nums2: [-2, -2, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 2, 2, 2, 2, 2, 2]}
    output: 0.0
  - name: "dense-20-10"
    input: {nums1: [-2, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 2], nums2: [-1, -1, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2]}
    output: 1.0
  - name: "dense-20-11"
    input: {nums1: [-2, -2, 1, 1, 2, 2, 2, 3], nums2: [-3, -3, -3, -3, 3, 3, 3, 3]}
    output: 1.5
  - name: "dense-20-12"
    input: {nums1: [-2, -2, -2, -1, -1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2], nums2: [1, 1, 1, 1, 1, 2]}
    output: 1.0
  - name: "dense-20-13"
    input: {nums1: [-58, -44, -39, -38, -23, -14, -12, -7, -7, 8, 12, 23, 23, 24, 43, 59], nums2: [48, 48, 48, 48]}
    output: 10.0
  - name: "dense-20-14"
    input: {nums1: [-17, -16, -15, -14, -13, -12, -11, -10, -9, -8, -7], nums2: [-22, -20, -19, -14, -8, -3, 0, 2, 3, 5, 8, 12, 13, 13, 16, 17, 18, 22]}
    output: -8.0
  - name: "dense-20-15"
    input: {nums1: [-10, -10, -4, -4, 1, 1, 4, 4, 4, 4, 6, 6, 6, 6, 8, 8, 9, 9], nums2: [-11, -9, -8, -6, -6, -6, -5, -5, -2, -1, 0, 2, 2, 2, 4]}
    output: 1.0
  - name: "dense-20-16"
    input: {nums1: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1], nums2: [0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 2]}
    output: 0.0
  - name: "dense-20-17"
    input: {nums1: [31, 32, 33, 36, 38, 40, 41, 42, 43, 44, 45, 47, 48, 49, 50, 51], nums2: [-57, -55, -55, -54, -53, -46, -42, -19, -4, 0, 12, 17, 49, 57, 65]}
    output: 36.0
  - name: "dense-20-18"
    input: {nums1: [-11, -9, -9, -5, -4, -2, 0, 1, 5, 7, 8, 8, 8, 10, 10, 10], nums2: [-10, -9, -9, -3, -3, 0, 0, 1, 2, 5]}
    output: 0.0
  - name: "dense-20-19"
    input: {nums1: [-1, -1, -1, -1, -1, 0, 0, 0, 1, 1, 1, 1, 1], nums2: [-1, -1, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1]}
    output: 0.0
  - name: "dense-20-20"
    input: {nums1: [-9, -9, -8, -7, -3, -3, -2, -1, 3, 4, 4, 4, 5, 5, 6, 7, 11, 11], nums2: [-5, -2, 0, 0, 2, 3, 4, 6, 9, 9, 9, 10, 10]}
    output: 4.0
  - name: "dense-20-21"
    input: {nums1: [-65, -64, -35, -33, -31, -28, -27, -25, 8, 9, 10, 11, 17, 24, 24, 43, 43], nums2: [-43, -43, -24, -24, -15, -15, -9, -9, 4, 4, 18, 18, 43, 43, 44, 44]}
    output: 4.0
  - name: "dense-20-22"
    input: {nums1: [-3, -2, -2, -1, 0, 0, 0, 1, 2, 2, 3], nums2: [0, 65536, 131072, 196608, 262144, 327680, 393216, 458752, 524288, 589824, 655360]}
    output: 2.5
  - name: "dense-20-23"
    input: {nums1: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], nums2: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 2.0
  - name: "dense-20-24"
    input: {nums1: [-1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1], nums2: [0, 1]}
    output: 0.0
  - name: "dense-20-25"
    input: {nums1: [-1, -1, 0, 0, 0, 0, 1, 1, 1], nums2: [0, 0, 65536, 65536, 131072, 131072, 196608, 196608, 262144, 262144, 327680, 393216, 458752, 524288, 589824, 655360, 720896, 786432, 851968, 917504]}
    output: 131072.0
  - name: "dense-20-26"
    input: {nums1: [-12, -11, -9, -5, -4, -2, 1, 4, 7, 9, 13, 21], nums2: [-31, -30, -29, -28, -27, -26, -25, -24, -23, -22, -21, -20, -19]}
    output: -19.0
  - name: "dense-20-27"
    input: {nums1: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], nums2: [-28, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 2.0
  - name: "dense-20-28"
    input: {nums1: [-4, -3, -2, -1, 1, 5, 6, 7, 8, 9, 10], nums2: [-12, -11, -4, -3, -2, -2, -1, 1, 1, 5, 6, 7, 7, 8, 9, 9, 10, 10, 16, 19]}
    output: 5.0
  - name: "dense-20-29"
    input: {nums1: [-2, 0, 1, 1, 3], nums2: [-3, -2, -2, -1, -1, -1, -1, -1, 0, 0, 0, 2, 2, 2, 2, 3, 3]}
    output: 0.0
  - name: "dense-20-30"
    input: {nums1: [-2, -2, -1, -1, -1, 0, 0, 0, 1, 1, 2, 2], nums2: [-2, -2, -2, -2, -1, -1, -1, -1, -1, 0, 0, 1, 1, 1, 1, 2, 2]}
    output: 0.0
  - name: "dense-20-31"
    input: {nums1: [-2, -2, -1, -1, 0, 0, 2, 2, 2], nums2: [-2, -2, -2, -2, 0, 1, 1, 1, 2]}
    output: 0.0
  - name: "dense-20-32"
    input: {nums1: [-16, -16, -7, 0, 1, 11, 11, 17], nums2: [-9, 1, 4, 4, 8, 8, 8, 8, 19, 19, 19, 19, 19, 19]}
    output: 8.0
  - name: "dense-20-33"
    input: {nums1: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1], nums2: [-1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1]}
    output: -1.0
  - name: "dense-20-34"
    input: {nums1: [-10, 0, 7, 8], nums2: [-10, 0, 7, 8, 8]}
    output: 7.0
  - name: "dense-20-35"
    input: {nums1: [-66, -63, -63, -49, -47, -37, -33, -30, 2, 7, 10, 26, 27, 56, 61], nums2: [-66, -63, -63, -49, -47, -37, -33, -30, 2, 7, 10, 26, 26, 27, 56, 56, 61, 61]}
    output: 2.0
  - name: "dense-20-36"
    input: {nums1: [-2, -2, -2, -1, -1, 1, 3], nums2: [-2, -2, -2, -2, -2, -1, -1, -1, -1, 1, 1, 1, 3, 3]}
    output: -1.0
  - name: "dense-20-37"
    input: {nums1: [-10, -9, -4, -4, -4, -3, 2, 3, 4, 4, 6], nums2: [-10, -9, -4, -4, -4, -3, 2, 3, 3, 4, 4, 4, 6, 6]}
    output: 2.0
  - name: "dense-20-38"
    input: {nums1: [-11, -11, -9, -9, -6, -4, -4, -3, 0, 3, 3, 6, 6, 7, 8, 8, 8], nums2: [-11, -9, -9, -6, -4, -3, -2, 0, 0, 1, 3, 4, 5, 5, 7, 8]}
    output: 0.0
  - name: "dense-20-39"
    input: {nums1: [-2, -2, -2, -2, -1, -1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2], nums2: [-2, -2, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2]}
    output: 0.5
  - name: "dense-20-40"
    input: {nums1: [-22, -18, -18, -18, -10, -10, 0, 17, 17, 21, 21], nums2: [-22, -21, -19, -18, -17, -16, -8, -1, 1, 4, 6, 7, 11, 12, 13, 14, 14, 16, 20]}
    output: 0.5
  - name: "dense-100-1"
    input: {nums1: [-49, -48, -46, -43, -40, -40, -33, -32, -30, -28, -25, -22, -22, -20, -20, -19, -16, -10, -10, -9, -9, -7, -5, -5, -5, -4, -2, -2, -2, 0, 1, 1, 2, 5, 9, 10, 11, 13, 14, 15, 17, 18, 20, 21, 21, 21, 24, 24, 26, 26, 28, 28, 29, 29, 30, 31, 33, 33, 34, 34, 37, 38, 38, 39, 40, 41, 41, 42, 42, 49, 49, 50], nums2: [-51, -49, -48, -46, -46, -42, -40, -40, -33, -32, -30, -28, -25, -22, -22, -20, -19, -16, -10, -10, -10, -9, -9, -9, -7, -5, -5, -5, -5, -5, -4, -2, -2, -2, -2, 0, 1, 1, 1, 1, 2, 5, 9, 9, 10, 11, 13, 14, 15, 17, 17, 18, 20, 21, 21, 21, 21, 24, 24, 26, 26, 26, 28, 28, 28, 29, 29, 30, 31, 33, 33, 33, 34, 34, 37, 38, 38, 38, 39, 39, 40, 40, 41, 41, 41, 41, 42, 42, 42, 49, 49, 49, 50, 50]}
    output: 12.0
  - name: "dense-100-2"
    input: {nums1: [-2, -2, -2, -2, -2, -2, -2, -2, -2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], nums2: [-2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 2]}
    output: 0.0
  - name: "dense-100-3"
    input: {nums1: [-2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2], nums2: [-2, -2, -2, -2, -2, -2, -2, -1, -1, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2]}
    output: -2.0
  - name: "dense-100-4"
    input: {nums1: [-2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], nums2: [-2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -2, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 0.0
  - name: "dense-100-5"
    input: {nums1: [-49, -48, -48, -48, -46, -44, -42, -41, -41, -40, -39, -39, -39, -37, -36, -36, -34, -34, -33, -32, -32, -32, -31, -29, -28, -24, -23, -14, -14, -13, -11, -11, -8, -8, -5, -4, -2, -1, 2, 2, 3, 7, 11, 12, 13, 18, 21, 22, 26, 28, 30, 34, 35, 36, 37, 37, 39, 40, 41, 43, 44, 46, 46, 49, 49, 51], nums2: [-65, -48, -44, -42, -39, -37, -32, -28, -23, -13, -8, -8, 2, 38, 40, 46, 46, 49, 49]}
    output: -8.0
  - name: "dense-100-6"
    input: {nums1: [36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36, 36], nums2: [-102, -100, -100, -98, -96, -94, -85, -84, -84, -83, -80, -76, -75, -72, -60, -58, -58, -57, -51, -48, -47, -46, -38, -37, -35, -34, -33, -25, -25, -23, -23, -21, -19, -19, -18, -16, -16, -15, -12, -9, -9, -9, -8, -4, -3, -3, -3, -2, 2, 5, 6, 7, 7, 9, 10, 10, 11, 13, 13, 13, 14, 15, 17, 20, 21, 22, 28, 28, 29, 31, 35, 40, 42, 44, 44, 49, 49, 51, 59, 61, 63, 65, 65, 69, 77, 77, 79, 80, 85, 85, 97, 101]}
    output: 36.0
  - name: "worst-1000-1"
    generate: {with: worst, size: 1000, seed: 1000001, digest: a2aed11cb5ed6bc97e46fec9002c1814}
    output: 15889.0
  - name: "worst-1000-2"
    generate: {with: worst, size: 1000, seed: 1000002, digest: 99886761f7292a764af5f04d67af3281}
    output: -16716.0
  - name: "largest-1000-1"
    generate: {with: largest, size: 1000, seed: 1000001, digest: 1edeb2408606daecb9d5d4bc2cdf2992}
    output: 40491.0
  - name: "largest-1000-2"
    generate: {with: largest, size: 1000, seed: 1000002, digest: 016a3d16773bfc84c3afb5f8060d5f4f}
    output: 1000000.0
  - name: "largest-1000-3"
    generate: {with: largest, size: 1000, seed: 1000003, digest: df13c4d29ca2edadc1a881b04e84708e}
    output: -20709.5
