title: Can I Win
difficulty: medium
minutes: 35
tags: [math, dynamic-programming, game-theory, recursion]
pattern: minimax
related: [nim-game, predict-the-winner, subsets]
best: {time: O(n·2ⁿ), space: O(2ⁿ)}
hints:
  - First settle the games that are over before they start, and those that nobody can finish.
  - The running total does not describe a position. What does, and how many of those are there?
  - Keep the used numbers as bits of an integer, and remember for each such set whether the mover wins.

signature:
  function: canIWin
  params:
    - {name: maxChoosableInteger, type: int, range: 1..20}
    - {name: desiredTotal, type: int, range: 0..300}
  returns: bool

generate:
  - {size: 6, count: 25}
  - {size: 11, count: 40}
  - {size: 16, count: 15}
  - {size: 9, count: 80}
  - {size: 12, count: 110}
  - {size: 13, count: 40}

growth:
  size: maxChoosableInteger
  range: 1..20
  time: 2^n
  memory: 2^n
steps: {best: 2300000}

oracle_when: maxChoosableInteger <= 13

solutions:
  flawed/memo_by_total.py: {verdict: WA, why: Remembers positions by their total and not by the numbers used.}
  flawed/unreachable.go: {verdict: WA, why: Counts running out of numbers as a win for the last to move.}
  flawed/recursion.go: {verdict: TLE, why: Tries every order of the same numbers.}
