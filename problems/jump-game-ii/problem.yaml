title: Jump Game II
difficulty: medium
minutes: 25
tags: [array, greedy, dynamic-programming]
pattern: greedy
related: [jump-game, partition-labels]
best: {time: O(n), space: O(1)}
hints:
  - Which indices can be reached with at most one jump? With at most two?
  - Each such set is a prefix, and its end is the furthest that any index of the previous one can reach.
  - Walk from the left, tracking the furthest reach. Each time that you must pass the end of the current prefix, count a jump and move the end to that reach.

signature:
  function: jump
  params:
    - {name: nums, type: "int[]", len: 1..10000, range: 0..1000}
  returns: int

constraints:
  - {check: reachable(nums), text: The last index can be reached.}

generate:
  - {with: every, size: 5, count: 80}
  - {with: dense, size: 9, count: 50}
  - {with: edges, size: 7, count: 30}
  - {size: 12, count: 110}
  - {size: 40, count: 50}
  - {size: 10000, count: 1}
  - {with: worst, size: 10000, count: 1}
  - {with: single_steps, size: 10000, count: 1}

growth: {size: len(nums), range: 1..10000, time: n, memory: "1"}
steps: {best: 10000}

oracle_when: len(nums) <= 100

solutions:
  flawed/longest_jump.py:
    verdict: WA
    why: Jumps as far as it can, backing off only from zeros.
  flawed/extra_jump.py:
    verdict: WA
    why: Counts another jump on arriving exactly at the last index.
  flawed/every_route.go:
    verdict: TLE
    growth: 2^n
    why: Tries every route, and remembers nothing.
