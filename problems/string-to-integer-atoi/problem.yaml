title: String to Integer (atoi)
difficulty: medium
minutes: 25
tags: [string, math]
pattern: simulation
related: [reverse-integer, basic-calculator, add-binary]
best: {time: O(n), space: O(1)}
hints:
  - Use one index, and give the spaces, the sign and the digits a step each.
  - Each digit turns the value into ten times itself plus that digit. Two hundred digits overflow 64 bits too.
  - Check the limit at every digit, and return the nearer bound as soon as it would be passed.

signature:
  function: myAtoi
  params:
    - {name: s, type: string, len: 0..200, chars: "a-zA-Z0-9 .+-"}
  returns: int

generate:
  - {with: dense, size: 6, count: 20}
  - {with: jumble, size: 6, count: 130}
  - {size: 24, count: 200}
  - {with: worst, size: 200, count: 3}

steps: {best: 200}

oracle_when: len(s) <= 200

solutions:
  flawed/drops_all_spaces.py: {verdict: WA, why: "Removes every space, and not only those at the front."}
  flawed/symmetric_clamp.py: {verdict: WA, why: Clamps negative values at -2147483647.}
  flawed/late_clamp.go: {verdict: WA, why: "Clamps only at the end, when 64 bits may have overflowed."}
