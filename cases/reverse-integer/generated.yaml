# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-20-1"
    input: {x: -1}
    output: -1
  - name: "every-20-2"
    input: {x: 1}
    output: 1
  - name: "every-20-3"
    input: {x: -2}
    output: -2
  - name: "every-20-4"
    input: {x: 2}
    output: 2
  - name: "every-20-5"
    input: {x: -3}
    output: -3
  - name: "every-20-6"
    input: {x: 3}
    output: 3
  - name: "every-20-7"
    input: {x: 4}
    output: 4
  - name: "every-20-8"
    input: {x: -5}
    output: -5
  - name: "every-20-9"
    input: {x: 5}
    output: 5
  - name: "every-20-10"
    input: {x: -6}
    output: -6
  - name: "every-20-11"
    input: {x: 6}
    output: 6
  - name: "every-20-12"
    input: {x: -7}
    output: -7
  - name: "every-20-13"
    input: {x: 7}
    output: 7
  - name: "every-20-14"
    input: {x: -8}
    output: -8
  - name: "every-20-15"
    input: {x: 8}
    output: 8
  - name: "every-20-16"
    input: {x: -10}
    output: -1
  - name: "every-20-17"
    input: {x: -9}
    output: -9
  - name: "every-20-18"
    input: {x: 9}
    output: 9
  - name: "every-20-19"
    input: {x: 10}
    output: 1
  - name: "every-20-20"
    input: {x: -12}
    output: -21
  - name: "every-20-21"
    input: {x: -11}
    output: -11
  - name: "every-20-22"
    input: {x: 11}
    output: 11
  - name: "every-20-23"
    input: {x: 12}
    output: 21
  - name: "every-20-24"
    input: {x: -14}
    output: -41
  - name: "every-20-25"
    input: {x: -13}
    output: -31
  - name: "every-20-26"
    input: {x: 13}
    output: 31
  - name: "every-20-27"
    input: {x: 14}
    output: 41
  - name: "every-20-28"
    input: {x: -16}
    output: -61
  - name: "every-20-29"
    input: {x: -15}
    output: -51
  - name: "every-20-30"
    input: {x: 15}
    output: 51
  - name: "every-20-31"
    input: {x: 16}
    output: 61
  - name: "every-20-32"
    input: {x: -19}
    output: -91
  - name: "every-20-33"
    input: {x: -18}
    output: -81
  - name: "every-20-34"
    input: {x: -17}
    output: -71
  - name: "every-20-35"
    input: {x: 17}
    output: 71
  - name: "every-20-36"
    input: {x: 18}
    output: 81
  - name: "every-20-37"
    input: {x: 19}
    output: 91
  - name: "every-20-38"
    input: {x: -20}
    output: -2
  - name: "every-20-39"
    input: {x: 20}
    output: 2
  - name: "edges-6-1"
    input: {x: -255}
    output: -552
  - name: "edges-6-2"
    input: {x: -2147483647}
    output: 0
  - name: "edges-6-3"
    input: {x: -876446775}
    output: -577644678
  - name: "edges-6-4"
    input: {x: 2147483646}
    output: 0
  - name: "edges-6-5"
    input: {x: 1073741824}
    output: 0
  - name: "edges-6-6"
    input: {x: -46342}
    output: -24364
  - name: "edges-6-7"
    input: {x: -1000000000}
    output: -1
  - name: "edges-6-8"
    input: {x: 999999999}
    output: 999999999
  - name: "edges-6-9"
    input: {x: 18810947}
    output: 74901881
  - name: "edges-6-10"
    input: {x: 1061109567}
    output: 0
  - name: "edges-6-11"
    input: {x: 99999}
    output: 99999
  - name: "edges-6-12"
    input: {x: 100}
    output: 1
  - name: "edges-6-13"
    input: {x: -184101}
    output: -101481
  - name: "edges-6-14"
    input: {x: -100}
    output: -1
  - name: "edges-6-15"
    input: {x: 99}
    output: 99
  - name: "edges-6-16"
    input: {x: 128}
    output: 821
  - name: "edges-6-17"
    input: {x: -128}
    output: -821
  - name: "edges-6-18"
    input: {x: 2147483645}
    output: 0
  - name: "edges-6-19"
    input: {x: 127}
    output: 721
  - name: "edges-6-20"
    input: {x: 256}
    output: 652
  - name: "edges-6-21"
    input: {x: -256}
    output: -652
  - name: "edges-6-22"
    input: {x: 1061109566}
    output: 0
  - name: "edges-6-23"
    input: {x: 255}
    output: 552
  - name: "edges-6-24"
    input: {x: 1000}
    output: 1
  - name: "edges-6-25"
    input: {x: -1000}
    output: -1
  - name: "edges-6-26"
    input: {x: 999}
    output: 999
  - name: "edges-6-27"
    input: {x: -322194436}
    output: -634491223
  - name: "edges-6-28"
    input: {x: 10000}
    output: 1
  - name: "edges-6-29"
    input: {x: -100000}
    output: -1
  - name: "edges-6-30"
    input: {x: -10000}
    output: -1
  - name: "edges-6-31"
    input: {x: 9999}
    output: 9999
  - name: "edges-6-32"
    input: {x: 32768}
    output: 86723
  - name: "edges-6-33"
    input: {x: -404050313}
    output: -313050404
  - name: "edges-6-34"
    input: {x: -32768}
    output: -86723
  - name: "edges-6-35"
    input: {x: 32767}
    output: 76723
  - name: "edges-6-36"
    input: {x: 46341}
    output: 14364
  - name: "edges-6-37"
    input: {x: -46341}
    output: -14364
  - name: "edges-6-38"
    input: {x: 65536}
    output: 63556
  - name: "edges-6-39"
    input: {x: 46340}
    output: 4364
  - name: "edges-6-40"
    input: {x: -65536}
    output: -63556
  - name: "edges-6-41"
    input: {x: 2177}
    output: 7712
  - name: "edges-6-42"
    input: {x: 65535}
    output: 53556
  - name: "edges-6-43"
    input: {x: 100000}
    output: 1
  - name: "edges-6-44"
    input: {x: -58}
    output: -85
  - name: "edges-6-45"
    input: {x: 6019207}
    output: 7029106
  - name: "edges-6-46"
    input: {x: 1000000}
    output: 1
  - name: "edges-6-47"
    input: {x: -1000000}
    output: -1
  - name: "edges-6-48"
    input: {x: 999999}
    output: 999999
  - name: "edges-6-49"
    input: {x: 16777216}
    output: 61277761
  - name: "edges-6-50"
    input: {x: -16777216}
    output: -61277761
  - name: "any_length-10-1"
    input: {x: 9313}
    output: 3139
  - name: "any_length-10-2"
    input: {x: 6774}
    output: 4776
  - name: "any_length-10-3"
    input: {x: -729041042}
    output: -240140927
  - name: "any_length-10-4"
    input: {x: -122608}
    output: -806221
  - name: "any_length-10-5"
    input: {x: -3850}
    output: -583
  - name: "any_length-10-6"
    input: {x: -8010601}
    output: -1060108
  - name: "any_length-10-7"
    input: {x: 2807577}
    output: 7757082
  - name: "any_length-10-8"
    input: {x: -74336}
    output: -63347
  - name: "any_length-10-9"
    input: {x: -207069021}
    output: -120960702
  - name: "any_length-10-10"
    input: {x: -301}
    output: -103
  - name: "any_length-10-11"
    input: {x: -1500}
    output: -51
  - name: "any_length-10-12"
    input: {x: -3153}
    output: -3513
  - name: "any_length-10-13"
    input: {x: 808781}
    output: 187808
  - name: "any_length-10-14"
    input: {x: -223740046}
    output: -640047322
  - name: "any_length-10-15"
    input: {x: 88}
    output: 88
  - name: "any_length-10-16"
    input: {x: -26094}
    output: -49062
  - name: "any_length-10-17"
    input: {x: -5775}
    output: -5775
  - name: "any_length-10-18"
    input: {x: 5232764}
    output: 4672325
  - name: "any_length-10-19"
    input: {x: 2422}
    output: 2242
  - name: "any_length-10-20"
    input: {x: 215219}
    output: 912512
  - name: "any_length-10-21"
    input: {x: 640000}
    output: 46
  - name: "any_length-10-22"
    input: {x: -55}
    output: -55
  - name: "any_length-10-23"
    input: {x: 64}
    output: 46
  - name: "any_length-10-24"
    input: {x: 3057863}
    output: 3687503
  - name: "any_length-10-25"
    input: {x: 303847630}
    output: 36748303
  - name: "any_length-10-26"
    input: {x: 697020859}
    output: 958020796
  - name: "any_length-10-27"
    input: {x: 441540081}
    output: 180045144
  - name: "any_length-10-28"
    input: {x: 17044}
    output: 44071
  - name: "any_length-10-29"
    input: {x: 93301}
    output: 10339
  - name: "any_length-10-30"
    input: {x: 48970950}
    output: 5907984
  - name: "any_length-10-31"
    input: {x: -37803}
    output: -30873
  - name: "any_length-10-32"
    input: {x: -556}
    output: -655
  - name: "any_length-10-33"
    input: {x: -9669757}
    output: -7579669
  - name: "any_length-10-34"
    input: {x: 84308}
    output: 80348
  - name: "any_length-10-35"
    input: {x: 14700674}
    output: 47600741
  - name: "any_length-10-36"
    input: {x: 5800643}
    output: 3460085
  - name: "any_length-10-37"
    input: {x: 210}
    output: 12
  - name: "any_length-10-38"
    input: {x: -2250}
    output: -522
  - name: "any_length-10-39"
    input: {x: 41}
    output: 14
  - name: "any_length-10-40"
    input: {x: 90}
    output: 9
  - name: "any_length-10-41"
    input: {x: 935459381}
    output: 183954539
  - name: "any_length-10-42"
    input: {x: -9598838}
    output: -8388959
  - name: "any_length-10-43"
    input: {x: -364997}
    output: -799463
  - name: "any_length-10-44"
    input: {x: 70}
    output: 7
  - name: "any_length-10-45"
    input: {x: -92722}
    output: -22729
  - name: "any_length-10-46"
    input: {x: 102125}
    output: 521201
  - name: "any_length-10-47"
    input: {x: -201}
    output: -102
  - name: "any_length-10-48"
    input: {x: -50}
    output: -5
  - name: "any_length-10-49"
    input: {x: -1652097}
    output: -7902561
  - name: "any_length-10-50"
    input: {x: -71}
    output: -17
  - name: "any_length-10-51"
    input: {x: -947}
    output: -749
  - name: "any_length-10-52"
    input: {x: 217}
    output: 712
  - name: "any_length-10-53"
    input: {x: 470194}
    output: 491074
  - name: "any_length-10-54"
    input: {x: -579098}
    output: -890975
  - name: "any_length-10-55"
    input: {x: 886221767}
    output: 767122688
  - name: "any_length-10-56"
    input: {x: 3937027}
    output: 7207393
  - name: "any_length-10-57"
    input: {x: -9017760}
    output: -677109
  - name: "any_length-10-58"
    input: {x: -463805}
    output: -508364
  - name: "any_length-10-59"
    input: {x: -86}
    output: -68
  - name: "any_length-10-60"
    input: {x: -49000632}
    output: -23600094
  - name: "any_length-10-61"
    input: {x: -5340}
    output: -435
  - name: "any_length-10-62"
    input: {x: -7028600}
    output: -68207
  - name: "any_length-10-63"
    input: {x: 833034}
    output: 430338
  - name: "any_length-10-64"
    input: {x: 26590}
    output: 9562
  - name: "any_length-10-65"
    input: {x: -60669}
    output: -96606
  - name: "any_length-10-66"
    input: {x: -35909890}
    output: -9890953
  - name: "any_length-10-67"
    input: {x: 355555}
    output: 555553
  - name: "any_length-10-68"
    input: {x: -470002}
    output: -200074
  - name: "any_length-10-69"
    input: {x: -7920}
    output: -297
  - name: "any_length-10-70"
    input: {x: -593379}
    output: -973395
  - name: "any_length-10-71"
    input: {x: -89062}
    output: -26098
  - name: "any_length-10-72"
    input: {x: 30708866}
    output: 66880703
  - name: "any_length-10-73"
    input: {x: -292116}
    output: -611292
  - name: "any_length-10-74"
    input: {x: -31239}
    output: -93213
  - name: "any_length-10-75"
    input: {x: -700}
    output: -7
  - name: "any_length-10-76"
    input: {x: 9157773}
    output: 3777519
  - name: "any_length-10-77"
    input: {x: -3137450}
    output: -547313
  - name: "any_length-10-78"
    input: {x: -970539}
    output: -935079
  - name: "any_length-10-79"
    input: {x: 729}
    output: 927
  - name: "any_length-10-80"
    input: {x: -601}
    output: -106
  - name: "any_length-10-81"
    input: {x: 3435}
    output: 5343
  - name: "any_length-10-82"
    input: {x: -374304453}
    output: -354403473
  - name: "any_length-10-83"
    input: {x: 323}
    output: 323
  - name: "any_length-10-84"
    input: {x: 8722980}
    output: 892278
  - name: "any_length-10-85"
    input: {x: 12836}
    output: 63821
  - name: "any_length-10-86"
    input: {x: 8209385}
    output: 5839028
  - name: "any_length-10-87"
    input: {x: -857376079}
    output: -970673758
  - name: "any_length-10-88"
    input: {x: -33}
    output: -33
  - name: "any_length-10-89"
    input: {x: 458}
    output: 854
  - name: "any_length-10-90"
    input: {x: 89}
    output: 98
  - name: "any_length-10-91"
    input: {x: -4814696}
    output: -6964184
  - name: "any_length-10-92"
    input: {x: -401389759}
    output: -957983104
  - name: "any_length-10-93"
    input: {x: -47}
    output: -74
  - name: "any_length-10-94"
    input: {x: -878380113}
    output: -311083878
  - name: "any_length-10-95"
    input: {x: -39}
    output: -93
  - name: "any_length-10-96"
    input: {x: 64847072}
    output: 27074846
  - name: "any_length-10-97"
    input: {x: -5175}
    output: -5715
  - name: "any_length-10-98"
    input: {x: 9075}
    output: 5709
  - name: "any_length-10-99"
    input: {x: 10216}
    output: 61201
  - name: "any_length-10-100"
    input: {x: 501}
    output: 105
  - name: "any_length-10-101"
    input: {x: -23}
    output: -32
  - name: "any_length-10-102"
    input: {x: 259}
    output: 952
  - name: "any_length-10-103"
    input: {x: 282693}
    output: 396282
  - name: "any_length-10-104"
    input: {x: -739467924}
    output: -429764937
  - name: "any_length-10-105"
    input: {x: -749627}
    output: -726947
  - name: "any_length-10-106"
    input: {x: 747}
    output: 747
  - name: "any_length-10-107"
    input: {x: 75}
    output: 57
  - name: "any_length-10-108"
    input: {x: -389}
    output: -983
  - name: "any_length-10-109"
    input: {x: 94004605}
    output: 50640049
  - name: "any_length-10-110"
    input: {x: 409}
    output: 904
  - name: "any_length-10-111"
    input: {x: 2609}
    output: 9062
  - name: "any_length-10-112"
    input: {x: -109146438}
    output: -834641901
  - name: "any_length-10-113"
    input: {x: -1748102051}
    output: -1502018471
  - name: "any_length-10-114"
    input: {x: 2871607}
    output: 7061782
  - name: "any_length-10-115"
    input: {x: 17870}
    output: 7871
  - name: "any_length-10-116"
    input: {x: 60}
    output: 6
  - name: "any_length-10-117"
    input: {x: 611}
    output: 116
  - name: "any_length-10-118"
    input: {x: -9836631}
    output: -1366389
  - name: "any_length-10-119"
    input: {x: 614}
    output: 416
  - name: "any_length-10-120"
    input: {x: 369739}
    output: 937963
  - name: "near_limit-10-1"
    input: {x: -1363847412}
    output: -2147483631
  - name: "near_limit-10-2"
    input: {x: -1563847412}
    output: 0
  - name: "near_limit-10-3"
    input: {x: -1419278412}
    output: 0
  - name: "near_limit-10-4"
    input: {x: 1623206412}
    output: 2146023261
  - name: "near_limit-10-5"
    input: {x: -1584347412}
    output: -2147434851
  - name: "near_limit-10-6"
    input: {x: 1931047412}
    output: 2147401391
  - name: "near_limit-10-7"
    input: {x: -2021867412}
    output: 0
  - name: "near_limit-10-8"
    input: {x: 1836847412}
    output: 0
  - name: "near_limit-10-9"
    input: {x: 1202847412}
    output: 2147482021
  - name: "near_limit-10-10"
    input: {x: 1448057412}
    output: 0
  - name: "near_limit-10-11"
    input: {x: 2071387412}
    output: 0
  - name: "near_limit-10-12"
    input: {x: 1521327412}
    output: 2147231251
  - name: "near_limit-10-13"
    input: {x: 1151347412}
    output: 2147431511
  - name: "near_limit-10-14"
    input: {x: -1213847412}
    output: -2147483121
  - name: "near_limit-10-15"
    input: {x: -1863507412}
    output: -2147053681
  - name: "near_limit-10-16"
    input: {x: 1524347412}
    output: 2147434251
  - name: "near_limit-10-17"
    input: {x: 2085847412}
    output: 0
  - name: "near_limit-10-18"
    input: {x: -1743387412}
    output: 0
  - name: "near_limit-10-19"
    input: {x: -1813847412}
    output: -2147483181
  - name: "near_limit-10-20"
    input: {x: -1791047412}
    output: -2147401971
  - name: "near_limit-10-21"
    input: {x: 1620547412}
    output: 2147450261
  - name: "near_limit-10-22"
    input: {x: 1393847412}
    output: 0
  - name: "near_limit-10-23"
    input: {x: -1414947412}
    output: 0
  - name: "near_limit-10-24"
    input: {x: 1775347412}
    output: 2147435771
  - name: "near_limit-10-25"
    input: {x: 1043847412}
    output: 2147483401
  - name: "near_limit-10-26"
    input: {x: -1653847412}
    output: -2147483561
  - name: "near_limit-10-27"
    input: {x: 1177551412}
    output: 2141557711
  - name: "near_limit-10-28"
    input: {x: 1613847412}
    output: 2147483161
  - name: "near_limit-10-29"
    input: {x: 2146847412}
    output: 0
  - name: "near_limit-10-30"
    input: {x: -1383847412}
    output: 0
  - name: "near_limit-10-31"
    input: {x: -1968847412}
    output: 0
  - name: "near_limit-10-32"
    input: {x: -1863847412}
    output: 0
  - name: "near_limit-10-33"
    input: {x: -1943847412}
    output: -2147483491
  - name: "near_limit-10-34"
    input: {x: 1573847412}
    output: 0
  - name: "near_limit-10-35"
    input: {x: 1187347412}
    output: 2147437811
  - name: "near_limit-10-36"
    input: {x: -1577662412}
    output: -2142667751
  - name: "near_limit-10-37"
    input: {x: 1796696412}
    output: 2146966971
  - name: "near_limit-10-38"
    input: {x: 1763847412}
    output: 0
  - name: "near_limit-10-39"
    input: {x: -1517847412}
    output: 0
  - name: "near_limit-10-40"
    input: {x: -1263847412}
    output: -2147483621
  - name: "near_limit-10-41"
    input: {x: -1503847412}
    output: -2147483051
  - name: "near_limit-10-42"
    input: {x: -1153337412}
    output: -2147333511
  - name: "near_limit-10-43"
    input: {x: 1263847412}
    output: 2147483621
  - name: "near_limit-10-44"
    input: {x: 1913847412}
    output: 2147483191
  - name: "near_limit-10-45"
    input: {x: 1983847412}
    output: 0
  - name: "near_limit-10-46"
    input: {x: 1989596412}
    output: 2146959891
  - name: "near_limit-10-47"
    input: {x: -1963847412}
    output: 0
  - name: "near_limit-10-48"
    input: {x: 1574067412}
    output: 0
  - name: "near_limit-10-49"
    input: {x: -1713847412}
    output: -2147483171
  - name: "near_limit-10-50"
    input: {x: 1273947412}
    output: 0
  - name: "near_limit-10-51"
    input: {x: -1393847412}
    output: 0
  - name: "near_limit-10-52"
    input: {x: -1115847412}
    output: 0
  - name: "near_limit-10-53"
    input: {x: 1121327412}
    output: 2147231211
  - name: "near_limit-10-54"
    input: {x: -1239051412}
    output: -2141509321
  - name: "near_limit-10-55"
    input: {x: 1366267412}
    output: 0
  - name: "near_limit-10-56"
    input: {x: -1135271412}
    output: -2141725311
  - name: "near_limit-10-57"
    input: {x: -1184927412}
    output: -2147294811
  - name: "near_limit-10-58"
    input: {x: 1323847412}
    output: 2147483231
  - name: "near_limit-10-59"
    input: {x: 1985547412}
    output: 2147455891
  - name: "near_limit-10-60"
    input: {x: -1888847412}
    output: 0
  - name: "near_limit-10-61"
    input: {x: 1936847412}
    output: 0
  - name: "near_limit-10-62"
    input: {x: 2079322412}
    output: 2142239702
  - name: "near_limit-10-63"
    input: {x: -1781196412}
    output: -2146911871
  - name: "near_limit-10-64"
    input: {x: 1846406412}
    output: 2146046481
  - name: "near_limit-10-65"
    input: {x: 1166817412}
    output: 2147186611
  - name: "near_limit-10-66"
    input: {x: -1948359412}
    output: 0
  - name: "near_limit-10-67"
    input: {x: -1941197412}
    output: 0
  - name: "near_limit-10-68"
    input: {x: -1535347412}
    output: -2147435351
  - name: "near_limit-10-69"
    input: {x: -1830867412}
    output: 0
  - name: "near_limit-10-70"
    input: {x: 1716157412}
    output: 0
  - name: "near_limit-10-71"
    input: {x: 1909647412}
    output: 2147469091
  - name: "near_limit-10-72"
    input: {x: -1693847412}
    output: 0
  - name: "near_limit-10-73"
    input: {x: -1084067412}
    output: 0
  - name: "near_limit-10-74"
    input: {x: 1139737412}
    output: 2147379311
  - name: "near_limit-10-75"
    input: {x: 1495067412}
    output: 0
  - name: "near_limit-10-76"
    input: {x: -1270984412}
    output: -2144890721
  - name: "near_limit-10-77"
    input: {x: -1183847412}
    output: 0
  - name: "near_limit-10-78"
    input: {x: 1213935412}
    output: 2145393121
  - name: "near_limit-10-79"
    input: {x: -1122049412}
    output: 0
  - name: "near_limit-10-80"
    input: {x: 1214447412}
    output: 2147444121
  - name: "near_limit-10-81"
    input: {x: -1105847412}
    output: 0
  - name: "near_limit-10-82"
    input: {x: -1510827412}
    output: -2147280151
  - name: "near_limit-10-83"
    input: {x: 1838007412}
    output: 2147008381
  - name: "near_limit-10-84"
    input: {x: -1996947412}
    output: 0
  - name: "near_limit-10-85"
    input: {x: 1296847412}
    output: 0
  - name: "near_limit-10-86"
    input: {x: -1584246412}
    output: -2146424851
  - name: "near_limit-10-87"
    input: {x: -1460795412}
    output: -2145970641
  - name: "near_limit-10-88"
    input: {x: -2033847412}
    output: -2147483302
  - name: "near_limit-10-89"
    input: {x: 1206247412}
    output: 2147426021
  - name: "near_limit-10-90"
    input: {x: -1414847412}
    output: 0
  - name: "near_limit-10-91"
    input: {x: -1484847412}
    output: 0
  - name: "near_limit-10-92"
    input: {x: 1408597412}
    output: 0
  - name: "near_limit-10-93"
    input: {x: -1324847412}
    output: 0
  - name: "near_limit-10-94"
    input: {x: 1286847412}
    output: 0
  - name: "near_limit-10-95"
    input: {x: -1737698412}
    output: 0
  - name: "near_limit-10-96"
    input: {x: 1431247412}
    output: 2147421341
  - name: "near_limit-10-97"
    input: {x: -1119947412}
    output: 0
  - name: "near_limit-10-98"
    input: {x: 1423847412}
    output: 2147483241
  - name: "near_limit-10-99"
    input: {x: 1813847412}
    output: 2147483181
  - name: "near_limit-10-100"
    input: {x: 1284647412}
    output: 2147464821
