# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-5-1"
    input: {times: [[3, 2, 81], [4, 2, 59], [5, 2, 42], [2, 5, 55], [5, 4, 6], [5, 3, 3], [3, 1, 10], [3, 5, 7], [1, 2, 65], [4, 5, 64], [1, 4, 88]], n: 5, k: 3}
    output: 49
  - name: "generate-5-2"
    input: {times: [[2, 3, 4], [2, 1, 6], [1, 3, 5], [3, 2, 8]], n: 3, k: 3}
    output: 14
  - name: "generate-5-3"
    input: {times: [[2, 1, 6]], n: 2, k: 2}
    output: 6
  - name: "generate-5-4"
    input: {times: [[4, 2, 69], [2, 1, 67], [1, 3, 87], [4, 1, 72], [1, 2, 13], [1, 4, 3], [2, 4, 64], [4, 3, 95]], n: 4, k: 4}
    output: 95
  - name: "generate-5-5"
    input: {times: [[1, 2, 7], [2, 1, 9]], n: 2, k: 2}
    output: 9
  - name: "generate-5-6"
    input: {times: [[1, 3, 22], [3, 2, 9], [1, 4, 28], [1, 5, 33], [4, 2, 43]], n: 5, k: 1}
    output: 33
  - name: "generate-5-7"
    input: {times: [[2, 3, 1], [1, 3, 1], [3, 2, 1]], n: 3, k: 3}
    output: -1
  - name: "generate-5-8"
    input: {times: [[1, 3, 1], [3, 2, 1], [1, 4, 1]], n: 4, k: 1}
    output: 2
  - name: "generate-5-9"
    input: {times: [[5, 1, 0], [1, 2, 1], [4, 2, 0], [1, 5, 1], [1, 3, 0], [3, 5, 0], [1, 4, 1], [2, 3, 1]], n: 5, k: 1}
    output: 1
  - name: "generate-5-10"
    input: {times: [[1, 3, 14], [2, 3, 94], [1, 2, 20], [2, 1, 45], [3, 1, 33]], n: 3, k: 1}
    output: 20
  - name: "generate-5-11"
    input: {times: [[3, 4, 46], [3, 2, 28], [3, 1, 74]], n: 4, k: 3}
    output: 74
  - name: "generate-5-12"
    input: {times: [[2, 1, 0], [1, 3, 1], [3, 4, 7], [3, 2, 2]], n: 4, k: 2}
    output: 8
  - name: "generate-5-13"
    input: {times: [[3, 2, 1], [2, 3, 1], [3, 1, 1], [1, 3, 0], [2, 4, 1]], n: 4, k: 2}
    output: 2
  - name: "generate-5-14"
    input: {times: [[3, 1, 1], [3, 2, 1]], n: 3, k: 3}
    output: 1
  - name: "generate-5-15"
    input: {times: [[2, 1, 4], [1, 4, 7], [2, 3, 9], [1, 3, 0], [4, 3, 7], [3, 1, 4]], n: 4, k: 2}
    output: 11
  - name: "generate-5-16"
    input: {times: [[3, 1, 36], [1, 3, 12], [1, 2, 96]], n: 3, k: 3}
    output: 132
  - name: "generate-5-17"
    input: {times: [[1, 3, 48], [1, 2, 63], [3, 1, 87]], n: 3, k: 1}
    output: 63
  - name: "generate-5-18"
    input: {times: [[3, 1, 4], [2, 3, 5], [1, 2, 4]], n: 3, k: 2}
    output: 9
  - name: "generate-5-19"
    input: {times: [[1, 2, 4], [2, 1, 12]], n: 2, k: 1}
    output: 4
  - name: "generate-5-20"
    input: {times: [[2, 1, 0], [3, 2, 0], [4, 1, 0], [1, 3, 1], [4, 2, 1]], n: 4, k: 4}
    output: 1
  - name: "generate-5-21"
    input: {times: [[1, 5, 91]], n: 5, k: 1}
    output: -1
  - name: "generate-5-22"
    input: {times: [[4, 1, 8], [4, 2, 2], [2, 3, 4], [3, 2, 8], [4, 3, 6], [5, 4, 3], [4, 5, 1], [3, 1, 3], [2, 5, 5], [3, 4, 5]], n: 5, k: 3}
    output: 7
  - name: "generate-5-23"
    input: {times: [[1, 3, 81], [2, 1, 84], [1, 2, 90], [3, 1, 75]], n: 3, k: 1}
    output: 90
  - name: "generate-5-24"
    input: {times: [[1, 2, 58]], n: 2, k: 2}
    output: -1
  - name: "generate-5-25"
    input: {times: [[1, 4, 1], [3, 5, 5], [1, 2, 7], [1, 3, 2]], n: 5, k: 1}
    output: 7
  - name: "generate-5-26"
    input: {times: [[3, 2, 0], [3, 1, 1], [2, 4, 1], [3, 4, 1]], n: 4, k: 3}
    output: 1
  - name: "generate-5-27"
    input: {times: [[4, 1, 0], [3, 1, 0]], n: 4, k: 3}
    output: -1
  - name: "generate-5-28"
    input: {times: [[2, 3, 100], [1, 4, 85], [5, 2, 51], [2, 5, 56], [4, 2, 97], [3, 4, 96], [1, 2, 89], [4, 3, 47], [1, 5, 79], [3, 1, 47]], n: 5, k: 2}
    output: 196
  - name: "generate-5-29"
    input: {times: [[2, 1, 1], [1, 2, 0], [3, 2, 0], [1, 3, 1], [3, 1, 1], [2, 3, 0]], n: 3, k: 2}
    output: 1
  - name: "generate-5-30"
    input: {times: [[4, 3, 0], [2, 1, 0], [1, 5, 1], [5, 2, 0], [2, 5, 0], [3, 1, 0], [4, 2, 1]], n: 5, k: 1}
    output: -1
  - name: "generate-15-1"
    input: {times: [[8, 9, 54], [11, 2, 19], [10, 2, 45], [12, 4, 90], [9, 10, 84], [5, 1, 85], [7, 3, 43], [10, 9, 58], [6, 1, 37], [6, 9, 76], [11, 3, 80], [13, 1, 58], [5, 6, 100]], n: 13, k: 7}
    output: -1
  - name: "generate-15-2"
    input: {times: [[3, 4, 6], [1, 3, 3], [1, 2, 5]], n: 4, k: 1}
    output: 9
  - name: "generate-15-3"
    input: {times: [[5, 2, 1], [5, 4, 1], [1, 3, 1], [2, 5, 1], [1, 2, 1], [1, 5, 1], [4, 5, 0], [2, 3, 0], [5, 1, 0], [3, 2, 1]], n: 5, k: 1}
    output: 2
  - name: "generate-15-4"
    input: {times: [[13, 2, 69], [1, 6, 3], [10, 11, 48], [11, 9, 3], [2, 9, 88], [8, 5, 40], [11, 8, 90], [8, 11, 74], [12, 11, 77], [10, 3, 91], [6, 10, 33], [1, 7, 35], [7, 4, 85], [4, 6, 27], [4, 11, 12], [4, 2, 36], [7, 2, 28], [1, 12, 80], [5, 9, 59], [4, 7, 54], [3, 2, 88], [1, 3, 27], [1, 13, 17], [6, 4, 66]], n: 13, k: 3}
    output: -1
  - name: "generate-15-5"
    input: {times: [[11, 1, 5], [6, 10, 0], [1, 8, 1], [8, 12, 3], [9, 14, 6], [2, 6, 1], [5, 11, 3], [2, 13, 4], [3, 1, 0], [10, 15, 7], [2, 12, 1], [15, 8, 4], [5, 10, 9], [13, 5, 9], [2, 7, 8], [3, 7, 3], [5, 3, 5], [13, 12, 9], [15, 12, 0], [12, 8, 0], [5, 6, 5], [5, 14, 6], [10, 7, 4], [6, 8, 9], [13, 1, 7], [7, 4, 2], [7, 9, 4], [14, 1, 6], [7, 3, 6], [7, 11, 4], [9, 2, 7], [7, 10, 0], [7, 12, 7], [14, 9, 6], [12, 7, 8], [5, 15, 1], [9, 7, 5]], n: 15, k: 9}
    output: 20
  - name: "generate-15-6"
    input: {times: [[2, 5, 6], [2, 14, 2], [4, 10, 9], [6, 7, 1], [3, 9, 1], [7, 6, 8], [3, 14, 2], [3, 4, 4], [9, 2, 5], [13, 1, 8], [14, 1, 2], [7, 5, 8], [5, 14, 2], [3, 8, 9], [10, 3, 0], [6, 4, 4], [14, 9, 6], [9, 4, 6], [3, 2, 8], [8, 6, 4], [4, 15, 8], [5, 12, 8], [2, 3, 9], [7, 11, 8], [15, 6, 1], [6, 9, 8], [15, 12, 0], [9, 11, 1], [2, 9, 9], [5, 1, 6], [4, 6, 2], [14, 13, 4], [11, 8, 2], [4, 13, 3], [7, 13, 1], [15, 13, 4], [9, 7, 5], [10, 15, 5], [11, 7, 8], [11, 5, 1], [15, 3, 3], [15, 7, 4], [10, 14, 8], [2, 10, 8], [6, 2, 8], [5, 13, 3], [9, 14, 1], [7, 2, 1]], n: 15, k: 15}
    output: 11
  - name: "generate-15-7"
    input: {times: [[7, 9, 28], [6, 5, 21], [5, 6, 51], [2, 7, 65], [7, 8, 34], [4, 1, 12], [6, 2, 82], [10, 3, 91], [3, 7, 24], [11, 4, 99], [6, 3, 15], [1, 9, 13], [10, 8, 82], [11, 10, 50], [7, 4, 83], [6, 8, 89], [9, 1, 37], [10, 6, 23], [7, 6, 56], [2, 5, 76], [9, 11, 48], [2, 6, 93]], n: 11, k: 9}
    output: 203
  - name: "generate-15-8"
    input: {times: [[15, 13, 0], [7, 9, 3], [13, 3, 8], [9, 15, 3], [5, 2, 6], [3, 4, 8], [9, 10, 4], [9, 7, 3], [2, 11, 5], [9, 5, 6], [11, 12, 5], [11, 8, 9], [14, 2, 6], [11, 14, 7], [2, 6, 4], [9, 3, 5], [2, 4, 0], [9, 2, 1], [11, 9, 1], [3, 1, 9], [10, 7, 8], [7, 8, 3], [10, 12, 9]], n: 15, k: 9}
    output: 14
  - name: "generate-15-9"
    input: {times: [[4, 5, 1], [7, 9, 1], [5, 4, 1], [7, 5, 1], [10, 9, 1], [1, 3, 0], [4, 6, 1], [6, 3, 0], [4, 3, 0], [2, 6, 1], [5, 7, 1], [10, 2, 0], [7, 6, 0], [8, 2, 0], [9, 5, 1], [5, 8, 0], [3, 9, 1], [8, 9, 1], [3, 4, 1], [1, 9, 1], [1, 7, 0], [9, 3, 1], [9, 4, 0], [5, 10, 1], [3, 1, 1], [10, 1, 0], [9, 6, 1], [10, 6, 0]], n: 10, k: 9}
    output: 2
  - name: "generate-15-10"
    input: {times: [[9, 1, 0], [11, 7, 0], [8, 12, 1], [8, 11, 1], [10, 3, 0], [8, 7, 1], [5, 7, 0], [9, 7, 1], [9, 3, 0], [9, 12, 0], [11, 4, 1], [8, 6, 1], [5, 4, 1], [3, 2, 0], [4, 11, 1], [3, 12, 1], [12, 8, 0], [4, 1, 0], [9, 6, 0], [6, 12, 1], [4, 5, 1], [12, 6, 1], [6, 11, 0], [6, 9, 0], [8, 9, 1], [3, 11, 0], [9, 4, 0], [8, 5, 1], [12, 2, 0], [6, 7, 0], [8, 10, 0], [1, 6, 1]], n: 12, k: 6}
    output: 1
  - name: "generate-15-11"
    input: {times: [[2, 3, 45], [3, 2, 41], [3, 1, 36], [2, 1, 13]], n: 3, k: 2}
    output: 45
  - name: "generate-15-12"
    input: {times: [[3, 4, 0], [4, 2, 0], [4, 1, 1]], n: 4, k: 3}
    output: 1
  - name: "generate-15-13"
    input: {times: [[8, 9, 7], [4, 3, 9], [6, 5, 5], [2, 9, 7], [8, 2, 0], [2, 7, 0], [6, 7, 9], [9, 6, 7], [3, 9, 6], [7, 8, 2], [6, 1, 2], [9, 4, 6], [2, 3, 7]], n: 9, k: 8}
    output: 19
  - name: "generate-15-14"
    input: {times: [[1, 6, 2], [7, 4, 8], [4, 5, 9], [4, 1, 8], [5, 6, 4], [6, 1, 6], [7, 5, 7], [1, 2, 7], [3, 7, 9], [2, 4, 4], [5, 7, 1], [3, 4, 8], [4, 6, 3], [6, 3, 3]], n: 7, k: 4}
    output: 15
  - name: "generate-15-15"
    input: {times: [[3, 2, 1], [4, 2, 0], [2, 4, 1]], n: 4, k: 3}
    output: -1
  - name: "generate-15-16"
    input: {times: [[4, 2, 2], [1, 7, 2], [7, 2, 3]], n: 7, k: 2}
    output: -1
  - name: "generate-15-17"
    input: {times: [[2, 5, 1], [3, 6, 0], [4, 8, 0], [2, 1, 1], [7, 4, 0], [1, 3, 0], [5, 4, 1], [7, 2, 1], [7, 3, 1], [7, 6, 0], [3, 5, 1]], n: 8, k: 7}
    output: 2
  - name: "generate-15-18"
    input: {times: [[3, 7, 9], [5, 8, 3], [4, 2, 0], [7, 13, 2]], n: 14, k: 7}
    output: -1
  - name: "generate-15-19"
    input: {times: [[2, 6, 1], [3, 4, 6], [4, 5, 5], [2, 7, 1], [2, 1, 3], [3, 5, 7], [7, 1, 4], [4, 2, 0], [6, 5, 1], [5, 6, 7], [1, 7, 8]], n: 7, k: 5}
    output: -1
  - name: "generate-15-20"
    input: {times: [[1, 3, 6], [3, 2, 4], [1, 4, 4], [5, 2, 5], [5, 6, 9], [4, 2, 4], [5, 3, 7], [5, 1, 1], [4, 5, 7]], n: 6, k: 1}
    output: 20
  - name: "worst-77-1"
    generate: {with: worst, size: 77, seed: 77001, digest: 72215b4eef0cb6acf9382118c5a8bd24}
    output: 13
  - name: "crowded-100-1"
    generate: {with: crowded, size: 100, seed: 100001, digest: 08bb10d403988503590bb7a135bf6b45}
    output: 11
  - name: "slow_shortcuts-100-1"
    generate: {with: slow_shortcuts, size: 100, seed: 100001, digest: 1eecff24842f78ff2ef31cacf7a81168}
    output: 99
  - name: "one_cut_off-100-1"
    generate: {with: one_cut_off, size: 100, seed: 100001, digest: 04e3bccc60532b8f2e7bfd6441368785}
    output: -1
  - name: "chain-100-1"
    generate: {with: chain, size: 100, seed: 100001, digest: aebd5a82d5fbcefe51600fa129027ffb}
    output: 9900
  - name: "dense-5-1"
    input: {times: [[1, 2, 2], [2, 1, 6], [3, 2, 2]], n: 3, k: 3}
    output: 8
  - name: "dense-5-2"
    input: {times: [[3, 4, 1], [4, 3, 2], [2, 4, 2], [1, 2, 3]], n: 4, k: 3}
    output: -1
  - name: "dense-5-3"
    input: {times: [[2, 1, 2], [1, 2, 2], [3, 2, 1]], n: 5, k: 3}
    output: -1
  - name: "dense-5-4"
    input: {times: [[1, 2, 3], [2, 4, 2], [3, 2, 3]], n: 4, k: 2}
    output: -1
  - name: "dense-5-5"
    input: {times: [[1, 3, 3], [2, 3, 3], [3, 2, 3]], n: 5, k: 5}
    output: -1
  - name: "dense-5-6"
    input: {times: [[2, 3, 2], [2, 1, 1], [1, 2, 3], [3, 2, 1]], n: 4, k: 2}
    output: -1
  - name: "dense-5-7"
    input: {times: [[3, 1, 0], [1, 3, 2], [2, 1, 2], [4, 1, 0]], n: 4, k: 3}
    output: -1
  - name: "dense-5-8"
    input: {times: [[3, 4, 4]], n: 4, k: 3}
    output: -1
  - name: "dense-5-9"
    input: {times: [[2, 5, 11], [1, 5, 11], [1, 3, 11], [5, 1, 11], [2, 1, 11]], n: 5, k: 3}
    output: -1
  - name: "dense-5-10"
    input: {times: [[1, 2, 1], [2, 1, 1]], n: 2, k: 2}
    output: 1
  - name: "dense-5-11"
    input: {times: [[5, 2, 2], [1, 3, 2], [5, 3, 2]], n: 5, k: 2}
    output: -1
  - name: "dense-5-12"
    input: {times: [[1, 2, 1], [2, 3, 3], [2, 1, 2]], n: 4, k: 3}
    output: -1
  - name: "dense-5-13"
    input: {times: [[1, 4, 0], [4, 1, 0]], n: 4, k: 1}
    output: -1
  - name: "dense-5-14"
    input: {times: [[1, 2, 1], [3, 2, 3], [3, 1, 1]], n: 5, k: 2}
    output: -1
  - name: "dense-5-15"
    input: {times: [[1, 2, 2], [3, 1, 2], [3, 2, 2]], n: 3, k: 3}
    output: 2
  - name: "dense-5-16"
    input: {times: [[3, 1, 3], [2, 3, 1], [2, 1, 3], [3, 2, 3], [1, 3, 3]], n: 4, k: 1}
    output: -1
  - name: "dense-5-17"
    input: {times: [[4, 2, 1], [1, 3, 2], [1, 4, 3], [2, 4, 2], [4, 1, 1]], n: 5, k: 1}
    output: -1
  - name: "dense-5-18"
    input: {times: [[1, 2, 2], [3, 2, 2], [3, 1, 2]], n: 5, k: 1}
    output: -1
  - name: "dense-5-19"
    input: {times: [[1, 2, 1], [2, 1, 2], [1, 3, 1]], n: 3, k: 1}
    output: 1
  - name: "dense-5-20"
    input: {times: [[1, 3, 3], [3, 1, 2], [1, 4, 0], [2, 3, 3], [4, 3, 2]], n: 5, k: 2}
    output: -1
  - name: "dense-5-21"
    input: {times: [[1, 2, 19], [1, 4, 12], [4, 1, 14], [4, 3, 11], [2, 1, 9]], n: 4, k: 4}
    output: 33
  - name: "dense-5-22"
    input: {times: [[3, 2, 2], [1, 2, 2], [2, 3, 2], [1, 3, 3], [2, 1, 3]], n: 3, k: 2}
    output: 3
  - name: "dense-5-23"
    input: {times: [[4, 1, 3], [3, 1, 3], [1, 2, 3], [1, 3, 3], [1, 4, 3]], n: 5, k: 2}
    output: -1
  - name: "dense-5-24"
    input: {times: [[3, 1, 0], [2, 1, 0]], n: 5, k: 1}
    output: -1
  - name: "dense-5-25"
    input: {times: [[1, 2, 2], [2, 3, 2], [3, 1, 0]], n: 3, k: 2}
    output: 2
  - name: "dense-5-26"
    input: {times: [[3, 1, 1], [2, 1, 2], [2, 3, 3]], n: 3, k: 2}
    output: 3
  - name: "dense-5-27"
    input: {times: [[4, 1, 2], [2, 1, 2], [2, 3, 2], [1, 4, 2]], n: 4, k: 3}
    output: -1
  - name: "dense-5-28"
    input: {times: [[2, 3, 0], [3, 2, 1], [2, 1, 2], [3, 1, 3], [1, 2, 4]], n: 5, k: 1}
    output: -1
  - name: "dense-5-29"
    input: {times: [[1, 2, 2], [1, 3, 1], [3, 1, 2]], n: 3, k: 3}
    output: 4
  - name: "dense-5-30"
    input: {times: [[1, 5, 1], [1, 3, 5], [4, 5, 5]], n: 5, k: 2}
    output: -1
  - name: "dense-5-31"
    input: {times: [[1, 4, 5], [2, 1, 4], [4, 1, 5], [4, 2, 2]], n: 4, k: 3}
    output: -1
  - name: "dense-5-32"
    input: {times: [[1, 3, 1], [2, 3, 3], [3, 1, 18]], n: 3, k: 2}
    output: 21
  - name: "dense-5-33"
    input: {times: [[2, 1, 2], [1, 2, 2], [2, 3, 2]], n: 3, k: 2}
    output: 2
  - name: "dense-5-34"
    input: {times: [[3, 1, 1], [3, 2, 2], [2, 3, 3], [3, 4, 4], [2, 1, 1]], n: 5, k: 2}
    output: -1
  - name: "dense-5-35"
    input: {times: [[2, 1, 4], [2, 4, 4], [2, 3, 4], [2, 5, 16], [4, 1, 16]], n: 5, k: 5}
    output: -1
  - name: "dense-5-36"
    input: {times: [[1, 2, 0], [2, 1, 0]], n: 5, k: 2}
    output: -1
  - name: "dense-5-37"
    input: {times: [[2, 1, 0], [1, 2, 16], [3, 2, 32], [1, 3, 48], [3, 1, 64]], n: 3, k: 2}
    output: 48
  - name: "dense-5-38"
    input: {times: [[2, 4, 4], [3, 1, 1], [3, 4, 4], [2, 1, 1]], n: 5, k: 3}
    output: -1
  - name: "dense-5-39"
    input: {times: [[2, 3, 7], [4, 1, 0], [3, 2, 0], [2, 4, 4]], n: 4, k: 2}
    output: 7
  - name: "dense-5-40"
    input: {times: [[2, 1, 1], [1, 2, 1], [4, 1, 1], [2, 3, 1], [3, 2, 0]], n: 5, k: 3}
    output: -1
  - name: "dense-5-41"
    input: {times: [[1, 3, 2], [2, 1, 2], [3, 2, 2], [3, 4, 2]], n: 4, k: 2}
    output: 6
  - name: "dense-5-42"
    input: {times: [[3, 1, 5], [3, 2, 4], [1, 3, 2], [3, 4, 2], [1, 4, 1]], n: 5, k: 5}
    output: -1
  - name: "dense-5-43"
    input: {times: [[3, 1, 3], [1, 2, 1], [3, 2, 2]], n: 3, k: 2}
    output: -1
  - name: "dense-5-44"
    input: {times: [[4, 2, 3], [3, 4, 4], [3, 2, 2], [2, 3, 3], [2, 4, 4]], n: 4, k: 4}
    output: -1
  - name: "dense-5-45"
    input: {times: [[2, 1, 0], [1, 2, 1], [2, 4, 1], [5, 2, 0]], n: 5, k: 5}
    output: -1
  - name: "dense-5-46"
    input: {times: [[3, 2, 0], [1, 4, 1], [1, 3, 2]], n: 5, k: 1}
    output: -1
  - name: "dense-5-47"
    input: {times: [[1, 4, 3], [3, 4, 0], [4, 3, 1], [1, 2, 3]], n: 4, k: 1}
    output: 4
  - name: "dense-5-48"
    input: {times: [[3, 4, 3], [4, 5, 1], [5, 1, 5], [4, 3, 4]], n: 5, k: 3}
    output: -1
  - name: "dense-5-49"
    input: {times: [[1, 2, 1], [1, 3, 1], [2, 1, 1]], n: 4, k: 1}
    output: -1
  - name: "dense-5-50"
    input: {times: [[1, 3, 5], [2, 4, 4], [3, 5, 3], [5, 4, 1], [4, 1, 4]], n: 5, k: 1}
    output: -1
  - name: "dense-5-51"
    input: {times: [[2, 1, 1], [1, 2, 1], [1, 3, 2], [2, 3, 0]], n: 4, k: 3}
    output: -1
  - name: "dense-5-52"
    input: {times: [[1, 2, 2], [1, 3, 3], [3, 2, 3], [2, 1, 2], [2, 3, 3]], n: 4, k: 1}
    output: -1
  - name: "dense-5-53"
    input: {times: [[2, 1, 0], [1, 2, 5], [4, 2, 4], [1, 5, 2]], n: 5, k: 1}
    output: -1
  - name: "dense-5-54"
    input: {times: [[4, 2, 1], [4, 1, 3], [1, 4, 2], [3, 4, 0]], n: 5, k: 1}
    output: -1
  - name: "dense-5-55"
    input: {times: [[5, 1, 1], [2, 3, 3], [3, 5, 5], [5, 3, 3], [4, 1, 1]], n: 5, k: 4}
    output: -1
  - name: "dense-5-56"
    input: {times: [[3, 1, 3], [3, 2, 1], [1, 2, 2], [2, 3, 2], [4, 1, 2]], n: 5, k: 4}
    output: -1
  - name: "dense-5-57"
    input: {times: [[2, 1, 0], [1, 2, 0]], n: 3, k: 3}
    output: -1
  - name: "dense-5-58"
    input: {times: [[3, 2, 0], [3, 1, 1], [1, 2, 1], [2, 1, 2]], n: 4, k: 3}
    output: -1
  - name: "dense-5-59"
    input: {times: [[2, 1, 1], [4, 2, 2], [4, 3, 3]], n: 4, k: 2}
    output: -1
  - name: "dense-5-60"
    input: {times: [[3, 2, 0], [1, 3, 0], [3, 4, 0], [3, 1, 0], [4, 2, 0]], n: 5, k: 4}
    output: -1
  - name: "edges-5-1"
    input: {times: [[2, 3, 2], [1, 2, 2], [2, 1, 2]], n: 3, k: 1}
    output: 4
  - name: "edges-5-2"
    input: {times: [[50, 1, 2], [1, 50, 100], [50, 100, 1], [100, 50, 100]], n: 100, k: 2}
    output: -1
  - name: "edges-5-3"
    input: {times: [[2, 3, 2], [1, 3, 50], [1, 5, 0]], n: 5, k: 5}
    output: -1
  - name: "edges-5-4"
    input: {times: [[4, 1, 100], [1, 4, 86], [3, 1, 100]], n: 4, k: 2}
    output: -1
  - name: "edges-5-5"
    input: {times: [[2, 1, 1], [51, 1, 1], [1, 51, 21]], n: 100, k: 2}
    output: -1
  - name: "edges-5-6"
    input: {times: [[4, 5, 5], [3, 5, 5], [5, 4, 5], [1, 2, 4]], n: 5, k: 4}
    output: -1
  - name: "edges-5-7"
    input: {times: [[3, 4, 100], [1, 4, 100], [4, 3, 100], [1, 3, 100]], n: 4, k: 3}
    output: -1
  - name: "edges-5-8"
    input: {times: [[9, 99, 99]], n: 100, k: 5}
    output: -1
  - name: "edges-5-9"
    input: {times: [[5, 1, 5], [4, 1, 1], [4, 5, 1], [1, 5, 1], [2, 5, 1]], n: 5, k: 2}
    output: -1
  - name: "edges-5-10"
    input: {times: [[2, 1, 1], [1, 2, 0]], n: 2, k: 2}
    output: 1
  - name: "edges-5-11"
    input: {times: [[99, 50, 99], [99, 1, 99], [100, 1, 99]], n: 100, k: 51}
    output: -1
  - name: "edges-5-12"
    input: {times: [[2, 1, 1], [1, 2, 1]], n: 2, k: 2}
    output: 1
  - name: "edges-5-13"
    input: {times: [[43, 99, 1], [100, 99, 30], [43, 98, 1]], n: 100, k: 97}
    output: -1
  - name: "edges-5-14"
    input: {times: [[64, 1, 2], [1, 2, 1], [1, 3, 4]], n: 100, k: 1}
    output: -1
  - name: "edges-5-15"
    input: {times: [[3, 2, 64], [1, 2, 65], [2, 1, 64]], n: 3, k: 1}
    output: -1
  - name: "edges-5-16"
    input: {times: [[3, 1, 1], [4, 2, 2], [1, 2, 2], [2, 1, 2], [3, 2, 1]], n: 4, k: 1}
    output: -1
  - name: "edges-5-17"
    input: {times: [[100, 1, 0], [100, 10, 0], [100, 3, 0], [1, 100, 0], [1, 3, 0]], n: 100, k: 10}
    output: -1
  - name: "edges-5-18"
    input: {times: [[1, 5, 2], [4, 1, 2], [2, 3, 100]], n: 5, k: 2}
    output: -1
  - name: "edges-5-19"
    input: {times: [[3, 1, 0], [2, 1, 100], [1, 2, 100]], n: 3, k: 3}
    output: 100
  - name: "edges-5-20"
    input: {times: [[52, 56, 56], [53, 55, 55], [21, 54, 54], [55, 53, 53], [56, 52, 52]], n: 100, k: 20}
    output: -1
  - name: "edges-5-21"
    input: {times: [[1, 4, 0], [3, 4, 100], [2, 4, 100], [3, 1, 100], [1, 3, 100]], n: 4, k: 2}
    output: -1
  - name: "edges-5-22"
    input: {times: [[1, 2, 64], [2, 3, 99], [2, 1, 64], [1, 3, 99], [3, 1, 64]], n: 3, k: 2}
    output: 99
  - name: "edges-5-23"
    input: {times: [[1, 2, 0], [2, 3, 0], [100, 1, 0], [1, 10, 0], [100, 3, 1]], n: 100, k: 99}
    output: -1
  - name: "edges-5-24"
    input: {times: [[1, 2, 100], [2, 1, 1]], n: 5, k: 1}
    output: -1
  - name: "edges-5-25"
    input: {times: [[3, 1, 0], [2, 3, 100], [3, 2, 100]], n: 3, k: 1}
    output: -1
  - name: "edges-5-26"
    input: {times: [[1, 20, 94], [8, 21, 20], [51, 22, 100]], n: 100, k: 49}
    output: -1
  - name: "edges-5-27"
    input: {times: [[1, 3, 3], [1, 2, 2], [3, 1, 1], [2, 1, 1]], n: 4, k: 3}
    output: -1
  - name: "edges-5-28"
    input: {times: [[100, 99, 99], [99, 100, 99], [99, 95, 99], [99, 98, 99], [99, 10, 99]], n: 100, k: 2}
    output: -1
  - name: "edges-5-29"
    input: {times: [[1, 100, 1], [2, 100, 100], [2, 1, 100]], n: 100, k: 2}
    output: -1
  - name: "edges-5-30"
    input: {times: [[3, 2, 2], [3, 1, 1], [1, 3, 3], [2, 1, 1], [2, 3, 2]], n: 3, k: 1}
    output: 5
  - name: "edges-5-31"
    input: {times: [[1, 4, 100], [4, 3, 0], [4, 1, 100], [2, 4, 100]], n: 4, k: 1}
    output: -1
  - name: "edges-5-32"
    input: {times: [[100, 1, 100], [100, 99, 100], [50, 100, 100]], n: 100, k: 1}
    output: -1
  - name: "edges-5-33"
    input: {times: [[3, 2, 100], [3, 1, 100], [2, 3, 0]], n: 3, k: 1}
    output: -1
  - name: "edges-5-34"
    input: {times: [[1, 2, 1], [5, 2, 1], [3, 2, 3], [5, 4, 5], [5, 1, 1]], n: 5, k: 2}
    output: -1
  - name: "edges-5-35"
    input: {times: [[2, 100, 100], [100, 50, 100], [50, 100, 100], [1, 100, 100], [100, 1, 100]], n: 100, k: 51}
    output: -1
  - name: "edges-5-36"
    input: {times: [[4, 1, 5], [4, 5, 1]], n: 5, k: 1}
    output: -1
  - name: "edges-5-37"
    input: {times: [[3, 1, 5], [2, 1, 6], [1, 3, 7], [3, 2, 8], [1, 2, 9]], n: 3, k: 2}
    output: 13
  - name: "edges-5-38"
    input: {times: [[100, 97, 100], [99, 95, 1], [99, 96, 100], [100, 94, 100], [99, 98, 99]], n: 100, k: 1}
    output: -1
  - name: "edges-5-39"
    input: {times: [[1, 2, 64], [1, 3, 64], [2, 1, 64], [4, 1, 64]], n: 4, k: 3}
    output: -1
  - name: "edges-5-40"
    input: {times: [[1, 100, 1], [51, 100, 100], [64, 100, 1]], n: 100, k: 10}
    output: -1
  - name: "generate-4-1"
    input: {times: [[4, 1, 4], [4, 3, 9], [2, 3, 8], [1, 4, 5], [4, 2, 8], [3, 4, 8]], n: 4, k: 4}
    output: 9
  - name: "generate-4-2"
    input: {times: [[1, 2, 1]], n: 2, k: 1}
    output: 1
  - name: "generate-4-3"
    input: {times: [[2, 1, 36], [2, 3, 21], [1, 2, 43], [1, 3, 4], [3, 1, 76]], n: 3, k: 3}
    output: 119
  - name: "generate-4-4"
    input: {times: [[2, 1, 35], [2, 3, 6]], n: 3, k: 2}
    output: 35
  - name: "generate-4-5"
    input: {times: [[1, 2, 8], [2, 4, 5], [3, 1, 4]], n: 4, k: 3}
    output: 17
  - name: "generate-4-6"
    input: {times: [[4, 3, 0], [4, 2, 3], [2, 1, 2]], n: 4, k: 4}
    output: 5
  - name: "generate-4-7"
    input: {times: [[2, 1, 38], [1, 2, 45]], n: 2, k: 1}
    output: 45
  - name: "generate-4-8"
    input: {times: [[1, 2, 1], [1, 3, 1], [2, 4, 0], [4, 3, 0]], n: 4, k: 1}
    output: 1
  - name: "generate-4-9"
    input: {times: [[1, 2, 6], [3, 1, 4], [2, 3, 3], [1, 4, 8]], n: 4, k: 2}
    output: 15
  - name: "generate-4-10"
    input: {times: [[1, 2, 0]], n: 2, k: 1}
    output: 0
  - name: "generate-4-11"
    input: {times: [[2, 4, 14]], n: 4, k: 2}
    output: -1
  - name: "generate-4-12"
    input: {times: [[2, 1, 9], [4, 2, 5], [2, 4, 0], [2, 3, 2]], n: 4, k: 2}
    output: 9
  - name: "generate-4-13"
    input: {times: [[3, 2, 0], [2, 3, 5], [1, 2, 6]], n: 3, k: 1}
    output: 11
  - name: "generate-4-14"
    input: {times: [[4, 1, 1], [3, 4, 3], [2, 3, 8], [2, 4, 7], [2, 1, 2], [3, 1, 2]], n: 4, k: 2}
    output: 8
  - name: "generate-4-15"
    input: {times: [[1, 3, 57], [3, 4, 51], [1, 4, 93], [2, 3, 19], [4, 1, 97], [4, 3, 88], [1, 2, 38], [3, 1, 53]], n: 4, k: 4}
    output: 135
  - name: "generate-4-16"
    input: {times: [[1, 2, 63]], n: 2, k: 1}
    output: 63
  - name: "generate-4-17"
    input: {times: [[1, 3, 3], [1, 2, 0], [4, 2, 3], [3, 4, 8], [4, 1, 5], [3, 1, 3]], n: 4, k: 3}
    output: 8
  - name: "generate-4-18"
    input: {times: [[3, 2, 1], [4, 3, 1], [1, 2, 0], [4, 1, 1], [2, 4, 0], [2, 3, 0]], n: 4, k: 2}
    output: 1
  - name: "generate-4-19"
    input: {times: [[4, 3, 9], [3, 1, 8], [3, 4, 8], [2, 4, 5], [1, 4, 3]], n: 4, k: 2}
    output: 22
  - name: "generate-4-20"
    input: {times: [[1, 3, 2], [2, 1, 1], [1, 2, 8]], n: 3, k: 2}
    output: 3
  - name: "generate-4-21"
    input: {times: [[2, 1, 7], [2, 3, 6], [1, 2, 2], [3, 2, 1]], n: 3, k: 3}
    output: 8
  - name: "generate-4-22"
    input: {times: [[2, 1, 0], [1, 2, 5]], n: 2, k: 1}
    output: 5
  - name: "generate-4-23"
    input: {times: [[1, 2, 1], [2, 3, 8], [2, 4, 1], [4, 3, 0], [3, 1, 3], [2, 1, 4]], n: 4, k: 2}
    output: 4
  - name: "generate-4-24"
    input: {times: [[1, 2, 9], [2, 1, 1]], n: 2, k: 1}
    output: 9
  - name: "generate-4-25"
    input: {times: [[1, 2, 1], [2, 3, 1], [1, 3, 0]], n: 3, k: 1}
    output: 1
  - name: "generate-4-26"
    input: {times: [[2, 1, 7], [1, 2, 6], [2, 3, 2]], n: 3, k: 2}
    output: 7
  - name: "generate-4-27"
    input: {times: [[2, 1, 3]], n: 2, k: 2}
    output: 3
  - name: "generate-4-28"
    input: {times: [[2, 3, 7], [4, 1, 1], [3, 4, 0]], n: 4, k: 2}
    output: 8
  - name: "generate-4-29"
    input: {times: [[1, 2, 2], [2, 1, 4], [1, 3, 9]], n: 3, k: 1}
    output: 9
  - name: "generate-4-30"
    input: {times: [[1, 2, 1], [3, 2, 6]], n: 3, k: 3}
    output: -1
  - name: "generate-4-31"
    input: {times: [[1, 3, 0], [2, 1, 1], [2, 4, 1], [4, 2, 0], [3, 4, 1], [2, 3, 1]], n: 4, k: 2}
    output: 1
  - name: "generate-4-32"
    input: {times: [[2, 1, 9], [1, 2, 54]], n: 2, k: 1}
    output: 54
  - name: "generate-4-33"
    input: {times: [[2, 1, 0], [1, 2, 6]], n: 2, k: 2}
    output: 0
  - name: "generate-4-34"
    input: {times: [[1, 2, 4], [2, 1, 45]], n: 2, k: 2}
    output: 45
  - name: "generate-4-35"
    input: {times: [[3, 2, 7]], n: 3, k: 2}
    output: -1
  - name: "generate-4-36"
    input: {times: [[3, 1, 0], [1, 3, 0], [2, 1, 1], [2, 3, 0], [3, 2, 1], [4, 1, 0], [4, 2, 0]], n: 4, k: 4}
    output: 0
  - name: "generate-4-37"
    input: {times: [[1, 2, 59], [3, 1, 19]], n: 3, k: 3}
    output: 78
  - name: "generate-4-38"
    input: {times: [[2, 1, 0]], n: 2, k: 1}
    output: -1
  - name: "generate-4-39"
    input: {times: [[1, 3, 1], [3, 2, 0]], n: 3, k: 1}
    output: 1
  - name: "generate-4-40"
    input: {times: [[1, 2, 8]], n: 2, k: 1}
    output: 8
  - name: "generate-4-41"
    input: {times: [[2, 1, 7]], n: 2, k: 2}
    output: 7
  - name: "generate-4-42"
    input: {times: [[2, 1, 2], [4, 1, 6], [3, 2, 0], [4, 2, 3], [2, 3, 0], [3, 4, 2]], n: 4, k: 3}
    output: 2
  - name: "generate-4-43"
    input: {times: [[2, 1, 1], [1, 4, 1], [4, 1, 0], [3, 2, 0], [1, 2, 0], [3, 1, 1], [1, 3, 1]], n: 4, k: 1}
    output: 1
  - name: "generate-4-44"
    input: {times: [[1, 2, 0], [2, 1, 0]], n: 2, k: 1}
    output: 0
  - name: "generate-4-45"
    input: {times: [[2, 1, 8], [1, 2, 4], [2, 3, 9], [1, 3, 4], [3, 2, 6]], n: 3, k: 2}
    output: 9
  - name: "generate-4-46"
    input: {times: [[1, 2, 79], [3, 2, 58], [3, 1, 6]], n: 3, k: 3}
    output: 58
  - name: "generate-4-47"
    input: {times: [[3, 2, 27], [2, 3, 4], [1, 2, 97], [4, 1, 2], [1, 4, 21], [3, 4, 29], [3, 1, 85], [4, 3, 20]], n: 4, k: 3}
    output: 31
  - name: "generate-4-48"
    input: {times: [[1, 3, 4], [4, 1, 6], [1, 4, 8], [4, 3, 4], [1, 2, 4], [2, 4, 3]], n: 4, k: 2}
    output: 9
  - name: "generate-4-49"
    input: {times: [[3, 2, 4], [1, 2, 9], [3, 1, 7], [1, 3, 5]], n: 3, k: 1}
    output: 9
  - name: "generate-4-50"
    input: {times: [[1, 3, 3], [3, 4, 4], [3, 1, 4], [4, 1, 0], [4, 3, 5], [3, 2, 8], [4, 2, 4]], n: 4, k: 3}
    output: 8
  - name: "generate-4-51"
    input: {times: [[4, 2, 3], [1, 2, 1], [4, 1, 6], [3, 4, 6], [2, 1, 6]], n: 4, k: 4}
    output: -1
  - name: "generate-4-52"
    input: {times: [[2, 1, 8], [1, 2, 0]], n: 2, k: 1}
    output: 0
  - name: "generate-4-53"
    input: {times: [[1, 2, 2], [3, 1, 4], [3, 2, 4], [2, 1, 4], [2, 3, 5]], n: 3, k: 1}
    output: 7
  - name: "generate-4-54"
    input: {times: [[3, 1, 0], [2, 3, 1], [1, 3, 0], [2, 1, 1], [1, 2, 0]], n: 3, k: 2}
    output: 1
  - name: "generate-4-55"
    input: {times: [[3, 1, 9], [2, 1, 2], [1, 3, 5]], n: 3, k: 2}
    output: 7
  - name: "generate-4-56"
    input: {times: [[2, 3, 5], [3, 1, 3]], n: 3, k: 2}
    output: 8
  - name: "generate-4-57"
    input: {times: [[1, 3, 2], [2, 1, 9]], n: 3, k: 2}
    output: 11
  - name: "generate-4-58"
    input: {times: [[4, 3, 0], [3, 4, 1], [2, 1, 0], [2, 4, 0], [1, 4, 1]], n: 4, k: 2}
    output: 0
  - name: "generate-4-59"
    input: {times: [[3, 4, 1], [3, 2, 0], [2, 1, 2]], n: 4, k: 2}
    output: -1
  - name: "generate-4-60"
    input: {times: [[1, 3, 8], [3, 1, 0], [4, 1, 3], [2, 4, 9]], n: 4, k: 3}
    output: -1
  - name: "generate-4-61"
    input: {times: [[3, 1, 1], [4, 2, 8]], n: 4, k: 1}
    output: -1
  - name: "generate-4-62"
    input: {times: [[2, 4, 2], [4, 3, 5], [1, 2, 9], [2, 1, 3]], n: 4, k: 1}
    output: 16
  - name: "generate-4-63"
    input: {times: [[2, 1, 0], [1, 3, 2], [1, 2, 0]], n: 3, k: 1}
    output: 2
  - name: "generate-4-64"
    input: {times: [[1, 2, 2], [2, 1, 1]], n: 2, k: 1}
    output: 2
  - name: "generate-4-65"
    input: {times: [[2, 1, 58], [3, 2, 25], [2, 3, 3], [3, 1, 32]], n: 3, k: 3}
    output: 32
  - name: "generate-4-66"
    input: {times: [[2, 3, 6], [1, 2, 6], [2, 1, 9]], n: 3, k: 3}
    output: -1
  - name: "generate-4-67"
    input: {times: [[1, 2, 3], [2, 1, 5]], n: 2, k: 1}
    output: 3
  - name: "generate-4-68"
    input: {times: [[2, 1, 1]], n: 2, k: 1}
    output: -1
  - name: "generate-4-69"
    input: {times: [[1, 3, 57], [3, 2, 82], [3, 1, 96], [1, 2, 61]], n: 3, k: 1}
    output: 61
  - name: "generate-4-70"
    input: {times: [[1, 2, 1], [2, 1, 0]], n: 2, k: 2}
    output: 0
  - name: "generate-7-1"
    input: {times: [[5, 4, 1], [7, 2, 0], [7, 5, 0], [2, 3, 1], [1, 3, 1], [2, 6, 0], [6, 5, 0], [2, 4, 1], [6, 4, 1], [4, 1, 1], [4, 7, 1]], n: 7, k: 2}
    output: 2
  - name: "generate-7-2"
    input: {times: [[3, 1, 6], [3, 2, 3], [1, 2, 2]], n: 3, k: 3}
    output: 6
  - name: "generate-7-3"
    input: {times: [[3, 2, 7], [3, 1, 3]], n: 3, k: 3}
    output: 7
  - name: "generate-7-4"
    input: {times: [[2, 1, 1], [1, 2, 0]], n: 2, k: 1}
    output: 0
  - name: "generate-7-5"
    input: {times: [[2, 3, 0], [6, 3, 0], [2, 1, 1], [1, 5, 0], [5, 4, 1], [5, 1, 1], [2, 6, 0], [5, 2, 1], [1, 6, 0]], n: 6, k: 2}
    output: 2
  - name: "generate-7-6"
    input: {times: [[3, 2, 51], [1, 2, 40], [3, 1, 27]], n: 3, k: 3}
    output: 51
  - name: "generate-7-7"
    input: {times: [[4, 7, 76], [2, 3, 63], [4, 6, 55], [5, 4, 61], [5, 7, 47], [3, 6, 24], [6, 5, 18], [6, 2, 92]], n: 7, k: 1}
    output: -1
  - name: "generate-7-8"
    input: {times: [[4, 3, 91], [4, 6, 90], [7, 6, 71], [5, 3, 43], [6, 1, 2], [2, 6, 97]], n: 7, k: 5}
    output: -1
  - name: "generate-7-9"
    input: {times: [[2, 4, 72], [5, 1, 21], [2, 3, 24], [4, 3, 71], [3, 4, 71], [2, 5, 64]], n: 5, k: 2}
    output: 85
  - name: "generate-7-10"
    input: {times: [[1, 2, 0], [4, 5, 6], [6, 3, 2], [6, 4, 8], [3, 7, 0], [4, 3, 9], [4, 7, 8], [5, 2, 3], [3, 2, 9], [4, 6, 1], [3, 1, 0], [1, 4, 7], [5, 1, 8], [7, 6, 1], [2, 5, 3], [2, 6, 0], [3, 6, 8], [6, 5, 7], [2, 7, 5]], n: 7, k: 4}
    output: 6
  - name: "generate-7-11"
    input: {times: [[2, 1, 5], [3, 2, 4], [1, 3, 5], [3, 1, 6]], n: 3, k: 1}
    output: 9
  - name: "generate-7-12"
    input: {times: [[3, 2, 0], [1, 3, 1], [1, 4, 0], [4, 2, 0]], n: 4, k: 1}
    output: 1
  - name: "generate-7-13"
    input: {times: [[4, 3, 4], [5, 1, 4], [3, 6, 1], [6, 1, 5], [5, 2, 0], [4, 5, 5], [6, 3, 9], [1, 4, 1], [2, 6, 8], [5, 4, 7], [2, 5, 0]], n: 6, k: 5}
    output: 9
  - name: "generate-7-14"
    input: {times: [[1, 3, 1], [3, 2, 1], [1, 2, 0], [3, 1, 1]], n: 3, k: 1}
    output: 1
  - name: "generate-7-15"
    input: {times: [[1, 6, 6], [4, 7, 9], [6, 7, 6], [2, 4, 6], [2, 6, 1], [4, 2, 1], [4, 1, 2], [5, 3, 4], [4, 3, 4], [2, 1, 0], [5, 2, 6], [6, 3, 2], [6, 5, 4], [5, 7, 2]], n: 7, k: 5}
    output: 12
  - name: "generate-7-16"
    input: {times: [[2, 3, 1], [2, 1, 4], [1, 2, 7]], n: 3, k: 1}
    output: 8
  - name: "generate-7-17"
    input: {times: [[1, 3, 5], [3, 2, 0]], n: 3, k: 1}
    output: 5
  - name: "generate-7-18"
    input: {times: [[2, 4, 1], [4, 3, 0], [1, 3, 1], [1, 4, 0], [2, 3, 1], [4, 1, 0], [2, 1, 0]], n: 4, k: 2}
    output: 0
  - name: "generate-7-19"
    input: {times: [[3, 4, 0], [1, 2, 1], [5, 1, 0], [4, 5, 0], [2, 3, 0], [3, 2, 0], [3, 1, 0], [3, 5, 1], [5, 2, 0], [5, 3, 1]], n: 5, k: 1}
    output: 1
  - name: "generate-7-20"
    input: {times: [[1, 2, 100], [2, 1, 61]], n: 2, k: 1}
    output: 100
  - name: "generate-7-21"
    input: {times: [[1, 2, 32]], n: 2, k: 1}
    output: 32
  - name: "generate-7-22"
    input: {times: [[6, 3, 1], [3, 1, 1], [5, 1, 0], [2, 3, 0], [6, 4, 0], [4, 1, 1]], n: 6, k: 6}
    output: -1
  - name: "generate-7-23"
    input: {times: [[3, 5, 63], [2, 5, 79], [1, 4, 65], [2, 3, 10], [2, 1, 45], [1, 3, 41]], n: 5, k: 2}
    output: 110
  - name: "generate-7-24"
    input: {times: [[4, 3, 1], [4, 1, 0], [2, 4, 0]], n: 4, k: 2}
    output: 1
  - name: "generate-7-25"
    input: {times: [[6, 5, 0], [1, 7, 1], [3, 6, 1], [3, 7, 0], [5, 2, 0], [3, 5, 1], [5, 4, 1], [7, 4, 1], [6, 2, 0], [3, 1, 1], [6, 7, 0], [5, 1, 0], [3, 2, 1], [6, 3, 0], [2, 5, 1]], n: 7, k: 3}
    output: 1
  - name: "generate-7-26"
    input: {times: [[5, 4, 0], [1, 6, 1], [6, 5, 1], [3, 6, 1], [2, 6, 1], [4, 3, 1], [2, 3, 0]], n: 6, k: 4}
    output: -1
  - name: "generate-7-27"
    input: {times: [[4, 3, 8], [4, 6, 3], [5, 4, 7], [7, 6, 0], [7, 2, 2], [1, 2, 8], [3, 6, 2], [5, 3, 5], [1, 5, 5], [4, 1, 2], [3, 5, 7], [2, 4, 3], [2, 5, 0], [7, 4, 8], [3, 4, 4], [7, 3, 3]], n: 7, k: 7}
    output: 7
  - name: "generate-7-28"
    input: {times: [[4, 2, 3], [2, 3, 4], [1, 2, 7], [5, 4, 5], [2, 1, 8], [5, 1, 3]], n: 5, k: 5}
    output: 12
  - name: "generate-7-29"
    input: {times: [[4, 1, 9], [4, 6, 3], [5, 4, 1], [1, 6, 3], [2, 5, 1], [6, 5, 0], [6, 4, 4], [5, 3, 0], [2, 1, 5], [5, 1, 8], [6, 3, 1], [7, 4, 1], [1, 5, 4], [6, 2, 7], [3, 5, 3], [6, 7, 5]], n: 7, k: 6}
    output: 8
  - name: "generate-7-30"
    input: {times: [[6, 7, 3], [7, 2, 5], [2, 5, 8], [6, 5, 0], [3, 6, 8], [3, 5, 6], [1, 4, 0], [6, 4, 5], [2, 3, 5], [6, 2, 4], [3, 1, 4], [5, 1, 0], [1, 7, 2], [2, 6, 9], [1, 6, 9], [6, 1, 1], [4, 1, 0], [5, 7, 4]], n: 7, k: 6}
    output: 9
  - name: "generate-7-31"
    input: {times: [[3, 1, 1], [2, 1, 1], [1, 3, 1], [2, 4, 1], [1, 4, 0], [3, 2, 1]], n: 4, k: 3}
    output: 1
  - name: "generate-7-32"
    input: {times: [[4, 1, 1], [4, 2, 0], [4, 5, 0], [3, 4, 0], [2, 3, 1]], n: 5, k: 4}
    output: 1
  - name: "generate-7-33"
    input: {times: [[5, 2, 0], [5, 3, 1], [4, 2, 1], [3, 4, 0]], n: 5, k: 1}
    output: -1
  - name: "generate-7-34"
    input: {times: [[3, 4, 3], [2, 1, 5], [1, 2, 8], [3, 5, 7], [4, 5, 0], [5, 6, 2], [2, 3, 7], [6, 3, 1], [1, 6, 2], [1, 3, 0], [2, 6, 7]], n: 6, k: 1}
    output: 8
  - name: "generate-7-35"
    input: {times: [[1, 3, 9], [2, 4, 3], [4, 3, 7], [3, 5, 6], [2, 3, 7], [2, 5, 7], [4, 1, 8], [5, 1, 7], [4, 2, 5], [3, 4, 2], [3, 1, 8]], n: 5, k: 2}
    output: 11
  - name: "generate-7-36"
    input: {times: [[2, 1, 5], [4, 3, 7], [1, 3, 7]], n: 4, k: 1}
    output: -1
  - name: "generate-7-37"
    input: {times: [[3, 2, 5], [1, 2, 41], [3, 1, 44]], n: 3, k: 3}
    output: 44
  - name: "generate-7-38"
    input: {times: [[2, 4, 65], [5, 1, 7], [5, 2, 62], [5, 3, 14], [2, 1, 96], [3, 1, 68], [1, 3, 84], [5, 4, 13], [2, 3, 54], [1, 5, 31]], n: 5, k: 5}
    output: 62
  - name: "generate-7-39"
    input: {times: [[1, 2, 17], [1, 3, 53]], n: 3, k: 1}
    output: 53
  - name: "generate-7-40"
    input: {times: [[2, 4, 1], [1, 3, 1], [3, 1, 0], [1, 4, 0], [1, 2, 1], [4, 3, 1]], n: 4, k: 2}
    output: 2
  - name: "generate-7-41"
    input: {times: [[2, 1, 9], [1, 2, 1]], n: 2, k: 2}
    output: 9
  - name: "generate-7-42"
    input: {times: [[6, 4, 6], [2, 6, 4], [1, 5, 0], [2, 4, 3], [4, 5, 7], [2, 1, 6], [2, 5, 5], [5, 2, 9], [4, 3, 2], [6, 3, 6], [6, 5, 3], [6, 2, 6], [5, 4, 6], [3, 1, 9], [5, 3, 2], [3, 2, 3]], n: 6, k: 6}
    output: 12
  - name: "generate-7-43"
    input: {times: [[2, 4, 0], [2, 6, 9], [6, 3, 0], [5, 1, 3], [4, 2, 9]], n: 6, k: 2}
    output: -1
  - name: "generate-7-44"
    input: {times: [[6, 7, 1], [2, 7, 0], [7, 4, 1], [4, 2, 1], [1, 7, 1], [6, 3, 0], [5, 6, 1], [6, 4, 0], [5, 2, 1], [7, 2, 0], [6, 5, 0], [4, 3, 1], [1, 5, 1], [4, 7, 1], [7, 3, 1], [7, 1, 1]], n: 7, k: 6}
    output: 2
  - name: "generate-7-45"
    input: {times: [[5, 2, 2], [1, 3, 88], [1, 2, 28], [5, 1, 98], [2, 5, 54]], n: 5, k: 1}
    output: -1
  - name: "generate-7-46"
    input: {times: [[5, 4, 6], [1, 3, 7], [2, 3, 4], [3, 5, 3], [6, 4, 6], [3, 1, 4], [1, 2, 2], [4, 6, 8]], n: 6, k: 5}
    output: -1
  - name: "generate-7-47"
    input: {times: [[3, 4, 1], [4, 3, 3], [1, 3, 3], [2, 4, 1], [4, 5, 8], [5, 4, 4], [3, 2, 0], [1, 2, 2], [5, 3, 0], [5, 1, 9], [5, 2, 6], [2, 5, 2]], n: 5, k: 5}
    output: 9
  - name: "generate-7-48"
    input: {times: [[1, 3, 1], [3, 1, 1], [2, 1, 1], [1, 2, 1]], n: 3, k: 2}
    output: 2
  - name: "generate-7-49"
    input: {times: [[2, 3, 5], [1, 2, 6], [1, 3, 2]], n: 3, k: 1}
    output: 6
  - name: "generate-7-50"
    input: {times: [[1, 4, 6], [3, 1, 7], [4, 3, 1], [4, 1, 1]], n: 4, k: 4}
    output: -1
  - name: "generate-7-51"
    input: {times: [[2, 1, 4], [2, 3, 5], [1, 2, 1]], n: 3, k: 1}
    output: 6
  - name: "generate-7-52"
    input: {times: [[5, 3, 0], [2, 1, 1], [4, 5, 1], [4, 1, 1], [4, 3, 1], [2, 5, 0]], n: 5, k: 1}
    output: -1
  - name: "generate-7-53"
    input: {times: [[2, 3, 30], [3, 2, 11], [1, 3, 3], [2, 1, 35], [1, 2, 67], [3, 1, 25]], n: 3, k: 3}
    output: 25
  - name: "generate-7-54"
    input: {times: [[1, 5, 1], [1, 4, 0], [4, 3, 0], [4, 2, 0], [5, 2, 1], [3, 6, 0], [2, 3, 0], [5, 3, 0]], n: 6, k: 2}
    output: -1
  - name: "generate-7-55"
    input: {times: [[3, 1, 4], [5, 2, 7], [5, 1, 8], [2, 4, 0], [2, 5, 3], [3, 4, 6]], n: 5, k: 2}
    output: -1
  - name: "generate-7-56"
    input: {times: [[1, 3, 35], [3, 2, 86], [2, 1, 49], [2, 3, 55], [1, 2, 93]], n: 3, k: 1}
    output: 93
  - name: "generate-7-57"
    input: {times: [[1, 3, 13], [2, 1, 55], [3, 1, 100], [3, 2, 98], [2, 3, 44]], n: 3, k: 2}
    output: 55
  - name: "generate-7-58"
    input: {times: [[6, 3, 0], [5, 1, 0], [2, 4, 1], [3, 4, 1], [4, 2, 1], [5, 2, 0], [1, 3, 0], [2, 3, 0], [3, 5, 0], [4, 1, 1], [6, 2, 1], [6, 1, 0], [1, 4, 1], [6, 4, 1], [2, 5, 1]], n: 6, k: 6}
    output: 1
  - name: "generate-7-59"
    input: {times: [[4, 6, 7], [1, 3, 7], [5, 4, 1], [3, 4, 0], [6, 2, 1], [6, 5, 2], [1, 5, 2], [3, 1, 4]], n: 6, k: 3}
    output: 8
  - name: "generate-7-60"
    input: {times: [[5, 1, 1], [4, 2, 2], [6, 2, 5], [7, 5, 6], [6, 1, 4], [4, 6, 1], [5, 3, 0], [6, 3, 1], [7, 3, 2], [2, 5, 0], [1, 4, 7], [6, 7, 1], [3, 5, 4], [7, 6, 9]], n: 7, k: 6}
    output: 11
  - name: "generate-7-61"
    input: {times: [[4, 5, 6], [1, 3, 6], [1, 2, 4], [1, 4, 0], [4, 2, 6]], n: 5, k: 5}
    output: -1
  - name: "generate-7-62"
    input: {times: [[1, 4, 8], [3, 5, 9], [4, 2, 1], [2, 1, 0], [1, 5, 9], [3, 1, 0], [4, 3, 9], [5, 2, 3], [2, 5, 3]], n: 5, k: 4}
    output: 9
  - name: "generate-7-63"
    input: {times: [[5, 3, 4], [2, 6, 2], [4, 6, 0], [4, 5, 3], [2, 3, 9], [3, 2, 9], [1, 5, 4], [6, 2, 0], [3, 4, 7], [4, 1, 5], [3, 5, 2], [4, 3, 4], [1, 2, 7]], n: 6, k: 1}
    output: 15
  - name: "generate-7-64"
    input: {times: [[2, 3, 4], [3, 1, 4], [3, 2, 4]], n: 3, k: 3}
    output: 4
  - name: "generate-7-65"
    input: {times: [[3, 1, 33], [2, 3, 74], [1, 2, 79]], n: 3, k: 3}
    output: 112
  - name: "generate-7-66"
    input: {times: [[1, 2, 0], [4, 3, 7], [2, 4, 1], [1, 5, 3], [2, 3, 2]], n: 5, k: 2}
    output: -1
  - name: "generate-7-67"
    input: {times: [[3, 2, 4], [3, 1, 9]], n: 3, k: 3}
    output: 9
  - name: "generate-7-68"
    input: {times: [[1, 5, 8], [6, 3, 2], [3, 6, 0], [2, 1, 0], [4, 1, 5], [2, 6, 6], [6, 1, 0], [1, 2, 5], [6, 4, 8], [2, 5, 2], [1, 6, 2], [1, 4, 0], [5, 3, 1], [4, 3, 2], [4, 2, 5]], n: 6, k: 1}
    output: 7
  - name: "generate-7-69"
    input: {times: [[1, 2, 1], [4, 1, 0], [1, 3, 0], [3, 2, 0], [2, 4, 1], [4, 2, 1]], n: 4, k: 2}
    output: 1
  - name: "generate-7-70"
    input: {times: [[1, 3, 7], [1, 2, 8]], n: 3, k: 1}
    output: 8
  - name: "generate-7-71"
    input: {times: [[3, 2, 1], [3, 1, 0]], n: 3, k: 3}
    output: 1
  - name: "generate-7-72"
    input: {times: [[1, 2, 1], [2, 1, 25]], n: 2, k: 1}
    output: 1
  - name: "generate-7-73"
    input: {times: [[2, 1, 75]], n: 2, k: 2}
    output: 75
  - name: "generate-7-74"
    input: {times: [[3, 4, 99], [1, 2, 49], [4, 2, 71], [2, 1, 13], [1, 4, 40], [1, 3, 4], [3, 2, 29]], n: 4, k: 2}
    output: 53
  - name: "generate-7-75"
    input: {times: [[2, 3, 9], [2, 7, 5], [4, 5, 8], [3, 1, 6], [5, 6, 9], [2, 5, 7], [4, 2, 4]], n: 7, k: 4}
    output: 19
  - name: "generate-7-76"
    input: {times: [[2, 1, 1]], n: 2, k: 2}
    output: 1
  - name: "generate-7-77"
    input: {times: [[1, 2, 8], [2, 1, 1]], n: 2, k: 2}
    output: 1
  - name: "generate-7-78"
    input: {times: [[4, 5, 0], [5, 3, 1], [4, 6, 0], [5, 7, 0], [7, 4, 1], [2, 4, 1], [6, 7, 0], [1, 7, 0], [7, 2, 0], [3, 6, 0], [1, 6, 0]], n: 7, k: 6}
    output: -1
  - name: "generate-7-79"
    input: {times: [[1, 4, 6], [1, 2, 1], [3, 4, 4], [2, 4, 2], [1, 3, 7], [4, 3, 3]], n: 4, k: 1}
    output: 6
  - name: "generate-7-80"
    input: {times: [[5, 2, 0], [4, 2, 0], [1, 4, 0]], n: 5, k: 2}
    output: -1
  - name: "generate-7-81"
    input: {times: [[2, 1, 0], [1, 2, 9]], n: 2, k: 2}
    output: 0
  - name: "generate-7-82"
    input: {times: [[1, 5, 1], [5, 4, 0], [1, 4, 0]], n: 5, k: 4}
    output: -1
  - name: "generate-7-83"
    input: {times: [[3, 1, 12], [6, 3, 43], [5, 3, 39], [1, 2, 97], [4, 2, 60]], n: 6, k: 4}
    output: -1
  - name: "generate-7-84"
    input: {times: [[5, 6, 32], [5, 1, 78], [6, 4, 91], [2, 3, 16], [5, 2, 26]], n: 6, k: 5}
    output: 123
  - name: "generate-7-85"
    input: {times: [[3, 2, 3], [2, 1, 2]], n: 3, k: 3}
    output: 5
  - name: "generate-7-86"
    input: {times: [[2, 4, 8], [2, 1, 6], [3, 4, 0], [1, 2, 9], [3, 2, 2]], n: 4, k: 3}
    output: 8
  - name: "generate-7-87"
    input: {times: [[5, 1, 8], [3, 2, 3], [1, 2, 1], [3, 6, 7]], n: 7, k: 6}
    output: -1
  - name: "generate-7-88"
    input: {times: [[5, 1, 0], [1, 2, 0], [2, 4, 1], [5, 4, 0], [3, 5, 1], [1, 4, 0], [3, 1, 1], [3, 4, 1], [4, 5, 0]], n: 5, k: 3}
    output: 1
  - name: "generate-7-89"
    input: {times: [[6, 3, 6], [3, 1, 7], [3, 2, 6], [6, 5, 2], [5, 7, 9], [5, 4, 3]], n: 7, k: 6}
    output: 13
  - name: "generate-7-90"
    input: {times: [[5, 4, 7], [2, 4, 4], [2, 3, 4], [1, 5, 4], [6, 2, 4], [6, 5, 9], [3, 4, 0], [2, 6, 3], [6, 1, 4], [5, 2, 8], [5, 3, 8], [4, 6, 4], [3, 1, 6]], n: 6, k: 2}
    output: 11
  - name: "generate-7-91"
    input: {times: [[7, 3, 0], [3, 6, 1], [6, 5, 0], [5, 3, 1], [7, 1, 1], [3, 4, 0], [4, 6, 1], [3, 7, 0], [3, 1, 1], [2, 7, 1], [2, 4, 1], [4, 2, 0], [4, 7, 1]], n: 7, k: 4}
    output: 2
  - name: "generate-7-92"
    input: {times: [[3, 2, 14], [3, 1, 58], [2, 1, 46], [1, 2, 74]], n: 3, k: 2}
    output: -1
  - name: "generate-7-93"
    input: {times: [[1, 2, 99]], n: 2, k: 1}
    output: 99
  - name: "generate-7-94"
    input: {times: [[1, 2, 0], [4, 3, 2], [7, 6, 9], [3, 1, 9], [3, 5, 2], [4, 7, 7], [5, 1, 0], [4, 5, 1], [4, 6, 0], [2, 7, 1]], n: 7, k: 4}
    output: 2
  - name: "generate-7-95"
    input: {times: [[3, 2, 4], [2, 1, 3], [2, 3, 6], [3, 1, 1], [1, 3, 4]], n: 3, k: 3}
    output: 4
  - name: "generate-7-96"
    input: {times: [[1, 4, 1], [4, 5, 0], [2, 6, 0], [2, 4, 1], [5, 3, 1], [3, 1, 0], [2, 1, 1], [5, 2, 1], [6, 1, 0]], n: 6, k: 2}
    output: 2
  - name: "generate-7-97"
    input: {times: [[2, 1, 6], [1, 2, 3]], n: 2, k: 1}
    output: 3
  - name: "generate-7-98"
    input: {times: [[4, 5, 7], [6, 3, 2], [6, 4, 7], [2, 3, 4], [4, 1, 2]], n: 7, k: 7}
    output: -1
  - name: "generate-7-99"
    input: {times: [[4, 1, 2], [4, 2, 3], [4, 3, 4]], n: 4, k: 4}
    output: 4
  - name: "generate-7-100"
    input: {times: [[3, 2, 4], [1, 6, 1], [2, 7, 6], [6, 3, 0], [1, 4, 0], [1, 7, 0], [2, 6, 2], [4, 6, 7], [6, 7, 4], [2, 3, 8], [1, 5, 1], [5, 1, 4], [3, 6, 8], [5, 3, 3], [7, 2, 3]], n: 7, k: 5}
    output: 7
