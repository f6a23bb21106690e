# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-3-1"
    input: {board: [["c", "b"], ["c", "a"]], words: ["cb", "bac"]}
    output: ["cb", "bac"]
  - name: "generate-3-2"
    input: {board: [["b"]], words: ["b"]}
    output: ["b"]
  - name: "generate-3-3"
    input: {board: [["x"]], words: ["x"]}
    output: ["x"]
  - name: "generate-3-4"
    input: {board: [["a", "a"]], words: ["a"]}
    output: ["a"]
  - name: "generate-3-5"
    input: {board: [["b", "c"], ["c", "a"]], words: ["bc"]}
    output: ["bc"]
  - name: "generate-3-6"
    input: {board: [["a"]], words: ["a"]}
    output: ["a"]
  - name: "generate-3-7"
    input: {board: [["a", "a"], ["c", "c"]], words: ["a", "aaca"]}
    output: ["a"]
  - name: "generate-3-8"
    input: {board: [["b"], ["b"]], words: ["b"]}
    output: ["b"]
  - name: "generate-3-9"
    input: {board: [["c", "b"]], words: ["b", "cb"]}
    output: ["cb", "b"]
  - name: "generate-3-10"
    input: {board: [["b", "w"]], words: ["b"]}
    output: ["b"]
  - name: "generate-3-11"
    input: {board: [["p"], ["p"]], words: ["pppp", "p"]}
    output: ["p"]
  - name: "generate-3-12"
    input: {board: [["a"], ["a"]], words: ["aaaa"]}
    output: []
  - name: "generate-3-13"
    input: {board: [["b", "z"], ["b", "a"]], words: ["az", "zbba"]}
    output: ["zbba", "az"]
  - name: "generate-3-14"
    input: {board: [["z"]], words: ["z", "aa"]}
    output: ["z"]
  - name: "generate-3-15"
    input: {board: [["a"], ["a"]], words: ["aaa"]}
    output: []
  - name: "generate-3-16"
    input: {board: [["b"], ["b"]], words: ["b", "bb"]}
    output: ["b", "bb"]
  - name: "generate-3-17"
    input: {board: [["c"], ["b"]], words: ["aab", "c"]}
    output: ["c"]
  - name: "generate-3-18"
    input: {board: [["o", "m"], ["e", "n"]], words: ["m", "oenm"]}
    output: ["oenm", "m"]
  - name: "generate-3-19"
    input: {board: [["f"]], words: ["ju", "f"]}
    output: ["f"]
  - name: "generate-3-20"
    input: {board: [["a"]], words: ["a", "ba"]}
    output: ["a"]
  - name: "generate-3-21"
    input: {board: [["a", "b"], ["a", "a"]], words: ["bab", "ab"]}
    output: ["ab"]
  - name: "generate-3-22"
    input: {board: [["a", "c"], ["c", "c"]], words: ["cac"]}
    output: ["cac"]
  - name: "generate-3-23"
    input: {board: [["w", "u"]], words: ["wu", "u"]}
    output: ["wu", "u"]
  - name: "generate-3-24"
    input: {board: [["k"]], words: ["dslk", "k"]}
    output: ["k"]
  - name: "generate-3-25"
    input: {board: [["a", "b"], ["c", "a"]], words: ["b", "ca", "c"]}
    output: ["b", "c", "ca"]
  - name: "generate-3-26"
    input: {board: [["n", "f"], ["d", "f"]], words: ["ul"]}
    output: []
  - name: "generate-3-27"
    input: {board: [["b", "b"], ["c", "b"]], words: ["c", "bb"]}
    output: ["bb", "c"]
  - name: "generate-3-28"
    input: {board: [["a"], ["a"]], words: ["aa", "a"]}
    output: ["a", "aa"]
  - name: "generate-3-29"
    input: {board: [["j", "d"]], words: ["v"]}
    output: []
  - name: "generate-3-30"
    input: {board: [["c", "b"]], words: ["cb", "bc"]}
    output: ["cb", "bc"]
  - name: "generate-3-31"
    input: {board: [["c", "g"]], words: ["y"]}
    output: []
  - name: "generate-3-32"
    input: {board: [["b", "a"], ["c", "a"]], words: ["caab", "b"]}
    output: ["b", "caab"]
  - name: "generate-3-33"
    input: {board: [["c", "b"]], words: ["b", "bc"]}
    output: ["b", "bc"]
  - name: "generate-3-34"
    input: {board: [["z"], ["b"]], words: ["b", "aza"]}
    output: ["b"]
  - name: "generate-3-35"
    input: {board: [["b", "b"], ["b", "b"]], words: ["baba", "b"]}
    output: ["b"]
  - name: "generate-3-36"
    input: {board: [["q", "h"]], words: ["q", "gssp", "well"]}
    output: ["q"]
  - name: "generate-3-37"
    input: {board: [["a", "c"], ["a", "c"]], words: ["caac"]}
    output: ["caac"]
  - name: "generate-3-38"
    input: {board: [["b", "b"], ["b", "b"]], words: ["bb"]}
    output: ["bb"]
  - name: "generate-3-39"
    input: {board: [["z", "b"]], words: ["z"]}
    output: ["z"]
  - name: "generate-3-40"
    input: {board: [["n"], ["s"]], words: ["ns"]}
    output: ["ns"]
  - name: "generate-3-41"
    input: {board: [["c"]], words: ["ac"]}
    output: []
  - name: "generate-3-42"
    input: {board: [["b"]], words: ["zb"]}
    output: []
  - name: "generate-3-43"
    input: {board: [["a"], ["b"]], words: ["ab", "a", "ba"]}
    output: ["a", "ab", "ba"]
  - name: "generate-3-44"
    input: {board: [["x", "v"]], words: ["xv", "dbpj", "vx"]}
    output: ["xv", "vx"]
  - name: "generate-3-45"
    input: {board: [["c"], ["c"]], words: ["a", "cc"]}
    output: ["cc"]
  - name: "generate-3-46"
    input: {board: [["a", "b"], ["a", "b"]], words: ["a", "bb"]}
    output: ["a", "bb"]
  - name: "generate-3-47"
    input: {board: [["b"], ["a"]], words: ["ba"]}
    output: ["ba"]
  - name: "generate-3-48"
    input: {board: [["b", "b"]], words: ["bb", "b", "bbbc"]}
    output: ["b", "bb"]
  - name: "generate-3-49"
    input: {board: [["a"], ["c"]], words: ["ac", "cac"]}
    output: ["ac"]
  - name: "generate-3-50"
    input: {board: [["t"], ["l"]], words: ["lt", "quok"]}
    output: ["lt"]
  - name: "generate-3-51"
    input: {board: [["b", "c"], ["a", "a"]], words: ["ca", "b", "a"]}
    output: ["b", "ca", "a"]
  - name: "generate-3-52"
    input: {board: [["a", "a"]], words: ["aa"]}
    output: ["aa"]
  - name: "generate-3-53"
    input: {board: [["v", "b"], ["m", "p"]], words: ["vbvm", "mpmp", "pm"]}
    output: ["pm"]
  - name: "generate-3-54"
    input: {board: [["a", "b"], ["b", "b"]], words: ["babb", "a"]}
    output: ["a", "babb"]
  - name: "generate-3-55"
    input: {board: [["a", "b"]], words: ["ba"]}
    output: ["ba"]
  - name: "generate-3-56"
    input: {board: [["a", "b"]], words: ["baba", "accc", "ba"]}
    output: ["ba"]
  - name: "generate-3-57"
    input: {board: [["b", "b"], ["b", "b"]], words: ["bbbb", "bbb"]}
    output: ["bbb", "bbbb"]
  - name: "generate-3-58"
    input: {board: [["a"], ["b"]], words: ["a"]}
    output: ["a"]
  - name: "generate-3-59"
    input: {board: [["f", "x"], ["o", "z"]], words: ["ozx"]}
    output: ["ozx"]
  - name: "generate-3-60"
    input: {board: [["a", "a"], ["a", "b"]], words: ["aaa"]}
    output: ["aaa"]
  - name: "generate-3-61"
    input: {board: [["b"], ["b"]], words: ["bb"]}
    output: ["bb"]
  - name: "generate-3-62"
    input: {board: [["c", "g"]], words: ["c"]}
    output: ["c"]
  - name: "generate-3-63"
    input: {board: [["b", "c"], ["a", "b"]], words: ["bb"]}
    output: []
  - name: "generate-3-64"
    input: {board: [["a"], ["b"]], words: ["ab", "b", "a"]}
    output: ["a", "ab", "b"]
  - name: "generate-3-65"
    input: {board: [["c", "b"]], words: ["bc", "b"]}
    output: ["b", "bc"]
  - name: "generate-3-66"
    input: {board: [["a"], ["a"]], words: ["aa"]}
    output: ["aa"]
  - name: "generate-3-67"
    input: {board: [["a"], ["c"]], words: ["ca", "ac"]}
    output: ["ac", "ca"]
  - name: "generate-3-68"
    input: {board: [["b", "a"], ["z", "c"]], words: ["bb", "abzc", "bac"]}
    output: ["bac", "abzc"]
  - name: "generate-3-69"
    input: {board: [["b", "a"]], words: ["a", "ac"]}
    output: ["a"]
  - name: "generate-3-70"
    input: {board: [["z"], ["c"]], words: ["cz", "b"]}
    output: ["cz"]
  - name: "generate-3-71"
    input: {board: [["b"], ["a"]], words: ["baaa"]}
    output: []
  - name: "generate-3-72"
    input: {board: [["c", "c"], ["b", "b"]], words: ["bbcc", "c"]}
    output: ["c", "bbcc"]
  - name: "generate-3-73"
    input: {board: [["b", "b"]], words: ["bbb", "bb"]}
    output: ["bb"]
  - name: "generate-3-74"
    input: {board: [["d", "a"], ["n", "k"]], words: ["adn"]}
    output: ["adn"]
  - name: "generate-3-75"
    input: {board: [["b", "a"]], words: ["a"]}
    output: ["a"]
  - name: "generate-3-76"
    input: {board: [["b"], ["b"]], words: ["bb", "aab"]}
    output: ["bb"]
  - name: "generate-3-77"
    input: {board: [["i"], ["t"]], words: ["ti", "tit"]}
    output: ["ti"]
  - name: "generate-3-78"
    input: {board: [["b"]], words: ["b", "bb"]}
    output: ["b"]
  - name: "generate-3-79"
    input: {board: [["x"], ["e"]], words: ["ex", "x", "a"]}
    output: ["x", "ex"]
  - name: "generate-3-80"
    input: {board: [["m", "q"], ["m", "t"]], words: ["tqtq", "p"]}
    output: []
  - name: "generate-3-81"
    input: {board: [["d", "j"], ["e", "o"]], words: ["o"]}
    output: ["o"]
  - name: "generate-3-82"
    input: {board: [["k"]], words: ["k"]}
    output: ["k"]
  - name: "generate-3-83"
    input: {board: [["c", "a"]], words: ["ca", "acac"]}
    output: ["ca"]
  - name: "generate-3-84"
    input: {board: [["b", "b"], ["a", "b"]], words: ["bb", "bab"]}
    output: ["bab", "bb"]
  - name: "generate-3-85"
    input: {board: [["c", "c"]], words: ["cc", "ccc"]}
    output: ["cc"]
  - name: "generate-3-86"
    input: {board: [["a"], ["b"]], words: ["ba", "c"]}
    output: ["ba"]
  - name: "generate-3-87"
    input: {board: [["b", "c"]], words: ["b", "cb", "bc"]}
    output: ["b", "bc", "cb"]
  - name: "generate-3-88"
    input: {board: [["b", "a"]], words: ["ba"]}
    output: ["ba"]
  - name: "generate-3-89"
    input: {board: [["n", "t"]], words: ["tn"]}
    output: ["tn"]
  - name: "generate-3-90"
    input: {board: [["c"], ["a"]], words: ["zcza", "bb"]}
    output: []
  - name: "generate-6-1"
    input: {board: [["c", "z"]], words: ["ccac", "z"]}
    output: ["z"]
  - name: "generate-6-2"
    input: {board: [["a", "c"], ["a", "a"]], words: ["caaa", "acaa", "aaca", "a"]}
    output: ["a", "acaa", "caaa", "aaca"]
  - name: "generate-6-3"
    input: {board: [["c"], ["c"], ["c"]], words: ["cc", "czz"]}
    output: ["cc"]
  - name: "generate-6-4"
    input: {board: [["c", "b"], ["b", "b"]], words: ["bbb", "zbcaaaz", "b"]}
    output: ["b", "bbb"]
  - name: "generate-6-5"
    input: {board: [["b"], ["a"], ["a"]], words: ["abaaa", "baaa", "ab", "babab"]}
    output: ["ab"]
  - name: "generate-6-6"
    input: {board: [["v", "e"], ["n", "u"]], words: ["nveu", "nve", "ks", "eveueu", "ueunu"]}
    output: ["nve", "nveu"]
  - name: "generate-6-7"
    input: {board: [["b", "c"], ["a", "b"]], words: ["cbcbab", "bcba", "cacabcb", "cbbbc"]}
    output: ["bcba"]
  - name: "generate-6-8"
    input: {board: [["a"]], words: ["a", "aaa"]}
    output: ["a"]
  - name: "generate-6-9"
    input: {board: [["u", "p"], ["g", "p"]], words: ["upp", "pgpgugp", "pupu", "jgxpu", "q", "pgup"]}
    output: ["upp", "pgup"]
  - name: "generate-6-10"
    input: {board: [["c", "c", "c"], ["b", "b", "a"]], words: ["bc", "ccabaa", "cbac", "ab", "cabbcc", "bcabccc"]}
    output: ["cbac", "cabbcc", "bc", "ab"]
  - name: "generate-6-11"
    input: {board: [["d", "v"], ["e", "c"]], words: ["dvc", "vce", "de"]}
    output: ["de", "dvc", "vce"]
  - name: "generate-6-12"
    input: {board: [["z"], ["e"], ["i"]], words: ["e"]}
    output: ["e"]
  - name: "generate-6-13"
    input: {board: [["c", "s"]], words: ["sc"]}
    output: ["sc"]
  - name: "generate-6-14"
    input: {board: [["a", "b", "b"], ["b", "a", "a"]], words: ["bbabaa"]}
    output: ["bbabaa"]
  - name: "generate-6-15"
    input: {board: [["j"], ["o"]], words: ["oj", "jo"]}
    output: ["jo", "oj"]
  - name: "generate-6-16"
    input: {board: [["c", "a"], ["z", "b"], ["a", "z"]], words: ["zazbac", "abzaz", "aba", "azbz"]}
    output: ["abzaz", "zazbac", "azbz"]
  - name: "generate-6-17"
    input: {board: [["c", "b"]], words: ["cbcbcb", "cbbabb", "bc"]}
    output: ["bc"]
  - name: "generate-6-18"
    input: {board: [["b", "b", "a"]], words: ["abb", "bb", "ab"]}
    output: ["bb", "ab", "abb"]
  - name: "generate-6-19"
    input: {board: [["c", "x", "g"], ["h", "d", "d"]], words: ["hdx", "hcxdd", "dhcxg"]}
    output: ["hcxdd", "hdx", "dhcxg"]
  - name: "generate-6-20"
    input: {board: [["b", "a"]], words: ["ab", "ba"]}
    output: ["ba", "ab"]
  - name: "generate-6-21"
    input: {board: [["c", "c"]], words: ["cc"]}
    output: ["cc"]
  - name: "generate-6-22"
    input: {board: [["a", "b"], ["b", "b"], ["c", "c"]], words: ["ccba", "babcc", "abbccb"]}
    output: ["abbccb", "babcc", "ccba"]
  - name: "generate-6-23"
    input: {board: [["c", "c", "b"]], words: ["c", "bcbc", "ba", "cc", "bbbbc"]}
    output: ["c", "cc"]
  - name: "generate-6-24"
    input: {board: [["b", "b"]], words: ["bbbb", "bb", "a", "bbbbb", "ba"]}
    output: ["bb"]
  - name: "generate-6-25"
    input: {board: [["c"]], words: ["zbbbbzz", "baza", "c", "zbbb"]}
    output: ["c"]
  - name: "generate-6-26"
    input: {board: [["b"], ["a"]], words: ["abab", "a", "baccc"]}
    output: ["a"]
  - name: "generate-6-27"
    input: {board: [["w", "n", "t"], ["s", "i", "c"]], words: ["wswsi", "w"]}
    output: ["w"]
  - name: "generate-6-28"
    input: {board: [["b"], ["c"], ["b"]], words: ["bcb", "bc", "c", "b"]}
    output: ["b", "bc", "bcb", "c"]
  - name: "generate-6-29"
    input: {board: [["b"], ["m"], ["f"]], words: ["bmf", "nwl"]}
    output: ["bmf"]
  - name: "generate-6-30"
    input: {board: [["b", "c"]], words: ["bc"]}
    output: ["bc"]
  - name: "generate-6-31"
    input: {board: [["b", "a", "b"]], words: ["ab", "baba", "bbac", "babab"]}
    output: ["ab"]
  - name: "generate-6-32"
    input: {board: [["t", "y", "b"]], words: ["d"]}
    output: []
  - name: "generate-6-33"
    input: {board: [["a", "c", "z"], ["z", "c", "b"]], words: ["abaa"]}
    output: []
  - name: "generate-6-34"
    input: {board: [["b", "b", "a"]], words: ["b", "ba"]}
    output: ["b", "ba"]
  - name: "generate-6-35"
    input: {board: [["c", "c", "a"], ["c", "b", "a"]], words: ["cbaaca", "c"]}
    output: ["c"]
  - name: "generate-6-36"
    input: {board: [["c"]], words: ["c", "ba"]}
    output: ["c"]
  - name: "generate-6-37"
    input: {board: [["z", "l"], ["h", "k"]], words: ["hzlk", "h", "lzhzl", "deuyuo", "lkhz"]}
    output: ["lkhz", "h", "hzlk"]
  - name: "generate-6-38"
    input: {board: [["a", "a"]], words: ["baaabb"]}
    output: []
  - name: "generate-6-39"
    input: {board: [["a", "a"], ["a", "a"]], words: ["aa", "aaaa"]}
    output: ["aa", "aaaa"]
  - name: "generate-6-40"
    input: {board: [["c", "a"], ["a", "b"], ["c", "b"]], words: ["bbaca", "babaac"]}
    output: ["bbaca"]
  - name: "generate-6-41"
    input: {board: [["b", "a"], ["a", "b"], ["b", "b"]], words: ["bbaba", "ba", "ab"]}
    output: ["ba", "ab", "bbaba"]
  - name: "generate-6-42"
    input: {board: [["a", "b"], ["c", "a"]], words: ["a"]}
    output: ["a"]
  - name: "generate-6-43"
    input: {board: [["b"], ["a"]], words: ["ab", "aba", "babab"]}
    output: ["ab"]
  - name: "generate-6-44"
    input: {board: [["c", "c", "c"]], words: ["cb", "cc", "ccc", "c"]}
    output: ["c", "cc", "ccc"]
  - name: "generate-6-45"
    input: {board: [["a"], ["b"]], words: ["bbaa", "aba"]}
    output: []
  - name: "generate-6-46"
    input: {board: [["b", "b", "a"], ["a", "b", "b"], ["b", "a", "b"]], words: ["bbba", "babb", "babbbbb"]}
    output: ["babb", "bbba", "babbbbb"]
  - name: "generate-6-47"
    input: {board: [["b"], ["a"]], words: ["ba", "b"]}
    output: ["b", "ba"]
  - name: "generate-6-48"
    input: {board: [["b"], ["b"], ["a"]], words: ["ab", "ba", "b", "bababb", "bbaba"]}
    output: ["b", "ba", "ab"]
  - name: "generate-6-49"
    input: {board: [["a"], ["b"]], words: ["ab", "abcaa", "bb", "abbc", "bac"]}
    output: ["ab"]
  - name: "generate-6-50"
    input: {board: [["a"]], words: ["a", "aababb", "aabbbaa"]}
    output: ["a"]
  - name: "generate-6-51"
    input: {board: [["n", "y", "a"]], words: ["ya", "ay", "nynynyn"]}
    output: ["ya", "ay"]
  - name: "generate-6-52"
    input: {board: [["v"]], words: ["v"]}
    output: ["v"]
  - name: "generate-6-53"
    input: {board: [["b", "b"]], words: ["bbbbbbb", "bbb", "bbbbb"]}
    output: []
  - name: "generate-6-54"
    input: {board: [["b"], ["b"], ["b"]], words: ["b", "bbb", "abaaaa", "bbbbbb"]}
    output: ["b", "bbb"]
  - name: "generate-6-55"
    input: {board: [["b"]], words: ["b", "cbabba", "aaa"]}
    output: ["b"]
  - name: "generate-6-56"
    input: {board: [["a"], ["b"]], words: ["b"]}
    output: ["b"]
  - name: "generate-6-57"
    input: {board: [["a", "a"], ["z", "a"], ["z", "a"]], words: ["a", "aaazz"]}
    output: ["a", "aaazz"]
  - name: "generate-6-58"
    input: {board: [["e", "k"]], words: ["orco", "k", "ke"]}
    output: ["k", "ke"]
  - name: "generate-6-59"
    input: {board: [["c"], ["a"]], words: ["ca", "a"]}
    output: ["ca", "a"]
  - name: "generate-6-60"
    input: {board: [["t", "b", "z"], ["p", "y", "j"]], words: ["zbyj", "btp", "jzbtby", "yj"]}
    output: ["btp", "zbyj", "yj"]
  - name: "generate-6-61"
    input: {board: [["c"]], words: ["c", "bbcbbz"]}
    output: ["c"]
  - name: "generate-6-62"
    input: {board: [["b"], ["b"]], words: ["bcabc", "b", "bb"]}
    output: ["b", "bb"]
  - name: "generate-6-63"
    input: {board: [["b", "a"], ["c", "a"], ["b", "a"]], words: ["caaa"]}
    output: []
  - name: "generate-6-64"
    input: {board: [["a"], ["a"], ["a"]], words: ["aa"]}
    output: ["aa"]
  - name: "generate-6-65"
    input: {board: [["q", "g", "a"]], words: ["gq", "j", "qgagq", "agq"]}
    output: ["gq", "agq"]
  - name: "generate-6-66"
    input: {board: [["c"]], words: ["cbb", "c", "aaaa"]}
    output: ["c"]
  - name: "generate-6-67"
    input: {board: [["a", "a"], ["b", "c"], ["c", "b"]], words: ["bcbcaa", "baaccca", "b", "aaaaabc"]}
    output: ["b", "bcbcaa"]
  - name: "generate-6-68"
    input: {board: [["b", "b"], ["b", "c"]], words: ["cbc", "bbbc", "cb", "bc", "b"]}
    output: ["b", "bc", "bbbc", "cb"]
  - name: "generate-6-69"
    input: {board: [["b", "a", "c"]], words: ["bac", "abababa"]}
    output: ["bac"]
  - name: "generate-6-70"
    input: {board: [["c"], ["b"]], words: ["cb", "bcb", "bc"]}
    output: ["cb", "bc"]
  - name: "generate-6-71"
    input: {board: [["m"], ["t"]], words: ["mt", "fo", "r"]}
    output: ["mt"]
  - name: "generate-6-72"
    input: {board: [["a", "a"], ["a", "a"]], words: ["aa"]}
    output: ["aa"]
  - name: "generate-6-73"
    input: {board: [["m", "a"]], words: ["vo", "am", "a", "tlz"]}
    output: ["a", "am"]
  - name: "generate-6-74"
    input: {board: [["c", "a", "b"], ["a", "b", "a"], ["c", "b", "a"]], words: ["zaca", "cababb", "aabba"]}
    output: ["cababb", "aabba"]
  - name: "generate-6-75"
    input: {board: [["a", "c", "c"], ["c", "c", "b"]], words: ["a", "bc"]}
    output: ["a", "bc"]
  - name: "generate-6-76"
    input: {board: [["a", "c"], ["c", "b"], ["a", "b"]], words: ["ccac"]}
    output: []
  - name: "generate-6-77"
    input: {board: [["t", "d"]], words: ["rkrqhwt", "g", "rk"]}
    output: []
  - name: "generate-6-78"
    input: {board: [["a", "a"], ["b", "b"], ["b", "a"]], words: ["babbba", "b", "babbb"]}
    output: ["b"]
  - name: "generate-6-79"
    input: {board: [["b", "a"]], words: ["ba", "ab"]}
    output: ["ba", "ab"]
  - name: "generate-6-80"
    input: {board: [["a", "b"], ["a", "b"]], words: ["bab", "abaa"]}
    output: []
  - name: "generate-6-81"
    input: {board: [["a", "c"], ["b", "z"], ["b", "z"]], words: ["bzca", "cab"]}
    output: ["cab", "bzca"]
  - name: "generate-6-82"
    input: {board: [["b", "a"]], words: ["ab", "baacbc"]}
    output: ["ab"]
  - name: "generate-6-83"
    input: {board: [["a", "b", "b"], ["c", "b", "c"]], words: ["aabb", "bcbbb"]}
    output: []
  - name: "generate-6-84"
    input: {board: [["k"], ["r"], ["h"]], words: ["h", "r", "wbv", "krh", "krhrk"]}
    output: ["krh", "r", "h"]
  - name: "generate-6-85"
    input: {board: [["c", "c"]], words: ["cc", "aabacc"]}
    output: ["cc"]
  - name: "generate-6-86"
    input: {board: [["b"], ["a"]], words: ["ab", "a"]}
    output: ["a", "ab"]
  - name: "generate-6-87"
    input: {board: [["b", "b"]], words: ["bbbbbbb"]}
    output: []
  - name: "generate-6-88"
    input: {board: [["c"], ["b"]], words: ["bc", "cb", "bcb", "b", "c"]}
    output: ["c", "cb", "b", "bc"]
  - name: "generate-6-89"
    input: {board: [["r", "n"]], words: ["nr"]}
    output: ["nr"]
  - name: "generate-6-90"
    input: {board: [["a"], ["b"], ["c"]], words: ["ab", "a", "cbabcb"]}
    output: ["a", "ab"]
  - name: "generate-6-91"
    input: {board: [["a"]], words: ["a", "bcz"]}
    output: ["a"]
  - name: "generate-6-92"
    input: {board: [["b", "z", "c"]], words: ["cc"]}
    output: []
  - name: "generate-6-93"
    input: {board: [["a"], ["b"], ["c"]], words: ["abc"]}
    output: ["abc"]
  - name: "generate-6-94"
    input: {board: [["c", "c"]], words: ["cccc", "ccabc"]}
    output: []
  - name: "generate-6-95"
    input: {board: [["f"]], words: ["f", "zsnn"]}
    output: ["f"]
  - name: "generate-6-96"
    input: {board: [["b"], ["a"]], words: ["babab", "ba"]}
    output: ["ba"]
  - name: "generate-6-97"
    input: {board: [["w", "l"]], words: ["ciokvi", "wl", "lw"]}
    output: ["wl", "lw"]
  - name: "generate-6-98"
    input: {board: [["a", "b", "a"], ["a", "b", "a"]], words: ["ababa", "aab", "baaab", "ab"]}
    output: ["aab", "ab"]
  - name: "generate-6-99"
    input: {board: [["a", "a"]], words: ["b", "aaaa"]}
    output: []
  - name: "generate-6-100"
    input: {board: [["b", "z", "z"]], words: ["bzz", "bz"]}
    output: ["bz", "bzz"]
  - name: "generate-6-101"
    input: {board: [["a", "b"], ["a", "b"], ["b", "b"]], words: ["abbbb", "ab", "bbaabb", "aabb", "ba"]}
    output: ["aabb", "ab", "abbbb", "ba", "bbaabb"]
  - name: "generate-6-102"
    input: {board: [["b", "c", "b"], ["a", "a", "a"]], words: ["ab", "ccbbbb", "baacba", "aabc"]}
    output: ["baacba", "ab", "aabc"]
  - name: "generate-6-103"
    input: {board: [["o", "z", "l"], ["j", "v", "u"]], words: ["jvu", "ojv", "ozoz", "zluvjo", "byec"]}
    output: ["ojv", "zluvjo", "jvu"]
  - name: "generate-6-104"
    input: {board: [["j", "b", "c"], ["l", "a", "i"]], words: ["jlaicba", "cicic", "dnv"]}
    output: []
  - name: "generate-6-105"
    input: {board: [["f"]], words: ["f", "vwaaqv"]}
    output: ["f"]
  - name: "generate-6-106"
    input: {board: [["z", "b"], ["a", "b"], ["c", "c"]], words: ["c", "czaz", "cbb"]}
    output: ["c", "cbb"]
  - name: "generate-6-107"
    input: {board: [["c", "b", "c"], ["c", "a", "b"], ["a", "c", "a"]], words: ["a", "ac", "acabc", "cbccc", "acab", "cacabc"]}
    output: ["cacabc", "a", "ac", "acab", "acabc"]
  - name: "generate-6-108"
    input: {board: [["a", "b", "b"], ["a", "a", "b"], ["b", "a", "a"]], words: ["a"]}
    output: ["a"]
  - name: "generate-6-109"
    input: {board: [["h"], ["p"], ["k"]], words: ["hpk"]}
    output: ["hpk"]
  - name: "generate-6-110"
    input: {board: [["a"], ["a"], ["a"]], words: ["aaa", "aaaaaa"]}
    output: ["aaa"]
  - name: "generate-6-111"
    input: {board: [["a"]], words: ["babb", "a"]}
    output: ["a"]
  - name: "generate-6-112"
    input: {board: [["a", "a", "a"], ["a", "b", "a"], ["b", "a", "b"]], words: ["babab", "aa", "bab", "baba", "bba", "aaba"]}
    output: ["aa", "aaba", "bab", "baba", "babab"]
  - name: "generate-6-113"
    input: {board: [["a", "b"], ["b", "a"], ["a", "a"]], words: ["abaa"]}
    output: ["abaa"]
  - name: "generate-6-114"
    input: {board: [["b"], ["a"]], words: ["ba", "aabbbba"]}
    output: ["ba"]
  - name: "generate-6-115"
    input: {board: [["b", "a", "a"], ["b", "a", "a"], ["a", "a", "a"]], words: ["abbaaa", "baa"]}
    output: ["baa", "abbaaa"]
  - name: "generate-6-116"
    input: {board: [["h", "r"], ["h", "v"], ["r", "e"]], words: ["rvhr", "veve", "rvh", "ve"]}
    output: ["rvh", "rvhr", "ve"]
  - name: "generate-6-117"
    input: {board: [["b", "b", "c"], ["b", "b", "b"]], words: ["b", "cbbb", "bbb", "bbbb"]}
    output: ["b", "bbb", "bbbb", "cbbb"]
  - name: "generate-6-118"
    input: {board: [["i"], ["h"]], words: ["h", "hi"]}
    output: ["h", "hi"]
  - name: "generate-6-119"
    input: {board: [["b", "a", "a"], ["a", "a", "a"]], words: ["aaaa", "b", "aba"]}
    output: ["b", "aaaa", "aba"]
  - name: "generate-6-120"
    input: {board: [["a"]], words: ["a", "bbbba", "b"]}
    output: ["a"]
  - name: "generate-6-121"
    input: {board: [["f", "g", "o"], ["x", "d", "b"], ["x", "k", "n"]], words: ["fx", "xxf", "b"]}
    output: ["fx", "b", "xxf"]
  - name: "generate-6-122"
    input: {board: [["b", "b", "a"], ["b", "b", "b"]], words: ["babb", "bbabb", "abbbbb"]}
    output: ["bbabb", "babb", "abbbbb"]
  - name: "generate-6-123"
    input: {board: [["b"]], words: ["b", "bzca"]}
    output: ["b"]
  - name: "generate-6-124"
    input: {board: [["b", "c"], ["c", "c"]], words: ["cbcc", "bcaa", "cz", "bccc"]}
    output: ["bccc", "cbcc"]
  - name: "generate-6-125"
    input: {board: [["c", "a", "a"], ["c", "b", "c"], ["a", "c", "b"]], words: ["a"]}
    output: ["a"]
  - name: "generate-6-126"
    input: {board: [["a"], ["c"], ["b"]], words: ["bca", "acb", "c"]}
    output: ["acb", "c", "bca"]
  - name: "generate-6-127"
    input: {board: [["b", "c"], ["b", "c"], ["b", "b"]], words: ["bccb", "b", "ccbbb", "bbcbb", "bbccbb", "bbcbbc"]}
    output: ["b", "bbcbb", "bccb", "ccbbb", "bbccbb", "bbcbbc"]
  - name: "generate-6-128"
    input: {board: [["c", "b"], ["b", "b"], ["c", "b"]], words: ["bc", "bcb", "aa"]}
    output: ["bc", "bcb"]
  - name: "generate-6-129"
    input: {board: [["b", "a", "a"], ["c", "b", "a"], ["a", "b", "b"]], words: ["ab", "cbcbabc", "abaaaaa"]}
    output: ["ab"]
  - name: "generate-6-130"
    input: {board: [["b", "c"]], words: ["cb"]}
    output: ["cb"]
  - name: "generate-14-1"
    input: {board: [["a", "a", "c", "a", "c"]], words: ["a", "aa", "ac", "ca", "aacaaaaaaa", "c", "acaaac", "cacaa", "caa"]}
    output: ["a", "aa", "ac", "c", "ca", "caa", "cacaa"]
  - name: "generate-14-2"
    input: {board: [["z"], ["a"]], words: ["zcazabccba", "acz", "za", "az", "bbbzzzzca"]}
    output: ["za", "az"]
  - name: "generate-14-3"
    input: {board: [["a", "b", "b"], ["a", "a", "a"], ["a", "a", "a"], ["b", "a", "a"], ["b", "b", "b"]], words: ["aababb", "b", "aa", "abbaaa", "aaaaabbaaa", "bbaaabba", "bbbaaaaa"]}
    output: ["aa", "aaaaabbaaa", "abbaaa", "b", "bbaaabba", "aababb", "bbbaaaaa"]
  - name: "generate-14-4"
    input: {board: [["z", "a", "z", "a", "z"], ["c", "z", "c", "b", "c"], ["z", "z", "a", "a", "c"], ["c", "a", "z", "a", "z"]], words: ["cazzc", "czzac"]}
    output: ["czzac", "cazzc"]
  - name: "generate-14-5"
    input: {board: [["b", "b", "a", "b"], ["a", "b", "a", "b"], ["b", "a", "a", "a"], ["a", "b", "b", "b"]], words: ["aabb"]}
    output: ["aabb"]
  - name: "generate-14-6"
    input: {board: [["c"], ["z"], ["a"], ["z"], ["c"]], words: ["zc", "czazc", "a", "zz", "bcbzabcabc", "cazcbbb", "azc", "az"]}
    output: ["czazc", "zc", "a", "az", "azc"]
  - name: "generate-14-7"
    input: {board: [["b", "b", "b", "b", "b"], ["c", "b", "c", "b", "a"], ["b", "b", "a", "a", "a"]], words: ["bca"]}
    output: ["bca"]
  - name: "generate-14-8"
    input: {board: [["b", "c", "b", "a", "c"]], words: ["b"]}
    output: ["b"]
  - name: "generate-14-9"
    input: {board: [["p", "q", "w", "b", "c"], ["i", "e", "b", "c", "i"], ["a", "t", "j", "z", "t"]], words: ["cbc", "tjzticb", "u"]}
    output: ["cbc", "tjzticb"]
  - name: "generate-14-10"
    input: {board: [["c", "a"]], words: ["ca", "acacaca", "ac", "a", "acacacaca", "cacaca", "ccaaa"]}
    output: ["ca", "a", "ac"]
  - name: "generate-14-11"
    input: {board: [["b", "c", "b"], ["b", "c", "a"]], words: ["bc", "cbbbbc", "b", "aabacbcca"]}
    output: ["b", "bc"]
  - name: "generate-14-12"
    input: {board: [["o", "t", "v", "s"], ["w", "j", "t", "k"], ["f", "p", "x", "q"], ["n", "k", "p", "j"]], words: ["tx", "jpjp", "rtw", "otvtjwf", "hswjhmlxp"]}
    output: ["otvtjwf", "tx"]
  - name: "generate-14-13"
    input: {board: [["b", "b", "c", "c", "a"], ["a", "b", "c", "a", "a"], ["b", "c", "b", "a", "a"], ["a", "a", "b", "a", "a"], ["a", "c", "a", "a", "b"]], words: ["bcbab", "aaca", "acbbccb", "a"]}
    output: ["a", "bcbab", "aaca", "acbbccb"]
  - name: "generate-14-14"
    input: {board: [["a", "a", "b"]], words: ["aa", "baa", "ba", "baaabababa", "aab", "bbabbb", "bba"]}
    output: ["aa", "aab", "ba", "baa"]
  - name: "generate-14-15"
    input: {board: [["b", "b", "a", "a", "b"]], words: ["baabb", "baab", "a"]}
    output: ["baab", "a", "baabb"]
  - name: "generate-14-16"
    input: {board: [["b", "a", "c", "b", "b"], ["b", "a", "a", "b", "a"], ["a", "a", "a", "b", "c"]], words: ["baaaaaab"]}
    output: ["baaaaaab"]
  - name: "generate-14-17"
    input: {board: [["e", "z", "f", "e", "g"], ["f", "w", "s", "z", "o"], ["q", "w", "x", "o", "q"], ["q", "s", "i", "r", "f"], ["a", "c", "v", "l", "b"]], words: ["wwsc", "fe"]}
    output: ["fe", "wwsc"]
  - name: "generate-14-18"
    input: {board: [["b", "c", "a", "a", "b"]], words: ["baacb", "abaa", "aab", "bbb", "ba", "acaabaa", "acaa"]}
    output: ["aab", "ba", "baacb"]
  - name: "generate-14-19"
    input: {board: [["k", "a", "q"], ["v", "u", "o"], ["v", "w", "l"]], words: ["dnvieazc", "wuo", "wlouaq", "plmozwv", "fiaisjhfy", "vu"]}
    output: ["vu", "wuo", "wlouaq"]
  - name: "generate-14-20"
    input: {board: [["c", "b", "c", "c"], ["a", "c", "c", "c"], ["b", "b", "b", "b"], ["b", "a", "c", "c"], ["a", "c", "a", "c"]], words: ["caca", "cccccbcab", "cba", "bcccc", "bbac", "abbbccacab", "cbbbacacc", "ac", "cbb", "acccbc"]}
    output: ["bcccc", "cccccbcab", "ac", "acccbc", "cba", "cbb", "cbbbacacc", "bbac", "abbbccacab", "caca"]
  - name: "generate-14-21"
    input: {board: [["a", "c", "z", "z", "b"], ["b", "c", "a", "z", "z"], ["a", "a", "c", "c", "a"], ["b", "a", "c", "a", "a"], ["a", "b", "a", "b", "a"]], words: ["acbczabaaz", "acbcza", "bazabbz", "acbc", "aabc", "azzzz", "az"]}
    output: ["az", "azzzz", "aabc"]
  - name: "generate-14-22"
    input: {board: [["c", "z"], ["z", "a"]], words: ["zazc", "czazazcz", "b", "azczazazc", "a", "zcza"]}
    output: ["zazc", "zcza", "a"]
  - name: "generate-14-23"
    input: {board: [["c", "b", "z", "b"], ["a", "b", "a", "a"]], words: ["baabbc", "accczcb", "zzacc", "azba", "baab", "aabaa", "abzb", "abazbc"]}
    output: ["baab", "baabbc", "abazbc", "azba", "abzb"]
  - name: "generate-14-24"
    input: {board: [["b", "z", "b", "z", "c"]], words: ["zbzczbzcz", "bz", "zbzc", "zc", "bzbzbzbzbz", "zb", "aabcabcbca", "bzb", "czbzb"]}
    output: ["bz", "bzb", "zb", "zbzc", "zc", "czbzb"]
  - name: "generate-14-25"
    input: {board: [["c"], ["z"], ["c"], ["b"]], words: ["a", "bcz", "bczbz"]}
    output: ["bcz"]
  - name: "generate-14-26"
    input: {board: [["a", "b", "a", "a"], ["a", "b", "a", "a"]], words: ["b", "a", "babaabbbba", "aaaba", "aaa", "bba", "bababbabba", "aaaabaa", "bbaababab", "ab", "aaaab"]}
    output: ["a", "ab", "b", "bba", "aaa", "aaaab", "aaaabaa", "aaaba"]
  - name: "generate-14-27"
    input: {board: [["w", "s"], ["n", "h"], ["w", "y"]], words: ["wyhswn", "hnwy", "txkq", "hswnwy", "evh", "hywnws", "m", "azlym"]}
    output: ["hswnwy", "hywnws", "hnwy", "wyhswn"]
  - name: "generate-14-28"
    input: {board: [["b", "c", "b"], ["b", "a", "a"]], words: ["acaaabbc", "baabbc", "cbaabb", "baabcb", "cababbc", "aabbcb", "bbbab"]}
    output: ["cbaabb", "baabbc", "baabcb", "aabbcb"]
  - name: "generate-14-29"
    input: {board: [["a", "c"], ["b", "c"], ["b", "b"], ["a", "c"]], words: ["cbba", "bbcbca", "babacacbcb", "accccbcabb"]}
    output: ["cbba", "bbcbca"]
  - name: "generate-14-30"
    input: {board: [["b", "a", "a", "b", "a"], ["b", "a", "a", "a", "a"], ["b", "a", "b", "a", "a"], ["b", "b", "a", "a", "a"]], words: ["bab", "baa", "aaabbbb", "aabaaaa", "aa", "bbaaabaaa", "ab", "bbaaab", "a", "baabaa", "ababab"]}
    output: ["bbaaab", "bbaaabaaa", "baa", "baabaa", "a", "aa", "aaabbbb", "ab", "aabaaaa", "ababab", "bab"]
  - name: "generate-14-31"
    input: {board: [["b"], ["m"]], words: ["m", "bmbm", "bm", "mbmbmbmb", "mbmbmbm", "mbmbm", "mb"]}
    output: ["bm", "m", "mb"]
  - name: "generate-14-32"
    input: {board: [["a", "a", "a", "a", "b"]], words: ["b", "aaaaaaa", "aaaaaaaaa", "bba", "a", "baaaa"]}
    output: ["a", "b", "baaaa"]
  - name: "generate-14-33"
    input: {board: [["b", "b", "b", "z", "b"]], words: ["b", "azaa"]}
    output: ["b"]
  - name: "generate-14-34"
    input: {board: [["b"], ["c"], ["a"], ["z"]], words: ["bbcbaaz", "bbcb"]}
    output: []
  - name: "generate-14-35"
    input: {board: [["b", "a", "b"], ["z", "a", "c"], ["c", "a", "a"], ["c", "c", "z"]], words: ["ccza", "bcaaazc", "aaababzza", "aacazcaczb", "azzcczzbaz", "azz", "aaaabzc", "aaacaac", "a", "aacazc", "aaca"]}
    output: ["a", "aaca", "aacazc", "aacazcaczb", "bcaaazc", "aaaabzc", "ccza"]
  - name: "generate-14-36"
    input: {board: [["b", "a", "b", "a", "b"], ["b", "a", "a", "a", "b"], ["b", "b", "a", "a", "b"], ["b", "a", "a", "a", "b"], ["b", "b", "b", "a", "b"]], words: ["bbbbabaa", "bbabb"]}
    output: ["bbbbabaa", "bbabb"]
  - name: "generate-14-37"
    input: {board: [["a", "c", "b", "c"], ["a", "c", "b", "b"], ["a", "c", "b", "a"]], words: ["aab", "acbbc", "bcccaaa", "bcabccaba", "cb", "bbbcca", "aacbcb", "cbbcbbcb", "c", "ccbbcbab", "cacc", "cacca", "bcaacb"]}
    output: ["acbbc", "c", "ccbbcbab", "cb", "bbbcca", "bcccaaa", "bcaacb", "aacbcb"]
  - name: "generate-14-38"
    input: {board: [["a", "z"], ["a", "b"]], words: ["bzc", "caazc", "cc", "zbaa", "bcaaabacz", "bbbbbba", "zaaaza", "ab"]}
    output: ["zbaa", "ab"]
  - name: "generate-14-39"
    input: {board: [["b", "c"]], words: ["bcbccbacb"]}
    output: []
  - name: "generate-14-40"
    input: {board: [["a", "a"], ["a", "a"], ["b", "a"], ["b", "a"]], words: ["bbabbbbab", "baa", "abb", "aabb", "bbaa", "b", "aaaaa", "aaaaaaa", "aa", "bbaaaaa"]}
    output: ["aa", "aabb", "aaaaa", "abb", "b", "baa", "bbaa", "bbaaaaa"]
  - name: "full_board-300-1"
    generate: {with: full_board, size: 300, seed: 300001, digest: d6e0b1954e577c4cb03e2b878f099fb1}
    output: ["acavsx", "vjz", "ruxjbzbn", "bhk", "bvv", "mcvu", "ytgy", "zyaca", "jvyzvafgd", "uxjbzfxbrh", "hkjgskbrbn", "kvyq", "vcpkv", "vcmyt", "xjb", "kxjx", "khbkpvb", "qheamzb", "gtxtymhey", "gtymh", "ylx", "fgdab", "jxsjv", "euvcpv", "yrsaf", "yhqgtylxry", "afldrfa", "bjxkhbrvju", "bzbr", "rjkh", "rbjxurvy", "sgzehq", "amzeuqy", "zhquezm", "zqf", "zbaxrvzj", "ksmaeh", "kbr", "fmaezb", "fkhrde", "srryn", "yxwn", "bxlfaxjbr", "xynwqlq", "xayu", "wnyxuyu", "ixbngd", "ivecpukaop", "etwljxzxqw", "ewetlfwl", "yztwednbzb", "qlq", "quyztxyfz", "neukihhzi", "lfonecivn", "luy", "lluyasyn", "pizhhakp", "wxinqotc", "xkctnixqo", "iha", "pon", "qxxpo", "kct", "kctoq", "hao", "oakipuevi", "opxpkizi", "pin"]
  - name: "full_board-30000-1"
    generate: {with: full_board, size: 30000, seed: 30000001, digest: 9e8fddb884478f9708088b4568c2b29c}
    output: ["iiukt", "tii", "idi", "xge", "muyfarii", "iukitytdda", "dtytrda", "ddy", "dhgtydr", "hig", "xprnqj", "yxprnq", "fir", "artikuyxp", "ahwcwn", "vnw", "vrdr", "rrek", "rrlazn", "syfir", "spr", "wnwcakz", "wnwqsc", "wnv", "algeb", "kdjart", "itcwh", "avon", "erhumvdex", "npj", "jdcsy", "asdybrti", "rtiavordp", "rueayglcu", "hum", "igk", "dibyykaru", "mvdawgy", "mvhxeaiue", "xqjart", "xjgx", "ygzctwt", "tsu", "twyemvcuw", "rsxe", "ifujdqi", "vgydi", "vmwty", "gyr", "axlh", "dvmvwrsx", "daxehx", "dwtmzg", "xlixhed", "tmz", "twu", "uwtccrtwee", "ehvewu", "lixhe", "doegxi", "idccr", "cidl", "crt", "vewtrt", "ixhedvwvs"]
  - name: "worst-30000-1"
    generate: {with: worst, size: 30000, seed: 30000001, digest: ee02feaf7ca0c6cc6c1cb87e35ea0cab}
    output: ["aaaaaadeqp", "aaaaaaeqrs", "aaaaaaefgh", "aaaaaafeqr", "aaaaaafgst", "aaaaaafght", "aaaaaagsrq", "aaaaaagfeq", "aaaaaagfed", "aaaaaaiuvw", "aaaaaaijkw"]
