title: Same Tree
difficulty: easy
minutes: 10
tags: [tree, recursion]
pattern: tree-recursion
related: [subtree-of-another-tree, invert-binary-tree, serialize-and-deserialize-binary-tree]
best: {time: O(n), space: O(height)}
hints:
  - Two different trees can give the same values in a walk. Walk both trees together instead.
  - Start with the cases in which one tree, or both, is empty.
  - Two trees that are not empty match when their roots hold the same value, their left subtrees match, and their right subtrees match.

signature:
  function: isSameTree
  params:
    - {name: p, type: TreeNode, len: 0..100, range: -10000..10000}
    - {name: q, type: TreeNode, len: 0..100, range: -10000..10000}
  returns: bool

generate:
  - {with: dense, size: 4, count: 50}
  - {size: 5, count: 130}
  - {size: 14, count: 110}
  - {size: 100, count: 4}
  - {with: worst, size: 100, count: 1}

growth:
  size: len(inorder(p))
  range: 1..100
  time: n
  memory: n
steps: {best: 250}

solutions:
  flawed/values_only.py:
    verdict: WA
    why: Compares the values of a walk, which do not fix the shape.
  flawed/stops_at_gap.py:
    verdict: WA
    why: Accepts as soon as either tree runs out.
  flawed/same_object.py:
    verdict: WA
    why: Compares values with `is`, which holds only for small numbers.
