cases:
  - name: nothing added
    input: {calls: ["WordDictionary", "search", "search"], args: [[], ["."], ["a"]]}
    output: [null, false, false]
  - name: a dot is exactly one letter
    input: {calls: ["WordDictionary", "addWord", "search", "search", "search", "search"], args: [[], ["z"], ["."], [".."], ["z."], [".z"]]}
    output: [null, null, true, false, false, false]
  - name: first branch fails
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search"], args: [[], ["ax"], ["zy"], [".y"], [".x"]]}
    output: [null, null, null, true, true]
  - name: letters of different words
    input: {calls: ["WordDictionary", "addWord", "addWord", "search"], args: [[], ["abc"], ["xby"], ["a.y"]]}
    output: [null, null, null, false]
  - name: longer word added later
    input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search"], args: [[], ["in"], ["into"], [".."], ["in."]]}
    output: [null, null, null, true, false]
