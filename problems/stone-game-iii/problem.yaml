title: Stone Game III
difficulty: hard
minutes: 35
tags: [array, dynamic-programming, game-theory]
pattern: minimax
related: [stone-game, predict-the-winner, stone-game-iv]
best: {time: O(n), space: O(1)}
hints:
  - A position is fully described by where the remaining stones begin.
  - Work with the mover's score minus the opponent's. It can be negative, since nobody may pass.
  - From the back, the lead at a place is the best of three sums, each minus the lead just after it.

signature:
  function: stoneGameIII
  params:
    - {name: stoneValue, type: "int[]", len: 1..50000, range: -1000..1000}
  returns: string

generate:
  - {size: 6, count: 25}
  - {size: 14, count: 35}
  - {size: 200, count: 8}
  - {with: worst, size: 50000, count: 2}
  - {with: all_lowest, size: 49999, count: 1}
  - {with: all_highest, size: 49998, count: 1}
  - {with: all_zero, size: 50000, count: 1}
  - {with: every, size: 6, count: 80}
  - {with: dense, size: 9, count: 100}
  - {with: edges, size: 7, count: 40}
  - {size: 10, count: 50}

growth:
  size: len(stoneValue)
  range: 1..50000
  time: n
  memory: "1"
steps: {best: 200000}

oracle_when: len(stoneValue) <= 16

solutions:
  flawed/zero_floor.py: {verdict: WA, why: "Starts the best lead at 0, which lets a player pass."}
  flawed/greedy.go: {verdict: WA, why: Takes the largest sum on offer without looking further.}
  flawed/recursion.go: {verdict: TLE, growth: 2^n, why: Solves each suffix once for every way to reach it.}
