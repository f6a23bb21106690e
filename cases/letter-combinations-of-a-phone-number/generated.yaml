# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "every-3-1"
    input: {digits: "2"}
    output: ["a", "b", "c"]
  - name: "every-3-2"
    input: {digits: "3"}
    output: ["d", "e", "f"]
  - name: "every-3-3"
    input: {digits: "4"}
    output: ["g", "h", "i"]
  - name: "every-3-4"
    input: {digits: "23"}
    output: ["ad", "ae", "af", "bd", "be", "bf", "cd", "ce", "cf"]
  - name: "every-3-5"
    input: {digits: "24"}
    output: ["ag", "ah", "ai", "bg", "bh", "bi", "cg", "ch", "ci"]
  - name: "every-3-6"
    input: {digits: "32"}
    output: ["da", "db", "dc", "ea", "eb", "ec", "fa", "fb", "fc"]
  - name: "every-3-7"
    input: {digits: "33"}
    output: ["dd", "de", "df", "ed", "ee", "ef", "fd", "fe", "ff"]
  - name: "every-3-8"
    input: {digits: "34"}
    output: ["dg", "dh", "di", "eg", "eh", "ei", "fg", "fh", "fi"]
  - name: "every-3-9"
    input: {digits: "42"}
    output: ["ga", "gb", "gc", "ha", "hb", "hc", "ia", "ib", "ic"]
  - name: "every-3-10"
    input: {digits: "43"}
    output: ["gd", "ge", "gf", "hd", "he", "hf", "id", "ie", "if"]
  - name: "every-3-11"
    input: {digits: "44"}
    output: ["gg", "gh", "gi", "hg", "hh", "hi", "ig", "ih", "ii"]
  - name: "every-3-12"
    input: {digits: "222"}
    output: ["aaa", "aab", "aac", "aba", "abb", "abc", "aca", "acb", "acc", "baa", "bab", "bac", "bba", "bbb", "bbc", "bca", "bcb", "bcc", "caa", "cab", "cac", "cba", "cbb", "cbc", "cca", "ccb", "ccc"]
  - name: "every-3-13"
    input: {digits: "223"}
    output: ["aad", "aae", "aaf", "abd", "abe", "abf", "acd", "ace", "acf", "bad", "bae", "baf", "bbd", "bbe", "bbf", "bcd", "bce", "bcf", "cad", "cae", "caf", "cbd", "cbe", "cbf", "ccd", "cce", "ccf"]
  - name: "every-3-14"
    input: {digits: "224"}
    output: ["aag", "aah", "aai", "abg", "abh", "abi", "acg", "ach", "aci", "bag", "bah", "bai", "bbg", "bbh", "bbi", "bcg", "bch", "bci", "cag", "cah", "cai", "cbg", "cbh", "cbi", "ccg", "cch", "cci"]
  - name: "every-3-15"
    input: {digits: "232"}
    output: ["ada", "adb", "adc", "aea", "aeb", "aec", "afa", "afb", "afc", "bda", "bdb", "bdc", "bea", "beb", "bec", "bfa", "bfb", "bfc", "cda", "cdb", "cdc", "cea", "ceb", "cec", "cfa", "cfb", "cfc"]
  - name: "every-3-16"
    input: {digits: "233"}
    output: ["add", "ade", "adf", "aed", "aee", "aef", "afd", "afe", "aff", "bdd", "bde", "bdf", "bed", "bee", "bef", "bfd", "bfe", "bff", "cdd", "cde", "cdf", "ced", "cee", "cef", "cfd", "cfe", "cff"]
  - name: "every-3-17"
    input: {digits: "234"}
    output: ["adg", "adh", "adi", "aeg", "aeh", "aei", "afg", "afh", "afi", "bdg", "bdh", "bdi", "beg", "beh", "bei", "bfg", "bfh", "bfi", "cdg", "cdh", "cdi", "ceg", "ceh", "cei", "cfg", "cfh", "cfi"]
  - name: "every-3-18"
    input: {digits: "242"}
    output: ["aga", "agb", "agc", "aha", "ahb", "ahc", "aia", "aib", "aic", "bga", "bgb", "bgc", "bha", "bhb", "bhc", "bia", "bib", "bic", "cga", "cgb", "cgc", "cha", "chb", "chc", "cia", "cib", "cic"]
  - name: "every-3-19"
    input: {digits: "243"}
    output: ["agd", "age", "agf", "ahd", "ahe", "ahf", "aid", "aie", "aif", "bgd", "bge", "bgf", "bhd", "bhe", "bhf", "bid", "bie", "bif", "cgd", "cge", "cgf", "chd", "che", "chf", "cid", "cie", "cif"]
  - name: "every-3-20"
    input: {digits: "244"}
    output: ["agg", "agh", "agi", "ahg", "ahh", "ahi", "aig", "aih", "aii", "bgg", "bgh", "bgi", "bhg", "bhh", "bhi", "big", "bih", "bii", "cgg", "cgh", "cgi", "chg", "chh", "chi", "cig", "cih", "cii"]
  - name: "every-3-21"
    input: {digits: "322"}
    output: ["daa", "dab", "dac", "dba", "dbb", "dbc", "dca", "dcb", "dcc", "eaa", "eab", "eac", "eba", "ebb", "ebc", "eca", "ecb", "ecc", "faa", "fab", "fac", "fba", "fbb", "fbc", "fca", "fcb", "fcc"]
  - name: "every-3-22"
    input: {digits: "323"}
    output: ["dad", "dae", "daf", "dbd", "dbe", "dbf", "dcd", "dce", "dcf", "ead", "eae", "eaf", "ebd", "ebe", "ebf", "ecd", "ece", "ecf", "fad", "fae", "faf", "fbd", "fbe", "fbf", "fcd", "fce", "fcf"]
  - name: "every-3-23"
    input: {digits: "324"}
    output: ["dag", "dah", "dai", "dbg", "dbh", "dbi", "dcg", "dch", "dci", "eag", "eah", "eai", "ebg", "ebh", "ebi", "ecg", "ech", "eci", "fag", "fah", "fai", "fbg", "fbh", "fbi", "fcg", "fch", "fci"]
  - name: "every-3-24"
    input: {digits: "332"}
    output: ["dda", "ddb", "ddc", "dea", "deb", "dec", "dfa", "dfb", "dfc", "eda", "edb", "edc", "eea", "eeb", "eec", "efa", "efb", "efc", "fda", "fdb", "fdc", "fea", "feb", "fec", "ffa", "ffb", "ffc"]
  - name: "every-3-25"
    input: {digits: "333"}
    output: ["ddd", "dde", "ddf", "ded", "dee", "def", "dfd", "dfe", "dff", "edd", "ede", "edf", "eed", "eee", "eef", "efd", "efe", "eff", "fdd", "fde", "fdf", "fed", "fee", "fef", "ffd", "ffe", "fff"]
  - name: "every-3-26"
    input: {digits: "334"}
    output: ["ddg", "ddh", "ddi", "deg", "deh", "dei", "dfg", "dfh", "dfi", "edg", "edh", "edi", "eeg", "eeh", "eei", "efg", "efh", "efi", "fdg", "fdh", "fdi", "feg", "feh", "fei", "ffg", "ffh", "ffi"]
  - name: "every-3-27"
    input: {digits: "342"}
    output: ["dga", "dgb", "dgc", "dha", "dhb", "dhc", "dia", "dib", "dic", "ega", "egb", "egc", "eha", "ehb", "ehc", "eia", "eib", "eic", "fga", "fgb", "fgc", "fha", "fhb", "fhc", "fia", "fib", "fic"]
  - name: "every-3-28"
    input: {digits: "343"}
    output: ["dgd", "dge", "dgf", "dhd", "dhe", "dhf", "did", "die", "dif", "egd", "ege", "egf", "ehd", "ehe", "ehf", "eid", "eie", "eif", "fgd", "fge", "fgf", "fhd", "fhe", "fhf", "fid", "fie", "fif"]
  - name: "every-3-29"
    input: {digits: "344"}
    output: ["dgg", "dgh", "dgi", "dhg", "dhh", "dhi", "dig", "dih", "dii", "egg", "egh", "egi", "ehg", "ehh", "ehi", "eig", "eih", "eii", "fgg", "fgh", "fgi", "fhg", "fhh", "fhi", "fig", "fih", "fii"]
  - name: "every-3-30"
    input: {digits: "422"}
    output: ["gaa", "gab", "gac", "gba", "gbb", "gbc", "gca", "gcb", "gcc", "haa", "hab", "hac", "hba", "hbb", "hbc", "hca", "hcb", "hcc", "iaa", "iab", "iac", "iba", "ibb", "ibc", "ica", "icb", "icc"]
  - name: "generate-2-1"
    input: {digits: "96"}
    output: ["wm", "wn", "wo", "xm", "xn", "xo", "ym", "yn", "yo", "zm", "zn", "zo"]
  - name: "generate-2-2"
    input: {digits: "88"}
    output: ["tt", "tu", "tv", "ut", "uu", "uv", "vt", "vu", "vv"]
  - name: "generate-2-3"
    input: {digits: "77"}
    output: ["pp", "pq", "pr", "ps", "qp", "qq", "qr", "qs", "rp", "rq", "rr", "rs", "sp", "sq", "sr", "ss"]
  - name: "generate-2-4"
    input: {digits: "58"}
    output: ["jt", "ju", "jv", "kt", "ku", "kv", "lt", "lu", "lv"]
  - name: "generate-2-5"
    input: {digits: "5"}
    output: ["j", "k", "l"]
  - name: "generate-2-6"
    input: {digits: "86"}
    output: ["tm", "tn", "to", "um", "un", "uo", "vm", "vn", "vo"]
  - name: "generate-2-7"
    input: {digits: "29"}
    output: ["aw", "ax", "ay", "az", "bw", "bx", "by", "bz", "cw", "cx", "cy", "cz"]
  - name: "generate-2-8"
    input: {digits: "85"}
    output: ["tj", "tk", "tl", "uj", "uk", "ul", "vj", "vk", "vl"]
  - name: "generate-2-9"
    input: {digits: "53"}
    output: ["jd", "je", "jf", "kd", "ke", "kf", "ld", "le", "lf"]
  - name: "generate-2-10"
    input: {digits: "65"}
    output: ["mj", "mk", "ml", "nj", "nk", "nl", "oj", "ok", "ol"]
  - name: "generate-2-11"
    input: {digits: "73"}
    output: ["pd", "pe", "pf", "qd", "qe", "qf", "rd", "re", "rf", "sd", "se", "sf"]
  - name: "generate-2-12"
    input: {digits: "98"}
    output: ["wt", "wu", "wv", "xt", "xu", "xv", "yt", "yu", "yv", "zt", "zu", "zv"]
  - name: "generate-2-13"
    input: {digits: "6"}
    output: ["m", "n", "o"]
  - name: "generate-2-14"
    input: {digits: "27"}
    output: ["ap", "aq", "ar", "as", "bp", "bq", "br", "bs", "cp", "cq", "cr", "cs"]
  - name: "generate-2-15"
    input: {digits: "35"}
    output: ["dj", "dk", "dl", "ej", "ek", "el", "fj", "fk", "fl"]
  - name: "generate-2-16"
    input: {digits: "95"}
    output: ["wj", "wk", "wl", "xj", "xk", "xl", "yj", "yk", "yl", "zj", "zk", "zl"]
  - name: "generate-2-17"
    input: {digits: "46"}
    output: ["gm", "gn", "go", "hm", "hn", "ho", "im", "in", "io"]
  - name: "generate-2-18"
    input: {digits: "25"}
    output: ["aj", "ak", "al", "bj", "bk", "bl", "cj", "ck", "cl"]
  - name: "generate-2-19"
    input: {digits: "45"}
    output: ["gj", "gk", "gl", "hj", "hk", "hl", "ij", "ik", "il"]
  - name: "generate-2-20"
    input: {digits: "28"}
    output: ["at", "au", "av", "bt", "bu", "bv", "ct", "cu", "cv"]
  - name: "generate-2-21"
    input: {digits: "66"}
    output: ["mm", "mn", "mo", "nm", "nn", "no", "om", "on", "oo"]
  - name: "generate-2-22"
    input: {digits: "99"}
    output: ["ww", "wx", "wy", "wz", "xw", "xx", "xy", "xz", "yw", "yx", "yy", "yz", "zw", "zx", "zy", "zz"]
  - name: "generate-2-23"
    input: {digits: "87"}
    output: ["tp", "tq", "tr", "ts", "up", "uq", "ur", "us", "vp", "vq", "vr", "vs"]
  - name: "generate-2-24"
    input: {digits: "82"}
    output: ["ta", "tb", "tc", "ua", "ub", "uc", "va", "vb", "vc"]
  - name: "generate-2-25"
    input: {digits: "72"}
    output: ["pa", "pb", "pc", "qa", "qb", "qc", "ra", "rb", "rc", "sa", "sb", "sc"]
  - name: "generate-2-26"
    input: {digits: "38"}
    output: ["dt", "du", "dv", "et", "eu", "ev", "ft", "fu", "fv"]
  - name: "generate-2-27"
    input: {digits: "59"}
    output: ["jw", "jx", "jy", "jz", "kw", "kx", "ky", "kz", "lw", "lx", "ly", "lz"]
  - name: "generate-2-28"
    input: {digits: "26"}
    output: ["am", "an", "ao", "bm", "bn", "bo", "cm", "cn", "co"]
  - name: "generate-2-29"
    input: {digits: "36"}
    output: ["dm", "dn", "do", "em", "en", "eo", "fm", "fn", "fo"]
  - name: "generate-2-30"
    input: {digits: "37"}
    output: ["dp", "dq", "dr", "ds", "ep", "eq", "er", "es", "fp", "fq", "fr", "fs"]
  - name: "generate-2-31"
    input: {digits: "78"}
    output: ["pt", "pu", "pv", "qt", "qu", "qv", "rt", "ru", "rv", "st", "su", "sv"]
  - name: "generate-2-32"
    input: {digits: "39"}
    output: ["dw", "dx", "dy", "dz", "ew", "ex", "ey", "ez", "fw", "fx", "fy", "fz"]
  - name: "generate-2-33"
    input: {digits: "89"}
    output: ["tw", "tx", "ty", "tz", "uw", "ux", "uy", "uz", "vw", "vx", "vy", "vz"]
  - name: "generate-2-34"
    input: {digits: "54"}
    output: ["jg", "jh", "ji", "kg", "kh", "ki", "lg", "lh", "li"]
  - name: "generate-2-35"
    input: {digits: "63"}
    output: ["md", "me", "mf", "nd", "ne", "nf", "od", "oe", "of"]
  - name: "generate-2-36"
    input: {digits: "55"}
    output: ["jj", "jk", "jl", "kj", "kk", "kl", "lj", "lk", "ll"]
  - name: "generate-2-37"
    input: {digits: "94"}
    output: ["wg", "wh", "wi", "xg", "xh", "xi", "yg", "yh", "yi", "zg", "zh", "zi"]
  - name: "generate-2-38"
    input: {digits: "56"}
    output: ["jm", "jn", "jo", "km", "kn", "ko", "lm", "ln", "lo"]
  - name: "generate-2-39"
    input: {digits: "83"}
    output: ["td", "te", "tf", "ud", "ue", "uf", "vd", "ve", "vf"]
  - name: "generate-2-40"
    input: {digits: "76"}
    output: ["pm", "pn", "po", "qm", "qn", "qo", "rm", "rn", "ro", "sm", "sn", "so"]
  - name: "generate-2-41"
    input: {digits: "93"}
    output: ["wd", "we", "wf", "xd", "xe", "xf", "yd", "ye", "yf", "zd", "ze", "zf"]
  - name: "generate-2-42"
    input: {digits: "97"}
    output: ["wp", "wq", "wr", "ws", "xp", "xq", "xr", "xs", "yp", "yq", "yr", "ys", "zp", "zq", "zr", "zs"]
  - name: "generate-2-43"
    input: {digits: "92"}
    output: ["wa", "wb", "wc", "xa", "xb", "xc", "ya", "yb", "yc", "za", "zb", "zc"]
  - name: "generate-2-44"
    input: {digits: "64"}
    output: ["mg", "mh", "mi", "ng", "nh", "ni", "og", "oh", "oi"]
  - name: "generate-2-45"
    input: {digits: "69"}
    output: ["mw", "mx", "my", "mz", "nw", "nx", "ny", "nz", "ow", "ox", "oy", "oz"]
  - name: "generate-2-46"
    input: {digits: "57"}
    output: ["jp", "jq", "jr", "js", "kp", "kq", "kr", "ks", "lp", "lq", "lr", "ls"]
  - name: "generate-2-47"
    input: {digits: "49"}
    output: ["gw", "gx", "gy", "gz", "hw", "hx", "hy", "hz", "iw", "ix", "iy", "iz"]
  - name: "generate-2-48"
    input: {digits: "67"}
    output: ["mp", "mq", "mr", "ms", "np", "nq", "nr", "ns", "op", "oq", "or", "os"]
  - name: "generate-2-49"
    input: {digits: "74"}
    output: ["pg", "ph", "pi", "qg", "qh", "qi", "rg", "rh", "ri", "sg", "sh", "si"]
  - name: "generate-2-50"
    input: {digits: "68"}
    output: ["mt", "mu", "mv", "nt", "nu", "nv", "ot", "ou", "ov"]
  - name: "generate-2-51"
    input: {digits: "47"}
    output: ["gp", "gq", "gr", "gs", "hp", "hq", "hr", "hs", "ip", "iq", "ir", "is"]
  - name: "generate-2-52"
    input: {digits: "75"}
    output: ["pj", "pk", "pl", "qj", "qk", "ql", "rj", "rk", "rl", "sj", "sk", "sl"]
  - name: "generate-2-53"
    input: {digits: "62"}
    output: ["ma", "mb", "mc", "na", "nb", "nc", "oa", "ob", "oc"]
  - name: "generate-2-54"
    input: {digits: "48"}
    output: ["gt", "gu", "gv", "ht", "hu", "hv", "it", "iu", "iv"]
  - name: "generate-3-1"
    input: {digits: "535"}
    output: ["jdj", "jdk", "jdl", "jej", "jek", "jel", "jfj", "jfk", "jfl", "kdj", "kdk", "kdl", "kej", "kek", "kel", "kfj", "kfk", "kfl", "ldj", "ldk", "ldl", "lej", "lek", "lel", "lfj", "lfk", "lfl"]
  - name: "generate-3-2"
    input: {digits: "834"}
    output: ["tdg", "tdh", "tdi", "teg", "teh", "tei", "tfg", "tfh", "tfi", "udg", "udh", "udi", "ueg", "ueh", "uei", "ufg", "ufh", "ufi", "vdg", "vdh", "vdi", "veg", "veh", "vei", "vfg", "vfh", "vfi"]
  - name: "generate-3-3"
    input: {digits: "926"}
    output: ["wam", "wan", "wao", "wbm", "wbn", "wbo", "wcm", "wcn", "wco", "xam", "xan", "xao", "xbm", "xbn", "xbo", "xcm", "xcn", "xco", "yam", "yan", "yao", "ybm", "ybn", "ybo", "ycm", "ycn", "yco", "zam", "zan", "zao", "zbm", "zbn", "zbo", "zcm", "zcn", "zco"]
  - name: "generate-3-4"
    input: {digits: "647"}
    output: ["mgp", "mgq", "mgr", "mgs", "mhp", "mhq", "mhr", "mhs", "mip", "miq", "mir", "mis", "ngp", "ngq", "ngr", "ngs", "nhp", "nhq", "nhr", "nhs", "nip", "niq", "nir", "nis", "ogp", "ogq", "ogr", "ogs", "ohp", "ohq", "ohr", "ohs", "oip", "oiq", "oir", "ois"]
  - name: "generate-3-5"
    input: {digits: "566"}
    output: ["jmm", "jmn", "jmo", "jnm", "jnn", "jno", "jom", "jon", "joo", "kmm", "kmn", "kmo", "knm", "knn", "kno", "kom", "kon", "koo", "lmm", "lmn", "lmo", "lnm", "lnn", "lno", "lom", "lon", "loo"]
  - name: "generate-3-6"
    input: {digits: "363"}
    output: ["dmd", "dme", "dmf", "dnd", "dne", "dnf", "dod", "doe", "dof", "emd", "eme", "emf", "end", "ene", "enf", "eod", "eoe", "eof", "fmd", "fme", "fmf", "fnd", "fne", "fnf", "fod", "foe", "fof"]
  - name: "generate-3-7"
    input: {digits: "965"}
    output: ["wmj", "wmk", "wml", "wnj", "wnk", "wnl", "woj", "wok", "wol", "xmj", "xmk", "xml", "xnj", "xnk", "xnl", "xoj", "xok", "xol", "ymj", "ymk", "yml", "ynj", "ynk", "ynl", "yoj", "yok", "yol", "zmj", "zmk", "zml", "znj", "znk", "znl", "zoj", "zok", "zol"]
  - name: "generate-3-8"
    input: {digits: "949"}
    output: ["wgw", "wgx", "wgy", "wgz", "whw", "whx", "why", "whz", "wiw", "wix", "wiy", "wiz", "xgw", "xgx", "xgy", "xgz", "xhw", "xhx", "xhy", "xhz", "xiw", "xix", "xiy", "xiz", "ygw", "ygx", "ygy", "ygz", "yhw", "yhx", "yhy", "yhz", "yiw", "yix", "yiy", "yiz", "zgw", "zgx", "zgy", "zgz", "zhw", "zhx", "zhy", "zhz", "ziw", "zix", "ziy", "ziz"]
  - name: "generate-3-9"
    input: {digits: "933"}
    output: ["wdd", "wde", "wdf", "wed", "wee", "wef", "wfd", "wfe", "wff", "xdd", "xde", "xdf", "xed", "xee", "xef", "xfd", "xfe", "xff", "ydd", "yde", "ydf", "yed", "yee", "yef", "yfd", "yfe", "yff", "zdd", "zde", "zdf", "zed", "zee", "zef", "zfd", "zfe", "zff"]
  - name: "generate-3-10"
    input: {digits: "824"}
    output: ["tag", "tah", "tai", "tbg", "tbh", "tbi", "tcg", "tch", "tci", "uag", "uah", "uai", "ubg", "ubh", "ubi", "ucg", "uch", "uci", "vag", "vah", "vai", "vbg", "vbh", "vbi", "vcg", "vch", "vci"]
  - name: "generate-3-11"
    input: {digits: "763"}
    output: ["pmd", "pme", "pmf", "pnd", "pne", "pnf", "pod", "poe", "pof", "qmd", "qme", "qmf", "qnd", "qne", "qnf", "qod", "qoe", "qof", "rmd", "rme", "rmf", "rnd", "rne", "rnf", "rod", "roe", "rof", "smd", "sme", "smf", "snd", "sne", "snf", "sod", "soe", "sof"]
  - name: "generate-3-12"
    input: {digits: "894"}
    output: ["twg", "twh", "twi", "txg", "txh", "txi", "tyg", "tyh", "tyi", "tzg", "tzh", "tzi", "uwg", "uwh", "uwi", "uxg", "uxh", "uxi", "uyg", "uyh", "uyi", "uzg", "uzh", "uzi", "vwg", "vwh", "vwi", "vxg", "vxh", "vxi", "vyg", "vyh", "vyi", "vzg", "vzh", "vzi"]
  - name: "generate-3-13"
    input: {digits: "396"}
    output: ["dwm", "dwn", "dwo", "dxm", "dxn", "dxo", "dym", "dyn", "dyo", "dzm", "dzn", "dzo", "ewm", "ewn", "ewo", "exm", "exn", "exo", "eym", "eyn", "eyo", "ezm", "ezn", "ezo", "fwm", "fwn", "fwo", "fxm", "fxn", "fxo", "fym", "fyn", "fyo", "fzm", "fzn", "fzo"]
  - name: "generate-3-14"
    input: {digits: "989"}
    output: ["wtw", "wtx", "wty", "wtz", "wuw", "wux", "wuy", "wuz", "wvw", "wvx", "wvy", "wvz", "xtw", "xtx", "xty", "xtz", "xuw", "xux", "xuy", "xuz", "xvw", "xvx", "xvy", "xvz", "ytw", "ytx", "yty", "ytz", "yuw", "yux", "yuy", "yuz", "yvw", "yvx", "yvy", "yvz", "ztw", "ztx", "zty", "ztz", "zuw", "zux", "zuy", "zuz", "zvw", "zvx", "zvy", "zvz"]
  - name: "generate-3-15"
    input: {digits: "777"}
    output: ["ppp", "ppq", "ppr", "pps", "pqp", "pqq", "pqr", "pqs", "prp", "prq", "prr", "prs", "psp", "psq", "psr", "pss", "qpp", "qpq", "qpr", "qps", "qqp", "qqq", "qqr", "qqs", "qrp", "qrq", "qrr", "qrs", "qsp", "qsq", "qsr", "qss", "rpp", "rpq", "rpr", "rps", "rqp", "rqq", "rqr", "rqs", "rrp", "rrq", "rrr", "rrs", "rsp", "rsq", "rsr", "rss", "spp", "spq", "spr", "sps", "sqp", "sqq", "sqr", "sqs", "srp", "srq", "srr", "srs", "ssp", "ssq", "ssr", "sss"]
  - name: "generate-3-16"
    input: {digits: "736"}
    output: ["pdm", "pdn", "pdo", "pem", "pen", "peo", "pfm", "pfn", "pfo", "qdm", "qdn", "qdo", "qem", "qen", "qeo", "qfm", "qfn", "qfo", "rdm", "rdn", "rdo", "rem", "ren", "reo", "rfm", "rfn", "rfo", "sdm", "sdn", "sdo", "sem", "sen", "seo", "sfm", "sfn", "sfo"]
  - name: "generate-3-17"
    input: {digits: "888"}
    output: ["ttt", "ttu", "ttv", "tut", "tuu", "tuv", "tvt", "tvu", "tvv", "utt", "utu", "utv", "uut", "uuu", "uuv", "uvt", "uvu", "uvv", "vtt", "vtu", "vtv", "vut", "vuu", "vuv", "vvt", "vvu", "vvv"]
  - name: "generate-3-18"
    input: {digits: "753"}
    output: ["pjd", "pje", "pjf", "pkd", "pke", "pkf", "pld", "ple", "plf", "qjd", "qje", "qjf", "qkd", "qke", "qkf", "qld", "qle", "qlf", "rjd", "rje", "rjf", "rkd", "rke", "rkf", "rld", "rle", "rlf", "sjd", "sje", "sjf", "skd", "ske", "skf", "sld", "sle", "slf"]
  - name: "generate-3-19"
    input: {digits: "567"}
    output: ["jmp", "jmq", "jmr", "jms", "jnp", "jnq", "jnr", "jns", "jop", "joq", "jor", "jos", "kmp", "kmq", "kmr", "kms", "knp", "knq", "knr", "kns", "kop", "koq", "kor", "kos", "lmp", "lmq", "lmr", "lms", "lnp", "lnq", "lnr", "lns", "lop", "loq", "lor", "los"]
  - name: "generate-3-20"
    input: {digits: "999"}
    output: ["www", "wwx", "wwy", "wwz", "wxw", "wxx", "wxy", "wxz", "wyw", "wyx", "wyy", "wyz", "wzw", "wzx", "wzy", "wzz", "xww", "xwx", "xwy", "xwz", "xxw", "xxx", "xxy", "xxz", "xyw", "xyx", "xyy", "xyz", "xzw", "xzx", "xzy", "xzz", "yww", "ywx", "ywy", "ywz", "yxw", "yxx", "yxy", "yxz", "yyw", "yyx", "yyy", "yyz", "yzw", "yzx", "yzy", "yzz", "zww", "zwx", "zwy", "zwz", "zxw", "zxx", "zxy", "zxz", "zyw", "zyx", "zyy", "zyz", "zzw", "zzx", "zzy", "zzz"]
  - name: "generate-3-21"
    input: {digits: "275"}
    output: ["apj", "apk", "apl", "aqj", "aqk", "aql", "arj", "ark", "arl", "asj", "ask", "asl", "bpj", "bpk", "bpl", "bqj", "bqk", "bql", "brj", "brk", "brl", "bsj", "bsk", "bsl", "cpj", "cpk", "cpl", "cqj", "cqk", "cql", "crj", "crk", "crl", "csj", "csk", "csl"]
  - name: "generate-3-22"
    input: {digits: "947"}
    output: ["wgp", "wgq", "wgr", "wgs", "whp", "whq", "whr", "whs", "wip", "wiq", "wir", "wis", "xgp", "xgq", "xgr", "xgs", "xhp", "xhq", "xhr", "xhs", "xip", "xiq", "xir", "xis", "ygp", "ygq", "ygr", "ygs", "yhp", "yhq", "yhr", "yhs", "yip", "yiq", "yir", "yis", "zgp", "zgq", "zgr", "zgs", "zhp", "zhq", "zhr", "zhs", "zip", "ziq", "zir", "zis"]
  - name: "generate-3-23"
    input: {digits: "437"}
    output: ["gdp", "gdq", "gdr", "gds", "gep", "geq", "ger", "ges", "gfp", "gfq", "gfr", "gfs", "hdp", "hdq", "hdr", "hds", "hep", "heq", "her", "hes", "hfp", "hfq", "hfr", "hfs", "idp", "idq", "idr", "ids", "iep", "ieq", "ier", "ies", "ifp", "ifq", "ifr", "ifs"]
  - name: "generate-3-24"
    input: {digits: "982"}
    output: ["wta", "wtb", "wtc", "wua", "wub", "wuc", "wva", "wvb", "wvc", "xta", "xtb", "xtc", "xua", "xub", "xuc", "xva", "xvb", "xvc", "yta", "ytb", "ytc", "yua", "yub", "yuc", "yva", "yvb", "yvc", "zta", "ztb", "ztc", "zua", "zub", "zuc", "zva", "zvb", "zvc"]
  - name: "generate-3-25"
    input: {digits: "899"}
    output: ["tww", "twx", "twy", "twz", "txw", "txx", "txy", "txz", "tyw", "tyx", "tyy", "tyz", "tzw", "tzx", "tzy", "tzz", "uww", "uwx", "uwy", "uwz", "uxw", "uxx", "uxy", "uxz", "uyw", "uyx", "uyy", "uyz", "uzw", "uzx", "uzy", "uzz", "vww", "vwx", "vwy", "vwz", "vxw", "vxx", "vxy", "vxz", "vyw", "vyx", "vyy", "vyz", "vzw", "vzx", "vzy", "vzz"]
  - name: "generate-3-26"
    input: {digits: "569"}
    output: ["jmw", "jmx", "jmy", "jmz", "jnw", "jnx", "jny", "jnz", "jow", "jox", "joy", "joz", "kmw", "kmx", "kmy", "kmz", "knw", "knx", "kny", "knz", "kow", "kox", "koy", "koz", "lmw", "lmx", "lmy", "lmz", "lnw", "lnx", "lny", "lnz", "low", "lox", "loy", "loz"]
  - name: "generate-3-27"
    input: {digits: "939"}
    output: ["wdw", "wdx", "wdy", "wdz", "wew", "wex", "wey", "wez", "wfw", "wfx", "wfy", "wfz", "xdw", "xdx", "xdy", "xdz", "xew", "xex", "xey", "xez", "xfw", "xfx", "xfy", "xfz", "ydw", "ydx", "ydy", "ydz", "yew", "yex", "yey", "yez", "yfw", "yfx", "yfy", "yfz", "zdw", "zdx", "zdy", "zdz", "zew", "zex", "zey", "zez", "zfw", "zfx", "zfy", "zfz"]
  - name: "generate-3-28"
    input: {digits: "259"}
    output: ["ajw", "ajx", "ajy", "ajz", "akw", "akx", "aky", "akz", "alw", "alx", "aly", "alz", "bjw", "bjx", "bjy", "bjz", "bkw", "bkx", "bky", "bkz", "blw", "blx", "bly", "blz", "cjw", "cjx", "cjy", "cjz", "ckw", "ckx", "cky", "ckz", "clw", "clx", "cly", "clz"]
  - name: "generate-3-29"
    input: {digits: "564"}
    output: ["jmg", "jmh", "jmi", "jng", "jnh", "jni", "jog", "joh", "joi", "kmg", "kmh", "kmi", "kng", "knh", "kni", "kog", "koh", "koi", "lmg", "lmh", "lmi", "lng", "lnh", "lni", "log", "loh", "loi"]
  - name: "generate-3-30"
    input: {digits: "555"}
    output: ["jjj", "jjk", "jjl", "jkj", "jkk", "jkl", "jlj", "jlk", "jll", "kjj", "kjk", "kjl", "kkj", "kkk", "kkl", "klj", "klk", "kll", "ljj", "ljk", "ljl", "lkj", "lkk", "lkl", "llj", "llk", "lll"]
  - name: "generate-3-31"
    input: {digits: "548"}
    output: ["jgt", "jgu", "jgv", "jht", "jhu", "jhv", "jit", "jiu", "jiv", "kgt", "kgu", "kgv", "kht", "khu", "khv", "kit", "kiu", "kiv", "lgt", "lgu", "lgv", "lht", "lhu", "lhv", "lit", "liu", "liv"]
  - name: "generate-3-32"
    input: {digits: "956"}
    output: ["wjm", "wjn", "wjo", "wkm", "wkn", "wko", "wlm", "wln", "wlo", "xjm", "xjn", "xjo", "xkm", "xkn", "xko", "xlm", "xln", "xlo", "yjm", "yjn", "yjo", "ykm", "ykn", "yko", "ylm", "yln", "ylo", "zjm", "zjn", "zjo", "zkm", "zkn", "zko", "zlm", "zln", "zlo"]
  - name: "generate-3-33"
    input: {digits: "934"}
    output: ["wdg", "wdh", "wdi", "weg", "weh", "wei", "wfg", "wfh", "wfi", "xdg", "xdh", "xdi", "xeg", "xeh", "xei", "xfg", "xfh", "xfi", "ydg", "ydh", "ydi", "yeg", "yeh", "yei", "yfg", "yfh", "yfi", "zdg", "zdh", "zdi", "zeg", "zeh", "zei", "zfg", "zfh", "zfi"]
  - name: "generate-3-34"
    input: {digits: "747"}
    output: ["pgp", "pgq", "pgr", "pgs", "php", "phq", "phr", "phs", "pip", "piq", "pir", "pis", "qgp", "qgq", "qgr", "qgs", "qhp", "qhq", "qhr", "qhs", "qip", "qiq", "qir", "qis", "rgp", "rgq", "rgr", "rgs", "rhp", "rhq", "rhr", "rhs", "rip", "riq", "rir", "ris", "sgp", "sgq", "sgr", "sgs", "shp", "shq", "shr", "shs", "sip", "siq", "sir", "sis"]
  - name: "generate-3-35"
    input: {digits: "229"}
    output: ["aaw", "aax", "aay", "aaz", "abw", "abx", "aby", "abz", "acw", "acx", "acy", "acz", "baw", "bax", "bay", "baz", "bbw", "bbx", "bby", "bbz", "bcw", "bcx", "bcy", "bcz", "caw", "cax", "cay", "caz", "cbw", "cbx", "cby", "cbz", "ccw", "ccx", "ccy", "ccz"]
  - name: "generate-3-36"
    input: {digits: "922"}
    output: ["waa", "wab", "wac", "wba", "wbb", "wbc", "wca", "wcb", "wcc", "xaa", "xab", "xac", "xba", "xbb", "xbc", "xca", "xcb", "xcc", "yaa", "yab", "yac", "yba", "ybb", "ybc", "yca", "ycb", "ycc", "zaa", "zab", "zac", "zba", "zbb", "zbc", "zca", "zcb", "zcc"]
  - name: "generate-3-37"
    input: {digits: "822"}
    output: ["taa", "tab", "tac", "tba", "tbb", "tbc", "tca", "tcb", "tcc", "uaa", "uab", "uac", "uba", "ubb", "ubc", "uca", "ucb", "ucc", "vaa", "vab", "vac", "vba", "vbb", "vbc", "vca", "vcb", "vcc"]
  - name: "generate-3-38"
    input: {digits: "856"}
    output: ["tjm", "tjn", "tjo", "tkm", "tkn", "tko", "tlm", "tln", "tlo", "ujm", "ujn", "ujo", "ukm", "ukn", "uko", "ulm", "uln", "ulo", "vjm", "vjn", "vjo", "vkm", "vkn", "vko", "vlm", "vln", "vlo"]
  - name: "generate-3-39"
    input: {digits: "755"}
    output: ["pjj", "pjk", "pjl", "pkj", "pkk", "pkl", "plj", "plk", "pll", "qjj", "qjk", "qjl", "qkj", "qkk", "qkl", "qlj", "qlk", "qll", "rjj", "rjk", "rjl", "rkj", "rkk", "rkl", "rlj", "rlk", "rll", "sjj", "sjk", "sjl", "skj", "skk", "skl", "slj", "slk", "sll"]
  - name: "generate-3-40"
    input: {digits: "864"}
    output: ["tmg", "tmh", "tmi", "tng", "tnh", "tni", "tog", "toh", "toi", "umg", "umh", "umi", "ung", "unh", "uni", "uog", "uoh", "uoi", "vmg", "vmh", "vmi", "vng", "vnh", "vni", "vog", "voh", "voi"]
  - name: "generate-3-41"
    input: {digits: "779"}
    output: ["ppw", "ppx", "ppy", "ppz", "pqw", "pqx", "pqy", "pqz", "prw", "prx", "pry", "prz", "psw", "psx", "psy", "psz", "qpw", "qpx", "qpy", "qpz", "qqw", "qqx", "qqy", "qqz", "qrw", "qrx", "qry", "qrz", "qsw", "qsx", "qsy", "qsz", "rpw", "rpx", "rpy", "rpz", "rqw", "rqx", "rqy", "rqz", "rrw", "rrx", "rry", "rrz", "rsw", "rsx", "rsy", "rsz", "spw", "spx", "spy", "spz", "sqw", "sqx", "sqy", "sqz", "srw", "srx", "sry", "srz", "ssw", "ssx", "ssy", "ssz"]
  - name: "generate-3-42"
    input: {digits: "687"}
    output: ["mtp", "mtq", "mtr", "mts", "mup", "muq", "mur", "mus", "mvp", "mvq", "mvr", "mvs", "ntp", "ntq", "ntr", "nts", "nup", "nuq", "nur", "nus", "nvp", "nvq", "nvr", "nvs", "otp", "otq", "otr", "ots", "oup", "ouq", "our", "ous", "ovp", "ovq", "ovr", "ovs"]
  - name: "generate-3-43"
    input: {digits: "674"}
    output: ["mpg", "mph", "mpi", "mqg", "mqh", "mqi", "mrg", "mrh", "mri", "msg", "msh", "msi", "npg", "nph", "npi", "nqg", "nqh", "nqi", "nrg", "nrh", "nri", "nsg", "nsh", "nsi", "opg", "oph", "opi", "oqg", "oqh", "oqi", "org", "orh", "ori", "osg", "osh", "osi"]
  - name: "generate-3-44"
    input: {digits: "665"}
    output: ["mmj", "mmk", "mml", "mnj", "mnk", "mnl", "moj", "mok", "mol", "nmj", "nmk", "nml", "nnj", "nnk", "nnl", "noj", "nok", "nol", "omj", "omk", "oml", "onj", "onk", "onl", "ooj", "ook", "ool"]
  - name: "generate-3-45"
    input: {digits: "782"}
    output: ["pta", "ptb", "ptc", "pua", "pub", "puc", "pva", "pvb", "pvc", "qta", "qtb", "qtc", "qua", "qub", "quc", "qva", "qvb", "qvc", "rta", "rtb", "rtc", "rua", "rub", "ruc", "rva", "rvb", "rvc", "sta", "stb", "stc", "sua", "sub", "suc", "sva", "svb", "svc"]
  - name: "generate-3-46"
    input: {digits: "874"}
    output: ["tpg", "tph", "tpi", "tqg", "tqh", "tqi", "trg", "trh", "tri", "tsg", "tsh", "tsi", "upg", "uph", "upi", "uqg", "uqh", "uqi", "urg", "urh", "uri", "usg", "ush", "usi", "vpg", "vph", "vpi", "vqg", "vqh", "vqi", "vrg", "vrh", "vri", "vsg", "vsh", "vsi"]
  - name: "generate-3-47"
    input: {digits: "666"}
    output: ["mmm", "mmn", "mmo", "mnm", "mnn", "mno", "mom", "mon", "moo", "nmm", "nmn", "nmo", "nnm", "nnn", "nno", "nom", "non", "noo", "omm", "omn", "omo", "onm", "onn", "ono", "oom", "oon", "ooo"]
  - name: "generate-3-48"
    input: {digits: "524"}
    output: ["jag", "jah", "jai", "jbg", "jbh", "jbi", "jcg", "jch", "jci", "kag", "kah", "kai", "kbg", "kbh", "kbi", "kcg", "kch", "kci", "lag", "lah", "lai", "lbg", "lbh", "lbi", "lcg", "lch", "lci"]
  - name: "generate-3-49"
    input: {digits: "695"}
    output: ["mwj", "mwk", "mwl", "mxj", "mxk", "mxl", "myj", "myk", "myl", "mzj", "mzk", "mzl", "nwj", "nwk", "nwl", "nxj", "nxk", "nxl", "nyj", "nyk", "nyl", "nzj", "nzk", "nzl", "owj", "owk", "owl", "oxj", "oxk", "oxl", "oyj", "oyk", "oyl", "ozj", "ozk", "ozl"]
  - name: "generate-3-50"
    input: {digits: "235"}
    output: ["adj", "adk", "adl", "aej", "aek", "ael", "afj", "afk", "afl", "bdj", "bdk", "bdl", "bej", "bek", "bel", "bfj", "bfk", "bfl", "cdj", "cdk", "cdl", "cej", "cek", "cel", "cfj", "cfk", "cfl"]
  - name: "generate-3-51"
    input: {digits: "433"}
    output: ["gdd", "gde", "gdf", "ged", "gee", "gef", "gfd", "gfe", "gff", "hdd", "hde", "hdf", "hed", "hee", "hef", "hfd", "hfe", "hff", "idd", "ide", "idf", "ied", "iee", "ief", "ifd", "ife", "iff"]
  - name: "generate-3-52"
    input: {digits: "967"}
    output: ["wmp", "wmq", "wmr", "wms", "wnp", "wnq", "wnr", "wns", "wop", "woq", "wor", "wos", "xmp", "xmq", "xmr", "xms", "xnp", "xnq", "xnr", "xns", "xop", "xoq", "xor", "xos", "ymp", "ymq", "ymr", "yms", "ynp", "ynq", "ynr", "yns", "yop", "yoq", "yor", "yos", "zmp", "zmq", "zmr", "zms", "znp", "znq", "znr", "zns", "zop", "zoq", "zor", "zos"]
  - name: "generate-3-53"
    input: {digits: "424"}
    output: ["gag", "gah", "gai", "gbg", "gbh", "gbi", "gcg", "gch", "gci", "hag", "hah", "hai", "hbg", "hbh", "hbi", "hcg", "hch", "hci", "iag", "iah", "iai", "ibg", "ibh", "ibi", "icg", "ich", "ici"]
  - name: "generate-3-54"
    input: {digits: "268"}
    output: ["amt", "amu", "amv", "ant", "anu", "anv", "aot", "aou", "aov", "bmt", "bmu", "bmv", "bnt", "bnu", "bnv", "bot", "bou", "bov", "cmt", "cmu", "cmv", "cnt", "cnu", "cnv", "cot", "cou", "cov"]
  - name: "generate-3-55"
    input: {digits: "872"}
    output: ["tpa", "tpb", "tpc", "tqa", "tqb", "tqc", "tra", "trb", "trc", "tsa", "tsb", "tsc", "upa", "upb", "upc", "uqa", "uqb", "uqc", "ura", "urb", "urc", "usa", "usb", "usc", "vpa", "vpb", "vpc", "vqa", "vqb", "vqc", "vra", "vrb", "vrc", "vsa", "vsb", "vsc"]
  - name: "generate-3-56"
    input: {digits: "255"}
    output: ["ajj", "ajk", "ajl", "akj", "akk", "akl", "alj", "alk", "all", "bjj", "bjk", "bjl", "bkj", "bkk", "bkl", "blj", "blk", "bll", "cjj", "cjk", "cjl", "ckj", "ckk", "ckl", "clj", "clk", "cll"]
  - name: "generate-3-57"
    input: {digits: "846"}
    output: ["tgm", "tgn", "tgo", "thm", "thn", "tho", "tim", "tin", "tio", "ugm", "ugn", "ugo", "uhm", "uhn", "uho", "uim", "uin", "uio", "vgm", "vgn", "vgo", "vhm", "vhn", "vho", "vim", "vin", "vio"]
  - name: "generate-3-58"
    input: {digits: "593"}
    output: ["jwd", "jwe", "jwf", "jxd", "jxe", "jxf", "jyd", "jye", "jyf", "jzd", "jze", "jzf", "kwd", "kwe", "kwf", "kxd", "kxe", "kxf", "kyd", "kye", "kyf", "kzd", "kze", "kzf", "lwd", "lwe", "lwf", "lxd", "lxe", "lxf", "lyd", "lye", "lyf", "lzd", "lze", "lzf"]
  - name: "generate-3-59"
    input: {digits: "444"}
    output: ["ggg", "ggh", "ggi", "ghg", "ghh", "ghi", "gig", "gih", "gii", "hgg", "hgh", "hgi", "hhg", "hhh", "hhi", "hig", "hih", "hii", "igg", "igh", "igi", "ihg", "ihh", "ihi", "iig", "iih", "iii"]
  - name: "generate-3-60"
    input: {digits: "932"}
    output: ["wda", "wdb", "wdc", "wea", "web", "wec", "wfa", "wfb", "wfc", "xda", "xdb", "xdc", "xea", "xeb", "xec", "xfa", "xfb", "xfc", "yda", "ydb", "ydc", "yea", "yeb", "yec", "yfa", "yfb", "yfc", "zda", "zdb", "zdc", "zea", "zeb", "zec", "zfa", "zfb", "zfc"]
  - name: "generate-3-61"
    input: {digits: "494"}
    output: ["gwg", "gwh", "gwi", "gxg", "gxh", "gxi", "gyg", "gyh", "gyi", "gzg", "gzh", "gzi", "hwg", "hwh", "hwi", "hxg", "hxh", "hxi", "hyg", "hyh", "hyi", "hzg", "hzh", "hzi", "iwg", "iwh", "iwi", "ixg", "ixh", "ixi", "iyg", "iyh", "iyi", "izg", "izh", "izi"]
  - name: "generate-3-62"
    input: {digits: "998"}
    output: ["wwt", "wwu", "wwv", "wxt", "wxu", "wxv", "wyt", "wyu", "wyv", "wzt", "wzu", "wzv", "xwt", "xwu", "xwv", "xxt", "xxu", "xxv", "xyt", "xyu", "xyv", "xzt", "xzu", "xzv", "ywt", "ywu", "ywv", "yxt", "yxu", "yxv", "yyt", "yyu", "yyv", "yzt", "yzu", "yzv", "zwt", "zwu", "zwv", "zxt", "zxu", "zxv", "zyt", "zyu", "zyv", "zzt", "zzu", "zzv"]
  - name: "generate-3-63"
    input: {digits: "468"}
    output: ["gmt", "gmu", "gmv", "gnt", "gnu", "gnv", "got", "gou", "gov", "hmt", "hmu", "hmv", "hnt", "hnu", "hnv", "hot", "hou", "hov", "imt", "imu", "imv", "int", "inu", "inv", "iot", "iou", "iov"]
  - name: "generate-3-64"
    input: {digits: "372"}
    output: ["dpa", "dpb", "dpc", "dqa", "dqb", "dqc", "dra", "drb", "drc", "dsa", "dsb", "dsc", "epa", "epb", "epc", "eqa", "eqb", "eqc", "era", "erb", "erc", "esa", "esb", "esc", "fpa", "fpb", "fpc", "fqa", "fqb", "fqc", "fra", "frb", "frc", "fsa", "fsb", "fsc"]
  - name: "generate-3-65"
    input: {digits: "794"}
    output: ["pwg", "pwh", "pwi", "pxg", "pxh", "pxi", "pyg", "pyh", "pyi", "pzg", "pzh", "pzi", "qwg", "qwh", "qwi", "qxg", "qxh", "qxi", "qyg", "qyh", "qyi", "qzg", "qzh", "qzi", "rwg", "rwh", "rwi", "rxg", "rxh", "rxi", "ryg", "ryh", "ryi", "rzg", "rzh", "rzi", "swg", "swh", "swi", "sxg", "sxh", "sxi", "syg", "syh", "syi", "szg", "szh", "szi"]
  - name: "generate-3-66"
    input: {digits: "238"}
    output: ["adt", "adu", "adv", "aet", "aeu", "aev", "aft", "afu", "afv", "bdt", "bdu", "bdv", "bet", "beu", "bev", "bft", "bfu", "bfv", "cdt", "cdu", "cdv", "cet", "ceu", "cev", "cft", "cfu", "cfv"]
  - name: "generate-3-67"
    input: {digits: "694"}
    output: ["mwg", "mwh", "mwi", "mxg", "mxh", "mxi", "myg", "myh", "myi", "mzg", "mzh", "mzi", "nwg", "nwh", "nwi", "nxg", "nxh", "nxi", "nyg", "nyh", "nyi", "nzg", "nzh", "nzi", "owg", "owh", "owi", "oxg", "oxh", "oxi", "oyg", "oyh", "oyi", "ozg", "ozh", "ozi"]
  - name: "generate-3-68"
    input: {digits: "392"}
    output: ["dwa", "dwb", "dwc", "dxa", "dxb", "dxc", "dya", "dyb", "dyc", "dza", "dzb", "dzc", "ewa", "ewb", "ewc", "exa", "exb", "exc", "eya", "eyb", "eyc", "eza", "ezb", "ezc", "fwa", "fwb", "fwc", "fxa", "fxb", "fxc", "fya", "fyb", "fyc", "fza", "fzb", "fzc"]
  - name: "generate-3-69"
    input: {digits: "658"}
    output: ["mjt", "mju", "mjv", "mkt", "mku", "mkv", "mlt", "mlu", "mlv", "njt", "nju", "njv", "nkt", "nku", "nkv", "nlt", "nlu", "nlv", "ojt", "oju", "ojv", "okt", "oku", "okv", "olt", "olu", "olv"]
  - name: "generate-3-70"
    input: {digits: "345"}
    output: ["dgj", "dgk", "dgl", "dhj", "dhk", "dhl", "dij", "dik", "dil", "egj", "egk", "egl", "ehj", "ehk", "ehl", "eij", "eik", "eil", "fgj", "fgk", "fgl", "fhj", "fhk", "fhl", "fij", "fik", "fil"]
  - name: "generate-3-71"
    input: {digits: "699"}
    output: ["mww", "mwx", "mwy", "mwz", "mxw", "mxx", "mxy", "mxz", "myw", "myx", "myy", "myz", "mzw", "mzx", "mzy", "mzz", "nww", "nwx", "nwy", "nwz", "nxw", "nxx", "nxy", "nxz", "nyw", "nyx", "nyy", "nyz", "nzw", "nzx", "nzy", "nzz", "oww", "owx", "owy", "owz", "oxw", "oxx", "oxy", "oxz", "oyw", "oyx", "oyy", "oyz", "ozw", "ozx", "ozy", "ozz"]
  - name: "generate-3-72"
    input: {digits: "746"}
    output: ["pgm", "pgn", "pgo", "phm", "phn", "pho", "pim", "pin", "pio", "qgm", "qgn", "qgo", "qhm", "qhn", "qho", "qim", "qin", "qio", "rgm", "rgn", "rgo", "rhm", "rhn", "rho", "rim", "rin", "rio", "sgm", "sgn", "sgo", "shm", "shn", "sho", "sim", "sin", "sio"]
  - name: "generate-3-73"
    input: {digits: "854"}
    output: ["tjg", "tjh", "tji", "tkg", "tkh", "tki", "tlg", "tlh", "tli", "ujg", "ujh", "uji", "ukg", "ukh", "uki", "ulg", "ulh", "uli", "vjg", "vjh", "vji", "vkg", "vkh", "vki", "vlg", "vlh", "vli"]
  - name: "generate-3-74"
    input: {digits: "542"}
    output: ["jga", "jgb", "jgc", "jha", "jhb", "jhc", "jia", "jib", "jic", "kga", "kgb", "kgc", "kha", "khb", "khc", "kia", "kib", "kic", "lga", "lgb", "lgc", "lha", "lhb", "lhc", "lia", "lib", "lic"]
  - name: "generate-3-75"
    input: {digits: "743"}
    output: ["pgd", "pge", "pgf", "phd", "phe", "phf", "pid", "pie", "pif", "qgd", "qge", "qgf", "qhd", "qhe", "qhf", "qid", "qie", "qif", "rgd", "rge", "rgf", "rhd", "rhe", "rhf", "rid", "rie", "rif", "sgd", "sge", "sgf", "shd", "she", "shf", "sid", "sie", "sif"]
  - name: "generate-3-76"
    input: {digits: "992"}
    output: ["wwa", "wwb", "wwc", "wxa", "wxb", "wxc", "wya", "wyb", "wyc", "wza", "wzb", "wzc", "xwa", "xwb", "xwc", "xxa", "xxb", "xxc", "xya", "xyb", "xyc", "xza", "xzb", "xzc", "ywa", "ywb", "ywc", "yxa", "yxb", "yxc", "yya", "yyb", "yyc", "yza", "yzb", "yzc", "zwa", "zwb", "zwc", "zxa", "zxb", "zxc", "zya", "zyb", "zyc", "zza", "zzb", "zzc"]
  - name: "generate-3-77"
    input: {digits: "284"}
    output: ["atg", "ath", "ati", "aug", "auh", "aui", "avg", "avh", "avi", "btg", "bth", "bti", "bug", "buh", "bui", "bvg", "bvh", "bvi", "ctg", "cth", "cti", "cug", "cuh", "cui", "cvg", "cvh", "cvi"]
  - name: "generate-3-78"
    input: {digits: "368"}
    output: ["dmt", "dmu", "dmv", "dnt", "dnu", "dnv", "dot", "dou", "dov", "emt", "emu", "emv", "ent", "enu", "env", "eot", "eou", "eov", "fmt", "fmu", "fmv", "fnt", "fnu", "fnv", "fot", "fou", "fov"]
  - name: "generate-3-79"
    input: {digits: "546"}
    output: ["jgm", "jgn", "jgo", "jhm", "jhn", "jho", "jim", "jin", "jio", "kgm", "kgn", "kgo", "khm", "khn", "kho", "kim", "kin", "kio", "lgm", "lgn", "lgo", "lhm", "lhn", "lho", "lim", "lin", "lio"]
  - name: "generate-3-80"
    input: {digits: "869"}
    output: ["tmw", "tmx", "tmy", "tmz", "tnw", "tnx", "tny", "tnz", "tow", "tox", "toy", "toz", "umw", "umx", "umy", "umz", "unw", "unx", "uny", "unz", "uow", "uox", "uoy", "uoz", "vmw", "vmx", "vmy", "vmz", "vnw", "vnx", "vny", "vnz", "vow", "vox", "voy", "voz"]
  - name: "generate-3-81"
    input: {digits: "929"}
    output: ["waw", "wax", "way", "waz", "wbw", "wbx", "wby", "wbz", "wcw", "wcx", "wcy", "wcz", "xaw", "xax", "xay", "xaz", "xbw", "xbx", "xby", "xbz", "xcw", "xcx", "xcy", "xcz", "yaw", "yax", "yay", "yaz", "ybw", "ybx", "yby", "ybz", "ycw", "ycx", "ycy", "ycz", "zaw", "zax", "zay", "zaz", "zbw", "zbx", "zby", "zbz", "zcw", "zcx", "zcy", "zcz"]
  - name: "generate-3-82"
    input: {digits: "889"}
    output: ["ttw", "ttx", "tty", "ttz", "tuw", "tux", "tuy", "tuz", "tvw", "tvx", "tvy", "tvz", "utw", "utx", "uty", "utz", "uuw", "uux", "uuy", "uuz", "uvw", "uvx", "uvy", "uvz", "vtw", "vtx", "vty", "vtz", "vuw", "vux", "vuy", "vuz", "vvw", "vvx", "vvy", "vvz"]
  - name: "generate-3-83"
    input: {digits: "788"}
    output: ["ptt", "ptu", "ptv", "put", "puu", "puv", "pvt", "pvu", "pvv", "qtt", "qtu", "qtv", "qut", "quu", "quv", "qvt", "qvu", "qvv", "rtt", "rtu", "rtv", "rut", "ruu", "ruv", "rvt", "rvu", "rvv", "stt", "stu", "stv", "sut", "suu", "suv", "svt", "svu", "svv"]
  - name: "generate-3-84"
    input: {digits: "377"}
    output: ["dpp", "dpq", "dpr", "dps", "dqp", "dqq", "dqr", "dqs", "drp", "drq", "drr", "drs", "dsp", "dsq", "dsr", "dss", "epp", "epq", "epr", "eps", "eqp", "eqq", "eqr", "eqs", "erp", "erq", "err", "ers", "esp", "esq", "esr", "ess", "fpp", "fpq", "fpr", "fps", "fqp", "fqq", "fqr", "fqs", "frp", "frq", "frr", "frs", "fsp", "fsq", "fsr", "fss"]
  - name: "generate-3-85"
    input: {digits: "628"}
    output: ["mat", "mau", "mav", "mbt", "mbu", "mbv", "mct", "mcu", "mcv", "nat", "nau", "nav", "nbt", "nbu", "nbv", "nct", "ncu", "ncv", "oat", "oau", "oav", "obt", "obu", "obv", "oct", "ocu", "ocv"]
  - name: "generate-3-86"
    input: {digits: "865"}
    output: ["tmj", "tmk", "tml", "tnj", "tnk", "tnl", "toj", "tok", "tol", "umj", "umk", "uml", "unj", "unk", "unl", "uoj", "uok", "uol", "vmj", "vmk", "vml", "vnj", "vnk", "vnl", "voj", "vok", "vol"]
  - name: "generate-3-87"
    input: {digits: "453"}
    output: ["gjd", "gje", "gjf", "gkd", "gke", "gkf", "gld", "gle", "glf", "hjd", "hje", "hjf", "hkd", "hke", "hkf", "hld", "hle", "hlf", "ijd", "ije", "ijf", "ikd", "ike", "ikf", "ild", "ile", "ilf"]
  - name: "generate-3-88"
    input: {digits: "767"}
    output: ["pmp", "pmq", "pmr", "pms", "pnp", "pnq", "pnr", "pns", "pop", "poq", "por", "pos", "qmp", "qmq", "qmr", "qms", "qnp", "qnq", "qnr", "qns", "qop", "qoq", "qor", "qos", "rmp", "rmq", "rmr", "rms", "rnp", "rnq", "rnr", "rns", "rop", "roq", "ror", "ros", "smp", "smq", "smr", "sms", "snp", "snq", "snr", "sns", "sop", "soq", "sor", "sos"]
  - name: "generate-3-89"
    input: {digits: "892"}
    output: ["twa", "twb", "twc", "txa", "txb", "txc", "tya", "tyb", "tyc", "tza", "tzb", "tzc", "uwa", "uwb", "uwc", "uxa", "uxb", "uxc", "uya", "uyb", "uyc", "uza", "uzb", "uzc", "vwa", "vwb", "vwc", "vxa", "vxb", "vxc", "vya", "vyb", "vyc", "vza", "vzb", "vzc"]
  - name: "generate-3-90"
    input: {digits: "473"}
    output: ["gpd", "gpe", "gpf", "gqd", "gqe", "gqf", "grd", "gre", "grf", "gsd", "gse", "gsf", "hpd", "hpe", "hpf", "hqd", "hqe", "hqf", "hrd", "hre", "hrf", "hsd", "hse", "hsf", "ipd", "ipe", "ipf", "iqd", "iqe", "iqf", "ird", "ire", "irf", "isd", "ise", "isf"]
  - name: "generate-3-91"
    input: {digits: "395"}
    output: ["dwj", "dwk", "dwl", "dxj", "dxk", "dxl", "dyj", "dyk", "dyl", "dzj", "dzk", "dzl", "ewj", "ewk", "ewl", "exj", "exk", "exl", "eyj", "eyk", "eyl", "ezj", "ezk", "ezl", "fwj", "fwk", "fwl", "fxj", "fxk", "fxl", "fyj", "fyk", "fyl", "fzj", "fzk", "fzl"]
  - name: "generate-3-92"
    input: {digits: "228"}
    output: ["aat", "aau", "aav", "abt", "abu", "abv", "act", "acu", "acv", "bat", "bau", "bav", "bbt", "bbu", "bbv", "bct", "bcu", "bcv", "cat", "cau", "cav", "cbt", "cbu", "cbv", "cct", "ccu", "ccv"]
  - name: "generate-3-93"
    input: {digits: "423"}
    output: ["gad", "gae", "gaf", "gbd", "gbe", "gbf", "gcd", "gce", "gcf", "had", "hae", "haf", "hbd", "hbe", "hbf", "hcd", "hce", "hcf", "iad", "iae", "iaf", "ibd", "ibe", "ibf", "icd", "ice", "icf"]
  - name: "generate-3-94"
    input: {digits: "328"}
    output: ["dat", "dau", "dav", "dbt", "dbu", "dbv", "dct", "dcu", "dcv", "eat", "eau", "eav", "ebt", "ebu", "ebv", "ect", "ecu", "ecv", "fat", "fau", "fav", "fbt", "fbu", "fbv", "fct", "fcu", "fcv"]
  - name: "generate-3-95"
    input: {digits: "447"}
    output: ["ggp", "ggq", "ggr", "ggs", "ghp", "ghq", "ghr", "ghs", "gip", "giq", "gir", "gis", "hgp", "hgq", "hgr", "hgs", "hhp", "hhq", "hhr", "hhs", "hip", "hiq", "hir", "his", "igp", "igq", "igr", "igs", "ihp", "ihq", "ihr", "ihs", "iip", "iiq", "iir", "iis"]
  - name: "generate-3-96"
    input: {digits: "964"}
    output: ["wmg", "wmh", "wmi", "wng", "wnh", "wni", "wog", "woh", "woi", "xmg", "xmh", "xmi", "xng", "xnh", "xni", "xog", "xoh", "xoi", "ymg", "ymh", "ymi", "yng", "ynh", "yni", "yog", "yoh", "yoi", "zmg", "zmh", "zmi", "zng", "znh", "zni", "zog", "zoh", "zoi"]
  - name: "generate-3-97"
    input: {digits: "236"}
    output: ["adm", "adn", "ado", "aem", "aen", "aeo", "afm", "afn", "afo", "bdm", "bdn", "bdo", "bem", "ben", "beo", "bfm", "bfn", "bfo", "cdm", "cdn", "cdo", "cem", "cen", "ceo", "cfm", "cfn", "cfo"]
  - name: "generate-3-98"
    input: {digits: "885"}
    output: ["ttj", "ttk", "ttl", "tuj", "tuk", "tul", "tvj", "tvk", "tvl", "utj", "utk", "utl", "uuj", "uuk", "uul", "uvj", "uvk", "uvl", "vtj", "vtk", "vtl", "vuj", "vuk", "vul", "vvj", "vvk", "vvl"]
  - name: "generate-3-99"
    input: {digits: "887"}
    output: ["ttp", "ttq", "ttr", "tts", "tup", "tuq", "tur", "tus", "tvp", "tvq", "tvr", "tvs", "utp", "utq", "utr", "uts", "uup", "uuq", "uur", "uus", "uvp", "uvq", "uvr", "uvs", "vtp", "vtq", "vtr", "vts", "vup", "vuq", "vur", "vus", "vvp", "vvq", "vvr", "vvs"]
  - name: "generate-3-100"
    input: {digits: "679"}
    output: ["mpw", "mpx", "mpy", "mpz", "mqw", "mqx", "mqy", "mqz", "mrw", "mrx", "mry", "mrz", "msw", "msx", "msy", "msz", "npw", "npx", "npy", "npz", "nqw", "nqx", "nqy", "nqz", "nrw", "nrx", "nry", "nrz", "nsw", "nsx", "nsy", "nsz", "opw", "opx", "opy", "opz", "oqw", "oqx", "oqy", "oqz", "orw", "orx", "ory", "orz", "osw", "osx", "osy", "osz"]
  - name: "generate-3-101"
    input: {digits: "737"}
    output: ["pdp", "pdq", "pdr", "pds", "pep", "peq", "per", "pes", "pfp", "pfq", "pfr", "pfs", "qdp", "qdq", "qdr", "qds", "qep", "qeq", "qer", "qes", "qfp", "qfq", "qfr", "qfs", "rdp", "rdq", "rdr", "rds", "rep", "req", "rer", "res", "rfp", "rfq", "rfr", "rfs", "sdp", "sdq", "sdr", "sds", "sep", "seq", "ser", "ses", "sfp", "sfq", "sfr", "sfs"]
  - name: "generate-3-102"
    input: {digits: "427"}
    output: ["gap", "gaq", "gar", "gas", "gbp", "gbq", "gbr", "gbs", "gcp", "gcq", "gcr", "gcs", "hap", "haq", "har", "has", "hbp", "hbq", "hbr", "hbs", "hcp", "hcq", "hcr", "hcs", "iap", "iaq", "iar", "ias", "ibp", "ibq", "ibr", "ibs", "icp", "icq", "icr", "ics"]
  - name: "generate-3-103"
    input: {digits: "464"}
    output: ["gmg", "gmh", "gmi", "gng", "gnh", "gni", "gog", "goh", "goi", "hmg", "hmh", "hmi", "hng", "hnh", "hni", "hog", "hoh", "hoi", "img", "imh", "imi", "ing", "inh", "ini", "iog", "ioh", "ioi"]
  - name: "generate-3-104"
    input: {digits: "975"}
    output: ["wpj", "wpk", "wpl", "wqj", "wqk", "wql", "wrj", "wrk", "wrl", "wsj", "wsk", "wsl", "xpj", "xpk", "xpl", "xqj", "xqk", "xql", "xrj", "xrk", "xrl", "xsj", "xsk", "xsl", "ypj", "ypk", "ypl", "yqj", "yqk", "yql", "yrj", "yrk", "yrl", "ysj", "ysk", "ysl", "zpj", "zpk", "zpl", "zqj", "zqk", "zql", "zrj", "zrk", "zrl", "zsj", "zsk", "zsl"]
  - name: "generate-3-105"
    input: {digits: "637"}
    output: ["mdp", "mdq", "mdr", "mds", "mep", "meq", "mer", "mes", "mfp", "mfq", "mfr", "mfs", "ndp", "ndq", "ndr", "nds", "nep", "neq", "ner", "nes", "nfp", "nfq", "nfr", "nfs", "odp", "odq", "odr", "ods", "oep", "oeq", "oer", "oes", "ofp", "ofq", "ofr", "ofs"]
  - name: "generate-3-106"
    input: {digits: "227"}
    output: ["aap", "aaq", "aar", "aas", "abp", "abq", "abr", "abs", "acp", "acq", "acr", "acs", "bap", "baq", "bar", "bas", "bbp", "bbq", "bbr", "bbs", "bcp", "bcq", "bcr", "bcs", "cap", "caq", "car", "cas", "cbp", "cbq", "cbr", "cbs", "ccp", "ccq", "ccr", "ccs"]
  - name: "generate-3-107"
    input: {digits: "676"}
    output: ["mpm", "mpn", "mpo", "mqm", "mqn", "mqo", "mrm", "mrn", "mro", "msm", "msn", "mso", "npm", "npn", "npo", "nqm", "nqn", "nqo", "nrm", "nrn", "nro", "nsm", "nsn", "nso", "opm", "opn", "opo", "oqm", "oqn", "oqo", "orm", "orn", "oro", "osm", "osn", "oso"]
  - name: "generate-3-108"
    input: {digits: "267"}
    output: ["amp", "amq", "amr", "ams", "anp", "anq", "anr", "ans", "aop", "aoq", "aor", "aos", "bmp", "bmq", "bmr", "bms", "bnp", "bnq", "bnr", "bns", "bop", "boq", "bor", "bos", "cmp", "cmq", "cmr", "cms", "cnp", "cnq", "cnr", "cns", "cop", "coq", "cor", "cos"]
  - name: "generate-3-109"
    input: {digits: "684"}
    output: ["mtg", "mth", "mti", "mug", "muh", "mui", "mvg", "mvh", "mvi", "ntg", "nth", "nti", "nug", "nuh", "nui", "nvg", "nvh", "nvi", "otg", "oth", "oti", "oug", "ouh", "oui", "ovg", "ovh", "ovi"]
  - name: "generate-3-110"
    input: {digits: "448"}
    output: ["ggt", "ggu", "ggv", "ght", "ghu", "ghv", "git", "giu", "giv", "hgt", "hgu", "hgv", "hht", "hhu", "hhv", "hit", "hiu", "hiv", "igt", "igu", "igv", "iht", "ihu", "ihv", "iit", "iiu", "iiv"]
  - name: "generate-3-111"
    input: {digits: "226"}
    output: ["aam", "aan", "aao", "abm", "abn", "abo", "acm", "acn", "aco", "bam", "ban", "bao", "bbm", "bbn", "bbo", "bcm", "bcn", "bco", "cam", "can", "cao", "cbm", "cbn", "cbo", "ccm", "ccn", "cco"]
  - name: "generate-3-112"
    input: {digits: "495"}
    output: ["gwj", "gwk", "gwl", "gxj", "gxk", "gxl", "gyj", "gyk", "gyl", "gzj", "gzk", "gzl", "hwj", "hwk", "hwl", "hxj", "hxk", "hxl", "hyj", "hyk", "hyl", "hzj", "hzk", "hzl", "iwj", "iwk", "iwl", "ixj", "ixk", "ixl", "iyj", "iyk", "iyl", "izj", "izk", "izl"]
  - name: "generate-3-113"
    input: {digits: "434"}
    output: ["gdg", "gdh", "gdi", "geg", "geh", "gei", "gfg", "gfh", "gfi", "hdg", "hdh", "hdi", "heg", "heh", "hei", "hfg", "hfh", "hfi", "idg", "idh", "idi", "ieg", "ieh", "iei", "ifg", "ifh", "ifi"]
  - name: "generate-3-114"
    input: {digits: "634"}
    output: ["mdg", "mdh", "mdi", "meg", "meh", "mei", "mfg", "mfh", "mfi", "ndg", "ndh", "ndi", "neg", "neh", "nei", "nfg", "nfh", "nfi", "odg", "odh", "odi", "oeg", "oeh", "oei", "ofg", "ofh", "ofi"]
  - name: "generate-3-115"
    input: {digits: "254"}
    output: ["ajg", "ajh", "aji", "akg", "akh", "aki", "alg", "alh", "ali", "bjg", "bjh", "bji", "bkg", "bkh", "bki", "blg", "blh", "bli", "cjg", "cjh", "cji", "ckg", "ckh", "cki", "clg", "clh", "cli"]
  - name: "generate-3-116"
    input: {digits: "845"}
    output: ["tgj", "tgk", "tgl", "thj", "thk", "thl", "tij", "tik", "til", "ugj", "ugk", "ugl", "uhj", "uhk", "uhl", "uij", "uik", "uil", "vgj", "vgk", "vgl", "vhj", "vhk", "vhl", "vij", "vik", "vil"]
  - name: "generate-3-117"
    input: {digits: "445"}
    output: ["ggj", "ggk", "ggl", "ghj", "ghk", "ghl", "gij", "gik", "gil", "hgj", "hgk", "hgl", "hhj", "hhk", "hhl", "hij", "hik", "hil", "igj", "igk", "igl", "ihj", "ihk", "ihl", "iij", "iik", "iil"]
  - name: "generate-3-118"
    input: {digits: "669"}
    output: ["mmw", "mmx", "mmy", "mmz", "mnw", "mnx", "mny", "mnz", "mow", "mox", "moy", "moz", "nmw", "nmx", "nmy", "nmz", "nnw", "nnx", "nny", "nnz", "now", "nox", "noy", "noz", "omw", "omx", "omy", "omz", "onw", "onx", "ony", "onz", "oow", "oox", "ooy", "ooz"]
  - name: "generate-3-119"
    input: {digits: "484"}
    output: ["gtg", "gth", "gti", "gug", "guh", "gui", "gvg", "gvh", "gvi", "htg", "hth", "hti", "hug", "huh", "hui", "hvg", "hvh", "hvi", "itg", "ith", "iti", "iug", "iuh", "iui", "ivg", "ivh", "ivi"]
  - name: "generate-3-120"
    input: {digits: "379"}
    output: ["dpw", "dpx", "dpy", "dpz", "dqw", "dqx", "dqy", "dqz", "drw", "drx", "dry", "drz", "dsw", "dsx", "dsy", "dsz", "epw", "epx", "epy", "epz", "eqw", "eqx", "eqy", "eqz", "erw", "erx", "ery", "erz", "esw", "esx", "esy", "esz", "fpw", "fpx", "fpy", "fpz", "fqw", "fqx", "fqy", "fqz", "frw", "frx", "fry", "frz", "fsw", "fsx", "fsy", "fsz"]
  - name: "generate-3-121"
    input: {digits: "832"}
    output: ["tda", "tdb", "tdc", "tea", "teb", "tec", "tfa", "tfb", "tfc", "uda", "udb", "udc", "uea", "ueb", "uec", "ufa", "ufb", "ufc", "vda", "vdb", "vdc", "vea", "veb", "vec", "vfa", "vfb", "vfc"]
  - name: "generate-3-122"
    input: {digits: "455"}
    output: ["gjj", "gjk", "gjl", "gkj", "gkk", "gkl", "glj", "glk", "gll", "hjj", "hjk", "hjl", "hkj", "hkk", "hkl", "hlj", "hlk", "hll", "ijj", "ijk", "ijl", "ikj", "ikk", "ikl", "ilj", "ilk", "ill"]
  - name: "generate-3-123"
    input: {digits: "385"}
    output: ["dtj", "dtk", "dtl", "duj", "duk", "dul", "dvj", "dvk", "dvl", "etj", "etk", "etl", "euj", "euk", "eul", "evj", "evk", "evl", "ftj", "ftk", "ftl", "fuj", "fuk", "ful", "fvj", "fvk", "fvl"]
  - name: "generate-3-124"
    input: {digits: "629"}
    output: ["maw", "max", "may", "maz", "mbw", "mbx", "mby", "mbz", "mcw", "mcx", "mcy", "mcz", "naw", "nax", "nay", "naz", "nbw", "nbx", "nby", "nbz", "ncw", "ncx", "ncy", "ncz", "oaw", "oax", "oay", "oaz", "obw", "obx", "oby", "obz", "ocw", "ocx", "ocy", "ocz"]
  - name: "generate-3-125"
    input: {digits: "545"}
    output: ["jgj", "jgk", "jgl", "jhj", "jhk", "jhl", "jij", "jik", "jil", "kgj", "kgk", "kgl", "khj", "khk", "khl", "kij", "kik", "kil", "lgj", "lgk", "lgl", "lhj", "lhk", "lhl", "lij", "lik", "lil"]
  - name: "generate-3-126"
    input: {digits: "595"}
    output: ["jwj", "jwk", "jwl", "jxj", "jxk", "jxl", "jyj", "jyk", "jyl", "jzj", "jzk", "jzl", "kwj", "kwk", "kwl", "kxj", "kxk", "kxl", "kyj", "kyk", "kyl", "kzj", "kzk", "kzl", "lwj", "lwk", "lwl", "lxj", "lxk", "lxl", "lyj", "lyk", "lyl", "lzj", "lzk", "lzl"]
  - name: "generate-3-127"
    input: {digits: "466"}
    output: ["gmm", "gmn", "gmo", "gnm", "gnn", "gno", "gom", "gon", "goo", "hmm", "hmn", "hmo", "hnm", "hnn", "hno", "hom", "hon", "hoo", "imm", "imn", "imo", "inm", "inn", "ino", "iom", "ion", "ioo"]
  - name: "generate-3-128"
    input: {digits: "454"}
    output: ["gjg", "gjh", "gji", "gkg", "gkh", "gki", "glg", "glh", "gli", "hjg", "hjh", "hji", "hkg", "hkh", "hki", "hlg", "hlh", "hli", "ijg", "ijh", "iji", "ikg", "ikh", "iki", "ilg", "ilh", "ili"]
  - name: "generate-3-129"
    input: {digits: "585"}
    output: ["jtj", "jtk", "jtl", "juj", "juk", "jul", "jvj", "jvk", "jvl", "ktj", "ktk", "ktl", "kuj", "kuk", "kul", "kvj", "kvk", "kvl", "ltj", "ltk", "ltl", "luj", "luk", "lul", "lvj", "lvk", "lvl"]
  - name: "generate-3-130"
    input: {digits: "373"}
    output: ["dpd", "dpe", "dpf", "dqd", "dqe", "dqf", "drd", "dre", "drf", "dsd", "dse", "dsf", "epd", "epe", "epf", "eqd", "eqe", "eqf", "erd", "ere", "erf", "esd", "ese", "esf", "fpd", "fpe", "fpf", "fqd", "fqe", "fqf", "frd", "fre", "frf", "fsd", "fse", "fsf"]
  - name: "generate-3-131"
    input: {digits: "425"}
    output: ["gaj", "gak", "gal", "gbj", "gbk", "gbl", "gcj", "gck", "gcl", "haj", "hak", "hal", "hbj", "hbk", "hbl", "hcj", "hck", "hcl", "iaj", "iak", "ial", "ibj", "ibk", "ibl", "icj", "ick", "icl"]
  - name: "generate-3-132"
    input: {digits: "825"}
    output: ["taj", "tak", "tal", "tbj", "tbk", "tbl", "tcj", "tck", "tcl", "uaj", "uak", "ual", "ubj", "ubk", "ubl", "ucj", "uck", "ucl", "vaj", "vak", "val", "vbj", "vbk", "vbl", "vcj", "vck", "vcl"]
  - name: "generate-3-133"
    input: {digits: "776"}
    output: ["ppm", "ppn", "ppo", "pqm", "pqn", "pqo", "prm", "prn", "pro", "psm", "psn", "pso", "qpm", "qpn", "qpo", "qqm", "qqn", "qqo", "qrm", "qrn", "qro", "qsm", "qsn", "qso", "rpm", "rpn", "rpo", "rqm", "rqn", "rqo", "rrm", "rrn", "rro", "rsm", "rsn", "rso", "spm", "spn", "spo", "sqm", "sqn", "sqo", "srm", "srn", "sro", "ssm", "ssn", "sso"]
  - name: "generate-3-134"
    input: {digits: "723"}
    output: ["pad", "pae", "paf", "pbd", "pbe", "pbf", "pcd", "pce", "pcf", "qad", "qae", "qaf", "qbd", "qbe", "qbf", "qcd", "qce", "qcf", "rad", "rae", "raf", "rbd", "rbe", "rbf", "rcd", "rce", "rcf", "sad", "sae", "saf", "sbd", "sbe", "sbf", "scd", "sce", "scf"]
  - name: "generate-3-135"
    input: {digits: "878"}
    output: ["tpt", "tpu", "tpv", "tqt", "tqu", "tqv", "trt", "tru", "trv", "tst", "tsu", "tsv", "upt", "upu", "upv", "uqt", "uqu", "uqv", "urt", "uru", "urv", "ust", "usu", "usv", "vpt", "vpu", "vpv", "vqt", "vqu", "vqv", "vrt", "vru", "vrv", "vst", "vsu", "vsv"]
  - name: "generate-3-136"
    input: {digits: "584"}
    output: ["jtg", "jth", "jti", "jug", "juh", "jui", "jvg", "jvh", "jvi", "ktg", "kth", "kti", "kug", "kuh", "kui", "kvg", "kvh", "kvi", "ltg", "lth", "lti", "lug", "luh", "lui", "lvg", "lvh", "lvi"]
  - name: "generate-3-137"
    input: {digits: "299"}
    output: ["aww", "awx", "awy", "awz", "axw", "axx", "axy", "axz", "ayw", "ayx", "ayy", "ayz", "azw", "azx", "azy", "azz", "bww", "bwx", "bwy", "bwz", "bxw", "bxx", "bxy", "bxz", "byw", "byx", "byy", "byz", "bzw", "bzx", "bzy", "bzz", "cww", "cwx", "cwy", "cwz", "cxw", "cxx", "cxy", "cxz", "cyw", "cyx", "cyy", "cyz", "czw", "czx", "czy", "czz"]
  - name: "generate-3-138"
    input: {digits: "754"}
    output: ["pjg", "pjh", "pji", "pkg", "pkh", "pki", "plg", "plh", "pli", "qjg", "qjh", "qji", "qkg", "qkh", "qki", "qlg", "qlh", "qli", "rjg", "rjh", "rji", "rkg", "rkh", "rki", "rlg", "rlh", "rli", "sjg", "sjh", "sji", "skg", "skh", "ski", "slg", "slh", "sli"]
  - name: "generate-3-139"
    input: {digits: "783"}
    output: ["ptd", "pte", "ptf", "pud", "pue", "puf", "pvd", "pve", "pvf", "qtd", "qte", "qtf", "qud", "que", "quf", "qvd", "qve", "qvf", "rtd", "rte", "rtf", "rud", "rue", "ruf", "rvd", "rve", "rvf", "std", "ste", "stf", "sud", "sue", "suf", "svd", "sve", "svf"]
  - name: "generate-3-140"
    input: {digits: "987"}
    output: ["wtp", "wtq", "wtr", "wts", "wup", "wuq", "wur", "wus", "wvp", "wvq", "wvr", "wvs", "xtp", "xtq", "xtr", "xts", "xup", "xuq", "xur", "xus", "xvp", "xvq", "xvr", "xvs", "ytp", "ytq", "ytr", "yts", "yup", "yuq", "yur", "yus", "yvp", "yvq", "yvr", "yvs", "ztp", "ztq", "ztr", "zts", "zup", "zuq", "zur", "zus", "zvp", "zvq", "zvr", "zvs"]
  - name: "generate-3-141"
    input: {digits: "974"}
    output: ["wpg", "wph", "wpi", "wqg", "wqh", "wqi", "wrg", "wrh", "wri", "wsg", "wsh", "wsi", "xpg", "xph", "xpi", "xqg", "xqh", "xqi", "xrg", "xrh", "xri", "xsg", "xsh", "xsi", "ypg", "yph", "ypi", "yqg", "yqh", "yqi", "yrg", "yrh", "yri", "ysg", "ysh", "ysi", "zpg", "zph", "zpi", "zqg", "zqh", "zqi", "zrg", "zrh", "zri", "zsg", "zsh", "zsi"]
  - name: "generate-3-142"
    input: {digits: "282"}
    output: ["ata", "atb", "atc", "aua", "aub", "auc", "ava", "avb", "avc", "bta", "btb", "btc", "bua", "bub", "buc", "bva", "bvb", "bvc", "cta", "ctb", "ctc", "cua", "cub", "cuc", "cva", "cvb", "cvc"]
  - name: "generate-3-143"
    input: {digits: "565"}
    output: ["jmj", "jmk", "jml", "jnj", "jnk", "jnl", "joj", "jok", "jol", "kmj", "kmk", "kml", "knj", "knk", "knl", "koj", "kok", "kol", "lmj", "lmk", "lml", "lnj", "lnk", "lnl", "loj", "lok", "lol"]
  - name: "generate-3-144"
    input: {digits: "784"}
    output: ["ptg", "pth", "pti", "pug", "puh", "pui", "pvg", "pvh", "pvi", "qtg", "qth", "qti", "qug", "quh", "qui", "qvg", "qvh", "qvi", "rtg", "rth", "rti", "rug", "ruh", "rui", "rvg", "rvh", "rvi", "stg", "sth", "sti", "sug", "suh", "sui", "svg", "svh", "svi"]
  - name: "generate-3-145"
    input: {digits: "367"}
    output: ["dmp", "dmq", "dmr", "dms", "dnp", "dnq", "dnr", "dns", "dop", "doq", "dor", "dos", "emp", "emq", "emr", "ems", "enp", "enq", "enr", "ens", "eop", "eoq", "eor", "eos", "fmp", "fmq", "fmr", "fms", "fnp", "fnq", "fnr", "fns", "fop", "foq", "for", "fos"]
  - name: "generate-3-146"
    input: {digits: "443"}
    output: ["ggd", "gge", "ggf", "ghd", "ghe", "ghf", "gid", "gie", "gif", "hgd", "hge", "hgf", "hhd", "hhe", "hhf", "hid", "hie", "hif", "igd", "ige", "igf", "ihd", "ihe", "ihf", "iid", "iie", "iif"]
  - name: "generate-3-147"
    input: {digits: "765"}
    output: ["pmj", "pmk", "pml", "pnj", "pnk", "pnl", "poj", "pok", "pol", "qmj", "qmk", "qml", "qnj", "qnk", "qnl", "qoj", "qok", "qol", "rmj", "rmk", "rml", "rnj", "rnk", "rnl", "roj", "rok", "rol", "smj", "smk", "sml", "snj", "snk", "snl", "soj", "sok", "sol"]
  - name: "generate-3-148"
    input: {digits: "297"}
    output: ["awp", "awq", "awr", "aws", "axp", "axq", "axr", "axs", "ayp", "ayq", "ayr", "ays", "azp", "azq", "azr", "azs", "bwp", "bwq", "bwr", "bws", "bxp", "bxq", "bxr", "bxs", "byp", "byq", "byr", "bys", "bzp", "bzq", "bzr", "bzs", "cwp", "cwq", "cwr", "cws", "cxp", "cxq", "cxr", "cxs", "cyp", "cyq", "cyr", "cys", "czp", "czq", "czr", "czs"]
  - name: "generate-3-149"
    input: {digits: "877"}
    output: ["tpp", "tpq", "tpr", "tps", "tqp", "tqq", "tqr", "tqs", "trp", "trq", "trr", "trs", "tsp", "tsq", "tsr", "tss", "upp", "upq", "upr", "ups", "uqp", "uqq", "uqr", "uqs", "urp", "urq", "urr", "urs", "usp", "usq", "usr", "uss", "vpp", "vpq", "vpr", "vps", "vqp", "vqq", "vqr", "vqs", "vrp", "vrq", "vrr", "vrs", "vsp", "vsq", "vsr", "vss"]
  - name: "generate-3-150"
    input: {digits: "562"}
    output: ["jma", "jmb", "jmc", "jna", "jnb", "jnc", "joa", "job", "joc", "kma", "kmb", "kmc", "kna", "knb", "knc", "koa", "kob", "koc", "lma", "lmb", "lmc", "lna", "lnb", "lnc", "loa", "lob", "loc"]
  - name: "generate-3-151"
    input: {digits: "655"}
    output: ["mjj", "mjk", "mjl", "mkj", "mkk", "mkl", "mlj", "mlk", "mll", "njj", "njk", "njl", "nkj", "nkk", "nkl", "nlj", "nlk", "nll", "ojj", "ojk", "ojl", "okj", "okk", "okl", "olj", "olk", "oll"]
  - name: "generate-3-152"
    input: {digits: "859"}
    output: ["tjw", "tjx", "tjy", "tjz", "tkw", "tkx", "tky", "tkz", "tlw", "tlx", "tly", "tlz", "ujw", "ujx", "ujy", "ujz", "ukw", "ukx", "uky", "ukz", "ulw", "ulx", "uly", "ulz", "vjw", "vjx", "vjy", "vjz", "vkw", "vkx", "vky", "vkz", "vlw", "vlx", "vly", "vlz"]
  - name: "generate-3-153"
    input: {digits: "729"}
    output: ["paw", "pax", "pay", "paz", "pbw", "pbx", "pby", "pbz", "pcw", "pcx", "pcy", "pcz", "qaw", "qax", "qay", "qaz", "qbw", "qbx", "qby", "qbz", "qcw", "qcx", "qcy", "qcz", "raw", "rax", "ray", "raz", "rbw", "rbx", "rby", "rbz", "rcw", "rcx", "rcy", "rcz", "saw", "sax", "say", "saz", "sbw", "sbx", "sby", "sbz", "scw", "scx", "scy", "scz"]
  - name: "generate-3-154"
    input: {digits: "624"}
    output: ["mag", "mah", "mai", "mbg", "mbh", "mbi", "mcg", "mch", "mci", "nag", "nah", "nai", "nbg", "nbh", "nbi", "ncg", "nch", "nci", "oag", "oah", "oai", "obg", "obh", "obi", "ocg", "och", "oci"]
  - name: "generate-3-155"
    input: {digits: "879"}
    output: ["tpw", "tpx", "tpy", "tpz", "tqw", "tqx", "tqy", "tqz", "trw", "trx", "try", "trz", "tsw", "tsx", "tsy", "tsz", "upw", "upx", "upy", "upz", "uqw", "uqx", "uqy", "uqz", "urw", "urx", "ury", "urz", "usw", "usx", "usy", "usz", "vpw", "vpx", "vpy", "vpz", "vqw", "vqx", "vqy", "vqz", "vrw", "vrx", "vry", "vrz", "vsw", "vsx", "vsy", "vsz"]
  - name: "generate-3-156"
    input: {digits: "677"}
    output: ["mpp", "mpq", "mpr", "mps", "mqp", "mqq", "mqr", "mqs", "mrp", "mrq", "mrr", "mrs", "msp", "msq", "msr", "mss", "npp", "npq", "npr", "nps", "nqp", "nqq", "nqr", "nqs", "nrp", "nrq", "nrr", "nrs", "nsp", "nsq", "nsr", "nss", "opp", "opq", "opr", "ops", "oqp", "oqq", "oqr", "oqs", "orp", "orq", "orr", "ors", "osp", "osq", "osr", "oss"]
  - name: "generate-3-157"
    input: {digits: "253"}
    output: ["ajd", "aje", "ajf", "akd", "ake", "akf", "ald", "ale", "alf", "bjd", "bje", "bjf", "bkd", "bke", "bkf", "bld", "ble", "blf", "cjd", "cje", "cjf", "ckd", "cke", "ckf", "cld", "cle", "clf"]
  - name: "generate-3-158"
    input: {digits: "499"}
    output: ["gww", "gwx", "gwy", "gwz", "gxw", "gxx", "gxy", "gxz", "gyw", "gyx", "gyy", "gyz", "gzw", "gzx", "gzy", "gzz", "hww", "hwx", "hwy", "hwz", "hxw", "hxx", "hxy", "hxz", "hyw", "hyx", "hyy", "hyz", "hzw", "hzx", "hzy", "hzz", "iww", "iwx", "iwy", "iwz", "ixw", "ixx", "ixy", "ixz", "iyw", "iyx", "iyy", "iyz", "izw", "izx", "izy", "izz"]
  - name: "generate-3-159"
    input: {digits: "446"}
    output: ["ggm", "ggn", "ggo", "ghm", "ghn", "gho", "gim", "gin", "gio", "hgm", "hgn", "hgo", "hhm", "hhn", "hho", "him", "hin", "hio", "igm", "ign", "igo", "ihm", "ihn", "iho", "iim", "iin", "iio"]
  - name: "generate-3-160"
    input: {digits: "559"}
    output: ["jjw", "jjx", "jjy", "jjz", "jkw", "jkx", "jky", "jkz", "jlw", "jlx", "jly", "jlz", "kjw", "kjx", "kjy", "kjz", "kkw", "kkx", "kky", "kkz", "klw", "klx", "kly", "klz", "ljw", "ljx", "ljy", "ljz", "lkw", "lkx", "lky", "lkz", "llw", "llx", "lly", "llz"]
  - name: "dense-4-1"
    input: {digits: "7567"}
    output: ["pjmp", "pjmq", "pjmr", "pjms", "pjnp", "pjnq", "pjnr", "pjns", "pjop", "pjoq", "pjor", "pjos", "pkmp", "pkmq", "pkmr", "pkms", "pknp", "pknq", "pknr", "pkns", "pkop", "pkoq", "pkor", "pkos", "plmp", "plmq", "plmr", "plms", "plnp", "plnq", "plnr", "plns", "plop", "ploq", "plor", "plos", "qjmp", "qjmq", "qjmr", "qjms", "qjnp", "qjnq", "qjnr", "qjns", "qjop", "qjoq", "qjor", "qjos", "qkmp", "qkmq", "qkmr", "qkms", "qknp", "qknq", "qknr", "qkns", "qkop", "qkoq", "qkor", "qkos", "qlmp", "qlmq", "qlmr", "qlms", "qlnp", "qlnq", "qlnr", "qlns", "qlop", "qloq", "qlor", "qlos", "rjmp", "rjmq", "rjmr", "rjms", "rjnp", "rjnq", "rjnr", "rjns", "rjop", "rjoq", "rjor", "rjos", "rkmp", "rkmq", "rkmr", "rkms", "rknp", "rknq", "rknr", "rkns", "rkop", "rkoq", "rkor", "rkos", "rlmp", "rlmq", "rlmr", "rlms", "rlnp", "rlnq", "rlnr", "rlns", "rlop", "rloq", "rlor", "rlos", "sjmp", "sjmq", "sjmr", "sjms", "sjnp", "sjnq", "sjnr", "sjns", "sjop", "sjoq", "sjor", "sjos", "skmp", "skmq", "skmr", "skms", "sknp", "sknq", "sknr", "skns", "skop", "skoq", "skor", "skos", "slmp", "slmq", "slmr", "slms", "slnp", "slnq", "slnr", "slns", "slop", "sloq", "slor", "slos"]
  - name: "dense-4-2"
    input: {digits: "5242"}
    output: ["jaga", "jagb", "jagc", "jaha", "jahb", "jahc", "jaia", "jaib", "jaic", "jbga", "jbgb", "jbgc", "jbha", "jbhb", "jbhc", "jbia", "jbib", "jbic", "jcga", "jcgb", "jcgc", "jcha", "jchb", "jchc", "jcia", "jcib", "jcic", "kaga", "kagb", "kagc", "kaha", "kahb", "kahc", "kaia", "kaib", "kaic", "kbga", "kbgb", "kbgc", "kbha", "kbhb", "kbhc", "kbia", "kbib", "kbic", "kcga", "kcgb", "kcgc", "kcha", "kchb", "kchc", "kcia", "kcib", "kcic", "laga", "lagb", "lagc", "laha", "lahb", "lahc", "laia", "laib", "laic", "lbga", "lbgb", "lbgc", "lbha", "lbhb", "lbhc", "lbia", "lbib", "lbic", "lcga", "lcgb", "lcgc", "lcha", "lchb", "lchc", "lcia", "lcib", "lcic"]
  - name: "dense-4-3"
    input: {digits: "4255"}
    output: ["gajj", "gajk", "gajl", "gakj", "gakk", "gakl", "galj", "galk", "gall", "gbjj", "gbjk", "gbjl", "gbkj", "gbkk", "gbkl", "gblj", "gblk", "gbll", "gcjj", "gcjk", "gcjl", "gckj", "gckk", "gckl", "gclj", "gclk", "gcll", "hajj", "hajk", "hajl", "hakj", "hakk", "hakl", "halj", "halk", "hall", "hbjj", "hbjk", "hbjl", "hbkj", "hbkk", "hbkl", "hblj", "hblk", "hbll", "hcjj", "hcjk", "hcjl", "hckj", "hckk", "hckl", "hclj", "hclk", "hcll", "iajj", "iajk", "iajl", "iakj", "iakk", "iakl", "ialj", "ialk", "iall", "ibjj", "ibjk", "ibjl", "ibkj", "ibkk", "ibkl", "iblj", "iblk", "ibll", "icjj", "icjk", "icjl", "ickj", "ickk", "ickl", "iclj", "iclk", "icll"]
  - name: "dense-4-4"
    input: {digits: "944"}
    output: ["wgg", "wgh", "wgi", "whg", "whh", "whi", "wig", "wih", "wii", "xgg", "xgh", "xgi", "xhg", "xhh", "xhi", "xig", "xih", "xii", "ygg", "ygh", "ygi", "yhg", "yhh", "yhi", "yig", "yih", "yii", "zgg", "zgh", "zgi", "zhg", "zhh", "zhi", "zig", "zih", "zii"]
  - name: "dense-4-5"
    input: {digits: "9874"}
    output: ["wtpg", "wtph", "wtpi", "wtqg", "wtqh", "wtqi", "wtrg", "wtrh", "wtri", "wtsg", "wtsh", "wtsi", "wupg", "wuph", "wupi", "wuqg", "wuqh", "wuqi", "wurg", "wurh", "wuri", "wusg", "wush", "wusi", "wvpg", "wvph", "wvpi", "wvqg", "wvqh", "wvqi", "wvrg", "wvrh", "wvri", "wvsg", "wvsh", "wvsi", "xtpg", "xtph", "xtpi", "xtqg", "xtqh", "xtqi", "xtrg", "xtrh", "xtri", "xtsg", "xtsh", "xtsi", "xupg", "xuph", "xupi", "xuqg", "xuqh", "xuqi", "xurg", "xurh", "xuri", "xusg", "xush", "xusi", "xvpg", "xvph", "xvpi", "xvqg", "xvqh", "xvqi", "xvrg", "xvrh", "xvri", "xvsg", "xvsh", "xvsi", "ytpg", "ytph", "ytpi", "ytqg", "ytqh", "ytqi", "ytrg", "ytrh", "ytri", "ytsg", "ytsh", "ytsi", "yupg", "yuph", "yupi", "yuqg", "yuqh", "yuqi", "yurg", "yurh", "yuri", "yusg", "yush", "yusi", "yvpg", "yvph", "yvpi", "yvqg", "yvqh", "yvqi", "yvrg", "yvrh", "yvri", "yvsg", "yvsh", "yvsi", "ztpg", "ztph", "ztpi", "ztqg", "ztqh", "ztqi", "ztrg", "ztrh", "ztri", "ztsg", "ztsh", "ztsi", "zupg", "zuph", "zupi", "zuqg", "zuqh", "zuqi", "zurg", "zurh", "zuri", "zusg", "zush", "zusi", "zvpg", "zvph", "zvpi", "zvqg", "zvqh", "zvqi", "zvrg", "zvrh", "zvri", "zvsg", "zvsh", "zvsi"]
  - name: "dense-4-6"
    input: {digits: "5734"}
    output: ["jpdg", "jpdh", "jpdi", "jpeg", "jpeh", "jpei", "jpfg", "jpfh", "jpfi", "jqdg", "jqdh", "jqdi", "jqeg", "jqeh", "jqei", "jqfg", "jqfh", "jqfi", "jrdg", "jrdh", "jrdi", "jreg", "jreh", "jrei", "jrfg", "jrfh", "jrfi", "jsdg", "jsdh", "jsdi", "jseg", "jseh", "jsei", "jsfg", "jsfh", "jsfi", "kpdg", "kpdh", "kpdi", "kpeg", "kpeh", "kpei", "kpfg", "kpfh", "kpfi", "kqdg", "kqdh", "kqdi", "kqeg", "kqeh", "kqei", "kqfg", "kqfh", "kqfi", "krdg", "krdh", "krdi", "kreg", "kreh", "krei", "krfg", "krfh", "krfi", "ksdg", "ksdh", "ksdi", "kseg", "kseh", "ksei", "ksfg", "ksfh", "ksfi", "lpdg", "lpdh", "lpdi", "lpeg", "lpeh", "lpei", "lpfg", "lpfh", "lpfi", "lqdg", "lqdh", "lqdi", "lqeg", "lqeh", "lqei", "lqfg", "lqfh", "lqfi", "lrdg", "lrdh", "lrdi", "lreg", "lreh", "lrei", "lrfg", "lrfh", "lrfi", "lsdg", "lsdh", "lsdi", "lseg", "lseh", "lsei", "lsfg", "lsfh", "lsfi"]
  - name: "dense-4-7"
    input: {digits: "3223"}
    output: ["daad", "daae", "daaf", "dabd", "dabe", "dabf", "dacd", "dace", "dacf", "dbad", "dbae", "dbaf", "dbbd", "dbbe", "dbbf", "dbcd", "dbce", "dbcf", "dcad", "dcae", "dcaf", "dcbd", "dcbe", "dcbf", "dccd", "dcce", "dccf", "eaad", "eaae", "eaaf", "eabd", "eabe", "eabf", "eacd", "eace", "eacf", "ebad", "ebae", "ebaf", "ebbd", "ebbe", "ebbf", "ebcd", "ebce", "ebcf", "ecad", "ecae", "ecaf", "ecbd", "ecbe", "ecbf", "eccd", "ecce", "eccf", "faad", "faae", "faaf", "fabd", "fabe", "fabf", "facd", "face", "facf", "fbad", "fbae", "fbaf", "fbbd", "fbbe", "fbbf", "fbcd", "fbce", "fbcf", "fcad", "fcae", "fcaf", "fcbd", "fcbe", "fcbf", "fccd", "fcce", "fccf"]
  - name: "dense-4-8"
    input: {digits: "2224"}
    output: ["aaag", "aaah", "aaai", "aabg", "aabh", "aabi", "aacg", "aach", "aaci", "abag", "abah", "abai", "abbg", "abbh", "abbi", "abcg", "abch", "abci", "acag", "acah", "acai", "acbg", "acbh", "acbi", "accg", "acch", "acci", "baag", "baah", "baai", "babg", "babh", "babi", "bacg", "bach", "baci", "bbag", "bbah", "bbai", "bbbg", "bbbh", "bbbi", "bbcg", "bbch", "bbci", "bcag", "bcah", "bcai", "bcbg", "bcbh", "bcbi", "bccg", "bcch", "bcci", "caag", "caah", "caai", "cabg", "cabh", "cabi", "cacg", "cach", "caci", "cbag", "cbah", "cbai", "cbbg", "cbbh", "cbbi", "cbcg", "cbch", "cbci", "ccag", "ccah", "ccai", "ccbg", "ccbh", "ccbi", "cccg", "ccch", "ccci"]
  - name: "dense-4-9"
    input: {digits: "2223"}
    output: ["aaad", "aaae", "aaaf", "aabd", "aabe", "aabf", "aacd", "aace", "aacf", "abad", "abae", "abaf", "abbd", "abbe", "abbf", "abcd", "abce", "abcf", "acad", "acae", "acaf", "acbd", "acbe", "acbf", "accd", "acce", "accf", "baad", "baae", "baaf", "babd", "babe", "babf", "bacd", "bace", "bacf", "bbad", "bbae", "bbaf", "bbbd", "bbbe", "bbbf", "bbcd", "bbce", "bbcf", "bcad", "bcae", "bcaf", "bcbd", "bcbe", "bcbf", "bccd", "bcce", "bccf", "caad", "caae", "caaf", "cabd", "cabe", "cabf", "cacd", "cace", "cacf", "cbad", "cbae", "cbaf", "cbbd", "cbbe", "cbbf", "cbcd", "cbce", "cbcf", "ccad", "ccae", "ccaf", "ccbd", "ccbe", "ccbf", "cccd", "ccce", "cccf"]
  - name: "dense-4-10"
    input: {digits: "225"}
    output: ["aaj", "aak", "aal", "abj", "abk", "abl", "acj", "ack", "acl", "baj", "bak", "bal", "bbj", "bbk", "bbl", "bcj", "bck", "bcl", "caj", "cak", "cal", "cbj", "cbk", "cbl", "ccj", "cck", "ccl"]
  - name: "dense-4-11"
    input: {digits: "883"}
    output: ["ttd", "tte", "ttf", "tud", "tue", "tuf", "tvd", "tve", "tvf", "utd", "ute", "utf", "uud", "uue", "uuf", "uvd", "uve", "uvf", "vtd", "vte", "vtf", "vud", "vue", "vuf", "vvd", "vve", "vvf"]
  - name: "dense-4-12"
    input: {digits: "3232"}
    output: ["dada", "dadb", "dadc", "daea", "daeb", "daec", "dafa", "dafb", "dafc", "dbda", "dbdb", "dbdc", "dbea", "dbeb", "dbec", "dbfa", "dbfb", "dbfc", "dcda", "dcdb", "dcdc", "dcea", "dceb", "dcec", "dcfa", "dcfb", "dcfc", "eada", "eadb", "eadc", "eaea", "eaeb", "eaec", "eafa", "eafb", "eafc", "ebda", "ebdb", "ebdc", "ebea", "ebeb", "ebec", "ebfa", "ebfb", "ebfc", "ecda", "ecdb", "ecdc", "ecea", "eceb", "ecec", "ecfa", "ecfb", "ecfc", "fada", "fadb", "fadc", "faea", "faeb", "faec", "fafa", "fafb", "fafc", "fbda", "fbdb", "fbdc", "fbea", "fbeb", "fbec", "fbfa", "fbfb", "fbfc", "fcda", "fcdb", "fcdc", "fcea", "fceb", "fcec", "fcfa", "fcfb", "fcfc"]
  - name: "dense-4-13"
    input: {digits: "3636"}
    output: ["dmdm", "dmdn", "dmdo", "dmem", "dmen", "dmeo", "dmfm", "dmfn", "dmfo", "dndm", "dndn", "dndo", "dnem", "dnen", "dneo", "dnfm", "dnfn", "dnfo", "dodm", "dodn", "dodo", "doem", "doen", "doeo", "dofm", "dofn", "dofo", "emdm", "emdn", "emdo", "emem", "emen", "emeo", "emfm", "emfn", "emfo", "endm", "endn", "endo", "enem", "enen", "eneo", "enfm", "enfn", "enfo", "eodm", "eodn", "eodo", "eoem", "eoen", "eoeo", "eofm", "eofn", "eofo", "fmdm", "fmdn", "fmdo", "fmem", "fmen", "fmeo", "fmfm", "fmfn", "fmfo", "fndm", "fndn", "fndo", "fnem", "fnen", "fneo", "fnfm", "fnfn", "fnfo", "fodm", "fodn", "fodo", "foem", "foen", "foeo", "fofm", "fofn", "fofo"]
  - name: "dense-4-14"
    input: {digits: "2525"}
    output: ["ajaj", "ajak", "ajal", "ajbj", "ajbk", "ajbl", "ajcj", "ajck", "ajcl", "akaj", "akak", "akal", "akbj", "akbk", "akbl", "akcj", "akck", "akcl", "alaj", "alak", "alal", "albj", "albk", "albl", "alcj", "alck", "alcl", "bjaj", "bjak", "bjal", "bjbj", "bjbk", "bjbl", "bjcj", "bjck", "bjcl", "bkaj", "bkak", "bkal", "bkbj", "bkbk", "bkbl", "bkcj", "bkck", "bkcl", "blaj", "blak", "blal", "blbj", "blbk", "blbl", "blcj", "blck", "blcl", "cjaj", "cjak", "cjal", "cjbj", "cjbk", "cjbl", "cjcj", "cjck", "cjcl", "ckaj", "ckak", "ckal", "ckbj", "ckbk", "ckbl", "ckcj", "ckck", "ckcl", "claj", "clak", "clal", "clbj", "clbk", "clbl", "clcj", "clck", "clcl"]
  - name: "dense-4-15"
    input: {digits: "5678"}
    output: ["jmpt", "jmpu", "jmpv", "jmqt", "jmqu", "jmqv", "jmrt", "jmru", "jmrv", "jmst", "jmsu", "jmsv", "jnpt", "jnpu", "jnpv", "jnqt", "jnqu", "jnqv", "jnrt", "jnru", "jnrv", "jnst", "jnsu", "jnsv", "jopt", "jopu", "jopv", "joqt", "joqu", "joqv", "jort", "joru", "jorv", "jost", "josu", "josv", "kmpt", "kmpu", "kmpv", "kmqt", "kmqu", "kmqv", "kmrt", "kmru", "kmrv", "kmst", "kmsu", "kmsv", "knpt", "knpu", "knpv", "knqt", "knqu", "knqv", "knrt", "knru", "knrv", "knst", "knsu", "knsv", "kopt", "kopu", "kopv", "koqt", "koqu", "koqv", "kort", "koru", "korv", "kost", "kosu", "kosv", "lmpt", "lmpu", "lmpv", "lmqt", "lmqu", "lmqv", "lmrt", "lmru", "lmrv", "lmst", "lmsu", "lmsv", "lnpt", "lnpu", "lnpv", "lnqt", "lnqu", "lnqv", "lnrt", "lnru", "lnrv", "lnst", "lnsu", "lnsv", "lopt", "lopu", "lopv", "loqt", "loqu", "loqv", "lort", "loru", "lorv", "lost", "losu", "losv"]
  - name: "dense-4-16"
    input: {digits: "9999"}
    output_digest: "4fcfd1aa434099ba90ece2c97767f497"
  - name: "dense-4-17"
    input: {digits: "2222"}
    output: ["aaaa", "aaab", "aaac", "aaba", "aabb", "aabc", "aaca", "aacb", "aacc", "abaa", "abab", "abac", "abba", "abbb", "abbc", "abca", "abcb", "abcc", "acaa", "acab", "acac", "acba", "acbb", "acbc", "acca", "accb", "accc", "baaa", "baab", "baac", "baba", "babb", "babc", "baca", "bacb", "bacc", "bbaa", "bbab", "bbac", "bbba", "bbbb", "bbbc", "bbca", "bbcb", "bbcc", "bcaa", "bcab", "bcac", "bcba", "bcbb", "bcbc", "bcca", "bccb", "bccc", "caaa", "caab", "caac", "caba", "cabb", "cabc", "caca", "cacb", "cacc", "cbaa", "cbab", "cbac", "cbba", "cbbb", "cbbc", "cbca", "cbcb", "cbcc", "ccaa", "ccab", "ccac", "ccba", "ccbb", "ccbc", "ccca", "cccb", "cccc"]
  - name: "dense-4-18"
    input: {digits: "237"}
    output: ["adp", "adq", "adr", "ads", "aep", "aeq", "aer", "aes", "afp", "afq", "afr", "afs", "bdp", "bdq", "bdr", "bds", "bep", "beq", "ber", "bes", "bfp", "bfq", "bfr", "bfs", "cdp", "cdq", "cdr", "cds", "cep", "ceq", "cer", "ces", "cfp", "cfq", "cfr", "cfs"]
  - name: "dense-4-19"
    input: {digits: "362"}
    output: ["dma", "dmb", "dmc", "dna", "dnb", "dnc", "doa", "dob", "doc", "ema", "emb", "emc", "ena", "enb", "enc", "eoa", "eob", "eoc", "fma", "fmb", "fmc", "fna", "fnb", "fnc", "foa", "fob", "foc"]
  - name: "dense-4-20"
    input: {digits: "2345"}
    output: ["adgj", "adgk", "adgl", "adhj", "adhk", "adhl", "adij", "adik", "adil", "aegj", "aegk", "aegl", "aehj", "aehk", "aehl", "aeij", "aeik", "aeil", "afgj", "afgk", "afgl", "afhj", "afhk", "afhl", "afij", "afik", "afil", "bdgj", "bdgk", "bdgl", "bdhj", "bdhk", "bdhl", "bdij", "bdik", "bdil", "begj", "begk", "begl", "behj", "behk", "behl", "beij", "beik", "beil", "bfgj", "bfgk", "bfgl", "bfhj", "bfhk", "bfhl", "bfij", "bfik", "bfil", "cdgj", "cdgk", "cdgl", "cdhj", "cdhk", "cdhl", "cdij", "cdik", "cdil", "cegj", "cegk", "cegl", "cehj", "cehk", "cehl", "ceij", "ceik", "ceil", "cfgj", "cfgk", "cfgl", "cfhj", "cfhk", "cfhl", "cfij", "cfik", "cfil"]
  - name: "dense-4-21"
    input: {digits: "678"}
    output: ["mpt", "mpu", "mpv", "mqt", "mqu", "mqv", "mrt", "mru", "mrv", "mst", "msu", "msv", "npt", "npu", "npv", "nqt", "nqu", "nqv", "nrt", "nru", "nrv", "nst", "nsu", "nsv", "opt", "opu", "opv", "oqt", "oqu", "oqv", "ort", "oru", "orv", "ost", "osu", "osv"]
  - name: "dense-4-22"
    input: {digits: "257"}
    output: ["ajp", "ajq", "ajr", "ajs", "akp", "akq", "akr", "aks", "alp", "alq", "alr", "als", "bjp", "bjq", "bjr", "bjs", "bkp", "bkq", "bkr", "bks", "blp", "blq", "blr", "bls", "cjp", "cjq", "cjr", "cjs", "ckp", "ckq", "ckr", "cks", "clp", "clq", "clr", "cls"]
  - name: "dense-4-23"
    input: {digits: "9873"}
    output: ["wtpd", "wtpe", "wtpf", "wtqd", "wtqe", "wtqf", "wtrd", "wtre", "wtrf", "wtsd", "wtse", "wtsf", "wupd", "wupe", "wupf", "wuqd", "wuqe", "wuqf", "wurd", "wure", "wurf", "wusd", "wuse", "wusf", "wvpd", "wvpe", "wvpf", "wvqd", "wvqe", "wvqf", "wvrd", "wvre", "wvrf", "wvsd", "wvse", "wvsf", "xtpd", "xtpe", "xtpf", "xtqd", "xtqe", "xtqf", "xtrd", "xtre", "xtrf", "xtsd", "xtse", "xtsf", "xupd", "xupe", "xupf", "xuqd", "xuqe", "xuqf", "xurd", "xure", "xurf", "xusd", "xuse", "xusf", "xvpd", "xvpe", "xvpf", "xvqd", "xvqe", "xvqf", "xvrd", "xvre", "xvrf", "xvsd", "xvse", "xvsf", "ytpd", "ytpe", "ytpf", "ytqd", "ytqe", "ytqf", "ytrd", "ytre", "ytrf", "ytsd", "ytse", "ytsf", "yupd", "yupe", "yupf", "yuqd", "yuqe", "yuqf", "yurd", "yure", "yurf", "yusd", "yuse", "yusf", "yvpd", "yvpe", "yvpf", "yvqd", "yvqe", "yvqf", "yvrd", "yvre", "yvrf", "yvsd", "yvse", "yvsf", "ztpd", "ztpe", "ztpf", "ztqd", "ztqe", "ztqf", "ztrd", "ztre", "ztrf", "ztsd", "ztse", "ztsf", "zupd", "zupe", "zupf", "zuqd", "zuqe", "zuqf", "zurd", "zure", "zurf", "zusd", "zuse", "zusf", "zvpd", "zvpe", "zvpf", "zvqd", "zvqe", "zvqf", "zvrd", "zvre", "zvrf", "zvsd", "zvse", "zvsf"]
  - name: "dense-4-24"
    input: {digits: "2534"}
    output: ["ajdg", "ajdh", "ajdi", "ajeg", "ajeh", "ajei", "ajfg", "ajfh", "ajfi", "akdg", "akdh", "akdi", "akeg", "akeh", "akei", "akfg", "akfh", "akfi", "aldg", "aldh", "aldi", "aleg", "aleh", "alei", "alfg", "alfh", "alfi", "bjdg", "bjdh", "bjdi", "bjeg", "bjeh", "bjei", "bjfg", "bjfh", "bjfi", "bkdg", "bkdh", "bkdi", "bkeg", "bkeh", "bkei", "bkfg", "bkfh", "bkfi", "bldg", "bldh", "bldi", "bleg", "bleh", "blei", "blfg", "blfh", "blfi", "cjdg", "cjdh", "cjdi", "cjeg", "cjeh", "cjei", "cjfg", "cjfh", "cjfi", "ckdg", "ckdh", "ckdi", "ckeg", "ckeh", "ckei", "ckfg", "ckfh", "ckfi", "cldg", "cldh", "cldi", "cleg", "cleh", "clei", "clfg", "clfh", "clfi"]
  - name: "dense-4-25"
    input: {digits: "5668"}
    output: ["jmmt", "jmmu", "jmmv", "jmnt", "jmnu", "jmnv", "jmot", "jmou", "jmov", "jnmt", "jnmu", "jnmv", "jnnt", "jnnu", "jnnv", "jnot", "jnou", "jnov", "jomt", "jomu", "jomv", "jont", "jonu", "jonv", "joot", "joou", "joov", "kmmt", "kmmu", "kmmv", "kmnt", "kmnu", "kmnv", "kmot", "kmou", "kmov", "knmt", "knmu", "knmv", "knnt", "knnu", "knnv", "knot", "knou", "knov", "komt", "komu", "komv", "kont", "konu", "konv", "koot", "koou", "koov", "lmmt", "lmmu", "lmmv", "lmnt", "lmnu", "lmnv", "lmot", "lmou", "lmov", "lnmt", "lnmu", "lnmv", "lnnt", "lnnu", "lnnv", "lnot", "lnou", "lnov", "lomt", "lomu", "lomv", "lont", "lonu", "lonv", "loot", "loou", "loov"]
  - name: "dense-4-26"
    input: {digits: "966"}
    output: ["wmm", "wmn", "wmo", "wnm", "wnn", "wno", "wom", "won", "woo", "xmm", "xmn", "xmo", "xnm", "xnn", "xno", "xom", "xon", "xoo", "ymm", "ymn", "ymo", "ynm", "ynn", "yno", "yom", "yon", "yoo", "zmm", "zmn", "zmo", "znm", "znn", "zno", "zom", "zon", "zoo"]
  - name: "dense-4-27"
    input: {digits: "4695"}
    output: ["gmwj", "gmwk", "gmwl", "gmxj", "gmxk", "gmxl", "gmyj", "gmyk", "gmyl", "gmzj", "gmzk", "gmzl", "gnwj", "gnwk", "gnwl", "gnxj", "gnxk", "gnxl", "gnyj", "gnyk", "gnyl", "gnzj", "gnzk", "gnzl", "gowj", "gowk", "gowl", "goxj", "goxk", "goxl", "goyj", "goyk", "goyl", "gozj", "gozk", "gozl", "hmwj", "hmwk", "hmwl", "hmxj", "hmxk", "hmxl", "hmyj", "hmyk", "hmyl", "hmzj", "hmzk", "hmzl", "hnwj", "hnwk", "hnwl", "hnxj", "hnxk", "hnxl", "hnyj", "hnyk", "hnyl", "hnzj", "hnzk", "hnzl", "howj", "howk", "howl", "hoxj", "hoxk", "hoxl", "hoyj", "hoyk", "hoyl", "hozj", "hozk", "hozl", "imwj", "imwk", "imwl", "imxj", "imxk", "imxl", "imyj", "imyk", "imyl", "imzj", "imzk", "imzl", "inwj", "inwk", "inwl", "inxj", "inxk", "inxl", "inyj", "inyk", "inyl", "inzj", "inzk", "inzl", "iowj", "iowk", "iowl", "ioxj", "ioxk", "ioxl", "ioyj", "ioyk", "ioyl", "iozj", "iozk", "iozl"]
  - name: "dense-4-28"
    input: {digits: "6655"}
    output: ["mmjj", "mmjk", "mmjl", "mmkj", "mmkk", "mmkl", "mmlj", "mmlk", "mmll", "mnjj", "mnjk", "mnjl", "mnkj", "mnkk", "mnkl", "mnlj", "mnlk", "mnll", "mojj", "mojk", "mojl", "mokj", "mokk", "mokl", "molj", "molk", "moll", "nmjj", "nmjk", "nmjl", "nmkj", "nmkk", "nmkl", "nmlj", "nmlk", "nmll", "nnjj", "nnjk", "nnjl", "nnkj", "nnkk", "nnkl", "nnlj", "nnlk", "nnll", "nojj", "nojk", "nojl", "nokj", "nokk", "nokl", "nolj", "nolk", "noll", "omjj", "omjk", "omjl", "omkj", "omkk", "omkl", "omlj", "omlk", "omll", "onjj", "onjk", "onjl", "onkj", "onkk", "onkl", "onlj", "onlk", "onll", "oojj", "oojk", "oojl", "ookj", "ookk", "ookl", "oolj", "oolk", "ooll"]
  - name: "dense-4-29"
    input: {digits: "3442"}
    output: ["dgga", "dggb", "dggc", "dgha", "dghb", "dghc", "dgia", "dgib", "dgic", "dhga", "dhgb", "dhgc", "dhha", "dhhb", "dhhc", "dhia", "dhib", "dhic", "diga", "digb", "digc", "diha", "dihb", "dihc", "diia", "diib", "diic", "egga", "eggb", "eggc", "egha", "eghb", "eghc", "egia", "egib", "egic", "ehga", "ehgb", "ehgc", "ehha", "ehhb", "ehhc", "ehia", "ehib", "ehic", "eiga", "eigb", "eigc", "eiha", "eihb", "eihc", "eiia", "eiib", "eiic", "fgga", "fggb", "fggc", "fgha", "fghb", "fghc", "fgia", "fgib", "fgic", "fhga", "fhgb", "fhgc", "fhha", "fhhb", "fhhc", "fhia", "fhib", "fhic", "figa", "figb", "figc", "fiha", "fihb", "fihc", "fiia", "fiib", "fiic"]
  - name: "dense-4-30"
    input: {digits: "2233"}
    output: ["aadd", "aade", "aadf", "aaed", "aaee", "aaef", "aafd", "aafe", "aaff", "abdd", "abde", "abdf", "abed", "abee", "abef", "abfd", "abfe", "abff", "acdd", "acde", "acdf", "aced", "acee", "acef", "acfd", "acfe", "acff", "badd", "bade", "badf", "baed", "baee", "baef", "bafd", "bafe", "baff", "bbdd", "bbde", "bbdf", "bbed", "bbee", "bbef", "bbfd", "bbfe", "bbff", "bcdd", "bcde", "bcdf", "bced", "bcee", "bcef", "bcfd", "bcfe", "bcff", "cadd", "cade", "cadf", "caed", "caee", "caef", "cafd", "cafe", "caff", "cbdd", "cbde", "cbdf", "cbed", "cbee", "cbef", "cbfd", "cbfe", "cbff", "ccdd", "ccde", "ccdf", "cced", "ccee", "ccef", "ccfd", "ccfe", "ccff"]
  - name: "dense-4-31"
    input: {digits: "9992"}
    output_digest: "30c2c487d31d01ede9faf1cd85428ed9"
  - name: "dense-4-32"
    input: {digits: "5252"}
    output: ["jaja", "jajb", "jajc", "jaka", "jakb", "jakc", "jala", "jalb", "jalc", "jbja", "jbjb", "jbjc", "jbka", "jbkb", "jbkc", "jbla", "jblb", "jblc", "jcja", "jcjb", "jcjc", "jcka", "jckb", "jckc", "jcla", "jclb", "jclc", "kaja", "kajb", "kajc", "kaka", "kakb", "kakc", "kala", "kalb", "kalc", "kbja", "kbjb", "kbjc", "kbka", "kbkb", "kbkc", "kbla", "kblb", "kblc", "kcja", "kcjb", "kcjc", "kcka", "kckb", "kckc", "kcla", "kclb", "kclc", "laja", "lajb", "lajc", "laka", "lakb", "lakc", "lala", "lalb", "lalc", "lbja", "lbjb", "lbjc", "lbka", "lbkb", "lbkc", "lbla", "lblb", "lblc", "lcja", "lcjb", "lcjc", "lcka", "lckb", "lckc", "lcla", "lclb", "lclc"]
  - name: "dense-4-33"
    input: {digits: "643"}
    output: ["mgd", "mge", "mgf", "mhd", "mhe", "mhf", "mid", "mie", "mif", "ngd", "nge", "ngf", "nhd", "nhe", "nhf", "nid", "nie", "nif", "ogd", "oge", "ogf", "ohd", "ohe", "ohf", "oid", "oie", "oif"]
  - name: "dense-4-34"
    input: {digits: "2342"}
    output: ["adga", "adgb", "adgc", "adha", "adhb", "adhc", "adia", "adib", "adic", "aega", "aegb", "aegc", "aeha", "aehb", "aehc", "aeia", "aeib", "aeic", "afga", "afgb", "afgc", "afha", "afhb", "afhc", "afia", "afib", "afic", "bdga", "bdgb", "bdgc", "bdha", "bdhb", "bdhc", "bdia", "bdib", "bdic", "bega", "begb", "begc", "beha", "behb", "behc", "beia", "beib", "beic", "bfga", "bfgb", "bfgc", "bfha", "bfhb", "bfhc", "bfia", "bfib", "bfic", "cdga", "cdgb", "cdgc", "cdha", "cdhb", "cdhc", "cdia", "cdib", "cdic", "cega", "cegb", "cegc", "ceha", "cehb", "cehc", "ceia", "ceib", "ceic", "cfga", "cfgb", "cfgc", "cfha", "cfhb", "cfhc", "cfia", "cfib", "cfic"]
  - name: "dense-4-35"
    input: {digits: "3333"}
    output: ["dddd", "ddde", "dddf", "dded", "ddee", "ddef", "ddfd", "ddfe", "ddff", "dedd", "dede", "dedf", "deed", "deee", "deef", "defd", "defe", "deff", "dfdd", "dfde", "dfdf", "dfed", "dfee", "dfef", "dffd", "dffe", "dfff", "eddd", "edde", "eddf", "eded", "edee", "edef", "edfd", "edfe", "edff", "eedd", "eede", "eedf", "eeed", "eeee", "eeef", "eefd", "eefe", "eeff", "efdd", "efde", "efdf", "efed", "efee", "efef", "effd", "effe", "efff", "fddd", "fdde", "fddf", "fded", "fdee", "fdef", "fdfd", "fdfe", "fdff", "fedd", "fede", "fedf", "feed", "feee", "feef", "fefd", "fefe", "feff", "ffdd", "ffde", "ffdf", "ffed", "ffee", "ffef", "fffd", "fffe", "ffff"]
  - name: "dense-4-36"
    input: {digits: "3562"}
    output: ["djma", "djmb", "djmc", "djna", "djnb", "djnc", "djoa", "djob", "djoc", "dkma", "dkmb", "dkmc", "dkna", "dknb", "dknc", "dkoa", "dkob", "dkoc", "dlma", "dlmb", "dlmc", "dlna", "dlnb", "dlnc", "dloa", "dlob", "dloc", "ejma", "ejmb", "ejmc", "ejna", "ejnb", "ejnc", "ejoa", "ejob", "ejoc", "ekma", "ekmb", "ekmc", "ekna", "eknb", "eknc", "ekoa", "ekob", "ekoc", "elma", "elmb", "elmc", "elna", "elnb", "elnc", "eloa", "elob", "eloc", "fjma", "fjmb", "fjmc", "fjna", "fjnb", "fjnc", "fjoa", "fjob", "fjoc", "fkma", "fkmb", "fkmc", "fkna", "fknb", "fknc", "fkoa", "fkob", "fkoc", "flma", "flmb", "flmc", "flna", "flnb", "flnc", "floa", "flob", "floc"]
  - name: "dense-4-37"
    input: {digits: "2323"}
    output: ["adad", "adae", "adaf", "adbd", "adbe", "adbf", "adcd", "adce", "adcf", "aead", "aeae", "aeaf", "aebd", "aebe", "aebf", "aecd", "aece", "aecf", "afad", "afae", "afaf", "afbd", "afbe", "afbf", "afcd", "afce", "afcf", "bdad", "bdae", "bdaf", "bdbd", "bdbe", "bdbf", "bdcd", "bdce", "bdcf", "bead", "beae", "beaf", "bebd", "bebe", "bebf", "becd", "bece", "becf", "bfad", "bfae", "bfaf", "bfbd", "bfbe", "bfbf", "bfcd", "bfce", "bfcf", "cdad", "cdae", "cdaf", "cdbd", "cdbe", "cdbf", "cdcd", "cdce", "cdcf", "cead", "ceae", "ceaf", "cebd", "cebe", "cebf", "cecd", "cece", "cecf", "cfad", "cfae", "cfaf", "cfbd", "cfbe", "cfbf", "cfcd", "cfce", "cfcf"]
  - name: "dense-4-38"
    input: {digits: "2344"}
    output: ["adgg", "adgh", "adgi", "adhg", "adhh", "adhi", "adig", "adih", "adii", "aegg", "aegh", "aegi", "aehg", "aehh", "aehi", "aeig", "aeih", "aeii", "afgg", "afgh", "afgi", "afhg", "afhh", "afhi", "afig", "afih", "afii", "bdgg", "bdgh", "bdgi", "bdhg", "bdhh", "bdhi", "bdig", "bdih", "bdii", "begg", "begh", "begi", "behg", "behh", "behi", "beig", "beih", "beii", "bfgg", "bfgh", "bfgi", "bfhg", "bfhh", "bfhi", "bfig", "bfih", "bfii", "cdgg", "cdgh", "cdgi", "cdhg", "cdhh", "cdhi", "cdig", "cdih", "cdii", "cegg", "cegh", "cegi", "cehg", "cehh", "cehi", "ceig", "ceih", "ceii", "cfgg", "cfgh", "cfgi", "cfhg", "cfhh", "cfhi", "cfig", "cfih", "cfii"]
  - name: "dense-4-39"
    input: {digits: "3733"}
    output: ["dpdd", "dpde", "dpdf", "dped", "dpee", "dpef", "dpfd", "dpfe", "dpff", "dqdd", "dqde", "dqdf", "dqed", "dqee", "dqef", "dqfd", "dqfe", "dqff", "drdd", "drde", "drdf", "dred", "dree", "dref", "drfd", "drfe", "drff", "dsdd", "dsde", "dsdf", "dsed", "dsee", "dsef", "dsfd", "dsfe", "dsff", "epdd", "epde", "epdf", "eped", "epee", "epef", "epfd", "epfe", "epff", "eqdd", "eqde", "eqdf", "eqed", "eqee", "eqef", "eqfd", "eqfe", "eqff", "erdd", "erde", "erdf", "ered", "eree", "eref", "erfd", "erfe", "erff", "esdd", "esde", "esdf", "esed", "esee", "esef", "esfd", "esfe", "esff", "fpdd", "fpde", "fpdf", "fped", "fpee", "fpef", "fpfd", "fpfe", "fpff", "fqdd", "fqde", "fqdf", "fqed", "fqee", "fqef", "fqfd", "fqfe", "fqff", "frdd", "frde", "frdf", "fred", "free", "fref", "frfd", "frfe", "frff", "fsdd", "fsde", "fsdf", "fsed", "fsee", "fsef", "fsfd", "fsfe", "fsff"]
  - name: "dense-4-40"
    input: {digits: "355"}
    output: ["djj", "djk", "djl", "dkj", "dkk", "dkl", "dlj", "dlk", "dll", "ejj", "ejk", "ejl", "ekj", "ekk", "ekl", "elj", "elk", "ell", "fjj", "fjk", "fjl", "fkj", "fkk", "fkl", "flj", "flk", "fll"]
  - name: "largest-4-1"
    input: {digits: "9975"}
    output_digest: "bea87dfd229b2489ec592afa189777b4"
  - name: "largest-4-2"
    input: {digits: "3689"}
    output: ["dmtw", "dmtx", "dmty", "dmtz", "dmuw", "dmux", "dmuy", "dmuz", "dmvw", "dmvx", "dmvy", "dmvz", "dntw", "dntx", "dnty", "dntz", "dnuw", "dnux", "dnuy", "dnuz", "dnvw", "dnvx", "dnvy", "dnvz", "dotw", "dotx", "doty", "dotz", "douw", "doux", "douy", "douz", "dovw", "dovx", "dovy", "dovz", "emtw", "emtx", "emty", "emtz", "emuw", "emux", "emuy", "emuz", "emvw", "emvx", "emvy", "emvz", "entw", "entx", "enty", "entz", "enuw", "enux", "enuy", "enuz", "envw", "envx", "envy", "envz", "eotw", "eotx", "eoty", "eotz", "eouw", "eoux", "eouy", "eouz", "eovw", "eovx", "eovy", "eovz", "fmtw", "fmtx", "fmty", "fmtz", "fmuw", "fmux", "fmuy", "fmuz", "fmvw", "fmvx", "fmvy", "fmvz", "fntw", "fntx", "fnty", "fntz", "fnuw", "fnux", "fnuy", "fnuz", "fnvw", "fnvx", "fnvy", "fnvz", "fotw", "fotx", "foty", "fotz", "fouw", "foux", "fouy", "fouz", "fovw", "fovx", "fovy", "fovz"]
  - name: "largest-4-3"
    input: {digits: "6522"}
    output: ["mjaa", "mjab", "mjac", "mjba", "mjbb", "mjbc", "mjca", "mjcb", "mjcc", "mkaa", "mkab", "mkac", "mkba", "mkbb", "mkbc", "mkca", "mkcb", "mkcc", "mlaa", "mlab", "mlac", "mlba", "mlbb", "mlbc", "mlca", "mlcb", "mlcc", "njaa", "njab", "njac", "njba", "njbb", "njbc", "njca", "njcb", "njcc", "nkaa", "nkab", "nkac", "nkba", "nkbb", "nkbc", "nkca", "nkcb", "nkcc", "nlaa", "nlab", "nlac", "nlba", "nlbb", "nlbc", "nlca", "nlcb", "nlcc", "ojaa", "ojab", "ojac", "ojba", "ojbb", "ojbc", "ojca", "ojcb", "ojcc", "okaa", "okab", "okac", "okba", "okbb", "okbc", "okca", "okcb", "okcc", "olaa", "olab", "olac", "olba", "olbb", "olbc", "olca", "olcb", "olcc"]
  - name: "largest-4-4"
    input: {digits: "2229"}
    output: ["aaaw", "aaax", "aaay", "aaaz", "aabw", "aabx", "aaby", "aabz", "aacw", "aacx", "aacy", "aacz", "abaw", "abax", "abay", "abaz", "abbw", "abbx", "abby", "abbz", "abcw", "abcx", "abcy", "abcz", "acaw", "acax", "acay", "acaz", "acbw", "acbx", "acby", "acbz", "accw", "accx", "accy", "accz", "baaw", "baax", "baay", "baaz", "babw", "babx", "baby", "babz", "bacw", "bacx", "bacy", "bacz", "bbaw", "bbax", "bbay", "bbaz", "bbbw", "bbbx", "bbby", "bbbz", "bbcw", "bbcx", "bbcy", "bbcz", "bcaw", "bcax", "bcay", "bcaz", "bcbw", "bcbx", "bcby", "bcbz", "bccw", "bccx", "bccy", "bccz", "caaw", "caax", "caay", "caaz", "cabw", "cabx", "caby", "cabz", "cacw", "cacx", "cacy", "cacz", "cbaw", "cbax", "cbay", "cbaz", "cbbw", "cbbx", "cbby", "cbbz", "cbcw", "cbcx", "cbcy", "cbcz", "ccaw", "ccax", "ccay", "ccaz", "ccbw", "ccbx", "ccby", "ccbz", "cccw", "cccx", "cccy", "cccz"]
  - name: "largest-4-5"
    input: {digits: "2332"}
    output: ["adda", "addb", "addc", "adea", "adeb", "adec", "adfa", "adfb", "adfc", "aeda", "aedb", "aedc", "aeea", "aeeb", "aeec", "aefa", "aefb", "aefc", "afda", "afdb", "afdc", "afea", "afeb", "afec", "affa", "affb", "affc", "bdda", "bddb", "bddc", "bdea", "bdeb", "bdec", "bdfa", "bdfb", "bdfc", "beda", "bedb", "bedc", "beea", "beeb", "beec", "befa", "befb", "befc", "bfda", "bfdb", "bfdc", "bfea", "bfeb", "bfec", "bffa", "bffb", "bffc", "cdda", "cddb", "cddc", "cdea", "cdeb", "cdec", "cdfa", "cdfb", "cdfc", "ceda", "cedb", "cedc", "ceea", "ceeb", "ceec", "cefa", "cefb", "cefc", "cfda", "cfdb", "cfdc", "cfea", "cfeb", "cfec", "cffa", "cffb", "cffc"]
