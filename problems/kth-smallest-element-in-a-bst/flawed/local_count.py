from __future__ import annotations


class Solution:
    def kthSmallest(self, root: TreeNode | None, k: int) -> int:
        if root is None:
            return -1
        found = self.kthSmallest(root.left, k)
        if found >= 0:
            return found
        return root.val if k == 1 else self.kthSmallest(root.right, k - 1)
