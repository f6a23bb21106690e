cases:
  - name: nothing added
    input: {calls: ["Trie", "search", "startsWith"], args: [[], ["a"], ["a"]]}
    output: [null, false, false]
  - name: only an insert
    input: {calls: ["Trie", "insert"], args: [[], ["a"]]}
    output: [null, null]
  - name: one letter
    input: {calls: ["Trie", "insert", "search", "startsWith", "search"], args: [[], ["z"], ["z"], ["z"], ["a"]]}
    output: [null, null, true, true, false]
  - name: shorter word added later
    input: {calls: ["Trie", "insert", "search", "insert", "search", "search"], args: [[], ["board"], ["boa"], ["boa"], ["boa"], ["board"]]}
    output: [null, null, false, null, true, true]
  - name: added twice
    input: {calls: ["Trie", "insert", "insert", "search", "search"], args: [[], ["ink"], ["ink"], ["ink"], ["inkink"]]}
    output: [null, null, null, true, false]
  - name: shared beginning
    input: {calls: ["Trie", "insert", "insert", "search", "search", "search"], args: [[], ["cat"], ["car"], ["cat"], ["car"], ["ca"]]}
    output: [null, null, null, true, true, false]
  - name: letters from two words
    input: {calls: ["Trie", "insert", "insert", "search", "startsWith"], args: [[], ["ab"], ["cd"], ["ad"], ["cb"]]}
    output: [null, null, null, false, false]
  - name: asking adds nothing
    input: {calls: ["Trie", "search", "startsWith", "startsWith", "search"], args: [[], ["pen"], ["pen"], ["p"], ["pen"]]}
    output: [null, false, false, false, false]
  - name: repeated letter
    input: {calls: ["Trie", "insert", "search", "startsWith", "startsWith"], args: [[], ["aaa"], ["aa"], ["aa"], ["aaaa"]]}
    output: [null, null, false, true, false]
  - name: every letter
    input: {calls: ["Trie", "insert", "search", "startsWith"], args: [[], ["abcdefghijklmnopqrstuvwxyz"], ["abcdefghijklmnopqrstuvwxyz"], ["abcdefghijklmnopqrstuvwxyy"]]}
    output: [null, null, true, false]
  - name: a word that objects inherit
    input: {calls: ["Trie", "search", "startsWith"], args: [[], ["constructor"], ["constructor"]]}
    output: [null, false, false]
  - name: long words that differ in one letter
    input: {calls: ["Trie", "insert", "search", "startsWith", "search"], args: [[], ["azzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzza"], ["bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzza"], ["bzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzz"], ["azzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzzb"]]}
    output: [null, null, false, false, false]
