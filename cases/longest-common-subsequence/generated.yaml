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
