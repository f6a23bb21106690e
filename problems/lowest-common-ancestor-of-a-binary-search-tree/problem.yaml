title: Lowest Common Ancestor of a Binary Search Tree
difficulty: medium
minutes: 15
tags: [tree, binary-search]
pattern: binary-search-tree
related: [lowest-common-ancestor-of-a-binary-tree, validate-binary-search-tree, kth-smallest-element-in-a-bst]
best: {time: O(height), space: O(1)}
hints:
  - Without searching, you can tell on which side of a node a value lies.
  - Picture the searches for p and for q, side by side. They start along the same path.
  - Go left while both values are smaller, and right while both are greater. Stop as soon as neither holds.

signature:
  function: lowestCommonAncestor
  params:
    - {name: root, type: TreeNode, len: 2..10^5, range: -10^9..10^9}
    - {name: p, type: int, node_of: root}
    - {name: q, type: int, node_of: root}
  returns: TreeNode
  identity: same
  rules:
    - bst(root)
    - p != q

generate:
  - {with: every, size: 4, count: 60}
  - {with: dense, size: 9, count: 120}
  - {with: edges, size: 7, count: 50}
  - {with: dense, size: 24, count: 50}
  - {with: largest, size: 100000, count: 2}
  - {with: worst, size: 10000, count: 1}
  - {with: worst, size: 20000, count: 1}

growth:
  size: len(inorder(root))
  range: 2..10000
  time: n
  memory: 1
steps: {best: 190000}

oracle_when: len(root) <= 300

solutions:
  flawed/new_node.py:
    verdict: WA
    why: Returns a new node of the right value, which is not in the tree.
  flawed/assumes_order.py:
    verdict: WA
    why: Assumes that p is the smaller of the two.
  flawed/passes_target.py:
    verdict: WA
    why: Walks past p or q when one is the ancestor of the other.
  flawed/searches_again.go:
    verdict: TLE
    growth: n^2
    why: Ignores the order, and searches a whole subtree again at every step down.
