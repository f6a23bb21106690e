title: Middle of the Linked List
difficulty: easy
minutes: 10
tags: [linked-list, two-pointers]
pattern: fast-and-slow-pointers
related: [linked-list-cycle, reorder-list, remove-nth-node-from-end-of-list]
best: {time: O(n), space: O(1)}
hints:
  - You could count the nodes first. Can you find the middle without knowing the length?
  - If one runner is twice as fast as another, where is the slow one when the fast one finishes?
  - Start two pointers at the head. While the fast one is on a node that has a successor, move it by two links and the slow one by one.

signature:
  function: middleNode
  params:
    - {name: head, type: ListNode, len: 1..100, range: 1..100}
  returns: ListNode

generate:
  - {with: every, size: 5, count: 80}
  - {with: dense, size: 8, count: 110}
  - {with: edges, size: 7, count: 50}
  - {with: dense, size: 24, count: 40}
  - {with: largest, size: 100, count: 4}

growth:
  size: len(head)
  range: 1..100
  time: n
  memory: 1
steps: {best: 100}

solutions:
  flawed/first_middle.py:
    verdict: WA
    why: Returns the earlier of two middle nodes.
  flawed/rounds_up.py:
    verdict: WA
    why: Rounds half the length up, and passes the middle of an odd list.
