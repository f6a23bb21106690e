# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {s: "a", t: "a"}
    output: true
  - name: "every-3-2"
    input: {s: "a", t: "b"}
    output: false
  - name: "every-3-3"
    input: {s: "b", t: "a"}
    output: false
  - name: "every-3-4"
    input: {s: "b", t: "b"}
    output: true
  - name: "every-3-5"
    input: {s: "a", t: "c"}
    output: false
  - name: "every-3-6"
    input: {s: "b", t: "c"}
    output: false
  - name: "every-3-7"
    input: {s: "c", t: "a"}
    output: false
  - name: "every-3-8"
    input: {s: "c", t: "b"}
    output: false
  - name: "every-3-9"
    input: {s: "c", t: "c"}
    output: true
  - name: "every-3-10"
    input: {s: "a", t: "aa"}
    output: false
  - name: "every-3-11"
    input: {s: "a", t: "ab"}
    output: false
  - name: "every-3-12"
    input: {s: "a", t: "ac"}
    output: false
  - name: "every-3-13"
    input: {s: "a", t: "ba"}
    output: false
  - name: "every-3-14"
    input: {s: "a", t: "bb"}
    output: false
  - name: "every-3-15"
    input: {s: "a", t: "bc"}
    output: false
  - name: "every-3-16"
    input: {s: "a", t: "ca"}
    output: false
  - name: "every-3-17"
    input: {s: "a", t: "cb"}
    output: false
  - name: "every-3-18"
    input: {s: "a", t: "cc"}
    output: false
  - name: "every-3-19"
    input: {s: "b", t: "aa"}
    output: false
  - name: "every-3-20"
    input: {s: "b", t: "ab"}
    output: false
  - name: "every-3-21"
    input: {s: "b", t: "ac"}
    output: false
  - name: "every-3-22"
    input: {s: "b", t: "ba"}
    output: false
  - name: "every-3-23"
    input: {s: "b", t: "bb"}
    output: false
  - name: "every-3-24"
    input: {s: "b", t: "bc"}
    output: false
  - name: "every-3-25"
    input: {s: "b", t: "ca"}
    output: false
  - name: "every-3-26"
    input: {s: "b", t: "cb"}
    output: false
  - name: "every-3-27"
    input: {s: "b", t: "cc"}
    output: false
  - name: "every-3-28"
    input: {s: "c", t: "aa"}
    output: false
  - name: "every-3-29"
    input: {s: "c", t: "ab"}
    output: false
  - name: "every-3-30"
    input: {s: "c", t: "ac"}
    output: false
  - name: "every-3-31"
    input: {s: "c", t: "ba"}
    output: false
  - name: "every-3-32"
    input: {s: "c", t: "bb"}
    output: false
  - name: "every-3-33"
    input: {s: "c", t: "bc"}
    output: false
  - name: "every-3-34"
    input: {s: "c", t: "ca"}
    output: false
  - name: "every-3-35"
    input: {s: "c", t: "cb"}
    output: false
  - name: "every-3-36"
    input: {s: "c", t: "cc"}
    output: false
  - name: "every-3-37"
    input: {s: "aa", t: "a"}
    output: false
  - name: "every-3-38"
    input: {s: "aa", t: "b"}
    output: false
  - name: "every-3-39"
    input: {s: "aa", t: "c"}
    output: false
  - name: "every-3-40"
    input: {s: "ab", t: "a"}
    output: false
  - name: "every-3-41"
    input: {s: "ab", t: "b"}
    output: false
  - name: "every-3-42"
    input: {s: "ab", t: "c"}
    output: false
  - name: "every-3-43"
    input: {s: "ac", t: "a"}
    output: false
  - name: "every-3-44"
    input: {s: "ac", t: "b"}
    output: false
  - name: "every-3-45"
    input: {s: "ac", t: "c"}
    output: false
  - name: "every-3-46"
    input: {s: "ba", t: "a"}
    output: false
  - name: "every-3-47"
    input: {s: "ba", t: "b"}
    output: false
  - name: "every-3-48"
    input: {s: "ba", t: "c"}
    output: false
  - name: "every-3-49"
    input: {s: "bb", t: "a"}
    output: false
  - name: "every-3-50"
    input: {s: "bb", t: "b"}
    output: false
  - name: "every-3-51"
    input: {s: "bb", t: "c"}
    output: false
  - name: "every-3-52"
    input: {s: "bc", t: "a"}
    output: false
  - name: "every-3-53"
    input: {s: "bc", t: "b"}
    output: false
  - name: "every-3-54"
    input: {s: "bc", t: "c"}
    output: false
  - name: "every-3-55"
    input: {s: "ca", t: "a"}
    output: false
  - name: "every-3-56"
    input: {s: "ca", t: "b"}
    output: false
  - name: "every-3-57"
    input: {s: "ca", t: "c"}
    output: false
  - name: "every-3-58"
    input: {s: "cb", t: "a"}
    output: false
  - name: "every-3-59"
    input: {s: "cb", t: "b"}
    output: false
  - name: "every-3-60"
    input: {s: "cb", t: "c"}
    output: false
  - name: "dense-8-1"
    input: {s: "hcvz", t: "twvx"}
    output: false
  - name: "dense-8-2"
    input: {s: "aadb", t: "aabbiipz"}
    output: false
  - name: "dense-8-3"
    input: {s: "abeefae", t: "ae"}
    output: false
  - name: "dense-8-4"
    input: {s: "awbzz", t: "ahaahaah"}
    output: false
  - name: "dense-8-5"
    input: {s: "dccadb", t: "fdfaff"}
    output: false
  - name: "dense-8-6"
    input: {s: "jvbbvj", t: "ovvbbvjj"}
    output: false
  - name: "dense-8-7"
    input: {s: "yy", t: "yy"}
    output: true
  - name: "dense-8-8"
    input: {s: "utaabn", t: "ahddwibi"}
    output: false
  - name: "dense-8-9"
    input: {s: "dbaddb", t: "cccccccb"}
    output: false
  - name: "dense-8-10"
    input: {s: "aabff", t: "abbblfll"}
    output: false
  - name: "dense-8-11"
    input: {s: "wowo", t: "xnwo"}
    output: false
  - name: "dense-8-12"
    input: {s: "zzzbaa", t: "ebbeab"}
    output: false
  - name: "dense-8-13"
    input: {s: "bddcadcd", t: "bcd"}
    output: false
  - name: "dense-8-14"
    input: {s: "abcdefgh", t: "abcdefgh"}
    output: true
  - name: "dense-8-15"
    input: {s: "kwuwk", t: "wwuknkku"}
    output: false
  - name: "dense-8-16"
    input: {s: "bbbbbbb", t: "tffaa"}
    output: false
  - name: "dense-8-17"
    input: {s: "omumlc", t: "zgxuvzw"}
    output: false
  - name: "dense-8-18"
    input: {s: "bbbbbb", t: "bbbb"}
    output: false
  - name: "dense-8-19"
    input: {s: "cccc", t: "cccc"}
    output: true
  - name: "dense-8-20"
    input: {s: "abcdefgh", t: "cdefgh"}
    output: false
  - name: "dense-8-21"
    input: {s: "cebeebec", t: "cebeebec"}
    output: true
  - name: "dense-8-22"
    input: {s: "cdhnnnpq", t: "etnxxc"}
    output: false
  - name: "dense-8-23"
    input: {s: "nnnenenn", t: "sssssss"}
    output: false
  - name: "dense-8-24"
    input: {s: "feba", t: "befabef"}
    output: false
  - name: "dense-8-25"
    input: {s: "dddffd", t: "eada"}
    output: false
  - name: "dense-8-26"
    input: {s: "vvvavavv", t: "avavv"}
    output: false
  - name: "dense-8-27"
    input: {s: "ccccca", t: "cbbcca"}
    output: false
  - name: "dense-8-28"
    input: {s: "cf", t: "cfcf"}
    output: false
  - name: "dense-8-29"
    input: {s: "iiihhhi", t: "yyyyyyy"}
    output: false
  - name: "dense-8-30"
    input: {s: "beghijf", t: "rarrr"}
    output: false
  - name: "dense-8-31"
    input: {s: "a", t: "f"}
    output: false
  - name: "dense-8-32"
    input: {s: "bbaae", t: "bbaaebca"}
    output: false
  - name: "dense-8-33"
    input: {s: "abbbabab", t: "bbbbbbbb"}
    output: false
  - name: "dense-8-34"
    input: {s: "wqpabawb", t: "adcbe"}
    output: false
  - name: "dense-8-35"
    input: {s: "zhdb", t: "zhdbzhd"}
    output: false
  - name: "dense-8-36"
    input: {s: "apbppp", t: "ppp"}
    output: false
  - name: "dense-8-37"
    input: {s: "cbbc", t: "bbbc"}
    output: false
  - name: "dense-8-38"
    input: {s: "wmw", t: "arwmw"}
    output: false
  - name: "dense-8-39"
    input: {s: "baababba", t: "baababaa"}
    output: false
  - name: "dense-8-40"
    input: {s: "jzmuw", t: "lllllll"}
    output: false
  - name: "dense-8-41"
    input: {s: "hjnrtttv", t: "mghfijle"}
    output: false
  - name: "dense-8-42"
    input: {s: "bhhb", t: "abbhhsbh"}
    output: false
  - name: "dense-8-43"
    input: {s: "b", t: "ccccc"}
    output: false
  - name: "dense-8-44"
    input: {s: "dlqrrssz", t: "dlqrrssz"}
    output: true
  - name: "dense-8-45"
    input: {s: "faaedfe", t: "fcccfbe"}
    output: false
  - name: "dense-8-46"
    input: {s: "bbbbbbbb", t: "bbbbb"}
    output: false
  - name: "dense-8-47"
    input: {s: "abbcc", t: "abbc"}
    output: false
  - name: "dense-8-48"
    input: {s: "bbbbbarb", t: "br"}
    output: false
  - name: "dense-8-49"
    input: {s: "ccca", t: "cccaccca"}
    output: false
  - name: "dense-8-50"
    input: {s: "posbe", t: "goeph"}
    output: false
  - name: "shuffled-12-1"
    input: {s: "y", t: "y"}
    output: true
  - name: "shuffled-12-2"
    input: {s: "acabcabc", t: "caababcc"}
    output: true
  - name: "shuffled-12-3"
    input: {s: "bb", t: "bb"}
    output: true
  - name: "shuffled-12-4"
    input: {s: "bcbcaaaacb", t: "cbbacaaabc"}
    output: true
  - name: "shuffled-12-5"
    input: {s: "xxyzxz", t: "xxzyxz"}
    output: true
  - name: "shuffled-12-6"
    input: {s: "baaab", t: "baaab"}
    output: true
  - name: "shuffled-12-7"
    input: {s: "uxyr", t: "yurx"}
    output: true
  - name: "shuffled-12-8"
    input: {s: "swrcnxancrok", t: "crokancrxnsw"}
    output: true
  - name: "shuffled-12-9"
    input: {s: "xyxyzzzxxyx", t: "zxxzxyyyxxz"}
    output: true
  - name: "shuffled-12-10"
    input: {s: "bbaccccaabc", t: "cacabcbcbac"}
    output: true
  - name: "shuffled-12-11"
    input: {s: "xxyz", t: "xxyz"}
    output: true
  - name: "shuffled-12-12"
    input: {s: "baaccaaabbc", t: "abacacaacba"}
    output: false
  - name: "shuffled-12-13"
    input: {s: "rfacgjxw", t: "agjcrxfw"}
    output: true
  - name: "shuffled-12-14"
    input: {s: "bbababb", t: "ababbbb"}
    output: true
  - name: "shuffled-12-15"
    input: {s: "xyxyzxzzxzxz", t: "yxzzzxzxzyzx"}
    output: false
  - name: "shuffled-12-16"
    input: {s: "aacaaaa", t: "aaaacaa"}
    output: true
  - name: "shuffled-12-17"
    input: {s: "caa", t: "aac"}
    output: true
  - name: "shuffled-12-18"
    input: {s: "ababa", t: "bbaaa"}
    output: true
  - name: "shuffled-12-19"
    input: {s: "xy", t: "xy"}
    output: true
  - name: "shuffled-12-20"
    input: {s: "zzyxyyzx", t: "zyzxxyyz"}
    output: true
  - name: "shuffled-12-21"
    input: {s: "mvvb", t: "bvvm"}
    output: true
  - name: "shuffled-12-22"
    input: {s: "gcbq", t: "qcgb"}
    output: true
  - name: "shuffled-12-23"
    input: {s: "bcaccaaa", t: "caabccaa"}
    output: true
  - name: "shuffled-12-24"
    input: {s: "abaabaabbaaa", t: "abbabbaaaaaa"}
    output: true
  - name: "shuffled-12-25"
    input: {s: "zhra", t: "zrha"}
    output: true
  - name: "shuffled-12-26"
    input: {s: "dfzoyxuj", t: "yxzoufdj"}
    output: true
  - name: "shuffled-12-27"
    input: {s: "xlggazjoh", t: "agjzhlowg"}
    output: false
  - name: "shuffled-12-28"
    input: {s: "xxxyyz", t: "zxyyxx"}
    output: true
  - name: "shuffled-12-29"
    input: {s: "baabcbca", t: "bcbabaac"}
    output: true
  - name: "shuffled-12-30"
    input: {s: "tghlhctjoue", t: "ougthejhltc"}
    output: true
  - name: "shuffled-12-31"
    input: {s: "abbb", t: "bbab"}
    output: true
  - name: "shuffled-12-32"
    input: {s: "zmnx", t: "nnxm"}
    output: false
  - name: "shuffled-12-33"
    input: {s: "x", t: "x"}
    output: true
  - name: "shuffled-12-34"
    input: {s: "bbabcccbcacb", t: "cbccbcbbabac"}
    output: true
  - name: "shuffled-12-35"
    input: {s: "baba", t: "abab"}
    output: true
  - name: "shuffled-12-36"
    input: {s: "aabacbacaaa", t: "abacbaaaaca"}
    output: true
  - name: "shuffled-12-37"
    input: {s: "aba", t: "baa"}
    output: true
  - name: "shuffled-12-38"
    input: {s: "atuattjnpa", t: "ttujapaatn"}
    output: true
  - name: "shuffled-12-39"
    input: {s: "yzy", t: "zyz"}
    output: false
  - name: "shuffled-12-40"
    input: {s: "baaaaabaa", t: "baabaaaaa"}
    output: true
  - name: "shuffled-12-41"
    input: {s: "babaaabbba", t: "baababbbaa"}
    output: true
  - name: "shuffled-12-42"
    input: {s: "abaa", t: "abba"}
    output: false
  - name: "shuffled-12-43"
    input: {s: "yqjzz", t: "qzjyz"}
    output: true
  - name: "shuffled-12-44"
    input: {s: "bbbbbbaabaa", t: "bbabbbaabab"}
    output: true
  - name: "shuffled-12-45"
    input: {s: "nucwds", t: "uwdcks"}
    output: false
  - name: "shuffled-12-46"
    input: {s: "yyyxxzxyx", t: "xyyzyzxxx"}
    output: false
  - name: "shuffled-12-47"
    input: {s: "fajhohbw", t: "bahhwjoc"}
    output: false
  - name: "shuffled-12-48"
    input: {s: "agcscrn", t: "rgnccsa"}
    output: true
  - name: "shuffled-12-49"
    input: {s: "fouhbxddyvj", t: "bdhuvydfjox"}
    output: true
  - name: "shuffled-12-50"
    input: {s: "awqcajorvd", t: "cjwavrdoqa"}
    output: true
  - name: "shuffled-12-51"
    input: {s: "ogvpp", t: "ppgdv"}
    output: false
  - name: "shuffled-12-52"
    input: {s: "zzx", t: "zxz"}
    output: true
  - name: "shuffled-12-53"
    input: {s: "xzyxxyyyzyzy", t: "xxzyyzxyyzyy"}
    output: true
  - name: "shuffled-12-54"
    input: {s: "ba", t: "aa"}
    output: false
  - name: "shuffled-12-55"
    input: {s: "hzbgrbdxw", t: "bwhbgzdrx"}
    output: true
  - name: "shuffled-12-56"
    input: {s: "df", t: "df"}
    output: true
  - name: "shuffled-12-57"
    input: {s: "aaaaaabb", t: "abaabaaa"}
    output: true
  - name: "shuffled-12-58"
    input: {s: "wub", t: "buw"}
    output: true
  - name: "shuffled-12-59"
    input: {s: "qejysnkws", t: "sykqewnjs"}
    output: true
  - name: "shuffled-12-60"
    input: {s: "oovg", t: "vogo"}
    output: true
  - name: "shuffled-12-61"
    input: {s: "fhoutlqcfro", t: "hfrloqtfcou"}
    output: true
  - name: "shuffled-12-62"
    input: {s: "bcaabacbcba", t: "abacbaccabb"}
    output: true
  - name: "shuffled-12-63"
    input: {s: "cba", t: "abb"}
    output: false
  - name: "shuffled-12-64"
    input: {s: "yxyzzzzxzxyx", t: "xzxzyyzzzxxy"}
    output: true
  - name: "shuffled-12-65"
    input: {s: "zyyzyz", t: "zxyzyy"}
    output: false
  - name: "shuffled-12-66"
    input: {s: "xxy", t: "xxy"}
    output: true
  - name: "shuffled-12-67"
    input: {s: "qjx", t: "mxj"}
    output: false
  - name: "shuffled-12-68"
    input: {s: "abcbb", t: "babbc"}
    output: true
  - name: "shuffled-12-69"
    input: {s: "aabbabaaaa", t: "aabaabaaba"}
    output: true
  - name: "shuffled-12-70"
    input: {s: "gclxktg", t: "kxggtcl"}
    output: true
  - name: "shuffled-12-71"
    input: {s: "ba", t: "ab"}
    output: true
  - name: "shuffled-12-72"
    input: {s: "zzxzxxyxy", t: "zzxxyxyxz"}
    output: true
  - name: "shuffled-12-73"
    input: {s: "ababaa", t: "abbaaa"}
    output: true
  - name: "shuffled-12-74"
    input: {s: "cccccb", t: "cccccb"}
    output: true
  - name: "shuffled-12-75"
    input: {s: "accccbabcbba", t: "cbbaccabbacc"}
    output: true
  - name: "shuffled-12-76"
    input: {s: "igmlwwhow", t: "ghlwiowmw"}
    output: true
  - name: "shuffled-12-77"
    input: {s: "bccacabcbab", t: "cbcabcabbca"}
    output: true
  - name: "shuffled-12-78"
    input: {s: "yzzzyyzx", t: "zzzzyyxx"}
    output: false
  - name: "shuffled-12-79"
    input: {s: "uwxb", t: "xwbu"}
    output: true
  - name: "shuffled-12-80"
    input: {s: "ccac", t: "acca"}
    output: false
  - name: "shuffled-12-81"
    input: {s: "bbbcab", t: "bbbbac"}
    output: true
  - name: "shuffled-12-82"
    input: {s: "zzzzyxzxzy", t: "yxzzyzzzzx"}
    output: true
  - name: "shuffled-12-83"
    input: {s: "xzxyz", t: "xzxyz"}
    output: true
  - name: "shuffled-12-84"
    input: {s: "bcwsfmojk", t: "wjmbcsofk"}
    output: true
  - name: "shuffled-12-85"
    input: {s: "baba", t: "bbaa"}
    output: true
  - name: "shuffled-12-86"
    input: {s: "xyyzzzxyy", t: "yzzxyyyxz"}
    output: true
  - name: "shuffled-12-87"
    input: {s: "zxyzzyxxz", t: "yxzyzxzxx"}
    output: false
  - name: "shuffled-12-88"
    input: {s: "caacbacaabba", t: "bbacaaacaaba"}
    output: false
  - name: "shuffled-12-89"
    input: {s: "go", t: "go"}
    output: true
  - name: "shuffled-12-90"
    input: {s: "xykqifn", t: "fkxnyqi"}
    output: true
  - name: "shuffled-12-91"
    input: {s: "xptpbcrdrr", t: "brtprpcxrd"}
    output: true
  - name: "shuffled-12-92"
    input: {s: "aaab", t: "abaa"}
    output: true
  - name: "shuffled-12-93"
    input: {s: "mwh", t: "mhw"}
    output: true
  - name: "shuffled-12-94"
    input: {s: "abbbbbca", t: "bbbbabbc"}
    output: false
  - name: "shuffled-12-95"
    input: {s: "abaaabba", t: "abaabaab"}
    output: true
  - name: "shuffled-12-96"
    input: {s: "abaaaaaabb", t: "aaaaaabbba"}
    output: true
  - name: "shuffled-12-97"
    input: {s: "baaaabab", t: "baaababa"}
    output: true
  - name: "shuffled-12-98"
    input: {s: "aaabb", t: "bbaaa"}
    output: true
  - name: "shuffled-12-99"
    input: {s: "acbbbbcccbb", t: "bbbccacbbcb"}
    output: true
  - name: "shuffled-12-100"
    input: {s: "yx", t: "yx"}
    output: true
  - name: "shuffled-12-101"
    input: {s: "zzyxxzx", t: "xzxyxzz"}
    output: true
  - name: "shuffled-12-102"
    input: {s: "yyyyyyyzzyyx", t: "yyyyzyyxyyzy"}
    output: true
  - name: "shuffled-12-103"
    input: {s: "aaabbbbb", t: "ababbbba"}
    output: true
  - name: "shuffled-12-104"
    input: {s: "yxxy", t: "xyxy"}
    output: true
  - name: "shuffled-12-105"
    input: {s: "zxx", t: "xxx"}
    output: false
  - name: "shuffled-12-106"
    input: {s: "ccbabbbbbc", t: "abbbcbbcbb"}
    output: false
  - name: "shuffled-12-107"
    input: {s: "xz", t: "zy"}
    output: false
  - name: "shuffled-12-108"
    input: {s: "aababccaca", t: "acaaaacbcb"}
    output: true
  - name: "shuffled-12-109"
    input: {s: "acccbccbaccb", t: "bcccacbbccca"}
    output: true
  - name: "shuffled-12-110"
    input: {s: "pjlbjfxh", t: "jpjflxhb"}
    output: true
  - name: "shuffled-12-111"
    input: {s: "xz", t: "xz"}
    output: true
  - name: "shuffled-12-112"
    input: {s: "xyyyy", t: "yyyyx"}
    output: true
  - name: "shuffled-12-113"
    input: {s: "cbbaacaacbc", t: "aacbabbccca"}
    output: true
  - name: "shuffled-12-114"
    input: {s: "zxyz", t: "zzxy"}
    output: true
  - name: "shuffled-12-115"
    input: {s: "pemrnkgozhuq", t: "zgpnrqhmeoku"}
    output: true
  - name: "shuffled-12-116"
    input: {s: "caabba", t: "acbaab"}
    output: true
  - name: "shuffled-12-117"
    input: {s: "qtdjh", t: "tqhjd"}
    output: true
  - name: "shuffled-12-118"
    input: {s: "ba", t: "ba"}
    output: true
  - name: "shuffled-12-119"
    input: {s: "baabbbbbbaab", t: "abbbaabbbbba"}
    output: true
  - name: "shuffled-12-120"
    input: {s: "aaaaababb", t: "aabaabbaa"}
    output: true
  - name: "shuffled-12-121"
    input: {s: "aglshxlhqeh", t: "xlheghhqcls"}
    output: false
  - name: "shuffled-12-122"
    input: {s: "yyzxxyzxy", t: "yxxyzzyyx"}
    output: true
  - name: "shuffled-12-123"
    input: {s: "xzy", t: "zzy"}
    output: false
  - name: "shuffled-12-124"
    input: {s: "ccbabcc", t: "cbbaccc"}
    output: true
  - name: "shuffled-12-125"
    input: {s: "acca", t: "acca"}
    output: true
  - name: "shuffled-12-126"
    input: {s: "aacacaaca", t: "accaaacaa"}
    output: true
  - name: "shuffled-12-127"
    input: {s: "baab", t: "aaba"}
    output: false
  - name: "shuffled-12-128"
    input: {s: "yxzzyzyxy", t: "xyxyzyyzz"}
    output: true
  - name: "shuffled-12-129"
    input: {s: "abb", t: "bba"}
    output: true
  - name: "shuffled-12-130"
    input: {s: "abaaabab", t: "ababbbaa"}
    output: false
  - name: "shuffled-12-131"
    input: {s: "cbbba", t: "babcb"}
    output: true
  - name: "shuffled-12-132"
    input: {s: "cabc", t: "bbac"}
    output: false
  - name: "shuffled-12-133"
    input: {s: "cbccca", t: "ccaccb"}
    output: true
  - name: "shuffled-12-134"
    input: {s: "w", t: "a"}
    output: false
  - name: "shuffled-12-135"
    input: {s: "yzyzyyyzxx", t: "xzzxyyxyyz"}
    output: false
  - name: "shuffled-12-136"
    input: {s: "xzz", t: "zzx"}
    output: true
  - name: "shuffled-12-137"
    input: {s: "cbcb", t: "ccbb"}
    output: true
  - name: "shuffled-12-138"
    input: {s: "accabbcc", t: "baccaccb"}
    output: true
  - name: "shuffled-12-139"
    input: {s: "zxxxyyyx", t: "xzyxyxyx"}
    output: true
  - name: "shuffled-12-140"
    input: {s: "dlcvcxxx", t: "dxlcxvcx"}
    output: true
  - name: "collision-100-1"
    input: {s: "ovrokkvr", t: "tmlmtuul"}
    output: false
  - name: "collision-100-2"
    input: {s: "ggggggggghggggggggggggfgggggggggggg", t: "fhfffffgffffhffffffffffffffffffffff"}
    output: false
  - name: "collision-100-3"
    input: {s: "xxx", t: "wyw"}
    output: false
  - name: "collision-100-4"
    input: {s: "yyyyyyyzyyyyyyyyyyyyyyyyyyyyyyyxyyyyy", t: "xxxxxxxxxxxxxzxxxyxzxxxxxxxxxxxxxxxxx"}
    output: false
  - name: "collision-100-5"
    input: {s: "faiibbbbib", t: "faafibfaff"}
    output: false
  - name: "collision-100-6"
    input: {s: "aaaaaaaaaadaaaaaaaaaaaaaaaaaaaaaaaaaeaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", t: "aaaaaaaaaaaacaaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    output: false
  - name: "collision-100-7"
    input: {s: "cccccccccccccdcececcccccccccccccccc", t: "dddddddddddddddecdddddddddddddddddd"}
    output: false
  - name: "collision-100-8"
    input: {s: "eeeeeefeeeee", t: "ffffffffefff"}
    output: false
  - name: "collision-100-9"
    input: {s: "ddddddddddd", t: "eeeeeeceeee"}
    output: false
  - name: "collision-100-10"
    input: {s: "vvvvvvvvvvvvvvvvvvvvvvvvuvvvvvvvwvv", t: "wwwwwwwwwwwwwwwwwwwvwwuwwuwwwwwwwww"}
    output: false
  - name: "collision-100-11"
    input: {s: "vvttttttttttttttttttttttttttttttttutt", t: "uuuuutuuuuuuvuuuuuuuuuuuuuuuuuuuuuuuu"}
    output: false
  - name: "collision-100-12"
    input: {s: "lllllmllllll", t: "mmmmmmlmmmmm"}
    output: false
  - name: "collision-100-13"
    input: {s: "sssssssssssstssssssssssssssssssrsss", t: "srrrtrrrrrrrrtrrrrrrrrrrrrrrrrrrrrr"}
    output: false
  - name: "collision-100-14"
    input: {s: "bbbbbbbbbbbbbbbbbbbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbb", t: "bbbbbebbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}
    output: false
  - name: "collision-100-15"
    input: {s: "vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv", t: "uuuuuuuuuuuuuuuuuuuuuuwuuuuuuuuu"}
    output: false
  - name: "collision-100-16"
    input: {s: "vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv", t: "wwwwwwuwwwwwwwwwwwwwwwwwwwwwwwww"}
    output: false
  - name: "collision-100-17"
    input: {s: "qqqqqqqoqqqqqqqqqqqqqqqqqqqqqqqq", t: "pppppppppppppppppppppppppppppppp"}
    output: false
  - name: "collision-100-18"
    input: {s: "hipqpiqh", t: "ggnkrknr"}
    output: false
  - name: "collision-100-19"
    input: {s: "aaaaaaaaaeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaadaaaaaaaaaaaaa", t: "aaaacaaaaaaaaaaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    output: false
  - name: "collision-100-20"
    input: {s: "bcbbbbbbbbbb", t: "ccbccccccccc"}
    output: false
  - name: "collision-100-21"
    input: {s: "oooooqoooooooooooooooooooooooooo", t: "pppppppppppppppppppppppppppppppp"}
    output: false
  - name: "collision-100-22"
    input: {s: "mplplnsvuwsswwpl", t: "vwmvnunvspuulmmn"}
    output: false
  - name: "collision-100-23"
    input: {s: "piqrkhqpiiqghphn", t: "gnipnghrgkrkkqnr"}
    output: false
  - name: "collision-100-24"
    input: {s: "spzvsvqvooszyzox", t: "yqqsxqppyzyvpoxx"}
    output: false
  - name: "collision-100-25"
    input: {s: "cccccccccccecccccccccccccdccceccccc", t: "dddddddddddddcddddddddddedddddddddd"}
    output: false
  - name: "collision-100-26"
    input: {s: "stsssusssssusssssssssssssssssssssss", t: "tttttttttttttsttttttttttttttttttutt"}
    output: false
  - name: "collision-100-27"
    input: {s: "rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtrrrrrrr", t: "ssssssssssssssssssssssssssssssssssssss"}
    output: false
  - name: "collision-100-28"
    input: {s: "rrrrrqrrrrrr", t: "rqqqqqqqqqqq"}
    output: false
  - name: "collision-100-29"
    input: {s: "hhhhhhhhhghh", t: "ghgggggggggg"}
    output: false
  - name: "collision-100-30"
    input: {s: "lnln", t: "ccxx"}
    output: false
  - name: "collision-100-31"
    input: {s: "uxnryrryuwunnyop", t: "owpwxnxuxoprwypo"}
    output: false
  - name: "collision-100-32"
    input: {s: "gkgrkrnrqkinhgpn", t: "phhqqphrgqinpiki"}
    output: false
  - name: "collision-100-33"
    input: {s: "bbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbb", t: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbebbbbbbbbbbbbbbbbbbbbbbbbbbb"}
    output: false
  - name: "collision-100-34"
    input: {s: "ttttttttttttttttt", t: "ssssssssssssssssu"}
    output: false
  - name: "collision-100-35"
    input: {s: "xclnnlln", t: "cxxlxccn"}
    output: false
  - name: "collision-100-36"
    input: {s: "ggggggggggggggggggeggfggggggggggggegg", t: "fffffffffffffffgfffffffefffffffffffff"}
    output: false
  - name: "collision-100-37"
    input: {s: "aaaafaaaaaaaaaaaaaaaaaaaaaaafaaaaacaaaaaaeaaaaaaaadaaaaaaaaaaaaaaaaaaac", t: "aaaaaaaaaaceaaadaaaaaaaaaaaaaaaaeaaaaaaaaaafaaaaaaaaadaaaaaaaaaaaaaaaaa"}
    output: false
  - name: "collision-100-38"
    input: {s: "ssssssssssssssssssssssssssssssssss", t: "rrrrrrrrrrrtrrrrrrrrrrrrrrrrrrrrrr"}
    output: false
  - name: "collision-100-39"
    input: {s: "iiiiiiiiiiiiiiiig", t: "hhhhhhhhhhhhhhhhh"}
    output: false
  - name: "collision-100-40"
    input: {s: "pptimmti", t: "kssrkrjj"}
    output: false
  - name: "collision-100-41"
    input: {s: "mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm", t: "lllllllllllllllllllllllllllllllnllllll"}
    output: false
  - name: "collision-100-42"
    input: {s: "ooooooooooo", t: "pppppppppnp"}
    output: false
  - name: "collision-100-43"
    input: {s: "cclnxxcx", t: "lxlnnlnc"}
    output: false
  - name: "collision-100-44"
    input: {s: "bcbbddbbbbbbbb", t: "cccbcccccccdcc"}
    output: false
  - name: "collision-100-45"
    input: {s: "icipnnxcxlpl", t: "nnlnlxnbxlbl"}
    output: false
  - name: "collision-100-46"
    input: {s: "ckkdlmldckcbdilf", t: "blbmmimikficbffd"}
    output: false
  - name: "collision-100-47"
    input: {s: "hhhhhhhhhhhhhhhhhghhhhhhhhhhihhhhhh", t: "iigiiiiiiiiiiiiiiiiiiiiiiiiiihiigii"}
    output: false
  - name: "collision-100-48"
    input: {s: "rsrrrrrrrrrr", t: "sssssssssrss"}
    output: false
  - name: "collision-100-49"
    input: {s: "uqnjnujtjquqnksl", t: "lstklutjskltsqkn"}
    output: false
  - name: "collision-100-50"
    input: {s: "rrrrrrrqrrrr", t: "rqqqqqqqqqqq"}
    output: false
  - name: "collision-100-51"
    input: {s: "ttttttutttttttttttttttvttttvttttttt", t: "uuuuuuvuuuuuuuuuuuuutuuuuuuuuuuuuuu"}
    output: false
  - name: "collision-100-52"
    input: {s: "ttttsttttttt", t: "stssssssssss"}
    output: false
  - name: "collision-100-53"
    input: {s: "bggcbgggjb", t: "cjcgbjjccc"}
    output: false
  - name: "collision-100-54"
    input: {s: "sssssssrsssssstsssss", t: "rrrrrrsrrrrrrrtrrtrr"}
    output: false
  - name: "collision-100-55"
    input: {s: "aaaeaaaaaaaaaaaaaaaaaaaaadaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", t: "aaaafaaaaacaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    output: false
  - name: "collision-100-56"
    input: {s: "vvvvvvvvvvvvvvvvvvvvvtvvvvvvvvvv", t: "uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu"}
    output: false
  - name: "collision-100-57"
    input: {s: "dddddddddddddddddddddddddddddddd", t: "cccccccccccccccccecccccccccccccc"}
    output: false
  - name: "collision-100-58"
    input: {s: "sjkrrksj", t: "tpimtimp"}
    output: false
  - name: "collision-100-59"
    input: {s: "bxpxibxb", t: "ipxipbip"}
    output: false
  - name: "collision-100-60"
    input: {s: "ttttttttrttttttttttttttttttttttttttttt", t: "ssssssssssssssssssssssssssssssssssssss"}
    output: false
  - name: "collision-100-61"
    input: {s: "sssssrssssss", t: "rrrrrrrrrrrs"}
    output: false
  - name: "collision-100-62"
    input: {s: "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee", t: "fffffffffffdffffffffffffffffffffff"}
    output: false
  - name: "collision-100-63"
    input: {s: "bbbbbbbcbbabbb", t: "aaaacaacaaaaab"}
    output: false
  - name: "collision-100-64"
    input: {s: "hhhhhhhhhhhhhhhghhhhhhhhhhhhhhhhhhhhhhhih", t: "iiiiiiiihiigiiigiiiiiiiiiiiiiiiiiiiiiiiii"}
    output: false
  - name: "collision-100-65"
    input: {s: "vvvvvvvvvvuv", t: "uuuuuuuvuuuu"}
    output: false
  - name: "collision-100-66"
    input: {s: "ccjcjc", t: "bgbggg"}
    output: false
  - name: "collision-100-67"
    input: {s: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaafaaaaaaaacaaaaaaaaaaaa", t: "aeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaadaa"}
    output: false
  - name: "collision-100-68"
    input: {s: "oooooooooooooqoooooooooooooooooo", t: "pppppppppppppppppppppppppppppppp"}
    output: false
  - name: "collision-100-69"
    input: {s: "klllllllllll", t: "kkkklkkkkkkk"}
    output: false
  - name: "collision-100-70"
    input: {s: "oghjghpgfoomhpqp", t: "qpfmgjmfqjjfhqom"}
    output: false
  - name: "collision-100-71"
    input: {s: "bbbbbbbbbbcb", t: "ccccccccbccc"}
    output: false
  - name: "collision-100-72"
    input: {s: "mpfmjqohfmqjgjfq", t: "oghpjopgfpqhomhg"}
    output: false
  - name: "collision-100-73"
    input: {s: "zvpqyxyqyoxppqxs", t: "zzqosoxzvyspsvov"}
    output: false
  - name: "collision-100-74"
    input: {s: "cjcjcc", t: "gggbgb"}
    output: false
  - name: "collision-100-75"
    input: {s: "fpmogmjfhmjfqqqj", t: "hjohoghopgmgpqpf"}
    output: false
  - name: "collision-100-76"
    input: {s: "uuuuuuuuuuwuuuuuuuuuuuuuwuuvuuuuuuu", t: "uvvwvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv"}
    output: false
  - name: "collision-100-77"
    input: {s: "bbbbbbbbcbbbbbfbbbbbbbbbbbbebbbfbbbbbbbbbbbbbbbbbbbbbbbdbbbbbcbbbbbbbbb", t: "bbbbbebbbbbbbbbbbbbbcbbbbbfbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdebbbbbbbbbb"}
    output: false
  - name: "collision-100-78"
    input: {s: "pyxnuurywyruonrn", t: "ooppwunywxxxwpor"}
    output: false
  - name: "collision-100-79"
    input: {s: "bbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbfbbebbbbfbbbbbdbbbbbbbbbbbb", t: "bbbbbbbbbbbbbebbfbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbbbbbbcbbbbbbbbbdbbbbbdb"}
    output: false
  - name: "collision-100-80"
    input: {s: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbbbbbbebbbbbbbbbbbbbbbbbbbbbbbbbbb", t: "bbbbbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}
    output: false
  - name: "worst-50000-1"
    generate: {with: worst, size: 50000, seed: 50000001, digest: e9c81ab28acc744ae6347bc086d666ee}
    output: true
  - name: "one_off-50000-1"
    generate: {with: one_off, size: 50000, seed: 50000001, digest: cc2bf61248d06823c9ea1b661e34b98a}
    output: false
  - name: "wraps-256-1"
    input: {s: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab", t: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbab"}
    output: false
  - name: "largest-50000-1"
    generate: {with: largest, size: 50000, seed: 50000001, digest: 2da0235c5d7fc56aba804f67a8a43fb6}
    output: false
  - name: "largest-50000-2"
    generate: {with: largest, size: 50000, seed: 50000002, digest: 1153fad981fd1aaee43f8896fe4f14eb}
    output: true
