title: Divisor Game
difficulty: easy
minutes: 15
tags: [math, dynamic-programming, game-theory]
pattern: minimax
related: [nim-game, stone-game-iv, can-i-win]
best: {time: O(1), space: O(1)}
hints:
  - A number wins if some move leaves the opponent a number that loses. Which number loses at once?
  - Work out 1 to 8 by hand, each from the smaller ones, and look at which of them win.
  - What can you hand over from an even number? What must you hand over from an odd one?

signature:
  function: divisorGame
  aliases: [solution]
  params:
    - {name: n, type: int, range: 1..1000}
  returns: bool

growth:
  size: n
  range: 1..1000
  time: "1"
  memory: "1"
steps: {best: 100}

oracle_when: n <= 1000

solutions:
  reference/memo.c: {growth: n^2}
  reference/memo.go: {growth: n^2}
  reference/memo.py: {growth: n^2}
  flawed/recursion.c: {verdict: TLE, growth: 2^n, why: Solves the same numbers again and again.}
  flawed/greedy.py: {verdict: WA, why: Assumes that the largest divisor is always the best move.}
  flawed/short_table.go: {verdict: RE, why: Its table has no slot for n = 1000.}
