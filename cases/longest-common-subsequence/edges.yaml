cases:
  - name: one equal letter
    input: {text1: "a", text2: "a"}
    output: 1
  - name: one different letter
    input: {text1: "a", text2: "z"}
    output: 0
  - name: identical
    input: {text1: "slate", text2: "slate"}
    output: 5
  - name: first inside second
    input: {text1: "bd", text2: "abcde"}
    output: 2
  - name: second inside first
    input: {text1: "abcde", text2: "bd"}
    output: 2
  - name: letter repeats in first
    input: {text1: "aaaa", text2: "a"}
    output: 1
  - name: letter repeats in second
    input: {text1: "a", text2: "aaaa"}
    output: 1
  - name: first match is a trap
    input: {text1: "zabc", text2: "abcz"}
    output: 3
  - name: match only at opposite ends
    input: {text1: "abc", text2: "xya"}
    output: 1
  - name: match only at the end
    input: {text1: "abz", text2: "xyz"}
    output: 1
  - name: alternating
    input: {text1: "ababab", text2: "bababa"}
    output: 5
