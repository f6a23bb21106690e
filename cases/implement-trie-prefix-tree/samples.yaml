cases:
  - input: {calls: ["Trie", "insert", "startsWith", "search", "search", "startsWith"], args: [[], ["chalk"], ["cha"], ["cha"], ["chalk"], ["chalky"]]}
    output: [null, null, true, false, true, false]
    sample: true
    note: The collection holds one word. It begins with "cha", but is not "cha".
  - input: {calls: ["Trie", "insert", "insert", "search", "startsWith"], args: [[], ["tea"], ["team"], ["tea"], ["eam"]]}
    output: [null, null, null, true, false]
    sample: true
    note: Adding a longer word keeps the shorter one. A prefix must match from the first letter.
