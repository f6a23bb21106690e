# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {numCourses: 4, prerequisites: [[2, 3], [3, 2]]}
    output: false
  - name: "generate-6-2"
    input: {numCourses: 3, prerequisites: [[1, 0]]}
    output: true
  - name: "generate-6-3"
    input: {numCourses: 4, prerequisites: [[1, 0], [3, 1], [3, 2], [2, 3], [3, 0]]}
    output: false
  - name: "generate-6-4"
    input: {numCourses: 5, prerequisites: [[1, 3], [1, 4], [4, 4], [0, 4]]}
    output: false
  - name: "generate-6-5"
    input: {numCourses: 2, prerequisites: []}
    output: true
  - name: "generate-6-6"
    input: {numCourses: 6, prerequisites: [[4, 5], [3, 2], [5, 1], [0, 2], [1, 5], [4, 2], [0, 4]]}
    output: false
  - name: "generate-6-7"
    input: {numCourses: 6, prerequisites: [[3, 5], [0, 5], [2, 4], [3, 2]]}
    output: true
  - name: "generate-6-8"
    input: {numCourses: 3, prerequisites: [[0, 1]]}
    output: true
  - name: "generate-6-9"
    input: {numCourses: 6, prerequisites: [[4, 3], [1, 0], [0, 2], [0, 3]]}
    output: true
  - name: "generate-6-10"
    input: {numCourses: 6, prerequisites: [[4, 1], [2, 1], [3, 1], [4, 2], [5, 1], [1, 4], [3, 0]]}
    output: false
  - name: "generate-6-11"
    input: {numCourses: 6, prerequisites: [[2, 4], [3, 0], [4, 2]]}
    output: false
  - name: "generate-6-12"
    input: {numCourses: 2, prerequisites: [[1, 0], [0, 1]]}
    output: false
  - name: "generate-6-13"
    input: {numCourses: 5, prerequisites: [[2, 4], [3, 2], [3, 4]]}
    output: true
  - name: "generate-6-14"
    input: {numCourses: 4, prerequisites: [[0, 1], [1, 2], [2, 3], [2, 1], [1, 3], [2, 0]]}
    output: false
  - name: "generate-6-15"
    input: {numCourses: 3, prerequisites: [[2, 1], [1, 2]]}
    output: false
  - name: "generate-6-16"
    input: {numCourses: 6, prerequisites: [[3, 2], [3, 4], [2, 3], [3, 1]]}
    output: false
  - name: "generate-6-17"
    input: {numCourses: 3, prerequisites: []}
    output: true
  - name: "generate-6-18"
    input: {numCourses: 5, prerequisites: [[1, 3], [4, 1], [3, 4], [2, 4]]}
    output: false
  - name: "generate-6-19"
    input: {numCourses: 4, prerequisites: [[0, 2], [2, 0]]}
    output: false
  - name: "generate-6-20"
    input: {numCourses: 4, prerequisites: []}
    output: true
  - name: "generate-6-21"
    input: {numCourses: 5, prerequisites: [[1, 0], [3, 4]]}
    output: true
  - name: "generate-6-22"
    input: {numCourses: 5, prerequisites: [[3, 4], [0, 4], [2, 4], [2, 1], [2, 3]]}
    output: true
  - name: "generate-6-23"
    input: {numCourses: 5, prerequisites: [[3, 2], [1, 4], [2, 4], [2, 0]]}
    output: true
  - name: "generate-6-24"
    input: {numCourses: 4, prerequisites: [[0, 2], [2, 0], [1, 2]]}
    output: false
  - name: "generate-6-25"
    input: {numCourses: 3, prerequisites: [[2, 2]]}
    output: false
  - name: "generate-6-26"
    input: {numCourses: 5, prerequisites: [[4, 0]]}
    output: true
  - name: "generate-6-27"
    input: {numCourses: 4, prerequisites: [[3, 2], [2, 1], [2, 0], [3, 0]]}
    output: true
  - name: "generate-6-28"
    input: {numCourses: 2, prerequisites: [[0, 0]]}
    output: false
  - name: "generate-6-29"
    input: {numCourses: 3, prerequisites: [[2, 1], [0, 2], [2, 0]]}
    output: false
  - name: "generate-6-30"
    input: {numCourses: 6, prerequisites: [[4, 0], [5, 2], [2, 5], [3, 2]]}
    output: false
  - name: "generate-6-31"
    input: {numCourses: 3, prerequisites: [[2, 1], [1, 0]]}
    output: true
  - name: "generate-6-32"
    input: {numCourses: 3, prerequisites: [[0, 2], [1, 0], [2, 1]]}
    output: false
  - name: "generate-6-33"
    input: {numCourses: 3, prerequisites: [[2, 0], [1, 0]]}
    output: true
  - name: "generate-6-34"
    input: {numCourses: 6, prerequisites: [[2, 0], [2, 1], [4, 5]]}
    output: true
  - name: "generate-6-35"
    input: {numCourses: 6, prerequisites: [[1, 0], [3, 0], [0, 4], [4, 0]]}
    output: false
  - name: "generate-30-1"
    input: {numCourses: 11, prerequisites: [[10, 8], [0, 8], [0, 3], [3, 2], [8, 7], [0, 4], [7, 10], [5, 6], [10, 6], [5, 9], [1, 7], [4, 8], [1, 8]]}
    output: false
  - name: "generate-30-2"
    input: {numCourses: 14, prerequisites: [[2, 7], [10, 5], [5, 10], [11, 0], [8, 6]]}
    output: false
  - name: "generate-30-3"
    input: {numCourses: 6, prerequisites: [[5, 1], [4, 3], [2, 5], [5, 4], [0, 4], [4, 1], [1, 4], [0, 1], [0, 5]]}
    output: false
  - name: "generate-30-4"
    input: {numCourses: 10, prerequisites: []}
    output: true
  - name: "generate-30-5"
    input: {numCourses: 19, prerequisites: [[18, 14]]}
    output: true
  - name: "generate-30-6"
    input: {numCourses: 5, prerequisites: [[4, 1], [1, 4]]}
    output: false
  - name: "generate-30-7"
    input: {numCourses: 29, prerequisites: [[28, 0], [14, 22], [16, 2], [18, 16], [24, 12], [21, 28], [28, 20], [27, 28], [26, 25], [4, 5], [20, 6], [14, 23], [28, 27], [24, 18], [24, 20], [4, 20], [24, 15], [18, 8], [15, 22], [21, 7], [14, 7], [18, 27]]}
    output: false
  - name: "generate-30-8"
    input: {numCourses: 21, prerequisites: [[18, 17], [19, 8], [11, 20], [4, 1], [11, 15], [3, 17], [2, 1], [14, 6], [18, 8], [19, 6], [9, 2], [15, 16], [9, 17], [0, 15], [19, 2], [18, 11], [18, 19], [7, 10], [4, 15], [12, 10], [3, 15], [10, 7], [5, 20], [20, 13]]}
    output: false
  - name: "generate-30-9"
    input: {numCourses: 10, prerequisites: [[5, 3], [5, 9], [3, 7], [3, 6], [2, 1], [9, 6], [3, 1], [5, 4], [2, 7], [0, 5]]}
    output: true
  - name: "generate-30-10"
    input: {numCourses: 16, prerequisites: [[4, 10], [8, 7], [3, 1], [10, 3], [6, 10], [2, 0], [12, 15], [12, 14], [1, 15], [4, 13], [2, 12], [8, 11], [10, 9], [2, 9], [4, 5], [0, 8]]}
    output: true
  - name: "generate-30-11"
    input: {numCourses: 16, prerequisites: [[0, 3], [5, 4], [2, 9], [15, 9], [14, 3], [8, 4], [3, 0]]}
    output: false
  - name: "generate-30-12"
    input: {numCourses: 15, prerequisites: [[8, 13], [13, 11], [14, 5], [0, 11], [10, 5], [5, 6], [13, 12], [4, 6], [6, 5], [2, 3], [0, 9], [8, 2], [1, 12], [7, 12], [13, 9], [8, 9]]}
    output: false
  - name: "generate-30-13"
    input: {numCourses: 6, prerequisites: [[5, 0], [3, 2], [3, 1], [0, 0], [5, 1]]}
    output: false
  - name: "generate-30-14"
    input: {numCourses: 15, prerequisites: [[7, 0], [4, 1], [5, 9], [1, 9], [6, 13], [6, 9], [4, 13], [4, 14], [13, 14], [14, 9]]}
    output: true
  - name: "generate-30-15"
    input: {numCourses: 22, prerequisites: [[0, 4], [0, 14], [11, 9], [17, 13], [1, 2], [9, 19], [7, 9], [10, 9], [16, 13], [10, 4], [4, 19], [2, 13], [6, 0], [15, 14], [5, 13], [0, 0], [7, 8], [10, 21], [10, 18], [11, 14], [2, 21]]}
    output: false
  - name: "generate-30-16"
    input: {numCourses: 2, prerequisites: [[1, 0]]}
    output: true
  - name: "generate-30-17"
    input: {numCourses: 6, prerequisites: [[5, 0], [2, 3], [5, 4], [2, 1], [3, 4], [5, 1], [4, 0], [1, 4], [4, 2]]}
    output: false
  - name: "generate-30-18"
    input: {numCourses: 30, prerequisites: [[23, 0], [11, 28], [7, 26], [21, 9], [4, 16], [4, 6]]}
    output: true
  - name: "generate-30-19"
    input: {numCourses: 4, prerequisites: [[3, 2], [3, 1]]}
    output: true
  - name: "generate-30-20"
    input: {numCourses: 28, prerequisites: [[9, 1], [23, 14], [23, 8], [15, 27], [12, 1], [4, 1], [20, 25], [14, 5], [17, 12], [24, 26], [17, 14], [12, 19], [6, 25], [14, 12], [24, 9], [20, 24], [3, 25], [10, 1], [20, 0], [24, 5], [8, 25], [15, 5], [0, 7], [23, 21], [13, 0], [19, 11], [12, 0], [10, 4], [24, 1], [3, 14], [8, 27], [3, 8], [13, 5], [13, 8], [7, 19], [6, 7], [21, 13], [21, 14], [27, 11], [6, 8], [23, 1], [10, 0], [14, 1], [20, 8], [21, 19], [15, 11], [18, 9], [21, 7], [10, 27], [20, 11], [3, 16]]}
    output: true
  - name: "worst-2000-1"
    generate: {with: worst, size: 2000, seed: 2000001, digest: 40d9a2121a6ea13d3700ab8bc8aaa112}
    output: true
  - name: "ring-2000-1"
    generate: {with: ring, size: 2000, seed: 2000001, digest: d1b66db5181e885751176f9604949c6f}
    output: false
  - name: "crowded-2000-1"
    generate: {with: crowded, size: 2000, seed: 2000001, digest: 2359ce225c2530f6ae26f876fa64937c}
    output: true
  - name: "late_cycle-2000-1"
    generate: {with: late_cycle, size: 2000, seed: 2000001, digest: 886b81edd76dd518bbff8f571a55dfd4}
    output: false
  - name: "every-4-1"
    input: {numCourses: 2, prerequisites: [[1, 1]]}
    output: false
  - name: "every-4-2"
    input: {numCourses: 2, prerequisites: [[0, 0], [1, 0]]}
    output: false
  - name: "every-4-3"
    input: {numCourses: 2, prerequisites: [[0, 0], [0, 1]]}
    output: false
  - name: "every-4-4"
    input: {numCourses: 2, prerequisites: [[0, 1], [0, 0]]}
    output: false
  - name: "every-4-5"
    input: {numCourses: 2, prerequisites: [[0, 0], [1, 1]]}
    output: false
  - name: "every-4-6"
    input: {numCourses: 2, prerequisites: [[0, 1], [1, 1]]}
    output: false
  - name: "every-4-7"
    input: {numCourses: 2, prerequisites: [[1, 0], [0, 0]]}
    output: false
  - name: "every-4-8"
    input: {numCourses: 2, prerequisites: [[1, 1], [0, 0]]}
    output: false
  - name: "every-4-9"
    input: {numCourses: 2, prerequisites: [[1, 1], [0, 1]]}
    output: false
  - name: "every-4-10"
    input: {numCourses: 2, prerequisites: [[1, 0], [1, 1]]}
    output: false
  - name: "every-4-11"
    input: {numCourses: 2, prerequisites: [[1, 1], [1, 0]]}
    output: false
  - name: "every-4-12"
    input: {numCourses: 2, prerequisites: [[0, 0], [0, 1], [1, 1]]}
    output: false
  - name: "every-4-13"
    input: {numCourses: 2, prerequisites: [[0, 0], [1, 1], [0, 1]]}
    output: false
  - name: "every-4-14"
    input: {numCourses: 2, prerequisites: [[0, 0], [0, 1], [1, 0]]}
    output: false
  - name: "every-4-15"
    input: {numCourses: 2, prerequisites: [[0, 1], [0, 0], [1, 1]]}
    output: false
  - name: "every-4-16"
    input: {numCourses: 2, prerequisites: [[0, 1], [1, 0], [0, 0]]}
    output: false
  - name: "every-4-17"
    input: {numCourses: 2, prerequisites: [[0, 1], [1, 1], [0, 0]]}
    output: false
  - name: "every-4-18"
    input: {numCourses: 2, prerequisites: [[0, 0], [1, 1], [1, 0]]}
    output: false
  - name: "every-4-19"
    input: {numCourses: 2, prerequisites: [[0, 1], [0, 0], [1, 0]]}
    output: false
  - name: "every-4-20"
    input: {numCourses: 2, prerequisites: [[0, 0], [1, 0], [0, 1]]}
    output: false
  - name: "every-4-21"
    input: {numCourses: 2, prerequisites: [[0, 1], [1, 0], [1, 1]]}
    output: false
  - name: "every-4-22"
    input: {numCourses: 2, prerequisites: [[0, 1], [1, 1], [1, 0]]}
    output: false
  - name: "every-4-23"
    input: {numCourses: 2, prerequisites: [[0, 0], [1, 0], [1, 1]]}
    output: false
  - name: "every-4-24"
    input: {numCourses: 2, prerequisites: [[1, 0], [0, 0], [0, 1]]}
    output: false
  - name: "every-4-25"
    input: {numCourses: 2, prerequisites: [[1, 0], [0, 1], [0, 0]]}
    output: false
  - name: "every-4-26"
    input: {numCourses: 2, prerequisites: [[1, 1], [0, 0], [0, 1]]}
    output: false
  - name: "every-4-27"
    input: {numCourses: 2, prerequisites: [[1, 1], [0, 1], [0, 0]]}
    output: false
  - name: "every-4-28"
    input: {numCourses: 2, prerequisites: [[1, 1], [0, 1], [1, 0]]}
    output: false
  - name: "every-4-29"
    input: {numCourses: 2, prerequisites: [[1, 0], [0, 0], [1, 1]]}
    output: false
  - name: "every-4-30"
    input: {numCourses: 2, prerequisites: [[1, 0], [0, 1], [1, 1]]}
    output: false
  - name: "every-4-31"
    input: {numCourses: 2, prerequisites: [[1, 1], [0, 0], [1, 0]]}
    output: false
  - name: "every-4-32"
    input: {numCourses: 2, prerequisites: [[1, 0], [1, 1], [0, 0]]}
    output: false
  - name: "every-4-33"
    input: {numCourses: 2, prerequisites: [[1, 0], [1, 1], [0, 1]]}
    output: false
  - name: "every-4-34"
    input: {numCourses: 2, prerequisites: [[1, 1], [1, 0], [0, 0]]}
    output: false
  - name: "every-4-35"
    input: {numCourses: 2, prerequisites: [[1, 1], [1, 0], [0, 1]]}
    output: false
  - name: "every-4-36"
    input: {numCourses: 3, prerequisites: [[0, 0]]}
    output: false
  - name: "every-4-37"
    input: {numCourses: 3, prerequisites: [[0, 2]]}
    output: true
  - name: "every-4-38"
    input: {numCourses: 3, prerequisites: [[1, 1]]}
    output: false
  - name: "every-4-39"
    input: {numCourses: 3, prerequisites: [[1, 2]]}
    output: true
  - name: "every-4-40"
    input: {numCourses: 3, prerequisites: [[2, 0]]}
    output: true
  - name: "every-4-41"
    input: {numCourses: 3, prerequisites: [[2, 1]]}
    output: true
  - name: "every-4-42"
    input: {numCourses: 3, prerequisites: [[0, 0], [2, 0]]}
    output: false
  - name: "every-4-43"
    input: {numCourses: 3, prerequisites: [[0, 0], [0, 1]]}
    output: false
  - name: "every-4-44"
    input: {numCourses: 3, prerequisites: [[0, 0], [0, 2]]}
    output: false
  - name: "every-4-45"
    input: {numCourses: 3, prerequisites: [[0, 1], [0, 0]]}
    output: false
  - name: "every-4-46"
    input: {numCourses: 3, prerequisites: [[0, 1], [0, 2]]}
    output: true
  - name: "every-4-47"
    input: {numCourses: 3, prerequisites: [[0, 2], [0, 0]]}
    output: false
  - name: "every-4-48"
    input: {numCourses: 3, prerequisites: [[0, 2], [0, 1]]}
    output: true
  - name: "every-4-49"
    input: {numCourses: 3, prerequisites: [[0, 0], [1, 0]]}
    output: false
  - name: "every-4-50"
    input: {numCourses: 3, prerequisites: [[0, 0], [1, 1]]}
    output: false
  - name: "dense-6-1"
    input: {numCourses: 3, prerequisites: [[0, 0], [0, 1], [1, 2], [2, 0], [1, 0], [0, 2]]}
    output: false
  - name: "dense-6-2"
    input: {numCourses: 3, prerequisites: [[0, 1], [1, 2], [2, 1], [2, 2], [1, 1], [1, 0]]}
    output: false
  - name: "dense-6-3"
    input: {numCourses: 5, prerequisites: [[2, 3], [4, 0], [0, 4], [4, 2]]}
    output: false
  - name: "dense-6-4"
    input: {numCourses: 4, prerequisites: [[1, 1], [2, 2]]}
    output: false
  - name: "dense-6-5"
    input: {numCourses: 6, prerequisites: [[5, 5], [5, 1], [3, 2], [2, 3], [1, 5], [0, 1]]}
    output: false
  - name: "dense-6-6"
    input: {numCourses: 4, prerequisites: [[2, 3], [3, 3], [2, 2], [3, 2]]}
    output: false
  - name: "dense-6-7"
    input: {numCourses: 4, prerequisites: [[2, 1], [1, 1], [2, 0], [1, 2], [0, 1]]}
    output: false
  - name: "dense-6-8"
    input: {numCourses: 2, prerequisites: [[1, 1], [0, 1], [0, 0], [1, 0]]}
    output: false
  - name: "dense-6-9"
    input: {numCourses: 4, prerequisites: [[0, 2], [2, 2], [3, 2], [3, 3]]}
    output: false
  - name: "dense-6-10"
    input: {numCourses: 5, prerequisites: [[3, 0], [1, 2], [2, 1], [0, 3], [3, 3]]}
    output: false
  - name: "dense-6-11"
    input: {numCourses: 4, prerequisites: [[0, 0], [1, 3], [3, 0], [1, 1], [2, 0]]}
    output: false
  - name: "dense-6-12"
    input: {numCourses: 5, prerequisites: [[0, 0], [1, 3], [2, 4], [3, 2], [0, 2]]}
    output: false
  - name: "dense-6-13"
    input: {numCourses: 4, prerequisites: [[2, 2], [3, 3], [2, 3], [2, 0]]}
    output: false
  - name: "dense-6-14"
    input: {numCourses: 5, prerequisites: [[1, 0], [1, 1], [1, 2], [1, 3], [0, 1], [0, 0]]}
    output: false
  - name: "dense-6-15"
    input: {numCourses: 4, prerequisites: [[0, 3], [1, 3], [2, 3]]}
    output: true
  - name: "dense-6-16"
    input: {numCourses: 6, prerequisites: [[4, 3], [4, 0], [1, 1], [2, 3], [3, 3], [0, 2]]}
    output: false
  - name: "dense-6-17"
    input: {numCourses: 4, prerequisites: [[1, 2], [2, 0], [0, 1], [2, 2]]}
    output: false
  - name: "dense-6-18"
    input: {numCourses: 6, prerequisites: [[1, 1], [0, 0], [1, 0]]}
    output: false
  - name: "dense-6-19"
    input: {numCourses: 6, prerequisites: [[1, 2], [0, 0], [4, 5], [2, 2], [5, 5], [4, 4]]}
    output: false
  - name: "dense-6-20"
    input: {numCourses: 4, prerequisites: [[0, 1], [1, 0], [1, 1], [3, 1]]}
    output: false
  - name: "dense-6-21"
    input: {numCourses: 4, prerequisites: [[2, 0], [0, 3], [2, 1], [0, 2]]}
    output: false
  - name: "dense-6-22"
    input: {numCourses: 2, prerequisites: [[0, 0], [0, 1], [1, 0], [1, 1]]}
    output: false
  - name: "dense-6-23"
    input: {numCourses: 5, prerequisites: [[2, 2], [4, 2], [2, 0]]}
    output: false
  - name: "dense-6-24"
    input: {numCourses: 2, prerequisites: [[1, 1], [1, 0], [0, 0], [0, 1]]}
    output: false
  - name: "dense-6-25"
    input: {numCourses: 5, prerequisites: [[1, 1], [2, 2], [0, 0], [2, 1], [1, 0]]}
    output: false
  - name: "dense-6-26"
    input: {numCourses: 3, prerequisites: [[0, 0], [1, 1], [0, 2], [1, 0], [1, 2], [2, 0]]}
    output: false
  - name: "dense-6-27"
    input: {numCourses: 2, prerequisites: [[0, 1], [1, 1], [0, 0], [1, 0]]}
    output: false
  - name: "dense-6-28"
    input: {numCourses: 3, prerequisites: [[1, 1], [2, 2]]}
    output: false
  - name: "dense-6-29"
    input: {numCourses: 5, prerequisites: [[1, 1], [1, 0], [1, 4], [3, 0], [0, 1]]}
    output: false
  - name: "dense-6-30"
    input: {numCourses: 5, prerequisites: [[3, 1], [1, 1], [2, 1], [4, 1], [0, 3]]}
    output: false
  - name: "dense-6-31"
    input: {numCourses: 5, prerequisites: [[2, 2], [1, 0], [4, 2]]}
    output: false
  - name: "dense-6-32"
    input: {numCourses: 3, prerequisites: [[0, 1], [1, 1], [2, 1]]}
    output: false
  - name: "dense-6-33"
    input: {numCourses: 6, prerequisites: [[5, 1], [1, 2], [4, 2], [2, 1]]}
    output: false
  - name: "dense-6-34"
    input: {numCourses: 6, prerequisites: [[5, 5], [5, 1], [0, 5], [1, 4], [4, 3], [2, 1]]}
    output: false
  - name: "dense-6-35"
    input: {numCourses: 5, prerequisites: [[2, 2], [0, 3], [4, 0], [0, 0], [0, 2], [4, 2]]}
    output: false
  - name: "dense-6-36"
    input: {numCourses: 6, prerequisites: [[1, 1], [2, 2], [2, 1]]}
    output: false
  - name: "dense-6-37"
    input: {numCourses: 6, prerequisites: [[5, 1], [2, 2], [3, 3], [1, 2], [2, 1]]}
    output: false
  - name: "dense-6-38"
    input: {numCourses: 3, prerequisites: [[2, 2], [2, 0], [0, 2]]}
    output: false
  - name: "dense-6-39"
    input: {numCourses: 4, prerequisites: [[0, 2], [1, 1], [2, 2], [3, 3]]}
    output: false
  - name: "dense-6-40"
    input: {numCourses: 4, prerequisites: [[0, 0], [1, 0]]}
    output: false
  - name: "dense-6-41"
    input: {numCourses: 4, prerequisites: [[0, 2]]}
    output: true
  - name: "dense-6-42"
    input: {numCourses: 5, prerequisites: [[0, 0], [1, 0], [2, 1], [1, 1], [0, 2]]}
    output: false
  - name: "dense-6-43"
    input: {numCourses: 6, prerequisites: []}
    output: true
  - name: "dense-6-44"
    input: {numCourses: 4, prerequisites: [[0, 0], [0, 1], [3, 0], [0, 3], [1, 0], [3, 3]]}
    output: false
  - name: "dense-6-45"
    input: {numCourses: 4, prerequisites: [[2, 2], [3, 0]]}
    output: false
  - name: "dense-6-46"
    input: {numCourses: 6, prerequisites: [[2, 0], [2, 1], [0, 2], [1, 2], [2, 2], [0, 0]]}
    output: false
  - name: "dense-6-47"
    input: {numCourses: 4, prerequisites: [[0, 1], [1, 1], [1, 0]]}
    output: false
  - name: "dense-6-48"
    input: {numCourses: 6, prerequisites: [[0, 0], [0, 1], [1, 0], [1, 1], [5, 1], [2, 2]]}
    output: false
  - name: "dense-6-49"
    input: {numCourses: 4, prerequisites: [[0, 0], [1, 0], [1, 1], [2, 1]]}
    output: false
  - name: "dense-6-50"
    input: {numCourses: 5, prerequisites: [[2, 1], [1, 1], [1, 0], [0, 0], [1, 2]]}
    output: false
  - name: "tangled-5-1"
    input: {numCourses: 5, prerequisites: [[1, 4], [3, 4], [0, 4], [2, 0], [1, 0], [2, 1], [0, 2], [1, 3], [2, 4]]}
    output: false
  - name: "tangled-5-2"
    input: {numCourses: 4, prerequisites: [[0, 2], [3, 1], [3, 0], [2, 1], [0, 1], [3, 2]]}
    output: true
  - name: "tangled-5-3"
    input: {numCourses: 3, prerequisites: [[0, 2], [1, 0], [2, 0], [2, 1]]}
    output: false
  - name: "tangled-5-4"
    input: {numCourses: 4, prerequisites: [[2, 3], [1, 0], [1, 2], [3, 1], [2, 0], [3, 0]]}
    output: false
  - name: "tangled-5-5"
    input: {numCourses: 3, prerequisites: [[1, 0], [2, 0], [0, 1]]}
    output: false
  - name: "tangled-5-6"
    input: {numCourses: 5, prerequisites: [[4, 0], [0, 3]]}
    output: true
  - name: "tangled-5-7"
    input: {numCourses: 4, prerequisites: [[1, 2], [3, 0], [0, 2], [3, 2], [3, 1]]}
    output: true
  - name: "tangled-5-8"
    input: {numCourses: 5, prerequisites: [[4, 1], [3, 0], [2, 1], [4, 3], [0, 3], [2, 0]]}
    output: false
  - name: "tangled-5-9"
    input: {numCourses: 5, prerequisites: [[3, 2], [0, 3], [2, 4], [0, 2], [1, 2], [4, 2]]}
    output: false
  - name: "tangled-5-10"
    input: {numCourses: 4, prerequisites: [[2, 0], [2, 1], [0, 2], [3, 1]]}
    output: false
  - name: "tangled-5-11"
    input: {numCourses: 5, prerequisites: [[2, 3], [1, 4], [4, 3], [0, 3], [1, 0], [1, 2]]}
    output: true
  - name: "tangled-5-12"
    input: {numCourses: 5, prerequisites: [[1, 3], [3, 0], [3, 4], [2, 3], [4, 0], [3, 1], [1, 0]]}
    output: false
  - name: "tangled-5-13"
    input: {numCourses: 4, prerequisites: [[0, 3], [2, 3], [0, 1], [1, 2]]}
    output: true
  - name: "tangled-5-14"
    input: {numCourses: 4, prerequisites: [[1, 0], [1, 3], [2, 3], [3, 0], [1, 2]]}
    output: true
  - name: "tangled-5-15"
    input: {numCourses: 5, prerequisites: [[4, 3], [2, 4], [1, 4], [3, 2], [1, 2], [4, 0], [2, 0], [1, 3], [1, 0]]}
    output: false
  - name: "tangled-5-16"
    input: {numCourses: 3, prerequisites: [[0, 1], [2, 1], [2, 0], [1, 0]]}
    output: false
  - name: "tangled-5-17"
    input: {numCourses: 4, prerequisites: [[0, 3], [2, 1], [0, 2], [3, 1]]}
    output: true
  - name: "tangled-5-18"
    input: {numCourses: 4, prerequisites: [[2, 0], [3, 0], [2, 3], [2, 1], [3, 1], [3, 2], [0, 1], [1, 0]]}
    output: false
  - name: "tangled-5-19"
    input: {numCourses: 5, prerequisites: [[2, 1], [3, 0], [3, 4], [1, 3], [2, 3], [4, 1], [2, 4], [3, 1]]}
    output: false
  - name: "tangled-5-20"
    input: {numCourses: 5, prerequisites: [[1, 4], [4, 3], [1, 3], [1, 2], [4, 0], [4, 1], [2, 0], [2, 3], [1, 0], [4, 2]]}
    output: false
  - name: "tangled-5-21"
    input: {numCourses: 4, prerequisites: [[1, 3], [0, 3], [0, 1]]}
    output: true
  - name: "tangled-5-22"
    input: {numCourses: 3, prerequisites: [[0, 1], [0, 2], [1, 0], [1, 2]]}
    output: false
  - name: "tangled-5-23"
    input: {numCourses: 5, prerequisites: [[0, 1], [4, 0], [4, 2], [0, 3]]}
    output: true
  - name: "tangled-5-24"
    input: {numCourses: 4, prerequisites: [[2, 1], [0, 1], [2, 0], [0, 3], [0, 2]]}
    output: false
  - name: "tangled-5-25"
    input: {numCourses: 4, prerequisites: [[1, 3], [2, 3], [2, 0], [1, 0], [1, 2], [3, 2]]}
    output: false
  - name: "tangled-5-26"
    input: {numCourses: 5, prerequisites: [[0, 4], [2, 0], [3, 2], [1, 3], [3, 0], [3, 4]]}
    output: true
  - name: "tangled-5-27"
    input: {numCourses: 4, prerequisites: [[1, 3], [0, 3], [2, 3], [1, 2], [2, 0], [3, 0], [1, 0]]}
    output: false
  - name: "tangled-5-28"
    input: {numCourses: 5, prerequisites: [[1, 2], [0, 3], [1, 3], [2, 4], [1, 4]]}
    output: true
  - name: "tangled-5-29"
    input: {numCourses: 5, prerequisites: [[2, 4], [1, 4], [0, 1], [2, 3], [0, 3], [0, 2], [3, 1], [2, 1]]}
    output: true
  - name: "tangled-5-30"
    input: {numCourses: 5, prerequisites: [[4, 0], [4, 1], [4, 3], [1, 4], [1, 2], [3, 0], [1, 0], [2, 0], [4, 2], [3, 2]]}
    output: false
  - name: "tangled-5-31"
    input: {numCourses: 5, prerequisites: [[0, 3], [1, 3], [3, 2], [1, 4], [3, 1], [0, 4], [3, 4], [2, 4], [0, 2]]}
    output: false
  - name: "tangled-5-32"
    input: {numCourses: 3, prerequisites: [[0, 2], [0, 1], [2, 1]]}
    output: true
  - name: "tangled-5-33"
    input: {numCourses: 5, prerequisites: [[4, 0], [1, 3], [2, 1], [1, 4], [2, 3], [2, 4], [3, 4], [1, 0], [3, 0]]}
    output: true
  - name: "tangled-5-34"
    input: {numCourses: 3, prerequisites: [[0, 1], [2, 1]]}
    output: true
  - name: "tangled-5-35"
    input: {numCourses: 4, prerequisites: [[0, 2], [1, 2], [3, 2], [1, 3]]}
    output: true
  - name: "tangled-5-36"
    input: {numCourses: 3, prerequisites: [[0, 1], [2, 1], [2, 0]]}
    output: true
  - name: "tangled-5-37"
    input: {numCourses: 5, prerequisites: [[1, 4], [0, 4], [3, 0], [3, 4], [2, 1], [4, 1], [3, 2], [0, 1], [2, 4]]}
    output: false
  - name: "tangled-5-38"
    input: {numCourses: 5, prerequisites: [[4, 0], [1, 2], [4, 2], [3, 0], [1, 0], [1, 3], [4, 3]]}
    output: true
  - name: "tangled-5-39"
    input: {numCourses: 4, prerequisites: [[3, 0], [3, 2], [1, 0], [0, 1], [0, 2], [2, 1], [3, 1]]}
    output: false
  - name: "tangled-5-40"
    input: {numCourses: 5, prerequisites: [[2, 0], [4, 2], [3, 2], [0, 1], [3, 1], [3, 0], [0, 2]]}
    output: false
  - name: "tangled-5-41"
    input: {numCourses: 4, prerequisites: [[3, 1], [2, 3], [2, 0], [2, 1]]}
    output: true
  - name: "tangled-5-42"
    input: {numCourses: 4, prerequisites: [[1, 0], [0, 3], [3, 2], [1, 2]]}
    output: true
  - name: "tangled-5-43"
    input: {numCourses: 3, prerequisites: [[0, 1], [1, 0], [2, 1], [2, 0]]}
    output: false
  - name: "tangled-5-44"
    input: {numCourses: 4, prerequisites: [[0, 2], [2, 0], [0, 1], [3, 2], [2, 1], [0, 3]]}
    output: false
  - name: "tangled-5-45"
    input: {numCourses: 5, prerequisites: [[3, 0], [4, 1], [2, 0], [2, 3], [2, 4], [4, 3], [3, 4], [1, 3], [1, 0]]}
    output: false
  - name: "tangled-5-46"
    input: {numCourses: 3, prerequisites: [[2, 0], [1, 0], [2, 1], [0, 1]]}
    output: false
  - name: "tangled-5-47"
    input: {numCourses: 3, prerequisites: [[1, 2], [2, 1], [2, 0], [0, 1], [1, 0]]}
    output: false
  - name: "tangled-5-48"
    input: {numCourses: 4, prerequisites: [[1, 0], [1, 3], [2, 0], [2, 1]]}
    output: true
  - name: "tangled-5-49"
    input: {numCourses: 3, prerequisites: [[2, 0], [0, 2], [1, 2], [0, 1]]}
    output: false
  - name: "tangled-5-50"
    input: {numCourses: 5, prerequisites: [[2, 0], [0, 2], [4, 0]]}
    output: false
  - name: "tangled-5-51"
    input: {numCourses: 3, prerequisites: [[2, 1], [0, 2], [0, 1], [1, 2]]}
    output: false
  - name: "tangled-5-52"
    input: {numCourses: 5, prerequisites: [[3, 2], [0, 3], [1, 2], [3, 4], [0, 2], [0, 4], [2, 3]]}
    output: false
  - name: "tangled-5-53"
    input: {numCourses: 4, prerequisites: [[3, 2], [2, 0], [1, 2], [3, 1], [3, 0], [1, 0]]}
    output: true
  - name: "tangled-5-54"
    input: {numCourses: 3, prerequisites: [[2, 1], [0, 1]]}
    output: true
  - name: "tangled-5-55"
    input: {numCourses: 3, prerequisites: [[0, 2], [1, 0], [2, 1], [1, 2]]}
    output: false
  - name: "tangled-5-56"
    input: {numCourses: 4, prerequisites: [[0, 1], [3, 1], [1, 2], [2, 1]]}
    output: false
  - name: "tangled-5-57"
    input: {numCourses: 4, prerequisites: [[2, 1], [3, 2], [2, 3], [0, 1], [1, 3], [0, 2], [0, 3]]}
    output: false
  - name: "tangled-5-58"
    input: {numCourses: 3, prerequisites: [[2, 1], [0, 2], [1, 2], [0, 1]]}
    output: false
  - name: "tangled-5-59"
    input: {numCourses: 5, prerequisites: [[0, 2], [1, 0], [1, 3], [4, 2]]}
    output: true
  - name: "tangled-5-60"
    input: {numCourses: 4, prerequisites: [[0, 2], [3, 1], [3, 2], [0, 3]]}
    output: true
  - name: "tangled-5-61"
    input: {numCourses: 5, prerequisites: [[0, 3], [0, 4], [3, 4], [3, 2], [1, 4], [2, 4], [2, 1], [0, 1], [0, 2]]}
    output: true
  - name: "tangled-5-62"
    input: {numCourses: 5, prerequisites: [[3, 4], [2, 4], [2, 0], [4, 0]]}
    output: true
  - name: "tangled-5-63"
    input: {numCourses: 3, prerequisites: [[2, 0], [0, 2], [2, 1]]}
    output: false
  - name: "tangled-5-64"
    input: {numCourses: 3, prerequisites: [[2, 0], [0, 1], [1, 0], [2, 1]]}
    output: false
  - name: "tangled-5-65"
    input: {numCourses: 3, prerequisites: [[0, 1], [0, 2], [2, 1]]}
    output: true
  - name: "tangled-5-66"
    input: {numCourses: 4, prerequisites: [[2, 3], [3, 0], [0, 3], [3, 2], [2, 1]]}
    output: false
  - name: "tangled-5-67"
    input: {numCourses: 5, prerequisites: [[0, 2], [2, 1], [4, 1], [1, 2], [4, 0], [4, 2], [0, 1], [1, 3], [4, 3]]}
    output: false
  - name: "tangled-5-68"
    input: {numCourses: 3, prerequisites: [[2, 0], [0, 1], [2, 1], [1, 0]]}
    output: false
  - name: "tangled-5-69"
    input: {numCourses: 5, prerequisites: [[4, 2], [3, 4], [3, 0], [2, 0], [0, 4], [1, 3], [1, 2], [1, 4], [2, 3], [1, 0]]}
    output: false
  - name: "tangled-5-70"
    input: {numCourses: 5, prerequisites: [[0, 3], [3, 2], [0, 4], [1, 2], [3, 0], [0, 1], [0, 2], [4, 1], [4, 2], [3, 1]]}
    output: false
  - name: "tangled-5-71"
    input: {numCourses: 5, prerequisites: [[2, 4], [2, 0], [0, 3], [0, 4], [2, 3], [2, 1], [3, 1], [3, 0], [0, 1], [3, 4]]}
    output: false
  - name: "tangled-5-72"
    input: {numCourses: 4, prerequisites: [[1, 0], [1, 3], [1, 2], [0, 3], [2, 3]]}
    output: true
  - name: "tangled-5-73"
    input: {numCourses: 4, prerequisites: [[2, 3], [3, 0], [0, 1], [2, 1], [0, 2], [3, 1]]}
    output: false
  - name: "tangled-5-74"
    input: {numCourses: 4, prerequisites: [[0, 1], [2, 3], [0, 3], [1, 3], [1, 2], [0, 2]]}
    output: true
  - name: "tangled-5-75"
    input: {numCourses: 3, prerequisites: [[0, 1], [1, 2], [2, 0], [1, 0]]}
    output: false
  - name: "tangled-5-76"
    input: {numCourses: 5, prerequisites: [[2, 3], [0, 4], [2, 4], [1, 2], [1, 4], [3, 4], [2, 0]]}
    output: true
  - name: "tangled-5-77"
    input: {numCourses: 5, prerequisites: [[2, 4], [0, 4], [0, 3], [2, 1], [4, 3], [2, 3], [2, 0], [3, 1]]}
    output: true
  - name: "tangled-5-78"
    input: {numCourses: 4, prerequisites: [[3, 2], [0, 2], [0, 3], [0, 1], [1, 2], [3, 1]]}
    output: true
  - name: "tangled-5-79"
    input: {numCourses: 3, prerequisites: [[0, 1], [2, 0], [1, 0], [2, 1]]}
    output: false
  - name: "tangled-5-80"
    input: {numCourses: 5, prerequisites: [[3, 2], [1, 2], [0, 4], [1, 4], [2, 4], [2, 0], [4, 2], [3, 0], [1, 3], [3, 4]]}
    output: false
  - name: "tangled-5-81"
    input: {numCourses: 5, prerequisites: [[0, 4], [0, 3], [2, 1], [3, 1], [4, 0], [4, 2], [0, 1], [4, 3], [2, 3], [4, 1]]}
    output: false
  - name: "tangled-5-82"
    input: {numCourses: 3, prerequisites: [[2, 1], [2, 0], [1, 2]]}
    output: false
  - name: "tangled-5-83"
    input: {numCourses: 4, prerequisites: [[0, 1], [3, 1], [1, 3], [2, 0], [0, 3], [2, 3]]}
    output: false
  - name: "tangled-5-84"
    input: {numCourses: 3, prerequisites: [[0, 1], [1, 2]]}
    output: true
  - name: "tangled-5-85"
    input: {numCourses: 5, prerequisites: [[2, 4], [1, 2], [3, 4], [4, 0], [1, 4], [3, 2], [0, 4], [3, 0], [1, 0], [2, 0]]}
    output: false
  - name: "tangled-5-86"
    input: {numCourses: 4, prerequisites: [[3, 0], [1, 3], [2, 3]]}
    output: true
  - name: "tangled-5-87"
    input: {numCourses: 4, prerequisites: [[0, 3], [2, 3], [0, 2], [2, 1]]}
    output: true
  - name: "tangled-5-88"
    input: {numCourses: 4, prerequisites: [[2, 0], [3, 1], [1, 0]]}
    output: true
  - name: "tangled-5-89"
    input: {numCourses: 4, prerequisites: [[0, 2], [0, 1], [1, 2], [3, 0], [3, 2]]}
    output: true
  - name: "tangled-5-90"
    input: {numCourses: 5, prerequisites: [[4, 1], [1, 4], [0, 1], [2, 0], [2, 4], [3, 1]]}
    output: false
  - name: "tangled-5-91"
    input: {numCourses: 4, prerequisites: [[1, 2], [3, 2], [0, 1], [0, 3], [3, 1]]}
    output: true
  - name: "tangled-5-92"
    input: {numCourses: 5, prerequisites: [[3, 4], [2, 0], [4, 1], [1, 4], [3, 2]]}
    output: false
  - name: "tangled-5-93"
    input: {numCourses: 3, prerequisites: [[1, 0], [0, 2]]}
    output: true
  - name: "tangled-5-94"
    input: {numCourses: 5, prerequisites: [[0, 3], [2, 3], [1, 3], [3, 4], [1, 4], [2, 0], [1, 0], [2, 4], [3, 0], [0, 4], [1, 2]]}
    output: false
  - name: "tangled-5-95"
    input: {numCourses: 4, prerequisites: [[1, 2], [1, 0], [0, 3], [2, 1], [3, 0], [1, 3], [2, 0]]}
    output: false
  - name: "tangled-5-96"
    input: {numCourses: 5, prerequisites: [[2, 4], [1, 0], [4, 1], [4, 3], [3, 0], [4, 0], [2, 0]]}
    output: true
  - name: "tangled-5-97"
    input: {numCourses: 4, prerequisites: [[1, 2], [1, 0], [3, 1], [3, 2], [3, 0], [0, 2]]}
    output: true
  - name: "tangled-5-98"
    input: {numCourses: 4, prerequisites: [[2, 3], [1, 0], [1, 2], [3, 0], [2, 1], [1, 3], [2, 0]]}
    output: false
  - name: "tangled-5-99"
    input: {numCourses: 5, prerequisites: [[3, 0], [1, 3], [4, 1], [4, 2], [4, 3], [0, 3], [0, 2], [0, 1]]}
    output: false
  - name: "tangled-5-100"
    input: {numCourses: 5, prerequisites: [[1, 0], [3, 4], [2, 1], [3, 0], [2, 0], [1, 3], [2, 4], [1, 4], [0, 4]]}
    output: true
  - name: "tangled-8-1"
    input: {numCourses: 8, prerequisites: [[3, 1], [0, 2], [1, 0], [6, 0], [4, 5], [3, 7], [0, 5], [2, 5], [3, 2], [7, 5], [3, 5], [2, 0], [2, 7], [1, 6], [0, 7], [4, 6], [4, 1], [1, 7], [1, 2], [4, 7]]}
    output: false
  - name: "tangled-8-2"
    input: {numCourses: 5, prerequisites: [[1, 4], [0, 4], [3, 0], [1, 0], [3, 4]]}
    output: true
  - name: "tangled-8-3"
    input: {numCourses: 6, prerequisites: [[3, 5], [1, 2], [0, 2], [0, 3], [0, 4], [3, 2], [5, 4], [1, 4], [1, 5], [5, 2], [0, 5], [4, 2], [0, 1], [1, 3]]}
    output: true
  - name: "tangled-8-4"
    input: {numCourses: 5, prerequisites: [[0, 4], [1, 4], [2, 3], [2, 4], [2, 0], [1, 0], [4, 3], [1, 3], [3, 0], [2, 1], [3, 4]]}
    output: false
  - name: "tangled-8-5"
    input: {numCourses: 6, prerequisites: [[3, 5], [5, 1], [4, 1], [0, 5], [0, 4], [1, 5], [4, 2], [0, 3], [0, 1], [2, 5], [3, 4]]}
    output: false
  - name: "tangled-8-6"
    input: {numCourses: 7, prerequisites: [[6, 1], [5, 0], [2, 3], [6, 5], [0, 5], [6, 4], [1, 4], [6, 3], [6, 0], [1, 0], [4, 2], [0, 2], [1, 2]]}
    output: false
  - name: "tangled-8-7"
    input: {numCourses: 8, prerequisites: [[1, 2], [5, 7], [5, 2], [6, 3], [0, 3], [7, 3], [6, 7], [1, 5], [1, 3], [7, 2], [4, 5], [5, 0], [5, 3], [6, 0], [1, 0], [5, 6], [0, 2], [4, 3]]}
    output: true
  - name: "tangled-8-8"
    input: {numCourses: 6, prerequisites: [[3, 5], [4, 1], [0, 2], [1, 5], [0, 1], [4, 5], [3, 4], [5, 2], [3, 2]]}
    output: true
  - name: "tangled-8-9"
    input: {numCourses: 5, prerequisites: [[3, 0], [4, 0], [4, 1], [0, 1], [0, 4], [3, 2]]}
    output: false
  - name: "tangled-8-10"
    input: {numCourses: 5, prerequisites: [[2, 4], [0, 3], [4, 2], [3, 4], [2, 1], [3, 1], [2, 3], [4, 1]]}
    output: false
  - name: "tangled-8-11"
    input: {numCourses: 7, prerequisites: [[5, 1], [1, 6], [5, 0], [3, 4], [4, 1], [5, 6], [3, 5], [0, 2], [5, 2], [4, 2], [0, 6], [4, 0], [3, 1]]}
    output: true
  - name: "tangled-8-12"
    input: {numCourses: 3, prerequisites: [[1, 0], [0, 1], [2, 1], [1, 2]]}
    output: false
  - name: "tangled-8-13"
    input: {numCourses: 5, prerequisites: [[0, 1], [2, 4], [2, 1], [0, 4], [3, 1], [0, 3], [4, 2], [4, 1], [2, 0], [2, 3], [4, 3]]}
    output: false
  - name: "tangled-8-14"
    input: {numCourses: 7, prerequisites: [[1, 4], [6, 1], [2, 4], [2, 0], [6, 0], [0, 5], [5, 1], [3, 0], [3, 2], [0, 4], [3, 4], [3, 1], [6, 3], [2, 1], [6, 4], [5, 4], [0, 2], [6, 5], [6, 2], [0, 1], [2, 5]]}
    output: false
  - name: "tangled-8-15"
    input: {numCourses: 7, prerequisites: [[0, 3], [2, 3], [6, 2], [0, 5], [2, 0], [3, 1], [6, 4], [5, 4], [2, 4], [6, 1], [1, 5], [3, 6], [0, 1]]}
    output: false
  - name: "tangled-8-16"
    input: {numCourses: 4, prerequisites: [[3, 0], [1, 0], [2, 3], [2, 0]]}
    output: true
  - name: "tangled-8-17"
    input: {numCourses: 8, prerequisites: [[2, 6], [2, 7], [5, 0], [0, 4], [1, 6], [1, 5], [3, 4], [0, 7], [7, 6], [5, 2], [5, 4], [6, 4], [2, 4], [7, 4], [0, 2], [3, 7], [1, 4], [3, 5], [0, 6], [3, 0], [4, 7], [5, 6], [3, 6], [1, 7], [1, 3], [1, 0], [5, 7], [3, 2]]}
    output: false
  - name: "tangled-8-18"
    input: {numCourses: 6, prerequisites: [[1, 0], [2, 3], [5, 0], [2, 5], [3, 0], [3, 4], [1, 5], [2, 0], [4, 0], [1, 3], [1, 4], [0, 5], [3, 2], [2, 4], [1, 2], [4, 5]]}
    output: false
  - name: "tangled-8-19"
    input: {numCourses: 4, prerequisites: [[3, 0], [1, 0], [1, 2], [0, 2], [3, 2]]}
    output: true
  - name: "tangled-8-20"
    input: {numCourses: 8, prerequisites: [[6, 1], [5, 1], [5, 4], [5, 6], [7, 6], [2, 6], [1, 4], [3, 6], [3, 1], [5, 2], [0, 2], [5, 7], [0, 6], [1, 6], [3, 2], [2, 4], [6, 4], [3, 4], [2, 7], [0, 1], [7, 0], [3, 0], [3, 7], [3, 5], [5, 0], [7, 1], [2, 1], [7, 4], [7, 2]]}
    output: false
  - name: "tangled-8-21"
    input: {numCourses: 6, prerequisites: [[5, 4], [1, 5], [0, 5], [0, 1], [2, 4], [3, 5], [0, 4], [2, 5], [4, 1], [3, 4], [0, 3], [3, 2], [3, 1], [0, 2], [1, 4]]}
    output: false
  - name: "tangled-8-22"
    input: {numCourses: 7, prerequisites: [[3, 5], [3, 6], [3, 1], [4, 3], [1, 5], [4, 6], [4, 1], [2, 3], [2, 6], [2, 0], [0, 6], [6, 1], [4, 0], [2, 1], [0, 5]]}
    output: true
  - name: "tangled-8-23"
    input: {numCourses: 7, prerequisites: [[1, 0], [4, 6], [2, 6], [0, 6], [3, 6], [2, 3], [0, 3], [4, 3], [5, 2], [5, 6], [0, 2], [1, 2], [1, 6], [1, 4], [6, 3], [0, 4], [4, 5], [5, 3], [4, 2], [0, 5], [1, 3]]}
    output: false
  - name: "tangled-8-24"
    input: {numCourses: 7, prerequisites: [[4, 0], [1, 0], [1, 6], [5, 4], [0, 4], [3, 5], [2, 5], [6, 4], [1, 4], [2, 6], [1, 5], [2, 1], [3, 4], [3, 1], [3, 6], [2, 4], [3, 0], [2, 3]]}
    output: false
  - name: "tangled-8-25"
    input: {numCourses: 6, prerequisites: [[3, 5], [3, 1], [0, 1], [1, 4], [4, 5]]}
    output: true
  - name: "tangled-8-26"
    input: {numCourses: 5, prerequisites: [[3, 4], [1, 4], [1, 3], [4, 2], [3, 2], [2, 4], [0, 4]]}
    output: false
  - name: "tangled-8-27"
    input: {numCourses: 4, prerequisites: [[3, 2], [2, 0], [2, 3], [2, 1], [3, 1], [3, 0], [0, 1]]}
    output: false
  - name: "tangled-8-28"
    input: {numCourses: 7, prerequisites: [[3, 2], [3, 4], [2, 6], [5, 2], [5, 1], [5, 0], [2, 5], [2, 4]]}
    output: false
  - name: "tangled-8-29"
    input: {numCourses: 8, prerequisites: [[7, 6], [5, 0], [4, 0], [3, 5], [2, 0], [1, 4], [6, 1], [1, 0], [4, 5], [2, 5], [6, 3], [2, 4], [2, 3], [2, 6], [7, 4], [4, 3]]}
    output: true
  - name: "tangled-8-30"
    input: {numCourses: 6, prerequisites: [[2, 4], [2, 0], [1, 3], [4, 1], [2, 1], [5, 1], [2, 3], [5, 4]]}
    output: true
  - name: "tangled-8-31"
    input: {numCourses: 3, prerequisites: [[0, 1], [1, 2], [2, 1], [1, 0]]}
    output: false
  - name: "tangled-8-32"
    input: {numCourses: 3, prerequisites: [[1, 2], [0, 2]]}
    output: true
  - name: "tangled-8-33"
    input: {numCourses: 5, prerequisites: [[2, 4], [1, 2], [2, 3], [4, 3], [1, 4], [2, 0], [1, 3], [0, 3]]}
    output: true
  - name: "tangled-8-34"
    input: {numCourses: 7, prerequisites: [[5, 2], [3, 1], [5, 6], [3, 6], [4, 2], [0, 2], [4, 1], [4, 3], [2, 6], [0, 3], [4, 5], [6, 1], [2, 1], [5, 4], [5, 1], [4, 6], [5, 3]]}
    output: false
  - name: "tangled-8-35"
    input: {numCourses: 3, prerequisites: [[2, 0], [0, 1], [2, 1]]}
    output: true
  - name: "tangled-8-36"
    input: {numCourses: 4, prerequisites: [[2, 3], [0, 1], [0, 3], [2, 1]]}
    output: true
  - name: "tangled-8-37"
    input: {numCourses: 5, prerequisites: [[2, 3], [1, 0], [2, 4], [2, 0], [2, 1], [0, 4]]}
    output: true
  - name: "tangled-8-38"
    input: {numCourses: 4, prerequisites: [[2, 3], [0, 1], [2, 1], [1, 0], [0, 3], [1, 3], [0, 2]]}
    output: false
  - name: "tangled-8-39"
    input: {numCourses: 7, prerequisites: [[0, 4], [3, 2], [0, 2], [5, 4], [3, 0], [5, 1], [6, 3], [1, 3], [5, 0], [6, 2], [0, 1], [1, 2], [6, 4], [0, 3], [5, 2], [1, 4], [4, 2], [6, 5], [5, 3], [6, 1], [6, 0], [3, 4]]}
    output: false
  - name: "tangled-8-40"
    input: {numCourses: 8, prerequisites: [[5, 3], [4, 3], [1, 6], [6, 2], [0, 2], [7, 4], [5, 7], [7, 3], [1, 3], [2, 6], [7, 1], [0, 3], [3, 6], [5, 2], [5, 0], [3, 2], [1, 4], [7, 0], [4, 6], [5, 6], [0, 4], [4, 2], [5, 4], [0, 1]]}
    output: false
  - name: "tangled-8-41"
    input: {numCourses: 3, prerequisites: [[0, 2], [1, 2]]}
    output: true
  - name: "tangled-8-42"
    input: {numCourses: 4, prerequisites: [[1, 0], [3, 0], [2, 0], [1, 2]]}
    output: true
  - name: "tangled-8-43"
    input: {numCourses: 7, prerequisites: [[1, 5], [4, 3], [4, 1], [2, 3], [6, 5], [0, 6], [1, 0], [4, 6], [3, 6], [1, 3], [2, 0], [1, 4], [0, 5], [1, 6], [0, 3], [2, 4], [4, 2], [4, 5], [1, 2], [4, 0], [2, 5], [3, 5]]}
    output: false
  - name: "tangled-8-44"
    input: {numCourses: 6, prerequisites: [[2, 5], [2, 1], [1, 4], [2, 3], [5, 3], [3, 4], [0, 3], [2, 0], [0, 4], [1, 5]]}
    output: true
  - name: "tangled-8-45"
    input: {numCourses: 4, prerequisites: [[0, 1], [3, 2], [2, 0], [3, 0], [0, 3], [3, 1], [1, 2]]}
    output: false
  - name: "tangled-8-46"
    input: {numCourses: 5, prerequisites: [[3, 0], [3, 4], [4, 1], [3, 2]]}
    output: true
  - name: "tangled-8-47"
    input: {numCourses: 6, prerequisites: [[1, 2], [1, 3], [4, 3], [0, 4], [0, 3], [1, 4], [1, 5], [0, 2], [0, 1], [3, 2], [5, 2], [0, 5], [3, 5], [4, 2]]}
    output: true
  - name: "tangled-8-48"
    input: {numCourses: 4, prerequisites: [[1, 3], [3, 1], [3, 0], [1, 0], [0, 1], [1, 2]]}
    output: false
  - name: "tangled-8-49"
    input: {numCourses: 8, prerequisites: [[1, 0], [4, 0], [7, 6], [6, 2], [7, 4], [6, 1], [1, 5], [3, 4], [5, 2], [3, 0], [4, 2], [7, 3], [4, 1], [7, 1], [6, 4]]}
    output: true
  - name: "tangled-8-50"
    input: {numCourses: 4, prerequisites: [[1, 2], [0, 2], [3, 1], [3, 2], [0, 1]]}
    output: true
  - name: "tangled-8-51"
    input: {numCourses: 8, prerequisites: [[4, 6], [0, 3], [1, 3], [0, 7], [0, 4], [6, 3], [1, 7], [7, 6], [0, 5], [1, 6], [5, 4], [1, 2], [0, 2]]}
    output: true
  - name: "tangled-8-52"
    input: {numCourses: 6, prerequisites: [[5, 2], [0, 3], [0, 4], [2, 5], [1, 3], [1, 2], [5, 3], [5, 0], [2, 4], [1, 5], [1, 4], [2, 3]]}
    output: false
  - name: "tangled-8-53"
    input: {numCourses: 8, prerequisites: [[5, 2], [3, 6], [7, 4], [4, 0], [1, 7], [3, 2], [4, 6], [7, 6], [0, 2], [4, 7], [1, 2], [1, 5], [1, 6], [5, 6], [7, 2], [5, 0], [5, 4], [3, 5], [4, 2]]}
    output: false
  - name: "tangled-8-54"
    input: {numCourses: 7, prerequisites: [[3, 4], [0, 5], [3, 2], [3, 5], [1, 5], [2, 1], [2, 5], [0, 6], [2, 4], [2, 6], [4, 6], [4, 5], [2, 3], [3, 6], [0, 1], [3, 1]]}
    output: false
  - name: "tangled-8-55"
    input: {numCourses: 8, prerequisites: [[4, 0], [7, 3], [1, 2], [1, 6], [3, 0], [7, 5], [0, 5], [6, 3], [6, 2], [7, 4], [7, 0], [0, 2], [5, 2], [1, 7], [6, 4], [0, 4], [1, 0]]}
    output: false
  - name: "tangled-8-56"
    input: {numCourses: 7, prerequisites: [[4, 5], [2, 5], [6, 2], [4, 2], [3, 4], [0, 1], [1, 5], [0, 2], [6, 0], [3, 2], [0, 6], [1, 4], [0, 4], [1, 6]]}
    output: false
  - name: "tangled-8-57"
    input: {numCourses: 4, prerequisites: [[2, 0], [3, 1], [3, 0], [2, 3], [1, 0], [2, 1]]}
    output: true
  - name: "tangled-8-58"
    input: {numCourses: 5, prerequisites: [[4, 2], [2, 1], [4, 1], [0, 3], [4, 3], [1, 3]]}
    output: true
  - name: "tangled-8-59"
    input: {numCourses: 5, prerequisites: [[2, 3], [2, 1], [0, 3], [1, 4], [0, 2], [4, 1], [0, 1], [2, 4]]}
    output: false
  - name: "tangled-8-60"
    input: {numCourses: 6, prerequisites: [[4, 2], [2, 5], [3, 1], [1, 2], [1, 5], [5, 2], [1, 0], [3, 2], [0, 5], [1, 4], [4, 0]]}
    output: false
  - name: "tangled-8-61"
    input: {numCourses: 7, prerequisites: [[2, 6], [2, 3], [3, 2], [4, 6], [0, 5], [3, 0], [3, 6], [2, 1], [3, 4], [2, 5]]}
    output: false
  - name: "tangled-8-62"
    input: {numCourses: 5, prerequisites: [[3, 2], [4, 1], [2, 4], [0, 3], [0, 2], [0, 1], [0, 4], [2, 0], [3, 1], [2, 1], [3, 4]]}
    output: false
  - name: "tangled-8-63"
    input: {numCourses: 7, prerequisites: [[2, 3], [4, 0], [3, 5], [4, 5], [2, 6], [3, 6], [5, 1], [0, 5], [0, 4], [2, 0], [2, 5], [6, 4], [2, 4], [6, 5], [4, 1], [3, 1], [0, 6], [3, 0], [6, 1], [0, 3], [2, 1]]}
    output: false
  - name: "tangled-8-64"
    input: {numCourses: 7, prerequisites: [[0, 5], [2, 4], [5, 4], [1, 4], [2, 1], [1, 3], [3, 4], [0, 3], [1, 6], [1, 5], [6, 5], [2, 0], [0, 4], [2, 6], [1, 0], [0, 6], [2, 5], [5, 3]]}
    output: true
  - name: "tangled-8-65"
    input: {numCourses: 4, prerequisites: [[0, 2], [1, 3], [0, 3], [1, 0], [1, 2], [3, 2], [2, 0]]}
    output: false
  - name: "tangled-8-66"
    input: {numCourses: 5, prerequisites: [[2, 4], [0, 2], [0, 1], [1, 3], [3, 4], [0, 3], [1, 2], [0, 4], [3, 1], [2, 3]]}
    output: false
  - name: "tangled-8-67"
    input: {numCourses: 5, prerequisites: [[4, 3], [1, 0], [4, 0], [0, 3], [3, 0], [2, 1], [2, 3], [1, 3], [3, 1], [2, 0]]}
    output: false
  - name: "tangled-8-68"
    input: {numCourses: 4, prerequisites: [[3, 0], [2, 1], [3, 1], [3, 2]]}
    output: true
  - name: "tangled-8-69"
    input: {numCourses: 4, prerequisites: [[2, 0], [3, 2], [3, 1], [3, 0], [0, 1], [2, 3]]}
    output: false
  - name: "tangled-8-70"
    input: {numCourses: 8, prerequisites: [[0, 1], [1, 6], [0, 6], [6, 3], [2, 1], [0, 5], [4, 7], [1, 4], [2, 4], [2, 5], [3, 5], [6, 4], [5, 7], [4, 3], [0, 4], [6, 7], [6, 2]]}
    output: false
  - name: "tangled-8-71"
    input: {numCourses: 7, prerequisites: [[0, 2], [2, 4], [5, 2], [1, 0], [3, 5], [0, 5], [1, 4]]}
    output: true
  - name: "tangled-8-72"
    input: {numCourses: 7, prerequisites: [[1, 0], [2, 6], [0, 6], [1, 3], [3, 2], [2, 3], [1, 2], [4, 2]]}
    output: false
  - name: "tangled-8-73"
    input: {numCourses: 4, prerequisites: [[3, 1], [1, 0], [0, 1], [2, 3], [2, 0]]}
    output: false
  - name: "tangled-8-74"
    input: {numCourses: 6, prerequisites: [[2, 0], [2, 4], [0, 3], [5, 3], [5, 1], [5, 4], [2, 5], [1, 4], [0, 5], [2, 1], [5, 0], [3, 4], [0, 1], [0, 4], [2, 3]]}
    output: false
  - name: "tangled-8-75"
    input: {numCourses: 4, prerequisites: [[0, 1], [1, 3], [0, 3], [1, 2], [2, 1], [3, 2]]}
    output: false
  - name: "tangled-8-76"
    input: {numCourses: 6, prerequisites: [[2, 3], [1, 4], [1, 0], [5, 4], [0, 3], [4, 3], [5, 3], [0, 1], [4, 1], [5, 2]]}
    output: false
  - name: "tangled-8-77"
    input: {numCourses: 6, prerequisites: [[0, 5], [3, 1], [1, 5], [0, 2], [3, 5], [3, 2], [1, 4], [1, 2], [0, 3], [0, 1], [0, 4], [2, 5], [3, 4], [5, 4]]}
    output: true
  - name: "tangled-8-78"
    input: {numCourses: 7, prerequisites: [[4, 1], [5, 6], [0, 1], [3, 4], [4, 5], [1, 5], [2, 0], [0, 6], [3, 5], [0, 3]]}
    output: true
  - name: "tangled-8-79"
    input: {numCourses: 8, prerequisites: [[0, 7], [2, 6], [2, 3], [6, 4], [3, 5], [0, 1], [1, 4], [1, 3], [0, 5], [1, 5], [5, 3], [3, 7], [1, 7], [6, 3], [4, 7], [6, 1], [2, 5], [7, 5], [2, 7], [0, 4], [4, 3], [0, 6], [6, 5], [2, 1], [2, 0], [6, 7], [4, 5]]}
    output: false
  - name: "tangled-8-80"
    input: {numCourses: 8, prerequisites: [[0, 6], [4, 2], [4, 1], [4, 6], [7, 5], [2, 5], [1, 5], [2, 4], [4, 5], [4, 7], [3, 5], [4, 3], [4, 0], [2, 1], [7, 1], [0, 3], [0, 5], [6, 5], [0, 1], [7, 3]]}
    output: false
