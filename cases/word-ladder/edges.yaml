cases:
  - {name: one letter, input: {beginWord: a, endWord: z, wordList: [m, z]}, output: 2}
  - {name: listed but out of reach, input: {beginWord: aa, endWord: bb, wordList: [bb]}, output: 0}
  - {name: start is listed, input: {beginWord: aa, endWord: bb, wordList: [aa, ab, bb]}, output: 3}
  - {name: a swap is two changes, input: {beginWord: ab, endWord: ba, wordList: [ba]}, output: 0}
  - {name: must undo a right letter, input: {beginWord: aaa, endWord: abb, wordList: [zaa, zba, zbb, abb]}, output: 5}
