cases:
  - input: {strs: ["red", "sky"]}
    output: ["red", "sky"]
    sample: true
    note: One string that would do is "3:red3:sky", but only the list that comes back is judged.
  - input: {strs: ["a,b", "", "2:c"]}
    output: ["a,b", "", "2:c"]
    sample: true
    note: The empty string must survive, and so must text that looks like part of a format.
