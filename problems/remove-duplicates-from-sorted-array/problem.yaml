title: Remove Duplicates from Sorted Array
difficulty: easy
minutes: 15
tags: [array, two-pointers]
pattern: two-pointers
related: [contains-duplicate, sort-colors, merge-two-sorted-lists]
best: {time: O(n), space: O(1)}
hints:
  - Equal values stand side by side, so one comparison tells whether a value is new.
  - Nothing needs deleting. Overwrite the front of the array with the values that you keep.
  - Count the values kept. When a value differs from the last one kept, write it at that count and add one.

signature:
  function: removeDuplicates
  params:
    - {name: nums, type: "int[]", len: 1..30000, range: -100..100, sorted: true}
  returns: int
  prefix_of: nums

generate:
  - {with: every, size: 5, count: 80}
  - {with: dense, size: 8, count: 110}
  - {with: edges, size: 7, count: 50}
  - {with: dense, size: 24, count: 40}
  - {with: largest, size: 30000, count: 4}

growth:
  size: len(nums)
  range: 1..30000
  time: n
  memory: 1
steps: {best: 30000}

solutions:
  flawed/new_list.py:
    verdict: WA
    why: Builds a new list, and leaves the caller's array as it was.
  flawed/last_index.py:
    verdict: WA
    why: Returns the index of the last value kept, instead of the count.
  flawed/wraps_round.py:
    verdict: WA
    why: Compares the first value with the last, and keeps nothing when all are equal.
  flawed/shifts.go:
    verdict: TLE
    growth: n^2
    why: Moves every later number down, one by one, for each duplicate.
