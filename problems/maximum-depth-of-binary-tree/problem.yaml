title: Maximum Depth of Binary Tree
difficulty: easy
minutes: 10
tags: [tree, recursion]
pattern: tree-recursion
related: [binary-tree-level-order-traversal, invert-binary-tree, validate-binary-search-tree]
best: {time: O(n), space: O(height)}
hints:
  - Suppose that you already knew the depth of the left subtree and of the right one.
  - The longest path passes through the root and then follows the deeper side.
  - An empty tree has depth 0. Any other has one more than the deeper of its subtrees; ask each of them only once.

signature:
  function: maxDepth
  params:
    - {name: root, type: TreeNode, len: 0..10000, range: -100..100}
  returns: int

generate:
  - {size: 8, count: 30}
  - {size: 40, count: 20}
  - {with: worst, size: 10000, count: 1}
  - {with: left_chain, size: 10000, count: 1}
  - {with: balanced, size: 10000, count: 1}
  - {with: bushy, size: 10000, count: 1}
  - {with: every, size: 4, count: 50}
  - {with: dense, size: 8, count: 70}
  - {with: edges, size: 7, count: 40}
  - {size: 12, count: 90}

growth:
  size: len(inorder(root))
  range: 1..10000
  time: n
  memory: n
steps: {best: 20000}

solutions:
  flawed/outer_edges.py:
    verdict: WA
    why: Measures only the leftmost and the rightmost path.
  flawed/no_empty_check.go:
    verdict: RE
    why: Checks each child for nil, but not the root.
  flawed/asks_twice.go:
    verdict: TLE
    growth: 2^n
    why: Measures the deeper subtree a second time, at every level.
