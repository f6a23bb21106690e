# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-6-1"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "addWord"], args: [[], ["bb"], [".b"], ["ba"], ["a"], ["b"]]}
    output: [null, null, true, false, null, null]
  - name: "generate-6-2"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search"], args: [[], ["zz"], ["zz"], ["z"], ["."]]}
    output: [null, null, null, null, true]
  - name: "generate-6-3"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "search"], args: [[], ["w"], ["wa"], ["wn"], ["w"], [".a"]]}
    output: [null, null, null, null, true, true]
  - name: "generate-6-4"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search"], args: [[], ["aaz"], ["aa"], [".a"], ["zaz"], ["aazz"]]}
    output: [null, null, null, true, false, false]
  - name: "generate-6-5"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["ol"], ["."], ["."]]}
    output: [null, null, false, false]
  - name: "generate-6-6"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord"], args: [[], ["ab"], ["b"], ["b"]]}
    output: [null, null, null, null]
  - name: "generate-6-7"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search"], args: [[], ["aa"], ["bc"], ["aaa"], [".a"], ["a."], ["aa"]]}
    output: [null, null, false, false, true, true, true]
  - name: "generate-6-8"
    input: {calls: ["WordDictionary", "search", "search", "addWord", "search"], args: [[], ["bc"], [".ca"], ["c"], ["."]]}
    output: [null, false, false, null, true]
  - name: "generate-6-9"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["ab"], ["a."], [".b"]]}
    output: [null, null, true, true]
  - name: "generate-6-10"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "addWord", "search"], args: [[], ["ba"], ["baa"], ["ccc"], ["cccc"], ["ba"], ["c.c"]]}
    output: [null, null, false, null, false, null, true]
  - name: "generate-6-11"
    input: {calls: ["WordDictionary", "search", "addWord", "addWord", "search"], args: [[], ["a.z"], ["aaza"], ["aaza"], [".az"]]}
    output: [null, false, null, null, false]
  - name: "generate-6-12"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord", "addWord", "search"], args: [[], [".aa"], ["a"], ["a"], ["az"], ["a"], ["a"]]}
    output: [null, false, null, true, null, null, true]
  - name: "generate-6-13"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "search", "addWord"], args: [[], ["f"], ["u"], ["f"], ["b"], ["."], ["k"]]}
    output: [null, null, null, true, null, true, null]
  - name: "generate-6-14"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "addWord", "addWord"], args: [[], ["bab"], ["bab"], ["baa"], ["babb"], ["bab"], ["babb"]]}
    output: [null, null, null, false, null, null, null]
  - name: "generate-6-15"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["aaa"], ["aa."], ["aaa"]]}
    output: [null, null, true, true]
  - name: "generate-6-16"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search"], args: [[], ["c"], [".a"], ["."], ["c"], ["."], ["a"]]}
    output: [null, null, false, true, null, true, false]
  - name: "generate-6-17"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "search"], args: [[], ["rjy"], ["wzn"], ["wzn"], ["c"], ["."]]}
    output: [null, null, null, null, null, true]
  - name: "generate-6-18"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord"], args: [[], ["b"], ["ba"], ["b"], ["ba"]]}
    output: [null, null, null, null, null]
  - name: "generate-6-19"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord"], args: [[], ["bbbb"], ["bbbba"], ["bbbb"]]}
    output: [null, null, null, null]
  - name: "generate-6-20"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "search"], args: [[], ["zz"], ["zz"], ["."], ["az"], ["zaa"], ["."]]}
    output: [null, null, null, false, false, null, false]
  - name: "generate-6-21"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search"], args: [[], ["a"], ["zzz"], [".a"]]}
    output: [null, null, null, false]
  - name: "generate-6-22"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["b"], ["."], ["aba"], ["."]]}
    output: [null, null, true, null, true]
  - name: "generate-6-23"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord"], args: [[], ["z"], ["zz"], ["z"]]}
    output: [null, null, null, null]
  - name: "generate-6-24"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "search"], args: [[], ["qf"], ["q"], ["q"], ["."], ["q.q"]]}
    output: [null, null, null, null, true, false]
  - name: "generate-6-25"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search"], args: [[], ["a"], ["a"], ["."]]}
    output: [null, null, null, true]
  - name: "generate-6-26"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["a"], ["a"], ["aa"], [".a"]]}
    output: [null, null, true, null, true]
  - name: "generate-6-27"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord"], args: [[], ["a"], ["a"], ["."], ["ab"], ["a"]]}
    output: [null, null, true, true, false, null]
  - name: "generate-6-28"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord"], args: [[], ["b"], ["b."], [".."], [".a"], ["b"]]}
    output: [null, null, false, false, false, null]
  - name: "generate-6-29"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["az"], ["aa"], ["a"], ["a."]]}
    output: [null, null, false, null, true]
  - name: "generate-6-30"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search"], args: [[], ["a"], ["aa"], ["."], ["a"], ["."], ["..za"]]}
    output: [null, null, false, true, null, true, false]
  - name: "generate-6-31"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search"], args: [[], ["c"], ["c"], ["c"], ["c"], ["c"]]}
    output: [null, null, true, null, true, true]
  - name: "generate-6-32"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "search", "addWord", "search"], args: [[], ["."], ["ba"], ["."], ["b"], ["a"], ["ba"]]}
    output: [null, false, null, false, false, null, true]
  - name: "generate-6-33"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord"], args: [[], ["a"], ["az"], ["aaa"], ["aaaz"], ["aaaz"]]}
    output: [null, null, false, null, null, null]
  - name: "generate-6-34"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord"], args: [[], ["a.bb"], ["bb"], ["b.a"], ["bbb"]]}
    output: [null, false, null, false, null]
  - name: "generate-6-35"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "search"], args: [[], ["b"], ["b"], ["ba.b"], ["."], ["b"], ["b.ab"]]}
    output: [null, null, null, false, true, true, false]
  - name: "generate-6-36"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search"], args: [[], ["aa"], ["aaa"], ["a."], [".."], ["aab"]]}
    output: [null, null, false, true, true, false]
  - name: "generate-6-37"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["bb"], ["b.."], ["abba"]]}
    output: [null, null, false, false]
  - name: "generate-6-38"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search"], args: [[], ["aa"], ["aa"], ["."], ["aa"]]}
    output: [null, null, null, false, true]
  - name: "generate-6-39"
    input: {calls: ["WordDictionary", "search", "addWord", "search"], args: [[], ["z."], ["aa"], ["."]]}
    output: [null, false, null, false]
  - name: "generate-6-40"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search"], args: [[], ["ab"], ["ab"], ["ab"], ["..b"]]}
    output: [null, null, null, null, false]
  - name: "generate-6-41"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "search", "addWord"], args: [[], ["ba"], ["b"], ["aa"], ["b"], ["b"], ["b"]]}
    output: [null, null, null, null, null, true, null]
  - name: "generate-6-42"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["b"], ["."], ["a"]]}
    output: [null, null, true, null]
  - name: "generate-6-43"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["c"], ["a"], ["ca"], ["."]]}
    output: [null, null, false, null, true]
  - name: "generate-6-44"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "search"], args: [[], ["ba."], ["bca"], ["bab"], [".cac"]]}
    output: [null, false, null, false, false]
  - name: "generate-6-45"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search"], args: [[], ["kl"], ["xq"], [".."], ["k"]]}
    output: [null, null, null, true, false]
  - name: "generate-6-46"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord"], args: [[], ["b"], ["b"], ["."], ["aa"]]}
    output: [null, false, null, true, null]
  - name: "generate-6-47"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord"], args: [[], ["bb"], ["ab"], ["."], ["bb"]]}
    output: [null, null, null, false, null]
  - name: "generate-6-48"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search"], args: [[], ["a"], ["a"], ["a"], ["."]]}
    output: [null, null, null, null, true]
  - name: "generate-6-49"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["b"], ["bb"], ["."]]}
    output: [null, null, false, true]
  - name: "generate-6-50"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["qy"], [".y."], [".i"]]}
    output: [null, null, false, false]
  - name: "generate-6-51"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["a"], ["."], ["ac"]]}
    output: [null, null, true, null]
  - name: "generate-6-52"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["fz"], ["fz"], ["."]]}
    output: [null, null, true, false]
  - name: "generate-6-53"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search"], args: [[], ["a"], ["az"], ["a"], [".a"]]}
    output: [null, null, null, null, false]
  - name: "generate-6-54"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["z"], [".z"], [".."]]}
    output: [null, null, false, false]
  - name: "generate-6-55"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "search", "search"], args: [[], ["aba"], ["aba"], ["baab"], [".ba"], [".."], ["."]]}
    output: [null, null, null, null, true, false, false]
  - name: "generate-6-56"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "addWord"], args: [[], ["z"], ["."], ["."], ["z."], ["."], ["z"]]}
    output: [null, null, true, true, false, true, null]
  - name: "generate-6-57"
    input: {calls: ["WordDictionary", "search", "addWord", "addWord", "addWord", "search"], args: [[], [".."], ["aba"], ["abaa"], ["abaab"], ["a.a"]]}
    output: [null, false, null, null, null, true]
  - name: "generate-6-58"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["bc"], ["b.b"], ["bc"]]}
    output: [null, null, false, null]
  - name: "generate-6-59"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord"], args: [[], ["a"], ["."], ["a"], ["a"]]}
    output: [null, null, true, null, null]
  - name: "generate-6-60"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search"], args: [[], ["a"], ["a"], ["b."]]}
    output: [null, null, null, false]
  - name: "generate-6-61"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "addWord"], args: [[], ["c"], ["c"], ["."], ["aa"], ["c"]]}
    output: [null, null, true, true, null, null]
  - name: "generate-6-62"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search"], args: [[], ["zz"], ["z"], ["zz."], ["."], [".z"], ["zz"]]}
    output: [null, null, false, false, false, true, true]
  - name: "generate-6-63"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["cb"], ["."], ["c"], ["."]]}
    output: [null, null, false, null, true]
  - name: "generate-6-64"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "addWord", "search"], args: [[], ["bcb"], ["..b"], ["bcb"], ["bcbb"], ["bcb"], ["bcb"]]}
    output: [null, null, true, true, null, null, true]
  - name: "generate-6-65"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "addWord"], args: [[], ["b"], ["b"], ["ba"], [".aa"], ["b"]]}
    output: [null, null, true, null, false, null]
  - name: "generate-6-66"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search"], args: [[], ["zz"], ["z"], ["zzz"], ["."]]}
    output: [null, null, null, null, true]
  - name: "generate-6-67"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord"], args: [[], ["ia"], ["ph"], ["i."], ["ih"]]}
    output: [null, null, null, true, null]
  - name: "generate-6-68"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord"], args: [[], ["s"], ["g"], ["k"], ["l"]]}
    output: [null, null, null, false, null]
  - name: "generate-6-69"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "search", "addWord"], args: [[], ["za"], [".aa"], ["zaaa"], ["zaaaa"], [".a"], ["aaz"]]}
    output: [null, null, false, null, null, true, null]
  - name: "generate-6-70"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search"], args: [[], ["a"], [".."], ["aa"], ["a"]]}
    output: [null, null, false, false, true]
  - name: "generate-6-71"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord"], args: [[], ["q.x"], ["nhp"], ["..pd"], ["nhp"]]}
    output: [null, false, null, false, null]
  - name: "generate-6-72"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord"], args: [[], ["aaz"], ["aa.."], ["aaza"], ["aaz"]]}
    output: [null, null, false, null, null]
  - name: "generate-6-73"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search"], args: [[], ["bb"], ["a"], ["."], [".."]]}
    output: [null, null, null, true, true]
  - name: "generate-6-74"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search"], args: [[], ["a"], ["a"], ["az"], [".z"]]}
    output: [null, null, true, false, false]
  - name: "generate-6-75"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search"], args: [[], ["z"], ["z"], [".z"], ["z."], ["aa"], ["z"]]}
    output: [null, null, true, false, false, false, true]
  - name: "generate-6-76"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["a"], ["a"], ["a"]]}
    output: [null, null, true, true]
  - name: "generate-6-77"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "search"], args: [[], ["b"], ["bbb"], ["."], ["."], ["bbb"], ["b"]]}
    output: [null, null, null, true, true, null, true]
  - name: "generate-6-78"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "addWord"], args: [[], ["b"], ["."], ["b"], ["."], ["b"]]}
    output: [null, null, true, null, true, null]
  - name: "generate-6-79"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord"], args: [[], ["bbba"], ["b.ba"], ["bbba"], ["bbba"]]}
    output: [null, null, true, true, null]
  - name: "generate-6-80"
    input: {calls: ["WordDictionary", "search", "search", "addWord", "search"], args: [[], ["n"], [".."], ["nh"], ["nhd"]]}
    output: [null, false, false, null, false]
  - name: "generate-6-81"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord", "search"], args: [[], ["b"], [".."], ["ba"], ["."], ["baa"], [".a"]]}
    output: [null, null, false, false, true, null, false]
  - name: "generate-6-82"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["aa"], ["."], ["."]]}
    output: [null, null, false, false]
  - name: "generate-6-83"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord"], args: [[], ["yiq"], ["hjt"], ["yiq"]]}
    output: [null, null, null, null]
  - name: "generate-6-84"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["bb"], ["b."], ["bb"]]}
    output: [null, null, true, null]
  - name: "generate-6-85"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["bbb"], ["bb."], ["cca"]]}
    output: [null, null, true, null]
  - name: "generate-6-86"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search"], args: [[], ["gum"], ["..m"], [".."], ["g.m"], [".u"]]}
    output: [null, null, true, false, true, false]
  - name: "generate-6-87"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord"], args: [[], ["ab"], ["aaa"], ["bb"], ["bba"], ["ba"]]}
    output: [null, null, false, null, null, null]
  - name: "generate-6-88"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search"], args: [[], ["cb"], ["."], ["."], [".b"]]}
    output: [null, null, false, false, true]
  - name: "generate-6-89"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord", "search"], args: [[], ["r"], ["rs"], ["."], ["."], ["hr"], ["hr"]]}
    output: [null, null, false, true, true, null, true]
  - name: "generate-6-90"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search"], args: [[], ["a"], ["a"], ["ab"], [".a"]]}
    output: [null, null, null, null, false]
  - name: "generate-6-91"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["c"], ["."], ["c"], ["."]]}
    output: [null, null, true, null, true]
  - name: "generate-6-92"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["ba"], [".ab"], ["b"]]}
    output: [null, null, false, null]
  - name: "generate-6-93"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord"], args: [[], ["b."], ["ca"], [".a"], ["ca"]]}
    output: [null, false, null, true, null]
  - name: "generate-6-94"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "search", "addWord"], args: [[], ["azz"], ["azza"], ["a"], [".."], ["a"], ["a"]]}
    output: [null, null, null, null, false, true, null]
  - name: "generate-6-95"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["b"], ["bb"], ["b"], ["."]]}
    output: [null, null, false, null, true]
  - name: "generate-6-96"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search"], args: [[], ["ba"], [".a"], ["baa"], ["b"], ["bab"]]}
    output: [null, null, true, null, false, false]
  - name: "generate-6-97"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search"], args: [[], ["bb"], ["bb"], ["b."], [".ab"], ["."]]}
    output: [null, null, null, true, false, false]
  - name: "generate-6-98"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search"], args: [[], ["qg"], ["q"], ["qg"], ["."]]}
    output: [null, null, null, null, true]
  - name: "generate-6-99"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search"], args: [[], ["a"], ["a"], ["zz"], ["zz."]]}
    output: [null, null, null, null, false]
  - name: "generate-6-100"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "addWord", "search"], args: [[], ["a"], ["a"], [".a"], ["aa"], ["a"], ["."]]}
    output: [null, null, null, false, null, null, true]
  - name: "generate-6-101"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["za"], ["za"], ["a"], ["z"]]}
    output: [null, null, true, null, false]
  - name: "generate-6-102"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord", "search"], args: [[], ["a"], ["."], ["."], [".aa"], ["a"], ["aa"]]}
    output: [null, null, true, true, false, null, false]
  - name: "generate-6-103"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["c"], ["c"], ["b"]]}
    output: [null, null, true, null]
  - name: "generate-6-104"
    input: {calls: ["WordDictionary", "search", "search", "addWord"], args: [[], ["."], ["."], ["bbb"]]}
    output: [null, false, false, null]
  - name: "generate-6-105"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "addWord"], args: [[], ["ba"], ["ba"], ["ba"], ["aaa"], ["ba"]]}
    output: [null, null, null, null, null, null]
  - name: "generate-6-106"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord"], args: [[], ["ccc"], ["ccc"], ["cc"]]}
    output: [null, null, null, null]
  - name: "generate-6-107"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord"], args: [[], ["a"], ["."], ["ab"], ["cbbb"]]}
    output: [null, null, true, null, null]
  - name: "generate-6-108"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search"], args: [[], ["bbb"], [".bb"], [".b"], ["b."], ["b.."], ["bb."]]}
    output: [null, null, true, false, false, true, true]
  - name: "generate-6-109"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "addWord"], args: [[], ["bb"], ["aaac"], ["."], ["a.a"], [".a"], ["a"]]}
    output: [null, null, null, false, false, false, null]
  - name: "generate-6-110"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "addWord", "addWord"], args: [[], ["zz"], ["a"], ["z."], ["az"], ["z"], ["aa"]]}
    output: [null, null, null, true, null, null, null]
  - name: "generate-6-111"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search"], args: [[], ["il"], ["."], ["y.."], ["."], [".l"]]}
    output: [null, null, false, false, false, true]
  - name: "generate-6-112"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "search"], args: [[], ["."], ["lrl"], [".r."], ["lrl"]]}
    output: [null, false, null, true, true]
  - name: "generate-6-113"
    input: {calls: ["WordDictionary", "addWord", "search", "search"], args: [[], ["e"], ["eg"], [".."]]}
    output: [null, null, false, false]
  - name: "generate-6-114"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search"], args: [[], ["c"], [".a"], ["."], ["ac"], ["acb"], ["cb"]]}
    output: [null, null, false, true, null, false, false]
  - name: "generate-6-115"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["ab"], [".."], ["a"], ["."]]}
    output: [null, null, true, null, true]
  - name: "generate-6-116"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search"], args: [[], ["bb"], ["bba"], [".."]]}
    output: [null, null, null, true]
  - name: "generate-6-117"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search"], args: [[], ["wl"], ["x"], ["ma"]]}
    output: [null, null, null, false]
  - name: "generate-6-118"
    input: {calls: ["WordDictionary", "search", "addWord", "search"], args: [[], ["gh"], ["bl"], ["bl"]]}
    output: [null, false, null, true]
  - name: "generate-6-119"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord"], args: [[], ["cc"], ["b"], ["."], ["b"]]}
    output: [null, false, null, true, null]
  - name: "generate-6-120"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["efj"], ["ef"], ["vky"]]}
    output: [null, null, false, null]
  - name: "generate-6-121"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search"], args: [[], ["wnk"], ["wnk"], ["m."], ["wnk"], ["wnk"], ["."]]}
    output: [null, null, true, false, null, true, false]
  - name: "generate-6-122"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord"], args: [[], ["ca"], ["bbb"], ["..b"], ["."], ["cbca"]]}
    output: [null, null, false, false, false, null]
  - name: "generate-6-123"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "search", "addWord"], args: [[], ["ac"], ["c"], ["ba"], ["ba"], ["b."], ["a"]]}
    output: [null, null, null, null, null, true, null]
  - name: "generate-6-124"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["a"], ["."], ["ca"]]}
    output: [null, null, true, null]
  - name: "generate-6-125"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord"], args: [[], ["a"], ["a."], ["a"]]}
    output: [null, null, false, null]
  - name: "generate-6-126"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search", "search"], args: [[], ["bbbb"], ["ca"], ["bbbbb"], ["bbbb"], ["."], [".b"]]}
    output: [null, null, false, null, true, false, false]
  - name: "generate-6-127"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search"], args: [[], ["zzz"], ["zzz"], ["z.."]]}
    output: [null, null, null, true]
  - name: "generate-6-128"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord"], args: [[], ["bb"], ["bba"], ["b.a"], [".."], ["bba"]]}
    output: [null, null, null, true, true, null]
  - name: "generate-6-129"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "search"], args: [[], ["aac"], ["aac"], ["a.c"], ["aac"], ["aac."]]}
    output: [null, null, null, true, null, false]
  - name: "generate-6-130"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord"], args: [[], ["zh"], ["ep"], ["onr"], ["onr"]]}
    output: [null, null, false, null, null]
  - name: "generate-12-1"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord", "search", "addWord", "search", "addWord"], args: [[], ["a"], [".."], ["aa"], ["."], ["aa"], ["aa"], ["a"], ["..a"], ["aa"]]}
    output: [null, null, false, false, true, null, true, null, false, null]
  - name: "generate-12-2"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "search", "search", "addWord", "search"], args: [[], ["b"], ["a"], ["a"], ["b"], ["c"], ["a"], ["b"], ["."]]}
    output: [null, null, null, null, null, false, true, null, true]
  - name: "generate-12-3"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search", "search", "search"], args: [[], ["ba"], [".."], ["bab"], ["ba"], ["b"], [".a"], ["b"], [".aa"]]}
    output: [null, null, true, false, null, false, true, false, false]
  - name: "generate-12-4"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "addWord", "search", "search", "search", "search", "search"], args: [[], ["b"], ["b"], ["bb"], ["bb"], ["a"], ["bbb"], [".b"], [".b"], ["."], ["."]]}
    output: [null, null, null, null, null, null, false, true, true, true, true]
  - name: "generate-12-5"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "addWord", "addWord", "search", "search"], args: [[], ["de"], [".el"], [".e"], ["ev"], ["c.."], ["h"], ["w"], ["w"], ["d.."]]}
    output: [null, null, false, true, null, false, null, null, true, false]
  - name: "generate-12-6"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "search", "search", "search", "search", "addWord", "addWord", "addWord"], args: [[], ["z"], ["za"], [".."], ["az"], [".a"], ["z."], ["."], ["za"], ["za"], ["za"]]}
    output: [null, false, null, true, false, true, true, false, null, null, null]
  - name: "generate-12-7"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "addWord"], args: [[], ["a"], ["a"], ["z"], ["a."], [".z"], ["a"]]}
    output: [null, null, null, false, false, false, null]
  - name: "generate-12-8"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search", "search", "search", "addWord", "search", "search", "addWord"], args: [[], ["za"], ["za"], ["za"], ["z"], [".a."], [".az"], ["z.a"], ["..a"], ["za"], ["aa"], ["a"], ["zzaa"]]}
    output: [null, null, true, true, false, false, false, false, false, null, false, false, null]
  - name: "generate-12-9"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "addWord", "search", "addWord", "addWord", "search", "search", "search"], args: [[], ["dwz"], [".wz."], ["dej"], ["dw.o"], ["dw."], ["gzm"], ["g..i"], ["rbj"], ["dwz"], ["gzms"], ["dw"], ["dwz."]]}
    output: [null, null, false, false, false, true, null, false, null, null, false, false, false]
  - name: "generate-12-10"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "addWord", "addWord", "addWord", "search", "addWord", "search"], args: [[], ["qr"], ["."], ["q"], [".r"], ["q"], ["q"], ["q"], ["n"], ["qry"], ["bm"]]}
    output: [null, null, false, null, true, null, null, null, false, null, false]
  - name: "generate-12-11"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search", "addWord"], args: [[], ["k"], [".sf"], ["."], ["k"], ["k"], ["."], ["jsq"]]}
    output: [null, null, false, true, true, true, true, null]
  - name: "generate-12-12"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "addWord", "search", "search"], args: [[], ["ba"], ["ba"], ["b"], ["b."], ["ba"], ["."], ["."]]}
    output: [null, null, true, null, true, null, true, true]
  - name: "generate-12-13"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "search", "search", "search", "search", "addWord"], args: [[], ["aa"], ["a"], ["."], [".a"], ["az"], [".."], ["."], ["z."], [".z"], ["a"]]}
    output: [null, null, null, true, true, false, true, true, false, false, null]
  - name: "generate-12-14"
    input: {calls: ["WordDictionary", "search", "addWord", "addWord", "addWord", "addWord", "search", "search", "search"], args: [[], ["se"], ["kt"], ["kt"], ["kt"], ["co"], ["."], ["h."], ["."]]}
    output: [null, false, null, null, null, null, false, false, false]
  - name: "generate-12-15"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "search", "search", "addWord", "search", "search", "search", "search"], args: [[], ["ba"], ["a"], ["cc"], ["."], ["b"], [".."], [".a"], ["ba"], [".ab"], ["."], [".b"], ["c."]]}
    output: [null, null, null, false, true, false, true, true, null, false, true, false, false]
  - name: "generate-12-16"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search"], args: [[], ["c"], ["a"], ["c"], ["."], [".."], ["ca"]]}
    output: [null, null, false, true, true, false, false]
  - name: "generate-12-17"
    input: {calls: ["WordDictionary", "search", "search", "addWord", "addWord", "addWord", "addWord", "addWord", "search", "search", "search"], args: [[], ["at"], ["ad"], ["q"], ["q"], ["xs"], ["q"], ["q"], ["y"], ["xs"], ["."]]}
    output: [null, false, false, null, null, null, null, null, false, true, true]
  - name: "generate-12-18"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "addWord", "addWord", "search", "search"], args: [[], ["cb"], ["cb"], ["bc"], ["b"], ["."], ["ab"], ["a"], ["ab"], ["abc"]]}
    output: [null, null, true, false, false, false, null, null, true, false]
  - name: "generate-12-19"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "search", "addWord", "search", "addWord", "addWord"], args: [[], ["bb."], ["a"], ["."], ["."], ["aa"], ["a"], ["baab"], ["a"]]}
    output: [null, false, null, true, true, null, true, null, null]
  - name: "generate-12-20"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "search", "search"], args: [[], ["a"], ["a"], ["a"], ["a"], ["a"], ["a."]]}
    output: [null, null, true, null, null, true, false]
  - name: "generate-12-21"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord", "search", "search", "search", "search", "addWord"], args: [[], ["."], ["a"], ["a"], ["a"], ["b"], [".."], ["."], ["b."], ["a"]]}
    output: [null, false, null, true, null, false, false, true, false, null]
  - name: "generate-12-22"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "search", "addWord", "search", "addWord", "search", "search"], args: [[], ["ab"], ["a"], ["."], ["aa"], [".."], ["b"], [".b"], ["a"], ["b."], ["aa"]]}
    output: [null, null, null, true, null, true, null, true, null, false, true]
  - name: "generate-12-23"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "addWord", "search", "addWord", "search", "search", "addWord"], args: [[], ["ccc"], ["ccca"], ["ccc"], ["ccc"], ["cccb"], ["cccb"], ["cab"], ["c.cb"], ["a."], ["cca"]]}
    output: [null, null, null, true, null, null, true, null, true, false, null]
  - name: "generate-12-24"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "addWord", "addWord", "addWord", "search", "search", "search", "search"], args: [[], ["az"], ["az"], ["za"], ["az"], ["za"], ["z"], ["a"], ["az"], [".."], ["a"], ["azz"]]}
    output: [null, null, true, null, true, null, null, null, true, true, true, false]
  - name: "generate-12-25"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "addWord", "addWord", "addWord", "addWord", "search", "search", "search", "search"], args: [[], ["a"], ["za"], ["zaa"], ["a"], ["a"], ["aa"], ["a"], ["z"], ["."], [".z"], ["aa"], ["."]]}
    output: [null, null, null, null, null, null, null, null, null, true, false, true, true]
  - name: "generate-12-26"
    input: {calls: ["WordDictionary", "search", "addWord", "addWord", "addWord", "search", "search", "search", "addWord", "search"], args: [[], ["cb"], ["aba"], ["aba"], ["aba"], ["."], ["aac"], ["bb"], ["ab"], ["cca"]]}
    output: [null, false, null, null, null, false, false, false, null, false]
  - name: "generate-12-27"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search", "search"], args: [[], ["mg"], ["."], ["a"], ["m."], [".w"], [".a"], ["mg"]]}
    output: [null, null, false, false, true, false, false, true]
  - name: "generate-12-28"
    input: {calls: ["WordDictionary", "search", "search", "search", "addWord", "search", "search", "search", "addWord", "search", "addWord", "search"], args: [[], [".."], ["a"], ["z"], ["zazz"], ["."], ["za.zz"], ["z.z"], ["zazz"], ["zaz.."], ["zazz"], ["zazzz"]]}
    output: [null, false, false, false, null, false, false, false, null, false, null, false]
  - name: "generate-12-29"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "search", "search", "addWord", "search", "addWord", "addWord", "search", "search", "search"], args: [[], ["."], ["a"], [".a"], ["."], ["."], ["a"], ["."], ["bc"], ["a"], ["."], ["."], ["a"]]}
    output: [null, false, null, false, true, true, null, true, null, null, true, true, true]
  - name: "generate-12-30"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search", "search", "addWord", "addWord", "addWord", "addWord", "addWord", "search"], args: [[], ["ac"], ["."], ["a"], ["b."], ["."], ["."], ["acc"], ["cabb"], ["abab"], ["a"], ["a"], [".ba"]]}
    output: [null, null, false, null, false, true, true, null, null, null, null, null, false]
  - name: "generate-12-31"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "search", "addWord", "search", "addWord", "search"], args: [[], ["a"], ["a"], ["."], [".."], ["a"], ["aa"], ["a"], ["z"], ["za"], ["."]]}
    output: [null, null, null, true, false, null, false, null, false, null, true]
  - name: "generate-12-32"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord", "search", "addWord", "search", "search", "search"], args: [[], ["a"], ["a."], ["a"], ["aa"], ["bbb"], ["aab"], ["a"], ["."], ["."], ["a.a"]]}
    output: [null, null, false, null, null, null, false, null, true, true, false]
  - name: "generate-12-33"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "search", "search", "search"], args: [[], ["ca"], ["b"], [".a"], ["."], ["ba"], [".."], [".."], ["b"]]}
    output: [null, null, null, true, true, null, true, true, true]
  - name: "generate-12-34"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "search", "addWord", "search", "search", "addWord", "addWord", "addWord", "addWord"], args: [[], ["vsbz"], ["bie"], [".."], ["qdg"], [".."], ["vsbz"], [".."], ["vsbzq"], ["bie"], ["qz"], ["bie"], ["qdg"]]}
    output: [null, null, null, false, null, false, null, false, false, null, null, null, null]
  - name: "generate-12-35"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "search", "search", "search"], args: [[], ["a"], ["aa"], ["."], ["."], ["zz"], [".z"], ["."], ["aa"]]}
    output: [null, null, null, true, true, null, true, true, true]
  - name: "generate-12-36"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord", "search", "search", "addWord", "addWord", "addWord", "addWord", "search"], args: [[], ["za"], ["zaa"], ["za"], ["azaz"], ["zaz"], [".zaz"], ["z."], ["az"], ["aza"], ["zaa"], ["za"], ["azzz"]]}
    output: [null, null, false, null, null, null, true, true, null, null, null, null, false]
  - name: "generate-12-37"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search"], args: [[], ["aa"], ["..a"], ["a."], ["."], ["aab"], ["aa"]]}
    output: [null, null, false, true, false, false, true]
  - name: "generate-12-38"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search", "search", "search", "addWord", "addWord", "search"], args: [[], ["b"], ["."], ["aba"], [".a"], ["b"], ["b."], ["b"], [".ba"], ["bab"], ["a"], [".a."]]}
    output: [null, null, true, false, false, true, false, true, false, null, null, true]
  - name: "generate-12-39"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "search", "search", "addWord", "addWord"], args: [[], ["s"], ["ro"], ["sy"], [".o"], ["."], ["s"], ["sq"], ["ro"]]}
    output: [null, null, null, null, true, true, true, null, null]
  - name: "generate-12-40"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "addWord", "addWord", "search"], args: [[], ["z"], ["z"], ["."], ["z"], ["."], ["z"], ["az"], ["a."]]}
    output: [null, null, true, true, true, true, null, null, true]
  - name: "generate-12-41"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search", "search", "addWord", "addWord"], args: [[], ["g"], ["ge"], ["r"], ["."], ["gm"], ["l."], ["g"], ["v"]]}
    output: [null, null, false, null, true, false, false, null, null]
  - name: "generate-12-42"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "search", "search", "search"], args: [[], ["ab"], [".a"], ["aba"], ["ab"], ["a.a"], ["."], ["."]]}
    output: [null, null, false, null, null, true, false, false]
  - name: "generate-12-43"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "search", "addWord", "search", "addWord", "search", "search"], args: [[], ["b"], ["b"], ["."], ["."], ["b"], ["."], ["bn"], ["ba"], ["ru"], ["b"], ["."]]}
    output: [null, null, null, true, true, null, true, null, false, null, true, true]
  - name: "generate-12-44"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord", "addWord", "search", "addWord", "addWord", "addWord"], args: [[], ["b"], [".a"], ["bb"], ["bb"], ["b"], ["b"], ["b"], ["b"], ["bb"], ["b"]]}
    output: [null, null, false, null, null, null, null, true, null, null, null]
  - name: "generate-12-45"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord", "search", "search"], args: [[], ["cc"], ["."], ["c"], ["c"], ["cbcb"], ["."], ["cc"]]}
    output: [null, null, false, null, null, null, true, true]
  - name: "generate-12-46"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "addWord", "search", "addWord"], args: [[], ["epvn"], ["..vn"], [".v."], ["xol"], ["dabt"], ["xo."], ["epvn"]]}
    output: [null, null, true, false, null, null, true, null]
  - name: "generate-12-47"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "search", "search"], args: [[], ["aaz"], ["aa"], ["z"], ["z.z"], ["aa."], [".az."], ["a."]]}
    output: [null, null, null, false, false, true, false, true]
  - name: "generate-12-48"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "addWord", "search", "addWord", "search", "search", "addWord"], args: [[], ["a"], ["."], ["a"], ["a"], [".."], ["zzz"], ["."], ["zaa"], ["z.."], ["zzz"], ["a"]]}
    output: [null, null, true, true, null, false, null, true, null, true, true, null]
  - name: "generate-12-49"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "search", "search"], args: [[], ["zi"], ["z."], ["zi"], ["zin"], ["zi"], ["z"]]}
    output: [null, null, true, null, null, true, false]
  - name: "generate-12-50"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search", "search", "addWord", "addWord", "addWord", "addWord"], args: [[], ["az"], ["aa"], [".z"], ["aa"], ["aa"], ["a"], ["."], ["aa"], ["a"], ["a"], ["aa"]]}
    output: [null, null, false, true, null, true, false, false, null, null, null, null]
  - name: "generate-12-51"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search", "addWord", "search", "addWord", "search"], args: [[], ["a"], ["."], ["c"], ["abc"], ["abc"], ["ac"], ["aa"], [".."], ["cb"], [".b."]]}
    output: [null, null, true, false, null, true, false, null, true, null, true]
  - name: "generate-12-52"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search", "addWord", "addWord", "search", "addWord", "search"], args: [[], ["b"], ["."], ["."], ["bb"], ["."], ["."], ["b"], ["b"], ["."], ["ba"], ["b."]]}
    output: [null, null, true, true, null, true, true, null, null, true, null, true]
  - name: "generate-12-53"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "search", "search", "addWord", "search", "addWord", "addWord", "search", "search"], args: [[], ["c."], ["c"], ["."], ["b."], ["c"], ["ca"], ["ca"], ["ca"], ["b"], ["ca"], ["c"]]}
    output: [null, false, null, true, false, true, null, true, null, null, true, true]
  - name: "generate-12-54"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "addWord", "addWord", "search", "search", "search", "search", "search"], args: [[], ["r"], ["r"], ["do"], ["."], ["r"], ["u"], ["pc"], ["."], ["r"], ["."], ["r"]]}
    output: [null, null, null, null, true, null, null, false, true, true, true, true]
  - name: "generate-12-55"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "addWord", "search", "search", "addWord", "search", "search", "search", "addWord"], args: [[], ["d"], ["dy"], ["hg"], [".."], ["d"], ["d."], ["dy."], ["d"], ["k."], ["x."], ["r"], ["d"]]}
    output: [null, null, null, null, true, null, true, false, null, false, false, false, null]
  - name: "generate-12-56"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "addWord", "search", "addWord", "addWord", "search", "search", "addWord"], args: [[], ["a"], ["."], [".."], ["aa"], ["..a"], ["azz"], ["azza"], ["a"], ["azza"], ["a"], ["a"], ["az"]]}
    output: [null, null, true, false, null, false, null, false, null, null, true, true, null]
  - name: "generate-12-57"
    input: {calls: ["WordDictionary", "search", "addWord", "addWord", "search", "search", "search", "search", "search", "addWord", "search"], args: [[], ["bb"], ["a"], ["aabb"], ["a.bb"], ["ba"], [".."], ["..b"], ["."], ["aabb"], ["a"]]}
    output: [null, false, null, null, true, false, false, false, true, null, true]
  - name: "generate-12-58"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "addWord", "search", "search", "search"], args: [[], ["nz"], ["n"], ["."], ["t"], ["."], ["nzk"], ["."], ["n."], [".z.j"]]}
    output: [null, null, false, false, null, true, null, true, true, false]
  - name: "generate-12-59"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "search", "search"], args: [[], ["a"], ["bb"], ["bab"], ["a"], ["babb"], ["aab"]]}
    output: [null, null, null, null, true, false, false]
  - name: "generate-12-60"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search", "addWord", "search", "search", "search", "addWord", "search"], args: [[], ["b"], ["."], ["c"], ["b"], ["b"], ["a"], ["b"], ["."], ["b."], [".a"], ["b"], ["."]]}
    output: [null, null, true, false, null, true, false, null, true, false, false, null, true]
  - name: "generate-12-61"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search", "addWord", "search", "addWord", "addWord", "addWord", "search"], args: [[], ["ab"], ["ab"], [".a"], ["."], ["."], ["abb"], ["ab"], ["ab."], ["a"], ["ab"], ["a"], [".b"]]}
    output: [null, null, true, false, false, false, false, null, false, null, null, null, true]
  - name: "generate-12-62"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "addWord", "search"], args: [[], ["ba"], ["a"], ["a"], ["cc"], ["ab"], [".c"]]}
    output: [null, null, null, null, null, null, true]
  - name: "generate-12-63"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search", "addWord"], args: [[], ["a"], ["."], ["aba"], [".bb"], ["aaab"], ["ba"]]}
    output: [null, null, true, null, false, false, null]
  - name: "generate-12-64"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord", "search", "addWord", "search", "search", "addWord", "addWord", "search", "search"], args: [[], ["a"], ["a"], ["."], ["a"], ["."], ["ab"], ["abb"], ["b.."], ["baaa"], ["ab"], ["ab"], ["baa.a"]]}
    output: [null, false, null, true, null, true, null, false, false, null, null, true, false]
  - name: "generate-12-65"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord", "addWord", "search", "search"], args: [[], ["ab."], ["aba"], ["a."], ["ab"], ["ab"], ["."], ["ab."]]}
    output: [null, false, null, false, null, null, false, true]
  - name: "generate-12-66"
    input: {calls: ["WordDictionary", "search", "addWord", "addWord", "addWord", "search", "search", "addWord", "addWord", "search", "search", "addWord", "search"], args: [[], ["ccb"], ["cba"], ["cba"], ["cba"], ["cbac"], [".."], ["cba"], ["cba"], ["c.."], ["cba"], ["b"], ["b."]]}
    output: [null, false, null, null, null, false, false, null, null, true, true, null, false]
  - name: "generate-12-67"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "search", "search", "search", "search", "search", "search"], args: [[], ["ba"], ["ba"], ["b"], ["bb"], ["."], ["."], ["."], [".a"], ["."], ["ba."]]}
    output: [null, null, null, null, null, true, true, true, true, true, false]
  - name: "generate-12-68"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search", "search", "search", "addWord", "addWord", "search", "search"], args: [[], ["zaa"], ["zaa"], ["a.a"], [".aaz"], ["z.az"], ["za"], ["..a"], [".aa."], ["z"], ["z"], ["aaz"], ["."]]}
    output: [null, null, true, false, false, false, false, true, false, null, null, false, true]
  - name: "generate-12-69"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord", "addWord", "addWord", "addWord", "search", "addWord", "search", "search"], args: [[], ["wj"], ["wjq"], [".."], ["wj"], ["w"], ["wjx"], ["o"], ["jb"], ["."], ["wjxd"], ["w"], [".."]]}
    output: [null, null, false, true, true, null, null, null, null, true, null, true, true]
  - name: "generate-12-70"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "search", "addWord", "addWord"], args: [[], ["at"], ["a"], ["a."], ["."], ["pi"], ["a"], ["aty"], ["aty"]]}
    output: [null, null, null, true, true, null, true, null, null]
  - name: "generate-12-71"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search", "search"], args: [[], ["bbb"], ["bbba"], ["b"], ["bbb."], ["."], ["bbb."]]}
    output: [null, null, false, null, false, true, false]
  - name: "generate-12-72"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "addWord", "addWord", "search"], args: [[], ["abab"], ["a.a"], ["b"], [".baba"], ["ababa"], ["abb"], ["abb"], [".aa"]]}
    output: [null, null, false, false, false, false, null, null, false]
  - name: "generate-12-73"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search", "search", "search", "addWord", "search", "addWord"], args: [[], ["y"], ["y."], ["y"], ["."], ["."], ["."], ["ux"], ["y"], [".."], ["yt"]]}
    output: [null, null, false, null, true, true, true, false, null, false, null]
  - name: "generate-12-74"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "search", "search", "addWord", "addWord", "search", "search"], args: [[], ["z"], ["za"], ["z"], ["z."], ["."], ["a"], ["zz"], ["z"], ["."], ["a"]]}
    output: [null, null, null, null, true, true, false, null, null, true, false]
  - name: "generate-12-75"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search", "addWord", "addWord", "search", "search", "addWord"], args: [[], ["aa"], ["."], ["."], ["a."], ["."], [".."], ["aab"], ["aa"], [".aba"], ["a."], ["aabb"]]}
    output: [null, null, false, false, true, false, true, null, null, false, true, null]
  - name: "generate-12-76"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "search", "search", "search", "search", "addWord", "search"], args: [[], ["b"], ["b"], ["a"], ["."], ["."], ["."], ["."], ["b."], ["."], ["b"], ["."]]}
    output: [null, null, null, false, true, true, true, true, false, true, null, true]
  - name: "generate-12-77"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "addWord", "search", "addWord", "search"], args: [[], ["aa"], ["a."], ["a"], ["a"], ["a"], [".a."], ["a"], [".."]]}
    output: [null, null, true, false, null, null, false, null, true]
  - name: "generate-12-78"
    input: {calls: ["WordDictionary", "search", "addWord", "addWord", "addWord", "search", "addWord"], args: [[], ["."], ["m"], ["m"], ["m"], ["m"], ["m"]]}
    output: [null, false, null, null, null, true, null]
  - name: "generate-12-79"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "addWord", "addWord", "addWord", "addWord", "search", "search", "search"], args: [[], ["ac"], ["a"], [".c"], ["a"], ["ac"], ["a"], ["a"], ["acc"], ["a"], [".b"], ["ac."], ["a."]]}
    output: [null, null, null, true, true, null, null, null, null, null, false, true, true]
  - name: "generate-12-80"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "search", "search", "search", "search"], args: [[], ["b"], ["b"], ["b"], ["b"], ["."], [".."], ["ba"], ["b"]]}
    output: [null, null, null, null, null, true, false, false, true]
  - name: "generate-12-81"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord", "addWord", "search", "search", "search", "search"], args: [[], ["a"], ["aca"], ["a"], ["a"], ["bca"], ["ac"], ["."], ["ac."], ["."], ["c"]]}
    output: [null, null, false, true, true, null, null, true, false, true, false]
  - name: "generate-12-82"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "search", "search"], args: [[], ["aa"], ["."], ["aa"], ["a"], ["."], ["aaz"]]}
    output: [null, null, false, null, null, true, false]
  - name: "generate-12-83"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "addWord", "search", "search", "search"], args: [[], ["zaa"], ["zaa"], ["zaa"], ["zaa"], ["za"], ["z.a"], ["z.a"], ["zaaz"]]}
    output: [null, null, null, null, true, null, true, true, false]
  - name: "generate-12-84"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "search", "search", "search", "search"], args: [[], ["nf"], ["nf"], ["nf"], ["nf"], ["."], ["qf"], ["."], ["nf"]]}
    output: [null, null, null, true, null, false, false, false, true]
  - name: "generate-12-85"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "search", "search", "search", "addWord", "addWord", "search", "search"], args: [[], ["bcb"], ["bc"], ["bc"], ["bc"], ["bcb"], ["b."], ["bc.."], ["..b"], ["bcba"], ["ccb"], ["bcb.."], [".."]]}
    output: [null, null, null, true, true, null, true, false, true, null, null, false, true]
  - name: "generate-12-86"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "search", "addWord", "addWord", "search", "addWord"], args: [[], ["hd"], ["hd"], ["."], ["hd"], [".f"], ["h"], ["hd"], [".du"], ["x"]]}
    output: [null, null, null, false, null, false, null, null, false, null]
  - name: "generate-12-87"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord", "search", "addWord", "search", "search", "search"], args: [[], ["b"], ["."], ["b"], ["b"], ["bc"], ["."], ["aca"], ["."], [".c."], ["b"]]}
    output: [null, null, true, null, null, null, true, null, true, true, true]
  - name: "generate-12-88"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "addWord", "search", "search", "search", "search", "addWord", "search"], args: [[], ["aaz"], ["aaz"], ["z."], ["aaz"], ["aaza"], ["."], ["aaz"], ["aaza"], ["aa."], ["aaz"], ["a.z"]]}
    output: [null, null, true, false, null, null, false, true, true, true, null, true]
  - name: "generate-12-89"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "addWord", "search", "search", "addWord"], args: [[], ["zaza"], ["azzz"], ["azzz"], ["zzz"], ["aza"], ["a."], ["aa"], ["za"]]}
    output: [null, null, null, null, null, null, false, false, null]
  - name: "generate-12-90"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "addWord", "addWord", "addWord"], args: [[], ["zaa"], ["zaa."], ["z.a"], [".z."], ["za"], ["za"], ["aa"], ["za"]]}
    output: [null, null, false, true, false, false, null, null, null]
  - name: "generate-12-91"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord", "search", "addWord", "addWord", "addWord", "addWord", "addWord"], args: [[], ["eca"], ["e.."], ["ec."], ["e.ad"], ["f"], ["."], ["k"], ["k"], ["fw"], ["ecaj"], ["k"]]}
    output: [null, null, true, true, false, null, true, null, null, null, null, null]
  - name: "generate-12-92"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "addWord", "search", "search", "search", "addWord", "addWord"], args: [[], ["az"], ["z"], ["a"], [".z"], ["aa"], ["zz"], [".."], ["zz"], ["a"], ["a"]]}
    output: [null, null, false, null, true, null, false, true, false, null, null]
  - name: "generate-12-93"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "search", "search", "search", "search", "addWord", "search", "addWord"], args: [[], ["c"], ["c"], ["c"], ["b."], ["."], [".b"], ["."], ["."], ["."], ["ca"], ["c"], ["c"]]}
    output: [null, null, true, true, false, true, false, true, true, true, null, true, null]
  - name: "generate-12-94"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search", "addWord"], args: [[], ["za"], [".a"], ["z"], [".a"], ["."], ["zz"]]}
    output: [null, null, true, null, true, true, null]
  - name: "generate-12-95"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "search", "search", "search", "search", "addWord", "addWord"], args: [[], ["bc"], ["b"], ["."], ["b"], ["bc"], [".c"], ["."], ["."], ["bc"], ["bc"]]}
    output: [null, null, null, true, null, true, true, true, true, null, null]
  - name: "generate-12-96"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search", "search", "search", "addWord", "search"], args: [[], ["cab"], ["ca"], ["cab"], ["cab"], ["cabc"], [".."], ["bcc."], ["cab"], ["baca"], ["aca"]]}
    output: [null, null, false, true, null, false, false, false, true, null, false]
  - name: "generate-12-97"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search", "addWord", "search"], args: [[], ["oie"], [".h"], ["o.."], ["oieo"], ["o"], ["o.eo"], ["aom"], ["."]]}
    output: [null, null, false, true, null, false, true, null, false]
  - name: "generate-12-98"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "addWord", "addWord", "search", "addWord", "search", "search", "search", "addWord"], args: [[], ["aa"], ["aab"], ["a"], ["bb"], ["aa"], ["a"], ["aab"], ["a"], ["aa"], ["a.b"], [".a"], ["aa"]]}
    output: [null, null, null, false, null, null, null, true, null, true, true, true, null]
  - name: "generate-12-99"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "addWord", "search", "search", "search", "addWord", "addWord", "search", "addWord"], args: [[], ["cab"], [".a"], ["c.bb"], ["b"], ["."], ["bb"], ["c..a"], ["b"], ["a"], ["bb"], ["a"]]}
    output: [null, null, false, false, null, true, false, false, null, null, false, null]
  - name: "generate-12-100"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "search", "addWord", "addWord", "search", "addWord", "search", "search", "search"], args: [[], ["a"], ["a"], ["at"], ["bco"], ["nyl"], ["at"], ["a"], [".t"], ["atj"], ["ab"], ["a"], ["a"]]}
    output: [null, null, null, null, false, false, null, null, true, null, false, true, true]
  - name: "generate-12-101"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "addWord", "addWord", "addWord"], args: [[], ["a"], ["za"], ["a"], ["a"], ["z"], ["a"], ["aa"]]}
    output: [null, null, false, true, true, null, null, null]
  - name: "generate-12-102"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord", "search", "addWord", "search", "addWord", "search", "addWord", "search"], args: [[], ["aa"], ["aba"], ["a"], ["a"], ["a"], ["."], ["a"], ["a"], ["a"], ["a"], ["a"], ["."]]}
    output: [null, null, false, null, null, null, true, null, true, null, true, null, true]
  - name: "generate-12-103"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "addWord", "search", "addWord", "search"], args: [[], ["bb"], ["b"], ["..b"], ["b"], ["bc"], [".c"], ["aa"], ["c"]]}
    output: [null, null, null, false, null, null, true, null, false]
  - name: "generate-12-104"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "search", "addWord", "addWord", "addWord", "addWord", "addWord"], args: [[], ["ba"], ["ab"], ["."], ["ba"], [".."], ["ab"], ["ab"], ["bb"], ["b"], ["b"], ["a"]]}
    output: [null, null, null, false, true, true, true, null, null, null, null, null]
  - name: "generate-12-105"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "search", "search", "search", "addWord"], args: [[], ["ab"], ["aba"], ["a"], ["aba"], ["a"], [".ba"], ["a"]]}
    output: [null, null, null, null, true, true, true, null]
  - name: "generate-12-106"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "addWord"], args: [[], ["b"], ["b."], ["."], ["c."], ["bb"], ["bb"]]}
    output: [null, null, false, true, false, false, null]
  - name: "generate-12-107"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "search", "addWord"], args: [[], ["ry"], ["."], ["g"], ["wn"], ["."], ["f"]]}
    output: [null, null, false, null, null, true, null]
  - name: "generate-12-108"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "search", "search", "search"], args: [[], ["cb"], ["aa"], ["a"], ["bca"], ["bc."], ["."], ["c.b"]]}
    output: [null, null, null, false, null, true, false, false]
  - name: "generate-12-109"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "search"], args: [[], ["aa"], ["za"], [".a"], [".a"], ["z.."], ["a."]]}
    output: [null, null, null, true, true, false, true]
  - name: "generate-12-110"
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search", "addWord", "search", "search"], args: [[], ["mg"], [".gf"], ["."], ["."], ["mgi"], ["mg"], [".g"], [".g"]]}
    output: [null, null, false, false, false, false, null, true, true]
  - name: "generate-40-1"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "addWord", "addWord", "search", "addWord", "addWord", "addWord", "search", "search", "search", "search", "search", "search", "addWord", "search", "search", "addWord", "addWord", "addWord", "search", "addWord"], args: [[], ["aa"], ["aa"], ["aa"], ["."], ["a"], ["aab"], ["aa"], ["."], ["aaa"], ["a"], ["ab"], [".b."], ["ba"], ["."], ["ab"], ["a."], [".b"], ["bbb"], ["b."], ["."], ["bba"], ["aa"], ["a"], [".b"], ["ab"]]}
    output: [null, null, null, true, false, null, null, null, true, null, null, null, false, false, true, true, true, true, null, false, true, null, null, null, true, null]
  - name: "generate-40-2"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "addWord", "addWord", "search", "search", "addWord", "search", "search", "addWord", "search", "addWord", "search", "search", "addWord", "addWord", "search", "search"], args: [[], ["ba"], ["ab"], ["ab"], ["."], ["ab"], ["abb"], ["a"], ["."], ["b"], ["."], ["bb"], ["a"], ["a."], ["b"], ["abba"], [".a"], ["b"], ["aa"], ["."], ["b"]]}
    output: [null, null, null, true, false, null, null, false, false, null, true, false, null, true, null, false, true, null, null, true, true]
  - name: "generate-40-3"
    generate: {with: generate, size: 40, seed: 40003, digest: 6d773b229f63d476f8447f60e64f4d6a}
    output: "[null,null,null,false,null,null,null,false,true,false,true,false,true,false,false,true,false,false,false,false,false,null,true,true,true,true,null,true,null,false,null,true,true,true,true,true,true]\n"
  - name: "generate-40-4"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord", "addWord", "search", "search", "addWord", "addWord", "search", "addWord", "search", "addWord", "search", "search", "search", "addWord", "search", "search", "search", "search", "search", "addWord", "search", "search", "addWord", "search", "search", "search", "addWord", "addWord", "addWord", "addWord", "search", "search"], args: [[], ["a"], [".."], ["a"], ["c"], ["cc"], ["a"], ["."], ["."], ["ca"], ["a"], ["."], ["a"], ["a."], ["cc"], ["."], ["c.b"], [".cc"], ["c"], [".a"], ["."], ["c."], ["."], ["cc"], ["c"], ["."], ["."], ["c"], ["b"], ["aa"], ["b"], ["c"], ["a"], ["a"], ["c"], ["."], ["a."]]}
    output: [null, null, false, null, null, null, null, true, true, null, null, true, null, false, null, true, false, false, null, true, true, true, true, true, null, true, true, null, false, false, false, null, null, null, null, true, false]
  - name: "generate-40-5"
    input: {calls: ["WordDictionary", "search", "addWord", "search", "addWord", "addWord", "addWord", "search", "addWord", "search", "addWord", "addWord", "search", "addWord", "addWord", "addWord", "addWord", "search", "addWord", "search", "search", "search", "search", "addWord", "search", "addWord", "search", "search", "addWord", "addWord", "addWord"], args: [[], [".."], ["t"], ["t"], ["to"], ["t"], ["iy"], ["."], ["tp"], ["."], ["t"], ["tg"], ["i"], ["t"], ["oc"], ["t"], ["tgt"], ["."], ["t"], ["."], ["."], ["i"], ["."], ["t"], ["t"], ["kq"], [".."], ["tr"], ["toc"], ["t"], ["mp"]]}
    output: [null, false, null, true, null, null, null, true, null, true, null, null, false, null, null, null, null, true, null, true, true, false, true, null, true, null, true, false, null, null, null]
  - name: "generate-40-6"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "addWord", "addWord", "search", "search", "addWord", "addWord", "search", "addWord", "search", "search", "search", "search", "search", "search", "search", "search", "addWord", "search", "search", "search", "addWord", "search"], args: [[], ["b"], ["b"], ["baa"], ["b"], ["bb"], [".."], ["."], ["b"], ["b"], ["..a"], ["bb"], [".."], ["."], ["b."], ["b"], ["..a"], ["b"], ["b."], ["."], ["baab"], ["bb."], [".a"], ["aa."], ["baa"], [".."]]}
    output: [null, null, true, null, null, null, true, true, null, null, true, null, true, true, true, true, true, true, true, true, null, false, false, false, null, true]
  - name: "generate-40-7"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "search", "addWord", "addWord", "addWord", "addWord", "search", "search", "search", "addWord", "addWord", "addWord", "search", "addWord", "search", "addWord", "search", "search", "search"], args: [[], ["z"], ["z"], ["a"], ["."], [".a"], ["zz"], ["a"], ["aza"], ["zz"], [".z"], ["zz"], [".a"], ["zaa"], ["zaa"], ["zaz"], ["."], ["a"], ["zza"], ["zz"], ["a"], ["z"], ["a"]]}
    output: [null, null, true, null, true, false, null, null, null, null, true, true, false, null, null, null, true, null, false, null, true, true, true]
  - name: "generate-40-8"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search", "search", "addWord", "search", "addWord", "search", "search", "search", "search", "addWord", "search", "search", "search", "search", "addWord", "addWord", "search"], args: [[], ["za"], ["z"], ["."], ["z"], ["z."], ["."], ["za"], ["."], ["a"], ["."], [".a"], ["."], ["a"], ["zaa"], ["..a"], ["z"], ["z."], [".."], ["zza"], ["zaa"], ["..a"]]}
    output: [null, null, null, true, true, true, true, null, true, null, true, true, true, true, null, true, true, true, true, null, null, true]
  - name: "generate-40-9"
    generate: {with: generate, size: 40, seed: 40009, digest: a7347e24d6e65a4a350ecc2ff7616b97}
    output: "[null,null,false,null,null,true,null,null,true,false,false,null,false,null,true,null,true,null,true,true,null,null,true,false,true,true,null,true,true,true,null,true,null,null,true,null,true,null,true]\n"
  - name: "generate-40-10"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "addWord", "search", "search", "addWord", "search", "addWord", "search", "addWord", "addWord", "addWord", "search", "addWord", "addWord", "search", "search", "addWord", "search", "addWord", "addWord", "search", "addWord", "search", "search"], args: [[], ["baba"], ["b.ba"], ["a"], ["babaa"], ["abbb"], ["..b"], [".b"], ["aabb"], [".aab"], ["aab"], ["bba."], ["aab"], ["ab"], ["ab"], ["a.b"], ["a"], ["aab"], ["aa."], ["."], ["a"], ["ba"], ["abb"], ["abbb"], ["abbb"], ["b"], ["aa"], ["a.b."]]}
    output: [null, null, true, null, false, null, false, false, null, false, null, false, null, null, null, true, null, null, true, true, null, false, null, null, true, null, false, true]
  - name: "generate-40-11"
    generate: {with: generate, size: 40, seed: 40011, digest: 057155829c3bb30bcd3ceb1a2553bc32}
    output: "[null,null,true,null,true,true,null,null,null,null,null,true,null,true,false,true,true,null,true,false,null,true,true,true,true,null,null,null,null,null,true,true,true,true,true,null,true,false,null,true,true]\n"
  - name: "generate-40-12"
    input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search", "addWord", "search", "search", "search", "addWord", "addWord", "addWord", "search", "search", "search", "search", "addWord", "addWord", "search", "addWord", "search", "search", "search", "search", "search", "search", "search", "addWord"], args: [[], ["ng"], ["n"], ["n"], ["."], ["x"], ["n"], ["."], ["ngu"], ["k"], ["zt"], ["n"], ["xg"], ["n."], ["."], [".u"], ["n"], ["n"], ["."], ["nx"], ["."], ["n"], ["."], ["n"], ["nh"], ["q"], ["."], ["z"]]}
    output: [null, null, false, null, true, null, true, true, false, null, null, null, false, true, true, false, null, null, true, null, true, true, true, true, false, false, true, null]
  - name: "generate-40-13"
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "addWord", "search", "addWord", "search", "search", "search", "addWord", "search", "addWord", "addWord", "search", "addWord", "search", "search", "search", "addWord", "addWord"], args: [[], ["aaa"], ["aa"], ["aa"], ["aa"], ["cc"], ["aa"], ["a"], ["."], ["ab"], ["aaa"], ["aa"], ["aa"], ["bb"], ["."], ["aa"], [".a"], [".a"], ["..a"], ["aa"], ["aab"]]}
    output: [null, null, null, true, null, false, null, false, false, false, null, true, null, null, false, null, true, true, true, null, null]
  - name: "generate-40-14"
    generate: {with: generate, size: 40, seed: 40014, digest: 8ac865ccae728bb8ba3e246e0f487418}
    output: "[null,null,null,true,null,null,false,null,true,false,null,null,true,true,null,true,true,null,true,false,true,true,true,true,false,null,null,true,true,false,false,true,null,null,true,null,true,true]\n"
  - name: "generate-40-15"
    input: {calls: ["WordDictionary", "addWord", "addWord", "addWord", "addWord", "search", "addWord", "search", "search", "search", "search", "search", "search", "addWord", "addWord", "addWord", "search", "addWord", "addWord", "addWord", "search", "search", "search", "search", "search", "search", "search", "search", "search", "search", "addWord", "search", "search", "addWord"], args: [[], ["z"], ["z"], ["az"], ["za"], ["."], ["az"], ["."], ["z"], ["."], ["."], ["z"], ["z"], ["a"], ["aa"], ["z"], ["."], ["z"], ["az"], ["z"], ["z"], ["zz"], ["az"], ["."], ["z"], ["."], ["."], [".z"], [".."], ["."], ["z"], ["."], ["aza"], ["zz"]]}
    output: [null, null, null, null, null, true, null, true, true, true, true, true, true, null, null, null, true, null, null, null, true, false, true, true, true, true, true, true, true, true, null, true, false, null]
  - name: "generate-1000-1"
    generate: {with: generate, size: 1000, seed: 1000001, digest: de4e0de92318ba0eac332d4825c3b72e}
    output_digest: "1b715733ff51e6bdd569d45d04163547"
  - name: "worst-10001-1"
    generate: {with: worst, size: 10001, seed: 10001001, digest: 7ac7db1788b1e8adb587fbea442a8330}
    output_digest: "054523b82c4dd45fa6c1e334e0ed421f"
  - name: "wide-2000-1"
    generate: {with: wide, size: 2000, seed: 2000001, digest: ca8b919c7db746998ef2e10d22215126}
    output_digest: "ac0ef0078934889ef666f3c066ed0f08"
  - name: "long_words-4000-1"
    generate: {with: long_words, size: 4000, seed: 4000001, digest: fc5dc90e1612dd4a521e2dd724f4ce6c}
    output_digest: "ebb8edcef83f562af72d54432f52a546"
