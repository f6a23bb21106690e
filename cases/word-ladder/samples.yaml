cases:
  - input: {beginWord: mist, endWord: fort, wordList: [fist, most, fast, fort, post, port, mort]}
    output: 4
    sample: true
    note: The shortest is mist, most, mort, fort. The way through post and port is longer.
  - input: {beginWord: sun, endWord: fin, wordList: [fun, sin]}
    output: 0
    sample: true
    note: The last word is not in the list.
