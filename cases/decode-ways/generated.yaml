# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {s: "1"}
    output: 1
  - name: "every-4-2"
    input: {s: "2"}
    output: 1
  - name: "every-4-3"
    input: {s: "00"}
    output: 0
  - name: "every-4-4"
    input: {s: "01"}
    output: 0
  - name: "every-4-5"
    input: {s: "02"}
    output: 0
  - name: "every-4-6"
    input: {s: "10"}
    output: 1
  - name: "every-4-7"
    input: {s: "11"}
    output: 2
  - name: "every-4-8"
    input: {s: "12"}
    output: 2
  - name: "every-4-9"
    input: {s: "21"}
    output: 2
  - name: "every-4-10"
    input: {s: "22"}
    output: 2
  - name: "every-4-11"
    input: {s: "000"}
    output: 0
  - name: "every-4-12"
    input: {s: "001"}
    output: 0
  - name: "every-4-13"
    input: {s: "002"}
    output: 0
  - name: "every-4-14"
    input: {s: "010"}
    output: 0
  - name: "every-4-15"
    input: {s: "011"}
    output: 0
  - name: "every-4-16"
    input: {s: "020"}
    output: 0
  - name: "every-4-17"
    input: {s: "021"}
    output: 0
  - name: "every-4-18"
    input: {s: "022"}
    output: 0
  - name: "every-4-19"
    input: {s: "100"}
    output: 0
  - name: "every-4-20"
    input: {s: "101"}
    output: 1
  - name: "every-4-21"
    input: {s: "102"}
    output: 1
  - name: "every-4-22"
    input: {s: "110"}
    output: 1
  - name: "every-4-23"
    input: {s: "111"}
    output: 3
  - name: "every-4-24"
    input: {s: "112"}
    output: 3
  - name: "every-4-25"
    input: {s: "120"}
    output: 1
  - name: "every-4-26"
    input: {s: "121"}
    output: 3
  - name: "every-4-27"
    input: {s: "122"}
    output: 3
  - name: "every-4-28"
    input: {s: "200"}
    output: 0
  - name: "every-4-29"
    input: {s: "201"}
    output: 1
  - name: "every-4-30"
    input: {s: "202"}
    output: 1
  - name: "every-4-31"
    input: {s: "210"}
    output: 1
  - name: "every-4-32"
    input: {s: "211"}
    output: 3
  - name: "every-4-33"
    input: {s: "212"}
    output: 3
  - name: "every-4-34"
    input: {s: "220"}
    output: 1
  - name: "every-4-35"
    input: {s: "221"}
    output: 3
  - name: "every-4-36"
    input: {s: "222"}
    output: 3
  - name: "every-4-37"
    input: {s: "0000"}
    output: 0
  - name: "every-4-38"
    input: {s: "0001"}
    output: 0
  - name: "every-4-39"
    input: {s: "0002"}
    output: 0
  - name: "every-4-40"
    input: {s: "0010"}
    output: 0
  - name: "every-4-41"
    input: {s: "0011"}
    output: 0
  - name: "every-4-42"
    input: {s: "0012"}
    output: 0
  - name: "every-4-43"
    input: {s: "0020"}
    output: 0
  - name: "every-4-44"
    input: {s: "0021"}
    output: 0
  - name: "every-4-45"
    input: {s: "0022"}
    output: 0
  - name: "every-4-46"
    input: {s: "0100"}
    output: 0
  - name: "every-4-47"
    input: {s: "0101"}
    output: 0
  - name: "every-4-48"
    input: {s: "0102"}
    output: 0
  - name: "every-4-49"
    input: {s: "0110"}
    output: 0
  - name: "every-4-50"
    input: {s: "0111"}
    output: 0
  - name: "every-4-51"
    input: {s: "0112"}
    output: 0
  - name: "every-4-52"
    input: {s: "0120"}
    output: 0
  - name: "every-4-53"
    input: {s: "0121"}
    output: 0
  - name: "every-4-54"
    input: {s: "0122"}
    output: 0
  - name: "every-4-55"
    input: {s: "0200"}
    output: 0
  - name: "every-4-56"
    input: {s: "0201"}
    output: 0
  - name: "every-4-57"
    input: {s: "0202"}
    output: 0
  - name: "every-4-58"
    input: {s: "0210"}
    output: 0
  - name: "every-4-59"
    input: {s: "0211"}
    output: 0
  - name: "every-4-60"
    input: {s: "0212"}
    output: 0
  - name: "dense-6-1"
    input: {s: "341"}
    output: 1
  - name: "dense-6-2"
    input: {s: "119"}
    output: 3
  - name: "dense-6-3"
    input: {s: "44444"}
    output: 1
  - name: "dense-6-4"
    input: {s: "5333"}
    output: 1
  - name: "dense-6-5"
    input: {s: "100110"}
    output: 0
  - name: "dense-6-6"
    input: {s: "8157"}
    output: 2
  - name: "dense-6-7"
    input: {s: "7625"}
    output: 2
  - name: "dense-6-8"
    input: {s: "33321"}
    output: 2
  - name: "dense-6-9"
    input: {s: "1811"}
    output: 4
  - name: "dense-6-10"
    input: {s: "94311"}
    output: 2
  - name: "dense-6-11"
    input: {s: "1716"}
    output: 4
  - name: "dense-6-12"
    input: {s: "02220"}
    output: 0
  - name: "dense-6-13"
    input: {s: "3538"}
    output: 1
  - name: "dense-6-14"
    input: {s: "214104"}
    output: 3
  - name: "dense-6-15"
    input: {s: "8408"}
    output: 0
  - name: "dense-6-16"
    input: {s: "110111"}
    output: 3
  - name: "dense-6-17"
    input: {s: "012345"}
    output: 0
  - name: "dense-6-18"
    input: {s: "1010"}
    output: 1
  - name: "dense-6-19"
    input: {s: "8888"}
    output: 1
  - name: "dense-6-20"
    input: {s: "04425"}
    output: 0
  - name: "dense-6-21"
    input: {s: "80108"}
    output: 0
  - name: "dense-6-22"
    input: {s: "103"}
    output: 1
  - name: "dense-6-23"
    input: {s: "66"}
    output: 1
  - name: "dense-6-24"
    input: {s: "413"}
    output: 2
  - name: "dense-6-25"
    input: {s: "35778"}
    output: 1
  - name: "dense-6-26"
    input: {s: "01234"}
    output: 0
  - name: "dense-6-27"
    input: {s: "04242"}
    output: 0
  - name: "dense-6-28"
    input: {s: "666100"}
    output: 0
  - name: "dense-6-29"
    input: {s: "001179"}
    output: 0
  - name: "dense-6-30"
    input: {s: "12345"}
    output: 3
  - name: "dense-6-31"
    input: {s: "111121"}
    output: 13
  - name: "dense-6-32"
    input: {s: "707606"}
    output: 0
  - name: "dense-6-33"
    input: {s: "79"}
    output: 1
  - name: "dense-6-34"
    input: {s: "9423"}
    output: 2
  - name: "dense-6-35"
    input: {s: "17117"}
    output: 6
  - name: "dense-6-36"
    input: {s: "1000"}
    output: 0
  - name: "dense-6-37"
    input: {s: "1113"}
    output: 5
  - name: "dense-6-38"
    input: {s: "808881"}
    output: 0
  - name: "dense-6-39"
    input: {s: "0123"}
    output: 0
  - name: "dense-6-40"
    input: {s: "345678"}
    output: 1
  - name: "dense-6-41"
    input: {s: "1111"}
    output: 5
  - name: "dense-6-42"
    input: {s: "11006"}
    output: 0
  - name: "dense-6-43"
    input: {s: "590732"}
    output: 0
  - name: "dense-6-44"
    input: {s: "80"}
    output: 0
  - name: "dense-6-45"
    input: {s: "66611"}
    output: 2
  - name: "dense-6-46"
    input: {s: "99999"}
    output: 1
  - name: "dense-6-47"
    input: {s: "1450"}
    output: 0
  - name: "dense-6-48"
    input: {s: "3013"}
    output: 0
  - name: "dense-6-49"
    input: {s: "70970"}
    output: 0
  - name: "dense-6-50"
    input: {s: "54"}
    output: 1
  - name: "generate-5-1"
    input: {s: "2149"}
    output: 3
  - name: "generate-5-2"
    input: {s: "21561"}
    output: 3
  - name: "generate-5-3"
    input: {s: "2312"}
    output: 4
  - name: "generate-5-4"
    input: {s: "723"}
    output: 2
  - name: "generate-5-5"
    input: {s: "1014"}
    output: 2
  - name: "generate-5-6"
    input: {s: "5"}
    output: 1
  - name: "generate-5-7"
    input: {s: "7"}
    output: 1
  - name: "generate-5-8"
    input: {s: "722"}
    output: 2
  - name: "generate-5-9"
    input: {s: "24"}
    output: 2
  - name: "generate-5-10"
    input: {s: "41221"}
    output: 5
  - name: "generate-5-11"
    input: {s: "232"}
    output: 2
  - name: "generate-5-12"
    input: {s: "2101"}
    output: 1
  - name: "generate-5-13"
    input: {s: "91"}
    output: 1
  - name: "generate-5-14"
    input: {s: "61"}
    output: 1
  - name: "generate-5-15"
    input: {s: "31"}
    output: 1
  - name: "generate-5-16"
    input: {s: "66217"}
    output: 3
  - name: "generate-5-17"
    input: {s: "3"}
    output: 1
  - name: "generate-5-18"
    input: {s: "21520"}
    output: 3
  - name: "generate-5-19"
    input: {s: "116"}
    output: 3
  - name: "generate-5-20"
    input: {s: "1023"}
    output: 2
  - name: "generate-5-21"
    input: {s: "397"}
    output: 1
  - name: "generate-5-22"
    input: {s: "9"}
    output: 1
  - name: "generate-5-23"
    input: {s: "16336"}
    output: 2
  - name: "generate-5-24"
    input: {s: "65"}
    output: 1
  - name: "generate-5-25"
    input: {s: "1992"}
    output: 2
  - name: "generate-5-26"
    input: {s: "3621"}
    output: 2
  - name: "generate-5-27"
    input: {s: "2012"}
    output: 2
  - name: "generate-5-28"
    input: {s: "114"}
    output: 3
  - name: "generate-5-29"
    input: {s: "510"}
    output: 1
  - name: "generate-5-30"
    input: {s: "32420"}
    output: 2
  - name: "generate-5-31"
    input: {s: "1520"}
    output: 2
  - name: "generate-5-32"
    input: {s: "11202"}
    output: 2
  - name: "generate-5-33"
    input: {s: "5231"}
    output: 2
  - name: "generate-5-34"
    input: {s: "17"}
    output: 2
  - name: "generate-5-35"
    input: {s: "6"}
    output: 1
  - name: "generate-5-36"
    input: {s: "67531"}
    output: 1
  - name: "generate-5-37"
    input: {s: "20275"}
    output: 1
  - name: "generate-5-38"
    input: {s: "351"}
    output: 1
  - name: "generate-5-39"
    input: {s: "52"}
    output: 1
  - name: "generate-5-40"
    input: {s: "22024"}
    output: 2
  - name: "generate-5-41"
    input: {s: "911"}
    output: 2
  - name: "generate-5-42"
    input: {s: "571"}
    output: 1
  - name: "generate-5-43"
    input: {s: "1201"}
    output: 1
  - name: "generate-5-44"
    input: {s: "7221"}
    output: 3
  - name: "generate-5-45"
    input: {s: "21212"}
    output: 8
  - name: "generate-5-46"
    input: {s: "137"}
    output: 2
  - name: "generate-5-47"
    input: {s: "459"}
    output: 1
  - name: "generate-5-48"
    input: {s: "163"}
    output: 2
  - name: "generate-5-49"
    input: {s: "32131"}
    output: 3
  - name: "generate-5-50"
    input: {s: "071"}
    output: 0
  - name: "generate-5-51"
    input: {s: "99"}
    output: 1
  - name: "generate-5-52"
    input: {s: "62261"}
    output: 3
  - name: "generate-5-53"
    input: {s: "44276"}
    output: 1
  - name: "generate-5-54"
    input: {s: "27077"}
    output: 0
  - name: "generate-5-55"
    input: {s: "1600"}
    output: 0
  - name: "generate-5-56"
    input: {s: "1026"}
    output: 2
  - name: "generate-5-57"
    input: {s: "2712"}
    output: 2
  - name: "generate-5-58"
    input: {s: "32321"}
    output: 4
  - name: "generate-5-59"
    input: {s: "1544"}
    output: 2
  - name: "generate-5-60"
    input: {s: "4215"}
    output: 3
  - name: "generate-5-61"
    input: {s: "1022"}
    output: 2
  - name: "generate-5-62"
    input: {s: "1171"}
    output: 3
  - name: "generate-5-63"
    input: {s: "129"}
    output: 2
  - name: "generate-5-64"
    input: {s: "4"}
    output: 1
  - name: "generate-5-65"
    input: {s: "647"}
    output: 1
  - name: "generate-5-66"
    input: {s: "2516"}
    output: 4
  - name: "generate-5-67"
    input: {s: "61222"}
    output: 5
  - name: "generate-5-68"
    input: {s: "214"}
    output: 3
  - name: "generate-5-69"
    input: {s: "274"}
    output: 1
  - name: "generate-5-70"
    input: {s: "2126"}
    output: 5
  - name: "generate-5-71"
    input: {s: "7226"}
    output: 3
  - name: "generate-5-72"
    input: {s: "442"}
    output: 1
  - name: "generate-5-73"
    input: {s: "25395"}
    output: 2
  - name: "generate-5-74"
    input: {s: "62"}
    output: 1
  - name: "generate-5-75"
    input: {s: "13912"}
    output: 4
  - name: "generate-5-76"
    input: {s: "13"}
    output: 2
  - name: "generate-5-77"
    input: {s: "2199"}
    output: 3
  - name: "generate-5-78"
    input: {s: "2911"}
    output: 2
  - name: "generate-5-79"
    input: {s: "2011"}
    output: 2
  - name: "generate-5-80"
    input: {s: "11222"}
    output: 8
  - name: "generate-12-1"
    input: {s: "11515241"}
    output: 12
  - name: "generate-12-2"
    input: {s: "42"}
    output: 1
  - name: "generate-12-3"
    input: {s: "4537116421"}
    output: 6
  - name: "generate-12-4"
    input: {s: "121917"}
    output: 10
  - name: "generate-12-5"
    input: {s: "62149"}
    output: 3
  - name: "generate-12-6"
    input: {s: "3772"}
    output: 1
  - name: "generate-12-7"
    input: {s: "262027021221"}
    output: 0
  - name: "generate-12-8"
    input: {s: "12555141045"}
    output: 6
  - name: "generate-12-9"
    input: {s: "32696622099"}
    output: 2
  - name: "generate-12-10"
    input: {s: "1207"}
    output: 1
  - name: "generate-12-11"
    input: {s: "31591135112"}
    output: 18
  - name: "generate-12-12"
    input: {s: "21001176"}
    output: 0
  - name: "generate-12-13"
    input: {s: "7511312"}
    output: 6
  - name: "generate-12-14"
    input: {s: "225107110114"}
    output: 9
  - name: "generate-12-15"
    input: {s: "1711245"}
    output: 10
  - name: "generate-12-16"
    input: {s: "919"}
    output: 2
  - name: "generate-12-17"
    input: {s: "76313711"}
    output: 4
  - name: "generate-12-18"
    input: {s: "2660"}
    output: 0
  - name: "generate-12-19"
    input: {s: "1102"}
    output: 1
  - name: "generate-12-20"
    input: {s: "39105221"}
    output: 3
  - name: "generate-12-21"
    input: {s: "225153223442"}
    output: 18
  - name: "generate-12-22"
    input: {s: "7120"}
    output: 1
  - name: "generate-12-23"
    input: {s: "11727731"}
    output: 3
  - name: "generate-12-24"
    input: {s: "721107121"}
    output: 6
  - name: "generate-12-25"
    input: {s: "113947"}
    output: 3
  - name: "generate-12-26"
    input: {s: "41463612"}
    output: 4
  - name: "generate-12-27"
    input: {s: "31121031231"}
    output: 9
  - name: "generate-12-28"
    input: {s: "1321"}
    output: 4
  - name: "generate-12-29"
    input: {s: "7227"}
    output: 2
  - name: "generate-12-30"
    input: {s: "323559362253"}
    output: 6
  - name: "generate-12-31"
    input: {s: "4120"}
    output: 1
  - name: "generate-12-32"
    input: {s: "14103101191"}
    output: 6
  - name: "generate-12-33"
    input: {s: "0330331220"}
    output: 0
  - name: "generate-12-34"
    input: {s: "203"}
    output: 1
  - name: "generate-12-35"
    input: {s: "512201952"}
    output: 4
  - name: "generate-12-36"
    input: {s: "5201197173"}
    output: 6
  - name: "generate-12-37"
    input: {s: "2214"}
    output: 5
  - name: "generate-12-38"
    input: {s: "72177"}
    output: 3
  - name: "generate-12-39"
    input: {s: "39593729219"}
    output: 3
  - name: "generate-12-40"
    input: {s: "231613"}
    output: 8
  - name: "generate-12-41"
    input: {s: "421521611"}
    output: 18
  - name: "generate-12-42"
    input: {s: "10112106"}
    output: 3
  - name: "generate-12-43"
    input: {s: "0103022"}
    output: 0
  - name: "generate-12-44"
    input: {s: "12310611761"}
    output: 9
  - name: "generate-12-45"
    input: {s: "0620012261"}
    output: 0
  - name: "generate-12-46"
    input: {s: "21622"}
    output: 6
  - name: "generate-12-47"
    input: {s: "691"}
    output: 1
  - name: "generate-12-48"
    input: {s: "102132036392"}
    output: 3
  - name: "generate-12-49"
    input: {s: "32"}
    output: 1
  - name: "generate-12-50"
    input: {s: "170120176"}
    output: 0
  - name: "generate-12-51"
    input: {s: "11143420"}
    output: 5
  - name: "generate-12-52"
    input: {s: "660"}
    output: 0
  - name: "generate-12-53"
    input: {s: "43"}
    output: 1
  - name: "generate-12-54"
    input: {s: "211732163"}
    output: 15
  - name: "generate-12-55"
    input: {s: "2261"}
    output: 3
  - name: "generate-12-56"
    input: {s: "11233220122"}
    output: 15
  - name: "generate-12-57"
    input: {s: "20125392621"}
    output: 12
  - name: "generate-12-58"
    input: {s: "521"}
    output: 2
  - name: "generate-12-59"
    input: {s: "316959111092"}
    output: 4
  - name: "generate-12-60"
    input: {s: "744545"}
    output: 1
  - name: "generate-12-61"
    input: {s: "217"}
    output: 3
  - name: "generate-12-62"
    input: {s: "25225"}
    output: 6
  - name: "generate-12-63"
    input: {s: "2352223220"}
    output: 10
  - name: "generate-12-64"
    input: {s: "1127231"}
    output: 6
  - name: "generate-12-65"
    input: {s: "791241611"}
    output: 12
  - name: "generate-12-66"
    input: {s: "201024"}
    output: 2
  - name: "generate-12-67"
    input: {s: "595662"}
    output: 1
  - name: "generate-12-68"
    input: {s: "106952233102"}
    output: 3
  - name: "generate-12-69"
    input: {s: "112266126"}
    output: 24
  - name: "generate-12-70"
    input: {s: "47610164125"}
    output: 6
  - name: "generate-12-71"
    input: {s: "45772621"}
    output: 4
  - name: "generate-12-72"
    input: {s: "3670"}
    output: 0
  - name: "generate-12-73"
    input: {s: "6911"}
    output: 2
  - name: "generate-12-74"
    input: {s: "425122"}
    output: 6
  - name: "generate-12-75"
    input: {s: "7776420103"}
    output: 1
  - name: "generate-12-76"
    input: {s: "10174"}
    output: 2
  - name: "generate-12-77"
    input: {s: "006212212"}
    output: 0
  - name: "generate-12-78"
    input: {s: "9121"}
    output: 3
  - name: "generate-12-79"
    input: {s: "120561207"}
    output: 1
  - name: "generate-12-80"
    input: {s: "717641513"}
    output: 8
  - name: "generate-12-81"
    input: {s: "527410133215"}
    output: 6
  - name: "generate-12-82"
    input: {s: "7712112"}
    output: 8
  - name: "generate-12-83"
    input: {s: "7232012122"}
    output: 16
  - name: "generate-12-84"
    input: {s: "2109"}
    output: 1
  - name: "generate-12-85"
    input: {s: "261"}
    output: 2
  - name: "generate-12-86"
    input: {s: "12271333"}
    output: 6
  - name: "generate-12-87"
    input: {s: "10114120"}
    output: 3
  - name: "generate-12-88"
    input: {s: "2211595253"}
    output: 16
  - name: "generate-12-89"
    input: {s: "61252222"}
    output: 15
  - name: "generate-12-90"
    input: {s: "12094"}
    output: 1
  - name: "generate-12-91"
    input: {s: "20323777321"}
    output: 4
  - name: "generate-12-92"
    input: {s: "7541922"}
    output: 4
  - name: "generate-12-93"
    input: {s: "222254227626"}
    output: 32
  - name: "generate-12-94"
    input: {s: "21399319"}
    output: 6
  - name: "generate-12-95"
    input: {s: "213"}
    output: 3
  - name: "generate-12-96"
    input: {s: "2162"}
    output: 3
  - name: "generate-12-97"
    input: {s: "511"}
    output: 2
  - name: "generate-12-98"
    input: {s: "9931332911"}
    output: 4
  - name: "generate-12-99"
    input: {s: "1417611142"}
    output: 20
  - name: "generate-12-100"
    input: {s: "206747729543"}
    output: 1
  - name: "generate-12-101"
    input: {s: "21201171"}
    output: 6
  - name: "generate-12-102"
    input: {s: "12462"}
    output: 3
  - name: "generate-12-103"
    input: {s: "54220192024"}
    output: 4
  - name: "generate-12-104"
    input: {s: "9162"}
    output: 2
  - name: "generate-12-105"
    input: {s: "212222127132"}
    output: 68
  - name: "generate-12-106"
    input: {s: "723417"}
    output: 4
  - name: "generate-12-107"
    input: {s: "23111"}
    output: 6
  - name: "generate-12-108"
    input: {s: "426355691916"}
    output: 8
  - name: "generate-12-109"
    input: {s: "221204652"}
    output: 3
  - name: "generate-12-110"
    input: {s: "01231721211"}
    output: 0
  - name: "generate-12-111"
    input: {s: "422201262"}
    output: 6
  - name: "generate-12-112"
    input: {s: "9731692"}
    output: 2
  - name: "generate-12-113"
    input: {s: "1061"}
    output: 1
  - name: "generate-12-114"
    input: {s: "161152125"}
    output: 30
  - name: "generate-12-115"
    input: {s: "3241"}
    output: 2
  - name: "generate-12-116"
    input: {s: "316363197"}
    output: 4
  - name: "generate-12-117"
    input: {s: "131"}
    output: 2
  - name: "generate-12-118"
    input: {s: "10211010"}
    output: 2
  - name: "generate-12-119"
    input: {s: "73212"}
    output: 3
  - name: "generate-12-120"
    input: {s: "7271"}
    output: 1
  - name: "generate-100-1"
    input: {s: "519"}
    output: 2
  - name: "generate-100-2"
    input: {s: "142037210117510197161121"}
    output: 120
  - name: "generate-100-3"
    input: {s: "3319597974921512742477259720111054714151431109112153151011024612721253349565995954988669333574"}
    output: 245760
  - name: "generate-100-4"
    input: {s: "759216126120210994242129211204653962127122107342612712076773351107568733668936385939693694646858994"}
    output: 5832
  - name: "generate-100-5"
    input: {s: "451172076641029734512220921104342092366672071202922"}
    output: 72
  - name: "generate-100-6"
    input: {s: "1176122620221172713633112702131"}
    output: 0
  - name: "generate-100-7"
    input: {s: "29111212107"}
    output: 13
  - name: "generate-100-8"
    input: {s: "21003311"}
    output: 0
  - name: "generate-100-9"
    input: {s: "422062619"}
    output: 4
  - name: "generate-100-10"
    input: {s: "292927101244246371620612410255919453342451926263312107612410966325512442214779886844"}
    output: 414720
  - name: "generate-100-11"
    input: {s: "797991149611773262149264932942745105110597293222122922619215102094321179946478378"}
    output: 126360
  - name: "generate-100-12"
    input: {s: "21123612332201217211"}
    output: 360
  - name: "generate-100-13"
    input: {s: "20695292126109223443272222671221610211227201112411456465784583465634385745"}
    output: 184320
  - name: "generate-100-14"
    input: {s: "62373262712111371111027127111121"}
    output: 4056
  - name: "generate-100-15"
    input: {s: "22125767162517129951204210712071201531229715310731012123422889769579844894448377699349"}
    output: 24576
  - name: "generate-100-16"
    input: {s: "226213266392911217115201214262461120710532041712547254979231010433889535596933359969367"}
    output: 414720
  - name: "generate-100-17"
    input: {s: "1106113632202111022753491109102317110311102093326151052104771"}
    output: 576
  - name: "generate-100-18"
    input: {s: "21422120222209325346351224631447229666611561252916671222"}
    output: 97200
  - name: "generate-100-19"
    input: {s: "10236773732"}
    output: 2
  - name: "generate-100-20"
    input: {s: "219772011371377634279622929107661972010461127626151925164115413"}
    output: 41472
  - name: "generate-100-21"
    input: {s: "57453234752252992163203112295"}
    output: 90
  - name: "generate-100-22"
    input: {s: "2137521477622794712043317652714311974251161722724620169122219671033623316874473879847673593598"}
    output: 1078272
  - name: "generate-100-23"
    input: {s: "95191131015207411210145227414552022219103922"}
    output: 4608
  - name: "generate-100-24"
    input: {s: "1711942249"}
    output: 18
  - name: "generate-100-25"
    input: {s: "191054207127121015447441219210136121071317111361172793101610917774987849979577"}
    output: 76800
  - name: "generate-100-26"
    input: {s: "961523722102031271237206102020202131232039156254213223710372046218497353"}
    output: 46656
  - name: "generate-100-27"
    input: {s: "7161372126173632222116107171"}
    output: 1680
  - name: "generate-100-28"
    input: {s: "67317716122"}
    output: 12
  - name: "generate-100-29"
    input: {s: "23311424367154251"}
    output: 48
  - name: "generate-100-30"
    input: {s: "792071737356264101173341561323956651735722013107662962122"}
    output: 1920
  - name: "worst-100-1"
    input: {s: "1111111111111111111111111111111111111111111177777777777777777777777777777777777777777777777777777777"}
    output: 1836311903
  - name: "message-100-1"
    input: {s: "3119329211432211235336114793122251616291221021295210255777753438688443547533539338936865775939565996"}
    output: 336960
  - name: "message-100-2"
    input: {s: "2142037210117510197161121112231020244615411017226762220576834577576589477884476478535755498895395944"}
    output: 95040
  - name: "message-100-3"
    input: {s: "2033195979749215127424772597201110547141514311091121531510110246127216353349565995954988669333574944"}
    output: 147456
