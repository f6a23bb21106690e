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
