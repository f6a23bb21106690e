title: Course Schedule II
difficulty: medium
minutes: 25
tags: [graph, sorting]
related: [course-schedule, network-delay-time, permutations]
best: {time: O(V + E), space: O(V + E)}
hints:
  - Which courses could stand first in the plan?
  - Any course with no unmet prerequisite is safe to take next. Taking it never closes another.
  - Keep a count of unmet prerequisites and a queue of the courses at zero. The order in which they leave the queue is the plan, provided that all of them do.

compare: checker

signature:
  function: findOrder
  params:
    - {name: numCourses, type: int, range: 1..2000}
    - {name: prerequisites, type: "int[][]", len: 0..3998000, inner_len: 2..2, range: 0..1999, distinct: true}
  returns: int[]

constraints:
  - check: all([a < numCourses and b < numCourses for a, b in prerequisites])
    text: Every course in prerequisites is less than numCourses.
  - check: all([a != b for a, b in prerequisites])
    text: No course is its own prerequisite.

generate:
  - {size: 6, count: 35}
  - {size: 30, count: 20}
  - {with: worst, size: 2000, count: 1}
  - {with: ring, size: 2000, count: 1}
  - {with: crowded, size: 2000, count: 1}
  - {with: late_cycle, size: 2000, count: 1}
  - {with: every_pair, size: 200, count: 1}

growth:
  size: numCourses
  range: 2..2000
  time: n
  memory: n

oracle_when: numCourses <= 100

solutions:
  flawed/partial_plan.py:
    verdict: WA
    why: Returns the courses that it could take, even when a cycle blocks the rest.
  flawed/backwards.py:
    verdict: WA
    why: Reads each rule the wrong way round.
  flawed/every_path.go:
    verdict: TLE
    growth: 2^n
    why: Explores a course again even when it is already in the plan.
