# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {s: "a", p: "a"}
    output: [0]
  - name: "every-3-2"
    input: {s: "a", p: "b"}
    output: []
  - name: "every-3-3"
    input: {s: "b", p: "a"}
    output: []
  - name: "every-3-4"
    input: {s: "b", p: "b"}
    output: [0]
  - name: "every-3-5"
    input: {s: "a", p: "c"}
    output: []
  - name: "every-3-6"
    input: {s: "b", p: "c"}
    output: []
  - name: "every-3-7"
    input: {s: "c", p: "a"}
    output: []
  - name: "every-3-8"
    input: {s: "c", p: "b"}
    output: []
  - name: "every-3-9"
    input: {s: "c", p: "c"}
    output: [0]
  - name: "every-3-10"
    input: {s: "a", p: "aa"}
    output: []
  - name: "every-3-11"
    input: {s: "a", p: "ab"}
    output: []
  - name: "every-3-12"
    input: {s: "a", p: "ac"}
    output: []
  - name: "every-3-13"
    input: {s: "a", p: "ba"}
    output: []
  - name: "every-3-14"
    input: {s: "a", p: "bb"}
    output: []
  - name: "every-3-15"
    input: {s: "a", p: "bc"}
    output: []
  - name: "every-3-16"
    input: {s: "a", p: "ca"}
    output: []
  - name: "every-3-17"
    input: {s: "a", p: "cb"}
    output: []
  - name: "every-3-18"
    input: {s: "a", p: "cc"}
    output: []
  - name: "every-3-19"
    input: {s: "b", p: "aa"}
    output: []
  - name: "every-3-20"
    input: {s: "b", p: "ab"}
    output: []
  - name: "every-3-21"
    input: {s: "b", p: "ac"}
    output: []
  - name: "every-3-22"
    input: {s: "b", p: "ba"}
    output: []
  - name: "every-3-23"
    input: {s: "b", p: "bb"}
    output: []
  - name: "every-3-24"
    input: {s: "b", p: "bc"}
    output: []
  - name: "every-3-25"
    input: {s: "b", p: "ca"}
    output: []
  - name: "every-3-26"
    input: {s: "b", p: "cb"}
    output: []
  - name: "every-3-27"
    input: {s: "b", p: "cc"}
    output: []
  - name: "every-3-28"
    input: {s: "c", p: "aa"}
    output: []
  - name: "every-3-29"
    input: {s: "c", p: "ab"}
    output: []
  - name: "every-3-30"
    input: {s: "c", p: "ac"}
    output: []
  - name: "every-3-31"
    input: {s: "c", p: "ba"}
    output: []
  - name: "every-3-32"
    input: {s: "c", p: "bb"}
    output: []
  - name: "every-3-33"
    input: {s: "c", p: "bc"}
    output: []
  - name: "every-3-34"
    input: {s: "c", p: "ca"}
    output: []
  - name: "every-3-35"
    input: {s: "c", p: "cb"}
    output: []
  - name: "every-3-36"
    input: {s: "c", p: "cc"}
    output: []
  - name: "every-3-37"
    input: {s: "aa", p: "a"}
    output: [0, 1]
  - name: "every-3-38"
    input: {s: "aa", p: "b"}
    output: []
  - name: "every-3-39"
    input: {s: "aa", p: "c"}
    output: []
  - name: "every-3-40"
    input: {s: "ab", p: "a"}
    output: [0]
  - name: "every-3-41"
    input: {s: "ab", p: "b"}
    output: [1]
  - name: "every-3-42"
    input: {s: "ab", p: "c"}
    output: []
  - name: "every-3-43"
    input: {s: "ac", p: "a"}
    output: [0]
  - name: "every-3-44"
    input: {s: "ac", p: "b"}
    output: []
  - name: "every-3-45"
    input: {s: "ac", p: "c"}
    output: [1]
  - name: "every-3-46"
    input: {s: "ba", p: "a"}
    output: [1]
  - name: "every-3-47"
    input: {s: "ba", p: "b"}
    output: [0]
  - name: "every-3-48"
    input: {s: "ba", p: "c"}
    output: []
  - name: "every-3-49"
    input: {s: "bb", p: "a"}
    output: []
  - name: "every-3-50"
    input: {s: "bb", p: "b"}
    output: [0, 1]
  - name: "dense-10-1"
    input: {s: "bbbbbbbbbe", p: "ebbb"}
    output: [6]
  - name: "dense-10-2"
    input: {s: "tmfhzt", p: "xwtqogfe"}
    output: []
  - name: "dense-10-3"
    input: {s: "abbabaabb", p: "abbabaabba"}
    output: []
  - name: "dense-10-4"
    input: {s: "bbbbbaa", p: "hdge"}
    output: []
  - name: "dense-10-5"
    input: {s: "aaaab", p: "baaab"}
    output: []
  - name: "dense-10-6"
    input: {s: "ba", p: "wabwabwabw"}
    output: []
  - name: "dense-10-7"
    input: {s: "babababab", p: "baa"}
    output: [1, 3, 5]
  - name: "dense-10-8"
    input: {s: "uutbbbu", p: "uutbbbu"}
    output: [0]
  - name: "dense-10-9"
    input: {s: "ecf", p: "ecfecfecf"}
    output: []
  - name: "dense-10-10"
    input: {s: "llllll", p: "llllll"}
    output: [0]
  - name: "dense-10-11"
    input: {s: "ccccccccc", p: "cbbbaaca"}
    output: []
  - name: "dense-10-12"
    input: {s: "bpub", p: "arbbrb"}
    output: []
  - name: "dense-10-13"
    input: {s: "cbbc", p: "bc"}
    output: [0, 2]
  - name: "dense-10-14"
    input: {s: "lke", p: "cct"}
    output: []
  - name: "dense-10-15"
    input: {s: "aaccba", p: "abcbcbcba"}
    output: []
  - name: "dense-10-16"
    input: {s: "baaba", p: "baabab"}
    output: []
  - name: "dense-10-17"
    input: {s: "gbfcdffce", p: "bgccfffed"}
    output: [0]
  - name: "dense-10-18"
    input: {s: "abcdefghi", p: "aaabbfvv"}
    output: []
  - name: "dense-10-19"
    input: {s: "rghlvulwi", p: "qghlvumwi"}
    output: []
  - name: "dense-10-20"
    input: {s: "ab", p: "yw"}
    output: []
  - name: "dense-10-21"
    input: {s: "dbabaa", p: "ccccccc"}
    output: []
  - name: "dense-10-22"
    input: {s: "oooooooooo", p: "ilkttbmgwd"}
    output: []
  - name: "dense-10-23"
    input: {s: "cccccbcbbc", p: "abdaa"}
    output: []
  - name: "dense-10-24"
    input: {s: "ggbabx", p: "abggbabn"}
    output: []
  - name: "dense-10-25"
    input: {s: "urljdod", p: "ljdod"}
    output: [2]
  - name: "dense-10-26"
    input: {s: "hhhhy", p: "ehhhiy"}
    output: []
  - name: "dense-10-27"
    input: {s: "cccccc", p: "cccccc"}
    output: [0]
  - name: "dense-10-28"
    input: {s: "dbwkhqx", p: "d"}
    output: [0]
  - name: "dense-10-29"
    input: {s: "abbaba", p: "baababba"}
    output: []
  - name: "dense-10-30"
    input: {s: "xrcfdqq", p: "xrbfdqpx"}
    output: []
  - name: "dense-10-31"
    input: {s: "ggggggg", p: "gegaedee"}
    output: []
  - name: "dense-10-32"
    input: {s: "mssldjdwp", p: "sreqsaqtb"}
    output: []
  - name: "dense-10-33"
    input: {s: "bbbbbbbbb", p: "bbbbbcabb"}
    output: []
  - name: "dense-10-34"
    input: {s: "nlgphfkjm", p: "qgfmhg"}
    output: []
  - name: "dense-10-35"
    input: {s: "nnhen", p: "xcszz"}
    output: []
  - name: "dense-10-36"
    input: {s: "wweeewwwww", p: "grsqj"}
    output: []
  - name: "dense-10-37"
    input: {s: "tttttttt", p: "plyvliuf"}
    output: []
  - name: "dense-10-38"
    input: {s: "abcde", p: "abbde"}
    output: []
  - name: "dense-10-39"
    input: {s: "baaaaba", p: "baaaabab"}
    output: []
  - name: "dense-10-40"
    input: {s: "ttbtattbta", p: "ttbtautata"}
    output: []
  - name: "dense-10-41"
    input: {s: "wlrlutfktc", p: "vzxzv"}
    output: []
  - name: "dense-10-42"
    input: {s: "abbpnsuu", p: "abbpnsuu"}
    output: [0]
  - name: "dense-10-43"
    input: {s: "aaacdeef", p: "aaacdeefa"}
    output: []
  - name: "dense-10-44"
    input: {s: "hnb", p: "bbhnbnhhn"}
    output: []
  - name: "dense-10-45"
    input: {s: "ggghhg", p: "aadlt"}
    output: []
  - name: "dense-10-46"
    input: {s: "gggg", p: "adddww"}
    output: []
  - name: "dense-10-47"
    input: {s: "gto", p: "qos"}
    output: []
  - name: "dense-10-48"
    input: {s: "jxfifbburv", p: "sjbawwabjs"}
    output: []
  - name: "dense-10-49"
    input: {s: "pykvgzrzbt", p: "pkzgvy"}
    output: [0]
  - name: "dense-10-50"
    input: {s: "abcdefghij", p: "abcdefghij"}
    output: [0]
  - name: "dense-10-51"
    input: {s: "kkkkkkkkky", p: "kkk"}
    output: [0, 1, 2, 3, 4, 5, 6]
  - name: "dense-10-52"
    input: {s: "rstuvwx", p: "jrstuvwx"}
    output: []
  - name: "dense-10-53"
    input: {s: "xhqvnugm", p: "vmngu"}
    output: [3]
  - name: "dense-10-54"
    input: {s: "babipibapa", p: "baababba"}
    output: []
  - name: "dense-10-55"
    input: {s: "dhllllmotz", p: "ll"}
    output: [2, 3, 4]
  - name: "dense-10-56"
    input: {s: "ababba", p: "aaaa"}
    output: []
  - name: "dense-10-57"
    input: {s: "acac", p: "caa"}
    output: [0]
  - name: "dense-10-58"
    input: {s: "aaafaf", p: "fzzabaaafa"}
    output: []
  - name: "dense-10-59"
    input: {s: "acccbab", p: "ccabbab"}
    output: []
  - name: "dense-10-60"
    input: {s: "ccccccac", p: "ccccac"}
    output: [1, 2]
  - name: "few_letters-18-1"
    input: {s: "caabbbcaccca", p: "abb"}
    output: [2]
  - name: "few_letters-18-2"
    input: {s: "yzzyyyy", p: "zy"}
    output: [0, 2]
  - name: "few_letters-18-3"
    input: {s: "zaaazaazaazz", p: "aaza"}
    output: [0, 1, 2, 3, 5, 6]
  - name: "few_letters-18-4"
    input: {s: "zxzxyx", p: "x"}
    output: [1, 3, 5]
  - name: "few_letters-18-5"
    input: {s: "aazzzzzzzazaazzaaz", p: "aza"}
    output: [0, 9, 10, 11, 14, 15]
  - name: "few_letters-18-6"
    input: {s: "bccccacbbcabab", p: "c"}
    output: [1, 2, 3, 4, 6, 9]
  - name: "few_letters-18-7"
    input: {s: "z", p: "zzaa"}
    output: []
  - name: "few_letters-18-8"
    input: {s: "azaazzzz", p: "zz"}
    output: [4, 5, 6]
  - name: "few_letters-18-9"
    input: {s: "acacccbb", p: "cac"}
    output: [1, 2]
  - name: "few_letters-18-10"
    input: {s: "zzzaaazzz", p: "a"}
    output: [3, 4, 5]
  - name: "few_letters-18-11"
    input: {s: "yxxyxyyzxzyxxzy", p: "yx"}
    output: [0, 2, 3, 4, 10]
  - name: "few_letters-18-12"
    input: {s: "z", p: "zzzaa"}
    output: []
  - name: "few_letters-18-13"
    input: {s: "xzxzzzzz", p: "zzzy"}
    output: []
  - name: "few_letters-18-14"
    input: {s: "zyxxxy", p: "yyy"}
    output: []
  - name: "few_letters-18-15"
    input: {s: "zazazaaaaa", p: "azzaz"}
    output: [0]
  - name: "few_letters-18-16"
    input: {s: "y", p: "z"}
    output: []
  - name: "few_letters-18-17"
    input: {s: "bccabaac", p: "c"}
    output: [1, 2, 7]
  - name: "few_letters-18-18"
    input: {s: "aazaaaaa", p: "zazzz"}
    output: []
  - name: "few_letters-18-19"
    input: {s: "zxx", p: "yx"}
    output: []
  - name: "few_letters-18-20"
    input: {s: "cbbbcbabcabacac", p: "ca"}
    output: [8, 11, 12, 13]
  - name: "few_letters-18-21"
    input: {s: "zxzyzyxzyxx", p: "xyz"}
    output: [1, 4, 5, 6, 7]
  - name: "few_letters-18-22"
    input: {s: "cbbcccaacacbbccc", p: "abbb"}
    output: []
  - name: "few_letters-18-23"
    input: {s: "zzzazza", p: "zzazz"}
    output: [0, 1]
  - name: "few_letters-18-24"
    input: {s: "bbc", p: "ca"}
    output: []
  - name: "few_letters-18-25"
    input: {s: "acbabaabcabbba", p: "c"}
    output: [1, 8]
  - name: "few_letters-18-26"
    input: {s: "zzzzza", p: "azaza"}
    output: []
  - name: "few_letters-18-27"
    input: {s: "xyz", p: "xzz"}
    output: []
  - name: "few_letters-18-28"
    input: {s: "bcaacacaab", p: "abbca"}
    output: []
  - name: "few_letters-18-29"
    input: {s: "acabababcbcc", p: "baca"}
    output: [0, 1]
  - name: "few_letters-18-30"
    input: {s: "babc", p: "bccc"}
    output: []
  - name: "few_letters-18-31"
    input: {s: "xyzzzy", p: "yyzz"}
    output: []
  - name: "few_letters-18-32"
    input: {s: "zaa", p: "aza"}
    output: [0]
  - name: "few_letters-18-33"
    input: {s: "zzzazazaa", p: "aa"}
    output: [7]
  - name: "few_letters-18-34"
    input: {s: "a", p: "z"}
    output: []
  - name: "few_letters-18-35"
    input: {s: "aaza", p: "za"}
    output: [1, 2]
  - name: "few_letters-18-36"
    input: {s: "xzzz", p: "yyxyz"}
    output: []
  - name: "few_letters-18-37"
    input: {s: "bacacccbc", p: "cccbc"}
    output: [4]
  - name: "few_letters-18-38"
    input: {s: "azzzzazzazaaazza", p: "aa"}
    output: [10, 11]
  - name: "few_letters-18-39"
    input: {s: "a", p: "zazzz"}
    output: []
  - name: "few_letters-18-40"
    input: {s: "zzxxxxxxzz", p: "xxz"}
    output: [1, 6]
  - name: "few_letters-18-41"
    input: {s: "aaazzz", p: "aa"}
    output: [0, 1]
  - name: "few_letters-18-42"
    input: {s: "bbcaccaca", p: "caaba"}
    output: []
  - name: "few_letters-18-43"
    input: {s: "yzzzxxyyzxxxyzzzyx", p: "y"}
    output: [0, 6, 7, 12, 16]
  - name: "few_letters-18-44"
    input: {s: "yzx", p: "yxxz"}
    output: []
  - name: "few_letters-18-45"
    input: {s: "xyyxyyyzyxyyyxxz", p: "xx"}
    output: [13]
  - name: "few_letters-18-46"
    input: {s: "zazzaza", p: "zaz"}
    output: [0, 1, 2, 3]
  - name: "few_letters-18-47"
    input: {s: "azzzzzazzazaazaaaa", p: "aaazz"}
    output: [8, 9, 10]
  - name: "few_letters-18-48"
    input: {s: "zzxyyyxyxzxy", p: "xxzy"}
    output: [6, 7, 8]
  - name: "few_letters-18-49"
    input: {s: "c", p: "caba"}
    output: []
  - name: "few_letters-18-50"
    input: {s: "acbbbbbcacaaaaa", p: "c"}
    output: [1, 7, 9]
  - name: "few_letters-18-51"
    input: {s: "xyyxxzxzz", p: "yzy"}
    output: []
  - name: "few_letters-18-52"
    input: {s: "xzzyxzzzxxxzzy", p: "yyx"}
    output: []
  - name: "few_letters-18-53"
    input: {s: "zaazzaazaaaza", p: "zazza"}
    output: [0, 3]
  - name: "few_letters-18-54"
    input: {s: "aa", p: "aazaz"}
    output: []
  - name: "few_letters-18-55"
    input: {s: "zxxxxzyyyz", p: "xzy"}
    output: [4]
  - name: "few_letters-18-56"
    input: {s: "abcbbbaacacabbc", p: "caab"}
    output: [5, 9]
  - name: "few_letters-18-57"
    input: {s: "xxzyxzyz", p: "yyx"}
    output: []
  - name: "few_letters-18-58"
    input: {s: "zzazzzazaaaz", p: "zzz"}
    output: [3]
  - name: "few_letters-18-59"
    input: {s: "zaaazzazzzaaa", p: "a"}
    output: [1, 2, 3, 6, 10, 11, 12]
  - name: "few_letters-18-60"
    input: {s: "aaaazzazzaazaaazza", p: "a"}
    output: [0, 1, 2, 3, 6, 9, 10, 12, 13, 14, 17]
  - name: "few_letters-18-61"
    input: {s: "yyz", p: "z"}
    output: [2]
  - name: "few_letters-18-62"
    input: {s: "abbcbcbbcaabaca", p: "bccc"}
    output: []
  - name: "few_letters-18-63"
    input: {s: "xzxyzxyyyzz", p: "yzyzz"}
    output: []
  - name: "few_letters-18-64"
    input: {s: "bbaacbcbbbbabcbaac", p: "bc"}
    output: [4, 5, 6, 12, 13]
  - name: "few_letters-18-65"
    input: {s: "zzzzzazza", p: "zzzza"}
    output: [1, 2, 3]
  - name: "few_letters-18-66"
    input: {s: "zaaaz", p: "aaa"}
    output: [1]
  - name: "few_letters-18-67"
    input: {s: "xx", p: "zxx"}
    output: []
  - name: "few_letters-18-68"
    input: {s: "acbcc", p: "ab"}
    output: []
  - name: "few_letters-18-69"
    input: {s: "caacc", p: "ab"}
    output: []
  - name: "few_letters-18-70"
    input: {s: "zaaazzz", p: "aaz"}
    output: [0, 2]
  - name: "few_letters-18-71"
    input: {s: "bcbb", p: "cbaaa"}
    output: []
  - name: "few_letters-18-72"
    input: {s: "zzzzzaaaza", p: "zaaz"}
    output: [3]
  - name: "few_letters-18-73"
    input: {s: "zzza", p: "aaz"}
    output: []
  - name: "few_letters-18-74"
    input: {s: "azzaazaaazzzaa", p: "aaza"}
    output: [3, 4, 5, 6]
  - name: "few_letters-18-75"
    input: {s: "yxz", p: "xyx"}
    output: []
  - name: "few_letters-18-76"
    input: {s: "bacbcb", p: "bbcb"}
    output: []
  - name: "few_letters-18-77"
    input: {s: "za", p: "z"}
    output: [0]
  - name: "few_letters-18-78"
    input: {s: "azazaazzaaaaz", p: "zzaa"}
    output: [0, 1, 3, 4, 5, 6]
  - name: "few_letters-18-79"
    input: {s: "xyy", p: "y"}
    output: [1, 2]
  - name: "few_letters-18-80"
    input: {s: "aazaaazzzaaz", p: "z"}
    output: [2, 6, 7, 8, 11]
  - name: "few_letters-18-81"
    input: {s: "ccbaacc", p: "ccba"}
    output: [0]
  - name: "few_letters-18-82"
    input: {s: "bbaaa", p: "ab"}
    output: [1]
  - name: "few_letters-18-83"
    input: {s: "aazazaazaaaa", p: "aaaaa"}
    output: []
  - name: "few_letters-18-84"
    input: {s: "zxxy", p: "yyxx"}
    output: []
  - name: "few_letters-18-85"
    input: {s: "xzyxz", p: "yxzxz"}
    output: [0]
  - name: "few_letters-18-86"
    input: {s: "zaazazaaaaazaaaaz", p: "zzzz"}
    output: []
  - name: "few_letters-18-87"
    input: {s: "bbaacbcaabbcbccac", p: "aab"}
    output: [1, 7]
  - name: "few_letters-18-88"
    input: {s: "aaa", p: "az"}
    output: []
  - name: "few_letters-18-89"
    input: {s: "azzaazazzaazzaz", p: "zaz"}
    output: [0, 1, 5, 6, 7, 10, 11, 12]
  - name: "few_letters-18-90"
    input: {s: "yzyxxzzyyyxyzz", p: "zy"}
    output: [0, 1, 6, 11]
  - name: "few_letters-18-91"
    input: {s: "bccaabcbaacacbaac", p: "a"}
    output: [3, 4, 8, 9, 11, 14, 15]
  - name: "few_letters-18-92"
    input: {s: "zyxxxy", p: "yx"}
    output: [1, 4]
  - name: "few_letters-18-93"
    input: {s: "yyyyzxzx", p: "xzyxx"}
    output: []
  - name: "few_letters-18-94"
    input: {s: "zyzyyyyzyyyz", p: "zxy"}
    output: []
  - name: "few_letters-18-95"
    input: {s: "yyzxxy", p: "z"}
    output: [2]
  - name: "few_letters-18-96"
    input: {s: "zyxzyxy", p: "zzy"}
    output: []
  - name: "few_letters-18-97"
    input: {s: "zazzazzaz", p: "aazaa"}
    output: []
  - name: "few_letters-18-98"
    input: {s: "yzxyzzyxz", p: "y"}
    output: [0, 3, 6]
  - name: "few_letters-18-99"
    input: {s: "zazzazzazzaaaza", p: "zaa"}
    output: [9, 11, 12]
  - name: "few_letters-18-100"
    input: {s: "zzzzaazzzaa", p: "aaaa"}
    output: []
  - name: "few_letters-18-101"
    input: {s: "zzaz", p: "zaaz"}
    output: []
  - name: "few_letters-18-102"
    input: {s: "aaazaa", p: "zza"}
    output: []
  - name: "few_letters-18-103"
    input: {s: "zzazzaaazzaaaaz", p: "aaazz"}
    output: [2, 3, 4, 5, 6, 7, 8]
  - name: "few_letters-18-104"
    input: {s: "xxxyyzzzyzxxxz", p: "x"}
    output: [0, 1, 2, 10, 11, 12]
  - name: "few_letters-18-105"
    input: {s: "aazaaaaazzazazzaa", p: "zaaz"}
    output: [6, 7, 9, 10, 12, 13]
  - name: "few_letters-18-106"
    input: {s: "zz", p: "azzzz"}
    output: []
  - name: "few_letters-18-107"
    input: {s: "azzzzzzzaazza", p: "aa"}
    output: [8]
  - name: "few_letters-18-108"
    input: {s: "abcbccbcca", p: "b"}
    output: [1, 3, 6]
  - name: "few_letters-18-109"
    input: {s: "xyyxyx", p: "xx"}
    output: []
  - name: "few_letters-18-110"
    input: {s: "xxzzzzxxyyxzzxzxyz", p: "yx"}
    output: [7, 9, 15]
  - name: "few_letters-18-111"
    input: {s: "xzzyxz", p: "x"}
    output: [0, 4]
  - name: "few_letters-18-112"
    input: {s: "bacbbbaacbacaacba", p: "c"}
    output: [2, 8, 11, 14]
  - name: "few_letters-18-113"
    input: {s: "bbccbaaacaba", p: "ccabb"}
    output: [1]
  - name: "few_letters-18-114"
    input: {s: "a", p: "aazza"}
    output: []
  - name: "few_letters-18-115"
    input: {s: "aaaaaazzazzzaz", p: "aazz"}
    output: [4, 5]
  - name: "few_letters-18-116"
    input: {s: "zzazazzzzaza", p: "z"}
    output: [0, 1, 3, 5, 6, 7, 8, 10]
  - name: "few_letters-18-117"
    input: {s: "b", p: "bba"}
    output: []
  - name: "few_letters-18-118"
    input: {s: "zzaaazzazaaaa", p: "aaz"}
    output: [1, 3, 7, 8]
  - name: "few_letters-18-119"
    input: {s: "yzyyx", p: "yxzyz"}
    output: []
  - name: "few_letters-18-120"
    input: {s: "abbbbccbbbc", p: "abba"}
    output: []
  - name: "few_letters-18-121"
    input: {s: "xxxxxx", p: "zzxxz"}
    output: []
  - name: "few_letters-18-122"
    input: {s: "abababcabccacbcbba", p: "acab"}
    output: [4]
  - name: "few_letters-18-123"
    input: {s: "aabcbccaabcaaabb", p: "baba"}
    output: [12]
  - name: "few_letters-18-124"
    input: {s: "zaaazaz", p: "az"}
    output: [0, 3, 4, 5]
  - name: "few_letters-18-125"
    input: {s: "yxxxy", p: "zxyzy"}
    output: []
  - name: "few_letters-18-126"
    input: {s: "zyy", p: "zxy"}
    output: []
  - name: "few_letters-18-127"
    input: {s: "cbbbcbcc", p: "bbbbc"}
    output: [1]
  - name: "few_letters-18-128"
    input: {s: "xyxyxxzyxyxzzzxxy", p: "zzx"}
    output: [10, 12]
  - name: "few_letters-18-129"
    input: {s: "zzxzzxyyxyzyyyxyyy", p: "zxyxy"}
    output: [4]
  - name: "few_letters-18-130"
    input: {s: "cba", p: "ccab"}
    output: []
  - name: "collision-100-1"
    input: {s: "tmlmtuul", p: "ovrokkvr"}
    output: []
  - name: "collision-100-2"
    input: {s: "fhfffffgffffhffffffffffffffffffffff", p: "ggggggggghggggggggggggfgggggggggggg"}
    output: []
  - name: "collision-100-3"
    input: {s: "wywvq", p: "xxx"}
    output: []
  - name: "collision-100-4"
    input: {s: "xxxxxxxxxxxxxzxxxyxzxxxxxxxxxxxxxxxxx", p: "yyyyyyyzyyyyyyyyyyyyyyyyyyyyyyyxyyyyy"}
    output: []
  - name: "collision-100-5"
    input: {s: "faafibfaffeo", p: "faiibbbbib"}
    output: []
  - name: "collision-100-6"
    input: {s: "aaaaaaaaaaaacaaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaag", p: "aaaaaaaaaadaaaaaaaaaaaaaaaaaaaaaaaaaeaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    output: []
  - name: "collision-100-7"
    input: {s: "dddddddddddddddecddddddddddddddddddy", p: "cccccccccccccdcececcccccccccccccccc"}
    output: []
  - name: "collision-100-8"
    input: {s: "ffffffffefffbzeeeeefeeeeee", p: "eeeeeefeeeee"}
    output: [14]
  - name: "collision-100-9"
    input: {s: "eeeeeeceeeev", p: "ddddddddddd"}
    output: []
  - name: "collision-100-10"
    input: {s: "wwwwwwwwwwwwwwwwwwwvwwuwwuwwwwwwwww", p: "vvvvvvvvvvvvvvvvvvvvvvvvuvvvvvvvwvv"}
    output: []
  - name: "collision-100-11"
    input: {s: "uuuuutuuuuuuvuuuuuuuuuuuuuuuuuuuuuuuuytttttvuttttttttttttttvttttttttttttttt", p: "vvttttttttttttttttttttttttttttttttutt"}
    output: [38]
  - name: "collision-100-12"
    input: {s: "mmmmmmlmmmmmlb", p: "lllllmllllll"}
    output: []
  - name: "collision-100-13"
    input: {s: "srrrtrrrrrrrrtrrrrrrrrrrrrrrrrrrrrr", p: "sssssssssssstssssssssssssssssssrsss"}
    output: []
  - name: "collision-100-14"
    input: {s: "bbbbbebbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbblm", p: "bbbbbbbbbbbbbbbbbbbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbb"}
    output: []
  - name: "collision-100-15"
    input: {s: "uuuuuuuuuuuuuuuuuuuuuuwuuuuuuuuuc", p: "vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv"}
    output: []
  - name: "collision-100-16"
    input: {s: "wwwwwwuwwwwwwwwwwwwwwwwwwwwwwwww", p: "vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv"}
    output: []
  - name: "collision-100-17"
    input: {s: "pppppppppppppppppppppppppppppppp", p: "qqqqqqqoqqqqqqqqqqqqqqqqqqqqqqqq"}
    output: []
  - name: "collision-100-18"
    input: {s: "ggnkrknrhqhpqpii", p: "hipqpiqh"}
    output: [8]
  - name: "collision-100-19"
    input: {s: "aaaacaaaaaaaaaaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaadaaaaaaaa", p: "aaaaaaaaaeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaadaaaaaaaaaaaaa"}
    output: [58, 59, 60, 61, 62, 63, 64, 65, 66]
  - name: "collision-100-20"
    input: {s: "ccbccccccccclnbbcbbbbbbbbb", p: "bcbbbbbbbbbb"}
    output: [14]
  - name: "collision-100-21"
    input: {s: "pppppppppppppppppppppppppppppppp", p: "oooooqoooooooooooooooooooooooooo"}
    output: []
  - name: "collision-100-22"
    input: {s: "vwmvnunvspuulmmnd", p: "mplplnsvuwsswwpl"}
    output: []
  - name: "collision-100-23"
    input: {s: "gnipnghrgkrkkqnrtlihkqgrqpihniphqp", p: "piqrkhqpiiqghphn"}
    output: [18]
  - name: "collision-100-24"
    input: {s: "yqqsxqppyzyvpoxxm", p: "spzvsvqvooszyzox"}
    output: []
  - name: "collision-100-25"
    input: {s: "dddddddddddddcddddddddddeddddddddddrd", p: "cccccccccccecccccccccccccdccceccccc"}
    output: []
  - name: "collision-100-26"
    input: {s: "tttttttttttttsttttttttttttttttttuttynusssssssssssssstsssssssssusssssssss", p: "stsssusssssusssssssssssssssssssssss"}
    output: [37]
  - name: "collision-100-27"
    input: {s: "ssssssssssssssssssssssssssssssssssssssqvrrrrrrrrrrrtrrrrrrrrrrrrrrrrrrrrrrrrrr", p: "rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtrrrrrrr"}
    output: [40]
  - name: "collision-100-28"
    input: {s: "rqqqqqqqqqqq", p: "rrrrrqrrrrrr"}
    output: []
  - name: "collision-100-29"
    input: {s: "ghgggggggggg", p: "hhhhhhhhhghh"}
    output: []
  - name: "collision-100-30"
    input: {s: "ccxxillnn", p: "lnln"}
    output: [5]
  - name: "collision-100-31"
    input: {s: "owpwxnxuxoprwypoi", p: "uxnryrryuwunnyop"}
    output: []
  - name: "collision-100-32"
    input: {s: "phhqqphrgqinpiki", p: "gkgrkrnrqkinhgpn"}
    output: []
  - name: "collision-100-33"
    input: {s: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbebbbbbbbbbbbbbbbbbbbbbbbbbbbnbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfbbbbbbbb", p: "bbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbb"}
    output: [67]
  - name: "collision-100-34"
    input: {s: "ssssssssssssssssue", p: "ttttttttttttttttt"}
    output: []
  - name: "collision-100-35"
    input: {s: "cxxlxccncnnnlllx", p: "xclnnlln"}
    output: [8]
  - name: "collision-100-36"
    input: {s: "fffffffffffffffgfffffffefffffffffffffla", p: "ggggggggggggggggggeggfggggggggggggegg"}
    output: []
  - name: "collision-100-37"
    input: {s: "aaaaaaaaaaceaaadaaaaaaaaaaaaaaaaeaaaaaaaaaafaaaaaaaaadaaaaaaaaaaaaaaaaacaaaaaaaaeaaaaaaaaaafaaafaaaaaaaaaaacaaaaaaaaaaaaaaaaaaaaaaaadaaaaaaaaa", p: "aaaafaaaaaaaaaaaaaaaaaaaaaaafaaaaacaaaaaaeaaaaaaaadaaaaaaaaaaaaaaaaaaac"}
    output: [44, 45, 46, 47, 48, 49, 50, 51, 52, 53, 62, 63, 64, 65, 66, 67, 68, 69, 70, 71]
  - name: "collision-100-38"
    input: {s: "ccxxm", p: "lnln"}
    output: []
  - name: "collision-100-39"
    input: {s: "rrrrrrrrrrrtrrrrrrrrrrrrrrrrrrrrrrxd", p: "ssssssssssssssssssssssssssssssssss"}
    output: []
  - name: "collision-100-40"
    input: {s: "hhhhhhhhhhhhhhhhhwpiiiiiiiiiiiiigiii", p: "iiiiiiiiiiiiiiiig"}
    output: [19]
  - name: "collision-100-41"
    input: {s: "kssrkrjjiippttmm", p: "pptimmti"}
    output: [8]
  - name: "collision-100-42"
    input: {s: "lllllllllllllllllllllllllllllllnllllllzx", p: "mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm"}
    output: []
  - name: "collision-100-43"
    input: {s: "pppppppppnpooooooooooo", p: "ooooooooooo"}
    output: [11]
  - name: "collision-100-44"
    input: {s: "lxlnnlncnlnxccxxc", p: "cclnxxcx"}
    output: [9]
  - name: "collision-100-45"
    input: {s: "cccbcccccccdccgybcdbbbdbbbbbbb", p: "bcbbddbbbbbbbb"}
    output: [16]
  - name: "collision-100-46"
    input: {s: "nnlnlxnbxlblpcnlincxxpil", p: "icipnnxcxlpl"}
    output: [11, 12]
  - name: "collision-100-47"
    input: {s: "blbmmimikficbffdacklcmkcdilbkdfld", p: "ckkdlmldckcbdilf"}
    output: [17]
  - name: "collision-100-48"
    input: {s: "iigiiiiiiiiiiiiiiiiiiiiiiiiiihiigiijhhhhhhhhhhhhhhhhhhhihhhhhhhhhhhghhh", p: "hhhhhhhhhhhhhhhhhghhhhhhhhhhihhhhhh"}
    output: [36]
  - name: "collision-100-49"
    input: {s: "sssssssssrss", p: "rsrrrrrrrrrr"}
    output: []
  - name: "collision-100-50"
    input: {s: "lstklutjskltsqkndlnqnjqskuunqujjlt", p: "uqnjnujtjquqnksl"}
    output: [18]
  - name: "collision-100-51"
    input: {s: "rqqqqqqqqqqqr", p: "rrrrrrrqrrrr"}
    output: []
  - name: "collision-100-52"
    input: {s: "uuuuuuvuuuuuuuuuuuuutuuuuuuuuuuuuuuttvtttttttttttttttttttutttttttvtttt", p: "ttttttutttttttttttttttvttttvttttttt"}
    output: [35]
  - name: "collision-100-53"
    input: {s: "stssssssssssqttttttttttts", p: "ttttsttttttt"}
    output: [13]
  - name: "collision-100-54"
    input: {s: "cjcgbjjcccnbjgcgbgbgg", p: "bggcbgggjb"}
    output: [11]
  - name: "collision-100-55"
    input: {s: "rrrrrrsrrrrrrrtrrtrrssrsssssssstssssssss", p: "sssssssrsssssstsssss"}
    output: [20]
  - name: "collision-100-56"
    input: {s: "aaaafaaaaacaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaf", p: "aaaeaaaaaaaaaaaaaaaaaaaaadaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    output: []
  - name: "collision-100-57"
    input: {s: "uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuu", p: "vvvvvvvvvvvvvvvvvvvvvtvvvvvvvvvv"}
    output: []
  - name: "collision-100-58"
    input: {s: "ccccccccccccccccceccccccccccccccszdddddddddddddddddddddddddddddddd", p: "dddddddddddddddddddddddddddddddd"}
    output: [34]
  - name: "collision-100-59"
    input: {s: "tpimtimpskjrskjr", p: "sjkrrksj"}
    output: [8]
  - name: "collision-100-60"
    input: {s: "ipxipbip", p: "bxpxibxb"}
    output: []
  - name: "collision-100-61"
    input: {s: "ssssssssssssssssssssssssssssssssssssss", p: "ttttttttrttttttttttttttttttttttttttttt"}
    output: []
  - name: "collision-100-62"
    input: {s: "rrrrrrrrrrrsmd", p: "sssssrssssss"}
    output: []
  - name: "collision-100-63"
    input: {s: "fffffffffffdffffffffffffffffffffffeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee", p: "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee"}
    output: [34]
  - name: "collision-100-64"
    input: {s: "aaaacaacaaaaabpw", p: "bbbbbbbcbbabbb"}
    output: []
  - name: "collision-100-65"
    input: {s: "iiiiiiiihiigiiigiiiiiiiiiiiiiiiiiiiiiiiiihhhhhhhhgihhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh", p: "hhhhhhhhhhhhhhhghhhhhhhhhhhhhhhhhhhhhhhih"}
    output: [41]
  - name: "collision-100-66"
    input: {s: "uuuuuuuvuuuu", p: "vvvvvvvvvvuv"}
    output: []
  - name: "collision-100-67"
    input: {s: "bgbgggccccjj", p: "ccjcjc"}
    output: [6]
  - name: "collision-100-68"
    input: {s: "aeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaadaad", p: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaafaaaaaaaacaaaaaaaaaaaa"}
    output: []
  - name: "collision-100-69"
    input: {s: "ppppppppppppppppppppppppppppppppoooooooooooooooooooqoooooooooooo", p: "oooooooooooooqoooooooooooooooooo"}
    output: [32]
  - name: "collision-100-70"
    input: {s: "kkkklkkkkkkke", p: "klllllllllll"}
    output: []
  - name: "collision-100-71"
    input: {s: "qpfmgjmfqjjfhqomrhogpomhofghqppgj", p: "oghjghpgfoomhpqp"}
    output: [17]
  - name: "collision-100-72"
    input: {s: "ccccccccbccc", p: "bbbbbbbbbbcb"}
    output: []
  - name: "collision-100-73"
    input: {s: "oghpjopgfpqhomhgfjgjjffmqqmhopqm", p: "mpfmjqohfmqjgjfq"}
    output: [16]
  - name: "collision-100-74"
    input: {s: "zzqosoxzvyspsvovqz", p: "zvpqyxyqyoxppqxs"}
    output: []
  - name: "collision-100-75"
    input: {s: "gggbgb", p: "cjcjcc"}
    output: []
  - name: "collision-100-76"
    input: {s: "hjohoghopgmgpqpfi", p: "fpmogmjfhmjfqqqj"}
    output: []
  - name: "collision-100-77"
    input: {s: "uvvwvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvhuuuuuwuuuuuuuvuuuuuuuwuuuuuuuuuuuuu", p: "uuuuuuuuuuwuuuuuuuuuuuuuwuuvuuuuuuu"}
    output: [36]
  - name: "collision-100-78"
    input: {s: "bbbbbebbbbbbbbbbbbbbcbbbbbfbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdebbbbbbbbbbc", p: "bbbbbbbbcbbbbbfbbbbbbbbbbbbebbbfbbbbbbbbbbbbbbbbbbbbbbbdbbbbbcbbbbbbbbb"}
    output: []
  - name: "collision-100-79"
    input: {s: "ooppwunywxxxwpor", p: "pyxnuurywyruonrn"}
    output: []
  - name: "collision-100-80"
    input: {s: "bbbbbbbbbbbbbebbfbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbbbbbbcbbbbbbbbbdbbbbbdbf", p: "bbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbfbbebbbbfbbbbbdbbbbbbbbbbbb"}
    output: []
  - name: "worst-30000-1"
    generate: {with: worst, size: 30000, seed: 30000001, digest: 85e53ae9a80fd69970de7c2bd631d045}
    output_digest: "4b8cb229a59b102af67d4cf3d70e2697"
  - name: "worst-30000-2"
    generate: {with: worst, size: 30000, seed: 30000002, digest: dd600b082eb5caf46353414564767812}
    output_digest: "4b8cb229a59b102af67d4cf3d70e2697"
  - name: "largest-30000-1"
    generate: {with: largest, size: 30000, seed: 30000001, digest: 17da7e2e2a49dcf420a74e83eef2b3ad}
    output: []
  - name: "largest-30000-2"
    generate: {with: largest, size: 30000, seed: 30000002, digest: b0051e3f2c6b5b99ad22304cd35a9df6}
    output: [0]
