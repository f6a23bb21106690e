title: Counting Bits
difficulty: easy
minutes: 15
tags: [bit-manipulation, dynamic-programming]
pattern: bit-manipulation
related: [number-of-1-bits, reverse-bits, climbing-stairs]
best: {time: O(n), space: O(1) beyond the answer}
hints:
  - By the time you reach a number, you have the answers for all the smaller ones.
  - Cover the last binary digit of i. Which number is left?
  - The count for i is the count for i >> 1, plus one if i is odd.

signature:
  function: countBits
  params:
    - {name: n, type: int, range: 0..10^5}
  returns: int[]

generate:
  - {with: every, size: 140, count: 141}
  - {size: 3000, count: 110}
  - {with: worst, size: 65535, count: 1}
  - {with: worst, size: 65536, count: 1}
  - {with: worst, size: 100000, count: 1}

growth:
  size: n
  range: 1..100000
  time: n
  memory: n
steps: {best: 110000}

oracle_when: n <= 3000

solutions:
  flawed/stops_short.py:
    verdict: WA
    why: Leaves out n itself.
  flawed/assumes_two.py:
    verdict: RE
    why: Sets the entry for 1 even when n is 0.
  flawed/precedence.py:
    verdict: WA
    why: Leaves out the brackets round i & 1, so the mask applies to the whole sum.
