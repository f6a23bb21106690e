# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-5-1"
    input: {nums: [4, 3, 12, 5, 6]}
    output: false
  - name: "generate-5-2"
    input: {nums: [9, 23, 3]}
    output: false
  - name: "generate-5-3"
    input: {nums: [2]}
    output: true
  - name: "generate-5-4"
    input: {nums: [1, 2, 0]}
    output: false
  - name: "generate-5-5"
    input: {nums: [2864515]}
    output: true
  - name: "generate-5-6"
    input: {nums: [0, 1, 0, 0, 0]}
    output: false
  - name: "generate-5-7"
    input: {nums: [7, 29, 0]}
    output: false
  - name: "generate-5-8"
    input: {nums: [5, 3, 1, 17]}
    output: true
  - name: "generate-5-9"
    input: {nums: [1, 0, 1, 0, 1]}
    output: false
  - name: "generate-5-10"
    input: {nums: [3, 2]}
    output: true
  - name: "generate-5-11"
    input: {nums: [3704214, 38279, 4874440]}
    output: true
  - name: "generate-5-12"
    input: {nums: [2, 1, 2]}
    output: true
  - name: "generate-5-13"
    input: {nums: [1, 0, 2]}
    output: true
  - name: "generate-5-14"
    input: {nums: [5836615, 736811, 5651287]}
    output: true
  - name: "generate-5-15"
    input: {nums: [2, 5, 4]}
    output: true
  - name: "generate-5-16"
    input: {nums: [3, 6, 2]}
    output: false
  - name: "generate-5-17"
    input: {nums: [1427506]}
    output: true
  - name: "generate-5-18"
    input: {nums: [8081106, 7807428, 4212029]}
    output: true
  - name: "generate-5-19"
    input: {nums: [1, 2, 1, 0, 0]}
    output: true
  - name: "generate-5-20"
    input: {nums: [0, 1, 1]}
    output: true
  - name: "generate-5-21"
    input: {nums: [1, 1, 1]}
    output: true
  - name: "generate-5-22"
    input: {nums: [1]}
    output: true
  - name: "generate-5-23"
    input: {nums: [0, 0, 1, 0, 0]}
    output: false
  - name: "generate-5-24"
    input: {nums: [0, 6, 1]}
    output: false
  - name: "generate-5-25"
    input: {nums: [1, 0, 1]}
    output: true
  - name: "generate-11-1"
    input: {nums: [1, 0, 2, 1, 0]}
    output: true
  - name: "generate-11-2"
    input: {nums: [0, 16, 1, 1, 7, 0, 4]}
    output: false
  - name: "generate-11-3"
    input: {nums: [1, 0, 0, 0, 1]}
    output: true
  - name: "generate-11-4"
    input: {nums: [0, 0, 1, 0, 1, 0, 1, 0, 0]}
    output: false
  - name: "generate-11-5"
    input: {nums: [27, 16, 9, 23]}
    output: true
  - name: "generate-11-6"
    input: {nums: [11, 3, 21, 23, 6, 19, 20, 4, 13, 3, 23]}
    output: true
  - name: "generate-11-7"
    input: {nums: [9265273, 1722975, 9905913, 10000000, 7736143, 4808914, 950791, 9094844, 1686780]}
    output: true
  - name: "generate-11-8"
    input: {nums: [0, 1, 1, 0, 1, 2, 1, 1, 1, 1, 0]}
    output: false
  - name: "generate-11-9"
    input: {nums: [4, 8, 0]}
    output: false
  - name: "generate-11-10"
    input: {nums: [0, 0, 1, 1, 1, 1, 1]}
    output: true
  - name: "generate-11-11"
    input: {nums: [2, 4, 2, 2]}
    output: true
  - name: "generate-11-12"
    input: {nums: [6614717, 6697991, 4802684, 10000000, 2627957, 7239747, 791799, 1692158]}
    output: true
  - name: "generate-11-13"
    input: {nums: [6229674]}
    output: true
  - name: "generate-11-14"
    input: {nums: [1, 1, 2, 1, 1, 0, 0, 1, 0, 0, 1]}
    output: true
  - name: "generate-11-15"
    input: {nums: [1, 1, 0, 1, 1, 1, 0, 1, 1]}
    output: false
  - name: "generate-11-16"
    input: {nums: [4445054, 3472722, 3668276, 651141, 9162751, 3206658, 2165865, 4370787, 9663764, 4674157, 3048996]}
    output: false
  - name: "generate-11-17"
    input: {nums: [0, 9, 8, 0, 18, 4, 2, 5]}
    output: true
  - name: "generate-11-18"
    input: {nums: [3853271, 10000000, 2041740]}
    output: false
  - name: "generate-11-19"
    input: {nums: [2, 2, 1]}
    output: true
  - name: "generate-11-20"
    input: {nums: [0, 1, 1, 0, 2, 1, 0, 0, 1]}
    output: true
  - name: "generate-11-21"
    input: {nums: [2, 27, 5, 6, 56, 27, 28]}
    output: true
  - name: "generate-11-22"
    input: {nums: [2481525, 7724647, 10000000, 2358070, 3180021, 7291136, 4504844]}
    output: true
  - name: "generate-11-23"
    input: {nums: [4]}
    output: true
  - name: "generate-11-24"
    input: {nums: [1, 1, 0, 0, 0, 0, 1, 2, 0]}
    output: false
  - name: "generate-11-25"
    input: {nums: [5802927]}
    output: true
  - name: "generate-11-26"
    input: {nums: [9, 12, 25, 17, 24, 23, 56, 2, 16, 27, 28]}
    output: false
  - name: "generate-11-27"
    input: {nums: [6, 3, 7, 2, 16, 8, 2, 4]}
    output: true
  - name: "generate-11-28"
    input: {nums: [3238961, 10000000, 8983082, 6105613, 1956715, 63426, 9893234, 3452911, 5994265]}
    output: true
  - name: "generate-11-29"
    input: {nums: [27, 17, 18, 25, 10, 28, 11, 28, 15, 27, 30]}
    output: false
  - name: "generate-11-30"
    input: {nums: [9960173]}
    output: true
  - name: "generate-11-31"
    input: {nums: [20, 60, 30]}
    output: false
  - name: "generate-11-32"
    input: {nums: [0, 2, 1]}
    output: false
  - name: "generate-11-33"
    input: {nums: [9708316, 8252250, 8177010, 4828782, 8913514]}
    output: true
  - name: "generate-11-34"
    input: {nums: [13, 1, 2, 9, 22]}
    output: true
  - name: "generate-11-35"
    input: {nums: [4, 7, 9, 6]}
    output: true
  - name: "generate-19-1"
    input: {nums: [1, 0, 1, 0, 0, 0, 1, 0, 1, 0, 0, 1, 0, 1, 2, 0, 0]}
    output: false
  - name: "generate-19-2"
    input: {nums: [6594668, 4972522, 7502396, 4367096, 3785854, 3357150, 5664901, 5950700, 7359916, 9244441, 5348267, 5340573, 4604413]}
    output: true
  - name: "generate-19-3"
    input: {nums: [13]}
    output: true
  - name: "generate-19-4"
    input: {nums: [6, 13]}
    output: true
  - name: "generate-19-5"
    input: {nums: [0, 0, 0, 0]}
    output: true
  - name: "generate-19-6"
    input: {nums: [0, 1, 0, 1]}
    output: true
  - name: "generate-19-7"
    input: {nums: [6986166, 6757922, 2651672, 8728660, 1091771, 8502699, 8867988, 3704065, 3747484, 6240414, 5033183, 814906, 3759877, 4767846, 7539634, 1525962, 7588451]}
    output: true
  - name: "generate-19-8"
    input: {nums: [29, 7, 9, 58, 9, 11, 1, 2, 17]}
    output: false
  - name: "generate-19-9"
    input: {nums: [18, 4]}
    output: true
  - name: "generate-19-10"
    input: {nums: [3175869, 6303665, 912721, 247442, 5594838, 1491257, 5366221, 4584513, 5814845]}
    output: true
  - name: "worst-19-1"
    input: {nums: [9086278, 3968837, 381501, 5869052, 1494651, 5935228, 3379191, 3469140, 152196, 7849967, 4545178, 8718823, 1303952, 2224865, 6878446, 351019, 6256313, 5101799, 1546906]}
    output: false
  - name: "worst-19-2"
    input: {nums: [6812770, 9677771, 6594668, 4972522, 7502396, 4367096, 3785854, 3357150, 5664901, 5950700, 7359916, 9244441, 5348267, 5340573, 4604413, 3706173, 8960122, 711917, 5131764]}
    output: false
  - name: "worst-19-3"
    input: {nums: [1010167, 5427166, 7452928, 4460800, 2490025, 4976509, 8181684, 1752453, 2432324, 9244016, 8791346, 5599427, 5227276, 4587722, 5575208, 9500020, 1872144, 9287926, 7034630]}
    output: false
  - name: "worst-20-1"
    input: {nums: [22753, 1119665, 260391, 7601589, 2802945, 7596022, 5350628, 9612197, 61023, 6136833, 5338767, 5408556, 5430034, 8899930, 3557966, 9683024, 7075522, 5612628, 2866244, 8704049]}
    output: true
  - name: "worst-20-2"
    input: {nums: [6404741, 9230091, 328072, 2061941, 8767653, 8582315, 9423734, 8659870, 1727566, 8207132, 7704583, 7372495, 770330, 1881177, 5793724, 1390472, 1215622, 9576638, 9338835, 1649509]}
    output: true
  - name: "every-5-1"
    input: {nums: [0, 0]}
    output: true
  - name: "every-5-2"
    input: {nums: [0, 2]}
    output: true
  - name: "every-5-3"
    input: {nums: [1, 1]}
    output: true
  - name: "every-5-4"
    input: {nums: [1, 2]}
    output: true
  - name: "every-5-5"
    input: {nums: [2, 0]}
    output: true
  - name: "every-5-6"
    input: {nums: [2, 1]}
    output: true
  - name: "every-5-7"
    input: {nums: [2, 2]}
    output: true
  - name: "every-5-8"
    input: {nums: [0, 0, 0]}
    output: true
  - name: "every-5-9"
    input: {nums: [0, 0, 1]}
    output: true
  - name: "every-5-10"
    input: {nums: [0, 0, 2]}
    output: true
  - name: "every-5-11"
    input: {nums: [0, 1, 2]}
    output: true
  - name: "every-5-12"
    input: {nums: [0, 2, 0]}
    output: false
  - name: "every-5-13"
    input: {nums: [0, 2, 2]}
    output: true
  - name: "every-5-14"
    input: {nums: [1, 0, 0]}
    output: true
  - name: "every-5-15"
    input: {nums: [1, 1, 0]}
    output: true
  - name: "every-5-16"
    input: {nums: [1, 1, 2]}
    output: true
  - name: "every-5-17"
    input: {nums: [1, 2, 1]}
    output: true
  - name: "every-5-18"
    input: {nums: [1, 2, 2]}
    output: true
  - name: "every-5-19"
    input: {nums: [2, 0, 0]}
    output: true
  - name: "every-5-20"
    input: {nums: [2, 0, 1]}
    output: true
  - name: "every-5-21"
    input: {nums: [2, 0, 2]}
    output: true
  - name: "every-5-22"
    input: {nums: [2, 1, 0]}
    output: true
  - name: "every-5-23"
    input: {nums: [2, 1, 1]}
    output: true
  - name: "every-5-24"
    input: {nums: [2, 2, 0]}
    output: true
  - name: "every-5-25"
    input: {nums: [2, 2, 2]}
    output: true
  - name: "every-5-26"
    input: {nums: [0, 0, 0, 1]}
    output: true
  - name: "every-5-27"
    input: {nums: [0, 0, 0, 2]}
    output: true
  - name: "every-5-28"
    input: {nums: [0, 0, 1, 0]}
    output: true
  - name: "every-5-29"
    input: {nums: [0, 0, 1, 1]}
    output: true
  - name: "every-5-30"
    input: {nums: [0, 0, 1, 2]}
    output: true
  - name: "every-5-31"
    input: {nums: [0, 0, 2, 0]}
    output: true
  - name: "every-5-32"
    input: {nums: [0, 0, 2, 1]}
    output: true
  - name: "every-5-33"
    input: {nums: [0, 0, 2, 2]}
    output: true
  - name: "every-5-34"
    input: {nums: [0, 1, 0, 0]}
    output: true
  - name: "every-5-35"
    input: {nums: [0, 1, 0, 2]}
    output: true
  - name: "every-5-36"
    input: {nums: [0, 1, 1, 0]}
    output: true
  - name: "every-5-37"
    input: {nums: [0, 1, 1, 1]}
    output: true
  - name: "every-5-38"
    input: {nums: [0, 1, 1, 2]}
    output: true
  - name: "every-5-39"
    input: {nums: [0, 1, 2, 0]}
    output: true
  - name: "every-5-40"
    input: {nums: [0, 1, 2, 1]}
    output: true
  - name: "every-5-41"
    input: {nums: [0, 1, 2, 2]}
    output: true
  - name: "every-5-42"
    input: {nums: [0, 2, 0, 0]}
    output: true
  - name: "every-5-43"
    input: {nums: [0, 2, 0, 1]}
    output: true
  - name: "every-5-44"
    input: {nums: [0, 2, 0, 2]}
    output: true
  - name: "every-5-45"
    input: {nums: [0, 2, 1, 0]}
    output: true
  - name: "every-5-46"
    input: {nums: [0, 2, 1, 1]}
    output: true
  - name: "every-5-47"
    input: {nums: [0, 2, 1, 2]}
    output: true
  - name: "every-5-48"
    input: {nums: [0, 2, 2, 0]}
    output: true
  - name: "every-5-49"
    input: {nums: [0, 2, 2, 1]}
    output: true
  - name: "every-5-50"
    input: {nums: [0, 2, 2, 2]}
    output: true
  - name: "every-5-51"
    input: {nums: [1, 0, 0, 0]}
    output: true
  - name: "every-5-52"
    input: {nums: [1, 0, 0, 1]}
    output: true
  - name: "every-5-53"
    input: {nums: [1, 0, 0, 2]}
    output: true
  - name: "every-5-54"
    input: {nums: [1, 0, 1, 0]}
    output: true
  - name: "every-5-55"
    input: {nums: [1, 0, 1, 1]}
    output: true
  - name: "every-5-56"
    input: {nums: [1, 0, 1, 2]}
    output: true
  - name: "every-5-57"
    input: {nums: [1, 0, 2, 0]}
    output: true
  - name: "every-5-58"
    input: {nums: [1, 0, 2, 1]}
    output: true
  - name: "every-5-59"
    input: {nums: [1, 0, 2, 2]}
    output: true
  - name: "every-5-60"
    input: {nums: [1, 1, 0, 0]}
    output: true
  - name: "every-5-61"
    input: {nums: [1, 1, 0, 1]}
    output: true
  - name: "every-5-62"
    input: {nums: [1, 1, 0, 2]}
    output: true
  - name: "every-5-63"
    input: {nums: [1, 1, 1, 0]}
    output: true
  - name: "every-5-64"
    input: {nums: [1, 1, 1, 1]}
    output: true
  - name: "every-5-65"
    input: {nums: [1, 1, 1, 2]}
    output: true
  - name: "every-5-66"
    input: {nums: [1, 1, 2, 0]}
    output: true
  - name: "every-5-67"
    input: {nums: [1, 1, 2, 1]}
    output: true
  - name: "every-5-68"
    input: {nums: [1, 1, 2, 2]}
    output: true
  - name: "every-5-69"
    input: {nums: [1, 2, 0, 0]}
    output: true
  - name: "every-5-70"
    input: {nums: [1, 2, 0, 1]}
    output: true
  - name: "dense-9-1"
    input: {nums: [0, 0, 0, 1, 2]}
    output: true
  - name: "dense-9-2"
    input: {nums: [6, 7, 8, 8, 9, 10, 10, 11]}
    output: true
  - name: "dense-9-3"
    input: {nums: [2, 3, 7, 9]}
    output: true
  - name: "dense-9-4"
    input: {nums: [10, 7]}
    output: true
  - name: "dense-9-5"
    input: {nums: [20, 24, 19, 25, 28, 22, 21]}
    output: true
  - name: "dense-9-6"
    input: {nums: [0, 0, 1, 1, 1, 1, 2, 2, 2]}
    output: true
  - name: "dense-9-7"
    input: {nums: [28, 29, 29, 17, 18, 12]}
    output: true
  - name: "dense-9-8"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: true
  - name: "dense-9-9"
    input: {nums: [7, 8, 0, 5, 6, 4, 3, 9]}
    output: true
  - name: "dense-9-10"
    input: {nums: [3, 8, 0, 6]}
    output: true
  - name: "dense-9-11"
    input: {nums: [1, 2, 1, 2, 1, 2, 1, 2, 1]}
    output: false
  - name: "dense-9-12"
    input: {nums: [0, 0, 4, 4]}
    output: true
  - name: "dense-9-13"
    input: {nums: [1, 1, 1, 1, 1, 1, 1, 0]}
    output: true
  - name: "dense-9-14"
    input: {nums: [2, 1, 0, 0, 0]}
    output: true
  - name: "dense-9-15"
    input: {nums: [0, 0, 0, 0, 0, 0, 3]}
    output: true
  - name: "dense-9-16"
    input: {nums: [17, 17, 17, 17, 17, 17, 17, 17, 28]}
    output: true
  - name: "dense-9-17"
    input: {nums: [0, 1, 2, 2, 1, 0]}
    output: true
  - name: "dense-9-18"
    input: {nums: [7, 8, 1, 3, 5, 2, 6]}
    output: true
  - name: "dense-9-19"
    input: {nums: [5, 5, 5, 5, 0, 0, 0]}
    output: true
  - name: "dense-9-20"
    input: {nums: [1, 0, 1, 1, 1, 0, 1, 0, 1]}
    output: false
  - name: "dense-9-21"
    input: {nums: [2, 2, 1, 0, 0, 1, 2, 1, 1]}
    output: true
  - name: "dense-9-22"
    input: {nums: [1, 1, 4]}
    output: true
  - name: "dense-9-23"
    input: {nums: [1, 1, 1, 1, 1]}
    output: true
  - name: "dense-9-24"
    input: {nums: [0, 2, 1, 2, 2, 1, 1, 1, 2]}
    output: true
  - name: "dense-9-25"
    input: {nums: [27, 16, 33]}
    output: true
  - name: "dense-9-26"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: true
  - name: "dense-9-27"
    input: {nums: [0, 3, 2, 10, 5, 6, 9, 4]}
    output: true
  - name: "dense-9-28"
    input: {nums: [11, 10, 7, 2, 3, 9, 8, 3, 11]}
    output: true
  - name: "dense-9-29"
    input: {nums: [5, 22, 1, 4]}
    output: true
  - name: "dense-9-30"
    input: {nums: [2, 2, 1, 0, 3, 2]}
    output: true
  - name: "dense-9-31"
    input: {nums: [0, 107897, 215794, 323691, 431588, 539485, 647382]}
    output: true
  - name: "dense-9-32"
    input: {nums: [0, 3, 4, 0, 0, 1]}
    output: true
  - name: "dense-9-33"
    input: {nums: [4, 1, 0, 2, 4, 2, 5, 1]}
    output: true
  - name: "dense-9-34"
    input: {nums: [0, 11, 12, 14, 18, 18, 23, 25]}
    output: true
  - name: "dense-9-35"
    input: {nums: [0, 0, 2, 2, 2, 0, 0]}
    output: false
  - name: "dense-9-36"
    input: {nums: [5, 4, 2, 2, 2, 1, 0, 0, 0]}
    output: true
  - name: "dense-9-37"
    input: {nums: [0, 1, 0, 0, 1, 0, 1]}
    output: true
  - name: "dense-9-38"
    input: {nums: [1, 0, 1, 0, 0, 1, 1, 0]}
    output: true
  - name: "dense-9-39"
    input: {nums: [0, 0, 2, 2, 3, 3, 3, 4]}
    output: true
  - name: "dense-9-40"
    input: {nums: [0, 1, 2, 3]}
    output: true
  - name: "dense-9-41"
    input: {nums: [0, 0, 0, 0, 0]}
    output: true
  - name: "dense-9-42"
    input: {nums: [0, 0, 0, 0, 0, 0, 0]}
    output: true
  - name: "dense-9-43"
    input: {nums: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: true
  - name: "dense-9-44"
    input: {nums: [3, 11, 11, 7, 1]}
    output: false
  - name: "dense-9-45"
    input: {nums: [1, 10, 19, 0, 24, 31]}
    output: true
  - name: "dense-9-46"
    input: {nums: [3, 4, 5, 6, 7]}
    output: true
  - name: "dense-9-47"
    input: {nums: [0, 65536, 131072, 196608, 262144]}
    output: true
  - name: "dense-9-48"
    input: {nums: [3, 2, 4, 10, 9, 8, 1, 0]}
    output: true
  - name: "dense-9-49"
    input: {nums: [29, 27, 30, 32, 28, 26, 31, 25]}
    output: true
  - name: "dense-9-50"
    input: {nums: [31, 24, 22, 19, 14, 11, 0]}
    output: true
  - name: "dense-9-51"
    input: {nums: [3, 5, 4, 2, 5, 3, 0]}
    output: true
  - name: "dense-9-52"
    input: {nums: [4, 0, 4, 3, 5, 3, 2, 3, 3]}
    output: false
  - name: "dense-9-53"
    input: {nums: [9, 7, 10, 11, 6]}
    output: true
  - name: "dense-9-54"
    input: {nums: [3, 0, 5, 3, 3, 4]}
    output: true
  - name: "dense-9-55"
    input: {nums: [2, 0, 0, 0, 1]}
    output: true
  - name: "dense-9-56"
    input: {nums: [23, 0, 2, 24, 23, 1, 33]}
    output: true
  - name: "dense-9-57"
    input: {nums: [0, 0, 0, 2, 2, 2, 2, 0]}
    output: true
  - name: "dense-9-58"
    input: {nums: [0, 1, 2, 1, 0, 1, 1, 2, 0]}
    output: false
  - name: "dense-9-59"
    input: {nums: [5, 4, 0, 6, 2]}
    output: false
  - name: "dense-9-60"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: true
  - name: "edges-7-1"
    input: {nums: [10000000, 0, 0, 10000, 10000000, 10000000]}
    output: true
  - name: "edges-7-2"
    input: {nums: [1, 10000000, 1, 10000000, 0, 0]}
    output: true
  - name: "edges-7-3"
    input: {nums: [5000001, 46341, 9999998, 9999998, 9999998, 9999998]}
    output: true
  - name: "edges-7-4"
    input: {nums: [65537, 65537, 65535]}
    output: true
  - name: "edges-7-5"
    input: {nums: [2, 2, 2, 2, 2, 2, 2]}
    output: true
  - name: "edges-7-6"
    input: {nums: [10000000, 127, 10000000, 10000000, 127, 10000000]}
    output: true
  - name: "edges-7-7"
    input: {nums: [9, 3613000, 4599793]}
    output: true
  - name: "edges-7-8"
    input: {nums: [10000000, 0, 10000000, 10000000]}
    output: true
  - name: "edges-7-9"
    input: {nums: [1, 1, 1, 9999999]}
    output: true
  - name: "edges-7-10"
    input: {nums: [1, 2, 2, 1, 0]}
    output: true
  - name: "edges-7-11"
    input: {nums: [8388608, 8388608, 8388608, 8388608, 8388608]}
    output: true
  - name: "edges-7-12"
    input: {nums: [32767, 32767, 32767, 32767, 32767, 32767, 32767]}
    output: true
  - name: "edges-7-13"
    input: {nums: [65536, 10000000, 10000000, 10000000, 10000000]}
    output: true
  - name: "edges-7-14"
    input: {nums: [0, 0, 1, 2, 1000, 10000000]}
    output: true
  - name: "edges-7-15"
    input: {nums: [0, 0, 2, 9, 2, 0, 0]}
    output: false
  - name: "edges-7-16"
    input: {nums: [2, 0, 0, 0, 0]}
    output: true
  - name: "edges-7-17"
    input: {nums: [1000, 9999998, 10000000, 9999998, 1000]}
    output: false
  - name: "edges-7-18"
    input: {nums: [65535]}
    output: true
  - name: "edges-7-19"
    input: {nums: [10, 10, 10, 10, 999998, 1000000, 1000000]}
    output: true
  - name: "edges-7-20"
    input: {nums: [9999999, 9999999, 9999999, 9999999, 9999999]}
    output: true
  - name: "edges-7-21"
    input: {nums: [256, 10000000, 10000000]}
    output: true
  - name: "edges-7-22"
    input: {nums: [0, 9999999, 0, 9999999]}
    output: true
  - name: "edges-7-23"
    input: {nums: [10000000, 10000000, 10000000, 10000000, 32768, 10000000, 0]}
    output: false
  - name: "edges-7-24"
    input: {nums: [321713, 6593127, 32767, 7901947, 1, 32767, 1]}
    output: false
  - name: "edges-7-25"
    input: {nums: [8388608, 10000000, 10000000, 999, 999, 0]}
    output: true
  - name: "edges-7-26"
    input: {nums: [10000000, 10000000, 10000000, 10000000, 10000000, 10000000]}
    output: true
  - name: "edges-7-27"
    input: {nums: [0, 999999, 2, 1, 100]}
    output: false
  - name: "edges-7-28"
    input: {nums: [65535, 65535, 6499548, 832956, 7454983, 8837733]}
    output: true
  - name: "edges-7-29"
    input: {nums: [10, 10, 1000000]}
    output: true
  - name: "edges-7-30"
    input: {nums: [0, 65534, 65535]}
    output: true
  - name: "edges-7-31"
    input: {nums: [4358093, 4591701, 10000000, 8045428]}
    output: true
  - name: "edges-7-32"
    input: {nums: [0, 0, 2, 2, 0]}
    output: true
  - name: "edges-7-33"
    input: {nums: [0, 0, 10000000, 10000000, 0, 0, 0]}
    output: true
  - name: "edges-7-34"
    input: {nums: [10000000, 9802200, 2482187, 256, 5309098, 10000000]}
    output: true
  - name: "edges-7-35"
    input: {nums: [10000000, 2]}
    output: true
  - name: "edges-7-36"
    input: {nums: [0, 999, 10000000, 10000000, 999, 0]}
    output: true
  - name: "edges-7-37"
    input: {nums: [65536, 10, 65536, 10, 65536, 10, 65536]}
    output: false
  - name: "edges-7-38"
    input: {nums: [32768, 32768, 32768, 32768, 32768, 32766]}
    output: true
  - name: "edges-7-39"
    input: {nums: [10000000, 10000000, 0, 100000, 10000000, 10000000]}
    output: true
  - name: "edges-7-40"
    input: {nums: [9349422, 128]}
    output: true
  - name: "generate-9-1"
    input: {nums: [4, 2, 8]}
    output: true
  - name: "generate-9-2"
    input: {nums: [2, 6, 3, 3, 2, 3, 2]}
    output: false
  - name: "generate-9-3"
    input: {nums: [1, 1, 3, 1, 0, 6, 2]}
    output: false
  - name: "generate-9-4"
    input: {nums: [0, 1, 1, 1, 0, 1, 1]}
    output: false
  - name: "generate-9-5"
    input: {nums: [3, 24, 4, 6, 22, 9, 29, 4, 16]}
    output: true
  - name: "generate-9-6"
    input: {nums: [5419400]}
    output: true
  - name: "generate-9-7"
    input: {nums: [3, 3, 3, 6, 2, 1, 0]}
    output: false
  - name: "generate-9-8"
    input: {nums: [8899968]}
    output: true
  - name: "generate-9-9"
    input: {nums: [6446590]}
    output: true
  - name: "generate-9-10"
    input: {nums: [0, 1, 0, 2, 1, 1, 0]}
    output: false
  - name: "generate-9-11"
    input: {nums: [28, 56, 25]}
    output: false
  - name: "generate-9-12"
    input: {nums: [3, 0, 0, 6, 0, 2]}
    output: true
  - name: "generate-9-13"
    input: {nums: [0, 0, 1, 1, 1]}
    output: true
  - name: "generate-9-14"
    input: {nums: [26, 52, 5]}
    output: false
  - name: "generate-9-15"
    input: {nums: [4, 7, 23, 15]}
    output: true
  - name: "generate-9-16"
    input: {nums: [1, 0, 1, 1, 1, 2, 0]}
    output: true
  - name: "generate-9-17"
    input: {nums: [9]}
    output: true
  - name: "generate-9-18"
    input: {nums: [1, 0, 1, 1, 0, 0, 2, 1, 1]}
    output: false
  - name: "generate-9-19"
    input: {nums: [1, 1, 0, 0, 0]}
    output: true
  - name: "generate-9-20"
    input: {nums: [0, 0, 0, 0, 1, 0, 0]}
    output: false
  - name: "generate-9-21"
    input: {nums: [3, 8, 4]}
    output: false
  - name: "generate-9-22"
    input: {nums: [845346, 3555917, 2864780, 4619927, 3595059]}
    output: false
  - name: "generate-9-23"
    input: {nums: [0, 1, 0, 1, 1, 2, 1, 1, 0]}
    output: false
  - name: "generate-9-24"
    input: {nums: [3, 2, 1, 0, 1]}
    output: true
  - name: "generate-9-25"
    input: {nums: [1252636, 1311151, 5329585, 2837762, 841967, 6518209, 1455420, 5452885, 1271246]}
    output: false
  - name: "generate-9-26"
    input: {nums: [9190053, 9273391, 10000000, 6211496, 2289841, 2856789, 7895560]}
    output: true
  - name: "generate-9-27"
    input: {nums: [2, 1, 18, 0, 1, 0, 3, 5, 9]}
    output: false
  - name: "generate-9-28"
    input: {nums: [7, 5, 3]}
    output: true
  - name: "generate-9-29"
    input: {nums: [22]}
    output: true
  - name: "generate-9-30"
    input: {nums: [0, 5, 7, 14, 1, 1]}
    output: true
  - name: "generate-9-31"
    input: {nums: [8069256, 2157791, 10000000, 3352744, 7377705, 4851152]}
    output: true
  - name: "generate-9-32"
    input: {nums: [5363711, 3540003, 7600213, 5515589, 4330805, 6894848, 32124]}
    output: true
  - name: "generate-9-33"
    input: {nums: [2, 38, 19]}
    output: false
  - name: "generate-9-34"
    input: {nums: [8108561, 3306159, 3863223, 3747008, 3523915]}
    output: true
  - name: "generate-9-35"
    input: {nums: [20]}
    output: true
  - name: "generate-9-36"
    input: {nums: [6521089, 4663096, 1375100, 5592667, 6816152]}
    output: true
  - name: "generate-9-37"
    input: {nums: [3]}
    output: true
  - name: "generate-9-38"
    input: {nums: [0, 0, 58, 0, 9, 6]}
    output: true
  - name: "generate-9-39"
    input: {nums: [9, 2, 7, 9, 9, 1, 6]}
    output: false
  - name: "generate-9-40"
    input: {nums: [1, 3, 3, 2, 0, 0, 3]}
    output: true
  - name: "generate-9-41"
    input: {nums: [1, 9, 18, 0, 22, 28, 18, 14]}
    output: true
  - name: "generate-9-42"
    input: {nums: [1, 7, 8, 9, 1, 5, 4]}
    output: false
  - name: "generate-9-43"
    input: {nums: [3, 5, 0, 7, 5, 2, 1, 4]}
    output: true
  - name: "generate-9-44"
    input: {nums: [3532228, 8638516, 9659477]}
    output: true
  - name: "generate-9-45"
    input: {nums: [1, 0, 1, 2, 0, 0, 1]}
    output: false
  - name: "generate-9-46"
    input: {nums: [3, 2, 2, 1, 2, 1, 0]}
    output: true
  - name: "generate-9-47"
    input: {nums: [16, 29, 24, 11, 27]}
    output: true
  - name: "generate-9-48"
    input: {nums: [1238195, 7947315, 10000000, 7571982, 5354400]}
    output: true
  - name: "generate-9-49"
    input: {nums: [2, 9, 8, 6, 6, 8, 5]}
    output: false
  - name: "generate-9-50"
    input: {nums: [6, 6, 0, 8, 5]}
    output: false
  - name: "generate-9-51"
    input: {nums: [20, 21, 0, 2, 22, 21, 1, 30, 28]}
    output: false
  - name: "generate-9-52"
    input: {nums: [3, 6, 0]}
    output: false
  - name: "generate-9-53"
    input: {nums: [504506, 10000000, 5327164]}
    output: false
  - name: "generate-9-54"
    input: {nums: [3, 0, 1, 6, 2]}
    output: true
  - name: "generate-9-55"
    input: {nums: [18, 48, 24, 0, 22, 3, 4, 24, 2]}
    output: false
  - name: "generate-9-56"
    input: {nums: [4677612, 10000000, 9918725, 1713551, 6989784]}
    output: true
  - name: "generate-9-57"
    input: {nums: [3, 2, 0]}
    output: true
  - name: "generate-9-58"
    input: {nums: [0, 1, 2, 1, 1, 1, 1]}
    output: true
  - name: "generate-9-59"
    input: {nums: [4544463, 1138179, 4472256, 2125664, 8174824, 8862331, 10000000, 6930925, 2473203]}
    output: false
  - name: "generate-9-60"
    input: {nums: [3585429]}
    output: true
  - name: "generate-9-61"
    input: {nums: [2, 1, 2, 1, 2, 1, 2, 3, 0]}
    output: true
  - name: "generate-9-62"
    input: {nums: [6, 0, 9, 6, 9, 2, 4]}
    output: false
  - name: "generate-9-63"
    input: {nums: [0, 9, 3]}
    output: false
  - name: "generate-9-64"
    input: {nums: [5, 7, 7, 1, 2]}
    output: true
  - name: "generate-9-65"
    input: {nums: [7, 5, 7, 4, 2]}
    output: true
  - name: "generate-9-66"
    input: {nums: [2414927, 4013792, 8446227, 3949740, 3673245, 390987, 2495464]}
    output: false
  - name: "generate-9-67"
    input: {nums: [1, 5, 9, 18, 3]}
    output: false
  - name: "generate-9-68"
    input: {nums: [8507007, 6137266, 8174492]}
    output: true
  - name: "generate-9-69"
    input: {nums: [3, 9, 18, 5, 1, 1]}
    output: true
  - name: "generate-9-70"
    input: {nums: [7, 16, 8]}
    output: false
  - name: "generate-9-71"
    input: {nums: [9081512, 8821130, 2728554, 5983528, 6981697, 7723719, 2943721, 10000000, 9273236]}
    output: false
  - name: "generate-9-72"
    input: {nums: [2, 6, 6]}
    output: true
  - name: "generate-9-73"
    input: {nums: [1, 0, 0, 1, 0, 1, 0]}
    output: false
  - name: "generate-9-74"
    input: {nums: [7, 5, 4]}
    output: true
  - name: "generate-9-75"
    input: {nums: [14, 21, 10, 6, 4]}
    output: true
  - name: "generate-9-76"
    input: {nums: [9, 8, 0, 2, 9, 3, 7]}
    output: true
  - name: "generate-9-77"
    input: {nums: [22, 28, 29, 11, 21, 14, 10, 18]}
    output: true
  - name: "generate-9-78"
    input: {nums: [6, 3, 4, 5, 4, 9, 5]}
    output: true
  - name: "generate-9-79"
    input: {nums: [3, 2, 7, 9, 15, 56, 28]}
    output: false
  - name: "generate-9-80"
    input: {nums: [24, 13, 48, 12, 14, 3]}
    output: true
  - name: "generate-9-81"
    input: {nums: [0, 6, 1, 18, 0]}
    output: false
  - name: "generate-9-82"
    input: {nums: [655191, 10000000, 1282535]}
    output: false
  - name: "generate-9-83"
    input: {nums: [1, 1, 1, 0, 0]}
    output: true
  - name: "generate-9-84"
    input: {nums: [3, 0, 3, 6, 1, 0, 1]}
    output: true
  - name: "generate-9-85"
    input: {nums: [2, 1, 1, 2, 0, 0, 2, 1, 1]}
    output: true
  - name: "generate-9-86"
    input: {nums: [9458219, 6522916, 4930074, 10000000, 9047409]}
    output: true
  - name: "generate-9-87"
    input: {nums: [989261]}
    output: true
  - name: "generate-9-88"
    input: {nums: [2348477, 9155551, 8999176, 9583793, 5874003, 8543568]}
    output: true
  - name: "generate-9-89"
    input: {nums: [5827959, 10000000, 1347611, 9775733, 3465377]}
    output: false
  - name: "generate-9-90"
    input: {nums: [0, 3, 1, 6, 2, 2, 1]}
    output: false
