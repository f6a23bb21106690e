# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {s1: "a", s2: "a"}
    output: true
  - name: "every-3-2"
    input: {s1: "a", s2: "b"}
    output: false
  - name: "every-3-3"
    input: {s1: "b", s2: "a"}
    output: false
  - name: "every-3-4"
    input: {s1: "b", s2: "b"}
    output: true
  - name: "every-3-5"
    input: {s1: "a", s2: "c"}
    output: false
  - name: "every-3-6"
    input: {s1: "b", s2: "c"}
    output: false
  - name: "every-3-7"
    input: {s1: "c", s2: "a"}
    output: false
  - name: "every-3-8"
    input: {s1: "c", s2: "b"}
    output: false
  - name: "every-3-9"
    input: {s1: "c", s2: "c"}
    output: true
  - name: "every-3-10"
    input: {s1: "a", s2: "aa"}
    output: true
  - name: "every-3-11"
    input: {s1: "a", s2: "ab"}
    output: true
  - name: "every-3-12"
    input: {s1: "a", s2: "ac"}
    output: true
  - name: "every-3-13"
    input: {s1: "a", s2: "ba"}
    output: true
  - name: "every-3-14"
    input: {s1: "a", s2: "bb"}
    output: false
  - name: "every-3-15"
    input: {s1: "a", s2: "bc"}
    output: false
  - name: "every-3-16"
    input: {s1: "a", s2: "ca"}
    output: true
  - name: "every-3-17"
    input: {s1: "a", s2: "cb"}
    output: false
  - name: "every-3-18"
    input: {s1: "a", s2: "cc"}
    output: false
  - name: "every-3-19"
    input: {s1: "b", s2: "aa"}
    output: false
  - name: "every-3-20"
    input: {s1: "b", s2: "ab"}
    output: true
  - name: "every-3-21"
    input: {s1: "b", s2: "ac"}
    output: false
  - name: "every-3-22"
    input: {s1: "b", s2: "ba"}
    output: true
  - name: "every-3-23"
    input: {s1: "b", s2: "bb"}
    output: true
  - name: "every-3-24"
    input: {s1: "b", s2: "bc"}
    output: true
  - name: "every-3-25"
    input: {s1: "b", s2: "ca"}
    output: false
  - name: "every-3-26"
    input: {s1: "b", s2: "cb"}
    output: true
  - name: "every-3-27"
    input: {s1: "b", s2: "cc"}
    output: false
  - name: "every-3-28"
    input: {s1: "c", s2: "aa"}
    output: false
  - name: "every-3-29"
    input: {s1: "c", s2: "ab"}
    output: false
  - name: "every-3-30"
    input: {s1: "c", s2: "ac"}
    output: true
  - name: "every-3-31"
    input: {s1: "c", s2: "ba"}
    output: false
  - name: "every-3-32"
    input: {s1: "c", s2: "bb"}
    output: false
  - name: "every-3-33"
    input: {s1: "c", s2: "bc"}
    output: true
  - name: "every-3-34"
    input: {s1: "c", s2: "ca"}
    output: true
  - name: "every-3-35"
    input: {s1: "c", s2: "cb"}
    output: true
  - name: "every-3-36"
    input: {s1: "c", s2: "cc"}
    output: true
  - name: "every-3-37"
    input: {s1: "aa", s2: "a"}
    output: false
  - name: "every-3-38"
    input: {s1: "aa", s2: "b"}
    output: false
  - name: "every-3-39"
    input: {s1: "aa", s2: "c"}
    output: false
  - name: "every-3-40"
    input: {s1: "ab", s2: "a"}
    output: false
  - name: "every-3-41"
    input: {s1: "ab", s2: "b"}
    output: false
  - name: "every-3-42"
    input: {s1: "ab", s2: "c"}
    output: false
  - name: "every-3-43"
    input: {s1: "ac", s2: "a"}
    output: false
  - name: "every-3-44"
    input: {s1: "ac", s2: "b"}
    output: false
  - name: "every-3-45"
    input: {s1: "ac", s2: "c"}
    output: false
  - name: "every-3-46"
    input: {s1: "ba", s2: "a"}
    output: false
  - name: "every-3-47"
    input: {s1: "ba", s2: "b"}
    output: false
  - name: "every-3-48"
    input: {s1: "ba", s2: "c"}
    output: false
  - name: "every-3-49"
    input: {s1: "bb", s2: "a"}
    output: false
  - name: "every-3-50"
    input: {s1: "bb", s2: "b"}
    output: false
  - name: "every-3-51"
    input: {s1: "bb", s2: "c"}
    output: false
  - name: "every-3-52"
    input: {s1: "bc", s2: "a"}
    output: false
  - name: "every-3-53"
    input: {s1: "bc", s2: "b"}
    output: false
  - name: "every-3-54"
    input: {s1: "bc", s2: "c"}
    output: false
  - name: "every-3-55"
    input: {s1: "ca", s2: "a"}
    output: false
  - name: "every-3-56"
    input: {s1: "ca", s2: "b"}
    output: false
  - name: "every-3-57"
    input: {s1: "ca", s2: "c"}
    output: false
  - name: "every-3-58"
    input: {s1: "cb", s2: "a"}
    output: false
  - name: "every-3-59"
    input: {s1: "cb", s2: "b"}
    output: false
  - name: "every-3-60"
    input: {s1: "cb", s2: "c"}
    output: false
  - name: "dense-10-1"
    input: {s1: "bbbbbbbbbe", s2: "ebbb"}
    output: false
  - name: "dense-10-2"
    input: {s1: "tmfhzt", s2: "xwtqogfe"}
    output: false
  - name: "dense-10-3"
    input: {s1: "abbabaabb", s2: "abbabaabba"}
    output: true
  - name: "dense-10-4"
    input: {s1: "bbbbbaa", s2: "hdge"}
    output: false
  - name: "dense-10-5"
    input: {s1: "aaaab", s2: "baaab"}
    output: false
  - name: "dense-10-6"
    input: {s1: "ba", s2: "wabwabwabw"}
    output: true
  - name: "dense-10-7"
    input: {s1: "babababab", s2: "baa"}
    output: false
  - name: "dense-10-8"
    input: {s1: "uutbbbu", s2: "uutbbbu"}
    output: true
  - name: "dense-10-9"
    input: {s1: "ecf", s2: "ecfecfecf"}
    output: true
  - name: "dense-10-10"
    input: {s1: "llllll", s2: "llllll"}
    output: true
  - name: "dense-10-11"
    input: {s1: "ccccccccc", s2: "cbbbaaca"}
    output: false
  - name: "dense-10-12"
    input: {s1: "bpub", s2: "arbbrb"}
    output: false
  - name: "dense-10-13"
    input: {s1: "cbbc", s2: "bc"}
    output: false
  - name: "dense-10-14"
    input: {s1: "lke", s2: "cct"}
    output: false
  - name: "dense-10-15"
    input: {s1: "aaccba", s2: "abcbcbcba"}
    output: false
  - name: "dense-10-16"
    input: {s1: "baaba", s2: "baabab"}
    output: true
  - name: "dense-10-17"
    input: {s1: "gbfcdffce", s2: "bgccfffed"}
    output: true
  - name: "dense-10-18"
    input: {s1: "abcdefghi", s2: "aaabbfvv"}
    output: false
  - name: "dense-10-19"
    input: {s1: "rghlvulwi", s2: "qghlvumwi"}
    output: false
  - name: "dense-10-20"
    input: {s1: "ab", s2: "yw"}
    output: false
  - name: "dense-10-21"
    input: {s1: "dbabaa", s2: "ccccccc"}
    output: false
  - name: "dense-10-22"
    input: {s1: "oooooooooo", s2: "ilkttbmgwd"}
    output: false
  - name: "dense-10-23"
    input: {s1: "cccccbcbbc", s2: "abdaa"}
    output: false
  - name: "dense-10-24"
    input: {s1: "ggbabx", s2: "abggbabn"}
    output: false
  - name: "dense-10-25"
    input: {s1: "urljdod", s2: "ljdod"}
    output: false
  - name: "dense-10-26"
    input: {s1: "hhhhy", s2: "ehhhiy"}
    output: false
  - name: "dense-10-27"
    input: {s1: "cccccc", s2: "cccccc"}
    output: true
  - name: "dense-10-28"
    input: {s1: "dbwkhqx", s2: "d"}
    output: false
  - name: "dense-10-29"
    input: {s1: "abbaba", s2: "baababba"}
    output: true
  - name: "dense-10-30"
    input: {s1: "xrcfdqq", s2: "xrbfdqpx"}
    output: false
  - name: "dense-10-31"
    input: {s1: "ggggggg", s2: "gegaedee"}
    output: false
  - name: "dense-10-32"
    input: {s1: "mssldjdwp", s2: "sreqsaqtb"}
    output: false
  - name: "dense-10-33"
    input: {s1: "bbbbbbbbb", s2: "bbbbbcabb"}
    output: false
  - name: "dense-10-34"
    input: {s1: "nlgphfkjm", s2: "qgfmhg"}
    output: false
  - name: "dense-10-35"
    input: {s1: "nnhen", s2: "xcszz"}
    output: false
  - name: "dense-10-36"
    input: {s1: "wweeewwwww", s2: "grsqj"}
    output: false
  - name: "dense-10-37"
    input: {s1: "tttttttt", s2: "plyvliuf"}
    output: false
  - name: "dense-10-38"
    input: {s1: "abcde", s2: "abbde"}
    output: false
  - name: "dense-10-39"
    input: {s1: "baaaaba", s2: "baaaabab"}
    output: true
  - name: "dense-10-40"
    input: {s1: "ttbtattbta", s2: "ttbtautata"}
    output: false
  - name: "dense-10-41"
    input: {s1: "wlrlutfktc", s2: "vzxzv"}
    output: false
  - name: "dense-10-42"
    input: {s1: "abbpnsuu", s2: "abbpnsuu"}
    output: true
  - name: "dense-10-43"
    input: {s1: "aaacdeef", s2: "aaacdeefa"}
    output: true
  - name: "dense-10-44"
    input: {s1: "hnb", s2: "bbhnbnhhn"}
    output: true
  - name: "dense-10-45"
    input: {s1: "ggghhg", s2: "aadlt"}
    output: false
  - name: "dense-10-46"
    input: {s1: "gggg", s2: "adddww"}
    output: false
  - name: "dense-10-47"
    input: {s1: "gto", s2: "qos"}
    output: false
  - name: "dense-10-48"
    input: {s1: "jxfifbburv", s2: "sjbawwabjs"}
    output: false
  - name: "dense-10-49"
    input: {s1: "pykvgzrzbt", s2: "pkzgvy"}
    output: false
  - name: "dense-10-50"
    input: {s1: "abcdefghij", s2: "abcdefghij"}
    output: true
  - name: "dense-10-51"
    input: {s1: "kkkkkkkkky", s2: "kkk"}
    output: false
  - name: "dense-10-52"
    input: {s1: "rstuvwx", s2: "jrstuvwx"}
    output: true
  - name: "dense-10-53"
    input: {s1: "xhqvnugm", s2: "vmngu"}
    output: false
  - name: "dense-10-54"
    input: {s1: "babipibapa", s2: "baababba"}
    output: false
  - name: "dense-10-55"
    input: {s1: "dhllllmotz", s2: "ll"}
    output: false
  - name: "dense-10-56"
    input: {s1: "ababba", s2: "aaaa"}
    output: false
  - name: "dense-10-57"
    input: {s1: "acac", s2: "caa"}
    output: false
  - name: "dense-10-58"
    input: {s1: "aaafaf", s2: "fzzabaaafa"}
    output: false
  - name: "dense-10-59"
    input: {s1: "acccbab", s2: "ccabbab"}
    output: false
  - name: "dense-10-60"
    input: {s1: "ccccccac", s2: "ccccac"}
    output: false
  - name: "few_letters-18-1"
    input: {s1: "caabb", s2: "cacccaba"}
    output: false
  - name: "few_letters-18-2"
    input: {s1: "xzz", s2: "yyyxzyzzzxxx"}
    output: true
  - name: "few_letters-18-3"
    input: {s1: "zaaaz", s2: "azaazzz"}
    output: true
  - name: "few_letters-18-4"
    input: {s1: "zwz", s2: "yw"}
    output: false
  - name: "few_letters-18-5"
    input: {s1: "aazzzz", s2: "zzazaazzaa"}
    output: false
  - name: "few_letters-18-6"
    input: {s1: "bcccc", s2: "cbbca"}
    output: false
  - name: "few_letters-18-7"
    input: {s1: "zz", s2: "zaazzzzaaaa"}
    output: true
  - name: "few_letters-18-8"
    input: {s1: "azaa", s2: "zzzazzazazzzz"}
    output: false
  - name: "few_letters-18-9"
    input: {s1: "acac", s2: "cbbbcacbbbbaa"}
    output: false
  - name: "few_letters-18-10"
    input: {s1: "zzza", s2: "azzzaaaz"}
    output: true
  - name: "few_letters-18-11"
    input: {s1: "ywwxwx", s2: "zwyyxxzyxxx"}
    output: false
  - name: "few_letters-18-12"
    input: {s1: "zz", s2: "zzaazazzzaaaaaaaa"}
    output: true
  - name: "few_letters-18-13"
    input: {s1: "wzx", s2: "yzyyzyyyywzxyxw"}
    output: true
  - name: "few_letters-18-14"
    input: {s1: "zxw", s2: "wxyx"}
    output: false
  - name: "few_letters-18-15"
    input: {s1: "zaza", s2: "aaaaazazzazzzaa"}
    output: true
  - name: "few_letters-18-16"
    input: {s1: "xw", s2: "xyzxxwzxywwxzy"}
    output: true
  - name: "few_letters-18-17"
    input: {s1: "bcc", s2: "baac"}
    output: false
  - name: "few_letters-18-18"
    input: {s1: "aaza", s2: "aaazz"}
    output: true
  - name: "few_letters-18-19"
    input: {s1: "zw", s2: "xxw"}
    output: false
  - name: "few_letters-18-20"
    input: {s1: "cbbbcb", s2: "bcabac"}
    output: false
  - name: "few_letters-18-21"
    input: {s1: "zwyx", s2: "ywzywwxxyywzzwxx"}
    output: false
  - name: "few_letters-18-22"
    input: {s1: "cbbccc", s2: "a"}
    output: false
  - name: "few_letters-18-23"
    input: {s1: "zzz", s2: "zzazzz"}
    output: true
  - name: "few_letters-18-24"
    input: {s1: "bb", s2: "bcacbbabbcacbcba"}
    output: true
  - name: "few_letters-18-25"
    input: {s1: "acbab", s2: "abcab"}
    output: true
  - name: "few_letters-18-26"
    input: {s1: "zzz", s2: "zazazazazaa"}
    output: false
  - name: "few_letters-18-27"
    input: {s1: "wy", s2: "xwzzyyzwxwxxz"}
    output: false
  - name: "few_letters-18-28"
    input: {s1: "bcaa", s2: "acaabcabbcaca"}
    output: true
  - name: "few_letters-18-29"
    input: {s1: "acaba", s2: "abcbcccbaca"}
    output: false
  - name: "few_letters-18-30"
    input: {s1: "ba", s2: "cbbccccb"}
    output: false
  - name: "few_letters-18-31"
    input: {s1: "wyz", s2: "zxyxyzywyxxyxz"}
    output: true
  - name: "few_letters-18-32"
    input: {s1: "za", s2: "zazaza"}
    output: true
  - name: "few_letters-18-33"
    input: {s1: "zzza", s2: "azaaaaazzaazzzzza"}
    output: true
  - name: "few_letters-18-34"
    input: {s1: "aa", s2: "azzzaazzzza"}
    output: true
  - name: "few_letters-18-35"
    input: {s1: "aaz", s2: "az"}
    output: false
  - name: "few_letters-18-36"
    input: {s1: "wz", s2: "zzxywyywyxyyywx"}
    output: false
  - name: "few_letters-18-37"
    input: {s1: "baca", s2: "ccbcccccbcbccac"}
    output: false
  - name: "few_letters-18-38"
    input: {s1: "azzzza", s2: "zazaaazzaaaaazz"}
    output: false
  - name: "few_letters-18-39"
    input: {s1: "az", s2: "azzzaazaazzzaaza"}
    output: true
  - name: "few_letters-18-40"
    input: {s1: "zyxw", s2: "wwwzzy"}
    output: false
  - name: "few_letters-18-41"
    input: {s1: "aaa", s2: "zzaaaazzzazaaa"}
    output: true
  - name: "few_letters-18-42"
    input: {s1: "bbca", s2: "cacaccaabacabbcc"}
    output: true
  - name: "few_letters-18-43"
    input: {s1: "yzzzwx", s2: "yzxwwyyzzxw"}
    output: false
  - name: "few_letters-18-44"
    input: {s1: "yz", s2: "zyww"}
    output: true
  - name: "few_letters-18-45"
    input: {s1: "wyywyy", s2: "zxwxyxwwyw"}
    output: false
  - name: "few_letters-18-46"
    input: {s1: "zaz", s2: "azazzazazzzazzz"}
    output: true
  - name: "few_letters-18-47"
    input: {s1: "azzzzz", s2: "zzazaa"}
    output: false
  - name: "few_letters-18-48"
    input: {s1: "zzwyx", s2: "wxwzwyzxxzx"}
    output: true
  - name: "few_letters-18-49"
    input: {s1: "cc", s2: "abaccbbbacccccac"}
    output: true
  - name: "few_letters-18-50"
    input: {s1: "acbbbb", s2: "cacaaaaaac"}
    output: false
  - name: "few_letters-18-51"
    input: {s1: "wyxw", s2: "zxz"}
    output: false
  - name: "few_letters-18-52"
    input: {s1: "wzzxw", s2: "zzwwwzzyyxyxwxzwx"}
    output: false
  - name: "few_letters-18-53"
    input: {s1: "zaazz", s2: "azaaa"}
    output: false
  - name: "few_letters-18-54"
    input: {s1: "aa", s2: "aazazaaazazzaaa"}
    output: true
  - name: "few_letters-18-55"
    input: {s1: "zxww", s2: "yy"}
    output: false
  - name: "few_letters-18-56"
    input: {s1: "abcbbb", s2: "acaca"}
    output: false
  - name: "few_letters-18-57"
    input: {s1: "wwz", s2: "wzyzyyxwwwyw"}
    output: false
  - name: "few_letters-18-58"
    input: {s1: "zzazz", s2: "azaaazazzzazazaa"}
    output: true
  - name: "few_letters-18-59"
    input: {s1: "zaaaz", s2: "azzzaaaaaazzzzza"}
    output: true
  - name: "few_letters-18-60"
    input: {s1: "aaaazz", s2: "zzaa"}
    output: false
  - name: "few_letters-18-61"
    input: {s1: "xy", s2: "wyzwwzyzwwyyzwwz"}
    output: false
  - name: "few_letters-18-62"
    input: {s1: "abbcbc", s2: "bcaabac"}
    output: false
  - name: "few_letters-18-63"
    input: {s1: "wyxyz", s2: "yxxz"}
    output: false
  - name: "few_letters-18-64"
    input: {s1: "bbaacb", s2: "bbbbabcbaacabca"}
    output: true
  - name: "few_letters-18-65"
    input: {s1: "zzzz", s2: "azzazzzzzazaa"}
    output: true
  - name: "few_letters-18-66"
    input: {s1: "zaa", s2: "zaaaa"}
    output: true
  - name: "few_letters-18-67"
    input: {s1: "xw", s2: "zwxzzzxyy"}
    output: true
  - name: "few_letters-18-68"
    input: {s1: "acb", s2: "cbabbbcbbbcbabbaa"}
    output: true
  - name: "few_letters-18-69"
    input: {s1: "caa", s2: "caabaabcabcac"}
    output: true
  - name: "few_letters-18-70"
    input: {s1: "zaa", s2: "zzz"}
    output: false
  - name: "few_letters-18-71"
    input: {s1: "bc", s2: "bccbaaabc"}
    output: true
  - name: "few_letters-18-72"
    input: {s1: "zzzz", s2: "aaazazzaazza"}
    output: false
  - name: "few_letters-18-73"
    input: {s1: "zzz", s2: "zaazaa"}
    output: false
  - name: "few_letters-18-74"
    input: {s1: "azzaa", s2: "aaazzzaazaaz"}
    output: true
  - name: "few_letters-18-75"
    input: {s1: "xw", s2: "yxxxyzxzwwzwzxwx"}
    output: true
  - name: "few_letters-18-76"
    input: {s1: "bac", s2: "cbcbbcbaba"}
    output: true
  - name: "few_letters-18-77"
    input: {s1: "za", s2: "zz"}
    output: false
  - name: "few_letters-18-78"
    input: {s1: "azaza", s2: "zzaa"}
    output: false
  - name: "few_letters-18-79"
    input: {s1: "xx", s2: "wxxxzzwyzyyw"}
    output: true
  - name: "few_letters-18-80"
    input: {s1: "aazaa", s2: "zzza"}
    output: false
  - name: "few_letters-18-81"
    input: {s1: "ccb", s2: "acc"}
    output: false
  - name: "few_letters-18-82"
    input: {s1: "bba", s2: "aaa"}
    output: false
  - name: "few_letters-18-83"
    input: {s1: "aazaz", s2: "azaaa"}
    output: false
  - name: "few_letters-18-84"
    input: {s1: "yw", s2: "xyy"}
    output: false
  - name: "few_letters-18-85"
    input: {s1: "wyx", s2: "z"}
    output: false
  - name: "few_letters-18-86"
    input: {s1: "zaazaz", s2: "aaaaz"}
    output: false
  - name: "few_letters-18-87"
    input: {s1: "bbaacb", s2: "aabbcbccacbaabccc"}
    output: true
  - name: "few_letters-18-88"
    input: {s1: "aa", s2: "aazazaaa"}
    output: true
  - name: "few_letters-18-89"
    input: {s1: "azzaaz", s2: "zzaazza"}
    output: true
  - name: "few_letters-18-90"
    input: {s1: "yyxww", s2: "yxyxwyzzxyxywxxwwy"}
    output: false
  - name: "few_letters-18-91"
    input: {s1: "bccaab", s2: "baacacbaacaabc"}
    output: false
  - name: "few_letters-18-92"
    input: {s1: "zxw", s2: "wxw"}
    output: false
  - name: "few_letters-18-93"
    input: {s1: "yxxx", s2: "wzwzwzxwxyyzwwyxwz"}
    output: false
  - name: "few_letters-18-94"
    input: {s1: "zyzyx", s2: "xzyyxzyzw"}
    output: true
  - name: "few_letters-18-95"
    input: {s1: "yyz", s2: "wy"}
    output: false
  - name: "few_letters-18-96"
    input: {s1: "yxw", s2: "xwxxzzyyyxwwzw"}
    output: true
  - name: "few_letters-18-97"
    input: {s1: "zazz", s2: "zza"}
    output: false
  - name: "few_letters-18-98"
    input: {s1: "xzwy", s2: "zywzwxwxyxyyxwwxx"}
    output: false
  - name: "few_letters-18-99"
    input: {s1: "ca", s2: "caccab"}
    output: true
  - name: "few_letters-18-100"
    input: {s1: "zazza", s2: "zazzaaazaazaa"}
    output: true
  - name: "few_letters-18-101"
    input: {s1: "zzzza", s2: "zzzaazaa"}
    output: false
  - name: "few_letters-18-102"
    input: {s1: "zz", s2: "zzzaa"}
    output: true
  - name: "few_letters-18-103"
    input: {s1: "aaa", s2: "aazzzaazaz"}
    output: false
  - name: "few_letters-18-104"
    input: {s1: "zzazza", s2: "azz"}
    output: false
  - name: "few_letters-18-105"
    input: {s1: "wwwyy", s2: "zzxzwwwzwwyxzxzy"}
    output: false
  - name: "few_letters-18-106"
    input: {s1: "aazaaa", s2: "azzazazza"}
    output: false
  - name: "few_letters-18-107"
    input: {s1: "zz", s2: "azzzzazzazaazzazaz"}
    output: true
  - name: "few_letters-18-108"
    input: {s1: "azzzz", s2: "zzaazzaaaaaaa"}
    output: false
  - name: "few_letters-18-109"
    input: {s1: "abcb", s2: "cbccaabcabacab"}
    output: true
  - name: "few_letters-18-110"
    input: {s1: "wxy", s2: "y"}
    output: false
  - name: "few_letters-18-111"
    input: {s1: "wwyyzz", s2: "wx"}
    output: false
  - name: "few_letters-18-112"
    input: {s1: "wzy", s2: "wzwwzyxzxxw"}
    output: true
  - name: "few_letters-18-113"
    input: {s1: "bacbbb", s2: "a"}
    output: false
  - name: "few_letters-18-114"
    input: {s1: "bbccb", s2: "aa"}
    output: false
  - name: "few_letters-18-115"
    input: {s1: "az", s2: "azzaaa"}
    output: true
  - name: "few_letters-18-116"
    input: {s1: "aaaaa", s2: "zzazzza"}
    output: false
  - name: "few_letters-18-117"
    input: {s1: "zzaza", s2: "zzzazaazzzazzaa"}
    output: true
  - name: "few_letters-18-118"
    input: {s1: "bb", s2: "bacaaaba"}
    output: false
  - name: "few_letters-18-119"
    input: {s1: "zzaaa", s2: "zazaaaaaaazaazaza"}
    output: true
  - name: "few_letters-18-120"
    input: {s1: "xyx", s2: "wzxwzyzwyx"}
    output: false
  - name: "few_letters-18-121"
    input: {s1: "abbb", s2: "ccbbbccabba"}
    output: false
  - name: "few_letters-18-122"
    input: {s1: "xww", s2: "wxzy"}
    output: false
  - name: "few_letters-18-123"
    input: {s1: "ababab", s2: "abccacbcbbacacabab"}
    output: false
  - name: "few_letters-18-124"
    input: {s1: "aabcbc", s2: "aabcaaabbcbabaca"}
    output: true
  - name: "few_letters-18-125"
    input: {s1: "zaa", s2: "zazaazaz"}
    output: true
  - name: "few_letters-18-126"
    input: {s1: "yww", s2: "xz"}
    output: false
  - name: "few_letters-18-127"
    input: {s1: "zy", s2: "xyxyzwyy"}
    output: true
  - name: "few_letters-18-128"
    input: {s1: "cbbb", s2: "bcccbbbbccbaaa"}
    output: true
  - name: "few_letters-18-129"
    input: {s1: "wxwyxx", s2: "ywxwyzywwyyzzxzyyz"}
    output: false
  - name: "few_letters-18-130"
    input: {s1: "yywzyx", s2: "ywyzxxxwxyxz"}
    output: false
  - name: "collision-100-1"
    input: {s1: "ovrokkvr", s2: "tmlmtuulm"}
    output: false
  - name: "collision-100-2"
    input: {s1: "ggggggggghggggggggggggfgggggggggggg", s2: "fhfffffgffffhffffffffffffffffffffffg"}
    output: false
  - name: "collision-100-3"
    input: {s1: "xxx", s2: "vqwywlj"}
    output: false
  - name: "collision-100-4"
    input: {s1: "yyyyyyyzyyyyyyyyyyyyyyyyyyyyyyyxyyyyy", s2: "xxxxxxxxxxxxxzxxxyxzxxxxxxxxxxxxxxxxxvv"}
    output: false
  - name: "collision-100-5"
    input: {s1: "faiibbbbib", s2: "eofaafibfaff"}
    output: false
  - name: "collision-100-6"
    input: {s1: "aaaaaaaaaadaaaaaaaaaaaaaaaaaaaaaaaaaeaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", s2: "gaaaaaaaaaaaacaaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"}
    output: false
  - name: "collision-100-7"
    input: {s1: "cccccccccccccdcececcccccccccccccccc", s2: "ydddddddddddddddecddddddddddddddddddn"}
    output: false
  - name: "collision-100-8"
    input: {s1: "eeeeeefeeeee", s2: "bzffffffffefffsa"}
    output: false
  - name: "collision-100-9"
    input: {s1: "ddddddddddd", s2: "veeeeeeceeee"}
    output: false
  - name: "collision-100-10"
    input: {s1: "vvvvvvvvvvvvvvvvvvvvvvvvuvvvvvvvwvv", s2: "wwwwwwwwwwwwwwwwwwwvwwuwwuwwwwwwwwwm"}
    output: false
  - name: "collision-100-11"
    input: {s1: "vvttttttttttttttttttttttttttttttttutt", s2: "yuuuuutuuuuuuvuuuuuuuuuuuuuuuuuuuuuuuu"}
    output: false
  - name: "collision-100-12"
    input: {s1: "lllllmllllll", s2: "lbmmmmmmlmmmmm"}
    output: false
  - name: "collision-100-13"
    input: {s1: "sssssssssssstssssssssssssssssssrsss", s2: "srrrtrrrrrrrrtrrrrrrrrrrrrrrrrrrrrrb"}
    output: false
  - name: "collision-100-14"
    input: {s1: "bbbbbbbbbbbbbbbbbbbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbb", s2: "lmbbbbbebbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbpk"}
    output: false
  - name: "collision-100-15"
    input: {s1: "vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv", s2: "cuuuuuuuuuuuuuuuuuuuuuuwuuuuuuuuugf"}
    output: false
  - name: "collision-100-16"
    input: {s1: "vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv", s2: "wwwwwwuwwwwwwwwwwwwwwwwwwwwwwwww"}
    output: false
  - name: "collision-100-17"
    input: {s1: "qqqqqqqoqqqqqqqqqqqqqqqqqqqqqqqq", s2: "ppppppppppppppppppppppppppppppppgz"}
    output: false
  - name: "collision-100-18"
    input: {s1: "hipqpiqh", s2: "ggnkrknr"}
    output: false
  - name: "collision-100-19"
    input: {s1: "aaaaaaaaaeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaadaaaaaaaaaaaaa", s2: "aaaacaaaaaaaaaaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaag"}
    output: false
  - name: "collision-100-20"
    input: {s1: "bcbbbbbbbbbb", s2: "lnccbcccccccccr"}
    output: false
  - name: "collision-100-21"
    input: {s1: "oooooqoooooooooooooooooooooooooo", s2: "pppppppppppppppppppppppppppppppphu"}
    output: false
  - name: "collision-100-22"
    input: {s1: "mplplnsvuwsswwpl", s2: "dvwmvnunvspuulmmnm"}
    output: false
  - name: "collision-100-23"
    input: {s1: "piqrkhqpiiqghphn", s2: "tlgnipnghrgkrkkqnr"}
    output: false
  - name: "collision-100-24"
    input: {s1: "spzvsvqvooszyzox", s2: "myqqsxqppyzyvpoxxqb"}
    output: false
  - name: "collision-100-25"
    input: {s1: "cccccccccccecccccccccccccdccceccccc", s2: "rddddddddddddddcddddddddddedddddddddd"}
    output: false
  - name: "collision-100-26"
    input: {s1: "stsssusssssusssssssssssssssssssssss", s2: "yntttttttttttttsttttttttttttttttttutt"}
    output: false
  - name: "collision-100-27"
    input: {s1: "rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrtrrrrrrr", s2: "qvssssssssssssssssssssssssssssssssssssss"}
    output: false
  - name: "collision-100-28"
    input: {s1: "rrrrrqrrrrrr", s2: "rqqqqqqqqqqqhy"}
    output: false
  - name: "collision-100-29"
    input: {s1: "hhhhhhhhhghh", s2: "ghggggggggggc"}
    output: false
  - name: "collision-100-30"
    input: {s1: "lnln", s2: "iccxxn"}
    output: false
  - name: "collision-100-31"
    input: {s1: "uxnryrryuwunnyop", s2: "iowpwxnxuxoprwypo"}
    output: false
  - name: "collision-100-32"
    input: {s1: "gkgrkrnrqkinhgpn", s2: "phhqqphrgqinpikid"}
    output: false
  - name: "collision-100-33"
    input: {s1: "bbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbb", s2: "nbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbebbbbbbbbbbbbbbbbbbbbbbbbbbbce"}
    output: false
  - name: "collision-100-34"
    input: {s1: "ttttttttttttttttt", s2: "essssssssssssssssu"}
    output: false
  - name: "collision-100-35"
    input: {s1: "xclnnlln", s2: "cxxlxccn"}
    output: false
  - name: "collision-100-36"
    input: {s1: "ggggggggggggggggggeggfggggggggggggegg", s2: "lafffffffffffffffgfffffffefffffffffffffmu"}
    output: false
  - name: "collision-100-37"
    input: {s1: "aaaafaaaaaaaaaaaaaaaaaaaaaaafaaaaacaaaaaaeaaaaaaaadaaaaaaaaaaaaaaaaaaac", s2: "aaaaaaaaaaceaaadaaaaaaaaaaaaaaaaeaaaaaaaaaafaaaaaaaaadaaaaaaaaaaaaaaaaatf"}
    output: false
  - name: "collision-100-38"
    input: {s1: "lnln", s2: "mccxxt"}
    output: false
  - name: "collision-100-39"
    input: {s1: "ssssssssssssssssssssssssssssssssss", s2: "xdrrrrrrrrrrrtrrrrrrrrrrrrrrrrrrrrrr"}
    output: false
  - name: "collision-100-40"
    input: {s1: "iiiiiiiiiiiiiiiig", s2: "wphhhhhhhhhhhhhhhhhu"}
    output: false
  - name: "collision-100-41"
    input: {s1: "pptimmti", s2: "kssrkrjjih"}
    output: false
  - name: "collision-100-42"
    input: {s1: "mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm", s2: "zxlllllllllllllllllllllllllllllllnllllllhm"}
    output: false
  - name: "collision-100-43"
    input: {s1: "ooooooooooo", s2: "pppppppppnp"}
    output: false
  - name: "collision-100-44"
    input: {s1: "cclnxxcx", s2: "nlxlnnlnc"}
    output: false
  - name: "collision-100-45"
    input: {s1: "bcbbddbbbbbbbb", s2: "gycccbcccccccdcca"}
    output: false
  - name: "collision-100-46"
    input: {s1: "icipnnxcxlpl", s2: "nnlnlxnbxlbl"}
    output: false
  - name: "collision-100-47"
    input: {s1: "ckkdlmldckcbdilf", s2: "ablbmmimikficbffd"}
    output: false
  - name: "collision-100-48"
    input: {s1: "hhhhhhhhhhhhhhhhhghhhhhhhhhhihhhhhh", s2: "jiigiiiiiiiiiiiiiiiiiiiiiiiiiihiigii"}
    output: false
  - name: "collision-100-49"
    input: {s1: "rsrrrrrrrrrr", s2: "sssssssssrssex"}
    output: false
  - name: "collision-100-50"
    input: {s1: "uqnjnujtjquqnksl", s2: "dllstklutjskltsqkn"}
    output: false
  - name: "collision-100-51"
    input: {s1: "rrrrrrrqrrrr", s2: "rrqqqqqqqqqqqk"}
    output: false
  - name: "collision-100-52"
    input: {s1: "ttttttutttttttttttttttvttttvttttttt", s2: "uuuuuuvuuuuuuuuuuuuutuuuuuuuuuuuuuusp"}
    output: false
  - name: "collision-100-53"
    input: {s1: "ttttsttttttt", s2: "qstssssssssss"}
    output: false
  - name: "collision-100-54"
    input: {s1: "bggcbgggjb", s2: "ncjcgbjjccc"}
    output: false
  - name: "collision-100-55"
    input: {s1: "sssssssrsssssstsssss", s2: "rrrrrrsrrrrrrrtrrtrrei"}
    output: false
  - name: "collision-100-56"
    input: {s1: "aaaeaaaaaaaaaaaaaaaaaaaaadaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", s2: "faaaafaaaaacaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaatc"}
    output: false
  - name: "collision-100-57"
    input: {s1: "vvvvvvvvvvvvvvvvvvvvvtvvvvvvvvvv", s2: "uuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuuy"}
    output: false
  - name: "collision-100-58"
    input: {s1: "dddddddddddddddddddddddddddddddd", s2: "szcccccccccccccccccecccccccccccccc"}
    output: false
  - name: "collision-100-59"
    input: {s1: "sjkrrksj", s2: "tpimtimp"}
    output: false
  - name: "collision-100-60"
    input: {s1: "bxpxibxb", s2: "ipxipbipg"}
    output: false
  - name: "collision-100-61"
    input: {s1: "ttttttttrttttttttttttttttttttttttttttt", s2: "ssssssssssssssssssssssssssssssssssssssy"}
    output: false
  - name: "collision-100-62"
    input: {s1: "sssssrssssss", s2: "mdrrrrrrrrrrrs"}
    output: false
  - name: "collision-100-63"
    input: {s1: "eeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeeee", s2: "fffffffffffdffffffffffffffffffffff"}
    output: false
  - name: "collision-100-64"
    input: {s1: "bbbbbbbcbbabbb", s2: "pwaaaacaacaaaaab"}
    output: false
  - name: "collision-100-65"
    input: {s1: "hhhhhhhhhhhhhhhghhhhhhhhhhhhhhhhhhhhhhhih", s2: "iiiiiiiihiigiiigiiiiiiiiiiiiiiiiiiiiiiiiicy"}
    output: false
  - name: "collision-100-66"
    input: {s1: "vvvvvvvvvvuv", s2: "uuuuuuuvuuuu"}
    output: false
  - name: "collision-100-67"
    input: {s1: "ccjcjc", s2: "bgbggg"}
    output: false
  - name: "collision-100-68"
    input: {s1: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaafaaaaaaaacaaaaaaaaaaaa", s2: "daeaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaadaaw"}
    output: false
  - name: "collision-100-69"
    input: {s1: "oooooooooooooqoooooooooooooooooo", s2: "ppppppppppppppppppppppppppppppppot"}
    output: false
  - name: "collision-100-70"
    input: {s1: "klllllllllll", s2: "ekkkklkkkkkkkqg"}
    output: false
  - name: "collision-100-71"
    input: {s1: "oghjghpgfoomhpqp", s2: "rqpfmgjmfqjjfhqom"}
    output: false
  - name: "collision-100-72"
    input: {s1: "bbbbbbbbbbcb", s2: "ccccccccbccc"}
    output: false
  - name: "collision-100-73"
    input: {s1: "mpfmjqohfmqjgjfq", s2: "oghpjopgfpqhomhgv"}
    output: false
  - name: "collision-100-74"
    input: {s1: "zvpqyxyqyoxppqxs", s2: "qzzzqosoxzvyspsvovxd"}
    output: false
  - name: "collision-100-75"
    input: {s1: "cjcjcc", s2: "gggbgb"}
    output: false
  - name: "collision-100-76"
    input: {s1: "fpmogmjfhmjfqqqj", s2: "ihjohoghopgmgpqpfo"}
    output: false
  - name: "collision-100-77"
    input: {s1: "uuuuuuuuuuwuuuuuuuuuuuuuwuuvuuuuuuu", s2: "huvvwvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvc"}
    output: false
  - name: "collision-100-78"
    input: {s1: "bbbbbbbbcbbbbbfbbbbbbbbbbbbebbbfbbbbbbbbbbbbbbbbbbbbbbbdbbbbbcbbbbbbbbb", s2: "cbbbbbebbbbbbbbbbbbbbcbbbbbfbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdebbbbbbbbbbxy"}
    output: false
  - name: "collision-100-79"
    input: {s1: "pyxnuurywyruonrn", s2: "ooppwunywxxxwpor"}
    output: false
  - name: "collision-100-80"
    input: {s1: "bbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbfbbebbbbfbbbbbdbbbbbbbbbbbb", s2: "fbbbbbbbbbbbbbebbfbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbbbbbbcbbbbbbbbbdbbbbbdb"}
    output: false
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 44075a55fae4e47180ebcc5f6eac4f2d}
    output: false
  - name: "at_the_end-10000-1"
    generate: {with: at_the_end, size: 10000, seed: 10000001, digest: 33b8e3ef3faeee25b3b94d13d0c1e25a}
    output: true
  - name: "largest-10000-1"
    generate: {with: largest, size: 10000, seed: 10000001, digest: f5415537aa9b2daa32c4d3a4d0380023}
    output: false
  - name: "largest-10000-2"
    generate: {with: largest, size: 10000, seed: 10000002, digest: 63690a502415541c3b8e1bb754f247bb}
    output: true
