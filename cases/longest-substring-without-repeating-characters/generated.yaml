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
  - name: "every-6-1"
    input: {s: "!"}
    output: 1
  - name: "every-6-2"
    input: {s: "\""}
    output: 1
  - name: "every-6-3"
    input: {s: "  "}
    output: 1
  - name: "every-6-4"
    input: {s: " !"}
    output: 2
  - name: "every-6-5"
    input: {s: " \""}
    output: 2
  - name: "every-6-6"
    input: {s: "! "}
    output: 2
  - name: "every-6-7"
    input: {s: "!!"}
    output: 1
  - name: "every-6-8"
    input: {s: "!\""}
    output: 2
  - name: "every-6-9"
    input: {s: "\" "}
    output: 2
  - name: "every-6-10"
    input: {s: "\"!"}
    output: 2
  - name: "every-6-11"
    input: {s: "\"\""}
    output: 1
  - name: "every-6-12"
    input: {s: "   "}
    output: 1
  - name: "every-6-13"
    input: {s: "  !"}
    output: 2
  - name: "every-6-14"
    input: {s: "  \""}
    output: 2
  - name: "every-6-15"
    input: {s: " ! "}
    output: 2
  - name: "every-6-16"
    input: {s: " !!"}
    output: 2
  - name: "every-6-17"
    input: {s: " !\""}
    output: 3
  - name: "every-6-18"
    input: {s: " \" "}
    output: 2
  - name: "every-6-19"
    input: {s: " \"!"}
    output: 3
  - name: "every-6-20"
    input: {s: " \"\""}
    output: 2
  - name: "every-6-21"
    input: {s: "!  "}
    output: 2
  - name: "every-6-22"
    input: {s: "! !"}
    output: 2
  - name: "every-6-23"
    input: {s: "! \""}
    output: 3
  - name: "every-6-24"
    input: {s: "!! "}
    output: 2
  - name: "every-6-25"
    input: {s: "!!!"}
    output: 1
  - name: "every-6-26"
    input: {s: "!!\""}
    output: 2
  - name: "every-6-27"
    input: {s: "!\" "}
    output: 3
  - name: "every-6-28"
    input: {s: "!\"!"}
    output: 2
  - name: "every-6-29"
    input: {s: "!\"\""}
    output: 2
  - name: "every-6-30"
    input: {s: "\"  "}
    output: 2
  - name: "every-6-31"
    input: {s: "\" !"}
    output: 3
  - name: "every-6-32"
    input: {s: "\" \""}
    output: 2
  - name: "every-6-33"
    input: {s: "\"! "}
    output: 3
  - name: "every-6-34"
    input: {s: "\"!!"}
    output: 2
  - name: "every-6-35"
    input: {s: "\"!\""}
    output: 2
  - name: "every-6-36"
    input: {s: "\"\" "}
    output: 2
  - name: "every-6-37"
    input: {s: "\"\"!"}
    output: 2
  - name: "every-6-38"
    input: {s: "\"\"\""}
    output: 1
  - name: "every-6-39"
    input: {s: "    "}
    output: 1
  - name: "every-6-40"
    input: {s: "   !"}
    output: 2
  - name: "every-6-41"
    input: {s: "   \""}
    output: 2
  - name: "every-6-42"
    input: {s: "  ! "}
    output: 2
  - name: "every-6-43"
    input: {s: "  !!"}
    output: 2
  - name: "every-6-44"
    input: {s: "  !\""}
    output: 3
  - name: "every-6-45"
    input: {s: "  \" "}
    output: 2
  - name: "every-6-46"
    input: {s: "  \"!"}
    output: 3
  - name: "every-6-47"
    input: {s: "  \"\""}
    output: 2
  - name: "every-6-48"
    input: {s: " !  "}
    output: 2
  - name: "every-6-49"
    input: {s: " ! !"}
    output: 2
  - name: "every-6-50"
    input: {s: " ! \""}
    output: 3
  - name: "every-6-51"
    input: {s: " !! "}
    output: 2
  - name: "every-6-52"
    input: {s: " !!!"}
    output: 2
  - name: "every-6-53"
    input: {s: " !!\""}
    output: 2
  - name: "every-6-54"
    input: {s: " !\" "}
    output: 3
  - name: "every-6-55"
    input: {s: " !\"!"}
    output: 3
  - name: "every-6-56"
    input: {s: " !\"\""}
    output: 3
  - name: "every-6-57"
    input: {s: " \"  "}
    output: 2
  - name: "every-6-58"
    input: {s: " \" !"}
    output: 3
  - name: "every-6-59"
    input: {s: " \" \""}
    output: 2
  - name: "every-6-60"
    input: {s: " \"! "}
    output: 3
  - name: "every-6-61"
    input: {s: " \"!!"}
    output: 3
  - name: "every-6-62"
    input: {s: " \"!\""}
    output: 3
  - name: "every-6-63"
    input: {s: " \"\" "}
    output: 2
  - name: "every-6-64"
    input: {s: " \"\"!"}
    output: 2
  - name: "every-6-65"
    input: {s: " \"\"\""}
    output: 2
  - name: "every-6-66"
    input: {s: "!   "}
    output: 2
  - name: "every-6-67"
    input: {s: "!  !"}
    output: 2
  - name: "every-6-68"
    input: {s: "!  \""}
    output: 2
  - name: "every-6-69"
    input: {s: "! ! "}
    output: 2
  - name: "every-6-70"
    input: {s: "! !!"}
    output: 2
  - name: "every-6-71"
    input: {s: "! !\""}
    output: 3
  - name: "every-6-72"
    input: {s: "! \" "}
    output: 3
  - name: "every-6-73"
    input: {s: "! \"!"}
    output: 3
  - name: "every-6-74"
    input: {s: "! \"\""}
    output: 3
  - name: "every-6-75"
    input: {s: "!!  "}
    output: 2
  - name: "every-6-76"
    input: {s: "!! !"}
    output: 2
  - name: "every-6-77"
    input: {s: "!! \""}
    output: 3
  - name: "every-6-78"
    input: {s: "!!! "}
    output: 2
  - name: "every-6-79"
    input: {s: "!!!!"}
    output: 1
  - name: "every-6-80"
    input: {s: "!!!\""}
    output: 2
  - name: "dense-8-1"
    input: {s: "[H@"}
    output: 3
  - name: "dense-8-2"
    input: {s: "!!! !$$"}
    output: 3
  - name: "dense-8-3"
    input: {s: "|~! |"}
    output: 4
  - name: "dense-8-4"
    input: {s: "!('& %"}
    output: 6
  - name: "dense-8-5"
    input: {s: "<u#Dn&"}
    output: 6
  - name: "dense-8-6"
    input: {s: "v"}
    output: 1
  - name: "dense-8-7"
    input: {s: "&!!   "}
    output: 2
  - name: "dense-8-8"
    input: {s: "!!!!!"}
    output: 1
  - name: "dense-8-9"
    input: {s: "!  T"}
    output: 2
  - name: "dense-8-10"
    input: {s: "rrrT"}
    output: 2
  - name: "dense-8-11"
    input: {s: "!s  s"}
    output: 3
  - name: "dense-8-12"
    input: {s: "\" !!##\" "}
    output: 3
  - name: "dense-8-13"
    input: {s: "m<7xcr~@"}
    output: 8
  - name: "dense-8-14"
    input: {s: "@|)F"}
    output: 4
  - name: "dense-8-15"
    input: {s: "  ! K  "}
    output: 3
  - name: "dense-8-16"
    input: {s: "i`ii`i"}
    output: 2
  - name: "dense-8-17"
    input: {s: "1!1!1!"}
    output: 2
  - name: "dense-8-18"
    input: {s: "\"\"\"\""}
    output: 1
  - name: "dense-8-19"
    input: {s: "199++%0)"}
    output: 4
  - name: "dense-8-20"
    input: {s: "%$\"$!$$$"}
    output: 3
  - name: "dense-8-21"
    input: {s: "'cdWRR*P"}
    output: 5
  - name: "dense-8-22"
    input: {s: "L1n0`9/["}
    output: 8
  - name: "dense-8-23"
    input: {s: "mmm"}
    output: 1
  - name: "dense-8-24"
    input: {s: "  \"% "}
    output: 3
  - name: "dense-8-25"
    input: {s: "``! !! "}
    output: 3
  - name: "dense-8-26"
    input: {s: "\"\"\"\"\"!"}
    output: 2
  - name: "dense-8-27"
    input: {s: "E"}
    output: 1
  - name: "dense-8-28"
    input: {s: "1hb;Dbf"}
    output: 5
  - name: "dense-8-29"
    input: {s: "^ab_\\cd"}
    output: 7
  - name: "dense-8-30"
    input: {s: "!11!"}
    output: 2
  - name: "dense-8-31"
    input: {s: "!!!!!!!!"}
    output: 1
  - name: "dense-8-32"
    input: {s: "HPRJLOMQ"}
    output: 8
  - name: "dense-8-33"
    input: {s: "^^C}"}
    output: 3
  - name: "dense-8-34"
    input: {s: " Y!YY"}
    output: 3
  - name: "dense-8-35"
    input: {s: "! #"}
    output: 3
  - name: "dense-8-36"
    input: {s: "RRR"}
    output: 1
  - name: "dense-8-37"
    input: {s: "!\"\" !\"\"!"}
    output: 3
  - name: "dense-8-38"
    input: {s: "~~~~~"}
    output: 1
  - name: "dense-8-39"
    input: {s: "<C`ggg)|"}
    output: 4
  - name: "dense-8-40"
    input: {s: "6!6"}
    output: 2
  - name: "dense-8-41"
    input: {s: "}ocaa]H;"}
    output: 4
  - name: "dense-8-42"
    input: {s: "('\")&$!"}
    output: 7
  - name: "dense-8-43"
    input: {s: "  !(!(66"}
    output: 3
  - name: "dense-8-44"
    input: {s: "$ *;;* $"}
    output: 4
  - name: "dense-8-45"
    input: {s: "'CZXV"}
    output: 5
  - name: "dense-8-46"
    input: {s: "V,"}
    output: 2
  - name: "dense-8-47"
    input: {s: "####"}
    output: 1
  - name: "dense-8-48"
    input: {s: "r#rrr"}
    output: 2
  - name: "dense-8-49"
    input: {s: "\"#\"#\"#\"#"}
    output: 2
  - name: "dense-8-50"
    input: {s: "kjVL4"}
    output: 5
  - name: "dense-8-51"
    input: {s: "%7:CKKSv"}
    output: 5
  - name: "dense-8-52"
    input: {s: "       "}
    output: 1
  - name: "dense-8-53"
    input: {s: "#  \" #\" "}
    output: 3
  - name: "dense-8-54"
    input: {s: " !\"#$%&'"}
    output: 8
  - name: "dense-8-55"
    input: {s: "!%"}
    output: 2
  - name: "dense-8-56"
    input: {s: " !! ! "}
    output: 2
  - name: "dense-8-57"
    input: {s: "rCCCCC"}
    output: 2
  - name: "dense-8-58"
    input: {s: "fN\"(vv`"}
    output: 5
  - name: "dense-8-59"
    input: {s: " !! !  "}
    output: 2
  - name: "dense-8-60"
    input: {s: " \" \"\"\"#!"}
    output: 3
  - name: "dense-8-61"
    input: {s: "!!!!!="}
    output: 2
  - name: "dense-8-62"
    input: {s: "      "}
    output: 1
  - name: "dense-8-63"
    input: {s: "   %%%bb"}
    output: 2
  - name: "dense-8-64"
    input: {s: "$pb$z*"}
    output: 5
  - name: "dense-8-65"
    input: {s: "y&Cy57})"}
    output: 7
  - name: "dense-8-66"
    input: {s: ".HHHH.."}
    output: 2
  - name: "dense-8-67"
    input: {s: "*).-"}
    output: 4
  - name: "dense-8-68"
    input: {s: "!//// ! "}
    output: 3
  - name: "dense-8-69"
    input: {s: "$$$$$$ "}
    output: 2
  - name: "dense-8-70"
    input: {s: "! $!E!$"}
    output: 4
  - name: "dense-8-71"
    input: {s: "!!! !  "}
    output: 2
  - name: "dense-8-72"
    input: {s: "\"PPPq(("}
    output: 3
  - name: "dense-8-73"
    input: {s: "GmY1LP1"}
    output: 6
  - name: "dense-8-74"
    input: {s: "UPSQT"}
    output: 5
  - name: "dense-8-75"
    input: {s: "!P~~"}
    output: 3
  - name: "dense-8-76"
    input: {s: "\"\"\"\"\"\"\""}
    output: 1
  - name: "dense-8-77"
    input: {s: "!  ! !! "}
    output: 2
  - name: "dense-8-78"
    input: {s: "SGU,h,"}
    output: 5
  - name: "dense-8-79"
    input: {s: "r!!! F!"}
    output: 3
  - name: "dense-8-80"
    input: {s: "+IT_?f*"}
    output: 7
  - name: "dense-8-81"
    input: {s: "\"# \" #"}
    output: 3
  - name: "dense-8-82"
    input: {s: "  !uzz"}
    output: 4
  - name: "dense-8-83"
    input: {s: "\"!\"\"#$$$"}
    output: 3
  - name: "dense-8-84"
    input: {s: "  r- -"}
    output: 3
  - name: "dense-8-85"
    input: {s: " !! !"}
    output: 2
  - name: "dense-8-86"
    input: {s: "lllEllEl"}
    output: 2
  - name: "dense-8-87"
    input: {s: "|xteWN*"}
    output: 7
  - name: "dense-8-88"
    input: {s: "SUvSUv"}
    output: 3
  - name: "dense-8-89"
    input: {s: "tt>+++"}
    output: 3
  - name: "dense-8-90"
    input: {s: "fhcae_g`"}
    output: 8
  - name: "dense-8-91"
    input: {s: " !!\"\"#"}
    output: 2
  - name: "dense-8-92"
    input: {s: "B B B !"}
    output: 3
  - name: "dense-8-93"
    input: {s: "! V`vY3"}
    output: 7
  - name: "dense-8-94"
    input: {s: "!  ! !"}
    output: 2
  - name: "dense-8-95"
    input: {s: "OlO]! l "}
    output: 5
  - name: "dense-8-96"
    input: {s: "r !  __"}
    output: 3
  - name: "dense-8-97"
    input: {s: "\" \"%%$"}
    output: 3
  - name: "dense-8-98"
    input: {s: " !CCCC"}
    output: 3
  - name: "dense-8-99"
    input: {s: "  !!\"\"\""}
    output: 2
  - name: "dense-8-100"
    input: {s: "ooo"}
    output: 1
  - name: "edges-6-1"
    input: {s: " _`"}
    output: 3
  - name: "edges-6-2"
    input: {s: " !~"}
    output: 3
  - name: "edges-6-3"
    input: {s: "~___~"}
    output: 2
  - name: "edges-6-4"
    input: {s: "QAE="}
    output: 4
  - name: "edges-6-5"
    input: {s: "defghi"}
    output: 6
  - name: "edges-6-6"
    input: {s: "o/Pj"}
    output: 4
  - name: "edges-6-7"
    input: {s: "~~~"}
    output: 1
  - name: "edges-6-8"
    input: {s: "~ "}
    output: 2
  - name: "edges-6-9"
    input: {s: "jZ6X"}
    output: 4
  - name: "edges-6-10"
    input: {s: "~qr  "}
    output: 4
  - name: "edges-6-11"
    input: {s: "000"}
    output: 1
  - name: "edges-6-12"
    input: {s: "}F@/,"}
    output: 5
  - name: "edges-6-13"
    input: {s: "*b/"}
    output: 3
  - name: "edges-6-14"
    input: {s: "~ (~"}
    output: 3
  - name: "edges-6-15"
    input: {s: "CUE"}
    output: 3
  - name: "edges-6-16"
    input: {s: "VXXX~~"}
    output: 2
  - name: "edges-6-17"
    input: {s: "  ~"}
    output: 2
  - name: "edges-6-18"
    input: {s: " ~~~e"}
    output: 2
  - name: "edges-6-19"
    input: {s: "#$%&'("}
    output: 6
  - name: "edges-6-20"
    input: {s: "ON~"}
    output: 3
  - name: "edges-6-21"
    input: {s: "~3"}
    output: 2
  - name: "edges-6-22"
    input: {s: "$HJ3W"}
    output: 5
  - name: "edges-6-23"
    input: {s: "~"}
    output: 1
  - name: "edges-6-24"
    input: {s: "rr~r~"}
    output: 2
  - name: "edges-6-25"
    input: {s: "Q~"}
    output: 2
  - name: "edges-6-26"
    input: {s: "@Rdhs"}
    output: 5
  - name: "edges-6-27"
    input: {s: "CDEFG"}
    output: 5
  - name: "edges-6-28"
    input: {s: "''''"}
    output: 1
  - name: "edges-6-29"
    input: {s: " ~<"}
    output: 3
  - name: "edges-6-30"
    input: {s: "C~B~CC"}
    output: 3
  - name: "edges-6-31"
    input: {s: "\"&+.gw"}
    output: 6
  - name: "edges-6-32"
    input: {s: "~~,++"}
    output: 3
  - name: "edges-6-33"
    input: {s: " W VW~"}
    output: 4
  - name: "edges-6-34"
    input: {s: "  `~ `"}
    output: 3
  - name: "edges-6-35"
    input: {s: ")~)"}
    output: 2
  - name: "edges-6-36"
    input: {s: "~J~"}
    output: 2
  - name: "edges-6-37"
    input: {s: "/1 /"}
    output: 3
  - name: "edges-6-38"
    input: {s: "h~h ~"}
    output: 3
  - name: "edges-6-39"
    input: {s: "~&&"}
    output: 2
  - name: "edges-6-40"
    input: {s: "C~~"}
    output: 2
  - name: "edges-6-41"
    input: {s: "~ qqqo"}
    output: 3
  - name: "edges-6-42"
    input: {s: "~=  "}
    output: 3
  - name: "edges-6-43"
    input: {s: " !\"#$%"}
    output: 6
  - name: "edges-6-44"
    input: {s: "RQ "}
    output: 3
  - name: "edges-6-45"
    input: {s: "    \\"}
    output: 2
  - name: "edges-6-46"
    input: {s: "~$$"}
    output: 2
  - name: "edges-6-47"
    input: {s: "Qy#gC7"}
    output: 6
  - name: "edges-6-48"
    input: {s: "o("}
    output: 2
  - name: "edges-6-49"
    input: {s: ";  "}
    output: 2
  - name: "edges-6-50"
    input: {s: "^~~~"}
    output: 2
  - name: "dense-20-1"
    input: {s: "3y3! y  !qyyssss3q!"}
    output: 4
  - name: "dense-20-2"
    input: {s: "+*!$ )(,'"}
    output: 9
  - name: "dense-20-3"
    input: {s: "ggg  !gg ggf!!f"}
    output: 3
  - name: "dense-20-4"
    input: {s: "  !\"\"\"! ! ! !!# !"}
    output: 3
  - name: "dense-20-5"
    input: {s: "ddddKKKK0!!!!!!   "}
    output: 3
  - name: "dense-20-6"
    input: {s: "!!!!!!!!!!!!!!!!!!!"}
    output: 1
  - name: "dense-20-7"
    input: {s: "!! HHHH "}
    output: 3
  - name: "dense-20-8"
    input: {s: "X[%)AbVg.(.gVbA)%[X"}
    output: 10
  - name: "dense-20-9"
    input: {s: "!\\!!\\t\\!t!\\\\t tt!!\\t"}
    output: 3
  - name: "dense-20-10"
    input: {s: "!!\" ! \"\"\"  \" !!"}
    output: 3
  - name: "dense-20-11"
    input: {s: "r! !! !r"}
    output: 3
  - name: "dense-20-12"
    input: {s: "   \" \"!\"!! ! \"   !"}
    output: 3
  - name: "dense-20-13"
    input: {s: "'''''''''''''''T"}
    output: 2
  - name: "dense-20-14"
    input: {s: "ICEDJ@BLHG?"}
    output: 11
  - name: "dense-20-15"
    input: {s: "     !!!]__eey!yyy"}
    output: 3
  - name: "dense-20-16"
    input: {s: "                 "}
    output: 1
  - name: "dense-20-17"
    input: {s: "++++N++++++N+NNN"}
    output: 2
  - name: "dense-20-18"
    input: {s: " !\"#$%&'()*+,-./"}
    output: 16
  - name: "dense-20-19"
    input: {s: "( (((( !  !( "}
    output: 3
  - name: "dense-20-20"
    input: {s: "''\"\"#&#**&#)!'\"#&'"}
    output: 7
  - name: "dense-20-21"
    input: {s: "X5h}>hgc,&?(1'eb~"}
    output: 14
  - name: "dense-20-22"
    input: {s: "#!\"\"\"!!!  \""}
    output: 3
  - name: "dense-20-23"
    input: {s: "rrrTTTTTT!!!!!!!  "}
    output: 2
  - name: "dense-20-24"
    input: {s: "    !   !!!   !    "}
    output: 2
  - name: "dense-20-25"
    input: {s: "!  H!H!H "}
    output: 3
  - name: "dense-20-26"
    input: {s: "gc[ZWQN<3-)#"}
    output: 12
  - name: "dense-20-27"
    input: {s: "edd/!!!!!!      "}
    output: 3
  - name: "dense-20-28"
    input: {s: "__________2"}
    output: 2
  - name: "dense-20-29"
    input: {s: "?!!! "}
    output: 2
  - name: "dense-20-30"
    input: {s: "!\"  !\"  ! \"!"}
    output: 3
  - name: "dense-20-31"
    input: {s: "IIIIIIIII"}
    output: 1
  - name: "dense-20-32"
    input: {s: "e#_\"8 Cp"}
    output: 8
  - name: "dense-20-33"
    input: {s: "><D;BAFC:H@9"}
    output: 12
  - name: "dense-20-34"
    input: {s: "\" #$"}
    output: 4
  - name: "dense-20-35"
    input: {s: "cNuLH3'i~3||%eg"}
    output: 9
  - name: "dense-20-36"
    input: {s: " \"!\"##\""}
    output: 3
  - name: "dense-20-37"
    input: {s: "           "}
    output: 1
  - name: "dense-20-38"
    input: {s: "((((((***'''((((("}
    output: 2
  - name: "dense-20-39"
    input: {s: " !! !  !!  ! !! !  "}
    output: 2
  - name: "dense-20-40"
    input: {s: "g4vtcMctv4g"}
    output: 6
  - name: "generate-12-1"
    input: {s: "dbehfhg"}
    output: 5
  - name: "generate-12-2"
    input: {s: "cabcabc"}
    output: 3
  - name: "generate-12-3"
    input: {s: "babcacab"}
    output: 3
  - name: "generate-12-4"
    input: {s: "dhbeafgf"}
    output: 7
  - name: "generate-12-5"
    input: {s: "ccdaaabdc"}
    output: 4
  - name: "generate-12-6"
    input: {s: "bdfbf"}
    output: 3
  - name: "generate-12-7"
    input: {s: "aaabbbaaaa"}
    output: 2
  - name: "generate-12-8"
    input: {s: "vy_=ZQVZm?"}
    output: 7
  - name: "generate-12-9"
    input: {s: "q_)Rv R*`UDX"}
    output: 8
  - name: "generate-12-10"
    input: {s: "AA 111AA1a!"}
    output: 4
  - name: "generate-12-11"
    input: {s: "baccccaabcc"}
    output: 3
  - name: "generate-12-12"
    input: {s: "b"}
    output: 1
  - name: "generate-12-13"
    input: {s: "A !"}
    output: 3
  - name: "generate-12-14"
    input: {s: "aaccaaabbca"}
    output: 3
  - name: "generate-12-15"
    input: {s: "2\"(9Dvp|"}
    output: 8
  - name: "generate-12-16"
    input: {s: "bababbabaaa"}
    output: 2
  - name: "generate-12-17"
    input: {s: "ecffaghagaga"}
    output: 4
  - name: "generate-12-18"
    input: {s: "adabab"}
    output: 3
  - name: "generate-12-19"
    input: {s: "abdbcbaccddb"}
    output: 3
  - name: "generate-12-20"
    input: {s: "babaa"}
    output: 2
  - name: "generate-12-21"
    input: {s: "dbd"}
    output: 2
  - name: "generate-12-22"
    input: {s: "dd"}
    output: 1
  - name: "generate-12-23"
    input: {s: "! aA !a1aA"}
    output: 5
  - name: "generate-12-24"
    input: {s: "!!a1!a"}
    output: 3
  - name: "generate-12-25"
    input: {s: ")%]"}
    output: 3
  - name: "generate-12-26"
    input: {s: "dadcbabb"}
    output: 4
  - name: "generate-12-27"
    input: {s: "bbacaacbbabc"}
    output: 3
  - name: "generate-12-28"
    input: {s: "A1a A  ! 1  "}
    output: 4
  - name: "generate-12-29"
    input: {s: "5~SwujD"}
    output: 7
  - name: "generate-12-30"
    input: {s: "J86 ~CU=.rF"}
    output: 11
  - name: "generate-12-31"
    input: {s: "aadeh"}
    output: 4
  - name: "generate-12-32"
    input: {s: " 111a"}
    output: 2
  - name: "generate-12-33"
    input: {s: "abcdcdab"}
    output: 4
  - name: "generate-12-34"
    input: {s: "99H:(fCVi0v"}
    output: 10
  - name: "generate-12-35"
    input: {s: "bbb"}
    output: 1
  - name: "generate-12-36"
    input: {s: "OPv*Qg&8IZA%"}
    output: 12
  - name: "generate-12-37"
    input: {s: "bb"}
    output: 1
  - name: "generate-12-38"
    input: {s: " AA 1 !AAa!"}
    output: 4
  - name: "generate-12-39"
    input: {s: "bacccdcdbcbc"}
    output: 3
  - name: "generate-12-40"
    input: {s: "abbddba"}
    output: 3
  - name: "generate-12-41"
    input: {s: "bcadcadabac"}
    output: 4
  - name: "generate-12-42"
    input: {s: "ba"}
    output: 2
  - name: "generate-12-43"
    input: {s: "11a11A  a "}
    output: 3
  - name: "generate-12-44"
    input: {s: "! A!!A"}
    output: 3
  - name: "generate-12-45"
    input: {s: "aaaaabaa"}
    output: 2
  - name: "generate-12-46"
    input: {s: "bcaaaccca"}
    output: 3
  - name: "generate-12-47"
    input: {s: "baaab"}
    output: 2
  - name: "generate-12-48"
    input: {s: "1A!!AA!a!!Aa"}
    output: 3
  - name: "generate-12-49"
    input: {s: "bbbbbaabaaa"}
    output: 2
  - name: "generate-12-50"
    input: {s: "j)s,c)"}
    output: 5
  - name: "generate-12-51"
    input: {s: " Aaa1A aa"}
    output: 4
  - name: "generate-12-52"
    input: {s: "aAA Aa!a"}
    output: 4
  - name: "generate-12-53"
    input: {s: "Aa1a1  "}
    output: 3
  - name: "generate-12-54"
    input: {s: " 1Aa!aa!!A!"}
    output: 5
  - name: "generate-12-55"
    input: {s: "s[' AU^m,>"}
    output: 10
  - name: "generate-12-56"
    input: {s: "6mWW3,Y"}
    output: 4
  - name: "generate-12-57"
    input: {s: "habgbcdfhf"}
    output: 6
  - name: "generate-12-58"
    input: {s: "gdbbdedgegeh"}
    output: 3
  - name: "generate-12-59"
    input: {s: "aaabba"}
    output: 2
  - name: "generate-12-60"
    input: {s: "~&9`#,wrY"}
    output: 9
