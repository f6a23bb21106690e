title: Coin Change II
difficulty: medium
minutes: 25
tags: [array, dynamic-programming]
pattern: dynamic-programming-2d
related: [coin-change, combination-sum, target-sum]
best: {time: O(amount × coins), space: O(amount)}
hints:
  - Trying each coin as the next one counts 2 + 3 and 3 + 2 separately. How could you fix one order?
  - Bring in one kind of coin at a time. A handful has none of the new kind, or at least one.
  - Start with ways[0] = 1. For each coin in turn, go up through the amounts and add ways[a - coin] to ways[a].

signature:
  function: change
  params:
    - {name: amount, type: int, range: 0..5000}
    - {name: coins, type: "int[]", len: 1..300, range: 1..5000, distinct: true}
  returns: int
  rules:
    - int32(result)

generate:
  - {with: every, size: 4, count: 60}
  - {with: dense, size: 6, count: 50}
  - {size: 6, count: 80}
  - {size: 15, count: 90}
  - {size: 100, count: 30}
  - {with: worst, size: 5000, count: 1}
  - {with: small_coins, size: 5000, count: 2}
  - {with: past_modulus, size: 5000, count: 2}

growth: {size: amount, range: 1..5000, time: n, memory: n}
steps: {best: 770000}

oracle_when: amount <= 50 and len(coins) <= 8

solutions:
  flawed/counts_orders.py:
    verdict: WA
    why: Has its loops the wrong way round, and counts each order of a handful.
  flawed/once_each.py:
    verdict: WA
    why: Fills the table downward, so each coin is used at most once.
  flawed/modulus.py:
    verdict: WA
    why: Reduces the count modulo 10^9 + 7, which the statement does not ask for.
  flawed/no_cache.go:
    verdict: TLE
    why: Counts the handfuls one at a time.
