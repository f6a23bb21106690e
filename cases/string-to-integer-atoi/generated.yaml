# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-6-1"
    input: {s: ".0+"}
    output: 0
  - name: "dense-6-2"
    input: {s: "+3z"}
    output: 3
  - name: "dense-6-3"
    input: {s: "00000"}
    output: 0
  - name: "dense-6-4"
    input: {s: "UJLG"}
    output: 0
  - name: "dense-6-5"
    input: {s: "+  ++ "}
    output: 0
  - name: "dense-6-6"
    input: {s: "p6Tm"}
    output: 0
  - name: "dense-6-7"
    input: {s: "mY "}
    output: 0
  - name: "dense-6-8"
    input: {s: "+-"}
    output: 0
  - name: "dense-6-9"
    input: {s: "laBZ"}
    output: 0
  - name: "dense-6-10"
    input: {s: "...-+"}
    output: 0
  - name: "dense-6-11"
    input: {s: "777"}
    output: 777
  - name: "dense-6-12"
    input: {s: "zMI64"}
    output: 0
  - name: "dense-6-13"
    input: {s: "3g6"}
    output: 3
  - name: "dense-6-14"
    input: {s: " +-."}
    output: 0
  - name: "dense-6-15"
    input: {s: "KXM"}
    output: 0
  - name: "dense-6-16"
    input: {s: "-+0+ 0"}
    output: 0
  - name: "dense-6-17"
    input: {s: "sN "}
    output: 0
  - name: "dense-6-18"
    input: {s: "++ ++"}
    output: 0
  - name: "dense-6-19"
    input: {s: " +-.01"}
    output: 0
  - name: "dense-6-20"
    input: {s: " ++"}
    output: 0
  - name: "jumble-6-1"
    input: {s: " 17."}
    output: 17
  - name: "jumble-6-2"
    input: {s: "01"}
    output: 1
  - name: "jumble-6-3"
    input: {s: "9 72"}
    output: 9
  - name: "jumble-6-4"
    input: {s: "0320"}
    output: 320
  - name: "jumble-6-5"
    input: {s: " "}
    output: 0
  - name: "jumble-6-6"
    input: {s: "729+29"}
    output: 729
  - name: "jumble-6-7"
    input: {s: "2"}
    output: 2
  - name: "jumble-6-8"
    input: {s: "3293-"}
    output: 3293
  - name: "jumble-6-9"
    input: {s: "19."}
    output: 19
  - name: "jumble-6-10"
    input: {s: "02 9+ "}
    output: 2
  - name: "jumble-6-11"
    input: {s: "90e+0 "}
    output: 90
  - name: "jumble-6-12"
    input: {s: "-2 7+3"}
    output: -2
  - name: "jumble-6-13"
    input: {s: "0"}
    output: 0
  - name: "jumble-6-14"
    input: {s: "2-020"}
    output: 2
  - name: "jumble-6-15"
    input: {s: "e23+"}
    output: 0
  - name: "jumble-6-16"
    input: {s: "+2"}
    output: 2
  - name: "jumble-6-17"
    input: {s: "0e .-0"}
    output: 0
  - name: "jumble-6-18"
    input: {s: " 2."}
    output: 2
  - name: "jumble-6-19"
    input: {s: "92 1"}
    output: 92
  - name: "jumble-6-20"
    input: {s: "+9"}
    output: 9
  - name: "jumble-6-21"
    input: {s: "-001"}
    output: -1
  - name: "jumble-6-22"
    input: {s: " -37"}
    output: -37
  - name: "jumble-6-23"
    input: {s: "09.28"}
    output: 9
  - name: "jumble-6-24"
    input: {s: "8+180"}
    output: 8
  - name: "jumble-6-25"
    input: {s: "7  1+"}
    output: 7
  - name: "jumble-6-26"
    input: {s: "-10"}
    output: -10
  - name: "jumble-6-27"
    input: {s: " e0"}
    output: 0
  - name: "jumble-6-28"
    input: {s: "-e8. "}
    output: 0
  - name: "jumble-6-29"
    input: {s: "28 "}
    output: 28
  - name: "jumble-6-30"
    input: {s: "3e7"}
    output: 3
  - name: "jumble-6-31"
    input: {s: "1"}
    output: 1
  - name: "jumble-6-32"
    input: {s: "+"}
    output: 0
  - name: "jumble-6-33"
    input: {s: "20e100"}
    output: 20
  - name: "jumble-6-34"
    input: {s: "80"}
    output: 80
  - name: "jumble-6-35"
    input: {s: "e0"}
    output: 0
  - name: "jumble-6-36"
    input: {s: "22"}
    output: 22
  - name: "jumble-6-37"
    input: {s: "20"}
    output: 20
  - name: "jumble-6-38"
    input: {s: "3"}
    output: 3
  - name: "jumble-6-39"
    input: {s: "8"}
    output: 8
  - name: "jumble-6-40"
    input: {s: "1- "}
    output: 1
  - name: "jumble-6-41"
    input: {s: "-e2e 8"}
    output: 0
  - name: "jumble-6-42"
    input: {s: "0+9 e3"}
    output: 0
  - name: "jumble-6-43"
    input: {s: "-20-"}
    output: -20
  - name: "jumble-6-44"
    input: {s: "0 "}
    output: 0
  - name: "jumble-6-45"
    input: {s: "72+ "}
    output: 72
  - name: "jumble-6-46"
    input: {s: "-2+03 "}
    output: -2
  - name: "jumble-6-47"
    input: {s: "7 ."}
    output: 7
  - name: "jumble-6-48"
    input: {s: "278 e3"}
    output: 278
  - name: "jumble-6-49"
    input: {s: " +3e"}
    output: 3
  - name: "jumble-6-50"
    input: {s: "e-"}
    output: 0
  - name: "jumble-6-51"
    input: {s: "073- "}
    output: 73
  - name: "jumble-6-52"
    input: {s: "+ ."}
    output: 0
  - name: "jumble-6-53"
    input: {s: "82"}
    output: 82
  - name: "jumble-6-54"
    input: {s: "11"}
    output: 11
  - name: "jumble-6-55"
    input: {s: " e"}
    output: 0
  - name: "jumble-6-56"
    input: {s: "0+"}
    output: 0
  - name: "jumble-6-57"
    input: {s: "1-1833"}
    output: 1
  - name: "jumble-6-58"
    input: {s: " 21 8+"}
    output: 21
  - name: "jumble-6-59"
    input: {s: "8.3 "}
    output: 8
  - name: "jumble-6-60"
    input: {s: "3e"}
    output: 3
  - name: "jumble-6-61"
    input: {s: "e3-"}
    output: 0
  - name: "jumble-6-62"
    input: {s: " 38 3"}
    output: 38
  - name: "jumble-6-63"
    input: {s: "90 7"}
    output: 90
  - name: "jumble-6-64"
    input: {s: " 20 "}
    output: 20
  - name: "jumble-6-65"
    input: {s: "28+"}
    output: 28
  - name: "jumble-6-66"
    input: {s: "e 070"}
    output: 0
  - name: "jumble-6-67"
    input: {s: " 2"}
    output: 2
  - name: "jumble-6-68"
    input: {s: "3+2"}
    output: 3
  - name: "jumble-6-69"
    input: {s: "-772 0"}
    output: -772
  - name: "jumble-6-70"
    input: {s: "8+"}
    output: 8
  - name: "jumble-6-71"
    input: {s: "+  e"}
    output: 0
  - name: "jumble-6-72"
    input: {s: "+e18"}
    output: 0
  - name: "jumble-6-73"
    input: {s: ".+-"}
    output: 0
  - name: "jumble-6-74"
    input: {s: "02"}
    output: 2
  - name: "jumble-6-75"
    input: {s: "---.27"}
    output: 0
  - name: "jumble-6-76"
    input: {s: "1-"}
    output: 1
  - name: "jumble-6-77"
    input: {s: "-1.19"}
    output: -1
  - name: "jumble-6-78"
    input: {s: "+e09"}
    output: 0
  - name: "jumble-6-79"
    input: {s: "2."}
    output: 2
  - name: "jumble-6-80"
    input: {s: "2e2e00"}
    output: 2
  - name: "jumble-6-81"
    input: {s: "2.0  "}
    output: 2
  - name: "jumble-6-82"
    input: {s: "- +--"}
    output: 0
  - name: "jumble-6-83"
    input: {s: "91e1"}
    output: 91
  - name: "jumble-6-84"
    input: {s: ".e8"}
    output: 0
  - name: "jumble-6-85"
    input: {s: "70030"}
    output: 70030
  - name: "jumble-6-86"
    input: {s: "8 -"}
    output: 8
  - name: "jumble-6-87"
    input: {s: "9"}
    output: 9
  - name: "jumble-6-88"
    input: {s: "3 "}
    output: 3
  - name: "jumble-6-89"
    input: {s: "e1-7-9"}
    output: 0
  - name: "jumble-6-90"
    input: {s: "3.00"}
    output: 3
  - name: "jumble-6-91"
    input: {s: "2-000-"}
    output: 2
  - name: "jumble-6-92"
    input: {s: "78--2."}
    output: 78
  - name: "jumble-6-93"
    input: {s: " +02"}
    output: 2
  - name: "jumble-6-94"
    input: {s: "3318"}
    output: 3318
  - name: "jumble-6-95"
    input: {s: ".."}
    output: 0
  - name: "jumble-6-96"
    input: {s: "e "}
    output: 0
  - name: "jumble-6-97"
    input: {s: ".017"}
    output: 0
  - name: "jumble-6-98"
    input: {s: "."}
    output: 0
  - name: "jumble-6-99"
    input: {s: ".8"}
    output: 0
  - name: "jumble-6-100"
    input: {s: "-2"}
    output: -2
  - name: "jumble-6-101"
    input: {s: ".1"}
    output: 0
  - name: "jumble-6-102"
    input: {s: "171"}
    output: 171
  - name: "jumble-6-103"
    input: {s: "-+"}
    output: 0
  - name: "jumble-6-104"
    input: {s: ".3"}
    output: 0
  - name: "jumble-6-105"
    input: {s: " 2.09e"}
    output: 2
  - name: "jumble-6-106"
    input: {s: "2+9"}
    output: 2
  - name: "jumble-6-107"
    input: {s: "887"}
    output: 887
  - name: "jumble-6-108"
    input: {s: "+1+.8"}
    output: 1
  - name: "jumble-6-109"
    input: {s: " 3+"}
    output: 3
  - name: "jumble-6-110"
    input: {s: "2  0 7"}
    output: 2
  - name: "jumble-6-111"
    input: {s: ".-120e"}
    output: 0
  - name: "jumble-6-112"
    input: {s: "  7 +"}
    output: 7
  - name: "jumble-6-113"
    input: {s: ".9720"}
    output: 0
  - name: "jumble-6-114"
    input: {s: "2800 0"}
    output: 2800
  - name: "jumble-6-115"
    input: {s: "e"}
    output: 0
  - name: "jumble-6-116"
    input: {s: "9 919"}
    output: 9
  - name: "jumble-6-117"
    input: {s: "707e "}
    output: 707
  - name: "jumble-6-118"
    input: {s: "e98+.."}
    output: 0
  - name: "jumble-6-119"
    input: {s: "10"}
    output: 10
  - name: "jumble-6-120"
    input: {s: "880"}
    output: 880
  - name: "jumble-6-121"
    input: {s: "+++e "}
    output: 0
  - name: "jumble-6-122"
    input: {s: "8-  1 "}
    output: 8
  - name: "jumble-6-123"
    input: {s: "978"}
    output: 978
  - name: "jumble-6-124"
    input: {s: " 1.73"}
    output: 1
  - name: "jumble-6-125"
    input: {s: " 31"}
    output: 31
  - name: "jumble-6-126"
    input: {s: "2 1"}
    output: 2
  - name: "jumble-6-127"
    input: {s: "0-"}
    output: 0
  - name: "jumble-6-128"
    input: {s: "978 2 "}
    output: 978
  - name: "jumble-6-129"
    input: {s: "712"}
    output: 712
  - name: "jumble-6-130"
    input: {s: "21"}
    output: 21
  - name: "generate-24-1"
    input: {s: "   -386000416658.9"}
    output: -2147483648
  - name: "generate-24-2"
    input: {s: " +01966241.9"}
    output: 1966241
  - name: "generate-24-3"
    input: {s: "-0000000000004294967296-"}
    output: -2147483648
  - name: "generate-24-4"
    input: {s: " 9223372036854775799"}
    output: 2147483647
  - name: "generate-24-5"
    input: {s: " 2147483646"}
    output: 2147483646
  - name: "generate-24-6"
    input: {s: "0000000000006649 5"}
    output: 6649
  - name: "generate-24-7"
    input: {s: "   6622216239e2"}
    output: 2147483647
  - name: "generate-24-8"
    input: {s: "+000000000000376"}
    output: 376
  - name: "generate-24-9"
    input: {s: "   00000000000024"}
    output: 24
  - name: "generate-24-10"
    input: {s: "   19+1"}
    output: 19
  - name: "generate-24-11"
    input: {s: "   +1980110453545726035260 5"}
    output: 2147483647
  - name: "generate-24-12"
    input: {s: "2147483658"}
    output: 2147483647
  - name: "generate-24-13"
    input: {s: "18446744073709551626.9"}
    output: 2147483647
  - name: "generate-24-14"
    input: {s: "   -0000000000003024314609"}
    output: -2147483648
  - name: "generate-24-15"
    input: {s: " -338472836393407+1"}
    output: -2147483648
  - name: "generate-24-16"
    input: {s: " 4294967301+1"}
    output: 2147483647
  - name: "generate-24-17"
    input: {s: "-4294967291"}
    output: -2147483648
  - name: "generate-24-18"
    input: {s: "-5034378Z"}
    output: -5034378
  - name: "generate-24-19"
    input: {s: "   -62445 5"}
    output: -62445
  - name: "generate-24-20"
    input: {s: "   4294967306.9"}
    output: 2147483647
  - name: "generate-24-21"
    input: {s: "   -2404Z"}
    output: -2404
  - name: "generate-24-22"
    input: {s: " +913-"}
    output: 913
  - name: "generate-24-23"
    input: {s: "+28962106302313992"}
    output: 2147483647
  - name: "generate-24-24"
    input: {s: " -0000000000002147483644+1"}
    output: -2147483644
  - name: "generate-24-25"
    input: {s: "71"}
    output: 71
  - name: "generate-24-26"
    input: {s: " 387"}
    output: 387
  - name: "generate-24-27"
    input: {s: " -0719e2"}
    output: -719
  - name: "generate-24-28"
    input: {s: "427"}
    output: 427
  - name: "generate-24-29"
    input: {s: "-2147483650"}
    output: -2147483648
  - name: "generate-24-30"
    input: {s: "   -2147483642"}
    output: -2147483642
  - name: "generate-24-31"
    input: {s: " -489335233494429+1"}
    output: -2147483648
  - name: "generate-24-32"
    input: {s: " -00000000000087520902193280256559820e2"}
    output: -2147483648
  - name: "generate-24-33"
    input: {s: "-0301520018528749e2"}
    output: -2147483648
  - name: "generate-24-34"
    input: {s: " -994067238538981067774"}
    output: -2147483648
  - name: "generate-24-35"
    input: {s: "   -754Z"}
    output: -754
  - name: "generate-24-36"
    input: {s: " +955 5"}
    output: 955
  - name: "generate-24-37"
    input: {s: " -0000000000009223372036854775798.9"}
    output: -2147483648
  - name: "generate-24-38"
    input: {s: "   -000000000000755.9"}
    output: -755
  - name: "generate-24-39"
    input: {s: "+6166592163939539076"}
    output: 2147483647
  - name: "generate-24-40"
    input: {s: "-00000000000060"}
    output: -60
  - name: "generate-24-41"
    input: {s: "-432"}
    output: -432
  - name: "generate-24-42"
    input: {s: "   -2147483648+1"}
    output: -2147483648
  - name: "generate-24-43"
    input: {s: " -2147483651Z"}
    output: -2147483648
  - name: "generate-24-44"
    input: {s: "+000000000000239Z"}
    output: 239
  - name: "generate-24-45"
    input: {s: "-69"}
    output: -69
  - name: "generate-24-46"
    input: {s: " -575-"}
    output: -575
  - name: "generate-24-47"
    input: {s: " +695038678"}
    output: 695038678
  - name: "generate-24-48"
    input: {s: " -638323141870234182011-"}
    output: -2147483648
  - name: "generate-24-49"
    input: {s: "   -00000000000006310605048611448878533+1"}
    output: -2147483648
  - name: "generate-24-50"
    input: {s: "-52859461314020981.9"}
    output: -2147483648
  - name: "generate-24-51"
    input: {s: " -0745205680126602354-"}
    output: -2147483648
  - name: "generate-24-52"
    input: {s: " -2147483655-"}
    output: -2147483648
  - name: "generate-24-53"
    input: {s: "-458e2"}
    output: -458
  - name: "generate-24-54"
    input: {s: " +0894"}
    output: 894
  - name: "generate-24-55"
    input: {s: " +0000000000004294967305"}
    output: 2147483647
  - name: "generate-24-56"
    input: {s: " -4294967288 5"}
    output: -2147483648
  - name: "generate-24-57"
    input: {s: "50861251850185377e2"}
    output: 2147483647
  - name: "generate-24-58"
    input: {s: "+2147483638e2"}
    output: 2147483638
  - name: "generate-24-59"
    input: {s: "-0567.9"}
    output: -567
  - name: "generate-24-60"
    input: {s: "-7793355537706869.9"}
    output: -2147483648
  - name: "generate-24-61"
    input: {s: "   -2147483653"}
    output: -2147483648
  - name: "generate-24-62"
    input: {s: "   46889249094647-"}
    output: 2147483647
  - name: "generate-24-63"
    input: {s: "-4028467350864920306"}
    output: -2147483648
  - name: "generate-24-64"
    input: {s: " -438320187949665 5"}
    output: -2147483648
  - name: "generate-24-65"
    input: {s: " -8778048808500453676759"}
    output: -2147483648
  - name: "generate-24-66"
    input: {s: "   18446744073709551611Z"}
    output: 2147483647
  - name: "generate-24-67"
    input: {s: "   -788+1"}
    output: -788
  - name: "generate-24-68"
    input: {s: " -02147483658Z"}
    output: -2147483648
  - name: "generate-24-69"
    input: {s: "+20-"}
    output: 20
  - name: "generate-24-70"
    input: {s: "   -000000000000229"}
    output: -229
  - name: "generate-24-71"
    input: {s: " +93226570738859027034900-"}
    output: 2147483647
  - name: "generate-24-72"
    input: {s: "   844 5"}
    output: 844
  - name: "generate-24-73"
    input: {s: "-50"}
    output: -50
  - name: "generate-24-74"
    input: {s: "-9223372036854775807"}
    output: -2147483648
  - name: "generate-24-75"
    input: {s: "   4294967295"}
    output: 2147483647
  - name: "generate-24-76"
    input: {s: "-849098+1"}
    output: -849098
  - name: "generate-24-77"
    input: {s: " +0000000000002147483656.9"}
    output: 2147483647
  - name: "generate-24-78"
    input: {s: " 486e2"}
    output: 486
  - name: "generate-24-79"
    input: {s: " 0000000000005 5"}
    output: 5
  - name: "generate-24-80"
    input: {s: "   +073266581273202401089566"}
    output: 2147483647
  - name: "generate-24-81"
    input: {s: "+2147483648.9"}
    output: 2147483647
  - name: "generate-24-82"
    input: {s: "-000000000000514"}
    output: -514
  - name: "generate-24-83"
    input: {s: "+857233741613513484-"}
    output: 2147483647
  - name: "generate-24-84"
    input: {s: "-5506125543332+1"}
    output: -2147483648
  - name: "generate-24-85"
    input: {s: "+2147483648 5"}
    output: 2147483647
  - name: "generate-24-86"
    input: {s: "0236"}
    output: 236
  - name: "generate-24-87"
    input: {s: "+000000000000604"}
    output: 604
  - name: "generate-24-88"
    input: {s: "+321Z"}
    output: 321
  - name: "generate-24-89"
    input: {s: "00000000000074244"}
    output: 74244
  - name: "generate-24-90"
    input: {s: "+4294967294 5"}
    output: 2147483647
  - name: "generate-24-91"
    input: {s: "-02147483644e2"}
    output: -2147483644
  - name: "generate-24-92"
    input: {s: "+69937914398818090 5"}
    output: 2147483647
  - name: "generate-24-93"
    input: {s: "-0260+1"}
    output: -260
  - name: "generate-24-94"
    input: {s: "   +18446744073709551606 5"}
    output: 2147483647
  - name: "generate-24-95"
    input: {s: " +067385548563e2"}
    output: 2147483647
  - name: "generate-24-96"
    input: {s: "442"}
    output: 442
  - name: "generate-24-97"
    input: {s: "20963452672473176546799Z"}
    output: 2147483647
  - name: "generate-24-98"
    input: {s: "   47540036694668701-"}
    output: 2147483647
  - name: "generate-24-99"
    input: {s: "-09223372036854775799"}
    output: -2147483648
  - name: "generate-24-100"
    input: {s: "+2147483658-"}
    output: 2147483647
  - name: "generate-24-101"
    input: {s: "-0000000000002147483645 5"}
    output: -2147483645
  - name: "generate-24-102"
    input: {s: "   +02147483642"}
    output: 2147483642
  - name: "generate-24-103"
    input: {s: " +793"}
    output: 793
  - name: "generate-24-104"
    input: {s: " -197"}
    output: -197
  - name: "generate-24-105"
    input: {s: "-9223372036854775803Z"}
    output: -2147483648
  - name: "generate-24-106"
    input: {s: "-0181"}
    output: -181
  - name: "generate-24-107"
    input: {s: " +38 5"}
    output: 38
  - name: "generate-24-108"
    input: {s: " +2147483646e2"}
    output: 2147483646
  - name: "generate-24-109"
    input: {s: " -09223372036854775811"}
    output: -2147483648
  - name: "generate-24-110"
    input: {s: " 538Z"}
    output: 538
  - name: "generate-24-111"
    input: {s: "   -18446744073709551619+1"}
    output: -2147483648
  - name: "generate-24-112"
    input: {s: "947555748351"}
    output: 2147483647
  - name: "generate-24-113"
    input: {s: "   +2147483651"}
    output: 2147483647
  - name: "generate-24-114"
    input: {s: "+018446744073709551609-"}
    output: 2147483647
  - name: "generate-24-115"
    input: {s: "   -2147483639Z"}
    output: -2147483639
  - name: "generate-24-116"
    input: {s: "   +429039341821115"}
    output: 2147483647
  - name: "generate-24-117"
    input: {s: " -780+1"}
    output: -780
  - name: "generate-24-118"
    input: {s: "476 5"}
    output: 476
  - name: "generate-24-119"
    input: {s: " -00000000000007723753191914 5"}
    output: -2147483648
  - name: "generate-24-120"
    input: {s: "   -00000000000085+1"}
    output: -85
  - name: "generate-24-121"
    input: {s: "   +35 5"}
    output: 35
  - name: "generate-24-122"
    input: {s: " -18446744073709551622"}
    output: -2147483648
  - name: "generate-24-123"
    input: {s: "-0758.9"}
    output: -758
  - name: "generate-24-124"
    input: {s: "-29665e2"}
    output: -29665
  - name: "generate-24-125"
    input: {s: "0526.9"}
    output: 526
  - name: "generate-24-126"
    input: {s: "   -18446744073709551626"}
    output: -2147483648
  - name: "generate-24-127"
    input: {s: "   018446744073709551619"}
    output: 2147483647
  - name: "generate-24-128"
    input: {s: "+000000000000330Z"}
    output: 330
  - name: "generate-24-129"
    input: {s: " +000000000000904.9"}
    output: 904
  - name: "generate-24-130"
    input: {s: "   -5493221320488050006e2"}
    output: -2147483648
  - name: "generate-24-131"
    input: {s: " -140"}
    output: -140
  - name: "generate-24-132"
    input: {s: "   038331082452567045940808 5"}
    output: 2147483647
  - name: "generate-24-133"
    input: {s: "-0563269710.9"}
    output: -563269710
  - name: "generate-24-134"
    input: {s: "   -80028"}
    output: -80028
  - name: "generate-24-135"
    input: {s: "-000000000000843e2"}
    output: -843
  - name: "generate-24-136"
    input: {s: "   695Z"}
    output: 695
  - name: "generate-24-137"
    input: {s: "   18446744073709551622.9"}
    output: 2147483647
  - name: "generate-24-138"
    input: {s: "+01190101883676864e2"}
    output: 2147483647
  - name: "generate-24-139"
    input: {s: "958"}
    output: 958
  - name: "generate-24-140"
    input: {s: "-4294967302e2"}
    output: -2147483648
  - name: "generate-24-141"
    input: {s: "289-"}
    output: 289
  - name: "generate-24-142"
    input: {s: " -0000000000002147483649 5"}
    output: -2147483648
  - name: "generate-24-143"
    input: {s: "2147483649e2"}
    output: 2147483647
  - name: "generate-24-144"
    input: {s: "000000000000977-"}
    output: 977
  - name: "generate-24-145"
    input: {s: "000000000000579Z"}
    output: 579
  - name: "generate-24-146"
    input: {s: " -00000000000022014259771114239799448Z"}
    output: -2147483648
  - name: "generate-24-147"
    input: {s: " -18446744073709551617+1"}
    output: -2147483648
  - name: "generate-24-148"
    input: {s: "-0818"}
    output: -818
  - name: "generate-24-149"
    input: {s: "   +02147483646"}
    output: 2147483646
  - name: "generate-24-150"
    input: {s: "000000000000534Z"}
    output: 534
  - name: "generate-24-151"
    input: {s: "5947 5"}
    output: 5947
  - name: "generate-24-152"
    input: {s: "-02147483641-"}
    output: -2147483641
  - name: "generate-24-153"
    input: {s: "   +729Z"}
    output: 729
  - name: "generate-24-154"
    input: {s: " +910"}
    output: 910
  - name: "generate-24-155"
    input: {s: " +181-"}
    output: 181
  - name: "generate-24-156"
    input: {s: "   -854e2"}
    output: -854
  - name: "generate-24-157"
    input: {s: "+00000000000009654909128158354"}
    output: 2147483647
  - name: "generate-24-158"
    input: {s: "-30694303060233087e2"}
    output: -2147483648
  - name: "generate-24-159"
    input: {s: "-000000000000278e2"}
    output: -278
  - name: "generate-24-160"
    input: {s: "-000000000000323248212426828094432819-"}
    output: -2147483648
  - name: "generate-24-161"
    input: {s: " -2147483642"}
    output: -2147483642
  - name: "generate-24-162"
    input: {s: "+436-"}
    output: 436
  - name: "generate-24-163"
    input: {s: "1+1"}
    output: 1
  - name: "generate-24-164"
    input: {s: "0000000000008809142812393948314686"}
    output: 2147483647
  - name: "generate-24-165"
    input: {s: "+2147483654"}
    output: 2147483647
  - name: "generate-24-166"
    input: {s: "-8519785507946310814784"}
    output: -2147483648
  - name: "generate-24-167"
    input: {s: " -0000000000006694713802"}
    output: -2147483648
  - name: "generate-24-168"
    input: {s: "-4294967296+1"}
    output: -2147483648
  - name: "generate-24-169"
    input: {s: "   0218"}
    output: 218
  - name: "generate-24-170"
    input: {s: "   +0000000000002147483644e2"}
    output: 2147483644
  - name: "generate-24-171"
    input: {s: "-2147483639"}
    output: -2147483639
  - name: "generate-24-172"
    input: {s: "   2147483638.9"}
    output: 2147483638
  - name: "generate-24-173"
    input: {s: "0000000000004294967294"}
    output: 2147483647
  - name: "generate-24-174"
    input: {s: "-000000000000273.9"}
    output: -273
  - name: "generate-24-175"
    input: {s: "-240Z"}
    output: -240
  - name: "generate-24-176"
    input: {s: "-302.9"}
    output: -302
  - name: "generate-24-177"
    input: {s: "   -4294967299-"}
    output: -2147483648
  - name: "generate-24-178"
    input: {s: "-83"}
    output: -83
  - name: "generate-24-179"
    input: {s: "   -8929113807527"}
    output: -2147483648
  - name: "generate-24-180"
    input: {s: "   -2147483645.9"}
    output: -2147483645
  - name: "generate-24-181"
    input: {s: "-74106234e2"}
    output: -74106234
  - name: "generate-24-182"
    input: {s: " -2147483645-"}
    output: -2147483645
  - name: "generate-24-183"
    input: {s: "-403"}
    output: -403
  - name: "generate-24-184"
    input: {s: "   -861+1"}
    output: -861
  - name: "generate-24-185"
    input: {s: "-4294967296"}
    output: -2147483648
  - name: "generate-24-186"
    input: {s: "-0000000000002147483645-"}
    output: -2147483645
  - name: "generate-24-187"
    input: {s: "   -00151089882.9"}
    output: -151089882
  - name: "generate-24-188"
    input: {s: " +618-"}
    output: 618
  - name: "generate-24-189"
    input: {s: "-02147483647.9"}
    output: -2147483647
  - name: "generate-24-190"
    input: {s: "   000000000000179304642513899488e2"}
    output: 2147483647
  - name: "generate-24-191"
    input: {s: "+0453+1"}
    output: 453
  - name: "generate-24-192"
    input: {s: "-02147483646"}
    output: -2147483646
  - name: "generate-24-193"
    input: {s: "-2147483642Z"}
    output: -2147483642
  - name: "generate-24-194"
    input: {s: "-240"}
    output: -240
  - name: "generate-24-195"
    input: {s: "02147483655"}
    output: 2147483647
  - name: "generate-24-196"
    input: {s: "+164"}
    output: 164
  - name: "generate-24-197"
    input: {s: "794-"}
    output: 794
  - name: "generate-24-198"
    input: {s: "-2251870753680719Z"}
    output: -2147483648
  - name: "generate-24-199"
    input: {s: "   -9223372036854775812Z"}
    output: -2147483648
  - name: "generate-24-200"
    input: {s: " -126"}
    output: -126
  - name: "worst-200-1"
    input: {s: "-8640029619380582633452359092784898179123530009360840437502917158404954583979952430451623066517567005663503679654258556709304281580900836828573268090910004463467796879370330943282386034990870213814753"}
    output: -2147483648
  - name: "worst-200-2"
    input: {s: "+1720351056377326970450603397848752470826934150563298041246281773030609940109359292965677117698974197381193572834863126410853333771847251383712332560081597712471172462006707122414568748341694389813634"}
    output: 2147483647
  - name: "worst-200-3"
    input: {s: "+3813950456200508760760162081672190447424954266725428583290243833808254977615685482112358470673668184731588656877219966260626355005045788987719972005613946051254636068960675698059344383566469155928294"}
    output: 2147483647
