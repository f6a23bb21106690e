# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {word1: "", word2: "a"}
    output: 1
  - name: "every-6-2"
    input: {word1: "", word2: "b"}
    output: 1
  - name: "every-6-3"
    input: {word1: "a", word2: ""}
    output: 1
  - name: "every-6-4"
    input: {word1: "b", word2: ""}
    output: 1
  - name: "every-6-5"
    input: {word1: "a", word2: "a"}
    output: 0
  - name: "every-6-6"
    input: {word1: "a", word2: "b"}
    output: 1
  - name: "every-6-7"
    input: {word1: "b", word2: "a"}
    output: 1
  - name: "every-6-8"
    input: {word1: "b", word2: "b"}
    output: 0
  - name: "every-6-9"
    input: {word1: "", word2: "c"}
    output: 1
  - name: "every-6-10"
    input: {word1: "", word2: "aa"}
    output: 2
  - name: "every-6-11"
    input: {word1: "", word2: "ab"}
    output: 2
  - name: "every-6-12"
    input: {word1: "", word2: "ac"}
    output: 2
  - name: "every-6-13"
    input: {word1: "", word2: "ba"}
    output: 2
  - name: "every-6-14"
    input: {word1: "", word2: "bb"}
    output: 2
  - name: "every-6-15"
    input: {word1: "", word2: "bc"}
    output: 2
  - name: "every-6-16"
    input: {word1: "", word2: "ca"}
    output: 2
  - name: "every-6-17"
    input: {word1: "", word2: "cb"}
    output: 2
  - name: "every-6-18"
    input: {word1: "", word2: "cc"}
    output: 2
  - name: "every-6-19"
    input: {word1: "c", word2: ""}
    output: 1
  - name: "every-6-20"
    input: {word1: "a", word2: "c"}
    output: 1
  - name: "every-6-21"
    input: {word1: "b", word2: "c"}
    output: 1
  - name: "every-6-22"
    input: {word1: "c", word2: "a"}
    output: 1
  - name: "every-6-23"
    input: {word1: "c", word2: "b"}
    output: 1
  - name: "every-6-24"
    input: {word1: "c", word2: "c"}
    output: 0
  - name: "every-6-25"
    input: {word1: "a", word2: "aa"}
    output: 1
  - name: "every-6-26"
    input: {word1: "a", word2: "ab"}
    output: 1
  - name: "every-6-27"
    input: {word1: "a", word2: "ac"}
    output: 1
  - name: "every-6-28"
    input: {word1: "a", word2: "ba"}
    output: 1
  - name: "every-6-29"
    input: {word1: "a", word2: "bb"}
    output: 2
  - name: "every-6-30"
    input: {word1: "a", word2: "bc"}
    output: 2
  - name: "every-6-31"
    input: {word1: "a", word2: "ca"}
    output: 1
  - name: "every-6-32"
    input: {word1: "a", word2: "cb"}
    output: 2
  - name: "every-6-33"
    input: {word1: "a", word2: "cc"}
    output: 2
  - name: "every-6-34"
    input: {word1: "b", word2: "aa"}
    output: 2
  - name: "every-6-35"
    input: {word1: "b", word2: "ab"}
    output: 1
  - name: "every-6-36"
    input: {word1: "b", word2: "ac"}
    output: 2
  - name: "every-6-37"
    input: {word1: "b", word2: "ba"}
    output: 1
  - name: "every-6-38"
    input: {word1: "b", word2: "bb"}
    output: 1
  - name: "every-6-39"
    input: {word1: "b", word2: "bc"}
    output: 1
  - name: "every-6-40"
    input: {word1: "b", word2: "ca"}
    output: 2
  - name: "every-6-41"
    input: {word1: "b", word2: "cb"}
    output: 1
  - name: "every-6-42"
    input: {word1: "b", word2: "cc"}
    output: 2
  - name: "every-6-43"
    input: {word1: "c", word2: "aa"}
    output: 2
  - name: "every-6-44"
    input: {word1: "c", word2: "ab"}
    output: 2
  - name: "every-6-45"
    input: {word1: "c", word2: "ac"}
    output: 1
  - name: "every-6-46"
    input: {word1: "c", word2: "ba"}
    output: 2
  - name: "every-6-47"
    input: {word1: "c", word2: "bb"}
    output: 2
  - name: "every-6-48"
    input: {word1: "c", word2: "bc"}
    output: 1
  - name: "every-6-49"
    input: {word1: "c", word2: "ca"}
    output: 1
  - name: "every-6-50"
    input: {word1: "c", word2: "cb"}
    output: 1
  - name: "every-6-51"
    input: {word1: "c", word2: "cc"}
    output: 1
  - name: "every-6-52"
    input: {word1: "aa", word2: ""}
    output: 2
  - name: "every-6-53"
    input: {word1: "ab", word2: ""}
    output: 2
  - name: "every-6-54"
    input: {word1: "ac", word2: ""}
    output: 2
  - name: "every-6-55"
    input: {word1: "ba", word2: ""}
    output: 2
  - name: "every-6-56"
    input: {word1: "bb", word2: ""}
    output: 2
  - name: "every-6-57"
    input: {word1: "bc", word2: ""}
    output: 2
  - name: "every-6-58"
    input: {word1: "ca", word2: ""}
    output: 2
  - name: "every-6-59"
    input: {word1: "cb", word2: ""}
    output: 2
  - name: "every-6-60"
    input: {word1: "cc", word2: ""}
    output: 2
  - name: "every-6-61"
    input: {word1: "aa", word2: "a"}
    output: 1
  - name: "every-6-62"
    input: {word1: "aa", word2: "b"}
    output: 2
  - name: "every-6-63"
    input: {word1: "aa", word2: "c"}
    output: 2
  - name: "every-6-64"
    input: {word1: "ab", word2: "a"}
    output: 1
  - name: "every-6-65"
    input: {word1: "ab", word2: "b"}
    output: 1
  - name: "every-6-66"
    input: {word1: "ab", word2: "c"}
    output: 2
  - name: "every-6-67"
    input: {word1: "ac", word2: "a"}
    output: 1
  - name: "every-6-68"
    input: {word1: "ac", word2: "b"}
    output: 2
  - name: "every-6-69"
    input: {word1: "ac", word2: "c"}
    output: 1
  - name: "every-6-70"
    input: {word1: "ba", word2: "a"}
    output: 1
  - name: "every-6-71"
    input: {word1: "ba", word2: "b"}
    output: 1
  - name: "every-6-72"
    input: {word1: "ba", word2: "c"}
    output: 2
  - name: "every-6-73"
    input: {word1: "bb", word2: "a"}
    output: 2
  - name: "every-6-74"
    input: {word1: "bb", word2: "b"}
    output: 1
  - name: "every-6-75"
    input: {word1: "bb", word2: "c"}
    output: 2
  - name: "every-6-76"
    input: {word1: "bc", word2: "a"}
    output: 2
  - name: "every-6-77"
    input: {word1: "bc", word2: "b"}
    output: 1
  - name: "every-6-78"
    input: {word1: "bc", word2: "c"}
    output: 1
  - name: "every-6-79"
    input: {word1: "ca", word2: "a"}
    output: 1
  - name: "every-6-80"
    input: {word1: "ca", word2: "b"}
    output: 2
  - name: "dense-5-1"
    input: {word1: "rrp", word2: "rpr"}
    output: 2
  - name: "dense-5-2"
    input: {word1: "aaaz", word2: "baaz"}
    output: 1
  - name: "dense-5-3"
    input: {word1: "ccabc", word2: "cca"}
    output: 2
  - name: "dense-5-4"
    input: {word1: "mbbm", word2: "aeb"}
    output: 3
  - name: "dense-5-5"
    input: {word1: "ccccc", word2: "ccc"}
    output: 2
  - name: "dense-5-6"
    input: {word1: "f", word2: "ff"}
    output: 1
  - name: "dense-5-7"
    input: {word1: "accc", word2: "accc"}
    output: 0
  - name: "dense-5-8"
    input: {word1: "opse", word2: ""}
    output: 4
  - name: "dense-5-9"
    input: {word1: "umjxg", word2: "pcxzk"}
    output: 5
  - name: "dense-5-10"
    input: {word1: "yyyaa", word2: "hl"}
    output: 5
  - name: "dense-5-11"
    input: {word1: "bs", word2: "abba"}
    output: 3
  - name: "dense-5-12"
    input: {word1: "ca", word2: "acc"}
    output: 2
  - name: "dense-5-13"
    input: {word1: "bbbbb", word2: "bba"}
    output: 3
  - name: "dense-5-14"
    input: {word1: "cu", word2: "cuc"}
    output: 1
  - name: "dense-5-15"
    input: {word1: "bbaa", word2: "bbbaa"}
    output: 1
  - name: "dense-5-16"
    input: {word1: "badba", word2: "abcde"}
    output: 4
  - name: "dense-5-17"
    input: {word1: "fffa", word2: "bwb"}
    output: 4
  - name: "dense-5-18"
    input: {word1: "aaa", word2: "abb"}
    output: 2
  - name: "dense-5-19"
    input: {word1: "mbabm", word2: "mbaym"}
    output: 1
  - name: "dense-5-20"
    input: {word1: "azfv", word2: "ajrsy"}
    output: 4
  - name: "dense-5-21"
    input: {word1: "nl", word2: "mkxty"}
    output: 5
  - name: "dense-5-22"
    input: {word1: "abadb", word2: "aaaad"}
    output: 3
  - name: "dense-5-23"
    input: {word1: "hhaaa", word2: "ba"}
    output: 4
  - name: "dense-5-24"
    input: {word1: "uk", word2: "kih"}
    output: 3
  - name: "dense-5-25"
    input: {word1: "uua", word2: "aua"}
    output: 1
  - name: "dense-5-26"
    input: {word1: "ccd", word2: "ccd"}
    output: 0
  - name: "dense-5-27"
    input: {word1: "fi", word2: "pmty"}
    output: 4
  - name: "dense-5-28"
    input: {word1: "cdb", word2: "cbb"}
    output: 1
  - name: "dense-5-29"
    input: {word1: "", word2: "kivik"}
    output: 5
  - name: "dense-5-30"
    input: {word1: "srd", word2: "ywfx"}
    output: 4
  - name: "dense-5-31"
    input: {word1: "vna", word2: "pzq"}
    output: 3
  - name: "dense-5-32"
    input: {word1: "qom", word2: "mo"}
    output: 2
  - name: "dense-5-33"
    input: {word1: "mbaba", word2: "babrb"}
    output: 3
  - name: "dense-5-34"
    input: {word1: "swdws", word2: "svdxs"}
    output: 2
  - name: "dense-5-35"
    input: {word1: "abba", word2: "a"}
    output: 3
  - name: "dense-5-36"
    input: {word1: "bd", word2: "bdbbb"}
    output: 3
  - name: "dense-5-37"
    input: {word1: "iaba", word2: "abcde"}
    output: 4
  - name: "dense-5-38"
    input: {word1: "jmhh", word2: "mhhj"}
    output: 2
  - name: "dense-5-39"
    input: {word1: "p", word2: "syp"}
    output: 2
  - name: "dense-5-40"
    input: {word1: "bbdb", word2: "bbdb"}
    output: 0
  - name: "dense-5-41"
    input: {word1: "iprsv", word2: "mhkha"}
    output: 5
  - name: "dense-5-42"
    input: {word1: "ddd", word2: "bad"}
    output: 2
  - name: "dense-5-43"
    input: {word1: "abba", word2: "rbbab"}
    output: 2
  - name: "dense-5-44"
    input: {word1: "abaab", word2: "bba"}
    output: 3
  - name: "dense-5-45"
    input: {word1: "babab", word2: "ba"}
    output: 3
  - name: "dense-5-46"
    input: {word1: "dadb", word2: "dada"}
    output: 1
  - name: "dense-5-47"
    input: {word1: "lnlta", word2: "oqm"}
    output: 5
  - name: "dense-5-48"
    input: {word1: "aaaa", word2: "aaa"}
    output: 1
  - name: "dense-5-49"
    input: {word1: "baaba", word2: "abaab"}
    output: 2
  - name: "dense-5-50"
    input: {word1: "d", word2: "babbb"}
    output: 5
  - name: "dense-9-1"
    input: {word1: "ccccc", word2: "aaaaaaaa"}
    output: 8
  - name: "dense-9-2"
    input: {word1: "bab", word2: "mbaa"}
    output: 2
  - name: "dense-9-3"
    input: {word1: "crqrswwz", word2: "ckzdfaos"}
    output: 7
  - name: "dense-9-4"
    input: {word1: "fns", word2: "snfffns"}
    output: 4
  - name: "dense-9-5"
    input: {word1: "x", word2: "j"}
    output: 1
  - name: "dense-9-6"
    input: {word1: "fffffo", word2: "lkovfc"}
    output: 5
  - name: "dense-9-7"
    input: {word1: "cabbcabbb", word2: "acaacab"}
    output: 5
  - name: "dense-9-8"
    input: {word1: "qrstuv", word2: "qssuuv"}
    output: 2
  - name: "dense-9-9"
    input: {word1: "aaaaabbbb", word2: "babbbaaaa"}
    output: 8
  - name: "dense-9-10"
    input: {word1: "abbabaab", word2: "bbabaab"}
    output: 1
  - name: "dense-9-11"
    input: {word1: "nzqf", word2: "ozqenz"}
    output: 4
  - name: "dense-9-12"
    input: {word1: "zzazdddzb", word2: "zazdddzb"}
    output: 1
  - name: "dense-9-13"
    input: {word1: "aea", word2: "aea"}
    output: 0
  - name: "dense-9-14"
    input: {word1: "", word2: "bbwwxvxxz"}
    output: 9
  - name: "dense-9-15"
    input: {word1: "babbbaaa", word2: "ccabbcb"}
    output: 6
  - name: "dense-9-16"
    input: {word1: "afafa", word2: "afkfa"}
    output: 1
  - name: "dense-9-17"
    input: {word1: "cbddac", word2: "cbbddda"}
    output: 3
  - name: "dense-9-18"
    input: {word1: "vtbduvfst", word2: "tsfvud"}
    output: 7
  - name: "dense-9-19"
    input: {word1: "abbcb", word2: "abbcb"}
    output: 0
  - name: "dense-9-20"
    input: {word1: "dmjuptu", word2: "chpagzwq"}
    output: 8
  - name: "dense-9-21"
    input: {word1: "dfiegch", word2: "abbccde"}
    output: 7
  - name: "dense-9-22"
    input: {word1: "sssssssba", word2: "aambbbmm"}
    output: 9
  - name: "dense-9-23"
    input: {word1: "baababbaa", word2: "aabbbbccc"}
    output: 5
  - name: "dense-9-24"
    input: {word1: "vxz", word2: "yns"}
    output: 3
  - name: "dense-9-25"
    input: {word1: "bb", word2: "bbbb"}
    output: 2
  - name: "dense-9-26"
    input: {word1: "baqa", word2: "xabbbbx"}
    output: 6
  - name: "dense-9-27"
    input: {word1: "a", word2: "abc"}
    output: 2
  - name: "dense-9-28"
    input: {word1: "aimaaamia", word2: "aaa"}
    output: 6
  - name: "dense-9-29"
    input: {word1: "zz", word2: "nu"}
    output: 2
  - name: "dense-9-30"
    input: {word1: "aaaaaaaaa", word2: "aa"}
    output: 7
  - name: "dense-9-31"
    input: {word1: "cqdodoaf", word2: "wgfur"}
    output: 8
  - name: "dense-9-32"
    input: {word1: "yvurqihff", word2: "aekruuvwy"}
    output: 8
  - name: "dense-9-33"
    input: {word1: "dbjn", word2: "bdjbdn"}
    output: 3
  - name: "dense-9-34"
    input: {word1: "brbrb", word2: "barad"}
    output: 4
  - name: "dense-9-35"
    input: {word1: "aaaabbb", word2: "aaaaaaaaa"}
    output: 5
  - name: "dense-9-36"
    input: {word1: "fbbab", word2: "fbbabfb"}
    output: 2
  - name: "dense-9-37"
    input: {word1: "acecfbed", word2: "ccaccacc"}
    output: 6
  - name: "dense-9-38"
    input: {word1: "olraicbx", word2: "lraicbx"}
    output: 1
  - name: "dense-9-39"
    input: {word1: "bab", word2: "baabbbabb"}
    output: 6
  - name: "dense-9-40"
    input: {word1: "ccccccs", word2: "baabab"}
    output: 7
  - name: "dense-9-41"
    input: {word1: "ccccccccf", word2: "bcccccdcf"}
    output: 2
  - name: "dense-9-42"
    input: {word1: "hhhahhh", word2: "hhahh"}
    output: 2
  - name: "dense-9-43"
    input: {word1: "aaaabbb", word2: "bbbbbb"}
    output: 4
  - name: "dense-9-44"
    input: {word1: "obaiiabo", word2: "jbak"}
    output: 6
  - name: "dense-9-45"
    input: {word1: "acc", word2: "cacccaac"}
    output: 5
  - name: "dense-9-46"
    input: {word1: "gggb", word2: "gggbg"}
    output: 1
  - name: "dense-9-47"
    input: {word1: "abbbee", word2: "baeedaeed"}
    output: 6
  - name: "dense-9-48"
    input: {word1: "yesoxplfw", word2: "wflpxosey"}
    output: 8
  - name: "dense-9-49"
    input: {word1: "abba", word2: "vsabbabba"}
    output: 5
  - name: "dense-9-50"
    input: {word1: "asypmf", word2: "fpysm"}
    output: 4
  - name: "dense-9-51"
    input: {word1: "abcd", word2: "abjklmqxx"}
    output: 7
  - name: "dense-9-52"
    input: {word1: "ttttt", word2: "fdkfd"}
    output: 5
  - name: "dense-9-53"
    input: {word1: "aaabbccc", word2: "accbccaa"}
    output: 5
  - name: "dense-9-54"
    input: {word1: "spcbnup", word2: "ubppscn"}
    output: 7
  - name: "dense-9-55"
    input: {word1: "sioladt", word2: "kdgecih"}
    output: 7
  - name: "dense-9-56"
    input: {word1: "baabab", word2: "baabbbbaa"}
    output: 4
  - name: "dense-9-57"
    input: {word1: "edfdcdfde", word2: "fedcfddde"}
    output: 4
  - name: "dense-9-58"
    input: {word1: "ooooo", word2: "onoon"}
    output: 2
  - name: "dense-9-59"
    input: {word1: "ddedaa", word2: "daaeeddd"}
    output: 5
  - name: "dense-9-60"
    input: {word1: "aaaa", word2: "aaab"}
    output: 1
  - name: "dense-9-61"
    input: {word1: "ssbzyfa", word2: ""}
    output: 7
  - name: "dense-9-62"
    input: {word1: "aavccvaa", word2: "qqqqqb"}
    output: 8
  - name: "dense-9-63"
    input: {word1: "acabbbbcc", word2: "bbbbaca"}
    output: 5
  - name: "dense-9-64"
    input: {word1: "mmmba", word2: "mbm"}
    output: 3
  - name: "dense-9-65"
    input: {word1: "ccccbbca", word2: "adba"}
    output: 6
  - name: "dense-9-66"
    input: {word1: "ccetuu", word2: "gxdyhsw"}
    output: 7
  - name: "dense-9-67"
    input: {word1: "fffffff", word2: "ffffff"}
    output: 1
  - name: "dense-9-68"
    input: {word1: "auaasssub", word2: "baababbaa"}
    output: 8
  - name: "dense-9-69"
    input: {word1: "caacaaacc", word2: "bacc"}
    output: 6
  - name: "dense-9-70"
    input: {word1: "abba", word2: "rmbsabbaa"}
    output: 5
  - name: "dense-9-71"
    input: {word1: "vxovxovxo", word2: "mcwe"}
    output: 9
  - name: "dense-9-72"
    input: {word1: "uuuu", word2: "uuuuuhhbh"}
    output: 5
  - name: "dense-9-73"
    input: {word1: "aaaaaabba", word2: "aaaaaabba"}
    output: 0
  - name: "dense-9-74"
    input: {word1: "qkkkb", word2: "adnprs"}
    output: 6
  - name: "dense-9-75"
    input: {word1: "baab", word2: "bbbaaaabb"}
    output: 5
  - name: "dense-9-76"
    input: {word1: "jbaj", word2: "abtb"}
    output: 3
  - name: "dense-9-77"
    input: {word1: "bbcda", word2: "abcdefg"}
    output: 4
  - name: "dense-9-78"
    input: {word1: "g", word2: "bbaabvva"}
    output: 8
  - name: "dense-9-79"
    input: {word1: "baaabfc", word2: "bafbbfe"}
    output: 3
  - name: "dense-9-80"
    input: {word1: "kkkkccck", word2: "nnnnnnnn"}
    output: 8
  - name: "dense-9-81"
    input: {word1: "ccdfd", word2: "ccdfdccdf"}
    output: 4
  - name: "dense-9-82"
    input: {word1: "bbbnnnnnn", word2: "bbbbbbbbb"}
    output: 6
  - name: "dense-9-83"
    input: {word1: "ffdf", word2: "afcabefee"}
    output: 7
  - name: "dense-9-84"
    input: {word1: "bjbpaaj", word2: "bjbpaaj"}
    output: 0
  - name: "dense-9-85"
    input: {word1: "ghijklmno", word2: "njmhigolk"}
    output: 8
  - name: "dense-9-86"
    input: {word1: "jjjjjjjj", word2: "jjjjjkjk"}
    output: 2
  - name: "dense-9-87"
    input: {word1: "cccb", word2: "cccbcc"}
    output: 2
  - name: "dense-9-88"
    input: {word1: "tcxgfhzn", word2: "hfgx"}
    output: 7
  - name: "dense-9-89"
    input: {word1: "bbbbbbb", word2: "ccddc"}
    output: 7
  - name: "dense-9-90"
    input: {word1: "bbbbbe", word2: "bebaba"}
    output: 3
  - name: "dense-9-91"
    input: {word1: "baabab", word2: "ifdckhgb"}
    output: 7
  - name: "dense-9-92"
    input: {word1: "ooobba", word2: "abcdef"}
    output: 6
  - name: "dense-9-93"
    input: {word1: "hzitkconu", word2: "hhsnnhhhh"}
    output: 8
  - name: "dense-9-94"
    input: {word1: "jrmiphw", word2: "hhhhhhhhk"}
    output: 8
  - name: "dense-9-95"
    input: {word1: "gtkprz", word2: "fvslw"}
    output: 6
  - name: "dense-9-96"
    input: {word1: "yyyyyy", word2: "yy"}
    output: 4
  - name: "dense-9-97"
    input: {word1: "cbf", word2: "cbf"}
    output: 0
  - name: "dense-9-98"
    input: {word1: "bkmmmqm", word2: "bbbbbbh"}
    output: 6
  - name: "dense-9-99"
    input: {word1: "aaaa", word2: "aaaaaaaaa"}
    output: 5
  - name: "dense-9-100"
    input: {word1: "agabbbxbb", word2: "zggggbbaa"}
    output: 7
  - name: "edges-7-1"
    input: {word1: "hiwcuf", word2: "zhhjqtt"}
    output: 6
  - name: "edges-7-2"
    input: {word1: "ttttttt", word2: "manmanm"}
    output: 7
  - name: "edges-7-3"
    input: {word1: "rtttzz", word2: "zz"}
    output: 4
  - name: "edges-7-4"
    input: {word1: "zzdddd", word2: "zhzhzh"}
    output: 5
  - name: "edges-7-5"
    input: {word1: "sj", word2: "ff"}
    output: 2
  - name: "edges-7-6"
    input: {word1: "ecazcaa", word2: "kkkkkkk"}
    output: 7
  - name: "edges-7-7"
    input: {word1: "u", word2: "u"}
    output: 0
  - name: "edges-7-8"
    input: {word1: "hiknps", word2: "lxtj"}
    output: 6
  - name: "edges-7-9"
    input: {word1: "zk", word2: "zk"}
    output: 0
  - name: "edges-7-10"
    input: {word1: "dddd", word2: "ddeed"}
    output: 2
  - name: "edges-7-11"
    input: {word1: "ebd", word2: "aga"}
    output: 3
  - name: "edges-7-12"
    input: {word1: "llla", word2: "rrzstz"}
    output: 6
  - name: "edges-7-13"
    input: {word1: "vuivu", word2: "z"}
    output: 5
  - name: "edges-7-14"
    input: {word1: "zzzzzza", word2: "tazsz"}
    output: 5
  - name: "edges-7-15"
    input: {word1: "nnnnd", word2: "nnnndnn"}
    output: 2
  - name: "edges-7-16"
    input: {word1: "aafaff", word2: "zaafaff"}
    output: 1
  - name: "edges-7-17"
    input: {word1: "azzazza", word2: "aaa"}
    output: 4
  - name: "edges-7-18"
    input: {word1: "adeff", word2: "zzzzzz"}
    output: 6
  - name: "edges-7-19"
    input: {word1: "", word2: "abbab"}
    output: 5
  - name: "edges-7-20"
    input: {word1: "zaoaz", word2: "zaoaz"}
    output: 0
  - name: "edges-7-21"
    input: {word1: "", word2: "qaqqoz"}
    output: 6
  - name: "edges-7-22"
    input: {word1: "kohnjmu", word2: "kfxrjec"}
    output: 5
  - name: "edges-7-23"
    input: {word1: "on", word2: "o"}
    output: 1
  - name: "edges-7-24"
    input: {word1: "azppo", word2: "szsszs"}
    output: 5
  - name: "edges-7-25"
    input: {word1: "ss", word2: "ssss"}
    output: 2
  - name: "edges-7-26"
    input: {word1: "mmme", word2: ""}
    output: 4
  - name: "edges-7-27"
    input: {word1: "kkkkkkk", word2: "kkkjjkk"}
    output: 2
  - name: "edges-7-28"
    input: {word1: "kjkzzzz", word2: "jzhzai"}
    output: 5
  - name: "edges-7-29"
    input: {word1: "cccccf", word2: "ccccuf"}
    output: 1
  - name: "edges-7-30"
    input: {word1: "mizrjc", word2: "abcdef"}
    output: 6
  - name: "edges-7-31"
    input: {word1: "jaajz", word2: "stuvwxy"}
    output: 7
  - name: "edges-7-32"
    input: {word1: "aafegg", word2: "egfgaa"}
    output: 5
  - name: "edges-7-33"
    input: {word1: "zzx", word2: "pqpqaaz"}
    output: 7
  - name: "edges-7-34"
    input: {word1: "iyq", word2: "fff"}
    output: 3
  - name: "edges-7-35"
    input: {word1: "abba", word2: "ozzoz"}
    output: 5
  - name: "edges-7-36"
    input: {word1: "kkkk", word2: "lkkj"}
    output: 2
  - name: "edges-7-37"
    input: {word1: "zzzzzz", word2: "zzzzzzn"}
    output: 1
  - name: "edges-7-38"
    input: {word1: "npppnn", word2: "jzak"}
    output: 6
  - name: "edges-7-39"
    input: {word1: "m", word2: "mmmmmm"}
    output: 5
  - name: "edges-7-40"
    input: {word1: "ah", word2: "xszvtzy"}
    output: 7
  - name: "edges-7-41"
    input: {word1: "zzqrzq", word2: "qrzq"}
    output: 2
  - name: "edges-7-42"
    input: {word1: "xwmyzue", word2: "pppppp"}
    output: 7
  - name: "edges-7-43"
    input: {word1: "llllll", word2: "llllmkl"}
    output: 2
  - name: "edges-7-44"
    input: {word1: "ggtcx", word2: "xoteq"}
    output: 4
  - name: "edges-7-45"
    input: {word1: "y", word2: "yyy"}
    output: 2
  - name: "edges-7-46"
    input: {word1: "tccdq", word2: "xjje"}
    output: 5
  - name: "edges-7-47"
    input: {word1: "opqrstu", word2: "zzwwwv"}
    output: 7
  - name: "edges-7-48"
    input: {word1: "kka", word2: "tuvwxy"}
    output: 6
  - name: "edges-7-49"
    input: {word1: "zz", word2: "axzwz"}
    output: 3
  - name: "edges-7-50"
    input: {word1: "qzzqzz", word2: "zzzbaaa"}
    output: 5
  - name: "dense-16-1"
    input: {word1: "ibdebhheehhbedbi", word2: "ebhheehhbedbi"}
    output: 3
  - name: "dense-16-2"
    input: {word1: "aabbimp", word2: "ktuakatbbtkbbab"}
    output: 11
  - name: "dense-16-3"
    input: {word1: "abbabaabbaa", word2: "nfjabmlckei"}
    output: 9
  - name: "dense-16-4"
    input: {word1: "abqzzaazaazq", word2: "bbbbbbbwbbbb"}
    output: 11
  - name: "dense-16-5"
    input: {word1: "r", word2: "rrrrrrrrrrr"}
    output: 10
  - name: "dense-16-6"
    input: {word1: "aqxibiaabbbab", word2: "mmjmmj"}
    output: 13
  - name: "dense-16-7"
    input: {word1: "ghigafiae", word2: "aaabbcdffgghhhi"}
    output: 14
  - name: "dense-16-8"
    input: {word1: "wwawbwbzowz", word2: "zwozbwbwaww"}
    output: 6
  - name: "dense-16-9"
    input: {word1: "bbbbbbbbbbbbbb", word2: "mobtxaxtbom"}
    output: 12
  - name: "dense-16-10"
    input: {word1: "hjamfwgbukli", word2: "qmgmq"}
    output: 10
  - name: "dense-16-11"
    input: {word1: "badgf", word2: "bbbbbbbbbbbbbb"}
    output: 13
  - name: "dense-16-12"
    input: {word1: "hvvvbabhbahvh", word2: "bmbmbaayabyybbym"}
    output: 13
  - name: "dense-16-13"
    input: {word1: "aaaabbbcccddd", word2: "bbbbbbbbbbbbb"}
    output: 10
  - name: "dense-16-14"
    input: {word1: "rr", word2: "pxgoilnfrsrrrrrr"}
    output: 14
  - name: "dense-16-15"
    input: {word1: "bbbb", word2: "cdaabbbbbb"}
    output: 6
  - name: "dense-16-16"
    input: {word1: "bbhh", word2: "bbhhbbhh"}
    output: 4
  - name: "dense-16-17"
    input: {word1: "bb", word2: "bbbbbbbbbbb"}
    output: 9
  - name: "dense-16-18"
    input: {word1: "bxaxabx", word2: "ahhhhhh"}
    output: 7
  - name: "dense-16-19"
    input: {word1: "caaaaacb", word2: "aa"}
    output: 6
  - name: "dense-16-20"
    input: {word1: "abababab", word2: "babababa"}
    output: 2
  - name: "dense-16-21"
    input: {word1: "baababbaabbabaab", word2: "ddddddddda"}
    output: 15
  - name: "dense-16-22"
    input: {word1: "rrrbrrarrr", word2: "biabbbabiiibiai"}
    output: 13
  - name: "dense-16-23"
    input: {word1: "bbigdad", word2: "dhcgd"}
    output: 5
  - name: "dense-16-24"
    input: {word1: "abfmmafazfzmbfz", word2: "aaaadddddeezzzaz"}
    output: 13
  - name: "dense-16-25"
    input: {word1: "fxfxbeeyzo", word2: "dimmnoruux"}
    output: 10
  - name: "dense-16-26"
    input: {word1: "febfefabea", word2: "abcdefghij"}
    output: 8
  - name: "dense-16-27"
    input: {word1: "ccccbbbbbba", word2: "cccbbb"}
    output: 5
  - name: "dense-16-28"
    input: {word1: "bhbahubbbbua", word2: "abvvbqqbvvba"}
    output: 9
  - name: "dense-16-29"
    input: {word1: "caeegfjfhcfi", word2: "heacfcfgijfe"}
    output: 9
  - name: "dense-16-30"
    input: {word1: "jdbahef", word2: "baababbaabb"}
    output: 9
  - name: "dense-16-31"
    input: {word1: "bbbb", word2: "cddcbbdbbbaa"}
    output: 8
  - name: "dense-16-32"
    input: {word1: "aabbabqqxxxz", word2: "bhbaabbabqqxxxza"}
    output: 4
  - name: "dense-16-33"
    input: {word1: "bbbbbbbbbbbbbbb", word2: "qgnritbuiujyqro"}
    output: 14
  - name: "dense-16-34"
    input: {word1: "myhlt", word2: "luuyaeyba"}
    output: 8
  - name: "dense-16-35"
    input: {word1: "baababbaabb", word2: "abbaabb"}
    output: 4
  - name: "dense-16-36"
    input: {word1: "xvuuurnljhhhedd", word2: "rhdxuuhvjeldhnu"}
    output: 13
  - name: "dense-16-37"
    input: {word1: "jhfhadehihbdgidb", word2: "jhfhahehih"}
    output: 7
  - name: "dense-16-38"
    input: {word1: "aaaaaaaaaaaaaaab", word2: "tttbbttttbbttt"}
    output: 16
  - name: "dense-16-39"
    input: {word1: "aadbdabcd", word2: "addbda"}
    output: 4
  - name: "dense-16-40"
    input: {word1: "abcdefghijklmnop", word2: "jauvbuuvajvjb"}
    output: 15
  - name: "largest-500-1"
    generate: {with: largest, size: 500, seed: 500001, digest: 3f78c9129e72298f4b44bae24e85f2b3}
    output: 451
  - name: "largest-500-2"
    generate: {with: largest, size: 500, seed: 500002, digest: 185c22614c59460bd06f7e11d2db8e73}
    output: 0
  - name: "largest-500-3"
    generate: {with: largest, size: 500, seed: 500003, digest: e8e164198d4cfa088bdd2f66532049f9}
    output: 105
