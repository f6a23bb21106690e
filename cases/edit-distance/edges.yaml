cases:
  - name: both empty
    input: {word1: "", word2: ""}
    output: 0
  - name: only insertions
    input: {word1: "", word2: "abc"}
    output: 3
  - name: only deletions
    input: {word1: "abc", word2: ""}
    output: 3
  - name: equal words
    input: {word1: "same", word2: "same"}
    output: 0
  - name: a swap is two edits
    input: {word1: "ab", word2: "ba"}
    output: 2
  - name: shift by one
    input: {word1: "abcde", word2: "bcdea"}
    output: 2
  - name: repeated letter
    input: {word1: "aaa", word2: "a"}
    output: 2
