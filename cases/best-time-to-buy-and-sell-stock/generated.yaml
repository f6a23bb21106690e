# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {prices: [1, 2, 2, 0]}
    output: 1
  - name: "generate-6-2"
    input: {prices: [4, 0, 9]}
    output: 9
  - name: "generate-6-3"
    input: {prices: [171, 6538, 5281, 6225]}
    output: 6367
  - name: "generate-6-4"
    input: {prices: [6, 5, 3, 3, 3]}
    output: 0
  - name: "generate-6-5"
    input: {prices: [1608]}
    output: 0
  - name: "generate-6-6"
    input: {prices: [0, 1]}
    output: 1
  - name: "generate-6-7"
    input: {prices: [17, 25, 5, 15, 24, 27]}
    output: 22
  - name: "generate-6-8"
    input: {prices: [14, 17]}
    output: 3
  - name: "generate-6-9"
    input: {prices: [17, 24, 18, 7, 18, 29]}
    output: 22
  - name: "generate-6-10"
    input: {prices: [8, 8, 7]}
    output: 0
  - name: "generate-6-11"
    input: {prices: [8, 5, 3, 1, 1, 0]}
    output: 0
  - name: "generate-6-12"
    input: {prices: [3324, 9875, 1629, 3420, 1335, 4012]}
    output: 6551
  - name: "generate-6-13"
    input: {prices: [1, 0, 2, 0, 1, 2]}
    output: 2
  - name: "generate-6-14"
    input: {prices: [7, 0]}
    output: 0
  - name: "generate-6-15"
    input: {prices: [7, 11, 17, 12, 24]}
    output: 17
  - name: "generate-6-16"
    input: {prices: [5111, 5807, 2052, 9152]}
    output: 7100
  - name: "generate-6-17"
    input: {prices: [1, 2, 1]}
    output: 1
  - name: "generate-6-18"
    input: {prices: [2]}
    output: 0
  - name: "generate-6-19"
    input: {prices: [9, 0, 8, 2, 2, 1]}
    output: 8
  - name: "generate-6-20"
    input: {prices: [1, 2, 2]}
    output: 1
  - name: "generate-6-21"
    input: {prices: [3, 1]}
    output: 0
  - name: "generate-6-22"
    input: {prices: [5640, 501, 4563, 4213, 4453]}
    output: 4062
  - name: "generate-14-1"
    input: {prices: [2, 0, 0, 2, 0, 2]}
    output: 2
  - name: "generate-14-2"
    input: {prices: [1, 8, 1, 3, 0, 0, 8, 7]}
    output: 8
  - name: "generate-14-3"
    input: {prices: [4303, 4700, 7735]}
    output: 3432
  - name: "generate-14-4"
    input: {prices: [26, 25, 7, 25, 6, 24, 21, 23, 16]}
    output: 18
  - name: "generate-14-5"
    input: {prices: [20]}
    output: 0
  - name: "generate-14-6"
    input: {prices: [132, 6744, 8808, 1184, 7983, 7440, 6177, 3249, 6501, 6531, 789]}
    output: 8676
  - name: "generate-14-7"
    input: {prices: [8, 4, 5, 6]}
    output: 2
  - name: "generate-14-8"
    input: {prices: [2, 1, 2, 1, 0, 2, 0]}
    output: 2
  - name: "generate-14-9"
    input: {prices: [9, 5, 6, 8, 0, 1, 3, 1, 0, 1, 3, 0]}
    output: 3
  - name: "generate-14-10"
    input: {prices: [2, 2, 2, 1, 1, 1, 0]}
    output: 0
  - name: "generate-14-11"
    input: {prices: [5, 5, 9, 4, 5, 7, 1]}
    output: 4
  - name: "generate-14-12"
    input: {prices: [26, 25, 23, 23, 21, 20, 18, 16, 12, 11, 6]}
    output: 0
  - name: "generate-14-13"
    input: {prices: [9877, 6630, 3932, 9021, 7268]}
    output: 5089
  - name: "generate-14-14"
    input: {prices: [1, 0]}
    output: 0
  - name: "generate-14-15"
    input: {prices: [2, 2, 2]}
    output: 0
  - name: "generate-14-16"
    input: {prices: [25, 15, 6, 22]}
    output: 16
  - name: "generate-14-17"
    input: {prices: [9720, 9617, 8732, 8699, 8452, 6998, 6445, 5671, 2436, 2292, 2001, 1736, 1596]}
    output: 0
  - name: "generate-14-18"
    input: {prices: [2, 1, 2, 0]}
    output: 1
  - name: "generate-14-19"
    input: {prices: [27, 25, 25, 24, 19, 18, 16, 15, 13, 13, 12, 0, 0]}
    output: 0
  - name: "generate-14-20"
    input: {prices: [9085, 8914, 8165, 7415, 7275, 4554, 1976]}
    output: 0
  - name: "generate-14-21"
    input: {prices: [9614, 67, 6435, 8540, 9449, 4601, 2606, 5198]}
    output: 9382
  - name: "generate-14-22"
    input: {prices: [3, 6, 8, 7, 1, 4, 8, 3]}
    output: 7
  - name: "generate-200-1"
    generate: {with: generate, size: 200, seed: 200001, digest: 12f1c104df2d306e73eed4c0c6c9e4b8}
    output: 9826
  - name: "generate-200-2"
    input: {prices: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "generate-200-3"
    input: {prices: [8, 1, 3, 9, 5, 0, 4, 5, 6, 2, 0, 0, 5, 0, 8, 7, 6, 0, 7, 6, 0, 1, 6, 2, 0, 8, 1, 6, 7, 2, 1, 9, 0, 4, 4, 7, 4, 2, 4, 9, 5, 4, 2, 6, 6, 7, 2, 5, 4, 2, 8, 5, 8, 3, 2, 9, 0, 2, 4, 3, 8, 3, 3, 8, 0, 8, 2, 5, 4, 9, 7, 7, 6, 1, 5, 6, 8, 5, 4, 8, 2, 1, 1]}
    output: 9
  - name: "generate-200-4"
    input: {prices: [6, 3, 8, 5, 1, 5, 2, 8, 1, 3, 8, 1, 5, 1, 0, 8, 3, 6, 5, 5, 1, 7, 5, 1, 7, 5, 9, 8, 1, 8, 1, 0, 4, 6, 5, 8, 2, 7, 0, 5, 6, 1, 0, 6, 5, 5, 7, 7, 1, 0, 3, 8, 2, 6, 8, 6, 3, 4, 3, 9, 4, 4, 8, 4, 0, 6, 4, 5, 4, 0, 2, 0, 2, 8, 8, 0, 1, 5, 3, 6, 3, 2, 5, 6, 0, 4, 2, 9, 9, 2, 1, 4, 3, 8, 2, 2, 8, 9, 7, 7, 0, 5, 3, 4, 7, 8, 2, 0, 4, 5, 7, 6, 5, 7, 9, 9, 7, 7, 8, 6, 7, 2, 8, 3, 3, 3, 0, 2, 3, 3, 3, 0, 1, 1, 5, 1, 0, 1, 1, 3]}
    output: 9
  - name: "generate-200-5"
    input: {prices: [0, 0, 8, 8, 0, 7, 2, 3, 0, 0, 9, 4, 4, 3, 6, 9, 4, 5, 4, 4, 7, 3, 3, 6, 3, 1, 9, 9, 4, 8, 7, 3, 4, 9, 5, 4, 6, 4, 0, 6, 5, 0, 2, 7, 4, 8, 6, 8, 9, 5, 0, 6, 6, 6, 9, 9, 1, 5, 3, 3, 7, 0, 5, 1, 9, 0, 5, 4, 6, 0, 6, 2, 2, 6, 1, 6, 9, 8, 9, 8, 2, 5, 6, 7, 1, 6, 9, 0, 7, 5, 7, 9, 0, 1, 3, 1, 2, 6, 7, 2]}
    output: 9
  - name: "generate-200-6"
    input: {prices: [5, 3, 7, 8, 2, 3, 3, 5, 4, 2, 5, 0, 2, 4, 7, 9, 9, 3, 6, 7, 2, 1, 5, 1, 2, 4, 0, 2, 8, 0, 5, 6, 3, 0, 4, 0, 0, 5, 0, 0, 6, 6, 7, 9, 8, 6, 7, 7, 5, 5, 1, 5, 5, 0, 9, 6, 4, 4, 1, 0, 0, 8, 8, 9, 6, 6, 4, 7, 6, 2, 5, 5, 6, 1, 4, 6, 7, 1, 4, 4, 2, 2, 7, 3, 3, 9, 4, 8, 7, 4, 1, 1, 7, 3, 0, 2, 8, 8, 5, 6, 8, 4, 6, 7, 2, 3, 7, 3, 1, 9, 8, 8, 7, 7, 3, 4, 6, 1, 1, 5, 3, 2, 7, 5, 0, 3, 8, 7, 9, 6, 1, 9, 8, 0]}
    output: 9
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: 284d7bba65fe3e4b1958be4cc1308fe6}
    output: 999
  - name: "worst-100000-2"
    generate: {with: worst, size: 100000, seed: 100000002, digest: cf32c55fbe282cbb08f18b04c0c76736}
    output: 1000
  - name: "falling-100000-1"
    generate: {with: falling, size: 100000, seed: 100000001, digest: 6f0c84d47074ec6472bc835a94436841}
    output: 0
  - name: "rising-100000-1"
    generate: {with: rising, size: 100000, seed: 100000001, digest: 5c9a99fb25dfbeddb42810adcc9ba5dc}
    output: 9999
  - name: "far_apart-100000-1"
    generate: {with: far_apart, size: 100000, seed: 100000001, digest: 854e324bd1e51b01806e279b89d178ff}
    output: 10000
