title: Lowest Common Ancestor of a Binary Tree
difficulty: medium
minutes: 25
tags: [tree, recursion]
pattern: tree-recursion
related: [lowest-common-ancestor-of-a-binary-search-tree, diameter-of-binary-tree, subtree-of-another-tree]
best: {time: O(n), space: O(height)}
hints:
  - Seen from the answer, where can p and q be?
  - Either they are in different subtrees of it, or it is one of them. Let each subtree report whether it has found anything.
  - Return the node itself if it is p or q, or if both of its sides found something. Otherwise pass up what the one side found.

signature:
  function: lowestCommonAncestor
  params:
    - {name: root, type: TreeNode, len: 2..10^5, range: -10^9..10^9}
    - {name: p, type: int, node_of: root}
    - {name: q, type: int, node_of: root}
  returns: TreeNode
  identity: same
  rules:
    - distinct(root)
    - p != q

generate:
  - {with: every, size: 4, count: 60}
  - {with: dense, size: 9, count: 120}
  - {with: edges, size: 7, count: 50}
  - {with: dense, size: 24, count: 50}
  - {with: bushy, size: 100000, count: 1}
  - {with: worst, size: 20000, count: 1}
  - {with: bushy, size: 5000, count: 2}

growth:
  size: len(inorder(root))
  range: 2..20000
  time: n
  memory: n
steps: {best: 200000}

oracle_when: len(root) <= 300

solutions:
  flawed/new_node.py:
    verdict: WA
    why: Returns a new node of the right value, which is not in the tree.
  flawed/assumes_search_tree.py:
    verdict: WA
    why: Steers by the values, which are in no order.
  flawed/searches_again.go:
    verdict: TLE
    why: Searches a whole subtree again at every step down.
