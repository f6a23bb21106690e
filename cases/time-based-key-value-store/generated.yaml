# Written by `judge cases`, which replaces it. Put your own cases in another file.
cases:
  - name: "edges-5-1"
    input: {calls: ["TimeMap", "get", "get", "set"], args: [[], ["01101", 10000000], ["tgvfx", 47776], ["11111", "k4le0", 95552]]}
    output: [null, "", "", null]
  - name: "edges-5-2"
    input: {calls: ["TimeMap", "set", "get", "get", "set"], args: [[], ["0a999", "01910", 1], ["999a", 22650], ["9a", 22650], ["no", "000", 2651093]]}
    output: [null, null, "", "", null]
  - name: "edges-5-3"
    input: {calls: ["TimeMap", "get", "set", "set", "set", "set"], args: [[], ["jmk", 10000000], ["dab", "ab", 1], ["dzzb", "jmk", 2], ["dabab", "ab", 3], ["bc", "zzw", 10000000]]}
    output: [null, "", null, null, null, null]
  - name: "edges-5-4"
    input: {calls: ["TimeMap", "set", "set", "get", "set"], args: [[], ["22222", "229", 5000000], ["922", "0v", 9550430], ["9srrs", 2], ["322", "322", 10000000]]}
    output: [null, null, null, "", null]
  - name: "edges-5-5"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set"], args: [[], ["ll", "zca9a", 1], ["a9a", 1434], ["0n0lm", "yca9b", 3], ["zca9", 6], ["zzzzz", "09zaa", 5]]}
    output: [null, null, "", null, "", null]
  - name: "edges-5-6"
    input: {calls: ["TimeMap", "set", "set"], args: [[], ["c7c7", "34567", 8388608], ["ssss", "wqfr", 10000000]]}
    output: [null, null, null]
  - name: "edges-5-7"
    input: {calls: ["TimeMap", "set", "set", "set", "get"], args: [[], ["98657", "98666", 1], ["za00", "08", 2], ["80yy", "8898", 999], ["zzhg9", 1098]]}
    output: [null, null, null, null, ""]
  - name: "edges-5-8"
    input: {calls: ["TimeMap", "set", "get", "get", "set"], args: [[], ["qne4", "06pm", 8492], ["jt", 51282], ["60p", 51282], ["yfyfy", "q0p6", 51282]]}
    output: [null, null, "", "", null]
  - name: "edges-5-9"
    input: {calls: ["TimeMap", "get", "get", "get", "set", "get"], args: [[], ["ye00f", 12], ["n", 10000000], ["16w7", 9999999], ["lm3v8", "y", 3943], ["6nw17", 10]]}
    output: [null, "", "", "", null, ""]
  - name: "edges-5-10"
    input: {calls: ["TimeMap", "set", "set"], args: [[], ["a", "aa", 5000001], ["aaaa", "aa", 10000000]]}
    output: [null, null, null]
  - name: "edges-5-11"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "set"], args: [[], ["73aaa", "llll2", 1], ["a3a", "iiii", 118], ["73a", "llll", 119], ["s", "qw23", 19414], ["fz", "y", 30099]]}
    output: [null, null, null, null, null, null]
  - name: "edges-5-12"
    input: {calls: ["TimeMap", "set", "set"], args: [[], ["5xc", "q", 5], ["bbb", "b1", 98]]}
    output: [null, null, null]
  - name: "edges-5-13"
    input: {calls: ["TimeMap", "set", "get"], args: [[], ["zzzz", "zzz", 2665453], ["01234", 1113]]}
    output: [null, null, ""]
  - name: "edges-5-14"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get"], args: [[], ["aaa", "9r0s9", 778], ["z0aaa", "0str", 779], ["0baa", "aaa9", 10000000], ["00aba", 6441], ["9r099", 3]]}
    output: [null, null, null, null, "", ""]
  - name: "edges-5-15"
    input: {calls: ["TimeMap", "get", "get", "get"], args: [[], ["4ej4", 128], ["4dk4", 128], ["81v8", 128]]}
    output: [null, "", "", ""]
  - name: "edges-5-16"
    input: {calls: ["TimeMap", "set", "set", "set", "set"], args: [[], ["0000", "dadad", 1], ["00000", "00", 17], ["aaaab", "00ddc", 18], ["aaaaa", "0aaaa", 622849]]}
    output: [null, null, null, null, null]
  - name: "edges-5-17"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set"], args: [[], ["z9izg", "za", 1], ["zz", "zzza", 99999], ["zaz9", 10000000], ["ddd0", 128], ["0ghz", "zzzz", 10000000]]}
    output: [null, null, null, "", "", null]
  - name: "edges-5-18"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get"], args: [[], ["999", "000", 2], ["9w", 617], ["zzz9", "95786", 4744], ["wwww", 10000000], ["wwwa", 89]]}
    output: [null, null, "", null, "", ""]
  - name: "edges-5-19"
    input: {calls: ["TimeMap", "get", "get", "set"], args: [[], ["3a5", 10000000], ["9395", 10000000], ["95939", "93959", 3787]]}
    output: [null, "", "", null]
  - name: "edges-5-20"
    input: {calls: ["TimeMap", "get", "set", "set", "get", "get"], args: [[], ["00", 4225491], ["000z", "z0", 25], ["z0y", "vwxy", 4225490], ["kkl", 8388608], ["ljj", 4225491]]}
    output: [null, "", null, null, "", ""]
  - name: "generate-8-1"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "set"], args: [[], ["k1", "9", 3], ["k", "am", 4], ["k1", "m", 8], ["k1", "z", 9], ["k", "z", 13]]}
    output: [null, null, null, null, null, null]
  - name: "generate-8-2"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set"], args: [[], ["b", "za", 2], ["a", 1], ["a", 5], ["b", "0m", 4], ["a", "9", 8]]}
    output: [null, null, "", "", null, null]
  - name: "generate-8-3"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "set", "get", "get"], args: [[], ["a", "a", 2], ["b", 4], ["b", "zm", 3], ["a", "9a", 4], ["a", 3], ["b", "zm", 8], ["b", 5], ["b", 8]]}
    output: [null, null, "", null, null, "a", null, "zm", "zm"]
  - name: "generate-8-4"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "get"], args: [[], ["b", "99", 3], ["a", "zm", 5], ["b", "0a", 9], ["b", 6], ["a", 11], ["a", 6]]}
    output: [null, null, null, null, "99", "zm", "zm"]
  - name: "generate-8-5"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get"], args: [[], ["a", "zz", 4], ["b", 2], ["b", "a9", 8], ["a", "99", 9], ["a", 4]]}
    output: [null, null, "", null, null, "zz"]
  - name: "generate-8-6"
    input: {calls: ["TimeMap", "set", "set", "get", "get"], args: [[], ["k11", "m", 2], ["k11", "z", 3], ["k1", 5], ["k1", 6]]}
    output: [null, null, null, "", ""]
  - name: "generate-8-7"
    input: {calls: ["TimeMap", "set", "get", "set", "set"], args: [[], ["k11", "9a", 4], ["k11", 6], ["k1", "09", 7], ["k11", "a", 10]]}
    output: [null, null, "9a", null, null]
  - name: "generate-8-8"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set", "get"], args: [[], ["b", "0", 1], ["a", "m9", 4], ["a", 3], ["a", 3], ["b", "9m", 8], ["a", 4]]}
    output: [null, null, null, "", "", null, "m9"]
  - name: "generate-8-9"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get"], args: [[], ["a", "9m", 1], ["b", 4], ["b", 3], ["a", "0", 2], ["a", 2]]}
    output: [null, null, "", "", null, "0"]
  - name: "generate-8-10"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "set"], args: [[], ["b", "z0", 3], ["a", 3], ["b", 4], ["b", "a", 5], ["b", 8], ["a", "9", 9]]}
    output: [null, null, "", "z0", null, "a", null]
  - name: "generate-8-11"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "get"], args: [[], ["k", "zm", 4], ["k1", 4], ["k1", "9m", 6], ["k", 3], ["k1", 7], ["k11", 2]]}
    output: [null, null, "", null, "", "9m", ""]
  - name: "generate-8-12"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set"], args: [[], ["a", "99", 4], ["a", 3], ["a", 6], ["a", "aa", 8], ["a", "m0", 10]]}
    output: [null, null, "", "99", null, null]
  - name: "generate-8-13"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "get", "get", "get"], args: [[], ["a", "m", 3], ["b", "9", 7], ["b", 8], ["b", 9], ["a", 8], ["a", 2], ["b", 4], ["a", 8]]}
    output: [null, null, null, "9", "9", "m", "", "", "m"]
  - name: "generate-8-14"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "set", "get", "get"], args: [[], ["k", "9", 4], ["k11", "0", 8], ["k", "9", 10], ["k11", 11], ["k11", 8], ["k1", "mz", 13], ["k11", 7], ["k", 1]]}
    output: [null, null, null, null, "0", "0", null, "", ""]
  - name: "generate-8-15"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get"], args: [[], ["k11", "z", 2], ["k", "mz", 6], ["k11", "z", 9], ["k", 11], ["k1", 11]]}
    output: [null, null, null, null, "mz", ""]
  - name: "generate-8-16"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "set", "set", "get"], args: [[], ["a", "a", 2], ["a", 1], ["a", "am", 3], ["a", 2], ["a", "m", 6], ["a", "a", 10], ["a", "a", 13], ["a", 3]]}
    output: [null, null, "", null, "a", null, null, null, "am"]
  - name: "generate-8-17"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set", "set", "set"], args: [[], ["k11", "z", 3], ["k11", 3], ["k", 6], ["k11", "99", 4], ["k11", "9", 6], ["k", "am", 10], ["k11", "09", 12]]}
    output: [null, null, "z", "", null, null, null, null]
  - name: "generate-8-18"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "set", "get", "get"], args: [[], ["a", "9", 2], ["a", "am", 5], ["b", "9", 8], ["a", "a9", 10], ["a", "9z", 12], ["a", 3], ["a", 12]]}
    output: [null, null, null, null, null, null, "9", "9z"]
  - name: "generate-8-19"
    input: {calls: ["TimeMap", "set", "get", "get", "set"], args: [[], ["a", "9a", 4], ["a", 5], ["a", 1], ["a", "az", 6]]}
    output: [null, null, "9a", "", null]
  - name: "generate-8-20"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "get", "get"], args: [[], ["k", "aa", 1], ["k", 1], ["k", 4], ["k1", 2], ["k11", "0", 4], ["k11", 7], ["k", 6]]}
    output: [null, null, "aa", "aa", "", null, "0", "aa"]
  - name: "generate-8-21"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "set"], args: [[], ["b", "0", 4], ["b", 6], ["b", "9", 8], ["b", "9", 12], ["b", "9a", 16]]}
    output: [null, null, "0", null, null, null]
  - name: "generate-8-22"
    input: {calls: ["TimeMap", "set", "set", "set", "get"], args: [[], ["k11", "zz", 1], ["k1", "a", 2], ["k1", "a0", 5], ["k11", 8]]}
    output: [null, null, null, null, "zz"]
  - name: "generate-8-23"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "set"], args: [[], ["k", "a0", 2], ["k", 4], ["k1", "z", 3], ["k11", 1], ["k", 3], ["k", "z", 6], ["k11", "a", 7]]}
    output: [null, null, "a0", null, "", "a0", null, null]
  - name: "generate-8-24"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "set", "set"], args: [[], ["k", "am", 3], ["k1", 4], ["k1", "z0", 6], ["k11", "z9", 7], ["k1", "09", 8], ["k", "mm", 9]]}
    output: [null, null, "", null, null, null, null]
  - name: "generate-8-25"
    input: {calls: ["TimeMap", "set", "get", "get", "get"], args: [[], ["a", "9", 1], ["b", 1], ["b", 2], ["a", 4]]}
    output: [null, null, "", "", "9"]
  - name: "generate-8-26"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "set"], args: [[], ["a", "9a", 3], ["a", "ma", 4], ["b", 3], ["a", "09", 6], ["a", "9", 8]]}
    output: [null, null, null, "", null, null]
  - name: "generate-8-27"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "get", "set"], args: [[], ["a", "09", 4], ["a", 1], ["a", 1], ["a", "09", 6], ["a", 2], ["a", 4], ["a", "z", 9]]}
    output: [null, null, "", "", null, "", "09", null]
  - name: "generate-8-28"
    input: {calls: ["TimeMap", "get", "get", "set", "set"], args: [[], ["k1", 1], ["k", 1], ["k", "m9", 1], ["k1", "9", 3]]}
    output: [null, "", "", null, null]
  - name: "generate-8-29"
    input: {calls: ["TimeMap", "set", "set", "get", "get"], args: [[], ["k11", "mm", 1], ["k11", "m", 4], ["k1", 6], ["k", 1]]}
    output: [null, null, null, "", ""]
  - name: "generate-8-30"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "set", "set"], args: [[], ["a", "a0", 3], ["a", "a", 5], ["a", "9z", 8], ["a", 7], ["a", 6], ["a", "00", 11], ["a", "a0", 13]]}
    output: [null, null, null, null, "a", "a", null, null]
  - name: "generate-8-31"
    input: {calls: ["TimeMap", "get", "get", "get", "set"], args: [[], ["b", 1], ["a", 3], ["a", 3], ["b", "0m", 3]]}
    output: [null, "", "", "", null]
  - name: "generate-8-32"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "get"], args: [[], ["a", "az", 1], ["a", "z", 2], ["a", 5], ["a", 2], ["a", 2], ["a", 4]]}
    output: [null, null, null, "z", "z", "z", "z"]
  - name: "generate-8-33"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get", "get", "set"], args: [[], ["a", "0", 4], ["a", "z9", 8], ["a", "99", 9], ["a", "a", 12], ["a", 11], ["a", 13], ["a", "m", 13]]}
    output: [null, null, null, null, null, "99", "a", null]
  - name: "generate-8-34"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get"], args: [[], ["a", "09", 3], ["a", "a0", 6], ["a", "9", 8], ["a", 7], ["a", 9]]}
    output: [null, null, null, null, "a0", "9"]
  - name: "generate-8-35"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set"], args: [[], ["k11", "9", 3], ["k", 1], ["k11", "z9", 7], ["k1", 10], ["k1", 2], ["k", "9", 11]]}
    output: [null, null, "", null, "", "", null]
  - name: "generate-8-36"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "get"], args: [[], ["a", "z", 3], ["a", 4], ["a", "0a", 4], ["a", 4], ["a", 7], ["a", "m", 8], ["a", 9]]}
    output: [null, null, "z", null, "0a", "0a", null, "m"]
  - name: "generate-8-37"
    input: {calls: ["TimeMap", "get", "set", "set", "get", "get", "get"], args: [[], ["a", 3], ["a", "m", 3], ["a", "99", 6], ["a", 6], ["a", 6], ["a", 4]]}
    output: [null, "", null, null, "99", "99", "m"]
  - name: "generate-8-38"
    input: {calls: ["TimeMap", "set", "get", "set", "set"], args: [[], ["b", "m", 2], ["b", 5], ["a", "90", 5], ["b", "a", 8]]}
    output: [null, null, "m", null, null]
  - name: "generate-8-39"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "set", "get", "get", "get"], args: [[], ["a", "mz", 2], ["a", "am", 6], ["a", 2], ["a", "90", 9], ["a", "z", 12], ["a", 1], ["a", 10], ["a", 3]]}
    output: [null, null, null, "mz", null, null, "", "90", "mz"]
  - name: "generate-8-40"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "get", "set"], args: [[], ["k11", "m", 2], ["k11", "0z", 4], ["k11", 5], ["k11", "m9", 7], ["k1", 6], ["k1", "z", 9]]}
    output: [null, null, null, "0z", null, "", null]
  - name: "generate-8-41"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "get"], args: [[], ["k11", "0", 4], ["k11", "z9", 6], ["k1", 7], ["k", "09", 7], ["k1", 10]]}
    output: [null, null, null, "", null, ""]
  - name: "generate-8-42"
    input: {calls: ["TimeMap", "set", "get", "set", "get"], args: [[], ["a", "m9", 1], ["a", 2], ["a", "z9", 4], ["a", 6]]}
    output: [null, null, "m9", null, "z9"]
  - name: "generate-8-43"
    input: {calls: ["TimeMap", "get", "get", "set", "get"], args: [[], ["a", 2], ["a", 3], ["a", "9m", 1], ["a", 4]]}
    output: [null, "", "", null, "9m"]
  - name: "generate-8-44"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "set", "set", "get"], args: [[], ["k", "90", 4], ["k11", "0", 6], ["k11", 8], ["k11", 3], ["k", 7], ["k11", "9", 10], ["k11", "0", 14], ["k", 12]]}
    output: [null, null, null, "0", "", "90", null, null, "90"]
  - name: "generate-8-45"
    input: {calls: ["TimeMap", "set", "get", "set", "get"], args: [[], ["b", "9a", 2], ["b", 3], ["a", "zm", 6], ["b", 3]]}
    output: [null, null, "9a", null, "9a"]
  - name: "generate-8-46"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "set", "get", "get", "set"], args: [[], ["a", "mz", 1], ["a", "0m", 3], ["a", 1], ["a", "zz", 6], ["a", "m", 7], ["a", 3], ["a", 2], ["a", "99", 8]]}
    output: [null, null, null, "mz", null, null, "0m", "mz", null]
  - name: "generate-8-47"
    input: {calls: ["TimeMap", "set", "get", "get", "get"], args: [[], ["a", "a", 1], ["a", 3], ["b", 2], ["b", 4]]}
    output: [null, null, "a", "", ""]
  - name: "generate-8-48"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "get", "get", "set", "set"], args: [[], ["a", "a", 2], ["a", "9", 6], ["b", 2], ["a", "9", 9], ["a", 9], ["b", 3], ["a", "z", 13], ["b", "90", 14]]}
    output: [null, null, null, "", null, "9", "", null, null]
  - name: "generate-8-49"
    input: {calls: ["TimeMap", "get", "set", "set", "set", "set", "get"], args: [[], ["a", 2], ["a", "0z", 4], ["a", "z", 6], ["a", "m", 10], ["a", "9m", 13], ["a", 13]]}
    output: [null, "", null, null, null, null, "9m"]
  - name: "generate-8-50"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "get", "get"], args: [[], ["k1", "zz", 1], ["k", "m", 2], ["k1", "m", 3], ["k11", 2], ["k", 1], ["k1", 4], ["k1", 6]]}
    output: [null, null, null, null, "", "", "m", "m"]
  - name: "generate-8-51"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set", "set"], args: [[], ["a", "za", 3], ["a", 2], ["a", 1], ["a", "0", 5], ["a", "z", 9], ["a", "z0", 10]]}
    output: [null, null, "", "", null, null, null]
  - name: "generate-8-52"
    input: {calls: ["TimeMap", "set", "set", "get", "get"], args: [[], ["k", "m", 3], ["k1", "ma", 4], ["k", 5], ["k1", 6]]}
    output: [null, null, null, "m", "ma"]
  - name: "generate-8-53"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "get"], args: [[], ["a", "0m", 3], ["a", 3], ["a", "9", 7], ["a", 8], ["b", 8], ["a", 6]]}
    output: [null, null, "0m", null, "9", "", "0m"]
  - name: "generate-8-54"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "get", "get"], args: [[], ["k11", "m9", 1], ["k1", 1], ["k", "0", 4], ["k1", 5], ["k", 6], ["k11", 4], ["k", 2]]}
    output: [null, null, "", null, "", "0", "m9", ""]
  - name: "generate-8-55"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "set", "get", "get"], args: [[], ["k", "am", 1], ["k11", "m", 4], ["k", "9", 7], ["k11", "am", 10], ["k11", "9", 14], ["k", 5], ["k1", 17]]}
    output: [null, null, null, null, null, null, "am", ""]
  - name: "generate-8-56"
    input: {calls: ["TimeMap", "set", "set", "set", "get"], args: [[], ["k1", "z", 4], ["k1", "am", 5], ["k11", "za", 9], ["k11", 8]]}
    output: [null, null, null, null, ""]
  - name: "generate-8-57"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "set", "get"], args: [[], ["k11", "z", 2], ["k", 2], ["k", 2], ["k11", 1], ["k11", "a", 3], ["k11", "00", 6], ["k1", 2]]}
    output: [null, null, "", "", "", null, null, ""]
  - name: "generate-8-58"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "get", "get"], args: [[], ["a", "z", 3], ["a", 1], ["a", 4], ["a", 5], ["a", "0", 5], ["a", 3], ["a", 3]]}
    output: [null, null, "", "z", "z", null, "z", "z"]
  - name: "generate-8-59"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "get"], args: [[], ["a", "z", 4], ["b", 5], ["b", 1], ["a", "9", 5], ["b", 6], ["b", 5]]}
    output: [null, null, "", "", null, "", ""]
  - name: "generate-8-60"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set"], args: [[], ["a", "z", 1], ["b", "z9", 4], ["b", 7], ["b", 1], ["b", "a", 7]]}
    output: [null, null, null, "z9", "", null]
  - name: "generate-8-61"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "get"], args: [[], ["b", "zm", 1], ["b", "a9", 5], ["a", 7], ["a", "9", 7], ["a", 9]]}
    output: [null, null, null, "", null, "9"]
  - name: "generate-8-62"
    input: {calls: ["TimeMap", "get", "set", "get", "get"], args: [[], ["k", 3], ["k", "z", 1], ["k", 4], ["k11", 4]]}
    output: [null, "", null, "z", ""]
  - name: "generate-8-63"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "set", "get", "set"], args: [[], ["b", "mm", 1], ["a", "m9", 2], ["b", "z", 4], ["a", 1], ["a", "9", 7], ["b", 9], ["a", "zm", 11]]}
    output: [null, null, null, null, "", null, "z", null]
  - name: "generate-8-64"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "get", "get"], args: [[], ["k1", "9m", 4], ["k", 6], ["k1", "z", 7], ["k1", 10], ["k1", "90", 9], ["k1", 10], ["k11", 5]]}
    output: [null, null, "", null, "z", null, "90", ""]
  - name: "generate-8-65"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "set", "set", "set"], args: [[], ["k1", "a", 3], ["k11", "00", 7], ["k", 7], ["k", "za", 9], ["k1", "0", 11], ["k11", "0", 12], ["k11", "a", 14]]}
    output: [null, null, null, "", null, null, null, null]
  - name: "generate-8-66"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "get", "get", "get"], args: [[], ["a", "m", 3], ["a", "09", 6], ["a", 5], ["a", 5], ["a", 2], ["a", 1], ["a", 1], ["a", 6]]}
    output: [null, null, null, "m", "m", "", "", "", "09"]
  - name: "generate-8-67"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "set", "get", "get", "get"], args: [[], ["b", "0", 1], ["b", "9", 4], ["b", "0a", 7], ["a", 8], ["b", "m", 8], ["b", 2], ["b", 11], ["a", 2]]}
    output: [null, null, null, null, "", null, "0", "m", ""]
  - name: "generate-8-68"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "set", "get", "get"], args: [[], ["a", "m", 2], ["a", "a9", 5], ["a", 4], ["a", "z", 6], ["b", "0z", 9], ["a", 1], ["b", 2]]}
    output: [null, null, null, "m", null, null, "", ""]
  - name: "generate-8-69"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set", "set"], args: [[], ["a", "00", 2], ["a", 4], ["a", 5], ["a", "0z", 3], ["a", "9", 7], ["a", "z0", 10]]}
    output: [null, null, "00", "00", null, null, null]
  - name: "generate-8-70"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set", "get", "set", "set"], args: [[], ["a", "z9", 1], ["a", "a", 5], ["a", 5], ["a", 3], ["a", "90", 9], ["a", 7], ["a", "zz", 13], ["a", "9a", 15]]}
    output: [null, null, null, "a", "z9", null, "a", null, null]
  - name: "generate-8-71"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set"], args: [[], ["k11", "a9", 1], ["k1", 2], ["k", "90", 4], ["k", 3], ["k1", "9", 5]]}
    output: [null, null, "", null, "", null]
  - name: "generate-8-72"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get"], args: [[], ["k", "9", 4], ["k", 7], ["k11", 1], ["k", 6], ["k", 3]]}
    output: [null, null, "9", "", "9", ""]
  - name: "generate-8-73"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get"], args: [[], ["k", "a9", 1], ["k1", 2], ["k", 4], ["k11", 1], ["k1", 1]]}
    output: [null, null, "", "a9", "", ""]
  - name: "generate-8-74"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "set", "set"], args: [[], ["a", "m0", 1], ["a", "a", 3], ["a", "z9", 5], ["a", 5], ["a", "mz", 8], ["a", "a", 10]]}
    output: [null, null, null, null, "z9", null, null]
  - name: "generate-8-75"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set", "get", "set"], args: [[], ["a", "9", 2], ["a", "0", 6], ["b", 5], ["a", 4], ["b", "z", 8], ["b", 9], ["a", "a", 9]]}
    output: [null, null, null, "", "9", null, "z", null]
  - name: "generate-8-76"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "set", "get", "get", "set"], args: [[], ["a", "0", 2], ["a", "09", 5], ["a", "a", 8], ["a", "a0", 9], ["a", "m0", 12], ["a", 7], ["a", 9], ["a", "9", 16]]}
    output: [null, null, null, null, null, null, "09", "a0", null]
  - name: "generate-8-77"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get"], args: [[], ["a", "a", 4], ["a", "9", 8], ["b", "a", 11], ["a", "az", 14], ["b", 9]]}
    output: [null, null, null, null, null, ""]
  - name: "generate-8-78"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get", "get", "set", "get"], args: [[], ["b", "mz", 1], ["a", "aa", 3], ["b", "0", 7], ["b", "0z", 8], ["b", 3], ["b", 8], ["b", "z0", 11], ["a", 12]]}
    output: [null, null, null, null, null, "mz", "0z", null, "aa"]
  - name: "generate-8-79"
    input: {calls: ["TimeMap", "set", "get", "set", "set"], args: [[], ["a", "a0", 4], ["a", 7], ["a", "m", 5], ["a", "0m", 8]]}
    output: [null, null, "a0", null, null]
  - name: "generate-8-80"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get"], args: [[], ["k1", "z", 1], ["k11", "a", 2], ["k", "9m", 3], ["k", 3], ["k1", 4]]}
    output: [null, null, null, null, "9m", "z"]
  - name: "generate-8-81"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "get", "get", "set"], args: [[], ["k11", "az", 2], ["k", 4], ["k11", "az", 6], ["k", "zz", 9], ["k11", 9], ["k11", 12], ["k1", 2], ["k11", "m", 12]]}
    output: [null, null, "", null, null, "az", "az", "", null]
  - name: "generate-8-82"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set", "get", "get"], args: [[], ["k", "am", 3], ["k", "m", 7], ["k11", 4], ["k1", 8], ["k11", "9m", 11], ["k11", 1], ["k11", 11]]}
    output: [null, null, null, "", "", null, "", "9m"]
  - name: "generate-8-83"
    input: {calls: ["TimeMap", "get", "get", "set", "set", "set"], args: [[], ["a", 1], ["a", 3], ["a", "z0", 3], ["a", "z0", 6], ["a", "9a", 7]]}
    output: [null, "", "", null, null, null]
  - name: "generate-8-84"
    input: {calls: ["TimeMap", "get", "set", "get", "set", "set", "set"], args: [[], ["a", 2], ["b", "9z", 3], ["b", 6], ["b", "09", 6], ["b", "z9", 8], ["b", "0", 10]]}
    output: [null, "", null, "9z", null, null, null]
  - name: "generate-8-85"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "get", "set", "set"], args: [[], ["b", "z", 3], ["a", 4], ["b", 1], ["b", "0", 6], ["a", 3], ["b", 5], ["b", "m9", 10], ["b", "za", 11]]}
    output: [null, null, "", "", null, "", "z", null, null]
  - name: "generate-8-86"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "set", "get", "set", "set"], args: [[], ["a", "0a", 4], ["a", "90", 8], ["a", "zm", 10], ["a", 9], ["a", "00", 12], ["a", 4], ["a", "mm", 16], ["a", "9z", 19]]}
    output: [null, null, null, null, "90", null, "0a", null, null]
  - name: "generate-8-87"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "set"], args: [[], ["k1", "a0", 3], ["k11", 2], ["k1", "0", 6], ["k1", "a", 9], ["k1", "9a", 10]]}
    output: [null, null, "", null, null, null]
  - name: "generate-8-88"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "set", "get", "set"], args: [[], ["b", "z", 4], ["a", "m9", 5], ["b", 4], ["b", 7], ["b", 7], ["b", "z", 6], ["b", 2], ["a", "mm", 10]]}
    output: [null, null, null, "z", "z", "z", null, "", null]
  - name: "generate-8-89"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "set", "get", "set"], args: [[], ["a", "0m", 4], ["a", 6], ["a", 6], ["a", "az", 7], ["a", 9], ["a", "9", 9], ["a", 8], ["a", "9", 11]]}
    output: [null, null, "0m", "0m", null, "az", null, "az", null]
  - name: "generate-8-90"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "get", "get", "get"], args: [[], ["k1", "0m", 1], ["k11", "ma", 2], ["k1", 2], ["k1", 5], ["k11", 4], ["k", 3], ["k11", 1], ["k11", 5]]}
    output: [null, null, null, "0m", "0m", "ma", "", "", "ma"]
  - name: "generate-8-91"
    input: {calls: ["TimeMap", "get", "set", "get", "set"], args: [[], ["a", 3], ["a", "z9", 3], ["a", 5], ["a", "0", 6]]}
    output: [null, "", null, "z9", null]
  - name: "generate-8-92"
    input: {calls: ["TimeMap", "set", "set", "set", "set"], args: [[], ["a", "az", 3], ["a", "00", 4], ["b", "z0", 5], ["a", "z", 7]]}
    output: [null, null, null, null, null]
  - name: "generate-8-93"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "get"], args: [[], ["b", "0", 3], ["b", 4], ["a", "za", 5], ["a", 5], ["b", 7], ["a", "00", 8], ["b", 11]]}
    output: [null, null, "0", null, "za", "0", null, "0"]
  - name: "generate-8-94"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "set", "set"], args: [[], ["a", "m", 4], ["a", 1], ["a", 5], ["a", 4], ["a", 6], ["a", "aa", 8], ["a", "0", 10]]}
    output: [null, null, "", "m", "m", "m", null, null]
  - name: "generate-8-95"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "set", "get", "get"], args: [[], ["a", "z", 2], ["b", "09", 5], ["a", "0", 9], ["b", 2], ["a", 10], ["b", "ma", 11], ["b", 1], ["b", 12]]}
    output: [null, null, null, null, "", "0", null, "", "ma"]
  - name: "generate-8-96"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "get"], args: [[], ["a", "m", 4], ["a", 3], ["b", "m", 5], ["b", 4], ["b", "99", 6], ["a", 2]]}
    output: [null, null, "", null, "", null, ""]
  - name: "generate-8-97"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "set", "set"], args: [[], ["k1", "z0", 1], ["k1", 3], ["k1", 3], ["k11", "a", 5], ["k1", 4], ["k", "m0", 9], ["k11", "zm", 11]]}
    output: [null, null, "z0", "z0", null, "z0", null, null]
  - name: "generate-8-98"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set", "get", "get", "get"], args: [[], ["k", "9a", 2], ["k11", 5], ["k1", 3], ["k1", "a0", 3], ["k11", "a", 5], ["k", 5], ["k11", 8], ["k1", 6]]}
    output: [null, null, "", "", null, null, "9a", "a", "a0"]
  - name: "generate-8-99"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get", "get", "set", "get"], args: [[], ["k11", "a", 4], ["k1", "m", 8], ["k", "9", 11], ["k11", "aa", 13], ["k", 6], ["k11", 2], ["k11", "z", 16], ["k11", 4]]}
    output: [null, null, null, null, null, "", "", null, "a"]
  - name: "generate-8-100"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "get"], args: [[], ["k1", "z9", 3], ["k1", 6], ["k", "ma", 4], ["k11", 6], ["k11", "0", 6], ["k11", 9]]}
    output: [null, null, "z9", null, "", null, "0"]
  - name: "generate-8-101"
    input: {calls: ["TimeMap", "set", "get", "set", "set"], args: [[], ["k1", "a", 4], ["k", 2], ["k11", "am", 5], ["k", "99", 9]]}
    output: [null, null, "", null, null]
  - name: "generate-8-102"
    input: {calls: ["TimeMap", "set", "set", "get", "get"], args: [[], ["a", "z", 3], ["a", "a", 6], ["a", 5], ["a", 7]]}
    output: [null, null, null, "z", "a"]
  - name: "generate-8-103"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "get", "get"], args: [[], ["b", "0", 4], ["a", 1], ["a", 5], ["b", 1], ["b", "9", 6], ["a", 5], ["b", 6]]}
    output: [null, null, "", "", "", null, "", "9"]
  - name: "generate-8-104"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get"], args: [[], ["a", "za", 2], ["a", "9", 3], ["a", "9", 5], ["a", "m", 8], ["a", 3]]}
    output: [null, null, null, null, null, "9"]
  - name: "generate-8-105"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "set", "get"], args: [[], ["b", "9", 3], ["b", "9", 5], ["b", "m", 8], ["a", "zz", 12], ["a", "9", 14], ["a", 11]]}
    output: [null, null, null, null, null, null, ""]
  - name: "generate-8-106"
    input: {calls: ["TimeMap", "set", "set", "get", "set"], args: [[], ["k", "09", 1], ["k11", "0", 2], ["k", 2], ["k", "z", 5]]}
    output: [null, null, null, "09", null]
  - name: "generate-8-107"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set"], args: [[], ["a", "z", 3], ["a", "90", 7], ["a", 6], ["a", 10], ["a", "a", 11]]}
    output: [null, null, null, "z", "90", null]
  - name: "generate-8-108"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "get", "set"], args: [[], ["b", "a0", 4], ["b", 1], ["b", "zz", 6], ["a", 6], ["a", 3], ["b", "a", 7], ["a", 8], ["a", "0m", 10]]}
    output: [null, null, "", null, "", "", null, "", null]
  - name: "generate-8-109"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "set", "set"], args: [[], ["b", "99", 1], ["a", 1], ["b", 4], ["b", 3], ["b", "0", 5], ["a", "m", 7], ["b", "za", 11]]}
    output: [null, null, "", "99", "99", null, null, null]
  - name: "generate-8-110"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "get", "set", "set"], args: [[], ["b", "90", 4], ["a", 2], ["a", "m", 6], ["b", "zm", 8], ["b", 8], ["a", 7], ["b", "m", 10], ["b", "a", 11]]}
    output: [null, null, "", null, null, "zm", "m", null, null]
  - name: "generate-8-111"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "get"], args: [[], ["a", "9", 2], ["b", "a", 6], ["b", 6], ["b", 2], ["a", 8], ["a", 7]]}
    output: [null, null, null, "a", "", "9", "9"]
  - name: "generate-8-112"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set", "set", "set"], args: [[], ["a", "ma", 2], ["b", 4], ["b", 2], ["b", "9", 4], ["b", "m9", 5], ["b", "09", 9], ["a", "a", 10]]}
    output: [null, null, "", "", null, null, null, null]
  - name: "generate-8-113"
    input: {calls: ["TimeMap", "get", "get", "set", "get", "get", "get", "get"], args: [[], ["a", 1], ["a", 2], ["a", "9a", 3], ["a", 4], ["a", 6], ["a", 5], ["a", 3]]}
    output: [null, "", "", null, "9a", "9a", "9a", "9a"]
  - name: "generate-8-114"
    input: {calls: ["TimeMap", "set", "set", "get", "get"], args: [[], ["a", "z", 4], ["a", "90", 7], ["a", 6], ["a", 10]]}
    output: [null, null, null, "z", "90"]
  - name: "generate-8-115"
    input: {calls: ["TimeMap", "set", "set", "set", "get"], args: [[], ["a", "a", 1], ["a", "am", 2], ["a", "z", 4], ["a", 3]]}
    output: [null, null, null, null, "am"]
  - name: "generate-8-116"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "set"], args: [[], ["b", "9", 4], ["a", "90", 7], ["b", "0m", 11], ["b", 7], ["a", "9", 15]]}
    output: [null, null, null, null, "9", null]
  - name: "generate-8-117"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "set", "get", "get"], args: [[], ["k11", "zm", 3], ["k", 2], ["k11", 3], ["k1", 4], ["k", 4], ["k11", "z", 7], ["k11", 7], ["k1", 10]]}
    output: [null, null, "", "zm", "", "", null, "z", ""]
  - name: "generate-8-118"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "get", "get"], args: [[], ["k1", "mz", 3], ["k", 6], ["k1", 1], ["k11", 1], ["k11", 5], ["k11", 6], ["k1", 6]]}
    output: [null, null, "", "", "", "", "", "mz"]
  - name: "generate-8-119"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "set", "set", "set"], args: [[], ["k1", "mz", 1], ["k1", 4], ["k", "m", 3], ["k", 2], ["k1", "z", 6], ["k", "z", 10], ["k1", "90", 12], ["k", "az", 15]]}
    output: [null, null, "mz", null, "", null, null, null, null]
  - name: "generate-8-120"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "set", "set"], args: [[], ["a", "0", 3], ["a", 2], ["a", 5], ["a", "00", 7], ["a", 10], ["a", "a9", 8], ["a", "z", 10]]}
    output: [null, null, "", "0", null, "00", null, null]
  - name: "generate-8-121"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set"], args: [[], ["a", "a", 1], ["b", 4], ["a", 3], ["b", 4], ["b", "z9", 3]]}
    output: [null, null, "", "a", "", null]
  - name: "generate-8-122"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "get", "get"], args: [[], ["k11", "m", 1], ["k", "am", 2], ["k1", 1], ["k11", "0a", 6], ["k11", 8], ["k11", 9]]}
    output: [null, null, null, "", null, "0a", "0a"]
  - name: "generate-8-123"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "set", "get", "get"], args: [[], ["a", "0m", 4], ["a", "9m", 6], ["a", "m9", 10], ["a", 8], ["a", 10], ["a", "z9", 11], ["a", 14], ["a", 14]]}
    output: [null, null, null, null, "9m", "m9", null, "z9", "z9"]
  - name: "generate-8-124"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "set", "get", "get", "get"], args: [[], ["a", "m", 3], ["a", 3], ["a", "m", 7], ["a", "0a", 10], ["a", "00", 13], ["a", 5], ["a", 13], ["a", 10]]}
    output: [null, null, "m", null, null, null, "m", "00", "0a"]
  - name: "generate-8-125"
    input: {calls: ["TimeMap", "get", "set", "get", "get", "get", "get", "get", "set"], args: [[], ["a", 2], ["b", "a", 2], ["a", 3], ["a", 5], ["a", 3], ["a", 2], ["a", 4], ["a", "0", 5]]}
    output: [null, "", null, "", "", "", "", "", null]
  - name: "generate-8-126"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get"], args: [[], ["a", "0", 3], ["a", 4], ["a", 5], ["a", "zz", 6], ["a", 2]]}
    output: [null, null, "0", "0", null, ""]
  - name: "generate-8-127"
    input: {calls: ["TimeMap", "set", "get", "set", "set"], args: [[], ["b", "a", 3], ["b", 3], ["b", "99", 5], ["a", "z", 6]]}
    output: [null, null, "a", null, null]
  - name: "generate-8-128"
    input: {calls: ["TimeMap", "get", "get", "get", "get", "set", "set", "set"], args: [[], ["k", 2], ["k1", 3], ["k", 1], ["k", 1], ["k", "az", 2], ["k1", "z0", 6], ["k", "9m", 10]]}
    output: [null, "", "", "", "", null, null, null]
  - name: "generate-8-129"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "get", "get", "set"], args: [[], ["a", "0", 2], ["a", 2], ["a", "9z", 3], ["a", 2], ["a", 6], ["b", 6], ["a", 1], ["b", "ma", 7]]}
    output: [null, null, "0", null, "0", "9z", "", "", null]
  - name: "generate-8-130"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "get", "set"], args: [[], ["a", "mz", 2], ["a", 1], ["b", "mm", 6], ["b", 8], ["a", 8], ["b", "9m", 8], ["b", 4], ["b", "m", 12]]}
    output: [null, null, "", null, "mm", "mz", null, "", null]
  - name: "generate-8-131"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set", "get", "get", "set"], args: [[], ["a", "9m", 1], ["a", "a", 3], ["a", 3], ["b", 3], ["b", "az", 4], ["a", 4], ["b", 7], ["b", "m", 7]]}
    output: [null, null, null, "a", "", null, "a", "az", null]
  - name: "generate-8-132"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get"], args: [[], ["b", "zm", 3], ["b", "a", 7], ["a", "9", 10], ["b", "9", 14], ["b", 17]]}
    output: [null, null, null, null, null, "9"]
  - name: "generate-8-133"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "get", "get"], args: [[], ["b", "m", 2], ["b", 2], ["b", 3], ["a", 5], ["b", 3], ["b", 5], ["a", 2]]}
    output: [null, null, "m", "m", "", "m", "m", ""]
  - name: "generate-8-134"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "set"], args: [[], ["a", "m", 3], ["a", 3], ["a", 1], ["a", 6], ["a", "ma", 4], ["a", "mz", 6]]}
    output: [null, null, "m", "", "m", null, null]
  - name: "generate-8-135"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "set", "set", "set"], args: [[], ["a", "0a", 4], ["a", 7], ["a", 2], ["a", "m", 6], ["a", 9], ["a", "za", 8], ["a", "99", 10], ["a", "z", 14]]}
    output: [null, null, "0a", "", null, "m", null, null, null]
  - name: "generate-8-136"
    input: {calls: ["TimeMap", "get", "set", "get", "set", "set", "set", "get", "set"], args: [[], ["k11", 1], ["k11", "9", 2], ["k", 4], ["k11", "a", 3], ["k", "0z", 5], ["k", "0", 8], ["k11", 8], ["k1", "9z", 12]]}
    output: [null, "", null, "", null, null, null, "a", null]
  - name: "generate-8-137"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get"], args: [[], ["k11", "m", 1], ["k11", 4], ["k1", 2], ["k1", 2], ["k", 1]]}
    output: [null, null, "m", "", "", ""]
  - name: "generate-8-138"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "get", "set"], args: [[], ["k", "90", 1], ["k11", 3], ["k", 1], ["k", "am", 5], ["k11", 5], ["k1", 4], ["k1", "9z", 6]]}
    output: [null, null, "", "90", null, "", "", null]
  - name: "generate-8-139"
    input: {calls: ["TimeMap", "set", "get", "set", "get"], args: [[], ["a", "09", 4], ["a", 1], ["a", "zm", 5], ["b", 4]]}
    output: [null, null, "", null, ""]
  - name: "generate-8-140"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get"], args: [[], ["a", "m0", 4], ["a", 4], ["a", 2], ["a", 7], ["a", 3]]}
    output: [null, null, "m0", "", "m0", ""]
  - name: "generate-8-141"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "set"], args: [[], ["a", "0m", 3], ["a", 1], ["a", 3], ["a", 4], ["a", "z", 6], ["a", "aa", 7]]}
    output: [null, null, "", "0m", "0m", null, null]
  - name: "generate-8-142"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get"], args: [[], ["a", "0", 4], ["a", 2], ["a", 6], ["a", "m", 5], ["b", 4]]}
    output: [null, null, "", "0", null, ""]
  - name: "generate-8-143"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "set", "get"], args: [[], ["a", "00", 2], ["a", 2], ["a", "mm", 5], ["a", "0z", 7], ["a", 1], ["a", "z9", 9], ["a", 1]]}
    output: [null, null, "00", null, null, "", null, ""]
  - name: "generate-8-144"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "set", "get", "get"], args: [[], ["k11", "m0", 1], ["k11", "z", 2], ["k1", "9", 3], ["k11", "mz", 4], ["k11", "m", 8], ["k1", 10], ["k11", 9]]}
    output: [null, null, null, null, null, null, "9", "m"]
  - name: "generate-8-145"
    input: {calls: ["TimeMap", "set", "set", "set", "set"], args: [[], ["b", "z", 4], ["b", "z", 8], ["a", "z", 12], ["b", "a", 15]]}
    output: [null, null, null, null, null]
  - name: "generate-8-146"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "get", "set", "get"], args: [[], ["k", "a9", 4], ["k11", "90", 6], ["k11", 3], ["k1", "0", 8], ["k", 7], ["k11", "m9", 10], ["k11", 5]]}
    output: [null, null, null, "", null, "a9", null, ""]
  - name: "generate-8-147"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "set", "get", "get"], args: [[], ["k", "00", 4], ["k1", 3], ["k1", "z", 6], ["k", "mm", 7], ["k", 10], ["k11", "m", 8], ["k1", 7], ["k11", 11]]}
    output: [null, null, "", null, null, "mm", null, "z", "m"]
  - name: "generate-8-148"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get"], args: [[], ["a", "09", 2], ["b", "mz", 5], ["b", "zm", 7], ["a", "az", 9], ["a", 3]]}
    output: [null, null, null, null, null, "09"]
  - name: "generate-8-149"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "get"], args: [[], ["k", "m", 2], ["k11", 3], ["k1", "90", 6], ["k", 5], ["k11", 9], ["k1", 1]]}
    output: [null, null, "", null, "m", "", ""]
  - name: "generate-8-150"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "set", "get"], args: [[], ["a", "0", 1], ["b", "99", 4], ["b", 7], ["b", 7], ["b", 2], ["a", "a", 7], ["b", 9]]}
    output: [null, null, null, "99", "99", "", null, "99"]
  - name: "generate-8-151"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "get", "get"], args: [[], ["a", "az", 4], ["b", "00", 6], ["a", 5], ["a", "z", 10], ["a", 12], ["b", 8]]}
    output: [null, null, null, "az", null, "z", "00"]
  - name: "generate-8-152"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set", "get", "get"], args: [[], ["a", "mz", 3], ["a", "aa", 5], ["a", 3], ["a", 5], ["a", "0z", 6], ["a", 3], ["a", 9]]}
    output: [null, null, null, "mz", "aa", null, "mz", "0z"]
  - name: "generate-8-153"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get"], args: [[], ["a", "9", 3], ["a", "9", 4], ["a", 5], ["a", 6], ["a", 7]]}
    output: [null, null, null, "9", "9", "9"]
  - name: "generate-8-154"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get"], args: [[], ["k", "zm", 2], ["k", "9", 5], ["k1", "z", 7], ["k", 6], ["k11", 1]]}
    output: [null, null, null, null, "9", ""]
  - name: "generate-8-155"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set", "get"], args: [[], ["a", "z", 3], ["a", "m", 7], ["a", 1], ["a", 6], ["a", "a", 9], ["a", 7]]}
    output: [null, null, null, "", "z", null, "m"]
  - name: "generate-8-156"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "set", "get", "get"], args: [[], ["a", "m", 4], ["a", 5], ["a", 2], ["a", "9", 5], ["b", 2], ["b", "0z", 8], ["a", 11], ["b", 7]]}
    output: [null, null, "m", "", null, "", null, "9", ""]
  - name: "generate-8-157"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "set"], args: [[], ["a", "9", 2], ["a", 3], ["b", 1], ["a", 1], ["b", 3], ["a", "9", 5]]}
    output: [null, null, "9", "", "", "", null]
  - name: "generate-8-158"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "get", "set", "get"], args: [[], ["k", "09", 4], ["k11", 6], ["k", 3], ["k11", "aa", 7], ["k1", 2], ["k1", 5], ["k11", "m", 9], ["k11", 6]]}
    output: [null, null, "", "", null, "", "", null, ""]
  - name: "generate-8-159"
    input: {calls: ["TimeMap", "get", "set", "set", "get", "set", "get"], args: [[], ["b", 1], ["b", "zm", 1], ["b", "9", 2], ["a", 5], ["a", "9", 3], ["a", 1]]}
    output: [null, "", null, null, "", null, ""]
  - name: "generate-8-160"
    input: {calls: ["TimeMap", "get", "get", "get", "get", "set", "get", "get"], args: [[], ["a", 1], ["a", 3], ["a", 2], ["b", 3], ["a", "z", 3], ["a", 5], ["a", 6]]}
    output: [null, "", "", "", "", null, "z", "z"]
  - name: "generate-20-1"
    input: {calls: ["TimeMap", "get", "set", "get", "set", "set", "get", "get", "get", "get", "set", "get"], args: [[], ["a", 1], ["a", "0", 3], ["a", 4], ["a", "zm", 5], ["a", "99", 6], ["a", 6], ["a", 3], ["a", 1], ["a", 3], ["a", "za", 7], ["a", 1]]}
    output: [null, "", null, "0", null, null, "99", "0", "", "0", null, ""]
  - name: "generate-20-2"
    input: {calls: ["TimeMap", "get", "set", "set", "get", "set", "get", "set", "get", "set", "get", "get", "get", "set", "set", "get", "get", "get", "get", "set", "get"], args: [[], ["a", 3], ["b", "9", 4], ["a", "z", 7], ["a", 10], ["a", "a", 8], ["b", 6], ["b", "90", 12], ["b", 7], ["b", "0", 14], ["b", 11], ["b", 15], ["b", 1], ["b", "am", 16], ["b", "m9", 17], ["a", 6], ["b", 11], ["b", 2], ["b", 14], ["a", "00", 20], ["b", 5]]}
    output: [null, "", null, null, "z", null, "9", null, "9", null, "9", "0", "", null, null, "", "9", "", "0", null, "9"]
  - name: "generate-20-3"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "set", "set", "get", "get", "get", "set", "set", "get", "set", "set", "set"], args: [[], ["a", "mm", 3], ["a", 5], ["b", "0a", 6], ["a", "9z", 9], ["b", "z", 12], ["b", "mz", 15], ["b", 4], ["a", 14], ["b", 12], ["a", "0", 18], ["a", "0a", 19], ["b", 15], ["a", "mm", 21], ["a", "a", 24], ["a", "z", 26]]}
    output: [null, null, "mm", null, null, null, null, "", "9z", "z", null, null, "mz", null, null, null]
  - name: "generate-20-4"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "get", "set", "set", "set", "set", "set", "get", "get", "set", "set", "get"], args: [[], ["a", "90", 3], ["a", "a", 7], ["a", 5], ["a", "0a", 10], ["a", 8], ["a", "m", 13], ["a", "m0", 14], ["a", "0m", 15], ["a", "99", 19], ["a", "0", 22], ["a", 7], ["a", 8], ["a", "09", 25], ["a", "m0", 27], ["a", 7]]}
    output: [null, null, null, "90", null, "a", null, null, null, null, null, "a", "a", null, null, "a"]
  - name: "generate-20-5"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "get", "set", "get", "set", "get", "get", "get", "get", "set", "get", "get", "set", "get", "get"], args: [[], ["a", "0", 1], ["a", "z", 4], ["a", 2], ["a", 7], ["a", 1], ["b", 1], ["b", "z9", 8], ["a", 2], ["b", "z", 12], ["b", 12], ["a", 11], ["a", 5], ["a", 14], ["a", "z", 16], ["b", 9], ["a", 10], ["a", "za", 18], ["a", 19], ["b", 2]]}
    output: [null, null, null, "0", "z", "0", "", null, "0", null, "z", "z", "z", "z", null, "z9", "z", null, "za", ""]
  - name: "generate-20-6"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set", "get", "get", "set", "get", "set", "get", "get", "set"], args: [[], ["a", "9", 3], ["b", 1], ["a", 2], ["b", "9a", 4], ["b", "z0", 5], ["b", 4], ["b", 6], ["a", "a", 9], ["a", 3], ["a", "z", 12], ["a", 14], ["a", 4], ["a", "a0", 14]]}
    output: [null, null, "", "", null, null, "9a", "z0", null, "9", null, "z", "9", null]
  - name: "generate-20-7"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "set", "get", "set", "set", "set", "set", "set", "set", "set", "get", "set", "get", "set", "get"], args: [[], ["a", "09", 4], ["a", 1], ["a", "0", 5], ["a", "0m", 7], ["a", 10], ["a", "m", 9], ["a", 12], ["a", "9z", 11], ["a", "0a", 14], ["a", "9", 16], ["a", "0", 18], ["a", "9", 21], ["a", "0z", 22], ["a", "a", 26], ["a", 25], ["a", "aa", 28], ["a", 28], ["a", "zz", 31], ["a", 12]]}
    output: [null, null, "", null, null, "0m", null, "m", null, null, null, null, null, null, null, "0z", null, "aa", null, "9z"]
  - name: "generate-20-8"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "get", "get", "set", "set", "set", "get", "set", "get", "set"], args: [[], ["a", "m9", 2], ["a", 5], ["a", "zz", 6], ["a", 5], ["a", "za", 10], ["a", 10], ["a", 9], ["a", "z9", 14], ["a", "0a", 17], ["a", "a9", 18], ["a", 7], ["a", "z", 22], ["a", 5], ["a", "90", 23]]}
    output: [null, null, "m9", null, "m9", null, "za", "zz", null, null, null, "zz", null, "m9", null]
  - name: "generate-20-9"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "get", "get", "get", "set", "get", "get", "get", "get", "get", "get", "set", "get", "set", "get"], args: [[], ["k1", "a", 3], ["k11", 4], ["k", "a", 4], ["k", 7], ["k11", 5], ["k", "0", 6], ["k1", 8], ["k", 1], ["k1", 3], ["k11", "9", 10], ["k", 8], ["k1", 5], ["k1", 9], ["k1", 5], ["k", 11], ["k11", 3], ["k1", "9", 11], ["k11", 4], ["k11", "z9", 14], ["k", 7]]}
    output: [null, null, "", null, "a", "", null, "a", "", "a", null, "0", "a", "a", "a", "0", "", null, "", null, "0"]
  - name: "generate-20-10"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "set", "set", "get", "get", "set", "get", "get", "set", "get", "get", "get", "get", "set", "get", "get", "set"], args: [[], ["a", "9", 4], ["a", "m0", 8], ["a", "z", 11], ["a", 8], ["a", "90", 13], ["a", "a", 16], ["a", 4], ["a", 4], ["a", "0z", 18], ["a", 3], ["a", 8], ["a", "09", 21], ["a", 18], ["a", 7], ["a", 10], ["a", 15], ["a", "z9", 23], ["a", 12], ["a", 3], ["a", "a0", 24]]}
    output: [null, null, null, null, "m0", null, null, "9", "9", null, "", "m0", null, "0z", "9", "m0", "90", null, "z", "", null]
  - name: "generate-20-11"
    input: {calls: ["TimeMap", "get", "set", "set", "get", "set", "get", "get", "set", "set", "get", "get", "get", "get", "get", "get", "set", "set", "get"], args: [[], ["a", 2], ["a", "0", 2], ["a", "9", 6], ["a", 6], ["a", "a", 7], ["a", 5], ["a", 9], ["a", "m", 8], ["a", "z", 11], ["a", 7], ["a", 10], ["a", 8], ["a", 4], ["a", 4], ["a", 3], ["a", "99", 15], ["a", "9", 19], ["a", 6]]}
    output: [null, "", null, null, "9", null, "0", "a", null, null, "a", "m", "m", "0", "0", "0", null, null, "9"]
  - name: "generate-20-12"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "get", "get", "set", "get", "set", "set", "set", "get", "get"], args: [[], ["b", "9", 4], ["a", 6], ["a", 3], ["a", "9", 8], ["a", 6], ["a", 4], ["a", 2], ["a", "m", 11], ["b", 1], ["a", "m9", 14], ["b", "9", 16], ["a", "00", 20], ["a", 4], ["b", 21]]}
    output: [null, null, "", "", null, "", "", "", null, "", null, null, null, "", "9"]
  - name: "generate-20-13"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "set", "set", "set", "get", "set", "get", "set", "set", "get", "get", "get", "set", "get"], args: [[], ["a", "0", 1], ["a", 2], ["a", "m", 3], ["a", 2], ["a", 3], ["a", "am", 6], ["a", "a0", 10], ["a", "z", 14], ["a", "0m", 15], ["a", 14], ["a", "z", 19], ["a", 8], ["a", "a", 23], ["a", "9", 27], ["a", 7], ["a", 22], ["a", 18], ["a", "0z", 30], ["a", 30]]}
    output: [null, null, "0", null, "0", "m", null, null, null, null, "z", null, "am", null, null, "am", "z", "0m", null, "0z"]
  - name: "generate-20-14"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "set", "get", "get", "set", "get", "get", "set", "get", "get", "get", "set", "set", "get"], args: [[], ["k", "0", 1], ["k1", 1], ["k11", 4], ["k1", 2], ["k1", "a", 5], ["k1", "0", 6], ["k1", 3], ["k", 7], ["k1", "z0", 8], ["k11", 3], ["k11", 11], ["k", "m0", 12], ["k11", 8], ["k", 5], ["k11", 4], ["k1", "a", 13], ["k11", "9m", 17], ["k11", 13]]}
    output: [null, null, "", "", "", null, null, "", "0", null, "", "", null, "", "0", "", null, null, ""]
  - name: "generate-20-15"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "set", "get", "set", "get", "set", "set", "set"], args: [[], ["k11", "0", 2], ["k11", 1], ["k", 4], ["k11", "z", 5], ["k11", 3], ["k", "9", 9], ["k", 5], ["k1", "aa", 13], ["k", 9], ["k1", "z", 15], ["k", "0", 17], ["k", "9", 19]]}
    output: [null, null, "", "", null, "0", null, "", null, "9", null, null, null]
  - name: "generate-20-16"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "set", "set", "set", "set", "set", "get", "get", "set", "set", "get", "set", "get", "get", "get"], args: [[], ["b", "9m", 3], ["a", 2], ["b", 2], ["b", 3], ["a", 4], ["b", "z", 6], ["a", "az", 7], ["b", "00", 8], ["a", "0", 12], ["b", "9", 15], ["a", 18], ["b", 18], ["b", "am", 18], ["a", "00", 21], ["b", 12], ["b", "0", 22], ["a", 4], ["b", 2], ["a", 8]]}
    output: [null, null, "", "", "9m", "", null, null, null, null, null, "0", "9", null, null, "00", null, "", "", "az"]
  - name: "generate-20-17"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "get", "set", "get", "set", "set", "set", "set", "set", "set", "set", "set", "set", "set"], args: [[], ["a", "mz", 1], ["a", "9z", 3], ["a", "mm", 6], ["a", 9], ["a", 3], ["a", 1], ["a", "0a", 8], ["a", 11], ["a", "mm", 9], ["a", "z", 10], ["a", "0", 13], ["a", "mz", 14], ["a", "0a", 16], ["a", "09", 17], ["a", "m", 20], ["a", "m", 21], ["a", "a", 25], ["a", "a", 27]]}
    output: [null, null, null, null, "mm", "9z", "mz", null, "0a", null, null, null, null, null, null, null, null, null, null]
  - name: "generate-20-18"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "set", "set", "get", "get", "set", "get", "set", "set", "get", "get"], args: [[], ["k", "mz", 2], ["k1", "a9", 4], ["k", 2], ["k1", "zz", 5], ["k1", "90", 6], ["k", "aa", 8], ["k1", 7], ["k", 5], ["k11", "9a", 12], ["k11", 2], ["k1", "z", 14], ["k1", "mm", 15], ["k", 14], ["k", 11]]}
    output: [null, null, null, "mz", null, null, null, "90", "mz", null, "", null, null, "aa", "aa"]
  - name: "generate-20-19"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "set", "get", "set", "get", "set", "get", "get", "set", "get", "get", "set", "get", "set"], args: [[], ["a", "z0", 1], ["a", 2], ["b", 4], ["a", 4], ["a", 2], ["a", "a", 3], ["b", 4], ["a", "9a", 4], ["a", 5], ["a", "9", 8], ["a", 2], ["b", 7], ["b", "mz", 10], ["a", 12], ["b", 9], ["b", "z0", 14], ["a", 16], ["a", "za", 17]]}
    output: [null, null, "z0", "", "z0", "z0", null, "", null, "9a", null, "z0", "", null, "9", "", null, "9", null]
  - name: "generate-20-20"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "set", "get", "set", "get", "set", "get", "get", "get", "set", "set", "get"], args: [[], ["a", "z", 1], ["a", 4], ["a", 4], ["a", 4], ["a", 1], ["a", "m", 3], ["a", 4], ["a", "zm", 5], ["a", 3], ["a", "0m", 8], ["a", 9], ["a", 5], ["a", 11], ["a", "0z", 9], ["a", "a", 13], ["a", 14]]}
    output: [null, null, "z", "z", "z", "z", null, "m", null, "m", null, "0m", "zm", "0m", null, null, "a"]
  - name: "generate-20-21"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "get", "get", "get", "set", "get", "set", "get", "set", "get", "set", "set", "get", "get"], args: [[], ["b", "m", 3], ["b", 2], ["b", "0", 7], ["b", 3], ["b", 7], ["b", "ma", 8], ["a", 7], ["a", 1], ["a", 6], ["a", "0z", 10], ["b", 13], ["a", "zz", 11], ["b", 3], ["b", "9", 15], ["a", 6], ["a", "zz", 16], ["a", "am", 18], ["a", 14], ["a", 8]]}
    output: [null, null, "", null, "m", "0", null, "", "", "", null, "ma", null, "m", null, "", null, null, "zz", ""]
  - name: "generate-20-22"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "set", "get", "get", "set", "get", "get", "get", "get", "get", "get", "get", "set"], args: [[], ["k", "9m", 3], ["k11", "a", 6], ["k", 2], ["k11", 7], ["k", "a", 9], ["k1", 4], ["k", 10], ["k11", "90", 12], ["k1", 1], ["k1", 6], ["k", 6], ["k11", 11], ["k", 7], ["k", 11], ["k1", 11], ["k", "z", 15]]}
    output: [null, null, null, "", "a", null, "", "a", null, "", "", "9m", "a", "9m", "a", "", null]
  - name: "generate-20-23"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "set", "get", "get", "get", "set", "get", "set", "set", "get"], args: [[], ["a", "90", 4], ["a", 6], ["a", 5], ["a", 6], ["b", "am", 5], ["b", "ma", 6], ["a", 6], ["a", 4], ["b", 7], ["a", "9", 7], ["b", 1], ["a", "z", 10], ["a", "a9", 11], ["b", 11]]}
    output: [null, null, "90", "90", "90", null, null, "90", "90", "ma", null, "", null, null, "ma"]
  - name: "generate-20-24"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get", "get", "set", "get", "set", "set", "get", "get", "set", "set", "set", "get", "set", "set", "set"], args: [[], ["a", "zz", 4], ["a", "z", 6], ["a", "0", 7], ["a", "9", 10], ["a", 13], ["a", 9], ["a", "a0", 13], ["a", 10], ["a", "9", 14], ["a", "9", 15], ["a", 12], ["a", 8], ["a", "mm", 17], ["a", "mz", 18], ["a", "90", 22], ["a", 7], ["a", "a0", 25], ["a", "z", 27], ["a", "m0", 29]]}
    output: [null, null, null, null, null, "9", "0", null, "9", null, null, "9", "0", null, null, null, "0", null, null, null]
  - name: "generate-20-25"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "get", "get", "get", "set", "set", "set", "set", "set", "get", "set", "get", "get", "set", "get", "set"], args: [[], ["a", "a", 2], ["a", "0", 4], ["a", "0", 6], ["a", 9], ["a", 4], ["a", 7], ["a", 2], ["a", 1], ["a", "m", 7], ["a", "z9", 10], ["a", "0z", 11], ["a", "0m", 12], ["a", "m9", 15], ["a", 6], ["a", "9", 18], ["a", 13], ["a", 4], ["a", "z", 21], ["a", 1], ["a", "m0", 22]]}
    output: [null, null, null, null, "0", "0", "0", "a", "", null, null, null, null, null, "0", null, "0m", "0", null, "", null]
  - name: "generate-20-26"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "set", "set", "get", "get", "get", "get", "set", "get", "get", "get"], args: [[], ["a", "aa", 2], ["a", 4], ["a", 5], ["a", 3], ["a", "z", 6], ["a", "90", 7], ["a", 3], ["a", 5], ["a", 4], ["a", 5], ["a", "00", 8], ["a", 1], ["a", 11], ["a", 10]]}
    output: [null, null, "aa", "aa", "aa", null, null, "aa", "aa", "aa", "aa", null, "", "00", "00"]
  - name: "generate-20-27"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "set", "get", "set", "set", "set", "get", "get", "get", "set", "set"], args: [[], ["k1", "0m", 1], ["k", 1], ["k1", "a0", 3], ["k11", "z", 4], ["k", "z", 5], ["k11", 1], ["k", "0", 8], ["k", "0", 11], ["k1", "m", 13], ["k11", 4], ["k", 3], ["k", 16], ["k1", "m0", 17], ["k11", "m0", 21]]}
    output: [null, null, "", null, null, null, "", null, null, null, "z", "", "0", null, null]
  - name: "generate-20-28"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "get", "get", "set", "get", "get", "get", "get", "get", "get", "get", "get", "get", "set"], args: [[], ["b", "0", 3], ["b", 5], ["a", 6], ["a", 3], ["a", 1], ["b", 1], ["b", 6], ["a", "9z", 6], ["b", 2], ["a", 3], ["b", 2], ["b", 1], ["a", 9], ["b", 9], ["b", 9], ["b", 4], ["a", 9], ["a", "m", 8]]}
    output: [null, null, "0", "", "", "", "", "0", null, "", "", "", "", "9z", "0", "0", "0", "9z", null]
  - name: "generate-20-29"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "set", "set", "get", "set", "get", "set", "get", "get", "set", "get"], args: [[], ["k11", "a9", 3], ["k11", 4], ["k", "m", 7], ["k1", 9], ["k", 10], ["k1", "z0", 9], ["k1", "za", 13], ["k11", "z", 17], ["k11", 6], ["k1", "0", 19], ["k11", 18], ["k1", "m", 23], ["k11", 26], ["k11", 16], ["k11", "zm", 27], ["k1", 4]]}
    output: [null, null, "a9", null, "", "m", null, null, null, "a9", null, "z", null, "z", "a9", null, ""]
  - name: "generate-20-30"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "set", "get", "get", "get", "set", "get"], args: [[], ["b", "z", 2], ["a", "9", 3], ["b", 3], ["b", "z0", 4], ["a", "a", 6], ["b", 5], ["b", 7], ["b", 9], ["a", "am", 10], ["b", 5]]}
    output: [null, null, null, "z", null, null, "z0", "z0", "z0", null, "z0"]
  - name: "generate-20-31"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set", "set", "set", "get", "set", "get", "get", "set", "set", "get", "get"], args: [[], ["a", "a", 3], ["a", 2], ["a", 1], ["a", "az", 6], ["a", "m", 9], ["a", "0a", 13], ["a", "0m", 17], ["a", 5], ["a", "z", 18], ["a", 5], ["a", 1], ["a", "9", 21], ["a", "m", 22], ["a", 8], ["a", 10]]}
    output: [null, null, "", "", null, null, null, null, "a", null, "a", "", null, null, "az", "m"]
  - name: "generate-20-32"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "get", "set", "set", "get", "set", "get", "set"], args: [[], ["a", "9z", 4], ["a", 2], ["a", "9", 6], ["a", 9], ["a", 4], ["a", 2], ["a", "mm", 8], ["a", "9a", 9], ["a", 11], ["a", "0z", 12], ["a", 13], ["a", "m", 16]]}
    output: [null, null, "", null, "9", "9z", "", null, null, "9a", null, "0z", null]
  - name: "generate-20-33"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "get", "set", "get", "get", "get", "get", "set", "set", "get"], args: [[], ["k", "am", 3], ["k1", 6], ["k11", "0a", 4], ["k11", "a", 6], ["k1", 3], ["k", 4], ["k", "9", 7], ["k11", 7], ["k11", 9], ["k", 8], ["k1", 6], ["k11", "0a", 9], ["k1", "m9", 12], ["k11", 2]]}
    output: [null, null, "", null, null, "", "am", null, "a", "a", "9", "", null, null, ""]
  - name: "generate-20-34"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "set", "set", "get", "get", "set"], args: [[], ["a", "za", 2], ["a", "99", 4], ["a", "a9", 6], ["a", 3], ["a", 8], ["a", "a", 7], ["a", "0", 10], ["a", 12], ["a", 13], ["a", "am", 14]]}
    output: [null, null, null, null, "za", "a9", null, null, "0", "0", null]
  - name: "generate-20-35"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "set", "get", "get", "get", "get", "get", "get"], args: [[], ["a", "m", 1], ["b", 2], ["b", "z", 5], ["b", 1], ["b", "99", 7], ["a", "z9", 10], ["a", 3], ["a", 13], ["b", 2], ["a", 11], ["a", 10], ["a", 4]]}
    output: [null, null, "", null, "", null, null, "m", "z9", "", "z9", "z9", "m"]
  - name: "generate-20-36"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "get", "get", "get", "set", "get", "set", "set", "get", "set", "set", "set", "set", "set"], args: [[], ["k1", "zz", 3], ["k", 5], ["k11", "a0", 4], ["k", "9m", 8], ["k11", 8], ["k1", 2], ["k", 3], ["k11", 4], ["k11", "m0", 11], ["k", 12], ["k", "a", 12], ["k", "9", 15], ["k", 18], ["k", "ma", 18], ["k11", "z", 20], ["k11", "am", 24], ["k1", "9", 25], ["k1", "a", 27]]}
    output: [null, null, "", null, null, "a0", "", "", "a0", null, "9m", null, null, "9", null, null, null, null, null]
  - name: "generate-20-37"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "set", "get", "get", "set", "set", "get", "set", "set", "set", "get"], args: [[], ["b", "0", 1], ["b", "zm", 5], ["b", 6], ["b", "90", 8], ["a", "9", 9], ["b", 6], ["a", 9], ["b", "m0", 12], ["b", "9", 14], ["a", 6], ["a", "zz", 16], ["a", "9", 19], ["a", "mz", 21], ["b", 13]]}
    output: [null, null, null, "zm", null, null, "zm", "9", null, null, "", null, null, null, "m0"]
  - name: "generate-20-38"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "set", "set", "get", "set", "get", "get", "set", "set"], args: [[], ["b", "m", 1], ["a", 4], ["b", 1], ["b", "9m", 4], ["a", 2], ["b", "0", 5], ["a", "09", 9], ["b", 3], ["a", "9", 11], ["a", 8], ["a", 12], ["a", "zm", 15], ["b", "z", 16]]}
    output: [null, null, "", "m", null, "", null, null, "m", null, "", "9", null, null]
  - name: "generate-20-39"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "get", "set", "set", "set", "set", "set", "get", "get", "get", "get"], args: [[], ["b", "am", 3], ["b", 2], ["b", "0", 6], ["b", 7], ["a", "z", 8], ["a", 1], ["a", "0m", 11], ["a", "a", 14], ["a", "0", 15], ["a", "m", 16], ["b", "m", 19], ["b", 18], ["b", 9], ["a", 16], ["a", 4]]}
    output: [null, null, "", null, "0", null, "", null, null, null, null, null, "0", "0", "m", ""]
  - name: "generate-20-40"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "set", "set", "get", "get", "get", "set", "get", "get", "get", "get", "set"], args: [[], ["a", "0z", 2], ["a", 3], ["a", "za", 4], ["a", 5], ["a", 5], ["a", "am", 8], ["a", "09", 10], ["a", "am", 13], ["a", 4], ["a", 16], ["a", 5], ["a", "a", 15], ["a", 14], ["a", 11], ["a", 13], ["a", 18], ["a", "am", 17]]}
    output: [null, null, "0z", null, "za", "za", null, null, null, "za", "am", "za", null, "am", "09", "am", "a", null]
  - name: "generate-20-41"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "get", "get", "set", "set", "set", "get", "set", "get", "set", "set"], args: [[], ["k", "90", 3], ["k11", 1], ["k11", "9", 5], ["k", 2], ["k1", 4], ["k", "m0", 6], ["k11", 1], ["k1", 8], ["k", "0", 10], ["k11", "a9", 12], ["k11", "00", 13], ["k11", 6], ["k11", "9a", 17], ["k", 18], ["k", "00", 19], ["k1", "a0", 22]]}
    output: [null, null, "", null, "", "", null, "", "", null, null, null, "9", null, "0", null, null]
  - name: "generate-20-42"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "get", "get", "get", "set", "set", "set", "get", "get", "set", "get", "get", "set", "get", "set"], args: [[], ["k1", "z", 1], ["k1", 2], ["k11", "m", 3], ["k1", 4], ["k1", 1], ["k1", 5], ["k", 1], ["k", 2], ["k1", "mm", 5], ["k1", "z", 7], ["k11", "za", 9], ["k1", 8], ["k", 7], ["k", "ma", 13], ["k", 1], ["k", 2], ["k1", "90", 14], ["k11", 9], ["k1", "mm", 16]]}
    output: [null, null, "z", null, "z", "z", "z", "", "", null, null, null, "z", "", null, "", "", null, "za", null]
  - name: "generate-20-43"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get", "get", "get", "set", "get", "set", "get", "set", "get", "set", "set", "set"], args: [[], ["b", "am", 2], ["b", "a", 6], ["a", "m9", 9], ["a", "9a", 13], ["a", 2], ["a", 11], ["b", 3], ["b", "am", 16], ["a", 9], ["a", "0", 18], ["b", 2], ["a", "mz", 21], ["b", 7], ["a", "a", 24], ["a", "00", 28], ["a", "m", 30]]}
    output: [null, null, null, null, null, "", "m9", "am", null, "m9", null, "am", null, "a", null, null, null]
  - name: "generate-20-44"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get", "get", "get", "get", "get", "get", "get", "set", "get", "set", "get", "get", "set"], args: [[], ["a", "z0", 3], ["a", "9", 5], ["b", "z", 9], ["b", "0z", 12], ["b", 14], ["a", 12], ["a", 13], ["b", 1], ["a", 11], ["b", 15], ["a", 6], ["a", "zm", 13], ["b", 5], ["a", "0", 16], ["b", 6], ["a", 3], ["a", "99", 17]]}
    output: [null, null, null, null, null, "0z", "9", "9", "", "9", "0z", "9", null, "", null, "", "z0", null]
  - name: "generate-20-45"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "set", "set", "get", "get", "set", "get", "get", "get", "get", "get", "get", "get", "get"], args: [[], ["k1", "za", 4], ["k11", 6], ["k11", "99", 6], ["k1", "mm", 10], ["k", 4], ["k", "0", 13], ["k11", "z", 14], ["k11", 5], ["k1", 16], ["k1", "zz", 18], ["k11", 18], ["k", 8], ["k11", 8], ["k11", 18], ["k11", 16], ["k1", 6], ["k", 10], ["k11", 11]]}
    output: [null, null, "", null, null, "", null, null, "", "mm", null, "z", "", "99", "z", "z", "za", "", "99"]
  - name: "generate-20-46"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get", "set", "set", "set", "set", "set", "set", "get", "get", "get", "set", "set", "set", "get", "get"], args: [[], ["k11", "99", 2], ["k11", "m", 5], ["k1", "m9", 9], ["k1", "m", 10], ["k", 12], ["k1", "m", 11], ["k1", "z0", 12], ["k11", "0", 14], ["k11", "a", 15], ["k11", "z9", 18], ["k11", "mm", 21], ["k11", 16], ["k11", 5], ["k11", 13], ["k", "0", 23], ["k1", "0m", 24], ["k11", "z0", 27], ["k", 22], ["k1", 17]]}
    output: [null, null, null, null, null, "", null, null, null, null, null, null, "a", "m", "m", null, null, null, "", "z0"]
  - name: "generate-20-47"
    input: {calls: ["TimeMap", "set", "get", "get", "get", "get", "get", "get", "set", "get", "get", "set", "get", "get"], args: [[], ["k1", "aa", 4], ["k11", 2], ["k11", 2], ["k1", 5], ["k1", 6], ["k", 2], ["k11", 5], ["k11", "9a", 8], ["k1", 5], ["k11", 7], ["k11", "0", 9], ["k1", 9], ["k", 11]]}
    output: [null, null, "", "", "aa", "aa", "", "", null, "aa", "", null, "aa", ""]
  - name: "generate-20-48"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "get", "get", "set", "set", "get", "set", "set"], args: [[], ["a", "z", 4], ["a", 4], ["a", 7], ["a", "0", 6], ["a", 7], ["a", 7], ["a", 6], ["a", "9z", 9], ["a", "0", 11], ["a", 6], ["a", "9", 12], ["a", "z", 15]]}
    output: [null, null, "z", "z", null, "0", "0", "0", null, null, "0", null, null]
  - name: "generate-20-49"
    input: {calls: ["TimeMap", "get", "get", "get", "set", "get", "get", "set", "get", "get", "get", "set"], args: [[], ["b", 3], ["a", 2], ["b", 1], ["a", "z0", 3], ["a", 5], ["a", 5], ["b", "a", 7], ["a", 8], ["a", 5], ["a", 4], ["a", "m", 11]]}
    output: [null, "", "", "", null, "z0", "z0", null, "z0", "z0", "z0", null]
  - name: "generate-20-50"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "get", "get", "set", "set", "get", "get", "get", "set", "get", "set", "set", "get", "get", "set", "get"], args: [[], ["a", "9", 1], ["a", "m", 3], ["a", "9", 5], ["a", 5], ["a", 4], ["a", 3], ["a", 4], ["a", "9m", 7], ["a", "m", 11], ["a", 14], ["a", 9], ["a", 4], ["a", "a", 12], ["a", 10], ["a", "99", 16], ["a", "0", 17], ["a", 2], ["a", 20], ["a", "z", 19], ["a", 2]]}
    output: [null, null, null, null, "9", "m", "m", "m", null, null, "m", "9m", "m", null, "9m", null, null, "9", "0", null, "9"]
  - name: "generate-20-51"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "get", "get", "get", "set", "get", "get", "set", "set", "get", "set", "get", "get", "get", "get"], args: [[], ["a", "z", 1], ["a", "9", 2], ["a", 5], ["a", 3], ["a", 2], ["a", 1], ["a", 2], ["a", 3], ["a", "m", 4], ["a", 1], ["a", 6], ["a", "az", 6], ["a", "0", 10], ["a", 7], ["a", "9a", 11], ["a", 2], ["a", 10], ["a", 6], ["a", 14]]}
    output: [null, null, null, "9", "9", "9", "z", "9", "9", null, "z", "m", null, null, "az", null, "9", "0", "az", "9a"]
  - name: "generate-20-52"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "get", "set", "set", "set", "set", "set", "set"], args: [[], ["k11", "m0", 2], ["k1", "0z", 3], ["k", "m", 6], ["k11", "a", 9], ["k", 1], ["k1", "a0", 12], ["k1", "am", 13], ["k1", "0", 15], ["k1", "z9", 18], ["k1", "z", 19], ["k", "m", 20]]}
    output: [null, null, null, null, null, "", null, null, null, null, null, null]
  - name: "generate-20-53"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "get", "get", "get", "get", "get", "set"], args: [[], ["a", "mz", 1], ["a", 4], ["a", "9", 5], ["a", "0m", 6], ["a", 4], ["a", 1], ["a", 4], ["a", 7], ["a", 5], ["a", "9a", 7]]}
    output: [null, null, "mz", null, null, "mz", "mz", "mz", "0m", "9", null]
  - name: "generate-20-54"
    input: {calls: ["TimeMap", "get", "get", "get", "set", "get", "set", "get", "get", "get", "set", "get", "get", "set", "get", "get", "get", "get"], args: [[], ["k", 3], ["k1", 1], ["k1", 1], ["k1", "9", 4], ["k", 6], ["k", "m9", 7], ["k1", 3], ["k", 4], ["k1", 8], ["k1", "z9", 8], ["k", 6], ["k1", 7], ["k11", "9m", 10], ["k", 1], ["k", 13], ["k", 8], ["k", 9]]}
    output: [null, "", "", "", null, "", null, "", "", "9", null, "", "9", null, "", "m9", "m9", "m9"]
  - name: "generate-20-55"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "get", "get", "get", "set", "set", "set", "get", "set", "get", "get", "get", "set", "get", "get", "set"], args: [[], ["k1", "9", 1], ["k", "m", 5], ["k", "9", 7], ["k11", 2], ["k11", 3], ["k", 3], ["k11", 7], ["k11", 5], ["k", "z", 8], ["k1", "9", 9], ["k1", "z", 11], ["k1", 6], ["k", "9z", 13], ["k11", 10], ["k", 2], ["k", 16], ["k11", "9", 16], ["k", 16], ["k1", 13], ["k", "9", 18]]}
    output: [null, null, null, null, "", "", "", "", "", null, null, null, "9", null, "", "", "9z", null, "9z", "z", null]
  - name: "generate-20-56"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "set", "get", "set", "get", "set", "set", "set", "set", "set", "get"], args: [[], ["a", "m", 4], ["a", 1], ["a", "0a", 7], ["a", 1], ["a", 3], ["a", "m", 10], ["a", 8], ["a", "m", 12], ["a", 1], ["a", "za", 16], ["a", "0", 17], ["a", "m0", 21], ["a", "ma", 24], ["a", "0", 28], ["a", 27]]}
    output: [null, null, "", null, "", "", null, "0a", null, "", null, null, null, null, null, "ma"]
  - name: "generate-20-57"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "get", "get", "get", "set", "set", "get", "get", "set", "get", "set", "set", "get"], args: [[], ["a", "m", 3], ["a", 2], ["a", "99", 7], ["a", 3], ["a", 9], ["a", 2], ["a", 4], ["a", "m9", 11], ["a", "am", 13], ["a", 4], ["a", 7], ["a", "9m", 17], ["a", 20], ["a", "m", 19], ["a", "a", 20], ["a", 22]]}
    output: [null, null, "", null, "m", "99", "", "m", null, null, "m", "99", null, "9m", null, null, "a"]
  - name: "generate-20-58"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "get", "set", "get", "set", "set", "set", "set", "get"], args: [[], ["b", "a0", 2], ["a", 2], ["b", "0", 6], ["b", 4], ["b", "9", 9], ["a", 5], ["a", "zm", 10], ["b", 10], ["b", "z9", 13], ["b", "0a", 17], ["b", "a0", 19], ["a", "9z", 23], ["a", 21]]}
    output: [null, null, "", null, "a0", null, "", null, "9", null, null, null, null, "zm"]
  - name: "generate-20-59"
    input: {calls: ["TimeMap", "set", "set", "get", "set", "get", "set", "get", "set", "set", "set", "get", "get", "set", "set", "set", "set"], args: [[], ["a", "a", 1], ["a", "09", 3], ["b", 1], ["a", "z", 5], ["b", 1], ["a", "9z", 9], ["a", 11], ["a", "9", 10], ["a", "m", 11], ["a", "9", 12], ["a", 13], ["b", 10], ["a", "az", 15], ["b", "0a", 16], ["b", "m", 18], ["a", "z", 20]]}
    output: [null, null, null, "", null, "", null, "9z", null, null, null, "9", "", null, null, null, null]
  - name: "generate-20-60"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "get", "get", "get", "get", "set", "get", "get", "set", "set", "set", "get", "set"], args: [[], ["a", "9z", 1], ["a", "m", 4], ["a", 1], ["a", 3], ["a", 1], ["a", 6], ["a", 7], ["a", 4], ["a", 5], ["a", "00", 5], ["a", 2], ["a", 3], ["a", "z", 8], ["a", "9m", 10], ["a", "a9", 12], ["a", 12], ["a", "m9", 15]]}
    output: [null, null, null, "9z", "9z", "9z", "m", "m", "m", "m", null, "9z", "9z", null, null, null, "a9", null]
  - name: "generate-20-61"
    input: {calls: ["TimeMap", "set", "set", "set", "get", "get", "get", "set", "set", "set", "set", "set", "get", "set", "get", "set", "get"], args: [[], ["b", "a", 3], ["a", "zm", 7], ["b", "m", 9], ["b", 4], ["a", 7], ["b", 8], ["b", "99", 11], ["a", "9z", 13], ["a", "z0", 14], ["a", "0", 17], ["b", "99", 20], ["b", 12], ["a", "aa", 23], ["b", 2], ["a", "zm", 25], ["a", 26]]}
    output: [null, null, null, null, "a", "zm", "a", null, null, null, null, null, "99", null, "", null, "zm"]
  - name: "generate-20-62"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "set", "set", "set", "set", "get", "get", "get", "get", "set", "set", "get"], args: [[], ["a", "m", 1], ["a", 3], ["a", "za", 4], ["a", 6], ["a", "09", 5], ["a", "0", 9], ["a", "z", 10], ["a", "9", 11], ["a", "9", 12], ["a", 4], ["a", 3], ["a", 14], ["a", 6], ["a", "99", 14], ["a", "aa", 15], ["a", 18]]}
    output: [null, null, "m", null, "za", null, null, null, null, null, "za", "m", "9", "09", null, null, "aa"]
  - name: "generate-20-63"
    input: {calls: ["TimeMap", "set", "set", "get", "get", "get", "get", "set", "get", "get", "set", "get", "set", "set", "set", "set", "get", "set", "get"], args: [[], ["a", "9", 3], ["a", "0", 4], ["a", 1], ["a", 6], ["a", 2], ["a", 5], ["a", "a9", 7], ["a", 3], ["a", 5], ["a", "mm", 8], ["a", 11], ["a", "m0", 10], ["a", "a", 13], ["a", "mm", 17], ["a", "9m", 19], ["a", 9], ["a", "m", 20], ["a", 15]]}
    output: [null, null, null, "", "0", "", "0", null, "9", "0", null, "mm", null, null, null, null, "mm", null, "a"]
  - name: "generate-20-64"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "set", "set", "get", "get", "get", "set", "get", "set", "set", "get", "get"], args: [[], ["a", "m9", 3], ["a", 5], ["a", "z", 5], ["a", "0", 9], ["a", "90", 11], ["a", "9z", 12], ["a", 10], ["a", 9], ["a", 4], ["a", "09", 13], ["a", 10], ["a", "9", 16], ["a", "9z", 20], ["a", 19], ["a", 18]]}
    output: [null, null, "m9", null, null, null, null, "0", "0", "m9", null, "0", null, null, "9", "9"]
  - name: "generate-20-65"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "set", "set", "set", "set", "get", "get", "set"], args: [[], ["a", "zz", 1], ["a", 4], ["a", 4], ["a", "z0", 3], ["a", "0a", 4], ["a", "m", 7], ["a", "0", 9], ["a", "za", 11], ["a", 9], ["a", 9], ["a", "z", 12]]}
    output: [null, null, "zz", "zz", null, null, null, null, null, "0", "0", null]
  - name: "generate-20-66"
    input: {calls: ["TimeMap", "set", "set", "set", "set", "set", "set", "get", "get", "get", "set"], args: [[], ["a", "9", 4], ["a", "z", 7], ["a", "z0", 11], ["a", "m0", 14], ["a", "z0", 16], ["a", "0z", 18], ["a", 7], ["a", 10], ["a", 10], ["a", "a0", 19]]}
    output: [null, null, null, null, null, null, null, "z", "z", "z", null]
  - name: "generate-20-67"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "get", "get", "set", "get", "set", "set"], args: [[], ["b", "90", 4], ["b", 2], ["b", "0z", 8], ["b", 7], ["a", "z", 11], ["a", 12], ["b", 14], ["a", "a", 14], ["b", 5], ["b", "m0", 15], ["a", "0", 19]]}
    output: [null, null, "", null, "90", null, "z", "0z", null, "90", null, null]
  - name: "generate-20-68"
    input: {calls: ["TimeMap", "set", "get", "set", "set", "set", "get", "set", "get", "set", "get", "get", "set", "get", "set", "set"], args: [[], ["a", "99", 3], ["b", 6], ["a", "99", 7], ["b", "z", 10], ["b", "a", 13], ["a", 5], ["a", "m", 14], ["a", 4], ["b", "m0", 18], ["b", 17], ["b", 4], ["b", "9", 21], ["a", 3], ["a", "aa", 23], ["a", "0m", 24]]}
    output: [null, null, "", null, null, null, "99", null, "99", null, "a", "", null, "99", null, null]
  - name: "generate-20-69"
    input: {calls: ["TimeMap", "set", "get", "get", "set", "get", "get", "get", "set", "get", "get", "get", "set", "set", "get", "get", "get", "get", "set", "set"], args: [[], ["a", "m", 2], ["a", 4], ["a", 5], ["a", "0z", 6], ["a", 1], ["a", 2], ["a", 6], ["a", "0m", 9], ["a", 7], ["a", 2], ["a", 4], ["a", "m", 11], ["a", "a", 14], ["a", 14], ["a", 1], ["a", 8], ["a", 8], ["a", "zz", 16], ["a", "9", 20]]}
    output: [null, null, "m", "m", null, "", "m", "0z", null, "0z", "m", "m", null, null, "a", "", "0z", "0z", null, null]
  - name: "generate-20-70"
    input: {calls: ["TimeMap", "set", "get", "set", "get", "set", "set", "set", "get", "get", "set", "get", "set", "set", "get", "set", "get", "get", "set", "set", "get"], args: [[], ["a", "0", 4], ["b", 6], ["a", "zm", 6], ["b", 3], ["a", "0a", 10], ["a", "0", 14], ["b", "00", 17], ["a", 3], ["b", 7], ["a", "9", 20], ["b", 14], ["b", "a9", 24], ["b", "0a", 27], ["b", 1], ["a", "z9", 29], ["b", 26], ["b", 10], ["b", "z", 32], ["a", "a", 35], ["b", 13]]}
    output: [null, null, "", null, "", null, null, null, "", "", null, "", null, null, "", null, "a9", "", null, null, ""]
  - name: "generate-2000-1"
    generate: {with: generate, size: 2000, seed: 2000001, digest: 9fa6a5f6fb6250abf5abb8b2ab908a87}
    output_digest: "c4e5b6885a1289d61a7ad91e5e84a71d"
  - name: "generate-2000-2"
    generate: {with: generate, size: 2000, seed: 2000002, digest: 0a8567351ce11a93f5a1d2d42b3e2607}
    output_digest: "46399b1426a100161c4c65798063359b"
  - name: "worst-200000-1"
    generate: {with: worst, size: 200000, seed: 200000001, digest: 12198906fea656d451812bafd226b002}
    output_digest: "ac53bbd988b9baf853ba764c6b1f32a1"
