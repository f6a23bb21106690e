cases:
  - name: same letter
    input: {ransomNote: "z", magazine: "z"}
    output: true
  - name: different letter
    input: {ransomNote: "a", magazine: "z"}
    output: false
  - name: note is longer
    input: {ransomNote: "bb", magazine: "b"}
    output: false
  - name: uses everything in reverse
    input: {ransomNote: "abc", magazine: "cba"}
    output: true
  - name: copies to spare
    input: {ransomNote: "aa", magazine: "abaa"}
    output: true
  - name: counts exchanged
    input: {ransomNote: "aab", magazine: "abb"}
    output: false
  - name: counts that wrap in a byte
    input: {ransomNote: "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa", magazine: "bbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb"}
    output: false
