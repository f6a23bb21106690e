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
  - name: "every-4-1"
    input: {root: [-1]}
    output: true
  - name: "every-4-2"
    input: {root: [-1, -1]}
    output: false
  - name: "every-4-3"
    input: {root: [-1, null, 0]}
    output: true
  - name: "every-4-4"
    input: {root: [0, -1]}
    output: true
  - name: "every-4-5"
    input: {root: [-1, null, 1]}
    output: true
  - name: "every-4-6"
    input: {root: [1, -1]}
    output: true
  - name: "every-4-7"
    input: {root: [0, null, -1]}
    output: false
  - name: "every-4-8"
    input: {root: [-1, 0]}
    output: false
  - name: "every-4-9"
    input: {root: [0, null, 0]}
    output: false
  - name: "every-4-10"
    input: {root: [0, 0]}
    output: false
  - name: "every-4-11"
    input: {root: [0, null, 1]}
    output: true
  - name: "every-4-12"
    input: {root: [1, 0]}
    output: true
  - name: "every-4-13"
    input: {root: [1, null, -1]}
    output: false
  - name: "every-4-14"
    input: {root: [-1, 1]}
    output: false
  - name: "every-4-15"
    input: {root: [1, null, 0]}
    output: false
  - name: "every-4-16"
    input: {root: [0, 1]}
    output: false
  - name: "every-4-17"
    input: {root: [-1, null, -1, null, -1]}
    output: false
  - name: "every-4-18"
    input: {root: [-1, null, -1, -1]}
    output: false
  - name: "every-4-19"
    input: {root: [-1, -1, -1]}
    output: false
  - name: "every-4-20"
    input: {root: [-1, -1, null, null, -1]}
    output: false
  - name: "every-4-21"
    input: {root: [-1, -1, null, -1]}
    output: false
  - name: "every-4-22"
    input: {root: [-1, null, -1, null, 0]}
    output: false
  - name: "every-4-23"
    input: {root: [-1, null, 0, -1]}
    output: false
  - name: "every-4-24"
    input: {root: [-1, -1, 0]}
    output: false
  - name: "every-4-25"
    input: {root: [0, -1, null, null, -1]}
    output: false
  - name: "every-4-26"
    input: {root: [0, -1, null, -1]}
    output: false
  - name: "every-4-27"
    input: {root: [-1, null, -1, null, 1]}
    output: false
  - name: "every-4-28"
    input: {root: [-1, null, 1, -1]}
    output: false
  - name: "every-4-29"
    input: {root: [-1, -1, 1]}
    output: false
  - name: "every-4-30"
    input: {root: [1, -1, null, null, -1]}
    output: false
  - name: "every-4-31"
    input: {root: [1, -1, null, -1]}
    output: false
  - name: "every-4-32"
    input: {root: [-1, null, 0, null, -1]}
    output: false
  - name: "every-4-33"
    input: {root: [-1, null, -1, 0]}
    output: false
  - name: "every-4-34"
    input: {root: [0, -1, -1]}
    output: false
  - name: "every-4-35"
    input: {root: [-1, -1, null, null, 0]}
    output: false
  - name: "every-4-36"
    input: {root: [-1, 0, null, -1]}
    output: false
  - name: "every-4-37"
    input: {root: [-1, null, 0, null, 0]}
    output: false
  - name: "every-4-38"
    input: {root: [-1, null, 0, 0]}
    output: false
  - name: "every-4-39"
    input: {root: [0, -1, 0]}
    output: false
  - name: "every-4-40"
    input: {root: [0, -1, null, null, 0]}
    output: false
  - name: "every-4-41"
    input: {root: [0, 0, null, -1]}
    output: false
  - name: "every-4-42"
    input: {root: [-1, null, 0, null, 1]}
    output: true
  - name: "every-4-43"
    input: {root: [-1, null, 1, 0]}
    output: true
  - name: "every-4-44"
    input: {root: [0, -1, 1]}
    output: true
  - name: "every-4-45"
    input: {root: [1, -1, null, null, 0]}
    output: true
  - name: "every-4-46"
    input: {root: [1, 0, null, -1]}
    output: true
  - name: "every-4-47"
    input: {root: [-1, null, 1, null, -1]}
    output: false
  - name: "every-4-48"
    input: {root: [-1, null, -1, 1]}
    output: false
  - name: "every-4-49"
    input: {root: [1, -1, -1]}
    output: false
  - name: "every-4-50"
    input: {root: [-1, -1, null, null, 1]}
    output: false
  - name: "edges-4-1"
    input: {root: [46341, 46341, 46341, -1000000]}
    output: false
  - name: "edges-4-2"
    input: {root: [32768, 2147483646]}
    output: false
  - name: "edges-4-3"
    input: {root: [65536, -1, 0, -2]}
    output: false
  - name: "edges-4-4"
    input: {root: [0, null, 65536]}
    output: true
  - name: "edges-4-5"
    input: {root: [-32767, -32769, null, null, -32768]}
    output: true
  - name: "edges-4-6"
    input: {root: [2147483646, 2147483645, null, 2147483644, null, 2147483643]}
    output: true
  - name: "edges-4-7"
    input: {root: [2147483645, 2147483646, null, 2147483645]}
    output: false
  - name: "edges-4-8"
    input: {root: [2147483647, 2147483647]}
    output: false
  - name: "edges-4-9"
    input: {root: [0, null, 107897]}
    output: true
  - name: "edges-4-10"
    input: {root: [2147483645, 2147483647, null, null, 2147483645]}
    output: false
  - name: "edges-4-11"
    input: {root: [999, 999]}
    output: false
  - name: "edges-4-12"
    input: {root: [2147483645, -65536]}
    output: true
  - name: "edges-4-13"
    input: {root: [2, -2]}
    output: true
  - name: "edges-4-14"
    input: {root: [-2147483648, -2147483648, null, -2147483648]}
    output: false
  - name: "edges-4-15"
    input: {root: [-256, null, -256, null, -256]}
    output: false
  - name: "edges-4-16"
    input: {root: [-2147483648, 2147483647, -2147483648, 2147483647]}
    output: false
  - name: "edges-4-17"
    input: {root: [999999]}
    output: true
  - name: "edges-4-18"
    input: {root: [2147483644, 2147483647, null, null, 2147483645]}
    output: false
  - name: "edges-4-19"
    input: {root: [-2147483647]}
    output: true
  - name: "edges-4-20"
    input: {root: [9999, 10000, -1, 9999]}
    output: false
  - name: "edges-4-21"
    input: {root: [-1319839133, null, 99, null, 1572765693]}
    output: true
  - name: "edges-4-22"
    input: {root: [323691, 0, null, null, 215794, 107897]}
    output: true
  - name: "edges-4-23"
    input: {root: [2147483647, 2147483647, 2147483647]}
    output: false
  - name: "edges-4-24"
    input: {root: [2147483646, 2147483645]}
    output: true
  - name: "edges-4-25"
    input: {root: [-2147483648, -2147483648, -2147483648, -2147483648]}
    output: false
  - name: "edges-4-26"
    input: {root: [2147483647, 0, null, 0, null, -1]}
    output: false
  - name: "edges-4-27"
    input: {root: [1061109566, 2147483647, null, null, -2074735]}
    output: false
  - name: "edges-4-28"
    input: {root: [1000000, null, 2147483646, null, 2147483647]}
    output: true
  - name: "edges-4-29"
    input: {root: [32767, null, 2147483647]}
    output: true
  - name: "edges-4-30"
    input: {root: [2147483647, null, 1, 2, 0]}
    output: false
  - name: "edges-4-31"
    input: {root: [-256, -2147483647]}
    output: true
  - name: "edges-4-32"
    input: {root: [2147483647, 2147483646]}
    output: true
  - name: "edges-4-33"
    input: {root: [46340, 2147483647, 999, 999]}
    output: false
  - name: "edges-4-34"
    input: {root: [128, null, -1061109567, null, 2147483646]}
    output: false
  - name: "edges-4-35"
    input: {root: [-1000, 1448344148, 506832627, null, null, null, -1000]}
    output: false
  - name: "edges-4-36"
    input: {root: [1000000007, 1061109567, null, 1061109567, null, 1000000007]}
    output: false
  - name: "edges-4-37"
    input: {root: [1061109567, 1061109567, 1061109567, null, null, 1061109567]}
    output: false
  - name: "edges-4-38"
    input: {root: [32768, 32768, null, null, -128]}
    output: false
  - name: "edges-4-39"
    input: {root: [-2147483646, -2147483647, -2147483645, -2147483648]}
    output: true
  - name: "edges-4-40"
    input: {root: [256, 256, null, null, 256]}
    output: false
  - name: "generate-6-1"
    input: {root: [-1, -2, 4, null, null, 1]}
    output: true
  - name: "generate-6-2"
    input: {root: [0, -1, 3]}
    output: true
  - name: "generate-6-3"
    input: {root: [-660550112, null, -526264749, null, -120676993, null, 73570856]}
    output: true
  - name: "generate-6-4"
    input: {root: [3, -1, null, -3, 5, null, null, 2]}
    output: false
  - name: "generate-6-5"
    input: {root: [690692500]}
    output: true
  - name: "generate-6-6"
    input: {root: [2147483645, 2147483644, 2147483647, 2147483642, 2147483643, 2147483646]}
    output: false
  - name: "generate-6-7"
    input: {root: [-2147483648, -2147483647]}
    output: false
  - name: "generate-6-8"
    input: {root: [-2, -2]}
    output: false
  - name: "generate-6-9"
    input: {root: [-2147483646, -2147483648, -2147483645, null, null, -2147483644, -2147483643, null, null, null, -2147483642]}
    output: false
  - name: "generate-6-10"
    input: {root: [-2147483646, -2147483648, null, -2147483647]}
    output: false
  - name: "generate-6-11"
    input: {root: [-2, -5, 6, null, null, 0, 2, null, 1]}
    output: false
  - name: "generate-6-12"
    input: {root: [573702284, -2093467630, 699781973, null, null, null, 1723228892, 1468762371, null, 1427539742]}
    output: true
  - name: "generate-6-13"
    input: {root: [5, 6, null, -5, null, null, 1, -1, null, -4]}
    output: false
  - name: "generate-6-14"
    input: {root: [-2147483646, null, -2147483648]}
    output: false
  - name: "generate-6-15"
    input: {root: [-2147483647, null, -2147483648, null, -2147483646, null, -2147483645, null, -2147483644]}
    output: false
  - name: "generate-6-16"
    input: {root: [881536133, -346477491, null, -1783027075, -47736657]}
    output: true
  - name: "generate-6-17"
    input: {root: [-2, -3, 3]}
    output: true
  - name: "generate-6-18"
    input: {root: [-2147483642, -2147483643, null, -2147483644, null, -2147483647, null, -2147483648, -2147483646]}
    output: true
  - name: "generate-6-19"
    input: {root: [3, -1, null, -2]}
    output: true
  - name: "generate-6-20"
    input: {root: [215355989, -274946428, 1809380141, null, null, 1912392399, 1960009772]}
    output: false
  - name: "generate-6-21"
    input: {root: [-2, null, -2]}
    output: false
  - name: "generate-6-22"
    input: {root: [-4, null, 3, -3, null, -1]}
    output: false
  - name: "generate-6-23"
    input: {root: [-3, null, 0, null, 2, null, 4]}
    output: true
  - name: "generate-6-24"
    input: {root: [-2147483646, -2147483647]}
    output: true
  - name: "generate-6-25"
    input: {root: [-3, -5, 5, null, null, 4, null, -1]}
    output: true
  - name: "generate-6-26"
    input: {root: [2147483647, 2147483646, null, 2147483645, null, 2147483643, null, null, 2147483644]}
    output: true
  - name: "generate-6-27"
    input: {root: [2147483642, null, 2147483643, null, 2147483644, null, 2147483645, null, 2147483646]}
    output: true
  - name: "generate-6-28"
    input: {root: [4, 0, 3, null, 2]}
    output: false
  - name: "generate-6-29"
    input: {root: [-3, null, 1, 1]}
    output: false
  - name: "generate-6-30"
    input: {root: [-5, null, -2, -3, 0, -4]}
    output: true
  - name: "generate-6-31"
    input: {root: [-2147483647, null, -2147483646, -2147483645, -2147483644]}
    output: false
  - name: "generate-6-32"
    input: {root: [2, null, -2]}
    output: false
  - name: "generate-6-33"
    input: {root: [2147483647, 2147483644, null, null, 2147483645]}
    output: true
  - name: "generate-6-34"
    input: {root: [-2147483646, -2147483648]}
    output: true
  - name: "generate-6-35"
    input: {root: [-2147483643, -2147483646, null, -2147483645, -2147483644, -2147483648, null, null, null, null, -2147483647]}
    output: false
  - name: "generate-6-36"
    input: {root: [-2147483647, null, -2147483646]}
    output: true
  - name: "generate-6-37"
    input: {root: [1575359125, null, 1943044310]}
    output: true
  - name: "generate-6-38"
    input: {root: [-2147483646, null, -2147483647, null, -2147483645]}
    output: false
  - name: "generate-6-39"
    input: {root: [-2147483645, -2147483648, null, null, -2147483646]}
    output: true
  - name: "generate-6-40"
    input: {root: [2147483645, 2147483646]}
    output: false
  - name: "generate-6-41"
    input: {root: [-1404805314]}
    output: true
  - name: "generate-6-42"
    input: {root: [2147483645, 2147483645]}
    output: false
  - name: "generate-6-43"
    input: {root: [-2147483646, null, -2147483648, null, -2147483645]}
    output: false
  - name: "generate-6-44"
    input: {root: [0, -5, 6, -6, -4, 2]}
    output: true
  - name: "generate-6-45"
    input: {root: [-4, null, -4, null, 0, null, 2, null, 5, null, 6]}
    output: false
  - name: "generate-6-46"
    input: {root: [4, 1, null, null, 2, 3]}
    output: false
  - name: "generate-6-47"
    input: {root: [-1, null, 0, null, 3]}
    output: true
  - name: "generate-6-48"
    input: {root: [2147483643, 2147483643, 2147483645, null, null, null, 2147483646, null, 2147483647]}
    output: false
  - name: "generate-6-49"
    input: {root: [1, 0, 6, -1, 4, 5]}
    output: false
  - name: "generate-6-50"
    input: {root: [2147483647, 2147483644, null, null, 2147483646]}
    output: true
  - name: "generate-6-51"
    input: {root: [-2147483642, -2147483643, null, -2147483644, null, -2147483645, null, -2147483646, null, -2147483648]}
    output: true
  - name: "generate-6-52"
    input: {root: [4, 2, null, -1, null, -3, null, null, -2]}
    output: true
  - name: "generate-6-53"
    input: {root: [853118099, null, -395058734, null, 1493188082]}
    output: false
  - name: "generate-6-54"
    input: {root: [589084566, null, 949934185, 602627696]}
    output: true
  - name: "generate-6-55"
    input: {root: [3, 2, null, 0, null, -2, null, -1]}
    output: false
  - name: "generate-6-56"
    input: {root: [2, -2, null, null, 0]}
    output: true
  - name: "generate-6-57"
    input: {root: [2147483645, 2147483645, null, 2147483644]}
    output: false
  - name: "generate-6-58"
    input: {root: [1, null, -1, null, 2]}
    output: false
  - name: "generate-6-59"
    input: {root: [-2147483643, -2147483648, -2147483642, null, -2147483645, null, null, -2147483647, -2147483644]}
    output: true
  - name: "generate-6-60"
    input: {root: [5, -1, 6, -6, 1, null, null, null, null, 0]}
    output: true
  - name: "generate-6-61"
    input: {root: [2147483644, null, 2147483646, 2147483645, 2147483647]}
    output: true
  - name: "generate-6-62"
    input: {root: [-2147483646, -2147483646, null, -2147483648]}
    output: false
  - name: "generate-6-63"
    input: {root: [1116993632, -1401259187, -583441660]}
    output: false
  - name: "generate-6-64"
    input: {root: [-1, -2, 4, null, null, 0, null, null, 1]}
    output: true
  - name: "generate-6-65"
    input: {root: [0, -2]}
    output: true
  - name: "generate-6-66"
    input: {root: [-196815317]}
    output: true
  - name: "generate-6-67"
    input: {root: [-2147483647, -2147483647]}
    output: false
  - name: "generate-6-68"
    input: {root: [-1115660576, null, -829694260, null, 235817780, null, 1704931269, null, 1894771050]}
    output: true
  - name: "generate-6-69"
    input: {root: [4, 2, null, 0, null, 1]}
    output: false
  - name: "generate-6-70"
    input: {root: [-2147483645, -2147483647, null, -2147483648]}
    output: true
  - name: "generate-6-71"
    input: {root: [1158029069, -1155467580, 1765634001, -1155467580, 437271218, 1293975658]}
    output: false
  - name: "generate-6-72"
    input: {root: [-1, null, 3, -2]}
    output: false
  - name: "generate-6-73"
    input: {root: [2147483644, null, 2147483645, null, 2147483646]}
    output: true
  - name: "generate-6-74"
    input: {root: [-1, 2]}
    output: false
  - name: "generate-6-75"
    input: {root: [-2147483647, null, -2147483645, null, -2147483646]}
    output: false
  - name: "generate-6-76"
    input: {root: [2, 5, null, 0, null, -2, null, -4, null, -6]}
    output: false
  - name: "generate-6-77"
    input: {root: [2147483645, null, 2147483645]}
    output: false
  - name: "generate-6-78"
    input: {root: [3, 1, null, 0, null, -2]}
    output: true
  - name: "generate-6-79"
    input: {root: [-1, -4, 4, null, null, 3]}
    output: true
  - name: "generate-6-80"
    input: {root: [1601154595, 837630037, null, 837630037]}
    output: false
  - name: "generate-6-81"
    input: {root: [-1, -3, 3]}
    output: true
  - name: "generate-6-82"
    input: {root: [-6, null, -4, null, 5, 3, null, -3, null, null, 2]}
    output: true
  - name: "generate-6-83"
    input: {root: [-2147483648, null, -2147483646]}
    output: true
  - name: "generate-6-84"
    input: {root: [4, -3, null, null, 3, -1, 0]}
    output: false
  - name: "generate-6-85"
    input: {root: [2, -1, null, -2, null, -4]}
    output: true
  - name: "generate-6-86"
    input: {root: [-2147483648, -2147483647, -2147483646]}
    output: false
  - name: "generate-6-87"
    input: {root: [-2147483644, -2147483647, -2147483643, -2147483648, -2147483646, -2147483645]}
    output: false
  - name: "generate-6-88"
    input: {root: [-2147483645, -2147483648, -2147483644, null, -2147483646, null, -2147483643]}
    output: true
  - name: "generate-6-89"
    input: {root: [2, 1, null, 0, null, -4, null, -5]}
    output: true
  - name: "generate-6-90"
    input: {root: [-2070161662, null, 2010032303, 350360635, null, null, 1185353982, 1848776044]}
    output: false
  - name: "generate-12-1"
    input: {root: [-4, -7, -3, null, -6, -1, 2, null, null, null, null, null, 6]}
    output: false
  - name: "generate-12-2"
    input: {root: [-2147483644, -2147483646, null, -2147483648, null, -2147483647]}
    output: false
  - name: "generate-12-3"
    input: {root: [0, -3, 3, -3]}
    output: false
  - name: "generate-12-4"
    input: {root: [3, -3, 6, -4, -3, null, 8, -5, null, null, null, 7]}
    output: false
  - name: "generate-12-5"
    input: {root: [2147483646, 2147483643, 2147483647, 2147483641, 2147483645, null, null, null, 2147483642]}
    output: true
  - name: "generate-12-6"
    input: {root: [-2147483641, -2147483648, null, null, -2147483645, -2147483646, -2147483642, null, null, -2147483644, -2147483641, null, -2147483643]}
    output: false
  - name: "generate-12-7"
    input: {root: [12, -9, null, -11, 4, null, null, -7, 6, null, -1, null, 9, -5, 0, null, 10, null, -2]}
    output: true
  - name: "generate-12-8"
    input: {root: [-283818750, -827750369, 42703002, -1515387737, -706524401, -129398744, 469533636, -1744578914, null, -784515253, null, -134024436, null, 429470047]}
    output: true
  - name: "generate-12-9"
    input: {root: [940583002, -721611553, 1636911587, -937433408, 331500607, 1180328490, 1975685853, -937433408, null, null, null, 1026945086]}
    output: false
  - name: "generate-12-10"
    input: {root: [-1138653476, null, 784375171, -97552520, 784375171]}
    output: false
  - name: "generate-12-11"
    input: {root: [1, -6, 3, -9, -3, null, 6, null, null, null, 0, 4, null, -2]}
    output: true
  - name: "generate-12-12"
    input: {root: [-857673187, -63080099, 342865906, null, null, 89140244]}
    output: false
  - name: "generate-12-13"
    input: {root: [-2147483645, -2147483648, -2147483643, -2147483647, -2147483646, -2147483644, -2147483639, null, null, null, null, null, null, -2147483640, -2147483637, -2147483642, null, null, null, null, -2147483641]}
    output: false
  - name: "generate-12-14"
    input: {root: [-2147483648, null, -2147483647]}
    output: true
  - name: "generate-12-15"
    input: {root: [-1733303016, null, -1420128995, null, -733777079, null, -537852894, null, -337394896, null, 313636178, null, 1202505464, null, 1408263436]}
    output: true
  - name: "generate-12-16"
    input: {root: [-2147483644, -2147483646, -2147483642, -2147483647, -2147483645, null, null, -2147483648]}
    output: true
  - name: "generate-12-17"
    input: {root: [3, 2, null, -2, null, 1, null, -5]}
    output: false
  - name: "generate-12-18"
    input: {root: [-1, null, -4, null, 0, null, 4, 3, 5]}
    output: false
  - name: "generate-12-19"
    input: {root: [7, 6, null, 4, null, 1, null, 3, null, 0, null, -4]}
    output: false
  - name: "generate-12-20"
    input: {root: [2147483645, 2147483644, 2147483647, 2147483643, null, 2147483646, null, 2147483641, null, null, null, 2147483638, 2147483642, null, 2147483640]}
    output: true
  - name: "generate-12-21"
    input: {root: [10, 9, null, 5, null, 1, null, -2, null, -3, null, -5, null, -6, null, -7, null, -9]}
    output: true
  - name: "generate-12-22"
    input: {root: [-1, -6, 3, -10, -4, 2, 5, null, -7, -5, null, 1, null, null, null, -11]}
    output: false
  - name: "generate-12-23"
    input: {root: [2147483643, 2147483641, 2147483646, null, 2147483642, 2147483644, 2147483647]}
    output: true
  - name: "generate-12-24"
    input: {root: [2098599445, 1232971968, null, -606297343]}
    output: true
  - name: "generate-12-25"
    input: {root: [8, -10, null, null, 7, -9, null, null, 6, -3, null, null, 5, -1, null, null, 0, 3]}
    output: false
  - name: "generate-12-26"
    input: {root: [2147483641, 2147483635, 2147483647, null, 2147483638, 2147483642, null, 2147483636, 2147483639, null, 2147483645, null, 2147483637, null, null, 2147483643, 2147483646, null, null, null, 2147483644]}
    output: true
  - name: "generate-12-27"
    input: {root: [2147483638, 2147483637, 2147483645, 2147483635, null, 2147483643, 2147483646, null, 2147483636, 2147483640, 2147483644, null, 2147483647, null, null, 2147483639, 2147483641]}
    output: true
  - name: "generate-12-28"
    input: {root: [-2147483644, -2147483648, -2147483643, null, -2147483647, null, -2147483642, null, -2147483645, null, -2147483640, null, null, -2147483641]}
    output: true
  - name: "generate-12-29"
    input: {root: [9, 7, null, 5, null, 2, null, -1, null, -2, null, -3, null, -7, null, -9]}
    output: true
  - name: "generate-12-30"
    input: {root: [2147483645, 2147483643, 2147483647, 2147483642, null, null, 2147483646]}
    output: false
  - name: "generate-12-31"
    input: {root: [-1177085296, null, -1035938105, null, -1035506160, null, -307216197, null, 399989810, null, 742675179, null, 1145014573, null, 1160994243, null, 1160994243, null, 1589830573, null, 1828732409]}
    output: false
  - name: "generate-12-32"
    input: {root: [0, null, 3, 2, 4]}
    output: true
  - name: "generate-12-33"
    input: {root: [9, -2, 10, -12, 1, null, 11, null, -11, null, 2, null, null, null, -4, null, 7, -8, null, 4]}
    output: true
  - name: "generate-12-34"
    input: {root: [9, -9, null, null, 7, -8, null, null, 5, -3, null, null, 4, -2, null, null, 3, 2]}
    output: true
  - name: "generate-12-35"
    input: {root: [-791272376, null, -356848528, null, -78497354, null, 1752610175, null, 258400898]}
    output: false
  - name: "generate-12-36"
    input: {root: [-5, null, 1, null, -1, null, 2, null, 3]}
    output: false
  - name: "generate-12-37"
    input: {root: [-2123232980, -2123232980, 936660496, null, null, 401158713, 1378355831]}
    output: false
  - name: "generate-12-38"
    input: {root: [2, 0]}
    output: true
  - name: "generate-12-39"
    input: {root: [2147483640, 2147483637, 2147483643, null, 2147483639, 2147483642, 2147483644, 2147483638, null, 2147483641, null, null, 2147483645, null, null, null, null, null, 2147483646]}
    output: true
  - name: "generate-12-40"
    input: {root: [9, -9, null, null, 5, -8, null, null, 3, -7, null, null, -1, -5, null, null, -2]}
    output: true
  - name: "generate-12-41"
    input: {root: [2147483646, null, 2147483647]}
    output: true
  - name: "generate-12-42"
    input: {root: [2147483644, null, 2147483647, 2147483646]}
    output: true
  - name: "generate-12-43"
    input: {root: [-2, null, 2]}
    output: true
  - name: "generate-12-44"
    input: {root: [7, -6, 9, -7, 1, null, null, -9, -2, null, 3, -10, null, null, null, null, 4]}
    output: false
  - name: "generate-12-45"
    input: {root: [-348433401]}
    output: true
  - name: "generate-12-46"
    input: {root: [-2147483637, -2147483638, null, -2147483639, null, -2147483640, null, -2147483641, null, -2147483642, null, -2147483643, null, -2147483644, null, -2147483645, null, -2147483646, null, -2147483647]}
    output: true
  - name: "generate-12-47"
    input: {root: [2147483638, null, 2147483639, null, 2147483640, null, 2147483641, null, 2147483642, null, 2147483643, null, 2147483644, null, 2147483645, null, 2147483646]}
    output: true
  - name: "generate-12-48"
    input: {root: [2147483644, 2147483637, 2147483645, null, 2147483639, 2147483643, 2147483646, 2147483638, 2147483640, null, null, null, 2147483647, null, null, null, 2147483642]}
    output: false
  - name: "generate-12-49"
    input: {root: [-2147483638, -2147483648, null, null, -2147483640, -2147483647, null, null, -2147483641, -2147483646, null, null, -2147483642, -2147483645, null, null, -2147483643, -2147483645]}
    output: false
  - name: "generate-12-50"
    input: {root: [1218325698, -1904475160, null, null, 856854344, -1655598090, null, null, 579775594, -1376449623, null, null, 532259125, -1248021677, null, null, 219709056, -178115929]}
    output: true
  - name: "generate-12-51"
    input: {root: [-275700776, -1617710262, 1364907084, null, -687618262, 550116030, 1522026148, -1338699546, -534485594, 39291205, null, null, null, null, null, null, null, null, 343183499, 41140467]}
    output: true
  - name: "generate-12-52"
    input: {root: [-6, -9, 2, -12, null, -2, 8, null, -11, null, null, 5, 10, null, null, 4, 7, null, 12]}
    output: true
  - name: "generate-12-53"
    input: {root: [0, -2, 2, -8, -1, null, 2, null, -7, null, null, null, null, null, -5]}
    output: false
  - name: "generate-12-54"
    input: {root: [-1518824452, null, -196319837, null, 611102859, null, 783487657, null, 887752836, null, 1640470963, null, 1953540431]}
    output: true
  - name: "generate-12-55"
    input: {root: [2147483647, 2147483638, null, 2147483637, 2147483639, 2147483636, null, null, 2147483646, null, null, 2147483641, null, 2147483642, 2147483645, null, null, 2147483643, null, null, 2147483644]}
    output: false
  - name: "generate-12-56"
    input: {root: [5, -3, 7, -7, 3, 9, 11, -11, -5, 0, null, 6, null, 10]}
    output: false
  - name: "generate-12-57"
    input: {root: [0, null, -2]}
    output: false
  - name: "generate-12-58"
    input: {root: [-10, null, -7, -8, -6, null, null, null, -3, -4, 1, null, 0, null, 2, null, null, null, 9, 8]}
    output: false
  - name: "generate-12-59"
    input: {root: [-1, null, 1, null, 2, null, 4]}
    output: true
  - name: "generate-12-60"
    input: {root: [2147483646, 2147483646, null, 2147483645, null, 2147483644, null, 2147483643, null, 2147483642, null, 2147483641, null, 2147483640, null, 2147483638, null, 2147483637, null, 2147483636, null, 2147483635]}
    output: false
  - name: "generate-12-61"
    input: {root: [2, -3, 3, -5, 0, 4, 5, -6]}
    output: false
  - name: "generate-12-62"
    input: {root: [10, 8, 11, -2, 9, null, null, -4, -1, null, null, -10, null, null, 4, null, -6, 1]}
    output: true
  - name: "generate-12-63"
    input: {root: [-1247544353, null, -1112427506, null, -763453569, null, -520712828, null, -238193202, null, -201754151, null, 422447106, null, 883540719, null, 981006397, null, 1295109377, null, 1684351273, null, 1884207469]}
    output: true
  - name: "generate-12-64"
    input: {root: [2089977231, 1528134371, null, 886406420, null, 316251472, null, -1461033701]}
    output: true
  - name: "generate-12-65"
    input: {root: [4, -4, null, null, -2, -4, 0]}
    output: false
  - name: "generate-12-66"
    input: {root: [-945848961, -1311079581, 115293834, -1995184128, -974196312, -149493012, 164323111, -2008041550, null, null, null, -657987202]}
    output: true
  - name: "generate-12-67"
    input: {root: [-2147483640, -2147483648, null, null, -2147483645, -2147483647, -2147483643, null, -2147483646, -2147483642, null, null, null, -2147483644]}
    output: false
  - name: "generate-12-68"
    input: {root: [8, 6, null, 3, null, 5, null, 2, null, 0, null, -4, null, -5, null, -7]}
    output: false
  - name: "generate-12-69"
    input: {root: [1, -3, 7, -8, 0, 5, 11, -4, null, -2, null, 3, null, 8]}
    output: false
  - name: "generate-12-70"
    input: {root: [2, -1, 5, -5, null, 3]}
    output: true
  - name: "generate-12-71"
    input: {root: [2147483646, null, 2147483645]}
    output: false
  - name: "generate-12-72"
    input: {root: [-2147483637, -2147483648, null, null, -2147483638, -2147483647, null, null, -2147483640, -2147483646, null, null, -2147483639, -2147483645, null, null, -2147483641, -2147483644, null, null, -2147483642, -2147483643]}
    output: false
  - name: "generate-12-73"
    input: {root: [5, -3, null, null, 0, -2, null, null, 4]}
    output: false
  - name: "generate-12-74"
    input: {root: [2147483639, null, 2147483643, 2147483642, 2147483644, 2147483641, null, null, 2147483646, null, null, null, 2147483645, null, 2147483647]}
    output: false
  - name: "generate-12-75"
    input: {root: [-2147483648, null, -2147483647, null, -2147483647, null, -2147483645]}
    output: false
  - name: "generate-12-76"
    input: {root: [-1604358745, -1093598131, 703055037, -1826006414]}
    output: false
  - name: "generate-12-77"
    input: {root: [2147483643, 2147483638, 2147483647, 2147483637, 2147483642, 2147483645, null, 2147483636, 2147483638, 2147483641, null, null, 2147483646, null, null, null, null, 2147483640]}
    output: false
  - name: "generate-12-78"
    input: {root: [-2079777344, null, -1496769636, null, -1381187368, null, -620837511, null, 23114119, null, 376341551]}
    output: true
  - name: "generate-12-79"
    input: {root: [-2147483642, -2147483648, -2147483640, null, -2147483646, -2147483641, null, -2147483647, -2147483643, null, null, null, null, -2147483645]}
    output: true
  - name: "generate-12-80"
    input: {root: [-1, -2, 10, -8, 0, 2, null, -11, -5, null, null, null, null, null, null, -7, -3, null, null, -4]}
    output: false
  - name: "generate-12-81"
    input: {root: [-3, -4, 0, null, null, null, 4]}
    output: true
  - name: "generate-12-82"
    input: {root: [-2147483648, null, -2147483646, -2147483647, -2147483643, null, null, -2147483645]}
    output: true
  - name: "generate-12-83"
    input: {root: [2147483647, 2147483646, null, 2147483645, null, 2147483643, null, 2147483643, null, 2147483642, null, 2147483640, null, 2147483639, null, 2147483638]}
    output: false
  - name: "generate-12-84"
    input: {root: [7, -1, null, -8, 6, null, -3, 0, null, -5, null, null, 1]}
    output: true
  - name: "generate-12-85"
    input: {root: [2147483636, null, 2147483637, null, 2147483638, null, 2147483639, null, 2147483641, null, 2147483640, null, 2147483642, null, 2147483644, null, 2147483645, null, 2147483646, null, 2147483647]}
    output: false
  - name: "generate-12-86"
    input: {root: [2147483639, null, 2147483640, null, 2147483641, null, 2147483642, null, 2147483643, null, 2147483645, null, 2147483646, null, 2147483647]}
    output: true
  - name: "generate-12-87"
    input: {root: [2147483643, 2147483641, 2147483645, 2147483640, 2147483642, 2147483644, 2147483646, 2147483638, null, null, null, null, null, null, 2147483647]}
    output: true
  - name: "generate-12-88"
    input: {root: [-1671792296, null, -937623193, null, -449707304, null, 633707708, null, 1218636375]}
    output: true
  - name: "generate-12-89"
    input: {root: [-11, null, 7, -9, 11, null, 7, 10, null, -1, null, null, null, -3, 3, null, null, 0, 5]}
    output: false
  - name: "generate-12-90"
    input: {root: [-2147483639, -2147483648, null, null, -2147483638, -2147483647, null, null, -2147483640, -2147483646, null, null, -2147483641, -2147483644, null, null, -2147483642, -2147483643]}
    output: false
