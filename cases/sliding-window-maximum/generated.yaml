# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-7-1"
    input: {nums: [2, 1, 2, 1, 0, 0], k: 5}
    output: [2, 2]
  - name: "generate-7-2"
    input: {nums: [228, -7152], k: 2}
    output: [228]
  - name: "generate-7-3"
    input: {nums: [-12, 3], k: 2}
    output: [3]
  - name: "generate-7-4"
    input: {nums: [-8, -9], k: 2}
    output: [-8]
  - name: "generate-7-5"
    input: {nums: [0, -2, -1, -1, 2, -2], k: 2}
    output: [0, -1, -1, 2, 2]
  - name: "generate-7-6"
    input: {nums: [4976, -4459], k: 1}
    output: [4976, -4459]
  - name: "generate-7-7"
    input: {nums: [0, 2, 0, 2, 2, 1, 2], k: 3}
    output: [2, 2, 2, 2, 2]
  - name: "generate-7-8"
    input: {nums: [-11, 17, 20, 7, 16, 13, -1], k: 2}
    output: [17, 20, 20, 16, 16, 13]
  - name: "generate-7-9"
    input: {nums: [0, -3, 3, 2, -3], k: 2}
    output: [0, 3, 3, 2]
  - name: "generate-7-10"
    input: {nums: [-3, -6, -7, -3, -2, -9, -8], k: 7}
    output: [-2]
  - name: "generate-7-11"
    input: {nums: [3, -2], k: 1}
    output: [3, -2]
  - name: "generate-7-12"
    input: {nums: [1, 1, 0, 2], k: 2}
    output: [1, 1, 2]
  - name: "generate-7-13"
    input: {nums: [12, 14, 5, 8, -14, -12], k: 1}
    output: [12, 14, 5, 8, -14, -12]
  - name: "generate-7-14"
    input: {nums: [-3, -1], k: 2}
    output: [-1]
  - name: "generate-7-15"
    input: {nums: [1, -10, -17, -13, 20, -18, 18], k: 2}
    output: [1, -10, -13, 20, 20, 18]
  - name: "generate-7-16"
    input: {nums: [2, 1], k: 1}
    output: [2, 1]
  - name: "generate-7-17"
    input: {nums: [-3, 2], k: 1}
    output: [-3, 2]
  - name: "generate-7-18"
    input: {nums: [-1, -2, -2, 1], k: 2}
    output: [-1, -2, 1]
  - name: "generate-7-19"
    input: {nums: [2, 1, 1, 0, 0], k: 5}
    output: [2]
  - name: "generate-7-20"
    input: {nums: [-1], k: 1}
    output: [-1]
  - name: "generate-7-21"
    input: {nums: [0], k: 1}
    output: [0]
  - name: "generate-7-22"
    input: {nums: [-2097, -9874, 7166, 7987, -1434, 5741], k: 3}
    output: [7166, 7987, 7987, 7987]
  - name: "generate-15-1"
    input: {nums: [-3, -4, -9, -7, -8, -5, -3, -1, -8, -8, -7, -4], k: 3}
    output: [-3, -4, -7, -5, -3, -1, -1, -1, -7, -4]
  - name: "generate-15-2"
    input: {nums: [1, 0, 0], k: 1}
    output: [1, 0, 0]
  - name: "generate-15-3"
    input: {nums: [2, 1, 0, 1, 2], k: 1}
    output: [2, 1, 0, 1, 2]
  - name: "generate-15-4"
    input: {nums: [0, 2, 3, 3, 0, -3, 1, 0, 2, 1, -3, -2, 0], k: 11}
    output: [3, 3, 3]
  - name: "generate-15-5"
    input: {nums: [-9, -3, -7, -7, -9, -5, -4, -4, -5, -8, -4, -5, -1, -9], k: 6}
    output: [-3, -3, -4, -4, -4, -4, -4, -1, -1]
  - name: "generate-15-6"
    input: {nums: [8356, -2577, -2202, 7718, 1662, 2732, 7708, -6029, 989, 2050, 8101, 7047, 1476, -9530, -8448], k: 5}
    output: [8356, 7718, 7718, 7718, 7708, 7708, 8101, 8101, 8101, 8101, 8101]
  - name: "generate-15-7"
    input: {nums: [-1, -2, -14, -16, 17, -12, -1, 16, 13, -16, 6], k: 3}
    output: [-1, -2, 17, 17, 17, 16, 16, 16, 13]
  - name: "generate-15-8"
    input: {nums: [-3, -2, -3, -3, -6, -6, -5, -3, -8, -3, -9, -4, -5, -3, -2], k: 7}
    output: [-2, -2, -3, -3, -3, -3, -3, -3, -2]
  - name: "generate-15-9"
    input: {nums: [8525, -8983, -2283, -4501, -8326, 3052, -4152, -9205, -7618, 4501], k: 1}
    output: [8525, -8983, -2283, -4501, -8326, 3052, -4152, -9205, -7618, 4501]
  - name: "generate-15-10"
    input: {nums: [-9, -6, -7, -4, -4, -4, -1, -1, -2, -9, -7, -8], k: 5}
    output: [-4, -4, -1, -1, -1, -1, -1, -1]
  - name: "generate-15-11"
    input: {nums: [-9, -4], k: 2}
    output: [-4]
  - name: "generate-15-12"
    input: {nums: [20, 2, 0, -18], k: 1}
    output: [20, 2, 0, -18]
  - name: "generate-15-13"
    input: {nums: [-8750, -794, -8353, -5779, 1094, 7766, 6126, 5708], k: 2}
    output: [-794, -794, -5779, 1094, 7766, 7766, 6126]
  - name: "generate-15-14"
    input: {nums: [-1, -2, -9, -4, -9, -8], k: 1}
    output: [-1, -2, -9, -4, -9, -8]
  - name: "generate-15-15"
    input: {nums: [-2, -8, -6], k: 3}
    output: [-2]
  - name: "generate-15-16"
    input: {nums: [1, 1, 0, 0, -1, -2], k: 3}
    output: [1, 1, 0, 0]
  - name: "generate-15-17"
    input: {nums: [8073, 3010, 8448, 686, 2341, -7802, 3217, -6972], k: 1}
    output: [8073, 3010, 8448, 686, 2341, -7802, 3217, -6972]
  - name: "generate-15-18"
    input: {nums: [-8, -1, -8, -9, -4, -9, -3, -1, -4, -4, -1, -5, -1, -2], k: 5}
    output: [-1, -1, -3, -1, -1, -1, -1, -1, -1, -1]
  - name: "generate-15-19"
    input: {nums: [5, 0, 1, -18, -16, -6], k: 6}
    output: [5]
  - name: "generate-15-20"
    input: {nums: [1, 1, 1, 1, 1], k: 5}
    output: [1]
  - name: "generate-15-21"
    input: {nums: [0, 2, 2, 1, 2], k: 1}
    output: [0, 2, 2, 1, 2]
  - name: "generate-15-22"
    input: {nums: [-1, -7, -13, -12], k: 3}
    output: [-1, -7]
  - name: "generate-15-23"
    input: {nums: [4, 8, 9, 2, -12, -20, 2, 18, 10, -10, -10], k: 1}
    output: [4, 8, 9, 2, -12, -20, 2, 18, 10, -10, -10]
  - name: "generate-15-24"
    input: {nums: [2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0], k: 1}
    output: [2, 2, 1, 1, 1, 1, 1, 0, 0, 0, 0]
  - name: "generate-200-1"
    generate: {with: generate, size: 200, seed: 200001, digest: 936ce8f5c975473440febc569320c139}
    output: [9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894, 9894]
  - name: "generate-200-2"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0], k: 3}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]
  - name: "generate-200-3"
    input: {nums: [-2, 0, 2, -3, -1, 0, 3, -1, -1, 1, 0, 0, 3, 0, -2, -1, -1, 0, -2, -1, 0, 0, -1, 1, 0, -2, 1, -1, -2, 1, 1, -3, 0, 3, 3, -2, 2, 1, 3, -3, -1, 3, 1, -1, -1, -2, 1, 3, 3, 2, -2, -1, -3, 2, 1, -3, 0, 1, 2, 2, -3, 2, 2, -2, 0, -2, 1, 3, 3, -3, -1, -2, -1, 1, -1, -1, -3, 3, 3, -3, 1, 1, 0], k: 44}
    output: [3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3, 3]
  - name: "generate-200-4"
    input: {nums: [-1, 2, -2, 3, 0, 3, 2, -3, 0, 2, -3, 0, 3, 1, 0, -2, 2, -1, 3, 3, 1, -2, 3, 1, -1, 3, -3, -2, 1, -3, 0, 0, 2, -1, 3, -2, 1, -2, 0, 3, -1, 1, 0, -1, 3, -1, -2, -2, 1, 0, 2, -2, 1, -1, -3, -1, 2, 3, 2, -3, 3, 3, -2, 2, 0, -1, 2, 3, 3, 0, 1, 0, 1, -3, -3, 0, 1, 3, 2, -1, 2, 1, 3, -1, 0, 3, 1, -3, -3, 1, 1, 3, 2, -2, 2, 1, -2, -3, -2, -2, 0, 3, 2, 2, -2, -3, 1, 0, 3, 3, -2, -1, 3, -2, -3, -3, -2, -2, -2, -1, -2, 1, -3, 2, 2, 2, 0, 1, 2, 2, 2, 0, 0, 1, 3, 0, 0, 1, 0, 2], k: 2}
    output: [2, 2, 3, 3, 3, 3, 2, 0, 2, 2, 0, 3, 3, 1, 0, 2, 2, 3, 3, 3, 1, 3, 3, 1, 3, 3, -2, 1, 1, 0, 0, 2, 2, 3, 3, 1, 1, 0, 3, 3, 1, 1, 0, 3, 3, -1, -2, 1, 1, 2, 2, 1, 1, -1, -1, 2, 3, 3, 2, 3, 3, 3, 2, 2, 0, 2, 3, 3, 3, 1, 1, 1, 1, -3, 0, 1, 3, 3, 2, 2, 2, 3, 3, 0, 3, 3, 1, -3, 1, 1, 3, 3, 2, 2, 2, 1, -2, -2, -2, 0, 3, 3, 2, 2, -2, 1, 1, 3, 3, 3, -1, 3, 3, -2, -3, -2, -2, -2, -1, -1, 1, 1, 2, 2, 2, 2, 1, 2, 2, 2, 2, 0, 1, 3, 3, 0, 1, 1, 2]
  - name: "generate-200-5"
    input: {nums: [-1, -1, -8, -8, -1, -7, -3, -3, -1, -1, -9, -5, -4, -3, -7, -9, -4, -6, -5, -5, -7, -4, -4, -6, -3, -2, -9, -9, -5, -8, -8, -4, -5, -9, -6, -4, -6, -5, -1, -7, -5, -1, -3, -8, -5, -8, -6, -8, -9, -5, -1, -6, -6, -6, -9, -9, -2, -6, -3, -3, -7, -1, -6, -2, -9, -1, -5, -4, -7, -1, -6, -3, -3, -6, -2, -6, -9, -8, -9, -8, -3, -6, -6, -7, -2, -7, -9, -1, -8, -5, -7, -9, -1, -2, -4, -1, -3, -6, -7, -3], k: 2}
    output: [-1, -1, -8, -1, -1, -3, -3, -1, -1, -1, -5, -4, -3, -3, -7, -4, -4, -5, -5, -5, -4, -4, -4, -3, -2, -2, -9, -5, -5, -8, -4, -4, -5, -6, -4, -4, -5, -1, -1, -5, -1, -1, -3, -5, -5, -6, -6, -8, -5, -1, -1, -6, -6, -6, -9, -2, -2, -3, -3, -3, -1, -1, -2, -2, -1, -1, -4, -4, -1, -1, -3, -3, -3, -2, -2, -6, -8, -8, -8, -3, -3, -6, -6, -2, -2, -7, -1, -1, -5, -5, -7, -1, -1, -2, -1, -1, -3, -6, -3]
  - name: "generate-200-6"
    input: {nums: [3, 2, -2, -3, 1, 2, 2, -1, 3, 1, 3, 0, 2, 3, -2, -3, -3, 2, -1, -2, 1, 0, 3, 0, 1, 3, 0, 2, -3, 0, -1, -1, 2, 0, 3, 0, 0, -1, 0, 0, -1, -1, -1, -3, -2, -1, -2, -2, 3, -1, 0, 3, 3, 0, -3, -1, 3, 3, 1, 0, 0, -2, -2, -3, -1, -1, 3, -2, -1, 1, 3, -1, -1, 1, 3, -1, -2, 1, 3, 2, 1, 1, -2, 2, 2, -3, 3, -3, -2, 3, 1, 1, -2, 2, 0, 1, -3, -2, 3, -1, -3, 2, -1, -2, 1, 2, -2, 2, 0, -3, -2, -3, -2, -1, 2, 3, -1, 0, 0, -1, 2, 1, -2, 3, 0, 2, -3, -2, -3, -1, 0, -3, -2, 0], k: 1}
    output: [3, 2, -2, -3, 1, 2, 2, -1, 3, 1, 3, 0, 2, 3, -2, -3, -3, 2, -1, -2, 1, 0, 3, 0, 1, 3, 0, 2, -3, 0, -1, -1, 2, 0, 3, 0, 0, -1, 0, 0, -1, -1, -1, -3, -2, -1, -2, -2, 3, -1, 0, 3, 3, 0, -3, -1, 3, 3, 1, 0, 0, -2, -2, -3, -1, -1, 3, -2, -1, 1, 3, -1, -1, 1, 3, -1, -2, 1, 3, 2, 1, 1, -2, 2, 2, -3, 3, -3, -2, 3, 1, 1, -2, 2, 0, 1, -3, -2, 3, -1, -3, 2, -1, -2, 1, 2, -2, 2, 0, -3, -2, -3, -2, -1, 2, 3, -1, 0, 0, -1, 2, 1, -2, 3, 0, 2, -3, -2, -3, -1, 0, -3, -2, 0]
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: 75620679e4a35486a20c16dc09738fc4}
    output_digest: "0b793d0ba64dae66b0845bc6fb5847e4"
  - name: "rising-100000-1"
    generate: {with: rising, size: 100000, seed: 100000001, digest: f312b4c1641c4e84aa50d612ba4bbb21}
    output_digest: "3fa4d262534b9507e5fa6dff823c4447"
  - name: "narrow-100000-1"
    generate: {with: narrow, size: 100000, seed: 100000001, digest: 9f5c98823daf9ff016368ac75ec13c96}
    output_digest: "7f03ee12eae8afbdb19fe57b42370141"
  - name: "level-100000-1"
    generate: {with: level, size: 100000, seed: 100000001, digest: b2475076851f9d079850f6b358b1300b}
    output_digest: "3f9fd2ba61082f4ee1b0bcedf27bba99"
  - name: "whole-100000-1"
    generate: {with: whole, size: 100000, seed: 100000001, digest: 0ae9e5b1b6567ddec90add04630c2254}
    output: [10000]
  - name: "every-6-1"
    input: {nums: [1], k: 1}
    output: [1]
  - name: "every-6-2"
    input: {nums: [-1, -1], k: 1}
    output: [-1, -1]
  - name: "every-6-3"
    input: {nums: [-1, 0], k: 1}
    output: [-1, 0]
  - name: "every-6-4"
    input: {nums: [-1, 1], k: 1}
    output: [-1, 1]
  - name: "every-6-5"
    input: {nums: [0, -1], k: 1}
    output: [0, -1]
  - name: "every-6-6"
    input: {nums: [0, 0], k: 1}
    output: [0, 0]
  - name: "every-6-7"
    input: {nums: [0, 1], k: 1}
    output: [0, 1]
  - name: "every-6-8"
    input: {nums: [1, -1], k: 1}
    output: [1, -1]
  - name: "every-6-9"
    input: {nums: [1, 0], k: 1}
    output: [1, 0]
  - name: "every-6-10"
    input: {nums: [1, 1], k: 1}
    output: [1, 1]
  - name: "every-6-11"
    input: {nums: [-1, -1], k: 2}
    output: [-1]
  - name: "every-6-12"
    input: {nums: [-1, 0], k: 2}
    output: [0]
  - name: "every-6-13"
    input: {nums: [-1, 1], k: 2}
    output: [1]
  - name: "every-6-14"
    input: {nums: [0, -1], k: 2}
    output: [0]
  - name: "every-6-15"
    input: {nums: [0, 0], k: 2}
    output: [0]
  - name: "every-6-16"
    input: {nums: [0, 1], k: 2}
    output: [1]
  - name: "every-6-17"
    input: {nums: [1, -1], k: 2}
    output: [1]
  - name: "every-6-18"
    input: {nums: [1, 0], k: 2}
    output: [1]
  - name: "every-6-19"
    input: {nums: [1, 1], k: 2}
    output: [1]
  - name: "every-6-20"
    input: {nums: [-1, -1, -1], k: 1}
    output: [-1, -1, -1]
  - name: "every-6-21"
    input: {nums: [-1, -1, 0], k: 1}
    output: [-1, -1, 0]
  - name: "every-6-22"
    input: {nums: [-1, -1, 1], k: 1}
    output: [-1, -1, 1]
  - name: "every-6-23"
    input: {nums: [-1, 0, -1], k: 1}
    output: [-1, 0, -1]
  - name: "every-6-24"
    input: {nums: [-1, 0, 0], k: 1}
    output: [-1, 0, 0]
  - name: "every-6-25"
    input: {nums: [-1, 0, 1], k: 1}
    output: [-1, 0, 1]
  - name: "every-6-26"
    input: {nums: [-1, 1, -1], k: 1}
    output: [-1, 1, -1]
  - name: "every-6-27"
    input: {nums: [-1, 1, 0], k: 1}
    output: [-1, 1, 0]
  - name: "every-6-28"
    input: {nums: [-1, 1, 1], k: 1}
    output: [-1, 1, 1]
  - name: "every-6-29"
    input: {nums: [0, -1, -1], k: 1}
    output: [0, -1, -1]
  - name: "every-6-30"
    input: {nums: [0, -1, 0], k: 1}
    output: [0, -1, 0]
  - name: "every-6-31"
    input: {nums: [0, -1, 1], k: 1}
    output: [0, -1, 1]
  - name: "every-6-32"
    input: {nums: [0, 0, -1], k: 1}
    output: [0, 0, -1]
  - name: "every-6-33"
    input: {nums: [0, 0, 0], k: 1}
    output: [0, 0, 0]
  - name: "every-6-34"
    input: {nums: [0, 0, 1], k: 1}
    output: [0, 0, 1]
  - name: "every-6-35"
    input: {nums: [0, 1, -1], k: 1}
    output: [0, 1, -1]
  - name: "every-6-36"
    input: {nums: [0, 1, 0], k: 1}
    output: [0, 1, 0]
  - name: "every-6-37"
    input: {nums: [0, 1, 1], k: 1}
    output: [0, 1, 1]
  - name: "every-6-38"
    input: {nums: [1, -1, -1], k: 1}
    output: [1, -1, -1]
  - name: "every-6-39"
    input: {nums: [1, -1, 0], k: 1}
    output: [1, -1, 0]
  - name: "every-6-40"
    input: {nums: [1, -1, 1], k: 1}
    output: [1, -1, 1]
  - name: "every-6-41"
    input: {nums: [1, 0, -1], k: 1}
    output: [1, 0, -1]
  - name: "every-6-42"
    input: {nums: [1, 0, 1], k: 1}
    output: [1, 0, 1]
  - name: "every-6-43"
    input: {nums: [1, 1, -1], k: 1}
    output: [1, 1, -1]
  - name: "every-6-44"
    input: {nums: [1, 1, 0], k: 1}
    output: [1, 1, 0]
  - name: "every-6-45"
    input: {nums: [1, 1, 1], k: 1}
    output: [1, 1, 1]
  - name: "every-6-46"
    input: {nums: [-1, -1, -1], k: 2}
    output: [-1, -1]
  - name: "every-6-47"
    input: {nums: [-1, -1, 0], k: 2}
    output: [-1, 0]
  - name: "every-6-48"
    input: {nums: [-1, -1, 1], k: 2}
    output: [-1, 1]
  - name: "every-6-49"
    input: {nums: [-1, 0, -1], k: 2}
    output: [0, 0]
  - name: "every-6-50"
    input: {nums: [-1, 0, 0], k: 2}
    output: [0, 0]
  - name: "every-6-51"
    input: {nums: [-1, 0, 1], k: 2}
    output: [0, 1]
  - name: "every-6-52"
    input: {nums: [-1, 1, -1], k: 2}
    output: [1, 1]
  - name: "every-6-53"
    input: {nums: [-1, 1, 0], k: 2}
    output: [1, 1]
  - name: "every-6-54"
    input: {nums: [-1, 1, 1], k: 2}
    output: [1, 1]
  - name: "every-6-55"
    input: {nums: [0, -1, -1], k: 2}
    output: [0, -1]
  - name: "every-6-56"
    input: {nums: [0, -1, 0], k: 2}
    output: [0, 0]
  - name: "every-6-57"
    input: {nums: [0, -1, 1], k: 2}
    output: [0, 1]
  - name: "every-6-58"
    input: {nums: [0, 0, -1], k: 2}
    output: [0, 0]
  - name: "every-6-59"
    input: {nums: [0, 0, 0], k: 2}
    output: [0, 0]
  - name: "every-6-60"
    input: {nums: [0, 0, 1], k: 2}
    output: [0, 1]
  - name: "every-6-61"
    input: {nums: [0, 1, -1], k: 2}
    output: [1, 1]
  - name: "every-6-62"
    input: {nums: [0, 1, 0], k: 2}
    output: [1, 1]
  - name: "every-6-63"
    input: {nums: [0, 1, 1], k: 2}
    output: [1, 1]
  - name: "every-6-64"
    input: {nums: [1, -1, -1], k: 2}
    output: [1, -1]
  - name: "every-6-65"
    input: {nums: [1, -1, 0], k: 2}
    output: [1, 0]
  - name: "every-6-66"
    input: {nums: [1, -1, 1], k: 2}
    output: [1, 1]
  - name: "every-6-67"
    input: {nums: [1, 0, -1], k: 2}
    output: [1, 0]
  - name: "every-6-68"
    input: {nums: [1, 0, 0], k: 2}
    output: [1, 0]
  - name: "every-6-69"
    input: {nums: [1, 0, 1], k: 2}
    output: [1, 1]
  - name: "every-6-70"
    input: {nums: [1, 1, -1], k: 2}
    output: [1, 1]
  - name: "every-6-71"
    input: {nums: [1, 1, 0], k: 2}
    output: [1, 1]
  - name: "every-6-72"
    input: {nums: [1, 1, 1], k: 2}
    output: [1, 1]
  - name: "every-6-73"
    input: {nums: [-1, -1, -1], k: 3}
    output: [-1]
  - name: "every-6-74"
    input: {nums: [-1, -1, 0], k: 3}
    output: [0]
  - name: "every-6-75"
    input: {nums: [-1, -1, 1], k: 3}
    output: [1]
  - name: "every-6-76"
    input: {nums: [-1, 0, -1], k: 3}
    output: [0]
  - name: "every-6-77"
    input: {nums: [-1, 0, 0], k: 3}
    output: [0]
  - name: "every-6-78"
    input: {nums: [-1, 0, 1], k: 3}
    output: [1]
  - name: "every-6-79"
    input: {nums: [-1, 1, -1], k: 3}
    output: [1]
  - name: "every-6-80"
    input: {nums: [-1, 1, 0], k: 3}
    output: [1]
  - name: "dense-8-1"
    input: {nums: [-30, -19, 1, 20], k: 2}
    output: [-19, 1, 20]
  - name: "dense-8-2"
    input: {nums: [-3, 0, 1, 2], k: 4}
    output: [2]
  - name: "dense-8-3"
    input: {nums: [1, 1, 1, -3, -2, -5, 1], k: 2}
    output: [1, 1, 1, -2, -2, 1]
  - name: "dense-8-4"
    input: {nums: [-3, -3, -3, -3, -3], k: 4}
    output: [-3, -3]
  - name: "dense-8-5"
    input: {nums: [5, 4, 4, 0, -1, 2], k: 1}
    output: [5, 4, 4, 0, -1, 2]
  - name: "dense-8-6"
    input: {nums: [1, 1, 1, 0, 1, 1], k: 6}
    output: [1]
  - name: "dense-8-7"
    input: {nums: [-27, -27], k: 2}
    output: [-27]
  - name: "dense-8-8"
    input: {nums: [0, 0, 0, 0, 0, -2], k: 6}
    output: [0]
  - name: "dense-8-9"
    input: {nums: [-3, -3, 2, 2, 2, 2], k: 1}
    output: [-3, -3, 2, 2, 2, 2]
  - name: "dense-8-10"
    input: {nums: [-3, 3, -3, 3, -3], k: 3}
    output: [3, 3, 3]
  - name: "dense-8-11"
    input: {nums: [-8, -1, -8, -1], k: 1}
    output: [-8, -1, -8, -1]
  - name: "dense-8-12"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048], k: 1}
    output: [0, 2048, 4096, 6144, 0, 2048]
  - name: "dense-8-13"
    input: {nums: [1, 2, -2, -2, -1, 0, -3, 3], k: 1}
    output: [1, 2, -2, -2, -1, 0, -3, 3]
  - name: "dense-8-14"
    input: {nums: [-3, -2, -1, 0, 1, 2, 3, 4], k: 3}
    output: [-1, 0, 1, 2, 3, 4]
  - name: "dense-8-15"
    input: {nums: [-7, 8, 2, 4, 8], k: 5}
    output: [8]
  - name: "dense-8-16"
    input: {nums: [0, 0, 0, 0, 0, 0, 0], k: 4}
    output: [0, 0, 0, 0]
  - name: "dense-8-17"
    input: {nums: [-17, -4, 26, 27, 29, 29], k: 5}
    output: [29, 29]
  - name: "dense-8-18"
    input: {nums: [2, 2, 2, 2, 2, -3], k: 3}
    output: [2, 2, 2, 2]
  - name: "dense-8-19"
    input: {nums: [-2, -2, -2, -2], k: 2}
    output: [-2, -2, -2]
  - name: "dense-8-20"
    input: {nums: [-9, 7, 8, 3, 10, 6, 17, 12], k: 3}
    output: [8, 8, 10, 10, 17, 17]
  - name: "dense-8-21"
    input: {nums: [-3, -2, 2, 3, 3, 2, -2, -3], k: 5}
    output: [3, 3, 3, 3]
  - name: "dense-8-22"
    input: {nums: [-8, -6, -7, -9, -4, -5, -3, -11], k: 6}
    output: [-4, -3, -3]
  - name: "dense-8-23"
    input: {nums: [-7, -7, -4, 10, 3, 3, 4, 5], k: 2}
    output: [-7, -4, 10, 10, 3, 4, 5]
  - name: "dense-8-24"
    input: {nums: [-7, 0, 5, -7], k: 1}
    output: [-7, 0, 5, -7]
  - name: "dense-8-25"
    input: {nums: [5, -5, 0, -2, 1, 0], k: 1}
    output: [5, -5, 0, -2, 1, 0]
  - name: "dense-8-26"
    input: {nums: [-2, -2, -1, -1, 0, 0, 1, 2], k: 1}
    output: [-2, -2, -1, -1, 0, 0, 1, 2]
  - name: "dense-8-27"
    input: {nums: [-1, -1, -2, -2, -1, 0], k: 3}
    output: [-1, -1, -1, 0]
  - name: "dense-8-28"
    input: {nums: [9, 1], k: 1}
    output: [9, 1]
  - name: "dense-8-29"
    input: {nums: [-12, -12, -12, -12, -12, -12, -12], k: 6}
    output: [-12, -12]
  - name: "dense-8-30"
    input: {nums: [1, 0, 1, -1, 1, -1, 0], k: 2}
    output: [1, 1, 1, 1, 1, 0]
  - name: "dense-8-31"
    input: {nums: [-1, 0, 1, -1, 0], k: 1}
    output: [-1, 0, 1, -1, 0]
  - name: "dense-8-32"
    input: {nums: [0, -1, -1, -1, 0, -1, 1, -1], k: 1}
    output: [0, -1, -1, -1, 0, -1, 1, -1]
  - name: "dense-8-33"
    input: {nums: [3, -1, -2, -1, -1, 2, 3, 0], k: 2}
    output: [3, -1, -1, -1, 2, 3, 3]
  - name: "dense-8-34"
    input: {nums: [3, 3, 3, 3], k: 4}
    output: [3]
  - name: "dense-8-35"
    input: {nums: [1, 1, 1, 1, 1, -1], k: 1}
    output: [1, 1, 1, 1, 1, -1]
  - name: "dense-8-36"
    input: {nums: [-1, 2, 2, -1], k: 3}
    output: [2, 2]
  - name: "dense-8-37"
    input: {nums: [1, 1, 3], k: 2}
    output: [1, 3]
  - name: "dense-8-38"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096, 6144], k: 8}
    output: [6144]
  - name: "dense-8-39"
    input: {nums: [8, 7, -10, 10, -6], k: 5}
    output: [10]
  - name: "dense-8-40"
    input: {nums: [-21, -15, -15, -15, -11, 18, 23, 30], k: 8}
    output: [30]
  - name: "dense-8-41"
    input: {nums: [-1, 1, 1, 1], k: 2}
    output: [1, 1, 1]
  - name: "dense-8-42"
    input: {nums: [-2], k: 1}
    output: [-2]
  - name: "dense-8-43"
    input: {nums: [-10, -4, -4, -4, -3, -3, 2, 8], k: 3}
    output: [-4, -4, -3, -3, 2, 8]
  - name: "dense-8-44"
    input: {nums: [-4, -5, 1, 0, -2, -1, -4], k: 4}
    output: [1, 1, 1, 0]
  - name: "dense-8-45"
    input: {nums: [2, 2, 2, -2, 1, 1, -2, -1], k: 1}
    output: [2, 2, 2, -2, 1, 1, -2, -1]
  - name: "dense-8-46"
    input: {nums: [2, -2, -1, -4, -3], k: 2}
    output: [2, -1, -1, -3]
  - name: "dense-8-47"
    input: {nums: [1, 0, -2, -4, 1, 3, -4, 4], k: 1}
    output: [1, 0, -2, -4, 1, 3, -4, 4]
  - name: "dense-8-48"
    input: {nums: [-7, -7, -7, -7, 4], k: 2}
    output: [-7, -7, -7, 4]
  - name: "dense-8-49"
    input: {nums: [0, 2048, 4096, 6144, 0], k: 2}
    output: [2048, 4096, 6144, 6144]
  - name: "dense-8-50"
    input: {nums: [0, 4096, 0], k: 1}
    output: [0, 4096, 0]
  - name: "dense-8-51"
    input: {nums: [-5, -2, 2, -2, -5], k: 3}
    output: [2, 2, 2]
  - name: "dense-8-52"
    input: {nums: [0, 2048, 4096, 6144, 0], k: 5}
    output: [6144]
  - name: "dense-8-53"
    input: {nums: [-6, 2, 7, -3, -4, -5, 7, 7], k: 1}
    output: [-6, 2, 7, -3, -4, -5, 7, 7]
  - name: "dense-8-54"
    input: {nums: [12, 28, -17, 9, 24], k: 3}
    output: [28, 28, 24]
  - name: "dense-8-55"
    input: {nums: [-4, -5, 1, 2, 0, -2, -6], k: 3}
    output: [1, 2, 2, 2, 0]
  - name: "dense-8-56"
    input: {nums: [0, -1, 1, -2, -1, 0, -3, 0], k: 1}
    output: [0, -1, 1, -2, -1, 0, -3, 0]
  - name: "dense-8-57"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096, 6144], k: 1}
    output: [0, 2048, 4096, 6144, 0, 2048, 4096, 6144]
  - name: "dense-8-58"
    input: {nums: [-3, -1, 2], k: 3}
    output: [2]
  - name: "dense-8-59"
    input: {nums: [-8], k: 1}
    output: [-8]
  - name: "dense-8-60"
    input: {nums: [-2, -1, -3, 2, 2, 2], k: 4}
    output: [2, 2, 2]
  - name: "dense-8-61"
    input: {nums: [-3, -10, 8, 1, 5, -7], k: 3}
    output: [8, 8, 8, 5]
  - name: "dense-8-62"
    input: {nums: [0, 1, -9, -9, -4, -2, -3], k: 4}
    output: [1, 1, -2, -2]
  - name: "dense-8-63"
    input: {nums: [1, 1, -2, 2, 1, -1, -1], k: 3}
    output: [1, 2, 2, 2, 1]
  - name: "dense-8-64"
    input: {nums: [-1, 2, -8, -5, -4, -3, 1, -7], k: 3}
    output: [2, 2, -4, -3, 1, 1]
  - name: "dense-8-65"
    input: {nums: [-1, -1, -1, -1, -1, -1], k: 2}
    output: [-1, -1, -1, -1, -1]
  - name: "dense-8-66"
    input: {nums: [-1, -1, -1, -1, -1, -1], k: 1}
    output: [-1, -1, -1, -1, -1, -1]
  - name: "dense-8-67"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 0], k: 3}
    output: [2, 2, 2, 2, 2, 2]
  - name: "dense-8-68"
    input: {nums: [-12, 2, -28, 6, -6, 26], k: 6}
    output: [26]
  - name: "dense-8-69"
    input: {nums: [-1, 0, 1, 2, 3, 4, 5, 6], k: 1}
    output: [-1, 0, 1, 2, 3, 4, 5, 6]
  - name: "dense-8-70"
    input: {nums: [-1, 2, -10, 2, 8, 10, 3, 6], k: 3}
    output: [2, 2, 8, 10, 10, 10]
  - name: "dense-8-71"
    input: {nums: [-1, 1, -1, -1, 1], k: 2}
    output: [1, 1, -1, 1]
  - name: "dense-8-72"
    input: {nums: [1, -4, -1, -4, 2, 5], k: 1}
    output: [1, -4, -1, -4, 2, 5]
  - name: "dense-8-73"
    input: {nums: [0, -1, 2, -1, 2, 2, -1, -2], k: 2}
    output: [0, 2, 2, 2, 2, 2, -1]
  - name: "dense-8-74"
    input: {nums: [-1, 3, -3, -2, -5, 1, -6], k: 1}
    output: [-1, 3, -3, -2, -5, 1, -6]
  - name: "dense-8-75"
    input: {nums: [-5, -3, -1, 2, 4, 4, 5], k: 5}
    output: [4, 4, 5]
  - name: "dense-8-76"
    input: {nums: [1, 1, 0, 0, 0, -1, -1], k: 2}
    output: [1, 1, 0, 0, 0, -1]
  - name: "dense-8-77"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096, 6144], k: 5}
    output: [6144, 6144, 6144, 6144]
  - name: "dense-8-78"
    input: {nums: [-6, 10, 28, -1, 11, -14, -11], k: 6}
    output: [28, 28]
  - name: "dense-8-79"
    input: {nums: [5, 5, 5, 5, 5, 5], k: 2}
    output: [5, 5, 5, 5, 5]
  - name: "dense-8-80"
    input: {nums: [-5, 5, -3, -2], k: 3}
    output: [5, 5]
  - name: "dense-8-81"
    input: {nums: [0, -1, 1, 0, -1, 0, -1], k: 4}
    output: [1, 1, 1, 0]
  - name: "dense-8-82"
    input: {nums: [-1, -1, 0, -2, -2, -1, -1, -2], k: 2}
    output: [-1, 0, 0, -2, -1, -1, -1]
  - name: "dense-8-83"
    input: {nums: [-4, 8, -16, 7, -22, 20], k: 3}
    output: [8, 8, 7, 20]
  - name: "dense-8-84"
    input: {nums: [4, 4, -2, 2, 1, -4, 2], k: 4}
    output: [4, 4, 2, 2]
  - name: "dense-8-85"
    input: {nums: [1, -1, 0, 1, -1, -1, 1, -1], k: 2}
    output: [1, 0, 1, 1, -1, 1, 1]
  - name: "dense-8-86"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048, 4096], k: 4}
    output: [6144, 6144, 6144, 6144]
  - name: "dense-8-87"
    input: {nums: [-1, 2], k: 2}
    output: [2]
  - name: "dense-8-88"
    input: {nums: [1, -3], k: 1}
    output: [1, -3]
  - name: "dense-8-89"
    input: {nums: [-3, -1, 0, 1, 0, -1, -3], k: 4}
    output: [1, 1, 1, 1]
  - name: "dense-8-90"
    input: {nums: [0, 1, 2, 1, 0, 1, 2], k: 3}
    output: [2, 2, 2, 1, 2]
  - name: "dense-8-91"
    input: {nums: [4, 5, -1, -2, -3, -3, -2, -5], k: 3}
    output: [5, 5, -1, -2, -2, -2]
  - name: "dense-8-92"
    input: {nums: [0, 1, 2, 0, 2, -3], k: 1}
    output: [0, 1, 2, 0, 2, -3]
  - name: "dense-8-93"
    input: {nums: [0, 2048, 4096, 6144, 0, 2048], k: 3}
    output: [4096, 6144, 6144, 6144]
  - name: "dense-8-94"
    input: {nums: [-10, -9, -8, -7, -6, -5, -4, -3], k: 1}
    output: [-10, -9, -8, -7, -6, -5, -4, -3]
  - name: "dense-8-95"
    input: {nums: [29, 6, -14, -29, -5, 8, 17], k: 7}
    output: [29]
  - name: "dense-8-96"
    input: {nums: [-25, -2, -25, 16, 21, -29], k: 4}
    output: [16, 21, 21]
  - name: "dense-8-97"
    input: {nums: [19, 7, 8, 12, 15, -9], k: 4}
    output: [19, 15, 15]
  - name: "dense-8-98"
    input: {nums: [0, 0, 0, 0, 0, 0, 0, 0], k: 2}
    output: [0, 0, 0, 0, 0, 0, 0]
  - name: "dense-8-99"
    input: {nums: [2, 2, 2, 2, 2, 3], k: 3}
    output: [2, 2, 2, 3]
  - name: "dense-8-100"
    input: {nums: [-1, 1, 0, -1, 0, 0, 0], k: 4}
    output: [1, 1, 0, 0]
  - name: "edges-6-1"
    input: {nums: [10, 10, 10], k: 1}
    output: [10, 10, 10]
  - name: "edges-6-2"
    input: {nums: [-10000, -9999, -9998], k: 3}
    output: [-9998]
  - name: "edges-6-3"
    input: {nums: [-9999, -1000, -1000, -142, 2497], k: 5}
    output: [2497]
  - name: "edges-6-4"
    input: {nums: [8192, -9999, -9999, 8193], k: 3}
    output: [8192, 8193]
  - name: "edges-6-5"
    input: {nums: [9999, 10, 9998, 9999, 9999, 10000], k: 2}
    output: [9999, 9998, 9999, 9999, 10000]
  - name: "edges-6-6"
    input: {nums: [9996, 9998, 9999, 9997], k: 3}
    output: [9999, 9999]
  - name: "edges-6-7"
    input: {nums: [10000, -10000, -9999, -9998], k: 4}
    output: [10000]
  - name: "edges-6-8"
    input: {nums: [10000, 128], k: 1}
    output: [10000, 128]
  - name: "edges-6-9"
    input: {nums: [10000, 10000, 10000, -10000], k: 4}
    output: [10000]
  - name: "edges-6-10"
    input: {nums: [-10000, 10000, -10000, -1, 2], k: 3}
    output: [10000, 10000, 2]
  - name: "edges-6-11"
    input: {nums: [10000, 10000, 10000, 10000], k: 3}
    output: [10000, 10000]
  - name: "edges-6-12"
    input: {nums: [10000, 10000, 10000, -10000, 10000], k: 4}
    output: [10000, 10000]
  - name: "edges-6-13"
    input: {nums: [0, 10000, 128, 10000], k: 3}
    output: [10000, 10000]
  - name: "edges-6-14"
    input: {nums: [-10000, -10000, -10000, -10000, -10000], k: 1}
    output: [-10000, -10000, -10000, -10000, -10000]
  - name: "edges-6-15"
    input: {nums: [0, 4096, 0, 4096], k: 2}
    output: [4096, 4096, 4096]
  - name: "edges-6-16"
    input: {nums: [-8600, -6204, -128, -128, -128, 1588], k: 1}
    output: [-8600, -6204, -128, -128, -128, 1588]
  - name: "edges-6-17"
    input: {nums: [-10000, 10000, 10000, -10000], k: 2}
    output: [10000, 10000, 10000]
  - name: "edges-6-18"
    input: {nums: [10000, 9999, 10000, -1000, 10000, 9998], k: 6}
    output: [10000]
  - name: "edges-6-19"
    input: {nums: [-10000, -10000, -10000, -10000, -10000, -10000], k: 1}
    output: [-10000, -10000, -10000, -10000, -10000, -10000]
  - name: "edges-6-20"
    input: {nums: [9999, 256, 9998, 9999], k: 2}
    output: [9999, 9998, 9999]
  - name: "edges-6-21"
    input: {nums: [-1, -1, -2, -10000], k: 3}
    output: [-1, -1]
  - name: "edges-6-22"
    input: {nums: [0, -10000], k: 1}
    output: [0, -10000]
  - name: "edges-6-23"
    input: {nums: [8192, 129, 8192, 8192, 127], k: 4}
    output: [8192, 8192]
  - name: "edges-6-24"
    input: {nums: [1000, 10000], k: 1}
    output: [1000, 10000]
  - name: "edges-6-25"
    input: {nums: [-10000, -10000, -10000, -10000, -9999], k: 2}
    output: [-10000, -10000, -10000, -9999]
  - name: "edges-6-26"
    input: {nums: [-8210, -9999, -8210], k: 2}
    output: [-8210, -8210]
  - name: "edges-6-27"
    input: {nums: [8010, -7785], k: 1}
    output: [8010, -7785]
  - name: "edges-6-28"
    input: {nums: [9, -9998, -9998], k: 2}
    output: [9, -9998]
  - name: "edges-6-29"
    input: {nums: [9, 8191, 8191, 9, 8191], k: 1}
    output: [9, 8191, 8191, 9, 8191]
  - name: "edges-6-30"
    input: {nums: [1000, 0, 1000, 0, 1000], k: 1}
    output: [1000, 0, 1000, 0, 1000]
  - name: "edges-6-31"
    input: {nums: [-9999, -10000, -10000, -10000, -10000], k: 2}
    output: [-9999, -10000, -10000, -10000]
  - name: "edges-6-32"
    input: {nums: [1, 1, -5087], k: 1}
    output: [1, 1, -5087]
  - name: "edges-6-33"
    input: {nums: [2, 2, 2, 2, 2, 2], k: 6}
    output: [2]
  - name: "edges-6-34"
    input: {nums: [9999, 9999, 9999, 1, -10000, 9999], k: 6}
    output: [9999]
  - name: "edges-6-35"
    input: {nums: [5619, 4606, 9999, -100, 9999], k: 2}
    output: [5619, 9999, 9999, 9999]
  - name: "edges-6-36"
    input: {nums: [-128, -128, -9998, -9999, -10000, -10000], k: 2}
    output: [-128, -128, -9998, -9999, -10000]
  - name: "edges-6-37"
    input: {nums: [-10000, 1, 10000, -100, 1, 1], k: 1}
    output: [-10000, 1, 10000, -100, 1, 1]
  - name: "edges-6-38"
    input: {nums: [-10000, -10000, -9998], k: 2}
    output: [-10000, -9998]
  - name: "edges-6-39"
    input: {nums: [-10000, 10000], k: 1}
    output: [-10000, 10000]
  - name: "edges-6-40"
    input: {nums: [-10000, -1000, 10000, 10000], k: 2}
    output: [-1000, 10000, 10000]
  - name: "edges-6-41"
    input: {nums: [0, 4096, 0, 4096], k: 4}
    output: [4096]
  - name: "edges-6-42"
    input: {nums: [-9998, -9998, 256, -10000], k: 3}
    output: [256, 256]
  - name: "edges-6-43"
    input: {nums: [-10000, -9999, 10000, -9999, -10000], k: 5}
    output: [10000]
  - name: "edges-6-44"
    input: {nums: [-9999, -9999, -9999, -9998, -9998, -10000], k: 4}
    output: [-9998, -9998, -9998]
  - name: "edges-6-45"
    input: {nums: [0, 4096, 0, 4096], k: 1}
    output: [0, 4096, 0, 4096]
  - name: "edges-6-46"
    input: {nums: [-100, 1, -128, -2], k: 1}
    output: [-100, 1, -128, -2]
  - name: "edges-6-47"
    input: {nums: [-9998, -9998, -9998, -9998, -9998, -9998], k: 2}
    output: [-9998, -9998, -9998, -9998, -9998]
  - name: "edges-6-48"
    input: {nums: [-10000, -10000, -10000, -10000], k: 1}
    output: [-10000, -10000, -10000, -10000]
  - name: "edges-6-49"
    input: {nums: [10000, 10000, 9998, 9998, 10000, 9999], k: 6}
    output: [10000]
  - name: "edges-6-50"
    input: {nums: [10000, 10000, 10000, 1000], k: 4}
    output: [10000]
  - name: "dense-20-1"
    input: {nums: [-8, -10, -8, 3, -7, -6, -5, 1, 4, -2, 3, 2, -11, -10, 3, 1, 5, 1, 3], k: 11}
    output: [4, 4, 4, 4, 4, 4, 5, 5, 5]
  - name: "dense-20-2"
    input: {nums: [-11, 8, 5, 3, 8, -5, -11, -2, -9, -8], k: 1}
    output: [-11, 8, 5, 3, 8, -5, -11, -2, -9, -8]
  - name: "dense-20-3"
    input: {nums: [-2, -2, -1, -2, -1, -1, 1, 0, 1, 1, 2, -1, -1, -1, -2], k: 3}
    output: [-1, -1, -1, -1, 1, 1, 1, 1, 2, 2, 2, -1, -1]
  - name: "dense-20-4"
    input: {nums: [2, -1, -1, -1, 2, 1, 3, 1, 2, 1, 2, 2, -3, 0, 2, 0, 0], k: 1}
    output: [2, -1, -1, -1, 2, 1, 3, 1, 2, 1, 2, 2, -3, 0, 2, 0, 0]
  - name: "dense-20-5"
    input: {nums: [-2, -4, 4, -16, -8, -1, 2, 1, -15, -7, -12, -6, 0, -13, -14, 7, 5, -11], k: 2}
    output: [-2, 4, 4, -8, -1, 2, 2, 1, -7, -7, -6, 0, 0, -13, 7, 7, 5]
  - name: "dense-20-6"
    input: {nums: [-2, -1, -2, 0, -2, 0, -2, 0, 0, 1, -1, -1, 2, -2, -1, -1, 1, 0, -2], k: 3}
    output: [-1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 2, -1, 1, 1, 1]
  - name: "dense-20-7"
    input: {nums: [-1, 0, -1, 0, 0, -1, -1, -1, 1], k: 3}
    output: [0, 0, 0, 0, 0, -1, 1]
  - name: "dense-20-8"
    input: {nums: [8, 13, 47, -27, -10, -33, 20, 11, 49, 5, 48, 5, -61, 51, -31, -17, -20, 52, 23, 35], k: 13}
    output: [49, 51, 51, 51, 51, 52, 52, 52]
  - name: "dense-20-9"
    input: {nums: [2, -2, -2, -2, 1, -1, 1, -1, -1, 2, -2, 0, 2, 2, 0, 2, -1, 1, 2, 2], k: 2}
    output: [2, -2, -2, 1, 1, 1, 1, -1, 2, 2, 0, 2, 2, 2, 2, 2, 1, 2, 2]
  - name: "dense-20-10"
    input: {nums: [-2, -2, -2, -2, -2, -2, -1, 0, 0, -2, -2, -2, -1, -2, 0, 0], k: 2}
    output: [-2, -2, -2, -2, -2, -1, 0, 0, 0, -2, -2, -1, -1, 0, 0]
  - name: "dense-20-11"
    input: {nums: [2, -2, 1, 2, -2, 3, 1, 2], k: 3}
    output: [2, 2, 2, 3, 3, 3]
  - name: "dense-20-12"
    input: {nums: [-2, -2, -1, 0, 0, 1, 1, 1, 2, 2, 1, 1, 1, 0, 0, -1, -2, -2], k: 1}
    output: [-2, -2, -1, 0, 0, 1, 1, 1, 2, 2, 1, 1, 1, 0, 0, -1, -2, -2]
  - name: "dense-20-13"
    input: {nums: [18, -23, 43, -12, 12, 23, -58, -44, 8, -7, 59, -14, -39, -7, 24, 23], k: 4}
    output: [43, 43, 43, 23, 23, 23, 8, 59, 59, 59, 59, 24, 24]
  - name: "dense-20-14"
    input: {nums: [-9, -8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2], k: 11}
    output: [1, 2]
  - name: "dense-20-15"
    input: {nums: [0, 1024, 2048, 3072, 4096, 5120, 6144, 7168, 8192, 0, 1024, 2048, 3072, 4096, 5120, 6144, 7168, 8192], k: 9}
    output: [8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192]
  - name: "dense-20-16"
    input: {nums: [-1, 0, 1, 1, 1, -1, 1, -1, 1, -1, 1, 1, -1, 1, 1, 1, -1], k: 2}
    output: [0, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-20-17"
    input: {nums: [-49, -46, -33, -31, -9, -7, -4, 14, -23, 25, 30, 31, 36, 47, 57, 62], k: 3}
    output: [-33, -31, -9, -7, -4, 14, 14, 25, 30, 31, 36, 47, 57, 62]
  - name: "dense-20-18"
    input: {nums: [11, -2, 11, -2, 11, -2, 11, -2, 11, -2, 11, -2, 11, -2, 11, -2], k: 5}
    output: [11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11]
  - name: "dense-20-19"
    input: {nums: [-1, -1, -1, -1, -1, 0, 0, 1, 1, 1, 1, 1, 1], k: 2}
    output: [-1, -1, -1, -1, 0, 0, 1, 1, 1, 1, 1, 1]
  - name: "dense-20-20"
    input: {nums: [4, 4, 5, -1, 6, -9, -9, 11, 7, -7, 3, -3, 4, 5, 11, -3, -2, 4], k: 8}
    output: [11, 11, 11, 11, 11, 11, 11, 11, 11, 11, 11]
  - name: "dense-20-21"
    input: {nums: [24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24], k: 4}
    output: [24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24, 24]
  - name: "dense-20-22"
    input: {nums: [3, -3, -2, 2, 0, -2, 0, 2, -1, 1, 0], k: 2}
    output: [3, -2, 2, 2, 0, 0, 2, 2, 1, 1]
  - name: "dense-20-23"
    input: {nums: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2], k: 2}
    output: [2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2]
  - name: "dense-20-24"
    input: {nums: [0, 0, -1, 1, 0, 0, 1, 1, 1, 0, 1, -1, 0, 1, -1, 1, -1, 1, 0], k: 1}
    output: [0, 0, -1, 1, 0, 0, 1, 1, 1, 0, 1, -1, 0, 1, -1, 1, -1, 1, 0]
  - name: "dense-20-25"
    input: {nums: [-1, -1, -1, 0, 0, 0, 0, 1, 1], k: 2}
    output: [-1, -1, 0, 0, 0, 0, 1, 1]
  - name: "dense-20-26"
    input: {nums: [-1, -9, 9, 4, 13, 1, -4, 21, -5, -11, 7, -12, -2], k: 9}
    output: [21, 21, 21, 21, 21]
  - name: "dense-20-27"
    input: {nums: [-11, -10, -9, -5, -5, 0, 1, 2, 2, 3, 4, 5, 6, 8, 8, 11], k: 9}
    output: [2, 3, 4, 5, 6, 8, 8, 11]
  - name: "dense-20-28"
    input: {nums: [0, -10, -12, 1, -2, -5, -4, -13, -11, -15, -1, -6], k: 12}
    output: [1]
  - name: "dense-20-29"
    input: {nums: [-2, -2, -1, -1, -1, 0, 0, 1, 1, 1, 1, 2], k: 3}
    output: [-1, -1, -1, 0, 0, 1, 1, 1, 1, 2]
  - name: "dense-20-30"
    input: {nums: [-2, -1, 0, 2, 2, 2, 0, -1, -2], k: 2}
    output: [-1, 0, 2, 2, 2, 2, 0, -1]
  - name: "dense-20-31"
    input: {nums: [-8, 1, 11, 0, 17, -16, -7, 11], k: 1}
    output: [-8, 1, 11, 0, 17, -16, -7, 11]
  - name: "dense-20-32"
    input: {nums: [-1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1, -1], k: 12}
    output: [-1, -1]
  - name: "dense-20-33"
    input: {nums: [6, 8, 0, -10, 7], k: 1}
    output: [6, 8, 0, -10, 7]
  - name: "dense-20-34"
    input: {nums: [-53, 61, 56, 26, 10, -37, -66, 27, -63, -63, 7, -30, -33, -47, 2], k: 8}
    output: [61, 61, 56, 27, 27, 27, 27, 27]
  - name: "dense-20-35"
    input: {nums: [-2, -2, -2, -1, -1, 1, 3, 3], k: 3}
    output: [-2, -1, -1, 1, 3, 3]
  - name: "dense-20-36"
    input: {nums: [11, 6, 3, 4, -10, 2, -4, 4, -4, -4, -9], k: 8}
    output: [11, 6, 4, 4]
  - name: "dense-20-37"
    input: {nums: [-1, 3, 8, -1, 3, 8, -1, 3, 8, -1, 3, 8, -1, 3, 8, -1, 3], k: 10}
    output: [8, 8, 8, 8, 8, 8, 8, 8]
  - name: "dense-20-38"
    input: {nums: [-2, -1, 2, 1, 1, 2, -2, 1, 2, -2, 2, 0, 2, 0, 2, 2, -2, -1, 2], k: 2}
    output: [-1, 2, 2, 1, 2, 2, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, -1, 2]
  - name: "dense-20-39"
    input: {nums: [-18, -18, -10, 21, -18, 0, -10, 17, -22, 17, -18, 21], k: 3}
    output: [-10, 21, 21, 21, 0, 17, 17, 17, 17, 21]
  - name: "dense-20-40"
    input: {nums: [0, 1024, 2048, 3072, 4096, 5120, 6144, 7168, 8192, 0, 1024, 2048, 3072, 4096, 5120, 6144, 7168, 8192, 0], k: 9}
    output: [8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192, 8192]
