# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-5-1"
    input: {tokens: ["11", "9", "-2", "*", "/"]}
    output: 0
  - name: "generate-5-2"
    input: {tokens: ["129", "-109", "+"]}
    output: 20
  - name: "generate-5-3"
    input: {tokens: ["102", "-3", "+"]}
    output: 99
  - name: "generate-5-4"
    input: {tokens: ["143", "197", "+", "25", "-"]}
    output: 315
  - name: "generate-5-5"
    input: {tokens: ["-9", "7", "-"]}
    output: -16
  - name: "generate-5-6"
    input: {tokens: ["2", "-1", "2", "+", "+"]}
    output: 3
  - name: "generate-5-7"
    input: {tokens: ["94", "-176", "+"]}
    output: -82
  - name: "generate-5-8"
    input: {tokens: ["-2", "1", "0", "-", "*"]}
    output: -2
  - name: "generate-5-9"
    input: {tokens: ["-3", "2", "-", "-2", "-"]}
    output: -3
  - name: "generate-5-10"
    input: {tokens: ["1", "-3", "*"]}
    output: -3
  - name: "generate-5-11"
    input: {tokens: ["-9", "9", "12", "+", "-"]}
    output: -30
  - name: "generate-5-12"
    input: {tokens: ["8", "12", "-6", "+", "*"]}
    output: 48
  - name: "generate-5-13"
    input: {tokens: ["9", "5", "*", "2", "*"]}
    output: 90
  - name: "generate-5-14"
    input: {tokens: ["-34", "29", "*"]}
    output: -986
  - name: "generate-5-15"
    input: {tokens: ["10", "6", "-", "2", "/"]}
    output: 2
  - name: "generate-5-16"
    input: {tokens: ["147", "-18", "+"]}
    output: 129
  - name: "generate-5-17"
    input: {tokens: ["-3", "1", "*"]}
    output: -3
  - name: "generate-5-18"
    input: {tokens: ["-8", "3", "+"]}
    output: -5
  - name: "generate-5-19"
    input: {tokens: ["3", "0", "-"]}
    output: 3
  - name: "generate-5-20"
    input: {tokens: ["-124", "-113", "185", "+", "*"]}
    output: -8928
  - name: "generate-5-21"
    input: {tokens: ["-2", "1", "+", "0", "*"]}
    output: 0
  - name: "generate-5-22"
    input: {tokens: ["2", "10", "/", "-1", "-"]}
    output: 1
  - name: "generate-5-23"
    input: {tokens: ["-3", "-1", "/"]}
    output: 3
  - name: "generate-5-24"
    input: {tokens: ["146", "199", "+"]}
    output: 345
  - name: "generate-5-25"
    input: {tokens: ["3", "0", "+", "0", "-"]}
    output: 3
  - name: "generate-5-26"
    input: {tokens: ["0", "-4", "-1", "/", "-"]}
    output: -4
  - name: "generate-5-27"
    input: {tokens: ["4", "-10", "-4", "*", "/"]}
    output: 0
  - name: "generate-5-28"
    input: {tokens: ["2", "1", "-2", "+", "-"]}
    output: 3
  - name: "generate-5-29"
    input: {tokens: ["-2", "-12", "/"]}
    output: 0
  - name: "generate-5-30"
    input: {tokens: ["0", "1", "*", "2", "-"]}
    output: -2
  - name: "generate-5-31"
    input: {tokens: ["-1", "1", "*", "-2", "*"]}
    output: 2
  - name: "generate-5-32"
    input: {tokens: ["3", "-3", "/", "3", "+"]}
    output: 2
  - name: "generate-5-33"
    input: {tokens: ["8", "-1", "11", "*", "*"]}
    output: -88
  - name: "generate-5-34"
    input: {tokens: ["-3", "-3", "/"]}
    output: 1
  - name: "generate-5-35"
    input: {tokens: ["90", "-156", "*", "-154", "+"]}
    output: -14194
  - name: "generate-5-36"
    input: {tokens: ["-2", "-1", "+"]}
    output: -3
  - name: "generate-5-37"
    input: {tokens: ["2", "2", "*"]}
    output: 4
  - name: "generate-5-38"
    input: {tokens: ["13", "-56", "/"]}
    output: 0
  - name: "generate-5-39"
    input: {tokens: ["-5", "-8", "9", "-", "-"]}
    output: 12
  - name: "generate-5-40"
    input: {tokens: ["1", "0", "3", "*", "*"]}
    output: 0
  - name: "generate-5-41"
    input: {tokens: ["140", "-173", "+"]}
    output: -33
  - name: "generate-5-42"
    input: {tokens: ["-3", "2", "+", "2", "/"]}
    output: 0
  - name: "generate-5-43"
    input: {tokens: ["2", "-7", "+"]}
    output: -5
  - name: "generate-5-44"
    input: {tokens: ["-5", "4", "/"]}
    output: -1
  - name: "generate-5-45"
    input: {tokens: ["-5", "184", "-"]}
    output: -189
  - name: "generate-5-46"
    input: {tokens: ["-3", "1", "2", "+", "+"]}
    output: 0
  - name: "generate-5-47"
    input: {tokens: ["17", "24", "-", "-146", "+"]}
    output: -153
  - name: "generate-5-48"
    input: {tokens: ["155", "125", "+", "172", "*"]}
    output: 48160
  - name: "generate-5-49"
    input: {tokens: ["-90", "176", "-"]}
    output: -266
  - name: "generate-5-50"
    input: {tokens: ["-3", "-2", "*"]}
    output: 6
  - name: "generate-5-51"
    input: {tokens: ["0", "-1", "+", "-3", "*"]}
    output: 3
  - name: "generate-5-52"
    input: {tokens: ["-2", "2", "/"]}
    output: -1
  - name: "generate-5-53"
    input: {tokens: ["0", "0", "-", "2", "-"]}
    output: -2
  - name: "generate-5-54"
    input: {tokens: ["-133", "-150", "*"]}
    output: 19950
  - name: "generate-5-55"
    input: {tokens: ["-3", "1", "*", "-2", "/"]}
    output: 1
  - name: "generate-5-56"
    input: {tokens: ["178", "-147", "-"]}
    output: 325
  - name: "generate-5-57"
    input: {tokens: ["-1", "-4", "+"]}
    output: -5
  - name: "generate-5-58"
    input: {tokens: ["-4", "10", "*"]}
    output: -40
  - name: "generate-5-59"
    input: {tokens: ["-2", "3", "*"]}
    output: -6
  - name: "generate-5-60"
    input: {tokens: ["178", "65", "-178", "-", "*"]}
    output: 43254
  - name: "generate-5-61"
    input: {tokens: ["-11", "0", "+"]}
    output: -11
  - name: "generate-5-62"
    input: {tokens: ["-4", "-9", "+"]}
    output: -13
  - name: "generate-5-63"
    input: {tokens: ["-2", "-3", "2", "-", "-"]}
    output: 3
  - name: "generate-5-64"
    input: {tokens: ["1", "-5", "-8", "+", "/"]}
    output: 0
  - name: "generate-5-65"
    input: {tokens: ["-180", "-46", "+", "35", "/"]}
    output: -6
  - name: "generate-5-66"
    input: {tokens: ["-3", "-2", "+", "0", "-"]}
    output: -5
  - name: "generate-5-67"
    input: {tokens: ["2", "-11", "-"]}
    output: 13
  - name: "generate-5-68"
    input: {tokens: ["172", "-38", "+"]}
    output: 134
  - name: "generate-5-69"
    input: {tokens: ["0", "-1", "-"]}
    output: 1
  - name: "generate-5-70"
    input: {tokens: ["5", "3", "*"]}
    output: 15
  - name: "generate-5-71"
    input: {tokens: ["1", "3", "-", "-2", "*"]}
    output: 4
  - name: "generate-5-72"
    input: {tokens: ["-2", "-5", "/"]}
    output: 0
  - name: "generate-5-73"
    input: {tokens: ["3", "-8", "*", "0", "-"]}
    output: -24
  - name: "generate-5-74"
    input: {tokens: ["-93", "160", "-103", "+", "+"]}
    output: -36
  - name: "generate-5-75"
    input: {tokens: ["0", "-12", "8", "-", "*"]}
    output: 0
  - name: "generate-5-76"
    input: {tokens: ["-3", "-3", "*", "1", "-"]}
    output: 8
  - name: "generate-5-77"
    input: {tokens: ["-1", "-1", "/", "2", "*"]}
    output: 2
  - name: "generate-5-78"
    input: {tokens: ["-112", "180", "/"]}
    output: 0
  - name: "generate-5-79"
    input: {tokens: ["-66", "-50", "-"]}
    output: -16
  - name: "generate-5-80"
    input: {tokens: ["-14", "-162", "-160", "/", "/"]}
    output: -14
  - name: "generate-5-81"
    input: {tokens: ["3", "-9", "0", "+", "*"]}
    output: -27
  - name: "generate-5-82"
    input: {tokens: ["86", "-175", "-"]}
    output: 261
  - name: "generate-5-83"
    input: {tokens: ["12", "11", "-"]}
    output: 1
  - name: "generate-5-84"
    input: {tokens: ["-78", "-163", "-55", "*", "-"]}
    output: -9043
  - name: "generate-5-85"
    input: {tokens: ["-117", "-30", "*", "103", "+"]}
    output: 3613
  - name: "generate-5-86"
    input: {tokens: ["4", "-2", "*"]}
    output: -8
  - name: "generate-5-87"
    input: {tokens: ["2", "3", "+"]}
    output: 5
  - name: "generate-5-88"
    input: {tokens: ["-36", "129", "/"]}
    output: 0
  - name: "generate-5-89"
    input: {tokens: ["3", "-8", "-"]}
    output: 11
  - name: "generate-5-90"
    input: {tokens: ["46", "95", "+", "-200", "+"]}
    output: -59
  - name: "generate-5-91"
    input: {tokens: ["-3", "2", "-", "-3", "-"]}
    output: -2
  - name: "generate-5-92"
    input: {tokens: ["2", "9", "-"]}
    output: -7
  - name: "generate-5-93"
    input: {tokens: ["-1", "0", "*"]}
    output: 0
  - name: "generate-5-94"
    input: {tokens: ["8", "-9", "+"]}
    output: -1
  - name: "generate-5-95"
    input: {tokens: ["3", "-3", "-2", "-", "+"]}
    output: 2
  - name: "generate-5-96"
    input: {tokens: ["-6", "-3", "-", "-6", "-"]}
    output: 3
  - name: "generate-5-97"
    input: {tokens: ["2", "1", "/", "0", "+"]}
    output: 2
  - name: "generate-5-98"
    input: {tokens: ["173", "20", "*"]}
    output: 3460
  - name: "generate-5-99"
    input: {tokens: ["-120", "104", "-6", "-", "+"]}
    output: -10
  - name: "generate-5-100"
    input: {tokens: ["11", "7", "9", "*", "-"]}
    output: -52
  - name: "generate-5-101"
    input: {tokens: ["-3", "-2", "-2", "/", "*"]}
    output: -3
  - name: "generate-5-102"
    input: {tokens: ["8", "8", "/"]}
    output: 1
  - name: "generate-5-103"
    input: {tokens: ["101", "106", "177", "-", "/"]}
    output: -1
  - name: "generate-5-104"
    input: {tokens: ["2", "2", "/", "-3", "/"]}
    output: 0
  - name: "generate-5-105"
    input: {tokens: ["-10", "12", "/", "-8", "*"]}
    output: 0
  - name: "generate-5-106"
    input: {tokens: ["-2", "-3", "-"]}
    output: 1
  - name: "generate-5-107"
    input: {tokens: ["173", "13", "*", "-171", "*"]}
    output: -384579
  - name: "generate-5-108"
    input: {tokens: ["-3", "-1", "*", "-3", "/"]}
    output: -1
  - name: "generate-5-109"
    input: {tokens: ["77", "81", "*"]}
    output: 6237
  - name: "generate-5-110"
    input: {tokens: ["3", "-5", "/", "4", "-"]}
    output: -4
  - name: "generate-11-1"
    input: {tokens: ["6", "3", "-", "0", "-9", "/", "+"]}
    output: 3
  - name: "generate-11-2"
    input: {tokens: ["2", "-9", "2", "+", "-7", "-1", "*", "/", "*"]}
    output: -2
  - name: "generate-11-3"
    input: {tokens: ["3", "-12", "8", "-8", "9", "/", "*", "-", "+"]}
    output: -9
  - name: "generate-11-4"
    input: {tokens: ["4", "7", "-6", "-6", "-7", "5", "+", "/", "-", "-", "-"]}
    output: -12
  - name: "generate-11-5"
    input: {tokens: ["-2", "-3", "-", "-2", "3", "+", "*"]}
    output: 1
  - name: "generate-11-6"
    input: {tokens: ["147", "49", "*", "86", "*", "52", "39", "+", "-182", "-", "/"]}
    output: 2269
  - name: "generate-11-7"
    input: {tokens: ["70", "17", "+", "25", "181", "-", "-6", "/", "*"]}
    output: 2262
  - name: "generate-11-8"
    input: {tokens: ["-11", "-11", "-12", "/", "2", "+", "-", "0", "*", "8", "/"]}
    output: 0
  - name: "generate-11-9"
    input: {tokens: ["1", "-2", "-", "3", "/", "-3", "/", "1", "-", "3", "+"]}
    output: 2
  - name: "generate-11-10"
    input: {tokens: ["-1", "182", "+", "8", "*", "148", "+"]}
    output: 1596
  - name: "generate-11-11"
    input: {tokens: ["0", "0", "+", "3", "-"]}
    output: -3
  - name: "generate-11-12"
    input: {tokens: ["56", "55", "-54", "*", "*", "-31", "46", "/", "*"]}
    output: 0
  - name: "generate-11-13"
    input: {tokens: ["1", "-1", "*", "-2", "-", "-2", "/"]}
    output: 0
  - name: "generate-11-14"
    input: {tokens: ["-3", "-1", "-", "1", "-2", "1", "/", "-", "/"]}
    output: 0
  - name: "generate-11-15"
    input: {tokens: ["-49", "136", "+", "187", "-"]}
    output: -100
  - name: "generate-11-16"
    input: {tokens: ["-2", "-1", "-1", "+", "-2", "3", "/", "0", "-", "*", "*"]}
    output: 0
  - name: "generate-11-17"
    input: {tokens: ["-2", "-3", "-2", "*", "-1", "+", "+", "2", "-1", "-", "*"]}
    output: 9
  - name: "generate-11-18"
    input: {tokens: ["178", "139", "26", "-", "175", "-", "14", "*", "-", "-78", "/"]}
    output: -13
  - name: "generate-11-19"
    input: {tokens: ["2", "0", "*", "0", "3", "-1", "/", "*", "+"]}
    output: 0
  - name: "generate-11-20"
    input: {tokens: ["154", "-70", "-152", "-", "+"]}
    output: 236
  - name: "generate-11-21"
    input: {tokens: ["9", "-2", "-", "1", "-", "-10", "-"]}
    output: 20
  - name: "generate-11-22"
    input: {tokens: ["2", "-2", "+", "-3", "+", "2", "/", "3", "*", "-2", "+"]}
    output: -5
  - name: "generate-11-23"
    input: {tokens: ["26", "-149", "88", "-153", "*", "-", "180", "*", "/"]}
    output: 0
  - name: "generate-11-24"
    input: {tokens: ["-12", "6", "+", "5", "-6", "-11", "-", "*", "-"]}
    output: -31
  - name: "generate-11-25"
    input: {tokens: ["11", "4", "-3", "/", "+"]}
    output: 10
  - name: "generate-11-26"
    input: {tokens: ["-1", "-3", "2", "2", "/", "-2", "/", "+", "-"]}
    output: 2
  - name: "generate-11-27"
    input: {tokens: ["25", "62", "-183", "/", "+"]}
    output: 25
  - name: "generate-11-28"
    input: {tokens: ["-32", "-86", "-", "-132", "*"]}
    output: -7128
  - name: "generate-11-29"
    input: {tokens: ["126", "158", "*", "-113", "/", "34", "/", "-170", "*", "174", "/"]}
    output: 4
  - name: "generate-11-30"
    input: {tokens: ["3", "-1", "-2", "1", "-", "-3", "*", "*", "/"]}
    output: 0
  - name: "generate-11-31"
    input: {tokens: ["108", "-95", "-", "-157", "+"]}
    output: 46
  - name: "generate-11-32"
    input: {tokens: ["2", "4", "+", "1", "/"]}
    output: 6
  - name: "generate-11-33"
    input: {tokens: ["-1", "1", "-2", "-1", "*", "-", "-"]}
    output: 0
  - name: "generate-11-34"
    input: {tokens: ["-196", "129", "/", "-44", "2", "-", "/", "10", "127", "-", "*"]}
    output: 0
  - name: "generate-11-35"
    input: {tokens: ["-154", "-22", "/", "135", "-", "-163", "-161", "+", "-92", "-", "/"]}
    output: 0
  - name: "generate-11-36"
    input: {tokens: ["-199", "16", "28", "/", "+"]}
    output: -199
  - name: "generate-11-37"
    input: {tokens: ["-50", "-65", "-193", "+", "+", "102", "*"]}
    output: -31416
  - name: "generate-11-38"
    input: {tokens: ["1", "2", "/", "0", "+"]}
    output: 0
  - name: "generate-11-39"
    input: {tokens: ["-189", "-130", "-", "-157", "-117", "-", "*"]}
    output: 2360
  - name: "generate-11-40"
    input: {tokens: ["-99", "179", "36", "-90", "-36", "-", "*", "+", "*"]}
    output: 174735
  - name: "generate-11-41"
    input: {tokens: ["2", "3", "/", "-1", "/", "0", "-"]}
    output: 0
  - name: "generate-11-42"
    input: {tokens: ["9", "-9", "5", "+", "*"]}
    output: -36
  - name: "generate-11-43"
    input: {tokens: ["3", "-2", "/", "-1", "-2", "*", "+"]}
    output: 1
  - name: "generate-11-44"
    input: {tokens: ["-21", "-165", "-9", "*", "/"]}
    output: 0
  - name: "generate-11-45"
    input: {tokens: ["-96", "9", "-", "-62", "/", "-128", "+"]}
    output: -127
  - name: "generate-11-46"
    input: {tokens: ["47", "-89", "-192", "91", "-", "-", "-"]}
    output: -147
  - name: "generate-11-47"
    input: {tokens: ["-23", "14", "53", "85", "103", "-", "*", "-", "/"]}
    output: 0
  - name: "generate-11-48"
    input: {tokens: ["2", "3", "*", "-1", "+"]}
    output: 5
  - name: "generate-11-49"
    input: {tokens: ["56", "185", "144", "/", "*"]}
    output: 56
  - name: "generate-11-50"
    input: {tokens: ["-2", "3", "-1", "3", "*", "-", "+"]}
    output: 4
  - name: "generate-11-51"
    input: {tokens: ["-2", "0", "-3", "1", "0", "-", "/", "*", "-"]}
    output: -2
  - name: "generate-11-52"
    input: {tokens: ["3", "12", "4", "/", "-"]}
    output: 0
  - name: "generate-11-53"
    input: {tokens: ["3", "2", "/", "2", "-"]}
    output: -1
  - name: "generate-11-54"
    input: {tokens: ["-165", "141", "-109", "+", "-190", "*", "+"]}
    output: -6245
  - name: "generate-11-55"
    input: {tokens: ["146", "-156", "*", "-100", "+", "-150", "-17", "-", "-"]}
    output: -22743
  - name: "generate-11-56"
    input: {tokens: ["2", "1", "3", "-", "+", "3", "-", "-1", "-"]}
    output: -2
  - name: "generate-11-57"
    input: {tokens: ["2", "-10", "+", "-1", "+"]}
    output: -9
  - name: "generate-11-58"
    input: {tokens: ["-7", "-11", "-", "11", "-7", "-9", "+", "10", "+", "-", "*"]}
    output: 68
  - name: "generate-11-59"
    input: {tokens: ["-165", "-151", "+", "-119", "-14", "-84", "0", "-", "/", "+", "*"]}
    output: 37604
  - name: "generate-11-60"
    input: {tokens: ["-39", "-149", "*", "144", "*", "-72", "+", "-28", "/"]}
    output: -29882
  - name: "generate-11-61"
    input: {tokens: ["-155", "-43", "-94", "*", "189", "+", "-"]}
    output: -4386
  - name: "generate-11-62"
    input: {tokens: ["0", "-2", "*", "2", "1", "-2", "+", "/", "*"]}
    output: 0
  - name: "generate-11-63"
    input: {tokens: ["10", "-4", "-11", "-11", "+", "/", "-"]}
    output: 10
  - name: "generate-11-64"
    input: {tokens: ["2", "0", "1", "3", "-", "-", "+"]}
    output: 4
  - name: "generate-11-65"
    input: {tokens: ["-1", "-1", "/", "3", "*"]}
    output: 3
  - name: "generate-11-66"
    input: {tokens: ["159", "-64", "174", "*", "*"]}
    output: -1770624
  - name: "generate-11-67"
    input: {tokens: ["1", "3", "/", "3", "-3", "/", "-"]}
    output: 1
  - name: "generate-11-68"
    input: {tokens: ["-1", "1", "+", "-2", "*", "0", "-", "-3", "-"]}
    output: 3
  - name: "generate-11-69"
    input: {tokens: ["-55", "-86", "+", "150", "/"]}
    output: 0
  - name: "generate-11-70"
    input: {tokens: ["1", "-2", "-1", "/", "3", "2", "3", "/", "-", "*", "-"]}
    output: -5
  - name: "generate-11-71"
    input: {tokens: ["143", "37", "/", "-59", "+"]}
    output: -56
  - name: "generate-11-72"
    input: {tokens: ["-3", "3", "+", "2", "3", "+", "/"]}
    output: 0
  - name: "generate-11-73"
    input: {tokens: ["-6", "-12", "/", "3", "8", "2", "*", "-", "+"]}
    output: -13
  - name: "generate-11-74"
    input: {tokens: ["3", "3", "*", "-2", "/"]}
    output: -4
  - name: "generate-11-75"
    input: {tokens: ["23", "75", "+", "-176", "*"]}
    output: -17248
  - name: "generate-11-76"
    input: {tokens: ["168", "-120", "48", "137", "-", "/", "/"]}
    output: 168
  - name: "generate-11-77"
    input: {tokens: ["-123", "-144", "15", "173", "155", "17", "+", "+", "*", "+", "+"]}
    output: 4908
  - name: "generate-11-78"
    input: {tokens: ["3", "-3", "-1", "+", "*", "2", "-2", "+", "3", "/", "-"]}
    output: -12
  - name: "generate-11-79"
    input: {tokens: ["8", "7", "+", "-3", "/", "2", "/"]}
    output: -2
  - name: "generate-11-80"
    input: {tokens: ["0", "-1", "-2", "*", "/"]}
    output: 0
  - name: "generate-11-81"
    input: {tokens: ["-10", "6", "4", "/", "-6", "6", "+", "-2", "/", "*", "*"]}
    output: 0
  - name: "generate-11-82"
    input: {tokens: ["5", "-10", "-8", "*", "+", "-11", "+"]}
    output: 74
  - name: "generate-11-83"
    input: {tokens: ["122", "11", "*", "-8", "*", "-11", "-"]}
    output: -10725
  - name: "generate-11-84"
    input: {tokens: ["0", "0", "-1", "2", "/", "-", "*"]}
    output: 0
  - name: "generate-11-85"
    input: {tokens: ["2", "-3", "-", "3", "-", "-3", "-2", "/", "-"]}
    output: 1
  - name: "generate-11-86"
    input: {tokens: ["10", "0", "+", "-3", "*", "12", "1", "+", "-", "-1", "-"]}
    output: -42
  - name: "generate-11-87"
    input: {tokens: ["-2", "2", "-3", "-2", "+", "-3", "/", "2", "-", "/", "+"]}
    output: -4
  - name: "generate-11-88"
    input: {tokens: ["-165", "133", "/", "75", "-190", "+", "/"]}
    output: 0
  - name: "generate-11-89"
    input: {tokens: ["-180", "34", "151", "-111", "148", "*", "+", "+", "-"]}
    output: 16063
  - name: "generate-11-90"
    input: {tokens: ["-1", "2", "-1", "*", "-"]}
    output: 1
  - name: "generate-11-91"
    input: {tokens: ["-7", "3", "-3", "/", "12", "-", "7", "5", "+", "-", "+"]}
    output: -32
  - name: "generate-11-92"
    input: {tokens: ["-1", "1", "+", "-2", "*", "1", "-2", "-", "-"]}
    output: -3
  - name: "generate-11-93"
    input: {tokens: ["-175", "138", "*", "-139", "-159", "+", "+"]}
    output: -24448
  - name: "generate-11-94"
    input: {tokens: ["2", "-2", "-3", "-2", "3", "-", "+", "*", "*"]}
    output: 32
  - name: "generate-11-95"
    input: {tokens: ["3", "0", "0", "1", "-3", "*", "-", "/", "-"]}
    output: 3
  - name: "generate-11-96"
    input: {tokens: ["-157", "140", "*", "33", "/"]}
    output: -666
  - name: "generate-11-97"
    input: {tokens: ["-162", "-165", "-", "144", "-", "-52", "*"]}
    output: 7332
  - name: "generate-11-98"
    input: {tokens: ["87", "-66", "+", "-154", "-113", "+", "-"]}
    output: 288
  - name: "generate-11-99"
    input: {tokens: ["-4", "7", "12", "-", "/", "4", "*", "3", "7", "+", "+"]}
    output: 10
  - name: "generate-11-100"
    input: {tokens: ["1", "-2", "+", "3", "*"]}
    output: -3
  - name: "generate-11-101"
    input: {tokens: ["10", "2", "+", "7", "-", "3", "/"]}
    output: 1
  - name: "generate-11-102"
    input: {tokens: ["-4", "12", "-", "5", "-5", "11", "*", "/", "-"]}
    output: -16
  - name: "generate-11-103"
    input: {tokens: ["11", "-2", "*", "5", "-5", "10", "-", "+", "/"]}
    output: 2
  - name: "generate-11-104"
    input: {tokens: ["-7", "-136", "*", "66", "134", "/", "+"]}
    output: 952
  - name: "generate-11-105"
    input: {tokens: ["-4", "-11", "-12", "7", "/", "10", "/", "-", "-"]}
    output: 7
  - name: "generate-11-106"
    input: {tokens: ["-59", "-187", "-", "-110", "-8", "-59", "57", "*", "-", "+", "+"]}
    output: 3373
  - name: "generate-11-107"
    input: {tokens: ["-22", "162", "/", "151", "*", "36", "-", "-41", "189", "-", "+"]}
    output: -266
  - name: "generate-11-108"
    input: {tokens: ["0", "-3", "3", "-2", "*", "-1", "-", "*", "-"]}
    output: -15
  - name: "generate-11-109"
    input: {tokens: ["10", "5", "-4", "+", "*"]}
    output: 10
  - name: "generate-11-110"
    input: {tokens: ["-1", "-2", "-1", "*", "-1", "-", "3", "-", "+"]}
    output: -1
  - name: "generate-11-111"
    input: {tokens: ["-6", "10", "/", "3", "*"]}
    output: 0
  - name: "generate-11-112"
    input: {tokens: ["-3", "0", "6", "/", "*"]}
    output: 0
  - name: "generate-11-113"
    input: {tokens: ["-58", "95", "/", "-146", "-136", "-23", "+", "-", "*"]}
    output: 0
  - name: "generate-11-114"
    input: {tokens: ["-59", "-113", "-4", "/", "/"]}
    output: -2
  - name: "generate-11-115"
    input: {tokens: ["-12", "-9", "-9", "/", "+", "7", "-", "8", "/", "3", "/"]}
    output: 0
  - name: "generate-11-116"
    input: {tokens: ["1", "-1", "+", "0", "2", "1", "/", "*", "-"]}
    output: 0
  - name: "generate-11-117"
    input: {tokens: ["13", "154", "/", "-47", "-19", "-3", "-142", "*", "-", "+", "+"]}
    output: -492
  - name: "generate-11-118"
    input: {tokens: ["8", "-8", "/", "12", "8", "-7", "/", "/", "/", "-4", "+"]}
    output: -4
  - name: "generate-11-119"
    input: {tokens: ["151", "-168", "67", "-59", "*", "*", "-", "42", "-"]}
    output: -663995
  - name: "generate-11-120"
    input: {tokens: ["-165", "22", "44", "147", "57", "-198", "-", "*", "+", "/", "+"]}
    output: -165
  - name: "generate-31-1"
    input: {tokens: ["-91", "-4", "-40", "/", "-109", "-190", "+", "14", "+", "/", "-70", "-151", "-63", "189", "81", "199", "-109", "-100", "96", "+", "44", "*", "+", "-", "+", "*", "-", "-", "*", "*", "*"]}
    output: 0
  - name: "generate-31-2"
    input: {tokens: ["0", "1", "-1", "-3", "3", "+", "1", "/", "*", "+", "-3", "-", "2", "0", "3", "+", "3", "*", "2", "0", "+", "*", "3", "-3", "0", "-", "+", "*", "*", "*", "+"]}
    output: 0
  - name: "generate-31-3"
    input: {tokens: ["111", "-43", "+", "175", "*", "-187", "/", "-135", "-121", "-", "-199", "-26", "-147", "82", "113", "/", "-", "/", "-24", "-53", "*", "/", "-137", "61", "-", "*", "*", "-", "138", "/", "+"]}
    output: -63
  - name: "generate-31-4"
    input: {tokens: ["-6", "10", "2", "/", "/", "11", "-8", "*", "-9", "/", "*", "-10", "+", "2", "11", "5", "/", "-", "-4", "-", "1", "*", "-"]}
    output: -23
  - name: "generate-31-5"
    input: {tokens: ["-2", "3", "/", "-1", "2", "2", "+", "3", "0", "-", "*", "-2", "-", "-", "2", "-", "*", "-3", "*", "1", "0", "+", "-"]}
    output: -1
  - name: "generate-31-6"
    input: {tokens: ["9", "3", "11", "-", "-", "4", "/", "-9", "-12", "*", "/", "-3", "-8", "-", "*", "-3", "12", "9", "-", "-12", "10", "10", "2", "-", "-", "*", "*", "-", "/"]}
    output: 0
  - name: "generate-31-7"
    input: {tokens: ["0", "1", "-", "-1", "+", "1", "0", "*", "-", "0", "*", "0", "1", "*", "-1", "-1", "-3", "1", "*", "-", "-", "/", "-", "2", "-1", "+", "/", "3", "*"]}
    output: 0
  - name: "generate-31-8"
    input: {tokens: ["-3", "-3", "+", "0", "-1", "/", "3", "+", "-", "-2", "+", "-1", "-", "-2", "1", "+", "+"]}
    output: -11
  - name: "generate-31-9"
    input: {tokens: ["-154", "158", "-100", "*", "104", "+", "/", "34", "-117", "133", "63", "9", "-", "27", "71", "-", "-95", "+", "-", "/", "*", "59", "-138", "-198", "+", "/", "-", "+", "/"]}
    output: 0
  - name: "generate-31-10"
    input: {tokens: ["94", "79", "*", "-38", "-", "84", "147", "-169", "*", "56", "12", "99", "/", "+", "/", "-71", "-124", "+", "+", "99", "39", "-133", "/", "+", "-36", "-", "99", "-", "/", "-", "/"]}
    output: 73
  - name: "generate-31-11"
    input: {tokens: ["5", "-4", "-", "-4", "/", "5", "12", "-8", "-6", "2", "/", "*", "+", "-", "*"]}
    output: 62
  - name: "generate-31-12"
    input: {tokens: ["136", "-195", "+", "-153", "*", "-173", "66", "/", "-", "185", "*", "-62", "91", "+", "-"]}
    output: 1670336
  - name: "generate-31-13"
    input: {tokens: ["-10", "-6", "-11", "-11", "-12", "+", "-4", "1", "-10", "+", "-4", "*", "11", "/", "-", "-12", "+", "-4", "-", "*", "-6", "12", "-9", "/", "/", "-", "*", "-", "+"]}
    output: 3713
  - name: "generate-31-14"
    input: {tokens: ["-17", "168", "163", "-19", "+", "/", "+", "-144", "116", "85", "-134", "-164", "-134", "-", "-170", "148", "-80", "+", "-", "-", "-65", "-", "+", "+", "/", "*", "-"]}
    output: -16
  - name: "generate-31-15"
    input: {tokens: ["-165", "-70", "-32", "28", "+", "4", "-", "*", "-174", "-80", "*", "+", "-120", "/", "*"]}
    output: 19800
  - name: "generate-31-16"
    input: {tokens: ["-5", "9", "10", "8", "-7", "-", "4", "-7", "/", "5", "-", "8", "11", "+", "+", "8", "-", "/", "-", "/", "*"]}
    output: -5
  - name: "generate-31-17"
    input: {tokens: ["9", "-11", "-", "4", "-", "-12", "12", "-9", "11", "12", "-", "*", "+", "/", "*"]}
    output: 0
  - name: "generate-31-18"
    input: {tokens: ["4", "-4", "-", "-8", "+", "-11", "-4", "-", "+", "8", "11", "1", "+", "*", "-", "-12", "12", "-5", "9", "-", "-", "+", "-"]}
    output: -117
  - name: "generate-31-19"
    input: {tokens: ["0", "2", "-1", "/", "3", "-2", "0", "*", "-2", "-2", "-", "-1", "-3", "/", "-", "+", "-", "/", "*"]}
    output: 0
  - name: "generate-31-20"
    input: {tokens: ["96", "24", "141", "*", "-191", "-136", "*", "-173", "*", "194", "+", "-", "104", "/", "/", "-94", "*", "-149", "+", "67", "*"]}
    output: -9983
  - name: "generate-31-21"
    input: {tokens: ["0", "2", "+", "3", "3", "-1", "0", "-2", "1", "-2", "-3", "+", "-2", "2", "3", "+", "-", "*", "0", "-", "-1", "/", "*", "*", "/", "*", "+", "*", "-"]}
    output: -7
  - name: "generate-31-22"
    input: {tokens: ["-27", "196", "150", "-198", "+", "-143", "169", "123", "11", "-", "+", "/", "-", "/", "*"]}
    output: 108
  - name: "generate-31-23"
    input: {tokens: ["-9", "-11", "+", "-5", "/", "0", "-", "-6", "/", "5", "-", "5", "-4", "/", "+", "-7", "2", "+", "-"]}
    output: -1
  - name: "generate-31-24"
    input: {tokens: ["124", "-103", "82", "-74", "+", "191", "-", "91", "32", "-98", "+", "/", "-23", "-75", "*", "/", "*", "-", "+"]}
    output: 21
  - name: "generate-31-25"
    input: {tokens: ["-3", "3", "-2", "/", "0", "-", "-2", "-3", "/", "2", "-", "+", "-3", "0", "-", "-", "*"]}
    output: 0
  - name: "generate-31-26"
    input: {tokens: ["63", "-81", "82", "-", "-", "65", "-", "53", "84", "-114", "*", "/", "+", "-126", "-99", "-31", "/", "-", "+"]}
    output: 32
  - name: "generate-31-27"
    input: {tokens: ["10", "5", "-5", "+", "-", "-8", "-", "-6", "+", "-11", "*", "11", "+", "-3", "-3", "*", "12", "0", "12", "8", "-12", "-11", "5", "-", "*", "-", "-", "+", "-", "-", "/"]}
    output: 0
  - name: "generate-31-28"
    input: {tokens: ["3", "-3", "/", "2", "0", "+", "-", "1", "3", "+", "+", "3", "+", "0", "+", "0", "*", "2", "/", "2", "/", "-2", "-"]}
    output: 2
  - name: "generate-31-29"
    input: {tokens: ["-7", "1", "10", "+", "-7", "/", "-1", "*", "8", "-", "-9", "*", "-", "7", "11", "8", "-1", "+", "*", "4", "*", "*", "7", "*", "*", "-1", "+"]}
    output: -1056441
  - name: "generate-31-30"
    input: {tokens: ["3", "1", "2", "1", "*", "2", "2", "-3", "1", "1", "-", "+", "0", "-3", "+", "+", "*", "/", "3", "-1", "*", "1", "*", "-1", "0", "-", "/", "-", "/", "+", "+"]}
    output: 4
  - name: "generate-31-31"
    input: {tokens: ["-2", "-3", "2", "+", "/", "3", "0", "*", "*", "-1", "2", "2", "3", "/", "-1", "3", "-3", "/", "-1", "1", "+", "2", "1", "*", "*", "-", "-", "-", "+", "/", "-"]}
    output: 0
  - name: "generate-31-32"
    input: {tokens: ["2", "-3", "0", "-", "-", "1", "1", "+", "/", "1", "*", "3", "+", "3", "/", "-1", "-3", "-", "-3", "-3", "+", "+", "*"]}
    output: -4
  - name: "generate-31-33"
    input: {tokens: ["3", "0", "*", "-1", "1", "2", "3", "-2", "-2", "-1", "3", "0", "*", "3", "-2", "1", "+", "-3", "-", "+", "-", "/", "-", "-", "*", "+", "/", "+", "-"]}
    output: 1
  - name: "generate-31-34"
    input: {tokens: ["4", "-5", "+", "1", "-6", "-7", "/", "1", "10", "-10", "*", "-3", "-", "-5", "3", "0", "+", "3", "*", "+", "/", "*", "-", "+", "*"]}
    output: -25
  - name: "generate-31-35"
    input: {tokens: ["-1", "1", "+", "-2", "3", "-1", "+", "-2", "1", "/", "-", "2", "1", "/", "+", "+", "+"]}
    output: 4
  - name: "generate-31-36"
    input: {tokens: ["3", "1", "-", "-1", "*", "-2", "-3", "-2", "/", "*", "+", "-1", "/", "1", "-3", "2", "-3", "*", "-", "2", "/", "3", "*", "-1", "/", "2", "0", "-", "*", "/", "*"]}
    output: 0
  - name: "generate-31-37"
    input: {tokens: ["-6", "0", "-7", "11", "+", "-12", "-3", "-8", "+", "+", "-4", "*", "/", "-4", "9", "*", "-", "-", "0", "4", "-9", "-", "-", "+", "-"]}
    output: 43
  - name: "generate-31-38"
    input: {tokens: ["-186", "96", "*", "-34", "58", "162", "-", "/", "-163", "-196", "-170", "115", "+", "-", "/", "/", "*"]}
    output: 0
  - name: "generate-31-39"
    input: {tokens: ["1", "1", "3", "+", "+", "2", "/", "1", "1", "0", "-3", "-", "-3", "-3", "2", "/", "-", "-", "1", "*", "-", "+", "-1", "0", "2", "-3", "/", "-", "-", "-", "-"]}
    output: 4
  - name: "generate-31-40"
    input: {tokens: ["2", "-1", "-3", "0", "+", "-", "-", "-2", "3", "-2", "+", "/", "*", "-3", "-1", "2", "*", "-", "*"]}
    output: 0
  - name: "generate-31-41"
    input: {tokens: ["39", "-22", "-159", "*", "+", "115", "-16", "19", "/", "-", "-153", "-", "150", "*", "*", "-108", "22", "-13", "/", "/", "-39", "-10", "-", "-", "+", "-62", "-", "-130", "+"]}
    output: 142187469
  - name: "generate-31-42"
    input: {tokens: ["184", "44", "127", "17", "197", "/", "12", "102", "-22", "120", "106", "+", "+", "/", "*", "-", "+", "180", "-", "+", "/", "135", "*", "63", "119", "-73", "/", "-33", "*", "/", "-"]}
    output: -2701
  - name: "generate-31-43"
    input: {tokens: ["11", "-8", "1", "+", "+", "4", "+", "10", "-12", "9", "*", "*", "+", "-3", "*", "3", "+", "-5", "+"]}
    output: 3214
  - name: "generate-31-44"
    input: {tokens: ["-156", "125", "*", "163", "-7", "168", "/", "*", "131", "+", "*", "-71", "+", "55", "/", "-162", "7", "147", "-135", "-134", "*", "+", "136", "+", "-63", "-", "*", "/", "*"]}
    output: 0
  - name: "generate-31-45"
    input: {tokens: ["0", "2", "+", "-3", "0", "-", "-3", "/", "-2", "2", "1", "-1", "+", "*", "*", "+", "+"]}
    output: 3
  - name: "generate-31-46"
    input: {tokens: ["7", "8", "*", "1", "/", "-12", "-", "-1", "-5", "+", "-", "9", "+", "11", "2", "*", "/", "-8", "*", "-4", "*", "-8", "12", "/", "+"]}
    output: 96
  - name: "generate-31-47"
    input: {tokens: ["-177", "-112", "90", "180", "-189", "+", "*", "-", "/", "147", "/", "-12", "37", "18", "-200", "/", "+", "/", "105", "-106", "182", "*", "-166", "162", "+", "-", "+", "-", "+"]}
    output: 19183
  - name: "generate-31-48"
    input: {tokens: ["-2", "3", "/", "-3", "2", "/", "/", "1", "+", "-1", "-2", "2", "-", "-3", "3", "/", "*", "+", "+", "3", "3", "/", "*"]}
    output: 4
  - name: "generate-31-49"
    input: {tokens: ["-7", "11", "-", "4", "11", "-11", "/", "-3", "/", "0", "-", "-10", "-", "-4", "-", "+", "+"]}
    output: 0
  - name: "generate-31-50"
    input: {tokens: ["3", "2", "2", "+", "+", "0", "*", "-3", "0", "-3", "1", "-1", "-2", "0", "0", "+", "0", "*", "*", "-3", "*", "-", "-", "+", "-", "+", "-"]}
    output: 2
  - name: "generate-9999-1"
    generate: {with: generate, size: 9999, seed: 9999001, digest: ba16968f0d71c3f8dff80f27d0747413}
    output: 91355368
  - name: "generate-9999-2"
    generate: {with: generate, size: 9999, seed: 9999002, digest: caa6493ca99ddb4b35d15bcaca6e2a98}
    output: 72
  - name: "worst-9999-1"
    generate: {with: worst, size: 9999, seed: 9999001, digest: 2fc9248f7582faaaedc3eb9a1b9aad5c}
    output: 0
  - name: "worst-9999-2"
    generate: {with: worst, size: 9999, seed: 9999002, digest: 58b784f35618d24aabc42d79139af423}
    output: -1948662142
