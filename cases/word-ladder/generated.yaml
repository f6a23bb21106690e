# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "dense-4-1"
    input: {beginWord: "bjtr", endWord: "ajts", wordList: ["bjtw", "kkkk", "ajss"]}
    output: 0
  - name: "dense-4-2"
    input: {beginWord: "bh", endWord: "bb", wordList: ["yb", "ca"]}
    output: 0
  - name: "dense-4-3"
    input: {beginWord: "accd", endWord: "acdd", wordList: ["aaaa", "dcdc", "baab", "bccd"]}
    output: 0
  - name: "dense-4-4"
    input: {beginWord: "aa", endWord: "ij", wordList: ["bb", "mb", "ij"]}
    output: 0
  - name: "dense-4-5"
    input: {beginWord: "yun", endWord: "nov", wordList: ["yto", "von", "qqw"]}
    output: 0
  - name: "dense-4-6"
    input: {beginWord: "ijkl", endWord: "ahgl", wordList: ["aghl", "bupq"]}
    output: 0
  - name: "dense-4-7"
    input: {beginWord: "bab", endWord: "abc", wordList: ["abc", "baa", "bab", "bbb"]}
    output: 0
  - name: "dense-4-8"
    input: {beginWord: "q", endWord: "i", wordList: ["k", "q", "o", "h"]}
    output: 0
  - name: "dense-4-9"
    input: {beginWord: "ht", endWord: "mt", wordList: ["mn", "rl", "on"]}
    output: 0
  - name: "dense-4-10"
    input: {beginWord: "j", endWord: "c", wordList: ["c", "j"]}
    output: 2
  - name: "dense-4-11"
    input: {beginWord: "ab", endWord: "ba", wordList: ["aa", "ba"]}
    output: 3
  - name: "dense-4-12"
    input: {beginWord: "aaa", endWord: "bbb", wordList: ["aaa", "vvv"]}
    output: 0
  - name: "dense-4-13"
    input: {beginWord: "zj", endWord: "yd", wordList: ["zj", "jk"]}
    output: 0
  - name: "dense-4-14"
    input: {beginWord: "hm", endWord: "ci", wordList: ["mh", "sv", "sz", "wd"]}
    output: 0
  - name: "dense-4-15"
    input: {beginWord: "ba", endWord: "ca", wordList: ["ab", "aa", "xj"]}
    output: 0
  - name: "dense-4-16"
    input: {beginWord: "bj", endWord: "bb", wordList: ["ab", "ba", "pp", "bb"]}
    output: 2
  - name: "dense-4-17"
    input: {beginWord: "bbc", endWord: "bbb", wordList: ["bbb"]}
    output: 2
  - name: "dense-4-18"
    input: {beginWord: "hsh", endWord: "hsa", wordList: ["hsh", "ioc", "hii"]}
    output: 0
  - name: "dense-4-19"
    input: {beginWord: "yhdd", endWord: "ehdd", wordList: ["xwmo", "yhdy", "ziqt", "rrrd"]}
    output: 0
  - name: "dense-4-20"
    input: {beginWord: "b", endWord: "a", wordList: ["a", "b", "j"]}
    output: 2
  - name: "dense-4-21"
    input: {beginWord: "gfe", endWord: "efg", wordList: ["jha", "gfg", "yyy", "wwi"]}
    output: 0
  - name: "dense-4-22"
    input: {beginWord: "k", endWord: "t", wordList: ["b", "a"]}
    output: 0
  - name: "dense-4-23"
    input: {beginWord: "qq", endWord: "fu", wordList: ["qy", "qq", "uf", "dx"]}
    output: 0
  - name: "dense-4-24"
    input: {beginWord: "defg", endWord: "nnnn", wordList: ["uuro", "iiii", "oruu"]}
    output: 0
  - name: "dense-4-25"
    input: {beginWord: "abd", endWord: "cbd", wordList: ["dad", "cbb", "aaa"]}
    output: 0
  - name: "dense-4-26"
    input: {beginWord: "fbfb", endWord: "bbff", wordList: ["bfbf", "bbff", "baii"]}
    output: 0
  - name: "dense-4-27"
    input: {beginWord: "aba", endWord: "bbb", wordList: ["aba", "aaa", "abc"]}
    output: 0
  - name: "dense-4-28"
    input: {beginWord: "fg", endWord: "iq", wordList: ["gf", "fg", "dv", "km"]}
    output: 0
  - name: "dense-4-29"
    input: {beginWord: "cccc", endWord: "dcbe", wordList: ["abca"]}
    output: 0
  - name: "dense-4-30"
    input: {beginWord: "iaae", endWord: "eaia", wordList: ["nbbo", "iaae", "aooa", "nooo"]}
    output: 0
  - name: "dense-4-31"
    input: {beginWord: "ada", endWord: "acc", wordList: ["cca", "bcb", "dbb"]}
    output: 0
  - name: "dense-4-32"
    input: {beginWord: "jbj", endWord: "haa", wordList: ["aaa", "abb", "aac"]}
    output: 0
  - name: "dense-4-33"
    input: {beginWord: "nn", endWord: "nr", wordList: ["em", "nn", "no"]}
    output: 0
  - name: "dense-4-34"
    input: {beginWord: "b", endWord: "a", wordList: ["m", "a", "b"]}
    output: 2
  - name: "dense-4-35"
    input: {beginWord: "cbbc", endWord: "abac", wordList: ["dbba", "aabc", "accd", "abcd"]}
    output: 0
  - name: "dense-4-36"
    input: {beginWord: "eg", endWord: "bq", wordList: ["kk", "bq"]}
    output: 0
  - name: "dense-4-37"
    input: {beginWord: "aa", endWord: "bb", wordList: ["aa", "bb"]}
    output: 0
  - name: "dense-4-38"
    input: {beginWord: "bqqb", endWord: "qqqq", wordList: ["qqqq", "anan", "nnnn"]}
    output: 0
  - name: "dense-4-39"
    input: {beginWord: "bab", endWord: "abc", wordList: ["abc", "abb", "baa", "cba"]}
    output: 0
  - name: "dense-4-40"
    input: {beginWord: "aabu", endWord: "ibbi", wordList: ["gasb", "ssss", "bese", "eeee"]}
    output: 0
  - name: "generate-7-1"
    input: {beginWord: "bz", endWord: "za", wordList: ["mb", "zb", "zz", "za", "bb", "ma"]}
    output: 3
  - name: "generate-7-2"
    input: {beginWord: "zazzza", endWord: "zzzaza", wordList: ["zzzzza", "zzzaza"]}
    output: 3
  - name: "generate-7-3"
    input: {beginWord: "abbmm", endWord: "azbmb", wordList: ["azbmb", "azbmm"]}
    output: 3
  - name: "generate-7-4"
    input: {beginWord: "zza", endWord: "azz", wordList: ["zzz", "azz"]}
    output: 3
  - name: "generate-7-5"
    input: {beginWord: "zzz", endWord: "zaz", wordList: ["zza", "zzz", "zaz", "azz", "aaz", "aza"]}
    output: 2
  - name: "generate-7-6"
    input: {beginWord: "azaabz", endWord: "zzabbz", wordList: ["zzaabz", "azaabz", "zzabbz"]}
    output: 3
  - name: "generate-7-7"
    input: {beginWord: "za", endWord: "aa", wordList: ["zz", "az", "za", "aa"]}
    output: 2
  - name: "generate-7-8"
    input: {beginWord: "bmab", endWord: "bmmm", wordList: ["bmma", "bamb", "bmmz", "bmmb", "bamm", "zamm", "bmmm"]}
    output: 3
  - name: "generate-7-9"
    input: {beginWord: "zaa", endWord: "azz", wordList: ["azz", "aaz", "zzz", "zaz", "aaa"]}
    output: 4
  - name: "generate-7-10"
    input: {beginWord: "zzaa", endWord: "zaaa", wordList: ["azaa", "zzaa", "zzaz", "azza", "zaaa", "azaz", "aaza", "zaza"]}
    output: 2
  - name: "generate-7-11"
    input: {beginWord: "zz", endWord: "aa", wordList: ["az", "aa"]}
    output: 3
  - name: "generate-7-12"
    input: {beginWord: "ba", endWord: "bz", wordList: ["za", "zz", "bz", "aa"]}
    output: 2
  - name: "generate-7-13"
    input: {beginWord: "aaaz", endWord: "zaaa", wordList: ["zazz", "azzz", "zaaz", "zaaa", "aazz", "azaz"]}
    output: 3
  - name: "generate-7-14"
    input: {beginWord: "mmm", endWord: "zma", wordList: ["zmm"]}
    output: 0
  - name: "generate-7-15"
    input: {beginWord: "zzzz", endWord: "aaaa", wordList: ["zzaz", "zazz", "zzza", "zzaa", "zaza", "aaza", "aaaa"]}
    output: 5
  - name: "generate-7-16"
    input: {beginWord: "mm", endWord: "ba", wordList: ["bm", "ba"]}
    output: 3
  - name: "generate-7-17"
    input: {beginWord: "bab", endWord: "bzz", wordList: ["bzb", "bzz"]}
    output: 3
  - name: "generate-7-18"
    input: {beginWord: "zza", endWord: "bzb", wordList: ["azb", "bzb", "azz", "zzb"]}
    output: 3
  - name: "generate-7-19"
    input: {beginWord: "a", endWord: "z", wordList: ["a", "z"]}
    output: 2
  - name: "generate-7-20"
    input: {beginWord: "za", endWord: "zz", wordList: ["zz"]}
    output: 2
  - name: "generate-7-21"
    input: {beginWord: "zbbbab", endWord: "aaabab", wordList: ["ababab", "zbabab", "aaabab", "zbabbb", "ababbb", "zbzbab"]}
    output: 4
  - name: "generate-7-22"
    input: {beginWord: "zaa", endWord: "azz", wordList: ["aaz", "aaa", "zaa", "zza"]}
    output: 0
  - name: "generate-7-23"
    input: {beginWord: "aaz", endWord: "azz", wordList: ["mbz", "azz", "maz", "abz"]}
    output: 2
  - name: "generate-7-24"
    input: {beginWord: "aaz", endWord: "zza", wordList: ["aaz", "zzz", "azz", "zaz", "zaa", "aza", "zza", "aaa"]}
    output: 4
  - name: "generate-7-25"
    input: {beginWord: "aaab", endWord: "baaa", wordList: ["aaab", "zaaa", "azaa", "aaaz", "baaa", "azaz", "zzaa"]}
    output: 7
  - name: "generate-7-26"
    input: {beginWord: "azzaza", endWord: "zzaazz", wordList: ["zazaza", "zzzaaz", "zzaazz", "zzaaaz", "zzzaaa", "aazaza", "zzzaza"]}
    output: 6
  - name: "generate-7-27"
    input: {beginWord: "bzabab", endWord: "bbabab", wordList: ["bzabbb", "bzabbz", "bbabab", "bzabaz", "bzabba"]}
    output: 2
  - name: "generate-7-28"
    input: {beginWord: "zzazz", endWord: "zazaz", wordList: ["azaaz", "aaazz", "zzazz", "aaaaz", "zzaaz", "zazaz", "zaazz", "zaaaz"]}
    output: 4
  - name: "generate-7-29"
    input: {beginWord: "zaaaz", endWord: "zzaaa", wordList: ["zzzzz", "zzazz", "zzzaa", "zzzaz", "zzaaa", "zaaaz", "zzaaz", "zaaaa"]}
    output: 3
  - name: "generate-7-30"
    input: {beginWord: "azbb", endWord: "bzab", wordList: ["bbab", "azab", "abab", "bzab"]}
    output: 3
  - name: "generate-7-31"
    input: {beginWord: "zzaz", endWord: "zzab", wordList: ["zzab", "zaab", "aaaz", "azaz", "zzaz", "aaab"]}
    output: 2
  - name: "generate-7-32"
    input: {beginWord: "b", endWord: "a", wordList: ["z", "a"]}
    output: 2
  - name: "generate-7-33"
    input: {beginWord: "z", endWord: "b", wordList: ["b", "a"]}
    output: 2
  - name: "generate-7-34"
    input: {beginWord: "aaz", endWord: "aaa", wordList: ["aab", "abb", "abz", "aaa"]}
    output: 2
  - name: "generate-7-35"
    input: {beginWord: "b", endWord: "z", wordList: ["a", "z", "b"]}
    output: 2
  - name: "generate-7-36"
    input: {beginWord: "azamb", endWord: "azama", wordList: ["azzmb", "azama"]}
    output: 2
  - name: "generate-7-37"
    input: {beginWord: "aazza", endWord: "azaaa", wordList: ["aazzz", "azaaa", "aazaz", "aaaaz", "azaaz"]}
    output: 6
  - name: "generate-7-38"
    input: {beginWord: "az", endWord: "zz", wordList: ["za", "az", "aa", "zz"]}
    output: 2
  - name: "generate-7-39"
    input: {beginWord: "zzz", endWord: "zaa", wordList: ["zaz", "zzz", "zza", "zaa"]}
    output: 3
  - name: "generate-7-40"
    input: {beginWord: "bmbm", endWord: "bmzm", wordList: ["bmzm"]}
    output: 2
  - name: "generate-7-41"
    input: {beginWord: "bbzzzb", endWord: "zzzbzz", wordList: ["bbzaaz", "bbzbaz", "bbzzzz", "bbzbzz", "bzzbzz", "zzzbzz"]}
    output: 5
  - name: "generate-7-42"
    input: {beginWord: "mmz", endWord: "bba", wordList: ["bbm", "mmm", "bba", "bmm"]}
    output: 5
  - name: "generate-7-43"
    input: {beginWord: "zzaa", endWord: "zbbb", wordList: ["zbbb", "zzbb", "bzaz", "bzab", "zzbz", "zzaz", "zzab"]}
    output: 4
  - name: "generate-7-44"
    input: {beginWord: "za", endWord: "zz", wordList: ["aa", "az", "zz"]}
    output: 2
  - name: "generate-7-45"
    input: {beginWord: "azaz", endWord: "zaaz", wordList: ["zzaz", "azaa", "zaaz", "zzaa", "aaaa", "aaaz"]}
    output: 3
  - name: "generate-7-46"
    input: {beginWord: "azzzaa", endWord: "azmzza", wordList: ["azmzza", "azazba", "azzzba", "azazza", "azzzza"]}
    output: 3
  - name: "generate-7-47"
    input: {beginWord: "aaz", endWord: "azz", wordList: ["azz"]}
    output: 2
  - name: "generate-7-48"
    input: {beginWord: "bz", endWord: "ba", wordList: ["ba", "bb", "bz"]}
    output: 2
  - name: "generate-7-49"
    input: {beginWord: "azzza", endWord: "aaaza", wordList: ["zaaza", "zzaza", "aaaza"]}
    output: 0
  - name: "generate-7-50"
    input: {beginWord: "aa", endWord: "za", wordList: ["za"]}
    output: 2
  - name: "generate-7-51"
    input: {beginWord: "a", endWord: "z", wordList: ["z"]}
    output: 2
  - name: "generate-7-52"
    input: {beginWord: "zzazz", endWord: "zzzaz", wordList: ["zazzz", "zzzzz", "zzazz", "zzzaz"]}
    output: 3
  - name: "generate-7-53"
    input: {beginWord: "za", endWord: "aa", wordList: ["ab", "zb", "zz", "bb", "aa"]}
    output: 2
  - name: "generate-7-54"
    input: {beginWord: "aaz", endWord: "aza", wordList: ["zaa", "aza", "zaz", "aaa"]}
    output: 3
  - name: "generate-7-55"
    input: {beginWord: "z", endWord: "a", wordList: ["z", "a"]}
    output: 2
  - name: "generate-7-56"
    input: {beginWord: "zaaz", endWord: "zzza", wordList: ["zzaz", "zzaa", "zzza"]}
    output: 4
  - name: "generate-7-57"
    input: {beginWord: "aazzzz", endWord: "azzzza", wordList: ["aazaza", "aazzzz", "aazazz", "azzzza", "aazaaz", "aazzaz", "aazzza"]}
    output: 3
  - name: "generate-7-58"
    input: {beginWord: "aza", endWord: "zzz", wordList: ["zza", "aaa", "zzz", "zaa"]}
    output: 3
  - name: "generate-7-59"
    input: {beginWord: "zzazz", endWord: "zzzzz", wordList: ["azzzz", "azaaz", "azazz", "azzaz", "zzzzz", "azaaa", "azzaa"]}
    output: 2
  - name: "generate-7-60"
    input: {beginWord: "bmbzaa", endWord: "bzbbza", wordList: ["bzbmza", "bzbbza", "bmbzaa", "bzbzza", "bmbzza"]}
    output: 4
  - name: "generate-7-61"
    input: {beginWord: "aaza", endWord: "zzza", wordList: ["zzzz", "aazz", "zzza", "zazz"]}
    output: 5
  - name: "generate-7-62"
    input: {beginWord: "a", endWord: "b", wordList: ["b"]}
    output: 2
  - name: "generate-7-63"
    input: {beginWord: "aza", endWord: "zza", wordList: ["aza", "zza"]}
    output: 2
  - name: "generate-7-64"
    input: {beginWord: "zzzzz", endWord: "zzzaa", wordList: ["zzzaz", "zzzaa"]}
    output: 3
  - name: "generate-7-65"
    input: {beginWord: "bambam", endWord: "bammbm", wordList: ["bambbm"]}
    output: 0
  - name: "generate-7-66"
    input: {beginWord: "abb", endWord: "bam", wordList: ["bbb", "bam", "bmb", "bab"]}
    output: 4
  - name: "generate-7-67"
    input: {beginWord: "abambb", endWord: "aaamzz", wordList: ["abamzz", "abambz", "aaamzz"]}
    output: 4
  - name: "generate-7-68"
    input: {beginWord: "b", endWord: "a", wordList: ["a", "z", "b"]}
    output: 2
  - name: "generate-7-69"
    input: {beginWord: "mbz", endWord: "abm", wordList: ["aba", "abm", "mbz", "mba"]}
    output: 4
  - name: "generate-7-70"
    input: {beginWord: "a", endWord: "m", wordList: ["z", "m", "a", "b"]}
    output: 2
  - name: "generate-7-71"
    input: {beginWord: "aaaaaz", endWord: "aazaaa", wordList: ["aaaaaz", "aazaaa", "aazaaz"]}
    output: 3
  - name: "generate-7-72"
    input: {beginWord: "amm", endWord: "ama", wordList: ["ama"]}
    output: 2
  - name: "generate-7-73"
    input: {beginWord: "zbzabz", endWord: "zbzzbz", wordList: ["zbzzbz"]}
    output: 2
  - name: "generate-7-74"
    input: {beginWord: "zzz", endWord: "zaz", wordList: ["zaz", "zza", "azz", "aaz"]}
    output: 2
  - name: "generate-7-75"
    input: {beginWord: "zaa", endWord: "zaz", wordList: ["zaz"]}
    output: 2
  - name: "generate-7-76"
    input: {beginWord: "aaaz", endWord: "aaza", wordList: ["azaa", "azzz", "aaza", "azaz", "aazz", "azza"]}
    output: 3
  - name: "generate-7-77"
    input: {beginWord: "bzba", endWord: "bzza", wordList: ["bzza"]}
    output: 2
  - name: "generate-7-78"
    input: {beginWord: "zzaaab", endWord: "zzaaaz", wordList: ["zzaaaz"]}
    output: 2
  - name: "generate-7-79"
    input: {beginWord: "zzba", endWord: "zzzm", wordList: ["zzbm", "zzza", "zzaz", "zzaa", "zzzm", "zzzz", "zzam"]}
    output: 3
  - name: "generate-7-80"
    input: {beginWord: "z", endWord: "a", wordList: ["a", "b"]}
    output: 2
  - name: "generate-7-81"
    input: {beginWord: "zaa", endWord: "zzz", wordList: ["aaa", "zzz"]}
    output: 0
  - name: "generate-7-82"
    input: {beginWord: "aaab", endWord: "zaab", wordList: ["zaab", "aaab"]}
    output: 2
  - name: "generate-7-83"
    input: {beginWord: "zaba", endWord: "mbbz", wordList: ["mazz", "mbbz", "mbzz"]}
    output: 0
  - name: "generate-7-84"
    input: {beginWord: "aaab", endWord: "bbaa", wordList: ["bbaa", "azaa", "aaaa", "aaaz", "zbaa", "zzaa"]}
    output: 6
  - name: "generate-7-85"
    input: {beginWord: "mmza", endWord: "bzaa", wordList: ["amaa", "bzma", "amma", "azma", "amza", "bzaa"]}
    output: 6
  - name: "generate-7-86"
    input: {beginWord: "bzzbz", endWord: "bazbz", wordList: ["bbzbz", "bazbz", "bzzbz"]}
    output: 2
  - name: "generate-7-87"
    input: {beginWord: "zazz", endWord: "azaa", wordList: ["zzzz", "azzz", "azaa", "azza"]}
    output: 5
  - name: "generate-7-88"
    input: {beginWord: "bazbb", endWord: "ambzz", wordList: ["ammbz", "aazbb", "ammbb", "bmzbb", "ammzz"]}
    output: 0
  - name: "generate-7-89"
    input: {beginWord: "bzb", endWord: "zaz", wordList: ["zzb", "zza", "zbz", "zaz", "zba"]}
    output: 6
  - name: "generate-7-90"
    input: {beginWord: "zzaaa", endWord: "azazz", wordList: ["azazz", "zaaaa", "zzaza", "aaaza", "azaza", "zzaaa", "zaaza"]}
    output: 4
  - name: "generate-7-91"
    input: {beginWord: "abz", endWord: "zmm", wordList: ["zzm", "zmm", "bzm", "bzz", "abz", "azz"]}
    output: 6
  - name: "generate-7-92"
    input: {beginWord: "zzza", endWord: "azaz", wordList: ["zzzz", "azzz", "zazz", "zaaz", "azaz"]}
    output: 4
  - name: "generate-7-93"
    input: {beginWord: "bbz", endWord: "aaz", wordList: ["zbz", "aaz"]}
    output: 0
  - name: "generate-7-94"
    input: {beginWord: "azz", endWord: "abz", wordList: ["azz", "abz"]}
    output: 2
  - name: "generate-7-95"
    input: {beginWord: "zza", endWord: "azz", wordList: ["azz", "zza", "zaa", "zzz", "aaa", "aaz", "zaz", "aza"]}
    output: 3
  - name: "generate-7-96"
    input: {beginWord: "mamm", endWord: "aabm", wordList: ["aabm", "mabm"]}
    output: 3
  - name: "generate-7-97"
    input: {beginWord: "abazaz", endWord: "zbazzz", wordList: ["abazaz", "zbazaz", "zbazzz"]}
    output: 3
  - name: "generate-7-98"
    input: {beginWord: "azz", endWord: "aaz", wordList: ["zzz", "zaz", "zza", "zaa", "azz", "aaz"]}
    output: 2
  - name: "generate-7-99"
    input: {beginWord: "zmm", endWord: "zmz", wordList: ["zmz"]}
    output: 2
  - name: "generate-7-100"
    input: {beginWord: "zaazab", endWord: "babaaz", wordList: ["babaaz", "zaazab", "zzazab", "bzazab", "babzab", "bzbzab", "babzaa", "babzaz"]}
    output: 7
  - name: "generate-16-1"
    input: {beginWord: "mzbza", endWord: "mmbma", wordList: ["mabaa", "mmama", "maaaa", "mmbma", "mzaba", "maama", "mzaaa", "mzbaa", "mzaza"]}
    output: 7
  - name: "generate-16-2"
    input: {beginWord: "azz", endWord: "zaa", wordList: ["zaz", "zaa", "aaz", "zzz", "zza"]}
    output: 4
  - name: "generate-16-3"
    input: {beginWord: "bazb", endWord: "aaba", wordList: ["baaa", "baab"]}
    output: 0
  - name: "generate-16-4"
    input: {beginWord: "zzaz", endWord: "zzza", wordList: ["aaza", "zzza", "zaaz", "zzaa", "aazz", "zzaz", "aaaz"]}
    output: 3
  - name: "generate-16-5"
    input: {beginWord: "bbam", endWord: "bama", wordList: ["bbma", "bmma", "bbmm", "bbaa", "mbma", "mbaa"]}
    output: 0
  - name: "generate-16-6"
    input: {beginWord: "zzzz", endWord: "aaaz", wordList: ["azaa", "zzzz", "azza", "aaaz", "zzaz", "aaaa", "zaaa", "zzza", "zaaz", "zzaa"]}
    output: 4
  - name: "generate-16-7"
    input: {beginWord: "zb", endWord: "bz", wordList: ["az", "bz", "ba", "bb", "ab", "aa", "zz"]}
    output: 3
  - name: "generate-16-8"
    input: {beginWord: "azaaa", endWord: "zzzzz", wordList: ["azzaz", "zaaaa", "aazaa", "zzaaa", "azzaa", "zazaa", "aazzz", "zazaz", "zzzzz", "zazzz", "aazaz", "zzzaz"]}
    output: 5
  - name: "generate-16-9"
    input: {beginWord: "aaaa", endWord: "zzaa", wordList: ["zazz", "zaba", "bbaa", "zbaa", "baba", "zzaa", "zaza", "zaaa", "baaa", "aaba"]}
    output: 3
  - name: "generate-16-10"
    input: {beginWord: "z", endWord: "a", wordList: ["a"]}
    output: 2
  - name: "generate-16-11"
    input: {beginWord: "amzb", endWord: "ammb", wordList: ["amaz", "ammb", "amam", "amaa", "amab"]}
    output: 2
  - name: "generate-16-12"
    input: {beginWord: "zzabz", endWord: "aazaa", wordList: ["aazaa", "baabz", "aaaaz", "azzaz", "baaaz", "azaaz", "aazaz", "zaabz"]}
    output: 7
  - name: "generate-16-13"
    input: {beginWord: "a", endWord: "z", wordList: ["a"]}
    output: 0
  - name: "generate-16-14"
    input: {beginWord: "azz", endWord: "zaa", wordList: ["zaz", "aaz", "zzz", "zaa", "aza", "zza", "aaa"]}
    output: 4
  - name: "generate-16-15"
    input: {beginWord: "aaa", endWord: "zzz", wordList: ["zzz", "zza"]}
    output: 0
  - name: "generate-16-16"
    input: {beginWord: "zaaz", endWord: "zzaz", wordList: ["azaz", "zzzz", "azzz", "zzaz", "aaaz"]}
    output: 2
  - name: "generate-16-17"
    input: {beginWord: "z", endWord: "a", wordList: ["b", "a"]}
    output: 2
  - name: "generate-16-18"
    input: {beginWord: "aazzaa", endWord: "aaaaza", wordList: ["aazazz", "aaaazz", "aazzzz", "azzzaa", "aazzaa", "azzaaa", "aazzza", "azzzza", "aaaaza"]}
    output: 6
  - name: "generate-16-19"
    input: {beginWord: "azzz", endWord: "zzzz", wordList: ["zzzz", "azzz"]}
    output: 2
  - name: "generate-16-20"
    input: {beginWord: "aa", endWord: "ab", wordList: ["bz", "bb", "az", "zz", "ba", "za", "zb"]}
    output: 0
  - name: "generate-16-21"
    input: {beginWord: "az", endWord: "mm", wordList: ["bz", "aa", "mz", "bb", "mm", "bm", "ba"]}
    output: 3
  - name: "generate-16-22"
    input: {beginWord: "zbaz", endWord: "zbzz", wordList: ["abza", "aabz", "zbzz", "aazz", "zbbz", "zbba", "aaza", "zbab", "abaa", "zbbb", "abab", "zbaa"]}
    output: 2
  - name: "generate-16-23"
    input: {beginWord: "zzaa", endWord: "zaza", wordList: ["azza", "zzza", "azaa", "zaza"]}
    output: 3
  - name: "generate-16-24"
    input: {beginWord: "a", endWord: "m", wordList: ["a", "b", "m", "z"]}
    output: 2
  - name: "generate-16-25"
    input: {beginWord: "bam", endWord: "zam", wordList: ["zmm", "zmz", "zma", "bam", "zmb", "zam", "aam", "aaz", "zaz"]}
    output: 2
  - name: "generate-16-26"
    input: {beginWord: "zzaaa", endWord: "aazaz", wordList: ["zazaa", "zzzzz", "aazaz", "zzazz", "zazaz", "zzaza", "zzzaa", "zzzaz", "zzzza", "zzaaa"]}
    output: 5
  - name: "generate-16-27"
    input: {beginWord: "bbz", endWord: "abz", wordList: ["abz"]}
    output: 2
  - name: "generate-16-28"
    input: {beginWord: "aza", endWord: "azz", wordList: ["zza", "zaz", "zzz"]}
    output: 0
  - name: "generate-16-29"
    input: {beginWord: "abzm", endWord: "bbbm", wordList: ["bbbm", "azmb", "abmm", "zbmm", "mbmm", "abmb", "bbmm", "abzb", "mzmb", "mzmm", "abzz"]}
    output: 4
  - name: "generate-16-30"
    input: {beginWord: "zbbaab", endWord: "zazzzz", wordList: ["zbzaaa", "zbzaba", "zazzzz", "zzzzzz", "abazaz", "zbbaaa", "zbazaz", "bbzzbz", "zbzzbz", "bbzzaz", "zbzzba"]}
    output: 0
  - name: "generate-16-31"
    input: {beginWord: "zza", endWord: "zaa", wordList: ["zaa", "aaz", "zza", "aza", "zaz", "aaa"]}
    output: 2
  - name: "generate-16-32"
    input: {beginWord: "abaa", endWord: "zbab", wordList: ["baaa", "zbaa", "zbbb", "abba", "bzaa", "bzaz", "zabb", "zbab", "zaaa", "zbaz", "abbz", "zzaa", "bbaz", "abbb"]}
    output: 3
  - name: "generate-16-33"
    input: {beginWord: "zbm", endWord: "maz", wordList: ["mma", "zab", "mmb", "mzz", "zzb", "mzb", "mab", "aab", "mba", "zzm", "azb", "mbb", "maz", "bzb"]}
    output: 6
  - name: "generate-16-34"
    input: {beginWord: "azazzz", endWord: "aaaazz", wordList: ["azaaaz", "azazaz", "aaazaz", "azaazz", "aaaazz", "aazaaz", "aaaaaz"]}
    output: 3
  - name: "generate-16-35"
    input: {beginWord: "mmzm", endWord: "mmmm", wordList: ["mmmm", "mmzm"]}
    output: 2
  - name: "generate-16-36"
    input: {beginWord: "zba", endWord: "zaa", wordList: ["abb", "aab", "aaa", "abz", "zaa", "aaz", "zbb", "baa"]}
    output: 2
  - name: "generate-16-37"
    input: {beginWord: "mzzabm", endWord: "mbbbab", wordList: ["mbzabm", "mbzbab", "mbzamm", "abbbab", "mbzbam", "mzzabm", "mbzaam"]}
    output: 0
  - name: "generate-16-38"
    input: {beginWord: "zmabzz", endWord: "zbaama", wordList: ["zmbama", "zbbbmb", "zzabzz", "zmbbmz", "zbaama", "zmbbzz", "zmbamb", "zbbbmz"]}
    output: 0
  - name: "generate-16-39"
    input: {beginWord: "bzbama", endWord: "abbabm", wordList: ["bzmama", "bamzma", "bzbama", "abbabm", "azbabm", "azaaba", "azbaba", "bzaaba", "bzaama", "bzmzma"]}
    output: 7
  - name: "generate-16-40"
    input: {beginWord: "azz", endWord: "zzz", wordList: ["zzz"]}
    output: 2
  - name: "generate-16-41"
    input: {beginWord: "zzz", endWord: "bza", wordList: ["bza", "zza"]}
    output: 3
  - name: "generate-16-42"
    input: {beginWord: "bbzzb", endWord: "bbaab", wordList: ["bbaab", "abzaz", "bbzzz", "ababa", "abzzz", "abzab", "bbbzb", "ababb", "abaab", "bbazb"]}
    output: 3
  - name: "generate-16-43"
    input: {beginWord: "aaz", endWord: "bbz", wordList: ["zam", "bzm", "bmm", "bmb", "bba", "aam", "mam", "bbb", "bbz", "bmz", "bam"]}
    output: 6
  - name: "generate-16-44"
    input: {beginWord: "bb", endWord: "ma", wordList: ["az", "ma", "bm", "zm", "zb", "mz", "ab"]}
    output: 5
  - name: "generate-16-45"
    input: {beginWord: "zzaaz", endWord: "zazaa", wordList: ["zazaa", "zzaza", "aazaa", "zazza", "zzzzz", "zazzz", "aazzz", "zzazz", "aazaz", "zzzza", "zzzaz"]}
    output: 6
  - name: "generate-16-46"
    input: {beginWord: "a", endWord: "b", wordList: ["z", "b"]}
    output: 2
  - name: "generate-16-47"
    input: {beginWord: "bam", endWord: "bzb", wordList: ["bzb", "mzz", "zaz", "aaz", "maz"]}
    output: 0
  - name: "generate-16-48"
    input: {beginWord: "aaa", endWord: "azz", wordList: ["zaa", "zza", "aza", "zzz", "zaz", "azz", "aaz"]}
    output: 3
  - name: "generate-16-49"
    input: {beginWord: "azzzaz", endWord: "zzazza", wordList: ["zzzzza", "zzzzaa", "zzzzaz"]}
    output: 0
  - name: "generate-16-50"
    input: {beginWord: "zba", endWord: "zza", wordList: ["zza"]}
    output: 2
  - name: "generate-16-51"
    input: {beginWord: "zzaz", endWord: "azza", wordList: ["azaa", "azza", "aaaa", "aaza", "azzz", "azaz", "zaaz", "aaaz", "zazz", "zaza", "aazz", "zzaz"]}
    output: 4
  - name: "generate-16-52"
    input: {beginWord: "aaaa", endWord: "zzzz", wordList: ["zaaa", "zaza", "azza", "zzzz", "zzza", "azaa", "aaaz", "aaza", "zzaa"]}
    output: 5
  - name: "generate-16-53"
    input: {beginWord: "b", endWord: "a", wordList: ["m", "z", "a"]}
    output: 2
  - name: "generate-16-54"
    input: {beginWord: "abmb", endWord: "bbmm", wordList: ["bbmb", "mzmb", "bbmm", "abmb", "bzmz", "mzmz", "bzmm", "bzmb"]}
    output: 3
  - name: "generate-16-55"
    input: {beginWord: "bb", endWord: "aa", wordList: ["bz", "az", "am", "aa", "bm", "ab"]}
    output: 3
  - name: "generate-16-56"
    input: {beginWord: "zaz", endWord: "zzz", wordList: ["zza", "azz", "aaa", "zzz", "aaz", "aza", "zaz", "zaa"]}
    output: 2
  - name: "generate-16-57"
    input: {beginWord: "aazzm", endWord: "mmzzb", wordList: ["mmzzb", "amzzm", "mmzzm", "mmbzb", "mmbzm", "aazzm"]}
    output: 4
  - name: "generate-16-58"
    input: {beginWord: "baza", endWord: "bbza", wordList: ["bama", "bmza", "bzma", "bzzm", "zzmm", "bmma", "zzmb", "bbza", "bzmm"]}
    output: 2
  - name: "generate-16-59"
    input: {beginWord: "zaab", endWord: "zbzb", wordList: ["zbzb", "zbbz", "zbbb", "zbaz", "zaaz", "zbzz"]}
    output: 5
  - name: "generate-16-60"
    input: {beginWord: "zzaza", endWord: "aazaa", wordList: ["aazaz", "azazz", "zaaza", "zzaza", "aaaaz", "zazza", "aaaaa", "aazzz", "aazza", "aazaa", "azaza", "azzzz"]}
    output: 5
  - name: "generate-16-61"
    input: {beginWord: "aaa", endWord: "zaa", wordList: ["zzz", "zza", "azz", "aza", "zaz", "zaa", "aaz"]}
    output: 2
  - name: "generate-16-62"
    input: {beginWord: "bazbb", endWord: "azbza", wordList: ["azzab", "bazbb", "abbba", "aazbb", "baazb", "abbza", "azbza", "abzab", "aaabb", "bazzb", "abzbb", "ababb", "aazab", "ababa"]}
    output: 8
  - name: "generate-16-63"
    input: {beginWord: "zb", endWord: "bb", wordList: ["aa", "bb", "zz", "zb", "ab", "bz", "ba", "az", "za"]}
    output: 2
  - name: "generate-16-64"
    input: {beginWord: "azaaza", endWord: "zzzaaa", wordList: ["azaaaz", "azzaaz", "azzaaa", "zzzaaa", "azaazz"]}
    output: 6
  - name: "generate-16-65"
    input: {beginWord: "zzaz", endWord: "zaaz", wordList: ["azaa", "aaaa", "zaaz", "aaaz", "aazz", "azaz", "aaza"]}
    output: 2
  - name: "generate-16-66"
    input: {beginWord: "azzaaa", endWord: "zzaaza", wordList: ["zzaaza", "zazaaa", "zzaaaa", "zzzaaa"]}
    output: 4
  - name: "generate-16-67"
    input: {beginWord: "amzza", endWord: "bbmza", wordList: ["amzza", "bmaza", "ammaa", "bmzza", "bmmza", "amzaa", "bzmza", "bbmza"]}
    output: 4
  - name: "generate-16-68"
    input: {beginWord: "bbzz", endWord: "bbba", wordList: ["bzzz", "abzz", "bzaa", "bzza", "bbzz", "zzzz", "bbaa", "zbzz", "bbba"]}
    output: 6
  - name: "generate-16-69"
    input: {beginWord: "zb", endWord: "za", wordList: ["bb", "aa", "ab", "zz", "bz", "az", "za", "ba"]}
    output: 2
  - name: "generate-16-70"
    input: {beginWord: "zb", endWord: "bm", wordList: ["az", "bm", "mb", "bb", "mm", "zm", "ma", "zz", "zb", "mz"]}
    output: 3
  - name: "generate-16-71"
    input: {beginWord: "bzba", endWord: "aaaa", wordList: ["zbaz", "zbab", "zzza", "zzaa", "zbzb", "zzba", "bzaa", "zbaa", "aaaa", "zaaa", "zzzb"]}
    output: 5
  - name: "generate-16-72"
    input: {beginWord: "azzz", endWord: "zzza", wordList: ["azaa", "zaza", "azaz", "zaaa", "aaaa", "zzza"]}
    output: 7
  - name: "generate-16-73"
    input: {beginWord: "bbzz", endWord: "mbmm", wordList: ["bmbb", "zbzz", "zmmz", "zbaz", "bmmz", "zbmm", "zbbm", "abzz", "zbmz", "bmbz", "abmz"]}
    output: 0
  - name: "generate-16-74"
    input: {beginWord: "mzaaba", endWord: "zzaazb", wordList: ["mmbabb", "mmaabb", "zzaazb", "mmmabb", "ambabm", "mzaabb", "mmbabm", "bmbazm", "zzbazb", "zmbazb", "bmbazb", "bmbabm"]}
    output: 11
  - name: "generate-16-75"
    input: {beginWord: "bmmaam", endWord: "bamabb", wordList: ["bmmaam", "bmmabm", "bmmabb", "bamabb"]}
    output: 4
  - name: "generate-16-76"
    input: {beginWord: "z", endWord: "a", wordList: ["z"]}
    output: 0
  - name: "generate-16-77"
    input: {beginWord: "za", endWord: "bb", wordList: ["ab", "zb", "aa"]}
    output: 0
  - name: "generate-16-78"
    input: {beginWord: "aza", endWord: "mba", wordList: ["mza", "mba", "aza"]}
    output: 3
  - name: "generate-16-79"
    input: {beginWord: "mm", endWord: "bm", wordList: ["mm"]}
    output: 0
  - name: "generate-16-80"
    input: {beginWord: "abm", endWord: "zmb", wordList: ["mbm", "mma", "aba", "amb", "mba", "abb", "abm", "zmb"]}
    output: 4
  - name: "generate-16-81"
    input: {beginWord: "azzz", endWord: "azaa", wordList: ["zaza", "zzza", "azza", "zzaz", "zaaz", "zzaa", "aazz", "azaa", "zaaa", "azzz", "zzzz", "zazz", "aaza"]}
    output: 3
  - name: "generate-16-82"
    input: {beginWord: "b", endWord: "a", wordList: ["a", "z"]}
    output: 2
  - name: "generate-16-83"
    input: {beginWord: "baa", endWord: "abm", wordList: ["maa", "zbz", "aaz", "aba", "mab", "zaz", "bab", "abz", "aab", "abm", "maz", "mba", "aaa"]}
    output: 4
  - name: "generate-16-84"
    input: {beginWord: "zabzbm", endWord: "babzba", wordList: ["babzbm", "zabzam", "zabzbm", "bzbzbm", "aabzam", "babzab", "zabzbb", "babzba", "bzbzba", "babzbb", "babzam", "aamzam", "bmbzab"]}
    output: 3
  - name: "generate-16-85"
    input: {beginWord: "z", endWord: "a", wordList: ["a", "z"]}
    output: 2
  - name: "generate-16-86"
    input: {beginWord: "aazz", endWord: "aaaz", wordList: ["zzzz", "azza", "zaaa", "zzaz", "zzza", "zazz", "aazz", "aaaa", "azzz", "zaaz"]}
    output: 0
  - name: "generate-16-87"
    input: {beginWord: "abbb", endWord: "zazb", wordList: ["abaz", "abzz", "bbab", "abaa", "abzb", "zazz", "zbzb", "zabb", "zazb", "bbzb", "azzb", "bbaa", "zbzz"]}
    output: 4
  - name: "generate-16-88"
    input: {beginWord: "aaaa", endWord: "azzz", wordList: ["aaaz", "zaza", "aaza", "zzaa", "zaaz", "zzza", "azzz", "aazz", "azaz", "zzaz", "azza", "zazz", "azaa", "zaaa"]}
    output: 4
  - name: "generate-16-89"
    input: {beginWord: "a", endWord: "z", wordList: ["z", "a"]}
    output: 2
  - name: "generate-16-90"
    input: {beginWord: "bbb", endWord: "bba", wordList: ["bab", "bzz", "aza", "zbb", "zbz", "bbb", "aba", "bba", "abz", "bza", "aaa", "aab", "bbz"]}
    output: 2
  - name: "generate-16-91"
    input: {beginWord: "aaza", endWord: "azaz", wordList: ["aaaz", "azzz", "aaaa", "aazz", "azaa", "zaaz", "zaza", "zazz", "zaaa", "azza", "zzaa", "zzza", "azaz"]}
    output: 4
  - name: "generate-16-92"
    input: {beginWord: "bba", endWord: "azz", wordList: ["zbb", "bza", "zab", "zzz", "bzz", "zzb", "bbz", "baa", "zaz", "bzb", "bab", "baz", "azb", "azz", "bbb", "abb"]}
    output: 4
  - name: "generate-16-93"
    input: {beginWord: "aab", endWord: "aaz", wordList: ["aaz", "aab"]}
    output: 2
  - name: "generate-16-94"
    input: {beginWord: "bzm", endWord: "mmm", wordList: ["amb", "abz", "zbz", "mma", "aaz", "zaz", "amz", "mmm", "bza", "mmb", "bbz", "mza"]}
    output: 5
  - name: "generate-16-95"
    input: {beginWord: "mmmmm", endWord: "maaza", wordList: ["mbbzb", "mmmmb", "mbmzb", "maaza", "zaaza", "mammm", "mbmmm", "mammb", "zabza", "mazmb", "mbmmb", "zbbza", "mmmzm", "mbbza"]}
    output: 10
  - name: "generate-16-96"
    input: {beginWord: "mza", endWord: "bma", wordList: ["mbb", "mbm", "bba", "aba", "mzz", "mzm", "bma", "bbb", "abb", "mba", "abz"]}
    output: 4
  - name: "generate-16-97"
    input: {beginWord: "bbzza", endWord: "amzba", wordList: ["bzmmb", "bzzmm", "amzaa", "bbzaa", "bzazz", "bzzaa", "bzzza", "bzzzm", "bzmza", "bbzzm", "bzamz", "amzba", "abzaa", "bzamb", "bzmmm", "bzaza"]}
    output: 5
  - name: "generate-16-98"
    input: {beginWord: "mza", endWord: "mma", wordList: ["mba", "mma"]}
    output: 2
  - name: "generate-16-99"
    input: {beginWord: "mzaa", endWord: "aamm", wordList: ["azzb", "mzzm", "mamm", "mmam", "mzzb", "mazm", "mbam", "mzba", "mbzm", "mzbm", "mzam", "zbzm", "zbbm", "aamm"]}
    output: 6
  - name: "generate-16-100"
    input: {beginWord: "zza", endWord: "zzz", wordList: ["zzz", "aaa", "aza"]}
    output: 2
  - name: "generate-16-101"
    input: {beginWord: "baa", endWord: "aba", wordList: ["zba", "bba", "bbz", "bbb", "aba"]}
    output: 3
  - name: "generate-16-102"
    input: {beginWord: "z", endWord: "b", wordList: ["m", "a"]}
    output: 0
  - name: "generate-16-103"
    input: {beginWord: "bba", endWord: "baz", wordList: ["bba", "zaa", "baz", "zba", "zaz"]}
    output: 5
  - name: "generate-16-104"
    input: {beginWord: "amm", endWord: "zmb", wordList: ["zmb", "amm", "zmm"]}
    output: 3
  - name: "generate-16-105"
    input: {beginWord: "bzz", endWord: "amm", wordList: ["zzm", "amm", "azm", "azz", "zbm"]}
    output: 4
  - name: "generate-16-106"
    input: {beginWord: "zzbbb", endWord: "zbaam", wordList: ["zbbbm", "zaaab", "aaaab", "zbazm", "zaaam", "zbbzm", "abbbm", "zaazm", "zbaam", "zzbbm"]}
    output: 6
  - name: "generate-16-107"
    input: {beginWord: "azbzz", endWord: "zbaaz", wordList: ["zbazz", "zbaaz", "azazz", "abazz"]}
    output: 5
  - name: "generate-16-108"
    input: {beginWord: "z", endWord: "a", wordList: ["a", "b", "z"]}
    output: 2
  - name: "generate-16-109"
    input: {beginWord: "az", endWord: "zz", wordList: ["aa", "zz", "za"]}
    output: 2
  - name: "generate-16-110"
    input: {beginWord: "azazab", endWord: "zzbzzz", wordList: ["zzbzzz", "zzazza", "zzazzb", "bzbzab", "zzazab", "bzabab", "babzab", "bzabaz", "bzazab", "ababab", "azabaz", "zzazzz", "azabab", "bbbzab"]}
    output: 5
  - name: "generate-16-111"
    input: {beginWord: "babb", endWord: "mzzb", wordList: ["azzb", "babb", "azbb", "aabb"]}
    output: 0
  - name: "generate-16-112"
    input: {beginWord: "azaz", endWord: "azza", wordList: ["azza", "zzaa", "azaz", "aaaz", "aaza"]}
    output: 0
  - name: "generate-16-113"
    input: {beginWord: "mmbb", endWord: "ammb", wordList: ["ambb", "amzb", "ammb"]}
    output: 3
  - name: "generate-16-114"
    input: {beginWord: "zaaz", endWord: "azza", wordList: ["azza", "zzaz", "aazz", "aaaa", "zzaa", "azzz", "aaaz", "azaa"]}
    output: 5
  - name: "generate-16-115"
    input: {beginWord: "amb", endWord: "zmm", wordList: ["mza", "zbb", "zzz", "abb", "zmz", "azb"]}
    output: 0
  - name: "generate-16-116"
    input: {beginWord: "abz", endWord: "abb", wordList: ["abb", "aba"]}
    output: 2
  - name: "generate-16-117"
    input: {beginWord: "azz", endWord: "zmz", wordList: ["zaa", "zzz", "mmz", "zaz", "zza", "mam", "zba", "zbz", "azz", "maz", "zam", "zab", "mzz", "zmz", "mab"]}
    output: 3
  - name: "generate-16-118"
    input: {beginWord: "zzazz", endWord: "zaazz", wordList: ["zaazz"]}
    output: 2
  - name: "generate-16-119"
    input: {beginWord: "mz", endWord: "mb", wordList: ["bm", "zz", "ba", "zm", "ma", "az", "aa", "mm", "za", "mb", "bb", "bz", "zb", "ab"]}
    output: 2
  - name: "generate-16-120"
    input: {beginWord: "aaa", endWord: "azz", wordList: ["aaz", "aaa"]}
    output: 0
  - name: "generate-16-121"
    input: {beginWord: "zz", endWord: "aa", wordList: ["zz", "za", "bz", "aa", "az", "ab"]}
    output: 3
  - name: "generate-16-122"
    input: {beginWord: "am", endWord: "mb", wordList: ["ab", "mb", "za", "mz", "az", "bb", "bz", "zz"]}
    output: 3
  - name: "generate-16-123"
    input: {beginWord: "azb", endWord: "aab", wordList: ["azz", "bza", "bzb", "zzb", "aza", "azb", "aab", "baa", "bbb", "abb", "zzz", "aba", "zbz"]}
    output: 2
  - name: "generate-16-124"
    input: {beginWord: "zmzam", endWord: "mbmzb", wordList: ["mmbzm", "mbmzb", "zmmzm", "mamzm", "zmzbm", "mmmzm", "zmmam", "zmzzm", "ammbm", "zmmbm", "amzbm", "mamzz"]}
    output: 0
  - name: "generate-16-125"
    input: {beginWord: "zaazz", endWord: "zazaa", wordList: ["aaaaz", "zzzzz", "aaaaa", "azzza", "aazaz", "azzzz", "zzzza", "aazaa", "zazzz", "aazza", "aazzz", "zazaa"]}
    output: 6
  - name: "generate-16-126"
    input: {beginWord: "zzz", endWord: "zaz", wordList: ["zaz", "zaa", "zza"]}
    output: 2
  - name: "generate-16-127"
    input: {beginWord: "azaa", endWord: "aaza", wordList: ["azaz", "zaza", "azza", "zaaa", "azaa", "zzaz", "aaza", "aaaz", "zzza", "zzzz", "azzz", "zzaa"]}
    output: 3
  - name: "generate-16-128"
    input: {beginWord: "zabaa", endWord: "bbzaa", wordList: ["aabaa", "bbzaa", "babab", "bazaa", "bzzaa", "babaa"]}
    output: 4
  - name: "generate-16-129"
    input: {beginWord: "bmb", endWord: "mam", wordList: ["bbb", "zam", "bbm", "zmb", "bmm", "mam", "zmm", "bam", "bmb", "zab"]}
    output: 4
  - name: "generate-16-130"
    input: {beginWord: "bzz", endWord: "aza", wordList: ["azz", "aab", "aza", "bab", "azb", "bzb", "bbb"]}
    output: 3
  - name: "generate-60-1"
    input: {beginWord: "bzzb", endWord: "azaa", wordList: ["zzba", "aaza", "bazb", "bbaz", "azab", "bbba", "zbbb", "zzbz", "bzza", "azbz", "bbab", "azba", "bzaz", "bzba", "abbb", "abaz", "zzbb", "babb", "abzb", "bbzb", "azbb", "zaza", "bzab", "baab", "zzaz", "bbza", "abab", "zabb", "zazb", "bzbb", "bbbb", "zzaa", "azaa", "baza", "zzab"]}
    output: 4
  - name: "generate-60-2"
    input: {beginWord: "zaa", endWord: "azz", wordList: ["zza", "zzz", "aaz", "zaz", "azz", "aaa", "aza"]}
    output: 4
  - name: "generate-60-3"
    input: {beginWord: "aza", endWord: "abb", wordList: ["zbz", "aab", "zbb", "aaz", "bzb", "abb", "zaz", "bbb"]}
    output: 0
  - name: "generate-60-4"
    input: {beginWord: "zzaaa", endWord: "aaaza", wordList: ["zzzaa", "zzzaz", "zazza", "zzzzz", "zazaz", "zzaaa", "zazaa", "azaaz", "azaza", "zzzza", "zaazz", "azazz", "zaaaz", "aaazz", "aazzz", "zzaza", "zaaza", "aaaaz", "zazzz", "azzaa", "azaaa", "aazza", "aazaz", "azzzz", "aazaa"]}
    output: 0
  - name: "generate-60-5"
    input: {beginWord: "azzza", endWord: "azaza", wordList: ["azzza", "azaza", "aazaz", "zazza", "aazzz", "zazaa", "zaaaz", "aazza", "azaaz", "zzaaz", "azzzz", "zzzza", "zzzzz", "aazaa", "zaaaa", "zzzaz", "zaazz", "azazz", "aaaaa", "azzaa", "azzaz", "aaazz", "azaaa", "aaaza", "zzazz", "zzaza", "zzzaa", "zzaaa", "zazaz", "zazzz", "zaaza", "aaaaz"]}
    output: 2
  - name: "generate-60-6"
    input: {beginWord: "zzzaza", endWord: "zaaaaz", wordList: ["zaaaaz", "azzazz", "zzzaaa", "zazaaa", "azzzaz", "zzzazz", "aazaaa", "zzzzaz", "azazaa", "azaaza", "azzzaa", "zazaaz", "zzaaaa", "azaaaa", "azaazz", "aaazaa", "aazzaa", "zazazz", "azzaza", "zzzzzz", "azzaaa"]}
    output: 5
  - name: "generate-60-7"
    input: {beginWord: "abz", endWord: "aaz", wordList: ["bbz", "zzb", "aaz", "aaa", "bba", "aab", "azb", "zzz", "bzz", "zab", "zaa", "abz", "aza", "bab", "zaz", "baz", "bzb", "abb", "zbz", "zba", "zza", "bza", "baa", "bbb", "aba", "azz", "zbb"]}
    output: 2
  - name: "generate-60-8"
    input: {beginWord: "baa", endWord: "zmm", wordList: ["zmm", "zaz", "zaa", "zmz", "baa"]}
    output: 5
  - name: "generate-60-9"
    input: {beginWord: "za", endWord: "aa", wordList: ["zz", "az", "aa"]}
    output: 2
  - name: "generate-60-10"
    input: {beginWord: "bab", endWord: "abb", wordList: ["abb", "bab", "zaz", "zba", "azz", "zza", "baz", "aaz", "azb", "aab", "bzb", "zbb", "zzz", "zab", "zbz", "bzz", "zaa", "baa", "aza", "aaa", "zzb", "abz", "bba", "aba"]}
    output: 3
  - name: "generate-60-11"
    input: {beginWord: "az", endWord: "zz", wordList: ["zz"]}
    output: 2
  - name: "generate-60-12"
    input: {beginWord: "bb", endWord: "bz", wordList: ["zb", "aa", "bz", "bm", "az", "mb", "mm", "za", "mz", "zz", "zm", "am"]}
    output: 2
  - name: "generate-60-13"
    input: {beginWord: "z", endWord: "m", wordList: ["m", "b", "a", "z"]}
    output: 2
  - name: "generate-60-14"
    input: {beginWord: "aabza", endWord: "azzbb", wordList: ["azbza", "zzbbb", "zbaab", "bbaza", "zbbba", "aaazz", "zaabb", "zbzba", "aaaaa", "zzbba", "zbabb", "aaaza", "aaaba", "aazba", "zbaaz", "aabzb", "azzbb", "zazbb", "zabba", "zazba", "bbaaz", "zzzbb", "azaza", "aabba"]}
    output: 7
  - name: "generate-60-15"
    input: {beginWord: "aabb", endWord: "zbbz", wordList: ["zabz", "zabb", "zbbz", "aabb"]}
    output: 4
  - name: "worst-5000-1"
    generate: {with: worst, size: 5000, seed: 5000001, digest: 7effd221d00cd13f0987522e675c6839}
    output: 4484
  - name: "crowded-5000-1"
    generate: {with: crowded, size: 5000, seed: 5000001, digest: a815996c1946f72ba922c2730f585382}
    output: 0
  - name: "crowded-5000-2"
    generate: {with: crowded, size: 5000, seed: 5000002, digest: 6c09c67866284a50b03ab5cbd738cdb4}
    output: 0
