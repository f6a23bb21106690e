from __future__ import annotations


class Solution:
    def rightSideView(self, root: TreeNode | None) -> list[int]:
        if root is None:
            return []
        right = self.rightSideView(root.right)
        return [root.val, *right, *self.rightSideView(root.left)[len(right) :]]
