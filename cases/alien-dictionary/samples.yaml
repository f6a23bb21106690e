cases:
  - input: [tea, tan, ant, ane, nat]
    output: tean
    sample: true
    note: The neighbouring pairs give e before a, t before a, t before e, and a before n.
  - input: [ox, box, old]
    output: ""
    sample: true
    note: The letter o would have to come both before and after b.
  - input: [dog, dig]
    output: dgoi
    sample: true
    note: Any order of the four letters with o before i is accepted.
