from __future__ import annotations


def alike(a: TreeNode | None, b: TreeNode | None) -> bool:
    if a is None or b is None:
        return a is b
    return a.val == b.val and alike(a.left, b.left) and alike(a.right, b.right)


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode) -> bool:
        if root is None:
            return False
        if root.val == subRoot.val:
            return alike(root, subRoot)
        return self.isSubtree(root.left, subRoot) or self.isSubtree(root.right, subRoot)
