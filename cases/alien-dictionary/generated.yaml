# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {words: ["a"]}
    output: "a"
  - name: "every-3-2"
    input: {words: ["b"]}
    output: "b"
  - name: "every-3-3"
    input: {words: ["c"]}
    output: "c"
  - name: "every-3-4"
    input: {words: ["aa"]}
    output: "a"
  - name: "every-3-5"
    input: {words: ["ab"]}
    output: "ab"
  - name: "every-3-6"
    input: {words: ["ac"]}
    output: "ac"
  - name: "every-3-7"
    input: {words: ["ba"]}
    output: "ab"
  - name: "every-3-8"
    input: {words: ["bb"]}
    output: "b"
  - name: "every-3-9"
    input: {words: ["bc"]}
    output: "bc"
  - name: "every-3-10"
    input: {words: ["ca"]}
    output: "ac"
  - name: "every-3-11"
    input: {words: ["cb"]}
    output: "bc"
  - name: "every-3-12"
    input: {words: ["cc"]}
    output: "c"
  - name: "every-3-13"
    input: {words: ["a", "a"]}
    output: "a"
  - name: "every-3-14"
    input: {words: ["a", "b"]}
    output: "ab"
  - name: "every-3-15"
    input: {words: ["a", "c"]}
    output: "ac"
  - name: "every-3-16"
    input: {words: ["a", "aa"]}
    output: "a"
  - name: "every-3-17"
    input: {words: ["a", "ab"]}
    output: "ab"
  - name: "every-3-18"
    input: {words: ["a", "ac"]}
    output: "ac"
  - name: "every-3-19"
    input: {words: ["a", "ba"]}
    output: "ab"
  - name: "every-3-20"
    input: {words: ["a", "bb"]}
    output: "ab"
  - name: "every-3-21"
    input: {words: ["a", "bc"]}
    output: "abc"
  - name: "every-3-22"
    input: {words: ["a", "ca"]}
    output: "ac"
  - name: "every-3-23"
    input: {words: ["a", "cb"]}
    output: "abc"
  - name: "every-3-24"
    input: {words: ["a", "cc"]}
    output: "ac"
  - name: "every-3-25"
    input: {words: ["b", "a"]}
    output: "ba"
  - name: "every-3-26"
    input: {words: ["b", "b"]}
    output: "b"
  - name: "every-3-27"
    input: {words: ["b", "c"]}
    output: "bc"
  - name: "every-3-28"
    input: {words: ["b", "aa"]}
    output: "ba"
  - name: "every-3-29"
    input: {words: ["b", "ab"]}
    output: "ba"
  - name: "every-3-30"
    input: {words: ["b", "ac"]}
    output: "bca"
  - name: "every-3-31"
    input: {words: ["b", "ba"]}
    output: "ab"
  - name: "every-3-32"
    input: {words: ["b", "bb"]}
    output: "b"
  - name: "every-3-33"
    input: {words: ["b", "bc"]}
    output: "bc"
  - name: "every-3-34"
    input: {words: ["b", "ca"]}
    output: "abc"
  - name: "every-3-35"
    input: {words: ["b", "cb"]}
    output: "bc"
  - name: "every-3-36"
    input: {words: ["b", "cc"]}
    output: "bc"
  - name: "every-3-37"
    input: {words: ["c", "a"]}
    output: "ca"
  - name: "every-3-38"
    input: {words: ["c", "b"]}
    output: "cb"
  - name: "every-3-39"
    input: {words: ["c", "c"]}
    output: "c"
  - name: "every-3-40"
    input: {words: ["c", "aa"]}
    output: "ca"
  - name: "every-3-41"
    input: {words: ["c", "ab"]}
    output: "bca"
  - name: "every-3-42"
    input: {words: ["c", "ac"]}
    output: "ca"
  - name: "every-3-43"
    input: {words: ["c", "ba"]}
    output: "acb"
  - name: "every-3-44"
    input: {words: ["c", "bb"]}
    output: "cb"
  - name: "every-3-45"
    input: {words: ["c", "bc"]}
    output: "cb"
  - name: "every-3-46"
    input: {words: ["c", "ca"]}
    output: "ac"
  - name: "every-3-47"
    input: {words: ["c", "cb"]}
    output: "bc"
  - name: "every-3-48"
    input: {words: ["c", "cc"]}
    output: "c"
  - name: "every-3-49"
    input: {words: ["aa", "a"]}
    output: ""
  - name: "every-3-50"
    input: {words: ["aa", "b"]}
    output: "ab"
  - name: "dense-5-1"
    input: {words: ["rrp", "vvvvv", "rprr"]}
    output: ""
  - name: "dense-5-2"
    input: {words: ["aaaz", "baaz", "zabzo", "bqbo"]}
    output: ""
  - name: "dense-5-3"
    input: {words: ["ccc", "ccb", "ccccc", "bcaa", "bb"]}
    output: ""
  - name: "dense-5-4"
    input: {words: ["bbb", "mbbbb", "mbbbb", "baab"]}
    output: ""
  - name: "dense-5-5"
    input: {words: ["bbb", "babbc", "abb", "ccc", "bbaca"]}
    output: ""
  - name: "dense-5-6"
    input: {words: ["aff", "af"]}
    output: ""
  - name: "dense-5-7"
    input: {words: ["accc", "ddddc", "ddd", "aaa"]}
    output: ""
  - name: "dense-5-8"
    input: {words: ["o", "oooo", "summj", "msu"]}
    output: "josum"
  - name: "dense-5-9"
    input: {words: ["umjxg", "umjxg", "tnjxg", "gxj", "jbcnz"]}
    output: "bcmnuxztgj"
  - name: "dense-5-10"
    input: {words: ["bb", "ba"]}
    output: "ba"
  - name: "dense-5-11"
    input: {words: ["aha", "cdefg", "edfg", "dd", "nnnn"]}
    output: "acefghdn"
  - name: "dense-5-12"
    input: {words: ["bsfh", "gdy"]}
    output: "bdfghsy"
  - name: "dense-5-13"
    input: {words: ["acca", "cacd"]}
    output: "acd"
  - name: "dense-5-14"
    input: {words: ["baa", "caab", "caab", "dhdb", "baa"]}
    output: ""
  - name: "dense-5-15"
    input: {words: ["cuw", "sndk", "winzt"]}
    output: "cdiknstuwz"
  - name: "dense-5-16"
    input: {words: ["babab", "baab", "acab", "bg"]}
    output: ""
  - name: "dense-5-17"
    input: {words: ["badba", "bbaad", "abdab", "b", "aaeba"]}
    output: ""
  - name: "dense-5-18"
    input: {words: ["faf", "zwyux", "ffaz", "zwyyx", "vwx"]}
    output: ""
  - name: "dense-5-19"
    input: {words: ["aaa", "aaaaa", "babb"]}
    output: "ab"
  - name: "dense-5-20"
    input: {words: ["mbabm", "mbanm", "bm", "nma", "jklm"]}
    output: "aklmbnj"
  - name: "dense-5-21"
    input: {words: ["azfvx", "zfvw", "qqqqq", "pqrst"]}
    output: "afrstvwxzqp"
  - name: "dense-5-22"
    input: {words: ["nlpmk", "xxxxx", "knlmp"]}
    output: "lmnpxk"
  - name: "dense-5-23"
    input: {words: ["abadb", "aaad", "dcdb", "ccbbb", "cc"]}
    output: ""
  - name: "dense-5-24"
    input: {words: ["hh", "ah", "hhh", "h", "hhhh"]}
    output: ""
  - name: "dense-5-25"
    input: {words: ["aan", "ana", "aanaa"]}
    output: ""
  - name: "dense-5-26"
    input: {words: ["uua", "amnnu", "abm"]}
    output: "mnuab"
  - name: "dense-5-27"
    input: {words: ["ccdd", "acaba", "ccd", "bdd"]}
    output: ""
  - name: "dense-5-28"
    input: {words: ["ppfp", "ppfp"]}
    output: "fp"
  - name: "dense-5-29"
    input: {words: ["cdb", "db", "baaba"]}
    output: "acdb"
  - name: "dense-5-30"
    input: {words: ["kivik"]}
    output: "ikv"
  - name: "dense-5-31"
    input: {words: ["srdz", "xxxk", "bmeu", "rqus"]}
    output: "dekmqsuxzbr"
  - name: "dense-5-32"
    input: {words: ["vna", "baaba", "baaba"]}
    output: "anvb"
  - name: "dense-5-33"
    input: {words: ["qom", "cnwz", "cmoq"]}
    output: "noqwzcm"
  - name: "dense-5-34"
    input: {words: ["mbaba", "gam", "agmag", "bmaag", "aba"]}
    output: ""
  - name: "dense-5-35"
    input: {words: ["swdws", "u", "fffuu", "u", "wdws"]}
    output: ""
  - name: "dense-5-36"
    input: {words: ["pp", "qppq", "ppbaa", "qppqp", "pppp"]}
    output: ""
  - name: "dense-5-37"
    input: {words: ["dbcbc", "bcdcb", "dbccb"]}
    output: ""
  - name: "dense-5-38"
    input: {words: ["iabai", "iabai", "baai", "jedhf"]}
    output: "adefhibj"
  - name: "dense-5-39"
    input: {words: ["jmhh", "txaap", "mmmm", "vmph"]}
    output: "ahjptxmv"
  - name: "dense-5-40"
    input: {words: ["pss", "rrrr"]}
    output: "prs"
  - name: "generate-5-1"
    input: {words: ["n", "mkn", "menk", "mee", "emem"]}
    output: "knme"
  - name: "generate-5-2"
    input: {words: ["ttu", "ujt", "jtu"]}
    output: "tuj"
  - name: "generate-5-3"
    input: {words: ["hx", "hxoo"]}
    output: "hox"
  - name: "generate-5-4"
    input: {words: ["u", "jjj", "j", "j"]}
    output: ""
  - name: "generate-5-5"
    input: {words: ["iww", "kk"]}
    output: "ikw"
  - name: "generate-5-6"
    input: {words: ["e", "ee", "ee", "eiie", "iie"]}
    output: "ei"
  - name: "generate-5-7"
    input: {words: ["ssg", "gsgs", "ysgy"]}
    output: "sgy"
  - name: "generate-5-8"
    input: {words: ["ee", "ette", "tet", "ttt"]}
    output: "et"
  - name: "generate-5-9"
    input: {words: ["dx", "d", "x", "x", "xxx"]}
    output: ""
  - name: "generate-5-10"
    input: {words: ["a", "yygy"]}
    output: "agy"
  - name: "generate-5-11"
    input: {words: ["o", "oo", "oow", "kd"]}
    output: "dowk"
  - name: "generate-5-12"
    input: {words: ["j", "j", "ja", "aaj"]}
    output: "ja"
  - name: "generate-5-13"
    input: {words: ["aka", "aaa", "hka"]}
    output: "kah"
  - name: "generate-5-14"
    input: {words: ["xx", "xxx", "ppp"]}
    output: "xp"
  - name: "generate-5-15"
    input: {words: ["lp", "p", "ia", "pp"]}
    output: ""
  - name: "generate-5-16"
    input: {words: ["phkh", "sh"]}
    output: "hkps"
  - name: "generate-5-17"
    input: {words: ["zag", "gaga", "ga"]}
    output: ""
  - name: "generate-5-18"
    input: {words: ["iiv", "ivfv"]}
    output: "fiv"
  - name: "generate-5-19"
    input: {words: ["o"]}
    output: "o"
  - name: "generate-5-20"
    input: {words: ["v", "vvz", "vzvv"]}
    output: "vz"
  - name: "generate-5-21"
    input: {words: ["u", "uu", "uug", "ygg", "yycy"]}
    output: "cguy"
  - name: "generate-5-22"
    input: {words: ["lddl", "dlll", "aadd", "daal"]}
    output: ""
  - name: "generate-5-23"
    input: {words: ["wwwr", "rrww", "brrw"]}
    output: "wrb"
  - name: "generate-5-24"
    input: {words: ["z", "kkk"]}
    output: "zk"
  - name: "generate-5-25"
    input: {words: ["m", "c", "c", "ccmc", "ccmc"]}
    output: "mc"
  - name: "generate-5-26"
    input: {words: ["bnn", "rbbb", "frbf"]}
    output: "bnrf"
  - name: "generate-5-27"
    input: {words: ["p", "fxff", "fxx", "xxxf"]}
    output: "pfx"
  - name: "generate-5-28"
    input: {words: ["gk", "ak", "gaa", "aag"]}
    output: ""
  - name: "generate-5-29"
    input: {words: ["n", "zn", "z"]}
    output: ""
  - name: "generate-5-30"
    input: {words: ["e", "ee", "eea", "a", "aeae"]}
    output: "ea"
  - name: "generate-5-31"
    input: {words: ["ig", "r", "r", "rig", "gigr"]}
    output: "irg"
  - name: "generate-5-32"
    input: {words: ["hnhz", "nzh", "nzh", "z", "znzn"]}
    output: "hnz"
  - name: "generate-5-33"
    input: {words: ["njg", "jog", "onjo", "onnj", "oj"]}
    output: ""
  - name: "generate-5-34"
    input: {words: ["y", "yud"]}
    output: "duy"
  - name: "generate-5-35"
    input: {words: ["x", "xx", "xx", "xgg", "gxx"]}
    output: "xg"
  - name: "generate-5-36"
    input: {words: ["vi"]}
    output: "iv"
  - name: "generate-5-37"
    input: {words: ["d", "di", "ii"]}
    output: "di"
  - name: "generate-5-38"
    input: {words: ["qsw", "sqq", "sw", "ws"]}
    output: "qsw"
  - name: "generate-5-39"
    input: {words: ["i", "iigi", "iii", "gggg"]}
    output: ""
  - name: "generate-5-40"
    input: {words: ["sj", "j", "sj"]}
    output: ""
  - name: "generate-5-41"
    input: {words: ["ee", "e", "ee", "e"]}
    output: ""
  - name: "generate-5-42"
    input: {words: ["d", "ddo"]}
    output: "do"
  - name: "generate-5-43"
    input: {words: ["msm", "m"]}
    output: ""
  - name: "generate-5-44"
    input: {words: ["nynb"]}
    output: "bny"
  - name: "generate-5-45"
    input: {words: ["f", "fxcx", "ffcx"]}
    output: "cxf"
  - name: "generate-5-46"
    input: {words: ["tctc", "tcct", "ct"]}
    output: "tc"
  - name: "generate-5-47"
    input: {words: ["x", "xj", "jxjk", "jjx", "jqq"]}
    output: "kxjq"
  - name: "generate-5-48"
    input: {words: ["rr", "mt"]}
    output: "rtm"
  - name: "generate-5-49"
    input: {words: ["zvvv"]}
    output: "vz"
  - name: "generate-5-50"
    input: {words: ["erir", "eei", "irr", "rr"]}
    output: ""
  - name: "generate-5-51"
    input: {words: ["ju", "xa"]}
    output: "ajux"
  - name: "generate-5-52"
    input: {words: ["e", "ec", "eze", "fc"]}
    output: "cefz"
  - name: "generate-5-53"
    input: {words: ["y"]}
    output: "y"
  - name: "generate-5-54"
    input: {words: ["e", "ee", "y", "yi", "iei"]}
    output: "eyi"
  - name: "generate-5-55"
    input: {words: ["xx", "mwxm", "wwm"]}
    output: "xmw"
  - name: "generate-5-56"
    input: {words: ["rrj", "r"]}
    output: ""
  - name: "generate-5-57"
    input: {words: ["cccn", "uu", "n"]}
    output: "cun"
  - name: "generate-5-58"
    input: {words: ["v", "m", "bfbv"]}
    output: "fvmb"
  - name: "generate-5-59"
    input: {words: ["cccy"]}
    output: "cy"
  - name: "generate-5-60"
    input: {words: ["r"]}
    output: "r"
  - name: "generate-5-61"
    input: {words: ["dgd", "dgdy", "yd", "yyyg", "gyug"]}
    output: "duyg"
  - name: "generate-5-62"
    input: {words: ["sscs", "qqsc", "ssqc", "q"]}
    output: ""
  - name: "generate-5-63"
    input: {words: ["uu", "uuyu", "y", "yuyu", "quuq"]}
    output: "uyq"
  - name: "generate-5-64"
    input: {words: ["dd", "xd", "x", "dxxd"]}
    output: ""
  - name: "generate-5-65"
    input: {words: ["oo", "yyd"]}
    output: "doy"
  - name: "generate-5-66"
    input: {words: ["lx"]}
    output: "lx"
  - name: "generate-5-67"
    input: {words: ["o", "a"]}
    output: "oa"
  - name: "generate-5-68"
    input: {words: ["o", "gogo"]}
    output: "og"
  - name: "generate-5-69"
    input: {words: ["bhb", "bpp", "h", "hhpp"]}
    output: "bhp"
  - name: "generate-5-70"
    input: {words: ["lp", "pplp"]}
    output: "lp"
  - name: "generate-5-71"
    input: {words: ["p", "p", "pp", "e", "e"]}
    output: "pe"
  - name: "generate-5-72"
    input: {words: ["l", "iii", "iy", "lii"]}
    output: ""
  - name: "generate-5-73"
    input: {words: ["zzn", "b", "b", "zznn", "knnn"]}
    output: ""
  - name: "generate-5-74"
    input: {words: ["iiiz", "iizz", "zizi"]}
    output: "iz"
  - name: "generate-5-75"
    input: {words: ["dp", "dppp", "pd"]}
    output: "dp"
  - name: "generate-5-76"
    input: {words: ["x", "u"]}
    output: "xu"
  - name: "generate-5-77"
    input: {words: ["wrw", "jj"]}
    output: "rwj"
  - name: "generate-5-78"
    input: {words: ["oyxx", "oxox", "xfff", "foxx"]}
    output: "oyxf"
  - name: "generate-5-79"
    input: {words: ["e", "e", "bbwb", "bw", "ew"]}
    output: ""
  - name: "generate-5-80"
    input: {words: ["ylyr", "yl", "rgyr"]}
    output: ""
  - name: "generate-5-81"
    input: {words: ["onn"]}
    output: "no"
  - name: "generate-5-82"
    input: {words: ["t", "t", "stt", "sst", "ssts"]}
    output: "ts"
  - name: "generate-5-83"
    input: {words: ["uuy", "uvu", "py", "pyup", "vypp"]}
    output: "uypv"
  - name: "generate-5-84"
    input: {words: ["pffp"]}
    output: "fp"
  - name: "generate-5-85"
    input: {words: ["cii", "mim"]}
    output: "cim"
  - name: "generate-5-86"
    input: {words: ["pp", "ppp"]}
    output: "p"
  - name: "generate-5-87"
    input: {words: ["sdh", "shd", "d", "h", "hd"]}
    output: "sdh"
  - name: "generate-5-88"
    input: {words: ["x", "x", "mrx", "mrxr"]}
    output: "rxm"
  - name: "generate-5-89"
    input: {words: ["mdm", "dm"]}
    output: "md"
  - name: "generate-5-90"
    input: {words: ["qqqq", "dc"]}
    output: "cqd"
  - name: "generate-5-91"
    input: {words: ["jkk", "jkjj"]}
    output: "kj"
  - name: "generate-5-92"
    input: {words: ["ohy", "hyoo", "oo", "oo", "yhy"]}
    output: ""
  - name: "generate-5-93"
    input: {words: ["ooo", "t", "xo"]}
    output: "otx"
  - name: "generate-5-94"
    input: {words: ["h", "hhff", "hi", "f", "fih"]}
    output: "hif"
  - name: "generate-5-95"
    input: {words: ["ltlt"]}
    output: "lt"
  - name: "generate-5-96"
    input: {words: ["av", "va", "vav", "vvv", "aava"]}
    output: ""
  - name: "generate-5-97"
    input: {words: ["mj", "j", "j"]}
    output: "mj"
  - name: "generate-5-98"
    input: {words: ["cvz", "zc", "zvcz", "vv", "vv"]}
    output: "czv"
  - name: "generate-5-99"
    input: {words: ["xxjj", "j", "k"]}
    output: "xjk"
  - name: "generate-5-100"
    input: {words: ["ss", "si", "sbsh", "bihb"]}
    output: "hsib"
  - name: "generate-12-1"
    input: {words: ["a", "ag", "pgnn", "n", "naa", "gpg", "gn"]}
    output: "apng"
  - name: "generate-12-2"
    input: {words: ["tplt", "ggfg", "l", "lgll"]}
    output: "fptgl"
  - name: "generate-12-3"
    input: {words: ["c", "rzbn", "bn", "bgcr"]}
    output: "cnrzbg"
  - name: "generate-12-4"
    input: {words: ["dm", "r", "rd", "rrd", "rrr", "rrr", "md", "md"]}
    output: "drm"
  - name: "generate-12-5"
    input: {words: ["ts", "ts", "tsqs", "s", "sttt", "ssts"]}
    output: "qts"
  - name: "generate-12-6"
    input: {words: ["lh", "btjb", "hjnj", "t", "j", "thb", "j", "unu"]}
    output: ""
  - name: "generate-12-7"
    input: {words: ["uu", "lllu"]}
    output: "ul"
  - name: "generate-12-8"
    input: {words: ["h", "hyxs", "hsh", "u", "u", "u", "u", "xu", "xuh", "yh", "yyu", "sy"]}
    output: "huxys"
  - name: "generate-12-9"
    input: {words: ["z", "zsb", "sz", "sww", "wzs", "wssg", "b", "bsgw", "bw", "bb", "gz"]}
    output: "zswbg"
  - name: "generate-12-10"
    input: {words: ["wjlw", "c", "c", "ll", "o", "owl", "otlj", "t", "tjtj"]}
    output: "jwclot"
  - name: "generate-12-11"
    input: {words: ["oh", "k", "hh", "koh"]}
    output: ""
  - name: "generate-12-12"
    input: {words: ["uc", "x"]}
    output: "cux"
  - name: "generate-12-13"
    input: {words: ["g", "gmgm", "dgid", "dii", "igdg", "id", "m", "mm", "mgg"]}
    output: ""
  - name: "generate-12-14"
    input: {words: ["wcne", "tn", "tw", "tctw"]}
    output: "enwct"
  - name: "generate-12-15"
    input: {words: ["p", "p", "p", "pp", "pppr", "r", "rppp", "rppp", "rpr", "rr", "rrp"]}
    output: "pr"
  - name: "generate-12-16"
    input: {words: ["o", "toox"]}
    output: "otx"
  - name: "generate-12-17"
    input: {words: ["zb", "j", "pj", "ptpr", "btr", "rbbt", "t", "tzrz"]}
    output: "zjpbrt"
  - name: "generate-12-18"
    input: {words: ["n", "nnn", "b", "bn", "bnn", "bbn"]}
    output: "nb"
  - name: "generate-12-19"
    input: {words: ["ygay", "ygak", "akk", "aygk", "a"]}
    output: ""
  - name: "generate-12-20"
    input: {words: ["xjjl"]}
    output: "jlx"
  - name: "generate-12-21"
    input: {words: ["pbu", "booo", "ib", "opo", "u", "b"]}
    output: ""
  - name: "generate-12-22"
    input: {words: ["bldl", "g", "g", "gdg", "gldb", "dmbm", "blmg"]}
    output: ""
  - name: "generate-12-23"
    input: {words: ["qw", "wqw", "wq", "qwwq", "wvq", "wvv", "wvvq", "vwqw", "vvvv"]}
    output: ""
  - name: "generate-12-24"
    input: {words: ["g", "ggg", "ggv", "gngn", "gw", "nwn", "nwwg", "v", "v", "vg"]}
    output: "gnvw"
  - name: "generate-12-25"
    input: {words: ["gge", "gch", "hcll", "hze", "ehcl", "ehss", "z", "zzc", "lc", "lse", "lzgg"]}
    output: "ghceszl"
  - name: "generate-12-26"
    input: {words: ["q", "qq", "qz", "oqoo", "z", "oz"]}
    output: ""
  - name: "generate-12-27"
    input: {words: ["i", "oi", "f"]}
    output: "iof"
  - name: "generate-12-28"
    input: {words: ["g", "g", "s", "s", "sgen", "ss", "ssss", "en", "enzj", "nses"]}
    output: "gjszen"
  - name: "generate-12-29"
    input: {words: ["ph", "h", "aa", "hh", "ha", "haa", "a", "a", "a", "aeea", "ahaa", "hpza"]}
    output: ""
  - name: "generate-12-30"
    input: {words: ["j", "xjf", "mtt", "xmf", "jd", "jdmt", "dj", "ddt", "dftm", "dfd", "ft", "ftxf"]}
    output: ""
  - name: "generate-12-31"
    input: {words: ["lll", "llll", "lccc", "c", "clcl", "cc", "ccl", "cccl"]}
    output: "lc"
  - name: "generate-12-32"
    input: {words: ["c", "cp", "cj", "kccj", "pcr", "uc", "us", "rjuu", "js"]}
    output: "ckpsurj"
  - name: "generate-12-33"
    input: {words: ["qqaa", "aeq", "e", "eq", "eqeq"]}
    output: "qae"
  - name: "generate-12-34"
    input: {words: ["wtn", "wtn", "wnii", "tjt", "iitj", "in", "ji", "jn", "n", "nj", "nji"]}
    output: "wtijn"
  - name: "generate-12-35"
    input: {words: ["c", "cqc", "cpgg", "ppqq"]}
    output: "cgqp"
  - name: "generate-12-36"
    input: {words: ["gz", "gz", "go", "go", "zng", "znnn", "zong", "nng", "nozo", "o", "ogg", "oong"]}
    output: "gzno"
  - name: "generate-12-37"
    input: {words: ["f"]}
    output: "f"
  - name: "generate-12-38"
    input: {words: ["c", "c", "c", "c", "cccx", "cx", "ccx", "cxc", "cxx", "xcc"]}
    output: ""
  - name: "generate-12-39"
    input: {words: ["z", "z", "znzz", "n", "nzn"]}
    output: "zn"
  - name: "generate-12-40"
    input: {words: ["hpp", "p", "p", "phhp", "pph"]}
    output: "hp"
  - name: "generate-12-41"
    input: {words: ["xx", "xgx", "xggg", "gx", "gx"]}
    output: "xg"
  - name: "generate-12-42"
    input: {words: ["erdr", "ie"]}
    output: "deir"
  - name: "generate-12-43"
    input: {words: ["u", "uut", "bb", "t", "tt", "teu", "vuvu", "vv", "ev", "evbu"]}
    output: "ubtve"
  - name: "generate-12-44"
    input: {words: ["n", "nnfy", "np", "nify", "pf", "i", "ipy", "yf", "yni"]}
    output: "fnpiy"
  - name: "generate-12-45"
    input: {words: ["rmdz", "hll"]}
    output: "dlmrzh"
  - name: "generate-12-46"
    input: {words: ["c", "gttt", "gyy"]}
    output: "cgty"
  - name: "generate-12-47"
    input: {words: ["lhs", "lsln"]}
    output: "hlns"
  - name: "generate-12-48"
    input: {words: ["zr", "jr", "yy", "yry", "yrzl", "l", "zjl", "zyr", "jyyz", "zllr"]}
    output: ""
  - name: "generate-12-49"
    input: {words: ["p"]}
    output: "p"
  - name: "generate-12-50"
    input: {words: ["ll", "llu", "lou", "ol", "ol", "oll", "olo", "oluu", "ou", "ouul", "uol"]}
    output: "lou"
  - name: "generate-12-51"
    input: {words: ["ssq", "sqqq", "q", "qn", "qnqq", "nq", "nq", "nq", "nqns"]}
    output: "sqn"
  - name: "generate-12-52"
    input: {words: ["gqkq", "gld", "c", "lk", "kk", "kkqa", "a", "agdl", "alk", "d"]}
    output: "gqclkad"
  - name: "generate-12-53"
    input: {words: ["obi", "oi", "offb", "b", "bb", "i", "i", "f", "t", "tbb"]}
    output: "obift"
  - name: "generate-12-54"
    input: {words: ["x", "a", "xga", "f", "v", "vk", "kxo", "gf", "xf", "av"]}
    output: ""
  - name: "generate-12-55"
    input: {words: ["be", "bee", "x", "x", "fb", "fvfe", "rexr", "fxf", "fee", "e", "exb"]}
    output: ""
  - name: "generate-12-56"
    input: {words: ["kvk", "p", "pp", "h", "h", "vq", "q", "qv", "qv", "qvqh", "rppp", "rq"]}
    output: "kphvqr"
  - name: "generate-12-57"
    input: {words: ["ea", "eaa", "v", "va", "aeke", "ieib", "iakz", "be"]}
    output: "ekvzaib"
  - name: "generate-12-58"
    input: {words: ["ezw", "en", "nind", "izne", "beb", "bwww", "dwi"]}
    output: "ewznibd"
  - name: "generate-12-59"
    input: {words: ["j"]}
    output: "j"
  - name: "generate-12-60"
    input: {words: ["s", "s", "siij", "szzs", "sze", "i", "isj", "zziz", "zjez", "eisi", "ejjz"]}
    output: "sizej"
  - name: "generate-12-61"
    input: {words: ["ceuc", "chcc", "ec", "ece", "ehc", "euh", "hce", "hehe", "uh", "uhuc", "uu", "uu"]}
    output: "cehu"
  - name: "generate-12-62"
    input: {words: ["bdqb"]}
    output: "bdq"
  - name: "generate-12-63"
    input: {words: ["zjb", "dj"]}
    output: "bjzd"
  - name: "generate-12-64"
    input: {words: ["e", "ed", "ecu", "wd", "ve", "vcc", "dcw", "dcwu", "c", "cc", "ud"]}
    output: "ewvdcu"
  - name: "generate-12-65"
    input: {words: ["o", "p", "p", "leg"]}
    output: "egopl"
  - name: "generate-12-66"
    input: {words: ["s", "sl", "sll", "q", "g", "gsqs", "gl", "lss", "lssg", "lsq", "lq", "lgg"]}
    output: "sqgl"
  - name: "generate-12-67"
    input: {words: ["by", "eyy", "yby", "ye", "yee", "yyyx", "yxxb", "x"]}
    output: "beyx"
  - name: "generate-12-68"
    input: {words: ["ivb", "p", "pib", "pj", "b", "b", "bbp", "j", "jv", "j", "j"]}
    output: ""
  - name: "generate-12-69"
    input: {words: ["w", "w", "wpw", "wpp", "g", "gwjg", "gwpw", "jgjj", "jj", "jjwp", "jpg", "pp"]}
    output: "wgjp"
  - name: "generate-12-70"
    input: {words: ["ww", "wwwj", "jj", "jj", "jjjw"]}
    output: "wj"
  - name: "generate-12-71"
    input: {words: ["f", "ftt", "t", "tnn", "n"]}
    output: "ftn"
  - name: "generate-12-72"
    input: {words: ["zvo", "c", "cov", "vsoc", "cvz", "csoa", "vucs", "uz", "uoov"]}
    output: ""
  - name: "generate-12-73"
    input: {words: ["l", "llqx", "x", "xur", "q", "rq", "rr", "ss"]}
    output: "luxqrs"
  - name: "generate-12-74"
    input: {words: ["fd", "fbb", "fl", "bdf", "llb", "l", "ldbd", "ldlb", "bdd"]}
    output: ""
  - name: "generate-12-75"
    input: {words: ["ee", "ekqq", "qo", "k", "k", "kgkg", "y", "ygg", "gyo", "ok", "oo"]}
    output: "eqkygo"
  - name: "generate-12-76"
    input: {words: ["kki", "i", "iki", "ikii", "iiik"]}
    output: "ki"
  - name: "generate-12-77"
    input: {words: ["nvnf", "pp"]}
    output: "fnpv"
  - name: "generate-12-78"
    input: {words: ["n", "ngy", "nyy", "g", "gmg", "m", "m", "my", "my", "myem", "yg", "yye"]}
    output: "engmy"
  - name: "generate-12-79"
    input: {words: ["ee", "eecw", "ewo", "oece", "ccce"]}
    output: "eowc"
  - name: "generate-12-80"
    input: {words: ["t", "twt", "twt", "tww", "w", "w", "wt", "ww"]}
    output: "tw"
  - name: "generate-12-81"
    input: {words: ["l"]}
    output: "l"
  - name: "generate-12-82"
    input: {words: ["lt", "lv", "s", "sl"]}
    output: "lstv"
  - name: "generate-12-83"
    input: {words: ["f", "wyzz", "uffz", "u"]}
    output: ""
  - name: "generate-12-84"
    input: {words: ["ri", "j", "jrr", "jjj", "i", "i", "ijjr", "iji", "ijii", "iiri", "iij"]}
    output: "rji"
  - name: "generate-12-85"
    input: {words: ["rr", "rrwv", "aw", "fvf", "fa", "zafv"]}
    output: "rvwafz"
  - name: "generate-12-86"
    input: {words: ["pny", "q", "qnpp", "t", "r", "rrq", "rd", "dqrp"]}
    output: "npqtyrd"
  - name: "generate-12-87"
    input: {words: ["ix", "u", "u", "uud", "xf", "di", "cfi", "f", "f", "fxu", "ccd"]}
    output: ""
  - name: "generate-12-88"
    input: {words: ["v", "ethe", "ehay", "tyv"]}
    output: "avyeth"
  - name: "generate-12-89"
    input: {words: ["lqis", "qiq", "q", "q", "sala"]}
    output: ""
  - name: "generate-12-90"
    input: {words: ["xx", "usub", "uwb", "w", "wws", "wbxw", "buwb", "bwsu", "bwsv"]}
    output: "sxuvwb"
  - name: "generate-12-91"
    input: {words: ["jjjv", "c", "cjv", "cvv", "vc", "vcjj", "vv", "vvv"]}
    output: "jcv"
  - name: "generate-12-92"
    input: {words: ["r", "rxtc", "rjxt", "rjt", "crcx", "ee", "cjer", "e", "e", "crec", "j"]}
    output: ""
  - name: "generate-12-93"
    input: {words: ["sl", "sls", "lsbs", "bb", "l", "bsss", "lb", "ll"]}
    output: ""
  - name: "generate-12-94"
    input: {words: ["rrr", "rxr", "rxxx", "xrr", "xr", "x", "xrr", "xrxr", "xxr"]}
    output: ""
  - name: "generate-12-95"
    input: {words: ["ysr", "ygi", "yxir", "sgry", "ii"]}
    output: "rysgix"
  - name: "generate-12-96"
    input: {words: ["e", "h", "pew", "ph", "pppe", "pmp", "m", "mle", "l", "lhle", "w"]}
    output: "ehpmlw"
  - name: "generate-12-97"
    input: {words: ["n", "n", "nxxy", "ny", "yx", "m", "myn", "mr", "ry", "rm"]}
    output: "nxymr"
  - name: "generate-12-98"
    input: {words: ["v", "v", "vvcq", "vq", "vuv", "x", "xc", "xcvx", "u", "uv", "cqx"]}
    output: "vxquc"
  - name: "generate-12-99"
    input: {words: ["yg", "zb", "bzyk"]}
    output: "gkyzb"
  - name: "generate-12-100"
    input: {words: ["h", "fhb", "n", "nfn", "nn", "nh", "w", "wjwb", "bn", "bjh", "bhb", "fhnw"]}
    output: ""
  - name: "generate-12-101"
    input: {words: ["royn", "rbrq", "ooqo", "nron", "aqqn", "yqn"]}
    output: "qrobnay"
  - name: "generate-12-102"
    input: {words: ["agu", "au", "au", "au", "augg", "ga", "gu", "ugg", "ugu"]}
    output: "agu"
  - name: "generate-12-103"
    input: {words: ["cb", "f", "fbrr"]}
    output: "bcfr"
  - name: "generate-12-104"
    input: {words: ["e", "heq"]}
    output: "ehq"
  - name: "generate-12-105"
    input: {words: ["u", "u"]}
    output: "u"
  - name: "generate-12-106"
    input: {words: ["qglg", "g", "lhg"]}
    output: "hqgl"
  - name: "generate-12-107"
    input: {words: ["ck", "caa"]}
    output: "cka"
  - name: "generate-12-108"
    input: {words: ["x", "xi", "xi", "i", "aio"]}
    output: "oxia"
  - name: "generate-12-109"
    input: {words: ["dd", "dqjj", "dtot", "jdj", "b", "bb", "o", "ojq", "oo"]}
    output: "djqtbo"
  - name: "generate-12-110"
    input: {words: ["o", "okko", "wy", "g", "kk", "y", "m"]}
    output: "owgkym"
  - name: "generate-100-1"
    input: {words: ["a", "at", "ap", "apl", "t", "t", "tt", "tqyq", "h", "h", "ht", "hll", "hqqb", "hpl", "hby", "l", "l", "lhbh", "ly", "lyp", "y", "yall", "yly", "yyt", "yylb", "ybqt", "q", "q", "q", "q", "qy", "qyog", "qoz", "o", "o", "olqb", "oy", "ba", "g", "gthp", "ggg", "gp", "z", "z", "z", "zz", "p", "pay", "pyba", "pbo", "b", "oybb", "bhlb", "byz", "bgl", "bzhl"]}
    output: ""
  - name: "generate-100-2"
    input: {words: ["g", "g", "g", "g", "g", "gg", "gg", "gg", "ggg", "gggg", "gggg", "gd", "gdg", "gdgd", "gdd", "d", "d", "d", "d", "d", "d", "d", "dg", "dg", "dg", "dg", "dgg", "dgg", "dd", "dd", "ddg", "ddgd", "ddd", "dddg"]}
    output: "gd"
  - name: "generate-100-3"
    input: {words: ["o", "o", "o", "o", "o", "o", "bfya", "buz", "bzo", "fo", "fsb", "j", "jb", "jgzg", "uu", "d", "d", "dyg", "dusy", "zoa", "zj", "izsy", "ie", "ine", "ef", "eeu", "sanj", "n", "nojy", "ng"]}
    output: "aoybfgjudziesn"
  - name: "generate-100-4"
    input: {words: ["z", "zzm", "zra", "zv", "xx", "xhak", "xrnh", "sv", "aa", "amw", "n", "m", "mras", "vz", "hkrm", "rzm", "w", "waxx", "wkkh", "wv", "v", "hnw", "vsz"]}
    output: ""
  - name: "generate-100-5"
    input: {words: ["n", "n", "n", "n", "n", "n", "nt", "nynn", "r", "rh", "rjn", "rlr", "ry", "t", "t", "t", "t", "tr", "th", "h", "hrjr", "hhj", "hpn", "e", "er", "etlh", "ehpe", "ee", "ejt", "ejj", "eyj", "ep", "j", "j", "j", "j", "jn", "jntj", "jjyh", "jjyy", "jljl", "l", "l", "ln", "lrep", "lj", "llth", "y", "yn", "ynlh", "ynyy", "yth", "yenn", "yj", "yyyh", "pn", "pnrj", "pryj", "phne", "phrr", "ppjh", "ppl"]}
    output: "nrthejlyp"
  - name: "worst-100-1"
    generate: {with: worst, size: 100, seed: 100001, digest: 48dc38d31908774c929238449b6d6096}
    output: "obtimyrapzqchsdgvkunwxlfej"
  - name: "worst-100-2"
    generate: {with: worst, size: 100, seed: 100002, digest: 1673fe734939a65ee5ff05673a059d9c}
    output: "igersnzqyocfbpjduaxtlvhmkw"
