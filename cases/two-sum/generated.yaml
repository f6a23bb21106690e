# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {nums: [7, -37, 19, 27, 86, 48], target: -10}
    output: [1, 3]
  - name: "generate-6-2"
    input: {nums: [-2, 2, -8, 0, 3, 7], target: 7}
    output: [3, 5]
  - name: "generate-6-3"
    input: {nums: [-65, 89, -31, -48], target: -96}
    output: [0, 2]
  - name: "generate-6-4"
    input: {nums: [-4, 78, 73], target: 69}
    output: [0, 2]
  - name: "generate-6-5"
    input: {nums: [-3, -4], target: -7}
    output: [0, 1]
  - name: "generate-6-6"
    input: {nums: [0, 2, 4], target: 4}
    output: [0, 2]
  - name: "generate-6-7"
    input: {nums: [-672082248, -311734320], target: -983816568}
    output: [0, 1]
  - name: "generate-6-8"
    input: {nums: [6, -2, -1, 9], target: -3}
    output: [1, 2]
  - name: "generate-6-9"
    input: {nums: [-1, -3, 0, 3, -2], target: 3}
    output: [2, 3]
  - name: "generate-6-10"
    input: {nums: [-370188427, -198801302, -166608517, -573768336, -934567002], target: -740376853}
    output: [2, 3]
  - name: "generate-6-11"
    input: {nums: [10, 9, -6, 9, -7], target: 18}
    output: [1, 3]
  - name: "generate-6-12"
    input: {nums: [269974777, 778288765, -238339211, 164991215, -832852548, 688902647], target: 539949554}
    output: [1, 2]
  - name: "generate-6-13"
    input: {nums: [-640222986, 974846832], target: 334623846}
    output: [0, 1]
  - name: "generate-6-14"
    input: {nums: [-972794547, -219203204, 318898674, 465730256, 214427517], target: 680157773}
    output: [3, 4]
  - name: "generate-6-15"
    input: {nums: [3, 0, -1, -4], target: 3}
    output: [0, 1]
  - name: "generate-6-16"
    input: {nums: [-139505418, 305918487, -603658568, 751342392], target: 611836974}
    output: [0, 3]
  - name: "generate-6-17"
    input: {nums: [-95, -83, -16], target: -111}
    output: [0, 2]
  - name: "generate-6-18"
    input: {nums: [0, -8, 8, 3, 10], target: -5}
    output: [1, 3]
  - name: "generate-6-19"
    input: {nums: [-4, 0, 0, 3], target: 0}
    output: [1, 2]
  - name: "generate-6-20"
    input: {nums: [-822252954, 822252954], target: 0}
    output: [0, 1]
  - name: "generate-14-1"
    input: {nums: [0, 0], target: 0}
    output: [0, 1]
  - name: "generate-14-2"
    input: {nums: [9, 64, 62, -69], target: -5}
    output: [1, 3]
  - name: "generate-14-3"
    input: {nums: [3, 3, 4, 2, 3, -3, 3, 0, 0], target: 1}
    output: [2, 5]
  - name: "generate-14-4"
    input: {nums: [-31, -63, -4, 67, -38, -95, -52, -55, 40, -31, -44], target: -62}
    output: [0, 9]
  - name: "generate-14-5"
    input: {nums: [0, 2, 4, -3, -2, 2, 0, 4, -1, 4, 4, 0], target: -4}
    output: [3, 8]
  - name: "generate-14-6"
    input: {nums: [-50, -31, -24, -64, 65, 35, -60, -35, -30, -82, 15, 3], target: -99}
    output: [3, 7]
  - name: "generate-14-7"
    input: {nums: [-3, 10, -8, 10, 9, -1], target: 20}
    output: [1, 3]
  - name: "generate-14-8"
    input: {nums: [-8, 1, 1, -7, 2, -3, 2], target: 2}
    output: [1, 2]
  - name: "generate-14-9"
    input: {nums: [-268283255, -893778992, 373790592, 211109407, 91512647, 104364634, 680908772, -731647532, 893778992], target: 0}
    output: [1, 8]
  - name: "generate-14-10"
    input: {nums: [-6, -8, 1, -9], target: -8}
    output: [2, 3]
  - name: "generate-14-11"
    input: {nums: [7, 5, 10, 8, -1, -5, -7, 3, 0, 5], target: 6}
    output: [0, 4]
  - name: "generate-14-12"
    input: {nums: [748402857, -380249922, 822626032, -84671287, -629588830, -533502054, 448443220, -700275052, -792033560, -216268338, -405266763], target: -464921209}
    output: [1, 3]
  - name: "generate-14-13"
    input: {nums: [-5, 1, 4, -10, -8, 8, 0, 8, -10], target: -20}
    output: [3, 8]
  - name: "generate-14-14"
    input: {nums: [-3, 0, 0], target: 0}
    output: [1, 2]
  - name: "generate-14-15"
    input: {nums: [-4, -3, 0, 1, -3, -4, 1, 4, -4], target: 2}
    output: [3, 6]
  - name: "generate-14-16"
    input: {nums: [-5, 10, 4, -2, 10, 0, -3], target: 20}
    output: [1, 4]
  - name: "generate-14-17"
    input: {nums: [-705254692, 705254692, 400241385, -923312137], target: 0}
    output: [0, 1]
  - name: "generate-14-18"
    input: {nums: [-4, 3, 1, 0, 10, 10, 0, 8], target: 0}
    output: [3, 6]
  - name: "generate-14-19"
    input: {nums: [778010552, -104672376], target: 673338176}
    output: [0, 1]
  - name: "generate-14-20"
    input: {nums: [-8, -9, -7, 4], target: -16}
    output: [1, 2]
  - name: "generate-200-1"
    input: {nums: [-379947494, 204907035, 752952518, 918230034, -887646185, 139013863, -327964079, -937772956, 444793659, -721640966, 432293474, 48001631, -788685781, -59404465, -786373575], target: 196589068}
    output: [3, 9]
  - name: "generate-200-2"
    input: {nums: [6, 4, 6, 10, -3, 2, -5, -9, 3, -2, -5, 7, 1], target: 6}
    output: [1, 5]
  - name: "generate-200-3"
    input: {nums: [-6, 6, 0, -7, 0, -10, 1, -3, -3, -3, -6, -4, -3, 7, -7, 9, 0, 1, -2, 6, 10, -2, -4, 1, 1], target: 12}
    output: [1, 19]
  - name: "generate-200-4"
    input: {nums: [-29, 97, -41, -3, -79, -85, -61, -2, 21, 96, -58, -48, 38, 5, -53, -75, -10, -69, -60, 59, 68, 55, -12, -86, -5, -65, 5, -74, -4, -8, 11, -28, 41, -99, 71, 29, -3, -74, 13, -83, -18, 29, -85, -37, 67, -28, -65, 24, -72, 88, 65, -1, 0, 5, -3, -37, -61, -23, -27, -13, 42, 50, -33, -4, 30, 85, -26, -23, -66, -15, -71, -28, 22, -34, -77, 53, 74, 31, 13, 11, -55, 5, -3, 66, -10, -49, -39, -20, -21, 75, 100, -82, 75, 88, 18, 63, 31, 31, -98, 51, -61, -29, -55, 68, 99, 19, -52, -53, 55, 4, 21, 87, 35, 3, -13, 50, -99, -6, 26, 68, 41, -51, 43, -48, -77, -100, -53, 66, 35, -45, 56, -85, 54, 23, 25, 0, -7, 34, 18, -13, 69, -77, 75, 35, 25, 52, -34], target: 145}
    output: [34, 76]
  - name: "generate-200-5"
    input: {nums: [8, -2, -5, -5, -2, -4, 0, -3, 0, -4, 5, -10, 0, 8, -1, -5, 8, -4, -7, -3, 7, 0, -10, 0, -9, -4, -2, -6, -4, -1, -7, -3, -2, 0, 7, -6, -9, 0, 0, -9, 0, -2, -6, 7, -7, -10, -6, -1, -1, 4, -4, 0, 9, -1, -8, -5, -4, -8, -8, -6, 8, -3, -7, 0, -4, -3, 4, -7, -3, -3, -3, 4, -1, -6, -4, -10, -2, -6, -4, -8, -2, -7, -1, -10, -10, -10, -10, -10, -1, -2, -9, -10, 7, -3, -10, -4, -3, -5, -10, 4, 7, -1, -9, 7, -7, 1, -8, -9, -10, 0, -10, -6], target: 10}
    output: [52, 105]
  - name: "generate-200-6"
    input: {nums: [-6, 59, -88, -92, 95, -53, -85, -90, -44, 31, 76, 92, -39, 32, 79, -45, -57, 30, -77, 76, 24, -15, -31, 96, -19, -32, 55, 43, 50, 88, -57, 84, -95, 11, -50, 3, -1, -36, -33, -65, 15, 26, -18, -54, 95, -67, 100, -27, -76, 17, -37, 55, -84, -36, -55, 51, -26, 64, -18, -29, -91, 8, -57, -18, -74, 89, -77, -63, -30, 44, -42, -72, -50, 41, -46, -17, -28, 8, 39, 30, 22, 21, 63, -16, -62, 9, 31, 9, 10, -89, -51, 97, 1, 13, 78, -24, -25, 88, -54, 14, 15, 20, -4, 90, -50, -66, -18, 8, 46, 9, 0, -74, -78, 35, -1, -28, -33, 22, 23, 82, 37, -2, -95, 70, -22, 52, 58, -8, 76, 76, -10, -32, 8, 56, -41, 24, -64, -12, -85, -48, 13, -65, -86, -12], target: 157}
    output: [14, 94]
  - name: "generate-200-7"
    input: {nums: [-5, -1, 4, 2, 6, -9, 9, 3, -9, 7, 4, 6, 3, -5, -1, 2, 3, 4, 9, 6, 0, 0, 5, -1, -2, 0, 3, -4, -2, 10, -5, 2, -9, -6, 9, 6, 2, -2, 3, 6, -4, 8, 0, 10, 7, 7, 10, 9, 8, 3, 1, 0, 5, 8, -1, 1, -4, -4, -4, 1, 1, -4, -4, -1, -6, -2, 9, 8, 1, -5, 10, 5, 4, -4, -4, 4, -4, 1, -9, -9, 1, -2, 7, 8, 9, 3, 2, 1, 7, 2, -4, -4, 5, -5, -5, 8, 1, 8, -2, 3, -5, -1, -4, 9, -9, -5, 0, 0, -9, 3, 1, -2, 10, 3, 3, 2, -1, -5, 5, -5, 9], target: -12}
    output: [33, 64]
  - name: "generate-200-8"
    input: {nums: [8, -4, -2, 7, -5, -4, -9, -7, 5, 8, 5, 8, 5, -9, 8, 7, 5, -8, 8, -7, 5, -9, -6, -2, -9, -5, -6, -7, 5, -4, -6, -1, -5, 0, -10, 10, 8, -8, 8, -8, 2, -5, -6, -7, -1, -7, -9, 7, -1, 0, 7, -5, 0, 5, -4, 8, -8, -6, 7, -8, -10, -6, 2, 1, -7, -3, -7, -1, -8], target: 11}
    output: [35, 63]
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: b07534bfb1bbbcb49a0eab1c81cafa1e}
    output: [9998, 9999]
  - name: "anywhere-10000-1"
    generate: {with: anywhere, size: 10000, seed: 10000001, digest: 1567c490d7d21c070129139cda611d19}
    output: [5477, 7354]
  - name: "anywhere-10000-2"
    generate: {with: anywhere, size: 10000, seed: 10000002, digest: 658d7213d73d729556400cc9a199d332}
    output: [4763, 9532]
  - name: "repeated-10000-1"
    generate: {with: repeated, size: 10000, seed: 10000001, digest: 759d4c8754a75df5143069395abbcc28}
    output: [1954, 6504]
  - name: "every-4-1"
    input: {nums: [-1, 0], target: -1}
    output: [0, 1]
  - name: "every-4-2"
    input: {nums: [-1, 1], target: 0}
    output: [0, 1]
  - name: "every-4-3"
    input: {nums: [0, -1], target: -1}
    output: [0, 1]
  - name: "every-4-4"
    input: {nums: [0, 1], target: 1}
    output: [0, 1]
  - name: "every-4-5"
    input: {nums: [1, -1], target: 0}
    output: [0, 1]
  - name: "every-4-6"
    input: {nums: [1, 0], target: 1}
    output: [0, 1]
  - name: "every-4-7"
    input: {nums: [-1, -1], target: -2}
    output: [0, 1]
  - name: "every-4-8"
    input: {nums: [1, 1], target: 2}
    output: [0, 1]
  - name: "every-4-9"
    input: {nums: [-1, -1, 0], target: -2}
    output: [0, 1]
  - name: "every-4-10"
    input: {nums: [-1, -1, 1], target: -2}
    output: [0, 1]
  - name: "every-4-11"
    input: {nums: [-1, 0, -1], target: -2}
    output: [0, 2]
  - name: "every-4-12"
    input: {nums: [-1, 0, 0], target: 0}
    output: [1, 2]
  - name: "every-4-13"
    input: {nums: [-1, 0, 1], target: -1}
    output: [0, 1]
  - name: "every-4-14"
    input: {nums: [-1, 0, 1], target: 0}
    output: [0, 2]
  - name: "every-4-15"
    input: {nums: [-1, 0, 1], target: 1}
    output: [1, 2]
  - name: "every-4-16"
    input: {nums: [-1, 1, -1], target: -2}
    output: [0, 2]
  - name: "every-4-17"
    input: {nums: [-1, 1, 0], target: -1}
    output: [0, 2]
  - name: "every-4-18"
    input: {nums: [-1, 1, 0], target: 0}
    output: [0, 1]
  - name: "every-4-19"
    input: {nums: [-1, 1, 0], target: 1}
    output: [1, 2]
  - name: "every-4-20"
    input: {nums: [-1, 1, 1], target: 2}
    output: [1, 2]
  - name: "every-4-21"
    input: {nums: [0, -1, -1], target: -2}
    output: [1, 2]
  - name: "every-4-22"
    input: {nums: [0, -1, 0], target: 0}
    output: [0, 2]
  - name: "every-4-23"
    input: {nums: [0, -1, 1], target: -1}
    output: [0, 1]
  - name: "every-4-24"
    input: {nums: [0, -1, 1], target: 0}
    output: [1, 2]
  - name: "every-4-25"
    input: {nums: [0, -1, 1], target: 1}
    output: [0, 2]
  - name: "every-4-26"
    input: {nums: [0, 0, -1], target: 0}
    output: [0, 1]
  - name: "every-4-27"
    input: {nums: [0, 0, 1], target: 0}
    output: [0, 1]
  - name: "every-4-28"
    input: {nums: [0, 1, -1], target: -1}
    output: [0, 2]
  - name: "every-4-29"
    input: {nums: [0, 1, -1], target: 0}
    output: [1, 2]
  - name: "every-4-30"
    input: {nums: [0, 1, -1], target: 1}
    output: [0, 1]
  - name: "every-4-31"
    input: {nums: [0, 1, 0], target: 0}
    output: [0, 2]
  - name: "every-4-32"
    input: {nums: [0, 1, 1], target: 2}
    output: [1, 2]
  - name: "every-4-33"
    input: {nums: [1, -1, -1], target: -2}
    output: [1, 2]
  - name: "every-4-34"
    input: {nums: [1, -1, 0], target: -1}
    output: [1, 2]
  - name: "every-4-35"
    input: {nums: [1, -1, 0], target: 0}
    output: [0, 1]
  - name: "every-4-36"
    input: {nums: [1, -1, 0], target: 1}
    output: [0, 2]
  - name: "every-4-37"
    input: {nums: [1, -1, 1], target: 2}
    output: [0, 2]
  - name: "every-4-38"
    input: {nums: [1, 0, -1], target: -1}
    output: [1, 2]
  - name: "every-4-39"
    input: {nums: [1, 0, -1], target: 0}
    output: [0, 2]
  - name: "every-4-40"
    input: {nums: [1, 0, -1], target: 1}
    output: [0, 1]
  - name: "every-4-41"
    input: {nums: [1, 0, 0], target: 0}
    output: [1, 2]
  - name: "every-4-42"
    input: {nums: [1, 0, 1], target: 2}
    output: [0, 2]
  - name: "every-4-43"
    input: {nums: [1, 1, -1], target: 2}
    output: [0, 1]
  - name: "every-4-44"
    input: {nums: [1, 1, 0], target: 2}
    output: [0, 1]
  - name: "every-4-45"
    input: {nums: [-1, -1, 0, 0], target: -2}
    output: [0, 1]
  - name: "every-4-46"
    input: {nums: [-1, -1, 0, 0], target: 0}
    output: [2, 3]
  - name: "every-4-47"
    input: {nums: [-1, -1, 0, 1], target: -2}
    output: [0, 1]
  - name: "every-4-48"
    input: {nums: [-1, -1, 0, 1], target: 1}
    output: [2, 3]
  - name: "every-4-49"
    input: {nums: [-1, -1, 1, 0], target: -2}
    output: [0, 1]
  - name: "every-4-50"
    input: {nums: [-1, -1, 1, 0], target: 1}
    output: [2, 3]
  - name: "every-4-51"
    input: {nums: [-1, -1, 1, 1], target: -2}
    output: [0, 1]
  - name: "every-4-52"
    input: {nums: [-1, -1, 1, 1], target: 2}
    output: [2, 3]
  - name: "every-4-53"
    input: {nums: [-1, 0, -1, 0], target: -2}
    output: [0, 2]
  - name: "every-4-54"
    input: {nums: [-1, 0, -1, 0], target: 0}
    output: [1, 3]
  - name: "every-4-55"
    input: {nums: [-1, 0, -1, 1], target: -2}
    output: [0, 2]
  - name: "every-4-56"
    input: {nums: [-1, 0, -1, 1], target: 1}
    output: [1, 3]
  - name: "every-4-57"
    input: {nums: [-1, 0, 0, -1], target: -2}
    output: [0, 3]
  - name: "every-4-58"
    input: {nums: [-1, 0, 0, -1], target: 0}
    output: [1, 2]
  - name: "every-4-59"
    input: {nums: [-1, 0, 1, -1], target: -2}
    output: [0, 3]
  - name: "every-4-60"
    input: {nums: [-1, 0, 1, -1], target: 1}
    output: [1, 2]
  - name: "edges-5-1"
    input: {nums: [1000000000, 0, 999999998, 999999999, 1000000000], target: 999999999}
    output: [1, 3]
  - name: "edges-5-2"
    input: {nums: [10000, 1, 0, 2, 500000001], target: 1}
    output: [1, 2]
  - name: "edges-5-3"
    input: {nums: [46335, 46336, 46337, 46338, 46339], target: 92676}
    output: [2, 4]
  - name: "edges-5-4"
    input: {nums: [827853765, 827853765, 0, 0, 827853765], target: 0}
    output: [2, 3]
  - name: "edges-5-5"
    input: {nums: [-1, -2, -3, 0], target: -2}
    output: [1, 3]
  - name: "edges-5-6"
    input: {nums: [1, 2, 1], target: 2}
    output: [0, 2]
  - name: "edges-5-7"
    input: {nums: [-1000000000, 2, 0, -2], target: 0}
    output: [1, 3]
  - name: "edges-5-8"
    input: {nums: [1000000000, -1000000000], target: 0}
    output: [0, 1]
  - name: "edges-5-9"
    input: {nums: [46341, 46341], target: 92682}
    output: [0, 1]
  - name: "edges-5-10"
    input: {nums: [0, -1, -1, 1], target: -2}
    output: [1, 2]
  - name: "edges-5-11"
    input: {nums: [0, 65536, 131072], target: 65536}
    output: [0, 1]
  - name: "edges-5-12"
    input: {nums: [-1000000000, -999999999, -999999998, 1], target: -999999999}
    output: [0, 3]
  - name: "edges-5-13"
    input: {nums: [-476892548, -664398353, 347007915], target: -129884633}
    output: [0, 2]
  - name: "edges-5-14"
    input: {nums: [0, 107897, 215794, 323691], target: 107897}
    output: [0, 1]
  - name: "edges-5-15"
    input: {nums: [0, 65536, 131072, 196608], target: 131072}
    output: [0, 2]
  - name: "edges-5-16"
    input: {nums: [0, -32768, 1, 16777215, -1], target: 16777215}
    output: [0, 3]
  - name: "edges-5-17"
    input: {nums: [0, 65536, 131072], target: 131072}
    output: [0, 2]
  - name: "edges-5-18"
    input: {nums: [256, 1000000000, -1000000000, -999999998], target: 0}
    output: [1, 2]
  - name: "edges-5-19"
    input: {nums: [-1, 1, 0, 999999999], target: -1}
    output: [0, 2]
  - name: "edges-5-20"
    input: {nums: [1, -2, -2, 0, -1000000000], target: -999999999}
    output: [0, 4]
  - name: "edges-5-21"
    input: {nums: [1000000000, 0, -100, -100, -100], target: 1000000000}
    output: [0, 1]
  - name: "edges-5-22"
    input: {nums: [-99999, -10, -100001, -10, 9999], target: -20}
    output: [1, 3]
  - name: "edges-5-23"
    input: {nums: [0, 16777215, 2, 1000, 0], target: 16777217}
    output: [1, 2]
  - name: "edges-5-24"
    input: {nums: [1000000000, 1000000000, 0, 0], target: 0}
    output: [2, 3]
  - name: "edges-5-25"
    input: {nums: [-1, 1, 0, -1000000000, -2], target: -2}
    output: [2, 4]
  - name: "edges-5-26"
    input: {nums: [-1000000000, -256, 2, 1000000000, 1], target: -999999999}
    output: [0, 4]
  - name: "edges-5-27"
    input: {nums: [-1, -1, 0, 257597574, -868184778], target: -868184778}
    output: [2, 4]
  - name: "edges-5-28"
    input: {nums: [0, 65536, 131072, 196608], target: 262144}
    output: [1, 3]
  - name: "edges-5-29"
    input: {nums: [32768, 32768], target: 65536}
    output: [0, 1]
  - name: "edges-5-30"
    input: {nums: [-999999999, 0], target: -999999999}
    output: [0, 1]
  - name: "edges-5-31"
    input: {nums: [1000000000, -1000000000, 99, -999999998, -999999999], target: 0}
    output: [0, 1]
  - name: "edges-5-32"
    input: {nums: [1000000000, -1000000000, 0, 1000000000], target: -1000000000}
    output: [1, 2]
  - name: "edges-5-33"
    input: {nums: [1, 1000, 99999], target: 1001}
    output: [0, 1]
  - name: "edges-5-34"
    input: {nums: [611982134, 46341, 0, 0, -868898727], target: -256916593}
    output: [0, 4]
  - name: "edges-5-35"
    input: {nums: [-256, 999999, 999999, -256], target: -512}
    output: [0, 3]
  - name: "edges-5-36"
    input: {nums: [2, -1000000000, 0, 127, 1000000000], target: 1000000000}
    output: [2, 4]
  - name: "edges-5-37"
    input: {nums: [-2, -1, 1000000000, 0], target: -2}
    output: [0, 3]
  - name: "edges-5-38"
    input: {nums: [499999997, 500000000, 499999999, 500000001], target: 999999997}
    output: [0, 1]
  - name: "edges-5-39"
    input: {nums: [1, -1, -2, -100], target: -1}
    output: [0, 2]
  - name: "edges-5-40"
    input: {nums: [2, 1, -1], target: 3}
    output: [0, 1]
  - name: "generate-5-1"
    input: {nums: [741578092, -65473711], target: 676104381}
    output: [0, 1]
  - name: "generate-5-2"
    input: {nums: [-6, -5], target: -11}
    output: [0, 1]
  - name: "generate-5-3"
    input: {nums: [4, -4], target: 0}
    output: [0, 1]
  - name: "generate-5-4"
    input: {nums: [98, 12, -56, 32], target: 42}
    output: [0, 2]
  - name: "generate-5-5"
    input: {nums: [-1, 2, -1], target: -2}
    output: [0, 2]
  - name: "generate-5-6"
    input: {nums: [334613486, -378535939, 854029038], target: -43922453}
    output: [0, 1]
  - name: "generate-5-7"
    input: {nums: [-9, -4], target: -13}
    output: [0, 1]
  - name: "generate-5-8"
    input: {nums: [32, 38], target: 70}
    output: [0, 1]
  - name: "generate-5-9"
    input: {nums: [-909714178, 274773548, 274773548], target: 549547096}
    output: [1, 2]
  - name: "generate-5-10"
    input: {nums: [-9, 3, -8, 5], target: -4}
    output: [0, 3]
  - name: "generate-5-11"
    input: {nums: [-9, -9, 0], target: -18}
    output: [0, 1]
  - name: "generate-5-12"
    input: {nums: [-49, -4, 70], target: 66}
    output: [1, 2]
  - name: "generate-5-13"
    input: {nums: [79, 22, 62, 46], target: 125}
    output: [0, 3]
  - name: "generate-5-14"
    input: {nums: [-8, 1, 7, 5], target: -7}
    output: [0, 1]
  - name: "generate-5-15"
    input: {nums: [21, 74, 56, 92], target: 148}
    output: [2, 3]
  - name: "generate-5-16"
    input: {nums: [-1, -4], target: -5}
    output: [0, 1]
  - name: "generate-5-17"
    input: {nums: [5, 5], target: 10}
    output: [0, 1]
  - name: "generate-5-18"
    input: {nums: [7, 7], target: 14}
    output: [0, 1]
  - name: "generate-5-19"
    input: {nums: [0, 2, 4], target: 2}
    output: [0, 1]
  - name: "generate-5-20"
    input: {nums: [45, -98, 84, -98, 93], target: -196}
    output: [1, 3]
  - name: "generate-5-21"
    input: {nums: [-932218135, 225708773, 348839654, 179019267, 31627947], target: 574548427}
    output: [1, 2]
  - name: "generate-5-22"
    input: {nums: [-779814427, 896613310, -822642540, -59784399], target: 73970770}
    output: [1, 2]
  - name: "generate-5-23"
    input: {nums: [3, 3, 6, -7], target: 6}
    output: [0, 1]
  - name: "generate-5-24"
    input: {nums: [-4, 4], target: 0}
    output: [0, 1]
  - name: "generate-5-25"
    input: {nums: [114671764, 46173653, 64753002, 302829552], target: 349003205}
    output: [1, 3]
  - name: "generate-5-26"
    input: {nums: [-32, 100], target: 68}
    output: [0, 1]
  - name: "generate-5-27"
    input: {nums: [-28, -22, -79], target: -101}
    output: [1, 2]
  - name: "generate-5-28"
    input: {nums: [414580826, -506152850, 473617083], target: 888197909}
    output: [0, 2]
  - name: "generate-5-29"
    input: {nums: [-10, -1, -2, 8, -7], target: -11}
    output: [0, 1]
  - name: "generate-5-30"
    input: {nums: [804144132, 640527365, 320972977, 330491867, 340010757], target: 660983734}
    output: [2, 4]
  - name: "generate-5-31"
    input: {nums: [-358153708, 664920474, -363312841, -430771477, -470458281], target: 301607633}
    output: [1, 2]
  - name: "generate-5-32"
    input: {nums: [-9729997, -665138736, 559354912, -973852996], target: -414498084}
    output: [2, 3]
  - name: "generate-5-33"
    input: {nums: [-12453436, -46241840], target: -58695276}
    output: [0, 1]
  - name: "generate-5-34"
    input: {nums: [9, 2, 2, 5], target: 4}
    output: [1, 2]
  - name: "generate-5-35"
    input: {nums: [-421364881, -836728035, 776651947, -768468313, 259711794], target: -60076088}
    output: [1, 2]
  - name: "generate-5-36"
    input: {nums: [2, 2], target: 4}
    output: [0, 1]
  - name: "generate-5-37"
    input: {nums: [-9, 6, -6, 2], target: 8}
    output: [1, 3]
  - name: "generate-5-38"
    input: {nums: [-2, -1, -4, 2], target: -3}
    output: [0, 1]
  - name: "generate-5-39"
    input: {nums: [-232719361, 744256068, -672364907], target: -905084268}
    output: [0, 2]
  - name: "generate-5-40"
    input: {nums: [99996745, 645392670], target: 745389415}
    output: [0, 1]
  - name: "generate-5-41"
    input: {nums: [-4, -9], target: -13}
    output: [0, 1]
  - name: "generate-5-42"
    input: {nums: [35, -100, 35], target: 70}
    output: [0, 2]
  - name: "generate-5-43"
    input: {nums: [-1, -6], target: -7}
    output: [0, 1]
  - name: "generate-5-44"
    input: {nums: [0, -7, 10, 3, 9], target: 13}
    output: [2, 3]
  - name: "generate-5-45"
    input: {nums: [-1, 4, -4], target: 0}
    output: [1, 2]
  - name: "generate-5-46"
    input: {nums: [20, 20], target: 40}
    output: [0, 1]
  - name: "generate-5-47"
    input: {nums: [-73, 100, -53, 12], target: -41}
    output: [2, 3]
  - name: "generate-5-48"
    input: {nums: [628214305, 861558222, 193355759, -827406934], target: -199192629}
    output: [0, 3]
  - name: "generate-5-49"
    input: {nums: [-4, 9, -1], target: 5}
    output: [0, 1]
  - name: "generate-5-50"
    input: {nums: [1, 0, -3, 0], target: 0}
    output: [1, 3]
  - name: "generate-5-51"
    input: {nums: [-78, -49, -27, 64, 33], target: 37}
    output: [2, 3]
  - name: "generate-5-52"
    input: {nums: [2, 0, 1], target: 2}
    output: [0, 1]
  - name: "generate-5-53"
    input: {nums: [69, 86, 27, 65, 18], target: 45}
    output: [2, 4]
  - name: "generate-5-54"
    input: {nums: [-1, -4, 0, -4], target: -8}
    output: [1, 3]
  - name: "generate-5-55"
    input: {nums: [-923120103, 382752395, 382752395], target: 765504790}
    output: [1, 2]
  - name: "generate-5-56"
    input: {nums: [-8, -8], target: -16}
    output: [0, 1]
  - name: "generate-5-57"
    input: {nums: [4, -2], target: 2}
    output: [0, 1]
  - name: "generate-5-58"
    input: {nums: [4, 3, 3], target: 6}
    output: [1, 2]
  - name: "generate-5-59"
    input: {nums: [8, 9, 1, -1], target: 10}
    output: [1, 2]
  - name: "generate-5-60"
    input: {nums: [32, -89, -67], target: -35}
    output: [0, 2]
  - name: "generate-5-61"
    input: {nums: [-3, 4], target: 1}
    output: [0, 1]
  - name: "generate-5-62"
    input: {nums: [299773630, -854941635], target: -555168005}
    output: [0, 1]
  - name: "generate-5-63"
    input: {nums: [-62, -41, -26], target: -67}
    output: [1, 2]
  - name: "generate-5-64"
    input: {nums: [223561138, -568289787, 568289787, -155763289], target: 0}
    output: [1, 2]
  - name: "generate-5-65"
    input: {nums: [250115841, -901644068, 387198512, 250115841], target: 500231682}
    output: [0, 3]
  - name: "generate-5-66"
    input: {nums: [-1, -9, -5], target: -10}
    output: [0, 1]
  - name: "generate-5-67"
    input: {nums: [4, -2, 4], target: 8}
    output: [0, 2]
  - name: "generate-5-68"
    input: {nums: [-6, -8, 2, -1], target: 1}
    output: [2, 3]
  - name: "generate-5-69"
    input: {nums: [-1, -52, -12, -48, 11], target: -1}
    output: [2, 4]
  - name: "generate-5-70"
    input: {nums: [-4, -6, 6, 1, 9], target: 5}
    output: [0, 4]
  - name: "generate-5-71"
    input: {nums: [-409535711, 901067560, 48043875, -657055094, -162016328], target: -819071422}
    output: [3, 4]
  - name: "generate-5-72"
    input: {nums: [802781003, -856358499], target: -53577496}
    output: [0, 1]
  - name: "generate-5-73"
    input: {nums: [667715101, -935330379, -26124848], target: -961455227}
    output: [1, 2]
  - name: "generate-5-74"
    input: {nums: [-6, 48, -18, 66, 66], target: 132}
    output: [3, 4]
  - name: "generate-5-75"
    input: {nums: [65, 26, 1, -44, -23], target: 3}
    output: [1, 4]
  - name: "generate-5-76"
    input: {nums: [2, -8, 5, -7, 9], target: 1}
    output: [1, 4]
  - name: "generate-5-77"
    input: {nums: [-5, -3, -7], target: -10}
    output: [1, 2]
  - name: "generate-5-78"
    input: {nums: [810224732, -872345132], target: -62120400}
    output: [0, 1]
  - name: "generate-5-79"
    input: {nums: [-292272487, 714273922], target: 422001435}
    output: [0, 1]
  - name: "generate-5-80"
    input: {nums: [-9, -4, -7], target: -13}
    output: [0, 1]
  - name: "generate-5-81"
    input: {nums: [-1, 3, 4], target: 2}
    output: [0, 1]
  - name: "generate-5-82"
    input: {nums: [812421568, -469581026], target: 342840542}
    output: [0, 1]
  - name: "generate-5-83"
    input: {nums: [148847162, -858635524, -394454160, 516726542, 250760338], target: -709788362}
    output: [0, 1]
  - name: "generate-5-84"
    input: {nums: [1, 9], target: 10}
    output: [0, 1]
  - name: "generate-5-85"
    input: {nums: [6, 10, -6, -4, 0], target: 0}
    output: [0, 2]
  - name: "generate-5-86"
    input: {nums: [-2, -3, -1], target: -4}
    output: [1, 2]
  - name: "generate-5-87"
    input: {nums: [475109284, 464680396, 42038843, -391031597, -996904456], target: 84077687}
    output: [0, 3]
  - name: "generate-5-88"
    input: {nums: [-25, 20, 20], target: 40}
    output: [1, 2]
  - name: "generate-5-89"
    input: {nums: [7, 10, 8], target: 17}
    output: [0, 1]
  - name: "generate-5-90"
    input: {nums: [1, 2, -9, 0], target: 3}
    output: [0, 1]
  - name: "generate-10-1"
    input: {nums: [684125462, 761154202, 462758526, -684125462, 121334563], target: 0}
    output: [0, 3]
  - name: "generate-10-2"
    input: {nums: [391279658, -17586693, -974664028, -461918057, 189792664, 86102985, 961603763, 556873034], target: 172205971}
    output: [1, 4]
  - name: "generate-10-3"
    input: {nums: [1, -1, -3, 4, 1, 3, 4, 2], target: -1}
    output: [2, 7]
  - name: "generate-10-4"
    input: {nums: [2, -1, 0, 0], target: 1}
    output: [0, 1]
  - name: "generate-10-5"
    input: {nums: [4, 1, 7, 3, -10, -8], target: -1}
    output: [2, 5]
  - name: "generate-10-6"
    input: {nums: [-9, -7, 0, 4, 4, 0, 10, 8, 1], target: 9}
    output: [7, 8]
  - name: "generate-10-7"
    input: {nums: [-3, -3, 4], target: -6}
    output: [0, 1]
  - name: "generate-10-8"
    input: {nums: [-66, -37], target: -103}
    output: [0, 1]
  - name: "generate-10-9"
    input: {nums: [-36, -63, 50, 68, 55, -69], target: 105}
    output: [2, 4]
  - name: "generate-10-10"
    input: {nums: [2, 8, 4, -6, 10], target: 4}
    output: [3, 4]
  - name: "generate-10-11"
    input: {nums: [3, -8, 5, 1, 1, -4, 5, -9], target: -5}
    output: [0, 1]
  - name: "generate-10-12"
    input: {nums: [5, -1, -6, 2], target: 7}
    output: [0, 3]
  - name: "generate-10-13"
    input: {nums: [6, -2], target: 4}
    output: [0, 1]
  - name: "generate-10-14"
    input: {nums: [-8, 31, 47], target: 23}
    output: [0, 1]
  - name: "generate-10-15"
    input: {nums: [-3, -8, -5, -8, 5, 0, 7], target: 7}
    output: [5, 6]
  - name: "generate-10-16"
    input: {nums: [4, -3, 5, -6, 7], target: 11}
    output: [0, 4]
  - name: "generate-10-17"
    input: {nums: [-7, -7], target: -14}
    output: [0, 1]
  - name: "generate-10-18"
    input: {nums: [-5, 10, -8, 2, 7], target: -1}
    output: [2, 4]
  - name: "generate-10-19"
    input: {nums: [-67, -35, 36, 90, 36, 49, 60, 89, -61], target: 72}
    output: [2, 4]
  - name: "generate-10-20"
    input: {nums: [6, 9, 7, -9, 1, 0, 4, 6], target: -8}
    output: [3, 4]
  - name: "generate-10-21"
    input: {nums: [9, 4, 5, 3, -9, 1, 10], target: 15}
    output: [2, 6]
  - name: "generate-10-22"
    input: {nums: [-94, -65, -97, 88, -27, 44, -54, 62], target: -159}
    output: [0, 1]
  - name: "generate-10-23"
    input: {nums: [-4, 2, 5, -10], target: -8}
    output: [1, 3]
  - name: "generate-10-24"
    input: {nums: [8, -9, -9, -1, 5, -5], target: 3}
    output: [0, 5]
  - name: "generate-10-25"
    input: {nums: [69, -23, -54, 57, -37], target: 46}
    output: [0, 1]
  - name: "generate-10-26"
    input: {nums: [-331367476, -645586727, 558566333, 911441890, 583499652, 442177597], target: 265855163}
    output: [1, 3]
  - name: "generate-10-27"
    input: {nums: [-85403200, 540519130, -960935077, -137515052, 227557965, 419272964, 117995373], target: 455115930}
    output: [0, 1]
  - name: "generate-10-28"
    input: {nums: [-61121713, 973928380], target: 912806667}
    output: [0, 1]
  - name: "generate-10-29"
    input: {nums: [-3, -1, -2, -2, 1], target: 0}
    output: [1, 4]
  - name: "generate-10-30"
    input: {nums: [182554043, 460903699, 263648425, -918785613, 493270109, 344966180, -359687134, -804975800], target: -573819433}
    output: [3, 5]
  - name: "generate-10-31"
    input: {nums: [34, 69, -2, -38, 87, -76, -29], target: -4}
    output: [0, 3]
  - name: "generate-10-32"
    input: {nums: [-294388509, 135121975, 999989700, -723898993, -457866373], target: -588777018}
    output: [1, 3]
  - name: "generate-10-33"
    input: {nums: [69, 29, -90, 20, -71, -24, -91], target: -161}
    output: [2, 4]
  - name: "generate-10-34"
    input: {nums: [-708024591, 981907177, -168688957], target: 273882586}
    output: [0, 1]
  - name: "generate-10-35"
    input: {nums: [834433734, -605770223, -49305164], target: 228663511}
    output: [0, 1]
  - name: "generate-10-36"
    input: {nums: [3, 37, 83, 82, 83], target: 166}
    output: [2, 4]
  - name: "generate-10-37"
    input: {nums: [-9, -86, -27, -59, 21, -72, -52, -99, 35, -57], target: -129}
    output: [5, 9]
  - name: "generate-10-38"
    input: {nums: [-3, 4, -2, 3, -3, 1, 2], target: 2}
    output: [1, 2]
  - name: "generate-10-39"
    input: {nums: [-1, 0, 3, 2, 0], target: 1}
    output: [0, 3]
  - name: "generate-10-40"
    input: {nums: [-2, -2, -1, -4], target: -4}
    output: [0, 1]
  - name: "generate-10-41"
    input: {nums: [816528262, -714841160, 895615926, 349622766, -910345944, 910345944], target: 0}
    output: [4, 5]
  - name: "generate-10-42"
    input: {nums: [-12930376, -548622741, -606062858, -280776559, -63466610, 47707029, 88101654, -425719679], target: -561553117}
    output: [0, 1]
  - name: "generate-10-43"
    input: {nums: [100, -15, -51, 2, -63, 30, -34, 77, 16], target: -66}
    output: [1, 2]
  - name: "generate-10-44"
    input: {nums: [399391002, 584109302, -762064431], target: 983500304}
    output: [0, 1]
  - name: "generate-10-45"
    input: {nums: [92, 36, 55, 15, 48, -42], target: 107}
    output: [0, 3]
  - name: "generate-10-46"
    input: {nums: [7, 2, 0, 7, 4], target: 14}
    output: [0, 3]
  - name: "generate-10-47"
    input: {nums: [199541475, 490284048, -84209353, 483292303], target: 399082950}
    output: [2, 3]
  - name: "generate-10-48"
    input: {nums: [23, 23], target: 46}
    output: [0, 1]
  - name: "generate-10-49"
    input: {nums: [0, -186164363, -770584663, 770584663, -45396878], target: 0}
    output: [2, 3]
  - name: "generate-10-50"
    input: {nums: [-1, -3, -1, -4, 3], target: -2}
    output: [0, 2]
  - name: "generate-10-51"
    input: {nums: [-413566431, 816673601, 28826822, -855959683], target: -827132861}
    output: [2, 3]
  - name: "generate-10-52"
    input: {nums: [0, 3, -4, -2, 4, -1, -4], target: 1}
    output: [1, 3]
  - name: "generate-10-53"
    input: {nums: [-824064523, 548535263, 297241083, 214480604, -276534782, 255860843], target: 511721687}
    output: [2, 3]
  - name: "generate-10-54"
    input: {nums: [9, 5, -6, 9, 6], target: 18}
    output: [0, 3]
  - name: "generate-10-55"
    input: {nums: [248331596, 276223967, -858940660], target: -582716693}
    output: [1, 2]
  - name: "generate-10-56"
    input: {nums: [61, 40, 22, -13], target: 9}
    output: [2, 3]
  - name: "generate-10-57"
    input: {nums: [5, 0, 2, 3], target: 7}
    output: [0, 2]
  - name: "generate-10-58"
    input: {nums: [2, 4, 0, 3, 1, 4], target: 1}
    output: [2, 4]
  - name: "generate-10-59"
    input: {nums: [-3, 0, -9, 7, -3, -10], target: -6}
    output: [0, 4]
  - name: "generate-10-60"
    input: {nums: [2, 3, -3, 1], target: 3}
    output: [0, 3]
  - name: "generate-10-61"
    input: {nums: [2, 1, 4, -3, 2], target: 4}
    output: [0, 4]
  - name: "generate-10-62"
    input: {nums: [88, 3, 29, 55, -52, 53, 70, 54], target: 109}
    output: [3, 7]
  - name: "generate-10-63"
    input: {nums: [-513892815, -118092678, -315992747], target: -631985493}
    output: [0, 1]
  - name: "generate-10-64"
    input: {nums: [-6, 10, 10, -10, -7, -8, 2, -1], target: -7}
    output: [0, 7]
  - name: "generate-10-65"
    input: {nums: [-47, 63, -64, -67, -67, 44, 72, -38, -71, -45], target: -134}
    output: [3, 4]
  - name: "generate-10-66"
    input: {nums: [-92, 60, -28, -60, 36], target: -120}
    output: [0, 2]
  - name: "generate-10-67"
    input: {nums: [0, -2, 1, -4, 2, -3, 2, -4, -2], target: 4}
    output: [4, 6]
  - name: "generate-10-68"
    input: {nums: [4, -2, 1, -3, -1], target: 2}
    output: [0, 1]
  - name: "generate-10-69"
    input: {nums: [3, -3, -2, -4, 2, -5, 2], target: 4}
    output: [4, 6]
  - name: "generate-10-70"
    input: {nums: [0, 1, 3, -1, -4, 2], target: -2}
    output: [4, 5]
  - name: "generate-10-71"
    input: {nums: [1, -2, 0, -4, 0], target: -3}
    output: [0, 3]
  - name: "generate-10-72"
    input: {nums: [7, 9, 6, 9, 8, 0], target: 14}
    output: [2, 4]
  - name: "generate-10-73"
    input: {nums: [226260305, 740750717, -73445291, -73445291, 880647588], target: -146890582}
    output: [2, 3]
  - name: "generate-10-74"
    input: {nums: [966760939, -613831799, -832084932, -387874430, 385252616, 329583467, -718265066], target: 578886509}
    output: [0, 3]
  - name: "generate-10-75"
    input: {nums: [-5, -1, -4], target: -5}
    output: [1, 2]
  - name: "generate-10-76"
    input: {nums: [3, -2, -3, -4, -1, -4], target: -3}
    output: [1, 4]
  - name: "generate-10-77"
    input: {nums: [-141320604, -196213561, -144016388, -2403804, -337935314, -213218309], target: -143724408}
    output: [0, 3]
  - name: "generate-10-78"
    input: {nums: [-94, 79, 1, 90, 13, -87], target: -86}
    output: [2, 5]
  - name: "generate-10-79"
    input: {nums: [-9, 3, 6, 10, 1, -6, -4, 2, 7], target: 6}
    output: [3, 6]
  - name: "generate-10-80"
    input: {nums: [0, 3, -10, 10, 8], target: -2}
    output: [2, 4]
  - name: "generate-10-81"
    input: {nums: [-4, -3, -1, 3, -1, 4, -2, 3, -2], target: -2}
    output: [2, 4]
  - name: "generate-10-82"
    input: {nums: [-3, 4, 2, 4, 0, -4, -2, 0, 1, -1], target: 8}
    output: [1, 3]
  - name: "generate-10-83"
    input: {nums: [75, -70], target: 5}
    output: [0, 1]
  - name: "generate-10-84"
    input: {nums: [-3, -1, 1, -4], target: -5}
    output: [1, 3]
  - name: "generate-10-85"
    input: {nums: [0, 2, 1, -4], target: -4}
    output: [0, 3]
  - name: "generate-10-86"
    input: {nums: [7, 8, -10, 3], target: 11}
    output: [1, 3]
  - name: "generate-10-87"
    input: {nums: [-16, 27], target: 11}
    output: [0, 1]
  - name: "generate-10-88"
    input: {nums: [-9, 0, -4, -8], target: -8}
    output: [1, 3]
  - name: "generate-10-89"
    input: {nums: [1, 5, 8, -8, -5, 6, 6, 1, -10, -9], target: -19}
    output: [8, 9]
  - name: "generate-10-90"
    input: {nums: [-20, -20], target: -40}
    output: [0, 1]
