# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {piles: [2], h: 1}
    output: 2
  - name: "every-4-2"
    input: {piles: [3], h: 1}
    output: 3
  - name: "every-4-3"
    input: {piles: [1], h: 2}
    output: 1
  - name: "every-4-4"
    input: {piles: [2], h: 2}
    output: 1
  - name: "every-4-5"
    input: {piles: [3], h: 2}
    output: 2
  - name: "every-4-6"
    input: {piles: [1, 1], h: 2}
    output: 1
  - name: "every-4-7"
    input: {piles: [1, 2], h: 2}
    output: 2
  - name: "every-4-8"
    input: {piles: [1, 3], h: 2}
    output: 3
  - name: "every-4-9"
    input: {piles: [2, 1], h: 2}
    output: 2
  - name: "every-4-10"
    input: {piles: [2, 2], h: 2}
    output: 2
  - name: "every-4-11"
    input: {piles: [2, 3], h: 2}
    output: 3
  - name: "every-4-12"
    input: {piles: [3, 1], h: 2}
    output: 3
  - name: "every-4-13"
    input: {piles: [3, 2], h: 2}
    output: 3
  - name: "every-4-14"
    input: {piles: [3, 3], h: 2}
    output: 3
  - name: "every-4-15"
    input: {piles: [1], h: 3}
    output: 1
  - name: "every-4-16"
    input: {piles: [2], h: 3}
    output: 1
  - name: "every-4-17"
    input: {piles: [3], h: 3}
    output: 1
  - name: "every-4-18"
    input: {piles: [1, 1], h: 3}
    output: 1
  - name: "every-4-19"
    input: {piles: [1, 2], h: 3}
    output: 1
  - name: "every-4-20"
    input: {piles: [1, 3], h: 3}
    output: 2
  - name: "every-4-21"
    input: {piles: [2, 1], h: 3}
    output: 1
  - name: "every-4-22"
    input: {piles: [2, 2], h: 3}
    output: 2
  - name: "every-4-23"
    input: {piles: [2, 3], h: 3}
    output: 2
  - name: "every-4-24"
    input: {piles: [3, 1], h: 3}
    output: 2
  - name: "every-4-25"
    input: {piles: [3, 2], h: 3}
    output: 2
  - name: "every-4-26"
    input: {piles: [3, 3], h: 3}
    output: 3
  - name: "every-4-27"
    input: {piles: [1, 1, 1], h: 3}
    output: 1
  - name: "every-4-28"
    input: {piles: [1, 1, 2], h: 3}
    output: 2
  - name: "every-4-29"
    input: {piles: [1, 1, 3], h: 3}
    output: 3
  - name: "every-4-30"
    input: {piles: [1, 2, 1], h: 3}
    output: 2
  - name: "every-4-31"
    input: {piles: [1, 2, 2], h: 3}
    output: 2
  - name: "every-4-32"
    input: {piles: [1, 2, 3], h: 3}
    output: 3
  - name: "every-4-33"
    input: {piles: [1, 3, 1], h: 3}
    output: 3
  - name: "every-4-34"
    input: {piles: [1, 3, 2], h: 3}
    output: 3
  - name: "every-4-35"
    input: {piles: [1, 3, 3], h: 3}
    output: 3
  - name: "every-4-36"
    input: {piles: [2, 1, 1], h: 3}
    output: 2
  - name: "every-4-37"
    input: {piles: [2, 1, 2], h: 3}
    output: 2
  - name: "every-4-38"
    input: {piles: [2, 1, 3], h: 3}
    output: 3
  - name: "every-4-39"
    input: {piles: [2, 2, 1], h: 3}
    output: 2
  - name: "every-4-40"
    input: {piles: [2, 2, 2], h: 3}
    output: 2
  - name: "every-4-41"
    input: {piles: [2, 2, 3], h: 3}
    output: 3
  - name: "every-4-42"
    input: {piles: [2, 3, 1], h: 3}
    output: 3
  - name: "every-4-43"
    input: {piles: [2, 3, 2], h: 3}
    output: 3
  - name: "every-4-44"
    input: {piles: [2, 3, 3], h: 3}
    output: 3
  - name: "every-4-45"
    input: {piles: [3, 1, 1], h: 3}
    output: 3
  - name: "every-4-46"
    input: {piles: [3, 1, 2], h: 3}
    output: 3
  - name: "every-4-47"
    input: {piles: [3, 1, 3], h: 3}
    output: 3
  - name: "every-4-48"
    input: {piles: [3, 2, 1], h: 3}
    output: 3
  - name: "every-4-49"
    input: {piles: [3, 2, 2], h: 3}
    output: 3
  - name: "every-4-50"
    input: {piles: [3, 2, 3], h: 3}
    output: 3
  - name: "dense-8-1"
    input: {piles: [26, 31], h: 4}
    output: 16
  - name: "dense-8-2"
    input: {piles: [2, 1, 1, 1], h: 4}
    output: 2
  - name: "dense-8-3"
    input: {piles: [1, 2], h: 7}
    output: 1
  - name: "dense-8-4"
    input: {piles: [4, 4, 4, 2, 2], h: 5}
    output: 4
  - name: "dense-8-5"
    input: {piles: [4, 3, 3, 1, 4, 2], h: 6}
    output: 4
  - name: "dense-8-6"
    input: {piles: [1, 5, 10, 10, 5, 1], h: 6}
    output: 10
  - name: "dense-8-7"
    input: {piles: [30, 30], h: 2}
    output: 30
  - name: "dense-8-8"
    input: {piles: [5, 5, 4, 1, 4, 2], h: 6}
    output: 5
  - name: "dense-8-9"
    input: {piles: [4, 2, 1, 4, 4, 2], h: 6}
    output: 4
  - name: "dense-8-10"
    input: {piles: [2, 2, 2, 2, 2], h: 5}
    output: 2
  - name: "dense-8-11"
    input: {piles: [10, 7, 10, 7], h: 4}
    output: 10
  - name: "dense-8-12"
    input: {piles: [1, 107898, 215795, 323692, 431589, 539486], h: 6}
    output: 539486
  - name: "dense-8-13"
    input: {piles: [2, 4, 4], h: 8}
    output: 2
  - name: "dense-8-14"
    input: {piles: [1, 2, 3, 4, 5, 6, 7, 8], h: 8}
    output: 8
  - name: "dense-8-15"
    input: {piles: [5, 9, 10, 9, 5], h: 5}
    output: 10
  - name: "dense-8-16"
    input: {piles: [1, 1, 1, 1], h: 7}
    output: 1
  - name: "dense-8-17"
    input: {piles: [14, 16, 16, 18, 25], h: 6}
    output: 18
  - name: "dense-8-18"
    input: {piles: [6, 5, 4], h: 6}
    output: 3
  - name: "dense-8-19"
    input: {piles: [3, 3, 3, 3], h: 4}
    output: 3
  - name: "dense-8-20"
    input: {piles: [1, 107898, 215795, 323692, 431589, 539486], h: 8}
    output: 323692
  - name: "dense-8-21"
    input: {piles: [2, 3, 5, 5, 5, 5, 3, 2], h: 8}
    output: 5
  - name: "dense-8-22"
    input: {piles: [7, 7, 6, 6, 4, 2], h: 8}
    output: 6
  - name: "dense-8-23"
    input: {piles: [2, 2, 3, 6, 7, 8, 10], h: 8}
    output: 8
  - name: "dense-8-24"
    input: {piles: [6, 5, 2, 1], h: 4}
    output: 6
  - name: "dense-8-25"
    input: {piles: [1, 5, 6], h: 6}
    output: 3
  - name: "dense-8-26"
    input: {piles: [4, 1, 3, 1, 1], h: 8}
    output: 2
  - name: "dense-8-27"
    input: {piles: [3, 3, 3, 3, 3, 1], h: 6}
    output: 3
  - name: "dense-8-28"
    input: {piles: [9, 9, 9, 9, 9, 9], h: 7}
    output: 9
  - name: "dense-8-29"
    input: {piles: [2, 2, 2, 2, 2], h: 7}
    output: 2
  - name: "dense-8-30"
    input: {piles: [6], h: 1}
    output: 6
  - name: "dense-8-31"
    input: {piles: [2, 2, 1, 1, 1], h: 5}
    output: 2
  - name: "dense-8-32"
    input: {piles: [1, 2, 2, 2, 1, 2, 1, 2], h: 8}
    output: 2
  - name: "dense-8-33"
    input: {piles: [3, 3, 3, 3, 4], h: 8}
    output: 3
  - name: "dense-8-34"
    input: {piles: [11, 4, 2, 1], h: 4}
    output: 11
  - name: "dense-8-35"
    input: {piles: [2, 1, 1], h: 6}
    output: 1
  - name: "dense-8-36"
    input: {piles: [2, 3, 3, 2], h: 4}
    output: 3
  - name: "dense-8-37"
    input: {piles: [1, 107898, 215795, 323692, 431589, 539486, 647383, 755280], h: 8}
    output: 755280
  - name: "dense-8-38"
    input: {piles: [5, 11, 6, 9, 10], h: 5}
    output: 11
  - name: "dense-8-39"
    input: {piles: [10, 12, 16, 22, 24, 24, 24, 26], h: 8}
    output: 26
  - name: "dense-8-40"
    input: {piles: [1, 2, 2, 1], h: 4}
    output: 2
  - name: "edges-6-1"
    input: {piles: [1, 65537, 131073], h: 3}
    output: 131073
  - name: "edges-6-2"
    input: {piles: [999999, 999999, 2], h: 3}
    output: 999999
  - name: "edges-6-3"
    input: {piles: [2, 99999, 99999, 2], h: 5}
    output: 99999
  - name: "edges-6-4"
    input: {piles: [32767, 32767], h: 4}
    output: 16384
  - name: "edges-6-5"
    input: {piles: [999999999, 999999999, 999999999, 999999999, 999999999, 999999999], h: 6}
    output: 999999999
  - name: "edges-6-6"
    input: {piles: [1000000000, 1000000000, 1000000000, 1000000000], h: 4}
    output: 1000000000
  - name: "edges-6-7"
    input: {piles: [1, 3, 3, 1], h: 4}
    output: 3
  - name: "edges-6-8"
    input: {piles: [32766, 32767], h: 2}
    output: 32767
  - name: "edges-6-9"
    input: {piles: [32768, 1, 1000000000, 1000000000], h: 4}
    output: 1000000000
  - name: "edges-6-10"
    input: {piles: [3, 1, 1000000000, 1, 1], h: 5}
    output: 1000000000
  - name: "edges-6-11"
    input: {piles: [1, 107898, 215795, 323692], h: 4}
    output: 323692
  - name: "edges-6-12"
    input: {piles: [1000000000, 1000000000, 1000000000, 1000000000, 1], h: 5}
    output: 1000000000
  - name: "edges-6-13"
    input: {piles: [999999999, 1000000000, 1], h: 4}
    output: 999999999
  - name: "edges-6-14"
    input: {piles: [1, 1, 1, 1, 1], h: 5}
    output: 1
  - name: "edges-6-15"
    input: {piles: [99997, 99998, 99999], h: 4}
    output: 99998
  - name: "edges-6-16"
    input: {piles: [1000000000, 1000000000, 1000000000, 1000000000, 1000000000, 1000000000], h: 6}
    output: 1000000000
  - name: "edges-6-17"
    input: {piles: [99996, 99999, 99997, 99998], h: 6}
    output: 99997
  - name: "edges-6-18"
    input: {piles: [500000000, 1000000000, 1000000000, 1000000000, 1000000000, 500000000], h: 6}
    output: 1000000000
  - name: "edges-6-19"
    input: {piles: [65536, 65536, 65536], h: 4}
    output: 65536
  - name: "edges-6-20"
    input: {piles: [3, 1000000000, 3, 1000000000], h: 4}
    output: 1000000000
  - name: "edges-6-21"
    input: {piles: [9999, 256, 9999], h: 5}
    output: 5000
  - name: "edges-6-22"
    input: {piles: [9, 1000000000], h: 2}
    output: 1000000000
  - name: "edges-6-23"
    input: {piles: [1, 1, 3, 3, 1], h: 5}
    output: 3
  - name: "edges-6-24"
    input: {piles: [121145041, 121145041, 121145041], h: 3}
    output: 121145041
  - name: "edges-6-25"
    input: {piles: [9, 9], h: 2}
    output: 9
  - name: "edges-6-26"
    input: {piles: [1, 65537], h: 3}
    output: 32769
  - name: "edges-6-27"
    input: {piles: [99999, 100001, 65536, 99999, 99999], h: 5}
    output: 100001
  - name: "edges-6-28"
    input: {piles: [256, 128, 128, 128], h: 5}
    output: 128
  - name: "edges-6-29"
    input: {piles: [253, 256, 255], h: 5}
    output: 253
  - name: "edges-6-30"
    input: {piles: [620391707, 620391708], h: 3}
    output: 620391707
  - name: "edges-6-31"
    input: {piles: [2, 1, 1000000000, 3], h: 6}
    output: 333333334
  - name: "edges-6-32"
    input: {piles: [1, 2, 500000000, 3, 500000001, 500000001], h: 6}
    output: 500000001
  - name: "edges-6-33"
    input: {piles: [118508372, 32767, 152390625, 525381334, 590204582], h: 5}
    output: 590204582
  - name: "edges-6-34"
    input: {piles: [1, 107898, 215795, 323692], h: 6}
    output: 161846
  - name: "edges-6-35"
    input: {piles: [2, 536870912, 2, 3, 3], h: 6}
    output: 268435456
  - name: "edges-6-36"
    input: {piles: [3, 500000001], h: 3}
    output: 250000001
  - name: "edges-6-37"
    input: {piles: [3, 32768], h: 2}
    output: 32768
  - name: "edges-6-38"
    input: {piles: [1000000000, 1000000000, 127, 1], h: 4}
    output: 1000000000
  - name: "edges-6-39"
    input: {piles: [999999998, 1000000000], h: 4}
    output: 500000000
  - name: "edges-6-40"
    input: {piles: [1, 1], h: 4}
    output: 1
  - name: "edges-6-41"
    input: {piles: [1, 1, 99999, 1000000000, 1], h: 5}
    output: 1000000000
  - name: "edges-6-42"
    input: {piles: [1], h: 6}
    output: 1
  - name: "edges-6-43"
    input: {piles: [1, 2, 1, 3], h: 4}
    output: 3
  - name: "edges-6-44"
    input: {piles: [10000, 10000], h: 4}
    output: 5000
  - name: "edges-6-45"
    input: {piles: [3, 3, 3, 1, 2, 2], h: 6}
    output: 3
  - name: "edges-6-46"
    input: {piles: [1, 1000000000, 256], h: 4}
    output: 500000000
  - name: "edges-6-47"
    input: {piles: [256, 1000000000, 1000000000, 1000000000, 999999998, 999999998], h: 6}
    output: 1000000000
  - name: "edges-6-48"
    input: {piles: [1000000000, 999999999, 999999998], h: 4}
    output: 999999999
  - name: "edges-6-49"
    input: {piles: [2, 1, 2, 1], h: 5}
    output: 2
  - name: "edges-6-50"
    input: {piles: [1, 2, 1000000000], h: 3}
    output: 1000000000
  - name: "edges-6-51"
    input: {piles: [1000000000, 1000000000], h: 2}
    output: 1000000000
  - name: "edges-6-52"
    input: {piles: [1, 1000000000, 1000000000, 10, 1, 1000000000], h: 6}
    output: 1000000000
  - name: "edges-6-53"
    input: {piles: [1, 1000000], h: 2}
    output: 1000000
  - name: "edges-6-54"
    input: {piles: [971894486, 827018684, 662638909], h: 4}
    output: 827018684
  - name: "edges-6-55"
    input: {piles: [1000000000, 1000000000, 9999, 1000000000], h: 5}
    output: 1000000000
  - name: "edges-6-56"
    input: {piles: [500000000, 2], h: 2}
    output: 500000000
  - name: "edges-6-57"
    input: {piles: [16777215, 1000000000, 999999998, 999999999, 1000000000], h: 5}
    output: 1000000000
  - name: "edges-6-58"
    input: {piles: [100000, 1000000000, 1000000000], h: 4}
    output: 1000000000
  - name: "edges-6-59"
    input: {piles: [1000000000, 2, 1, 32767], h: 4}
    output: 1000000000
  - name: "edges-6-60"
    input: {piles: [32768, 32768, 1000000000, 32768, 32768], h: 5}
    output: 1000000000
  - name: "edges-6-61"
    input: {piles: [16777216, 3], h: 3}
    output: 8388608
  - name: "edges-6-62"
    input: {piles: [2, 2, 3, 2, 3], h: 6}
    output: 3
  - name: "edges-6-63"
    input: {piles: [2], h: 6}
    output: 1
  - name: "edges-6-64"
    input: {piles: [10001, 10001], h: 5}
    output: 5001
  - name: "edges-6-65"
    input: {piles: [32767, 3, 3, 3], h: 5}
    output: 16384
  - name: "edges-6-66"
    input: {piles: [1, 9999, 9999, 9999, 9999, 1], h: 6}
    output: 9999
  - name: "edges-6-67"
    input: {piles: [1000000000, 1000000000, 1000000000], h: 3}
    output: 1000000000
  - name: "edges-6-68"
    input: {piles: [1000000000, 1000000000], h: 3}
    output: 1000000000
  - name: "edges-6-69"
    input: {piles: [1, 65537, 131073, 196609], h: 4}
    output: 196609
  - name: "edges-6-70"
    input: {piles: [128, 354741966, 598798665], h: 6}
    output: 199599555
  - name: "little_time-8-1"
    input: {piles: [24, 38, 26, 21, 49, 60, 2, 7], h: 20}
    output: 13
  - name: "little_time-8-2"
    input: {piles: [27, 26, 51], h: 12}
    output: 9
  - name: "little_time-8-3"
    input: {piles: [639392039, 288534219, 196973732, 167330048, 93095564], h: 7}
    output: 288534219
  - name: "little_time-8-4"
    input: {piles: [37, 40, 60, 59], h: 15}
    output: 15
  - name: "little_time-8-5"
    input: {piles: [9, 11, 2, 7, 6], h: 11}
    output: 4
  - name: "little_time-8-6"
    input: {piles: [9, 4, 11, 1, 5, 10], h: 7}
    output: 10
  - name: "little_time-8-7"
    input: {piles: [3, 11, 12, 11, 12, 1, 4, 10], h: 29}
    output: 3
  - name: "little_time-8-8"
    input: {piles: [672, 90, 951, 68, 783], h: 17}
    output: 168
  - name: "little_time-8-9"
    input: {piles: [39, 7, 11, 54], h: 14}
    output: 9
  - name: "little_time-8-10"
    input: {piles: [32, 38, 34, 56], h: 9}
    output: 19
  - name: "little_time-8-11"
    input: {piles: [7, 53, 13, 53, 33, 17], h: 11}
    output: 18
  - name: "little_time-8-12"
    input: {piles: [40], h: 4}
    output: 10
  - name: "little_time-8-13"
    input: {piles: [267646659, 608572302, 157066825, 253890284], h: 8}
    output: 202857434
  - name: "little_time-8-14"
    input: {piles: [692320135, 814382419, 301334384, 247556794, 926604330, 706102717], h: 22}
    output: 185320866
  - name: "little_time-8-15"
    input: {piles: [7, 5, 12, 2, 5, 11], h: 21}
    output: 3
  - name: "little_time-8-16"
    input: {piles: [449973783, 462882215, 543613709], h: 4}
    output: 462882215
  - name: "little_time-8-17"
    input: {piles: [465, 679, 751, 455, 566, 487, 779], h: 17}
    output: 283
  - name: "little_time-8-18"
    input: {piles: [373, 251, 459, 189, 878], h: 16}
    output: 153
  - name: "little_time-8-19"
    input: {piles: [6, 10], h: 5}
    output: 4
  - name: "little_time-8-20"
    input: {piles: [938, 182, 265, 652, 124, 147, 61, 170], h: 10}
    output: 469
  - name: "little_time-8-21"
    input: {piles: [56, 51, 41, 21, 44], h: 8}
    output: 41
  - name: "little_time-8-22"
    input: {piles: [12, 1, 9, 9, 7, 7], h: 17}
    output: 3
  - name: "little_time-8-23"
    input: {piles: [990, 465, 188, 829, 175, 674, 267], h: 10}
    output: 495
  - name: "little_time-8-24"
    input: {piles: [24, 34, 2, 50, 3, 16], h: 14}
    output: 12
  - name: "little_time-8-25"
    input: {piles: [8, 1, 2, 6, 12], h: 5}
    output: 12
  - name: "little_time-8-26"
    input: {piles: [11, 9, 3, 8], h: 14}
    output: 3
  - name: "little_time-8-27"
    input: {piles: [353, 908], h: 8}
    output: 177
  - name: "little_time-8-28"
    input: {piles: [1, 5, 1, 6, 2, 3, 10], h: 7}
    output: 10
  - name: "little_time-8-29"
    input: {piles: [10, 3, 10, 9, 4, 5, 9, 9], h: 24}
    output: 3
  - name: "little_time-8-30"
    input: {piles: [628638070], h: 3}
    output: 209546024
  - name: "little_time-8-31"
    input: {piles: [1, 11, 3, 1, 2], h: 19}
    output: 1
  - name: "little_time-8-32"
    input: {piles: [514], h: 1}
    output: 514
  - name: "little_time-8-33"
    input: {piles: [956], h: 4}
    output: 239
  - name: "little_time-8-34"
    input: {piles: [12, 8, 5, 7], h: 12}
    output: 3
  - name: "little_time-8-35"
    input: {piles: [11, 40, 51, 23, 60, 18, 10], h: 8}
    output: 51
  - name: "little_time-8-36"
    input: {piles: [464], h: 3}
    output: 155
  - name: "little_time-8-37"
    input: {piles: [5, 50], h: 7}
    output: 9
  - name: "little_time-8-38"
    input: {piles: [5, 6, 7], h: 5}
    output: 5
  - name: "little_time-8-39"
    input: {piles: [309766144, 425977512, 953937516], h: 10}
    output: 190787504
  - name: "little_time-8-40"
    input: {piles: [36, 30, 53, 26, 23, 60], h: 15}
    output: 18
  - name: "little_time-8-41"
    input: {piles: [58, 57, 59, 23, 46, 41, 18], h: 23}
    output: 15
  - name: "little_time-8-42"
    input: {piles: [5], h: 1}
    output: 5
  - name: "little_time-8-43"
    input: {piles: [1, 6], h: 6}
    output: 2
  - name: "little_time-8-44"
    input: {piles: [752564560, 835151077, 285852382, 692421486, 982938021, 708560712], h: 18}
    output: 278383693
  - name: "little_time-8-45"
    input: {piles: [10, 6, 7, 11, 11, 2], h: 7}
    output: 11
  - name: "little_time-8-46"
    input: {piles: [531415729, 90938552, 235022057], h: 8}
    output: 117511029
  - name: "little_time-8-47"
    input: {piles: [7, 1, 6, 2], h: 5}
    output: 6
  - name: "little_time-8-48"
    input: {piles: [844030836, 285087292, 114783539, 125781236, 50535486, 685358360], h: 22}
    output: 114226394
  - name: "little_time-8-49"
    input: {piles: [2, 9], h: 4}
    output: 3
  - name: "little_time-8-50"
    input: {piles: [277, 83, 376, 621, 596, 569, 711, 67], h: 12}
    output: 376
  - name: "little_time-8-51"
    input: {piles: [603, 501], h: 6}
    output: 201
  - name: "little_time-8-52"
    input: {piles: [4, 7, 2, 4, 5, 8, 3, 5], h: 29}
    output: 2
  - name: "little_time-8-53"
    input: {piles: [152, 521, 428, 913, 644], h: 9}
    output: 428
  - name: "little_time-8-54"
    input: {piles: [181, 35, 874, 797, 322, 864, 499], h: 17}
    output: 266
  - name: "little_time-8-55"
    input: {piles: [967, 23, 37, 774, 123, 360], h: 17}
    output: 162
  - name: "little_time-8-56"
    input: {piles: [8, 10, 7, 3, 6, 10, 2, 5], h: 30}
    output: 2
  - name: "little_time-8-57"
    input: {piles: [940, 456, 907, 282, 544, 463, 249], h: 15}
    output: 303
  - name: "little_time-8-58"
    input: {piles: [780, 619, 756], h: 6}
    output: 390
  - name: "little_time-8-59"
    input: {piles: [952, 969, 144, 111], h: 11}
    output: 238
  - name: "little_time-8-60"
    input: {piles: [58, 1, 8], h: 3}
    output: 58
  - name: "little_time-8-61"
    input: {piles: [19, 14, 53, 49, 34, 14], h: 17}
    output: 14
  - name: "little_time-8-62"
    input: {piles: [1, 4, 11, 11, 2, 3], h: 7}
    output: 11
  - name: "little_time-8-63"
    input: {piles: [190, 248, 878, 804], h: 8}
    output: 293
  - name: "little_time-8-64"
    input: {piles: [618, 867, 372, 634, 966, 393], h: 7}
    output: 867
  - name: "little_time-8-65"
    input: {piles: [439463239, 740085990, 485498859, 27315832, 90266069, 914222925], h: 23}
    output: 130603275
  - name: "little_time-8-66"
    input: {piles: [230158738, 701131934], h: 8}
    output: 116855323
  - name: "little_time-8-67"
    input: {piles: [904594634, 176762982, 651302241, 24520780], h: 13}
    output: 162825561
  - name: "little_time-8-68"
    input: {piles: [559, 313, 254, 205], h: 9}
    output: 187
  - name: "little_time-8-69"
    input: {piles: [44, 18], h: 2}
    output: 44
  - name: "little_time-8-70"
    input: {piles: [580258616, 55050384], h: 6}
    output: 116051724
  - name: "little_time-8-71"
    input: {piles: [45, 3, 51, 43, 3, 58, 7, 36], h: 18}
    output: 18
  - name: "little_time-8-72"
    input: {piles: [12, 12, 1, 5, 12, 3, 3], h: 28}
    output: 2
  - name: "little_time-8-73"
    input: {piles: [53, 10, 19, 33, 7, 60], h: 8}
    output: 33
  - name: "little_time-8-74"
    input: {piles: [539, 143, 522], h: 9}
    output: 143
  - name: "little_time-8-75"
    input: {piles: [194, 295, 35, 165, 825], h: 14}
    output: 138
  - name: "little_time-8-76"
    input: {piles: [966139136, 379560771, 158375714], h: 3}
    output: 966139136
  - name: "little_time-8-77"
    input: {piles: [53, 50, 1, 8, 6], h: 15}
    output: 9
  - name: "little_time-8-78"
    input: {piles: [716591253, 43066856, 762557910, 942690979, 392660569, 404716054], h: 16}
    output: 238863751
  - name: "little_time-8-79"
    input: {piles: [10], h: 4}
    output: 3
  - name: "little_time-8-80"
    input: {piles: [53, 2, 31, 3, 32, 52], h: 7}
    output: 52
  - name: "little_time-8-81"
    input: {piles: [800783613, 415395751, 820012481, 604238437, 179830511, 464076396, 515397084, 188355503], h: 26}
    output: 179830511
  - name: "little_time-8-82"
    input: {piles: [544, 555, 170, 929, 131, 219, 552, 997], h: 10}
    output: 555
  - name: "little_time-8-83"
    input: {piles: [4], h: 2}
    output: 2
  - name: "little_time-8-84"
    input: {piles: [4, 21, 37, 60, 31], h: 17}
    output: 11
  - name: "little_time-8-85"
    input: {piles: [319321870, 571681737, 832857616, 61277693], h: 11}
    output: 190560579
  - name: "little_time-8-86"
    input: {piles: [419758749, 779072989, 467828935], h: 9}
    output: 209879375
  - name: "little_time-8-87"
    input: {piles: [43, 33, 25, 34, 9, 47, 8, 52], h: 16}
    output: 22
  - name: "little_time-8-88"
    input: {piles: [136412773, 864992881, 573633963, 453452756, 409652691], h: 15}
    output: 191211321
  - name: "little_time-8-89"
    input: {piles: [909262776], h: 4}
    output: 227315694
  - name: "little_time-8-90"
    input: {piles: [523632978, 118173259, 433268057, 556553224, 671773603, 335545482, 738668607], h: 9}
    output: 556553224
  - name: "little_time-8-91"
    input: {piles: [1, 9], h: 6}
    output: 2
  - name: "little_time-8-92"
    input: {piles: [3, 7, 2, 9, 2], h: 12}
    output: 3
  - name: "little_time-8-93"
    input: {piles: [380280313, 722127063, 797936078], h: 4}
    output: 722127063
  - name: "little_time-8-94"
    input: {piles: [327611618, 901214031, 950151393], h: 3}
    output: 950151393
  - name: "little_time-8-95"
    input: {piles: [190490567, 447418365, 293406407, 407123107, 477361022], h: 14}
    output: 149139455
  - name: "little_time-8-96"
    input: {piles: [44, 52, 9, 4], h: 7}
    output: 22
  - name: "little_time-8-97"
    input: {piles: [412, 98, 482, 619, 412, 709], h: 10}
    output: 412
  - name: "little_time-8-98"
    input: {piles: [524145017, 391153443, 10461124, 571463604, 875098928, 105245447], h: 6}
    output: 875098928
  - name: "little_time-8-99"
    input: {piles: [205552277, 932380108, 891342686, 484611453, 108525302, 733742936, 976236907, 584481594], h: 11}
    output: 733742936
  - name: "little_time-8-100"
    input: {piles: [693, 541, 566, 907, 529, 913, 264, 356], h: 32}
    output: 177
  - name: "little_time-8-101"
    input: {piles: [9, 11, 7, 4, 2, 2, 3, 4], h: 24}
    output: 2
  - name: "little_time-8-102"
    input: {piles: [12], h: 3}
    output: 4
  - name: "little_time-8-103"
    input: {piles: [610, 901, 618], h: 6}
    output: 451
  - name: "little_time-8-104"
    input: {piles: [50], h: 2}
    output: 25
  - name: "little_time-8-105"
    input: {piles: [7, 31, 35, 11], h: 14}
    output: 7
  - name: "little_time-8-106"
    input: {piles: [10, 1, 1, 7, 9, 11, 8], h: 11}
    output: 7
  - name: "little_time-8-107"
    input: {piles: [42, 43, 43], h: 6}
    output: 22
  - name: "little_time-8-108"
    input: {piles: [923870842, 804190918, 500238571, 651396901, 111754315], h: 17}
    output: 201047730
  - name: "little_time-8-109"
    input: {piles: [415470595, 8695167, 689519072, 705509814], h: 14}
    output: 141101963
  - name: "little_time-8-110"
    input: {piles: [524525340, 864993975, 664688399, 871537641], h: 14}
    output: 221562800
  - name: "little_time-8-111"
    input: {piles: [43, 26, 4, 25, 55], h: 19}
    output: 9
  - name: "little_time-8-112"
    input: {piles: [712, 379, 370, 568], h: 9}
    output: 284
  - name: "little_time-8-113"
    input: {piles: [72089989, 732550600], h: 2}
    output: 732550600
  - name: "little_time-8-114"
    input: {piles: [5], h: 4}
    output: 2
  - name: "little_time-8-115"
    input: {piles: [2, 3, 4, 2, 2, 8], h: 6}
    output: 8
  - name: "little_time-8-116"
    input: {piles: [35, 59, 31], h: 7}
    output: 20
  - name: "little_time-8-117"
    input: {piles: [143738618, 521737747, 838729191, 909140487, 466078934, 342395425, 279165019], h: 10}
    output: 466078934
  - name: "little_time-8-118"
    input: {piles: [833, 553, 619, 531, 314, 412, 505], h: 7}
    output: 833
  - name: "little_time-8-119"
    input: {piles: [306496119, 224718618, 438620105, 957947174, 286329531, 568381452, 377437866, 442655243], h: 29}
    output: 143164766
  - name: "little_time-8-120"
    input: {piles: [283, 591], h: 7}
    output: 142
  - name: "little_time-8-121"
    input: {piles: [57, 10, 10], h: 6}
    output: 15
  - name: "little_time-8-122"
    input: {piles: [12, 7, 48, 22, 16, 34], h: 6}
    output: 48
  - name: "little_time-8-123"
    input: {piles: [229270467, 826810556], h: 7}
    output: 165362112
  - name: "little_time-8-124"
    input: {piles: [511843690, 688076587], h: 7}
    output: 172019147
  - name: "little_time-8-125"
    input: {piles: [77227886, 209848450, 556939069, 829399001], h: 9}
    output: 209848450
  - name: "little_time-8-126"
    input: {piles: [27, 41, 13], h: 6}
    output: 14
  - name: "little_time-8-127"
    input: {piles: [12, 8, 8, 5], h: 6}
    output: 8
  - name: "little_time-8-128"
    input: {piles: [24750734, 169980016, 462662567, 97508918, 583161451, 691478237, 407163495, 14998589], h: 9}
    output: 583161451
  - name: "little_time-8-129"
    input: {piles: [301361553, 364432760, 127611816, 211315378], h: 13}
    output: 91108190
  - name: "little_time-8-130"
    input: {piles: [797169977, 340581742, 395593738, 562852116], h: 7}
    output: 395593738
  - name: "little_time-8-131"
    input: {piles: [220676480, 41730494, 170547895, 641707116], h: 14}
    output: 85273948
  - name: "little_time-8-132"
    input: {piles: [13, 33, 54, 52, 34], h: 10}
    output: 26
  - name: "little_time-8-133"
    input: {piles: [640, 350, 525, 124], h: 8}
    output: 263
  - name: "little_time-8-134"
    input: {piles: [800, 575], h: 3}
    output: 575
  - name: "little_time-8-135"
    input: {piles: [244678144, 952445333], h: 6}
    output: 238111334
  - name: "little_time-8-136"
    input: {piles: [91182423, 863340543, 249032014, 893800219, 300616013, 756987617, 478189547], h: 28}
    output: 148966704
  - name: "little_time-8-137"
    input: {piles: [33, 9, 57, 22, 23, 20], h: 20}
    output: 10
  - name: "little_time-8-138"
    input: {piles: [113, 62, 117, 518, 903, 788, 36, 684], h: 24}
    output: 158
  - name: "little_time-8-139"
    input: {piles: [4, 12, 3, 11, 9], h: 20}
    output: 3
  - name: "little_time-8-140"
    input: {piles: [26, 59, 37], h: 12}
    output: 12
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 654c9b5b23387c7c8f585b41546737b9}
    output: 475192644
  - name: "worst-10000-2"
    generate: {with: worst, size: 10000, seed: 10000002, digest: a3a472b3be1cf6e7fba84387f3faa9de}
    output: 475047129
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: 26fad2a34da2bbe216a557f96425e3cd}
    output: 999975558
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: 00083c796b7ab20c878ea6df33dfa38b}
    output: 1000000000
