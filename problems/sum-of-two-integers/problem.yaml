title: Sum of Two Integers
difficulty: medium
minutes: 20
tags: [math, bit-manipulation]
pattern: bit-manipulation
related: [add-binary, number-of-1-bits, reverse-bits]
best: {time: O(1), space: O(1)}
hints:
  - Add two single bits. Which operation gives the digit, and which the carry?
  - XOR adds without carrying. AND, shifted left by one, is the carries.
  - Repeat with those two numbers until nothing is carried. If your integers are unbounded, keep them to 32 bits with a mask.

signature:
  function: getSum
  params:
    - {name: a, type: int, range: -1000..1000}
    - {name: b, type: int, range: -1000..1000}
  returns: int

generate:
  - {with: every, size: 6, count: 20}
  - {with: dense, size: 16, count: 80}
  - {with: edges, size: 6, count: 80}
  - {size: 1000, count: 120}

steps: {best: 100}

oracle_when: a <= 1000

solutions:
  flawed/one_carry.py: {verdict: WA, why: "Carries once, though a carry can cause another."}
  flawed/stays_unsigned.py: {verdict: WA, why: "Masks to 32 bits, and never turns the result back into a negative number."}
