cases:
  - name: empty
    input: {s: ""}
    output: 0
  - name: one space
    input: {s: " "}
    output: 1
  - name: one letter
    input: {s: "q"}
    output: 1
  - name: all the same
    input: {s: "kkkk"}
    output: 1
  - name: all different
    input: {s: "abcdef"}
    output: 6
  - name: a repeat left of the window
    input: {s: "abba"}
    output: 2
  - name: keep part of the window
    input: {s: "xyxz"}
    output: 3
  - name: longest at the start
    input: {s: "abcdaa"}
    output: 4
  - name: longest at the end
    input: {s: "aabcd"}
    output: 4
  - name: both cases
    input: {s: "aAbBa"}
    output: 4
  - name: digits
    input: {s: "0120"}
    output: 3
  - name: quotes and backslashes
    input: {s: "\"\\'\\n\""}
    output: 4
  - name: spaces at both ends
    input: {s: " ab "}
    output: 3
  - name: every character
    input: {s: " !\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`abcdefghijklmnopqrstuvwxyz{|}~"}
    output: 95
