# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-7-1"
    input: {s: "Bt]9>p"}
    output: 6
  - name: "generate-7-2"
    input: {s: "cacccab"}
    output: 3
  - name: "generate-7-3"
    input: {s: "aaacbc"}
    output: 3
  - name: "generate-7-4"
    input: {s: "bbabbb"}
    output: 2
  - name: "generate-7-5"
    input: {s: "!1"}
    output: 2
  - name: "generate-7-6"
    input: {s: "acaabcb"}
    output: 3
  - name: "generate-7-7"
    input: {s: "m"}
    output: 1
  - name: "generate-7-8"
    input: {s: "IP2G?R"}
    output: 6
  - name: "generate-7-9"
    input: {s: "hd"}
    output: 2
  - name: "generate-7-10"
    input: {s: "]b63"}
    output: 4
  - name: "generate-7-11"
    input: {s: "cca"}
    output: 2
  - name: "generate-7-12"
    input: {s: "badb"}
    output: 3
  - name: "generate-7-13"
    input: {s: "AaA!1"}
    output: 4
  - name: "generate-7-14"
    input: {s: "bcccaca"}
    output: 2
  - name: "generate-7-15"
    input: {s: "gvnOz"}
    output: 5
  - name: "generate-7-16"
    input: {s: "bbcaba"}
    output: 3
  - name: "generate-7-17"
    input: {s: "babaabc"}
    output: 3
  - name: "generate-7-18"
    input: {s: "cdaad"}
    output: 3
  - name: "generate-7-19"
    input: {s: "babbb"}
    output: 2
  - name: "generate-7-20"
    input: {s: "!AA A A"}
    output: 2
  - name: "generate-7-21"
    input: {s: "ea"}
    output: 2
  - name: "generate-7-22"
    input: {s: "aadcc"}
    output: 3
  - name: "generate-16-1"
    input: {s: "egdgbcdaggdcgadg"}
    output: 5
  - name: "generate-16-2"
    input: {s: "bcdcbba"}
    output: 3
  - name: "generate-16-3"
    input: {s: "bacbbbaacab"}
    output: 3
  - name: "generate-16-4"
    input: {s: "ddadcbaaddcc"}
    output: 4
  - name: "generate-16-5"
    input: {s: "A"}
    output: 1
  - name: "generate-16-6"
    input: {s: "dcbfchbdaeafe"}
    output: 7
  - name: "generate-16-7"
    input: {s: "fhgeggfae"}
    output: 4
  - name: "generate-16-8"
    input: {s: "dbdcdddddba"}
    output: 3
  - name: "generate-16-9"
    input: {s: "A1Aaaa  aa1A!a"}
    output: 4
  - name: "generate-16-10"
    input: {s: "aAaAAa A!Aa1"}
    output: 4
  - name: "generate-16-11"
    input: {s: "1!1a "}
    output: 4
  - name: "generate-16-12"
    input: {s: "abcaccacccccc"}
    output: 3
  - name: "generate-16-13"
    input: {s: "ddacdcadbbabc"}
    output: 4
  - name: "generate-16-14"
    input: {s: "A!"}
    output: 2
  - name: "generate-16-15"
    input: {s: "bccb"}
    output: 2
  - name: "generate-16-16"
    input: {s: "aaaa"}
    output: 1
  - name: "generate-16-17"
    input: {s: "fb"}
    output: 2
  - name: "generate-16-18"
    input: {s: "bababbb"}
    output: 2
  - name: "generate-16-19"
    input: {s: "baacaaaa"}
    output: 2
  - name: "generate-16-20"
    input: {s: "cabccaba"}
    output: 3
  - name: "generate-16-21"
    input: {s: "baccaabdcbaacdbb"}
    output: 4
  - name: "generate-16-22"
    input: {s: "abbbbababb"}
    output: 2
  - name: "generate-16-23"
    input: {s: "acbbbgf"}
    output: 3
  - name: "generate-16-24"
    input: {s: "adddababbdcbccd"}
    output: 3
  - name: "generate-200-1"
    input: {s: "K&\"5|a)yCt&Rt4_=DGP:?T}%x6dmGsws,dz+3>RC\"&\"z=](pL(LDkS%5z)i/PpL%FyQHQn=ygv{W:IE(JW,\\8?\"a`P1kOZf'%T`ZEX\"<Zj~aWN7RtQU_i'vB\"L6m+Pt${\"&nA]m7sXdC6Zr'}!z,) (IN]@M[bk{_re{=k ?A'}F="}
    output: 29
  - name: "generate-200-2"
    input: {s: "aabcaaccbcdbacdcabcacabbdddbddcbbdadbcdbbacaccbbddababbcbdaddbabacaddbaaadbcdadbdcccddaadcdddcbaddbdaadbccadbbdcbabcbaadcbbbbddadbcacabdbdabbbbccaadacdcda"}
    output: 4
  - name: "generate-200-3"
    input: {s: "abdcabccbaacadccadcaacbadacdaadabbcbabdcbbccdbcbbdcdbbdaabbdbbdadbcbdcdcaccdcbdbaaabcdbcaccbccdadbdbacddcccdcdaaddccacacacbccaacabccddddccadddbaaccabdbcacabcbcbcacddca"}
    output: 4
  - name: "generate-200-4"
    input: {s: "A! a A!aA!a aa!A1  a1 a1 !!a!aa 1 !A1a 1aa1  11aaA!A1!1A A!  ! a1   aAaA!!aa A1AA 1a A!!Aa A!AA!!11a A 1!Aa  11 1!!11!11A!AAAaAAAA"}
    output: 5
  - name: "generate-200-5"
    input: {s: "addadabaadbbbcdbcbbdbbcbaddbddbbdcbcbaccabdbdcddcacccddacbbcacadacbcacbbcacddddbcccacdadccdaaba"}
    output: 4
  - name: "generate-200-6"
    input: {s: "dggcddedbeacdfhhcfgbaeabdachaefcadaaeaafffhgffgeeaeeahfddbaagghffdgfceefbdfgbddccgcdhdgfdbbfcachgeehdfgccfdahg"}
    output: 7
  - name: "generate-200-7"
    input: {s: "ccaaaaadbbabdaadcccddcbdbcbabbdbddacbacddaccdcdccaddaabccabaadccacbaababacdaacbacbcccddbddcbaccacabccdbaacbbdbdbaaacdcdacaddaccacccbccbabbdbababaccadbdbbdbadbbbca"}
    output: 4
  - name: "generate-200-8"
    input: {s: "abcdddbdbdbddddbccbbbbdabaaddcaababaaccdddcbcaaabdabaccbdddabbcdadddaadbbdcdadcabacaaddbbccdbcbbddabcdbbdcccadbdbbacccdcd"}
    output: 4
  - name: "worst-50000-1"
    generate: {with: worst, size: 50000, seed: 50000001, digest: 79e5927f1bdd423aac9b69dbc6ee5656}
    output: 94
  - name: "noise-50000-1"
    generate: {with: noise, size: 50000, seed: 50000001, digest: 9c56b155ced5b1d1b945cddf2ddbba6b}
    output: 47
  - name: "best_last-50000-1"
    generate: {with: best_last, size: 50000, seed: 50000001, digest: a7fdfe9de3eda0265d5b0bd97f274583}
    output: 95
  - name: "one_letter-50000-1"
    generate: {with: one_letter, size: 50000, seed: 50000001, digest: e47c6b56fe5041d3efe9a50087da5de8}
    output: 1
