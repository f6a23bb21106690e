# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {nums: [-1], target: -1}
    output: 0
  - name: "every-4-2"
    input: {nums: [-1], target: 0}
    output: -1
  - name: "every-4-3"
    input: {nums: [-1], target: 1}
    output: -1
  - name: "every-4-4"
    input: {nums: [0], target: -1}
    output: -1
  - name: "every-4-5"
    input: {nums: [0], target: 0}
    output: 0
  - name: "every-4-6"
    input: {nums: [0], target: 1}
    output: -1
  - name: "every-4-7"
    input: {nums: [1], target: -1}
    output: -1
  - name: "every-4-8"
    input: {nums: [1], target: 0}
    output: -1
  - name: "every-4-9"
    input: {nums: [1], target: 1}
    output: 0
  - name: "every-4-10"
    input: {nums: [-1], target: -2}
    output: -1
  - name: "every-4-11"
    input: {nums: [-1], target: 2}
    output: -1
  - name: "every-4-12"
    input: {nums: [0], target: -2}
    output: -1
  - name: "every-4-13"
    input: {nums: [0], target: 2}
    output: -1
  - name: "every-4-14"
    input: {nums: [1], target: -2}
    output: -1
  - name: "every-4-15"
    input: {nums: [1], target: 2}
    output: -1
  - name: "every-4-16"
    input: {nums: [-1, 0], target: -2}
    output: -1
  - name: "every-4-17"
    input: {nums: [-1, 0], target: -1}
    output: 0
  - name: "every-4-18"
    input: {nums: [-1, 0], target: 0}
    output: 1
  - name: "every-4-19"
    input: {nums: [-1, 1], target: 1}
    output: 1
  - name: "every-4-20"
    input: {nums: [-1, 0], target: 2}
    output: -1
  - name: "every-4-21"
    input: {nums: [-1, 0], target: 1}
    output: -1
  - name: "every-4-22"
    input: {nums: [-1, 1], target: -2}
    output: -1
  - name: "every-4-23"
    input: {nums: [-1, 1], target: -1}
    output: 0
  - name: "every-4-24"
    input: {nums: [-1, 1], target: 0}
    output: -1
  - name: "every-4-25"
    input: {nums: [-1, 1], target: 2}
    output: -1
  - name: "every-4-26"
    input: {nums: [0, 1], target: -2}
    output: -1
  - name: "every-4-27"
    input: {nums: [0, 1], target: -1}
    output: -1
  - name: "every-4-28"
    input: {nums: [0, 1], target: 0}
    output: 0
  - name: "every-4-29"
    input: {nums: [0, 1], target: 1}
    output: 1
  - name: "every-4-30"
    input: {nums: [0, 1], target: 2}
    output: -1
  - name: "every-4-31"
    input: {nums: [-1], target: -3}
    output: -1
  - name: "every-4-32"
    input: {nums: [-1], target: 3}
    output: -1
  - name: "every-4-33"
    input: {nums: [0], target: -3}
    output: -1
  - name: "every-4-34"
    input: {nums: [0], target: 3}
    output: -1
  - name: "every-4-35"
    input: {nums: [1], target: -3}
    output: -1
  - name: "every-4-36"
    input: {nums: [1], target: 3}
    output: -1
  - name: "every-4-37"
    input: {nums: [-1, 0], target: -3}
    output: -1
  - name: "every-4-38"
    input: {nums: [-1, 0], target: 3}
    output: -1
  - name: "every-4-39"
    input: {nums: [-1, 1], target: -3}
    output: -1
  - name: "every-4-40"
    input: {nums: [-1, 1], target: 3}
    output: -1
  - name: "every-4-41"
    input: {nums: [0, 1], target: -3}
    output: -1
  - name: "every-4-42"
    input: {nums: [0, 1], target: 3}
    output: -1
  - name: "every-4-43"
    input: {nums: [-1, 0, 1], target: -3}
    output: -1
  - name: "every-4-44"
    input: {nums: [-1, 0, 1], target: -2}
    output: -1
  - name: "every-4-45"
    input: {nums: [-1, 0, 1], target: -1}
    output: 0
  - name: "every-4-46"
    input: {nums: [-1, 0, 1], target: 0}
    output: 1
  - name: "every-4-47"
    input: {nums: [-1, 0, 1], target: 1}
    output: 2
  - name: "every-4-48"
    input: {nums: [-1, 0, 1], target: 2}
    output: -1
  - name: "every-4-49"
    input: {nums: [-1, 0, 1], target: 3}
    output: -1
  - name: "every-4-50"
    input: {nums: [0, 1, 2], target: -1}
    output: -1
  - name: "every-4-51"
    input: {nums: [0, 1, 2], target: 1}
    output: 1
  - name: "every-4-52"
    input: {nums: [0, 1, 2], target: -3}
    output: -1
  - name: "every-4-53"
    input: {nums: [0, 1, 2], target: 3}
    output: -1
  - name: "every-4-54"
    input: {nums: [0, 1, 2], target: -2}
    output: -1
  - name: "every-4-55"
    input: {nums: [0, 1, 2], target: 2}
    output: 2
  - name: "every-4-56"
    input: {nums: [-1, 1, 2], target: 0}
    output: -1
  - name: "every-4-57"
    input: {nums: [-1, 1, 2], target: 3}
    output: -1
  - name: "every-4-58"
    input: {nums: [-1], target: -4}
    output: -1
  - name: "every-4-59"
    input: {nums: [-1], target: 4}
    output: -1
  - name: "every-4-60"
    input: {nums: [0], target: -4}
    output: -1
  - name: "dense-8-1"
    input: {nums: [-19, -8, 20, 26], target: 6}
    output: -1
  - name: "dense-8-2"
    input: {nums: [-3, -2, 0, 2], target: 0}
    output: 2
  - name: "dense-8-3"
    input: {nums: [-5, -3, -2, 1, 2, 3, 5], target: -4}
    output: -1
  - name: "dense-8-4"
    input: {nums: [-3, -2, -1, 2, 3], target: 19}
    output: -1
  - name: "dense-8-5"
    input: {nums: [-11, -10, -6, -5, -4, -3], target: -6}
    output: 2
  - name: "dense-8-6"
    input: {nums: [-8, -7, 0, 1, 6, 8], target: 10}
    output: -1
  - name: "dense-8-7"
    input: {nums: [-28, -25], target: -24}
    output: -1
  - name: "dense-8-8"
    input: {nums: [-5, 0, 3, 4, 5, 6], target: 5}
    output: 4
  - name: "dense-8-9"
    input: {nums: [-3, -2, -1, 0, 1, 2], target: 3}
    output: -1
  - name: "dense-8-10"
    input: {nums: [-1, 0, 2048, 4096, 6144], target: 1}
    output: -1
  - name: "dense-8-11"
    input: {nums: [-9, -8, -3, -1], target: -6}
    output: -1
  - name: "dense-8-12"
    input: {nums: [-1, 0, 1, 2, 3, 4], target: 1}
    output: 2
  - name: "dense-8-13"
    input: {nums: [-2, -1, 0, 1, 2, 3, 4, 5], target: -1}
    output: 1
  - name: "dense-8-14"
    input: {nums: [-10, -9, -8, -7, -4, 5, 6, 7], target: -9}
    output: 1
  - name: "dense-8-15"
    input: {nums: [-10, -7, 2, 7, 8], target: 10}
    output: -1
  - name: "dense-8-16"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5], target: 0}
    output: 1
  - name: "dense-8-17"
    input: {nums: [-26, -20, -17, -11, 20, 24], target: -12}
    output: -1
  - name: "dense-8-18"
    input: {nums: [-4, -3, -2, -1, 2, 5], target: 7}
    output: -1
  - name: "dense-8-19"
    input: {nums: [-2, -1, 1, 2], target: 16}
    output: -1
  - name: "dense-8-20"
    input: {nums: [-18, 3, 6, 7, 10, 11, 16, 28], target: -10}
    output: -1
  - name: "dense-8-21"
    input: {nums: [-5, -4, -3, -2, -1, 0, 2, 3], target: -1}
    output: 4
  - name: "dense-8-22"
    input: {nums: [-7, -5, -2, -1, 1, 2, 3, 10], target: 10}
    output: 7
  - name: "dense-8-23"
    input: {nums: [-7, -4, -3, 3, 5, 7, 9, 10], target: 10}
    output: 7
  - name: "dense-8-24"
    input: {nums: [-7, -3, -1, 0], target: -7}
    output: 0
  - name: "dense-8-25"
    input: {nums: [-5, -4, -2, 0, 1, 5], target: -1}
    output: -1
  - name: "dense-8-26"
    input: {nums: [-2, -1, 0, 1, 2, 3, 4, 5], target: 0}
    output: 2
  - name: "dense-8-27"
    input: {nums: [-2, -1, 0, 1, 2, 3], target: 1}
    output: 3
  - name: "dense-8-28"
    input: {nums: [6, 7], target: 4}
    output: -1
  - name: "dense-8-29"
    input: {nums: [-16, -14, -12, 11, 17, 23, 29], target: 19}
    output: -1
  - name: "dense-8-30"
    input: {nums: [-4], target: 1}
    output: -1
  - name: "dense-8-31"
    input: {nums: [-1, 0, 1, 2, 3], target: -1}
    output: 0
  - name: "dense-8-32"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5, 6], target: -1}
    output: 0
  - name: "dense-8-33"
    input: {nums: [-3, -2, -1, 0, 1, 2, 3, 4], target: -1}
    output: 2
  - name: "dense-8-34"
    input: {nums: [-10, -3, 5, 7], target: -11}
    output: -1
  - name: "dense-8-35"
    input: {nums: [-1, 0, 1, 2, 3, 4], target: 2}
    output: 3
  - name: "dense-8-36"
    input: {nums: [-2, -1, 0, 2], target: 1}
    output: -1
  - name: "dense-8-37"
    input: {nums: [0, 3, 4096], target: 0}
    output: 0
  - name: "dense-8-38"
    input: {nums: [-2, -1, 0, 1, 2, 3, 4, 5], target: 1}
    output: 3
  - name: "dense-8-39"
    input: {nums: [-10, -9, -4, -1, 6], target: -20}
    output: -1
  - name: "dense-8-40"
    input: {nums: [-29, -27, -19, -15, -11, 5, 10, 23], target: -16}
    output: -1
  - name: "dense-8-41"
    input: {nums: [-1, 0, 1, 2], target: 1}
    output: 2
  - name: "dense-8-42"
    input: {nums: [2], target: 2}
    output: 0
  - name: "dense-8-43"
    input: {nums: [-10, -9, -7, -4, -3, 5, 6, 8], target: 7}
    output: -1
  - name: "dense-8-44"
    input: {nums: [-1, 0, 2, 4, 5, 6, 7], target: 5}
    output: 4
  - name: "dense-8-45"
    input: {nums: [-2, -1, 0, 1, 2, 3, 4, 5], target: 2}
    output: 4
  - name: "dense-8-46"
    input: {nums: [-5, -4, -3, -2, -1], target: -3}
    output: 2
  - name: "dense-8-47"
    input: {nums: [-4, -3, -2, -1, 0, 1, 3, 5], target: -11}
    output: -1
  - name: "dense-8-48"
    input: {nums: [-2, 0, 1, 2], target: -3}
    output: -1
  - name: "dense-8-49"
    input: {nums: [-7, -6, -4, 5, 22], target: 11}
    output: -1
  - name: "dense-8-50"
    input: {nums: [-2, -1, 2, 3, 4], target: 2}
    output: 2
  - name: "dense-8-51"
    input: {nums: [-5, 7, 17], target: 24}
    output: -1
  - name: "dense-8-52"
    input: {nums: [-2, 2, 3, 4, 5], target: -5}
    output: -1
  - name: "dense-8-53"
    input: {nums: [-22, -8, 2, 15, 26], target: -11}
    output: -1
  - name: "dense-8-54"
    input: {nums: [-10, -9, -8, -7, -5, 0, 2, 8], target: 0}
    output: 5
  - name: "dense-8-55"
    input: {nums: [-18, -17, -4, 12, 28], target: -27}
    output: -1
  - name: "dense-8-56"
    input: {nums: [-9, -8, -1, 1, 3, 5, 7, 9], target: 5}
    output: 5
  - name: "dense-8-57"
    input: {nums: [-2, -1, 0, 1, 2, 3, 4], target: -1}
    output: 1
  - name: "dense-8-58"
    input: {nums: [0, 2, 3], target: 2}
    output: 1
  - name: "dense-8-59"
    input: {nums: [6], target: 6}
    output: 0
  - name: "dense-8-60"
    input: {nums: [-3, 0, 2, 2048, 4096, 6144], target: 4097}
    output: -1
  - name: "edges-6-1"
    input: {nums: [-1105, -1000, 1982], target: -43}
    output: -1
  - name: "edges-6-2"
    input: {nums: [0, 2, 9999], target: 915}
    output: -1
  - name: "edges-6-3"
    input: {nums: [-6925, -6406, -6090, -142, 99], target: -6406}
    output: 1
  - name: "edges-6-4"
    input: {nums: [1, 8, 9, 10], target: -5912}
    output: -1
  - name: "edges-6-5"
    input: {nums: [-1, 0, 1, 9997, 9998, 9999], target: -2}
    output: -1
  - name: "edges-6-6"
    input: {nums: [-9999], target: -9997}
    output: -1
  - name: "edges-6-7"
    input: {nums: [-10, -9, 0, 9999], target: -10}
    output: 0
  - name: "edges-6-8"
    input: {nums: [-9998, -9997, 256, 9999], target: -7}
    output: -1
  - name: "edges-6-9"
    input: {nums: [-9999, -256], target: -256}
    output: 1
  - name: "edges-6-10"
    input: {nums: [-100, 8192, 8193, 9999], target: 8191}
    output: -1
  - name: "edges-6-11"
    input: {nums: [-9999, -2, 1, 2, 9999], target: 1}
    output: 2
  - name: "edges-6-12"
    input: {nums: [9995, 9996, 9997, 9999], target: 10}
    output: -1
  - name: "edges-6-13"
    input: {nums: [-9999, -1, 0, 9998, 9999], target: 9998}
    output: 3
  - name: "edges-6-14"
    input: {nums: [-9999, -128, 0, 9999], target: 9999}
    output: 3
  - name: "edges-6-15"
    input: {nums: [-9999, -9998, -9997, 999, 9999], target: -9998}
    output: 1
  - name: "edges-6-16"
    input: {nums: [-1, 0, 2, 100], target: 930}
    output: -1
  - name: "edges-6-17"
    input: {nums: [-8599, -6203, -1739, -1000, 754, 7311], target: 754}
    output: 4
  - name: "edges-6-18"
    input: {nums: [-9999, -1, 0, 1], target: -1}
    output: 1
  - name: "edges-6-19"
    input: {nums: [-1, 0, 9, 9997, 9998, 9999], target: -1}
    output: 0
  - name: "edges-6-20"
    input: {nums: [-9999, -9998, -9997, -9996, 0, 9999], target: 9999}
    output: 5
  - name: "edges-6-21"
    input: {nums: [-100, 5000, 9997, 9999], target: -1}
    output: -1
  - name: "edges-6-22"
    input: {nums: [-9999, -2, 1000, 9999], target: 165}
    output: -1
  - name: "edges-6-23"
    input: {nums: [-9999, -9997], target: 264}
    output: -1
  - name: "edges-6-24"
    input: {nums: [0, 1, 10, 9998, 9999], target: -841}
    output: -1
  - name: "edges-6-25"
    input: {nums: [9998, 9999], target: 9999}
    output: 1
  - name: "edges-6-26"
    input: {nums: [-9999, -9998, -9997, -9996, 1000], target: 66}
    output: -1
  - name: "edges-6-27"
    input: {nums: [0, 999, 8327], target: 0}
    output: 0
  - name: "edges-6-28"
    input: {nums: [-8672, -5790], target: -1}
    output: -1
  - name: "edges-6-29"
    input: {nums: [-9999, -9998, 1], target: -9998}
    output: 1
  - name: "edges-6-30"
    input: {nums: [0, 1000, 2048, 4096, 6144], target: -908}
    output: -1
  - name: "edges-6-31"
    input: {nums: [-1, 0, 1, 2, 127], target: 1}
    output: 2
  - name: "edges-6-32"
    input: {nums: [-9998, -9997, -9996, -10, 8192], target: -91}
    output: -1
  - name: "edges-6-33"
    input: {nums: [-10, 2042, 9999], target: 15}
    output: -1
  - name: "edges-6-34"
    input: {nums: [-9999, -100, -99, 0, 1, 2], target: 1}
    output: 4
  - name: "edges-6-35"
    input: {nums: [-9998, -9997, -9996, -1000, 126, 127], target: 293}
    output: -1
  - name: "edges-6-36"
    input: {nums: [-1070, 999, 2273, 4605, 5619], target: -1}
    output: -1
  - name: "edges-6-37"
    input: {nums: [-9999, -9998, -9997, 0, 100, 9999], target: 5}
    output: -1
  - name: "edges-6-38"
    input: {nums: [-9999, -9998, -1, 1, 127, 9999], target: -6}
    output: -1
  - name: "edges-6-39"
    input: {nums: [-9997, 8192, 9999], target: -9997}
    output: 0
  - name: "edges-6-40"
    input: {nums: [-9999, 256], target: -9743}
    output: -1
  - name: "present-20-1"
    input: {nums: [-32, -20, -18, -4, 0, 2, 9, 21, 38, 40], target: 2}
    output: 5
  - name: "present-20-2"
    input: {nums: [-34, -33, -31, -28, -26, -24, -22, -19, -15, -12, 2, 5, 8, 9, 12, 16, 39], target: 16}
    output: 15
  - name: "present-20-3"
    input: {nums: [-38, -34, -33, -30, -21, -16, -12, -10, 2, 10, 13, 19, 27, 28, 37, 40], target: 28}
    output: 13
  - name: "present-20-4"
    input: {nums: [-39, -38, -37, -33, -30, -25, -18, -16, -7, 8, 26, 38], target: -37}
    output: 2
  - name: "present-20-5"
    input: {nums: [-39, -36, -28, -10, -6, -4, 2, 10, 12, 14, 17, 24, 25, 31], target: -6}
    output: 4
  - name: "present-20-6"
    input: {nums: [-33, -29, -28, -16, -12, 6, 7, 11, 13, 17, 23, 27, 30, 35], target: 35}
    output: 13
  - name: "present-20-7"
    input: {nums: [-38, -35, -34, -30, -26, -25, -24, -20, -17, 2, 10, 14], target: -38}
    output: 0
  - name: "present-20-8"
    input: {nums: [-37, -25, -24, -21, 4, 14, 17, 23, 32, 33], target: 33}
    output: 9
  - name: "present-20-9"
    input: {nums: [-39, -38, -37, -27, -26, -22, -13, -11, -8, -6, -1, 2, 4, 6, 7, 10, 24, 25, 26], target: 2}
    output: 11
  - name: "present-20-10"
    input: {nums: [-40, -38, -30, -22, -20, -17, -9, -8, -5, -2, 18, 26, 30], target: -9}
    output: 6
  - name: "present-20-11"
    input: {nums: [-32, -31, -23, -20, -13, -4, -2, 4, 6, 16, 21, 33], target: -31}
    output: 1
  - name: "present-20-12"
    input: {nums: [-40, -28, -26, -23, -22, -17, -15, 11, 13, 18, 20, 24, 29, 30, 32], target: -26}
    output: 2
  - name: "present-20-13"
    input: {nums: [-37, -30, -29, -28, -14, 0, 7, 11, 17, 24, 25, 33], target: -30}
    output: 1
  - name: "present-20-14"
    input: {nums: [-36, -35, -26, -24, -22, -18, -11, -3, 4, 5, 6, 10, 11, 12, 15, 24, 29, 35, 37, 39], target: 24}
    output: 15
  - name: "present-20-15"
    input: {nums: [-36, -30, -29, -13, -11, -8, -6, -4, 5, 13, 15, 18, 20, 22, 28, 34, 38, 39], target: 28}
    output: 14
  - name: "present-20-16"
    input: {nums: [-40, -35, -31, -17, -13, -10, -6, -3, 4, 13, 15, 19, 20, 24, 27, 28], target: 4}
    output: 8
  - name: "present-20-17"
    input: {nums: [-40, -38, -28, -25, -21, -20, -7, -5, 16, 34, 35], target: 35}
    output: 10
  - name: "present-20-18"
    input: {nums: [-29, -27, -23, -19, -17, -12, -7, -1, 7, 11, 12, 15, 20, 27, 29, 32, 35, 37, 38, 40], target: 12}
    output: 10
  - name: "present-20-19"
    input: {nums: [-27, -24, -19, -12, -10, -5, 1, 2, 10, 15, 26, 27, 28, 30, 34, 39], target: -5}
    output: 5
  - name: "present-20-20"
    input: {nums: [-33, -23, -10, -7, 7, 18, 27, 28, 33, 39, 40], target: 33}
    output: 8
  - name: "present-20-21"
    input: {nums: [-36, -30, -24, -21, -14, -12, -9, 10, 16, 18, 19, 22, 36, 39, 40], target: 18}
    output: 9
  - name: "present-20-22"
    input: {nums: [-40, -34, -27, -26, -22, -19, -16, -14, -11, -7, -6, -5, -2, 4, 5, 9, 12, 17, 22, 24], target: -26}
    output: 3
  - name: "present-20-23"
    input: {nums: [-32, -26, -15, -12, -3, -2, -1, 4, 5, 18, 22, 25, 28, 33], target: -26}
    output: 1
  - name: "present-20-24"
    input: {nums: [-30, -28, -17, -6, -4, -2, 0, 9, 20, 35, 36, 39], target: 36}
    output: 10
  - name: "present-20-25"
    input: {nums: [-35, -22, -7, 0, 1, 4, 8, 14, 24, 27], target: 8}
    output: 6
  - name: "present-20-26"
    input: {nums: [-39, -33, -9, 5, 9, 10, 12, 22, 33, 36], target: 5}
    output: 3
  - name: "present-20-27"
    input: {nums: [-38, -27, -13, -11, -9, -8, -2, -1, 2, 7, 11, 15, 21, 33, 35, 36, 40], target: -38}
    output: 0
  - name: "present-20-28"
    input: {nums: [-28, -27, -22, -16, -15, -10, -1, 8, 9, 12, 18, 20, 24, 27, 33], target: -22}
    output: 2
  - name: "present-20-29"
    input: {nums: [-37, -34, -28, -27, -24, -20, -14, -12, -6, -4, -3, 8, 11, 13, 16, 18, 36], target: 18}
    output: 15
  - name: "present-20-30"
    input: {nums: [-38, -29, -24, -18, -14, -1, 2, 4, 10, 17, 19, 21, 24, 25], target: 25}
    output: 13
  - name: "present-20-31"
    input: {nums: [-36, -25, -12, -9, -8, -6, 1, 7, 18, 22, 25, 36, 40], target: 18}
    output: 8
  - name: "present-20-32"
    input: {nums: [-30, -29, -14, -10, -3, 9, 11, 15, 21, 26, 34, 35, 38], target: 9}
    output: 5
  - name: "present-20-33"
    input: {nums: [-39, -37, -30, -24, -21, -19, -18, -11, -10, -6, 0, 2, 7, 17, 19, 27, 32], target: -11}
    output: 7
  - name: "present-20-34"
    input: {nums: [-33, -28, -8, -6, -3, -2, 2, 5, 6, 27, 31], target: 27}
    output: 9
  - name: "present-20-35"
    input: {nums: [-40, -31, -28, -19, -17, 0, 1, 5, 16, 17, 20, 23, 28, 29, 32], target: 23}
    output: 11
  - name: "present-20-36"
    input: {nums: [-39, -33, -30, -29, -27, -26, -25, -18, -16, -15, -14, -8, 1, 3, 5, 14, 32, 35, 38], target: 32}
    output: 16
  - name: "present-20-37"
    input: {nums: [-39, -22, -20, -18, -13, -12, -11, 8, 9, 16, 30, 35, 40], target: 30}
    output: 10
  - name: "present-20-38"
    input: {nums: [-34, -29, -19, -15, -8, -6, -5, -2, 6, 8, 12, 15, 20, 24, 38], target: 8}
    output: 9
  - name: "present-20-39"
    input: {nums: [-27, -26, -24, -23, -20, -17, -6, -5, -1, 2, 9, 11, 21, 23, 28, 39, 40], target: 21}
    output: 12
  - name: "present-20-40"
    input: {nums: [-35, -34, -32, -22, -16, -11, -2, 15, 19, 20, 22, 29, 35], target: 22}
    output: 10
  - name: "present-20-41"
    input: {nums: [-39, -31, -30, -28, -27, -24, -20, -19, -13, -11, -5, 0, 10, 16, 25, 26, 32, 35], target: -27}
    output: 4
  - name: "present-20-42"
    input: {nums: [-37, -32, -27, -20, -7, 13, 19, 20, 22, 23, 25, 26, 29, 31, 33, 35, 36, 40], target: 19}
    output: 6
  - name: "present-20-43"
    input: {nums: [-39, -28, -24, -22, -15, -13, -8, -6, -4, 4, 9, 13, 16, 18, 24], target: 9}
    output: 10
  - name: "present-20-44"
    input: {nums: [-34, -29, -20, -16, -14, -13, -11, -2, -1, 0, 12, 15, 33, 36], target: -2}
    output: 7
  - name: "present-20-45"
    input: {nums: [-40, -38, -36, -35, -28, -23, -22, -18, -16, -15, -14, -9, -8, 9, 29, 34, 37], target: 34}
    output: 15
  - name: "present-20-46"
    input: {nums: [-40, -37, -33, -31, -29, -26, -25, -20, -15, -14, -13, -8, 15, 24, 25, 30, 33, 34], target: 15}
    output: 12
  - name: "present-20-47"
    input: {nums: [-39, -38, -37, -35, -30, -18, -16, -15, -4, 3, 8, 10, 11, 25, 28, 29, 32], target: -16}
    output: 6
  - name: "present-20-48"
    input: {nums: [-25, -23, -18, -2, 5, 16, 18, 19, 21, 32, 37, 39], target: 32}
    output: 9
  - name: "present-20-49"
    input: {nums: [-40, -38, -28, -25, -16, -6, 0, 2, 5, 6, 7, 33, 34, 37, 39], target: 7}
    output: 10
  - name: "present-20-50"
    input: {nums: [-40, -21, -13, -6, 4, 5, 9, 21, 22, 35], target: -6}
    output: 3
  - name: "present-20-51"
    input: {nums: [-30, -29, -20, -19, -4, -2, 1, 2, 3, 11, 17, 19, 38], target: 19}
    output: 11
  - name: "present-20-52"
    input: {nums: [-35, -27, -24, -23, -19, -17, -8, -6, 2, 4, 9, 14, 16, 29, 32, 34, 39], target: -23}
    output: 3
  - name: "present-20-53"
    input: {nums: [-29, -23, -7, 4, 5, 9, 23, 30, 31, 37, 39], target: 37}
    output: 9
  - name: "present-20-54"
    input: {nums: [-40, -36, -30, -23, -21, -18, -13, -10, -9, -8, 0, 1, 5, 13, 16, 17, 19, 29, 35], target: 5}
    output: 12
  - name: "present-20-55"
    input: {nums: [-34, -31, -29, -27, -24, -23, -21, -13, -7, 0, 3, 5, 8, 18, 20, 27, 31, 36], target: -29}
    output: 2
  - name: "present-20-56"
    input: {nums: [-38, -29, -27, -15, -14, -11, -1, 2, 9, 13, 27, 29, 32], target: 2}
    output: 7
  - name: "present-20-57"
    input: {nums: [-28, -27, -20, -18, -7, -6, 1, 12, 20, 22, 25, 37], target: 12}
    output: 7
  - name: "present-20-58"
    input: {nums: [-38, -34, -32, -24, -13, -11, -7, 8, 13, 15, 21, 25, 30, 38], target: 21}
    output: 10
  - name: "present-20-59"
    input: {nums: [-33, -25, -22, -16, -13, -10, -8, -7, 7, 8, 9, 17, 18, 22, 28, 30, 33], target: -16}
    output: 3
  - name: "present-20-60"
    input: {nums: [-40, -37, -33, -15, -8, -7, -2, 7, 12, 23, 35], target: -15}
    output: 3
  - name: "present-20-61"
    input: {nums: [-39, -36, -31, -21, -19, -16, -15, -8, -2, -1, 1, 10, 11, 18, 24, 25, 37], target: -2}
    output: 8
  - name: "present-20-62"
    input: {nums: [-34, -17, -13, -9, -1, 0, 1, 6, 8, 27], target: 1}
    output: 6
  - name: "present-20-63"
    input: {nums: [-37, -36, -32, -27, -19, -11, -10, -8, 10, 21, 33], target: -19}
    output: 4
  - name: "present-20-64"
    input: {nums: [-36, -23, -22, -8, -6, -2, 17, 22, 33, 34, 40], target: -2}
    output: 5
  - name: "present-20-65"
    input: {nums: [-35, -20, -19, -15, 8, 9, 16, 28, 29, 37, 40], target: 40}
    output: 10
  - name: "present-20-66"
    input: {nums: [-39, -35, -26, -22, -9, -8, -1, 5, 8, 28, 29, 35], target: 29}
    output: 10
  - name: "present-20-67"
    input: {nums: [-38, -31, -28, -27, -25, -20, -19, -15, -11, -8, 4, 11, 13, 36], target: -11}
    output: 8
  - name: "present-20-68"
    input: {nums: [-32, -31, -30, -22, -21, -16, -11, -9, -2, -1, 7, 21, 29, 40], target: 40}
    output: 13
  - name: "present-20-69"
    input: {nums: [-38, -36, -27, -21, -13, -10, -9, -1, 1, 14, 20, 26, 29], target: 26}
    output: 11
  - name: "present-20-70"
    input: {nums: [-35, -33, -31, -30, -29, -28, -21, -17, -16, -7, 0, 6, 10, 32], target: -29}
    output: 4
  - name: "present-20-71"
    input: {nums: [-37, -29, -24, -18, -10, -8, -5, -1, 10, 14, 18, 25, 35, 40], target: -24}
    output: 2
  - name: "present-20-72"
    input: {nums: [-40, -35, -34, -27, -20, -15, -13, -8, -6, -5, -1, 4, 24, 28, 31, 36], target: -35}
    output: 1
  - name: "present-20-73"
    input: {nums: [-35, -29, -27, -26, -22, -17, -16, -12, -5, 2, 11, 18, 20, 21, 25, 26, 30, 32, 34, 40], target: -12}
    output: 7
  - name: "present-20-74"
    input: {nums: [-37, -35, -21, -19, -11, -3, 9, 22, 23, 28, 39], target: -3}
    output: 5
  - name: "present-20-75"
    input: {nums: [-40, -37, -35, -30, -21, -16, -12, -1, 6, 13, 22, 28], target: -16}
    output: 5
  - name: "present-20-76"
    input: {nums: [-36, -34, -33, -7, -6, -3, 9, 14, 17, 18, 22, 32, 33, 36], target: 22}
    output: 10
  - name: "present-20-77"
    input: {nums: [-37, -33, -24, -23, -18, -15, -13, -11, -9, -1, 4, 8, 14, 15, 24, 32, 33, 38], target: 33}
    output: 16
  - name: "present-20-78"
    input: {nums: [-40, -38, -36, -30, -23, -20, -19, -4, 13, 19, 22, 34, 37], target: -36}
    output: 2
  - name: "present-20-79"
    input: {nums: [-32, -26, 0, 2, 10, 12, 16, 17, 26, 28], target: 17}
    output: 7
  - name: "present-20-80"
    input: {nums: [-35, -33, -27, -20, -17, -16, -15, -8, -1, 3, 6, 11, 21, 25, 29, 36], target: 11}
    output: 11
  - name: "present-20-81"
    input: {nums: [-31, -29, -22, -16, -14, -7, -5, -1, 8, 35], target: -16}
    output: 3
  - name: "present-20-82"
    input: {nums: [-40, -35, -33, -26, -25, -14, -5, 2, 6, 14, 18, 22, 24, 32, 33, 34, 36, 38], target: 33}
    output: 14
  - name: "present-20-83"
    input: {nums: [-34, -24, -16, -4, 7, 17, 18, 25, 26, 31, 38], target: -16}
    output: 2
  - name: "present-20-84"
    input: {nums: [-40, -36, -30, -28, -27, -14, 5, 11, 21, 27, 31, 32, 35, 37], target: -27}
    output: 4
  - name: "present-20-85"
    input: {nums: [-39, -32, -28, -27, -18, -14, -5, 0, 4, 8, 18, 24, 28, 30, 32], target: 0}
    output: 7
  - name: "present-20-86"
    input: {nums: [-34, -33, -32, -25, -24, -22, -19, 2, 5, 12, 20, 27, 33, 38], target: -22}
    output: 5
  - name: "present-20-87"
    input: {nums: [-38, -24, -20, -10, -6, -3, 1, 7, 9, 11, 17, 19, 25, 26, 27, 32, 33], target: 19}
    output: 11
  - name: "present-20-88"
    input: {nums: [-40, -37, -36, -30, -15, -14, -12, -11, 0, 21, 22, 24, 29, 39], target: -30}
    output: 3
  - name: "present-20-89"
    input: {nums: [-39, -37, -33, -31, -28, -27, -17, -14, -11, -9, -4, 4, 12, 15, 29, 37, 40], target: 12}
    output: 12
  - name: "present-20-90"
    input: {nums: [-39, -36, -34, -32, -30, -29, -23, -11, -7, -5, 12, 29], target: -39}
    output: 0
  - name: "present-20-91"
    input: {nums: [-37, -27, -22, -20, -19, 3, 6, 12, 21, 30, 33, 35, 37, 38, 40], target: -37}
    output: 0
  - name: "present-20-92"
    input: {nums: [-40, -38, -33, -32, -29, -26, -19, -4, -3, -1, 1, 5, 8, 24, 25, 33, 34], target: 5}
    output: 11
  - name: "present-20-93"
    input: {nums: [-34, -32, -30, -29, -9, 0, 1, 3, 4, 7, 8, 12, 15, 23, 24, 28, 30, 33, 36, 38], target: 23}
    output: 13
  - name: "present-20-94"
    input: {nums: [-39, -36, -32, -31, -22, -17, -11, -3, 5, 6, 7, 17, 34, 40], target: -31}
    output: 3
  - name: "present-20-95"
    input: {nums: [-40, -30, -29, -26, -25, -24, -17, -15, -9, -6, 9, 12, 14, 18, 26, 28, 30, 33, 38], target: 18}
    output: 13
  - name: "present-20-96"
    input: {nums: [-40, -37, -31, -29, -22, -21, -18, -16, -14, -12, -7, -2, 4, 15, 17, 18, 19, 20, 25, 39], target: 17}
    output: 14
  - name: "present-20-97"
    input: {nums: [-34, -32, -25, -13, -11, -10, -9, 12, 27, 31, 37, 39], target: 31}
    output: 9
  - name: "present-20-98"
    input: {nums: [-38, -31, -25, -22, -19, -13, -10, -4, -3, 5, 13, 22, 23, 28, 35, 38, 39], target: 13}
    output: 10
  - name: "present-20-99"
    input: {nums: [-39, -29, -26, -19, -17, -15, -13, -5, 4, 9, 14, 19, 20, 25, 28, 40], target: 4}
    output: 8
  - name: "present-20-100"
    input: {nums: [-40, -37, -33, -22, -16, -12, -7, -1, 7, 16, 27, 38, 40], target: -12}
    output: 5
  - name: "present-20-101"
    input: {nums: [-34, -24, -16, -15, 1, 2, 5, 6, 11, 16, 25, 37], target: -24}
    output: 1
  - name: "present-20-102"
    input: {nums: [-32, -27, -26, -21, -14, -10, -6, -3, -1, 0, 2, 5, 9, 10, 14, 16, 27, 39], target: -32}
    output: 0
  - name: "present-20-103"
    input: {nums: [-30, -24, -23, -18, -15, -14, -10, -7, -5, 6, 7, 8, 10, 13, 14, 22, 38, 39], target: 22}
    output: 15
  - name: "present-20-104"
    input: {nums: [-36, -35, -33, -27, -21, -17, -12, -11, -7, -2, 1, 5, 10, 11, 14, 16, 24, 25, 32], target: 10}
    output: 12
  - name: "present-20-105"
    input: {nums: [-40, -39, -37, -35, -25, -24, -18, -17, -15, -14, 5, 11, 13, 15, 18, 21, 22, 23, 29, 34], target: 11}
    output: 11
  - name: "present-20-106"
    input: {nums: [-35, -32, -30, -27, -21, -17, -4, 4, 14, 17, 20, 27, 31, 33, 38, 39], target: 14}
    output: 8
  - name: "present-20-107"
    input: {nums: [-40, -39, -22, -20, -17, -16, -13, 1, 4, 5, 7, 12, 13, 17, 22, 33, 36, 40], target: 1}
    output: 7
  - name: "present-20-108"
    input: {nums: [-31, -25, -24, -19, -10, -2, 4, 15, 21, 23, 24, 25, 27, 35, 39], target: 15}
    output: 7
  - name: "present-20-109"
    input: {nums: [-27, -26, -14, -13, -10, -2, 6, 14, 18, 38], target: -13}
    output: 3
  - name: "present-20-110"
    input: {nums: [-37, -35, -34, -32, -26, -20, -13, -8, 5, 6, 10, 15, 16, 18, 28, 30, 31], target: 6}
    output: 9
  - name: "present-20-111"
    input: {nums: [-40, -29, -25, -24, -16, -9, -7, -6, 2, 10, 16, 36, 37, 38], target: -24}
    output: 3
  - name: "present-20-112"
    input: {nums: [-40, -33, -30, -29, -27, -14, -4, 0, 3, 5, 6, 8, 10, 20, 30, 34, 39, 40], target: 8}
    output: 11
  - name: "present-20-113"
    input: {nums: [-39, -35, -32, -29, -18, -14, -8, -4, 9, 17, 23, 29], target: -35}
    output: 1
  - name: "present-20-114"
    input: {nums: [-34, -27, -26, -25, -24, -21, -18, -13, -7, -3, 7, 14, 21, 24, 26, 30], target: -18}
    output: 6
  - name: "present-20-115"
    input: {nums: [-39, -37, -35, -34, -32, -23, -19, -13, -7, 2, 3, 10, 22, 25, 29, 30], target: -13}
    output: 7
  - name: "present-20-116"
    input: {nums: [-40, -37, -28, -9, -2, 0, 3, 25, 30, 39], target: -28}
    output: 2
  - name: "present-20-117"
    input: {nums: [-39, -36, -35, -31, -30, -18, -14, 8, 14, 32], target: -31}
    output: 3
  - name: "present-20-118"
    input: {nums: [-36, -34, -33, -30, -26, -22, -18, -9, -7, -3, 9, 25, 26, 30, 35, 36], target: -7}
    output: 8
  - name: "present-20-119"
    input: {nums: [-18, -7, -6, -5, -1, 8, 17, 23, 28, 29, 30, 38], target: 23}
    output: 7
  - name: "present-20-120"
    input: {nums: [-36, -35, -29, -25, -19, -17, -4, -2, 0, 2, 6, 11, 13, 14, 16, 18, 21, 24, 32, 36], target: 13}
    output: 12
  - name: "present-20-121"
    input: {nums: [-36, -35, -30, -20, -18, -12, -9, -5, 1, 6, 7, 12, 14, 20, 25, 27, 35, 39], target: 20}
    output: 13
  - name: "present-20-122"
    input: {nums: [-38, -29, -17, -16, -10, -8, 2, 3, 13, 18, 23, 24, 32, 35, 37, 38, 39], target: 38}
    output: 15
  - name: "present-20-123"
    input: {nums: [-38, -35, -25, -23, -16, -13, 1, 3, 6, 13, 18, 20, 25, 26, 30, 40], target: 13}
    output: 9
  - name: "present-20-124"
    input: {nums: [-35, -32, -31, -21, -17, -15, -14, -9, -6, -4, -3, 0, 2, 11, 13, 18, 23, 34, 35, 39], target: 11}
    output: 13
  - name: "present-20-125"
    input: {nums: [-34, -33, -19, -13, -2, 0, 2, 10, 18, 19, 26, 29, 38], target: -34}
    output: 0
  - name: "present-20-126"
    input: {nums: [-38, -36, -34, -18, -17, -16, -13, -10, -7, -4, -2, 21, 22, 23, 32, 33], target: -18}
    output: 3
  - name: "present-20-127"
    input: {nums: [-35, -22, -21, -14, -10, -8, -6, -3, 1, 3, 8, 13, 14, 18, 22, 25, 32, 33, 35, 39], target: -22}
    output: 1
  - name: "present-20-128"
    input: {nums: [-26, -22, -15, -10, -1, 5, 10, 21, 22, 37], target: 22}
    output: 8
  - name: "present-20-129"
    input: {nums: [-40, -34, -29, -27, -26, -18, -14, -12, -9, -8, 13, 15, 16, 18, 34], target: 16}
    output: 12
  - name: "present-20-130"
    input: {nums: [-32, -29, -26, -22, -11, -9, -2, -1, 2, 16, 18, 22, 31, 32, 35], target: -29}
    output: 1
  - name: "present-10000-1"
    generate: {with: present, size: 10000, seed: 10000001, digest: 7f6dad7d7127215cb39b834a56495ff0}
    output: 277
  - name: "present-10000-2"
    generate: {with: present, size: 10000, seed: 10000002, digest: 07e6215f9928c5f66f915843e487a166}
    output: 4947
  - name: "present-10000-3"
    generate: {with: present, size: 10000, seed: 10000003, digest: 91ff60605df8a6213b7294899f4963b9}
    output: 5163
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 654d4b17250196d6e467609855b52821}
    output: -1
