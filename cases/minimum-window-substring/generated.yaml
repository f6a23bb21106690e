# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {s: "A", t: "A"}
    output: "A"
  - name: "every-3-2"
    input: {s: "A", t: "B"}
    output: ""
  - name: "every-3-3"
    input: {s: "B", t: "A"}
    output: ""
  - name: "every-3-4"
    input: {s: "B", t: "B"}
    output: "B"
  - name: "every-3-5"
    input: {s: "A", t: "C"}
    output: ""
  - name: "every-3-6"
    input: {s: "B", t: "C"}
    output: ""
  - name: "every-3-7"
    input: {s: "C", t: "A"}
    output: ""
  - name: "every-3-8"
    input: {s: "C", t: "B"}
    output: ""
  - name: "every-3-9"
    input: {s: "C", t: "C"}
    output: "C"
  - name: "every-3-10"
    input: {s: "A", t: "AA"}
    output: ""
  - name: "every-3-11"
    input: {s: "A", t: "AB"}
    output: ""
  - name: "every-3-12"
    input: {s: "A", t: "AC"}
    output: ""
  - name: "every-3-13"
    input: {s: "A", t: "BA"}
    output: ""
  - name: "every-3-14"
    input: {s: "A", t: "BB"}
    output: ""
  - name: "every-3-15"
    input: {s: "A", t: "BC"}
    output: ""
  - name: "every-3-16"
    input: {s: "A", t: "CA"}
    output: ""
  - name: "every-3-17"
    input: {s: "A", t: "CB"}
    output: ""
  - name: "every-3-18"
    input: {s: "A", t: "CC"}
    output: ""
  - name: "every-3-19"
    input: {s: "B", t: "AA"}
    output: ""
  - name: "every-3-20"
    input: {s: "B", t: "AB"}
    output: ""
  - name: "every-3-21"
    input: {s: "B", t: "AC"}
    output: ""
  - name: "every-3-22"
    input: {s: "B", t: "BA"}
    output: ""
  - name: "every-3-23"
    input: {s: "B", t: "BB"}
    output: ""
  - name: "every-3-24"
    input: {s: "B", t: "BC"}
    output: ""
  - name: "every-3-25"
    input: {s: "B", t: "CA"}
    output: ""
  - name: "every-3-26"
    input: {s: "B", t: "CB"}
    output: ""
  - name: "every-3-27"
    input: {s: "B", t: "CC"}
    output: ""
  - name: "every-3-28"
    input: {s: "C", t: "AA"}
    output: ""
  - name: "every-3-29"
    input: {s: "C", t: "AB"}
    output: ""
  - name: "every-3-30"
    input: {s: "C", t: "AC"}
    output: ""
  - name: "every-3-31"
    input: {s: "C", t: "BA"}
    output: ""
  - name: "every-3-32"
    input: {s: "C", t: "BB"}
    output: ""
  - name: "every-3-33"
    input: {s: "C", t: "BC"}
    output: ""
  - name: "every-3-34"
    input: {s: "C", t: "CA"}
    output: ""
  - name: "every-3-35"
    input: {s: "C", t: "CB"}
    output: ""
  - name: "every-3-36"
    input: {s: "C", t: "CC"}
    output: ""
  - name: "every-3-37"
    input: {s: "AA", t: "B"}
    output: ""
  - name: "every-3-38"
    input: {s: "AA", t: "C"}
    output: ""
  - name: "every-3-39"
    input: {s: "AB", t: "A"}
    output: "A"
  - name: "every-3-40"
    input: {s: "AB", t: "B"}
    output: "B"
  - name: "every-3-41"
    input: {s: "AB", t: "C"}
    output: ""
  - name: "every-3-42"
    input: {s: "AC", t: "A"}
    output: "A"
  - name: "every-3-43"
    input: {s: "AC", t: "B"}
    output: ""
  - name: "every-3-44"
    input: {s: "AC", t: "C"}
    output: "C"
  - name: "every-3-45"
    input: {s: "BA", t: "A"}
    output: "A"
  - name: "every-3-46"
    input: {s: "BA", t: "B"}
    output: "B"
  - name: "every-3-47"
    input: {s: "BA", t: "C"}
    output: ""
  - name: "every-3-48"
    input: {s: "BB", t: "A"}
    output: ""
  - name: "every-3-49"
    input: {s: "BB", t: "C"}
    output: ""
  - name: "every-3-50"
    input: {s: "BC", t: "A"}
    output: ""
  - name: "dense-8-1"
    input: {s: "PFqz", t: "qtsu"}
    output: ""
  - name: "dense-8-2"
    input: {s: "AAHB", t: "AABBQQfy"}
    output: ""
  - name: "dense-8-3"
    input: {s: "ABEEFAE", t: "AE"}
    output: "AE"
  - name: "dense-8-4"
    input: {s: "AtByy", t: "APAAPAAP"}
    output: ""
  - name: "dense-8-5"
    input: {s: "DCCADB", t: "FDFAFF"}
    output: ""
  - name: "dense-8-6"
    input: {s: "TqDDqT", t: "dqqDDqTT"}
    output: ""
  - name: "dense-8-7"
    input: {s: "ww", t: "ww"}
    output: "ww"
  - name: "dense-8-8"
    input: {s: "onAABa", t: "APHHsRBR"}
    output: ""
  - name: "dense-8-9"
    input: {s: "DBADDB", t: "CCCCCCCB"}
    output: ""
  - name: "dense-8-10"
    input: {s: "AABKK", t: "ABBBXLXX"}
    output: ""
  - name: "dense-8-11"
    input: {s: "tctc", t: "ubtc"}
    output: ""
  - name: "dense-8-12"
    input: {s: "yyyBAA", t: "JBBJAB"}
    output: ""
  - name: "dense-8-13"
    input: {s: "BDDCADCD", t: "BCD"}
    output: "BDDC"
  - name: "dense-8-14"
    input: {s: "EFGHIJKL", t: "EFGHIJKL"}
    output: "EFGHIJKL"
  - name: "dense-8-15"
    input: {s: "VspsV", t: "ssoVbUVp"}
    output: ""
  - name: "dense-8-16"
    input: {s: "DDDDDDD", t: "mLLAA"}
    output: ""
  - name: "dense-8-17"
    input: {s: "dZoZWF", t: "yMvpqys"}
    output: ""
  - name: "dense-8-18"
    input: {s: "Bmmm", t: "AAAAAt"}
    output: ""
  - name: "dense-8-19"
    input: {s: "CCCC", t: "CCCC"}
    output: "CCCC"
  - name: "dense-8-20"
    input: {s: "ABCDEFGH", t: "CDEFGH"}
    output: "CDEFGH"
  - name: "dense-8-21"
    input: {s: "CEBEEBEC", t: "CEBEEBEC"}
    output: "CEBEEBEC"
  - name: "dense-8-22"
    input: {s: "FHOabbeg", t: "JmavvE"}
    output: ""
  - name: "dense-8-23"
    input: {s: "aaaJaJaa", t: "kkkkkkl"}
    output: ""
  - name: "dense-8-24"
    input: {s: "FEBA", t: "BEFABEF"}
    output: ""
  - name: "dense-8-25"
    input: {s: "DDDFFD", t: "EADA"}
    output: ""
  - name: "dense-8-26"
    input: {s: "sV", t: "BttLq"}
    output: ""
  - name: "dense-8-27"
    input: {s: "CCCCCA", t: "CBBCCA"}
    output: ""
  - name: "dense-8-28"
    input: {s: "EK", t: "EKEK"}
    output: ""
  - name: "dense-8-29"
    input: {s: "QQQOOOQ", t: "wwwwwww"}
    output: ""
  - name: "dense-8-30"
    input: {s: "BEGHIJF", t: "iAiii"}
    output: ""
  - name: "dense-8-31"
    input: {s: "A", t: "F"}
    output: ""
  - name: "dense-8-32"
    input: {s: "BBAAI", t: "BBAAIBCA"}
    output: ""
  - name: "dense-8-33"
    input: {s: "ABBBABAB", t: "BBBBBBBB"}
    output: ""
  - name: "dense-8-34"
    input: {s: "shfABAsB", t: "ADCBE"}
    output: ""
  - name: "dense-8-35"
    input: {s: "zOHD", t: "zOHDzOH"}
    output: ""
  - name: "dense-8-36"
    input: {s: "AeBeee", t: "eee"}
    output: "eee"
  - name: "dense-8-37"
    input: {s: "CBBC", t: "BBBC"}
    output: ""
  - name: "dense-8-38"
    input: {s: "sZs", t: "AisZs"}
    output: ""
  - name: "dense-8-39"
    input: {s: "BAABABBA", t: "BAABABAA"}
    output: ""
  - name: "dense-8-40"
    input: {s: "TzYot", t: "XXXXXXX"}
    output: ""
  - name: "dense-8-41"
    input: {s: "PTajmnnr", t: "WQRPSTVO"}
    output: ""
  - name: "dense-8-42"
    input: {s: "BPPB", t: "ABBPPlBP"}
    output: ""
  - name: "dense-8-43"
    input: {s: "B", t: "CCCCC"}
    output: ""
  - name: "dense-8-44"
    input: {s: "GWhijkkz", t: "GWhijkkz"}
    output: "GWhijkkz"
  - name: "dense-8-45"
    input: {s: "FAAEDFE", t: "FCCCFBE"}
    output: ""
  - name: "dense-8-46"
    input: {s: "SwjTedSK", t: "tlkXVRPM"}
    output: ""
  - name: "dense-8-47"
    input: {s: "ABBCC", t: "ABBC"}
    output: "ABBC"
  - name: "dense-8-48"
    input: {s: "BBBCBAjC", t: "Cj"}
    output: "jC"
  - name: "dense-8-49"
    input: {s: "CCCA", t: "CCCACCCA"}
    output: ""
  - name: "dense-8-50"
    input: {s: "edkDJ", t: "MdIfP"}
    output: ""
  - name: "generate-10-1"
    input: {s: "fcbc", t: "ad"}
    output: ""
  - name: "generate-10-2"
    input: {s: "aaeeec", t: "acaeee"}
    output: "aaeeec"
  - name: "generate-10-3"
    input: {s: "babaaaaaa", t: "bb"}
    output: "bab"
  - name: "generate-10-4"
    input: {s: "aaaabab", t: "abaab"}
    output: "aabab"
  - name: "generate-10-5"
    input: {s: "AbAa", t: "Aa"}
    output: "Aa"
  - name: "generate-10-6"
    input: {s: "a", t: "a"}
    output: "a"
  - name: "generate-10-7"
    input: {s: "AAbabA", t: "aAba"}
    output: ""
  - name: "generate-10-8"
    input: {s: "zZaZAZZ", t: "ZAZZaz"}
    output: "zZaZAZ"
  - name: "generate-10-9"
    input: {s: "azz", t: "zza"}
    output: "azz"
  - name: "generate-10-10"
    input: {s: "abAAAb", t: "AAab"}
    output: "abAA"
  - name: "generate-10-11"
    input: {s: "b", t: "bb"}
    output: ""
  - name: "generate-10-12"
    input: {s: "bbbaAb", t: "bAbbba"}
    output: "bbbaAb"
  - name: "generate-10-13"
    input: {s: "A", t: "b"}
    output: ""
  - name: "generate-10-14"
    input: {s: "aA", t: "aA"}
    output: "aA"
  - name: "generate-10-15"
    input: {s: "abAbbb", t: "bbAab"}
    output: "abAbb"
  - name: "generate-10-16"
    input: {s: "ZaZAZz", t: "aAzZ"}
    output: "aZAZz"
  - name: "generate-10-17"
    input: {s: "AaabA", t: "AaaA"}
    output: "AaabA"
  - name: "generate-10-18"
    input: {s: "ZZ", t: "ZZ"}
    output: "ZZ"
  - name: "generate-10-19"
    input: {s: "aababA", t: "baab"}
    output: "abab"
  - name: "generate-10-20"
    input: {s: "zZZAzZZazz", t: "A"}
    output: "A"
  - name: "generate-10-21"
    input: {s: "aaaaAbaa", t: "aaaa"}
    output: "aaaa"
  - name: "generate-10-22"
    input: {s: "AbbA", t: "bAAb"}
    output: "AbbA"
  - name: "generate-10-23"
    input: {s: "AzzzZAz", t: "zZz"}
    output: "zzZ"
  - name: "generate-10-24"
    input: {s: "abdbb", t: "ba"}
    output: "ab"
  - name: "generate-10-25"
    input: {s: "bbdbbf", t: "faa"}
    output: ""
  - name: "generate-10-26"
    input: {s: "aabdeeec", t: "beeec"}
    output: "bdeeec"
  - name: "generate-10-27"
    input: {s: "bbaaa", t: "baa"}
    output: "baa"
  - name: "generate-10-28"
    input: {s: "ec", t: "ec"}
    output: "ec"
  - name: "generate-10-29"
    input: {s: "zaAZZAz", t: "zAzZaZ"}
    output: "zaAZZAz"
  - name: "generate-10-30"
    input: {s: "cacfceeca", t: "aceac"}
    output: "acfceeca"
  - name: "generate-10-31"
    input: {s: "zAA", t: "AAz"}
    output: "zAA"
  - name: "generate-10-32"
    input: {s: "dcbdcbafb", t: "a"}
    output: "a"
  - name: "generate-10-33"
    input: {s: "beadd", t: "b"}
    output: "b"
  - name: "generate-10-34"
    input: {s: "Zzzaa", t: "aa"}
    output: "aa"
  - name: "generate-10-35"
    input: {s: "AZZZaZAa", t: "AZZ"}
    output: "AZZ"
  - name: "generate-10-36"
    input: {s: "abbaa", t: "baaba"}
    output: "abbaa"
  - name: "generate-10-37"
    input: {s: "abbaa", t: "baa"}
    output: "baa"
  - name: "generate-10-38"
    input: {s: "fccbf", t: "bc"}
    output: "cb"
  - name: "generate-10-39"
    input: {s: "bdeaaeed", t: "badc"}
    output: ""
  - name: "generate-10-40"
    input: {s: "aAZaaAAz", t: "aAaA"}
    output: "aaAA"
  - name: "generate-10-41"
    input: {s: "dcedbacdaf", t: "caadef"}
    output: "edbacdaf"
  - name: "generate-10-42"
    input: {s: "b", t: "b"}
    output: "b"
  - name: "generate-10-43"
    input: {s: "adb", t: "e"}
    output: ""
  - name: "generate-10-44"
    input: {s: "Za", t: "aZ"}
    output: "Za"
  - name: "generate-10-45"
    input: {s: "fcdddfceb", t: "fbd"}
    output: "dfceb"
  - name: "generate-10-46"
    input: {s: "ba", t: "a"}
    output: "a"
  - name: "generate-10-47"
    input: {s: "dabacedfff", t: "af"}
    output: "acedf"
  - name: "generate-10-48"
    input: {s: "aabbbbb", t: "aba"}
    output: "aab"
  - name: "generate-10-49"
    input: {s: "ea", t: "ea"}
    output: "ea"
  - name: "generate-10-50"
    input: {s: "bAbaa", t: "Aa"}
    output: "Aba"
  - name: "generate-10-51"
    input: {s: "cababeaccc", t: "cbea"}
    output: "beac"
  - name: "generate-10-52"
    input: {s: "aAz", t: "Aaz"}
    output: "aAz"
  - name: "generate-10-53"
    input: {s: "Aaa", t: "b"}
    output: ""
  - name: "generate-10-54"
    input: {s: "ba", t: "ba"}
    output: "ba"
  - name: "generate-10-55"
    input: {s: "AaAabb", t: "AbaabA"}
    output: "AaAabb"
  - name: "generate-10-56"
    input: {s: "ba", t: "b"}
    output: "b"
  - name: "generate-10-57"
    input: {s: "bab", t: "a"}
    output: "a"
  - name: "generate-10-58"
    input: {s: "zzZ", t: "zz"}
    output: "zz"
  - name: "generate-10-59"
    input: {s: "ceabfd", t: "fedba"}
    output: "eabfd"
  - name: "generate-10-60"
    input: {s: "ZZAzzaZAA", t: "AAzZ"}
    output: "zaZAA"
  - name: "generate-10-61"
    input: {s: "zZzZazZ", t: "ZzZ"}
    output: "ZzZ"
  - name: "generate-10-62"
    input: {s: "aab", t: "aba"}
    output: "aab"
  - name: "generate-10-63"
    input: {s: "aababab", t: "abaabb"}
    output: "ababab"
  - name: "generate-10-64"
    input: {s: "bA", t: "bA"}
    output: "bA"
  - name: "generate-10-65"
    input: {s: "abab", t: "baab"}
    output: "abab"
  - name: "generate-10-66"
    input: {s: "AAAa", t: "AAa"}
    output: "AAa"
  - name: "generate-10-67"
    input: {s: "aa", t: "aa"}
    output: "aa"
  - name: "generate-10-68"
    input: {s: "fccacd", t: "cfcdac"}
    output: "fccacd"
  - name: "generate-10-69"
    input: {s: "cedfa", t: "aecfd"}
    output: "cedfa"
  - name: "generate-10-70"
    input: {s: "AAbAabbA", t: "aaAb"}
    output: ""
  - name: "generate-10-71"
    input: {s: "abbabbba", t: "baab"}
    output: "abba"
  - name: "generate-10-72"
    input: {s: "cddddd", t: "dcdddd"}
    output: "cddddd"
  - name: "generate-10-73"
    input: {s: "aAaAaZ", t: "AAZaa"}
    output: "AaAaZ"
  - name: "generate-10-74"
    input: {s: "aAbaaaa", t: "baa"}
    output: "baa"
  - name: "generate-10-75"
    input: {s: "bbAa", t: "aAA"}
    output: ""
  - name: "generate-10-76"
    input: {s: "abaabb", t: "baabab"}
    output: "abaabb"
  - name: "generate-10-77"
    input: {s: "bbaba", t: "bb"}
    output: "bb"
  - name: "generate-10-78"
    input: {s: "azaZaZZAA", t: "ZaaAAZ"}
    output: "aZaZZAA"
  - name: "generate-10-79"
    input: {s: "aabbbabaaa", t: "ababaa"}
    output: "babaaa"
  - name: "generate-10-80"
    input: {s: "aaaaaaabbb", t: "ab"}
    output: "ab"
  - name: "generate-10-81"
    input: {s: "abAAbaa", t: "aabAa"}
    output: "abAAbaa"
  - name: "generate-10-82"
    input: {s: "aaaaaZ", t: "AZz"}
    output: ""
  - name: "generate-10-83"
    input: {s: "abab", t: "abab"}
    output: "abab"
  - name: "generate-10-84"
    input: {s: "bbbAaaaaab", t: "Aaab"}
    output: "bAaa"
  - name: "generate-10-85"
    input: {s: "ZaAZZZz", t: "ZzAA"}
    output: ""
  - name: "generate-10-86"
    input: {s: "aaabbba", t: "aba"}
    output: "aab"
  - name: "generate-10-87"
    input: {s: "bbabaaaa", t: "bbaaaa"}
    output: "babaaa"
  - name: "generate-10-88"
    input: {s: "aebf", t: "abef"}
    output: "aebf"
  - name: "generate-10-89"
    input: {s: "baa", t: "ab"}
    output: "ba"
  - name: "generate-10-90"
    input: {s: "zZzazZzAZ", t: "ZzzAZ"}
    output: "zZzAZ"
  - name: "generate-25-1"
    input: {s: "azAzaZazAA", t: "AzA"}
    output: "zAA"
  - name: "generate-25-2"
    input: {s: "aAzAAzAz", t: "AzAaAz"}
    output: "aAzAAz"
  - name: "generate-25-3"
    input: {s: "AaZZZAzZA", t: "AA"}
    output: "AzZA"
  - name: "generate-25-4"
    input: {s: "fed", t: "c"}
    output: ""
  - name: "generate-25-5"
    input: {s: "aabaabb", t: "abb"}
    output: "abb"
  - name: "generate-25-6"
    input: {s: "bAbaAbAAabbAbAAAaaaAbAbb", t: "bAbba"}
    output: "abbAb"
  - name: "generate-25-7"
    input: {s: "bab", t: "abb"}
    output: "bab"
  - name: "generate-25-8"
    input: {s: "Az", t: "A"}
    output: "A"
  - name: "generate-25-9"
    input: {s: "aAa", t: "Aaa"}
    output: "aAa"
  - name: "generate-25-10"
    input: {s: "dfddcbdddaebec", t: "dee"}
    output: "daebe"
  - name: "generate-25-11"
    input: {s: "baabAAAAbAbbaaAAaaAaaAAa", t: "Aba"}
    output: "abA"
  - name: "generate-25-12"
    input: {s: "baa", t: "b"}
    output: "b"
  - name: "generate-25-13"
    input: {s: "aAbab", t: "bAaa"}
    output: "aAba"
  - name: "generate-25-14"
    input: {s: "bfffeedcadbcbaeafce", t: "bf"}
    output: "bf"
  - name: "generate-25-15"
    input: {s: "aaaAbAaaaAbAAaAbaaaAa", t: "AaAbAA"}
    output: "AbAAaA"
  - name: "generate-25-16"
    input: {s: "debffdaebaeceb", t: "cde"}
    output: "daebaec"
  - name: "generate-25-17"
    input: {s: "AzZaAazZaA", t: "Az"}
    output: "Az"
  - name: "generate-25-18"
    input: {s: "bbebdbbaefc", t: "bebfcd"}
    output: "dbbaefc"
  - name: "generate-25-19"
    input: {s: "a", t: "baba"}
    output: ""
  - name: "generate-25-20"
    input: {s: "facfbdccddcbcbbcacd", t: "aa"}
    output: "acfbdccddcbcbbca"
  - name: "generate-25-21"
    input: {s: "zzzaAAazzzZ", t: "zAaZ"}
    output: "AazzzZ"
  - name: "generate-25-22"
    input: {s: "zA", t: "Az"}
    output: "zA"
  - name: "generate-25-23"
    input: {s: "aAbbbaAbaAAaaAa", t: "aa"}
    output: "aa"
  - name: "generate-25-24"
    input: {s: "aaaaAabbbbA", t: "bbAa"}
    output: "Aabb"
  - name: "generate-25-25"
    input: {s: "AzAAZZazzazAzAz", t: "aAZz"}
    output: "AZZaz"
  - name: "generate-25-26"
    input: {s: "babb", t: "bbab"}
    output: "babb"
  - name: "generate-25-27"
    input: {s: "feafddccccafccdcdfbabcf", t: "fbb"}
    output: "fbab"
  - name: "generate-25-28"
    input: {s: "zz", t: "zz"}
    output: "zz"
  - name: "generate-25-29"
    input: {s: "bAbA", t: "AAb"}
    output: "AbA"
  - name: "generate-25-30"
    input: {s: "aeacfbacebad", t: "db"}
    output: "bad"
  - name: "generate-25-31"
    input: {s: "abbbbaa", t: "ababb"}
    output: "bbbaa"
  - name: "generate-25-32"
    input: {s: "aAA", t: "AA"}
    output: "AA"
  - name: "generate-25-33"
    input: {s: "AzZAAz", t: "AAAzz"}
    output: "AzZAAz"
  - name: "generate-25-34"
    input: {s: "baabbaa", t: "aabbab"}
    output: "baabba"
  - name: "generate-25-35"
    input: {s: "abaa", t: "aa"}
    output: "aa"
  - name: "generate-25-36"
    input: {s: "eeadaaebbccfeafcafbbafce", t: "ca"}
    output: "ca"
  - name: "generate-25-37"
    input: {s: "zZaZzzAza", t: "ZzzAz"}
    output: "ZzzAz"
  - name: "generate-25-38"
    input: {s: "daecfcacebdcddadcedcefba", t: "fbc"}
    output: "cefb"
  - name: "generate-25-39"
    input: {s: "bababa", t: "baaa"}
    output: "ababa"
  - name: "generate-25-40"
    input: {s: "bbabaa", t: "aaa"}
    output: "abaa"
  - name: "generate-25-41"
    input: {s: "bbbbbbAAAaab", t: "bAAba"}
    output: "bbAAAa"
  - name: "generate-25-42"
    input: {s: "zZZZzZZazzaaZZZ", t: "ZzzzZz"}
    output: "zZZZzZZazz"
  - name: "generate-25-43"
    input: {s: "aece", t: "a"}
    output: "a"
  - name: "generate-25-44"
    input: {s: "baba", t: "baba"}
    output: "baba"
  - name: "generate-25-45"
    input: {s: "AAZAAazzZazzaaZAZ", t: "Azzz"}
    output: "AazzZaz"
  - name: "generate-25-46"
    input: {s: "aAb", t: "aAb"}
    output: "aAb"
  - name: "generate-25-47"
    input: {s: "baabbaaab", t: "abbb"}
    output: "baabb"
  - name: "generate-25-48"
    input: {s: "aZZZAaaZAazAZZAaZAZ", t: "AAAA"}
    output: "AazAZZAaZA"
  - name: "generate-25-49"
    input: {s: "dcce", t: "decc"}
    output: "dcce"
  - name: "generate-25-50"
    input: {s: "aeefbcdffcdbfabdb", t: "af"}
    output: "fa"
  - name: "generate-25-51"
    input: {s: "z", t: "z"}
    output: "z"
  - name: "generate-25-52"
    input: {s: "baddfbacbdabbae", t: "bbfb"}
    output: "fbacbdab"
  - name: "generate-25-53"
    input: {s: "d", t: "d"}
    output: "d"
  - name: "generate-25-54"
    input: {s: "bbbbbaabbababbaabbb", t: "abbbbb"}
    output: "bbbbba"
  - name: "generate-25-55"
    input: {s: "AaAabbaAabbbbAAaabbb", t: "bbbaA"}
    output: "Aabbb"
  - name: "generate-25-56"
    input: {s: "abdfdbfeac", t: "eaba"}
    output: "abdfdbfea"
  - name: "generate-25-57"
    input: {s: "zZzazAAZazzzzzA", t: "aaAA"}
    output: "azAAZa"
  - name: "generate-25-58"
    input: {s: "bAAAaaaaab", t: "aaab"}
    output: "aaab"
  - name: "generate-25-59"
    input: {s: "AAzaz", t: "AzzAa"}
    output: "AAzaz"
  - name: "generate-25-60"
    input: {s: "bafebbc", t: "af"}
    output: "af"
  - name: "generate-25-61"
    input: {s: "bbAAa", t: "a"}
    output: "a"
  - name: "generate-25-62"
    input: {s: "AaZZ", t: "aZZA"}
    output: "AaZZ"
  - name: "generate-25-63"
    input: {s: "bbAAb", t: "AA"}
    output: "AA"
  - name: "generate-25-64"
    input: {s: "fafb", t: "aef"}
    output: ""
  - name: "generate-25-65"
    input: {s: "df", t: "fd"}
    output: "df"
  - name: "generate-25-66"
    input: {s: "zAAzzA", t: "zz"}
    output: "zz"
  - name: "generate-25-67"
    input: {s: "ZZzzaz", t: "zZzZza"}
    output: "ZZzzaz"
  - name: "generate-25-68"
    input: {s: "feefffffceefaddbccedc", t: "fcfafe"}
    output: "ffceefa"
  - name: "generate-25-69"
    input: {s: "zZzZZzZZazAzAzAAzAaz", t: "zAZa"}
    output: "ZazA"
  - name: "generate-25-70"
    input: {s: "zaaAaAAAazaAz", t: "zaAaz"}
    output: "azaAz"
  - name: "generate-25-71"
    input: {s: "aaa", t: "aaa"}
    output: "aaa"
  - name: "generate-25-72"
    input: {s: "bbbbaaaba", t: "aabb"}
    output: "bbaa"
  - name: "generate-25-73"
    input: {s: "Az", t: "Z"}
    output: ""
  - name: "generate-25-74"
    input: {s: "bcddedbbacacdfafeeafdbe", t: "dcffa"}
    output: "cdfaf"
  - name: "generate-25-75"
    input: {s: "Azaza", t: "Aazza"}
    output: "Azaza"
  - name: "generate-25-76"
    input: {s: "AAZAZAaZazzzZA", t: "AZAaAA"}
    output: "AAZAZAa"
  - name: "generate-25-77"
    input: {s: "ZazAzAAzAaaZZZz", t: "aZz"}
    output: "Zaz"
  - name: "generate-25-78"
    input: {s: "AAbbabbAAAb", t: "a"}
    output: "a"
  - name: "generate-25-79"
    input: {s: "cfafefb", t: "bcfeaf"}
    output: "cfafefb"
  - name: "generate-25-80"
    input: {s: "AAbbaabbaAabbbAAba", t: "AAAb"}
    output: "AabbbAA"
  - name: "generate-25-81"
    input: {s: "ZAAAazzzzAZzaa", t: "AAzAaz"}
    output: "AAAazz"
  - name: "generate-25-82"
    input: {s: "zzZaazAzza", t: "aZzzza"}
    output: "zzZaaz"
  - name: "generate-25-83"
    input: {s: "AAaaAaaAAbbaaababaAAaAa", t: "Aaab"}
    output: "abaA"
  - name: "generate-25-84"
    input: {s: "aecbe", t: "ab"}
    output: "aecb"
  - name: "generate-25-85"
    input: {s: "bAaAbaaA", t: "aa"}
    output: "aa"
  - name: "generate-25-86"
    input: {s: "AzZazZaAAzAzzAA", t: "AzAAa"}
    output: "aAAzA"
  - name: "generate-25-87"
    input: {s: "bba", t: "bab"}
    output: "bba"
  - name: "generate-25-88"
    input: {s: "AazazzazAAzaaZZZAAzAZ", t: "AazZaa"}
    output: "azAAzaaZ"
  - name: "generate-25-89"
    input: {s: "zzAAAz", t: "AzzAzA"}
    output: "zzAAAz"
  - name: "generate-25-90"
    input: {s: "babbabbbababbabbabba", t: "babaa"}
    output: "ababba"
  - name: "generate-25-91"
    input: {s: "zZzzAaz", t: "AzzzZ"}
    output: "zZzzA"
  - name: "generate-25-92"
    input: {s: "ZAa", t: "AZa"}
    output: "ZAa"
  - name: "generate-25-93"
    input: {s: "aaAbbaAbaAb", t: "bbAAb"}
    output: "AbbaAb"
  - name: "generate-25-94"
    input: {s: "bbbaabbaababaababbbaaab", t: "bbbba"}
    output: "babbb"
  - name: "generate-25-95"
    input: {s: "cfddbfdecfe", t: "effbde"}
    output: "bfdecfe"
  - name: "generate-25-96"
    input: {s: "afafacbfefdbefabff", t: "eabaff"}
    output: "afacbfe"
  - name: "generate-25-97"
    input: {s: "bbabbaaabb", t: "bbbba"}
    output: "bbabb"
  - name: "generate-25-98"
    input: {s: "fccecdabedbebe", t: "ecbe"}
    output: "ecdabe"
  - name: "generate-25-99"
    input: {s: "c", t: "c"}
    output: "c"
  - name: "generate-25-100"
    input: {s: "ebfafdccdccacfbbfcafe", t: "febcac"}
    output: "ebfafdcc"
  - name: "generate-25-101"
    input: {s: "AaA", t: "AaA"}
    output: "AaA"
  - name: "generate-25-102"
    input: {s: "badcadbafacbfafecafabec", t: "bafdba"}
    output: "dbafacb"
  - name: "generate-25-103"
    input: {s: "addbebcfdeeeaecebeecedcca", t: "eeec"}
    output: "eece"
  - name: "generate-25-104"
    input: {s: "baaaabab", t: "abaab"}
    output: "aabab"
  - name: "generate-25-105"
    input: {s: "AbbbbAbabAbbababbAba", t: "bAA"}
    output: "AbabA"
  - name: "generate-25-106"
    input: {s: "aAzaz", t: "zzA"}
    output: "Azaz"
  - name: "generate-25-107"
    input: {s: "ZaazzaaZAAaza", t: "AzZzAZ"}
    output: "ZaazzaaZAA"
  - name: "generate-25-108"
    input: {s: "zaZZAAzza", t: "AzzAzZ"}
    output: "zaZZAAzz"
  - name: "generate-25-109"
    input: {s: "daec", t: "dc"}
    output: "daec"
  - name: "generate-25-110"
    input: {s: "AbbaaAbabbbaAAA", t: "AAA"}
    output: "AAA"
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: 2fd3fb89a24ad6d4fc73bc9664bde50d}
    output_digest: "6228842e5f548b01ab0e29cd79734030"
  - name: "far_apart-100000-1"
    generate: {with: far_apart, size: 100000, seed: 100000001, digest: a369df447492f791208dafb7bd45d03a}
    output_digest: "f6258211e3befa1dc0c5be2f7d138380"
  - name: "absent-100000-1"
    generate: {with: absent, size: 100000, seed: 100000001, digest: bde78de0503428987438e912317fe9ea}
    output: ""
