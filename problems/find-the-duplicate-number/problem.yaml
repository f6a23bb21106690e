title: Find the Duplicate Number
difficulty: medium
minutes: 30
tags: [array, two-pointers, binary-search]
pattern: fast-and-slow-pointers
related: [linked-list-cycle, missing-number, single-number, contains-duplicate]
best: {time: O(n), space: O(1)}
hints:
  - Every value is also a valid index. Read the array as links, from i to nums[i].
  - A walk from index 0 must run into a loop. What is special about the index at which it enters?
  - Move a slow and a fast pointer until they meet. Restart one from 0 and move both a step at a time; they meet again at the entrance.

signature:
  function: findDuplicate
  params:
    - {name: nums, type: "int[]", len: 2..100001, range: 1..len(nums)-1}
  returns: int

constraints:
  - {check: "repeated_values(nums) == 1", text: Exactly one value appears more than once.}

generate:
  - {size: 5, count: 100}
  - {size: 9, count: 140}
  - {size: 30, count: 50}
  - {with: worst, size: 100001, count: 1}
  - {with: late_pair, size: 100001, count: 1}
  - {with: many_copies, size: 100001, count: 1}

growth:
  size: len(nums)
  range: 2..100001
  time: n
  memory: 1
steps: {best: 100000}

oracle_when: len(nums) <= 300

solutions:
  flawed/subtracts_sum.py:
    verdict: WA
    why: Assumes that the value appears just twice, and every other value once.
  flawed/meeting_point.py:
    verdict: WA
    why: Returns where the pointers first meet, which may be anywhere on the loop.
  flawed/every_pair.go:
    verdict: TLE
    why: Compares every pair.
