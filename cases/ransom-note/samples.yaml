cases:
  - input: {ransomNote: "cash", magazine: "sandwich"}
    output: true
    sample: true
    note: The magazine has a c, an a, an s and an h.
  - input: {ransomNote: "noon", magazine: "onward"}
    output: false
    sample: true
    note: The note needs two each of n and o, and the magazine has one.
