from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode | None, p: TreeNode, q: TreeNode) -> TreeNode | None:
        while root and (p.val < root.val) == (q.val < root.val):
            root = root.left if p.val < root.val else root.right
        return root
