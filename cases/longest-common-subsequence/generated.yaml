# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-7-1"
    input: {text1: "uj", text2: "qhiwcuf"}
    output: 1
  - name: "generate-7-2"
    input: {text1: "acaccca", text2: "acab"}
    output: 3
  - name: "generate-7-3"
    input: {text1: "caaacb", text2: "bcbcac"}
    output: 3
  - name: "generate-7-4"
    input: {text1: "bbba", text2: "bbbaaa"}
    output: 4
  - name: "generate-7-5"
    input: {text1: "azy", text2: "wywzw"}
    output: 1
  - name: "generate-7-6"
    input: {text1: "babaaab", text2: "abab"}
    output: 4
  - name: "generate-7-7"
    input: {text1: "c", text2: "buzmvo"}
    output: 0
  - name: "generate-7-8"
    input: {text1: "ulnfk", text2: "nps"}
    output: 1
  - name: "generate-7-9"
    input: {text1: "azx", text2: "zyw"}
    output: 1
  - name: "generate-7-10"
    input: {text1: "gqsg", text2: "xu"}
    output: 0
  - name: "generate-7-11"
    input: {text1: "ab", text2: "aaaaba"}
    output: 2
  - name: "generate-7-12"
    input: {text1: "bb", text2: "c"}
    output: 0
  - name: "generate-7-13"
    input: {text1: "wwawz", text2: "waawxz"}
    output: 4
  - name: "generate-7-14"
    input: {text1: "bb", text2: "bbabab"}
    output: 2
  - name: "generate-7-15"
    input: {text1: "atxvn", text2: "ludfzao"}
    output: 1
  - name: "generate-7-16"
    input: {text1: "cb", text2: "cabaa"}
    output: 2
  - name: "generate-7-17"
    input: {text1: "ba", text2: "aa"}
    output: 1
  - name: "generate-7-18"
    input: {text1: "bcc", text2: "ac"}
    output: 1
  - name: "generate-7-19"
    input: {text1: "a", text2: "x"}
    output: 0
  - name: "generate-7-20"
    input: {text1: "bb", text2: "bb"}
    output: 2
  - name: "generate-7-21"
    input: {text1: "a", text2: "b"}
    output: 0
  - name: "generate-7-22"
    input: {text1: "yzwwxwx", text2: "xyz"}
    output: 2
  - name: "generate-7-23"
    input: {text1: "ax", text2: "a"}
    output: 1
  - name: "generate-7-24"
    input: {text1: "caa", text2: "bbbcba"}
    output: 2
  - name: "generate-7-25"
    input: {text1: "hkm", text2: "svkg"}
    output: 1
  - name: "generate-14-1"
    input: {text1: "c", text2: "a"}
    output: 0
  - name: "generate-14-2"
    input: {text1: "acaaa", text2: "cc"}
    output: 1
  - name: "generate-14-3"
    input: {text1: "aabbaaaaaaba", text2: "bbbbaa"}
    output: 4
  - name: "generate-14-4"
    input: {text1: "zzwzwyyyxw", text2: "zzaayywzaza"}
    output: 5
  - name: "generate-14-5"
    input: {text1: "bbbababab", text2: "aaaabbbaaa"}
    output: 6
  - name: "generate-14-6"
    input: {text1: "ayzayyywyyaa", text2: "azwxwaazzazxx"}
    output: 5
  - name: "generate-14-7"
    input: {text1: "cbbbbbc", text2: "cbabbaaa"}
    output: 4
  - name: "generate-14-8"
    input: {text1: "cb", text2: "bacacbaabcaba"}
    output: 2
  - name: "generate-14-9"
    input: {text1: "zpqwbci", text2: "bci"}
    output: 3
  - name: "generate-14-10"
    input: {text1: "b", text2: "accbbcbcbcbcb"}
    output: 1
  - name: "generate-14-11"
    input: {text1: "bbcbbc", text2: "bcb"}
    output: 3
  - name: "generate-14-12"
    input: {text1: "yxyzyzwyxw", text2: "zyxxxwxwx"}
    output: 5
  - name: "generate-14-13"
    input: {text1: "cbbccaabcaabcb", text2: "aaab"}
    output: 4
  - name: "generate-14-14"
    input: {text1: "bbb", text2: "a"}
    output: 0
  - name: "generate-14-15"
    input: {text1: "cbacbbba", text2: "baaaa"}
    output: 3
  - name: "generate-14-16"
    input: {text1: "vezfegfwszoq", text2: "xoqqsirfacvlb"}
    output: 2
  - name: "generate-14-17"
    input: {text1: "c", text2: "caabbbbcab"}
    output: 1
  - name: "generate-14-18"
    input: {text1: "pkaqvuov", text2: "lnalycghdosdn"}
    output: 2
  - name: "generate-14-19"
    input: {text1: "ccbccacccbbbbb", text2: "cc"}
    output: 2
  - name: "generate-14-20"
    input: {text1: "cabccbabaccaa", text2: "babacaaa"}
    output: 7
  - name: "generate-120-1"
    input: {text1: "acbabbcaccabbcbbbacccccabcabbccccacabacaacccbcbababcacacccccacbbcbaacaabb", text2: "aaabaacaabbccbccbaa"}
    output: 18
  - name: "generate-120-2"
    input: {text1: "ccbbacbacbabababbbcbcabbcbaababcccbcaabbbabbccabcacbcacacbbbcabcbbabcaabbbbabbbbaaaabbcabbaabbbcbca", text2: "bcbbcbbbcaccaabbacacaaacbababbbacbbacccabccbcccabcbccaacbbcaaabbbbbac"}
    output: 55
  - name: "generate-120-3"
    input: {text1: "bbcbbcaabbbbaaacabcbcabaaaacbcccbbbacbcbabbabaacaccacbbcbcabcaacbbcbbcacccbbaaacbacabbbbccccbcaabbcaabbccbcbbbbbbabb", text2: "babcaabcbaaabbabbbacabcbacbcacababbcccaba"}
    output: 40
  - name: "generate-120-4"
    input: {text1: "yaywxzzzzwwx", text2: "azzxyzwxaxyyyaazwxzzxywwyxxyaxawawwwxazxyz"}
    output: 10
  - name: "generate-120-5"
    input: {text1: "bccbcbbbcbca", text2: "cbbbcabbaaacbaaabacacbbcaabcbbcbcacbcbaccccbbccbccbaccacacbbaacbbbbccacabbabcbbacabcaab"}
    output: 12
  - name: "worst-1000-1"
    generate: {with: worst, size: 1000, seed: 1000001, digest: 85d95e404c0efe7990e0365c423d99ed}
    output: 0
  - name: "two_letters-1000-1"
    generate: {with: two_letters, size: 1000, seed: 1000001, digest: daf07e377ebb170cd57581de9866f037}
    output: 804
  - name: "all_letters-1000-1"
    generate: {with: all_letters, size: 1000, seed: 1000001, digest: 0728ea8ef89810230fa4b60d6d03f0b5}
    output: 320
  - name: "identical-1000-1"
    generate: {with: identical, size: 1000, seed: 1000001, digest: e0b0fbb4562b20d914734bc838af995b}
    output: 1000
  - name: "every-6-1"
    input: {text1: "b", text2: "a"}
    output: 0
  - name: "every-6-2"
    input: {text1: "b", text2: "b"}
    output: 1
  - name: "every-6-3"
    input: {text1: "a", text2: "c"}
    output: 0
  - name: "every-6-4"
    input: {text1: "b", text2: "c"}
    output: 0
  - name: "every-6-5"
    input: {text1: "c", text2: "b"}
    output: 0
  - name: "every-6-6"
    input: {text1: "c", text2: "c"}
    output: 1
  - name: "every-6-7"
    input: {text1: "a", text2: "aa"}
    output: 1
  - name: "every-6-8"
    input: {text1: "a", text2: "ab"}
    output: 1
  - name: "every-6-9"
    input: {text1: "a", text2: "ac"}
    output: 1
  - name: "every-6-10"
    input: {text1: "a", text2: "ba"}
    output: 1
  - name: "every-6-11"
    input: {text1: "a", text2: "bb"}
    output: 0
  - name: "every-6-12"
    input: {text1: "a", text2: "bc"}
    output: 0
  - name: "every-6-13"
    input: {text1: "a", text2: "ca"}
    output: 1
  - name: "every-6-14"
    input: {text1: "a", text2: "cb"}
    output: 0
  - name: "every-6-15"
    input: {text1: "a", text2: "cc"}
    output: 0
  - name: "every-6-16"
    input: {text1: "b", text2: "aa"}
    output: 0
  - name: "every-6-17"
    input: {text1: "b", text2: "ab"}
    output: 1
  - name: "every-6-18"
    input: {text1: "b", text2: "ac"}
    output: 0
  - name: "every-6-19"
    input: {text1: "b", text2: "ba"}
    output: 1
  - name: "every-6-20"
    input: {text1: "b", text2: "bb"}
    output: 1
  - name: "every-6-21"
    input: {text1: "b", text2: "bc"}
    output: 1
  - name: "every-6-22"
    input: {text1: "b", text2: "ca"}
    output: 0
  - name: "every-6-23"
    input: {text1: "b", text2: "cb"}
    output: 1
  - name: "every-6-24"
    input: {text1: "b", text2: "cc"}
    output: 0
  - name: "every-6-25"
    input: {text1: "c", text2: "aa"}
    output: 0
  - name: "every-6-26"
    input: {text1: "c", text2: "ab"}
    output: 0
  - name: "every-6-27"
    input: {text1: "c", text2: "ac"}
    output: 1
  - name: "every-6-28"
    input: {text1: "c", text2: "ba"}
    output: 0
  - name: "every-6-29"
    input: {text1: "c", text2: "bb"}
    output: 0
  - name: "every-6-30"
    input: {text1: "c", text2: "bc"}
    output: 1
  - name: "every-6-31"
    input: {text1: "c", text2: "ca"}
    output: 1
  - name: "every-6-32"
    input: {text1: "c", text2: "cb"}
    output: 1
  - name: "every-6-33"
    input: {text1: "c", text2: "cc"}
    output: 1
  - name: "every-6-34"
    input: {text1: "aa", text2: "a"}
    output: 1
  - name: "every-6-35"
    input: {text1: "aa", text2: "b"}
    output: 0
  - name: "every-6-36"
    input: {text1: "aa", text2: "c"}
    output: 0
  - name: "every-6-37"
    input: {text1: "ab", text2: "a"}
    output: 1
  - name: "every-6-38"
    input: {text1: "ab", text2: "b"}
    output: 1
  - name: "every-6-39"
    input: {text1: "ab", text2: "c"}
    output: 0
  - name: "every-6-40"
    input: {text1: "ac", text2: "a"}
    output: 1
  - name: "every-6-41"
    input: {text1: "ac", text2: "b"}
    output: 0
  - name: "every-6-42"
    input: {text1: "ac", text2: "c"}
    output: 1
  - name: "every-6-43"
    input: {text1: "ba", text2: "a"}
    output: 1
  - name: "every-6-44"
    input: {text1: "ba", text2: "b"}
    output: 1
  - name: "every-6-45"
    input: {text1: "ba", text2: "c"}
    output: 0
  - name: "every-6-46"
    input: {text1: "bb", text2: "a"}
    output: 0
  - name: "every-6-47"
    input: {text1: "bb", text2: "b"}
    output: 1
  - name: "every-6-48"
    input: {text1: "bc", text2: "a"}
    output: 0
  - name: "every-6-49"
    input: {text1: "bc", text2: "b"}
    output: 1
  - name: "every-6-50"
    input: {text1: "bc", text2: "c"}
    output: 1
  - name: "every-6-51"
    input: {text1: "ca", text2: "a"}
    output: 1
  - name: "every-6-52"
    input: {text1: "ca", text2: "b"}
    output: 0
  - name: "every-6-53"
    input: {text1: "ca", text2: "c"}
    output: 1
  - name: "every-6-54"
    input: {text1: "cb", text2: "a"}
    output: 0
  - name: "every-6-55"
    input: {text1: "cb", text2: "b"}
    output: 1
  - name: "every-6-56"
    input: {text1: "cb", text2: "c"}
    output: 1
  - name: "every-6-57"
    input: {text1: "cc", text2: "a"}
    output: 0
  - name: "every-6-58"
    input: {text1: "cc", text2: "b"}
    output: 0
  - name: "every-6-59"
    input: {text1: "cc", text2: "c"}
    output: 1
  - name: "every-6-60"
    input: {text1: "aa", text2: "aa"}
    output: 2
  - name: "every-6-61"
    input: {text1: "aa", text2: "ab"}
    output: 1
  - name: "every-6-62"
    input: {text1: "aa", text2: "ac"}
    output: 1
  - name: "every-6-63"
    input: {text1: "aa", text2: "ba"}
    output: 1
  - name: "every-6-64"
    input: {text1: "aa", text2: "bb"}
    output: 0
  - name: "every-6-65"
    input: {text1: "aa", text2: "bc"}
    output: 0
  - name: "every-6-66"
    input: {text1: "aa", text2: "ca"}
    output: 1
  - name: "every-6-67"
    input: {text1: "aa", text2: "cb"}
    output: 0
  - name: "every-6-68"
    input: {text1: "aa", text2: "cc"}
    output: 0
  - name: "every-6-69"
    input: {text1: "ab", text2: "aa"}
    output: 1
  - name: "every-6-70"
    input: {text1: "ab", text2: "ab"}
    output: 2
  - name: "every-6-71"
    input: {text1: "ab", text2: "ac"}
    output: 1
  - name: "every-6-72"
    input: {text1: "ab", text2: "ba"}
    output: 1
  - name: "every-6-73"
    input: {text1: "ab", text2: "bb"}
    output: 1
  - name: "every-6-74"
    input: {text1: "ab", text2: "bc"}
    output: 1
  - name: "every-6-75"
    input: {text1: "ab", text2: "ca"}
    output: 1
  - name: "every-6-76"
    input: {text1: "ab", text2: "cb"}
    output: 1
  - name: "every-6-77"
    input: {text1: "ab", text2: "cc"}
    output: 0
  - name: "every-6-78"
    input: {text1: "ac", text2: "aa"}
    output: 1
  - name: "every-6-79"
    input: {text1: "ac", text2: "ab"}
    output: 1
  - name: "every-6-80"
    input: {text1: "ac", text2: "ac"}
    output: 2
  - name: "dense-9-1"
    input: {text1: "ccccc", text2: "aaaaaaaa"}
    output: 0
  - name: "dense-9-2"
    input: {text1: "babt", text2: "babtb"}
    output: 4
  - name: "dense-9-3"
    input: {text1: "crqrswwz", text2: "ckzdfaos"}
    output: 2
  - name: "dense-9-4"
    input: {text1: "fnsq", text2: "ooouoooo"}
    output: 0
  - name: "dense-9-5"
    input: {text1: "xh", text2: "jj"}
    output: 0
  - name: "dense-9-6"
    input: {text1: "abcdefg", text2: "baababb"}
    output: 2
  - name: "dense-9-7"
    input: {text1: "cabbcabbb", text2: "acaacab"}
    output: 5
  - name: "dense-9-8"
    input: {text1: "qrstuv", text2: "qssuuv"}
    output: 4
  - name: "dense-9-9"
    input: {text1: "aaaaabbbb", text2: "babbbaaaa"}
    output: 5
  - name: "dense-9-10"
    input: {text1: "abbabaab", text2: "abbabaab"}
    output: 8
  - name: "dense-9-11"
    input: {text1: "nzqf", text2: "wmwmwww"}
    output: 0
  - name: "dense-9-12"
    input: {text1: "zzazdddzb", text2: "zazdddzb"}
    output: 8
  - name: "dense-9-13"
    input: {text1: "aeae", text2: "dfed"}
    output: 1
  - name: "dense-9-14"
    input: {text1: "n", text2: "nnnnnnnnn"}
    output: 1
  - name: "dense-9-15"
    input: {text1: "babbbaaa", text2: "ccabbcb"}
    output: 4
  - name: "dense-9-16"
    input: {text1: "afafa", text2: "afkfa"}
    output: 4
  - name: "dense-9-17"
    input: {text1: "abbccdd", text2: "dddaaac"}
    output: 2
  - name: "dense-9-18"
    input: {text1: "vtbduvfst", text2: "tsfvud"}
    output: 2
  - name: "dense-9-19"
    input: {text1: "acbcbb", text2: "acbcbb"}
    output: 6
  - name: "dense-9-20"
    input: {text1: "dmjuptu", text2: "chpagzwq"}
    output: 1
  - name: "dense-9-21"
    input: {text1: "dfiegch", text2: "abbccde"}
    output: 2
  - name: "dense-9-22"
    input: {text1: "sssssssba", text2: "aambbbmm"}
    output: 1
  - name: "dense-9-23"
    input: {text1: "baababbaa", text2: "aabbbbccc"}
    output: 5
  - name: "dense-9-24"
    input: {text1: "vxz", text2: "wxzw"}
    output: 2
  - name: "dense-9-25"
    input: {text1: "bbb", text2: "bbbbb"}
    output: 3
  - name: "dense-9-26"
    input: {text1: "baqaq", text2: "abbbbub"}
    output: 1
  - name: "dense-9-27"
    input: {text1: "aa", text2: "caaa"}
    output: 2
  - name: "dense-9-28"
    input: {text1: "aimaaamia", text2: "aafa"}
    output: 3
  - name: "dense-9-29"
    input: {text1: "iyg", text2: "iyg"}
    output: 3
  - name: "dense-9-30"
    input: {text1: "aaaaaaaaa", text2: "aaa"}
    output: 3
  - name: "dense-9-31"
    input: {text1: "cqdodoaf", text2: "wgfur"}
    output: 1
  - name: "dense-9-32"
    input: {text1: "yvurqihff", text2: "aekruuvwy"}
    output: 1
  - name: "dense-9-33"
    input: {text1: "dbjn", text2: "bdjbdn"}
    output: 3
  - name: "dense-9-34"
    input: {text1: "brbrbd", text2: "dbrbr"}
    output: 4
  - name: "dense-9-35"
    input: {text1: "aaaabbb", text2: "aaaaaaaaa"}
    output: 4
  - name: "dense-9-36"
    input: {text1: "fbbabt", text2: "fbbabtf"}
    output: 6
  - name: "dense-9-37"
    input: {text1: "acecfbed", text2: "ccaccacc"}
    output: 3
  - name: "dense-9-38"
    input: {text1: "olraicbx", text2: "lraicbx"}
    output: 7
  - name: "dense-9-39"
    input: {text1: "babb", text2: "bbbabbbab"}
    output: 4
  - name: "dense-9-40"
    input: {text1: "ccccccs", text2: "baabab"}
    output: 0
  - name: "dense-9-41"
    input: {text1: "ccccccccf", text2: "bcccccdcf"}
    output: 7
  - name: "dense-9-42"
    input: {text1: "hhhahhh", text2: "hhahh"}
    output: 5
  - name: "dense-9-43"
    input: {text1: "aabbabaa", text2: "aaaaaa"}
    output: 5
  - name: "dense-9-44"
    input: {text1: "obaiiabo", text2: "jjjjb"}
    output: 1
  - name: "dense-9-45"
    input: {text1: "bbcb", text2: "cbbbaccb"}
    output: 4
  - name: "dense-9-46"
    input: {text1: "bgagg", text2: "cfagg"}
    output: 3
  - name: "dense-9-47"
    input: {text1: "aaaaaaa", text2: "aaaaaaaaa"}
    output: 7
  - name: "dense-9-48"
    input: {text1: "yesoxplfw", text2: "wflpxosey"}
    output: 1
  - name: "dense-9-49"
    input: {text1: "lmnop", text2: "vlmnopmmm"}
    output: 5
  - name: "dense-9-50"
    input: {text1: "asypmf", text2: "tuvwxy"}
    output: 1
  - name: "dense-9-51"
    input: {text1: "abcde", text2: "qxjmbxkak"}
    output: 1
  - name: "dense-9-52"
    input: {text1: "ttttt", text2: "fdkhxl"}
    output: 0
  - name: "dense-9-53"
    input: {text1: "aaabbccc", text2: "accbccaa"}
    output: 4
  - name: "dense-9-54"
    input: {text1: "spcbbcps", text2: "ruftnfzo"}
    output: 0
  - name: "dense-9-55"
    input: {text1: "sioladt", text2: "kdgecih"}
    output: 1
  - name: "dense-9-56"
    input: {text1: "pwabbab", text2: "pwabbabpw"}
    output: 7
  - name: "dense-9-57"
    input: {text1: "edfdcdfde", text2: "fedcfddde"}
    output: 7
  - name: "dense-9-58"
    input: {text1: "ooooo", text2: "onoon"}
    output: 3
  - name: "dense-9-59"
    input: {text1: "ddedaa", text2: "daaeeddd"}
    output: 3
  - name: "dense-9-60"
    input: {text1: "aaaaa", text2: "aaaaa"}
    output: 5
  - name: "dense-9-61"
    input: {text1: "ssbzyfa", text2: "b"}
    output: 1
  - name: "dense-9-62"
    input: {text1: "aavccvaa", text2: "qqqqqb"}
    output: 0
  - name: "dense-9-63"
    input: {text1: "acabbbbcc", text2: "acabbbbc"}
    output: 8
  - name: "dense-9-64"
    input: {text1: "mmmba", text2: "tatt"}
    output: 1
  - name: "dense-9-65"
    input: {text1: "ccccbbca", text2: "adba"}
    output: 2
  - name: "dense-9-66"
    input: {text1: "baababb", text2: "dyhsshyd"}
    output: 0
  - name: "dense-9-67"
    input: {text1: "fffffff", text2: "ffffff"}
    output: 6
  - name: "dense-9-68"
    input: {text1: "auaasssub", text2: "baababbaa"}
    output: 4
  - name: "dense-9-69"
    input: {text1: "caacaaacc", text2: "aaadc"}
    output: 4
  - name: "dense-9-70"
    input: {text1: "abba", text2: "rmbsabbaa"}
    output: 4
  - name: "dense-9-71"
    input: {text1: "vxovxovxo", text2: "oxvvx"}
    output: 4
  - name: "dense-9-72"
    input: {text1: "uuuu", text2: "uuuuuhhbh"}
    output: 4
  - name: "dense-9-73"
    input: {text1: "aaaaaabba", text2: "aaaaaabba"}
    output: 9
  - name: "dense-9-74"
    input: {text1: "qkkkb", text2: "adnprs"}
    output: 0
  - name: "dense-9-75"
    input: {text1: "qzhlg", text2: "qzimgqzhl"}
    output: 4
  - name: "dense-9-76"
    input: {text1: "jbaj", text2: "abtb"}
    output: 1
  - name: "dense-9-77"
    input: {text1: "bbbbbe", text2: "ccccccc"}
    output: 0
  - name: "dense-9-78"
    input: {text1: "bg", text2: "aabssabs"}
    output: 1
  - name: "dense-9-79"
    input: {text1: "baaabfc", text2: "bafbbfe"}
    output: 4
  - name: "dense-9-80"
    input: {text1: "kkkkccck", text2: "nnnnnnnn"}
    output: 0
  - name: "dense-9-81"
    input: {text1: "ccdfd", text2: "ccdfdccdf"}
    output: 5
  - name: "dense-9-82"
    input: {text1: "bbbnnnnnn", text2: "bbbbbbbbb"}
    output: 3
  - name: "dense-9-83"
    input: {text1: "dbbfc", text2: "ebbfcdbbe"}
    output: 4
  - name: "dense-9-84"
    input: {text1: "bjbpaajp", text2: "yyyyyyy"}
    output: 0
  - name: "dense-9-85"
    input: {text1: "ghijklmno", text2: "njmhigolk"}
    output: 3
  - name: "dense-9-86"
    input: {text1: "jjjjjjjj", text2: "jjjjjkjk"}
    output: 6
  - name: "dense-9-87"
    input: {text1: "cccb", text2: "cccbcc"}
    output: 4
  - name: "dense-9-88"
    input: {text1: "tcxgfhzn", text2: "ffizn"}
    output: 3
  - name: "dense-9-89"
    input: {text1: "bbbbbbb", text2: "ccddc"}
    output: 0
  - name: "dense-9-90"
    input: {text1: "aaaaaba", text2: "aabbiip"}
    output: 3
  - name: "dense-9-91"
    input: {text1: "baabab", text2: "ifdckhgb"}
    output: 1
  - name: "dense-9-92"
    input: {text1: "aobbooa", text2: "hhhaaaa"}
    output: 2
  - name: "dense-9-93"
    input: {text1: "hzitkconu", text2: "hhsnnhhhh"}
    output: 2
  - name: "dense-9-94"
    input: {text1: "jrmiphw", text2: "hhhhhhhhk"}
    output: 1
  - name: "dense-9-95"
    input: {text1: "gtkprz", text2: "gtkprz"}
    output: 6
  - name: "dense-9-96"
    input: {text1: "yyyyyy", text2: "oxx"}
    output: 0
  - name: "dense-9-97"
    input: {text1: "cccd", text2: "cccd"}
    output: 4
  - name: "dense-9-98"
    input: {text1: "kqbmmmqd", text2: "hijklmno"}
    output: 2
  - name: "dense-9-99"
    input: {text1: "aaaa", text2: "aaaaaaaaa"}
    output: 4
  - name: "dense-9-100"
    input: {text1: "agabbbxbb", text2: "zggggbbaa"}
    output: 3
  - name: "dense-9-101"
    input: {text1: "cbdebcbcd", text2: "bcdebcbcd"}
    output: 8
  - name: "dense-9-102"
    input: {text1: "abbabaabb", text2: "bbaababba"}
    output: 7
  - name: "dense-9-103"
    input: {text1: "dbdbd", text2: "sjvjs"}
    output: 0
  - name: "dense-9-104"
    input: {text1: "aabbcccrx", text2: "faaaffaaf"}
    output: 2
  - name: "dense-9-105"
    input: {text1: "bbbbbbaba", text2: "bcbcbbaba"}
    output: 7
  - name: "dense-9-106"
    input: {text1: "apbwwyap", text2: "qoaabdapb"}
    output: 4
  - name: "dense-9-107"
    input: {text1: "b", text2: "aaabbbaa"}
    output: 1
  - name: "dense-9-108"
    input: {text1: "jtbabcbbb", text2: "jtbabcbbb"}
    output: 9
  - name: "dense-9-109"
    input: {text1: "hpqk", text2: "hyqk"}
    output: 3
  - name: "dense-9-110"
    input: {text1: "aaaaaaaaa", text2: "abcdef"}
    output: 1
  - name: "edges-7-1"
    input: {text1: "hiwcuf", text2: "zhhjqtt"}
    output: 1
  - name: "edges-7-2"
    input: {text1: "ttttttt", text2: "manmanm"}
    output: 0
  - name: "edges-7-3"
    input: {text1: "rtttzz", text2: "zz"}
    output: 2
  - name: "edges-7-4"
    input: {text1: "zzdddd", text2: "zhzhzh"}
    output: 2
  - name: "edges-7-5"
    input: {text1: "sst", text2: "rsu"}
    output: 1
  - name: "edges-7-6"
    input: {text1: "ecazcaa", text2: "kkkkkkk"}
    output: 0
  - name: "edges-7-7"
    input: {text1: "u", text2: "u"}
    output: 1
  - name: "edges-7-8"
    input: {text1: "hiknps", text2: "lxtj"}
    output: 0
  - name: "edges-7-9"
    input: {text1: "zkk", text2: "aza"}
    output: 1
  - name: "edges-7-10"
    input: {text1: "dddd", text2: "ddeed"}
    output: 3
  - name: "edges-7-11"
    input: {text1: "cccz", text2: "cccz"}
    output: 4
  - name: "edges-7-12"
    input: {text1: "aaalm", text2: "dddddd"}
    output: 0
  - name: "edges-7-13"
    input: {text1: "vuivu", text2: "vu"}
    output: 2
  - name: "edges-7-14"
    input: {text1: "zzzzzza", text2: "taaszr"}
    output: 1
  - name: "edges-7-15"
    input: {text1: "nnnnd", text2: "nnnndnn"}
    output: 5
  - name: "edges-7-16"
    input: {text1: "aafaff", text2: "zaafaff"}
    output: 6
  - name: "edges-7-17"
    input: {text1: "azzazza", text2: "aaa"}
    output: 3
  - name: "edges-7-18"
    input: {text1: "adeff", text2: "zzzzzz"}
    output: 0
  - name: "edges-7-19"
    input: {text1: "a", text2: "aaaaa"}
    output: 1
  - name: "edges-7-20"
    input: {text1: "zaoaz", text2: "zaoaz"}
    output: 5
  - name: "edges-7-21"
    input: {text1: "a", text2: "paarzaa"}
    output: 1
  - name: "edges-7-22"
    input: {text1: "kohnjmu", text2: "kfxrjec"}
    output: 2
  - name: "edges-7-23"
    input: {text1: "on", text2: "oo"}
    output: 1
  - name: "edges-7-24"
    input: {text1: "azppo", text2: "szsszs"}
    output: 1
  - name: "edges-7-25"
    input: {text1: "abb", text2: "bpba"}
    output: 2
  - name: "edges-7-26"
    input: {text1: "mmme", text2: "y"}
    output: 0
  - name: "edges-7-27"
    input: {text1: "kkkkkkk", text2: "kkkjjkk"}
    output: 5
  - name: "edges-7-28"
    input: {text1: "kjkzzzz", text2: "jzhzai"}
    output: 3
  - name: "edges-7-29"
    input: {text1: "cccccf", text2: "ccccuf"}
    output: 5
  - name: "edges-7-30"
    input: {text1: "mizrjc", text2: "abcdef"}
    output: 1
  - name: "edges-7-31"
    input: {text1: "jaajz", text2: "stuvwxy"}
    output: 0
  - name: "edges-7-32"
    input: {text1: "aafegg", text2: "egfgaa"}
    output: 3
  - name: "edges-7-33"
    input: {text1: "zzx", text2: "pqpqaaz"}
    output: 1
  - name: "edges-7-34"
    input: {text1: "iyq", text2: "fff"}
    output: 0
  - name: "edges-7-35"
    input: {text1: "abba", text2: "bababa"}
    output: 4
  - name: "edges-7-36"
    input: {text1: "akjkj", text2: "akjk"}
    output: 4
  - name: "edges-7-37"
    input: {text1: "ijklmno", text2: "jmnkoil"}
    output: 4
  - name: "edges-7-38"
    input: {text1: "npppnn", text2: "jzak"}
    output: 0
  - name: "edges-7-39"
    input: {text1: "az", text2: "ezfzaz"}
    output: 2
  - name: "edges-7-40"
    input: {text1: "ah", text2: "xszvtzy"}
    output: 0
  - name: "edges-7-41"
    input: {text1: "zzqrzq", text2: "qrzqz"}
    output: 4
  - name: "edges-7-42"
    input: {text1: "xwmyzue", text2: "pppppp"}
    output: 0
  - name: "edges-7-43"
    input: {text1: "llllll", text2: "llllmkl"}
    output: 5
  - name: "edges-7-44"
    input: {text1: "ggtcxw", text2: "gcwxtg"}
    output: 3
  - name: "edges-7-45"
    input: {text1: "zz", text2: "aaaa"}
    output: 0
  - name: "edges-7-46"
    input: {text1: "tccdqz", text2: "baaba"}
    output: 0
  - name: "edges-7-47"
    input: {text1: "opqrstu", text2: "zzwwwv"}
    output: 0
  - name: "edges-7-48"
    input: {text1: "kka", text2: "tuvwxy"}
    output: 0
  - name: "edges-7-49"
    input: {text1: "zzk", text2: "axzwz"}
    output: 2
  - name: "edges-7-50"
    input: {text1: "qzzqzz", text2: "zzzbaaa"}
    output: 3
  - name: "dense-14-1"
    input: {text1: "acddbdcdcccdc", text2: "accddaaaac"}
    output: 6
  - name: "dense-14-2"
    input: {text1: "biaix", text2: "batga"}
    output: 2
  - name: "dense-14-3"
    input: {text1: "bckoqnhdmjlg", text2: "abbababbaaa"}
    output: 1
  - name: "dense-14-4"
    input: {text1: "ubraubbbfabu", text2: "ubraubbbfabu"}
    output: 12
  - name: "dense-14-5"
    input: {text1: "aaaaaabbbb", text2: "aababbbbbb"}
    output: 7
  - name: "dense-14-6"
    input: {text1: "mijxlowuvqsr", text2: "aaeijjstvwfzz"}
    output: 3
  - name: "dense-14-7"
    input: {text1: "aaaabbbbbbcc", text2: "ccbbbbbbaa"}
    output: 6
  - name: "dense-14-8"
    input: {text1: "vadabvabbaav", text2: "avaadavvabvbb"}
    output: 8
  - name: "dense-14-9"
    input: {text1: "bciebciatjzteu", text2: "zwvvtppniffea"}
    output: 3
  - name: "dense-14-10"
    input: {text1: "molnk", text2: "molnk"}
    output: 5
  - name: "dense-14-11"
    input: {text1: "ccabdcbb", text2: "baaadcbcbaabda"}
    output: 5
  - name: "dense-14-12"
    input: {text1: "swjtkktjws", text2: "wsssktwkwjjt"}
    output: 4
  - name: "dense-14-13"
    input: {text1: "cacacacacacaca", text2: "aaaaaaaaaaaaa"}
    output: 7
  - name: "dense-14-14"
    input: {text1: "wwwwww", text2: "byyywwwwwwww"}
    output: 6
  - name: "dense-14-15"
    input: {text1: "ababbabbbbabbb", text2: "abbaaaabaaa"}
    output: 6
  - name: "dense-14-16"
    input: {text1: "pbaamambmaap", text2: "jjjjjjjjjja"}
    output: 1
  - name: "dense-14-17"
    input: {text1: "egfwszoqwxoq", text2: "sisisisisisisi"}
    output: 1
  - name: "dense-14-18"
    input: {text1: "enaaananaaane", text2: "ffffffffff"}
    output: 0
  - name: "dense-14-19"
    input: {text1: "vuovwlnal", text2: "cghdosdnvi"}
    output: 2
  - name: "dense-14-20"
    input: {text1: "fxxbbttffxffba", text2: "abcdefghijklmn"}
    output: 2
  - name: "dense-14-21"
    input: {text1: "ieceaiibbefbea", text2: "baacadaeacab"}
    output: 4
  - name: "dense-14-22"
    input: {text1: "baaba", text2: "stiljkpxmroq"}
    output: 0
  - name: "dense-14-23"
    input: {text1: "eeeeeeeeee", text2: "abbcceeffgfghi"}
    output: 2
  - name: "dense-14-24"
    input: {text1: "wwwwwwwwwwwwww", text2: "wwwvwwwwwxww"}
    output: 10
  - name: "dense-14-25"
    input: {text1: "dcaibcabch", text2: "bddeefghhiii"}
    output: 2
  - name: "dense-14-26"
    input: {text1: "balaalbalab", text2: "bbaballaala"}
    output: 7
  - name: "dense-14-27"
    input: {text1: "nhwyrxwf", text2: "ybrieezy"}
    output: 2
  - name: "dense-14-28"
    input: {text1: "jgcomxg", text2: "jgcomxgjgc"}
    output: 7
  - name: "dense-14-29"
    input: {text1: "dbbadbdccbcd", text2: "addbbadadccbcd"}
    output: 11
  - name: "dense-14-30"
    input: {text1: "jjjjjjjjjjjjjj", text2: "bababffffafbab"}
    output: 0
  - name: "dense-14-31"
    input: {text1: "tttttt", text2: "vvvvvvvvvv"}
    output: 0
  - name: "dense-14-32"
    input: {text1: "xbabaaxaabaeeb", text2: "ybaba"}
    output: 4
  - name: "dense-14-33"
    input: {text1: "wicfdbebkevde", text2: "kvebde"}
    output: 4
  - name: "dense-14-34"
    input: {text1: "tcdhpmmridd", text2: "kzmkzmkzm"}
    output: 2
  - name: "dense-14-35"
    input: {text1: "hafgaaffigg", text2: "bbaahe"}
    output: 2
  - name: "dense-14-36"
    input: {text1: "ciapehmqgolnr", text2: "abbabaabbaaba"}
    output: 1
  - name: "dense-14-37"
    input: {text1: "dacbbadbad", text2: "ddcbbadbadd"}
    output: 9
  - name: "dense-14-38"
    input: {text1: "lvlvlv", text2: "lvlvlvlvlvlvl"}
    output: 6
  - name: "dense-14-39"
    input: {text1: "bvkrh", text2: "orrrrrrr"}
    output: 1
  - name: "dense-14-40"
    input: {text1: "lllalballl", text2: "sss"}
    output: 0
