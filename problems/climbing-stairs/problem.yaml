title: Climbing Stairs
difficulty: easy
minutes: 10
tags: [dynamic-programming, math, recursion]
pattern: dynamic-programming
related: [coin-change, divisor-game, maximum-subarray]
best: {time: O(n), space: O(1)}
hints:
  - Think about the last move of a climb. Where could you have been just before it?
  - Every climb to step n comes from step n - 1 or step n - 2, and none comes from both.
  - So ways(n) = ways(n - 1) + ways(n - 2). Work upward from the ground, keeping the last two counts.

signature:
  function: climbStairs
  params:
    - {name: n, type: int, range: 1..45}
  returns: int

growth:
  size: n
  range: 1..45
  time: n
  memory: 1
steps: {best: 100}

solutions:
  flawed/ignores_order.py:
    verdict: WA
    why: Counts how many long moves a climb can have, but not where they go.
  flawed/short_table.go:
    verdict: RE
    why: Fills in the second step even when there is only one.
  flawed/no_cache.go:
    verdict: TLE
    growth: 2^n
    why: Works out the same steps again and again.
