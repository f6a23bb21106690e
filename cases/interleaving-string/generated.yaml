# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {s1: "", s2: "", s3: "a"}
    output: false
  - name: "every-3-2"
    input: {s1: "", s2: "", s3: "b"}
    output: false
  - name: "every-3-3"
    input: {s1: "", s2: "a", s3: ""}
    output: false
  - name: "every-3-4"
    input: {s1: "", s2: "b", s3: ""}
    output: false
  - name: "every-3-5"
    input: {s1: "", s2: "a", s3: "a"}
    output: true
  - name: "every-3-6"
    input: {s1: "", s2: "a", s3: "b"}
    output: false
  - name: "every-3-7"
    input: {s1: "", s2: "b", s3: "a"}
    output: false
  - name: "every-3-8"
    input: {s1: "", s2: "b", s3: "b"}
    output: true
  - name: "every-3-9"
    input: {s1: "a", s2: "", s3: ""}
    output: false
  - name: "every-3-10"
    input: {s1: "b", s2: "", s3: ""}
    output: false
  - name: "every-3-11"
    input: {s1: "a", s2: "", s3: "a"}
    output: true
  - name: "every-3-12"
    input: {s1: "a", s2: "", s3: "b"}
    output: false
  - name: "every-3-13"
    input: {s1: "b", s2: "", s3: "a"}
    output: false
  - name: "every-3-14"
    input: {s1: "b", s2: "", s3: "b"}
    output: true
  - name: "every-3-15"
    input: {s1: "a", s2: "a", s3: ""}
    output: false
  - name: "every-3-16"
    input: {s1: "a", s2: "b", s3: ""}
    output: false
  - name: "every-3-17"
    input: {s1: "b", s2: "a", s3: ""}
    output: false
  - name: "every-3-18"
    input: {s1: "b", s2: "b", s3: ""}
    output: false
  - name: "every-3-19"
    input: {s1: "a", s2: "a", s3: "a"}
    output: false
  - name: "every-3-20"
    input: {s1: "a", s2: "a", s3: "b"}
    output: false
  - name: "every-3-21"
    input: {s1: "a", s2: "b", s3: "b"}
    output: false
  - name: "every-3-22"
    input: {s1: "b", s2: "a", s3: "a"}
    output: false
  - name: "every-3-23"
    input: {s1: "b", s2: "a", s3: "b"}
    output: false
  - name: "every-3-24"
    input: {s1: "b", s2: "b", s3: "a"}
    output: false
  - name: "every-3-25"
    input: {s1: "b", s2: "b", s3: "b"}
    output: false
  - name: "every-3-26"
    input: {s1: "", s2: "", s3: "c"}
    output: false
  - name: "every-3-27"
    input: {s1: "", s2: "", s3: "aa"}
    output: false
  - name: "every-3-28"
    input: {s1: "", s2: "", s3: "ab"}
    output: false
  - name: "every-3-29"
    input: {s1: "", s2: "", s3: "ac"}
    output: false
  - name: "every-3-30"
    input: {s1: "", s2: "", s3: "ba"}
    output: false
  - name: "every-3-31"
    input: {s1: "", s2: "", s3: "bb"}
    output: false
  - name: "every-3-32"
    input: {s1: "", s2: "", s3: "bc"}
    output: false
  - name: "every-3-33"
    input: {s1: "", s2: "", s3: "ca"}
    output: false
  - name: "every-3-34"
    input: {s1: "", s2: "", s3: "cb"}
    output: false
  - name: "every-3-35"
    input: {s1: "", s2: "", s3: "cc"}
    output: false
  - name: "every-3-36"
    input: {s1: "", s2: "c", s3: ""}
    output: false
  - name: "every-3-37"
    input: {s1: "", s2: "a", s3: "c"}
    output: false
  - name: "every-3-38"
    input: {s1: "", s2: "b", s3: "c"}
    output: false
  - name: "every-3-39"
    input: {s1: "", s2: "c", s3: "a"}
    output: false
  - name: "every-3-40"
    input: {s1: "", s2: "c", s3: "b"}
    output: false
  - name: "every-3-41"
    input: {s1: "", s2: "c", s3: "c"}
    output: true
  - name: "every-3-42"
    input: {s1: "", s2: "a", s3: "aa"}
    output: false
  - name: "every-3-43"
    input: {s1: "", s2: "a", s3: "ab"}
    output: false
  - name: "every-3-44"
    input: {s1: "", s2: "a", s3: "ac"}
    output: false
  - name: "every-3-45"
    input: {s1: "", s2: "a", s3: "ba"}
    output: false
  - name: "every-3-46"
    input: {s1: "", s2: "a", s3: "bb"}
    output: false
  - name: "every-3-47"
    input: {s1: "", s2: "a", s3: "bc"}
    output: false
  - name: "every-3-48"
    input: {s1: "", s2: "a", s3: "ca"}
    output: false
  - name: "every-3-49"
    input: {s1: "", s2: "a", s3: "cb"}
    output: false
  - name: "every-3-50"
    input: {s1: "", s2: "a", s3: "cc"}
    output: false
  - name: "generate-4-1"
    input: {s1: "ccbb", s2: "", s3: "cbbc"}
    output: false
  - name: "generate-4-2"
    input: {s1: "a", s2: "aaa", s3: "aaaa"}
    output: true
  - name: "generate-4-3"
    input: {s1: "bbab", s2: "", s3: "bbba"}
    output: false
  - name: "generate-4-4"
    input: {s1: "aa", s2: "aa", s3: "aaaa"}
    output: true
  - name: "generate-4-5"
    input: {s1: "ba", s2: "", s3: "ab"}
    output: false
  - name: "generate-4-6"
    input: {s1: "bbab", s2: "ca", s3: "cbbbaa"}
    output: false
  - name: "generate-4-7"
    input: {s1: "", s2: "aa", s3: "aa"}
    output: true
  - name: "generate-4-8"
    input: {s1: "ba", s2: "bb", s3: "bbab"}
    output: true
  - name: "generate-4-9"
    input: {s1: "", s2: "bb", s3: "bb"}
    output: true
  - name: "generate-4-10"
    input: {s1: "aba", s2: "b", s3: "abbaa"}
    output: false
  - name: "generate-4-11"
    input: {s1: "bc", s2: "", s3: "bc"}
    output: true
  - name: "generate-4-12"
    input: {s1: "a", s2: "ac", s3: "aca"}
    output: true
  - name: "generate-4-13"
    input: {s1: "a", s2: "b", s3: "ab"}
    output: true
  - name: "generate-4-14"
    input: {s1: "ba", s2: "", s3: "ba"}
    output: true
  - name: "generate-4-15"
    input: {s1: "b", s2: "bacc", s3: "baccb"}
    output: true
  - name: "generate-4-16"
    input: {s1: "bccc", s2: "a", s3: "acccb"}
    output: false
  - name: "generate-4-17"
    input: {s1: "cac", s2: "aaa", s3: "aacaac"}
    output: true
  - name: "generate-4-18"
    input: {s1: "aa", s2: "cbaa", s3: "aacaab"}
    output: false
  - name: "generate-4-19"
    input: {s1: "cb", s2: "aab", s3: "bacba"}
    output: false
  - name: "generate-4-20"
    input: {s1: "aba", s2: "", s3: "aab"}
    output: false
  - name: "generate-4-21"
    input: {s1: "abba", s2: "abba", s3: "aabbbbaa"}
    output: true
  - name: "generate-4-22"
    input: {s1: "bb", s2: "aba", s3: "abbba"}
    output: true
  - name: "generate-4-23"
    input: {s1: "a", s2: "cba", s3: "aacb"}
    output: false
  - name: "generate-4-24"
    input: {s1: "", s2: "aaab", s3: "abaa"}
    output: false
  - name: "generate-4-25"
    input: {s1: "", s2: "abba", s3: "bbaa"}
    output: false
  - name: "generate-4-26"
    input: {s1: "abb", s2: "", s3: "abb"}
    output: true
  - name: "generate-4-27"
    input: {s1: "ab", s2: "aba", s3: "aabba"}
    output: true
  - name: "generate-4-28"
    input: {s1: "b", s2: "ab", s3: "abb"}
    output: true
  - name: "generate-4-29"
    input: {s1: "aaab", s2: "aa", s3: "aaaaba"}
    output: true
  - name: "generate-4-30"
    input: {s1: "ac", s2: "a", s3: "aca"}
    output: true
  - name: "generate-4-31"
    input: {s1: "bba", s2: "bb", s3: "babbb"}
    output: false
  - name: "generate-4-32"
    input: {s1: "baa", s2: "babb", s3: "baababb"}
    output: true
  - name: "generate-4-33"
    input: {s1: "acca", s2: "bc", s3: "acccba"}
    output: false
  - name: "generate-4-34"
    input: {s1: "bab", s2: "bbbb", s3: "bbbbbab"}
    output: true
  - name: "generate-4-35"
    input: {s1: "a", s2: "baba", s3: "abaaba"}
    output: false
  - name: "generate-4-36"
    input: {s1: "aa", s2: "aaba", s3: "abaaaa"}
    output: false
  - name: "generate-4-37"
    input: {s1: "abab", s2: "b", s3: "babab"}
    output: true
  - name: "generate-4-38"
    input: {s1: "abb", s2: "bac", s3: "bbcbaa"}
    output: false
  - name: "generate-4-39"
    input: {s1: "a", s2: "aabb", s3: "aaabb"}
    output: true
  - name: "generate-4-40"
    input: {s1: "ab", s2: "a", s3: "aba"}
    output: true
  - name: "generate-4-41"
    input: {s1: "", s2: "bba", s3: "bba"}
    output: true
  - name: "generate-4-42"
    input: {s1: "baaa", s2: "", s3: "baaa"}
    output: true
  - name: "generate-4-43"
    input: {s1: "ba", s2: "ac", s3: "bcaa"}
    output: false
  - name: "generate-4-44"
    input: {s1: "aaaa", s2: "a", s3: "aaaaa"}
    output: true
  - name: "generate-4-45"
    input: {s1: "c", s2: "cca", s3: "accc"}
    output: false
  - name: "generate-4-46"
    input: {s1: "", s2: "abb", s3: "bba"}
    output: false
  - name: "generate-4-47"
    input: {s1: "cc", s2: "cac", s3: "cccac"}
    output: true
  - name: "generate-4-48"
    input: {s1: "bacc", s2: "", s3: "bacc"}
    output: true
  - name: "generate-4-49"
    input: {s1: "a", s2: "bab", s3: "aba"}
    output: false
  - name: "generate-4-50"
    input: {s1: "a", s2: "aaba", s3: "aaaab"}
    output: false
  - name: "generate-4-51"
    input: {s1: "ab", s2: "b", s3: "bba"}
    output: false
  - name: "generate-4-52"
    input: {s1: "a", s2: "bb", s3: "abb"}
    output: true
  - name: "generate-4-53"
    input: {s1: "aa", s2: "", s3: "aa"}
    output: true
  - name: "generate-4-54"
    input: {s1: "c", s2: "bbcc", s3: "bbccca"}
    output: false
  - name: "generate-4-55"
    input: {s1: "c", s2: "b", s3: "bc"}
    output: true
  - name: "generate-4-56"
    input: {s1: "acb", s2: "bc", s3: "cbabc"}
    output: false
  - name: "generate-4-57"
    input: {s1: "", s2: "bacc", s3: "bacc"}
    output: true
  - name: "generate-4-58"
    input: {s1: "", s2: "ba", s3: "ab"}
    output: false
  - name: "generate-4-59"
    input: {s1: "bb", s2: "ba", s3: "babb"}
    output: true
  - name: "generate-4-60"
    input: {s1: "aabb", s2: "", s3: "abab"}
    output: false
  - name: "generate-4-61"
    input: {s1: "abaa", s2: "a", s3: "abaaa"}
    output: true
  - name: "generate-4-62"
    input: {s1: "b", s2: "bbaa", s3: "babba"}
    output: false
  - name: "generate-4-63"
    input: {s1: "", s2: "abb", s3: "abb"}
    output: true
  - name: "generate-4-64"
    input: {s1: "a", s2: "aabb", s3: "ababa"}
    output: false
  - name: "generate-4-65"
    input: {s1: "aaab", s2: "", s3: "aaab"}
    output: true
  - name: "generate-4-66"
    input: {s1: "bab", s2: "", s3: "bba"}
    output: false
  - name: "generate-4-67"
    input: {s1: "ab", s2: "", s3: "ab"}
    output: true
  - name: "generate-4-68"
    input: {s1: "ba", s2: "b", s3: "bba"}
    output: true
  - name: "generate-4-69"
    input: {s1: "ba", s2: "aba", s3: "ababa"}
    output: true
  - name: "generate-4-70"
    input: {s1: "", s2: "bab", s3: "bab"}
    output: true
  - name: "generate-4-71"
    input: {s1: "baab", s2: "", s3: "bbaa"}
    output: false
  - name: "generate-4-72"
    input: {s1: "aa", s2: "ab", s3: "aaba"}
    output: true
  - name: "generate-4-73"
    input: {s1: "", s2: "aaba", s3: "aab"}
    output: false
  - name: "generate-4-74"
    input: {s1: "ab", s2: "aab", s3: "abaab"}
    output: true
  - name: "generate-4-75"
    input: {s1: "aaaa", s2: "abb", s3: "abaabaa"}
    output: true
  - name: "generate-4-76"
    input: {s1: "", s2: "ba", s3: "ba"}
    output: true
  - name: "generate-4-77"
    input: {s1: "", s2: "aabb", s3: "baab"}
    output: false
  - name: "generate-4-78"
    input: {s1: "b", s2: "b", s3: "bb"}
    output: true
  - name: "generate-4-79"
    input: {s1: "b", s2: "baa", s3: "baba"}
    output: true
  - name: "generate-4-80"
    input: {s1: "bba", s2: "abbb", s3: "babbabb"}
    output: true
  - name: "generate-4-81"
    input: {s1: "bbc", s2: "cca", s3: "cbaccb"}
    output: false
  - name: "generate-4-82"
    input: {s1: "", s2: "aab", s3: "aab"}
    output: true
  - name: "generate-4-83"
    input: {s1: "abaa", s2: "", s3: "baaa"}
    output: false
  - name: "generate-4-84"
    input: {s1: "a", s2: "bbab", s3: "abbab"}
    output: true
  - name: "generate-4-85"
    input: {s1: "abaa", s2: "bab", s3: "bbaabaa"}
    output: false
  - name: "generate-4-86"
    input: {s1: "aa", s2: "bbb", s3: "ababb"}
    output: true
  - name: "generate-4-87"
    input: {s1: "bbbb", s2: "a", s3: "bbbaba"}
    output: false
  - name: "generate-4-88"
    input: {s1: "aaaa", s2: "bb", s3: "abbaaa"}
    output: true
  - name: "generate-4-89"
    input: {s1: "bc", s2: "a", s3: "bac"}
    output: true
  - name: "generate-4-90"
    input: {s1: "a", s2: "baa", s3: "baaa"}
    output: true
  - name: "generate-4-91"
    input: {s1: "", s2: "aaa", s3: "aaa"}
    output: true
  - name: "generate-4-92"
    input: {s1: "bba", s2: "abbb", s3: "bbabbab"}
    output: true
  - name: "generate-4-93"
    input: {s1: "", s2: "cbbc", s3: "cbbc"}
    output: true
  - name: "generate-4-94"
    input: {s1: "cca", s2: "aaab", s3: "aaaccba"}
    output: true
  - name: "generate-4-95"
    input: {s1: "aac", s2: "", s3: "aac"}
    output: true
  - name: "generate-4-96"
    input: {s1: "baaa", s2: "ba", s3: "aabaab"}
    output: false
  - name: "generate-4-97"
    input: {s1: "a", s2: "bab", s3: "abab"}
    output: true
  - name: "generate-4-98"
    input: {s1: "b", s2: "bb", s3: "bbb"}
    output: true
  - name: "generate-4-99"
    input: {s1: "bba", s2: "baab", s3: "aaabbbb"}
    output: false
  - name: "generate-4-100"
    input: {s1: "aaa", s2: "aaa", s3: "aaaaaa"}
    output: true
  - name: "generate-4-101"
    input: {s1: "bbaa", s2: "aca", s3: "aaabbca"}
    output: false
  - name: "generate-4-102"
    input: {s1: "", s2: "aca", s3: "aca"}
    output: true
  - name: "generate-4-103"
    input: {s1: "a", s2: "abb", s3: "bbaa"}
    output: false
  - name: "generate-4-104"
    input: {s1: "bab", s2: "bab", s3: "abbabba"}
    output: false
  - name: "generate-4-105"
    input: {s1: "b", s2: "abaa", s3: "baaba"}
    output: false
  - name: "generate-4-106"
    input: {s1: "", s2: "bb", s3: "bba"}
    output: false
  - name: "generate-4-107"
    input: {s1: "bbb", s2: "", s3: "bbb"}
    output: true
  - name: "generate-4-108"
    input: {s1: "b", s2: "bbab", s3: "bbabb"}
    output: true
  - name: "generate-4-109"
    input: {s1: "c", s2: "ccb", s3: "cbcc"}
    output: false
  - name: "generate-4-110"
    input: {s1: "baab", s2: "bbbb", s3: "bbbabbba"}
    output: false
  - name: "generate-4-111"
    input: {s1: "ac", s2: "a", s3: "caa"}
    output: false
  - name: "generate-4-112"
    input: {s1: "aaba", s2: "b", s3: "ababa"}
    output: true
  - name: "generate-4-113"
    input: {s1: "", s2: "aba", s3: "aab"}
    output: false
  - name: "generate-4-114"
    input: {s1: "aa", s2: "ccaa", s3: "accaaa"}
    output: true
  - name: "generate-4-115"
    input: {s1: "abab", s2: "aa", s3: "aababa"}
    output: true
  - name: "generate-4-116"
    input: {s1: "bb", s2: "ba", s3: "bbb"}
    output: false
  - name: "generate-4-117"
    input: {s1: "bcca", s2: "", s3: "cbca"}
    output: false
  - name: "generate-4-118"
    input: {s1: "bbaa", s2: "abb", s3: "abbbaab"}
    output: true
  - name: "generate-4-119"
    input: {s1: "abba", s2: "abbb", s3: "babababb"}
    output: false
  - name: "generate-4-120"
    input: {s1: "b", s2: "c", s3: "bc"}
    output: true
  - name: "generate-7-1"
    input: {s1: "c", s2: "cb", s3: "cbc"}
    output: true
  - name: "generate-7-2"
    input: {s1: "ababbba", s2: "abab", s3: "bbababbaaab"}
    output: false
  - name: "generate-7-3"
    input: {s1: "baaabb", s2: "abbba", s3: "abaababbbba"}
    output: true
  - name: "generate-7-4"
    input: {s1: "bbb", s2: "b", s3: "bbbb"}
    output: true
  - name: "generate-7-5"
    input: {s1: "ac", s2: "cbcac", s3: "acbccac"}
    output: true
  - name: "generate-7-6"
    input: {s1: "babaaab", s2: "aba", s3: "ababaaabab"}
    output: true
  - name: "generate-7-7"
    input: {s1: "a", s2: "accbcb", s3: "acacbcb"}
    output: true
  - name: "generate-7-8"
    input: {s1: "cbba", s2: "bbb", s3: "bcbbbba"}
    output: true
  - name: "generate-7-9"
    input: {s1: "ab", s2: "abb", s3: "aabbb"}
    output: true
  - name: "generate-7-10"
    input: {s1: "abca", s2: "c", s3: "bccaa"}
    output: false
  - name: "generate-7-11"
    input: {s1: "a", s2: "baaaab", s3: "baaaaab"}
    output: true
  - name: "generate-7-12"
    input: {s1: "b", s2: "aba", s3: "abab"}
    output: true
  - name: "generate-7-13"
    input: {s1: "abaac", s2: "aaabbc", s3: "aaacabbabac"}
    output: false
  - name: "generate-7-14"
    input: {s1: "bb", s2: "bbaba", s3: "babbab"}
    output: false
  - name: "generate-7-15"
    input: {s1: "acccb", s2: "bcaacab", s3: "caacccbacabb"}
    output: false
  - name: "generate-7-16"
    input: {s1: "ba", s2: "a", s3: "baa"}
    output: true
  - name: "generate-7-17"
    input: {s1: "bb", s2: "aabaaa", s3: "aaabaabb"}
    output: false
  - name: "generate-7-18"
    input: {s1: "b", s2: "abbbba", s3: "abbabbba"}
    output: false
  - name: "generate-7-19"
    input: {s1: "bcbbbab", s2: "bc", s3: "bbcbcbbab"}
    output: true
  - name: "generate-7-20"
    input: {s1: "ab", s2: "bcc", s3: "cbbac"}
    output: false
  - name: "generate-7-21"
    input: {s1: "baaa", s2: "aca", s3: "baacaa"}
    output: false
  - name: "generate-7-22"
    input: {s1: "aaccaca", s2: "a", s3: "aaccacaa"}
    output: true
  - name: "generate-7-23"
    input: {s1: "babaaaa", s2: "baabb", s3: "abaababaabab"}
    output: false
  - name: "generate-7-24"
    input: {s1: "acbacc", s2: "ca", s3: "cabccaca"}
    output: false
  - name: "generate-7-25"
    input: {s1: "acabbc", s2: "babac", s3: "acbaabbacbc"}
    output: true
  - name: "generate-7-26"
    input: {s1: "aabaa", s2: "", s3: "aabaa"}
    output: true
  - name: "generate-7-27"
    input: {s1: "bbbab", s2: "b", s3: "babbb"}
    output: false
  - name: "generate-7-28"
    input: {s1: "", s2: "bba", s3: "bab"}
    output: false
  - name: "generate-7-29"
    input: {s1: "", s2: "cca", s3: "cca"}
    output: true
  - name: "generate-7-30"
    input: {s1: "", s2: "bbaa", s3: "baba"}
    output: false
  - name: "generate-7-31"
    input: {s1: "bababa", s2: "abaabaa", s3: "bababaaababaa"}
    output: true
  - name: "generate-7-32"
    input: {s1: "aaabba", s2: "b", s3: "aababba"}
    output: true
  - name: "generate-7-33"
    input: {s1: "ab", s2: "baabaab", s3: "aaabababb"}
    output: false
  - name: "generate-7-34"
    input: {s1: "baba", s2: "bbbba", s3: "bbbabaab"}
    output: false
  - name: "generate-7-35"
    input: {s1: "bbbcccb", s2: "ccabbbc", s3: "bcbbcacbbbcccb"}
    output: true
  - name: "generate-7-36"
    input: {s1: "cc", s2: "cbcc", s3: "bccccc"}
    output: false
  - name: "generate-7-37"
    input: {s1: "bccaa", s2: "acccb", s3: "accacabccb"}
    output: false
  - name: "generate-7-38"
    input: {s1: "a", s2: "aaab", s3: "aaaba"}
    output: true
  - name: "generate-7-39"
    input: {s1: "abbac", s2: "", s3: "cbbaa"}
    output: false
  - name: "generate-7-40"
    input: {s1: "babbbaa", s2: "bbabb", s3: "abbabbbbbabaa"}
    output: false
  - name: "generate-7-41"
    input: {s1: "aaa", s2: "aababb", s3: "abbaaaaba"}
    output: false
  - name: "generate-7-42"
    input: {s1: "a", s2: "baa", s3: "aaba"}
    output: false
  - name: "generate-7-43"
    input: {s1: "aabbba", s2: "b", s3: "baabbba"}
    output: true
  - name: "generate-7-44"
    input: {s1: "a", s2: "aa", s3: "aaa"}
    output: true
  - name: "generate-7-45"
    input: {s1: "abbabb", s2: "ab", s3: "bbbaabba"}
    output: false
  - name: "generate-7-46"
    input: {s1: "b", s2: "aabcbca", s3: "baacabcb"}
    output: false
  - name: "generate-7-47"
    input: {s1: "aa", s2: "ba", s3: "aaba"}
    output: true
  - name: "generate-7-48"
    input: {s1: "abaa", s2: "babbba", s3: "baabbabbaa"}
    output: true
  - name: "generate-7-49"
    input: {s1: "aaacccc", s2: "ccaccaa", s3: "aacaccccaccaca"}
    output: true
  - name: "generate-7-50"
    input: {s1: "ab", s2: "aacacbb", s3: "aacaabcbb"}
    output: true
  - name: "generate-7-51"
    input: {s1: "accabc", s2: "acacc", s3: "accabacccac"}
    output: false
  - name: "generate-7-52"
    input: {s1: "bababaa", s2: "", s3: "abaabba"}
    output: false
  - name: "generate-7-53"
    input: {s1: "aaab", s2: "aaa", s3: "aaabaaa"}
    output: true
  - name: "generate-7-54"
    input: {s1: "", s2: "abcc", s3: "abcc"}
    output: true
  - name: "generate-7-55"
    input: {s1: "aab", s2: "aa", s3: "aaaab"}
    output: true
  - name: "generate-7-56"
    input: {s1: "abbbbb", s2: "bab", s3: "bbabbabbb"}
    output: false
  - name: "generate-7-57"
    input: {s1: "baabaab", s2: "babbbb", s3: "bbaaababbbbab"}
    output: true
  - name: "generate-7-58"
    input: {s1: "baa", s2: "abb", s3: "baaabb"}
    output: true
  - name: "generate-7-59"
    input: {s1: "baaabaa", s2: "bbabaaa", s3: "bbaaaaabababaaa"}
    output: false
  - name: "generate-7-60"
    input: {s1: "", s2: "bab", s3: "abb"}
    output: false
  - name: "generate-7-61"
    input: {s1: "bb", s2: "ba", s3: "bbba"}
    output: true
  - name: "generate-7-62"
    input: {s1: "", s2: "aaaaab", s3: "aaaaab"}
    output: true
  - name: "generate-7-63"
    input: {s1: "aaaaaab", s2: "bab", s3: "aaaaababba"}
    output: false
  - name: "generate-7-64"
    input: {s1: "bab", s2: "abbaa", s3: "abbbaaab"}
    output: true
  - name: "generate-7-65"
    input: {s1: "abababb", s2: "abbbb", s3: "abababbabbbb"}
    output: true
  - name: "generate-7-66"
    input: {s1: "abb", s2: "abaaa", s3: "ababbaaa"}
    output: true
  - name: "generate-7-67"
    input: {s1: "ab", s2: "a", s3: "aab"}
    output: true
  - name: "generate-7-68"
    input: {s1: "aaaa", s2: "aabbcc", s3: "aaaaabcabc"}
    output: false
  - name: "generate-7-69"
    input: {s1: "abbba", s2: "bbabaa", s3: "abbbbbaaaba"}
    output: false
  - name: "generate-7-70"
    input: {s1: "bbbaaaa", s2: "bbab", s3: "bbbbabbaaaa"}
    output: true
  - name: "generate-7-71"
    input: {s1: "cccaa", s2: "baaac", s3: "bacaaaccca"}
    output: false
  - name: "generate-7-72"
    input: {s1: "", s2: "bbb", s3: "bbba"}
    output: false
  - name: "generate-7-73"
    input: {s1: "ab", s2: "aa", s3: "baaa"}
    output: false
  - name: "generate-7-74"
    input: {s1: "aaaab", s2: "ababbab", s3: "aabaaaabbbab"}
    output: true
  - name: "generate-7-75"
    input: {s1: "bbaaa", s2: "", s3: "babaa"}
    output: false
  - name: "generate-7-76"
    input: {s1: "baaa", s2: "cca", s3: "bccaaaa"}
    output: true
  - name: "generate-7-77"
    input: {s1: "cbcca", s2: "aaa", s3: "bacacaca"}
    output: false
  - name: "generate-7-78"
    input: {s1: "babbbb", s2: "aa", s3: "bbabaab"}
    output: false
  - name: "generate-7-79"
    input: {s1: "abab", s2: "aaba", s3: "aabababa"}
    output: true
  - name: "generate-7-80"
    input: {s1: "cbacba", s2: "ab", s3: "cbaacbab"}
    output: true
  - name: "generate-7-81"
    input: {s1: "abb", s2: "aabb", s3: "bbaabab"}
    output: false
  - name: "generate-7-82"
    input: {s1: "abcaaa", s2: "acb", s3: "accbaaaab"}
    output: false
  - name: "generate-7-83"
    input: {s1: "ca", s2: "cc", s3: "ccac"}
    output: true
  - name: "generate-7-84"
    input: {s1: "acbc", s2: "", s3: "acbc"}
    output: true
  - name: "generate-7-85"
    input: {s1: "aba", s2: "babba", s3: "abbababa"}
    output: true
  - name: "generate-7-86"
    input: {s1: "aa", s2: "bbbbbb", s3: "bbbbbaab"}
    output: true
  - name: "generate-7-87"
    input: {s1: "acc", s2: "", s3: "acc"}
    output: true
  - name: "generate-7-88"
    input: {s1: "bbabb", s2: "bbba", s3: "bbbbabbab"}
    output: true
  - name: "generate-7-89"
    input: {s1: "bababab", s2: "", s3: "bbbabaa"}
    output: false
  - name: "generate-7-90"
    input: {s1: "ab", s2: "cbac", s3: "abcacb"}
    output: false
  - name: "generate-7-91"
    input: {s1: "bbb", s2: "bbba", s3: "bbbbbba"}
    output: true
  - name: "generate-7-92"
    input: {s1: "bcaacab", s2: "acc", s3: "acaabcabcc"}
    output: false
  - name: "generate-7-93"
    input: {s1: "ababaaa", s2: "", s3: "babaaaa"}
    output: false
  - name: "generate-7-94"
    input: {s1: "aa", s2: "baaabb", s3: "ababaaab"}
    output: false
  - name: "generate-7-95"
    input: {s1: "bcaa", s2: "bcaba", s3: "bcbcaabaa"}
    output: true
  - name: "generate-7-96"
    input: {s1: "", s2: "bbabab", s3: "babbab"}
    output: false
  - name: "generate-7-97"
    input: {s1: "", s2: "aabbaa", s3: "aaabba"}
    output: false
  - name: "generate-7-98"
    input: {s1: "cccac", s2: "", s3: "cccac"}
    output: true
  - name: "generate-7-99"
    input: {s1: "a", s2: "aba", s3: "aaba"}
    output: true
  - name: "generate-7-100"
    input: {s1: "aabba", s2: "", s3: "aabbaa"}
    output: false
  - name: "generate-7-101"
    input: {s1: "bb", s2: "", s3: "bb"}
    output: true
  - name: "generate-7-102"
    input: {s1: "aaaa", s2: "bbaa", s3: "aaabaaba"}
    output: false
  - name: "generate-7-103"
    input: {s1: "baabaaa", s2: "aa", s3: "baaaaabaa"}
    output: false
  - name: "generate-7-104"
    input: {s1: "baacbc", s2: "abcacac", s3: "abccabcaacabc"}
    output: false
  - name: "generate-7-105"
    input: {s1: "caacbc", s2: "b", s3: "ccbbcaaa"}
    output: false
  - name: "generate-7-106"
    input: {s1: "abbaaa", s2: "abaaba", s3: "aaabbaabaaab"}
    output: false
  - name: "generate-7-107"
    input: {s1: "bbaa", s2: "abaa", s3: "abbbaaaa"}
    output: true
  - name: "generate-7-108"
    input: {s1: "bcbabc", s2: "baab", s3: "bbcbaabcab"}
    output: true
  - name: "generate-7-109"
    input: {s1: "baaa", s2: "aab", s3: "abaaaba"}
    output: true
  - name: "generate-7-110"
    input: {s1: "cbba", s2: "cabc", s3: "bcbacbaca"}
    output: false
  - name: "generate-7-111"
    input: {s1: "acbcac", s2: "", s3: "baccac"}
    output: false
  - name: "generate-7-112"
    input: {s1: "caabc", s2: "cac", s3: "cacabacc"}
    output: true
  - name: "generate-7-113"
    input: {s1: "ababbb", s2: "", s3: "bababb"}
    output: false
  - name: "generate-7-114"
    input: {s1: "a", s2: "baaabaa", s3: "abaaabaa"}
    output: true
  - name: "generate-7-115"
    input: {s1: "b", s2: "b", s3: "bba"}
    output: false
  - name: "generate-7-116"
    input: {s1: "baabb", s2: "", s3: "baabb"}
    output: true
  - name: "generate-7-117"
    input: {s1: "bbb", s2: "aaa", s3: "babaab"}
    output: true
  - name: "generate-7-118"
    input: {s1: "abab", s2: "aababa", s3: "aabaababba"}
    output: true
  - name: "generate-7-119"
    input: {s1: "aababa", s2: "abab", s3: "aaaabababb"}
    output: false
  - name: "generate-7-120"
    input: {s1: "aabba", s2: "aba", s3: "aaabbabaa"}
    output: false
  - name: "generate-7-121"
    input: {s1: "a", s2: "a", s3: "aa"}
    output: true
  - name: "generate-7-122"
    input: {s1: "aacbaac", s2: "", s3: "aacbaac"}
    output: true
  - name: "generate-7-123"
    input: {s1: "", s2: "baa", s3: "baa"}
    output: true
  - name: "generate-7-124"
    input: {s1: "bab", s2: "aabbbba", s3: "aabbbbbaab"}
    output: true
  - name: "generate-7-125"
    input: {s1: "", s2: "bcaa", s3: "acb"}
    output: false
  - name: "generate-7-126"
    input: {s1: "ab", s2: "aa", s3: "abaa"}
    output: true
  - name: "generate-7-127"
    input: {s1: "aab", s2: "baba", s3: "baaaabb"}
    output: false
  - name: "generate-7-128"
    input: {s1: "b", s2: "babbbbb", s3: "abbbbbbb"}
    output: false
  - name: "generate-7-129"
    input: {s1: "b", s2: "bbaaaab", s3: "abababab"}
    output: false
  - name: "generate-7-130"
    input: {s1: "baba", s2: "", s3: "bbaa"}
    output: false
  - name: "generate-30-1"
    input: {s1: "aaababbbababbbbbbaaba", s2: "bbaaabbabbbab", s3: "abaababaaabbababbbbbabbbbabbaabbba"}
    output: false
  - name: "generate-30-2"
    input: {s1: "bbabba", s2: "babbbaaabbabbaabbbbaabbbaaa", s3: "babbbabbaabababbbaabbbbbaababbaaa"}
    output: true
  - name: "generate-30-3"
    input: {s1: "aababbaabaaaababbbbbbbabbaabab", s2: "bababbbbabbababababaaabbaaab", s3: "ababaabbabbabbabaababaaabaababababbbababbbbbbabbabaaaabbab"}
    output: false
  - name: "generate-30-4"
    input: {s1: "", s2: "bbabababababbba", s3: "bbababaaabbbbab"}
    output: false
  - name: "generate-30-5"
    input: {s1: "a", s2: "abbbbabbbbbabaaababaaba", s3: "abbabaabbbbaabaabbbbaaba"}
    output: false
  - name: "generate-30-6"
    input: {s1: "babb", s2: "bbbbbbbaaabbaabb", s3: "bbabbbbbbbbaaabbaabb"}
    output: true
  - name: "generate-30-7"
    input: {s1: "bbaaaccbacc", s2: "acaccbacacacccbbcaaacbcaccaac", s3: "acbabacabaacacaaccabbccaacacbccbcaccccac"}
    output: false
  - name: "generate-30-8"
    input: {s1: "aaababcaccbbacbbab", s2: "ccacbac", s3: "aaabacccacaccbbbabacbbcab"}
    output: false
  - name: "generate-30-9"
    input: {s1: "aaabababbaabaabb", s2: "bbabbaababbababaaabbaab", s3: "bbabaaaabaaabbabbaabbaaaabbbabbabaaabbb"}
    output: false
  - name: "generate-30-10"
    input: {s1: "bbbbabbbabbabbbaa", s2: "aababbabbbbbbbabbaaaabbbabb", s3: "bbababaabbabbbabbbbababbbabbababababbbababbb"}
    output: false
  - name: "generate-30-11"
    input: {s1: "baabbaa", s2: "aaaaabaabab", s3: "aaaaabbbaabbabaaaa"}
    output: false
  - name: "generate-30-12"
    input: {s1: "ababbabaaabbbabbaa", s2: "abbbaababaaaabbabbbbbabbbaabb", s3: "aabbbabbabaababbaaaaabaababbbbbbbabbabbabbaabab"}
    output: true
  - name: "generate-30-13"
    input: {s1: "abaabaababbabaababaa", s2: "bab", s3: "bbaabaabababababaaabbaa"}
    output: false
  - name: "generate-30-14"
    input: {s1: "bbbabbbabaa", s2: "baaaaabbbaabbbabbaaaababbaab", s3: "baaaaabbbbaabbbabbbbaaabaabbbaababbaaab"}
    output: true
  - name: "generate-30-15"
    input: {s1: "bcbbbbccabccab", s2: "bb", s3: "acbbbbcbcbbccabb"}
    output: false
  - name: "generate-30-16"
    input: {s1: "abbbabaaaaabaaabaabbaabbabbb", s2: "bbbbabbaaabaaabbaabaab", s3: "bbbababbabbababaaaaaabaabaaaabbabaaababbaaabbabbbb"}
    output: true
  - name: "generate-30-17"
    input: {s1: "babbbabbaabbbbbbaaaaabbabbbba", s2: "aaaababbbaaaabbabbaaab", s3: "abaabbaababbbaabbbabbbaabbabaaabaaabbbababbaaabbbba"}
    output: true
  - name: "generate-30-18"
    input: {s1: "caa", s2: "babbbbbabbab", s3: "babcbbaabbbbaab"}
    output: false
  - name: "generate-30-19"
    input: {s1: "bbaabaabaaaaaabb", s2: "aaababbabaabaaaaababaaaab", s3: "aaababbbababaaabbaaaaaaabaaaabbaaaaaaabbb"}
    output: false
  - name: "generate-30-20"
    input: {s1: "accaaacacaabcabacbabbbaaaaabcc", s2: "bbccabcababcaaaaabaccacacbc", s3: "baaccccbbcaaaacacbabcaaabcabacbaaaaabacbbbacaaacaacbabccc"}
    output: false
  - name: "generate-100-1"
    input: {s1: "ba", s2: "bbaababaaaabbaaaaaaabaabbbbbaaaabbbbab", s3: "bbaababbaaaaabbaaaaaaabaabbbbbaaaabbbbab"}
    output: true
  - name: "generate-100-2"
    input: {s1: "abbabbbababaaaabbababbb", s2: "abaaaaabaaaaabaaaabab", s3: "aabbbaaabaababbabaaaaaabbaaaaaaabbababababbb"}
    output: true
  - name: "generate-100-3"
    input: {s1: "bbaabbbbbbbbaaaabaaaabbabbbbabbbbabaaaaabbbbabbaabaabbababbaaaaaaabbbabbabaaababbbaaabbaaaaaaa", s2: "aabaaa", s3: "bbaabbabbbbbbaaaabaaaabbabbbbaabbababaaaaabbbaabbaabaabbbababbaaaaaaabbababbabaaabaabbbbaabbaaaabaaa"}
    output: false
  - name: "worst-100-1"
    input: {s1: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab", s2: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac", s3: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabca"}
    output: false
