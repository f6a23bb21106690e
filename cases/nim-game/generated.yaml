# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-20-1"
    input: {n: 12}
    output: false
  - name: "generate-20-2"
    input: {n: 13}
    output: true
  - name: "generate-20-3"
    input: {n: 9}
    output: true
  - name: "generate-20-4"
    input: {n: 16}
    output: false
  - name: "generate-20-5"
    input: {n: 20}
    output: false
  - name: "generate-20-6"
    input: {n: 15}
    output: true
  - name: "generate-20-7"
    input: {n: 19}
    output: true
  - name: "generate-20-8"
    input: {n: 14}
    output: true
  - name: "generate-20-9"
    input: {n: 11}
    output: true
  - name: "generate-20-10"
    input: {n: 17}
    output: true
  - name: "generate-20-11"
    input: {n: 18}
    output: true
  - name: "generate-1000-1"
    input: {n: 900}
    output: false
  - name: "generate-1000-2"
    input: {n: 54}
    output: true
  - name: "generate-1000-3"
    input: {n: 354}
    output: true
  - name: "generate-1000-4"
    input: {n: 645}
    output: true
  - name: "generate-1000-5"
    input: {n: 78}
    output: true
  - name: "generate-1000-6"
    input: {n: 114}
    output: true
  - name: "generate-1000-7"
    input: {n: 120}
    output: false
  - name: "generate-1000-8"
    input: {n: 885}
    output: true
  - name: "generate-1000-9"
    input: {n: 180}
    output: false
  - name: "generate-1000-10"
    input: {n: 361}
    output: true
  - name: "generate-1000-11"
    input: {n: 496}
    output: false
  - name: "generate-1000-12"
    input: {n: 368}
    output: false
  - name: "generate-1000-13"
    input: {n: 697}
    output: true
  - name: "generate-1000-14"
    input: {n: 58}
    output: true
  - name: "generate-1000-15"
    input: {n: 305}
    output: true
  - name: "generate-1000-16"
    input: {n: 559}
    output: true
  - name: "generate-1000-17"
    input: {n: 60}
    output: false
  - name: "generate-1000-18"
    input: {n: 96}
    output: false
  - name: "generate-1000-19"
    input: {n: 617}
    output: true
  - name: "generate-1000-20"
    input: {n: 268}
    output: false
  - name: "generate-2147483647-1"
    input: {n: 1381887124}
    output: false
  - name: "generate-2147483647-2"
    input: {n: 1025727752}
    output: false
  - name: "generate-2147483647-3"
    input: {n: 1288487152}
    output: false
  - name: "generate-2147483647-4"
    input: {n: 1071450665}
    output: true
  - name: "generate-2147483647-5"
    input: {n: 2043560902}
    output: true
  - name: "generate-2147483647-6"
    input: {n: 2115056676}
    output: false
  - name: "generate-2147483647-7"
    input: {n: 1044655821}
    output: true
  - name: "generate-2147483647-8"
    input: {n: 1716516745}
    output: true
  - name: "generate-2147483647-9"
    input: {n: 726837509}
    output: true
  - name: "generate-2147483647-10"
    input: {n: 1711359379}
    output: true
  - name: "generate-2147483647-11"
    input: {n: 1945035013}
    output: true
  - name: "generate-2147483647-12"
    input: {n: 1319575872}
    output: false
  - name: "generate-2147483647-13"
    input: {n: 839185531}
    output: true
  - name: "generate-2147483647-14"
    input: {n: 739741093}
    output: true
  - name: "generate-2147483647-15"
    input: {n: 2112374328}
    output: false
  - name: "generate-2147483647-16"
    input: {n: 1314936373}
    output: true
  - name: "generate-2147483647-17"
    input: {n: 177990872}
    output: false
  - name: "generate-2147483647-18"
    input: {n: 1493447659}
    output: true
  - name: "generate-2147483647-19"
    input: {n: 199844184}
    output: false
  - name: "generate-2147483647-20"
    input: {n: 1456599180}
    output: false
  - name: "generate-2147483647-21"
    input: {n: 2001633580}
    output: false
  - name: "generate-2147483647-22"
    input: {n: 1612448327}
    output: true
  - name: "generate-2147483647-23"
    input: {n: 786899149}
    output: true
  - name: "generate-2147483647-24"
    input: {n: 1594667356}
    output: false
  - name: "every-150-1"
    input: {n: 21}
    output: true
  - name: "every-150-2"
    input: {n: 22}
    output: true
  - name: "every-150-3"
    input: {n: 23}
    output: true
  - name: "every-150-4"
    input: {n: 24}
    output: false
  - name: "every-150-5"
    input: {n: 25}
    output: true
  - name: "every-150-6"
    input: {n: 26}
    output: true
  - name: "every-150-7"
    input: {n: 27}
    output: true
  - name: "every-150-8"
    input: {n: 28}
    output: false
  - name: "every-150-9"
    input: {n: 29}
    output: true
  - name: "every-150-10"
    input: {n: 30}
    output: true
  - name: "every-150-11"
    input: {n: 31}
    output: true
  - name: "every-150-12"
    input: {n: 32}
    output: false
  - name: "every-150-13"
    input: {n: 33}
    output: true
  - name: "every-150-14"
    input: {n: 34}
    output: true
  - name: "every-150-15"
    input: {n: 35}
    output: true
  - name: "every-150-16"
    input: {n: 36}
    output: false
  - name: "every-150-17"
    input: {n: 37}
    output: true
  - name: "every-150-18"
    input: {n: 38}
    output: true
  - name: "every-150-19"
    input: {n: 39}
    output: true
  - name: "every-150-20"
    input: {n: 40}
    output: false
  - name: "every-150-21"
    input: {n: 41}
    output: true
  - name: "every-150-22"
    input: {n: 42}
    output: true
  - name: "every-150-23"
    input: {n: 43}
    output: true
  - name: "every-150-24"
    input: {n: 44}
    output: false
  - name: "every-150-25"
    input: {n: 45}
    output: true
  - name: "every-150-26"
    input: {n: 46}
    output: true
  - name: "every-150-27"
    input: {n: 47}
    output: true
  - name: "every-150-28"
    input: {n: 48}
    output: false
  - name: "every-150-29"
    input: {n: 49}
    output: true
  - name: "every-150-30"
    input: {n: 50}
    output: true
  - name: "every-150-31"
    input: {n: 51}
    output: true
  - name: "every-150-32"
    input: {n: 52}
    output: false
  - name: "every-150-33"
    input: {n: 53}
    output: true
  - name: "every-150-34"
    input: {n: 55}
    output: true
  - name: "every-150-35"
    input: {n: 56}
    output: false
  - name: "every-150-36"
    input: {n: 57}
    output: true
  - name: "every-150-37"
    input: {n: 59}
    output: true
  - name: "every-150-38"
    input: {n: 61}
    output: true
  - name: "every-150-39"
    input: {n: 62}
    output: true
  - name: "every-150-40"
    input: {n: 63}
    output: true
  - name: "every-150-41"
    input: {n: 64}
    output: false
  - name: "every-150-42"
    input: {n: 65}
    output: true
  - name: "every-150-43"
    input: {n: 66}
    output: true
  - name: "every-150-44"
    input: {n: 67}
    output: true
  - name: "every-150-45"
    input: {n: 68}
    output: false
  - name: "every-150-46"
    input: {n: 69}
    output: true
  - name: "every-150-47"
    input: {n: 70}
    output: true
  - name: "every-150-48"
    input: {n: 71}
    output: true
  - name: "every-150-49"
    input: {n: 72}
    output: false
  - name: "every-150-50"
    input: {n: 73}
    output: true
  - name: "every-150-51"
    input: {n: 74}
    output: true
  - name: "every-150-52"
    input: {n: 75}
    output: true
  - name: "every-150-53"
    input: {n: 76}
    output: false
  - name: "every-150-54"
    input: {n: 77}
    output: true
  - name: "every-150-55"
    input: {n: 79}
    output: true
  - name: "every-150-56"
    input: {n: 80}
    output: false
  - name: "every-150-57"
    input: {n: 81}
    output: true
  - name: "every-150-58"
    input: {n: 82}
    output: true
  - name: "every-150-59"
    input: {n: 83}
    output: true
  - name: "every-150-60"
    input: {n: 84}
    output: false
  - name: "every-150-61"
    input: {n: 85}
    output: true
  - name: "every-150-62"
    input: {n: 86}
    output: true
  - name: "every-150-63"
    input: {n: 87}
    output: true
  - name: "every-150-64"
    input: {n: 88}
    output: false
  - name: "every-150-65"
    input: {n: 89}
    output: true
  - name: "every-150-66"
    input: {n: 90}
    output: true
  - name: "every-150-67"
    input: {n: 91}
    output: true
  - name: "every-150-68"
    input: {n: 92}
    output: false
  - name: "every-150-69"
    input: {n: 93}
    output: true
  - name: "every-150-70"
    input: {n: 94}
    output: true
  - name: "every-150-71"
    input: {n: 95}
    output: true
  - name: "every-150-72"
    input: {n: 97}
    output: true
  - name: "every-150-73"
    input: {n: 98}
    output: true
  - name: "every-150-74"
    input: {n: 99}
    output: true
  - name: "every-150-75"
    input: {n: 101}
    output: true
  - name: "every-150-76"
    input: {n: 102}
    output: true
  - name: "every-150-77"
    input: {n: 103}
    output: true
  - name: "every-150-78"
    input: {n: 104}
    output: false
  - name: "every-150-79"
    input: {n: 105}
    output: true
  - name: "every-150-80"
    input: {n: 106}
    output: true
  - name: "every-150-81"
    input: {n: 107}
    output: true
  - name: "every-150-82"
    input: {n: 108}
    output: false
  - name: "every-150-83"
    input: {n: 109}
    output: true
  - name: "every-150-84"
    input: {n: 110}
    output: true
  - name: "every-150-85"
    input: {n: 111}
    output: true
  - name: "every-150-86"
    input: {n: 112}
    output: false
  - name: "every-150-87"
    input: {n: 113}
    output: true
  - name: "every-150-88"
    input: {n: 115}
    output: true
  - name: "every-150-89"
    input: {n: 116}
    output: false
  - name: "every-150-90"
    input: {n: 117}
    output: true
  - name: "every-150-91"
    input: {n: 118}
    output: true
  - name: "every-150-92"
    input: {n: 119}
    output: true
  - name: "every-150-93"
    input: {n: 121}
    output: true
  - name: "every-150-94"
    input: {n: 122}
    output: true
  - name: "every-150-95"
    input: {n: 123}
    output: true
  - name: "every-150-96"
    input: {n: 124}
    output: false
  - name: "every-150-97"
    input: {n: 125}
    output: true
  - name: "every-150-98"
    input: {n: 126}
    output: true
  - name: "every-150-99"
    input: {n: 127}
    output: true
  - name: "every-150-100"
    input: {n: 128}
    output: false
  - name: "every-150-101"
    input: {n: 129}
    output: true
  - name: "every-150-102"
    input: {n: 130}
    output: true
  - name: "every-150-103"
    input: {n: 131}
    output: true
  - name: "every-150-104"
    input: {n: 132}
    output: false
  - name: "every-150-105"
    input: {n: 133}
    output: true
  - name: "every-150-106"
    input: {n: 134}
    output: true
  - name: "every-150-107"
    input: {n: 135}
    output: true
  - name: "every-150-108"
    input: {n: 136}
    output: false
  - name: "every-150-109"
    input: {n: 137}
    output: true
  - name: "every-150-110"
    input: {n: 138}
    output: true
  - name: "every-150-111"
    input: {n: 139}
    output: true
  - name: "every-150-112"
    input: {n: 140}
    output: false
  - name: "every-150-113"
    input: {n: 141}
    output: true
  - name: "every-150-114"
    input: {n: 142}
    output: true
  - name: "every-150-115"
    input: {n: 143}
    output: true
  - name: "every-150-116"
    input: {n: 144}
    output: false
  - name: "every-150-117"
    input: {n: 145}
    output: true
  - name: "every-150-118"
    input: {n: 146}
    output: true
  - name: "every-150-119"
    input: {n: 147}
    output: true
  - name: "every-150-120"
    input: {n: 148}
    output: false
  - name: "every-150-121"
    input: {n: 149}
    output: true
  - name: "every-150-122"
    input: {n: 150}
    output: true
  - name: "every-150-123"
    input: {n: 151}
    output: true
  - name: "edges-10-1"
    input: {n: 5098703}
    output: true
  - name: "edges-10-2"
    input: {n: 1073741823}
    output: true
  - name: "edges-10-3"
    input: {n: 1073741824}
    output: false
  - name: "edges-10-4"
    input: {n: 51902}
    output: true
  - name: "edges-10-5"
    input: {n: 16777216}
    output: false
  - name: "edges-10-6"
    input: {n: 9999}
    output: true
  - name: "edges-10-7"
    input: {n: 256}
    output: false
  - name: "edges-10-8"
    input: {n: 255}
    output: true
  - name: "edges-10-9"
    input: {n: 1000}
    output: false
  - name: "edges-10-10"
    input: {n: 127507}
    output: true
  - name: "edges-10-11"
    input: {n: 999}
    output: true
  - name: "edges-10-12"
    input: {n: 998}
    output: true
  - name: "edges-10-13"
    input: {n: 10000}
    output: false
  - name: "edges-10-14"
    input: {n: 100000}
    output: false
  - name: "edges-10-15"
    input: {n: 32768}
    output: false
  - name: "edges-10-16"
    input: {n: 32767}
    output: true
  - name: "edges-10-17"
    input: {n: 36171924}
    output: false
  - name: "edges-10-18"
    input: {n: 46341}
    output: true
  - name: "edges-10-19"
    input: {n: 46340}
    output: false
  - name: "edges-10-20"
    input: {n: 65535}
    output: true
  - name: "edges-10-21"
    input: {n: 99999}
    output: true
  - name: "edges-10-22"
    input: {n: 662374308}
    output: false
  - name: "edges-10-23"
    input: {n: 1000000}
    output: false
  - name: "edges-10-24"
    input: {n: 999999}
    output: true
  - name: "edges-10-25"
    input: {n: 16777215}
    output: true
  - name: "edges-10-26"
    input: {n: 1000000000}
    output: false
  - name: "edges-10-27"
    input: {n: 999999999}
    output: true
  - name: "edges-10-28"
    input: {n: 12546600}
    output: false
  - name: "edges-10-29"
    input: {n: 1000000007}
    output: true
  - name: "edges-10-30"
    input: {n: 1000000006}
    output: true
  - name: "generate-100000-1"
    input: {n: 26720}
    output: false
  - name: "generate-100000-2"
    input: {n: 67888}
    output: false
  - name: "generate-100000-3"
    input: {n: 17365}
    output: true
  - name: "generate-100000-4"
    input: {n: 66069}
    output: true
  - name: "generate-100000-5"
    input: {n: 63996}
    output: false
  - name: "generate-100000-6"
    input: {n: 18817}
    output: true
  - name: "generate-100000-7"
    input: {n: 39469}
    output: true
  - name: "generate-100000-8"
    input: {n: 61269}
    output: true
  - name: "generate-100000-9"
    input: {n: 91652}
    output: false
  - name: "generate-100000-10"
    input: {n: 10120}
    output: false
  - name: "generate-100000-11"
    input: {n: 45230}
    output: true
  - name: "generate-100000-12"
    input: {n: 1284}
    output: false
  - name: "generate-100000-13"
    input: {n: 2999}
    output: true
  - name: "generate-100000-14"
    input: {n: 40763}
    output: true
  - name: "generate-100000-15"
    input: {n: 92670}
    output: true
  - name: "generate-100000-16"
    input: {n: 93798}
    output: true
  - name: "generate-100000-17"
    input: {n: 59784}
    output: false
  - name: "generate-100000-18"
    input: {n: 98148}
    output: false
  - name: "generate-100000-19"
    input: {n: 47723}
    output: true
  - name: "generate-100000-20"
    input: {n: 80108}
    output: false
  - name: "generate-100000-21"
    input: {n: 76732}
    output: false
  - name: "generate-100000-22"
    input: {n: 54900}
    output: false
  - name: "generate-100000-23"
    input: {n: 95764}
    output: false
  - name: "generate-100000-24"
    input: {n: 83128}
    output: false
  - name: "generate-100000-25"
    input: {n: 87970}
    output: true
  - name: "generate-100000-26"
    input: {n: 38076}
    output: false
  - name: "generate-100000-27"
    input: {n: 96960}
    output: false
  - name: "generate-100000-28"
    input: {n: 24364}
    output: false
  - name: "generate-100000-29"
    input: {n: 98781}
    output: true
  - name: "generate-100000-30"
    input: {n: 93906}
    output: true
  - name: "generate-100000-31"
    input: {n: 43692}
    output: false
  - name: "generate-100000-32"
    input: {n: 71472}
    output: false
  - name: "generate-100000-33"
    input: {n: 75190}
    output: true
  - name: "generate-100000-34"
    input: {n: 7533}
    output: true
  - name: "generate-100000-35"
    input: {n: 78280}
    output: false
  - name: "generate-100000-36"
    input: {n: 58748}
    output: false
  - name: "generate-100000-37"
    input: {n: 16086}
    output: true
  - name: "generate-100000-38"
    input: {n: 32000}
    output: false
  - name: "generate-100000-39"
    input: {n: 29016}
    output: false
  - name: "generate-100000-40"
    input: {n: 62262}
    output: true
  - name: "generate-100000-41"
    input: {n: 37333}
    output: true
  - name: "generate-100000-42"
    input: {n: 86359}
    output: true
  - name: "generate-100000-43"
    input: {n: 53686}
    output: true
  - name: "generate-100000-44"
    input: {n: 6394}
    output: true
  - name: "generate-100000-45"
    input: {n: 52708}
    output: false
  - name: "generate-100000-46"
    input: {n: 87734}
    output: true
  - name: "generate-100000-47"
    input: {n: 2943}
    output: true
  - name: "generate-100000-48"
    input: {n: 54052}
    output: false
  - name: "generate-100000-49"
    input: {n: 88592}
    output: false
  - name: "generate-100000-50"
    input: {n: 47832}
    output: false
  - name: "generate-100000-51"
    input: {n: 28015}
    output: true
  - name: "generate-100000-52"
    input: {n: 26840}
    output: false
  - name: "generate-100000-53"
    input: {n: 99892}
    output: false
  - name: "generate-100000-54"
    input: {n: 62795}
    output: true
  - name: "generate-100000-55"
    input: {n: 69288}
    output: false
  - name: "generate-100000-56"
    input: {n: 46623}
    output: true
  - name: "generate-100000-57"
    input: {n: 34807}
    output: true
  - name: "generate-100000-58"
    input: {n: 62636}
    output: false
  - name: "generate-100000-59"
    input: {n: 65976}
    output: false
  - name: "generate-100000-60"
    input: {n: 97643}
    output: true
  - name: "generate-100000-61"
    input: {n: 29236}
    output: false
  - name: "generate-100000-62"
    input: {n: 64923}
    output: true
  - name: "generate-100000-63"
    input: {n: 27268}
    output: false
  - name: "generate-100000-64"
    input: {n: 36071}
    output: true
  - name: "generate-100000-65"
    input: {n: 61532}
    output: false
  - name: "generate-100000-66"
    input: {n: 35180}
    output: false
  - name: "generate-100000-67"
    input: {n: 46692}
    output: false
  - name: "generate-100000-68"
    input: {n: 95100}
    output: false
  - name: "generate-100000-69"
    input: {n: 69247}
    output: true
  - name: "generate-100000-70"
    input: {n: 59628}
    output: false
  - name: "generate-100000-71"
    input: {n: 64510}
    output: true
  - name: "generate-100000-72"
    input: {n: 54543}
    output: true
  - name: "generate-100000-73"
    input: {n: 64504}
    output: false
  - name: "generate-100000-74"
    input: {n: 38984}
    output: false
  - name: "generate-100000-75"
    input: {n: 33463}
    output: true
  - name: "generate-100000-76"
    input: {n: 35042}
    output: true
  - name: "generate-100000-77"
    input: {n: 29972}
    output: false
  - name: "generate-100000-78"
    input: {n: 70202}
    output: true
  - name: "generate-100000-79"
    input: {n: 82608}
    output: false
  - name: "generate-100000-80"
    input: {n: 31396}
    output: false
