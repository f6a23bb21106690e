cases:
  - input: {calls: ["WordDictionary", "addWord", "addWord", "search", "search", "search"], args: [[], ["cold"], ["cart"], ["c..t"], ["c.ld"], ["co.t"]]}
    output: [null, null, null, true, true, false]
    sample: true
    note: The first pattern matches cart, and the second cold. Neither word matches the third.
  - input: {calls: ["WordDictionary", "addWord", "search", "addWord", "search"], args: [[], ["tent"], ["te."], ["ten"], ["te."]]}
    output: [null, null, false, null, true]
    sample: true
    note: The pattern needs a word of exactly three letters.
