title: Number of 1 Bits
difficulty: easy
minutes: 10
tags: [bit-manipulation]
pattern: bit-manipulation
related: [counting-bits, reverse-bits, single-number]
best: {time: O(ones), space: O(1)}
hints:
  - The lowest bit of n is n & 1, and a shift to the right drops it.
  - Write n and n - 1 in binary, one above the other. Where do they differ?
  - n & (n - 1) is n without its lowest one. Count how often you can do that before reaching zero.

signature:
  function: hammingWeight
  params:
    - {name: n, type: uint32, range: 1..2^31-1}
  returns: int

generate:
  - {size: 7, count: 100}
  - {size: 31, count: 120}
  - {with: few_bits, size: 31, count: 120}
  - {with: worst, size: 31, count: 1}

steps: {best: 100}

solutions:
  flawed/stops_at_one.py:
    verdict: WA
    why: Stops before it has counted the highest one.
  flawed/thirty_bits.py:
    verdict: WA
    why: Looks at only 30 bits, where n may have 31.
