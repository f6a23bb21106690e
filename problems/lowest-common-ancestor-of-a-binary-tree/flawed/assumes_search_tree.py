from __future__ import annotations


class Solution:
    def lowestCommonAncestor(self, root: TreeNode | None, p: TreeNode, q: TreeNode) -> TreeNode | None:
        low, high = sorted((p.val, q.val))
        while root and not low <= root.val <= high:
            root = root.left if root.val > high else root.right
        return root
