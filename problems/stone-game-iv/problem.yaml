title: Stone Game IV
difficulty: hard
minutes: 30
tags: [math, dynamic-programming, game-theory]
pattern: minimax
related: [divisor-game, nim-game, stone-game-iii]
best: {time: O(n√n), space: O(n)}
hints:
  - An empty heap loses for the player who faces it. What does that say about a square heap?
  - A heap wins exactly when one move leads to a heap that loses. There is no short period to find.
  - Fill a table from 0 up. Each entry has only about √n moves.

signature:
  function: winnerSquareGame
  params:
    - {name: n, type: int, range: 1..100000}
  returns: bool

generate:
  - {size: 40, count: 30}
  - {size: 2000, count: 25}
  - {with: losing, size: 2000, count: 12}
  - {with: losing, size: 100000, count: 3}
  - {with: every, size: 200, count: 200}
  - {with: losing, size: 700, count: 30}
  - {with: losing, size: 1500, count: 30}

# n√n is not one of the classes, so no best time is declared.
growth:
  size: n
  range: 1..100000
  memory: n
steps: {best: 750000}

oracle_when: n <= 2000

solutions:
  flawed/greedy.py: {verdict: WA, why: Always takes the largest square.}
  flawed/never_all.go: {verdict: WA, why: Stops one square short and never empties the heap.}
  flawed/recursion.go: {verdict: TLE, growth: 2^n, why: Solves each heap once for every way to reach it.}
