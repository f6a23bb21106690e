title: Missing Number
difficulty: easy
minutes: 10
tags: [array, math, bit-manipulation]
pattern: bit-manipulation
related: [single-number, find-the-duplicate-number, contains-duplicate]
best: {time: O(n), space: O(1)}
hints:
  - A set would find it. To do without one, use the fact that you know what the full collection is.
  - Work out one figure for the numbers from 0 to n, and the same figure for the array.
  - Subtract the two sums, or XOR everything together so that the pairs cancel.

signature:
  function: missingNumber
  params:
    - {name: nums, type: "int[]", len: 1..10^4, range: 0..len(nums), distinct: true}
  returns: int

generate:
  - {with: every, size: 4, count: 30}
  - {size: 8, count: 140}
  - {size: 33, count: 100}
  - {with: worst, size: 10000, count: 3}

growth: {size: len(nums), range: 1..10000, time: n, memory: "1"}
steps: {best: 10000}

oracle_when: len(nums) <= 10000

solutions:
  flawed/up_to_largest.py: {verdict: WA, why: "Takes the largest element for n, which fails when n is missing."}
  flawed/forgets_n.py: {verdict: WA, why: "Cancels against the indices, which stop short of n."}
