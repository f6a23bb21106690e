# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-40-1"
    input: {n: 11}
    output: true
  - name: "generate-40-2"
    input: {n: 32}
    output: true
  - name: "generate-40-3"
    input: {n: 31}
    output: true
  - name: "generate-40-4"
    input: {n: 21}
    output: true
  - name: "generate-40-5"
    input: {n: 12}
    output: false
  - name: "generate-40-6"
    input: {n: 36}
    output: true
  - name: "generate-40-7"
    input: {n: 14}
    output: true
  - name: "generate-40-8"
    input: {n: 40}
    output: true
  - name: "generate-40-9"
    input: {n: 33}
    output: true
  - name: "generate-40-10"
    input: {n: 30}
    output: true
  - name: "generate-40-11"
    input: {n: 10}
    output: false
  - name: "generate-40-12"
    input: {n: 39}
    output: false
  - name: "generate-40-13"
    input: {n: 16}
    output: true
  - name: "generate-40-14"
    input: {n: 35}
    output: true
  - name: "generate-40-15"
    input: {n: 13}
    output: true
  - name: "generate-40-16"
    input: {n: 29}
    output: true
  - name: "generate-40-17"
    input: {n: 26}
    output: true
  - name: "generate-40-18"
    input: {n: 20}
    output: false
  - name: "generate-40-19"
    input: {n: 22}
    output: false
  - name: "generate-40-20"
    input: {n: 7}
    output: false
  - name: "generate-40-21"
    input: {n: 37}
    output: true
  - name: "generate-40-22"
    input: {n: 23}
    output: true
  - name: "generate-40-23"
    input: {n: 18}
    output: true
  - name: "generate-40-24"
    input: {n: 19}
    output: true
  - name: "generate-40-25"
    input: {n: 17}
    output: false
  - name: "generate-40-26"
    input: {n: 15}
    output: false
  - name: "generate-40-27"
    input: {n: 24}
    output: true
  - name: "generate-40-28"
    input: {n: 38}
    output: true
  - name: "generate-40-29"
    input: {n: 28}
    output: true
  - name: "generate-40-30"
    input: {n: 6}
    output: true
  - name: "generate-2000-1"
    input: {n: 1359}
    output: true
  - name: "generate-2000-2"
    input: {n: 930}
    output: true
  - name: "generate-2000-3"
    input: {n: 1648}
    output: true
  - name: "generate-2000-4"
    input: {n: 1600}
    output: true
  - name: "generate-2000-5"
    input: {n: 1468}
    output: true
  - name: "generate-2000-6"
    input: {n: 1807}
    output: true
  - name: "generate-2000-7"
    input: {n: 697}
    output: true
  - name: "generate-2000-8"
    input: {n: 1646}
    output: true
  - name: "generate-2000-9"
    input: {n: 1457}
    output: true
  - name: "generate-2000-10"
    input: {n: 232}
    output: true
  - name: "generate-2000-11"
    input: {n: 422}
    output: true
  - name: "generate-2000-12"
    input: {n: 1108}
    output: true
  - name: "generate-2000-13"
    input: {n: 1411}
    output: true
  - name: "generate-2000-14"
    input: {n: 1141}
    output: true
  - name: "generate-2000-15"
    input: {n: 141}
    output: true
  - name: "generate-2000-16"
    input: {n: 122}
    output: true
  - name: "generate-2000-17"
    input: {n: 1633}
    output: true
  - name: "generate-2000-18"
    input: {n: 270}
    output: true
  - name: "generate-2000-19"
    input: {n: 1941}
    output: true
  - name: "generate-2000-20"
    input: {n: 1649}
    output: true
  - name: "generate-2000-21"
    input: {n: 575}
    output: true
  - name: "generate-2000-22"
    input: {n: 1894}
    output: true
  - name: "generate-2000-23"
    input: {n: 1309}
    output: true
  - name: "generate-2000-24"
    input: {n: 1047}
    output: true
  - name: "generate-2000-25"
    input: {n: 953}
    output: true
  - name: "losing-2000-1"
    input: {n: 1567}
    output: false
  - name: "losing-2000-2"
    input: {n: 1345}
    output: false
  - name: "losing-2000-3"
    input: {n: 1757}
    output: false
  - name: "losing-2000-4"
    input: {n: 1729}
    output: false
  - name: "losing-2000-5"
    input: {n: 1675}
    output: false
  - name: "losing-2000-6"
    input: {n: 1870}
    output: false
  - name: "losing-2000-7"
    input: {n: 1180}
    output: false
  - name: "losing-2000-8"
    input: {n: 862}
    output: false
  - name: "losing-2000-9"
    input: {n: 940}
    output: false
  - name: "losing-2000-10"
    input: {n: 1437}
    output: false
  - name: "losing-2000-11"
    input: {n: 1595}
    output: false
  - name: "losing-2000-12"
    input: {n: 1455}
    output: false
  - name: "losing-100000-1"
    input: {n: 51955}
    output: false
  - name: "losing-100000-2"
    input: {n: 78637}
    output: false
  - name: "losing-100000-3"
    input: {n: 46145}
    output: false
  - name: "every-200-1"
    input: {n: 41}
    output: true
  - name: "every-200-2"
    input: {n: 42}
    output: true
  - name: "every-200-3"
    input: {n: 43}
    output: true
  - name: "every-200-4"
    input: {n: 44}
    output: false
  - name: "every-200-5"
    input: {n: 45}
    output: true
  - name: "every-200-6"
    input: {n: 46}
    output: true
  - name: "every-200-7"
    input: {n: 47}
    output: true
  - name: "every-200-8"
    input: {n: 48}
    output: true
  - name: "every-200-9"
    input: {n: 49}
    output: true
  - name: "every-200-10"
    input: {n: 50}
    output: true
  - name: "every-200-11"
    input: {n: 51}
    output: true
  - name: "every-200-12"
    input: {n: 52}
    output: false
  - name: "every-200-13"
    input: {n: 53}
    output: true
  - name: "every-200-14"
    input: {n: 54}
    output: true
  - name: "every-200-15"
    input: {n: 55}
    output: true
  - name: "every-200-16"
    input: {n: 56}
    output: true
  - name: "every-200-17"
    input: {n: 57}
    output: false
  - name: "every-200-18"
    input: {n: 58}
    output: true
  - name: "every-200-19"
    input: {n: 59}
    output: true
  - name: "every-200-20"
    input: {n: 60}
    output: true
  - name: "every-200-21"
    input: {n: 61}
    output: true
  - name: "every-200-22"
    input: {n: 62}
    output: false
  - name: "every-200-23"
    input: {n: 63}
    output: true
  - name: "every-200-24"
    input: {n: 64}
    output: true
  - name: "every-200-25"
    input: {n: 65}
    output: false
  - name: "every-200-26"
    input: {n: 66}
    output: true
  - name: "every-200-27"
    input: {n: 67}
    output: false
  - name: "every-200-28"
    input: {n: 68}
    output: true
  - name: "every-200-29"
    input: {n: 69}
    output: true
  - name: "every-200-30"
    input: {n: 70}
    output: true
  - name: "every-200-31"
    input: {n: 71}
    output: true
  - name: "every-200-32"
    input: {n: 72}
    output: false
  - name: "every-200-33"
    input: {n: 73}
    output: true
  - name: "every-200-34"
    input: {n: 74}
    output: true
  - name: "every-200-35"
    input: {n: 75}
    output: true
  - name: "every-200-36"
    input: {n: 76}
    output: true
  - name: "every-200-37"
    input: {n: 77}
    output: true
  - name: "every-200-38"
    input: {n: 78}
    output: true
  - name: "every-200-39"
    input: {n: 79}
    output: true
  - name: "every-200-40"
    input: {n: 80}
    output: true
  - name: "every-200-41"
    input: {n: 81}
    output: true
  - name: "every-200-42"
    input: {n: 82}
    output: true
  - name: "every-200-43"
    input: {n: 83}
    output: true
  - name: "every-200-44"
    input: {n: 84}
    output: true
  - name: "every-200-45"
    input: {n: 85}
    output: false
  - name: "every-200-46"
    input: {n: 86}
    output: true
  - name: "every-200-47"
    input: {n: 87}
    output: true
  - name: "every-200-48"
    input: {n: 88}
    output: true
  - name: "every-200-49"
    input: {n: 89}
    output: true
  - name: "every-200-50"
    input: {n: 90}
    output: true
  - name: "every-200-51"
    input: {n: 91}
    output: true
  - name: "every-200-52"
    input: {n: 92}
    output: true
  - name: "every-200-53"
    input: {n: 93}
    output: true
  - name: "every-200-54"
    input: {n: 94}
    output: true
  - name: "every-200-55"
    input: {n: 95}
    output: false
  - name: "every-200-56"
    input: {n: 96}
    output: true
  - name: "every-200-57"
    input: {n: 97}
    output: true
  - name: "every-200-58"
    input: {n: 98}
    output: true
  - name: "every-200-59"
    input: {n: 99}
    output: true
  - name: "every-200-60"
    input: {n: 100}
    output: true
  - name: "every-200-61"
    input: {n: 101}
    output: true
  - name: "every-200-62"
    input: {n: 102}
    output: true
  - name: "every-200-63"
    input: {n: 103}
    output: true
  - name: "every-200-64"
    input: {n: 104}
    output: true
  - name: "every-200-65"
    input: {n: 105}
    output: true
  - name: "every-200-66"
    input: {n: 106}
    output: true
  - name: "every-200-67"
    input: {n: 107}
    output: true
  - name: "every-200-68"
    input: {n: 108}
    output: true
  - name: "every-200-69"
    input: {n: 109}
    output: false
  - name: "every-200-70"
    input: {n: 110}
    output: true
  - name: "every-200-71"
    input: {n: 111}
    output: true
  - name: "every-200-72"
    input: {n: 112}
    output: true
  - name: "every-200-73"
    input: {n: 113}
    output: true
  - name: "every-200-74"
    input: {n: 114}
    output: true
  - name: "every-200-75"
    input: {n: 115}
    output: true
  - name: "every-200-76"
    input: {n: 116}
    output: true
  - name: "every-200-77"
    input: {n: 117}
    output: true
  - name: "every-200-78"
    input: {n: 118}
    output: true
  - name: "every-200-79"
    input: {n: 119}
    output: false
  - name: "every-200-80"
    input: {n: 120}
    output: true
  - name: "every-200-81"
    input: {n: 121}
    output: true
  - name: "every-200-82"
    input: {n: 123}
    output: true
  - name: "every-200-83"
    input: {n: 124}
    output: false
  - name: "every-200-84"
    input: {n: 125}
    output: true
  - name: "every-200-85"
    input: {n: 126}
    output: true
  - name: "every-200-86"
    input: {n: 127}
    output: false
  - name: "every-200-87"
    input: {n: 128}
    output: true
  - name: "every-200-88"
    input: {n: 129}
    output: true
  - name: "every-200-89"
    input: {n: 130}
    output: false
  - name: "every-200-90"
    input: {n: 131}
    output: true
  - name: "every-200-91"
    input: {n: 132}
    output: false
  - name: "every-200-92"
    input: {n: 133}
    output: true
  - name: "every-200-93"
    input: {n: 134}
    output: true
  - name: "every-200-94"
    input: {n: 135}
    output: true
  - name: "every-200-95"
    input: {n: 136}
    output: true
  - name: "every-200-96"
    input: {n: 137}
    output: false
  - name: "every-200-97"
    input: {n: 138}
    output: true
  - name: "every-200-98"
    input: {n: 139}
    output: true
  - name: "every-200-99"
    input: {n: 140}
    output: true
  - name: "every-200-100"
    input: {n: 142}
    output: false
  - name: "every-200-101"
    input: {n: 143}
    output: true
  - name: "every-200-102"
    input: {n: 144}
    output: true
  - name: "every-200-103"
    input: {n: 145}
    output: true
  - name: "every-200-104"
    input: {n: 146}
    output: true
  - name: "every-200-105"
    input: {n: 147}
    output: false
  - name: "every-200-106"
    input: {n: 148}
    output: true
  - name: "every-200-107"
    input: {n: 149}
    output: true
  - name: "every-200-108"
    input: {n: 150}
    output: false
  - name: "every-200-109"
    input: {n: 151}
    output: true
  - name: "every-200-110"
    input: {n: 152}
    output: true
  - name: "every-200-111"
    input: {n: 153}
    output: true
  - name: "every-200-112"
    input: {n: 154}
    output: true
  - name: "every-200-113"
    input: {n: 155}
    output: true
  - name: "every-200-114"
    input: {n: 156}
    output: true
  - name: "every-200-115"
    input: {n: 157}
    output: true
  - name: "every-200-116"
    input: {n: 158}
    output: true
  - name: "every-200-117"
    input: {n: 159}
    output: true
  - name: "every-200-118"
    input: {n: 160}
    output: true
  - name: "every-200-119"
    input: {n: 161}
    output: true
  - name: "every-200-120"
    input: {n: 162}
    output: true
  - name: "every-200-121"
    input: {n: 163}
    output: true
  - name: "every-200-122"
    input: {n: 164}
    output: true
  - name: "every-200-123"
    input: {n: 165}
    output: true
  - name: "every-200-124"
    input: {n: 166}
    output: true
  - name: "every-200-125"
    input: {n: 167}
    output: true
  - name: "every-200-126"
    input: {n: 168}
    output: true
  - name: "every-200-127"
    input: {n: 169}
    output: true
  - name: "every-200-128"
    input: {n: 170}
    output: false
  - name: "every-200-129"
    input: {n: 171}
    output: true
  - name: "every-200-130"
    input: {n: 172}
    output: true
  - name: "every-200-131"
    input: {n: 173}
    output: true
  - name: "every-200-132"
    input: {n: 174}
    output: true
  - name: "every-200-133"
    input: {n: 175}
    output: true
  - name: "every-200-134"
    input: {n: 176}
    output: true
  - name: "every-200-135"
    input: {n: 177}
    output: false
  - name: "every-200-136"
    input: {n: 178}
    output: true
  - name: "every-200-137"
    input: {n: 179}
    output: true
  - name: "every-200-138"
    input: {n: 180}
    output: false
  - name: "every-200-139"
    input: {n: 181}
    output: true
  - name: "every-200-140"
    input: {n: 182}
    output: false
  - name: "every-200-141"
    input: {n: 183}
    output: true
  - name: "every-200-142"
    input: {n: 184}
    output: true
  - name: "every-200-143"
    input: {n: 185}
    output: true
  - name: "every-200-144"
    input: {n: 186}
    output: true
  - name: "every-200-145"
    input: {n: 187}
    output: false
  - name: "every-200-146"
    input: {n: 188}
    output: true
  - name: "every-200-147"
    input: {n: 189}
    output: true
  - name: "every-200-148"
    input: {n: 190}
    output: true
  - name: "every-200-149"
    input: {n: 191}
    output: true
  - name: "every-200-150"
    input: {n: 192}
    output: false
  - name: "every-200-151"
    input: {n: 193}
    output: true
  - name: "every-200-152"
    input: {n: 194}
    output: true
  - name: "every-200-153"
    input: {n: 195}
    output: true
  - name: "every-200-154"
    input: {n: 196}
    output: true
  - name: "every-200-155"
    input: {n: 197}
    output: false
  - name: "every-200-156"
    input: {n: 198}
    output: true
  - name: "every-200-157"
    input: {n: 199}
    output: true
  - name: "every-200-158"
    input: {n: 200}
    output: true
  - name: "every-200-159"
    input: {n: 201}
    output: true
  - name: "losing-700-1"
    input: {n: 447}
    output: false
  - name: "losing-700-2"
    input: {n: 449}
    output: false
  - name: "losing-700-3"
    input: {n: 600}
    output: false
  - name: "losing-700-4"
    input: {n: 345}
    output: false
  - name: "losing-700-5"
    input: {n: 369}
    output: false
  - name: "losing-700-6"
    input: {n: 272}
    output: false
  - name: "losing-700-7"
    input: {n: 262}
    output: false
  - name: "losing-700-8"
    input: {n: 520}
    output: false
  - name: "losing-700-9"
    input: {n: 327}
    output: false
  - name: "losing-700-10"
    input: {n: 522}
    output: false
  - name: "losing-700-11"
    input: {n: 257}
    output: false
  - name: "losing-700-12"
    input: {n: 510}
    output: false
  - name: "losing-700-13"
    input: {n: 502}
    output: false
  - name: "losing-700-14"
    input: {n: 392}
    output: false
  - name: "losing-700-15"
    input: {n: 572}
    output: false
  - name: "losing-700-16"
    input: {n: 663}
    output: false
  - name: "losing-700-17"
    input: {n: 275}
    output: false
  - name: "losing-700-18"
    input: {n: 267}
    output: false
  - name: "losing-700-19"
    input: {n: 397}
    output: false
  - name: "losing-700-20"
    input: {n: 554}
    output: false
  - name: "losing-700-21"
    input: {n: 317}
    output: false
  - name: "losing-700-22"
    input: {n: 335}
    output: false
  - name: "losing-700-23"
    input: {n: 377}
    output: false
  - name: "losing-700-24"
    input: {n: 430}
    output: false
  - name: "losing-700-25"
    input: {n: 425}
    output: false
  - name: "losing-700-26"
    input: {n: 437}
    output: false
  - name: "losing-700-27"
    input: {n: 332}
    output: false
  - name: "losing-700-28"
    input: {n: 665}
    output: false
  - name: "losing-700-29"
    input: {n: 589}
    output: false
  - name: "losing-700-30"
    input: {n: 619}
    output: false
  - name: "losing-1500-1"
    input: {n: 923}
    output: false
  - name: "losing-1500-2"
    input: {n: 860}
    output: false
  - name: "losing-1500-3"
    input: {n: 1315}
    output: false
  - name: "losing-1500-4"
    input: {n: 1270}
    output: false
  - name: "losing-1500-5"
    input: {n: 507}
    output: false
  - name: "losing-1500-6"
    input: {n: 515}
    output: false
  - name: "losing-1500-7"
    input: {n: 867}
    output: false
  - name: "losing-1500-8"
    input: {n: 918}
    output: false
  - name: "losing-1500-9"
    input: {n: 1010}
    output: false
  - name: "losing-1500-10"
    input: {n: 1442}
    output: false
  - name: "losing-1500-11"
    input: {n: 1404}
    output: false
  - name: "losing-1500-12"
    input: {n: 613}
    output: false
  - name: "losing-1500-13"
    input: {n: 652}
    output: false
  - name: "losing-1500-14"
    input: {n: 1385}
    output: false
  - name: "losing-1500-15"
    input: {n: 770}
    output: false
  - name: "losing-1500-16"
    input: {n: 1152}
    output: false
  - name: "losing-1500-17"
    input: {n: 1350}
    output: false
  - name: "losing-1500-18"
    input: {n: 1007}
    output: false
  - name: "losing-1500-19"
    input: {n: 990}
    output: false
  - name: "losing-1500-20"
    input: {n: 1095}
    output: false
  - name: "losing-1500-21"
    input: {n: 1317}
    output: false
  - name: "losing-1500-22"
    input: {n: 935}
    output: false
  - name: "losing-1500-23"
    input: {n: 1105}
    output: false
  - name: "losing-1500-24"
    input: {n: 997}
    output: false
  - name: "losing-1500-25"
    input: {n: 702}
    output: false
  - name: "losing-1500-26"
    input: {n: 1382}
    output: false
  - name: "losing-1500-27"
    input: {n: 707}
    output: false
  - name: "losing-1500-28"
    input: {n: 1020}
    output: false
  - name: "losing-1500-29"
    input: {n: 787}
    output: false
  - name: "losing-1500-30"
    input: {n: 979}
    output: false
