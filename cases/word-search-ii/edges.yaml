cases:
  - name: one cell
    input: {board: [["z"]], words: ["z", "zz", "a"]}
    output: ["z"]
  - name: nothing found
    input: {board: [["a", "b"]], words: ["c"]}
    output: []
  - name: traced in many ways
    input: {board: [["a", "a"], ["a", "a"]], words: ["aa", "aaaa", "aaaaa"]}
    output: ["aa", "aaaa"]
  - name: words that begin other words
    input: {board: [["t"], ["e"], ["a"], ["m"]], words: ["team", "te", "tea"]}
    output: ["team", "te", "tea"]
  - name: no wrapping round
    input: {board: [["a", "b", "c"], ["d", "e", "f"], ["g", "h", "i"]], words: ["ac", "ag", "cd", "ca", "fi"]}
    output: ["fi"]
  - name: cells are freed after a dead end
    input: {board: [["a", "b", "x"], ["b", "c", "y"], ["z", "y", "y"]], words: ["abcbx", "abcbz"]}
    output: ["abcbx", "abcbz"]
  - name: longest word
    input: {board: [["a", "b", "c", "d", "e"], ["j", "i", "h", "g", "f"]], words: ["abcdefghij", "bcdefghija", "abcdefghib"]}
    output: ["abcdefghij", "bcdefghija"]
