# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {s: "a"}
    output: [1]
  - name: "every-6-2"
    input: {s: "b"}
    output: [1]
  - name: "every-6-3"
    input: {s: "c"}
    output: [1]
  - name: "every-6-4"
    input: {s: "aa"}
    output: [2]
  - name: "every-6-5"
    input: {s: "ab"}
    output: [1, 1]
  - name: "every-6-6"
    input: {s: "ac"}
    output: [1, 1]
  - name: "every-6-7"
    input: {s: "ba"}
    output: [1, 1]
  - name: "every-6-8"
    input: {s: "bb"}
    output: [2]
  - name: "every-6-9"
    input: {s: "bc"}
    output: [1, 1]
  - name: "every-6-10"
    input: {s: "ca"}
    output: [1, 1]
  - name: "every-6-11"
    input: {s: "cb"}
    output: [1, 1]
  - name: "every-6-12"
    input: {s: "cc"}
    output: [2]
  - name: "every-6-13"
    input: {s: "aaa"}
    output: [3]
  - name: "every-6-14"
    input: {s: "aab"}
    output: [2, 1]
  - name: "every-6-15"
    input: {s: "aac"}
    output: [2, 1]
  - name: "every-6-16"
    input: {s: "aba"}
    output: [3]
  - name: "every-6-17"
    input: {s: "abb"}
    output: [1, 2]
  - name: "every-6-18"
    input: {s: "abc"}
    output: [1, 1, 1]
  - name: "every-6-19"
    input: {s: "aca"}
    output: [3]
  - name: "every-6-20"
    input: {s: "acb"}
    output: [1, 1, 1]
  - name: "every-6-21"
    input: {s: "acc"}
    output: [1, 2]
  - name: "every-6-22"
    input: {s: "baa"}
    output: [1, 2]
  - name: "every-6-23"
    input: {s: "bab"}
    output: [3]
  - name: "every-6-24"
    input: {s: "bac"}
    output: [1, 1, 1]
  - name: "every-6-25"
    input: {s: "bba"}
    output: [2, 1]
  - name: "every-6-26"
    input: {s: "bbb"}
    output: [3]
  - name: "every-6-27"
    input: {s: "bbc"}
    output: [2, 1]
  - name: "every-6-28"
    input: {s: "bca"}
    output: [1, 1, 1]
  - name: "every-6-29"
    input: {s: "bcb"}
    output: [3]
  - name: "every-6-30"
    input: {s: "bcc"}
    output: [1, 2]
  - name: "every-6-31"
    input: {s: "caa"}
    output: [1, 2]
  - name: "every-6-32"
    input: {s: "cab"}
    output: [1, 1, 1]
  - name: "every-6-33"
    input: {s: "cac"}
    output: [3]
  - name: "every-6-34"
    input: {s: "cba"}
    output: [1, 1, 1]
  - name: "every-6-35"
    input: {s: "cbb"}
    output: [1, 2]
  - name: "every-6-36"
    input: {s: "cbc"}
    output: [3]
  - name: "every-6-37"
    input: {s: "cca"}
    output: [2, 1]
  - name: "every-6-38"
    input: {s: "ccb"}
    output: [2, 1]
  - name: "every-6-39"
    input: {s: "ccc"}
    output: [3]
  - name: "every-6-40"
    input: {s: "aaab"}
    output: [3, 1]
  - name: "every-6-41"
    input: {s: "aaac"}
    output: [3, 1]
  - name: "every-6-42"
    input: {s: "aaba"}
    output: [4]
  - name: "every-6-43"
    input: {s: "aabb"}
    output: [2, 2]
  - name: "every-6-44"
    input: {s: "aabc"}
    output: [2, 1, 1]
  - name: "every-6-45"
    input: {s: "aaca"}
    output: [4]
  - name: "every-6-46"
    input: {s: "aacb"}
    output: [2, 1, 1]
  - name: "every-6-47"
    input: {s: "aacc"}
    output: [2, 2]
  - name: "every-6-48"
    input: {s: "abaa"}
    output: [4]
  - name: "every-6-49"
    input: {s: "abab"}
    output: [4]
  - name: "every-6-50"
    input: {s: "abac"}
    output: [3, 1]
  - name: "every-6-51"
    input: {s: "abba"}
    output: [4]
  - name: "every-6-52"
    input: {s: "abbb"}
    output: [1, 3]
  - name: "every-6-53"
    input: {s: "abbc"}
    output: [1, 2, 1]
  - name: "every-6-54"
    input: {s: "abca"}
    output: [4]
  - name: "every-6-55"
    input: {s: "abcb"}
    output: [1, 3]
  - name: "every-6-56"
    input: {s: "abcc"}
    output: [1, 1, 2]
  - name: "every-6-57"
    input: {s: "acaa"}
    output: [4]
  - name: "every-6-58"
    input: {s: "acab"}
    output: [3, 1]
  - name: "every-6-59"
    input: {s: "acac"}
    output: [4]
  - name: "every-6-60"
    input: {s: "acba"}
    output: [4]
  - name: "every-6-61"
    input: {s: "acbb"}
    output: [1, 1, 2]
  - name: "every-6-62"
    input: {s: "acbc"}
    output: [1, 3]
  - name: "every-6-63"
    input: {s: "acca"}
    output: [4]
  - name: "every-6-64"
    input: {s: "accb"}
    output: [1, 2, 1]
  - name: "every-6-65"
    input: {s: "accc"}
    output: [1, 3]
  - name: "every-6-66"
    input: {s: "baaa"}
    output: [1, 3]
  - name: "every-6-67"
    input: {s: "baab"}
    output: [4]
  - name: "every-6-68"
    input: {s: "baac"}
    output: [1, 2, 1]
  - name: "every-6-69"
    input: {s: "baba"}
    output: [4]
  - name: "every-6-70"
    input: {s: "babb"}
    output: [4]
  - name: "every-6-71"
    input: {s: "babc"}
    output: [3, 1]
  - name: "every-6-72"
    input: {s: "baca"}
    output: [1, 3]
  - name: "every-6-73"
    input: {s: "bacb"}
    output: [4]
  - name: "every-6-74"
    input: {s: "bacc"}
    output: [1, 1, 2]
  - name: "every-6-75"
    input: {s: "bbaa"}
    output: [2, 2]
  - name: "every-6-76"
    input: {s: "bbab"}
    output: [4]
  - name: "every-6-77"
    input: {s: "bbac"}
    output: [2, 1, 1]
  - name: "every-6-78"
    input: {s: "bbba"}
    output: [3, 1]
  - name: "every-6-79"
    input: {s: "bbbb"}
    output: [4]
  - name: "every-6-80"
    input: {s: "bbbc"}
    output: [3, 1]
  - name: "dense-9-1"
    input: {s: "aaabc"}
    output: [3, 1, 1]
  - name: "dense-9-2"
    input: {s: "amma"}
    output: [4]
  - name: "dense-9-3"
    input: {s: "oqrsvwwz"}
    output: [1, 1, 1, 1, 1, 2, 1]
  - name: "dense-9-4"
    input: {s: "fiqu"}
    output: [1, 1, 1, 1]
  - name: "dense-9-5"
    input: {s: "wp"}
    output: [1, 1]
  - name: "dense-9-6"
    input: {s: "osntwqp"}
    output: [1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-7"
    input: {s: "aabbbbccc"}
    output: [2, 4, 3]
  - name: "dense-9-8"
    input: {s: "vwwnnj"}
    output: [1, 2, 2, 1]
  - name: "dense-9-9"
    input: {s: "bbbbbbbbb"}
    output: [9]
  - name: "dense-9-10"
    input: {s: "bbabqqab"}
    output: [8]
  - name: "dense-9-11"
    input: {s: "irbn"}
    output: [1, 1, 1, 1]
  - name: "dense-9-12"
    input: {s: "vbbabbvvv"}
    output: [9]
  - name: "dense-9-13"
    input: {s: "aaee"}
    output: [2, 2]
  - name: "dense-9-14"
    input: {s: "y"}
    output: [1]
  - name: "dense-9-15"
    input: {s: "bbbbbbba"}
    output: [7, 1]
  - name: "dense-9-16"
    input: {s: "aavvv"}
    output: [2, 3]
  - name: "dense-9-17"
    input: {s: "aaaaaad"}
    output: [6, 1]
  - name: "dense-9-18"
    input: {s: "nnnnnnnnv"}
    output: [8, 1]
  - name: "dense-9-19"
    input: {s: "cbaabc"}
    output: [6]
  - name: "dense-9-20"
    input: {s: "hibdfcg"}
    output: [1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-21"
    input: {s: "ffffaaa"}
    output: [4, 3]
  - name: "dense-9-22"
    input: {s: "bsbbsbbsa"}
    output: [8, 1]
  - name: "dense-9-23"
    input: {s: "ccbaabcbb"}
    output: [9]
  - name: "dense-9-24"
    input: {s: "dci"}
    output: [1, 1, 1]
  - name: "dense-9-25"
    input: {s: "mmmma"}
    output: [4, 1]
  - name: "dense-9-26"
    input: {s: "aabmaabcc"}
    output: [7, 2]
  - name: "dense-9-27"
    input: {s: "vmz"}
    output: [1, 1, 1]
  - name: "dense-9-28"
    input: {s: "bjahajabo"}
    output: [8, 1]
  - name: "dense-9-29"
    input: {s: "adckfgje"}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-30"
    input: {s: "yxqfhuriy"}
    output: [9]
  - name: "dense-9-31"
    input: {s: "eqbd"}
    output: [1, 1, 1, 1]
  - name: "dense-9-32"
    input: {s: "btitnt"}
    output: [1, 5]
  - name: "dense-9-33"
    input: {s: "baababb"}
    output: [7]
  - name: "dense-9-34"
    input: {s: "habgdf"}
    output: [1, 1, 1, 1, 1, 1]
  - name: "dense-9-35"
    input: {s: "ebacecfb"}
    output: [8]
  - name: "dense-9-36"
    input: {s: "aijlnort"}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-37"
    input: {s: "abbbbcc"}
    output: [1, 4, 2]
  - name: "dense-9-38"
    input: {s: "fecccbaaa"}
    output: [1, 1, 3, 1, 3]
  - name: "dense-9-39"
    input: {s: "bbbbbbb"}
    output: [7]
  - name: "dense-9-40"
    input: {s: "babaabba"}
    output: [8]
  - name: "dense-9-41"
    input: {s: "efghijkl"}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-42"
    input: {s: "abcd"}
    output: [1, 1, 1, 1]
  - name: "dense-9-43"
    input: {s: "bbbja"}
    output: [3, 1, 1]
  - name: "dense-9-44"
    input: {s: "aaaaaaa"}
    output: [7]
  - name: "dense-9-45"
    input: {s: "abcdefghi"}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-46"
    input: {s: "gyzqd"}
    output: [1, 1, 1, 1, 1]
  - name: "dense-9-47"
    input: {s: "ahpasy"}
    output: [4, 1, 1]
  - name: "dense-9-48"
    input: {s: "nopqr"}
    output: [1, 1, 1, 1, 1]
  - name: "dense-9-49"
    input: {s: "abbab"}
    output: [5]
  - name: "dense-9-50"
    input: {s: "dcekjiba"}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-51"
    input: {s: "wuxzvtys"}
    output: [1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-52"
    input: {s: "ysrolia"}
    output: [1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-53"
    input: {s: "ubububu"}
    output: [7]
  - name: "dense-9-54"
    input: {s: "eaedfdcdd"}
    output: [3, 6]
  - name: "dense-9-55"
    input: {s: "wuxyt"}
    output: [1, 1, 1, 1, 1]
  - name: "dense-9-56"
    input: {s: "dafdde"}
    output: [5, 1]
  - name: "dense-9-57"
    input: {s: "aaaaa"}
    output: [5]
  - name: "dense-9-58"
    input: {s: "sacssbz"}
    output: [5, 1, 1]
  - name: "dense-9-59"
    input: {s: "aaabbaaa"}
    output: [8]
  - name: "dense-9-60"
    input: {s: "abcbabbca"}
    output: [9]
  - name: "dense-9-61"
    input: {s: "abrrr"}
    output: [1, 1, 3]
  - name: "dense-9-62"
    input: {s: "aaaaaaaa"}
    output: [8]
  - name: "dense-9-63"
    input: {s: "acegtuu"}
    output: [1, 1, 1, 1, 1, 2]
  - name: "dense-9-64"
    input: {s: "baababbaa"}
    output: [9]
  - name: "dense-9-65"
    input: {s: "stvu"}
    output: [1, 1, 1, 1]
  - name: "dense-9-66"
    input: {s: "clfvxosgu"}
    output: [1, 1, 1, 1, 1, 1, 1, 1, 1]
  - name: "dense-9-67"
    input: {s: "iiii"}
    output: [4]
  - name: "dense-9-68"
    input: {s: "bbbabbbbb"}
    output: [9]
  - name: "dense-9-69"
    input: {s: "lqmqk"}
    output: [1, 3, 1]
  - name: "dense-9-70"
    input: {s: "qqzqz"}
    output: [5]
  - name: "edges-7-1"
    input: {s: "hijqwx"}
    output: [1, 1, 1, 1, 1, 1]
  - name: "edges-7-2"
    input: {s: "xxxxxxx"}
    output: [7]
  - name: "edges-7-3"
    input: {s: "bzazaa"}
    output: [1, 5]
  - name: "edges-7-4"
    input: {s: "axyyzz"}
    output: [1, 1, 2, 2]
  - name: "edges-7-5"
    input: {s: "vqs"}
    output: [1, 1, 1]
  - name: "edges-7-6"
    input: {s: "hhhgaaa"}
    output: [3, 1, 3]
  - name: "edges-7-7"
    input: {s: "v"}
    output: [1]
  - name: "edges-7-8"
    input: {s: "lihknm"}
    output: [1, 1, 1, 1, 1, 1]
  - name: "edges-7-9"
    input: {s: "yzy"}
    output: [3]
  - name: "edges-7-10"
    input: {s: "qsgf"}
    output: [1, 1, 1, 1]
  - name: "edges-7-11"
    input: {s: "fced"}
    output: [1, 1, 1, 1]
  - name: "edges-7-12"
    input: {s: "kklll"}
    output: [2, 3]
  - name: "edges-7-13"
    input: {s: "jjjjj"}
    output: [5]
  - name: "edges-7-14"
    input: {s: "zaazzaz"}
    output: [7]
  - name: "edges-7-15"
    input: {s: "opqrs"}
    output: [1, 1, 1, 1, 1]
  - name: "edges-7-16"
    input: {s: "znmaao"}
    output: [1, 1, 1, 2, 1]
  - name: "edges-7-17"
    input: {s: "kjlzakj"}
    output: [7]
  - name: "edges-7-18"
    input: {s: "aussa"}
    output: [5]
  - name: "edges-7-19"
    input: {s: "d"}
    output: [1]
  - name: "edges-7-20"
    input: {s: "wzavx"}
    output: [1, 1, 1, 1, 1]
  - name: "edges-7-21"
    input: {s: "jjjzjjj"}
    output: [7]
  - name: "edges-7-22"
    input: {s: "na"}
    output: [1, 1]
  - name: "edges-7-23"
    input: {s: "bdcgf"}
    output: [1, 1, 1, 1, 1]
  - name: "edges-7-24"
    input: {s: "kmn"}
    output: [1, 1, 1]
  - name: "edges-7-25"
    input: {s: "hcam"}
    output: [1, 1, 1, 1]
  - name: "edges-7-26"
    input: {s: "abbabaa"}
    output: [7]
  - name: "edges-7-27"
    input: {s: "aijakza"}
    output: [7]
  - name: "edges-7-28"
    input: {s: "xpfuwj"}
    output: [1, 1, 1, 1, 1, 1]
  - name: "edges-7-29"
    input: {s: "zfmmfz"}
    output: [6]
  - name: "edges-7-30"
    input: {s: "ahzji"}
    output: [1, 1, 1, 1, 1]
  - name: "drifting-12-1"
    input: {s: "bppnooq"}
    output: [1, 2, 1, 2, 1]
  - name: "drifting-12-2"
    input: {s: "pffdvubb"}
    output: [1, 2, 1, 1, 1, 2]
  - name: "drifting-12-3"
    input: {s: "rrdsng"}
    output: [2, 1, 1, 1, 1]
  - name: "drifting-12-4"
    input: {s: "qmrryyy"}
    output: [1, 1, 2, 3]
  - name: "drifting-12-5"
    input: {s: "lxxhhcjii"}
    output: [1, 2, 2, 1, 1, 2]
  - name: "drifting-12-6"
    input: {s: "cmpmcnjj"}
    output: [5, 1, 2]
  - name: "drifting-12-7"
    input: {s: "jjulmummutt"}
    output: [2, 7, 2]
  - name: "drifting-12-8"
    input: {s: "iyiaaa"}
    output: [3, 3]
  - name: "drifting-12-9"
    input: {s: "zwzzwzzsaas"}
    output: [7, 4]
  - name: "drifting-12-10"
    input: {s: "wdokok"}
    output: [1, 1, 4]
  - name: "drifting-12-11"
    input: {s: "wwgliifzfzb"}
    output: [2, 1, 1, 2, 4, 1]
  - name: "drifting-12-12"
    input: {s: "fceuvkuukyzz"}
    output: [1, 1, 1, 6, 1, 2]
  - name: "drifting-12-13"
    input: {s: "hheshjezz"}
    output: [7, 2]
  - name: "drifting-12-14"
    input: {s: "xoddxf"}
    output: [5, 1]
  - name: "drifting-12-15"
    input: {s: "wprehh"}
    output: [1, 1, 1, 1, 2]
  - name: "drifting-12-16"
    input: {s: "pxxxiij"}
    output: [1, 3, 2, 1]
  - name: "drifting-12-17"
    input: {s: "jktyyiwiwh"}
    output: [1, 1, 1, 2, 4, 1]
  - name: "drifting-12-18"
    input: {s: "lnnxfxmaav"}
    output: [1, 2, 3, 1, 2, 1]
  - name: "drifting-12-19"
    input: {s: "kyocoolzxxx"}
    output: [1, 1, 4, 1, 1, 3]
  - name: "drifting-12-20"
    input: {s: "jrccrrrpxxnw"}
    output: [1, 6, 1, 2, 1, 1]
  - name: "drifting-12-21"
    input: {s: "cmjjjmc"}
    output: [7]
  - name: "drifting-12-22"
    input: {s: "eengnnm"}
    output: [2, 4, 1]
  - name: "drifting-12-23"
    input: {s: "rwppnfnnn"}
    output: [1, 1, 2, 5]
  - name: "drifting-12-24"
    input: {s: "uhvwnn"}
    output: [1, 1, 1, 1, 2]
  - name: "drifting-12-25"
    input: {s: "bsfmzm"}
    output: [1, 1, 1, 3]
  - name: "drifting-12-26"
    input: {s: "mmppgltjnb"}
    output: [2, 2, 1, 1, 1, 1, 1, 1]
  - name: "drifting-12-27"
    input: {s: "yiyieieeyii"}
    output: [11]
  - name: "drifting-12-28"
    input: {s: "hvzffo"}
    output: [1, 1, 1, 2, 1]
  - name: "drifting-12-29"
    input: {s: "qyyialr"}
    output: [1, 2, 1, 1, 1, 1]
  - name: "drifting-12-30"
    input: {s: "xtjzgz"}
    output: [1, 1, 1, 3]
  - name: "drifting-12-31"
    input: {s: "qcrrytrtsba"}
    output: [1, 1, 6, 1, 1, 1]
  - name: "drifting-12-32"
    input: {s: "lukukueekku"}
    output: [1, 10]
  - name: "drifting-12-33"
    input: {s: "jfsvwokookpp"}
    output: [1, 1, 1, 1, 1, 5, 2]
  - name: "drifting-12-34"
    input: {s: "wtttdjllln"}
    output: [1, 3, 1, 1, 3, 1]
  - name: "drifting-12-35"
    input: {s: "aqrkqpp"}
    output: [1, 4, 2]
  - name: "drifting-12-36"
    input: {s: "hpyyyqiiykk"}
    output: [1, 1, 7, 2]
  - name: "drifting-12-37"
    input: {s: "bcbccgcgvn"}
    output: [8, 1, 1]
  - name: "drifting-12-38"
    input: {s: "vvxxxnnkxnk"}
    output: [2, 9]
  - name: "drifting-12-39"
    input: {s: "kmzzrt"}
    output: [1, 1, 2, 1, 1]
  - name: "drifting-12-40"
    input: {s: "khfqll"}
    output: [1, 1, 1, 1, 2]
  - name: "drifting-12-41"
    input: {s: "kkxhxss"}
    output: [2, 3, 2]
  - name: "drifting-12-42"
    input: {s: "ffeeedffd"}
    output: [9]
  - name: "drifting-12-43"
    input: {s: "uatfeff"}
    output: [1, 1, 1, 4]
  - name: "drifting-12-44"
    input: {s: "nvvnpyeeeyy"}
    output: [4, 1, 6]
  - name: "drifting-12-45"
    input: {s: "bbseebaz"}
    output: [6, 1, 1]
  - name: "drifting-12-46"
    input: {s: "bbykydd"}
    output: [2, 3, 2]
  - name: "drifting-12-47"
    input: {s: "idiooso"}
    output: [3, 4]
  - name: "drifting-12-48"
    input: {s: "kymcxxggpnw"}
    output: [1, 1, 1, 1, 2, 2, 1, 1, 1]
  - name: "drifting-12-49"
    input: {s: "waazyzr"}
    output: [1, 2, 3, 1]
  - name: "drifting-12-50"
    input: {s: "vogagxxx"}
    output: [1, 1, 3, 3]
  - name: "drifting-12-51"
    input: {s: "sqqolqqimmmt"}
    output: [1, 6, 1, 3, 1]
  - name: "drifting-12-52"
    input: {s: "hdldhh"}
    output: [6]
  - name: "drifting-12-53"
    input: {s: "oouocjgcctrr"}
    output: [4, 5, 1, 2]
  - name: "drifting-12-54"
    input: {s: "ggxgvvpkp"}
    output: [4, 2, 3]
  - name: "drifting-12-55"
    input: {s: "vaafnuseeo"}
    output: [1, 2, 1, 1, 1, 1, 2, 1]
  - name: "drifting-12-56"
    input: {s: "kzpwpwhhbhg"}
    output: [1, 1, 4, 4, 1]
  - name: "drifting-12-57"
    input: {s: "vvvzzelcll"}
    output: [3, 2, 1, 4]
  - name: "drifting-12-58"
    input: {s: "fwjcrqeqd"}
    output: [1, 1, 1, 1, 1, 3, 1]
  - name: "drifting-12-59"
    input: {s: "bobeoookkdvv"}
    output: [7, 2, 1, 2]
  - name: "drifting-12-60"
    input: {s: "ssjssszkhk"}
    output: [6, 1, 3]
  - name: "drifting-12-61"
    input: {s: "ddddium"}
    output: [4, 1, 1, 1]
  - name: "drifting-12-62"
    input: {s: "aiciiekjryu"}
    output: [1, 4, 1, 1, 1, 1, 1, 1]
  - name: "drifting-12-63"
    input: {s: "aczeazeztejj"}
    output: [10, 2]
  - name: "drifting-12-64"
    input: {s: "wwxeqrq"}
    output: [2, 1, 1, 3]
  - name: "drifting-12-65"
    input: {s: "rroomldibb"}
    output: [2, 2, 1, 1, 1, 1, 2]
  - name: "drifting-12-66"
    input: {s: "sgaluapuvx"}
    output: [1, 1, 6, 1, 1]
  - name: "drifting-12-67"
    input: {s: "byxyxxxyyyy"}
    output: [1, 10]
  - name: "drifting-12-68"
    input: {s: "ippjrgdrrdg"}
    output: [1, 2, 1, 7]
  - name: "drifting-12-69"
    input: {s: "wjqvfknksgic"}
    output: [1, 1, 1, 1, 1, 3, 1, 1, 1, 1]
  - name: "drifting-12-70"
    input: {s: "kaabawpgsns"}
    output: [1, 4, 1, 1, 1, 3]
  - name: "drifting-12-71"
    input: {s: "ookovggzyxjt"}
    output: [4, 1, 2, 1, 1, 1, 1, 1]
  - name: "drifting-12-72"
    input: {s: "ktgtgnnccc"}
    output: [1, 4, 2, 3]
  - name: "drifting-12-73"
    input: {s: "ordozdv"}
    output: [6, 1]
  - name: "drifting-12-74"
    input: {s: "xmqqmmxxsdd"}
    output: [8, 1, 2]
  - name: "drifting-12-75"
    input: {s: "geeckp"}
    output: [1, 2, 1, 1, 1]
  - name: "drifting-12-76"
    input: {s: "fvqylqylyy"}
    output: [1, 1, 8]
  - name: "drifting-12-77"
    input: {s: "jkqsiemicm"}
    output: [1, 1, 1, 1, 6]
  - name: "drifting-12-78"
    input: {s: "ngnngepiiiil"}
    output: [5, 1, 1, 4, 1]
  - name: "drifting-12-79"
    input: {s: "ozohyvveqaxx"}
    output: [3, 1, 1, 2, 1, 1, 1, 2]
  - name: "drifting-12-80"
    input: {s: "jdeeoy"}
    output: [1, 1, 2, 1, 1]
  - name: "drifting-12-81"
    input: {s: "qqtyyyh"}
    output: [2, 1, 3, 1]
  - name: "drifting-12-82"
    input: {s: "bababmaf"}
    output: [7, 1]
  - name: "drifting-12-83"
    input: {s: "mmimsi"}
    output: [6]
  - name: "drifting-12-84"
    input: {s: "zffeuue"}
    output: [1, 2, 4]
  - name: "drifting-12-85"
    input: {s: "wwiixsntnncp"}
    output: [2, 2, 1, 1, 4, 1, 1]
  - name: "drifting-12-86"
    input: {s: "wwwbbbrwgzeq"}
    output: [8, 1, 1, 1, 1]
  - name: "drifting-12-87"
    input: {s: "qaunnxnsswwn"}
    output: [1, 1, 1, 9]
  - name: "drifting-12-88"
    input: {s: "jjjuxdedd"}
    output: [3, 1, 1, 4]
  - name: "drifting-12-89"
    input: {s: "vfiibbbba"}
    output: [1, 1, 2, 4, 1]
  - name: "drifting-12-90"
    input: {s: "mmppaahhhck"}
    output: [2, 2, 2, 3, 1, 1]
  - name: "drifting-50-1"
    input: {s: "ewreyeeebccchllhhccchddddhzksvfvfiiuifiip"}
    output: [8, 1, 17, 1, 1, 1, 11, 1]
  - name: "drifting-50-2"
    input: {s: "nnrxoxxtreeepppkkdddkeddkddmqzuuyuyyussywggbbgb"}
    output: [2, 7, 18, 1, 1, 1, 10, 1, 6]
  - name: "drifting-50-3"
    input: {s: "enzzzezaahkkvosoyppjjjcuurrrcxlldxxtltlldtlt"}
    output: [7, 2, 1, 2, 1, 3, 1, 2, 3, 7, 15]
  - name: "drifting-50-4"
    input: {s: "aaaqgggggmcppprppzpskudxtwxwwjjijlbbbbbhfffhhn"}
    output: [3, 1, 5, 1, 1, 8, 1, 1, 1, 1, 6, 4, 1, 5, 6, 1]
  - name: "drifting-50-5"
    input: {s: "butbubbuhegrrrydddvdywwoowwzozzocaacaccacj"}
    output: [8, 1, 1, 1, 3, 7, 11, 9, 1]
  - name: "drifting-50-6"
    input: {s: "ofoiofioiooffoffnnfqyyusymmrttpbrbbeaeaa"}
    output: [19, 1, 5, 2, 8, 5]
  - name: "drifting-50-7"
    input: {s: "iskikksisikksvpypppvvppgzecewwwjrtntt"}
    output: [13, 10, 1, 1, 3, 3, 1, 1, 4]
  - name: "drifting-50-8"
    input: {s: "onngnggnofaafaaaaamafymypysssqqpppsspqqss"}
    output: [9, 32]
  - name: "drifting-50-9"
    input: {s: "jvsnsnknnnnsnsnknkkssiuiiyyyydddmdylbzzwezzwzzee"}
    output: [1, 1, 19, 4, 10, 1, 1, 11]
  - name: "drifting-50-10"
    input: {s: "eeyypbxdodfvfivijwgkkklaattlhrhhrquurqqqruqqqruu"}
    output: [2, 2, 1, 1, 1, 3, 6, 1, 1, 1, 3, 6, 20]
  - name: "drifting-50-11"
    input: {s: "yypkllhklllxiqreeererddoeo"}
    output: [2, 1, 8, 1, 1, 1, 12]
  - name: "drifting-50-12"
    input: {s: "vbbbaabbezlnnyynjkjkhjjjhkhhh"}
    output: [1, 7, 1, 1, 1, 5, 13]
  - name: "drifting-50-13"
    input: {s: "kayyvppdvdpdpvbibbbcnhsjooojsoeoeqeq"}
    output: [1, 1, 2, 10, 5, 1, 1, 1, 14]
  - name: "drifting-50-14"
    input: {s: "ooitlppzsszqfmmnbekeraaakkak"}
    output: [2, 1, 1, 1, 2, 4, 1, 1, 2, 1, 1, 11]
  - name: "drifting-50-15"
    input: {s: "hhhhxooxgrsymlllmylylylyyppppppjpupuuuuukkdududkkd"}
    output: [4, 4, 1, 1, 1, 14, 25]
  - name: "drifting-50-16"
    input: {s: "oiicmbwwweturkkjjzjzsvsslaxxapqpgpqggpppqqgqgqp"}
    output: [1, 2, 1, 1, 1, 3, 1, 1, 1, 1, 2, 5, 4, 1, 4, 18]
  - name: "drifting-50-17"
    input: {s: "eeeummmvmvmvmmvrvrravhillqqktttbdffwwsszzwwsygo"}
    output: [3, 1, 17, 1, 1, 2, 2, 1, 3, 1, 1, 2, 9, 1, 1, 1]
  - name: "drifting-50-18"
    input: {s: "hbbkbdkbddbbsssstvtsvvaiaailjjyjj"}
    output: [1, 11, 10, 5, 1, 5]
  - name: "drifting-50-19"
    input: {s: "ajjxxxjjxjxxxnjnbgvvmpszreziqccqcqcqcuuuqc"}
    output: [1, 15, 1, 1, 2, 1, 1, 1, 4, 1, 14]
  - name: "drifting-50-20"
    input: {s: "wggwmmamwwwamavazhhtjtijjjttiklooffsyysrrrrsyysry"}
    output: [16, 1, 2, 10, 1, 1, 2, 2, 14]
  - name: "drifting-50-21"
    input: {s: "nrrnfhhhdiiiiddiidldlulclllgmaagpywjwwy"}
    output: [4, 1, 3, 19, 5, 1, 6]
  - name: "drifting-50-22"
    input: {s: "gttrrwwrroorwrrpocollllpllcplcppclpclqfqhyy"}
    output: [1, 2, 34, 3, 1, 2]
  - name: "drifting-50-23"
    input: {s: "gxssxsstxseneenevvnnnnevfkhqqdaczooooorp"}
    output: [1, 9, 14, 1, 1, 1, 2, 1, 1, 1, 1, 5, 1, 1]
  - name: "drifting-50-24"
    input: {s: "jzjjzjzzzjjzammnmomoomgbkbbkgkbgq"}
    output: [12, 1, 9, 10, 1]
  - name: "drifting-50-25"
    input: {s: "qqozzzmkmbkbkcbbbbbbcxxxwxwlwlljrrjjajyyddneuf"}
    output: [2, 1, 3, 15, 10, 7, 2, 2, 1, 1, 1, 1]
  - name: "drifting-50-26"
    input: {s: "dlllgbqococcoxnhhvaajveiippsspipssszs"}
    output: [1, 3, 1, 1, 1, 6, 1, 1, 2, 5, 1, 14]
  - name: "drifting-50-27"
    input: {s: "eesnhhhvgqqvqvgyqggyykpkckccllicczfzztzffzzzzxxuf"}
    output: [2, 1, 1, 3, 14, 12, 16]
  - name: "drifting-50-28"
    input: {s: "hgggnnnnhrrcjjrprpprbbbllueuue"}
    output: [9, 11, 3, 2, 5]
  - name: "drifting-50-29"
    input: {s: "fffcellqrzbjbbjrbjjrrrbrnjnnnun"}
    output: [3, 1, 1, 2, 1, 23]
  - name: "drifting-50-30"
    input: {s: "diiddinnnininznbnbznznnyzyzzkmkkmmxuuxkxtkkktkxtt"}
    output: [28, 21]
  - name: "drifting-50-31"
    input: {s: "seiirfazzovjhccckcqqqckqkbbqbkkbbbpggnppngnppppp"}
    output: [1, 1, 2, 1, 1, 1, 2, 1, 1, 1, 1, 21, 14]
  - name: "drifting-50-32"
    input: {s: "oevkzkznnztqtbbttqqacaiwwx"}
    output: [1, 1, 1, 7, 9, 3, 1, 2, 1]
  - name: "drifting-50-33"
    input: {s: "hmyvlydvddvndntntnrsssrnnr"}
    output: [1, 1, 24]
  - name: "drifting-50-34"
    input: {s: "knnntttqqnqcccwwcpvppipipiyyyyipiyfggdddddllddd"}
    output: [1, 10, 6, 17, 1, 2, 10]
  - name: "drifting-50-35"
    input: {s: "mtmmemqffffkcohawhhawwzvvsjsjjjjjjj"}
    output: [6, 1, 4, 1, 1, 1, 8, 1, 2, 10]
  - name: "drifting-50-36"
    input: {s: "ahhaeaxaxoxxxoxqfyfyyfyzdidziibbbcj"}
    output: [15, 1, 7, 7, 3, 1, 1]
  - name: "drifting-50-37"
    input: {s: "yyuuuuhwnqffrrfaidikskbsskecejeccecjejjccececj"}
    output: [2, 4, 1, 1, 1, 1, 5, 1, 3, 7, 20]
  - name: "drifting-50-38"
    input: {s: "lxxyxxxryllkcgcigotonnewses"}
    output: [11, 1, 5, 3, 2, 5]
  - name: "drifting-50-39"
    input: {s: "gajjeejecpnsvhhydhdhhdxxkbbzmtmffzzfqioi"}
    output: [1, 1, 6, 1, 1, 1, 1, 1, 9, 2, 1, 2, 9, 1, 3]
  - name: "drifting-50-40"
    input: {s: "cdcogibbppttppltlllppljnnynnjeesesefazx"}
    output: [3, 1, 1, 1, 2, 14, 7, 6, 1, 1, 1, 1]
  - name: "drifting-50-41"
    input: {s: "tnwbpipppbpbbbibibiislvvvfvmvfvmmmmmmmmvhueue"}
    output: [1, 1, 1, 17, 1, 1, 18, 1, 4]
  - name: "drifting-50-42"
    input: {s: "ddccncnpddpdnnllloppoppluoouote"}
    output: [29, 1, 1]
  - name: "drifting-50-43"
    input: {s: "aavvvakaaafkakakfkfaffxeeeeebhzzgzzhghzg"}
    output: [22, 1, 5, 1, 11]
  - name: "drifting-50-44"
    input: {s: "pttptkhththtthhkrsswssswss"}
    output: [16, 1, 9]
  - name: "drifting-50-45"
    input: {s: "kkkokokfoificcfnynznlbbtbjbxmxxmmem"}
    output: [15, 5, 1, 6, 8]
  - name: "drifting-50-46"
    input: {s: "mmmmruurumuunjkjvoobbqebbqbiwwwzzzziwdhh"}
    output: [12, 1, 3, 1, 2, 8, 10, 1, 2]
  - name: "drifting-50-47"
    input: {s: "patpmlllmxlfifsoiobobbvvegegegeddq"}
    output: [4, 7, 11, 2, 7, 2, 1]
  - name: "drifting-50-48"
    input: {s: "eefeqccfqqcfcffqgigmmiivssss"}
    output: [16, 7, 1, 4]
  - name: "drifting-50-49"
    input: {s: "iblliipmmlllmlqqqeeeerxfjffj"}
    output: [14, 3, 4, 1, 1, 5]
  - name: "drifting-50-50"
    input: {s: "pyyxypohdjfficcccaaacgngannaqqqsbse"}
    output: [6, 1, 1, 1, 1, 2, 1, 15, 3, 3, 1]
  - name: "largest-500-1"
    input: {s: "ociyeilkwvhotdcjulhvdyulrlqpjvmjhpsqvvxbtrmwesepozupaanenvruojgtzjxeiaqybtrkbohlclxpkscyijoxhahllpymoqxwzxbparrpjkutcvacdibbqikiyqjuftwiktzvsclzllvdpricpgvsyrnrodetqxkzvwqeixsxgopgtwjooxfsacjrlgsdijnadszkbwtjxfrdxladgzqgwnilvrkddplmnnwoanmndffbxfuvgckcvkmxwpegbtbvvrpzhrdyhlpsidzfjlsqbhyzkktaaktyvoofacclhuftfkpephokhinubponfvsskoxkoyhkfezwkooebhyifdyavyzobfcycqxhywzpzovdepwsyntdhykatmsnlvntcbbypzfzibyattleldpibcwtiyuvopqcjqgixdiqnhapmvqjonvxwhtozmjmspyytbkeexpimhfkdpwfqsnyydhdmeijkxsetcgrtdpwpjjr"}
    output: [500]
  - name: "largest-500-2"
    input: {s: "zzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz"}
    output: [500]
  - name: "largest-500-3"
    input: {s: "aaaaaaaaaaaaaaaaabbbbbbbbbbbbbbbbccccccccccccccccccddddddddddddddddddddeeeeeeeeeeeeeeeffffffffffffffffffggggggggggggggggggggggghhhhhhhhhhhhhhhhiiiiiiiiiiiiiiiiiiiiiiijjjjjjjjjjjjjjjjjjjjjjkkkkkkkkkkkkkkkklllllllllllllllllllllmmmmmmmmmmmmmnnnnnnnnnnnnnnnnnnnnnnoooooooooooooooooooppppppppppppppppppppppqqqqqqqqqqqqqqqqqqqqqrrrrrrrrrrrrrrrrrrrrsssssssssssssssssssssssssttttttttttttttttttttttuuuuuuuuuuuuuuuuuuuuuuuvvvvvvvvvvvvvvvvwwwwwwwwwwwwwwwwxxxxxxxxxxxxxxxxxxxyyyyyyyyyyyyyyyzzzzzzzzzzzzzzzzzzzzzz"}
    output: [17, 16, 18, 20, 15, 18, 23, 16, 23, 22, 16, 21, 13, 22, 19, 22, 21, 20, 25, 22, 23, 16, 16, 19, 15, 22]
  - name: "drifting-500-1"
    input: {s: "ooeoooejeeeoeojjeeoeojjeeoooooeeoejooooekkiyikkkkyyiykiyiiymipiippmippppippmipmppipiimipmpmiimipimmpimmmmmmiiipiimpmippppppmpiphmhphmhhpmmmmmpppmpmpmhphpmmhppmhmhhhmmmhhhhhmhhhmphhppmmpxppxppppxxxhphpphphxhhxphafffaxaaxxfaafxaxaffxfaaafaxxxxfxxxaffffffaaffaffafxfffaxfafaffaftfaftafatafatttffaaaffattftfaaffatftfftfffafatftfqqlqwlwwwwwwlqwqwlwwqwllqwwlllqlwllqwwqwlglglglqgccqcccccsvcssvvcvccccsssvvvccvcsssssscccvvcsvv"}
    output: [40, 284, 95]
  - name: "drifting-500-2"
    input: {s: "omomogoooomggmoogmmmgggmgoogomgmgggmgogggggmgmgggmgmggmmgooogmgmgmmmmgomgoggomggmmgqqwqwwwqwqgwwqqwgwqqwwwqqgwgwwqqwqwggwgqgqqqqqqwqwqgwwwgqwwggwqwwggqwwwwgwgqgwggqwwgwwwwwgqwqggwqqwwwqwqgqwqqwdwdqqddwqqdwqqqqqqeeieielileeeleeiiielilvvvcccaaaacaacscassssccascasaaaacccsscscacacasscsssacaasscaaaascssascssascssaacsaccaassascsaasaacaaascssssccsaccacsssasssccsassssccsscasccscssssssscsaacccaasssasscccsscbckkkfjkfjjjfjjfkj"}
    output: [211, 22, 3, 167, 16]
