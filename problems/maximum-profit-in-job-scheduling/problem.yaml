title: Maximum Profit in Job Scheduling
difficulty: hard
minutes: 40
tags: [array, dynamic-programming, binary-search, sorting, intervals]
pattern: dynamic-programming
related: [non-overlapping-intervals, house-robber]
best: {time: O(n log n), space: O(n)}
hints:
  - No greedy rule works once jobs differ in pay. Sort them by end, and consider the last.
  - Either skip it, or take it together with the best from the jobs that end by its start.
  - Those jobs are a prefix of the sorted list. Store the best for each prefix, and find the right one by binary search.

signature:
  function: jobScheduling
  params:
    - {name: startTime, type: "int[]", len: 1..50000, range: 1..10^9}
    - {name: endTime, type: "int[]", len: len(startTime), range: 1..10^9}
    - {name: profit, type: "int[]", len: len(startTime), range: 1..10000}
  returns: int
  rules:
    - startTime[i] < endTime[i]

generate:
  - {with: every, size: 3, count: 40}
  - {with: dense, size: 8, count: 70}
  - {with: edges, size: 6, count: 40}
  - {with: short, size: 5, count: 70}
  - {with: short, size: 10, count: 80}
  - {with: largest, size: 50000, count: 2}
  - {with: short, size: 50000, count: 1}

growth: {with: short, size: len(startTime), range: 1..50000, time: n log n, memory: n}
steps: {best: 1700000}

oracle_when: len(startTime) <= 12

solutions:
  flawed/earliest_end.py:
    verdict: WA
    why: Takes whichever job ends first, whatever it pays.
  flawed/touching.py:
    verdict: WA
    why: Refuses a job that starts just as another ends.
  flawed/all_earlier.go:
    verdict: TLE
    growth: n^2
    why: Looks at every earlier job for each one.
