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
