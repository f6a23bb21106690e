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
