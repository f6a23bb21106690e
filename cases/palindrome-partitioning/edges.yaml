cases:
  - {name: one letter, input: z, output: [[z]]}
  - {name: all equal, input: zzz, output: [[z, z, z], [z, zz], [zz, z], [zzz]]}
  - {name: odd length, input: aba, output: [[a, b, a], [aba]]}
  - {name: only the ends match, input: abca, output: [[a, b, c, a]]}
  - {name: overlapping palindromes, input: abab, output: [[a, b, a, b], [aba, b], [a, bab]]}
