# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-8-1"
    input: {head: [-1, 2, 1, -2, -2, 0, 0, 2], pos: -1}
    output: false
  - name: "generate-8-2"
    input: {head: [2, -2, -2], pos: -1}
    output: false
  - name: "generate-8-3"
    input: {head: [39394, 33466, 18619, 34258, -56502], pos: 1}
    output: true
  - name: "generate-8-4"
    input: {head: [-2, -2, -2, -2], pos: 2}
    output: true
  - name: "generate-8-5"
    input: {head: [0, 0, 0, 0, 0], pos: 4}
    output: true
  - name: "generate-8-6"
    input: {head: [0, 0, 0, 0, 0, 0], pos: 1}
    output: true
  - name: "generate-8-7"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-8-8"
    input: {head: [-9, 1, -5, -5], pos: 0}
    output: true
  - name: "generate-8-9"
    input: {head: [0, -2, -2], pos: 0}
    output: true
  - name: "generate-8-10"
    input: {head: [2, -2, 2], pos: 1}
    output: true
  - name: "generate-8-11"
    input: {head: [-2, 1, -2, 2, 1, 1], pos: -1}
    output: false
  - name: "generate-8-12"
    input: {head: [0], pos: 0}
    output: true
  - name: "generate-8-13"
    input: {head: [-21715, 31413, 50778], pos: -1}
    output: false
  - name: "generate-8-14"
    input: {head: [60267, 49511, -85321, -41221, -73125, -99369], pos: 4}
    output: true
  - name: "generate-8-15"
    input: {head: [0, 0, 0, 0, 0, 0], pos: 2}
    output: true
  - name: "generate-8-16"
    input: {head: [92576, -8723], pos: -1}
    output: false
  - name: "generate-8-17"
    input: {head: [-3, -5, 8, -1, 9, -5, 9], pos: -1}
    output: false
  - name: "generate-8-18"
    input: {head: [4, 8, 3, -7, -4], pos: -1}
    output: false
  - name: "generate-8-19"
    input: {head: [0], pos: -1}
    output: false
  - name: "generate-8-20"
    input: {head: [5, -3, 2, 2, 1, 3, 1], pos: 1}
    output: true
  - name: "generate-8-21"
    input: {head: [-1, 1, -1, 1], pos: 3}
    output: true
  - name: "generate-8-22"
    input: {head: [0, 0, 0, 0, 0, 0], pos: 0}
    output: true
  - name: "generate-8-23"
    input: {head: [3, -6, 3, -3, 5, 3, -2], pos: 3}
    output: true
  - name: "generate-8-24"
    input: {head: [2, 0, -2, 0, 1, 2], pos: -1}
    output: false
  - name: "generate-8-25"
    input: {head: [0, 0, 0, 0, 0], pos: 0}
    output: true
  - name: "generate-8-26"
    input: {head: [0, 0, 0, 0], pos: 2}
    output: true
  - name: "generate-8-27"
    input: {head: [-8, -8], pos: -1}
    output: false
  - name: "generate-8-28"
    input: {head: [0, 0, 0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-8-29"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0], pos: 1}
    output: true
  - name: "generate-8-30"
    input: {head: [0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-8-31"
    input: {head: [0, 0, 0], pos: 1}
    output: true
  - name: "generate-8-32"
    input: {head: [-1, -2, 1, -2, 1, 0, 0], pos: -1}
    output: false
  - name: "generate-8-33"
    input: {head: [-2], pos: -1}
    output: false
  - name: "generate-8-34"
    input: {head: [-2, -1], pos: -1}
    output: false
  - name: "generate-8-35"
    input: {head: [0, 0, 0], pos: -1}
    output: false
  - name: "generate-40-1"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: 3}
    output: true
  - name: "generate-40-2"
    input: {head: [27915, 80225, 49300, 50063, -76070, -10488, -84186, 31118, -92849, 71326, 33465, 13548, -350, -56986, 95230, -13416, 92469, 49657, -21083, 66777, -17907, 64953, 77923, -62307, -17399, -85200, 47743, 12466, -79615, 63003, 28592, 30219], pos: 21}
    output: true
  - name: "generate-40-3"
    input: {head: [-5, -2, 3, 0, 0, -7, -8, 9, 2, 6, -6, 1, 0, 3, -3, -2, -3, 4, -8, -4, -7, 3, -5, -6, -4, -6, -8, 4, 0, 2, -3], pos: -1}
    output: false
  - name: "generate-40-4"
    input: {head: [68574, 10679, -76949, -28596, 92377, 5705, 89370, -1769, -73657, -70003, -6114, 95343, -44931, 62332, 88301, -24533, -72830, -70253, -48050, -92252, 74664], pos: -1}
    output: false
  - name: "generate-40-5"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: 0}
    output: true
  - name: "generate-40-6"
    input: {head: [0, 1, 1, 2], pos: -1}
    output: false
  - name: "generate-40-7"
    input: {head: [2, 2], pos: 1}
    output: true
  - name: "generate-40-8"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-40-9"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: 11}
    output: true
  - name: "generate-40-10"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-40-11"
    input: {head: [19537, 99433, 91962, 34040, 12467, -44033, 73495, -15916, 62861, 9982, 76194, -32152, 65443, -63550], pos: -1}
    output: false
  - name: "generate-40-12"
    input: {head: [4, 2, 7, -6, -5, 3, -7, 3, 1, -3, 2, 9, -4, 9, -9, -9, 5, 1, 0, -9, 8, -6, 6, -1, 9, -3, 6, -9, 6, 0, -5, 9, -9], pos: -1}
    output: false
  - name: "generate-40-13"
    input: {head: [1, -2, 1, 2, -2, -2, -1, -1, -2, -2, 1, 2, 1, -1, -1, -1, 2, -2, 1, 1, 1, -2, -1, 1, -2, -2, -2], pos: -1}
    output: false
  - name: "generate-40-14"
    input: {head: [-6, 0, -5, 8, 7, -2, 9, -6, 1, 7, 5, 0, 1, 5, 3, -9, 7, -4, 2, -8, 3, -2, -6, -3, 8, -1, -8, -1, 6, 4], pos: 28}
    output: true
  - name: "generate-40-15"
    input: {head: [30403, -97368, -60447, 96871, -26810, -23318, 94401], pos: -1}
    output: false
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 3c73be9fec2d02c35d52eb5ecd32708d}
    output: true
  - name: "no_loop-10000-1"
    generate: {with: no_loop, size: 10000, seed: 10000001, digest: 713b81e8af7827fba494587a5f8e1c21}
    output: false
  - name: "no_loop-9999-1"
    generate: {with: no_loop, size: 9999, seed: 9999001, digest: 5918e7f2e9d9ebd61500b43cea54485e}
    output: false
  - name: "last_loops-10000-1"
    generate: {with: last_loops, size: 10000, seed: 10000001, digest: 9c264809e357c68c418c687f44d09514}
    output: true
  - name: "every-4-1"
    input: {head: [-1], pos: -1}
    output: false
  - name: "every-4-2"
    input: {head: [1], pos: -1}
    output: false
  - name: "every-4-3"
    input: {head: [-1], pos: 0}
    output: true
  - name: "every-4-4"
    input: {head: [1], pos: 0}
    output: true
  - name: "every-4-5"
    input: {head: [-1, -1], pos: -1}
    output: false
  - name: "every-4-6"
    input: {head: [-1, 0], pos: -1}
    output: false
  - name: "every-4-7"
    input: {head: [-1, 1], pos: -1}
    output: false
  - name: "every-4-8"
    input: {head: [0, -1], pos: -1}
    output: false
  - name: "every-4-9"
    input: {head: [0, 0], pos: -1}
    output: false
  - name: "every-4-10"
    input: {head: [0, 1], pos: -1}
    output: false
  - name: "every-4-11"
    input: {head: [1, -1], pos: -1}
    output: false
  - name: "every-4-12"
    input: {head: [1, 0], pos: -1}
    output: false
  - name: "every-4-13"
    input: {head: [1, 1], pos: -1}
    output: false
  - name: "every-4-14"
    input: {head: [-1, -1], pos: 0}
    output: true
  - name: "every-4-15"
    input: {head: [-1, 0], pos: 0}
    output: true
  - name: "every-4-16"
    input: {head: [-1, 1], pos: 0}
    output: true
  - name: "every-4-17"
    input: {head: [0, -1], pos: 0}
    output: true
  - name: "every-4-18"
    input: {head: [0, 0], pos: 0}
    output: true
  - name: "every-4-19"
    input: {head: [0, 1], pos: 0}
    output: true
  - name: "every-4-20"
    input: {head: [1, -1], pos: 0}
    output: true
  - name: "every-4-21"
    input: {head: [1, 0], pos: 0}
    output: true
  - name: "every-4-22"
    input: {head: [1, 1], pos: 0}
    output: true
  - name: "every-4-23"
    input: {head: [-1, -1], pos: 1}
    output: true
  - name: "every-4-24"
    input: {head: [-1, 0], pos: 1}
    output: true
  - name: "every-4-25"
    input: {head: [-1, 1], pos: 1}
    output: true
  - name: "every-4-26"
    input: {head: [0, -1], pos: 1}
    output: true
  - name: "every-4-27"
    input: {head: [0, 0], pos: 1}
    output: true
  - name: "every-4-28"
    input: {head: [0, 1], pos: 1}
    output: true
  - name: "every-4-29"
    input: {head: [1, -1], pos: 1}
    output: true
  - name: "every-4-30"
    input: {head: [1, 0], pos: 1}
    output: true
  - name: "every-4-31"
    input: {head: [1, 1], pos: 1}
    output: true
  - name: "every-4-32"
    input: {head: [-1, -1, -1], pos: -1}
    output: false
  - name: "every-4-33"
    input: {head: [-1, -1, 0], pos: -1}
    output: false
  - name: "every-4-34"
    input: {head: [-1, -1, 1], pos: -1}
    output: false
  - name: "every-4-35"
    input: {head: [-1, 0, -1], pos: -1}
    output: false
  - name: "every-4-36"
    input: {head: [-1, 0, 0], pos: -1}
    output: false
  - name: "every-4-37"
    input: {head: [-1, 0, 1], pos: -1}
    output: false
  - name: "every-4-38"
    input: {head: [-1, 1, -1], pos: -1}
    output: false
  - name: "every-4-39"
    input: {head: [-1, 1, 0], pos: -1}
    output: false
  - name: "every-4-40"
    input: {head: [-1, 1, 1], pos: -1}
    output: false
  - name: "every-4-41"
    input: {head: [0, -1, -1], pos: -1}
    output: false
  - name: "every-4-42"
    input: {head: [0, -1, 0], pos: -1}
    output: false
  - name: "every-4-43"
    input: {head: [0, -1, 1], pos: -1}
    output: false
  - name: "every-4-44"
    input: {head: [0, 0, -1], pos: -1}
    output: false
  - name: "every-4-45"
    input: {head: [0, 0, 1], pos: -1}
    output: false
  - name: "every-4-46"
    input: {head: [0, 1, -1], pos: -1}
    output: false
  - name: "every-4-47"
    input: {head: [0, 1, 0], pos: -1}
    output: false
  - name: "every-4-48"
    input: {head: [0, 1, 1], pos: -1}
    output: false
  - name: "every-4-49"
    input: {head: [1, -1, -1], pos: -1}
    output: false
  - name: "every-4-50"
    input: {head: [1, -1, 0], pos: -1}
    output: false
  - name: "every-4-51"
    input: {head: [1, -1, 1], pos: -1}
    output: false
  - name: "every-4-52"
    input: {head: [1, 0, -1], pos: -1}
    output: false
  - name: "every-4-53"
    input: {head: [1, 0, 0], pos: -1}
    output: false
  - name: "every-4-54"
    input: {head: [1, 0, 1], pos: -1}
    output: false
  - name: "every-4-55"
    input: {head: [1, 1, -1], pos: -1}
    output: false
  - name: "every-4-56"
    input: {head: [1, 1, 0], pos: -1}
    output: false
  - name: "every-4-57"
    input: {head: [1, 1, 1], pos: -1}
    output: false
  - name: "every-4-58"
    input: {head: [-1, -1, -1], pos: 0}
    output: true
  - name: "every-4-59"
    input: {head: [-1, -1, 0], pos: 0}
    output: true
  - name: "every-4-60"
    input: {head: [-1, -1, 1], pos: 0}
    output: true
  - name: "dense-8-1"
    input: {head: [20, -19, -30], pos: 1}
    output: true
  - name: "dense-8-2"
    input: {head: [2, 0, -3], pos: -1}
    output: false
  - name: "dense-8-3"
    input: {head: [1, 1, 1, -3, -2, -5, 1], pos: 1}
    output: true
  - name: "dense-8-4"
    input: {head: [-3, -3, -3, -3, -3], pos: -1}
    output: false
  - name: "dense-8-5"
    input: {head: [5, 4, 4, 0, -1, 2], pos: 0}
    output: true
  - name: "dense-8-6"
    input: {head: [1, 1, 1, 0, 1, 1], pos: -1}
    output: false
  - name: "dense-8-7"
    input: {head: [-23], pos: -1}
    output: false
  - name: "dense-8-8"
    input: {head: [0, 0, 0, 0, 0, -2], pos: -1}
    output: false
  - name: "dense-8-9"
    input: {head: [-3, -2, 2, 0, -2], pos: 0}
    output: true
  - name: "dense-8-10"
    input: {head: [3, 1, -2, -3], pos: 2}
    output: true
  - name: "dense-8-11"
    input: {head: [-8, -1, -8, -1], pos: 1}
    output: true
  - name: "dense-8-12"
    input: {head: [-6, -5, -4, -3, -2], pos: 0}
    output: true
  - name: "dense-8-13"
    input: {head: [1, 2, -2, -2, -1, 0, -3, 3], pos: 0}
    output: true
  - name: "dense-8-14"
    input: {head: [-3, -2, -1, 0, 1, 2, 3, 4], pos: 2}
    output: true
  - name: "dense-8-15"
    input: {head: [0, 32768, 65536, 0], pos: -1}
    output: false
  - name: "dense-8-16"
    input: {head: [0, 0, 0, 0, 0, 0, 0], pos: 4}
    output: true
  - name: "dense-8-17"
    input: {head: [-17, -4, 26, 27, 29, 29], pos: 5}
    output: true
  - name: "dense-8-18"
    input: {head: [2, 2, 2, 2, 2, -3], pos: 3}
    output: true
  - name: "dense-8-19"
    input: {head: [-9, 7, 8, 3, 10, 6, 17, 12], pos: 2}
    output: true
  - name: "dense-8-20"
    input: {head: [-3, -2, 2, 3, 3, 2, -2, -3], pos: 4}
    output: true
  - name: "dense-8-21"
    input: {head: [-8, -6, -7, -9, -4, -5, -3, -11], pos: 6}
    output: true
  - name: "dense-8-22"
    input: {head: [-7, -7, -4, 10, 3, 3, 4, 5], pos: 1}
    output: true
  - name: "dense-8-23"
    input: {head: [-10, -9, -8], pos: 0}
    output: true
  - name: "dense-8-24"
    input: {head: [5, -5, 0, -2, 1], pos: 0}
    output: true
  - name: "dense-8-25"
    input: {head: [-2, -1, -1, 0, -1, -1, -2], pos: 0}
    output: true
  - name: "dense-8-26"
    input: {head: [-1, -1, -2, -2, -1, 0], pos: -1}
    output: false
  - name: "dense-8-27"
    input: {head: [9], pos: 0}
    output: true
  - name: "dense-8-28"
    input: {head: [-12, -12, -12, -12, -12, -12, -12], pos: 6}
    output: true
  - name: "dense-8-29"
    input: {head: [1, 0, 1, -1, 1, -1, 0], pos: 1}
    output: true
  - name: "dense-8-30"
    input: {head: [-1, -1, 0, 1], pos: 1}
    output: true
  - name: "dense-8-31"
    input: {head: [0, -1, -1, -1, 0, -1, 1, -1], pos: 0}
    output: true
  - name: "dense-8-32"
    input: {head: [3, -1, -2, -1, -1, 2, 3, 0], pos: 1}
    output: true
  - name: "dense-8-33"
    input: {head: [3, 3, 3, 3], pos: -1}
    output: false
  - name: "dense-8-34"
    input: {head: [1, 1, 1, 1, 1], pos: 0}
    output: true
  - name: "dense-8-35"
    input: {head: [-1, 1, 2], pos: -1}
    output: false
  - name: "dense-8-36"
    input: {head: [1, 1, 3], pos: 2}
    output: true
  - name: "dense-8-37"
    input: {head: [0, 16384, 32768, 49152, 65536, 81920, 0, 16384], pos: -1}
    output: false
  - name: "dense-8-38"
    input: {head: [8, 7, -10, 10, -6], pos: -1}
    output: false
  - name: "dense-8-39"
    input: {head: [-21, -15, -15, -15, -11, 18, 23, 30], pos: -1}
    output: false
  - name: "dense-8-40"
    input: {head: [-10, -4, -4, -4, -3, -3, 2, 8], pos: 2}
    output: true
  - name: "dense-8-41"
    input: {head: [-4, -5, 1, 0, -2, -1, -4], pos: 4}
    output: true
  - name: "dense-8-42"
    input: {head: [2, 2, 2, -2, 1, 1, -2, -1], pos: 0}
    output: true
  - name: "dense-8-43"
    input: {head: [1, 0, 2, 3], pos: 2}
    output: true
  - name: "dense-8-44"
    input: {head: [1, 0, -2, -4, 1, 3, -4, 4], pos: 0}
    output: true
  - name: "dense-8-45"
    input: {head: [-2, -2, -2], pos: 1}
    output: true
  - name: "dense-8-46"
    input: {head: [-7, -7, -7, -7, 4], pos: 2}
    output: true
  - name: "dense-8-47"
    input: {head: [0, 32768, 65536, 0, 32768], pos: 2}
    output: true
  - name: "dense-8-48"
    input: {head: [17, 20], pos: 0}
    output: true
  - name: "dense-8-49"
    input: {head: [5, 5, 5, 5], pos: 2}
    output: true
  - name: "dense-8-50"
    input: {head: [0, 32768, 65536, 0, 32768], pos: -1}
    output: false
  - name: "edges-7-1"
    input: {head: [100000, -100000, 100000, 100000, 100000, -100000], pos: -1}
    output: false
  - name: "edges-7-2"
    input: {head: [-99999, -99999, -99999, -99999, -99999, -99998, 100000], pos: -1}
    output: false
  - name: "edges-7-3"
    input: {head: [100000, 32768, 32768, -99998, -100000, -100000], pos: 5}
    output: true
  - name: "edges-7-4"
    input: {head: [99999, 99999, 99999, 99999, 99999, 99999], pos: 0}
    output: true
  - name: "edges-7-5"
    input: {head: [32767, 0], pos: 0}
    output: true
  - name: "edges-7-6"
    input: {head: [-100000, -100000, -100000, -100000, -100000, -100000, -99999], pos: -1}
    output: false
  - name: "edges-7-7"
    input: {head: [100000], pos: -1}
    output: false
  - name: "edges-7-8"
    input: {head: [100000, 32768, 100000, -100000, 100000, 100000], pos: 5}
    output: true
  - name: "edges-7-9"
    input: {head: [91996, 93569], pos: 0}
    output: true
  - name: "edges-7-10"
    input: {head: [100000, -100000, -100000, 100000], pos: 3}
    output: true
  - name: "edges-7-11"
    input: {head: [-100000, -100000, -100000], pos: 2}
    output: true
  - name: "edges-7-12"
    input: {head: [2, 0, -100000, 0], pos: 1}
    output: true
  - name: "edges-7-13"
    input: {head: [32767, 0, 0, 32766, 0], pos: 4}
    output: true
  - name: "edges-7-14"
    input: {head: [0, 16384, 32768, 49152, 65536, 81920, 0], pos: -1}
    output: false
  - name: "edges-7-15"
    input: {head: [100000, -100000, 128, 100000, 128], pos: 0}
    output: true
  - name: "edges-7-16"
    input: {head: [-100000, -100000, -100000, -100000, -100000, -99998], pos: 1}
    output: true
  - name: "edges-7-17"
    input: {head: [100000, -100, -99998, -99999, -99999, -99999, -100000], pos: 0}
    output: true
  - name: "edges-7-18"
    input: {head: [-100000, -100000, -1, -1, -100000], pos: 2}
    output: true
  - name: "edges-7-19"
    input: {head: [100000, 99999, 99999, 100000, 0], pos: 0}
    output: true
  - name: "edges-7-20"
    input: {head: [127, 101, 127, 99, 99, 100, 100], pos: 1}
    output: true
  - name: "edges-7-21"
    input: {head: [-65536, 128], pos: -1}
    output: false
  - name: "edges-7-22"
    input: {head: [-100000, -100000, 0, -100000, 2], pos: 4}
    output: true
  - name: "edges-7-23"
    input: {head: [100000, 1], pos: 0}
    output: true
  - name: "edges-7-24"
    input: {head: [0, 100, 100, -1], pos: 3}
    output: true
  - name: "edges-7-25"
    input: {head: [100000, 100000, 1, 100000, 100000, 100000, 100000], pos: -1}
    output: false
  - name: "edges-7-26"
    input: {head: [127, 127, 127, 127, 127, 127, 127], pos: 2}
    output: true
  - name: "edges-7-27"
    input: {head: [0, 32768, 65536, 0, 32768, 65536], pos: 5}
    output: true
  - name: "edges-7-28"
    input: {head: [-1000, -1000, -1000, -1000, -1000, -1000], pos: 0}
    output: true
  - name: "edges-7-29"
    input: {head: [-2, 1, 255, 255, -1], pos: 0}
    output: true
  - name: "edges-7-30"
    input: {head: [65536, 65536, 65536, 16659, -49100, -76755], pos: 3}
    output: true
  - name: "edges-7-31"
    input: {head: [99999, 99999, 99999], pos: 1}
    output: true
  - name: "edges-7-32"
    input: {head: [0, -2, 0], pos: 0}
    output: true
  - name: "edges-7-33"
    input: {head: [-128, -128, -128, -60909], pos: 1}
    output: true
  - name: "edges-7-34"
    input: {head: [1, -1, -100000, -100000], pos: 3}
    output: true
  - name: "edges-7-35"
    input: {head: [-100000, -100000, -99999, -100000, -100000, -99999], pos: 3}
    output: true
  - name: "edges-7-36"
    input: {head: [1, 1, 1, 1, 1, -49966], pos: 1}
    output: true
  - name: "edges-7-37"
    input: {head: [-99999], pos: 0}
    output: true
  - name: "edges-7-38"
    input: {head: [-2, -2], pos: -1}
    output: false
  - name: "edges-7-39"
    input: {head: [1000, 99999, 99999, 100000, 100000, 100000], pos: 0}
    output: true
  - name: "edges-7-40"
    input: {head: [100000, 32767, -100000, -100000, 99999, -100000, 99999], pos: 0}
    output: true
  - name: "generate-14-1"
    input: {head: [-2, 0, 1, 0, 0, -2, -1, 0], pos: -1}
    output: false
  - name: "generate-14-2"
    input: {head: [93999, -54699], pos: -1}
    output: false
  - name: "generate-14-3"
    input: {head: [4, -6, 3, -5, -4, -5, 9, 6, -4], pos: 7}
    output: true
  - name: "generate-14-4"
    input: {head: [-34883, -76158, 23692, -59664, -48800, -23531, 64980, -30019, -30616, 15783, 3780], pos: -1}
    output: false
  - name: "generate-14-5"
    input: {head: [2, -1, 2], pos: 1}
    output: true
  - name: "generate-14-6"
    input: {head: [0, 0, 0, 0, 0, 0, 0], pos: 3}
    output: true
  - name: "generate-14-7"
    input: {head: [-1, -2, 0, 0, 1, 0, 0, 0, 1, 0, -1, 1], pos: 6}
    output: true
  - name: "generate-14-8"
    input: {head: [0, 0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-14-9"
    input: {head: [-2, 2, 2, -1, 0, 1, -2], pos: 3}
    output: true
  - name: "generate-14-10"
    input: {head: [-5, -6, -4, -7, 7, -5, 7, 4, -2, -8, -2], pos: 5}
    output: true
  - name: "generate-14-11"
    input: {head: [78643, -80420, -45352, 42700], pos: 2}
    output: true
  - name: "generate-14-12"
    input: {head: [3, -4, -2], pos: 1}
    output: true
  - name: "generate-14-13"
    input: {head: [-92332, 40024, 34720, 48717, 45839, -73971, -39947, -94385, -13423, -28906, -74624, -80329], pos: 1}
    output: true
  - name: "generate-14-14"
    input: {head: [0, -3, -6, -5, -1, -6, -7, 8, 9, 0, 8, -9], pos: 4}
    output: true
  - name: "generate-14-15"
    input: {head: [91090, -48302, -78273, 39529, -81701, -90081, -74787], pos: 5}
    output: true
  - name: "generate-14-16"
    input: {head: [-28688, -70799, -88963, 92015, 52129, -3959, 105, -93386], pos: 0}
    output: true
  - name: "generate-14-17"
    input: {head: [-1, -2, -1, 0, 2, -2, 1, 2], pos: -1}
    output: false
  - name: "generate-14-18"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0], pos: 5}
    output: true
  - name: "generate-14-19"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: 3}
    output: true
  - name: "generate-14-20"
    input: {head: [-4, -6, -4, 8, 4, 0, -8, 2, 6], pos: -1}
    output: false
  - name: "generate-14-21"
    input: {head: [-7, -4, 9, 5, -7, -8, -3, -8, -7, 4, 0, -9], pos: -1}
    output: false
  - name: "generate-14-22"
    input: {head: [1, -1, 1, 1, 1, 0, 2, 2, -2, 1], pos: -1}
    output: false
  - name: "generate-14-23"
    input: {head: [29971, -97813, 69316, -97504, 92750, 96463], pos: -1}
    output: false
  - name: "generate-14-24"
    input: {head: [7], pos: 0}
    output: true
  - name: "generate-14-25"
    input: {head: [0, 2, -1, -1, 2, -2, 2, 2, 2, 1, -2], pos: -1}
    output: false
  - name: "generate-14-26"
    input: {head: [0, 0, 0], pos: 0}
    output: true
  - name: "generate-14-27"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: 4}
    output: true
  - name: "generate-14-28"
    input: {head: [6, -2, 0, -5, 1, 2, 5, -2, 9, 9], pos: -1}
    output: false
  - name: "generate-14-29"
    input: {head: [27883, 84068, -64014, 15663, -20426, -49138, 21265], pos: 2}
    output: true
  - name: "generate-14-30"
    input: {head: [-5, 9, -8, 2, -4], pos: 0}
    output: true
  - name: "generate-14-31"
    input: {head: [1, -2, 1, 2, -2, 0, 1, 0, 0, 1], pos: -1}
    output: false
  - name: "generate-14-32"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-14-33"
    input: {head: [-10637, 83626], pos: 1}
    output: true
  - name: "generate-14-34"
    input: {head: [-96585, -7591, 67574, -63492, 5489], pos: -1}
    output: false
  - name: "generate-14-35"
    input: {head: [-70913], pos: 0}
    output: true
  - name: "generate-14-36"
    input: {head: [10860], pos: -1}
    output: false
  - name: "generate-14-37"
    input: {head: [-17714, -83869, 60524, -46211, -21994, 47307, -8573, 1565, 22131, -52392, -38198, 96311, -21896, -92140], pos: -1}
    output: false
  - name: "generate-14-38"
    input: {head: [7, -8, 9, -3, -2, 1, -8, 6, 4, 1], pos: -1}
    output: false
  - name: "generate-14-39"
    input: {head: [1, 2, 1, 2, -1], pos: -1}
    output: false
  - name: "generate-14-40"
    input: {head: [65783, 14827, -22283, 61972, -21539, 16718, 42823, 72238, -71004, 72724, 75239, -22130, 76200, 29248], pos: 4}
    output: true
  - name: "generate-14-41"
    input: {head: [99221, -95540, 36380, -51073, 34634, 89965], pos: 4}
    output: true
  - name: "generate-14-42"
    input: {head: [6, 3, -3, 5, -8, 1], pos: 5}
    output: true
  - name: "generate-14-43"
    input: {head: [-6, -3, 1, 7, -9, -1, 3, 2], pos: -1}
    output: false
  - name: "generate-14-44"
    input: {head: [0, -1, -2, 1, 1, 0, 2, -1, 2, 0, 1, -1, -1], pos: -1}
    output: false
  - name: "generate-14-45"
    input: {head: [4, 8, -9, -5, -5, -1, 8, -5, 4, 0, 8, -2, 0], pos: -1}
    output: false
  - name: "generate-14-46"
    input: {head: [-2, 0, 1, -2, -1, -1, -2, 1, 2], pos: 4}
    output: true
  - name: "generate-14-47"
    input: {head: [-4, 7], pos: 0}
    output: true
  - name: "generate-14-48"
    input: {head: [-2, -2, -1, -1, 2], pos: -1}
    output: false
  - name: "generate-14-49"
    input: {head: [-1, 1, -2, -2, 1, -1], pos: 1}
    output: true
  - name: "generate-14-50"
    input: {head: [5, -2, 5, 1, 5, 4], pos: 3}
    output: true
  - name: "generate-14-51"
    input: {head: [-1, -7, -2, 3, -5, 1, 8, -1, -5, -9, 2], pos: 7}
    output: true
  - name: "generate-14-52"
    input: {head: [50093, 81878, 10796, -13416, -45168, 48133, 53269, -32703, 33293, 52399, 98121, 39837], pos: -1}
    output: false
  - name: "generate-14-53"
    input: {head: [9792, -90983, -54314, 51750, 99474, -46212, -70761, -61846], pos: 6}
    output: true
  - name: "generate-14-54"
    input: {head: [-43420, -12254, -63084, 44029, -92013, 76868, 21994, 87998, 52942, -90684, 1877, 81988, 93565, -8700], pos: 11}
    output: true
  - name: "generate-14-55"
    input: {head: [-2, 2, 2, 0, 1, 2, -2, 1, 0, 1], pos: -1}
    output: false
  - name: "generate-14-56"
    input: {head: [-5, 9, 1, 5, -1, -8, 3, -9], pos: 7}
    output: true
  - name: "generate-14-57"
    input: {head: [0, 2], pos: -1}
    output: false
  - name: "generate-14-58"
    input: {head: [-1, -1, 2, -2, -1, -2, -1], pos: -1}
    output: false
  - name: "generate-14-59"
    input: {head: [0, 1, 0, -1, 2, -2, 1, 0, 0, -1, -1, -1, -2, 0], pos: 13}
    output: true
  - name: "generate-14-60"
    input: {head: [-65115, -66101, 55288, 47493, -7720, -72707, 62127, -43992, -78078, -44889, 64901, 13010, 24683, 88077], pos: 7}
    output: true
  - name: "generate-14-61"
    input: {head: [90244, -41904, -19067, 56066, -93494, -44108, 93106], pos: 6}
    output: true
  - name: "generate-14-62"
    input: {head: [2, 0, -1, 0, -2, 2], pos: 0}
    output: true
  - name: "generate-14-63"
    input: {head: [97978, 29951, -8880, -44574, -99971, -51157, -78237, 88989, 28428, -3161, -15642, -19549, 45302, -69404], pos: -1}
    output: false
  - name: "generate-14-64"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-14-65"
    input: {head: [-17929, 47616], pos: 0}
    output: true
  - name: "generate-14-66"
    input: {head: [1, 2, 0, -2, -1, 1, -2, -1], pos: -1}
    output: false
  - name: "generate-14-67"
    input: {head: [-2, -2, 2, -2, -1, -2, 0, -1, 0, -1, -2, 1, -2], pos: -1}
    output: false
  - name: "generate-14-68"
    input: {head: [2, 2, 2, 1, 0, 0], pos: -1}
    output: false
  - name: "generate-14-69"
    input: {head: [-77407, -30450, -78779, -76334, 57478, -57652, -7636, -73668], pos: 0}
    output: true
  - name: "generate-14-70"
    input: {head: [65340, 13360, 99930, -47799, 20751, -5776, 35824, 37335, -16334, -56538, -64285, 1122, 43934, 72860], pos: 8}
    output: true
  - name: "generate-14-71"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0], pos: 8}
    output: true
  - name: "generate-14-72"
    input: {head: [-56637, 9720, 36510, 71382, 93906, -85355], pos: -1}
    output: false
  - name: "generate-14-73"
    input: {head: [1, 7, -2, 4, 4, 5, 7, 1, -3, -9], pos: -1}
    output: false
  - name: "generate-14-74"
    input: {head: [-2, 1, -1, 0, 1, 2, -1], pos: 4}
    output: true
  - name: "generate-14-75"
    input: {head: [3], pos: 0}
    output: true
  - name: "generate-14-76"
    input: {head: [2, 4, -7, 5, 1, 4, -1], pos: 6}
    output: true
  - name: "generate-14-77"
    input: {head: [-4, 4, -6, -2, 5, 4, 9, -2, 5], pos: -1}
    output: false
  - name: "generate-14-78"
    input: {head: [-60714, 86216, -28810, -93906, 85399, 74210, -42954, -188], pos: -1}
    output: false
  - name: "generate-14-79"
    input: {head: [-39139, -38552, -13185, 48090, 77588, -97135, 55085, 41150, 45517, 86291, 97414, 19432], pos: -1}
    output: false
  - name: "generate-14-80"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-14-81"
    input: {head: [-81665, 46105, -59727, -5528, -2473, -51840, 58677], pos: 4}
    output: true
  - name: "generate-14-82"
    input: {head: [2, -2, 2, 2, -2], pos: 4}
    output: true
  - name: "generate-14-83"
    input: {head: [-1, -9, -9, -7, -2, 1, -2, 6, 7, 6, -3, 8, -3, -2], pos: -1}
    output: false
  - name: "generate-14-84"
    input: {head: [-1, -2, 0, 0, -2, -1, 1, 2, 1], pos: -1}
    output: false
  - name: "generate-14-85"
    input: {head: [46470, -89821, -84454, 87270], pos: -1}
    output: false
  - name: "generate-14-86"
    input: {head: [5, -3, -4], pos: -1}
    output: false
  - name: "generate-14-87"
    input: {head: [-9, 8], pos: 1}
    output: true
  - name: "generate-14-88"
    input: {head: [2, 2, -2, 2, 1, -2, 2, 2, -2, -1, -2, 2, 1, 0], pos: 1}
    output: true
  - name: "generate-14-89"
    input: {head: [44587, 67821, 3180, -7369, 85113, -18060], pos: 2}
    output: true
  - name: "generate-14-90"
    input: {head: [33282, 77386, 89837, 3518, 69521], pos: 4}
    output: true
  - name: "generate-14-91"
    input: {head: [1, 2, 1, 0, 1, 2, -2, -2, -2, 2, -1, 2, -1, 1], pos: 4}
    output: true
  - name: "generate-14-92"
    input: {head: [-66087, 72133, -73011, -50665, 8630, 4654, -19753, 44265, 55719, -4540, -71340, -25235, 69813, -56317], pos: 0}
    output: true
  - name: "generate-14-93"
    input: {head: [-13817, -33652, 83826, 84936, 19442, 98334, -48301, -68969, -12998, -48929, 89558, 92213, 46238], pos: -1}
    output: false
  - name: "generate-14-94"
    input: {head: [-36878, -14354, -51213], pos: -1}
    output: false
  - name: "generate-14-95"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0], pos: 7}
    output: true
  - name: "generate-14-96"
    input: {head: [-1, 0, 0, 1, -1, 0, 1, 1, -2, 2], pos: 8}
    output: true
  - name: "generate-14-97"
    input: {head: [35448], pos: -1}
    output: false
  - name: "generate-14-98"
    input: {head: [1, -2, 1, 1, -1, -2, 0, -2, -1, 1], pos: -1}
    output: false
  - name: "generate-14-99"
    input: {head: [-2, 2, -2, 2, 1, 2], pos: -1}
    output: false
  - name: "generate-14-100"
    input: {head: [1, 1, -1, -1, 1, 0, 1, 0, -1], pos: 4}
    output: true
  - name: "generate-14-101"
    input: {head: [-23860, 58644, 39485, -6821, -87533, 13675, 71468, 67201, -2600, -36963, 91555, 66179, -58157], pos: 6}
    output: true
  - name: "generate-14-102"
    input: {head: [1, -1, 0, -2, 2, -2, -2, 2, -2], pos: -1}
    output: false
  - name: "generate-14-103"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: 11}
    output: true
  - name: "generate-14-104"
    input: {head: [5, -6, 8, -2, 2, -6], pos: -1}
    output: false
  - name: "generate-14-105"
    input: {head: [0, -7, 7, -4], pos: 0}
    output: true
  - name: "generate-14-106"
    input: {head: [3, -8, 0, -3, 9, 5], pos: -1}
    output: false
  - name: "generate-14-107"
    input: {head: [-1, 1, -7, 1, 2, -8], pos: -1}
    output: false
  - name: "generate-14-108"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0], pos: 0}
    output: true
  - name: "generate-14-109"
    input: {head: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0], pos: -1}
    output: false
  - name: "generate-14-110"
    input: {head: [-9, 2, -8, 2, -2, -6, 7, 5, 5, 3], pos: -1}
    output: false
