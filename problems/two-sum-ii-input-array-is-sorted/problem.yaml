title: Two Sum II - Input Array Is Sorted
difficulty: medium
minutes: 15
tags: [array, two-pointers, binary-search]
pattern: two-pointers
related: [two-sum, 3sum, container-with-most-water]
best: {time: O(n), space: O(1)}
hints:
  - Add the smallest and the largest number. What do you learn if the sum is too small?
  - If even the largest partner is not enough, the smallest number is of no use.
  - Start an index at each end. Move the left one when the sum is too small, and the right one when it is too large.

signature:
  function: twoSum
  params:
    - {name: numbers, type: "int[]", len: 2..30000, range: -1000..1000, sorted: true}
    - {name: target, type: int, range: -1000..1000}
  returns: int[]

constraints:
  - {check: "count_pairs(numbers, target) == 1", text: Exactly one pair adds up to target.}

generate:
  - {with: every, size: 4, count: 40}
  - {size: 7, count: 130}
  - {size: 20, count: 110}
  - {size: 30000, count: 2}
  - {with: worst, size: 30000, count: 2}

growth: {size: len(numbers), range: 2..30000, time: n, memory: "1"}
steps: {best: 30000}

oracle_when: len(numbers) <= 300

solutions:
  flawed/from_zero.py: {verdict: WA, why: Counts positions from 0.}
  flawed/skips_large.py: {verdict: WA, why: "Drops numbers above the target, though a negative partner can bring them down."}
  flawed/pairs.go: {verdict: TLE, growth: n^2, why: Tries every pair.}
