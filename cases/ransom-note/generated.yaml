# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {ransomNote: "a", magazine: "a"}
    output: true
  - name: "every-3-2"
    input: {ransomNote: "a", magazine: "b"}
    output: false
  - name: "every-3-3"
    input: {ransomNote: "b", magazine: "a"}
    output: false
  - name: "every-3-4"
    input: {ransomNote: "b", magazine: "b"}
    output: true
  - name: "every-3-5"
    input: {ransomNote: "a", magazine: "c"}
    output: false
  - name: "every-3-6"
    input: {ransomNote: "b", magazine: "c"}
    output: false
  - name: "every-3-7"
    input: {ransomNote: "c", magazine: "a"}
    output: false
  - name: "every-3-8"
    input: {ransomNote: "c", magazine: "b"}
    output: false
  - name: "every-3-9"
    input: {ransomNote: "c", magazine: "c"}
    output: true
  - name: "every-3-10"
    input: {ransomNote: "a", magazine: "aa"}
    output: true
  - name: "every-3-11"
    input: {ransomNote: "a", magazine: "ab"}
    output: true
  - name: "every-3-12"
    input: {ransomNote: "a", magazine: "ac"}
    output: true
  - name: "every-3-13"
    input: {ransomNote: "a", magazine: "ba"}
    output: true
  - name: "every-3-14"
    input: {ransomNote: "a", magazine: "bb"}
    output: false
  - name: "every-3-15"
    input: {ransomNote: "a", magazine: "bc"}
    output: false
  - name: "every-3-16"
    input: {ransomNote: "a", magazine: "ca"}
    output: true
  - name: "every-3-17"
    input: {ransomNote: "a", magazine: "cb"}
    output: false
  - name: "every-3-18"
    input: {ransomNote: "a", magazine: "cc"}
    output: false
  - name: "every-3-19"
    input: {ransomNote: "b", magazine: "aa"}
    output: false
  - name: "every-3-20"
    input: {ransomNote: "b", magazine: "ab"}
    output: true
  - name: "every-3-21"
    input: {ransomNote: "b", magazine: "ac"}
    output: false
  - name: "every-3-22"
    input: {ransomNote: "b", magazine: "ba"}
    output: true
  - name: "every-3-23"
    input: {ransomNote: "b", magazine: "bb"}
    output: true
  - name: "every-3-24"
    input: {ransomNote: "b", magazine: "bc"}
    output: true
  - name: "every-3-25"
    input: {ransomNote: "b", magazine: "ca"}
    output: false
  - name: "every-3-26"
    input: {ransomNote: "b", magazine: "cb"}
    output: true
  - name: "every-3-27"
    input: {ransomNote: "b", magazine: "cc"}
    output: false
  - name: "every-3-28"
    input: {ransomNote: "c", magazine: "aa"}
    output: false
  - name: "every-3-29"
    input: {ransomNote: "c", magazine: "ab"}
    output: false
  - name: "every-3-30"
    input: {ransomNote: "c", magazine: "ac"}
    output: true
  - name: "every-3-31"
    input: {ransomNote: "c", magazine: "ba"}
    output: false
  - name: "every-3-32"
    input: {ransomNote: "c", magazine: "bb"}
    output: false
  - name: "every-3-33"
    input: {ransomNote: "c", magazine: "bc"}
    output: true
  - name: "every-3-34"
    input: {ransomNote: "c", magazine: "ca"}
    output: true
  - name: "every-3-35"
    input: {ransomNote: "c", magazine: "cb"}
    output: true
  - name: "every-3-36"
    input: {ransomNote: "c", magazine: "cc"}
    output: true
  - name: "every-3-37"
    input: {ransomNote: "aa", magazine: "a"}
    output: false
  - name: "every-3-38"
    input: {ransomNote: "aa", magazine: "b"}
    output: false
  - name: "every-3-39"
    input: {ransomNote: "aa", magazine: "c"}
    output: false
  - name: "every-3-40"
    input: {ransomNote: "ab", magazine: "a"}
    output: false
  - name: "every-3-41"
    input: {ransomNote: "ab", magazine: "b"}
    output: false
  - name: "every-3-42"
    input: {ransomNote: "ab", magazine: "c"}
    output: false
  - name: "every-3-43"
    input: {ransomNote: "ac", magazine: "a"}
    output: false
  - name: "every-3-44"
    input: {ransomNote: "ac", magazine: "b"}
    output: false
  - name: "every-3-45"
    input: {ransomNote: "ac", magazine: "c"}
    output: false
  - name: "every-3-46"
    input: {ransomNote: "ba", magazine: "a"}
    output: false
  - name: "every-3-47"
    input: {ransomNote: "ba", magazine: "b"}
    output: false
  - name: "every-3-48"
    input: {ransomNote: "ba", magazine: "c"}
    output: false
  - name: "every-3-49"
    input: {ransomNote: "bb", magazine: "a"}
    output: false
  - name: "every-3-50"
    input: {ransomNote: "bb", magazine: "c"}
    output: false
  - name: "every-3-51"
    input: {ransomNote: "bc", magazine: "a"}
    output: false
  - name: "every-3-52"
    input: {ransomNote: "bc", magazine: "b"}
    output: false
  - name: "every-3-53"
    input: {ransomNote: "bc", magazine: "c"}
    output: false
  - name: "every-3-54"
    input: {ransomNote: "ca", magazine: "a"}
    output: false
  - name: "every-3-55"
    input: {ransomNote: "ca", magazine: "b"}
    output: false
  - name: "every-3-56"
    input: {ransomNote: "ca", magazine: "c"}
    output: false
  - name: "every-3-57"
    input: {ransomNote: "cb", magazine: "a"}
    output: false
  - name: "every-3-58"
    input: {ransomNote: "cb", magazine: "b"}
    output: false
  - name: "every-3-59"
    input: {ransomNote: "cb", magazine: "c"}
    output: false
  - name: "every-3-60"
    input: {ransomNote: "cc", magazine: "a"}
    output: false
  - name: "every-3-61"
    input: {ransomNote: "cc", magazine: "b"}
    output: false
  - name: "every-3-62"
    input: {ransomNote: "cc", magazine: "c"}
    output: false
  - name: "every-3-63"
    input: {ransomNote: "aa", magazine: "aa"}
    output: true
  - name: "every-3-64"
    input: {ransomNote: "aa", magazine: "ab"}
    output: false
  - name: "every-3-65"
    input: {ransomNote: "aa", magazine: "ac"}
    output: false
  - name: "every-3-66"
    input: {ransomNote: "aa", magazine: "ba"}
    output: false
  - name: "every-3-67"
    input: {ransomNote: "aa", magazine: "bb"}
    output: false
  - name: "every-3-68"
    input: {ransomNote: "aa", magazine: "bc"}
    output: false
  - name: "every-3-69"
    input: {ransomNote: "aa", magazine: "ca"}
    output: false
  - name: "every-3-70"
    input: {ransomNote: "aa", magazine: "cb"}
    output: false
  - name: "every-3-71"
    input: {ransomNote: "aa", magazine: "cc"}
    output: false
  - name: "every-3-72"
    input: {ransomNote: "ab", magazine: "aa"}
    output: false
  - name: "every-3-73"
    input: {ransomNote: "ab", magazine: "ab"}
    output: true
  - name: "every-3-74"
    input: {ransomNote: "ab", magazine: "ac"}
    output: false
  - name: "every-3-75"
    input: {ransomNote: "ab", magazine: "ba"}
    output: true
  - name: "every-3-76"
    input: {ransomNote: "ab", magazine: "bb"}
    output: false
  - name: "every-3-77"
    input: {ransomNote: "ab", magazine: "bc"}
    output: false
  - name: "every-3-78"
    input: {ransomNote: "ab", magazine: "ca"}
    output: false
  - name: "every-3-79"
    input: {ransomNote: "ab", magazine: "cb"}
    output: false
  - name: "every-3-80"
    input: {ransomNote: "ab", magazine: "cc"}
    output: false
  - name: "dense-8-1"
    input: {ransomNote: "hcvz", magazine: "twvx"}
    output: false
  - name: "dense-8-2"
    input: {ransomNote: "aadb", magazine: "aabbiipz"}
    output: false
  - name: "dense-8-3"
    input: {ransomNote: "abeefae", magazine: "ae"}
    output: false
  - name: "dense-8-4"
    input: {ransomNote: "awbzz", magazine: "ahaahaah"}
    output: false
  - name: "dense-8-5"
    input: {ransomNote: "dccadb", magazine: "fdfaff"}
    output: false
  - name: "dense-8-6"
    input: {ransomNote: "jvbbvj", magazine: "ovvbbvjj"}
    output: true
  - name: "dense-8-7"
    input: {ransomNote: "yy", magazine: "yy"}
    output: true
  - name: "dense-8-8"
    input: {ransomNote: "utaabn", magazine: "ahddwibi"}
    output: false
  - name: "dense-8-9"
    input: {ransomNote: "dbaddb", magazine: "cccccccb"}
    output: false
  - name: "dense-8-10"
    input: {ransomNote: "aabff", magazine: "abbblfll"}
    output: false
  - name: "dense-8-11"
    input: {ransomNote: "wowo", magazine: "xnwo"}
    output: false
  - name: "dense-8-12"
    input: {ransomNote: "zzzbaa", magazine: "ebbeab"}
    output: false
  - name: "dense-8-13"
    input: {ransomNote: "bddcadcd", magazine: "bcd"}
    output: false
  - name: "dense-8-14"
    input: {ransomNote: "abcdefgh", magazine: "abcdefgh"}
    output: true
  - name: "dense-8-15"
    input: {ransomNote: "kwuwk", magazine: "wwuknkku"}
    output: true
  - name: "dense-8-16"
    input: {ransomNote: "bbbbbbb", magazine: "tffaa"}
    output: false
  - name: "dense-8-17"
    input: {ransomNote: "omumlc", magazine: "zgxuvzw"}
    output: false
  - name: "dense-8-18"
    input: {ransomNote: "bbbbbb", magazine: "bbbb"}
    output: false
  - name: "dense-8-19"
    input: {ransomNote: "cccc", magazine: "cccc"}
    output: true
  - name: "dense-8-20"
    input: {ransomNote: "abcdefgh", magazine: "cdefgh"}
    output: false
  - name: "dense-8-21"
    input: {ransomNote: "cebeebec", magazine: "cebeebec"}
    output: true
  - name: "dense-8-22"
    input: {ransomNote: "cdhnnnpq", magazine: "etnxxc"}
    output: false
  - name: "dense-8-23"
    input: {ransomNote: "nnnenenn", magazine: "sssssss"}
    output: false
  - name: "dense-8-24"
    input: {ransomNote: "feba", magazine: "befabef"}
    output: true
  - name: "dense-8-25"
    input: {ransomNote: "dddffd", magazine: "eada"}
    output: false
  - name: "dense-8-26"
    input: {ransomNote: "vvvavavv", magazine: "avavv"}
    output: false
  - name: "dense-8-27"
    input: {ransomNote: "ccccca", magazine: "cbbcca"}
    output: false
  - name: "dense-8-28"
    input: {ransomNote: "cf", magazine: "cfcf"}
    output: true
  - name: "dense-8-29"
    input: {ransomNote: "iiihhhi", magazine: "yyyyyyy"}
    output: false
  - name: "dense-8-30"
    input: {ransomNote: "beghijf", magazine: "rarrr"}
    output: false
  - name: "dense-8-31"
    input: {ransomNote: "a", magazine: "f"}
    output: false
  - name: "dense-8-32"
    input: {ransomNote: "bbaae", magazine: "bbaaebca"}
    output: true
  - name: "dense-8-33"
    input: {ransomNote: "abbbabab", magazine: "bbbbbbbb"}
    output: false
  - name: "dense-8-34"
    input: {ransomNote: "wqpabawb", magazine: "adcbe"}
    output: false
  - name: "dense-8-35"
    input: {ransomNote: "zhdb", magazine: "zhdbzhd"}
    output: true
  - name: "dense-8-36"
    input: {ransomNote: "apbppp", magazine: "ppp"}
    output: false
  - name: "dense-8-37"
    input: {ransomNote: "cbbc", magazine: "bbbc"}
    output: false
  - name: "dense-8-38"
    input: {ransomNote: "wmw", magazine: "arwmw"}
    output: true
  - name: "dense-8-39"
    input: {ransomNote: "baababba", magazine: "baababaa"}
    output: false
  - name: "dense-8-40"
    input: {ransomNote: "jzmuw", magazine: "lllllll"}
    output: false
  - name: "dense-8-41"
    input: {ransomNote: "hjnrtttv", magazine: "mghfijle"}
    output: false
  - name: "dense-8-42"
    input: {ransomNote: "bhhb", magazine: "abbhhsbh"}
    output: true
  - name: "dense-8-43"
    input: {ransomNote: "b", magazine: "ccccc"}
    output: false
  - name: "dense-8-44"
    input: {ransomNote: "dlqrrssz", magazine: "dlqrrssz"}
    output: true
  - name: "dense-8-45"
    input: {ransomNote: "faaedfe", magazine: "fcccfbe"}
    output: false
  - name: "dense-8-46"
    input: {ransomNote: "bbbbbbbb", magazine: "bbbbb"}
    output: false
  - name: "dense-8-47"
    input: {ransomNote: "abbcc", magazine: "abbc"}
    output: false
  - name: "dense-8-48"
    input: {ransomNote: "bbbbbarb", magazine: "br"}
    output: false
  - name: "dense-8-49"
    input: {ransomNote: "ccca", magazine: "cccaccca"}
    output: true
  - name: "dense-8-50"
    input: {ransomNote: "posbe", magazine: "goeph"}
    output: false
  - name: "dense-8-51"
    input: {ransomNote: "baaab", magazine: "aacbc"}
    output: false
  - name: "dense-8-52"
    input: {ransomNote: "iqi", magazine: "wwc"}
    output: false
  - name: "dense-8-53"
    input: {ransomNote: "dbcac", magazine: "dbcacdbc"}
    output: true
  - name: "dense-8-54"
    input: {ransomNote: "iwmmf", magazine: "gikloqr"}
    output: false
  - name: "dense-8-55"
    input: {ransomNote: "djqstjjx", magazine: "bbzxzbb"}
    output: false
  - name: "dense-8-56"
    input: {ransomNote: "fmuek", magazine: "fludk"}
    output: false
  - name: "dense-8-57"
    input: {ransomNote: "omgjbckg", magazine: "omgjbckg"}
    output: true
  - name: "dense-8-58"
    input: {ransomNote: "abnbnan", magazine: "iiibbai"}
    output: false
  - name: "dense-8-59"
    input: {ransomNote: "acadcada", magazine: "acadcada"}
    output: true
  - name: "dense-8-60"
    input: {ransomNote: "rbbnnrrb", magazine: "tb"}
    output: false
  - name: "dense-8-61"
    input: {ransomNote: "dbd", magazine: "ffffffff"}
    output: false
  - name: "dense-8-62"
    input: {ransomNote: "d", magazine: "cmmfxhwx"}
    output: false
  - name: "dense-8-63"
    input: {ransomNote: "bbcbbc", magazine: "bbcbbbbc"}
    output: true
  - name: "dense-8-64"
    input: {ransomNote: "qzkbhv", magazine: "bvkzhq"}
    output: true
  - name: "dense-8-65"
    input: {ransomNote: "cxcxcxc", magazine: "wiqy"}
    output: false
  - name: "dense-8-66"
    input: {ransomNote: "ajaajjj", magazine: "abpppbbk"}
    output: false
  - name: "dense-8-67"
    input: {ransomNote: "cccdbdcc", magazine: "dccdbd"}
    output: false
  - name: "dense-8-68"
    input: {ransomNote: "bbabaa", magazine: "bba"}
    output: false
  - name: "dense-8-69"
    input: {ransomNote: "ccaaba", magazine: "ccaaaa"}
    output: false
  - name: "dense-8-70"
    input: {ransomNote: "vaababkv", magazine: "nnnnnn"}
    output: false
  - name: "edges-6-1"
    input: {ransomNote: "bcz", magazine: "yzyacz"}
    output: false
  - name: "edges-6-2"
    input: {ransomNote: "zzz", magazine: "zzzzzz"}
    output: true
  - name: "edges-6-3"
    input: {ransomNote: "azaaz", magazine: "ddda"}
    output: false
  - name: "edges-6-4"
    input: {ransomNote: "fiqx", magazine: "xqi"}
    output: false
  - name: "edges-6-5"
    input: {ransomNote: "zbbzab", magazine: "lmnzzz"}
    output: false
  - name: "edges-6-6"
    input: {ransomNote: "t", magazine: "atzzai"}
    output: true
  - name: "edges-6-7"
    input: {ransomNote: "nunu", magazine: "uunn"}
    output: true
  - name: "edges-6-8"
    input: {ransomNote: "ammz", magazine: "ammza"}
    output: true
  - name: "edges-6-9"
    input: {ransomNote: "zz", magazine: "abcde"}
    output: false
  - name: "edges-6-10"
    input: {ransomNote: "gpzt", magazine: "nnnn"}
    output: false
  - name: "edges-6-11"
    input: {ransomNote: "vvvaa", magazine: "tsasz"}
    output: false
  - name: "edges-6-12"
    input: {ransomNote: "vccv", magazine: "piihg"}
    output: false
  - name: "edges-6-13"
    input: {ransomNote: "baaba", magazine: "cuzlp"}
    output: false
  - name: "edges-6-14"
    input: {ransomNote: "pznv", magazine: "pzovo"}
    output: false
  - name: "edges-6-15"
    input: {ransomNote: "zrqaa", magazine: "ffeeff"}
    output: false
  - name: "edges-6-16"
    input: {ransomNote: "uvfl", magazine: "baab"}
    output: false
  - name: "edges-6-17"
    input: {ransomNote: "iaazzz", magazine: "gcidhf"}
    output: false
  - name: "edges-6-18"
    input: {ransomNote: "azja", magazine: "yawx"}
    output: false
  - name: "edges-6-19"
    input: {ransomNote: "zzazza", magazine: "bzya"}
    output: false
  - name: "edges-6-20"
    input: {ransomNote: "hddlzz", magazine: "lddlzz"}
    output: false
  - name: "edges-6-21"
    input: {ransomNote: "gggg", magazine: "gggg"}
    output: true
  - name: "edges-6-22"
    input: {ransomNote: "aaaa", magazine: "aaaa"}
    output: true
  - name: "edges-6-23"
    input: {ransomNote: "zn", magazine: "aabcab"}
    output: false
  - name: "edges-6-24"
    input: {ransomNote: "baaba", magazine: "plu"}
    output: false
  - name: "edges-6-25"
    input: {ransomNote: "ez", magazine: "ezezez"}
    output: true
  - name: "edges-6-26"
    input: {ransomNote: "amaoo", magazine: "aghga"}
    output: false
  - name: "edges-6-27"
    input: {ransomNote: "nnz", magazine: "nnznnz"}
    output: true
  - name: "edges-6-28"
    input: {ransomNote: "aa", magazine: "izij"}
    output: false
  - name: "edges-6-29"
    input: {ransomNote: "abb", magazine: "bba"}
    output: true
  - name: "edges-6-30"
    input: {ransomNote: "ffftf", magazine: "fczac"}
    output: false
  - name: "few_letters-16-1"
    input: {ransomNote: "cbcbcabbaccbac", magazine: "bcabbbbcaabbaa"}
    output: false
  - name: "few_letters-16-2"
    input: {ransomNote: "abbcbba", magazine: "bcccaaca"}
    output: false
  - name: "few_letters-16-3"
    input: {ransomNote: "azazzzzaazaa", magazine: "zaaazzaazazz"}
    output: true
  - name: "few_letters-16-4"
    input: {ransomNote: "accacbbaaccc", magazine: "bcbabbacbaaaabbbcca"}
    output: false
  - name: "few_letters-16-5"
    input: {ransomNote: "wx", magazine: "yyy"}
    output: false
  - name: "few_letters-16-6"
    input: {ransomNote: "cbbabacab", magazine: "bacbbbbcc"}
    output: false
  - name: "few_letters-16-7"
    input: {ransomNote: "acccbccbab", magazine: "abccacaaaacbbccbbaa"}
    output: true
  - name: "few_letters-16-8"
    input: {ransomNote: "bcb", magazine: "bccccc"}
    output: false
  - name: "few_letters-16-9"
    input: {ransomNote: "xxyxwwwxxwwyxz", magazine: "yxwxxywzzwwxxwwy"}
    output: false
  - name: "few_letters-16-10"
    input: {ransomNote: "xwxwxxwxwzxw", magazine: "xxxyyxxxzwxyxwywyywxwx"}
    output: true
  - name: "few_letters-16-11"
    input: {ransomNote: "x", magazine: "zy"}
    output: false
  - name: "few_letters-16-12"
    input: {ransomNote: "zazzazzazz", magazine: "zzzazaaazzaazaaza"}
    output: true
  - name: "few_letters-16-13"
    input: {ransomNote: "bccabcbacbbab", magazine: "acabccaababcccaabaca"}
    output: false
  - name: "few_letters-16-14"
    input: {ransomNote: "w", magazine: "z"}
    output: false
  - name: "few_letters-16-15"
    input: {ransomNote: "aabba", magazine: "ababab"}
    output: true
  - name: "few_letters-16-16"
    input: {ransomNote: "aaaaa", magazine: "zaaaazz"}
    output: false
  - name: "few_letters-16-17"
    input: {ransomNote: "az", magazine: "za"}
    output: true
  - name: "few_letters-16-18"
    input: {ransomNote: "azaazaaaa", magazine: "zazazzzaza"}
    output: false
  - name: "few_letters-16-19"
    input: {ransomNote: "a", magazine: "az"}
    output: true
  - name: "few_letters-16-20"
    input: {ransomNote: "ababbaabccbaabca", magazine: "aaaabcacbaabaaaaaababaa"}
    output: false
  - name: "few_letters-16-21"
    input: {ransomNote: "aazzzzazaz", magazine: "azzazaaazazzzazaazz"}
    output: true
  - name: "few_letters-16-22"
    input: {ransomNote: "baaa", magazine: "acba"}
    output: false
  - name: "few_letters-16-23"
    input: {ransomNote: "cac", magazine: "cababb"}
    output: false
  - name: "few_letters-16-24"
    input: {ransomNote: "yzywzwzwwwz", magazine: "yyxyxzzxzywywwywwzzwyz"}
    output: true
  - name: "few_letters-16-25"
    input: {ransomNote: "azzaazazza", magazine: "zazzzaaaazzzaazzzaaa"}
    output: true
  - name: "few_letters-16-26"
    input: {ransomNote: "za", magazine: "aa"}
    output: false
  - name: "few_letters-16-27"
    input: {ransomNote: "cbacca", magazine: "cccbac"}
    output: false
  - name: "few_letters-16-28"
    input: {ransomNote: "acbaabbcbcbca", magazine: "ccbccbcabccbbbbcbcca"}
    output: false
  - name: "few_letters-16-29"
    input: {ransomNote: "aazzaaz", magazine: "aazzaazazz"}
    output: true
  - name: "few_letters-16-30"
    input: {ransomNote: "abcab", magazine: "acacc"}
    output: false
  - name: "few_letters-16-31"
    input: {ransomNote: "cabcbbcccccb", magazine: "aacbbabccabaacbacacbbab"}
    output: false
  - name: "few_letters-16-32"
    input: {ransomNote: "yzxxwxyzywwzzwx", magazine: "zwwyxyyxywzxzxzyyyxzz"}
    output: false
  - name: "few_letters-16-33"
    input: {ransomNote: "wyywx", magazine: "xxyyxzzzww"}
    output: true
  - name: "few_letters-16-34"
    input: {ransomNote: "xwxwwyxxwwzz", magazine: "wzwyxxxwwyyzzzx"}
    output: false
  - name: "few_letters-16-35"
    input: {ransomNote: "zzxyzxz", magazine: "zxzwxyxwz"}
    output: false
  - name: "few_letters-16-36"
    input: {ransomNote: "abbbccbcaabcccab", magazine: "cbacbacaabbacbcaaaabbbabbbb"}
    output: false
  - name: "few_letters-16-37"
    input: {ransomNote: "zzzzzaazz", magazine: "zzazaazazazaaazzz"}
    output: true
  - name: "few_letters-16-38"
    input: {ransomNote: "bcbaaa", magazine: "bcaaccccbab"}
    output: true
  - name: "few_letters-16-39"
    input: {ransomNote: "ccccabcbabacccba", magazine: "ccbcaccacbaaccacaaabba"}
    output: true
  - name: "few_letters-16-40"
    input: {ransomNote: "az", magazine: "az"}
    output: true
  - name: "few_letters-16-41"
    input: {ransomNote: "ccbabcccbacaccba", magazine: "abbcccbaaacbbabcb"}
    output: false
  - name: "few_letters-16-42"
    input: {ransomNote: "cbcbacacbabbbab", magazine: "ccacaaaacbaaabbbbcbcabbccbcbbc"}
    output: true
  - name: "few_letters-16-43"
    input: {ransomNote: "zazzaaz", magazine: "zazaazaazaaza"}
    output: true
  - name: "few_letters-16-44"
    input: {ransomNote: "zzzzzza", magazine: "zzazzzaazaz"}
    output: true
  - name: "few_letters-16-45"
    input: {ransomNote: "bbbccbbcbcccca", magazine: "babcaacbcbcabc"}
    output: false
  - name: "few_letters-16-46"
    input: {ransomNote: "caaccccc", magazine: "ccabcbaa"}
    output: false
  - name: "few_letters-16-47"
    input: {ransomNote: "cbaa", magazine: "bbbcccac"}
    output: false
  - name: "few_letters-16-48"
    input: {ransomNote: "acbaacabcbbabc", magazine: "cbababaababbbcbbccabbb"}
    output: true
  - name: "few_letters-16-49"
    input: {ransomNote: "cbabcaba", magazine: "ccaaacab"}
    output: false
  - name: "few_letters-16-50"
    input: {ransomNote: "wwwwyy", magazine: "wzwyzxxwzwz"}
    output: false
  - name: "few_letters-16-51"
    input: {ransomNote: "aazzzazzazaazzz", magazine: "azzzzaazaaazzzaaazaaza"}
    output: true
  - name: "few_letters-16-52"
    input: {ransomNote: "azzaazzz", magazine: "azazazzzaazzzzaz"}
    output: true
  - name: "few_letters-16-53"
    input: {ransomNote: "acbacabac", magazine: "ccccaaaabacbcaa"}
    output: true
  - name: "few_letters-16-54"
    input: {ransomNote: "abbabaccbcb", magazine: "bbaabacaaba"}
    output: false
  - name: "few_letters-16-55"
    input: {ransomNote: "zx", magazine: "xw"}
    output: false
  - name: "few_letters-16-56"
    input: {ransomNote: "cabbbaaacb", magazine: "ccccabbccbccbbbcabb"}
    output: false
  - name: "few_letters-16-57"
    input: {ransomNote: "zaa", magazine: "zza"}
    output: false
  - name: "few_letters-16-58"
    input: {ransomNote: "abacc", magazine: "abaab"}
    output: false
  - name: "few_letters-16-59"
    input: {ransomNote: "zaazzzaazzazaz", magazine: "zazaazzaaazzazazazaazazzzz"}
    output: true
  - name: "few_letters-16-60"
    input: {ransomNote: "caacaabbac", magazine: "acbbcbabab"}
    output: false
  - name: "few_letters-16-61"
    input: {ransomNote: "bcaabbccac", magazine: "accccaccacabbabccb"}
    output: true
  - name: "few_letters-16-62"
    input: {ransomNote: "wzywywxwxxxyw", magazine: "xwxyzwxwzxzzwwz"}
    output: false
  - name: "few_letters-16-63"
    input: {ransomNote: "xwxxyz", magazine: "ywxxyw"}
    output: false
  - name: "few_letters-16-64"
    input: {ransomNote: "yxxzyxwwwxwwyx", magazine: "xyxyyxzwxyxywzww"}
    output: false
  - name: "few_letters-16-65"
    input: {ransomNote: "yzx", magazine: "yyxxww"}
    output: false
  - name: "few_letters-16-66"
    input: {ransomNote: "aazaazaazzazazz", magazine: "azzzazzazazzazazazaz"}
    output: true
  - name: "few_letters-16-67"
    input: {ransomNote: "abcacbbcbab", magazine: "acaabcabbbbac"}
    output: true
  - name: "few_letters-16-68"
    input: {ransomNote: "aazzaaaazzazaza", magazine: "aaazaazzaaazazaaaazaaaz"}
    output: true
  - name: "few_letters-16-69"
    input: {ransomNote: "cacccaacacbcaa", magazine: "bbbaccacbbaacca"}
    output: false
  - name: "few_letters-16-70"
    input: {ransomNote: "bbbccaaabab", magazine: "ccaccccaaacbcaaacbc"}
    output: false
  - name: "few_letters-16-71"
    input: {ransomNote: "xyy", magazine: "zzywx"}
    output: false
  - name: "few_letters-16-72"
    input: {ransomNote: "ccbb", magazine: "cbac"}
    output: false
  - name: "few_letters-16-73"
    input: {ransomNote: "bbcbabbab", magazine: "baaccbaccaa"}
    output: false
  - name: "few_letters-16-74"
    input: {ransomNote: "abcbbaacb", magazine: "aaacbcacabcaccbaaa"}
    output: false
  - name: "few_letters-16-75"
    input: {ransomNote: "zxxzzywxzz", magazine: "xxxwywywzzxyyyyxwx"}
    output: false
  - name: "few_letters-16-76"
    input: {ransomNote: "zyzwwxwyxwzzwyzw", magazine: "zxxxyyxyyxxzwyxzyxwwxwxyyzxz"}
    output: false
  - name: "few_letters-16-77"
    input: {ransomNote: "zazzaazazazzaza", magazine: "azzzzzzzaazazzz"}
    output: false
  - name: "few_letters-16-78"
    input: {ransomNote: "wz", magazine: "zy"}
    output: false
  - name: "few_letters-16-79"
    input: {ransomNote: "yyx", magazine: "zzywxw"}
    output: false
  - name: "few_letters-16-80"
    input: {ransomNote: "zazaza", magazine: "zazaaaaaaz"}
    output: true
  - name: "few_letters-16-81"
    input: {ransomNote: "zzzz", magazine: "azzaa"}
    output: false
  - name: "few_letters-16-82"
    input: {ransomNote: "caabbcc", magazine: "aabacaba"}
    output: false
  - name: "few_letters-16-83"
    input: {ransomNote: "wxzzzxwwyw", magazine: "wzwzxyzwzzz"}
    output: false
  - name: "few_letters-16-84"
    input: {ransomNote: "yxwwxwxx", magazine: "xwwyyywzzzzxzy"}
    output: false
  - name: "few_letters-16-85"
    input: {ransomNote: "yzwxzxyzzxxwxyzw", magazine: "zyxwzwwzxwzzywwwzyzzxyy"}
    output: false
  - name: "few_letters-16-86"
    input: {ransomNote: "wxwzyxyyzwyx", magazine: "xxxywxwwwwxzwxxwyxwyx"}
    output: false
  - name: "few_letters-16-87"
    input: {ransomNote: "xwxyxxyyyxz", magazine: "ywzywxzxxzzy"}
    output: false
  - name: "few_letters-16-88"
    input: {ransomNote: "wwwxwzwzyxz", magazine: "wxwwyyzxwwzzzwywyyzyy"}
    output: true
  - name: "few_letters-16-89"
    input: {ransomNote: "x", magazine: "y"}
    output: false
  - name: "few_letters-16-90"
    input: {ransomNote: "xxxyyw", magazine: "yzzxxwzzzyz"}
    output: false
  - name: "few_letters-16-91"
    input: {ransomNote: "xwxzxwxyxwz", magazine: "yxxwwwwzxyyzy"}
    output: false
  - name: "few_letters-16-92"
    input: {ransomNote: "yyywy", magazine: "wzxzxzwzy"}
    output: false
  - name: "few_letters-16-93"
    input: {ransomNote: "zaaaz", magazine: "zazzaazaza"}
    output: true
  - name: "few_letters-16-94"
    input: {ransomNote: "zxzywy", magazine: "xxyxxy"}
    output: false
  - name: "few_letters-16-95"
    input: {ransomNote: "zyyyyywwxxxxx", magazine: "xwyzxzwyxzxyxzwwyzwwywyx"}
    output: true
  - name: "few_letters-16-96"
    input: {ransomNote: "zyzwx", magazine: "zxyyxxxxz"}
    output: false
  - name: "few_letters-16-97"
    input: {ransomNote: "yxxzzwyzyzzwy", magazine: "zyzzywzzzyyxyyzxyzyy"}
    output: false
  - name: "few_letters-16-98"
    input: {ransomNote: "zzzaaaa", magazine: "azzzzaazzzaaz"}
    output: true
  - name: "few_letters-16-99"
    input: {ransomNote: "yyzwwyxzzyx", magazine: "zyyzwzywzxyyxzyxyxxzzx"}
    output: true
  - name: "few_letters-16-100"
    input: {ransomNote: "azzazzaz", magazine: "zzaazzaaazzz"}
    output: true
  - name: "few_letters-16-101"
    input: {ransomNote: "aaaaazz", magazine: "azazazaza"}
    output: true
  - name: "few_letters-16-102"
    input: {ransomNote: "z", magazine: "aa"}
    output: false
  - name: "few_letters-16-103"
    input: {ransomNote: "zzaaaz", magazine: "aaazzz"}
    output: true
  - name: "few_letters-16-104"
    input: {ransomNote: "zazzaa", magazine: "zzaazazzzaza"}
    output: true
  - name: "few_letters-16-105"
    input: {ransomNote: "cbccca", magazine: "ccbabc"}
    output: false
  - name: "few_letters-16-106"
    input: {ransomNote: "cccbabaabbccba", magazine: "bacccbaaaabbaabacca"}
    output: true
  - name: "few_letters-16-107"
    input: {ransomNote: "aazazzazazzaa", magazine: "zzazzazazaaazazzzzaaa"}
    output: true
  - name: "few_letters-16-108"
    input: {ransomNote: "yz", magazine: "wxy"}
    output: false
  - name: "few_letters-16-109"
    input: {ransomNote: "aaca", magazine: "cbcba"}
    output: false
  - name: "few_letters-16-110"
    input: {ransomNote: "ywzwzwyxwywywzy", magazine: "yyxwzxwyzyxwxwzyxwywwxxy"}
    output: true
  - name: "few_letters-16-111"
    input: {ransomNote: "zaaaaazaa", magazine: "azazazzzaz"}
    output: false
  - name: "few_letters-16-112"
    input: {ransomNote: "aacabbaac", magazine: "baabaacaa"}
    output: false
  - name: "few_letters-16-113"
    input: {ransomNote: "zzzaazaaazz", magazine: "zzazzzaaaaaazzzzaaaz"}
    output: true
  - name: "few_letters-16-114"
    input: {ransomNote: "acbacacab", magazine: "accbaccaaabccbc"}
    output: true
  - name: "few_letters-16-115"
    input: {ransomNote: "zwyxwz", magazine: "xzxzywzxwz"}
    output: true
  - name: "few_letters-16-116"
    input: {ransomNote: "zaaza", magazine: "aaaaazzaaa"}
    output: true
  - name: "few_letters-16-117"
    input: {ransomNote: "zwzzwxyz", magazine: "wzzxywyyw"}
    output: false
  - name: "few_letters-16-118"
    input: {ransomNote: "azzazzaaaazzz", magazine: "aazazazazaaaaazzazzaz"}
    output: true
  - name: "few_letters-16-119"
    input: {ransomNote: "yyz", magazine: "ywzy"}
    output: true
  - name: "few_letters-16-120"
    input: {ransomNote: "aaaaaaaz", magazine: "aazazzzaazzaa"}
    output: true
  - name: "worst-100000-1"
    generate: {with: worst, size: 100000, seed: 100000001, digest: 87d0585bea06c2e10065cd0c659b0fba}
    output: true
  - name: "one_short-100000-1"
    generate: {with: one_short, size: 100000, seed: 100000001, digest: 2cbb71778c06848c9e0064f31edcf6ae}
    output: false
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: ac588dc41ab2c059cb6d143d1e47cc83}
    output: false
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: a81b6c9ec2f945f61a8b98136b1b1b44}
    output: true
