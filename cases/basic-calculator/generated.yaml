# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-3-1"
    input: {s: "  (-  106-  93)"}
    output: -199
  - name: "generate-3-2"
    input: {s: "8 - (-3-(6 )) "}
    output: 17
  - name: "generate-3-3"
    input: {s: "(  3-7)+9"}
    output: 5
  - name: "generate-3-4"
    input: {s: "  0+(  -  (-5))  "}
    output: 5
  - name: "generate-3-5"
    input: {s: "159- 43"}
    output: 116
  - name: "generate-3-6"
    input: {s: "5"}
    output: 5
  - name: "generate-3-7"
    input: {s: "-268798119-(-49290216)  "}
    output: -219507903
  - name: "generate-3-8"
    input: {s: " 5-( 5 )"}
    output: 0
  - name: "generate-3-9"
    input: {s: " ( 25550105)"}
    output: 25550105
  - name: "generate-3-10"
    input: {s: "4"}
    output: 4
  - name: "generate-3-11"
    input: {s: "-3-2"}
    output: -5
  - name: "generate-3-12"
    input: {s: "2 -3"}
    output: -1
  - name: "generate-3-13"
    input: {s: "-8  +0  -4"}
    output: -12
  - name: "generate-3-14"
    input: {s: " 429105008-542682240 - 77728647 "}
    output: -191305879
  - name: "generate-3-15"
    input: {s: " 1069953611"}
    output: 1069953611
  - name: "generate-3-16"
    input: {s: "- 896098778 +582452544 "}
    output: -313646234
  - name: "generate-3-17"
    input: {s: " ( 3 + (7) )+0"}
    output: 10
  - name: "generate-3-18"
    input: {s: " 0-2 - (-6)"}
    output: 4
  - name: "generate-3-19"
    input: {s: " 39+126 "}
    output: 165
  - name: "generate-3-20"
    input: {s: "(  -68  )"}
    output: -68
  - name: "generate-3-21"
    input: {s: "(2004525150)"}
    output: 2004525150
  - name: "generate-3-22"
    input: {s: " -96+106 - ( ( 23) ) "}
    output: -13
  - name: "generate-3-23"
    input: {s: "  8+(7-4  )"}
    output: 11
  - name: "generate-3-24"
    input: {s: "8 "}
    output: 8
  - name: "generate-3-25"
    input: {s: " -535727962 +538539122"}
    output: 2811160
  - name: "generate-3-26"
    input: {s: "-  399387088-151648034-  117313911"}
    output: -668349033
  - name: "generate-3-27"
    input: {s: "  ((-3+2-8  ))  "}
    output: -9
  - name: "generate-3-28"
    input: {s: "5  +9+((3)  )"}
    output: 17
  - name: "generate-3-29"
    input: {s: "-862462390"}
    output: -862462390
  - name: "generate-3-30"
    input: {s: "146413764  +  148716536+562865939"}
    output: 857996239
  - name: "generate-3-31"
    input: {s: " -86 -188"}
    output: -274
  - name: "generate-3-32"
    input: {s: "  35"}
    output: 35
  - name: "generate-3-33"
    input: {s: "  -1+  1-5"}
    output: -5
  - name: "generate-3-34"
    input: {s: "( (0 )) +( -(7))"}
    output: -7
  - name: "generate-3-35"
    input: {s: " - 2 +0- ( 0) "}
    output: -2
  - name: "generate-3-36"
    input: {s: " - 50964766- 624833119 "}
    output: -675797885
  - name: "generate-3-37"
    input: {s: "( 6)+ (( - 5))"}
    output: 1
  - name: "generate-3-38"
    input: {s: "(((897894866)))+(-483712636)"}
    output: 414182230
  - name: "generate-3-39"
    input: {s: "-189  "}
    output: -189
  - name: "generate-3-40"
    input: {s: "3"}
    output: 3
  - name: "generate-3-41"
    input: {s: "-  2  -0  +  3"}
    output: 1
  - name: "generate-3-42"
    input: {s: "-156  "}
    output: -156
  - name: "generate-3-43"
    input: {s: "  -  (-58  )  "}
    output: 58
  - name: "generate-3-44"
    input: {s: " 0-( 2 )"}
    output: -2
  - name: "generate-3-45"
    input: {s: " 0+5+3 "}
    output: 8
  - name: "generate-3-46"
    input: {s: " -( 1)+ 4 "}
    output: 3
  - name: "generate-3-47"
    input: {s: "519976727+266003546-222530101"}
    output: 563450172
  - name: "generate-3-48"
    input: {s: "(3  )  "}
    output: 3
  - name: "generate-3-49"
    input: {s: " 0+ 9 - 0"}
    output: 9
  - name: "generate-3-50"
    input: {s: "369598843-655840910"}
    output: -286242067
  - name: "generate-3-51"
    input: {s: " -( -1- 4 + (6 )) "}
    output: -1
  - name: "generate-3-52"
    input: {s: "(121+174)"}
    output: 295
  - name: "generate-3-53"
    input: {s: " 1948715327"}
    output: 1948715327
  - name: "generate-3-54"
    input: {s: " (929534159)"}
    output: 929534159
  - name: "generate-3-55"
    input: {s: " -( ( 6 ) -9) "}
    output: 3
  - name: "generate-3-56"
    input: {s: "547853951-564352462"}
    output: -16498511
  - name: "generate-3-57"
    input: {s: "(  -(379720970  -(-351521118)  ))  -49066311"}
    output: -780308399
  - name: "generate-3-58"
    input: {s: "-184+  146"}
    output: -38
  - name: "generate-3-59"
    input: {s: "  -0"}
    output: 0
  - name: "generate-3-60"
    input: {s: "  -  (512931835  )  -  (  500209650  -  693160804)"}
    output: -319980681
  - name: "generate-3-61"
    input: {s: "  -1760712042"}
    output: -1760712042
  - name: "generate-3-62"
    input: {s: "- 6 "}
    output: -6
  - name: "generate-3-63"
    input: {s: "- 4 "}
    output: -4
  - name: "generate-3-64"
    input: {s: " 7 "}
    output: 7
  - name: "generate-3-65"
    input: {s: "(-78)"}
    output: -78
  - name: "generate-3-66"
    input: {s: " 1-2"}
    output: -1
  - name: "generate-3-67"
    input: {s: "1959440135"}
    output: 1959440135
  - name: "generate-3-68"
    input: {s: "-650455380  -  (  708298304)-  286314806"}
    output: -1645068490
  - name: "generate-3-69"
    input: {s: "135161424 "}
    output: 135161424
  - name: "generate-3-70"
    input: {s: "(977964114)"}
    output: 977964114
  - name: "generate-3-71"
    input: {s: " 2 +1- 6"}
    output: -3
  - name: "generate-3-72"
    input: {s: "-1824072036"}
    output: -1824072036
  - name: "generate-3-73"
    input: {s: "0-((2))"}
    output: -2
  - name: "generate-3-74"
    input: {s: "120"}
    output: 120
  - name: "generate-3-75"
    input: {s: " (- (( -1) ))+ 0"}
    output: 1
  - name: "generate-3-76"
    input: {s: "493344060"}
    output: 493344060
  - name: "generate-3-77"
    input: {s: "1524836581"}
    output: 1524836581
  - name: "generate-3-78"
    input: {s: "  176546244-  (341578934-347303096)"}
    output: 182270406
  - name: "generate-3-79"
    input: {s: "  0+9"}
    output: 9
  - name: "generate-3-80"
    input: {s: "-  0  -0+(  7)  "}
    output: 7
  - name: "generate-3-81"
    input: {s: "(-(837124027)-474023744)"}
    output: -1311147771
  - name: "generate-3-82"
    input: {s: "(2013564486)"}
    output: 2013564486
  - name: "generate-3-83"
    input: {s: "-(580553852-(579981861))"}
    output: -571991
  - name: "generate-3-84"
    input: {s: "-(2)"}
    output: -2
  - name: "generate-3-85"
    input: {s: " 3- 78-111"}
    output: -186
  - name: "generate-3-86"
    input: {s: "-0-(9)-(8)"}
    output: -17
  - name: "generate-3-87"
    input: {s: "546256896-((-(445417132)))"}
    output: 991674028
  - name: "generate-3-88"
    input: {s: "549693012-(115441592)-(114957642)"}
    output: 319293778
  - name: "generate-3-89"
    input: {s: "(-0)"}
    output: 0
  - name: "generate-3-90"
    input: {s: "2  -((  6+(-(5)  )  ))"}
    output: 1
  - name: "generate-3-91"
    input: {s: " ((109 ))+ 92 + 126 "}
    output: 327
  - name: "generate-3-92"
    input: {s: "-124-(188)-42"}
    output: -354
  - name: "generate-3-93"
    input: {s: "-  71+75-9  "}
    output: -5
  - name: "generate-3-94"
    input: {s: "5-(9)-4"}
    output: -8
  - name: "generate-3-95"
    input: {s: " -1 - (- ( (-4) ))"}
    output: -5
  - name: "generate-3-96"
    input: {s: " -( (751769919)) "}
    output: -751769919
  - name: "generate-3-97"
    input: {s: "-  7  "}
    output: -7
  - name: "generate-3-98"
    input: {s: "  -(-  (  -6))  "}
    output: -6
  - name: "generate-3-99"
    input: {s: "94"}
    output: 94
  - name: "generate-3-100"
    input: {s: "1845507958"}
    output: 1845507958
  - name: "generate-6-1"
    input: {s: " (0 - 6 + ( -1) - 4)"}
    output: -11
  - name: "generate-6-2"
    input: {s: "9+  5  -  (((7  )  ))"}
    output: 7
  - name: "generate-6-3"
    input: {s: "(440391949+(431917604-411471025))+55674919"}
    output: 516513447
  - name: "generate-6-4"
    input: {s: "3-6-0-4-5"}
    output: -12
  - name: "generate-6-5"
    input: {s: "((865510542))"}
    output: 865510542
  - name: "generate-6-6"
    input: {s: "2-(-  2)"}
    output: 4
  - name: "generate-6-7"
    input: {s: " ( (13)) - 146 +115+ 53 + 144 - 166 "}
    output: 13
  - name: "generate-6-8"
    input: {s: "159+  107"}
    output: 266
  - name: "generate-6-9"
    input: {s: "8-(((2)))"}
    output: 6
  - name: "generate-6-10"
    input: {s: " (194- 102 + 139+ 7 ) - ( -( 56- 51 ))"}
    output: 243
  - name: "generate-6-11"
    input: {s: "  -  (-5+(4-2)  )  "}
    output: 3
  - name: "generate-6-12"
    input: {s: " 8 + 3-(0- 3 ) -3+ 3"}
    output: 14
  - name: "generate-6-13"
    input: {s: "(143602408)-264962729+(1967071+220393450-346999955-((129409595)))"}
    output: -375409350
  - name: "generate-6-14"
    input: {s: "7+9-(((0-5-(-9))))-((-2))"}
    output: 14
  - name: "generate-6-15"
    input: {s: "  7  -(2)"}
    output: 5
  - name: "generate-6-16"
    input: {s: " 113 -( 167-(46) + ( (-150) )+35 ) "}
    output: 107
  - name: "generate-6-17"
    input: {s: "110192016-  20257064-  (-  434961019  )-522224898"}
    output: 2671073
  - name: "generate-6-18"
    input: {s: " (0 -((- ( - ( 3 )) )) ) -( - 3)"}
    output: 0
  - name: "generate-6-19"
    input: {s: "-((-(4)))"}
    output: 4
  - name: "generate-6-20"
    input: {s: "-  8+  1+  9  -(-7+  9)-  (6)"}
    output: -6
  - name: "generate-6-21"
    input: {s: "1"}
    output: 1
  - name: "generate-6-22"
    input: {s: "((8)-1-6)"}
    output: 1
  - name: "generate-6-23"
    input: {s: "5-7"}
    output: -2
  - name: "generate-6-24"
    input: {s: "196000977-249424123-88003306+(((277939946)-150333996))"}
    output: -13820502
  - name: "generate-6-25"
    input: {s: "7"}
    output: 7
  - name: "generate-6-26"
    input: {s: "- ( (8 )+ ((2 )) ) "}
    output: -10
  - name: "generate-6-27"
    input: {s: "4-3+1-1"}
    output: 1
  - name: "generate-6-28"
    input: {s: " 6+7+(4 -(1) )"}
    output: 16
  - name: "generate-6-29"
    input: {s: " 0 -8"}
    output: -8
  - name: "generate-6-30"
    input: {s: "-(  -(4-  3  )  +0)  +2  -(  8)  "}
    output: -5
  - name: "generate-6-31"
    input: {s: " 145-(( - 25- 36 ))- 1 -187 "}
    output: 18
  - name: "generate-6-32"
    input: {s: "98+53-100+86-32"}
    output: 105
  - name: "generate-6-33"
    input: {s: "5+(6+((8))-((-2)))"}
    output: 21
  - name: "generate-6-34"
    input: {s: "-2-8-5"}
    output: -15
  - name: "generate-6-35"
    input: {s: "-(1+5-( - (( 0)) -( 0)- 1 )) "}
    output: -7
  - name: "generate-6-36"
    input: {s: "124-  (23-56)+88"}
    output: 245
  - name: "generate-6-37"
    input: {s: "-5+7"}
    output: 2
  - name: "generate-6-38"
    input: {s: " - ((111 -(137 ) ) - 48)"}
    output: 74
  - name: "generate-6-39"
    input: {s: "4+  (8  )"}
    output: 12
  - name: "generate-6-40"
    input: {s: "(-5+((-6)))"}
    output: -11
  - name: "generate-6-41"
    input: {s: "  (134  -109+(-  31))+  (181-3)-37  "}
    output: 135
  - name: "generate-6-42"
    input: {s: "32+47"}
    output: 79
  - name: "generate-6-43"
    input: {s: "(160)+(((-(48))))"}
    output: 112
  - name: "generate-6-44"
    input: {s: "18064540 + 455114000 "}
    output: 473178540
  - name: "generate-6-45"
    input: {s: " 113-16 - 27"}
    output: 70
  - name: "generate-6-46"
    input: {s: "  62-((  77-(-  ((51)))  ))  "}
    output: -66
  - name: "generate-6-47"
    input: {s: "-(-((7))-((0)))"}
    output: 7
  - name: "generate-6-48"
    input: {s: "105+84"}
    output: 189
  - name: "generate-6-49"
    input: {s: "-(1331839855)"}
    output: -1331839855
  - name: "generate-6-50"
    input: {s: "56"}
    output: 56
  - name: "generate-6-51"
    input: {s: "777125216  -(-511786837  )"}
    output: 1288912053
  - name: "generate-6-52"
    input: {s: "6  -0+1"}
    output: 7
  - name: "generate-6-53"
    input: {s: "-9+  (2-8)-(9-  4  -2  )"}
    output: -18
  - name: "generate-6-54"
    input: {s: "(-8)+(3-(6-(((-(-(((7)))))))+4)-(((1))))"}
    output: -9
  - name: "generate-6-55"
    input: {s: " 2 -4- 9+( (-2 ) )"}
    output: -13
  - name: "generate-6-56"
    input: {s: "(-(-(151)))"}
    output: 151
  - name: "generate-6-57"
    input: {s: " 9 - 1 + 8 "}
    output: 16
  - name: "generate-6-58"
    input: {s: "156"}
    output: 156
  - name: "generate-6-59"
    input: {s: "21-183+((75))-33+55"}
    output: -65
  - name: "generate-6-60"
    input: {s: "  4-7-5  -(1  )  -  9+2  "}
    output: -16
  - name: "generate-6-61"
    input: {s: "((-73))+(131-170)"}
    output: -112
  - name: "generate-6-62"
    input: {s: "(-  191)  -136  -  (((120)-160)-116)+(178  )"}
    output: 7
  - name: "generate-6-63"
    input: {s: "9-1+(-2-8-4)"}
    output: -6
  - name: "generate-6-64"
    input: {s: "  3-  8"}
    output: -5
  - name: "generate-6-65"
    input: {s: "142186350 -418950517+296141681 "}
    output: 19377514
  - name: "generate-6-66"
    input: {s: "100437949+144810382-318965381"}
    output: -73717050
  - name: "generate-6-67"
    input: {s: "2+6+7+(3-((3)))"}
    output: 15
  - name: "generate-6-68"
    input: {s: "((7)-(-(0)))+(-(-5))"}
    output: 12
  - name: "generate-6-69"
    input: {s: "  232801009-(  (  (  (563829503+  331670393  )  )))"}
    output: -662698887
  - name: "generate-6-70"
    input: {s: "6 - ( 7 )"}
    output: -1
  - name: "generate-6-71"
    input: {s: "  -2-  3  "}
    output: -5
  - name: "generate-6-72"
    input: {s: "(2+1)+(5)"}
    output: 8
  - name: "generate-6-73"
    input: {s: " 7 - 1 + 8+4+5- 0"}
    output: 23
  - name: "generate-6-74"
    input: {s: "0-8-7+((5-7))+8"}
    output: -9
  - name: "generate-6-75"
    input: {s: "-  10-76+  69+34  "}
    output: 17
  - name: "generate-6-76"
    input: {s: " -199-( 95 +(61)) "}
    output: -355
  - name: "generate-6-77"
    input: {s: "  591457139-  48476304-134752497"}
    output: 408228338
  - name: "generate-6-78"
    input: {s: "(0)+(((4-2))-(-(((6)))))-((-3))"}
    output: 11
  - name: "generate-6-79"
    input: {s: " 1+ ( 1 )"}
    output: 2
  - name: "generate-6-80"
    input: {s: "  12578157"}
    output: 12578157
  - name: "generate-6-81"
    input: {s: " ( 9) "}
    output: 9
  - name: "generate-6-82"
    input: {s: "  177  +  (  110  )"}
    output: 287
  - name: "generate-6-83"
    input: {s: " 297717791 -(-334353132 - ((99133657 ) ))+ 222793108- ( 206938043 )"}
    output: 747059645
  - name: "generate-6-84"
    input: {s: "  0  +0-  8-(5  )"}
    output: -13
  - name: "generate-6-85"
    input: {s: "72-(-25)+109"}
    output: 206
  - name: "generate-6-86"
    input: {s: " 236709346+ ( -244657948-253152705)+ 268047406- (-( (245551741 ) ) )+(- 238279824 )"}
    output: 14218016
  - name: "generate-6-87"
    input: {s: "(2+5-(7))"}
    output: 0
  - name: "generate-6-88"
    input: {s: "30+(-69)+(168)"}
    output: 129
  - name: "generate-6-89"
    input: {s: " 6 +9 "}
    output: 15
  - name: "generate-6-90"
    input: {s: "  (  (12-(-  (-(77)))  ))-  (87  )"}
    output: -152
  - name: "generate-6-91"
    input: {s: "(7-((7))-(7)-((0)))-4+6"}
    output: -5
  - name: "generate-6-92"
    input: {s: "102-(94)"}
    output: 8
  - name: "generate-6-93"
    input: {s: "9-6-(1)-0"}
    output: 2
  - name: "generate-6-94"
    input: {s: " -7 - 1+(8 +9 ) "}
    output: 9
  - name: "generate-6-95"
    input: {s: "266859099  -511465254  -184657783"}
    output: -429263938
  - name: "generate-6-96"
    input: {s: "(0-(-7)-((-3)))"}
    output: 10
  - name: "generate-6-97"
    input: {s: "8 -4-0 + ( 1-6- (-4) ) "}
    output: 3
  - name: "generate-6-98"
    input: {s: "3+6"}
    output: 9
  - name: "generate-6-99"
    input: {s: "(-8  -  4-3)-(-3)-2  "}
    output: -14
  - name: "generate-6-100"
    input: {s: "-197"}
    output: -197
  - name: "generate-6-101"
    input: {s: "- 7 -6+( 9)- (9 ) "}
    output: -13
  - name: "generate-6-102"
    input: {s: "  191  "}
    output: 191
  - name: "generate-6-103"
    input: {s: "  -173-46  +  15  "}
    output: -204
  - name: "generate-6-104"
    input: {s: "-195 - 169 - (147 + 105 + 111 ) +24"}
    output: -703
  - name: "generate-6-105"
    input: {s: "-9+1+  86-199+58"}
    output: -63
  - name: "generate-6-106"
    input: {s: "2+4+(-(8)-9-(8))"}
    output: -19
  - name: "generate-6-107"
    input: {s: "(317609619-190342464+(196126835))+(-(85964867))-61495990"}
    output: 175933133
  - name: "generate-6-108"
    input: {s: "  -(  -(697178796  )  -  307385837  )-630764652"}
    output: 373799981
  - name: "generate-6-109"
    input: {s: "1134938761"}
    output: 1134938761
  - name: "generate-6-110"
    input: {s: "118-133-174-(19)+163"}
    output: -45
  - name: "generate-6-111"
    input: {s: "4+ 194+ 60"}
    output: 258
  - name: "generate-6-112"
    input: {s: "5  "}
    output: 5
  - name: "generate-6-113"
    input: {s: " -438777336 "}
    output: -438777336
  - name: "generate-6-114"
    input: {s: "1916602539"}
    output: 1916602539
  - name: "generate-6-115"
    input: {s: "47-175"}
    output: -128
  - name: "generate-6-116"
    input: {s: "-779394010"}
    output: -779394010
  - name: "generate-6-117"
    input: {s: "243382353+((101245802+31189869-226825661-231688671))+108964610"}
    output: 26268302
  - name: "generate-6-118"
    input: {s: "- 58-65-(-72 ) -20 "}
    output: -71
  - name: "generate-6-119"
    input: {s: " 59+ 157+8 - ( (142)) + ( 136+ 142 ) "}
    output: 360
  - name: "generate-6-120"
    input: {s: " - (24 )"}
    output: -24
  - name: "generate-6-121"
    input: {s: "6 - 0 "}
    output: 6
  - name: "generate-6-122"
    input: {s: "48 -( ((192)))+ 158 + 49 + 9-73 "}
    output: -1
  - name: "generate-6-123"
    input: {s: " - (( - 5 )) "}
    output: 5
  - name: "generate-6-124"
    input: {s: " 5 -7 -( 2 - 0 )"}
    output: -4
  - name: "generate-6-125"
    input: {s: "145-(24-  ((  95  )  )+113  )-0"}
    output: 103
  - name: "generate-6-126"
    input: {s: " - ( (-694846424 ))-172733051 - 383872152 "}
    output: 138241221
  - name: "generate-6-127"
    input: {s: " 551820015- ( 587435292 -656538849 )"}
    output: 620923572
  - name: "generate-6-128"
    input: {s: "372834271-  264206771+  ((-(  434729373  )  )  )  -360370287  "}
    output: -686472160
  - name: "generate-6-129"
    input: {s: "(835378091-985694094)"}
    output: -150316003
  - name: "generate-6-130"
    input: {s: "- 21306435 +( 664477351) "}
    output: 643170916
  - name: "generate-6-131"
    input: {s: "9-6"}
    output: 3
  - name: "generate-6-132"
    input: {s: " 5 "}
    output: 5
  - name: "generate-6-133"
    input: {s: "445955999-  (  127121007  -  564170483)  "}
    output: 883005475
  - name: "generate-6-134"
    input: {s: " 179 - ((30 ))"}
    output: 149
  - name: "generate-6-135"
    input: {s: "7  -(1)"}
    output: 6
  - name: "generate-6-136"
    input: {s: "0+0-(-(-((-1)))-0)"}
    output: 1
  - name: "generate-6-137"
    input: {s: " ( (1)) +2 "}
    output: 3
  - name: "generate-6-138"
    input: {s: "( 450840204) - (- (701637907-422477865))"}
    output: 730000246
  - name: "generate-6-139"
    input: {s: "  -((2  )  +9)"}
    output: -11
  - name: "generate-6-140"
    input: {s: "(-(7- (3)))- 3- 7-( (-( ( - 1- 5) ) )) "}
    output: -20
  - name: "generate-16-1"
    input: {s: "-195041844- (27012256- (((92393685)) )) - 43718907+191844368 - 170530642-83218221+ ( ( 166499753)) -(-125819535)"}
    output: 57035471
  - name: "generate-16-2"
    input: {s: "6-4+6-(7+3+(8-((0)))+((-(4))))"}
    output: -6
  - name: "generate-16-3"
    input: {s: "42-102 - 41-88 "}
    output: -189
  - name: "generate-16-4"
    input: {s: "((28-(198-99-154))+28-123)"}
    output: -12
  - name: "generate-16-5"
    input: {s: "5-(-2+((0)+6-(3))+6-(-2)-7)+5-1-6-0"}
    output: 1
  - name: "generate-16-6"
    input: {s: "-73+62-76+19-129-195-93-97+(183)"}
    output: -399
  - name: "generate-16-7"
    input: {s: "  (-  151  -  6  -((  (  9))  )-(26+(189+(101)-200))  -  96-  171  )  "}
    output: -549
  - name: "generate-16-8"
    input: {s: "(-8-(-1-((((((-1))))))-3))+7+0-(((2))-4)"}
    output: 4
  - name: "generate-16-9"
    input: {s: "122660366+23584129+74992343+  124629229-  (41443093+  101970161)  -  (  70152904)  +70855535+  17103048  -(139302079+147667341-41933299  )  "}
    output: -24777629
  - name: "generate-16-10"
    input: {s: "61+72+44  -10-90  +  (86-  78-23-  141-54  +9)+(  (189)  )  -  (  -133  )"}
    output: 198
  - name: "generate-16-11"
    input: {s: "(5 - ( 0-( 0 - (- 7 ))- 0 )+( ( (5 )- (7 )-((9 ) )) -2 + (2 ))+ ( -2))-( 3 ) "}
    output: -4
  - name: "generate-16-12"
    input: {s: "- 110- 165 - 157- (- (- 28 )-30 ) "}
    output: -430
  - name: "generate-16-13"
    input: {s: "(  233052374-266380593-  1274668  -10980763-99884647  -((  (-5947652)))+  214640399  )  +45174992"}
    output: 120294746
  - name: "generate-16-14"
    input: {s: "9 + 6+9 +3 -2 - 4 +( - 9+((2-8 - 9))+9 )-( -4)+3"}
    output: 13
  - name: "generate-16-15"
    input: {s: "6-2  +2  -6+7+8+  4  -6"}
    output: 13
  - name: "generate-16-16"
    input: {s: "4-4-2"}
    output: -2
  - name: "generate-16-17"
    input: {s: "  (1  -8)-  5+(2  -(  5-8+0+7)+  9  )  "}
    output: -5
  - name: "generate-16-18"
    input: {s: "(-7)-3  "}
    output: -10
  - name: "generate-16-19"
    input: {s: "6+(40)-128+(-186-130)"}
    output: -398
  - name: "generate-16-20"
    input: {s: "((0  )  )-5-0  -4  "}
    output: -9
  - name: "generate-16-21"
    input: {s: "7625884-6780339+212809512-10979107+235986228+85030369+63308464-(-36842985)"}
    output: 623843996
  - name: "generate-16-22"
    input: {s: "  114"}
    output: 114
  - name: "generate-16-23"
    input: {s: "3+  1-3+  8  +(  1-(  0  ))+2  -  1-6-5"}
    output: 0
  - name: "generate-16-24"
    input: {s: " - 8 -( 3 - ( (-( ( 7 )) )))- (-(6- 1 ))- 7 -2 "}
    output: -22
  - name: "generate-16-25"
    input: {s: "(  (-32+(  65))-(-23  -18  -  41)-102-148  -(27))  -145-153-  130  -51  -  68"}
    output: -709
  - name: "generate-16-26"
    input: {s: "(150+ (((-42 + 112 )) ))-( 86) "}
    output: 134
  - name: "generate-16-27"
    input: {s: "2- 4+ ( (( ( 6) )) + (6)) "}
    output: 10
  - name: "generate-16-28"
    input: {s: "  0-(  (-3-  4  -7))-5-5-(8)-(6)"}
    output: -10
  - name: "generate-16-29"
    input: {s: "  (104427039-(  -173853411+  206733207-  162145711  )-((144749818))-((20324360  )))-221337119-(((  -78077064  )  ))-(38650443)  "}
    output: -113291722
  - name: "generate-16-30"
    input: {s: "5 "}
    output: 5
  - name: "generate-16-31"
    input: {s: "7+  1  +(  (2-3))+7  -6-2  -1"}
    output: 5
  - name: "generate-16-32"
    input: {s: "89-(-((-10-130+163)+64+((-71)-46))+(122))+174-78-(174)"}
    output: -141
  - name: "generate-16-33"
    input: {s: "  (  42493927-(  151855220-61425326  -(43717076))+  (-131473593)-  113388372)-(-(50038445-  64550446-(  (2940246)))-  36405422  -47771887  -(  103971720  -  (  143188134)  )  )  "}
    output: -221572208
  - name: "generate-16-34"
    input: {s: "5+  9+7-7-  (  (8))-1  +8  -9-5  -  6-1  +  (  (0))"}
    output: -8
  - name: "generate-16-35"
    input: {s: "88+112  +44+  (182+  81  -  13  +110  -  (  (13  -  193+  81+(  90)  )+  186))+91-  126  "}
    output: 392
  - name: "generate-16-36"
    input: {s: "-((- 7+( 2 ) - 1)-3 -3+ (( ( 4) )) )-( 9- 1 - 6- 7 - 7-5 -5 -((- ( 3 ) ))) "}
    output: 27
  - name: "generate-16-37"
    input: {s: "154139157-((  180643685)-91489598  -(  ((84446390)-222804601  )  )+148583977  -43838582-97870773)  -84395360"}
    output: -164643123
  - name: "generate-16-38"
    input: {s: "-121 "}
    output: -121
  - name: "generate-16-39"
    input: {s: "(  2  -  8+6  -  (4  )  )-((  4)  -(4)+((6)))+  5  "}
    output: -5
  - name: "generate-16-40"
    input: {s: "  -(-95401050  -  75151779  -  175450378-(167379076-196225792  +  (  (217641735)))+  70322537  )-169281230-197781051  "}
    output: 97413408
  - name: "generate-16-41"
    input: {s: " 0+ ( -7 - 4-5 +1 )-8"}
    output: -23
  - name: "generate-16-42"
    input: {s: "-  (  158819354-((-  (  54808609)  )  -  (  62497671+(115456008)  ))-  8676435-(66766665))  +  (149730441  )-(  -((-  (-59510543)))-  (  (((  (149730938))-  169158523)))  )+71107941  "}
    output: -55217202
  - name: "generate-16-43"
    input: {s: "-  186804301-175197413  +(113684023  -121074032-  (  (70574676)))+  93905143-107626665-231460595+151813093"}
    output: -533335423
  - name: "generate-16-44"
    input: {s: "8"}
    output: 8
  - name: "generate-16-45"
    input: {s: "-(-(8-6))"}
    output: 2
  - name: "generate-16-46"
    input: {s: "111559323 - ( ( -(484948-80140884 -13995647 ))- 158484068+ 178697017 - ((197483409)))- 42976799- 158711626 - 16881678"}
    output: -23391903
  - name: "generate-16-47"
    input: {s: "-0-((  -  ((1  )))  -7-0+  1+(((  -3  -  3)-  3  )-1  )+8  )-1"}
    output: 8
  - name: "generate-16-48"
    input: {s: " 3+( 9- (- 4)-(0 - (( 1 ) )))-9 - 5 - ( 1 ) "}
    output: 2
  - name: "generate-16-49"
    input: {s: " ( 154387805+158208703- 32819565-( - 49227104-120887060+ 107197458) - 67564371 -84640121)- 98343425 -77873606- 3562635 "}
    output: 10709491
  - name: "generate-16-50"
    input: {s: "5+9-(8-5)+9"}
    output: 20
  - name: "generate-16-51"
    input: {s: " - 1 -(1-( 6)) - (- 0- 9-6- 8 -(9 ) ) "}
    output: 36
  - name: "generate-16-52"
    input: {s: "2+(-8+(2-9-9+6+(2-(1+0))-8))-(7)-9"}
    output: -39
  - name: "generate-16-53"
    input: {s: "527158633-(-(26924756))-3929671-(-238775420)"}
    output: 788929138
  - name: "generate-16-54"
    input: {s: "(  5)  "}
    output: 5
  - name: "generate-16-55"
    input: {s: "((165-((29)))-(80)-63+(133-(176)-(-137)))-19+79-(((((-(126)))))-198)"}
    output: 471
  - name: "generate-16-56"
    input: {s: "95+19-(-3-8+51-61)+(-114+72)-158"}
    output: -65
  - name: "generate-16-57"
    input: {s: "-0+4-(-6-(6-3-9-5-(5))-6-(((1))))+0+7"}
    output: 8
  - name: "generate-16-58"
    input: {s: "-  88  -35+  190  -(  (  (-  (-  (  155  )-  197))+10-(  (91  ))))"}
    output: -204
  - name: "generate-16-59"
    input: {s: "-3+(5-9-8-(-(((-5)))+0))"}
    output: -20
  - name: "generate-16-60"
    input: {s: "0-(0)-(  8-  7+  (  4  ))+2  -  (  4)  -(  3-5)  "}
    output: -5
  - name: "worst-300000-1"
    generate: {with: worst, size: 300000, seed: 300000001, digest: 9e25c4c2cf1f4a585c1f7542e04bca1f}
    output: -945
  - name: "nested-2000-1"
    generate: {with: nested, size: 2000, seed: 2000001, digest: 89f220435857520f11ab8f6422977b00}
    output: 3418
  - name: "generate-10000-1"
    generate: {with: generate, size: 10000, seed: 10000001, digest: 02d40df30a123b29bc5af6e22a8c4619}
    output: -3192
