title: Target Sum
difficulty: medium
minutes: 25
tags: [array, dynamic-programming]
pattern: dynamic-programming-2d
related: [partition-equal-subset-sum, coin-change-ii]
best: {time: O(n × sum), space: O(sum)}
hints:
  - Many choices of the first few signs lead to the same running total.
  - Start with every sign a plus. What does turning one into a minus do to the total?
  - The numbers with a minus must add up to (sum - target) / 2. Count the subsets that do, if that is a whole number and not negative.

signature:
  function: findTargetSumWays
  params:
    - {name: nums, type: "int[]", len: 1..20, range: 0..1000}
    - {name: target, type: int, range: -1000..1000}
  returns: int
  rules:
    - sum(nums) <= 1000

generate:
  - {with: every, size: 4, count: 60}
  - {with: dense, size: 8, count: 60}
  - {with: edges, size: 5, count: 30}
  - {size: 6, count: 70}
  - {size: 12, count: 90}
  - {with: worst, size: 20, count: 4}

steps: {best: 10000}

oracle_when: len(nums) <= 12

solutions:
  flawed/ignores_parity.py:
    verdict: WA
    why: Rounds an odd difference down, and counts the ways to another target.
  flawed/skips_zeros.py:
    verdict: WA
    why: Never updates the count for a sum of 0, so zeros do not double it.
