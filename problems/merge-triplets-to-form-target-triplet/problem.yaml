title: Merge Triplets to Form Target Triplet
difficulty: medium
minutes: 20
tags: [array, greedy]
pattern: greedy
related: [partition-labels, hand-of-straights]
best: {time: O(n), space: O(1)}
hints:
  - A merge never lowers a value. Which triplets can you therefore never use?
  - Merging in a triplet that nowhere exceeds the target does no harm.
  - Merge all the harmless triplets, and compare the result with the target.

signature:
  function: mergeTriplets
  params:
    - {name: triplets, type: "int[][]", len: 1..100000, inner_len: 3..3, range: 1..1000}
    - {name: target, type: "int[]", len: 3..3, range: 1..1000}
  returns: bool

generate:
  - {with: dense, size: 6, count: 60}
  - {with: edges, size: 5, count: 30}
  - {size: 5, count: 110}
  - {size: 10, count: 100}
  - {with: largest, size: 100000, count: 2}
  - {with: worst, size: 100000, count: 1}

growth: {size: len(triplets), range: 1..100000, time: n, memory: "1"}
steps: {best: 400000}

oracle_when: len(triplets) <= 12

solutions:
  flawed/no_filter.py:
    verdict: WA
    why: Takes a value from a triplet that is too large elsewhere.
  flawed/merges_all.py:
    verdict: WA
    why: Merges every triplet, even those that overshoot.
  flawed/every_three.go: {verdict: TLE, growth: n^3, why: Tries every choice of three triplets.}
