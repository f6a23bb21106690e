title: Stone Game
difficulty: medium
minutes: 25
tags: [array, math, dynamic-programming, game-theory]
pattern: minimax
related: [predict-the-winner, stone-game-iii, stone-game-iv]
best: {time: O(1), space: O(1)}
hints:
  - What remains is always one stretch of the row. How far ahead can the player to move finish on it?
  - The lead on a stretch is the pile taken, minus the opponent's lead on the rest.
  - Colour the piles black and white in turn. Can Alice make sure of getting all of one colour?

signature:
  function: stoneGame
  params:
    - {name: piles, type: "int[]", len: 2..500, range: 1..500}
  returns: bool
  rules:
    - len(piles) % 2 == 0; The number of piles is even.
    - sum(piles) % 2 == 1; The total number of stones is odd.

generate:
  - {size: 6, count: 20}
  - {size: 14, count: 20}
  - {size: 80, count: 10}
  - {with: worst, size: 500, count: 3}
  - {with: bait, size: 500, count: 1}
  - {with: every, size: 6, count: 60}
  - {with: dense, size: 10, count: 100}
  - {with: edges, size: 8, count: 60}

growth:
  size: len(piles)
  range: 2..500
  time: "1"
  memory: "1"
steps: {best: 240}

oracle_when: len(piles) <= 14

solutions:
  reference/memo.py: {growth: n^2}
  flawed/greedy.py: {verdict: WA, why: "Always takes the larger end, whatever that uncovers."}
  flawed/even_places.go: {verdict: WA, why: Forgets that Alice may choose the odd places instead.}
  flawed/recursion.go: {verdict: TLE, growth: 2^n, why: Solves each stretch once for every way to reach it.}
