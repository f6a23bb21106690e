title: Predict the Winner
difficulty: medium
minutes: 25
tags: [array, dynamic-programming, game-theory, recursion]
pattern: minimax
related: [stone-game, stone-game-iii, can-i-win]
best: {time: O(n²), space: O(n)}
hints:
  - The larger end is not always the better move. What does taking it uncover?
  - Track one number, the mover's score minus the opponent's, for each stretch that can remain.
  - The lead on a stretch is the better of its two ends, each minus the lead on what that leaves.

signature:
  function: predictTheWinner
  aliases: [PredictTheWinner]
  params:
    - {name: nums, type: "int[]", len: 1..20, range: 0..10000000}
  returns: bool

generate:
  - {size: 5, count: 25}
  - {size: 11, count: 35}
  - {size: 19, count: 10}
  - {with: worst, size: 19, count: 3}
  - {with: worst, size: 20, count: 2}
  - {with: every, size: 5, count: 70}
  - {with: dense, size: 9, count: 60}
  - {with: edges, size: 7, count: 40}
  - {size: 9, count: 90}

growth:
  size: len(nums)
  range: 1..20
  time: n^2
  memory: n
steps: {best: 210}

oracle_when: len(nums) <= 15

solutions:
  reference/recursion.go: {growth: 2^n}
  flawed/greedy.py: {verdict: WA, why: "Always takes the larger end, whatever that uncovers."}
  flawed/tie_loses.go: {verdict: WA, why: Gives a tie to the second player.}
