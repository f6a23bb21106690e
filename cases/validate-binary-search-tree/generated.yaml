# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-8-1"
    input: {root: [6, -8, null, null, 4, -3, null, null, 1, -7, null, null, 0, -2]}
    output: false
  - name: "generate-8-2"
    input: {root: [2, null, -1, null, 3]}
    output: false
  - name: "generate-8-3"
    input: {root: [-598684246, null, 399842399, null, 718677081, null, 845995736, null, 1239245030]}
    output: true
  - name: "generate-8-4"
    input: {root: [-2147483647, -2147483648, -2147483646, null, null, null, -2147483646]}
    output: false
  - name: "generate-8-5"
    input: {root: [1, -4, 4, null, -2, 2]}
    output: true
  - name: "generate-8-6"
    input: {root: [-6, null, -5, null, -3, null, 0, null, 3, null, 6]}
    output: true
  - name: "generate-8-7"
    input: {root: [8, 3, null, 0, null, 0, null, -4, null, -5, null, -6, null, -7]}
    output: false
  - name: "generate-8-8"
    input: {root: [-2147483643, -2147483646, null, -2147483644, null, -2147483647, null, -2147483648]}
    output: false
  - name: "generate-8-9"
    input: {root: [-1, null, -4, null, 0, null, 1]}
    output: false
  - name: "generate-8-10"
    input: {root: [-2147483645, -2147483646, null, -2147483647, null, -2147483648]}
    output: true
  - name: "generate-8-11"
    input: {root: [-2147483646, -2147483647, -2147483643, -2147483648, null, -2147483645, -2147483642]}
    output: true
  - name: "generate-8-12"
    input: {root: [1]}
    output: true
  - name: "generate-8-13"
    input: {root: [-466314485, null, 674596874, null, 1090450465, null, 1149533643]}
    output: true
  - name: "generate-8-14"
    input: {root: [-1832251639, null, -1350262207, null, -885204424, null, -826008689, null, 1294221323, null, 1063248331]}
    output: false
  - name: "generate-8-15"
    input: {root: [-4, 1, 4, -6, null, 3, 6]}
    output: false
  - name: "generate-8-16"
    input: {root: [-187319453, null, 1932622680, null, 1988063972]}
    output: true
  - name: "generate-8-17"
    input: {root: [2147483641, null, 2147483647, 2147483646, null, 2147483642, null, null, 2147483645, 2147483644, null, 2147483643]}
    output: true
  - name: "generate-8-18"
    input: {root: [2147483642, null, 2147483643, null, 2147483645, null, 2147483644, null, 2147483647]}
    output: false
  - name: "generate-8-19"
    input: {root: [-1, null, -1]}
    output: false
  - name: "generate-8-20"
    input: {root: [2147483641, 2147483640, 2147483644, null, null, 2147483643, 2147483645, 2147483642, null, null, 2147483647, null, null, 2147483646]}
    output: true
  - name: "generate-8-21"
    input: {root: [-5, null, -3, null, -1, null, 2, null, 5]}
    output: true
  - name: "generate-8-22"
    input: {root: [-4, null, 0, -1, 5, -6, null, 4]}
    output: false
  - name: "generate-8-23"
    input: {root: [2147483647, 2147483646, null, 2147483644, null, 2147483643, null, 2147483642, null, 2147483641, null, 2147483640]}
    output: true
  - name: "generate-8-24"
    input: {root: [-2147483645, -2147483646, -2147483642, -2147483647, null, -2147483644, null, -2147483648]}
    output: true
  - name: "generate-8-25"
    input: {root: [3, 0, null, -1, null, -4, null, -5]}
    output: true
  - name: "generate-8-26"
    input: {root: [-1, null, 3, -3, null, null, 1]}
    output: false
  - name: "generate-8-27"
    input: {root: [2147483646, 2147483646]}
    output: false
  - name: "generate-8-28"
    input: {root: [2, -6, 7, null, 1, 5, null, 0, null, null, null, -5]}
    output: true
  - name: "generate-8-29"
    input: {root: [-1, -2, 3, -7, null, null, 4, null, -3, null, 7, null, -5]}
    output: false
  - name: "generate-8-30"
    input: {root: [1, -3, null, null, 0, -5, null, null, -2]}
    output: false
  - name: "generate-8-31"
    input: {root: [2, 3, null, -1, null, -4]}
    output: false
  - name: "generate-8-32"
    input: {root: [-2147483641, -2147483642, null, -2147483643, null, -2147483644, null, -2147483645, null, -2147483646, null, -2147483648]}
    output: true
  - name: "generate-8-33"
    input: {root: [2147483646]}
    output: true
  - name: "generate-8-34"
    input: {root: [-2147483646, null, -2147483647]}
    output: false
  - name: "generate-8-35"
    input: {root: [-2, -3, 2]}
    output: true
  - name: "generate-40-1"
    input: {root: [-4, -7, 2, -10, -5, -3, 3, null, null, null, null, null, -2, null, 7, null, -1, null, 8]}
    output: true
  - name: "generate-40-2"
    input: {root: [0, null, 2]}
    output: true
  - name: "generate-40-3"
    input: {root: [1075091055, 1025277453, 1985752001, 290950110, 1066385962, 1531707780, 2045053840, -7510128, 599478464, 1058714683, null, 1352985575, 1722822650, null, null, -1709718992, 267714661, null, 718659412, null, null, null, 1394867018, 1673383135, null, -1807864199, -675834091, null, null, 668266912, null, null, 1434025979, null, null, -1829657345, null, -1223766313, -373647470, null, null, null, null, -1993907169, null, -1338026575, null, -384550080, -225228223, -2136144843, null, -1633591163, null, -452758554, null, -288107554]}
    output: true
  - name: "generate-40-4"
    input: {root: [-2147483648, null, -2147483647, null, -2147483646, null, -2147483645, null, -2147483644, null, -2147483643, null, -2147483642, null, -2147483641, null, -2147483640, null, -2147483639, null, -2147483638, null, -2147483637, null, -2147483636, null, -2147483635, null, -2147483634, null, -2147483633, null, -2147483631, null, -2147483630, null, -2147483629, null, -2147483628, null, -2147483627, null, -2147483626, null, -2147483625, null, -2147483624, null, -2147483623, null, -2147483621, null, -2147483622, null, -2147483620, null, -2147483619, null, -2147483618, null, -2147483617]}
    output: false
  - name: "generate-40-5"
    input: {root: [229330611, -526835737, 1472619642, -1031864033, 122521228, 1338583901, 2047482760, -1981094080, -614092401, -37980474, 210629403, null, null, 1896256679, null, null, -1503299667, -964871849, null, -131299200, null, null, null, null, 1919217779, -1563996970, null, null, null, null, null, null, 1983778022, -1581774647, -1508654058, null, null, -1652452232]}
    output: true
  - name: "generate-40-6"
    input: {root: [5, 2, 10, -2, 4, 7, 11, -10, 1, null, null, 7, null, null, null, null, -8, null, null, null, null, null, -3]}
    output: false
  - name: "generate-40-7"
    input: {root: [-2147483645, -2147483647, -2147483643, -2147483648, null, -2147483644]}
    output: true
  - name: "generate-40-8"
    input: {root: [-2147483645, -2147483648, null, null, -2147483647]}
    output: true
  - name: "generate-40-9"
    input: {root: [21, -27, 29, -28, -13, 28, 30, -31, null, -18, 10, 27, null, null, 36, -32, null, -25, -17, -12, 16, 23, null, 35, null, -36, null, null, -22, null, -14, null, 0, 13, null, null, null, 32, null, null, -35, null, null, null, null, -7, 9, null, null, null, 34, null, null, -8, -3, null, 2, null, null, -9, null, -6, -2, null, null, null, null, null, -5]}
    output: false
  - name: "generate-40-10"
    input: {root: [-12, null, 3, -11, 5, null, -6, null, 13, -10, 0, 6, null, -8, -7, -1, 1, null, null, null, null, null, null, null, null, null, 2]}
    output: false
  - name: "generate-40-11"
    input: {root: [-39, -40, -34, null, null, -37, 14, null, -36, -18, 22, -35, null, -29, -5, 21, 28, null, null, -30, -23, -9, 7, 17, null, 23, 35, null, null, -24, null, -13, null, 2, 10, null, null, null, null, 33, 37, -25, null, -15, null, -3, 4, 9, null, 30, 34, null, 38, -27, null, -17, null, -4, -1, null, null, null, null, null, 31, null, null, null, null, null, null, null, null, null, null, -2]}
    output: false
  - name: "generate-40-12"
    input: {root: [214363850, -341786501, 1405387957, -690457377, 62148605, 731003584, 1974862297, -945606145, null, null, null, 419564159, 731003584, 1636251091, 2135300385, null, null, 267740281, null, null, null, 1578293149]}
    output: false
  - name: "generate-40-13"
    input: {root: [2147483614, null, 2147483615, null, 2147483616, null, 2147483617, null, 2147483618, null, 2147483619, null, 2147483620, null, 2147483621, null, 2147483622, null, 2147483623, null, 2147483624, null, 2147483625, null, 2147483626, null, 2147483627, null, 2147483628, null, 2147483629, null, 2147483630, null, 2147483631, null, 2147483632, null, 2147483633, null, 2147483634, null, 2147483635, null, 2147483637, null, 2147483636, null, 2147483638, null, 2147483639, null, 2147483640, null, 2147483641, null, 2147483642, null, 2147483643, null, 2147483644, null, 2147483645, null, 2147483647]}
    output: false
  - name: "generate-40-14"
    input: {root: [-2147483622, -2147483648, null, null, -2147483623, -2147483647, null, null, -2147483624, -2147483646, null, null, -2147483625, -2147483645, null, null, -2147483626, -2147483644, null, null, -2147483627, -2147483643, null, null, -2147483628, -2147483642, null, null, -2147483630, -2147483641, null, null, -2147483630, -2147483640, null, null, -2147483631, -2147483639, null, null, -2147483632, -2147483638, null, null, -2147483633, -2147483637, null, null, -2147483634, -2147483636, null, null, -2147483635]}
    output: false
  - name: "generate-40-15"
    input: {root: [-2147483635, -2147483644, -2147483627, -2147483646, -2147483638, -2147483634, -2147483625, -2147483648, -2147483645, -2147483640, -2147483637, null, -2147483633, -2147483626, -2147483618, null, -2147483647, null, null, -2147483642, null, null, -2147483636, null, -2147483629, null, null, -2147483623, null, null, null, -2147483643, -2147483641, null, null, -2147483632, -2147483628, -2147483624, -2147483620, null, null, null, null, null, -2147483631, null, null, null, null, -2147483621, -2147483619, null, -2147483630, -2147483622]}
    output: true
  - name: "generate-40-16"
    input: {root: [-2090946603, null, -1298090440, null, -575738915, null, -500747278, null, 652910599, null, 1235902242, null, 2080297797, null, 2027239478]}
    output: false
  - name: "generate-40-17"
    input: {root: [1, -10, 8, null, -1, 4, null, -8, 0, null, 5, -10, -6]}
    output: false
  - name: "generate-40-18"
    generate: {with: generate, size: 40, seed: 40019, digest: ccf48a39fd718fc94b27ca35790c3d56}
    output: true
  - name: "generate-40-19"
    input: {root: [-2147483644, -2147483646, null, -2147483647, -2147483645, -2147483648]}
    output: true
  - name: "generate-40-20"
    input: {root: [2147483637, 2147483633, 2147483647, 2147483632, 2147483634, 2147483643, null, 2147483631, null, null, 2147483635, 2147483639, 2147483646, null, null, null, null, 2147483638, 2147483640, 2147483644, null, null, null, 2147483640, 2147483642, null, 2147483645]}
    output: false
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: edb1934f6003c8ffc1c0492f6ccfe5da}
    output: true
  - name: "right_chain-10000-1"
    generate: {with: right_chain, size: 10000, seed: 10000001, digest: dcb91c8280da7e54958ee1474ebe0d1c}
    output: true
  - name: "bushy-10000-1"
    generate: {with: bushy, size: 10000, seed: 10000001, digest: e90ff23e9f604c88d12117d7bb7684da}
    output: true
  - name: "one_swap-10000-1"
    generate: {with: one_swap, size: 10000, seed: 10000001, digest: d513432fbc0a9034cdd34cdc4b2b308c}
    output: false
  - name: "one_swap-10000-2"
    generate: {with: one_swap, size: 10000, seed: 10000002, digest: 5515c03b069b640e0de59202b3905bd7}
    output: false
