cases:
  - name: three groups
    input: {strs: ["stop", "lemon", "pots", "melon", "post", "chalk"]}
    output: [["stop", "pots", "post"], ["lemon", "melon"], ["chalk"]]
    sample: true
    note: No other word has the letters of "chalk", so it stands alone.
  - name: counts matter
    input: {strs: ["noon", "no", "on", "no"]}
    output: [["noon"], ["no", "on", "no"]]
    sample: true
    note: "\"noon\" has each letter twice. Both copies of \"no\" are kept."
