cases:
  - name: one empty string
    input: {strs: [""]}
    output: [""]
  - name: only empty strings
    input: {strs: ["", "", ""]}
    output: ["", "", ""]
  - name: empty strings at both ends
    input: {strs: ["", "x", ""]}
    output: ["", "x", ""]
  - name: length of two digits
    input: {strs: ["abcdefghijkl", "m"]}
    output: ["abcdefghijkl", "m"]
  - name: looks like a length
    input: {strs: ["3#abc", "12", "#"]}
    output: ["3#abc", "12", "#"]
  - name: ends in a backslash
    input: {strs: ["a\\", ",", "\\,"]}
    output: ["a\\", ",", "\\,"]
  - name: white space
    input: {strs: [" ", "a\nb", "\t", "\r\n"]}
    output: [" ", "a\nb", "\t", "\r\n"]
  - name: words for nothing
    input: {strs: ["null", "None", "[]"]}
    output: ["null", "None", "[]"]
