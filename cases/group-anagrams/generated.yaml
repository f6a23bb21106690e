# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-5-1"
    input: {strs: ["bp", "pb", "ymv"]}
    output: [["bp", "pb"], ["ymv"]]
  - name: "generate-5-2"
    input: {strs: ["accd", "ba"]}
    output: [["accd"], ["ba"]]
  - name: "generate-5-3"
    input: {strs: ["abc", "bca"]}
    output: [["abc", "bca"]]
  - name: "generate-5-4"
    input: {strs: ["yx", "yz"]}
    output: [["yx"], ["yz"]]
  - name: "generate-5-5"
    input: {strs: ["a", "cb", "abaa", "caaa", "ca"]}
    output: [["a"], ["cb"], ["abaa"], ["caaa"], ["ca"]]
  - name: "generate-5-6"
    input: {strs: ["ll", ""]}
    output: [["ll"], [""]]
  - name: "generate-5-7"
    input: {strs: ["accca", ""]}
    output: [["accca"], [""]]
  - name: "generate-5-8"
    input: {strs: ["", "", "z", "xy"]}
    output: [["", ""], ["z"], ["xy"]]
  - name: "generate-5-9"
    input: {strs: ["", "", "", "gv", ""]}
    output: [["", "", "", ""], ["gv"]]
  - name: "generate-5-10"
    input: {strs: ["ba", "ba"]}
    output: [["ba", "ba"]]
  - name: "generate-5-11"
    input: {strs: ["xy", "x", "x", "z", "xy"]}
    output: [["xy", "xy"], ["x", "x"], ["z"]]
  - name: "generate-5-12"
    input: {strs: ["yz", "xx"]}
    output: [["yz"], ["xx"]]
  - name: "generate-5-13"
    input: {strs: ["", "ac"]}
    output: [[""], ["ac"]]
  - name: "generate-5-14"
    input: {strs: ["y", "", ""]}
    output: [["y"], ["", ""]]
  - name: "generate-5-15"
    input: {strs: ["aca", ""]}
    output: [["aca"], [""]]
  - name: "generate-5-16"
    input: {strs: ["", "ba", "ba", "db", "db"]}
    output: [[""], ["ba", "ba"], ["db", "db"]]
  - name: "generate-5-17"
    input: {strs: ["", "ca", "ca", "b", ""]}
    output: [["", ""], ["ca", "ca"], ["b"]]
  - name: "generate-5-18"
    input: {strs: ["", "aa", "ab"]}
    output: [[""], ["aa"], ["ab"]]
  - name: "generate-5-19"
    input: {strs: ["bbac", "bcab", "c", "c", "dc"]}
    output: [["bbac", "bcab"], ["c", "c"], ["dc"]]
  - name: "generate-5-20"
    input: {strs: ["", "", "fv", "vf"]}
    output: [["", ""], ["fv", "vf"]]
  - name: "generate-12-1"
    input: {strs: ["a", "cd", "dc", "", "d", "dc", "bb"]}
    output: [["a"], ["cd", "dc", "dc"], [""], ["d"], ["bb"]]
  - name: "generate-12-2"
    input: {strs: ["abca", "baba"]}
    output: [["abca"], ["baba"]]
  - name: "generate-12-3"
    input: {strs: ["a", "ac", "b", "a", "a", "b", "b", "c"]}
    output: [["a", "a", "a"], ["ac"], ["b", "b", "b"], ["c"]]
  - name: "generate-12-4"
    input: {strs: ["z", "x", "zy", "z", "x", "z", "x", "x"]}
    output: [["z", "z", "z"], ["x", "x", "x", "x"], ["zy"]]
  - name: "generate-12-5"
    input: {strs: ["cdaaabdcb", "ab", "", "d", "abadcd", "daccdbbdadd", "adaacdbbc", "cccacbdcaccd"]}
    output: [["cdaaabdcb", "adaacdbbc"], ["ab"], [""], ["d"], ["abadcd"], ["daccdbbdadd"], ["cccacbdcaccd"]]
  - name: "generate-12-6"
    input: {strs: ["a", "bb", "a", "aba", "", "b", "b", "b", "a", "bbb"]}
    output: [["a", "a", "a"], ["bb"], ["aba"], [""], ["b", "b", "b"], ["bbb"]]
  - name: "generate-12-7"
    input: {strs: ["yrh", "op", "yrh", "clp", "", "op", "na", "yhr", "dto", "op"]}
    output: [["yrh", "yrh", "yhr"], ["op", "op", "op"], ["clp"], [""], ["na"], ["dto"]]
  - name: "generate-12-8"
    input: {strs: ["rcnxancrokp", "kpancrrnxoc", "jj", "oejqjnm", "jj", "jj", "jvlr", "jj", "atjslixe"]}
    output: [["rcnxancrokp", "kpancrrnxoc"], ["jj", "jj", "jj", "jj"], ["oejqjnm"], ["jvlr"], ["atjslixe"]]
  - name: "generate-12-9"
    input: {strs: ["xyzz"]}
    output: [["xyzz"]]
  - name: "generate-12-10"
    input: {strs: ["accc", "accc", "ccac", "bbcc", "ccac", "cbba", "accc"]}
    output: [["accc", "accc", "ccac", "ccac", "accc"], ["bbcc"], ["cbba"]]
  - name: "generate-12-11"
    input: {strs: ["y", "y"]}
    output: [["y", "y"]]
  - name: "generate-12-12"
    input: {strs: ["", "caaabbcaa", "bcbccabb", "cabacac", "cac", "bbbbaccc", "cac"]}
    output: [[""], ["caaabbcaa"], ["bcbccabb", "bbbbaccc"], ["cabacac"], ["cac", "cac"]]
  - name: "generate-12-13"
    input: {strs: ["a", "j", "j", "a", "bjm", "ff", "j", "ff"]}
    output: [["a", "a"], ["j", "j", "j"], ["bjm"], ["ff", "ff"]]
  - name: "generate-12-14"
    input: {strs: ["abab", "", "abba", "aaaab", "baba", "aaaab", "", "", "", "baaa", "bbbb"]}
    output: [["abab", "abba", "baba"], ["", "", "", ""], ["aaaab", "aaaab"], ["baaa"], ["bbbb"]]
  - name: "generate-12-15"
    input: {strs: ["xyzxzzx", "zyxxzxz", "x", "yyzzy"]}
    output: [["xyzxzzx", "zyxxzxz"], ["x"], ["yyzzy"]]
  - name: "generate-12-16"
    input: {strs: ["", "bb", "", "bb", "bb", "aa", "a", "", "", "bb", "bb", "a"]}
    output: [["", "", "", ""], ["bb", "bb", "bb", "bb", "bb"], ["aa"], ["a", "a"]]
  - name: "generate-12-17"
    input: {strs: ["ab", "b", "", "", "", ""]}
    output: [["ab"], ["b"], ["", "", "", ""]]
  - name: "generate-12-18"
    input: {strs: ["bd", "", "", "a"]}
    output: [["bd"], ["", ""], ["a"]]
  - name: "generate-12-19"
    input: {strs: ["b", "a", "ba"]}
    output: [["b"], ["a"], ["ba"]]
  - name: "generate-12-20"
    input: {strs: ["yxyy", "yxyy", "yyxy", "y", "zzyx", "y", "zz", "y", "yxyy", "", "yx"]}
    output: [["yxyy", "yxyy", "yyxy", "yxyy"], ["y", "y", "y"], ["zzyx"], ["zz"], [""], ["yx"]]
  - name: "generate-12-21"
    input: {strs: ["zxz", "xzz", "xzz", "zz", "", "xz"]}
    output: [["zxz", "xzz", "xzz"], ["zz"], [""], ["xz"]]
  - name: "generate-12-22"
    input: {strs: ["", "wz", "fle"]}
    output: [[""], ["wz"], ["fle"]]
  - name: "generate-100-1"
    input: {strs: ["", "cb", "bc", "a", "c", "", "a", "", "a", "cc", "cb", "", "dc", "b", "a", "ca", "ac", "", "ac", "", "ad", "ab", "dc", "", "ba", "", "cc", "", "", "b", "", "", "a", "a", "", "aa", "a", "d", "c", "", "cb", "b", "a", "ba", "", "ba", "ad", "bb", "a", "ba", "bb", "ba", "", "b", "d", "b", "ab", "dc", "d", "ad", "a", "b", "ad", "", "c", "ad", "", "da", "", "a", "aa", "", "cd"]}
    output: [["", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", "", ""], ["cb", "bc", "cb", "cb"], ["a", "a", "a", "a", "a", "a", "a", "a", "a", "a", "a"], ["c", "c", "c"], ["cc", "cc"], ["dc", "dc", "dc", "cd"], ["b", "b", "b", "b", "b", "b"], ["ca", "ac", "ac"], ["ad", "ad", "ad", "ad", "ad", "da"], ["ab", "ba", "ba", "ba", "ba", "ba", "ab"], ["aa", "aa"], ["d", "d", "d"], ["bb", "bb"]]
  - name: "generate-100-2"
    input: {strs: ["b", "bc", "a", "b", "", "ca", "b", "b", "bc", "b"]}
    output: [["b", "b", "b", "b", "b"], ["bc", "bc"], ["a"], [""], ["ca"]]
  - name: "generate-100-3"
    generate: {with: generate, size: 100, seed: 100003, digest: 974bf7dc894ef3c001903cf1f67acd76}
    output_digest: "89cd96734da14cbbf12ef5fc9663a7d1"
  - name: "generate-100-4"
    generate: {with: generate, size: 100, seed: 100004, digest: 74736908d2c3ac8d3ce8839521d4f7a8}
    output_digest: "14f857903dabf672cf3dd02c4ded3bf1"
  - name: "generate-100-5"
    input: {strs: ["xxxx", "xxxx", "xxxx", "zyyzx", "x", "", "zyxxy", "yyyx", "yyxy", "xyyy", "yyxy", "x", "yyyzy", "yzzz", "zx", "xxxx", "yzx", "y", "xxxx", "zx", "x", "yzzz", "zzy", "", "xxxy", "xyzzz", "", "zzzy", "yx", "zzxy", "yzzx", "zzyz", "yyyx", "yz", "", "yxyxz", "z", "xx", "yyx", "yyzyx", "yx", "xxy", "z", "zzz", "yxzxy", "y", "yyxy", "yxx", "xxxxx", "", "xxxx", "yxzyx", "yyyzy", "yxx", "xzyyx", "z", "zzzy", "yyxzz", "xy", "xx", "xzyxx", "yyzxy", "zyxy", "xz", "z", "yz"]}
    output: [["xxxx", "xxxx", "xxxx", "xxxx", "xxxx", "xxxx"], ["zyyzx", "yyxzz"], ["x", "x", "x"], ["", "", "", "", ""], ["zyxxy", "yxyxz", "yxzxy", "yxzyx", "xzyyx"], ["yyyx", "yyxy", "xyyy", "yyxy", "yyyx", "yyxy"], ["yyyzy", "yyyzy"], ["yzzz", "yzzz", "zzzy", "zzyz", "zzzy"], ["zx", "zx", "xz"], ["yzx"], ["y", "y"], ["zzy"], ["xxxy"], ["xyzzz"], ["yx", "yx", "xy"], ["zzxy", "yzzx"], ["yz", "yz"], ["z", "z", "z", "z"], ["xx", "xx"], ["yyx"], ["yyzyx", "yyzxy"], ["xxy", "yxx", "yxx"], ["zzz"], ["xxxxx"], ["xzyxx"], ["zyxy"]]
  - name: "generate-100-6"
    input: {strs: ["zzxyyzyxyyxxzy", "xzxzxyyyzyxyzy", "yyyzyyxzyyxyxxxzyyyyyyxyyxyyyzyzyzxxyzxyzyyyzxzyxxxyxxzzzxyxzzyxyyxyyz", "zyyzxzxyyyxxzy", "zyyyxzyyyzxyxyyzyxxyxxxxxyzyyyxyxxyyzyyzyxzyzzyzyzzxyyyzzyxxyyyxxyyzxy", "zyxxzzyxzxxzxyxyxxzxyzzyyzzxxzyxxyzyyzyzxyzxzzxzxyxxxyzzyyzyzxy", "xyxzyzyzxyzyyyzyyzyxzzzxyyxzyxzxxxzzzxzyxxzzxxzxzxyxzzxyyzyxzxyzzyxzxyxzzxzyzyzzy", "yzxyyxxzyyzzyx", "xyzzxyyzxzzyzxzyyzzzx", "yxyxyyxzyyyyyxyyxyxxzyzyyzxyxzzzyxyyyxxxyxxyxyxyzyyyzzxyyxzyyzzzyyzzyx", "zxxzyyyyyyxxzy"]}
    output: [["zzxyyzyxyyxxzy", "xzxzxyyyzyxyzy", "zyyzxzxyyyxxzy", "yzxyyxxzyyzzyx"], ["yyyzyyxzyyxyxxxzyyyyyyxyyxyyyzyzyzxxyzxyzyyyzxzyxxxyxxzzzxyxzzyxyyxyyz", "zyyyxzyyyzxyxyyzyxxyxxxxxyzyyyxyxxyyzyyzyxzyzzyzyzzxyyyzzyxxyyyxxyyzxy", "yxyxyyxzyyyyyxyyxyxxzyzyyzxyxzzzyxyyyxxxyxxyxyxyzyyyzzxyyxzyyzzzyyzzyx"], ["zyxxzzyxzxxzxyxyxxzxyzzyyzzxxzyxxyzyyzyzxyzxzzxzxyxxxyzzyyzyzxy"], ["xyxzyzyzxyzyyyzyyzyxzzzxyyxzyxzxxxzzzxzyxxzzxxzxzxyxzzxyyzyxzxyzzyxzxyxzzxzyzyzzy"], ["xyzzxyyzxzzyzxzyyzzzx"], ["zxxzyyyyyyxxzy"]]
  - name: "worst-10000-1"
    generate: {with: worst, size: 10000, seed: 10000001, digest: 2a8583015827c4f7405bf35bf780ef13}
    output_digest: "e82345f7fd2d39f833d8e8c7f8365e00"
  - name: "one_group-10000-1"
    generate: {with: one_group, size: 10000, seed: 10000001, digest: 9084eb56a41685e5ff540018dbb9ffbf}
    output_digest: "915ca86adcbbaf0a44cf624f4d0583bb"
  - name: "short_words-10000-1"
    generate: {with: short_words, size: 10000, seed: 10000001, digest: 85821932675ae47b068ddaed84ba29ac}
    output_digest: "c3be281d0002630665a0aee98b2a09da"
  - name: "all_empty-10000-1"
    generate: {with: all_empty, size: 10000, seed: 10000001, digest: 0c39bd29954763c02c089bd0cfbf3ab6}
    output_digest: "3386fffe428f079ab5885d9e743c8875"
  - name: "every-3-1"
    input: {strs: ["a"]}
    output: [["a"]]
  - name: "every-3-2"
    input: {strs: ["b"]}
    output: [["b"]]
  - name: "every-3-3"
    input: {strs: ["c"]}
    output: [["c"]]
  - name: "every-3-4"
    input: {strs: ["aa"]}
    output: [["aa"]]
  - name: "every-3-5"
    input: {strs: ["ab"]}
    output: [["ab"]]
  - name: "every-3-6"
    input: {strs: ["ac"]}
    output: [["ac"]]
  - name: "every-3-7"
    input: {strs: ["ba"]}
    output: [["ba"]]
  - name: "every-3-8"
    input: {strs: ["bb"]}
    output: [["bb"]]
  - name: "every-3-9"
    input: {strs: ["bc"]}
    output: [["bc"]]
  - name: "every-3-10"
    input: {strs: ["ca"]}
    output: [["ca"]]
  - name: "every-3-11"
    input: {strs: ["cb"]}
    output: [["cb"]]
  - name: "every-3-12"
    input: {strs: ["cc"]}
    output: [["cc"]]
  - name: "every-3-13"
    input: {strs: ["", ""]}
    output: [["", ""]]
  - name: "every-3-14"
    input: {strs: ["", "a"]}
    output: [[""], ["a"]]
  - name: "every-3-15"
    input: {strs: ["", "b"]}
    output: [[""], ["b"]]
  - name: "every-3-16"
    input: {strs: ["", "c"]}
    output: [[""], ["c"]]
  - name: "every-3-17"
    input: {strs: ["", "aa"]}
    output: [[""], ["aa"]]
  - name: "every-3-18"
    input: {strs: ["", "ab"]}
    output: [[""], ["ab"]]
  - name: "every-3-19"
    input: {strs: ["", "ba"]}
    output: [[""], ["ba"]]
  - name: "every-3-20"
    input: {strs: ["", "bb"]}
    output: [[""], ["bb"]]
  - name: "every-3-21"
    input: {strs: ["", "bc"]}
    output: [[""], ["bc"]]
  - name: "every-3-22"
    input: {strs: ["", "ca"]}
    output: [[""], ["ca"]]
  - name: "every-3-23"
    input: {strs: ["", "cb"]}
    output: [[""], ["cb"]]
  - name: "every-3-24"
    input: {strs: ["", "cc"]}
    output: [[""], ["cc"]]
  - name: "every-3-25"
    input: {strs: ["a", ""]}
    output: [["a"], [""]]
  - name: "every-3-26"
    input: {strs: ["a", "a"]}
    output: [["a", "a"]]
  - name: "every-3-27"
    input: {strs: ["a", "b"]}
    output: [["a"], ["b"]]
  - name: "every-3-28"
    input: {strs: ["a", "c"]}
    output: [["a"], ["c"]]
  - name: "every-3-29"
    input: {strs: ["a", "aa"]}
    output: [["a"], ["aa"]]
  - name: "every-3-30"
    input: {strs: ["a", "ab"]}
    output: [["a"], ["ab"]]
  - name: "every-3-31"
    input: {strs: ["a", "ac"]}
    output: [["a"], ["ac"]]
  - name: "every-3-32"
    input: {strs: ["a", "ba"]}
    output: [["a"], ["ba"]]
  - name: "every-3-33"
    input: {strs: ["a", "bb"]}
    output: [["a"], ["bb"]]
  - name: "every-3-34"
    input: {strs: ["a", "bc"]}
    output: [["a"], ["bc"]]
  - name: "every-3-35"
    input: {strs: ["a", "ca"]}
    output: [["a"], ["ca"]]
  - name: "every-3-36"
    input: {strs: ["a", "cb"]}
    output: [["a"], ["cb"]]
  - name: "every-3-37"
    input: {strs: ["a", "cc"]}
    output: [["a"], ["cc"]]
  - name: "every-3-38"
    input: {strs: ["b", ""]}
    output: [["b"], [""]]
  - name: "every-3-39"
    input: {strs: ["b", "a"]}
    output: [["b"], ["a"]]
  - name: "every-3-40"
    input: {strs: ["b", "b"]}
    output: [["b", "b"]]
  - name: "dense-6-1"
    input: {strs: ["aaccda", "abcdef", "aac"]}
    output: [["aaccda"], ["abcdef"], ["aac"]]
  - name: "dense-6-2"
    input: {strs: ["wwbcco", "cobc", "boc"]}
    output: [["wwbcco"], ["cobc"], ["boc"]]
  - name: "dense-6-3"
    input: {strs: ["ceae", "cccdd", "aaaaa", "aaab", "ceae"]}
    output: [["ceae", "ceae"], ["cccdd"], ["aaaaa"], ["aaab"]]
  - name: "dense-6-4"
    input: {strs: ["iq", "imvkoi", "cc", "ahny"]}
    output: [["iq"], ["imvkoi"], ["cc"], ["ahny"]]
  - name: "dense-6-5"
    input: {strs: ["fgdcbh", "hbc", "bgbc", "baab", "a", "ba"]}
    output: [["fgdcbh"], ["hbc"], ["bgbc"], ["baab"], ["a"], ["ba"]]
  - name: "dense-6-6"
    input: {strs: ["sbddbs"]}
    output: [["sbddbs"]]
  - name: "dense-6-7"
    input: {strs: ["nunu", "npo", "nunfn", "lmion"]}
    output: [["nunu"], ["npo"], ["nunfn"], ["lmion"]]
  - name: "dense-6-8"
    input: {strs: ["nnnnb", "bnlnnn", "nnnnbb", "bnnnnb"]}
    output: [["nnnnb"], ["bnlnnn"], ["nnnnbb", "bnnnnb"]]
  - name: "dense-6-9"
    input: {strs: ["ccccc", "bb"]}
    output: [["ccccc"], ["bb"]]
  - name: "dense-6-10"
    input: {strs: ["gpzt", "s", "zzzzzp", "gxpu"]}
    output: [["gpzt"], ["s"], ["zzzzzp"], ["gxpu"]]
  - name: "dense-6-11"
    input: {strs: ["dbcad", "cccd", "", "add", ""]}
    output: [["dbcad"], ["cccd"], ["", ""], ["add"]]
  - name: "dense-6-12"
    input: {strs: ["cicic", "iii", "ci", "akkgg"]}
    output: [["cicic"], ["iii"], ["ci"], ["akkgg"]]
  - name: "dense-6-13"
    input: {strs: ["baaba", "lbaaba", "jcp", "sn", "p"]}
    output: [["baaba"], ["lbaaba"], ["jcp"], ["sn"], ["p"]]
  - name: "dense-6-14"
    input: {strs: ["pznv", "vdptzn", "fjjjfj", "llll"]}
    output: [["pznv"], ["vdptzn"], ["fjjjfj"], ["llll"]]
  - name: "dense-6-15"
    input: {strs: ["bbbbbb", "bbbbbb", "cbbabb", "cea", "abcdef"]}
    output: [["bbbbbb", "bbbbbb"], ["cbbabb"], ["cea"], ["abcdef"]]
  - name: "dense-6-16"
    input: {strs: ["rst", "wifl", "sstrs", "qlq"]}
    output: [["rst"], ["wifl"], ["sstrs"], ["qlq"]]
  - name: "dense-6-17"
    input: {strs: ["eeeeee", "eeeeee", "eeeeee", "e", "cbe", "fdee"]}
    output: [["eeeeee", "eeeeee", "eeeeee"], ["e"], ["cbe"], ["fdee"]]
  - name: "dense-6-18"
    input: {strs: ["baab", "baab", "nnnn", "gbecf"]}
    output: [["baab", "baab"], ["nnnn"], ["gbecf"]]
  - name: "dense-6-19"
    input: {strs: ["bbb", "bbbb", "bbbb", "bbabb", "babba", "b"]}
    output: [["bbb"], ["bbbb", "bbbb"], ["bbabb"], ["babba"], ["b"]]
  - name: "dense-6-20"
    input: {strs: ["hddlzz", "ubqxh", "qiju", "rhjuub", "rhju", "hddl"]}
    output: [["hddlzz"], ["ubqxh"], ["qiju"], ["rhjuub"], ["rhju"], ["hddl"]]
  - name: "dense-6-21"
    input: {strs: ["aabb", "aaaa", "aaaa", "b"]}
    output: [["aabb"], ["aaaa", "aaaa"], ["b"]]
  - name: "dense-6-22"
    input: {strs: ["brbr", "csbrbr", "brbsc", "abcd"]}
    output: [["brbr"], ["csbrbr"], ["brbsc"], ["abcd"]]
  - name: "dense-6-23"
    input: {strs: ["abcccc", "ca"]}
    output: [["abcccc"], ["ca"]]
  - name: "dense-6-24"
    input: {strs: ["lpn", "pplln", "lpppp", "pepri", "nplnpl"]}
    output: [["lpn"], ["pplln"], ["lpppp"], ["pepri"], ["nplnpl"]]
  - name: "dense-6-25"
    input: {strs: ["bbbaaa", "abbbaa"]}
    output: [["bbbaaa", "abbbaa"]]
  - name: "dense-6-26"
    input: {strs: ["baaba", "bbb", "abbbb", "nbbbb", "asbbn"]}
    output: [["baaba"], ["bbb"], ["abbbb"], ["nbbbb"], ["asbbn"]]
  - name: "dense-6-27"
    input: {strs: ["acbcce", "dd", "bbdaab"]}
    output: [["acbcce"], ["dd"], ["bbdaab"]]
  - name: "dense-6-28"
    input: {strs: ["uaau", "huaau"]}
    output: [["uaau"], ["huaau"]]
  - name: "dense-6-29"
    input: {strs: ["bc", "bbcbcc", "cca"]}
    output: [["bc"], ["bbcbcc"], ["cca"]]
  - name: "dense-6-30"
    input: {strs: ["ffftf", "acfmst", "pxbmsh", "mpbxsh", "rvhsb"]}
    output: [["ffftf"], ["acfmst"], ["pxbmsh", "mpbxsh"], ["rvhsb"]]
  - name: "dense-6-31"
    input: {strs: ["sjlvu", "pehgw", "sklvtp", "jvslus", "xsiihg"]}
    output: [["sjlvu"], ["pehgw"], ["sklvtp"], ["jvslus"], ["xsiihg"]]
  - name: "dense-6-32"
    input: {strs: ["lgw", "lg", "lgvm", "lgv", "cccc"]}
    output: [["lgw"], ["lg"], ["lgvm"], ["lgv"], ["cccc"]]
  - name: "dense-6-33"
    input: {strs: ["bdd", "cbdab", "dbddb"]}
    output: [["bdd"], ["cbdab"], ["dbddb"]]
  - name: "dense-6-34"
    input: {strs: ["bpvb", "bpv", "bkpk", "aaaa", "aaaa", "bkpk"]}
    output: [["bpvb"], ["bpv"], ["bkpk", "bkpk"], ["aaaa", "aaaa"]]
  - name: "dense-6-35"
    input: {strs: ["ihabeg", "qnp", "zzzzzz", "b", "zzz", ""]}
    output: [["ihabeg"], ["qnp"], ["zzzzzz"], ["b"], ["zzz"], [""]]
  - name: "dense-6-36"
    input: {strs: ["baaqcq", "caa", "qz", "bzc", "bcaa"]}
    output: [["baaqcq"], ["caa"], ["qz"], ["bzc"], ["bcaa"]]
  - name: "dense-6-37"
    input: {strs: ["bcc", "bcc", "cadc", "bcc", "cccb", "cbc"]}
    output: [["bcc", "bcc", "bcc", "cbc"], ["cadc"], ["cccb"]]
  - name: "dense-6-38"
    input: {strs: ["beabb", "b", "bmmbay", "dabc", "yabbm", "y"]}
    output: [["beabb"], ["b"], ["bmmbay"], ["dabc"], ["yabbm"], ["y"]]
  - name: "dense-6-39"
    input: {strs: ["cca", "ccb", "cccbc"]}
    output: [["cca"], ["ccb"], ["cccbc"]]
  - name: "dense-6-40"
    input: {strs: ["yp", "yp"]}
    output: [["yp", "yp"]]
  - name: "dense-6-41"
    input: {strs: ["defg", "suleeq", "defg", "qdgs"]}
    output: [["defg", "defg"], ["suleeq"], ["qdgs"]]
  - name: "dense-6-42"
    input: {strs: ["aa", "abcde", "abade", "ababa"]}
    output: [["aa"], ["abcde"], ["abade"], ["ababa"]]
  - name: "dense-6-43"
    input: {strs: ["b", "bbbb", "a", "bbaaab"]}
    output: [["b"], ["bbbb"], ["a"], ["bbaaab"]]
  - name: "dense-6-44"
    input: {strs: ["ccccb", "aabaa", "boo", "boocc", "baaba"]}
    output: [["ccccb"], ["aabaa"], ["boo"], ["boocc"], ["baaba"]]
  - name: "dense-6-45"
    input: {strs: ["", "ba", "", "aa", "aabaaa", "aabba"]}
    output: [["", ""], ["ba"], ["aa"], ["aabaaa"], ["aabba"]]
  - name: "dense-6-46"
    input: {strs: ["aaaaaa", "acdk", "bakk", "abdkca"]}
    output: [["aaaaaa"], ["acdk"], ["bakk"], ["abdkca"]]
  - name: "dense-6-47"
    input: {strs: ["cd", "dd", "d", "b"]}
    output: [["cd"], ["dd"], ["d"], ["b"]]
  - name: "dense-6-48"
    input: {strs: ["axxxxa", "ax", "xxxxs", "aabbsx", "xsb", "xba"]}
    output: [["axxxxa"], ["ax"], ["xxxxs"], ["aabbsx"], ["xsb"], ["xba"]]
  - name: "dense-6-49"
    input: {strs: ["abb", "b", "abc", "ccbcbc"]}
    output: [["abb"], ["b"], ["abc"], ["ccbcbc"]]
  - name: "dense-6-50"
    input: {strs: ["bebebe", "dbd", "bebbbe", "ee", "eeeeea", "eeeeea"]}
    output: [["bebebe"], ["dbd"], ["bebbbe"], ["ee"], ["eeeeea", "eeeeea"]]
  - name: "dense-6-51"
    input: {strs: ["aaba", "aab", "ab", "cdfe"]}
    output: [["aaba"], ["aab"], ["ab"], ["cdfe"]]
  - name: "dense-6-52"
    input: {strs: ["baaba", "babaab", "afb", "bfauau", "aabab"]}
    output: [["baaba", "aabab"], ["babaab"], ["afb"], ["bfauau"]]
  - name: "dense-6-53"
    input: {strs: ["baaaad", "ccccb", "bbbbb"]}
    output: [["baaaad"], ["ccccb"], ["bbbbb"]]
  - name: "dense-6-54"
    input: {strs: ["cbba", "cbbacb"]}
    output: [["cbba"], ["cbbacb"]]
  - name: "dense-6-55"
    input: {strs: ["nnnnnt", "jlxagj", "tjfa", "xlj", "uuuuuu", "kz"]}
    output: [["nnnnnt"], ["jlxagj"], ["tjfa"], ["xlj"], ["uuuuuu"], ["kz"]]
  - name: "dense-6-56"
    input: {strs: ["yo", "wy"]}
    output: [["yo"], ["wy"]]
  - name: "dense-6-57"
    input: {strs: ["ccc", "bbbb", "eeee", "cca"]}
    output: [["ccc"], ["bbbb"], ["eeee"], ["cca"]]
  - name: "dense-6-58"
    input: {strs: ["ttttb", "bbtt", "ttttb", "squop", "dbec"]}
    output: [["ttttb", "ttttb"], ["bbtt"], ["squop"], ["dbec"]]
  - name: "dense-6-59"
    input: {strs: ["baaaab", "abcdef"]}
    output: [["baaaab"], ["abcdef"]]
  - name: "dense-6-60"
    input: {strs: ["bbbbb", "bbbbbb", "egidaf", "bbbbbb"]}
    output: [["bbbbb"], ["bbbbbb", "bbbbbb"], ["egidaf"]]
  - name: "dense-6-61"
    input: {strs: ["cxbsih", "h", "f", "zxzxz", "vuv"]}
    output: [["cxbsih"], ["h"], ["f"], ["zxzxz"], ["vuv"]]
  - name: "dense-6-62"
    input: {strs: ["decb", "onxfe", "jlmwf", "decck"]}
    output: [["decb"], ["onxfe"], ["jlmwf"], ["decck"]]
  - name: "dense-6-63"
    input: {strs: ["abcd", "cd", "cdcdcd", "ece"]}
    output: [["abcd"], ["cd"], ["cdcdcd"], ["ece"]]
  - name: "dense-6-64"
    input: {strs: ["zpyjr", "zjyjr", "zpyjr", "zlyjr", "r"]}
    output: [["zpyjr", "zpyjr"], ["zjyjr"], ["zlyjr"], ["r"]]
  - name: "dense-6-65"
    input: {strs: ["pdhwwt", "wwk"]}
    output: [["pdhwwt"], ["wwk"]]
  - name: "dense-6-66"
    input: {strs: ["xaax", "baba", "bxxaax"]}
    output: [["xaax"], ["baba"], ["bxxaax"]]
  - name: "dense-6-67"
    input: {strs: ["abcde", "bbbdcb", "ccc", "bbdbc", "", "aaabcd"]}
    output: [["abcde"], ["bbbdcb"], ["ccc"], ["bbdbc"], [""], ["aaabcd"]]
  - name: "dense-6-68"
    input: {strs: ["", "aaa", "hhhhhh", "hhhhhh", "hhhhhh", "afafa"]}
    output: [[""], ["aaa"], ["hhhhhh", "hhhhhh", "hhhhhh"], ["afafa"]]
  - name: "dense-6-69"
    input: {strs: ["o", "ecdgf", "ccd", "tfopn", "oocidt"]}
    output: [["o"], ["ecdgf"], ["ccd"], ["tfopn"], ["oocidt"]]
  - name: "dense-6-70"
    input: {strs: ["ab", "aaa"]}
    output: [["ab"], ["aaa"]]
  - name: "generate-7-1"
    input: {strs: ["x", "", "cu", "zh", "q", "cu"]}
    output: [["x"], [""], ["cu", "cu"], ["zh"], ["q"]]
  - name: "generate-7-2"
    input: {strs: ["acccab"]}
    output: [["acccab"]]
  - name: "generate-7-3"
    input: {strs: ["", "cb", "", "bc", "aaacac", ""]}
    output: [["", "", ""], ["cb", "bc"], ["aaacac"]]
  - name: "generate-7-4"
    input: {strs: ["bab", "abb", "", "a", "abb", "bab"]}
    output: [["bab", "abb", "abb", "bab"], [""], ["a"]]
  - name: "generate-7-5"
    input: {strs: ["yzy"]}
    output: [["yzy"]]
  - name: "generate-7-6"
    input: {strs: ["b", "", "aababba", "ababaa", "aab", "b"]}
    output: [["b", "b"], [""], ["aababba"], ["ababaa"], ["aab"]]
  - name: "generate-7-7"
    input: {strs: ["bu"]}
    output: [["bu"]]
  - name: "generate-7-8"
    input: {strs: ["nf", "np", "nf", "tjbva", "dutv", "yxxsl"]}
    output: [["nf", "nf"], ["np"], ["tjbva"], ["dutv"], ["yxxsl"]]
  - name: "generate-7-9"
    input: {strs: ["yyz"]}
    output: [["yyz"]]
  - name: "generate-7-10"
    input: {strs: ["sgf", "sgf"]}
    output: [["sgf", "sgf"]]
  - name: "generate-7-11"
    input: {strs: ["ba", "a", "ab", "ab"]}
    output: [["ba", "ab", "ab"], ["a"]]
  - name: "generate-7-12"
    input: {strs: ["a", "a", "c", "ac", ""]}
    output: [["a", "a"], ["c"], ["ac"], [""]]
  - name: "generate-7-13"
    input: {strs: ["xx", "xx", ""]}
    output: [["xx", "xx"], [""]]
  - name: "generate-7-14"
    input: {strs: ["bb", "bb", "bbb", "bb", "bab", "bb", "bb"]}
    output: [["bb", "bb", "bb", "bb", "bb"], ["bbb"], ["bab"]]
  - name: "generate-7-15"
    input: {strs: ["xvny"]}
    output: [["xvny"]]
  - name: "generate-7-16"
    input: {strs: ["b", "b", "", "bc", "", "cb"]}
    output: [["b", "b"], ["", ""], ["bc", "cb"]]
  - name: "generate-7-17"
    input: {strs: ["a", "", "b", "baa", "", "", "a"]}
    output: [["a", "a"], ["", "", ""], ["b"], ["baa"]]
  - name: "generate-7-18"
    input: {strs: ["da", "bba", "ad", "ddd", ""]}
    output: [["da", "ad"], ["bba"], ["ddd"], [""]]
  - name: "generate-7-19"
    input: {strs: ["ab", "ba", "", "", ""]}
    output: [["ab", "ba"], ["", "", ""]]
  - name: "generate-7-20"
    input: {strs: ["yyyxyyy", "yyyyxyy", "", "yy", "xzxxy"]}
    output: [["yyyxyyy", "yyyyxyy"], [""], ["yy"], ["xzxxy"]]
  - name: "generate-7-21"
    input: {strs: ["xx"]}
    output: [["xx"]]
  - name: "generate-7-22"
    input: {strs: ["", "ccb", "cbc", "ab", "aa"]}
    output: [[""], ["ccb", "cbc"], ["ab"], ["aa"]]
  - name: "generate-7-23"
    input: {strs: ["m", "vk"]}
    output: [["m"], ["vk"]]
  - name: "generate-7-24"
    input: {strs: ["x", "xz", "y", ""]}
    output: [["x"], ["xz"], ["y"], [""]]
  - name: "generate-7-25"
    input: {strs: ["s", "s"]}
    output: [["s", "s"]]
  - name: "generate-7-26"
    input: {strs: ["zxy", "yy", "", ""]}
    output: [["zxy"], ["yy"], ["", ""]]
  - name: "generate-7-27"
    input: {strs: ["pfuwjuc", "nurxbx"]}
    output: [["pfuwjuc"], ["nurxbx"]]
  - name: "generate-7-28"
    input: {strs: ["fmizrjc"]}
    output: [["fmizrjc"]]
  - name: "generate-7-29"
    input: {strs: ["d", "ad", "d"]}
    output: [["d", "d"], ["ad"]]
  - name: "generate-7-30"
    input: {strs: ["zxzxy", "", "xy", "yzzxx", "xxxzx", "xyyzy"]}
    output: [["zxzxy", "yzzxx"], [""], ["xy"], ["xxxzx"], ["xyyzy"]]
  - name: "generate-7-31"
    input: {strs: ["d", "cd", "ab"]}
    output: [["d"], ["cd"], ["ab"]]
  - name: "generate-7-32"
    input: {strs: ["zx", "zx", ""]}
    output: [["zx", "zx"], [""]]
  - name: "generate-7-33"
    input: {strs: ["a", "a", "b", ""]}
    output: [["a", "a"], ["b"], [""]]
  - name: "generate-7-34"
    input: {strs: ["b", "c", "c", "a", "b"]}
    output: [["b", "b"], ["c", "c"], ["a"]]
  - name: "generate-7-35"
    input: {strs: ["c", "bcbc", "cab", "babbcaa", "cbbc", ""]}
    output: [["c"], ["bcbc", "cbbc"], ["cab"], ["babbcaa"], [""]]
  - name: "generate-7-36"
    input: {strs: ["", "caad"]}
    output: [[""], ["caad"]]
  - name: "generate-7-37"
    input: {strs: ["ba", "bbb", "ab", "ab", "bbaba", "ba"]}
    output: [["ba", "ab", "ab", "ba"], ["bbb"], ["bbaba"]]
  - name: "generate-7-38"
    input: {strs: ["yz", "yz", "zy", "yyzxz"]}
    output: [["yz", "yz", "zy"], ["yyzxz"]]
  - name: "generate-7-39"
    input: {strs: ["yz", "zy", "x", "zxx", "zy", "y"]}
    output: [["yz", "zy", "zy"], ["x"], ["zxx"], ["y"]]
  - name: "generate-7-40"
    input: {strs: ["wggtc", "ctwgg", "", ""]}
    output: [["wggtc", "ctwgg"], ["", ""]]
  - name: "generate-7-41"
    input: {strs: ["yx", "yx"]}
    output: [["yx", "yx"]]
  - name: "generate-7-42"
    input: {strs: ["", "", "", "zzyyz", "zzyyz", "zzyzyy", "zyyzz"]}
    output: [["", "", ""], ["zzyyz", "zzyyz", "zyyzz"], ["zzyzyy"]]
  - name: "generate-7-43"
    input: {strs: ["a", "a", "ab"]}
    output: [["a", "a"], ["ab"]]
  - name: "generate-7-44"
    input: {strs: ["c", "c", "c"]}
    output: [["c", "c", "c"]]
  - name: "generate-7-45"
    input: {strs: ["dd"]}
    output: [["dd"]]
  - name: "generate-7-46"
    input: {strs: ["d"]}
    output: [["d"]]
  - name: "generate-7-47"
    input: {strs: ["babbba", "bbbaab"]}
    output: [["babbba", "bbbaab"]]
  - name: "generate-7-48"
    input: {strs: ["xx", "yz", ""]}
    output: [["xx"], ["yz"], [""]]
  - name: "generate-7-49"
    input: {strs: ["aac", "caa"]}
    output: [["aac", "caa"]]
  - name: "generate-7-50"
    input: {strs: ["xz", "zx"]}
    output: [["xz", "zx"]]
  - name: "generate-7-51"
    input: {strs: ["z", ""]}
    output: [["z"], [""]]
  - name: "generate-7-52"
    input: {strs: ["wiqxsiz", "vomldd"]}
    output: [["wiqxsiz"], ["vomldd"]]
  - name: "generate-7-53"
    input: {strs: ["cbd", "a", "a", "a", "cad", "d"]}
    output: [["cbd"], ["a", "a", "a"], ["cad"], ["d"]]
  - name: "generate-7-54"
    input: {strs: ["", "bbba", "ba"]}
    output: [[""], ["bbba"], ["ba"]]
  - name: "generate-7-55"
    input: {strs: ["", "zy", "", "z", "yy"]}
    output: [["", ""], ["zy"], ["z"], ["yy"]]
  - name: "generate-7-56"
    input: {strs: ["ccbcb", "bcccb"]}
    output: [["ccbcb", "bcccb"]]
  - name: "generate-7-57"
    input: {strs: ["abb", "ccbc", "caca", "acac", "c"]}
    output: [["abb"], ["ccbc"], ["caca", "acac"], ["c"]]
  - name: "generate-7-58"
    input: {strs: ["", "a", "a", "", "b"]}
    output: [["", ""], ["a", "a"], ["b"]]
  - name: "generate-7-59"
    input: {strs: ["", "c", "ccc", "aabc", "c", ""]}
    output: [["", ""], ["c", "c"], ["ccc"], ["aabc"]]
  - name: "generate-7-60"
    input: {strs: ["x", "xz", "xz", "xy"]}
    output: [["x"], ["xz", "xz"], ["xy"]]
  - name: "generate-7-61"
    input: {strs: ["ac", "bb", "ccc", "cc", "ca", "", "bb"]}
    output: [["ac", "ca"], ["bb", "bb"], ["ccc"], ["cc"], [""]]
  - name: "generate-7-62"
    input: {strs: ["", "a", "ca", "a", "", "bc"]}
    output: [["", ""], ["a", "a"], ["ca"], ["bc"]]
  - name: "generate-7-63"
    input: {strs: ["", "aac"]}
    output: [[""], ["aac"]]
  - name: "generate-7-64"
    input: {strs: ["", "", "baa", "bb", "aaa", "b"]}
    output: [["", ""], ["baa"], ["bb"], ["aaa"], ["b"]]
  - name: "generate-7-65"
    input: {strs: ["ababb", "abbba", "aab"]}
    output: [["ababb", "abbba"], ["aab"]]
  - name: "generate-7-66"
    input: {strs: ["dca", "dca"]}
    output: [["dca", "dca"]]
  - name: "generate-7-67"
    input: {strs: ["aa", "a"]}
    output: [["aa"], ["a"]]
  - name: "generate-7-68"
    input: {strs: ["bba", "abb", "bba"]}
    output: [["bba", "abb", "bba"]]
  - name: "generate-7-69"
    input: {strs: ["baaaa", "babbbab", "ba", "a", "aaa"]}
    output: [["baaaa"], ["babbbab"], ["ba"], ["a"], ["aaa"]]
  - name: "generate-7-70"
    input: {strs: ["zhcqn", "a", "a", "cqnzh", "zcnhq", "xzvkx", "t"]}
    output: [["zhcqn", "cqnzh", "zcnhq"], ["a", "a"], ["xzvkx"], ["t"]]
  - name: "generate-7-71"
    input: {strs: ["cc", "d", ""]}
    output: [["cc"], ["d"], [""]]
  - name: "generate-7-72"
    input: {strs: ["xxx", "xxx", "yzy"]}
    output: [["xxx", "xxx"], ["yzy"]]
  - name: "generate-7-73"
    input: {strs: ["a", "bab", "babb", "a"]}
    output: [["a", "a"], ["bab"], ["babb"]]
  - name: "generate-7-74"
    input: {strs: ["abaa", "aaba", "aaab", "abaa", "ddaa"]}
    output: [["abaa", "aaba", "aaab", "abaa"], ["ddaa"]]
  - name: "generate-7-75"
    input: {strs: ["x", "zz", "", "yyyxx", "xyzzz"]}
    output: [["x"], ["zz"], [""], ["yyyxx"], ["xyzzz"]]
  - name: "generate-7-76"
    input: {strs: ["zzx", "", "z", "", "z", "", ""]}
    output: [["zzx"], ["", "", "", ""], ["z", "z"]]
  - name: "generate-7-77"
    input: {strs: ["ccb", "ccb", "ba", "cca", ""]}
    output: [["ccb", "ccb"], ["ba"], ["cca"], [""]]
  - name: "generate-7-78"
    input: {strs: ["bcc", "db", "bd"]}
    output: [["bcc"], ["db", "bd"]]
  - name: "generate-7-79"
    input: {strs: ["bzj", "iq", "t", "", "e", "oq", "t"]}
    output: [["bzj"], ["iq"], ["t", "t"], [""], ["e"], ["oq"]]
  - name: "generate-7-80"
    input: {strs: ["zy", "", "", "yz"]}
    output: [["zy", "yz"], ["", ""]]
  - name: "generate-7-81"
    input: {strs: ["xegb", "x", "l"]}
    output: [["xegb"], ["x"], ["l"]]
  - name: "generate-7-82"
    input: {strs: ["", "zyz", "", "zyz", "zyy", "zxx", "yyx"]}
    output: [["", ""], ["zyz", "zyz"], ["zyy"], ["zxx"], ["yyx"]]
  - name: "generate-7-83"
    input: {strs: ["oycv", "a", "vocy"]}
    output: [["oycv", "vocy"], ["a"]]
  - name: "generate-7-84"
    input: {strs: ["bc", "c", "cb"]}
    output: [["bc", "cb"], ["c"]]
  - name: "generate-7-85"
    input: {strs: ["", "", ""]}
    output: [["", "", ""]]
  - name: "generate-7-86"
    input: {strs: ["tcd", ""]}
    output: [["tcd"], [""]]
  - name: "generate-7-87"
    input: {strs: ["abb", "bcac", "abb", "acbc", "bab", "", "cca"]}
    output: [["abb", "abb", "bab"], ["bcac", "acbc"], [""], ["cca"]]
  - name: "generate-7-88"
    input: {strs: ["", "", "", ""]}
    output: [["", "", "", ""]]
  - name: "generate-7-89"
    input: {strs: ["bbb", "bbb", "ba", "b", "aab", "b"]}
    output: [["bbb", "bbb"], ["ba"], ["b", "b"], ["aab"]]
  - name: "generate-7-90"
    input: {strs: ["dhsgm", "s", "gsdmh"]}
    output: [["dhsgm", "gsdmh"], ["s"]]
  - name: "generate-7-91"
    input: {strs: ["acabba", "bb"]}
    output: [["acabba"], ["bb"]]
  - name: "generate-7-92"
    input: {strs: ["gfqns", "atu", "", "hw"]}
    output: [["gfqns"], ["atu"], [""], ["hw"]]
  - name: "generate-7-93"
    input: {strs: ["cb", "", "cc", "bc", "bd", "bd"]}
    output: [["cb", "bc"], [""], ["cc"], ["bd", "bd"]]
  - name: "generate-7-94"
    input: {strs: ["", "ca", "", "", "ac", ""]}
    output: [["", "", "", ""], ["ca", "ac"]]
  - name: "generate-7-95"
    input: {strs: ["xeuc", "ydihg", "idhyg", "cxue", "h", "d"]}
    output: [["xeuc", "cxue"], ["ydihg", "idhyg"], ["h"], ["d"]]
  - name: "generate-7-96"
    input: {strs: ["b", "b", "b"]}
    output: [["b", "b", "b"]]
  - name: "generate-7-97"
    input: {strs: ["aa", "aa", "aa", "acd", "dac", "d", "acd"]}
    output: [["aa", "aa", "aa"], ["acd", "dac", "acd"], ["d"]]
  - name: "generate-7-98"
    input: {strs: ["", "aaaa", "ca", "bab", "baabbbb", "ababab"]}
    output: [[""], ["aaaa"], ["ca"], ["bab"], ["baabbbb"], ["ababab"]]
  - name: "generate-7-99"
    input: {strs: ["", "mwyepra", ""]}
    output: [["", ""], ["mwyepra"]]
  - name: "generate-7-100"
    input: {strs: ["bs", "dovqs", "zt", "golaesh", "ytjk", "qvods"]}
    output: [["bs"], ["dovqs", "qvods"], ["zt"], ["golaesh"], ["ytjk"]]
  - name: "collisions-1-1"
    input: {strs: ["affffa", "afafff", "ibbbib"]}
    output: [["affffa", "afafff"], ["ibbbib"]]
  - name: "collisions-1-2"
    input: {strs: ["lxnccxxc", "xxnclccx", "cxllnnnl"]}
    output: [["lxnccxxc", "xxnclccx"], ["cxllnnnl"]]
  - name: "collisions-1-3"
    input: {strs: ["bbjcggggbg", "jcbcjgccjc", "ccjjgbjccc"]}
    output: [["bbjcggggbg"], ["jcbcjgccjc", "ccjjgbjccc"]]
  - name: "collisions-1-4"
    input: {strs: ["pqpppppppprpppppprppppppppppppppppp", "qqqqqqqqqqqqqqqqqqqqqqqrqqqqqqpqqqq", "qqqqqqqqqqqqqqqpqqqqrqqqqqqqqqqqqqq"]}
    output: [["pqpppppppprpppppprppppppppppppppppp"], ["qqqqqqqqqqqqqqqqqqqqqqqrqqqqqqpqqqq", "qqqqqqqqqqqqqqqpqqqqrqqqqqqqqqqqqqq"]]
  - name: "collisions-1-5"
    input: {strs: ["emlecmjdemddngll", "jjeldnccnngmggjc", "edjeldmmcmlngedl"]}
    output: [["emlecmjdemddngll", "edjeldmmcmlngedl"], ["jjeldnccnngmggjc"]]
  - name: "collisions-1-6"
    input: {strs: ["nnnomn", "nnmnon", "momnmo"]}
    output: [["nnnomn", "nnmnon"], ["momnmo"]]
  - name: "collisions-1-7"
    input: {strs: ["xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "wwwwwwwwwwwwwwwwwwwwywwwwwwwwwww", "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"]}
    output: [["xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx", "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"], ["wwwwwwwwwwwwwwwwwwwwywwwwwwwwwww"]]
  - name: "collisions-1-8"
    input: {strs: ["hjjjjjhjjjijjj", "iiiiiijiihiiii", "jjjjjjhjjjjhji"]}
    output: [["hjjjjjhjjjijjj", "jjjjjjhjjjjhji"], ["iiiiiijiihiiii"]]
  - name: "collisions-1-9"
    input: {strs: ["gggggggggggggggggggggggggggggggg", "gggggggggggggggggggggggggggggggg", "fhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh"]}
    output: [["gggggggggggggggggggggggggggggggg", "gggggggggggggggggggggggggggggggg"], ["fhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh"]]
  - name: "collisions-1-10"
    input: {strs: ["dddddddddded", "edeeeeeeeeee", "eedeeeeeeeee"]}
    output: [["dddddddddded"], ["edeeeeeeeeee", "eedeeeeeeeee"]]
  - name: "collisions-1-11"
    input: {strs: ["qqqqqqrqqqqq", "qrqqqqqqqqqq", "rqrrrrrrrrrr"]}
    output: [["qqqqqqrqqqqq", "qrqqqqqqqqqq"], ["rqrrrrrrrrrr"]]
  - name: "collisions-1-12"
    input: {strs: ["bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfbbcbbbbbbbbbbbbbbbbbbbbb", "bbbbbbbbbbbbbbcbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbbbbbdbbbbbbbbbbbbbbbb"]}
    output: [["bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbfbbcbbbbbbbbbbbbbbbbbbbbb", "bbbbbbbbbbbbbbcbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], ["bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbbbbbdbbbbbbbbbbbbbbbb"]]
  - name: "collisions-1-13"
    input: {strs: ["ssrsssssssss", "rsssssssssss", "rrrrrrrrrsrr"]}
    output: [["ssrsssssssss", "rsssssssssss"], ["rrrrrrrrrsrr"]]
  - name: "collisions-1-14"
    input: {strs: ["jjjjjjjijjjjjjjjjjjjjjkjjjjjjjjjjjj", "jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjkji", "kkkkkkkkkkkikjkkkkikkkkkkkkkkkkkkkk"]}
    output: [["jjjjjjjijjjjjjjjjjjjjjkjjjjjjjjjjjj", "jjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjjkji"], ["kkkkkkkkkkkikjkkkkikkkkkkkkkkkkkkkk"]]
  - name: "collisions-1-15"
    input: {strs: ["ddddddddddddddddedddffddddddddddddd", "eeeeeeeefeeeeeeeeeeeeeeeeeeedeeeeee", "eeeeeeeedeeeeeeeeeeeeeeeeefeeeeeeee"]}
    output: [["ddddddddddddddddedddffddddddddddddd"], ["eeeeeeeefeeeeeeeeeeeeeeeeeeedeeeeee", "eeeeeeeedeeeeeeeeeeeeeeeeefeeeeeeee"]]
  - name: "collisions-1-16"
    input: {strs: ["mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm", "llllnlllllllllllllllllllllllllll", "mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm"]}
    output: [["mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm", "mmmmmmmmmmmmmmmmmmmmmmmmmmmmmmmm"], ["llllnlllllllllllllllllllllllllll"]]
  - name: "collisions-1-17"
    input: {strs: ["mmmmmmmnmommmmmmmmommmmmmmmmmmmmmmmmmmmmm", "mmmmmmmmmommmmmmmmmmmmmmmommmmmmmmmnmmmmm", "nnnnnnnnnnnonnnnnnmnnnnnnnnnnnnnnnnnnnnnn"]}
    output: [["mmmmmmmnmommmmmmmmommmmmmmmmmmmmmmmmmmmmm", "mmmmmmmmmommmmmmmmmmmmmmmommmmmmmmmnmmmmm"], ["nnnnnnnnnnnonnnnnnmnnnnnnnnnnnnnnnnnnnnnn"]]
  - name: "collisions-1-18"
    input: {strs: ["ppii", "xbbx", "iipp"]}
    output: [["ppii", "iipp"], ["xbbx"]]
  - name: "collisions-1-19"
    input: {strs: ["xxxxwxxxxxxx", "wwwwwwwwwxww", "wwwwwwwxwwww"]}
    output: [["xxxxwxxxxxxx"], ["wwwwwwwwwxww", "wwwwwwwxwwww"]]
  - name: "collisions-1-20"
    input: {strs: ["tttttttttttttttttttttttttttttttt", "ssssssssssssssssssssssssssssusss", "tttttttttttttttttttttttttttttttt"]}
    output: [["tttttttttttttttttttttttttttttttt", "tttttttttttttttttttttttttttttttt"], ["ssssssssssssssssssssssssssssusss"]]
  - name: "collisions-1-21"
    input: {strs: ["mmmmmnmmmmmm", "nnnnnnnnnnnm", "mmmmnmmmmmmm"]}
    output: [["mmmmmnmmmmmm", "mmmmnmmmmmmm"], ["nnnnnnnnnnnm"]]
  - name: "collisions-1-22"
    input: {strs: ["sssssssssssssssus", "ttttttttttttttttt", "ttttttttttttttttt"]}
    output: [["sssssssssssssssus"], ["ttttttttttttttttt", "ttttttttttttttttt"]]
  - name: "collisions-1-23"
    input: {strs: ["babbbbbbbbbb", "bbbbbbbbbabb", "aaaaaaaaaaab"]}
    output: [["babbbbbbbbbb", "bbbbbbbbbabb"], ["aaaaaaaaaaab"]]
  - name: "collisions-1-24"
    input: {strs: ["cxxc", "nlln", "llnn"]}
    output: [["cxxc"], ["nlln", "llnn"]]
  - name: "collisions-1-25"
    input: {strs: ["kkcbjcjb", "aleahleh", "bcckbjjk"]}
    output: [["kkcbjcjb", "bcckbjjk"], ["aleahleh"]]
  - name: "collisions-1-26"
    input: {strs: ["bbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cbbbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "bbbbbbbbbbebbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"]}
    output: [["bbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "bbbbbbbbbbebbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], ["cbbbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"]]
  - name: "collisions-1-27"
    input: {strs: ["gggggggigggggggggggggggggggggggg", "hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh", "ggggggiggggggggggggggggggggggggg"]}
    output: [["gggggggigggggggggggggggggggggggg", "ggggggiggggggggggggggggggggggggg"], ["hhhhhhhhhhhhhhhhhhhhhhhhhhhhhhhh"]]
  - name: "collisions-1-28"
    input: {strs: ["fbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcb", "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbebbbbbbb", "bbbbbbbbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbbbb"]}
    output: [["fbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcb"], ["bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbebbbbbbb", "bbbbbbbbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbbbb"]]
  - name: "collisions-1-29"
    input: {strs: ["ffffffffffffffffffffffffffffffff", "eeeeeeeeeeeeeegeeeeeeeeeeeeeeeee", "eeeeeeeeeeeeeeeeeeeeeeeegeeeeeee"]}
    output: [["ffffffffffffffffffffffffffffffff"], ["eeeeeeeeeeeeeegeeeeeeeeeeeeeeeee", "eeeeeeeeeeeeeeeeeeeeeeeegeeeeeee"]]
  - name: "collisions-1-30"
    input: {strs: ["uuuuuuuuuuut", "tttttttutttt", "ttttttttttut"]}
    output: [["uuuuuuuuuuut"], ["tttttttutttt", "ttttttttttut"]]
  - name: "collisions-1-31"
    input: {strs: ["kkklkkkkkkkk", "lllkllllllll", "kkkkkkkkkklk"]}
    output: [["kkklkkkkkkkk", "kkkkkkkkkklk"], ["lllkllllllll"]]
  - name: "collisions-1-32"
    input: {strs: ["afafff", "ffafaf", "biibbb"]}
    output: [["afafff", "ffafaf"], ["biibbb"]]
  - name: "collisions-1-33"
    input: {strs: ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaeaaaaaaaaaaaaadaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaacaaaaaaaa", "aaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac"]}
    output: [["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaeaaaaaaaaaaaaadaaaaaaaaaaaaaaaaaa"], ["aaaaaaaaaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaacaaaaaaaa", "aaaaaaaaaafaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac"]]
  - name: "collisions-1-34"
    input: {strs: ["wwwwwwwwwwwwwwwwwwuwwwwwwwwwwwww", "vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv", "wwwwwwwwwwwwwwwwwwwwwwwwwuwwwwww"]}
    output: [["wwwwwwwwwwwwwwwwwwuwwwwwwwwwwwww", "wwwwwwwwwwwwwwwwwwwwwwwwwuwwwwww"], ["vvvvvvvvvvvvvvvvvvvvvvvvvvvvvvvv"]]
  - name: "collisions-1-35"
    input: {strs: ["bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbb", "bbbbbbbbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbb", "bbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"]}
    output: [["bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbb", "bbbdbbbbbbbbbbbbbbbbbbbbbbbbbbbebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], ["bbbbbbbbbbbbfbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbcbbbbbbbbbbbbbbbbbbbbbb"]]
  - name: "collisions-1-36"
    input: {strs: ["aaaaaaaaaaaaaaeaaaaaaaaaaaaaeaaaaaaaaadcaadaaaafaaaaaaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaadaaaaafaacaaeaaadaaaaaaaaaaaaaae", "aaaafaaafaaaaaaaaaacaaaaaaaaaaaaaaaaaacaaaaaaaaaaaaaaaaadaaaaaaaeaaaaaa"]}
    output: [["aaaaaaaaaaaaaaeaaaaaaaaaaaaaeaaaaaaaaadcaadaaaafaaaaaaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaadaaaaafaacaaeaaadaaaaaaaaaaaaaae"], ["aaaafaaafaaaaaaaaaacaaaaaaaaaaaaaaaaaacaaaaaaaaaaaaaaaaadaaaaaaaeaaaaaa"]]
  - name: "collisions-1-37"
    input: {strs: ["afffaf", "bbbibi", "bbbbii"]}
    output: [["afffaf"], ["bbbibi", "bbbbii"]]
  - name: "collisions-1-38"
    input: {strs: ["bbckjjck", "eleahhal", "hhelalae"]}
    output: [["bbckjjck"], ["eleahhal", "hhelalae"]]
  - name: "collisions-1-39"
    input: {strs: ["kkkkkkkkkkkj", "kkkkkjkkkkkk", "jjkjjjjjjjjj"]}
    output: [["kkkkkkkkkkkj", "kkkkkjkkkkkk"], ["jjkjjjjjjjjj"]]
  - name: "collisions-1-40"
    input: {strs: ["bbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbb", "bdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb", "cccccccccccccccccccccccccccccccc"]}
    output: [["bbbbbbdbbbbbbbbbbbbbbbbbbbbbbbbb", "bdbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"], ["cccccccccccccccccccccccccccccccc"]]
  - name: "collisions-1-41"
    input: {strs: ["rrrrrrrrrrrs", "rrrrrrrrrrrs", "sssrssssssss"]}
    output: [["rrrrrrrrrrrs", "rrrrrrrrrrrs"], ["sssrssssssss"]]
  - name: "collisions-1-42"
    input: {strs: ["lnxxbllnlnbn", "nxlnnnbxllbl", "xcnplnlxiipc"]}
    output: [["lnxxbllnlnbn", "nxlnnnbxllbl"], ["xcnplnlxiipc"]]
  - name: "collisions-1-43"
    input: {strs: ["iiiihiijiiiiiiiiiiiiiiiiiiiiiiiiiii", "hhhhhhhjhhhhhhhhhhhhhhhhhhihhjhhhhh", "iiiiiiiiiiiiiiiiiiiiihiiiiiiiijiiii"]}
    output: [["iiiihiijiiiiiiiiiiiiiiiiiiiiiiiiiii", "iiiiiiiiiiiiiiiiiiiiihiiiiiiiijiiii"], ["hhhhhhhjhhhhhhhhhhhhhhhhhhihhjhhhhh"]]
  - name: "collisions-1-44"
    input: {strs: ["sssssssssssssssssssssssqssssssss", "rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr", "sssqssssssssssssssssssssssssssss"]}
    output: [["sssssssssssssssssssssssqssssssss", "sssqssssssssssssssssssssssssssss"], ["rrrrrrrrrrrrrrrrrrrrrrrrrrrrrrrr"]]
  - name: "collisions-1-45"
    input: {strs: ["qxxpyxvyqpsoqyzp", "pzpqvxqyqyxxsoyp", "qzvzxsvpyosozosv"]}
    output: [["qxxpyxvyqpsoqyzp", "pzpqvxqyqyxxsoyp"], ["qzvzxsvpyosozosv"]]
  - name: "collisions-1-46"
    input: {strs: ["sssssssssssssssssssssssstsusssussss", "ssssssssusssssussssssssssssssssssst", "tttttutttttttttttttttttttttttttttts"]}
    output: [["sssssssssssssssssssssssstsusssussss", "ssssssssusssssussssssssssssssssssst"], ["tttttutttttttttttttttttttttttttttts"]]
  - name: "collisions-1-47"
    input: {strs: ["faffibaaff", "biibbbbiaf", "iffaaffbaf"]}
    output: [["faffibaaff", "iffaaffbaf"], ["biibbbbiaf"]]
  - name: "collisions-1-48"
    input: {strs: ["cbckbjjk", "alehaehl", "lheeahal"]}
    output: [["cbckbjjk"], ["alehaehl", "lheeahal"]]
  - name: "collisions-1-49"
    input: {strs: ["yyyyyyyyyyyyyyyxyyyzyyyyyyyyyyyyyyy", "xxxxxxxxyxxxxxxzxxxxxzxxxxxxxxxxxxx", "zxxxxxyxxxxxxxxxxxxxxxxxxzxxxxxxxxx"]}
    output: [["yyyyyyyyyyyyyyyxyyyzyyyyyyyyyyyyyyy"], ["xxxxxxxxyxxxxxxzxxxxxzxxxxxxxxxxxxx", "zxxxxxyxxxxxxxxxxxxxxxxxxzxxxxxxxxx"]]
  - name: "collisions-1-50"
    input: {strs: ["gghggggggggggggggggggfggggggggggggg", "fffgfffffffffffffffffffhffffffffhff", "fffffffhfffffffgffffffffhffffffffff"]}
    output: [["gghggggggggggggggggggfggggggggggggg"], ["fffgfffffffffffffffffffhffffffffhff", "fffffffhfffffffgffffffffhffffffffff"]]
  - name: "collisions-200-1"
    generate: {with: collisions, size: 200, seed: 200001, digest: 4c01d5f61826d9099bd695df56c67775}
    output_digest: "ae3bd56d3fc72244f79b58f14f9a72b7"
  - name: "collisions-200-2"
    generate: {with: collisions, size: 200, seed: 200002, digest: e3286653583451914128ced1388948a1}
    output_digest: "fc143ca192d1e8acfabcf653a88cc0c9"
