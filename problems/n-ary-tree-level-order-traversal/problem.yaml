title: N-ary Tree Level Order Traversal
difficulty: medium
minutes: 15
tags: [tree]
pattern: breadth-first-search
related: [binary-tree-level-order-traversal, binary-tree-right-side-view, rotting-oranges]
best: {time: O(n), space: O(n)}
hints:
  - Given the nodes of one level in order, how would you list the next?
  - The next level is the children of the first node, then those of the second, and so on.
  - Keep the current level in a list. Record its values, replace it with all of its children, and stop when it is empty.

signature:
  function: levelOrder
  params:
    - {name: root, type: NaryNode, len: 0..10000, range: 0..10000}
  returns: List<List<int>>

constraints:
  - {check: "levels(root) <= 1000", text: "The tree has at most 1,000 levels."}

generate:
  - {with: every, size: 5, count: 60}
  - {with: dense, size: 8, count: 90}
  - {with: edges, size: 7, count: 30}
  - {size: 12, count: 70}
  - {size: 30, count: 30}
  - {with: worst, size: 10000, count: 1}
  - {with: star, size: 10000, count: 1}
  - {with: bushy, size: 10000, count: 1}

growth:
  size: len([v for v in root if v != None])
  range: 1..10000
  time: n
  memory: n
steps: {best: 12000}

oracle_when: len(root) <= 300

solutions:
  flawed/no_empty_check.py:
    verdict: RE
    why: Starts from the root even when there is none.
  flawed/row_per_parent.py:
    verdict: WA
    why: Makes a row of each node's children, so cousins are parted.
  flawed/stack_order.py:
    verdict: WA
    why: Takes the nodes of a level from the wrong end.
