# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-4-1"
    input: {preorder: [-1246, -2697, 2768], inorder: [-2697, -1246, 2768]}
    output: [-1246, -2697, 2768]
  - name: "generate-4-2"
    input: {preorder: [-32, -1751], inorder: [-32, -1751]}
    output: [-32, null, -1751]
  - name: "generate-4-3"
    input: {preorder: [-2, 0], inorder: [0, -2]}
    output: [-2, 0]
  - name: "generate-4-4"
    input: {preorder: [3, -3, 0, 4], inorder: [4, 0, -3, 3]}
    output: [3, -3, null, 0, null, 4]
  - name: "generate-4-5"
    input: {preorder: [2062, 2967, 142, 2408], inorder: [2967, 2062, 142, 2408]}
    output: [2062, 2967, 142, null, null, null, 2408]
  - name: "generate-4-6"
    input: {preorder: [1], inorder: [1]}
    output: [1]
  - name: "generate-4-7"
    input: {preorder: [-3, -4, 0, -1], inorder: [0, -4, -3, -1]}
    output: [-3, -4, -1, 0]
  - name: "generate-4-8"
    input: {preorder: [2, 4, 3, -2], inorder: [4, 2, 3, -2]}
    output: [2, 4, 3, null, null, null, -2]
  - name: "generate-4-9"
    input: {preorder: [2721], inorder: [2721]}
    output: [2721]
  - name: "generate-4-10"
    input: {preorder: [-1, 2, 0], inorder: [2, -1, 0]}
    output: [-1, 2, 0]
  - name: "generate-4-11"
    input: {preorder: [3, 2, 4, 1], inorder: [2, 3, 1, 4]}
    output: [3, 2, 4, null, null, 1]
  - name: "generate-4-12"
    input: {preorder: [1, 2], inorder: [2, 1]}
    output: [1, 2]
  - name: "generate-4-13"
    input: {preorder: [3, 1, -2], inorder: [3, -2, 1]}
    output: [3, null, 1, -2]
  - name: "generate-4-14"
    input: {preorder: [-2073, 2534, -1103, -2590], inorder: [2534, -2073, -1103, -2590]}
    output: [-2073, 2534, -1103, null, null, null, -2590]
  - name: "generate-4-15"
    input: {preorder: [0, -2, -4, 4], inorder: [-2, 0, -4, 4]}
    output: [0, -2, -4, null, null, null, 4]
  - name: "generate-4-16"
    input: {preorder: [-2, 2, 1, -1], inorder: [2, 1, -2, -1]}
    output: [-2, 2, -1, null, 1]
  - name: "generate-4-17"
    input: {preorder: [-3, 2, 3], inorder: [-3, 2, 3]}
    output: [-3, null, 2, null, 3]
  - name: "generate-4-18"
    input: {preorder: [2, -2, 1], inorder: [2, -2, 1]}
    output: [2, null, -2, null, 1]
  - name: "generate-4-19"
    input: {preorder: [-106, 538], inorder: [538, -106]}
    output: [-106, 538]
  - name: "generate-4-20"
    input: {preorder: [4, 2, -4, -2], inorder: [2, 4, -2, -4]}
    output: [4, 2, -4, null, null, -2]
  - name: "generate-4-21"
    input: {preorder: [-2, 0], inorder: [-2, 0]}
    output: [-2, null, 0]
  - name: "generate-4-22"
    input: {preorder: [0, -2], inorder: [-2, 0]}
    output: [0, -2]
  - name: "generate-4-23"
    input: {preorder: [2, -1, -2], inorder: [2, -2, -1]}
    output: [2, null, -1, -2]
  - name: "generate-4-24"
    input: {preorder: [0, 4, 3, -4], inorder: [3, 4, 0, -4]}
    output: [0, 4, -4, 3]
  - name: "generate-4-25"
    input: {preorder: [0, 1], inorder: [0, 1]}
    output: [0, null, 1]
  - name: "generate-4-26"
    input: {preorder: [2947, 2318], inorder: [2947, 2318]}
    output: [2947, null, 2318]
  - name: "generate-4-27"
    input: {preorder: [2, -3, 1, 0], inorder: [1, -3, 2, 0]}
    output: [2, -3, 0, 1]
  - name: "generate-4-28"
    input: {preorder: [-1], inorder: [-1]}
    output: [-1]
  - name: "generate-4-29"
    input: {preorder: [0, -3, -1], inorder: [-3, 0, -1]}
    output: [0, -3, -1]
  - name: "generate-4-30"
    input: {preorder: [-2261, 506, 1791, -1954], inorder: [506, -2261, -1954, 1791]}
    output: [-2261, 506, 1791, null, null, -1954]
  - name: "generate-4-31"
    input: {preorder: [628, -427], inorder: [-427, 628]}
    output: [628, -427]
  - name: "generate-4-32"
    input: {preorder: [-1, 2], inorder: [2, -1]}
    output: [-1, 2]
  - name: "generate-4-33"
    input: {preorder: [2, 3, 1], inorder: [3, 2, 1]}
    output: [2, 3, 1]
  - name: "generate-4-34"
    input: {preorder: [801], inorder: [801]}
    output: [801]
  - name: "generate-4-35"
    input: {preorder: [-3, 1, 3], inorder: [1, 3, -3]}
    output: [-3, 1, null, null, 3]
  - name: "generate-4-36"
    input: {preorder: [2, 1, 0], inorder: [1, 0, 2]}
    output: [2, 1, null, null, 0]
  - name: "generate-4-37"
    input: {preorder: [0, 2], inorder: [0, 2]}
    output: [0, null, 2]
  - name: "generate-4-38"
    input: {preorder: [-2932, 1755], inorder: [-2932, 1755]}
    output: [-2932, null, 1755]
  - name: "generate-4-39"
    input: {preorder: [0, 1, -1, 4], inorder: [-1, 1, 4, 0]}
    output: [0, 1, null, -1, 4]
  - name: "generate-4-40"
    input: {preorder: [859], inorder: [859]}
    output: [859]
  - name: "generate-4-41"
    input: {preorder: [-2, -3, 4, -1], inorder: [-2, 4, -1, -3]}
    output: [-2, null, -3, 4, null, null, -1]
  - name: "generate-4-42"
    input: {preorder: [1, -1], inorder: [-1, 1]}
    output: [1, -1]
  - name: "generate-4-43"
    input: {preorder: [3, -3, -2], inorder: [-3, -2, 3]}
    output: [3, -3, null, null, -2]
  - name: "generate-4-44"
    input: {preorder: [-552, 101, -2958, -2366], inorder: [-552, 101, -2366, -2958]}
    output: [-552, null, 101, null, -2958, -2366]
  - name: "generate-4-45"
    input: {preorder: [1, 0, -1], inorder: [1, -1, 0]}
    output: [1, null, 0, -1]
  - name: "generate-4-46"
    input: {preorder: [-2, 1, -3], inorder: [1, -2, -3]}
    output: [-2, 1, -3]
  - name: "generate-4-47"
    input: {preorder: [-2, 1], inorder: [1, -2]}
    output: [-2, 1]
  - name: "generate-4-48"
    input: {preorder: [-2, 0, 1], inorder: [1, 0, -2]}
    output: [-2, 0, null, 1]
  - name: "generate-4-49"
    input: {preorder: [3, -3, -2, 2], inorder: [-2, -3, 3, 2]}
    output: [3, -3, 2, -2]
  - name: "generate-4-50"
    input: {preorder: [-2, 1, -3, 3], inorder: [-3, 1, 3, -2]}
    output: [-2, 1, null, -3, 3]
  - name: "generate-4-51"
    input: {preorder: [3, -3, 0, -2], inorder: [0, -3, 3, -2]}
    output: [3, -3, -2, 0]
  - name: "generate-4-52"
    input: {preorder: [-1, 4, -3, 2], inorder: [-3, 4, 2, -1]}
    output: [-1, 4, null, -3, 2]
  - name: "generate-4-53"
    input: {preorder: [-2, 1, 2, -4], inorder: [1, -2, 2, -4]}
    output: [-2, 1, 2, null, null, null, -4]
  - name: "generate-4-54"
    input: {preorder: [0, -1, 3], inorder: [3, -1, 0]}
    output: [0, -1, null, 3]
  - name: "generate-4-55"
    input: {preorder: [-1, 2], inorder: [-1, 2]}
    output: [-1, null, 2]
  - name: "generate-4-56"
    input: {preorder: [1966, 2335], inorder: [2335, 1966]}
    output: [1966, 2335]
  - name: "generate-4-57"
    input: {preorder: [-1746, 2942, 899], inorder: [2942, -1746, 899]}
    output: [-1746, 2942, 899]
  - name: "generate-4-58"
    input: {preorder: [-2, -1], inorder: [-1, -2]}
    output: [-2, -1]
  - name: "generate-4-59"
    input: {preorder: [0, -1], inorder: [-1, 0]}
    output: [0, -1]
  - name: "generate-4-60"
    input: {preorder: [0, -1], inorder: [0, -1]}
    output: [0, null, -1]
  - name: "generate-8-1"
    input: {preorder: [-7, 6, -2, 4, -8, 0, -3, 1], inorder: [6, -2, -8, 4, -7, -3, 0, 1]}
    output: [-7, 6, 0, null, -2, -3, 1, null, 4, null, null, null, null, -8]
  - name: "generate-8-2"
    input: {preorder: [-1, 3, 2], inorder: [3, 2, -1]}
    output: [-1, 3, null, null, 2]
  - name: "generate-8-3"
    input: {preorder: [-836, 558, 1003, 1181, 1731], inorder: [-836, 1731, 1181, 1003, 558]}
    output: [-836, null, 558, 1003, null, 1181, null, 1731]
  - name: "generate-8-4"
    input: {preorder: [-3, -2, -4, -1], inorder: [-1, -4, -2, -3]}
    output: [-3, -2, null, -4, null, -1]
  - name: "generate-8-5"
    input: {preorder: [1, -2, -4, 4, 2], inorder: [-2, -4, 1, 4, 2]}
    output: [1, -2, 4, null, -4, null, 2]
  - name: "generate-8-6"
    input: {preorder: [-3, 6, 3, 0, -6, -5], inorder: [-3, 3, -6, 0, -5, 6]}
    output: [-3, null, 6, 3, null, null, 0, -6, -5]
  - name: "generate-8-7"
    input: {preorder: [2, -4, -7, -6, 3, 0, -5, 8], inorder: [3, -6, -7, -4, -5, 0, 2, 8]}
    output: [2, -4, 8, -7, 0, null, null, -6, null, -5, null, 3]
  - name: "generate-8-8"
    input: {preorder: [-4, 0, -2, -3, 5], inorder: [-2, 0, -3, -4, 5]}
    output: [-4, 0, 5, -2, -3]
  - name: "generate-8-9"
    input: {preorder: [-4, -1, 0, 1], inorder: [-1, 0, 1, -4]}
    output: [-4, -1, null, null, 0, null, 1]
  - name: "generate-8-10"
    input: {preorder: [-1, 4, 3, -3], inorder: [4, -1, 3, -3]}
    output: [-1, 4, 3, null, null, null, -3]
  - name: "generate-8-11"
    input: {preorder: [-4, 1, -2, 2, 4, -5], inorder: [1, -4, 2, -2, 4, -5]}
    output: [-4, 1, -2, null, null, 2, 4, null, null, null, -5]
  - name: "generate-8-12"
    input: {preorder: [-651, 1606, 1522, 942], inorder: [1606, -651, 942, 1522]}
    output: [-651, 1606, 1522, null, null, 942]
  - name: "generate-8-13"
    input: {preorder: [-1233, -2556, -1886, -1154, 1484, 1807], inorder: [-1154, -1886, 1807, 1484, -2556, -1233]}
    output: [-1233, -2556, null, -1886, null, -1154, 1484, null, null, 1807]
  - name: "generate-8-14"
    input: {preorder: [3, 6, -4, 4, 1, -6], inorder: [6, 4, -4, 1, 3, -6]}
    output: [3, 6, -6, null, -4, null, null, 4, 1]
  - name: "generate-8-15"
    input: {preorder: [2700, 2777, -261], inorder: [2700, 2777, -261]}
    output: [2700, null, 2777, null, -261]
  - name: "generate-8-16"
    input: {preorder: [2726, -1072, 2786, -1503, -1665, -390, 2915], inorder: [2786, -1072, -1503, 2726, -390, 2915, -1665]}
    output: [2726, -1072, -1665, 2786, -1503, -390, null, null, null, null, null, null, 2915]
  - name: "generate-8-17"
    input: {preorder: [1132, 1501, 2233, 2750, -2263], inorder: [2233, 1501, 2750, 1132, -2263]}
    output: [1132, 1501, -2263, 2233, 2750]
  - name: "generate-8-18"
    input: {preorder: [-2623, -906, 1087, 1584, 875, 741, 362, 1016], inorder: [-2623, 1087, 1584, -906, 741, 875, 362, 1016]}
    output: [-2623, null, -906, 1087, 875, null, 1584, 741, 362, null, null, null, null, null, 1016]
  - name: "generate-8-19"
    input: {preorder: [-3, -5, 5, 2, -1], inorder: [-5, -3, -1, 2, 5]}
    output: [-3, -5, 5, null, null, 2, null, -1]
  - name: "generate-8-20"
    input: {preorder: [-4, -6, -1, 0, 5, 4], inorder: [-6, 0, -1, -4, 5, 4]}
    output: [-4, -6, 5, null, -1, null, 4, 0]
  - name: "generate-8-21"
    input: {preorder: [2787, -2936, 1597, 1123, 1045, -1971, -1041], inorder: [-2936, 2787, 1123, -1971, 1045, -1041, 1597]}
    output: [2787, -2936, 1597, null, null, 1123, null, null, 1045, -1971, -1041]
  - name: "generate-8-22"
    input: {preorder: [0, 5, 6, 2, -4, -2], inorder: [5, 6, 0, -2, -4, 2]}
    output: [0, 5, 2, null, 6, -4, null, null, null, -2]
  - name: "generate-8-23"
    input: {preorder: [-1, 3, 0, -4, -5], inorder: [-1, 0, -4, 3, -5]}
    output: [-1, null, 3, 0, -5, null, -4]
  - name: "generate-8-24"
    input: {preorder: [3, -3, 1, -1], inorder: [-3, -1, 1, 3]}
    output: [3, -3, null, null, 1, -1]
  - name: "generate-8-25"
    input: {preorder: [-2442, 2114], inorder: [2114, -2442]}
    output: [-2442, 2114]
  - name: "generate-8-26"
    input: {preorder: [1, 0, 5, -6, 7, 2, -5], inorder: [1, 5, 0, -6, -5, 2, 7]}
    output: [1, null, 0, 5, -6, null, null, null, 7, 2, null, -5]
  - name: "generate-8-27"
    input: {preorder: [4, -5, -3, 3, -7, -1, 7, -2], inorder: [-5, 3, -3, -1, -7, 4, 7, -2]}
    output: [4, -5, 7, null, -3, null, -2, 3, -7, null, null, null, null, -1]
  - name: "generate-8-28"
    input: {preorder: [-772], inorder: [-772]}
    output: [-772]
  - name: "generate-8-29"
    input: {preorder: [-2, 0, 1, -3, -5], inorder: [0, -3, 1, -5, -2]}
    output: [-2, 0, null, null, 1, -3, -5]
  - name: "generate-8-30"
    input: {preorder: [2, -1, -4, 3], inorder: [-4, -1, 2, 3]}
    output: [2, -1, 3, -4]
  - name: "generate-8-31"
    input: {preorder: [2, -7, -5, 4, -3, -2, 1], inorder: [2, -2, -3, 4, -5, -7, 1]}
    output: [2, null, -7, -5, 1, 4, null, null, null, -3, null, -2]
  - name: "generate-8-32"
    input: {preorder: [-1, 0], inorder: [0, -1]}
    output: [-1, 0]
  - name: "generate-8-33"
    input: {preorder: [2, -3, -2], inorder: [2, -3, -2]}
    output: [2, null, -3, null, -2]
  - name: "generate-8-34"
    input: {preorder: [-2722, 1858, 2555], inorder: [1858, 2555, -2722]}
    output: [-2722, 1858, null, null, 2555]
  - name: "generate-8-35"
    input: {preorder: [-3, 5, -1, -6, 4, 3], inorder: [-1, 5, -3, 4, 3, -6]}
    output: [-3, 5, -6, -1, null, 4, null, null, null, null, 3]
  - name: "generate-8-36"
    input: {preorder: [6, 4, -6, -7, -5, -1, 2], inorder: [-7, -6, -5, 4, -1, 6, 2]}
    output: [6, 4, 2, -6, -1, null, null, -7, -5]
  - name: "generate-8-37"
    input: {preorder: [1, 0], inorder: [0, 1]}
    output: [1, 0]
  - name: "generate-8-38"
    input: {preorder: [-1153, -2010, -1516, 1714, -1248, -2894], inorder: [-1516, -2010, 1714, -1153, -2894, -1248]}
    output: [-1153, -2010, -1248, -1516, 1714, -2894]
  - name: "generate-8-39"
    input: {preorder: [-4, -3, 6, 5, -2, 1], inorder: [-4, 5, 6, -2, -3, 1]}
    output: [-4, null, -3, 6, 1, 5, -2]
  - name: "generate-8-40"
    input: {preorder: [545, -189, 1409], inorder: [-189, 545, 1409]}
    output: [545, -189, 1409]
  - name: "generate-8-41"
    input: {preorder: [4, 0, 3, -3], inorder: [4, 0, 3, -3]}
    output: [4, null, 0, null, 3, null, -3]
  - name: "generate-8-42"
    input: {preorder: [-1109, -2065, 688, 1710, 754, 303], inorder: [-2065, 1710, 688, 754, 303, -1109]}
    output: [-1109, -2065, null, null, 688, 1710, 754, null, null, null, 303]
  - name: "generate-8-43"
    input: {preorder: [0, -2], inorder: [0, -2]}
    output: [0, null, -2]
  - name: "generate-8-44"
    input: {preorder: [1, 4, 8, 5, 7, -4, 6, 0], inorder: [4, 1, 5, 8, 7, 6, -4, 0]}
    output: [1, 4, 8, null, null, 5, 7, null, null, null, -4, 6, 0]
  - name: "generate-8-45"
    input: {preorder: [2, -1], inorder: [-1, 2]}
    output: [2, -1]
  - name: "generate-8-46"
    input: {preorder: [2, -1, 5, 4, 1, 7, -5, -4], inorder: [5, -1, 1, 4, -5, 7, 2, -4]}
    output: [2, -1, -4, 5, 4, null, null, null, null, 1, 7, null, null, -5]
  - name: "generate-8-47"
    input: {preorder: [5, 1, 3, -2, 4], inorder: [1, 5, 3, -2, 4]}
    output: [5, 1, 3, null, null, null, -2, null, 4]
  - name: "generate-8-48"
    input: {preorder: [-2, 2, -4, 0, 3, -1, 4], inorder: [2, 0, -4, -2, 3, -1, 4]}
    output: [-2, 2, 3, null, -4, null, -1, 0, null, null, 4]
  - name: "generate-8-49"
    input: {preorder: [-1, -5, 0, -6, 1, 2], inorder: [-6, 0, -5, -1, 1, 2]}
    output: [-1, -5, 1, 0, null, null, 2, -6]
  - name: "generate-8-50"
    input: {preorder: [4, -2, 8, -4, 1, -1, 6, 2], inorder: [-2, -4, 8, 2, 6, -1, 1, 4]}
    output: [4, -2, null, null, 8, -4, 1, null, null, -1, null, 6, null, 2]
  - name: "generate-8-51"
    input: {preorder: [-4, -7, 6, 5, 3, 2, 4], inorder: [-7, 6, -4, 3, 5, 4, 2]}
    output: [-4, -7, 5, null, 6, 3, 2, null, null, null, null, 4]
  - name: "generate-8-52"
    input: {preorder: [3, -2, -3], inorder: [-2, 3, -3]}
    output: [3, -2, -3]
  - name: "generate-8-53"
    input: {preorder: [1, -4, -3, 0], inorder: [-4, -3, 1, 0]}
    output: [1, -4, 0, null, -3]
  - name: "generate-8-54"
    input: {preorder: [-3, -2, 0], inorder: [-3, 0, -2]}
    output: [-3, null, -2, 0]
  - name: "generate-8-55"
    input: {preorder: [-2, -3, 2, 3, 5, 1], inorder: [3, 2, -3, -2, 5, 1]}
    output: [-2, -3, 5, 2, null, null, 1, 3]
  - name: "generate-8-56"
    input: {preorder: [0, -4, 3, -3, -2, 1], inorder: [0, 3, -3, -4, 1, -2]}
    output: [0, null, -4, 3, -2, null, -3, 1]
  - name: "generate-8-57"
    input: {preorder: [1485, 1134, -1821, -2262], inorder: [1134, 1485, -2262, -1821]}
    output: [1485, 1134, -1821, null, null, -2262]
  - name: "generate-8-58"
    input: {preorder: [-703, 2230, -2201, 2353, -2790, -801], inorder: [-703, -2201, 2230, -801, -2790, 2353]}
    output: [-703, null, 2230, -2201, 2353, null, null, -2790, null, -801]
  - name: "generate-8-59"
    input: {preorder: [-2481, 163, -1440, 2637, 2912, 541], inorder: [2637, -1440, 2912, 163, 541, -2481]}
    output: [-2481, 163, null, -1440, 541, 2637, 2912]
  - name: "generate-8-60"
    input: {preorder: [-1206, 1381], inorder: [1381, -1206]}
    output: [-1206, 1381]
  - name: "generate-8-61"
    input: {preorder: [-907, 1060, -2428, 147], inorder: [-2428, 1060, -907, 147]}
    output: [-907, 1060, 147, -2428]
  - name: "generate-8-62"
    input: {preorder: [1874, -353, 1228, 1521], inorder: [-353, 1874, 1521, 1228]}
    output: [1874, -353, 1228, null, null, 1521]
  - name: "generate-8-63"
    input: {preorder: [-1, 1], inorder: [-1, 1]}
    output: [-1, null, 1]
  - name: "generate-8-64"
    input: {preorder: [330, -482], inorder: [-482, 330]}
    output: [330, -482]
  - name: "generate-8-65"
    input: {preorder: [-1, -8, 0, -4, 1, -3, -7, 5], inorder: [-4, 0, -8, -1, -7, -3, 1, 5]}
    output: [-1, -8, 1, 0, null, -3, 5, -4, null, -7]
  - name: "generate-8-66"
    input: {preorder: [-2, -7, -3, -6, 0, 4, 2], inorder: [-7, -6, 0, 4, -3, 2, -2]}
    output: [-2, -7, null, null, -3, -6, 2, null, 0, null, null, null, 4]
  - name: "generate-8-67"
    input: {preorder: [-5, 5, 1, 3, -6, -1], inorder: [-5, 1, 3, 5, -6, -1]}
    output: [-5, null, 5, 1, -6, null, 3, null, -1]
  - name: "generate-8-68"
    input: {preorder: [2, 3, 0], inorder: [3, 0, 2]}
    output: [2, 3, null, null, 0]
  - name: "generate-8-69"
    input: {preorder: [987, 208, 1162, 1769, -1947], inorder: [1162, 1769, 208, 987, -1947]}
    output: [987, 208, -1947, 1162, null, null, null, null, 1769]
  - name: "generate-8-70"
    input: {preorder: [-2797, 950, 2277], inorder: [-2797, 2277, 950]}
    output: [-2797, null, 950, 2277]
  - name: "generate-8-71"
    input: {preorder: [1, 0, -4, -3, -5], inorder: [-4, -3, 0, 1, -5]}
    output: [1, 0, -5, -4, null, null, null, null, -3]
  - name: "generate-8-72"
    input: {preorder: [-2654, -1300, 258, -1574, 2354, 2426], inorder: [-1300, 258, -1574, -2654, 2354, 2426]}
    output: [-2654, -1300, 2354, null, 258, null, 2426, null, -1574]
  - name: "generate-8-73"
    input: {preorder: [-5, 6, 5, 0, 4, -6], inorder: [-5, 0, 5, -6, 4, 6]}
    output: [-5, null, 6, 5, null, 0, 4, null, null, -6]
  - name: "generate-8-74"
    input: {preorder: [2782, -624, -1919, 2492, -1805, 1078, 1129, -89], inorder: [-1805, 2492, -1919, -624, 1078, 2782, -89, 1129]}
    output: [2782, -624, 1129, -1919, 1078, -89, null, 2492, null, null, null, null, null, -1805]
  - name: "generate-8-75"
    input: {preorder: [-1, 1, 8, -4, 2, 6, -6, -8], inorder: [-1, 8, 2, -4, 1, -6, 6, -8]}
    output: [-1, null, 1, 8, 6, null, -4, -6, -8, 2]
  - name: "generate-8-76"
    input: {preorder: [-2, 5, 3, 0, -4], inorder: [0, 3, 5, -2, -4]}
    output: [-2, 5, -4, 3, null, null, null, 0]
  - name: "generate-8-77"
    input: {preorder: [-1996, 1916, -430, 367], inorder: [1916, -430, -1996, 367]}
    output: [-1996, 1916, 367, null, -430]
  - name: "generate-8-78"
    input: {preorder: [2806, -1674, 2518], inorder: [2518, -1674, 2806]}
    output: [2806, -1674, null, 2518]
  - name: "generate-8-79"
    input: {preorder: [6, 8, -3, -4, 7, -1, 1, -7], inorder: [-3, 8, 6, 7, 1, -1, -4, -7]}
    output: [6, 8, -4, -3, null, 7, -7, null, null, null, -1, null, null, 1]
  - name: "generate-8-80"
    input: {preorder: [2719, 818, -2189, -441, 2456], inorder: [818, -2189, -441, 2719, 2456]}
    output: [2719, 818, 2456, null, -2189, null, null, null, -441]
  - name: "generate-8-81"
    input: {preorder: [-2456], inorder: [-2456]}
    output: [-2456]
  - name: "generate-8-82"
    input: {preorder: [-142, 2011, -1028, 709, 2599, -338, -1428], inorder: [-142, 709, 2599, -338, -1028, 2011, -1428]}
    output: [-142, null, 2011, -1028, -1428, 709, null, null, null, null, 2599, null, -338]
  - name: "generate-8-83"
    input: {preorder: [2, 0], inorder: [0, 2]}
    output: [2, 0]
  - name: "generate-8-84"
    input: {preorder: [1, 5, 2, -4, 0], inorder: [2, 5, 1, -4, 0]}
    output: [1, 5, -4, 2, null, null, 0]
  - name: "generate-8-85"
    input: {preorder: [2282, -1786, -1332], inorder: [2282, -1332, -1786]}
    output: [2282, null, -1786, -1332]
  - name: "generate-8-86"
    input: {preorder: [1965, -2407, -2699], inorder: [1965, -2407, -2699]}
    output: [1965, null, -2407, null, -2699]
  - name: "generate-8-87"
    input: {preorder: [1760, 2684, 1143, 2862, 2441], inorder: [1143, 2684, 1760, 2441, 2862]}
    output: [1760, 2684, 2862, 1143, null, 2441]
  - name: "generate-8-88"
    input: {preorder: [-2, 0, -4, -3], inorder: [-2, -4, 0, -3]}
    output: [-2, null, 0, -4, -3]
  - name: "generate-8-89"
    input: {preorder: [1, 5, 3, -6, 6, -4], inorder: [5, 1, -6, 6, 3, -4]}
    output: [1, 5, 3, null, null, -6, -4, null, 6]
  - name: "generate-8-90"
    input: {preorder: [-145, -2247, -427, 2346, 62, 631], inorder: [-145, 2346, 62, -427, -2247, 631]}
    output: [-145, null, -2247, -427, 631, 2346, null, null, null, null, 62]
  - name: "generate-8-91"
    input: {preorder: [-2594, 1233, -503, -1399, -2347, 2906, 650, -2852], inorder: [1233, -2594, -2347, 2906, 650, -1399, -2852, -503]}
    output: [-2594, 1233, -503, null, null, -1399, null, -2347, -2852, null, 2906, null, null, null, 650]
  - name: "generate-8-92"
    input: {preorder: [3, 6, -3, 8, -4, -7, -2, 2], inorder: [-3, 8, -7, -4, 6, -2, 2, 3]}
    output: [3, 6, null, -3, -2, null, 8, null, 2, null, -4, null, null, -7]
  - name: "generate-8-93"
    input: {preorder: [-8, -4, 1, 4, -6, 8, -2, 2], inorder: [-4, -6, 8, 4, 1, -8, 2, -2]}
    output: [-8, -4, -2, null, 1, 2, null, 4, null, null, null, -6, null, null, 8]
  - name: "generate-8-94"
    input: {preorder: [-655, -705, -2402], inorder: [-655, -2402, -705]}
    output: [-655, null, -705, -2402]
  - name: "generate-8-95"
    input: {preorder: [1, 4, 0, 3], inorder: [0, 4, 3, 1]}
    output: [1, 4, null, 0, 3]
  - name: "generate-8-96"
    input: {preorder: [0, -4, 7, 6, -6, -2, 5], inorder: [-4, 0, -6, 6, 7, -2, 5]}
    output: [0, -4, 7, null, null, 6, -2, -6, null, null, 5]
  - name: "generate-8-97"
    input: {preorder: [-3, -1, 3], inorder: [-1, -3, 3]}
    output: [-3, -1, 3]
  - name: "generate-8-98"
    input: {preorder: [-907, -1825, -2544, 3000, 670], inorder: [-2544, -1825, 3000, -907, 670]}
    output: [-907, -1825, 670, -2544, 3000]
  - name: "generate-8-99"
    input: {preorder: [-1231, -1136, 2493, 52], inorder: [2493, 52, -1136, -1231]}
    output: [-1231, -1136, null, 2493, null, null, 52]
  - name: "generate-8-100"
    input: {preorder: [-2227, -987, -147, -2189], inorder: [-147, -2189, -987, -2227]}
    output: [-2227, -987, null, -147, null, null, -2189]
  - name: "generate-8-101"
    input: {preorder: [-1, 3, 0, -2, 4], inorder: [-2, 4, 0, 3, -1]}
    output: [-1, 3, null, 0, null, -2, null, null, 4]
  - name: "generate-8-102"
    input: {preorder: [2268, -1269, 2215, -404], inorder: [-1269, 2268, 2215, -404]}
    output: [2268, -1269, 2215, null, null, null, -404]
  - name: "generate-8-103"
    input: {preorder: [432, -1395], inorder: [432, -1395]}
    output: [432, null, -1395]
  - name: "generate-8-104"
    input: {preorder: [1, -6, 3, 2, 0, 4], inorder: [1, 2, 3, -6, 0, 4]}
    output: [1, null, -6, 3, 0, 2, null, null, 4]
  - name: "generate-8-105"
    input: {preorder: [-2, -1, 2], inorder: [-1, -2, 2]}
    output: [-2, -1, 2]
  - name: "generate-8-106"
    input: {preorder: [-130, 862, -2453, -2031, 2053, 2795, 1673], inorder: [862, -130, -2031, -2453, 2795, 2053, 1673]}
    output: [-130, 862, -2453, null, null, -2031, 2053, null, null, 2795, 1673]
  - name: "generate-8-107"
    input: {preorder: [-5, -2, 7, 3, -1, 6, 4], inorder: [-5, 7, -1, 6, 3, 4, -2]}
    output: [-5, null, -2, 7, null, null, 3, -1, 4, null, 6]
  - name: "generate-8-108"
    input: {preorder: [2262, 1717, 1348, 1839, 2631, -2745, -408, 2653], inorder: [1839, 1348, 2631, -2745, 1717, -408, 2262, 2653]}
    output: [2262, 1717, 2653, 1348, -408, null, null, 1839, 2631, null, null, null, null, null, -2745]
  - name: "generate-8-109"
    input: {preorder: [-543, 1692], inorder: [1692, -543]}
    output: [-543, 1692]
  - name: "generate-8-110"
    input: {preorder: [0, -3, -2], inorder: [-3, 0, -2]}
    output: [0, -3, -2]
  - name: "generate-8-111"
    input: {preorder: [2, 1, 4, -2, 3, -6], inorder: [2, 1, -2, 3, -6, 4]}
    output: [2, null, 1, null, 4, -2, null, null, 3, null, -6]
  - name: "generate-8-112"
    input: {preorder: [-1960, 1375], inorder: [1375, -1960]}
    output: [-1960, 1375]
  - name: "generate-8-113"
    input: {preorder: [-1128, -71], inorder: [-71, -1128]}
    output: [-1128, -71]
  - name: "generate-8-114"
    input: {preorder: [1259, 463, -341, -1974], inorder: [463, 1259, -341, -1974]}
    output: [1259, 463, -341, null, null, null, -1974]
  - name: "generate-8-115"
    input: {preorder: [3, 1, -1], inorder: [3, -1, 1]}
    output: [3, null, 1, -1]
  - name: "generate-8-116"
    input: {preorder: [-4, 4, 2, -3], inorder: [-4, 4, -3, 2]}
    output: [-4, null, 4, null, 2, -3]
  - name: "generate-8-117"
    input: {preorder: [148, 2775, 1019, 584, 89, -1146, -497, 2440], inorder: [148, 1019, 2775, 584, -497, -1146, 2440, 89]}
    output: [148, null, 2775, 1019, 584, null, null, null, 89, -1146, null, -497, 2440]
  - name: "generate-8-118"
    input: {preorder: [765, 1808, 2186, 1267], inorder: [1808, 2186, 765, 1267]}
    output: [765, 1808, 1267, null, 2186]
  - name: "generate-8-119"
    input: {preorder: [2043, -1783, 2373, -375], inorder: [-1783, 2043, 2373, -375]}
    output: [2043, -1783, 2373, null, null, null, -375]
  - name: "generate-8-120"
    input: {preorder: [-848, 250, 1324, 1023], inorder: [1324, 250, 1023, -848]}
    output: [-848, 250, null, 1324, 1023]
  - name: "generate-8-121"
    input: {preorder: [5, 2, 3, -1, -3], inorder: [2, 5, -3, -1, 3]}
    output: [5, 2, 3, null, null, -1, null, -3]
  - name: "generate-8-122"
    input: {preorder: [2, -1, 0, 3], inorder: [-1, 2, 3, 0]}
    output: [2, -1, 0, null, null, 3]
  - name: "generate-8-123"
    input: {preorder: [-2714, 1468], inorder: [1468, -2714]}
    output: [-2714, 1468]
  - name: "generate-8-124"
    input: {preorder: [2866, 1493, 547, -2180, -1538, -2361, 1802], inorder: [547, -2180, 1493, -2361, 1802, -1538, 2866]}
    output: [2866, 1493, null, 547, -1538, null, -2180, -2361, null, null, null, null, 1802]
  - name: "generate-8-125"
    input: {preorder: [-3, 3, 6, -4, 1, 2], inorder: [6, 1, -4, 3, -3, 2]}
    output: [-3, 3, 2, 6, null, null, null, null, -4, 1]
  - name: "generate-8-126"
    input: {preorder: [-1, 1, 0, -8, -3, 7, -7, 6], inorder: [1, 0, -8, 7, -3, -1, -7, 6]}
    output: [-1, 1, -7, null, 0, null, 6, null, -8, null, null, null, -3, 7]
  - name: "generate-8-127"
    input: {preorder: [4, 3, 1, -4, -1], inorder: [3, -4, 1, -1, 4]}
    output: [4, 3, null, null, 1, -4, -1]
  - name: "generate-8-128"
    input: {preorder: [-3, 3, -2], inorder: [3, -2, -3]}
    output: [-3, 3, null, null, -2]
  - name: "generate-8-129"
    input: {preorder: [2, -2], inorder: [2, -2]}
    output: [2, null, -2]
  - name: "generate-8-130"
    input: {preorder: [2, -5, -2, -3, 5], inorder: [-5, -2, 2, -3, 5]}
    output: [2, -5, -3, null, -2, null, 5]
  - name: "generate-8-131"
    input: {preorder: [2, -2, -3], inorder: [-2, 2, -3]}
    output: [2, -2, -3]
  - name: "generate-8-132"
    input: {preorder: [433, 643, -1671, -1248, -848, 2136, -717], inorder: [643, 433, -1248, -1671, 2136, -717, -848]}
    output: [433, 643, -1671, null, null, -1248, -848, null, null, 2136, null, null, -717]
  - name: "generate-8-133"
    input: {preorder: [-3, -4, 2, -2], inorder: [-4, -3, -2, 2]}
    output: [-3, -4, 2, null, null, -2]
  - name: "generate-8-134"
    input: {preorder: [1780, -2526, 436, 1737, -2529, -2296, -1732, -2878], inorder: [-2529, -2296, 1737, -1732, 436, -2526, -2878, 1780]}
    output: [1780, -2526, null, 436, -2878, 1737, null, null, null, -2529, -1732, null, -2296]
  - name: "generate-8-135"
    input: {preorder: [-875, -1758, -2002, 461, -1395, -1148, 1828], inorder: [-2002, -1758, 461, -1395, -875, -1148, 1828]}
    output: [-875, -1758, -1148, -2002, 461, null, 1828, null, null, null, -1395]
  - name: "generate-8-136"
    input: {preorder: [4, 1, -4, 3], inorder: [3, -4, 1, 4]}
    output: [4, 1, null, -4, null, 3]
  - name: "generate-8-137"
    input: {preorder: [0, -6, 3, -5, 1, 2], inorder: [-5, 3, -6, 1, 2, 0]}
    output: [0, -6, null, 3, 1, -5, null, null, 2]
  - name: "generate-8-138"
    input: {preorder: [1880, 2443, 1403, -1292, -2055, -770], inorder: [-1292, 1403, 2443, 1880, -770, -2055]}
    output: [1880, 2443, -2055, 1403, null, -770, null, -1292]
  - name: "generate-8-139"
    input: {preorder: [-3, 0, -2, 3], inorder: [-3, -2, 0, 3]}
    output: [-3, null, 0, -2, 3]
  - name: "generate-8-140"
    input: {preorder: [-287, -467], inorder: [-287, -467]}
    output: [-287, null, -467]
  - name: "generate-8-141"
    input: {preorder: [4, -5, 2, 3, -2, -6], inorder: [2, 3, -5, -2, 4, -6]}
    output: [4, -5, -6, 2, -2, null, null, null, 3]
  - name: "generate-8-142"
    input: {preorder: [-1, -3, -2], inorder: [-3, -1, -2]}
    output: [-1, -3, -2]
  - name: "generate-8-143"
    input: {preorder: [-1003, -1649, 507, 2359], inorder: [-1003, -1649, 507, 2359]}
    output: [-1003, null, -1649, null, 507, null, 2359]
  - name: "generate-8-144"
    input: {preorder: [0, 1, 3, -4], inorder: [1, 3, -4, 0]}
    output: [0, 1, null, null, 3, null, -4]
  - name: "generate-8-145"
    input: {preorder: [-2321, -1430, -2359, -107, 1843, -99, 1240], inorder: [-107, -2359, 1843, -99, -1430, -2321, 1240]}
    output: [-2321, -1430, 1240, -2359, null, null, null, -107, 1843, null, null, null, -99]
  - name: "generate-8-146"
    input: {preorder: [0, 3, -4, -3], inorder: [0, -3, -4, 3]}
    output: [0, null, 3, -4, null, -3]
  - name: "generate-8-147"
    input: {preorder: [20, 1050, 1443, 2555], inorder: [20, 2555, 1443, 1050]}
    output: [20, null, 1050, 1443, null, 2555]
  - name: "generate-8-148"
    input: {preorder: [4, -1, -2, -6, -4, 0], inorder: [-1, 4, -6, -4, -2, 0]}
    output: [4, -1, -2, null, null, -6, 0, null, -4]
  - name: "generate-8-149"
    input: {preorder: [5, -3, 2, 0, 7, -4, -2], inorder: [-3, 5, 2, 0, 7, -2, -4]}
    output: [5, -3, 2, null, null, null, 0, null, 7, null, -4, -2]
  - name: "generate-8-150"
    input: {preorder: [592, -520, -1459, -2350, -1910, -2079, 2633, 542], inorder: [-520, -1459, -2350, 592, -1910, 2633, -2079, 542]}
    output: [592, -520, -1910, null, -1459, null, -2079, null, -2350, 2633, 542]
  - name: "generate-8-151"
    input: {preorder: [2967, -2100, 1678], inorder: [-2100, 2967, 1678]}
    output: [2967, -2100, 1678]
  - name: "generate-8-152"
    input: {preorder: [760, 782, -1445, 191], inorder: [782, -1445, 760, 191]}
    output: [760, 782, 191, null, -1445]
  - name: "generate-8-153"
    input: {preorder: [1529, 2391], inorder: [2391, 1529]}
    output: [1529, 2391]
  - name: "generate-8-154"
    input: {preorder: [-920, -1442, 516, -1395, 1648, -1463, 207, -1230], inorder: [-1463, 1648, -1395, 207, 516, -1442, -1230, -920]}
    output: [-920, -1442, null, 516, -1230, -1395, null, null, null, 1648, 207, -1463]
  - name: "generate-8-155"
    input: {preorder: [-5, 0, -2, 4, 6, -1], inorder: [0, -5, 4, -2, -1, 6]}
    output: [-5, 0, -2, null, null, 4, 6, null, null, -1]
  - name: "generate-8-156"
    input: {preorder: [491, 1948, -198, -1003, -1940], inorder: [-198, 1948, 491, -1940, -1003]}
    output: [491, 1948, -1003, -198, null, -1940]
  - name: "generate-8-157"
    input: {preorder: [6, 2, -5, 1, 3, 4], inorder: [1, -5, 3, 2, 4, 6]}
    output: [6, 2, null, -5, 4, 1, 3]
  - name: "generate-8-158"
    input: {preorder: [-2, 5, -3, 1, 4], inorder: [-3, 5, -2, 1, 4]}
    output: [-2, 5, 1, -3, null, null, 4]
  - name: "generate-8-159"
    input: {preorder: [1, 0, -3], inorder: [1, 0, -3]}
    output: [1, null, 0, null, -3]
  - name: "generate-8-160"
    input: {preorder: [1, -5, 4, -4, -3, 3], inorder: [1, 4, -4, -5, -3, 3]}
    output: [1, null, -5, 4, -3, null, -4, null, 3]
  - name: "generate-22-1"
    input: {preorder: [6, -13, 4, -15, 14, 10, 9, -7, -14, -6, -16, 17, 7, 5, 16, -2, -12, -3, -11], inorder: [-15, 4, -13, -7, -14, -6, 9, -16, 17, 10, 5, 7, 14, 16, -2, 6, -3, -12, -11]}
    output: [6, -13, -12, 4, 14, -3, -11, -15, null, 10, 16, null, null, null, null, null, null, 9, 7, null, -2, -7, -16, 5, null, null, null, null, -14, null, 17, null, null, null, -6]
  - name: "generate-22-2"
    input: {preorder: [-2941, 1448, 2239, -743, -1336, 679, -1582, 1827, 574, -2891], inorder: [-1336, -1582, 679, 1827, -743, 2239, 1448, -2891, 574, -2941]}
    output: [-2941, 1448, null, 2239, 574, -743, null, -2891, null, -1336, null, null, null, null, 679, -1582, 1827]
  - name: "generate-22-3"
    input: {preorder: [-21, 6, -20, -14, 8, -9, -15, -6, -5, -2, -22, 14, 5, -3, 1, -10, 16, 11, 3, -13, -19, -11], inorder: [-14, -20, -9, 8, -6, -15, -5, -2, -22, 6, -3, 1, 5, -10, 11, 3, 16, 14, -13, -19, -11, -21]}
    output: [-21, 6, null, -20, 14, -14, 8, 5, -13, null, null, -9, -15, -3, -10, null, -19, null, null, -6, -5, null, 1, null, 16, null, -11, null, null, null, -2, null, null, 11, null, null, null, null, -22, null, 3]
  - name: "generate-22-4"
    input: {preorder: [-2008, -2296, -2095, 724, -1778, 2037, 1501, 1032, -2599, 480, -965, 51, -2410, 1014, 241, -616, -3000, -2582, -2952, 2675, -2047, 2214], inorder: [-2296, -1778, 724, 1501, 2037, -2095, -2008, -2599, 480, 1032, 1014, -2410, -616, 241, 51, -2582, -2952, 2675, -3000, -2047, -965, 2214]}
    output: [-2008, -2296, 1032, null, -2095, -2599, -965, 724, null, null, 480, 51, 2214, -1778, 2037, null, null, -2410, -3000, null, null, null, null, 1501, null, 1014, 241, -2582, -2047, null, null, null, null, -616, null, null, -2952, null, null, null, null, null, 2675]
  - name: "generate-22-5"
    input: {preorder: [-2536], inorder: [-2536]}
    output: [-2536]
  - name: "generate-22-6"
    input: {preorder: [2, 1], inorder: [2, 1]}
    output: [2, null, 1]
  - name: "generate-22-7"
    input: {preorder: [10, -12, -18, -8, 7, 17, -6, 4, -10, 3, -19, 13, -17, 14, -16, -15, 15, -11, -14, 9], inorder: [7, -8, 17, -18, -10, 4, -6, 3, -12, -19, 10, -17, -16, 14, -15, 13, -11, 15, 9, -14]}
    output: [10, -12, 13, -18, -19, -17, 15, -8, -6, null, null, null, 14, -11, -14, 7, 17, 4, 3, -16, -15, null, null, 9, null, null, null, null, null, -10]
  - name: "generate-22-8"
    input: {preorder: [966, -656, 1331, 2886, -2756, 2936, 1167, 1136, -2739, 11, 2356, 1112, -2327, -497], inorder: [1331, -656, 2936, 1136, 1167, -2756, 2886, 966, 2356, 11, 1112, -2739, -497, -2327]}
    output: [966, -656, -2739, 1331, 2886, 11, -2327, null, null, -2756, null, 2356, 1112, -497, null, 2936, null, null, null, null, null, null, null, null, 1167, 1136]
  - name: "generate-22-9"
    input: {preorder: [-8, 8, 0, 7, -1, -6, -4, 3], inorder: [0, 8, 7, -8, -4, -6, -1, 3]}
    output: [-8, 8, -1, 0, 7, -6, 3, null, null, null, null, -4]
  - name: "generate-22-10"
    input: {preorder: [-17, -4, 5, -14, 1, -5, -6, -11, -12, 10, 7, 11, 12, -7, -16, -3, 9], inorder: [1, -11, -6, -5, -12, 7, 10, -14, 5, -4, 11, -17, -16, -7, -3, 12, 9]}
    output: [-17, -4, 12, 5, 11, -7, 9, -14, null, null, null, -16, -3, null, null, 1, null, null, null, null, null, null, -5, -6, -12, -11, null, null, 10, null, null, 7]
  - name: "generate-22-11"
    input: {preorder: [0, -4, 5, 3, 4], inorder: [-4, 0, 3, 4, 5]}
    output: [0, -4, 5, null, null, 3, null, null, 4]
  - name: "generate-22-12"
    input: {preorder: [2517, 855, -1397, 321, 955, 306, -1917, -830, -1691], inorder: [855, 2517, 321, 955, -1397, 306, -830, -1691, -1917]}
    output: [2517, 855, -1397, null, null, 321, 306, null, 955, null, -1917, null, null, -830, null, null, -1691]
  - name: "generate-22-13"
    input: {preorder: [-3, 6, 14, 4, -18, 13, 16, -1, 17, -19, 15, -6, -8, 8, 20, 2, 12, 7, -7, -12], inorder: [6, 14, -3, -1, 16, 17, 13, 15, -6, -19, -18, 4, 20, 8, 12, 2, 7, -8, -7, -12]}
    output: [-3, 6, 4, null, 14, -18, -8, null, null, 13, null, 8, -7, 16, -19, 20, 2, null, -12, -1, 17, 15, null, null, null, 12, 7, null, null, null, null, null, null, null, -6]
  - name: "generate-22-14"
    input: {preorder: [2752, -2517, -90, 774, 1834, 1989, -1637, 2539, 2333, 896, 2686, -1654, -35, 1981, -1194, 1269, 1104, 203, -834, -1084, -2546], inorder: [-90, 1834, 774, -2517, 1989, 2539, -1637, 2333, 2752, 896, -1654, -1194, 1981, -35, 1269, 1104, 2686, -834, 203, -2546, -1084]}
    output: [2752, -2517, 896, -90, 1989, null, 2686, null, 774, null, -1637, -1654, 203, 1834, null, 2539, 2333, null, -35, -834, -1084, null, null, null, null, null, null, 1981, 1269, null, null, -2546, null, -1194, null, null, 1104]
  - name: "generate-22-15"
    input: {preorder: [1354, 2675, 1560, 1869], inorder: [1560, 2675, 1869, 1354]}
    output: [1354, 2675, null, 1560, 1869]
  - name: "generate-22-16"
    input: {preorder: [12, -8, -10, 7, -5, -6, -15, 10, 9, 4, 13, -14, 1, -12, 3], inorder: [-8, 12, 7, -6, -5, 10, 4, 9, -15, -10, -12, 1, -14, 13, 3]}
    output: [12, -8, -10, null, null, 7, 13, null, -5, -14, 3, -6, -15, 1, null, null, null, null, null, 10, null, -12, null, null, 9, null, null, 4]
  - name: "generate-22-17"
    input: {preorder: [-4, 3, -6, -2, -3, 5], inorder: [3, -6, -4, -3, 5, -2]}
    output: [-4, 3, -2, null, -6, -3, null, null, null, null, 5]
  - name: "generate-22-18"
    input: {preorder: [5, 11, 0, 1, -11, 12, 10, -13, 2, -9, -14, -12, -1, 6, 14], inorder: [0, 11, -11, 10, -13, 12, 2, 1, -9, 5, 6, -1, -12, -14, 14]}
    output: [5, 11, -14, 0, 1, -12, 14, null, null, -11, -9, -1, null, null, null, null, 12, null, null, 6, null, 10, 2, null, null, null, -13]
  - name: "generate-22-19"
    input: {preorder: [2, -7, -18, 17, -1, 15, 16, 5, -5, 1, -3, 18, -4, 10, -6, -14, 11, 14], inorder: [17, -18, -7, 2, 5, -5, 16, 1, 15, 10, -4, -6, 18, -14, 11, -3, 14, -1]}
    output: [2, -7, -1, -18, null, 15, null, 17, null, 16, -3, null, null, 5, 1, 18, 14, null, -5, null, null, -4, -14, null, null, null, null, 10, -6, null, 11]
  - name: "generate-22-20"
    input: {preorder: [203, -1779, 2480], inorder: [-1779, 203, 2480]}
    output: [203, -1779, 2480]
  - name: "generate-22-21"
    input: {preorder: [-1891, -150, 794, -1812, -1163, -1525, -1532, -2940, 2660, 2486, -1102, 258, 1848, -999, 2739, -93, -964, 966, 2704], inorder: [-1163, -1525, -1812, -1532, 794, -150, 2660, 258, -999, 1848, -93, 2739, -1102, -964, 2486, -2940, 966, 2704, -1891]}
    output: [-1891, -150, null, 794, -2940, -1812, null, 2660, 966, -1163, -1532, null, 2486, null, 2704, null, -1525, null, null, -1102, null, null, null, null, null, 258, -964, null, 1848, null, null, -999, 2739, null, null, -93]
  - name: "generate-22-22"
    input: {preorder: [-587, 429, -657, 1960, 2388, -2501, -1096, 803, 1608, -1668, 2597, 675, 566, 631, 2053, 863, -182, 1110, -603, 1623, 420, 450], inorder: [-2501, 2388, 1960, 1608, 803, -1096, -1668, -657, 2597, 429, 2053, 631, 566, 675, 863, 1110, -182, -603, 1623, -587, 420, 450]}
    output: [-587, 429, 420, -657, 675, null, 450, 1960, 2597, 566, 863, null, null, 2388, -1096, null, null, 631, null, null, -182, -2501, null, 803, -1668, 2053, null, 1110, -603, null, null, 1608, null, null, null, null, null, null, null, null, 1623]
  - name: "generate-22-23"
    input: {preorder: [-1843, -163, -245, -2758, -1110, 1760, -2203, 2040, -2429, -737, -1961], inorder: [-163, -245, -1110, 1760, -2758, -1843, 2040, -2429, -2203, -1961, -737]}
    output: [-1843, -163, -2203, null, -245, 2040, -737, null, -2758, null, -2429, -1961, null, -1110, null, null, null, null, null, null, 1760]
  - name: "generate-22-24"
    input: {preorder: [-3, 1, 0], inorder: [-3, 0, 1]}
    output: [-3, null, 1, 0]
  - name: "generate-22-25"
    input: {preorder: [16, 1, -18, 3, 18, -8, 7, -1, 8, -3, 19, -10, -7, 4, -11, -16, -9, 10, 17, -2], inorder: [7, -1, -8, 8, 18, 19, -3, -7, -10, 3, 4, -18, -11, -16, 1, 16, 10, -2, 17, -9]}
    output: [16, 1, -9, -18, null, 10, null, 3, -11, null, 17, 18, 4, null, -16, -2, null, -8, -3, null, null, null, null, null, null, 7, 8, 19, -10, null, -1, null, null, null, null, -7]
  - name: "generate-22-26"
    input: {preorder: [4, -5, -10, -11, 12, -1, -14, -4, -3, 1, -6, 8, 14, 9], inorder: [-5, -11, -1, 12, -10, -14, -3, 1, -6, -4, 4, 9, 14, 8]}
    output: [4, -5, 8, null, -10, 14, null, -11, -14, 9, null, null, 12, null, -4, null, null, -1, null, -3, null, null, null, null, 1, null, -6]
  - name: "generate-22-27"
    input: {preorder: [-14, 5, -13, 4, -15, -20, 19, -1, 13, -3, -8, -5, -4, -16, -19, 1, 9, 15, -18, 11, -6, 17], inorder: [-13, 5, 4, -1, 19, 13, -20, -8, -3, -15, -14, -19, -16, -4, -5, 15, 9, 11, -18, -6, 17, 1]}
    output: [-14, 5, -5, -13, 4, -4, 1, null, null, null, -15, -16, null, 9, null, -20, null, -19, null, 15, -18, 19, -3, null, null, null, null, 11, -6, -1, 13, -8, null, null, null, null, 17]
  - name: "generate-22-28"
    input: {preorder: [-1, 3, 6, 9, -3, 5, -7, -9, -5, -10, 2], inorder: [-1, 6, 5, -3, -7, -5, -9, 9, 3, 2, -10]}
    output: [-1, null, 3, 6, -10, null, 9, 2, null, -3, null, null, null, 5, -7, null, null, null, -9, -5]
  - name: "generate-22-29"
    input: {preorder: [-2997, -2686, 2943, 2339, 1586, -970, -642, -585, -2983, 2256, -2591, -2425, 2682, -1687, -2085, -1317, 667], inorder: [2339, 2943, -2686, -2997, -585, -642, -970, -2591, 2256, -2425, -2983, 2682, -1687, 1586, -1317, 667, -2085]}
    output: [-2997, -2686, 1586, 2943, null, -970, -2085, 2339, null, -642, -2983, -1317, null, null, null, -585, null, 2256, 2682, null, 667, null, null, -2591, -2425, null, -1687]
  - name: "generate-22-30"
    input: {preorder: [-8, 6, 4, 7, 2, 8, 14, -11, 13, -16, 10, 3, 0, -1, 15, -9], inorder: [4, 6, 7, 2, 8, 14, -11, -8, -16, 13, -1, 0, 3, -9, 15, 10]}
    output: [-8, 6, 13, 4, 7, -16, 10, null, null, null, 2, null, null, 3, null, null, 8, 0, 15, null, 14, -1, null, -9, null, null, -11]
  - name: "generate-22-31"
    input: {preorder: [4, 0, -4, -1, 8, 11, -2, -6, 12, 6, 3, -10], inorder: [0, 4, 8, -1, 11, -4, -2, 6, 12, 3, -6, -10]}
    output: [4, 0, -4, null, null, -1, -2, 8, 11, null, -6, null, null, null, null, 12, -10, 6, 3]
  - name: "generate-22-32"
    input: {preorder: [2, -1, 4, -3], inorder: [-1, 4, 2, -3]}
    output: [2, -1, -3, null, 4]
  - name: "generate-22-33"
    input: {preorder: [-1, 2, -4, 1], inorder: [2, -4, -1, 1]}
    output: [-1, 2, 1, null, -4]
  - name: "generate-22-34"
    input: {preorder: [-1430, 635, 2351, 1727, 1512, 1718, 993, 1276, -100, 1911, 453, 1599], inorder: [635, 2351, -1430, 1512, 1718, 1727, -100, 1276, 993, 453, 1911, 1599]}
    output: [-1430, 635, 1727, null, 2351, 1512, 993, null, null, null, 1718, 1276, 1911, null, null, -100, null, 453, 1599]
  - name: "generate-22-35"
    input: {preorder: [-2, -3, 11, 0, 10, 1, -9, 3, 7, 6, 4], inorder: [0, 10, 11, 1, -9, -3, 7, 3, -2, 4, 6]}
    output: [-2, -3, 6, 11, 3, 4, null, 0, 1, 7, null, null, null, null, 10, null, -9]
  - name: "generate-22-36"
    input: {preorder: [-2, -1, 13, 7, -13, 9, 11, -5, 8, -4, 1, 2, 4], inorder: [13, 9, 11, -13, 7, -5, -1, -4, 1, 8, -2, 4, 2]}
    output: [-2, -1, 2, 13, 8, 4, null, null, 7, -4, null, null, null, -13, -5, null, 1, 9, null, null, null, null, null, null, 11]
  - name: "generate-22-37"
    input: {preorder: [7, -9, 4, 0, -8, -2, 9, -7, -4], inorder: [0, 4, -9, -8, -2, 7, 9, -4, -7]}
    output: [7, -9, 9, 4, -8, null, -7, 0, null, null, -2, -4]
  - name: "generate-22-38"
    input: {preorder: [-1159, 138, -2711, -260, 1301, 315], inorder: [-2711, 138, -1159, 315, 1301, -260]}
    output: [-1159, 138, -260, -2711, null, 1301, null, null, null, 315]
  - name: "generate-22-39"
    input: {preorder: [-10, 4, 12, 0, 16, 18, 2, 15, -4, -17, 3, 7, 1, -7, -8, 5, -3, 8], inorder: [16, 18, 2, 0, 15, -4, 12, 3, -17, 4, -7, -8, 1, 7, 5, -10, -3, 8]}
    output: [-10, 4, -3, 12, 7, null, 8, 0, -17, 1, 5, null, null, 16, 15, 3, null, -7, null, null, null, null, 18, null, -4, null, null, null, -8, null, 2]
  - name: "generate-22-40"
    input: {preorder: [18, -14, 15, 10, 17, -19, 1, 16, 3, 7, -3, -5, 12, -12, -2, 5, 9, 21, -18, -8, 11], inorder: [18, 17, 1, -19, 10, 15, 7, -3, 3, 16, 12, -12, -5, -2, -14, 5, 9, -18, 21, -8, 11]}
    output: [18, null, -14, 15, 5, 10, 16, null, 9, 17, null, 3, -5, null, 21, null, -19, 7, null, 12, -2, -18, -8, 1, null, null, -3, null, -12, null, null, null, null, null, 11]
  - name: "generate-22-41"
    input: {preorder: [12, -1, -7, 7, -11, -6, 1, 13, -2, 6, 3, 10, 8], inorder: [-7, 7, -1, -6, -11, 1, 12, 3, 6, 10, -2, 13, 8]}
    output: [12, -1, 13, -7, -11, -2, 8, null, 7, -6, 1, 6, null, null, null, null, null, null, null, null, null, 3, 10]
  - name: "generate-22-42"
    input: {preorder: [-984, -851, 2901, 551, 2354, 1619, -224, 278, -2000, 1528, 474, -2257, -1418, 2475, -146, 873], inorder: [2901, -851, 551, 2354, -984, 278, -2000, 1528, -224, -2257, 474, 1619, -146, 2475, -1418, 873]}
    output: [-984, -851, 1619, 2901, 551, -224, -1418, null, null, null, 2354, 278, 474, 2475, 873, null, null, null, -2000, -2257, null, -146, null, null, null, null, 1528]
  - name: "generate-22-43"
    input: {preorder: [-1, 0, 3, -3, 1], inorder: [0, -1, 3, -3, 1]}
    output: [-1, 0, 3, null, null, null, -3, null, 1]
  - name: "generate-22-44"
    input: {preorder: [-10, -4, 4, 1, -7, -5, 5, 9, -6, 10, -13, -9, -12], inorder: [4, 1, -4, -7, -10, 5, -6, 9, 10, -5, -13, -9, -12]}
    output: [-10, -4, -5, 4, -7, 5, -13, null, 1, null, null, null, 9, null, -9, null, null, -6, 10, null, -12]
  - name: "generate-22-45"
    input: {preorder: [-14, 10, 21, -12, -22, -20, 20, 0, 18, 12, -9, -16, 14, -5, -6, 19, 4, 1, 13, -7, -18, 2], inorder: [-22, -20, 20, -12, 0, 21, 10, 18, 14, -16, 19, -6, -5, -9, 12, 4, -14, -18, -7, 13, 1, 2]}
    output: [-14, 10, 1, 21, 18, 13, 2, -12, null, null, 12, -7, null, null, null, -22, 0, -9, 4, -18, null, null, -20, null, null, -16, null, null, null, null, null, null, 20, 14, -5, null, null, null, null, -6, null, 19]
  - name: "generate-22-46"
    input: {preorder: [-2576, -1462, 1338, 335, 2243, 2288, 2856, -523, -1529, 2592, 1322, 79, -1877, 1198, -956], inorder: [-1462, 1338, 335, -2576, 2288, -523, 2856, -1529, 2243, 79, 1322, 2592, -1877, -956, 1198]}
    output: [-2576, -1462, 2243, null, 1338, 2288, 2592, null, 335, null, 2856, 1322, -1877, null, null, -523, -1529, 79, null, null, 1198, null, null, null, null, null, null, -956]
  - name: "generate-22-47"
    input: {preorder: [12, -19, 15, 16, 0, 13, -8, -4, -9, 9, -12, -11, 18, -10, 6, -3, 21, -20, 20, -2, 7, -13], inorder: [16, 15, -19, -8, 13, 0, -4, 12, -11, 18, -10, -12, 6, -3, 21, 9, 20, -2, -20, -13, 7, -9]}
    output: [12, -19, -9, 15, 0, 9, null, 16, null, 13, -4, -12, -20, null, null, -8, null, null, null, -11, 6, 20, 7, null, null, null, 18, null, -3, null, -2, -13, null, null, -10, null, 21]
  - name: "generate-22-48"
    input: {preorder: [-1584, -1652, -215, 2967, 948, 1384, -2598, -517, 207, 654, -1096, -2415, -321, -856, 1596, 400, -1027, 2745], inorder: [948, -2598, 1384, -517, 2967, -1096, 654, 207, -215, -321, -2415, -1652, 1596, -856, -1584, 2745, -1027, 400]}
    output: [-1584, -1652, 400, -215, -856, -1027, null, 2967, -2415, 1596, null, 2745, null, 948, 207, -321, null, null, null, null, null, null, 1384, 654, null, null, null, -2598, -517, -1096]
  - name: "generate-22-49"
    input: {preorder: [1521, 39, -903, -1853, 2809, -2863, -2769, -67, 176, 742, 211, 1270, 2965, -1198, -2247, -1564, -2563, -388, -2343, 2412], inorder: [-903, 39, -1853, -2863, 2809, -2769, 1521, 176, -67, 1270, 2965, 211, -1564, -2247, -1198, 742, -388, -2563, 2412, -2343]}
    output: [1521, 39, -67, -903, -1853, 176, 742, null, null, null, 2809, null, null, 211, -2563, -2863, -2769, 1270, -1198, -388, -2343, null, null, null, null, null, 2965, -2247, null, null, null, 2412, null, null, null, -1564]
  - name: "generate-22-50"
    input: {preorder: [-11, -2, 5, 9, -10, -17, 17, 6, -6, 7, -14, 16, 8, -1, 12, -3, 10], inorder: [5, -2, -10, 9, 17, 7, -6, 6, -14, 16, -17, -1, 8, 12, 10, -3, -11]}
    output: [-11, -2, null, 5, 9, null, null, -10, -17, null, null, 17, 8, null, 6, -1, 12, -6, -14, null, null, null, -3, 7, null, null, 16, 10]
  - name: "generate-22-51"
    input: {preorder: [2, 16, 11, 3, 8, -10, -1, -15, 7, 18, 9, 6, -6, -9, -17, -11, 14, -3], inorder: [11, 8, 3, 16, -1, -10, 18, 7, -6, 6, 9, -15, 14, -11, -17, -3, -9, 2]}
    output: [2, 16, null, 11, -10, null, 3, -1, -15, 8, null, null, null, 7, -9, null, null, 18, 9, -17, null, null, null, 6, null, -11, -3, -6, null, 14]
  - name: "generate-22-52"
    input: {preorder: [-6, -2, 5, -12, -11, -8, 4, 6, 7, -10, -7, 0], inorder: [-8, -11, 6, 4, -12, 5, -2, -6, 0, -7, -10, 7]}
    output: [-6, -2, 7, 5, null, -10, null, -12, null, -7, null, -11, null, 0, null, -8, 4, null, null, null, null, 6]
  - name: "generate-22-53"
    input: {preorder: [2464, -81, 407, -2687, -672, -929, 77, 2952, 1257, -2854, 1332, -2222], inorder: [-81, -2687, 407, 2464, 77, -929, 2952, -672, -2854, 1332, -2222, 1257]}
    output: [2464, -81, -672, null, 407, -929, 1257, -2687, null, 77, 2952, -2854, null, null, null, null, null, null, null, null, 1332, null, -2222]
  - name: "generate-22-54"
    input: {preorder: [-1515, -1685, -1626, -2444, -644, -145, -1976, 2031, -959, -1164, -825, -1865, 468, -1538, -2773], inorder: [-1626, -2444, -1685, -1515, -1976, -959, 2031, -145, -1865, -825, 468, -1164, -644, -2773, -1538]}
    output: [-1515, -1685, -644, -1626, null, -145, -1538, null, -2444, -1976, -1164, -2773, null, null, null, null, 2031, -825, null, null, null, -959, null, -1865, 468]
  - name: "generate-22-55"
    input: {preorder: [-9, 2, 10, 7, 6, -1, 5, 4, -5, 0, 3], inorder: [2, 10, 6, 7, -9, -1, -5, 4, 0, 5, 3]}
    output: [-9, 2, -1, null, 10, null, 5, null, 7, 4, 3, 6, null, -5, 0]
  - name: "generate-22-56"
    input: {preorder: [-522, -970, 1293, -2862, -29, 1418, 2746, -2996, 702, 1123, 1635, -800, -1948, -2384, 903, -199], inorder: [1293, -970, 1418, -29, -2862, -522, 2746, 702, 1635, 1123, -800, -2996, 903, -2384, -1948, -199]}
    output: [-522, -970, 2746, 1293, -2862, null, -2996, null, null, -29, null, 702, -1948, 1418, null, null, 1123, -2384, -199, null, null, 1635, -800, 903]
  - name: "generate-22-57"
    input: {preorder: [4, -9, -1, -7, 7, 6, 10, 8, -5, -2], inorder: [-7, -1, 7, -9, 10, 6, 4, 8, -5, -2]}
    output: [4, -9, 8, -1, 6, null, -5, -7, 7, 10, null, null, -2]
  - name: "generate-22-58"
    input: {preorder: [12, -4, 18, -3, -6, -7, -18, -12, 5, -15, 15, 9, 11, 8, -1, -17, 6, 1, 2], inorder: [18, -6, -3, -7, -4, 12, -15, 5, -12, 15, -18, -1, 8, -17, 11, 1, 6, 9, 2]}
    output: [12, -4, -18, 18, null, -12, 9, null, -3, 5, 15, 11, 2, -6, -7, -15, null, null, null, 8, 6, null, null, null, null, null, null, null, null, -1, -17, 1]
  - name: "generate-22-59"
    input: {preorder: [0, -2, 2], inorder: [-2, 0, 2]}
    output: [0, -2, 2]
  - name: "generate-22-60"
    input: {preorder: [-1466, 904, 1759, -2405, 1736, 507, -1933, 2397, 1132, -623, -1381], inorder: [1759, 904, 1736, -1933, 507, -2405, 1132, 2397, -1466, -623, -1381]}
    output: [-1466, 904, -623, 1759, -2405, null, -1381, null, null, 1736, 2397, null, null, null, 507, 1132, null, -1933]
  - name: "worst-3000-1"
    generate: {with: worst, size: 3000, seed: 3000001, digest: 0093375a12ec0ed0839ec1bcbeb72535}
    output_digest: "c7f07c701ea1611a9da52884836245b2"
  - name: "right_path-3000-1"
    generate: {with: right_path, size: 3000, seed: 3000001, digest: 3aee2a92147f06fe5abf62e58662d24f}
    output_digest: "a685e7e497eca6de596126dac30aa7af"
  - name: "bushy-3000-1"
    generate: {with: bushy, size: 3000, seed: 3000001, digest: 6a9c7a088f9b7445aef23c47885450ad}
    output_digest: "7476338ac5af18f100786651778e4d26"
  - name: "bushy-3000-2"
    generate: {with: bushy, size: 3000, seed: 3000002, digest: 01f7826db71378b76541ddd0839dfc37}
    output_digest: "fa08f30706545ea32937109c61da5794"
