cases:
  - name: one empty word
    input: {strs: [""]}
    output: [[""]]
  - name: one letter
    input: {strs: ["z"]}
    output: [["z"]]
  - name: empty words together
    input: {strs: ["", "b", ""]}
    output: [["", ""], ["b"]]
  - name: same letters and length
    input: {strs: ["aab", "abb", "bab", "aba"]}
    output: [["aab", "aba"], ["abb", "bab"]]
  - name: same sum
    input: {strs: ["ad", "bc", "da"]}
    output: [["ad", "da"], ["bc"]]
  - name: same sum and sum of squares
    input: {strs: ["aef", "bcg"]}
    output: [["aef"], ["bcg"]]
  - name: pairs cancel under xor
    input: {strs: ["aa", "bb", "", "abab"]}
    output: [["aa"], ["bb"], [""], ["abab"]]
  - name: counts run together
    input: {strs: ["abbbbbbbbbbb", "aaaaaaaaaaab"]}
    output: [["abbbbbbbbbbb"], ["aaaaaaaaaaab"]]
  - name: counts run together around a zero
    input: {strs: ["bdddddddddd", "bbbbbbbbbbc"]}
    output: [["bdddddddddd"], ["bbbbbbbbbbc"]]
  - name: a product of primes overflows
    input: {strs: ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]}
    output: [["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"], ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaac"], ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"], ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"]]
  - name: every letter alone
    input: {strs: ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z"]}
    output: [["a"], ["b"], ["c"], ["d"], ["e"], ["f"], ["g"], ["h"], ["i"], ["j"], ["k"], ["l"], ["m"], ["n"], ["o"], ["p"], ["q"], ["r"], ["s"], ["t"], ["u"], ["v"], ["w"], ["x"], ["y"], ["z"]]
  - name: the whole alphabet
    input: {strs: ["abcdefghijklmnopqrstuvwxyz", "zyxwvutsrqponmlkjihgfedcba", "abcdefghijklmnopqrstuvwxy"]}
    output: [["abcdefghijklmnopqrstuvwxyz", "zyxwvutsrqponmlkjihgfedcba"], ["abcdefghijklmnopqrstuvwxy"]]
  - name: words that look like values
    input: {strs: ["null", "true", "no", "on", "lnul"]}
    output: [["null", "lnul"], ["true"], ["no", "on"]]
  - name: a word that objects inherit
    input: {strs: ["constructor", "rotcurtsnoc"]}
    output: [["constructor", "rotcurtsnoc"]]
