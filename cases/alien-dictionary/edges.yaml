cases:
  - {name: one word, input: [zzaz], output: az}
  - {name: repeated word, input: [q, q], output: q}
  - {name: prefix comes second, input: [abc, ab], output: ""}
  - {name: prefix comes first, input: [ab, abc], output: abc}
  - {name: repeated rule, input: [ca, cb, da, db], output: abcd}
  - {name: only the first difference counts, input: [ab, ba], output: ab}
  - {name: cycle beside a free letter, input: [az, b, c, a], output: ""}
  - {name: bad prefix after a good pair, input: [a, bb, b], output: ""}
