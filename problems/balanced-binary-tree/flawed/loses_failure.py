from __future__ import annotations


def height(node: TreeNode | None) -> int:
    if node is None:
        return 0
    left, right = height(node.left), height(node.right)
    return -1 if abs(left - right) > 1 else 1 + max(left, right)


class Solution:
    def isBalanced(self, root: TreeNode | None) -> bool:
        return height(root) != -1
