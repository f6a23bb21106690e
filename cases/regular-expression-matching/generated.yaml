# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-2-1"
    input: {s: "bbba", p: "b*a*"}
    output: true
  - name: "generate-2-2"
    input: {s: "bbb", p: "b*"}
    output: true
  - name: "generate-2-3"
    input: {s: "aacc", p: "c*a*"}
    output: false
  - name: "generate-2-4"
    input: {s: "c", p: "c"}
    output: true
  - name: "generate-2-5"
    input: {s: "bca", p: "."}
    output: false
  - name: "generate-2-6"
    input: {s: "aaa", p: "a*"}
    output: true
  - name: "generate-2-7"
    input: {s: "bc", p: "bb"}
    output: false
  - name: "generate-2-8"
    input: {s: "a", p: "a*b*"}
    output: true
  - name: "generate-2-9"
    input: {s: "aa", p: "a*"}
    output: true
  - name: "generate-2-10"
    input: {s: "a", p: "b"}
    output: false
  - name: "generate-2-11"
    input: {s: "ca", p: "cb*"}
    output: false
  - name: "generate-2-12"
    input: {s: "aa", p: ".*"}
    output: true
  - name: "generate-2-13"
    input: {s: "bbbb", p: "b*b*"}
    output: true
  - name: "generate-2-14"
    input: {s: "bbbbb", p: "b*b*"}
    output: true
  - name: "generate-2-15"
    input: {s: "b", p: "b"}
    output: true
  - name: "generate-2-16"
    input: {s: "aa", p: "a*a*"}
    output: true
  - name: "generate-2-17"
    input: {s: "cb", p: "c"}
    output: false
  - name: "generate-2-18"
    input: {s: "b", p: "ba*"}
    output: true
  - name: "generate-2-19"
    input: {s: "acb", p: "."}
    output: false
  - name: "generate-2-20"
    input: {s: "bbcb", p: "b*"}
    output: false
  - name: "generate-2-21"
    input: {s: "aac", p: "a*"}
    output: false
  - name: "generate-2-22"
    input: {s: "acb", p: "a"}
    output: false
  - name: "generate-2-23"
    input: {s: "abb", p: "ab"}
    output: false
  - name: "generate-2-24"
    input: {s: "bccb", p: ".*b"}
    output: true
  - name: "generate-2-25"
    input: {s: "b", p: "a.*"}
    output: false
  - name: "generate-2-26"
    input: {s: "bcb", p: "b*a*"}
    output: false
  - name: "generate-2-27"
    input: {s: "cca", p: "a"}
    output: false
  - name: "generate-2-28"
    input: {s: "ba", p: "ba"}
    output: true
  - name: "generate-2-29"
    input: {s: "ba", p: "b"}
    output: false
  - name: "generate-2-30"
    input: {s: "a", p: "a"}
    output: true
  - name: "generate-2-31"
    input: {s: "aa", p: "aa"}
    output: true
  - name: "generate-2-32"
    input: {s: "aab", p: "..*"}
    output: true
  - name: "generate-2-33"
    input: {s: "baab", p: "ba*"}
    output: false
  - name: "generate-2-34"
    input: {s: "aba", p: ".*b*"}
    output: true
  - name: "generate-2-35"
    input: {s: "c", p: "b*b*"}
    output: false
  - name: "generate-2-36"
    input: {s: "cb", p: "bb"}
    output: false
  - name: "generate-2-37"
    input: {s: "a", p: "."}
    output: true
  - name: "generate-2-38"
    input: {s: "a", p: "a*"}
    output: true
  - name: "generate-2-39"
    input: {s: "ccaaa", p: "a*a*"}
    output: false
  - name: "generate-2-40"
    input: {s: "cb", p: "c*"}
    output: false
  - name: "generate-2-41"
    input: {s: "ab", p: "a*b"}
    output: true
  - name: "generate-2-42"
    input: {s: "a", p: "c"}
    output: false
  - name: "generate-2-43"
    input: {s: "aab", p: "a*b"}
    output: true
  - name: "generate-2-44"
    input: {s: "cb", p: "cb"}
    output: true
  - name: "generate-2-45"
    input: {s: "ba", p: "."}
    output: false
  - name: "generate-2-46"
    input: {s: "cc", p: "."}
    output: false
  - name: "generate-2-47"
    input: {s: "cca", p: "ca"}
    output: false
  - name: "generate-2-48"
    input: {s: "abb", p: "ab*"}
    output: true
  - name: "generate-2-49"
    input: {s: "b", p: "."}
    output: true
  - name: "generate-2-50"
    input: {s: "ca", p: ".*a"}
    output: true
  - name: "generate-2-51"
    input: {s: "bcb", p: "b"}
    output: false
  - name: "generate-2-52"
    input: {s: "ba", p: ".*"}
    output: true
  - name: "generate-2-53"
    input: {s: "bbb", p: "b*b"}
    output: true
  - name: "generate-2-54"
    input: {s: "cccaa", p: "c*a"}
    output: false
  - name: "generate-2-55"
    input: {s: "aa", p: "a"}
    output: false
  - name: "generate-2-56"
    input: {s: "ba", p: "b."}
    output: true
  - name: "generate-2-57"
    input: {s: "cc", p: "c*"}
    output: true
  - name: "generate-2-58"
    input: {s: "bab", p: "b."}
    output: false
  - name: "generate-2-59"
    input: {s: "aba", p: "a*"}
    output: false
  - name: "generate-2-60"
    input: {s: "c", p: "b*c*"}
    output: true
  - name: "generate-4-1"
    input: {s: "bbabbb", p: ".*ab*"}
    output: true
  - name: "generate-4-2"
    input: {s: "cb", p: ".a*"}
    output: false
  - name: "generate-4-3"
    input: {s: "bb", p: "bb"}
    output: true
  - name: "generate-4-4"
    input: {s: "bacbcb", p: "bacb*"}
    output: false
  - name: "generate-4-5"
    input: {s: "bacb", p: ".acb"}
    output: true
  - name: "generate-4-6"
    input: {s: "aaac", p: "aa*a*."}
    output: true
  - name: "generate-4-7"
    input: {s: "bbbc", p: "bb*ac"}
    output: false
  - name: "generate-4-8"
    input: {s: "b", p: "a"}
    output: false
  - name: "generate-4-9"
    input: {s: "bacc", p: "baa*"}
    output: false
  - name: "generate-4-10"
    input: {s: "aaaba", p: "aa*.b"}
    output: false
  - name: "generate-4-11"
    input: {s: "abbb", p: "ab*"}
    output: true
  - name: "generate-4-12"
    input: {s: "aaca", p: "a*c."}
    output: true
  - name: "generate-4-13"
    input: {s: "ccaaaaa", p: "cc*a*a*"}
    output: true
  - name: "generate-4-14"
    input: {s: "bb", p: "a"}
    output: false
  - name: "generate-4-15"
    input: {s: "aaac", p: "b*.*a*."}
    output: true
  - name: "generate-4-16"
    input: {s: "baaabbb", p: "b.*a*b*"}
    output: true
  - name: "generate-4-17"
    input: {s: "baaaa", p: "b*aa*"}
    output: true
  - name: "generate-4-18"
    input: {s: "ba", p: "bac*"}
    output: true
  - name: "generate-4-19"
    input: {s: "bb", p: ".b"}
    output: true
  - name: "generate-4-20"
    input: {s: "bab", p: "b.b*b"}
    output: true
  - name: "generate-4-21"
    input: {s: "abc", p: "a*a"}
    output: false
  - name: "generate-4-22"
    input: {s: "baa", p: "a*b*"}
    output: false
  - name: "generate-4-23"
    input: {s: "bbbb", p: "b.b"}
    output: false
  - name: "generate-4-24"
    input: {s: "bb", p: "b"}
    output: false
  - name: "generate-4-25"
    input: {s: "bac", p: "bacc*"}
    output: true
  - name: "generate-4-26"
    input: {s: "ab", p: "ab"}
    output: true
  - name: "generate-4-27"
    input: {s: "baa", p: ".a*"}
    output: true
  - name: "generate-4-28"
    input: {s: "bbcbb", p: "bb.*b*"}
    output: true
  - name: "generate-4-29"
    input: {s: "bc", p: "b*"}
    output: false
  - name: "generate-4-30"
    input: {s: "abbbbb", p: "b*.b*"}
    output: true
  - name: "generate-4-31"
    input: {s: "cca", p: ".cb*a"}
    output: true
  - name: "generate-4-32"
    input: {s: "bcbc", p: "c*.*"}
    output: true
  - name: "generate-4-33"
    input: {s: "bc", p: "b."}
    output: true
  - name: "generate-4-34"
    input: {s: "aac", p: "aac*"}
    output: true
  - name: "generate-4-35"
    input: {s: "cb", p: "b"}
    output: false
  - name: "generate-4-36"
    input: {s: "bbc", p: "bb*c"}
    output: true
  - name: "generate-4-37"
    input: {s: "aa", p: "ab*a"}
    output: true
  - name: "generate-4-38"
    input: {s: "baa", p: "ba"}
    output: false
  - name: "generate-4-39"
    input: {s: "cbaa", p: "a*"}
    output: false
  - name: "generate-4-40"
    input: {s: "aa", p: ".*a"}
    output: true
  - name: "generate-4-41"
    input: {s: "bbbaa", p: "b*bb*a*"}
    output: true
  - name: "generate-4-42"
    input: {s: "aaaac", p: "a*a*a*."}
    output: true
  - name: "generate-4-43"
    input: {s: "bbaa", p: "a*."}
    output: false
  - name: "generate-4-44"
    input: {s: "bbaaba", p: "b*c*."}
    output: false
  - name: "generate-4-45"
    input: {s: "aaa", p: ".*.*aa*"}
    output: true
  - name: "generate-4-46"
    input: {s: "cba", p: "a"}
    output: false
  - name: "generate-4-47"
    input: {s: "acaaaa", p: "aaa*"}
    output: false
  - name: "generate-4-48"
    input: {s: "baacaa", p: "ba*a"}
    output: false
  - name: "generate-4-49"
    input: {s: "baab", p: "b.*"}
    output: true
  - name: "generate-4-50"
    input: {s: "bab", p: "b*."}
    output: false
  - name: "generate-4-51"
    input: {s: "baaac", p: "ba*c"}
    output: true
  - name: "generate-4-52"
    input: {s: "aaaaaca", p: "a*c*a.*"}
    output: true
  - name: "generate-4-53"
    input: {s: "bbbbbbba", p: "b*b*b*a"}
    output: true
  - name: "generate-4-54"
    input: {s: "bbcaa", p: "bbca*"}
    output: true
  - name: "generate-4-55"
    input: {s: "aacbb", p: "a*.bb"}
    output: true
  - name: "generate-4-56"
    input: {s: "abaca", p: "aba."}
    output: false
  - name: "generate-4-57"
    input: {s: "aac", p: "aa*c"}
    output: true
  - name: "generate-4-58"
    input: {s: "bcc", p: "b*a*"}
    output: false
  - name: "generate-4-59"
    input: {s: "a", p: ".b*"}
    output: true
  - name: "generate-4-60"
    input: {s: "ca", p: ".aa"}
    output: false
  - name: "generate-4-61"
    input: {s: "bbbb", p: "b*b"}
    output: true
  - name: "generate-4-62"
    input: {s: "bbc", p: "a*.*"}
    output: true
  - name: "generate-4-63"
    input: {s: "bab", p: ".a*"}
    output: false
  - name: "generate-4-64"
    input: {s: "b", p: "ba"}
    output: false
  - name: "generate-4-65"
    input: {s: "c", p: "b*a*c"}
    output: true
  - name: "generate-4-66"
    input: {s: "bb", p: "b*b*"}
    output: true
  - name: "generate-4-67"
    input: {s: "aa", p: "a*b*"}
    output: true
  - name: "generate-4-68"
    input: {s: "a", p: ".*a*"}
    output: true
  - name: "generate-4-69"
    input: {s: "abbb", p: "a.*b*"}
    output: true
  - name: "generate-4-70"
    input: {s: "aaaaaa", p: "aa*a*"}
    output: true
  - name: "generate-4-71"
    input: {s: "ccb", p: "b"}
    output: false
  - name: "generate-4-72"
    input: {s: "c", p: "bc"}
    output: false
  - name: "generate-4-73"
    input: {s: "aabba", p: ".ab*"}
    output: false
  - name: "generate-4-74"
    input: {s: "abb", p: "abb"}
    output: true
  - name: "generate-4-75"
    input: {s: "bcaa", p: "b*baa"}
    output: false
  - name: "generate-4-76"
    input: {s: "aa", p: "a*ba*"}
    output: false
  - name: "generate-4-77"
    input: {s: "aaaaacc", p: "a*aac*"}
    output: true
  - name: "generate-4-78"
    input: {s: "bcac", p: "a.*b*c"}
    output: false
  - name: "generate-4-79"
    input: {s: "acc", p: "a*a"}
    output: false
  - name: "generate-4-80"
    input: {s: "ab", p: "ab*"}
    output: true
  - name: "generate-4-81"
    input: {s: "cab", p: "cb*"}
    output: false
  - name: "generate-4-82"
    input: {s: "bcaacbb", p: "b.*cb*"}
    output: true
  - name: "generate-4-83"
    input: {s: "c", p: "."}
    output: true
  - name: "generate-4-84"
    input: {s: "a", p: "bb*"}
    output: false
  - name: "generate-4-85"
    input: {s: "cbc", p: ".bc"}
    output: true
  - name: "generate-4-86"
    input: {s: "bba", p: "b"}
    output: false
  - name: "generate-4-87"
    input: {s: "cabb", p: ".*bb*"}
    output: true
  - name: "generate-4-88"
    input: {s: "aabbbaa", p: "b*.a*"}
    output: false
  - name: "generate-4-89"
    input: {s: "ca", p: "c*aa*"}
    output: true
  - name: "generate-4-90"
    input: {s: "abc", p: "ac"}
    output: false
  - name: "generate-4-91"
    input: {s: "bc", p: "a*bc"}
    output: true
  - name: "generate-4-92"
    input: {s: "bcccb", p: "bb*.*"}
    output: true
  - name: "generate-4-93"
    input: {s: "aaaaab", p: "a*.aa"}
    output: false
  - name: "generate-4-94"
    input: {s: "cca", p: "c*ab*b"}
    output: false
  - name: "generate-4-95"
    input: {s: "baabbba", p: "b.b*a"}
    output: false
  - name: "generate-4-96"
    input: {s: "b", p: ".*"}
    output: true
  - name: "generate-4-97"
    input: {s: "c", p: "ca*"}
    output: true
  - name: "generate-4-98"
    input: {s: "ac", p: "ac"}
    output: true
  - name: "generate-4-99"
    input: {s: "cccb", p: "c*b"}
    output: true
  - name: "generate-4-100"
    input: {s: "cb", p: "ca*"}
    output: false
  - name: "generate-4-101"
    input: {s: "cba", p: "c*a*.a"}
    output: true
  - name: "generate-4-102"
    input: {s: "aaaaba", p: "a*a*ba*"}
    output: true
  - name: "generate-4-103"
    input: {s: "aaabb", p: "aa*b*c"}
    output: false
  - name: "generate-4-104"
    input: {s: "acbab", p: "aa*b*"}
    output: false
  - name: "generate-4-105"
    input: {s: "bb", p: "b*c*"}
    output: true
  - name: "generate-4-106"
    input: {s: "aca", p: "ac*"}
    output: false
  - name: "generate-4-107"
    input: {s: "cbbb", p: "cbbb"}
    output: true
  - name: "generate-4-108"
    input: {s: "aaaacc", p: "a*.*"}
    output: true
  - name: "generate-4-109"
    input: {s: "aaabb", p: "a*b*b*b*"}
    output: true
  - name: "generate-4-110"
    input: {s: "cbbbb", p: "c*b*b"}
    output: true
  - name: "generate-4-111"
    input: {s: "baaacb", p: "baa*.*"}
    output: true
  - name: "generate-4-112"
    input: {s: "aabb", p: "..b"}
    output: false
  - name: "generate-4-113"
    input: {s: "bba", p: "a*b"}
    output: false
  - name: "generate-4-114"
    input: {s: "baaab", p: "b.*.*b"}
    output: true
  - name: "generate-4-115"
    input: {s: "a", p: "b*a"}
    output: true
  - name: "generate-4-116"
    input: {s: "bbba", p: ".b*b*"}
    output: false
  - name: "generate-4-117"
    input: {s: "bbaba", p: "b*a*"}
    output: false
  - name: "generate-4-118"
    input: {s: "caaaaa", p: ".*a.a*"}
    output: true
  - name: "generate-4-119"
    input: {s: "aaac", p: "a*c"}
    output: true
  - name: "generate-4-120"
    input: {s: "bbbbb", p: ".bb*"}
    output: true
  - name: "generate-4-121"
    input: {s: "baa", p: "a*aa"}
    output: false
  - name: "generate-4-122"
    input: {s: "acaaa", p: "a*"}
    output: false
  - name: "generate-4-123"
    input: {s: "aa", p: "b*a"}
    output: false
  - name: "generate-4-124"
    input: {s: "baac", p: ".*a."}
    output: true
  - name: "generate-4-125"
    input: {s: "bab", p: "b*"}
    output: false
  - name: "generate-4-126"
    input: {s: "baaab", p: "b*a*b"}
    output: true
  - name: "generate-4-127"
    input: {s: "ba", p: ".a*c*a"}
    output: true
  - name: "generate-4-128"
    input: {s: "aaaaca", p: ".aa*a"}
    output: false
  - name: "generate-4-129"
    input: {s: "ba", p: "ba*"}
    output: true
  - name: "generate-4-130"
    input: {s: "ab", p: "a.*b"}
    output: true
  - name: "generate-4-131"
    input: {s: "ccbba", p: "c*b*"}
    output: false
  - name: "generate-4-132"
    input: {s: "baa", p: "ba*"}
    output: true
  - name: "generate-4-133"
    input: {s: "aab", p: "ab"}
    output: false
  - name: "generate-4-134"
    input: {s: "ba", p: "b.*"}
    output: true
  - name: "generate-4-135"
    input: {s: "bbbbbbb", p: "bbb*b*"}
    output: true
  - name: "generate-4-136"
    input: {s: "b", p: "ab"}
    output: false
  - name: "generate-4-137"
    input: {s: "ccca", p: "c*cc*a"}
    output: true
  - name: "generate-4-138"
    input: {s: "bbcc", p: "bb*c*"}
    output: true
  - name: "generate-4-139"
    input: {s: "accc", p: "ac*c"}
    output: true
  - name: "generate-4-140"
    input: {s: "acbbb", p: "ab*b*b"}
    output: false
  - name: "generate-7-1"
    input: {s: "abcaaaba", p: "a*b.a*b*a"}
    output: true
  - name: "generate-7-2"
    input: {s: "caaa", p: ".a*"}
    output: true
  - name: "generate-7-3"
    input: {s: "ac", p: "c*a"}
    output: false
  - name: "generate-7-4"
    input: {s: "bbbaa", p: "b*.*"}
    output: true
  - name: "generate-7-5"
    input: {s: "abacaa", p: "ab*a*c.a*"}
    output: true
  - name: "generate-7-6"
    input: {s: "aa", p: ".*."}
    output: true
  - name: "generate-7-7"
    input: {s: "aaaaccaabbbba", p: "aa*c*cbb*a"}
    output: false
  - name: "generate-7-8"
    input: {s: "babbbbacccb", p: "b*ab*b*.cc*"}
    output: false
  - name: "generate-7-9"
    input: {s: "abacbb", p: "abcbb*"}
    output: false
  - name: "generate-7-10"
    input: {s: "bcbbbb", p: "bc.*b*a*bb"}
    output: true
  - name: "generate-7-11"
    input: {s: "bcb", p: "a."}
    output: false
  - name: "generate-7-12"
    input: {s: "abba", p: "a*.b*a"}
    output: true
  - name: "generate-7-13"
    input: {s: "cacacbc", p: "caca.a"}
    output: false
  - name: "generate-7-14"
    input: {s: "aac", p: "a*."}
    output: true
  - name: "generate-7-15"
    input: {s: "ccbcbcccb", p: "c.*c.bc*b"}
    output: false
  - name: "generate-7-16"
    input: {s: "abc", p: "a*b"}
    output: false
  - name: "generate-7-17"
    input: {s: "bbacba", p: "b*a*aa*"}
    output: false
  - name: "generate-7-18"
    input: {s: "abaaaaa", p: "ab*a*aa"}
    output: true
  - name: "generate-7-19"
    input: {s: "ba", p: "a"}
    output: false
  - name: "generate-7-20"
    input: {s: "bbbabbbcb", p: ".*ab*cab"}
    output: false
  - name: "generate-7-21"
    input: {s: "aaa", p: "aaa*.*a"}
    output: true
  - name: "generate-7-22"
    input: {s: "aab", p: "b*a*c*b"}
    output: true
  - name: "generate-7-23"
    input: {s: "bbaaaaaabbbb", p: "bb.a*a*bb*"}
    output: true
  - name: "generate-7-24"
    input: {s: "baaaaac", p: "baa*aa*.*"}
    output: true
  - name: "generate-7-25"
    input: {s: "acaacbaba", p: ".c*caa*b.*"}
    output: false
  - name: "generate-7-26"
    input: {s: "bcabcacc", p: ".cabc*"}
    output: false
  - name: "generate-7-27"
    input: {s: "cbcabbaab", p: ".b.ab*.b"}
    output: false
  - name: "generate-7-28"
    input: {s: "caabbaaa", p: "ca.*bbaa*"}
    output: true
  - name: "generate-7-29"
    input: {s: "cbabcb", p: "c.a*b"}
    output: false
  - name: "generate-7-30"
    input: {s: "cccaac", p: "c*aa*b*.*"}
    output: true
  - name: "generate-7-31"
    input: {s: "acbbbb", p: "a.b*b*"}
    output: true
  - name: "generate-7-32"
    input: {s: "acbaaa", p: "acbaaa"}
    output: true
  - name: "generate-7-33"
    input: {s: "abbb", p: "aa*bb"}
    output: false
  - name: "generate-7-34"
    input: {s: "aabb", p: "a*b*."}
    output: true
  - name: "generate-7-35"
    input: {s: "bc", p: ".*."}
    output: true
  - name: "generate-7-36"
    input: {s: "baaaab", p: "caaa."}
    output: false
  - name: "generate-7-37"
    input: {s: "accaab", p: "ac*."}
    output: false
  - name: "generate-7-38"
    input: {s: "a", p: "a.*a*"}
    output: true
  - name: "generate-7-39"
    input: {s: "bb", p: "b*"}
    output: true
  - name: "generate-7-40"
    input: {s: "bbbbbbc", p: ".b*.*b*ca*"}
    output: true
  - name: "generate-7-41"
    input: {s: "aabbbaa", p: "a*b*a.*a"}
    output: true
  - name: "generate-7-42"
    input: {s: "caccabcccca", p: "c.c.*bc*."}
    output: true
  - name: "generate-7-43"
    input: {s: "aba", p: "ab.*a"}
    output: true
  - name: "generate-7-44"
    input: {s: "cbabbbac", p: "cbab*a*."}
    output: true
  - name: "generate-7-45"
    input: {s: "ccccaccba", p: ".*c*c*.*a"}
    output: true
  - name: "generate-7-46"
    input: {s: "bac", p: "ba*c"}
    output: true
  - name: "generate-7-47"
    input: {s: "accb", p: "ac"}
    output: false
  - name: "generate-7-48"
    input: {s: "caabacccc", p: "c.*c*."}
    output: true
  - name: "generate-7-49"
    input: {s: "aabccb", p: "a.*c*."}
    output: true
  - name: "generate-7-50"
    input: {s: "bcbb", p: ".bb"}
    output: false
  - name: "generate-7-51"
    input: {s: "aabac", p: "aacac"}
    output: false
  - name: "generate-7-52"
    input: {s: "ababaa", p: "aba."}
    output: false
  - name: "generate-7-53"
    input: {s: "ba", p: "bac"}
    output: false
  - name: "generate-7-54"
    input: {s: "aaaaaaaa", p: ".a*.*.*aa*"}
    output: true
  - name: "generate-7-55"
    input: {s: "aacbbb", p: "b.cbb."}
    output: false
  - name: "generate-7-56"
    input: {s: "cbcaaaacccc", p: "c..*a*a.*c*"}
    output: true
  - name: "generate-7-57"
    input: {s: "baccc", p: ".*b*ac*"}
    output: true
  - name: "generate-7-58"
    input: {s: "bacb", p: "ba*bb"}
    output: false
  - name: "generate-7-59"
    input: {s: "bbbbbbbabb", p: "a*b*b.*b*b*"}
    output: true
  - name: "generate-7-60"
    input: {s: "cbcc", p: "cc*"}
    output: false
  - name: "generate-7-61"
    input: {s: "abbc", p: ".*b"}
    output: false
  - name: "generate-7-62"
    input: {s: "bcc", p: "b*bc*b"}
    output: false
  - name: "generate-7-63"
    input: {s: "ab", p: ".*ab"}
    output: true
  - name: "generate-7-64"
    input: {s: "aacaabcaaaa", p: "aa*bcaa*"}
    output: false
  - name: "generate-7-65"
    input: {s: "aaaac", p: "a*ab"}
    output: false
  - name: "generate-7-66"
    input: {s: "bbbb", p: "a*bb*"}
    output: true
  - name: "generate-7-67"
    input: {s: "aa", p: ".a"}
    output: true
  - name: "generate-7-68"
    input: {s: "a", p: "b*"}
    output: false
  - name: "generate-7-69"
    input: {s: "bc", p: "bc*ca"}
    output: false
  - name: "generate-7-70"
    input: {s: "baabbcc", p: "baab*bc"}
    output: false
  - name: "generate-7-71"
    input: {s: "ca", p: ".*"}
    output: true
  - name: "generate-7-72"
    input: {s: "cccbabbbccbc", p: "c*bab*b*c."}
    output: false
  - name: "generate-7-73"
    input: {s: "abbbcacc", p: "ab*bc*"}
    output: false
  - name: "generate-7-74"
    input: {s: "aacb", p: "aa.*.b*"}
    output: true
  - name: "generate-7-75"
    input: {s: "cccaccaaacb", p: "c*a*.cb"}
    output: false
  - name: "generate-7-76"
    input: {s: "bacbbcc", p: "b*acb*ba*"}
    output: false
  - name: "generate-7-77"
    input: {s: "ccaaaba", p: "c*aaab*."}
    output: true
  - name: "generate-7-78"
    input: {s: "acc", p: "c*."}
    output: false
  - name: "generate-7-79"
    input: {s: "baaccc", p: "ba*..*"}
    output: true
  - name: "generate-7-80"
    input: {s: "cabaaaaa", p: "c*.baaaa*"}
    output: true
  - name: "generate-7-81"
    input: {s: "baacccbb", p: "b.*.*ba*"}
    output: true
  - name: "generate-7-82"
    input: {s: "baacab", p: "..a.bb*"}
    output: false
  - name: "generate-7-83"
    input: {s: "aabcaba", p: "a*a*..*.*"}
    output: true
  - name: "generate-7-84"
    input: {s: "bcbba", p: "bb*ca*.*bb*"}
    output: false
  - name: "generate-7-85"
    input: {s: "bbbb", p: "bb*."}
    output: true
  - name: "generate-7-86"
    input: {s: "bbc", p: "b"}
    output: false
  - name: "generate-7-87"
    input: {s: "bcacbaaaa", p: "bcac.*.a"}
    output: true
  - name: "generate-7-88"
    input: {s: "ccbb", p: "c*b*"}
    output: true
  - name: "generate-7-89"
    input: {s: "b", p: ".*b"}
    output: true
  - name: "generate-7-90"
    input: {s: "abccccc", p: "ab*c*c*.*"}
    output: true
  - name: "generate-7-91"
    input: {s: "bbba", p: "b*"}
    output: false
  - name: "generate-7-92"
    input: {s: "caaaabac", p: ".aaa*ba.*"}
    output: true
  - name: "generate-7-93"
    input: {s: "cab", p: ".a*ab"}
    output: true
  - name: "generate-7-94"
    input: {s: "baccac", p: "bab*bca."}
    output: false
  - name: "generate-7-95"
    input: {s: "aabccbc", p: "a*bccb*"}
    output: false
  - name: "generate-7-96"
    input: {s: "aabba", p: "a*a*"}
    output: false
  - name: "generate-7-97"
    input: {s: "bbcaccc", p: "b*c.*ac*a*c*"}
    output: true
  - name: "generate-7-98"
    input: {s: "abb", p: "ab*b"}
    output: true
  - name: "generate-7-99"
    input: {s: "ccaa", p: "ccaa"}
    output: true
  - name: "generate-7-100"
    input: {s: "bbaaa", p: "b*b*a*"}
    output: true
  - name: "generate-7-101"
    input: {s: "bbbabb", p: "bbba"}
    output: false
  - name: "generate-7-102"
    input: {s: "cabcaacb", p: "ca*.ca*b"}
    output: false
  - name: "generate-7-103"
    input: {s: "ccaaabbaba", p: "c*ca*b*aaa"}
    output: false
  - name: "generate-7-104"
    input: {s: "cbac", p: ".ba*.c"}
    output: true
  - name: "generate-7-105"
    input: {s: "bbba", p: "b*a*.*"}
    output: true
  - name: "generate-7-106"
    input: {s: "cbaabbbba", p: "cb.*bb*b*a"}
    output: true
  - name: "generate-7-107"
    input: {s: "baabbbba", p: "b*aab*b*b."}
    output: true
  - name: "generate-7-108"
    input: {s: "cba", p: "cb*..*b*b"}
    output: false
  - name: "generate-7-109"
    input: {s: "abaa", p: "b*ab*.aa"}
    output: true
  - name: "generate-7-110"
    input: {s: "cca", p: "c"}
    output: false
  - name: "generate-7-111"
    input: {s: "acbaaab", p: "acb*a*."}
    output: true
  - name: "generate-7-112"
    input: {s: "aaabb", p: "ab*.*bb*"}
    output: true
  - name: "generate-7-113"
    input: {s: "ccab", p: "c*bab"}
    output: false
  - name: "generate-7-114"
    input: {s: "abbba", p: "b*a"}
    output: false
  - name: "generate-7-115"
    input: {s: "ac", p: "b"}
    output: false
  - name: "generate-7-116"
    input: {s: "baa", p: "b"}
    output: false
  - name: "generate-7-117"
    input: {s: "abac", p: ".ba*.c"}
    output: true
  - name: "generate-7-118"
    input: {s: "cba", p: "cc*ba"}
    output: true
  - name: "generate-7-119"
    input: {s: "bbb", p: "ab*"}
    output: false
  - name: "generate-7-120"
    input: {s: "acaaaacb", p: ".ca*a*ac*b"}
    output: true
  - name: "generate-20-1"
    input: {s: "acacaaaabbcb", p: "..*c*a*a*ab*cb*"}
    output: true
  - name: "generate-20-2"
    input: {s: "babccaccbba", p: "ba*a.*c.*c*b*a"}
    output: true
  - name: "generate-20-3"
    input: {s: "bbcbbcc", p: "b*.*a"}
    output: false
  - name: "generate-20-4"
    input: {s: "aacbab", p: ".ac*ba."}
    output: true
  - name: "generate-20-5"
    input: {s: "bbcab", p: "b*.aa*.a*"}
    output: true
  - name: "generate-20-6"
    input: {s: "cccc", p: ".*.a*"}
    output: true
  - name: "generate-20-7"
    input: {s: "bbaaabbbabbba", p: ".*ab*abb*abbb*.*."}
    output: true
  - name: "generate-20-8"
    input: {s: "bbccca", p: ".*c*cca"}
    output: true
  - name: "generate-20-9"
    input: {s: "cbaaa", p: "cb*a*."}
    output: true
  - name: "generate-20-10"
    input: {s: "bcabaab", p: "bcab.*.b"}
    output: true
  - name: "generate-20-11"
    input: {s: "aaaaab", p: ".aa*b"}
    output: true
  - name: "generate-20-12"
    input: {s: "aaaabbcaacbbaaca", p: "c*aa*a*b*ca*ac*b*a.*"}
    output: true
  - name: "generate-20-13"
    input: {s: "aaaaccccaabbbab", p: "a*a*ac*c..b*ab*"}
    output: true
  - name: "generate-20-14"
    input: {s: "ccccaabb", p: ".c*aabb*b*a*"}
    output: true
  - name: "generate-20-15"
    input: {s: "c", p: "c*c*"}
    output: true
  - name: "generate-20-16"
    input: {s: "bcbbacbcccabbbb", p: "b*cbbac.cc*a*abb*"}
    output: true
  - name: "generate-20-17"
    input: {s: "cbcbaaaba", p: "cbcb..b*a"}
    output: false
  - name: "generate-20-18"
    input: {s: "bbaaca", p: ".ba*.cab*"}
    output: true
  - name: "generate-20-19"
    input: {s: "bbcaaccaaccbabb", p: "b*.c*aac*aac*.*abb"}
    output: true
  - name: "generate-20-20"
    input: {s: "baaacb", p: "ba*cbc*.*"}
    output: true
  - name: "generate-20-21"
    input: {s: "cbb", p: ".b*a*"}
    output: true
  - name: "generate-20-22"
    input: {s: "a", p: ".*"}
    output: true
  - name: "generate-20-23"
    input: {s: "baacbbab", p: "b*baa*cbbab"}
    output: true
  - name: "generate-20-24"
    input: {s: "ccaabbba", p: "cca*.baa"}
    output: false
  - name: "generate-20-25"
    input: {s: "bcbbbbbaaacbcbcaba", p: "b.*.b*a*c.*c.*"}
    output: true
  - name: "generate-20-26"
    input: {s: "accc", p: "acca*b*"}
    output: false
  - name: "generate-20-27"
    input: {s: "bbaaaa", p: "b*aaa*"}
    output: true
  - name: "generate-20-28"
    input: {s: "abbabab", p: "abba*b*"}
    output: false
  - name: "generate-20-29"
    input: {s: "baacbcbbaab", p: "ba*a.*.*b*ba.b*"}
    output: true
  - name: "generate-20-30"
    input: {s: "aaacaacccc", p: "aaa*c*a*.c*"}
    output: true
  - name: "generate-20-31"
    input: {s: "ccbaaaaaaaaabbb", p: "c*ba*a*.*a*aab*b*.*"}
    output: true
  - name: "generate-20-32"
    input: {s: "bcccaacc", p: "bcc*ac*"}
    output: false
  - name: "generate-20-33"
    input: {s: "acabbbab", p: "acaa*b*ab"}
    output: true
  - name: "generate-20-34"
    input: {s: "bbacccbaab", p: "b*a.b*cc*b*a*b"}
    output: true
  - name: "generate-20-35"
    input: {s: "baabbb", p: "b*.*b*.*b"}
    output: true
  - name: "generate-20-36"
    input: {s: "baaaabacaa", p: "ba*a*b*ab*a*a*a.*"}
    output: true
  - name: "generate-20-37"
    input: {s: "abacbbbaab", p: ".bb.bbbb*aab"}
    output: false
  - name: "generate-20-38"
    input: {s: "baaac", p: "b.*a*c*cb*b*"}
    output: true
  - name: "generate-20-39"
    input: {s: "bacaababb", p: "ba*ca*bb*"}
    output: false
  - name: "generate-20-40"
    input: {s: "cccacccccabbacc", p: "c*ac*c*ca.*b*ac"}
    output: false
  - name: "generate-20-41"
    input: {s: "bcbbacbbaaaabbbb", p: "..*.c*b*aa*a*b*bb*"}
    output: true
  - name: "generate-20-42"
    input: {s: "baaaccaccc", p: "bb*aaaccac*"}
    output: true
  - name: "generate-20-43"
    input: {s: "aaaabc", p: "a*abc"}
    output: true
  - name: "generate-20-44"
    input: {s: "acbaaaa", p: "acba*b*a*a*"}
    output: true
  - name: "generate-20-45"
    input: {s: "acaab", p: ".*aca*"}
    output: false
  - name: "generate-20-46"
    input: {s: "abbaaaaaaaaa", p: "ac*c*b*ca*aa*a*."}
    output: false
  - name: "generate-20-47"
    input: {s: "abbbb", p: "abb"}
    output: false
  - name: "generate-20-48"
    input: {s: "bcaaaaababacccc", p: "bcaa*ac*babacc*"}
    output: true
  - name: "generate-20-49"
    input: {s: "babcaaac", p: ".*bc*abcaaac"}
    output: true
  - name: "generate-20-50"
    input: {s: "bbcb", p: "b.b*.*b"}
    output: true
  - name: "worst-20-1"
    input: {s: "aaaaaaaaaaaaaaaaaaaz", p: "a*a*a*.*a*.*a*.*a*b"}
    output: false
  - name: "worst-20-2"
    input: {s: "aaaaaaaaaaaaaaaaaaaz", p: "a*.*a*a*.*.*.*.*a*b"}
    output: false
  - name: "worst-20-3"
    input: {s: "aaaaaaaaaaaaaaaaaaaz", p: "a*a*a*.*a*.*a*a*a*b"}
    output: false
