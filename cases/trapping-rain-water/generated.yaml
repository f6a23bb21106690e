# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-7-1"
    input: {height: [7, 18, 13, 5, 6, 17]}
    output: 27
  - name: "generate-7-2"
    input: {height: [1, 0, 1, 1, 1, 0, 1]}
    output: 2
  - name: "generate-7-3"
    input: {height: [1, 5, 5, 14, 12, 15]}
    output: 2
  - name: "generate-7-4"
    input: {height: [19, 15, 3, 17]}
    output: 16
  - name: "generate-7-5"
    input: {height: [1, 1, 1, 0, 1, 0]}
    output: 1
  - name: "generate-7-6"
    input: {height: [5, 20, 0, 2, 9, 18, 10]}
    output: 43
  - name: "generate-7-7"
    input: {height: [1, 0, 1, 1, 0, 1, 1]}
    output: 2
  - name: "generate-7-8"
    input: {height: [9, 10, 4, 8, 7, 11, 12]}
    output: 11
  - name: "generate-7-9"
    input: {height: [1, 0, 0, 1, 1]}
    output: 2
  - name: "generate-7-10"
    input: {height: [2, 2, 0, 0, 3, 3, 0]}
    output: 4
  - name: "generate-7-11"
    input: {height: [5, 5]}
    output: 0
  - name: "generate-7-12"
    input: {height: [2, 0, 5, 3]}
    output: 2
  - name: "generate-7-13"
    input: {height: [1, 0, 0, 3, 3, 1]}
    output: 2
  - name: "generate-7-14"
    input: {height: [59027, 73499]}
    output: 0
  - name: "generate-7-15"
    input: {height: [1, 1, 1, 1, 1, 0, 1]}
    output: 1
  - name: "generate-7-16"
    input: {height: [51488, 58086]}
    output: 0
  - name: "generate-7-17"
    input: {height: [39130, 14877]}
    output: 0
  - name: "generate-7-18"
    input: {height: [15, 16, 3, 3]}
    output: 0
  - name: "generate-7-19"
    input: {height: [0, 0, 1, 0, 1]}
    output: 1
  - name: "generate-7-20"
    input: {height: [17, 4]}
    output: 0
  - name: "generate-7-21"
    input: {height: [0]}
    output: 0
  - name: "generate-7-22"
    input: {height: [20, 7, 8, 12, 6, 10, 7]}
    output: 13
  - name: "generate-15-1"
    input: {height: [1, 3, 3, 3, 1, 1, 0, 3, 3, 2, 1, 2]}
    output: 8
  - name: "generate-15-2"
    input: {height: [2, 5, 0]}
    output: 0
  - name: "generate-15-3"
    input: {height: [38861, 32719, 50457, 83640, 74798]}
    output: 6142
  - name: "generate-15-4"
    input: {height: [0, 1, 1, 0, 1, 0, 0, 0, 0, 1, 1, 0, 1]}
    output: 6
  - name: "generate-15-5"
    input: {height: [23930, 76217, 77573, 99289, 53573, 35225, 37077, 49522, 80434, 39283, 52081, 1802, 90712, 60988]}
    output: 376699
  - name: "generate-15-6"
    input: {height: [4, 4, 2, 0, 0, 2, 5, 0, 0, 2, 2, 0, 6, 6, 2]}
    output: 33
  - name: "generate-15-7"
    input: {height: [3, 5, 6, 2, 5, 3, 2, 2, 6, 1, 0, 5]}
    output: 25
  - name: "generate-15-8"
    input: {height: [0, 1, 0, 2, 2, 1, 1, 3, 1, 3, 1, 1, 1, 0, 1]}
    output: 6
  - name: "generate-15-9"
    input: {height: [6, 4, 5, 6, 1, 4, 6, 6, 1, 3, 1, 0, 4]}
    output: 21
  - name: "generate-15-10"
    input: {height: [56976, 69191, 35958, 44122, 43857, 7431, 999, 21635, 90651, 75087, 83499, 68910]}
    output: 269556
  - name: "generate-15-11"
    input: {height: [37246, 75571, 62063, 89253, 44065, 20757, 65843, 81718, 73346]}
    output: 127997
  - name: "generate-15-12"
    input: {height: [49961, 836, 6725, 85387, 36792, 7071, 67813, 7744, 18691, 2646, 88432]}
    output: 463926
  - name: "generate-15-13"
    input: {height: [53972, 91764, 78893, 5473, 38831, 30633, 28542, 30493, 35031, 21559, 76883, 12311, 89302, 19167]}
    output: 534371
  - name: "generate-15-14"
    input: {height: [0, 1, 0, 1, 1, 0, 0, 0]}
    output: 1
  - name: "generate-15-15"
    input: {height: [1, 1, 0, 0, 1, 1, 1, 0]}
    output: 2
  - name: "generate-15-16"
    input: {height: [14, 4, 0, 0, 5, 19]}
    output: 47
  - name: "generate-15-17"
    input: {height: [1, 2, 0, 0, 6, 1, 5, 0, 4, 1, 4, 2, 2]}
    output: 15
  - name: "generate-15-18"
    input: {height: [5260, 79404, 95423, 43116, 93401, 23863, 10187, 42297, 38830, 687, 48918, 11071, 15920, 24534]}
    output: 201088
  - name: "generate-15-19"
    input: {height: [0, 0, 1, 1, 1, 0, 0, 1, 0, 1]}
    output: 3
  - name: "generate-15-20"
    input: {height: [1, 2, 2, 1, 2]}
    output: 1
  - name: "generate-15-21"
    input: {height: [3, 3, 2, 3, 1]}
    output: 1
  - name: "generate-15-22"
    input: {height: [4, 5, 5, 4, 1, 4, 2, 3, 0, 6]}
    output: 16
  - name: "generate-15-23"
    input: {height: [0, 0, 0, 1, 1, 0, 0, 0, 1, 1, 1, 1]}
    output: 3
  - name: "generate-15-24"
    input: {height: [0, 0, 1, 0, 0, 1, 1, 1, 0, 0, 1]}
    output: 4
  - name: "generate-200-1"
    input: {height: [9, 1, 0, 4, 20, 14, 2, 19, 7, 18, 1, 11, 18, 4, 13, 6, 8, 8, 10, 5, 7, 11, 20, 1, 19, 4, 15, 17, 8, 18, 19, 18, 2, 15, 20, 2, 4, 6, 11, 7, 0, 1, 0, 19, 6, 13, 1, 17, 9, 1, 9, 7, 16, 11, 1, 4, 19, 2, 16, 3, 10, 17, 9, 1, 8, 19, 11, 8, 10, 17, 6, 19, 15, 19, 20, 12, 5, 9, 8, 1, 9, 12, 2, 13, 5, 6, 0, 14, 14, 10, 3, 16, 10, 12, 15, 1, 1, 11, 14, 13, 8, 12, 0, 6, 12, 16, 20, 14, 12, 10, 5, 11, 18, 10, 11, 14, 16, 1, 19, 7, 0, 9, 4, 17, 2, 10, 18, 0, 20, 0, 1, 17, 7, 13, 17, 5, 18, 12, 15, 7, 4, 12, 18, 1, 20, 0, 20, 2, 2, 0, 1, 9, 10, 13, 7, 10, 13, 14, 16, 20, 13, 18, 15, 20, 6, 16, 0, 7, 7, 1, 20, 8, 6, 4, 17, 4, 7, 18, 14, 0, 7, 9, 19, 20, 0, 18, 16, 2, 5, 2]}
    output: 1833
  - name: "generate-200-2"
    input: {height: [4, 1, 7, 10, 3, 1, 11, 13, 6, 14, 15, 6, 4, 12, 19, 15, 0, 10, 12, 0, 14, 0, 6, 6, 20, 16, 17, 8, 17, 16, 12, 5, 8, 16, 0, 18, 5, 12, 20, 6, 10, 3, 11, 1, 11, 14, 7, 5, 20, 18, 0, 8, 3, 5, 8, 14, 5, 18, 3, 16, 16, 8, 0, 7, 1, 13, 1, 19, 19, 8, 0, 2, 0, 20, 8, 12, 19, 4, 20, 5, 20]}
    output: 719
  - name: "generate-200-3"
    input: {height: [14267, 33919, 98894, 57765, 8810, 43199, 57294, 68693, 25121, 8006, 5953, 50161, 1038, 82419, 70973, 64722, 4865, 78640, 64671, 2249, 11380, 63660, 28184, 624, 83741, 16966, 65180, 77946, 23897, 16366, 98447, 2639, 47548, 48515, 73002, 42529, 22028, 45640, 92038, 57371, 49835, 27294, 66685, 61560, 75520, 26581, 56564, 49480, 28851, 83836, 58884, 89952, 38973, 28297, 98813, 2909, 23028, 42575, 35574, 89840, 34416, 30435, 82618, 6949, 83950, 25961, 55579, 42869, 98242, 70017, 75223, 60755, 14637, 59430, 68720, 88886, 50404, 44168, 87895, 26074, 16337, 10011, 21673]}
    output: 3688064
  - name: "generate-200-4"
    input: {height: [7, 16, 10, 2, 11, 6, 18, 2, 6, 18, 2, 11, 3, 1, 17, 7, 14, 10, 10, 3, 16, 11, 3, 14, 10, 20, 17, 3, 18, 2, 0, 8, 14, 11, 16, 5, 16, 0, 11, 12, 3, 0, 12, 11, 12, 15, 15, 3, 0, 7, 16, 5, 13, 18, 13, 6, 9, 7, 20, 10, 9, 17, 8, 0, 14, 8, 10, 10, 0, 5, 0, 5, 18, 18, 1, 3, 11, 7, 13, 7, 5, 10, 13, 1, 10, 4, 19, 19, 4, 3, 9, 7, 17, 6, 4, 17, 20, 16, 16, 1, 10, 7, 8, 15, 18, 5, 2, 9, 11, 16, 13, 10, 15, 19, 19, 15, 15, 16, 13, 15, 5, 18, 7, 6, 7, 0, 4, 7, 7, 6, 1, 2, 4, 11, 2, 1, 3, 2, 8, 9]}
    output: 1221
  - name: "generate-200-5"
    input: {height: [0, 1, 1, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1, 1, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1, 0, 0, 1, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 1, 1, 0, 1, 0, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 1, 1, 1, 1, 0, 1, 1, 1, 0, 1, 1, 0, 1, 1, 1, 1, 0, 0, 0, 0, 0, 1, 1, 0, 1]}
    output: 45
  - name: "generate-200-6"
    input: {height: [2, 5, 6, 1, 2, 2, 4, 3, 1, 3, 0, 2, 3, 5, 6, 6, 2, 4, 5, 1, 0, 3, 0, 1, 3, 0, 2, 6, 0, 4, 4, 2, 0, 3, 0, 0, 4, 0, 0, 4, 4, 4, 6, 5, 4, 5, 5, 3, 4, 0, 3, 3, 0, 6, 4, 3, 3, 1, 0, 0, 5, 5, 6, 4, 4, 3, 5, 4, 1, 3, 4, 4, 1, 3, 4, 5, 1, 3, 2, 1, 1, 5, 2, 2, 6, 3, 6, 5, 3, 1, 1, 5, 2, 0, 1, 6, 5, 3, 4, 6, 2, 4, 5, 1, 2, 5, 2, 0, 6, 5, 6, 5, 4, 2, 3, 4, 0, 0, 4, 2, 1, 5, 3, 0, 2, 6, 5, 6, 4, 0, 6, 5, 0, 5]}
    output: 389
  - name: "worst-20000-1"
    generate: {with: worst, size: 20000, seed: 20000001, digest: bec08317f3709501b568bddda4921aef}
    output: 996174559
  - name: "basin-20000-1"
    generate: {with: basin, size: 20000, seed: 20000001, digest: e5d92fa2b0e6c2aacd10f95d03dbf053}
    output: 1999800000
  - name: "valley-20000-1"
    generate: {with: valley, size: 20000, seed: 20000001, digest: f90e45c79e33ae40e0cc3450d187fd4b}
    output: 999800010
  - name: "falling-20000-1"
    generate: {with: falling, size: 20000, seed: 20000001, digest: c8f5843400a2390ab0d8339d2617a585}
    output: 899910000
  - name: "every-6-1"
    input: {height: [1]}
    output: 0
  - name: "every-6-2"
    input: {height: [2]}
    output: 0
  - name: "every-6-3"
    input: {height: [0, 0]}
    output: 0
  - name: "every-6-4"
    input: {height: [0, 1]}
    output: 0
  - name: "every-6-5"
    input: {height: [0, 2]}
    output: 0
  - name: "every-6-6"
    input: {height: [1, 0]}
    output: 0
  - name: "every-6-7"
    input: {height: [1, 1]}
    output: 0
  - name: "every-6-8"
    input: {height: [1, 2]}
    output: 0
  - name: "every-6-9"
    input: {height: [2, 0]}
    output: 0
  - name: "every-6-10"
    input: {height: [2, 1]}
    output: 0
  - name: "every-6-11"
    input: {height: [2, 2]}
    output: 0
  - name: "every-6-12"
    input: {height: [0, 0, 1]}
    output: 0
  - name: "every-6-13"
    input: {height: [0, 0, 2]}
    output: 0
  - name: "every-6-14"
    input: {height: [0, 1, 0]}
    output: 0
  - name: "every-6-15"
    input: {height: [0, 1, 1]}
    output: 0
  - name: "every-6-16"
    input: {height: [0, 1, 2]}
    output: 0
  - name: "every-6-17"
    input: {height: [0, 2, 0]}
    output: 0
  - name: "every-6-18"
    input: {height: [0, 2, 1]}
    output: 0
  - name: "every-6-19"
    input: {height: [0, 2, 2]}
    output: 0
  - name: "every-6-20"
    input: {height: [1, 0, 0]}
    output: 0
  - name: "every-6-21"
    input: {height: [1, 0, 2]}
    output: 1
  - name: "every-6-22"
    input: {height: [1, 1, 0]}
    output: 0
  - name: "every-6-23"
    input: {height: [1, 1, 1]}
    output: 0
  - name: "every-6-24"
    input: {height: [1, 1, 2]}
    output: 0
  - name: "every-6-25"
    input: {height: [1, 2, 0]}
    output: 0
  - name: "every-6-26"
    input: {height: [1, 2, 1]}
    output: 0
  - name: "every-6-27"
    input: {height: [1, 2, 2]}
    output: 0
  - name: "every-6-28"
    input: {height: [2, 0, 0]}
    output: 0
  - name: "every-6-29"
    input: {height: [2, 0, 1]}
    output: 1
  - name: "every-6-30"
    input: {height: [2, 0, 2]}
    output: 2
  - name: "every-6-31"
    input: {height: [2, 1, 0]}
    output: 0
  - name: "every-6-32"
    input: {height: [2, 1, 1]}
    output: 0
  - name: "every-6-33"
    input: {height: [2, 1, 2]}
    output: 1
  - name: "every-6-34"
    input: {height: [2, 2, 0]}
    output: 0
  - name: "every-6-35"
    input: {height: [2, 2, 1]}
    output: 0
  - name: "every-6-36"
    input: {height: [2, 2, 2]}
    output: 0
  - name: "every-6-37"
    input: {height: [0, 0, 0, 0]}
    output: 0
  - name: "every-6-38"
    input: {height: [0, 0, 0, 1]}
    output: 0
  - name: "every-6-39"
    input: {height: [0, 0, 0, 2]}
    output: 0
  - name: "every-6-40"
    input: {height: [0, 0, 1, 0]}
    output: 0
  - name: "every-6-41"
    input: {height: [0, 0, 1, 1]}
    output: 0
  - name: "every-6-42"
    input: {height: [0, 0, 1, 2]}
    output: 0
  - name: "every-6-43"
    input: {height: [0, 0, 2, 0]}
    output: 0
  - name: "every-6-44"
    input: {height: [0, 0, 2, 1]}
    output: 0
  - name: "every-6-45"
    input: {height: [0, 0, 2, 2]}
    output: 0
  - name: "every-6-46"
    input: {height: [0, 1, 0, 0]}
    output: 0
  - name: "every-6-47"
    input: {height: [0, 1, 0, 1]}
    output: 1
  - name: "every-6-48"
    input: {height: [0, 1, 0, 2]}
    output: 1
  - name: "every-6-49"
    input: {height: [0, 1, 1, 0]}
    output: 0
  - name: "every-6-50"
    input: {height: [0, 1, 1, 1]}
    output: 0
  - name: "every-6-51"
    input: {height: [0, 1, 1, 2]}
    output: 0
  - name: "every-6-52"
    input: {height: [0, 1, 2, 0]}
    output: 0
  - name: "every-6-53"
    input: {height: [0, 1, 2, 1]}
    output: 0
  - name: "every-6-54"
    input: {height: [0, 1, 2, 2]}
    output: 0
  - name: "every-6-55"
    input: {height: [0, 2, 0, 0]}
    output: 0
  - name: "every-6-56"
    input: {height: [0, 2, 0, 1]}
    output: 1
  - name: "every-6-57"
    input: {height: [0, 2, 0, 2]}
    output: 2
  - name: "every-6-58"
    input: {height: [0, 2, 1, 0]}
    output: 0
  - name: "every-6-59"
    input: {height: [0, 2, 1, 1]}
    output: 0
  - name: "every-6-60"
    input: {height: [0, 2, 1, 2]}
    output: 1
  - name: "every-6-61"
    input: {height: [0, 2, 2, 0]}
    output: 0
  - name: "every-6-62"
    input: {height: [0, 2, 2, 1]}
    output: 0
  - name: "every-6-63"
    input: {height: [0, 2, 2, 2]}
    output: 0
  - name: "every-6-64"
    input: {height: [1, 0, 0, 0]}
    output: 0
  - name: "every-6-65"
    input: {height: [1, 0, 0, 1]}
    output: 2
  - name: "every-6-66"
    input: {height: [1, 0, 0, 2]}
    output: 2
  - name: "every-6-67"
    input: {height: [1, 0, 1, 0]}
    output: 1
  - name: "every-6-68"
    input: {height: [1, 0, 1, 1]}
    output: 1
  - name: "every-6-69"
    input: {height: [1, 0, 1, 2]}
    output: 1
  - name: "every-6-70"
    input: {height: [1, 0, 2, 0]}
    output: 1
  - name: "every-6-71"
    input: {height: [1, 0, 2, 1]}
    output: 1
  - name: "every-6-72"
    input: {height: [1, 0, 2, 2]}
    output: 1
  - name: "every-6-73"
    input: {height: [1, 1, 0, 0]}
    output: 0
  - name: "every-6-74"
    input: {height: [1, 1, 0, 1]}
    output: 1
  - name: "every-6-75"
    input: {height: [1, 1, 0, 2]}
    output: 1
  - name: "every-6-76"
    input: {height: [1, 1, 1, 0]}
    output: 0
  - name: "every-6-77"
    input: {height: [1, 1, 1, 1]}
    output: 0
  - name: "every-6-78"
    input: {height: [1, 1, 1, 2]}
    output: 0
  - name: "every-6-79"
    input: {height: [1, 1, 2, 0]}
    output: 0
  - name: "every-6-80"
    input: {height: [1, 1, 2, 1]}
    output: 0
  - name: "dense-8-1"
    input: {height: [19, 13, 10, 25]}
    output: 15
  - name: "dense-8-2"
    input: {height: [1, 1, 3, 3]}
    output: 0
  - name: "dense-8-3"
    input: {height: [1, 1, 1, 0, 1, 4, 4]}
    output: 1
  - name: "dense-8-4"
    input: {height: [2, 3, 3, 3, 3]}
    output: 0
  - name: "dense-8-5"
    input: {height: [1, 8, 7, 6, 0, 5]}
    output: 5
  - name: "dense-8-6"
    input: {height: [3, 9, 0, 4, 9, 0]}
    output: 14
  - name: "dense-8-7"
    input: {height: [28, 29]}
    output: 0
  - name: "dense-8-8"
    input: {height: [3, 3, 3, 3, 3, 3]}
    output: 0
  - name: "dense-8-9"
    input: {height: [0, 0, 3, 3, 1, 0]}
    output: 0
  - name: "dense-8-10"
    input: {height: [0, 16384, 32768, 49152, 65536]}
    output: 0
  - name: "dense-8-11"
    input: {height: [9, 9, 9, 6]}
    output: 0
  - name: "dense-8-12"
    input: {height: [0, 1, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-13"
    input: {height: [2, 0, 1, 1, 3, 3, 2, 0]}
    output: 4
  - name: "dense-8-14"
    input: {height: [8, 3, 2, 10, 7, 9, 10, 3]}
    output: 15
  - name: "dense-8-15"
    input: {height: [3, 10, 1, 4, 9]}
    output: 13
  - name: "dense-8-16"
    input: {height: [1, 1, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-17"
    input: {height: [24, 21, 24, 24, 21, 24]}
    output: 6
  - name: "dense-8-18"
    input: {height: [1, 2, 1, 5, 4, 3]}
    output: 1
  - name: "dense-8-19"
    input: {height: [2, 2, 2, 2]}
    output: 0
  - name: "dense-8-20"
    input: {height: [5, 8, 8, 3, 3, 1, 5, 3]}
    output: 8
  - name: "dense-8-21"
    input: {height: [5, 4, 2, 4, 1, 4, 4, 4]}
    output: 5
  - name: "dense-8-22"
    input: {height: [0, 7, 7, 6, 5, 5, 1, 5]}
    output: 4
  - name: "dense-8-23"
    input: {height: [5, 2, 9, 1, 7, 2, 1, 6]}
    output: 18
  - name: "dense-8-24"
    input: {height: [6, 6, 9, 0]}
    output: 0
  - name: "dense-8-25"
    input: {height: [0, 0, 0, 2, 4, 5]}
    output: 0
  - name: "dense-8-26"
    input: {height: [2, 0, 2, 3, 0, 2, 0, 0]}
    output: 4
  - name: "dense-8-27"
    input: {height: [2, 2, 2, 2, 2, 1]}
    output: 0
  - name: "dense-8-28"
    input: {height: [2, 3]}
    output: 0
  - name: "dense-8-29"
    input: {height: [5, 23, 21, 8, 11, 21, 22]}
    output: 27
  - name: "dense-8-30"
    input: {height: [1, 1, 1, 0, 1, 1, 0]}
    output: 1
  - name: "dense-8-31"
    input: {height: [0, 0, 1, 0, 0]}
    output: 0
  - name: "dense-8-32"
    input: {height: [1, 1, 1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-33"
    input: {height: [1, 2, 2, 2, 2, 2, 2, 3]}
    output: 0
  - name: "dense-8-34"
    input: {height: [7, 7, 4, 10]}
    output: 3
  - name: "dense-8-35"
    input: {height: [1, 0, 0, 1, 0, 0]}
    output: 2
  - name: "dense-8-36"
    input: {height: [2, 2, 2, 1]}
    output: 0
  - name: "dense-8-37"
    input: {height: [0, 32768, 65536]}
    output: 0
  - name: "dense-8-38"
    input: {height: [1, 2, 2, 0, 1, 2, 2, 1]}
    output: 3
  - name: "dense-8-39"
    input: {height: [10, 10, 10, 10, 10]}
    output: 0
  - name: "dense-8-40"
    input: {height: [9, 11, 21, 23, 23, 23, 3, 30]}
    output: 20
  - name: "dense-8-41"
    input: {height: [10, 9, 7, 7, 7, 7, 4, 3]}
    output: 0
  - name: "dense-8-42"
    input: {height: [8, 7, 2, 9, 6, 4, 1]}
    output: 7
  - name: "dense-8-43"
    input: {height: [0, 0, 1, 0, 1, 2, 1, 2]}
    output: 2
  - name: "dense-8-44"
    input: {height: [0, 1, 2, 3, 4]}
    output: 0
  - name: "dense-8-45"
    input: {height: [1, 0, 0, 0, 4, 5, 0, 1]}
    output: 4
  - name: "dense-8-46"
    input: {height: [2, 11, 19, 18, 17]}
    output: 0
  - name: "dense-8-47"
    input: {height: [1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-48"
    input: {height: [17, 3, 8]}
    output: 5
  - name: "dense-8-49"
    input: {height: [3, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-50"
    input: {height: [26, 1, 26, 26, 26]}
    output: 25
  - name: "dense-8-51"
    input: {height: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-52"
    input: {height: [24, 24, 17, 14, 6]}
    output: 0
  - name: "dense-8-53"
    input: {height: [0, 2, 3, 4, 5, 5, 5, 9]}
    output: 0
  - name: "dense-8-54"
    input: {height: [1, 1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-55"
    input: {height: [3, 0, 0, 2, 0, 3, 2, 0]}
    output: 10
  - name: "dense-8-56"
    input: {height: [0, 0, 0, 2, 2, 0, 0, 0]}
    output: 0
  - name: "dense-8-57"
    input: {height: [1, 3, 4]}
    output: 0
  - name: "dense-8-58"
    input: {height: [3]}
    output: 0
  - name: "dense-8-59"
    input: {height: [0, 16384, 32768, 49152, 65536, 81920]}
    output: 0
  - name: "dense-8-60"
    input: {height: [9, 4, 4, 4, 4, 4]}
    output: 0
  - name: "dense-8-61"
    input: {height: [8, 5, 0, 0, 10, 10, 7]}
    output: 19
  - name: "dense-8-62"
    input: {height: [2, 2, 1, 1, 2, 1, 1]}
    output: 2
  - name: "dense-8-63"
    input: {height: [0, 2, 0, 2, 2, 2, 3, 1]}
    output: 2
  - name: "dense-8-64"
    input: {height: [2, 2, 2, 2, 2, 2]}
    output: 0
  - name: "dense-8-65"
    input: {height: [0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-66"
    input: {height: [0, 1, 2, 3, 4, 5, 6, 7]}
    output: 0
  - name: "dense-8-67"
    input: {height: [1, 26, 21, 1, 29, 3]}
    output: 30
  - name: "dense-8-68"
    input: {height: [10, 0, 4, 10, 2, 2, 10, 1]}
    output: 32
  - name: "dense-8-69"
    input: {height: [1, 1, 1, 1, 1, 1, 1, 5]}
    output: 0
  - name: "dense-8-70"
    input: {height: [0, 1, 2, 0, 2]}
    output: 2
  - name: "dense-8-71"
    input: {height: [1, 0, 0, 2, 1, 2, 1, 1]}
    output: 3
  - name: "dense-8-72"
    input: {height: [4, 4, 4, 4, 4, 4, 0]}
    output: 0
  - name: "dense-8-73"
    input: {height: [0, 1, 2, 3, 4, 5, 6]}
    output: 0
  - name: "dense-8-74"
    input: {height: [1, 1, 1, 0, 1, 0, 0]}
    output: 1
  - name: "dense-8-75"
    input: {height: [9, 9, 5, 5, 2, 0, 0, 0]}
    output: 0
  - name: "dense-8-76"
    input: {height: [12, 25, 18, 5, 14, 15, 5]}
    output: 11
  - name: "dense-8-77"
    input: {height: [17, 5, 28, 4, 6, 17]}
    output: 36
  - name: "dense-8-78"
    input: {height: [2, 3, 5, 3]}
    output: 0
  - name: "dense-8-79"
    input: {height: [2, 2, 2, 2, 2, 2, 2]}
    output: 0
  - name: "dense-8-80"
    input: {height: [2, 1, 2, 1, 0, 2, 2, 1]}
    output: 4
  - name: "dense-8-81"
    input: {height: [16, 12, 17, 4, 23, 4]}
    output: 17
  - name: "dense-8-82"
    input: {height: [5, 3, 2, 2, 4, 1, 0]}
    output: 5
  - name: "dense-8-83"
    input: {height: [1, 4, 6, 7, 3, 8, 1]}
    output: 4
  - name: "dense-8-84"
    input: {height: [3, 0]}
    output: 0
  - name: "dense-8-85"
    input: {height: [3, 4, 8, 6, 1, 0, 7]}
    output: 14
  - name: "dense-8-86"
    input: {height: [0, 8192, 16384, 24576, 32768, 40960, 49152]}
    output: 0
  - name: "dense-8-87"
    input: {height: [2, 1, 2, 2, 3, 4, 4, 4]}
    output: 1
  - name: "dense-8-88"
    input: {height: [3, 0, 0, 3, 0, 0]}
    output: 6
  - name: "dense-8-89"
    input: {height: [0, 1, 2, 3, 4, 5]}
    output: 0
  - name: "dense-8-90"
    input: {height: [8, 8, 8, 4, 8, 8, 4, 8]}
    output: 8
  - name: "dense-8-91"
    input: {height: [30, 28, 27, 22, 18, 15, 3]}
    output: 0
  - name: "dense-8-92"
    input: {height: [16, 17, 28, 16, 17, 28]}
    output: 23
  - name: "dense-8-93"
    input: {height: [27, 27, 10, 3, 3, 3]}
    output: 0
  - name: "dense-8-94"
    input: {height: [0, 0, 0, 0, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-95"
    input: {height: [0, 1, 1, 2, 2, 3]}
    output: 0
  - name: "dense-8-96"
    input: {height: [0, 1, 1, 0, 0, 1, 0]}
    output: 2
  - name: "dense-8-97"
    input: {height: [2, 2, 0, 3]}
    output: 2
  - name: "dense-8-98"
    input: {height: [0, 0, 6, 7, 10, 6, 2]}
    output: 0
  - name: "dense-8-99"
    input: {height: [4, 3, 3, 0, 4, 2, 5, 0]}
    output: 8
  - name: "dense-8-100"
    input: {height: [3, 3, 2, 2, 0, 0, 0]}
    output: 0
  - name: "edges-6-1"
    input: {height: [9913, 55526, 65535]}
    output: 0
  - name: "edges-6-2"
    input: {height: [1, 99999, 99999]}
    output: 0
  - name: "edges-6-3"
    input: {height: [82030, 84627, 1000, 80451, 50709]}
    output: 79451
  - name: "edges-6-4"
    input: {height: [127, 0, 128, 127]}
    output: 127
  - name: "edges-6-5"
    input: {height: [0, 99999, 99999, 0, 99998, 99999]}
    output: 100000
  - name: "edges-6-6"
    input: {height: [128, 100000, 100000, 50001]}
    output: 0
  - name: "edges-6-7"
    input: {height: [1, 32767, 0, 100000]}
    output: 32767
  - name: "edges-6-8"
    input: {height: [0, 46341]}
    output: 0
  - name: "edges-6-9"
    input: {height: [1, 1, 1, 100000, 0]}
    output: 0
  - name: "edges-6-10"
    input: {height: [99997, 99998, 99996, 100000]}
    output: 2
  - name: "edges-6-11"
    input: {height: [100000, 100000, 100000, 100000, 100000]}
    output: 0
  - name: "edges-6-12"
    input: {height: [50000, 50000, 50000, 0]}
    output: 0
  - name: "edges-6-13"
    input: {height: [100000, 0, 2, 2, 100000]}
    output: 299996
  - name: "edges-6-14"
    input: {height: [9, 9, 9, 256]}
    output: 0
  - name: "edges-6-15"
    input: {height: [3773, 65535, 92996, 81018, 65535, 65535]}
    output: 0
  - name: "edges-6-16"
    input: {height: [0, 9, 0, 0]}
    output: 0
  - name: "edges-6-17"
    input: {height: [9, 9, 9, 9, 9, 127]}
    output: 0
  - name: "edges-6-18"
    input: {height: [100000, 100000, 0, 100000, 0, 0]}
    output: 100000
  - name: "edges-6-19"
    input: {height: [99998, 65536, 1000, 1000]}
    output: 0
  - name: "edges-6-20"
    input: {height: [100000, 100000, 0, 0]}
    output: 0
  - name: "edges-6-21"
    input: {height: [100, 100, 99, 100000, 100000]}
    output: 1
  - name: "edges-6-22"
    input: {height: [99999, 100000]}
    output: 0
  - name: "edges-6-23"
    input: {height: [0, 0, 0, 2, 2]}
    output: 0
  - name: "edges-6-24"
    input: {height: [100, 41640, 91047]}
    output: 0
  - name: "edges-6-25"
    input: {height: [78950, 93363]}
    output: 0
  - name: "edges-6-26"
    input: {height: [10, 10, 1]}
    output: 0
  - name: "edges-6-27"
    input: {height: [9999, 9999, 9999, 9999, 9]}
    output: 0
  - name: "edges-6-28"
    input: {height: [65536, 128, 1, 0, 0]}
    output: 0
  - name: "edges-6-29"
    input: {height: [100000, 10211, 128]}
    output: 0
  - name: "edges-6-30"
    input: {height: [1000, 1000, 1000, 1, 1, 0]}
    output: 0
  - name: "edges-6-31"
    input: {height: [32767, 32767, 1, 1, 1, 32768]}
    output: 98298
  - name: "edges-6-32"
    input: {height: [9274, 23030, 100000, 55348, 100000]}
    output: 44652
  - name: "edges-6-33"
    input: {height: [2, 100000, 1, 2, 256, 0]}
    output: 509
  - name: "edges-6-34"
    input: {height: [100000, 0, 9999, 0, 0, 100000]}
    output: 390001
  - name: "edges-6-35"
    input: {height: [32767, 2]}
    output: 0
  - name: "edges-6-36"
    input: {height: [100000, 100000, 0, 100]}
    output: 100
  - name: "edges-6-37"
    input: {height: [100000, 100000, 99999, 99998]}
    output: 0
  - name: "edges-6-38"
    input: {height: [99999, 0, 0, 99999, 100000]}
    output: 199998
  - name: "edges-6-39"
    input: {height: [0, 0, 0, 1, 1, 1]}
    output: 0
  - name: "edges-6-40"
    input: {height: [65535, 2, 2, 2, 0, 0]}
    output: 0
  - name: "edges-6-41"
    input: {height: [99999, 127, 99999, 127, 99999, 127]}
    output: 199744
  - name: "edges-6-42"
    input: {height: [99998, 99998, 100000, 100000]}
    output: 0
  - name: "edges-6-43"
    input: {height: [0, 100000, 1, 2, 2]}
    output: 1
  - name: "edges-6-44"
    input: {height: [99999, 99998]}
    output: 0
  - name: "edges-6-45"
    input: {height: [100000, 0]}
    output: 0
  - name: "edges-6-46"
    input: {height: [255, 32767, 99999, 100000, 255]}
    output: 0
  - name: "edges-6-47"
    input: {height: [32767, 100000, 99999, 99999]}
    output: 0
  - name: "edges-6-48"
    input: {height: [49999, 50001, 50001, 50001, 49999]}
    output: 0
  - name: "edges-6-49"
    input: {height: [99996, 99997, 100000, 100000]}
    output: 0
  - name: "edges-6-50"
    input: {height: [1, 100000, 1, 0]}
    output: 0
  - name: "dense-20-1"
    input: {height: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 0
  - name: "dense-20-2"
    input: {height: [8, 0, 11, 4, 3, 1, 4, 8, 11, 6]}
    output: 43
  - name: "dense-20-3"
    input: {height: [2, 2, 2, 2, 2, 2, 2, 1, 1, 0, 0, 0, 1, 2, 2]}
    output: 9
  - name: "dense-20-4"
    input: {height: [0, 0, 1, 2, 2, 2, 1, 0, 1, 0, 1, 0, 1, 1, 3, 0, 1]}
    output: 12
  - name: "dense-20-5"
    input: {height: [2, 1, 0, 3, 1, 2, 0, 0, 1, 0, 3, 0, 3, 2, 3, 0, 3, 0]}
    output: 24
  - name: "dense-20-6"
    input: {height: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-20-7"
    input: {height: [0, 0, 1, 0, 1, 0, 0, 1, 1]}
    output: 3
  - name: "dense-20-8"
    input: {height: [39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 26]}
    output: 0
  - name: "dense-20-9"
    input: {height: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]}
    output: 0
  - name: "dense-20-10"
    input: {height: [2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-20-11"
    input: {height: [3, 3, 3, 3, 3, 3, 3, 1]}
    output: 0
  - name: "dense-20-12"
    input: {height: [0, 0, 0, 2, 0, 2, 1, 2, 1, 1, 0, 1, 0, 2, 0, 0, 0, 1]}
    output: 13
  - name: "dense-20-13"
    input: {height: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 36]}
    output: 0
  - name: "dense-20-14"
    input: {height: [9, 20, 1, 14, 11, 22, 1, 4, 6, 15, 17, 13]}
    output: 76
  - name: "dense-20-15"
    input: {height: [8, 8, 7, 11, 4, 0, 3, 2, 4, 7, 3, 2, 7, 4, 6, 5, 7, 10]}
    output: 77
  - name: "dense-20-16"
    input: {height: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-20-17"
    input: {height: [8, 8, 8, 8, 32, 8, 8, 8, 8, 8, 8, 32, 8, 32, 32, 32]}
    output: 168
  - name: "dense-20-18"
    input: {height: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
    output: 0
  - name: "dense-20-19"
    input: {height: [1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-20-20"
    input: {height: [7, 7, 2, 2, 3, 6, 3, 10, 10, 6, 3, 9, 1, 7, 2, 3, 6, 7]}
    output: 44
  - name: "dense-20-21"
    input: {height: [39, 15, 51, 65, 21, 51, 50, 47, 8, 4, 22, 5, 12, 5, 49, 47, 66]}
    output: 483
  - name: "dense-20-22"
    input: {height: [3, 1, 2, 2, 2, 1, 1, 1, 0, 0, 2]}
    output: 8
  - name: "dense-20-23"
    input: {height: [2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1]}
    output: 10
  - name: "dense-20-24"
    input: {height: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-20-25"
    input: {height: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: 0
  - name: "dense-20-26"
    input: {height: [3, 14, 11, 16, 4, 2, 6, 0, 13, 11, 14, 17, 3]}
    output: 65
  - name: "dense-20-27"
    input: {height: [0, 1, 1, 1, 2, 3, 3, 4, 4, 5, 6, 8, 8, 8, 10, 11]}
    output: 0
  - name: "dense-20-28"
    input: {height: [15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 4]}
    output: 0
  - name: "dense-20-29"
    input: {height: [1, 2, 0, 0, 1, 2, 0, 0, 1, 0, 2, 1]}
    output: 12
  - name: "dense-20-30"
    input: {height: [2, 1, 2, 1, 2, 1, 2, 1, 2]}
    output: 4
  - name: "dense-20-31"
    input: {height: [16, 0, 15, 0, 5, 0, 8, 19]}
    output: 68
  - name: "dense-20-32"
    input: {height: [0, 4096, 8192, 12288, 16384, 20480, 24576, 28672, 32768, 36864, 40960, 45056, 49152]}
    output: 0
  - name: "dense-20-33"
    input: {height: [2, 0, 3, 4, 0]}
    output: 2
  - name: "dense-20-34"
    input: {height: [47, 32, 60, 31, 28, 13, 5, 52, 66, 14, 65, 65, 3, 48, 50]}
    output: 286
  - name: "dense-20-35"
    input: {height: [2, 0, 9, 8, 7, 3, 10, 1]}
    output: 11
  - name: "dense-20-36"
    input: {height: [0, 8, 5, 3, 1, 2, 11, 1, 8, 2, 7]}
    output: 33
  - name: "dense-20-37"
    input: {height: [8, 8, 8, 8, 8, 8, 10, 10, 10, 7, 7, 7, 8, 8, 8, 8, 8]}
    output: 3
  - name: "dense-20-38"
    input: {height: [0, 1, 2, 2, 1, 0, 0, 1, 2, 0, 1, 2, 1, 0, 1, 0, 1, 1, 2]}
    output: 17
  - name: "dense-20-39"
    input: {height: [17, 4, 20, 20, 16, 10, 20, 0, 16, 8, 22, 8]}
    output: 63
  - name: "dense-20-40"
    input: {height: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]}
    output: 0
  - name: "generate-10-1"
    input: {height: [36887, 23138, 38058, 6066, 38939, 13038, 52553, 3216, 8037, 72537]}
    output: 165495
  - name: "generate-10-2"
    input: {height: [0, 1, 1, 1, 0, 0, 0, 1, 1, 1]}
    output: 3
  - name: "generate-10-3"
    input: {height: [6, 20, 2, 9, 3, 3, 10, 6, 2]}
    output: 23
  - name: "generate-10-4"
    input: {height: [0, 0, 0, 1, 0, 1, 0]}
    output: 1
  - name: "generate-10-5"
    input: {height: [6, 3, 0, 1, 1]}
    output: 1
  - name: "generate-10-6"
    input: {height: [16684, 23203, 1638, 63813, 14177, 25515, 90984]}
    output: 109499
  - name: "generate-10-7"
    input: {height: [3, 0, 3, 2, 3, 3, 2]}
    output: 4
  - name: "generate-10-8"
    input: {height: [0, 0, 1, 1, 0, 1, 1]}
    output: 1
  - name: "generate-10-9"
    input: {height: [1, 0, 0, 0, 1, 0]}
    output: 3
  - name: "generate-10-10"
    input: {height: [0, 3, 0, 2, 3, 0, 1, 0, 0]}
    output: 5
  - name: "generate-10-11"
    input: {height: [2, 0, 0, 1, 1, 0, 0, 0]}
    output: 2
  - name: "generate-10-12"
    input: {height: [2, 4, 6]}
    output: 0
  - name: "generate-10-13"
    input: {height: [1, 3, 2, 4, 5]}
    output: 1
  - name: "generate-10-14"
    input: {height: [3745, 87184, 73656, 86503, 25371, 80438, 33152]}
    output: 67914
  - name: "generate-10-15"
    input: {height: [1, 1, 2, 2, 0, 0, 1, 2, 0]}
    output: 5
  - name: "generate-10-16"
    input: {height: [84217, 45100, 67642, 24587, 30294, 44724, 83223, 80397]}
    output: 203768
  - name: "generate-10-17"
    input: {height: [0, 1, 0, 1, 0, 0]}
    output: 1
  - name: "generate-10-18"
    input: {height: [3, 3, 2, 1, 3, 3, 0, 1, 1, 0]}
    output: 4
  - name: "generate-10-19"
    input: {height: [0, 2, 3, 1, 0, 5, 4, 0, 4, 3]}
    output: 9
  - name: "generate-10-20"
    input: {height: [5, 5, 3, 6, 1]}
    output: 2
  - name: "generate-10-21"
    input: {height: [2, 3, 2, 5, 4, 3, 2, 1]}
    output: 1
  - name: "generate-10-22"
    input: {height: [0, 1, 0, 0, 0, 1, 1, 1, 0]}
    output: 3
  - name: "generate-10-23"
    input: {height: [1, 2, 1, 0, 3, 0, 2, 3, 0]}
    output: 7
  - name: "generate-10-24"
    input: {height: [10, 1, 1, 2, 1, 18, 8, 5]}
    output: 35
  - name: "generate-10-25"
    input: {height: [3, 5]}
    output: 0
  - name: "generate-10-26"
    input: {height: [9, 15, 5, 18, 14, 1, 4, 2, 13]}
    output: 42
  - name: "generate-10-27"
    input: {height: [1, 4, 5, 6, 4, 3, 2]}
    output: 0
  - name: "generate-10-28"
    input: {height: [0, 1, 3, 1, 2, 2, 1, 0, 1]}
    output: 2
  - name: "generate-10-29"
    input: {height: [19, 15, 3, 7, 2, 17, 13, 19, 14]}
    output: 57
  - name: "generate-10-30"
    input: {height: [3, 1, 4, 3, 1, 0, 5, 1, 5, 5]}
    output: 14
  - name: "generate-10-31"
    input: {height: [3, 0, 2, 2, 1, 0, 2, 2, 3]}
    output: 12
  - name: "generate-10-32"
    input: {height: [40150, 41284, 1558, 18641, 53930, 60962, 77446, 94103]}
    output: 62369
  - name: "generate-10-33"
    input: {height: [6, 6, 5, 1, 6, 3, 0, 6]}
    output: 15
  - name: "generate-10-34"
    input: {height: [3, 3, 0, 1, 2]}
    output: 3
  - name: "generate-10-35"
    input: {height: [12, 14, 16]}
    output: 0
  - name: "generate-10-36"
    input: {height: [64833, 69969, 99337, 74932, 58891, 73127, 83499]}
    output: 43547
  - name: "generate-10-37"
    input: {height: [47303, 40826, 17481, 85742, 44781, 66000, 44726, 79109, 76138]}
    output: 118119
  - name: "generate-10-38"
    input: {height: [2, 3, 0, 0, 2, 3, 2, 0, 3]}
    output: 11
  - name: "generate-10-39"
    input: {height: [1, 1, 0, 0, 1, 1, 0, 0]}
    output: 2
  - name: "generate-10-40"
    input: {height: [0, 0, 3, 1, 2, 0, 3, 2, 1, 2]}
    output: 7
  - name: "generate-10-41"
    input: {height: [3, 3, 1, 1, 1, 4, 0, 1]}
    output: 7
  - name: "generate-10-42"
    input: {height: [1, 2, 0, 0]}
    output: 0
  - name: "generate-10-43"
    input: {height: [1, 0, 0, 0, 1, 1, 1, 1, 0]}
    output: 3
  - name: "generate-10-44"
    input: {height: [10258, 91402, 76217, 36388, 88524, 20142, 31042, 19656]}
    output: 75343
  - name: "generate-10-45"
    input: {height: [42493, 60000, 52270, 59308, 92818, 40884, 81872, 24781, 99636]}
    output: 139339
  - name: "generate-10-46"
    input: {height: [54955, 96361, 88568, 90098, 44118, 87809, 30476]}
    output: 45221
  - name: "generate-10-47"
    input: {height: [0, 2, 0, 2, 5, 4, 6, 6, 6, 2]}
    output: 3
  - name: "generate-10-48"
    input: {height: [0, 1, 1, 1, 1, 1, 0]}
    output: 0
  - name: "generate-10-49"
    input: {height: [2, 9, 4, 19, 5, 13, 17, 10]}
    output: 21
  - name: "generate-10-50"
    input: {height: [35753, 78409, 27808, 31744, 60358]}
    output: 61164
  - name: "generate-10-51"
    input: {height: [0, 0, 0, 1, 2, 0, 1, 1, 1, 2]}
    output: 5
  - name: "generate-10-52"
    input: {height: [0, 0, 0, 0, 1, 1, 0]}
    output: 0
  - name: "generate-10-53"
    input: {height: [0, 6]}
    output: 0
  - name: "generate-10-54"
    input: {height: [2, 2, 1, 0, 3, 3, 3]}
    output: 3
  - name: "generate-10-55"
    input: {height: [5, 11]}
    output: 0
  - name: "generate-10-56"
    input: {height: [46125, 80797, 16064]}
    output: 0
  - name: "generate-10-57"
    input: {height: [1, 3, 0, 1, 1, 1, 0, 3]}
    output: 12
  - name: "generate-10-58"
    input: {height: [5, 0, 1, 6, 3, 2, 4, 0, 5, 1]}
    output: 20
  - name: "generate-10-59"
    input: {height: [5, 6, 0, 6, 5, 5]}
    output: 6
  - name: "generate-10-60"
    input: {height: [89684, 69108, 36165, 31618, 22195, 81639, 72533, 73520, 85420]}
    output: 211162
