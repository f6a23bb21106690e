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
  - name: "every-6-1"
    input: {prices: [1]}
    output: 0
  - name: "every-6-2"
    input: {prices: [0, 0]}
    output: 0
  - name: "every-6-3"
    input: {prices: [0, 2]}
    output: 2
  - name: "every-6-4"
    input: {prices: [1, 1]}
    output: 0
  - name: "every-6-5"
    input: {prices: [2, 0]}
    output: 0
  - name: "every-6-6"
    input: {prices: [2, 2]}
    output: 0
  - name: "every-6-7"
    input: {prices: [0, 0, 0]}
    output: 0
  - name: "every-6-8"
    input: {prices: [0, 0, 1]}
    output: 1
  - name: "every-6-9"
    input: {prices: [0, 0, 2]}
    output: 2
  - name: "every-6-10"
    input: {prices: [0, 1, 0]}
    output: 1
  - name: "every-6-11"
    input: {prices: [0, 1, 1]}
    output: 1
  - name: "every-6-12"
    input: {prices: [0, 1, 2]}
    output: 2
  - name: "every-6-13"
    input: {prices: [0, 2, 0]}
    output: 2
  - name: "every-6-14"
    input: {prices: [0, 2, 1]}
    output: 2
  - name: "every-6-15"
    input: {prices: [0, 2, 2]}
    output: 2
  - name: "every-6-16"
    input: {prices: [1, 0, 0]}
    output: 0
  - name: "every-6-17"
    input: {prices: [1, 0, 1]}
    output: 1
  - name: "every-6-18"
    input: {prices: [1, 0, 2]}
    output: 2
  - name: "every-6-19"
    input: {prices: [1, 1, 0]}
    output: 0
  - name: "every-6-20"
    input: {prices: [1, 1, 1]}
    output: 0
  - name: "every-6-21"
    input: {prices: [1, 1, 2]}
    output: 1
  - name: "every-6-22"
    input: {prices: [1, 2, 0]}
    output: 1
  - name: "every-6-23"
    input: {prices: [2, 0, 0]}
    output: 0
  - name: "every-6-24"
    input: {prices: [2, 0, 1]}
    output: 1
  - name: "every-6-25"
    input: {prices: [2, 0, 2]}
    output: 2
  - name: "every-6-26"
    input: {prices: [2, 1, 0]}
    output: 0
  - name: "every-6-27"
    input: {prices: [2, 1, 1]}
    output: 0
  - name: "every-6-28"
    input: {prices: [2, 1, 2]}
    output: 1
  - name: "every-6-29"
    input: {prices: [2, 2, 0]}
    output: 0
  - name: "every-6-30"
    input: {prices: [2, 2, 1]}
    output: 0
  - name: "every-6-31"
    input: {prices: [0, 0, 0, 0]}
    output: 0
  - name: "every-6-32"
    input: {prices: [0, 0, 0, 1]}
    output: 1
  - name: "every-6-33"
    input: {prices: [0, 0, 0, 2]}
    output: 2
  - name: "every-6-34"
    input: {prices: [0, 0, 1, 0]}
    output: 1
  - name: "every-6-35"
    input: {prices: [0, 0, 1, 1]}
    output: 1
  - name: "every-6-36"
    input: {prices: [0, 0, 1, 2]}
    output: 2
  - name: "every-6-37"
    input: {prices: [0, 0, 2, 0]}
    output: 2
  - name: "every-6-38"
    input: {prices: [0, 0, 2, 1]}
    output: 2
  - name: "every-6-39"
    input: {prices: [0, 0, 2, 2]}
    output: 2
  - name: "every-6-40"
    input: {prices: [0, 1, 0, 0]}
    output: 1
  - name: "every-6-41"
    input: {prices: [0, 1, 0, 1]}
    output: 1
  - name: "every-6-42"
    input: {prices: [0, 1, 0, 2]}
    output: 2
  - name: "every-6-43"
    input: {prices: [0, 1, 1, 0]}
    output: 1
  - name: "every-6-44"
    input: {prices: [0, 1, 1, 1]}
    output: 1
  - name: "every-6-45"
    input: {prices: [0, 1, 1, 2]}
    output: 2
  - name: "every-6-46"
    input: {prices: [0, 1, 2, 0]}
    output: 2
  - name: "every-6-47"
    input: {prices: [0, 1, 2, 1]}
    output: 2
  - name: "every-6-48"
    input: {prices: [0, 1, 2, 2]}
    output: 2
  - name: "every-6-49"
    input: {prices: [0, 2, 0, 0]}
    output: 2
  - name: "every-6-50"
    input: {prices: [0, 2, 0, 1]}
    output: 2
  - name: "every-6-51"
    input: {prices: [0, 2, 0, 2]}
    output: 2
  - name: "every-6-52"
    input: {prices: [0, 2, 1, 0]}
    output: 2
  - name: "every-6-53"
    input: {prices: [0, 2, 1, 1]}
    output: 2
  - name: "every-6-54"
    input: {prices: [0, 2, 1, 2]}
    output: 2
  - name: "every-6-55"
    input: {prices: [0, 2, 2, 0]}
    output: 2
  - name: "every-6-56"
    input: {prices: [0, 2, 2, 1]}
    output: 2
  - name: "every-6-57"
    input: {prices: [0, 2, 2, 2]}
    output: 2
  - name: "every-6-58"
    input: {prices: [1, 0, 0, 0]}
    output: 0
  - name: "every-6-59"
    input: {prices: [1, 0, 0, 1]}
    output: 1
  - name: "every-6-60"
    input: {prices: [1, 0, 0, 2]}
    output: 2
  - name: "every-6-61"
    input: {prices: [1, 0, 1, 0]}
    output: 1
  - name: "every-6-62"
    input: {prices: [1, 0, 1, 1]}
    output: 1
  - name: "every-6-63"
    input: {prices: [1, 0, 1, 2]}
    output: 2
  - name: "every-6-64"
    input: {prices: [1, 0, 2, 0]}
    output: 2
  - name: "every-6-65"
    input: {prices: [1, 0, 2, 1]}
    output: 2
  - name: "every-6-66"
    input: {prices: [1, 0, 2, 2]}
    output: 2
  - name: "every-6-67"
    input: {prices: [1, 1, 0, 0]}
    output: 0
  - name: "every-6-68"
    input: {prices: [1, 1, 0, 1]}
    output: 1
  - name: "every-6-69"
    input: {prices: [1, 1, 0, 2]}
    output: 2
  - name: "every-6-70"
    input: {prices: [1, 1, 1, 0]}
    output: 0
  - name: "every-6-71"
    input: {prices: [1, 1, 1, 1]}
    output: 0
  - name: "every-6-72"
    input: {prices: [1, 1, 1, 2]}
    output: 1
  - name: "every-6-73"
    input: {prices: [1, 1, 2, 0]}
    output: 1
  - name: "every-6-74"
    input: {prices: [1, 1, 2, 1]}
    output: 1
  - name: "every-6-75"
    input: {prices: [1, 1, 2, 2]}
    output: 1
  - name: "every-6-76"
    input: {prices: [1, 2, 0, 0]}
    output: 1
  - name: "every-6-77"
    input: {prices: [1, 2, 0, 1]}
    output: 1
  - name: "every-6-78"
    input: {prices: [1, 2, 0, 2]}
    output: 2
  - name: "every-6-79"
    input: {prices: [1, 2, 1, 0]}
    output: 1
  - name: "every-6-80"
    input: {prices: [1, 2, 1, 1]}
    output: 1
  - name: "dense-8-1"
    input: {prices: [19, 13, 10, 25]}
    output: 15
  - name: "dense-8-2"
    input: {prices: [1, 1, 3, 3]}
    output: 2
  - name: "dense-8-3"
    input: {prices: [1, 1, 1, 0, 1, 4, 4]}
    output: 4
  - name: "dense-8-4"
    input: {prices: [2, 3, 3, 3, 3]}
    output: 1
  - name: "dense-8-5"
    input: {prices: [1, 8, 7, 6, 0, 5]}
    output: 7
  - name: "dense-8-6"
    input: {prices: [3, 9, 0, 4, 9, 0]}
    output: 9
  - name: "dense-8-7"
    input: {prices: [28, 29]}
    output: 1
  - name: "dense-8-8"
    input: {prices: [3, 3, 3, 3, 3, 3]}
    output: 0
  - name: "dense-8-9"
    input: {prices: [0, 0, 3, 3, 1, 0]}
    output: 3
  - name: "dense-8-10"
    input: {prices: [0, 1024, 2048, 3072, 4096]}
    output: 4096
  - name: "dense-8-11"
    input: {prices: [9, 9, 9, 6]}
    output: 0
  - name: "dense-8-12"
    input: {prices: [0, 1, 0, 0, 0, 0]}
    output: 1
  - name: "dense-8-13"
    input: {prices: [2, 0, 1, 1, 3, 3, 2, 0]}
    output: 3
  - name: "dense-8-14"
    input: {prices: [8, 3, 2, 10, 7, 9, 10, 3]}
    output: 8
  - name: "dense-8-15"
    input: {prices: [3, 10, 1, 4, 9]}
    output: 8
  - name: "dense-8-16"
    input: {prices: [1, 1, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-17"
    input: {prices: [24, 21, 24, 24, 21, 24]}
    output: 3
  - name: "dense-8-18"
    input: {prices: [1, 2, 1, 5, 4, 3]}
    output: 4
  - name: "dense-8-19"
    input: {prices: [2, 2, 2, 2]}
    output: 0
  - name: "dense-8-20"
    input: {prices: [5, 8, 8, 3, 3, 1, 5, 3]}
    output: 4
  - name: "dense-8-21"
    input: {prices: [5, 4, 2, 4, 1, 4, 4, 4]}
    output: 3
  - name: "dense-8-22"
    input: {prices: [0, 7, 7, 6, 5, 5, 1, 5]}
    output: 7
  - name: "dense-8-23"
    input: {prices: [5, 2, 9, 1, 7, 2, 1, 6]}
    output: 7
  - name: "dense-8-24"
    input: {prices: [6, 6, 9, 0]}
    output: 3
  - name: "dense-8-25"
    input: {prices: [0, 0, 0, 2, 4, 5]}
    output: 5
  - name: "dense-8-26"
    input: {prices: [2, 0, 2, 3, 0, 2, 0, 0]}
    output: 3
  - name: "dense-8-27"
    input: {prices: [2, 2, 2, 2, 2, 1]}
    output: 0
  - name: "dense-8-28"
    input: {prices: [2, 3]}
    output: 1
  - name: "dense-8-29"
    input: {prices: [5, 23, 21, 8, 11, 21, 22]}
    output: 18
  - name: "dense-8-30"
    input: {prices: [1, 1, 1, 0, 1, 1, 0]}
    output: 1
  - name: "dense-8-31"
    input: {prices: [0, 0, 1, 0, 0]}
    output: 1
  - name: "dense-8-32"
    input: {prices: [1, 1, 1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-33"
    input: {prices: [1, 2, 2, 2, 2, 2, 2, 3]}
    output: 2
  - name: "dense-8-34"
    input: {prices: [7, 7, 4, 10]}
    output: 6
  - name: "dense-8-35"
    input: {prices: [1, 0, 0, 1, 0, 0]}
    output: 1
  - name: "dense-8-36"
    input: {prices: [2, 2, 2, 1]}
    output: 0
  - name: "dense-8-37"
    input: {prices: [0, 2048, 4096]}
    output: 4096
  - name: "dense-8-38"
    input: {prices: [1, 2, 2, 0, 1, 2, 2, 1]}
    output: 2
  - name: "dense-8-39"
    input: {prices: [10, 10, 10, 10, 10]}
    output: 0
  - name: "dense-8-40"
    input: {prices: [9, 11, 21, 23, 23, 23, 3, 30]}
    output: 27
  - name: "dense-8-41"
    input: {prices: [10, 9, 7, 7, 7, 7, 4, 3]}
    output: 0
  - name: "dense-8-42"
    input: {prices: [8, 7, 2, 9, 6, 4, 1]}
    output: 7
  - name: "dense-8-43"
    input: {prices: [0, 0, 1, 0, 1, 2, 1, 2]}
    output: 2
  - name: "dense-8-44"
    input: {prices: [0, 1, 2, 3, 4]}
    output: 4
  - name: "dense-8-45"
    input: {prices: [1, 0, 0, 0, 4, 5, 0, 1]}
    output: 5
  - name: "dense-8-46"
    input: {prices: [2, 11, 19, 18, 17]}
    output: 17
  - name: "dense-8-47"
    input: {prices: [1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-48"
    input: {prices: [17, 3, 8]}
    output: 5
  - name: "dense-8-49"
    input: {prices: [3, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-50"
    input: {prices: [26, 1, 26, 26, 26]}
    output: 25
  - name: "dense-8-51"
    input: {prices: [0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-52"
    input: {prices: [24, 24, 17, 14, 6]}
    output: 0
  - name: "dense-8-53"
    input: {prices: [0, 2, 3, 4, 5, 5, 5, 9]}
    output: 9
  - name: "dense-8-54"
    input: {prices: [1, 1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-8-55"
    input: {prices: [3, 0, 0, 2, 0, 3, 2, 0]}
    output: 3
  - name: "dense-8-56"
    input: {prices: [0, 0, 0, 2, 2, 0, 0, 0]}
    output: 2
  - name: "dense-8-57"
    input: {prices: [1, 3, 4]}
    output: 3
  - name: "dense-8-58"
    input: {prices: [3]}
    output: 0
  - name: "dense-8-59"
    input: {prices: [0, 1024, 2048, 3072, 4096, 5120]}
    output: 5120
  - name: "dense-8-60"
    input: {prices: [9, 4, 4, 4, 4, 4]}
    output: 0
  - name: "dense-8-61"
    input: {prices: [8, 5, 0, 0, 10, 10, 7]}
    output: 10
  - name: "dense-8-62"
    input: {prices: [2, 2, 1, 1, 2, 1, 1]}
    output: 1
  - name: "dense-8-63"
    input: {prices: [0, 2, 0, 2, 2, 2, 3, 1]}
    output: 3
  - name: "dense-8-64"
    input: {prices: [2, 2, 2, 2, 2, 2]}
    output: 0
  - name: "dense-8-65"
    input: {prices: [0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-8-66"
    input: {prices: [0, 1, 2, 3, 4, 5, 6, 7]}
    output: 7
  - name: "dense-8-67"
    input: {prices: [1, 26, 21, 1, 29, 3]}
    output: 28
  - name: "dense-8-68"
    input: {prices: [10, 0, 4, 10, 2, 2, 10, 1]}
    output: 10
  - name: "dense-8-69"
    input: {prices: [1, 1, 1, 1, 1, 1, 1, 5]}
    output: 4
  - name: "dense-8-70"
    input: {prices: [0, 1, 2, 0, 2]}
    output: 2
  - name: "dense-8-71"
    input: {prices: [1, 0, 0, 2, 1, 2, 1, 1]}
    output: 2
  - name: "dense-8-72"
    input: {prices: [4, 4, 4, 4, 4, 4, 0]}
    output: 0
  - name: "dense-8-73"
    input: {prices: [0, 1, 2, 3, 4, 5, 6]}
    output: 6
  - name: "dense-8-74"
    input: {prices: [1, 1, 1, 0, 1, 0, 0]}
    output: 1
  - name: "dense-8-75"
    input: {prices: [9, 9, 5, 5, 2, 0, 0, 0]}
    output: 0
  - name: "dense-8-76"
    input: {prices: [12, 25, 18, 5, 14, 15, 5]}
    output: 13
  - name: "dense-8-77"
    input: {prices: [17, 5, 28, 4, 6, 17]}
    output: 23
  - name: "dense-8-78"
    input: {prices: [2, 3, 5, 3]}
    output: 3
  - name: "dense-8-79"
    input: {prices: [2, 2, 2, 2, 2, 2, 2]}
    output: 0
  - name: "dense-8-80"
    input: {prices: [2, 1, 2, 1, 0, 2, 2, 1]}
    output: 2
  - name: "dense-8-81"
    input: {prices: [16, 12, 17, 4, 23, 4]}
    output: 19
  - name: "dense-8-82"
    input: {prices: [5, 3, 2, 2, 4, 1, 0]}
    output: 2
  - name: "dense-8-83"
    input: {prices: [1, 4, 6, 7, 3, 8, 1]}
    output: 7
  - name: "dense-8-84"
    input: {prices: [3, 0]}
    output: 0
  - name: "dense-8-85"
    input: {prices: [3, 4, 8, 6, 1, 0, 7]}
    output: 7
  - name: "dense-8-86"
    input: {prices: [0, 1024, 2048, 3072, 4096, 5120, 6144]}
    output: 6144
  - name: "dense-8-87"
    input: {prices: [2, 1, 2, 2, 3, 4, 4, 4]}
    output: 3
  - name: "dense-8-88"
    input: {prices: [3, 0, 0, 3, 0, 0]}
    output: 3
  - name: "dense-8-89"
    input: {prices: [0, 1, 2, 3, 4, 5]}
    output: 5
  - name: "dense-8-90"
    input: {prices: [8, 8, 8, 4, 8, 8, 4, 8]}
    output: 4
  - name: "dense-8-91"
    input: {prices: [30, 28, 27, 22, 18, 15, 3]}
    output: 0
  - name: "dense-8-92"
    input: {prices: [16, 17, 28, 16, 17, 28]}
    output: 12
  - name: "dense-8-93"
    input: {prices: [27, 27, 10, 3, 3, 3]}
    output: 0
  - name: "dense-8-94"
    input: {prices: [0, 0, 0, 0, 1, 1, 1, 1]}
    output: 1
  - name: "dense-8-95"
    input: {prices: [0, 1, 1, 2, 2, 3]}
    output: 3
  - name: "dense-8-96"
    input: {prices: [0, 1, 1, 0, 0, 1, 0]}
    output: 1
  - name: "dense-8-97"
    input: {prices: [2, 2, 0, 3]}
    output: 3
  - name: "dense-8-98"
    input: {prices: [0, 0, 6, 7, 10, 6, 2]}
    output: 10
  - name: "dense-8-99"
    input: {prices: [4, 3, 3, 0, 4, 2, 5, 0]}
    output: 5
  - name: "dense-8-100"
    input: {prices: [3, 3, 2, 2, 0, 0, 0]}
    output: 0
  - name: "edges-6-1"
    input: {prices: [991, 5553, 999]}
    output: 4562
  - name: "edges-6-2"
    input: {prices: [1, 9999, 9999]}
    output: 9998
  - name: "edges-6-3"
    input: {prices: [8203, 8463, 99, 8045, 5071]}
    output: 7946
  - name: "edges-6-4"
    input: {prices: [10, 0, 11, 10]}
    output: 11
  - name: "edges-6-5"
    input: {prices: [0, 9999, 9999, 0, 9998, 9999]}
    output: 9999
  - name: "edges-6-6"
    input: {prices: [10, 10000, 10000, 9999]}
    output: 9990
  - name: "edges-6-7"
    input: {prices: [1, 255, 0, 10000]}
    output: 10000
  - name: "edges-6-8"
    input: {prices: [0, 255]}
    output: 255
  - name: "edges-6-9"
    input: {prices: [5001, 5001, 5001, 5001]}
    output: 0
  - name: "edges-6-10"
    input: {prices: [1, 1, 1, 10000, 0]}
    output: 9999
  - name: "edges-6-11"
    input: {prices: [9997, 9998, 9996, 10000]}
    output: 4
  - name: "edges-6-12"
    input: {prices: [10000, 10000, 10000, 10000, 10000]}
    output: 0
  - name: "edges-6-13"
    input: {prices: [9999, 9999, 9999, 0]}
    output: 0
  - name: "edges-6-14"
    input: {prices: [10000, 0, 2, 2, 10000]}
    output: 10000
  - name: "edges-6-15"
    input: {prices: [1, 1, 1, 9]}
    output: 8
  - name: "edges-6-16"
    input: {prices: [377, 10000, 9300, 8102, 10000, 10000]}
    output: 9623
  - name: "edges-6-17"
    input: {prices: [1, 1, 1, 1, 1, 10]}
    output: 9
  - name: "edges-6-18"
    input: {prices: [10000, 10000, 5001, 10000, 0, 0]}
    output: 4999
  - name: "edges-6-19"
    input: {prices: [9998, 5000, 99, 99]}
    output: 0
  - name: "edges-6-20"
    input: {prices: [10000, 10000, 0, 0]}
    output: 0
  - name: "edges-6-21"
    input: {prices: [1, 1, 0, 10000, 10000]}
    output: 10000
  - name: "edges-6-22"
    input: {prices: [9999, 10000]}
    output: 1
  - name: "edges-6-23"
    input: {prices: [0, 0, 0, 2, 2]}
    output: 2
  - name: "edges-6-24"
    input: {prices: [0, 4164, 9105]}
    output: 9105
  - name: "edges-6-25"
    input: {prices: [7895, 9337]}
    output: 1442
  - name: "edges-6-26"
    input: {prices: [127, 127, 127, 127, 1]}
    output: 0
  - name: "edges-6-27"
    input: {prices: [9999, 9999, 9999, 5000, 10]}
    output: 0
  - name: "edges-6-28"
    input: {prices: [0, 1021, 10]}
    output: 1021
  - name: "edges-6-29"
    input: {prices: [99, 99, 99, 1, 1, 0]}
    output: 0
  - name: "edges-6-30"
    input: {prices: [255, 255, 10000, 10000, 10000, 256]}
    output: 9745
  - name: "edges-6-31"
    input: {prices: [927, 2303, 10000, 5535, 10000]}
    output: 9073
  - name: "edges-6-32"
    input: {prices: [2, 10000, 1, 2, 100, 0]}
    output: 9998
  - name: "edges-6-33"
    input: {prices: [10000, 0, 127, 0, 0, 10000]}
    output: 10000
  - name: "edges-6-34"
    input: {prices: [5001, 0, 5001]}
    output: 5001
  - name: "edges-6-35"
    input: {prices: [256, 2]}
    output: 0
  - name: "edges-6-36"
    input: {prices: [10000, 10000, 9998, 1]}
    output: 0
  - name: "edges-6-37"
    input: {prices: [0, 0, 2, 8192]}
    output: 8192
  - name: "edges-6-38"
    input: {prices: [1, 0, 0, 1, 10000]}
    output: 10000
  - name: "edges-6-39"
    input: {prices: [0, 0, 0, 1, 1, 1]}
    output: 1
  - name: "edges-6-40"
    input: {prices: [999, 2, 2, 2, 0, 0]}
    output: 0
  - name: "edges-6-41"
    input: {prices: [9999, 9, 9999, 9, 9999, 9]}
    output: 9990
  - name: "edges-6-42"
    input: {prices: [9998, 9998, 10000, 10000]}
    output: 2
  - name: "edges-6-43"
    input: {prices: [0, 10000, 1, 2, 2]}
    output: 10000
  - name: "edges-6-44"
    input: {prices: [9999, 9998]}
    output: 0
  - name: "edges-6-45"
    input: {prices: [8192, 8192, 8192, 8192]}
    output: 0
  - name: "edges-6-46"
    input: {prices: [99, 255, 9999, 10000, 99]}
    output: 9901
  - name: "edges-6-47"
    input: {prices: [1, 10000, 9998, 9999]}
    output: 9999
  - name: "edges-6-48"
    input: {prices: [9998, 10000, 10000, 10000, 9998]}
    output: 2
  - name: "edges-6-49"
    input: {prices: [9996, 9997, 10000, 10000]}
    output: 4
  - name: "edges-6-50"
    input: {prices: [1, 10000, 1, 0]}
    output: 9999
  - name: "dense-20-1"
    input: {prices: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]}
    output: 0
  - name: "dense-20-2"
    input: {prices: [8, 0, 11, 4, 3, 1, 4, 8, 11, 6]}
    output: 11
  - name: "dense-20-3"
    input: {prices: [2, 2, 2, 2, 2, 2, 2, 1, 1, 0, 0, 0, 1, 2, 2]}
    output: 2
  - name: "dense-20-4"
    input: {prices: [0, 0, 1, 2, 2, 2, 1, 0, 1, 0, 1, 0, 1, 1, 3, 0, 1]}
    output: 3
  - name: "dense-20-5"
    input: {prices: [2, 1, 0, 3, 1, 2, 0, 0, 1, 0, 3, 0, 3, 2, 3, 0, 3, 0]}
    output: 3
  - name: "dense-20-6"
    input: {prices: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 0
  - name: "dense-20-7"
    input: {prices: [0, 0, 1, 0, 1, 0, 0, 1, 1]}
    output: 1
  - name: "dense-20-8"
    input: {prices: [39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 39, 26]}
    output: 0
  - name: "dense-20-9"
    input: {prices: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 19]}
    output: 19
  - name: "dense-20-10"
    input: {prices: [2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-20-11"
    input: {prices: [3, 3, 3, 3, 3, 3, 3, 1]}
    output: 0
  - name: "dense-20-12"
    input: {prices: [0, 0, 0, 2, 0, 2, 1, 2, 1, 1, 0, 1, 0, 2, 0, 0, 0, 1]}
    output: 2
  - name: "dense-20-13"
    input: {prices: [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 36]}
    output: 31
  - name: "dense-20-14"
    input: {prices: [9, 20, 1, 14, 11, 22, 1, 4, 6, 15, 17, 13]}
    output: 21
  - name: "dense-20-15"
    input: {prices: [8, 8, 7, 11, 4, 0, 3, 2, 4, 7, 3, 2, 7, 4, 6, 5, 7, 10]}
    output: 10
  - name: "dense-20-16"
    input: {prices: [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]}
    output: 0
  - name: "dense-20-17"
    input: {prices: [8, 8, 8, 8, 32, 8, 8, 8, 8, 8, 8, 32, 8, 32, 32, 32]}
    output: 24
  - name: "dense-20-18"
    input: {prices: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]}
    output: 15
  - name: "dense-20-19"
    input: {prices: [1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
    output: 1
  - name: "dense-20-20"
    input: {prices: [7, 7, 2, 2, 3, 6, 3, 10, 10, 6, 3, 9, 1, 7, 2, 3, 6, 7]}
    output: 8
  - name: "dense-20-21"
    input: {prices: [39, 15, 51, 65, 21, 51, 50, 47, 8, 4, 22, 5, 12, 5, 49, 47, 66]}
    output: 62
  - name: "dense-20-22"
    input: {prices: [3, 1, 2, 2, 2, 1, 1, 1, 0, 0, 2]}
    output: 2
  - name: "dense-20-23"
    input: {prices: [2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1, 2, 1, 1]}
    output: 1
  - name: "dense-20-24"
    input: {prices: [0, 0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0]}
    output: 1
  - name: "dense-20-25"
    input: {prices: [0, 1, 2, 3, 4, 5, 6, 7, 8]}
    output: 8
  - name: "dense-20-26"
    input: {prices: [3, 14, 11, 16, 4, 2, 6, 0, 13, 11, 14, 17, 3]}
    output: 17
  - name: "dense-20-27"
    input: {prices: [0, 1, 1, 1, 2, 3, 3, 4, 4, 5, 6, 8, 8, 8, 10, 11]}
    output: 11
  - name: "dense-20-28"
    input: {prices: [15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 15, 4]}
    output: 0
  - name: "dense-20-29"
    input: {prices: [1, 2, 0, 0, 1, 2, 0, 0, 1, 0, 2, 1]}
    output: 2
  - name: "dense-20-30"
    input: {prices: [2, 1, 2, 1, 2, 1, 2, 1, 2]}
    output: 1
  - name: "dense-20-31"
    input: {prices: [16, 0, 15, 0, 5, 0, 8, 19]}
    output: 19
  - name: "dense-20-32"
    input: {prices: [0, 512, 1024, 1536, 2048, 2560, 3072, 3584, 4096, 4608, 5120, 5632, 6144]}
    output: 6144
  - name: "dense-20-33"
    input: {prices: [2, 0, 3, 4, 0]}
    output: 4
  - name: "dense-20-34"
    input: {prices: [47, 32, 60, 31, 28, 13, 5, 52, 66, 14, 65, 65, 3, 48, 50]}
    output: 61
  - name: "dense-20-35"
    input: {prices: [2, 0, 9, 8, 7, 3, 10, 1]}
    output: 10
  - name: "dense-20-36"
    input: {prices: [0, 8, 5, 3, 1, 2, 11, 1, 8, 2, 7]}
    output: 11
  - name: "dense-20-37"
    input: {prices: [8, 8, 8, 8, 8, 8, 10, 10, 10, 7, 7, 7, 8, 8, 8, 8, 8]}
    output: 2
  - name: "dense-20-38"
    input: {prices: [0, 1, 2, 2, 1, 0, 0, 1, 2, 0, 1, 2, 1, 0, 1, 0, 1, 1, 2]}
    output: 2
  - name: "dense-20-39"
    input: {prices: [17, 4, 20, 20, 16, 10, 20, 0, 16, 8, 22, 8]}
    output: 22
  - name: "dense-20-40"
    input: {prices: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18]}
    output: 18
