title: Reverse Bits
difficulty: easy
minutes: 15
tags: [bit-manipulation]
pattern: bit-manipulation
related: [number-of-1-bits, counting-bits, reverse-integer]
best: {time: O(1), space: O(1)}
hints:
  - How would you reverse the decimal digits of a number? Do the same in base two.
  - The lowest bit of n is n & 1, and a shift to the right drops it.
  - Shift the result left and bring in the lowest bit of n. Do so exactly 32 times, even after n has reached zero.

signature:
  function: reverseBits
  params:
    - {name: n, type: uint32, range: 0..2^31-2}
  returns: uint32
  rules:
    - n % 2 == 0; n is even.

generate:
  - {size: 7, count: 100}
  - {size: 30, count: 150}
  - {with: few_bits, size: 30, count: 100}
  - {with: worst, size: 30, count: 4}

steps: {best: 100}

solutions:
  flawed/stops_at_zero.py:
    verdict: WA
    why: Stops when n runs out, and so ignores its leading zeros.
  flawed/extra_shift.py:
    verdict: WA
    why: Shifts after adding each bit, which is once too often.
