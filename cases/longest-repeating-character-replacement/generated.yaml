# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-5-1"
    input: {s: "B", k: 0}
    output: 1
  - name: "every-5-2"
    input: {s: "A", k: 1}
    output: 1
  - name: "every-5-3"
    input: {s: "B", k: 1}
    output: 1
  - name: "every-5-4"
    input: {s: "C", k: 0}
    output: 1
  - name: "every-5-5"
    input: {s: "C", k: 1}
    output: 1
  - name: "every-5-6"
    input: {s: "AA", k: 0}
    output: 2
  - name: "every-5-7"
    input: {s: "AB", k: 0}
    output: 1
  - name: "every-5-8"
    input: {s: "AC", k: 0}
    output: 1
  - name: "every-5-9"
    input: {s: "BA", k: 0}
    output: 1
  - name: "every-5-10"
    input: {s: "BB", k: 0}
    output: 2
  - name: "every-5-11"
    input: {s: "BC", k: 0}
    output: 1
  - name: "every-5-12"
    input: {s: "CA", k: 0}
    output: 1
  - name: "every-5-13"
    input: {s: "CB", k: 0}
    output: 1
  - name: "every-5-14"
    input: {s: "CC", k: 0}
    output: 2
  - name: "every-5-15"
    input: {s: "AA", k: 1}
    output: 2
  - name: "every-5-16"
    input: {s: "AB", k: 1}
    output: 2
  - name: "every-5-17"
    input: {s: "AC", k: 1}
    output: 2
  - name: "every-5-18"
    input: {s: "BA", k: 1}
    output: 2
  - name: "every-5-19"
    input: {s: "BB", k: 1}
    output: 2
  - name: "every-5-20"
    input: {s: "BC", k: 1}
    output: 2
  - name: "every-5-21"
    input: {s: "CA", k: 1}
    output: 2
  - name: "every-5-22"
    input: {s: "CB", k: 1}
    output: 2
  - name: "every-5-23"
    input: {s: "CC", k: 1}
    output: 2
  - name: "every-5-24"
    input: {s: "AA", k: 2}
    output: 2
  - name: "every-5-25"
    input: {s: "AB", k: 2}
    output: 2
  - name: "every-5-26"
    input: {s: "AC", k: 2}
    output: 2
  - name: "every-5-27"
    input: {s: "BA", k: 2}
    output: 2
  - name: "every-5-28"
    input: {s: "BB", k: 2}
    output: 2
  - name: "every-5-29"
    input: {s: "BC", k: 2}
    output: 2
  - name: "every-5-30"
    input: {s: "CA", k: 2}
    output: 2
  - name: "every-5-31"
    input: {s: "CB", k: 2}
    output: 2
  - name: "every-5-32"
    input: {s: "CC", k: 2}
    output: 2
  - name: "every-5-33"
    input: {s: "AAA", k: 0}
    output: 3
  - name: "every-5-34"
    input: {s: "AAB", k: 0}
    output: 2
  - name: "every-5-35"
    input: {s: "AAC", k: 0}
    output: 2
  - name: "every-5-36"
    input: {s: "ABA", k: 0}
    output: 1
  - name: "every-5-37"
    input: {s: "ABB", k: 0}
    output: 2
  - name: "every-5-38"
    input: {s: "ABC", k: 0}
    output: 1
  - name: "every-5-39"
    input: {s: "ACA", k: 0}
    output: 1
  - name: "every-5-40"
    input: {s: "ACB", k: 0}
    output: 1
  - name: "every-5-41"
    input: {s: "ACC", k: 0}
    output: 2
  - name: "every-5-42"
    input: {s: "BAA", k: 0}
    output: 2
  - name: "every-5-43"
    input: {s: "BAB", k: 0}
    output: 1
  - name: "every-5-44"
    input: {s: "BAC", k: 0}
    output: 1
  - name: "every-5-45"
    input: {s: "BBA", k: 0}
    output: 2
  - name: "every-5-46"
    input: {s: "BBB", k: 0}
    output: 3
  - name: "every-5-47"
    input: {s: "BBC", k: 0}
    output: 2
  - name: "every-5-48"
    input: {s: "BCA", k: 0}
    output: 1
  - name: "every-5-49"
    input: {s: "BCB", k: 0}
    output: 1
  - name: "every-5-50"
    input: {s: "BCC", k: 0}
    output: 2
  - name: "every-5-51"
    input: {s: "CAA", k: 0}
    output: 2
  - name: "every-5-52"
    input: {s: "CAB", k: 0}
    output: 1
  - name: "every-5-53"
    input: {s: "CAC", k: 0}
    output: 1
  - name: "every-5-54"
    input: {s: "CBA", k: 0}
    output: 1
  - name: "every-5-55"
    input: {s: "CBB", k: 0}
    output: 2
  - name: "every-5-56"
    input: {s: "CBC", k: 0}
    output: 1
  - name: "every-5-57"
    input: {s: "CCA", k: 0}
    output: 2
  - name: "every-5-58"
    input: {s: "CCB", k: 0}
    output: 2
  - name: "every-5-59"
    input: {s: "CCC", k: 0}
    output: 3
  - name: "every-5-60"
    input: {s: "AAA", k: 1}
    output: 3
  - name: "every-5-61"
    input: {s: "AAB", k: 1}
    output: 3
  - name: "every-5-62"
    input: {s: "AAC", k: 1}
    output: 3
  - name: "every-5-63"
    input: {s: "ABA", k: 1}
    output: 3
  - name: "every-5-64"
    input: {s: "ABB", k: 1}
    output: 3
  - name: "every-5-65"
    input: {s: "ABC", k: 1}
    output: 2
  - name: "every-5-66"
    input: {s: "ACA", k: 1}
    output: 3
  - name: "every-5-67"
    input: {s: "ACB", k: 1}
    output: 2
  - name: "every-5-68"
    input: {s: "ACC", k: 1}
    output: 3
  - name: "every-5-69"
    input: {s: "BAA", k: 1}
    output: 3
  - name: "every-5-70"
    input: {s: "BAB", k: 1}
    output: 3
  - name: "every-5-71"
    input: {s: "BAC", k: 1}
    output: 2
  - name: "every-5-72"
    input: {s: "BBA", k: 1}
    output: 3
  - name: "every-5-73"
    input: {s: "BBB", k: 1}
    output: 3
  - name: "every-5-74"
    input: {s: "BBC", k: 1}
    output: 3
  - name: "every-5-75"
    input: {s: "BCA", k: 1}
    output: 2
  - name: "every-5-76"
    input: {s: "BCB", k: 1}
    output: 3
  - name: "every-5-77"
    input: {s: "BCC", k: 1}
    output: 3
  - name: "every-5-78"
    input: {s: "CAA", k: 1}
    output: 3
  - name: "every-5-79"
    input: {s: "CAB", k: 1}
    output: 2
  - name: "every-5-80"
    input: {s: "CAC", k: 1}
    output: 3
  - name: "dense-10-1"
    input: {s: "SRPNKJDCBA", k: 2}
    output: 3
  - name: "dense-10-2"
    input: {s: "UTMFHZ", k: 4}
    output: 5
  - name: "dense-10-3"
    input: {s: "AAAAAAAAB", k: 1}
    output: 9
  - name: "dense-10-4"
    input: {s: "HHHHBBB", k: 0}
    output: 4
  - name: "dense-10-5"
    input: {s: "AAAAB", k: 2}
    output: 5
  - name: "dense-10-6"
    input: {s: "AK", k: 2}
    output: 2
  - name: "dense-10-7"
    input: {s: "AAAAAABBB", k: 0}
    output: 6
  - name: "dense-10-8"
    input: {s: "UUTBBBU", k: 0}
    output: 3
  - name: "dense-10-9"
    input: {s: "FEC", k: 1}
    output: 2
  - name: "dense-10-10"
    input: {s: "LLLLLL", k: 1}
    output: 6
  - name: "dense-10-11"
    input: {s: "ACCAAAAAA", k: 2}
    output: 9
  - name: "dense-10-12"
    input: {s: "NUUA", k: 0}
    output: 2
  - name: "dense-10-13"
    input: {s: "ACBC", k: 0}
    output: 1
  - name: "dense-10-14"
    input: {s: "LKG", k: 0}
    output: 1
  - name: "dense-10-15"
    input: {s: "CAACCB", k: 4}
    output: 6
  - name: "dense-10-16"
    input: {s: "BBBBU", k: 2}
    output: 5
  - name: "dense-10-17"
    input: {s: "FGBFCDFFC", k: 6}
    output: 9
  - name: "dense-10-18"
    input: {s: "ABBATTTBA", k: 4}
    output: 7
  - name: "dense-10-19"
    input: {s: "RGHLVULWI", k: 4}
    output: 6
  - name: "dense-10-20"
    input: {s: "AAABBD", k: 2}
    output: 5
  - name: "dense-10-21"
    input: {s: "OOOOOOOOOO", k: 8}
    output: 10
  - name: "dense-10-22"
    input: {s: "BBACCACBBC", k: 1}
    output: 4
  - name: "dense-10-23"
    input: {s: "BBBBBB", k: 3}
    output: 6
  - name: "dense-10-24"
    input: {s: "UROLJHD", k: 3}
    output: 4
  - name: "dense-10-25"
    input: {s: "HHFRP", k: 3}
    output: 5
  - name: "dense-10-26"
    input: {s: "BFIOWZ", k: 4}
    output: 5
  - name: "dense-10-27"
    input: {s: "BDBWKHQ", k: 0}
    output: 1
  - name: "dense-10-28"
    input: {s: "BABABA", k: 1}
    output: 3
  - name: "dense-10-29"
    input: {s: "GXRCFDQ", k: 5}
    output: 6
  - name: "dense-10-30"
    input: {s: "FGEDCGB", k: 4}
    output: 6
  - name: "dense-10-31"
    input: {s: "WMSSLDJDW", k: 3}
    output: 5
  - name: "dense-10-32"
    input: {s: "BBBBBBBBB", k: 5}
    output: 9
  - name: "dense-10-33"
    input: {s: "AAEGUPTTV", k: 1}
    output: 3
  - name: "dense-10-34"
    input: {s: "NNHEN", k: 0}
    output: 2
  - name: "dense-10-35"
    input: {s: "AEOPUYYGFB", k: 4}
    output: 6
  - name: "dense-10-36"
    input: {s: "TTTTTTTT", k: 8}
    output: 8
  - name: "dense-10-37"
    input: {s: "ABCDE", k: 2}
    output: 3
  - name: "dense-10-38"
    input: {s: "BAABABB", k: 1}
    output: 4
  - name: "dense-10-39"
    input: {s: "ZZAZZAZZAZ", k: 1}
    output: 5
  - name: "dense-10-40"
    input: {s: "TTTTTTTTTT", k: 4}
    output: 10
  - name: "dense-10-41"
    input: {s: "FFFFFFFF", k: 6}
    output: 8
  - name: "dense-10-42"
    input: {s: "BAEDCAFA", k: 5}
    output: 8
  - name: "dense-10-43"
    input: {s: "NNN", k: 0}
    output: 3
  - name: "dense-10-44"
    input: {s: "EEEEEE", k: 3}
    output: 6
  - name: "dense-10-45"
    input: {s: "ABAC", k: 2}
    output: 4
  - name: "dense-10-46"
    input: {s: "DAB", k: 0}
    output: 1
  - name: "dense-10-47"
    input: {s: "TJXFIFBBUR", k: 10}
    output: 10
  - name: "dense-10-48"
    input: {s: "NPYKVGZRZB", k: 6}
    output: 8
  - name: "dense-10-49"
    input: {s: "NOPQRSTUVW", k: 1}
    output: 2
  - name: "dense-10-50"
    input: {s: "BKUPXZYIDY", k: 3}
    output: 5
  - name: "dense-10-51"
    input: {s: "YBBBNYY", k: 5}
    output: 7
  - name: "dense-10-52"
    input: {s: "GGGGGGGG", k: 4}
    output: 8
  - name: "dense-10-53"
    input: {s: "IIHHHHBBAA", k: 8}
    output: 10
  - name: "dense-10-54"
    input: {s: "ABCDEFGHIJ", k: 1}
    output: 2
  - name: "dense-10-55"
    input: {s: "BAABAB", k: 2}
    output: 5
  - name: "dense-10-56"
    input: {s: "AACA", k: 0}
    output: 2
  - name: "dense-10-57"
    input: {s: "ABBBBB", k: 1}
    output: 6
  - name: "dense-10-58"
    input: {s: "AAABAAB", k: 1}
    output: 6
  - name: "dense-10-59"
    input: {s: "ABAKABBB", k: 1}
    output: 4
  - name: "dense-10-60"
    input: {s: "ABAAABCCCC", k: 8}
    output: 10
  - name: "edges-8-1"
    input: {s: "ZZZN", k: 0}
    output: 3
  - name: "edges-8-2"
    input: {s: "BDAZ", k: 0}
    output: 1
  - name: "edges-8-3"
    input: {s: "AAAAAAA", k: 7}
    output: 7
  - name: "edges-8-4"
    input: {s: "MMMMA", k: 0}
    output: 4
  - name: "edges-8-5"
    input: {s: "KLZAZJ", k: 1}
    output: 3
  - name: "edges-8-6"
    input: {s: "UUUUUU", k: 1}
    output: 6
  - name: "edges-8-7"
    input: {s: "BG", k: 1}
    output: 2
  - name: "edges-8-8"
    input: {s: "AACBDZ", k: 0}
    output: 2
  - name: "edges-8-9"
    input: {s: "JAJAJA", k: 3}
    output: 6
  - name: "edges-8-10"
    input: {s: "DZAAE", k: 0}
    output: 2
  - name: "edges-8-11"
    input: {s: "HGJM", k: 3}
    output: 4
  - name: "edges-8-12"
    input: {s: "LLLLLA", k: 6}
    output: 6
  - name: "edges-8-13"
    input: {s: "ASTUZZZZ", k: 8}
    output: 8
  - name: "edges-8-14"
    input: {s: "BHIKUVWU", k: 1}
    output: 2
  - name: "edges-8-15"
    input: {s: "WUFUW", k: 0}
    output: 1
  - name: "edges-8-16"
    input: {s: "ABAABZA", k: 0}
    output: 2
  - name: "edges-8-17"
    input: {s: "MUMLCZ", k: 0}
    output: 1
  - name: "edges-8-18"
    input: {s: "BBBBBB", k: 1}
    output: 6
  - name: "edges-8-19"
    input: {s: "DDDA", k: 1}
    output: 4
  - name: "edges-8-20"
    input: {s: "ECHFUKQH", k: 0}
    output: 1
  - name: "edges-8-21"
    input: {s: "ZZAZZHZZ", k: 0}
    output: 2
  - name: "edges-8-22"
    input: {s: "CCCCCCCN", k: 0}
    output: 7
  - name: "edges-8-23"
    input: {s: "EFWMNQRW", k: 0}
    output: 1
  - name: "edges-8-24"
    input: {s: "JOWS", k: 0}
    output: 1
  - name: "edges-8-25"
    input: {s: "ABABAZ", k: 6}
    output: 6
  - name: "edges-8-26"
    input: {s: "HFFHHHZZ", k: 1}
    output: 4
  - name: "edges-8-27"
    input: {s: "ZZZZZZ", k: 1}
    output: 6
  - name: "edges-8-28"
    input: {s: "BF", k: 1}
    output: 2
  - name: "edges-8-29"
    input: {s: "EIJMRGT", k: 6}
    output: 7
  - name: "edges-8-30"
    input: {s: "AALMZZZ", k: 4}
    output: 7
  - name: "few_changes-20-1"
    input: {s: "AABABBBABBBBBABBBABA", k: 4}
    output: 17
  - name: "few_changes-20-2"
    input: {s: "CAACCCCACCCAABAACCAA", k: 1}
    output: 8
  - name: "few_changes-20-3"
    input: {s: "BACACBAABCCBCCCACBBC", k: 5}
    output: 12
  - name: "few_changes-20-4"
    input: {s: "ABBBBBBBBBAAAAABBBBB", k: 0}
    output: 9
  - name: "few_changes-20-5"
    input: {s: "ZAAAAAZAAAAAAAAAZAAA", k: 0}
    output: 9
  - name: "few_changes-20-6"
    input: {s: "AZZAAZAZAAAAZAZAZAZA", k: 3}
    output: 11
  - name: "few_changes-20-7"
    input: {s: "BBBBBBBABABAAABBABBB", k: 2}
    output: 11
  - name: "few_changes-20-8"
    input: {s: "AAAABABAABBBABBBBAAB", k: 4}
    output: 13
  - name: "few_changes-20-9"
    input: {s: "ZYYYWWXYYYWWXWXWZXYY", k: 3}
    output: 9
  - name: "few_changes-20-10"
    input: {s: "ZAZAAZZZAZAAZAZAAAAA", k: 4}
    output: 13
  - name: "few_changes-20-11"
    input: {s: "BABABABABBBAABAABBAB", k: 1}
    output: 5
  - name: "few_changes-20-12"
    input: {s: "AAZZAZAAZAAAZZAAZAAA", k: 2}
    output: 8
  - name: "few_changes-20-13"
    input: {s: "ZAAAAZAZAZAAAAAZAAAA", k: 5}
    output: 20
  - name: "few_changes-20-14"
    input: {s: "ZZWWWYXYWWZZWYXYZYWW", k: 4}
    output: 9
  - name: "few_changes-20-15"
    input: {s: "ABBCABBCAAABCBCBBACA", k: 4}
    output: 8
  - name: "few_changes-20-16"
    input: {s: "CACCBCBAAABBAABBBBBC", k: 3}
    output: 10
  - name: "few_changes-20-17"
    input: {s: "BBABBAABABBBABBBBAAA", k: 4}
    output: 14
  - name: "few_changes-20-18"
    input: {s: "XZXWZXXYXYYWZWWWYWXZ", k: 3}
    output: 8
  - name: "few_changes-20-19"
    input: {s: "CAABBBCABBBCCBACAABC", k: 2}
    output: 8
  - name: "few_changes-20-20"
    input: {s: "BBABAAABBBABABBAAABA", k: 2}
    output: 8
  - name: "few_changes-20-21"
    input: {s: "CBBBAAABACCBACABAABB", k: 3}
    output: 7
  - name: "few_changes-20-22"
    input: {s: "YZYWZZXZYYWWXWWWYYZY", k: 1}
    output: 6
  - name: "few_changes-20-23"
    input: {s: "AAZAAZZAAZAAAAAZAAZZ", k: 0}
    output: 5
  - name: "few_changes-20-24"
    input: {s: "BABBBBABABABBABABBBB", k: 2}
    output: 9
  - name: "few_changes-20-25"
    input: {s: "BBAAAABAAABBAAABAABA", k: 4}
    output: 16
  - name: "few_changes-20-26"
    input: {s: "AAAABAAAABAABBBABBAA", k: 2}
    output: 12
  - name: "few_changes-20-27"
    input: {s: "BBABBCAAAABBBCACBACB", k: 3}
    output: 8
  - name: "few_changes-20-28"
    input: {s: "CABCACACCBACABBAAAAC", k: 0}
    output: 4
  - name: "few_changes-20-29"
    input: {s: "BACCBACACBCCAAAABCAA", k: 5}
    output: 11
  - name: "few_changes-20-30"
    input: {s: "AAAZAAZAAAZAZAZAAZAZ", k: 4}
    output: 14
  - name: "few_changes-20-31"
    input: {s: "AAAZAAAZAAAAZAZZAAZA", k: 2}
    output: 12
  - name: "few_changes-20-32"
    input: {s: "AAZAAZAAZAZAAAZAZZAZ", k: 2}
    output: 8
  - name: "few_changes-20-33"
    input: {s: "BACACAAABCBACCCACBCA", k: 0}
    output: 3
  - name: "few_changes-20-34"
    input: {s: "ABABBBABAABBBBAABABA", k: 0}
    output: 4
  - name: "few_changes-20-35"
    input: {s: "AAAAABACACCCBBACACBC", k: 4}
    output: 11
  - name: "few_changes-20-36"
    input: {s: "YYYXZXXWWZZWZZWYYZWZ", k: 5}
    output: 11
  - name: "few_changes-20-37"
    input: {s: "AAAZAZZZZZAAAZZAAZZZ", k: 3}
    output: 10
  - name: "few_changes-20-38"
    input: {s: "ABACBAAACACABCCBCAAB", k: 1}
    output: 5
  - name: "few_changes-20-39"
    input: {s: "BCCCBABACACBCACBBCCA", k: 2}
    output: 5
  - name: "few_changes-20-40"
    input: {s: "AZAAZZAAAAZAAZAAAAAA", k: 5}
    output: 20
  - name: "few_changes-20-41"
    input: {s: "YXYWZZYXZWYXZXZXWWXX", k: 2}
    output: 5
  - name: "few_changes-20-42"
    input: {s: "ZWWXXXXXXZXYXXXYYXXW", k: 1}
    output: 8
  - name: "few_changes-20-43"
    input: {s: "AAAZZAAZZZAAZZAZAZAZ", k: 0}
    output: 3
  - name: "few_changes-20-44"
    input: {s: "AAAAZAZZAAAZAZAAAZAZ", k: 4}
    output: 13
  - name: "few_changes-20-45"
    input: {s: "CCCBBBABCCCBCCCCCCBC", k: 2}
    output: 12
  - name: "few_changes-20-46"
    input: {s: "ZXXZZZZYYZXWZZXZXZYW", k: 3}
    output: 8
  - name: "few_changes-20-47"
    input: {s: "BACBCAAACABCABBCBBCB", k: 0}
    output: 3
  - name: "few_changes-20-48"
    input: {s: "AZZAAAAAAAAZZAZAZAZZ", k: 2}
    output: 11
  - name: "few_changes-20-49"
    input: {s: "AAZZAAAAZAZAAZAZAAZA", k: 0}
    output: 4
  - name: "few_changes-20-50"
    input: {s: "BBAAABBAAAABABABAABA", k: 2}
    output: 9
  - name: "few_changes-20-51"
    input: {s: "ZZAAAAZAAAZAAZAZAAAA", k: 1}
    output: 8
  - name: "few_changes-20-52"
    input: {s: "AABCCACCABCBBBCAAACB", k: 5}
    output: 10
  - name: "few_changes-20-53"
    input: {s: "AAAABAAABBBBAABBABBB", k: 1}
    output: 8
  - name: "few_changes-20-54"
    input: {s: "YWWZXYWWYXYZYXZWXZZY", k: 0}
    output: 2
  - name: "few_changes-20-55"
    input: {s: "ZYWXXZZZWXXZXWWZWZWW", k: 4}
    output: 9
  - name: "few_changes-20-56"
    input: {s: "AAZZAAAZAZZAZAAAZAAA", k: 1}
    output: 7
  - name: "few_changes-20-57"
    input: {s: "BABAAAABABBBBBBAAAAA", k: 4}
    output: 11
  - name: "few_changes-20-58"
    input: {s: "AAAZAAAAAAZZZAZAZAZA", k: 4}
    output: 14
  - name: "few_changes-20-59"
    input: {s: "BAABBACBACCCBCACBABB", k: 0}
    output: 3
  - name: "few_changes-20-60"
    input: {s: "BBAABBABBAAAAAAABAAA", k: 0}
    output: 7
  - name: "few_changes-20-61"
    input: {s: "BCBCBACCACBBCBBAABCA", k: 2}
    output: 6
  - name: "few_changes-20-62"
    input: {s: "BBAAAAABBBBBBBAABBBA", k: 4}
    output: 14
  - name: "few_changes-20-63"
    input: {s: "BBBBABBAAABABAAABAAA", k: 1}
    output: 7
  - name: "few_changes-20-64"
    input: {s: "BABABABABBBABAABBBAB", k: 3}
    output: 10
  - name: "few_changes-20-65"
    input: {s: "AAAABABBBBABBBAABBBB", k: 0}
    output: 4
  - name: "few_changes-20-66"
    input: {s: "ABBBABBBAAABBABABBBB", k: 5}
    output: 15
  - name: "few_changes-20-67"
    input: {s: "AZZZZZZAZAZZZAAAAAAZ", k: 3}
    output: 13
  - name: "few_changes-20-68"
    input: {s: "AAAAAZZAZZZZAZZZZZAA", k: 3}
    output: 14
  - name: "few_changes-20-69"
    input: {s: "ZAAZAAAZZAAZZZZZZAAA", k: 0}
    output: 6
  - name: "few_changes-20-70"
    input: {s: "ZZZAAZAZZAAAZAAAAAZZ", k: 1}
    output: 9
  - name: "few_changes-20-71"
    input: {s: "ZAAAAZAAZAAZZZAAAAZZ", k: 1}
    output: 7
  - name: "few_changes-20-72"
    input: {s: "CCCBABCBBBBBCCCCACAB", k: 4}
    output: 11
  - name: "few_changes-20-73"
    input: {s: "XWZXXYXWZYYZZWZXYXYZ", k: 2}
    output: 5
  - name: "few_changes-20-74"
    input: {s: "AABAABABABBBABAABBAA", k: 5}
    output: 13
  - name: "few_changes-20-75"
    input: {s: "BBBAABABBABAABBABBBB", k: 5}
    output: 15
  - name: "few_changes-20-76"
    input: {s: "AAAAZAAAAAAAAAZAAAAA", k: 3}
    output: 20
  - name: "few_changes-20-77"
    input: {s: "ZXXZZYWYYWYYYXZZWWZZ", k: 0}
    output: 3
  - name: "few_changes-20-78"
    input: {s: "ZZZAZAAZAAZZAAAZAZZZ", k: 2}
    output: 7
  - name: "few_changes-20-79"
    input: {s: "AABAAAABAABABBBABBAA", k: 3}
    output: 12
  - name: "few_changes-20-80"
    input: {s: "ACBACCBBBCAACBCCCBAB", k: 5}
    output: 10
  - name: "few_changes-20-81"
    input: {s: "BBBAABBBBBAAABBBABBA", k: 3}
    output: 11
  - name: "few_changes-20-82"
    input: {s: "CBCBCAAACBBBCAABBACB", k: 0}
    output: 3
  - name: "few_changes-20-83"
    input: {s: "BAAABABAABAAAABBBAAA", k: 2}
    output: 9
  - name: "few_changes-20-84"
    input: {s: "ZAAZZAAZAAAZZAAZZZZA", k: 4}
    output: 11
  - name: "few_changes-20-85"
    input: {s: "CAABCCCAABABAABBCCAB", k: 2}
    output: 7
  - name: "few_changes-20-86"
    input: {s: "AZAAAZAZZAZAAZAAAAZZ", k: 5}
    output: 16
  - name: "few_changes-20-87"
    input: {s: "BBBBBBCABBAACAACABBC", k: 3}
    output: 11
  - name: "few_changes-20-88"
    input: {s: "AAAZAAAZZAZAZZAAAAAA", k: 0}
    output: 6
  - name: "few_changes-20-89"
    input: {s: "CBCBACCBCACCBCBBACCB", k: 5}
    output: 12
  - name: "few_changes-20-90"
    input: {s: "BBABABBBBBBBABAABBAA", k: 4}
    output: 15
  - name: "few_changes-20-91"
    input: {s: "AZAAAAZAAZZAAAAAAZAA", k: 3}
    output: 15
  - name: "few_changes-20-92"
    input: {s: "ABABCBACAABABACBACAA", k: 2}
    output: 6
  - name: "few_changes-20-93"
    input: {s: "XXWXWYZZZWXWWXWZYWWX", k: 3}
    output: 8
  - name: "few_changes-20-94"
    input: {s: "AAZAZAAZAAAZAAAAAAZZ", k: 3}
    output: 15
  - name: "few_changes-20-95"
    input: {s: "ZYXYWYZZZWWZZXXYYXZY", k: 3}
    output: 8
  - name: "few_changes-20-96"
    input: {s: "WXYYZYXYWZXWWZZWXZYY", k: 4}
    output: 8
  - name: "few_changes-20-97"
    input: {s: "BBBBBABAABBABBBABBAA", k: 0}
    output: 5
  - name: "few_changes-20-98"
    input: {s: "BBBABBCCACABCBBCCBCC", k: 3}
    output: 8
  - name: "few_changes-20-99"
    input: {s: "CBCACBAAABBACCBCBBBB", k: 0}
    output: 4
  - name: "few_changes-20-100"
    input: {s: "AZAZAAAAZAAAAAAZAAZA", k: 2}
    output: 14
  - name: "few_changes-20-101"
    input: {s: "BBAAAAAAAAABAAABABBA", k: 1}
    output: 13
  - name: "few_changes-20-102"
    input: {s: "XWZZYZYYWWYWWWYZWWWX", k: 0}
    output: 3
  - name: "few_changes-20-103"
    input: {s: "XYZYWWYWZZYYYWWXYWZX", k: 3}
    output: 7
  - name: "few_changes-20-104"
    input: {s: "WZYYZZWWWWWZXYXWYZXY", k: 5}
    output: 11
  - name: "few_changes-20-105"
    input: {s: "WZXYZWXXWZXZZWZXWXWZ", k: 3}
    output: 7
  - name: "few_changes-20-106"
    input: {s: "ABCACBBCBCABABBCBBCA", k: 4}
    output: 10
  - name: "few_changes-20-107"
    input: {s: "ABAAAAACBACCBABCCABA", k: 2}
    output: 8
  - name: "few_changes-20-108"
    input: {s: "AZAAAAAAZZAZAAAAZZAZ", k: 5}
    output: 17
  - name: "few_changes-20-109"
    input: {s: "BBBBAABAABABABBAABBB", k: 5}
    output: 13
  - name: "few_changes-20-110"
    input: {s: "CBAAACAAAACABBCCCBBC", k: 2}
    output: 10
  - name: "few_changes-20-111"
    input: {s: "AAAAZAAAAZAZZZAZZAZA", k: 3}
    output: 12
  - name: "few_changes-20-112"
    input: {s: "WWWZZXWYYWYYYWXWZYYZ", k: 1}
    output: 6
  - name: "few_changes-20-113"
    input: {s: "ZZAZAAZAAAAZAAAZAZAA", k: 3}
    output: 13
  - name: "few_changes-20-114"
    input: {s: "BCABCCABACCACBCBBBAA", k: 4}
    output: 9
  - name: "few_changes-20-115"
    input: {s: "BBCCCBCAABCABAABBCCA", k: 1}
    output: 5
  - name: "few_changes-20-116"
    input: {s: "ABABBAAABBABABBABAAA", k: 2}
    output: 7
  - name: "few_changes-20-117"
    input: {s: "BBBBABAAABABBAAAAABA", k: 2}
    output: 8
  - name: "few_changes-20-118"
    input: {s: "CCACBBBBBCBBBACBBBCB", k: 2}
    output: 10
  - name: "few_changes-20-119"
    input: {s: "BAABABBAABBABAAAABAB", k: 5}
    output: 13
  - name: "few_changes-20-120"
    input: {s: "WWWZZYWXWZWZZYWYXXWX", k: 3}
    output: 7
  - name: "few_changes-20-121"
    input: {s: "WYXWYWYXZWXXWYZYWYYY", k: 5}
    output: 10
  - name: "few_changes-20-122"
    input: {s: "ABCCBAABBBCCBAABCCBB", k: 5}
    output: 10
  - name: "few_changes-20-123"
    input: {s: "BCACCBAABBCACAAABBCB", k: 3}
    output: 7
  - name: "few_changes-20-124"
    input: {s: "ZWYWZZXYZXXXYZWWYYZY", k: 3}
    output: 7
  - name: "few_changes-20-125"
    input: {s: "AAAAZZAZAZAAAAZAAAAA", k: 4}
    output: 15
  - name: "few_changes-20-126"
    input: {s: "CABCBBCBBCACCBBBACCC", k: 1}
    output: 5
  - name: "few_changes-20-127"
    input: {s: "WWXYXYWZWXYYXXZYZYWZ", k: 0}
    output: 2
  - name: "few_changes-20-128"
    input: {s: "BBBABABBAABBAABABABA", k: 0}
    output: 3
  - name: "few_changes-20-129"
    input: {s: "CACCABCCCBAACCCCAAAB", k: 4}
    output: 11
  - name: "few_changes-20-130"
    input: {s: "ZZAZAZAAAAAAAAAAZZAA", k: 5}
    output: 19
  - name: "few_changes-100000-1"
    generate: {with: few_changes, size: 100000, seed: 100000001, digest: 9b9f1e3bd9b1fd3bd8dd8c6455024482}
    output: 1800
  - name: "few_changes-100000-2"
    generate: {with: few_changes, size: 100000, seed: 100000002, digest: c79cf3465c2d7445e7c6717441e7241b}
    output: 24355
  - name: "largest-100000-1"
    generate: {with: largest, size: 100000, seed: 100000001, digest: 83ecd33c5aeeed3c4dcb26a76fdb0ac9}
    output: 100000
  - name: "largest-100000-2"
    generate: {with: largest, size: 100000, seed: 100000002, digest: 06c1dfa751a9b6cc24c65e53b1c4d0e0}
    output: 100000
