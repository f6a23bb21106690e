# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-3-1"
    input: {strs: ["\\\"", ",\"\"", "\""]}
    output: ["\\\"", ",\"\"", "\""]
  - name: "generate-3-2"
    input: {strs: ["]", ",',"]}
    output: ["]", ",',"]
  - name: "generate-3-3"
    input: {strs: [",,"]}
    output: [",,"]
  - name: "generate-3-4"
    input: {strs: ["\\#", "\\\\#"]}
    output: ["\\#", "\\\\#"]
  - name: "generate-3-5"
    input: {strs: ["\\\\#", "##\\", ""]}
    output: ["\\\\#", "##\\", ""]
  - name: "generate-3-6"
    input: {strs: ["b", "aaa", "b"]}
    output: ["b", "aaa", "b"]
  - name: "generate-3-7"
    input: {strs: ["aa"]}
    output: ["aa"]
  - name: "generate-3-8"
    input: {strs: ["_$_"]}
    output: ["_$_"]
  - name: "generate-3-9"
    input: {strs: ["\""]}
    output: ["\""]
  - name: "generate-3-10"
    input: {strs: ["%&2"]}
    output: ["%&2"]
  - name: "generate-3-11"
    input: {strs: ["1", "11", "910"]}
    output: ["1", "11", "910"]
  - name: "generate-3-12"
    input: {strs: ["", "", "#"]}
    output: ["", "", "#"]
  - name: "generate-3-13"
    input: {strs: ["$-$", "", "$$"]}
    output: ["$-$", "", "$$"]
  - name: "generate-3-14"
    input: {strs: ["", "]]["]}
    output: ["", "]]["]
  - name: "generate-3-15"
    input: {strs: ["", "["]}
    output: ["", "["]
  - name: "generate-3-16"
    input: {strs: [";", ";;:", ":;"]}
    output: [";", ";;:", ":;"]
  - name: "generate-3-17"
    input: {strs: ["1", ":/", "1//"]}
    output: ["1", ":/", "1//"]
  - name: "generate-3-18"
    input: {strs: ["C2%", "CC", "%2C"]}
    output: ["C2%", "CC", "%2C"]
  - name: "generate-3-19"
    input: {strs: ["\e", "\x11_\x7F"]}
    output: ["\e", "\x11_\x7F"]
  - name: "generate-3-20"
    input: {strs: ["", "b"]}
    output: ["", "b"]
  - name: "generate-3-21"
    input: {strs: [",\",", "\"", "\""]}
    output: [",\",", "\"", "\""]
  - name: "generate-3-22"
    input: {strs: ["[''", "['", "['"]}
    output: ["[''", "['", "['"]
  - name: "generate-3-23"
    input: {strs: ["99"]}
    output: ["99"]
  - name: "generate-3-24"
    input: {strs: ["/:1", "1", ""]}
    output: ["/:1", "1", ""]
  - name: "generate-3-25"
    input: {strs: ["C%", "", ""]}
    output: ["C%", "", ""]
  - name: "generate-3-26"
    input: {strs: ["\\\\#", "##"]}
    output: ["\\\\#", "##"]
  - name: "generate-3-27"
    input: {strs: [":", "", ";;"]}
    output: [":", "", ";;"]
  - name: "generate-3-28"
    input: {strs: ["2%%"]}
    output: ["2%%"]
  - name: "generate-3-29"
    input: {strs: ["#\\"]}
    output: ["#\\"]
  - name: "generate-3-30"
    input: {strs: ["\f!\x1C"]}
    output: ["\f!\x1C"]
  - name: "generate-3-31"
    input: {strs: ["\",\\", "", "\"\""]}
    output: ["\",\\", "", "\"\""]
  - name: "generate-3-32"
    input: {strs: ["#\\", "##"]}
    output: ["#\\", "##"]
  - name: "generate-3-33"
    input: {strs: ["", "\n\n\t", ""]}
    output: ["", "\n\n\t", ""]
  - name: "generate-3-34"
    input: {strs: ["bbb", "ba"]}
    output: ["bbb", "ba"]
  - name: "generate-3-35"
    input: {strs: ["0", "2"]}
    output: ["0", "2"]
  - name: "generate-3-36"
    input: {strs: ["R&x"]}
    output: ["R&x"]
  - name: "generate-3-37"
    input: {strs: ["/1/", "/:1"]}
    output: ["/1/", "/:1"]
  - name: "generate-3-38"
    input: {strs: [";;;", "::", ";"]}
    output: [";;;", "::", ";"]
  - name: "generate-3-39"
    input: {strs: ["#", ""]}
    output: ["#", ""]
  - name: "generate-3-40"
    input: {strs: ["0"]}
    output: ["0"]
  - name: "generate-3-41"
    input: {strs: ["\t\n "]}
    output: ["\t\n "]
  - name: "generate-3-42"
    input: {strs: ["1", "01", "1"]}
    output: ["1", "01", "1"]
  - name: "generate-3-43"
    input: {strs: ["", ":/"]}
    output: ["", ":/"]
  - name: "generate-3-44"
    input: {strs: ["]"]}
    output: ["]"]
  - name: "generate-3-45"
    input: {strs: [" ", "\t", ""]}
    output: [" ", "\t", ""]
  - name: "generate-3-46"
    input: {strs: ["sio"]}
    output: ["sio"]
  - name: "generate-3-47"
    input: {strs: ["\\", "\","]}
    output: ["\\", "\","]
  - name: "generate-3-48"
    input: {strs: ["ab", "b", "ab"]}
    output: ["ab", "b", "ab"]
  - name: "generate-3-49"
    input: {strs: ["", "##0", "0"]}
    output: ["", "##0", "0"]
  - name: "generate-3-50"
    input: {strs: ["\"\"\\", "\","]}
    output: ["\"\"\\", "\","]
  - name: "generate-3-51"
    input: {strs: [" ", "\n\n", "  "]}
    output: [" ", "\n\n", "  "]
  - name: "generate-3-52"
    input: {strs: ["", "2&", "&%2"]}
    output: ["", "2&", "&%2"]
  - name: "generate-3-53"
    input: {strs: ["##\\", "#"]}
    output: ["##\\", "#"]
  - name: "generate-3-54"
    input: {strs: ["//:"]}
    output: ["//:"]
  - name: "generate-3-55"
    input: {strs: ["901", "91", "9"]}
    output: ["901", "91", "9"]
  - name: "generate-3-56"
    input: {strs: ["022", "10", ""]}
    output: ["022", "10", ""]
  - name: "generate-3-57"
    input: {strs: ["01#"]}
    output: ["01#"]
  - name: "generate-3-58"
    input: {strs: ["/:1"]}
    output: ["/:1"]
  - name: "generate-3-59"
    input: {strs: ["a", "bb"]}
    output: ["a", "bb"]
  - name: "generate-3-60"
    input: {strs: ["bb", "bab", "baa"]}
    output: ["bb", "bab", "baa"]
  - name: "generate-3-61"
    input: {strs: ["0", "#0#", "#"]}
    output: ["0", "#0#", "#"]
  - name: "generate-3-62"
    input: {strs: ["%&C", "%2C", "2C%"]}
    output: ["%&C", "%2C", "2C%"]
  - name: "generate-3-63"
    input: {strs: ["::", "", ":;"]}
    output: ["::", "", ":;"]
  - name: "generate-3-64"
    input: {strs: ["", ";::", ";"]}
    output: ["", ";::", ";"]
  - name: "generate-3-65"
    input: {strs: ["\x0F\x1F"]}
    output: ["\x0F\x1F"]
  - name: "generate-3-66"
    input: {strs: [":1/", "/", ""]}
    output: [":1/", "/", ""]
  - name: "generate-3-67"
    input: {strs: ["|", ""]}
    output: ["|", ""]
  - name: "generate-3-68"
    input: {strs: ["", ""]}
    output: ["", ""]
  - name: "generate-3-69"
    input: {strs: ["_$"]}
    output: ["_$"]
  - name: "generate-3-70"
    input: {strs: ["0", "", "20"]}
    output: ["0", "", "20"]
  - name: "generate-3-71"
    input: {strs: ["/", ":/", "/:"]}
    output: ["/", ":/", "/:"]
  - name: "generate-3-72"
    input: {strs: ["][", "',[", "]]"]}
    output: ["][", "',[", "]]"]
  - name: "generate-3-73"
    input: {strs: ["][]"]}
    output: ["][]"]
  - name: "generate-3-74"
    input: {strs: ["", "\n\t\t", ""]}
    output: ["", "\n\t\t", ""]
  - name: "generate-3-75"
    input: {strs: ["", "aa", ""]}
    output: ["", "aa", ""]
  - name: "generate-3-76"
    input: {strs: ["###", "##", "##\\"]}
    output: ["###", "##", "##\\"]
  - name: "generate-3-77"
    input: {strs: ["211"]}
    output: ["211"]
  - name: "generate-3-78"
    input: {strs: ["\x10\x03", "42"]}
    output: ["\x10\x03", "42"]
  - name: "generate-3-79"
    input: {strs: ["#", "##", ""]}
    output: ["#", "##", ""]
  - name: "generate-3-80"
    input: {strs: ["0", "191", "10"]}
    output: ["0", "191", "10"]
  - name: "generate-3-81"
    input: {strs: ["[", "]"]}
    output: ["[", "]"]
  - name: "generate-3-82"
    input: {strs: ["&", ""]}
    output: ["&", ""]
  - name: "generate-3-83"
    input: {strs: ["=O>", "0E", ""]}
    output: ["=O>", "0E", ""]
  - name: "generate-3-84"
    input: {strs: ["\x10.\x18", "0C", "\a"]}
    output: ["\x10.\x18", "0C", "\a"]
  - name: "generate-3-85"
    input: {strs: ["5", "Pv"]}
    output: ["5", "Pv"]
  - name: "generate-3-86"
    input: {strs: ["_|_"]}
    output: ["_|_"]
  - name: "generate-3-87"
    input: {strs: [";;:", ";;", ""]}
    output: [";;:", ";;", ""]
  - name: "generate-3-88"
    input: {strs: ["abb"]}
    output: ["abb"]
  - name: "generate-3-89"
    input: {strs: ["111", ":1:"]}
    output: ["111", ":1:"]
  - name: "generate-3-90"
    input: {strs: ["", ";", ""]}
    output: ["", ";", ""]
  - name: "generate-3-91"
    input: {strs: ["\"\\\\", ""]}
    output: ["\"\\\\", ""]
  - name: "generate-3-92"
    input: {strs: [";:", ":"]}
    output: [";:", ":"]
  - name: "generate-3-93"
    input: {strs: ["190"]}
    output: ["190"]
  - name: "generate-3-94"
    input: {strs: [":", "", "::;"]}
    output: [":", "", "::;"]
  - name: "generate-3-95"
    input: {strs: ["\n", ""]}
    output: ["\n", ""]
  - name: "generate-3-96"
    input: {strs: ["\\,\""]}
    output: ["\\,\""]
  - name: "generate-3-97"
    input: {strs: ["1"]}
    output: ["1"]
  - name: "generate-3-98"
    input: {strs: ["", "|"]}
    output: ["", "|"]
  - name: "generate-3-99"
    input: {strs: [",\\", ",\\\\", ""]}
    output: [",\\", ",\\\\", ""]
  - name: "generate-3-100"
    input: {strs: ["\n \t", "\t"]}
    output: ["\n \t", "\t"]
  - name: "generate-6-1"
    input: {strs: ["_-|"]}
    output: ["_-|"]
  - name: "generate-6-2"
    input: {strs: [",\\,", "", "\\\\\\\""]}
    output: [",\\,", "", "\\\\\\\""]
  - name: "generate-6-3"
    input: {strs: ["", "__$-", "", "-_|-$", "--|"]}
    output: ["", "__$-", "", "-_|-$", "--|"]
  - name: "generate-6-4"
    input: {strs: ["']]]", ",[[,", "],"]}
    output: ["']]]", ",[[,", "],"]
  - name: "generate-6-5"
    input: {strs: ["2", "#2", "010", "11#", "", "1#0"]}
    output: ["2", "#2", "010", "11#", "", "1#0"]
  - name: "generate-6-6"
    input: {strs: ["&%C", "&C2%%", "CCC", "%"]}
    output: ["&%C", "&C2%%", "CCC", "%"]
  - name: "generate-6-7"
    input: {strs: [":1/", "::1", "", ""]}
    output: [":1/", "::1", "", ""]
  - name: "generate-6-8"
    input: {strs: [":;"]}
    output: [":;"]
  - name: "generate-6-9"
    input: {strs: ["&C%", "&&CC", "", "C"]}
    output: ["&C%", "&&CC", "", "C"]
  - name: "generate-6-10"
    input: {strs: ["###\\#", "", "#\\#\\#\\"]}
    output: ["###\\#", "", "#\\#\\#\\"]
  - name: "generate-6-11"
    input: {strs: ["\x10h\x16", "", "ui"]}
    output: ["\x10h\x16", "", "ui"]
  - name: "generate-6-12"
    input: {strs: ["&%", "%2", "", "%C%", "&2C%2"]}
    output: ["&%", "%2", "", "%C%", "&2C%2"]
  - name: "generate-6-13"
    input: {strs: ["\x0EY\x15", "~BhR"]}
    output: ["\x0EY\x15", "~BhR"]
  - name: "generate-6-14"
    input: {strs: [":;;;", ":::", ":;;;:"]}
    output: [":;;;", ":::", ":;;;:"]
  - name: "generate-6-15"
    input: {strs: ["1", "199", "1", "19001"]}
    output: ["1", "199", "1", "19001"]
  - name: "generate-6-16"
    input: {strs: ["_|-", "|", "_$-$--", "_-_-||", "|-|-_", "$"]}
    output: ["_|-", "|", "_$-$--", "_-_-||", "|-|-_", "$"]
  - name: "generate-6-17"
    input: {strs: ["\\\"\"", ",\"\\"]}
    output: ["\\\"\"", ",\"\\"]
  - name: "generate-6-18"
    input: {strs: ["11022"]}
    output: ["11022"]
  - name: "generate-6-19"
    input: {strs: ["\rr %\x11\x10", "}{m", "d\x19"]}
    output: ["\rr %\x11\x10", "}{m", "d\x19"]
  - name: "generate-6-20"
    input: {strs: ["bab", "a"]}
    output: ["bab", "a"]
  - name: "generate-6-21"
    input: {strs: ["##\\"]}
    output: ["##\\"]
  - name: "generate-6-22"
    input: {strs: [":;", ":;;:;;"]}
    output: [":;", ":;;:;;"]
  - name: "generate-6-23"
    input: {strs: ["[]]", "'''", "[", "'],''", "[]['[,"]}
    output: ["[]]", "'''", "[", "'],''", "[]['[,"]
  - name: "generate-6-24"
    input: {strs: ["", "bba"]}
    output: ["", "bba"]
  - name: "generate-6-25"
    input: {strs: ["11:1/"]}
    output: ["11:1/"]
  - name: "generate-6-26"
    input: {strs: ["$$", "_$|$|-"]}
    output: ["$$", "_$|$|-"]
  - name: "generate-6-27"
    input: {strs: ["_"]}
    output: ["_"]
  - name: "generate-6-28"
    input: {strs: [":/", ":1", ":"]}
    output: [":/", ":1", ":"]
  - name: "generate-6-29"
    input: {strs: ["91991", "", "1"]}
    output: ["91991", "", "1"]
  - name: "generate-6-30"
    input: {strs: ["]", "]']],", ",][''", "]", ","]}
    output: ["]", "]']],", ",][''", "]", ","]
  - name: "generate-6-31"
    input: {strs: ["", "", "010", "010119", "0109"]}
    output: ["", "", "010", "010119", "0109"]
  - name: "generate-6-32"
    input: {strs: [" \n ", "\t  \n"]}
    output: [" \n ", "\t  \n"]
  - name: "generate-6-33"
    input: {strs: ["\\\\###\\"]}
    output: ["\\\\###\\"]
  - name: "generate-6-34"
    input: {strs: ["990000", ""]}
    output: ["990000", ""]
  - name: "generate-6-35"
    input: {strs: [" \n\t\t\n", "  ", "   ", "\n"]}
    output: [" \n\t\t\n", "  ", "   ", "\n"]
  - name: "generate-6-36"
    input: {strs: [";;::;;"]}
    output: [";;::;;"]
  - name: "generate-6-37"
    input: {strs: ["##\\#\\\\", "#", "#\\\\", "#"]}
    output: ["##\\#\\\\", "#", "#\\\\", "#"]
  - name: "generate-6-38"
    input: {strs: ["", "", ":;;"]}
    output: ["", "", ":;;"]
  - name: "generate-6-39"
    input: {strs: ["1", "1::/1"]}
    output: ["1", "1::/1"]
  - name: "generate-6-40"
    input: {strs: ["\x7F9", "2V", ":F\x02z\\", "8\x14\x15Q\a"]}
    output: ["\x7F9", "2V", ":F\x02z\\", "8\x14\x15Q\a"]
  - name: "generate-6-41"
    input: {strs: ["#0##"]}
    output: ["#0##"]
  - name: "generate-6-42"
    input: {strs: ["//", "/", "1", "////:"]}
    output: ["//", "/", "1", "////:"]
  - name: "generate-6-43"
    input: {strs: ["1/", "", "1:/", "/:11", "1/"]}
    output: ["1/", "", "1:/", "/:11", "1/"]
  - name: "generate-6-44"
    input: {strs: [":/", "", "::", "/:", ":1:///", "/1////"]}
    output: [":/", "", "::", "/:", ":1:///", "/1////"]
  - name: "generate-6-45"
    input: {strs: [",\"\\", "", "", ",,"]}
    output: [",\"\\", "", "", ",,"]
  - name: "generate-6-46"
    input: {strs: ["\",", "\\\"", "\"\\\\", ""]}
    output: ["\",", "\\\"", "\"\\\\", ""]
  - name: "generate-6-47"
    input: {strs: ["1111/:"]}
    output: ["1111/:"]
  - name: "generate-6-48"
    input: {strs: [":", ":::", ";;:", ":"]}
    output: [":", ":::", ";;:", ":"]
  - name: "generate-6-49"
    input: {strs: ["bbaab", "bababb", "", "aaa", "aabb", ""]}
    output: ["bbaab", "bababb", "", "aaa", "aabb", ""]
  - name: "generate-6-50"
    input: {strs: ["10", "#02#", "#0##2", "0##0##"]}
    output: ["10", "#02#", "#0##2", "0##0##"]
  - name: "generate-6-51"
    input: {strs: [";", ":;:;:", "::;", ";", "::;:"]}
    output: [";", ":;:;:", "::;", ";", "::;:"]
  - name: "generate-6-52"
    input: {strs: ["\\", "#\\\\\\", ""]}
    output: ["\\", "#\\\\\\", ""]
  - name: "generate-6-53"
    input: {strs: ["0", "1#1"]}
    output: ["0", "1#1"]
  - name: "generate-6-54"
    input: {strs: ["Cx\x05`0\x1F", " C<q"]}
    output: ["Cx\x05`0\x1F", " C<q"]
  - name: "generate-6-55"
    input: {strs: ["k", ""]}
    output: ["k", ""]
  - name: "generate-6-56"
    input: {strs: ["$$_", "$_$"]}
    output: ["$$_", "$_$"]
  - name: "generate-6-57"
    input: {strs: ["", "bbbb", "babab", "abba", "bab"]}
    output: ["", "bbbb", "babab", "abba", "bab"]
  - name: "generate-6-58"
    input: {strs: ["", "\\\"\","]}
    output: ["", "\\\"\","]
  - name: "generate-6-59"
    input: {strs: ["#", "###20", "2001", "201"]}
    output: ["#", "###20", "2001", "201"]
  - name: "generate-6-60"
    input: {strs: ["[[,", "", "[']],[", "[", ",,"]}
    output: ["[[,", "", "[']],[", "[", ",,"]
  - name: "generate-6-61"
    input: {strs: ["\x166J", ""]}
    output: ["\x166J", ""]
  - name: "generate-6-62"
    input: {strs: ["", "\\\\###\\", "\\\\", ""]}
    output: ["", "\\\\###\\", "\\\\", ""]
  - name: "generate-6-63"
    input: {strs: ["`\a}L", "/UPWLi", "\x02cC;", "+\x19GM"]}
    output: ["`\a}L", "/UPWLi", "\x02cC;", "+\x19GM"]
  - name: "generate-6-64"
    input: {strs: ["'"]}
    output: ["'"]
  - name: "generate-6-65"
    input: {strs: ["", "::", ""]}
    output: ["", "::", ""]
  - name: "generate-6-66"
    input: {strs: ["\",", ",\",,\"", "\",\\", "\"\"", "\",,\\\",", "\"\"\""]}
    output: ["\",", ",\",,\"", "\",\\", "\"\"", "\",,\\\",", "\"\"\""]
  - name: "generate-6-67"
    input: {strs: [",", "", "", ",", "\"\",\\", "\"\","]}
    output: [",", "", "", ",", "\"\",\\", "\"\","]
  - name: "generate-6-68"
    input: {strs: ["1001", "0190"]}
    output: ["1001", "0190"]
  - name: "generate-6-69"
    input: {strs: ["", "#\\#\\\\\\"]}
    output: ["", "#\\#\\\\\\"]
  - name: "generate-6-70"
    input: {strs: [",,\"", "\\\"\\\\", "", "\"\"\\\",", "\\,,\""]}
    output: [",,\"", "\\\"\\\\", "", "\"\"\\\",", "\\,,\""]
  - name: "generate-6-71"
    input: {strs: [":::", "1//1/1", ":1:1"]}
    output: [":::", "1//1/1", ":1:1"]
  - name: "generate-6-72"
    input: {strs: [":/1//:"]}
    output: [":/1//:"]
  - name: "generate-6-73"
    input: {strs: ["\\", "\",,", ""]}
    output: ["\\", "\",,", ""]
  - name: "generate-6-74"
    input: {strs: ["=", "RQ\x10&\n", "\x0E\x05: \x1A"]}
    output: ["=", "RQ\x10&\n", "\x0E\x05: \x1A"]
  - name: "generate-6-75"
    input: {strs: ["aaa", "a", "aaab"]}
    output: ["aaa", "a", "aaab"]
  - name: "generate-6-76"
    input: {strs: ["2%&"]}
    output: ["2%&"]
  - name: "generate-6-77"
    input: {strs: ["_|$|$|", "$|$|", "-$-|", "|-|", "-_"]}
    output: ["_|$|$|", "$|$|", "-$-|", "|-|", "-_"]
  - name: "generate-6-78"
    input: {strs: [",\\\\\\\\\"", "\",\\\"", "", ",\\,"]}
    output: [",\\\\\\\\\"", "\",\\\"", "", ",\\,"]
  - name: "generate-6-79"
    input: {strs: ["\\###", "", "\\\\\\", "#\\##", "\\#", "\\\\"]}
    output: ["\\###", "", "\\\\\\", "#\\##", "\\#", "\\\\"]
  - name: "generate-6-80"
    input: {strs: ["9010"]}
    output: ["9010"]
  - name: "generate-6-81"
    input: {strs: ["aab", "bababa", "bb", "", "abbba", "ababb"]}
    output: ["aab", "bababa", "bb", "", "abbba", "ababb"]
  - name: "generate-6-82"
    input: {strs: ["bab"]}
    output: ["bab"]
  - name: "generate-6-83"
    input: {strs: [":;:", ";::;::", ";;;;;:", ";;;:"]}
    output: [":;:", ";::;::", ";;;;;:", ";;;:"]
  - name: "generate-6-84"
    input: {strs: ["['", ",],", ",", "']]", "][][''"]}
    output: ["['", ",],", ",", "']]", "][][''"]
  - name: "generate-6-85"
    input: {strs: ["   "]}
    output: ["   "]
  - name: "generate-6-86"
    input: {strs: ["\\\\\\#\\", "#\\\\\\\\", "\\\\#", "#\\"]}
    output: ["\\\\\\#\\", "#\\\\\\\\", "\\\\#", "#\\"]
  - name: "generate-6-87"
    input: {strs: ["", "C2", "2&%CC", "", "%%2C", "&%"]}
    output: ["", "C2", "2&%CC", "", "%%2C", "&%"]
  - name: "generate-6-88"
    input: {strs: ["\\\\\""]}
    output: ["\\\\\""]
  - name: "generate-6-89"
    input: {strs: ["#", "\\", "\\##\\\\", ""]}
    output: ["#", "\\", "\\##\\\\", ""]
  - name: "generate-6-90"
    input: {strs: [";;:;", "::;;:;"]}
    output: [";;:;", "::;;:;"]
  - name: "generate-6-91"
    input: {strs: ["\\\"", "\\\"\",", "", "\\\"\\\\,\\"]}
    output: ["\\\"", "\\\"\",", "", "\\\"\\\\,\\"]
  - name: "generate-6-92"
    input: {strs: ["CC%2", "&&%C&"]}
    output: ["CC%2", "&&%C&"]
  - name: "generate-6-93"
    input: {strs: ["/", "11/", "::", "//", "1//1"]}
    output: ["/", "11/", "::", "//", "1//1"]
  - name: "generate-6-94"
    input: {strs: ["$-_||$", "_$$-|"]}
    output: ["$-_||$", "_$$-|"]
  - name: "generate-6-95"
    input: {strs: ["\\", "#\\", "#\\\\\\#", "#\\", "\\####", "#\\"]}
    output: ["\\", "#\\", "#\\\\\\#", "#\\", "\\####", "#\\"]
  - name: "generate-6-96"
    input: {strs: ["##\\", "\\\\#"]}
    output: ["##\\", "\\\\#"]
  - name: "generate-6-97"
    input: {strs: ["%", "CC222%"]}
    output: ["%", "CC222%"]
  - name: "generate-6-98"
    input: {strs: [":", "/:", ":/11"]}
    output: [":", "/:", ":/11"]
  - name: "generate-6-99"
    input: {strs: ["919", ""]}
    output: ["919", ""]
  - name: "generate-6-100"
    input: {strs: ["02##2", "1", "##1", "#110"]}
    output: ["02##2", "1", "##1", "#110"]
  - name: "generate-6-101"
    input: {strs: ["aaa", "a"]}
    output: ["aaa", "a"]
  - name: "generate-6-102"
    input: {strs: ["$--$_$", "$|$-$_"]}
    output: ["$--$_$", "$|$-$_"]
  - name: "generate-6-103"
    input: {strs: ["ab", "bb", "bbaba", "abaab", "a"]}
    output: ["ab", "bb", "bbaba", "abaab", "a"]
  - name: "generate-6-104"
    input: {strs: ["\"\\\",,,", ",,\\", ",,\"\\\\\\", "\"\""]}
    output: ["\"\\\",,,", ",,\\", ",,\"\\\\\\", "\"\""]
  - name: "generate-6-105"
    input: {strs: ["C&22&&", "CC2C", "", "C%"]}
    output: ["C&22&&", "CC2C", "", "C%"]
  - name: "generate-6-106"
    input: {strs: ["100100", "110", "000990", "0109"]}
    output: ["100100", "110", "000990", "0109"]
  - name: "generate-6-107"
    input: {strs: ["", "0"]}
    output: ["", "0"]
  - name: "generate-6-108"
    input: {strs: [",][", "'", "]][,", "", "]]',["]}
    output: [",][", "'", "]][,", "", "]]',["]
  - name: "generate-6-109"
    input: {strs: ["#\\##\\#", "", "\\##\\#\\", "#\\##", "#", ""]}
    output: ["#\\##\\#", "", "\\##\\#\\", "#\\##", "#", ""]
  - name: "generate-6-110"
    input: {strs: ["011#", "2", "##01", "#", "2#022", "010"]}
    output: ["011#", "2", "##01", "#", "2#022", "010"]
  - name: "generate-6-111"
    input: {strs: ["01", "01", "0999", "", "10"]}
    output: ["01", "01", "0999", "", "10"]
  - name: "generate-6-112"
    input: {strs: ["", "\\", "", "#\\", "\\##"]}
    output: ["", "\\", "", "#\\", "\\##"]
  - name: "generate-6-113"
    input: {strs: ["0", "#111"]}
    output: ["0", "#111"]
  - name: "generate-6-114"
    input: {strs: ["###020", "#2200", "", "#", "1111"]}
    output: ["###020", "#2200", "", "#", "1111"]
  - name: "generate-6-115"
    input: {strs: ["abb", "aa", "", "a", "", "bb"]}
    output: ["abb", "aa", "", "a", "", "bb"]
  - name: "generate-6-116"
    input: {strs: ["", "/1:", "11//::", ":/1:1"]}
    output: ["", "/1:", "11//::", ":/1:1"]
  - name: "generate-6-117"
    input: {strs: ["baaba", "a", "aaa", "babb", ""]}
    output: ["baaba", "a", "aaa", "babb", ""]
  - name: "generate-6-118"
    input: {strs: ["$W$", "V\x16^nA", "$!", "\fR?", "E;Sy", "(1'\e"]}
    output: ["$W$", "V\x16^nA", "$!", "\fR?", "E;Sy", "(1'\e"]
  - name: "generate-6-119"
    input: {strs: ["$$_$$$", "$-_$__", "", ""]}
    output: ["$$_$$$", "$-_$__", "", ""]
  - name: "generate-6-120"
    input: {strs: ["(", "*#", "\x0EN\x06re", ""]}
    output: ["(", "*#", "\x0EN\x06re", ""]
  - name: "generate-6-121"
    input: {strs: ["20###0", "111", "1#2", "2#"]}
    output: ["20###0", "111", "1#2", "2#"]
  - name: "generate-6-122"
    input: {strs: ["%%C&%", "", "2CCCC2", "22%%2&", ""]}
    output: ["%%C&%", "", "2CCCC2", "22%%2&", ""]
  - name: "generate-6-123"
    input: {strs: ["22#112", "102", "112#"]}
    output: ["22#112", "102", "112#"]
  - name: "generate-6-124"
    input: {strs: ["$"]}
    output: ["$"]
  - name: "generate-6-125"
    input: {strs: ["]'''", "'[[,", "]',]''", "'[["]}
    output: ["]'''", "'[[,", "]',]''", "'[["]
  - name: "generate-6-126"
    input: {strs: ["\\,,\\\"\\", "\\\"", "\"", "", "\\", "\"\\\"\""]}
    output: ["\\,,\\\"\\", "\\\"", "\"", "", "\\", "\"\\\"\""]
  - name: "generate-6-127"
    input: {strs: ["", "", "\"\\\\,,", "\"\"\\,\"", "\\,\"", "\\,\"\""]}
    output: ["", "", "\"\\\\,,", "\"\"\\,\"", "\\,\"", "\\,\"\""]
  - name: "generate-6-128"
    input: {strs: ["$_", "_$$", "$_-_-", "_|$-_-", "", "$_|-$$"]}
    output: ["$_", "_$$", "$_-_-", "_|$-_-", "", "$_|-$$"]
  - name: "generate-6-129"
    input: {strs: ["1:::", "::11/", "/:/:::", "", "://", "/"]}
    output: ["1:::", "::11/", "/:/:::", "", "://", "/"]
  - name: "generate-6-130"
    input: {strs: ["://1:", "/:", "::", "::", "1", "1"]}
    output: ["://1:", "/:", "::", "::", "1", "1"]
  - name: "generate-14-1"
    input: {strs: [",,\\,\\\\\\,\\\\\\\"\""]}
    output: [",,\\,\\\\\\,\\\\\\\"\""]
  - name: "generate-14-2"
    input: {strs: ["\t ", "  \t\t", "\t\t", " \t  \n\n\n   ", "\t \n\t\t \t"]}
    output: ["\t ", "  \t\t", "\t\t", " \t  \n\n\n   ", "\t \n\t\t \t"]
  - name: "generate-14-3"
    input: {strs: ["021000", "0#1002", "11##1221#21", "#", "#11#2#22#", "002#2#", "02#20#2012", "", "0##1210#022011", "", "2#0021212", "2222##00011"]}
    output: ["021000", "0#1002", "11##1221#21", "#", "#11#2#22#", "002#2#", "02#20#2012", "", "0##1210#022011", "", "2#0021212", "2222##00011"]
  - name: "generate-14-4"
    input: {strs: ["-|-|-_-_$_--", "|", "_|-|-|--$", "$$_-_", "$|_-$$$_-$$$|", "|_", "|$|-___-||-_", "-", "$_$__-|$_-___-", "_$"]}
    output: ["-|-|-_-_$_--", "|", "_|-|-|--$", "$$_-_", "$|_-$$$_-$$$|", "|_", "|$|-___-||-_", "-", "$_$__-|$_-___-", "_$"]
  - name: "generate-14-5"
    input: {strs: ["bbabababb", "aaa", "bbaaabbba", "baba", "", "abb", "a", "abbbbabbabbb", "bbba"]}
    output: ["bbabababb", "aaa", "bbaaabbba", "baba", "", "abb", "a", "abbbbabbabbb", "bbba"]
  - name: "generate-14-6"
    input: {strs: ["", ",[,'']''[[", "[,['][[,,[,''", "[],[,,,]'", ",[]'[", "',[]]''", "", "']]][',]][,]][", ",", ",'',,[", ",,',',',]'", "]]][,,[,,"]}
    output: ["", ",[,'']''[[", "[,['][[,,[,''", "[],[,,,]'", ",[]'[", "',[]]''", "", "']]][',]][,]][", ",", ",'',,[", ",,',',',]'", "]]][,,[,,"]
  - name: "generate-14-7"
    input: {strs: [":::::1:1:/::", "//", "1", "//://", "/::/11:1:////", "1:1", "/1::11//:11/:1"]}
    output: [":::::1:1:/::", "//", "1", "//://", "/::/11:1:////", "1:1", "/1::11//:11/:1"]
  - name: "generate-14-8"
    input: {strs: ["\\##\\#\\#\\\\\\##", "\\"]}
    output: ["\\##\\#\\#\\\\\\##", "\\"]
  - name: "generate-14-9"
    input: {strs: ["CC&%%2%%%2%&2&", "%&C%%%&C%C&", "&C&C", "%%&&222", "2C%%&&%&CC", "2&&22", "&&2C&C"]}
    output: ["CC&%%2%%%2%&2&", "%&C%%%&C%C&", "&C&C", "%%&&222", "2C%%&&%&CC", "2&&22", "&&2C&C"]
  - name: "generate-14-10"
    input: {strs: ["#\\###"]}
    output: ["#\\###"]
  - name: "generate-14-11"
    input: {strs: ["##\\##\\\\#", "\\\\\\\\\\\\\\", "#\\#\\\\\\\\#\\\\#", "#\\\\#\\", "###\\#\\\\\\####", "##"]}
    output: ["##\\##\\\\#", "\\\\\\\\\\\\\\", "#\\#\\\\\\\\#\\\\#", "#\\\\#\\", "###\\#\\\\\\####", "##"]
  - name: "generate-14-12"
    input: {strs: ["1999919101", "1111110109000", "19", "19999", "099910099111", "9", "90991011911", "991910", "901099991100", "90111919010"]}
    output: ["1999919101", "1111110109000", "19", "19999", "099910099111", "9", "90991011911", "991910", "901099991100", "90111919010"]
  - name: "generate-14-13"
    input: {strs: ["::11//:1//:1:/", "", "", ":///", "//::11/11/::", "/:11/:", ":/", "1/1::11:/:", "//111:1/1", "1::", "1:/1::", ":/:111/11111", "1::/::11/1", ":/://"]}
    output: ["::11//:1//:1:/", "", "", ":///", "//::11/11/::", "/:11/:", ":/", "1/1::11:/:", "//111:1/1", "1::", "1:/1::", ":/:111/11111", "1::/::11/1", ":/://"]
  - name: "generate-14-14"
    input: {strs: ["aabbbb"]}
    output: ["aabbbb"]
  - name: "generate-14-15"
    input: {strs: ["12##2#2202121#", "222011###0100#", "221"]}
    output: ["12##2#2202121#", "222011###0100#", "221"]
  - name: "generate-14-16"
    input: {strs: [":/1::://:///", ":1", "", "1:/:", "1/://1:::", "::1//11/", "///://:1", "1://:/:/1:1"]}
    output: [":/1::://:///", ":1", "", "1:/:", "1/://1:::", "::1//11/", "///://:1", "1://:/:/1:1"]
  - name: "generate-14-17"
    input: {strs: ["%&%%%%&C&CC&", "CCCC2C%%%&2%2", "2C%22%2%%&2%2%", "C", "&&C%C%C&C", "%22&2C&C%", "&%%&22&2", "&&&%C%%C2&C22", "&%&2&C%&2&", "&%C%222&&C%C", "%%%", "&%&&%%C&C"]}
    output: ["%&%%%%&C&CC&", "CCCC2C%%%&2%2", "2C%22%2%%&2%2%", "C", "&&C%C%C&C", "%22&2C&C%", "&%%&22&2", "&&&%C%%C2&C22", "&%&2&C%&2&", "&%C%222&&C%C", "%%%", "&%&&%%C&C"]
  - name: "generate-14-18"
    input: {strs: [":1//::::1/::/"]}
    output: [":1//::::1/::/"]
  - name: "generate-14-19"
    input: {strs: ["2%C&&C&&", "C%2&%2", "%CC%", "&2%%&%%", "C%&C&C&C&%CCC", "2C&&&&", "&C&%2%", "C22%"]}
    output: ["2%C&&C&&", "C%2&%2", "%CC%", "&2%%&%%", "C%&C&C&C&%CCC", "2C&&&&", "&C&%2%", "C22%"]
  - name: "generate-14-20"
    input: {strs: ["#\\##\\#####", "\\#\\##", "#\\", "####\\####\\", "\\\\###\\\\#\\#\\\\\\#", "#\\", "\\\\\\\\\\\\#", "##\\\\#\\", "\\\\\\#", "##\\\\###\\##", "\\#\\\\\\#", "\\\\#\\#\\\\\\#\\\\#\\", "#\\\\##\\#\\", "#\\\\####\\\\\\"]}
    output: ["#\\##\\#####", "\\#\\##", "#\\", "####\\####\\", "\\\\###\\\\#\\#\\\\\\#", "#\\", "\\\\\\\\\\\\#", "##\\\\#\\", "\\\\\\#", "##\\\\###\\##", "\\#\\\\\\#", "\\\\#\\#\\\\\\#\\\\#\\", "#\\\\##\\#\\", "#\\\\####\\\\\\"]
  - name: "generate-14-21"
    input: {strs: [" \n\t\t\n \n \t\t  \n\n", "\n", "", "     \n \n  ", " ", "\n \n\t ", "\n\n\t \n  \t\n", "", "\n \t \n\n\t\t\t\n", " \n \n\n\t\n", "\t\t", "\t \n\t \t\t\t\t \t\n ", "\t \n\t\t \t\t"]}
    output: [" \n\t\t\n \n \t\t  \n\n", "\n", "", "     \n \n  ", " ", "\n \n\t ", "\n\n\t \n  \t\n", "", "\n \t \n\n\t\t\t\n", " \n \n\n\t\n", "\t\t", "\t \n\t \t\t\t\t \t\n ", "\t \n\t\t \t\t"]
  - name: "generate-14-22"
    input: {strs: ["\n\t\t \n", "\n\n \n\t\t\t \t \t \t", "\t \n\n\n\t\t\t \n", "", "\t\t\t "]}
    output: ["\n\t\t \n", "\n\n \n\t\t\t \t \t \t", "\t \n\n\n\t\t\t \n", "", "\t\t\t "]
  - name: "generate-14-23"
    input: {strs: ["\n \t\n \n  \n\t", " ", " \t\n \t\n\n \t  \n", " \n \n\t\t"]}
    output: ["\n \t\n \n  \n\t", " ", " \t\n \t\n\n \t  \n", " \n \n\t\t"]
  - name: "generate-14-24"
    input: {strs: ["],],''',,,',[]", "],[]'',]]''][", "],''["]}
    output: ["],],''',,,',[]", "],[]'',]]''][", "],''["]
  - name: "generate-14-25"
    input: {strs: ["", "-_$||-|$||", "--_-", "$_-$-$", "-|$|--_|_$_||", "||_||", "|||$|||_-|$$|", "-_$-||", "--$$$|-||_", ""]}
    output: ["", "-_$||-|$||", "--_-", "$_-$-$", "-|$|--_|_$_||", "||_||", "|||$|||_-|$$|", "-_$-||", "--$$$|-||_", ""]
  - name: "generate-14-26"
    input: {strs: ["abaaabaabaa", "aabbaba", "bb", ""]}
    output: ["abaaabaabaa", "aabbaba", "bb", ""]
  - name: "generate-14-27"
    input: {strs: ["&CC2&", "C&&%%&%C2%%&&", "", "C%%&2C&&&2&22C", "2CC2C%C%&C%%&", "&CCC", "%C&&2%22%&2&", "C&22&%2"]}
    output: ["&CC2&", "C&&%%&%C2%%&&", "", "C%%&2C&&&2&22C", "2CC2C%C%&C%%&", "&CCC", "%C&&2%22%&2&", "C&22&%2"]
  - name: "generate-14-28"
    input: {strs: ["]']][[", "],[,,],]", "'][[,,][',[", "[[,[',[']'", "',,','[,'[']"]}
    output: ["]']][[", "],[,,],]", "'][[,,][',[", "[[,[',[']'", "',,','[,'[']"]
  - name: "generate-14-29"
    input: {strs: ["\\#\\#\\", "\\#\\###\\", "##\\####\\\\", "#\\\\##\\#\\##", "#\\#\\#\\\\#\\", "\\###", "\\\\", "##", "#\\\\", "\\##\\#\\##\\#\\#", "", "\\\\\\#######"]}
    output: ["\\#\\#\\", "\\#\\###\\", "##\\####\\\\", "#\\\\##\\#\\##", "#\\#\\#\\\\#\\", "\\###", "\\\\", "##", "#\\\\", "\\##\\#\\##\\#\\#", "", "\\\\\\#######"]
  - name: "generate-14-30"
    input: {strs: ["baababaaaababa", "", "baaabbbabbab", "ab", "aba", "baaa", "aaba", "aabaaabaa", ""]}
    output: ["baababaaaababa", "", "baaabbbabbab", "ab", "aba", "baaa", "aaba", "aabaaabaa", ""]
  - name: "worst-200-1"
    generate: {with: worst, size: 200, seed: 200001, digest: 6438b974f5529242ed30d64766e4148b}
    output_digest: "6438b974f5529242ed30d64766e4148b"
  - name: "worst-200-2"
    generate: {with: worst, size: 200, seed: 200002, digest: 1695e949249bfa0f4b47c5865e8d2ede}
    output_digest: "1695e949249bfa0f4b47c5865e8d2ede"
  - name: "digits-200-1"
    generate: {with: digits, size: 200, seed: 200001, digest: 869a88945cad677ba6557512203cc7a9}
    output_digest: "869a88945cad677ba6557512203cc7a9"
