title: Nim Game
difficulty: easy
minutes: 10
tags: [math, game-theory]
pattern: minimax
related: [divisor-game, stone-game-iv, can-i-win]
best: {time: O(1), space: O(1)}
hints:
  - Find the smallest heap that loses whatever you take.
  - Any heap from which you can leave that one wins. Which heap is the next to lose?
  - Whatever one player takes, the other can bring the pair of moves to exactly four stones.

signature:
  function: canWinNim
  params:
    - {name: n, type: int, range: 1..2147483647}
  returns: bool

generate:
  - {size: 20, count: 30}
  - {size: 1000, count: 20}
  - {size: 2147483647, count: 24}
  - {with: every, size: 150, count: 130}
  - {with: edges, size: 10, count: 30}
  - {size: 100000, count: 80}

growth:
  size: n
  range: 1..2147483647
  time: "1"
  memory: "1"
steps: {best: 100}

oracle_when: n <= 100000

solutions:
  flawed/mod_three.py: {verdict: WA, why: "Takes the period to be the largest move, not one more."}
  flawed/parity.go: {verdict: WA, why: Guesses from 4 and 8 that every even heap above 2 loses.}
  flawed/recursion.go: {verdict: TLE, growth: 2^n, why: Plays out every game.}
