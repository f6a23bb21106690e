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
