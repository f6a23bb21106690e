# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-6-1"
    input: {s: "dbe", wordDict: ["abcdef", "ebd", "bcdef", "dddda", "dacb", "edddbb"]}
    output: false
  - name: "dense-6-2"
    input: {s: "wwb", wordDict: ["bobga", "abcdef", "gbaoba", "ccobga", "abade", "obsssb"]}
    output: false
  - name: "dense-6-3"
    input: {s: "ceaee", wordDict: ["aacdd", "abcd", "cdd", "cdeab"]}
    output: false
  - name: "dense-6-4"
    input: {s: "fiqx", wordDict: ["kmov", "itcb", "nnnnny"]}
    output: false
  - name: "dense-6-5"
    input: {s: "fgdcbh", wordDict: ["hbc", "bgbc", "babbb", "baa", "cbh", "babbab"]}
    output: false
  - name: "dense-6-6"
    input: {s: "s", wordDict: ["abbooo", "boboas", "sbobo", "boppo", "popbab", "abbpb"]}
    output: false
  - name: "dense-6-7"
    input: {s: "nunu", wordDict: ["uunn", "nuou", "baab", "ggxizz"]}
    output: false
  - name: "dense-6-8"
    input: {s: "nall", wordDict: ["na", "llan", "baa", "baal", "abb"]}
    output: false
  - name: "dense-6-9"
    input: {s: "ca", wordDict: ["baabab", "acba", "ca", "ccc", "ac"]}
    output: true
  - name: "dense-6-10"
    input: {s: "gpzt", wordDict: ["si", "qt", "jgxpu", "wwwww"]}
    output: false
  - name: "dense-6-11"
    input: {s: "dbcad", wordDict: ["cccd", "c", "a", "bcad", "bed"]}
    output: false
  - name: "dense-6-12"
    input: {s: "vccv", wordDict: ["pi", "pvi", "ogguy", "ut", "govccv"]}
    output: false
  - name: "dense-6-13"
    input: {s: "baaba", wordDict: ["lbaaba", "aabl", "gmpns", "jj", "bxaba"]}
    output: false
  - name: "dense-6-14"
    input: {s: "pznv", wordDict: ["vdptzn", "fjjjfj", "qdgle", "efghi", "bnmz"]}
    output: false
  - name: "dense-6-15"
    input: {s: "bbbaa", wordDict: ["caaaab", "aa", "cac", "bbb", "aaab", "abcdef"]}
    output: true
  - name: "dense-6-16"
    input: {s: "uvfl", wordDict: ["flfflf", "toeeee", "yyy", "kpqjn"]}
    output: false
  - name: "dense-6-17"
    input: {s: "eeeeee", wordDict: ["eeeeee", "add", "ab", "cccccc", "aeaea", "eee"]}
    output: true
  - name: "dense-6-18"
    input: {s: "baab", wordDict: ["baab", "bjg", "gmajbb", "gagg"]}
    output: true
  - name: "dense-6-19"
    input: {s: "bbbbbb", wordDict: ["bbaba", "baab", "bbb", "baabaa"]}
    output: true
  - name: "dense-6-20"
    input: {s: "hddlzz", wordDict: ["ubqxh", "qiju", "rhjuub", "rhju", "hddl", "qzyh"]}
    output: false
  - name: "dense-6-21"
    input: {s: "aabb", wordDict: ["aaaa", "aaabaa", "aa", "aaaaaa"]}
    output: false
  - name: "dense-6-22"
    input: {s: "brbr", wordDict: ["pppapn", "pp", "br", "apppn"]}
    output: true
  - name: "dense-6-23"
    input: {s: "bc", wordDict: ["abcdef", "baac", "abedef", "b", "baacab", "caaabb"]}
    output: false
  - name: "dense-6-24"
    input: {s: "baaba", wordDict: ["npycm", "jguza", "vkv"]}
    output: false
  - name: "dense-6-25"
    input: {s: "aa", wordDict: ["bbaab", "abbaab", "aabbba", "babbb", "ab", "abbbb"]}
    output: false
  - name: "dense-6-26"
    input: {s: "baaba", wordDict: ["bbg", "cefb", "xb", "abaa", "baaaa"]}
    output: false
  - name: "dense-6-27"
    input: {s: "cbc", wordDict: ["cbccbc", "cbc", "dcac", "ddddd", "eeeee", "bbbbbb"]}
    output: true
  - name: "dense-6-28"
    input: {s: "uu", wordDict: ["beaa", "l", "uulbe", "ulleub"]}
    output: false
  - name: "dense-6-29"
    input: {s: "acc", wordDict: ["ca", "cbacb", "ccacb"]}
    output: false
  - name: "dense-6-30"
    input: {s: "ffftf", wordDict: ["acfmst", "pxbmsh", "mpbxsh", "rvhsb", "buv"]}
    output: false
  - name: "dense-6-31"
    input: {s: "sjlvu", wordDict: ["pehgw", "sklvtp", "jvslus", "xsiihg", "skmwtp"]}
    output: false
  - name: "dense-6-32"
    input: {s: "lgwam", wordDict: ["aeprl", "a", "l"]}
    output: false
  - name: "dense-6-33"
    input: {s: "bdd", wordDict: ["bbbdeb", "bbb", "eee", "ebe"]}
    output: false
  - name: "dense-6-34"
    input: {s: "aaaaaa", wordDict: ["aa", "bjfj", "aaaa", "bbf"]}
    output: true
  - name: "dense-6-35"
    input: {s: "ihabeg", wordDict: ["geba", "lll", "hng", "llli", "ili", "mmmmm"]}
    output: false
  - name: "dense-6-36"
    input: {s: "baaqc", wordDict: ["aaknda", "cbn", "cbnc", "ank", "bnc", "acq"]}
    output: false
  - name: "dense-6-37"
    input: {s: "bbbbbb", wordDict: ["abbc", "cc", "bc", "bccb"]}
    output: false
  - name: "dense-6-38"
    input: {s: "abbaba", wordDict: ["abbaba", "bhbazh", "babba", "hb", "ba"]}
    output: true
  - name: "dense-6-39"
    input: {s: "cca", wordDict: ["ccb", "cccbc", "egabc"]}
    output: false
  - name: "dense-6-40"
    input: {s: "yp", wordDict: ["ab", "efgh"]}
    output: false
  - name: "dense-6-41"
    input: {s: "defg", wordDict: ["suleeq", "defg", "qdgs", "gfedq"]}
    output: true
  - name: "dense-6-42"
    input: {s: "abba", wordDict: ["fffbff", "fffff"]}
    output: false
  - name: "dense-6-43"
    input: {s: "abba", wordDict: ["aaba", "ab"]}
    output: false
  - name: "dense-6-44"
    input: {s: "ccccb", wordDict: ["ccccb", "kl", "bccccc", "bbcccc", "bba"]}
    output: true
  - name: "dense-6-45"
    input: {s: "bbbbab", wordDict: ["aaaacc"]}
    output: false
  - name: "dense-6-46"
    input: {s: "aadb", wordDict: ["sees", "hhab", "hhba", "hsbs", "hbba", "seee"]}
    output: false
  - name: "dense-6-47"
    input: {s: "dccc", wordDict: ["ccd", "ebc", "cc"]}
    output: false
  - name: "dense-6-48"
    input: {s: "axxxxa", wordDict: ["bb", "abbbba", "cbda", "aa", "bbbbbb", "bbb"]}
    output: false
  - name: "dense-6-49"
    input: {s: "abbc", wordDict: ["abba", "abb", "cccbcb", "cacabc"]}
    output: false
  - name: "dense-6-50"
    input: {s: "bebebe", wordDict: ["qaq", "qbqbqb", "qbqqqq", "qqq", "abaaq", "bqpqqr"]}
    output: false
  - name: "dense-6-51"
    input: {s: "aaba", wordDict: ["aab", "ab", "cdfe", "abbaab"]}
    output: false
  - name: "dense-6-52"
    input: {s: "baaba", wordDict: ["hhhhhh", "hhhhh", "abamh", "bhhmam", "bbbb"]}
    output: false
  - name: "dense-6-53"
    input: {s: "aab", wordDict: ["aaaaab", "bbbbb", "ccccc", "cc", "ac", "abcba"]}
    output: false
  - name: "dense-6-54"
    input: {s: "cb", wordDict: ["cb", "cbcbcb", "ccccc", "bacacc"]}
    output: true
  - name: "dense-6-55"
    input: {s: "nnnnnt", wordDict: ["jlxagj", "tjfa", "xlj", "uuuuuu", "xmi", "jhu"]}
    output: false
  - name: "dense-6-56"
    input: {s: "yo", wordDict: ["wy", "vrqqif"]}
    output: false
  - name: "dense-6-57"
    input: {s: "cccb", wordDict: ["abbab", "eeee", "cca", "bba"]}
    output: false
  - name: "dense-6-58"
    input: {s: "ttttb", wordDict: ["ggbg", "ggbb", "bbgtg", "abcd", "abbg"]}
    output: false
  - name: "dense-6-59"
    input: {s: "ba", wordDict: ["ababab", "aaa", "cab", "cca", "acbcb", "dba"]}
    output: false
  - name: "dense-6-60"
    input: {s: "bbbb", wordDict: ["bbbbac", "bbbbar", "bbbb", "rrrrrr", "rrrrb"]}
    output: true
  - name: "generate-6-1"
    input: {s: "acaaa", wordDict: ["caaa"]}
    output: false
  - name: "generate-6-2"
    input: {s: "bbbabba", wordDict: ["ba", "bbb", "abba"]}
    output: true
  - name: "generate-6-3"
    input: {s: "bbb", wordDict: ["bbb", "cc", "cb", "caab", "abc"]}
    output: true
  - name: "generate-6-4"
    input: {s: "abbaaaca", wordDict: ["bba", "aaca", "bbba"]}
    output: false
  - name: "generate-6-5"
    input: {s: "aa", wordDict: ["aabb", "abb", "aa", "bbbb", "ba"]}
    output: true
  - name: "generate-6-6"
    input: {s: "ababab", wordDict: ["ab"]}
    output: true
  - name: "generate-6-7"
    input: {s: "acb", wordDict: ["abcc", "aab", "caa", "ba"]}
    output: false
  - name: "generate-6-8"
    input: {s: "baabbaa", wordDict: ["baa", "ba", "aab"]}
    output: false
  - name: "generate-6-9"
    input: {s: "bbbbbbb", wordDict: ["bb"]}
    output: false
  - name: "generate-6-10"
    input: {s: "aabbabaa", wordDict: ["babc", "baa", "aa", "cccc"]}
    output: false
  - name: "generate-6-11"
    input: {s: "babaa", wordDict: ["bbab", "baba", "ab"]}
    output: false
  - name: "generate-6-12"
    input: {s: "ca", wordDict: ["ca", "cc", "aab"]}
    output: true
  - name: "generate-6-13"
    input: {s: "abb", wordDict: ["abab", "ac", "cbba", "b", "ccc"]}
    output: false
  - name: "generate-6-14"
    input: {s: "bcbabaa", wordDict: ["ca", "bcba"]}
    output: false
  - name: "generate-6-15"
    input: {s: "bb", wordDict: ["bb", "aaa", "bbb"]}
    output: true
  - name: "generate-6-16"
    input: {s: "abacab", wordDict: ["bb", "abcb", "ab", "acab"]}
    output: true
  - name: "generate-6-17"
    input: {s: "acc", wordDict: ["aca", "bbcb", "cbcc", "ac", "acca", "ba"]}
    output: false
  - name: "generate-6-18"
    input: {s: "aababaaa", wordDict: ["baba", "aaba"]}
    output: false
  - name: "generate-6-19"
    input: {s: "babbbabb", wordDict: ["babb"]}
    output: true
  - name: "generate-6-20"
    input: {s: "ccbc", wordDict: ["ca", "a", "ccbc"]}
    output: true
  - name: "generate-6-21"
    input: {s: "bbbaba", wordDict: ["aba", "bbb"]}
    output: true
  - name: "generate-6-22"
    input: {s: "babababa", wordDict: ["baba"]}
    output: true
  - name: "generate-6-23"
    input: {s: "bbabbba", wordDict: ["b", "bba"]}
    output: true
  - name: "generate-6-24"
    input: {s: "bbb", wordDict: ["bb", "bba", "bbc", "cab", "acb"]}
    output: false
  - name: "generate-6-25"
    input: {s: "bbabb", wordDict: ["bba", "bb"]}
    output: true
  - name: "generate-6-26"
    input: {s: "bbba", wordDict: ["bbba"]}
    output: true
  - name: "generate-6-27"
    input: {s: "babcbba", wordDict: ["bcb", "ba"]}
    output: true
  - name: "generate-6-28"
    input: {s: "bbabaa", wordDict: ["baa"]}
    output: false
  - name: "generate-6-29"
    input: {s: "aa", wordDict: ["aab", "bb", "aa"]}
    output: true
  - name: "generate-6-30"
    input: {s: "accb", wordDict: ["bccb", "b", "baa"]}
    output: false
  - name: "generate-6-31"
    input: {s: "cbacac", wordDict: ["cb", "bcc", "ac", "aa", "aba"]}
    output: true
  - name: "generate-6-32"
    input: {s: "acb", wordDict: ["b", "ac", "ab", "baba", "bc"]}
    output: true
  - name: "generate-6-33"
    input: {s: "babaaaba", wordDict: ["ba", "aaba"]}
    output: true
  - name: "generate-6-34"
    input: {s: "abbabb", wordDict: ["abb"]}
    output: true
  - name: "generate-6-35"
    input: {s: "bbbb", wordDict: ["caaa", "b"]}
    output: true
  - name: "generate-6-36"
    input: {s: "baabbc", wordDict: ["bc", "baa", "aa", "bbc"]}
    output: true
  - name: "generate-6-37"
    input: {s: "baabaa", wordDict: ["baa"]}
    output: true
  - name: "generate-6-38"
    input: {s: "baaaa", wordDict: ["baba", "b", "aaab", "baa"]}
    output: false
  - name: "generate-6-39"
    input: {s: "bbab", wordDict: ["a", "baab"]}
    output: false
  - name: "generate-6-40"
    input: {s: "bbbaabbb", wordDict: ["bbbb", "bbb"]}
    output: false
  - name: "generate-6-41"
    input: {s: "babcbaac", wordDict: ["babc", "bac", "baab", "bbac"]}
    output: false
  - name: "generate-6-42"
    input: {s: "aa", wordDict: ["aa"]}
    output: true
  - name: "generate-6-43"
    input: {s: "ba", wordDict: ["aa", "b", "bab"]}
    output: false
  - name: "generate-6-44"
    input: {s: "aa", wordDict: ["aabb", "ba", "baba", "aaaa", "baaa"]}
    output: false
  - name: "generate-6-45"
    input: {s: "bbababa", wordDict: ["aaa", "aab", "bba", "b", "aaaa", "bb"]}
    output: false
  - name: "generate-6-46"
    input: {s: "bbbabbbb", wordDict: ["bb", "a", "aab"]}
    output: false
  - name: "generate-6-47"
    input: {s: "ab", wordDict: ["aa", "bbb", "ab", "bb"]}
    output: true
  - name: "generate-6-48"
    input: {s: "bb", wordDict: ["ba", "bb", "aa", "bba"]}
    output: true
  - name: "generate-6-49"
    input: {s: "aaaaa", wordDict: ["baab", "aba", "aaaa", "aab", "aa", "abbb"]}
    output: false
  - name: "generate-6-50"
    input: {s: "abba", wordDict: ["aba", "abaa", "b", "aaa"]}
    output: false
  - name: "generate-6-51"
    input: {s: "abbaaaaaa", wordDict: ["bab", "aaaa", "bb", "ba", "aabb"]}
    output: false
  - name: "generate-6-52"
    input: {s: "baaaa", wordDict: ["b", "aa"]}
    output: true
  - name: "generate-6-53"
    input: {s: "aab", wordDict: ["bb", "aab"]}
    output: true
  - name: "generate-6-54"
    input: {s: "cacba", wordDict: ["cac", "ba"]}
    output: true
  - name: "generate-6-55"
    input: {s: "acbc", wordDict: ["acbc", "cc"]}
    output: true
  - name: "generate-6-56"
    input: {s: "bac", wordDict: ["ab", "bac"]}
    output: true
  - name: "generate-6-57"
    input: {s: "bb", wordDict: ["bbb", "baba", "abb", "ba", "bb"]}
    output: true
  - name: "generate-6-58"
    input: {s: "baabbaa", wordDict: ["baa", "b"]}
    output: true
  - name: "generate-6-59"
    input: {s: "abbaa", wordDict: ["b", "a", "bba", "aba"]}
    output: true
  - name: "generate-6-60"
    input: {s: "ac", wordDict: ["ac", "acaa", "aa", "cbba", "aca"]}
    output: true
  - name: "generate-6-61"
    input: {s: "bbcbbb", wordDict: ["bb", "cbbb"]}
    output: true
  - name: "generate-6-62"
    input: {s: "bbab", wordDict: ["aabb", "aaa", "bbab", "bbb"]}
    output: true
  - name: "generate-6-63"
    input: {s: "acc", wordDict: ["acbc", "bcb", "acb", "babb"]}
    output: false
  - name: "generate-6-64"
    input: {s: "cbaa", wordDict: ["cbb"]}
    output: false
  - name: "generate-6-65"
    input: {s: "bbba", wordDict: ["ab", "bbba", "bb"]}
    output: true
  - name: "generate-6-66"
    input: {s: "bbaaa", wordDict: ["aba", "aa", "bba", "babb"]}
    output: true
  - name: "generate-6-67"
    input: {s: "abaaba", wordDict: ["a", "ab", "aba", "aaa", "bbb", "abbb"]}
    output: true
  - name: "generate-6-68"
    input: {s: "bc", wordDict: ["aab", "bc"]}
    output: true
  - name: "generate-6-69"
    input: {s: "babaaa", wordDict: ["baba", "ba"]}
    output: false
  - name: "generate-6-70"
    input: {s: "aaabab", wordDict: ["ab", "bbba", "bbb", "baa", "aaab"]}
    output: true
  - name: "generate-6-71"
    input: {s: "babbbbbb", wordDict: ["bbb", "ab", "babb"]}
    output: false
  - name: "generate-6-72"
    input: {s: "aba", wordDict: ["aba"]}
    output: true
  - name: "generate-6-73"
    input: {s: "aabaabab", wordDict: ["aba", "a"]}
    output: false
  - name: "generate-6-74"
    input: {s: "ab", wordDict: ["cb", "aa", "ab"]}
    output: true
  - name: "generate-6-75"
    input: {s: "aaaabaa", wordDict: ["aa", "b", "a"]}
    output: true
  - name: "generate-6-76"
    input: {s: "abcaaca", wordDict: ["aca"]}
    output: false
  - name: "generate-6-77"
    input: {s: "bbbab", wordDict: ["aba", "bb", "ab", "cab", "aacc"]}
    output: false
  - name: "generate-6-78"
    input: {s: "bbaabbaa", wordDict: ["bb", "bbaa", "aaa", "ab"]}
    output: true
  - name: "generate-6-79"
    input: {s: "bbab", wordDict: ["bb", "ba", "baab", "a", "ab"]}
    output: true
  - name: "generate-6-80"
    input: {s: "abca", wordDict: ["abaa"]}
    output: false
  - name: "generate-6-81"
    input: {s: "aaaaaaaaa", wordDict: ["a", "aaaa"]}
    output: true
  - name: "generate-6-82"
    input: {s: "bb", wordDict: ["ab", "abab", "bb", "abbb", "baaa"]}
    output: true
  - name: "generate-6-83"
    input: {s: "ababbbab", wordDict: ["abab"]}
    output: false
  - name: "generate-6-84"
    input: {s: "bbbbab", wordDict: ["ba", "aab", "bb", "bbab"]}
    output: true
  - name: "generate-6-85"
    input: {s: "bbbcb", wordDict: ["cb", "cac", "bbcb", "ac", "aa"]}
    output: false
  - name: "generate-6-86"
    input: {s: "aaaa", wordDict: ["aa"]}
    output: true
  - name: "generate-6-87"
    input: {s: "bbba", wordDict: ["aa", "bba", "ab", "b"]}
    output: true
  - name: "generate-6-88"
    input: {s: "ca", wordDict: ["ba", "ca", "aca", "cb", "cc", "cbc"]}
    output: true
  - name: "generate-6-89"
    input: {s: "bbbba", wordDict: ["bbaa"]}
    output: false
  - name: "generate-6-90"
    input: {s: "aabba", wordDict: ["aab", "baaa", "ba", "aaba"]}
    output: true
  - name: "generate-6-91"
    input: {s: "babab", wordDict: ["bab", "ab"]}
    output: true
  - name: "generate-6-92"
    input: {s: "abbaab", wordDict: ["abb", "aab", "bba", "abaa"]}
    output: true
  - name: "generate-6-93"
    input: {s: "caac", wordDict: ["baac", "accb"]}
    output: false
  - name: "generate-6-94"
    input: {s: "abbbab", wordDict: ["bb", "aa", "aab", "ab", "baba"]}
    output: true
  - name: "generate-6-95"
    input: {s: "abccccc", wordDict: ["c", "bc"]}
    output: false
  - name: "generate-6-96"
    input: {s: "cca", wordDict: ["cca", "cb"]}
    output: true
  - name: "generate-6-97"
    input: {s: "baaa", wordDict: ["ab", "baa", "abab", "bbb", "abba", "aa"]}
    output: false
  - name: "generate-6-98"
    input: {s: "abababab", wordDict: ["baba", "abab"]}
    output: true
  - name: "generate-6-99"
    input: {s: "b", wordDict: ["c", "bba"]}
    output: false
  - name: "generate-6-100"
    input: {s: "aa", wordDict: ["aa", "babb"]}
    output: true
  - name: "generate-16-1"
    input: {s: "baaabbabbb", wordDict: ["cbc", "ba", "baca", "abbb", "aabb", "ac"]}
    output: true
  - name: "generate-16-2"
    input: {s: "bb", wordDict: ["bb", "aab", "baab"]}
    output: true
  - name: "generate-16-3"
    input: {s: "ababbaabaaabaabb", wordDict: ["abb", "aab", "ab", "a", "aaba"]}
    output: true
  - name: "generate-16-4"
    input: {s: "aaaab", wordDict: ["babb", "ab", "aa", "aaa"]}
    output: true
  - name: "generate-16-5"
    input: {s: "bcbcbcbcbcbc", wordDict: ["bc"]}
    output: true
  - name: "generate-16-6"
    input: {s: "abab", wordDict: ["bab", "abab", "bbb", "cabb"]}
    output: true
  - name: "generate-16-7"
    input: {s: "ccccccccccbabc", wordDict: ["ccb", "babc", "cc", "aaaa"]}
    output: true
  - name: "generate-16-8"
    input: {s: "abbbabbbabbbabbb", wordDict: ["abbb"]}
    output: true
  - name: "generate-16-9"
    input: {s: "aa", wordDict: ["ca", "a", "aac", "abba", "ba", "aabb"]}
    output: true
  - name: "generate-16-10"
    input: {s: "cb", wordDict: ["aa", "ab", "aacb", "cb", "bc"]}
    output: true
  - name: "generate-16-11"
    input: {s: "ccbccacca", wordDict: ["cca"]}
    output: false
  - name: "generate-16-12"
    input: {s: "bbabbbbbababb", wordDict: ["bb", "babb", "bbab", "a"]}
    output: true
  - name: "generate-16-13"
    input: {s: "aabbaabb", wordDict: ["babb", "ba", "ab", "aabb"]}
    output: true
  - name: "generate-16-14"
    input: {s: "cacacaca", wordDict: ["ca"]}
    output: true
  - name: "generate-16-15"
    input: {s: "bbbbaa", wordDict: ["bb", "aa"]}
    output: true
  - name: "generate-16-16"
    input: {s: "aa", wordDict: ["a", "ab"]}
    output: true
  - name: "generate-16-17"
    input: {s: "abc", wordDict: ["abb"]}
    output: false
  - name: "generate-16-18"
    input: {s: "abababababababab", wordDict: ["abab"]}
    output: true
  - name: "generate-16-19"
    input: {s: "aabbaaabbaabaab", wordDict: ["aab", "a", "b", "abb"]}
    output: true
  - name: "generate-16-20"
    input: {s: "abbb", wordDict: ["abbb"]}
    output: true
  - name: "generate-16-21"
    input: {s: "abaaab", wordDict: ["ab", "aa", "aaab", "bb"]}
    output: true
  - name: "generate-16-22"
    input: {s: "aaababba", wordDict: ["b", "baba", "abba", "aab"]}
    output: false
  - name: "generate-16-23"
    input: {s: "aaacaacaacaa", wordDict: ["aa", "c"]}
    output: false
  - name: "generate-16-24"
    input: {s: "bbbbbbbbbbbbabbbb", wordDict: ["bb"]}
    output: false
  - name: "generate-16-25"
    input: {s: "bbac", wordDict: ["baca", "aa", "bbac", "cbcb"]}
    output: true
  - name: "generate-16-26"
    input: {s: "babbbaabbbbbbbaa", wordDict: ["baab", "babb", "bbaa", "bb"]}
    output: true
  - name: "generate-16-27"
    input: {s: "aaaaaaa", wordDict: ["aa"]}
    output: false
  - name: "generate-16-28"
    input: {s: "bbbababbb", wordDict: ["abb", "b", "baba"]}
    output: true
  - name: "generate-16-29"
    input: {s: "ccbbbbbbbbbbcbcbbbb", wordDict: ["baab", "bcbc", "ccb", "bcab", "bbbb"]}
    output: true
  - name: "generate-16-30"
    input: {s: "aaaaab", wordDict: ["bba", "aaa", "aab"]}
    output: true
  - name: "generate-16-31"
    input: {s: "ababab", wordDict: ["ba", "ab"]}
    output: true
  - name: "generate-16-32"
    input: {s: "babbcbabcccabaa", wordDict: ["bc", "ccc", "bcaa", "bab", "abaa"]}
    output: true
  - name: "generate-16-33"
    input: {s: "cacabbbcaaacbc", wordDict: ["bbaa", "baac", "bb", "ab", "cac", "acbc"]}
    output: false
  - name: "generate-16-34"
    input: {s: "babbcbcbcbab", wordDict: ["bab", "bc"]}
    output: true
  - name: "generate-16-35"
    input: {s: "bbaababab", wordDict: ["ba", "aba", "caac", "bba", "b"]}
    output: true
  - name: "generate-16-36"
    input: {s: "bccbbb", wordDict: ["bccb", "ca", "bb"]}
    output: true
  - name: "generate-16-37"
    input: {s: "bbbacb", wordDict: ["bb", "bcaa", "ccab", "bacb", "aabb"]}
    output: true
  - name: "generate-16-38"
    input: {s: "bbbbabbbabbbb", wordDict: ["bbb", "b", "bbab", "ba"]}
    output: true
  - name: "generate-16-39"
    input: {s: "baabaabbaa", wordDict: ["aaaa", "baa", "bbaa"]}
    output: true
  - name: "generate-16-40"
    input: {s: "abacbccababaaba", wordDict: ["ccab", "aba", "cbab", "bcac", "cb", "c"]}
    output: true
  - name: "generate-16-41"
    input: {s: "aabaabaabaab", wordDict: ["aab"]}
    output: true
  - name: "generate-16-42"
    input: {s: "ccccccaaccc", wordDict: ["babc", "baca", "baaa", "ccc", "aa", "bab"]}
    output: true
  - name: "generate-16-43"
    input: {s: "bbbb", wordDict: ["cba", "cb", "bb", "ccc", "aaa", "baa"]}
    output: true
  - name: "generate-16-44"
    input: {s: "babbbbba", wordDict: ["bb", "ba"]}
    output: true
  - name: "generate-16-45"
    input: {s: "aababba", wordDict: ["bbbb", "bba", "baab"]}
    output: false
  - name: "generate-16-46"
    input: {s: "cbccbabcbcabcb", wordDict: ["bcc", "cbc", "caab", "ca", "bcb"]}
    output: false
  - name: "generate-16-47"
    input: {s: "acacacccac", wordDict: ["ac", "ccac", "bc"]}
    output: true
  - name: "generate-16-48"
    input: {s: "aababbaabaaabaab", wordDict: ["aab", "abb"]}
    output: false
  - name: "generate-16-49"
    input: {s: "cbcabbbbccbb", wordDict: ["baac", "cbb", "cbc", "ba", "ab", "bbc"]}
    output: false
  - name: "generate-16-50"
    input: {s: "ba", wordDict: ["ba"]}
    output: true
  - name: "generate-16-51"
    input: {s: "abbaabaabaaaa", wordDict: ["abb", "aab", "aa"]}
    output: true
  - name: "generate-16-52"
    input: {s: "ccaacc", wordDict: ["a", "cca", "cc"]}
    output: true
  - name: "generate-16-53"
    input: {s: "abbaabbbaababbaab", wordDict: ["bb", "aab", "aabb", "aaba"]}
    output: false
  - name: "generate-16-54"
    input: {s: "baabbaaababb", wordDict: ["baab", "bab", "abb"]}
    output: false
  - name: "generate-16-55"
    input: {s: "ccaa", wordDict: ["baca", "cb", "ccaa", "b"]}
    output: true
  - name: "generate-16-56"
    input: {s: "bcbacc", wordDict: ["ba", "cc", "babb", "b"]}
    output: false
  - name: "generate-16-57"
    input: {s: "aaaca", wordDict: ["aa"]}
    output: false
  - name: "generate-16-58"
    input: {s: "bbbababababaabbb", wordDict: ["ab", "aa", "bbb", "abab"]}
    output: true
  - name: "generate-16-59"
    input: {s: "aaaaabbaaaaaaaa", wordDict: ["aa"]}
    output: false
  - name: "generate-16-60"
    input: {s: "acb", wordDict: ["acc", "b"]}
    output: false
  - name: "generate-16-61"
    input: {s: "abbaaaabbabbbaba", wordDict: ["ab", "aabb", "abb", "ba", "baa", "baba"]}
    output: true
  - name: "generate-16-62"
    input: {s: "bbca", wordDict: ["ac", "b", "ca", "bbcb"]}
    output: true
  - name: "generate-16-63"
    input: {s: "bbabaabaa", wordDict: ["aaba", "abba", "bbab", "ba"]}
    output: false
  - name: "generate-16-64"
    input: {s: "acaccaba", wordDict: ["caba", "ba", "aaa", "bc", "ac"]}
    output: true
  - name: "generate-16-65"
    input: {s: "a", wordDict: ["b", "cab", "bb"]}
    output: false
  - name: "generate-16-66"
    input: {s: "aabc", wordDict: ["acb", "aa", "ac", "bc", "bac"]}
    output: true
  - name: "generate-16-67"
    input: {s: "aacaacbcbbaacbcbb", wordDict: ["bcbb", "aac"]}
    output: true
  - name: "generate-16-68"
    input: {s: "bbababbaba", wordDict: ["b", "bb", "abba", "bbab", "ba"]}
    output: true
  - name: "generate-16-69"
    input: {s: "cbabccbacbaaccac", wordDict: ["cac", "cba", "ac", "b"]}
    output: false
  - name: "generate-16-70"
    input: {s: "baaaaaaaaabab", wordDict: ["b", "aa", "bab", "aba", "ba", "baaa"]}
    output: true
  - name: "generate-16-71"
    input: {s: "ababbbbbababbbaba", wordDict: ["bb", "ab", "bbaa", "baba"]}
    output: false
  - name: "generate-16-72"
    input: {s: "bccbccbccbcaaccc", wordDict: ["bcc", "a", "bc", "accc"]}
    output: true
  - name: "generate-16-73"
    input: {s: "bbccbbccbbcc", wordDict: ["bbcc"]}
    output: true
  - name: "generate-16-74"
    input: {s: "bbac", wordDict: ["bbac", "cc"]}
    output: true
  - name: "generate-16-75"
    input: {s: "cbaa", wordDict: ["cba", "aba", "ac", "acc"]}
    output: false
  - name: "generate-16-76"
    input: {s: "bbabaaabaaaaab", wordDict: ["bb", "ab", "aaab", "abaa"]}
    output: true
  - name: "generate-16-77"
    input: {s: "babcbbabbbaabbaa", wordDict: ["bcc", "bc", "bbaa", "ba"]}
    output: false
  - name: "generate-16-78"
    input: {s: "caccaba", wordDict: ["caa", "bb", "cacc", "caba", "bbb", "cac"]}
    output: true
  - name: "generate-16-79"
    input: {s: "abb", wordDict: ["bb", "b", "abba", "aa", "bbb", "aab"]}
    output: false
  - name: "generate-16-80"
    input: {s: "accaacca", wordDict: ["acca"]}
    output: true
  - name: "generate-16-81"
    input: {s: "acccacccaccc", wordDict: ["accc"]}
    output: true
  - name: "generate-16-82"
    input: {s: "babaaaa", wordDict: ["ba", "bb", "aaa"]}
    output: true
  - name: "generate-16-83"
    input: {s: "aabbbbaabbaaaabb", wordDict: ["bbaa", "aabb"]}
    output: true
  - name: "generate-16-84"
    input: {s: "ababbaba", wordDict: ["ab", "baaa", "ba"]}
    output: true
  - name: "generate-16-85"
    input: {s: "cbcccbcbcab", wordDict: ["cc", "aa", "cb"]}
    output: false
  - name: "generate-16-86"
    input: {s: "bccbccbcc", wordDict: ["bcc"]}
    output: true
  - name: "generate-16-87"
    input: {s: "bcaababcb", wordDict: ["aab", "bc", "ab"]}
    output: false
  - name: "generate-16-88"
    input: {s: "baccbbaabcbaabca", wordDict: ["abca", "cbba", "cab", "bac", "c"]}
    output: false
  - name: "generate-16-89"
    input: {s: "abaabaabaabaaba", wordDict: ["aba"]}
    output: true
  - name: "generate-16-90"
    input: {s: "abc", wordDict: ["ac", "cbc", "bcb", "ca", "aa"]}
    output: false
  - name: "generate-16-91"
    input: {s: "ccbbcbaabac", wordDict: ["bb", "ccb", "abac", "bc"]}
    output: false
  - name: "generate-16-92"
    input: {s: "cbb", wordDict: ["a", "ca", "acc", "aa", "cba"]}
    output: false
  - name: "generate-16-93"
    input: {s: "bbbbbbbbbb", wordDict: ["bb"]}
    output: true
  - name: "generate-16-94"
    input: {s: "bbcbccc", wordDict: ["bbc", "ccc"]}
    output: false
  - name: "generate-16-95"
    input: {s: "bcb", wordDict: ["b", "abb", "ca", "ba"]}
    output: false
  - name: "generate-16-96"
    input: {s: "babcbbababbcbcb", wordDict: ["bab", "cb"]}
    output: false
  - name: "generate-16-97"
    input: {s: "aababb", wordDict: ["aa", "babb"]}
    output: true
  - name: "generate-16-98"
    input: {s: "cbabacbacbabccbcaa", wordDict: ["cba", "ba", "bcc"]}
    output: false
  - name: "generate-16-99"
    input: {s: "cabbaba", wordDict: ["bbbb", "b", "ba", "ab", "cab"]}
    output: true
  - name: "generate-16-100"
    input: {s: "cbabccabc", wordDict: ["cabc", "cbb"]}
    output: false
  - name: "generate-16-101"
    input: {s: "cbcbccbb", wordDict: ["bcc", "cbc", "cb", "ccc", "ccbb"]}
    output: true
  - name: "generate-16-102"
    input: {s: "bba", wordDict: ["baa", "ba", "bba"]}
    output: true
  - name: "generate-16-103"
    input: {s: "bacbcbbc", wordDict: ["caa", "ccb", "cbbc", "bacb", "acb"]}
    output: true
  - name: "generate-16-104"
    input: {s: "bababbbabaab", wordDict: ["bab", "ba", "aab"]}
    output: false
  - name: "generate-16-105"
    input: {s: "abbab", wordDict: ["aaa", "aab", "abab"]}
    output: false
  - name: "generate-16-106"
    input: {s: "aabbaaabb", wordDict: ["aabb"]}
    output: false
  - name: "generate-16-107"
    input: {s: "abaabbabbaaaaaaaa", wordDict: ["aaa", "aa", "bba"]}
    output: false
  - name: "generate-16-108"
    input: {s: "bbbbbbbbbbb", wordDict: ["bb", "b"]}
    output: true
  - name: "generate-16-109"
    input: {s: "abbbbbabbbbbaababb", wordDict: ["bbb", "b", "abb"]}
    output: false
  - name: "generate-16-110"
    input: {s: "bc", wordDict: ["cbab", "b", "cc", "aaa"]}
    output: false
  - name: "generate-16-111"
    input: {s: "abaababab", wordDict: ["ba", "abab", "ab", "abb", "abaa"]}
    output: false
  - name: "generate-16-112"
    input: {s: "babbbabbbabb", wordDict: ["babb"]}
    output: true
  - name: "generate-16-113"
    input: {s: "cccbaabcccbcbc", wordDict: ["c", "cb"]}
    output: false
  - name: "generate-16-114"
    input: {s: "ba", wordDict: ["ca", "ba", "aca", "bbb", "cb", "cca"]}
    output: true
  - name: "generate-16-115"
    input: {s: "aaaaaaaaaaaa", wordDict: ["a"]}
    output: true
  - name: "generate-16-116"
    input: {s: "aaaaabbbabbbbaa", wordDict: ["aaa", "aaaa", "bab", "abbb"]}
    output: false
  - name: "generate-16-117"
    input: {s: "bbbaabaabaabbbaa", wordDict: ["b", "baa", "aa"]}
    output: true
  - name: "generate-16-118"
    input: {s: "bbbabbbabbba", wordDict: ["baa", "aa", "bbba"]}
    output: true
  - name: "generate-16-119"
    input: {s: "aaaabbbbabbbaba", wordDict: ["aaba", "bb", "bba", "aaaa"]}
    output: false
  - name: "generate-16-120"
    input: {s: "acb", wordDict: ["bb", "cbcb", "acb"]}
    output: true
  - name: "generate-100-1"
    input: {s: "bcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbcbc", wordDict: ["bc"]}
    output: true
  - name: "generate-100-2"
    input: {s: "babbabbabababababbababab", wordDict: ["bab", "abab"]}
    output: true
  - name: "generate-100-3"
    input: {s: "aaababbbbbbaabaabaabaababbbbabbaaabbbaabaaaaaabaaababbbbbbaaaaaaabbbbaaaababbbabbbaabbbbb", wordDict: ["aab", "bbbb", "aaa", "aa", "babb", "abbb"]}
    output: true
  - name: "generate-100-4"
    input: {s: "abaabaaabaaababbbaaaaababaaaaaaaabbabbbabbaabaaaababbabaabaaabaaaabaaaababbaaaaabaabaaaaaaaaaaa", wordDict: ["baaa", "abaa", "aa", "aab", "babb", "aaaa"]}
    output: true
  - name: "generate-100-5"
    input: {s: "acbcccaaaacccaaaacca", wordDict: ["aaaa", "ccc", "acb", "cbbc"]}
    output: false
  - name: "generate-100-6"
    input: {s: "bbbbbbaccccbbcabbbbabbabbbbabbbbacccbbabbcacccbbabbbbbbcccacccbbbbabbbbbbabbc", wordDict: ["c", "bb", "abb", "accc"]}
    output: true
  - name: "generate-100-7"
    input: {s: "bababababababababababababababababababababaaaababababababababababa", wordDict: ["baba"]}
    output: false
  - name: "generate-100-8"
    input: {s: "aaaaaaaabcaaaaaabcaabcaaaaaaaabcaabcaaaabcaabc", wordDict: ["aa", "aabc"]}
    output: true
  - name: "generate-100-9"
    input: {s: "aaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", wordDict: ["aa"]}
    output: false
  - name: "generate-100-10"
    input: {s: "abaababaababbaababbabbbbabbbabbbaabaaba", wordDict: ["baa", "aba", "ba", "bbab", "bba"]}
    output: false
  - name: "generate-100-11"
    input: {s: "aaabaaabbaabbaabaaaaaabaaabaaabaaabbaabbbbaaaabbaabbaabbbaaaabbaa", wordDict: ["bbba", "b", "baaa", "bbaa", "aaa"]}
    output: true
  - name: "generate-100-12"
    input: {s: "aababccabccabccabccabcc", wordDict: ["ab", "abcc", "aab"]}
    output: true
  - name: "generate-100-13"
    input: {s: "aaaabbbbbbbaaaaabbaaaaaaaaaaaabaaabbbaaaaaaaaaaaa", wordDict: ["bbba", "aaaa", "b", "baaa", "bbb"]}
    output: true
  - name: "generate-100-14"
    input: {s: "cabcabbcabbcabcccabcabcccababccccaababacccababbcabccccccaaccc", wordDict: ["ccc", "bcab", "a", "abab", "ca"]}
    output: true
  - name: "generate-100-15"
    input: {s: "abaabaabbbbbbaabbaaaaabaabaabaa", wordDict: ["aaa", "bb", "baab", "baa", "aa", "bbaa"]}
    output: false
  - name: "generate-100-16"
    input: {s: "baababababbaababbaababbabbababbaabaababbabbababbabbaabaabbaa", wordDict: ["ab", "bab", "baa", "ba"]}
    output: true
  - name: "generate-100-17"
    input: {s: "aaabababbaabaaaaaaabbaa", wordDict: ["ab", "aa", "bba", "baa"]}
    output: true
  - name: "generate-100-18"
    input: {s: "aabaaaaabbaabaaaaabbaabaaabbaa", wordDict: ["aa", "baa", "ab"]}
    output: true
  - name: "generate-100-19"
    input: {s: "bbccccbccccbbccccccccccccbccccbbccccccccbbbbccccbccccbbbccccbccccccccbbbccccbcccc", wordDict: ["b", "cccc"]}
    output: true
  - name: "generate-100-20"
    input: {s: "ccccccccccccccccccccccccccccccbccc", wordDict: ["cc"]}
    output: false
  - name: "worst-300-1"
    input: {s: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", wordDict: ["a", "aa", "aaa", "aaaa", "aaaaa", "aaaaaa", "aaaaaaa", "aaaaaaaa", "aaaaaaaaa", "aaaaaaaaaa", "aaaaaaaaaaa", "aaaaaaaaaaaa", "aaaaaaaaaaaaa", "aaaaaaaaaaaaaa", "aaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaa", "bb"]}
    output: false
  - name: "many_words-300-1"
    generate: {with: many_words, size: 300, seed: 300001, digest: f28659b5640d97f90c2f2b32d512a645}
    output: true
  - name: "many_words-300-2"
    generate: {with: many_words, size: 300, seed: 300002, digest: 2d1f5c53a5ed4bc8c690723e32a9ba4f}
    output: true
