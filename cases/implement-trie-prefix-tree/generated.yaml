# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "generate-10-1"
    input: {calls: ["Trie", "search", "insert", "search", "insert", "search", "insert", "search", "insert", "insert", "startsWith"], args: [[], ["az"], ["aaz"], ["zazz"], ["zzz"], ["aaz"], ["aaz"], ["aaz"], ["zzz"], ["zzz"], ["zzz"]]}
    output: [null, false, null, false, null, true, null, true, null, null, true]
  - name: "generate-10-2"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith", "startsWith", "search", "insert", "insert", "startsWith", "startsWith", "startsWith"], args: [[], ["a"], ["a"], ["ba"], ["a"], ["aa"], ["aa"], ["aa"], ["c"], ["aac"], ["cb"]]}
    output: [null, null, true, false, true, false, null, null, false, false, false]
  - name: "generate-10-3"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "search", "insert"], args: [[], ["lvdci"], ["lvdc"], ["lv"], ["mga"], ["lvdc"]]}
    output: [null, null, true, null, false, null]
  - name: "generate-10-4"
    input: {calls: ["Trie", "insert", "search", "insert", "search", "insert"], args: [[], ["ac"], ["a"], ["ac"], ["ac"], ["ac"]]}
    output: [null, null, false, null, true, null]
  - name: "generate-10-5"
    input: {calls: ["Trie", "startsWith", "search", "insert", "insert", "insert", "startsWith", "search"], args: [[], ["a"], ["z"], ["a"], ["a"], ["az"], ["a"], ["a"]]}
    output: [null, false, false, null, null, null, true, true]
  - name: "generate-10-6"
    input: {calls: ["Trie", "search", "startsWith", "search", "startsWith", "search", "insert", "insert"], args: [[], ["bb"], ["b"], ["b"], ["a"], ["a"], ["ba"], ["ba"]]}
    output: [null, false, false, false, false, false, null, null]
  - name: "generate-10-7"
    input: {calls: ["Trie", "insert", "insert", "insert", "search", "insert", "insert"], args: [[], ["cab"], ["cab"], ["cabc"], ["cabca"], ["c"], ["ca"]]}
    output: [null, null, null, null, false, null, null]
  - name: "generate-10-8"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "search", "startsWith", "startsWith", "startsWith", "search"], args: [[], ["c"], ["ab"], ["abb"], ["bb"], ["ac"], ["ab"], ["a"], ["abb"]]}
    output: [null, false, null, false, false, false, true, true, false]
  - name: "generate-10-9"
    input: {calls: ["Trie", "insert", "search", "startsWith", "startsWith", "search", "startsWith", "search", "search"], args: [[], ["za"], ["za"], ["zaz"], ["z"], ["za"], ["aa"], ["zz"], ["za"]]}
    output: [null, null, true, false, true, true, false, false, true]
  - name: "generate-10-10"
    input: {calls: ["Trie", "startsWith", "search", "search", "search", "startsWith", "insert"], args: [[], ["b"], ["cb"], ["ab"], ["c"], ["b"], ["c"]]}
    output: [null, false, false, false, false, false, null]
  - name: "generate-10-11"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "startsWith", "startsWith", "insert"], args: [[], ["f"], ["ht"], ["g"], ["yo"], ["jn"], ["fc"]]}
    output: [null, null, false, null, false, false, null]
  - name: "generate-10-12"
    input: {calls: ["Trie", "insert", "insert", "search", "startsWith", "search", "insert"], args: [[], ["bba"], ["bba"], ["bba"], ["bba"], ["bba"], ["bb"]]}
    output: [null, null, null, true, true, true, null]
  - name: "generate-10-13"
    input: {calls: ["Trie", "search", "insert", "insert", "startsWith", "search", "search", "startsWith"], args: [[], ["aa"], ["a"], ["a"], ["a"], ["a"], ["aa"], ["az"]]}
    output: [null, false, null, null, true, true, false, false]
  - name: "generate-10-14"
    input: {calls: ["Trie", "search", "insert", "insert", "search", "search", "insert", "insert", "insert", "search"], args: [[], ["ba"], ["bb"], ["bb"], ["b"], ["aa"], ["bb"], ["bba"], ["a"], ["bba"]]}
    output: [null, false, null, null, false, false, null, null, null, true]
  - name: "generate-10-15"
    input: {calls: ["Trie", "search", "startsWith", "startsWith", "insert", "insert", "startsWith"], args: [[], ["aab"], ["ab"], ["aaa"], ["ba"], ["ba"], ["ba"]]}
    output: [null, false, false, false, null, null, true]
  - name: "generate-10-16"
    input: {calls: ["Trie", "insert", "search", "search", "search", "startsWith", "insert", "startsWith"], args: [[], ["zzz"], ["zzzz"], ["a"], ["zzzz"], ["z"], ["zzz"], ["zzz"]]}
    output: [null, null, false, false, false, true, null, true]
  - name: "generate-10-17"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith", "startsWith", "insert", "startsWith", "insert", "search"], args: [[], ["aaaaca"], ["aaaaca"], ["a"], ["aaaacac"], ["aaaacaa"], ["ab"], ["cbcc"], ["c"]]}
    output: [null, null, true, true, false, null, false, null, false]
  - name: "generate-10-18"
    input: {calls: ["Trie", "search", "search", "startsWith", "search", "insert", "insert"], args: [[], ["mo"], ["d"], ["gs"], ["l"], ["vf"], ["v"]]}
    output: [null, false, false, false, false, null, null]
  - name: "generate-10-19"
    input: {calls: ["Trie", "startsWith", "search", "startsWith", "insert", "insert", "search", "startsWith", "startsWith", "search"], args: [[], ["a"], ["bbbb"], ["ba"], ["bbbbba"], ["bbbbbab"], ["bbbbbab"], ["bbbbbaba"], ["bbb"], ["bbbbbab"]]}
    output: [null, false, false, false, null, null, true, false, true, true]
  - name: "generate-10-20"
    input: {calls: ["Trie", "startsWith", "startsWith", "search", "insert", "insert", "insert", "insert"], args: [[], ["ba"], ["aa"], ["b"], ["aa"], ["aa"], ["aa"], ["aa"]]}
    output: [null, false, false, false, null, null, null, null]
  - name: "generate-10-21"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "startsWith", "search", "insert", "search"], args: [[], ["ab"], ["c"], ["abc"], ["aba"], ["aba"], ["abcb"], ["abcbc"]]}
    output: [null, null, false, null, false, false, null, false]
  - name: "generate-10-22"
    input: {calls: ["Trie", "startsWith", "startsWith", "search", "search", "startsWith", "startsWith", "insert", "insert", "search"], args: [[], ["y"], ["x"], ["f"], ["nb"], ["i"], ["g"], ["da"], ["daf"], ["da"]]}
    output: [null, false, false, false, false, false, false, null, null, true]
  - name: "generate-10-23"
    input: {calls: ["Trie", "insert", "search", "search", "insert", "insert", "startsWith", "search"], args: [[], ["abh"], ["abhj"], ["ab"], ["ab"], ["abhf"], ["abhfj"], ["abh"]]}
    output: [null, null, false, false, null, null, false, true]
  - name: "generate-10-24"
    input: {calls: ["Trie", "startsWith", "startsWith", "search", "startsWith", "insert", "insert", "startsWith"], args: [[], ["z"], ["aa"], ["az"], ["a"], ["a"], ["a"], ["aa"]]}
    output: [null, false, false, false, false, null, null, false]
  - name: "generate-10-25"
    input: {calls: ["Trie", "search", "search", "insert", "startsWith", "startsWith", "search", "search", "insert", "search"], args: [[], ["ba"], ["ca"], ["bba"], ["bba"], ["bb"], ["bbaa"], ["bba"], ["bbac"], ["b"]]}
    output: [null, false, false, null, true, true, false, true, null, false]
  - name: "generate-40-1"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith", "search", "search", "search", "startsWith", "insert", "search", "insert", "insert", "insert", "insert", "search", "search", "search", "search", "insert", "insert", "insert", "insert", "search", "insert", "startsWith", "startsWith"], args: [[], ["bab"], ["bab"], ["a"], ["babb"], ["bab"], ["bab"], ["b"], ["bab"], ["aa"], ["bab"], ["ba"], ["ba"], ["bab"], ["ba"], ["babb"], ["ba"], ["ba"], ["ba"], ["baa"], ["ba"], ["bab"], ["bb"], ["bab"], ["b"], ["bab"]]}
    output: [null, null, true, false, false, true, true, true, null, false, null, null, null, null, true, false, true, true, null, null, null, null, false, null, true, true]
  - name: "generate-40-2"
    input: {calls: ["Trie", "search", "insert", "startsWith", "insert", "startsWith", "search", "search", "insert", "search", "startsWith", "search", "search", "insert", "search", "search", "insert", "search", "search", "insert", "search"], args: [[], ["bb"], ["aa"], ["aa"], ["aab"], ["aab"], ["a"], ["aab"], ["aab"], ["aaa"], ["aab"], ["aa"], ["aa"], ["aa"], ["ab"], ["aa"], ["ba"], ["aaa"], ["aab"], ["aab"], ["aa"]]}
    output: [null, false, null, true, null, true, false, true, null, false, true, true, true, null, false, true, null, false, true, null, true]
  - name: "generate-40-3"
    generate: {with: generate, size: 40, seed: 40003, digest: fa46b051fa65d4c61a258132c7fd8efc}
    output: "[null,false,null,false,null,null,false,false,false,null,true,false,null,null,true,true,true,false,true,null,true,false,true,null,true,false,false,true,null,null,false,null,null,null,false,false,true]\n"
  - name: "generate-40-4"
    generate: {with: generate, size: 40, seed: 40004, digest: cbbc80e14ad5d8a226a58851563b91c7}
    output: "[null,false,false,null,null,null,false,true,false,null,true,false,null,null,null,false,true,false,null,true,true,true,null,true,true,true,true,false,null,null,null,true,false,null,true,false,false]\n"
  - name: "generate-40-5"
    input: {calls: ["Trie", "search", "insert", "startsWith", "search", "search", "insert", "search", "search", "startsWith", "startsWith", "search", "search", "startsWith", "insert", "search", "search", "startsWith", "startsWith", "startsWith", "startsWith", "search", "search", "startsWith", "startsWith", "insert", "startsWith", "search", "search", "startsWith", "insert"], args: [[], ["zv"], ["g"], ["g"], ["fg"], ["g"], ["gk"], ["g"], ["h"], ["gk"], ["ao"], ["gk"], ["g"], ["q"], ["gk"], ["gkg"], ["gk"], ["gkq"], ["gkl"], ["g"], ["g"], ["gk"], ["gkn"], ["gkn"], ["bc"], ["g"], ["gku"], ["g"], ["gm"], ["gky"], ["g"]]}
    output: [null, false, null, true, false, true, null, true, false, true, false, true, true, false, null, false, true, false, false, true, true, true, false, false, false, null, false, true, false, false, null]
  - name: "generate-40-6"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "search", "search", "search", "insert", "insert", "search", "search", "search", "search", "startsWith", "startsWith", "insert", "search", "startsWith", "search", "startsWith", "search", "search", "search", "insert", "startsWith", "insert"], args: [[], ["bbb"], ["bbb"], ["a"], ["aa"], ["baa"], ["baa"], ["a"], ["bbb"], ["a"], ["bb"], ["a"], ["aba"], ["a"], ["bbb"], ["bbb"], ["bbba"], ["aab"], ["a"], ["bba"], ["a"], ["abb"], ["bbba"], ["aa"], ["bbb"], ["bb"]]}
    output: [null, null, true, null, false, false, false, null, null, true, false, true, false, true, true, null, false, false, true, false, true, false, false, null, true, null]
  - name: "generate-40-7"
    input: {calls: ["Trie", "insert", "search", "insert", "search", "insert", "search", "search", "insert", "insert", "search", "startsWith", "search", "insert", "startsWith", "insert", "search", "startsWith", "search", "startsWith", "search", "insert", "search"], args: [[], ["za"], ["za"], ["za"], ["zaa"], ["za"], ["z"], ["zzz"], ["za"], ["zaz"], ["za"], ["aaz"], ["za"], ["az"], ["zaa"], ["z"], ["z"], ["aza"], ["zaa"], ["z"], ["z"], ["za"], ["za"]]}
    output: [null, null, true, null, false, null, false, false, null, null, true, false, true, null, false, null, true, false, false, true, true, null, true]
  - name: "generate-40-8"
    input: {calls: ["Trie", "startsWith", "search", "search", "startsWith", "startsWith", "search", "startsWith", "search", "insert", "startsWith", "startsWith", "startsWith", "search", "search", "search", "startsWith", "startsWith", "search", "insert", "search", "startsWith"], args: [[], ["za"], ["za"], ["azaza"], ["aazaz"], ["aaa"], ["aaz"], ["z"], ["zz"], ["zz"], ["zz"], ["zz"], ["zz"], ["zzz"], ["zz"], ["z"], ["z"], ["zz"], ["zz"], ["zz"], ["zz"], ["zz"]]}
    output: [null, false, false, false, false, false, false, false, false, null, true, true, true, false, true, false, true, true, true, null, true, true]
  - name: "generate-40-9"
    generate: {with: generate, size: 40, seed: 40009, digest: 16f954296e4c224e4576e770e58ac9f7}
    output: "[null,null,false,false,true,true,true,true,null,true,null,null,null,true,true,true,true,true,true,true,false,null,true,false,false,true,true,true,true,true,false,null,false,true,false,true,false,false,null]\n"
  - name: "generate-40-10"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "search", "insert", "insert", "search", "insert", "insert", "search", "insert", "startsWith", "insert", "startsWith", "insert", "insert", "search", "insert", "startsWith", "insert", "insert", "search", "startsWith", "search", "insert", "search", "startsWith"], args: [[], ["bbbb"], ["a"], ["babbb"], ["babbbb"], ["b"], ["abb"], ["abbb"], ["ba"], ["ba"], ["b"], ["a"], ["bbbaab"], ["a"], ["ab"], ["aabab"], ["baab"], ["abaaba"], ["baaaab"], ["abb"], ["bb"], ["aabab"], ["a"], ["ba"], ["abb"], ["baabb"], ["baaaaba"], ["aaabba"]]}
    output: [null, false, false, null, false, null, null, false, null, null, true, null, false, null, true, null, null, false, null, true, null, null, true, true, true, null, false, false]
  - name: "generate-40-11"
    generate: {with: generate, size: 40, seed: 40011, digest: d96d1043c25ce90dec76c854bdd9b629}
    output: "[null,false,false,false,false,false,false,false,false,null,true,false,true,true,null,null,true,true,true,true,null,true,true,null,true,true,false,null,true,true,false,false,true,true,null,true,null,true,null,null,true]\n"
  - name: "generate-40-12"
    input: {calls: ["Trie", "insert", "search", "search", "insert", "insert", "startsWith", "search", "search", "insert", "insert", "search", "search", "insert", "startsWith", "search", "startsWith", "search", "insert", "search", "search", "startsWith", "insert", "startsWith", "search", "insert", "startsWith", "insert"], args: [[], ["u"], ["ut"], ["u"], ["u"], ["uq"], ["cu"], ["lc"], ["us"], ["uq"], ["z"], ["gx"], ["u"], ["u"], ["uq"], ["z"], ["u"], ["uc"], ["ud"], ["u"], ["th"], ["ud"], ["up"], ["u"], ["z"], ["hp"], ["uq"], ["uq"]]}
    output: [null, null, false, true, null, null, false, false, false, null, null, false, true, null, true, true, true, false, null, true, false, true, null, true, true, null, true, null]
  - name: "generate-40-13"
    input: {calls: ["Trie", "search", "search", "startsWith", "startsWith", "insert", "search", "search", "search", "insert", "search", "search", "startsWith", "insert", "search", "startsWith", "startsWith", "startsWith", "startsWith", "startsWith", "search"], args: [[], ["bb"], ["b"], ["ccb"], ["c"], ["aab"], ["a"], ["aaba"], ["aab"], ["a"], ["cb"], ["aa"], ["aaba"], ["a"], ["a"], ["a"], ["a"], ["a"], ["c"], ["aab"], ["a"]]}
    output: [null, false, false, false, false, null, false, false, true, null, false, false, false, null, true, true, true, true, false, true, true]
  - name: "generate-40-14"
    generate: {with: generate, size: 40, seed: 40014, digest: 5d6804f4070c8e4cd255d7ce3f265866}
    output: "[null,null,null,true,true,true,null,true,null,null,false,null,false,false,true,true,false,null,null,null,true,true,true,true,true,true,false,true,false,null,null,true,false,true,false,false,true,true]\n"
  - name: "generate-40-15"
    generate: {with: generate, size: 40, seed: 40015, digest: 53071efa52ffb57531d36e697f14d5c1}
    output: "[null,null,true,null,false,false,false,true,false,true,false,true,true,false,false,true,true,true,false,null,false,null,true,false,null,false,true,true,true,false,false,null,true,true]\n"
  - name: "generate-40-16"
    generate: {with: generate, size: 40, seed: 40016, digest: b9373bd480cb16e2589bd66d4fd025d4}
    output: "[null,false,false,null,false,false,true,true,false,true,null,false,null,null,null,null,null,false,false,true,null,false,null,false,true,true,true,false,false,true,null,null,true,true,true,false]\n"
  - name: "generate-40-17"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith", "search", "search", "search", "search", "startsWith", "startsWith", "insert", "startsWith", "search", "insert", "insert", "insert", "insert", "startsWith", "startsWith", "search", "insert", "search", "insert", "search"], args: [[], ["p"], ["pt"], ["pd"], ["p"], ["p"], ["p"], ["pb"], ["p"], ["p"], ["pu"], ["p"], ["lf"], ["pu"], ["pu"], ["pu"], ["puq"], ["puz"], ["g"], ["pux"], ["pu"], ["r"], ["pu"], ["puh"]]}
    output: [null, null, false, false, true, true, true, false, true, true, null, true, false, null, null, null, null, false, false, false, null, false, null, false]
  - name: "generate-40-18"
    input: {calls: ["Trie", "insert", "startsWith", "search", "startsWith", "insert", "insert", "insert", "startsWith", "search", "startsWith", "insert", "startsWith", "search", "search", "insert", "startsWith", "search", "insert", "search", "insert", "search", "insert", "insert", "search"], args: [[], ["b"], ["b"], ["b"], ["bb"], ["ba"], ["b"], ["b"], ["a"], ["ba"], ["a"], ["bb"], ["bba"], ["ba"], ["b"], ["b"], ["b"], ["b"], ["b"], ["b"], ["b"], ["bbb"], ["ab"], ["a"], ["bb"]]}
    output: [null, null, true, true, false, null, null, null, false, true, false, null, false, true, true, null, true, true, null, true, null, false, null, null, true]
  - name: "generate-40-19"
    generate: {with: generate, size: 40, seed: 40019, digest: 4283dc4909117a6425e71b695ec2d965}
    output: "[null,false,false,null,true,false,true,true,true,true,false,true,true,true,true,null,false,false,false,false,true,null,true,null,null,null,false,true,true,true,true,false,true,true,true,false,null,true,null,null,true]\n"
  - name: "generate-40-20"
    input: {calls: ["Trie", "search", "search", "startsWith", "startsWith", "insert", "insert", "startsWith", "startsWith", "startsWith", "search", "insert", "search", "insert", "search", "startsWith", "startsWith", "search", "insert", "startsWith", "insert", "insert", "search"], args: [[], ["abc"], ["abc"], ["cc"], ["bac"], ["a"], ["a"], ["a"], ["a"], ["ac"], ["a"], ["aa"], ["aa"], ["aac"], ["a"], ["aaca"], ["a"], ["a"], ["a"], ["aab"], ["bab"], ["aa"], ["aab"]]}
    output: [null, false, false, false, false, null, null, true, true, false, true, null, true, null, true, false, true, true, null, false, null, null, false]
  - name: "generate-1000-1"
    generate: {with: generate, size: 1000, seed: 1000001, digest: 113dac84996cfbaa774b951186022fdf}
    output_digest: "0172b3d4bf5f2037f10bc7b7c9840164"
  - name: "generate-1000-2"
    generate: {with: generate, size: 1000, seed: 1000002, digest: 5e72bb30cacad94e315a35d18093eb04}
    output_digest: "d6d49e376152172f5b726f8d4f6e0771"
  - name: "worst-30001-1"
    generate: {with: worst, size: 30001, seed: 30001001, digest: 9c33e834ca052eafeb625d6aa4c75c86}
    output_digest: "e7ea5c8e3f1fa8d40895b5a18a3ed786"
  - name: "mixed-30001-1"
    generate: {with: mixed, size: 30001, seed: 30001001, digest: f95e53613d146da6734273482f67be2e}
    output_digest: "5122739f0dffcf875d4ba2d2b01b2bfd"
  - name: "long_words-60-1"
    generate: {with: long_words, size: 60, seed: 60001, digest: 96da9653722c8f8c51661df01bda1ce2}
    output: "[null,null,true,false,true,true,false,null,true,false,true,true,false,null,true,false,true,true,false,null,true,false,true,true,false,null,true,false,true,true,false,null,true,false,true,true,false,null,true,false,true,true,false,null,true,false,true,true,false,null,true,false,true,true,false,null,true,false,true,true,false]\n"
  - name: "generate-6-1"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "insert", "insert"], args: [[], ["b"], ["aaa"], ["a"], ["a"], ["aa"]]}
    output: [null, false, false, null, null, null]
  - name: "generate-6-2"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "insert"], args: [[], ["za"], ["za"], ["zaz"], ["zaz"]]}
    output: [null, null, true, null, null]
  - name: "generate-6-3"
    input: {calls: ["Trie", "search", "search", "search", "search", "startsWith"], args: [[], ["dd"], ["n"], ["cn"], ["en"], ["tc"]]}
    output: [null, false, false, false, false, false]
  - name: "generate-6-4"
    input: {calls: ["Trie", "search", "search", "search", "insert", "search"], args: [[], ["az"], ["zaz"], ["aa"], ["az"], ["az"]]}
    output: [null, false, false, false, null, true]
  - name: "generate-6-5"
    input: {calls: ["Trie", "startsWith", "search", "insert"], args: [[], ["oq"], ["f"], ["al"]]}
    output: [null, false, false, null]
  - name: "generate-6-6"
    input: {calls: ["Trie", "search", "insert", "startsWith"], args: [[], ["b"], ["b"], ["b"]]}
    output: [null, false, null, true]
  - name: "generate-6-7"
    input: {calls: ["Trie", "startsWith", "insert", "search", "startsWith", "startsWith", "startsWith"], args: [[], ["aab"], ["c"], ["b"], ["cc"], ["cb"], ["cc"]]}
    output: [null, false, null, false, false, false, false]
  - name: "generate-6-8"
    input: {calls: ["Trie", "search", "startsWith", "insert", "search"], args: [[], ["a"], ["aba"], ["a"], ["ccc"]]}
    output: [null, false, false, null, false]
  - name: "generate-6-9"
    input: {calls: ["Trie", "search", "startsWith", "startsWith"], args: [[], ["bb"], ["bb"], ["a"]]}
    output: [null, false, false, false]
  - name: "generate-6-10"
    input: {calls: ["Trie", "startsWith", "search", "insert", "search", "startsWith", "startsWith"], args: [[], ["c"], ["c"], ["cba"], ["acb"], ["cbab"], ["cba"]]}
    output: [null, false, false, null, false, false, true]
  - name: "generate-6-11"
    input: {calls: ["Trie", "startsWith", "startsWith", "startsWith", "search"], args: [[], ["a"], ["azaa"], ["zzz"], ["aaaaz"]]}
    output: [null, false, false, false, false]
  - name: "generate-6-12"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "insert", "search", "startsWith"], args: [[], ["a"], ["a"], ["a"], ["az"], ["z"], ["az"]]}
    output: [null, null, true, null, null, false, true]
  - name: "generate-6-13"
    input: {calls: ["Trie", "startsWith", "insert", "search", "insert", "search", "insert"], args: [[], ["u"], ["nz"], ["nzv"], ["g"], ["nz"], ["g"]]}
    output: [null, false, null, false, null, true, null]
  - name: "generate-6-14"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "search", "startsWith", "search"], args: [[], ["abb"], ["abba"], ["bab"], ["bab"], ["abb"], ["bb"]]}
    output: [null, null, false, null, true, true, false]
  - name: "generate-6-15"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith"], args: [[], ["a"], ["a"], ["a"]]}
    output: [null, null, true, true]
  - name: "generate-6-16"
    input: {calls: ["Trie", "search", "search", "search", "startsWith", "startsWith", "insert"], args: [[], ["b"], ["c"], ["cc"], ["a"], ["cb"], ["a"]]}
    output: [null, false, false, false, false, false, null]
  - name: "generate-6-17"
    input: {calls: ["Trie", "search", "insert", "startsWith", "insert", "insert"], args: [[], ["sub"], ["cua"], ["cua"], ["cua"], ["cua"]]}
    output: [null, false, null, true, null, null]
  - name: "generate-6-18"
    input: {calls: ["Trie", "startsWith", "search", "search", "search"], args: [[], ["b"], ["abb"], ["a"], ["aaa"]]}
    output: [null, false, false, false, false]
  - name: "generate-6-19"
    input: {calls: ["Trie", "startsWith", "search", "search"], args: [[], ["aabbbb"], ["abaa"], ["babab"]]}
    output: [null, false, false, false]
  - name: "generate-6-20"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "insert", "insert", "insert"], args: [[], ["az"], ["az"], ["az"], ["az"], ["az"], ["az"]]}
    output: [null, null, true, null, null, null, null]
  - name: "generate-6-21"
    input: {calls: ["Trie", "search", "insert", "search"], args: [[], ["zza"], ["aaa"], ["aaaa"]]}
    output: [null, false, null, false]
  - name: "generate-6-22"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "startsWith"], args: [[], ["b"], ["aba"], ["b"], ["b"]]}
    output: [null, false, false, null, true]
  - name: "generate-6-23"
    input: {calls: ["Trie", "insert", "search", "startsWith"], args: [[], ["a"], ["a"], ["a"]]}
    output: [null, null, true, true]
  - name: "generate-6-24"
    input: {calls: ["Trie", "insert", "search", "search", "search", "search"], args: [[], ["yc"], ["yca"], ["qeu"], ["pj"], ["ycu"]]}
    output: [null, null, false, false, false, false]
  - name: "generate-6-25"
    input: {calls: ["Trie", "search", "startsWith", "startsWith"], args: [[], ["az"], ["zz"], ["aa"]]}
    output: [null, false, false, false]
  - name: "generate-6-26"
    input: {calls: ["Trie", "startsWith", "startsWith", "search", "startsWith"], args: [[], ["bb"], ["a"], ["baaaa"], ["bab"]]}
    output: [null, false, false, false, false]
  - name: "generate-6-27"
    input: {calls: ["Trie", "search", "search", "startsWith", "search", "search"], args: [[], ["a"], ["ba"], ["a"], ["bb"], ["ba"]]}
    output: [null, false, false, false, false, false]
  - name: "generate-6-28"
    input: {calls: ["Trie", "search", "search", "insert", "insert", "startsWith"], args: [[], ["a"], ["a"], ["ba"], ["ba"], ["b"]]}
    output: [null, false, false, null, null, true]
  - name: "generate-6-29"
    input: {calls: ["Trie", "search", "insert", "search", "search"], args: [[], ["az"], ["z"], ["za"], ["zz"]]}
    output: [null, false, null, false, false]
  - name: "generate-6-30"
    input: {calls: ["Trie", "startsWith", "search", "startsWith", "startsWith", "search", "insert"], args: [[], ["az"], ["za"], ["a"], ["azzzza"], ["a"], ["z"]]}
    output: [null, false, false, false, false, false, null]
  - name: "generate-6-31"
    input: {calls: ["Trie", "search", "startsWith", "search", "startsWith", "search"], args: [[], ["a"], ["cb"], ["ab"], ["a"], ["c"]]}
    output: [null, false, false, false, false, false]
  - name: "generate-6-32"
    input: {calls: ["Trie", "insert", "search", "insert", "search", "insert", "startsWith"], args: [[], ["bc"], ["b"], ["ba"], ["b"], ["bc"], ["ba"]]}
    output: [null, null, false, null, false, null, true]
  - name: "generate-6-33"
    input: {calls: ["Trie", "insert", "search", "insert", "search", "startsWith"], args: [[], ["az"], ["z"], ["azz"], ["z"], ["azz"]]}
    output: [null, null, false, null, false, true]
  - name: "generate-6-34"
    input: {calls: ["Trie", "search", "insert", "search", "search"], args: [[], ["abbaaa"], ["a"], ["aaab"], ["ab"]]}
    output: [null, false, null, false, false]
  - name: "generate-6-35"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "insert", "insert", "insert"], args: [[], ["babab"], ["b"], ["aba"], ["aba"], ["aba"], ["aba"]]}
    output: [null, false, false, null, null, null, null]
  - name: "generate-6-36"
    input: {calls: ["Trie", "insert", "search", "startsWith", "startsWith", "search"], args: [[], ["bc"], ["b"], ["ac"], ["bcb"], ["aba"]]}
    output: [null, null, false, false, false, false]
  - name: "generate-6-37"
    input: {calls: ["Trie", "search", "search", "insert"], args: [[], ["ab"], ["b"], ["bbab"]]}
    output: [null, false, false, null]
  - name: "generate-6-38"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "startsWith"], args: [[], ["acac"], ["caaab"], ["bc"], ["bca"]]}
    output: [null, false, false, null, false]
  - name: "generate-6-39"
    input: {calls: ["Trie", "insert", "search", "insert"], args: [[], ["z"], ["z"], ["aa"]]}
    output: [null, null, true, null]
  - name: "generate-6-40"
    input: {calls: ["Trie", "startsWith", "startsWith", "startsWith", "search"], args: [[], ["ab"], ["bb"], ["aa"], ["aa"]]}
    output: [null, false, false, false, false]
  - name: "generate-6-41"
    input: {calls: ["Trie", "startsWith", "search", "insert", "search", "startsWith", "startsWith"], args: [[], ["bb"], ["a"], ["c"], ["c"], ["ca"], ["c"]]}
    output: [null, false, false, null, true, false, true]
  - name: "generate-6-42"
    input: {calls: ["Trie", "insert", "insert", "insert"], args: [[], ["b"], ["b"], ["b"]]}
    output: [null, null, null, null]
  - name: "generate-6-43"
    input: {calls: ["Trie", "insert", "insert", "insert", "insert"], args: [[], ["c"], ["cc"], ["c"], ["bb"]]}
    output: [null, null, null, null, null]
  - name: "generate-6-44"
    input: {calls: ["Trie", "startsWith", "insert", "insert", "search"], args: [[], ["b"], ["ca"], ["ccb"], ["cab"]]}
    output: [null, false, null, null, false]
  - name: "generate-6-45"
    input: {calls: ["Trie", "search", "insert", "insert", "search"], args: [[], ["qf"], ["gcx"], ["gc"], ["gc"]]}
    output: [null, false, null, null, true]
  - name: "generate-6-46"
    input: {calls: ["Trie", "insert", "search", "startsWith", "insert"], args: [[], ["a"], ["a"], ["ca"], ["b"]]}
    output: [null, null, true, false, null]
  - name: "generate-6-47"
    input: {calls: ["Trie", "search", "insert", "search", "startsWith"], args: [[], ["ca"], ["c"], ["ca"], ["c"]]}
    output: [null, false, null, false, true]
  - name: "generate-6-48"
    input: {calls: ["Trie", "startsWith", "startsWith", "startsWith", "startsWith"], args: [[], ["abbaa"], ["ba"], ["aaaab"], ["baa"]]}
    output: [null, false, false, false, false]
  - name: "generate-6-49"
    input: {calls: ["Trie", "insert", "search", "insert"], args: [[], ["ab"], ["ab"], ["abb"]]}
    output: [null, null, true, null]
  - name: "generate-6-50"
    input: {calls: ["Trie", "startsWith", "search", "insert"], args: [[], ["ivxc"], ["ld"], ["iirelq"]]}
    output: [null, false, false, null]
  - name: "generate-6-51"
    input: {calls: ["Trie", "search", "insert", "search"], args: [[], ["b"], ["aa"], ["aa"]]}
    output: [null, false, null, true]
  - name: "generate-6-52"
    input: {calls: ["Trie", "search", "startsWith", "search"], args: [[], ["g"], ["x"], ["g"]]}
    output: [null, false, false, false]
  - name: "generate-6-53"
    input: {calls: ["Trie", "insert", "search", "startsWith", "insert"], args: [[], ["zz"], ["aa"], ["z"], ["aa"]]}
    output: [null, null, false, true, null]
  - name: "generate-6-54"
    input: {calls: ["Trie", "insert", "search", "search"], args: [[], ["z"], ["za"], ["z"]]}
    output: [null, null, false, true]
  - name: "generate-6-55"
    input: {calls: ["Trie", "search", "startsWith", "insert", "startsWith", "search", "insert"], args: [[], ["baabaa"], ["aabab"], ["abaaa"], ["ab"], ["abaaa"], ["abaaa"]]}
    output: [null, false, false, null, true, true, null]
  - name: "generate-6-56"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "search", "startsWith", "startsWith"], args: [[], ["zz"], ["aa"], ["aa"], ["z"], ["z"], ["aa"]]}
    output: [null, false, null, true, false, false, true]
  - name: "generate-6-57"
    input: {calls: ["Trie", "insert", "insert", "search", "search", "search"], args: [[], ["a"], ["a"], ["a"], ["ab"], ["a"]]}
    output: [null, null, null, true, false, true]
  - name: "generate-6-58"
    input: {calls: ["Trie", "search", "search", "startsWith"], args: [[], ["ac"], ["b"], ["bc"]]}
    output: [null, false, false, false]
  - name: "generate-6-59"
    input: {calls: ["Trie", "search", "startsWith", "search", "search"], args: [[], ["z"], ["z"], ["zz"], ["aa"]]}
    output: [null, false, false, false, false]
  - name: "generate-6-60"
    input: {calls: ["Trie", "insert", "startsWith", "insert"], args: [[], ["b"], ["bb"], ["b"]]}
    output: [null, null, false, null]
  - name: "generate-6-61"
    input: {calls: ["Trie", "insert", "insert", "startsWith", "insert", "startsWith"], args: [[], ["c"], ["cb"], ["c"], ["c"], ["cb"]]}
    output: [null, null, null, true, null, true]
  - name: "generate-6-62"
    input: {calls: ["Trie", "insert", "search", "search", "insert", "startsWith", "startsWith"], args: [[], ["a"], ["aa"], ["az"], ["aa"], ["aa"], ["az"]]}
    output: [null, null, false, false, null, true, false]
  - name: "generate-6-63"
    input: {calls: ["Trie", "startsWith", "insert", "search", "startsWith"], args: [[], ["c"], ["b"], ["b"], ["b"]]}
    output: [null, false, null, true, true]
  - name: "generate-6-64"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "search", "startsWith", "search"], args: [[], ["a"], ["bbacb"], ["bbacba"], ["bbacbb"], ["bbacb"], ["bbacba"]]}
    output: [null, false, null, false, false, true, false]
  - name: "generate-6-65"
    input: {calls: ["Trie", "search", "startsWith", "search", "search", "insert"], args: [[], ["a"], ["ab"], ["a"], ["ab"], ["bb"]]}
    output: [null, false, false, false, false, null]
  - name: "generate-6-66"
    input: {calls: ["Trie", "search", "search", "search", "insert"], args: [[], ["z"], ["az"], ["z"], ["za"]]}
    output: [null, false, false, false, null]
  - name: "generate-6-67"
    input: {calls: ["Trie", "search", "insert", "startsWith", "insert"], args: [[], ["lk"], ["kz"], ["q"], ["kz"]]}
    output: [null, false, null, false, null]
  - name: "generate-6-68"
    input: {calls: ["Trie", "insert", "insert", "insert", "insert"], args: [[], ["m"], ["mg"], ["m"], ["m"]]}
    output: [null, null, null, null, null]
  - name: "generate-6-69"
    input: {calls: ["Trie", "search", "insert", "insert", "search", "startsWith", "insert"], args: [[], ["z"], ["zaa"], ["azza"], ["azzaa"], ["zaaz"], ["za"]]}
    output: [null, false, null, null, false, false, null]
  - name: "generate-6-70"
    input: {calls: ["Trie", "startsWith", "search", "insert", "startsWith"], args: [[], ["b"], ["ba"], ["aa"], ["aaa"]]}
    output: [null, false, false, null, false]
  - name: "generate-6-71"
    input: {calls: ["Trie", "insert", "insert", "search", "startsWith"], args: [[], ["y"], ["yh"], ["yh"], ["yh"]]}
    output: [null, null, null, true, true]
  - name: "generate-6-72"
    input: {calls: ["Trie", "search", "search", "search", "startsWith"], args: [[], ["z"], ["zzz"], ["az"], ["az"]]}
    output: [null, false, false, false, false]
  - name: "generate-6-73"
    input: {calls: ["Trie", "search", "insert", "startsWith", "insert"], args: [[], ["a"], ["b"], ["ba"], ["b"]]}
    output: [null, false, null, false, null]
  - name: "generate-6-74"
    input: {calls: ["Trie", "startsWith", "search", "search", "insert"], args: [[], ["a"], ["a"], ["zz"], ["za"]]}
    output: [null, false, false, false, null]
  - name: "generate-6-75"
    input: {calls: ["Trie", "search", "startsWith", "search", "search", "insert", "insert"], args: [[], ["z"], ["zz"], ["z"], ["z"], ["z"], ["aa"]]}
    output: [null, false, false, false, false, null, null]
  - name: "generate-6-76"
    input: {calls: ["Trie", "insert", "search", "search"], args: [[], ["z"], ["a"], ["za"]]}
    output: [null, null, false, false]
  - name: "generate-6-77"
    input: {calls: ["Trie", "search", "insert", "startsWith", "insert", "startsWith", "search"], args: [[], ["aba"], ["bab"], ["b"], ["bab"], ["baba"], ["babb"]]}
    output: [null, false, null, true, null, false, false]
  - name: "generate-6-78"
    input: {calls: ["Trie", "search", "insert", "search", "insert", "search"], args: [[], ["ab"], ["acaa"], ["acaa"], ["cba"], ["acaa"]]}
    output: [null, false, null, true, null, true]
  - name: "generate-6-79"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith", "startsWith"], args: [[], ["ba"], ["baa"], ["bab"], ["b"]]}
    output: [null, null, false, false, true]
  - name: "generate-6-80"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith", "search"], args: [[], ["zr"], ["zri"], ["nhe"], ["h"]]}
    output: [null, null, false, false, false]
  - name: "generate-6-81"
    input: {calls: ["Trie", "startsWith", "insert", "search", "insert", "insert", "search"], args: [[], ["b"], ["aaa"], ["aaab"], ["a"], ["ab"], ["aba"]]}
    output: [null, false, null, false, null, null, false]
  - name: "generate-6-82"
    input: {calls: ["Trie", "insert", "insert", "insert"], args: [[], ["a"], ["b"], ["ba"]]}
    output: [null, null, null, null]
  - name: "generate-6-83"
    input: {calls: ["Trie", "insert", "insert", "startsWith"], args: [[], ["hj"], ["hj"], ["hj"]]}
    output: [null, null, null, true]
  - name: "generate-6-84"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith"], args: [[], ["bab"], ["bb"], ["bb"]]}
    output: [null, false, null, true]
  - name: "generate-6-85"
    input: {calls: ["Trie", "insert", "startsWith", "insert"], args: [[], ["bc"], ["bcc"], ["b"]]}
    output: [null, null, false, null]
  - name: "generate-6-86"
    input: {calls: ["Trie", "insert", "startsWith", "search", "startsWith", "search"], args: [[], ["kg"], ["sq"], ["kg"], ["kg"], ["kgn"]]}
    output: [null, null, false, true, true, false]
  - name: "generate-6-87"
    input: {calls: ["Trie", "insert", "insert", "insert", "search", "insert"], args: [[], ["b"], ["b"], ["b"], ["b"], ["b"]]}
    output: [null, null, null, null, true, null]
  - name: "generate-6-88"
    input: {calls: ["Trie", "insert", "search", "search", "startsWith"], args: [[], ["aa"], ["aa"], ["aac"], ["bbbb"]]}
    output: [null, null, true, false, false]
  - name: "generate-6-89"
    input: {calls: ["Trie", "search", "search", "insert", "startsWith", "insert", "startsWith"], args: [[], ["v"], ["t"], ["as"], ["x"], ["ass"], ["h"]]}
    output: [null, false, false, null, false, null, false]
  - name: "generate-6-90"
    input: {calls: ["Trie", "startsWith", "startsWith", "search", "insert"], args: [[], ["aba"], ["aaa"], ["bba"], ["aa"]]}
    output: [null, false, false, false, null]
  - name: "generate-6-91"
    input: {calls: ["Trie", "search", "insert", "insert", "startsWith"], args: [[], ["b"], ["a"], ["ac"], ["a"]]}
    output: [null, false, null, null, true]
  - name: "generate-6-92"
    input: {calls: ["Trie", "search", "search", "insert"], args: [[], ["ab"], ["aa"], ["bba"]]}
    output: [null, false, false, null]
  - name: "generate-6-93"
    input: {calls: ["Trie", "startsWith", "search", "startsWith", "startsWith"], args: [[], ["ca"], ["cc"], ["bb"], ["ab"]]}
    output: [null, false, false, false, false]
  - name: "generate-6-94"
    input: {calls: ["Trie", "startsWith", "search", "insert", "insert", "startsWith", "startsWith"], args: [[], ["az"], ["azz"], ["a"], ["a"], ["aa"], ["zz"]]}
    output: [null, false, false, null, null, false, false]
  - name: "generate-6-95"
    input: {calls: ["Trie", "insert", "search", "startsWith", "startsWith"], args: [[], ["c"], ["c"], ["c"], ["c"]]}
    output: [null, null, true, true, true]
  - name: "generate-6-96"
    input: {calls: ["Trie", "insert", "startsWith", "search", "insert", "search"], args: [[], ["b"], ["b"], ["b"], ["aa"], ["a"]]}
    output: [null, null, true, true, null, false]
  - name: "generate-6-97"
    input: {calls: ["Trie", "search", "startsWith", "startsWith", "insert", "insert"], args: [[], ["bbbab"], ["ba"], ["aab"], ["abbbbb"], ["abbbb"]]}
    output: [null, false, false, false, null, null]
  - name: "generate-6-98"
    input: {calls: ["Trie", "insert", "search", "startsWith", "insert"], args: [[], ["f"], ["fe"], ["f"], ["f"]]}
    output: [null, null, false, true, null]
  - name: "generate-6-99"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "search"], args: [[], ["zza"], ["az"], ["zzz"], ["azz"]]}
    output: [null, false, false, null, false]
  - name: "generate-6-100"
    input: {calls: ["Trie", "insert", "startsWith", "search", "search", "search", "search"], args: [[], ["b"], ["a"], ["ba"], ["b"], ["b"], ["b"]]}
    output: [null, null, false, false, true, true, true]
  - name: "generate-6-101"
    input: {calls: ["Trie", "search", "insert", "insert", "search"], args: [[], ["aa"], ["az"], ["a"], ["az"]]}
    output: [null, false, null, null, true]
  - name: "generate-6-102"
    input: {calls: ["Trie", "startsWith", "search", "startsWith", "insert", "startsWith", "search"], args: [[], ["zz"], ["aaz"], ["z"], ["aaa"], ["aa"], ["aaaa"]]}
    output: [null, false, false, false, null, true, false]
  - name: "generate-6-103"
    input: {calls: ["Trie", "insert", "startsWith", "insert"], args: [[], ["abba"], ["abba"], ["bb"]]}
    output: [null, null, true, null]
  - name: "generate-6-104"
    input: {calls: ["Trie", "search", "insert", "insert"], args: [[], ["aaa"], ["aa"], ["b"]]}
    output: [null, false, null, null]
  - name: "generate-6-105"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith", "insert", "startsWith"], args: [[], ["aababb"], ["aababb"], ["aaba"], ["baaab"], ["a"]]}
    output: [null, null, true, true, null, true]
  - name: "generate-6-106"
    input: {calls: ["Trie", "insert", "startsWith", "search"], args: [[], ["cbc"], ["cbc"], ["cbc"]]}
    output: [null, null, true, true]
  - name: "generate-6-107"
    input: {calls: ["Trie", "search", "startsWith", "search", "insert"], args: [[], ["a"], ["bcccbb"], ["bbcaca"], ["aa"]]}
    output: [null, false, false, false, null]
  - name: "generate-6-108"
    input: {calls: ["Trie", "search", "startsWith", "search", "search", "startsWith", "startsWith"], args: [[], ["aaa"], ["bbba"], ["c"], ["bccb"], ["bcbc"], ["ccb"]]}
    output: [null, false, false, false, false, false, false]
  - name: "generate-6-109"
    input: {calls: ["Trie", "search", "insert", "insert", "search", "insert", "insert"], args: [[], ["a"], ["ba"], ["ba"], ["abbaba"], ["ba"], ["caba"]]}
    output: [null, false, null, null, false, null, null]
  - name: "generate-6-110"
    input: {calls: ["Trie", "insert", "insert", "insert", "insert", "search", "insert"], args: [[], ["zz"], ["zz"], ["zz"], ["zz"], ["za"], ["zz"]]}
    output: [null, null, null, null, null, false, null]
  - name: "generate-6-111"
    input: {calls: ["Trie", "startsWith", "search", "insert", "insert", "startsWith"], args: [[], ["y"], ["dvh"], ["tz"], ["mc"], ["tz"]]}
    output: [null, false, false, null, null, true]
  - name: "generate-6-112"
    input: {calls: ["Trie", "startsWith", "search", "startsWith", "startsWith"], args: [[], ["r"], ["lqwdzr"], ["gvbh"], ["stt"]]}
    output: [null, false, false, false, false]
  - name: "generate-6-113"
    input: {calls: ["Trie", "insert", "search", "search"], args: [[], ["htfd"], ["tu"], ["htfd"]]}
    output: [null, null, false, true]
  - name: "generate-6-114"
    input: {calls: ["Trie", "insert", "search", "search", "insert", "search", "search"], args: [[], ["ca"], ["ca"], ["ca"], ["ca"], ["bb"], ["ca"]]}
    output: [null, null, true, true, null, false, true]
  - name: "generate-6-115"
    input: {calls: ["Trie", "insert", "insert", "insert", "search"], args: [[], ["cb"], ["cb"], ["cba"], ["c"]]}
    output: [null, null, null, null, false]
  - name: "generate-6-116"
    input: {calls: ["Trie", "search", "search", "insert"], args: [[], ["bb"], ["ba"], ["a"]]}
    output: [null, false, false, null]
  - name: "generate-6-117"
    input: {calls: ["Trie", "insert", "insert", "insert"], args: [[], ["xlmag"], ["xlmag"], ["xlmag"]]}
    output: [null, null, null, null]
  - name: "generate-6-118"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith"], args: [[], ["b"], ["b"], ["b"]]}
    output: [null, null, true, true]
  - name: "generate-6-119"
    input: {calls: ["Trie", "search", "insert", "startsWith", "search"], args: [[], ["b"], ["a"], ["a"], ["bc"]]}
    output: [null, false, null, true, false]
  - name: "generate-6-120"
    input: {calls: ["Trie", "search", "search", "insert"], args: [[], ["eap"], ["vky"], ["xb"]]}
    output: [null, false, false, null]
  - name: "generate-12-1"
    input: {calls: ["Trie", "search", "insert", "search", "startsWith", "search", "startsWith", "startsWith", "search", "search"], args: [[], ["baa"], ["bb"], ["aa"], ["b"], ["bb"], ["bb"], ["bb"], ["bb"], ["ba"]]}
    output: [null, false, null, false, true, true, true, true, true, false]
  - name: "generate-12-2"
    input: {calls: ["Trie", "startsWith", "insert", "search", "startsWith", "insert", "search", "startsWith", "search"], args: [[], ["a"], ["cc"], ["b"], ["ac"], ["c"], ["cc"], ["cc"], ["cc"]]}
    output: [null, false, null, false, false, null, true, true, true]
  - name: "generate-12-3"
    input: {calls: ["Trie", "search", "insert", "search", "startsWith", "insert", "startsWith", "insert", "search"], args: [[], ["bab"], ["ba"], ["bb"], ["ba"], ["baa"], ["ab"], ["baa"], ["ba"]]}
    output: [null, false, null, false, true, null, false, null, true]
  - name: "generate-12-4"
    input: {calls: ["Trie", "search", "startsWith", "insert", "search", "insert", "search", "startsWith", "startsWith", "search", "startsWith"], args: [[], ["ab"], ["aba"], ["b"], ["a"], ["b"], ["ba"], ["b"], ["b"], ["b"], ["ba"]]}
    output: [null, false, false, null, false, null, false, true, true, true, false]
  - name: "generate-12-5"
    input: {calls: ["Trie", "startsWith", "search", "startsWith", "insert", "insert", "insert", "insert", "startsWith", "search"], args: [[], ["cww"], ["e"], ["sn"], ["z"], ["z"], ["z"], ["zbw"], ["zbw"], ["ybh"]]}
    output: [null, false, false, false, null, null, null, null, true, false]
  - name: "generate-12-6"
    input: {calls: ["Trie", "insert", "search", "startsWith", "insert", "startsWith", "startsWith", "insert", "startsWith", "startsWith", "startsWith"], args: [[], ["za"], ["za"], ["z"], ["az"], ["aza"], ["aza"], ["a"], ["z"], ["a"], ["az"]]}
    output: [null, null, true, true, null, false, false, null, true, true, true]
  - name: "generate-12-7"
    input: {calls: ["Trie", "search", "search", "insert", "search", "search", "startsWith"], args: [[], ["zzzzza"], ["a"], ["aa"], ["z"], ["aa"], ["zza"]]}
    output: [null, false, false, null, false, true, false]
  - name: "generate-12-8"
    input: {calls: ["Trie", "startsWith", "startsWith", "startsWith", "insert", "search", "search", "search", "search", "startsWith", "insert", "insert", "insert"], args: [[], ["aaaa"], ["a"], ["zzzaaz"], ["z"], ["za"], ["zaaaa"], ["a"], ["za"], ["z"], ["azzza"], ["azaz"], ["azaza"]]}
    output: [null, false, false, false, null, false, false, false, false, true, null, null, null]
  - name: "generate-12-9"
    input: {calls: ["Trie", "startsWith", "search", "insert", "search", "startsWith", "insert", "search", "insert", "startsWith", "search", "search", "search"], args: [[], ["m"], ["xs"], ["gzm"], ["gzm"], ["g"], ["ijvl"], ["ijvl"], ["ij"], ["ij"], ["bjqa"], ["ij"], ["ijvls"]]}
    output: [null, false, false, null, true, true, null, true, null, true, false, true, false]
  - name: "generate-12-10"
    input: {calls: ["Trie", "search", "insert", "search", "startsWith", "startsWith", "startsWith", "insert", "insert", "search", "insert"], args: [[], ["qv"], ["a"], ["al"], ["a"], ["a"], ["ar"], ["a"], ["a"], ["aa"], ["a"]]}
    output: [null, false, null, false, true, true, false, null, null, false, null]
  - name: "generate-12-11"
    input: {calls: ["Trie", "search", "insert", "startsWith", "startsWith", "startsWith", "startsWith", "insert"], args: [[], ["z"], ["tl"], ["tl"], ["tl"], ["tl"], ["tlr"], ["png"]]}
    output: [null, false, null, true, true, true, false, null]
  - name: "generate-12-12"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "startsWith", "startsWith", "search", "insert"], args: [[], ["a"], ["bb"], ["aa"], ["a"], ["aa"], ["ba"], ["bb"]]}
    output: [null, false, false, null, true, true, false, null]
  - name: "generate-12-13"
    input: {calls: ["Trie", "insert", "search", "startsWith", "startsWith", "insert", "insert", "insert", "insert", "insert", "search"], args: [[], ["za"], ["z"], ["z"], ["zaz"], ["z"], ["zaz"], ["za"], ["zaa"], ["zaa"], ["za"]]}
    output: [null, null, false, true, false, null, null, null, null, null, true]
  - name: "generate-12-14"
    input: {calls: ["Trie", "insert", "insert", "startsWith", "startsWith", "insert", "insert", "insert", "search"], args: [[], ["tc"], ["tcf"], ["shx"], ["j"], ["hw"], ["tcw"], ["t"], ["hw"]]}
    output: [null, null, null, false, false, null, null, null, true]
  - name: "generate-12-15"
    input: {calls: ["Trie", "insert", "insert", "insert", "insert", "search", "startsWith", "startsWith", "startsWith", "insert", "search", "search", "insert"], args: [[], ["c"], ["c"], ["c"], ["c"], ["caa"], ["bcc"], ["c"], ["c"], ["ca"], ["ca"], ["b"], ["bca"]]}
    output: [null, null, null, null, null, false, false, true, true, null, true, false, null]
  - name: "generate-12-16"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "insert", "search", "search"], args: [[], ["b"], ["bbbabc"], ["b"], ["a"], ["a"], ["bbbabca"]]}
    output: [null, false, null, true, null, true, false]
  - name: "generate-12-17"
    input: {calls: ["Trie", "search", "insert", "search", "startsWith", "insert", "startsWith", "startsWith", "insert", "startsWith", "insert"], args: [[], ["w"], ["iu"], ["iu"], ["yb"], ["ik"], ["iug"], ["ib"], ["ow"], ["rn"], ["n"]]}
    output: [null, false, null, true, false, null, false, false, null, false, null]
  - name: "generate-12-18"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "insert", "insert", "insert", "insert", "startsWith", "search"], args: [[], ["bb"], ["bb"], ["bba"], ["b"], ["b"], ["b"], ["a"], ["b"], ["ba"]]}
    output: [null, null, true, null, null, null, null, null, true, false]
  - name: "generate-12-19"
    input: {calls: ["Trie", "insert", "insert", "startsWith", "search", "search", "search", "insert", "startsWith"], args: [[], ["b"], ["b"], ["b"], ["b"], ["abb"], ["ba"], ["bb"], ["aa"]]}
    output: [null, null, null, true, true, false, false, null, false]
  - name: "generate-12-20"
    input: {calls: ["Trie", "search", "search", "startsWith", "search", "search", "search"], args: [[], ["azz"], ["az"], ["z"], ["zza"], ["az"], ["aa"]]}
    output: [null, false, false, false, false, false, false]
  - name: "generate-12-21"
    input: {calls: ["Trie", "startsWith", "search", "startsWith", "search", "insert", "search", "insert", "insert", "search"], args: [[], ["b"], ["b"], ["b"], ["ab"], ["a"], ["aa"], ["b"], ["bb"], ["b"]]}
    output: [null, false, false, false, false, null, false, null, null, true]
  - name: "generate-12-22"
    input: {calls: ["Trie", "search", "search", "insert", "search", "insert", "insert", "startsWith", "search", "insert", "startsWith"], args: [[], ["b"], ["ab"], ["b"], ["ba"], ["ba"], ["b"], ["b"], ["b"], ["bb"], ["b"]]}
    output: [null, false, false, null, false, null, null, true, true, null, true]
  - name: "generate-12-23"
    input: {calls: ["Trie", "startsWith", "search", "insert", "search", "search", "startsWith", "insert", "search", "insert", "insert"], args: [[], ["babcab"], ["bababb"], ["babb"], ["babb"], ["babbc"], ["babbc"], ["ba"], ["babbc"], ["bac"], ["bac"]]}
    output: [null, false, false, null, true, false, false, null, false, null, null]
  - name: "generate-12-24"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "startsWith", "startsWith", "insert", "search", "startsWith", "startsWith", "insert", "search"], args: [[], ["a"], ["a"], ["a"], ["a"], ["aa"], ["z"], ["aaz"], ["a"], ["az"], ["zaa"], ["zz"]]}
    output: [null, false, false, null, true, false, null, false, true, false, null, false]
  - name: "generate-12-25"
    input: {calls: ["Trie", "insert", "insert", "search", "startsWith", "startsWith", "insert", "startsWith", "insert", "search", "insert", "search", "insert"], args: [[], ["az"], ["az"], ["azz"], ["azz"], ["aza"], ["az"], ["az"], ["az"], ["a"], ["az"], ["az"], ["az"]]}
    output: [null, null, null, false, false, false, null, true, null, false, null, true, null]
  - name: "generate-12-26"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "startsWith", "insert", "insert", "insert", "search", "insert"], args: [[], ["abc"], ["aac"], ["aac"], ["a"], ["bbb"], ["aac"], ["aa"], ["aac"], ["cca"]]}
    output: [null, false, null, true, true, null, null, null, true, null]
  - name: "generate-12-27"
    input: {calls: ["Trie", "search", "search", "insert", "startsWith", "insert", "insert", "startsWith"], args: [[], ["ks"], ["o"], ["e"], ["e"], ["ej"], ["et"], ["ea"]]}
    output: [null, false, false, null, true, null, null, false]
  - name: "generate-12-28"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "search", "insert", "search", "search", "startsWith", "search", "startsWith", "search"], args: [[], ["a"], ["a"], ["a"], ["z"], ["a"], ["a"], ["a"], ["zzzaz"], ["zzzzaa"], ["zz"], ["z"]]}
    output: [null, null, true, null, false, null, true, true, false, false, false, false]
  - name: "generate-12-29"
    input: {calls: ["Trie", "insert", "startsWith", "search", "startsWith", "startsWith", "startsWith", "search", "insert", "insert", "search", "search", "search"], args: [[], ["c"], ["c"], ["b"], ["c"], ["ca"], ["bb"], ["c"], ["ca"], ["cc"], ["c"], ["bb"], ["cac"]]}
    output: [null, null, true, false, true, false, false, true, null, null, true, false, false]
  - name: "generate-12-30"
    input: {calls: ["Trie", "search", "insert", "insert", "insert", "startsWith", "search", "search", "insert", "insert", "startsWith", "search", "insert"], args: [[], ["bcc"], ["aacc"], ["aaccc"], ["aaccb"], ["bccab"], ["aacc"], ["aaccc"], ["aaccb"], ["aa"], ["cac"], ["bcbabb"], ["aacca"]]}
    output: [null, false, null, null, null, false, true, true, null, null, false, false, null]
  - name: "generate-12-31"
    input: {calls: ["Trie", "insert", "insert", "search", "search", "startsWith", "search", "startsWith", "insert", "insert", "search"], args: [[], ["aa"], ["a"], ["a"], ["z"], ["az"], ["aaa"], ["az"], ["az"], ["azz"], ["az"]]}
    output: [null, null, null, true, false, false, false, false, null, null, true]
  - name: "generate-12-32"
    input: {calls: ["Trie", "search", "search", "startsWith", "search", "insert", "search", "search", "search", "insert", "search"], args: [[], ["aa"], ["ab"], ["aaa"], ["baa"], ["aba"], ["aba"], ["abaa"], ["abaa"], ["abaa"], ["abab"]]}
    output: [null, false, false, false, false, null, true, false, false, null, false]
  - name: "generate-12-33"
    input: {calls: ["Trie", "insert", "insert", "search", "startsWith", "search", "startsWith", "insert", "insert"], args: [[], ["c"], ["c"], ["ac"], ["c"], ["c"], ["c"], ["c"], ["cb"]]}
    output: [null, null, null, false, true, true, true, null, null]
  - name: "generate-12-34"
    input: {calls: ["Trie", "insert", "insert", "search", "insert", "insert", "startsWith", "search", "search", "startsWith", "insert", "startsWith", "startsWith"], args: [[], ["mt"], ["mt"], ["mte"], ["wnltpk"], ["mt"], ["wnlt"], ["wnltpke"], ["jy"], ["mt"], ["qz"], ["mth"], ["mth"]]}
    output: [null, null, null, false, null, null, true, false, false, true, null, false, false]
  - name: "generate-12-35"
    input: {calls: ["Trie", "search", "search", "search", "insert", "insert", "insert", "search", "startsWith"], args: [[], ["zz"], ["z"], ["z"], ["zz"], ["z"], ["za"], ["zz"], ["aa"]]}
    output: [null, false, false, false, null, null, null, true, false]
  - name: "generate-12-36"
    input: {calls: ["Trie", "search", "search", "startsWith", "insert", "search", "startsWith", "insert", "insert", "search", "search", "search", "insert"], args: [[], ["zazzza"], ["azz"], ["azaazz"], ["zzaz"], ["z"], ["zaaaa"], ["zzaz"], ["aazz"], ["zz"], ["zzaza"], ["zzaz"], ["zz"]]}
    output: [null, false, false, false, null, false, false, null, null, false, false, true, null]
  - name: "generate-12-37"
    input: {calls: ["Trie", "startsWith", "search", "startsWith", "search", "search", "startsWith"], args: [[], ["b"], ["ba"], ["a"], ["b"], ["aa"], ["ba"]]}
    output: [null, false, false, false, false, false, false]
  - name: "generate-12-38"
    input: {calls: ["Trie", "search", "insert", "insert", "search", "startsWith", "search", "startsWith", "insert", "insert", "insert", "startsWith"], args: [[], ["ababa"], ["b"], ["b"], ["aa"], ["bb"], ["b"], ["ba"], ["b"], ["b"], ["bb"], ["a"]]}
    output: [null, false, null, null, false, false, true, false, null, null, null, false]
  - name: "generate-12-39"
    input: {calls: ["Trie", "search", "insert", "search", "startsWith", "startsWith", "startsWith", "search", "startsWith"], args: [[], ["ubs"], ["cec"], ["ce"], ["cecx"], ["cecu"], ["cecq"], ["cec"], ["c"]]}
    output: [null, false, null, false, false, false, false, true, true]
  - name: "generate-12-40"
    input: {calls: ["Trie", "insert", "search", "insert", "startsWith", "startsWith", "search", "insert", "startsWith"], args: [[], ["a"], ["az"], ["a"], ["az"], ["a"], ["z"], ["z"], ["za"]]}
    output: [null, null, false, null, false, true, false, null, false]
  - name: "generate-12-41"
    input: {calls: ["Trie", "insert", "search", "insert", "startsWith", "search", "insert", "startsWith", "insert"], args: [[], ["me"], ["dp"], ["mey"], ["me"], ["iv"], ["m"], ["y"], ["m"]]}
    output: [null, null, false, null, true, false, null, false, null]
  - name: "generate-12-42"
    input: {calls: ["Trie", "search", "insert", "search", "search", "startsWith", "insert", "insert"], args: [[], ["b"], ["bb"], ["bb"], ["bb"], ["bb"], ["bb"], ["ab"]]}
    output: [null, false, null, true, true, true, null, null]
  - name: "generate-12-43"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "startsWith", "startsWith", "search", "search", "search", "insert", "search", "insert"], args: [[], ["s"], ["da"], ["ni"], ["ni"], ["niu"], ["y"], ["ni"], ["gd"], ["ni"], ["n"], ["ni"]]}
    output: [null, false, false, null, true, false, false, true, false, null, false, null]
  - name: "generate-12-44"
    input: {calls: ["Trie", "startsWith", "search", "insert", "startsWith", "startsWith", "search", "startsWith", "startsWith", "insert", "startsWith"], args: [[], ["aa"], ["abb"], ["bbb"], ["bbb"], ["bbb"], ["b"], ["bbb"], ["a"], ["bbb"], ["bbb"]]}
    output: [null, false, false, null, true, true, false, true, false, null, true]
  - name: "generate-12-45"
    input: {calls: ["Trie", "insert", "search", "search", "insert", "insert", "startsWith", "insert"], args: [[], ["c"], ["c"], ["cb"], ["c"], ["bbcaca"], ["bbcacac"], ["ca"]]}
    output: [null, null, true, false, null, null, false, null]
  - name: "generate-12-46"
    input: {calls: ["Trie", "search", "startsWith", "insert", "insert", "insert", "startsWith", "startsWith"], args: [[], ["o"], ["htetp"], ["xol"], ["xol"], ["xold"], ["x"], ["xol"]]}
    output: [null, false, false, null, null, null, true, true]
  - name: "generate-12-47"
    input: {calls: ["Trie", "startsWith", "search", "insert", "insert", "startsWith", "search", "search"], args: [[], ["z"], ["aaz"], ["a"], ["az"], ["az"], ["a"], ["aza"]]}
    output: [null, false, false, null, null, true, true, false]
  - name: "generate-12-48"
    input: {calls: ["Trie", "search", "search", "startsWith", "startsWith", "insert", "insert", "startsWith", "insert", "startsWith", "startsWith", "search"], args: [[], ["zzaaa"], ["azz"], ["aazzaz"], ["az"], ["zaaa"], ["zaaaa"], ["zaaa"], ["zaaaz"], ["zaaa"], ["zaaaa"], ["zaaaa"]]}
    output: [null, false, false, false, false, null, null, true, null, true, true, true]
  - name: "generate-12-49"
    input: {calls: ["Trie", "startsWith", "startsWith", "startsWith", "search", "startsWith", "search"], args: [[], ["nro"], ["agr"], ["fhg"], ["cyz"], ["bay"], ["mfq"]]}
    output: [null, false, false, false, false, false, false]
  - name: "generate-12-50"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "insert", "startsWith", "insert", "search", "insert", "insert", "search", "insert"], args: [[], ["aa"], ["z"], ["zz"], ["za"], ["za"], ["aza"], ["az"], ["az"], ["z"], ["a"], ["a"]]}
    output: [null, false, null, false, null, true, null, false, null, null, false, null]
  - name: "generate-12-51"
    input: {calls: ["Trie", "search", "search", "insert", "insert", "startsWith", "insert", "search", "insert", "insert", "startsWith"], args: [[], ["b"], ["a"], ["cba"], ["c"], ["cb"], ["c"], ["bc"], ["cb"], ["c"], ["cc"]]}
    output: [null, false, false, null, null, true, null, false, null, null, false]
  - name: "generate-12-52"
    input: {calls: ["Trie", "insert", "search", "insert", "search", "insert", "insert", "startsWith", "insert", "insert", "search", "search"], args: [[], ["a"], ["a"], ["ac"], ["ca"], ["ac"], ["a"], ["bc"], ["b"], ["a"], ["bc"], ["b"]]}
    output: [null, null, true, null, false, null, null, false, null, null, false, true]
  - name: "generate-12-53"
    input: {calls: ["Trie", "insert", "insert", "startsWith", "insert", "startsWith", "search", "search", "startsWith", "insert", "startsWith", "search"], args: [[], ["ab"], ["ab"], ["c"], ["ba"], ["a"], ["ab"], ["c"], ["baa"], ["bc"], ["abb"], ["a"]]}
    output: [null, null, null, false, null, true, true, false, false, null, false, false]
  - name: "generate-12-54"
    input: {calls: ["Trie", "search", "startsWith", "insert", "insert", "startsWith", "insert", "insert", "startsWith", "startsWith", "search", "startsWith"], args: [[], ["c"], ["ld"], ["b"], ["mt"], ["b"], ["bd"], ["e"], ["bn"], ["mtm"], ["bd"], ["bf"]]}
    output: [null, false, false, null, null, true, null, null, false, false, true, false]
  - name: "generate-12-55"
    input: {calls: ["Trie", "startsWith", "search", "insert", "insert", "search", "search", "search", "startsWith", "insert", "insert", "insert", "search"], args: [[], ["xl"], ["o"], ["ax"], ["ax"], ["ax"], ["ax"], ["ax"], ["ax"], ["a"], ["a"], ["axq"], ["axqx"]]}
    output: [null, false, false, null, null, true, true, true, true, null, null, null, false]
  - name: "generate-12-56"
    input: {calls: ["Trie", "insert", "startsWith", "search", "search", "insert", "insert", "search", "search", "search", "startsWith", "search", "search"], args: [[], ["za"], ["z"], ["zaz"], ["zaa"], ["za"], ["zaz"], ["zaza"], ["zaz"], ["z"], ["za"], ["za"], ["zaa"]]}
    output: [null, null, true, false, false, null, null, false, true, false, true, true, false]
  - name: "generate-12-57"
    input: {calls: ["Trie", "startsWith", "insert", "insert", "startsWith", "insert", "insert", "search", "startsWith", "startsWith", "startsWith"], args: [[], ["aaa"], ["abaaba"], ["abaabab"], ["abaaa"], ["abaa"], ["b"], ["aba"], ["aba"], ["abaa"], ["b"]]}
    output: [null, false, null, null, false, null, null, false, true, true, true]
  - name: "generate-12-58"
    input: {calls: ["Trie", "startsWith", "search", "insert", "insert", "search", "search", "search", "startsWith", "search"], args: [[], ["t"], ["qg"], ["a"], ["a"], ["a"], ["lo"], ["nz"], ["a"], ["an"]]}
    output: [null, false, false, null, null, true, false, false, true, false]
  - name: "generate-12-59"
    input: {calls: ["Trie", "insert", "insert", "insert", "startsWith", "search", "insert"], args: [[], ["aaa"], ["bba"], ["aaab"], ["aaaa"], ["bba"], ["bba"]]}
    output: [null, null, null, null, false, true, null]
  - name: "generate-12-60"
    input: {calls: ["Trie", "startsWith", "insert", "insert", "startsWith", "insert", "insert", "startsWith", "startsWith", "search", "search", "startsWith", "search"], args: [[], ["c"], ["c"], ["c"], ["c"], ["cb"], ["c"], ["c"], ["c"], ["c"], ["c"], ["cbb"], ["c"]]}
    output: [null, false, null, null, true, null, null, true, true, true, true, false, true]
  - name: "generate-12-61"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "search", "search", "search", "insert", "search", "search", "startsWith", "search", "startsWith"], args: [[], ["a"], ["b"], ["ab"], ["ab"], ["bb"], ["aa"], ["b"], ["bb"], ["abb"], ["b"], ["bb"], ["a"]]}
    output: [null, null, false, null, true, false, false, null, false, false, true, false, true]
  - name: "generate-12-62"
    input: {calls: ["Trie", "insert", "insert", "search", "insert", "insert", "search"], args: [[], ["cb"], ["cbb"], ["cb"], ["cb"], ["ca"], ["ca"]]}
    output: [null, null, null, true, null, null, true]
  - name: "generate-12-63"
    input: {calls: ["Trie", "insert", "startsWith", "insert", "insert", "insert", "insert"], args: [[], ["bbbbb"], ["bbbbb"], ["bbbbb"], ["aba"], ["bbbb"], ["bbbbb"]]}
    output: [null, null, true, null, null, null, null]
  - name: "generate-12-64"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "startsWith", "search", "search", "insert", "insert", "insert", "startsWith", "search", "search"], args: [[], ["b"], ["aabbb"], ["aab"], ["b"], ["abba"], ["aabbb"], ["aab"], ["aab"], ["aabab"], ["aabb"], ["a"], ["aabb"]]}
    output: [null, false, null, true, false, false, true, null, null, null, true, false, false]
  - name: "generate-12-65"
    input: {calls: ["Trie", "search", "insert", "search", "search", "startsWith", "insert", "insert"], args: [[], ["bbb"], ["abb"], ["abba"], ["abb"], ["a"], ["abb"], ["abb"]]}
    output: [null, false, null, false, true, true, null, null]
  - name: "generate-12-66"
    input: {calls: ["Trie", "insert", "search", "startsWith", "startsWith", "search", "search", "startsWith", "startsWith", "startsWith", "startsWith", "insert", "search"], args: [[], ["aca"], ["aca"], ["acaa"], ["acab"], ["cca"], ["aa"], ["aca"], ["acac"], ["a"], ["abc"], ["acaa"], ["a"]]}
    output: [null, null, true, false, false, false, false, true, false, true, false, null, false]
  - name: "generate-12-67"
    input: {calls: ["Trie", "startsWith", "startsWith", "search", "insert", "search", "insert", "search", "startsWith", "startsWith", "search"], args: [[], ["bb"], ["ba"], ["bb"], ["b"], ["b"], ["b"], ["b"], ["b"], ["bb"], ["b"]]}
    output: [null, false, false, false, null, true, null, true, true, false, true]
  - name: "generate-12-68"
    input: {calls: ["Trie", "search", "startsWith", "insert", "search", "search", "search", "startsWith", "search", "insert", "startsWith", "insert", "insert"], args: [[], ["za"], ["zaa"], ["za"], ["za"], ["a"], ["za"], ["aa"], ["az"], ["za"], ["zaz"], ["za"], ["za"]]}
    output: [null, false, false, null, true, false, true, false, false, null, false, null, null]
  - name: "generate-12-69"
    input: {calls: ["Trie", "insert", "search", "startsWith", "startsWith", "search", "search", "insert", "insert", "startsWith", "search", "search", "insert"], args: [[], ["uj"], ["uj"], ["uj"], ["uj"], ["uj"], ["uju"], ["u"], ["ld"], ["ld"], ["c"], ["uj"], ["uj"]]}
    output: [null, null, true, true, true, true, false, null, null, true, false, true, null]
  - name: "generate-12-70"
    input: {calls: ["Trie", "startsWith", "insert", "insert", "search", "insert", "startsWith", "search", "startsWith"], args: [[], ["v"], ["gi"], ["gi"], ["gi"], ["iv"], ["okd"], ["giy"], ["i"]]}
    output: [null, false, null, null, true, null, false, false, true]
  - name: "generate-12-71"
    input: {calls: ["Trie", "insert", "search", "insert", "search", "startsWith", "search"], args: [[], ["a"], ["a"], ["a"], ["a"], ["ab"], ["a"]]}
    output: [null, null, true, null, true, false, true]
  - name: "generate-12-72"
    input: {calls: ["Trie", "search", "insert", "insert", "search", "search", "insert", "startsWith", "insert"], args: [[], ["ababba"], ["aa"], ["aaa"], ["bab"], ["aaab"], ["aaab"], ["aaaa"], ["aa"]]}
    output: [null, false, null, null, false, false, null, false, null]
  - name: "generate-12-73"
    input: {calls: ["Trie", "insert", "search", "startsWith", "startsWith", "startsWith", "startsWith", "insert", "startsWith", "insert", "search"], args: [[], ["mei"], ["mei"], ["mei"], ["mei"], ["meiu"], ["m"], ["mei"], ["mei"], ["mei"], ["me"]]}
    output: [null, null, true, true, true, false, true, null, true, null, false]
  - name: "generate-12-74"
    input: {calls: ["Trie", "search", "search", "startsWith", "search", "startsWith", "insert", "insert", "startsWith", "startsWith", "insert"], args: [[], ["aa"], ["zzz"], ["azaaz"], ["zzaaa"], ["aaa"], ["aaaz"], ["zaa"], ["zaa"], ["a"], ["a"]]}
    output: [null, false, false, false, false, false, null, null, true, true, null]
  - name: "generate-12-75"
    input: {calls: ["Trie", "insert", "search", "search", "insert", "search", "startsWith", "search", "search", "search", "startsWith", "search"], args: [[], ["b"], ["b"], ["b"], ["a"], ["ab"], ["aa"], ["a"], ["a"], ["ab"], ["a"], ["b"]]}
    output: [null, null, true, true, null, false, false, true, true, false, true, true]
  - name: "generate-12-76"
    input: {calls: ["Trie", "search", "startsWith", "insert", "search", "startsWith", "insert", "startsWith", "insert", "startsWith", "insert", "startsWith"], args: [[], ["aa"], ["ab"], ["ab"], ["abb"], ["ab"], ["ab"], ["b"], ["a"], ["ab"], ["a"], ["aa"]]}
    output: [null, false, false, null, false, true, null, false, null, true, null, false]
  - name: "generate-12-77"
    input: {calls: ["Trie", "search", "startsWith", "search", "search", "search", "search", "startsWith", "search"], args: [[], ["a"], ["z"], ["z"], ["za"], ["zz"], ["z"], ["zz"], ["z"]]}
    output: [null, false, false, false, false, false, false, false, false]
  - name: "generate-12-78"
    input: {calls: ["Trie", "insert", "search", "startsWith", "search", "startsWith", "search"], args: [[], ["mh"], ["mh"], ["x"], ["mhu"], ["mh"], ["gxe"]]}
    output: [null, null, true, false, false, true, false]
  - name: "generate-12-79"
    input: {calls: ["Trie", "insert", "search", "startsWith", "search", "startsWith", "insert", "insert", "search", "search", "search", "startsWith", "search"], args: [[], ["b"], ["c"], ["b"], ["ba"], ["b"], ["bb"], ["c"], ["b"], ["cc"], ["c"], ["bb"], ["c"]]}
    output: [null, null, false, true, false, true, null, null, true, false, true, true, true]
  - name: "generate-12-80"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith", "startsWith", "startsWith", "search", "search", "startsWith"], args: [[], ["bab"], ["bab"], ["b"], ["bab"], ["bab"], ["bab"], ["baba"], ["bab"]]}
    output: [null, null, true, true, true, true, true, false, true]
  - name: "generate-12-81"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "insert", "insert", "search", "insert", "search", "startsWith", "insert"], args: [[], ["c"], ["bc"], ["bc"], ["bcb"], ["bc"], ["bc"], ["bcb"], ["bcb"], ["bc"], ["b"]]}
    output: [null, false, null, true, null, null, true, null, true, true, null]
  - name: "generate-12-82"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "search", "insert", "search"], args: [[], ["az"], ["aza"], ["aza"], ["aza"], ["aa"], ["aaa"]]}
    output: [null, false, null, true, true, null, false]
  - name: "generate-12-83"
    input: {calls: ["Trie", "startsWith", "startsWith", "startsWith", "startsWith", "search", "startsWith", "startsWith", "search"], args: [[], ["aaaaaa"], ["aza"], ["a"], ["z"], ["zaazaa"], ["azzaz"], ["a"], ["aaa"]]}
    output: [null, false, false, false, false, false, false, false, false]
  - name: "generate-12-84"
    input: {calls: ["Trie", "startsWith", "startsWith", "startsWith", "startsWith", "search", "insert", "search", "startsWith"], args: [[], ["z"], ["q"], ["ff"], ["dw"], ["p"], ["wa"], ["w"], ["dh"]]}
    output: [null, false, false, false, false, false, null, false, false]
  - name: "generate-12-85"
    input: {calls: ["Trie", "insert", "search", "search", "startsWith", "startsWith", "insert", "search", "startsWith", "search", "insert", "search", "insert"], args: [[], ["b"], ["b"], ["bc"], ["bb"], ["b"], ["b"], ["ba"], ["b"], ["b"], ["cc"], ["cc"], ["b"]]}
    output: [null, null, true, false, false, true, null, false, true, true, null, true, null]
  - name: "generate-12-86"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "startsWith", "insert", "search", "startsWith", "search", "insert"], args: [[], ["jbn"], ["u"], ["ar"], ["aru"], ["arl"], ["ar"], ["ar"], ["a"], ["a"]]}
    output: [null, false, false, null, false, null, true, true, false, null]
  - name: "generate-12-87"
    input: {calls: ["Trie", "startsWith", "startsWith", "startsWith", "search", "search", "startsWith", "insert", "insert", "insert", "startsWith"], args: [[], ["ac"], ["a"], ["caa"], ["bcc"], ["a"], ["cb"], ["cca"], ["cac"], ["caca"], ["cca"]]}
    output: [null, false, false, false, false, false, false, null, null, null, true]
  - name: "generate-12-88"
    input: {calls: ["Trie", "startsWith", "startsWith", "insert", "startsWith", "search", "insert", "startsWith", "startsWith", "startsWith", "startsWith", "startsWith"], args: [[], ["zza"], ["aaza"], ["aaaa"], ["aaaa"], ["aaaa"], ["aaaa"], ["aa"], ["azzzzz"], ["a"], ["aaaa"], ["aa"]]}
    output: [null, false, false, null, true, true, null, true, false, true, true, true]
  - name: "generate-12-89"
    input: {calls: ["Trie", "startsWith", "insert", "startsWith", "insert", "insert", "search", "insert", "insert"], args: [[], ["zzzzaz"], ["azza"], ["azza"], ["azzaa"], ["aaaa"], ["azzaz"], ["azza"], ["azza"]]}
    output: [null, false, null, true, null, null, false, null, null]
  - name: "generate-12-90"
    input: {calls: ["Trie", "search", "search", "startsWith", "insert", "search", "search", "insert", "search"], args: [[], ["za"], ["azz"], ["a"], ["aa"], ["az"], ["aaa"], ["aaz"], ["az"]]}
    output: [null, false, false, false, null, false, false, null, false]
  - name: "generate-12-91"
    input: {calls: ["Trie", "startsWith", "startsWith", "startsWith", "search", "insert", "startsWith", "insert", "startsWith", "search", "search", "startsWith"], args: [[], ["n"], ["mwbr"], ["ckqzr"], ["mwtc"], ["j"], ["jj"], ["j"], ["jj"], ["je"], ["ja"], ["ntkjwz"]]}
    output: [null, false, false, false, false, null, false, null, false, false, false, false]
  - name: "generate-12-92"
    input: {calls: ["Trie", "startsWith", "insert", "search", "startsWith", "search", "insert", "startsWith", "insert", "search", "startsWith"], args: [[], ["a"], ["a"], ["aa"], ["az"], ["a"], ["az"], ["az"], ["za"], ["zz"], ["za"]]}
    output: [null, false, null, false, false, true, null, true, null, false, true]
  - name: "generate-12-93"
    input: {calls: ["Trie", "insert", "startsWith", "startsWith", "insert", "search", "search", "search", "search", "startsWith", "insert", "startsWith", "search"], args: [[], ["c"], ["c"], ["cb"], ["c"], ["a"], ["a"], ["c"], ["c"], ["c"], ["c"], ["cc"], ["ca"]]}
    output: [null, null, true, false, null, false, false, true, true, true, null, false, false]
  - name: "generate-12-94"
    input: {calls: ["Trie", "insert", "startsWith", "search", "startsWith", "insert", "search"], args: [[], ["zaaz"], ["zaaz"], ["zaa"], ["zaazz"], ["zaazz"], ["za"]]}
    output: [null, null, true, false, false, null, false]
  - name: "generate-12-95"
    input: {calls: ["Trie", "search", "search", "startsWith", "startsWith", "startsWith", "insert", "search", "search", "startsWith", "startsWith"], args: [[], ["ba"], ["ab"], ["ba"], ["c"], ["a"], ["c"], ["cb"], ["c"], ["c"], ["cc"]]}
    output: [null, false, false, false, false, false, null, false, true, true, false]
  - name: "generate-12-96"
    input: {calls: ["Trie", "insert", "search", "startsWith", "startsWith", "search", "insert", "insert", "startsWith", "insert", "insert"], args: [[], ["a"], ["ab"], ["a"], ["ab"], ["a"], ["a"], ["a"], ["abc"], ["a"], ["aacb"]]}
    output: [null, null, false, true, false, true, null, null, false, null, null]
  - name: "generate-12-97"
    input: {calls: ["Trie", "insert", "insert", "startsWith", "search", "insert", "startsWith", "insert", "insert"], args: [[], ["yh"], ["yhw"], ["yh"], ["o"], ["a"], ["yh"], ["am"], ["yhw"]]}
    output: [null, null, null, true, false, null, true, null, null]
  - name: "generate-12-98"
    input: {calls: ["Trie", "search", "search", "search", "insert", "startsWith", "search", "search", "insert", "insert", "startsWith", "startsWith", "startsWith"], args: [[], ["bb"], ["aa"], ["a"], ["aa"], ["a"], ["aaa"], ["aa"], ["aa"], ["a"], ["a"], ["aab"], ["aaa"]]}
    output: [null, false, false, false, null, true, false, true, null, null, true, false, false]
  - name: "generate-12-99"
    input: {calls: ["Trie", "startsWith", "search", "search", "insert", "insert", "search", "search", "startsWith", "insert", "search", "startsWith"], args: [[], ["c"], ["bba"], ["aaa"], ["cb"], ["cb"], ["cb"], ["cba"], ["cbb"], ["cb"], ["cb"], ["cba"]]}
    output: [null, false, false, false, null, null, true, false, false, null, true, false]
  - name: "generate-12-100"
    input: {calls: ["Trie", "search", "startsWith", "search", "insert", "insert", "startsWith", "insert", "startsWith", "search", "search", "search", "startsWith"], args: [[], ["wng"], ["q"], ["aljw"], ["dbnc"], ["dbncb"], ["dbn"], ["dbnc"], ["dbncf"], ["dbnch"], ["xagftr"], ["j"], ["dbncr"]]}
    output: [null, false, false, false, null, null, true, null, false, false, false, false, false]
