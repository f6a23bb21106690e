title: Plus One
difficulty: easy
minutes: 10
tags: [array, math]
pattern: arithmetic
related: [add-binary, add-two-numbers, multiply-strings]
best: {time: O(n), space: O(1)}
hints:
  - The number may be too long for any integer type. Add as you would on paper.
  - Only a 9 passes a carry on to its left.
  - From the right, turn nines into zeros until you can raise a digit. If there is none, put a 1 in front.

signature:
  function: plusOne
  params:
    - {name: digits, type: "int[]", len: 1..100, range: 0..9}
  returns: int[]
  rules:
    - digits[0] >= min(1, len(digits) - 1); The number has no leading zero, unless it is 0 itself.

generate:
  - {with: every, size: 4, count: 50}
  - {with: edges, size: 7, count: 70}
  - {with: nines, size: 8, count: 110}
  - {with: nines, size: 30, count: 50}
  - {with: nines, size: 100, count: 4}
  - {with: largest, size: 100, count: 3}

steps: {best: 110}

oracle_when: len(digits) <= 100

solutions:
  flawed/lost_carry.py:
    verdict: WA
    why: Drops the carry out of the first digit.
  flawed/integer.go:
    verdict: WA
    why: Converts the digits to an integer, which overflows.
