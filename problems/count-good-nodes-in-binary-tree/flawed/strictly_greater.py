from __future__ import annotations


class Solution:
    def goodNodes(self, root: TreeNode | None, above: int = -10001) -> int:
        if root is None:
            return 0
        greatest = max(above, root.val)
        return (root.val > above) + self.goodNodes(root.left, greatest) + self.goodNodes(root.right, greatest)
