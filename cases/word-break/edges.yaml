cases:
  - name: one letter
    input: {s: "a", wordDict: ["a"]}
    output: true
  - name: word longer than the string
    input: {s: "a", wordDict: ["aa"]}
    output: false
  - name: longest word is a dead end
    input: {s: "abcd", wordDict: ["abc", "ab", "cd"]}
    output: true
  - name: shortest word is a dead end
    input: {s: "aaaaaaa", wordDict: ["aaa", "aaaa"]}
    output: true
  - name: removing a word joins its neighbours
    input: {s: "cabd", wordDict: ["ab", "cd"]}
    output: false
  - name: longest word allowed
    input: {s: "abcdefghijklmnopqrstz", wordDict: ["z", "abcdefghijklmnopqrst"]}
    output: true
  - name: a word that objects inherit
    input: {s: "constructor", wordDict: ["con", "tor"]}
    output: false
