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
