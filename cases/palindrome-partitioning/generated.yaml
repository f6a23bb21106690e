# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {s: "a"}
    output: [["a"]]
  - name: "every-5-2"
    input: {s: "b"}
    output: [["b"]]
  - name: "every-5-3"
    input: {s: "c"}
    output: [["c"]]
  - name: "every-5-4"
    input: {s: "aa"}
    output: [["a", "a"], ["aa"]]
  - name: "every-5-5"
    input: {s: "ab"}
    output: [["a", "b"]]
  - name: "every-5-6"
    input: {s: "ac"}
    output: [["a", "c"]]
  - name: "every-5-7"
    input: {s: "ba"}
    output: [["b", "a"]]
  - name: "every-5-8"
    input: {s: "bb"}
    output: [["b", "b"], ["bb"]]
  - name: "every-5-9"
    input: {s: "bc"}
    output: [["b", "c"]]
  - name: "every-5-10"
    input: {s: "ca"}
    output: [["c", "a"]]
  - name: "every-5-11"
    input: {s: "cb"}
    output: [["c", "b"]]
  - name: "every-5-12"
    input: {s: "cc"}
    output: [["c", "c"], ["cc"]]
  - name: "every-5-13"
    input: {s: "aaa"}
    output: [["a", "a", "a"], ["a", "aa"], ["aa", "a"], ["aaa"]]
  - name: "every-5-14"
    input: {s: "aab"}
    output: [["a", "a", "b"], ["aa", "b"]]
  - name: "every-5-15"
    input: {s: "aac"}
    output: [["a", "a", "c"], ["aa", "c"]]
  - name: "every-5-16"
    input: {s: "abb"}
    output: [["a", "b", "b"], ["a", "bb"]]
  - name: "every-5-17"
    input: {s: "abc"}
    output: [["a", "b", "c"]]
  - name: "every-5-18"
    input: {s: "aca"}
    output: [["a", "c", "a"], ["aca"]]
  - name: "every-5-19"
    input: {s: "acb"}
    output: [["a", "c", "b"]]
  - name: "every-5-20"
    input: {s: "acc"}
    output: [["a", "c", "c"], ["a", "cc"]]
  - name: "every-5-21"
    input: {s: "baa"}
    output: [["b", "a", "a"], ["b", "aa"]]
  - name: "every-5-22"
    input: {s: "bab"}
    output: [["b", "a", "b"], ["bab"]]
  - name: "every-5-23"
    input: {s: "bac"}
    output: [["b", "a", "c"]]
  - name: "every-5-24"
    input: {s: "bba"}
    output: [["b", "b", "a"], ["bb", "a"]]
  - name: "every-5-25"
    input: {s: "bbb"}
    output: [["b", "b", "b"], ["b", "bb"], ["bb", "b"], ["bbb"]]
  - name: "every-5-26"
    input: {s: "bbc"}
    output: [["b", "b", "c"], ["bb", "c"]]
  - name: "every-5-27"
    input: {s: "bca"}
    output: [["b", "c", "a"]]
  - name: "every-5-28"
    input: {s: "bcb"}
    output: [["b", "c", "b"], ["bcb"]]
  - name: "every-5-29"
    input: {s: "bcc"}
    output: [["b", "c", "c"], ["b", "cc"]]
  - name: "every-5-30"
    input: {s: "caa"}
    output: [["c", "a", "a"], ["c", "aa"]]
  - name: "every-5-31"
    input: {s: "cab"}
    output: [["c", "a", "b"]]
  - name: "every-5-32"
    input: {s: "cac"}
    output: [["c", "a", "c"], ["cac"]]
  - name: "every-5-33"
    input: {s: "cba"}
    output: [["c", "b", "a"]]
  - name: "every-5-34"
    input: {s: "cbb"}
    output: [["c", "b", "b"], ["c", "bb"]]
  - name: "every-5-35"
    input: {s: "cbc"}
    output: [["c", "b", "c"], ["cbc"]]
  - name: "every-5-36"
    input: {s: "cca"}
    output: [["c", "c", "a"], ["cc", "a"]]
  - name: "every-5-37"
    input: {s: "ccb"}
    output: [["c", "c", "b"], ["cc", "b"]]
  - name: "every-5-38"
    input: {s: "ccc"}
    output: [["c", "c", "c"], ["c", "cc"], ["cc", "c"], ["ccc"]]
  - name: "every-5-39"
    input: {s: "aaaa"}
    output: [["a", "a", "a", "a"], ["a", "a", "aa"], ["a", "aa", "a"], ["a", "aaa"], ["aa", "a", "a"], ["aa", "aa"], ["aaa", "a"], ["aaaa"]]
  - name: "every-5-40"
    input: {s: "aaab"}
    output: [["a", "a", "a", "b"], ["a", "aa", "b"], ["aa", "a", "b"], ["aaa", "b"]]
  - name: "every-5-41"
    input: {s: "aaac"}
    output: [["a", "a", "a", "c"], ["a", "aa", "c"], ["aa", "a", "c"], ["aaa", "c"]]
  - name: "every-5-42"
    input: {s: "aaba"}
    output: [["a", "a", "b", "a"], ["a", "aba"], ["aa", "b", "a"]]
  - name: "every-5-43"
    input: {s: "aabb"}
    output: [["a", "a", "b", "b"], ["a", "a", "bb"], ["aa", "b", "b"], ["aa", "bb"]]
  - name: "every-5-44"
    input: {s: "aabc"}
    output: [["a", "a", "b", "c"], ["aa", "b", "c"]]
  - name: "every-5-45"
    input: {s: "aaca"}
    output: [["a", "a", "c", "a"], ["a", "aca"], ["aa", "c", "a"]]
  - name: "every-5-46"
    input: {s: "aacb"}
    output: [["a", "a", "c", "b"], ["aa", "c", "b"]]
  - name: "every-5-47"
    input: {s: "aacc"}
    output: [["a", "a", "c", "c"], ["a", "a", "cc"], ["aa", "c", "c"], ["aa", "cc"]]
  - name: "every-5-48"
    input: {s: "abaa"}
    output: [["a", "b", "a", "a"], ["a", "b", "aa"], ["aba", "a"]]
  - name: "every-5-49"
    input: {s: "abac"}
    output: [["a", "b", "a", "c"], ["aba", "c"]]
  - name: "every-5-50"
    input: {s: "abba"}
    output: [["a", "b", "b", "a"], ["a", "bb", "a"], ["abba"]]
  - name: "every-5-51"
    input: {s: "abbb"}
    output: [["a", "b", "b", "b"], ["a", "b", "bb"], ["a", "bb", "b"], ["a", "bbb"]]
  - name: "every-5-52"
    input: {s: "abbc"}
    output: [["a", "b", "b", "c"], ["a", "bb", "c"]]
  - name: "every-5-53"
    input: {s: "abcb"}
    output: [["a", "b", "c", "b"], ["a", "bcb"]]
  - name: "every-5-54"
    input: {s: "abcc"}
    output: [["a", "b", "c", "c"], ["a", "b", "cc"]]
  - name: "every-5-55"
    input: {s: "acaa"}
    output: [["a", "c", "a", "a"], ["a", "c", "aa"], ["aca", "a"]]
  - name: "every-5-56"
    input: {s: "acab"}
    output: [["a", "c", "a", "b"], ["aca", "b"]]
  - name: "every-5-57"
    input: {s: "acac"}
    output: [["a", "c", "a", "c"], ["a", "cac"], ["aca", "c"]]
  - name: "every-5-58"
    input: {s: "acba"}
    output: [["a", "c", "b", "a"]]
  - name: "every-5-59"
    input: {s: "acbb"}
    output: [["a", "c", "b", "b"], ["a", "c", "bb"]]
  - name: "every-5-60"
    input: {s: "acbc"}
    output: [["a", "c", "b", "c"], ["a", "cbc"]]
  - name: "every-5-61"
    input: {s: "acca"}
    output: [["a", "c", "c", "a"], ["a", "cc", "a"], ["acca"]]
  - name: "every-5-62"
    input: {s: "accb"}
    output: [["a", "c", "c", "b"], ["a", "cc", "b"]]
  - name: "every-5-63"
    input: {s: "accc"}
    output: [["a", "c", "c", "c"], ["a", "c", "cc"], ["a", "cc", "c"], ["a", "ccc"]]
  - name: "every-5-64"
    input: {s: "baaa"}
    output: [["b", "a", "a", "a"], ["b", "a", "aa"], ["b", "aa", "a"], ["b", "aaa"]]
  - name: "every-5-65"
    input: {s: "baab"}
    output: [["b", "a", "a", "b"], ["b", "aa", "b"], ["baab"]]
  - name: "every-5-66"
    input: {s: "baac"}
    output: [["b", "a", "a", "c"], ["b", "aa", "c"]]
  - name: "every-5-67"
    input: {s: "baba"}
    output: [["b", "a", "b", "a"], ["b", "aba"], ["bab", "a"]]
  - name: "every-5-68"
    input: {s: "babb"}
    output: [["b", "a", "b", "b"], ["b", "a", "bb"], ["bab", "b"]]
  - name: "every-5-69"
    input: {s: "babc"}
    output: [["b", "a", "b", "c"], ["bab", "c"]]
  - name: "every-5-70"
    input: {s: "baca"}
    output: [["b", "a", "c", "a"], ["b", "aca"]]
  - name: "every-5-71"
    input: {s: "bacb"}
    output: [["b", "a", "c", "b"]]
  - name: "every-5-72"
    input: {s: "bacc"}
    output: [["b", "a", "c", "c"], ["b", "a", "cc"]]
  - name: "every-5-73"
    input: {s: "bbaa"}
    output: [["b", "b", "a", "a"], ["b", "b", "aa"], ["bb", "a", "a"], ["bb", "aa"]]
  - name: "every-5-74"
    input: {s: "bbab"}
    output: [["b", "b", "a", "b"], ["b", "bab"], ["bb", "a", "b"]]
  - name: "every-5-75"
    input: {s: "bbac"}
    output: [["b", "b", "a", "c"], ["bb", "a", "c"]]
  - name: "every-5-76"
    input: {s: "bbba"}
    output: [["b", "b", "b", "a"], ["b", "bb", "a"], ["bb", "b", "a"], ["bbb", "a"]]
  - name: "every-5-77"
    input: {s: "bbbb"}
    output: [["b", "b", "b", "b"], ["b", "b", "bb"], ["b", "bb", "b"], ["b", "bbb"], ["bb", "b", "b"], ["bb", "bb"], ["bbb", "b"], ["bbbb"]]
  - name: "every-5-78"
    input: {s: "bbbc"}
    output: [["b", "b", "b", "c"], ["b", "bb", "c"], ["bb", "b", "c"], ["bbb", "c"]]
  - name: "every-5-79"
    input: {s: "bbca"}
    output: [["b", "b", "c", "a"], ["bb", "c", "a"]]
  - name: "every-5-80"
    input: {s: "bbcb"}
    output: [["b", "b", "c", "b"], ["b", "bcb"], ["bb", "c", "b"]]
  - name: "every-5-81"
    input: {s: "bbcc"}
    output: [["b", "b", "c", "c"], ["b", "b", "cc"], ["bb", "c", "c"], ["bb", "cc"]]
  - name: "every-5-82"
    input: {s: "bcaa"}
    output: [["b", "c", "a", "a"], ["b", "c", "aa"]]
  - name: "every-5-83"
    input: {s: "bcab"}
    output: [["b", "c", "a", "b"]]
  - name: "every-5-84"
    input: {s: "bcac"}
    output: [["b", "c", "a", "c"], ["b", "cac"]]
  - name: "every-5-85"
    input: {s: "bcba"}
    output: [["b", "c", "b", "a"], ["bcb", "a"]]
  - name: "every-5-86"
    input: {s: "bcbb"}
    output: [["b", "c", "b", "b"], ["b", "c", "bb"], ["bcb", "b"]]
  - name: "every-5-87"
    input: {s: "bcbc"}
    output: [["b", "c", "b", "c"], ["b", "cbc"], ["bcb", "c"]]
  - name: "every-5-88"
    input: {s: "bcca"}
    output: [["b", "c", "c", "a"], ["b", "cc", "a"]]
  - name: "every-5-89"
    input: {s: "bccb"}
    output: [["b", "c", "c", "b"], ["b", "cc", "b"], ["bccb"]]
  - name: "every-5-90"
    input: {s: "bccc"}
    output: [["b", "c", "c", "c"], ["b", "c", "cc"], ["b", "cc", "c"], ["b", "ccc"]]
  - name: "every-5-91"
    input: {s: "caaa"}
    output: [["c", "a", "a", "a"], ["c", "a", "aa"], ["c", "aa", "a"], ["c", "aaa"]]
  - name: "every-5-92"
    input: {s: "caab"}
    output: [["c", "a", "a", "b"], ["c", "aa", "b"]]
  - name: "every-5-93"
    input: {s: "caac"}
    output: [["c", "a", "a", "c"], ["c", "aa", "c"], ["caac"]]
  - name: "every-5-94"
    input: {s: "caba"}
    output: [["c", "a", "b", "a"], ["c", "aba"]]
  - name: "every-5-95"
    input: {s: "cabb"}
    output: [["c", "a", "b", "b"], ["c", "a", "bb"]]
  - name: "every-5-96"
    input: {s: "cabc"}
    output: [["c", "a", "b", "c"]]
  - name: "every-5-97"
    input: {s: "caca"}
    output: [["c", "a", "c", "a"], ["c", "aca"], ["cac", "a"]]
  - name: "every-5-98"
    input: {s: "cacb"}
    output: [["c", "a", "c", "b"], ["cac", "b"]]
  - name: "every-5-99"
    input: {s: "cacc"}
    output: [["c", "a", "c", "c"], ["c", "a", "cc"], ["cac", "c"]]
  - name: "every-5-100"
    input: {s: "cbaa"}
    output: [["c", "b", "a", "a"], ["c", "b", "aa"]]
  - name: "every-5-101"
    input: {s: "cbab"}
    output: [["c", "b", "a", "b"], ["c", "bab"]]
  - name: "every-5-102"
    input: {s: "cbac"}
    output: [["c", "b", "a", "c"]]
  - name: "every-5-103"
    input: {s: "cbba"}
    output: [["c", "b", "b", "a"], ["c", "bb", "a"]]
  - name: "every-5-104"
    input: {s: "cbbb"}
    output: [["c", "b", "b", "b"], ["c", "b", "bb"], ["c", "bb", "b"], ["c", "bbb"]]
  - name: "every-5-105"
    input: {s: "cbbc"}
    output: [["c", "b", "b", "c"], ["c", "bb", "c"], ["cbbc"]]
  - name: "every-5-106"
    input: {s: "cbca"}
    output: [["c", "b", "c", "a"], ["cbc", "a"]]
  - name: "every-5-107"
    input: {s: "cbcb"}
    output: [["c", "b", "c", "b"], ["c", "bcb"], ["cbc", "b"]]
  - name: "every-5-108"
    input: {s: "cbcc"}
    output: [["c", "b", "c", "c"], ["c", "b", "cc"], ["cbc", "c"]]
  - name: "every-5-109"
    input: {s: "ccaa"}
    output: [["c", "c", "a", "a"], ["c", "c", "aa"], ["cc", "a", "a"], ["cc", "aa"]]
  - name: "every-5-110"
    input: {s: "ccab"}
    output: [["c", "c", "a", "b"], ["cc", "a", "b"]]
  - name: "every-5-111"
    input: {s: "ccac"}
    output: [["c", "c", "a", "c"], ["c", "cac"], ["cc", "a", "c"]]
  - name: "every-5-112"
    input: {s: "ccba"}
    output: [["c", "c", "b", "a"], ["cc", "b", "a"]]
  - name: "every-5-113"
    input: {s: "ccbb"}
    output: [["c", "c", "b", "b"], ["c", "c", "bb"], ["cc", "b", "b"], ["cc", "bb"]]
  - name: "every-5-114"
    input: {s: "ccbc"}
    output: [["c", "c", "b", "c"], ["c", "cbc"], ["cc", "b", "c"]]
  - name: "every-5-115"
    input: {s: "ccca"}
    output: [["c", "c", "c", "a"], ["c", "cc", "a"], ["cc", "c", "a"], ["ccc", "a"]]
  - name: "every-5-116"
    input: {s: "cccb"}
    output: [["c", "c", "c", "b"], ["c", "cc", "b"], ["cc", "c", "b"], ["ccc", "b"]]
  - name: "every-5-117"
    input: {s: "cccc"}
    output: [["c", "c", "c", "c"], ["c", "c", "cc"], ["c", "cc", "c"], ["c", "ccc"], ["cc", "c", "c"], ["cc", "cc"], ["ccc", "c"], ["cccc"]]
  - name: "every-5-118"
    input: {s: "aaaaa"}
    output: [["a", "a", "a", "a", "a"], ["a", "a", "a", "aa"], ["a", "a", "aa", "a"], ["a", "a", "aaa"], ["a", "aa", "a", "a"], ["a", "aa", "aa"], ["a", "aaa", "a"], ["a", "aaaa"], ["aa", "a", "a", "a"], ["aa", "a", "aa"], ["aa", "aa", "a"], ["aa", "aaa"], ["aaa", "a", "a"], ["aaa", "aa"], ["aaaa", "a"], ["aaaaa"]]
  - name: "every-5-119"
    input: {s: "aaaab"}
    output: [["a", "a", "a", "a", "b"], ["a", "a", "aa", "b"], ["a", "aa", "a", "b"], ["a", "aaa", "b"], ["aa", "a", "a", "b"], ["aa", "aa", "b"], ["aaa", "a", "b"], ["aaaa", "b"]]
  - name: "every-5-120"
    input: {s: "aaaac"}
    output: [["a", "a", "a", "a", "c"], ["a", "a", "aa", "c"], ["a", "aa", "a", "c"], ["a", "aaa", "c"], ["aa", "a", "a", "c"], ["aa", "aa", "c"], ["aaa", "a", "c"], ["aaaa", "c"]]
  - name: "every-5-121"
    input: {s: "aaaba"}
    output: [["a", "a", "a", "b", "a"], ["a", "a", "aba"], ["a", "aa", "b", "a"], ["aa", "a", "b", "a"], ["aa", "aba"], ["aaa", "b", "a"]]
  - name: "every-5-122"
    input: {s: "aaabb"}
    output: [["a", "a", "a", "b", "b"], ["a", "a", "a", "bb"], ["a", "aa", "b", "b"], ["a", "aa", "bb"], ["aa", "a", "b", "b"], ["aa", "a", "bb"], ["aaa", "b", "b"], ["aaa", "bb"]]
  - name: "every-5-123"
    input: {s: "aaabc"}
    output: [["a", "a", "a", "b", "c"], ["a", "aa", "b", "c"], ["aa", "a", "b", "c"], ["aaa", "b", "c"]]
  - name: "every-5-124"
    input: {s: "aaaca"}
    output: [["a", "a", "a", "c", "a"], ["a", "a", "aca"], ["a", "aa", "c", "a"], ["aa", "a", "c", "a"], ["aa", "aca"], ["aaa", "c", "a"]]
  - name: "every-5-125"
    input: {s: "aaacb"}
    output: [["a", "a", "a", "c", "b"], ["a", "aa", "c", "b"], ["aa", "a", "c", "b"], ["aaa", "c", "b"]]
  - name: "every-5-126"
    input: {s: "aaacc"}
    output: [["a", "a", "a", "c", "c"], ["a", "a", "a", "cc"], ["a", "aa", "c", "c"], ["a", "aa", "cc"], ["aa", "a", "c", "c"], ["aa", "a", "cc"], ["aaa", "c", "c"], ["aaa", "cc"]]
  - name: "every-5-127"
    input: {s: "aabaa"}
    output: [["a", "a", "b", "a", "a"], ["a", "a", "b", "aa"], ["a", "aba", "a"], ["aa", "b", "a", "a"], ["aa", "b", "aa"], ["aabaa"]]
  - name: "every-5-128"
    input: {s: "aabab"}
    output: [["a", "a", "b", "a", "b"], ["a", "a", "bab"], ["a", "aba", "b"], ["aa", "b", "a", "b"], ["aa", "bab"]]
  - name: "every-5-129"
    input: {s: "aabac"}
    output: [["a", "a", "b", "a", "c"], ["a", "aba", "c"], ["aa", "b", "a", "c"]]
  - name: "every-5-130"
    input: {s: "aabba"}
    output: [["a", "a", "b", "b", "a"], ["a", "a", "bb", "a"], ["a", "abba"], ["aa", "b", "b", "a"], ["aa", "bb", "a"]]
  - name: "dense-6-1"
    input: {s: "deb"}
    output: [["d", "e", "b"]]
  - name: "dense-6-2"
    input: {s: "bdz"}
    output: [["b", "d", "z"]]
  - name: "dense-6-3"
    input: {s: "eeeee"}
    output: [["e", "e", "e", "e", "e"], ["e", "e", "e", "ee"], ["e", "e", "ee", "e"], ["e", "e", "eee"], ["e", "ee", "e", "e"], ["e", "ee", "ee"], ["e", "eee", "e"], ["e", "eeee"], ["ee", "e", "e", "e"], ["ee", "e", "ee"], ["ee", "ee", "e"], ["ee", "eee"], ["eee", "e", "e"], ["eee", "ee"], ["eeee", "e"], ["eeeee"]]
  - name: "dense-6-4"
    input: {s: "njki"}
    output: [["n", "j", "k", "i"]]
  - name: "dense-6-5"
    input: {s: "baabba"}
    output: [["b", "a", "a", "b", "b", "a"], ["b", "a", "a", "bb", "a"], ["b", "a", "abba"], ["b", "aa", "b", "b", "a"], ["b", "aa", "bb", "a"], ["baab", "b", "a"]]
  - name: "dense-6-6"
    input: {s: "f"}
    output: [["f"]]
  - name: "dense-6-7"
    input: {s: "venu"}
    output: [["v", "e", "n", "u"]]
  - name: "dense-6-8"
    input: {s: "upgp"}
    output: [["u", "p", "g", "p"], ["u", "pgp"]]
  - name: "dense-6-9"
    input: {s: "dddcb"}
    output: [["d", "d", "d", "c", "b"], ["d", "dd", "c", "b"], ["dd", "d", "c", "b"], ["ddd", "c", "b"]]
  - name: "dense-6-10"
    input: {s: "dved"}
    output: [["d", "v", "e", "d"]]
  - name: "dense-6-11"
    input: {s: "zkied"}
    output: [["z", "k", "i", "e", "d"]]
  - name: "dense-6-12"
    input: {s: "csep"}
    output: [["c", "s", "e", "p"]]
  - name: "dense-6-13"
    input: {s: "accca"}
    output: [["a", "c", "c", "c", "a"], ["a", "c", "cc", "a"], ["a", "cc", "c", "a"], ["a", "ccc", "a"], ["accca"]]
  - name: "dense-6-14"
    input: {s: "joku"}
    output: [["j", "o", "k", "u"]]
  - name: "dense-6-15"
    input: {s: "cbebae"}
    output: [["c", "b", "e", "b", "a", "e"], ["c", "beb", "a", "e"]]
  - name: "dense-6-16"
    input: {s: "xkax"}
    output: [["x", "k", "a", "x"]]
  - name: "dense-6-17"
    input: {s: "bbabbb"}
    output: [["b", "b", "a", "b", "b", "b"], ["b", "b", "a", "b", "bb"], ["b", "b", "a", "bb", "b"], ["b", "b", "a", "bbb"], ["b", "bab", "b", "b"], ["b", "bab", "bb"], ["bb", "a", "b", "b", "b"], ["bb", "a", "b", "bb"], ["bb", "a", "bb", "b"], ["bb", "a", "bbb"], ["bbabb", "b"]]
  - name: "dense-6-18"
    input: {s: "abcdef"}
    output: [["a", "b", "c", "d", "e", "f"]]
  - name: "dense-6-19"
    input: {s: "xwww"}
    output: [["x", "w", "w", "w"], ["x", "w", "ww"], ["x", "ww", "w"], ["x", "www"]]
  - name: "dense-6-20"
    input: {s: "bklfp"}
    output: [["b", "k", "l", "f", "p"]]
  - name: "dense-6-21"
    input: {s: "wabaw"}
    output: [["w", "a", "b", "a", "w"], ["w", "aba", "w"], ["wabaw"]]
  - name: "dense-6-22"
    input: {s: "bad"}
    output: [["b", "a", "d"]]
  - name: "dense-6-23"
    input: {s: "qq"}
    output: [["q", "q"], ["qq"]]
  - name: "dense-6-24"
    input: {s: "ebd"}
    output: [["e", "b", "d"]]
  - name: "dense-6-25"
    input: {s: "instw"}
    output: [["i", "n", "s", "t", "w"]]
  - name: "dense-6-26"
    input: {s: "ghijk"}
    output: [["g", "h", "i", "j", "k"]]
  - name: "dense-6-27"
    input: {s: "bmflg"}
    output: [["b", "m", "f", "l", "g"]]
  - name: "dense-6-28"
    input: {s: "pppbaa"}
    output: [["p", "p", "p", "b", "a", "a"], ["p", "p", "p", "b", "aa"], ["p", "pp", "b", "a", "a"], ["p", "pp", "b", "aa"], ["pp", "p", "b", "a", "a"], ["pp", "p", "b", "aa"], ["ppp", "b", "a", "a"], ["ppp", "b", "aa"]]
  - name: "dense-6-29"
    input: {s: "abddty"}
    output: [["a", "b", "d", "d", "t", "y"], ["a", "b", "dd", "t", "y"]]
  - name: "dense-6-30"
    input: {s: "lmnop"}
    output: [["l", "m", "n", "o", "p"]]
  - name: "dense-6-31"
    input: {s: "bbbbcb"}
    output: [["b", "b", "b", "b", "c", "b"], ["b", "b", "b", "bcb"], ["b", "b", "bb", "c", "b"], ["b", "bb", "b", "c", "b"], ["b", "bb", "bcb"], ["b", "bbb", "c", "b"], ["bb", "b", "b", "c", "b"], ["bb", "b", "bcb"], ["bb", "bb", "c", "b"], ["bbb", "b", "c", "b"], ["bbb", "bcb"], ["bbbb", "c", "b"]]
  - name: "dense-6-32"
    input: {s: "tatrar"}
    output: [["t", "a", "t", "r", "a", "r"], ["t", "a", "t", "rar"], ["tat", "r", "a", "r"], ["tat", "rar"]]
  - name: "dense-6-33"
    input: {s: "uy"}
    output: [["u", "y"]]
  - name: "dense-6-34"
    input: {s: "zlhk"}
    output: [["z", "l", "h", "k"]]
  - name: "dense-6-35"
    input: {s: "abea"}
    output: [["a", "b", "e", "a"]]
  - name: "dense-6-36"
    input: {s: "bubbu"}
    output: [["b", "u", "b", "b", "u"], ["b", "u", "bb", "u"], ["b", "ubbu"], ["bub", "b", "u"]]
  - name: "dense-6-37"
    input: {s: "bbbd"}
    output: [["b", "b", "b", "d"], ["b", "bb", "d"], ["bb", "b", "d"], ["bbb", "d"]]
  - name: "dense-6-38"
    input: {s: "uavvvb"}
    output: [["u", "a", "v", "v", "v", "b"], ["u", "a", "v", "vv", "b"], ["u", "a", "vv", "v", "b"], ["u", "a", "vvv", "b"]]
  - name: "dense-6-39"
    input: {s: "abcd"}
    output: [["a", "b", "c", "d"]]
  - name: "dense-6-40"
    input: {s: "rstuvw"}
    output: [["r", "s", "t", "u", "v", "w"]]
  - name: "dense-6-41"
    input: {s: "bbaaq"}
    output: [["b", "b", "a", "a", "q"], ["b", "b", "aa", "q"], ["bb", "a", "a", "q"], ["bb", "aa", "q"]]
  - name: "dense-6-42"
    input: {s: "hb"}
    output: [["h", "b"]]
  - name: "dense-6-43"
    input: {s: "nyatjg"}
    output: [["n", "y", "a", "t", "j", "g"]]
  - name: "dense-6-44"
    input: {s: "vc"}
    output: [["v", "c"]]
  - name: "dense-6-45"
    input: {s: "rrrbb"}
    output: [["r", "r", "r", "b", "b"], ["r", "r", "r", "bb"], ["r", "rr", "b", "b"], ["r", "rr", "bb"], ["rr", "r", "b", "b"], ["rr", "r", "bb"], ["rrr", "b", "b"], ["rrr", "bb"]]
  - name: "dense-6-46"
    input: {s: "eeee"}
    output: [["e", "e", "e", "e"], ["e", "e", "ee"], ["e", "ee", "e"], ["e", "eee"], ["ee", "e", "e"], ["ee", "ee"], ["eee", "e"], ["eeee"]]
  - name: "dense-6-47"
    input: {s: "xxxxx"}
    output: [["x", "x", "x", "x", "x"], ["x", "x", "x", "xx"], ["x", "x", "xx", "x"], ["x", "x", "xxx"], ["x", "xx", "x", "x"], ["x", "xx", "xx"], ["x", "xxx", "x"], ["x", "xxxx"], ["xx", "x", "x", "x"], ["xx", "x", "xx"], ["xx", "xx", "x"], ["xx", "xxx"], ["xxx", "x", "x"], ["xxx", "xx"], ["xxxx", "x"], ["xxxxx"]]
  - name: "dense-6-48"
    input: {s: "ekpb"}
    output: [["e", "k", "p", "b"]]
  - name: "dense-6-49"
    input: {s: "dabd"}
    output: [["d", "a", "b", "d"]]
  - name: "dense-6-50"
    input: {s: "tbztb"}
    output: [["t", "b", "z", "t", "b"]]
  - name: "dense-6-51"
    input: {s: "on"}
    output: [["o", "n"]]
  - name: "dense-6-52"
    input: {s: "jjj"}
    output: [["j", "j", "j"], ["j", "jj"], ["jj", "j"], ["jjj"]]
  - name: "dense-6-53"
    input: {s: "cacbcb"}
    output: [["c", "a", "c", "b", "c", "b"], ["c", "a", "c", "bcb"], ["c", "a", "cbc", "b"], ["cac", "b", "c", "b"], ["cac", "bcb"]]
  - name: "dense-6-54"
    input: {s: "aaaaaa"}
    output: [["a", "a", "a", "a", "a", "a"], ["a", "a", "a", "a", "aa"], ["a", "a", "a", "aa", "a"], ["a", "a", "a", "aaa"], ["a", "a", "aa", "a", "a"], ["a", "a", "aa", "aa"], ["a", "a", "aaa", "a"], ["a", "a", "aaaa"], ["a", "aa", "a", "a", "a"], ["a", "aa", "a", "aa"], ["a", "aa", "aa", "a"], ["a", "aa", "aaa"], ["a", "aaa", "a", "a"], ["a", "aaa", "aa"], ["a", "aaaa", "a"], ["a", "aaaaa"], ["aa", "a", "a", "a", "a"], ["aa", "a", "a", "aa"], ["aa", "a", "aa", "a"], ["aa", "a", "aaa"], ["aa", "aa", "a", "a"], ["aa", "aa", "aa"], ["aa", "aaa", "a"], ["aa", "aaaa"], ["aaa", "a", "a", "a"], ["aaa", "a", "aa"], ["aaa", "aa", "a"], ["aaa", "aaa"], ["aaaa", "a", "a"], ["aaaa", "aa"], ["aaaaa", "a"], ["aaaaaa"]]
  - name: "dense-6-55"
    input: {s: "qqqqr"}
    output: [["q", "q", "q", "q", "r"], ["q", "q", "qq", "r"], ["q", "qq", "q", "r"], ["q", "qqq", "r"], ["qq", "q", "q", "r"], ["qq", "qq", "r"], ["qqq", "q", "r"], ["qqqq", "r"]]
  - name: "dense-6-56"
    input: {s: "xa"}
    output: [["x", "a"]]
  - name: "dense-6-57"
    input: {s: "abccd"}
    output: [["a", "b", "c", "c", "d"], ["a", "b", "cc", "d"]]
  - name: "dense-6-58"
    input: {s: "ppb"}
    output: [["p", "p", "b"], ["pp", "b"]]
  - name: "dense-6-59"
    input: {s: "bacaab"}
    output: [["b", "a", "c", "a", "a", "b"], ["b", "a", "c", "aa", "b"], ["b", "aca", "a", "b"]]
  - name: "dense-6-60"
    input: {s: "mtq"}
    output: [["m", "t", "q"]]
  - name: "dense-6-61"
    input: {s: "mate"}
    output: [["m", "a", "t", "e"]]
  - name: "dense-6-62"
    input: {s: "qabbbq"}
    output: [["q", "a", "b", "b", "b", "q"], ["q", "a", "b", "bb", "q"], ["q", "a", "bb", "b", "q"], ["q", "a", "bbb", "q"]]
  - name: "dense-6-63"
    input: {s: "addddc"}
    output: [["a", "d", "d", "d", "d", "c"], ["a", "d", "d", "dd", "c"], ["a", "d", "dd", "d", "c"], ["a", "d", "ddd", "c"], ["a", "dd", "d", "d", "c"], ["a", "dd", "dd", "c"], ["a", "ddd", "d", "c"], ["a", "dddd", "c"]]
  - name: "dense-6-64"
    input: {s: "ggagga"}
    output: [["g", "g", "a", "g", "g", "a"], ["g", "g", "a", "gg", "a"], ["g", "g", "agga"], ["g", "gag", "g", "a"], ["gg", "a", "g", "g", "a"], ["gg", "a", "gg", "a"], ["gg", "agga"], ["ggagg", "a"]]
  - name: "dense-6-65"
    input: {s: "aabbba"}
    output: [["a", "a", "b", "b", "b", "a"], ["a", "a", "b", "bb", "a"], ["a", "a", "bb", "b", "a"], ["a", "a", "bbb", "a"], ["a", "abbba"], ["aa", "b", "b", "b", "a"], ["aa", "b", "bb", "a"], ["aa", "bb", "b", "a"], ["aa", "bbb", "a"]]
  - name: "dense-6-66"
    input: {s: "bbx"}
    output: [["b", "b", "x"], ["bb", "x"]]
  - name: "dense-6-67"
    input: {s: "caed"}
    output: [["c", "a", "e", "d"]]
  - name: "dense-6-68"
    input: {s: "bsltl"}
    output: [["b", "s", "l", "t", "l"], ["b", "s", "ltl"]]
  - name: "dense-6-69"
    input: {s: "dddd"}
    output: [["d", "d", "d", "d"], ["d", "d", "dd"], ["d", "dd", "d"], ["d", "ddd"], ["dd", "d", "d"], ["dd", "dd"], ["ddd", "d"], ["dddd"]]
  - name: "dense-6-70"
    input: {s: "fffff"}
    output: [["f", "f", "f", "f", "f"], ["f", "f", "f", "ff"], ["f", "f", "ff", "f"], ["f", "f", "fff"], ["f", "ff", "f", "f"], ["f", "ff", "ff"], ["f", "fff", "f"], ["f", "ffff"], ["ff", "f", "f", "f"], ["ff", "f", "ff"], ["ff", "ff", "f"], ["ff", "fff"], ["fff", "f", "f"], ["fff", "ff"], ["ffff", "f"], ["fffff"]]
  - name: "dense-6-71"
    input: {s: "ztrkhh"}
    output: [["z", "t", "r", "k", "h", "h"], ["z", "t", "r", "k", "hh"]]
  - name: "dense-6-72"
    input: {s: "aaoo"}
    output: [["a", "a", "o", "o"], ["a", "a", "oo"], ["aa", "o", "o"], ["aa", "oo"]]
  - name: "dense-6-73"
    input: {s: "dddc"}
    output: [["d", "d", "d", "c"], ["d", "dd", "c"], ["dd", "d", "c"], ["ddd", "c"]]
  - name: "dense-6-74"
    input: {s: "bqbq"}
    output: [["b", "q", "b", "q"], ["b", "qbq"], ["bqb", "q"]]
  - name: "dense-6-75"
    input: {s: "rnch"}
    output: [["r", "n", "c", "h"]]
  - name: "dense-6-76"
    input: {s: "ababa"}
    output: [["a", "b", "a", "b", "a"], ["a", "b", "aba"], ["a", "bab", "a"], ["aba", "b", "a"], ["ababa"]]
  - name: "dense-6-77"
    input: {s: "ai"}
    output: [["a", "i"]]
  - name: "dense-6-78"
    input: {s: "cddaab"}
    output: [["c", "d", "d", "a", "a", "b"], ["c", "d", "d", "aa", "b"], ["c", "dd", "a", "a", "b"], ["c", "dd", "aa", "b"]]
  - name: "dense-6-79"
    input: {s: "bgajgg"}
    output: [["b", "g", "a", "j", "g", "g"], ["b", "g", "a", "j", "gg"]]
  - name: "dense-6-80"
    input: {s: "fl"}
    output: [["f", "l"]]
  - name: "dense-6-81"
    input: {s: "wlu"}
    output: [["w", "l", "u"]]
  - name: "dense-6-82"
    input: {s: "baaba"}
    output: [["b", "a", "a", "b", "a"], ["b", "a", "aba"], ["b", "aa", "b", "a"], ["baab", "a"]]
  - name: "dense-6-83"
    input: {s: "bdebdb"}
    output: [["b", "d", "e", "b", "d", "b"], ["b", "d", "e", "bdb"]]
  - name: "dense-6-84"
    input: {s: "hhhhh"}
    output: [["h", "h", "h", "h", "h"], ["h", "h", "h", "hh"], ["h", "h", "hh", "h"], ["h", "h", "hhh"], ["h", "hh", "h", "h"], ["h", "hh", "hh"], ["h", "hhh", "h"], ["h", "hhhh"], ["hh", "h", "h", "h"], ["hh", "h", "hh"], ["hh", "hh", "h"], ["hh", "hhh"], ["hhh", "h", "h"], ["hhh", "hh"], ["hhhh", "h"], ["hhhhh"]]
  - name: "dense-6-85"
    input: {s: "aabccd"}
    output: [["a", "a", "b", "c", "c", "d"], ["a", "a", "b", "cc", "d"], ["aa", "b", "c", "c", "d"], ["aa", "b", "cc", "d"]]
  - name: "dense-6-86"
    input: {s: "ozljvu"}
    output: [["o", "z", "l", "j", "v", "u"]]
  - name: "dense-6-87"
    input: {s: "defghi"}
    output: [["d", "e", "f", "g", "h", "i"]]
  - name: "dense-6-88"
    input: {s: "zlcht"}
    output: [["z", "l", "c", "h", "t"]]
  - name: "dense-6-89"
    input: {s: "tttjbb"}
    output: [["t", "t", "t", "j", "b", "b"], ["t", "t", "t", "j", "bb"], ["t", "tt", "j", "b", "b"], ["t", "tt", "j", "bb"], ["tt", "t", "j", "b", "b"], ["tt", "t", "j", "bb"], ["ttt", "j", "b", "b"], ["ttt", "j", "bb"]]
  - name: "dense-6-90"
    input: {s: "abbaab"}
    output: [["a", "b", "b", "a", "a", "b"], ["a", "b", "b", "aa", "b"], ["a", "b", "baab"], ["a", "bb", "a", "a", "b"], ["a", "bb", "aa", "b"], ["abba", "a", "b"]]
  - name: "dense-6-91"
    input: {s: "diceg"}
    output: [["d", "i", "c", "e", "g"]]
  - name: "dense-6-92"
    input: {s: "bbbbb"}
    output: [["b", "b", "b", "b", "b"], ["b", "b", "b", "bb"], ["b", "b", "bb", "b"], ["b", "b", "bbb"], ["b", "bb", "b", "b"], ["b", "bb", "bb"], ["b", "bbb", "b"], ["b", "bbbb"], ["bb", "b", "b", "b"], ["bb", "b", "bb"], ["bb", "bb", "b"], ["bb", "bbb"], ["bbb", "b", "b"], ["bbb", "bb"], ["bbbb", "b"], ["bbbbb"]]
  - name: "dense-6-93"
    input: {s: "kk"}
    output: [["k", "k"], ["kk"]]
  - name: "dense-6-94"
    input: {s: "aaaaba"}
    output: [["a", "a", "a", "a", "b", "a"], ["a", "a", "a", "aba"], ["a", "a", "aa", "b", "a"], ["a", "aa", "a", "b", "a"], ["a", "aa", "aba"], ["a", "aaa", "b", "a"], ["aa", "a", "a", "b", "a"], ["aa", "a", "aba"], ["aa", "aa", "b", "a"], ["aaa", "a", "b", "a"], ["aaa", "aba"], ["aaaa", "b", "a"]]
  - name: "dense-6-95"
    input: {s: "abbaba"}
    output: [["a", "b", "b", "a", "b", "a"], ["a", "b", "b", "aba"], ["a", "b", "bab", "a"], ["a", "bb", "a", "b", "a"], ["a", "bb", "aba"], ["abba", "b", "a"]]
  - name: "dense-6-96"
    input: {s: "apaaa"}
    output: [["a", "p", "a", "a", "a"], ["a", "p", "a", "aa"], ["a", "p", "aa", "a"], ["a", "p", "aaa"], ["apa", "a", "a"], ["apa", "aa"]]
  - name: "dense-6-97"
    input: {s: "hrhvre"}
    output: [["h", "r", "h", "v", "r", "e"], ["hrh", "v", "r", "e"]]
  - name: "dense-6-98"
    input: {s: "habhkr"}
    output: [["h", "a", "b", "h", "k", "r"]]
  - name: "dense-6-99"
    input: {s: "ihig"}
    output: [["i", "h", "i", "g"], ["ihi", "g"]]
  - name: "dense-6-100"
    input: {s: "aaazzz"}
    output: [["a", "a", "a", "z", "z", "z"], ["a", "a", "a", "z", "zz"], ["a", "a", "a", "zz", "z"], ["a", "a", "a", "zzz"], ["a", "aa", "z", "z", "z"], ["a", "aa", "z", "zz"], ["a", "aa", "zz", "z"], ["a", "aa", "zzz"], ["aa", "a", "z", "z", "z"], ["aa", "a", "z", "zz"], ["aa", "a", "zz", "z"], ["aa", "a", "zzz"], ["aaa", "z", "z", "z"], ["aaa", "z", "zz"], ["aaa", "zz", "z"], ["aaa", "zzz"]]
  - name: "edges-6-1"
    input: {s: "aqr"}
    output: [["a", "q", "r"]]
  - name: "edges-6-2"
    input: {s: "abz"}
    output: [["a", "b", "z"]]
  - name: "edges-6-3"
    input: {s: "zrrrz"}
    output: [["z", "r", "r", "r", "z"], ["z", "r", "rr", "z"], ["z", "rr", "r", "z"], ["z", "rrr", "z"], ["zrrrz"]]
  - name: "edges-6-4"
    input: {s: "nopqrs"}
    output: [["n", "o", "p", "q", "r", "s"]]
  - name: "edges-6-5"
    input: {s: "m"}
    output: [["m"]]
  - name: "edges-6-6"
    input: {s: "apzo"}
    output: [["a", "p", "z", "o"]]
  - name: "edges-6-7"
    input: {s: "za"}
    output: [["z", "a"]]
  - name: "edges-6-8"
    input: {s: "zwxaa"}
    output: [["z", "w", "x", "a", "a"], ["z", "w", "x", "aa"]]
  - name: "edges-6-9"
    input: {s: "zabdd"}
    output: [["z", "a", "b", "d", "d"], ["z", "a", "b", "dd"]]
  - name: "edges-6-10"
    input: {s: "oqqqzz"}
    output: [["o", "q", "q", "q", "z", "z"], ["o", "q", "q", "q", "zz"], ["o", "q", "qq", "z", "z"], ["o", "q", "qq", "zz"], ["o", "qq", "q", "z", "z"], ["o", "qq", "q", "zz"], ["o", "qqq", "z", "z"], ["o", "qqq", "zz"]]
  - name: "edges-6-11"
    input: {s: "aazw"}
    output: [["a", "a", "z", "w"], ["aa", "z", "w"]]
  - name: "edges-6-12"
    input: {s: "azzztz"}
    output: [["a", "z", "z", "z", "t", "z"], ["a", "z", "z", "ztz"], ["a", "z", "zz", "t", "z"], ["a", "zz", "z", "t", "z"], ["a", "zz", "ztz"], ["a", "zzz", "t", "z"]]
  - name: "edges-6-13"
    input: {s: "nmzz"}
    output: [["n", "m", "z", "z"], ["n", "m", "zz"]]
  - name: "edges-6-14"
    input: {s: "zf"}
    output: [["z", "f"]]
  - name: "edges-6-15"
    input: {s: "zn"}
    output: [["z", "n"]]
  - name: "edges-6-16"
    input: {s: "xxzxz"}
    output: [["x", "x", "z", "x", "z"], ["x", "x", "zxz"], ["x", "xzx", "z"], ["xx", "z", "x", "z"], ["xx", "zxz"]]
  - name: "edges-6-17"
    input: {s: "akl"}
    output: [["a", "k", "l"]]
  - name: "edges-6-18"
    input: {s: "aq"}
    output: [["a", "q"]]
  - name: "edges-6-19"
    input: {s: "nnm"}
    output: [["n", "n", "m"], ["nn", "m"]]
  - name: "edges-6-20"
    input: {s: "azh"}
    output: [["a", "z", "h"]]
  - name: "edges-6-21"
    input: {s: "jzizjj"}
    output: [["j", "z", "i", "z", "j", "j"], ["j", "z", "i", "z", "jj"], ["j", "ziz", "j", "j"], ["j", "ziz", "jj"], ["jzizj", "j"]]
  - name: "edges-6-22"
    input: {s: "zzdcc"}
    output: [["z", "z", "d", "c", "c"], ["z", "z", "d", "cc"], ["zz", "d", "c", "c"], ["zz", "d", "cc"]]
  - name: "edges-6-23"
    input: {s: "apaopz"}
    output: [["a", "p", "a", "o", "p", "z"], ["apa", "o", "p", "z"]]
  - name: "edges-6-24"
    input: {s: "aaqzaq"}
    output: [["a", "a", "q", "z", "a", "q"], ["aa", "q", "z", "a", "q"]]
  - name: "edges-6-25"
    input: {s: "bzb"}
    output: [["b", "z", "b"], ["bzb"]]
  - name: "dense-10-1"
    input: {s: "jgjbkdnacs"}
    output: [["j", "g", "j", "b", "k", "d", "n", "a", "c", "s"], ["jgj", "b", "k", "d", "n", "a", "c", "s"]]
  - name: "dense-10-2"
    input: {s: "csuumm"}
    output: [["c", "s", "u", "u", "m", "m"], ["c", "s", "u", "u", "mm"], ["c", "s", "uu", "m", "m"], ["c", "s", "uu", "mm"]]
  - name: "dense-10-3"
    input: {s: "abaaaaaba"}
    output: [["a", "b", "a", "a", "a", "a", "a", "b", "a"], ["a", "b", "a", "a", "a", "a", "aba"], ["a", "b", "a", "a", "a", "aa", "b", "a"], ["a", "b", "a", "a", "aa", "a", "b", "a"], ["a", "b", "a", "a", "aa", "aba"], ["a", "b", "a", "a", "aaa", "b", "a"], ["a", "b", "a", "aa", "a", "a", "b", "a"], ["a", "b", "a", "aa", "a", "aba"], ["a", "b", "a", "aa", "aa", "b", "a"], ["a", "b", "a", "aaa", "a", "b", "a"], ["a", "b", "a", "aaa", "aba"], ["a", "b", "a", "aaaa", "b", "a"], ["a", "b", "aa", "a", "a", "a", "b", "a"], ["a", "b", "aa", "a", "a", "aba"], ["a", "b", "aa", "a", "aa", "b", "a"], ["a", "b", "aa", "aa", "a", "b", "a"], ["a", "b", "aa", "aa", "aba"], ["a", "b", "aa", "aaa", "b", "a"], ["a", "b", "aaa", "a", "a", "b", "a"], ["a", "b", "aaa", "a", "aba"], ["a", "b", "aaa", "aa", "b", "a"], ["a", "b", "aaaa", "a", "b", "a"], ["a", "b", "aaaa", "aba"], ["a", "b", "aaaaa", "b", "a"], ["a", "baaaaab", "a"], ["aba", "a", "a", "a", "a", "b", "a"], ["aba", "a", "a", "a", "aba"], ["aba", "a", "a", "aa", "b", "a"], ["aba", "a", "aa", "a", "b", "a"], ["aba", "a", "aa", "aba"], ["aba", "a", "aaa", "b", "a"], ["aba", "aa", "a", "a", "b", "a"], ["aba", "aa", "a", "aba"], ["aba", "aa", "aa", "b", "a"], ["aba", "aaa", "a", "b", "a"], ["aba", "aaa", "aba"], ["aba", "aaaa", "b", "a"], ["abaaaaaba"]]
  - name: "dense-10-4"
    input: {s: "abbffff"}
    output: [["a", "b", "b", "f", "f", "f", "f"], ["a", "b", "b", "f", "f", "ff"], ["a", "b", "b", "f", "ff", "f"], ["a", "b", "b", "f", "fff"], ["a", "b", "b", "ff", "f", "f"], ["a", "b", "b", "ff", "ff"], ["a", "b", "b", "fff", "f"], ["a", "b", "b", "ffff"], ["a", "bb", "f", "f", "f", "f"], ["a", "bb", "f", "f", "ff"], ["a", "bb", "f", "ff", "f"], ["a", "bb", "f", "fff"], ["a", "bb", "ff", "f", "f"], ["a", "bb", "ff", "ff"], ["a", "bb", "fff", "f"], ["a", "bb", "ffff"]]
  - name: "dense-10-5"
    input: {s: "dcaaa"}
    output: [["d", "c", "a", "a", "a"], ["d", "c", "a", "aa"], ["d", "c", "aa", "a"], ["d", "c", "aaa"]]
  - name: "dense-10-6"
    input: {s: "aaabaacbb"}
    output: [["a", "a", "a", "b", "a", "a", "c", "b", "b"], ["a", "a", "a", "b", "a", "a", "c", "bb"], ["a", "a", "a", "b", "aa", "c", "b", "b"], ["a", "a", "a", "b", "aa", "c", "bb"], ["a", "a", "aba", "a", "c", "b", "b"], ["a", "a", "aba", "a", "c", "bb"], ["a", "aa", "b", "a", "a", "c", "b", "b"], ["a", "aa", "b", "a", "a", "c", "bb"], ["a", "aa", "b", "aa", "c", "b", "b"], ["a", "aa", "b", "aa", "c", "bb"], ["a", "aabaa", "c", "b", "b"], ["a", "aabaa", "c", "bb"], ["aa", "a", "b", "a", "a", "c", "b", "b"], ["aa", "a", "b", "a", "a", "c", "bb"], ["aa", "a", "b", "aa", "c", "b", "b"], ["aa", "a", "b", "aa", "c", "bb"], ["aa", "aba", "a", "c", "b", "b"], ["aa", "aba", "a", "c", "bb"], ["aaa", "b", "a", "a", "c", "b", "b"], ["aaa", "b", "a", "a", "c", "bb"], ["aaa", "b", "aa", "c", "b", "b"], ["aaa", "b", "aa", "c", "bb"]]
  - name: "dense-10-7"
    input: {s: "pttvbbb"}
    output: [["p", "t", "t", "v", "b", "b", "b"], ["p", "t", "t", "v", "b", "bb"], ["p", "t", "t", "v", "bb", "b"], ["p", "t", "t", "v", "bbb"], ["p", "tt", "v", "b", "b", "b"], ["p", "tt", "v", "b", "bb"], ["p", "tt", "v", "bb", "b"], ["p", "tt", "v", "bbb"]]
  - name: "dense-10-8"
    input: {s: "bdf"}
    output: [["b", "d", "f"]]
  - name: "dense-10-9"
    input: {s: "abammv"}
    output: [["a", "b", "a", "m", "m", "v"], ["a", "b", "a", "mm", "v"], ["aba", "m", "m", "v"], ["aba", "mm", "v"]]
  - name: "dense-10-10"
    input: {s: "abbabaabb"}
    output: [["a", "b", "b", "a", "b", "a", "a", "b", "b"], ["a", "b", "b", "a", "b", "a", "a", "bb"], ["a", "b", "b", "a", "b", "aa", "b", "b"], ["a", "b", "b", "a", "b", "aa", "bb"], ["a", "b", "b", "a", "baab", "b"], ["a", "b", "b", "aba", "a", "b", "b"], ["a", "b", "b", "aba", "a", "bb"], ["a", "b", "bab", "a", "a", "b", "b"], ["a", "b", "bab", "a", "a", "bb"], ["a", "b", "bab", "aa", "b", "b"], ["a", "b", "bab", "aa", "bb"], ["a", "bb", "a", "b", "a", "a", "b", "b"], ["a", "bb", "a", "b", "a", "a", "bb"], ["a", "bb", "a", "b", "aa", "b", "b"], ["a", "bb", "a", "b", "aa", "bb"], ["a", "bb", "a", "baab", "b"], ["a", "bb", "aba", "a", "b", "b"], ["a", "bb", "aba", "a", "bb"], ["abba", "b", "a", "a", "b", "b"], ["abba", "b", "a", "a", "bb"], ["abba", "b", "aa", "b", "b"], ["abba", "b", "aa", "bb"], ["abba", "baab", "b"]]
  - name: "dense-10-11"
    input: {s: "chhh"}
    output: [["c", "h", "h", "h"], ["c", "h", "hh"], ["c", "hh", "h"], ["c", "hhh"]]
  - name: "dense-10-12"
    input: {s: "lmn"}
    output: [["l", "m", "n"]]
  - name: "dense-10-13"
    input: {s: "bccaac"}
    output: [["b", "c", "c", "a", "a", "c"], ["b", "c", "c", "aa", "c"], ["b", "c", "caac"], ["b", "cc", "a", "a", "c"], ["b", "cc", "aa", "c"]]
  - name: "dense-10-14"
    input: {s: "lbbbb"}
    output: [["l", "b", "b", "b", "b"], ["l", "b", "b", "bb"], ["l", "b", "bb", "b"], ["l", "b", "bbb"], ["l", "bb", "b", "b"], ["l", "bb", "bb"], ["l", "bbb", "b"], ["l", "bbbb"]]
  - name: "dense-10-15"
    input: {s: "agfgbfcdf"}
    output: [["a", "g", "f", "g", "b", "f", "c", "d", "f"], ["a", "gfg", "b", "f", "c", "d", "f"]]
  - name: "largest-16-1"
    input: {s: "wyovjuejmcttlgvb"}
    output: [["w", "y", "o", "v", "j", "u", "e", "j", "m", "c", "t", "t", "l", "g", "v", "b"], ["w", "y", "o", "v", "j", "u", "e", "j", "m", "c", "tt", "l", "g", "v", "b"]]
  - name: "largest-16-2"
    input: {s: "zzzzzzzzzzzzzzzz"}
    output_digest: "139c426298ba62d3e14305f89d3721b4"
  - name: "largest-16-3"
    input: {s: "adfffgilnopqqssw"}
    output: [["a", "d", "f", "f", "f", "g", "i", "l", "n", "o", "p", "q", "q", "s", "s", "w"], ["a", "d", "f", "f", "f", "g", "i", "l", "n", "o", "p", "q", "q", "ss", "w"], ["a", "d", "f", "f", "f", "g", "i", "l", "n", "o", "p", "qq", "s", "s", "w"], ["a", "d", "f", "f", "f", "g", "i", "l", "n", "o", "p", "qq", "ss", "w"], ["a", "d", "f", "ff", "g", "i", "l", "n", "o", "p", "q", "q", "s", "s", "w"], ["a", "d", "f", "ff", "g", "i", "l", "n", "o", "p", "q", "q", "ss", "w"], ["a", "d", "f", "ff", "g", "i", "l", "n", "o", "p", "qq", "s", "s", "w"], ["a", "d", "f", "ff", "g", "i", "l", "n", "o", "p", "qq", "ss", "w"], ["a", "d", "ff", "f", "g", "i", "l", "n", "o", "p", "q", "q", "s", "s", "w"], ["a", "d", "ff", "f", "g", "i", "l", "n", "o", "p", "q", "q", "ss", "w"], ["a", "d", "ff", "f", "g", "i", "l", "n", "o", "p", "qq", "s", "s", "w"], ["a", "d", "ff", "f", "g", "i", "l", "n", "o", "p", "qq", "ss", "w"], ["a", "d", "fff", "g", "i", "l", "n", "o", "p", "q", "q", "s", "s", "w"], ["a", "d", "fff", "g", "i", "l", "n", "o", "p", "q", "q", "ss", "w"], ["a", "d", "fff", "g", "i", "l", "n", "o", "p", "qq", "s", "s", "w"], ["a", "d", "fff", "g", "i", "l", "n", "o", "p", "qq", "ss", "w"]]
  - name: "largest-16-4"
    input: {s: "zzwuuutrqpmlfdcb"}
    output: [["z", "z", "w", "u", "u", "u", "t", "r", "q", "p", "m", "l", "f", "d", "c", "b"], ["z", "z", "w", "u", "uu", "t", "r", "q", "p", "m", "l", "f", "d", "c", "b"], ["z", "z", "w", "uu", "u", "t", "r", "q", "p", "m", "l", "f", "d", "c", "b"], ["z", "z", "w", "uuu", "t", "r", "q", "p", "m", "l", "f", "d", "c", "b"], ["zz", "w", "u", "u", "u", "t", "r", "q", "p", "m", "l", "f", "d", "c", "b"], ["zz", "w", "u", "uu", "t", "r", "q", "p", "m", "l", "f", "d", "c", "b"], ["zz", "w", "uu", "u", "t", "r", "q", "p", "m", "l", "f", "d", "c", "b"], ["zz", "w", "uuu", "t", "r", "q", "p", "m", "l", "f", "d", "c", "b"]]
