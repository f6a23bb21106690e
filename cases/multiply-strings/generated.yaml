# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {num1: "0", num2: "1"}
    output: "0"
  - name: "every-3-2"
    input: {num1: "1", num2: "0"}
    output: "0"
  - name: "every-3-3"
    input: {num1: "0", num2: "2"}
    output: "0"
  - name: "every-3-4"
    input: {num1: "1", num2: "2"}
    output: "2"
  - name: "every-3-5"
    input: {num1: "2", num2: "0"}
    output: "0"
  - name: "every-3-6"
    input: {num1: "2", num2: "1"}
    output: "2"
  - name: "every-3-7"
    input: {num1: "2", num2: "2"}
    output: "4"
  - name: "every-3-8"
    input: {num1: "0", num2: "10"}
    output: "0"
  - name: "every-3-9"
    input: {num1: "0", num2: "61"}
    output: "0"
  - name: "every-3-10"
    input: {num1: "0", num2: "12"}
    output: "0"
  - name: "every-3-11"
    input: {num1: "0", num2: "11"}
    output: "0"
  - name: "every-3-12"
    input: {num1: "0", num2: "20"}
    output: "0"
  - name: "every-3-13"
    input: {num1: "0", num2: "21"}
    output: "0"
  - name: "every-3-14"
    input: {num1: "0", num2: "22"}
    output: "0"
  - name: "every-3-15"
    input: {num1: "1", num2: "80"}
    output: "80"
  - name: "every-3-16"
    input: {num1: "1", num2: "61"}
    output: "61"
  - name: "every-3-17"
    input: {num1: "1", num2: "42"}
    output: "42"
  - name: "every-3-18"
    input: {num1: "1", num2: "10"}
    output: "10"
  - name: "every-3-19"
    input: {num1: "1", num2: "11"}
    output: "11"
  - name: "every-3-20"
    input: {num1: "1", num2: "12"}
    output: "12"
  - name: "every-3-21"
    input: {num1: "1", num2: "20"}
    output: "20"
  - name: "every-3-22"
    input: {num1: "1", num2: "21"}
    output: "21"
  - name: "every-3-23"
    input: {num1: "1", num2: "22"}
    output: "22"
  - name: "every-3-24"
    input: {num1: "2", num2: "10"}
    output: "20"
  - name: "every-3-25"
    input: {num1: "2", num2: "71"}
    output: "142"
  - name: "every-3-26"
    input: {num1: "2", num2: "72"}
    output: "144"
  - name: "every-3-27"
    input: {num1: "2", num2: "11"}
    output: "22"
  - name: "every-3-28"
    input: {num1: "2", num2: "12"}
    output: "24"
  - name: "every-3-29"
    input: {num1: "2", num2: "20"}
    output: "40"
  - name: "every-3-30"
    input: {num1: "2", num2: "21"}
    output: "42"
  - name: "every-3-31"
    input: {num1: "2", num2: "22"}
    output: "44"
  - name: "every-3-32"
    input: {num1: "10", num2: "0"}
    output: "0"
  - name: "every-3-33"
    input: {num1: "40", num2: "1"}
    output: "40"
  - name: "every-3-34"
    input: {num1: "90", num2: "2"}
    output: "180"
  - name: "every-3-35"
    input: {num1: "31", num2: "0"}
    output: "0"
  - name: "every-3-36"
    input: {num1: "11", num2: "1"}
    output: "11"
  - name: "every-3-37"
    input: {num1: "91", num2: "2"}
    output: "182"
  - name: "every-3-38"
    input: {num1: "12", num2: "0"}
    output: "0"
  - name: "every-3-39"
    input: {num1: "32", num2: "1"}
    output: "32"
  - name: "every-3-40"
    input: {num1: "62", num2: "2"}
    output: "124"
  - name: "dense-6-1"
    input: {num1: "314", num2: "804404"}
    output: "252582856"
  - name: "dense-6-2"
    input: {num1: "881", num2: "704407"}
    output: "620582567"
  - name: "dense-6-3"
    input: {num1: "24044", num2: "3404"}
    output: "81845776"
  - name: "dense-6-4"
    input: {num1: "2369", num2: "963"}
    output: "2281347"
  - name: "dense-6-5"
    input: {num1: "563217", num2: "712365"}
    output: "401216078205"
  - name: "dense-6-6"
    input: {num1: "7", num2: "777777"}
    output: "5444439"
  - name: "dense-6-7"
    input: {num1: "5757", num2: "7755"}
    output: "44645535"
  - name: "dense-6-8"
    input: {num1: "5044", num2: "50444"}
    output: "254439536"
  - name: "dense-6-9"
    input: {num1: "20", num2: "20202"}
    output: "404040"
  - name: "dense-6-10"
    input: {num1: "2597", num2: "5555"}
    output: "14426335"
  - name: "dense-6-11"
    input: {num1: "31203", num2: "72130"}
    output: "2250672390"
  - name: "dense-6-12"
    input: {num1: "8008", num2: "63332"}
    output: "507162656"
  - name: "dense-6-13"
    input: {num1: "10010", num2: "17945"}
    output: "179629450"
  - name: "dense-6-14"
    input: {num1: "6958", num2: "69685"}
    output: "484868230"
  - name: "dense-6-15"
    input: {num1: "11100", num2: "600000"}
    output: "6660000000"
  - name: "dense-6-16"
    input: {num1: "8824", num2: "1001"}
    output: "8832824"
  - name: "dense-6-17"
    input: {num1: "444444", num2: "300303"}
    output: "133467866532"
  - name: "dense-6-18"
    input: {num1: "1001", num2: "1011"}
    output: "1012011"
  - name: "dense-6-19"
    input: {num1: "111111", num2: "1101"}
    output: "122333211"
  - name: "dense-6-20"
    input: {num1: "211499", num2: "411499"}
    output: "87031627001"
  - name: "dense-6-21"
    input: {num1: "1011", num2: "1111"}
    output: "1123221"
  - name: "dense-6-22"
    input: {num1: "1616", num2: "1616"}
    output: "2611456"
  - name: "dense-6-23"
    input: {num1: "12", num2: "121212"}
    output: "1454544"
  - name: "dense-6-24"
    input: {num1: "10010", num2: "647"}
    output: "6476470"
  - name: "dense-6-25"
    input: {num1: "20", num2: "301111"}
    output: "6022220"
  - name: "dense-6-26"
    input: {num1: "10010", num2: "61121"}
    output: "611821210"
  - name: "dense-6-27"
    input: {num1: "212", num2: "140404"}
    output: "29765648"
  - name: "dense-6-28"
    input: {num1: "77", num2: "1110"}
    output: "85470"
  - name: "dense-6-29"
    input: {num1: "422", num2: "200"}
    output: "84400"
  - name: "dense-6-30"
    input: {num1: "22272", num2: "20901"}
    output: "465507072"
  - name: "dense-6-31"
    input: {num1: "73487", num2: "33333"}
    output: "2449542171"
  - name: "dense-6-32"
    input: {num1: "42804", num2: "428"}
    output: "18320112"
  - name: "dense-6-33"
    input: {num1: "133", num2: "3042"}
    output: "404586"
  - name: "dense-6-34"
    input: {num1: "300000", num2: "2000"}
    output: "600000000"
  - name: "dense-6-35"
    input: {num1: "870146", num2: "827549"}
    output: "720088452154"
  - name: "dense-6-36"
    input: {num1: "10060", num2: "700001"}
    output: "7042010060"
  - name: "dense-6-37"
    input: {num1: "111111", num2: "2212"}
    output: "245777532"
  - name: "dense-6-38"
    input: {num1: "511010", num2: "31155"}
    output: "15920516550"
  - name: "dense-6-39"
    input: {num1: "220", num2: "202"}
    output: "44440"
  - name: "dense-6-40"
    input: {num1: "95", num2: "95"}
    output: "9025"
  - name: "dense-6-41"
    input: {num1: "7123", num2: "5123"}
    output: "36491129"
  - name: "dense-6-42"
    input: {num1: "9110", num2: "10"}
    output: "91100"
  - name: "dense-6-43"
    input: {num1: "1110", num2: "20"}
    output: "22200"
  - name: "dense-6-44"
    input: {num1: "11111", num2: "10100"}
    output: "112221100"
  - name: "dense-6-45"
    input: {num1: "111101", num2: "1"}
    output: "111101"
  - name: "dense-6-46"
    input: {num1: "6011", num2: "301126"}
    output: "1810068386"
  - name: "dense-6-47"
    input: {num1: "3222", num2: "322"}
    output: "1037484"
  - name: "dense-6-48"
    input: {num1: "899990", num2: "731000"}
    output: "657892690000"
  - name: "dense-6-49"
    input: {num1: "1112", num2: "7112"}
    output: "7908544"
  - name: "dense-6-50"
    input: {num1: "111111", num2: "111111"}
    output: "12345654321"
  - name: "edges-8-1"
    input: {num1: "2189", num2: "4768"}
    output: "10437152"
  - name: "edges-8-2"
    input: {num1: "9999", num2: "20889999"}
    output: "208879100001"
  - name: "edges-8-3"
    input: {num1: "1910109", num2: "18"}
    output: "34381962"
  - name: "edges-8-4"
    input: {num1: "58989", num2: "79088989"}
    output: "4665380372121"
  - name: "edges-8-5"
    input: {num1: "555559", num2: "559555"}
    output: "310865816245"
  - name: "edges-8-6"
    input: {num1: "380083", num2: "58800833"}
    output: "22349197009139"
  - name: "edges-8-7"
    input: {num1: "99", num2: "98"}
    output: "9702"
  - name: "edges-8-8"
    input: {num1: "978667", num2: "97866797"}
    output: "95779004619599"
  - name: "edges-8-9"
    input: {num1: "431876", num2: "34678134"}
    output: "14976653799384"
  - name: "edges-8-10"
    input: {num1: "44540", num2: "44540945"}
    output: "1983853690300"
  - name: "edges-8-11"
    input: {num1: "8585", num2: "9485"}
    output: "81428725"
  - name: "edges-8-12"
    input: {num1: "999988", num2: "621012"}
    output: "621004547856"
  - name: "edges-8-13"
    input: {num1: "99999990", num2: "990"}
    output: "98999990100"
  - name: "edges-8-14"
    input: {num1: "51234567", num2: "11234567"}
    output: "575598175677489"
  - name: "edges-8-15"
    input: {num1: "48784", num2: "88745447"}
    output: "4329357886448"
  - name: "edges-8-16"
    input: {num1: "1000019", num2: "13245"}
    output: "13245251655"
  - name: "edges-8-17"
    input: {num1: "547441", num2: "9297898"}
    output: "5090050579018"
  - name: "edges-8-18"
    input: {num1: "999999", num2: "7779"}
    output: "7778992221"
  - name: "edges-8-19"
    input: {num1: "6800", num2: "2804"}
    output: "19067200"
  - name: "edges-8-20"
    input: {num1: "31234567", num2: "234567"}
    output: "7326598677489"
  - name: "edges-8-21"
    input: {num1: "99909949", num2: "99990000"}
    output: "9989995800510000"
  - name: "edges-8-22"
    input: {num1: "11255556", num2: "175990"}
    output: "1980865300440"
  - name: "edges-8-23"
    input: {num1: "55515155", num2: "7777777"}
    output: "431784495710435"
  - name: "edges-8-24"
    input: {num1: "5410", num2: "1450145"}
    output: "7845284450"
  - name: "edges-8-25"
    input: {num1: "980809", num2: "4908"}
    output: "4813810572"
  - name: "edges-8-26"
    input: {num1: "87080089", num2: "40000"}
    output: "3483203560000"
  - name: "edges-8-27"
    input: {num1: "986609", num2: "986609"}
    output: "973397318881"
  - name: "edges-8-28"
    input: {num1: "72", num2: "3202"}
    output: "230544"
  - name: "edges-8-29"
    input: {num1: "3332223", num2: "9999999"}
    output: "33322226667777"
  - name: "edges-8-30"
    input: {num1: "3689997", num2: "95090"}
    output: "350881814730"
  - name: "edges-8-31"
    input: {num1: "1", num2: "9"}
    output: "9"
  - name: "edges-8-32"
    input: {num1: "22100", num2: "22100230"}
    output: "488415083000"
  - name: "edges-8-33"
    input: {num1: "12345678", num2: "12345678"}
    output: "152415765279684"
  - name: "edges-8-34"
    input: {num1: "90096759", num2: "95769"}
    output: "8628476512671"
  - name: "edges-8-35"
    input: {num1: "9210", num2: "9210921"}
    output: "84832582410"
  - name: "edges-8-36"
    input: {num1: "596999", num2: "999"}
    output: "596402001"
  - name: "edges-8-37"
    input: {num1: "7799", num2: "1899"}
    output: "14810301"
  - name: "edges-8-38"
    input: {num1: "390", num2: "99390"}
    output: "38762100"
  - name: "edges-8-39"
    input: {num1: "49020999", num2: "30005567"}
    output: "1470902869901433"
  - name: "edges-8-40"
    input: {num1: "39478", num2: "4444444"}
    output: "175457760232"
  - name: "generate-4-1"
    input: {num1: "990", num2: "476"}
    output: "471240"
  - name: "generate-4-2"
    input: {num1: "1", num2: "223"}
    output: "223"
  - name: "generate-4-3"
    input: {num1: "59", num2: "2"}
    output: "118"
  - name: "generate-4-4"
    input: {num1: "10", num2: "473"}
    output: "4730"
  - name: "generate-4-5"
    input: {num1: "5005", num2: "5999"}
    output: "30024995"
  - name: "generate-4-6"
    input: {num1: "5000", num2: "20"}
    output: "100000"
  - name: "generate-4-7"
    input: {num1: "5", num2: "8"}
    output: "40"
  - name: "generate-4-8"
    input: {num1: "1019", num2: "309"}
    output: "314871"
  - name: "generate-4-9"
    input: {num1: "5246", num2: "10"}
    output: "52460"
  - name: "generate-4-10"
    input: {num1: "1", num2: "339"}
    output: "339"
  - name: "generate-4-11"
    input: {num1: "5", num2: "1999"}
    output: "9995"
  - name: "generate-4-12"
    input: {num1: "5", num2: "372"}
    output: "1860"
  - name: "generate-4-13"
    input: {num1: "481", num2: "29"}
    output: "13949"
  - name: "generate-4-14"
    input: {num1: "3417", num2: "80"}
    output: "273360"
  - name: "generate-4-15"
    input: {num1: "3", num2: "33"}
    output: "99"
  - name: "generate-4-16"
    input: {num1: "53", num2: "490"}
    output: "25970"
  - name: "generate-4-17"
    input: {num1: "5", num2: "16"}
    output: "80"
  - name: "generate-4-18"
    input: {num1: "693", num2: "70"}
    output: "48510"
  - name: "generate-4-19"
    input: {num1: "4999", num2: "26"}
    output: "129974"
  - name: "generate-4-20"
    input: {num1: "3", num2: "19"}
    output: "57"
  - name: "generate-4-21"
    input: {num1: "7096", num2: "29"}
    output: "205784"
  - name: "generate-4-22"
    input: {num1: "1", num2: "204"}
    output: "204"
  - name: "generate-4-23"
    input: {num1: "3298", num2: "317"}
    output: "1045466"
  - name: "generate-4-24"
    input: {num1: "946", num2: "6"}
    output: "5676"
  - name: "generate-4-25"
    input: {num1: "382", num2: "8"}
    output: "3056"
  - name: "generate-4-26"
    input: {num1: "19", num2: "926"}
    output: "17594"
  - name: "generate-4-27"
    input: {num1: "6", num2: "2909"}
    output: "17454"
  - name: "generate-4-28"
    input: {num1: "3683", num2: "51"}
    output: "187833"
  - name: "generate-4-29"
    input: {num1: "90", num2: "7"}
    output: "630"
  - name: "generate-4-30"
    input: {num1: "81", num2: "400"}
    output: "32400"
  - name: "generate-4-31"
    input: {num1: "489", num2: "6"}
    output: "2934"
  - name: "generate-4-32"
    input: {num1: "1", num2: "4900"}
    output: "4900"
  - name: "generate-4-33"
    input: {num1: "4505", num2: "399"}
    output: "1797495"
  - name: "generate-4-34"
    input: {num1: "14", num2: "62"}
    output: "868"
  - name: "generate-4-35"
    input: {num1: "50", num2: "5"}
    output: "250"
  - name: "generate-4-36"
    input: {num1: "2930", num2: "899"}
    output: "2634070"
  - name: "generate-4-37"
    input: {num1: "3", num2: "244"}
    output: "732"
  - name: "generate-4-38"
    input: {num1: "8", num2: "666"}
    output: "5328"
  - name: "generate-4-39"
    input: {num1: "5", num2: "9"}
    output: "45"
  - name: "generate-4-40"
    input: {num1: "919", num2: "47"}
    output: "43193"
  - name: "generate-4-41"
    input: {num1: "1990", num2: "72"}
    output: "143280"
  - name: "generate-4-42"
    input: {num1: "60", num2: "8999"}
    output: "539940"
  - name: "generate-4-43"
    input: {num1: "49", num2: "8240"}
    output: "403760"
  - name: "generate-4-44"
    input: {num1: "543", num2: "89"}
    output: "48327"
  - name: "generate-4-45"
    input: {num1: "2", num2: "3"}
    output: "6"
  - name: "generate-4-46"
    input: {num1: "2", num2: "735"}
    output: "1470"
  - name: "generate-4-47"
    input: {num1: "263", num2: "1746"}
    output: "459198"
  - name: "generate-4-48"
    input: {num1: "215", num2: "3017"}
    output: "648655"
  - name: "generate-4-49"
    input: {num1: "3", num2: "1961"}
    output: "5883"
  - name: "generate-4-50"
    input: {num1: "16", num2: "44"}
    output: "704"
  - name: "generate-4-51"
    input: {num1: "7", num2: "290"}
    output: "2030"
  - name: "generate-4-52"
    input: {num1: "90", num2: "1"}
    output: "90"
  - name: "generate-4-53"
    input: {num1: "6150", num2: "9569"}
    output: "58849350"
  - name: "generate-4-54"
    input: {num1: "2", num2: "42"}
    output: "84"
  - name: "generate-4-55"
    input: {num1: "7677", num2: "2"}
    output: "15354"
  - name: "generate-4-56"
    input: {num1: "64", num2: "309"}
    output: "19776"
  - name: "generate-4-57"
    input: {num1: "897", num2: "781"}
    output: "700557"
  - name: "generate-4-58"
    input: {num1: "6099", num2: "5"}
    output: "30495"
  - name: "generate-4-59"
    input: {num1: "3", num2: "199"}
    output: "597"
  - name: "generate-4-60"
    input: {num1: "281", num2: "36"}
    output: "10116"
  - name: "generate-4-61"
    input: {num1: "292", num2: "299"}
    output: "87308"
  - name: "generate-4-62"
    input: {num1: "34", num2: "3009"}
    output: "102306"
  - name: "generate-4-63"
    input: {num1: "91", num2: "6777"}
    output: "616707"
  - name: "generate-4-64"
    input: {num1: "200", num2: "6099"}
    output: "1219800"
  - name: "generate-4-65"
    input: {num1: "7953", num2: "800"}
    output: "6362400"
  - name: "generate-4-66"
    input: {num1: "8255", num2: "1456"}
    output: "12019280"
  - name: "generate-4-67"
    input: {num1: "1955", num2: "590"}
    output: "1153450"
  - name: "generate-4-68"
    input: {num1: "8539", num2: "9421"}
    output: "80445919"
  - name: "generate-4-69"
    input: {num1: "2832", num2: "42"}
    output: "118944"
  - name: "generate-4-70"
    input: {num1: "3", num2: "21"}
    output: "63"
  - name: "generate-4-71"
    input: {num1: "571", num2: "608"}
    output: "347168"
  - name: "generate-4-72"
    input: {num1: "75", num2: "38"}
    output: "2850"
  - name: "generate-4-73"
    input: {num1: "40", num2: "190"}
    output: "7600"
  - name: "generate-4-74"
    input: {num1: "590", num2: "32"}
    output: "18880"
  - name: "generate-4-75"
    input: {num1: "88", num2: "3400"}
    output: "299200"
  - name: "generate-4-76"
    input: {num1: "72", num2: "9009"}
    output: "648648"
  - name: "generate-4-77"
    input: {num1: "28", num2: "5"}
    output: "140"
  - name: "generate-4-78"
    input: {num1: "50", num2: "1"}
    output: "50"
  - name: "generate-4-79"
    input: {num1: "5", num2: "10"}
    output: "50"
  - name: "generate-4-80"
    input: {num1: "48", num2: "1"}
    output: "48"
  - name: "generate-4-81"
    input: {num1: "813", num2: "735"}
    output: "597555"
  - name: "generate-4-82"
    input: {num1: "83", num2: "728"}
    output: "60424"
  - name: "generate-4-83"
    input: {num1: "77", num2: "5"}
    output: "385"
  - name: "generate-4-84"
    input: {num1: "70", num2: "29"}
    output: "2030"
  - name: "generate-4-85"
    input: {num1: "259", num2: "4991"}
    output: "1292669"
  - name: "generate-4-86"
    input: {num1: "141", num2: "6409"}
    output: "903669"
  - name: "generate-4-87"
    input: {num1: "2", num2: "37"}
    output: "74"
  - name: "generate-4-88"
    input: {num1: "8", num2: "6"}
    output: "48"
  - name: "generate-4-89"
    input: {num1: "45", num2: "2700"}
    output: "121500"
  - name: "generate-4-90"
    input: {num1: "300", num2: "4"}
    output: "1200"
  - name: "generate-4-91"
    input: {num1: "484", num2: "5"}
    output: "2420"
  - name: "generate-4-92"
    input: {num1: "6044", num2: "5003"}
    output: "30238132"
  - name: "generate-4-93"
    input: {num1: "841", num2: "226"}
    output: "190066"
  - name: "generate-4-94"
    input: {num1: "92", num2: "299"}
    output: "27508"
  - name: "generate-4-95"
    input: {num1: "6731", num2: "30"}
    output: "201930"
  - name: "generate-4-96"
    input: {num1: "2599", num2: "399"}
    output: "1037001"
  - name: "generate-4-97"
    input: {num1: "61", num2: "4"}
    output: "244"
  - name: "generate-4-98"
    input: {num1: "54", num2: "599"}
    output: "32346"
  - name: "generate-4-99"
    input: {num1: "59", num2: "29"}
    output: "1711"
  - name: "generate-4-100"
    input: {num1: "5596", num2: "3099"}
    output: "17342004"
  - name: "generate-25-1"
    input: {num1: "235419225592286261", num2: "45712635195728901"}
    output: "10761633177561186964056998942929161"
  - name: "generate-25-2"
    input: {num1: "45156743771997559", num2: "30999099090999090090999"}
    output: "1399818374815008353923504877729315871441"
  - name: "generate-25-3"
    input: {num1: "1586568315866000", num2: "962401736198753774592587"}
    output: "1526916101787371184803371336878085342000"
  - name: "generate-25-4"
    input: {num1: "875114471859298292803", num2: "721377"}
    output: "631287452366445024567349731"
  - name: "generate-25-5"
    input: {num1: "700", num2: "7123975875475476159"}
    output: "4986783112832833311300"
  - name: "generate-25-6"
    input: {num1: "7990099909", num2: "765400336388596482"}
    output: "6115625158127094139465920138"
  - name: "generate-25-7"
    input: {num1: "4900", num2: "6909090990000999990909"}
    output: "33854545851004899955454100"
  - name: "generate-25-8"
    input: {num1: "768480629410368", num2: "4171321850"}
    output: "3205580040761220654940800"
  - name: "generate-25-9"
    input: {num1: "14215398", num2: "6570202887"}
    output: "93398048979454026"
  - name: "generate-25-10"
    input: {num1: "417824641796474822189", num2: "5509390"}
    output: "2301958903267080420619854710"
  - name: "generate-25-11"
    input: {num1: "6090090900", num2: "999990009990909009"}
    output: "6090030059936544038438918100"
  - name: "generate-25-12"
    input: {num1: "943", num2: "217365692785848466"}
    output: "204975848297055103438"
  - name: "generate-25-13"
    input: {num1: "1571839", num2: "751"}
    output: "1180451089"
  - name: "generate-25-14"
    input: {num1: "599900909009990009999900", num2: "21"}
    output: "12597919089209790209997900"
  - name: "generate-25-15"
    input: {num1: "100090000990", num2: "472125247"}
    output: "47255016439633994530"
  - name: "generate-25-16"
    input: {num1: "582995082173715889324", num2: "5198"}
    output: "3030408437138975192706152"
  - name: "generate-25-17"
    input: {num1: "529250372640643", num2: "8990000909000"}
    output: "4757961331127969300344487000"
  - name: "generate-25-18"
    input: {num1: "327252307945111788652", num2: "5999909999990990"}
    output: "1963484394960007128556435862784245480"
  - name: "generate-25-19"
    input: {num1: "99", num2: "21433324083"}
    output: "2121899084217"
  - name: "generate-25-20"
    input: {num1: "80090900990000000090", num2: "100803309"}
    output: "8073427840583375919072297810"
  - name: "generate-25-21"
    input: {num1: "990900900090099", num2: "31633366178697"}
    output: "31345531019350552786634421003"
  - name: "generate-25-22"
    input: {num1: "4104440225915964666", num2: "703119746823182"}
    output: "2885912972496917007352850461687212"
  - name: "generate-25-23"
    input: {num1: "238762592351", num2: "2041"}
    output: "487314450988391"
  - name: "generate-25-24"
    input: {num1: "1211536877", num2: "8798378235697546"}
    output: "10659559690341774797403842"
  - name: "generate-25-25"
    input: {num1: "74768723302525486", num2: "7250710021863512979"}
    output: "542126331371561518943085706639282794"
  - name: "generate-25-26"
    input: {num1: "80875999", num2: "7182545730684928"}
    output: "580895561332328506243072"
  - name: "generate-25-27"
    input: {num1: "8909990000090090990000909", num2: "4909000099900900090090"}
    output: "43739141800558277472615632372098107207281891810"
  - name: "generate-25-28"
    input: {num1: "820310763483811153", num2: "454740"}
    output: "373028116586628283715220"
  - name: "generate-25-29"
    input: {num1: "84859387", num2: "3446962768"}
    output: "292507147504303216"
  - name: "generate-25-30"
    input: {num1: "28942365388534525191", num2: "5406039104730569306211664"}
    output: "156463559073818200238645214117427159186027824"
  - name: "generate-25-31"
    input: {num1: "38999", num2: "482999567085"}
    output: "18836500116747915"
  - name: "generate-25-32"
    input: {num1: "25428320", num2: "4009999"}
    output: "101967537771680"
  - name: "generate-25-33"
    input: {num1: "25055654937571953", num2: "37729741190030264"}
    output: "945343376141293678033874747585592"
  - name: "generate-25-34"
    input: {num1: "59", num2: "44736741"}
    output: "2639467719"
  - name: "generate-25-35"
    input: {num1: "18199", num2: "7460347238753033"}
    output: "135770859398066447567"
  - name: "generate-25-36"
    input: {num1: "790900900009909009000", num2: "749870802080393105358621"}
    output: "593073492256535255908580005663436523716589000"
  - name: "generate-25-37"
    input: {num1: "9806788", num2: "658456315531"}
    output: "6457341493673624428"
  - name: "generate-25-38"
    input: {num1: "381844741332851252", num2: "89900000009999000090"}
    output: "34327842249641393157753206388704612680"
  - name: "generate-25-39"
    input: {num1: "499990099900900009999000", num2: "50990099000990909000"}
    output: "25494544693462226388852700829008099091000000"
  - name: "generate-25-40"
    input: {num1: "8472803", num2: "9"}
    output: "76255227"
  - name: "generate-25-41"
    input: {num1: "75", num2: "3"}
    output: "225"
  - name: "generate-25-42"
    input: {num1: "514994478", num2: "9000000090999990990909999"}
    output: "4634950348864492858368397679985522"
  - name: "generate-25-43"
    input: {num1: "490990999099999", num2: "90485548794880322199841"}
    output: "44427590006909999876281047570820900159"
  - name: "generate-25-44"
    input: {num1: "17472154013323415720072", num2: "90910633627"}
    output: "1588404592179762723187677982061144"
  - name: "generate-25-45"
    input: {num1: "314", num2: "79009009900009090909009"}
    output: "24808829108602854545428826"
  - name: "generate-25-46"
    input: {num1: "477683908729688706", num2: "865032824400959086"}
    output: "413212260739332577433249148622282716"
  - name: "generate-25-47"
    input: {num1: "86790401288", num2: "700909990099"}
    output: "60832259307460316847512"
  - name: "generate-25-48"
    input: {num1: "830891", num2: "5719296461"}
    output: "4752111955776751"
  - name: "generate-25-49"
    input: {num1: "19999009900999909", num2: "2999999000099990"}
    output: "59997009705989527000091980900910"
  - name: "generate-25-50"
    input: {num1: "6448517574263155594", num2: "4"}
    output: "25794070297052622376"
  - name: "generate-25-51"
    input: {num1: "2879145893518126130420", num2: "977839580939247787910894"}
    output: "2815342813980720589316552355514158363982795480"
  - name: "generate-25-52"
    input: {num1: "210871726996054979", num2: "329892164816957864755"}
    output: "69564930517419112309180921952426365145"
  - name: "generate-25-53"
    input: {num1: "20559203260130797724160", num2: "185795479"}
    output: "3819807017574363165812417072640"
  - name: "generate-25-54"
    input: {num1: "67851947691647079754243", num2: "9557034502639160"}
    output: "648463405160338649305439179387707955880"
  - name: "generate-25-55"
    input: {num1: "8", num2: "99009909099009990099009"}
    output: "792079272792079920792072"
  - name: "generate-25-56"
    input: {num1: "32259491", num2: "8999909009009909000090990"}
    output: "290332483676974078299254291086090"
  - name: "generate-25-57"
    input: {num1: "2258538713197120493964398", num2: "1656755104105907905"}
    output: "3741845540910118639954620464335726536766190"
  - name: "generate-25-58"
    input: {num1: "573136591423325", num2: "1"}
    output: "573136591423325"
  - name: "generate-25-59"
    input: {num1: "86540211163", num2: "709909990099000"}
    output: "61435760449890699275137000"
  - name: "generate-25-60"
    input: {num1: "8465480082255215122", num2: "8"}
    output: "67723840658041720976"
  - name: "generate-25-61"
    input: {num1: "7844046162425446978", num2: "569653241412139114609868"}
    output: "4468386322212106532232312251552979989578904"
  - name: "generate-25-62"
    input: {num1: "318732452247942361068463", num2: "59569042346"}
    output: "18986586945002101397854494252134198"
  - name: "generate-25-63"
    input: {num1: "1229", num2: "72868631693160633"}
    output: "89555548350894417957"
  - name: "generate-25-64"
    input: {num1: "28764750347", num2: "2000099"}
    output: "57532348404284353"
  - name: "generate-25-65"
    input: {num1: "8933335", num2: "3"}
    output: "26800005"
  - name: "generate-25-66"
    input: {num1: "1922527906170", num2: "7385538838932017232812"}
    output: "14198904519949183969572411781250040"
  - name: "generate-25-67"
    input: {num1: "53768", num2: "27969917690329711"}
    output: "1503886534373647901048"
  - name: "generate-25-68"
    input: {num1: "322032445", num2: "29735804659"}
    output: "9575893878380161255"
  - name: "generate-25-69"
    input: {num1: "59909000000999990099", num2: "37555"}
    output: "2249882495037554628167945"
  - name: "generate-25-70"
    input: {num1: "59489001948944447310016", num2: "4930369201965480412"}
    output: "293302743064740143588405873171202539406592"
  - name: "worst-200-1"
    input: {num1: "98640029619380582633452359092784898179123530009360840437502917158404954583979952430451623066517567005663503679654258556709304281580900836828573268090910004463467796879370330943282386034990870213814753", num2: "43193386894189968436991312135094749755739978515524282109780334104500362037441255237059177308880476147206349542414155052824001168340255554002459536610888428702419644718654707362242117963728366878492405"}
    output: "4260596962604263558569415596151120178369177608163202155449239386949031664616078757916141895714956902261002491717034322674988542018397278934483465367274640945277482266282998102882241154534131284886809647247188385036966802265067755597004051412807866678442900831799435670694779811195905668010064908487269756928050101106218944605497534881655061743339044186748380976639057509901850647407262560584587450965"
  - name: "worst-200-2"
    input: {num1: "41720351056377326970450603397848752470826934150563298041246281773030609940109359292965677117698974197381193572834863126410853333771847251383712332560081597712471172462006707122414568748341694389813634", num2: "98196635673019691674979350134118502558169360507142694293729144765283303494386804836781351866262805484045050335441429378863319471255918052298243599270398966616918466711857289327507933840460921236968859"}
    output: "4096798112833566603327961307847797484301541851503732247645755805031378633122163022756308740657721811291341816735627135363513269238047019136412512457277862560208485537645699432986046438068985194579563501268626781878358730628297462852776346562979021189446016299916530087404052415610655901486924537819414008493265708418834340358209528249335616064335388393390692016230652998616897393411311677752071623606"
  - name: "all_nines-200-1"
    input: {num1: "99999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999", num2: "99999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999"}
    output: "9999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999999800000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000001"
