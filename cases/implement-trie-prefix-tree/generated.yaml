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
