title: Generate Parentheses
difficulty: medium
minutes: 20
tags: [string, backtracking, recursion]
pattern: backtracking
related: [valid-parentheses, letter-combinations-of-a-phone-number, subsets]
best: {time: O(4ⁿ / √n), space: O(n)}
hints:
  - Build a string from left to right. When may the next character be an opening bracket, and when a closing one?
  - You may open while fewer than n are opened, and close while fewer are closed than opened.
  - Recurse with the two counts, try each choice that is allowed, and record the string at length 2n.

compare: any_order

signature:
  function: generateParenthesis
  params:
    - {name: n, type: int, range: 1..8}
  returns: List<string>

generate:
  - {with: every, size: 8, count: 8}

steps: {best: 6900}

oracle_when: n <= 8

solutions:
  flawed/closes_early.py: {verdict: WA, why: Closes a bracket that has not been opened.}
  flawed/wraps_or_appends.py: {verdict: WA, why: "Only wraps a shorter string or puts () beside it, and so misses (())(())."}
