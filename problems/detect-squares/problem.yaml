title: Detect Squares
difficulty: medium
minutes: 30
tags: [design, hashing, math]
pattern: hashing
related: [two-sum, time-based-key-value-store, k-closest-points-to-origin]
best: {time: "O(1) to add, O(n) to count", space: O(n)}
hints:
  - Trying every three points is too slow. How many corners does it take to fix a square?
  - The query and the corner diagonally opposite fix the other two.
  - Count the copies of each point. For each point on a diagonal through the query, other than the query itself, multiply the counts of the three corners.

signature:
  class: DetectSquares
  aliases: [CountSquares]
  calls: 1..3000
  methods:
    - name: add
      params:
        - {name: point, type: "int[]", len: 2..2, range: 0..1000}
    - name: count
      params:
        - {name: point, type: "int[]", len: 2..2, range: 0..1000}
      returns: int

generate:
  - {with: edges, size: 6, count: 20}
  - {size: 8, count: 130}
  - {size: 18, count: 90}
  - {size: 60, count: 10}
  - {with: worst, size: 3000, count: 2}
  - {with: stacked, size: 3000, count: 1}
  - {with: borders, size: 30, count: 20}

growth: {size: len(calls), range: 2..3000, time: n^2, memory: n}
steps: {best: 1500000}

oracle_when: len(calls) <= 70

solutions:
  flawed/no_copies.py: {verdict: WA, why: Keeps each point only once.}
  flawed/no_area.py: {verdict: WA, why: Takes a stored copy of the query for a square of no size.}
  flawed/packed_key.py:
    verdict: WA
    why: Packs a point as 1000 × x + y, so (0, 1000) and (1, 0) are one point.
  flawed/three_points.go:
    verdict: TLE
    why: Picks the other three corners from the list of points, one loop for each.
