# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-6-1"
    input: {s: "A"}
    output: 1
  - name: "every-6-2"
    input: {s: "B"}
    output: 1
  - name: "every-6-3"
    input: {s: "C"}
    output: 1
  - name: "every-6-4"
    input: {s: "AA"}
    output: 2
  - name: "every-6-5"
    input: {s: "AB"}
    output: 1
  - name: "every-6-6"
    input: {s: "AC"}
    output: 1
  - name: "every-6-7"
    input: {s: "BA"}
    output: 1
  - name: "every-6-8"
    input: {s: "BB"}
    output: 2
  - name: "every-6-9"
    input: {s: "BC"}
    output: 1
  - name: "every-6-10"
    input: {s: "CA"}
    output: 1
  - name: "every-6-11"
    input: {s: "CB"}
    output: 1
  - name: "every-6-12"
    input: {s: "CC"}
    output: 2
  - name: "every-6-13"
    input: {s: "AAA"}
    output: 3
  - name: "every-6-14"
    input: {s: "AAB"}
    output: 3
  - name: "every-6-15"
    input: {s: "AAC"}
    output: 3
  - name: "every-6-16"
    input: {s: "ABA"}
    output: 3
  - name: "every-6-17"
    input: {s: "ABB"}
    output: 3
  - name: "every-6-18"
    input: {s: "ABC"}
    output: 1
  - name: "every-6-19"
    input: {s: "ACA"}
    output: 3
  - name: "every-6-20"
    input: {s: "ACB"}
    output: 1
  - name: "every-6-21"
    input: {s: "ACC"}
    output: 3
  - name: "every-6-22"
    input: {s: "BAA"}
    output: 3
  - name: "every-6-23"
    input: {s: "BAB"}
    output: 3
  - name: "every-6-24"
    input: {s: "BAC"}
    output: 1
  - name: "every-6-25"
    input: {s: "BBA"}
    output: 3
  - name: "every-6-26"
    input: {s: "BBB"}
    output: 3
  - name: "every-6-27"
    input: {s: "BBC"}
    output: 3
  - name: "every-6-28"
    input: {s: "BCA"}
    output: 1
  - name: "every-6-29"
    input: {s: "BCB"}
    output: 3
  - name: "every-6-30"
    input: {s: "BCC"}
    output: 3
  - name: "every-6-31"
    input: {s: "CAA"}
    output: 3
  - name: "every-6-32"
    input: {s: "CAB"}
    output: 1
  - name: "every-6-33"
    input: {s: "CAC"}
    output: 3
  - name: "every-6-34"
    input: {s: "CBA"}
    output: 1
  - name: "every-6-35"
    input: {s: "CBB"}
    output: 3
  - name: "every-6-36"
    input: {s: "CBC"}
    output: 3
  - name: "every-6-37"
    input: {s: "CCA"}
    output: 3
  - name: "every-6-38"
    input: {s: "CCB"}
    output: 3
  - name: "every-6-39"
    input: {s: "CCC"}
    output: 3
  - name: "every-6-40"
    input: {s: "AAAA"}
    output: 4
  - name: "every-6-41"
    input: {s: "AAAB"}
    output: 3
  - name: "every-6-42"
    input: {s: "AAAC"}
    output: 3
  - name: "every-6-43"
    input: {s: "AABA"}
    output: 3
  - name: "every-6-44"
    input: {s: "AABB"}
    output: 4
  - name: "every-6-45"
    input: {s: "AABC"}
    output: 3
  - name: "every-6-46"
    input: {s: "AACA"}
    output: 3
  - name: "every-6-47"
    input: {s: "AACB"}
    output: 3
  - name: "every-6-48"
    input: {s: "AACC"}
    output: 4
  - name: "every-6-49"
    input: {s: "ABAA"}
    output: 3
  - name: "every-6-50"
    input: {s: "ABAB"}
    output: 4
  - name: "every-6-51"
    input: {s: "ABAC"}
    output: 3
  - name: "every-6-52"
    input: {s: "ABBA"}
    output: 4
  - name: "every-6-53"
    input: {s: "ABBB"}
    output: 3
  - name: "every-6-54"
    input: {s: "ABBC"}
    output: 3
  - name: "every-6-55"
    input: {s: "ABCA"}
    output: 3
  - name: "every-6-56"
    input: {s: "ABCB"}
    output: 3
  - name: "every-6-57"
    input: {s: "ABCC"}
    output: 3
  - name: "every-6-58"
    input: {s: "ACAA"}
    output: 3
  - name: "every-6-59"
    input: {s: "ACAB"}
    output: 3
  - name: "every-6-60"
    input: {s: "ACAC"}
    output: 4
  - name: "every-6-61"
    input: {s: "ACBA"}
    output: 3
  - name: "every-6-62"
    input: {s: "ACBB"}
    output: 3
  - name: "every-6-63"
    input: {s: "ACBC"}
    output: 3
  - name: "every-6-64"
    input: {s: "ACCA"}
    output: 4
  - name: "every-6-65"
    input: {s: "ACCB"}
    output: 3
  - name: "every-6-66"
    input: {s: "ACCC"}
    output: 3
  - name: "every-6-67"
    input: {s: "BAAA"}
    output: 3
  - name: "every-6-68"
    input: {s: "BAAB"}
    output: 4
  - name: "every-6-69"
    input: {s: "BAAC"}
    output: 3
  - name: "every-6-70"
    input: {s: "BABA"}
    output: 4
  - name: "every-6-71"
    input: {s: "BABB"}
    output: 3
  - name: "every-6-72"
    input: {s: "BABC"}
    output: 3
  - name: "every-6-73"
    input: {s: "BACA"}
    output: 3
  - name: "every-6-74"
    input: {s: "BACB"}
    output: 3
  - name: "every-6-75"
    input: {s: "BACC"}
    output: 3
  - name: "every-6-76"
    input: {s: "BBAA"}
    output: 4
  - name: "every-6-77"
    input: {s: "BBAB"}
    output: 3
  - name: "every-6-78"
    input: {s: "BBAC"}
    output: 3
  - name: "every-6-79"
    input: {s: "BBBA"}
    output: 3
  - name: "every-6-80"
    input: {s: "BBBB"}
    output: 4
  - name: "dense-8-1"
    input: {s: "gWRq"}
    output: 1
  - name: "dense-8-2"
    input: {s: "BBBABEE"}
    output: 7
  - name: "dense-8-3"
    input: {s: "yzBAy"}
    output: 3
  - name: "dense-8-4"
    input: {s: "BIHGAF"}
    output: 1
  - name: "dense-8-5"
    input: {s: "PuCTqD"}
    output: 1
  - name: "dense-8-6"
    input: {s: "vx"}
    output: 1
  - name: "dense-8-7"
    input: {s: "DBBAAA"}
    output: 5
  - name: "dense-8-8"
    input: {s: "AADDBA"}
    output: 5
  - name: "dense-8-9"
    input: {s: "BAAcg"}
    output: 3
  - name: "dense-8-10"
    input: {s: "tttc"}
    output: 3
  - name: "dense-8-11"
    input: {s: "BBBBBt"}
    output: 5
  - name: "dense-8-12"
    input: {s: "CABBDDCA"}
    output: 8
  - name: "dense-8-13"
    input: {s: "qPMwktzR"}
    output: 1
  - name: "dense-8-14"
    input: {s: "RyFVs"}
    output: 1
  - name: "dense-8-15"
    input: {s: "AABAYAA"}
    output: 5
  - name: "dense-8-16"
    input: {s: "ojoojo"}
    output: 6
  - name: "dense-8-17"
    input: {s: "JBJBJB"}
    output: 5
  - name: "dense-8-18"
    input: {s: "CCCC"}
    output: 4
  - name: "dense-8-19"
    input: {s: "JNNGGDIF"}
    output: 5
  - name: "dense-8-20"
    input: {s: "FECEBEEE"}
    output: 5
  - name: "dense-8-21"
    input: {s: "EllebbFa"}
    output: 5
  - name: "dense-8-22"
    input: {s: "YJrJjNIg"}
    output: 3
  - name: "dense-8-23"
    input: {s: "ccqC"}
    output: 3
  - name: "dense-8-24"
    input: {s: "AAACEF"}
    output: 3
  - name: "dense-8-25"
    input: {s: "jjBABBAf"}
    output: 7
  - name: "dense-8-26"
    input: {s: "CCCCCB"}
    output: 5
  - name: "dense-8-27"
    input: {s: "ST"}
    output: 1
  - name: "dense-8-28"
    input: {s: "JnkOTkm"}
    output: 3
  - name: "dense-8-29"
    input: {s: "gjkhelm"}
    output: 1
  - name: "dense-8-30"
    input: {s: "F"}
    output: 1
  - name: "dense-8-31"
    input: {s: "BBBBB"}
    output: 5
  - name: "dense-8-32"
    input: {s: "BBBBBBBB"}
    output: 8
  - name: "dense-8-33"
    input: {s: "SacUWZXb"}
    output: 1
  - name: "dense-8-34"
    input: {s: "iiTz"}
    output: 3
  - name: "dense-8-35"
    input: {s: "ffffBA"}
    output: 5
  - name: "dense-8-36"
    input: {s: "CCCB"}
    output: 3
  - name: "dense-8-37"
    input: {s: "bbb"}
    output: 3
  - name: "dense-8-38"
    input: {s: "BCCABCCB"}
    output: 7
  - name: "dense-8-39"
    input: {s: "zzzzz"}
    output: 5
  - name: "dense-8-40"
    input: {s: "PTjmnnFy"}
    output: 3
  - name: "dense-8-41"
    input: {s: "ILMN"}
    output: 1
  - name: "dense-8-42"
    input: {s: "zrkkjhWO"}
    output: 3
  - name: "dense-8-43"
    input: {s: "IHCJGEB"}
    output: 1
  - name: "dense-8-44"
    input: {s: "AABEBEMM"}
    output: 8
  - name: "dense-8-45"
    input: {s: "ABCDE"}
    output: 1
  - name: "dense-8-46"
    input: {s: "CAFOOFAC"}
    output: 8
  - name: "dense-8-47"
    input: {s: "ETged"}
    output: 1
  - name: "dense-8-48"
    input: {s: "dGO"}
    output: 1
  - name: "dense-8-49"
    input: {s: "DBBBB"}
    output: 5
  - name: "dense-8-50"
    input: {s: "sBsss"}
    output: 5
  - name: "dense-8-51"
    input: {s: "podYK"}
    output: 1
  - name: "dense-8-52"
    input: {s: "CMOTXYcv"}
    output: 1
  - name: "dense-8-53"
    input: {s: "AAAAAAA"}
    output: 7
  - name: "dense-8-54"
    input: {s: "DAACADCA"}
    output: 8
  - name: "dense-8-55"
    input: {s: "ABCDEFGH"}
    output: 1
  - name: "dense-8-56"
    input: {s: "BDE"}
    output: 1
  - name: "dense-8-57"
    input: {s: "Q"}
    output: 1
  - name: "dense-8-58"
    input: {s: "ABBABA"}
    output: 5
  - name: "dense-8-59"
    input: {s: "tTTTTT"}
    output: 5
  - name: "dense-8-60"
    input: {s: "mZBEvvj"}
    output: 3
  - name: "dense-8-61"
    input: {s: "ABBABAA"}
    output: 7
  - name: "dense-8-62"
    input: {s: "ACACCCDB"}
    output: 7
  - name: "dense-8-63"
    input: {s: "BBBBBQ"}
    output: 5
  - name: "dense-8-64"
    input: {s: "AAAAAA"}
    output: 6
  - name: "dense-8-65"
    input: {s: "AAACCCkk"}
    output: 7
  - name: "dense-8-66"
    input: {s: "CskCxF"}
    output: 3
  - name: "dense-8-67"
    input: {s: "wDTwLMzF"}
    output: 3
  - name: "dense-8-68"
    input: {s: "HHHHHHHZ"}
    output: 7
  - name: "dense-8-69"
    input: {s: "HHHHH"}
    output: 5
  - name: "dense-8-70"
    input: {s: "BIIIIABA"}
    output: 8
  - name: "dense-8-71"
    input: {s: "EEEEEEA"}
    output: 7
  - name: "dense-8-72"
    input: {s: "BACBUBC"}
    output: 5
  - name: "dense-8-73"
    input: {s: "BBBABAA"}
    output: 7
  - name: "dense-8-74"
    input: {s: "srbaNECB"}
    output: 1
  - name: "dense-8-75"
    input: {s: "VqfJYaJ"}
    output: 3
  - name: "dense-8-76"
    input: {s: "cIwGLc"}
    output: 3
  - name: "dense-8-77"
    input: {s: "Bazz"}
    output: 3
  - name: "dense-8-78"
    input: {s: "CCCCCCC"}
    output: 7
  - name: "dense-8-79"
    input: {s: "BAABABBA"}
    output: 8
  - name: "dense-8-80"
    input: {s: "cVdGnG"}
    output: 3
  - name: "dense-8-81"
    input: {s: "sBBBAVB"}
    output: 5
  - name: "dense-8-82"
    input: {s: "GWciRmF"}
    output: 1
  - name: "dense-8-83"
    input: {s: "DEIGBAH"}
    output: 1
  - name: "dense-8-84"
    input: {s: "AuAxBxx"}
    output: 5
  - name: "dense-8-85"
    input: {s: "CBCCDEEE"}
    output: 5
  - name: "dense-8-86"
    input: {s: "AAsHAH"}
    output: 5
  - name: "dense-8-87"
    input: {s: "ABCDEF"}
    output: 1
  - name: "dense-8-88"
    input: {s: "pppUppUp"}
    output: 8
  - name: "dense-8-89"
    input: {s: "ywumeZF"}
    output: 1
  - name: "dense-8-90"
    input: {s: "cdvcdv"}
    output: 6
  - name: "dense-8-91"
    input: {s: "uuQGGG"}
    output: 5
  - name: "dense-8-92"
    input: {s: "mojhlfng"}
    output: 1
  - name: "dense-8-93"
    input: {s: "ABBCCD"}
    output: 5
  - name: "dense-8-94"
    input: {s: "SASASAB"}
    output: 5
  - name: "dense-8-95"
    input: {s: "CCAD"}
    output: 3
  - name: "dense-8-96"
    input: {s: "AAdjvfK"}
    output: 3
  - name: "dense-8-97"
    input: {s: "BAABAB"}
    output: 5
  - name: "dense-8-98"
    input: {s: "apahBApA"}
    output: 7
  - name: "dense-8-99"
    input: {s: "DDCCAAA"}
    output: 7
  - name: "dense-8-100"
    input: {s: "AAABiiss"}
    output: 7
  - name: "edges-6-1"
    input: {s: "Aij"}
    output: 1
  - name: "edges-6-2"
    input: {s: "ABa"}
    output: 1
  - name: "edges-6-3"
    input: {s: "aiiia"}
    output: 5
  - name: "edges-6-4"
    input: {s: "aSUQ"}
    output: 1
  - name: "edges-6-5"
    input: {s: "ijklmn"}
    output: 1
  - name: "edges-6-6"
    input: {s: "Y"}
    output: 1
  - name: "edges-6-7"
    input: {s: "rIap"}
    output: 1
  - name: "edges-6-8"
    input: {s: "Zead"}
    output: 1
  - name: "edges-6-9"
    input: {s: "zA"}
    output: 1
  - name: "edges-6-10"
    input: {s: "ofMf"}
    output: 3
  - name: "edges-6-11"
    input: {s: "zstAZ"}
    output: 1
  - name: "edges-6-12"
    input: {s: "GqIG"}
    output: 3
  - name: "edges-6-13"
    input: {s: "zURIG"}
    output: 1
  - name: "edges-6-14"
    input: {s: "FkIf"}
    output: 1
  - name: "edges-6-15"
    input: {s: "zZDFF"}
    output: 3
  - name: "edges-6-16"
    input: {s: "TdUp"}
    output: 1
  - name: "edges-6-17"
    input: {s: "adfffz"}
    output: 3
  - name: "edges-6-18"
    input: {s: "ZAzt"}
    output: 1
  - name: "edges-6-19"
    input: {s: "Zzzamz"}
    output: 3
  - name: "edges-6-20"
    input: {s: "aZza"}
    output: 3
  - name: "edges-6-21"
    input: {s: "AZZA"}
    output: 4
  - name: "edges-6-22"
    input: {s: "zK"}
    output: 1
  - name: "edges-6-23"
    input: {s: "CVXKe"}
    output: 1
  - name: "edges-6-24"
    input: {s: "za"}
    output: 1
  - name: "edges-6-25"
    input: {s: "ttata"}
    output: 5
  - name: "edges-6-26"
    input: {s: "UVZ"}
    output: 1
  - name: "edges-6-27"
    input: {s: "Ag"}
    output: 1
  - name: "edges-6-28"
    input: {s: "aaZ"}
    output: 3
  - name: "edges-6-29"
    input: {s: "Rblnt"}
    output: 1
  - name: "edges-6-30"
    input: {s: "RSTUV"}
    output: 1
  - name: "edges-6-31"
    input: {s: "DZKWN"}
    output: 1
  - name: "edges-6-32"
    input: {s: "AaP"}
    output: 1
  - name: "edges-6-33"
    input: {s: "TzSzTT"}
    output: 5
  - name: "edges-6-34"
    input: {s: "BDGHnw"}
    output: 1
  - name: "edges-6-35"
    input: {s: "zaGFF"}
    output: 3
  - name: "edges-6-36"
    input: {s: "AeZdea"}
    output: 3
  - name: "edges-6-37"
    input: {s: "ZZiaAi"}
    output: 5
  - name: "edges-6-38"
    input: {s: "EzE"}
    output: 3
  - name: "edges-6-39"
    input: {s: "aa"}
    output: 2
  - name: "edges-6-40"
    input: {s: "zXOU"}
    output: 1
  - name: "edges-6-41"
    input: {s: "HJZH"}
    output: 3
  - name: "edges-6-42"
    input: {s: "GGGG"}
    output: 4
  - name: "edges-6-43"
    input: {s: "nznAz"}
    output: 5
  - name: "edges-6-44"
    input: {s: "DzzD"}
    output: 4
  - name: "edges-6-45"
    input: {s: "Taaa"}
    output: 3
  - name: "edges-6-46"
    input: {s: "zAsssq"}
    output: 3
  - name: "edges-6-47"
    input: {s: "zZQA"}
    output: 1
  - name: "edges-6-48"
    input: {s: "XYZa"}
    output: 1
  - name: "edges-6-49"
    input: {s: "ZZZZh"}
    output: 5
  - name: "edges-6-50"
    input: {s: "zCC"}
    output: 3
  - name: "dense-20-1"
    input: {s: "KxKBAxAABsxxttttKsB"}
    output: 17
  - name: "dense-20-2"
    input: {s: "IALEDBEILG"}
    output: 7
  - name: "dense-20-3"
    input: {s: "nnnAABnnAnnmBBm"}
    output: 13
  - name: "dense-20-4"
    input: {s: "AABCCCBABABABBDAB"}
    output: 15
  - name: "dense-20-5"
    input: {s: "llllXXXXIBBBBBBAAA"}
    output: 17
  - name: "dense-20-6"
    input: {s: "BBBBBBBBBBBBBBBBBBB"}
    output: 19
  - name: "dense-20-7"
    input: {s: "ABCDEFGHI"}
    output: 1
  - name: "dense-20-8"
    input: {s: "eeeeeeeeeeeeeeeeeeeU"}
    output: 19
  - name: "dense-20-9"
    input: {s: "BhBBhuhBuBhhuAuuBBhu"}
    output: 19
  - name: "dense-20-10"
    input: {s: "CCCCCCBBBBBAAAAA"}
    output: 15
  - name: "dense-20-11"
    input: {s: "tBABBABt"}
    output: 8
  - name: "dense-20-12"
    input: {s: "AAACACBCBBABACAAAB"}
    output: 17
  - name: "dense-20-13"
    input: {s: "DDDDDDDDDDDDDDDc"}
    output: 15
  - name: "dense-20-14"
    input: {s: "WuDgaxEJPine"}
    output: 1
  - name: "dense-20-15"
    input: {s: "AAAAABBBhiimmwBwww"}
    output: 17
  - name: "dense-20-16"
    input: {s: "AAAAAAAAAAAAAAAAA"}
    output: 17
  - name: "dense-20-17"
    input: {s: "GGGGZGGGGGGZGZZZ"}
    output: 15
  - name: "dense-20-18"
    input: {s: "ABCDEFGHIJKLMNOP"}
    output: 1
  - name: "dense-20-19"
    input: {s: "EAEEEEABAABEA"}
    output: 13
  - name: "dense-20-20"
    input: {s: "HHCCDGDKKGDJBHCDGH"}
    output: 15
  - name: "dense-20-21"
    input: {s: "eLnzQnmlGDREJEmkz"}
    output: 9
  - name: "dense-20-22"
    input: {s: "DBCCCBBBAAC"}
    output: 11
  - name: "dense-20-23"
    input: {s: "sssccccccBBBBBBBAA"}
    output: 17
  - name: "dense-20-24"
    input: {s: "AAAABAAABBBAAABAAAA"}
    output: 19
  - name: "dense-20-25"
    input: {s: "BAAVBVBVA"}
    output: 7
  - name: "dense-20-26"
    input: {s: "HgbkKFPBeZfnI"}
    output: 1
  - name: "dense-20-27"
    input: {s: "mllIBBBBBBAAAAAA"}
    output: 15
  - name: "dense-20-28"
    input: {s: "iiiiiiiiiiiK"}
    output: 11
  - name: "dense-20-29"
    input: {s: "RBBBA"}
    output: 3
  - name: "dense-20-30"
    input: {s: "BCAABCAABACB"}
    output: 11
  - name: "dense-20-31"
    input: {s: "WWWWWWWWW"}
    output: 9
  - name: "dense-20-32"
    input: {s: "mBiBNATs"}
    output: 3
  - name: "dense-20-33"
    input: {s: "UUUUUUUBBBBAA"}
    output: 13
  - name: "dense-20-34"
    input: {s: "CADEA"}
    output: 3
  - name: "dense-20-35"
    input: {s: "kZuYWKEozKyyDlm"}
    output: 5
  - name: "dense-20-36"
    input: {s: "CAJIHDKB"}
    output: 1
  - name: "dense-20-37"
    input: {s: "AAAAAAAAAAA"}
    output: 11
  - name: "dense-20-38"
    input: {s: "IIIIIIKKKHHHIIIII"}
    output: 15
  - name: "dense-20-39"
    input: {s: "ABBABAABBAABABBABAA"}
    output: 19
  - name: "dense-20-40"
    input: {s: "mLvulYuAlTzT"}
    output: 7
  - name: "dense-100-1"
    input: {s: "ABBABAABBAABABBABAABABBAABBABAABBAABABBAABBABAABABBABAABBAABABBABAABABBAA"}
    output: 73
  - name: "dense-100-2"
    input: {s: "BhBBAAhBBhAgAAgAAgABBBAh"}
    output: 23
  - name: "dense-100-3"
    input: {s: "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABBBBBBBBBBBBBBBBBBBBBBBBBBBBCCCCCCCCCCCCCCCCCCCCCCCCCCCCCC"}
    output: 94
  - name: "dense-100-4"
    input: {s: "ABBABAABBAABABBABAABABBAABBABAABBAABABBAABBABAABABBABAABBAABABBABAABABBAABBABAABABBABAABBAABABBAABB"}
    output: 99
  - name: "dense-100-5"
    input: {s: "mJAKNuVsuqqgGxTWysahmJcPBRDZtyRGFWLqfafOuyUBcoqptSqsBlSrXUyXeZtdZo"}
    output: 43
  - name: "dense-100-6"
    input: {s: "AABBGGHHJJKKKKMMQRRRSSSSSTTTUUVVVVWXXYYZZabbbeeefffggghijkmmmmnnopqqrtvwxxyyz"}
    output: 57
  - name: "largest-2000-1"
    generate: {with: largest, size: 2000, seed: 2000001, digest: 0bd42a830f71ead7b9a7f713ed863a46}
    output: 1979
  - name: "largest-2000-2"
    generate: {with: largest, size: 2000, seed: 2000002, digest: 3c311160c39ed7db971bc6760d211dcc}
    output: 2000
  - name: "largest-2000-3"
    generate: {with: largest, size: 2000, seed: 2000003, digest: 4fa57a42eb49f3354c89e85b413065e3}
    output: 1971
  - name: "largest-2000-4"
    generate: {with: largest, size: 2000, seed: 2000004, digest: 970ce77a1befd2e00fb8f9ec23a25bb4}
    output: 1973
