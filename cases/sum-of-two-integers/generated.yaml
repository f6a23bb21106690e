# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {a: -1, b: -1}
    output: -2
  - name: "every-6-2"
    input: {a: -1, b: 0}
    output: -1
  - name: "every-6-3"
    input: {a: 0, b: -1}
    output: -1
  - name: "every-6-4"
    input: {a: 0, b: 1}
    output: 1
  - name: "every-6-5"
    input: {a: 1, b: -1}
    output: 0
  - name: "every-6-6"
    input: {a: 1, b: 0}
    output: 1
  - name: "every-6-7"
    input: {a: 1, b: 1}
    output: 2
  - name: "every-6-8"
    input: {a: -2, b: -2}
    output: -4
  - name: "every-6-9"
    input: {a: -2, b: -1}
    output: -3
  - name: "every-6-10"
    input: {a: -2, b: 0}
    output: -2
  - name: "every-6-11"
    input: {a: -2, b: 1}
    output: -1
  - name: "every-6-12"
    input: {a: -2, b: 2}
    output: 0
  - name: "every-6-13"
    input: {a: -1, b: -2}
    output: -3
  - name: "every-6-14"
    input: {a: -1, b: 2}
    output: 1
  - name: "every-6-15"
    input: {a: 0, b: -2}
    output: -2
  - name: "every-6-16"
    input: {a: 0, b: 2}
    output: 2
  - name: "every-6-17"
    input: {a: 1, b: -2}
    output: -1
  - name: "every-6-18"
    input: {a: 1, b: 2}
    output: 3
  - name: "every-6-19"
    input: {a: 2, b: -2}
    output: 0
  - name: "every-6-20"
    input: {a: 2, b: -1}
    output: 1
  - name: "dense-16-1"
    input: {a: -9, b: -8}
    output: -17
  - name: "dense-16-2"
    input: {a: 5, b: -14}
    output: -9
  - name: "dense-16-3"
    input: {a: -5, b: 47}
    output: 42
  - name: "dense-16-4"
    input: {a: 6, b: 12}
    output: 18
  - name: "dense-16-5"
    input: {a: 9, b: -7}
    output: 2
  - name: "dense-16-6"
    input: {a: 13, b: 11}
    output: 24
  - name: "dense-16-7"
    input: {a: 11, b: 11}
    output: 22
  - name: "dense-16-8"
    input: {a: 2, b: 4}
    output: 6
  - name: "dense-16-9"
    input: {a: 4, b: -18}
    output: -14
  - name: "dense-16-10"
    input: {a: 3, b: 3}
    output: 6
  - name: "dense-16-11"
    input: {a: 2, b: 3}
    output: 5
  - name: "dense-16-12"
    input: {a: 8, b: 6}
    output: 14
  - name: "dense-16-13"
    input: {a: -3, b: -3}
    output: -6
  - name: "dense-16-14"
    input: {a: -125, b: 4}
    output: -121
  - name: "dense-16-15"
    input: {a: 57, b: -4}
    output: 53
  - name: "dense-16-16"
    input: {a: -4, b: 8}
    output: 4
  - name: "dense-16-17"
    input: {a: -4, b: -4}
    output: -8
  - name: "dense-16-18"
    input: {a: 78, b: 78}
    output: 156
  - name: "dense-16-19"
    input: {a: 45, b: 48}
    output: 93
  - name: "dense-16-20"
    input: {a: -207, b: -206}
    output: -413
  - name: "dense-16-21"
    input: {a: 5, b: -3}
    output: 2
  - name: "dense-16-22"
    input: {a: -25, b: -25}
    output: -50
  - name: "dense-16-23"
    input: {a: -7, b: -7}
    output: -14
  - name: "dense-16-24"
    input: {a: -6, b: -36}
    output: -42
  - name: "dense-16-25"
    input: {a: -61, b: -60}
    output: -121
  - name: "dense-16-26"
    input: {a: 6, b: -3}
    output: 3
  - name: "dense-16-27"
    input: {a: -33, b: 1}
    output: -32
  - name: "dense-16-28"
    input: {a: 5, b: 5}
    output: 10
  - name: "dense-16-29"
    input: {a: 2, b: 2}
    output: 4
  - name: "dense-16-30"
    input: {a: -64, b: 19}
    output: -45
  - name: "dense-16-31"
    input: {a: 119, b: 7}
    output: 126
  - name: "dense-16-32"
    input: {a: 46, b: 46}
    output: 92
  - name: "dense-16-33"
    input: {a: 4, b: 3}
    output: 7
  - name: "dense-16-34"
    input: {a: 4, b: 61}
    output: 65
  - name: "dense-16-35"
    input: {a: -11, b: 1}
    output: -10
  - name: "dense-16-36"
    input: {a: -2, b: 3}
    output: 1
  - name: "dense-16-37"
    input: {a: 4, b: 5}
    output: 9
  - name: "dense-16-38"
    input: {a: -5, b: 4}
    output: -1
  - name: "dense-16-39"
    input: {a: 3, b: 6}
    output: 9
  - name: "dense-16-40"
    input: {a: 5, b: 10}
    output: 15
  - name: "dense-16-41"
    input: {a: 161, b: 37}
    output: 198
  - name: "dense-16-42"
    input: {a: -3, b: 10}
    output: 7
  - name: "dense-16-43"
    input: {a: -3, b: -6}
    output: -9
  - name: "dense-16-44"
    input: {a: -3, b: -1}
    output: -4
  - name: "dense-16-45"
    input: {a: 9, b: 10}
    output: 19
  - name: "dense-16-46"
    input: {a: 44, b: 45}
    output: 89
  - name: "dense-16-47"
    input: {a: -6, b: -6}
    output: -12
  - name: "dense-16-48"
    input: {a: 8, b: 8}
    output: 16
  - name: "dense-16-49"
    input: {a: -35, b: 46}
    output: 11
  - name: "dense-16-50"
    input: {a: -10, b: -10}
    output: -20
  - name: "dense-16-51"
    input: {a: -87, b: -1}
    output: -88
  - name: "dense-16-52"
    input: {a: -38, b: 1}
    output: -37
  - name: "dense-16-53"
    input: {a: 9, b: -47}
    output: -38
  - name: "dense-16-54"
    input: {a: -3, b: 8}
    output: 5
  - name: "dense-16-55"
    input: {a: -27, b: 8}
    output: -19
  - name: "dense-16-56"
    input: {a: -9, b: -10}
    output: -19
  - name: "dense-16-57"
    input: {a: 42, b: 40}
    output: 82
  - name: "dense-16-58"
    input: {a: 10, b: 22}
    output: 32
  - name: "dense-16-59"
    input: {a: 14, b: -2}
    output: 12
  - name: "dense-16-60"
    input: {a: 211, b: 16}
    output: 227
  - name: "dense-16-61"
    input: {a: 10, b: 13}
    output: 23
  - name: "dense-16-62"
    input: {a: -8, b: -16}
    output: -24
  - name: "dense-16-63"
    input: {a: -194, b: -13}
    output: -207
  - name: "dense-16-64"
    input: {a: -45, b: -90}
    output: -135
  - name: "dense-16-65"
    input: {a: -144, b: -144}
    output: -288
  - name: "dense-16-66"
    input: {a: -23, b: 63}
    output: 40
  - name: "dense-16-67"
    input: {a: -33, b: -33}
    output: -66
  - name: "dense-16-68"
    input: {a: -26, b: -26}
    output: -52
  - name: "dense-16-69"
    input: {a: 8, b: 16}
    output: 24
  - name: "dense-16-70"
    input: {a: 60, b: 22}
    output: 82
  - name: "dense-16-71"
    input: {a: -76, b: -76}
    output: -152
  - name: "dense-16-72"
    input: {a: -222, b: 1}
    output: -221
  - name: "dense-16-73"
    input: {a: -165, b: -3}
    output: -168
  - name: "dense-16-74"
    input: {a: -9, b: -9}
    output: -18
  - name: "dense-16-75"
    input: {a: -5, b: -5}
    output: -10
  - name: "dense-16-76"
    input: {a: 3, b: -9}
    output: -6
  - name: "dense-16-77"
    input: {a: -2, b: -52}
    output: -54
  - name: "dense-16-78"
    input: {a: 0, b: 3}
    output: 3
  - name: "dense-16-79"
    input: {a: -1, b: 29}
    output: 28
  - name: "dense-16-80"
    input: {a: -186, b: -2}
    output: -188
  - name: "edges-6-1"
    input: {a: -1000, b: -999}
    output: -1999
  - name: "edges-6-2"
    input: {a: 1000, b: -470}
    output: 530
  - name: "edges-6-3"
    input: {a: 0, b: 638}
    output: 638
  - name: "edges-6-4"
    input: {a: -999, b: 127}
    output: -872
  - name: "edges-6-5"
    input: {a: -408, b: -83}
    output: -491
  - name: "edges-6-6"
    input: {a: 999, b: 999}
    output: 1998
  - name: "edges-6-7"
    input: {a: -999, b: -2}
    output: -1001
  - name: "edges-6-8"
    input: {a: 501, b: -487}
    output: 14
  - name: "edges-6-9"
    input: {a: 512, b: 13}
    output: 525
  - name: "edges-6-10"
    input: {a: 1000, b: 999}
    output: 1999
  - name: "edges-6-11"
    input: {a: 0, b: -998}
    output: -998
  - name: "edges-6-12"
    input: {a: 10, b: 10}
    output: 20
  - name: "edges-6-13"
    input: {a: 256, b: -2}
    output: 254
  - name: "edges-6-14"
    input: {a: 0, b: -215}
    output: -215
  - name: "edges-6-15"
    input: {a: 256, b: 257}
    output: 513
  - name: "edges-6-16"
    input: {a: 10, b: 3}
    output: 13
  - name: "edges-6-17"
    input: {a: -10, b: -1}
    output: -11
  - name: "edges-6-18"
    input: {a: 255, b: 501}
    output: 756
  - name: "edges-6-19"
    input: {a: 9, b: -1}
    output: 8
  - name: "edges-6-20"
    input: {a: 99, b: 1}
    output: 100
  - name: "edges-6-21"
    input: {a: 100, b: -241}
    output: -141
  - name: "edges-6-22"
    input: {a: -11, b: -22}
    output: -33
  - name: "edges-6-23"
    input: {a: -100, b: 2}
    output: -98
  - name: "edges-6-24"
    input: {a: 999, b: 8}
    output: 1007
  - name: "edges-6-25"
    input: {a: 99, b: 198}
    output: 297
  - name: "edges-6-26"
    input: {a: 128, b: -1}
    output: 127
  - name: "edges-6-27"
    input: {a: -128, b: -128}
    output: -256
  - name: "edges-6-28"
    input: {a: 998, b: -1}
    output: 997
  - name: "edges-6-29"
    input: {a: 127, b: 127}
    output: 254
  - name: "edges-6-30"
    input: {a: -999, b: -1000}
    output: -1999
  - name: "edges-6-31"
    input: {a: 256, b: -998}
    output: -742
  - name: "edges-6-32"
    input: {a: -1000, b: 2}
    output: -998
  - name: "edges-6-33"
    input: {a: -256, b: -255}
    output: -511
  - name: "edges-6-34"
    input: {a: 1000, b: 125}
    output: 1125
  - name: "edges-6-35"
    input: {a: 255, b: 255}
    output: 510
  - name: "edges-6-36"
    input: {a: 999, b: 678}
    output: 1677
  - name: "edges-6-37"
    input: {a: -1000, b: -998}
    output: -1998
  - name: "edges-6-38"
    input: {a: -1000, b: 0}
    output: -1000
  - name: "edges-6-39"
    input: {a: 999, b: 32}
    output: 1031
  - name: "edges-6-40"
    input: {a: -150, b: -150}
    output: -300
  - name: "edges-6-41"
    input: {a: 99, b: 6}
    output: 105
  - name: "edges-6-42"
    input: {a: 1000, b: -25}
    output: 975
  - name: "edges-6-43"
    input: {a: 998, b: 998}
    output: 1996
  - name: "edges-6-44"
    input: {a: -999, b: 84}
    output: -915
  - name: "edges-6-45"
    input: {a: -188, b: -187}
    output: -375
  - name: "edges-6-46"
    input: {a: 0, b: -391}
    output: -391
  - name: "edges-6-47"
    input: {a: 501, b: 2}
    output: 503
  - name: "edges-6-48"
    input: {a: 512, b: -16}
    output: 496
  - name: "edges-6-49"
    input: {a: -2, b: -3}
    output: -5
  - name: "edges-6-50"
    input: {a: 100, b: 200}
    output: 300
  - name: "edges-6-51"
    input: {a: 1000, b: 0}
    output: 1000
  - name: "edges-6-52"
    input: {a: 998, b: -2}
    output: 996
  - name: "edges-6-53"
    input: {a: 1, b: 1000}
    output: 1001
  - name: "edges-6-54"
    input: {a: 2, b: 709}
    output: 711
  - name: "edges-6-55"
    input: {a: -100, b: -11}
    output: -111
  - name: "edges-6-56"
    input: {a: 0, b: 101}
    output: 101
  - name: "edges-6-57"
    input: {a: -4, b: 146}
    output: 142
  - name: "edges-6-58"
    input: {a: 10, b: 999}
    output: 1009
  - name: "edges-6-59"
    input: {a: 92, b: 92}
    output: 184
  - name: "edges-6-60"
    input: {a: -10, b: -999}
    output: -1009
  - name: "edges-6-61"
    input: {a: 257, b: 257}
    output: 514
  - name: "edges-6-62"
    input: {a: 9, b: 8}
    output: 17
  - name: "edges-6-63"
    input: {a: -100, b: -100}
    output: -200
  - name: "edges-6-64"
    input: {a: -999, b: -998}
    output: -1997
  - name: "edges-6-65"
    input: {a: 99, b: 0}
    output: 99
  - name: "edges-6-66"
    input: {a: 1000, b: -85}
    output: 915
  - name: "edges-6-67"
    input: {a: 128, b: -999}
    output: -871
  - name: "edges-6-68"
    input: {a: 999, b: 0}
    output: 999
  - name: "edges-6-69"
    input: {a: -128, b: -7}
    output: -135
  - name: "edges-6-70"
    input: {a: -1000, b: -3}
    output: -1003
  - name: "edges-6-71"
    input: {a: 127, b: -1000}
    output: -873
  - name: "edges-6-72"
    input: {a: 256, b: 255}
    output: 511
  - name: "edges-6-73"
    input: {a: 0, b: 99}
    output: 99
  - name: "edges-6-74"
    input: {a: -256, b: 28}
    output: -228
  - name: "edges-6-75"
    input: {a: 255, b: 947}
    output: 1202
  - name: "edges-6-76"
    input: {a: 1000, b: 5}
    output: 1005
  - name: "edges-6-77"
    input: {a: -128, b: -256}
    output: -384
  - name: "edges-6-78"
    input: {a: -999, b: 1000}
    output: 1
  - name: "edges-6-79"
    input: {a: -10, b: 3}
    output: -7
  - name: "edges-6-80"
    input: {a: 999, b: 998}
    output: 1997
  - name: "generate-1000-1"
    input: {a: -934, b: 582}
    output: -352
  - name: "generate-1000-2"
    input: {a: 641, b: -997}
    output: -356
  - name: "generate-1000-3"
    input: {a: 755, b: 852}
    output: 1607
  - name: "generate-1000-4"
    input: {a: 1, b: -304}
    output: -303
  - name: "generate-1000-5"
    input: {a: -299, b: -625}
    output: -924
  - name: "generate-1000-6"
    input: {a: 46, b: -690}
    output: -644
  - name: "generate-1000-7"
    input: {a: 552, b: -1}
    output: 551
  - name: "generate-1000-8"
    input: {a: -389, b: 127}
    output: -262
  - name: "generate-1000-9"
    input: {a: 1000, b: 747}
    output: 1747
  - name: "generate-1000-10"
    input: {a: -2, b: 136}
    output: 134
  - name: "generate-1000-11"
    input: {a: -10, b: 1}
    output: -9
  - name: "generate-1000-12"
    input: {a: 605, b: -979}
    output: -374
  - name: "generate-1000-13"
    input: {a: 2, b: -857}
    output: -855
  - name: "generate-1000-14"
    input: {a: 2, b: -59}
    output: -57
  - name: "generate-1000-15"
    input: {a: 119, b: -464}
    output: -345
  - name: "generate-1000-16"
    input: {a: 63, b: -1}
    output: 62
  - name: "generate-1000-17"
    input: {a: -27, b: 766}
    output: 739
  - name: "generate-1000-18"
    input: {a: 2, b: 774}
    output: 776
  - name: "generate-1000-19"
    input: {a: 202, b: 993}
    output: 1195
  - name: "generate-1000-20"
    input: {a: 370, b: 596}
    output: 966
  - name: "generate-1000-21"
    input: {a: 799, b: -2}
    output: 797
  - name: "generate-1000-22"
    input: {a: -2, b: -1000}
    output: -1002
  - name: "generate-1000-23"
    input: {a: 124, b: -639}
    output: -515
  - name: "generate-1000-24"
    input: {a: 435, b: 366}
    output: 801
  - name: "generate-1000-25"
    input: {a: -987, b: -561}
    output: -1548
  - name: "generate-1000-26"
    input: {a: 1000, b: -1000}
    output: 0
  - name: "generate-1000-27"
    input: {a: 631, b: -876}
    output: -245
  - name: "generate-1000-28"
    input: {a: -2, b: 830}
    output: 828
  - name: "generate-1000-29"
    input: {a: 0, b: 1000}
    output: 1000
  - name: "generate-1000-30"
    input: {a: 0, b: 587}
    output: 587
  - name: "generate-1000-31"
    input: {a: -118, b: -1000}
    output: -1118
  - name: "generate-1000-32"
    input: {a: 2, b: 766}
    output: 768
  - name: "generate-1000-33"
    input: {a: 7, b: -1}
    output: 6
  - name: "generate-1000-34"
    input: {a: 762, b: -2}
    output: 760
  - name: "generate-1000-35"
    input: {a: -502, b: -1}
    output: -503
  - name: "generate-1000-36"
    input: {a: -438, b: 1000}
    output: 562
  - name: "generate-1000-37"
    input: {a: 1, b: -267}
    output: -266
  - name: "generate-1000-38"
    input: {a: -508, b: 470}
    output: -38
  - name: "generate-1000-39"
    input: {a: -457, b: 0}
    output: -457
  - name: "generate-1000-40"
    input: {a: 1, b: -847}
    output: -846
  - name: "generate-1000-41"
    input: {a: 0, b: -52}
    output: -52
  - name: "generate-1000-42"
    input: {a: -806, b: -941}
    output: -1747
  - name: "generate-1000-43"
    input: {a: 211, b: 846}
    output: 1057
  - name: "generate-1000-44"
    input: {a: 535, b: 142}
    output: 677
  - name: "generate-1000-45"
    input: {a: -1, b: -260}
    output: -261
  - name: "generate-1000-46"
    input: {a: 657, b: 286}
    output: 943
  - name: "generate-1000-47"
    input: {a: 415, b: -2}
    output: 413
  - name: "generate-1000-48"
    input: {a: -508, b: -219}
    output: -727
  - name: "generate-1000-49"
    input: {a: -1000, b: -1}
    output: -1001
  - name: "generate-1000-50"
    input: {a: 42, b: 2}
    output: 44
  - name: "generate-1000-51"
    input: {a: -302, b: -708}
    output: -1010
  - name: "generate-1000-52"
    input: {a: 307, b: -5}
    output: 302
  - name: "generate-1000-53"
    input: {a: 309, b: 2}
    output: 311
  - name: "generate-1000-54"
    input: {a: 173, b: 202}
    output: 375
  - name: "generate-1000-55"
    input: {a: -226, b: 2}
    output: -224
  - name: "generate-1000-56"
    input: {a: 0, b: -196}
    output: -196
  - name: "generate-1000-57"
    input: {a: -510, b: -726}
    output: -1236
  - name: "generate-1000-58"
    input: {a: -739, b: 889}
    output: 150
  - name: "generate-1000-59"
    input: {a: -804, b: 284}
    output: -520
  - name: "generate-1000-60"
    input: {a: 940, b: 0}
    output: 940
  - name: "generate-1000-61"
    input: {a: 2, b: 1}
    output: 3
  - name: "generate-1000-62"
    input: {a: 646, b: 285}
    output: 931
  - name: "generate-1000-63"
    input: {a: -2, b: 269}
    output: 267
  - name: "generate-1000-64"
    input: {a: -691, b: 2}
    output: -689
  - name: "generate-1000-65"
    input: {a: 0, b: -488}
    output: -488
  - name: "generate-1000-66"
    input: {a: 419, b: 847}
    output: 1266
  - name: "generate-1000-67"
    input: {a: 2, b: 380}
    output: 382
  - name: "generate-1000-68"
    input: {a: 514, b: 21}
    output: 535
  - name: "generate-1000-69"
    input: {a: 482, b: 1000}
    output: 1482
  - name: "generate-1000-70"
    input: {a: 389, b: 855}
    output: 1244
  - name: "generate-1000-71"
    input: {a: 243, b: 159}
    output: 402
  - name: "generate-1000-72"
    input: {a: 564, b: 2}
    output: 566
  - name: "generate-1000-73"
    input: {a: -647, b: 1000}
    output: 353
  - name: "generate-1000-74"
    input: {a: 1, b: -655}
    output: -654
  - name: "generate-1000-75"
    input: {a: 372, b: 46}
    output: 418
  - name: "generate-1000-76"
    input: {a: 982, b: 95}
    output: 1077
  - name: "generate-1000-77"
    input: {a: 724, b: 2}
    output: 726
  - name: "generate-1000-78"
    input: {a: 461, b: 632}
    output: 1093
  - name: "generate-1000-79"
    input: {a: 688, b: 204}
    output: 892
  - name: "generate-1000-80"
    input: {a: 836, b: -777}
    output: 59
  - name: "generate-1000-81"
    input: {a: 1000, b: 258}
    output: 1258
  - name: "generate-1000-82"
    input: {a: 400, b: 95}
    output: 495
  - name: "generate-1000-83"
    input: {a: 12, b: 909}
    output: 921
  - name: "generate-1000-84"
    input: {a: 852, b: 0}
    output: 852
  - name: "generate-1000-85"
    input: {a: 812, b: -447}
    output: 365
  - name: "generate-1000-86"
    input: {a: -9, b: -1000}
    output: -1009
  - name: "generate-1000-87"
    input: {a: -240, b: -538}
    output: -778
  - name: "generate-1000-88"
    input: {a: 2, b: 0}
    output: 2
  - name: "generate-1000-89"
    input: {a: -910, b: 1000}
    output: 90
  - name: "generate-1000-90"
    input: {a: -1, b: 326}
    output: 325
  - name: "generate-1000-91"
    input: {a: -1, b: 774}
    output: 773
  - name: "generate-1000-92"
    input: {a: -56, b: 668}
    output: 612
  - name: "generate-1000-93"
    input: {a: 1000, b: 2}
    output: 1002
  - name: "generate-1000-94"
    input: {a: 0, b: -174}
    output: -174
  - name: "generate-1000-95"
    input: {a: 2, b: -340}
    output: -338
  - name: "generate-1000-96"
    input: {a: -2, b: 700}
    output: 698
  - name: "generate-1000-97"
    input: {a: -713, b: 987}
    output: 274
  - name: "generate-1000-98"
    input: {a: 672, b: 2}
    output: 674
  - name: "generate-1000-99"
    input: {a: 2, b: 597}
    output: 599
  - name: "generate-1000-100"
    input: {a: -2, b: 710}
    output: 708
  - name: "generate-1000-101"
    input: {a: 1, b: -942}
    output: -941
  - name: "generate-1000-102"
    input: {a: 100, b: -2}
    output: 98
  - name: "generate-1000-103"
    input: {a: -956, b: -2}
    output: -958
  - name: "generate-1000-104"
    input: {a: 2, b: 795}
    output: 797
  - name: "generate-1000-105"
    input: {a: -36, b: -551}
    output: -587
  - name: "generate-1000-106"
    input: {a: 664, b: -410}
    output: 254
  - name: "generate-1000-107"
    input: {a: -400, b: -971}
    output: -1371
  - name: "generate-1000-108"
    input: {a: -1, b: -175}
    output: -176
  - name: "generate-1000-109"
    input: {a: -785, b: 530}
    output: -255
  - name: "generate-1000-110"
    input: {a: 660, b: -1000}
    output: -340
  - name: "generate-1000-111"
    input: {a: -971, b: -1}
    output: -972
  - name: "generate-1000-112"
    input: {a: -557, b: -695}
    output: -1252
  - name: "generate-1000-113"
    input: {a: -815, b: -911}
    output: -1726
  - name: "generate-1000-114"
    input: {a: 0, b: -959}
    output: -959
  - name: "generate-1000-115"
    input: {a: 1, b: -381}
    output: -380
  - name: "generate-1000-116"
    input: {a: 186, b: 651}
    output: 837
  - name: "generate-1000-117"
    input: {a: -2, b: 562}
    output: 560
  - name: "generate-1000-118"
    input: {a: 1000, b: -353}
    output: 647
  - name: "generate-1000-119"
    input: {a: 1000, b: 549}
    output: 1549
  - name: "generate-1000-120"
    input: {a: 970, b: 119}
    output: 1089
