# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-4-1"
    input: {s: "A", t: "A"}
    output: 1
  - name: "every-4-2"
    input: {s: "A", t: "B"}
    output: 0
  - name: "every-4-3"
    input: {s: "B", t: "A"}
    output: 0
  - name: "every-4-4"
    input: {s: "B", t: "B"}
    output: 1
  - name: "every-4-5"
    input: {s: "A", t: "C"}
    output: 0
  - name: "every-4-6"
    input: {s: "B", t: "C"}
    output: 0
  - name: "every-4-7"
    input: {s: "C", t: "A"}
    output: 0
  - name: "every-4-8"
    input: {s: "C", t: "B"}
    output: 0
  - name: "every-4-9"
    input: {s: "C", t: "C"}
    output: 1
  - name: "every-4-10"
    input: {s: "A", t: "AA"}
    output: 0
  - name: "every-4-11"
    input: {s: "A", t: "AB"}
    output: 0
  - name: "every-4-12"
    input: {s: "A", t: "AC"}
    output: 0
  - name: "every-4-13"
    input: {s: "A", t: "BA"}
    output: 0
  - name: "every-4-14"
    input: {s: "A", t: "BB"}
    output: 0
  - name: "every-4-15"
    input: {s: "A", t: "BC"}
    output: 0
  - name: "every-4-16"
    input: {s: "A", t: "CA"}
    output: 0
  - name: "every-4-17"
    input: {s: "A", t: "CB"}
    output: 0
  - name: "every-4-18"
    input: {s: "A", t: "CC"}
    output: 0
  - name: "every-4-19"
    input: {s: "B", t: "AA"}
    output: 0
  - name: "every-4-20"
    input: {s: "B", t: "AB"}
    output: 0
  - name: "every-4-21"
    input: {s: "B", t: "AC"}
    output: 0
  - name: "every-4-22"
    input: {s: "B", t: "BA"}
    output: 0
  - name: "every-4-23"
    input: {s: "B", t: "BB"}
    output: 0
  - name: "every-4-24"
    input: {s: "B", t: "BC"}
    output: 0
  - name: "every-4-25"
    input: {s: "B", t: "CA"}
    output: 0
  - name: "every-4-26"
    input: {s: "B", t: "CB"}
    output: 0
  - name: "every-4-27"
    input: {s: "B", t: "CC"}
    output: 0
  - name: "every-4-28"
    input: {s: "C", t: "AA"}
    output: 0
  - name: "every-4-29"
    input: {s: "C", t: "AB"}
    output: 0
  - name: "every-4-30"
    input: {s: "C", t: "AC"}
    output: 0
  - name: "every-4-31"
    input: {s: "C", t: "BA"}
    output: 0
  - name: "every-4-32"
    input: {s: "C", t: "BB"}
    output: 0
  - name: "every-4-33"
    input: {s: "C", t: "BC"}
    output: 0
  - name: "every-4-34"
    input: {s: "C", t: "CA"}
    output: 0
  - name: "every-4-35"
    input: {s: "C", t: "CB"}
    output: 0
  - name: "every-4-36"
    input: {s: "C", t: "CC"}
    output: 0
  - name: "every-4-37"
    input: {s: "AA", t: "A"}
    output: 2
  - name: "every-4-38"
    input: {s: "AA", t: "B"}
    output: 0
  - name: "every-4-39"
    input: {s: "AA", t: "C"}
    output: 0
  - name: "every-4-40"
    input: {s: "AB", t: "A"}
    output: 1
  - name: "every-4-41"
    input: {s: "AB", t: "B"}
    output: 1
  - name: "every-4-42"
    input: {s: "AB", t: "C"}
    output: 0
  - name: "every-4-43"
    input: {s: "AC", t: "A"}
    output: 1
  - name: "every-4-44"
    input: {s: "AC", t: "B"}
    output: 0
  - name: "every-4-45"
    input: {s: "AC", t: "C"}
    output: 1
  - name: "every-4-46"
    input: {s: "BA", t: "A"}
    output: 1
  - name: "every-4-47"
    input: {s: "BA", t: "B"}
    output: 1
  - name: "every-4-48"
    input: {s: "BA", t: "C"}
    output: 0
  - name: "every-4-49"
    input: {s: "BB", t: "A"}
    output: 0
  - name: "every-4-50"
    input: {s: "BB", t: "B"}
    output: 2
  - name: "every-4-51"
    input: {s: "BB", t: "C"}
    output: 0
  - name: "every-4-52"
    input: {s: "BC", t: "A"}
    output: 0
  - name: "every-4-53"
    input: {s: "BC", t: "B"}
    output: 1
  - name: "every-4-54"
    input: {s: "BC", t: "C"}
    output: 1
  - name: "every-4-55"
    input: {s: "CA", t: "A"}
    output: 1
  - name: "every-4-56"
    input: {s: "CA", t: "B"}
    output: 0
  - name: "every-4-57"
    input: {s: "CA", t: "C"}
    output: 1
  - name: "every-4-58"
    input: {s: "CB", t: "A"}
    output: 0
  - name: "every-4-59"
    input: {s: "CB", t: "B"}
    output: 1
  - name: "every-4-60"
    input: {s: "CB", t: "C"}
    output: 1
  - name: "dense-8-1"
    input: {s: "PFqz", t: "qtsu"}
    output: 0
  - name: "dense-8-2"
    input: {s: "AAHB", t: "AABBQQfy"}
    output: 0
  - name: "dense-8-3"
    input: {s: "ABEEFAE", t: "AE"}
    output: 4
  - name: "dense-8-4"
    input: {s: "AtByy", t: "APAAPAAP"}
    output: 0
  - name: "dense-8-5"
    input: {s: "DCCADB", t: "FDFAFF"}
    output: 0
  - name: "dense-8-6"
    input: {s: "TqDDqT", t: "dqqDDqTT"}
    output: 0
  - name: "dense-8-7"
    input: {s: "ww", t: "ww"}
    output: 1
  - name: "dense-8-8"
    input: {s: "onAABa", t: "APHHsRBR"}
    output: 0
  - name: "dense-8-9"
    input: {s: "DBADDB", t: "CCCCCCCB"}
    output: 0
  - name: "dense-8-10"
    input: {s: "AABKK", t: "ABBBXLXX"}
    output: 0
  - name: "dense-8-11"
    input: {s: "tctc", t: "ubtc"}
    output: 0
  - name: "dense-8-12"
    input: {s: "yyyBAA", t: "JBBJAB"}
    output: 0
  - name: "dense-8-13"
    input: {s: "BDDCADCD", t: "BCD"}
    output: 3
  - name: "dense-8-14"
    input: {s: "EFGHIJKL", t: "EFGHIJKL"}
    output: 1
  - name: "dense-8-15"
    input: {s: "VspsV", t: "ssoVbUVp"}
    output: 0
  - name: "dense-8-16"
    input: {s: "DDDDDDD", t: "mLLAA"}
    output: 0
  - name: "dense-8-17"
    input: {s: "dZoZWF", t: "yMvpqys"}
    output: 0
  - name: "dense-8-18"
    input: {s: "BBBBBB", t: "BBBB"}
    output: 15
  - name: "dense-8-19"
    input: {s: "CCCC", t: "CCCC"}
    output: 1
  - name: "dense-8-20"
    input: {s: "ABCDEFGH", t: "CDEFGH"}
    output: 1
  - name: "dense-8-21"
    input: {s: "CEBEEBEC", t: "CEBEEBEC"}
    output: 1
  - name: "dense-8-22"
    input: {s: "FHOabbeg", t: "JmavvE"}
    output: 0
  - name: "dense-8-23"
    input: {s: "aaaJaJaa", t: "kkkkkkl"}
    output: 0
  - name: "dense-8-24"
    input: {s: "FEBA", t: "BEFABEF"}
    output: 0
  - name: "dense-8-25"
    input: {s: "DDDFFD", t: "EADA"}
    output: 0
  - name: "dense-8-26"
    input: {s: "rrrArArr", t: "ArArr"}
    output: 1
  - name: "dense-8-27"
    input: {s: "CCCCCA", t: "CBBCCA"}
    output: 0
  - name: "dense-8-28"
    input: {s: "EK", t: "EKEK"}
    output: 0
  - name: "dense-8-29"
    input: {s: "QQQOOOQ", t: "wwwwwww"}
    output: 0
  - name: "dense-8-30"
    input: {s: "BEGHIJF", t: "iAiii"}
    output: 0
  - name: "dense-8-31"
    input: {s: "A", t: "F"}
    output: 0
  - name: "dense-8-32"
    input: {s: "BBAAI", t: "BBAAIBCA"}
    output: 0
  - name: "dense-8-33"
    input: {s: "ABBBABAB", t: "BBBBBBBB"}
    output: 0
  - name: "dense-8-34"
    input: {s: "shfABAsB", t: "ADCBE"}
    output: 0
  - name: "dense-8-35"
    input: {s: "zOHD", t: "zOHDzOH"}
    output: 0
  - name: "dense-8-36"
    input: {s: "AeBeee", t: "eee"}
    output: 4
  - name: "dense-8-37"
    input: {s: "CBBC", t: "BBBC"}
    output: 0
  - name: "dense-8-38"
    input: {s: "sZs", t: "AisZs"}
    output: 0
  - name: "dense-8-39"
    input: {s: "BAABABBA", t: "BAABABAA"}
    output: 0
  - name: "dense-8-40"
    input: {s: "TzYot", t: "XXXXXXX"}
    output: 0
  - name: "dense-8-41"
    input: {s: "PTajmnnr", t: "WQRPSTVO"}
    output: 0
  - name: "dense-8-42"
    input: {s: "BPPB", t: "ABBPPlBP"}
    output: 0
  - name: "dense-8-43"
    input: {s: "B", t: "CCCCC"}
    output: 0
  - name: "dense-8-44"
    input: {s: "GWhijkkz", t: "GWhijkkz"}
    output: 1
  - name: "dense-8-45"
    input: {s: "FAAEDFE", t: "FCCCFBE"}
    output: 0
  - name: "dense-8-46"
    input: {s: "BBBBBBBB", t: "BBBBB"}
    output: 56
  - name: "dense-8-47"
    input: {s: "ABBCC", t: "ABBC"}
    output: 2
  - name: "dense-8-48"
    input: {s: "BBBCBAjC", t: "Cj"}
    output: 1
  - name: "dense-8-49"
    input: {s: "CCCA", t: "CCCACCCA"}
    output: 0
  - name: "dense-8-50"
    input: {s: "edkDJ", t: "MdIfP"}
    output: 0
  - name: "dense-8-51"
    input: {s: "BAAAB", t: "AACBC"}
    output: 0
  - name: "dense-8-52"
    input: {s: "RgR", t: "ttE"}
    output: 0
  - name: "dense-8-53"
    input: {s: "DBCAC", t: "DBCACDBC"}
    output: 0
  - name: "dense-8-54"
    input: {s: "QsZZL", t: "NQUWdgj"}
    output: 0
  - name: "dense-8-55"
    input: {s: "GSgknTTu", t: "DDyuyDD"}
    output: 0
  - name: "dense-8-56"
    input: {s: "KYoIV", t: "KXoHV"}
    output: 0
  - name: "dense-8-57"
    input: {s: "cYMTCFUM", t: "cYMTCFUM"}
    output: 1
  - name: "dense-8-58"
    input: {s: "ABaBaAa", t: "QQQBBAQ"}
    output: 0
  - name: "dense-8-59"
    input: {s: "ACADCADA", t: "ACADCADA"}
    output: 1
  - name: "dense-8-60"
    input: {s: "iBBbbiiB", t: "nB"}
    output: 0
  - name: "dense-8-61"
    input: {s: "DBD", t: "FFFFFFFF"}
    output: 0
  - name: "dense-8-62"
    input: {s: "G", t: "FYZLuPtv"}
    output: 0
  - name: "dense-8-63"
    input: {s: "BBCBBC", t: "BBCBBBBC"}
    output: 0
  - name: "dense-8-64"
    input: {s: "gyUDOq", t: "DqUyOg"}
    output: 0
  - name: "dense-8-65"
    input: {s: "EvEvEvE", t: "sQgw"}
    output: 0
  - name: "dense-8-66"
    input: {s: "ATAATTT", t: "ABeeeBBU"}
    output: 0
  - name: "dense-8-67"
    input: {s: "CCCDBDCC", t: "DCCDBD"}
    output: 0
  - name: "dense-8-68"
    input: {s: "BBABAA", t: "BBA"}
    output: 7
  - name: "dense-8-69"
    input: {s: "CCAABA", t: "CCAAAA"}
    output: 0
  - name: "dense-8-70"
    input: {s: "rAABABVr", t: "bbbbbb"}
    output: 0
  - name: "generate-9-1"
    input: {s: "aabaa", t: "b"}
    output: 1
  - name: "generate-9-2"
    input: {s: "aaaa", t: "ab"}
    output: 0
  - name: "generate-9-3"
    input: {s: "aAbbbAbb", t: "aAb"}
    output: 7
  - name: "generate-9-4"
    input: {s: "AA", t: "a"}
    output: 0
  - name: "generate-9-5"
    input: {s: "ab", t: "b"}
    output: 1
  - name: "generate-9-6"
    input: {s: "abaabab", t: "A"}
    output: 0
  - name: "generate-9-7"
    input: {s: "bbbbbaaa", t: "abb"}
    output: 0
  - name: "generate-9-8"
    input: {s: "AbbbAA", t: "ab"}
    output: 0
  - name: "generate-9-9"
    input: {s: "bbaaaabbb", t: "aaa"}
    output: 4
  - name: "generate-9-10"
    input: {s: "bbababaa", t: "bb"}
    output: 6
  - name: "generate-9-11"
    input: {s: "aaba", t: "bA"}
    output: 0
  - name: "generate-9-12"
    input: {s: "bbbbbab", t: "ba"}
    output: 5
  - name: "generate-9-13"
    input: {s: "bc", t: "a"}
    output: 0
  - name: "generate-9-14"
    input: {s: "a", t: "b"}
    output: 0
  - name: "generate-9-15"
    input: {s: "baabbb", t: "ba"}
    output: 2
  - name: "generate-9-16"
    input: {s: "b", t: "b"}
    output: 1
  - name: "generate-9-17"
    input: {s: "c", t: "a"}
    output: 0
  - name: "generate-9-18"
    input: {s: "aAaAbbaab", t: "abbb"}
    output: 2
  - name: "generate-9-19"
    input: {s: "bbaab", t: "b"}
    output: 3
  - name: "generate-9-20"
    input: {s: "b", t: "A"}
    output: 0
  - name: "generate-9-21"
    input: {s: "accbaaa", t: "ac"}
    output: 2
  - name: "generate-9-22"
    input: {s: "bbabb", t: "ab"}
    output: 2
  - name: "generate-9-23"
    input: {s: "aa", t: "A"}
    output: 0
  - name: "generate-9-24"
    input: {s: "aba", t: "b"}
    output: 1
  - name: "generate-9-25"
    input: {s: "aaabb", t: "ab"}
    output: 6
  - name: "generate-9-26"
    input: {s: "aa", t: "a"}
    output: 2
  - name: "generate-9-27"
    input: {s: "cababbaa", t: "b"}
    output: 3
  - name: "generate-9-28"
    input: {s: "cbaa", t: "a"}
    output: 2
  - name: "generate-9-29"
    input: {s: "aaAaaAaA", t: "A"}
    output: 3
  - name: "generate-9-30"
    input: {s: "bbbAaabba", t: "baab"}
    output: 6
  - name: "generate-9-31"
    input: {s: "aaAa", t: "a"}
    output: 3
  - name: "generate-9-32"
    input: {s: "bcba", t: "c"}
    output: 1
  - name: "generate-9-33"
    input: {s: "babbbb", t: "aa"}
    output: 0
  - name: "generate-9-34"
    input: {s: "bab", t: "aa"}
    output: 0
  - name: "generate-9-35"
    input: {s: "bAAbAAba", t: "a"}
    output: 1
  - name: "generate-9-36"
    input: {s: "caabcac", t: "ba"}
    output: 1
  - name: "generate-9-37"
    input: {s: "ccabb", t: "a"}
    output: 1
  - name: "generate-9-38"
    input: {s: "baba", t: "b"}
    output: 2
  - name: "generate-9-39"
    input: {s: "bbabaa", t: "bab"}
    output: 2
  - name: "generate-9-40"
    input: {s: "cbbab", t: "ba"}
    output: 2
  - name: "generate-9-41"
    input: {s: "abba", t: "aa"}
    output: 1
  - name: "generate-9-42"
    input: {s: "aaaba", t: "ab"}
    output: 3
  - name: "generate-9-43"
    input: {s: "babbb", t: "b"}
    output: 4
  - name: "generate-9-44"
    input: {s: "aabbA", t: "a"}
    output: 2
  - name: "generate-9-45"
    input: {s: "A", t: "a"}
    output: 0
  - name: "generate-9-46"
    input: {s: "abbba", t: "Aa"}
    output: 0
  - name: "generate-9-47"
    input: {s: "AAA", t: "b"}
    output: 0
  - name: "generate-9-48"
    input: {s: "abbabbab", t: "b"}
    output: 5
  - name: "generate-9-49"
    input: {s: "ababAaaA", t: "AAA"}
    output: 0
  - name: "generate-9-50"
    input: {s: "abAbAAA", t: "a"}
    output: 1
  - name: "generate-9-51"
    input: {s: "bbccbcb", t: "c"}
    output: 3
  - name: "generate-9-52"
    input: {s: "acacbcbbb", t: "cab"}
    output: 4
  - name: "generate-9-53"
    input: {s: "abbbA", t: "AA"}
    output: 0
  - name: "generate-9-54"
    input: {s: "bbacbb", t: "baa"}
    output: 0
  - name: "generate-9-55"
    input: {s: "a", t: "a"}
    output: 1
  - name: "generate-9-56"
    input: {s: "bbaabba", t: "baa"}
    output: 6
  - name: "generate-9-57"
    input: {s: "baab", t: "aa"}
    output: 1
  - name: "generate-9-58"
    input: {s: "aabbaaabb", t: "ba"}
    output: 6
  - name: "generate-9-59"
    input: {s: "bbaa", t: "b"}
    output: 2
  - name: "generate-9-60"
    input: {s: "cab", t: "c"}
    output: 1
  - name: "generate-9-61"
    input: {s: "Aababaa", t: "aba"}
    output: 7
  - name: "generate-9-62"
    input: {s: "abbbccb", t: "a"}
    output: 1
  - name: "generate-9-63"
    input: {s: "bbcaccaab", t: "babb"}
    output: 0
  - name: "generate-9-64"
    input: {s: "bbaa", t: "aa"}
    output: 1
  - name: "generate-9-65"
    input: {s: "A", t: "b"}
    output: 0
  - name: "generate-9-66"
    input: {s: "AaAabbAba", t: "bAbA"}
    output: 0
  - name: "generate-9-67"
    input: {s: "aabb", t: "bb"}
    output: 1
  - name: "generate-9-68"
    input: {s: "abbbabbbb", t: "aaaa"}
    output: 0
  - name: "generate-9-69"
    input: {s: "AAAA", t: "Ab"}
    output: 0
  - name: "generate-9-70"
    input: {s: "AAab", t: "ba"}
    output: 0
  - name: "generate-9-71"
    input: {s: "abaa", t: "ba"}
    output: 2
  - name: "generate-9-72"
    input: {s: "bccaa", t: "b"}
    output: 1
  - name: "generate-9-73"
    input: {s: "cbcb", t: "a"}
    output: 0
  - name: "generate-9-74"
    input: {s: "baAbAAa", t: "a"}
    output: 2
  - name: "generate-9-75"
    input: {s: "babcb", t: "b"}
    output: 3
  - name: "generate-9-76"
    input: {s: "ccbc", t: "aa"}
    output: 0
  - name: "generate-9-77"
    input: {s: "bb", t: "a"}
    output: 0
  - name: "generate-9-78"
    input: {s: "aaabbaab", t: "bab"}
    output: 4
  - name: "generate-9-79"
    input: {s: "bbaAbbaab", t: "bAAA"}
    output: 0
  - name: "generate-9-80"
    input: {s: "abba", t: "bb"}
    output: 1
  - name: "generate-14-1"
    input: {s: "acaaa", t: "c"}
    output: 1
  - name: "generate-14-2"
    input: {s: "aabbaaaaaaba", t: "bbb"}
    output: 1
  - name: "generate-14-3"
    input: {s: "ccacacccbb", t: "cca"}
    output: 4
  - name: "generate-14-4"
    input: {s: "bbbababab", t: "aaa"}
    output: 1
  - name: "generate-14-5"
    input: {s: "abbabbAaAAaa", t: "abaAa"}
    output: 38
  - name: "generate-14-6"
    input: {s: "babbaab", t: "ba"}
    output: 7
  - name: "generate-14-7"
    input: {s: "cb", t: "b"}
    output: 1
  - name: "generate-14-8"
    input: {s: "bAAbaaA", t: "a"}
    output: 2
  - name: "generate-14-9"
    input: {s: "b", t: "a"}
    output: 0
  - name: "generate-14-10"
    input: {s: "bbcbbc", t: "b"}
    output: 4
  - name: "generate-14-11"
    input: {s: "bAbbbbAbAa", t: "bAA"}
    output: 7
  - name: "generate-14-12"
    input: {s: "bbabbaaabaabba", t: "aa"}
    output: 21
  - name: "generate-14-13"
    input: {s: "bbb", t: "a"}
    output: 0
  - name: "generate-14-14"
    input: {s: "baabbaba", t: "b"}
    output: 4
  - name: "generate-14-15"
    input: {s: "babaaaabbbAA", t: "bAAAb"}
    output: 0
  - name: "generate-14-16"
    input: {s: "AAaAbbAb", t: "AAa"}
    output: 1
  - name: "generate-14-17"
    input: {s: "ccbccacccbbbbb", t: "c"}
    output: 7
  - name: "generate-14-18"
    input: {s: "cabccbabaccaa", t: "bab"}
    output: 2
  - name: "generate-14-19"
    input: {s: "bbcca", t: "c"}
    output: 2
  - name: "generate-14-20"
    input: {s: "cbac", t: "a"}
    output: 1
  - name: "generate-14-21"
    input: {s: "bab", t: "b"}
    output: 2
  - name: "generate-14-22"
    input: {s: "acccbaacaa", t: "a"}
    output: 5
  - name: "generate-14-23"
    input: {s: "baba", t: "a"}
    output: 2
  - name: "generate-14-24"
    input: {s: "AbbAabbA", t: "baa"}
    output: 0
  - name: "generate-14-25"
    input: {s: "AAbAA", t: "a"}
    output: 0
  - name: "generate-14-26"
    input: {s: "bacbcbbacacc", t: "bbc"}
    output: 19
  - name: "generate-14-27"
    input: {s: "bbaababaa", t: "ab"}
    output: 5
  - name: "generate-14-28"
    input: {s: "aaAbbA", t: "AAA"}
    output: 0
  - name: "generate-14-29"
    input: {s: "ba", t: "a"}
    output: 1
  - name: "generate-14-30"
    input: {s: "bA", t: "A"}
    output: 1
  - name: "generate-14-31"
    input: {s: "aAAabaaaAAA", t: "aaa"}
    output: 10
  - name: "generate-14-32"
    input: {s: "bbabcabcaab", t: "ccc"}
    output: 0
  - name: "generate-14-33"
    input: {s: "bbababbaaabb", t: "aabb"}
    output: 15
  - name: "generate-14-34"
    input: {s: "cacbcacb", t: "ac"}
    output: 4
  - name: "generate-14-35"
    input: {s: "aabaAb", t: "A"}
    output: 1
  - name: "generate-14-36"
    input: {s: "aaaaababab", t: "a"}
    output: 7
  - name: "generate-14-37"
    input: {s: "bbbabbbabbbb", t: "bbabb"}
    output: 153
  - name: "generate-14-38"
    input: {s: "bcbbcabaabcbb", t: "b"}
    output: 7
  - name: "generate-14-39"
    input: {s: "bababaaaaaa", t: "ab"}
    output: 3
  - name: "generate-14-40"
    input: {s: "aabaabaabaabb", t: "aba"}
    output: 40
  - name: "generate-14-41"
    input: {s: "aAbabAaAaabb", t: "Aba"}
    output: 7
  - name: "generate-14-42"
    input: {s: "AAbAbAabaa", t: "b"}
    output: 3
  - name: "generate-14-43"
    input: {s: "aabbbba", t: "aab"}
    output: 4
  - name: "generate-14-44"
    input: {s: "baaaAaAaaAb", t: "AA"}
    output: 3
  - name: "generate-14-45"
    input: {s: "abaaaaabbbbaab", t: "ababa"}
    output: 40
  - name: "generate-14-46"
    input: {s: "bcbcacabccbb", t: "bb"}
    output: 10
  - name: "generate-14-47"
    input: {s: "ccaabaca", t: "b"}
    output: 1
  - name: "generate-14-48"
    input: {s: "ab", t: "A"}
    output: 0
  - name: "generate-14-49"
    input: {s: "babbaaba", t: "aaa"}
    output: 4
  - name: "generate-14-50"
    input: {s: "bcbabcba", t: "c"}
    output: 2
  - name: "generate-14-51"
    input: {s: "aabbAAa", t: "bA"}
    output: 4
  - name: "generate-14-52"
    input: {s: "aaAbbbAAb", t: "aA"}
    output: 6
  - name: "generate-14-53"
    input: {s: "bbcaacb", t: "cab"}
    output: 2
  - name: "generate-14-54"
    input: {s: "bababbbbbba", t: "aaba"}
    output: 6
  - name: "generate-14-55"
    input: {s: "abbbbbbabbb", t: "aabb"}
    output: 3
  - name: "generate-14-56"
    input: {s: "bbaaabababbabb", t: "babab"}
    output: 172
  - name: "generate-14-57"
    input: {s: "acccc", t: "ac"}
    output: 4
  - name: "generate-14-58"
    input: {s: "bacac", t: "ac"}
    output: 3
  - name: "generate-14-59"
    input: {s: "cbabaaaaca", t: "b"}
    output: 2
  - name: "generate-14-60"
    input: {s: "AAAbAabaAAb", t: "aabb"}
    output: 0
  - name: "generate-14-61"
    input: {s: "AaAaAbaaAaaAa", t: "Aab"}
    output: 3
  - name: "generate-14-62"
    input: {s: "baabbabaaaba", t: "bb"}
    output: 10
  - name: "generate-14-63"
    input: {s: "ccaccabccccaa", t: "bac"}
    output: 0
  - name: "generate-14-64"
    input: {s: "AbbAbabAaAaba", t: "AAa"}
    output: 16
  - name: "generate-14-65"
    input: {s: "abAAaaA", t: "aaa"}
    output: 1
  - name: "generate-14-66"
    input: {s: "cccbaabc", t: "c"}
    output: 4
  - name: "generate-14-67"
    input: {s: "aaaba", t: "a"}
    output: 4
  - name: "generate-14-68"
    input: {s: "accbcc", t: "bab"}
    output: 0
  - name: "generate-14-69"
    input: {s: "bbaAabA", t: "aaa"}
    output: 0
  - name: "generate-14-70"
    input: {s: "AAbbaaAbabbba", t: "a"}
    output: 4
  - name: "generate-32-1"
    input: {s: "AbaAababbAbaaaabbab", t: "AAbba"}
    output: 45
  - name: "generate-32-2"
    input: {s: "AbAAAAbbAbabaaba", t: "aAbA"}
    output: 0
  - name: "generate-32-3"
    input: {s: "bacaccacccabcbbabaacbbacbac", t: "aabcabb"}
    output: 72
  - name: "generate-32-4"
    input: {s: "AaAaaaabbbaaAbAbAaAbabb", t: "aAAb"}
    output: 148
  - name: "generate-32-5"
    input: {s: "bcababccbcccabcabaacbbcbbc", t: "aa"}
    output: 15
  - name: "generate-32-6"
    input: {s: "abbbb", t: "ba"}
    output: 0
  - name: "generate-32-7"
    input: {s: "babbc", t: "a"}
    output: 1
  - name: "generate-32-8"
    input: {s: "aabAAAAbb", t: "bA"}
    output: 4
  - name: "generate-32-9"
    input: {s: "baaabaacaaa", t: "bbbc"}
    output: 0
  - name: "generate-32-10"
    input: {s: "cbccaababcbbbaacbbbcbaacc", t: "ccbabb"}
    output: 372
  - name: "generate-32-11"
    input: {s: "bbbabbaababbbbbbbaaaabbbbabbbbbb", t: "abaabb"}
    output: 13495
  - name: "generate-32-12"
    input: {s: "abbaaabbabbaaabb", t: "aaaa"}
    output: 70
  - name: "generate-32-13"
    input: {s: "baaaabbab", t: "a"}
    output: 5
  - name: "generate-32-14"
    input: {s: "AbAbbba", t: "aAA"}
    output: 0
  - name: "generate-32-15"
    input: {s: "baaababaabaaabbbabbbbbbaaaaaaab", t: "babbb"}
    output: 3973
  - name: "generate-32-16"
    input: {s: "baabbbbaabbba", t: "ccbca"}
    output: 0
  - name: "generate-32-17"
    input: {s: "aAbaaAaaAa", t: "AAAb"}
    output: 0
  - name: "generate-32-18"
    input: {s: "bcabbc", t: "ca"}
    output: 1
  - name: "generate-32-19"
    input: {s: "bbaaabbabbaabbaabbbbaaaababa", t: "abaaababa"}
    output: 6908
  - name: "generate-32-20"
    input: {s: "abaaaaaaaaaaaa", t: "baaba"}
    output: 0
  - name: "generate-32-21"
    input: {s: "aaaaabbabbbaab", t: "bbaaa"}
    output: 1
  - name: "generate-32-22"
    input: {s: "Abb", t: "Aa"}
    output: 0
  - name: "generate-32-23"
    input: {s: "caacbaabcabaaacacbccabbcbb", t: "b"}
    output: 8
  - name: "generate-32-24"
    input: {s: "AaAabbababbAbb", t: "bAabA"}
    output: 0
  - name: "generate-32-25"
    input: {s: "ababbaaabAbAAb", t: "b"}
    output: 6
  - name: "generate-32-26"
    input: {s: "babbaaabbbaaaabbaaabbababbabba", t: "baabbbbbaa"}
    output: 7178
  - name: "generate-32-27"
    input: {s: "bbbabbabbaaa", t: "abbab"}
    output: 2
  - name: "generate-32-28"
    input: {s: "bbabaaabbaabbbbabb", t: "b"}
    output: 11
  - name: "generate-32-29"
    input: {s: "aaaaaaabbaaaabbabbbbbaba", t: "b"}
    output: 10
  - name: "generate-32-30"
    input: {s: "abaaaabaaba", t: "bbbb"}
    output: 0
  - name: "worst-1000-1"
    generate: {with: worst, size: 1000, seed: 1000001, digest: 39a1c71f7be92e303b3915690e34e812}
    output: 32
  - name: "short_word-1000-1"
    generate: {with: short_word, size: 1000, seed: 1000001, digest: b7ca59858b7271a328a42dcd92f75ad7}
    output: 792530638
  - name: "short_word-1000-2"
    generate: {with: short_word, size: 1000, seed: 1000002, digest: 3a1cfca0efd0f080ea8fa0c656521f5a}
    output: 905316203
  - name: "past_modulus-1000-1"
    input: {s: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", t: "aaaaaaaaaaaaaaaaaa"}
    output: 1037158320
  - name: "past_modulus-1000-2"
    input: {s: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", t: "aaaaaaaaaaaaaaa"}
    output: 1037158320
