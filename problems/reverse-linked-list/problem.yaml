title: Reverse Linked List
difficulty: easy
minutes: 10
tags: [linked-list, recursion]
pattern: linked-list
related: [merge-two-sorted-lists, linked-list-cycle, invert-binary-tree]
best: {time: O(n), space: O(1)}
hints:
  - No node has to move. Only the links need to change.
  - Keep two lists as you go, the part already turned round and the part not yet touched.
  - Save the next node, point the current node at the reversed part, then step to the node that you saved.

signature:
  function: reverseList
  params:
    - {name: head, type: ListNode, len: 0..5000, range: -5000..5000}
  returns: ListNode

generate:
  - {size: 8, count: 35}
  - {size: 40, count: 20}
  - {with: worst, size: 4999, count: 1}
  - {with: worst, size: 5000, count: 2}
  - {with: every, size: 5, count: 70}
  - {with: dense, size: 8, count: 90}
  - {with: edges, size: 7, count: 50}
  - {with: dense, size: 24, count: 40}

growth:
  size: len(head)
  range: 1..5000
  time: n
  memory: 1
steps: {best: 5000}

solutions:
  flawed/drops_last.py:
    verdict: WA
    why: Stops one node early, and loses the last.
  flawed/no_empty_check.go:
    verdict: RE
    why: Looks at the next node of an empty list.
  flawed/leaves_loop.go:
    verdict: WA
    why: Never clears the old head's link, so the list ends in a loop.
