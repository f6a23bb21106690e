# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-7-1"
    input: {n: 109}
    output: 5
  - name: "generate-7-2"
    input: {n: 30}
    output: 4
  - name: "generate-7-3"
    input: {n: 21}
    output: 3
  - name: "generate-7-4"
    input: {n: 94}
    output: 5
  - name: "generate-7-5"
    input: {n: 22}
    output: 3
  - name: "generate-7-6"
    input: {n: 119}
    output: 6
  - name: "generate-7-7"
    input: {n: 127}
    output: 7
  - name: "generate-7-8"
    input: {n: 80}
    output: 2
  - name: "generate-7-9"
    input: {n: 115}
    output: 5
  - name: "generate-7-10"
    input: {n: 24}
    output: 2
  - name: "generate-7-11"
    input: {n: 62}
    output: 5
  - name: "generate-7-12"
    input: {n: 100}
    output: 3
  - name: "generate-7-13"
    input: {n: 25}
    output: 3
  - name: "generate-7-14"
    input: {n: 29}
    output: 4
  - name: "generate-7-15"
    input: {n: 85}
    output: 4
  - name: "generate-7-16"
    input: {n: 14}
    output: 3
  - name: "generate-7-17"
    input: {n: 17}
    output: 2
  - name: "generate-7-18"
    input: {n: 97}
    output: 3
  - name: "generate-7-19"
    input: {n: 78}
    output: 4
  - name: "generate-7-20"
    input: {n: 112}
    output: 3
  - name: "generate-7-21"
    input: {n: 93}
    output: 5
  - name: "generate-7-22"
    input: {n: 116}
    output: 4
  - name: "generate-7-23"
    input: {n: 82}
    output: 3
  - name: "generate-7-24"
    input: {n: 57}
    output: 4
  - name: "generate-7-25"
    input: {n: 81}
    output: 3
  - name: "generate-7-26"
    input: {n: 66}
    output: 2
  - name: "generate-7-27"
    input: {n: 96}
    output: 2
  - name: "generate-7-28"
    input: {n: 65}
    output: 2
  - name: "generate-7-29"
    input: {n: 47}
    output: 5
  - name: "generate-7-30"
    input: {n: 73}
    output: 3
  - name: "generate-7-31"
    input: {n: 39}
    output: 4
  - name: "generate-7-32"
    input: {n: 49}
    output: 3
  - name: "generate-7-33"
    input: {n: 3}
    output: 2
  - name: "generate-7-34"
    input: {n: 90}
    output: 4
  - name: "generate-7-35"
    input: {n: 120}
    output: 4
  - name: "generate-7-36"
    input: {n: 95}
    output: 6
  - name: "generate-7-37"
    input: {n: 79}
    output: 5
  - name: "generate-7-38"
    input: {n: 43}
    output: 4
  - name: "generate-7-39"
    input: {n: 36}
    output: 2
  - name: "generate-7-40"
    input: {n: 31}
    output: 5
  - name: "generate-7-41"
    input: {n: 71}
    output: 4
  - name: "generate-7-42"
    input: {n: 41}
    output: 3
  - name: "generate-7-43"
    input: {n: 67}
    output: 3
  - name: "generate-7-44"
    input: {n: 42}
    output: 3
  - name: "generate-7-45"
    input: {n: 98}
    output: 3
  - name: "generate-7-46"
    input: {n: 72}
    output: 2
  - name: "generate-7-47"
    input: {n: 64}
    output: 1
  - name: "generate-7-48"
    input: {n: 28}
    output: 3
  - name: "generate-7-49"
    input: {n: 69}
    output: 3
  - name: "generate-7-50"
    input: {n: 12}
    output: 2
  - name: "generate-7-51"
    input: {n: 60}
    output: 4
  - name: "generate-7-52"
    input: {n: 8}
    output: 1
  - name: "generate-7-53"
    input: {n: 9}
    output: 2
  - name: "generate-7-54"
    input: {n: 2}
    output: 1
  - name: "generate-7-55"
    input: {n: 56}
    output: 3
  - name: "generate-7-56"
    input: {n: 83}
    output: 4
  - name: "generate-7-57"
    input: {n: 75}
    output: 4
  - name: "generate-7-58"
    input: {n: 92}
    output: 4
  - name: "generate-7-59"
    input: {n: 35}
    output: 3
  - name: "generate-7-60"
    input: {n: 59}
    output: 5
  - name: "generate-7-61"
    input: {n: 121}
    output: 5
  - name: "generate-7-62"
    input: {n: 106}
    output: 4
  - name: "generate-7-63"
    input: {n: 86}
    output: 4
  - name: "generate-7-64"
    input: {n: 4}
    output: 1
  - name: "generate-7-65"
    input: {n: 125}
    output: 6
  - name: "generate-7-66"
    input: {n: 10}
    output: 2
  - name: "generate-7-67"
    input: {n: 126}
    output: 6
  - name: "generate-7-68"
    input: {n: 74}
    output: 3
  - name: "generate-7-69"
    input: {n: 27}
    output: 4
  - name: "generate-7-70"
    input: {n: 122}
    output: 5
  - name: "generate-7-71"
    input: {n: 55}
    output: 5
  - name: "generate-7-72"
    input: {n: 63}
    output: 6
  - name: "generate-7-73"
    input: {n: 54}
    output: 4
  - name: "generate-7-74"
    input: {n: 105}
    output: 4
  - name: "generate-7-75"
    input: {n: 77}
    output: 4
  - name: "generate-7-76"
    input: {n: 123}
    output: 6
  - name: "generate-7-77"
    input: {n: 33}
    output: 2
  - name: "generate-7-78"
    input: {n: 13}
    output: 3
  - name: "generate-7-79"
    input: {n: 6}
    output: 2
  - name: "generate-7-80"
    input: {n: 34}
    output: 2
  - name: "generate-7-81"
    input: {n: 110}
    output: 5
  - name: "generate-7-82"
    input: {n: 53}
    output: 4
  - name: "generate-7-83"
    input: {n: 11}
    output: 3
  - name: "generate-7-84"
    input: {n: 58}
    output: 4
  - name: "generate-7-85"
    input: {n: 38}
    output: 3
  - name: "generate-7-86"
    input: {n: 70}
    output: 3
  - name: "generate-7-87"
    input: {n: 68}
    output: 2
  - name: "generate-7-88"
    input: {n: 111}
    output: 6
  - name: "generate-7-89"
    input: {n: 114}
    output: 4
  - name: "generate-7-90"
    input: {n: 88}
    output: 3
  - name: "generate-7-91"
    input: {n: 117}
    output: 5
  - name: "generate-7-92"
    input: {n: 76}
    output: 3
  - name: "generate-7-93"
    input: {n: 101}
    output: 4
  - name: "generate-7-94"
    input: {n: 103}
    output: 5
  - name: "generate-7-95"
    input: {n: 37}
    output: 3
  - name: "generate-7-96"
    input: {n: 18}
    output: 2
  - name: "generate-7-97"
    input: {n: 102}
    output: 4
  - name: "generate-7-98"
    input: {n: 113}
    output: 4
  - name: "generate-7-99"
    input: {n: 118}
    output: 5
  - name: "generate-7-100"
    input: {n: 61}
    output: 5
  - name: "generate-31-1"
    input: {n: 1923316889}
    output: 17
  - name: "generate-31-2"
    input: {n: 1917976959}
    output: 15
  - name: "generate-31-3"
    input: {n: 2131028894}
    output: 19
  - name: "generate-31-4"
    input: {n: 1061354521}
    output: 17
  - name: "generate-31-5"
    input: {n: 1164284890}
    output: 16
  - name: "generate-31-6"
    input: {n: 1882817541}
    output: 11
  - name: "generate-31-7"
    input: {n: 1897052713}
    output: 14
  - name: "generate-31-8"
    input: {n: 318470798}
    output: 18
  - name: "generate-31-9"
    input: {n: 1763745784}
    output: 16
  - name: "generate-31-10"
    input: {n: 1928552688}
    output: 16
  - name: "generate-31-11"
    input: {n: 57167345}
    output: 14
  - name: "generate-31-12"
    input: {n: 173537155}
    output: 17
  - name: "generate-31-13"
    input: {n: 1875867554}
    output: 21
  - name: "generate-31-14"
    input: {n: 1469870818}
    output: 17
  - name: "generate-31-15"
    input: {n: 103841060}
    output: 12
  - name: "generate-31-16"
    input: {n: 718724098}
    output: 14
  - name: "generate-31-17"
    input: {n: 98808469}
    output: 15
  - name: "generate-31-18"
    input: {n: 994871892}
    output: 14
  - name: "generate-31-19"
    input: {n: 658696494}
    output: 15
  - name: "generate-31-20"
    input: {n: 811594590}
    output: 19
  - name: "generate-31-21"
    input: {n: 1710486745}
    output: 20
  - name: "generate-31-22"
    input: {n: 226711253}
    output: 15
  - name: "generate-31-23"
    input: {n: 706933566}
    output: 16
  - name: "generate-31-24"
    input: {n: 674747645}
    output: 18
  - name: "generate-31-25"
    input: {n: 312207873}
    output: 13
  - name: "generate-31-26"
    input: {n: 554153742}
    output: 14
  - name: "generate-31-27"
    input: {n: 2100849980}
    output: 18
  - name: "generate-31-28"
    input: {n: 1109422640}
    output: 9
  - name: "generate-31-29"
    input: {n: 1453352851}
    output: 15
  - name: "generate-31-30"
    input: {n: 1996684278}
    output: 20
  - name: "generate-31-31"
    input: {n: 2007521654}
    output: 18
  - name: "generate-31-32"
    input: {n: 1119012402}
    output: 13
  - name: "generate-31-33"
    input: {n: 1796832942}
    output: 19
  - name: "generate-31-34"
    input: {n: 1268004757}
    output: 16
  - name: "generate-31-35"
    input: {n: 248453027}
    output: 17
  - name: "generate-31-36"
    input: {n: 2117316494}
    output: 20
  - name: "generate-31-37"
    input: {n: 1318364681}
    output: 13
  - name: "generate-31-38"
    input: {n: 384857226}
    output: 14
  - name: "generate-31-39"
    input: {n: 2054495174}
    output: 18
  - name: "generate-31-40"
    input: {n: 575615134}
    output: 14
  - name: "generate-31-41"
    input: {n: 1817085319}
    output: 15
  - name: "generate-31-42"
    input: {n: 2121635623}
    output: 20
  - name: "generate-31-43"
    input: {n: 587673889}
    output: 11
  - name: "generate-31-44"
    input: {n: 1902013819}
    output: 20
  - name: "generate-31-45"
    input: {n: 313707668}
    output: 13
  - name: "generate-31-46"
    input: {n: 1359949524}
    output: 15
  - name: "generate-31-47"
    input: {n: 1815684209}
    output: 14
  - name: "generate-31-48"
    input: {n: 1060604729}
    output: 19
  - name: "generate-31-49"
    input: {n: 293136912}
    output: 12
  - name: "generate-31-50"
    input: {n: 1456812291}
    output: 14
  - name: "generate-31-51"
    input: {n: 253740656}
    output: 16
  - name: "generate-31-52"
    input: {n: 1705296104}
    output: 13
  - name: "generate-31-53"
    input: {n: 373328313}
    output: 12
  - name: "generate-31-54"
    input: {n: 2102604047}
    output: 17
  - name: "generate-31-55"
    input: {n: 4102725}
    output: 12
  - name: "generate-31-56"
    input: {n: 1063447542}
    output: 21
  - name: "generate-31-57"
    input: {n: 468846917}
    output: 14
  - name: "generate-31-58"
    input: {n: 971454128}
    output: 17
  - name: "generate-31-59"
    input: {n: 76309487}
    output: 15
  - name: "generate-31-60"
    input: {n: 1527020687}
    output: 16
  - name: "generate-31-61"
    input: {n: 1280914868}
    output: 15
  - name: "generate-31-62"
    input: {n: 533669751}
    output: 21
  - name: "generate-31-63"
    input: {n: 1372293367}
    output: 17
  - name: "generate-31-64"
    input: {n: 1135344121}
    output: 20
  - name: "generate-31-65"
    input: {n: 592668924}
    output: 16
  - name: "generate-31-66"
    input: {n: 1860787722}
    output: 17
  - name: "generate-31-67"
    input: {n: 1004947508}
    output: 15
  - name: "generate-31-68"
    input: {n: 874004753}
    output: 9
  - name: "generate-31-69"
    input: {n: 1564864498}
    output: 20
  - name: "generate-31-70"
    input: {n: 1865936481}
    output: 20
  - name: "generate-31-71"
    input: {n: 541217107}
    output: 10
  - name: "generate-31-72"
    input: {n: 733847120}
    output: 17
  - name: "generate-31-73"
    input: {n: 784440730}
    output: 16
  - name: "generate-31-74"
    input: {n: 2061960120}
    output: 17
  - name: "generate-31-75"
    input: {n: 374130007}
    output: 15
  - name: "generate-31-76"
    input: {n: 963473019}
    output: 20
  - name: "generate-31-77"
    input: {n: 1590714363}
    output: 21
  - name: "generate-31-78"
    input: {n: 1359884025}
    output: 16
  - name: "generate-31-79"
    input: {n: 644337635}
    output: 19
  - name: "generate-31-80"
    input: {n: 590333159}
    output: 17
  - name: "generate-31-81"
    input: {n: 153959605}
    output: 15
  - name: "generate-31-82"
    input: {n: 928419087}
    output: 17
  - name: "generate-31-83"
    input: {n: 310389042}
    output: 9
  - name: "generate-31-84"
    input: {n: 1129363524}
    output: 11
  - name: "generate-31-85"
    input: {n: 1325013223}
    output: 18
  - name: "generate-31-86"
    input: {n: 366669938}
    output: 16
  - name: "generate-31-87"
    input: {n: 774739662}
    output: 17
  - name: "generate-31-88"
    input: {n: 503984758}
    output: 14
  - name: "generate-31-89"
    input: {n: 892207620}
    output: 10
  - name: "generate-31-90"
    input: {n: 1270039590}
    output: 14
  - name: "generate-31-91"
    input: {n: 673875008}
    output: 8
  - name: "generate-31-92"
    input: {n: 1857157482}
    output: 19
  - name: "generate-31-93"
    input: {n: 464377592}
    output: 19
  - name: "generate-31-94"
    input: {n: 2023969089}
    output: 13
  - name: "generate-31-95"
    input: {n: 1091942960}
    output: 12
  - name: "generate-31-96"
    input: {n: 2144917650}
    output: 18
  - name: "generate-31-97"
    input: {n: 1100112153}
    output: 11
  - name: "generate-31-98"
    input: {n: 979566231}
    output: 19
  - name: "generate-31-99"
    input: {n: 1415765624}
    output: 16
  - name: "generate-31-100"
    input: {n: 792946401}
    output: 16
  - name: "generate-31-101"
    input: {n: 76455942}
    output: 9
  - name: "generate-31-102"
    input: {n: 1747435017}
    output: 15
  - name: "generate-31-103"
    input: {n: 682959175}
    output: 13
  - name: "generate-31-104"
    input: {n: 778101235}
    output: 16
  - name: "generate-31-105"
    input: {n: 919645505}
    output: 14
  - name: "generate-31-106"
    input: {n: 612391348}
    output: 11
  - name: "generate-31-107"
    input: {n: 1530740100}
    output: 17
  - name: "generate-31-108"
    input: {n: 29572320}
    output: 12
  - name: "generate-31-109"
    input: {n: 932844071}
    output: 15
  - name: "generate-31-110"
    input: {n: 1753332068}
    output: 13
  - name: "generate-31-111"
    input: {n: 8271998}
    output: 15
  - name: "generate-31-112"
    input: {n: 660152278}
    output: 18
  - name: "generate-31-113"
    input: {n: 44139836}
    output: 11
  - name: "generate-31-114"
    input: {n: 843181794}
    output: 15
  - name: "generate-31-115"
    input: {n: 394625919}
    output: 17
  - name: "generate-31-116"
    input: {n: 1736253500}
    output: 16
  - name: "generate-31-117"
    input: {n: 671252824}
    output: 8
  - name: "generate-31-118"
    input: {n: 1795879599}
    output: 18
  - name: "generate-31-119"
    input: {n: 1686170095}
    output: 16
  - name: "generate-31-120"
    input: {n: 253423035}
    output: 19
  - name: "few_bits-31-1"
    input: {n: 1069479935}
    output: 27
  - name: "few_bits-31-2"
    input: {n: 2147478391}
    output: 27
  - name: "few_bits-31-3"
    input: {n: 35127808}
    output: 4
  - name: "few_bits-31-4"
    input: {n: 8912896}
    output: 2
  - name: "few_bits-31-5"
    input: {n: 2143256543}
    output: 28
  - name: "few_bits-31-6"
    input: {n: 10336}
    output: 4
  - name: "few_bits-31-7"
    input: {n: 4194500}
    output: 4
  - name: "few_bits-31-8"
    input: {n: 2147483135}
    output: 30
  - name: "few_bits-31-9"
    input: {n: 1996414975}
    output: 27
  - name: "few_bits-31-10"
    input: {n: 2076180095}
    output: 27
  - name: "few_bits-31-11"
    input: {n: 131072}
    output: 1
  - name: "few_bits-31-12"
    input: {n: 4194304}
    output: 1
  - name: "few_bits-31-13"
    input: {n: 2009030655}
    output: 27
  - name: "few_bits-31-14"
    input: {n: 1073889280}
    output: 3
  - name: "few_bits-31-15"
    input: {n: 2145386495}
    output: 30
  - name: "few_bits-31-16"
    input: {n: 2129920}
    output: 2
  - name: "few_bits-31-17"
    input: {n: 16384}
    output: 1
  - name: "few_bits-31-18"
    input: {n: 2146959295}
    output: 29
  - name: "few_bits-31-19"
    input: {n: 134217984}
    output: 2
  - name: "few_bits-31-20"
    input: {n: 67111056}
    output: 4
  - name: "few_bits-31-21"
    input: {n: 1879048191}
    output: 30
  - name: "few_bits-31-22"
    input: {n: 2080342015}
    output: 29
  - name: "few_bits-31-23"
    input: {n: 2145385471}
    output: 29
  - name: "few_bits-31-24"
    input: {n: 2145386463}
    output: 29
  - name: "few_bits-31-25"
    input: {n: 2146942717}
    output: 27
  - name: "few_bits-31-26"
    input: {n: 2013257599}
    output: 28
  - name: "few_bits-31-27"
    input: {n: 16781320}
    output: 3
  - name: "few_bits-31-28"
    input: {n: 41728}
    output: 4
  - name: "few_bits-31-29"
    input: {n: 1140851744}
    output: 4
  - name: "few_bits-31-30"
    input: {n: 134220288}
    output: 3
  - name: "few_bits-31-31"
    input: {n: 2146402039}
    output: 27
  - name: "few_bits-31-32"
    input: {n: 2145378239}
    output: 28
  - name: "few_bits-31-33"
    input: {n: 2147483615}
    output: 30
  - name: "few_bits-31-34"
    input: {n: 268452872}
    output: 4
  - name: "few_bits-31-35"
    input: {n: 9437188}
    output: 3
  - name: "few_bits-31-36"
    input: {n: 2130706431}
    output: 30
  - name: "few_bits-31-37"
    input: {n: 2147482807}
    output: 27
  - name: "few_bits-31-38"
    input: {n: 2147475439}
    output: 29
  - name: "few_bits-31-39"
    input: {n: 1878785975}
    output: 27
  - name: "few_bits-31-40"
    input: {n: 1073762336}
    output: 4
  - name: "few_bits-31-41"
    input: {n: 2146942975}
    output: 29
  - name: "few_bits-31-42"
    input: {n: 2010118143}
    output: 27
  - name: "few_bits-31-43"
    input: {n: 2147415551}
    output: 28
  - name: "few_bits-31-44"
    input: {n: 557842440}
    output: 4
  - name: "few_bits-31-45"
    input: {n: 2130706430}
    output: 29
  - name: "few_bits-31-46"
    input: {n: 2147475455}
    output: 30
  - name: "few_bits-31-47"
    input: {n: 133121}
    output: 3
  - name: "few_bits-31-48"
    input: {n: 2113929215}
    output: 30
  - name: "few_bits-31-49"
    input: {n: 2103300}
    output: 4
  - name: "few_bits-31-50"
    input: {n: 2146959359}
    output: 30
  - name: "few_bits-31-51"
    input: {n: 142868992}
    output: 4
  - name: "few_bits-31-52"
    input: {n: 2147465215}
    output: 29
  - name: "few_bits-31-53"
    input: {n: 2147483583}
    output: 30
  - name: "few_bits-31-54"
    input: {n: 2147352543}
    output: 29
  - name: "few_bits-31-55"
    input: {n: 2097152}
    output: 1
  - name: "few_bits-31-56"
    input: {n: 335545344}
    output: 3
  - name: "few_bits-31-57"
    input: {n: 1862270463}
    output: 28
  - name: "few_bits-31-58"
    input: {n: 512}
    output: 1
  - name: "few_bits-31-59"
    input: {n: 2012216831}
    output: 28
  - name: "few_bits-31-60"
    input: {n: 76546048}
    output: 3
  - name: "few_bits-31-61"
    input: {n: 1056}
    output: 2
  - name: "few_bits-31-62"
    input: {n: 67249152}
    output: 4
  - name: "few_bits-31-63"
    input: {n: 516}
    output: 2
  - name: "few_bits-31-64"
    input: {n: 1870659455}
    output: 28
  - name: "few_bits-31-65"
    input: {n: 4227330}
    output: 4
  - name: "few_bits-31-66"
    input: {n: 2147482607}
    output: 29
  - name: "few_bits-31-67"
    input: {n: 2147483263}
    output: 29
  - name: "few_bits-31-68"
    input: {n: 33554944}
    output: 2
  - name: "few_bits-31-69"
    input: {n: 671154240}
    output: 4
  - name: "few_bits-31-70"
    input: {n: 1610612735}
    output: 30
  - name: "few_bits-31-71"
    input: {n: 2113896447}
    output: 29
  - name: "few_bits-31-72"
    input: {n: 2079850491}
    output: 28
  - name: "few_bits-31-73"
    input: {n: 25165952}
    output: 3
  - name: "few_bits-31-74"
    input: {n: 2146435069}
    output: 29
  - name: "few_bits-31-75"
    input: {n: 1073741822}
    output: 29
  - name: "few_bits-31-76"
    input: {n: 1879048187}
    output: 29
  - name: "few_bits-31-77"
    input: {n: 2147483645}
    output: 30
  - name: "few_bits-31-78"
    input: {n: 2147219423}
    output: 28
  - name: "few_bits-31-79"
    input: {n: 1073735679}
    output: 28
  - name: "few_bits-31-80"
    input: {n: 128}
    output: 1
  - name: "few_bits-31-81"
    input: {n: 2130640895}
    output: 29
  - name: "few_bits-31-82"
    input: {n: 268697600}
    output: 2
  - name: "few_bits-31-83"
    input: {n: 2147479007}
    output: 28
  - name: "few_bits-31-84"
    input: {n: 2147483611}
    output: 29
  - name: "few_bits-31-85"
    input: {n: 131107}
    output: 4
  - name: "few_bits-31-86"
    input: {n: 657472}
    output: 4
  - name: "few_bits-31-87"
    input: {n: 2147221119}
    output: 28
  - name: "few_bits-31-88"
    input: {n: 1073708527}
    output: 27
  - name: "few_bits-31-89"
    input: {n: 1073815552}
    output: 3
  - name: "few_bits-31-90"
    input: {n: 24576}
    output: 2
  - name: "few_bits-31-91"
    input: {n: 262784}
    output: 3
  - name: "few_bits-31-92"
    input: {n: 32772}
    output: 2
  - name: "few_bits-31-93"
    input: {n: 8388608}
    output: 1
  - name: "few_bits-31-94"
    input: {n: 2145361407}
    output: 27
  - name: "few_bits-31-95"
    input: {n: 2228224}
    output: 2
  - name: "few_bits-31-96"
    input: {n: 134742016}
    output: 2
  - name: "few_bits-31-97"
    input: {n: 2147480575}
    output: 29
  - name: "few_bits-31-98"
    input: {n: 2146435063}
    output: 29
  - name: "few_bits-31-99"
    input: {n: 813694976}
    output: 3
  - name: "few_bits-31-100"
    input: {n: 2139095039}
    output: 30
  - name: "few_bits-31-101"
    input: {n: 2146435070}
    output: 29
  - name: "few_bits-31-102"
    input: {n: 17301824}
    output: 4
  - name: "few_bits-31-103"
    input: {n: 2147467261}
    output: 29
  - name: "few_bits-31-104"
    input: {n: 4096}
    output: 1
  - name: "few_bits-31-105"
    input: {n: 2146418687}
    output: 29
  - name: "few_bits-31-106"
    input: {n: 32768}
    output: 1
  - name: "few_bits-31-107"
    input: {n: 1610600431}
    output: 27
  - name: "few_bits-31-108"
    input: {n: 536608639}
    output: 27
  - name: "few_bits-31-109"
    input: {n: 1870658047}
    output: 27
  - name: "few_bits-31-110"
    input: {n: 2147221503}
    output: 30
  - name: "few_bits-31-111"
    input: {n: 68157440}
    output: 2
  - name: "few_bits-31-112"
    input: {n: 2147090399}
    output: 28
  - name: "few_bits-31-113"
    input: {n: 2130182143}
    output: 29
  - name: "few_bits-31-114"
    input: {n: 8200}
    output: 2
  - name: "few_bits-31-115"
    input: {n: 32773}
    output: 3
  - name: "few_bits-31-116"
    input: {n: 1073741823}
    output: 30
  - name: "few_bits-31-117"
    input: {n: 69730304}
    output: 3
  - name: "few_bits-31-118"
    input: {n: 2147384319}
    output: 28
  - name: "few_bits-31-119"
    input: {n: 134217728}
    output: 1
  - name: "few_bits-31-120"
    input: {n: 2143223807}
    output: 29
  - name: "worst-31-1"
    input: {n: 2147483647}
    output: 31
