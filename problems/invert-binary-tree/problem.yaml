title: Invert Binary Tree
difficulty: easy
minutes: 10
tags: [tree, recursion]
pattern: tree-recursion
related: [maximum-depth-of-binary-tree, reverse-linked-list, rotate-image]
best: {time: O(n), space: O(height)}
hints:
  - Draw a small tree and its reflection. What happened to the root's two subtrees?
  - They changed sides, and each was also reflected.
  - Swap the two children of every node, exactly once. Take care not to overwrite one before you have read it.

signature:
  function: invertTree
  params:
    - {name: root, type: TreeNode, len: 0..100, range: -100..100}
  returns: TreeNode

generate:
  - {size: 8, count: 30}
  - {size: 30, count: 20}
  - {with: worst, size: 100, count: 1}
  - {with: any_shape, size: 100, count: 4}
  - {with: every, size: 4, count: 50}
  - {with: dense, size: 8, count: 70}
  - {with: edges, size: 7, count: 40}
  - {size: 12, count: 90}

growth:
  size: len(inorder(root))
  range: 1..100
  time: n
  memory: n
steps: {best: 200}

solutions:
  flawed/swaps_in_order.py:
    verdict: WA
    why: Swaps between its two calls, so one subtree is visited twice and the other never.
  flawed/needs_both_children.go:
    verdict: WA
    why: Treats a node with one child as a leaf.
