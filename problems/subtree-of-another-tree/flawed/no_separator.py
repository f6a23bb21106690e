from __future__ import annotations


def written(node: TreeNode | None) -> str:
    return f"{node.val},{written(node.left)},{written(node.right)}" if node else "#"


class Solution:
    def isSubtree(self, root: TreeNode | None, subRoot: TreeNode | None) -> bool:
        return written(subRoot) in written(root)
