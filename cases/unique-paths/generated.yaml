# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-12-1"
    input: {m: 1, n: 2}
    output: 1
  - name: "every-12-2"
    input: {m: 2, n: 1}
    output: 1
  - name: "every-12-3"
    input: {m: 2, n: 2}
    output: 2
  - name: "every-12-4"
    input: {m: 1, n: 3}
    output: 1
  - name: "every-12-5"
    input: {m: 2, n: 3}
    output: 3
  - name: "every-12-6"
    input: {m: 3, n: 1}
    output: 1
  - name: "every-12-7"
    input: {m: 3, n: 2}
    output: 3
  - name: "every-12-8"
    input: {m: 1, n: 4}
    output: 1
  - name: "every-12-9"
    input: {m: 3, n: 4}
    output: 10
  - name: "every-12-10"
    input: {m: 4, n: 1}
    output: 1
  - name: "every-12-11"
    input: {m: 4, n: 2}
    output: 4
  - name: "every-12-12"
    input: {m: 4, n: 3}
    output: 10
  - name: "every-12-13"
    input: {m: 4, n: 4}
    output: 20
  - name: "every-12-14"
    input: {m: 1, n: 5}
    output: 1
  - name: "every-12-15"
    input: {m: 2, n: 5}
    output: 5
  - name: "every-12-16"
    input: {m: 3, n: 5}
    output: 15
  - name: "every-12-17"
    input: {m: 4, n: 5}
    output: 35
  - name: "every-12-18"
    input: {m: 5, n: 1}
    output: 1
  - name: "every-12-19"
    input: {m: 5, n: 2}
    output: 5
  - name: "every-12-20"
    input: {m: 5, n: 3}
    output: 15
  - name: "every-12-21"
    input: {m: 5, n: 4}
    output: 35
  - name: "every-12-22"
    input: {m: 5, n: 5}
    output: 70
  - name: "every-12-23"
    input: {m: 1, n: 6}
    output: 1
  - name: "every-12-24"
    input: {m: 2, n: 6}
    output: 6
  - name: "every-12-25"
    input: {m: 3, n: 6}
    output: 21
  - name: "every-12-26"
    input: {m: 4, n: 6}
    output: 56
  - name: "every-12-27"
    input: {m: 5, n: 6}
    output: 126
  - name: "every-12-28"
    input: {m: 6, n: 1}
    output: 1
  - name: "every-12-29"
    input: {m: 6, n: 2}
    output: 6
  - name: "every-12-30"
    input: {m: 6, n: 3}
    output: 21
  - name: "every-12-31"
    input: {m: 6, n: 4}
    output: 56
  - name: "every-12-32"
    input: {m: 6, n: 5}
    output: 126
  - name: "every-12-33"
    input: {m: 6, n: 6}
    output: 252
  - name: "every-12-34"
    input: {m: 1, n: 7}
    output: 1
  - name: "every-12-35"
    input: {m: 2, n: 7}
    output: 7
  - name: "every-12-36"
    input: {m: 3, n: 7}
    output: 28
  - name: "every-12-37"
    input: {m: 4, n: 7}
    output: 84
  - name: "every-12-38"
    input: {m: 5, n: 7}
    output: 210
  - name: "every-12-39"
    input: {m: 6, n: 7}
    output: 462
  - name: "every-12-40"
    input: {m: 7, n: 1}
    output: 1
  - name: "every-12-41"
    input: {m: 7, n: 2}
    output: 7
  - name: "every-12-42"
    input: {m: 7, n: 3}
    output: 28
  - name: "every-12-43"
    input: {m: 7, n: 4}
    output: 84
  - name: "every-12-44"
    input: {m: 7, n: 5}
    output: 210
  - name: "every-12-45"
    input: {m: 7, n: 6}
    output: 462
  - name: "every-12-46"
    input: {m: 7, n: 7}
    output: 924
  - name: "every-12-47"
    input: {m: 1, n: 8}
    output: 1
  - name: "every-12-48"
    input: {m: 2, n: 8}
    output: 8
  - name: "every-12-49"
    input: {m: 3, n: 8}
    output: 36
  - name: "every-12-50"
    input: {m: 4, n: 8}
    output: 120
  - name: "every-12-51"
    input: {m: 5, n: 8}
    output: 330
  - name: "every-12-52"
    input: {m: 6, n: 8}
    output: 792
  - name: "every-12-53"
    input: {m: 7, n: 8}
    output: 1716
  - name: "every-12-54"
    input: {m: 8, n: 1}
    output: 1
  - name: "every-12-55"
    input: {m: 8, n: 2}
    output: 8
  - name: "every-12-56"
    input: {m: 8, n: 3}
    output: 36
  - name: "every-12-57"
    input: {m: 8, n: 4}
    output: 120
  - name: "every-12-58"
    input: {m: 8, n: 5}
    output: 330
  - name: "every-12-59"
    input: {m: 8, n: 6}
    output: 792
  - name: "every-12-60"
    input: {m: 8, n: 7}
    output: 1716
  - name: "every-12-61"
    input: {m: 8, n: 8}
    output: 3432
  - name: "every-12-62"
    input: {m: 1, n: 9}
    output: 1
  - name: "every-12-63"
    input: {m: 2, n: 9}
    output: 9
  - name: "every-12-64"
    input: {m: 3, n: 9}
    output: 45
  - name: "every-12-65"
    input: {m: 4, n: 9}
    output: 165
  - name: "every-12-66"
    input: {m: 5, n: 9}
    output: 495
  - name: "every-12-67"
    input: {m: 6, n: 9}
    output: 1287
  - name: "every-12-68"
    input: {m: 7, n: 9}
    output: 3003
  - name: "every-12-69"
    input: {m: 8, n: 9}
    output: 6435
  - name: "every-12-70"
    input: {m: 9, n: 1}
    output: 1
  - name: "every-12-71"
    input: {m: 9, n: 2}
    output: 9
  - name: "every-12-72"
    input: {m: 9, n: 3}
    output: 45
  - name: "every-12-73"
    input: {m: 9, n: 4}
    output: 165
  - name: "every-12-74"
    input: {m: 9, n: 5}
    output: 495
  - name: "every-12-75"
    input: {m: 9, n: 6}
    output: 1287
  - name: "every-12-76"
    input: {m: 9, n: 7}
    output: 3003
  - name: "every-12-77"
    input: {m: 9, n: 8}
    output: 6435
  - name: "every-12-78"
    input: {m: 9, n: 9}
    output: 12870
  - name: "every-12-79"
    input: {m: 1, n: 10}
    output: 1
  - name: "every-12-80"
    input: {m: 1, n: 11}
    output: 1
  - name: "every-12-81"
    input: {m: 2, n: 10}
    output: 10
  - name: "every-12-82"
    input: {m: 2, n: 11}
    output: 11
  - name: "every-12-83"
    input: {m: 3, n: 10}
    output: 55
  - name: "every-12-84"
    input: {m: 3, n: 11}
    output: 66
  - name: "every-12-85"
    input: {m: 4, n: 10}
    output: 220
  - name: "every-12-86"
    input: {m: 4, n: 11}
    output: 286
  - name: "every-12-87"
    input: {m: 5, n: 10}
    output: 715
  - name: "every-12-88"
    input: {m: 5, n: 11}
    output: 1001
  - name: "every-12-89"
    input: {m: 6, n: 10}
    output: 2002
  - name: "every-12-90"
    input: {m: 6, n: 11}
    output: 3003
  - name: "every-12-91"
    input: {m: 7, n: 10}
    output: 5005
  - name: "every-12-92"
    input: {m: 7, n: 11}
    output: 8008
  - name: "every-12-93"
    input: {m: 8, n: 10}
    output: 11440
  - name: "every-12-94"
    input: {m: 8, n: 11}
    output: 19448
  - name: "every-12-95"
    input: {m: 9, n: 10}
    output: 24310
  - name: "every-12-96"
    input: {m: 9, n: 11}
    output: 43758
  - name: "every-12-97"
    input: {m: 10, n: 1}
    output: 1
  - name: "every-12-98"
    input: {m: 10, n: 2}
    output: 10
  - name: "every-12-99"
    input: {m: 10, n: 3}
    output: 55
  - name: "every-12-100"
    input: {m: 10, n: 4}
    output: 220
  - name: "every-12-101"
    input: {m: 10, n: 5}
    output: 715
  - name: "every-12-102"
    input: {m: 10, n: 6}
    output: 2002
  - name: "every-12-103"
    input: {m: 10, n: 7}
    output: 5005
  - name: "every-12-104"
    input: {m: 10, n: 8}
    output: 11440
  - name: "every-12-105"
    input: {m: 10, n: 9}
    output: 24310
  - name: "every-12-106"
    input: {m: 10, n: 10}
    output: 48620
  - name: "every-12-107"
    input: {m: 10, n: 11}
    output: 92378
  - name: "every-12-108"
    input: {m: 11, n: 1}
    output: 1
  - name: "every-12-109"
    input: {m: 11, n: 2}
    output: 11
  - name: "every-12-110"
    input: {m: 11, n: 3}
    output: 66
  - name: "every-12-111"
    input: {m: 11, n: 4}
    output: 286
  - name: "every-12-112"
    input: {m: 11, n: 5}
    output: 1001
  - name: "every-12-113"
    input: {m: 11, n: 6}
    output: 3003
  - name: "every-12-114"
    input: {m: 11, n: 7}
    output: 8008
  - name: "every-12-115"
    input: {m: 11, n: 8}
    output: 19448
  - name: "every-12-116"
    input: {m: 11, n: 9}
    output: 43758
  - name: "every-12-117"
    input: {m: 11, n: 10}
    output: 92378
  - name: "every-12-118"
    input: {m: 11, n: 11}
    output: 184756
  - name: "every-12-119"
    input: {m: 1, n: 12}
    output: 1
  - name: "every-12-120"
    input: {m: 1, n: 13}
    output: 1
  - name: "every-12-121"
    input: {m: 2, n: 12}
    output: 12
  - name: "every-12-122"
    input: {m: 2, n: 13}
    output: 13
  - name: "every-12-123"
    input: {m: 3, n: 12}
    output: 78
  - name: "every-12-124"
    input: {m: 3, n: 13}
    output: 91
  - name: "every-12-125"
    input: {m: 4, n: 12}
    output: 364
  - name: "every-12-126"
    input: {m: 4, n: 13}
    output: 455
  - name: "every-12-127"
    input: {m: 5, n: 12}
    output: 1365
  - name: "every-12-128"
    input: {m: 5, n: 13}
    output: 1820
  - name: "every-12-129"
    input: {m: 6, n: 12}
    output: 4368
  - name: "every-12-130"
    input: {m: 6, n: 13}
    output: 6188
  - name: "every-12-131"
    input: {m: 7, n: 12}
    output: 12376
  - name: "every-12-132"
    input: {m: 7, n: 13}
    output: 18564
  - name: "every-12-133"
    input: {m: 8, n: 12}
    output: 31824
  - name: "every-12-134"
    input: {m: 8, n: 13}
    output: 50388
  - name: "every-12-135"
    input: {m: 9, n: 12}
    output: 75582
  - name: "every-12-136"
    input: {m: 9, n: 13}
    output: 125970
  - name: "every-12-137"
    input: {m: 10, n: 12}
    output: 167960
  - name: "every-12-138"
    input: {m: 10, n: 13}
    output: 293930
  - name: "every-12-139"
    input: {m: 11, n: 12}
    output: 352716
  - name: "every-12-140"
    input: {m: 11, n: 13}
    output: 646646
  - name: "every-12-141"
    input: {m: 12, n: 1}
    output: 1
  - name: "every-12-142"
    input: {m: 12, n: 2}
    output: 12
  - name: "every-12-143"
    input: {m: 12, n: 3}
    output: 78
  - name: "every-12-144"
    input: {m: 12, n: 4}
    output: 364
  - name: "every-12-145"
    input: {m: 12, n: 5}
    output: 1365
  - name: "every-12-146"
    input: {m: 12, n: 6}
    output: 4368
  - name: "every-12-147"
    input: {m: 12, n: 7}
    output: 12376
  - name: "every-12-148"
    input: {m: 12, n: 8}
    output: 31824
  - name: "every-12-149"
    input: {m: 12, n: 9}
    output: 75582
  - name: "every-12-150"
    input: {m: 12, n: 10}
    output: 167960
  - name: "generate-100-1"
    input: {m: 6, n: 24}
    output: 98280
  - name: "generate-100-2"
    input: {m: 94, n: 6}
    output: 67910864
  - name: "generate-100-3"
    input: {m: 99, n: 5}
    output: 4249575
  - name: "generate-100-4"
    input: {m: 15, n: 12}
    output: 4457400
  - name: "generate-100-5"
    input: {m: 14, n: 18}
    output: 119759850
  - name: "generate-100-6"
    input: {m: 17, n: 4}
    output: 969
  - name: "generate-100-7"
    input: {m: 1, n: 84}
    output: 1
  - name: "generate-100-8"
    input: {m: 81, n: 2}
    output: 81
  - name: "generate-100-9"
    input: {m: 9, n: 18}
    output: 1081575
  - name: "generate-100-10"
    input: {m: 4, n: 74}
    output: 70300
  - name: "generate-100-11"
    input: {m: 19, n: 14}
    output: 206253075
  - name: "generate-100-12"
    input: {m: 8, n: 60}
    output: 778789440
  - name: "generate-100-13"
    input: {m: 6, n: 61}
    output: 8259888
  - name: "generate-100-14"
    input: {m: 9, n: 29}
    output: 30260340
  - name: "generate-100-15"
    input: {m: 15, n: 6}
    output: 11628
  - name: "generate-100-16"
    input: {m: 1, n: 18}
    output: 1
  - name: "generate-100-17"
    input: {m: 2, n: 63}
    output: 63
  - name: "generate-100-18"
    input: {m: 10, n: 38}
    output: 1101716330
  - name: "generate-100-19"
    input: {m: 18, n: 10}
    output: 3124550
  - name: "generate-100-20"
    input: {m: 3, n: 78}
    output: 3081
  - name: "generate-100-21"
    input: {m: 72, n: 6}
    output: 18474840
  - name: "generate-100-22"
    input: {m: 12, n: 18}
    output: 21474180
  - name: "generate-100-23"
    input: {m: 5, n: 18}
    output: 5985
  - name: "generate-100-24"
    input: {m: 13, n: 5}
    output: 1820
  - name: "generate-100-25"
    input: {m: 30, n: 9}
    output: 38608020
  - name: "generate-100-26"
    input: {m: 11, n: 28}
    output: 348330136
  - name: "generate-100-27"
    input: {m: 13, n: 15}
    output: 9657700
  - name: "generate-100-28"
    input: {m: 77, n: 5}
    output: 1581580
  - name: "generate-100-29"
    input: {m: 12, n: 17}
    output: 13037895
  - name: "generate-100-30"
    input: {m: 21, n: 5}
    output: 10626
  - name: "generate-100-31"
    input: {m: 14, n: 14}
    output: 10400600
  - name: "generate-100-32"
    input: {m: 13, n: 24}
    output: 834451800
  - name: "generate-100-33"
    input: {m: 73, n: 4}
    output: 67525
  - name: "generate-100-34"
    input: {m: 29, n: 3}
    output: 435
  - name: "generate-100-35"
    input: {m: 36, n: 10}
    output: 708930508
  - name: "generate-100-36"
    input: {m: 47, n: 4}
    output: 18424
  - name: "generate-100-37"
    input: {m: 57, n: 1}
    output: 1
  - name: "generate-100-38"
    input: {m: 12, n: 29}
    output: 1676056044
  - name: "generate-100-39"
    input: {m: 10, n: 21}
    output: 10015005
  - name: "generate-100-40"
    input: {m: 6, n: 26}
    output: 142506
  - name: "generate-100-41"
    input: {m: 13, n: 18}
    output: 51895935
  - name: "generate-100-42"
    input: {m: 13, n: 17}
    output: 30421755
  - name: "generate-100-43"
    input: {m: 4, n: 81}
    output: 91881
  - name: "generate-100-44"
    input: {m: 73, n: 6}
    output: 19757815
  - name: "generate-100-45"
    input: {m: 14, n: 4}
    output: 560
  - name: "generate-100-46"
    input: {m: 6, n: 83}
    output: 36949857
  - name: "generate-100-47"
    input: {m: 44, n: 8}
    output: 99884400
  - name: "generate-100-48"
    input: {m: 18, n: 8}
    output: 346104
  - name: "generate-100-49"
    input: {m: 15, n: 18}
    output: 265182525
  - name: "generate-100-50"
    input: {m: 13, n: 13}
    output: 2704156
  - name: "generate-100-51"
    input: {m: 16, n: 18}
    output: 565722720
  - name: "generate-100-52"
    input: {m: 7, n: 62}
    output: 99795696
  - name: "generate-100-53"
    input: {m: 17, n: 8}
    output: 245157
  - name: "generate-100-54"
    input: {m: 10, n: 18}
    output: 3124550
  - name: "generate-100-55"
    input: {m: 2, n: 17}
    output: 17
  - name: "generate-100-56"
    input: {m: 10, n: 26}
    output: 52451256
  - name: "generate-100-57"
    input: {m: 35, n: 9}
    output: 118030185
  - name: "generate-100-58"
    input: {m: 10, n: 36}
    output: 708930508
  - name: "generate-100-59"
    input: {m: 2, n: 84}
    output: 84
  - name: "generate-100-60"
    input: {m: 18, n: 14}
    output: 119759850
  - name: "generate-100-61"
    input: {m: 31, n: 10}
    output: 211915132
  - name: "generate-100-62"
    input: {m: 20, n: 14}
    output: 347373600
  - name: "generate-100-63"
    input: {m: 8, n: 15}
    output: 116280
  - name: "generate-100-64"
    input: {m: 8, n: 39}
    output: 45379620
  - name: "generate-100-65"
    input: {m: 8, n: 64}
    output: 1198774720
  - name: "generate-100-66"
    input: {m: 36, n: 9}
    output: 145008513
  - name: "generate-100-67"
    input: {m: 12, n: 27}
    output: 854992152
  - name: "generate-100-68"
    input: {m: 24, n: 8}
    output: 2035800
  - name: "generate-100-69"
    input: {m: 4, n: 18}
    output: 1140
  - name: "generate-100-70"
    input: {m: 1, n: 52}
    output: 1
  - name: "generate-100-71"
    input: {m: 16, n: 15}
    output: 77558760
  - name: "generate-100-72"
    input: {m: 13, n: 8}
    output: 50388
  - name: "generate-100-73"
    input: {m: 6, n: 31}
    output: 324632
  - name: "generate-100-74"
    input: {m: 7, n: 36}
    output: 4496388
  - name: "generate-100-75"
    input: {m: 42, n: 9}
    output: 450978066
  - name: "generate-100-76"
    input: {m: 98, n: 7}
    output: 1429840335
  - name: "generate-100-77"
    input: {m: 27, n: 12}
    output: 854992152
  - name: "generate-100-78"
    input: {m: 53, n: 1}
    output: 1
  - name: "generate-100-79"
    input: {m: 41, n: 2}
    output: 41
  - name: "generate-100-80"
    input: {m: 11, n: 18}
    output: 8436285
  - name: "generate-100-81"
    input: {m: 18, n: 13}
    output: 51895935
  - name: "generate-100-82"
    input: {m: 16, n: 10}
    output: 1307504
  - name: "generate-100-83"
    input: {m: 3, n: 56}
    output: 1596
  - name: "generate-100-84"
    input: {m: 1, n: 89}
    output: 1
  - name: "generate-100-85"
    input: {m: 16, n: 1}
    output: 1
  - name: "generate-100-86"
    input: {m: 6, n: 16}
    output: 15504
  - name: "generate-100-87"
    input: {m: 13, n: 14}
    output: 5200300
  - name: "generate-100-88"
    input: {m: 6, n: 18}
    output: 26334
  - name: "generate-100-89"
    input: {m: 1, n: 25}
    output: 1
  - name: "generate-100-90"
    input: {m: 44, n: 6}
    output: 1712304
  - name: "generate-100-91"
    input: {m: 15, n: 15}
    output: 40116600
  - name: "generate-100-92"
    input: {m: 6, n: 17}
    output: 20349
  - name: "generate-100-93"
    input: {m: 88, n: 2}
    output: 88
  - name: "generate-100-94"
    input: {m: 23, n: 8}
    output: 1560780
  - name: "generate-100-95"
    input: {m: 2, n: 26}
    output: 26
  - name: "generate-100-96"
    input: {m: 79, n: 5}
    output: 1749060
  - name: "generate-100-97"
    input: {m: 35, n: 10}
    output: 563921995
  - name: "generate-100-98"
    input: {m: 32, n: 1}
    output: 1
  - name: "generate-100-99"
    input: {m: 22, n: 14}
    output: 927983760
  - name: "generate-100-100"
    input: {m: 16, n: 12}
    output: 7726160
  - name: "generate-100-101"
    input: {m: 5, n: 76}
    output: 1502501
  - name: "generate-100-102"
    input: {m: 27, n: 10}
    output: 70607460
  - name: "generate-100-103"
    input: {m: 14, n: 8}
    output: 77520
  - name: "generate-100-104"
    input: {m: 12, n: 23}
    output: 193536720
  - name: "generate-100-105"
    input: {m: 14, n: 15}
    output: 20058300
  - name: "generate-100-106"
    input: {m: 18, n: 3}
    output: 171
  - name: "generate-100-107"
    input: {m: 8, n: 35}
    output: 22481940
  - name: "generate-100-108"
    input: {m: 43, n: 7}
    output: 12271512
  - name: "generate-100-109"
    input: {m: 25, n: 12}
    output: 417225900
  - name: "generate-100-110"
    input: {m: 15, n: 2}
    output: 15
  - name: "generate-100-111"
    input: {m: 44, n: 2}
    output: 44
  - name: "generate-100-112"
    input: {m: 19, n: 15}
    output: 471435600
  - name: "generate-100-113"
    input: {m: 53, n: 8}
    output: 341149446
  - name: "generate-100-114"
    input: {m: 17, n: 15}
    output: 145422675
  - name: "generate-100-115"
    input: {m: 1, n: 16}
    output: 1
  - name: "generate-100-116"
    input: {m: 13, n: 21}
    output: 225792840
  - name: "generate-100-117"
    input: {m: 70, n: 7}
    output: 201359550
  - name: "generate-100-118"
    input: {m: 8, n: 37}
    output: 32224114
  - name: "generate-100-119"
    input: {m: 12, n: 11}
    output: 352716
  - name: "generate-100-120"
    input: {m: 27, n: 3}
    output: 378
  - name: "generate-100-121"
    input: {m: 51, n: 8}
    output: 264385836
  - name: "generate-100-122"
    input: {m: 44, n: 1}
    output: 1
  - name: "generate-100-123"
    input: {m: 13, n: 1}
    output: 1
  - name: "generate-100-124"
    input: {m: 30, n: 3}
    output: 465
  - name: "generate-100-125"
    input: {m: 16, n: 17}
    output: 300540195
  - name: "generate-100-126"
    input: {m: 19, n: 16}
    output: 1037158320
  - name: "generate-100-127"
    input: {m: 5, n: 99}
    output: 4249575
  - name: "generate-100-128"
    input: {m: 1, n: 20}
    output: 1
  - name: "generate-100-129"
    input: {m: 99, n: 4}
    output: 166650
  - name: "generate-100-130"
    input: {m: 6, n: 50}
    output: 3162510
  - name: "generate-100-131"
    input: {m: 12, n: 13}
    output: 1352078
  - name: "generate-100-132"
    input: {m: 17, n: 13}
    output: 30421755
  - name: "generate-100-133"
    input: {m: 16, n: 14}
    output: 37442160
  - name: "generate-100-134"
    input: {m: 50, n: 6}
    output: 3162510
  - name: "generate-100-135"
    input: {m: 14, n: 13}
    output: 5200300
  - name: "generate-100-136"
    input: {m: 6, n: 77}
    output: 25621596
  - name: "generate-100-137"
    input: {m: 3, n: 67}
    output: 2278
  - name: "generate-100-138"
    input: {m: 7, n: 20}
    output: 177100
  - name: "generate-100-139"
    input: {m: 19, n: 2}
    output: 19
  - name: "generate-100-140"
    input: {m: 4, n: 14}
    output: 560
  - name: "generate-100-141"
    input: {m: 4, n: 39}
    output: 10660
  - name: "generate-100-142"
    input: {m: 3, n: 50}
    output: 1275
  - name: "generate-100-143"
    input: {m: 11, n: 25}
    output: 131128140
  - name: "generate-100-144"
    input: {m: 2, n: 16}
    output: 16
  - name: "generate-100-145"
    input: {m: 9, n: 31}
    output: 48903492
  - name: "generate-100-146"
    input: {m: 15, n: 8}
    output: 116280
  - name: "generate-100-147"
    input: {m: 19, n: 12}
    output: 34597290
  - name: "generate-100-148"
    input: {m: 1, n: 80}
    output: 1
  - name: "generate-100-149"
    input: {m: 1, n: 99}
    output: 1
  - name: "generate-100-150"
    input: {m: 92, n: 3}
    output: 4278
  - name: "generate-100-151"
    input: {m: 84, n: 3}
    output: 3570
  - name: "generate-100-152"
    input: {m: 20, n: 15}
    output: 818809200
  - name: "generate-100-153"
    input: {m: 24, n: 13}
    output: 834451800
  - name: "generate-100-154"
    input: {m: 15, n: 11}
    output: 1961256
  - name: "generate-100-155"
    input: {m: 3, n: 15}
    output: 120
  - name: "generate-100-156"
    input: {m: 7, n: 42}
    output: 10737573
  - name: "generate-100-157"
    input: {m: 9, n: 21}
    output: 3108105
  - name: "generate-100-158"
    input: {m: 76, n: 3}
    output: 2926
  - name: "generate-100-159"
    input: {m: 17, n: 9}
    output: 735471
  - name: "generate-100-160"
    input: {m: 16, n: 8}
    output: 170544
  - name: "worst-100-1"
    input: {m: 13, n: 26}
    output: 1852482996
  - name: "worst-100-2"
    input: {m: 10, n: 40}
    output: 1677106640
  - name: "worst-100-3"
    input: {m: 51, n: 9}
    output: 1916797311
  - name: "worst-100-4"
    input: {m: 69, n: 8}
    output: 1984829850
  - name: "worst-100-5"
    input: {m: 23, n: 14}
    output: 1476337800
  - name: "worst-100-6"
    input: {m: 21, n: 15}
    output: 1391975640
  - name: "worst-100-7"
    input: {m: 9, n: 51}
    output: 1916797311
  - name: "worst-100-8"
    input: {m: 17, n: 18}
    output: 1166803110
  - name: "worst-100-9"
    input: {m: 7, n: 100}
    output: 1609344100
  - name: "worst-100-10"
    input: {m: 100, n: 6}
    output: 91962520
  - name: "worst-100-11"
    input: {m: 20, n: 16}
    output: 1855967520
  - name: "worst-100-12"
    input: {m: 34, n: 11}
    output: 1917334783
