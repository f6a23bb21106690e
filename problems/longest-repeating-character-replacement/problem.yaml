title: Longest Repeating Character Replacement
difficulty: medium
minutes: 30
tags: [string, hashing, sliding-window]
pattern: sliding-window
related: [longest-substring-without-repeating-characters, minimum-window-substring, permutation-in-string]
best: {time: O(n), space: O(1)}
hints:
  - Take one stretch of the text. How many changes does it need to become all one letter?
  - It needs its length minus the count of its commonest letter. A part of it never needs more.
  - Slide a window with letter counts. Grow it to the right, and move its left edge whenever it needs more than k changes.

signature:
  function: characterReplacement
  params:
    - {name: s, type: string, len: 1..10^5, chars: A-Z}
    - {name: k, type: int, range: 0..len(s)}
  returns: int

generate:
  - {with: every, size: 5, count: 80}
  - {with: dense, size: 10, count: 60}
  - {with: edges, size: 8, count: 30}
  - {with: few_changes, size: 20, count: 130}
  - {with: few_changes, size: 100000, count: 2}
  - {with: largest, size: 100000, count: 2}

growth: {with: few_changes, size: len(s), range: 1..100000, time: n, memory: "1"}
steps: {best: 100000}

oracle_when: len(s) <= 60

solutions:
  flawed/keeps_first.py: {verdict: WA, why: Always keeps the first letter of the window.}
  flawed/stale_counts.py: {verdict: WA, why: Moves the left edge without lowering the count of the letter that leaves.}
  flawed/every_start.go: {verdict: TLE, growth: n^2, why: Grows a new window from every start.}
