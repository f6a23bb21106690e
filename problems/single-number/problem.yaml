title: Single Number
difficulty: easy
minutes: 10
tags: [array, bit-manipulation]
pattern: bit-manipulation
related: [missing-number, find-the-duplicate-number, number-of-1-bits]
best: {time: O(n), space: O(1)}
hints:
  - You need a way of combining numbers in which two equal ones cancel.
  - What is x XOR x? And x XOR 0?
  - XOR does not care about order, so XOR the whole array together. Only the value with no partner survives.

signature:
  function: singleNumber
  params:
    - {name: nums, type: "int[]", len: 1..30000, range: -30000..30000}
  returns: int
  rules:
    - repeated(nums, [2, 1])

generate:
  - {with: every, size: 5, count: 60}
  - {with: dense, size: 9, count: 120}
  - {with: edges, size: 7, count: 60}
  - {with: dense, size: 25, count: 50}
  - {with: largest, size: 29999, count: 3}
  - {with: worst, size: 29999, count: 1}

growth:
  size: len(nums)
  range: 1..29999
  time: n
  memory: 1
  demanded: true
steps: {best: 30000}

oracle_when: len(nums) <= 300

solutions:
  flawed/misses_last.py:
    verdict: WA
    why: Compares sorted neighbours in pairs, and never considers the last value.
  flawed/loses_sign.py:
    verdict: WA
    why: Rebuilds the answer from 32 bits, and reads a negative one as positive.
  flawed/counts_each.go:
    verdict: TLE
    growth: n^2
    why: Counts each value by going through the whole array.
