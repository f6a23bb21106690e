from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode | None, p: TreeNode, q: TreeNode) -> TreeNode | None:
        while root and not p.val <= root.val <= q.val:
            root = root.left if root.val > q.val else root.right
        return root
