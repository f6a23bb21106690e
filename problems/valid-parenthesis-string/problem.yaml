title: Valid Parenthesis String
difficulty: medium
minutes: 30
tags: [string, greedy, stack, dynamic-programming]
pattern: greedy
related: [valid-parentheses, generate-parentheses]
best: {time: O(n), space: O(1)}
hints:
  - With no stars, one count of the open brackets would be enough.
  - With stars, that count has several possible values, and they form an unbroken range.
  - Track the fewest and the most that could be open. Fail if the most goes negative, never let the fewest do so, and end with the fewest at zero.

signature:
  function: checkValidString
  params:
    - {name: s, type: string, len: 1..100, chars: "()*"}
  returns: bool

generate:
  - {with: every, size: 5, count: 120}
  - {with: dense, size: 9, count: 60}
  - {size: 12, count: 110}
  - {size: 40, count: 60}
  - {with: largest, size: 100, count: 2}
  - {size: 100, count: 10}
  - {with: worst, size: 100, count: 1}

growth: {size: len(s), range: 1..100, time: n}
steps: {best: 100}

oracle_when: len(s) <= 10

solutions:
  flawed/counts_only.py:
    verdict: WA
    why: Compares the counts, and ignores the order.
  flawed/no_floor.py:
    verdict: WA
    why: Lets an early star close a bracket that opens later.
  flawed/every_choice.go:
    verdict: TLE
    growth: 2^n
    why: Tries all three meanings of every star.
