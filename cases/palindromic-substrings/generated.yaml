# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {s: "a"}
    output: 1
  - name: "every-6-2"
    input: {s: "b"}
    output: 1
  - name: "every-6-3"
    input: {s: "c"}
    output: 1
  - name: "every-6-4"
    input: {s: "aa"}
    output: 3
  - name: "every-6-5"
    input: {s: "ab"}
    output: 2
  - name: "every-6-6"
    input: {s: "ac"}
    output: 2
  - name: "every-6-7"
    input: {s: "ba"}
    output: 2
  - name: "every-6-8"
    input: {s: "bb"}
    output: 3
  - name: "every-6-9"
    input: {s: "bc"}
    output: 2
  - name: "every-6-10"
    input: {s: "ca"}
    output: 2
  - name: "every-6-11"
    input: {s: "cb"}
    output: 2
  - name: "every-6-12"
    input: {s: "cc"}
    output: 3
  - name: "every-6-13"
    input: {s: "aaa"}
    output: 6
  - name: "every-6-14"
    input: {s: "aab"}
    output: 4
  - name: "every-6-15"
    input: {s: "aac"}
    output: 4
  - name: "every-6-16"
    input: {s: "aba"}
    output: 4
  - name: "every-6-17"
    input: {s: "abb"}
    output: 4
  - name: "every-6-18"
    input: {s: "abc"}
    output: 3
  - name: "every-6-19"
    input: {s: "aca"}
    output: 4
  - name: "every-6-20"
    input: {s: "acb"}
    output: 3
  - name: "every-6-21"
    input: {s: "acc"}
    output: 4
  - name: "every-6-22"
    input: {s: "baa"}
    output: 4
  - name: "every-6-23"
    input: {s: "bab"}
    output: 4
  - name: "every-6-24"
    input: {s: "bac"}
    output: 3
  - name: "every-6-25"
    input: {s: "bba"}
    output: 4
  - name: "every-6-26"
    input: {s: "bbb"}
    output: 6
  - name: "every-6-27"
    input: {s: "bbc"}
    output: 4
  - name: "every-6-28"
    input: {s: "bca"}
    output: 3
  - name: "every-6-29"
    input: {s: "bcb"}
    output: 4
  - name: "every-6-30"
    input: {s: "bcc"}
    output: 4
  - name: "every-6-31"
    input: {s: "caa"}
    output: 4
  - name: "every-6-32"
    input: {s: "cab"}
    output: 3
  - name: "every-6-33"
    input: {s: "cac"}
    output: 4
  - name: "every-6-34"
    input: {s: "cba"}
    output: 3
  - name: "every-6-35"
    input: {s: "cbb"}
    output: 4
  - name: "every-6-36"
    input: {s: "cbc"}
    output: 4
  - name: "every-6-37"
    input: {s: "cca"}
    output: 4
  - name: "every-6-38"
    input: {s: "ccb"}
    output: 4
  - name: "every-6-39"
    input: {s: "ccc"}
    output: 6
  - name: "every-6-40"
    input: {s: "aaaa"}
    output: 10
  - name: "every-6-41"
    input: {s: "aaab"}
    output: 7
  - name: "every-6-42"
    input: {s: "aaac"}
    output: 7
  - name: "every-6-43"
    input: {s: "aaba"}
    output: 6
  - name: "every-6-44"
    input: {s: "aabb"}
    output: 6
  - name: "every-6-45"
    input: {s: "aabc"}
    output: 5
  - name: "every-6-46"
    input: {s: "aaca"}
    output: 6
  - name: "every-6-47"
    input: {s: "aacb"}
    output: 5
  - name: "every-6-48"
    input: {s: "aacc"}
    output: 6
  - name: "every-6-49"
    input: {s: "abaa"}
    output: 6
  - name: "every-6-50"
    input: {s: "abab"}
    output: 6
  - name: "every-6-51"
    input: {s: "abac"}
    output: 5
  - name: "every-6-52"
    input: {s: "abba"}
    output: 6
  - name: "every-6-53"
    input: {s: "abbb"}
    output: 7
  - name: "every-6-54"
    input: {s: "abbc"}
    output: 5
  - name: "every-6-55"
    input: {s: "abca"}
    output: 4
  - name: "every-6-56"
    input: {s: "abcb"}
    output: 5
  - name: "every-6-57"
    input: {s: "abcc"}
    output: 5
  - name: "every-6-58"
    input: {s: "acaa"}
    output: 6
  - name: "every-6-59"
    input: {s: "acab"}
    output: 5
  - name: "every-6-60"
    input: {s: "acac"}
    output: 6
  - name: "every-6-61"
    input: {s: "acba"}
    output: 4
  - name: "every-6-62"
    input: {s: "acbb"}
    output: 5
  - name: "every-6-63"
    input: {s: "acbc"}
    output: 5
  - name: "every-6-64"
    input: {s: "acca"}
    output: 6
  - name: "every-6-65"
    input: {s: "accb"}
    output: 5
  - name: "every-6-66"
    input: {s: "accc"}
    output: 7
  - name: "every-6-67"
    input: {s: "baaa"}
    output: 7
  - name: "every-6-68"
    input: {s: "baab"}
    output: 6
  - name: "every-6-69"
    input: {s: "baac"}
    output: 5
  - name: "every-6-70"
    input: {s: "baba"}
    output: 6
  - name: "every-6-71"
    input: {s: "babb"}
    output: 6
  - name: "every-6-72"
    input: {s: "babc"}
    output: 5
  - name: "every-6-73"
    input: {s: "baca"}
    output: 5
  - name: "every-6-74"
    input: {s: "bacb"}
    output: 4
  - name: "every-6-75"
    input: {s: "bacc"}
    output: 5
  - name: "every-6-76"
    input: {s: "bbaa"}
    output: 6
  - name: "every-6-77"
    input: {s: "bbab"}
    output: 6
  - name: "every-6-78"
    input: {s: "bbac"}
    output: 5
  - name: "every-6-79"
    input: {s: "bbba"}
    output: 7
  - name: "every-6-80"
    input: {s: "bbbb"}
    output: 10
  - name: "dense-5-1"
    input: {s: "jbp"}
    output: 3
  - name: "dense-5-2"
    input: {s: "oaaa"}
    output: 7
  - name: "dense-5-3"
    input: {s: "ccccc"}
    output: 15
  - name: "dense-5-4"
    input: {s: "abmp"}
    output: 4
  - name: "dense-5-5"
    input: {s: "aabbc"}
    output: 7
  - name: "dense-5-6"
    input: {s: "pq"}
    output: 2
  - name: "dense-5-7"
    input: {s: "dacc"}
    output: 5
  - name: "dense-5-8"
    input: {s: "fdbo"}
    output: 4
  - name: "dense-5-9"
    input: {s: "iyhiy"}
    output: 5
  - name: "dense-5-10"
    input: {s: "yb"}
    output: 2
  - name: "dense-5-11"
    input: {s: "jamah"}
    output: 6
  - name: "dense-5-12"
    input: {s: "nk"}
    output: 2
  - name: "dense-5-13"
    input: {s: "aaabb"}
    output: 9
  - name: "dense-5-14"
    input: {s: "hkn"}
    output: 3
  - name: "dense-5-15"
    input: {s: "bbob"}
    output: 6
  - name: "dense-5-16"
    input: {s: "acdba"}
    output: 5
  - name: "dense-5-17"
    input: {s: "abbab"}
    output: 8
  - name: "dense-5-18"
    input: {s: "bubab"}
    output: 7
  - name: "dense-5-19"
    input: {s: "exca"}
    output: 4
  - name: "dense-5-20"
    input: {s: "kpx"}
    output: 3
  - name: "dense-5-21"
    input: {s: "abbcd"}
    output: 6
  - name: "dense-5-22"
    input: {s: "anb"}
    output: 3
  - name: "dense-5-23"
    input: {s: "doa"}
    output: 3
  - name: "dense-5-24"
    input: {s: "dbcc"}
    output: 5
  - name: "dense-5-25"
    input: {s: "fj"}
    output: 2
  - name: "dense-5-26"
    input: {s: "ddc"}
    output: 4
  - name: "dense-5-27"
    input: {s: "e"}
    output: 1
  - name: "dense-5-28"
    input: {s: "euts"}
    output: 4
  - name: "dense-5-29"
    input: {s: "tvz"}
    output: 3
  - name: "dense-5-30"
    input: {s: "ndl"}
    output: 3
  - name: "dense-5-31"
    input: {s: "ddddd"}
    output: 15
  - name: "dense-5-32"
    input: {s: "arrra"}
    output: 9
  - name: "dense-5-33"
    input: {s: "bcd"}
    output: 3
  - name: "dense-5-34"
    input: {s: "qbaa"}
    output: 5
  - name: "dense-5-35"
    input: {s: "vvvv"}
    output: 10
  - name: "dense-5-36"
    input: {s: "bs"}
    output: 2
  - name: "dense-5-37"
    input: {s: "dabb"}
    output: 5
  - name: "dense-5-38"
    input: {s: "kzfiv"}
    output: 5
  - name: "dense-5-39"
    input: {s: "dab"}
    output: 3
  - name: "dense-5-40"
    input: {s: "bbye"}
    output: 5
  - name: "dense-5-41"
    input: {s: "bbaaa"}
    output: 9
  - name: "dense-5-42"
    input: {s: "aeaea"}
    output: 9
  - name: "dense-5-43"
    input: {s: "abcd"}
    output: 4
  - name: "dense-5-44"
    input: {s: "defgh"}
    output: 5
  - name: "dense-5-45"
    input: {s: "vbvav"}
    output: 7
  - name: "dense-5-46"
    input: {s: "dc"}
    output: 2
  - name: "dense-5-47"
    input: {s: "iiii"}
    output: 10
  - name: "dense-5-48"
    input: {s: "d"}
    output: 1
  - name: "dense-5-49"
    input: {s: "baaba"}
    output: 8
  - name: "dense-5-50"
    input: {s: "cdefg"}
    output: 5
  - name: "dense-9-1"
    input: {s: "aaabc"}
    output: 8
  - name: "dense-9-2"
    input: {s: "amma"}
    output: 6
  - name: "dense-9-3"
    input: {s: "oqrsvwwz"}
    output: 9
  - name: "dense-9-4"
    input: {s: "fiqu"}
    output: 4
  - name: "dense-9-5"
    input: {s: "wp"}
    output: 2
  - name: "dense-9-6"
    input: {s: "osntwqp"}
    output: 7
  - name: "dense-9-7"
    input: {s: "aabbbbccc"}
    output: 19
  - name: "dense-9-8"
    input: {s: "vwwnnj"}
    output: 8
  - name: "dense-9-9"
    input: {s: "bbbbbbbbb"}
    output: 45
  - name: "dense-9-10"
    input: {s: "bbabqqab"}
    output: 11
  - name: "dense-9-11"
    input: {s: "irbn"}
    output: 4
  - name: "dense-9-12"
    input: {s: "vbbabbvvv"}
    output: 17
  - name: "dense-9-13"
    input: {s: "aaee"}
    output: 6
  - name: "dense-9-14"
    input: {s: "y"}
    output: 1
  - name: "dense-9-15"
    input: {s: "bbbbbbba"}
    output: 29
  - name: "dense-9-16"
    input: {s: "aavvv"}
    output: 9
  - name: "dense-9-17"
    input: {s: "aaaaaad"}
    output: 22
  - name: "dense-9-18"
    input: {s: "nnnnnnnnv"}
    output: 37
  - name: "dense-9-19"
    input: {s: "cbaabc"}
    output: 9
  - name: "dense-9-20"
    input: {s: "hibdfcg"}
    output: 7
  - name: "dense-9-21"
    input: {s: "ffffaaa"}
    output: 16
  - name: "dense-9-22"
    input: {s: "bsbbsbbsa"}
    output: 18
  - name: "dense-9-23"
    input: {s: "ccbaabcbb"}
    output: 15
  - name: "dense-9-24"
    input: {s: "dci"}
    output: 3
  - name: "dense-9-25"
    input: {s: "mmmma"}
    output: 11
  - name: "dense-9-26"
    input: {s: "aabmaabcc"}
    output: 12
  - name: "dense-9-27"
    input: {s: "vmz"}
    output: 3
  - name: "dense-9-28"
    input: {s: "bjahajabo"}
    output: 12
  - name: "dense-9-29"
    input: {s: "adckfgje"}
    output: 8
  - name: "dense-9-30"
    input: {s: "yxqfhuriy"}
    output: 9
  - name: "dense-9-31"
    input: {s: "eqbd"}
    output: 4
  - name: "dense-9-32"
    input: {s: "btitnt"}
    output: 8
  - name: "dense-9-33"
    input: {s: "baababb"}
    output: 12
  - name: "dense-9-34"
    input: {s: "habgdf"}
    output: 6
  - name: "dense-9-35"
    input: {s: "ebacecfb"}
    output: 9
  - name: "dense-9-36"
    input: {s: "aijlnort"}
    output: 8
  - name: "dense-9-37"
    input: {s: "abbbbcc"}
    output: 14
  - name: "dense-9-38"
    input: {s: "fecccbaaa"}
    output: 15
  - name: "dense-9-39"
    input: {s: "bbbbbbb"}
    output: 28
  - name: "dense-9-40"
    input: {s: "babaabba"}
    output: 14
  - name: "dense-9-41"
    input: {s: "efghijkl"}
    output: 8
  - name: "dense-9-42"
    input: {s: "bbbja"}
    output: 8
  - name: "dense-9-43"
    input: {s: "aaaaaaa"}
    output: 28
  - name: "dense-9-44"
    input: {s: "abcdefghi"}
    output: 9
  - name: "dense-9-45"
    input: {s: "gyzqd"}
    output: 5
  - name: "dense-9-46"
    input: {s: "ahpasy"}
    output: 6
  - name: "dense-9-47"
    input: {s: "nopqr"}
    output: 5
  - name: "dense-9-48"
    input: {s: "dcekjiba"}
    output: 8
  - name: "dense-9-49"
    input: {s: "wuxzvtys"}
    output: 8
  - name: "dense-9-50"
    input: {s: "ysrolia"}
    output: 7
  - name: "dense-9-51"
    input: {s: "ubububu"}
    output: 16
  - name: "dense-9-52"
    input: {s: "eaedfdcdd"}
    output: 13
  - name: "dense-9-53"
    input: {s: "wuxyt"}
    output: 5
  - name: "dense-9-54"
    input: {s: "dafdde"}
    output: 7
  - name: "dense-9-55"
    input: {s: "aaaaa"}
    output: 15
  - name: "dense-9-56"
    input: {s: "sacssbz"}
    output: 8
  - name: "dense-9-57"
    input: {s: "aaabbaaa"}
    output: 18
  - name: "dense-9-58"
    input: {s: "abcbabbca"}
    output: 13
  - name: "dense-9-59"
    input: {s: "abrrr"}
    output: 8
  - name: "dense-9-60"
    input: {s: "aaaaaaaa"}
    output: 36
  - name: "dense-9-61"
    input: {s: "acegtuu"}
    output: 8
  - name: "dense-9-62"
    input: {s: "baababbaa"}
    output: 16
  - name: "dense-9-63"
    input: {s: "stvu"}
    output: 4
  - name: "dense-9-64"
    input: {s: "clfvxosgu"}
    output: 9
  - name: "dense-9-65"
    input: {s: "bbbabbbbb"}
    output: 25
  - name: "dense-9-66"
    input: {s: "lqmqk"}
    output: 6
  - name: "dense-9-67"
    input: {s: "qqzqz"}
    output: 8
  - name: "dense-9-68"
    input: {s: "byba"}
    output: 5
  - name: "dense-9-69"
    input: {s: "eeabbc"}
    output: 8
  - name: "dense-9-70"
    input: {s: "bq"}
    output: 2
  - name: "dense-9-71"
    input: {s: "dddddda"}
    output: 22
  - name: "dense-9-72"
    input: {s: "gggggggg"}
    output: 36
  - name: "dense-9-73"
    input: {s: "bdfcc"}
    output: 6
  - name: "dense-9-74"
    input: {s: "wbvwpappb"}
    output: 11
  - name: "dense-9-75"
    input: {s: "ccccb"}
    output: 11
  - name: "dense-9-76"
    input: {s: "hcikjafd"}
    output: 8
  - name: "dense-9-77"
    input: {s: "whpsuhhyy"}
    output: 11
  - name: "dense-9-78"
    input: {s: "qnkoispj"}
    output: 8
  - name: "dense-9-79"
    input: {s: "cbbc"}
    output: 6
  - name: "dense-9-80"
    input: {s: "ooooooof"}
    output: 29
  - name: "dense-9-81"
    input: {s: "baaaaa"}
    output: 16
  - name: "dense-9-82"
    input: {s: "yyyybba"}
    output: 14
  - name: "dense-9-83"
    input: {s: "achikotpz"}
    output: 9
  - name: "dense-9-84"
    input: {s: "txyjrmi"}
    output: 7
  - name: "dense-9-85"
    input: {s: "imoomi"}
    output: 9
  - name: "dense-9-86"
    input: {s: "cghnox"}
    output: 6
  - name: "dense-9-87"
    input: {s: "fccb"}
    output: 5
  - name: "dense-9-88"
    input: {s: "ablqqquq"}
    output: 12
  - name: "dense-9-89"
    input: {s: "dbfa"}
    output: 4
  - name: "dense-9-90"
    input: {s: "dabbayyda"}
    output: 12
  - name: "dense-9-91"
    input: {s: "eeceeceec"}
    output: 21
  - name: "dense-9-92"
    input: {s: "bzpmfhtmj"}
    output: 9
  - name: "dense-9-93"
    input: {s: "mmndb"}
    output: 6
  - name: "dense-9-94"
    input: {s: "mmbqaqqcb"}
    output: 12
  - name: "dense-9-95"
    input: {s: "babbbbbba"}
    output: 26
  - name: "dense-9-96"
    input: {s: "yabyabya"}
    output: 8
  - name: "dense-9-97"
    input: {s: "bbbttaztt"}
    output: 14
  - name: "dense-9-98"
    input: {s: "vhhp"}
    output: 5
  - name: "dense-9-99"
    input: {s: "eeeeeeeee"}
    output: 45
  - name: "dense-9-100"
    input: {s: "acaababcc"}
    output: 14
  - name: "edges-7-1"
    input: {s: "hijqwx"}
    output: 6
  - name: "edges-7-2"
    input: {s: "xxxxxxx"}
    output: 28
  - name: "edges-7-3"
    input: {s: "bzazaa"}
    output: 9
  - name: "edges-7-4"
    input: {s: "axyyzz"}
    output: 8
  - name: "edges-7-5"
    input: {s: "vqs"}
    output: 3
  - name: "edges-7-6"
    input: {s: "hhhgaaa"}
    output: 13
  - name: "edges-7-7"
    input: {s: "v"}
    output: 1
  - name: "edges-7-8"
    input: {s: "lihknm"}
    output: 6
  - name: "edges-7-9"
    input: {s: "yzy"}
    output: 4
  - name: "edges-7-10"
    input: {s: "qsgf"}
    output: 4
  - name: "edges-7-11"
    input: {s: "fced"}
    output: 4
  - name: "edges-7-12"
    input: {s: "kklll"}
    output: 9
  - name: "edges-7-13"
    input: {s: "jjjjj"}
    output: 15
  - name: "edges-7-14"
    input: {s: "zaazzaz"}
    output: 12
  - name: "edges-7-15"
    input: {s: "opqrs"}
    output: 5
  - name: "edges-7-16"
    input: {s: "znmaao"}
    output: 7
  - name: "edges-7-17"
    input: {s: "kjlzakj"}
    output: 7
  - name: "edges-7-18"
    input: {s: "aussa"}
    output: 6
  - name: "edges-7-19"
    input: {s: "wzavx"}
    output: 5
  - name: "edges-7-20"
    input: {s: "jjjzjjj"}
    output: 16
  - name: "edges-7-21"
    input: {s: "na"}
    output: 2
  - name: "edges-7-22"
    input: {s: "bdcgf"}
    output: 5
  - name: "edges-7-23"
    input: {s: "kmn"}
    output: 3
  - name: "edges-7-24"
    input: {s: "hcam"}
    output: 4
  - name: "edges-7-25"
    input: {s: "abbabaa"}
    output: 12
  - name: "edges-7-26"
    input: {s: "aijakza"}
    output: 7
  - name: "edges-7-27"
    input: {s: "xpfuwj"}
    output: 6
  - name: "edges-7-28"
    input: {s: "zfmmfz"}
    output: 9
  - name: "edges-7-29"
    input: {s: "ahzji"}
    output: 5
  - name: "edges-7-30"
    input: {s: "zzzzzz"}
    output: 21
  - name: "edges-7-31"
    input: {s: "azz"}
    output: 4
  - name: "edges-7-32"
    input: {s: "wri"}
    output: 3
  - name: "edges-7-33"
    input: {s: "aqpao"}
    output: 5
  - name: "edges-7-34"
    input: {s: "aaaahgh"}
    output: 14
  - name: "edges-7-35"
    input: {s: "cadbzc"}
    output: 6
  - name: "edges-7-36"
    input: {s: "za"}
    output: 2
  - name: "edges-7-37"
    input: {s: "zq"}
    output: 2
  - name: "edges-7-38"
    input: {s: "azzalz"}
    output: 8
  - name: "edges-7-39"
    input: {s: "jqvxwmy"}
    output: 7
  - name: "edges-7-40"
    input: {s: "lhtttx"}
    output: 9
  - name: "edges-7-41"
    input: {s: "vwggtc"}
    output: 7
  - name: "edges-7-42"
    input: {s: "tokcca"}
    output: 7
  - name: "edges-7-43"
    input: {s: "zaezdza"}
    output: 8
  - name: "edges-7-44"
    input: {s: "hfa"}
    output: 3
  - name: "edges-7-45"
    input: {s: "akz"}
    output: 3
  - name: "edges-7-46"
    input: {s: "gf"}
    output: 2
  - name: "edges-7-47"
    input: {s: "z"}
    output: 1
  - name: "edges-7-48"
    input: {s: "azuazw"}
    output: 6
  - name: "edges-7-49"
    input: {s: "egn"}
    output: 3
  - name: "edges-7-50"
    input: {s: "ihi"}
    output: 4
  - name: "dense-16-1"
    input: {s: "baababbaabbabaab"}
    output: 36
  - name: "dense-16-2"
    input: {s: "aaampyy"}
    output: 11
  - name: "dense-16-3"
    input: {s: "eacoqhinmpfl"}
    output: 12
  - name: "dense-16-4"
    input: {s: "wabcwwaawaaw"}
    output: 20
  - name: "dense-16-5"
    input: {s: "gn"}
    output: 2
  - name: "dense-16-6"
    input: {s: "babbbbqaaaajl"}
    output: 26
  - name: "dense-16-7"
    input: {s: "iiiiiiiiii"}
    output: 55
  - name: "dense-16-8"
    input: {s: "abbmtzzzzzz"}
    output: 27
  - name: "dense-16-9"
    input: {s: "bbbddfgijkkrsv"}
    output: 19
  - name: "dense-16-10"
    input: {s: "bhahjaajhahb"}
    output: 20
  - name: "dense-16-11"
    input: {s: "rvtcn"}
    output: 5
  - name: "dense-16-12"
    input: {s: "fobooffaoafbb"}
    output: 19
  - name: "dense-16-13"
    input: {s: "ddacdcadbbabc"}
    output: 19
  - name: "dense-16-14"
    input: {s: "hz"}
    output: 2
  - name: "dense-16-15"
    input: {s: "aaaab"}
    output: 11
  - name: "dense-16-16"
    input: {s: "gbg"}
    output: 4
  - name: "dense-16-17"
    input: {s: "bbtatabt"}
    output: 11
  - name: "dense-16-18"
    input: {s: "baacaaaaa"}
    output: 22
  - name: "dense-16-19"
    input: {s: "abcdefgh"}
    output: 8
  - name: "dense-16-20"
    input: {s: "bbbbbbbbbbbbbbbb"}
    output: 136
  - name: "dense-16-21"
    input: {s: "eebbeebabb"}
    output: 18
  - name: "dense-16-22"
    input: {s: "dddddddd"}
    output: 36
  - name: "dense-16-23"
    input: {s: "bbbbbbbbbbbbbbbx"}
    output: 121
  - name: "dense-16-24"
    input: {s: "spukxwmovtl"}
    output: 11
  - name: "dense-16-25"
    input: {s: "asssasssss"}
    output: 27
  - name: "dense-16-26"
    input: {s: "aabbbacbcbbb"}
    output: 22
  - name: "dense-16-27"
    input: {s: "kbtkabtbkaaa"}
    output: 16
  - name: "dense-16-28"
    input: {s: "ifcaeegfjfhcf"}
    output: 15
  - name: "dense-16-29"
    input: {s: "lalaalal"}
    output: 16
  - name: "dense-16-30"
    input: {s: "bbbba"}
    output: 11
  - name: "dense-16-31"
    input: {s: "rrrbaylbblbb"}
    output: 20
  - name: "dense-16-32"
    input: {s: "vlldgpunccxzejj"}
    output: 18
  - name: "dense-16-33"
    input: {s: "ooooo"}
    output: 15
  - name: "dense-16-34"
    input: {s: "dlafohlfcuth"}
    output: 12
  - name: "dense-16-35"
    input: {s: "tkrujvhuhxdlnhd"}
    output: 16
  - name: "dense-16-36"
    input: {s: "dgejhfhadehihbdg"}
    output: 18
  - name: "dense-16-37"
    input: {s: "ppbppbapppappbap"}
    output: 28
  - name: "dense-16-38"
    input: {s: "cbaaaaaaa"}
    output: 30
  - name: "dense-16-39"
    input: {s: "btacvavccvavcatb"}
    output: 28
  - name: "dense-16-40"
    input: {s: "aaaaaaaaaaaaaaaa"}
    output: 136
  - name: "dense-60-1"
    input: {s: "pwzicjnjmwmuiqexluflqaqxqpxhvmiraoznhkzagri"}
    output: 47
  - name: "dense-60-2"
    input: {s: "abcdefghijklmnopqrs"}
    output: 19
  - name: "dense-60-3"
    input: {s: "mnopqrstu"}
    output: 9
  - name: "dense-60-4"
    input: {s: "abayyayaaybeeabeebbyaeaaaaeyyaaeyaeb"}
    output: 57
  - name: "dense-60-5"
    input: {s: "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"}
    output: 1431
  - name: "dense-60-6"
    input: {s: "cotrbvqhuzqqzeutovrqnqcngdpaeqsfqllwpxdqbzkcrae"}
    output: 51
  - name: "dense-60-7"
    input: {s: "ddcacbbadddbcbddcdcbdbdbacccbdccaaaddcbcbcbdcbcabacadbcb"}
    output: 91
  - name: "dense-60-8"
    input: {s: "dqyfrzadfvazqdoxxhzsxfoktfbwvcpbwwkuxp"}
    output: 40
  - name: "dense-60-9"
    input: {s: "bbabbbbbababbbbbabbabbbabbbabbbbabbbaaabbabbbbbaabb"}
    output: 162
  - name: "dense-60-10"
    input: {s: "pppppppppppppp"}
    output: 105
  - name: "dense-60-11"
    input: {s: "ccccccccccccccccccccccccccccccccc"}
    output: 561
  - name: "dense-60-12"
    input: {s: "dnccpszthqjq"}
    output: 14
  - name: "dense-60-13"
    input: {s: "cccccccccccccccccccccccccccccccccccccccccccccccccccccc"}
    output: 1485
  - name: "dense-60-14"
    input: {s: "asaaabbusaabaabbsauasububsbbbbssabauusassusbubabuaasabauabub"}
    output: 98
  - name: "dense-60-15"
    input: {s: "baababbaabbabaababbabaabbaababbaabbabaabbaababbabaab"}
    output: 150
  - name: "dense-60-16"
    input: {s: "aaaaaaaabaaaaaaaahaaaaaahhhhbbbb"}
    output: 130
  - name: "dense-60-17"
    input: {s: "aabbbaabaaabbbaaabbaaaabbbababababaaaaabaabbabba"}
    output: 133
  - name: "dense-60-18"
    input: {s: "dvdbbvybadaydabyabbbbbyddybbbbbaybadyadabyvbbdvd"}
    output: 98
  - name: "dense-60-19"
    input: {s: "adabdcdaadcdbccdccadacccdbaacbccdcadadaaddaabcadacdacbcac"}
    output: 94
  - name: "dense-60-20"
    input: {s: "sssssssssssssssssssssssssss"}
    output: 378
  - name: "largest-1000-1"
    generate: {with: largest, size: 1000, seed: 1000001, digest: cf5f91cd66b714d8d761a346086039c3}
    output: 1077
  - name: "largest-1000-2"
    generate: {with: largest, size: 1000, seed: 1000002, digest: b1f0636d88f7b5203bb4872e10a2b012}
    output: 500500
  - name: "largest-1000-3"
    generate: {with: largest, size: 1000, seed: 1000003, digest: fabdcd3d56c3ff84ac3dda14632be11f}
    output: 20146
  - name: "largest-1000-4"
    generate: {with: largest, size: 1000, seed: 1000004, digest: 172eb57e7ad3b21d521e46320ae1175e}
    output: 20358
  - name: "largest-1000-5"
    generate: {with: largest, size: 1000, seed: 1000005, digest: 7fc8c6cd2f63384b32fa9b7f41eea623}
    output: 499501
  - name: "thue_morse-512-1"
    input: {s: "abbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaababbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaabbaababbaabbabaababbabaabbaababbabaababbaabbabaababbabaabbaababbaabbabaabbaababbabaababbaabbabaab"}
    output: 2162
  - name: "thue_morse-1000-1"
    generate: {with: thue_morse, size: 1000, seed: 1000001, digest: c606f3408bfadbb9157ac119ab768e1f}
    output: 4696
