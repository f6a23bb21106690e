# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-7-1"
    input: {n: 218}
    output: 1526726656
  - name: "generate-7-2"
    input: {n: 60}
    output: 1006632960
  - name: "generate-7-3"
    input: {n: 42}
    output: 1409286144
  - name: "generate-7-4"
    input: {n: 186}
    output: 1560281088
  - name: "generate-7-5"
    input: {n: 238}
    output: 1996488704
  - name: "generate-7-6"
    input: {n: 254}
    output: 2130706432
  - name: "generate-7-7"
    input: {n: 160}
    output: 83886080
  - name: "generate-7-8"
    input: {n: 230}
    output: 1728053248
  - name: "generate-7-9"
    input: {n: 46}
    output: 1946157056
  - name: "generate-7-10"
    input: {n: 122}
    output: 1577058304
  - name: "generate-7-11"
    input: {n: 200}
    output: 318767104
  - name: "generate-7-12"
    input: {n: 48}
    output: 201326592
  - name: "generate-7-13"
    input: {n: 56}
    output: 469762048
  - name: "generate-7-14"
    input: {n: 170}
    output: 1426063360
  - name: "generate-7-15"
    input: {n: 26}
    output: 1476395008
  - name: "generate-7-16"
    input: {n: 32}
    output: 67108864
  - name: "generate-7-17"
    input: {n: 192}
    output: 50331648
  - name: "generate-7-18"
    input: {n: 154}
    output: 1493172224
  - name: "generate-7-19"
    input: {n: 224}
    output: 117440512
  - name: "generate-7-20"
    input: {n: 232}
    output: 385875968
  - name: "generate-7-21"
    input: {n: 164}
    output: 620756992
  - name: "generate-7-22"
    input: {n: 114}
    output: 1308622848
  - name: "generate-7-23"
    input: {n: 162}
    output: 1157627904
  - name: "generate-7-24"
    input: {n: 132}
    output: 553648128
  - name: "generate-7-25"
    input: {n: 128}
    output: 16777216
  - name: "generate-7-26"
    input: {n: 92}
    output: 973078528
  - name: "generate-7-27"
    input: {n: 146}
    output: 1224736768
  - name: "generate-7-28"
    input: {n: 76}
    output: 838860800
  - name: "generate-7-29"
    input: {n: 96}
    output: 100663296
  - name: "generate-7-30"
    input: {n: 4}
    output: 536870912
  - name: "generate-7-31"
    input: {n: 178}
    output: 1291845632
  - name: "generate-7-32"
    input: {n: 240}
    output: 251658240
  - name: "generate-7-33"
    input: {n: 190}
    output: 2097152000
  - name: "generate-7-34"
    input: {n: 158}
    output: 2030043136
  - name: "generate-7-35"
    input: {n: 84}
    output: 704643072
  - name: "generate-7-36"
    input: {n: 70}
    output: 1644167168
  - name: "generate-7-37"
    input: {n: 62}
    output: 2080374784
  - name: "generate-7-38"
    input: {n: 142}
    output: 1895825408
  - name: "generate-7-39"
    input: {n: 80}
    output: 167772160
  - name: "generate-7-40"
    input: {n: 180}
    output: 754974720
  - name: "generate-7-41"
    input: {n: 134}
    output: 1627389952
  - name: "generate-7-42"
    input: {n: 196}
    output: 587202560
  - name: "generate-7-43"
    input: {n: 144}
    output: 150994944
  - name: "generate-7-44"
    input: {n: 188}
    output: 1023410176
  - name: "generate-7-45"
    input: {n: 34}
    output: 1140850688
  - name: "generate-7-46"
    input: {n: 54}
    output: 1811939328
  - name: "generate-7-47"
    input: {n: 138}
    output: 1358954496
  - name: "generate-7-48"
    input: {n: 118}
    output: 1845493760
  - name: "generate-7-49"
    input: {n: 14}
    output: 1879048192
  - name: "generate-7-50"
    input: {n: 16}
    output: 134217728
  - name: "generate-7-51"
    input: {n: 110}
    output: 1979711488
  - name: "generate-7-52"
    input: {n: 150}
    output: 1761607680
  - name: "generate-7-53"
    input: {n: 184}
    output: 486539264
  - name: "generate-7-54"
    input: {n: 68}
    output: 570425344
  - name: "generate-7-55"
    input: {n: 242}
    output: 1325400064
  - name: "generate-7-56"
    input: {n: 212}
    output: 721420288
  - name: "generate-7-57"
    input: {n: 172}
    output: 889192448
  - name: "generate-7-58"
    input: {n: 6}
    output: 1610612736
  - name: "generate-7-59"
    input: {n: 250}
    output: 1593835520
  - name: "generate-7-60"
    input: {n: 18}
    output: 1207959552
  - name: "generate-7-61"
    input: {n: 252}
    output: 1056964608
  - name: "generate-7-62"
    input: {n: 52}
    output: 738197504
  - name: "generate-7-63"
    input: {n: 244}
    output: 788529152
  - name: "generate-7-64"
    input: {n: 108}
    output: 905969664
  - name: "generate-7-65"
    input: {n: 124}
    output: 1040187392
  - name: "generate-7-66"
    input: {n: 126}
    output: 2113929216
  - name: "generate-7-67"
    input: {n: 210}
    output: 1258291200
  - name: "generate-7-68"
    input: {n: 246}
    output: 1862270976
  - name: "generate-7-69"
    input: {n: 64}
    output: 33554432
  - name: "generate-7-70"
    input: {n: 216}
    output: 452984832
  - name: "generate-7-71"
    input: {n: 10}
    output: 1342177280
  - name: "generate-7-72"
    input: {n: 66}
    output: 1107296256
  - name: "generate-7-73"
    input: {n: 220}
    output: 989855744
  - name: "generate-7-74"
    input: {n: 104}
    output: 369098752
  - name: "generate-7-75"
    input: {n: 20}
    output: 671088640
  - name: "generate-7-76"
    input: {n: 74}
    output: 1375731712
  - name: "generate-7-77"
    input: {n: 112}
    output: 234881024
  - name: "generate-7-78"
    input: {n: 136}
    output: 285212672
  - name: "generate-7-79"
    input: {n: 222}
    output: 2063597568
  - name: "generate-7-80"
    input: {n: 228}
    output: 654311424
  - name: "generate-7-81"
    input: {n: 168}
    output: 352321536
  - name: "generate-7-82"
    input: {n: 24}
    output: 402653184
  - name: "generate-7-83"
    input: {n: 174}
    output: 1962934272
  - name: "generate-7-84"
    input: {n: 234}
    output: 1459617792
  - name: "generate-7-85"
    input: {n: 152}
    output: 419430400
  - name: "generate-7-86"
    input: {n: 106}
    output: 1442840576
  - name: "generate-7-87"
    input: {n: 40}
    output: 335544320
  - name: "generate-7-88"
    input: {n: 202}
    output: 1392508928
  - name: "generate-7-89"
    input: {n: 206}
    output: 1929379840
  - name: "generate-7-90"
    input: {n: 156}
    output: 956301312
  - name: "generate-7-91"
    input: {n: 72}
    output: 301989888
  - name: "generate-7-92"
    input: {n: 194}
    output: 1124073472
  - name: "generate-7-93"
    input: {n: 88}
    output: 436207616
  - name: "generate-7-94"
    input: {n: 226}
    output: 1191182336
  - name: "generate-7-95"
    input: {n: 182}
    output: 1828716544
  - name: "generate-7-96"
    input: {n: 236}
    output: 922746880
  - name: "generate-7-97"
    input: {n: 130}
    output: 1090519040
  - name: "generate-7-98"
    input: {n: 28}
    output: 939524096
  - name: "generate-7-99"
    input: {n: 90}
    output: 1509949440
  - name: "generate-7-100"
    input: {n: 8}
    output: 268435456
  - name: "generate-30-1"
    input: {n: 769227546}
    output: 1490983860
  - name: "generate-30-2"
    input: {n: 995067644}
    output: 1063383772
  - name: "generate-30-3"
    input: {n: 387137682}
    output: 1224919272
  - name: "generate-30-4"
    input: {n: 664712830}
    output: 2121103844
  - name: "generate-30-5"
    input: {n: 1306814362}
    output: 1508255666
  - name: "generate-30-6"
    input: {n: 326873746}
    output: 1229840072
  - name: "generate-30-7"
    input: {n: 2041146784}
    output: 95851934
  - name: "generate-30-8"
    input: {n: 1490158444}
    output: 918571802
  - name: "generate-30-9"
    input: {n: 655896704}
    output: 17570020
  - name: "generate-30-10"
    input: {n: 1074864890}
    output: 1598326786
  - name: "generate-30-11"
    input: {n: 1095083256}
    output: 522560130
  - name: "generate-30-12"
    input: {n: 1065584712}
    output: 303153660
  - name: "generate-30-13"
    input: {n: 384843846}
    output: 1644302184
  - name: "generate-30-14"
    input: {n: 1033651022}
    output: 1925331388
  - name: "generate-30-15"
    input: {n: 1568133150}
    output: 2014047930
  - name: "generate-30-16"
    input: {n: 88888902}
    output: 1651126944
  - name: "generate-30-17"
    input: {n: 402576562}
    output: 1294696424
  - name: "generate-30-18"
    input: {n: 2102957398}
    output: 1789467326
  - name: "generate-30-19"
    input: {n: 262344998}
    output: 1686685168
  - name: "generate-30-20"
    input: {n: 1998293658}
    output: 1498536174
  - name: "generate-30-21"
    input: {n: 267078512}
    output: 248698864
  - name: "generate-30-22"
    input: {n: 75505546}
    output: 1375207712
  - name: "generate-30-23"
    input: {n: 557239376}
    output: 171142276
  - name: "generate-30-24"
    input: {n: 129640948}
    output: 798252512
  - name: "generate-30-25"
    input: {n: 1277803454}
    output: 2111673394
  - name: "generate-30-26"
    input: {n: 262502846}
    output: 2107549168
  - name: "generate-30-27"
    input: {n: 613694904}
    output: 498870564
  - name: "generate-30-28"
    input: {n: 637878626}
    output: 1182965860
  - name: "generate-30-29"
    input: {n: 773380984}
    output: 517675124
  - name: "generate-30-30"
    input: {n: 1647583834}
    output: 1514417222
  - name: "generate-30-31"
    input: {n: 263301210}
    output: 1511362032
  - name: "generate-30-32"
    input: {n: 1181991198}
    output: 2021903970
  - name: "generate-30-33"
    input: {n: 115337520}
    output: 211286880
  - name: "generate-30-34"
    input: {n: 1160937204}
    output: 796806306
  - name: "generate-30-35"
    input: {n: 1903110250}
    output: 1444214414
  - name: "generate-30-36"
    input: {n: 1364082848}
    output: 84046474
  - name: "generate-30-37"
    input: {n: 1122754906}
    output: 1518851906
  - name: "generate-30-38"
    input: {n: 556363102}
    output: 2058785924
  - name: "generate-30-39"
    input: {n: 1016670890}
    output: 1431607612
  - name: "generate-30-40"
    input: {n: 1759392370}
    output: 1313635094
  - name: "generate-30-41"
    input: {n: 1340532864}
    output: 18311154
  - name: "generate-30-42"
    input: {n: 1704880382}
    output: 2132179366
  - name: "generate-30-43"
    input: {n: 717876400}
    output: 221746004
  - name: "generate-30-44"
    input: {n: 1481498144}
    output: 75215386
  - name: "generate-30-45"
    input: {n: 636341026}
    output: 1154725796
  - name: "generate-30-46"
    input: {n: 822911482}
    output: 1602564236
  - name: "generate-30-47"
    input: {n: 1513248734}
    output: 2078952538
  - name: "generate-30-48"
    input: {n: 716566824}
    output: 344960340
  - name: "generate-30-49"
    input: {n: 1399525024}
    output: 91281098
  - name: "generate-30-50"
    input: {n: 294241928}
    output: 291737992
  - name: "generate-30-51"
    input: {n: 89222890}
    output: 1467386528
  - name: "generate-30-52"
    input: {n: 1203454080}
    output: 16965090
  - name: "generate-30-53"
    input: {n: 1556349380}
    output: 595600186
  - name: "generate-30-54"
    input: {n: 1831248112}
    output: 252011702
  - name: "generate-30-55"
    input: {n: 472034208}
    output: 97862712
  - name: "generate-30-56"
    input: {n: 869480266}
    output: 1391250380
  - name: "generate-30-57"
    input: {n: 480010946}
    output: 1128675640
  - name: "generate-30-58"
    input: {n: 1166068350}
    output: 2119369122
  - name: "generate-30-59"
    input: {n: 1576639526}
    output: 1681498042
  - name: "generate-30-60"
    input: {n: 962292988}
    output: 1060559516
  - name: "generate-30-61"
    input: {n: 312146368}
    output: 60774728
  - name: "generate-30-62"
    input: {n: 446404418}
    output: 1122621784
  - name: "generate-30-63"
    input: {n: 723155144}
    output: 320755924
  - name: "generate-30-64"
    input: {n: 1590792158}
    output: 2079427450
  - name: "generate-30-65"
    input: {n: 1106809940}
    output: 707338114
  - name: "generate-30-66"
    input: {n: 588597114}
    output: 1591912644
  - name: "generate-30-67"
    input: {n: 1952306244}
    output: 573291054
  - name: "generate-30-68"
    input: {n: 168586030}
    output: 1960194128
  - name: "generate-30-69"
    input: {n: 1794215964}
    output: 940150614
  - name: "generate-30-70"
    input: {n: 833215212}
    output: 928748940
  - name: "generate-30-71"
    input: {n: 2122241886}
    output: 2062253694
  - name: "generate-30-72"
    input: {n: 1760040448}
    output: 6821654
  - name: "generate-30-73"
    input: {n: 2147169400}
    output: 506257406
  - name: "generate-30-74"
    input: {n: 536008086}
    output: 1772834808
  - name: "generate-30-75"
    input: {n: 937967088}
    output: 263985132
  - name: "generate-30-76"
    input: {n: 1546997220}
    output: 666020922
  - name: "generate-30-77"
    input: {n: 1633287330}
    output: 1161796230
  - name: "generate-30-78"
    input: {n: 1775566768}
    output: 234826646
  - name: "generate-30-79"
    input: {n: 1867474436}
    output: 543617782
  - name: "generate-30-80"
    input: {n: 1916909942}
    output: 1855816270
  - name: "generate-30-81"
    input: {n: 1763277064}
    output: 278829206
  - name: "generate-30-82"
    input: {n: 920190138}
    output: 1564416876
  - name: "generate-30-83"
    input: {n: 1680766944}
    output: 133067814
  - name: "generate-30-84"
    input: {n: 1716208780}
    output: 824365670
  - name: "generate-30-85"
    input: {n: 1573588134}
    output: 1697698746
  - name: "generate-30-86"
    input: {n: 821311678}
    output: 2098999052
  - name: "generate-30-87"
    input: {n: 741317738}
    output: 1446638644
  - name: "generate-30-88"
    input: {n: 12481166}
    output: 1900969216
  - name: "generate-30-89"
    input: {n: 2025174418}
    output: 1236118814
  - name: "generate-30-90"
    input: {n: 1870615380}
    output: 717946614
  - name: "generate-30-91"
    input: {n: 2141178206}
    output: 2056518142
  - name: "generate-30-92"
    input: {n: 1915269500}
    output: 1049433166
  - name: "generate-30-93"
    input: {n: 2018931520}
    output: 47082014
  - name: "generate-30-94"
    input: {n: 1409888394}
    output: 1359777834
  - name: "generate-30-95"
    input: {n: 192332886}
    output: 1780707024
  - name: "generate-30-96"
    input: {n: 1244359976}
    output: 347526226
  - name: "generate-30-97"
    input: {n: 529368896}
    output: 48345592
  - name: "generate-30-98"
    input: {n: 363454710}
    output: 1862768040
  - name: "generate-30-99"
    input: {n: 1781772698}
    output: 1502465110
  - name: "generate-30-100"
    input: {n: 249924932}
    output: 582068080
  - name: "generate-30-101"
    input: {n: 1435718422}
    output: 1758120362
  - name: "generate-30-102"
    input: {n: 2101584562}
    output: 1296417470
  - name: "generate-30-103"
    input: {n: 873193554}
    output: 1242026028
  - name: "generate-30-104"
    input: {n: 1069126240}
    output: 105487868
  - name: "generate-30-105"
    input: {n: 386284790}
    output: 1866227944
  - name: "generate-30-106"
    input: {n: 1255503582}
    output: 2070850386
  - name: "generate-30-107"
    input: {n: 19064980}
    output: 689390720
  - name: "generate-30-108"
    input: {n: 481466898}
    output: 1213812024
  - name: "generate-30-109"
    input: {n: 1872255936}
    output: 64625142
  - name: "generate-30-110"
    input: {n: 2033918828}
    output: 918871198
  - name: "generate-30-111"
    input: {n: 724038274}
    output: 1095754964
  - name: "generate-30-112"
    input: {n: 198471274}
    output: 1450585040
  - name: "generate-30-113"
    input: {n: 866743948}
    output: 829330892
  - name: "generate-30-114"
    input: {n: 1691042860}
    output: 874697510
  - name: "generate-30-115"
    input: {n: 538968754}
    output: 1296040964
  - name: "generate-30-116"
    input: {n: 1049515250}
    output: 1328181628
  - name: "generate-30-117"
    input: {n: 1722728390}
    output: 1677555046
  - name: "generate-30-118"
    input: {n: 885428358}
    output: 1628005164
  - name: "generate-30-119"
    input: {n: 1018971280}
    output: 153238844
  - name: "generate-30-120"
    input: {n: 1118065684}
    output: 673850690
  - name: "generate-30-121"
    input: {n: 1313042078}
    output: 2037826162
  - name: "generate-30-122"
    input: {n: 1973028004}
    output: 622877102
  - name: "generate-30-123"
    input: {n: 1832517080}
    output: 465542326
  - name: "generate-30-124"
    input: {n: 119552418}
    output: 1167852768
  - name: "generate-30-125"
    input: {n: 1868134658}
    output: 1084136182
  - name: "generate-30-126"
    input: {n: 257521860}
    output: 589208304
  - name: "generate-30-127"
    input: {n: 1494667726}
    output: 1938516122
  - name: "generate-30-128"
    input: {n: 467636412}
    output: 1024064472
  - name: "generate-30-129"
    input: {n: 1653311580}
    output: 974246214
  - name: "generate-30-130"
    input: {n: 1616255098}
    output: 1578658310
  - name: "generate-30-131"
    input: {n: 1265470120}
    output: 357676754
  - name: "generate-30-132"
    input: {n: 1789490324}
    output: 690918742
  - name: "generate-30-133"
    input: {n: 1099851848}
    output: 303460738
  - name: "generate-30-134"
    input: {n: 2031415724}
    output: 898574494
  - name: "generate-30-135"
    input: {n: 586320612}
    output: 659640132
  - name: "generate-30-136"
    input: {n: 1405460622}
    output: 1896195018
  - name: "generate-30-137"
    input: {n: 2111333904}
    output: 140909502
  - name: "generate-30-138"
    input: {n: 1194568320}
    output: 22400226
  - name: "generate-30-139"
    input: {n: 1619688494}
    output: 1950241030
  - name: "generate-30-140"
    input: {n: 1449165846}
    output: 1746994794
  - name: "generate-30-141"
    input: {n: 1466029436}
    output: 1051428586
  - name: "generate-30-142"
    input: {n: 418549832}
    output: 302599960
  - name: "generate-30-143"
    input: {n: 1565077086}
    output: 2054460090
  - name: "generate-30-144"
    input: {n: 573866174}
    output: 2097228868
  - name: "generate-30-145"
    input: {n: 1463988200}
    output: 401949418
  - name: "generate-30-146"
    input: {n: 308557968}
    output: 152839752
  - name: "generate-30-147"
    input: {n: 1814150950}
    output: 1694336054
  - name: "generate-30-148"
    input: {n: 1651605868}
    output: 914460230
  - name: "generate-30-149"
    input: {n: 2103843774}
    output: 2111334078
  - name: "generate-30-150"
    input: {n: 372319982}
    output: 2003078248
  - name: "few_bits-30-1"
    input: {n: 2097152}
    output: 1024
  - name: "few_bits-30-2"
    input: {n: 2147483518}
    output: 2130706430
  - name: "few_bits-30-3"
    input: {n: 2147483644}
    output: 1073741822
  - name: "few_bits-30-4"
    input: {n: 2147483634}
    output: 1342177278
  - name: "few_bits-30-5"
    input: {n: 2147483614}
    output: 2080374782
  - name: "few_bits-30-6"
    input: {n: 526336}
    output: 1052672
  - name: "few_bits-30-7"
    input: {n: 262160}
    output: 134225920
  - name: "few_bits-30-8"
    input: {n: 65536}
    output: 32768
  - name: "few_bits-30-9"
    input: {n: 2113667070}
    output: 2147475390
  - name: "few_bits-30-10"
    input: {n: 134217984}
    output: 8388624
  - name: "few_bits-30-11"
    input: {n: 262144}
    output: 8192
  - name: "few_bits-30-12"
    input: {n: 2147479550}
    output: 2146959358
  - name: "few_bits-30-13"
    input: {n: 2147442686}
    output: 2147155966
  - name: "few_bits-30-14"
    input: {n: 268435456}
    output: 8
  - name: "few_bits-30-15"
    input: {n: 1610612734}
    output: 2147483642
  - name: "few_bits-30-16"
    input: {n: 33554448}
    output: 134217792
  - name: "few_bits-30-17"
    input: {n: 2147352574}
    output: 2147467262
  - name: "few_bits-30-18"
    input: {n: 1073740798}
    output: 2145386492
  - name: "few_bits-30-19"
    input: {n: 2147418110}
    output: 2147450878
  - name: "few_bits-30-20"
    input: {n: 2146435070}
    output: 2147481598
  - name: "few_bits-30-21"
    input: {n: 2145386494}
    output: 2147482622
  - name: "few_bits-30-22"
    input: {n: 2147483582}
    output: 2113929214
  - name: "few_bits-30-23"
    input: {n: 33554464}
    output: 67108928
  - name: "few_bits-30-24"
    input: {n: 2147483134}
    output: 2143289342
  - name: "few_bits-30-25"
    input: {n: 2139095038}
    output: 2147483390
  - name: "few_bits-30-26"
    input: {n: 262152}
    output: 268443648
  - name: "few_bits-30-27"
    input: {n: 2146959358}
    output: 2147479550
  - name: "few_bits-30-28"
    input: {n: 2130182142}
    output: 2147479422
  - name: "few_bits-30-29"
    input: {n: 2147213310}
    output: 2147213310
  - name: "few_bits-30-30"
    input: {n: 4194304}
    output: 512
  - name: "few_bits-30-31"
    input: {n: 536870914}
    output: 1073741828
  - name: "few_bits-30-32"
    input: {n: 2139094014}
    output: 2145386238
  - name: "few_bits-30-33"
    input: {n: 2139095006}
    output: 2080374526
  - name: "few_bits-30-34"
    input: {n: 2147221502}
    output: 2147475454
  - name: "few_bits-30-35"
    input: {n: 2147482590}
    output: 2078277630
  - name: "few_bits-30-36"
    input: {n: 2013265918}
    output: 2147483630
  - name: "few_bits-30-37"
    input: {n: 2147205118}
    output: 2147344382
  - name: "few_bits-30-38"
    input: {n: 528}
    output: 138412032
  - name: "few_bits-30-39"
    input: {n: 167772160}
    output: 80
  - name: "few_bits-30-40"
    input: {n: 2147475422}
    output: 2080112638
  - name: "few_bits-30-41"
    input: {n: 134219776}
    output: 1048592
  - name: "few_bits-30-42"
    input: {n: 8388608}
    output: 256
  - name: "few_bits-30-43"
    input: {n: 2147483502}
    output: 1996488702
  - name: "few_bits-30-44"
    input: {n: 2138963966}
    output: 2147467006
  - name: "few_bits-30-45"
    input: {n: 2147475454}
    output: 2147221502
  - name: "few_bits-30-46"
    input: {n: 4096}
    output: 524288
  - name: "few_bits-30-47"
    input: {n: 134217728}
    output: 16
  - name: "few_bits-30-48"
    input: {n: 288}
    output: 75497472
  - name: "few_bits-30-49"
    input: {n: 1048608}
    output: 67110912
  - name: "few_bits-30-50"
    input: {n: 536870912}
    output: 4
  - name: "few_bits-30-51"
    input: {n: 2145386462}
    output: 2080373758
  - name: "few_bits-30-52"
    input: {n: 2139095022}
    output: 2013265662
  - name: "few_bits-30-53"
    input: {n: 1073741822}
    output: 2147483644
  - name: "few_bits-30-54"
    input: {n: 1874853886}
    output: 2147483126
  - name: "few_bits-30-55"
    input: {n: 1610596350}
    output: 2147352570
  - name: "few_bits-30-56"
    input: {n: 4100}
    output: 537395200
  - name: "few_bits-30-57"
    input: {n: 2147352572}
    output: 1073725438
  - name: "few_bits-30-58"
    input: {n: 8912896}
    output: 4352
  - name: "few_bits-30-59"
    input: {n: 2147219454}
    output: 2146426878
  - name: "few_bits-30-60"
    input: {n: 2145124350}
    output: 2147474430
  - name: "few_bits-30-61"
    input: {n: 1280}
    output: 10485760
  - name: "few_bits-30-62"
    input: {n: 33554560}
    output: 16777280
  - name: "few_bits-30-63"
    input: {n: 12288}
    output: 786432
  - name: "few_bits-30-64"
    input: {n: 2113929198}
    output: 2013265854
  - name: "few_bits-30-65"
    input: {n: 2130702334}
    output: 2146959230
  - name: "few_bits-30-66"
    input: {n: 67108864}
    output: 32
  - name: "few_bits-30-67"
    input: {n: 512}
    output: 4194304
  - name: "few_bits-30-68"
    input: {n: 1024}
    output: 2097152
  - name: "few_bits-30-69"
    input: {n: 2146303998}
    output: 2147465214
  - name: "few_bits-30-70"
    input: {n: 2147467134}
    output: 2130575358
  - name: "few_bits-30-71"
    input: {n: 20480}
    output: 655360
  - name: "few_bits-30-72"
    input: {n: 2012217342}
    output: 2147481582
  - name: "few_bits-30-73"
    input: {n: 256}
    output: 8388608
  - name: "few_bits-30-74"
    input: {n: 8194}
    output: 1074003968
  - name: "few_bits-30-75"
    input: {n: 2147482622}
    output: 2145386494
  - name: "few_bits-30-76"
    input: {n: 2147483630}
    output: 2013265918
  - name: "few_bits-30-77"
    input: {n: 16793600}
    output: 131200
  - name: "few_bits-30-78"
    input: {n: 1073741952}
    output: 16777218
  - name: "few_bits-30-79"
    input: {n: 2113928958}
    output: 2139094974
  - name: "few_bits-30-80"
    input: {n: 1052672}
    output: 526336
  - name: "few_bits-30-81"
    input: {n: 524288}
    output: 4096
  - name: "few_bits-30-82"
    input: {n: 1879048182}
    output: 1879048182
  - name: "few_bits-30-83"
    input: {n: 2130706428}
    output: 1073741694
  - name: "few_bits-30-84"
    input: {n: 1048576}
    output: 2048
  - name: "few_bits-30-85"
    input: {n: 133120}
    output: 1064960
  - name: "few_bits-30-86"
    input: {n: 2143289342}
    output: 2147483134
  - name: "few_bits-30-87"
    input: {n: 33619968}
    output: 32832
  - name: "few_bits-30-88"
    input: {n: 12582912}
    output: 768
  - name: "few_bits-30-89"
    input: {n: 65552}
    output: 134250496
  - name: "few_bits-30-90"
    input: {n: 2013265886}
    output: 2080374766
  - name: "few_bits-30-91"
    input: {n: 67117056}
    output: 262176
  - name: "few_bits-30-92"
    input: {n: 4352}
    output: 8912896
  - name: "few_bits-30-93"
    input: {n: 2147483638}
    output: 1879048190
  - name: "few_bits-30-94"
    input: {n: 2146435006}
    output: 2113927166
  - name: "few_bits-30-95"
    input: {n: 1610612732}
    output: 1073741818
  - name: "few_bits-30-96"
    input: {n: 201326592}
    output: 48
  - name: "few_bits-30-97"
    input: {n: 2146430974}
    output: 2146957310
  - name: "few_bits-30-98"
    input: {n: 67109376}
    output: 4194336
  - name: "few_bits-30-99"
    input: {n: 2052}
    output: 537919488
  - name: "few_bits-30-100"
    input: {n: 1056964606}
    output: 2147483516
  - name: "worst-30-1"
    input: {n: 1458355596}
    output: 834484074
  - name: "worst-30-2"
    input: {n: 1571275646}
    output: 2126767546
  - name: "worst-30-3"
    input: {n: 1267310664}
    output: 302354898
  - name: "worst-30-4"
    input: {n: 1406098238}
    output: 2094724042
