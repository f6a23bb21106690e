# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-5-1"
    input: {nums: [10, -1, 1, 7, 9], target: 10}
    output: 0
  - name: "generate-5-2"
    input: {nums: [2190, 6438, -5438], target: 2190}
    output: 0
  - name: "generate-5-3"
    input: {nums: [-150, 5134], target: 5134}
    output: 1
  - name: "generate-5-4"
    input: {nums: [-1596, 3201, 7136, 9847], target: -1596}
    output: 0
  - name: "generate-5-5"
    input: {nums: [-3, 2], target: 2}
    output: 1
  - name: "generate-5-6"
    input: {nums: [-5, -3, -1, 1, 3], target: -1}
    output: 2
  - name: "generate-5-7"
    input: {nums: [40, 4717, -8760], target: -8760}
    output: 2
  - name: "generate-5-8"
    input: {nums: [0, 1, -4, -2], target: -4}
    output: 2
  - name: "generate-5-9"
    input: {nums: [2, 3, 5, -5, -3], target: -5}
    output: 3
  - name: "generate-5-10"
    input: {nums: [1, -1], target: 1}
    output: 0
  - name: "generate-5-11"
    input: {nums: [-6, 0, 5, 6], target: 6}
    output: 3
  - name: "generate-5-12"
    input: {nums: [-8, -2, 5, 8], target: 8}
    output: 3
  - name: "generate-5-13"
    input: {nums: [2, 5, -1], target: -1}
    output: 2
  - name: "generate-5-14"
    input: {nums: [-1673, -1302, 1473], target: -1673}
    output: 0
  - name: "generate-5-15"
    input: {nums: [4, 5, 6, 7], target: -6}
    output: -1
  - name: "generate-5-16"
    input: {nums: [-899, 7339], target: 443}
    output: -1
  - name: "generate-5-17"
    input: {nums: [3, -3, 1], target: -3}
    output: 1
  - name: "generate-5-18"
    input: {nums: [-3, 1], target: 1}
    output: 1
  - name: "generate-5-19"
    input: {nums: [1], target: 1}
    output: 0
  - name: "generate-5-20"
    input: {nums: [-5614, 8423, -6163], target: -6163}
    output: 2
  - name: "generate-5-21"
    input: {nums: [1, -5, -3, -2, 0], target: -5}
    output: 1
  - name: "generate-5-22"
    input: {nums: [1, 6, -4, -2], target: 1}
    output: 0
  - name: "generate-5-23"
    input: {nums: [-3, -1, 3], target: -3}
    output: 0
  - name: "generate-5-24"
    input: {nums: [7306, 9952], target: 9952}
    output: 1
  - name: "generate-5-25"
    input: {nums: [-2, 0, 4, -5, -4], target: -2}
    output: 0
  - name: "generate-5-26"
    input: {nums: [0, 1, -1], target: 6}
    output: -1
  - name: "generate-5-27"
    input: {nums: [5, 8, -6, 2], target: -4}
    output: -1
  - name: "generate-5-28"
    input: {nums: [1, 2, 3, 4], target: 1}
    output: 0
  - name: "generate-5-29"
    input: {nums: [-3, -1, -5], target: 5}
    output: -1
  - name: "generate-5-30"
    input: {nums: [-3, 1, 2, 4, -5], target: -1}
    output: -1
  - name: "generate-12-1"
    input: {nums: [2, 6, -7, -6, -4, -3, -1], target: 2}
    output: 0
  - name: "generate-12-2"
    input: {nums: [2, 4, -8, -3], target: 2}
    output: 0
  - name: "generate-12-3"
    input: {nums: [3, -3, -1, 0], target: 0}
    output: 3
  - name: "generate-12-4"
    input: {nums: [6, 7, 8, -5, -4, -3, 1, 3], target: 3}
    output: 7
  - name: "generate-12-5"
    input: {nums: [-7826, -4096, -2484, -1357, 1660, 3125], target: -7826}
    output: 0
  - name: "generate-12-6"
    input: {nums: [7, 13, -9, -5, -3, 1, 4, 5], target: -8}
    output: -1
  - name: "generate-12-7"
    input: {nums: [-2, 3], target: 3}
    output: 1
  - name: "generate-12-8"
    input: {nums: [-7, -5, -2, -1, 0, 4, 6, 9, 10, 12, -11, -9], target: -7}
    output: 0
  - name: "generate-12-9"
    input: {nums: [-3289, -1316, -620, -600, 198, 1999, 2185, -8120, -7056, -3855, -3647], target: 2185}
    output: 6
  - name: "generate-12-10"
    input: {nums: [4780, 5496, 7622, 9199, -4362, -4276, -3358, 1543, 4378], target: -4362}
    output: 4
  - name: "generate-12-11"
    input: {nums: [7397, -5300, -454, 3652], target: -6029}
    output: -1
  - name: "generate-12-12"
    input: {nums: [0, -1], target: 0}
    output: 0
  - name: "generate-12-13"
    input: {nums: [-3, -2, 0, 1, 3, 4, 6, -9, -6], target: 0}
    output: 2
  - name: "generate-12-14"
    input: {nums: [1596, -3992, -294, 415], target: 1596}
    output: 0
  - name: "generate-12-15"
    input: {nums: [8, 10, 15, 17, -18, -16, -13, -10, -7, 1, 3], target: -16}
    output: 5
  - name: "generate-12-16"
    input: {nums: [-3, -1], target: 1}
    output: -1
  - name: "generate-12-17"
    input: {nums: [-8065, -6608, -3414, -2503, -1571, 1460, 5599, 6558], target: 491}
    output: -1
  - name: "generate-12-18"
    input: {nums: [-8, 0, 3, 4, 6, -9], target: -9}
    output: 5
  - name: "generate-12-19"
    input: {nums: [2, 3, -5, -2, 1], target: 1}
    output: 4
  - name: "generate-12-20"
    input: {nums: [2], target: 2}
    output: 0
  - name: "generate-12-21"
    input: {nums: [3, 4, 5, -4, -1, 0], target: 4}
    output: 1
  - name: "generate-12-22"
    input: {nums: [6, 7, -4, 0, 1, 3, 4], target: 7}
    output: 1
  - name: "generate-12-23"
    input: {nums: [-18, -13, -11, -8, 0, 1, 12, 17, 18], target: 18}
    output: 8
  - name: "generate-12-24"
    input: {nums: [-6, -5, -3, -2, 1, 5, 9, 10, -9, -7], target: -7}
    output: 9
  - name: "generate-12-25"
    input: {nums: [-1, 1, 2, 3, 5, -11, -10, -7, -6, -5, -4], target: -4}
    output: 10
  - name: "generate-12-26"
    input: {nums: [-11, -5, -2, -1, 2, 5], target: 5}
    output: 5
  - name: "generate-12-27"
    input: {nums: [-2823, 5741, 9771], target: -2823}
    output: 0
  - name: "generate-12-28"
    input: {nums: [6, 7, 8, -10, -9, -3, -1, 0, 3, 5], target: -10}
    output: 3
  - name: "generate-12-29"
    input: {nums: [3, 5, 7, 10, 15, 16, 17, -22, -17, -15, -9, -1], target: 17}
    output: 6
  - name: "generate-12-30"
    input: {nums: [-7405, -1202, 55, 3032, 4689, 5228, 6145, 7468, 8082, 8907, -9821, -8091], target: -9821}
    output: 10
  - name: "generate-12-31"
    input: {nums: [-5, -1, 1, 2, 3, 11, 16, -9], target: 2}
    output: 3
  - name: "generate-12-32"
    input: {nums: [-9, -7, -3, -2, -1, 2, 5, 7, 9], target: -7}
    output: 1
  - name: "generate-12-33"
    input: {nums: [-1, 2, 4, -10, -3], target: 2}
    output: 1
  - name: "generate-12-34"
    input: {nums: [8514, -5475, -4822, -4820, -1426, 1862, 3456, 5331, 5406, 5626, 7401], target: -5475}
    output: 1
  - name: "generate-12-35"
    input: {nums: [0, 2, 3, 4], target: 0}
    output: 0
  - name: "generate-12-36"
    input: {nums: [-12, -11, -8, -4, -2, 1, 2, 4, 7, 9, 10, 11], target: 1}
    output: 5
  - name: "generate-12-37"
    input: {nums: [0], target: 0}
    output: 0
  - name: "generate-12-38"
    input: {nums: [-8, -3, -2, 2, 3, 4, 5, 7, 9, -9], target: 1}
    output: -1
  - name: "generate-12-39"
    input: {nums: [1203, 8161, -3682, -1660, -366], target: -234}
    output: -1
  - name: "generate-12-40"
    input: {nums: [2, 3, -5, -1, 1], target: 2}
    output: 0
  - name: "generate-100-1"
    input: {nums: [52, 53, -55, -54, -51, -50, -46, -44, -43, -42, -38, -37, -36, -33, -32, -31, -28, -25, -23, -22, -18, -12, -10, -5, -4, -3, 0, 1, 3, 7, 9, 10, 11, 12, 13, 17, 18, 19, 20, 23, 25, 26, 31, 32, 33, 36, 40, 41, 42, 43, 44, 45, 46, 47, 48, 51], target: -5}
    output: 23
  - name: "generate-100-2"
    input: {nums: [-29, -28, -23, -22, -19, -15, -11, -10, -9, -8, -7, -6, -5, -2, 0, 2, 3, 4, 6, 8, 9, 11, 12, 14, 17, 19, 20, 22, 26, 27, 31, 32, 33, 34], target: 8}
    output: 19
  - name: "generate-100-3"
    input: {nums: [5028, 7472, 7596, 8072, 8152, 8307, 8327, 8650, 8963, -9433, -9312, -8926, -8477, -7436, -7158, -6901, -6814, -6716, -4783, -4069, -2997, -2371, -2270, -2076, -1182, -443, -316, 418, 2595, 2871], target: -7030}
    output: -1
  - name: "generate-100-4"
    input: {nums: [1686, 2173, 2685, 4732, 6338, 6982, 7444, 8446, 9665, -9868, -9193, -8485, -8441, -8175, -7355, -5730, -5186, -3959, -3888, -1385, 177, 1510, 1620], target: 1686}
    output: 0
  - name: "generate-100-5"
    input: {nums: [-4, -3, 1, 4, 6, 15, 24, 28, 29, 40, 46, 50, 58, 62, 66, 70, 71, 72, 74, 76, 79, 85, 86, 91, 98, 100, 107, 108, 110, 111, 119, 122, -122, -116, -114, -101, -99, -94, -91, -86, -80, -78, -73, -72, -70, -69, -67, -61, -60, -59, -52, -48, -45, -43, -41, -39, -37, -36, -35, -26, -21, -16], target: -19}
    output: -1
  - name: "generate-100-6"
    input: {nums: [553, 701, 2086, 2384, 2651, 2868, 2899, 3565, 3716, 3847, 3967, 4051, 4179, 4834, 4883, 6264, 6638, 6681, 6854, 6923, 7258, 7267, 7270, 7291, 7388, 7572, 7609, 7778, 7992, 8120, 8168, 8308, 8374, 8747, 8886, 9126, 9505, 9574, 9658, -9895, -9275, -9015, -8984, -8726, -8410, -7367, -6852, -6404, -6283, -5956, -5411, -5234, -5203, -4964, -4902, -4821, -4595, -3841, -3723, -3145, -2823, -2606, -2496, -2409, -2241, -2076, -1939, -1891, -1869, -1594, -633, -533, -493, -45, 89, 370], target: 2368}
    output: -1
  - name: "generate-100-7"
    input: {nums: [11, 12, 13, 17, 18, 19, 21, 22, 23, 24, -24, -23, -22, -19, -11, -8, -7, -4, -3, -2, 2, 4, 5, 6, 9], target: -7}
    output: 16
  - name: "generate-100-8"
    input: {nums: [-36, -34, -32, -31, -24, -20, -19, -18, -15, -14, -13, -11, -10, -9, -6, -3, -2, 0, 1, 2, 3, 4, 5, 6, 7, 9, 10, 11, 12, 13, 14, 16, 19, 20, 23, 24, 26, 28, 31, 34, 36, 37, 40, 44, 45, 46, 47, 48, 49, 50, 51, 52, 54, 55, 58, 59, 60, 61, 62, 63, 68, 70, 73, 74, 75, 76, 78, 85, -90, -88, -86, -82, -80, -79, -78, -74, -73, -68, -63, -61, -58, -57, -54, -52, -49, -47, -45, -44, -43, -41, -37], target: -37}
    output: 90
  - name: "generate-100-9"
    input: {nums: [-9, -8, -6, -3, -2, -1, 2, 5, 8], target: 8}
    output: 8
  - name: "generate-100-10"
    input: {nums: [9787, -8555, 189, 8806, 9675], target: -8555}
    output: 1
  - name: "worst-5000-1"
    generate: {with: worst, size: 5000, seed: 5000001, digest: cd9277b0a32558adab28954f62d90f4a}
    output: -1
  - name: "present-5000-1"
    generate: {with: present, size: 5000, seed: 5000001, digest: 3646939e0741647cfb4ca848bca4d551}
    output: 756
  - name: "present-5000-2"
    generate: {with: present, size: 5000, seed: 5000002, digest: c83f28d7166b26eae08ecc74f5c0641e}
    output: 1570
  - name: "present-5000-3"
    generate: {with: present, size: 5000, seed: 5000003, digest: 0469e25c9a055d9988b19b3064d774b9}
    output: 3879
  - name: "present-5000-4"
    generate: {with: present, size: 5000, seed: 5000004, digest: 382b5d7a56b380e3fd06dd08db90047e}
    output: 2536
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
    input: {nums: [0], target: 1}
    output: -1
  - name: "every-4-6"
    input: {nums: [1], target: -1}
    output: -1
  - name: "every-4-7"
    input: {nums: [1], target: 0}
    output: -1
  - name: "every-4-8"
    input: {nums: [-1], target: -2}
    output: -1
  - name: "every-4-9"
    input: {nums: [-1], target: 2}
    output: -1
  - name: "every-4-10"
    input: {nums: [0], target: -2}
    output: -1
  - name: "every-4-11"
    input: {nums: [0], target: 2}
    output: -1
  - name: "every-4-12"
    input: {nums: [1], target: -2}
    output: -1
  - name: "every-4-13"
    input: {nums: [1], target: 2}
    output: -1
  - name: "every-4-14"
    input: {nums: [-1, 0], target: -2}
    output: -1
  - name: "every-4-15"
    input: {nums: [-1, 0], target: -1}
    output: 0
  - name: "every-4-16"
    input: {nums: [-1, 0], target: 0}
    output: 1
  - name: "every-4-17"
    input: {nums: [-1, 1], target: 1}
    output: 1
  - name: "every-4-18"
    input: {nums: [-1, 0], target: 2}
    output: -1
  - name: "every-4-19"
    input: {nums: [-1, 0], target: 1}
    output: -1
  - name: "every-4-20"
    input: {nums: [-1, 1], target: -2}
    output: -1
  - name: "every-4-21"
    input: {nums: [-1, 1], target: -1}
    output: 0
  - name: "every-4-22"
    input: {nums: [-1, 1], target: 0}
    output: -1
  - name: "every-4-23"
    input: {nums: [-1, 1], target: 2}
    output: -1
  - name: "every-4-24"
    input: {nums: [0, -1], target: -2}
    output: -1
  - name: "every-4-25"
    input: {nums: [0, -1], target: -1}
    output: 1
  - name: "every-4-26"
    input: {nums: [0, -1], target: 1}
    output: -1
  - name: "every-4-27"
    input: {nums: [0, -1], target: 2}
    output: -1
  - name: "every-4-28"
    input: {nums: [0, 1], target: -2}
    output: -1
  - name: "every-4-29"
    input: {nums: [0, 1], target: -1}
    output: -1
  - name: "every-4-30"
    input: {nums: [0, 1], target: 0}
    output: 0
  - name: "every-4-31"
    input: {nums: [0, 1], target: 1}
    output: 1
  - name: "every-4-32"
    input: {nums: [0, 1], target: 2}
    output: -1
  - name: "every-4-33"
    input: {nums: [1, -1], target: -2}
    output: -1
  - name: "every-4-34"
    input: {nums: [1, -1], target: -1}
    output: 1
  - name: "every-4-35"
    input: {nums: [1, -1], target: 0}
    output: -1
  - name: "every-4-36"
    input: {nums: [1, -1], target: 2}
    output: -1
  - name: "every-4-37"
    input: {nums: [1, 0], target: -2}
    output: -1
  - name: "every-4-38"
    input: {nums: [1, 0], target: -1}
    output: -1
  - name: "every-4-39"
    input: {nums: [1, 0], target: 0}
    output: 1
  - name: "every-4-40"
    input: {nums: [1, 0], target: 1}
    output: 0
  - name: "every-4-41"
    input: {nums: [1, 0], target: 2}
    output: -1
  - name: "every-4-42"
    input: {nums: [-1], target: -3}
    output: -1
  - name: "every-4-43"
    input: {nums: [-1], target: 3}
    output: -1
  - name: "every-4-44"
    input: {nums: [0], target: -3}
    output: -1
  - name: "every-4-45"
    input: {nums: [0], target: 3}
    output: -1
  - name: "every-4-46"
    input: {nums: [1], target: -3}
    output: -1
  - name: "every-4-47"
    input: {nums: [1], target: 3}
    output: -1
  - name: "every-4-48"
    input: {nums: [-1, 0], target: -3}
    output: -1
  - name: "every-4-49"
    input: {nums: [-1, 0], target: 3}
    output: -1
  - name: "every-4-50"
    input: {nums: [-1, 1], target: -3}
    output: -1
  - name: "every-4-51"
    input: {nums: [-1, 1], target: 3}
    output: -1
  - name: "every-4-52"
    input: {nums: [0, -1], target: -3}
    output: -1
  - name: "every-4-53"
    input: {nums: [0, -1], target: 3}
    output: -1
  - name: "every-4-54"
    input: {nums: [0, 1], target: -3}
    output: -1
  - name: "every-4-55"
    input: {nums: [0, 1], target: 3}
    output: -1
  - name: "every-4-56"
    input: {nums: [1, -1], target: -3}
    output: -1
  - name: "every-4-57"
    input: {nums: [1, -1], target: 3}
    output: -1
  - name: "every-4-58"
    input: {nums: [1, 0], target: -3}
    output: -1
  - name: "every-4-59"
    input: {nums: [1, 0], target: 3}
    output: -1
  - name: "every-4-60"
    input: {nums: [1, -1, 0], target: -3}
    output: -1
  - name: "dense-8-1"
    input: {nums: [-8, 20, 26, -19], target: 6}
    output: -1
  - name: "dense-8-2"
    input: {nums: [-3, -2, 0, 2], target: 0}
    output: 2
  - name: "dense-8-3"
    input: {nums: [-5, -3, -2, 1, 2, 3, 5], target: -4}
    output: -1
  - name: "dense-8-4"
    input: {nums: [-1, 2, 3, -3, -2], target: 19}
    output: -1
  - name: "dense-8-5"
    input: {nums: [-4, -3, -11, -10, -6, -5], target: -6}
    output: 4
  - name: "dense-8-6"
    input: {nums: [1, 6, 8, -8, -7, 0], target: 10}
    output: -1
  - name: "dense-8-7"
    input: {nums: [-25, -28], target: -24}
    output: -1
  - name: "dense-8-8"
    input: {nums: [4, 5, 6, -5, 0, 3], target: 5}
    output: 1
  - name: "dense-8-9"
    input: {nums: [-2, -1, 0, 1, 2, -3], target: 3}
    output: -1
  - name: "dense-8-10"
    input: {nums: [0, 2048, 4096, 6144, -1], target: 1}
    output: -1
  - name: "dense-8-11"
    input: {nums: [-9, -8, -3, -1], target: -6}
    output: -1
  - name: "dense-8-12"
    input: {nums: [2, 3, 4, -1, 0, 1], target: 1}
    output: 5
  - name: "dense-8-13"
    input: {nums: [0, 1, 2, 3, 4, 5, -2, -1], target: -1}
    output: 7
  - name: "dense-8-14"
    input: {nums: [-4, 5, 6, 7, -10, -9, -8, -7], target: -9}
    output: 5
  - name: "dense-8-15"
    input: {nums: [2, 7, 8, -10, -7], target: 10}
    output: -1
  - name: "dense-8-16"
    input: {nums: [3, 4, 5, -1, 0, 1, 2], target: 0}
    output: 4
  - name: "dense-8-17"
    input: {nums: [-11, 20, 24, -26, -20, -17], target: -12}
    output: -1
  - name: "dense-8-18"
    input: {nums: [2, 3, 5, -4, -2, -1], target: 7}
    output: -1
  - name: "dense-8-19"
    input: {nums: [-2, -1, 1, 2], target: 16}
    output: -1
  - name: "dense-8-20"
    input: {nums: [3, 6, 7, 10, 11, 16, 28, -18], target: -10}
    output: -1
  - name: "dense-8-21"
    input: {nums: [0, 2, 3, -5, -4, -3, -2, -1], target: -1}
    output: 7
  - name: "dense-8-22"
    input: {nums: [10, -7, -5, -2, -1, 1, 2, 3], target: 10}
    output: 0
  - name: "dense-8-23"
    input: {nums: [10, -7, -4, -3, 3, 5, 7, 9], target: 10}
    output: 0
  - name: "dense-8-24"
    input: {nums: [-1, 0, -7, -3], target: -7}
    output: 2
  - name: "dense-8-25"
    input: {nums: [-4, -2, 0, 1, 5, -5], target: -1}
    output: -1
  - name: "dense-8-26"
    input: {nums: [5, -2, -1, 0, 1, 2, 3, 4], target: 0}
    output: 3
  - name: "dense-8-27"
    input: {nums: [1, 2, 3, -2, -1, 0], target: 1}
    output: 0
  - name: "dense-8-28"
    input: {nums: [6, 7], target: 4}
    output: -1
  - name: "dense-8-29"
    input: {nums: [-14, -12, 11, 17, 23, 29, -16], target: 19}
    output: -1
  - name: "dense-8-30"
    input: {nums: [5, -1, 0, 1, 2, 3, 4], target: 0}
    output: 2
  - name: "dense-8-31"
    input: {nums: [-4], target: 1}
    output: -1
  - name: "dense-8-32"
    input: {nums: [-1, 0, 1, 2, 3], target: -1}
    output: 0
  - name: "dense-8-33"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5, 6], target: -1}
    output: 0
  - name: "dense-8-34"
    input: {nums: [2, 3, 4, -3, -2, -1, 0, 1], target: -1}
    output: 5
  - name: "dense-8-35"
    input: {nums: [-3, 5, 7, -10], target: -11}
    output: -1
  - name: "dense-8-36"
    input: {nums: [2, 3, 4, -1, 0, 1], target: 2}
    output: 0
  - name: "dense-8-37"
    input: {nums: [-2, -1, 0, 2], target: 1}
    output: -1
  - name: "dense-8-38"
    input: {nums: [3, 4096, 0], target: 0}
    output: 2
  - name: "dense-8-39"
    input: {nums: [4, 5, -2, -1, 0, 1, 2, 3], target: 1}
    output: 5
  - name: "dense-8-40"
    input: {nums: [-10, -9, -4, -1, 6], target: -20}
    output: -1
  - name: "dense-8-41"
    input: {nums: [-11, 5, 10, 23, -29, -27, -19, -15], target: -16}
    output: -1
  - name: "dense-8-42"
    input: {nums: [-1, 0, 1, 2], target: 1}
    output: 2
  - name: "dense-8-43"
    input: {nums: [5, 6, 8, 9, -10, -7, -4, -3], target: 7}
    output: -1
  - name: "dense-8-44"
    input: {nums: [-1, 0, 2, 4, 5, 6, 7], target: 5}
    output: 4
  - name: "dense-8-45"
    input: {nums: [5, -2, -1, 0, 1, 2, 3, 4], target: 2}
    output: 5
  - name: "dense-8-46"
    input: {nums: [-5, -4, -3, -2, -1], target: -3}
    output: 2
  - name: "dense-8-47"
    input: {nums: [5, -4, -3, -2, -1, 0, 1, 3], target: -11}
    output: -1
  - name: "dense-8-48"
    input: {nums: [-2, 0, 1, 2], target: -3}
    output: -1
  - name: "dense-8-49"
    input: {nums: [5, 22, -7, -6, -4], target: 11}
    output: -1
  - name: "dense-8-50"
    input: {nums: [2, 3, 4, -2, -1], target: 2}
    output: 0
  - name: "dense-8-51"
    input: {nums: [-5, 7, 17], target: 24}
    output: -1
  - name: "dense-8-52"
    input: {nums: [3, 4, 5, -2, 2], target: -5}
    output: -1
  - name: "dense-8-53"
    input: {nums: [2, 15, 26, -22, -8], target: -11}
    output: -1
  - name: "dense-8-54"
    input: {nums: [2, 8, -10, -9, -8, -7, -5, 0], target: 0}
    output: 7
  - name: "dense-8-55"
    input: {nums: [-4, 12, 28, -18, -17], target: -27}
    output: -1
  - name: "dense-8-56"
    input: {nums: [3, 5, 7, 9, -9, -8, -1, 1], target: 5}
    output: 1
  - name: "dense-8-57"
    input: {nums: [-2, -1, 0, 1, 2, 3, 4], target: -1}
    output: 1
  - name: "dense-8-58"
    input: {nums: [-1, 0, 1, 2, 3, 4, -3, -2], target: -1}
    output: 0
  - name: "dense-8-59"
    input: {nums: [4, -3, -2, -1, 0, 1, 2, 3], target: -1}
    output: 3
  - name: "dense-8-60"
    input: {nums: [0, 2, 3], target: 2}
    output: 1
  - name: "edges-6-1"
    input: {nums: [-1105, 1982, 10000], target: -43}
    output: -1
  - name: "edges-6-2"
    input: {nums: [2, 9999, 0], target: 915}
    output: -1
  - name: "edges-6-3"
    input: {nums: [-6090, -142, 128, -6926, -6406], target: -6406}
    output: 4
  - name: "edges-6-4"
    input: {nums: [1, 99, 100, 101], target: -5912}
    output: -1
  - name: "edges-6-5"
    input: {nums: [10000, 1, 2, 3, 9998, 9999], target: 0}
    output: -1
  - name: "edges-6-6"
    input: {nums: [-10000], target: -9998}
    output: -1
  - name: "edges-6-7"
    input: {nums: [10, 5001, 10000, 9], target: 9}
    output: 3
  - name: "edges-6-8"
    input: {nums: [10000, -9999, -9998, 255], target: -7}
    output: -1
  - name: "edges-6-9"
    input: {nums: [-10000, 1000], target: 1000}
    output: 1
  - name: "edges-6-10"
    input: {nums: [99, 10000, 0, 1], target: -1}
    output: -1
  - name: "edges-6-11"
    input: {nums: [1, 2, 10000, -10000, -2], target: 1}
    output: 0
  - name: "edges-6-12"
    input: {nums: [9996, 9997, 9998, 10000], target: 10}
    output: -1
  - name: "edges-6-13"
    input: {nums: [-10000, 1, 5001, 9999, 10000], target: 9999}
    output: 3
  - name: "edges-6-14"
    input: {nums: [10000, -10000, 0, 127], target: 10000}
    output: 0
  - name: "edges-6-15"
    input: {nums: [9998, 9999, 10000, -10000, -9998], target: -9999}
    output: -1
  - name: "edges-6-16"
    input: {nums: [0, 1, -100, -2], target: 930}
    output: -1
  - name: "edges-6-17"
    input: {nums: [-8600, -6204, -1739, 754, 7312, 10000], target: 754}
    output: 3
  - name: "edges-6-18"
    input: {nums: [-10000, -1, 0, 1], target: 0}
    output: 2
  - name: "edges-6-19"
    input: {nums: [1, 100, 9998, 9999, 10000, 0], target: 0}
    output: 5
  - name: "edges-6-20"
    input: {nums: [-10000, 0, 9997, 9998, 9999, 10000], target: 10000}
    output: 5
  - name: "edges-6-21"
    input: {nums: [10000, 128, 8192, 9998], target: -1}
    output: -1
  - name: "edges-6-22"
    input: {nums: [999, 10000, -10000, -2], target: 165}
    output: -1
  - name: "edges-6-23"
    input: {nums: [-10000, -9998], target: 264}
    output: -1
  - name: "edges-6-24"
    input: {nums: [10, 11, 9999, 10000, -10], target: -841}
    output: -1
  - name: "edges-6-25"
    input: {nums: [9999, 10000], target: 10000}
    output: 1
  - name: "edges-6-26"
    input: {nums: [-10000, -9999, -9998, -9997, 999], target: 66}
    output: -1
  - name: "edges-6-27"
    input: {nums: [10, 8328, -10000], target: 20}
    output: -1
  - name: "edges-6-28"
    input: {nums: [-5790, -8673], target: 0}
    output: -1
  - name: "edges-6-29"
    input: {nums: [-1, -10000, -9999], target: -9999}
    output: 2
  - name: "edges-6-30"
    input: {nums: [2048, 4096, 6144, 0, 999], target: -908}
    output: -1
  - name: "edges-6-31"
    input: {nums: [256, 0, 9, 10, 11], target: 1}
    output: -1
  - name: "edges-6-32"
    input: {nums: [-9998, 9, 8192, 8193, -9999], target: -91}
    output: -1
  - name: "edges-6-33"
    input: {nums: [2042, 10000, 9], target: 15}
    output: -1
  - name: "edges-6-34"
    input: {nums: [0, 1, 2, 128, 129, -10000], target: 1}
    output: 1
  - name: "edges-6-35"
    input: {nums: [-256, -255, -254, -253, 10000, -9999], target: 293}
    output: -1
  - name: "edges-6-36"
    input: {nums: [-10000, -1070, 2273, 4606, 5619], target: -1}
    output: -1
  - name: "edges-6-37"
    input: {nums: [-100, 0, 10000, -10000, -9999, -9998], target: 5}
    output: -1
  - name: "edges-6-38"
    input: {nums: [256, 9999, 10000, -10000, -2, 1], target: -6}
    output: -1
  - name: "edges-6-39"
    input: {nums: [0, 10000, -9998], target: 0}
    output: 0
  - name: "edges-6-40"
    input: {nums: [255, -10000], target: -9745}
    output: -1
  - name: "generate-9-1"
    input: {nums: [-3, 3, 5], target: 5}
    output: 2
  - name: "generate-9-2"
    input: {nums: [1, 3], target: 3}
    output: 1
  - name: "generate-9-3"
    input: {nums: [-2396, -1268, 4073, -9592, -7681, -7671, -6320, -3659], target: -3659}
    output: 7
  - name: "generate-9-4"
    input: {nums: [3, 5, 6, -7, -6, -3, 2], target: -4}
    output: -1
  - name: "generate-9-5"
    input: {nums: [-2, -1, 1, 3, 7, -5, -3], target: -5}
    output: 5
  - name: "generate-9-6"
    input: {nums: [-5547, -4244, -920, 2379, 2618, 2965, 4186, 6409, -9098], target: 6409}
    output: 7
  - name: "generate-9-7"
    input: {nums: [-838, -8311], target: -838}
    output: 0
  - name: "generate-9-8"
    input: {nums: [11, 14, -15, -12, -10, -9, 0, 9], target: 11}
    output: 0
  - name: "generate-9-9"
    input: {nums: [-9234, -7799], target: -9234}
    output: 0
  - name: "generate-9-10"
    input: {nums: [-7342, -2893], target: 4485}
    output: -1
  - name: "generate-9-11"
    input: {nums: [1, 5, 10, 14, -16, -11, -4, -1], target: 1}
    output: 0
  - name: "generate-9-12"
    input: {nums: [-2409, -8669, -6390], target: 2414}
    output: -1
  - name: "generate-9-13"
    input: {nums: [1, 4, -5, -3, -1, 0], target: -5}
    output: 2
  - name: "generate-9-14"
    input: {nums: [-2, -1, 0, 4, 5], target: 5}
    output: 4
  - name: "generate-9-15"
    input: {nums: [5, -5, 2], target: 5}
    output: 0
  - name: "generate-9-16"
    input: {nums: [-1, 2, 3], target: -1}
    output: 0
  - name: "generate-9-17"
    input: {nums: [1, 4, -3, -2], target: -2}
    output: 3
  - name: "generate-9-18"
    input: {nums: [3491, 5108, -6514, -5038, -2926, -248, 1001, 2752], target: 3931}
    output: -1
  - name: "generate-9-19"
    input: {nums: [-3, -1], target: -1}
    output: 1
  - name: "generate-9-20"
    input: {nums: [4, 6, 9, -9, -8, -6, -4, -1, 2], target: -6}
    output: 5
  - name: "generate-9-21"
    input: {nums: [-8625, 3313, 3538, 5084, 7326, -9935], target: -9935}
    output: 5
  - name: "generate-9-22"
    input: {nums: [-2], target: -2}
    output: 0
  - name: "generate-9-23"
    input: {nums: [-2, 3, -3], target: 3}
    output: 1
  - name: "generate-9-24"
    input: {nums: [1, 2, 4, -7, -6, -3, 0], target: 4}
    output: 2
  - name: "generate-9-25"
    input: {nums: [5, -5, 4], target: 4}
    output: 2
  - name: "generate-9-26"
    input: {nums: [-2, 0], target: -2}
    output: 0
  - name: "generate-9-27"
    input: {nums: [1690, 5728, 7111, 7188, 9238, -8789], target: -8789}
    output: 5
  - name: "generate-9-28"
    input: {nums: [6, 8, 9, -9, -8, -6, -5, 2, 4], target: 4}
    output: 8
  - name: "generate-9-29"
    input: {nums: [3, 5, 6, 10, -9], target: 10}
    output: 3
  - name: "generate-9-30"
    input: {nums: [2505, 2541, 2622, 2910, 5674, -3033, -902, -658, 1683], target: 5674}
    output: 4
  - name: "generate-9-31"
    input: {nums: [-2421, 4578, 5712, -8546, -8381, -8240, -5787], target: -8240}
    output: 5
  - name: "generate-9-32"
    input: {nums: [10, 11, 15, -15, -10, -4, 1, 4, 5], target: 10}
    output: 0
  - name: "generate-9-33"
    input: {nums: [-3, -2, 4, 7], target: -3}
    output: 0
  - name: "generate-9-34"
    input: {nums: [-5, -2, -1, 0, 5, -6], target: 6}
    output: -1
  - name: "generate-9-35"
    input: {nums: [0, 2, 3, 5, -5, -3], target: 3}
    output: 2
  - name: "generate-9-36"
    input: {nums: [-3786, -1029, -727, 64, 7079, 8659, -7624, -5198], target: -7624}
    output: 6
  - name: "generate-9-37"
    input: {nums: [1629, 2233, -5451, -2892], target: 1629}
    output: 0
  - name: "generate-9-38"
    input: {nums: [-11, -10, -8, -7, 7, 8], target: 1}
    output: -1
  - name: "generate-9-39"
    input: {nums: [0, -2], target: 0}
    output: 0
  - name: "generate-9-40"
    input: {nums: [-3, -1], target: -3}
    output: 0
  - name: "generate-9-41"
    input: {nums: [-1, 3, 10, 11, -9, -3], target: 11}
    output: 3
  - name: "generate-9-42"
    input: {nums: [-4, -3, -2, 0, 2, -5], target: 3}
    output: -1
  - name: "generate-9-43"
    input: {nums: [-5, -1, 4, 7, -12, -10, -9], target: -3}
    output: -1
  - name: "generate-9-44"
    input: {nums: [-12, -3, -2, 0, 3, 7, 8, -13], target: -13}
    output: 7
  - name: "generate-9-45"
    input: {nums: [-2, 0, 4, 5, 8, -8, -7, -5], target: -8}
    output: 5
  - name: "generate-9-46"
    input: {nums: [-11, -7, -6, 4, 10, 12, -14], target: 12}
    output: 5
  - name: "generate-9-47"
    input: {nums: [1, 2, 5, 7, 8, -8, -1, 0], target: 1}
    output: 0
  - name: "generate-9-48"
    input: {nums: [-9317, -7277, 7064], target: -6586}
    output: -1
  - name: "generate-9-49"
    input: {nums: [1165, 2075, -8783, -4126, -1961, -615, 230, 1106], target: 1106}
    output: 7
  - name: "generate-9-50"
    input: {nums: [-4303, -3195, -1487, 464, 6561, 6692, 8499, -8739], target: -5987}
    output: -1
  - name: "generate-9-51"
    input: {nums: [-2796, -732, 7537, -9127, -7509, -5612], target: -9127}
    output: 3
  - name: "generate-9-52"
    input: {nums: [2476, -5894, -5142, -707, 829], target: 829}
    output: 4
  - name: "generate-9-53"
    input: {nums: [-3, -1, 5, 13, -12, -8, -6], target: -3}
    output: 0
  - name: "generate-9-54"
    input: {nums: [-2, 1, 9, -10, -5], target: 9}
    output: 2
  - name: "generate-9-55"
    input: {nums: [-1, 0, 3], target: 0}
    output: 1
  - name: "generate-9-56"
    input: {nums: [-8599, -4406, -3988, -3920, -3387, 321, 925, 1760, -9915], target: -8599}
    output: 0
  - name: "generate-9-57"
    input: {nums: [0, 2, -4], target: 1}
    output: -1
  - name: "generate-9-58"
    input: {nums: [5673, -653, 1009], target: 1009}
    output: 2
  - name: "generate-9-59"
    input: {nums: [3, 5, -5, -4, 1], target: 5}
    output: 1
  - name: "generate-9-60"
    input: {nums: [3211, 5102, -5972, -5752, -4756, -1818, 613, 1887, 2124], target: -5972}
    output: 2
  - name: "generate-9-61"
    input: {nums: [-3077, 1247, 7787, 9728, -6693, -5838], target: -3077}
    output: 0
  - name: "generate-9-62"
    input: {nums: [7661, 9355, -9836, -3977, 3426], target: 9355}
    output: 1
  - name: "generate-9-63"
    input: {nums: [-2, 0, -5], target: -5}
    output: 2
  - name: "generate-9-64"
    input: {nums: [6, 7, -6, -5, -4, -2, 5], target: 6}
    output: 0
  - name: "generate-9-65"
    input: {nums: [8944, 9089, -7721, -6347, -3857, -1212, 2276, 4250, 4944], target: 8944}
    output: 0
  - name: "generate-9-66"
    input: {nums: [7171], target: 7171}
    output: 0
  - name: "generate-9-67"
    input: {nums: [-4, -3, -1, 1, 12, 15, 16, -14, -7], target: -6}
    output: -1
  - name: "generate-9-68"
    input: {nums: [-11, -3, -2, 2, 7, 11, 15, -13], target: 7}
    output: 4
  - name: "generate-9-69"
    input: {nums: [0, 3, -5], target: -6}
    output: -1
  - name: "generate-9-70"
    input: {nums: [-3, -2, 1, 3, -4], target: -4}
    output: 4
  - name: "generate-9-71"
    input: {nums: [-5, -4, -1, 4, 7], target: 7}
    output: 4
  - name: "generate-9-72"
    input: {nums: [-7680, -6890, 781, 4829, 4989, 7345, 7898, 8027], target: 4829}
    output: 3
  - name: "generate-9-73"
    input: {nums: [6, 9, 12, -8, -1, 4], target: -2}
    output: -1
  - name: "generate-9-74"
    input: {nums: [-3, -1, -7, -5], target: -5}
    output: 3
  - name: "generate-9-75"
    input: {nums: [1, 2, 4, 5, 6, -4], target: 6}
    output: 4
  - name: "generate-9-76"
    input: {nums: [5385, 2847, 4859], target: 2847}
    output: 1
  - name: "generate-9-77"
    input: {nums: [5885, -8539, -8163, -7642, -5444, -3961, -1965, 5456, 5472], target: -1113}
    output: -1
  - name: "generate-9-78"
    input: {nums: [3, -3, -2], target: -3}
    output: 1
  - name: "generate-9-79"
    input: {nums: [-1, 2, -2], target: -2}
    output: 2
  - name: "generate-9-80"
    input: {nums: [-4765, -1538, 582, 1648, 4828, 8310, 9496, -7951], target: -7951}
    output: 7
  - name: "generate-9-81"
    input: {nums: [-500, -308, 8134, -4233], target: -308}
    output: 1
  - name: "generate-9-82"
    input: {nums: [4, 7, 11, -4, -3, 3], target: 4}
    output: 0
  - name: "generate-9-83"
    input: {nums: [-9, -3, 0, 7, 8, -13, -10], target: -13}
    output: 5
  - name: "generate-9-84"
    input: {nums: [3, 4, 5, 8, -6, -5, -4, -3], target: -6}
    output: 4
  - name: "generate-9-85"
    input: {nums: [8, 10, 12, 13, 14, -9, -3], target: 13}
    output: 3
  - name: "generate-9-86"
    input: {nums: [12, 13, -6, 2, 3, 6, 7], target: -13}
    output: -1
  - name: "generate-9-87"
    input: {nums: [4, 7, 9, -10, -5, 0], target: -10}
    output: 3
  - name: "generate-9-88"
    input: {nums: [-4, -3, -2, 3, 4, 6], target: 6}
    output: 5
  - name: "generate-9-89"
    input: {nums: [3, -7, -2, 0, 1], target: 2}
    output: -1
  - name: "generate-9-90"
    input: {nums: [1, -8, -7, -6], target: 4}
    output: -1
  - name: "generate-9-91"
    input: {nums: [-1, 1, 2, -5, -2], target: 2}
    output: 2
  - name: "generate-9-92"
    input: {nums: [5, 7, -6, -5, -2, 0, 2], target: 7}
    output: 1
  - name: "generate-9-93"
    input: {nums: [-1, 0, 2, 3, 5, 8, -8, -7, -6], target: -8}
    output: 6
  - name: "generate-9-94"
    input: {nums: [1, 10, -12, -10, -6, -3], target: -4}
    output: -1
  - name: "generate-9-95"
    input: {nums: [1978], target: 1978}
    output: 0
  - name: "generate-9-96"
    input: {nums: [4, -5, -4, -3, -2, 2], target: 2}
    output: 5
  - name: "generate-9-97"
    input: {nums: [2695, 6929, -9549, -4721, -1656], target: -9549}
    output: 2
  - name: "generate-9-98"
    input: {nums: [14, -12, -9, -1, 3, 7, 9], target: 14}
    output: 0
  - name: "generate-9-99"
    input: {nums: [2, 8, -8, -2], target: 2}
    output: 0
  - name: "generate-9-100"
    input: {nums: [3177, 1344], target: 1344}
    output: 1
  - name: "generate-9-101"
    input: {nums: [8987, -9546, -760], target: 6836}
    output: -1
  - name: "generate-9-102"
    input: {nums: [2, -5, -4, -3, -1, 1], target: 1}
    output: 5
  - name: "generate-9-103"
    input: {nums: [-3, -4], target: -3}
    output: 0
  - name: "generate-9-104"
    input: {nums: [-7, -6, -4, -1, 0, 3, 4, 6, 8], target: 8}
    output: 8
  - name: "generate-9-105"
    input: {nums: [-533, 2081, 3683], target: 3683}
    output: 2
  - name: "generate-9-106"
    input: {nums: [4, 6, -7, -3, -1, 0, 2], target: 4}
    output: 0
  - name: "generate-9-107"
    input: {nums: [-8551, -4680, -2960, 1372, 2240, 3237, 3474, 7317], target: 7248}
    output: -1
  - name: "generate-9-108"
    input: {nums: [-9847], target: -9847}
    output: 0
  - name: "generate-9-109"
    input: {nums: [2, 9, -11, -8, -5, -4, -1], target: 9}
    output: 1
  - name: "generate-9-110"
    input: {nums: [7350, -9040, -6383, 3820, 6348], target: 6348}
    output: 4
  - name: "generate-9-111"
    input: {nums: [0, -3], target: -3}
    output: 1
  - name: "generate-9-112"
    input: {nums: [12, -14, -12, -8, -7, -1, 11], target: 12}
    output: 0
  - name: "generate-9-113"
    input: {nums: [9, 14, -2, 2, 5, 6, 8], target: 8}
    output: 6
  - name: "generate-9-114"
    input: {nums: [-9465, -1487, -1153, 3080, 4758, 8771], target: 8771}
    output: 5
  - name: "generate-9-115"
    input: {nums: [9357, 4595, 8005], target: -5000}
    output: -1
  - name: "generate-9-116"
    input: {nums: [-1, 0, -3], target: -1}
    output: 0
  - name: "generate-9-117"
    input: {nums: [1, -4], target: 0}
    output: -1
  - name: "generate-9-118"
    input: {nums: [6874, -5716, 2073, 5553], target: -5716}
    output: 1
  - name: "generate-9-119"
    input: {nums: [2, -4, 1], target: -4}
    output: 1
  - name: "generate-9-120"
    input: {nums: [-1, 8, 14, -9, -4, -3, -2], target: 14}
    output: 2
