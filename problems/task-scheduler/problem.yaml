title: Task Scheduler
difficulty: medium
minutes: 30
tags: [array, greedy, heap, hashing]
pattern: greedy
related: [last-stone-weight, top-k-frequent-elements, hand-of-straights]
best: {time: O(tasks), space: O(1)}
hints:
  - Which kind of task is the hardest to fit in?
  - Lay out the commonest kind with exactly n slots between its runs. Where do the other tasks go?
  - The frame takes (most - 1) × (n + 1) slots, plus one for each kind that occurs most times. If the tasks overflow it, no slot is idle.

signature:
  function: leastInterval
  params:
    - {name: tasks, type: "char[]", len: 1..10^4, chars: A-Z}
    - {name: n, type: int, range: 0..100}
  returns: int

generate:
  - {with: every, size: 4, count: 70}
  - {with: dense, size: 8, count: 110}
  - {with: edges, size: 8, count: 40}
  - {with: dense, size: 20, count: 80}
  - {with: largest, size: 10000, count: 5}

growth: {size: len(tasks), range: 1..10000, time: n, memory: "1"}
steps: {best: 10000}

oracle_when: len(tasks) <= 100

solutions:
  flawed/frame_only.py: {verdict: WA, why: Forgets that the tasks may overflow the frame.}
  flawed/one_commonest.py: {verdict: WA, why: Allows for only one kind in the last round.}
