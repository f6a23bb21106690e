from __future__ import annotations


def covers(a: TreeNode | None, b: TreeNode | None) -> bool:
    if a is None or b is None:
        return b is None
    return a.val == b.val and covers(a.left, b.left) and covers(a.right, b.right)


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode) -> bool:
        if root is None:
            return False
        return covers(root, subRoot) or self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)
