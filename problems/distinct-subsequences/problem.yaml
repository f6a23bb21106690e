title: Distinct Subsequences
difficulty: hard
minutes: 35
tags: [string, dynamic-programming]
pattern: dynamic-programming-2d
related: [longest-common-subsequence, edit-distance, interleaving-string]
best: {time: O(m × n), space: O(n)}
hints:
  - A letter of s that matches may be used, but it may also be passed over.
  - As you read s, count the ways to have spelled each prefix of t so far.
  - The empty prefix has one way. A letter equal to t[j] adds ways[j] to ways[j + 1]; go from long prefixes to short ones.

signature:
  function: numDistinct
  params:
    - {name: s, type: string, len: 1..1000, chars: a-zA-Z}
    - {name: t, type: string, len: 1..1000, chars: a-zA-Z}
  returns: int
  rules:
    - int32(result)

generate:
  - {with: every, size: 4, count: 60}
  - {with: dense, size: 8, count: 70}
  - {size: 9, count: 80}
  - {size: 14, count: 70}
  - {size: 32, count: 30}
  - {with: worst, size: 1000, count: 1}
  - {with: short_word, size: 1000, count: 2}
  - {with: past_modulus, size: 1000, count: 2}

growth: {size: len(s), range: 1..1000, time: n^2}
steps: {best: 890000}

oracle_when: len(s) <= 14

solutions:
  flawed/upward.py:
    verdict: WA
    why: Updates short prefixes first, so one letter of s fills several places in t.
  flawed/no_cache.go:
    verdict: TLE
    growth: 2^n
    why: Finds the ways one at a time.
  flawed/modulus.py:
    verdict: WA
    why: Reduces the count modulo 10^9 + 7, which the statement does not ask for.
