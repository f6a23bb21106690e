# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {s: "0"}
    output: "0"
  - name: "every-6-2"
    input: {s: "1"}
    output: "1"
  - name: "every-6-3"
    input: {s: "2"}
    output: "2"
  - name: "every-6-4"
    input: {s: "00"}
    output: "00"
  - name: "every-6-5"
    input: {s: "01"}
    output: "0"
  - name: "every-6-6"
    input: {s: "02"}
    output: "0"
  - name: "every-6-7"
    input: {s: "10"}
    output: "1"
  - name: "every-6-8"
    input: {s: "11"}
    output: "11"
  - name: "every-6-9"
    input: {s: "12"}
    output: "1"
  - name: "every-6-10"
    input: {s: "20"}
    output: "2"
  - name: "every-6-11"
    input: {s: "21"}
    output: "2"
  - name: "every-6-12"
    input: {s: "22"}
    output: "22"
  - name: "every-6-13"
    input: {s: "000"}
    output: "000"
  - name: "every-6-14"
    input: {s: "001"}
    output: "00"
  - name: "every-6-15"
    input: {s: "002"}
    output: "00"
  - name: "every-6-16"
    input: {s: "010"}
    output: "010"
  - name: "every-6-17"
    input: {s: "011"}
    output: "11"
  - name: "every-6-18"
    input: {s: "012"}
    output: "0"
  - name: "every-6-19"
    input: {s: "020"}
    output: "020"
  - name: "every-6-20"
    input: {s: "021"}
    output: "0"
  - name: "every-6-21"
    input: {s: "022"}
    output: "22"
  - name: "every-6-22"
    input: {s: "100"}
    output: "00"
  - name: "every-6-23"
    input: {s: "101"}
    output: "101"
  - name: "every-6-24"
    input: {s: "102"}
    output: "1"
  - name: "every-6-25"
    input: {s: "110"}
    output: "11"
  - name: "every-6-26"
    input: {s: "111"}
    output: "111"
  - name: "every-6-27"
    input: {s: "112"}
    output: "11"
  - name: "every-6-28"
    input: {s: "120"}
    output: "1"
  - name: "every-6-29"
    input: {s: "121"}
    output: "121"
  - name: "every-6-30"
    input: {s: "122"}
    output: "22"
  - name: "every-6-31"
    input: {s: "200"}
    output: "00"
  - name: "every-6-32"
    input: {s: "201"}
    output: "2"
  - name: "every-6-33"
    input: {s: "202"}
    output: "202"
  - name: "every-6-34"
    input: {s: "210"}
    output: "2"
  - name: "every-6-35"
    input: {s: "211"}
    output: "11"
  - name: "every-6-36"
    input: {s: "212"}
    output: "212"
  - name: "every-6-37"
    input: {s: "220"}
    output: "22"
  - name: "every-6-38"
    input: {s: "221"}
    output: "22"
  - name: "every-6-39"
    input: {s: "222"}
    output: "222"
  - name: "every-6-40"
    input: {s: "0000"}
    output: "0000"
  - name: "every-6-41"
    input: {s: "0001"}
    output: "000"
  - name: "every-6-42"
    input: {s: "0002"}
    output: "000"
  - name: "every-6-43"
    input: {s: "0010"}
    output: "010"
  - name: "every-6-44"
    input: {s: "0011"}
    output: "00"
  - name: "every-6-45"
    input: {s: "0012"}
    output: "00"
  - name: "every-6-46"
    input: {s: "0020"}
    output: "020"
  - name: "every-6-47"
    input: {s: "0021"}
    output: "00"
  - name: "every-6-48"
    input: {s: "0022"}
    output: "00"
  - name: "every-6-49"
    input: {s: "0100"}
    output: "010"
  - name: "every-6-50"
    input: {s: "0101"}
    output: "010"
  - name: "every-6-51"
    input: {s: "0102"}
    output: "010"
  - name: "every-6-52"
    input: {s: "0110"}
    output: "0110"
  - name: "every-6-53"
    input: {s: "0111"}
    output: "111"
  - name: "every-6-54"
    input: {s: "0112"}
    output: "11"
  - name: "every-6-55"
    input: {s: "0120"}
    output: "0"
  - name: "every-6-56"
    input: {s: "0121"}
    output: "121"
  - name: "every-6-57"
    input: {s: "0122"}
    output: "22"
  - name: "every-6-58"
    input: {s: "0200"}
    output: "020"
  - name: "every-6-59"
    input: {s: "0201"}
    output: "020"
  - name: "every-6-60"
    input: {s: "0202"}
    output: "020"
  - name: "every-6-61"
    input: {s: "0210"}
    output: "0"
  - name: "every-6-62"
    input: {s: "0211"}
    output: "11"
  - name: "every-6-63"
    input: {s: "0212"}
    output: "212"
  - name: "every-6-64"
    input: {s: "0220"}
    output: "0220"
  - name: "every-6-65"
    input: {s: "0221"}
    output: "22"
  - name: "every-6-66"
    input: {s: "0222"}
    output: "222"
  - name: "every-6-67"
    input: {s: "1000"}
    output: "000"
  - name: "every-6-68"
    input: {s: "1001"}
    output: "1001"
  - name: "every-6-69"
    input: {s: "1002"}
    output: "00"
  - name: "every-6-70"
    input: {s: "1010"}
    output: "101"
  - name: "every-6-71"
    input: {s: "1011"}
    output: "101"
  - name: "every-6-72"
    input: {s: "1012"}
    output: "101"
  - name: "every-6-73"
    input: {s: "1020"}
    output: "020"
  - name: "every-6-74"
    input: {s: "1021"}
    output: "1"
  - name: "every-6-75"
    input: {s: "1022"}
    output: "22"
  - name: "every-6-76"
    input: {s: "1100"}
    output: "11"
  - name: "every-6-77"
    input: {s: "1101"}
    output: "101"
  - name: "every-6-78"
    input: {s: "1102"}
    output: "11"
  - name: "every-6-79"
    input: {s: "1110"}
    output: "111"
  - name: "every-6-80"
    input: {s: "1111"}
    output: "1111"
  - name: "dense-5-1"
    input: {s: "M3a"}
    output: "M"
  - name: "dense-5-2"
    input: {s: "Y000"}
    output: "000"
  - name: "dense-5-3"
    input: {s: "22222"}
    output: "22222"
  - name: "dense-5-4"
    input: {s: "01UZ"}
    output: "0"
  - name: "dense-5-5"
    input: {s: "00112"}
    output: "00"
  - name: "dense-5-6"
    input: {s: "ef"}
    output: "e"
  - name: "dense-5-7"
    input: {s: "3022"}
    output: "22"
  - name: "dense-5-8"
    input: {s: "B73Y"}
    output: "B"
  - name: "dense-5-9"
    input: {s: "JxHJx"}
    output: "J"
  - name: "dense-5-10"
    input: {s: "v1"}
    output: "v"
  - name: "dense-5-11"
    input: {s: "M0U1G"}
    output: "M"
  - name: "dense-5-12"
    input: {s: "WN"}
    output: "W"
  - name: "dense-5-13"
    input: {s: "00011"}
    output: "000"
  - name: "dense-5-14"
    input: {s: "HPW"}
    output: "H"
  - name: "dense-5-15"
    input: {s: "11X1"}
    output: "1X1"
  - name: "dense-5-16"
    input: {s: "02310"}
    output: "0"
  - name: "dense-5-17"
    input: {s: "01101"}
    output: "0110"
  - name: "dense-5-18"
    input: {s: "1m101"}
    output: "1m1"
  - name: "dense-5-19"
    input: {s: "Au50"}
    output: "A"
  - name: "dense-5-20"
    input: {s: "Pat"}
    output: "P"
  - name: "dense-5-21"
    input: {s: "01123"}
    output: "11"
  - name: "dense-5-22"
    input: {s: "11111"}
    output: "11111"
  - name: "dense-5-23"
    input: {s: "1X3"}
    output: "1"
  - name: "dense-5-24"
    input: {s: "7Y0"}
    output: "7"
  - name: "dense-5-25"
    input: {s: "3122"}
    output: "22"
  - name: "dense-5-26"
    input: {s: "CN"}
    output: "C"
  - name: "dense-5-27"
    input: {s: "332"}
    output: "33"
  - name: "dense-5-28"
    input: {s: "A"}
    output: "A"
  - name: "dense-5-29"
    input: {s: "Bnji"}
    output: "B"
  - name: "dense-5-30"
    input: {s: "lpz"}
    output: "l"
  - name: "dense-5-31"
    input: {s: "W9R"}
    output: "W"
  - name: "dense-5-32"
    input: {s: "88888"}
    output: "88888"
  - name: "dense-5-33"
    input: {s: "0fff0"}
    output: "0fff0"
  - name: "dense-5-34"
    input: {s: "123"}
    output: "1"
  - name: "dense-5-35"
    input: {s: "d100"}
    output: "00"
  - name: "dense-5-36"
    input: {s: "pppp"}
    output: "pppp"
  - name: "dense-5-37"
    input: {s: "3i"}
    output: "3"
  - name: "dense-5-38"
    input: {s: "3011"}
    output: "11"
  - name: "dense-5-39"
    input: {s: "OzEJp"}
    output: "O"
  - name: "dense-5-40"
    input: {s: "301"}
    output: "3"
  - name: "dense-5-41"
    input: {s: "11wA"}
    output: "11"
  - name: "dense-5-42"
    input: {s: "11000"}
    output: "000"
  - name: "dense-5-43"
    input: {s: "09090"}
    output: "09090"
  - name: "dense-5-44"
    input: {s: "0123"}
    output: "0"
  - name: "dense-5-45"
    input: {s: "EFGHI"}
    output: "E"
  - name: "dense-5-46"
    input: {s: "o1o0o"}
    output: "o1o"
  - name: "dense-5-47"
    input: {s: "32"}
    output: "3"
  - name: "dense-5-48"
    input: {s: "KKKK"}
    output: "KKKK"
  - name: "dense-5-49"
    input: {s: "8"}
    output: "8"
  - name: "dense-5-50"
    input: {s: "10010"}
    output: "1001"
  - name: "dense-9-1"
    input: {s: "00012"}
    output: "000"
  - name: "dense-9-2"
    input: {s: "0UU0"}
    output: "0UU0"
  - name: "dense-9-3"
    input: {s: "Ycgiossy"}
    output: "ss"
  - name: "dense-9-4"
    input: {s: "DKem"}
    output: "D"
  - name: "dense-9-5"
    input: {s: "ra"}
    output: "r"
  - name: "dense-9-6"
    input: {s: "gkfloih"}
    output: "g"
  - name: "dense-9-7"
    input: {s: "001111222"}
    output: "1111"
  - name: "dense-9-8"
    input: {s: "prrVWM"}
    output: "rr"
  - name: "dense-9-9"
    input: {s: "111111111"}
    output: "111111111"
  - name: "dense-9-10"
    input: {s: "1101dd01"}
    output: "101"
  - name: "dense-9-11"
    input: {s: "Jf2V"}
    output: "J"
  - name: "dense-9-12"
    input: {s: "o11011ooo"}
    output: "o11011o"
  - name: "dense-9-13"
    input: {s: "0044"}
    output: "00"
  - name: "dense-9-14"
    input: {s: "w"}
    output: "w"
  - name: "dense-9-15"
    input: {s: "11111110"}
    output: "1111111"
  - name: "dense-9-16"
    input: {s: "00ppp"}
    output: "ppp"
  - name: "dense-9-17"
    input: {s: "0000003"}
    output: "000000"
  - name: "dense-9-18"
    input: {s: "VVVVVVVVp"}
    output: "VVVVVVVV"
  - name: "dense-9-19"
    input: {s: "210012"}
    output: "210012"
  - name: "dense-9-20"
    input: {s: "8924637"}
    output: "8"
  - name: "dense-9-21"
    input: {s: "5555000"}
    output: "5555"
  - name: "dense-9-22"
    input: {s: "1j11j11j0"}
    output: "j11j11j"
  - name: "dense-9-23"
    input: {s: "221001211"}
    output: "210012"
  - name: "dense-9-24"
    input: {s: "75K"}
    output: "7"
  - name: "dense-9-25"
    input: {s: "UUUU0"}
    output: "UUUU"
  - name: "dense-9-26"
    input: {s: "001S00155"}
    output: "00"
  - name: "dense-9-27"
    input: {s: "oTy"}
    output: "o"
  - name: "dense-9-28"
    input: {s: "1M0I0M01X"}
    output: "M0I0M"
  - name: "dense-9-29"
    input: {s: "032A5694"}
    output: "0"
  - name: "dense-9-30"
    input: {s: "vucEHmgKx"}
    output: "v"
  - name: "dense-9-31"
    input: {s: "Ae37"}
    output: "A"
  - name: "dense-9-32"
    input: {s: "1kKkVk"}
    output: "kKk"
  - name: "dense-9-33"
    input: {s: "1001011"}
    output: "1001"
  - name: "dense-9-34"
    input: {s: "701635"}
    output: "7"
  - name: "dense-9-35"
    input: {s: "41024251"}
    output: "242"
  - name: "dense-9-36"
    input: {s: "0KLQXYgl"}
    output: "0"
  - name: "dense-9-37"
    input: {s: "0111156"}
    output: "1111"
  - name: "dense-9-38"
    input: {s: "542221000"}
    output: "222"
  - name: "dense-9-39"
    input: {s: "3333333"}
    output: "3333333"
  - name: "dense-9-40"
    input: {s: "10100110"}
    output: "1001"
  - name: "dense-9-41"
    input: {s: "KLMNOPQR"}
    output: "K"
  - name: "dense-9-42"
    input: {s: "111N0"}
    output: "111"
  - name: "dense-9-43"
    input: {s: "0000000"}
    output: "0000000"
  - name: "dense-9-44"
    input: {s: "89ABCDEFG"}
    output: "8"
  - name: "dense-9-45"
    input: {s: "Fvzd8"}
    output: "F"
  - name: "dense-9-46"
    input: {s: "2Ia0iv"}
    output: "2"
  - name: "dense-9-47"
    input: {s: "defgh"}
    output: "d"
  - name: "dense-9-48"
    input: {s: "324A9810"}
    output: "3"
  - name: "dense-9-49"
    input: {s: "usvxtrwq"}
    output: "u"
  - name: "dense-9-50"
    input: {s: "wieZQK1"}
    output: "w"
  - name: "dense-9-51"
    input: {s: "m1m1m1m"}
    output: "m1m1m1m"
  - name: "dense-9-52"
    input: {s: "404353233"}
    output: "404"
  - name: "dense-9-53"
    input: {s: "usvwr"}
    output: "u"
  - name: "dense-9-54"
    input: {s: "305334"}
    output: "33"
  - name: "dense-9-55"
    input: {s: "01010"}
    output: "01010"
  - name: "dense-9-56"
    input: {s: "h05ih2z"}
    output: "h"
  - name: "dense-9-57"
    input: {s: "10011111"}
    output: "11111"
  - name: "dense-9-58"
    input: {s: "012101120"}
    output: "01210"
  - name: "dense-9-59"
    input: {s: "01ggg"}
    output: "ggg"
  - name: "dense-9-60"
    input: {s: "00000000"}
    output: "00000000"
  - name: "dense-9-61"
    input: {s: "169Fjmn"}
    output: "1"
  - name: "dense-9-62"
    input: {s: "123456789"}
    output: "1"
  - name: "dense-9-63"
    input: {s: "100101100"}
    output: "1001"
  - name: "dense-9-64"
    input: {s: "glqn"}
    output: "g"
  - name: "dense-9-65"
    input: {s: "7RDosYgFn"}
    output: "7"
  - name: "dense-9-66"
    input: {s: "JJJJ"}
    output: "JJJJ"
  - name: "dense-9-67"
    input: {s: "111011111"}
    output: "1110111"
  - name: "dense-9-68"
    input: {s: "QeUdN"}
    output: "Q"
  - name: "dense-9-69"
    input: {s: "cczdx"}
    output: "cc"
  - name: "dense-9-70"
    input: {s: "1v10"}
    output: "1v1"
  - name: "dense-9-71"
    input: {s: "440112"}
    output: "44"
  - name: "dense-9-72"
    input: {s: "1c"}
    output: "1"
  - name: "dense-9-73"
    input: {s: "3333330"}
    output: "333333"
  - name: "dense-9-74"
    input: {s: "EEEEEEEE"}
    output: "EEEEEEEE"
  - name: "dense-9-75"
    input: {s: "13522"}
    output: "22"
  - name: "dense-9-76"
    input: {s: "q1oqc0cc1"}
    output: "c0c"
  - name: "dense-9-77"
    input: {s: "22221"}
    output: "2222"
  - name: "dense-9-78"
    input: {s: "FAGIH8DB"}
    output: "F"
  - name: "dense-9-79"
    input: {s: "sGbhlIGvx"}
    output: "s"
  - name: "dense-9-80"
    input: {s: "ebYcWgdX"}
    output: "e"
  - name: "dense-9-81"
    input: {s: "2112"}
    output: "2112"
  - name: "dense-9-82"
    input: {s: "ZZZZZZZC"}
    output: "ZZZZZZZ"
  - name: "dense-9-83"
    input: {s: "1111111"}
    output: "1111111"
  - name: "dense-9-84"
    input: {s: "100000"}
    output: "00000"
  - name: "dense-9-85"
    input: {s: "xxxx110"}
    output: "xxxx"
  - name: "dense-9-86"
    input: {s: "16GLOZkby"}
    output: "1"
  - name: "dense-9-87"
    input: {s: "juxNgTL"}
    output: "j"
  - name: "dense-9-88"
    input: {s: "JTYYTJ"}
    output: "JTYYTJ"
  - name: "dense-9-89"
    input: {s: "5EIVYu"}
    output: "5"
  - name: "dense-9-90"
    input: {s: "5221"}
    output: "22"
  - name: "dense-9-91"
    input: {s: "01Qdddmd"}
    output: "ddd"
  - name: "dense-9-92"
    input: {s: "3150"}
    output: "3"
  - name: "dense-9-93"
    input: {s: "70140xx70"}
    output: "xx"
  - name: "dense-9-94"
    input: {s: "442442442"}
    output: "44244244"
  - name: "dense-9-95"
    input: {s: "4zaTDIjSL"}
    output: "4"
  - name: "dense-9-96"
    input: {s: "TTV84"}
    output: "TT"
  - name: "dense-9-97"
    input: {s: "UU1e0ee41"}
    output: "e0e"
  - name: "dense-9-98"
    input: {s: "101111110"}
    output: "01111110"
  - name: "dense-9-99"
    input: {s: "x01x01x0"}
    output: "x"
  - name: "dense-9-100"
    input: {s: "111jj0yjj"}
    output: "111"
  - name: "edges-7-1"
    input: {s: "GKMeqt"}
    output: "G"
  - name: "edges-7-2"
    input: {s: "sssssss"}
    output: "sssssss"
  - name: "edges-7-3"
    input: {s: "4ZAZ90"}
    output: "ZAZ"
  - name: "edges-7-4"
    input: {s: "0Zuvvz"}
    output: "vv"
  - name: "edges-7-5"
    input: {s: "qeh"}
    output: "q"
  - name: "edges-7-6"
    input: {s: "GGGFAA0"}
    output: "GGG"
  - name: "edges-7-7"
    input: {s: "o"}
    output: "o"
  - name: "edges-7-8"
    input: {s: "RONQTS"}
    output: "R"
  - name: "edges-7-9"
    input: {s: "vav"}
    output: "vav"
  - name: "edges-7-10"
    input: {s: "dhEC"}
    output: "d"
  - name: "edges-7-11"
    input: {s: "5243"}
    output: "5"
  - name: "edges-7-12"
    input: {s: "OOPPP"}
    output: "PPP"
  - name: "edges-7-13"
    input: {s: "MMMMM"}
    output: "MMMMM"
  - name: "edges-7-14"
    input: {s: "a00aa0Z"}
    output: "a00a"
  - name: "edges-7-15"
    input: {s: "fghij"}
    output: "f"
  - name: "edges-7-16"
    input: {s: "zVUA9W"}
    output: "z"
  - name: "edges-7-17"
    input: {s: "ONPa9ON"}
    output: "O"
  - name: "edges-7-18"
    input: {s: "9kii0"}
    output: "ii"
  - name: "edges-7-19"
    input: {s: "6"}
    output: "6"
  - name: "edges-7-20"
    input: {s: "qz0pr"}
    output: "q"
  - name: "edges-7-21"
    input: {s: "9"}
    output: "9"
  - name: "edges-7-22"
    input: {s: "NNNzNNN"}
    output: "NNNzNNN"
  - name: "edges-7-23"
    input: {s: "X0"}
    output: "X"
  - name: "edges-7-24"
    input: {s: "8A9DC"}
    output: "8"
  - name: "edges-7-25"
    input: {s: "PUW"}
    output: "P"
  - name: "edges-7-26"
    input: {s: "I60T"}
    output: "I"
  - name: "edges-7-27"
    input: {s: "0110100"}
    output: "0110"
  - name: "edges-7-28"
    input: {s: "9MNAOz9"}
    output: "9"
  - name: "edges-7-29"
    input: {s: "vbCosM"}
    output: "v"
  - name: "edges-7-30"
    input: {s: "zCSSCz"}
    output: "zCSSCz"
  - name: "edges-7-31"
    input: {s: "AJZLK"}
    output: "A"
  - name: "edges-7-32"
    input: {s: "wwwwww"}
    output: "wwwwww"
  - name: "edges-7-33"
    input: {s: "AZZ"}
    output: "ZZ"
  - name: "edges-7-34"
    input: {s: "sfK"}
    output: "s"
  - name: "edges-7-35"
    input: {s: "9ba0Z"}
    output: "9"
  - name: "edges-7-36"
    input: {s: "9AA0FEF"}
    output: "FEF"
  - name: "edges-7-37"
    input: {s: "6075z6"}
    output: "6"
  - name: "edges-7-38"
    input: {s: "aA"}
    output: "a"
  - name: "edges-7-39"
    input: {s: "zd"}
    output: "z"
  - name: "edges-7-40"
    input: {s: "9Zz9QZ"}
    output: "9"
  - name: "edges-7-41"
    input: {s: "MeptsUw"}
    output: "M"
  - name: "edges-7-42"
    input: {s: "RHjjkt"}
    output: "jj"
  - name: "edges-7-43"
    input: {s: "qsFFj5"}
    output: "FF"
  - name: "edges-7-44"
    input: {s: "bc"}
    output: "b"
  - name: "edges-7-45"
    input: {s: "lZO550"}
    output: "55"
  - name: "edges-7-46"
    input: {s: "a08z7a9"}
    output: "a"
  - name: "edges-7-47"
    input: {s: "HF9"}
    output: "H"
  - name: "edges-7-48"
    input: {s: "0Oa"}
    output: "0"
  - name: "edges-7-49"
    input: {s: "zzzzzz"}
    output: "zzzzzz"
  - name: "edges-7-50"
    input: {s: "GF"}
    output: "G"
  - name: "dense-16-1"
    input: {s: "1001011001101001"}
    output: "1001011001101001"
  - name: "dense-16-2"
    input: {s: "000Tbvv"}
    output: "000"
  - name: "dense-16-3"
    input: {s: "402EG78DCF5B"}
    output: "4"
  - name: "dense-16-4"
    input: {s: "q016qq00q00q"}
    output: "q00q00q"
  - name: "dense-16-5"
    input: {s: "GW"}
    output: "G"
  - name: "dense-16-6"
    input: {s: "101111d0000MR"}
    output: "1111"
  - name: "dense-16-7"
    input: {s: "8888888888"}
    output: "8888888888"
  - name: "dense-16-8"
    input: {s: "011Tlyyyyyy"}
    output: "yyyyyy"
  - name: "dense-16-9"
    input: {s: "34489CELMPPghq"}
    output: "44"
  - name: "dense-16-10"
    input: {s: "2I1IM22MI1I2"}
    output: "2I1IM22MI1I2"
  - name: "dense-16-11"
    input: {s: "fqk5V"}
    output: "f"
  - name: "dense-16-12"
    input: {s: "DY1YYDD0Y0D11"}
    output: "D0Y0D"
  - name: "dense-16-13"
    input: {s: "3302320311012"}
    output: "3023203"
  - name: "dense-16-14"
    input: {s: "Iz"}
    output: "I"
  - name: "dense-16-15"
    input: {s: "00201"}
    output: "020"
  - name: "dense-16-16"
    input: {s: "616"}
    output: "616"
  - name: "dense-16-17"
    input: {s: "11l0l01l"}
    output: "l0l"
  - name: "dense-16-18"
    input: {s: "100200000"}
    output: "00200"
  - name: "dense-16-19"
    input: {s: "01234567"}
    output: "0"
  - name: "dense-16-20"
    input: {s: "1111111111111111"}
    output: "1111111111111111"
  - name: "dense-16-21"
    input: {s: "AA11AA1011"}
    output: "AA11AA"
  - name: "dense-16-22"
    input: {s: "33333333"}
    output: "33333333"
  - name: "dense-16-23"
    input: {s: "333333333333333t"}
    output: "333333333333333"
  - name: "dense-16-24"
    input: {s: "lindqpfhome"}
    output: "l"
  - name: "dense-16-25"
    input: {s: "0hhh0hhhhh"}
    output: "hhh0hhh"
  - name: "dense-16-26"
    input: {s: "001110212111"}
    output: "01110"
  - name: "dense-16-27"
    input: {s: "P1jP11j1P111"}
    output: "1j1"
  - name: "dense-16-28"
    input: {s: "8520446595725"}
    output: "595"
  - name: "dense-16-29"
    input: {s: "R0R00R0R"}
    output: "R0R00R0R"
  - name: "dense-16-30"
    input: {s: "11110"}
    output: "1111"
  - name: "dense-16-31"
    input: {s: "eee10xR14R14"}
    output: "eee"
  - name: "dense-16-32"
    input: {s: "oRR8FZoW66uzANN"}
    output: "RR"
  - name: "dense-16-33"
    input: {s: "YYYYY"}
    output: "YYYYY"
  - name: "dense-16-34"
    input: {s: "9R1EYHRD5mkI"}
    output: "9"
  - name: "dense-16-35"
    input: {s: "lOfmNoImHu7QWH7"}
    output: "l"
  - name: "dense-16-36"
    input: {s: "3649757034787136"}
    output: "757"
  - name: "dense-16-37"
    input: {s: "bb1bb10bbb0bb10b"}
    output: "bb1bb"
  - name: "dense-16-38"
    input: {s: "210000000"}
    output: "0000000"
  - name: "dense-16-39"
    input: {s: "1l06o0o66o0o60l1"}
    output: "1l06o0o66o0o60l1"
  - name: "dense-16-40"
    input: {s: "0000000000000000"}
    output: "0000000000000000"
  - name: "dense-60-1"
    input: {s: "IRVA2CHBFREPAK5SDP6DK1JSKIS9QFAL0IVH9CU07L9"}
    output: "I"
  - name: "dense-60-2"
    input: {s: "KLMNOPQRSTUVWXYZabc"}
    output: "K"
  - name: "dense-60-3"
    input: {s: "HIJKLMNOP"}
    output: "H"
  - name: "dense-60-4"
    input: {s: "010ww0w00w1AA01AA11w0A0000Aww00Aw0A1"}
    output: "A0000A"
  - name: "dense-60-5"
    input: {s: "uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu"}
    output: "uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu"
  - name: "dense-60-6"
    input: {s: "7Xkg2peGmzdeyBmlYpfcWe5XF8a09dhDcQSrau8e4zO6f1A"}
    output: "7"
  - name: "dense-60-7"
    input: {s: "33202110333121332321313102221322000332121213212010203121"}
    output: "3312133"
  - name: "dense-60-8"
    input: {s: "9dwDey07Dq2ye8ZuvGyiuDXOlC3rp6a3srQmta"}
    output: "9"
  - name: "dense-60-9"
    input: {s: "110111110101111101101110111011110111000110111110011"}
    output: "1101111101011111011"
  - name: "dense-60-10"
    input: {s: "aaaaaaaaaaaaaa"}
    output: "aaaaaaaaaaaaaa"
  - name: "dense-60-11"
    input: {s: "222222222222222222222222222222222"}
    output: "222222222222222222222222222222222"
  - name: "dense-60-12"
    input: {s: "9V54aizkIeNc"}
    output: "9"
  - name: "dense-60-13"
    input: {s: "222222222222222222222222222222222222222222222222222222"}
    output: "222222222222222222222222222222222222222222222222222222"
  - name: "dense-60-14"
    input: {s: "0h00011mh0010011h0m0hm1m1h1111hh010mmh0hhmh1m101m00h010m01m1"}
    output: "h1111h"
  - name: "dense-60-15"
    input: {s: "1001011001101001011010011001011001101001100101101001"}
    output: "1001011010011001011001101001100101101001"
  - name: "dense-60-16"
    input: {s: "00000000100000000G000000GGGG1111"}
    output: "00000000100000000"
  - name: "dense-60-17"
    input: {s: "001110010001110001100001110101010100000100110110"}
    output: "10001110001"
  - name: "dense-60-18"
    input: {s: "9q911qv1090v901v011111v99v111110v109v0901vq119q9"}
    output: "9q911qv1090v901v011111v99v111110v109v0901vq119q9"
  - name: "dense-60-19"
    input: {s: "030132300323122322030222310021223203030033001203023021202"}
    output: "1323003231"
  - name: "dense-60-20"
    input: {s: "jjjjjjjjjjjjjjjjjjjjjjjjjjj"}
    output: "jjjjjjjjjjjjjjjjjjjjjjjjjjj"
  - name: "largest-1000-1"
    generate: {with: largest, size: 1000, seed: 1000001, digest: 9f5ef94e5c155863b22dd7983a61d77d}
    output: "87Z78"
  - name: "largest-1000-2"
    generate: {with: largest, size: 1000, seed: 1000002, digest: b1f0636d88f7b5203bb4872e10a2b012}
    output: "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz"
  - name: "largest-1000-3"
    generate: {with: largest, size: 1000, seed: 1000003, digest: 72f7520bb806926da64dd92ea37d4dbe}
    output: "44444444444444444444444"
  - name: "largest-1000-4"
    generate: {with: largest, size: 1000, seed: 1000004, digest: c38e657e80b8710f69e4e881f9977477}
    output: "YYYYYYYYYYYYYYYYYYYYYYYYYY"
  - name: "largest-1000-5"
    generate: {with: largest, size: 1000, seed: 1000005, digest: cb66ca1316b29acec89457cdcf139baf}
    output: "000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
  - name: "thue_morse-512-1"
    input: {s: "abbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaab"}
    output: "abbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababba"
  - name: "thue_morse-1000-1"
    generate: {with: thue_morse, size: 1000, seed: 1000001, digest: c606f3408bfadbb9157ac119ab768e1f}
    output: "abbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababba"
