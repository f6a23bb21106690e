title: Palindromic Substrings
difficulty: medium
minutes: 20
tags: [string, two-pointers, dynamic-programming]
pattern: two-pointers
related: [longest-palindromic-substring, palindrome-partitioning]
best: {time: O(n²), space: O(1)}
hints:
  - Once you know that a substring is a palindrome, how cheaply can you check the one around it?
  - Every palindrome has exactly one centre, which is a character or the gap between two.
  - Move outward from each centre while both ends match, counting one palindrome at each step.

signature:
  function: countSubstrings
  params:
    - {name: s, type: string, len: 1..1000, chars: a-z}
  returns: int

generate:
  - {with: every, size: 6, count: 80}
  - {with: dense, size: 5, count: 50}
  - {with: dense, size: 9, count: 100}
  - {with: edges, size: 7, count: 50}
  - {with: dense, size: 16, count: 40}
  - {with: dense, size: 60, count: 20}
  - {with: largest, size: 1000, count: 5}
  - {with: thue_morse, size: 512, count: 1}
  - {with: thue_morse, size: 1000, count: 1}

growth: {size: len(s), range: 1..1000, time: n^2}
steps: {best: 500000}

oracle_when: len(s) <= 100

solutions:
  flawed/odd_only.py:
    verdict: WA
    why: Misses palindromes of even length.
  flawed/distinct.py:
    verdict: WA
    why: Counts equal palindromes at different places only once.
  flawed/wrapping_hash.py:
    verdict: WA
    why: Trusts a 32-bit hash to tell whether a piece reads the same backwards.
