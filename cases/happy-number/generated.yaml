# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-150-1"
    input: {n: 2}
    output: false
  - name: "every-150-2"
    input: {n: 5}
    output: false
  - name: "every-150-3"
    input: {n: 6}
    output: false
  - name: "every-150-4"
    input: {n: 8}
    output: false
  - name: "every-150-5"
    input: {n: 9}
    output: false
  - name: "every-150-6"
    input: {n: 10}
    output: true
  - name: "every-150-7"
    input: {n: 11}
    output: false
  - name: "every-150-8"
    input: {n: 12}
    output: false
  - name: "every-150-9"
    input: {n: 13}
    output: true
  - name: "every-150-10"
    input: {n: 14}
    output: false
  - name: "every-150-11"
    input: {n: 15}
    output: false
  - name: "every-150-12"
    input: {n: 16}
    output: false
  - name: "every-150-13"
    input: {n: 17}
    output: false
  - name: "every-150-14"
    input: {n: 18}
    output: false
  - name: "every-150-15"
    input: {n: 19}
    output: true
  - name: "every-150-16"
    input: {n: 20}
    output: false
  - name: "every-150-17"
    input: {n: 21}
    output: false
  - name: "every-150-18"
    input: {n: 22}
    output: false
  - name: "every-150-19"
    input: {n: 25}
    output: false
  - name: "every-150-20"
    input: {n: 26}
    output: false
  - name: "every-150-21"
    input: {n: 27}
    output: false
  - name: "every-150-22"
    input: {n: 28}
    output: true
  - name: "every-150-23"
    input: {n: 29}
    output: false
  - name: "every-150-24"
    input: {n: 30}
    output: false
  - name: "every-150-25"
    input: {n: 31}
    output: true
  - name: "every-150-26"
    input: {n: 32}
    output: true
  - name: "every-150-27"
    input: {n: 33}
    output: false
  - name: "every-150-28"
    input: {n: 34}
    output: false
  - name: "every-150-29"
    input: {n: 35}
    output: false
  - name: "every-150-30"
    input: {n: 36}
    output: false
  - name: "every-150-31"
    input: {n: 37}
    output: false
  - name: "every-150-32"
    input: {n: 38}
    output: false
  - name: "every-150-33"
    input: {n: 39}
    output: false
  - name: "every-150-34"
    input: {n: 40}
    output: false
  - name: "every-150-35"
    input: {n: 41}
    output: false
  - name: "every-150-36"
    input: {n: 42}
    output: false
  - name: "every-150-37"
    input: {n: 43}
    output: false
  - name: "every-150-38"
    input: {n: 44}
    output: true
  - name: "every-150-39"
    input: {n: 45}
    output: false
  - name: "every-150-40"
    input: {n: 46}
    output: false
  - name: "every-150-41"
    input: {n: 47}
    output: false
  - name: "every-150-42"
    input: {n: 48}
    output: false
  - name: "every-150-43"
    input: {n: 49}
    output: true
  - name: "every-150-44"
    input: {n: 50}
    output: false
  - name: "every-150-45"
    input: {n: 51}
    output: false
  - name: "every-150-46"
    input: {n: 52}
    output: false
  - name: "every-150-47"
    input: {n: 53}
    output: false
  - name: "every-150-48"
    input: {n: 54}
    output: false
  - name: "every-150-49"
    input: {n: 55}
    output: false
  - name: "every-150-50"
    input: {n: 56}
    output: false
  - name: "every-150-51"
    input: {n: 57}
    output: false
  - name: "every-150-52"
    input: {n: 58}
    output: false
  - name: "every-150-53"
    input: {n: 59}
    output: false
  - name: "every-150-54"
    input: {n: 60}
    output: false
  - name: "every-150-55"
    input: {n: 61}
    output: false
  - name: "every-150-56"
    input: {n: 62}
    output: false
  - name: "every-150-57"
    input: {n: 63}
    output: false
  - name: "every-150-58"
    input: {n: 64}
    output: false
  - name: "every-150-59"
    input: {n: 65}
    output: false
  - name: "every-150-60"
    input: {n: 66}
    output: false
  - name: "every-150-61"
    input: {n: 67}
    output: false
  - name: "every-150-62"
    input: {n: 68}
    output: true
  - name: "every-150-63"
    input: {n: 69}
    output: false
  - name: "every-150-64"
    input: {n: 70}
    output: true
  - name: "every-150-65"
    input: {n: 71}
    output: false
  - name: "every-150-66"
    input: {n: 72}
    output: false
  - name: "every-150-67"
    input: {n: 73}
    output: false
  - name: "every-150-68"
    input: {n: 74}
    output: false
  - name: "every-150-69"
    input: {n: 75}
    output: false
  - name: "every-150-70"
    input: {n: 76}
    output: false
  - name: "every-150-71"
    input: {n: 77}
    output: false
  - name: "every-150-72"
    input: {n: 78}
    output: false
  - name: "every-150-73"
    input: {n: 79}
    output: true
  - name: "every-150-74"
    input: {n: 80}
    output: false
  - name: "every-150-75"
    input: {n: 81}
    output: false
  - name: "every-150-76"
    input: {n: 82}
    output: true
  - name: "every-150-77"
    input: {n: 83}
    output: false
  - name: "every-150-78"
    input: {n: 84}
    output: false
  - name: "every-150-79"
    input: {n: 85}
    output: false
  - name: "every-150-80"
    input: {n: 86}
    output: true
  - name: "every-150-81"
    input: {n: 87}
    output: false
  - name: "every-150-82"
    input: {n: 88}
    output: false
  - name: "every-150-83"
    input: {n: 89}
    output: false
  - name: "every-150-84"
    input: {n: 90}
    output: false
  - name: "every-150-85"
    input: {n: 91}
    output: true
  - name: "every-150-86"
    input: {n: 92}
    output: false
  - name: "every-150-87"
    input: {n: 93}
    output: false
  - name: "every-150-88"
    input: {n: 94}
    output: true
  - name: "every-150-89"
    input: {n: 95}
    output: false
  - name: "every-150-90"
    input: {n: 96}
    output: false
  - name: "every-150-91"
    input: {n: 97}
    output: true
  - name: "every-150-92"
    input: {n: 98}
    output: false
  - name: "every-150-93"
    input: {n: 99}
    output: false
  - name: "every-150-94"
    input: {n: 100}
    output: true
  - name: "every-150-95"
    input: {n: 101}
    output: false
  - name: "every-150-96"
    input: {n: 102}
    output: false
  - name: "every-150-97"
    input: {n: 103}
    output: true
  - name: "every-150-98"
    input: {n: 104}
    output: false
  - name: "every-150-99"
    input: {n: 105}
    output: false
  - name: "every-150-100"
    input: {n: 106}
    output: false
  - name: "every-150-101"
    input: {n: 107}
    output: false
  - name: "every-150-102"
    input: {n: 108}
    output: false
  - name: "every-150-103"
    input: {n: 109}
    output: true
  - name: "every-150-104"
    input: {n: 110}
    output: false
  - name: "every-150-105"
    input: {n: 111}
    output: false
  - name: "every-150-106"
    input: {n: 112}
    output: false
  - name: "every-150-107"
    input: {n: 113}
    output: false
  - name: "every-150-108"
    input: {n: 114}
    output: false
  - name: "every-150-109"
    input: {n: 115}
    output: false
  - name: "every-150-110"
    input: {n: 116}
    output: false
  - name: "every-150-111"
    input: {n: 117}
    output: false
  - name: "every-150-112"
    input: {n: 118}
    output: false
  - name: "every-150-113"
    input: {n: 119}
    output: false
  - name: "every-150-114"
    input: {n: 120}
    output: false
  - name: "every-150-115"
    input: {n: 121}
    output: false
  - name: "every-150-116"
    input: {n: 122}
    output: false
  - name: "every-150-117"
    input: {n: 123}
    output: false
  - name: "every-150-118"
    input: {n: 124}
    output: false
  - name: "every-150-119"
    input: {n: 125}
    output: false
  - name: "every-150-120"
    input: {n: 126}
    output: false
  - name: "every-150-121"
    input: {n: 127}
    output: false
  - name: "every-150-122"
    input: {n: 128}
    output: false
  - name: "every-150-123"
    input: {n: 129}
    output: true
  - name: "every-150-124"
    input: {n: 130}
    output: true
  - name: "every-150-125"
    input: {n: 131}
    output: false
  - name: "every-150-126"
    input: {n: 132}
    output: false
  - name: "every-150-127"
    input: {n: 133}
    output: true
  - name: "every-150-128"
    input: {n: 134}
    output: false
  - name: "every-150-129"
    input: {n: 135}
    output: false
  - name: "every-150-130"
    input: {n: 136}
    output: false
  - name: "every-150-131"
    input: {n: 137}
    output: false
  - name: "every-150-132"
    input: {n: 138}
    output: false
  - name: "every-150-133"
    input: {n: 139}
    output: true
  - name: "every-150-134"
    input: {n: 140}
    output: false
  - name: "every-150-135"
    input: {n: 141}
    output: false
  - name: "every-150-136"
    input: {n: 142}
    output: false
  - name: "every-150-137"
    input: {n: 143}
    output: false
  - name: "every-150-138"
    input: {n: 144}
    output: false
  - name: "every-150-139"
    input: {n: 145}
    output: false
  - name: "every-150-140"
    input: {n: 146}
    output: false
  - name: "every-150-141"
    input: {n: 147}
    output: false
  - name: "every-150-142"
    input: {n: 148}
    output: false
  - name: "every-150-143"
    input: {n: 149}
    output: false
  - name: "every-150-144"
    input: {n: 150}
    output: false
  - name: "every-150-145"
    input: {n: 151}
    output: false
  - name: "edges-10-1"
    input: {n: 2147483646}
    output: false
  - name: "edges-10-2"
    input: {n: 5098703}
    output: false
  - name: "edges-10-3"
    input: {n: 1073741823}
    output: false
  - name: "edges-10-4"
    input: {n: 1073741824}
    output: false
  - name: "edges-10-5"
    input: {n: 51902}
    output: false
  - name: "edges-10-6"
    input: {n: 16777216}
    output: false
  - name: "edges-10-7"
    input: {n: 9999}
    output: false
  - name: "edges-10-8"
    input: {n: 256}
    output: false
  - name: "edges-10-9"
    input: {n: 255}
    output: false
  - name: "edges-10-10"
    input: {n: 1000}
    output: true
  - name: "edges-10-11"
    input: {n: 127507}
    output: false
  - name: "edges-10-12"
    input: {n: 999}
    output: false
  - name: "edges-10-13"
    input: {n: 998}
    output: true
  - name: "edges-10-14"
    input: {n: 10000}
    output: true
  - name: "edges-10-15"
    input: {n: 100000}
    output: true
  - name: "edges-10-16"
    input: {n: 32768}
    output: false
  - name: "edges-10-17"
    input: {n: 32767}
    output: false
  - name: "edges-10-18"
    input: {n: 36171924}
    output: false
  - name: "edges-10-19"
    input: {n: 46341}
    output: false
  - name: "edges-10-20"
    input: {n: 46340}
    output: false
  - name: "edges-10-21"
    input: {n: 65536}
    output: false
  - name: "edges-10-22"
    input: {n: 65535}
    output: false
  - name: "edges-10-23"
    input: {n: 99999}
    output: false
  - name: "edges-10-24"
    input: {n: 662374308}
    output: false
  - name: "edges-10-25"
    input: {n: 1000000}
    output: true
  - name: "edges-10-26"
    input: {n: 2147483645}
    output: true
  - name: "edges-10-27"
    input: {n: 999999}
    output: false
  - name: "edges-10-28"
    input: {n: 16777215}
    output: false
  - name: "edges-10-29"
    input: {n: 999999999}
    output: false
  - name: "edges-10-30"
    input: {n: 12546600}
    output: false
  - name: "happy-10000-1"
    input: {n: 3380}
    output: true
  - name: "happy-10000-2"
    input: {n: 2257}
    output: true
  - name: "happy-10000-3"
    input: {n: 5524}
    output: true
  - name: "happy-10000-4"
    input: {n: 7093}
    output: true
  - name: "happy-10000-5"
    input: {n: 6940}
    output: true
  - name: "happy-10000-6"
    input: {n: 4604}
    output: true
  - name: "happy-10000-7"
    input: {n: 9400}
    output: true
  - name: "happy-10000-8"
    input: {n: 8188}
    output: true
  - name: "happy-10000-9"
    input: {n: 1447}
    output: true
  - name: "happy-10000-10"
    input: {n: 3897}
    output: true
  - name: "happy-10000-11"
    input: {n: 3608}
    output: true
  - name: "happy-10000-12"
    input: {n: 7903}
    output: true
  - name: "happy-10000-13"
    input: {n: 6839}
    output: true
  - name: "happy-10000-14"
    input: {n: 3513}
    output: true
  - name: "happy-10000-15"
    input: {n: 5718}
    output: true
  - name: "happy-10000-16"
    input: {n: 8693}
    output: true
  - name: "happy-10000-17"
    input: {n: 4714}
    output: true
  - name: "happy-10000-18"
    input: {n: 2118}
    output: true
  - name: "happy-10000-19"
    input: {n: 9809}
    output: true
  - name: "happy-10000-20"
    input: {n: 2844}
    output: true
  - name: "happy-10000-21"
    input: {n: 1812}
    output: true
  - name: "happy-10000-22"
    input: {n: 4536}
    output: true
  - name: "happy-10000-23"
    input: {n: 3806}
    output: true
  - name: "happy-10000-24"
    input: {n: 2147}
    output: true
  - name: "happy-10000-25"
    input: {n: 9073}
    output: true
  - name: "happy-10000-26"
    input: {n: 7117}
    output: true
  - name: "happy-10000-27"
    input: {n: 4004}
    output: true
  - name: "happy-10000-28"
    input: {n: 9768}
    output: true
  - name: "happy-10000-29"
    input: {n: 9591}
    output: true
  - name: "happy-10000-30"
    input: {n: 4552}
    output: true
  - name: "happy-10000-31"
    input: {n: 3338}
    output: true
  - name: "happy-10000-32"
    input: {n: 9671}
    output: true
  - name: "happy-10000-33"
    input: {n: 6665}
    output: true
  - name: "happy-10000-34"
    input: {n: 4046}
    output: true
  - name: "happy-10000-35"
    input: {n: 1670}
    output: true
  - name: "happy-10000-36"
    input: {n: 5824}
    output: true
  - name: "happy-10000-37"
    input: {n: 326}
    output: true
  - name: "happy-10000-38"
    input: {n: 2471}
    output: true
  - name: "happy-10000-39"
    input: {n: 2487}
    output: true
  - name: "happy-10000-40"
    input: {n: 3602}
    output: true
  - name: "happy-10000-41"
    input: {n: 9869}
    output: true
  - name: "happy-10000-42"
    input: {n: 3135}
    output: true
  - name: "happy-10000-43"
    input: {n: 2369}
    output: true
  - name: "happy-10000-44"
    input: {n: 3312}
    output: true
  - name: "happy-10000-45"
    input: {n: 1335}
    output: true
  - name: "happy-10000-46"
    input: {n: 301}
    output: true
  - name: "happy-10000-47"
    input: {n: 9915}
    output: true
  - name: "happy-10000-48"
    input: {n: 4414}
    output: true
  - name: "happy-10000-49"
    input: {n: 9876}
    output: true
  - name: "happy-10000-50"
    input: {n: 7398}
    output: true
  - name: "happy-2147483647-1"
    input: {n: 1106499954}
    output: true
  - name: "happy-2147483647-2"
    input: {n: 1761951993}
    output: true
  - name: "happy-2147483647-3"
    input: {n: 1288487155}
    output: true
  - name: "happy-2147483647-4"
    input: {n: 1225939321}
    output: true
  - name: "happy-2147483647-5"
    input: {n: 1339648378}
    output: true
  - name: "happy-2147483647-6"
    input: {n: 2115056677}
    output: true
  - name: "happy-2147483647-7"
    input: {n: 1044655821}
    output: true
  - name: "happy-2147483647-8"
    input: {n: 1716516745}
    output: true
  - name: "happy-2147483647-9"
    input: {n: 1861297347}
    output: true
  - name: "happy-2147483647-10"
    input: {n: 669444432}
    output: true
  - name: "happy-2147483647-11"
    input: {n: 1945035013}
    output: true
  - name: "happy-2147483647-12"
    input: {n: 287958690}
    output: true
  - name: "happy-2147483647-13"
    input: {n: 388978640}
    output: true
  - name: "happy-2147483647-14"
    input: {n: 1436325396}
    output: true
  - name: "happy-2147483647-15"
    input: {n: 45849906}
    output: true
  - name: "happy-2147483647-16"
    input: {n: 135432200}
    output: true
  - name: "happy-2147483647-17"
    input: {n: 840095799}
    output: true
  - name: "happy-2147483647-18"
    input: {n: 1479981134}
    output: true
  - name: "happy-2147483647-19"
    input: {n: 793581547}
    output: true
  - name: "happy-2147483647-20"
    input: {n: 281543726}
    output: true
  - name: "happy-2147483647-21"
    input: {n: 878785689}
    output: true
  - name: "happy-2147483647-22"
    input: {n: 1030237227}
    output: true
  - name: "happy-2147483647-23"
    input: {n: 758136640}
    output: true
  - name: "happy-2147483647-24"
    input: {n: 396542982}
    output: true
  - name: "happy-2147483647-25"
    input: {n: 2004809115}
    output: true
  - name: "happy-2147483647-26"
    input: {n: 1493197814}
    output: true
  - name: "happy-2147483647-27"
    input: {n: 1695744527}
    output: true
  - name: "happy-2147483647-28"
    input: {n: 1618804310}
    output: true
  - name: "happy-2147483647-29"
    input: {n: 1325910707}
    output: true
  - name: "happy-2147483647-30"
    input: {n: 826609999}
    output: true
  - name: "happy-2147483647-31"
    input: {n: 1759182493}
    output: true
  - name: "happy-2147483647-32"
    input: {n: 202419284}
    output: true
  - name: "happy-2147483647-33"
    input: {n: 1596530761}
    output: true
  - name: "happy-2147483647-34"
    input: {n: 1437295210}
    output: true
  - name: "happy-2147483647-35"
    input: {n: 1265281722}
    output: true
  - name: "happy-2147483647-36"
    input: {n: 1183661630}
    output: true
  - name: "happy-2147483647-37"
    input: {n: 1077314562}
    output: true
  - name: "happy-2147483647-38"
    input: {n: 1091246398}
    output: true
  - name: "happy-2147483647-39"
    input: {n: 1092488838}
    output: true
  - name: "happy-2147483647-40"
    input: {n: 2117579366}
    output: true
  - name: "happy-2147483647-41"
    input: {n: 1124877030}
    output: true
  - name: "happy-2147483647-42"
    input: {n: 435370340}
    output: true
  - name: "happy-2147483647-43"
    input: {n: 2116492985}
    output: true
  - name: "happy-2147483647-44"
    input: {n: 379468893}
    output: true
  - name: "happy-2147483647-45"
    input: {n: 891678350}
    output: true
  - name: "happy-2147483647-46"
    input: {n: 403061104}
    output: true
  - name: "happy-2147483647-47"
    input: {n: 114531266}
    output: true
  - name: "happy-2147483647-48"
    input: {n: 1295548076}
    output: true
  - name: "happy-2147483647-49"
    input: {n: 823851214}
    output: true
  - name: "happy-2147483647-50"
    input: {n: 23161468}
    output: true
  - name: "happy-2147483647-51"
    input: {n: 1113036109}
    output: true
  - name: "happy-2147483647-52"
    input: {n: 2076410907}
    output: true
  - name: "happy-2147483647-53"
    input: {n: 1502817444}
    output: true
  - name: "happy-2147483647-54"
    input: {n: 1308216213}
    output: true
  - name: "happy-2147483647-55"
    input: {n: 1526101431}
    output: true
  - name: "happy-2147483647-56"
    input: {n: 1999070138}
    output: true
  - name: "happy-2147483647-57"
    input: {n: 1856103899}
    output: true
  - name: "happy-2147483647-58"
    input: {n: 1830651111}
    output: true
  - name: "happy-2147483647-59"
    input: {n: 1505516024}
    output: true
  - name: "happy-2147483647-60"
    input: {n: 1780429194}
    output: true
  - name: "anywhere-2147483647-1"
    input: {n: 1381887127}
    output: false
  - name: "anywhere-2147483647-2"
    input: {n: 1025727753}
    output: false
  - name: "anywhere-2147483647-3"
    input: {n: 1071450665}
    output: false
  - name: "anywhere-2147483647-4"
    input: {n: 2043560902}
    output: false
  - name: "anywhere-2147483647-5"
    input: {n: 726837509}
    output: false
  - name: "anywhere-2147483647-6"
    input: {n: 1711359379}
    output: false
  - name: "anywhere-2147483647-7"
    input: {n: 1319575872}
    output: false
  - name: "anywhere-2147483647-8"
    input: {n: 839185531}
    output: false
  - name: "anywhere-2147483647-9"
    input: {n: 739741093}
    output: false
  - name: "anywhere-2147483647-10"
    input: {n: 2112374328}
    output: false
  - name: "anywhere-2147483647-11"
    input: {n: 1314936373}
    output: false
  - name: "anywhere-2147483647-12"
    input: {n: 177990874}
    output: false
  - name: "anywhere-2147483647-13"
    input: {n: 1493447659}
    output: false
  - name: "anywhere-2147483647-14"
    input: {n: 199844185}
    output: false
  - name: "anywhere-2147483647-15"
    input: {n: 1456599180}
    output: false
  - name: "anywhere-2147483647-16"
    input: {n: 2001633580}
    output: false
  - name: "anywhere-2147483647-17"
    input: {n: 1612448327}
    output: false
  - name: "anywhere-2147483647-18"
    input: {n: 786899149}
    output: false
  - name: "anywhere-2147483647-19"
    input: {n: 1594667356}
    output: false
  - name: "anywhere-2147483647-20"
    input: {n: 1440666710}
    output: false
  - name: "anywhere-2147483647-21"
    input: {n: 201005192}
    output: false
  - name: "anywhere-2147483647-22"
    input: {n: 127965221}
    output: false
  - name: "anywhere-2147483647-23"
    input: {n: 832863365}
    output: false
  - name: "anywhere-2147483647-24"
    input: {n: 49767662}
    output: false
  - name: "anywhere-2147483647-25"
    input: {n: 1892686087}
    output: false
  - name: "anywhere-2147483647-26"
    input: {n: 1302759044}
    output: false
  - name: "anywhere-2147483647-27"
    input: {n: 729603628}
    output: false
  - name: "anywhere-2147483647-28"
    input: {n: 1025766921}
    output: false
  - name: "anywhere-2147483647-29"
    input: {n: 1165753800}
    output: false
  - name: "anywhere-2147483647-30"
    input: {n: 706477019}
    output: false
  - name: "anywhere-2147483647-31"
    input: {n: 2016535760}
    output: false
  - name: "anywhere-2147483647-32"
    input: {n: 1752185963}
    output: false
  - name: "anywhere-2147483647-33"
    input: {n: 1877180577}
    output: false
  - name: "anywhere-2147483647-34"
    input: {n: 744370079}
    output: false
  - name: "anywhere-2147483647-35"
    input: {n: 1450138309}
    output: false
  - name: "anywhere-2147483647-36"
    input: {n: 1661662418}
    output: false
  - name: "anywhere-2147483647-37"
    input: {n: 1651078086}
    output: false
  - name: "anywhere-2147483647-38"
    input: {n: 212759643}
    output: false
  - name: "anywhere-2147483647-39"
    input: {n: 1754001013}
    output: false
  - name: "anywhere-2147483647-40"
    input: {n: 296920412}
    output: false
  - name: "small_digits-9-1"
    input: {n: 10122212}
    output: true
  - name: "small_digits-9-2"
    input: {n: 1001001}
    output: false
  - name: "small_digits-9-3"
    input: {n: 1011101}
    output: false
  - name: "small_digits-9-4"
    input: {n: 102002020}
    output: true
  - name: "small_digits-9-5"
    input: {n: 112221111}
    output: false
  - name: "small_digits-9-6"
    input: {n: 11111121}
    output: false
  - name: "small_digits-9-7"
    input: {n: 1010010}
    output: false
  - name: "small_digits-9-8"
    input: {n: 100111}
    output: false
  - name: "small_digits-9-9"
    input: {n: 11001}
    output: false
  - name: "small_digits-9-10"
    input: {n: 10101220}
    output: false
  - name: "small_digits-9-11"
    input: {n: 110110001}
    output: false
  - name: "small_digits-9-12"
    input: {n: 1022100}
    output: true
  - name: "small_digits-9-13"
    input: {n: 10000100}
    output: false
  - name: "small_digits-9-14"
    input: {n: 1111}
    output: false
  - name: "small_digits-9-15"
    input: {n: 120101}
    output: true
  - name: "small_digits-9-16"
    input: {n: 101011011}
    output: false
  - name: "small_digits-9-17"
    input: {n: 121111}
    output: false
  - name: "small_digits-9-18"
    input: {n: 100100101}
    output: false
  - name: "small_digits-9-19"
    input: {n: 12221002}
    output: false
  - name: "small_digits-9-20"
    input: {n: 111111111}
    output: false
  - name: "small_digits-9-21"
    input: {n: 11111}
    output: false
  - name: "small_digits-9-22"
    input: {n: 110110}
    output: false
  - name: "small_digits-9-23"
    input: {n: 1110001}
    output: false
  - name: "small_digits-9-24"
    input: {n: 12112112}
    output: false
  - name: "small_digits-9-25"
    input: {n: 12001}
    output: false
  - name: "small_digits-9-26"
    input: {n: 122111}
    output: false
  - name: "small_digits-9-27"
    input: {n: 1211111}
    output: true
  - name: "small_digits-9-28"
    input: {n: 110010}
    output: false
  - name: "small_digits-9-29"
    input: {n: 1211221}
    output: false
  - name: "small_digits-9-30"
    input: {n: 11122111}
    output: false
  - name: "small_digits-9-31"
    input: {n: 11001011}
    output: false
  - name: "small_digits-9-32"
    input: {n: 1112211}
    output: true
  - name: "small_digits-9-33"
    input: {n: 11010110}
    output: false
  - name: "small_digits-9-34"
    input: {n: 10202100}
    output: true
  - name: "small_digits-9-35"
    input: {n: 10212111}
    output: true
  - name: "small_digits-9-36"
    input: {n: 111221}
    output: false
  - name: "small_digits-9-37"
    input: {n: 102021}
    output: true
  - name: "small_digits-9-38"
    input: {n: 1122112}
    output: false
  - name: "small_digits-9-39"
    input: {n: 111121}
    output: false
  - name: "small_digits-9-40"
    input: {n: 1010}
    output: false
  - name: "small_digits-9-41"
    input: {n: 122002202}
    output: false
  - name: "small_digits-9-42"
    input: {n: 1211}
    output: true
  - name: "small_digits-9-43"
    input: {n: 11000}
    output: false
  - name: "small_digits-9-44"
    input: {n: 110202002}
    output: false
  - name: "small_digits-9-45"
    input: {n: 1011122}
    output: false
  - name: "small_digits-9-46"
    input: {n: 11120}
    output: true
  - name: "small_digits-9-47"
    input: {n: 10111111}
    output: true
  - name: "small_digits-9-48"
    input: {n: 110102212}
    output: false
  - name: "small_digits-9-49"
    input: {n: 111111112}
    output: false
  - name: "small_digits-9-50"
    input: {n: 11112121}
    output: false
  - name: "small_digits-9-51"
    input: {n: 1121}
    output: true
  - name: "small_digits-9-52"
    input: {n: 111111}
    output: false
  - name: "small_digits-9-53"
    input: {n: 111211}
    output: false
  - name: "small_digits-9-54"
    input: {n: 120121100}
    output: false
  - name: "small_digits-9-55"
    input: {n: 1111211}
    output: true
  - name: "small_digits-9-56"
    input: {n: 12212}
    output: false
  - name: "small_digits-9-57"
    input: {n: 1001010}
    output: false
  - name: "small_digits-9-58"
    input: {n: 122012200}
    output: false
  - name: "small_digits-9-59"
    input: {n: 10111202}
    output: false
  - name: "small_digits-9-60"
    input: {n: 1111111}
    output: true
