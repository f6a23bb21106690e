title: Longest Palindrome
difficulty: easy
minutes: 15
tags: [string, hashing, greedy]
pattern: hashing
related: [valid-palindrome, longest-palindromic-substring, ransom-note]
best: {time: O(n), space: O(1)}
hints:
  - You may rearrange the letters, so only their counts matter.
  - Every letter of a palindrome has a partner on the other side, except perhaps one.
  - Use as many pairs as each letter allows, and add one for the middle if anything is left.

signature:
  function: longestPalindrome
  params:
    - {name: s, type: string, len: 1..2000, chars: a-zA-Z}
  returns: int

generate:
  - {with: every, size: 6, count: 80}
  - {with: dense, size: 8, count: 100}
  - {with: edges, size: 6, count: 50}
  - {with: dense, size: 20, count: 40}
  - {with: dense, size: 100, count: 6}
  - {with: largest, size: 2000, count: 4}

growth: {size: len(s), range: 1..2000, time: n, memory: "1"}
steps: {best: 2100}

oracle_when: len(s) <= 2000

solutions:
  flawed/one_odd_letter.py: {verdict: WA, why: Uses only one of the letters that have an odd count.}
  flawed/always_middle.py: {verdict: WA, why: Adds a middle letter even when none is left.}
